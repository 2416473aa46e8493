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

death-ride:
  name: {en: Death Ride, ja: デスライド}
  text:
    en: An action. For a turn, friendly undead within 5" of this model move 1" further.
    ja: アクションです。このターン、5インチ以内の味方アンデッドは移動距離が1インチ伸びます。
  when: action
  give: self
  lasts: turn
  effect: {who: {friends-within: 5, is: undead}, add: {move: 1}}

prey:
  name: {en: Prey, ja: プレイ}
  text:
    en: This model has +2 to hit and to damage against its prey, which has Prey under its effects.
    ja: 獲物に対して、アタックロールとダメージロールが+2されます。獲物にするモデルの effects に prey を書きます。
  does:
    - {if: {target: {keyword: prey}}, add: {attack: 2, damage: 2}}
    - {unless: {another: [enemy, {keyword: prey}]}, uncounted: true}
  effect: {counts-as: prey}
