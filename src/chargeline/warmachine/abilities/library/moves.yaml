# Abilities that move a model, or that interrupt a move.

countercharge:
  name: {en: Countercharge, ja: カウンターチャージ}
  text:
    en: Once a round, while unengaged, this model may charge an enemy that ends a move within 6" of it.
    ja: 1ラウンドに1回、エンゲージされていなければ、6インチ以内で移動を終えた敵にチャージできます。
  when: enemy-ends-move
  if: {target: {within: 6}}
  unless: engaged
  limit: round
  may: charge

defensive-strike:
  name: {en: Defensive Strike, ja: ディフェンシブストライク}
  text:
    en: Once a turn, this model may make one melee attack at an enemy that moves into its melee range and stops, or is placed there.
    ja: 1ターンに1回、メレーレンジに入って止まった敵か、そこにプレイスされた敵に、メレーアタックを1回行えます。
  when: enemy-ends-move
  if: {target: in-melee-range}
  unless: stayed-in-range
  limit: turn
  may: {attack: {weapon: melee, target: same}}

admonition:
  name: {en: Admonition, ja: アドモニション}
  text:
    en: A spell for a model of the battlegroup. Once, when an enemy ends a move within 6" of it, it may advance 3".
    ja: バトルグループのモデルにかけるスペルです。敵が6インチ以内で移動を終えたとき、1回だけ3インチまでアドバンスできます。
  when: spell
  target: {is: [friend, in-battlegroup]}
  give: target
  lasts: upkeep
  effect:
    when: enemy-ends-move
    if: {target: {within: 6}}
    limit: once
    may: {advance: 3}

bulldoze:
  name: {en: Bulldoze, ja: ブルドーズ}
  text:
    en: As it moves, this model may push each enemy that it touches up to 2" away, once a turn for each.
    ja: 移動中に接触した敵を、2インチまでプッシュできます。同じモデルには1ターンに1回だけです。
  when: contact
  if: {target: enemy}
  unless: trampling
  may: {push: {inches: 2, up-to: true}}

beat-back:
  name: {en: Beat Back, ja: ビートバック}
  text:
    en: After a basic attack hits in its own activation, this model may push the target 1" away, and follow it 1".
    ja: 自分のアクティベーション中に通常のアタックがヒットした後、相手を1インチプッシュし、1インチまで追うことができます。
  for: weapon
  when: after-attack
  if: [hit, basic, own-activation, {target: enemy}]
  unless: boxed
  may: {push: 1, advance: {inches: 1, toward: true}}

vengeance:
  name: {en: Vengeance, ja: ヴェンジャンス}
  text:
    en: If an enemy attack has damaged its unit, each trooper may advance 3" and make one melee attack as its next turn starts.
    ja: ユニットが敵のアタックでダメージを受けると、次の自軍ターンの開始時に、各トルーパーが3インチまでアドバンスしてメレーアタックを1回行えます。
  when: [after-attacked, is-destroyed]
  if: {any: [did-damage, boxed], attacker: enemy}
  give: unit
  lasts: round
  effect: {when: turn-start, may: {advance: 3, attack: melee}}

retaliation:
  name: {en: Retaliation, ja: リタリエーション}
  text:
    en: If an enemy attack has damaged it, this model may advance 3" and make one melee attack as its next turn starts.
    ja: 敵のアタックでダメージを受けると、次の自軍ターンの開始時に、3インチまでアドバンスしてメレーアタックを1回行えます。
  when: after-attacked
  if: [did-damage, {attacker: enemy}]
  give: self
  lasts: round
  effect: {when: turn-start, may: {advance: 3, attack: melee}}

righteous-vengeance:
  name: {en: Righteous Vengeance, ja: ライチャスヴェンジャンス}
  text:
    en: If an enemy attack has felled a friendly warrior within 5", this model may advance 3" and make one melee attack as its next turn starts.
    ja: 5インチ以内の味方ウォリアーが敵のアタックで倒れると、次の自軍ターンの開始時に3インチまでアドバンスしてメレーアタックを1回行えます。
  when: model-destroyed
  if: [boxed, by-enemy, {target: [friend, warrior, {within: 5}]}]
  give: self
  lasts: round
  effect: {when: turn-start, may: {advance: 3, attack: melee}}

overtake:
  name: {en: Overtake, ja: オーバーテイク}
  text:
    en: After its basic melee attack destroys an enemy in its own activation, this model may advance 1".
    ja: 自分のアクティベーション中に通常のメレーアタックで敵をデストロイした後、1インチまでアドバンスできます。
  when: after-attack
  if: [melee, basic, destroyed, own-activation, {target: enemy}]
  may: {advance: 1}

side-step:
  name: {en: Side Step, ja: サイドステップ}
  text:
    en: After it hits with an initial or special melee attack, this model may advance 2".
    ja: イニシャルまたはスペシャルのメレーアタックがヒットした後、2インチまでアドバンスできます。
  when: after-attack
  if: [melee, hit, {any: [initial, special], target: enemy}]
  may: {advance: 2}

dodge:
  name: {en: Dodge, ja: ドッジ}
  text:
    en: After an enemy attack misses it, this model may advance 2".
    ja: 敵のアタックがミスになった後、2インチまでアドバンスできます。
  when: after-attacked
  if: [missed, {attacker: enemy}]
  may: {advance: 2}

hyper-aggressive:
  name: {en: Hyper-Aggressive, ja: ハイパーアグレッシブ}
  text:
    en: After an enemy attack damages it, this model may make a full advance directly toward the attacker.
    ja: 敵のアタックでダメージを受けた後、アタックしたモデルに真っ直ぐ向かってフルアドバンスできます。
  when: after-attacked
  if: [did-damage, {attacker: enemy}]
  may: {advance: {inches: full, toward: true}}

poltergeist:
  name: {en: Poltergeist, ja: ポルターガイスト}
  text:
    en: After an enemy attack misses it, this model may push the attacker d3" away.
    ja: 敵のアタックがミスになった後、そのモデルをd3インチプッシュして遠ざけられます。
  when: after-attacked
  if: [missed, {attacker: enemy}]
  may: {push: d3}

drag:
  name: {en: Drag, ja: ドラッグ}
  text:
    en: After a basic attack hits a base no larger than its own, this model may pull the target in until it touches something.
    ja: 通常のアタックが自分以下のベースのモデルにヒットした後、何かに接触するまで相手を引き寄せられます。
  for: weapon
  when: after-attack
  if: [hit, basic, {target: [enemy, {not: larger}]}]
  unless: boxed
  may: {push: {inches: contact, toward: true}}

critical-pitch:
  name: {en: Critical Pitch, ja: クリティカルピッチ}
  text:
    en: A critical hit may throw a base no larger than the attacker's d6" away.
    ja: クリティカルヒットで、自分以下のベースのモデルをd6インチスローできます。
  for: weapon
  when: hit
  if: [critical, {target: {not: larger}}]
  may: {throw: d6}

critical-smite:
  name: {en: Critical Smite, ja: クリティカルスマイト}
  text:
    en: A critical hit may slam the target d6" away, or half as far if its base is larger.
    ja: クリティカルヒットで、相手をd6インチスラムできます。相手のベースが大きければ距離は半分です。
  for: weapon
  when: hit
  if: critical
  may: {slam: d6}

apparition:
  name: {en: Apparition, ja: アパリション}
  text:
    en: As its turn starts, this model may be placed within 2" of where it is.
    ja: 自軍ターンの開始時に、今の位置から2インチ以内にプレイスできます。
  when: turn-start
  may: {place: 2}

reposition-X:
  name: {en: 'Reposition [{X}"]', ja: 'リポジション［{X}インチ］'}
  text:
    en: As an activation ends in which it neither ran nor failed a charge, this model may advance {X}".
    ja: ランもチャージ失敗もしなかったアクティベーションの終了時に、{X}インチまでアドバンスできます。
  when: activation-end
  unless: {any: [running, failed-charge]}
  may: {advance: X}

sprint:
  name: {en: Sprint, ja: スプリント}
  text:
    en: As an activation ends in which it destroyed an enemy in melee, this model may make a full advance.
    ja: メレーアタックで敵をデストロイしたアクティベーションの終了時に、フルアドバンスできます。
  when: after-attack
  if: [melee, boxed, own-activation, {target: enemy}]
  give: self
  lasts: activation
  effect: {when: activation-end, may: {advance: full}}
