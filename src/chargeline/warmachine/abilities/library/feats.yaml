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
  each: {friends-within: ctrl, is: [cohort, in-battlegroup]}
  limit: game
  give: self
  place: {inches: 3, to: target}
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: ghostly}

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
