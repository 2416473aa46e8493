# Abilities that feed a leader's hunger, which is its `tokens`. It buys no boost or attack.

feast-X:
  name: {en: 'Feast [{X}]', ja: 'フィースト［{X}］'}
  text:
    en: 'Once a turn in its activation, it may remove from play an enemy that it boxes in melee, and its leader gains {X} hunger.'
    ja: '1ターンに1回、アクティベーション中にメレーでボックスした敵をゲームから除去できます。そうすると、リーダーはハンガーを{X}点得ます。'
  does:
    - when: boxes
      if: [melee, own-activation, {target: enemy}]
      limit: turn
      may: {remove: target, points: {tokens: X, to: leader}}
    - {who: {is: own-leader}, tokens-buy: ability}

bonded-essence:
  name: {en: Bonded Essence, ja: ボンデッドエッセンス}
  text:
    en: The first time in each turn that an enemy attack damages it, its leader gains 1 hunger.
    ja: 各ターンで最初に敵のアタックからダメージを受けたとき、リーダーはハンガーを1点得ます。
  does:
    - when: after-attacked
      if: [did-damage, {attacker: enemy}]
      limit: turn
      points: {tokens: 1, to: leader}
    - {who: {is: own-leader}, tokens-buy: ability}

ally-of-necessity:
  name: {en: Ally of Necessity, ja: アライ・オブ・ネセシティ}
  text:
    en: It cannot use hunger abilities.
    ja: ハンガーのアビリティを使えません。
  counts-as: without-hunger

murderous-impulse-X:
  name: {en: 'Murderous Impulse [{X}]', ja: 'マーダラスインパルス［{X}］'}
  text:
    en: 'When it or a friendly Eldritch destroys an enemy in melee in its Combat Action, {X} hunger buys that model one more melee attack.'
    ja: 'このモデルか味方のエルドリッチが、コンバットアクション中にメレーで敵をデストロイしたとき、ハンガー{X}点でメレーアタックをもう1回行えます。'
  who: {is: [friend, {any: [{not: another}, {keyword: eldritch}]}]}
  when: after-attack
  if: [melee, own-activation, destroyed, {target: enemy}]
  unless: {has: ally-of-necessity}
  cost: {tokens: X}
  may: {attack: melee}
