# Special actions, battle plans, and what a model may do once in its activation or a game.

grim-returns:
  name: {en: Grim Returns, ja: グリムリターンズ}
  text:
    en: An action. It picks a friendly trooper within 5". A destroyed member of that unit returns within 2" of it, and cannot act this turn.
    ja: アクションです。5インチ以内の味方のトルーパーのユニットに、デストロイされたトルーパー1体をその2インチ以内へ戻します。そのターンは行動できません。
  when: action
  target: {friends-within: 5, is: trooper}
  return: {inches: 2, partly: true, moves: false}

reinforcements-X:
  name: {en: 'Reinforcements [{X}]', ja: 'リインフォースメンツ［{X}］'}
  text:
    en: 'As its turn starts, up to d3 destroyed troopers return to a friendly {X} unit within 8", and cannot act this turn. The card lets them join several units, and keeps each within 8" of this model: neither is counted.'
    ja: 自軍ターンの開始時に、8インチ以内の味方の{X}ユニットへ、デストロイされたトルーパーがd3体まで戻ります。そのターンは行動できません。カードでは複数のユニットに分けて戻せ、各モデルをこのモデルから8インチ以内に置きますが、どちらも考慮しません。
  does:
    - when: turn-start
      target: {friends-within: 8, is: [trooper, small-base, {keyword: X}]}
      times: d3
      may: {return: {inches: 2, partly: true, moves: false}}
    - {if: {another: [friend, trooper, below-strength]}, uncounted: true}

void-bringer:
  name: {en: Void Bringer, ja: ヴォイドブリンガー}
  text:
    en: Once a game. Up to d3+1 destroyed unit-mates return within 3" of this model, and cannot act this turn.
    ja: 1ゲームに1回使えます。デストロイされた同じユニットのモデルを、d3+1体まで3インチ以内に戻します。そのターンは行動できません。
  when: any-time
  limit: game
  return: {inches: 3, to: self}
  times: d3+1

human-wave:
  name: {en: Human Wave, ja: ヒューマンウェーブ}
  text:
    en: As its turn starts, all its destroyed unit-mates return within 2", and cannot act this turn.
    ja: 自軍ターンの開始時に、デストロイされた同じユニットのモデルがすべて2インチ以内に戻ります。そのターンは行動できません。
  when: turn-start
  may: {return: {inches: 2, to: self, partly: true, moves: false}}
  times: 12

repair-X:
  name: {en: 'Repair [{X}]', ja: 'リペア［{X}］'}
  text:
    en: An action. A friendly construct within 1" heals {X}.
    ja: アクションです。1インチ以内の味方のコンストラクト1体を{X}回復します。
  when: action
  target: {friends-within: 1, is: {any: [construct, {keyword: repairable}]}}
  heal: {points: X, to: target}

heal-X:
  name: {en: 'Heal [{X}]', ja: 'ヒール［{X}］'}
  text:
    en: An action. A friendly living model within 1" heals {X}.
    ja: アクションです。1インチ以内の味方のリビングのモデル1体を{X}回復します。
  when: action
  target: {friends-within: 1, is: living}
  heal: {points: X, to: target}

first-aid-X:
  name: {en: 'First Aid [{X}]', ja: 'ファーストエイド［{X}］'}
  text:
    en: An action. A friendly living model within 1" heals {X}.
    ja: アクションです。1インチ以内の味方のリビングのモデル1体を{X}回復します。
  when: action
  target: {friends-within: 1, is: living}
  heal: {points: X, to: target}

medicate-X:
  name: {en: 'Medicate [{X}]', ja: 'メディケイト［{X}］'}
  text:
    en: An action. A friendly living warbeast within 1" heals {X}.
    ja: アクションです。1インチ以内の味方のリビングのウォービースト1体を{X}回復します。
  when: action
  target: {friends-within: 1, is: [living, warbeast]}
  heal: {points: X, to: target}

restoration-X:
  name: {en: 'Restoration [{X}]', ja: 'レストレーション［{X}］'}
  text:
    en: An action. A friendly warrior within 1" heals {X}.
    ja: アクションです。1インチ以内の味方のウォリアー1体を{X}回復します。
  when: action
  target: {friends-within: 1, is: warrior}
  heal: {points: X, to: target}

necrosurgery-X:
  name: {en: 'Necrosurgery [{X}]', ja: 'ネクロサージェリー［{X}］'}
  text:
    en: An action. A friendly undead model within 1" heals {X}.
    ja: アクションです。1インチ以内の味方のアンデッド1体を{X}回復します。
  when: action
  target: {friends-within: 1, is: undead}
  heal: {points: X, to: target}

touch-of-darkness:
  name: {en: Touch of Darkness, ja: タッチオブダークネス}
  text:
    en: An action. A friendly Soulless model within 3" heals d3.
    ja: アクションです。3インチ以内の味方のSoulless1体をd3回復します。
  when: action
  target: {friends-within: 3, is: [living, {keyword: soulless}]}
  heal: {points: d3, to: target}

rites-of-spring:
  name: {en: Rites of Spring, ja: ライツオブスプリング}
  text:
    en: An action. Each friendly living model within 6" heals d3.
    ja: アクションです。6インチ以内の味方のリビングのモデルはd3回復します。
  when: action
  each: {friends-within: 6, is: living}
  heal: {points: d3, to: target}

hot-meal:
  name: {en: Hot Meal, ja: ホットミール}
  text:
    en: Once a game. Each friendly living warrior within 5" is healed whole.
    ja: 1ゲームに1回使えます。5インチ以内の味方のリビングのウォリアーは全回復します。
  when: any-time
  each: {friends-within: 5, is: [living, warrior]}
  limit: game
  heal: {points: 99, to: target}

soothing-call:
  name: {en: Soothing Call, ja: スージングコール}
  text:
    en: An action. Each friendly living warbeast within 10" loses 1 fury.
    ja: アクションです。10インチ以内の味方のリビングのウォービーストはフューリーを1失います。
  when: action
  each: {friends-within: 10, is: [living, warbeast]}
  points: {fury: -1, to: target}

shepherds-call:
  name: {en: Shepherd's Call, ja: シェパーズコール}
  text:
    en: An action. Each friendly living warbeast within 3" loses 1 fury.
    ja: アクションです。3インチ以内の味方のリビングのウォービーストはフューリーを1失います。
  when: action
  each: {friends-within: 3, is: [living, warbeast]}
  points: {fury: -1, to: target}

maddening:
  name: {en: Maddening, ja: マドニング}
  text:
    en: Once an activation, for a point. Each enemy warbeast within 6" gains 1 fury.
    ja: 1アクティベーションに1回、1ポイント支払って使います。6インチ以内の敵のウォービーストはフューリーを1得ます。
  when: any-time
  each: {enemies-within: 6, is: warbeast}
  cost: {points: 1}
  limit: activation
  points: {fury: 1, to: target}

reveille:
  name: {en: Reveille, ja: レベリー}
  text:
    en: Once an activation. Each friendly knocked-down model within 10" stands up. The card leaves out one that was knocked down this turn, which is not tracked.
    ja: 1アクティベーションに1回使えます。10インチ以内の味方のノックダウン中のモデルは立ち上がります。カードではこのターンにノックダウンしたモデルを除きますが、それは区別しません。
  does:
    - when: any-time
      each: {friends-within: 10, is: knocked-down}
      by: target
      limit: activation
      stand-up: true
    - {if: {another: [friend, knocked-down]}, uncounted: true}

call-to-action:
  name: {en: Call to Action, ja: コールトゥアクション}
  text:
    en: An action. Each friendly knocked-down model within 10" stands up.
    ja: アクションです。10インチ以内の味方のノックダウン中のモデルは立ち上がります。
  when: action
  each: {friends-within: 10, is: knocked-down}
  by: target
  stand-up: true

trembler:
  name: {en: Trembler, ja: トレンブラー}
  text:
    en: An action. Each enemy within 1" is knocked down.
    ja: アクションです。1インチ以内の敵はノックダウンします。
  when: action
  each: {enemies-within: 1}
  status: knocked-down

purifying-prayer:
  name: {en: Purifying Prayer, ja: ピュリファイングプレイヤー}
  text:
    en: An action. Each model within 6" is rid of animi and continuous effects.
    ja: アクションです。6インチ以内のモデルはアニムスと継続効果が終わります。
  when: action
  each: {within: 6}
  expire: [animi, continuous-effect-fire, continuous-effect-corrosion]

combustion:
  name: {en: Combustion, ja: コンバスチョン}
  text:
    en: An action. Each other model within 2" suffers a fiery POW 12 damage roll, and burns.
    ja: アクションです。2インチ以内の他のモデルはPOW 12の火炎ダメージロールを受けて炎上します。
  when: action
  each: {within: 2, is: another}
  roll-damage: {pow: 12, type: fire}
  give: {to: target, effect: continuous-effect-fire}
  is-attack: true

zephyr:
  name: {en: Zephyr, ja: ゼファー}
  text:
    en: An action. Each model of its unit may advance 3".
    ja: アクションです。ユニットの各モデルは3インチまでアドバンスできます。
  when: action
  each: unit
  by: target
  advance: 3

disbinding:
  name: {en: Disbinding, ja: ディスバインディング}
  text:
    en: An action. The enemy's upkeep spells and animi on its unit end.
    ja: アクションです。ユニットにかかっている敵の維持スペルとアニムスが終わります。
  when: action
  expire: {what: enemy-spells, to: unit}

sorcerous-unbinding:
  name: {en: Sorcerous Unbinding, ja: ソーサラスアンバインディング}
  text:
    en: An action. The enemy's upkeep spells on a friendly leader within 6" end.
    ja: アクションです。6インチ以内の味方リーダーにかかっている敵の維持スペルが終わります。
  when: action
  target: {friends-within: 6, is: leader}
  expire: enemy-upkeep

condition:
  name: {en: Condition, ja: コンディション}
  text:
    en: An action. A friendly warbeast within 6" gains or loses 1 fury.
    ja: アクションです。6インチ以内の味方ウォービースト1体のフューリーを、1増やすか1減らします。
  when: action
  target: {friends-within: 6, is: warbeast}
  adjust-fury: 1

vitalizer:
  name: {en: Vitalizer, ja: バイタライザー}
  text:
    en: An action. A friendly monstrosity within 6" gains 1 focus.
    ja: アクションです。6インチ以内の味方モンストロシティ1体は、フォーカスポイントを1得ます。
  when: action
  target: {friends-within: 6, is: monstrosity}
  points: {focus: 1, most: 3, to: target}

empower:
  name: {en: Empower, ja: エンパワー}
  text:
    en: An action. A friendly warjack within 6" is rid of Disruption, and gains 1 focus.
    ja: アクションです。6インチ以内の味方ウォージャック1体は、ディスラプションが解け、フォーカスポイントを1得ます。
  when: action
  target: {friends-within: 6, is: warjack}
  expire: disruption
  points: {focus: 1, most: 3, to: target}

power-transfer:
  name: {en: Power Transfer, ja: パワートランスファー}
  text:
    en: An action. This model hands its focus to a friendly warjack within 6".
    ja: アクションです。6インチ以内の味方ウォージャック1体に、自分のフォーカスポイントを渡します。
  when: action
  if: with-points
  target: {friends-within: 6, is: [warjack, another]}
  points: {focus: -30, most: 3, pass-to: target}

power-magnifier:
  name: {en: Power Magnifier, ja: パワーマグニファイア}
  text:
    en: For a point, in its activation. A warjack of its battlegroup, in control range, gains 2 focus.
    ja: アクティベーション中に1ポイント支払って使います。コントロールレンジ内のバトルグループのウォージャック1体は、フォーカスポイントを2得ます。
  when: any-time
  target: {friends-within: ctrl, is: [warjack, in-battlegroup]}
  cost: {points: 1}
  points: {focus: 2, most: 3, to: target}

ancillary-attack:
  name: {en: Ancillary Attack, ja: アンシラリーアタック}
  text:
    en: An action. A friendly cohort within 3" makes one melee attack or shot at once. Each can once a turn.
    ja: アクションです。3インチ以内の味方のコホート1体は、すぐにメレーアタックか射撃を1回行います。同じモデルには1ターンに1回だけです。
  when: action
  target: {friends-within: 3, is: [cohort, unaffected]}
  by: target
  give: self
  attack: {weapon: [melee, ranged]}
  lasts: turn
  effect: {counts-as: ordered}

dark-calling:
  name: {en: Dark Calling, ja: ダークコーリング}
  text:
    en: An action. A friendly Horror model within 3" makes one melee attack or shot at once. Each can once a turn.
    ja: アクションです。3インチ以内の味方のHorror1体は、すぐにメレーアタックか射撃を1回行います。同じモデルには1ターンに1回だけです。
  when: action
  target: {friends-within: 3, is: [{keyword: horror}, unaffected]}
  by: target
  give: self
  attack: {weapon: [melee, ranged]}
  lasts: turn
  effect: {counts-as: ordered}

johnny-on-the-spot:
  name: {en: Johnny on the Spot, ja: ジョニーオンザスポット}
  text:
    en: An action. A friendly Gearhart model within 5" makes one melee attack or shot at once. Each can once a turn.
    ja: アクションです。5インチ以内の味方のGearhart1体は、すぐにメレーアタックか射撃を1回行います。同じモデルには1ターンに1回だけです。
  when: action
  target: {friends-within: 5, is: [{keyword: gearhart}, unaffected]}
  by: target
  give: self
  attack: {weapon: [melee, ranged]}
  lasts: turn
  effect: {counts-as: ordered}

tune-up:
  name: {en: Tune Up, ja: チューンアップ}
  text:
    en: An action. A friendly cohort within 1" stands up, is rid of stationary and continuous effects, and has Pathfinder for a turn.
    ja: アクションです。1インチ以内の味方コホート1体は、立ち上がり、ステーショナリーと継続効果が解け、このターン、パスファインダーを得ます。
  when: action
  target: {friends-within: 1, is: cohort}
  give: target
  expire: [knocked-down, stationary, continuous-effect-fire, continuous-effect-corrosion]
  lasts: turn
  effect: {gain: pathfinder}

walk-it-off:
  name: {en: Walk It Off, ja: ウォークイットオフ}
  text:
    en: Once an activation. A friendly warrior or unit within 10" stands up, and is rid of stationary and continuous effects.
    ja: 1アクティベーションに1回使えます。10インチ以内の味方ウォリアー1体かそのユニットは、立ち上がり、ステーショナリーと継続効果が解けます。
  when: any-time
  target: {friends-within: 10, is: warrior}
  limit: activation
  expire: {what: [knocked-down, stationary, continuous-effect-fire, continuous-effect-corrosion], to: target-unit}

crane:
  name: {en: Crane, ja: クレーン}
  text:
    en: Once an activation. Another friend of 50 mm or less, within 2", is placed up to 2" from where it is, and stands up.
    ja: 1アクティベーションに1回使えます。2インチ以内にいる50mm以下の他の味方1体を、その位置から2インチ以内にプレイスし、立ち上がらせます。
  when: any-time
  target: {friends-within: 2, is: [another, {not: {any: [extra-large-base, huge-base]}}]}
  limit: activation
  place: {inches: 2, to: target}
  expire: knocked-down

strange-growth:
  name: {en: Strange Growth, ja: ストレンジグロウス}
  text:
    en: Once an activation. This model is placed within 5".
    ja: 1アクティベーションに1回使えます。5インチ以内にプレイスします。
  when: any-time
  limit: activation
  place: 5

arcane-manifestation:
  name: {en: Arcane Manifestation, ja: アーケインマニフェステーション}
  text:
    en: Once an activation. This model is placed within 10".
    ja: 1アクティベーションに1回使えます。10インチ以内にプレイスします。
  when: any-time
  limit: activation
  place: 10

telekinetic-shift:
  name: {en: Telekinetic Shift, ja: テレキネティックシフト}
  text:
    en: An action. This model is placed within 5".
    ja: アクションです。5インチ以内にプレイスします。
  when: action
  place: 5

seduction:
  name: {en: Seduction, ja: セダクション}
  text:
    en: An action. Its player makes a full advance and one melee attack with a living enemy warrior within 1", but no leader.
    ja: アクションです。1インチ以内のリビングの敵ウォリアー（リーダーを除く）を操り、フルアドバンスとメレーアタック1回を行います。
  when: action
  target: {enemies-within: 1, is: [living, warrior, {not: {any: [leader, {keyword: uncontrollable}]}}]}
  by: target
  advance: full
  attack: {weapon: melee, target: anyone}

binge-drinking:
  name: {en: Binge Drinking, ja: ビンジドリンキング}
  text:
    en: Once a game. This model is knocked down.
    ja: 1ゲームに1回使えます。このモデルはノックダウンします。
  when: any-time
  limit: game
  status: {becomes: knocked-down, to: self}

strip:
  name: {en: Strip, ja: ストリップ}
  text:
    en: An action. An enemy warjack that it touches suffers 1 damage.
    ja: アクションです。接している敵ウォージャック1体に1ダメージを与えます。
  when: action
  target: {enemies-within: 0, is: warjack}
  damage: 1
  does: {if: {another: [enemy, warjack, with-grid]}, uncounted: true}

smoke-bombs:
  name: {en: Smoke Bombs, ja: スモークボム}
  text:
    en: An action. A 3" cloud is centred on this model for a round.
    ja: アクションです。1ラウンドの間、このモデルを中心に直径3インチのクラウドを置きます。
  when: action
  cloud: self

smoke-cloud:
  name: {en: Smoke Cloud, ja: スモーククラウド}
  text:
    en: 'After each of its shots: a 3" cloud is centred on this model for a round.'
    ja: 射撃するたびに、1ラウンドの間、このモデルを中心に直径3インチのクラウドを置きます。
  when: after-attack
  if: ranged
  cloud: self

blizzard:
  name: {en: Blizzard, ja: ブリザード}
  text:
    en: An action. A 3" cloud is centred on a friend within 5" for a round.
    ja: アクションです。1ラウンドの間、5インチ以内の味方1体を中心に直径3インチのクラウドを置きます。
  when: action
  target: {friends-within: 5}
  cloud: target

freak-storm:
  name: {en: Freak Storm, ja: フリークストーム}
  text:
    en: An action. A 3" cloud is centred on this model for a round. It is then placed within 5".
    ja: アクションです。1ラウンドの間、このモデルを中心に直径3インチのクラウドを置きます。その後、5インチ以内にプレイスします。
  when: action
  cloud: self
  place: 5

dig-in:
  name: {en: Dig In, ja: ディグイン}
  text:
    en: An action. Until it moves or is engaged, this model has cover, resists blasts and blocks no sight.
    ja: アクションです。移動するかエンゲージされるまで、カバーとブラストへのレジスタンスを得て、ラインオブサイトを遮りません。
  when: action
  give: self
  effect:
    - {unless: engaged, gain: [cover, resistance-blast], cannot: block-sight, counts-as: dug-in}
    - {when: [after-move, after-charge, is-moved], end: true}
    - {when: enemy-ends-move, if: engaged, end: true}
    - {when: activation-end, if: running, end: true}

grave-digger:
  name: {en: Grave Digger, ja: グレイブディガー}
  text:
    en: An action. A friend within 3", but no leader, is dug in.
    ja: アクションです。3インチ以内の味方1体（リーダーを除く）をディグインさせます。
  when: action
  target: {friends-within: 3, is: {not: leader}}
  give: {to: target, effect: dig-in}

fighting-dirty:
  name: {en: Fighting Dirty, ja: ファイティングダーティ}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has Grievous Wounds in melee.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットはメレーアタックにグリーバスウーンズを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {if: melee, unless: power-attack, gain: grievous-wounds}

deathly-strike:
  name: {en: Deathly Strike, ja: デスリーストライク}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has Grievous Wounds in melee.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットはメレーアタックにグリーバスウーンズを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {if: melee, unless: power-attack, gain: grievous-wounds}

sneak:
  name: {en: Sneak, ja: スニーク}
  text:
    en: Once an activation. For a round, a friendly warrior or unit within 5" has Prowl.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体かそのユニットはプロウルを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: prowl}

money-shot:
  name: {en: Money Shot, ja: マネーショット}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has +2 on ranged attack and damage rolls.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットは射撃のアタックロールとダメージロールが+2されます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {if: ranged, add: {attack: 2, damage: 2}}

fight-to-the-last:
  name: {en: Fight to the Last, ja: ファイトトゥザラスト}
  text:
    en: Once an activation. For a round, a friendly warrior or unit within 5" has Tough.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体かそのユニットはタフを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: tough}

march:
  name: {en: March, ja: マーチ}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has Pathfinder.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットはパスファインダーを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {gain: pathfinder}

special-orders:
  name: {en: Special Orders, ja: スペシャルオーダーズ}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has Reposition [3"].
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットはリポジション［3インチ］を得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {gain: reposition-3}

stand-your-ground:
  name: {en: Stand Your Ground, ja: スタンドユアグラウンド}
  text:
    en: Once an activation. For a round, a friendly warrior or unit within 5" has Set Defense.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体かそのユニットはセットディフェンスを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: set-defense}

tenacity:
  name: {en: Tenacity, ja: テナシティ}
  text:
    en: Once an activation. For a round, a friendly warrior or unit within 5" has Feign Death.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体かそのユニットはフェインデスを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: feign-death}

war-cry:
  name: {en: War Cry, ja: ウォークライ}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has +2 on melee attack rolls.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットはメレーのアタックロールが+2されます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {if: melee, add: {attack: 2}}

at-all-costs:
  name: {en: At All Costs, ja: アットオールコスツ}
  text:
    en: Once an activation. For a round, a friendly warrior or unit within 5" has Shield Guard.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体かそのユニットはシールドガードを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: shield-guard}

effigy-of-war:
  name: {en: Effigy of War, ja: エフィジーオブウォー}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has Relentless Charge.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットはリレントレスチャージを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {gain: relentless-charge}

wet-work:
  name: {en: Wet Work, ja: ウェットワーク}
  text:
    en: Once an activation. For a round, a friendly warrior or unit within 5" has Anatomical Precision and Overtake.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体かそのユニットはアナトミカルプレシジョンとオーバーテイクを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: [anatomical-precision, overtake]}

press-the-advantage:
  name: {en: Press the Advantage, ja: プレスジアドバンテージ}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has Swift Hunter.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットはスウィフトハンターを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {gain: swift-hunter}

keep-on-the-move:
  name: {en: Keep On the Move, ja: キープオンザムーブ}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has Run & Gun.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットはラン＆ガンを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {gain: run-gun}

bring-it-down:
  name: {en: Bring It Down, ja: ブリングイットダウン}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has Combat Engineer.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットはコンバットエンジニアを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {gain: combat-engineer}

fortemorphic-elixir:
  name: {en: Fortemorphic Elixir, ja: フォルテモーフィックエリクサー}
  text:
    en: Once an activation. For a round, a friendly warrior or unit within 5" has +2 on melee damage rolls and Overtake.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体かそのユニットはメレーのダメージロールが+2され、オーバーテイクを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: round
  effect:
    - {if: melee, add: {damage: 2}}
    - {gain: overtake}

the-good-stuff:
  name: {en: The Good Stuff, ja: ザグッドスタッフ}
  text:
    en: Once an activation. For a round, a friendly warrior or unit within 5" has Tough, -1 on attack rolls, and is never knocked down.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体かそのユニットはタフを得て、アタックロールが-1され、ノックダウンしません。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: tough, add: {attack: -1}, cannot: be-knocked-down}

coagulum-of-entropy:
  name: {en: Coagulum of Entropy, ja: コアギュラムオブエントロピー}
  text:
    en: 'Once an activation. For a round, a friendly warrior or unit within 5" has Resistance: Corrosion and Purge.'
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体かそのユニットはレジスタンス：コロージョンとパージを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: [resistance-corrosion, purge]}

stir-the-blood:
  name: {en: Stir the Blood, ja: スターザブラッド}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" has +2 on its next melee damage roll.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットは次のメレーのダメージロールが+2されます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect:
    - {if: melee, add: {damage: 2}}
    - {when: after-attack, if: [melee, hit], end: true}

bloody-well-done:
  name: {en: Bloody Well Done!, ja: ブラッディウェルダン！}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 5" adds a die to its next roll to hit with a shot that is no spray.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体かそのユニットはスプレー以外の次の射撃で、アタックロールのダイスが1個増えます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect:
    - {if: ranged, unless: spray, add: {attack-dice: 1}}
    - {when: after-attack, if: ranged, unless: spray, end: true}

serpents-grace:
  name: {en: Serpent's Grace, ja: サーペンツグレイス}
  text:
    en: Once an activation. For a round, a friendly living warrior or unit within 5" has Dodge.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のリビングのウォリアー1体かそのユニットはドッジを得ます。
  when: any-time
  target: {friends-within: 5, is: [living, warrior]}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: dodge}

beast-lore:
  name: {en: Beast Lore, ja: ビーストロア}
  text:
    en: Once an activation. For a turn, a friendly warrior or unit within 3" has boosted attack rolls against a warbeast.
    ja: 1アクティベーションに1回使えます。このターン、3インチ以内の味方のウォリアー1体かそのユニットはウォービーストに対するアタックロールが無償でブーストされます。
  when: any-time
  target: {friends-within: 3, is: warrior}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {if: {target: warbeast}, boost: attack}

unstoppable-fury-X:
  name: {en: 'Unstoppable Fury [{X}]', ja: 'アンストッパブルフューリー［{X}］'}
  text:
    en: Once an activation. For a round, a friendly {X} model or unit within 5" has Retaliatory Strike.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方の{X}1体かそのユニットはリタリエイトリーストライクを得ます。
  when: any-time
  target: {friends-within: 5, is: {keyword: X}}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: retaliatory-strike}

wings-of-death:
  name: {en: Wings of Death, ja: ウィングスオブデス}
  text:
    en: Once an activation. For a round, a friendly construct warrior or unit within 5" has Incorporeal.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のコンストラクトのウォリアー1体かそのユニットはインコーポリアルを得ます。
  when: any-time
  target: {friends-within: 5, is: [construct, warrior]}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: incorporeal}

combat-coordination:
  name: {en: Combat Coordination, ja: コンバットコーディネーション}
  text:
    en: Once an activation. For a turn, a friendly warrior within 5" may reroll one attack or damage roll.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のウォリアー1体はアタックロールかダメージロールを1回だけ振り直せます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target
  lasts: turn
  effect: {when: [attack-roll, damage-roll], limit: once, may: reroll}

combat-coordination-X:
  name: {en: 'Combat Coordination [{X}]', ja: 'コンバットコーディネーション［{X}］'}
  text:
    en: Once an activation. For a turn, a friendly {X} model within 5" may reroll one attack or damage roll.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方の{X}1体はアタックロールかダメージロールを1回だけ振り直せます。
  when: any-time
  target: {friends-within: 5, is: {keyword: X}}
  limit: activation
  give: target
  lasts: turn
  effect: {when: [attack-roll, damage-roll], limit: once, may: reroll}

give-em-what-for:
  name: {en: Give 'Em What For!, ja: ギブエムワットフォー！}
  text:
    en: Once an activation. For a round, a friendly warrior within 5" has Reciprocate.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体はレシプロケイトを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target
  lasts: round
  effect: {gain: reciprocate}

desperate-mission:
  name: {en: Desperate Mission, ja: デスパレートミッション}
  text:
    en: Once an activation. For a round, a friendly warrior within 5" has Last Word.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアー1体はラストワードを得ます。
  when: any-time
  target: {friends-within: 5, is: warrior}
  limit: activation
  give: target
  lasts: round
  effect: {gain: last-word}

desperate-mission-action:
  name: {en: Desperate Mission, ja: デスパレートミッション}
  text:
    en: An action. For a round, a friendly warrior within 5" has Last Word.
    ja: アクションです。1ラウンドの間、5インチ以内の味方のウォリアー1体はラストワードを得ます。
  when: action
  target: {friends-within: 5, is: warrior}
  give: target
  lasts: round
  effect: {gain: last-word}

shimmering-visage:
  name: {en: Shimmering Visage, ja: シマリングヴィサージ}
  text:
    en: Once an activation. For a round, a friend within 5" has Dodge.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方1体はドッジを得ます。
  when: any-time
  target: {friends-within: 5}
  limit: activation
  give: target
  lasts: round
  effect: {gain: dodge}

glimpse-of-fate:
  name: {en: Glimpse of Fate, ja: グリンプスオブフェイト}
  text:
    en: Once an activation. For a turn, a friend within 3" has Future Sight.
    ja: 1アクティベーションに1回使えます。このターン、3インチ以内の味方1体はフューチャーサイトを得ます。
  when: any-time
  target: {friends-within: 3}
  limit: activation
  give: target
  lasts: turn
  effect: {gain: future-sight}

ashes-of-urcaen:
  name: {en: Ashes of Urcaen, ja: アッシュズオブウルケイン}
  text:
    en: Once an activation. For a round, a friend within 3" has Ashen Veil.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、3インチ以内の味方1体はアッシェンヴェールを得ます。
  when: any-time
  target: {friends-within: 3}
  limit: activation
  give: target
  lasts: round
  effect: {gain: ashen-veil}

lightning-wreath:
  name: {en: Lightning Wreath, ja: ライトニングリース}
  text:
    en: Once an activation. For a turn, a friend within 3" has Electro Leap in melee.
    ja: 1アクティベーションに1回使えます。このターン、3インチ以内の味方1体はメレーアタックにエレクトロリープを得ます。
  when: any-time
  target: {friends-within: 3}
  limit: activation
  give: target
  lasts: turn
  effect: {if: melee, unless: power-attack, gain: electro-leap}

payday:
  name: {en: Payday, ja: ペイデイ}
  text:
    en: Once an activation. For a turn, the unit of a friendly trooper within 5" has boosted melee attack rolls and Overtake.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のトルーパーのユニットはメレーのアタックロールが無償でブーストされ、オーバーテイクを得ます。
  when: any-time
  target: {friends-within: 5, is: trooper}
  limit: activation
  give: target-unit
  lasts: turn
  effect:
    - {if: melee, boost: attack}
    - {gain: overtake}

tale-of-mist:
  name: {en: Tale of Mist, ja: テイルオブミスト}
  text:
    en: Once an activation. For a round, the unit of a friendly trooper within 5" has Feign Death and Concealment.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方のトルーパーのユニットはフェインデスとコンシールメントを得ます。
  when: any-time
  target: {friends-within: 5, is: trooper}
  limit: activation
  give: target-unit
  lasts: round
  effect: {gain: [feign-death, concealment]}

charge-of-the-trolls:
  name: {en: Charge of the Trolls, ja: チャージオブザトロールズ}
  text:
    en: Once an activation. For a turn, the unit of a friendly trooper within 5" has +2 to hit and to damage in melee against a model in a friendly warbeast's melee range.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のトルーパーのユニットは味方ウォービーストのメレーレンジ内にいる敵に対して、メレーのアタックロールとダメージロールが+2されます。
  when: any-time
  target: {friends-within: 5, is: trooper}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {if: [melee, {flanked-by: warbeast}], add: {attack: 2, damage: 2}}

awaken-the-void:
  name: {en: Awaken the Void, ja: アウェイクンザヴォイド}
  text:
    en: Once an activation. For a turn, the unit of a friendly soulless trooper within 5" has Blessed.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方のソウルレスのトルーパーのユニットはブレスドを得ます。
  when: any-time
  target: {friends-within: 5, is: [trooper, {keyword: soulless}]}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {unless: {any: [magic, power-attack]}, gain: blessed}

firing-solution-X:
  name: {en: 'Firing Solution [{X}]', ja: 'ファイアリングソリューション［{X}］'}
  text:
    en: Once an activation. For a turn, the unit of a friendly {X} trooper within 5" ignores Stealth.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方の{X}のトルーパーのユニットはステルスを無視します。
  when: any-time
  target: {friends-within: 5, is: [trooper, {keyword: X}]}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {ignore: stealth}

desperate-pace-X:
  name: {en: 'Desperate Pace [{X}]', ja: 'デスパレートペース［{X}］'}
  text:
    en: Once an activation. For a turn, the unit of a friendly {X} trooper within 5" has +2 SPD.
    ja: 1アクティベーションに1回使えます。このターン、5インチ以内の味方の{X}のトルーパーのユニットはSPDが+2されます。
  when: any-time
  target: {friends-within: 5, is: [trooper, {keyword: X}]}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {add: {spd: 2}}

curse-X:
  name: {en: 'Curse [{X}]', ja: 'カース［{X}］'}
  text:
    en: Once an activation. For a turn, an enemy or unit within 10" is attacked with +2 to hit by {X} models.
    ja: 1アクティベーションに1回使えます。このターン、10インチ以内の敵1体かそのユニットは{X}から受けるアタックロールが+2されます。
  when: any-time
  target: {enemies-within: 10}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {when: attacked, if: {attacker: {keyword: X}}, add: {attack: 2}}

curse-battlegroup:
  name: {en: 'Curse [Battlegroup]', ja: カース［バトルグループ］}
  text:
    en: Once an activation. For a turn, an enemy or unit within 10" is attacked with +2 to hit by the battlegroup.
    ja: 1アクティベーションに1回使えます。このターン、10インチ以内の敵1体かそのユニットはバトルグループから受けるアタックロールが+2されます。
  when: any-time
  target: {enemies-within: 10}
  limit: activation
  give: target-unit
  lasts: turn
  effect:
    - {when: attacked, if: {attacker: {any: [leader, cohort]}}, add: {attack: 2}}
    - {if: {another: [enemy, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

kill-order:
  name: {en: Kill Order, ja: キルオーダー}
  text:
    en: Once an activation. For a turn, an enemy or unit within 10" suffers +2 on warriors' damage rolls.
    ja: 1アクティベーションに1回使えます。このターン、10インチ以内の敵1体かそのユニットはウォリアーから受けるダメージロールが+2されます。
  when: any-time
  target: {enemies-within: 10}
  limit: activation
  give: target-unit
  lasts: turn
  effect: {when: attacked, if: {attacker: warrior}, add: {damage: 2}}

target-lock:
  name: {en: Target Lock, ja: ターゲットロック}
  text:
    en: Once an activation. For a turn, an enemy model in sight or unit within 10" is attacked with +2 to hit by warriors. They must be within 10" of this model.
    ja: 1アクティベーションに1回使えます。このターン、10インチ以内の敵の見えているモデル1体かそのユニットはウォリアーから受けるアタックロールが+2されます。その味方はこのモデルの10インチ以内にいる必要があります。
  when: any-time
  target: {enemies-within: 10, is: in-sight}
  limit: activation
  give: target-unit
  lasts: turn
  effect:
    - {counts-as: locked-on}
    - {who: {is: [enemy, warrior]}, if: [{target: {keyword: locked-on}}, {any: [{has: target-lock}, {another: [friend, {has: target-lock, within: 10}]}]}], add: {attack: 2}}

valley-of-woe:
  name: {en: Valley of Woe, ja: バレーオブウォー}
  text:
    en: Once an activation. For a round, an enemy or unit within 10" loses Pathfinder.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、10インチ以内の敵1体かそのユニットはパスファインダーを失います。
  when: any-time
  target: {enemies-within: 10}
  limit: activation
  give: target-unit
  lasts: round
  effect: {lose: pathfinder}

periscope:
  name: {en: Periscope, ja: ペリスコープ}
  text:
    en: Once an activation. For a turn, an enemy model in sight loses Stealth.
    ja: 1アクティベーションに1回使えます。このターン、敵の見えているモデル1体はステルスを失います。
  when: any-time
  target: {is: [enemy, in-sight]}
  limit: activation
  give: target
  lasts: turn
  effect: {lose: stealth}

spyglass:
  name: {en: Spyglass, ja: スパイグラス}
  text:
    en: An action. For a round, an enemy model in sight loses Stealth.
    ja: アクションです。1ラウンドの間、敵の見えているモデル1体はステルスを失います。
  when: action
  target: {is: [enemy, in-sight]}
  give: target
  lasts: round
  effect: {lose: stealth}

paint-target:
  name: {en: Paint Target, ja: ペイントターゲット}
  text:
    en: An action. For a turn, an enemy within 3" has -2 DEF and loses Stealth.
    ja: アクションです。このターン、3インチ以内の敵1体はDEFが-2され、ステルスを失います。
  when: action
  target: {enemies-within: 3}
  give: target
  lasts: turn
  effect: {add: {def: -2}, lose: stealth}

precision-strike:
  name: {en: Precision Strike, ja: プレシジョンストライク}
  text:
    en: Once an activation. For a turn, each friend within 10" sees and moves through friends.
    ja: 1アクティベーションに1回使えます。このターン、10インチ以内の味方は味方越しに見通し、味方を通り抜けて移動できます。
  when: any-time
  limit: activation
  give: self
  lasts: turn
  effect: {who: {friends-within: 10}, moves-through: friend, sees-through: friend}

cacophony:
  name: {en: Cacophony, ja: カコフォニー}
  text:
    en: Once an activation. For a round, each enemy within 10" cannot cast or channel spells.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、10インチ以内の敵はスペルの詠唱も中継もできません。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {who: {enemies-within: 10}, cannot: [cast, channel]}

dirge-of-mists:
  name: {en: Dirge of Mists, ja: ダージオブミスツ}
  text:
    en: Once an activation. For a round, each friend within 5" has Concealment.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方はコンシールメントを得ます。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {who: {friends-within: 5}, gain: concealment}

brothers-keeper:
  name: {en: Brother's Keeper, ja: ブラザーズキーパー}
  text:
    en: Once an activation. For a round, each friend within 10" is never knocked down or made stationary.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、10インチ以内の味方はノックダウンにもステーショナリーにもなりません。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {who: {friends-within: 10}, cannot: [be-knocked-down, be-stationary]}

tome-of-living-shade:
  name: {en: Tome of Living Shade, ja: トームオブリビングシェイド}
  text:
    en: Once an activation. For a round, each enemy within 8" has -2" of range on shots and spells.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、8インチ以内の敵は射撃とスペルのレンジが-2インチされます。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {who: {enemies-within: 8}, if: {any: [ranged, magic]}, add: {range: -2}}

wilting-horn:
  name: {en: Wilting Horn, ja: ウィルティングホーン}
  text:
    en: Once an activation. For a round, each enemy within 10" pays 1 more for each spell.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、10インチ以内の敵はスペルのコストが+1されます。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {who: {enemies-within: 10}, add: {spell-cost: 1}}

ascension-command:
  name: {en: Ascension Command, ja: アセンションコマンド}
  text:
    en: 'Once an activation. For a round, each friendly model with Flight within 10" has Resistance: Blast and Flying High.'
    ja: 1アクティベーションに1回使えます。1ラウンドの間、10インチ以内の味方のフライトを持つモデルはレジスタンス：ブラストとフライングハイを得ます。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {who: {friends-within: 10, is: {has: flight}}, gain: [resistance-blast, flying-high]}

phantom-protocol:
  name: {en: Phantom Protocol, ja: ファントムプロトコル}
  text:
    en: Once an activation. For a round, each friendly model with Flight within 10" has Dodge and Reposition [3"].
    ja: 1アクティベーションに1回使えます。1ラウンドの間、10インチ以内の味方のフライトを持つモデルはドッジとリポジション［3インチ］を得ます。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {who: {friends-within: 10, is: {has: flight}}, gain: [dodge, reposition-3]}

suppression-initiative:
  name: {en: Suppression Initiative, ja: サプレッションイニシアチブ}
  text:
    en: Once an activation. For a turn, each friendly model with Flight within 8" has Unstoppable.
    ja: 1アクティベーションに1回使えます。このターン、8インチ以内の味方のフライトを持つモデルはアンストッパブルを得ます。
  when: any-time
  limit: activation
  give: self
  lasts: turn
  effect: {who: {friends-within: 8, is: {has: flight}}, gain: unstoppable}

super-fuel:
  name: {en: Super Fuel, ja: スーパーフュエル}
  text:
    en: Once an activation. For a turn, each friendly construct within 5" when it is used has +2 SPD.
    ja: 1アクティベーションに1回使えます。このターン、使用時に5インチ以内にいた味方のコンストラクトはSPDが+2されます。
  when: any-time
  each: {friends-within: 5, is: construct}
  limit: activation
  give: target
  lasts: turn
  effect: {add: {spd: 2}}

battle-formation:
  name: {en: Battle Formation, ja: バトルフォーメーション}
  text:
    en: Once an activation. For a round, each friendly warrior in its control range has +2 ARM and is never knocked down while it touches a model of the battlegroup.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、コントロールレンジ内の味方のウォリアーはバトルグループのモデルと接している間、ARMが+2され、ノックダウンしません。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect:
    who: {friends-within: ctrl, is: warrior}
    if: {another: [friend, {any: [leader, cohort]}, {within: 0}]}
    add: {arm: 2}
    cannot: be-knocked-down

call-of-defiance:
  name: {en: Call of Defiance, ja: コールオブディファイアンス}
  text:
    en: Once an activation. For a round, each friend within 10" keeps its Tough roll while knocked down.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、10インチ以内の味方はノックダウン中でもタフロールを行えます。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {who: {friends-within: 10}, if: [knocked-down, {has: tough}], save: {roll: 5}}

call-of-defiance-action:
  name: {en: Call of Defiance, ja: コールオブディファイアンス}
  text:
    en: An action. For a round, each friend within 10" keeps its Tough roll while knocked down.
    ja: アクションです。1ラウンドの間、10インチ以内の味方はノックダウン中でもタフロールを行えます。
  when: action
  give: self
  lasts: round
  effect: {who: {friends-within: 10}, if: [knocked-down, {has: tough}], save: {roll: 5}}

call-of-fervor:
  name: {en: Call of Fervor, ja: コールオブファーバー}
  text:
    en: An action. For a round, each friendly warrior within 10" has +1 on melee damage rolls.
    ja: アクションです。1ラウンドの間、10インチ以内の味方のウォリアーはメレーのダメージロールが+1されます。
  when: action
  give: self
  lasts: round
  effect: {who: {friends-within: 10, is: warrior}, if: melee, add: {damage: 1}}

gnawing-pain:
  name: {en: Gnawing Pain, ja: ノーイングペイン}
  text:
    en: Once an activation, for a point. For a round, each enemy within 8" has -2 on melee damage rolls.
    ja: 1アクティベーションに1回、1ポイント支払って使います。1ラウンドの間、8インチ以内の敵はメレーのダメージロールが-2されます。
  when: any-time
  cost: {points: 1}
  limit: activation
  give: self
  lasts: round
  effect: {who: {enemies-within: 8}, if: melee, add: {damage: -2}}

spiritual-affliction:
  name: {en: Spiritual Affliction, ja: スピリチュアルアフリクション}
  text:
    en: Once an activation, for a point. For a round, each enemy living model within 8" cannot cast spells.
    ja: 1アクティベーションに1回、1ポイント支払って使います。1ラウンドの間、8インチ以内の敵のリビングのモデルはスペルを唱えられません。
  when: any-time
  cost: {points: 1}
  limit: activation
  give: self
  lasts: round
  effect: {who: {enemies-within: 8, is: living}, cannot: cast}

entropic-presence:
  name: {en: Entropic Presence, ja: エントロピックプレゼンス}
  text:
    en: Once an activation, for a point. For a round, this model has Master of Ruin.
    ja: 1アクティベーションに1回、1ポイント支払って使います。1ラウンドの間、このモデルはマスターオブルインを得ます。
  when: any-time
  cost: {points: 1}
  limit: activation
  give: self
  lasts: round
  effect: {gain: master-of-ruin}

focus-charged-polarity-field:
  name: {en: 'Focus-Charged: Polarity Field', ja: フォーカスチャージド：ポラリティフィールド}
  text:
    en: For a point, in its activation. For a round, this model has Polarity Field.
    ja: アクティベーション中に1ポイント支払って使います。1ラウンドの間、このモデルはポラリティフィールドを得ます。
  when: any-time
  cost: {points: 1}
  give: self
  lasts: round
  effect: {gain: polarity-field}

focus-charged-kinetic-field:
  name: {en: 'Focus-Charged: Kinetic Field', ja: フォーカスチャージド：キネティックフィールド}
  text:
    en: For a point, in its activation. For a round, this model has Kinetic Field.
    ja: アクティベーション中に1ポイント支払って使います。1ラウンドの間、このモデルはキネティックフィールドを得ます。
  when: any-time
  cost: {points: 1}
  give: self
  lasts: round
  effect: {gain: kinetic-field}

distortion-field:
  name: {en: Distortion Field, ja: ディストーションフィールド}
  text:
    en: For a point, in its activation. For a round, this model has +2 DEF.
    ja: アクティベーション中に1ポイント支払って使います。1ラウンドの間、このモデルはDEFが+2されます。
  when: any-time
  cost: {points: 1}
  give: self
  lasts: round
  effect: {add: {def: 2}}

adrenalize:
  name: {en: Adrenalize, ja: アドレナライズ}
  text:
    en: Once an activation. For this activation, this model has Berserk and Overtake, and suffers d3 damage as it ends.
    ja: 1アクティベーションに1回使えます。このアクティベーションの間、このモデルはバーサークとオーバーテイクを得て、その終了時にd3ダメージを受けます。
  when: any-time
  limit: activation
  give: self
  lasts: activation
  effect:
    - {gain: [berserk, overtake]}
    - {when: activation-end, damage: {points: d3, to: self}}

aggression-dial:
  name: {en: Aggression Dial, ja: アグレッションダイヤル}
  text:
    en: Once an activation. For this activation, this model has +2 on melee damage rolls and suffers d3 damage as it ends.
    ja: 1アクティベーションに1回使えます。このアクティベーションの間、このモデルはメレーのダメージロールが+2され、その終了時にd3ダメージを受けます。
  when: any-time
  limit: activation
  give: self
  lasts: activation
  effect:
    - {if: melee, add: {damage: 2}}
    - {when: activation-end, damage: {points: d3, to: self}}

wind-weaver:
  name: {en: Wind Weaver, ja: ウィンドウィーバー}
  text:
    en: Once an activation. For a round, this model has Warping Winds.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、このモデルはワーピングウィンズを得ます。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {gain: warping-winds}

polarity-field-generator:
  name: {en: Polarity Field Generator, ja: ポラリティフィールドジェネレーター}
  text:
    en: Once an activation. For a round, its whole unit has Polarity Field.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、ユニット全員はポラリティフィールドを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: round
  effect: {gain: polarity-field}

thundering-heavens:
  name: {en: Thundering Heavens, ja: サンダリングヘブンズ}
  text:
    en: Once an activation. For a turn, this model has Ionization [10"].
    ja: 1アクティベーションに1回使えます。このターン、このモデルはアイオナイゼーション［10インチ］を得ます。
  when: any-time
  limit: activation
  give: self
  lasts: turn
  effect: {gain: ionization-10}

red-tide:
  name: {en: Red Tide, ja: レッドタイド}
  text:
    en: Once an activation. For this activation, its whole unit has Overtake.
    ja: 1アクティベーションに1回使えます。このアクティベーションの間、ユニット全員はオーバーテイクを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: activation
  effect: {gain: overtake}

true-wind:
  name: {en: True Wind, ja: トゥルーウィンド}
  text:
    en: Once an activation. For this activation, its whole unit has Pathfinder.
    ja: 1アクティベーションに1回使えます。このアクティベーションの間、ユニット全員はパスファインダーを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: activation
  effect: {gain: pathfinder}

whipping-winds:
  name: {en: Whipping Winds, ja: ウィッピングウィンズ}
  text:
    en: Once an activation. For a round, its whole unit has Force Barrier.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、ユニット全員はフォースバリアを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: round
  effect: {gain: force-barrier}

cunning-of-the-wolf:
  name: {en: Cunning of the Wolf, ja: カニングオブザウルフ}
  text:
    en: Once an activation. For a round, its whole unit has Prowl.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、ユニット全員はプロウルを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: round
  effect: {gain: prowl}

charge-of-the-stag:
  name: {en: Charge of the Stag, ja: チャージオブザスタッグ}
  text:
    en: Once an activation. For a turn, its whole unit has Brutal Charge.
    ja: 1アクティベーションに1回使えます。このターン、ユニット全員はブルータルチャージを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: turn
  effect: {gain: brutal-charge}

path-of-the-lynx:
  name: {en: Path of the Lynx, ja: パスオブザリンクス}
  text:
    en: Once an activation. For a round, its whole unit has Treewalker.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、ユニット全員はツリーウォーカーを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: round
  effect: {gain: treewalker}

leap-frog:
  name: {en: Leap Frog, ja: リープフロッグ}
  text:
    en: Once an activation. For a round, its whole unit has Annoyance.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、ユニット全員はアノイアンスを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: round
  effect: {gain: annoyance}

tag:
  name: {en: Tag!, ja: タグ！}
  text:
    en: Once an activation. For this activation, its whole unit has Grievous Wounds.
    ja: 1アクティベーションに1回使えます。このアクティベーションの間、ユニット全員はグリーバスウーンズを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: activation
  effect: {unless: {any: [magic, power-attack]}, gain: grievous-wounds}

fervor:
  name: {en: Fervor, ja: ファーバー}
  text:
    en: Once an activation. For this activation, its whole unit has +2 on damage rolls.
    ja: 1アクティベーションに1回使えます。このアクティベーションの間、ユニット全員はダメージロールが+2されます。
  when: any-time
  limit: activation
  give: unit
  lasts: activation
  effect: {add: {damage: 2}}

warding:
  name: {en: Warding, ja: ウォーディング}
  text:
    en: Once an activation. For a round, its whole unit has Sacred Ward.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、ユニット全員はセイクリッドウォードを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: round
  effect: {gain: sacred-ward}

stone-cold:
  name: {en: Stone Cold, ja: ストーンコールド}
  text:
    en: Once an activation. For a round, each friendly Northkin warrior model within 8" has +2 on melee damage rolls.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、8インチ以内の味方のNorthkinのウォリアーはメレーのダメージロールが+2されます。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {who: {friends-within: 8, is: {keyword: northkin-warrior}}, if: melee, add: {damage: 2}}

wild-winds:
  name: {en: Wild Winds, ja: ワイルドウィンズ}
  text:
    en: Once an activation. For a turn, each friendly Northkin model within 8" has +1 SPD.
    ja: 1アクティベーションに1回使えます。このターン、8インチ以内の味方のNorthkinはSPDが+1されます。
  when: any-time
  limit: activation
  give: self
  lasts: turn
  effect: {who: {friends-within: 8, is: {keyword: northkin}}, add: {spd: 1}}

winter-magic:
  name: {en: Winter Magic, ja: ウィンターマジック}
  text:
    en: Once an activation. For a turn, each friend within 8" has +2 on cold damage rolls.
    ja: 1アクティベーションに1回使えます。このターン、8インチ以内の味方は冷気のダメージロールが+2されます。
  when: any-time
  limit: activation
  give: self
  lasts: turn
  effect: {who: {friends-within: 8}, if: {weapon: cold}, add: {damage: 2}}

spirit-chaser:
  name: {en: Spirit Chaser, ja: スピリットチェイサー}
  text:
    en: Once an activation. For a round, each enemy within 8" loses Incorporeal and Stealth.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、8インチ以内の敵はインコーポリアルとステルスを失います。
  when: any-time
  limit: activation
  give: self
  lasts: round
  effect: {who: {enemies-within: 8}, lose: [incorporeal, stealth]}

stone-strength:
  name: {en: Stone Strength, ja: ストーンストレングス}
  text:
    en: Once an activation. For a turn, each friend within 8" has +1 on melee damage rolls.
    ja: 1アクティベーションに1回使えます。このターン、8インチ以内の味方はメレーのダメージロールが+1されます。
  when: any-time
  limit: activation
  give: self
  lasts: turn
  effect: {who: {friends-within: 8}, if: melee, add: {damage: 1}}

extended-fire:
  name: {en: Extended Fire, ja: エクステンデッドファイア}
  text:
    en: Once a game. For this activation, its whole unit has +3" of range on shots.
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員は射撃のレンジが+3インチされます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {if: ranged, add: {range: 3}}

support-fire:
  name: {en: Support Fire, ja: サポートファイア}
  text:
    en: Once a game. For this activation, its whole unit has Dual Shot.
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員はデュアルショットを得ます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {gain: dual-shot}

no-quarter:
  name: {en: No Quarter, ja: ノークォーター}
  text:
    en: Once a game. For this activation, its whole unit has Pathfinder and +2 SPD when it charges.
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員はパスファインダーを得て、チャージの際にSPDが+2されます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect:
    - {gain: pathfinder}
    - {if: charging, add: {spd: 2}}

powder-stores:
  name: {en: Powder Stores, ja: パウダーストアズ}
  text:
    en: Once a game. For this activation, its whole unit has +2 on ranged damage rolls.
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員は射撃のダメージロールが+2されます。
  when: any-time
  limit: game
  give: self
  lasts: activation
  effect: {who: {is: [unit-mate, another]}, if: ranged, add: {damage: 2}}

last-call:
  name: {en: Last Call, ja: ラストコール}
  text:
    en: Once a game. For this activation, its whole unit has Reposition [3"].
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員はリポジション［3インチ］を得ます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {gain: reposition-3}

divine-retribution:
  name: {en: Divine Retribution, ja: ディバインレトリビューション}
  text:
    en: Once a game. For this activation, its whole unit has Divine Inspiration.
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員はディバインインスピレーションを得ます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {gain: divine-inspiration}

go-to-ground:
  name: {en: Go to Ground, ja: ゴートゥグラウンド}
  text:
    en: 'Once a game. For a round, its whole unit has Cover and Resistance: Blast, and blocks no sight.'
    ja: 1ゲームに1回使えます。1ラウンドの間、ユニット全員はカバーとレジスタンス：ブラストを得て、ラインオブサイトを遮りません。
  when: any-time
  limit: game
  give: unit
  lasts: round
  effect: {gain: [cover, resistance-blast], cannot: block-sight}

mass-carnage:
  name: {en: Mass Carnage, ja: マスカーネイジ}
  text:
    en: Once a game. For this activation, its whole unit has Overtake.
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員はオーバーテイクを得ます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {gain: overtake}

realignment:
  name: {en: Realignment, ja: リアラインメント}
  text:
    en: Once a game. For this activation, its whole unit may reroll each missed attack roll once.
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員はミスしたアタックロールを1回ずつ振り直せます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {when: attack-roll, if: missed, may: reroll}

guns-blazing:
  name: {en: Guns Blazing, ja: ガンズブレイジング}
  text:
    en: Once a game. For this activation, its whole unit has one more shot.
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員は射撃を1回多く行えます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {extra-shots: 1}

serpents-coil:
  name: {en: Serpent's Coil, ja: サーペンツコイル}
  text:
    en: Once a game. For a round, its whole unit has Defensive Strike.
    ja: 1ゲームに1回使えます。1ラウンドの間、ユニット全員はディフェンシブストライクを得ます。
  when: any-time
  limit: game
  give: unit
  lasts: round
  effect: {gain: defensive-strike}

moment-of-clarity:
  name: {en: Moment of Clarity, ja: モーメントオブクラリティ}
  text:
    en: Once a game. For this activation, its whole unit has True Sight.
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員はトゥルーサイトを得ます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {gain: true-sight}

phantom-barrage:
  name: {en: Phantom Barrage, ja: ファントムバラージ}
  text:
    en: Once a game. For this activation, its whole unit sees through clouds, forests and models.
    ja: 1ゲームに1回使えます。このアクティベーションの間、ユニット全員はクラウド、森、モデルにラインオブサイトを遮られません。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {sees-through: [cloud, forest, model]}

purity:
  name: {en: Purity, ja: ピュリティ}
  text:
    en: Once a game. For a round, its whole unit has Sacred Ward. The enemy's lasting spells on it end.
    ja: 1ゲームに1回使えます。1ラウンドの間、ユニット全員はセイクリッドウォードを得ます。かかっている敵の持続スペルは終わります。
  when: any-time
  limit: game
  give: unit
  expire: {what: enemy-spells, to: unit}
  lasts: round
  effect: {gain: sacred-ward}

double-powder-ration:
  name: {en: Double Powder Ration, ja: ダブルパウダーレーション}
  text:
    en: Once a game. For a turn, each friendly Privateer model within 10" has +2" of range on shots.
    ja: 1ゲームに1回使えます。このターン、10インチ以内の味方のPrivateerは射撃のレンジが+2インチされます。
  when: any-time
  limit: game
  give: self
  lasts: turn
  effect: {who: {friends-within: 10, is: {keyword: privateer}}, if: ranged, add: {range: 2}}

revivifier:
  name: {en: Revivifier, ja: リヴィヴィファイア}
  text:
    en: Once a game. For a round, each friendly warrior within 5" has a Tough roll of 4 or more.
    ja: 1ゲームに1回使えます。1ラウンドの間、5インチ以内の味方のウォリアーは4以上で成功するタフロールを行えます。
  when: any-time
  limit: game
  give: self
  lasts: round
  effect:
    - {who: {friends-within: 5, is: warrior}, gain: tough}
    - {who: {friends-within: 5, is: warrior}, if: {has: tough}, unless: knocked-down, save: {roll: 4, status: knocked-down}}

no-im-fine:
  name: {en: 'No, I''m Fine', ja: ノー、アイムファイン}
  text:
    en: Each friendly Privateer model within 10" passes its Tough rolls on a 4 too.
    ja: 10インチ以内の味方のPrivateerは、タフロールが4でも成功します。
  who: {friends-within: 10, is: {keyword: privateer}}
  if: {has: tough}
  unless: knocked-down
  save: {roll: 4, status: knocked-down}

blessing-of-the-gods:
  name: {en: Blessing of the Gods, ja: ブレッシングオブザゴッズ}
  text:
    en: A command card. For this activation, this model has Blessed and magical weapons.
    ja: コマンドカードです。このアクティベーションの間、このモデルはブレスドを得て、ウェポンがマジカルになります。
  when: any-time
  limit: game
  give: self
  lasts: activation
  effect: {unless: {any: [magic, power-attack]}, gain: [blessed, magical]}

break-through:
  name: {en: Break Through, ja: ブレイクスルー}
  text:
    en: A command card. For this activation, its whole unit has Unstoppable.
    ja: コマンドカードです。このアクティベーションの間、ユニット全員はアンストッパブルを得ます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {gain: unstoppable}

careful-reconnaissance:
  name: {en: Careful Reconnaissance, ja: ケアフルリコネッサンス}
  text:
    en: A command card. For this activation, its whole unit has Pathfinder.
    ja: コマンドカードです。このアクティベーションの間、ユニット全員はパスファインダーを得ます。
  when: any-time
  limit: game
  give: unit
  lasts: activation
  effect: {gain: pathfinder}

lucky-penny:
  name: {en: Lucky Penny, ja: ラッキーペニー}
  text:
    en: A command card. As its activation starts, this model gains 1 focus, fury or token, whichever it uses.
    ja: コマンドカードです。アクティベーションの開始時に、フォーカス、フューリー、トークンのうち自分が使うものを1得ます。
  does:
    - when: activation-start
      if: {any: [warjack, warcaster, monstrosity]}
      limit: game
      may: {points: {focus: 1}}
    - {when: activation-start, if: warlock, limit: game, may: {points: {fury: 1, past-most: true}}}
    - when: activation-start
      if: {any: [solo, trooper, battle-engine]}
      limit: game
      may: {points: {tokens: 1}}

put-the-fires-out:
  name: {en: Put the Fires Out, ja: プットザファイアーズアウト}
  text:
    en: A command card. As its turn starts, this model or unit stands up, and is rid of stationary, continuous effects, Blind and Shadow Bind.
    ja: コマンドカードです。自軍ターンの開始時に、このモデルかユニットは立ち上がり、ステーショナリー、継続効果、ブラインド、シャドウバインドが解けます。
  when: turn-start
  limit: game
  may: {expire: {what: [knocked-down, stationary, continuous-effect-fire, continuous-effect-corrosion, blind, shadow-bind], to: unit}}

combat-drugs:
  name: {en: Combat Drugs, ja: コンバットドラッグ}
  text:
    en: An action. For a turn, a cohort of its battlegroup within 5" has Aggressive.
    ja: アクションです。このターン、5インチ以内のバトルグループのコホート1体はアグレッシブを得ます。
  when: action
  target: {friends-within: 5, is: [cohort, in-battlegroup]}
  give: target
  lasts: turn
  effect: {gain: aggressive}

artillerist:
  name: {en: Artillerist, ja: アーティレリスト}
  text:
    en: An action. For a round, a friend within 5" has +2 to hit with guns that have an AOE.
    ja: アクションです。1ラウンドの間、5インチ以内の味方1体はAOEを持つ射撃のアタックロールが+2されます。
  when: action
  target: {friends-within: 5}
  give: target
  lasts: round
  effect: {if: [ranged, area], add: {attack: 2}}

flesh-hardening:
  name: {en: Flesh-Hardening, ja: フレッシュハードニング}
  text:
    en: An action. For a round, a friendly living warrior or unit within 6" has Tough.
    ja: アクションです。1ラウンドの間、6インチ以内の味方のリビングのウォリアー1体かそのユニットはタフを得ます。
  when: action
  target: {friends-within: 6, is: [living, warrior]}
  give: target-unit
  expire: {what: [continuous-effect-fire, continuous-effect-corrosion], to: target-unit}
  lasts: round
  effect: {gain: tough}

ghost-walk-action:
  name: {en: Ghost Walk, ja: ゴーストウォーク}
  text:
    en: An action. For a turn, a friend or unit within 6" has Ghostly.
    ja: アクションです。このターン、6インチ以内の味方1体かそのユニットはゴーストリーを得ます。
  when: action
  target: {friends-within: 6}
  give: target-unit
  lasts: turn
  effect: {gain: ghostly}

shout-it-out:
  name: {en: Shout It Out, ja: シャウトイットアウト}
  text:
    en: An action. For a round, a friend or unit within 6" has Force Barrier.
    ja: アクションです。1ラウンドの間、6インチ以内の味方1体かそのユニットはフォースバリアを得ます。
  when: action
  target: {friends-within: 6}
  give: target-unit
  lasts: round
  effect: {gain: force-barrier}

force-wall:
  name: {en: Force Wall, ja: フォースウォール}
  text:
    en: An action. For a round, a friend or unit within 6" has Force Barrier.
    ja: アクションです。1ラウンドの間、6インチ以内の味方1体かそのユニットはフォースバリアを得ます。
  when: action
  target: {friends-within: 6}
  give: target-unit
  lasts: round
  effect: {gain: force-barrier}

protection-of-the-great-fathers:
  name: {en: Protection of the Great Fathers, ja: プロテクションオブザグレートファーザーズ}
  text:
    en: An action. For a round, a friendly Rhul Guard model or unit within 6" has Force Barrier.
    ja: アクションです。1ラウンドの間、6インチ以内の味方のRhul Guard1体かそのユニットはフォースバリアを得ます。
  when: action
  target: {friends-within: 6, is: {keyword: rhul-guard}}
  give: target-unit
  lasts: round
  effect: {gain: force-barrier}

earths-power:
  name: {en: Earth's Power, ja: アースズパワー}
  text:
    en: An action. For a turn, a friendly construct warbeast within 5" has +2 on melee damage rolls.
    ja: アクションです。このターン、5インチ以内の味方のコンストラクトのウォービースト1体はメレーのダメージロールが+2されます。
  when: action
  target: {friends-within: 5, is: [construct, warbeast]}
  give: target
  lasts: turn
  effect: {if: melee, add: {damage: 2}}

stones-wrath:
  name: {en: Stones' Wrath, ja: ストーンズラス}
  text:
    en: An action. For a turn, a friendly construct within 6" has +2 on melee damage rolls.
    ja: アクションです。このターン、6インチ以内の味方のコンストラクト1体はメレーのダメージロールが+2されます。
  when: action
  target: {friends-within: 6, is: construct}
  give: target
  lasts: turn
  effect: {if: melee, add: {damage: 2}}

concentrated-power:
  name: {en: Concentrated Power, ja: コンセントレイテッドパワー}
  text:
    en: An action. For a turn, a friendly warjack within 6" has +2 on melee damage rolls.
    ja: アクションです。このターン、6インチ以内の味方のウォージャック1体はメレーのダメージロールが+2されます。
  when: action
  target: {friends-within: 6, is: warjack}
  give: target
  lasts: turn
  effect: {if: melee, add: {damage: 2}}

natures-secrets:
  name: {en: Nature's Secrets, ja: ネイチャーズシークレッツ}
  text:
    en: An action. For a round, a friendly construct or unit within 6" has Prowl.
    ja: アクションです。1ラウンドの間、6インチ以内の味方のコンストラクト1体かそのユニットはプロウルを得ます。
  when: action
  target: {friends-within: 6, is: construct}
  give: target-unit
  lasts: round
  effect: {gain: prowl}

applied-knowledge:
  name: {en: Applied Knowledge, ja: アプライドノレッジ}
  text:
    en: An action. For a round, a friendly warrior within 6" chooses the column or branch that it damages.
    ja: アクションです。1ラウンドの間、6インチ以内の味方のウォリアー1体はダメージを与える列やブランチを選べます。
  when: action
  target: {friends-within: 6, is: warrior}
  give: target
  lasts: round
  effect: {can: choose-column}

reconnaissance:
  name: {en: Reconnaissance, ja: リコネッサンス}
  text:
    en: An action. For a turn, a friendly warrior or unit within 8" has Pathfinder.
    ja: アクションです。このターン、8インチ以内の味方のウォリアー1体かそのユニットはパスファインダーを得ます。
  when: action
  target: {friends-within: 8, is: warrior}
  give: target-unit
  lasts: turn
  effect: {gain: pathfinder}

all-terrain:
  name: {en: All-Terrain, ja: オールテレイン}
  text:
    en: An action. For a turn, a friendly construct within 1" has Pathfinder.
    ja: アクションです。このターン、1インチ以内の味方のコンストラクト1体はパスファインダーを得ます。
  when: action
  target: {friends-within: 1, is: construct}
  give: target
  lasts: turn
  effect: {gain: pathfinder}

arcane-reinforcement:
  name: {en: Arcane Reinforcement, ja: アーケインリインフォースメント}
  text:
    en: An action. For a turn, a friendly warjack within 5" has magical weapons.
    ja: アクションです。このターン、5インチ以内の味方のウォージャック1体はウェポンがマジカルになります。
  when: action
  target: {friends-within: 5, is: warjack}
  give: target
  lasts: turn
  effect: {gain: magical}

acid-treatment:
  name: {en: Acid Treatment, ja: アシッドトリートメント}
  text:
    en: 'An action. For a round, a friend within 5" has Continuous Effect: Corrosion.'
    ja: アクションです。1ラウンドの間、5インチ以内の味方1体はコンティニュアスエフェクト：コロージョンを得ます。
  when: action
  target: {friends-within: 5}
  give: target
  lasts: round
  effect: {unless: {any: [magic, power-attack]}, gain: continuous-effect-corrosion}

heat-treatment:
  name: {en: Heat Treatment, ja: ヒートトリートメント}
  text:
    en: 'An action. For a round, a friend within 5" has Continuous Effect: Fire.'
    ja: アクションです。1ラウンドの間、5インチ以内の味方1体はコンティニュアスエフェクト：ファイアを得ます。
  when: action
  target: {friends-within: 5}
  give: target
  lasts: round
  effect: {unless: {any: [magic, power-attack]}, gain: continuous-effect-fire}

magical-treatment:
  name: {en: Magical Treatment, ja: マジカルトリートメント}
  text:
    en: An action. For a round, a friend within 5" has magical weapons.
    ja: アクションです。1ラウンドの間、5インチ以内の味方1体はウェポンがマジカルになります。
  when: action
  target: {friends-within: 5}
  give: target
  lasts: round
  effect: {gain: magical}

firestarter:
  name: {en: Firestarter, ja: ファイアスターター}
  text:
    en: 'An action. For a turn, a friend within 6" has Continuous Effect: Fire.'
    ja: アクションです。このターン、6インチ以内の味方1体はコンティニュアスエフェクト：ファイアを得ます。
  when: action
  target: {friends-within: 6}
  give: target
  lasts: turn
  effect: {unless: {any: [magic, power-attack]}, gain: continuous-effect-fire}

flames-of-wrath:
  name: {en: Flames of Wrath, ja: フレイムズオブラス}
  text:
    en: 'An action. For a round, a friend or unit has Continuous Effect: Fire.'
    ja: アクションです。1ラウンドの間、味方1体かそのユニットはコンティニュアスエフェクト：ファイアを得ます。
  when: action
  target: friends
  give: target-unit
  lasts: round
  effect: {unless: {any: [magic, power-attack]}, gain: continuous-effect-fire}

battery-fire:
  name: {en: Battery Fire, ja: バッテリーファイア}
  text:
    en: An action. For a turn, a friendly Weapon Crew model within 5" has one more shot.
    ja: アクションです。このターン、5インチ以内の味方のWeapon Crew1体は射撃を1回多く行えます。
  when: action
  target: {friends-within: 5, is: {keyword: weapon-crew}}
  give: target
  lasts: turn
  effect: {extra-shots: 1}

defensive-measures:
  name: {en: Defensive Measures, ja: ディフェンシブメジャーズ}
  text:
    en: An action. For a round, a friendly cohort within 6" has Shield Guard.
    ja: アクションです。1ラウンドの間、6インチ以内の味方のコホート1体はシールドガードを得ます。
  when: action
  target: {friends-within: 6, is: cohort}
  give: target
  lasts: round
  effect: {gain: shield-guard}

passage:
  name: {en: Passage, ja: パッセージ}
  text:
    en: An action. For a round, a friendly warjack within 5" cannot be the target of a shot that is not magical.
    ja: アクションです。1ラウンドの間、5インチ以内の味方のウォージャック1体はマジカルでない射撃のターゲットになりません。
  when: action
  target: {friends-within: 5, is: warjack}
  give: target
  lasts: round
  effect: {if: ranged, unless: {weapon: magical}, cannot: be-targeted}

battle:
  name: {en: Battle, ja: バトル}
  text:
    en: An action. For a turn, a friendly warjack within 5" has +2 on damage rolls.
    ja: アクションです。このターン、5インチ以内の味方のウォージャック1体はダメージロールが+2されます。
  when: action
  target: {friends-within: 5, is: warjack}
  give: target
  lasts: turn
  effect: {add: {damage: 2}}

shielding:
  name: {en: Shielding, ja: シールディング}
  text:
    en: An action. For a round, a friendly warjack within 5" has Sacred Ward.
    ja: アクションです。1ラウンドの間、5インチ以内の味方のウォージャック1体はセイクリッドウォードを得ます。
  when: action
  target: {friends-within: 5, is: warjack}
  give: target
  lasts: round
  effect: {gain: sacred-ward}

menoths-sight:
  name: {en: Menoth's Sight, ja: メノスズサイト}
  text:
    en: An action. For a turn, a friend within 6" has Eyeless Sight.
    ja: アクションです。このターン、6インチ以内の味方1体はアイレスサイトを得ます。
  when: action
  target: {friends-within: 6}
  give: target
  lasts: turn
  effect:
    - {gain: eyeless-sight}
    - {unless: {another: [friend, {has: menoths-sight, within: 6}]}, uncounted: true}

recalibration:
  name: {en: Recalibration, ja: リキャリブレーション}
  text:
    en: An action. For a turn, a friendly construct within 1" may reroll one attack or damage roll.
    ja: アクションです。このターン、1インチ以内の味方のコンストラクト1体はアタックロールかダメージロールを1回だけ振り直せます。
  when: action
  target: {friends-within: 1, is: construct}
  give: target
  lasts: turn
  effect: {when: [attack-roll, damage-roll], limit: once, may: reroll}

lucky-charm:
  name: {en: Lucky Charm, ja: ラッキーチャーム}
  text:
    en: An action. For a turn, its leader within 1" may reroll one attack or damage roll.
    ja: アクションです。このターン、1インチ以内の自分のリーダーはアタックロールかダメージロールを1回だけ振り直せます。
  when: action
  target: {friends-within: 1, is: own-leader}
  give: target
  lasts: turn
  effect: {when: [attack-roll, damage-roll], limit: once, may: reroll}

reloader:
  name: {en: Reloader, ja: リローダー}
  text:
    en: An action. For a turn, its leader within 1" has one more shot.
    ja: アクションです。このターン、1インチ以内の自分のリーダーは射撃を1回多く行えます。
  when: action
  target: {friends-within: 1, is: own-leader}
  give: target
  lasts: turn
  effect: {extra-shots: 1}

craft-talisman:
  name: {en: Craft Talisman, ja: クラフトタリスマン}
  text:
    en: An action. For a turn, a friendly leader within 5" has +2" of range on the spells that it casts from itself.
    ja: アクションです。このターン、5インチ以内の味方のリーダー1体は自分を起点に唱えるスペルのレンジが2インチ伸びます。
  when: action
  target: {friends-within: 5, is: leader}
  give: target
  lasts: turn
  effect: {if: magic, unless: channelled, add: {range: 2}}

overdrive:
  name: {en: Overdrive, ja: オーバードライブ}
  text:
    en: An action. For a turn, a friendly warjack of 50 mm or less within 3" has +2 SPD.
    ja: アクションです。このターン、3インチ以内の味方の50mm以下のウォージャック1体はSPDが+2されます。
  when: action
  target: {friends-within: 3, is: [warjack, {not: {any: [extra-large-base, huge-base]}}]}
  give: target
  lasts: turn
  effect: {add: {spd: 2}}

pain-driver:
  name: {en: Pain Driver, ja: ペインドライバー}
  text:
    en: An action. For a turn, a friendly Mercenary warrior other than a leader or unit within 5" has +2 on melee damage rolls.
    ja: アクションです。このターン、5インチ以内の味方のリーダー以外のマーセナリーのウォリアー1体かそのユニットはメレーのダメージロールが+2されます。
  when: action
  target: {friends-within: 5, is: [warrior, {not: leader}, {keyword: mercenary}]}
  give: target-unit
  lasts: turn
  effect: {if: melee, add: {damage: 2}}

scutter:
  name: {en: Scutter, ja: スカッター}
  text:
    en: An action. For a turn, a friendly Mercenary warrior other than a leader within 5" has Reposition [3"].
    ja: アクションです。このターン、5インチ以内の味方のリーダー以外のマーセナリーのウォリアー1体はリポジション［3インチ］を得ます。
  when: action
  target: {friends-within: 5, is: [warrior, {not: leader}, {keyword: mercenary}]}
  give: target
  lasts: turn
  effect: {gain: reposition-3}

temper-flesh:
  name: {en: Temper Flesh, ja: テンパーフレッシュ}
  text:
    en: An action. For a round, a friendly Mercenary warrior other than a leader or unit within 3" has Tough.
    ja: アクションです。1ラウンドの間、3インチ以内の味方のリーダー以外のマーセナリーのウォリアー1体かそのユニットはタフを得ます。
  when: action
  target: {friends-within: 3, is: [warrior, {not: leader}, {keyword: mercenary}]}
  give: target-unit
  lasts: round
  effect: {gain: tough}

super-tune:
  name: {en: Super Tune, ja: スーパーチューン}
  text:
    en: An action. For a turn, a friendly Nemo model within 1" adds a die to both rolls of its electrical attacks, discarding the lowest.
    ja: アクションです。このターン、1インチ以内の味方のNemo1体は電撃のアタックの両方のロールでダイスを1個多く振り、最も低い目を除きます。
  when: action
  target: {friends-within: 1, is: {keyword: nemo}}
  give: target
  lasts: turn
  effect:
    if: {weapon: electricity}
    add: {attack-dice: 1, damage-dice: 1}
    discard-lowest: [attack, damage]

winters-wind:
  name: {en: Winter's Wind, ja: ウィンターズウィンド}
  text:
    en: An action. For a round, a friend within 5" has Freezer, if it resists cold.
    ja: アクションです。1ラウンドの間、5インチ以内の味方1体はコールドへのレジスタンスがあればフリーザーを得ます。
  when: action
  target: {friends-within: 5}
  give: target
  lasts: round
  effect: {if: {has: resistance-cold}, gain: freezer}

harmonious-exaltation:
  name: {en: Harmonious Exaltation, ja: ハーモニアスエグザルテーション}
  text:
    en: An action. For a turn, its leader within 5" pays 1 less for its next spell.
    ja: アクションです。このターン、5インチ以内の自分のリーダーは次のスペルのコストが1減ります。
  when: action
  target: {friends-within: 5, is: own-leader}
  give: target
  lasts: turn
  effect:
    - {add: {spell-cost: -1}}
    - {when: after-cast, end: true}

arcane-secrets:
  name: {en: Arcane Secrets, ja: アーケインシークレッツ}
  text:
    en: An action. For a turn, its leader within 6" adds a die to both rolls of its next spell, discarding the lowest.
    ja: アクションです。このターン、6インチ以内の自分のリーダーは次のスペルの両方のロールでダイスを1個多く振り、最も低い目を除きます。
  when: action
  target: {friends-within: 6, is: own-leader}
  give: target
  lasts: turn
  effect:
    - {if: magic, add: {attack-dice: 1, damage-dice: 1}, discard-lowest: [attack, damage]}
    - {when: after-cast, end: true}

enliven:
  name: {en: Enliven, ja: エンライブン}
  text:
    en: An action. For a round, a friendly cohort within 3" may once make a full advance after an enemy attack damages it.
    ja: アクションです。1ラウンドの間、3インチ以内の味方のコホート1体は敵のアタックでダメージを受けた後、1回だけフルアドバンスできます。
  when: action
  target: {friends-within: 3, is: cohort}
  give: target
  lasts: round
  effect:
    when: after-attacked
    if: [did-damage, {attacker: enemy}]
    limit: once
    may: {advance: full}

booster-shot:
  name: {en: Booster Shot, ja: ブースターショット}
  text:
    en: An action. For a turn, a friendly warbeast within 1" suffers 1 damage, and has both rolls of its next basic attack boosted.
    ja: アクションです。このターン、1インチ以内の味方のウォービースト1体は1ダメージを受け、次の通常のアタックの両方のロールがブーストされます。
  when: action
  target: {friends-within: 1, is: warbeast}
  give: target
  damage: 1
  lasts: turn
  effect:
    - {if: basic, boost: [attack, damage]}
    - {when: after-attack, if: basic, end: true}

owls-wisdom:
  name: {en: Owl's Wisdom, ja: アウルズウィズダム}
  text:
    en: An action. For a round, a friend within 5" is rid of the enemy's lasting spells, and has Sacred Ward. It ends the enemy's animi too, which its card may not.
    ja: アクションです。1ラウンドの間、5インチ以内の味方1体は敵の持続スペルが解け、セイクリッドウォードを得ます。敵のアニムスも終了させますが、カードでは対象外の可能性があります。
  does:
    - when: action
      target: {friends-within: 5}
      give: target
      expire: enemy-spells
    - {if: {any: [under-animus, {another: under-animus}]}, uncounted: true}
  lasts: round
  effect: {gain: sacred-ward}

exorcism:
  name: {en: Exorcism, ja: エクソシズム}
  text:
    en: An action. For a round, a friendly cohort within 1" is rid of the enemy's lasting spells, and has Magic Resistance.
    ja: アクションです。1ラウンドの間、1インチ以内の味方のコホート1体は敵の持続スペルが解け、マジックレジスタンスを得ます。
  when: action
  target: {friends-within: 1, is: cohort}
  give: target
  expire: enemy-spells
  lasts: round
  effect: {gain: magic-resistance}

obscuring-mist:
  name: {en: Obscuring Mist, ja: オブスキュアリングミスト}
  text:
    en: An action. For a round, its whole unit has Concealment.
    ja: アクションです。1ラウンドの間、ユニット全員はコンシールメントを得ます。
  when: action
  give: unit
  lasts: round
  effect: {gain: concealment}

ayislas-veil:
  name: {en: Ayisla's Veil, ja: アイスラズヴェール}
  text:
    en: An action. For a round, its whole unit has Stealth.
    ja: アクションです。1ラウンドの間、ユニット全員はステルスを得ます。
  when: action
  give: unit
  lasts: round
  effect: {gain: stealth}

cloak-of-mist:
  name: {en: Cloak of Mist, ja: クロークオブミスト}
  text:
    en: An action. For a round, its whole unit has Stealth.
    ja: アクションです。1ラウンドの間、ユニット全員はステルスを得ます。
  when: action
  give: unit
  lasts: round
  effect: {gain: stealth}

stealth-action:
  name: {en: Stealth, ja: ステルス}
  text:
    en: An action. For a round, this model has Stealth.
    ja: アクションです。1ラウンドの間、このモデルはステルスを得ます。
  when: action
  give: self
  lasts: round
  effect: {gain: stealth}

grip-of-shadows:
  name: {en: Grip of Shadows, ja: グリップオブシャドウズ}
  text:
    en: An action. For a round, this model has Telemetry.
    ja: アクションです。1ラウンドの間、このモデルはテレメトリーを得ます。
  when: action
  give: self
  lasts: round
  effect: {gain: telemetry}

sky-shaker:
  name: {en: Sky Shaker, ja: スカイシェイカー}
  text:
    en: An action. For a round, this model has Warping Winds.
    ja: アクションです。1ラウンドの間、このモデルはワーピングウィンズを得ます。
  when: action
  give: self
  lasts: round
  effect: {gain: warping-winds}

word-of-ruin:
  name: {en: Word of Ruin, ja: ワードオブルイン}
  text:
    en: An action. For a round, this model has Master of Ruin.
    ja: アクションです。1ラウンドの間、このモデルはマスターオブルインを得ます。
  when: action
  give: self
  lasts: round
  effect: {gain: master-of-ruin}

master-of-ruin-action:
  name: {en: Master of Ruin, ja: マスターオブルイン}
  text:
    en: An action. For a round, this model has Master of Ruin.
    ja: アクションです。1ラウンドの間、このモデルはマスターオブルインを得ます。
  when: action
  give: self
  lasts: round
  effect: {gain: master-of-ruin}

invocation-of-darkest-night:
  name: {en: Invocation of Darkest Night, ja: インヴォケーションオブダーケストナイト}
  text:
    en: An action. For a round, this model has Mortal Fear.
    ja: アクションです。1ラウンドの間、このモデルはモータルフィアーを得ます。
  when: action
  give: self
  lasts: round
  effect: {gain: mortal-fear}

invocation-of-bitterest-night:
  name: {en: Invocation of Bitterest Night, ja: インヴォケーションオブビタレストナイト}
  text:
    en: An action. For a round, this model has Stealth and Black Mantle.
    ja: アクションです。1ラウンドの間、このモデルはステルスとブラックマントルを得ます。
  when: action
  give: self
  lasts: round
  effect: {gain: [stealth, black-mantle]}

breath-taker-action:
  name: {en: Breath Taker, ja: ブレステイカー}
  text:
    en: An action. For a round, this model has Breath Taker.
    ja: アクションです。1ラウンドの間、このモデルはブレステイカーを得ます。
  when: action
  give: self
  lasts: round
  effect: {gain: breath-taker}

deathly-power:
  name: {en: Deathly Power, ja: デスリーパワー}
  text:
    en: An action. For a turn, this model has Dark Shroud.
    ja: アクションです。このターン、このモデルはダークシュラウドを得ます。
  when: action
  give: self
  lasts: turn
  effect: {gain: dark-shroud}

cold-snap:
  name: {en: Cold Snap, ja: コールドスナップ}
  text:
    en: An action. For a turn, this model has Chiller.
    ja: アクションです。このターン、このモデルはチラーを得ます。
  when: action
  give: self
  lasts: turn
  effect: {gain: chiller}

fell-curse:
  name: {en: Fell Curse, ja: フェルカース}
  text:
    en: An action. For a round, this model has Entropic Force.
    ja: アクションです。1ラウンドの間、このモデルはエントロピックフォースを得ます。
  when: action
  give: self
  lasts: round
  effect: {gain: entropic-force}

wind-barrier:
  name: {en: Wind Barrier, ja: ウィンドバリア}
  text:
    en: An action. For a round, shots that are not magical miss this model, and those of its unit within 2".
    ja: アクションです。1ラウンドの間、マジカルでない射撃は、このモデルと2インチ以内のユニットのモデルに自動的に外れます。
  when: action
  give: self
  lasts: round
  effect: {who: {within: 2, is: {any: [unit-mate, {not: another}]}}, when: attacked, if: ranged, unless: {weapon: magical}, automatic: miss}

noisy:
  name: {en: Noisy, ja: ノイジー}
  text:
    en: An action. For a round, each enemy within 8" loses Stealth.
    ja: アクションです。1ラウンドの間、8インチ以内の敵はステルスを失います。
  when: action
  give: self
  lasts: round
  effect: {who: {enemies-within: 8}, lose: stealth}

hunters-grace:
  name: {en: Hunter's Grace, ja: ハンターズグレイス}
  text:
    en: An action. For a round, each friendly Tharn model within 5" is never knocked down.
    ja: アクションです。1ラウンドの間、5インチ以内の味方のTharnはノックダウンしません。
  when: action
  give: self
  lasts: round
  effect: {who: {friends-within: 5, is: {keyword: tharn}}, cannot: be-knocked-down}

winter-storm:
  name: {en: Winter Storm, ja: ウィンターストーム}
  text:
    en: An action. For a round, each enemy within 10" loses Eyeless Sight, Flight and Pathfinder.
    ja: アクションです。1ラウンドの間、10インチ以内の敵はアイレスサイト、フライト、パスファインダーを失います。
  when: action
  give: self
  lasts: round
  effect: {who: {enemies-within: 10}, lose: [eyeless-sight, flight, pathfinder]}

psychokinetic-force:
  name: {en: Psychokinetic Force, ja: サイコキネティックフォース}
  text:
    en: An action. For a round, each enemy within 5" has -2 on melee and ranged attack rolls.
    ja: アクションです。1ラウンドの間、5インチ以内の敵はメレーと射撃のアタックロールが-2されます。
  when: action
  give: self
  lasts: round
  effect: {who: {enemies-within: 5}, if: {any: [melee, ranged]}, add: {attack: -2}}

force-aura-action:
  name: {en: Force Aura, ja: フォースオーラ}
  text:
    en: An action. For a round, each friend within 3" has +2 DEF and ARM against shots.
    ja: アクションです。1ラウンドの間、3インチ以内の味方は射撃に対するDEFとARMが+2されます。
  when: action
  give: self
  lasts: round
  effect: {who: {friends-within: 3}, if: ranged, add: {def: 2, arm: 2}}

death-field:
  name: {en: Death Field, ja: デスフィールド}
  text:
    en: An action. For a turn, each friend within 3" has Dark Shroud.
    ja: アクションです。このターン、3インチ以内の味方はダークシュラウドを得ます。
  when: action
  give: self
  lasts: turn
  effect: {who: {friends-within: 3}, gain: dark-shroud}

barring-the-gates:
  name: {en: Barring the Gates, ja: バーリングザゲーツ}
  text:
    en: An action. For a round, each model within 10" pays 1 more for each spell.
    ja: アクションです。1ラウンドの間、10インチ以内のモデルはスペルのコストが+1されます。
  when: action
  give: self
  lasts: round
  effect: {who: {within: 10}, add: {spell-cost: 1}}

null-magic:
  name: {en: Null Magic, ja: ヌルマジック}
  text:
    en: An action. For a round, each model within 10" cannot cast spells.
    ja: アクションです。1ラウンドの間、10インチ以内のモデルはスペルを唱えられません。
  when: action
  give: self
  lasts: round
  effect: {who: {within: 10}, cannot: cast}

power-of-death:
  name: {en: Power of Death, ja: パワーオブデス}
  text:
    en: An action. For a turn, each friendly undead model within 10" has +2 on melee damage rolls.
    ja: アクションです。このターン、10インチ以内の味方のアンデッドはメレーのダメージロールが+2されます。
  when: action
  give: self
  lasts: turn
  effect: {who: {friends-within: 10, is: undead}, if: melee, add: {damage: 2}}

instigate:
  name: {en: Instigate, ja: インスティゲイト}
  text:
    en: An action. For a turn, each friendly monstrosity within 5" has +2 on attack and damage rolls.
    ja: アクションです。このターン、5インチ以内の味方のモンストロシティはアタックロールとダメージロールが+2されます。
  when: action
  give: self
  lasts: turn
  effect: {who: {friends-within: 5, is: [monstrosity, {not: {any: [extra-large-base, huge-base]}}]}, add: {attack: 2, damage: 2}}

wind-ravager:
  name: {en: Wind Ravager, ja: ウィンドラベジャー}
  text:
    en: An action. For a round, each enemy within 6" cannot shoot.
    ja: アクションです。1ラウンドの間、6インチ以内の敵は射撃できません。
  when: action
  give: self
  lasts: round
  effect: {who: {enemies-within: 6}, cannot: shoot}

lawgivers-creed:
  name: {en: Lawgiver's Creed, ja: ローギバーズクリード}
  text:
    en: An action. For a round, each enemy within 10" cannot cast spells.
    ja: アクションです。1ラウンドの間、10インチ以内の敵はスペルを唱えられません。
  when: action
  give: self
  lasts: round
  effect: {who: {enemies-within: 10}, cannot: cast}

power-of-faith:
  name: {en: Power of Faith, ja: パワーオブフェイス}
  text:
    en: An action. For a round, each friend within 5" is never knocked down or made stationary.
    ja: アクションです。1ラウンドの間、5インチ以内の味方はノックダウンにもステーショナリーにもなりません。
  when: action
  give: self
  lasts: round
  effect: {who: {friends-within: 5}, cannot: [be-knocked-down, be-stationary]}

something-wicked:
  name: {en: Something Wicked, ja: サムシングウィキッド}
  text:
    en: An action. For a turn, each friendly Monkey model within 8" adds a die to melee attack and damage rolls, and has Killing Spree.
    ja: アクションです。このターン、8インチ以内の味方のMonkeyはメレーのアタックロールとダメージロールのダイスが1個増え、キリングスプリーを得ます。
  when: action
  give: self
  lasts: turn
  effect:
    - who: {friends-within: 8, is: {keyword: monkey}}
      if: melee
      add: {attack-dice: 1, damage-dice: 1}
    - {who: {friends-within: 8, is: {keyword: monkey}}, gain: killing-spree}

cradle-song:
  name: {en: Cradle Song, ja: クレイドルソング}
  text:
    en: An action. For a round, each enemy living model within 5" becomes stationary as its activation ends.
    ja: アクションです。1ラウンドの間、5インチ以内の敵のリビングのモデルはアクティベーションの終了時にステーショナリーになります。
  when: action
  give: self
  lasts: round
  effect:
    who: {enemies-within: 5, is: living}
    when: activation-end
    status: {becomes: stationary, to: self}

ammo-feeder:
  name: {en: Ammo Feeder, ja: アモフィーダー}
  text:
    en: An action. For a round, each other friendly Gunner model that touches it has boosted ranged damage rolls against a warrior.
    ja: アクションです。1ラウンドの間、接している他の味方のGunnerはウォリアーに対する射撃のダメージロールが無償でブーストされます。
  when: action
  give: self
  lasts: round
  effect:
    who: {friends-within: 0, is: [{keyword: gunner}, another]}
    if: [ranged, {target: warrior}]
    boost: damage

parlay:
  name: {en: Parlay, ja: パーレイ}
  text:
    en: An action. For a round, enemy warriors within 5" of this model cannot attack it or its leader.
    ja: アクションです。1ラウンドの間、5インチ以内の敵ウォリアーは、このモデルとそのリーダーをアタックできません。
  when: action
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: 5, is: warrior}, counts-as: parleying}
    - who: {is: {any: [own-leader, {not: another}]}}
      if: {attacker: {keyword: parleying}}
      cannot: be-targeted

deploy-countermeasures:
  name: {en: Deploy Countermeasures, ja: デプロイカウンターメジャーズ}
  text:
    en: An action. For a round, charge attacks at this model and its leader have -2 to hit.
    ja: アクションです。1ラウンドの間、このモデルとそのリーダーへのチャージアタックは、アタックロールが-2されます。
  when: action
  give: self
  lasts: round
  effect:
    who: {is: {any: [own-leader, {not: another}]}}
    when: attacked
    if: charge-attack
    add: {attack: -2}

stone-and-mortar-stance:
  name: {en: Stone-and-Mortar Stance, ja: ストーンアンドモルタルスタンス}
  text:
    en: This model may give up its movement or its action. For a round it then has +3 ARM, and is never knocked down.
    ja: 移動かコンバットアクションを放棄すると、1ラウンドの間、ARMが+3され、ノックダウンしません。
  when: activation-start
  may: {forfeit-either: true, give: self}
  lasts: round
  effect: {add: {arm: 3}, cannot: be-knocked-down}

shifting-sands-stance:
  name: {en: Shifting Sands Stance, ja: シフティングサンズスタンス}
  text:
    en: This model may give up its movement or its action. For a round it then has +2 DEF, and may make a full advance after an enemy attack misses it.
    ja: 移動かコンバットアクションを放棄すると、1ラウンドの間、DEFが+2され、敵のアタックがミスになるたびにフルアドバンスできます。
  when: activation-start
  may: {forfeit-either: true, give: self}
  lasts: round
  effect:
    - {add: {def: 2}}
    - {when: after-attacked, if: missed, may: {advance: full}}

desperate-pace-weapon-crew-action:
  name: {en: 'Desperate Pace [Weapon Crew]', ja: デスパレートペース［Weapon Crew］}
  text:
    en: An action. For a turn, the unit of a friendly Weapon Crew trooper within 5" has +2 SPD.
    ja: アクションです。このターン、5インチ以内の味方のWeapon CrewのトルーパーのユニットはSPDが+2されます。
  when: action
  target: {friends-within: 5, is: [trooper, {keyword: weapon-crew}]}
  give: target-unit
  lasts: turn
  effect: {add: {spd: 2}}

desperate-pace-trencher-action:
  name: {en: 'Desperate Pace [Trencher]', ja: デスパレートペース［Trencher］}
  text:
    en: An action. For a turn, the unit of a friendly Trencher trooper within 5" has +2 SPD.
    ja: アクションです。このターン、5インチ以内の味方のTrencherのトルーパーのユニットはSPDが+2されます。
  when: action
  target: {friends-within: 5, is: [trooper, {keyword: trencher}]}
  give: target-unit
  lasts: turn
  effect: {add: {spd: 2}}

desperate-pace-grymkin-action:
  name: {en: 'Desperate Pace [Grymkin]', ja: デスパレートペース［Grymkin］}
  text:
    en: An action. For a turn, the unit of a friendly Grymkin trooper within 5" has +2 SPD.
    ja: アクションです。このターン、5インチ以内の味方のGrymkinのトルーパーのユニットはSPDが+2されます。
  when: action
  target: {friends-within: 5, is: [trooper, {keyword: grymkin}]}
  give: target-unit
  lasts: turn
  effect: {add: {spd: 2}}

reinforcements-small-or-medium-based-constructs:
  name: {en: 'Reinforcements [small or medium-based constructs]', ja: リインフォースメンツ［スモールかミディアムベースのコンストラクト］}
  text:
    en: 'As its turn starts, d3 fallen troopers may return to a friendly unit of constructs, on small or medium bases, within 8". The card lets them join several units, and keeps each within 8" of this model: neither is counted.'
    ja: 自軍ターンの開始時に、8インチ以内のスモールかミディアムベースのコンストラクトのユニットへ、倒れたトルーパーをd3体戻せます。カードでは複数のユニットに分けて戻せ、各モデルをこのモデルから8インチ以内に置きますが、どちらも考慮しません。
  does:
    - when: turn-start
      target: {friends-within: 8, is: [trooper, construct, {any: [small-base, medium-base]}]}
      times: d3
      may: {return: {inches: 2, partly: true, moves: false}}
    - {if: {another: [friend, trooper, below-strength]}, uncounted: true}

soothing-call-ability:
  name: {en: Soothing Call, ja: スージングコール}
  text:
    en: Once an activation. Each living friendly warbeast within 10" loses 1 fury.
    ja: 1アクティベーションに1回使えます。10インチ以内のリビングの味方ウォービーストは、それぞれフューリーを1失います。
  when: any-time
  each: {friends-within: 10, is: [living, warbeast]}
  limit: activation
  points: {fury: -1, to: target}

heros-tragedy:
  name: {en: Hero's Tragedy, ja: ヒーローズトラジェディ}
  text:
    en: Once an activation. For a round, an enemy warrior that destroys one of a friendly unit within 5" in melee is knocked down as its activation ends.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、5インチ以内の味方ユニットのモデルをメレーでデストロイした敵ウォリアーは、アクティベーションの終了時にノックダウンします。
  when: any-time
  target: {friends-within: 5, is: trooper}
  limit: activation
  give: target-unit
  lasts: round
  effect: {when: is-destroyed, if: [melee, by-enemy, own-activation, {attacker: warrior}], give: {to: attacker, effect: heros-tragedy-effect}}

heros-tragedy-effect:
  name: {en: Hero's Tragedy (effect), ja: ヒーローズトラジェディ（効果）}
  text:
    en: What Hero's Tragedy puts on a model.
    ja: ヒーローズトラジェディがモデルに与える効果です。
  lasts: activation
  effect: {when: activation-end, status: {becomes: knocked-down, to: self}}

path-of-flames-prayer:
  name: {en: Path of Flames (a prayer), ja: パスオブフレイムズ（プレイヤー）}
  text:
    en: Once an activation. For a round, its unit resists fire.
    ja: 1アクティベーションに1回使えます。1ラウンドの間、ユニットはレジスタンス：ファイアを得ます。
  when: any-time
  limit: activation
  give: unit
  lasts: round
  effect: {gain: resistance-fire}

siege-tactics:
  name: {en: Siege Tactics, ja: シージタクティクス}
  text:
    en: An action. The next shot this turn by a friendly weapon crew within 5" has Siege Weapon.
    ja: アクションです。このターン、5インチ以内の味方のWeapon Crewの次の射撃は、シージウェポンを得ます。
  when: action
  target: {friends-within: 5, is: {keyword: weapon-crew}}
  give: target-unit
  lasts: turn
  effect:
    - {if: ranged, gain: siege-weapon}
    - {when: after-attack, if: ranged, expire: {what: siege-tactics, to: unit}}

cloak-of-darkness:
  name: {en: Cloak of Darkness, ja: クロークオブダークネス}
  text:
    en: An action. For a round, this model has Stealth, and so has a warjack of its own that touches it.
    ja: アクションです。1ラウンドの間、自身と、接触している指揮下のウォージャックはステルスを得ます。
  when: action
  give: self
  lasts: round
  effect: {who: {friends-within: 0, is: in-battlegroup}, gain: stealth}

mind-burst:
  name: {en: Mind Burst, ja: マインドバースト}
  text:
    en: Once a turn. One trooper of its unit is removed from play, and enemies within 2" of it take a POW 12 blast roll.
    ja: 1ターンに1回使えます。ユニットのトルーパー1体をゲームから除外し、その2インチ以内の敵はPOW 12のブラストのダメージロールを受けます。
  when: any-time
  target: {is: [unit-mate, another]}
  limit: turn
  give: target
  remove: target
  lasts: activation
  effect: {when: is-destroyed, if: boxed, each: {enemies-within: 2}, roll-damage: {pow: 12, type: [magical, blast]}}

souie:
  name: {en: Souie, ja: スーイー}
  text:
    en: An action. Brine, in its control range, may make a full advance toward it.
    ja: アクションです。コントロールレンジ内のブラインは、このモデルに向かってフルアドバンスできます。
  when: action
  target: {friends-within: ctrl, is: {keyword: brine}}
  by: target
  advance: {inches: full, toward: true}

resurrectionist:
  name: {en: Resurrectionist, ja: レザレクショニスト}
  text:
    en: An action. Up to three times, a token returns a fallen trooper to a Thrall unit on small bases within 8".
    ja: アクションです。3回まで、トークン1つにつき、8インチ以内のスモールベースのThrallのユニットへ、倒れたトルーパーを1体戻します。
  does:
    - {when: action, target: {friends-within: 8, is: [trooper, small-base, {keyword: thrall}]}, cost: {tokens: 1}, return: {inches: 2, partly: true, moves: false}}
    - {when: after-use, target: {friends-within: 8, is: [trooper, small-base, {keyword: thrall}]}, cost: {tokens: 1}, may: {return: {inches: 2, partly: true, moves: false}}}
    - {when: after-use, target: {friends-within: 8, is: [trooper, small-base, {keyword: thrall}]}, cost: {tokens: 1}, may: {return: {inches: 2, partly: true, moves: false}}}

unbinding:
  name: {en: Unbinding, ja: アンバインディング}
  text:
    en: An action. Enemy spells on models within 5" end, and each does d3 damage to its caster. It ends the enemy's animi too, which its card may not.
    ja: アクションです。5インチ以内のモデルにかかっている敵のスペルは終了し、1つにつきその術者がd3ダメージを受けます。敵のアニムスも終了させますが、カードでは対象外の可能性があります。
  does:
    - when: action
      each: {within: 5}
      expire: {what: enemy-spells, backlash: d3}
    - {if: {any: [under-animus, {another: under-animus}]}, uncounted: true}

wasting-power:
  name: {en: Wasting Power, ja: ウェイスティングパワー}
  text:
    en: Upkeep spells and animi on models within 8" end, and this model is removed from play.
    ja: 8インチ以内のモデルにかかっている維持スペルとアニムスは終了し、このモデルはゲームから除外されます。
  does:
    - {when: any-time, each: {within: 8}, expire: spells}
    - {when: after-use, remove: self}

mission-objective:
  name: {en: Mission Objective, ja: ミッションオブジェクティブ}
  text:
    en: Once a game. For this activation, its unit has +2 to hit and to damage one enemy or unit that it sees.
    ja: 1ゲームに1回使えます。このアクティベーションの間、見えている敵1体かそのユニットに対して、ユニットのアタックロールとダメージロールが+2されます。
  when: any-time
  target: {is: [enemy, in-sight]}
  limit: game
  give: target-unit
  lasts: activation
  effect: {when: attacked, if: own-activation, add: {attack: 2, damage: 2}}

configuration:
  name: {en: Configuration, ja: コンフィギュレーション}
  text:
    en: As it activates, it takes +2 MAT or else +2 RAT, for a round.
    ja: アクティベーションの開始時に、1ラウンドの間、MATを+2するか、さもなければRATを+2します。
  does:
    - {when: activation-start, may: {give: self}}
    - {when: activation-start, if: unaffected, give: {to: self, effect: configuration-effect}}
  lasts: round
  effect: {if: melee, add: {attack: 2}}

configuration-effect:
  name: {en: Configuration (effect), ja: コンフィギュレーション（効果）}
  text:
    en: What Configuration puts on a model.
    ja: コンフィギュレーションがモデルに与える効果です。
  lasts: round
  effect: {if: ranged, add: {attack: 2}}

ephemeral-vitae:
  name: {en: Ephemeral Vitae, ja: エフェメラルヴィタエ}
  text:
    en: Once an activation. It casts a spell for free.
    ja: 1アクティベーションに1回使えます。スペルを1回無償で唱えます。
  when: any-time
  limit: activation
  cast: self

pack-it-up:
  name: {en: Pack It Up, ja: パックイットアップ}
  text:
    en: As its turn starts, this model may be removed from play.
    ja: 自軍ターンの開始時に、このモデルをゲームから除外できます。
  when: turn-start
  may: {remove: self}

alter-the-deal:
  name: {en: Alter the Deal, ja: オルターザディール}
  text:
    en: An action. For a turn, a friendly warrior or unit within 6" that is not soulless is a Marked Soul.
    ja: アクションです。このターン、6インチ以内のソウルレスでない味方ウォリアー1体かそのユニットは、マークドソウルになります。
  when: action
  target: {friends-within: 6, is: [warrior, {not: {keyword: soulless}}]}
  give: target-unit
  lasts: turn
  effect: {gain: marked-soul}

self-immolation:
  name: {en: Self-Immolation, ja: セルフイモレーション}
  text:
    en: An action. This model catches Fire.
    ja: アクションです。このモデルはファイアの効果を受けます。
  when: action
  give: {to: self, effect: continuous-effect-fire}

top-off:
  name: {en: Top Off, ja: トップオフ}
  text:
    en: An action. Borka, in contact, gains 2 fury, and Stumbling Drunk for a round.
    ja: アクションです。接触しているボーカはフューリーを2得て、1ラウンドの間、スタンブリングドランクを得ます。
  when: action
  target: {friends-within: 0, is: {keyword: borka}}
  give: target
  points: {fury: 2, past-most: true, to: target}
  lasts: round
  effect: {gain: stumbling-drunk}

scroll-of-the-call-of-troqal:
  name: {en: Scroll of the Call of Troqal, ja: スクロールオブザコールオブトロカル}
  text:
    en: Once a game, within 1" of its warlock. For a turn, the animi of the warlock's beasts in its control range are free.
    ja: 1ゲームに1回、ウォーロックの1インチ以内で使えます。このターン、ウォーロックのコントロールレンジ内のバトルグループのウォービーストは、アニムスを無償で使えます。
  when: any-time
  if: {another: [own-leader, {within: 1}]}
  limit: game
  give: leader
  lasts: turn
  effect: {who: {friends-within: ctrl, is: [warbeast, in-battlegroup]}, add: {spell-cost: -9}}

scroll-of-the-hand-of-yolandi:
  name: {en: Scroll of the Hand of Yolandi, ja: スクロールオブザハンドオブヨランディ}
  text:
    en: Once a game, within 1" of its warlock. For a round, spells cost enemies in the warlock's control range double.
    ja: 1ゲームに1回、ウォーロックの1インチ以内で使えます。1ラウンドの間、ウォーロックのコントロールレンジ内の敵は、スペルのコストが2倍になります。
  when: any-time
  if: {another: [own-leader, {within: 1}]}
  limit: game
  give: leader
  lasts: round
  effect: {who: {enemies-within: ctrl}, double: spell-cost}

scroll-of-the-strength-of-the-molgur:
  name: {en: Scroll of the Strength of the Molgur, ja: スクロールオブザストレングスオブザモルガー}
  text:
    en: Once a game, within 1" of its warlock. For a turn, friendly warriors in the warlock's control range roll one more die to hit, and drop the lowest.
    ja: 1ゲームに1回、ウォーロックの1インチ以内で使えます。このターン、ウォーロックのコントロールレンジ内の味方ウォリアーはアタックロールのダイスを1個増やし、最も低い1個を捨てます。
  when: any-time
  if: {another: [own-leader, {within: 1}]}
  limit: game
  give: leader
  lasts: turn
  effect: {who: {friends-within: ctrl, is: warrior}, add: {attack-dice: 1}, discard-lowest: attack}

gods-wrath:
  name: {en: God's Wrath, ja: ゴッズラース}
  text:
    en: Once a turn, for d3 damage. It has one more shot in this activation.
    ja: 1ターンに1回、d3ダメージを受けて使えます。このアクティベーションの間、射撃を1回追加で行えます。
  when: any-time
  limit: turn
  give: self
  damage: {points: d3, to: self}
  lasts: activation
  effect: {extra-shots: 1}

eruption-of-faith:
  name: {en: Eruption of Faith, ja: イラプションオブフェイス}
  text:
    en: Once a turn, for d3 damage. Enemies within 2" take a POW 12 fire roll, catch Fire, and are pushed 4" away.
    ja: 1ターンに1回、d3ダメージを受けて使えます。2インチ以内の敵はPOW 12のファイアのダメージロールとファイアの効果を受け、4インチプッシュされて離れます。
  does:
    - {when: any-time, each: {enemies-within: 2}, limit: turn, roll-damage: {pow: 12, type: fire}, give: {to: target, effect: continuous-effect-fire}, push: 4}
    - {when: after-use, damage: {points: d3, to: self}}

playing-dead:
  name: {en: Playing Dead, ja: プレイイングデッド}
  text:
    en: The rest of its unit is knocked down, and has Feign Death for a round.
    ja: ユニットのほかのモデルはノックダウンし、1ラウンドの間、フェインデスを得ます。
  when: any-time
  each: {is: [unit-mate, another]}
  limit: activation
  give: target
  status: knocked-down
  lasts: round
  effect: {gain: feign-death}

a-fate-worse-than-death:
  name: {en: A Fate Worse Than Death, ja: アフェイトワースザンデス}
  text:
    en: An action. For a round, its prey, if no leader, is stationary on activating within 6".
    ja: アクションです。1ラウンドの間、6インチ以内でアクティベートしたプレイは、リーダーでなければステーショナリーになります。
  when: action
  give: self
  lasts: round
  effect: {who: {enemies-within: 6, is: [{keyword: prey}, {not: leader}]}, when: activation-start, status: {becomes: stationary, to: self}}

consume-fury:
  name: {en: Consume Fury, ja: コンシュームフューリー}
  text:
    en: An action. It takes the fury off a friendly warbeast within 8", up to 5 held.
    ja: アクションです。8インチ以内の味方ウォービーストからフューリーを移し取ります（最大5）。
  when: action
  target: {friends-within: 8, is: [warbeast, with-points]}
  points: {fury: -5, most: 5, past-most: true, to: target, pass-to: self}

ammo-crate:
  name: {en: Ammo Crate, ja: アモクレート}
  text:
    en: A friendly Gravedigger within 2" may do it 1 damage, for +2 to the damage of a shot in its activation.
    ja: 2インチ以内の味方のGravediggerは、このモデルに1ダメージを与えて、自身のアクティベーション中の射撃1回のダメージロールを+2できます。
  who: {friends-within: 2, is: [another, {keyword: gravedigger}]}
  when: declares-attack
  if: [ranged, own-activation]
  may: {add: {damage: 2}, damage: {points: 1, to: source}}

augment:
  name: {en: Augment, ja: オーグメント}
  text:
    en: A friendly Gravedigger construct within 2" may do it 1 damage, for +2 to the damage of a melee attack in its activation.
    ja: 2インチ以内の味方のGravediggerのコンストラクトは、このモデルに1ダメージを与えて、自身のアクティベーション中のメレーアタック1回のダメージロールを+2できます。
  who: {friends-within: 2, is: [another, construct, {keyword: gravedigger}]}
  when: declares-attack
  if: [melee, own-activation]
  may: {add: {damage: 2}, damage: {points: 1, to: source}}

fuel-canister:
  name: {en: Fuel Canister, ja: フューエルキャニスター}
  text:
    en: A friendly Gravedigger construct that activates within 2" may do it 1 damage, for +2 SPD in that activation.
    ja: 2インチ以内でアクティベートした味方のGravediggerのコンストラクトは、このモデルに1ダメージを与えて、そのアクティベーションの間SPDを+2できます。
  who: {friends-within: 2, is: [another, construct, {keyword: gravedigger}]}
  when: activation-start
  may: {give: self, damage: {points: 1, to: source}}
  lasts: activation
  effect: {add: {spd: 2}}

arcane-fuel:
  name: {en: Arcane Fuel, ja: アーケインフューエル}
  text:
    en: A friendly Gravedigger cohort that activates within 2" may do it 1 damage, and gain 1 focus.
    ja: 2インチ以内でアクティベートした味方のGravediggerのコホートは、このモデルに1ダメージを与えて、フォーカスを1得られます。
  who: {friends-within: 2, is: [cohort, {keyword: gravedigger}]}
  when: activation-start
  may: {points: {focus: 1}, damage: {points: 1, to: source}}

hymn:
  name: {en: Hymn, ja: ヒム}
  text:
    en: Its unit sings one hymn in an activation, and a warjack is under one at a time. That is left to the player.
    ja: 1回のアクティベーションでユニットが歌うヒムは1種類で、ウォージャックが同時に受けられるのも1つです。その管理はプレイヤーが行います。
  if: {another: [friend, warjack, {any: [{has: battle}, {has: passage}, {has: shielding}]}]}
  uncounted: true

free-spell:
  name: {en: A free spell, ja: 無償のスペル}
  text:
    en: In this activation, this model may cast one spell at no cost.
    ja: このアクティベーション中、スペルを1回無償で唱えられます。
  lasts: activation
  effect: {when: any-time, limit: once, cast: self}

had-its-move:
  name: {en: Had its move, ja: 追加移動済み}
  text:
    en: This model has made the one move that an ability gives it in a turn.
    ja: アビリティが1ターンに1回だけ与える移動を、すでに行いました。
  lasts: turn
  effect: {counts-as: had-its-move}

freezing:
  name: {en: Freezing, ja: 凍結寸前}
  text:
    en: This model is stationary as its activation ends.
    ja: アクティベーションの終了時にステーショナリーになります。
  lasts: activation
  effect: {when: activation-end, status: {becomes: stationary, to: self}}

espionage:
  name: {en: Espionage, ja: エスピオナージ}
  text:
    en: An action. If it sees an enemy leader within 8", a friend within 8" may advance 3".
    ja: アクションです。8インチ以内に敵のリーダーが見えていれば、8インチ以内の味方1体が3インチまでアドバンスできます。
  when: action
  if: {another: [enemy, leader, in-sight, {within: 8}]}
  target: {friends-within: 8}
  by: target
  advance: 3
