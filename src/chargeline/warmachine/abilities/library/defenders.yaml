# What a model is, and what protects it.

set-defense:
  name: {en: Set Defense, ja: セットディフェンス}
  text:
    en: A charge attack or a slam at this model has -2 on the roll to hit.
    ja: このモデルへのチャージアタックとスラムは、アタックロールが-2されます。
  when: attacked
  if: {any: [charge-attack, slam]}
  add: {attack: -2}

tough:
  name: {en: Tough, ja: タフ}
  text:
    en: When this model is disabled, roll one die. On a 5 or 6 it stays in play with one box, and is knocked down. A model that is already knocked down gets no roll.
    ja: ディスエイブルになったとき、ダイスを1個振ります。5か6なら、ダメージボックスを1つ残して生き残り、ノックダウンします。すでにノックダウン中なら振れません。
  unless: knocked-down
  save: {roll: 5, status: knocked-down}

unyielding:
  name: {en: Unyielding, ja: アンイールディング}
  text:
    en: This model has +2 ARM against melee attacks.
    ja: メレーアタックに対してARMが+2されます。
  if: melee
  add: {arm: 2}

steady:
  name: {en: Steady, ja: ステディ}
  text:
    en: This model is never knocked down. If it is Tough, it can therefore roll again and again.
    ja: ノックダウンしません。そのため、タフを持っていれば何度でも振れます。
  cannot: be-knocked-down

shield-wall:
  name: {en: Shield Wall, ja: シールドウォール}
  text:
    en: As long as this trooper touches another of its unit, it has +2 ARM and is never knocked down.
    ja: 同じユニットのモデルと接している間、ARMが+2され、ノックダウンしません。
  if: touching-unit-mate
  add: {arm: 2}
  cannot: be-knocked-down

ghost-shield:
  name: {en: Ghost Shield, ja: ゴーストシールド}
  text:
    en: This model has +1 ARM for each token on it.
    ja: 持っているトークン1つにつき、ARMが+1されます。
  add: {arm: 1, per: token}

resistance-X:
  name: {en: 'Resistance: {X}', ja: 'レジスタンス：{X}'}
  text:
    en: A damage roll of the type {X} against this model has one die fewer.
    ja: このモデルへの{X}タイプのダメージロールは、ダイスが1個減ります。
  when: attacked
  if: {weapon: X}
  add: {damage-dice: -1}

intuition:
  name: {en: Intuition, ja: インテュイション}
  text:
    en: For a point, this model may have an enemy reroll an attack roll that hits it.
    ja: 1ポイントで、自分にヒットした敵のアタックロールを振り直させることができます。
  when: attack-roll-against
  if: hit
  cost: {points: 1}
  may: reroll

retaliatory-strike:
  name: {en: Retaliatory Strike, ja: リタリエイトリーストライク}
  text:
    en: Once a turn, after a melee attack hits it in the enemy's turn, this model may make one melee attack at the attacker.
    ja: 1ターンに1回、相手ターンにメレーアタックがヒットした後、そのモデルにメレーアタックを1回行えます。
  when: after-attacked
  if: [melee, hit, own-activation]
  limit: turn
  may: {attack: {weapon: melee, target: same}}

shield-guard:
  name: {en: Shield Guard, ja: シールドガード}
  text:
    en: Once a round, this model may take the hit of a shot at a friend within 3". It cannot take a spray, nor while it is Incorporeal, knocked down or stationary.
    ja: 1ラウンドに1回、3インチ以内の味方にヒットした射撃を肩代わりできます。スプレーは肩代わりできず、インコーポリアル、ノックダウン、ステーショナリーの間は使えません。
  who: {friends-within: 3, is: another}
  when: is-hit
  if: ranged
  unless: {any: [spray, {source: {any: [knocked-down, stationary, {has: incorporeal}]}}]}
  limit: round
  may: {redirect: source}

construct:
  name: {en: Construct, ja: コンストラクト}
  text:
    en: This model is a construct, and so is not living.
    ja: コンストラクトであり、リビングではありません。
  counts-as: construct

undead:
  name: {en: Undead, ja: アンデッド}
  text:
    en: This model is undead, and so is not living.
    ja: アンデッドであり、リビングではありません。
  counts-as: undead

journeyman-warcaster:
  name: {en: Journeyman Warcaster, ja: ジャーニーマンウォーキャスター}
  text:
    en: This solo has a warcaster's focus, spells, battlegroup and power field (W12.5).
    ja: ウォーキャスターと同じく、フォーカスポイント、スペル、バトルグループ、パワーフィールドを持つソロです（W12.5）。
  counts-as: warcaster

lesser-warlock:
  name: {en: Lesser Warlock, ja: レッサーウォーロック}
  text:
    en: This solo has a warlock's fury, spells, battlegroup and transfers (W12.5).
    ja: ウォーロックと同じく、フューリーポイント、スペル、バトルグループを持ち、トランスファーできるソロです（W12.5）。
  counts-as: warlock

extended-control-range:
  name: {en: Extended Control Range, ja: エクステンデッドコントロールレンジ}
  text:
    en: For this model, its leader's control range is doubled.
    ja: このモデルに対しては、リーダーのコントロールレンジが2倍になります。
  double: control-range

advance-deployment:
  name: {en: Advance Deployment, ja: アドバンスデプロイメント}
  harmless:
    en: It only changes where the model is set up.
    ja: 配置できる場所が変わるだけです。
