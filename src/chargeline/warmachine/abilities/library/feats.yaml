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
    who: {friends-within: ctrl, is: warrior}
    add: {attack: 2}
    cannot: be-knocked-down
    save: {roll: 4}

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
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: ctrl}, if: melee, add: {attack: 2, damage: 2}}
    - {who: {friends-within: ctrl}, gain: defensive-strike}

primus-jalaam-feat:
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

supreme-archdomina-makeda-feat:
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

xerxis-fury-of-halaak-feat:
  name: {en: Hand of the Ancients, ja: ハンドオブジエンシェンツ}
  text:
    en: A feat. For a turn, each friend adds a die to attack and damage rolls, discarding the lowest, and has Extended Control Range.
    ja: フィートです。このターン、味方はアタックロールとダメージロールでダイスを1個多く振り、最も低い目を除き、エクステンデッドコントロールレンジを得ます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    who: friends
    add: {attack-dice: 1, damage-dice: 1}
    discard-lowest: [attack, damage]
    gain: extended-control-range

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
    - {who: {enemies-within: ctrl}, if: melee, add: {damage: -2}}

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
  effect:
    who: {friends-within: ctrl, is: [warjack, in-battlegroup]}
    add: {attack-dice: 1}
    can: charge-free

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
  effect:
    - {who: {friends-within: ctrl}, if: {any: [melee, ranged]}, add: {damage: 2}}
    - {who: {friends-within: ctrl}, gain: beat-back}

blitz:
  name: {en: Blitz, ja: ブリッツ}
  text:
    en: A feat. For a turn, each friend in its control range has one more attack or shot.
    ja: フィートです。このターン、コントロールレンジ内の味方はメレーアタックか射撃を1回多く行えます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, extra-attacks: 1, extra-shots: 1}

adrenaline-rush:
  name: {en: Adrenaline Rush, ja: アドレナリンラッシュ}
  text:
    en: A feat. For a round, each friendly monstrosity in its control range when it is used has +3 SPD and ARM, and +3 on melee damage rolls.
    ja: フィートです。1ラウンドの間、使用時にコントロールレンジ内にいた味方のモンストロシティはSPDとARMが+3され、メレーのダメージロールが+3されます。
  when: any-time
  each: {friends-within: ctrl, is: monstrosity}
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
    - {who: {friends-within: ctrl, is: warrior}, if: melee, gain: grievous-wounds}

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
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, gain: [cavalry, reposition-5]}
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
    - {who: {friends-within: ctrl, is: [warjack, in-battlegroup]}, extra-attacks: 1, extra-shots: 1}
    - {who: {friends-within: ctrl}, gain: swift-hunter}

last-dance:
  name: {en: Last Dance, ja: ラストダンス}
  text:
    en: A feat. For a round, each friend in its control range has +2 DEF, and Acrobatics and Unstoppable.
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方はDEFが+2され、アクロバティクスとアンストッパブルを得ます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {def: 2}, gain: [acrobatics, unstoppable]}
  # Part of it stays with the models that were in range when it was used.
  unmodelled: true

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
    who: {enemies-within: ctrl}
    cannot: [shoot, run, charge, slam, trample, special-attack, special-action, headbutt, throw]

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
    ja: フィートです。1ラウンドの間、コントロールレンジ内の味方のウォリアーはフランク［Warbeast］を得ます。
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
  effect: {who: {friends-within: ctrl}, if: melee, add: {damage: 3}, gain: continuous-effect-fire}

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
    ja: フィートです。このターン、コントロールレンジ内のバトルグループのウォージャックはフランク［Warrior］を得ます。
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
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: warrior}, gain: [acrobatics, overtake, unstoppable]}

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
    who: {enemies-within: ctrl}
    add: {def: -3, spd: -3}
    cannot: [charge, slam, trample, special-attack, headbutt, throw]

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
    ja: フィートです。コントロールレンジ内で視線の通る敵は、コールドへのレジスタンスがなければステーショナリーになります。
  when: any-time
  each: {enemies-within: ctrl, is: [in-sight, {not: {has: resistance-cold}}]}
  limit: game
  status: stationary

blackout:
  name: {en: Blackout, ja: ブラックアウト}
  text:
    en: A feat. Each enemy that it sees in its control range suffers Blind.
    ja: フィートです。コントロールレンジ内で視線の通る敵はブラインドを受けます。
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
    en: A feat. This model gains 3 tokens, and each warjack of its battlegroup in its control range fills up to 3 focus.
    ja: フィートです。トークンを3つ得て、コントロールレンジ内のバトルグループのウォージャックはフォーカスが3になります。
  unmodelled: true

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
