# Feats.

whispers-of-torment:
  name: {en: Whispers of Torment, ja: ウィスパーズオブトーメント}
  text:
    en: A feat. For a round, each enemy in its control range has -3 on melee and ranged attack rolls, and -3 on melee damage rolls.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はメレーと射撃のアタックロールが-3され、メレーのダメージロールが-3されます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, if: {any: [melee, ranged]}, add: {attack: -3}}
    - {who: {enemies-within: ctrl}, if: melee, add: {damage: -3}}

void-wind:
  name: {en: Void Wind, ja: ヴォイドウィンド}
  text:
    en: A feat. For a round, each friend in its control range has +3 DEF and Poltergeist.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はDEFが+3され、ポルターガイストを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {def: 3}, gain: poltergeist}

instruments-of-war:
  name: {en: Instruments of War, ja: インストゥルメンツオブウォー}
  text:
    en: A feat. For a round, each friend in its control range has boosted melee attack rolls and is never knocked down.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はメレーのアタックロールが無償でブーストされ、ノックダウンしません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, if: melee, boost: attack}
    - {who: {friends-within: ctrl}, cannot: be-knocked-down}

scorpions-sting:
  name: {en: Scorpion's Sting, ja: スコーピオンズスティング}
  text:
    en: A feat. For a round, each friend in its control range has +2 on melee attack and damage rolls, and Defensive Strike.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はメレーのアタックロールとダメージロールが+2され、ディフェンシブストライクを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, if: melee, add: {attack: 2, damage: 2}}
    - {who: {friends-within: ctrl}, gain: defensive-strike}

hide-in-sight:
  name: {en: Hide in Sight, ja: ハイドインサイト}
  text:
    en: A feat. For a round, each friend in its control range takes a die off the enemy's rolls to hit it.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方は敵から受けるアタックロールのダイスが1個減ります。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    who: {friends-within: ctrl}
    when: attacked
    if: [{attacker: enemy}]
    add: {attack-dice: -1}

hand-of-the-ancients:
  name: {en: Hand of the Ancients, ja: ハンドオブジエンシェンツ}
  text:
    en: A feat. For a turn, every model is in its control range, and friends add a die to attack and damage rolls, discarding the lowest.
    ja: フィートです。1ターンの間、すべてのモデルがコントロールレンジ内にあるものとし、味方はアタックロールとダメージロールでダイスを1個多く振り、最も低い目を除きます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {can: control-all}
    - {who: friends, add: {attack-dice: 1, damage-dice: 1}, discard-lowest: [attack, damage]}

hog-heaven:
  name: {en: Hog Heaven, ja: ホグヘブン}
  text:
    en: A feat. For a turn, each friendly Farrow model in its control range has Overtake and adds a die to melee damage rolls.
    ja: フィートです。このターン、コントロールレンジ内の味方のFarrowはオーバーテイクを得て、メレーのダメージロールのダイスが1個増えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: {keyword: farrow}}, gain: overtake}
    - {who: {friends-within: ctrl, is: {keyword: farrow}}, if: melee, add: {damage-dice: 1}}

blood-frenzy:
  name: {en: Blood Frenzy, ja: ブラッドフレンジー}
  text:
    en: A feat. For a turn, each friend in its control range adds a die to damage rolls.
    ja: フィートです。このターン、コントロールレンジ内の味方はダメージロールのダイスが1個増えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, add: {damage-dice: 1}}

unearthly-rage:
  name: {en: Unearthly Rage, ja: アンアースリーレイジ}
  text:
    en: A feat. For a turn, each model of its battlegroup in its control range has boosted melee damage rolls and Magical in melee.
    ja: フィートです。このターン、コントロールレンジ内のバトルグループのモデルはメレーのダメージロールが無償でブーストされ、メレーアタックにマジカルを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, if: melee, boost: damage, gain: magical}

winters-chill:
  name: {en: Winter's Chill, ja: ウィンターズチル}
  text:
    en: A feat. For a turn, each enemy model that does not resist cold in its control range suffers double the damage past its ARM.
    ja: フィートです。このターン、コントロールレンジ内の敵のコールドへのレジスタンスがないモデルはARMを超えたダメージが2倍になります。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    who: {enemies-within: ctrl, is: {not: {has: resistance-cold}}}
    when: attacked
    double: damage

shock-awe:
  name: {en: Shock & Awe, ja: ショック＆オー}
  text:
    en: A feat. For a turn, each friend in its control range may reroll each attack and damage roll once.
    ja: フィートです。このターン、コントロールレンジ内の味方はアタックロールとダメージロールを1回ずつ振り直せます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, when: [attack-roll, damage-roll], may: reroll}

fortification:
  name: {en: Fortification, ja: フォーティフィケーション}
  text:
    en: 'A feat. For a round, each friend in its control range has Cover and Resistance: Blast, and is never knocked down.'
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はカバーとレジスタンス：ブラストを得て、ノックダウンしません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, gain: [cover, resistance-blast], cannot: be-knocked-down}

call-of-valor:
  name: {en: Call of Valor, ja: コールオブヴァラー}
  text:
    en: A feat. For a round, each friend in its control range when it is used has Reposition [3"] and Unyielding.
    ja: フィートです。1ラウンドの間、使用時にコントロールレンジ内にいた味方はリポジション［3インチ］とアンイールディングを得ます。
  when: any-time
  each: {friends-within: ctrl}
  limit: game
  give: target
  lasts: round
  effect: {gain: [reposition-3, unyielding]}

on-my-mark:
  name: {en: On My Mark, ja: オンマイマーク}
  text:
    en: A feat. For a turn, each friend in its control range has Mark Target and +3" of range on shots.
    ja: フィートです。このターン、コントロールレンジ内の味方はマークターゲットを得て、射撃のレンジが+3インチされます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, gain: mark-target}
    - {who: {friends-within: ctrl}, if: ranged, add: {range: 3}}

desperate-hour:
  name: {en: Desperate Hour, ja: デスパレートアワー}
  text:
    en: A feat. For a turn, each friendly model other than a leader in its control range has Berserk and Overtake.
    ja: フィートです。このターン、コントロールレンジ内の味方のリーダー以外のモデルはバーサークとオーバーテイクを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: {not: leader}}, gain: [berserk, overtake]}

stones-fortitude:
  name: {en: Stone's Fortitude, ja: ストーンズフォーティテュード}
  text:
    en: A feat. For a round, each friend in its control range has Impervious Flesh.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はインパーヴィアスフレッシュを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, gain: impervious-flesh}

fortunes-of-war:
  name: {en: Fortunes of War, ja: フォーチュンズオブウォー}
  text:
    en: A feat. For a round, each friend in its control range has Unyielding and may reroll each missed attack roll once.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はアンイールディングを得て、ミスしたアタックロールを1回ずつ振り直せます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, gain: unyielding}
    - {who: {friends-within: ctrl}, when: attack-roll, if: missed, may: reroll}

stoking-the-flames:
  name: {en: Stoking the Flames, ja: ストーキングザフレイムズ}
  text:
    en: A feat. For a turn, each enemy burning model in its control range is attacked with both rolls boosted.
    ja: フィートです。このターン、コントロールレンジ内の敵の炎上中のモデルは受けるアタックの両方のロールがブーストされます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    who: {enemies-within: ctrl, is: {keyword: burning}}
    when: attacked
    if: [{attacker: enemy}]
    boost: [attack, damage]

undying-loyalty:
  name: {en: Undying Loyalty, ja: アンダイイングロイヤルティ}
  text:
    en: A feat. For a round, each friendly warrior in its control range has +2 on attack rolls, is never knocked down, and has a Tough roll of 4 or more.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方のウォリアーはアタックロールが+2され、ノックダウンせず、4以上で成功するタフロールを行えます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: warrior}, add: {attack: 2}, cannot: be-knocked-down, gain: tough}
    - {who: {friends-within: ctrl, is: warrior}, if: {has: tough}, unless: knocked-down, save: {roll: 4}}

black-gate:
  name: {en: Black Gate, ja: ブラックゲート}
  text:
    en: A feat. For a round, this model pays 1 less for each spell. In its control range, friends have boosted magic attack rolls and enemies pay 1 more.
    ja: フィートです。1ラウンドの間、自分のスペルのコストが1減ります。コントロールレンジ内では、味方のマジックアタックのアタックロールがブーストされ、敵のスペルのコストが1増えます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {add: {spell-cost: -1}}
    - {who: {friends-within: ctrl}, if: magic, boost: attack}
    - {who: {enemies-within: ctrl}, add: {spell-cost: 1}}

dead-of-night:
  name: {en: Dead of Night, ja: デッドオブナイト}
  text:
    en: A feat. For a round, friends in its control range have Stealth, Reposition [3"] and Take Down, and enemies there -4" of range on shots.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はステルス、リポジション［3インチ］、テイクダウンを得て、敵の射撃のレンジは4インチ縮みます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, gain: [stealth, reposition-3, take-down]}
    - {who: {enemies-within: ctrl}, if: ranged, add: {range: -4}}

hell-gate:
  name: {en: Hell Gate, ja: ヘルゲート}
  text:
    en: A feat. This model gains 7 tokens.
    ja: フィートです。トークンを7つ得ます。
  when: any-time
  limit: game
  points: {tokens: 7}

strength-eternal:
  name: {en: Strength Eternal, ja: ストレングスエターナル}
  text:
    en: A feat. Each friendly construct in its control range heals d6+3, and for a round has +3 ARM while there.
    ja: フィートです。コントロールレンジ内の味方コンストラクトはd6+3回復し、1ラウンドの間、レンジ内ではARMが+3されます。
  when: any-time
  each: {friends-within: ctrl, is: construct}
  limit: game
  give: self
  heal: {points: d6+3, to: target}
  lasts: round
  effect: {who: {friends-within: ctrl, is: construct}, add: {arm: 3}}

shadowfall:
  name: {en: Shadowfall, ja: シャドウフォール}
  text:
    en: A feat. Each model of its battlegroup in control range is Ghostly for a turn, and each cohort there may be placed within 3".
    ja: フィートです。コントロールレンジ内のバトルグループのモデルは、このターン、ゴーストリーを得ます。そのうちコホートは3インチ以内にプレイスできます。
  when: any-time
  limit: game
  each: {friends-within: ctrl, is: [cohort, in-battlegroup]}
  give: target
  place: {inches: 3, to: target}
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: in-battlegroup}, gain: ghostly}
    - {who: {is: own-leader}, gain: ghostly}

dark-summons:
  name: {en: Dark Summons, ja: ダークサモンズ}
  text:
    en: A feat. The Bane troopers that the file lists as destroyed are placed within 3", up to five.
    ja: フィートです。デストロイ済みとしてファイルに書かれたベインのトルーパーを、5体まで3インチ以内に置きます。
  when: any-time
  limit: game
  return: {keyword: bane, inches: 3, to: self, acts: true}
  times: 5

beast-master-xekaar-feat:
  name: {en: 'Beast Master Xekaar: Feat', ja: ゼカールのフィート}
  text:
    en: This model has the feat Whispers of Torment.
    ja: フィート「ウィスパーズオブトーメント」を使えます。
  gain: whispers-of-torment

void-seer-mordikaar-feat:
  name: {en: 'Void Seer Mordikaar: Feat', ja: モルディカールのフィート}
  text:
    en: This model has the feat Void Wind.
    ja: フィート「ヴォイドウィンド」を使えます。
  gain: void-wind

zaal-the-ancestral-advocate-feat:
  name: {en: 'Zaal the Ancestral Advocate: Feat', ja: ザールのフィート}
  text:
    en: This model has the feat Strength Eternal.
    ja: フィート「ストレングスエターナル」を使えます。
  gain: strength-eternal

bane-witch-agathia-feat:
  name: {en: 'Bane Witch Agathia: Feat', ja: アガシアのフィート}
  text:
    en: This model has the feat Shadowfall.
    ja: フィート「シャドウフォール」を使えます。
  gain: shadowfall

deneghra-the-soul-weaver-feat:
  name: {en: 'Deneghra the Soul Weaver: Feat', ja: デネグラのフィート}
  text:
    en: This model has the feat Hell Gate.
    ja: フィート「ヘルゲート」を使えます。
  gain: hell-gate

goreshade-the-bastard-feat:
  name: {en: 'Goreshade the Bastard: Feat', ja: ゴアシェイドのフィート}
  text:
    en: This model has the feat Dark Summons.
    ja: フィート「ダークサモンズ」を使えます。
  gain: dark-summons

lord-exhumator-scaverous-feat:
  name: {en: 'Lord Exhumator Scaverous: Feat', ja: スカヴェラスのフィート}
  text:
    en: This model has the feat Black Gate.
    ja: フィート「ブラックゲート」を使えます。
  gain: black-gate

lord-tyrant-zaadesh-feat:
  name: {en: Scorpion's Sting, ja: スコーピオンズスティング}
  text:
    en: A feat. For a round, each friend in its control range has +2 on melee attack and damage rolls, and Defensive Strike.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はメレーのアタックロールとダメージロールが+2され、ディフェンシブストライクを得ます。
  gain: scorpions-sting

primus-jalaam-feat:
  name: {en: Hide in Sight, ja: ハイドインサイト}
  text:
    en: A feat. For a round, each friend in its control range takes a die off the enemy's rolls to hit it.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方は敵から受けるアタックロールのダイスが1個減ります。
  gain: hide-in-sight

supreme-archdomina-makeda-feat:
  name: {en: Instruments of War, ja: インストゥルメンツオブウォー}
  text:
    en: A feat. For a round, each friend in its control range has boosted melee attack rolls and is never knocked down.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はメレーのアタックロールが無償でブーストされ、ノックダウンしません。
  gain: instruments-of-war

xerxis-fury-of-halaak-feat:
  name: {en: Hand of the Ancients, ja: ハンドオブジエンシェンツ}
  text:
    en: A feat. For a turn, every model is in its control range, and friends add a die to attack and damage rolls, discarding the lowest.
    ja: フィートです。1ターンの間、すべてのモデルがコントロールレンジ内にあるものとし、味方はアタックロールとダメージロールでダイスを1個多く振り、最も低い目を除きます。
  gain: hand-of-the-ancients

rough-house:
  name: {en: Rough House, ja: ラフハウス}
  text:
    en: A feat. For a round, each friend in its control range has +2 DEF and Rapid Healing.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はDEFが+2され、ラピッドヒーリングを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {def: 2}, gain: rapid-healing}

heavy-rain:
  name: {en: Heavy Rain, ja: ヘビーレイン}
  text:
    en: A feat. For a turn, each friend in its control range has boosted ranged damage rolls; each model of its battlegroup in its control range has True Sight.
    ja: フィートです。このターン、コントロールレンジ内の味方は射撃のダメージロールが無償でブーストされます。コントロールレンジ内のバトルグループのモデルはトゥルーサイトを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, if: ranged, boost: damage}
    - {who: {friends-within: ctrl, is: in-battlegroup}, gain: true-sight}

spirit-realm:
  name: {en: Spirit Realm, ja: スピリットレルム}
  text:
    en: A feat. For a round, each friend in its control range has +2 SPD and Ghostly.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はSPDが+2され、ゴーストリーを得ます。
  when: any-time
  limit: game
  each: {friends-within: ctrl}
  give: target
  lasts: round
  effect: {add: {spd: 2}, gain: ghostly}

time-of-the-beast:
  name: {en: Time of the Beast, ja: タイムオブザビースト}
  text:
    en: A feat. For a round, each friendly Tharn model in its control range has +2 ARM and +2 on damage rolls; each friendly warrior in its control range may reroll each missed attack roll once.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方のTharnはARMが+2され、ダメージロールが+2されます。コントロールレンジ内の味方のウォリアーはミスしたアタックロールを1回ずつ振り直せます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: {keyword: tharn}}, add: {arm: 2, damage: 2}}
    - {who: {friends-within: ctrl, is: warrior}, when: attack-roll, if: missed, may: reroll}

stand-deliver:
  name: {en: Stand & Deliver, ja: スタンド＆デリバー}
  text:
    en: A feat. For a round, each friend in its control range has +3 ARM, +3 on melee damage rolls, and Set Defense.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はARMが+3され、メレーのダメージロールが+3され、セットディフェンスを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, add: {arm: 3}, gain: set-defense}
    - {who: {friends-within: ctrl}, if: melee, add: {damage: 3}}

eleventh-hour:
  name: {en: Eleventh Hour, ja: イレブンスアワー}
  text:
    en: A feat. For a turn, each friend in its control range when it is used has Reposition [5"] and Unstoppable.
    ja: フィートです。このターン、使用時にコントロールレンジ内にいた味方はリポジション［5インチ］とアンストッパブルを得ます。
  when: any-time
  each: {friends-within: ctrl}
  limit: game
  give: target
  lasts: turn
  effect: {gain: [reposition-5, unstoppable]}

circumpotence:
  name: {en: Circumpotence, ja: サーカムポテンス}
  text:
    en: A feat. For a round, each enemy in its control range has -2 SPD, -2 on melee damage rolls, and cannot charge, slam or trample.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はSPDが-2され、メレーのダメージロールが-2され、チャージ、スラム、トランプルを行えません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, add: {spd: -2}, cannot: [charge, slam, trample]}
    - {who: {enemies-within: ctrl}, when: activation-start, give: {to: self, effect: circumpotence-effect}}

oblivion-configuration:
  name: {en: Oblivion Configuration, ja: オブリビオンコンフィギュレーション}
  text:
    en: A feat. For a turn, each enemy in its control range gives its attackers one more die to hit and to damage while it has focus or fury.
    ja: フィートです。このターン、コントロールレンジ内の敵はフォーカスかフューリーを持っている間、受けるアタックロールとダメージロールのダイスが1個増えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    who: {enemies-within: ctrl}
    when: attacked
    if: [with-points, {attacker: enemy}]
    add: {attack-dice: 1, damage-dice: 1}

technological-superiority:
  name: {en: Technological Superiority, ja: テクノロジカルスペリオリティ}
  text:
    en: A feat. For a turn, each warjack of its battlegroup in its control range adds a die to attack rolls and charges without paying.
    ja: フィートです。このターン、コントロールレンジ内のバトルグループのウォージャックはアタックロールのダイスが1個増え、無償でチャージできます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: [warjack, in-battlegroup]}, when: activation-start, give: {to: self, effect: technological-superiority-effect}}

perfect-plan:
  name: {en: Perfect Plan, ja: パーフェクトプラン}
  text:
    en: A feat. For a round, each friendly Rhul Guard model in its control range when it is used has +3 ARM and SPD, and Pathfinder.
    ja: フィートです。1ラウンドの間、使用時にコントロールレンジ内にいた味方のRhul GuardはARMとSPDが+3され、パスファインダーを得ます。
  when: any-time
  each: {friends-within: ctrl, is: {keyword: rhul-guard}}
  limit: game
  give: target
  lasts: round
  effect: {add: {arm: 3, spd: 3}, gain: pathfinder}

dark-omen:
  name: {en: Dark Omen, ja: ダークオーメン}
  text:
    en: A feat. For a round, each enemy in its control range rolls one die fewer to hit and to damage.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はアタックロールとダメージロールのダイスが1個減ります。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {enemies-within: ctrl}, add: {attack-dice: -1, damage-dice: -1}}

recalibration-feat:
  name: {en: Recalibration, ja: リキャリブレーション}
  text:
    en: A feat. For a turn, each friend in its control range may reroll each attack and damage roll once.
    ja: フィートです。このターン、コントロールレンジ内の味方はアタックロールとダメージロールを1回ずつ振り直せます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, when: [attack-roll, damage-roll], may: reroll}

mechanism-of-destruction:
  name: {en: Mechanism of Destruction, ja: メカニズムオブデストラクション}
  text:
    en: A feat. For a turn, each model of its battlegroup in its control range adds a die to attack and damage rolls, discarding the lowest; each friend in its control range has Side Step.
    ja: フィートです。このターン、コントロールレンジ内のバトルグループのモデルはアタックロールとダメージロールでダイスを1個多く振り、最も低い目を除きます。コントロールレンジ内の味方はサイドステップを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - who: {friends-within: ctrl, is: in-battlegroup}
      add: {attack-dice: 1, damage-dice: 1}
      discard-lowest: [attack, damage]
    - {who: {friends-within: ctrl}, gain: side-step}

the-withering:
  name: {en: The Withering, ja: ザ・ウィザリング}
  text:
    en: A feat. For a round, each enemy in its control range when it is used has -2 SPD, DEF and ARM, and -2 on melee and ranged attack rolls.
    ja: フィートです。1ラウンドの間、使用時にコントロールレンジ内にいた敵はSPDとDEFとARMが-2され、メレーと射撃のアタックロールが-2されます。
  when: any-time
  each: {enemies-within: ctrl}
  limit: game
  give: target
  lasts: round
  effect:
    - {add: {spd: -2, def: -2, arm: -2}}
    - {if: {any: [melee, ranged]}, add: {attack: -2}}

eye-of-the-storm:
  name: {en: Eye of the Storm, ja: アイオブザストーム}
  text:
    en: A feat. For a turn, each enemy in its control range suffers one more die on electrical damage rolls.
    ja: フィートです。このターン、コントロールレンジ内の敵は受けるエレクトリシティのダメージロールのダイスが1個増えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    who: {enemies-within: ctrl}
    when: attacked
    if: [{weapon: electricity}]
    add: {damage-dice: 1}

raging-inferno:
  name: {en: Raging Inferno, ja: レイジングインフェルノ}
  text:
    en: A feat. For a round, each enemy in its control range suffers one more die on fire damage rolls.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵は受けるファイアのダメージロールのダイスが1個増えます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {enemies-within: ctrl}, when: attacked, if: [{weapon: fire}], add: {damage-dice: 1}}

temporal-barrier:
  name: {en: Temporal Barrier, ja: テンポラルバリア}
  text:
    en: A feat. For a round, each enemy in its control range has -2 DEF and SPD.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はDEFとSPDが-2されます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {enemies-within: ctrl}, add: {def: -2, spd: -2}}

invincibility:
  name: {en: Invincibility, ja: インビンシビリティ}
  text:
    en: A feat. For a round, each friend in its control range has +5 ARM.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はARMが+5されます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {arm: 5}}

lightning-charge:
  name: {en: Lightning Charge, ja: ライトニングチャージ}
  text:
    en: A feat. For a turn, each friend in its control range hits with no roll in a charge attack or power attack, with one more damage die.
    ja: フィートです。このターン、コントロールレンジ内の味方はチャージアタックとパワーアタックが自動的にヒットし、ダメージのダイスが1個増えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    who: {friends-within: ctrl}
    if: {any: [charge-attack, power-attack]}
    automatic: hit
    add: {damage-dice: 1}

thundering-rage:
  name: {en: Thundering Rage, ja: サンダリングレイジ}
  text:
    en: A feat. For a turn, each friend in its control range has +2 on melee and ranged damage rolls, and Beat Back.
    ja: フィートです。このターン、コントロールレンジ内の味方はメレーと射撃のダメージロールが+2され、ビートバックを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, if: {any: [melee, ranged]}, unless: power-attack, add: {damage: 2}, gain: beat-back}

blitz:
  name: {en: Blitz, ja: ブリッツ}
  text:
    en: A feat. For a turn, each friend in its control range has one more attack or shot.
    ja: フィートです。このターン、コントロールレンジ内の味方はメレーアタックか射撃を1回多く行えます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, give: {to: self, effect: blitz-effect}}
  lasts: turn
  effect: {who: {friends-within: ctrl}, when: activation-start, give: {to: self, effect: blitz-effect}}

adrenaline-rush:
  name: {en: Adrenaline Rush, ja: アドレナリンラッシュ}
  text:
    en: A feat. For a round, each friendly monstrosity in its control range when it is used has +3 SPD and ARM, and +3 on melee damage rolls.
    ja: フィートです。1ラウンドの間、使用時にコントロールレンジ内にいた味方のモンストロシティはSPDとARMが+3され、メレーのダメージロールが+3されます。
  when: any-time
  each: {friends-within: ctrl, is: [monstrosity, in-battlegroup]}
  limit: game
  give: target
  lasts: round
  effect:
    - {add: {spd: 3, arm: 3}}
    - {if: melee, add: {damage: 3}}

field-of-bones:
  name: {en: Field of Bones, ja: フィールドオブボーンズ}
  text:
    en: A feat. For a turn, each friendly warrior in its control range has Dark Shroud and Grievous Wounds in melee.
    ja: フィートです。このターン、コントロールレンジ内の味方のウォリアーはダークシュラウドを得て、メレーアタックにグリーバスウーンズを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: warrior}, gain: dark-shroud}
    - {who: {friends-within: ctrl, is: warrior}, if: melee, unless: power-attack, gain: grievous-wounds}

whispers-of-torment-feat:
  name: {en: Whispers of Torment, ja: ウィスパーズオブトーメント}
  text:
    en: A feat. For a round, each enemy in its control range has -2 on melee and ranged attack rolls, and -2 on melee damage rolls.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はメレーと射撃のアタックロールが-2され、メレーのダメージロールが-2されます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, if: {any: [melee, ranged]}, add: {attack: -2}}
    - {who: {enemies-within: ctrl}, if: melee, add: {damage: -2}}

void-wind-feat:
  name: {en: Void Wind, ja: ヴォイドウィンド}
  text:
    en: A feat. For a round, each friend in its control range has +2 DEF and Poltergeist.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はDEFが+2され、ポルターガイストを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {def: 2}, gain: poltergeist}

strength-of-arms:
  name: {en: Strength of Arms, ja: ストレングスオブアームズ}
  text:
    en: A feat. For a turn, each enemy in its control range is hit in melee with no roll; each friend in its control range has one more melee attack.
    ja: フィートです。このターン、コントロールレンジ内の敵はメレーアタックが自動的にヒットします。コントロールレンジ内の味方はメレーアタックを1回多く行えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {enemies-within: ctrl}, when: attacked, if: [melee, {attacker: enemy}], automatic: hit}
    - {who: {friends-within: ctrl}, extra-attacks: 1}

full-blast:
  name: {en: Full Blast, ja: フルブラスト}
  text:
    en: A feat. For a turn, each friend in its control range has Cavalry and Reposition [5"], and +2 SPD when it charges.
    ja: フィートです。このターン、コントロールレンジ内の味方はキャバルリーとリポジション［5インチ］を得て、チャージの際にSPDが+2されます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, give: {to: self, effect: full-blast-effect}}
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, when: activation-start, give: {to: self, effect: full-blast-effect}}
    - {who: {friends-within: ctrl}, if: charging, add: {spd: 2}}

firefight:
  name: {en: Firefight, ja: ファイアファイト}
  text:
    en: A feat. For a turn, each warjack of its battlegroup in its control range has one more attack or shot; each friend in its control range has Swift Hunter.
    ja: フィートです。このターン、コントロールレンジ内のバトルグループのウォージャックはメレーアタックか射撃を1回多く行えます。コントロールレンジ内の味方はスウィフトハンターを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: [warjack, in-battlegroup]}, when: activation-start, give: {to: self, effect: blitz-effect}}
    - {who: {friends-within: ctrl}, gain: swift-hunter}

last-dance:
  name: {en: Last Dance, ja: ラストダンス}
  text:
    en: A feat. For a round, friends in its control range have +2 DEF, and those there at its use have Acrobatics and Unstoppable.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はDEFが+2され、使用時にレンジ内にいた味方はアクロバティクスとアンストッパブルを得ます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, each: {friends-within: ctrl}, give: {to: target, effect: last-dance-effect}}
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {def: 2}}

standing-tall:
  name: {en: Standing Tall, ja: スタンディングトール}
  text:
    en: A feat. For a round, each friend in its control range has +3 ARM and is never knocked down.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はARMが+3され、ノックダウンしません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {arm: 3}, cannot: be-knocked-down}

blessings-of-the-void:
  name: {en: Blessings of the Void, ja: ブレッシングズオブザヴォイド}
  text:
    en: A feat. For a round, each enemy in its control range has -2 DEF and ARM; each friend in its control range has +2 ARM.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はDEFとARMが-2されます。コントロールレンジ内の味方はARMが+2されます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, add: {def: -2, arm: -2}}
    - {who: {friends-within: ctrl}, add: {arm: 2}}

whispering-void:
  name: {en: Whispering Void, ja: ウィスパリングヴォイド}
  text:
    en: A feat. For a round, each friend in its control range has +2 DEF and is placed within 2" when an enemy misses it.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はDEFが+2され、敵のアタックがミスすると2インチ以内に再配置されます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, add: {def: 2}}
    - {who: {friends-within: ctrl}, when: after-attacked, if: [missed, {attacker: enemy}], place: 2}

mission-critical:
  name: {en: Mission Critical, ja: ミッションクリティカル}
  text:
    en: A feat. For a round, each friendly warrior in its control range has +3 ARM, and Tough and Feign Death.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方のウォリアーはARMが+3され、タフとフェインデスを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl, is: warrior}, add: {arm: 3}, gain: [tough, feign-death]}

howling-wind:
  name: {en: Howling Wind, ja: ハウリングウィンド}
  text:
    en: A feat. For a round, each enemy in its control range cannot shoot, cannot run, charge, slam or trample, makes no special attack or action, and cannot headbutt or throw.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵は射撃できず、ラン、チャージ、スラム、トランプルを行えず、スペシャルアタックもスペシャルアクションも行えず、ヘッドバットもスローも行えません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, cannot: [shoot, run, charge, slam, trample]}
    - {who: {enemies-within: ctrl}, when: activation-start, give: {to: self, effect: howling-wind-effect}}

onrush:
  name: {en: Onrush, ja: オンラッシュ}
  text:
    en: A feat. For a round, each friend in its control range when it is used has +2 SPD and Unyielding.
    ja: フィートです。1ラウンドの間、使用時にコントロールレンジ内にいた味方はSPDが+2され、アンイールディングを得ます。
  when: any-time
  each: {friends-within: ctrl}
  limit: game
  give: target
  lasts: round
  effect: {add: {spd: 2}, gain: unyielding}

stronghold:
  name: {en: Stronghold, ja: ストロングホールド}
  text:
    en: A feat. For a round, each friend in its control range has Impervious Flesh.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はインパーヴィアスフレッシュを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, gain: impervious-flesh}

symbiosis:
  name: {en: Symbiosis, ja: シンバイオシス}
  text:
    en: A feat. For a round, each friendly warrior in its control range has Flank [Warbeast].
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方のウォリアーはフランク［ウォービースト］を得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl, is: warrior}, gain: flank-warbeast}

unstoppable-tide:
  name: {en: Unstoppable Tide, ja: アンストッパブルタイド}
  text:
    en: A feat. For a round, each friend in its control range has +3 DEF and Dodge.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はDEFが+3され、ドッジを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {def: 3}, gain: dodge}

rage-of-the-dragon:
  name: {en: Rage of the Dragon, ja: レイジオブザドラゴン}
  text:
    en: 'A feat. For a turn, each friend in its control range has +3 on melee damage rolls and Continuous Effect: Fire in melee.'
    ja: フィートです。このターン、コントロールレンジ内の味方はメレーのダメージロールが+3され、メレーアタックにコンティニュアスエフェクト：ファイアを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, if: melee, add: {damage: 3}}
    - {who: {friends-within: ctrl}, if: melee, unless: power-attack, gain: continuous-effect-fire}

field-of-slaughter:
  name: {en: Field of Slaughter, ja: フィールドオブスローター}
  text:
    en: A feat. For a turn, each friend in its control range has boosted attack rolls.
    ja: フィートです。このターン、コントロールレンジ内の味方はアタックロールが無償でブーストされます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, boost: attack}

decimation:
  name: {en: Decimation, ja: デシメーション}
  text:
    en: A feat. For a turn, each friend in its control range has Pistol on its guns and one more shot.
    ja: フィートです。このターン、コントロールレンジ内の味方は射撃にピストルを得て、射撃を1回多く行えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, if: ranged, gain: pistol}
    - {who: {friends-within: ctrl}, extra-shots: 1}

troubleshoot:
  name: {en: Troubleshoot, ja: トラブルシュート}
  text:
    en: A feat. For a turn, each friend in its control range has +2" of range on shots and may reroll each roll of a shot once.
    ja: フィートです。このターン、コントロールレンジ内の味方は射撃のレンジが+2インチされ、射撃のロールを1回ずつ振り直せます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, if: ranged, add: {range: 2}}
    - {who: {friends-within: ctrl}, when: [attack-roll, damage-roll], if: ranged, may: reroll}

foreboding:
  name: {en: Foreboding, ja: フォアボーディング}
  text:
    en: A feat. For a round, each friend in its control range has +3 ARM; each model of its battlegroup in its control range has Retaliatory Strike.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はARMが+3されます。コントロールレンジ内のバトルグループのモデルはリタリエイトリーストライクを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, add: {arm: 3}}
    - {who: {friends-within: ctrl, is: in-battlegroup}, gain: retaliatory-strike}

dawns-light:
  name: {en: Dawn's Light, ja: ドーンズライト}
  text:
    en: A feat. For a turn, each friend in its control range has True Sight, and adds a die to attack and damage rolls, discarding the lowest.
    ja: フィートです。このターン、コントロールレンジ内の味方はトゥルーサイトを得て、アタックロールとダメージロールでダイスを1個多く振り、最も低い目を除きます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    who: {friends-within: ctrl}
    gain: true-sight
    add: {attack-dice: 1, damage-dice: 1}
    discard-lowest: [attack, damage]

gravity-well:
  name: {en: Gravity Well, ja: グラビティウェル}
  text:
    en: A feat. For a round, each enemy in its control range rolls one damage die fewer for its shots and suffers one more from shots.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵は射撃のダメージのダイスが1個減り、受ける射撃のダメージのダイスが1個増えます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, when: attacking, if: ranged, add: {damage-dice: -1}}
    - who: {enemies-within: ctrl}
      when: attacked
      if: [ranged, {attacker: enemy}]
      add: {damage-dice: 1}

go-to-ground-feat:
  name: {en: Go to Ground, ja: ゴートゥグラウンド}
  text:
    en: A feat. For a round, each friend in its control range has +2 DEF and Reposition [3"].
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はDEFが+2され、リポジション［3インチ］を得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {def: 2}, gain: reposition-3}

lions-roar:
  name: {en: Lion's Roar, ja: ライオンズロア}
  text:
    en: A feat. For a round, each friendly warrior in its control range has +2 SPD when it charges; each enemy in its control range cannot run or charge and makes no special attack or action.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方のウォリアーはチャージの際にSPDが+2されます。コントロールレンジ内の敵はランもチャージも行えず、スペシャルアタックもスペシャルアクションも行えません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: warrior}, if: charging, add: {spd: 2}}
    - {who: {enemies-within: ctrl}, cannot: [run, charge, special-attack, special-action]}

path-of-destruction:
  name: {en: Path of Destruction, ja: パスオブデストラクション}
  text:
    en: A feat. For a turn, each friend in its control range has Pathfinder, Cleave and Overtake.
    ja: フィートです。このターン、コントロールレンジ内の味方はパスファインダー、クリーブ、オーバーテイクを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, gain: [pathfinder, cleave, overtake]}

arcane-alignment:
  name: {en: Arcane Alignment, ja: アーケインアラインメント}
  text:
    en: A feat. For a turn, each friend in its control range has boosted magic attack and damage rolls, and +2" of range on spells that are not channelled.
    ja: フィートです。このターン、コントロールレンジ内の味方はマジックアタックのアタックロールとダメージロールが無償でブーストされ、中継しないスペルのレンジが+2インチされます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, if: magic, boost: [attack, damage]}
    - {who: {friends-within: ctrl}, if: magic, unless: channelled, add: {range: 2}}

perfect-execution:
  name: {en: Perfect Execution, ja: パーフェクトエクセキューション}
  text:
    en: A feat. For a turn, each warjack of its battlegroup in its control range has Flank [Warrior].
    ja: フィートです。このターン、コントロールレンジ内のバトルグループのウォージャックはフランク［ウォリアー］を得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: [warjack, in-battlegroup]}, gain: flank-warrior}

closing-darkness:
  name: {en: Closing Darkness, ja: クロージングダークネス}
  text:
    en: A feat. For a turn, each friend in its control range when it is used has Ghostly and Boundless Charge.
    ja: フィートです。このターン、使用時にコントロールレンジ内にいた味方はゴーストリーとバウンドレスチャージを得ます。
  when: any-time
  each: {friends-within: ctrl}
  limit: game
  give: target
  lasts: turn
  effect: {gain: [ghostly, boundless-charge]}

vortex-lock:
  name: {en: Vortex Lock, ja: ボルテックスロック}
  text:
    en: A feat. For a round, each enemy in its control range cannot cast or channel spells and spends no focus or fury.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はスペルの詠唱も中継もできず、フォーカスもフューリーも使えません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, cannot: [cast, channel]}
    - {who: {enemies-within: ctrl}, unless: warbeast, cannot: spend}

the-vanishing:
  name: {en: The Vanishing, ja: ザ・バニシング}
  text:
    en: A feat. For a round, each friend in its control range has Stealth and cannot be charged or slammed at.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はステルスを得て、チャージやスラムの対象になりません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, gain: stealth, cannot: be-charged}

firestorm:
  name: {en: Firestorm, ja: ファイアストーム}
  text:
    en: A feat. For a turn, each friend in its control range has boosted ranged attack rolls and Swift Hunter.
    ja: フィートです。このターン、コントロールレンジ内の味方は射撃のアタックロールが無償でブーストされ、スウィフトハンターを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, if: ranged, boost: attack}
    - {who: {friends-within: ctrl}, gain: swift-hunter}

blades-of-vengeance:
  name: {en: Blades of Vengeance, ja: ブレイズオブヴェンジェンス}
  text:
    en: A feat. For a round, each friend in its control range has +2 SPD and Duelist.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はSPDが+2され、デュエリストを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {spd: 2}, gain: duelist}

illimitable-dominion:
  name: {en: Illimitable Dominion, ja: イリミタブルドミニオン}
  text:
    en: A feat. For a round, each friend in its control range has +2 ARM and is never knocked down.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はARMが+2され、ノックダウンしません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {arm: 2}, cannot: be-knocked-down}

pandemonium:
  name: {en: Pandemonium, ja: パンデモニウム}
  text:
    en: A feat. For a round, each friend in its control range adds a die to attack and damage rolls, discarding the lowest.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はアタックロールとダメージロールでダイスを1個多く振り、最も低い目を除きます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    who: {friends-within: ctrl}
    add: {attack-dice: 1, damage-dice: 1}
    discard-lowest: [attack, damage]

wall-of-fangs:
  name: {en: Wall of Fangs, ja: ウォールオブファングズ}
  text:
    en: A feat. For a round, each friend in its control range has Defensive Strike and Reposition [3"].
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はディフェンシブストライクとリポジション［3インチ］を得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, gain: [defensive-strike, reposition-3]}

death-wind:
  name: {en: Death Wind, ja: デスウィンド}
  text:
    en: A feat. For a turn, each friendly warrior in its control range has Acrobatics, Overtake and Unstoppable.
    ja: フィートです。このターン、コントロールレンジ内の味方のウォリアーはアクロバティクス、オーバーテイク、アンストッパブルを得ます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, give: {to: self, effect: death-wind-effect}}
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: warrior}, gain: [acrobatics, unstoppable]}
    - {who: {friends-within: ctrl, is: warrior}, when: activation-start, give: {to: self, effect: death-wind-effect}}

total-annihilation:
  name: {en: Total Annihilation, ja: トータルアナイアレーション}
  text:
    en: A feat. For a round, each friend in its control range adds a die to melee damage rolls and has +2 ARM while it touches a friend.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はメレーのダメージロールのダイスが1個増え、味方と接している間はARMが+2されます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, if: melee, add: {damage-dice: 1}}
    - {who: {friends-within: ctrl}, if: {another: [friend, {within: 0}]}, add: {arm: 2}}

ride-the-storm:
  name: {en: Ride the Storm, ja: ライドザストーム}
  text:
    en: A feat. For a round, each friend in its control range has +2 DEF; each model of its battlegroup in its control range has Riposte.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はDEFが+2されます。コントロールレンジ内のバトルグループのモデルはリポストを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, add: {def: 2}}
    - {who: {friends-within: ctrl, is: in-battlegroup}, gain: riposte}

spread-the-net:
  name: {en: Spread the Net, ja: スプレッドザネット}
  text:
    en: A feat. For a round, each enemy in its control range has -3 DEF and SPD, cannot charge, slam or trample, and makes no special attack, headbutt or throw.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はDEFとSPDが-3され、チャージ、スラム、トランプルを行えず、スペシャルアタック、ヘッドバット、スローも行えません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, add: {def: -3, spd: -3}, cannot: [charge, slam, trample]}
    - {who: {enemies-within: ctrl}, when: activation-start, give: {to: self, effect: spread-the-net-effect}}

scroll-of-grimmr:
  name: {en: Scroll of Grimmr, ja: スクロールオブグリムル}
  text:
    en: A feat. For a turn, each model of its battlegroup in its control range has +3 SPD, and charges, slams and tramples without paying.
    ja: フィートです。このターン、コントロールレンジ内のバトルグループのモデルはSPDが+3され、無償でチャージ、スラム、トランプルを行えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    who: {friends-within: ctrl, is: in-battlegroup}
    add: {spd: 3}
    can: [charge-free, slam-free, trample-free]

bloodlust:
  name: {en: Bloodlust, ja: ブラッドラスト}
  text:
    en: A feat. For a turn, each model of its battlegroup in its control range has +3 SPD to charge or slam and does either without paying.
    ja: フィートです。このターン、コントロールレンジ内のバトルグループのモデルはチャージとスラムの際にSPDが+3され、どちらも無償で行えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - who: {friends-within: ctrl, is: in-battlegroup}
      if: {any: [charging, slamming]}
      add: {spd: 3}
    - {who: {friends-within: ctrl, is: in-battlegroup}, can: [charge-free, slam-free]}

flesh-web:
  name: {en: Flesh Web, ja: フレッシュウェブ}
  text:
    en: A feat. For a round, each friendly living model in its control range has Rapid Healing, and +2 ARM and is never knocked down while it touches a living friend.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方のリビングのモデルはラピッドヒーリングを得て、リビングの味方と接している間はARMが+2され、ノックダウンしません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: living}, gain: rapid-healing}
    - who: {friends-within: ctrl, is: living}
      if: {another: [friend, living, {within: 0}]}
      add: {arm: 2}
      cannot: be-knocked-down

menoths-wrath:
  name: {en: Menoth's Wrath, ja: メノスズラス}
  text:
    en: A feat. Each enemy in its control range is knocked down.
    ja: フィートです。コントロールレンジ内の敵はノックダウンします。
  when: any-time
  each: {enemies-within: ctrl}
  limit: game
  status: knocked-down

black-tide:
  name: {en: Black Tide, ja: ブラックタイド}
  text:
    en: A feat. Each enemy in its control range without Amphibious is knocked down.
    ja: フィートです。コントロールレンジ内の、アンフィビアスを持たない敵はノックダウンします。
  when: any-time
  each: {enemies-within: ctrl, is: {not: {has: amphibious}}}
  limit: game
  status: knocked-down

icy-gaze:
  name: {en: Icy Gaze, ja: アイシーゲイズ}
  text:
    en: A feat. Each enemy that it sees in its control range becomes stationary, unless it resists cold.
    ja: フィートです。コントロールレンジ内でラインオブサイトの通る敵は、コールドへのレジスタンスがなければステーショナリーになります。
  when: any-time
  each: {enemies-within: ctrl, is: [in-sight, {not: {has: resistance-cold}}]}
  limit: game
  status: stationary

blackout:
  name: {en: Blackout, ja: ブラックアウト}
  text:
    en: A feat. Each enemy that it sees in its control range suffers Blind.
    ja: フィートです。コントロールレンジ内でラインオブサイトの通る敵はブラインドを受けます。
  when: any-time
  each: {enemies-within: ctrl, is: in-sight}
  limit: game
  give: {to: target, effect: blind}

union:
  name: {en: Union, ja: ユニオン}
  text:
    en: A feat. Each warjack of its battlegroup in its control range fills up to 3 focus.
    ja: フィートです。コントロールレンジ内のバトルグループのウォージャックは、フォーカスが3になります。
  when: any-time
  each: {friends-within: ctrl, is: [warjack, in-battlegroup]}
  limit: game
  points: {focus: 3, most: 3, to: target}

high-voltage:
  name: {en: High Voltage, ja: ハイボルテージ}
  text:
    en: A feat. Each warjack of its battlegroup in its control range fills up to 3 focus.
    ja: フィートです。コントロールレンジ内のバトルグループのウォージャックは、フォーカスが3になります。
  when: any-time
  each: {friends-within: ctrl, is: [warjack, in-battlegroup]}
  limit: game
  points: {focus: 3, most: 3, to: target}

hurricane:
  name: {en: Hurricane, ja: ハリケーン}
  text:
    en: A feat. Each enemy in its control range is pushed 3" away, and has -2 SPD for a round.
    ja: フィートです。コントロールレンジ内の敵は3インチプッシュされ、1ラウンドの間SPDが-2されます。
  when: any-time
  each: {enemies-within: ctrl}
  limit: game
  give: target
  push: 3
  lasts: round
  effect: {add: {spd: -2}}

hell-gate-feat:
  name: {en: Hell Gate, ja: ヘルゲート}
  text:
    en: A feat. It gains 3 tokens, and each of its warjacks in its control range gains 3 focus.
    ja: フィートです。トークンを3つ得て、コントロールレンジ内のバトルグループのウォージャックはそれぞれフォーカスを3得ます。
  does:
    - {when: any-time, limit: game, points: {tokens: 3}}
    - {when: after-use, each: {friends-within: ctrl, is: [warjack, in-battlegroup]}, points: {focus: 3, to: target}}

divine-intervention:
  name: {en: Divine Intervention, ja: ディヴァインインターヴェンション}
  text:
    en: A feat. For a round, in its control range, living friendly warriors have +1 ARM for each of its tokens, and Morrowans have Divine Inspiration.
    ja: フィートです。1ラウンドの間、コントロールレンジ内で、味方のリビングのウォリアーはこのモデルのトークン1個につきARMが+1され、Morrowanはディヴァインインスピレーションを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: [living, warrior]}, add: {arm: 1, per: token}}
    - {who: {friends-within: ctrl, is: {keyword: morrowan}}, gain: divine-inspiration}

poison-pill:
  name: {en: Poison Pill, ja: ポイズンピル}
  text:
    en: A feat. For a round, friends in its control range have Shield Guard. Once a turn, one that an enemy hits there may make a full advance and one attack.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はシールドガードを得ます。1ターンに1回、レンジ内で敵のアタックがヒットした味方は、フルアドバンスしてアタックを1回行えます。
  when: any-time
  limit: game
  give: {to: self, effect: poison-pill-effect}

poison-pill-effect:
  name: {en: Poison Pill (effect), ja: ポイズンピル（効果）}
  text:
    en: What Poison Pill puts on a model.
    ja: ポイズンピルがモデルに与える効果です。
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, gain: shield-guard}
    - {who: {friends-within: ctrl}, when: after-attacked, if: [hit, {attacker: enemy}], limit: turn, may: {advance: full, attack: {weapon: [melee, ranged]}}}

hour-of-the-wolf:
  name: {en: Hour of the Wolf, ja: アワーオブザウルフ}
  text:
    en: A feat. For a round, its battlegroup in its control range has +3 ARM, and charges and slams for free. The shot before such a move is not counted.
    ja: フィートです。1ラウンドの間、コントロールレンジ内のバトルグループはARMが+3され、チャージとスラムを無償で行えます。その移動前の射撃は計算されません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: in-battlegroup}, add: {arm: 3}, can: [charge-free, slam-free]}
    - {uncounted: true}

rising-tide:
  name: {en: Rising Tide, ja: ライジングタイド}
  text:
    en: A feat. It has Manifest Destiny at no cost. For a turn, its battlegroup then in its control range has +3 SPD.
    ja: フィートです。マニフェストデスティニーを無償で得ます。このターン、使用時にコントロールレンジ内にいたバトルグループはSPDが+3されます。
  does:
    - {when: any-time, limit: game, give: {to: self, effect: manifest-destiny}}
    - {when: after-use, each: {friends-within: ctrl, is: in-battlegroup}, give: target}
  lasts: turn
  effect: {add: {spd: 3}}

blood-magic:
  name: {en: Blood Magic, ja: ブラッドマジック}
  text:
    en: A feat. Before it moves on, it may take 1 damage for each friend in its control range that it picks. For a round, those have +5 ARM and +5 to damage in melee.
    ja: フィートです。次に移動するまで、1ダメージを受けるごとにコントロールレンジ内の味方を1体選べます。1ラウンドの間、選ばれたモデルはARMとメレーのダメージロールが+5されます。
  when: any-time
  limit: game
  give: self
  lasts: activation
  effect:
    - {when: any-time, target: {friends-within: ctrl, is: {not: {has: blood-magic-effect}}}, give: {to: target, effect: blood-magic-effect}, damage: {points: 1, to: self}}
    - {when: [after-move, after-charge], end: true}

blood-magic-effect:
  name: {en: Blood Magic (effect), ja: ブラッドマジック（効果）}
  text:
    en: What Blood Magic puts on a model.
    ja: ブラッドマジックがモデルに与える効果です。
  lasts: round
  effect:
    - {add: {arm: 5}}
    - {if: melee, add: {damage: 5}}

spirit-world:
  name: {en: Spirit World, ja: スピリットワールド}
  text:
    en: A feat. Friends then in its control range are Incorporeal for a turn. For a round, undead friends there have +2 ARM.
    ja: フィートです。使用時にコントロールレンジ内にいた味方は、このターン、インコーポリアルを得ます。1ラウンドの間、レンジ内の味方のアンデッドはARMが+2されます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, each: {friends-within: ctrl}, give: {to: target, effect: spirit-world-effect}}
  lasts: round
  effect: {who: {friends-within: ctrl, is: undead}, add: {arm: 2}}

spirit-world-effect:
  name: {en: Spirit World (effect), ja: スピリットワールド（効果）}
  text:
    en: What Spirit World puts on a model.
    ja: スピリットワールドがモデルに与える効果です。
  lasts: turn
  effect: {gain: incorporeal}

nights-dominion:
  name: {en: Night's Dominion, ja: ナイツドミニオン}
  text:
    en: A feat. For a turn, spells cost friends in its control range 1 less, down to 1, and the animi of its own warbeasts there are free.
    ja: フィートです。このターン、コントロールレンジ内の味方のスペルはコストが1下がり（最低1）、レンジ内のバトルグループのウォービーストはアニムスを無償で使えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: {not: [warbeast, in-battlegroup]}}, add: {spell-cost: -1}, cannot: cast-free}
    - {who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}, add: {spell-cost: -9}}

rum-grapeshot:
  name: {en: Rum & Grapeshot, ja: ラム＆グレープショット}
  text:
    en: A feat. For a round, friendly warriors in its control range that have Stumbling Drunk have +3 ARM and Tough. Steering their stumbles is not counted.
    ja: フィートです。1ラウンドの間、コントロールレンジ内でスタンブリングドランクを持つ味方ウォリアーは、ARMが+3され、タフを得ます。よろめく方向の選択は計算されません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: warrior}, if: {has: stumbling-drunk}, add: {arm: 3}, gain: tough}
    - {uncounted: true}

hallowed-ground:
  name: {en: Hallowed Ground, ja: ハロウドグラウンド}
  text:
    en: A feat. Each friend then in its control range has Roots of the Earth.
    ja: フィートです。使用時にコントロールレンジ内にいた味方は、ルーツオブジアースの効果を得ます。
  when: any-time
  limit: game
  each: {friends-within: ctrl}
  give: {to: target, effect: roots-of-the-earth}

monster-mayhem:
  name: {en: Monster Mayhem, ja: モンスターメイヘム}
  text:
    en: A feat. Each of its warbeasts in its control range may advance 3" and make one attack, with both rolls boosted.
    ja: フィートです。コントロールレンジ内のバトルグループのウォービーストは、それぞれ3インチまでアドバンスし、両方のロールをブーストしたアタックを1回行えます。
  when: any-time
  limit: game
  each: {friends-within: ctrl, is: [warbeast, in-battlegroup]}
  by: target
  give: self
  advance: 3
  attack: {weapon: [melee, ranged]}
  lasts: activation
  effect: {unless: own-activation, boost: [attack, damage]}

psychic-apocalypse:
  name: {en: Psychic Apocalypse, ja: サイキックアポカリプス}
  text:
    en: A feat. For a round, enemy cohorts in its control range neither gain nor spend points, and no enemy there channels.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵のコホートはポイントを得ることも使うこともできず、レンジ内の敵はチャネルできません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl, is: cohort}, cannot: [gain-focus, spend]}
    - {who: {enemies-within: ctrl}, cannot: channel}

darkest-night:
  name: {en: Darkest Night, ja: ダーケストナイト}
  text:
    en: A feat. It has Fog of War at no cost. For a turn, when a friend in its control range destroys an enemy in melee, another friend there may advance 3", each once.
    ja: フィートです。フォグオブウォーを無償で得ます。このターン、コントロールレンジ内の味方がメレーで敵をデストロイすると、レンジ内の別の味方1体が3インチまでアドバンスできます（各モデル1回）。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, give: {to: self, effect: fog-of-war}}
  lasts: turn
  effect: {who: {friends-within: ctrl}, when: after-attack, if: [melee, destroyed, own-activation, {target: enemy}], target: {is: [friend, another, in-control-range, {not: {keyword: had-its-move}}]}, by: target, may: {advance: 3, give: {to: self, effect: had-its-move}}}

highway-to-hell:
  name: {en: Highway to Hell, ja: ハイウェイトゥヘル}
  text:
    en: A feat. It has Engine of Destruction at no cost. For a turn, a friendly Farrow that hits an enemy from its control range may make a full advance as its activation ends.
    ja: フィートです。エンジンオブデストラクションを無償で得ます。このターン、コントロールレンジ内で敵にヒットさせた味方のFarrowは、アクティベーションの終了時にフルアドバンスできます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, give: {to: self, effect: engine-of-destruction}}
  lasts: turn
  effect: {who: {friends-within: ctrl, is: {keyword: farrow}}, when: after-attack, if: [hit, own-activation, {target: enemy}], give: {to: self, effect: highway-to-hell-effect}}

highway-to-hell-effect:
  name: {en: Highway to Hell (effect), ja: ハイウェイトゥヘル（効果）}
  text:
    en: What Highway to Hell puts on a model.
    ja: ハイウェイトゥヘルがモデルに与える効果です。
  lasts: activation
  effect: {when: activation-end, may: {advance: full}}

grand-finale:
  name: {en: Grand Finale, ja: グランドフィナーレ}
  text:
    en: A feat. For a turn, a basic melee hit by a friend in its control range may slam the enemy d6".
    ja: フィートです。このターン、コントロールレンジ内の味方は、通常のメレーアタックがヒットした敵をd6インチスラムできます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, when: hit, if: [melee, basic, {target: enemy}], may: {slam: {inches: d6, whole: true}}}

dark-waters:
  name: {en: Dark Waters, ja: ダークウォーターズ}
  text:
    en: A feat. For a round, friends in its control range cannot be attacked, charged or slammed from more than 5" away.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方は、5インチより遠くからのアタック、チャージ、スラムの対象になりません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, if: {attacker: {not: {within: 5}}}, cannot: [be-targeted, be-charged]}

rites-of-the-wurm:
  name: {en: Rites of the Wurm, ja: ライツオブザワーム}
  text:
    en: A feat. For a turn, its warbeasts in its control range are arc nodes. Their spells cost 1 less, and so do its own, down to 1.
    ja: フィートです。このターン、コントロールレンジ内のバトルグループのウォービーストはアークノードになり、スペルのコストが1下がります。自身のスペルもコストが1下がります（最低1）。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}, gain: arc-node}
    - {who: {friends-within: ctrl, is: in-battlegroup}, add: {spell-cost: -1}}
    - {cannot: cast-free}

from-on-high:
  name: {en: From on High, ja: フロムオンハイ}
  text:
    en: A feat. Flying friends then in its control range have +2 SPD for a turn. For a round, flying light warbeasts there cannot be attacked in melee.
    ja: フィートです。使用時にコントロールレンジ内にいたフライトを持つ味方は、このターン、SPDが+2されます。1ラウンドの間、レンジ内でフライトを持つ味方のライトウォービーストはメレーアタックの対象になりません。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, each: {friends-within: ctrl, is: {has: flight}}, give: {to: target, effect: from-on-high-effect}}
  lasts: round
  effect: {who: {friends-within: ctrl, is: [{keyword: light-warbeast}, {has: flight}]}, if: melee, cannot: be-targeted}

from-on-high-effect:
  name: {en: From on High (effect), ja: フロムオンハイ（効果）}
  text:
    en: What From on High puts on a model.
    ja: フロムオンハイがモデルに与える効果です。
  lasts: turn
  effect: {add: {spd: 2}}

seeds-of-destruction:
  name: {en: Seeds of Destruction, ja: シーズオブデストラクション}
  text:
    en: A feat. For a turn, a living or undead enemy that a weapon boxes in its control range is removed from play. Enemies within 2" of it take a POW 13 roll, and friends there heal d3.
    ja: フィートです。このターン、コントロールレンジ内でメレーか射撃により倒れたリビングかアンデッドの敵は、ゲームから除外されます。その2インチ以内の敵はPOW 13のダメージロールを受け、味方はd3回復します。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {enemies-within: ctrl, is: {any: [living, undead]}}, when: is-destroyed, if: [boxed, by-enemy, {any: [melee, ranged]}], each: {friends-within: 2}, roll-damage: 13}
    - {who: {enemies-within: ctrl, is: {any: [living, undead]}}, when: is-destroyed, if: [boxed, by-enemy, {any: [melee, ranged]}], each: {enemies-within: 2}, heal: {points: d3, to: target}}
    - {who: {enemies-within: ctrl, is: {any: [living, undead]}}, if: [by-enemy, {any: [melee, ranged]}], can: be-removed}

purge-the-faithless:
  name: {en: Purge the Faithless, ja: パージザフェイスレス}
  text:
    en: A feat. For a turn, an enemy that a weapon boxes in its control range is removed from play, and enemies within 2" of it take a POW 12 fire roll.
    ja: フィートです。このターン、コントロールレンジ内でメレーか射撃により倒れた敵はゲームから除外され、その2インチ以内の敵はPOW 12のファイアのダメージロールを受けます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {enemies-within: ctrl}, when: is-destroyed, if: [boxed, {any: [melee, ranged]}], each: {friends-within: 2}, roll-damage: {pow: 12, type: fire}}
    - {who: {enemies-within: ctrl}, if: {any: [melee, ranged]}, can: be-removed}

starstrike-calibration:
  name: {en: Starstrike Calibration, ja: スターストライクキャリブレーション}
  text:
    en: A feat. For a turn, flying friends that start in its control range have +2 SPD, and flying friends have +2 to damage enemies there that do not fly.
    ja: フィートです。このターン、コントロールレンジ内から動き始めるフライトを持つ味方はSPDが+2されます。フライトを持つ味方は、レンジ内のフライトを持たない敵へのダメージロールが+2されます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: {any: [{has: flight}, {not: another}]}}, add: {spd: 2}}
    - {who: {enemies-within: ctrl}, when: attacked, if: {attacker: [enemy, {has: flight}]}, unless: {any: [indirect, {has: flight}]}, add: {damage: 2}}

clockwork-reinforcement:
  name: {en: Clockwork Reinforcement, ja: クロックワークリインフォースメント}
  text:
    en: A feat. For a round, friends in its control range have +3 ARM. The bonus to their repairs is not counted.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はARMが+3されます。リペアへのボーナスは計算されません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, add: {arm: 3}}
    - {if: {another: [friend, construct, damaged]}, uncounted: true}

meta-principle:
  name: {en: Meta Principle, ja: メタプリンシプル}
  text:
    en: A feat. For a turn, friends in its control range roll one more die to hit and to damage, and drop the lowest. When an enemy is destroyed there, a friend there may heal d3.
    ja: フィートです。このターン、コントロールレンジ内の味方はアタックロールとダメージロールのダイスを1個増やし、最も低い1個を捨てます。レンジ内で敵がデストロイされると、レンジ内の味方1体がd3回復できます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, add: {attack-dice: 1, damage-dice: 1}, discard-lowest: [attack, damage]}
    - {when: model-destroyed, if: {target: [enemy, {within: ctrl}]}, target: {friends-within: ctrl}, may: {heal: {points: d3, to: target}}}

typhoon:
  name: {en: Typhoon, ja: タイフーン}
  text:
    en: A feat. For a round, enemies in its control range have -2 to hit, and one that ends a move there is knocked down.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はアタックロールが-2され、レンジ内で移動を終えた敵はノックダウンします。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, add: {attack: -2}}
    - {when: enemy-ends-move, if: {target: {within: ctrl}}, status: knocked-down}

conquest:
  name: {en: Conquest, ja: コンクエスト}
  text:
    en: A feat. For a round, friends in its control range have +3 ARM and +3 to damage in melee. That they stay put in the enemy's turn is not counted.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はARMとメレーのダメージロールが+3されます。敵のターンに動かされない効果は計算されません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, add: {arm: 3}}
    - {who: {friends-within: ctrl}, if: melee, add: {damage: 3}}
    - {uncounted: true}

overwhelming-force:
  name: {en: Overwhelming Force, ja: オーバーウェルミングフォース}
  text:
    en: A feat. For a turn, friends then in its control range have Run & Gun and magical weapons, and friendly constructs boost their damage against enemies there.
    ja: フィートです。このターン、使用時にコントロールレンジ内にいた味方はラン＆ガンを得て、ウェポンがマジカルになります。味方のコンストラクトがレンジ内の敵に行うダメージロールはブーストされます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, each: {friends-within: ctrl}, give: {to: target, effect: overwhelming-force-effect}}
  lasts: turn
  effect: {who: {enemies-within: ctrl}, when: attacked, if: {attacker: [enemy, construct]}, boost: damage}

overwhelming-force-effect:
  name: {en: Overwhelming Force (effect), ja: オーバーウェルミングフォース（効果）}
  text:
    en: What Overwhelming Force puts on a model.
    ja: オーバーウェルミングフォースがモデルに与える効果です。
  lasts: turn
  effect:
    - {gain: run-gun}
    - {unless: power-attack, gain: magical}

bombs-away:
  name: {en: Bombs Away, ja: ボムズアウェイ}
  text:
    en: A feat. For a turn, friends in its control range have +2 RAT, and enemies there take one more damage die from blasts and from weapons with an AOE.
    ja: フィートです。このターン、コントロールレンジ内の味方はRATが+2されます。レンジ内の敵が受けるブラストとAOEウェポンのダメージロールは、ダイスが1個増えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, if: ranged, add: {attack: 2}}
    - {who: {enemies-within: ctrl}, when: attacked, if: {any: [blast, {weapon: blast}, [ranged, area]]}, add: {damage-dice: 1}}

shadow-war:
  name: {en: Shadow War, ja: シャドウウォー}
  text:
    en: A feat. Friends then in its control range are Ghostly for a turn, and have Stealth and Run & Gun for a round.
    ja: フィートです。使用時にコントロールレンジ内にいた味方は、このターンはゴーストリーを、1ラウンドの間はステルスとラン＆ガンを得ます。
  does:
    - {when: any-time, limit: game, each: {friends-within: ctrl}, give: target}
    - {when: after-use, each: {friends-within: ctrl}, give: {to: target, effect: ghost-walk}}
  lasts: round
  effect: {gain: [stealth, run-gun]}

fox-hunt:
  name: {en: Fox Hunt, ja: フォックスハント}
  text:
    en: A feat. For a turn, friends have +2 to hit and to damage one enemy or unit in its control range. Picking a new quarry once it has fallen is not counted.
    ja: フィートです。このターン、コントロールレンジ内の敵1体かそのユニットに対して、味方のアタックロールとダメージロールが+2されます。倒れた後に次の獲物を選ぶ効果は計算されません。
  when: any-time
  limit: game
  target: {enemies-within: ctrl}
  give: target-unit
  lasts: turn
  effect:
    - {when: attacked, if: {attacker: enemy}, unless: indirect, add: {attack: 2, damage: 2}}
    - {uncounted: true}

hunting-season:
  name: {en: Hunting Season, ja: ハンティングシーズン}
  text:
    en: A feat. For a turn, its battlegroup has +2 to hit and to damage one enemy or unit in its control range. Picking a new quarry once it has fallen is not counted.
    ja: フィートです。このターン、コントロールレンジ内の敵1体かそのユニットに対して、バトルグループのアタックロールとダメージロールが+2されます。倒れた後に次の獲物を選ぶ効果は計算されません。
  when: any-time
  limit: game
  target: {enemies-within: ctrl}
  give: target-unit
  lasts: turn
  effect:
    - {when: attacked, if: {attacker: [enemy, {any: [leader, cohort]}]}, unless: indirect, add: {attack: 2, damage: 2}}
    - {uncounted: true}
    - {if: {another: [enemy, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

consuming-blight:
  name: {en: Consuming Blight, ja: コンシューミングブライト}
  text:
    en: A feat. Each enemy in its control range takes a POW 5 roll, and it gains up to 7 focus, within its maximum.
    ja: フィートです。コントロールレンジ内の敵はそれぞれPOW 5のダメージロールを受けます。自身は上限までフォーカスを最大7得ます。
  does:
    - {when: any-time, limit: game, give: self, points: {focus: 7, capped: true}}
    - {when: after-use, each: {enemies-within: ctrl}, roll-damage: 5}
  lasts: activation
  effect: {counts-as: feasted}

to-the-slaughter:
  name: {en: To the Slaughter, ja: トゥザスローター}
  text:
    en: A feat. For a turn, its battlegroup that starts in its control range has +2 SPD, and gains 1 focus for ending its move with an enemy in melee range.
    ja: フィートです。このターン、コントロールレンジ内から動き始めるバトルグループはSPDが+2され、敵をメレーレンジに入れて移動を終えるとフォーカスを1得ます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, give: {to: self, effect: to-the-slaughter-effect}}
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, when: activation-start, give: {to: self, effect: to-the-slaughter-effect}}

to-the-slaughter-effect:
  name: {en: To the Slaughter (effect), ja: トゥザスローター（効果）}
  text:
    en: What To the Slaughter puts on a model.
    ja: トゥザスローターがモデルに与える効果です。
  lasts: activation
  effect:
    - {add: {spd: 2}}
    - {when: [after-move, after-charge], if: {another: [enemy, in-melee-range]}, points: {focus: 1}}

dragons-call:
  name: {en: Dragon's Call, ja: ドラゴンズコール}
  text:
    en: A feat. For a round, it takes the souls of enemies destroyed in its control range, and has +1 ARM for each token.
    ja: フィートです。1ラウンドの間、コントロールレンジ内でデストロイされた敵のソウルを得て、トークン1つにつきARMが+1されます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {when: model-destroyed, if: {target: [enemy, with-soul, {within: ctrl}]}, claims: soul, points: {tokens: 1}}
    - {add: {arm: 1, per: token}}

overkill:
  name: {en: Overkill, ja: オーバーキル}
  text:
    en: A feat. For this activation, each of its shots that hits an enemy gives a token, which is +1 to the damage of its later shots.
    ja: フィートです。このアクティベーションの間、射撃が敵にヒットするたびにトークンを1つ得ます。1つにつき、以後の射撃のダメージロールが+1されます。
  when: any-time
  limit: game
  give: self
  lasts: activation
  effect:
    - {when: after-attack, if: [ranged, hit, {target: enemy}], points: {tokens: 1}}
    - {if: ranged, add: {damage: 1, per: token}}
    - {when: activation-end, points: {tokens: -30}}

arcane-conflagration:
  name: {en: Arcane Conflagration, ja: アーケインコンフラグレーション}
  text:
    en: A feat. For a round, each of its shots that hits an enemy gives a token, which is +1 to later shots' damage. A model that they box is removed from play, and those within 1" take a POW 10 blast roll.
    ja: フィートです。1ラウンドの間、射撃が敵にヒットするたびにトークンを1つ得て、1つにつき以後の射撃のダメージロールが+1されます。射撃で倒れたモデルはゲームから除外され、その1インチ以内のモデルはPOW 10のブラストのダメージロールを受けます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {when: after-attack, if: [ranged, hit, {target: enemy}], points: {tokens: 1}}
    - {if: ranged, add: {damage: 1, per: token}, can: remove-boxed}
    - {when: after-attack, if: [ranged, boxed], each: {is: {near-target: 1}}, roll-damage: {pow: 10, type: [magical, blast]}}
    - {when: turn-start, points: {tokens: -30}}

pit-stop:
  name: {en: Pit Stop, ja: ピットストップ}
  text:
    en: A feat. Friendly warjacks then in its control range lose all damage. For a turn they have +2 SPD, +2 RAT, and +2 to damage in melee.
    ja: フィートです。使用時にコントロールレンジ内にいた味方のウォージャックは全回復します。このターン、SPD、RAT、メレーのダメージロールが+2されます。
  when: any-time
  limit: game
  each: {friends-within: ctrl, is: warjack}
  give: target
  heal: {points: 99, to: target}
  lasts: turn
  effect:
    - {add: {spd: 2}}
    - {if: ranged, add: {attack: 2}}
    - {if: melee, add: {damage: 2}}

firing-squad:
  name: {en: Firing Squad, ja: ファイアリングスクワッド}
  text:
    en: A feat. It has Fire Group at no cost. For a turn, it and those of its battlegroup that activate in its control range have one more shot.
    ja: フィートです。ファイアグループを無償で得ます。このターン、自身と、コントロールレンジ内でアクティベートしたバトルグループは、射撃を1回追加で行えます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, give: {to: self, effect: fire-group}}
    - {when: after-use, give: {to: self, effect: firing-squad-effect}}
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, when: activation-start, give: {to: self, effect: firing-squad-effect}}

firing-squad-effect:
  name: {en: Firing Squad (effect), ja: ファイアリングスクワッド（効果）}
  text:
    en: What Firing Squad puts on a model.
    ja: ファイアリングスクワッドがモデルに与える効果です。
  lasts: activation
  effect: {extra-shots: 1}

perfect-position:
  name: {en: Perfect Position, ja: パーフェクトポジション}
  text:
    en: A feat. Friendly warriors on small or medium bases in its control range may advance 3", and dig in. Its warjacks then there have Bulldoze for a turn.
    ja: フィートです。コントロールレンジ内のスモールかミディアムベースの味方ウォリアーは、3インチまでアドバンスしてディグインします。使用時にレンジ内にいたバトルグループのウォージャックは、このターン、ブルドーズを得ます。
  does:
    - {when: any-time, limit: game, each: {friends-within: ctrl, is: [warrior, {any: [small-base, medium-base]}]}, by: target, advance: 3, give: {to: self, effect: dig-in}}
    - {when: after-use, each: {friends-within: ctrl, is: [warjack, in-battlegroup]}, give: target}
  lasts: turn
  effect: {gain: bulldoze}

mass-delusion:
  name: {en: Mass Delusion, ja: マスデリュージョン}
  text:
    en: A feat. For a round, enemies in its control range have -2 to hit friends, and friends there have Dodge. Neither helps an Incorporeal model.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵は味方へのアタックロールが-2され、レンジ内の味方はドッジを得ます。どちらもインコーポリアルのモデルには適用されません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, when: attacking, if: {target: [enemy, {not: {has: incorporeal}}]}, add: {attack: -2}}
    - {who: {friends-within: ctrl, is: {not: {has: incorporeal}}}, gain: dodge}

dragons-breath-feat:
  name: {en: Dragon's Breath, ja: ドラゴンズブレス}
  text:
    en: 'A feat. For a round, enemies in its control range lose Resistance: Fire. Those there at its use catch Fire.'
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はレジスタンス：ファイアを失います。使用時にレンジ内にいた敵はファイアの効果を受けます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, each: {enemies-within: ctrl}, give: {to: target, effect: continuous-effect-fire}}
  lasts: round
  effect: {who: {enemies-within: ctrl}, lose: resistance-fire}

vampiric-shroud:
  name: {en: Vampiric Shroud, ja: ヴァンピリックシュラウド}
  text:
    en: A feat. It may cast one spell for free in this activation. For a round, a friendly Eldritch that destroys an enemy from its control range has +3 ARM.
    ja: フィートです。このアクティベーション中、スペルを1回無償で唱えられます。1ラウンドの間、コントロールレンジ内で敵をデストロイした味方のEldritchはARMが+3されます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, give: {to: self, effect: free-spell}}
  lasts: round
  effect: {who: {friends-within: ctrl, is: {keyword: eldritch}}, when: after-attack, if: [destroyed, {target: enemy}], give: {to: self, effect: vampiric-shroud-effect}}

vampiric-shroud-effect:
  name: {en: Vampiric Shroud (effect), ja: ヴァンピリックシュラウド（効果）}
  text:
    en: What Vampiric Shroud puts on a model.
    ja: ヴァンピリックシュラウドがモデルに与える効果です。
  lasts: round
  effect: {add: {arm: 3}}

divine-might:
  name: {en: Divine Might, ja: ディヴァインマイト}
  text:
    en: A feat. For a round, enemies in its control range neither cast nor channel. The cut in their leader's ARC is not counted.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はスペルを唱えることもチャネルすることもできません。敵のリーダーのARCが下がる効果は計算されません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, cannot: [cast, channel]}
    - {if: {another: [enemy, leader, {within: ctrl}]}, uncounted: true}

vigilance-of-the-faithful:
  name: {en: Vigilance of the Faithful, ja: ヴィジランスオブザフェイスフル}
  text:
    en: A feat. For a round, friends in its control range have +2 DEF. When an enemy attack fells one there, a friendly warrior there may advance 2", each once a turn.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はDEFが+2されます。レンジ内の味方が敵のアタックで倒れると、レンジ内の味方ウォリアー1体が2インチまでアドバンスできます（各モデル1ターンに1回）。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, add: {def: 2}}
    - {when: model-destroyed, if: [boxed, by-enemy, {target: [friend, {within: ctrl}]}], target: {friends-within: ctrl, is: [warrior, {not: {keyword: had-its-move}}]}, by: target, may: {advance: 2, give: {to: self, effect: had-its-move}}}

tides-of-battle:
  name: {en: Tides of Battle, ja: タイズオブバトル}
  text:
    en: A feat. For a round, when an enemy attack fells a friend in its control range, a friend there may advance 3".
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方が敵のアタックで倒れると、レンジ内の味方1体が3インチまでアドバンスできます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {when: model-destroyed, if: [boxed, by-enemy, {target: [friend, {within: ctrl}]}], target: {friends-within: ctrl}, by: target, may: {advance: 3}}

give-em-hell:
  name: {en: Give 'Em Hell!, ja: ギブエムヘル}
  text:
    en: A feat. For a round, when an enemy attack destroys a friend in its control range, one of its battlegroup there may advance 2" and make one attack.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方が敵のアタックでデストロイされると、レンジ内のバトルグループのモデル1体が2インチまでアドバンスしてアタックを1回行えます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {when: model-destroyed, if: [by-enemy, {target: [friend, {within: ctrl}]}], target: {friends-within: ctrl, is: in-battlegroup}, by: target, may: {advance: 2, attack: {weapon: [melee, ranged]}}}

cloud-burst:
  name: {en: Cloud Burst, ja: クラウドバースト}
  text:
    en: A feat. For a turn, it has all of its Arcane Machinery, and friends in its control range may reroll electrical attack and damage rolls.
    ja: フィートです。このターン、アーケインマシナリーの効果をすべて得ます。コントロールレンジ内の味方は、エレクトリシティのアタックロールとダメージロールを振り直せます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {gain: [arcane-calibrations, ionization-ctrl, vexing-alignment]}
    - {who: {friends-within: ctrl}, when: [attack-roll, damage-roll], if: {weapon: electricity}, unless: indirect, may: reroll}

restorations-of-shadow:
  name: {en: Restorations of Shadow, ja: レストレーションズオブシャドウ}
  text:
    en: A feat. Friends in its control range, but for huge bases, lose all damage. Each of its warjacks there gains 3 focus.
    ja: フィートです。コントロールレンジ内の味方は、ヒュージベースを除いて全回復します。レンジ内のバトルグループのウォージャックはそれぞれフォーカスを3得ます。
  does:
    - {when: any-time, limit: game, each: {friends-within: ctrl, is: {not: huge-base}}, heal: {points: 99, to: target}}
    - {when: after-use, each: {friends-within: ctrl, is: [warjack, in-battlegroup]}, points: {focus: 3, to: target}}

invocation-of-shadow:
  name: {en: Invocation of Shadow, ja: インヴォケーションオブシャドウ}
  text:
    en: A feat. Each friend in its control range is placed within 2" of where it is. For a turn, friends that start there are Ghostly.
    ja: フィートです。コントロールレンジ内の味方をそれぞれ2インチ以内にプレイスします。このターン、レンジ内から動き始める味方はゴーストリーを得ます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, each: {friends-within: ctrl}, may: {place: {inches: 2, to: target}}}
  lasts: turn
  effect: {who: {friends-within: ctrl}, gain: ghostly}

well-of-sorrow:
  name: {en: Well of Sorrow, ja: ウェルオブソロウ}
  text:
    en: 'A feat. For a round, enemies'' spells cost 1 more in its control range. Arcane attacks made there roll one more die to hit and to damage: friends drop the lowest, and enemies the highest.'
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵のスペルはコストが+1されます。レンジ内のモデルのアーケインアタックは両方のロールのダイスを1個増やし、味方は最も低い1個を、敵は最も高い1個を捨てます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, add: {spell-cost: 1}}
    - {who: {friends-within: ctrl}, if: magic, add: {attack-dice: 1, damage-dice: 1}, discard-lowest: [attack, damage]}
    - {who: {enemies-within: ctrl}, if: magic, add: {attack-dice: 1, damage-dice: 1}, discard-highest: [attack, damage]}

shadows-of-annihilation:
  name: {en: Shadows of Annihilation, ja: シャドウズオブアナイアレーション}
  text:
    en: A feat. It has Locked Horns at no cost. For a turn, friends that start in its control range have +2 SPD and are Ghostly.
    ja: フィートです。ロックトホーンズを無償で得ます。このターン、コントロールレンジ内から動き始める味方はSPDが+2され、ゴーストリーを得ます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, give: {to: self, effect: locked-horns}}
  lasts: turn
  effect: {who: {friends-within: ctrl}, add: {spd: 2}, gain: ghostly}

red-haze:
  name: {en: Red Haze, ja: レッドヘイズ}
  text:
    en: A feat. It gains up to 6 focus, within its maximum. For a round, no living enemy charges it.
    ja: フィートです。上限までフォーカスを最大6得ます。1ラウンドの間、リビングの敵はこのモデルにチャージできません。
  when: any-time
  limit: game
  give: self
  points: {focus: 6, capped: true}
  lasts: round
  effect:
    - {if: {target: living}, cannot: be-charged}
    - {if: {another: [enemy, living, {has: slam-power-attack}]}, uncounted: true}

desperate-ground:
  name: {en: Desperate Ground, ja: デスパレートグラウンド}
  text:
    en: A feat. Friends then in its control range stand up, and for a round have Pathfinder and see through clouds and forests. Enemies that start there have -3 SPD.
    ja: フィートです。使用時にコントロールレンジ内にいた味方は立ち上がり、1ラウンドの間、パスファインダーを得て、クラウドとフォレストを見通せます。レンジ内から動き始める敵はSPDが-3されます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, each: {friends-within: ctrl}, give: {to: target, effect: desperate-ground-effect}, expire: knocked-down}
  lasts: round
  effect: {who: {enemies-within: ctrl}, add: {spd: -3}}

desperate-ground-effect:
  name: {en: Desperate Ground (effect), ja: デスパレートグラウンド（効果）}
  text:
    en: What Desperate Ground puts on a model.
    ja: デスパレートグラウンドがモデルに与える効果です。
  lasts: round
  effect: {gain: pathfinder, sees-through: [cloud, forest]}

charge-of-the-horse-lords:
  name: {en: Charge of the Horse Lords, ja: チャージオブザホースローズ}
  text:
    en: A feat. For a turn, friendly warjacks and cavalry in its control range have Side Step and Sprint.
    ja: フィートです。このターン、コントロールレンジ内の味方のウォージャックとキャバルリーは、サイドステップとスプリントを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: {any: [warjack, {has: cavalry}]}}, gain: [side-step, sprint]}

victory-march:
  name: {en: Victory March, ja: ヴィクトリーマーチ}
  text:
    en: A feat. Each model of its battlegroup, and of one friendly unit, may be placed within 3" of where it is.
    ja: フィートです。バトルグループのモデルと、味方のユニット1つのモデルを、それぞれ3インチ以内にプレイスできます。
  does:
    - {when: any-time, limit: game, each: battlegroup, place: {inches: 3, to: target}}
    - {when: after-use, target: {is: [friend, trooper]}, may: {give: target-unit}}
    - {when: after-use, each: {is: [friend, {keyword: marching}]}, may: {place: {inches: 3, to: target}}}
  lasts: activation
  effect: {counts-as: marching}

panacea:
  name: {en: Panacea, ja: パナシア}
  text:
    en: A feat. Its battlegroup in its control range loses all damage, and has Rapid Healing there for a round.
    ja: フィートです。コントロールレンジ内のバトルグループは全回復し、1ラウンドの間、レンジ内でラピッドヒーリングを得ます。
  when: any-time
  limit: game
  each: {friends-within: ctrl, is: in-battlegroup}
  give: self
  heal: {points: 99, to: target}
  lasts: round
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: rapid-healing}

the-reaping:
  name: {en: The Reaping, ja: ザリーピング}
  text:
    en: A feat. For a turn, an enemy that a friend in its control range hits with a shot is stationary.
    ja: フィートです。このターン、コントロールレンジ内の味方の射撃がヒットした敵はステーショナリーになります。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, when: hit, if: [ranged, {target: enemy}], status: stationary}

godspeed:
  name: {en: Godspeed, ja: ゴッドスピード}
  text:
    en: A feat. Each friend in its control range may advance 3", with Pathfinder for that move.
    ja: フィートです。コントロールレンジ内の味方は、それぞれパスファインダーを得た状態で3インチまでアドバンスできます。
  when: any-time
  limit: game
  each: {friends-within: ctrl}
  by: target
  give: self
  advance: 3
  expire: {what: godspeed, to: self}
  lasts: activation
  effect: {gain: pathfinder}

boneyard:
  name: {en: Boneyard, ja: ボーンヤード}
  text:
    en: A feat. Its battlegroup in its control range digs in. While it stays so, each starts its activation with 1 more focus and +2 SPD.
    ja: フィートです。コントロールレンジ内のバトルグループはディグインします。その状態が続く間、アクティベーションの開始時にフォーカスを1得て、SPDが+2されます。
  does:
    - {when: any-time, limit: game, each: {friends-within: ctrl, is: in-battlegroup}, give: target}
    - {when: after-use, each: {friends-within: ctrl, is: in-battlegroup}, give: {to: target, effect: dig-in}}
  effect:
    - {when: activation-start, if: {keyword: dug-in}, give: {to: self, effect: boneyard-effect}, points: {focus: 1}}
    - {when: [activation-start, activation-end], unless: {keyword: dug-in}, end: true}

boneyard-effect:
  name: {en: Boneyard (effect), ja: ボーンヤード（効果）}
  text:
    en: What Boneyard puts on a model.
    ja: ボーンヤードがモデルに与える効果です。
  lasts: activation
  effect: {add: {spd: 2}}

dooms-day:
  name: {en: Doom's Day, ja: ドゥームズデイ}
  text:
    en: A feat. It gains 5 tokens. For a round, its cohorts then in its control range have Overtake.
    ja: フィートです。トークンを5つ得ます。1ラウンドの間、使用時にコントロールレンジ内にいたバトルグループのコホートはオーバーテイクを得ます。
  does:
    - {when: any-time, limit: game, points: {tokens: 5}}
    - {when: after-use, each: {friends-within: ctrl, is: [cohort, in-battlegroup]}, give: target}
  lasts: round
  effect: {gain: overtake}

graveyard-shift:
  name: {en: Graveyard Shift, ja: グレイブヤードシフト}
  text:
    en: A feat. A unit of Mechanithrall Swarm is placed within 2" of it.
    ja: フィートです。Mechanithrall Swarmのユニットを1つ、2インチ以内にプレイスします。
  when: any-time
  limit: game
  times: 6
  return: {keyword: mechanithrall, inches: 2, to: self, acts: true}

wrath-of-lyliss:
  name: {en: Wrath of Lyliss, ja: ラースオブリリス}
  text:
    en: A feat. For a round, it may pay for a spell or a boost with 1 damage. That each spell may be cast so only once is left to the player.
    ja: フィートです。1ラウンドの間、スペルやブーストのコストを、1ダメージを受けることで支払えます。この方法で唱えられるのは各スペル1回ですが、その管理はプレイヤーが行います。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {when: any-time, cast: self, damage: {points: 1, to: self}}
    - {when: declares-attack, may: {boost: attack, damage: {points: 1, to: self}}}
    - {when: hit, unless: charge-attack, may: {boost: damage, damage: {points: 1, to: self}}}
    - {uncounted: true}

exhortation-of-martyrdom:
  name: {en: Exhortation of Martyrdom, ja: エグゾーテーションオブマータダム}
  text:
    en: A feat. For a round, friendly warriors in its control range have Last Word, and it has Grim Salvation.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方ウォリアーはラストワードを、自身はグリムサルベーションを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: warrior}, gain: last-word}
    - {gain: grim-salvation}

burgeoning-thorns:
  name: {en: Burgeoning Thorns, ja: バージョニングソーンズ}
  text:
    en: A feat. For a round, friends in its control range have Spring Blades, and enemies then there that do not fly have -2 SPD and DEF.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はスプリングブレイズを得ます。使用時にレンジ内にいたフライトを持たない敵は、SPDとDEFが-2されます。
  does:
    - {when: any-time, limit: game, give: {to: self, effect: burgeoning-thorns-effect}}
    - {when: after-use, each: {enemies-within: ctrl, is: {not: {has: flight}}}, give: target}
  lasts: round
  effect: {add: {spd: -2, def: -2}}

burgeoning-thorns-effect:
  name: {en: Burgeoning Thorns (effect), ja: バージョニングソーンズ（効果）}
  text:
    en: What Burgeoning Thorns puts on a model.
    ja: バージョニングソーンズがモデルに与える効果です。
  lasts: round
  effect: {who: {friends-within: ctrl}, gain: spring-blades}

bastion-of-faith:
  name: {en: Bastion of Faith, ja: バスティオンオブフェイス}
  text:
    en: A feat. For a round, its warjacks in its control range have +4 ARM, and one may take the hit for a friendly warrior there that touches it.
    ja: フィートです。1ラウンドの間、コントロールレンジ内のバトルグループのウォージャックはARMが+4され、レンジ内で接触している味方ウォリアーへのヒットを肩代わりできます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: [warjack, in-battlegroup]}, add: {arm: 4}}
    - {who: {friends-within: ctrl, is: warrior}, when: is-hit, target: {friends-within: 0, is: [warjack, same-battlegroup]}, may: {redirect: target}}

scorched-earth:
  name: {en: Scorched Earth, ja: スコーチドアース}
  text:
    en: A feat. Enemies in its control range catch Fire. For a turn, friendly warjacks charge and slam burning models for free.
    ja: フィートです。コントロールレンジ内の敵はファイアの効果を受けます。このターン、味方のウォージャックは燃えているモデルへのチャージとスラムを無償で行えます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, each: {enemies-within: ctrl}, give: {to: target, effect: continuous-effect-fire}}
  lasts: turn
  effect: {who: {is: [friend, warjack]}, if: {target: {keyword: burning}}, can: [charge-free, slam-free]}

clash-of-flames:
  name: {en: Clash of Flames, ja: クラッシュオブフレイムズ}
  text:
    en: A feat. It has Incite at no cost. For a turn, friends in its control range have Flame Trail.
    ja: フィートです。インサイトを無償で得ます。このターン、コントロールレンジ内の味方はフレイムトレイルを得ます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, give: {to: self, effect: incite}}
  lasts: turn
  effect: {who: {friends-within: ctrl}, gain: flame-trail}

prayers-of-war:
  name: {en: Prayers of War, ja: プレイヤーズオブウォー}
  text:
    en: A feat. Each of its warjacks in its control range gains 1 focus, and it gains 1 for each of them, within its maximum.
    ja: フィートです。コントロールレンジ内のバトルグループのウォージャックはそれぞれフォーカスを1得ます。自身もその数だけ、上限までフォーカスを得ます。
  does:
    - {when: any-time, limit: game, each: {friends-within: ctrl, is: [warjack, in-battlegroup]}, points: {focus: 1, to: target}}
    - {when: after-use, each: {friends-within: ctrl, is: [warjack, in-battlegroup]}, points: {focus: 1, capped: true}}

shadows-of-urcaen:
  name: {en: Shadows of Urcaen, ja: シャドウズオブアーケン}
  text:
    en: A feat. It is placed within 2". For a turn, so may each friend be that activates in its control range.
    ja: フィートです。自身を2インチ以内にプレイスします。このターン、コントロールレンジ内でアクティベートした味方も2インチ以内にプレイスできます。
  when: any-time
  limit: game
  give: self
  place: 2
  lasts: turn
  effect: {who: {friends-within: ctrl}, when: activation-start, may: {place: 2}}

divine-protection:
  name: {en: Divine Protection, ja: ディヴァインプロテクション}
  text:
    en: A feat. For a round, friendly warriors in its control range cannot be charged or slammed, nor targeted by enemy spells or by shots that are not magical.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方ウォリアーは、チャージ、スラム、敵のスペル、マジカルでない射撃の対象になりません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: warrior}, gain: sacred-ward, cannot: be-charged}
    - {who: {friends-within: ctrl, is: warrior}, if: ranged, unless: {weapon: magical}, cannot: be-targeted}

time-of-slaughter:
  name: {en: Time of Slaughter, ja: タイムオブスローター}
  text:
    en: A feat. For a round, it has all of its Gifts of Annihilation. The fury that it leeches is the player's word.
    ja: フィートです。1ラウンドの間、ギフツオブアナイアレーションの効果をすべて得ます。リーチするフューリーはプレイヤーが設定します。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {gain: [dark-rituals, fate-binder, night-reaper]}

howl-of-the-abyss:
  name: {en: Howl of the Abyss, ja: ハウルオブジアビス}
  text:
    en: A feat. It gains d3+2 tokens. For a turn, the melee weapons of its cohorts in its control range have Shadow Bind.
    ja: フィートです。トークンをd3+2個得ます。このターン、コントロールレンジ内のバトルグループのコホートのメレーウェポンはシャドウバインドを得ます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, times: d3+2, points: {tokens: 1}}
  lasts: turn
  effect: {who: {friends-within: ctrl, is: [cohort, in-battlegroup]}, if: melee, unless: power-attack, gain: shadow-bind}

avalanche-of-steel:
  name: {en: Avalanche of Steel, ja: アヴァランチオブスティール}
  text:
    en: A feat. For a turn, friendly warriors in its control range have +2 to hit in melee. When a friend there fells an enemy, one of them may advance 2" and make a melee attack, each once.
    ja: フィートです。このターン、コントロールレンジ内の味方ウォリアーはメレーのアタックロールが+2されます。レンジ内の味方が敵を倒すと、そのうち1体が2インチまでアドバンスしてメレーアタックを1回行えます（各モデル1回）。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: warrior}, if: melee, add: {attack: 2}}
    - {who: {friends-within: ctrl}, when: after-attack, if: [boxed, {target: enemy}], target: {is: [friend, warrior, in-control-range, {not: {keyword: had-its-move}}]}, by: target, may: {give: {to: self, effect: had-its-move}, advance: 2, attack: melee}}

howl-of-the-wolf:
  name: {en: Howl of the Wolf, ja: ハウルオブザウルフ}
  text:
    en: A feat. For a turn, its battlegroup in its control range boosts its shots to hit. When one there fells an enemy, another may advance 2" and make an attack, each once.
    ja: フィートです。このターン、コントロールレンジ内のバトルグループは射撃のアタックロールがブーストされます。その1体が敵を倒すと、別の1体が2インチまでアドバンスしてアタックを1回行えます（各モデル1回）。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: in-battlegroup}, if: ranged, boost: attack}
    - {who: {friends-within: ctrl, is: in-battlegroup}, when: after-attack, if: [boxed, {target: enemy}], target: {is: [same-battlegroup, another, {not: {keyword: had-its-move}}]}, by: target, may: {give: {to: self, effect: had-its-move}, advance: 2, attack: {weapon: [melee, ranged]}}}

winds-of-change:
  name: {en: Winds of Change, ja: ウィンズオブチェンジ}
  text:
    en: A feat. For a round, enemies then in its control range have -2 RAT, and each may be pushed 2" away. Enemies that start there lose Flight.
    ja: フィートです。1ラウンドの間、使用時にコントロールレンジ内にいた敵はRATが-2されます。それぞれを2インチプッシュして離すこともできます。レンジ内から動き始める敵はフライトを失います。
  does:
    - {when: any-time, limit: game, give: {to: self, effect: winds-of-change-effect}}
    - {when: after-use, each: {enemies-within: ctrl}, give: target}
    - {when: after-use, each: {enemies-within: ctrl}, may: {push: 2}}
  lasts: round
  effect: {if: ranged, add: {attack: -2}}

winds-of-change-effect:
  name: {en: Winds of Change (effect), ja: ウィンズオブチェンジ（効果）}
  text:
    en: What Winds of Change puts on a model.
    ja: ウィンズオブチェンジがモデルに与える効果です。
  lasts: round
  effect: {who: {enemies-within: ctrl}, lose: flight}

jaws-of-the-dragon:
  name: {en: Jaws of the Dragon, ja: ジョーズオブザドラゴン}
  text:
    en: A feat. It may name a new prey in its control range. For a turn, friendly warriors have Prey.
    ja: フィートです。コントロールレンジ内の敵を新しいプレイに指定できます。このターン、味方ウォリアーはプレイを得ます。
  does:
    - {when: any-time, limit: game, give: self}
    - {when: after-use, target: {enemies-within: ctrl}, may: {give: {to: target-unit, effect: prey}}}
  lasts: turn
  effect:
    - {who: {is: [friend, warrior]}, gain: prey}
    - {if: {another: {keyword: prey, at-least: 2}}, uncounted: true}

the-dark-silence:
  name: {en: The Dark Silence, ja: ザダークサイレンス}
  text:
    en: A feat. For a round, friends in its control range have concealment and Dodge, and a charge or slam at one has -3 SPD.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はコンシールメントとドッジを得ます。その味方へのチャージとスラムはSPDが-3されます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, gain: [concealment, dodge], counts-as: silent}
    - {who: {is: enemy}, if: [{any: [charging, slamming]}, {target: {keyword: silent}}], add: {spd: -3}}

defiance-of-the-void:
  name: {en: Defiance of the Void, ja: デファイアンスオブザヴォイド}
  text:
    en: A feat. For a round, living friends in its control range have Retaliatory Strike, and it may take 1 damage to spare a living warrior that is disabled there.
    ja: フィートです。1ラウンドの間、コントロールレンジ内のリビングの味方はリタリエイトリーストライクを得ます。レンジ内でリビングの味方ウォリアーが倒れかけたとき、1ダメージを受けて踏みとどまらせることができます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: living}, gain: retaliatory-strike}
    - {who: {friends-within: ctrl, is: [living, warrior, another]}, when: is-disabled, may: {survive: true, damage: {points: 1, to: source}}}

plague-wind:
  name: {en: Plague Wind, ja: プレイグウィンド}
  text:
    en: A feat. For a round, enemies in its control range have -2 DEF and ARM, and -2 to damage in melee. It heals 1 when a living model is destroyed there.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の敵はDEF、ARM、メレーのダメージロールが-2されます。レンジ内でリビングのモデルがデストロイされると、自身が1回復します。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, add: {def: -2, arm: -2}}
    - {who: {enemies-within: ctrl}, if: melee, add: {damage: -2}}
    - {when: model-destroyed, if: {target: [living, {within: ctrl}]}, heal: 1}

call-to-penitence:
  name: {en: Call to Penitence, ja: コールトゥペニテンス}
  text:
    en: A feat. For a round, friends then in its control range have Reposition [3"], and enemies then there have -2 SPD and DEF.
    ja: フィートです。1ラウンドの間、使用時にコントロールレンジ内にいた味方はリポジション［3インチ］を得て、敵はSPDとDEFが-2されます。
  does:
    - {when: any-time, limit: game, each: {friends-within: ctrl}, give: {to: target, effect: call-to-penitence-effect}}
    - {when: after-use, each: {enemies-within: ctrl}, give: target}
  lasts: round
  effect: {add: {spd: -2, def: -2}}

call-to-penitence-effect:
  name: {en: Call to Penitence (effect), ja: コールトゥペニテンス（効果）}
  text:
    en: What Call to Penitence puts on a model.
    ja: コールトゥペニテンスがモデルに与える効果です。
  lasts: round
  effect: {gain: reposition-3}

initiate-full-auxiliary-power:
  name: {en: Initiate Full Auxiliary Power, ja: イニシエイトフルオグジリアリーパワー}
  text:
    en: A feat. It gains up to 6 focus, within its maximum, and may then give focus to its warjacks in its control range.
    ja: フィートです。上限までフォーカスを最大6得ます。その後、コントロールレンジ内のバトルグループのウォージャックにフォーカスを渡せます。
  does:
    - {when: any-time, limit: game, points: {focus: 6, capped: true}}
    - {when: after-use, target: {friends-within: ctrl, is: [warjack, in-battlegroup]}, cost: {points: 1}, repeats: true, may: {points: {focus: 1, to: target}}}

ice-storm:
  name: {en: Ice Storm, ja: アイスストーム}
  text:
    en: A feat. For a round, models in its control range have Stealth. An enemy that hits a friend there in melee is stationary as its activation ends, if the friend resists cold and the enemy does not.
    ja: フィートです。1ラウンドの間、コントロールレンジ内のモデルはステルスを得ます。レンジ内でレジスタンス：コールドを持つ味方にメレーでヒットさせた敵は、それを持たなければ、アクティベーションの終了時にステーショナリーになります。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {within: ctrl}, gain: stealth}
    - {who: {friends-within: ctrl, is: {has: resistance-cold}}, when: is-hit, if: [melee, own-activation, {attacker: [enemy, {not: {has: resistance-cold}}]}], give: {to: attacker, effect: freezing}}

snowblind:
  name: {en: Snowblind, ja: スノウブラインド}
  text:
    en: A feat. Enemies in its control range are pushed 2" away. For a round they cannot shoot, and lose Eyeless Sight, Flight and Pathfinder.
    ja: フィートです。コントロールレンジ内の敵を2インチプッシュして離します。1ラウンドの間、その敵は射撃できず、アイレスサイト、フライト、パスファインダーを失います。
  when: any-time
  limit: game
  each: {enemies-within: ctrl}
  give: target
  push: 2
  lasts: round
  effect: {cannot: shoot, lose: [eyeless-sight, flight, pathfinder]}

barroom-blitz:
  name: {en: Barroom Blitz, ja: バールームブリッツ}
  text:
    en: A feat. For a turn, friends charge, slam and trample from its control range with +2 SPD. Its warbeasts that activate there make power attacks for free, with one more damage die.
    ja: フィートです。このターン、コントロールレンジ内から始める味方のチャージ、スラム、トランプルはSPDが+2されます。レンジ内でアクティベートしたバトルグループのウォービーストはパワーアタックを無償で行え、そのダメージロールのダイスが1個増えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, if: {any: [charging, slamming, trampling]}, add: {spd: 2}}
    - {who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}, when: activation-start, give: {to: self, effect: barroom-blitz-effect}}

barroom-blitz-effect:
  name: {en: Barroom Blitz (effect), ja: バールームブリッツ（効果）}
  text:
    en: What Barroom Blitz puts on a model.
    ja: バールームブリッツがモデルに与える効果です。
  lasts: activation
  effect:
    - {can: [power-attack-free, slam-free, trample-free]}
    - {if: {any: [power-attack, collateral]}, add: {damage-dice: 1}}

checkmate:
  name: {en: Checkmate, ja: チェックメイト}
  text:
    en: A feat. For a turn, shots by friends in its control range ignore cover and concealment. Its two further battle plans are not counted.
    ja: フィートです。このターン、コントロールレンジ内の味方の射撃はカバーとコンシールメントを無視します。バトルプランを追加で2回使える効果は計算されません。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, if: ranged, ignore: [concealment, cover]}
    - {uncounted: true}

blood-of-dhunia:
  name: {en: Blood of Dhunia, ja: ブラッドオブドゥニア}
  text:
    en: A feat. For a round, its battlegroup in its control range rolls one more die to hit in melee, and heals d3+3 after each enemy hit.
    ja: フィートです。1ラウンドの間、コントロールレンジ内のバトルグループはメレーのアタックロールのダイスが1個増え、敵のアタックがヒットするたびにd3+3回復します。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: in-battlegroup}, if: melee, add: {attack-dice: 1}}
    - {who: {friends-within: ctrl, is: in-battlegroup}, when: after-attacked, if: [hit, {attacker: enemy}], heal: d3+3}

grim-determination:
  name: {en: Grim Determination, ja: グリムデターミネーション}
  text:
    en: A feat. Friends in its control range heal d3+3. For a round, friends there cannot be charged or slammed.
    ja: フィートです。コントロールレンジ内の味方はd3+3回復します。1ラウンドの間、レンジ内の味方はチャージとスラムの対象になりません。
  when: any-time
  limit: game
  each: {friends-within: ctrl}
  give: self
  heal: {points: d3+3, to: target}
  lasts: round
  effect: {who: {friends-within: ctrl}, cannot: be-charged}

rallying-cry:
  name: {en: Rallying Cry, ja: ラリーイングクライ}
  text:
    en: A feat. For a round, friendly warriors in its control range are never knocked down, and pass Tough on 4 or more. Their move after it is not counted.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方ウォリアーはノックダウンせず、タフのロールに4以上で成功します。その後のアドバンスは計算されません。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl, is: warrior}, cannot: be-knocked-down}
    - {who: {friends-within: ctrl, is: warrior}, if: {has: tough}, unless: knocked-down, save: {roll: 4}}
    - {uncounted: true}

storm-of-ages:
  name: {en: Storm of Ages, ja: ストームオブエイジズ}
  text:
    en: A feat. For a round, enemies that start in its control range have -2 SPD and cannot charge, slam or trample. Shots and spells at friends there lose 2" of range.
    ja: フィートです。1ラウンドの間、コントロールレンジ内から動き始める敵はSPDが-2され、チャージ、スラム、トランプルができません。レンジ内の味方を狙う射撃とスペルは射程が2インチ縮みます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, add: {spd: -2}, cannot: [charge, slam, trample]}
    - {who: {friends-within: ctrl}, when: attacked, if: {any: [ranged, magic]}, add: {range: -2}}

blitz-effect:
  name: {en: Blitz (effect), ja: ブリッツ（効果）}
  text:
    en: What Blitz puts on a model.
    ja: ブリッツがモデルに与える効果です。
  lasts: activation
  effect:
    - {extra-attacks: 1, extra-shots: 1}
    - {if: {has: dual-attack}, uncounted: true}

technological-superiority-effect:
  name: {en: Technological Superiority (effect), ja: テクノロジカルスペリオリティ（効果）}
  text:
    en: What Technological Superiority puts on a model.
    ja: テクノロジカルスペリオリティがモデルに与える効果です。
  lasts: activation
  effect: {add: {attack-dice: 1}, can: charge-free}

death-wind-effect:
  name: {en: Death Wind (effect), ja: デスウィンド（効果）}
  text:
    en: What Death Wind puts on a model.
    ja: デスウィンドがモデルに与える効果です。
  lasts: activation
  effect: {gain: overtake}

full-blast-effect:
  name: {en: Full Blast (effect), ja: フルブラスト（効果）}
  text:
    en: What Full Blast puts on a model.
    ja: フルブラストがモデルに与える効果です。
  lasts: activation
  effect: {gain: [cavalry, reposition-5]}

circumpotence-effect:
  name: {en: Circumpotence (effect), ja: サーカムポテンス（効果）}
  text:
    en: What Circumpotence puts on a model.
    ja: サーカムポテンスがモデルに与える効果です。
  lasts: activation
  effect: {if: melee, add: {damage: -2}}

howling-wind-effect:
  name: {en: Howling Wind (effect), ja: ハウリングウィンド（効果）}
  text:
    en: What Howling Wind puts on a model.
    ja: ハウリングウィンドがモデルに与える効果です。
  lasts: activation
  effect: {cannot: [special-attack, special-action, headbutt, throw]}

spread-the-net-effect:
  name: {en: Spread the Net (effect), ja: スプレッドザネット（効果）}
  text:
    en: What Spread the Net puts on a model.
    ja: スプレッドザネットがモデルに与える効果です。
  lasts: activation
  effect: {cannot: [special-attack, headbutt, throw]}

last-dance-effect:
  name: {en: Last Dance (effect), ja: ラストダンス（効果）}
  text:
    en: What Last Dance puts on a model.
    ja: ラストダンスがモデルに与える効果です。
  lasts: round
  effect: {gain: [acrobatics, unstoppable]}

dragon-storm:
  name: {en: Dragon Storm, ja: ドラゴンストーム}
  text:
    en: A feat. As the turn ends, each warbeast of its battlegroup in its control range may make a full advance and one melee attack.
    ja: フィートです。ターン終了時、コントロールレンジ内のバトルグループのウォービーストは、フルアドバンスしてメレーアタックを1回行えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}, when: turn-end, may: {advance: full, attack: melee}}

cat-mouse:
  name: {en: Cat & Mouse, ja: キャット・アンド・マウス}
  text:
    en: A feat. As the turn ends, each friend in its control range that is no trooper may make a full advance.
    ja: フィートです。ターン終了時、コントロールレンジ内のトルーパー以外の味方はフルアドバンスできます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: {not: trooper}}, when: turn-end, may: {advance: full}}

broken-earth:
  name: {en: Broken Earth, ja: ブロークンアース}
  text:
    en: A feat. For a round, friends in its control range have cover. Enemies there lose Pathfinder, and it is rough terrain for them.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はカバーを得ます。敵はそこではパスファインダーを失い、ラフテレインとして扱います。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, gain: cover}
    - {who: {enemies-within: ctrl}, lose: pathfinder}
    - {who: enemies, rough-within: ctrl}
