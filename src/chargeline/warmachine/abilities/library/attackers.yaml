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

gladiator:
  name: {en: Gladiator, ja: グラディエーター}
  text:
    en: This model has +2 to the damage of its power attacks, collateral damage included.
    ja: パワーアタックのダメージロールが、巻き添えダメージも含めて+2されます。
  if: {any: [power-attack, power-collateral]}
  add: {damage: 2}

assault:
  name: {en: Assault, ja: アサルト}
  text:
    en: After its charge move, this model may shoot once at the charge's target, even if the charge failed. That shot ignores the +4 DEF for being in melee.
    ja: チャージの移動の後、チャージに失敗していても、そのターゲットを1回射撃できます。この射撃はメレー中によるDEF+4を無視します。
  does:
    - {when: after-charge, may: {attack: {weapon: ranged, target: same}}}
    - {if: [ranged, earned], ignore: target-in-melee}

murderous:
  name: {en: Murderous, ja: マーダラス}
  text:
    en: This model adds a die to melee attack rolls against a warrior.
    ja: ウォリアーに対するメレーのアタックロールのダイスが1個増えます。
  if: [melee, {target: warrior}]
  add: {attack-dice: 1}

dismantle:
  name: {en: Dismantle, ja: ディスマントル}
  text:
    en: This model adds a die to melee and ranged damage rolls against a construct.
    ja: コンストラクトに対するメレーと射撃のダメージロールのダイスが1個増えます。
  if: [{any: [melee, ranged]}, {target: construct}]
  add: {damage-dice: 1}

dismember:
  name: {en: Dismember, ja: ディスメンバー}
  text:
    en: This model adds a die to melee and ranged damage rolls against a warbeast.
    ja: ウォービーストに対するメレーと射撃のダメージロールのダイスが1個増えます。
  if: [{any: [melee, ranged]}, {target: warbeast}]
  add: {damage-dice: 1}

jack-hunter:
  name: {en: '''Jack Hunter', ja: ジャックハンター}
  text:
    en: This model adds a die to melee and ranged damage rolls against a warjack.
    ja: ウォージャックに対するメレーと射撃のダメージロールのダイスが1個増えます。
  if: [{any: [melee, ranged]}, {target: warjack}]
  add: {damage-dice: 1}

big-game-hunter:
  name: {en: Big Game Hunter, ja: ビッグゲームハンター}
  text:
    en: This model adds a die to melee and ranged damage rolls against a cohort.
    ja: コホートに対するメレーと射撃のダメージロールのダイスが1個増えます。
  if: [{any: [melee, ranged]}, {target: cohort}]
  add: {damage-dice: 1}

combat-engineer:
  name: {en: Combat Engineer, ja: コンバットエンジニア}
  text:
    en: This model adds a die to damage rolls against a structure.
    ja: ストラクチャーに対するダメージロールのダイスが1個増えます。
  if: {target: structure}
  add: {damage-dice: 1}

undertaker:
  name: {en: Undertaker, ja: アンダーテイカー}
  text:
    en: This model adds a die to attack and damage rolls against an undead model.
    ja: アンデッドに対するアタックロールとダメージロールのダイスが1個増えます。
  if: {target: undead}
  add: {attack-dice: 1, damage-dice: 1}

raw-talent:
  name: {en: Raw Talent, ja: ロータレント}
  text:
    en: This model adds a die to damage rolls.
    ja: ダメージロールのダイスが1個増えます。
  add: {damage-dice: 1}

annihilator:
  name: {en: Annihilator, ja: アナイアレイター}
  text:
    en: This model adds a die to melee attack and damage rolls against a living model, and leaves no soul to the living that die within 3".
    ja: リビングのモデルに対するメレーのアタックロールとダメージロールのダイスが1個増え、3インチ以内で倒れたリビングのモデルはソウルを残しません。
  does:
    - {if: [melee, {target: living}], add: {attack-dice: 1, damage-dice: 1}}
    - {who: {within: 3, is: living}, counts-as: soulless}

divine-inspiration:
  name: {en: Divine Inspiration, ja: ディバインインスピレーション}
  text:
    en: This model adds a die to melee attack and damage rolls, discarding the lowest.
    ja: メレーのアタックロールとダメージロールでダイスを1個多く振り、最も低い目を除きます。
  if: melee
  add: {attack-dice: 1, damage-dice: 1}
  discard-lowest: [attack, damage]

dark-power:
  name: {en: Dark Power, ja: ダークパワー}
  text:
    en: This model adds a die to magic attack and damage rolls, discarding the lowest.
    ja: マジックアタックのアタックロールとダメージロールでダイスを1個多く振り、最も低い目を除きます。
  if: magic
  add: {attack-dice: 1, damage-dice: 1}
  discard-lowest: [attack, damage]

strafing-run:
  name: {en: Strafing Run, ja: ストレーフィングラン}
  text:
    en: This model adds a die to ranged damage rolls, discarding the lowest.
    ja: 射撃のダメージロールでダイスを1個多く振り、最も低い目を除きます。
  if: ranged
  add: {damage-dice: 1}
  discard-lowest: damage

reliquary:
  name: {en: Reliquary, ja: レリクアリー}
  text:
    en: Until its S system is crippled, this model adds a die to damage rolls, discarding the lowest.
    ja: Sシステムが損傷するまで、ダメージロールでダイスを1個多く振り、最も低い目を除きます。
  if: {not: {crippled: S}}
  add: {damage-dice: 1}
  discard-lowest: damage

feretory:
  name: {en: Feretory, ja: フェレトリー}
  text:
    en: Until its S system is crippled, this model ignores concealment and Stealth, and has magical weapons.
    ja: Sシステムが損傷するまで、コンシールメントとステルスを無視し、ウェポンがマジカルになります。
  if: {not: {crippled: S}}
  ignore: [concealment, stealth]
  gain: magical

sub-cortex:
  name: {en: Sub-Cortex, ja: サブコーテックス}
  text:
    en: Until its S system is crippled, this model has Powerful Attack on its guns.
    ja: Sシステムが損傷するまで、射撃にパワフルアタックを得ます。
  if: [{not: {crippled: S}}, ranged]
  gain: powerful-attack

advanced-sub-cortex:
  name: {en: Advanced Sub-Cortex, ja: アドバンスドサブコーテックス}
  text:
    en: Until its S system is crippled, this model has Gunfighter and boosted ranged attack rolls.
    ja: Sシステムが損傷するまで、ガンファイターを得て、射撃のアタックロールが無償でブーストされます。
  does:
    - {if: {not: {crippled: S}}, gain: gunfighter}
    - {if: [{not: {crippled: S}}, ranged], boost: attack}

dogfighter:
  name: {en: Dogfighter, ja: ドッグファイター}
  text:
    en: This model has boosted attack and damage rolls against a model with Flight.
    ja: フライトを持つモデルに対するアタックロールとダメージロールが無償でブーストされます。
  if: {target: {has: flight}}
  boost: [attack, damage]

predatory:
  name: {en: Predatory, ja: プレデトリー}
  text:
    en: This model has boosted melee attack rolls against a warrior other than a leader.
    ja: リーダー以外のウォリアーに対するメレーのアタックロールが無償でブーストされます。
  if: [melee, {target: [warrior, {not: leader}]}]
  boost: attack

vendetta-legion-or-blighted:
  name: {en: 'Vendetta [Legion or Blighted]', ja: ヴェンデッタ［レギオン／ブライテッド］}
  text:
    en: This model has boosted attack and damage rolls against a Legion or Blighted model.
    ja: レギオンやブライテッドのモデルに対するアタックロールとダメージロールが無償でブーストされます。
  if: {target: {any: [{keyword: legion}, {keyword: blighted}]}}
  boost: [attack, damage]

oath-of-vengeance-X:
  name: {en: 'Oath of Vengeance [{X}]', ja: 'オースオブヴェンジャンス［{X}］'}
  text:
    en: This model has +2 on attack and damage rolls against a {X} model.
    ja: '{X}に対するアタックロールとダメージロールが+2されます。'
  if: {target: {keyword: X}}
  add: {attack: 2, damage: 2}

gang-fighter:
  name: {en: Gang Fighter, ja: ギャングファイター}
  text:
    en: This model has +2 to melee damage against a model in the melee range of another friendly warrior.
    ja: 他の味方ウォリアーのメレーレンジ内にいる敵に対して、メレーのダメージロールが+2されます。
  if: [melee, {flanked-by: warrior}]
  add: {damage: 2}

hunting-pack-X:
  name: {en: 'Hunting Pack [{X}]', ja: 'ハンティングパック［{X}］'}
  text:
    en: This model has +1 to hit and to damage in melee for each other friendly {X} that has its target in melee range, up to +3.
    ja: ターゲットをメレーレンジに収めている他の味方の{X}1体につき、メレーのアタックロールとダメージロールが+1されます（最大+3）。
  does:
    - {if: [melee, {flanked-by: {keyword: X}}], add: {attack: 1, damage: 1}}
    - {if: [melee, {flanked-by: {keyword: X, at-least: 2}}], add: {attack: 1, damage: 1}}
    - {if: [melee, {flanked-by: {keyword: X, at-least: 3}}], add: {attack: 1, damage: 1}}

triangulation:
  name: {en: Triangulation, ja: トライアンギュレーション}
  text:
    en: This model has +1 to hit and to damage with its shots for each other friendly Stormcaller within 10", up to +2.
    ja: 10インチ以内の他の味方ストームコーラー1体につき、射撃のアタックロールとダメージロールが+1されます（最大+2）。
  does:
    - if: [ranged, {another: {has: triangulation, not: enemy, within: 10, at-least: 1}}]
      add: {attack: 1, damage: 1}
    - if: [ranged, {another: {has: triangulation, not: enemy, within: 10, at-least: 2}}]
      add: {attack: 1, damage: 1}

pistoleer:
  name: {en: Pistoleer, ja: ピストリア}
  text:
    en: This model has boosted ranged damage rolls against a model that it is in melee with.
    ja: メレー中の相手への射撃は、ダメージロールが無償でブーストされます。
  if: [ranged, {target: in-melee}]
  boost: damage

shooting-gallery:
  name: {en: Shooting Gallery, ja: シューティングギャラリー}
  text:
    en: This model has +2 to hit with shots at a model within 5".
    ja: 5インチ以内の相手への射撃は、アタックロールが+2されます。
  if: [ranged, {target: {within: 5}}]
  add: {attack: 2}

freak-out:
  name: {en: Freak Out, ja: フリークアウト}
  text:
    en: While damaged, this model has +3 on melee attack and damage rolls.
    ja: ダメージを受けている間、メレーのアタックロールとダメージロールが+3されます。
  if: [damaged, melee]
  add: {attack: 3, damage: 3}

might-of-kings:
  name: {en: Might of Kings, ja: マイトオブキングス}
  text:
    en: While damaged, this model has +2 ARM and +2 on melee damage rolls.
    ja: ダメージを受けている間、ARMが+2され、メレーのダメージロールが+2されます。
  does:
    - {if: damaged, add: {arm: 2}}
    - {if: [damaged, melee], add: {damage: 2}}

hunter:
  name: {en: Hunter, ja: ハンター}
  text:
    en: This model ignores concealment and cover when it shoots.
    ja: 射撃でコンシールメントとカバーを無視します。
  if: ranged
  ignore: [concealment, cover]

ghost-sight:
  name: {en: Ghost Sight, ja: ゴーストサイト}
  text:
    en: This model ignores line of sight, concealment and cover with shots and spells.
    ja: 射撃とスペルで、ラインオブサイト、コンシールメント、カバーを無視します。
  if: {any: [ranged, magic]}
  ignore: [line-of-sight, concealment, cover]

true-sight:
  name: {en: True Sight, ja: トゥルーサイト}
  text:
    en: This model sees through clouds and ignores Stealth.
    ja: クラウドを見通し、ステルスを無視します。
  sees-through: cloud
  ignore: stealth

arcane-precision:
  name: {en: Arcane Precision, ja: アーケインプレシジョン}
  text:
    en: After aiming, this model sees through clouds and ignores Stealth.
    ja: エイムすると、クラウドを見通し、ステルスを無視します。
  if: aimed
  sees-through: cloud
  ignore: stealth

practiced-shot:
  name: {en: Practiced Shot, ja: プラクティスドショット}
  text:
    en: After aiming, this model ignores Stealth and has +3" of range on shots.
    ja: エイムすると、ステルスを無視し、射撃のレンジが+3インチされます。
  does:
    - {if: aimed, ignore: stealth}
    - {if: [aimed, ranged], add: {range: 3}}

focused-power:
  name: {en: Focused Power, ja: フォーカスドパワー}
  text:
    en: After aiming, this model has +2" of range on shots and +2 on ranged damage rolls.
    ja: エイムすると、射撃のレンジが+2インチされ、射撃のダメージロールが+2されます。
  if: [aimed, ranged]
  add: {range: 2, damage: 2}

ballistic-correction:
  name: {en: Ballistic Correction, ja: バリスティックコレクション}
  text:
    en: After aiming, this model has +2" of range on shots.
    ja: エイムすると、射撃のレンジが+2インチされます。
  if: [aimed, ranged]
  add: {range: 2}

dual-shot:
  name: {en: Dual Shot, ja: デュアルショット}
  text:
    en: After aiming, this model has one more shot.
    ja: エイムすると、射撃を1回多く行えます。
  if: aimed
  extra-shots: 1

extended-range:
  name: {en: Extended Range, ja: エクステンデッドレンジ}
  text:
    en: This model has +3" of range on shots.
    ja: 射撃のレンジが+3インチされます。
  if: ranged
  add: {range: 3}

range-amplifier:
  name: {en: Range Amplifier, ja: レンジアンプリファイア}
  text:
    en: This model has +5" of range on the spells that it casts from itself.
    ja: 自分を起点に唱えるスペルのレンジが5インチ伸びます。
  if: magic
  unless: channelled
  add: {range: 5}

innate-power:
  name: {en: Innate Power, ja: イネイトパワー}
  text:
    en: This model pays 1 less for each spell.
    ja: スペルのコストが-1されます。
  add: {spell-cost: -1}

marksman:
  name: {en: Marksman, ja: マークスマン}
  text:
    en: This model chooses the column or branch that its shots damage.
    ja: 射撃でダメージを与える列やブランチを選べます。
  if: ranged
  can: choose-column

focused-strike:
  name: {en: Focused Strike, ja: フォーカスドストライク}
  text:
    en: This model chooses the column or branch that its melee attacks damage.
    ja: メレーアタックでダメージを与える列やブランチを選べます。
  if: melee
  can: choose-column

head-shot:
  name: {en: Head Shot, ja: ヘッドショット}
  text:
    en: This model allows no Tough roll against its shots, and those that they kill leave no soul or corpse.
    ja: 射撃を受けた相手はタフロールを行えず、ソウルもコープスも残しません。
  if: ranged
  ignore: tough
  can: remove-destroyed

penetrating-strike:
  name: {en: Penetrating Strike, ja: ペネトレイティングストライク}
  text:
    en: This model's melee hit on a warjack or warbeast may do 1 damage in place of the roll.
    ja: ウォージャックやウォービーストへのメレーアタックがヒットしたとき、ロールの代わりに1ダメージを与えられます。
  when: hit
  if: [melee, {target: {any: [warjack, warbeast]}}]
  may: {fixed-damage: 1}

monster-hunter:
  name: {en: Monster Hunter, ja: モンスターハンター}
  text:
    en: This model's hit on a warbeast also does d3+3 damage.
    ja: ウォービーストにヒットすると、d3+3ダメージも与えます。
  when: hit
  if: {target: warbeast}
  damage: d3+3
  does: {if: {another: [enemy, warbeast, with-grid]}, uncounted: true}

spell-breaker:
  name: {en: Spell Breaker, ja: スペルブレイカー}
  text:
    en: This model's hit ends the enemy's upkeep spells on the model hit. It ends the enemy's animi too, which its card may not.
    ja: ヒットしたモデルにかかっている敵の維持スペルが終わります。敵のアニムスも終了させますが、カードでは対象外の可能性があります。
  does:
    - when: hit
      expire: enemy-spells
    - {if: {any: [under-animus, {another: under-animus}]}, uncounted: true}
  does: {if: {another: under-enemy-spell}, uncounted: true}

combined-arms:
  name: {en: Combined Arms, ja: コンバインドアームズ}
  text:
    en: This model may reroll a combined shot that misses.
    ja: ミスしたコンバインドレンジドアタックを振り直せます。
  when: attack-roll
  if: [missed, ranged, combined]
  may: reroll

precision-fire:
  name: {en: Precision Fire, ja: プレシジョンファイア}
  text:
    en: This model may reroll each ranged damage roll once.
    ja: 射撃のダメージロールを1回ずつ振り直せます。
  when: damage-roll
  if: ranged
  may: reroll

wages-of-death:
  name: {en: Wages of Death, ja: ウェイジズオブデス}
  text:
    en: This model may suffer 1 damage to reroll an attack or damage roll.
    ja: 自分が1ダメージを受ければ、アタックロールかダメージロールを振り直せます。
  when: [attack-roll, damage-roll]
  may: {damage: {points: 1, to: self}, reroll: true}

destructive-power:
  name: {en: Destructive Power, ja: デストラクティブパワー}
  text:
    en: In its activation, this model may suffer 1 damage to boost a roll.
    ja: 自分のアクティベーション中、1ダメージを受けてロールをブーストできます。
  does:
    - when: declares-attack
      if: [own-activation]
      may: {boost: attack, damage: {points: 1, to: self}}
    - when: hit
      if: [own-activation]
      unless: charge-attack
      may: {boost: damage, damage: {points: 1, to: self}}

rabid:
  name: {en: Rabid, ja: ラビッド}
  text:
    en: In its activation, this model may suffer 1 damage to boost a melee roll.
    ja: 自分のアクティベーション中、1ダメージを受けてメレーのロールをブーストできます。
  does:
    - when: declares-attack
      if: [own-activation, melee]
      may: {boost: attack, damage: {points: 1, to: self}}
    - when: hit
      if: [own-activation, melee]
      unless: charge-attack
      may: {boost: damage, damage: {points: 1, to: self}}

mental-force:
  name: {en: Mental Force, ja: メンタルフォース}
  text:
    en: This model may boost both rolls of an attack, and suffers d3 damage after it.
    ja: アタックの両方のロールをブーストできます。アタックの後、d3ダメージを受けます。
  when: declares-attack
  may: {boost: [attack, damage], give: self}
  effect: {when: after-attack, damage: {points: d3, to: self}, end: true}

quick-work:
  name: {en: Quick Work, ja: クイックワーク}
  text:
    en: After its melee attack destroys an enemy, this model may make one shot, in its own activation.
    ja: メレーアタックで敵をデストロイした後、自分のアクティベーション中なら1回射撃できます。
  when: after-attack
  if: [destroyed, melee, own-activation, {target: enemy}]
  may: {attack: ranged}

killing-spree:
  name: {en: Killing Spree, ja: キリングスプリー}
  text:
    en: After its melee attack destroys an enemy, this model may advance 1" and make one more melee attack, in its own activation.
    ja: メレーアタックで敵をデストロイした後、自分のアクティベーション中なら、1インチまでアドバンスしてメレーアタックをもう1回行えます。
  when: after-attack
  if: [destroyed, melee, own-activation, {target: enemy}]
  may: {advance: 1, attack: melee}

snacking:
  name: {en: Snacking, ja: スナッキング}
  text:
    en: When it boxes a living model in melee, it may remove that model from play to heal d3.
    ja: メレーでリビングのモデルをボックスしたとき、そのモデルをゲームから除去して、d3回復できます。
  when: boxes
  if: [melee, {target: living}]
  may: {can: remove-boxed, heal: d3}

vampiric:
  name: {en: Vampiric, ja: ヴァンピリック}
  text:
    en: After its melee or ranged attack destroys a living or undead model, this model heals d3.
    ja: メレーアタックか射撃でリビングかアンデッドのモデルをデストロイした後、自分のダメージをd3回復します。
  when: after-attack
  if: [destroyed, {any: [melee, ranged]}, {target: {any: [living, undead]}}]
  heal: d3

salvage-harvester:
  name: {en: Salvage Harvester, ja: サルベージハーベスター}
  text:
    en: After its melee attack destroys an enemy cohort, this model heals d3+3.
    ja: メレーアタックで敵のコホートをデストロイした後、自分のダメージをd3+3回復します。
  when: after-attack
  if: [destroyed, melee, {target: [enemy, cohort]}]
  heal: d3+3

salvage:
  name: {en: Salvage, ja: サルベージ}
  text:
    en: After its melee attack destroys an enemy cohort, a model of its battlegroup, in control range, heals d3+3.
    ja: メレーアタックで敵のコホートをデストロイした後、コントロールレンジ内のバトルグループのモデル1体をd3+3回復します。
  when: after-attack
  if: [destroyed, melee, {target: [enemy, cohort]}]
  target: {friends-within: ctrl, is: in-battlegroup}
  heal: {points: d3+3, to: target}

blood-drinker:
  name: {en: Blood Drinker, ja: ブラッドドリンカー}
  text:
    en: After its melee attack destroys a living model, this model may heal d3, which ends its activation.
    ja: メレーアタックでリビングのモデルをデストロイした後、d3回復してアクティベーションを終えられます。
  when: after-attack
  if: [destroyed, melee, own-activation, {target: living}]
  may: {heal: d3, end-activation: true}

torpid:
  name: {en: Torpid, ja: トーピッド}
  text:
    en: After its basic melee attack destroys a living enemy, this model may lose 1 fury, which ends its activation.
    ja: メレーアタックでリビングの敵をデストロイした後、フューリーを1減らしてアクティベーションを終えられます。
  when: after-attack
  if: [destroyed, basic, melee, {target: [enemy, living]}]
  may: {points: {fury: -1}, end-activation: true}

battle-wizard:
  name: {en: Battle Wizard, ja: バトルウィザード}
  text:
    en: After its melee attack destroys an enemy, this model may use one of its magic attacks or actions, once in its own activation.
    ja: メレーアタックで敵をデストロイした後、自分のアクティベーション中に1回、マジックアビリティを1つ使えます。
  when: after-attack
  if: [boxed, melee, own-activation, {target: enemy}]
  limit: turn
  may: {cast: magic-ability}

victory-howl:
  name: {en: Victory Howl, ja: ビクトリーハウル}
  text:
    en: After its melee attack destroys an enemy, this model may cast its animus for free, once an activation.
    ja: メレーアタックで敵をデストロイした後、1アクティベーションに1回、無償でアニムスを唱えられます。
  when: after-attack
  if: [boxed, melee, {target: enemy}]
  limit: activation
  may: {cast: self}

runic-ammunition:
  name: {en: Runic Ammunition, ja: ルーニックアミュニション}
  text:
    en: After its ranged attack destroys an enemy, this model may cast its animus for free, once an activation.
    ja: 射撃で敵をデストロイした後、1アクティベーションに1回、無償でアニムスを唱えられます。
  when: after-attack
  if: [destroyed, ranged, {target: enemy}]
  limit: activation
  may: {cast: self}

blood-bound:
  name: {en: Blood-Bound, ja: ブラッドバウンド}
  text:
    en: After its attack destroys a living enemy, a destroyed unit-mate may return within 3", and cannot act this turn.
    ja: アタックでリビングの敵をデストロイした後、デストロイされた同じユニットのモデルを3インチ以内に戻せます。そのターンは行動できません。
  does:
    - {when: after-attack, if: [destroyed, {target: [enemy, living]}], may: {return: {inches: 3, to: self, moves: false}}}
    - {if: {target: [enemy, living]}, can: remove-destroyed}

excruciator:
  name: {en: Excruciator, ja: エクスクルシエイター}
  text:
    en: After its melee attack destroys a living enemy warrior, a Wrack that the file lists as destroyed may be placed within 4".
    ja: メレーアタックでリビングの敵ウォリアーをデストロイした後、デストロイ済みとしてファイルに書かれたラックを4インチ以内に置けます。
  when: after-attack
  if: [boxed, melee, {target: [enemy, living, warrior]}]
  may: {return: {keyword: wrack, inches: 4, to: self}}
  does: {if: {another: {keyword: token-taker}}, uncounted: true}

blood-quenched:
  name: {en: Blood-Quenched, ja: ブラッドクエンチト}
  text:
    en: Each enemy that this model destroys in melee in its own activation gives it a token until its next turn. Each token is +1 ARM and +1 to melee damage.
    ja: 自分のアクティベーション中にメレーアタックで敵をデストロイするたびに、次の自軍ターンまでトークンを1つ得ます。1つにつき、ARMとメレーのダメージロールが+1されます。
  does:
    - when: after-attack
      if: [melee, destroyed, own-activation, {target: enemy}]
      points: {tokens: 1}
    - {add: {arm: 1, per: token}, tokens-buy: []}
    - {if: melee, add: {damage: 1, per: token}}
    - {when: turn-start, points: {tokens: -30}}

chain-reaction:
  name: {en: Chain Reaction, ja: チェーンリアクション}
  text:
    en: Each melee or ranged hit on an enemy gives this model a token until its activation ends. Each token is +1 to damage.
    ja: メレーアタックか射撃が敵にヒットするたびに、アクティベーションの終了までトークンを1つ得ます。1つにつき、ダメージロールが+1されます。
  does:
    - when: after-attack
      if: [hit, own-activation, {target: enemy}]
      unless: magic
      points: {tokens: 1}
    - {add: {damage: 1, per: token}, tokens-buy: []}
    - {when: activation-end, points: {tokens: -30}}

chain-attack-dark-shroud:
  name: {en: 'Chain Attack: Dark Shroud', ja: チェーンアタック：ダークシュラウド}
  text:
    en: When both its initial melee attacks hit one model, this model has Dark Shroud for a turn.
    ja: イニシャルのメレーアタックが2回とも同じモデルにヒットすると、このターン、ダークシュラウドを得ます。
  when: after-attack
  if: [melee, second-hit]
  give: self
  lasts: turn
  effect: {gain: dark-shroud}

chain-attack-flash:
  name: {en: 'Chain Attack: Flash', ja: チェーンアタック：フラッシュ}
  text:
    en: When both its initial melee attacks hit one model, this model may be placed within 3".
    ja: イニシャルのメレーアタックが2回とも同じモデルにヒットすると、3インチ以内にプレイスできます。
  when: after-attack
  if: [melee, second-hit]
  may: {place: 3}

smasher:
  name: {en: Smasher, ja: スマッシャー}
  text:
    en: This model tramples without paying, with an extra die to hit.
    ja: 無償でトランプルでき、そのアタックロールのダイスが1個増えます。
  does:
    - {can: trample-free}
    - {if: trample, add: {attack-dice: 1}}

threshing-blades:
  name: {en: Threshing Blades, ja: スレッシングブレイズ}
  text:
    en: This model has +4 to its trample damage.
    ja: トランプルのダメージロールが+4されます。
  if: trample
  add: {damage: 4}

slammer:
  name: {en: Slammer, ja: スラマー}
  text:
    en: This model slams without paying, and sends its victims 2" further.
    ja: 無償でスラムでき、スラムした相手の移動距離が2インチ伸びます。
  can: slam-free
  add: {slam-distance: 2}

grand-slam:
  name: {en: Grand Slam, ja: グランドスラム}
  text:
    en: This model slams without paying, and sends its victims 2" further.
    ja: 無償でスラムでき、スラムした相手の移動距離が2インチ伸びます。
  can: slam-free
  add: {slam-distance: 2}

pain-response:
  name: {en: Pain Response, ja: ペインレスポンス}
  text:
    en: While damaged, this model charges and makes power attacks without being forced.
    ja: ダメージを受けている間、フォースなしでチャージとパワーアタックを行えます。
  if: damaged
  can: [charge-free, slam-free, power-attack-free]

clear:
  name: {en: Clear!, ja: クリア！}
  text:
    en: This model misses the friends that its sprays cross.
    ja: 射撃が味方に向かっても、必ずミスになります。
  if: [ranged, {target: friend}]
  automatic: miss

non-combatant:
  name: {en: Non-Combatant, ja: ノンコンバタント}
  text:
    en: This model makes no attacks.
    ja: アタックを行えません。
  cannot: [initial-attack, special-attack, shoot, magic-attack]

silence:
  name: {en: Silence, ja: サイレンス}
  text:
    en: This model may decline the attack that Berserk gives it.
    ja: バーサークによるアタックを行わないこともできます。
  does:
    - {lose: berserk}
    - when: after-attack
      if: [melee, destroyed, own-activation]
      may: {attack: {weapon: melee, target: anyone}}

rapid-fire:
  name: {en: Rapid Fire, ja: ラピッドファイア}
  text:
    en: As its turn starts, this model may make one shot.
    ja: 自軍ターンの開始時に、1回射撃できます。
  when: turn-start
  may: {attack: ranged}

magic-ability:
  name: {en: Magic Ability, ja: マジックアビリティ}
  text:
    en: This model's special actions and magic attacks count as spells, so what stops spells stops them.
    ja: このモデルのスペシャルアクションとマジックアタックはスペルとして扱われ、スペルを封じる効果で封じられます。
  if: silenced
  cannot: [special-action, magic-attack]

spell-slave:
  name: {en: Spell Slave, ja: スペルスレイブ}
  text:
    en: An action. In its leader's control range, this model casts one of the leader's spells of cost 3 or less, but none that is kept up or has no target.
    ja: アクションです。リーダーのコントロールレンジ内にいれば、リーダーのコスト3以下のスペルを1つ唱えます。維持スペルと、ターゲットを取らないスペルは除きます。
  when: action
  if: in-control-range
  cast: {of: leader, most: 3}

geomancy:
  name: {en: Geomancy, ja: ジオマンシー}
  text:
    en: Once an activation. In control range, this model is forced to cast one of its leader's spells of cost 3 or less, but none that is kept up or has no target.
    ja: 1アクティベーションに1回使えます。コントロールレンジ内でフォースされると、リーダーのコスト3以下のスペルを1つ唱えます。維持スペルと、ターゲットを取らないスペルは除きます。
  when: any-time
  if: in-control-range
  limit: activation
  cast: {of: leader, most: 3, pays: true}

necromancy:
  name: {en: Necromancy, ja: ネクロマンシー}
  text:
    en: In control range, this model may pay to cast its leader's spells, but none that is kept up or has no target.
    ja: コントロールレンジ内では、コストを支払ってリーダーのスペルを唱えられます。維持スペルと、ターゲットを取らないスペルは除きます。
  when: any-time
  if: in-control-range
  cast: {of: leader, pays: true}

primal-magic:
  name: {en: Primal Magic, ja: プライマルマジック}
  text:
    en: Once an activation. This model is forced to cast the animus of a friendly warbeast within 5".
    ja: 1アクティベーションに1回使えます。フォースされると、5インチ以内の味方ウォービーストのアニムスを唱えます。
  when: any-time
  target: {friends-within: 5, is: [warbeast, another]}
  limit: activation
  cast: {of: target, pays: true}

attuned-spirit:
  name: {en: Attuned Spirit, ja: アチューンドスピリット}
  text:
    en: Once an activation. This model casts the animus of a warbeast of its battlegroup for free.
    ja: 1アクティベーションに1回使えます。バトルグループのウォービーストのアニムスを無償で唱えます。
  when: any-time
  target: {friends-within: ctrl, is: [warbeast, in-battlegroup]}
  limit: activation
  cast: target

channeler:
  name: {en: Channeler, ja: チャネラー}
  text:
    en: This model is an arc node for a friendly leader that has it in control range.
    ja: 味方リーダーのコントロールレンジ内では、アークノードとしてスペルを中継できます。
  can: channel

channeling:
  name: {en: Channeling, ja: チャネリング}
  text:
    en: This model has Arc Node.
    ja: アークノードを得ます。
  gain: arc-node

channeler-X:
  name: {en: 'Channeler [{X}]', ja: 'チャネラー［{X}］'}
  text:
    en: This model has Arc Node.
    ja: アークノードを得ます。
  gain: arc-node

journeyman-cephalyx-warcaster:
  name: {en: Journeyman Cephalyx Warcaster, ja: ジャーニーマンセファリクスウォーキャスター}
  text:
    en: This model has Journeyman Warcaster.
    ja: ジャーニーマンウォーキャスターを得ます。
  gain: journeyman-warcaster

supporting-warlock:
  name: {en: Supporting Warlock, ja: サポーティングウォーロック}
  text:
    en: This model has Lesser Warlock.
    ja: レッサーウォーロックを得ます。
  gain: lesser-warlock

accumulator-X:
  name: {en: 'Accumulator [{X}]', ja: 'アキュムレーター［{X}］'}
  text:
    en: As its activation starts within 3" of a friendly {X} warrior, this warjack gains 1 focus.
    ja: 3インチ以内に味方の{X}のウォリアーがいる状態でアクティベーションを始めると、フォーカスポイントを1得ます。
  when: activation-start
  if: {another: [friend, warrior, {keyword: X, within: 3}]}
  points: {focus: 1, most: 3}

independent-warjack:
  name: {en: Independent Warjack, ja: インディペンデントウォージャック}
  text:
    en: As its turn starts, this warjack gains 3 focus. It is of no battlegroup.
    ja: 自軍ターンの開始時に、フォーカスポイントを3得ます。どのバトルグループにも属しません。
  when: control-phase
  points: {focus: 3, most: 3}
  does: {counts-as: independent}

divine-bulwark:
  name: {en: Divine Bulwark, ja: ディバインブルワーク}
  text:
    en: As its turn starts, this warjack gains 1 focus for each enemy within 5".
    ja: 自軍ターンの開始時に、5インチ以内の敵1体につきフォーカスポイントを1得ます。
  when: control-phase
  each: {enemies-within: 5}
  points: {focus: 1, most: 3}

necromantic-power:
  name: {en: Necromantic Power, ja: ネクロマンティックパワー}
  text:
    en: As its turn starts, this warjack gains 1 focus for each arm that is not crippled, up to 3 in all.
    ja: 自軍ターンの開始時に、損傷していない腕1本につきフォーカスポイントを1得ます（合計3まで）。
  does:
    - {when: control-phase, unless: {crippled: L}, points: {focus: 1, most: 3}}
    - {when: control-phase, unless: {crippled: R}, points: {focus: 1, most: 3}}

hate-fueled:
  name: {en: Hate Fueled, ja: ヘイトフュエルド}
  text:
    en: As its turn starts, this warjack gains 1 focus for each arm that is not crippled, up to 5 in all.
    ja: 自軍ターンの開始時に、損傷していない腕1本につきフォーカスポイントを1得ます（合計5まで）。
  does:
    - {when: control-phase, unless: {crippled: L}, points: {focus: 1, most: 5}}
    - {when: control-phase, unless: {crippled: R}, points: {focus: 1, most: 5}}
  unmodelled: true

kinetic-capacitor:
  name: {en: Kinetic Capacitor, ja: キネティックキャパシター}
  text:
    en: The first time in a turn that an enemy hits it, this model gains 1 focus.
    ja: 各ターン最初に敵のアタックがヒットした後、フォーカスポイントを1得ます。
  when: after-attacked
  if: [hit, {attacker: enemy}]
  limit: turn
  points: {focus: 1}

athanc:
  name: {en: Athanc, ja: アサンク}
  text:
    en: As its turn starts, this model fills up with fury.
    ja: 自軍ターンの開始時に、フューリーが上限まで満たされます。
  when: control-phase
  points: {fury: 30}

maltreatment:
  name: {en: Maltreatment, ja: マルトリートメント}
  text:
    en: Once an activation. This model takes 1 fury from a warbeast of its battlegroup in control range, which suffers d3 damage.
    ja: 1アクティベーションに1回使えます。コントロールレンジ内のバトルグループのウォービーストからフューリーを1奪い、そのウォービーストはd3ダメージを受けます。
  when: any-time
  target: {friends-within: ctrl, is: [warbeast, in-battlegroup, with-points]}
  by: target
  limit: activation
  points: {fury: -1, pass-to: source}
  damage: {points: d3, to: self}

multiple-heads-5:
  name: {en: 'Multiple Heads [5]', ja: マルチプルヘッズ［5］}
  text:
    en: In place of its initial attacks it makes five with any of its weapons, less one for each crippled aspect.
    ja: イニシャルアタックの代わりに、好きなウェポンで5回アタックします。機能不全のアスペクト1つにつき1回減ります。
  does:
    - {cannot: initial-attack, extra-attacks: 2, extra-shots: 2}
    - {unless: {crippled: M}, extra-attacks: 1, extra-shots: 1}
    - {unless: {crippled: B}, extra-attacks: 1, extra-shots: 1}
    - {unless: {crippled: S}, extra-attacks: 1, extra-shots: 1}

knight-of-the-prophet:
  name: {en: Knight of the Prophet, ja: ナイトオブザプロフェット}
  text:
    en: It has +2 on melee damage rolls against a model in the melee range of a friend with one of its spells.
    ja: 自分のスペルがかかった味方のメレーレンジ内にいる敵に対して、メレーのダメージロールが+2されます。
  if: [melee, {flanked-by: under-own-spell}]
  add: {damage: 2}

fortune-hunter:
  name: {en: Fortune Hunter, ja: フォーチュンハンター}
  text:
    en: 'It adds a die to attack and damage rolls against a character: a leader, or a model with that keyword.'
    ja: キャラクター（リーダーか、そのキーワードを持つモデル）に対して、アタックロールとダメージロールのダイスが1個増えます。
  unmodelled: true
  if: {target: {any: [leader, {keyword: character}]}}
  add: {attack-dice: 1, damage-dice: 1}

fires-fury:
  name: {en: Fire's Fury, ja: ファイアズフューリー}
  text:
    en: This model has +5 ARM against fire. While it burns, it boosts all its rolls and is never knocked down.
    ja: ファイアのダメージに対してARMが+5されます。燃えている間は、アタックロールとダメージロールがブーストされ、ノックダウンしません。
  does:
    - {when: attacked, if: {weapon: fire}, add: {arm: 5}}
    - {if: {keyword: burning}, boost: [attack, damage], cannot: be-knocked-down}

gate-walker:
  name: {en: Gate Walker, ja: ゲートウォーカー}
  text:
    en: Once an activation, after it casts a spell, this model may be placed within 5".
    ja: 1アクティベーションに1回、スペルを唱えた後、5インチ以内にプレイスできます。
  when: after-cast
  limit: activation
  may: {place: 5}

power-multiplier:
  name: {en: Power Multiplier, ja: パワーマルチプライヤー}
  text:
    en: Its shots have +1 to hit and to damage for each other model of its unit that has hit an enemy with a shot in this activation.
    ja: このアクティベーション中に射撃を敵にヒットさせたユニットのほかの1体につき、射撃のアタックロールとダメージロールが+1されます。
  for: weapon
  does:
    - {when: after-attack, if: [ranged, hit, own-activation, {target: enemy}], give: self}
    - {if: [ranged, {another: {is: unit-mate, keyword: on-target, at-least: 1}}], add: {attack: 1, damage: 1}}
    - {if: [ranged, {another: {is: unit-mate, keyword: on-target, at-least: 2}}], add: {attack: 1, damage: 1}}
    - {if: [ranged, {another: {is: unit-mate, keyword: on-target, at-least: 3}}], add: {attack: 1, damage: 1}}
    - {if: [ranged, {another: {is: unit-mate, keyword: on-target, at-least: 4}}], add: {attack: 1, damage: 1}}
    - {if: [ranged, {another: {is: unit-mate, keyword: on-target, at-least: 5}}], add: {attack: 1, damage: 1}}
  lasts: activation
  effect: {counts-as: on-target}

concentrated-fire:
  name: {en: Concentrated Fire, ja: コンセントレイテッドファイア}
  text:
    en: Its shots have +1 to damage for each other model of its unit that has hit an enemy with a shot in this activation.
    ja: このアクティベーション中に射撃を敵にヒットさせたユニットのほかの1体につき、射撃のダメージロールが+1されます。
  does:
    - {when: after-attack, if: [ranged, hit, own-activation, {target: enemy}], give: self}
    - {if: [ranged, {another: {is: unit-mate, keyword: on-target, at-least: 1}}], add: {damage: 1}}
    - {if: [ranged, {another: {is: unit-mate, keyword: on-target, at-least: 2}}], add: {damage: 1}}
    - {if: [ranged, {another: {is: unit-mate, keyword: on-target, at-least: 3}}], add: {damage: 1}}
    - {if: [ranged, {another: {is: unit-mate, keyword: on-target, at-least: 4}}], add: {damage: 1}}
    - {if: [ranged, {another: {is: unit-mate, keyword: on-target, at-least: 5}}], add: {damage: 1}}
  lasts: activation
  effect: {counts-as: on-target}

concentrated-fire-action:
  name: {en: Concentrated Fire, ja: コンセントレイテッドファイア}
  text:
    en: An action. For this activation, its unit has Concentrated Fire.
    ja: アクションです。このアクティベーションの間、ユニットはコンセントレイテッドファイアを得ます。
  when: action
  give: unit
  lasts: activation
  effect: {gain: concentrated-fire}
