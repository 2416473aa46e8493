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

carapace:
  name: {en: Carapace, ja: カラペイス}
  text:
    en: This model has +4 ARM against shots.
    ja: 射撃に対するARMが+4されます。
  if: ranged
  add: {arm: 4}

blade-shield:
  name: {en: Blade Shield, ja: ブレードシールド}
  text:
    en: This model has +2 DEF against shots.
    ja: 射撃に対するDEFが+2されます。
  if: ranged
  add: {def: 2}

duelist:
  name: {en: Duelist, ja: デュエリスト}
  text:
    en: This model has +2 DEF against melee attacks.
    ja: メレーアタックに対するDEFが+2されます。
  if: melee
  add: {def: 2}

force-barrier:
  name: {en: Force Barrier, ja: フォースバリア}
  text:
    en: 'This model has +2 DEF against shots and Resistance: Blast.'
    ja: 射撃に対するDEFが+2され、レジスタンス：ブラストを得ます。
  does:
    - {if: ranged, add: {def: 2}}
    - {gain: resistance-blast}

resistance-blast:
  name: {en: 'Resistance: Blast', ja: レジスタンス：ブラスト}
  text:
    en: A blast damage roll against this model has one die fewer.
    ja: このモデルへのブラストダメージのロールは、ダイスが1個減ります。
  when: attacked
  if: {any: [blast, {weapon: blast}]}
  add: {damage-dice: -1}

defensive-line:
  name: {en: Defensive Line, ja: ディフェンシブライン}
  text:
    en: While it touches a unit-mate, this model has +2 DEF and is never knocked down.
    ja: 同じユニットのモデルと接している間、DEFが+2され、ノックダウンしません。
  if: touching-unit-mate
  add: {def: 2}
  cannot: be-knocked-down

iron-sentinel:
  name: {en: Iron Sentinel, ja: アイアンセンチネル}
  text:
    en: While it touches a friendly cohort, this model has +2 DEF and ARM, and is never knocked down.
    ja: 味方のコホートと接している間、DEFとARMが+2され、ノックダウンしません。
  if: {another: [friend, cohort, {within: 0}]}
  add: {def: 2, arm: 2}
  cannot: be-knocked-down

battle-brothers-X:
  name: {en: 'Battle Brothers [{X}]', ja: 'バトルブラザーズ［{X}］'}
  text:
    en: While it touches a friendly {X}, this model has +2 ARM.
    ja: 味方の{X}と接している間、ARMが+2されます。
  if: {another: [friend, {keyword: X, within: 0}]}
  add: {arm: 2}

total-devotion:
  name: {en: Total Devotion, ja: トータルディボーション}
  text:
    en: Within 10" of its leader, this model has +4 ARM and is never knocked down.
    ja: リーダーから10インチ以内では、ARMが+4され、ノックダウンしません。
  if: {another: [own-leader, {within: 10}]}
  add: {arm: 4}
  cannot: be-knocked-down

unbowed:
  name: {en: Unbowed, ja: アンバウド}
  text:
    en: Within 10" of a friendly Eldritch leader, this model has +3 ARM.
    ja: 味方のエルドリッチのリーダーから10インチ以内では、ARMが+3されます。
  if: {another: [friend, leader, {keyword: eldritch, within: 10}]}
  add: {arm: 3}

unbreakable-wall:
  name: {en: Unbreakable Wall, ja: アンブレイカブルウォール}
  text:
    en: This trooper has +3 ARM for each unit-mate that it touches, and while it touches one, nothing moves it or knocks it down.
    ja: 接している同じユニットのモデル1体につきARMが+3されます。1体でも接していれば、ノックダウンも強制移動もされません。
  does:
    - {if: touching-unit-mate, add: {arm: 3}, gain: immovable-object}
    - {if: {another: {is: unit-mate, within: 0, at-least: 2}}, add: {arm: 3}}
    - {if: {another: {is: unit-mate, within: 0, at-least: 3}}, add: {arm: 3}}

foxhole-buddy:
  name: {en: Foxhole Buddy, ja: フォックスホールバディ}
  text:
    en: 'While it touches a friend that is dug in, this model has Cover and Resistance: Blast, and blocks no sight.'
    ja: ディグイン中の味方と接している間、カバーとレジスタンス：ブラストを得て、ラインオブサイトを遮りません。
  if: {another: [friend, {keyword: dug-in, within: 0}]}
  gain: [cover, resistance-blast]
  cannot: block-sight

impenetrable-shield:
  name: {en: Impenetrable Shield, ja: インペネトラブルシールド}
  text:
    en: While it touches a friendly Temple Flameguard, this model is harmed only by magical attacks.
    ja: 味方のテンプルフレイムガードと接している間、マジカルでないアタックではダメージを受けません。
  when: attacked
  if: [{any: [melee, ranged]}, {another: [friend, {keyword: temple-flameguard, within: 0}]}]
  unless: {weapon: magical}
  cannot: suffer-damage

impervious-flesh:
  name: {en: Impervious Flesh, ja: インパーヴィアスフレッシュ}
  text:
    en: This model takes a die off each damage roll against it.
    ja: 受けるダメージロールのダイスが1個減ります。
  when: attacked
  add: {damage-dice: -1}

ancient-shroud:
  name: {en: Ancient Shroud, ja: エンシェントシュラウド}
  text:
    en: This model suffers at most 1 damage from a damage roll.
    ja: 1回のダメージロールで受けるダメージは最大1です。
  when: attacked
  most-damage: 1

blessed-wards:
  name: {en: Blessed Wards, ja: ブレスドウォーズ}
  text:
    en: This model has +3 ARM against the undead and Infernals.
    ja: アンデッドとインファーナルに対してARMが+3されます。
  if: {attacker: {any: [undead, {keyword: infernal}]}}
  add: {arm: 3}

magic-resistance:
  name: {en: Magic Resistance, ja: マジックレジスタンス}
  text:
    en: This model makes a magic attack at it roll an extra die to hit, and discard the highest.
    ja: 自分へのマジックアタックは、アタックロールでダイスを1個多く振り、最も高い目を除きます。
  when: attacked
  if: magic
  add: {attack-dice: 1}
  discard-highest: attack

flying-high:
  name: {en: Flying High, ja: フライングハイ}
  text:
    en: While it has Flight, this model takes 3" off the range of shots at it and does not stop its friends' moves.
    ja: フライトを持つ間、自分への射撃のレンジを3インチ縮め、味方の移動を妨げません。
  does:
    - {when: attacked, if: [{has: flight}, ranged], add: {range: -3}}
    - {if: {has: flight}, cannot: block-friends}

feign-death:
  name: {en: Feign Death, ja: フェインデス}
  text:
    en: This model cannot be the target of a shot or a spell while it is knocked down.
    ja: ノックダウン中は、射撃とスペルのターゲットになりません。
  if: [knocked-down, {any: [ranged, magic]}]
  cannot: be-targeted

sacred-ward:
  name: {en: Sacred Ward, ja: セイクリッドウォード}
  text:
    en: This model cannot be the target of an enemy spell.
    ja: 敵のスペルのターゲットになりません。
  if: [magic, {attacker: enemy}]
  cannot: be-targeted

spell-ward:
  name: {en: Spell Ward, ja: スペルウォード}
  text:
    en: This model cannot be the target of any spell.
    ja: いかなるスペルのターゲットにもなりません。
  if: magic
  cannot: be-targeted

polarity-field:
  name: {en: Polarity Field, ja: ポラリティフィールド}
  text:
    en: This model cannot be charged or slammed by a construct.
    ja: コンストラクトのチャージやスラムのターゲットになりません。
  if: {target: construct}
  cannot: be-charged

reinforced:
  name: {en: Reinforced, ja: リインフォースド}
  text:
    en: This model has Cover.
    ja: カバーを得ます。
  gain: cover

snow-wreathed:
  name: {en: Snow-Wreathed, ja: スノーリースド}
  text:
    en: This model has Concealment.
    ja: コンシールメントを得ます。
  gain: concealment

inviolable-bastion:
  name: {en: Inviolable Bastion, ja: インヴァイオラブルバスティオン}
  text:
    en: This model is not moved by a push, slam or throw. No enemy takes control of it.
    ja: プッシュ、スラム、スローで動きません。敵に操られることもありません。
  cannot: [be-pushed, be-slammed, be-thrown]
  counts-as: uncontrollable

divinity:
  name: {en: Divinity, ja: ディビニティ}
  text:
    en: This model is never knocked down and never suffers Blind.
    ja: ノックダウンせず、ブラインドの効果を受けません。
  cannot: be-knocked-down
  counts-as: divine

divine-manifestation:
  name: {en: Divine Manifestation, ja: ディバインマニフェステーション}
  text:
    en: This model is not living, is never knocked down, and never suffers Blind.
    ja: リビングではありず、ノックダウンせず、ブラインドの効果を受けません。
  does:
    - {counts-as: not-living, cannot: be-knocked-down}
    - {counts-as: [divine, uncontrollable]}

immobile:
  name: {en: Immobile, ja: イモービル}
  text:
    en: This model neither moves nor is moved or knocked down, and melee attacks hit it with no roll.
    ja: 動くことも動かされることもノックダウンすることもなく、メレーアタックはロールなしでヒットします。
  does:
    - cannot: [advance, run, charge, slam, trample, be-knocked-down, be-pushed, be-slammed, be-thrown, be-placed]
    - {when: attacked, if: melee, automatic: hit}

immovable:
  name: {en: Immovable, ja: イムーバブル}
  text:
    en: This model neither moves nor is moved or knocked down, and melee attacks hit it with no roll.
    ja: 動くことも動かされることもノックダウンすることもなく、メレーアタックはロールなしでヒットします。
  does:
    - cannot: [advance, run, charge, slam, trample, be-knocked-down, be-pushed, be-slammed, be-thrown, be-placed]
    - {when: attacked, if: melee, automatic: hit}

turret:
  name: {en: Turret, ja: タレット}
  text:
    en: This model cannot advance, is never knocked down or pushed, suffers no blast, and is hit in melee with no roll.
    ja: アドバンスできず、ノックダウンもプッシュもされず、ブラストダメージを受けません。メレーアタックはロールなしでヒットします。
  does:
    - {cannot: [advance, run, charge, be-knocked-down, be-pushed]}
    - {when: attacked, if: melee, automatic: hit}
    - {when: attacked, if: blast, cannot: suffer-damage}

propelled:
  name: {en: Propelled, ja: プロペルド}
  text:
    en: This model cannot aim or charge, and is never knocked down.
    ja: エイムもチャージもできず、ノックダウンしません。
  cannot: [aim, charge, be-knocked-down]

crate:
  name: {en: Crate, ja: クレート}
  text:
    en: This model cannot be healed.
    ja: 回復できません。
  cannot: heal

insulated-cortex:
  name: {en: Insulated Cortex, ja: インシュレイテッドコーテックス}
  text:
    en: This model never suffers Disruption.
    ja: ディスラプションを受けません。
  counts-as: insulated

soulless:
  name: {en: Soulless, ja: ソウルレス}
  text:
    en: This model leaves no soul when it is destroyed.
    ja: デストロイされてもソウルを残しません。
  counts-as: soulless

soul-vessel:
  name: {en: Soul Vessel, ja: ソウルベッセル}
  text:
    en: This model leaves a soul when it is destroyed, as the living do.
    ja: デストロイされると、リビングと同じくソウルを残します。
  counts-as: soul-vessel

repairable:
  name: {en: Repairable, ja: リペアラブル}
  text:
    en: This model can be repaired as a construct can.
    ja: コンストラクトと同じようにリペアを受けられます。
  counts-as: repairable

blackclad:
  name: {en: Blackclad, ja: ブラッククラッド}
  text:
    en: This model counts as Blackclad for the abilities that ask.
    ja: アビリティの条件では、ブラッククラッドとして扱われます。
  counts-as: blackclad

trollkin:
  name: {en: Trollkin, ja: トロールキン}
  text:
    en: This model counts as Trollkin for the abilities that ask.
    ja: アビリティの条件では、トロールキンとして扱われます。
  counts-as: trollkin

pyg:
  name: {en: Pyg, ja: ピグ}
  text:
    en: This model counts as Pyg for the abilities that ask.
    ja: アビリティの条件では、ピグとして扱われます。
  counts-as: pyg

marked:
  name: {en: Marked, ja: マークド}
  text:
    en: This model counts as Marked for the abilities that ask.
    ja: アビリティの条件では、マークドとして扱われます。
  counts-as: marked

marked-soul:
  name: {en: Marked Soul, ja: マークドソウル}
  text:
    en: This model counts as Marked Soul for the abilities that ask.
    ja: アビリティの条件では、マークドソウルとして扱われます。
  counts-as: marked-soul

ursine-shifted:
  name: {en: Ursine Shifted, ja: アーサインシフテッド}
  text:
    en: This model counts as Ursine Shifted and as a shapeshifter.
    ja: アーサインシフテッドおよびシェイプシフターとして扱われます。
  counts-as: [ursine-shifted, shapeshifter]

sacrificial-pawn-X:
  name: {en: 'Sacrificial Pawn [{X}]', ja: 'サクリフィシャルポーン［{X}］'}
  text:
    en: When an enemy shot hits this model, a friendly {X} within 3" may take the hit, unless Incorporeal.
    ja: 敵の射撃がヒットしたとき、3インチ以内の味方の{X}（インコーポリアルを除く）に肩代わりさせられます。
  when: is-hit
  if: [ranged, {attacker: enemy}]
  target: {friends-within: 3, is: [another, {keyword: X}, {not: {has: incorporeal}}]}
  may: {redirect: target}

sacrificial-pawn-warbeast-in-this-models-battlegroup:
  name: {en: 'Sacrificial Pawn [Warbeast in This Model''s Battlegroup]', ja: サクリフィシャルポーン［バトルグループのウォービースト］}
  text:
    en: When an enemy shot hits this model, a warbeast of its battlegroup within 3" may take the hit, unless Incorporeal.
    ja: 敵の射撃がヒットしたとき、3インチ以内のバトルグループのウォービースト（インコーポリアルを除く）に肩代わりさせられます。
  when: is-hit
  if: [ranged, {attacker: enemy}]
  target: {friends-within: 3, is: [another, warbeast, in-battlegroup, {not: {has: incorporeal}}]}
  may: {redirect: target}

sucker:
  name: {en: Sucker!, ja: サッカー！}
  text:
    en: When an enemy shot hits this model, a friendly warrior within 3" takes the hit, unless Incorporeal.
    ja: 敵の射撃がヒットしたとき、3インチ以内の味方ウォリアー（インコーポリアルを除く）が肩代わりします。
  when: is-hit
  if: [ranged, {attacker: enemy}]
  target: {friends-within: 3, is: [another, warrior, {not: {has: incorporeal}}]}
  redirect: target

grim-salvation:
  name: {en: Grim Salvation, ja: グリムサルベーション}
  text:
    en: When an enemy's basic attack hits this model, a friendly warrior within 3" takes the hit, unless Incorporeal.
    ja: 敵の通常のアタックがヒットしたとき、3インチ以内の味方ウォリアー（インコーポリアルを除く）が肩代わりします。
  when: is-hit
  if: [basic, {attacker: enemy}]
  target: {friends-within: 3, is: [another, warrior, {not: {has: incorporeal}}]}
  redirect: target

sacrosanct-light:
  name: {en: Sacrosanct Light, ja: サクロサンクトライト}
  text:
    en: When an enemy attack hits this model, Gallant within 3" may take the hit, unless Incorporeal.
    ja: 敵のアタックがヒットしたとき、3インチ以内のギャラント（インコーポリアルを除く）に肩代わりさせられます。
  when: is-hit
  if: [{attacker: enemy}]
  target: {friends-within: 3, is: [another, {keyword: gallant}, {not: {has: incorporeal}}]}
  may: {redirect: target}

scapegoat:
  name: {en: Scapegoat, ja: スケープゴート}
  text:
    en: Once a round, this model may take a melee hit on a friend within 3". It cannot while it is Incorporeal, knocked down or stationary.
    ja: 1ラウンドに1回、3インチ以内の味方にヒットしたメレーアタックを肩代わりできます。インコーポリアル、ノックダウン、ステーショナリーの間は使えません。
  who: {friends-within: 3, is: another}
  when: is-hit
  if: melee
  unless: {source: {any: [knocked-down, stationary, {has: incorporeal}]}}
  limit: round
  may: {redirect: source}

oracular-vision:
  name: {en: Oracular Vision, ja: オラキュラーヴィジョン}
  text:
    en: Once a turn, when it is hit, this model may pay a point to suffer no damage roll.
    ja: 1ターンに1回、ヒットされたときに1ポイント支払うと、ダメージロールを受けません。
  when: is-hit
  cost: {points: 1}
  limit: turn
  may: {cannot: suffer-damage}

scroll-of-grindars-perseverance:
  name: {en: Scroll of Grindar's Perseverance, ja: スクロールオブグリンダーズパーシビアランス}
  text:
    en: Once a game, when it is hit, this model may suffer no damage roll.
    ja: 1ゲームに1回、ヒットされたときにダメージロールを受けずに済ませられます。
  when: is-hit
  limit: game
  may: {cannot: suffer-damage}

threads-of-life:
  name: {en: Threads of Life, ja: スレッズオブライフ}
  text:
    en: Once a turn, when another living friendly warrior within 10", but no leader, is hit, this model may suffer d3 damage to spare it the damage roll.
    ja: 1ターンに1回、10インチ以内の他のリビングの味方ウォリアー（リーダーを除く）がヒットされたとき、自分がd3ダメージを受ければ、そのダメージロールをなくせます。
  who: {friends-within: 10, is: [another, living, warrior, {not: leader}]}
  when: is-hit
  limit: turn
  may: {cannot: suffer-damage, damage: {points: d3, to: source}}

spectral-vortex:
  name: {en: Spectral Vortex, ja: スペクトラルヴォーテックス}
  text:
    en: For a token, this model may cancel a spell aimed at a model within 3" of it, itself included.
    ja: トークンを1つ支払うと、自分か3インチ以内のモデルを狙ったスペルを打ち消せます。
  who: {friends-within: 3}
  when: is-targeted
  if: [magic, {attacker: enemy}]
  cost: {tokens: 1}
  may: negate

power-vortex:
  name: {en: Power Vortex, ja: パワーヴォーテックス}
  text:
    en: For a token, this model may cancel a spell aimed at a model within 3" of it, itself included.
    ja: トークンを1つ支払うと、自分か3インチ以内のモデルを狙ったスペルを打ち消せます。
  who: {friends-within: 3}
  when: is-targeted
  if: [magic, {attacker: enemy}]
  cost: {tokens: 1}
  may: negate

dark-unraveling:
  name: {en: Dark Unraveling, ja: ダークアンラベリング}
  text:
    en: For a token, this model may cancel a spell aimed at a model within 3" of it, itself included.
    ja: トークンを1つ支払うと、自分か3インチ以内のモデルを狙ったスペルを打ち消せます。
  who: {friends-within: 3}
  when: is-targeted
  if: [magic, {attacker: enemy}]
  cost: {tokens: 1}
  may: negate

arcane-vortex:
  name: {en: Arcane Vortex, ja: アーケインヴォーテックス}
  text:
    en: For a point, this model may cancel a spell aimed at a model within 3" of it, itself included.
    ja: 1ポイント支払うと、自分か3インチ以内のモデルを狙ったスペルを打ち消せます。
  who: {friends-within: 3}
  when: is-targeted
  if: [magic, {attacker: enemy}]
  cost: {points: 1}
  may: negate

arcane-negation:
  name: {en: Arcane Negation, ja: アーケインネゲーション}
  text:
    en: For a point, this model may cancel a spell aimed at a model within 3" of it, itself included.
    ja: 1ポイント支払うと、自分か3インチ以内のモデルを狙ったスペルを打ち消せます。
  who: {friends-within: 3}
  when: is-targeted
  if: [magic, {attacker: enemy}]
  cost: {points: 1}
  may: negate

riposte:
  name: {en: Riposte, ja: リポスト}
  text:
    en: After an enemy's melee attack misses this model, it may make one melee attack at the attacker.
    ja: 敵のメレーアタックがミスになった後、そのモデルにメレーアタックを1回行えます。
  when: after-attacked
  if: [melee, missed, {attacker: enemy}]
  may: {attack: {weapon: melee, target: same}}

reciprocate:
  name: {en: Reciprocate, ja: レシプロケイト}
  text:
    en: After an enemy shot misses this model, it may make one shot at the attacker.
    ja: 敵の射撃がミスになった後、そのモデルを1回射撃できます。
  when: after-attacked
  if: [ranged, missed, {attacker: enemy}]
  may: {attack: {weapon: ranged, target: same}}

blind-spot:
  name: {en: Blind Spot, ja: ブラインドスポット}
  text:
    en: After an enemy warbeast's melee attack misses this model, it may make one melee attack at that warbeast.
    ja: 敵ウォービーストのメレーアタックがミスになった後、そのモデルにメレーアタックを1回行えます。
  when: after-attacked
  if: [melee, missed, {attacker: [enemy, {any: [warbeast, {keyword: horror}]}]}]
  may: {attack: {weapon: melee, target: same}}

reversal:
  name: {en: Reversal, ja: リバーサル}
  text:
    en: A model that misses this one with a charge attack or a power attack is knocked down.
    ja: このモデルへのチャージアタックかパワーアタックをミスしたモデルは、ノックダウンします。
  when: after-attacked
  if: [missed, {any: [charge-attack, power-attack]}]
  status: knocked-down

spring-blades:
  name: {en: Spring Blades, ja: スプリングブレイズ}
  text:
    en: After an enemy's melee attack hits this model, the attacker suffers d3 damage.
    ja: 敵のメレーアタックがこのモデルにヒットした後、そのモデルはd3ダメージを受けます。
  when: after-attacked
  if: [melee, hit, {attacker: enemy}]
  damage: d3

plasma-nimbus:
  name: {en: Plasma Nimbus, ja: プラズマニンバス}
  text:
    en: After an enemy's melee attack hits this model, it may make an electrical POW 10 damage roll against the attacker.
    ja: 敵のメレーアタックがこのモデルにヒットした後、そのモデルにPOW 10の電撃ダメージロールを行えます。
  when: after-attacked
  if: [melee, hit, {attacker: enemy}]
  may: {roll-damage: {pow: 10, type: electricity}}

it-burns:
  name: {en: It Burns!, ja: イットバーンズ！}
  text:
    en: After an enemy's melee attack hits this model, the attacker burns, unless it resists fire.
    ja: 敵のメレーアタックがこのモデルにヒットした後、そのモデルはレジスタンスがなければ炎上します。
  when: after-attacked
  if: [melee, hit, {attacker: enemy}]
  unless: {attacker: {has: resistance-fire}}
  give: {to: attacker, effect: continuous-effect-fire}

purge:
  name: {en: Purge, ja: パージ}
  text:
    en: After an enemy's melee attack hits this model, the attacker corrodes, unless it resists corrosion.
    ja: 敵のメレーアタックがこのモデルにヒットした後、そのモデルはレジスタンスがなければ腐食します。
  when: [after-attacked, is-destroyed]
  if: [melee, {any: [hit, boxed]}, {attacker: enemy}]
  unless: {attacker: {has: resistance-corrosion}}
  give: {to: attacker, effect: continuous-effect-corrosion}

carapace-grenades:
  name: {en: Carapace Grenades, ja: カラペイスグレネード}
  text:
    en: After an enemy's melee attack hits this model, it may, once a turn, make a POW 12 blast against each enemy within 3", until its S system is crippled.
    ja: 敵のメレーアタックがこのモデルにヒットした後、Sシステムが無事なら、1ターンに1回、3インチ以内の敵にPOW 12のブラストダメージを与えられます。
  when: after-attacked
  if: [melee, hit, {attacker: enemy}]
  unless: {crippled: S}
  each: {enemies-within: 3}
  limit: turn
  may: {roll-damage: {pow: 12, type: blast}}

rapid-healing:
  name: {en: Rapid Healing, ja: ラピッドヒーリング}
  text:
    en: After an enemy attack damages this model, it heals d3.
    ja: 敵のアタックでダメージを受けた後、d3回復します。
  when: after-attacked
  if: [did-damage, {attacker: enemy}]
  heal: d3

accursed-armor:
  name: {en: Accursed Armor, ja: アカースドアーマー}
  text:
    en: For a round, a living enemy that hits this model has -2 DEF and -2 to melee damage.
    ja: このモデルにヒットさせたリビングの敵は、1ラウンドの間、DEFとメレーのダメージロールが-2されます。
  when: is-hit
  if: {attacker: [enemy, living]}
  give: {to: attacker, effect: weaken}

pain-maddened:
  name: {en: Pain Maddened, ja: ペインマドンド}
  text:
    en: After an enemy attack damages this model, it has +2 SPD for a round.
    ja: 敵のアタックでダメージを受けた後、1ラウンドの間、SPDが+2されます。
  when: after-attacked
  if: [did-damage, {attacker: enemy}]
  give: self
  lasts: round
  effect: {add: {spd: 2}}

defiant-rage:
  name: {en: Defiant Rage, ja: ディファイアントレイジ}
  text:
    en: After an enemy attack damages this model, it has +2 ARM and +2 on melee damage rolls for a round.
    ja: 敵のアタックでダメージを受けた後、1ラウンドの間、ARMが+2され、メレーのダメージロールが+2されます。
  when: after-attacked
  if: [did-damage, {attacker: enemy}]
  give: self
  lasts: round
  effect:
    - {add: {arm: 2}}
    - {if: melee, add: {damage: 2}}

outrage:
  name: {en: Outrage, ja: アウトレイジ}
  text:
    en: After an enemy attack damages this model, it has +2 ARM, +2 on melee damage rolls, and Pathfinder for a round.
    ja: 敵のアタックでダメージを受けた後、1ラウンドの間、ARMが+2され、メレーのダメージロールが+2され、パスファインダーを得ます。
  when: after-attacked
  if: [did-damage, {attacker: enemy}]
  give: self
  lasts: round
  effect:
    - {add: {arm: 2}, gain: pathfinder}
    - {if: melee, add: {damage: 2}}

battle-driven:
  name: {en: Battle-Driven, ja: バトルドリブン}
  text:
    en: After an enemy attack damages this model, its whole unit has +2 ARM, +2 on melee damage rolls, and Pathfinder for a round.
    ja: 敵のアタックでダメージを受けた後、1ラウンドの間、ユニット全員はARMが+2され、メレーのダメージロールが+2され、パスファインダーを得ます。
  when: [after-attacked, is-destroyed]
  if: {any: [did-damage, boxed], attacker: enemy}
  give: unit
  lasts: round
  effect:
    - {add: {arm: 2}, gain: pathfinder}
    - {if: melee, add: {damage: 2}}

holy-monolith:
  name: {en: Holy Monolith, ja: ホーリーモノリス}
  text:
    en: After an enemy attack damages another of its unit, the whole unit has +4 ARM for a turn.
    ja: 同じユニットの他のモデルが敵のアタックでダメージを受けると、このターン、ユニット全員のARMが+4されます。
  who: {is: [unit-mate, another]}
  when: [after-attacked, is-destroyed]
  if: {any: [did-damage, boxed], attacker: enemy}
  give: unit
  lasts: turn
  effect: {add: {arm: 4}}

righteous-fury:
  name: {en: Righteous Fury, ja: ライチャスフューリー}
  text:
    en: After an enemy attack destroys a friendly warrior within 10", this model has +2 ARM and +2 on melee damage rolls for a round.
    ja: 10インチ以内の味方ウォリアーが敵のアタックでデストロイされると、1ラウンドの間、ARMが+2され、メレーのダメージロールが+2されます。
  when: model-destroyed
  if: [by-enemy, {target: [friend, warrior, {within: 10}]}]
  give: self
  lasts: round
  effect:
    - {add: {arm: 2}}
    - {if: melee, add: {damage: 2}}

hand-of-vengeance:
  name: {en: Hand of Vengeance, ja: ハンドオブヴェンジャンス}
  text:
    en: After an enemy attack destroys a friendly warrior within 5", this model has +2 on melee attack and damage rolls for a round.
    ja: 5インチ以内の味方ウォリアーが敵のアタックでデストロイされると、1ラウンドの間、メレーのアタックロールとダメージロールが+2されます。
  when: model-destroyed
  if: [boxed, by-enemy, {target: [friend, warrior, {within: 5}]}]
  give: self
  lasts: round
  effect: {if: melee, add: {attack: 2, damage: 2}}

imperishable-conviction:
  name: {en: Imperishable Conviction, ja: インペリッシャブルコンヴィクション}
  text:
    en: When an enemy attack destroys a friend in its control range, this model heals 1.
    ja: コントロールレンジ内の味方が敵のアタックでデストロイされると、1回復します。
  when: model-destroyed
  if: [by-enemy, {target: [friend, {within: ctrl}]}]
  heal: 1

vampiric-harvest:
  name: {en: Vampiric Harvest, ja: ヴァンピリックハーベスト}
  text:
    en: When a living enemy is destroyed in its control range, a model of its battlegroup there may heal 1.
    ja: コントロールレンジ内でリビングの敵がデストロイされると、レンジ内のバトルグループのモデル1体を1回復できます。
  when: model-destroyed
  if: {target: [enemy, living, {within: ctrl}]}
  target: {friends-within: ctrl, is: in-battlegroup}
  may: {heal: {points: 1, to: target}}

mothers-embrace:
  name: {en: Mother's Embrace, ja: マザーズエンブレイス}
  text:
    en: When an enemy attack destroys a friend within 10", any friend may heal d3.
    ja: 10インチ以内の味方が敵のアタックでデストロイされると、味方1体をd3回復できます。
  when: model-destroyed
  if: [by-enemy, {target: [friend, {within: 10}]}]
  target: friends
  may: {heal: {points: d3, to: target}}

carrion-feast:
  name: {en: Carrion Feast, ja: キャリオンフィースト}
  text:
    en: When a living or undead model is destroyed within 5", this model may heal d3.
    ja: 5インチ以内でリビングかアンデッドのモデルがデストロイされると、d3回復できます。
  when: model-destroyed
  if: {target: [{any: [living, undead]}, {within: 5}]}
  claims: corpse
  may: {heal: d3}

soul-bondage:
  name: {en: Soul Bondage, ja: ソウルボンデージ}
  text:
    en: Once a round, a living enemy warrior destroyed within 2" may be replaced by a Machine Wraith that the file lists as destroyed.
    ja: 1ラウンドに1回、2インチ以内でデストロイされたリビングの敵ウォリアーをマシンレイスに置き換えられます。マシンレイスはデストロイ済みとしてファイルに書いておきます。
  when: model-destroyed
  if: {target: [enemy, living, warrior, {within: 2}]}
  claims: soul
  limit: round
  may: {return: {keyword: machine-wraith, inches: 0, acts: true}}

hyper-regeneration:
  name: {en: Hyper-Regeneration, ja: ハイパーリジェネレーション}
  text:
    en: As its activation starts, this model heals d3.
    ja: アクティベーションの開始時にd3回復します。
  when: activation-start
  heal: d3

secondary-neural-coupling:
  name: {en: Secondary Neural Coupling, ja: セカンダリーニューラルカップリング}
  text:
    en: As its activation starts, this model heals 1.
    ja: アクティベーションの開始時に1回復します。
  when: activation-start
  heal: 1

auto-repair:
  name: {en: Auto-Repair, ja: オートリペア}
  text:
    en: As its turn starts, this model heals d3.
    ja: 自軍ターンの開始時にd3回復します。
  when: turn-start
  heal: d3

mend:
  name: {en: Mend, ja: メンド}
  text:
    en: As its turn starts, this model heals 1.
    ja: 自軍ターンの開始時に1回復します。
  when: turn-start
  heal: 1

regeneration-X:
  name: {en: 'Regeneration [{X}]', ja: 'リジェネレーション［{X}］'}
  text:
    en: Once an activation, for a point. This model heals {X}.
    ja: 1アクティベーションに1回、1ポイント支払って使います。ダメージを{X}回復します。
  when: any-time
  cost: {points: 1}
  limit: activation
  heal: X

initiate-secondary-coiling-bypass:
  name: {en: Initiate Secondary Coiling Bypass, ja: イニシエイトセカンダリーコイリングバイパス}
  text:
    en: Once an activation, for a point. This model heals d3.
    ja: 1アクティベーションに1回、1ポイント支払って使います。ダメージをd3回復します。
  when: any-time
  cost: {points: 1}
  limit: activation
  heal: d3

last-word:
  name: {en: Last Word, ja: ラストワード}
  text:
    en: When an enemy attack disables it, this model may advance 3" and make one melee attack.
    ja: 敵のアタックでディスエイブルになったとき、3インチまでアドバンスしてメレーアタックを1回行えます。
  when: is-disabled
  if: by-enemy
  may: {advance: 3, attack: melee}

death-rage:
  name: {en: Death Rage, ja: デスレイジ}
  text:
    en: When an enemy attack disables it, this model may advance 3" and make one melee attack.
    ja: 敵のアタックでディスエイブルになったとき、3インチまでアドバンスしてメレーアタックを1回行えます。
  when: is-disabled
  if: by-enemy
  may: {advance: 3, attack: melee}
  does: {if: with-grid, uncounted: true}

self-sacrifice:
  name: {en: Self-Sacrifice, ja: セルフサクリファイス}
  text:
    en: When an enemy attack disables it, a unit-mate within 3" may be destroyed in its place.
    ja: 敵のアタックでディスエイブルになったとき、3インチ以内の同じユニットのモデルを身代わりにデストロイできます。
  when: is-disabled
  if: by-enemy
  target: {within: 3, is: [unit-mate, another]}
  may: {survive: true, destroy: target}

call-to-sacrifice-X:
  name: {en: 'Call to Sacrifice [{X}]', ja: 'コールトゥサクリファイス［{X}］'}
  text:
    en: When an enemy attack disables it, a friendly {X} within 5" may be destroyed in its place.
    ja: 敵のアタックでディスエイブルになったとき、5インチ以内の味方の{X}を身代わりにデストロイできます。
  when: is-disabled
  if: by-enemy
  target: {friends-within: 5, is: [another, {keyword: X}]}
  may: {survive: true, destroy: target}

take-up:
  name: {en: Take Up, ja: テイクアップ}
  text:
    en: When this model would be destroyed, a trooper of its unit within 1" may be destroyed instead, and it has that trooper's boxes.
    ja: デストロイされるとき、代わりに1インチ以内のユニットのトルーパー1体をデストロイできます。残りのボックスはそのトルーパーと同じ数になります。
  when: is-disabled
  target: {within: 1, is: [unit-mate, another]}
  may: {take-place: true, destroy: target}

hangover:
  name: {en: Hangover, ja: ハングオーバー}
  text:
    en: The first time that an enemy attack disables it, this model is healed whole, and knocked down.
    ja: 初めて敵のアタックでディスエイブルになったとき、全回復してノックダウンします。
  when: is-disabled
  if: by-enemy
  limit: game
  survive: true
  heal: 99
  status: {becomes: knocked-down, to: self}

inhuman-resolve:
  name: {en: Inhuman Resolve, ja: インヒューマンリゾルブ}
  text:
    en: When disabled, this model stays on the table, knocked down, and is destroyed as its next turn starts. An enemy attack that destroys a friendly warrior within 10" heals it by 1, which saves it.
    ja: ディスエイブルになってもノックダウンして場に残り、次の自軍ターンの開始時にデストロイされます。10インチ以内の味方ウォリアーが敵のアタックでデストロイされると1回復し、これで助かります。
  does:
    - {when: is-disabled, survive: true, status: {becomes: knocked-down, to: self}, give: self}
    - when: model-destroyed
      if: [unaffected, by-enemy, {target: [friend, warrior, {within: 10}]}]
      heal: 1
  effect:
    - {when: activation-start, end-activation: true}
    - {when: after-attacked, end-activation: true}
    - {when: turn-start, destroy: self}
    - {when: model-destroyed, if: [by-enemy, {target: [friend, warrior, {within: 10}]}], end: true}

stay-death:
  name: {en: Stay Death, ja: ステイデス}
  text:
    en: When a friendly living warrior within 10", but no leader, is disabled, this model may pay a point to leave it one box.
    ja: 10インチ以内のリビングの味方ウォリアー（リーダーを除く）がディスエイブルになったとき、1ポイント支払えば、ボックス1つで生き残らせます。
  who: {friends-within: 10, is: [living, warrior, {not: leader}]}
  when: is-disabled
  cost: {points: 1}
  may: survive

invocations-of-dust:
  name: {en: Invocations of Dust, ja: インヴォケーションズオブダスト}
  text:
    en: When a friendly undead warrior within 10", but no leader, is disabled, this model may pay a point to leave it one box.
    ja: 10インチ以内のアンデッドの味方ウォリアー（リーダーを除く）がディスエイブルになったとき、1ポイント支払えば、ボックス1つで生き残らせます。
  who: {friends-within: 10, is: [undead, warrior, {not: leader}]}
  when: is-disabled
  cost: {points: 1}
  may: survive

martyrdom:
  name: {en: Martyrdom, ja: マーターダム}
  text:
    en: When a friendly living warrior within 10", but no leader, is disabled, this model may suffer d3 damage to leave it one box.
    ja: 10インチ以内のリビングの味方ウォリアー（リーダーを除く）がディスエイブルになったとき、d3ダメージを受ければ、ボックス1つで生き残らせます。
  who: {friends-within: 10, is: [living, warrior, {not: leader}]}
  when: is-disabled
  may: {survive: true, damage: {points: d3, to: source}}

dark-restoration:
  name: {en: Dark Restoration, ja: ダークレストレーション}
  text:
    en: When Goreshade is disabled within 5", he keeps one box and this model is destroyed.
    ja: 5インチ以内でゴアシェイドがディスエイブルになると、ボックス1つで生き残り、代わりにこのモデルがデストロイされます。
  who: {friends-within: 5, is: {keyword: goreshade}}
  when: is-disabled
  survive: true
  destroy: source

thrall-bomb:
  name: {en: Thrall Bomb, ja: スロールボム}
  text:
    en: When this model is destroyed, each model within 2" suffers a POW 8 blast.
    ja: デストロイされると、2インチ以内のモデルはPOW 8のブラストダメージを受けます。
  does:
    - {can: be-removed}
    - {when: is-destroyed, if: boxed, each: {within: 2}, roll-damage: {pow: 8, type: blast}}

fiery-blast:
  name: {en: Fiery Blast, ja: ファイアリーブラスト}
  text:
    en: When this model is destroyed, each model within 2" suffers a fiery POW 14 blast.
    ja: デストロイされると、2インチ以内のモデルはPOW 14の火炎ブラストダメージを受けます。
  when: is-destroyed
  each: {within: 2}
  roll-damage: {pow: 14, type: [fire, blast]}

acid-blast:
  name: {en: Acid Blast, ja: アシッドブラスト}
  text:
    en: When this model is destroyed, each model within 2" suffers a corrosive POW 12 blast, and corrodes.
    ja: デストロイされると、2インチ以内のモデルはPOW 12の腐食ブラストダメージを受け、腐食します。
  when: is-destroyed
  each: {within: 2}
  roll-damage: {pow: 12, type: [corrosion, blast]}
  give: {to: target, effect: continuous-effect-corrosion}

catastrophic-explosion:
  name: {en: Catastrophic Explosion, ja: カタストロフィックエクスプロージョン}
  text:
    en: When this model is destroyed, each enemy within 3" suffers a fiery POW 12 damage roll, and burns.
    ja: デストロイされると、3インチ以内の敵はPOW 12の火炎ダメージロールを受け、炎上します。
  when: is-destroyed
  if: [boxed, by-enemy]
  each: {enemies-within: 3}
  roll-damage: {pow: 12, type: fire}
  give: {to: target, effect: continuous-effect-fire}
  does: {if: by-enemy, can: be-removed}

bacon:
  name: {en: Bacon, ja: ベーコン}
  text:
    en: When this model is destroyed, each living warbeast within 1" heals d3.
    ja: デストロイされると、1インチ以内のリビングのウォービーストはd3回復します。
  when: is-destroyed
  each: {within: 1, is: [living, warbeast]}
  heal: {points: d3, to: target}

arcane-pulse:
  name: {en: Arcane Pulse, ja: アーケインパルス}
  text:
    en: When an enemy attack destroys this model, the enemy's lasting spells on models within 8" end. It ends the enemy's animi too, which its card may not.
    ja: 敵のアタックでデストロイされると、8インチ以内のモデルにかかった敵の持続スペルが終わります。敵のアニムスも終了させますが、カードでは対象外の可能性があります。
  does:
    - when: is-destroyed
      if: by-enemy
      each: {within: 8}
      expire: enemy-spells
    - {if: {any: [under-animus, {another: under-animus}]}, uncounted: true}

death-void:
  name: {en: Death Void, ja: デスヴォイド}
  text:
    en: When an enemy attack destroys this model, the enemy's lasting spells on models within 5" end. It ends the enemy's animi too, which its card may not.
    ja: 敵のアタックでデストロイされると、5インチ以内のモデルにかかった敵の持続スペルが終わります。敵のアニムスも終了させますが、カードでは対象外の可能性があります。
  does:
    - when: is-destroyed
      if: by-enemy
      each: {within: 5}
      expire: enemy-spells
    - {if: {any: [under-animus, {another: under-animus}]}, uncounted: true}

albatross:
  name: {en: Albatross, ja: アルバトロス}
  text:
    en: When an enemy attack destroys this model, every enemy has -1 to hit and to damage for the turn.
    ja: 敵のアタックでデストロイされると、このターン、すべての敵のアタックロールとダメージロールが-1されます。
  when: is-destroyed
  if: by-enemy
  each: {is: enemy}
  give: target
  lasts: turn
  effect: {add: {attack: -1, damage: -1}}

companion-X:
  name: {en: 'Companion [{X}]', ja: 'コンパニオン［{X}］'}
  text:
    en: When {X} is destroyed, this model is removed from play.
    ja: '{X}がデストロイされると、このモデルもゲームから除去されます。'
  does:
    - {counts-as: attached}
    - {when: model-destroyed, if: [boxed, {target: [friend, {keyword: X}]}], remove: self}

focal-point:
  name: {en: Focal Point, ja: フォーカルポイント}
  text:
    en: When this model is destroyed, the rest of its unit is removed from play.
    ja: デストロイされると、ユニットの残りもゲームから除去されます。
  when: is-destroyed
  each: unit
  remove: target
  if: boxed

inscrutable:
  name: {en: Inscrutable, ja: インスクルータブル}
  text:
    en: This model is never taken over by the enemy.
    ja: 敵に操られません。
  counts-as: uncontrollable

roadblock:
  name: {en: Roadblock, ja: ロードブロック}
  text:
    en: It gives friends cover as an obstacle does, unless it is knocked down or incorporeal.
    ja: ノックダウン中かインコーポリアルでなければ、障害物と同じように味方にカバーを与えます。
  unless: {any: [knocked-down, {has: incorporeal}]}
  can: give-cover

no-escape:
  name: {en: No Escape, ja: ノーエスケープ}
  text:
    en: Its prey rolls one die fewer to hit it.
    ja: プレイに指定したモデルは、このモデルへのアタックロールのダイスが1個減ります。
  when: attacked
  if: {attacker: {keyword: prey}}
  add: {attack-dice: -1}

gmp-blast:
  name: {en: GMP Blast, ja: GMPブラスト}
  text:
    en: When this model is destroyed, warjacks within 2" that do not resist electricity suffer Disruption.
    ja: デストロイされると、2インチ以内でレジスタンス：エレクトリシティを持たないウォージャックはディスラプションを受けます。
  when: is-destroyed
  each: {within: 2, is: [warjack, {not: {any: [{has: resistance-electricity}, {keyword: insulated}]}}]}
  give: {to: target, effect: disruption}
  points: {focus: -30, to: target}

alternate-food-source:
  name: {en: Alternate Food Source, ja: オルタネイトフードソース}
  text:
    en: A friendly warbeast that starts or ends its move within 1" may eat this model, and heal d3.
    ja: 1インチ以内でアクティベートするか移動を終えた味方のウォービーストは、このモデルを食べてd3回復できます。
  who: {friends-within: 1, is: warbeast}
  when: [activation-start, after-move, after-charge, activation-end]
  if: damaged
  may: {heal: d3, remove: source}

airdropped:
  name: {en: Airdropped, ja: エアドロップド}
  text:
    en: This model is of no battlegroup. Put it in the file once it has landed.
    ja: どのバトルグループにも属しません。降下してからファイルに加えます。
  counts-as: independent

inhuman-resolve-friends:
  name: {en: Inhuman Resolve, ja: インヒューマン・リゾルブ}
  text:
    en: As Inhuman Resolve, but the fall of any friend within 10" heals it, and not only that of a warrior.
    ja: インヒューマン・リゾルブと同じですが、ウォリアーに限らず、10インチ以内の味方が倒されると回復します。
  does:
    - {when: is-disabled, survive: true, status: {becomes: knocked-down, to: self}, give: self}
    - when: model-destroyed
      if: [unaffected, by-enemy, {target: [friend, {within: 10}]}]
      heal: 1
  effect:
    - {when: activation-start, end-activation: true}
    - {when: after-attacked, end-activation: true}
    - {when: turn-start, destroy: self}
    - {when: model-destroyed, if: [by-enemy, {target: [friend, {within: 10}]}], end: true}
