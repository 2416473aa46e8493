# How a model moves, sees and is seen.

pathfinder:
  name: {en: Pathfinder, ja: パスファインダー}
  text:
    en: Rough terrain does not slow this model, and it can move through obstacles.
    ja: ラフテレインの影響を受けず、オブスタクルを通過できます。
  moves-through: [rough, rubble, water, forest, obstacle]

relentless-charge:
  name: {en: Relentless Charge, ja: リレントレスチャージ}
  text:
    en: While this model charges, rough terrain does not slow it, and it can move through obstacles.
    ja: チャージ中はラフテレインの影響を受けず、オブスタクルを通過できます。
  if: charging
  moves-through: [rough, rubble, water, forest, obstacle]

amphibious:
  name: {en: Amphibious, ja: アンフィビアス}
  text:
    en: Water does not slow this model. Wholly in water, it has concealment and blocks no sight.
    ja: 水域の影響を受けません。完全に水域の中にいる間はコンシールメントを得て、ラインオブサイトを遮りません。
  does:
    - moves-through: water
    - {if: in-water, gain: concealment, cannot: block-sight}

flight:
  name: {en: Flight, ja: フライト}
  text:
    en: Rough terrain does not slow this model, and it can move through obstacles, obstructions and models. When it declares a charge, it sees past all models.
    ja: ラフテレインの影響を受けず、オブスタクル、オブストラクション、モデルを通過できます。チャージを宣言するとき、ラインオブサイトはモデルに遮られません。
  does:
    - moves-through: [rough, rubble, water, forest, obstacle, obstruction, model]
    - {if: charging, sees-through: model}

ghostly:
  name: {en: Ghostly, ja: ゴーストリー}
  text:
    en: Rough terrain does not slow this model, and it can move through obstacles, obstructions and models.
    ja: ラフテレインの影響を受けず、オブスタクル、オブストラクション、モデルを通過できます。
  moves-through: [rough, rubble, water, forest, obstacle, obstruction, model]

incorporeal:
  name: {en: Incorporeal, ja: インコーポリアル}
  text:
    en: This model moves as if it were Ghostly, and blocks nobody's sight. Only a magical weapon rolls damage against it. It does not forfeit under W6.7, and does not make a trooper that it engages forfeit. As soon as it attacks, it stops being Incorporeal.
    ja: ゴーストリーと同じように移動し、誰のラインオブサイトも遮りません。このモデルにダメージロールを行えるのは、マジカルのウェポンだけです。W6.7の放棄を自分では受けず、エンゲージしている相手にもさせません。アタックした時点で、インコーポリアルを失います。
  does:
    - moves-through: [rough, rubble, water, forest, obstacle, obstruction, model]
      can: disengage
      cannot: [block-sight, hold-engaged]
    - {when: attacked, unless: {weapon: magical}, cannot: suffer-damage}
    - {when: declares-attack, end: true}

acrobatics:
  name: {en: Acrobatics, ja: アクロバティクス}
  text:
    en: This model can move through other models, and sees past them when it declares a charge.
    ja: 他のモデルを通過できます。チャージを宣言するとき、ラインオブサイトはモデルに遮られません。
  does:
    - moves-through: model
    - {if: charging, sees-through: model}

unstoppable:
  name: {en: Unstoppable, ja: アンストッパブル}
  text:
    en: This model keeps its Combat Action when it leaves the enemies that engaged it (W6.7, W9.2). A trooper that was engaged still gets no charge attack.
    ja: エンゲージしていた敵から離れても、コンバットアクションを放棄しません（W6.7、W9.2）。エンゲージ中だったトルーパーがチャージアタックを行えない点は変わりません。
  can: disengage

stealth:
  name: {en: Stealth, ja: ステルス}
  text:
    en: From more than 5" away, shots and spells miss this model, and it blocks no sight. It can still be charged.
    ja: 5インチより遠くからの射撃とスペルは必ずミスになり、その距離ではラインオブサイトも遮りません。チャージターゲットにはなります。
  does:
    - {if: {target: {not: {within: 5}}}, cannot: block-sight}
    - when: attacked
      if: {any: [ranged, magic], attacker: {not: {within: 5}}}
      unless: spray
      automatic: miss

prowl:
  name: {en: Prowl, ja: プロウル}
  text:
    en: While this model has concealment, it has Stealth.
    ja: コンシールメントを得ている間、ステルスを得ます。
  if: concealed
  gain: stealth

concealment:
  name: {en: Concealment, ja: コンシールメント}
  text:
    en: This model has +2 DEF against shots and spells, as if it were in a forest (W10.3).
    ja: 森の中にいるときと同じく、射撃とスペルに対してDEFが+2されます（W10.3）。
  counts-as: concealed

cover:
  name: {en: Cover, ja: カバー}
  text:
    en: This model has +4 DEF against shots and spells, as if it were behind a wall (W10.3).
    ja: 壁の陰にいるときと同じく、射撃とスペルに対してDEFが+4されます（W10.3）。
  counts-as: in-cover

eyeless-sight:
  name: {en: Eyeless Sight, ja: アイレスサイト}
  text:
    en: Clouds do not block this model's sight, and its attacks ignore concealment and Stealth.
    ja: ラインオブサイトがクラウドに遮られず、アタックではコンシールメントとステルスを無視します。
  sees-through: cloud
  ignore: [concealment, stealth]

alchemical-mask:
  name: {en: Alchemical Mask, ja: アルケミカルマスク}
  text:
    en: This model ignores gas. Clouds do not block its sight, and give its targets no concealment.
    ja: ガスの効果を受けません。ラインオブサイトがクラウドに遮られず、ターゲットはクラウドによるコンシールメントを得られません。
  does:
    - {sees-through: cloud, counts-as: masked}
    - {if: {target: in-cloud}, unless: {target: in-forest}, ignore: concealment}

treewalker:
  name: {en: Treewalker, ja: ツリーウォーカー}
  text:
    en: Forests do not block this model's sight. Wholly in a forest, it has +2 DEF against melee attacks.
    ja: ラインオブサイトが森に遮られません。完全に森の中にいる間、メレーアタックに対してDEFが+2されます。
  does:
    - sees-through: forest
    - {if: [melee, in-forest], add: {def: 2}}

aggressive:
  name: {en: Aggressive, ja: アグレッシブ}
  text:
    en: This model charges and runs without spending focus or being forced.
    ja: フォーカスポイントもフォースもなしで、チャージとランを行えます。
  can: [charge-free, run-free]

boundless-charge:
  name: {en: Boundless Charge, ja: バウンドレスチャージ}
  text:
    en: This model charges without spending focus or being forced, and has +2 SPD and Pathfinder for the charge.
    ja: フォーカスポイントもフォースもなしでチャージでき、チャージの際にSPD+2とパスファインダーを得ます。
  does:
    - can: charge-free
    - if: charging
      add: {spd: 2}
      moves-through: [rough, rubble, water, forest, obstacle]

unpredictable-movement:
  name: {en: Unpredictable Movement, ja: アンプレディクタブルムーブメント}
  text:
    en: When this trooper makes the move, the rest of its unit may be placed within 4" of it, not just 2" (W6.2).
    ja: このトルーパーが移動した場合、ユニットの残りは2インチではなく4インチ以内にプレイスできます（W6.2）。
  add: {placement: 2}

sturdy:
  name: {en: Sturdy, ja: スターディ}
  text:
    en: This model is never pushed.
    ja: プッシュされません。
  cannot: be-pushed

immovable-object:
  name: {en: Immovable Object, ja: イムーバブルオブジェクト}
  text:
    en: Nothing knocks this model down, places it, or moves it by a push, slam or throw.
    ja: ノックダウンもプレイスもされず、プッシュ、スラム、スローでも動きません。
  cannot: [be-knocked-down, be-placed, be-pushed, be-slammed, be-thrown]

spirit-driven:
  name: {en: Spirit-Driven, ja: スピリットドリブン}
  text:
    en: As its activation starts, this model may pay a token for +2 SPD until it ends.
    ja: アクティベーションの開始時にトークンを1つ支払うと、その終了までSPDが+2されます。
  when: activation-start
  cost: {tokens: 1}
  may: {give: self}
  lasts: activation
  effect: {add: {spd: 2}}

fleet:
  name: {en: Fleet, ja: フリート}
  text:
    en: As its activation starts, this model may pay a point for +2 SPD until it ends.
    ja: アクティベーションの開始時に1ポイント支払うと、その終了までSPDが+2されます。
  when: activation-start
  cost: {points: 1}
  may: {give: self}
  lasts: activation
  effect: {add: {spd: 2}}

heavy-boiler:
  name: {en: Heavy Boiler, ja: ヘビーボイラー}
  text:
    en: This model has +2 SPD when it runs.
    ja: ランの際にSPDが+2されます。
  if: running
  add: {spd: 2}

bloodthirst:
  name: {en: Bloodthirst, ja: ブラッドサースト}
  text:
    en: This model has +2 SPD when it charges the living or the undead.
    ja: リビングかアンデッドへのチャージでSPDが+2されます。
  if: [charging, {target: {any: [living, undead]}}]
  add: {spd: 2}

man-eater:
  name: {en: Man-Eater, ja: マンイーター}
  text:
    en: This model charges a living warrior without paying.
    ja: リビングのウォリアーには無償でチャージできます。
  if: {target: [living, warrior]}
  can: charge-free

territorial:
  name: {en: Territorial, ja: テリトリアル}
  text:
    en: This model charges a base of 50 mm or more without paying.
    ja: 50mm以上のベースには無償でチャージできます。
  if: {target: {not: {any: [small-base, medium-base]}}}
  can: charge-free

blazing-wrath:
  name: {en: Blazing Wrath, ja: ブレイジングラス}
  text:
    en: This model charges a burning model without paying.
    ja: 炎上中のモデルには無償でチャージできます。
  if: {target: {keyword: burning}}
  can: charge-free

fight-or-flight-instinct:
  name: {en: Fight-or-Flight Instinct, ja: ファイトオアフライトインスティンクト}
  text:
    en: This model runs and charges without paying.
    ja: 無償でランとチャージを行えます。
  can: [charge-free, run-free]

tracker:
  name: {en: Tracker, ja: トラッカー}
  text:
    en: This model sees through forests when it declares a charge.
    ja: チャージを宣言するとき、ラインオブサイトが森に遮られません。
  if: charging
  sees-through: forest

enhanced-alchemical-mask:
  name: {en: Enhanced Alchemical Mask, ja: エンハンスドアルケミカルマスク}
  text:
    en: This model sees through clouds, and ignores gas and concealment.
    ja: クラウドを見通し、ガスとコンシールメントを無視します。
  sees-through: cloud
  counts-as: masked
  ignore: concealment

coordinated-movement:
  name: {en: Coordinated Movement, ja: コーディネイテッドムーブメント}
  text:
    en: This model blocks neither its friends' sight nor their moves.
    ja: 味方のラインオブサイトも移動も妨げません。
  does:
    - {cannot: block-friends}
    - {if: {target: friend}, cannot: block-sight}

tactician:
  name: {en: Tactician, ja: タクティシャン}
  text:
    en: Each friend within 10" sees and moves through friends.
    ja: 10インチ以内の味方は、味方越しに見通し、味方を通り抜けて移動できます。
  who: {friends-within: 10}
  moves-through: friend
  sees-through: friend

force-lock:
  name: {en: Force Lock, ja: フォースロック}
  text:
    en: An enemy in this model's melee range cannot advance.
    ja: このモデルのメレーレンジ内にいる敵は、アドバンスできません。
  who: {is: [enemy, in-melee-range]}
  cannot: [advance, run, charge, slam, trample]

rise:
  name: {en: Rise, ja: ライズ}
  text:
    en: As its turn starts, this model stands up.
    ja: 自軍ターンの開始時に立ち上がります。
  when: turn-start
  stand-up: true

full-boar:
  name: {en: Full Boar, ja: フルボア}
  text:
    en: As its activation starts, this model may take +2 SPD, and suffer d3 damage as it ends.
    ja: アクティベーションの開始時にSPDを+2できます。その終了時にd3ダメージを受けます。
  when: activation-start
  may: {give: self}
  lasts: activation
  effect:
    - {add: {spd: 2}}
    - {when: activation-end, damage: {points: d3, to: self}}

turn-up-the-heat:
  name: {en: Turn Up the Heat, ja: ターンアップザヒート}
  text:
    en: As its activation starts, this model may take +2 SPD, and suffer d3 damage as it ends.
    ja: アクティベーションの開始時にSPDを+2できます。その終了時にd3ダメージを受けます。
  when: activation-start
  may: {give: self}
  lasts: activation
  effect:
    - {add: {spd: 2}}
    - {when: activation-end, damage: {points: d3, to: self}}

jury-rigged:
  name: {en: Jury-Rigged, ja: ジュリーリグド}
  text:
    en: As its activation starts, this model may take +2 SPD, and suffer 1 damage as it ends, unless its Movement is crippled.
    ja: アクティベーションの開始時に、ムーブメントが無事ならSPDを+2できます。その終了時に1ダメージを受けます。
  when: activation-start
  unless: {crippled: M}
  may: {give: self}
  lasts: activation
  effect:
    - {add: {spd: 2}}
    - {when: activation-end, damage: {points: 1, to: self}}

arcantrik-turbine:
  name: {en: Arcantrik Turbine, ja: アーカントリックタービン}
  text:
    en: As its activation starts, this model may pay a point for +2 SPD and Pathfinder.
    ja: アクティベーションの開始時に1ポイント支払うと、SPD+2とパスファインダーを得ます。
  when: activation-start
  cost: {points: 1}
  may: {give: self}
  lasts: turn
  effect: {add: {spd: 2}, gain: pathfinder}

rocket-pack:
  name: {en: Rocket Pack, ja: ロケットパック}
  text:
    en: As its activation starts, this model may pay a point for +2 SPD and Flight.
    ja: アクティベーションの開始時に1ポイント支払うと、SPD+2とフライトを得ます。
  when: activation-start
  cost: {points: 1}
  may: {give: self}
  lasts: activation
  effect: {add: {spd: 2}, gain: flight}

wraith-walker:
  name: {en: Wraith Walker, ja: レイスウォーカー}
  text:
    en: 'As its turn starts, this model may become Incorporeal for a round. The players see that it does not two rounds running. Not two rounds running: that is left to the player.'
    ja: 自軍ターンの開始時に、1ラウンドの間インコーポリアルになれます。2ラウンド続けて使わないよう、プレイヤーが管理します。2ラウンド続けては使えませんが、その管理はプレイヤーが行います。
  when: turn-start
  may: {give: self}
  lasts: round
  effect:
    - {gain: incorporeal}
    - {uncounted: true}

exhaust-fumes:
  name: {en: Exhaust Fumes, ja: エグゾーストフュームズ}
  text:
    en: For a round after this model advances, other friends within 3" have concealment.
    ja: アドバンスした後、1ラウンドの間、3インチ以内の他の味方はコンシールメントを得ます。
  when: [after-move, after-charge]
  give: self
  lasts: round
  effect: {who: {friends-within: 3, is: another}, gain: concealment}

bushwhack:
  name: {en: Bushwhack, ja: ブッシュワック}
  text:
    en: This model may attack first, and make its full advance as its activation ends.
    ja: 先にアタックを行い、アクティベーションの終了時にフルアドバンスすることもできます。
  when: activation-end
  if: unmoved
  may: {advance: full}
