# What a model adds to its own attacks.

cavalry:
  name: {en: Cavalry, ja: キャバルリー}
  text:
    en: On this model's charge attack, the roll to hit is also boosted at no cost.
    ja: チャージアタックでは、アタックロールも無償でブーストされます。
  if: charge-attack
  boost: attack

gang:
  name: {en: Gang, ja: ギャング}
  text:
    en: This trooper has +2 to hit and to damage in melee, when its target is in the melee range of a unit-mate.
    ja: 同じユニットの他のモデルのメレーレンジ内にいる敵に対して、メレーのアタックロールとダメージロールが+2されます。
  if: [melee, {flanked-by: unit-mate}]
  add: {attack: 2, damage: 2}

flank-X:
  name: {en: 'Flank [{X}]', ja: 'フランク［{X}］'}
  text:
    en: This model has +2 to hit and an extra damage die in melee, when its target is in the melee range of a friendly {X}.
    ja: 味方の{X}のメレーレンジ内にいる敵に対して、メレーのアタックロールが+2され、ダメージロールのダイスが1個増えます。
  if: [melee, {flanked-by: {keyword: X}}]
  add: {attack: 2, damage-dice: 1}

finisher:
  name: {en: Finisher, ja: フィニッシャー}
  text:
    en: This model rolls an extra damage die against a model that is damaged already.
    ja: すでにダメージを受けているモデルに対しては、ダメージロールのダイスが1個増えます。
  if: {target: damaged}
  add: {damage-dice: 1}

anatomical-precision:
  name: {en: Anatomical Precision, ja: アナトミカルプレシジョン}
  text:
    en: This model's melee attacks allow no Tough roll, and do at least 1 damage to the living.
    ja: メレーアタックを受けた相手はタフロールを行えません。リビングのモデルには最低でも1ダメージを与えます。
  does:
    - {if: melee, ignore: tough}
    - {if: [melee, {target: living}], least-damage: 1}

sniper:
  name: {en: Sniper, ja: スナイパー}
  text:
    en: This model's shots allow no Tough roll, and may do 1 damage in place of the damage roll.
    ja: 射撃を受けた相手はタフロールを行えません。ダメージロールの代わりに1ダメージを与えることもできます。
  does:
    - {if: ranged, ignore: tough}
    - {when: hit, if: ranged, may: {fixed-damage: 1}}

precision-strike:
  name: {en: Precision Strike, ja: プレシジョンストライク}
  text:
    en: When this model's melee attack damages a grid or a spiral, it chooses the column or branch.
    ja: メレーアタックでダメージグリッドやスパイラルにダメージを与えるとき、列やブランチを選べます。
  if: melee
  can: choose-column

cleave:
  name: {en: Cleave, ja: クリーブ}
  text:
    en: Once an activation, after its basic melee attack destroys an enemy, this model may make one more melee attack.
    ja: 1アクティベーションに1回、通常のメレーアタックで敵をデストロイした後、メレーアタックをもう1回行えます。
  when: after-attack
  if: [melee, basic, destroyed, own-activation, {target: enemy}]
  limit: activation
  may: {attack: melee}

berserk:
  name: {en: Berserk, ja: バーサーク}
  text:
    en: After its melee attack destroys a model in its own activation, this model must attack another in reach, friend or enemy.
    ja: 自分のアクティベーション中にメレーアタックでモデルをデストロイすると、敵味方を問わず、届く別のモデルにもう1回アタックしなければなりません。
  when: after-attack
  if: [melee, destroyed, own-activation]
  attack: {weapon: melee, target: anyone}

rapid-strike:
  name: {en: Rapid Strike, ja: ラピッドストライク}
  text:
    en: This model has one more melee attack in each Combat Action, for free.
    ja: コンバットアクションごとに、無償のメレーアタックが1回増えます。
  extra-attacks: 1

future-sight:
  name: {en: Future Sight, ja: フューチャーサイト}
  text:
    en: This model may boost a roll after seeing its dice.
    ja: 出目を見てからロールをブーストできます。
  does:
    - {when: attack-roll, unless: boosted, cost: {points: 1}, may: {boost: attack}}
    - {when: damage-roll, unless: boosted, cost: {points: 1}, may: {boost: damage}}

strength-of-death:
  name: {en: Strength of Death, ja: ストレングスオブデス}
  text:
    en: This model's tokens pay for boosts.
    ja: トークンをブーストに使えます。
  tokens-buy: boost

soul-powered:
  name: {en: Soul-Powered, ja: ソウルパワード}
  text:
    en: This model's tokens pay for further melee attacks.
    ja: トークンを追加のメレーアタックに使えます。
  tokens-buy: attack

dual-attack:
  name: {en: Dual Attack, ja: デュアルアタック}
  text:
    en: This model may make both melee and ranged attacks in one activation, but no shot after a power attack.
    ja: 1回のアクティベーションでメレーアタックと射撃の両方を行えます。パワーアタックの後は射撃できません。
  can: attack-and-shoot

gunfighter:
  name: {en: Gunfighter, ja: ガンファイター}
  text:
    en: While engaged, this model may shoot at any enemy, not only at those that engage it.
    ja: エンゲージ中でも、エンゲージしている相手以外を射撃できます。
  can: shoot-while-engaged

combined-melee-attack:
  name: {en: Combined Melee Attack, ja: コンバインドメレーアタック}
  text:
    en: Troopers may join in one melee attack, with +1 to hit and to damage for each that takes part (W13.6).
    ja: 複数のトルーパーで1回のメレーアタックを行えます。参加するモデル1体につき、アタックロールとダメージロールが+1されます（W13.6）。
  can: combine-melee

combined-ranged-attack:
  name: {en: Combined Ranged Attack, ja: コンバインドレンジドアタック}
  text:
    en: Troopers may join in one shot, with +1 to hit and to damage for each that takes part.
    ja: 複数のトルーパーで1回の射撃を行えます。参加するモデル1体につき、アタックロールとダメージロールが+1されます。
  can: combine-ranged

slam-power-attack:
  name: {en: Slam Power Attack, ja: スラム}
  text:
    en: This model can make a slam (W11.3).
    ja: スラムを行えます（W11.3）。
  can: slam

headbutt-power-attack:
  name: {en: Headbutt Power Attack, ja: ヘッドバット}
  text:
    en: This model can make a headbutt (W11.2).
    ja: ヘッドバットを行えます（W11.2）。
  can: headbutt

trample-power-attack:
  name: {en: Trample Power Attack, ja: トランプル}
  text:
    en: This model can make a trample (W11.5).
    ja: トランプルを行えます（W11.5）。
  can: trample

arc-node:
  name: {en: Arc Node, ja: アークノード}
  text:
    en: Its leader may cast spells through this model (W10.4).
    ja: リーダーは、このモデルを経由してスペルを唱えられます（W10.4）。
  can: channel
