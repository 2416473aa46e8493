# What a weapon adds to its attacks.

weapon-master:
  name: {en: Weapon Master, ja: ウェポンマスター}
  text:
    en: This weapon rolls an extra die for damage.
    ja: このウェポンのダメージロールは、ダイスが1個増えます。
  for: weapon
  add: {damage-dice: 1}

powerful-charge:
  name: {en: Powerful Charge, ja: パワフルチャージ}
  text:
    en: A charge attack with this weapon has +2 to hit.
    ja: このウェポンによるチャージアタックは、アタックロールが+2されます。
  for: weapon
  if: charge-attack
  add: {attack: 2}

brutal-charge:
  name: {en: Brutal Charge, ja: ブルータルチャージ}
  text:
    en: A charge attack with this weapon has +2 to damage.
    ja: このウェポンによるチャージアタックは、ダメージロールが+2されます。
  for: weapon
  if: charge-attack
  add: {damage: 2}

armor-piercing:
  name: {en: Armor Piercing, ja: アーマーピアシング}
  text:
    en: Against this weapon, the target's base ARM is halved, once, rounding up. Bonuses and mods come afterwards, so ARM 19 with a Shield is 10 + 2 = 12.
    ja: このウェポンに対しては、ターゲットの基本ARMが1回だけ半分（端数切り上げ）になります。ボーナスや mods はその後に足すので、シールドを持つARM 19は10 + 2 = 12です。
  for: weapon
  when: attacking
  halve: arm

critical-armor-piercing:
  name: {en: Critical Armor-Piercing, ja: クリティカルアーマーピアシング}
  text:
    en: On a critical hit, the target's base ARM is halved.
    ja: クリティカルヒットでは、ターゲットの基本ARMが半分になります。
  for: weapon
  if: critical
  gain: armor-piercing

shield:
  name: {en: Shield, ja: シールド}
  text:
    en: The model has +2 ARM for each of its weapons that has this rule.
    ja: このルールを持つウェポン1つにつき、持ち主のARMが+2されます。
  for: weapon
  stacks: true
  add: {arm: 2}

buckler:
  name: {en: Buckler, ja: バックラー}
  text:
    en: The model has +1 ARM for each of its weapons that has this rule.
    ja: このルールを持つウェポン1つにつき、持ち主のARMが+1されます。
  for: weapon
  stacks: true
  add: {arm: 1}

chain-weapon:
  name: {en: Chain Weapon, ja: チェーンウェポン}
  text:
    en: Against this weapon, the target gains no ARM from Shield, Buckler or Shield Wall.
    ja: このウェポンに対しては、シールド、バックラー、シールドウォールによるARMのボーナスがありません。
  for: weapon
  ignore: [shield, buckler, shield-wall]

blessed:
  name: {en: Blessed, ja: ブレスド}
  text:
    en: This weapon ignores what spells add to the target's DEF and ARM.
    ja: スペルによるターゲットのDEFとARMへのボーナスを無視します。
  for: weapon
  ignore: spells

take-down:
  name: {en: Take Down, ja: テイクダウン}
  text:
    en: A model disabled by this weapon makes no Tough roll, and leaves no soul or corpse. On a model, it counts for all its melee attacks.
    ja: このウェポンでディスエイブルになったモデルは、タフロールを行えず、ソウルもコープスも残しません。モデルが持つ場合は、すべてのメレーアタックに適用されます。
  for: weapon
  if: {any: [melee, own-weapon]}
  ignore: tough
  can: remove-boxed

grievous-wounds:
  name: {en: Grievous Wounds, ja: グリーバスウーンズ}
  text:
    en: For a round, a model hit by this weapon loses Tough and cannot be healed.
    ja: このウェポンがヒットしたモデルは、1ラウンドの間タフを失い、回復できません。
  for: weapon
  when: hit
  give: target
  lasts: round
  effect: {lose: tough, cannot: heal}

critical-grievous-wounds:
  name: {en: Critical Grievous Wounds, ja: クリティカルグリーバスウーンズ}
  text:
    en: After a critical hit, the target loses Tough and cannot be healed for a round.
    ja: クリティカルヒットを受けたモデルは、1ラウンドの間タフを失い、回復できません。
  for: weapon
  if: critical
  gain: grievous-wounds

critical-decapitation:
  name: {en: Critical Decapitation, ja: クリティカルデカピテーション}
  text:
    en: A critical hit doubles the damage past ARM, and allows no Tough roll.
    ja: クリティカルヒットでは、ARMを超えたダメージが2倍になり、相手はタフロールを行えません。
  for: weapon
  if: critical
  double: damage
  ignore: tough

critical-shred:
  name: {en: Critical Shred, ja: クリティカルシュレッド}
  text:
    en: After a critical hit in its own activation, this model may attack the same target again with this weapon.
    ja: 自分のアクティベーション中にクリティカルヒットすると、同じ相手にこのウェポンでもう1回アタックできます。
  for: weapon
  when: after-attack
  if: [critical, own-activation]
  may: {attack: {weapon: same, target: same}}

poison:
  name: {en: Poison, ja: ポイズン}
  text:
    en: This weapon rolls an extra damage die against the living.
    ja: リビングのモデルに対しては、ダメージロールのダイスが1個増えます。
  for: weapon
  if: {target: living}
  add: {damage-dice: 1}

magical:
  name: {en: Magical, ja: マジカル}
  text:
    en: This weapon can damage an Incorporeal model.
    ja: このウェポンは、インコーポリアルのモデルにもダメージを与えられます。
  for: weapon
  counts-as: magical

damage-type-X:
  name: {en: 'Damage Type: {X}', ja: 'ダメージタイプ：{X}'}
  text:
    en: This weapon's damage is of the type {X}, which some abilities ask about.
    ja: このウェポンのダメージは{X}タイプです。一部のアビリティがこれを参照します。
  for: weapon
  counts-as: X

knockdown:
  name: {en: Knockdown, ja: ノックダウン}
  text:
    en: A model hit by this weapon is knocked down.
    ja: このウェポンがヒットしたモデルはノックダウンします。
  for: weapon
  when: hit
  status: knocked-down

stationary:
  name: {en: Stationary, ja: ステーショナリー}
  text:
    en: A model hit by this weapon becomes stationary.
    ja: このウェポンがヒットしたモデルはステーショナリーになります。
  for: weapon
  when: hit
  status: stationary

freeze:
  name: {en: Freeze, ja: フリーズ}
  text:
    en: A model hit by this weapon becomes stationary, unless it resists cold.
    ja: このウェポンがヒットしたモデルは、コールドへのレジスタンスがなければステーショナリーになります。
  for: weapon
  when: hit
  unless: {target: {has: resistance-cold}}
  status: stationary

critical-freeze:
  name: {en: Critical Freeze, ja: クリティカルフリーズ}
  text:
    en: A critical hit makes the target stationary, unless it resists cold.
    ja: クリティカルヒットを受けたモデルは、コールドへのレジスタンスがなければステーショナリーになります。
  for: weapon
  if: critical
  gain: freeze

paralysis:
  name: {en: Paralysis, ja: パラリシス}
  text:
    en: For a round, a living model hit by this weapon has base DEF 5, and cannot run, charge, slam or trample.
    ja: このウェポンがヒットしたリビングのモデルは、1ラウンドの間、基本DEFが5になり、ラン、チャージ、スラム、トランプルを行えません。
  for: weapon
  when: hit
  if: {target: living}
  give: target
  lasts: round
  effect: {set: {def: 5}, cannot: [run, charge, slam, trample]}

extra-die:
  name: {en: Extra damage die, ja: 追加ダメージダイス}
  text:
    en: This effect of a hit or a critical hit adds one die to that attack's damage roll.
    ja: ヒット時またはクリティカル時の効果です。そのアタックのダメージロールのダイスが1個増えます。
  for: weapon
  stacks: true
  add: {damage-dice: 1}

sustain:
  name: {en: Sustained Attack, ja: サステインドアタック}
  text:
    en: After this weapon hits, it hits the same model without a roll for the rest of the activation.
    ja: このウェポンがヒットすると、そのアクティベーションの間、同じモデルにはロールなしでヒットします。
  for: weapon
  when: hit
  sustain: true

combo-strike:
  name: {en: Combo Strike, ja: コンボストライク}
  text:
    en: 'A special attack: one attack, at +4 to damage.'
    ja: スペシャルアタックです。1回だけアタックし、ダメージロールが+4されます。
  for: weapon
  special-attack: true
  add: {damage: 4}

thresher:
  name: {en: Thresher, ja: スレッシャー}
  text:
    en: 'A special attack: one attack at every model in this weapon''s range and in sight, friends too.'
    ja: スペシャルアタックです。このウェポンのレンジ内に見えるすべてのモデルに、味方も含めて1回ずつアタックします。
  for: weapon
  special-attack: true
  can: attack-all-in-range

chain-attack-grab-smash:
  name: {en: 'Chain Attack: Grab & Smash', ja: チェーンアタック：グラブ＆スマッシュ}
  text:
    en: When both initial attacks with this weapon hit one model, this model may headbutt or throw it, even after a charge.
    ja: このウェポンのイニシャルアタックが2回とも同じモデルにヒットすると、チャージの後でもそのモデルにヘッドバットかスローを行えます。
  for: weapon
  when: after-attack
  if: second-hit
  may: {attack: {weapon: [headbutt, throw], target: same}}

powerful-attack:
  name: {en: Powerful Attack, ja: パワフルアタック}
  text:
    en: One point boosts both rolls of an attack with this weapon.
    ja: 1ポイントで、このウェポンのアタックロールとダメージロールの両方をブーストできます。
  for: weapon
  when: declares-attack
  cost: {points: 1}
  may: {boost: [attack, damage]}

pistol:
  name: {en: Pistol, ja: ピストル}
  text:
    en: Against a model that its bearer is in melee with, this gun ignores the +4 DEF for being in melee.
    ja: 持ち主とメレー中のモデルを撃つとき、メレー中によるDEF+4を無視します。
  for: weapon
  if: {target: in-melee}
  ignore: target-in-melee

reload-X:
  name: {en: 'Reload [{X}]', ja: 'リロード［{X}］'}
  text:
    en: Up to {X} further shots with this gun may be bought, for a point each.
    ja: この射撃ウェポンの追加射撃を、1回1ポイントで{X}回まで購入できます。
  for: weapon
  reload: X

throw-power-attack:
  name: {en: Throw Power Attack, ja: スロー}
  text:
    en: This weapon can make a throw (W11.4).
    ja: このウェポンでスローを行えます（W11.4）。
  for: weapon
  can: throw

brutal-damage:
  name: {en: Brutal Damage, ja: ブルータルダメージ}
  text:
    en: An attack with this weapon adds a damage die against the model that it hits directly.
    ja: このウェポンは、直撃した相手へのダメージロールのダイスが1個増えます。
  for: weapon
  unless: blast
  add: {damage-dice: 1}

critical-brutal-damage:
  name: {en: Critical Brutal Damage, ja: クリティカルブルータルダメージ}
  text:
    en: On a critical hit, this weapon has Brutal Damage.
    ja: クリティカルヒットでは、ブルータルダメージの効果があります。
  for: weapon
  if: critical
  gain: brutal-damage

critical-poison:
  name: {en: Critical Poison, ja: クリティカルポイズン}
  text:
    en: On a critical hit, this weapon has Poison.
    ja: クリティカルヒットでは、ポイズンの効果があります。
  for: weapon
  if: critical
  gain: poison

heart-seeker:
  name: {en: Heart Seeker, ja: ハートシーカー}
  text:
    en: An attack with this weapon adds a die to damage rolls, discarding the lowest.
    ja: このウェポンは、ダメージロールでダイスを1個多く振り、最も低い目を除きます。
  for: weapon
  add: {damage-dice: 1}
  discard-lowest: damage

critical-heart-seeker:
  name: {en: Critical Heart Seeker, ja: クリティカルハートシーカー}
  text:
    en: On a critical hit, this weapon has Heart Seeker.
    ja: クリティカルヒットでは、ハートシーカーの効果があります。
  for: weapon
  if: critical
  gain: heart-seeker

decapitation:
  name: {en: Decapitation, ja: デカピテーション}
  text:
    en: This weapon doubles the damage past ARM, and allows no Tough roll.
    ja: ARMを超えたダメージが2倍になり、相手はタフロールを行えません。
  for: weapon
  double: damage
  ignore: tough

chain:
  name: {en: Chain, ja: チェーン}
  text:
    en: An attack with this weapon has Decapitation.
    ja: このウェポンは、デカピテーションを得ます。
  for: weapon
  gain: decapitation

sustained-attack:
  name: {en: Sustained Attack, ja: サステインドアタック}
  text:
    en: In its activation, attacks with this weapon hit the last model that it hit, with no roll.
    ja: アクティベーション中、このウェポンが最後にヒットしたモデルへの攻撃は、ロールなしでヒットします。
  for: weapon
  when: hit
  sustain-last: true

critical-sustained-attack:
  name: {en: Critical Sustained Attack, ja: クリティカルサステインドアタック}
  text:
    en: On a critical hit, this weapon has Sustained Attack.
    ja: クリティカルヒットでは、サステインドアタックの効果があります。
  for: weapon
  if: critical
  gain: sustained-attack

shatter:
  name: {en: Shatter, ja: シャッター}
  text:
    en: An attack with this weapon adds a die to damage rolls against a stationary model.
    ja: このウェポンは、ステーショナリーのモデルに対するダメージロールのダイスが1個増えます。
  for: weapon
  if: {target: stationary}
  add: {damage-dice: 1}

trash:
  name: {en: Trash, ja: トラッシュ}
  text:
    en: An attack with this weapon adds a die to damage rolls against a knocked-down model.
    ja: このウェポンは、ノックダウン中のモデルに対するダメージロールのダイスが1個増えます。
  for: weapon
  if: {target: knocked-down}
  add: {damage-dice: 1}

erosion:
  name: {en: Erosion, ja: イロージョン}
  text:
    en: An attack with this weapon adds a die to damage rolls against a construct.
    ja: このウェポンは、コンストラクトに対するダメージロールのダイスが1個増えます。
  for: weapon
  if: {target: construct}
  add: {damage-dice: 1}

decrepitation:
  name: {en: Decrepitation, ja: ディクレピテーション}
  text:
    en: An attack with this weapon adds a die to damage rolls against a construct or undead model.
    ja: このウェポンは、コンストラクトかアンデッドに対するダメージロールのダイスが1個増えます。
  for: weapon
  if: {target: {any: [construct, undead]}}
  add: {damage-dice: 1}

siege-weapon:
  name: {en: Siege Weapon, ja: シージウェポン}
  text:
    en: An attack with this weapon adds a die to damage rolls against a huge base or a structure.
    ja: このウェポンは、ヒュージベースやストラクチャーに対するダメージロールのダイスが1個増えます。
  for: weapon
  if: {target: {any: [huge-base, structure]}}
  add: {damage-dice: 1}

grinding-wheel:
  name: {en: Grinding Wheel, ja: グラインディングホイール}
  text:
    en: An attack with this weapon adds a die to attack rolls against a small or medium base.
    ja: このウェポンは、スモールベースやミディアムベースに対するアタックロールのダイスが1個増えます。
  for: weapon
  if: {target: {any: [small-base, medium-base]}}
  add: {attack-dice: 1}

execrator:
  name: {en: Execrator, ja: エクセクレイター}
  text:
    en: An attack with this weapon has +2 on damage rolls against a soulless or undead model.
    ja: このウェポンは、ソウルレスやアンデッドに対するダメージロールが+2されます。
  for: weapon
  if: {target: {any: [undead, {keyword: soulless}]}}
  add: {damage: 2}

purgation:
  name: {en: Purgation, ja: パーゲーション}
  text:
    en: An attack with this weapon adds a die to attack and damage rolls against a model that has its enemy's upkeep spell or animus on it.
    ja: このウェポンは、敵側の維持スペルかアニムスがかかったモデルに対するアタックロールとダメージロールのダイスが1個増えます。
  for: weapon
  if: {target: under-enemy-spell}
  add: {attack-dice: 1, damage-dice: 1}

volley-fire:
  name: {en: Volley Fire, ja: ボレーファイア}
  text:
    en: An attack with this weapon has boosted attack rolls against a warrior.
    ja: このウェポンは、ウォリアーに対するアタックロールが無償でブーストされます。
  for: weapon
  if: {target: warrior}
  boost: attack

balefire:
  name: {en: Balefire, ja: ベイルファイア}
  text:
    en: An attack with this weapon has boosted attack rolls against a living model.
    ja: このウェポンは、リビングのモデルに対するアタックロールが無償でブーストされます。
  for: weapon
  if: {target: living}
  boost: attack

destructor:
  name: {en: Destructor, ja: デストラクター}
  text:
    en: An attack with this weapon has boosted damage rolls.
    ja: このウェポンは、ダメージロールが無償でブーストされます。
  for: weapon
  boost: damage

flak-fire:
  name: {en: Flak Fire, ja: フラックファイア}
  text:
    en: An attack with this weapon adds a die to attack rolls against a model with Flight and ignores Flying High.
    ja: このウェポンは、フライトを持つモデルに対するアタックロールのダイスが1個増え、フライングハイを無視します。
  for: weapon
  does:
    - {if: {target: {has: flight}}, add: {attack-dice: 1}}
    - {ignore: flying-high}

flak-munitions:
  name: {en: Flak Munitions, ja: フラックミュニションズ}
  text:
    en: An attack with this weapon ignores Flying High and Warping Winds.
    ja: このウェポンは、フライングハイとワーピングウィンズを無視します。
  for: weapon
  ignore: [flying-high, warping-winds]

volume-fire:
  name: {en: Volume Fire, ja: ボリュームファイア}
  text:
    en: This weapon has +1 to hit and to damage against a medium base, and +2 against a larger one.
    ja: アタックロールとダメージロールが、ミディアムベースには+1、それより大きいベースには+2されます。
  for: weapon
  does:
    - {if: {target: medium-base}, add: {attack: 1, damage: 1}}
    - {unless: {target: {any: [small-base, medium-base]}}, add: {attack: 2, damage: 2}}

empowered-attack:
  name: {en: Empowered Attack, ja: エンパワードアタック}
  text:
    en: An attack with this weapon has +2 on damage rolls.
    ja: このウェポンは、ダメージロールが+2されます。
  for: weapon
  add: {damage: 2}

doom-driver:
  name: {en: Doom Driver, ja: ドゥームドライバー}
  text:
    en: An attack with this weapon has +1 to damage for each token on its bearer.
    ja: このウェポンは、持っているトークン1つにつき、ダメージロールが+1されます。
  for: weapon
  add: {damage: 1, per: token}

black-boon:
  name: {en: Black Boon, ja: ブラックブーン}
  text:
    en: While its bearer has a token, an attack with this weapon adds a die to attack and damage rolls, discarding the lowest.
    ja: トークンを持っている間、このウェポンは、アタックロールとダメージロールでダイスを1個多く振り、最も低い目を除きます。
  for: weapon
  if: with-tokens
  add: {attack-dice: 1, damage-dice: 1}
  discard-lowest: [attack, damage]

luck:
  name: {en: Luck, ja: ラック}
  text:
    en: An attack with this weapon may reroll each missed attack roll once.
    ja: このウェポンは、ミスしたアタックロールを1回ずつ振り直せます。
  for: weapon
  when: attack-roll
  if: missed
  may: reroll

guided:
  name: {en: Guided, ja: ガイデッド}
  text:
    en: An attack with this weapon hits with no roll.
    ja: このウェポンは、ロールなしでヒットします。
  for: weapon
  automatic: hit

snipe-ability:
  name: {en: Snipe, ja: スナイプ}
  text:
    en: An attack with this weapon has +3" of range.
    ja: このウェポンは、レンジが3インチ伸びます。
  for: weapon
  add: {range: 3}

steam-pressure:
  name: {en: Steam Pressure, ja: スチームプレッシャー}
  text:
    en: After aiming, an attack with this weapon has +4" of range.
    ja: エイムすると、このウェポンは、レンジが4インチ伸びます。
  for: weapon
  if: aimed
  add: {range: 4}

ghost-shot:
  name: {en: Ghost Shot, ja: ゴーストショット}
  text:
    en: An attack with this weapon ignores line of sight, concealment and cover.
    ja: このウェポンは、ラインオブサイト、コンシールメント、カバーを無視します。
  for: weapon
  ignore: [line-of-sight, concealment, cover]

phantom-seeker:
  name: {en: Phantom Seeker, ja: ファントムシーカー}
  text:
    en: An attack with this weapon ignores line of sight, concealment and cover.
    ja: このウェポンは、ラインオブサイト、コンシールメント、カバーを無視します。
  for: weapon
  ignore: [line-of-sight, concealment, cover]

wraith-shot:
  name: {en: Wraith Shot, ja: レイスショット}
  text:
    en: For a token, an attack with this weapon ignores line of sight, concealment and cover, and both its rolls are boosted.
    ja: トークンを1つ支払うと、そのアタックはラインオブサイト、コンシールメント、カバーを無視し、両方のロールがブーストされます。
  for: weapon
  does:
    - {if: with-tokens, ignore: line-of-sight}
    - when: declares-attack
      if: {target: in-sight}
      cost: {tokens: 1}
      may: {ignore: [concealment, cover], boost: [attack, damage]}
    - when: declares-attack
      unless: {target: in-sight}
      cost: {tokens: 1}
      ignore: [concealment, cover]
      boost: [attack, damage]

arcing-fire:
  name: {en: Arcing Fire, ja: アーシングファイア}
  text:
    en: An attack with this weapon sees past the models in its way.
    ja: このウェポンは、間にいるモデルにラインオブサイトを遮られません。
  for: weapon
  when: attacking
  sees-through: model

from-beneath:
  name: {en: From Beneath, ja: フロムビニース}
  text:
    en: An attack with this weapon ignores concealment and cover.
    ja: このウェポンは、コンシールメントとカバーを無視します。
  for: weapon
  ignore: [concealment, cover]

stormcall:
  name: {en: Stormcall, ja: ストームコール}
  text:
    en: An attack with this weapon ignores concealment, cover, higher ground and Stealth.
    ja: このウェポンは、コンシールメント、カバー、高所、ステルスを無視します。
  for: weapon
  ignore: [concealment, cover, elevation, stealth]

black-penny:
  name: {en: Black Penny, ja: ブラックペニー}
  text:
    en: An attack with this weapon ignores the +4 DEF for being in melee.
    ja: このウェポンは、メレー中によるDEF+4を無視します。
  for: weapon
  ignore: target-in-melee

sky-dropped:
  name: {en: Sky-Dropped, ja: スカイドロップド}
  text:
    en: This weapon ignores cover, and its blast spares models with Flight.
    ja: カバーを無視します。フライトを持つモデルはブラストダメージを受けません。
  for: weapon
  does:
    - {ignore: cover}
    - {when: attacking, if: [blast, {target: {has: flight}}], cannot: suffer-damage}

dead-reckoning:
  name: {en: Dead Reckoning, ja: デッドレコニング}
  text:
    en: An attack with this weapon sees through clouds, and ignores concealment and Stealth.
    ja: このウェポンは、クラウドを見通し、コンシールメントとステルスを無視します。
  for: weapon
  when: attacking
  ignore: [concealment, stealth]
  sees-through: cloud

ward-breaker:
  name: {en: Ward Breaker, ja: ウォードブレイカー}
  text:
    en: An attack with this weapon has Blessed.
    ja: このウェポンは、ブレスドを得ます。
  for: weapon
  gain: blessed

range-finder:
  name: {en: Range Finder, ja: レンジファインダー}
  text:
    en: While its bearer touches a unit-mate, an attack with this weapon has boosted attack rolls.
    ja: 同じユニットのモデルと接している間、このウェポンは、アタックロールが無償でブーストされます。
  for: weapon
  if: touching-unit-mate
  boost: attack

fast-reload:
  name: {en: Fast Reload, ja: ファストリロード}
  text:
    en: This gun has one more shot while a unit-mate is within 1".
    ja: 同じユニットのモデルが1インチ以内にいる間、射撃回数が1増えます。
  for: weapon
  if: {another: [unit-mate, {within: 1}]}
  add: {rof: 1}

lone-gunman:
  name: {en: Lone Gunman, ja: ローンガンマン}
  text:
    en: This gun takes no part in a combined shot.
    ja: コンバインドレンジドアタックには参加できません。
  for: weapon
  lose: combined-ranged-attack

forced-reload-X:
  name: {en: 'Forced Reload [{X}]', ja: 'フォースドリロード［{X}］'}
  text:
    en: This warbeast may be forced for up to {X} further shots with this gun.
    ja: フォースすることで、この射撃ウェポンの追加射撃を{X}回まで行えます。
  for: weapon
  reload: X

reload-infinity:
  name: {en: 'Reload [Infinity]', ja: リロード［無制限］}
  text:
    en: Any number of further shots with this gun may be bought, for a point each.
    ja: この射撃ウェポンの追加射撃を、1回1ポイントで何回でも購入できます。
  for: weapon
  reload: 30

soul-fired-X:
  name: {en: 'Soul Fired [{X}]', ja: 'ソウルファイアード［{X}］'}
  text:
    en: Up to {X} further shots with this gun may be bought, for a token each.
    ja: この射撃ウェポンの追加射撃を、1回につきトークン1つで{X}回まで購入できます。
  for: weapon
  reload: X
  tokens-buy: shot

soul-chambered-X:
  name: {en: 'Soul Chambered [{X}]', ja: 'ソウルチェンバード［{X}］'}
  text:
    en: Up to {X} further shots with this gun may be bought, for a token each.
    ja: この射撃ウェポンの追加射撃を、1回につきトークン1つで{X}回まで購入できます。
  for: weapon
  reload: X
  tokens-buy: shot

power-loader-X:
  name: {en: 'Power Loader [{X}]', ja: 'パワーローダー［{X}］'}
  text:
    en: Up to {X} further shots with this gun may be bought, for a token each.
    ja: この射撃ウェポンの追加射撃を、1回につきトークン1つで{X}回まで購入できます。
  for: weapon
  reload: X
  tokens-buy: shot

deadly-shot:
  name: {en: Deadly Shot, ja: デッドリーショット}
  text:
    en: This weapon allows no Tough roll, and may do 3 damage in place of the damage roll.
    ja: 相手はタフロールを行えません。ダメージロールの代わりに3ダメージを与えることもできます。
  for: weapon
  does:
    - {ignore: tough}
    - {when: hit, may: {fixed-damage: 3}}

needle:
  name: {en: Needle, ja: ニードル}
  text:
    en: This weapon does 1 damage to the living, with no roll, and none to anything else.
    ja: リビングのモデルにはロールなしで1ダメージを与え、それ以外にはダメージを与えません。
  for: weapon
  does:
    - {if: {target: living}, fixed-damage: 1}
    - {unless: {target: living}, fixed-damage: 0}

scoop:
  name: {en: Scoop, ja: スクープ}
  text:
    en: This weapon does 1 damage with no roll, and none to a construct.
    ja: ロールなしで1ダメージを与えます。コンストラクトにはダメージを与えません。
  for: weapon
  does:
    - {unless: {target: construct}, fixed-damage: 1}
    - {if: {target: construct}, fixed-damage: 0}

life-trader:
  name: {en: Life Trader, ja: ライフトレーダー}
  text:
    en: After a hit, this model may suffer 1 damage for an extra damage die.
    ja: ヒットした後、自分が1ダメージを受ければ、ダメージロールのダイスが1個増えます。
  for: weapon
  when: hit
  may: {add: {damage-dice: 1}, damage: {points: 1, to: self}}

thamars-teeth:
  name: {en: Thamar's Teeth, ja: タマーズティース}
  text:
    en: Against a model with tokens, the damage roll is boosted, and the tokens are then removed.
    ja: トークンを持つモデルへのダメージロールはブーストされ、その後トークンはすべて取り除かれます。
  for: weapon
  does:
    - {if: {target: with-tokens}, boost: damage}
    - {when: after-attack, if: hit, points: {tokens: -30, to: target}}

both-barrels:
  name: {en: Both Barrels, ja: ボスバレルズ}
  text:
    en: 'A special attack: one shot at +4 to damage, after which no shot can be bought.'
    ja: スペシャルアタックです。ダメージロール+4で1回だけ射撃し、その後は追加射撃を購入できません。
  for: weapon
  special-attack: true
  does:
    - {add: {damage: 4}}
    - {when: after-attack, give: self}
  lasts: activation
  effect: {cannot: shoot}

blood-reaper:
  name: {en: Blood Reaper, ja: ブラッドリーパー}
  text:
    en: An initial attack with this weapon is made at every model in its range and in sight, friends too.
    ja: このウェポンのイニシャルアタックは、レンジ内に見えるすべてのモデルに、味方も含めて行います。
  for: weapon
  if: initial
  can: attack-all-in-range

snap-fire:
  name: {en: Snap Fire, ja: スナップファイア}
  text:
    en: After this gun destroys an enemy in its own activation, it may shoot once more. That shot earns no other.
    ja: 自分のアクティベーション中にこの射撃ウェポンで敵をデストロイすると、もう1回射撃できます。その射撃からさらに追加は得られません。
  for: weapon
  when: after-attack
  if: [destroyed, own-activation, {target: enemy}]
  unless: earned
  may: {attack: same}

ricochet:
  name: {en: Ricochet, ja: リコシェ}
  text:
    en: After it hits an enemy, this gun may shoot once at another model within 4" of that one, whatever the range and sight.
    ja: 敵にヒットした後、そこから4インチ以内の別のモデルを、レンジとラインオブサイトを無視して1回撃てます。
  for: weapon
  does:
    - when: after-attack
      if: [hit, {target: enemy}]
      unless: earned
      target: {is: [another, {near-target: 4}]}
      may: {attack: {weapon: same, target: same}}
    - {if: earned, ignore: [line-of-sight, range]}

critical-ricochet:
  name: {en: Critical Ricochet, ja: クリティカルリコシェ}
  text:
    en: After a critical hit on an enemy, this gun may shoot once at another model within 4" of that one, whatever the range and sight.
    ja: 敵にクリティカルヒットした後、そこから4インチ以内の別のモデルを、レンジとラインオブサイトを無視して1回撃てます。
  for: weapon
  does:
    - when: after-attack
      if: [critical, {target: enemy}]
      unless: earned
      target: {is: [another, {near-target: 4}]}
      may: {attack: {weapon: same, target: same}}
    - {if: earned, ignore: [line-of-sight, range]}

double-strike:
  name: {en: Double Strike, ja: ダブルストライク}
  text:
    en: Each attack bought with this weapon comes with a second, for free.
    ja: このウェポンで追加アタックを購入するたびに、無償でもう1回アタックできます。
  for: weapon
  when: after-attack
  if: [basic, own-activation]
  unless: {any: [initial, earned]}
  may: {attack: same}

pounce:
  name: {en: Pounce, ja: パウンス}
  text:
    en: In an activation in which this model has used Jump, this weapon's first damage roll is boosted.
    ja: ジャンプを使ったアクティベーションでは、このウェポンの最初のダメージロールがブーストされます。
  for: weapon
  when: hit
  if: {keyword: jumped}
  limit: activation
  boost: damage

tracer-rounds:
  name: {en: Tracer Rounds, ja: トレーサーラウンズ}
  text:
    en: This gun's first shot in each activation ignores Stealth and has Flare.
    ja: 各アクティベーションの最初の射撃は、ステルスを無視し、フレアの効果があります。
  for: weapon
  when: declares-attack
  limit: activation
  ignore: stealth
  gain: flare

rifle-grenade:
  name: {en: Rifle Grenade, ja: ライフルグレネード}
  text:
    en: The shot has AOE 2, POW 10/10.
    ja: この射撃はAOE 2、POW 10/10になります。
  for: weapon
  when: declares-attack
  becomes: {pow: 10, aoe: 2, blast: 10}

rifle-shot:
  name: {en: Rifle Shot, ja: ライフルショット}
  text:
    en: The shot has POW 11.
    ja: この射撃はPOW 11になります。
  for: weapon
  when: declares-attack
  becomes: {pow: 11}

carpet-bomb:
  name: {en: Carpet Bomb, ja: カーペットボム}
  text:
    en: The shot has AOE 4.
    ja: この射撃はAOE 4になります。
  for: weapon
  when: declares-attack
  becomes: {aoe: 4}

blast:
  name: {en: Blast, ja: ブラスト}
  text:
    en: The shot has AOE 2, POW 12/6.
    ja: この射撃はAOE 2、POW 12/6になります。
  for: weapon
  when: declares-attack
  becomes: {pow: 12, aoe: 2, blast: 6}

bombardment:
  name: {en: Bombardment, ja: ボンバードメント}
  text:
    en: The shot has POW 13/7.
    ja: この射撃はPOW 13/7になります。
  for: weapon
  when: declares-attack
  becomes: {pow: 13, blast: 7}

scattershot:
  name: {en: Scattershot, ja: スキャッターショット}
  text:
    en: The shot has SP 8, POW 12.
    ja: この射撃はSP 8、POW 12になります。
  for: weapon
  when: declares-attack
  becomes: {spray: 8, pow: 12}

grapeshot:
  name: {en: Grapeshot, ja: グレープショット}
  text:
    en: The shot has SP 8, POW 12.
    ja: この射撃はSP 8、POW 12になります。
  for: weapon
  when: declares-attack
  becomes: {spray: 8, pow: 12}

canister-shot:
  name: {en: Canister Shot, ja: キャニスターショット}
  text:
    en: The shot has SP 10.
    ja: この射撃はSP 10になります。
  for: weapon
  when: declares-attack
  becomes: {spray: 10}

incinerate:
  name: {en: Incinerate, ja: インシネレート}
  text:
    en: The shot has SP 8, POW 13, and Incendiary.
    ja: この射撃はSP 8、POW 13になり、インセンディアリーの効果があります。
  for: weapon
  does:
    - {when: declares-attack, becomes: {spray: 8, pow: 13}}
    - {gain: incendiary}

flamethrower:
  name: {en: Flamethrower, ja: フレイムスロワー}
  text:
    en: The shot has SP 8, POW 12, and Incendiary.
    ja: この射撃はSP 8、POW 12になり、インセンディアリーの効果があります。
  for: weapon
  does:
    - {when: declares-attack, becomes: {spray: 8, pow: 12}}
    - {gain: incendiary}

incendiary-shot:
  name: {en: Incendiary Shot, ja: インセンディアリーショット}
  text:
    en: The shot has RNG 16, AOE 4, POW 14/7, and Incendiary.
    ja: この射撃はRNG 16、AOE 4、POW 14/7になり、インセンディアリーの効果があります。
  for: weapon
  does:
    - {when: declares-attack, becomes: {range: 16, pow: 14, aoe: 4, blast: 7}}
    - {gain: incendiary}

acid-bath:
  name: {en: Acid Bath, ja: アシッドバス}
  text:
    en: 'The shot has AOE 2, POW 10/5, and Continuous Effect: Corrosion.'
    ja: この射撃はAOE 2、POW 10/5になり、コンティニュアスエフェクト：コロージョンの効果があります。
  for: weapon
  does:
    - {when: declares-attack, becomes: {pow: 10, aoe: 2, blast: 5}}
    - {gain: continuous-effect-corrosion}

chain-shot:
  name: {en: Chain Shot, ja: チェーンショット}
  text:
    en: The shot has POW 12, AOE 0, and Knockdown.
    ja: この射撃はPOW 12、AOE 0になり、ノックダウンの効果があります。
  for: weapon
  does:
    - {when: declares-attack, becomes: {pow: 12, aoe: 0}}
    - {gain: knockdown}

case-cracker:
  name: {en: Case Cracker, ja: ケースクラッカー}
  text:
    en: The shot has POW 7, AOE 0, and Armor Piercing.
    ja: この射撃はPOW 7、AOE 0になり、アーマーピアシングの効果があります。
  for: weapon
  does:
    - {when: declares-attack, becomes: {pow: 7, aoe: 0}}
    - {gain: armor-piercing}

radiant-blast:
  name: {en: Radiant Blast, ja: レイディアントブラスト}
  text:
    en: The shot has AOE 3, POW 12/7, and Flare.
    ja: この射撃はAOE 3、POW 12/7になり、フレアの効果があります。
  for: weapon
  does:
    - {when: declares-attack, becomes: {pow: 12, aoe: 3, blast: 7}}
    - {gain: flare}

void-blast:
  name: {en: Void Blast, ja: ヴォイドブラスト}
  text:
    en: The shot has AOE 2, POW 14/8, and Removal from play.
    ja: この射撃はAOE 2、POW 14/8になり、ゲームからの除去の効果があります。
  for: weapon
  does:
    - {when: declares-attack, becomes: {pow: 14, aoe: 2, blast: 8}}
    - {gain: removal}

sonic-eruption:
  name: {en: Sonic Eruption, ja: ソニックイラプション}
  text:
    en: The shot has SP 10, POW 12, and Pistol.
    ja: この射撃はSP 10、POW 12になり、ピストルの効果があります。
  for: weapon
  does:
    - {when: declares-attack, becomes: {spray: 10, pow: 12}}
    - {gain: pistol}

cannonball:
  name: {en: Cannonball, ja: キャノンボール}
  text:
    en: The shot has RNG 20, and Smite.
    ja: この射撃はRNG 20になり、スマイトの効果があります。
  for: weapon
  does:
    - {when: declares-attack, becomes: {range: 20}}
    - {when: hit, slam: {inches: d6, whole: true}}

blaster:
  name: {en: Blaster, ja: ブラスター}
  text:
    en: For a point, the shot has AOE 2, POW 12/12.
    ja: 1ポイントで、この射撃はAOE 2、POW 12/12になります。
  for: weapon
  when: declares-attack
  cost: {points: 1}
  may: {becomes: {pow: 12, aoe: 2, blast: 12}}

removal:
  name: {en: Removal from play, ja: ゲームからの除去}
  text:
    en: A model that this attack kills is removed from play, and leaves no soul or corpse.
    ja: このアタックで倒されたモデルはゲームから除去され、ソウルもコープスも残しません。
  for: weapon
  can: remove-destroyed

full-blast-action:
  name: {en: Full Blast, ja: フルブラスト}
  text:
    en: This gun may be fired as an 8" spray at POW 14, in place of its usual shots.
    ja: 通常の射撃の代わりに、POW 14の8インチスプレーとして撃てます。
  for: weapon
  special-attack: true
  when: declares-attack
  becomes: {spray: 8, pow: 14}

no-damage:
  name: {en: No Damage, ja: ノーダメージ}
  text:
    en: This weapon has no POW. A hit has its effects, and does no damage.
    ja: このウェポンにPOWはありません。ヒットすると効果だけが適用され、ダメージは与えません。
  for: weapon
  fixed-damage: 0

cumbersome:
  name: {en: Cumbersome, ja: カンバーサム}
  text:
    en: This weapon and another cannot both be used in one activation.
    ja: 同じアクティベーション中に、このウェポンとほかのウェポンを併用できません。
  for: weapon
  cannot: mix-weapons

atonement:
  name: {en: Atonement, ja: アトーンメント}
  text:
    en: This weapon adds a damage die against a model whose ARM is above its base ARM.
    ja: ARMが基本値より高いモデルに対して、このウェポンのダメージダイスが1個増えます。
  for: weapon
  if: {target: above-base-arm}
  add: {damage-dice: 1}

single-shot:
  name: {en: Single Shot, ja: シングルショット}
  text:
    en: This weapon attacks once a round. It is not counted where a model has it on two weapons.
    ja: この武器で攻撃できるのは1ラウンドに1回です。2つの武器がこれを持つモデルでは考慮しません。
  for: weapon
  does:
    - {when: declares-attack, unless: on-several-weapons, limit: round, counts-as: spent}
    - {if: used, cannot: use-weapon}
    - {if: on-several-weapons, uncounted: true}
