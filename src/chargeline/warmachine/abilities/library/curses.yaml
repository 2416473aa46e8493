# Offensive spells.

arcane-bolt:
  name: {en: Arcane Bolt, ja: アーケインボルト}
  text:
    en: An offensive spell.
    ja: 攻撃スペルです。
  offensive-spell: {cost: 2, range: 12, pow: 11}

scourge:
  name: {en: Scourge, ja: スカージ}
  text:
    en: An offensive spell. It has Quake.
    ja: 攻撃スペルです。クエイクの効果があります。
  offensive-spell: {cost: 4, range: 8, pow: 13, aoe: 2, blast: 7}
  gain: quake

tempest:
  name: {en: Tempest, ja: テンペスト}
  text:
    en: An offensive spell. It has Quake.
    ja: 攻撃スペルです。クエイクの効果があります。
  offensive-spell: {cost: 4, range: 8, pow: 12, aoe: 3, blast: 12}
  gain: quake

obliteration:
  name: {en: Obliteration, ja: オブリタレーション}
  text:
    en: An offensive spell. It has Critical Knockdown.
    ja: 攻撃スペルです。クリティカルノックダウンの効果があります。
  offensive-spell: {cost: 4, range: 10, pow: 15, aoe: 3, blast: 8}
  gain: critical-quake

arcane-blast:
  name: {en: Arcane Blast, ja: アーケインブラスト}
  text:
    en: An offensive spell. It has Critical Knockdown.
    ja: 攻撃スペルです。クリティカルノックダウンの効果があります。
  offensive-spell: {cost: 3, range: 10, pow: 13, aoe: 3, blast: 7}
  gain: critical-quake

force-strike:
  name: {en: Force Strike, ja: フォースストライク}
  text:
    en: An offensive spell. It has Critical Knockdown.
    ja: 攻撃スペルです。クリティカルノックダウンの効果があります。
  offensive-spell: {cost: 2, range: 8, pow: 12}
  gain: critical-knockdown

earth-spikes:
  name: {en: Earth Spikes, ja: アーススパイクス}
  text:
    en: An offensive spell. It has From Beneath and Critical Knockdown.
    ja: 攻撃スペルです。フロムビニースとクリティカルノックダウンの効果があります。
  offensive-spell: {cost: 3, range: 10, pow: 13, aoe: 2, blast: 7}
  gain: [from-beneath, critical-quake]

bombshell:
  name: {en: Bombshell, ja: ボムシェル}
  text:
    en: An offensive spell. It has Critical Devastation.
    ja: 攻撃スペルです。クリティカルデバステーションの効果があります。
  offensive-spell: {cost: 3, range: 10, pow: 13, aoe: 2, blast: 10}
  gain: critical-devastation

winters-wrath:
  name: {en: Winter's Wrath, ja: ウィンターズラス}
  text:
    en: 'An offensive spell. It has Damage Type: Cold and Critical Freeze.'
    ja: 攻撃スペルです。ダメージタイプ：コールドとクリティカルフリーズの効果があります。
  offensive-spell: {cost: 3, range: 8, pow: 14, aoe: 3, blast: 8}
  does:
    - {gain: damage-type-cold}
    - {when: hit, if: critical, each: {is: [among-hit, {not: {has: resistance-cold}}]}, status: stationary}

hoarfrost:
  name: {en: Hoarfrost, ja: ホアフロスト}
  text:
    en: 'An offensive spell. It has Damage Type: Cold and Critical Freeze.'
    ja: 攻撃スペルです。ダメージタイプ：コールドとクリティカルフリーズの効果があります。
  offensive-spell: {cost: 3, range: 8, pow: 14, aoe: 2, blast: 8}
  gain: [damage-type-cold, critical-freeze]

frostbite:
  name: {en: Frostbite, ja: フロストバイト}
  text:
    en: 'An offensive spell. It has Damage Type: Cold and Critical Freeze.'
    ja: 攻撃スペルです。ダメージタイプ：コールドとクリティカルフリーズの効果があります。
  offensive-spell: {cost: 2, spray: 8, pow: 12}
  gain: [damage-type-cold, critical-freeze]

blood-rain:
  name: {en: Blood Rain, ja: ブラッドレイン}
  text:
    en: An offensive spell. It has Acid Wash.
    ja: 攻撃スペルです。アシッドウォッシュの効果があります。
  offensive-spell: {cost: 3, range: 8, pow: 12, aoe: 2, blast: 8}
  gain: acid-wash

venom:
  name: {en: Venom, ja: ヴェノム}
  text:
    en: An offensive spell. It has Acid Wash.
    ja: 攻撃スペルです。アシッドウォッシュの効果があります。
  offensive-spell: {cost: 2, spray: 10, pow: 10}
  gain: acid-wash

cleansing-fire:
  name: {en: Cleansing Fire, ja: クレンジングファイア}
  text:
    en: An offensive spell. It has Pyrocatalyst.
    ja: 攻撃スペルです。パイロカタリストの効果があります。
  offensive-spell: {cost: 3, range: 8, pow: 14, aoe: 2, blast: 8}
  gain: pyrocatalyst

immolation:
  name: {en: Immolation, ja: イモレーション}
  text:
    en: An offensive spell. It has Pyrocatalyst.
    ja: 攻撃スペルです。パイロカタリストの効果があります。
  offensive-spell: {cost: 2, range: 8, pow: 12}
  gain: pyrocatalyst

howling-flames:
  name: {en: Howling Flames, ja: ハウリングフレイムズ}
  text:
    en: An offensive spell. It has Incendiary.
    ja: 攻撃スペルです。インセンディアリーの効果があります。
  offensive-spell: {cost: 3, spray: 10, pow: 13}
  gain: incendiary

stranglehold:
  name: {en: Stranglehold, ja: ストラングルホールド}
  text:
    en: An offensive spell. It has Starve.
    ja: 攻撃スペルです。スターブの効果があります。
  offensive-spell: {cost: 3, range: 10, pow: 13}
  gain: starve

powder-keg:
  name: {en: Powder Keg, ja: パウダーケグ}
  text:
    en: An offensive spell. It has Critical Stagger.
    ja: 攻撃スペルです。クリティカルスタッガーの効果があります。
  offensive-spell: {cost: 3, range: 8, pow: 14, aoe: 3, blast: 8}
  gain: critical-stagger

black-talons:
  name: {en: Black Talons, ja: ブラックタロンズ}
  text:
    en: An offensive spell. It has Critical Shadow Bind.
    ja: 攻撃スペルです。クリティカルシャドウバインドの効果があります。
  offensive-spell: {cost: 3, range: 10, pow: 12, aoe: 3, blast: 8}
  when: hit
  if: critical
  give: {to: all-hit, effect: shadow-bind}

stygian-abyss:
  name: {en: Stygian Abyss, ja: スティジアンアビス}
  text:
    en: An offensive spell. It has Critical Blind.
    ja: 攻撃スペルです。クリティカルブラインドの効果があります。
  offensive-spell: {cost: 3, range: 10, pow: 12}
  gain: critical-blind

nights-reflection:
  name: {en: Night's Reflection, ja: ナイツリフレクション}
  text:
    en: An offensive spell. The model or unit hit suffers Blind.
    ja: 攻撃スペルです。ヒットしたモデルかそのユニットはブラインドを受けます。
  offensive-spell: {cost: 3, range: 8}
  when: hit
  give: {to: target-unit, effect: blind}

electro-bolt:
  name: {en: Electro Bolt, ja: エレクトロボルト}
  text:
    en: 'An offensive spell. It has Damage Type: Electricity.'
    ja: 攻撃スペルです。ダメージタイプ：エレクトリシティの効果があります。
  offensive-spell: {cost: 2, range: 12, pow: 11}
  gain: damage-type-electricity

electrical-blast:
  name: {en: Electrical Blast, ja: エレクトリカルブラスト}
  text:
    en: An offensive spell. It does electrical damage, and a warjack damaged suffers Disruption. For one caught by its blast, that is not counted.
    ja: 攻撃スペルです。エレクトリシティのダメージを与え、ダメージを受けたウォージャックはディスラプションを受けます。ブラストに巻き込まれたものについては計算されません。
  offensive-spell: {cost: 3, range: 8, pow: 13, aoe: 2, blast: 7}
  does:
    - {gain: damage-type-electricity}
    - {when: after-attack, if: [did-damage, {target: [warjack, {not: {keyword: insulated}}]}], give: {to: target, effect: disruption}, points: {focus: -30, to: target}}
    - {if: {another: [enemy, warjack]}, uncounted: true}

scramble:
  name: {en: Scramble, ja: スクランブル}
  text:
    en: An offensive spell. It has Disruption.
    ja: 攻撃スペルです。ディスラプションの効果があります。
  offensive-spell: {cost: 2, range: 10}
  gain: disruption

siphon-bolt:
  name: {en: Siphon Bolt, ja: サイフォンボルト}
  text:
    en: An offensive spell. It has Energy Siphon.
    ja: 攻撃スペルです。エナジーサイフォンの効果があります。
  offensive-spell: {cost: 3, range: 8, pow: 13}
  gain: energy-siphon

death-to-dust:
  name: {en: Death to Dust, ja: デストゥダスト}
  text:
    en: An offensive spell. It has Removal from play.
    ja: 攻撃スペルです。ゲームからの除去の効果があります。
  offensive-spell: {cost: 2, range: 8, pow: 12}
  can: remove-boxed

time-bomb:
  name: {en: Time Bomb, ja: タイムボム}
  text:
    en: An offensive spell. It has Temporal Disruption.
    ja: 攻撃スペルです。テンポラルディスラプションの効果があります。
  offensive-spell: {cost: 4, range: 10, pow: 14, aoe: 3, blast: 7}
  gain: temporal-disruption

force-hammer:
  name: {en: Force Hammer, ja: フォースハンマー}
  text:
    en: An offensive spell. A model hit is slammed d6", whatever its base.
    ja: 攻撃スペルです。ヒットしたモデルは、ベースの大きさにかかわらずd6インチスラムされます。
  offensive-spell: {cost: 4, range: 10, pow: 12}
  when: hit
  unless: {target: {has: incorporeal}}
  slam: {inches: d6, whole: true}

thunder-strike:
  name: {en: Thunder Strike, ja: サンダーストライク}
  text:
    en: An offensive spell. A model hit is slammed d6", whatever its base.
    ja: 攻撃スペルです。ヒットしたモデルは、ベースの大きさにかかわらずd6インチスラムされます。
  offensive-spell: {cost: 4, range: 8, pow: 14}
  when: hit
  unless: {target: {has: incorporeal}}
  slam: {inches: d6, whole: true}

magnetic-hold-spell:
  name: {en: Magnetic Hold, ja: マグネティックホールド}
  text:
    en: An offensive spell. While it is kept up, the model or unit hit has -2 SPD and DEF and cannot charge, slam or trample, and friendly constructs charge it with +2 SPD.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルかそのユニットはSPDとDEFが-2され、チャージ、スラム、トランプルができません。味方のコンストラクトはSPD+2でチャージできます。
  offensive-spell: {cost: 3, range: 8}
  when: hit
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {spd: -2, def: -2}, cannot: [charge, slam, trample], counts-as: magnetic-hold}
    - {who: {is: [enemy, construct]}, if: [charging, {target: {keyword: magnetic-hold}}], add: {spd: 2}}

hellfire:
  name: {en: Hellfire, ja: ヘルファイア}
  text:
    en: An offensive spell. It allows no Tough roll, and its victims leave no soul or corpse.
    ja: 攻撃スペルです。相手はタフロールを行えず、ソウルもコープスも残しません。
  offensive-spell: {cost: 3, range: 10, pow: 14}
  ignore: tough
  can: remove-boxed

hex-blast:
  name: {en: Hex Blast, ja: ヘックスブラスト}
  text:
    en: An offensive spell. A direct hit ends the enemy's upkeep spells and animi on that model or unit.
    ja: 攻撃スペルです。直撃すると、そのモデルかユニットにかかった敵の維持スペルとアニムスが終わります。
  offensive-spell: {cost: 3, range: 10, pow: 13, aoe: 2, blast: 8}
  when: hit
  expire: {what: enemy-spells, to: target-unit}

bleed:
  name: {en: Bleed, ja: ブリード}
  text:
    en: An offensive spell. If it damages a living enemy, the caster heals d3.
    ja: 攻撃スペルです。リビングの敵にダメージを与えると、d3回復します。
  offensive-spell: {cost: 2, range: 8, pow: 10}
  when: after-attack
  if: [did-damage, {target: [enemy, living]}]
  heal: d3

annihilation:
  name: {en: Annihilation, ja: アナイアレイション}
  text:
    en: An arcane attack. Its caster takes the soul of each living enemy that it destroys, and they leave no corpse.
    ja: マジックアタックです。デストロイしたリビングの敵のソウルは、唱えたモデルが得ます。コープスは残りません。
  offensive-spell: {cost: 4, range: 10, pow: 10, aoe: 2, blast: 10}
  does:
    - {can: [take-soul, remove-destroyed]}
    - {when: model-destroyed, if: [by-self, {target: [enemy, with-soul]}], claims: soul, points: {tokens: 1}}

dark-fire-spell:
  name: {en: Dark Fire, ja: ダークファイア}
  text:
    en: An arcane attack. Its caster takes the soul of each living enemy that it destroys.
    ja: マジックアタックです。デストロイしたリビングの敵のソウルは、唱えたモデルが得ます。
  offensive-spell: {cost: 2, range: 10, pow: 12}
  does:
    - {can: take-soul}
    - {when: model-destroyed, if: [by-self, {target: [enemy, with-soul]}], claims: soul, points: {tokens: 1}}

chain-lightning:
  name: {en: Chain Lightning, ja: チェーンライトニング}
  text:
    en: An offensive spell. It is electrical. After a hit it leaps on to d3 more models, each the nearest within 3" of the last, at POW 10.
    ja: 攻撃スペルです。電撃です。ヒットすると、3インチ以内で最も近いモデルへ次々とd3体まで飛び、POW 10のダメージロールを行います。
  offensive-spell: {cost: 3, range: 10, pow: 10}
  does:
    - {gain: damage-type-electricity}
    - when: after-attack
      if: [hit, {target: {not: {has: resistance-electricity}}}]
      each: {is: [another, {near-target: 3}, {not: {has: resistance-electricity}}], nearest: d3, chain: true}
      roll-damage: {pow: 10, type: electricity}

psychic-assault-spell:
  name: {en: Psychic Assault, ja: サイキックアサルト}
  text:
    en: An offensive spell. It needs no line of sight.
    ja: 攻撃スペルです。ラインオブサイトは不要です。
  offensive-spell: {cost: 2, spray: 8, pow: 12}
  ignore: line-of-sight

convection:
  name: {en: Convection, ja: コンベクション}
  text:
    en: An offensive spell. If it destroys a living enemy, a warjack of the battlegroup in control range may gain 1 focus.
    ja: 攻撃スペルです。リビングの敵をデストロイすると、コントロールレンジ内のバトルグループのウォージャック1体がフォーカスを1得られます。
  offensive-spell: {cost: 2, range: 10, pow: 12}
  when: after-attack
  if: [destroyed, {target: [enemy, living]}]
  target: {friends-within: ctrl, is: [warjack, in-battlegroup]}
  may: {points: {focus: 1, most: 3, to: target}}

arcantrik-bolt:
  name: {en: Arcantrik Bolt, ja: アーカントリックボルト}
  text:
    en: An offensive spell. A warjack damaged becomes stationary.
    ja: 攻撃スペルです。ダメージを受けたウォージャックはステーショナリーになります。
  offensive-spell: {cost: 2, range: 10, pow: 12}
  when: after-attack
  if: [did-damage, {target: warjack}]
  status: stationary

sunburst:
  name: {en: Sunburst, ja: サンバースト}
  text:
    en: An offensive spell. Its blast spares friends, and its victims leave no soul or corpse.
    ja: 攻撃スペルです。ブラストは味方に当たらず、倒された相手はソウルもコープスも残しません。
  offensive-spell: {cost: 3, range: 10, pow: 13, aoe: 2, blast: 7}
  does:
    - {can: remove-boxed}
    - {when: attacking, if: [blast, {target: friend}], cannot: suffer-damage}

white-squall:
  name: {en: White Squall, ja: ホワイトスコール}
  text:
    en: An offensive spell. The model hit is thrown d6" away.
    ja: 攻撃スペルです。ヒットしたモデルをd6インチスローします。
  offensive-spell: {cost: 3, range: 8, pow: 12}
  when: hit
  throw: d6

gallows:
  name: {en: Gallows, ja: ギャロウズ}
  text:
    en: An offensive spell. An enemy hit may be pulled d6" closer.
    ja: 攻撃スペルです。ヒットした敵をd6インチ引き寄せられます。
  offensive-spell: {cost: 3, range: 10, pow: 13}
  when: hit
  may: {push: {inches: d6, toward: true}}

battering-ram:
  name: {en: Battering Ram, ja: バタリングラム}
  text:
    en: An offensive spell. An enemy hit may be pushed 3" away.
    ja: 攻撃スペルです。ヒットした敵を3インチプッシュできます。
  offensive-spell: {cost: 2, range: 8, pow: 12}
  when: hit
  may: {push: 3}

deadweight:
  name: {en: Deadweight, ja: デッドウェイト}
  text:
    en: An offensive spell. If it destroys a living or undead enemy, an enemy within 2" of that must give up its movement or its action in its next activation.
    ja: 攻撃スペルです。リビングかアンデッドの敵をデストロイすると、そこから2インチ以内の敵1体は、次のアクティベーションで移動かコンバットアクションを放棄します。
  offensive-spell: {cost: 2, range: 8, pow: 12}
  when: after-attack
  if: [destroyed, {target: {any: [living, undead]}}]
  target: {is: [enemy, {near-target: 2}]}
  give: {to: target, effect: starve}

abyssal-gate:
  name: {en: Abyssal Gate, ja: アビサルゲート}
  text:
    en: An offensive spell. An enemy damaged, other than a leader, may be placed within 3".
    ja: 攻撃スペルです。ダメージを受けたリーダー以外の敵を、3インチ以内にプレイスできます。
  offensive-spell: {cost: 3, range: 8, pow: 12}
  when: after-attack
  if: [did-damage, {target: {not: leader}}]
  unless: boxed
  may: {place: {inches: 3, to: target}}

winged-nuisance:
  name: {en: Winged Nuisance, ja: ウィングドニューサンス}
  text:
    en: An offensive spell. An enemy hit, other than a leader, is placed within 2".
    ja: 攻撃スペルです。ヒットしたリーダー以外の敵を、2インチ以内にプレイスします。
  offensive-spell: {cost: 2, range: 8}
  when: hit
  if: {target: {not: leader}}
  may: {place: {inches: 2, to: target}}

doom-spiral:
  name: {en: Doom Spiral, ja: ドゥームスパイラル}
  text:
    en: An offensive spell. If it damages a warjack, that one's warcaster suffers d3 damage.
    ja: 攻撃スペルです。ウォージャックにダメージを与えると、そのウォーキャスターもd3ダメージを受けます。
  offensive-spell: {cost: 3, range: 10, pow: 13}
  when: after-attack
  if: [did-damage, {target: warjack}]
  by: target
  damage: {points: d3, to: leader}

chasten:
  name: {en: Chasten, ja: チェイスン}
  text:
    en: An offensive spell. If it does damage, the enemy's upkeep spells and animi on that model or unit end.
    ja: 攻撃スペルです。ダメージを与えると、そのモデルかユニットにかかった敵の維持スペルとアニムスが終わります。
  offensive-spell: {cost: 2, range: 8, pow: 12}
  when: after-attack
  if: did-damage
  expire: {what: enemy-spells, to: target-unit}

lightning-pulse:
  name: {en: Lightning Pulse, ja: ライトニングパルス}
  text:
    en: An offensive spell. It is electrical. After a hit it leaps to the nearest model within 3", at POW 10.
    ja: 攻撃スペルです。電撃です。ヒットすると、3インチ以内で最も近いモデルへ飛び、POW 10のダメージロールを行います。
  offensive-spell: {cost: 2, range: 10, pow: 10}
  does:
    - {gain: damage-type-electricity}
    - {when: after-attack, if: [hit, {target: {not: {has: resistance-electricity}}}], each: {is: [another, {near-target: 3}, {not: {has: resistance-electricity}}], nearest: 1}, roll-damage: {pow: 10, type: electricity}}

ashes-to-ashes:
  name: {en: Ashes to Ashes, ja: アッシュズトゥアッシュズ}
  text:
    en: An offensive spell. After a hit, the d3 nearest enemies within 4" of the target suffer a fiery POW 10 damage roll.
    ja: 攻撃スペルです。ヒットすると、ターゲットから4インチ以内で近い順にd3体の敵が、POW 10の火炎ダメージロールを受けます。
  offensive-spell: {cost: 3, range: 8, pow: 10}
  when: after-attack
  if: hit
  each: {is: [enemy, {near-target: 4}], nearest: d3}
  roll-damage: {pow: 10, type: fire}

eruption-of-spines:
  name: {en: Eruption of Spines, ja: イラプションオブスパインズ}
  text:
    en: An offensive spell. After a hit, the d3 nearest models within 5" of the target suffer a POW 10 damage roll.
    ja: 攻撃スペルです。ヒットすると、ターゲットから5インチ以内で近い順にd3体が、POW 10のダメージロールを受けます。
  offensive-spell: {cost: 3, range: 10, pow: 10}
  when: after-attack
  if: hit
  each: {is: {near-target: 5}, nearest: d3}
  roll-damage: {pow: 10, type: magical}

shrapnel-swarm:
  name: {en: Shrapnel Swarm, ja: シュラプネルスウォーム}
  text:
    en: An offensive spell. After a hit, the target and each model within 1" of it suffer 1 damage.
    ja: 攻撃スペルです。ヒットすると、ターゲットとそこから1インチ以内のモデルが1ダメージを受けます。
  offensive-spell: {cost: 3, range: 8, pow: 13}
  when: after-attack
  if: hit
  each: {is: {any: [the-target, {near-target: 1}]}}
  damage: 1

freezing-grip:
  name: {en: Freezing Grip, ja: フリージンググリップ}
  text:
    en: An offensive spell. The model or unit hit becomes stationary, unless it resists cold.
    ja: 攻撃スペルです。ヒットしたモデルとそのユニットは、コールドへのレジスタンスがなければステーショナリーになります。
  offensive-spell: {cost: 4, range: 8}
  when: hit
  unless: {target: {has: resistance-cold}}
  status: {becomes: stationary, to: target-unit}

mantrap:
  name: {en: Mantrap, ja: マントラップ}
  text:
    en: An offensive spell. A direct hit knocks down each warrior hit.
    ja: 攻撃スペルです。直撃すると、ヒットしたウォリアーはノックダウンします。
  offensive-spell: {cost: 3, range: 10, pow: 12, aoe: 3, blast: 6}
  when: hit
  each: {is: [among-hit, warrior]}
  status: knocked-down

blow-the-man-down:
  name: {en: Blow the Man Down, ja: ブロウザマンダウン}
  text:
    en: An offensive spell. A hit knocks the target down, and a critical hit slams it d6".
    ja: 攻撃スペルです。ヒットした相手はノックダウンします。クリティカルヒットならd6インチスラムします。
  offensive-spell: {cost: 3, range: 6, pow: 14}
  does:
    - {when: hit, status: knocked-down}
    - {when: hit, if: critical, slam: {inches: d6, whole: true}}

flesh-eater-spell:
  name: {en: Flesh Eater, ja: フレッシュイーター}
  text:
    en: An offensive spell. If it damages a living enemy, a living model of the battlegroup in control range may heal d3.
    ja: 攻撃スペルです。リビングの敵にダメージを与えると、コントロールレンジ内のバトルグループのリビングのモデル1体をd3回復できます。
  offensive-spell: {cost: 3, range: 10, pow: 13}
  when: after-attack
  if: [did-damage, {target: living}]
  target: {friends-within: ctrl, is: [in-battlegroup, living]}
  may: {heal: {points: d3, to: target}}

the-lash:
  name: {en: The Lash, ja: ザラッシュ}
  text:
    en: An offensive spell. If it damages an enemy, a friend within 3" of the caster may advance 2".
    ja: 攻撃スペルです。敵にダメージを与えると、自分か3インチ以内の味方1体が2インチまでアドバンスできます。
  offensive-spell: {cost: 3, range: 10, pow: 13}
  when: after-attack
  if: did-damage
  target: {friends-within: 3}
  by: target
  may: {advance: 2}

first-blood:
  name: {en: First Blood, ja: ファーストブラッド}
  text:
    en: An offensive spell. If it damages an enemy, a model of the battlegroup in control range may make a full advance toward that.
    ja: 攻撃スペルです。敵にダメージを与えると、コントロールレンジ内のバトルグループのモデル1体が、その敵に向かってフルアドバンスできます。
  offensive-spell: {cost: 2, range: 10, pow: 10}
  when: after-attack
  if: did-damage
  target: {friends-within: ctrl, is: in-battlegroup}
  by: target
  may: {advance: {inches: full, toward: true}}

twister:
  name: {en: Twister, ja: ツイスター}
  text:
    en: An offensive spell. A 3" cloud is centred on the model hit for a round.
    ja: 攻撃スペルです。1ラウンドの間、ヒットしたモデルを中心に直径3インチのクラウドを置きます。
  offensive-spell: {cost: 2, range: 10, pow: 10}
  when: hit
  cloud: target

excarnate:
  name: {en: Excarnate, ja: エクスカーネイト}
  text:
    en: An offensive spell. If it kills a living enemy warrior, a destroyed trooper may return to a small-based undead unit in control range, and cannot act this turn.
    ja: 攻撃スペルです。リビングの敵ウォリアーを倒すと、コントロールレンジ内のスモールベースのアンデッドのユニットに、デストロイされたトルーパーを1体戻せます。そのターンは行動できません。
  offensive-spell: {cost: 3, range: 10, pow: 13}
  does:
    - when: after-attack
      if: [boxed, {target: [living, warrior]}]
      target: {friends-within: ctrl, is: [trooper, undead, small-base]}
      may: {return: {inches: 1, partly: true, moves: false}}
    - {if: {target: [living, warrior]}, can: remove-boxed}

soulfire:
  name: {en: Soulfire, ja: ソウルファイア}
  text:
    en: An offensive spell. If it kills a living enemy, the caster gains 1 focus or fury, and no soul is left.
    ja: 攻撃スペルです。リビングの敵を倒すと、フォーカスかフューリーを1得ます。ソウルは残りません。
  offensive-spell: {cost: 2, range: 10, pow: 11}
  does:
    - {when: after-attack, if: [boxed, {self: warlock, target: [enemy, with-soul]}], points: {fury: 1, past-most: true}}
    - {when: after-attack, if: [boxed, {self: {not: warlock}, target: [enemy, with-soul]}], points: {focus: 1}}
    - {if: {target: [enemy, with-soul]}, can: remove-boxed}

influence:
  name: {en: Influence, ja: インフルエンス}
  text:
    en: An offensive spell. After it hits a warrior other than a leader, its player may make one attack with that model. It takes a model once a turn.
    ja: 攻撃スペルです。リーダー以外のウォリアーにヒットすると、そのモデルを操ってアタック1回を行えます。同じモデルには1ターンに1回だけ効きます。
  offensive-spell: {cost: 2, range: 10}
  when: after-attack
  if: [hit, {target: [warrior, {not: leader}, unaffected]}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  may: {attack: {weapon: [melee, ranged], target: anyone}, give: self}
  lasts: turn
  effect: {counts-as: controlled}

dark-seduction:
  name: {en: Dark Seduction, ja: ダークセダクション}
  text:
    en: An offensive spell. After it hits a warrior other than a leader, its player may make a full advance and one attack with that model. It is cast once an activation, and takes a model once a turn.
    ja: 攻撃スペルです。リーダー以外のウォリアーにヒットすると、そのモデルを操ってフルアドバンスとアタック1回を行えます。詠唱は1アクティベーションに1回で、同じモデルには1ターンに1回だけ効きます。
  offensive-spell: {cost: 3, range: 8}
  does:
    - {when: declares-attack, limit: activation, counts-as: spent}
    - {if: used, cannot: use-weapon}
    - when: after-attack
      if: [hit, {target: [warrior, {not: leader}, unaffected]}]
      unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
      by: target
      may: {advance: full, attack: {weapon: [melee, ranged], target: anyone}, give: self}
  lasts: turn
  effect: {counts-as: controlled}

befuddle:
  name: {en: Befuddle, ja: ビファドル}
  text:
    en: An offensive spell. After it hits a model other than a leader, its player may advance 3" with that model.
    ja: 攻撃スペルです。リーダー以外のモデルにヒットすると、そのモデルを操って3インチまでのアドバンスを行えます。
  offensive-spell: {cost: 2, range: 10}
  when: after-attack
  if: [hit, {target: {not: leader}}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  may: {advance: 3}

domination:
  name: {en: Domination, ja: ドミネーション}
  text:
    en: An offensive spell. After it hits a warjack with its Cortex whole, its player may make a full advance and one attack with that model. It is cast once an activation, and takes a model once a turn.
    ja: 攻撃スペルです。コーテックスが無事なウォージャックにヒットすると、そのモデルを操ってフルアドバンスとアタック1回を行えます。詠唱は1アクティベーションに1回で、同じモデルには1ターンに1回だけ効きます。
  offensive-spell: {cost: 4, range: 8}
  does:
    - {when: declares-attack, limit: activation, counts-as: spent}
    - {if: used, cannot: use-weapon}
    - when: after-attack
      if: [hit, {target: [warjack, {not: {crippled: C}}, unaffected]}]
      unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
      by: target
      may: {advance: full, attack: {weapon: [melee, ranged], target: anyone}, give: self}
  lasts: turn
  effect: {counts-as: controlled}

rampager:
  name: {en: Rampager, ja: ランペイジャー}
  text:
    en: An offensive spell. After it hits a warbeast, its player may make a full advance and one attack with that model. It is cast once an activation, and takes a model once a turn.
    ja: 攻撃スペルです。ウォービーストにヒットすると、そのモデルを操ってフルアドバンスとアタック1回を行えます。詠唱は1アクティベーションに1回で、同じモデルには1ターンに1回だけ効きます。
  offensive-spell: {cost: 4, range: 8}
  does:
    - {when: declares-attack, limit: activation, counts-as: spent}
    - {if: used, cannot: use-weapon}
    - when: after-attack
      if: [hit, {target: [warbeast, unaffected]}]
      unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
      by: target
      may: {advance: full, attack: {weapon: [melee, ranged], target: anyone}, give: self}
  lasts: turn
  effect: {counts-as: controlled}

mortality:
  name: {en: Mortality, ja: モータリティ}
  text:
    en: An offensive spell. For a round, a model or unit hit has -2 DEF and ARM, and loses Tough and cannot be healed.
    ja: 攻撃スペルです。1ラウンドの間、ヒットしたモデルとそのユニットはDEFとARMが-2され、タフを失い、回復できません。
  offensive-spell: {cost: 3, range: 10}
  when: hit
  give: target-unit
  lasts: round
  effect: {add: {def: -2, arm: -2}, lose: tough, cannot: heal}

calamity:
  name: {en: Calamity, ja: カラミティ}
  text:
    en: An offensive spell. While it is kept up, a model or unit hit has -2 DEF and ARM.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルとそのユニットはDEFとARMが-2されます。
  offensive-spell: {cost: 3, range: 10}
  when: hit
  give: target-unit
  lasts: upkeep
  effect: {add: {def: -2, arm: -2}}

crippling-grasp:
  name: {en: Crippling Grasp, ja: クリップリンググラスプ}
  text:
    en: An offensive spell. While it is kept up, a model or unit hit has -2 SPD, DEF and ARM, and -2 on melee damage rolls.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルとそのユニットはSPDとDEFとARMが-2され、メレーのダメージロールが-2されます。
  offensive-spell: {cost: 3, range: 8}
  when: hit
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {spd: -2, def: -2, arm: -2}}
    - {if: melee, add: {damage: -2}}

breath-stealer:
  name: {en: Breath Stealer, ja: ブレススティーラー}
  text:
    en: An offensive spell. For a round, a model or unit hit has -2 SPD and DEF.
    ja: 攻撃スペルです。1ラウンドの間、ヒットしたモデルとそのユニットはSPDとDEFが-2されます。
  offensive-spell: {cost: 2, range: 10}
  when: hit
  give: target-unit
  lasts: round
  effect: {add: {spd: -2, def: -2}}

enfeeble:
  name: {en: Enfeeble, ja: エンフィーブル}
  text:
    en: An offensive spell. While it is kept up, a model or unit hit has -2 on attack and damage rolls.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルとそのユニットはアタックロールとダメージロールが-2されます。
  offensive-spell: {cost: 2, range: 8}
  when: hit
  give: target-unit
  lasts: upkeep
  effect: {add: {attack: -2, damage: -2}}

affliction:
  name: {en: Affliction, ja: アフリクション}
  text:
    en: An offensive spell. While it is kept up, a model or unit hit has -2 DEF and suffers at least 1 damage from each direct hit.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルとそのユニットはDEFが-2され、直撃のたびに最低1ダメージを受けます。
  offensive-spell: {cost: 2, range: 8}
  when: hit
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {def: -2}}
    - {when: attacked, unless: blast, least-damage: 1}

cursed-fate:
  name: {en: Cursed Fate, ja: カースドフェイト}
  text:
    en: An offensive spell. For a turn, a model or unit hit has -2 DEF and suffers at least 1 damage from each direct hit.
    ja: 攻撃スペルです。このターン、ヒットしたモデルとそのユニットはDEFが-2され、直撃のたびに最低1ダメージを受けます。
  offensive-spell: {cost: 2, range: 10}
  when: hit
  give: target-unit
  lasts: turn
  effect:
    - {add: {def: -2}}
    - {when: attacked, unless: blast, least-damage: 1}

marked-for-death:
  name: {en: Marked for Death, ja: マークドフォーデス}
  text:
    en: An offensive spell. While it is kept up, a model or unit hit has -2 DEF, and loses Incorporeal and Stealth.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルとそのユニットはDEFが-2され、インコーポリアルとステルスを失います。
  offensive-spell: {cost: 2, range: 8}
  when: hit
  give: target-unit
  lasts: upkeep
  effect: {add: {def: -2}, lose: [incorporeal, stealth]}

distraction:
  name: {en: Distraction, ja: ディストラクション}
  text:
    en: An offensive spell. For a round, a warrior or unit hit has -2 DEF, -2 on melee attack rolls, and cannot shoot.
    ja: 攻撃スペルです。1ラウンドの間、ヒットしたウォリアーとそのユニットはDEFが-2され、メレーのアタックロールが-2され、射撃できません。
  offensive-spell: {cost: 2, range: 10}
  when: hit
  if: {target: warrior}
  give: target-unit
  lasts: round
  effect:
    - {add: {def: -2}, cannot: shoot}
    - {if: melee, add: {attack: -2}}

blinding-light:
  name: {en: Blinding Light, ja: ブラインディングライト}
  text:
    en: An offensive spell. For a round, a model or unit hit has -2 DEF and makes no ranged or magic attack.
    ja: 攻撃スペルです。1ラウンドの間、ヒットしたモデルとそのユニットはDEFが-2され、射撃もマジックアタックも行えません。
  offensive-spell: {cost: 3, range: 10, pow: 10}
  when: hit
  give: target-unit
  lasts: round
  effect: {add: {def: -2}, cannot: [shoot, magic-attack]}

torment:
  name: {en: Torment, ja: トーメント}
  text:
    en: An offensive spell. For a round, a model damaged loses Tough, and can neither heal nor transfer damage.
    ja: 攻撃スペルです。1ラウンドの間、ダメージを受けたモデルはタフを失い、回復もトランスファーもできません。
  offensive-spell: {cost: 2, range: 10, pow: 12}
  when: after-attack
  if: did-damage
  give: target
  lasts: round
  effect: {lose: tough, cannot: [heal, transfer]}

spirit-fang:
  name: {en: Spirit Fang, ja: スピリットファング}
  text:
    en: An offensive spell. For a round, a model damaged has -2 SPD and DEF.
    ja: 攻撃スペルです。1ラウンドの間、ダメージを受けたモデルはSPDとDEFが-2されます。
  offensive-spell: {cost: 2, range: 10, pow: 12}
  when: after-attack
  if: did-damage
  give: target
  lasts: round
  effect: {add: {spd: -2, def: -2}}

sunder-spirit:
  name: {en: Sunder Spirit, ja: サンダースピリット}
  text:
    en: An offensive spell. For a round, neither a warbeast damaged nor its warlock can cast its animus.
    ja: 攻撃スペルです。1ラウンドの間、ダメージを受けたウォービーストのアニムスは、本体もウォーロックも使えません。
  offensive-spell: {cost: 2, range: 10, pow: 12}
  when: after-attack
  if: [did-damage, {target: warbeast}]
  give: target
  lasts: round
  effect: {cannot: [cast, lend-animus]}

lock-the-target:
  name: {en: Lock the Target, ja: ロックザターゲット}
  text:
    en: An offensive spell. For a round, a model damaged cannot run, charge, slam or trample.
    ja: 攻撃スペルです。1ラウンドの間、ダメージを受けたモデルはラン、チャージ、スラム、トランプルを行えません。
  offensive-spell: {cost: 2, range: 10, pow: 12}
  when: after-attack
  if: did-damage
  give: target
  lasts: round
  effect: {cannot: [run, charge, slam, trample]}

the-flesh-is-weak:
  name: {en: The Flesh Is Weak, ja: ザフレッシュイズウィーク}
  text:
    en: An offensive spell. For a round, a living or undead model damaged cannot run, charge, slam or trample.
    ja: 攻撃スペルです。1ラウンドの間、ダメージを受けたリビングかアンデッドのモデルはラン、チャージ、スラム、トランプルを行えません。
  offensive-spell: {cost: 3, range: 8, pow: 13, aoe: 3, blast: 7}
  when: after-attack
  if: [did-damage, {target: {any: [living, undead]}}]
  give: target
  lasts: round
  effect: {cannot: [run, charge, slam, trample]}
  does: {if: {another: {is: [enemy, {any: [living, undead]}], at-least: 2}}, uncounted: true}

flesh-hooks:
  name: {en: Flesh Hooks, ja: フレッシュフックス}
  text:
    en: An offensive spell. For a round, a living or undead model damaged cannot charge, slam or trample.
    ja: 攻撃スペルです。1ラウンドの間、ダメージを受けたリビングかアンデッドのモデルはチャージ、スラム、トランプルを行えません。
  offensive-spell: {cost: 2, range: 10, pow: 12}
  when: after-attack
  if: [did-damage, {target: {any: [living, undead]}}]
  give: target
  lasts: round
  effect: {cannot: [charge, slam, trample]}

icy-grip:
  name: {en: Icy Grip, ja: アイシーグリップ}
  text:
    en: An offensive spell. For a round, a model that does not resist cold and is hit has -2 SPD.
    ja: 攻撃スペルです。1ラウンドの間、ヒットしたコールドへのレジスタンスがないモデルはSPDが-2されます。
  offensive-spell: {cost: 2, range: 8, pow: 12}
  when: hit
  if: {target: {not: {has: resistance-cold}}}
  give: target
  lasts: round
  effect: {add: {spd: -2}}

bladed-gale:
  name: {en: Bladed Gale, ja: ブレーデッドゲイル}
  text:
    en: An offensive spell. For a round, a model hit loses Flight.
    ja: 攻撃スペルです。1ラウンドの間、ヒットしたモデルはフライトを失います。
  offensive-spell: {cost: 3, spray: 8, pow: 13}
  when: hit
  give: target
  lasts: round
  effect: {lose: flight}

dissolution-bolt:
  name: {en: Dissolution Bolt, ja: ディソリューションボルト}
  text:
    en: An offensive spell. For a round, a model hit cannot channel spells.
    ja: 攻撃スペルです。1ラウンドの間、ヒットしたモデルはスペルを中継できません。
  offensive-spell: {cost: 2, range: 8, pow: 12}
  when: hit
  give: target
  lasts: round
  effect: {cannot: channel}

arcane-charge:
  name: {en: Arcane Charge, ja: アーケインチャージ}
  text:
    en: An offensive spell. For a turn, each model hit, by a direct hit or its blast, has -2 ARM.
    ja: 攻撃スペルです。このターン、直撃かそのブラストを受けたモデルはARMが-2されます。
  offensive-spell: {cost: 3, range: 8, pow: 10, aoe: 2, blast: 10}
  when: hit
  give: all-hit
  lasts: turn
  effect: {add: {arm: -2}}

hunters-mark:
  name: {en: Hunter's Mark, ja: ハンターズマーク}
  text:
    en: An offensive spell. For a turn, a model hit can be charged or slammed for free, at +2 SPD.
    ja: 攻撃スペルです。このターン、ヒットしたモデルは無償かつSPD+2でチャージやスラムをされるようになります。
  offensive-spell: {cost: 2, range: 10}
  when: hit
  give: target
  lasts: turn
  effect:
    - {counts-as: hunters-mark}
    - who: {is: enemy}
      if: [{any: [charging, slamming]}, {target: {keyword: hunters-mark}}]
      can: [charge-free, slam-free]
      add: {spd: 2}

dog-pile:
  name: {en: Dog Pile, ja: ドッグパイル}
  text:
    en: An offensive spell. While it is kept up, a model hit can be charged or slammed by warbeasts for free, at +2 SPD, with Pathfinder, and through forests and clouds.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルはウォービーストから、無償かつSPD+2、パスファインダー付きで、森やクラウド越しにチャージやスラムをされるようになります。
  offensive-spell: {cost: 2, range: 12}
  when: hit
  give: target
  lasts: upkeep
  effect:
    - {counts-as: dog-pile}
    - {who: {is: [enemy, warbeast]}, if: [{any: [charging, slamming]}, {target: {keyword: dog-pile}}], can: [charge-free, slam-free], add: {spd: 2}, gain: pathfinder, sees-through: [forest, cloud]}
    - {if: {another: [enemy, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

damnation:
  name: {en: Damnation, ja: ダムネーション}
  text:
    en: An offensive spell. While it is kept up, a model hit can be charged or slammed by warjacks for free, at +2 SPD, with Pathfinder, and through forests and clouds.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルはウォージャックから、無償かつSPD+2、パスファインダー付きで、森やクラウド越しにチャージやスラムをされるようになります。
  offensive-spell: {cost: 2, range: 8}
  when: hit
  give: target
  lasts: upkeep
  effect:
    - {counts-as: damnation}
    - {who: {is: [enemy, warjack]}, if: [{any: [charging, slamming]}, {target: {keyword: damnation}}], can: [charge-free, slam-free], add: {spd: 2}, gain: pathfinder, sees-through: [forest, cloud]}
    - {if: {another: [enemy, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

blood-spiller:
  name: {en: Blood Spiller, ja: ブラッドスピラー}
  text:
    en: An offensive spell. For a turn, a model hit can be charged or slammed by warbeasts for free.
    ja: 攻撃スペルです。このターン、ヒットしたモデルはウォービーストから無償でチャージやスラムをされるようになります。
  offensive-spell: {cost: 2, range: 10, pow: 12}
  when: hit
  give: target
  lasts: turn
  effect:
    - {counts-as: blood-spiller}
    - {who: {is: [enemy, warbeast]}, if: {target: {keyword: blood-spiller}}, can: [charge-free, slam-free]}
    - {if: {another: [enemy, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

kiss-of-lyliss-spell:
  name: {en: Kiss of Lyliss, ja: キスオブライリス}
  text:
    en: An offensive spell. For a turn, a model or unit hit suffers +2 on its enemies' damage rolls.
    ja: 攻撃スペルです。このターン、ヒットしたモデルとそのユニットは受けるダメージロールが+2されます。
  offensive-spell: {cost: 2, range: 10}
  when: hit
  give: target-unit
  lasts: turn
  effect: {when: attacked, if: [{attacker: enemy}], add: {damage: 2}}

hand-of-destruction:
  name: {en: Hand of Destruction, ja: ハンドオブデストラクション}
  text:
    en: An offensive spell. While it is kept up, a model or unit hit is attacked by the battlegroup with an extra die on both rolls, discarding the lowest.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルとそのユニットはバトルグループからのアタックで、両方のロールのダイスが1個多く振られ、最も低い目が除かれます。
  offensive-spell: {cost: 2, range: 10}
  when: hit
  give: target-unit
  lasts: upkeep
  effect:
    - {when: attacked, if: [{attacker: [enemy, {any: [leader, cohort]}]}], add: {attack-dice: 1, damage-dice: 1}, discard-lowest: [attack, damage]}
    - {if: {another: [enemy, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

pin-cushion:
  name: {en: Pin Cushion, ja: ピンクッション}
  text:
    en: An offensive spell. While it is kept up, a model or unit hit is shot at with an extra die on both rolls, discarding the lowest.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルとそのユニットは受ける射撃で、両方のロールのダイスが1個多く振られ、最も低い目が除かれます。
  offensive-spell: {cost: 2, range: 10}
  when: hit
  give: target-unit
  lasts: upkeep
  effect:
    when: attacked
    if: [ranged, {attacker: enemy}]
    add: {attack-dice: 1, damage-dice: 1}
    discard-lowest: [attack, damage]

brand-of-heresy:
  name: {en: Brand of Heresy, ja: ブランドオブヘレシー}
  text:
    en: An offensive spell. While it is kept up, a model or unit hit is attacked by cohorts with both rolls boosted.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルとそのユニットはコホートからのアタックで、両方のロールがブーストされます。
  offensive-spell: {cost: 3, range: 8}
  when: hit
  give: target-unit
  lasts: upkeep
  effect:
    - {when: attacked, if: [{attacker: [enemy, cohort]}], boost: [attack, damage]}
    - {if: {another: [enemy, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

death-sentence:
  name: {en: Death Sentence, ja: デスセンテンス}
  text:
    en: An offensive spell. While it is kept up, a model or unit hit lets an enemy that misses it reroll.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルとそのユニットはミスした相手にアタックロールを振り直されます。
  offensive-spell: {cost: 2, range: 8}
  when: hit
  give: target-unit
  lasts: upkeep
  effect: {when: attack-roll-against, if: missed, decided-by: enemy, may: reroll}

backlash:
  name: {en: Backlash, ja: バックラッシュ}
  text:
    en: An offensive spell. While it is kept up, a warjack hit passes 1 damage to its warcaster whenever an attack damages it.
    ja: 攻撃スペルです。維持されている間、ヒットしたウォージャックはアタックでダメージを受けるたびに、そのウォーキャスターも1ダメージを受けます。
  offensive-spell: {cost: 3, range: 8}
  when: hit
  if: {target: warjack}
  give: target
  lasts: upkeep
  effect: {when: after-attacked, if: did-damage, damage: {points: 1, to: leader}}

feedback-loop:
  name: {en: Feedback Loop, ja: フィードバックループ}
  text:
    en: An offensive spell. While it is kept up, a cohort hit passes 1 damage to its leader whenever an attack damages it.
    ja: 攻撃スペルです。維持されている間、ヒットしたコホートはアタックでダメージを受けるたびに、そのリーダーも1ダメージを受けます。
  offensive-spell: {cost: 3, range: 8}
  when: hit
  if: {target: cohort}
  give: target
  lasts: upkeep
  effect: {when: after-attacked, if: did-damage, damage: {points: 1, to: leader}}

black-spot:
  name: {en: Black Spot, ja: ブラックスポット}
  text:
    en: An offensive spell. While it is kept up, a warrior or unit hit has -2 DEF and earns one more attack for a model whose basic melee attack or shot destroys it.
    ja: 攻撃スペルです。維持されている間、ヒットしたウォリアーとそのユニットはDEFが-2され、通常のメレーアタックか射撃でデストロイされると、その相手にアタックをもう1回与えます。
  offensive-spell: {cost: 3, range: 8}
  when: hit
  if: {target: warrior}
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {def: -2}}
    - when: is-destroyed
      if: [by-enemy, basic, own-activation]
      unless: {any: [magic, earned]}
      by: target
      decided-by: enemy
      may: {attack: {weapon: [melee, ranged]}}

disintegration:
  name: {en: Disintegration, ja: ディスインテグレーション}
  text:
    en: An offensive spell. For a round, a model hit has -2 ARM.
    ja: 攻撃スペルです。1ラウンドの間、ヒットしたモデルはARMが-2されます。
  offensive-spell: {cost: 3, range: 10, pow: 13}
  does:
    - {when: hit, give: target}
    - {can: remove-boxed}
  lasts: round
  effect: {add: {arm: -2}}

parasite:
  name: {en: Parasite, ja: パラサイト}
  text:
    en: An offensive spell. While it is kept up, the model or unit hit has -3 ARM, and the caster +1.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルとそのユニットはARMが-3され、唱えたモデルは+1されます。
  offensive-spell: {cost: 3, range: 8}
  when: hit
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {arm: -3}}
    - {who: {is: [enemy, {knows: parasite}]}, add: {arm: 1}}

pursuit:
  name: {en: Pursuit, ja: パースート}
  text:
    en: An offensive spell. While it is kept up, whenever the model or unit hit makes its move, a model of the caster's battlegroup in control range may make a full advance.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルかそのユニットが移動するたびに、コントロールレンジ内のバトルグループのモデル1体がフルアドバンスできます。
  offensive-spell: {cost: 2, range: 10}
  when: hit
  give: target-unit
  lasts: upkeep
  effect:
    when: [after-move, after-charge]
    target: {is: [enemy, {any: [leader, cohort]}, in-control-range]}
    by: target
    decided-by: enemy
    may: {advance: full}

razor-wind:
  name: {en: Razor Wind, ja: レイザーウィンド}
  text:
    en: An offensive spell. A critical hit on a warjack or warbeast marks the rest of the last column that it damages.
    ja: 攻撃スペルです。ウォージャックかウォービーストへのクリティカルヒットで、最後にダメージを与えた列の残りをすべてマークします。
  offensive-spell: {cost: 2, spray: 10, pow: 12}
  gain: critical-amputation

repudiate:
  name: {en: Repudiate, ja: レピュディエイト}
  text:
    en: An offensive spell. A hit ends the enemy's upkeep spells and animi on that model or unit. Each upkeep spell that ends does d3 damage to its caster.
    ja: 攻撃スペルです。ヒットしたモデルかユニットにかかった、敵のアップキープスペルとアニムスを終了させます。終了したアップキープスペル1つにつき、それを唱えたモデルがd3ダメージを受けます。
  offensive-spell: {cost: 2, range: 10}
  when: hit
  expire: {what: enemy-spells, to: target-unit, backlash: d3}

airburst:
  name: {en: Airburst, ja: エアバースト}
  text:
    en: An offensive spell. It reaches all its control range, and ignores line of sight, cover, concealment and Stealth.
    ja: 攻撃スペルです。コントロールレンジ全体に届き、ラインオブサイト、カバー、コンシールメント、ステルスを無視します。
  offensive-spell: {cost: 3, pow: 8, aoe: 3, blast: 8}
  ignore: [line-of-sight, concealment, cover, stealth]

brand-of-fire:
  name: {en: Brand of Fire, ja: ブランドオブファイア}
  text:
    en: An offensive spell. It does fire damage. On a hit, the target and the d3 nearest enemies within 3" of it catch Fire.
    ja: 攻撃スペルです。ファイアのダメージを与えます。ヒットすると、対象と、その3インチ以内で最も近い敵d3体がファイアの効果を受けます。
  offensive-spell: {cost: 3, range: 10, pow: 14}
  does:
    - {gain: incendiary}
    - {when: after-attack, if: hit, each: {is: [enemy, {near-target: 3}], nearest: d3}, give: {to: target, effect: continuous-effect-fire}}

call-of-the-grave:
  name: {en: Call of the Grave, ja: コールオブザグレイブ}
  text:
    en: An offensive spell. A model that it damages suffers Shadow Bind. For those caught by its blast, that is not counted.
    ja: 攻撃スペルです。ダメージを受けたモデルはシャドウバインドを受けます。ブラストに巻き込まれたモデルについては計算されません。
  offensive-spell: {cost: 3, range: 10, pow: 12, aoe: 2, blast: 8}
  does:
    - {when: after-attack, if: did-damage, give: {to: target, effect: shadow-bind}}
    - {if: {another: {is: enemy, at-least: 2}}, uncounted: true}

eye-of-dhunia:
  name: {en: Eye of Dhunia, ja: アイオブドゥニア}
  text:
    en: An offensive spell. While it is kept up, friends that attack the model or unit hit have Eyeless Sight, and Blessed and magical weapons.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルかそのユニットをアタックする味方は、アイレスサイトを得て、ウェポンがブレスドとマジカルを得ます。
  offensive-spell: {cost: 2, range: 10}
  when: hit
  give: target-unit
  lasts: upkeep
  effect:
    - {counts-as: watched}
    - {who: {is: enemy}, if: {target: {keyword: watched}}, gain: eyeless-sight}
    - {who: {is: enemy}, if: {target: {keyword: watched}}, unless: {any: [magic, power-attack]}, gain: [blessed, magical]}
    - {if: {another: [enemy, {not: in-sight}]}, uncounted: true}

shockwave:
  name: {en: Shockwave, ja: ショックウェーブ}
  text:
    en: An offensive spell. The model hit, and each within 2" of it, is knocked down.
    ja: 攻撃スペルです。ヒットしたモデルと、その2インチ以内のモデルはノックダウンします。
  offensive-spell: {cost: 3, range: 10, pow: 14}
  when: hit
  each: {is: {any: [the-target, {near-target: 2}]}}
  status: knocked-down

grind:
  name: {en: Grind, ja: グラインド}
  text:
    en: An offensive spell. A warjack hit loses a Movement box.
    ja: 攻撃スペルです。ヒットしたウォージャックはムーブメントのボックスを1つ失います。
  offensive-spell: {cost: 3, range: 10, pow: 14}
  does:
    - {when: hit, if: {target: warjack}, mark: M}
    - {when: hit, if: {target: [warjack, {not: with-grid}]}, damage: 1}

curse-of-shadows:
  name: {en: Curse of Shadows, ja: カースオブシャドウズ}
  text:
    en: An offensive spell. While it is kept up, the model or unit hit has -2 ARM, and its friends move through it. That its enemies may too is not counted.
    ja: 攻撃スペルです。維持されている間、ヒットしたモデルかそのユニットは、ARMが-2され、その味方に通り抜けられます。敵も通り抜けられる効果は計算されません。
  offensive-spell: {cost: 3, range: 8}
  when: hit
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {arm: -2}, cannot: block-friends}
    - {uncounted: true}
