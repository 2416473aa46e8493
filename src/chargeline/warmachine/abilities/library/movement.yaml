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
    en: Clouds do not block this model's sight, and give its targets no concealment.
    ja: ラインオブサイトがクラウドに遮られず、ターゲットはクラウドによるコンシールメントを得られません。
  does:
    - sees-through: cloud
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
