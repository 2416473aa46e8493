# Abilities that put a template on the table, or that make ground rough.

eruption:
  name: {en: Eruption, ja: イラプション}
  text:
    en: A fire attack. A hit leaves a cloud on the target for a round, which sets on fire a model that enters it or ends its activation in it.
    ja: ファイアのアタックです。ヒットすると目標の位置に1ラウンドの間クラウドが残り、そこに入るか、そこでアクティベーションを終えたモデルは継続効果ファイアを受けます。
  offensive-spell: {cost: 3, range: 8, pow: 14, aoe: 2, blast: 8}
  does:
    - {gain: damage-type-fire}
    - {when: after-attack, if: hit, template: {kind: cloud, on: target}}
  effect:
    - who: {is: in-template}
      when: [enters, activation-end]
      unless: {has: resistance-fire}
      give: {to: self, effect: continuous-effect-fire}

breath-of-corruption:
  name: {en: Breath of Corruption, ja: ブレス・オブ・コラプション}
  text:
    en: 'A corrosion attack. A hit leaves a cloud on the target for a round, which does 1 damage to a model without Resistance: Corrosion that enters it or ends its activation in it.'
    ja: コロージョンのアタックです。ヒットすると目標の位置に1ラウンドの間クラウドが残り、そこに入るか、そこでアクティベーションを終えた、コロージョン耐性のないモデルは1ダメージを受けます。
  offensive-spell: {cost: 3, range: 8, pow: 12, aoe: 2, blast: 12}
  does:
    - {gain: damage-type-corrosion}
    - {when: after-attack, if: hit, template: {kind: cloud, on: target}}
  effect:
    - who: {is: in-template}
      when: [enters, activation-end]
      unless: {has: resistance-corrosion}
      damage: {points: 1, to: self}

lightning-storm:
  name: {en: Lightning Storm, ja: ライトニングストーム}
  text:
    en: A hit leaves a cloud on the target for a round. A model that enters it or ends its activation in it takes a POW 10 electrical damage roll.
    ja: ヒットすると目標の位置に1ラウンドの間クラウドが残ります。そこに入るか、そこでアクティベーションを終えたモデルは、POW 10の電撃のダメージロールを受けます。
  offensive-spell: {cost: 2, range: 8, pow: 10}
  does:
    - {when: after-attack, if: hit, template: {kind: cloud, on: target}}
  effect:
    - who: {is: in-template}
      when: [enters, activation-end]
      roll-damage: {pow: 10, type: electricity, to: self}

rift:
  name: {en: Rift, ja: リフト}
  text:
    en: A hit leaves 3" of rough terrain on the target for a round.
    ja: ヒットすると、目標の位置に直径3インチのラフテレインが1ラウンドの間残ります。
  offensive-spell: {cost: 3, range: 10, pow: 13}
  does:
    - {when: after-attack, if: hit, template: {kind: rough, on: target}}

carrion-feast-spell:
  name: {en: Carrion Feast, ja: キャリオンフィースト}
  text:
    en: A hit leaves a cloud on the target while it is kept up. Enemies in it have -2 ARM.
    ja: ヒットすると、アップキープの間、目標の位置にクラウドが残ります。その中の敵はARMが-2されます。
  offensive-spell: {cost: 3, range: 10, pow: 10}
  does:
    - {when: after-attack, if: hit, template: {kind: cloud, on: target}}
  lasts: upkeep
  effect:
    - {who: {is: [in-template, enemy]}, add: {arm: -2}}

feast-of-worms:
  name: {en: Feast of Worms, ja: フィースト・オブ・ワームズ}
  text:
    en: A hit leaves a cloud on the target while it is kept up. Enemies in it have -2 ARM, and the caster takes the soul of any that is destroyed there.
    ja: ヒットすると、アップキープの間、目標の位置にクラウドが残ります。その中の敵はARMが-2され、そこでデストロイされた敵のソウルは術者が得ます。
  offensive-spell: {cost: 3, range: 10, pow: 10}
  does:
    - {when: after-attack, if: hit, template: {kind: cloud, on: target}}
  lasts: upkeep
  effect:
    - {who: {is: [in-template, enemy]}, add: {arm: -2}}
    - who: {is: {not: another}}
      when: model-destroyed
      if: {target: [enemy, with-soul, in-template]}
      claims: soul
      points: {tokens: 1}

descending-gloom:
  name: {en: Descending Gloom, ja: ディセンディンググルーム}
  text:
    en: The model hit is blinded, and a cloud stays on it for a round. An enemy that enters it or ends its activation in it is blinded.
    ja: ヒットしたモデルはブラインドになり、その位置に1ラウンドの間クラウドが残ります。そこに入るか、そこでアクティベーションを終えた敵もブラインドになります。
  offensive-spell: {cost: 3, range: 10}
  does:
    - {when: hit, give: {to: target, effect: blind}}
    - {when: after-attack, if: hit, template: {kind: cloud, on: target}}
  effect:
    - who: {is: [in-template, enemy]}
      when: [enters, activation-end]
      give: {to: self, effect: blind}

watery-grave:
  name: {en: Watery Grave, ja: ウォータリーグレイブ}
  text:
    en: 'A model that it boxes is removed from play, and leaves 3" of shallow water for a round. Models in that have Resistance: Fire.'
    ja: ボックスしたモデルはゲームから除去され、その位置に直径3インチの浅瀬が1ラウンドの間残ります。その中のモデルはファイア耐性を得ます。
  offensive-spell: {cost: 2, range: 8, pow: 12}
  does:
    - {can: remove-boxed}
    - {when: after-attack, if: boxed, template: {kind: water, on: target}}
  effect:
    - {who: {is: in-template}, gain: resistance-fire}

eruption-of-life:
  name: {en: Eruption of Life, ja: イラプション・オブ・ライフ}
  text:
    en: A living or undead enemy that it destroys is removed from play, and leaves 3" of forest for a round. Enemies under that take a POW 13 blast damage roll.
    ja: デストロイした生者かアンデッドの敵はゲームから除去され、その位置に直径3インチの森が1ラウンドの間残ります。その下にいた敵はPOW 13のブラストのダメージロールを受けます。
  offensive-spell: {cost: 3, range: 10, pow: 13}
  does:
    - {if: {target: {any: [living, undead]}}, can: remove-destroyed}
    - when: after-attack
      if: [destroyed, {target: {any: [living, undead]}}]
      template: {kind: forest, on: target}
    - when: after-attack
      if: [destroyed, {target: {any: [living, undead]}}]
      each: {is: [enemy, in-template]}
      roll-damage: {pow: 13, type: blast}

burning-ash:
  name: {en: Burning Ash, ja: バーニングアッシュ}
  text:
    en: 'It puts a cloud in its control range for a round. Living enemies in it that lack Resistance: Fire have -2 to hit.'
    ja: コントロールレンジ内に1ラウンドの間クラウドを置きます。その中にいる、ファイア耐性のない生者の敵は、アタックロールが-2されます。
  spell: {cost: 3}
  when: spell
  template: {kind: cloud, within: ctrl}
  effect:
    - who: {is: [in-template, enemy, living]}
      unless: {has: resistance-fire}
      add: {attack: -2}

freezing-mist:
  name: {en: Freezing Mist, ja: フリージングミスト}
  text:
    en: 'It puts a cloud in its control range for a round. Living enemies in it that lack Resistance: Cold have -2 to hit.'
    ja: コントロールレンジ内に1ラウンドの間クラウドを置きます。その中にいる、コールド耐性のない生者の敵は、アタックロールが-2されます。
  spell: {cost: 3}
  when: spell
  template: {kind: cloud, within: ctrl}
  effect:
    - who: {is: [in-template, enemy, living]}
      unless: {has: resistance-cold}
      add: {attack: -2}

caustic-mist:
  name: {en: Caustic Mist, ja: コースティックミスト}
  text:
    en: It puts a cloud in its control range for a round. A model that enters it or ends its activation in it suffers Corrosion.
    ja: コントロールレンジ内に1ラウンドの間クラウドを置きます。そこに入るか、そこでアクティベーションを終えたモデルは、継続効果コロージョンを受けます。
  spell: {cost: 3}
  when: spell
  template: {kind: cloud, within: ctrl}
  effect:
    - who: {is: in-template}
      when: [enters, activation-end]
      give: {to: self, effect: continuous-effect-corrosion}

murder-of-crows:
  name: {en: Murder of Crows, ja: マーダー・オブ・クロウズ}
  text:
    en: It keeps up a cloud in its control range. An enemy that enters it or ends its activation in it takes a POW 8 damage roll.
    ja: コントロールレンジ内にクラウドを置き、アップキープします。そこに入るか、そこでアクティベーションを終えた敵は、POW 8のダメージロールを受けます。
  spell: {cost: 2}
  when: spell
  template: {kind: cloud, within: ctrl}
  lasts: upkeep
  effect:
    - who: {is: [in-template, enemy]}
      when: [enters, activation-end]
      roll-damage: {pow: 8, to: self}

artifice-of-deviation:
  name: {en: Artifice of Deviation, ja: アーティフィス・オブ・ディビエーション}
  text:
    en: It keeps up a cloud in its control range. That gives cover to friends in it, and is rough terrain for enemies.
    ja: コントロールレンジ内にクラウドを置き、アップキープします。その中の味方はカバーを得て、敵にとってはラフテレインになります。
  spell: {cost: 2}
  when: spell
  template: {kind: cloud, within: ctrl}
  lasts: upkeep
  effect:
    - {who: {is: [in-template, friend]}, counts-as: in-cover}
    - {who: enemies, rough-within: template}

fleeting-storm:
  name: {en: Fleeting Storm, ja: フリーティングストーム}
  text:
    en: It puts a cloud in its control range for a round. Shots at a model wholly in it have -3 RNG.
    ja: コントロールレンジ内に1ラウンドの間クラウドを置きます。その中に完全に入っているモデルへの射撃は、RNGが-3されます。
  spell: {cost: 3}
  when: spell
  template: {kind: cloud, within: ctrl}
  effect:
    - {who: {is: wholly-in-template}, when: attacked, if: ranged, add: {range: -3}}

rapid-growth:
  name: {en: Rapid Growth, ja: ラピッドグロウス}
  text:
    en: It keeps up 3" of forest in its control range.
    ja: コントロールレンジ内に直径3インチの森を置き、アップキープします。
  spell: {cost: 2}
  when: spell
  template: {kind: forest, within: ctrl}
  lasts: upkeep

tide-pool:
  name: {en: Tide Pool, ja: タイドプール}
  text:
    en: 'It puts 3" of shallow water in its control range for a round. Models in that have Resistance: Fire.'
    ja: コントロールレンジ内に直径3インチの浅瀬を1ラウンドの間置きます。その中のモデルはファイア耐性を得ます。
  spell: {cost: 2}
  when: spell
  template: {kind: water, within: ctrl}
  effect:
    - {who: {is: in-template}, gain: resistance-fire}

vortex-of-the-deep:
  name: {en: Vortex of the Deep, ja: ボルテックス・オブ・ザ・ディープ}
  text:
    en: 'It puts 3" of shallow water within 10" for a round. Models in that have Resistance: Fire.'
    ja: 10インチ以内に直径3インチの浅瀬を1ラウンドの間置きます。その中のモデルはファイア耐性を得ます。
  spell: {cost: 2}
  when: spell
  template: {kind: water, within: 10}
  effect:
    - {who: {is: in-template}, gain: resistance-fire}

high-ground:
  name: {en: High Ground, ja: ハイグラウンド}
  text:
    en: It keeps up a 3" template in its control range. Models wholly in it have +2 DEF against shots and spells, and shoot past models in the way.
    ja: コントロールレンジ内に直径3インチのテンプレートを置き、アップキープします。その中に完全に入っているモデルは、射撃とスペルに対するDEFが+2され、間にいるモデルを無視して射撃できます。
  spell: {cost: 2}
  when: spell
  template: {kind: hazard, within: ctrl}
  lasts: upkeep
  effect:
    - {who: {is: wholly-in-template}, when: attacked, if: {any: [ranged, magic]}, add: {def: 2}}
    - {who: {is: wholly-in-template}, when: attacking, if: ranged, sees-through: model}

wall-of-fire:
  name: {en: Wall of Fire, ja: ウォール・オブ・ファイア}
  text:
    en: It keeps up a wall in its control range, which conceals models in it. One that enters it or ends its activation in it takes a POW 12 fire damage roll, and is set on fire.
    ja: コントロールレンジ内にウォールを置き、アップキープします。その中のモデルはコンシールメントを得ます。そこに入るか、そこでアクティベーションを終えたモデルは、POW 12のファイアのダメージロールと継続効果ファイアを受けます。
  spell: {cost: 2}
  when: spell
  template: {kind: hazard, wall: true, within: ctrl, clear: true}
  lasts: upkeep
  effect:
    - who: {is: in-template}
      when: [enters, activation-end]
      roll-damage: {pow: 12, type: fire, to: self}
      give: {to: self, effect: continuous-effect-fire}
    - {who: {is: in-template}, counts-as: concealed}

rock-wall:
  name: {en: Rock Wall, ja: ロックウォール}
  text:
    en: It keeps up a wall in its control range, which is an obstacle. That an 80 or 120 mm base breaks it on contact is for the players to record.
    ja: コントロールレンジ内にオブスタクルとなるウォールを置き、アップキープします。80mmか120mmのベースが接触して壊れたときは、プレイヤーが取り除きます。
  spell: {cost: 2}
  does:
    - {when: spell, template: {kind: obstacle, wall: true, within: ctrl}}
    - {if: {another: {any: [extra-large-base, huge-base]}}, uncounted: true}
  lasts: upkeep

inhospitable-ground:
  name: {en: Inhospitable Ground, ja: インホスピタブルグラウンド}
  text:
    en: For a round, its control range is rough terrain for enemies.
    ja: 1ラウンドの間、コントロールレンジ内は敵にとってラフテレインになります。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect:
    - {who: enemies, rough-within: ctrl}

undergrowth:
  name: {en: Undergrowth, ja: アンダーグロウス}
  text:
    en: For a round, the ground within 5" is rough terrain for enemies, and they have -2 DEF there.
    ja: 1ラウンドの間、5インチ以内は敵にとってラフテレインになり、そこにいる敵はDEFが-2されます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect:
    - {who: enemies, rough-within: 5}
    - {who: {enemies-within: 5}, add: {def: -2}}

pigpen:
  name: {en: Pigpen, ja: ピッグペン}
  text:
    en: While it is kept up, the ground within 3" is rough terrain for enemies.
    ja: アップキープの間、3インチ以内は敵にとってラフテレインになります。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - {who: enemies, rough-within: 3}

hellbound:
  name: {en: Hellbound, ja: ヘルバウンド}
  text:
    en: For a round it cannot be charged or slammed at, and the ground within 5" is rough terrain for enemies.
    ja: 1ラウンドの間、チャージとスラムの目標にならず、5インチ以内は敵にとってラフテレインになります。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect:
    - {cannot: be-charged}
    - {who: enemies, rough-within: 5}

smoke-launchers:
  name: {en: Smoke Launchers, ja: スモークランチャー}
  text:
    en: Once in its activation, it may put a cloud completely within 5" for a round.
    ja: アクティベーション中に1回、5インチ以内に完全に収まるよう、1ラウンドの間クラウドを置けます。
  when: any-time
  limit: activation
  template: {kind: cloud, within: 5}

vent-steam:
  name: {en: Vent Steam, ja: ベントスチーム}
  text:
    en: Once in its activation, it may put a cloud on itself for a round. Living and undead models under it take a POW 12 damage roll.
    ja: アクティベーション中に1回、自身の位置に1ラウンドの間クラウドを置けます。その下にいた生者とアンデッドは、POW 12のダメージロールを受けます。
  does:
    - {when: any-time, limit: activation, cloud: self}
    - when: after-use
      each: {is: [in-template, {any: [living, undead]}]}
      roll-damage: 12

galvanic-blast-field:
  name: {en: Galvanic Blast Field, ja: ガルバニック・ブラストフィールド}
  text:
    en: A hit leaves a cloud on the target for a round. A model that enters it or ends its activation in it takes a POW 10 electrical damage roll.
    ja: 命中すると、目標の位置に1ラウンドの間クラウドが残ります。そこに入るか、そこでアクティベーションを終えたモデルは、POW 10の電撃のダメージロールを受けます。
  for: weapon
  when: after-attack
  if: hit
  template: {kind: cloud, on: target}
  effect:
    - who: {is: in-template}
      when: [enters, activation-end]
      roll-damage: {pow: 10, type: electricity, to: self}

stinging-swarm:
  name: {en: Stinging Swarm, ja: スティンギング・スウォーム}
  text:
    en: A hit leaves a cloud on the target for a round. A model that enters it or ends its activation in it takes a POW 10 damage roll.
    ja: 命中すると、目標の位置に1ラウンドの間クラウドが残ります。そこに入るか、そこでアクティベーションを終えたモデルは、POW 10のダメージロールを受けます。
  for: weapon
  when: after-attack
  if: hit
  template: {kind: cloud, on: target}
  effect:
    - who: {is: in-template}
      when: [enters, activation-end]
      roll-damage: {pow: 10, to: self}

eruption-of-ash:
  name: {en: Eruption of Ash, ja: イラプション・オブ・アッシュ}
  text:
    en: A target that it boxes is removed from play, and leaves a cloud for a round. An enemy that enters it or ends its activation in it takes a POW 12 fire damage roll.
    ja: ボックスにした目標はゲームから除去され、その位置に1ラウンドの間クラウドが残ります。そこに入るか、そこでアクティベーションを終えた敵は、POW 12の炎のダメージロールを受けます。
  for: weapon
  does:
    - {unless: blast, can: remove-boxed}
    - {when: after-attack, if: boxed, template: {kind: cloud, on: target}}
  effect:
    - who: {is: [in-template, enemy]}
      when: [enters, activation-end]
      roll-damage: {pow: 12, type: fire, to: self}

fertilizer:
  name: {en: Fertilizer, ja: ファーティライザー}
  text:
    en: A living or undead model that it boxes is removed from play, and leaves 3" of forest for a round.
    ja: ボックスにした生者かアンデッドのモデルはゲームから除去され、その位置に1ラウンドの間3インチの森が残ります。
  for: weapon
  does:
    - {if: {target: {any: [living, undead]}}, can: remove-boxed}
    - when: after-attack
      if: [boxed, {target: {any: [living, undead]}}]
      template: {kind: forest, on: target}

chain-attack-mage-storm:
  name: {en: 'Chain Attack: Mage Storm', ja: チェインアタック：メイジストーム}
  text:
    en: When both initial attacks hit one model, it may leave a cloud there for a round. A model that enters it or ends its activation in it takes a POW 12 fire damage roll.
    ja: 2回のイニシャルアタックが同じモデルに命中すると、その位置に1ラウンドの間クラウドを置けます。そこに入るか、そこでアクティベーションを終えたモデルは、POW 12の炎のダメージロールを受けます。
  for: weapon
  when: after-attack
  if: second-hit
  may: {template: {kind: cloud, on: target}}
  effect:
    - who: {is: in-template}
      when: [enters, activation-end]
      roll-damage: {pow: 12, type: fire, to: self}

crescendo:
  name: {en: Crescendo, ja: クレッシェンド}
  text:
    en: It leaves a 3" hazard on the target for a round. A model that enters it or ends its activation in it takes a POW 7 blast damage roll.
    ja: 目標の位置に1ラウンドの間3インチのハザードが残ります。そこに入るか、そこでアクティベーションを終えたモデルは、POW 7のブラストのダメージロールを受けます。
  for: weapon
  when: after-attack
  template: {kind: hazard, on: target}
  effect:
    - who: {is: in-template}
      when: [enters, activation-end]
      roll-damage: {pow: 7, type: blast, to: self}

black-wings:
  name: {en: Black Wings, ja: ブラックウィングス}
  text:
    en: A hit on an enemy leaves a cloud on it for a round, and blinds the living and undead enemies under that. One that enters it or ends its activation in it takes 1 damage.
    ja: 敵に命中すると、その位置に1ラウンドの間クラウドが残り、その下の敵の生者とアンデッドはブラインドを受けます。そこに入るか、そこでアクティベーションを終えた敵の生者とアンデッドは、1ダメージを受けます。
  for: weapon
  does:
    - {when: after-attack, if: [hit, {target: enemy}], template: {kind: cloud, on: target}}
    - when: after-attack
      if: [hit, {target: enemy}]
      each: {is: [enemy, in-template, {any: [living, undead]}]}
      give: {to: target, effect: blind}
  effect:
    - who: {is: [in-template, enemy, {any: [living, undead]}]}
      when: [enters, activation-end]
      damage: {points: 1, to: self}

covering-fire:
  name: {en: Covering Fire, ja: カバリングファイア}
  text:
    en: An action. It puts a wall within this gun's range and in sight, for a round. While this model is in play, one that enters the wall or ends its activation in it takes a damage roll at the gun's POW.
    ja: アクションです。この銃の射程内の見える位置に、1ラウンドの間ウォールを置きます。このモデルが場にいる間、そこに入るか、そこでアクティベーションを終えたモデルは、この銃のPOWのダメージロールを受けます。
  for: weapon
  when: action
  template: {kind: hazard, wall: true, within: range, in-sight: true}
  effect:
    - who: {is: in-template}
      when: [enters, activation-end]
      if: {source: in-play}
      roll-damage: {pow: gun, to: self}

impenetrable-haze:
  name: {en: Impenetrable Haze, ja: インペネトラブル・ヘイズ}
  text:
    en: Once in its activation, it may put a cloud on itself for a round. It has Stealth while it is wholly in that.
    ja: アクティベーション中に1回、自身の位置に1ラウンドの間クラウドを置けます。その中に完全に入っている間、ステルスを得ます。
  when: any-time
  limit: activation
  cloud: self
  effect:
    - {who: {is: [wholly-in-template, {not: another}]}, gain: stealth}
