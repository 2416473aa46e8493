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
  harmless:
    en: It bars hunger abilities, and a model with it has none.
    ja: ハンガーアビリティを使えなくしますが、このモデルは元々持っていません。

murderous-impulse-X:
  name: {en: 'Murderous Impulse [{X}]', ja: 'マーダラスインパルス［{X}］'}
  text:
    en: 'When it or a friendly Eldritch in its control range destroys an enemy in melee in its Combat Action, {X} hunger buys that model one more melee attack.'
    ja: 'このモデルか、コントロールレンジ内の味方のエルドリッチが、コンバットアクション中にメレーで敵をデストロイしたとき、ハンガー{X}点でメレーアタックをもう1回行えます。'
  who: {friends-within: ctrl, is: [{any: [{not: another}, {keyword: eldritch}]}]}
  when: after-attack
  if: [melee, own-activation, destroyed, {target: enemy}]
  unless: {has: ally-of-necessity}
  cost: {tokens: X}
  may: {attack: melee}

hunger:
  name: {en: Hunger, ja: ハンガー}
  text:
    en: Its tokens are hunger points, of which it starts a game with 3. They pay only for hunger abilities.
    ja: トークンはハンガーポイントを表し、ゲーム開始時は3点です。ハンガーのアビリティにだけ使えます。
  tokens-buy: ability

executioner:
  name: {en: Executioner, ja: エクスキューショナー}
  text:
    en: It gains 1 hunger when it destroys an enemy.
    ja: 敵をデストロイすると、ハンガーを1点得ます。
  does:
    - {when: model-destroyed, if: [by-self, {target: enemy}], points: {tokens: 1}}
    - {tokens-buy: ability}

shadow-shift-X:
  name: {en: 'Shadow Shift [{X}]', ja: 'シャドウシフト［{X}］'}
  text:
    en: 'After an enemy attack hits a friend in its control range, {X} hunger places that friend in contact with another within 4", which is removed from play.'
    ja: 'コントロールレンジ内の味方に敵のアタックがヒットした後、ハンガー{X}点で、その味方を4インチ以内の別の味方に接するようプレイスできます。接した相手はゲームから除去されます。'
  who: {friends-within: ctrl}
  when: after-attacked
  if: [hit, {attacker: enemy}]
  unless: {has: ally-of-necessity}
  cost: {tokens: X}
  target: {friends-within: 4, is: another}
  may: {place-near: {inches: 0, partly: true}, remove: target}

continuous-effect-torment:
  name: {en: 'Continuous Effect: Torment', ja: 継続効果：トーメント}
  text:
    en: A tormented model on a base of 50 mm at most cannot be healed. As each of its turns starts, the torment ends on a 1 or 2, or else an enemy Eldritch leader gains 1 hunger.
    ja: トーメントを受けた50mm以下のベースのモデルは回復できません。そのモデルのターンの開始時に、1か2が出れば終わり、それ以外なら敵のエルドリッチのリーダーがハンガーを1得ます。
  for: weapon
  when: hit
  give: target
  effect:
    - {unless: {any: [extra-large-base, huge-base]}, cannot: heal}
    - {when: turn-start, lapse: 2}
    - when: turn-start
      unless: unaffected
      each: {is: [enemy, leader, {has: hunger}], nearest: 1}
      points: {tokens: 1, to: target}

afflicter:
  name: {en: Afflicter, ja: アフリクター}
  text:
    en: A model hit suffers Torment.
    ja: 命中したモデルはトーメントを受けます。
  for: weapon
  when: hit
  give: {to: target, effect: continuous-effect-torment}

critical-afflicter:
  name: {en: Critical Afflicter, ja: クリティカル・アフリクター}
  text:
    en: A model suffers Torment from a critical hit.
    ja: クリティカルで命中したモデルはトーメントを受けます。
  for: weapon
  when: hit
  if: critical
  give: {to: target, effect: continuous-effect-torment}
