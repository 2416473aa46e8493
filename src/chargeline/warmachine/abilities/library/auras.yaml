# What a model gives to its unit, its battlegroup or those around it.

granted-X:
  name: {en: 'Granted: {X}', ja: 'グランテッド：{X}'}
  text:
    en: While this model is in play, its whole unit has {X}.
    ja: このモデルがいる間、ユニット全員が{X}を得ます。
  who: unit
  gain: X

granted-inspiration:
  name: {en: 'Granted: Inspiration', ja: グランテッド：インスピレーション}
  text:
    en: While this model is in play, its whole unit has +1 to hit.
    ja: このモデルがいる間、ユニット全員のアタックロールが+1されます。
  who: unit
  add: {attack: 1}

field-marshal-X:
  name: {en: 'Field Marshal [{X}]', ja: 'フィールドマーシャル［{X}］'}
  text:
    en: The warjacks and warbeasts of this model's battlegroup have {X}.
    ja: このモデルのバトルグループのウォージャックとウォービーストは、{X}を得ます。
  who: {is: [cohort, friend, in-battlegroup]}
  gain: X

veteran-leader-X:
  name: {en: 'Veteran Leader [{X}]', ja: 'ベテランリーダー［{X}］'}
  text:
    en: Other friendly {X} models within 10" have +1 to hit.
    ja: 10インチ以内にいる他の味方の{X}は、アタックロールが+1されます。
  who: {friends-within: 10, is: [another, {keyword: X}]}
  add: {attack: 1}

dark-shroud:
  name: {en: Dark Shroud, ja: ダークシュラウド}
  text:
    en: Enemies within 2" of this model have -2 ARM.
    ja: 2インチ以内の敵は、ARMが-2されます。
  who: {enemies-within: 2}
  add: {arm: -2}

knowledge-of-the-damned:
  name: {en: Knowledge of the Damned, ja: ノレッジオブザダムド}
  text:
    en: For a token, this model may have any model in its control range reroll an attack or damage roll.
    ja: トークンを1つ支払うと、コントロールレンジ内のモデルのアタックロールかダメージロールを振り直させることができます。
  who: {within: ctrl}
  when: [attack-roll, damage-roll]
  cost: {tokens: 1}
  may: reroll

breath-taker:
  name: {en: Breath Taker, ja: ブレステイカー}
  text:
    en: Each enemy living model within 5" has -2 DEF and -2 on melee damage rolls.
    ja: 5インチ以内の敵のリビングのモデルは、DEFが-2され、メレーのダメージロールが-2されます。
  does:
    - {who: {enemies-within: 5, is: living}, add: {def: -2}}
    - {who: {enemies-within: 5, is: living}, if: melee, add: {damage: -2}}

mortal-fear:
  name: {en: Mortal Fear, ja: モータルフィアー}
  text:
    en: Each enemy living model within 8" has -2 on damage rolls.
    ja: 8インチ以内の敵のリビングのモデルは、ダメージロールが-2されます。
  who: {enemies-within: 8, is: living}
  add: {damage: -2}

death-shroud:
  name: {en: Death Shroud, ja: デスシュラウド}
  text:
    en: Each enemy within 10" has -2 on melee damage rolls.
    ja: 10インチ以内の敵は、メレーのダメージロールが-2されます。
  who: {enemies-within: 10}
  if: melee
  add: {damage: -2}

cursed:
  name: {en: Cursed, ja: カースド}
  text:
    en: Each enemy within 5" has -1 ARM.
    ja: 5インチ以内の敵は、ARMが-1されます。
  who: {enemies-within: 5}
  add: {arm: -1}

annoyance:
  name: {en: Annoyance, ja: アノイアンス}
  text:
    en: Each enemy living model within 1" has -1 on attack rolls.
    ja: 1インチ以内の敵のリビングのモデルは、アタックロールが-1されます。
  who: {enemies-within: 1, is: living}
  add: {attack: -1}

blinding-radiance:
  name: {en: Blinding Radiance, ja: ブラインディングレイディアンス}
  text:
    en: Each enemy within 3" has -2 on attack rolls.
    ja: 3インチ以内の敵は、アタックロールが-2されます。
  who: {enemies-within: 3}
  add: {attack: -2}

sitting-vulture:
  name: {en: Sitting Vulture, ja: シッティングヴァルチャー}
  text:
    en: Each enemy that touches it has -1 DEF.
    ja: 接している敵は、DEFが-1されます。
  who: {enemies-within: 0}
  add: {def: -1}

chiller:
  name: {en: Chiller, ja: チラー}
  text:
    en: Each enemy model that does not resist cold within 2" has -2 DEF.
    ja: 2インチ以内の敵のコールドへのレジスタンスがないモデルは、DEFが-2されます。
  who: {enemies-within: 2, is: {not: {has: resistance-cold}}}
  add: {def: -2}

master-of-ruin:
  name: {en: Master of Ruin, ja: マスターオブルイン}
  text:
    en: Each other model within 5" has -2 ARM.
    ja: 5インチ以内の他のモデルは、ARMが-2されます。
  who: {within: 5, is: another}
  add: {arm: -2}

entropic-force:
  name: {en: Entropic Force, ja: エントロピックフォース}
  text:
    en: Each enemy within 5" loses Tough and cannot be healed.
    ja: 5インチ以内の敵は、タフを失い、回復できません。
  who: {enemies-within: 5}
  lose: tough
  cannot: heal

exorcist:
  name: {en: Exorcist, ja: エクソシスト}
  text:
    en: Each enemy within 10" loses Incorporeal.
    ja: 10インチ以内の敵は、インコーポリアルを失います。
  who: {enemies-within: 10}
  lose: incorporeal

turbulence:
  name: {en: Turbulence, ja: タービュランス}
  text:
    en: Each model within 12" loses Flight.
    ja: 12インチ以内のモデルは、フライトを失います。
  who: {within: 12}
  lose: flight

paralyzing-gaze:
  name: {en: Paralyzing Gaze, ja: パラライジングゲイズ}
  text:
    en: Each enemy model in sight within 5" has -2 DEF.
    ja: 5インチ以内の敵の見えているモデルは、DEFが-2されます。
  who: {enemies-within: 5}
  if: in-sight
  add: {def: -2}

ashen-veil:
  name: {en: Ashen Veil, ja: アッシェンヴェール}
  text:
    en: This model has Concealment. Each enemy living model that does not resist fire within 2" has -2 on attack rolls.
    ja: このモデルはコンシールメントを得ます。2インチ以内の敵のファイアへのレジスタンスがないリビングのモデルは、アタックロールが-2されます。
  does:
    - {gain: concealment}
    - {who: {enemies-within: 2, is: [living, {not: {has: resistance-fire}}]}, add: {attack: -2}}

acidic-mist:
  name: {en: Acidic Mist, ja: アシディックミスト}
  text:
    en: This model has Concealment. Each enemy living model that does not resist corrosion within 2" has -2 on attack rolls.
    ja: このモデルはコンシールメントを得ます。2インチ以内の敵のコロージョンへのレジスタンスがないリビングのモデルは、アタックロールが-2されます。
  does:
    - {gain: concealment}
    - who: {enemies-within: 2, is: [living, {not: {has: resistance-corrosion}}]}
      add: {attack: -2}

swarm:
  name: {en: Swarm, ja: スウォーム}
  text:
    en: This model has Concealment. Each enemy living model within 2" has -2 on attack rolls.
    ja: このモデルはコンシールメントを得ます。2インチ以内の敵のリビングのモデルは、アタックロールが-2されます。
  does:
    - {gain: concealment}
    - {who: {enemies-within: 2, is: living}, add: {attack: -2}}

soul-parasites:
  name: {en: Soul Parasites, ja: ソウルパラサイツ}
  text:
    en: Each enemy model with a soul within 4" has -2 on attack rolls.
    ja: 4インチ以内の敵のソウルを持つモデルは、アタックロールが-2されます。
  who: {enemies-within: 4, is: with-soul}
  add: {attack: -2}

monkey-bite:
  name: {en: Monkey Bite, ja: モンキーバイト}
  text:
    en: Each enemy living model in melee with this one has -2 on melee attack rolls.
    ja: 敵のメレー中のリビングのモデルは、メレーのアタックロールが-2されます。
  who: {is: [enemy, living, in-melee]}
  if: melee
  add: {attack: -2}

buzzing-swarm:
  name: {en: Buzzing Swarm, ja: バジングスウォーム}
  text:
    en: Each model within 2" has concealment, and each enemy there has -2 to hit.
    ja: 2インチ以内のモデルはコンシールメントを得ます。2インチ以内の敵は、アタックロールが-2されます。
  does:
    - {who: {within: 2}, gain: concealment}
    - {who: {enemies-within: 2}, add: {attack: -2}}

exigent:
  name: {en: Exigent, ja: エクシジェント}
  text:
    en: An enemy in this model's melee range has -2 to hit models that lack Exigent.
    ja: このモデルのメレーレンジ内にいる敵は、エクシジェントを持たないモデルへのアタックロールが-2されます。
  who: {is: [enemy, in-melee-range]}
  unless: {target: {has: exigent}}
  add: {attack: -2}

whip-the-flames:
  name: {en: Whip the Flames, ja: ウィップザフレイムズ}
  text:
    en: Each enemy burning model in its control range has -2 on attack rolls.
    ja: コントロールレンジ内の敵の炎上中のモデルは、アタックロールが-2されます。
  who: {enemies-within: ctrl, is: {keyword: burning}}
  add: {attack: -2}

wailing:
  name: {en: Wailing, ja: ウェイリング}
  text:
    en: Each enemy within 5" cannot cast or channel spells.
    ja: 5インチ以内の敵は、スペルの詠唱も中継もできません。
  who: {enemies-within: 5}
  cannot: [cast, channel]

consecration:
  name: {en: Consecration, ja: コンセクレーション}
  text:
    en: Each enemy within 6" cannot cast or channel spells.
    ja: 6インチ以内の敵は、スペルの詠唱も中継もできません。
  who: {enemies-within: 6}
  cannot: [cast, channel]

mage-static:
  name: {en: Mage Static, ja: メイジスタティック}
  text:
    en: Each enemy within 10" pays 1 more for each spell and has -3" of range on spells.
    ja: 10インチ以内の敵は、スペルのコストが+1され、スペルのレンジが-3インチされます。
  does:
    - {who: {enemies-within: 10}, add: {spell-cost: 1}}
    - {who: {enemies-within: 10}, if: magic, add: {range: -3}}

mark-target:
  name: {en: Mark Target, ja: マークターゲット}
  text:
    en: Each enemy model in sight within 5" is shot at with +2 to hit, by all but this model.
    ja: 5インチ以内の敵の見えているモデルは、このモデル以外からの射撃のアタックロールが+2されます。
  who: {enemies-within: 5}
  when: attacked
  if: [in-sight, ranged, {attacker: sources-ally}]
  add: {attack: 2}

telemetry:
  name: {en: Telemetry, ja: テレメトリー}
  text:
    en: Each enemy within 8" is attacked by magic with +2 to hit, by all but this model.
    ja: 8インチ以内の敵は、このモデル以外からのマジックアタックのアタックロールが+2されます。
  who: {enemies-within: 8}
  when: attacked
  if: [magic, {attacker: sources-ally}]
  add: {attack: 2}

superconduction-X:
  name: {en: 'Superconduction [{X}"]', ja: 'スーパーコンダクション［{X}インチ］'}
  text:
    en: Each enemy within {X}" is shot at by electrical guns with +2 to hit.
    ja: '{X}インチ以内の敵は、電撃の射撃を受けるとき、アタックロールが+2されます。'
  who: {enemies-within: X}
  when: attacked
  if: [ranged, {weapon: electricity}]
  add: {attack: 2}

ionization-X:
  name: {en: 'Ionization [{X}"]', ja: 'アイオナイゼーション［{X}インチ］'}
  text:
    en: Each model that does not resist electricity within {X}" suffers +2 on electrical damage rolls.
    ja: '{X}インチ以内のエレクトリシティへのレジスタンスがないモデルは、受ける電撃ダメージロールが+2されます。'
  who: {within: X, is: {not: {has: resistance-electricity}}}
  when: attacked
  if: {weapon: electricity}
  add: {damage: 2}

ionization-ctrl:
  name: {en: 'Ionization [Ctrl]', ja: アイオナイゼーション［コントロールレンジ］}
  text:
    en: Each model that does not resist electricity in its control range suffers +2 on electrical damage rolls.
    ja: コントロールレンジ内のエレクトリシティへのレジスタンスがないモデルは、受ける電撃ダメージロールが+2されます。
  who: {within: ctrl, is: {not: {has: resistance-electricity}}}
  when: attacked
  if: {weapon: electricity}
  add: {damage: 2}

fuel-for-the-flames-X:
  name: {en: 'Fuel for the Flames [{X}"]', ja: 'フュエルフォーザフレイムズ［{X}インチ］'}
  text:
    en: Each enemy model that does not resist fire within {X}" suffers an extra die on fire damage rolls.
    ja: '{X}インチ以内の敵のファイアへのレジスタンスがないモデルは、受ける火炎ダメージロールのダイスが1個増えます。'
  who: {enemies-within: X, is: {not: {has: resistance-fire}}}
  when: attacked
  if: {weapon: fire}
  add: {damage-dice: 1}

fuel-for-the-flames:
  name: {en: Fuel for the Flames, ja: フュエルフォーザフレイムズ}
  text:
    en: Each enemy model that does not resist fire within 5" suffers an extra die on fire damage rolls.
    ja: 5インチ以内の敵のファイアへのレジスタンスがないモデルは、受ける火炎ダメージロールのダイスが1個増えます。
  who: {enemies-within: 5, is: {not: {has: resistance-fire}}}
  when: attacked
  if: {weapon: fire}
  add: {damage-dice: 1}

secured-perimeter-6:
  name: {en: 'Secured Perimeter [6"]', ja: セキュアードペリメーター［6インチ］}
  text:
    en: Each friend within 6" has +2 DEF.
    ja: 6インチ以内の味方は、DEFが+2されます。
  who: {friends-within: 6}
  add: {def: 2}

protective-aura:
  name: {en: Protective Aura, ja: プロテクティブオーラ}
  text:
    en: Each friend within 8" has +2 ARM.
    ja: 8インチ以内の味方は、ARMが+2されます。
  who: {friends-within: 8}
  add: {arm: 2}

unhallowed:
  name: {en: Unhallowed, ja: アンハロウド}
  text:
    en: Each friendly undead model within 10" has +2 ARM against shots and spells.
    ja: 10インチ以内の味方のアンデッドは、射撃とスペルに対するARMが+2されます。
  who: {friends-within: 10, is: undead}
  if: {any: [ranged, magic]}
  add: {arm: 2}

wraithbinder:
  name: {en: Wraithbinder, ja: レイスバインダー}
  text:
    en: Each friendly Incorporeal model within 10" has +3 ARM.
    ja: 10インチ以内の味方のインコーポリアルのモデルは、ARMが+3されます。
  who: {friends-within: 10, is: {has: incorporeal}}
  add: {arm: 3}

kinetic-field:
  name: {en: Kinetic Field, ja: キネティックフィールド}
  text:
    en: 'Each friend within 3" has +2 ARM against shots and Resistance: Blast.'
    ja: 3インチ以内の味方は、射撃に対するARMが+2され、レジスタンス：ブラストを得ます。
  does:
    - {who: {friends-within: 3}, if: ranged, add: {arm: 2}}
    - {who: {friends-within: 3}, gain: resistance-blast}

girded:
  name: {en: Girded, ja: ガーデッド}
  text:
    en: 'Each friend that touches it has Resistance: Blast.'
    ja: 接している味方は、レジスタンス：ブラストを得ます。
  who: {friends-within: 0}
  gain: resistance-blast

black-mantle:
  name: {en: Black Mantle, ja: ブラックマントル}
  text:
    en: Each other friend that touches it has Stealth.
    ja: 接している他の味方は、ステルスを得ます。
  who: {friends-within: 0, is: another}
  gain: stealth

anchor:
  name: {en: Anchor, ja: アンカー}
  text:
    en: Each other friendly warrior that touches it is never knocked down.
    ja: 接している他の味方のウォリアーは、ノックダウンしません。
  who: {friends-within: 0, is: [warrior, another]}
  cannot: be-knocked-down

lash:
  name: {en: Lash, ja: ラッシュ（繋留）}
  text:
    en: This model is never knocked down. Each friendly warrior that touches it is never knocked down.
    ja: このモデルはノックダウンしません。接している味方のウォリアーは、ノックダウンしません。
  does:
    - {cannot: be-knocked-down}
    - {who: {friends-within: 0, is: warrior}, cannot: be-knocked-down}

warping-winds:
  name: {en: Warping Winds, ja: ワーピングウィンズ}
  text:
    en: 'Each friend within 3" takes 3" off the range of shots at it and has Resistance: Blast.'
    ja: 3インチ以内の味方は、自分への射撃のレンジを3インチ縮め、レジスタンス：ブラストを得ます。
  does:
    - {who: {friends-within: 3}, when: attacked, if: ranged, add: {range: -3}}
    - {who: {friends-within: 3}, gain: resistance-blast}

dark-legacy:
  name: {en: Dark Legacy, ja: ダークレガシー}
  text:
    en: Each friend within 5" takes 3" off the range of shots at it.
    ja: 5インチ以内の味方は、自分への射撃のレンジを3インチ縮めます。
  who: {friends-within: 5}
  when: attacked
  if: ranged
  add: {range: -3}

storms-embrace:
  name: {en: Storm's Embrace, ja: ストームズエンブレイス}
  text:
    en: Each friend within 10" has Concealment.
    ja: 10インチ以内の味方は、コンシールメントを得ます。
  who: {friends-within: 10}
  gain: concealment

storms-embrace-5:
  name: {en: 'Storm''s Embrace [5"]', ja: ストームズエンブレイス［5インチ］}
  text:
    en: Each friendly Northkin model within 5" has Concealment.
    ja: 5インチ以内の味方のNorthkinは、コンシールメントを得ます。
  who: {friends-within: 5, is: {keyword: northkin}}
  gain: concealment

lightning-rod:
  name: {en: Lightning Rod, ja: ライトニングロッド}
  text:
    en: 'Each friend within 10" has Resistance: Electricity.'
    ja: 10インチ以内の味方は、レジスタンス：エレクトリシティを得ます。
  who: {friends-within: 10}
  gain: resistance-electricity

mage-ward:
  name: {en: Mage Ward, ja: メイジウォード}
  text:
    en: Each friend within 6" has Magic Resistance.
    ja: 6インチ以内の味方は、マジックレジスタンスを得ます。
  who: {friends-within: 6}
  gain: magic-resistance

holy-light:
  name: {en: Holy Light, ja: ホーリーライト}
  text:
    en: Each friend within 5" has Blessed.
    ja: 5インチ以内の味方は、ブレスドを得ます。
  who: {friends-within: 5}
  gain: blessed

eye-of-menoth:
  name: {en: Eye of Menoth, ja: アイオブメノス}
  text:
    en: Each friend in its control range has +1 on attack and damage rolls.
    ja: コントロールレンジ内の味方は、アタックロールとダメージロールが+1されます。
  who: {friends-within: ctrl}
  add: {attack: 1, damage: 1}

arcane-ammunition:
  name: {en: Arcane Ammunition, ja: アーケインアミュニション}
  text:
    en: Each friend within 2" has Magical on its guns.
    ja: 2インチ以内の味方は、射撃にマジカルを得ます。
  who: {friends-within: 2}
  if: ranged
  gain: magical

shadow-of-death:
  name: {en: Shadow of Death, ja: シャドウオブデス}
  text:
    en: Each friendly undead model in its control range has Tough.
    ja: コントロールレンジ内の味方のアンデッドは、タフを得ます。
  who: {friends-within: ctrl, is: undead}
  gain: tough

total-obedience:
  name: {en: Total Obedience, ja: トータルオビーディエンス}
  text:
    en: Each friendly warrior within 10" has Tough.
    ja: 10インチ以内の味方のウォリアーは、タフを得ます。
  who: {friends-within: 10, is: warrior}
  gain: tough

paragon-of-the-faith:
  name: {en: Paragon of the Faith, ja: パラゴンオブザフェイス}
  text:
    en: Each friendly Exemplar warrior model within 10" has Tough.
    ja: 10インチ以内の味方のExemplar warriorは、タフを得ます。
  who: {friends-within: 10, is: {keyword: exemplar-warrior}}
  gain: tough

unconquerable:
  name: {en: Unconquerable, ja: アンコンカラブル}
  text:
    en: Each friendly warrior within 10" has Unyielding.
    ja: 10インチ以内の味方のウォリアーは、アンイールディングを得ます。
  who: {friends-within: 10, is: warrior}
  gain: unyielding

object-of-desire:
  name: {en: Object of Desire, ja: オブジェクトオブディザイア}
  text:
    en: Each other friendly Privateer warrior model within 10" has +2 on melee damage rolls.
    ja: 10インチ以内の他の味方のPrivateer warriorは、メレーのダメージロールが+2されます。
  who: {friends-within: 10, is: [{keyword: privateer-warrior}, another]}
  if: melee
  add: {damage: 2}

open-bar:
  name: {en: Open Bar, ja: オープンバー}
  text:
    en: Each friendly living model of 50 mm or less within 10" has Stumbling Drunk.
    ja: 10インチ以内の味方の50mm以下のリビングのモデルは、スタンブリングドランクを得ます。
  who: {friends-within: 10, is: [living, {not: {any: [extra-large-base, huge-base]}}]}
  gain: stumbling-drunk

vent-fumes:
  name: {en: Vent Fumes, ja: ベントフュームズ}
  text:
    en: Each friendly living model within 3" has Stumbling Drunk.
    ja: 3インチ以内の味方のリビングのモデルは、スタンブリングドランクを得ます。
  who: {friends-within: 3, is: living}
  gain: stumbling-drunk

beer-wagon:
  name: {en: Beer Wagon, ja: ビアワゴン}
  text:
    en: Each friendly Northkin model within 5" has Stumbling Drunk.
    ja: 5インチ以内の味方のNorthkinは、スタンブリングドランクを得ます。
  who: {friends-within: 5, is: {keyword: northkin}}
  gain: stumbling-drunk

waken-the-stones:
  name: {en: Waken the Stones, ja: ウェイクンザストーンズ}
  text:
    en: Each friendly construct warbeast within 10" has Hyper-Aggressive.
    ja: 10インチ以内の味方のコンストラクトのウォービーストは、ハイパーアグレッシブを得ます。
  who: {friends-within: 10, is: [construct, warbeast]}
  gain: hyper-aggressive

beloved-of-thamar:
  name: {en: Beloved of Thamar, ja: ビラブドオブタマー}
  text:
    en: Each friendly Thamarite model within 10" may reroll each missed attack roll once.
    ja: 10インチ以内の味方のThamariteは、ミスしたアタックロールを1回ずつ振り直せます。
  who: {friends-within: 10, is: {keyword: thamarite}}
  when: attack-roll
  if: missed
  may: reroll

airborne-reconnaissance:
  name: {en: Airborne Reconnaissance, ja: エアボーンリコネッサンス}
  text:
    en: Each friend within 8" sees through clouds.
    ja: 8インチ以内の味方は、クラウドを見通せます。
  who: {friends-within: 8}
  sees-through: cloud

live-deliciously:
  name: {en: Live Deliciously, ja: リブデリシャスリー}
  text:
    en: Each friendly Shapeshifter model within 5" has Bloodthirst.
    ja: 5インチ以内の味方のShapeshifterは、ブラッドサーストを得ます。
  who: {friends-within: 5, is: {keyword: shapeshifter}}
  gain: bloodthirst

primordial-rage:
  name: {en: Primordial Rage, ja: プライモーディアルレイジ}
  text:
    en: Each friendly Shapeshifter model within 10" has Retaliation.
    ja: 10インチ以内の味方のShapeshifterは、リタリエーションを得ます。
  who: {friends-within: 10, is: {keyword: shapeshifter}}
  gain: retaliation

primordial-resillience:
  name: {en: Primordial Resillience, ja: プライモーディアルレジリエンス}
  text:
    en: Each friendly Shapeshifter model within 10" has Unyielding.
    ja: 10インチ以内の味方のShapeshifterは、アンイールディングを得ます。
  who: {friends-within: 10, is: {keyword: shapeshifter}}
  gain: unyielding

primordial-warding:
  name: {en: Primordial Warding, ja: プライモーディアルウォーディング}
  text:
    en: Each friendly Shapeshifter model within 10" has Sacred Ward.
    ja: 10インチ以内の味方のShapeshifterは、セイクリッドウォードを得ます。
  who: {friends-within: 10, is: {keyword: shapeshifter}}
  gain: sacred-ward

aerial-coordination:
  name: {en: Aerial Coordination, ja: エアリアルコーディネーション}
  text:
    en: Each friendly warbeast with Flight within 10" charges without being forced.
    ja: 10インチ以内の味方のフライトを持つウォービーストは、フォースなしでチャージできます。
  who: {friends-within: 10, is: [warbeast, {has: flight}]}
  can: charge-free

no-sleeping-on-the-job-X:
  name: {en: 'No Sleeping on the Job [{X}]', ja: 'ノースリーピングオンザジョブ［{X}］'}
  text:
    en: This model is never knocked down. Each friendly {X} model within 10" is never knocked down.
    ja: このモデルはノックダウンしません。10インチ以内の味方の{X}は、ノックダウンしません。
  does:
    - {cannot: be-knocked-down}
    - {who: {friends-within: 10, is: {keyword: X}}, cannot: be-knocked-down}

brothers-keeper-X:
  name: {en: 'Brother''s Keeper [{X}]', ja: 'ブラザーズキーパー［{X}］'}
  text:
    en: Each friendly {X} model within 10" is never knocked down or made stationary.
    ja: 10インチ以内の味方の{X}は、ノックダウンにもステーショナリーにもなりません。
  who: {friends-within: 10, is: {keyword: X}}
  cannot: [be-knocked-down, be-stationary]

force-mastery:
  name: {en: Force Mastery, ja: フォースマスタリー}
  text:
    en: 'This model is never knocked down. Each friend in its control range has Resistance: Blast and suffers no collateral damage.'
    ja: このモデルはノックダウンしません。コントロールレンジ内の味方は、レジスタンス：ブラストを得て、巻き添えダメージを受けません。
  does:
    - {cannot: be-knocked-down}
    - {who: {friends-within: ctrl}, gain: resistance-blast}
    - {who: {friends-within: ctrl}, when: attacked, if: collateral, cannot: suffer-damage}

storm-matrix:
  name: {en: Storm Matrix, ja: ストームマトリクス}
  text:
    en: Each friend in its control range has +2" of range on electrical shots and spells.
    ja: コントロールレンジ内の味方は、電撃の射撃とスペルのレンジが2インチ伸びます。
  who: {friends-within: ctrl}
  if: {weapon: electricity}
  add: {range: 2}

spiritual-conduit:
  name: {en: Spiritual Conduit, ja: スピリチュアルコンジット}
  text:
    en: Its leader within 10" has +2" of range on the spells that it casts from itself.
    ja: 10インチ以内の自分のリーダーは、自分を起点に唱えるスペルのレンジが2インチ伸びます。
  who: {friends-within: 10, is: own-leader}
  if: magic
  unless: channelled
  add: {range: 2}

leadership-friendly-faction:
  name: {en: 'Leadership [Friendly Faction]', ja: リーダーシップ［味方ファクション］}
  text:
    en: Each other friend within 8" has +2" of range on the spells that it casts from itself.
    ja: 8インチ以内の他の味方は、自分を起点に唱えるスペルのレンジが2インチ伸びます。
  who: {friends-within: 8, is: another}
  if: magic
  unless: channelled
  add: {range: 2}

temptations-of-fate:
  name: {en: Temptations of Fate, ja: テンプテーションズオブフェイト}
  text:
    en: Its leader within 3" has Sucker!.
    ja: 3インチ以内の自分のリーダーは、サッカー！を得ます。
  who: {friends-within: 3, is: own-leader}
  gain: sucker

spell-barrier:
  name: {en: Spell Barrier, ja: スペルバリア}
  text:
    en: Its leader that touches it has Sacred Ward.
    ja: 接している自分のリーダーは、セイクリッドウォードを得ます。
  who: {friends-within: 0, is: own-leader}
  gain: sacred-ward

guard-dog:
  name: {en: Guard Dog, ja: ガードドッグ}
  text:
    en: While this model is within 3" of its leader, and neither knocked down nor stationary, the leader has +2 DEF in melee and is never knocked down.
    ja: リーダーから3インチ以内にいて、ノックダウンでもステーショナリーでもない間、リーダーはメレーアタックに対するDEFが+2され、ノックダウンしません。
  does:
    - who: {friends-within: 3, is: own-leader}
      if: melee
      unless: {source: {any: [knocked-down, stationary]}}
      add: {def: 2}
    - who: {friends-within: 3, is: own-leader}
      unless: {source: {any: [knocked-down, stationary]}}
      cannot: be-knocked-down

fate-blessed:
  name: {en: Fate Blessed, ja: フェイトブレスド}
  text:
    en: For a point, this model may have a friend in its control range reroll an attack or damage roll.
    ja: 1ポイント支払うと、コントロールレンジ内の味方のアタックロールかダメージロールを振り直させることができます。
  who: {friends-within: ctrl}
  when: [attack-roll, damage-roll]
  if: own-activation
  cost: {points: 1}
  may: reroll

bone-working:
  name: {en: Bone Working, ja: ボーンワーキング}
  text:
    en: For a token, this model may have a model within 8" reroll an attack or damage roll.
    ja: トークンを1つ支払うと、8インチ以内のモデルのアタックロールかダメージロールを振り直させることができます。
  who: {within: 8}
  when: [attack-roll, damage-roll]
  cost: {tokens: 1}
  may: reroll

scales-of-fate:
  name: {en: Scales of Fate, ja: スケールズオブフェイト}
  text:
    en: By suffering d3 damage, this model may have a friend in its control range reroll an attack or damage roll.
    ja: 自分がd3ダメージを受ければ、コントロールレンジ内の味方のアタックロールかダメージロールを振り直させることができます。
  who: {friends-within: ctrl}
  when: [attack-roll, damage-roll]
  if: own-activation
  may: {damage: {points: d3, to: source}, reroll: true}

divinator:
  name: {en: Divinator, ja: ディビネイター}
  text:
    en: Each model of its battlegroup in its control range may reroll each missed attack roll once.
    ja: コントロールレンジ内のバトルグループのモデルは、ミスしたアタックロールを1回ずつ振り直せます。
  who: {friends-within: ctrl, is: in-battlegroup}
  when: attack-roll
  if: missed
  may: reroll

arcane-realignment:
  name: {en: Arcane Realignment, ja: アーケインリアラインメント}
  text:
    en: Its leader may reroll one missed magic attack roll in each turn.
    ja: 自分のリーダーは、1ターンに1回、ミスしたマジックアタックを振り直せます。
  who: {is: [friend, own-leader]}
  when: attack-roll
  if: [magic, missed]
  limit: turn
  may: reroll

blessing-of-morrow:
  name: {en: Blessing of Morrow, ja: ブレッシングオブモロウ}
  text:
    en: In its activation, a friendly Morrowan warrior other than a leader in its control range may have this model pay a point to boost a melee roll.
    ja: コントロールレンジ内の味方のリーダー以外のモロワンのウォリアーは、自分のアクティベーション中、このモデルのポイントでメレーのロールをブーストできます。
  does:
    - who: {friends-within: ctrl, is: [warrior, {not: leader}, {keyword: morrowan}]}
      when: declares-attack
      if: [melee, own-activation]
      unless: boosted
      cost: {points: 1}
      may: {boost: attack}
    - who: {friends-within: ctrl, is: [warrior, {not: leader}, {keyword: morrowan}]}
      when: hit
      if: [melee, own-activation]
      unless: charge-attack
      cost: {points: 1}
      may: {boost: damage}

birds-eye:
  name: {en: Birds Eye, ja: バーズアイ}
  text:
    en: Each model of its battlegroup in its control range sees through clouds, forests and models.
    ja: コントロールレンジ内のバトルグループのモデルは、クラウド、森、モデルにラインオブサイトを遮られません。
  who: {friends-within: ctrl, is: in-battlegroup}
  sees-through: [cloud, forest, model]

ferocity:
  name: {en: Ferocity, ja: フェロシティ}
  text:
    en: Each cohort of its battlegroup has +2 SPD when it charges.
    ja: バトルグループのコホートは、チャージの際にSPDが+2されます。
  who: {is: [friend, cohort, in-battlegroup]}
  if: charging
  add: {spd: 2}

iron-horse:
  name: {en: Iron Horse, ja: アイアンホース}
  text:
    en: Each warjack of its battlegroup in its control range has Pathfinder and Reposition [3"], and +2 SPD when it charges.
    ja: コントロールレンジ内のバトルグループのウォージャックは、パスファインダーとリポジション［3インチ］を得て、チャージの際にSPDが+2されます。
  does:
    - {who: {friends-within: ctrl, is: [warjack, in-battlegroup]}, gain: pathfinder}
    - {who: {friends-within: ctrl, is: [warjack, in-battlegroup]}, if: charging, add: {spd: 2}}
    - {who: {friends-within: ctrl, is: [warjack, in-battlegroup]}, when: activation-start, give: {to: self, effect: iron-horse-effect}}

burnt-meat:
  name: {en: Burnt Meat, ja: バーントミート}
  text:
    en: Each warbeast of its battlegroup has Blazing Wrath.
    ja: バトルグループのウォービーストは、ブレイジングラスを得ます。
  who: {is: [friend, warbeast, in-battlegroup]}
  gain: blazing-wrath

elemental-mastery:
  name: {en: Elemental Mastery, ja: エレメンタルマスタリー}
  text:
    en: Each construct warbeast of its battlegroup in its control range charges and makes power attacks without paying.
    ja: コントロールレンジ内のバトルグループのコンストラクトのウォービーストは、無償でチャージとパワーアタックを行えます。
  who: {friends-within: ctrl, is: [construct, warbeast, in-battlegroup]}
  can: [charge-free, slam-free, power-attack-free]

earth-magic:
  name: {en: Earth Magic, ja: アースマジック}
  text:
    en: Each construct warbeast of its battlegroup in its control range pays 1 less for each spell.
    ja: コントロールレンジ内のバトルグループのコンストラクトのウォービーストは、スペルのコストが-1されます。
  who: {friends-within: ctrl, is: [construct, warbeast, in-battlegroup]}
  add: {spell-cost: -1}

defense-formation:
  name: {en: Defense Formation, ja: ディフェンスフォーメーション}
  text:
    en: Each model of its battlegroup that is not huge in its control range has +2 ARM and is never knocked down while it touches another.
    ja: コントロールレンジ内のヒュージベース以外のバトルグループのモデルは、バトルグループの他のモデルと接している間、ARMが+2され、ノックダウンしません。
  who: {friends-within: ctrl, is: [in-battlegroup, {not: huge-base}]}
  if: {another: [same-battlegroup, {within: 0}]}
  add: {arm: 2}
  cannot: be-knocked-down

conferred-rage:
  name: {en: Conferred Rage, ja: コンファードレイジ}
  text:
    en: For the turn after this model destroys an enemy in its own activation, each cohort of its battlegroup in its control range has +2 SPD and +2 on melee attack rolls.
    ja: 自分のアクティベーション中に敵をデストロイすると、このターン、コントロールレンジ内のバトルグループのコホートはSPDが+2され、メレーのアタックロールが+2されます。
  when: after-attack
  if: [destroyed, own-activation, {target: enemy}]
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: [cohort, in-battlegroup]}, add: {spd: 2}}
    - {who: {friends-within: ctrl, is: [cohort, in-battlegroup]}, if: melee, add: {attack: 2}}
    # It keeps the bonus when it moves out of range.
    - who: {friends-within: ctrl, is: [cohort, in-battlegroup]}
      when: activation-start
      give: self

alpha-hunter:
  name: {en: Alpha Hunter, ja: アルファハンター}
  text:
    en: Each warbeast of its battlegroup in its control range runs, charges and makes power attacks without being forced. For the turn after this model destroys an enemy in its own activation, each warbeast of its battlegroup in its control range has +2 SPD and +2 on melee attack rolls.
    ja: コントロールレンジ内のバトルグループのウォービーストは、フォースなしでラン、チャージ、パワーアタックを行えます。自分のアクティベーション中に敵をデストロイすると、このターン、コントロールレンジ内のバトルグループのウォービーストはSPDが+2され、メレーのアタックロールが+2されます。
  does:
    - {when: after-attack, if: [destroyed, own-activation, {target: enemy}], give: self}
    - who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}
      can: [run-free, charge-free, slam-free, power-attack-free]
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}, add: {spd: 2}}
    - {who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}, if: melee, add: {attack: 2}}
    # It keeps the bonus when it moves out of range.
    - who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}
      when: activation-start
      give: self

mental-domination-X:
  name: {en: 'Mental Domination [{X}]', ja: 'メンタルドミネーション［{X}］'}
  text:
    en: Each warbeast of its battlegroup, in control range, has {X}.
    ja: コントロールレンジ内のバトルグループのウォービーストは、{X}を得ます。
  who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}
  gain: X

drive-X:
  name: {en: 'Drive: {X}', ja: 'ドライブ：{X}'}
  text:
    en: Each warjack of this model's battlegroup within 10" has {X}.
    ja: 10インチ以内にいる、このモデルの指揮下のウォージャックは、{X}を得ます。
  who: {friends-within: 10, is: [warjack, in-battlegroup]}
  gain: X

leadership-man-o-war:
  name: {en: 'Leadership [Man-O-War]', ja: 'リーダーシップ[Man-O-War]'}
  text:
    en: Other friendly Man-O-War models that begin their activation within 10" have +2 SPD for the turn.
    ja: 10インチ以内でアクティベーションを始めた、ほかの味方のMan-O-Warは、そのターンSPDが+2されます。
  who: {friends-within: 10, is: [another, {keyword: man-o-war}]}
  add: {spd: 2}

leadership-man-o-war-tough:
  name: {en: 'Leadership [Man-O-War: Tough]', ja: 'リーダーシップ[Man-O-War: タフ]'}
  text:
    en: Friendly Man-O-War models within 10" have Tough.
    ja: 10インチ以内の味方のMan-O-Warはタフを得ます。
  who: {friends-within: 10, is: [{keyword: man-o-war}]}
  gain: tough

leadership-dread-rot:
  name: {en: 'Leadership [Dread Rot]', ja: 'リーダーシップ[Dread Rot]'}
  text:
    en: Friendly Dread Rot models within 10" have Take Down.
    ja: 10インチ以内の味方のDread Rotはテイクダウンを得ます。
  who: {friends-within: 10, is: {keyword: dread-rot}}
  gain: take-down

leadership-dread-rot-ghostly:
  name: {en: 'Leadership [Dread Rot: Ghostly]', ja: 'リーダーシップ[Dread Rot: ゴーストリー]'}
  text:
    en: Friendly Dread Rot models within 10" have Ghostly.
    ja: 10インチ以内の味方のDread Rotはゴーストリーを得ます。
  who: {friends-within: 10, is: {keyword: dread-rot}}
  gain: ghostly

hollow-ward:
  name: {en: Hollow Ward, ja: ホロウウォード}
  text:
    en: Friendly horrors within 4" have +2 ARM in melee against constructs, the undead and the soulless.
    ja: 4インチ以内の味方のホラーは、コンストラクト、アンデッド、ソウルレスのメレーに対してARMが+2されます。
  who: {friends-within: 4, is: {keyword: horror}}
  if: [melee, {attacker: {any: [construct, undead, {keyword: soulless}]}}]
  add: {arm: 2}

blazing-path:
  name: {en: Blazing Path, ja: ブレイジングパス}
  text:
    en: From its control range, friends charge and slam a burning enemy with +2 SPD, and its warbeasts do so for free.
    ja: コントロールレンジ内から、燃えている敵へ行う味方のチャージとスラムはSPDが+2されます。バトルグループのウォービーストはそれを無償で行えます。
  does:
    - {who: {friends-within: ctrl}, if: [{any: [charging, slamming]}, {target: {keyword: burning}}], add: {spd: 2}}
    - {who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}, if: {target: {keyword: burning}}, can: [charge-free, slam-free]}

rejuvenating-miasma:
  name: {en: Rejuvenating Miasma, ja: リジュヴェネイティングミアズマ}
  text:
    en: Friends within 3" have concealment, and heal d3 on activating there.
    ja: 3インチ以内の味方はコンシールメントを得て、そこでアクティベートするとd3回復します。
  does:
    - {who: {friends-within: 3}, gain: concealment}
    - {who: {friends-within: 3}, when: activation-start, heal: d3}

chop-shop:
  name: {en: Chop Shop, ja: チョップショップ}
  text:
    en: An enemy construct that its battlegroup destroys in melee is removed from play, and one of the battlegroup in its control range heals d3+1.
    ja: バトルグループがメレーでデストロイした敵のコンストラクトはゲームから除外され、コントロールレンジ内のバトルグループのモデル1体がd3+1回復します。
  does:
    - {who: battlegroup, if: [melee, {target: [enemy, construct]}], can: remove-destroyed}
    - {who: battlegroup, when: after-attack, if: [melee, destroyed, {target: [enemy, construct]}], target: {is: [same-battlegroup, in-control-range]}, heal: {points: d3+1, to: target}}

warmth-of-the-grave:
  name: {en: Warmth of the Grave, ja: ウォームスオブザグレイブ}
  text:
    en: While it has a token, friends have +2 ARM within 4", and 1" more for each token.
    ja: トークンを持っている間、4インチにトークン1つにつき1インチを足した範囲内の味方は、ARMが+2されます。
  who: {is: [friend, {any: [{self: {tokens: 1}, within: 5}, {self: {tokens: 2}, within: 6}, {self: {tokens: 3}, within: 7}, {self: {tokens: 4}, within: 8}, {self: {tokens: 5}, within: 9}]}]}
  add: {arm: 2}

toil-and-trouble:
  name: {en: Toil and Trouble, ja: トイルアンドトラブル}
  text:
    en: Enemies within 3", and 1" more for each token, roll one more die to hit and drop the highest.
    ja: 3インチにトークン1つにつき1インチを足した範囲内の敵は、アタックロールのダイスを1個増やし、最も高い1個を捨てます。
  who: {is: [enemy, {any: [{within: 3}, {self: {tokens: 1}, within: 4}, {self: {tokens: 2}, within: 5}, {self: {tokens: 3}, within: 6}, {self: {tokens: 4}, within: 7}, {self: {tokens: 5}, within: 8}]}]}
  add: {attack-dice: 1}
  discard-highest: attack

witch-hound:
  name: {en: Witch Hound, ja: ウィッチハウンド}
  text:
    en: When an enemy's arcane attack hits one of its battlegroup, one of them in its control range may advance 3" and make one attack.
    ja: 敵のアーケインアタックがバトルグループにヒットすると、コントロールレンジ内のバトルグループのモデル1体が3インチまでアドバンスしてアタックを1回行えます。
  who: battlegroup
  when: after-attacked
  if: [magic, hit, {attacker: enemy}]
  target: {is: [same-battlegroup, in-control-range]}
  by: target
  may: {advance: 3, attack: {weapon: [melee, ranged]}}

funeral-rites:
  name: {en: Funeral Rites, ja: フューネラルライツ}
  text:
    en: Once a turn, when an enemy attack destroys a living friendly Ghost of Ios in its control range, it may cast a spell for free.
    ja: 1ターンに1回、コントロールレンジ内のリビングの味方のGhost of Iosが敵のアタックでデストロイされると、スペルを1回無償で唱えられます。
  when: model-destroyed
  if: [by-enemy, {target: [friend, living, {keyword: ghost-of-ios, within: ctrl}]}]
  limit: turn
  may: {cast: self}

revelations-of-the-outer-darkness:
  name: {en: Revelations of the Outer Darkness, ja: レヴェレーションズオブジアウターダークネス}
  text:
    en: Once a turn, when an enemy attack fells a friendly warrior within 12", it may cast a spell for free.
    ja: 1ターンに1回、12インチ以内の味方ウォリアーが敵のアタックで倒れると、スペルを1回無償で唱えられます。
  when: model-destroyed
  if: [boxed, by-enemy, {target: [friend, warrior, {within: 12}]}]
  limit: turn
  may: {cast: self}

kingdom-of-silence:
  name: {en: Kingdom of Silence, ja: キングダムオブサイレンス}
  text:
    en: Once a turn, when an enemy attack damages one of its cohorts, it may cast a spell for free.
    ja: 1ターンに1回、バトルグループのコホートが敵のアタックでダメージを受けると、スペルを1回無償で唱えられます。
  who: {is: [friend, cohort, in-battlegroup]}
  when: [after-attacked, is-destroyed]
  if: {any: [did-damage, boxed], attacker: enemy}
  by: source
  limit: turn
  may: {cast: self}

bleed-power:
  name: {en: Bleed Power, ja: ブリードパワー}
  text:
    en: As it activates, it gains 1 fury for each friendly construct cohort in its control range, within its maximum.
    ja: アクティベーションの開始時に、コントロールレンジ内の味方のコンストラクトのコホート1体につき、上限までフューリーを1得ます。
  when: activation-start
  each: {friends-within: ctrl, is: [construct, cohort]}
  points: {fury: 1}

taste-of-death:
  name: {en: Taste of Death, ja: テイストオブデス}
  text:
    en: When a living or undead enemy is destroyed within 5", its leader gains 1 focus or fury, within its maximum.
    ja: 5インチ以内でリビングかアンデッドの敵がデストロイされると、リーダーが上限までフォーカスかフューリーを1得ます。
  does:
    - {when: model-destroyed, if: {target: [enemy, {any: [living, undead]}, {within: 5}], leader: {not: warlock}}, points: {focus: 1, capped: true, to: leader}}
    - {when: model-destroyed, if: {target: [enemy, {any: [living, undead]}, {within: 5}], leader: warlock}, points: {fury: 1, to: leader}}

iron-horse-effect:
  name: {en: Iron Horse (effect), ja: アイアンホース（効果）}
  text:
    en: What Iron Horse puts on a model.
    ja: アイアンホースがモデルに与える効果です。
  lasts: activation
  effect: {gain: reposition-3}

beast-master:
  name: {en: Beast Master, ja: ビーストマスター}
  text:
    en: A friendly warbeast within 6" can be forced, wherever its warlock is.
    ja: 6インチ以内の味方のウォービーストは、ウォーロックの位置にかかわらずフォースできます。
  who: {friends-within: 6, is: warbeast}
  can: be-forced
