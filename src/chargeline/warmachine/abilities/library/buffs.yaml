# Spells and actions that put an effect on a model.

enrage:
  name: {en: Enrage, ja: エンレイジ}
  text:
    en: An action. For a turn, a friendly warbeast within 3" has +2 to melee damage.
    ja: アクションです。3インチ以内の味方ウォービースト1体は、このターン、メレーのダメージロールが+2されます。
  when: action
  target: {friends-within: 3, is: warbeast}
  give: target
  lasts: turn
  effect: {if: melee, add: {damage: 2}}

rush:
  name: {en: Rush, ja: ラッシュ}
  text:
    en: An animus. For a turn, a friendly warbeast has +2 SPD and Pathfinder.
    ja: アニムスです。味方ウォービースト1体は、このターン、SPD+2とパスファインダーを得ます。
  when: spell
  target: {is: [friend, warbeast]}
  give: target
  lasts: turn
  effect: {add: {spd: 2}, gain: pathfinder}

fury:
  name: {en: Fury, ja: フューリー}
  text:
    en: A spell. A friendly model or unit has +3 to melee damage, and -1 DEF.
    ja: スペルです。味方のモデルかユニットは、メレーのダメージロールが+3され、DEFが-1されます。
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    - {if: melee, add: {damage: 3}}
    - add: {def: -1}

puppet-master:
  name: {en: Puppet Master, ja: パペットマスター}
  text:
    en: An action. Within a round, a friendly model or unit within 6" may reroll one attack or damage roll.
    ja: アクションです。6インチ以内の味方のモデルかユニットは、1ラウンドの間に1回だけ、アタックロールかダメージロールを振り直せます。
  when: action
  target: {friends-within: 6}
  give: target-unit
  lasts: round
  effect: {when: [attack-roll, damage-roll], limit: once, may: reroll}

guidance:
  name: {en: Guidance, ja: ガイダンス}
  text:
    en: An action. For a turn, a friend within 6" has Eyeless Sight and magical weapons.
    ja: アクションです。6インチ以内の味方1体は、このターン、アイレスサイトを得て、ウェポンがマジカルになります。
  when: action
  target: {friends-within: 6}
  give: target
  lasts: turn
  effect: {gain: [eyeless-sight, magical]}

sigil-of-power:
  name: {en: Sigil of Power, ja: シジルオブパワー}
  text:
    en: An action. For a turn, a friendly model or unit within 6" has magical weapons.
    ja: アクションです。6インチ以内の味方のモデルかユニットは、このターン、ウェポンがマジカルになります。
  when: action
  target: {friends-within: 6}
  give: target-unit
  lasts: turn
  effect: {gain: magical}

empower:
  name: {en: Empower, ja: エンパワー}
  text:
    en: An action. A friendly warjack within 6" gains 1 focus.
    ja: アクションです。6インチ以内の味方ウォージャック1体は、フォーカスポイントを1得ます。
  when: action
  target: {friends-within: 6, is: warjack}
  points: {focus: 1, most: 3, to: target}

ghost-walk:
  name: {en: Ghost Walk, ja: ゴーストウォーク}
  text:
    en: A spell. For a turn, a friendly model or unit is Ghostly.
    ja: スペルです。味方のモデルかユニットは、このターン、ゴーストリーを得ます。
  when: spell
  target: friends
  give: target-unit
  lasts: turn
  effect: {gain: ghostly}

hellwrought:
  name: {en: Hellwrought, ja: ヘルロート}
  text:
    en: A spell. A warjack or warbeast of the battlegroup has +2 ARM and Retaliation.
    ja: スペルです。バトルグループのウォージャックかウォービースト1体は、ARM+2とリタリエーションを得ます。
  when: spell
  target: {is: [friend, cohort, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {add: {arm: 2}, gain: retaliation}

spiny-growth:
  name: {en: Spiny Growth, ja: スパイニーグロウス}
  text:
    en: An animus. For a round, the caster has +2 ARM, and a model other than a warrior that hits it in melee suffers d3 damage.
    ja: アニムスです。1ラウンドの間、唱えたモデルはARMが+2され、メレーアタックをヒットさせたウォリアー以外のモデルはd3ダメージを受けます。
  when: spell
  give: self
  lasts: round
  effect:
    - add: {arm: 2}
    - {when: after-attacked, if: [melee, hit], unless: {any: [destroyed, {attacker: warrior}]}, damage: d3}

vision:
  name: {en: Vision, ja: ヴィジョン}
  text:
    en: A spell. Once, a friendly model that is hit may suffer no damage roll.
    ja: スペルです。味方1体は、ヒットされたときに1回だけ、ダメージロールを受けずに済ませられます。
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {when: is-hit, limit: once, may: {cannot: suffer-damage}}

mortality:
  name: {en: Mortality, ja: モータリティ}
  text:
    en: An offensive spell. For a round, the model or unit hit has -2 DEF and ARM, loses Tough, and cannot be healed.
    ja: 攻撃スペルです。ヒットしたモデルかユニットは、1ラウンドの間、DEFとARMが-2され、タフを失い、回復できません。
  offensive-spell: {}
  when: hit
  give: target-unit
  lasts: round
  effect: {add: {def: -2, arm: -2}, lose: tough, cannot: heal}

dark-fire:
  name: {en: Dark Fire, ja: ダークファイア}
  text:
    en: 'A special attack: a magic attack of range 10 and POW 12. Destroying a living enemy with it earns a token.'
    ja: スペシャルアタックです。レンジ10、POW 12のマジックアタックで、リビングの敵をデストロイするとトークンを1つ得ます。
  special-attack: {range: 10, pow: 12}
  when: after-attack
  if: [destroyed, {target: living}]
  points: {tokens: 1}

dig-in:
  name: {en: Dig In, ja: ディグイン}
  text:
    en: An action. Until it moves or is engaged, this model has cover, resists blasts and blocks no sight.
    ja: アクションです。移動するかエンゲージされるまで、カバーとブラストへのレジスタンスを得て、ラインオブサイトを遮りません。
  when: action
  give: self
  effect:
    - {unless: engaged, gain: [cover, resistance-blast], cannot: block-sight}
    - {when: after-move, end: true}

death-ride:
  name: {en: Death Ride, ja: デスライド}
  text:
    en: An action. For a turn, friendly undead within 5" of this model move 1" further.
    ja: アクションです。このターン、5インチ以内の味方アンデッドは移動距離が1インチ伸びます。
  when: action
  give: self
  lasts: turn
  effect: {who: {friends-within: 5, is: undead}, add: {move: 1}}

desperate-pace-X:
  name: {en: 'Desperate Pace [{X}]', ja: 'デスパレートペース［{X}］'}
  text:
    en: 'Once an activation: for a turn, a friendly {X} unit within 5" has +2 SPD.'
    ja: 1アクティベーションに1回、5インチ以内の味方の{X}ユニットは、このターン、SPDが+2されます。
  when: any-time
  limit: activation
  target: {friends-within: 5, is: [trooper, {keyword: X}]}
  give: target-unit
  lasts: turn
  effect: {add: {spd: 2}}

prey:
  name: {en: Prey, ja: プレイ}
  text:
    en: This model has +2 to hit and to damage against its prey, which has Prey under its effects.
    ja: 獲物に対して、アタックロールとダメージロールが+2されます。獲物にするモデルの effects に prey を書きます。
  if: {target: {keyword: prey}}
  add: {attack: 2, damage: 2}
  effect: {counts-as: prey}
