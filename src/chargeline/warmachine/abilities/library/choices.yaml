# Abilities that offer one of several others, and the choices that are used nowhere else.

warp-strength:
  name: {en: Warp Strength, ja: ワープストレングス}
  text:
    en: This model has +2 on melee damage rolls.
    ja: メレーのダメージロールが+2されます。
  if: melee
  add: {damage: 2}

warp-speed:
  name: {en: Warp Speed, ja: ワープスピード}
  text:
    en: This model has +2 SPD.
    ja: SPDが+2されます。
  add: {spd: 2}

protective-plates:
  name: {en: Protective Plates, ja: プロテクティブプレーツ}
  text:
    en: This model has +2 ARM.
    ja: ARMが+2されます。
  add: {arm: 2}

adrenal-surge:
  name: {en: Adrenal Surge, ja: アドレナルサージ}
  text:
    en: This model has +2 on melee damage rolls and Relentless Charge.
    ja: メレーのダメージロールが+2され、リレントレスチャージを得ます。
  does:
    - {if: melee, add: {damage: 2}}
    - {gain: relentless-charge}

endorphin-dump:
  name: {en: Endorphin Dump, ja: エンドルフィンダンプ}
  text:
    en: This model has +2 on attack rolls.
    ja: アタックロールが+2されます。
  add: {attack: 2}

dopamine-boost:
  name: {en: Dopamine Boost, ja: ドーパミンブースト}
  text:
    en: This model has Overtake and Swift Hunter.
    ja: オーバーテイクとスウィフトハンターを得ます。
  gain: [overtake, swift-hunter]

death-crazed:
  name: {en: Death Crazed, ja: デスクレイズド}
  text:
    en: This model has Berserk and Last Word.
    ja: バーサークとラストワードを得ます。
  gain: [berserk, last-word]

blood-sweats:
  name: {en: Blood Sweats, ja: ブラッドスウェッツ}
  text:
    en: This model has +2 ARM and Purge.
    ja: ARMが+2され、パージを得ます。
  add: {arm: 2}
  gain: purge

psychonaut:
  name: {en: Psychonaut, ja: サイコノート}
  text:
    en: This model has Eyeless Sight and Stumbling Drunk.
    ja: アイレスサイトとスタンブリングドランクを得ます。
  gain: [eyeless-sight, stumbling-drunk]

accuracy:
  name: {en: Accuracy, ja: アキュラシー}
  text:
    en: This model has +2 on attack rolls.
    ja: アタックロールが+2されます。
  add: {attack: 2}

shields-up:
  name: {en: Shields Up, ja: シールズアップ}
  text:
    en: This model has Buckler.
    ja: バックラーを得ます。
  gain: buckler

disengage-safety:
  name: {en: Disengage Safety, ja: ディスエンゲージセーフティ}
  text:
    en: This model has +2 on melee damage rolls and Berserk.
    ja: メレーのダメージロールが+2され、バーサークを得ます。
  does:
    - {if: melee, add: {damage: 2}}
    - {gain: berserk}

ignite-thrusters:
  name: {en: Ignite Thrusters, ja: イグナイトスラスターズ}
  text:
    en: This model has +2 SPD, and Flight and Flame Trail.
    ja: SPDが+2され、フライトとフレイムトレイルを得ます。
  add: {spd: 2}
  gain: [flight, flame-trail]

arcane-calibrations:
  name: {en: Arcane Calibrations, ja: アーケインキャリブレーションズ}
  text:
    en: This model pays 1 less for each spell. None costs less than 1.
    ja: スペルのコストが-1されます。コストは1未満になりません。
  add: {spell-cost: -1}
  cannot: cast-free

night-reaper:
  name: {en: Night Reaper, ja: ナイトリーパー}
  text:
    en: This model has Carrion Feast and Entropic Force.
    ja: キャリオンフィーストとエントロピックフォースを得ます。
  gain: [carrion-feast, entropic-force]

famine:
  name: {en: Famine, ja: ファミン}
  text:
    en: This model has Starve in melee.
    ja: メレーアタックにスターブを得ます。
  if: melee
  unless: power-attack
  gain: starve

wings:
  name: {en: Wings, ja: ウィングス}
  text:
    en: This model has +1 SPD and Flight.
    ja: SPDが+1され、フライトを得ます。
  add: {spd: 1}
  gain: flight

dragons-breath:
  name: {en: Dragon's Breath, ja: ドラゴンズブレス}
  text:
    en: Each friendly warrior within 6" has +2 ARM and +2 on melee damage rolls.
    ja: 6インチ以内の味方のウォリアーは、ARMが+2され、メレーのダメージロールが+2されます。
  does:
    - {who: {friends-within: 6, is: warrior}, add: {arm: 2}}
    - {who: {friends-within: 6, is: warrior}, if: melee, add: {damage: 2}}

spiritual-corruption:
  name: {en: Spiritual Corruption, ja: スピリチュアルコラプション}
  text:
    en: Each enemy within 6" cannot cast or channel spells.
    ja: 6インチ以内の敵は、スペルの詠唱も中継もできません。
  who: {enemies-within: 6}
  cannot: [cast, channel]

withering-ash:
  name: {en: Withering Ash, ja: ウィザリングアッシュ}
  text:
    en: Each model within 6" has Concealment.
    ja: 6インチ以内のモデルは、コンシールメントを得ます。
  who: {within: 6}
  gain: concealment

fate-binder:
  name: {en: Fate Binder, ja: フェイトバインダー}
  text:
    en: Each cohort of its battlegroup has Shield Guard.
    ja: バトルグループのコホートは、シールドガードを得ます。
  who: {is: [friend, cohort, in-battlegroup]}
  gain: shield-guard

attack-type:
  name: {en: Attack Type, ja: アタックタイプ}
  text:
    en: Of the choices that come with this, only the one that is chosen counts. It is chosen for each attack.
    ja: 付属する選択肢のうち、選んだ1つだけが有効です。アタックのたびに選びます。
  for: weapon
  one-of: [acid-bath, acid-wash, afflicter, alchemical-accelerant, anesthesia, arcane-interference, armor-piercing, banish, beat-back, black-humor, black-oil, black-penny, blast, blasted-earth, blight-spasm, blind, blood-boon, blood-lure, blood-of-urcaen, blood-shadow, bombardment, brain-damage, brutal-damage, burning-flames-2, burster, canister-shot, cannonball, carpet-bomb, case-cracker, chain, chain-shot, crater, crescendo, critical-armor-piercing, critical-brutal-damage, critical-grievous-wounds, dead-reckoning, deadly-shot, death-strike, decrepitation, destructor, dispel, disruptor-bolt, distillation, electro-blast, electro-leap, electrocutioner, empowered-attack, energy-siphon, erosion, eruption-of-ash, experimental-warhead, feedback, flamethrower, flare, from-beneath, galvanic-blast-field, grapeshot, grievous-wounds, heart-seeker, huntsmans-lure, ice-cage, incendiary, incendiary-shot, incinerate, inflict-pain, kinetic-grip, life-stealer, lightning-generator, mechanikal-seizure, momentum, oil, paralysis, phantom-seeker, pitch, poison, psychoactive-gas, psychomorphic-destabilizer, puncture, putrefaction, pyrocatalyst, quake, radiant-blast, reel-in, ricochet, rifle-grenade, rifle-shot, rites-of-blood, rune-marked, rust, scattershot, shadow-bind, shadow-fire, skewer, sky-rumbler, snipe-ability, sonic-eruption, spontaneous-combustion, thamars-teeth, thunderbolt, vitriolic-trajectile, void-blast, volume-fire, ward-breaker, weaken, witch-mark, withering-humor]
  when: declares-attack
  choose: true

controlled-warping:
  name: {en: Controlled Warping, ja: コントロールドワーピング}
  text:
    en: Of the choices that come with this, only the one that is chosen counts. It is chosen as its activation starts, for a round.
    ja: 付属する選択肢のうち、選んだ1つだけが有効です。アクティベーションの開始時に（効果は1ラウンド）選びます。
  one-of: [berserk, ghostly, hunter, murderous, protective-plates, prowl, snacking, spell-ward,
    warp-speed, warp-strength]
  when: activation-start
  may: choose
  lasts: round

hormone-manipulation:
  name: {en: Hormone Manipulation, ja: ホルモンマニピュレーション}
  text:
    en: Of the choices that come with this, only the one that is chosen counts. It is chosen as its activation starts, for a round.
    ja: 付属する選択肢のうち、選んだ1つだけが有効です。アクティベーションの開始時に（効果は1ラウンド）選びます。
  one-of: [adrenal-surge, dopamine-boost, endorphin-dump]
  when: activation-start
  if: in-control-range
  may: choose
  lasts: round

toad-licker:
  name: {en: Toad Licker, ja: トードリッカー}
  text:
    en: Of the choices that come with this, only the one that is chosen counts. It is chosen as its activation starts, for a round.
    ja: 付属する選択肢のうち、選んだ1つだけが有効です。アクティベーションの開始時に（効果は1ラウンド）選びます。
  one-of: [blood-sweats, death-crazed, psychonaut]
  when: activation-start
  may: choose
  lasts: round

variable:
  name: {en: Variable, ja: バリアブル}
  text:
    en: Of the choices that come with this, only the one that is chosen counts. It is chosen as its activation starts, for a round.
    ja: 付属する選択肢のうち、選んだ1つだけが有効です。アクティベーションの開始時に（効果は1ラウンド）選びます。
  one-of: [accuracy, empowered-attack, extended-range, set-defense, shields-up, snipe-ability]
  when: activation-start
  may: choose
  lasts: round

blighted-breath:
  name: {en: Blighted Breath, ja: ブライテッドブレス}
  text:
    en: Of the choices that come with this, only the one that is chosen counts. It is chosen as its activation starts, for a round.
    ja: 付属する選択肢のうち、選んだ1つだけが有効です。アクティベーションの開始時に（効果は1ラウンド）選びます。
  one-of: [dragons-breath, spiritual-corruption, withering-ash]
  when: activation-start
  may: choose
  lasts: round

the-end-of-all-things:
  name: {en: The End of All Things, ja: ジエンドオブオールシングス}
  text:
    en: Of the choices that come with this, only the one that is chosen counts. It is chosen as its activation starts, for a round.
    ja: 付属する選択肢のうち、選んだ1つだけが有効です。アクティベーションの開始時に（効果は1ラウンド）選びます。
  one-of: [entropic-force, famine]
  when: activation-start
  may: choose
  lasts: round

arcane-machinery:
  name: {en: Arcane Machinery, ja: アーケインマシナリー}
  text:
    en: Of the choices that come with this, only the one that is chosen counts. It is chosen once in its activation, for a round.
    ja: 付属する選択肢のうち、選んだ1つだけが有効です。アクティベーション中に1回（効果は1ラウンド）選びます。
  one-of: [arcane-calibrations, disengage-safety, ignite-thrusters, ionization-ctrl, telescoping-shields, vexing-alignment]
  when: any-time
  limit: activation
  may: choose
  lasts: round

gifts-of-annihilation:
  name: {en: Gifts of Annihilation, ja: ギフツオブアナイアレイション}
  text:
    en: Of the choices that come with this, only the one that is chosen counts. It is chosen once in its activation, for a round.
    ja: 付属する選択肢のうち、選んだ1つだけが有効です。アクティベーション中に1回（効果は1ラウンド）選びます。
  one-of: [dark-rituals, fate-binder, night-reaper]
  when: any-time
  limit: activation
  may: choose
  lasts: round

battle-plan:
  name: {en: Battle Plan, ja: バトルプラン}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [ascension-command, ashes-of-urcaen, at-all-costs, awaken-the-void, battle-formation, beast-lore, bloody-well-done, bring-it-down, brothers-keeper, cacophony, call-of-defiance, charge-of-the-trolls, combat-coordination, combat-coordination-X, deathly-strike, desperate-mission, desperate-pace-X, dirge-of-mists, fight-to-the-last, fighting-dirty, firing-solution-X, give-em-what-for, glimpse-of-fate, heros-tragedy, keep-on-the-move, kill-order, march, money-shot, payday, phantom-protocol, precision-strike, press-the-advantage, reveille, serpents-grace, sneak, soothing-call-ability, special-orders, stand-your-ground, stir-the-blood, suppression-initiative, tale-of-mist, target-lock, tenacity, unstoppable-fury-X, walk-it-off, war-cry, wet-work, wings-of-death]

agonies:
  name: {en: Agonies, ja: アゴニーズ}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [gnawing-pain, maddening, spiritual-affliction]

witchcraft:
  name: {en: Witchcraft, ja: ウィッチクラフト}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [red-tide, true-wind, whipping-winds]

primal-aspects:
  name: {en: Primal Aspects, ja: プライマルアスペクツ}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [charge-of-the-stag, cunning-of-the-wolf, path-of-the-lynx]

follow-the-leader:
  name: {en: Follow the Leader, ja: フォローザリーダー}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [leap-frog, tag]

prayers:
  name: {en: Prayers, ja: プレイヤーズ}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [fervor, path-of-flames-prayer, warding]

stone-warp:
  name: {en: Stone Warp, ja: ストーンワープ}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [spirit-chaser, stone-cold, stone-strength, wild-winds, winter-magic]

galvanic-capacitor:
  name: {en: Galvanic Capacitor, ja: ガルバニックキャパシター}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [lightning-wreath, polarity-field-generator, wind-weaver]

ill-gotten-relics:
  name: {en: Ill-Gotten Relics, ja: イルゴットンレリックス}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [effigy-of-war, shimmering-visage, tome-of-living-shade, wilting-horn]

insidious-plans:
  name: {en: Insidious Plans, ja: インシディアスプランズ}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [curse-X, valley-of-woe]

field-alchemy:
  name: {en: Field Alchemy, ja: フィールドアルケミー}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [coagulum-of-entropy, ephemeral-vitae, fortemorphic-elixir, impenetrable-haze, super-fuel, the-good-stuff]

battle-plan-X:
  name: {en: 'Battle Plan [{X}]', ja: 'バトルプラン［{X}］'}
  text:
    en: This model uses only one of its choices in an activation.
    ja: 付属する選択肢のうち、1アクティベーションに使えるのは1つだけです。
  one-of: [ascension-command, ashes-of-urcaen, at-all-costs, awaken-the-void, battle-formation, beast-lore, bloody-well-done, bring-it-down, brothers-keeper, cacophony, call-of-defiance, charge-of-the-trolls, combat-coordination, combat-coordination-X, deathly-strike, desperate-mission, desperate-pace-X, dirge-of-mists, fight-to-the-last, fighting-dirty, firing-solution-X, give-em-what-for, glimpse-of-fate, heros-tragedy, keep-on-the-move, kill-order, march, money-shot, payday, phantom-protocol, precision-strike, press-the-advantage, reveille, serpents-grace, sneak, soothing-call-ability, special-orders, stand-your-ground, stir-the-blood, suppression-initiative, tale-of-mist, target-lock, tenacity, unstoppable-fury-X, walk-it-off, war-cry, wet-work, wings-of-death]

telescoping-shields:
  name: {en: Telescoping Shields, ja: テレスコーピングシールド}
  text:
    en: It has +2 ARM, and Roadblock.
    ja: ARMが+2され、ロードブロックを得ます。
  add: {arm: 2}
  gain: roadblock
