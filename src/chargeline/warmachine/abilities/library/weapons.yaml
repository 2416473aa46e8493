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
    en: A model disabled by this weapon makes no Tough roll. On a model, it counts for all its melee attacks.
    ja: このウェポンでディスエイブルになったモデルは、タフロールを行えません。モデルが持つ場合は、すべてのメレーアタックに適用されます。
  for: weapon
  if: {any: [melee, own-weapon]}
  ignore: tough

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

critical-knockdown:
  name: {en: Critical Knockdown, ja: クリティカルノックダウン}
  text:
    en: A critical hit knocks the target down.
    ja: クリティカルヒットで、相手はノックダウンします。
  for: weapon
  when: hit
  if: critical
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
    ja: この射撃武器の追加射撃を、1回1ポイントで{X}回まで購入できます。
  for: weapon
  reload: X

throw-power-attack:
  name: {en: Throw Power Attack, ja: スロー}
  text:
    en: This weapon can make a throw (W11.4).
    ja: このウェポンでスローを行えます（W11.4）。
  for: weapon
  can: throw
