# What a weapon's hit, or its kill, does besides damage.

continuous-effect-fire:
  name: {en: 'Continuous Effect: Fire', ja: コンティニュアスエフェクト：ファイア}
  text:
    en: A model hit burns, unless it resists fire. As each of its turns starts, the fire goes out on a 1 or 2, or else makes a POW 12 damage roll.
    ja: ヒットしたモデルは、ファイアへのレジスタンスがなければ炎上します。そのモデルのターン開始時にダイスを振り、1か2なら消え、それ以外ならPOW 12のダメージロールを受けます。
  for: weapon
  when: hit
  each: {is: [among-hit, {not: {has: resistance-fire}}]}
  give: target
  effect:
    - {counts-as: burning}
    - {when: turn-start, lapse: 2, roll-damage: {pow: 12, type: fire, to: self}}
  immune: {has: resistance-fire}

continuous-effect-corrosion:
  name: {en: 'Continuous Effect: Corrosion', ja: コンティニュアスエフェクト：コロージョン}
  text:
    en: A model hit corrodes, unless it resists corrosion. As each of its turns starts, that ends on a 1 or 2, or else does 1 damage.
    ja: ヒットしたモデルは、コロージョンへのレジスタンスがなければ腐食します。そのモデルのターン開始時にダイスを振り、1か2なら終わり、それ以外なら1ダメージを受けます。
  for: weapon
  when: hit
  each: {is: [among-hit, {not: {has: resistance-corrosion}}]}
  give: target
  effect:
    - {counts-as: corroding}
    - {when: turn-start, lapse: 2, damage: {points: 1, to: self}}
  immune: {has: resistance-corrosion}

critical-fire:
  name: {en: Critical Fire, ja: クリティカルファイア}
  text:
    en: 'On a critical hit, this weapon has Continuous Effect: Fire.'
    ja: クリティカルヒットでは、コンティニュアスエフェクト：ファイアの効果があります。
  for: weapon
  if: critical
  gain: continuous-effect-fire

critical-corrosion:
  name: {en: Critical Corrosion, ja: クリティカルコロージョン}
  text:
    en: 'On a critical hit, this weapon has Continuous Effect: Corrosion.'
    ja: クリティカルヒットでは、コンティニュアスエフェクト：コロージョンの効果があります。
  for: weapon
  if: critical
  gain: continuous-effect-corrosion

incendiary:
  name: {en: Incendiary, ja: インセンディアリー}
  text:
    en: 'An attack with this weapon has Damage Type: Fire and Continuous Effect: Fire.'
    ja: このウェポンは、ダメージタイプ：ファイアとコンティニュアスエフェクト：ファイアを得ます。
  for: weapon
  gain: [damage-type-fire, continuous-effect-fire]

acid-wash:
  name: {en: Acid Wash, ja: アシッドウォッシュ}
  text:
    en: 'An attack with this weapon has Damage Type: Corrosion and Continuous Effect: Corrosion.'
    ja: このウェポンは、ダメージタイプ：コロージョンとコンティニュアスエフェクト：コロージョンを得ます。
  for: weapon
  gain: [damage-type-corrosion, continuous-effect-corrosion]

pyrocatalyst:
  name: {en: Pyrocatalyst, ja: パイロカタリスト}
  text:
    en: 'An attack with this weapon has Damage Type: Fire and Critical Fire.'
    ja: このウェポンは、ダメージタイプ：ファイアとクリティカルファイアを得ます。
  for: weapon
  gain: [damage-type-fire, critical-fire]

vitriolic-trajectile:
  name: {en: Vitriolic Trajectile, ja: ヴィトリオリックトラジェクタイル}
  text:
    en: 'An attack with this weapon has Damage Type: Corrosion and Critical Corrosion.'
    ja: このウェポンは、ダメージタイプ：コロージョンとクリティカルコロージョンを得ます。
  for: weapon
  gain: [damage-type-corrosion, critical-corrosion]

experimental-warhead:
  name: {en: Experimental Warhead, ja: エクスペリメンタルウォーヘッド}
  text:
    en: 'An attack with this weapon has Continuous Effect: Fire and Continuous Effect: Corrosion.'
    ja: このウェポンは、コンティニュアスエフェクト：ファイアとコンティニュアスエフェクト：コロージョンを得ます。
  for: weapon
  gain: [continuous-effect-fire, continuous-effect-corrosion]

black-humor:
  name: {en: Black Humor, ja: ブラックヒューモア}
  text:
    en: 'An attack with this weapon has Continuous Effect: Corrosion and Grievous Wounds.'
    ja: このウェポンは、コンティニュアスエフェクト：コロージョンとグリーバスウーンズを得ます。
  for: weapon
  gain: [continuous-effect-corrosion, grievous-wounds]

blood-of-urcaen:
  name: {en: Blood of Urcaen, ja: ブラッドオブウルケイン}
  text:
    en: An attack with this weapon has Magical and Critical Dispel.
    ja: このウェポンは、マジカルとクリティカルディスペルを得ます。
  for: weapon
  gain: [magical, critical-dispel]

electro-blast:
  name: {en: Electro Blast, ja: エレクトロブラスト}
  text:
    en: 'An attack with this weapon has Damage Type: Electricity and Disruption.'
    ja: このウェポンは、ダメージタイプ：エレクトリシティとディスラプションを得ます。
  for: weapon
  gain: [damage-type-electricity, disruption]

flame-burst:
  name: {en: Flame Burst, ja: フレイムバースト}
  text:
    en: When this weapon kills an enemy, the enemies within 1" of it catch fire.
    ja: このウェポンで敵を倒すと、そこから1インチ以内の敵が炎上します。
  for: weapon
  when: after-attack
  if: [boxed, {target: enemy}]
  each: {is: [enemy, {near-target: 1}, {not: {has: resistance-fire}}]}
  give: {to: target, effect: continuous-effect-fire}

spontaneous-combustion:
  name: {en: Spontaneous Combustion, ja: スポンテイニアスコンバスチョン}
  text:
    en: A direct hit adds a damage die if the target burns, and one if it corrodes. Both then end.
    ja: 直撃した相手が炎上中なら1個、腐食中なら1個、ダメージロールのダイスが増えます。その後、どちらも終わります。
  for: weapon
  does:
    - {if: [hit, {target: {keyword: burning}}], add: {damage-dice: 1}}
    - {if: [hit, {target: {keyword: corroding}}], add: {damage-dice: 1}}
    - {when: after-attack, if: hit, expire: [continuous-effect-fire, continuous-effect-corrosion]}

disruption:
  name: {en: Disruption, ja: ディスラプション}
  text:
    en: A warjack hit loses its focus, and for a round can neither gain any nor channel spells.
    ja: ヒットしたウォージャックはフォーカスポイントを失い、1ラウンドの間、新たに得ることもスペルの中継もできません。
  for: weapon
  when: hit
  if: {target: [warjack, {not: {keyword: insulated}}]}
  points: {focus: -30, to: target}
  give: target
  lasts: round
  effect: {cannot: [gain-focus, channel]}

critical-disruption:
  name: {en: Critical Disruption, ja: クリティカルディスラプション}
  text:
    en: On a critical hit, this weapon has Disruption.
    ja: クリティカルヒットでは、ディスラプションの効果があります。
  for: weapon
  if: critical
  gain: disruption

disruptor-bolt:
  name: {en: Disruptor Bolt, ja: ディスラプターボルト}
  text:
    en: A model hit loses all focus and fury, and a warjack suffers Disruption.
    ja: ヒットしたモデルはフォーカスとフューリーをすべて失い、ウォージャックはディスラプションを受けます。
  for: weapon
  does:
    - {when: hit, points: {focus: -30, fury: -30, to: target}}
    - {gain: disruption}

accurse:
  name: {en: Accurse, ja: アカース}
  text:
    en: An enemy hit loses all focus and fury.
    ja: ヒットした敵は、フォーカスとフューリーをすべて失います。
  for: weapon
  when: hit
  if: {target: enemy}
  points: {focus: -30, fury: -30, to: target}

devour-essence:
  name: {en: Devour Essence, ja: ディバウアーエッセンス}
  text:
    en: A model hit loses all its tokens.
    ja: ヒットしたモデルは、トークンをすべて失います。
  for: weapon
  when: hit
  points: {tokens: -30, to: target}

energy-siphon:
  name: {en: Energy Siphon, ja: エナジーサイフォン}
  text:
    en: A hit takes 1 focus or fury from an enemy that has any, and gives its bearer 1.
    ja: ヒットした敵からフォーカスかフューリーを1奪い、自分が1得ます。
  for: weapon
  does:
    - when: hit
      if: {self: {any: [warlock, warbeast]}, target: [enemy, with-points]}
      points: {fury: 1}
    - when: hit
      if: {self: {not: {any: [warlock, warbeast]}}, target: [enemy, with-points]}
      points: {focus: 1}
    - {when: hit, if: {target: [enemy, with-points]}, points: {focus: -1, fury: -1, to: target}}

inflict-pain:
  name: {en: Inflict Pain, ja: インフリクトペイン}
  text:
    en: A hit on a warbeast may add 1 fury to it, or take 1 off.
    ja: ウォービーストにヒットすると、そのフューリーを1増やすか1減らせます。
  for: weapon
  when: hit
  if: {target: warbeast}
  may: {adjust-fury: 1}

psychoactive-gas:
  name: {en: Psychoactive Gas, ja: サイコアクティブガス}
  text:
    en: A living warbeast hit gains 1 fury, unless it ignores gas.
    ja: ヒットしたリビングのウォービーストは、ガスを無視できなければフューリーを1得ます。
  for: weapon
  when: hit
  if: {target: [living, warbeast, {not: {keyword: masked}}]}
  points: {fury: 1, to: target}

dispel:
  name: {en: Dispel, ja: ディスペル}
  text:
    en: A hit ends the upkeep spells and animi on that model and its unit.
    ja: ヒットしたモデルとそのユニットにかかっている維持スペルとアニムスが終わります。
  for: weapon
  when: hit
  expire: {what: spells, to: target-unit}

critical-dispel:
  name: {en: Critical Dispel, ja: クリティカルディスペル}
  text:
    en: On a critical hit, this weapon has Dispel.
    ja: クリティカルヒットでは、ディスペルの効果があります。
  for: weapon
  if: critical
  gain: dispel

arcane-interference:
  name: {en: Arcane Interference, ja: アーケインインターフィアレンス}
  text:
    en: A hit ends the upkeep spells and animi on that model, and a warjack suffers Disruption.
    ja: ヒットしたモデルの維持スペルとアニムスが終わり、ウォージャックはディスラプションを受けます。
  for: weapon
  does:
    - {when: hit, expire: spells}
    - {gain: disruption}

shadow-bind:
  name: {en: Shadow Bind, ja: シャドウバインド}
  text:
    en: For a round, a model hit has -3 DEF and cannot advance.
    ja: 1ラウンドの間、ヒットしたモデルはDEFが-3され、アドバンスできません。
  for: weapon
  when: hit
  give: target
  lasts: round
  shakeable: true
  effect: {add: {def: -3}, cannot: [advance, run, charge, slam, trample]}

critical-shadow-bind:
  name: {en: Critical Shadow Bind, ja: クリティカルシャドウバインド}
  text:
    en: On a critical hit, this weapon has Shadow Bind.
    ja: クリティカルヒットでは、シャドウバインドの効果があります。
  for: weapon
  if: critical
  gain: shadow-bind

blind:
  name: {en: Blind, ja: ブラインド}
  text:
    en: For a round, a model hit has -4 DEF, -4 on melee attack rolls, makes no ranged or magic attack, and must give up its movement or its action.
    ja: 1ラウンドの間、ヒットしたモデルはDEFが-4され、メレーのアタックロールが-4され、射撃もマジックアタックも行えず、移動かコンバットアクションのどちらかを放棄しなければなりません。
  for: weapon
  when: hit
  unless: {target: {any: [{keyword: divine}, {has: eyeless-sight}]}}
  give: target
  lasts: round
  shakeable: true
  effect:
    - {add: {def: -4}, cannot: [shoot, magic-attack, run, charge, slam, trample]}
    - {if: melee, add: {attack: -4}}
    - {when: activation-start, forfeit-either: true}
  immune: {any: [{keyword: divine}, {has: eyeless-sight}]}

critical-blind:
  name: {en: Critical Blind, ja: クリティカルブラインド}
  text:
    en: On a critical hit, this weapon has Blind.
    ja: クリティカルヒットでは、ブラインドの効果があります。
  for: weapon
  if: critical
  gain: blind

black-oil:
  name: {en: Black Oil, ja: ブラックオイル}
  text:
    en: An attack with this weapon does no damage and has Blind.
    ja: このウェポンは、ダメージを与えず、ブラインドを得ます。
  for: weapon
  does:
    - {fixed-damage: 0}
    - {when: hit, give: {to: all-hit, effect: blind}}

eye-thief:
  name: {en: Eye Thief, ja: アイシーフ}
  text:
    en: A living or undead model that this weapon damages suffers Blind.
    ja: ダメージを受けたリビングかアンデッドのモデルは、ブラインドの効果を受けます。
  for: weapon
  when: after-attack
  if: [did-damage, {target: [{any: [living, undead]}, {not: {keyword: divine}}]}]
  give: {to: target, effect: blind}

starve:
  name: {en: Starve, ja: スターブ}
  text:
    en: For a round, a model damaged must give up its movement or its action.
    ja: 1ラウンドの間、ダメージを受けたモデルは移動かコンバットアクションのどちらかを放棄しなければなりません。
  for: weapon
  when: after-attack
  if: did-damage
  give: target
  lasts: round
  effect:
    - {cannot: [run, charge, slam, trample]}
    - {when: activation-start, forfeit-either: true}

flare:
  name: {en: Flare, ja: フレア}
  text:
    en: For a turn, each model hit, by a direct hit or its blast, has -2 DEF and loses Stealth.
    ja: このターン、直撃かそのブラストを受けたモデルはDEFが-2され、ステルスを失います。
  for: weapon
  when: hit
  give: all-hit
  lasts: turn
  effect: {add: {def: -2}, lose: stealth}

stun:
  name: {en: Stun, ja: スタン}
  text:
    en: For a turn, each model hit, by a direct hit or its blast, has -2 DEF.
    ja: このターン、直撃かそのブラストを受けたモデルはDEFが-2されます。
  for: weapon
  when: hit
  give: all-hit
  lasts: turn
  effect: {add: {def: -2}}

crater:
  name: {en: Crater, ja: クレーター}
  text:
    en: For a round, each model hit, by a direct hit or its blast, has -2 SPD.
    ja: 1ラウンドの間、直撃かそのブラストを受けたモデルはSPDが-2されます。
  for: weapon
  when: hit
  give: all-hit
  lasts: round
  effect: {add: {spd: -2}}

blasted-earth:
  name: {en: Blasted Earth, ja: ブラステッドアース}
  text:
    en: For a round, each model hit, by a direct hit or its blast, has -2 SPD.
    ja: 1ラウンドの間、直撃かそのブラストを受けたモデルはSPDが-2されます。
  for: weapon
  when: hit
  give: all-hit
  lasts: round
  effect: {add: {spd: -2}}

kinetic-grip:
  name: {en: Kinetic Grip, ja: キネティックグリップ}
  text:
    en: For a round, a model hit has -2 SPD.
    ja: 1ラウンドの間、ヒットしたモデルはSPDが-2されます。
  for: weapon
  when: hit
  give: target
  lasts: round
  effect: {add: {spd: -2}}

clipped-wings:
  name: {en: Clipped Wings, ja: クリップドウィングス}
  text:
    en: For a round, a model with Flight hit has -2 SPD.
    ja: 1ラウンドの間、ヒットしたフライトを持つモデルはSPDが-2されます。
  for: weapon
  when: hit
  if: {target: {has: flight}}
  give: target
  lasts: round
  effect: {add: {spd: -2}}

temporal-disruption:
  name: {en: Temporal Disruption, ja: テンポラルディスラプション}
  text:
    en: For a round, a model hit has -2 SPD and DEF.
    ja: 1ラウンドの間、ヒットしたモデルはSPDとDEFが-2されます。
  for: weapon
  when: hit
  give: target
  lasts: round
  effect: {add: {spd: -2, def: -2}}

weight-of-stone:
  name: {en: Weight of Stone, ja: ウェイトオブストーン}
  text:
    en: For a round, a model damaged has -3 SPD and DEF.
    ja: 1ラウンドの間、ダメージを受けたモデルはSPDとDEFが-3されます。
  for: weapon
  when: after-attack
  if: did-damage
  give: target
  lasts: round
  effect: {add: {spd: -3, def: -3}}

shell-shocked:
  name: {en: Shell-Shocked, ja: シェルショックド}
  text:
    en: For a round, each model hit, by a direct hit or its blast, has -2 SPD and -2 on ranged attack rolls.
    ja: 1ラウンドの間、直撃かそのブラストを受けたモデルはSPDが-2され、射撃のアタックロールが-2されます。
  for: weapon
  when: hit
  give: all-hit
  lasts: round
  effect:
    - {add: {spd: -2}}
    - {if: ranged, add: {attack: -2}}

suppressing-fire:
  name: {en: Suppressing Fire, ja: サプレッシングファイア}
  text:
    en: For a round, a warrior or unit hit has -2 on ranged attack rolls.
    ja: 1ラウンドの間、ヒットしたウォリアーとそのユニットは射撃のアタックロールが-2されます。
  for: weapon
  when: hit
  if: {target: warrior}
  give: target-unit
  lasts: round
  effect: {if: ranged, add: {attack: -2}}

weaken:
  name: {en: Weaken, ja: ウィークン}
  text:
    en: For a round, a living model hit has -2 DEF and -2 on melee damage rolls.
    ja: 1ラウンドの間、ヒットしたリビングのモデルはDEFが-2され、メレーのダメージロールが-2されます。
  for: weapon
  when: hit
  if: {target: living}
  give: target
  lasts: round
  effect:
    - {add: {def: -2}}
    - {if: melee, add: {damage: -2}}

critical-weaken:
  name: {en: Critical Weaken, ja: クリティカルウィークン}
  text:
    en: On a critical hit, this weapon has Weaken.
    ja: クリティカルヒットでは、ウィークンの効果があります。
  for: weapon
  if: critical
  gain: weaken

slow:
  name: {en: Slow, ja: スロウ}
  text:
    en: For a round, a living model hit has base DEF 5.
    ja: 1ラウンドの間、ヒットしたリビングのモデルは基本DEFが5になります。
  for: weapon
  when: hit
  if: {target: living}
  give: target
  lasts: round
  effect: {set: {def: 5}}

critical-slow:
  name: {en: Critical Slow, ja: クリティカルスロウ}
  text:
    en: On a critical hit, this weapon has Slow.
    ja: クリティカルヒットでは、スロウの効果があります。
  for: weapon
  if: critical
  gain: slow

critical-paralysis:
  name: {en: Critical Paralysis, ja: クリティカルパラリシス}
  text:
    en: On a critical hit, this weapon has Paralysis.
    ja: クリティカルヒットでは、パラリシスの効果があります。
  for: weapon
  if: critical
  gain: paralysis

silencer:
  name: {en: Silencer, ja: サイレンサー}
  text:
    en: For a round, a model hit cannot cast spells.
    ja: 1ラウンドの間、ヒットしたモデルはスペルを唱えられません。
  for: weapon
  when: hit
  give: target
  lasts: round
  effect: {cannot: cast}

brain-damage:
  name: {en: Brain Damage, ja: ブレインダメージ}
  text:
    en: For a round, a model damaged cannot cast spells.
    ja: 1ラウンドの間、ダメージを受けたモデルはスペルを唱えられません。
  for: weapon
  when: after-attack
  if: did-damage
  give: target
  lasts: round
  effect: {cannot: cast}

critical-brain-damage:
  name: {en: Critical Brain Damage, ja: クリティカルブレインダメージ}
  text:
    en: On a critical hit, this weapon has Brain Damage.
    ja: クリティカルヒットでは、ブレインダメージの効果があります。
  for: weapon
  if: critical
  gain: brain-damage

stagger:
  name: {en: Stagger, ja: スタッガー}
  text:
    en: For a round, each model hit, by a direct hit or its blast, makes no initial, special or power attack.
    ja: 1ラウンドの間、直撃かそのブラストを受けたモデルはイニシャルアタック、スペシャルアタック、パワーアタックを行えません。
  for: weapon
  when: hit
  give: all-hit
  lasts: round
  effect: {cannot: [initial-attack, special-attack, slam, trample, headbutt, throw]}

critical-stagger:
  name: {en: Critical Stagger, ja: クリティカルスタッガー}
  text:
    en: On a critical hit, this weapon has Stagger.
    ja: クリティカルヒットでは、スタッガーの効果があります。
  for: weapon
  when: hit
  if: critical
  give: {to: target, effect: stagger}

withering-death:
  name: {en: Withering Death, ja: ウィザリングデス}
  text:
    en: For a turn, a model that does not resist corrosion and is hit has -2 ARM.
    ja: このターン、ヒットしたコロージョンへのレジスタンスがないモデルはARMが-2されます。
  for: weapon
  when: hit
  if: {target: {not: {has: resistance-corrosion}}}
  give: target
  lasts: turn
  effect: {add: {arm: -2}}

withering-humor:
  name: {en: Withering Humor, ja: ウィザリングヒューモア}
  text:
    en: For a turn, each unmasked living or undead model hit, by a direct hit or its blast, has -2 ARM and loses Tough.
    ja: このターン、直撃かそのブラストを受けたガスを無視できないリビングかアンデッドのモデルはARMが-2され、タフを失います。
  for: weapon
  when: hit
  each: {is: [among-hit, [{any: [living, undead]}, {not: {keyword: masked}}]]}
  give: target
  lasts: turn
  effect: {add: {arm: -2}, lose: tough}

choking-ash:
  name: {en: Choking Ash, ja: チョーキングアッシュ}
  text:
    en: For a round, each unmasked living warrior hit, by a direct hit or its blast, cannot run or charge.
    ja: 1ラウンドの間、直撃かそのブラストを受けたガスを無視できないリビングのウォリアーはランもチャージもできません。
  for: weapon
  when: hit
  each: {is: [among-hit, [living, warrior, {not: {keyword: masked}}]]}
  give: target
  lasts: round
  effect: {cannot: [run, charge]}

rust:
  name: {en: Rust, ja: ラスト}
  text:
    en: It does no damage. For a turn, each construct hit, by a direct hit or its blast, has -2 ARM.
    ja: ダメージは与えません。このターン、直撃かそのブラストを受けたコンストラクトはARMが-2されます。
  for: weapon
  does:
    - {when: hit, each: {is: [among-hit, construct]}, give: target}
    - {fixed-damage: 0}
  lasts: turn
  effect: {add: {arm: -2}}

imperil:
  name: {en: Imperil, ja: インペリル}
  text:
    en: For a round, a model or unit hit suffers +2 on damage rolls against it.
    ja: 1ラウンドの間、ヒットしたモデルとそのユニットは受けるダメージロールが+2されます。
  for: weapon
  when: hit
  give: target-unit
  lasts: round
  effect: {when: attacked, add: {damage: 2}}

rune-marked:
  name: {en: Rune-Marked, ja: ルーンマークド}
  text:
    en: For a turn, a model hit suffers +2 on magical damage rolls against it.
    ja: このターン、ヒットしたモデルは受けるマジカルのダメージロールが+2されます。
  for: weapon
  when: hit
  give: target
  lasts: turn
  effect: {when: attacked, if: {weapon: magical}, add: {damage: 2}}

shadow-fire:
  name: {en: Shadow Fire, ja: シャドウファイア}
  text:
    en: For a turn, a model hit blocks no sight.
    ja: このターン、ヒットしたモデルはラインオブサイトを遮りません。
  for: weapon
  when: hit
  give: target
  lasts: turn
  effect: {cannot: block-sight}

psychomorphic-destabilizer:
  name: {en: Psychomorphic Destabilizer, ja: サイコモーフィックディスタビライザー}
  text:
    en: It is magical. For a round, each model hit, by a direct hit or its blast, loses Incorporeal.
    ja: マジカルです。1ラウンドの間、直撃かそのブラストを受けたモデルはインコーポリアルを失います。
  for: weapon
  does:
    - {when: hit, give: all-hit}
    - {gain: magical}
  lasts: round
  effect: {lose: incorporeal}

unnatural-affliction:
  name: {en: Unnatural Affliction, ja: アンナチュラルアフリクション}
  text:
    en: For a round, each model hit, by a direct hit or its blast, stops resisting cold, corrosion, electricity and fire.
    ja: 1ラウンドの間、直撃かそのブラストを受けたモデルはコールド、コロージョン、エレクトリシティ、ファイアへのレジスタンスを失います。
  for: weapon
  when: hit
  give: all-hit
  lasts: round
  effect: {lose: [resistance-cold, resistance-corrosion, resistance-electricity, resistance-fire]}

blight-ash:
  name: {en: Blight Ash, ja: ブライトアッシュ}
  text:
    en: For a round, each model hit, by a direct hit or its blast, cannot channel spells, and unless it resists fire has -2 DEF and loses Tough.
    ja: 1ラウンドの間、直撃かそのブラストを受けたモデルはスペルを中継できず、ファイアへのレジスタンスがなければDEFが-2されてタフを失います。
  for: weapon
  when: hit
  give: all-hit
  lasts: round
  effect:
    - {cannot: channel}
    - {unless: {has: resistance-fire}, add: {def: -2}, lose: tough}

free-fall:
  name: {en: Free Fall, ja: フリーフォール}
  text:
    en: It knocks down a model with Flight. For a round, a model with Flight hit loses Flight.
    ja: フライトを持つモデルをノックダウンさせます。1ラウンドの間、ヒットしたフライトを持つモデルはフライトを失います。
  for: weapon
  when: hit
  if: {target: {has: flight}}
  give: target
  status: knocked-down
  lasts: round
  effect: {lose: flight}

man-catcher:
  name: {en: Man Catcher, ja: マンキャッチャー}
  text:
    en: For a round, a warrior hit has -2 DEF and cannot advance while it stays engaged.
    ja: 1ラウンドの間、ヒットしたウォリアーはエンゲージされている間、DEFが-2され、アドバンスできません。
  for: weapon
  when: hit
  if: {target: warrior}
  give: target
  lasts: round
  effect: {if: engaged, add: {def: -2}, cannot: [advance, run, charge, slam, trample]}

vice-clamp:
  name: {en: Vice Clamp, ja: バイスクランプ}
  text:
    en: For a round, an enemy no larger than the attacker hit has -2 DEF and cannot advance while it stays engaged.
    ja: 1ラウンドの間、ヒットした自分以下のベースの敵はエンゲージされている間、DEFが-2され、アドバンスできません。
  for: weapon
  when: hit
  if: {target: [enemy, {not: larger}]}
  give: target
  lasts: round
  effect: {if: engaged, add: {def: -2}, cannot: [advance, run, charge, slam, trample]}

beacon:
  name: {en: Beacon, ja: ビーコン}
  text:
    en: For a turn, a model hit can be charged or slammed for free, at +2 SPD.
    ja: このターン、ヒットしたモデルは無償かつSPD+2でチャージやスラムをされるようになります。
  for: weapon
  when: hit
  give: target
  lasts: turn
  effect:
    - {counts-as: beacon}
    - who: {is: enemy}
      if: [{any: [charging, slamming]}, {target: {keyword: beacon}}]
      can: [charge-free, slam-free]
      add: {spd: 2}

blood-lure:
  name: {en: Blood Lure, ja: ブラッドルアー}
  text:
    en: For a turn, a model hit can be charged by warbeasts for free.
    ja: このターン、ヒットしたモデルはウォービーストから無償でチャージされるようになります。
  for: weapon
  when: hit
  give: target
  lasts: turn
  effect:
    - {counts-as: blood-lure}
    - {who: {is: [enemy, warbeast]}, if: {target: {keyword: blood-lure}}, can: charge-free}
    - {if: {another: [enemy, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

huntsmans-lure:
  name: {en: Huntsman's Lure, ja: ハンツマンズルアー}
  text:
    en: For a turn, a model hit gives +2 SPD to warbeasts that charge it.
    ja: このターン、ヒットしたモデルはチャージしてくるウォービーストのSPDを+2します。
  for: weapon
  when: hit
  give: target
  lasts: turn
  effect:
    - {counts-as: huntsmans-lure}
    - who: {is: [enemy, warbeast]}
      if: [charging, {target: {keyword: huntsmans-lure}}]
      add: {spd: 2}

bait-the-line:
  name: {en: Bait the Line, ja: ベイトザライン}
  text:
    en: For a turn, a model damaged gives +2 SPD to warbeasts that charge it.
    ja: このターン、ダメージを受けたモデルはチャージしてくるウォービーストのSPDを+2します。
  for: weapon
  when: after-attack
  if: did-damage
  give: target
  lasts: turn
  effect:
    - {counts-as: bait-the-line}
    - {who: {is: [enemy, warbeast]}, if: [charging, {target: {keyword: bait-the-line}}], add: {spd: 2}}
    - {if: {another: [enemy, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

magnetic-hold:
  name: {en: Magnetic Hold, ja: マグネティックホールド}
  text:
    en: For a round, a model or unit hit has -2 SPD and DEF, cannot charge, slam or trample, and gives +2 SPD to constructs that charge it.
    ja: 1ラウンドの間、ヒットしたモデルとそのユニットはSPDとDEFが-2され、チャージ、スラム、トランプルを行えず、チャージしてくるコンストラクトのSPDを+2します。
  for: weapon
  when: hit
  give: target-unit
  lasts: round
  effect:
    - {add: {spd: -2, def: -2}, cannot: [charge, slam, trample], counts-as: magnetic-hold}
    - who: {is: [enemy, construct]}
      if: [charging, {target: {keyword: magnetic-hold}}]
      add: {spd: 2}

tractor-field:
  name: {en: Tractor Field, ja: トラクターフィールド}
  text:
    en: For a round, a warjack hit has -4 DEF, cannot advance, and keeps warjacks within 2" from running, charging, slamming and trampling.
    ja: 1ラウンドの間、ヒットしたウォージャックはDEFが-4され、アドバンスできず、2インチ以内のウォージャックのラン、チャージ、スラム、トランプルも封じます。
  for: weapon
  when: hit
  if: {target: warjack}
  give: target
  lasts: round
  effect:
    - {add: {def: -4}, cannot: [advance, run, charge, slam, trample]}
    - {who: {within: 2, is: warjack}, cannot: [run, charge, slam, trample]}

coil:
  name: {en: Coil, ja: コイル}
  text:
    en: For a turn after this weapon hits, its bearer's melee attacks hit that model with no roll.
    ja: このウェポンがヒットすると、このターン、その相手へのメレーアタックはロールなしでヒットします。
  for: weapon
  when: hit
  if: [own-activation, {target: enemy}]
  give: target
  lasts: turn
  effect:
    - {counts-as: coil}
    - {who: {is: [enemy, {has: coil}]}, if: [melee, {target: {keyword: coil}}], automatic: hit}

close-volley:
  name: {en: Close Volley, ja: クロースボレー}
  text:
    en: For a turn after this weapon hits, its bearer's shots hit that model with no roll.
    ja: このウェポンがヒットすると、このターン、その相手への射撃はロールなしでヒットします。
  for: weapon
  when: hit
  if: [own-activation, {target: enemy}]
  give: target
  lasts: turn
  effect:
    - {counts-as: close-volley}
    - who: {is: [enemy, {has: close-volley}]}
      if: [ranged, {target: {keyword: close-volley}}]
      automatic: hit

electrical-current:
  name: {en: Electrical Current, ja: エレクトリカルカレント}
  text:
    en: After this weapon hits, the unit's shots hit that model with no roll for the rest of the activation.
    ja: このウェポンがヒットすると、そのアクティベーションの間、ユニットの射撃はその相手にロールなしでヒットします。
  for: weapon
  when: hit
  if: [own-activation, {target: enemy}]
  give: target
  lasts: activation
  effect:
    - {counts-as: electrical-current}
    - who: {is: [enemy, {has: electrical-current}]}
      if: [ranged, {target: {keyword: electrical-current}}]
      automatic: hit

witch-mark:
  name: {en: Witch Mark, ja: ウィッチマーク}
  text:
    en: After this weapon hits an enemy, its bearer's spells hit that model with no roll for the rest of the activation, whatever the range and sight.
    ja: このウェポンが敵にヒットすると、そのアクティベーションの間、その相手へのスペルはレンジとラインオブサイトを無視してロールなしでヒットします。
  for: weapon
  when: hit
  if: [own-activation, {target: enemy}]
  give: target
  lasts: activation
  effect:
    - {counts-as: witch-mark}
    - who: {is: [enemy, {has: witch-mark}]}
      if: [magic, {target: {keyword: witch-mark}}]
      automatic: hit
      ignore: [line-of-sight, range]

stall:
  name: {en: Stall, ja: ストール}
  text:
    en: A warjack hit becomes stationary.
    ja: ヒットしたウォージャックはステーショナリーになります。
  for: weapon
  when: hit
  if: {target: warjack}
  status: stationary

mechanikal-seizure:
  name: {en: Mechanikal Seizure, ja: メカニカルシージャー}
  text:
    en: A warjack hit becomes stationary.
    ja: ヒットしたウォージャックはステーショナリーになります。
  for: weapon
  when: hit
  if: {target: warjack}
  status: stationary

critical-stall:
  name: {en: Critical Stall, ja: クリティカルストール}
  text:
    en: On a critical hit, this weapon has Stall.
    ja: クリティカルヒットでは、ストールの効果があります。
  for: weapon
  if: critical
  gain: stall

anesthesia:
  name: {en: Anesthesia, ja: アネスシージア}
  text:
    en: A living model damaged becomes stationary.
    ja: ダメージを受けたリビングのモデルはステーショナリーになります。
  for: weapon
  when: after-attack
  if: [did-damage, {target: living}]
  status: stationary

petrified:
  name: {en: Petrified, ja: ペトリファイド}
  text:
    en: A living warrior hit becomes stationary.
    ja: ヒットしたリビングのウォリアーはステーショナリーになります。
  for: weapon
  when: hit
  if: {target: [living, warrior]}
  status: stationary

critical-thunderclap:
  name: {en: Critical Thunderclap, ja: クリティカルサンダークラップ}
  text:
    en: A model that does not resist electricity and is hit critically is knocked down.
    ja: クリティカルヒットしたエレクトリシティへのレジスタンスがないモデルはノックダウンします。
  for: weapon
  when: hit
  if: critical
  each: {is: [among-hit, {not: {has: resistance-electricity}}]}
  status: knocked-down

quake:
  name: {en: Quake, ja: クエイク}
  text:
    en: A direct hit knocks down the target, and all that its blast catches.
    ja: 直撃すると、ターゲットとブラストに巻き込まれたモデルがノックダウンします。
  for: weapon
  when: hit
  status: {becomes: knocked-down, to: all-hit}

critical-knockdown:
  name: {en: Critical Knockdown, ja: クリティカルノックダウン}
  text:
    en: A critical hit knocks its target down.
    ja: クリティカルヒットで、対象をノックダウンします。
  for: weapon
  when: hit
  if: critical
  status: knocked-down

earth-shaker:
  name: {en: Earth Shaker, ja: アースシェイカー}
  text:
    en: A hit on an enemy knocks it down, with every model within 2" of it.
    ja: 敵にヒットすると、その敵とそこから2インチ以内のモデルがノックダウンします。
  for: weapon
  when: hit
  if: {target: enemy}
  each: {is: {any: [the-target, {near-target: 2}]}}
  status: knocked-down

chain-attack-death-chill:
  name: {en: 'Chain Attack: Death Chill', ja: チェーンアタック：デスチル}
  text:
    en: A model that both initial attacks with this weapon hit becomes stationary.
    ja: このウェポンのイニシャルアタックが2回ともヒットしたモデルは、ステーショナリーになります。
  for: weapon
  when: hit
  if: second-hit
  status: stationary

ice-cage:
  name: {en: Ice Cage, ja: アイスケージ}
  text:
    en: For a turn, a model hit has -2 DEF, unless it resists cold. A second hit makes that -4, and the model stationary.
    ja: ヒットしたモデルは、コールドへのレジスタンスがなければ、このターンDEFが-2されます。2回目のヒットで-4になり、ステーショナリーになります。
  for: weapon
  does:
    - {when: hit, if: {target: {keyword: ice-caged}}, status: stationary}
    - {when: hit, unless: {target: {has: resistance-cold}}, give: target}
  lasts: turn
  effect:
    - {counts-as: ice-caged, add: {def: -2}}
    - {if: stationary, add: {def: -2}}

puncture:
  name: {en: Puncture, ja: パンクチャー}
  text:
    en: A direct hit also does d3 damage to each model hit.
    ja: 直撃すると、ヒットした各モデルにd3ダメージも与えます。
  for: weapon
  when: hit
  damage: {points: d3, to: all-hit}

feedback:
  name: {en: Feedback, ja: フィードバック}
  text:
    en: When this weapon damages a warjack, its warcaster suffers 1 damage.
    ja: ウォージャックにダメージを与えると、そのウォーキャスターも1ダメージを受けます。
  for: weapon
  when: after-attack
  if: [did-damage, {target: warjack}]
  by: target
  damage: {points: 1, to: leader}

consume:
  name: {en: Consume, ja: コンシューム}
  text:
    en: A hit removes a small base other than a leader from play.
    ja: リーダー以外のスモールベースにヒットすると、そのモデルをゲームから除去します。
  for: weapon
  if: {target: [small-base, {not: leader}]}
  fixed-damage: 99
  ignore: tough
  can: remove-boxed

critical-consume:
  name: {en: Critical Consume, ja: クリティカルコンシューム}
  text:
    en: On a critical hit, this weapon has Consume.
    ja: クリティカルヒットでは、コンシュームの効果があります。
  for: weapon
  if: critical
  gain: consume

detonation:
  name: {en: Detonation, ja: デトネーション}
  text:
    en: After this attack, its bearer is removed from play.
    ja: このアタックの後、自分はゲームから除去されます。
  for: weapon
  when: after-attack
  remove: self

death-burst:
  name: {en: Death Burst, ja: デスバースト}
  text:
    en: A special attack at POW 16. The other models within 2" of this one then suffer a POW 8 blast, and it is removed from play.
    ja: POW 16のスペシャルアタックです。その後、2インチ以内のターゲット以外のモデルがPOW 8のブラストダメージを受け、自分はゲームから除去されます。
  for: weapon
  special-attack: true
  does:
    - {set: {pow: 16}}
    - when: after-attack
      each: {within: 2, is: [another, {not: the-target}]}
      roll-damage: {pow: 8, type: blast}
    - {when: after-attack, remove: self}

electro-leap:
  name: {en: Electro Leap, ja: エレクトロリープ}
  text:
    en: After a basic attack hits, lightning may leap to the nearest other model within 3" of the target, for an electrical POW 10 damage roll.
    ja: 通常のアタックがヒットすると、ターゲットから3インチ以内で最も近いモデル（自分を除く）に雷を飛ばし、POW 10の電撃ダメージロールを行えます。
  for: weapon
  when: after-attack
  if: [hit, basic, {target: {not: {has: resistance-electricity}}}]
  each: {is: [another, {near-target: 3}, {not: {has: resistance-electricity}}], nearest: 1}
  may: {roll-damage: {pow: 10, type: electricity}}

lightning-generator:
  name: {en: Lightning Generator, ja: ライトニングジェネレーター}
  text:
    en: After a basic attack hits, lightning leaps on to d3 more models, each the nearest within 3" of the last, for an electrical POW 10 damage roll each.
    ja: 通常のアタックがヒットすると、3インチ以内で最も近いモデルへ次々とd3体まで雷が飛び、それぞれPOW 10の電撃ダメージロールを受けます。
  for: weapon
  when: after-attack
  if: [hit, basic, {target: {not: {has: resistance-electricity}}}]
  each: {is: [another, {near-target: 3}, {not: {has: resistance-electricity}}], nearest: d3, chain: true}
  roll-damage: {pow: 10, type: electricity}

admonisher:
  name: {en: Admonisher, ja: アドモニッシャー}
  text:
    en: After a hit on an enemy, the d3 nearest enemies within 4" of it suffer a magical POW 10 damage roll.
    ja: 敵にヒットすると、そこから4インチ以内で近い順にd3体の敵が、POW 10のマジカルのダメージロールを受けます。
  for: weapon
  when: after-attack
  if: [hit, {target: enemy}]
  each: {is: [enemy, {near-target: 4}], nearest: d3}
  roll-damage: {pow: 10, type: magical}

warhead:
  name: {en: Warhead, ja: ウォーヘッド}
  text:
    en: After a hit on any but a huge base, the enemies within 2" of it suffer a POW 10 blast.
    ja: ヒュージベース以外にヒットすると、そこから2インチ以内の敵がPOW 10のブラストダメージを受けます。
  for: weapon
  when: after-attack
  if: [hit, {target: {not: huge-base}}]
  each: {is: [enemy, {near-target: 2}]}
  roll-damage: {pow: 10, type: blast}

burster:
  name: {en: Burster, ja: バースター}
  text:
    en: 'A living or undead model that this attack kills bursts: the three nearest enemies within 3" suffer a corrosive POW 10 damage roll.'
    ja: このアタックで倒したリビングかアンデッドのモデルが破裂し、3インチ以内で近い順に3体の敵がPOW 10の腐食ダメージロールを受けます。
  for: weapon
  does:
    - when: after-attack
      if: [boxed, {target: {any: [living, undead]}}]
      each: {is: [enemy, {near-target: 3}], nearest: 3}
      roll-damage: {pow: 10, type: corrosion}
    - {if: {target: {any: [living, undead]}}, can: remove-boxed}

critical-burster:
  name: {en: Critical Burster, ja: クリティカルバースター}
  text:
    en: On a critical hit, this weapon has Burster.
    ja: クリティカルヒットでは、バースターの効果があります。
  for: weapon
  if: critical
  gain: burster

blight-spasm:
  name: {en: Blight Spasm, ja: ブライトスパズム}
  text:
    en: 'A living or undead model that this attack kills bursts: the nearest enemy within 1" suffers a corrosive POW 10 blast.'
    ja: このアタックで倒したリビングかアンデッドのモデルが破裂し、1インチ以内で最も近い敵がPOW 10の腐食ブラストダメージを受けます。
  for: weapon
  does:
    - when: after-attack
      if: [boxed, {target: {any: [living, undead]}}]
      each: {is: [enemy, {near-target: 1}], nearest: 1}
      roll-damage: {pow: 10, type: [corrosion, blast]}
    - {if: {target: {any: [living, undead]}}, can: remove-boxed}

exothermic-reaction:
  name: {en: Exothermic Reaction, ja: エクソサーミックリアクション}
  text:
    en: 'A living or undead model that this attack kills explodes: enemies within 2" suffer a fiery POW 12 damage roll, and burn.'
    ja: このアタックで倒したリビングかアンデッドのモデルが爆発し、2インチ以内の敵がPOW 12の火炎ダメージロールを受けて炎上します。
  for: weapon
  does:
    - when: after-attack
      if: [boxed, {target: {any: [living, undead]}}]
      each: {is: [enemy, {near-target: 2}]}
      roll-damage: {pow: 12, type: fire}
      give: {to: target, effect: continuous-effect-fire}
    - {if: {target: {any: [living, undead]}}, can: remove-boxed}

death-strike:
  name: {en: Death Strike, ja: デスストライク}
  text:
    en: After this attack destroys a living or undead model, one model within 4" of its bearer suffers a POW 10 damage roll.
    ja: このアタックでリビングかアンデッドのモデルをデストロイすると、自分から4インチ以内のモデル1体にPOW 10のダメージロールを行います。
  for: weapon
  when: after-attack
  if: [destroyed, {target: {any: [living, undead]}}]
  target: {within: 4, is: another}
  roll-damage: 10

depression-fired:
  name: {en: Depression Fired, ja: デプレッションファイアード}
  text:
    en: After this weapon's damage roll, the target suffers another, at POW 14.
    ja: このウェポンのダメージロールの後、相手はさらにPOW 14のダメージロールを受けます。
  for: weapon
  when: after-attack
  if: hit
  roll-damage: 14

capacitor-discharge:
  name: {en: Capacitor Discharge, ja: キャパシターディスチャージ}
  text:
    en: After an initial attack hits, the target suffers d3 electrical POW 14 damage rolls.
    ja: イニシャルアタックがヒットした後、相手はPOW 14の電撃ダメージロールをd3回受けます。
  for: weapon
  when: after-attack
  if: [hit, initial]
  roll-damage: {pow: 14, type: electricity}
  times: d3

chain-attack-ignition:
  name: {en: 'Chain Attack: Ignition', ja: チェーンアタック：イグニッション}
  text:
    en: When both initial attacks hit one model, it and the enemies within 2" of it suffer a fiery POW 12 damage roll, and burn.
    ja: イニシャルアタックが2回とも同じモデルにヒットすると、そのモデルと2インチ以内の敵がPOW 12の火炎ダメージロールを受けて炎上します。
  for: weapon
  when: after-attack
  if: second-hit
  each: {is: {any: [the-target, [enemy, {near-target: 2}]]}}
  roll-damage: {pow: 12, type: fire}
  give: {to: target, effect: continuous-effect-fire}

energy-pulse:
  name: {en: Energy Pulse, ja: エナジーパルス}
  text:
    en: 'In place of its attacks: each other model within 5" suffers an electrical POW 12 damage roll.'
    ja: アタックの代わりに使います。5インチ以内の他のモデルは、POW 12の電撃ダメージロールを受けます。
  for: weapon
  when: action
  each: {within: 5, is: another}
  roll-damage: {pow: 12, type: electricity}
  is-attack: true

tremor:
  name: {en: Tremor, ja: トレマー}
  text:
    en: 'In place of its attacks: each other model within 2" is knocked down.'
    ja: アタックの代わりに使います。2インチ以内の他のモデルはノックダウンします。
  for: weapon
  when: action
  each: {within: 2, is: another}
  status: knocked-down
  is-attack: true

life-drinker:
  name: {en: Life Drinker, ja: ライフドリンカー}
  text:
    en: After this weapon destroys a living enemy, its bearer heals d3.
    ja: このウェポンでリビングの敵をデストロイした後、自分のダメージをd3回復します。
  for: weapon
  when: after-attack
  if: [boxed, {target: [enemy, living]}]
  heal: d3

assimilation:
  name: {en: Assimilation, ja: アシミレーション}
  text:
    en: After this weapon destroys an enemy construct, its bearer heals d3.
    ja: このウェポンで敵のコンストラクトをデストロイした後、自分のダメージをd3回復します。
  for: weapon
  when: after-attack
  if: [destroyed, {target: [enemy, construct]}]
  heal: d3

distillation:
  name: {en: Distillation, ja: ディスティレーション}
  text:
    en: After this weapon destroys a living enemy, its bearer's leader heals d3+3.
    ja: このウェポンでリビングの敵をデストロイした後、自分のリーダーのダメージをd3+3回復します。
  for: weapon
  when: after-attack
  if: [destroyed, {target: [enemy, living]}]
  heal: {points: d3+3, to: leader}

grim-harvest:
  name: {en: Grim Harvest, ja: グリムハーベスト}
  text:
    en: After this weapon destroys a living or undead model, a friendly warrior within 8" may heal d3.
    ja: このウェポンでリビングかアンデッドのモデルをデストロイした後、8インチ以内の味方ウォリアー1体をd3回復できます。
  for: weapon
  when: after-attack
  if: [destroyed, {target: {any: [living, undead]}}]
  target: {friends-within: 8, is: warrior}
  may: {heal: {points: d3, to: target}}

life-stealer:
  name: {en: Life Stealer, ja: ライフスティーラー}
  text:
    en: After this weapon destroys an enemy, a living friend within 10" may heal d3.
    ja: このウェポンで敵をデストロイした後、10インチ以内のリビングの味方1体をd3回復できます。
  for: weapon
  when: after-attack
  if: [destroyed, {target: enemy}]
  target: {friends-within: 10, is: living}
  may: {heal: {points: d3, to: target}}

rathroks-awakening:
  name: {en: Rathrok's Awakening, ja: ラスロックスアウェイクニング}
  text:
    en: After this weapon destroys a living enemy, its bearer gains 1 fury.
    ja: このウェポンでリビングの敵をデストロイした後、フューリーを1得ます。
  for: weapon
  when: after-attack
  if: [destroyed, {target: [enemy, living]}]
  points: {fury: 1, past-most: true}

extraction:
  name: {en: Extraction, ja: エクストラクション}
  text:
    en: After this weapon destroys an enemy, a warjack of the battlegroup, in control range, gains 1 focus.
    ja: このウェポンで敵をデストロイした後、コントロールレンジ内のバトルグループのウォージャック1体がフォーカスを1得ます。
  for: weapon
  when: after-attack
  if: [destroyed, {target: enemy}]
  target: {friends-within: ctrl, is: [warjack, in-battlegroup]}
  points: {focus: 1, most: 3, to: target}

death-boon:
  name: {en: Death Boon, ja: デスブーン}
  text:
    en: After this weapon destroys an enemy warrior, a warcaster or warjack of the battlegroup, in control range, may gain 1 focus.
    ja: このウェポンで敵のウォリアーをデストロイした後、コントロールレンジ内のバトルグループのモデル1体がフォーカスを1得られます。
  for: weapon
  when: after-attack
  if: [destroyed, {target: [enemy, warrior]}]
  target: {friends-within: ctrl, is: in-battlegroup}
  may: {points: {focus: 1, to: target}}

blood-shadow:
  name: {en: Blood Shadow, ja: ブラッドシャドウ}
  text:
    en: After this weapon destroys a living or undead model, its bearer may become Incorporeal for a round.
    ja: このウェポンでリビングかアンデッドのモデルをデストロイした後、1ラウンドの間インコーポリアルになれます。
  for: weapon
  when: after-attack
  if: [boxed, {target: {any: [living, undead]}}]
  may: {give: self}
  lasts: round
  effect: {gain: incorporeal}

blood-boon:
  name: {en: Blood Boon, ja: ブラッドブーン}
  text:
    en: After this weapon destroys an enemy, its bearer may cast a spell for free, once an activation.
    ja: このウェポンで敵をデストロイした後、1アクティベーションに1回、無償でスペルを唱えられます。
  for: weapon
  when: after-attack
  if: [destroyed, {target: enemy}]
  limit: activation
  may: {cast: self}

sacral-blade:
  name: {en: Sacral Blade, ja: セイクラルブレード}
  text:
    en: After this weapon destroys an enemy, its bearer may cast a spell for free, once an activation.
    ja: このウェポンで敵をデストロイした後、1アクティベーションに1回、無償でスペルを唱えられます。
  for: weapon
  when: after-attack
  if: [destroyed, {target: enemy}]
  limit: activation
  may: {cast: self}

rites-of-blood:
  name: {en: Rites of Blood, ja: ライツオブブラッド}
  text:
    en: After this weapon destroys a living model, its bearer may cast one of its leader's spells, once an activation.
    ja: このウェポンでリビングのモデルをデストロイした後、1アクティベーションに1回、リーダーのスペルを1つ唱えられます。
  for: weapon
  when: after-attack
  if: [destroyed, {target: living}]
  limit: activation
  may: {cast: leader}

gates-of-hell:
  name: {en: Gates of Hell, ja: ゲーツオブヘル}
  text:
    en: After this weapon destroys a living or undead enemy, its bearer may pay a token to be placed within 4", which ends its activation.
    ja: このウェポンでリビングかアンデッドの敵をデストロイした後、トークンを1つ支払って4インチ以内にプレイスでき、アクティベーションは終了します。
  for: weapon
  when: after-attack
  if: [destroyed, {target: [enemy, {any: [living, undead]}]}]
  cost: {tokens: 1}
  limit: activation
  may: {place: 4, end-activation: true}

death-toll-X:
  name: {en: 'Death Toll [{X}]', ja: 'デストール［{X}］'}
  text:
    en: After this weapon kills a living enemy warrior, a destroyed trooper of a friendly {X} unit within 8" returns, and cannot act this turn.
    ja: このウェポンでリビングの敵ウォリアーを倒すと、8インチ以内の味方の{X}ユニットに、デストロイされたトルーパーが1体戻ります。そのターンは行動できません。
  for: weapon
  does:
    - when: after-attack
      if: [boxed, {target: [enemy, living, warrior]}]
      target: {friends-within: 8, is: [trooper, {keyword: X}]}
      return: {inches: 2, partly: true, moves: false}
    - {if: {target: [enemy, living, warrior]}, can: remove-boxed}

transfiguration:
  name: {en: Transfiguration, ja: トランスフィギュレーション}
  text:
    en: After this weapon kills an enemy, a destroyed trooper of a friendly unit within 8" returns, and cannot act this turn.
    ja: このウェポンで敵を倒すと、8インチ以内の味方ユニットに、デストロイされたトルーパーが1体戻ります。そのターンは行動できません。
  for: weapon
  does:
    - when: after-attack
      if: [destroyed, {target: enemy}]
      target: {friends-within: 8, is: trooper}
      return: {inches: 2, partly: true, moves: false}
    - {can: remove-destroyed}

greed-bound:
  name: {en: Greed Bound, ja: グリードバウンド}
  text:
    en: After this weapon destroys a living enemy warrior, a destroyed unit-mate may return within 3", and cannot act this turn.
    ja: このウェポンでリビングの敵ウォリアーをデストロイした後、デストロイされた同じユニットのモデルを3インチ以内に戻せます。そのターンは行動できません。
  for: weapon
  does:
    - {when: after-attack, if: [destroyed, {target: [enemy, living, warrior]}], may: {return: {inches: 3, to: self, moves: false}}}
    - {if: {target: [enemy, living, warrior]}, can: remove-destroyed}

deathwalk:
  name: {en: Deathwalk, ja: デスウォーク}
  text:
    en: A living enemy warrior that this weapon kills is replaced by the Deathwalker, if the file lists that as destroyed.
    ja: このウェポンで倒したリビングの敵ウォリアーは、デスウォーカーに置き換わります。デスウォーカーはデストロイ済みとしてファイルに書いておきます。
  for: weapon
  when: after-attack
  if: [boxed, {target: [enemy, living, warrior]}]
  return: {keyword: deathwalker, inches: 0, acts: true}
  does: {if: {another: {keyword: token-taker}}, uncounted: true}

infection:
  name: {en: Infection, ja: インフェクション}
  text:
    en: Once an activation, a living enemy warrior that this weapon kills may be replaced by an Incubus that the file lists as destroyed.
    ja: 1アクティベーションに1回、倒したリビングの敵ウォリアーをインキュバスに置き換えられます。インキュバスはデストロイ済みとしてファイルに書いておきます。
  for: weapon
  when: after-attack
  if: [boxed, {target: [enemy, living, warrior]}]
  limit: activation
  may: {return: {keyword: incubus, inches: 0, acts: true}}
  does: {if: {another: {keyword: token-taker}}, uncounted: true}

skewer:
  name: {en: Skewer, ja: スキュアー}
  text:
    en: After it damages an enemy no larger than its bearer, this weapon may pull that in until it touches something.
    ja: 自分以下のベースの敵にダメージを与えた後、何かに接触するまで相手を引き寄せられます。
  for: weapon
  when: after-attack
  if: [did-damage, {target: [enemy, {not: larger}]}]
  unless: boxed
  may: {push: {inches: contact, toward: true}}

ram:
  name: {en: Ram, ja: ラム}
  text:
    en: An enemy hit in its bearer's activation is knocked down, and may be pushed 1" and followed 1".
    ja: 自分のアクティベーション中にヒットした敵はノックダウンします。さらに1インチプッシュし、1インチ追うこともできます。
  for: weapon
  does:
    - {when: hit, if: [own-activation, {target: enemy}], status: knocked-down}
    - when: hit
      if: [own-activation, {target: enemy}]
      may: {push: 1, advance: {inches: 1, toward: true}}

smite:
  name: {en: Smite, ja: スマイト}
  text:
    en: A hit slams the target d6" away, or half as far if its base is larger.
    ja: ヒットした相手をd6インチスラムします。相手のベースが大きければ距離は半分です。
  for: weapon
  when: hit
  slam: d6

combo-smite:
  name: {en: Combo Smite, ja: コンボスマイト}
  text:
    en: A special attack. A hit slams the target d6" away, or half as far if its base is larger.
    ja: スペシャルアタックです。ヒットした相手をd6インチスラムします。相手のベースが大きければ距離は半分です。
  for: weapon
  special-attack: true
  when: hit
  slam: d6

pitch:
  name: {en: Pitch, ja: ピッチ}
  text:
    en: A hit throws a base no larger than the attacker's d6" away.
    ja: ヒットした自分以下のベースのモデルを、d6インチスローします。
  for: weapon
  when: hit
  if: {target: {not: larger}}
  throw: d6

combo-pitch:
  name: {en: Combo Pitch, ja: コンボピッチ}
  text:
    en: A special attack. A hit throws a base no larger than the attacker's d6" away.
    ja: スペシャルアタックです。ヒットした自分以下のベースのモデルを、d6インチスローします。
  for: weapon
  special-attack: true
  when: hit
  if: {target: {not: larger}}
  throw: d6

chain-attack-smite:
  name: {en: 'Chain Attack: Smite', ja: チェーンアタック：スマイト}
  text:
    en: When both initial attacks hit one model, this model may attack it once more, and a hit slams it d6".
    ja: イニシャルアタックが2回とも同じモデルにヒットすると、もう1回アタックでき、ヒットすればd6インチスラムします。
  for: weapon
  does:
    - {when: after-attack, if: second-hit, may: {attack: {weapon: same, target: same}}}
    - {when: hit, if: earned, slam: {inches: d6, whole: true}}

chain-attack-thunder-blast:
  name: {en: 'Chain Attack: Thunder Blast', ja: チェーンアタック：サンダーブラスト}
  text:
    en: When both initial attacks hit a base of 50 mm or less that does not resist electricity, it may be slammed d3".
    ja: エレクトリシティへのレジスタンスがない50mm以下のベースにイニシャルアタックが2回ともヒットすると、d3インチスラムできます。
  for: weapon
  when: hit
  if: [second-hit, {target: {not: {any: [extra-large-base, huge-base, {has: resistance-electricity}]}}}]
  may: {slam: {inches: d3, whole: true}}

momentum:
  name: {en: Momentum, ja: モメンタム}
  text:
    en: A hit slams a small or medium base d3" away, and knocks a large one down.
    ja: ヒットすると、スモールかミディアムのベースはd3インチスラムされ、ラージベースはノックダウンします。
  for: weapon
  does:
    - {when: hit, if: {target: {any: [small-base, medium-base]}}, slam: {inches: d3, whole: true}}
    - {when: hit, if: {target: large-base}, status: knocked-down}

thunder-charge:
  name: {en: Thunder Charge, ja: サンダーチャージ}
  text:
    en: Against a model that does not resist electricity, this weapon has Momentum.
    ja: エレクトリシティへのレジスタンスがないモデルに対して、モメンタムの効果があります。
  for: weapon
  unless: {target: {has: resistance-electricity}}
  gain: momentum

critical-devastation:
  name: {en: Critical Devastation, ja: クリティカルデバステーション}
  text:
    en: A critical hit throws the target d6" away, and all that its blast catches. For those others, the single distance roll, the order and the POW of collateral damage are not as on the card.
    ja: クリティカルヒットで、ターゲットとブラストに巻き込まれたモデルをd6インチスローします。巻き込まれたモデルについては、距離を1回だけ振ること、動かす順番、巻き添えダメージのPOWがカードと異なります。
  for: weapon
  does:
    - {when: hit, if: critical, each: {is: among-hit}, throw: d6}
    - {if: {another: {at-least: 2, is: another}}, uncounted: true}

full-battery-fire:
  name: {en: Full Battery Fire, ja: フルバッテリーファイア}
  text:
    en: A special attack at POW 20. A direct hit throws the target d6" away, and all that its blast catches. For those others, the single distance roll, the order and the POW of collateral damage are not as on the card.
    ja: POW 20のスペシャルアタックです。直撃すると、ターゲットとブラストに巻き込まれたモデルをd6インチスローします。巻き込まれたモデルについては、距離を1回だけ振ること、動かす順番、巻き添えダメージのPOWがカードと異なります。
  for: weapon
  special-attack: true
  does:
    - {set: {pow: 20}}
    - {when: hit, each: {is: among-hit}, throw: d6}
    - {if: {another: {at-least: 2, is: another}}, uncounted: true}

thunderbolt:
  name: {en: Thunderbolt, ja: サンダーボルト}
  text:
    en: An enemy hit is pushed d3" away. A critical hit then knocks it down.
    ja: ヒットした敵をd3インチプッシュします。クリティカルヒットなら、その後ノックダウンさせます。
  for: weapon
  does:
    - {when: hit, if: {target: enemy}, push: d3}
    - {when: hit, if: [critical, {target: enemy}], status: knocked-down}

storm-chiller:
  name: {en: Storm Chiller, ja: ストームチラー}
  text:
    en: An enemy hit may be pushed d3" away. This weapon also has Critical Freeze.
    ja: ヒットした敵をd3インチプッシュできます。クリティカルフリーズの効果もあります。
  for: weapon
  does:
    - {when: hit, if: {target: enemy}, may: {push: d3}}
    - {gain: critical-freeze}

pinning-fire:
  name: {en: Pinning Fire, ja: ピニングファイア}
  text:
    en: After a hit, an enemy warrior is knocked down, and may be pushed 2" away.
    ja: ヒットした敵ウォリアーはアタックの後にノックダウンし、2インチプッシュすることもできます。
  for: weapon
  does:
    - {when: after-attack, if: [hit, {target: [enemy, warrior]}], status: knocked-down}
    - {when: after-attack, if: [hit, {target: [enemy, warrior]}], unless: boxed, may: {push: 2}}

repel:
  name: {en: Repel, ja: リペル}
  text:
    en: An enemy that this weapon hits is pushed 1" away, and so is one that hits its bearer in melee.
    ja: このウェポンがヒットした敵と、自分にメレーアタックをヒットさせた敵を、1インチプッシュします。
  for: weapon
  does:
    - {when: hit, if: {target: enemy}, push: 1}
    - {when: after-attacked, if: [melee, hit], push: 1}

repulsor:
  name: {en: Repulsor, ja: リパルサー}
  text:
    en: An enemy that this weapon hits is pushed 1" away, and so is one that hits its bearer in melee.
    ja: このウェポンがヒットした敵と、自分にメレーアタックをヒットさせた敵を、1インチプッシュします。
  for: weapon
  does:
    - {when: hit, if: {target: enemy}, push: 1}
    - {when: after-attacked, if: [melee, hit], push: 1}

banish:
  name: {en: Banish, ja: バニッシュ}
  text:
    en: After this weapon damages an enemy other than a leader, that may be placed within 1".
    ja: リーダー以外の敵にダメージを与えた後、そのモデルを1インチ以内にプレイスできます。
  for: weapon
  when: after-attack
  if: [did-damage, {target: [enemy, {not: leader}]}]
  unless: boxed
  may: {place: {inches: 1, to: target}}

critical-banish:
  name: {en: Critical Banish, ja: クリティカルバニッシュ}
  text:
    en: On a critical hit, this weapon has Banish.
    ja: クリティカルヒットでは、バニッシュの効果があります。
  for: weapon
  if: critical
  gain: banish

lure:
  name: {en: Lure, ja: ルアー}
  text:
    en: An enemy hit, other than a leader, may be placed within 1".
    ja: ヒットしたリーダー以外の敵を、1インチ以内にプレイスできます。
  for: weapon
  when: hit
  if: {target: [enemy, {not: leader}]}
  may: {place: {inches: 1, to: target}}

possession:
  name: {en: Possession, ja: ポゼッション}
  text:
    en: After it hits an enemy other than a leader, its player may make a full advance and one attack with that model. It takes a model once a turn.
    ja: リーダー以外の敵にヒットした後、そのモデルを操ってフルアドバンスとアタック1回を行えます。同じモデルには1ターンに1回だけ効きます。
  for: weapon
  when: after-attack
  if: [hit, {target: [enemy, {not: leader}, unaffected]}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  may: {advance: full, attack: {weapon: [melee, ranged], target: anyone}, give: self}
  lasts: turn
  effect: {counts-as: controlled}

bewitch:
  name: {en: Bewitch, ja: ビウィッチ}
  text:
    en: After it hits a living enemy warrior other than a leader, its player may make a full advance and one attack with that model. It takes a model once a turn.
    ja: リーダー以外のリビングの敵ウォリアーにヒットした後、そのモデルを操ってフルアドバンスとアタック1回を行えます。同じモデルには1ターンに1回だけ効きます。
  for: weapon
  when: after-attack
  if: [hit, {target: [enemy, living, warrior, {not: leader}, unaffected]}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  may: {advance: full, attack: {weapon: [melee, ranged], target: anyone}, give: self}
  lasts: turn
  effect: {counts-as: controlled}

dark-domination:
  name: {en: Dark Domination, ja: ダークドミネーション}
  text:
    en: After it hits an enemy warjack with its Cortex whole, its player may make a full advance and one attack with that model. It takes a model once a turn.
    ja: コーテックスが無事な敵ウォージャックにヒットした後、そのモデルを操ってフルアドバンスとアタック1回を行えます。同じモデルには1ターンに1回だけ効きます。
  for: weapon
  when: after-attack
  if: [hit, basic, own-activation, {target: [enemy, warjack, {not: {crippled: C}}, unaffected]}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  may: {advance: full, attack: {weapon: [melee, ranged], target: anyone}, give: self}
  lasts: turn
  effect: {counts-as: controlled}

critical-quake:
  name: {en: 'Critical Knockdown [all hit]', ja: 'クリティカルノックダウン[ヒットした全員]'}
  text:
    en: A critical hit knocks down its target, and all that its blast catches.
    ja: クリティカルヒットで、対象とブラストを受けたモデルをすべてノックダウンします。
  for: weapon
  if: critical
  gain: quake

critical-amputation:
  name: {en: Critical Amputation, ja: クリティカルアンピュテーション}
  text:
    en: A critical hit on a warjack or warbeast marks the rest of the last column that it damages.
    ja: ウォージャックかウォービーストへのクリティカルヒットで、最後にダメージを与えた列の残りをすべてマークします。
  for: weapon
  does:
    - {when: after-attack, if: [critical, did-damage, {target: {any: [warjack, warbeast]}}], unless: boxed, mark: column}
    - {if: {another: [enemy, {any: [warjack, warbeast]}, {not: with-grid}]}, uncounted: true}

critical-cortex-damage:
  name: {en: Critical Cortex Damage, ja: クリティカルコーテックスダメージ}
  text:
    en: A critical hit on a warjack marks a box of its Cortex.
    ja: ウォージャックへのクリティカルヒットで、コーテックスのボックスを1つマークします。
  for: weapon
  does:
    - {when: hit, if: [critical, {target: warjack}], mark: C}
    - {when: hit, if: [critical, {target: [warjack, {not: with-grid}]}], damage: 1}

burning-flames:
  name: {en: Burning Flames, ja: バーニングフレイムズ}
  text:
    en: On a direct hit, models within 1" of the target catch Fire.
    ja: 直撃すると、対象の1インチ以内のモデルはファイアの効果を受けます。
  for: weapon
  when: hit
  each: {is: {near-target: 1}}
  give: {to: target, effect: continuous-effect-fire}

burning-flames-2:
  name: {en: 'Burning Flames [2"]', ja: バーニングフレイムズ［2インチ］}
  text:
    en: On a direct hit, models within 2" of the target catch Fire.
    ja: 直撃すると、対象の2インチ以内のモデルはファイアの効果を受けます。
  for: weapon
  when: hit
  each: {is: {near-target: 2}}
  give: {to: target, effect: continuous-effect-fire}

oil:
  name: {en: Oil, ja: オイル}
  text:
    en: For a round, fire damage rolls against a model hit are boosted.
    ja: 1ラウンドの間、ヒットしたモデルが受けるファイアのダメージロールはブーストされます。
  for: weapon
  when: hit
  give: target
  lasts: round
  effect: {when: attacked, if: {weapon: fire}, boost: damage}

alchemical-accelerant:
  name: {en: Alchemical Accelerant, ja: アルケミカルアクセラント}
  text:
    en: It does no damage, and a model hit suffers Oil.
    ja: ダメージを与えず、ヒットしたモデルはオイルの効果を受けます。
  for: weapon
  does:
    - {fixed-damage: 0}
    - {when: hit, give: {to: target, effect: oil}}

electrocutioner:
  name: {en: Electrocutioner, ja: エレクトロキューショナー}
  text:
    en: For a turn, each hit is -1 DEF to a model that does not resist electricity, and the third makes it stationary.
    ja: このターン、レジスタンス：エレクトリシティを持たないモデルはヒットのたびにDEFが-1され、3回目でステーショナリーになります。
  for: weapon
  does:
    - {when: hit, if: {target: {has: electrocutioner-effect}}, status: stationary}
    - {when: hit, if: {target: {keyword: shocked}}, give: {to: target, effect: electrocutioner-effect}}
    - {when: hit, unless: {target: {has: resistance-electricity}}, give: target}
  lasts: turn
  effect: {counts-as: shocked, add: {def: -1}}

electrocutioner-effect:
  name: {en: Electrocutioner (effect), ja: エレクトロキューショナー（効果）}
  text:
    en: What Electrocutioner puts on a model.
    ja: エレクトロキューショナーがモデルに与える効果です。
  lasts: turn
  effect:
    - {add: {def: -1}}
    - {if: stationary, add: {def: -1}}

sleepwalker:
  name: {en: Sleepwalker, ja: スリープウォーカー}
  text:
    en: It does no damage, and a living warrior hit is stationary. On a critical hit, one that is no leader first makes a full advance and an attack for you.
    ja: ダメージを与えず、ヒットしたリビングのウォリアーはステーショナリーになります。クリティカルなら、リーダー以外はその前にこちらの操作でフルアドバンスしてアタックを1回行います。
  for: weapon
  does:
    - {fixed-damage: 0}
    - {when: hit, if: [critical, {target: [enemy, living, warrior, {not: {any: [leader, {keyword: uncontrollable}]}}]}], by: target, may: {advance: full, attack: {weapon: [melee, ranged], target: anyone}}}
    - {when: after-attack, if: [hit, {target: [living, warrior]}], status: stationary}

sky-rumbler:
  name: {en: Sky Rumbler, ja: スカイランブラー}
  text:
    en: For a round, the model hit and each within 5" of it lose Flight.
    ja: 1ラウンドの間、ヒットしたモデルと、その5インチ以内のモデルはフライトを失います。
  for: weapon
  when: hit
  each: {is: [enemy, {any: [the-target, {near-target: 5}]}]}
  give: target
  lasts: round
  effect: {lose: flight}
  does:
    - {if: {another: [friend, {has: flight}]}, uncounted: true}

putrefaction:
  name: {en: Putrefaction, ja: ピュートリファクション}
  text:
    en: For a round, the models hit have Acid Blast.
    ja: 1ラウンドの間、ヒットしたモデルはアシッドブラストを得ます。
  for: weapon
  when: hit
  give: all-hit
  lasts: round
  effect: {gain: acid-blast}
