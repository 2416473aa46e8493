# Souls, corpses and other tokens: how a model gains them, and what they buy.

soul-taker-body-count:
  name: {en: 'Soul Taker: Body Count', ja: ソウルテイカー：ボディカウント}
  text:
    en: This model gains a token for each living enemy that it destroys, up to 3.
    ja: 自分がデストロイしたリビングの敵1体につき、トークンを1つ得ます（最大3）。
  does:
    - when: model-destroyed
      if: [by-self, {target: [enemy, with-soul]}]
      claims: soul
      points: {tokens: 1, most: 3}
    - {tokens-buy: [], counts-as: token-taker}

soul-taker-collector:
  name: {en: 'Soul Taker: Collector', ja: ソウルテイカー：コレクター}
  text:
    en: This model gains a token for each living enemy destroyed within 10", up to 3.
    ja: 10インチ以内でデストロイされたリビングの敵1体につき、トークンを1つ得ます（最大3）。
  does:
    - when: model-destroyed
      if: {target: [enemy, with-soul, {within: 10}]}
      claims: soul
      points: {tokens: 1, most: 3}
    - {tokens-buy: [], counts-as: token-taker}

soul-taker-cull-soul:
  name: {en: 'Soul Taker: Cull Soul', ja: ソウルテイカー：カルソウル}
  text:
    en: This model gains a token for each living enemy destroyed within 2". As its turn starts, each becomes 1 focus.
    ja: 2インチ以内でデストロイされたリビングの敵1体につき、トークンを1つ得ます。自軍ターンの開始時に、それぞれフォーカス1に変わります。
  does:
    - when: model-destroyed
      if: {target: [enemy, with-soul, {within: 2}]}
      claims: soul
      points: {tokens: 1}
    - {tokens-buy: [], counts-as: token-taker}
    - {when: control-phase, cost: {tokens: 1}, repeats: true, points: {focus: 1}}

soul-taker-exhumator:
  name: {en: 'Soul Taker: Exhumator', ja: ソウルテイカー：エクシュメイター}
  text:
    en: This model gains a token for each living enemy destroyed in its control range, up to 5. As its activation starts, it may turn each into 1 focus.
    ja: コントロールレンジ内でデストロイされたリビングの敵1体につき、トークンを1つ得ます（最大5）。アクティベーションの開始時に、それぞれフォーカス1に変えられます。
  does:
    - when: model-destroyed
      if: {target: [enemy, with-soul, {within: ctrl}]}
      claims: soul
      points: {tokens: 1, most: 5}
    - {tokens-buy: [], counts-as: token-taker}
    - {when: activation-start, cost: {tokens: 1}, repeats: true, may: {points: {focus: 1}}}

soul-taker-reclaim:
  name: {en: 'Soul Taker: Reclaim', ja: ソウルテイカー：リクレイム}
  text:
    en: This model gains a token for each living friend destroyed in its control range. As its turn starts, each becomes 1 focus or fury.
    ja: コントロールレンジ内でデストロイされたリビングの味方1体につき、トークンを1つ得ます。自軍ターンの開始時に、それぞれフォーカスかフューリー1に変わります。
  does:
    - when: model-destroyed
      if: {target: [friend, with-soul, {within: ctrl}]}
      claims: soul
      points: {tokens: 1}
    - {tokens-buy: [], counts-as: token-taker}
    - {when: control-phase, unless: warlock, cost: {tokens: 1}, repeats: true, points: {focus: 1}}
    - when: control-phase
      if: warlock
      cost: {tokens: 1}
      repeats: true
      points: {fury: 1, past-most: true}

soul-taker-requiem:
  name: {en: 'Soul Taker: Requiem', ja: ソウルテイカー：レクイエム}
  text:
    en: This model gains a token for each living friend destroyed within 10", up to 3.
    ja: 10インチ以内でデストロイされたリビングの味方1体につき、トークンを1つ得ます（最大3）。
  does:
    - when: model-destroyed
      if: {target: [friend, with-soul, {within: 10}]}
      claims: soul
      points: {tokens: 1, most: 3}
    - {tokens-buy: [], counts-as: token-taker}

soul-taker-requiem-faction:
  name: {en: 'Soul Taker: Requiem [Faction]', ja: ソウルテイカー：レクイエム［ファクション］}
  text:
    en: This model gains a token for each living friend destroyed within 10", up to 3.
    ja: 10インチ以内でデストロイされたリビングの味方1体につき、トークンを1つ得ます（最大3）。
  does:
    - when: model-destroyed
      if: {target: [friend, with-soul, {within: 10}]}
      claims: soul
      points: {tokens: 1, most: 3}
    - {tokens-buy: [], counts-as: token-taker}

soul-taker-soul-cage:
  name: {en: 'Soul Taker: Soul Cage', ja: ソウルテイカー：ソウルケージ}
  text:
    en: This model gains a token for each living enemy destroyed within 2", up to 3.
    ja: 2インチ以内でデストロイされたリビングの敵1体につき、トークンを1つ得ます（最大3）。
  does:
    - when: model-destroyed
      if: {target: [enemy, with-soul, {within: 2}]}
      claims: soul
      points: {tokens: 1, most: 3}
    - {tokens-buy: [], counts-as: token-taker}

soul-taker-spirit-harvester:
  name: {en: 'Soul Taker: Spirit Harvester', ja: ソウルテイカー：スピリットハーベスター}
  text:
    en: This model gains a token for each living enemy destroyed within 5", up to 5. As its activation starts, it may turn each into 1 focus.
    ja: 5インチ以内でデストロイされたリビングの敵1体につき、トークンを1つ得ます（最大5）。アクティベーションの開始時に、それぞれフォーカス1に変えられます。
  does:
    - when: model-destroyed
      if: {target: [enemy, with-soul, {within: 5}]}
      claims: soul
      points: {tokens: 1, most: 5}
    - {tokens-buy: [], counts-as: token-taker}
    - {when: activation-start, cost: {tokens: 1}, repeats: true, may: {points: {focus: 1, most: 3}}}

soul-taker-spirit-eater:
  name: {en: 'Soul Taker: Spirit Eater', ja: ソウルテイカー：スピリットイーター}
  text:
    en: This model gains a token for each living enemy destroyed within 2". As its turn starts, each becomes 1 fury.
    ja: 2インチ以内でデストロイされたリビングの敵1体につき、トークンを1つ得ます。自軍ターンの開始時に、それぞれフューリー1に変わります。
  does:
    - when: model-destroyed
      if: {target: [enemy, with-soul, {within: 2}]}
      claims: soul
      points: {tokens: 1}
    - {tokens-buy: [], counts-as: token-taker}
    - {when: control-phase, cost: {tokens: 1}, repeats: true, points: {fury: 1, past-most: true}}

soul-taker-spectral-scavenger:
  name: {en: 'Soul Taker: Spectral Scavenger', ja: ソウルテイカー：スペクトラルスカベンジャー}
  text:
    en: This model gains a token for each living model destroyed in its control range, up to 3.
    ja: コントロールレンジ内でデストロイされたリビングのモデル1体につき、トークンを1つ得ます（最大3）。
  does:
    - when: model-destroyed
      if: {target: [with-soul, {within: ctrl}]}
      claims: soul
      points: {tokens: 1, most: 3}
    - {tokens-buy: [], counts-as: token-taker}

soul-taker-altar-of-sacrifice:
  name: {en: 'Soul Taker: Altar of Sacrifice', ja: ソウルテイカー：オルターオブサクリファイス}
  text:
    en: This model gains a token for each living model destroyed in its control range, up to 3. As its turn starts, each becomes 1 fury.
    ja: コントロールレンジ内でデストロイされたリビングのモデル1体につき、トークンを1つ得ます（最大3）。自軍ターンの開始時に、それぞれフューリー1に変わります。
  does:
    - when: model-destroyed
      if: {target: [with-soul, {within: ctrl}]}
      claims: soul
      points: {tokens: 1, most: 3}
    - {tokens-buy: [], counts-as: token-taker}
    - {when: control-phase, cost: {tokens: 1}, repeats: true, points: {fury: 1, past-most: true}}

soul-taker-vortex-of-souls:
  name: {en: 'Soul Taker: Vortex of Souls', ja: ソウルテイカー：ヴォーテックスオブソウルズ}
  text:
    en: This model gains a token for each living model destroyed within 15", up to 5.
    ja: 15インチ以内でデストロイされたリビングのモデル1体につき、トークンを1つ得ます（最大5）。
  does:
    - when: model-destroyed
      if: {target: [with-soul, {within: 15}]}
      claims: soul
      points: {tokens: 1, most: 5}
    - {tokens-buy: [], counts-as: token-taker}

soul-taker-cenotaph:
  name: {en: 'Soul Taker: Cenotaph', ja: ソウルテイカー：セノタフ}
  text:
    en: This model gains a token for each living friend destroyed within 10", up to 3. As its activation starts, it may turn each into 1 focus.
    ja: 10インチ以内でデストロイされたリビングの味方1体につき、トークンを1つ得ます（最大3）。アクティベーションの開始時に、それぞれフォーカス1に変えられます。
  does:
    - when: model-destroyed
      if: {target: [friend, with-soul, {within: 10}]}
      claims: soul
      points: {tokens: 1, most: 3}
    - {tokens-buy: [], counts-as: token-taker}
    - {when: activation-start, cost: {tokens: 1}, repeats: true, may: {points: {focus: 1, most: 3}}}

soul-taker-soul-reaver:
  name: {en: 'Soul Taker: Soul Reaver', ja: ソウルテイカー：ソウルリーバー}
  text:
    en: This model gains a token for each living enemy that it destroys, up to 5.
    ja: 自分がデストロイしたリビングの敵1体につき、トークンを1つ得ます（最大5）。
  does:
    - when: model-destroyed
      if: [by-self, {target: [enemy, with-soul]}]
      claims: soul
      points: {tokens: 1, most: 5}
    - {tokens-buy: [], counts-as: token-taker}

soul-taker-soul-thief:
  name: {en: 'Soul Taker: Soul Thief', ja: ソウルテイカー：ソウルシーフ}
  text:
    en: This model gains a token for each living enemy that it destroys. As its turn starts, each becomes 1 focus.
    ja: 自分がデストロイしたリビングの敵1体につき、トークンを1つ得ます。自軍ターンの開始時に、それぞれフォーカス1に変わります。
  does:
    - when: model-destroyed
      if: [by-self, {target: [enemy, with-soul]}]
      claims: soul
      points: {tokens: 1}
    - {tokens-buy: [], counts-as: token-taker}
    - {when: control-phase, cost: {tokens: 1}, repeats: true, points: {focus: 1}}

black-mark:
  name: {en: Black Mark, ja: ブラックマーク}
  text:
    en: This model gains a token for each living enemy that it destroys.
    ja: 自分がデストロイしたリビングの敵1体につき、トークンを1つ得ます。
  does:
    - when: model-destroyed
      if: [by-self, {target: [enemy, with-soul]}]
      claims: soul
      points: {tokens: 1}
    - {tokens-buy: [], counts-as: token-taker}

body-snatcher-heart-eater:
  name: {en: 'Body Snatcher: Heart Eater', ja: ボディスナッチャー：ハートイーター}
  text:
    en: This model gains a token for each living or undead enemy that it destroys in melee, up to 3.
    ja: メレーアタックでデストロイしたリビングかアンデッドの敵1体につき、トークンを1つ得ます（最大3）。
  does:
    - when: model-destroyed
      if: [by-self, melee, {target: [enemy, {any: [living, undead]}]}]
      claims: corpse
      points: {tokens: 1, most: 3}
    - {tokens-buy: [], counts-as: token-taker}

body-snatcher-bone-picker:
  name: {en: 'Body Snatcher: Bone Picker', ja: ボディスナッチャー：ボーンピッカー}
  text:
    en: This model gains a token for each living or undead enemy that it destroys in melee.
    ja: メレーアタックでデストロイしたリビングかアンデッドの敵1体につき、トークンを1つ得ます。
  does:
    - when: model-destroyed
      if: [by-self, melee, {target: [enemy, {any: [living, undead]}]}]
      claims: corpse
      points: {tokens: 1}
    - {tokens-buy: [], counts-as: token-taker}

body-snatcher-grave-robber-5:
  name: {en: 'Body Snatcher: Grave Robber [5"]', ja: ボディスナッチャー：グレイブロバー［5インチ］}
  text:
    en: This model takes the corpses of the living and undead destroyed within 5", up to 5. Older cards give none for undead friends.
    ja: 5インチ以内でデストロイされたリビングとアンデッドのコープスを得ます（最大5）。古いカードでは、味方のアンデッドからは得られません。
  does:
    - {when: model-destroyed, if: {target: [{any: [living, undead]}, {within: 5}]}, claims: corpse, points: {tokens: 1, most: 5}}
    - {tokens-buy: [], counts-as: token-taker}
    - {if: {another: [friend, undead, {within: 5}]}, uncounted: true}

body-snatcher-grave-robber-10:
  name: {en: 'Body Snatcher: Grave Robber [10"]', ja: ボディスナッチャー：グレイブロバー［10インチ］}
  text:
    en: This model takes the corpses of the living and undead destroyed within 10", up to 5.
    ja: 10インチ以内でデストロイされたリビングとアンデッドのコープスを得ます（最大5）。
  does:
    - {when: model-destroyed, if: {target: [{any: [living, undead]}, {within: 10}]}, claims: corpse, points: {tokens: 1, most: 5}}
    - {tokens-buy: [], counts-as: token-taker}

body-snatcher-gibbet:
  name: {en: 'Body Snatcher: Gibbet', ja: ボディスナッチャー：ジベット}
  text:
    en: This model gains a token for each living or undead model destroyed within 8", up to 1.
    ja: 8インチ以内でデストロイされたリビングかアンデッドのモデル1体につき、トークンを1つ得ます（最大1）。
  does:
    - when: model-destroyed
      if: {target: [{any: [living, undead]}, {within: 8}]}
      claims: corpse
      points: {tokens: 1, most: 1}
    - {tokens-buy: [], counts-as: token-taker}

body-snatcher-harvester:
  name: {en: 'Body Snatcher: Harvester', ja: ボディスナッチャー：ハーベスター}
  text:
    en: This model gains a token for each living or undead model destroyed within 8", up to 3.
    ja: 8インチ以内でデストロイされたリビングかアンデッドのモデル1体につき、トークンを1つ得ます（最大3）。
  does:
    - when: model-destroyed
      if: {target: [{any: [living, undead]}, {within: 8}], any: [by-enemy, {target: enemy}]}
      claims: corpse
      points: {tokens: 1, most: 3}
    - {tokens-buy: [], counts-as: token-taker}

body-snatcher-corpse-harvester:
  name: {en: 'Body Snatcher: Corpse Harvester', ja: ボディスナッチャー：コープスハーベスター}
  text:
    en: This model gains a token for each living or undead model destroyed within 8", up to 5.
    ja: 8インチ以内でデストロイされたリビングかアンデッドのモデル1体につき、トークンを1つ得ます（最大5）。
  does:
    - {when: model-destroyed, if: {target: [{any: [living, undead]}, {within: 8}]}, claims: corpse, points: {tokens: 1, most: 5}}
    - {tokens-buy: [], counts-as: token-taker}
    - {if: {another: unit-mate}, uncounted: true}

body-snatcher-trophy-hunter:
  name: {en: 'Body Snatcher: Trophy Hunter', ja: ボディスナッチャー：トロフィーハンター}
  text:
    en: This model gains a token for each living or undead enemy that it destroys in melee, up to 5.
    ja: メレーアタックでデストロイしたリビングかアンデッドの敵1体につき、トークンを1つ得ます（最大5）。
  does:
    - when: model-destroyed
      if: [by-self, melee, {target: [enemy, {any: [living, undead]}]}]
      claims: corpse
      points: {tokens: 1, most: 5}
    - {tokens-buy: [], counts-as: token-taker}

body-snatcher-bag-man:
  name: {en: 'Body Snatcher: Bag Man', ja: ボディスナッチャー：バッグマン}
  text:
    en: This model gains a token for each living or undead enemy that it destroys in melee, up to 1. Its melee attacks allow no Tough roll.
    ja: メレーアタックでデストロイしたリビングかアンデッドの敵1体につき、トークンを1つ得ます（最大1）。メレーアタックを受けた相手はタフロールを行えません。
  does:
    - {when: model-destroyed, if: [by-self, melee, {target: [enemy, {any: [living, undead]}]}], claims: corpse, points: {tokens: 1, most: 1}}
    - {tokens-buy: [], counts-as: token-taker}
    - {if: melee, ignore: tough}
    - {if: {another: {keyword: token-taker}}, uncounted: true}

meat-for-the-beast:
  name: {en: Meat for the Beast, ja: ミートフォーザビースト}
  text:
    en: This model's tokens pay for boosts.
    ja: トークンをブーストに使えます。
  tokens-buy: boost

mental-reservoir:
  name: {en: Mental Reservoir, ja: メンタルリザーバー}
  text:
    en: This model's tokens pay for boosts.
    ja: トークンをブーストに使えます。
  tokens-buy: boost

blood-rage:
  name: {en: Blood Rage, ja: ブラッドレイジ}
  text:
    en: This model's tokens pay for further melee attacks.
    ja: トークンを追加のメレーアタックに使えます。
  tokens-buy: attack

brutality:
  name: {en: Brutality, ja: ブルータリティ}
  text:
    en: This model's tokens pay for further melee attacks.
    ja: トークンを追加のメレーアタックに使えます。
  tokens-buy: attack

inquisitors-talisman:
  name: {en: Inquisitor's Talisman, ja: インクイジターズタリスマン}
  text:
    en: This model's tokens pay for boosts and further melee attacks.
    ja: トークンをブーストと追加のメレーアタックに使えます。
  tokens-buy: [boost, attack]

combat-chemistry:
  name: {en: Combat Chemistry, ja: コンバットケミストリー}
  text:
    en: As its activation starts, this model gains a token, up to 3. They pay for boosts and further melee attacks.
    ja: アクティベーションの開始時にトークンを1つ得ます（最大3）。ブーストと追加のメレーアタックに使えます。
  does:
    - {when: activation-start, points: {tokens: 1, most: 3}}
    - {tokens-buy: [boost, attack]}

build-up-power:
  name: {en: Build Up Power, ja: ビルドアップパワー}
  text:
    en: After its move, this model has 3 tokens, which pay for boosts.
    ja: 移動の後、トークンが3つになります。ブーストに使えます。
  does:
    - {when: [after-move, after-charge], points: {tokens: 3, most: 3}}
    - {tokens-buy: boost}

boundless-rage:
  name: {en: Boundless Rage, ja: バウンドレスレイジ}
  text:
    en: This model gains a token, up to 3, when an enemy attack damages it or its basic attack destroys an enemy. Each is +1 to hit and to damage in melee. Its Cleave costs a token.
    ja: 敵のアタックでダメージを受けるか、通常のアタックで敵をデストロイするとトークンを1つ得ます（最大3）。1つにつき、メレーのアタックロールとダメージロールが+1されます。クリーブにはトークンが1つ必要です。
  does:
    - {when: after-attacked, if: [did-damage, {attacker: enemy}], points: {tokens: 1, most: 3}}
    - {when: after-attack, if: [basic, destroyed, {target: enemy}], points: {tokens: 1, most: 3}}
    - {if: melee, add: {attack: 1, damage: 1, per: token}}
    - {tokens-buy: [], lose: cleave}
    - when: after-attack
      if: [melee, basic, destroyed, own-activation, {target: enemy}]
      limit: activation
      cost: {tokens: 1}
      may: {attack: melee}

death-powered:
  name: {en: Death-Powered, ja: デスパワード}
  text:
    en: This model has +1 ARM and +1 to melee damage for each token on it.
    ja: 持っているトークン1つにつき、ARMとメレーのダメージロールが+1されます。
  does:
    - {add: {arm: 1, per: token}, tokens-buy: []}
    - {if: melee, add: {damage: 1, per: token}}

rites-of-suffering:
  name: {en: Rites of Suffering, ja: ライツオブサファリング}
  text:
    en: Each attack that damages this model gives it a token, up to 5, until its next turn. Each is +1 ARM and +1 to melee damage.
    ja: アタックでダメージを受けるたびに、次の自軍ターンまでトークンを1つ得ます（最大5）。1つにつき、ARMとメレーのダメージロールが+1されます。
  does:
    - {when: after-attacked, if: did-damage, points: {tokens: 1, most: 5}}
    - {add: {arm: 1, per: token}, tokens-buy: []}
    - {if: melee, add: {damage: 1, per: token}}
    - {when: turn-start, points: {tokens: -30}}

artifice-of-domination:
  name: {en: Artifice of Domination, ja: アーティフィスオブドミネーション}
  text:
    en: This model gains a token, up to 5, when it hits an enemy.
    ja: 敵にヒットするとトークンを1つ得ます（最大5）。
  does:
    - {when: after-attack, if: [hit, {target: enemy}], points: {tokens: 1, most: 5}}
    - {tokens-buy: []}

requiem-for-the-fallen:
  name: {en: Requiem for the Fallen, ja: レクイエムフォーザフォールン}
  text:
    en: This model gains a token, up to 3, when an enemy attack destroys a friend within 5".
    ja: 5インチ以内の味方が敵のアタックでデストロイされると、トークンを1つ得ます（最大3）。
  does:
    - {when: model-destroyed, if: [boxed, by-enemy, {target: [friend, {within: 5}]}], points: {tokens: 1, most: 3}}
    - {tokens-buy: []}
    - {if: {another: [friend, {keyword: gallant}]}, uncounted: true}

spare-parts:
  name: {en: Spare Parts, ja: スペアパーツ}
  text:
    en: It gains a token, up to 3, when a warjack is destroyed within 5". A token adds 2 to its Repair [d6].
    ja: 5インチ以内でウォージャックがデストロイされると、トークンを1個得ます（最大3個）。1個使うと、リペア[d6]の回復量が+2されます。
  does:
    - {when: model-destroyed, if: {target: [warjack, {within: 5}]}, points: {tokens: 1, most: 3}}
    - when: action
      if: {has: repair-d6}
      target: {friends-within: 1, is: construct}
      cost: {tokens: 1}
      heal: {points: d6+2, to: target}
    - {unless: {has: repair-d6}, uncounted: true}
    - {tokens-buy: []}

never-ending-pile:
  name: {en: Never Ending Pile, ja: ネバーエンディングパイル}
  text:
    en: As its activation starts, this model gains a token if it has none.
    ja: アクティベーションの開始時にトークンがなければ、1つ得ます。
  when: activation-start
  points: {tokens: 1, most: 1}

skulls-of-hate:
  name: {en: Skulls of Hate, ja: スカルズオブヘイト}
  text:
    en: As its turn starts, this model gains a token for each arm that is not crippled.
    ja: 自軍ターンの開始時に、損傷していない腕1本につきトークンを1つ得ます。
  does:
    - {when: turn-start, unless: {crippled: L}, points: {tokens: 1}}
    - {when: turn-start, unless: {crippled: R}, points: {tokens: 1}}

soul-conduit:
  name: {en: Soul Conduit, ja: ソウルコンジット}
  text:
    en: As its activation starts, this model gains a token if it has none, and no living enemy is within 15".
    ja: アクティベーションの開始時、トークンがなく、15インチ以内にリビングの敵もいなければ、トークンを1つ得ます。
  when: activation-start
  unless: {another: [enemy, with-soul, {within: 15}]}
  points: {tokens: 1, most: 1}

crucible-of-death:
  name: {en: Crucible of Death, ja: クルーシブルオブデス}
  text:
    en: As its activation starts, this model may turn each of its tokens into 1 focus.
    ja: アクティベーションの開始時に、トークンを1つにつきフォーカス1に変えられます。
  does:
    - {when: activation-start, cost: {tokens: 1}, repeats: true, may: {points: {focus: 1, most: 3}}}
    - {tokens-buy: []}

soul-generator:
  name: {en: Soul Generator, ja: ソウルジェネレーター}
  text:
    en: As its activation starts, this model may turn each of its tokens into 1 focus.
    ja: アクティベーションの開始時に、トークンを1つにつきフォーカス1に変えられます。
  does:
    - {when: activation-start, cost: {tokens: 1}, repeats: true, may: {points: {focus: 1, most: 3}}}
    - {tokens-buy: []}

revulsion:
  name: {en: Revulsion, ja: リヴァルジョン}
  text:
    en: While it has a token, this model has Stealth.
    ja: トークンを持っている間、ステルスを得ます。
  if: with-tokens
  gain: stealth

rattle-bones:
  name: {en: Rattle Bones, ja: ラトルボーンズ}
  text:
    en: While it has a token, this model has Channeler.
    ja: トークンを持っている間、チャネラーを得ます。
  if: with-tokens
  gain: channeler

dark-blessing:
  name: {en: Dark Blessing, ja: ダークブレッシング}
  text:
    en: 'Once a turn, for a token. For a round, this model has +3 DEF. Some cards give +1: `dark-blessing-1` and `dark-blessing-3` say which.'
    ja: 1ターンに1回、トークンを1つ支払って使います。1ラウンドの間、このモデルはDEFが+3されます。+1のカードもあります。`dark-blessing-1`か`dark-blessing-3`で指定してください。
  when: any-time
  cost: {tokens: 1}
  limit: turn
  give: self
  lasts: round
  effect:
    - {add: {def: 3}}
    - {uncounted: true}

grave-mist:
  name: {en: Grave Mist, ja: グレイブミスト}
  text:
    en: For a token, in its activation. For a round, its whole unit has +2 DEF.
    ja: アクティベーション中にトークンを1つ支払って使います。1ラウンドの間、ユニット全員はDEFが+2されます。
  when: any-time
  cost: {tokens: 1}
  give: unit
  lasts: round
  effect: {add: {def: 2}}

soul-phase:
  name: {en: Soul Phase, ja: ソウルフェイズ}
  text:
    en: For a token, in its activation. For a turn, this model has Incorporeal.
    ja: アクティベーション中にトークンを1つ支払って使います。このターン、このモデルはインコーポリアルを得ます。
  when: any-time
  cost: {tokens: 1}
  give: self
  lasts: turn
  effect: {gain: incorporeal}

death-howler:
  name: {en: Death Howler, ja: デスハウラー}
  text:
    en: For a token, in its activation. For a round, this model has Mortal Fear.
    ja: アクティベーション中にトークンを1つ支払って使います。1ラウンドの間、このモデルはモータルフィアーを得ます。
  when: any-time
  cost: {tokens: 1}
  give: self
  lasts: round
  effect: {gain: mortal-fear}

rage-howler:
  name: {en: Rage Howler, ja: レイジハウラー}
  text:
    en: For a token, in its activation. For a round, this model has Mortal Fear.
    ja: アクティベーション中にトークンを1つ支払って使います。1ラウンドの間、このモデルはモータルフィアーを得ます。
  when: any-time
  cost: {tokens: 1}
  give: self
  lasts: round
  effect: {gain: mortal-fear}

divine-illumination:
  name: {en: Divine Illumination, ja: ディバインイルミネーション}
  text:
    en: For a token, in its activation. For this activation, this model has Divine Inspiration.
    ja: アクティベーション中にトークンを1つ支払って使います。このアクティベーションの間、このモデルはディバインインスピレーションを得ます。
  when: any-time
  cost: {tokens: 1}
  give: self
  lasts: activation
  effect: {gain: divine-inspiration}

force-shield:
  name: {en: Force Shield, ja: フォースシールド}
  text:
    en: For a token, in its activation. For a round, this model has Force Barrier.
    ja: アクティベーション中にトークンを1つ支払って使います。1ラウンドの間、このモデルはフォースバリアを得ます。
  when: any-time
  cost: {tokens: 1}
  give: self
  lasts: round
  effect: {gain: force-barrier}

power-charged-kinetic-field:
  name: {en: 'Power-Charged [Kinetic Field]', ja: パワーチャージド［キネティックフィールド］}
  text:
    en: For a token, in its activation. For a round, this model has Kinetic Field.
    ja: アクティベーション中にトークンを1つ支払って使います。1ラウンドの間、このモデルはキネティックフィールドを得ます。
  when: any-time
  cost: {tokens: 1}
  give: self
  lasts: round
  effect: {gain: kinetic-field}

hunger-pain:
  name: {en: Hunger Pain, ja: ハンガーペイン}
  text:
    en: For a token, in its activation. For a round, each enemy within 8" has -2 on melee damage rolls.
    ja: アクティベーション中にトークンを1つ支払って使います。1ラウンドの間、8インチ以内の敵はメレーのダメージロールが-2されます。
  when: any-time
  cost: {tokens: 1}
  give: self
  lasts: round
  effect: {who: {enemies-within: 8}, if: melee, add: {damage: -2}}

fog-and-filthy-air:
  name: {en: Fog and Filthy Air, ja: フォグアンドフィルシーエア}
  text:
    en: For a token, in its activation. For a round, a friend within 5" has Concealment.
    ja: アクティベーション中にトークンを1つ支払って使います。1ラウンドの間、5インチ以内の味方1体はコンシールメントを得ます。
  when: any-time
  target: {friends-within: 5}
  cost: {tokens: 1}
  give: target
  lasts: round
  effect: {gain: concealment}

path-of-urcaen:
  name: {en: Path of Urcaen, ja: パスオブウルケイン}
  text:
    en: For a token, in its activation. For a turn, a friend in its control range has Ghostly.
    ja: アクティベーション中にトークンを1つ支払って使います。このターン、コントロールレンジ内の味方1体はゴーストリーを得ます。
  when: any-time
  target: {friends-within: ctrl}
  cost: {tokens: 1}
  give: target
  lasts: turn
  effect: {gain: ghostly}

void-generator:
  name: {en: Void Generator, ja: ヴォイドジェネレーター}
  text:
    en: For a token, in its activation. For a round, a friend or unit within 5" has Mage Static.
    ja: アクティベーション中にトークンを1つ支払って使います。1ラウンドの間、5インチ以内の味方1体かそのユニットはメイジスタティックを得ます。
  when: any-time
  target: {friends-within: 5}
  cost: {tokens: 1}
  give: target-unit
  lasts: round
  effect: {gain: mage-static}

death-feast:
  name: {en: Death Feast, ja: デスフィースト}
  text:
    en: For a token, in its activation. This model heals d3.
    ja: アクティベーション中にトークンを1つ支払って使います。d3回復します。
  when: any-time
  cost: {tokens: 1}
  heal: d3

painmonger:
  name: {en: Painmonger, ja: ペインモンガー}
  text:
    en: For a token, in its activation. This model heals d3+1.
    ja: アクティベーション中にトークンを1つ支払って使います。d3+1回復します。
  when: any-time
  cost: {tokens: 1}
  heal: d3+1

absolution:
  name: {en: Absolution, ja: アブソリューション}
  text:
    en: For a token, in its activation. A friend in its control range heals 1.
    ja: アクティベーション中にトークンを1つ支払って使います。コントロールレンジ内の味方1体を1回復します。
  when: any-time
  target: {friends-within: ctrl}
  cost: {tokens: 1}
  heal: {points: 1, to: target}

invocation:
  name: {en: Invocation, ja: インヴォケーション}
  text:
    en: For a token, in its activation. This model casts a spell for free.
    ja: アクティベーション中にトークンを1つ支払って使います。無償でスペルを1つ唱えます。
  when: any-time
  cost: {tokens: 1}
  cast: self

dark-whispers:
  name: {en: Dark Whispers, ja: ダークウィスパーズ}
  text:
    en: For a token, in its activation. This model casts a spell of cost 3 or less for free.
    ja: アクティベーション中にトークンを1つ支払って使います。コスト3以下のスペルを1つ、無償で唱えます。
  when: any-time
  cost: {tokens: 1}
  cast: {of: self, most: 3}

necrotheurgy:
  name: {en: Necrotheurgy, ja: ネクロサージー}
  text:
    en: Once a turn, for a token. This model casts a spell for free.
    ja: 1ターンに1回、トークンを1つ支払って使います。無償でスペルを1つ唱えます。
  when: any-time
  cost: {tokens: 1}
  limit: turn
  cast: self

carrion-hex:
  name: {en: Carrion Hex, ja: キャリオンヘックス}
  text:
    en: Once a turn, for a token. This model casts a spell for free.
    ja: 1ターンに1回、トークンを1つ支払って使います。無償でスペルを1つ唱えます。
  when: any-time
  cost: {tokens: 1}
  limit: turn
  cast: self

butchers-curse:
  name: {en: Butcher's Curse, ja: ブッチャーズカース}
  text:
    en: For a token, in its activation. This model casts one of its leader's spells of cost 3 or less, but none that is kept up or has no target.
    ja: アクティベーション中にトークンを1つ支払って使います。リーダーのコスト3以下のスペルを1つ唱えます。維持スペルと、ターゲットを取らないスペルは除きます。
  when: any-time
  cost: {tokens: 1}
  cast: {of: leader, most: 3}

spirit-magic:
  name: {en: Spirit Magic, ja: スピリットマジック}
  text:
    en: Once a turn, for a token. This model uses one of its magic attacks or actions, besides its attacks.
    ja: 1ターンに1回、トークンを1つ支払って使います。アタックとは別に、マジックアビリティを1つ使います。
  when: any-time
  cost: {tokens: 1}
  limit: turn
  cast: magic-ability

vengeful-spirits:
  name: {en: Vengeful Spirits, ja: ヴェンジフルスピリッツ}
  text:
    en: For a token, in its activation. A warjack of its battlegroup within 10" gains up to 3 focus.
    ja: アクティベーション中にトークンを1つ支払って使います。10インチ以内のバトルグループのウォージャック1体が、フォーカスを3まで得ます。
  when: any-time
  target: {friends-within: 10, is: [cohort, in-battlegroup]}
  cost: {tokens: 1}
  points: {focus: 3, most: 3, to: target}

gate-of-worlds:
  name: {en: Gate of Worlds, ja: ゲートオブワールズ}
  text:
    en: For a token, in its activation. A friend within 5" is placed up to 2" from where it is. Each can be once a turn.
    ja: アクティベーション中にトークンを1つ支払って使います。5インチ以内の味方1体を、その位置から2インチ以内にプレイスします。同じモデルには1ターンに1回だけです。
  when: any-time
  target: {friends-within: 5, is: unaffected}
  cost: {tokens: 1}
  place: {inches: 2, to: target}
  give: target
  lasts: turn
  effect: {counts-as: placed}

soul-transfer:
  name: {en: Soul Transfer, ja: ソウルトランスファー}
  text:
    en: An action. This model hands its tokens to a friend within 5" that can take souls.
    ja: アクションです。5インチ以内のソウルを持てる味方に、自分のトークンを渡します。
  when: action
  if: with-tokens
  target: {friends-within: 5, is: [another, {keyword: token-taker}]}
  points: {tokens: -30, most: 3, pass-to: target}

spirit-guide:
  name: {en: Spirit Guide, ja: スピリットガイド}
  text:
    en: An action. This model hands its tokens to a friend within 6" that can take souls.
    ja: アクションです。6インチ以内のソウルを持てる味方に、自分のトークンを渡します。
  when: action
  if: with-tokens
  target: {friends-within: 6, is: [another, {keyword: token-taker}]}
  points: {tokens: -30, most: 3, pass-to: target}

special-delivery:
  name: {en: Special Delivery, ja: スペシャルデリバリー}
  text:
    en: Once an activation. This model hands its tokens to a friend within 5" that can take corpses.
    ja: 1アクティベーションに1回使えます。5インチ以内のコープスを持てる味方に、自分のトークンを渡します。
  when: any-time
  if: with-tokens
  target: {friends-within: 5, is: [another, {keyword: token-taker}]}
  limit: activation
  points: {tokens: -30, most: 3, pass-to: target}

soul-weaver:
  name: {en: Soul Weaver, ja: ソウルウィーバー}
  text:
    en: Once an activation. This model takes the tokens of a friend within 10".
    ja: 1アクティベーションに1回使えます。10インチ以内の味方1体からトークンを受け取ります。
  when: any-time
  target: {friends-within: 10, is: [another, with-tokens]}
  limit: activation
  points: {tokens: -30, to: target, pass-to: self}

i-found-one:
  name: {en: I Found One!, ja: アイファウンドワン！}
  text:
    en: An action. A friend within 3" that can take corpses, and has none, gains one.
    ja: アクションです。3インチ以内の、コープスを持てるがまだ持っていない味方1体が、トークンを1つ得ます。
  when: action
  target: {friends-within: 3, is: [{keyword: token-taker}, {not: with-tokens}]}
  points: {tokens: 1, to: target}

death-industry:
  name: {en: Death Industry, ja: デスインダストリー}
  text:
    en: For a token, in its activation. It picks a friendly undead trooper of 40 mm or less within 12". A destroyed member of that unit returns within 2" of it, and cannot act this turn.
    ja: アクティベーション中にトークンを1つ支払って使います。12インチ以内の味方の40mm以下のアンデッドのトルーパーのユニットに、デストロイされたトルーパー1体をその2インチ以内へ戻します。そのターンは行動できません。
  does:
    - when: any-time
      target: {friends-within: 12, is: [trooper, undead, {any: [small-base, medium-base]}]}
      cost: {tokens: 1}
      return: {inches: 2, partly: true, moves: false}
    # The card allows three a turn.
    - {if: {tokens: 4}, uncounted: true}

dark-abyss:
  name: {en: Dark Abyss, ja: ダークアビス}
  text:
    en: For a token, in its activation. It picks a friendly trooper of 40 mm or less within 12". A destroyed member of that unit returns within 2" of it, and cannot act this turn.
    ja: アクティベーション中にトークンを1つ支払って使います。12インチ以内の味方の40mm以下のトルーパーのユニットに、デストロイされたトルーパー1体をその2インチ以内へ戻します。そのターンは行動できません。
  when: any-time
  target: {friends-within: 12, is: [trooper, {keyword: soulless}, {any: [small-base, medium-base]}]}
  cost: {tokens: 1}
  return: {inches: 2, partly: true, moves: false}

vault-of-the-faithful:
  name: {en: Vault of the Faithful, ja: ヴォールトオブザフェイスフル}
  text:
    en: As its turn starts, for a token each. It picks a friendly trooper of 40 mm or less within 12". A destroyed member of that unit returns within 2" of it, and cannot act this turn.
    ja: 自軍ターンの開始時に、1体につきトークンを1つ支払って使います。12インチ以内の味方の40mm以下のトルーパーのユニットに、デストロイされたトルーパー1体をその2インチ以内へ戻します。そのターンは行動できません。
  when: turn-start
  target: {friends-within: 12, is: [trooper, {any: [small-base, medium-base]}]}
  cost: {tokens: 1}
  repeats: true
  may: {return: {inches: 2, moves: false}}

create-scrap-thrall:
  name: {en: Create Scrap Thrall, ja: クリエイトスクラップスロール}
  text:
    en: An action, for a token. Up to d3 Scrap Thralls that the file lists as destroyed are placed within 3", and cannot attack this turn.
    ja: トークンを1つ支払うアクションです。デストロイ済みとしてファイルに書かれたスクラップスロールを、d3体まで3インチ以内に置きます。そのターンはアタックできません。
  when: action
  cost: {tokens: 1}
  return: {keyword: scrap-thrall, inches: 3, to: self}
  times: d3

soul-ward:
  name: {en: Soul Ward, ja: ソウルウォード}
  text:
    en: Each friend within 6" leaves no soul to the enemy.
    ja: 6インチ以内の味方は、敵にソウルを渡しません。
  who: {friends-within: 6}
  cannot: yield-soul

direct-spirits:
  name: {en: Direct Spirits, ja: ダイレクトスピリッツ}
  text:
    en: Each friend within 10" leaves no soul to the enemy.
    ja: 10インチ以内の味方は、敵にソウルを渡しません。
  who: {friends-within: 10}
  cannot: yield-soul

holy-bonds:
  name: {en: Holy Bonds, ja: ホーリーボンズ}
  text:
    en: This model leaves no soul to the enemy.
    ja: 敵にソウルを渡しません。
  cannot: yield-soul

hell-marked:
  name: {en: Hell Marked, ja: ヘルマークド}
  text:
    en: Models that its attacks destroy leave no soul.
    ja: このモデルの攻撃でデストロイされたモデルは、ソウルを残しません。
  can: deny-soul

devour-soul:
  name: {en: Devour Soul, ja: デヴァウアソウル}
  text:
    en: 'No enemy takes the soul of a model that it destroys with this weapon: its own model does.'
    ja: このウェポンでデストロイしたモデルのソウルを敵は得られず、このモデルが得ます。
  does:
    - {can: take-soul}
    - {when: model-destroyed, if: [by-self, {target: [enemy, with-soul]}], claims: soul, points: {tokens: 1}}
    - {if: {another: [friend, {keyword: token-taker}]}, uncounted: true}

lost-souls:
  name: {en: Lost Souls, ja: ロストソウル}
  text:
    en: If it begins its activation with no souled enemy within 12", it gains d3 tokens.
    ja: 12インチ以内にソウルを持つ敵がいない状態でアクティベーションを始めると、トークンをd3個得ます。
  when: activation-start
  unless: {another: [enemy, with-soul, {within: 12}]}
  times: d3
  points: {tokens: 1}

seasoning-the-sauce:
  name: {en: Seasoning the Sauce, ja: シーズニングザソース}
  text:
    en: A special action. It gains d3 tokens.
    ja: スペシャルアクションです。トークンをd3個得ます。
  when: action
  times: d3
  points: {tokens: 1}

expendable-asset:
  name: {en: Expendable Asset, ja: エクスペンダブルアセット}
  text:
    en: A special action. It removes a friend within 3" from play, and gains a token, up to 5.
    ja: スペシャルアクションです。3インチ以内の味方1体をゲームから除去し、トークンを1個得ます（最大5個）。
  when: action
  target: {friends-within: 3, is: another}
  remove: target
  points: {tokens: 1, most: 5}

thrall-crafting:
  name: {en: Thrall Crafting, ja: スロールクラフティング}
  text:
    en: For each token that it spends, a Corpse Crawler is placed against its base.
    ja: トークン1個につき、Corpse Crawlerを1体、このモデルに接して配置します。
  when: any-time
  cost: {tokens: 1}
  return: {keyword: corpse-crawler, inches: 0.01, partly: true, to: self, acts: true}

dark-blessing-1:
  name: {en: 'Dark Blessing [+1]', ja: ダークブレッシング［+1］}
  text:
    en: Once a turn, a token gives this model +1 DEF for a round.
    ja: 1ターンに1回、トークンを1つ使い、1ラウンドの間DEFを+1できます。
  when: any-time
  cost: {tokens: 1}
  limit: turn
  give: self
  lasts: round
  effect: {add: {def: 1}}

dark-blessing-3:
  name: {en: 'Dark Blessing [+3]', ja: ダークブレッシング［+3］}
  text:
    en: Once a turn, a token gives this model +3 DEF for a round.
    ja: 1ターンに1回、トークンを1つ使い、1ラウンドの間DEFを+3できます。
  when: any-time
  cost: {tokens: 1}
  limit: turn
  give: self
  lasts: round
  effect: {add: {def: 3}}

soul-phase-early:
  name: {en: 'Soul Phase [Control Phase]', ja: ソウルフェイズ［コントロールフェイズ］}
  text:
    en: As its turn starts, a token makes this model Incorporeal for a turn.
    ja: 自軍ターンの開始時に、トークンを1つ使い、このターンの間インコーポリアルを得られます。
  when: control-phase
  cost: {tokens: 1}
  may: {give: self}
  lasts: turn
  effect: {gain: incorporeal}

soul-taker-crusaders-requiem-living-exemplar:
  name: {en: 'Soul Taker: Crusader''s Requiem [Living Exemplar]', ja: ソウルテイカー：クルセイダーズレクイエム}
  text:
    en: This model takes the souls of friendly Exemplars destroyed within 10", up to 3.
    ja: 10インチ以内でデストロイされた味方のExemplarのソウルを得ます（最大3）。
  does:
    - {when: model-destroyed, if: {target: [friend, with-soul, {keyword: exemplar, within: 10}]}, claims: soul, points: {tokens: 1, most: 3}}
    - {tokens-buy: [], counts-as: token-taker}

soul-taker-crypt-of-souls:
  name: {en: 'Soul Taker: Crypt of Souls', ja: ソウルテイカー：クリプトオブソウルズ}
  text:
    en: This model takes the souls of those destroyed within 10", up to 5. With none as its turn starts, it gains d3.
    ja: 10インチ以内でデストロイされたモデルのソウルを得ます（最大5）。自軍ターンの開始時に1つもなければ、d3個得ます。
  does:
    - {when: model-destroyed, if: {target: [with-soul, {within: 10}]}, claims: soul, points: {tokens: 1, most: 5}}
    - {tokens-buy: [], counts-as: token-taker}
    - {when: control-phase, unless: with-tokens, times: d3, points: {tokens: 1}}

soul-reaper:
  name: {en: Soul Reaper, ja: ソウルリーパー}
  text:
    en: An action. For a round, it takes the souls of enemies destroyed in its control range.
    ja: アクションです。1ラウンドの間、コントロールレンジ内でデストロイされた敵のソウルを得ます。
  when: action
  give: self
  lasts: round
  effect: {when: model-destroyed, if: {target: [enemy, with-soul, {within: ctrl}]}, claims: soul, points: {tokens: 1}}

death-reaper:
  name: {en: Death Reaper, ja: デスリーパー}
  text:
    en: Its leader takes the souls of enemies destroyed within 10" of this model.
    ja: このモデルの10インチ以内でデストロイされた敵のソウルは、リーダーが得ます。
  when: model-destroyed
  if: {target: [enemy, with-soul, {within: 10}]}
  claims: soul
  points: {tokens: 1, to: leader}

soul-bank:
  name: {en: Soul Bank, ja: ソウルバンク}
  text:
    en: Once in its leader's activation, in its control range, a token of this model's gives the leader 1 focus.
    ja: リーダーのアクティベーション中に1回、そのコントロールレンジ内にいれば、このモデルのトークン1つでリーダーがフォーカスを1得られます。
  who: {is: own-leader}
  when: [activation-start, after-move, after-charge, after-cast, after-attack]
  if: {source: in-control-range}
  cost: {tokens: 1}
  limit: turn
  may: {points: {focus: 1}}

gallows-fruit:
  name: {en: Gallows Fruit, ja: ギャロウズフルーツ}
  text:
    en: Once a turn, a friendly warcaster with this model in its control range may take its token as 1 focus.
    ja: 1ターンに1回、このモデルをコントロールレンジ内に収めている味方のウォーキャスターは、そのトークン1つをフォーカス1に変えられます。
  who: {is: [friend, warcaster]}
  when: [activation-start, after-move, after-charge, after-cast, after-attack]
  if: {source: {within: ctrl}}
  cost: {tokens: 1}
  limit: turn
  may: {points: {focus: 1}}

soul-converter:
  name: {en: Soul Converter, ja: ソウルコンバーター}
  text:
    en: 'Once a turn, for a point, each friendly Exalted with Soul Taker: Requiem in its control range gains a token.'
    ja: 1ターンに1回、ポイントを1使い、コントロールレンジ内でソウルテイカー：レクイエムを持つ味方のExaltedにトークンを1つずつ与えます。
  when: any-time
  each: {friends-within: ctrl, is: {keyword: exalted, has: soul-taker-requiem}}
  cost: {points: 1}
  limit: turn
  points: {tokens: 1, to: target}

1-or-more-corpse-tokens:
  name: {en: 1 or more corpse tokens, ja: コープストークン1つ以上}
  text:
    en: With a token, this model runs and charges for free.
    ja: トークンを持っている間、ランとチャージを無償で行えます。
  if: with-tokens
  can: [charge-free, run-free]

3-or-more-corpse-tokens-wounds:
  name: {en: '3 or more corpse tokens [Grievous Wounds]', ja: コープストークン3つ以上［グリーバスウーンズ］}
  text:
    en: With 3 tokens, this model's weapons have Grievous Wounds.
    ja: トークンを3つ以上持っている間、ウェポンはグリーバスウーンズを得ます。
  if: {tokens: 3}
  unless: {any: [magic, power-attack]}
  gain: grievous-wounds

5-or-more-corpse-tokens-damage:
  name: {en: '5 or more corpse tokens [+2 damage]', ja: コープストークン5つ以上［ダメージ+2］}
  text:
    en: With 5 tokens, this model has +2 to damage.
    ja: トークンを5つ以上持っている間、ダメージロールが+2されます。
  if: {tokens: 5}
  add: {damage: 2}

3-or-more-corpse-tokens:
  name: {en: 3 or more corpse tokens, ja: コープストークン3つ以上}
  text:
    en: With 3 tokens, this model has Hunter, and its gun has one more shot.
    ja: トークンを3つ以上持っている間、ハンターを得て、射撃のROFが+1されます。
  if: {tokens: 3}
  gain: hunter
  add: {rof: 1}

5-or-more-corpse-tokens:
  name: {en: 5 or more corpse tokens, ja: コープストークン5つ以上}
  text:
    en: 'With 5 tokens, this model is not disabled: it loses its tokens and all its damage.'
    ja: トークンを5つ以上持っていれば、倒れる代わりにトークンをすべて失い、全回復します。
  when: is-disabled
  if: {tokens: 5}
  survive: true
  heal: 99
  points: {tokens: -30}

1-or-more-corpse-tokens-hunt:
  name: {en: '1 or more corpse tokens [no Stealth]', ja: コープストークン1つ以上［ステルス無効］}
  text:
    en: With a token, enemies that it sees within 10" lose Stealth.
    ja: トークンを持っている間、10インチ以内で見えている敵はステルスを失います。
  who: {enemies-within: 10}
  if: [{source: with-tokens}, in-sight]
  lose: stealth
