# Spells and animi that are no attack.

blur:
  name: {en: Blur, ja: ブラー}
  text:
    en: A spell. While it is kept up, a friend or unit has +3 DEF against shots and spells.
    ja: スペルです。維持されている間、味方1体かそのユニットは射撃とスペルに対するDEFが+3されます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {if: {any: [ranged, magic]}, add: {def: 3}}

death-ward:
  name: {en: Death Ward, ja: デスウォード}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 ARM and if a warjack chooses the column that suffers damage.
    ja: スペルです。維持されている間、味方1体かそのユニットはARMが+2され、ウォージャックならダメージを受ける列を選べます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {arm: 2}}
    - {if: warjack, can: choose-own-column}

snipe:
  name: {en: Snipe, ja: スナイプ}
  text:
    en: A spell. While it is kept up, a friend or unit has +3" of range on shots.
    ja: スペルです。維持されている間、味方1体かそのユニットは射撃のレンジが+3インチされます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {if: ranged, add: {range: 3}}

iron-flesh:
  name: {en: Iron Flesh, ja: アイアンフレッシュ}
  text:
    en: 'A spell. While it is kept up, a friend or unit has +2 ARM and Resistance: Blast.'
    ja: スペルです。維持されている間、味方1体かそのユニットはARMが+2され、レジスタンス：ブラストを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {add: {arm: 2}, gain: resistance-blast}

fortune:
  name: {en: Fortune, ja: フォーチュン}
  text:
    en: A spell. While it is kept up, a friend or unit may reroll each missed attack roll once.
    ja: スペルです。維持されている間、味方1体かそのユニットはミスしたアタックロールを1回ずつ振り直せます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {when: attack-roll, if: missed, may: reroll}

morrows-blessing:
  name: {en: Morrow's Blessing, ja: モロウズブレッシング}
  text:
    en: A spell. While it is kept up, a friend or unit has magical weapons.
    ja: スペルです。維持されている間、味方1体かそのユニットはウェポンがマジカルになります。
  spell: {cost: 1, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {gain: magical}

hand-of-morrow:
  name: {en: Hand of Morrow, ja: ハンドオブモロウ}
  text:
    en: A spell. While it is kept up, a friend or unit has Blessed and magical weapons.
    ja: スペルです。維持されている間、味方1体かそのユニットはブレスドを得て、ウェポンがマジカルになります。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {unless: {any: [magic, power-attack]}, gain: [blessed, magical]}

aegis:
  name: {en: Aegis, ja: イージス}
  text:
    en: A spell. While it is kept up, a friend or unit takes 5" off the range of spells at it.
    ja: スペルです。維持されている間、味方1体かそのユニットは自分へのスペルのレンジを5インチ縮めます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {when: attacked, if: magic, add: {range: -5}}

veil-of-darkness:
  name: {en: Veil of Darkness, ja: ヴェールオブダークネス}
  text:
    en: A spell. While it is kept up, a friend or unit takes 5" off the range of shots at it.
    ja: スペルです。維持されている間、味方1体かそのユニットは自分への射撃のレンジを5インチ縮めます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {when: attacked, if: ranged, add: {range: -5}}

quagmire:
  name: {en: Quagmire, ja: クアグマイア}
  text:
    en: A spell. While it is kept up, a friend or unit gives enemies that touch it -2 DEF, and keeps them from advancing.
    ja: スペルです。維持されている間、味方1体かそのユニットは接している敵のDEFを-2し、アドバンスを封じます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {who: {enemies-within: 0}, add: {def: -2}, cannot: [advance, run, charge, slam, trample]}

battle-lust:
  name: {en: Battle Lust, ja: バトルラスト}
  text:
    en: A spell. While it is kept up, a friendly warrior or unit has -2 DEF and adds a die to melee damage rolls.
    ja: スペルです。維持されている間、味方のウォリアー1体かそのユニットはDEFが-2され、メレーのダメージロールのダイスが1個増えます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warrior]}
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {def: -2}}
    - {if: melee, add: {damage-dice: 1}}

inviolable-resolve:
  name: {en: Inviolable Resolve, ja: インヴァイオラブルリゾルブ}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 ARM and is not knocked down, pushed or moved by a slam.
    ja: スペルです。維持されている間、味方1体かそのユニットはARMが+2され、ノックダウンせず、プッシュでもスラムでも動きません。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {add: {arm: 2}, cannot: [be-knocked-down, be-pushed, be-slammed]}

scavengers-blessing:
  name: {en: Scavenger's Blessing, ja: スカベンジャーズブレッシング}
  text:
    en: A spell. While it is kept up, a friend or unit has Pathfinder and Prowl.
    ja: スペルです。維持されている間、味方1体かそのユニットはパスファインダーとプロウルを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {gain: [pathfinder, prowl]}

weald-secrets:
  name: {en: Weald Secrets, ja: ウィールドシークレッツ}
  text:
    en: A spell. While it is kept up, a friend or unit has Pathfinder and Prowl.
    ja: スペルです。維持されている間、味方1体かそのユニットはパスファインダーとプロウルを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {gain: [pathfinder, prowl]}

ignite:
  name: {en: Ignite, ja: イグナイト}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 on melee damage rolls and Critical Fire in melee.
    ja: スペルです。維持されている間、味方1体かそのユニットはメレーのダメージロールが+2され、メレーアタックにクリティカルファイアを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {if: melee, add: {damage: 2}, gain: critical-fire}

occultation:
  name: {en: Occultation, ja: オカルテーション}
  text:
    en: A spell. While it is kept up, a friend or unit has Stealth.
    ja: スペルです。維持されている間、味方1体かそのユニットはステルスを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {gain: stealth}

ghost-walk:
  name: {en: Ghost Walk, ja: ゴーストウォーク}
  text:
    en: A spell. For a turn, a friend or unit has Ghostly.
    ja: スペルです。このターン、味方1体かそのユニットはゴーストリーを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: turn
  effect: {gain: ghostly}

high-noon:
  name: {en: High Noon, ja: ハイヌーン}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 DEF and Dodge.
    ja: スペルです。維持されている間、味方1体かそのユニットはDEFが+2され、ドッジを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {add: {def: 2}, gain: dodge}

furys-strength:
  name: {en: Fury's Strength, ja: フューリーズストレングス}
  text:
    en: A spell. For a turn, a friendly warrior or unit has +2 on melee damage rolls.
    ja: スペルです。このターン、味方のウォリアー1体かそのユニットはメレーのダメージロールが+2されます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warrior]}
  give: target-unit
  lasts: turn
  effect: {if: melee, add: {damage: 2}}

stone-skin:
  name: {en: Stone Skin, ja: ストーンスキン}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 on melee damage rolls, +2 ARM, and -1 SPD and DEF.
    ja: スペルです。維持されている間、味方1体かそのユニットはメレーのダメージロールが+2され、ARMが+2され、SPDとDEFが-1されます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    - {if: melee, add: {damage: 2}}
    - {add: {arm: 2, spd: -1, def: -1}}

sure-foot:
  name: {en: Sure Foot, ja: シュアフット}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 DEF and is never knocked down.
    ja: スペルです。維持されている間、味方1体かそのユニットはDEFが+2され、ノックダウンしません。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {add: {def: 2}, cannot: be-knocked-down}

mirage:
  name: {en: Mirage, ja: ミラージュ}
  text:
    en: A spell. While it is kept up, a friend or unit has Apparition.
    ja: スペルです。維持されている間、味方1体かそのユニットはアパリションを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {gain: apparition}

death-march:
  name: {en: Death March, ja: デスマーチ}
  text:
    en: A spell. While it is kept up, the unit of a friendly trooper has +2 on melee attack rolls and Vengeance.
    ja: スペルです。維持されている間、味方のトルーパーのユニットはメレーのアタックロールが+2され、ヴェンジャンスを得ます。
  spell: {cost: 3, range: 6}
  when: spell
  target: {is: [friend, trooper]}
  give: target-unit
  lasts: upkeep
  effect:
    - {if: melee, add: {attack: 2}}
    - {gain: vengeance}

bond-of-gristle-bone:
  name: {en: Bond of Gristle & Bone, ja: ボンドオブグリスル＆ボーン}
  text:
    en: A spell. While it is kept up, a friendly warrior or unit has +2 ARM and Feign Death.
    ja: スペルです。維持されている間、味方のウォリアー1体かそのユニットはARMが+2され、フェインデスを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warrior]}
  give: target-unit
  lasts: upkeep
  effect: {add: {arm: 2}, gain: feign-death}

polarity-shield:
  name: {en: Polarity Shield, ja: ポラリティシールド}
  text:
    en: A spell. While it is kept up, a friend or unit has Polarity Field.
    ja: スペルです。維持されている間、味方1体かそのユニットはポラリティフィールドを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {gain: polarity-field}

tactical-supremacy:
  name: {en: Tactical Supremacy, ja: タクティカルスプレマシー}
  text:
    en: A spell. While it is kept up, a friend or unit has Reposition [3"].
    ja: スペルです。維持されている間、味方1体かそのユニットはリポジション［3インチ］を得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {gain: reposition-3}

electrify:
  name: {en: Electrify, ja: エレクトリファイ}
  text:
    en: 'A spell. While it is kept up, a friend or unit has +2 on melee damage rolls, and Resistance: Electricity and Repulsor Field.'
    ja: スペルです。維持されている間、味方1体かそのユニットはメレーのダメージロールが+2され、レジスタンス：エレクトリシティとリパルサーフィールドを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    - {if: melee, add: {damage: 2}}
    - {gain: [resistance-electricity, repulsor-field]}

firepower:
  name: {en: Firepower, ja: ファイアパワー}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 on ranged damage rolls.
    ja: スペルです。維持されている間、味方1体かそのユニットは射撃のダメージロールが+2されます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {if: ranged, add: {damage: 2}}

quicken:
  name: {en: Quicken, ja: クイックン}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 SPD, and +2 DEF against shots and spells.
    ja: スペルです。維持されている間、味方1体かそのユニットはSPDが+2され、射撃とスペルに対するDEFが+2されます。
  spell: {cost: 3, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {spd: 2}}
    - {if: {any: [ranged, magic]}, add: {def: 2}}

dauntless-resolve:
  name: {en: Dauntless Resolve, ja: ドーントレスリゾルブ}
  text:
    en: A spell. While it is kept up, a friendly warrior or unit has +3 ARM and Tough.
    ja: スペルです。維持されている間、味方のウォリアー1体かそのユニットはARMが+3され、タフを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warrior]}
  give: target-unit
  lasts: upkeep
  effect: {add: {arm: 3}, gain: tough}

cloak-of-ash:
  name: {en: Cloak of Ash, ja: クロークオブアッシュ}
  text:
    en: A spell. While it is kept up, a friend or unit has Ashen Veil.
    ja: スペルです。維持されている間、味方1体かそのユニットはアッシェンヴェールを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {gain: ashen-veil}

arcane-shield:
  name: {en: Arcane Shield, ja: アーケインシールド}
  text:
    en: A spell. While it is kept up, a friend or unit has +3 ARM.
    ja: スペルです。維持されている間、味方1体かそのユニットはARMが+3されます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {add: {arm: 3}}

silence-of-death:
  name: {en: Silence of Death, ja: サイレンスオブデス}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 on melee damage rolls and Take Down.
    ja: スペルです。維持されている間、味方1体かそのユニットはメレーのダメージロールが+2され、テイクダウンを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    - {if: melee, add: {damage: 2}}
    - {gain: take-down}

defenders-ward:
  name: {en: Defender's Ward, ja: ディフェンダーズウォード}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 DEF and ARM.
    ja: スペルです。維持されている間、味方1体かそのユニットはDEFとARMが+2されます。
  spell: {cost: 3, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {add: {def: 2, arm: 2}}

force-wall-spell:
  name: {en: Force Wall, ja: フォースウォール}
  text:
    en: A spell. For a round, a friend or unit has Force Barrier.
    ja: スペルです。1ラウンドの間、味方1体かそのユニットはフォースバリアを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: round
  effect: {gain: force-barrier}

blood-thorn:
  name: {en: Blood Thorn, ja: ブラッドソーン}
  text:
    en: 'A spell. While it is kept up, a friend or unit has Continuous Effect: Corrosion.'
    ja: スペルです。維持されている間、味方1体かそのユニットはコンティニュアスエフェクト：コロージョンを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {unless: {any: [magic, power-attack]}, gain: continuous-effect-corrosion}

frost-field:
  name: {en: Frost Field, ja: フロストフィールド}
  text:
    en: A spell. While it is kept up, a friend or unit has Chiller.
    ja: スペルです。維持されている間、味方1体かそのユニットはチラーを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {gain: chiller}

arcane-ward:
  name: {en: Arcane Ward, ja: アーケインウォード}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 DEF and Sacred Ward.
    ja: スペルです。維持されている間、味方1体かそのユニットはDEFが+2され、セイクリッドウォードを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {add: {def: 2}, gain: sacred-ward}

puissance:
  name: {en: Puissance, ja: ピュイサンス}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 on melee damage rolls and Beat Back in melee.
    ja: スペルです。維持されている間、味方1体かそのユニットはメレーのダメージロールが+2され、メレーアタックにビートバックを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    - {if: melee, add: {damage: 2}}
    - {if: melee, unless: power-attack, gain: beat-back}

countermeasure:
  name: {en: Countermeasure, ja: カウンターメジャー}
  text:
    en: A spell. While it is kept up, a friend or unit keeps enemies within 5" from shooting.
    ja: スペルです。維持されている間、味方1体かそのユニットは5インチ以内の敵の射撃を封じます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect: {who: {enemies-within: 5}, cannot: shoot}

guided-hand:
  name: {en: Guided Hand, ja: ガイデッドハンド}
  text:
    en: A spell. For a turn, a friend or unit adds a die to its next melee attack roll.
    ja: スペルです。このターン、味方1体かそのユニットは次のメレーのアタックロールのダイスが1個増えます。
  spell: {cost: 2, range: 8}
  when: spell
  target: friends
  give: target-unit
  lasts: turn
  effect:
    - {if: melee, add: {attack-dice: 1}}
    - {when: after-attack, if: [melee], end: true}

primed:
  name: {en: Primed, ja: プライムド}
  text:
    en: A spell. While it is kept up, a friendly warrior or unit has +2 on melee attack and damage rolls, and explodes when an enemy destroys it, for a POW 12 blast within 1".
    ja: スペルです。維持されている間、味方のウォリアー1体かそのユニットはメレーのアタックロールとダメージロールが+2され、敵にデストロイされると爆発し、1インチ以内にPOW 12のブラストダメージを与えます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warrior]}
  give: target-unit
  lasts: upkeep
  effect:
    - {if: melee, add: {attack: 2, damage: 2}}
    - {when: is-destroyed, if: [boxed, by-enemy], each: {within: 1}, roll-damage: {pow: 12, type: blast}}
    - {if: by-enemy, can: be-removed}

dragons-blood:
  name: {en: Dragon's Blood, ja: ドラゴンズブラッド}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 ARM and corrodes a model that disables it in melee.
    ja: スペルです。維持されている間、味方1体かそのユニットはARMが+2され、メレーアタックで自分をディスエイブルにした相手を腐食させます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {arm: 2}}
    - when: is-disabled
      if: melee
      unless: {attacker: {has: resistance-corrosion}}
      give: {to: attacker, effect: continuous-effect-corrosion}

penitence:
  name: {en: Penitence, ja: ペニテンス}
  text:
    en: A spell. While it is kept up, a friend or unit does 1 damage to a model that damages it, unless that resists fire.
    ja: スペルです。維持されている間、味方1体かそのユニットはダメージを与えてきた相手に、ファイアへのレジスタンスがなければ1ダメージを返します。
  spell: {cost: 3, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    when: after-attacked
    if: did-damage
    unless: {attacker: {has: resistance-fire}}
    damage: 1

roths-mercy:
  name: {en: Roth's Mercy, ja: ロスズマーシー}
  text:
    en: A spell. While it is kept up, the unit of a friendly trooper may have another of its living models destroyed in place of one that is disabled.
    ja: スペルです。維持されている間、味方のトルーパーのユニットはディスエイブルになったモデルの代わりに、リビングの別の1体をデストロイできます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, trooper]}
  give: target-unit
  lasts: upkeep
  effect:
    when: is-disabled
    if: [by-enemy, living]
    target: {is: [unit-mate, another, living]}
    may: {survive: true, destroy: target}

hollow:
  name: {en: Hollow, ja: ホロウ}
  text:
    en: A spell. While it is kept up, the unit of a friendly trooper has +2 ARM and a model that an enemy destroys replaced by a Void Spirit that the file lists as destroyed.
    ja: スペルです。維持されている間、味方のトルーパーのユニットはARMが+2され、敵にデストロイされたモデルが、デストロイ済みとしてファイルに書かれたヴォイドスピリットに置き換わります。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, trooper]}
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {arm: 2}}
    - when: is-destroyed
      if: by-enemy
      unless: {has: hollowed}
      return: {keyword: void-spirit, inches: 0, to: self, acts: true}
      give: {to: unit, effect: hollowed}

banishing-ward:
  name: {en: Banishing Ward, ja: バニッシングウォード}
  text:
    en: A spell. While it is kept up, a friend or unit is rid of the enemy's lasting spells, and has Sacred Ward.
    ja: スペルです。維持されている間、味方1体かそのユニットは敵の持続スペルが解け、セイクリッドウォードを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  expire: {what: enemy-spells, to: target-unit}
  lasts: upkeep
  effect: {gain: sacred-ward}

hellwrought:
  name: {en: Hellwrought, ja: ヘルロート}
  text:
    en: A spell. While it is kept up, a cohort of its battlegroup has +2 ARM and Retaliation.
    ja: スペルです。維持されている間、バトルグループのコホート1体はARMが+2され、リタリエーションを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, cohort, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {add: {arm: 2}, gain: retaliation}

iron-aggression:
  name: {en: Iron Aggression, ja: アイアンアグレッション}
  text:
    en: A spell. While it is kept up, a friendly warjack has boosted melee attack rolls, and runs, charges, slams and tramples without paying.
    ja: スペルです。維持されている間、味方のウォージャック1体はメレーのアタックロールが無償でブーストされ、無償でラン、チャージ、スラム、トランプルを行えます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warjack]}
  give: target
  lasts: upkeep
  effect:
    - {if: melee, boost: attack}
    - {can: [run-free, charge-free, slam-free, trample-free]}

wild-aggression:
  name: {en: Wild Aggression, ja: ワイルドアグレッション}
  text:
    en: A spell. While it is kept up, a warbeast of its battlegroup has boosted melee attack rolls, and runs, charges, slams and tramples without paying.
    ja: スペルです。維持されている間、バトルグループのウォービースト1体はメレーのアタックロールが無償でブーストされ、無償でラン、チャージ、スラム、トランプルを行えます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, living, warbeast, in-battlegroup]}
  give: target
  lasts: upkeep
  effect:
    - {if: melee, boost: attack}
    - {can: [run-free, charge-free, slam-free, trample-free]}

bullet-dodger:
  name: {en: Bullet Dodger, ja: バレットドジャー}
  text:
    en: A spell. While it is kept up, a friend has +2 DEF and Dodge.
    ja: スペルです。維持されている間、味方1体はDEFが+2され、ドッジを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {add: {def: 2}, gain: dodge}

boundless-charge-spell:
  name: {en: Boundless Charge, ja: バウンドレスチャージ}
  text:
    en: A spell. For a turn, a friend has Boundless Charge.
    ja: スペルです。このターン、味方1体はバウンドレスチャージを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: turn
  effect: {gain: boundless-charge}

redline:
  name: {en: Redline, ja: レッドライン}
  text:
    en: A spell. While it is kept up, a warjack of its battlegroup has +2 SPD, +2 to melee and collateral damage, runs, charges, slams and tramples without paying, and suffers d3 damage as each activation ends.
    ja: スペルです。維持されている間、バトルグループのウォージャック1体はSPDが+2され、メレーと巻き添えのダメージロールが+2され、無償でラン、チャージ、スラム、トランプルを行え、アクティベーションの終了ごとにd3ダメージを受けます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warjack, in-battlegroup]}
  give: target
  lasts: upkeep
  effect:
    - {add: {spd: 2}, can: [run-free, charge-free, slam-free, trample-free]}
    - {if: {any: [melee, collateral]}, add: {damage: 2}}
    - {when: activation-end, damage: {points: d3, to: self}}

assail:
  name: {en: Assail, ja: アセイル}
  text:
    en: A spell. While it is kept up, a friendly warjack charges, slams and tramples without paying and at +2 SPD, and slams 2" further.
    ja: スペルです。維持されている間、味方のウォージャック1体は無償かつSPD+2でチャージ、スラム、トランプルを行え、スラムの距離も2インチ伸びます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warjack]}
  give: target
  lasts: upkeep
  effect:
    - {can: [charge-free, slam-free, trample-free], add: {slam-distance: 2}}
    - {if: {any: [charging, slamming, trampling]}, add: {spd: 2}}

vengeful:
  name: {en: Vengeful, ja: ヴェンジフル}
  text:
    en: A spell. While it is kept up, a friend has Retaliatory Strike.
    ja: スペルです。維持されている間、味方1体はリタリエイトリーストライクを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {gain: retaliatory-strike}

superiority:
  name: {en: Superiority, ja: スペリオリティ}
  text:
    en: A spell. While it is kept up, a friendly warjack has +2 SPD and DEF, +2 on melee attack rolls, and is never knocked down.
    ja: スペルです。維持されている間、味方のウォージャック1体はSPDとDEFが+2され、メレーのアタックロールが+2され、ノックダウンしません。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warjack]}
  give: target
  lasts: upkeep
  effect:
    - {add: {spd: 2, def: 2}, cannot: be-knocked-down}
    - {if: melee, add: {attack: 2}}

prescience:
  name: {en: Prescience, ja: プレシエンス}
  text:
    en: An animus. For a turn, a friend has Future Sight.
    ja: アニムスです。このターン、味方1体はフューチャーサイトを得ます。
  spell: {cost: 1, range: 6}
  animus: true
  when: spell
  target: friends
  give: target
  lasts: turn
  effect: {gain: future-sight}

rush:
  name: {en: Rush, ja: ラッシュ}
  text:
    en: An animus. For a turn, a friendly warbeast has +2 SPD and Pathfinder.
    ja: アニムスです。このターン、味方のウォービースト1体はSPDが+2され、パスファインダーを得ます。
  spell: {cost: 2, range: 6}
  animus: true
  when: spell
  target: {is: [friend, warbeast]}
  give: target
  lasts: turn
  effect: {add: {spd: 2}, gain: pathfinder}

rage:
  name: {en: Rage, ja: レイジ}
  text:
    en: An animus. For a turn, a friendly warbeast has +2 on melee damage rolls.
    ja: アニムスです。このターン、味方のウォービースト1体はメレーのダメージロールが+2されます。
  spell: {cost: 2, range: 6}
  animus: true
  when: spell
  target: {is: [friend, warbeast]}
  give: target
  lasts: turn
  effect: {if: melee, add: {damage: 2}}

primal:
  name: {en: Primal, ja: プライマル}
  text:
    en: An animus. For a round, a friendly living warbeast has +2 on melee attack and damage rolls.
    ja: アニムスです。1ラウンドの間、味方のリビングのウォービースト1体はメレーのアタックロールとダメージロールが+2されます。
  spell: {cost: 1, range: 6}
  animus: true
  when: spell
  target: {is: [friend, living, warbeast]}
  give: target
  lasts: round
  effect: {if: melee, add: {attack: 2, damage: 2}}

wraithbane:
  name: {en: Wraithbane, ja: レイスベイン}
  text:
    en: An animus. For a turn, a friend has Blessed and magical weapons.
    ja: アニムスです。このターン、味方1体はブレスドを得て、ウェポンがマジカルになります。
  spell: {cost: 2, range: 6}
  animus: true
  when: spell
  target: friends
  give: target
  lasts: turn
  effect: {unless: {any: [magic, power-attack]}, gain: [blessed, magical]}

amuck:
  name: {en: Amuck, ja: アマック}
  text:
    en: An animus. For a turn, a friendly warbeast has boosted rolls to hit with power attacks and special attacks.
    ja: アニムスです。このターン、味方のウォービースト1体はパワーアタックとスペシャルアタックのアタックロールが無償でブーストされます。
  spell: {cost: 1, range: 6}
  animus: true
  when: spell
  target: {is: [friend, warbeast]}
  give: target
  lasts: turn
  effect: {if: {any: [power-attack, special]}, boost: attack}

return-fire:
  name: {en: Return Fire, ja: リターンファイア}
  text:
    en: A spell. For a round, a friend may once make one attack after it is shot at.
    ja: スペルです。1ラウンドの間、味方1体は射撃を受けた後、1回だけアタックを行えます。
  spell: {cost: 1, range: 6}
  when: spell
  target: friends
  give: target
  lasts: round
  effect: {when: after-attacked, if: ranged, limit: once, may: {attack: {weapon: [melee, ranged]}}}

deadeye:
  name: {en: Deadeye, ja: デッドアイ}
  text:
    en: A spell. For a turn, a friend adds a die to its next ranged attack roll.
    ja: スペルです。このターン、味方1体は次の射撃のアタックロールのダイスが1個増えます。
  spell: {cost: 1, range: 6}
  when: spell
  target: friends
  give: target
  lasts: turn
  effect:
    - {if: ranged, add: {attack-dice: 1}}
    - {when: after-attack, if: [ranged], end: true}

ferocious-impact:
  name: {en: Ferocious Impact, ja: フェロシャスインパクト}
  text:
    en: An animus. For a turn, a friend has +2 on its next ranged damage roll.
    ja: アニムスです。このターン、味方1体は次の射撃のダメージロールが+2されます。
  spell: {cost: 1, range: 6}
  animus: true
  when: spell
  target: friends
  give: target
  lasts: turn
  effect:
    - {if: ranged, add: {damage: 2}}
    - {when: after-attack, if: [ranged, hit], end: true}

lucky-shot:
  name: {en: Lucky Shot, ja: ラッキーショット}
  text:
    en: An animus. For a turn, a friend may reroll its next missed shot.
    ja: アニムスです。このターン、味方1体は次にミスした射撃を振り直せます。
  spell: {cost: 1, range: 6}
  animus: true
  when: spell
  target: friends
  give: target
  lasts: turn
  effect: {when: attack-roll, if: [ranged, missed], limit: once, may: reroll}

storm-rager:
  name: {en: Storm Rager, ja: ストームレイジャー}
  text:
    en: A spell. While it is kept up, a friendly warrior has +2 on melee attack and damage rolls, +2 ARM, and cannot be the target of a combined attack.
    ja: スペルです。維持されている間、味方のウォリアー1体はメレーのアタックロールとダメージロールが+2され、ARMが+2され、コンバインドアタックのターゲットになりません。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warrior]}
  give: target
  lasts: upkeep
  effect:
    - {if: melee, add: {attack: 2, damage: 2}}
    - {add: {arm: 2}}
    - {if: combined, cannot: be-targeted}

scything-touch:
  name: {en: Scything Touch, ja: サイジングタッチ}
  text:
    en: A spell. While it is kept up, a friend has Dark Shroud.
    ja: スペルです。維持されている間、味方1体はダークシュラウドを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {gain: dark-shroud}

grave-wind:
  name: {en: Grave Wind, ja: グレイブウィンド}
  text:
    en: A spell. While it is kept up, a friend has +2 DEF and Poltergeist.
    ja: スペルです。維持されている間、味方1体はDEFが+2され、ポルターガイストを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {add: {def: 2}, gain: poltergeist}

ravager:
  name: {en: Ravager, ja: ラベジャー}
  text:
    en: 'A spell. While it is kept up, a cohort of its battlegroup has Berserk, and loses Chain Attack: Grab & Smash and Chain Attack: Smite.'
    ja: スペルです。維持されている間、バトルグループのコホート1体はバーサークを得て、チェーンアタック：グラブ＆スマッシュとチェーンアタック：スマイトを失います。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, cohort, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {gain: berserk, lose: [chain-attack-dark-shroud, chain-attack-death-chill, chain-attack-flash, chain-attack-grab-smash, chain-attack-ignition, chain-attack-smite, chain-attack-thunder-blast]}

fortify:
  name: {en: Fortify, ja: フォーティファイ}
  text:
    en: A spell. While it is kept up, a model of its battlegroup has +2 ARM and neither it nor a friend that it touches is knocked down, pushed or moved by a slam.
    ja: スペルです。維持されている間、バトルグループのモデル1体はARMが+2され、自分も接している味方も、ノックダウンせず、プッシュでもスラムでも動きません。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, in-battlegroup]}
  give: target
  lasts: upkeep
  effect:
    - {add: {arm: 2}}
    - {who: {friends-within: 0}, cannot: [be-knocked-down, be-pushed, be-slammed]}

firestarter-spell:
  name: {en: Firestarter, ja: ファイアスターター}
  text:
    en: 'A spell. While it is kept up, a model of its battlegroup has Continuous Effect: Fire.'
    ja: スペルです。維持されている間、バトルグループのモデル1体はコンティニュアスエフェクト：ファイアを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {unless: {any: [magic, power-attack]}, gain: continuous-effect-fire}

roots-of-the-earth:
  name: {en: Roots of the Earth, ja: ルーツオブジアース}
  text:
    en: A spell. For a round, a friend has +3 ARM and neither moves nor is moved or knocked down.
    ja: スペルです。1ラウンドの間、味方1体はARMが+3され、動くことも動かされることもノックダウンすることもありません。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: round
  effect: {add: {arm: 3}, gain: immovable-object, cannot: [advance, run, charge, slam, trample]}

forced-evolution:
  name: {en: Forced Evolution, ja: フォースドエボリューション}
  text:
    en: A spell. While it is kept up, a friendly living warbeast has +2 DEF and +2 on melee damage rolls.
    ja: スペルです。維持されている間、味方のリビングのウォービースト1体はDEFが+2され、メレーのダメージロールが+2されます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, living, warbeast]}
  give: target
  lasts: upkeep
  effect:
    - {add: {def: 2}}
    - {if: melee, add: {damage: 2}}

arcane-propulsion:
  name: {en: Arcane Propulsion, ja: アーケインプロパルジョン}
  text:
    en: A spell. While it is kept up, a cohort of its battlegroup has +2 SPD and DEF, and Flight.
    ja: スペルです。維持されている間、バトルグループのコホート1体はSPDとDEFが+2され、フライトを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, cohort, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {add: {spd: 2, def: 2}, gain: flight}

positive-charge:
  name: {en: Positive Charge, ja: ポジティブチャージ}
  text:
    en: A spell. For a turn, a friendly cohort gives itself and each friend within 3" +2 to hit and to damage in melee.
    ja: スペルです。このターン、味方のコホート1体は自分と3インチ以内の味方の、メレーのアタックロールとダメージロールを+2します。
  spell: {cost: 3, range: 6}
  when: spell
  target: {is: [friend, cohort]}
  give: target
  lasts: turn
  effect: {who: {friends-within: 3}, if: melee, add: {attack: 2, damage: 2}}

hot-shot:
  name: {en: Hot-Shot, ja: ホットショット}
  text:
    en: A spell. While it is kept up, a model of its battlegroup has boosted ranged damage rolls.
    ja: スペルです。維持されている間、バトルグループのモデル1体は射撃のダメージロールが無償でブーストされます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {if: ranged, boost: damage}

second-sight:
  name: {en: Second Sight, ja: セカンドサイト}
  text:
    en: A spell. While it is kept up, a friend has Eyeless Sight.
    ja: スペルです。維持されている間、味方1体はアイレスサイトを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {gain: eyeless-sight}

sentry:
  name: {en: Sentry, ja: セントリー}
  text:
    en: A spell. While it is kept up, a friend has Rapid Fire.
    ja: スペルです。維持されている間、味方1体はラピッドファイアを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {gain: rapid-fire}

strength-of-granite:
  name: {en: Strength of Granite, ja: ストレングスオブグラナイト}
  text:
    en: A spell. While it is kept up, a model of its battlegroup has +4 on melee damage rolls.
    ja: スペルです。維持されている間、バトルグループのモデル1体はメレーのダメージロールが+4されます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {if: melee, add: {damage: 4}}

infernal-machine:
  name: {en: Infernal Machine, ja: インファーナルマシン}
  text:
    en: A spell. While it is kept up, a cohort of its battlegroup has +2 SPD and Murderous.
    ja: スペルです。維持されている間、バトルグループのコホート1体はSPDが+2され、マーダラスを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, cohort, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {add: {spd: 2}, gain: murderous}

spectral-steel:
  name: {en: Spectral Steel, ja: スペクトラルスチール}
  text:
    en: A spell. While it is kept up, a cohort of its battlegroup has +2 ARM and Ghostly.
    ja: スペルです。維持されている間、バトルグループのコホート1体はARMが+2され、ゴーストリーを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, cohort, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {add: {arm: 2}, gain: ghostly}

fire-for-effect:
  name: {en: Fire for Effect, ja: ファイアフォーエフェクト}
  text:
    en: A spell. While it is kept up, a friend has both rolls of its first shot in each activation boosted.
    ja: スペルです。維持されている間、味方1体は各アクティベーションの最初の射撃は、両方のロールがブーストされます。
  spell: {cost: 3, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {when: declares-attack, if: ranged, limit: activation, boost: [attack, damage]}

hallowed-avenger:
  name: {en: Hallowed Avenger, ja: ハロウドアベンジャー}
  text:
    en: A spell. While it is kept up, a friendly cohort has Righteous Vengeance.
    ja: スペルです。維持されている間、味方のコホート1体はライチャスヴェンジャンスを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, cohort]}
  give: target
  lasts: upkeep
  effect: {gain: righteous-vengeance}

heightened-reflexes:
  name: {en: Heightened Reflexes, ja: ハイテンドリフレクシズ}
  text:
    en: A spell. For a round, a friend is never knocked down or made stationary.
    ja: スペルです。1ラウンドの間、味方1体はノックダウンにもステーショナリーにもなりません。
  spell: {cost: 1, range: 8}
  when: spell
  target: friends
  give: target
  lasts: round
  effect: {cannot: [be-knocked-down, be-stationary]}

resolute:
  name: {en: Resolute, ja: レゾリュート}
  text:
    en: An animus. For a round, a friend is not knocked down, pushed or moved by a slam.
    ja: アニムスです。1ラウンドの間、味方1体はノックダウンせず、プッシュでもスラムでも動きません。
  spell: {cost: 1, range: 6}
  animus: true
  when: spell
  target: friends
  give: target
  lasts: round
  effect: {cannot: [be-knocked-down, be-pushed, be-slammed]}

discord:
  name: {en: Discord, ja: ディスコード}
  text:
    en: A spell. While it is kept up, a model of its battlegroup has Wailing.
    ja: スペルです。維持されている間、バトルグループのモデル1体はウェイリングを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {gain: wailing}

crimson-veil:
  name: {en: Crimson Veil, ja: クリムゾンヴェール}
  text:
    en: A spell. While it is kept up, a friend has Blood Shadow in melee.
    ja: スペルです。維持されている間、味方1体はメレーアタックにブラッドシャドウを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {if: melee, unless: power-attack, gain: blood-shadow}

gravetouched:
  name: {en: Gravetouched, ja: グレイブタッチト}
  text:
    en: An animus. For a round, a friend gives enemies within 2" -2 DEF.
    ja: アニムスです。1ラウンドの間、味方1体は2インチ以内の敵のDEFを-2します。
  spell: {cost: 2, range: 6}
  animus: true
  when: spell
  target: friends
  give: target
  lasts: round
  effect: {who: {enemies-within: 2}, add: {def: -2}}

soul-slave:
  name: {en: Soul Slave, ja: ソウルスレイブ}
  text:
    en: A spell. While it is kept up, a warbeast of its battlegroup has Arc Node.
    ja: スペルです。維持されている間、バトルグループのウォービースト1体はアークノードを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warbeast, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {gain: arc-node}

avatar-of-slaughter:
  name: {en: Avatar of Slaughter, ja: アバターオブスローター}
  text:
    en: A spell. While it is kept up, a model of its battlegroup has +2 on melee attack and damage rolls, and Berserk and Overtake.
    ja: スペルです。維持されている間、バトルグループのモデル1体はメレーのアタックロールとダメージロールが+2され、バーサークとオーバーテイクを得ます。
  spell: {cost: 3, range: 6}
  when: spell
  target: {is: [friend, in-battlegroup]}
  give: target
  lasts: upkeep
  effect:
    - {if: melee, add: {attack: 2, damage: 2}}
    - {gain: [berserk, overtake]}

hornets-nest:
  name: {en: Hornet's Nest, ja: ホーネッツネスト}
  text:
    en: An animus. For a turn, a friendly Lesser Warbeast model has Killing Spree.
    ja: アニムスです。このターン、味方のLesser Warbeast1体はキリングスプリーを得ます。
  spell: {cost: 1, range: 6}
  animus: true
  when: spell
  target: {is: [friend, {keyword: lesser-warbeast}]}
  give: target
  lasts: turn
  effect: {gain: killing-spree}

full-steam:
  name: {en: Full Steam, ja: フルスチーム}
  text:
    en: An animus. For a turn, a friendly warbeast charges without being forced, at +2 SPD against a construct.
    ja: アニムスです。このターン、味方のウォービースト1体はフォースなしでチャージでき、コンストラクトへのチャージではSPDが+2されます。
  spell: {cost: 1, range: 6}
  animus: true
  when: spell
  target: {is: [friend, warbeast]}
  give: target
  lasts: turn
  effect:
    - {can: charge-free}
    - {if: [charging, {target: construct}], add: {spd: 2}}

abuse:
  name: {en: Abuse, ja: アビューズ}
  text:
    en: A spell. For a turn, a friendly warbeast has +2 SPD and +2 on melee damage rolls. It suffers d3 damage.
    ja: スペルです。このターン、味方のウォービースト1体はSPDが+2され、メレーのダメージロールが+2されます。そのモデルはd3ダメージを受けます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warbeast]}
  give: target
  damage: d3
  lasts: turn
  effect:
    - {add: {spd: 2}}
    - {if: melee, add: {damage: 2}}

awakened-spirit:
  name: {en: Awakened Spirit, ja: アウェイクンドスピリット}
  text:
    en: A spell. While it is kept up, a warbeast of its battlegroup casts its animus without being forced.
    ja: スペルです。維持されている間、バトルグループのウォービースト1体はフォースなしでアニムスを唱えられます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warbeast, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {add: {spell-cost: -9}}

vision:
  name: {en: Vision, ja: ヴィジョン}
  text:
    en: A spell. While it is kept up, a friend may once suffer no damage roll when it is hit.
    ja: スペルです。維持されている間、味方1体はヒットされたときに1回だけ、ダメージロールを受けずに済ませられます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {when: is-hit, limit: once, may: {cannot: suffer-damage}}

recoil:
  name: {en: Recoil, ja: リコイル}
  text:
    en: An animus. For a turn, this model has Swift Hunter.
    ja: アニムスです。このターン、このモデルはスウィフトハンターを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: swift-hunter}

lightning-strike:
  name: {en: Lightning Strike, ja: ライトニングストライク}
  text:
    en: An animus. For a turn, this model has Sprint.
    ja: アニムスです。このターン、このモデルはスプリントを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: sprint}

indomitable:
  name: {en: Indomitable, ja: インドミタブル}
  text:
    en: An animus. For a round, this model has Unyielding.
    ja: アニムスです。1ラウンドの間、このモデルはアンイールディングを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {gain: unyielding}

far-strike:
  name: {en: Far Strike, ja: ファーストライク}
  text:
    en: An animus. For a turn, this model has +3" of range on shots.
    ja: アニムスです。このターン、このモデルは射撃のレンジが+3インチされます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {if: ranged, add: {range: 3}}

fate-walker:
  name: {en: Fate Walker, ja: フェイトウォーカー}
  text:
    en: An animus. For this activation, this model has Reposition [5"].
    ja: アニムスです。このアクティベーションの間、このモデルはリポジション［5インチ］を得ます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: activation
  effect: {gain: reposition-5}

irresistible-force:
  name: {en: Irresistible Force, ja: イレジスタブルフォース}
  text:
    en: An animus. For a turn, this model has Bulldoze.
    ja: アニムスです。このターン、このモデルはブルドーズを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: bulldoze}

ornery:
  name: {en: Ornery, ja: オーナリー}
  text:
    en: An animus. For a round, this model has Retaliatory Strike.
    ja: アニムスです。1ラウンドの間、このモデルはリタリエイトリーストライクを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {gain: retaliatory-strike}

whispering-veil:
  name: {en: Whispering Veil, ja: ウィスパリングヴェール}
  text:
    en: An animus. For a turn, this model has Telemetry.
    ja: アニムスです。このターン、このモデルはテレメトリーを得ます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: telemetry}

swarm-spell:
  name: {en: Swarm, ja: スウォーム}
  text:
    en: An animus. For a round, this model has Swarm.
    ja: アニムスです。1ラウンドの間、このモデルはスウォームを得ます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {gain: swarm}

submerge:
  name: {en: Submerge, ja: サブマージ}
  text:
    en: An animus. For a round, this model cannot be the target of a shot or a spell, and blocks no sight.
    ja: アニムスです。1ラウンドの間、このモデルは射撃とスペルのターゲットにならず、ラインオブサイトも遮りません。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    - {if: {any: [ranged, magic]}, cannot: be-targeted}
    - {cannot: block-sight}

excessive-healing:
  name: {en: Excessive Healing, ja: エクセッシブヒーリング}
  text:
    en: An animus. For a round, this model has Rapid Healing.
    ja: アニムスです。1ラウンドの間、このモデルはラピッドヒーリングを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {gain: rapid-healing}

crawling-chaos:
  name: {en: Crawling Chaos, ja: クローリングカオス}
  text:
    en: An animus. For a round, this model gives enemies that touch it -2 DEF, and keeps them from advancing.
    ja: アニムスです。1ラウンドの間、このモデルは接している敵のDEFを-2し、アドバンスを封じます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {who: {enemies-within: 0}, add: {def: -2}, cannot: [advance, run, charge, slam, trample]}

scuttle:
  name: {en: Scuttle, ja: スカトル}
  text:
    en: An animus. For a turn, this model has Swift Hunter and does not stop its friends' moves.
    ja: アニムスです。このターン、このモデルはスウィフトハンターを得て、味方の移動を妨げません。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: swift-hunter, cannot: block-friends}

flaming-fists:
  name: {en: Flaming Fists, ja: フレイミングフィスツ}
  text:
    en: 'An animus. For a round, this model has +2 on melee damage rolls, Resistance: Fire, and Continuous Effect: Fire in melee.'
    ja: アニムスです。1ラウンドの間、このモデルはメレーのダメージロールが+2され、レジスタンス：ファイアを得て、メレーアタックにコンティニュアスエフェクト：ファイアを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    - {if: melee, add: {damage: 2}}
    - {if: melee, unless: power-attack, gain: continuous-effect-fire}
    - {gain: resistance-fire}

acidic-touch:
  name: {en: Acidic Touch, ja: アシディックタッチ}
  text:
    en: 'An animus. For a round, this model has Resistance: Corrosion and Continuous Effect: Corrosion in melee.'
    ja: アニムスです。1ラウンドの間、このモデルはレジスタンス：コロージョンを得て、メレーアタックにコンティニュアスエフェクト：コロージョンを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    - {gain: resistance-corrosion}
    - {if: melee, unless: power-attack, gain: continuous-effect-corrosion}

lightning-fists:
  name: {en: Lightning Fists, ja: ライトニングフィスツ}
  text:
    en: 'An animus. For a round, this model has Resistance: Electricity and Electro Leap in melee.'
    ja: アニムスです。1ラウンドの間、このモデルはレジスタンス：エレクトリシティを得て、メレーアタックにエレクトロリープを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    - {gain: resistance-electricity}
    - {if: melee, unless: power-attack, gain: electro-leap}

earths-blessing:
  name: {en: Earth's Blessing, ja: アースズブレッシング}
  text:
    en: An animus. For a round, this model is not knocked down, made stationary, pushed or moved by a slam.
    ja: アニムスです。1ラウンドの間、このモデルはノックダウンにもステーショナリーにもならず、プッシュでもスラムでも動きません。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {cannot: [be-knocked-down, be-stationary, be-pushed, be-slammed]}

elusive:
  name: {en: Elusive, ja: イルーシブ}
  text:
    en: An animus. For a round, this model has Dodge.
    ja: アニムスです。1ラウンドの間、このモデルはドッジを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {gain: dodge}

windstorm:
  name: {en: Windstorm, ja: ウィンドストーム}
  text:
    en: A spell. For a round, this model has Warping Winds.
    ja: スペルです。1ラウンドの間、このモデルはワーピングウィンズを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect: {gain: warping-winds}

skyborne:
  name: {en: Skyborne, ja: スカイボーン}
  text:
    en: A spell. For a round, this model has +2 SPD and DEF, and Flight.
    ja: スペルです。1ラウンドの間、このモデルはSPDとDEFが+2され、フライトを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect: {add: {spd: 2, def: 2}, gain: flight}

sky-fire:
  name: {en: Sky Fire, ja: スカイファイア}
  text:
    en: An animus. For a turn, this model has Ionization [10"].
    ja: アニムスです。このターン、このモデルはアイオナイゼーション［10インチ］を得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: ionization-10}

winter-coat:
  name: {en: Winter Coat, ja: ウィンターコート}
  text:
    en: 'An animus. For a round, this model has Resistance: Cold and Freezer.'
    ja: アニムスです。1ラウンドの間、このモデルはレジスタンス：コールドとフリーザーを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {gain: [resistance-cold, freezer]}

engine-of-destruction:
  name: {en: Engine of Destruction, ja: エンジンオブデストラクション}
  text:
    en: A spell. For a turn, this model has +2 SPD, and +4 on melee attack and damage rolls.
    ja: スペルです。このターン、このモデルはSPDが+2され、メレーのアタックロールとダメージロールが+4されます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect:
    - {add: {spd: 2}}
    - {if: melee, add: {attack: 4, damage: 4}}

pig-farm:
  name: {en: Pig Farm, ja: ピッグファーム}
  text:
    en: An animus. For a turn, this model has Snacking and adds a die to melee damage rolls against a living model.
    ja: アニムスです。このターン、このモデルはスナッキングを得て、リビングのモデルに対するメレーのダメージロールのダイスが1個増えます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect:
    - {gain: snacking}
    - {if: [melee, {target: living}], add: {damage-dice: 1}}

slaughterhouse:
  name: {en: Slaughterhouse, ja: スローターハウス}
  text:
    en: An animus. For a turn, this model has Grievous Wounds in melee.
    ja: アニムスです。このターン、このモデルはメレーアタックにグリーバスウーンズを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {if: melee, unless: power-attack, gain: grievous-wounds}

massacre:
  name: {en: Massacre, ja: マサカー}
  text:
    en: An animus. For a turn, this model has Overtake.
    ja: アニムスです。このターン、このモデルはオーバーテイクを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: overtake}

bloodthirst-spell:
  name: {en: Bloodthirst, ja: ブラッドサースト}
  text:
    en: An animus. For a turn, this model has Bloodthirst.
    ja: アニムスです。このターン、このモデルはブラッドサーストを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: bloodthirst}

feint:
  name: {en: Feint, ja: フェイント}
  text:
    en: An animus. For a turn, this model has Reposition [3"].
    ja: アニムスです。このターン、このモデルはリポジション［3インチ］を得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: reposition-3}

arcane-sight:
  name: {en: Arcane Sight, ja: アーケインサイト}
  text:
    en: An animus. For a round, this model has True Sight.
    ja: アニムスです。1ラウンドの間、このモデルはトゥルーサイトを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {gain: true-sight}

see-in-the-dark:
  name: {en: See in the Dark, ja: シーインザダーク}
  text:
    en: An animus. For a turn, this model has True Sight.
    ja: アニムスです。このターン、このモデルはトゥルーサイトを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: true-sight}

snow-wreathed-spell:
  name: {en: Snow-Wreathed, ja: スノーリースド}
  text:
    en: An animus. For a round, this model has Concealment.
    ja: アニムスです。1ラウンドの間、このモデルはコンシールメントを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {gain: concealment}

martial-paragon:
  name: {en: Martial Paragon, ja: マーシャルパラゴン}
  text:
    en: A spell. While it is kept up, this model has Unstoppable and adds a die to melee attack rolls.
    ja: スペルです。維持されている間、このモデルはアンストッパブルを得て、メレーのアタックロールのダイスが1個増えます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - {gain: unstoppable}
    - {if: melee, add: {attack-dice: 1}}

blood-of-kings:
  name: {en: Blood of Kings, ja: ブラッドオブキングス}
  text:
    en: A spell. For a round, this model has +3 SPD, DEF and ARM, and +3 on melee attack and damage rolls.
    ja: スペルです。1ラウンドの間、このモデルはSPDとDEFとARMが+3され、メレーのアタックロールとダメージロールが+3されます。
  spell: {cost: 4}
  when: spell
  give: self
  lasts: round
  effect:
    - {add: {spd: 3, def: 3, arm: 3}}
    - {if: melee, add: {attack: 3, damage: 3}}

rage-fuel:
  name: {en: Rage Fuel, ja: レイジフュエル}
  text:
    en: An animus. For a round, this model has Primal Rage.
    ja: アニムスです。1ラウンドの間、このモデルはプライマルレイジを得ます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {gain: primal-rage}

creators-wrath:
  name: {en: Creator's Wrath, ja: クリエイターズラス}
  text:
    en: A spell. While it is kept up, this model has Blessed in melee, and adds a die to melee attack and damage rolls.
    ja: スペルです。維持されている間、このモデルはメレーアタックにブレスドを得て、メレーのアタックロールとダメージロールのダイスが1個増えます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - {if: melee, add: {attack-dice: 1, damage-dice: 1}}
    - {if: melee, unless: power-attack, gain: blessed}

ravening-hunger:
  name: {en: Ravening Hunger, ja: ラベニングハンガー}
  text:
    en: An animus. For a turn, this model has Snacking.
    ja: アニムスです。このターン、このモデルはスナッキングを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: snacking}

arcane-dampening:
  name: {en: Arcane Dampening, ja: アーケインダンプニング}
  text:
    en: An animus. For a round, this model has Mage Static.
    ja: アニムスです。1ラウンドの間、このモデルはメイジスタティックを得ます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {gain: mage-static}

cold-front:
  name: {en: Cold Front, ja: コールドフロント}
  text:
    en: An animus. For a turn, this model has Chiller.
    ja: アニムスです。このターン、このモデルはチラーを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: chiller}

spiritual-conduit-spell:
  name: {en: Spiritual Conduit, ja: スピリチュアルコンジット}
  text:
    en: An animus. For a turn, this model has Arc Node.
    ja: アニムスです。このターン、このモデルはアークノードを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: arc-node}

well-of-secrets:
  name: {en: Well of Secrets, ja: ウェルオブシークレッツ}
  text:
    en: An animus. For a round, this model has Sacred Ward. It ends the enemy's animi too, which its card may not.
    ja: アニムスです。1ラウンドの間、このモデルはセイクリッドウォードを得ます。敵のアニムスも終了させますが、カードでは対象外の可能性があります。
  does:
    - when: spell
      give: self
      expire: {what: enemy-spells, to: self}
    - {if: {any: [under-animus, {another: under-animus}]}, uncounted: true}
  spell: {cost: 2}
  animus: true
  lasts: round
  effect: {gain: sacred-ward}

force-field:
  name: {en: Force Field, ja: フォースフィールド}
  text:
    en: A spell. While it is kept up, this model has Force Mastery.
    ja: スペルです。維持されている間、このモデルはフォースマスタリーを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {gain: force-mastery}

stonehold:
  name: {en: Stonehold, ja: ストーンホールド}
  text:
    en: A spell. While it is kept up, this model has Impervious Flesh and neither it nor a friend that it touches is knocked down.
    ja: スペルです。維持されている間、このモデルはインパーヴィアスフレッシュを得て、自分も接している味方もノックダウンしません。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - {gain: impervious-flesh}
    - {who: {friends-within: 0}, cannot: be-knocked-down}

safeguard:
  name: {en: Safeguard, ja: セーフガード}
  text:
    en: An animus. For a round, this model is never knocked down or made stationary, suffers no collateral damage, and is slammed 3" less far.
    ja: アニムスです。1ラウンドの間、このモデルはノックダウンにもステーショナリーにもなりず、巻き添えダメージを受けず、スラムされる距離が3インチ縮みます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    - {cannot: [be-knocked-down, be-stationary]}
    - {when: attacked, if: collateral, cannot: suffer-damage}
    - {add: {slam-distance: -3}}

counterblast:
  name: {en: Counterblast, ja: カウンターブラスト}
  text:
    en: An animus. For a round, this model may once attack an enemy that ends a move within 5".
    ja: アニムスです。1ラウンドの間、このモデルは5インチ以内で移動を終えた敵に、1回だけアタックできます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    when: enemy-ends-move
    if: {target: {within: 5}}
    limit: once
    may: {attack: {weapon: [melee, ranged], target: same}}

boiling-blood:
  name: {en: Boiling Blood, ja: ボイリングブラッド}
  text:
    en: 'An animus. For a round, this model has Resistance: Fire and answers melee damage with a fiery POW 14 damage roll that sets the attacker on fire.'
    ja: アニムスです。1ラウンドの間、このモデルはレジスタンス：ファイアを得て、メレーアタックでダメージを受けると、相手にPOW 14の火炎ダメージロールを行って炎上させます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    - {gain: resistance-fire}
    - when: after-attacked
      if: [melee, did-damage]
      roll-damage: {pow: 14, type: fire}
      give: {to: attacker, effect: continuous-effect-fire}

chameleon:
  name: {en: Chameleon, ja: カメレオン}
  text:
    en: An animus. For a round, this model has Pathfinder and +1 DEF while wholly in a forest or cloud.
    ja: アニムスです。1ラウンドの間、このモデルはパスファインダーを得て、完全に森かクラウドの中にいる間はDEFが+1されます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    - {gain: pathfinder}
    - {if: {any: [in-forest, in-cloud]}, add: {def: 1}}

lurker:
  name: {en: Lurker, ja: ラーカー}
  text:
    en: An animus. For a turn, this model has Pathfinder and Bushwhack.
    ja: アニムスです。このターン、このモデルはパスファインダーとブッシュワックを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {gain: [pathfinder, bushwhack]}

slipstream:
  name: {en: Slipstream, ja: スリップストリーム}
  text:
    en: An animus. For a turn, this model may, after its move, place a friend of 50 mm or less that is within 2" up to 2" from where that is.
    ja: アニムスです。このターン、このモデルは移動の後、2インチ以内にいる50mm以下の味方1体を、その位置から2インチ以内にプレイスできます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect:
    when: after-move
    target: {friends-within: 2, is: [another, {not: {any: [extra-large-base, huge-base]}}]}
    limit: once
    may: {place: {inches: 2, to: target}}

dark-waves:
  name: {en: Dark Waves, ja: ダークウェーブ}
  text:
    en: An animus. For a turn, this model may, after its move, place a friend of 50 mm or less that is within 2" up to 2" from where that is.
    ja: アニムスです。このターン、このモデルは移動の後、2インチ以内にいる50mm以下の味方1体を、その位置から2インチ以内にプレイスできます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect:
    when: after-move
    target: {friends-within: 2, is: [another, {not: {any: [extra-large-base, huge-base]}}]}
    limit: once
    may: {place: {inches: 2, to: target}}

spiny-growth:
  name: {en: Spiny Growth, ja: スパイニーグロウス}
  text:
    en: An animus. For a round, the caster has +2 ARM, and a model other than a warrior that hits it in melee suffers d3 damage.
    ja: アニムスです。1ラウンドの間、唱えたモデルはARMが+2され、メレーアタックをヒットさせたウォリアー以外のモデルはd3ダメージを受けます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    - {add: {arm: 2}}
    - when: after-attacked
      if: [melee, hit]
      unless: {any: [boxed, {attacker: warrior}]}
      damage: d3

batten-down-the-hatches:
  name: {en: Batten Down the Hatches, ja: バトンダウンザハッチズ}
  text:
    en: A spell. For a round, each model of its battlegroup in its control range has +3 ARM, -2 DEF, and is never knocked down.
    ja: スペルです。1ラウンドの間、コントロールレンジ内のバトルグループのモデルはARMが+3され、DEFが-2され、ノックダウンしません。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect:
    who: {friends-within: ctrl, is: in-battlegroup}
    add: {arm: 3, def: -2}
    cannot: be-knocked-down

crusaders-call:
  name: {en: Crusader's Call, ja: クルセイダーズコール}
  text:
    en: A spell. For a turn, each friend in its control range has +2 SPD when it charges.
    ja: スペルです。このターン、コントロールレンジ内の味方はチャージの際にSPDが+2されます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, if: charging, add: {spd: 2}}

snow-shroud:
  name: {en: Snow Shroud, ja: スノーシュラウド}
  text:
    en: A spell. For a round, each friend in its control range has Concealment.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の味方はコンシールメントを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, gain: concealment}

fog-of-war:
  name: {en: Fog of War, ja: フォグオブウォー}
  text:
    en: A spell. While it is kept up, each model in its control range has Concealment.
    ja: スペルです。維持されている間、コントロールレンジ内のモデルはコンシールメントを得ます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {within: ctrl}, gain: concealment}

deflection:
  name: {en: Deflection, ja: ディフレクション}
  text:
    en: A spell. For a round, each friend in its control range has +2 DEF against shots and spells.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の味方は射撃とスペルに対するDEFが+2されます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, if: {any: [ranged, magic]}, add: {def: 2}}

deceleration:
  name: {en: Deceleration, ja: ディセラレーション}
  text:
    en: A spell. For a round, each friend in its control range has +2 ARM against shots and spells.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の味方は射撃とスペルに対するARMが+2されます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, if: {any: [ranged, magic]}, add: {arm: 2}}

dash:
  name: {en: Dash, ja: ダッシュ}
  text:
    en: A spell. For a turn, each friendly warrior in its control range has +1 SPD.
    ja: スペルです。このターン、コントロールレンジ内の味方のウォリアーはSPDが+1されます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: warrior}, add: {spd: 1}}

onslaught:
  name: {en: Onslaught, ja: オンスロート}
  text:
    en: A spell. For a turn, each friend in its control range has Relentless Charge.
    ja: スペルです。このターン、コントロールレンジ内の味方はリレントレスチャージを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, gain: relentless-charge}

full-throttle:
  name: {en: Full Throttle, ja: フルスロットル}
  text:
    en: A spell. For a turn, each model of its battlegroup in its control range has boosted melee attack rolls, and runs, charges, slams and tramples without paying.
    ja: スペルです。このターン、コントロールレンジ内のバトルグループのモデルはメレーのアタックロールが無償でブーストされ、無償でラン、チャージ、スラム、トランプルを行えます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl, is: in-battlegroup}, if: melee, boost: attack}
    - who: {friends-within: ctrl, is: in-battlegroup}
      can: [run-free, charge-free, slam-free, trample-free]

guided-fire:
  name: {en: Guided Fire, ja: ガイデッドファイア}
  text:
    en: A spell. For a turn, each model of its battlegroup in its control range has boosted ranged attack rolls.
    ja: スペルです。このターン、コントロールレンジ内のバトルグループのモデルは射撃のアタックロールが無償でブーストされます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, if: ranged, boost: attack}

force-aura:
  name: {en: Force Aura, ja: フォースオーラ}
  text:
    en: An animus. For a round, each friend within 3" has +2 DEF and ARM against shots.
    ja: アニムスです。1ラウンドの間、3インチ以内の味方は射撃に対するDEFとARMが+2されます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: 3}, if: ranged, add: {def: 2, arm: 2}}

sand-storm:
  name: {en: Sand Storm, ja: サンドストーム}
  text:
    en: An animus. For a round, each friend within 5" takes 3" off the range of shots at it.
    ja: アニムスです。1ラウンドの間、5インチ以内の味方は自分への射撃のレンジを3インチ縮めます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: 5}, when: attacked, if: ranged, add: {range: -3}}

killing-ground:
  name: {en: Killing Ground, ja: キリンググラウンド}
  text:
    en: A spell. For a turn, each friend in its control range has Relentless Charge, and if a warbeast charges and slams without being forced.
    ja: スペルです。このターン、コントロールレンジ内の味方はリレントレスチャージを得て、ウォービーストならフォースなしでチャージとスラムを行えます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect:
    - {who: {friends-within: ctrl}, gain: relentless-charge}
    - {who: {friends-within: ctrl}, if: warbeast, can: [charge-free, slam-free]}

deathbringers:
  name: {en: Deathbringers, ja: デスブリンガーズ}
  text:
    en: A spell. For a turn, each model of its battlegroup in its control range has Grievous Wounds in melee.
    ja: スペルです。このターン、コントロールレンジ内のバトルグループのモデルはメレーアタックにグリーバスウーンズを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, if: melee, unless: power-attack, gain: grievous-wounds}

manifest-destiny:
  name: {en: Manifest Destiny, ja: マニフェストデスティニー}
  text:
    en: A spell. For a turn, each model of its battlegroup in its control range adds a die to melee attack and damage rolls, discarding the lowest.
    ja: スペルです。このターン、コントロールレンジ内のバトルグループのモデルはメレーのアタックロールとダメージロールでダイスを1個多く振り、最も低い目を除きます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect:
    who: {friends-within: ctrl, is: in-battlegroup}
    if: melee
    add: {attack-dice: 1, damage-dice: 1}
    discard-lowest: [attack, damage]

carnage:
  name: {en: Carnage, ja: カーネイジ}
  text:
    en: A spell. For a turn, each enemy in its control range is attacked in melee with +2 to hit.
    ja: スペルです。このターン、コントロールレンジ内の敵は受けるメレーのアタックロールが+2されます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect:
    who: {enemies-within: ctrl}
    when: attacked
    if: [melee, {attacker: enemy}]
    add: {attack: 2}

incite:
  name: {en: Incite, ja: インサイト}
  text:
    en: A spell. For a turn, each enemy within 10" is attacked with +2 to hit and to damage.
    ja: スペルです。このターン、10インチ以内の敵は受けるアタックロールとダメージロールが+2されます。
  spell: {cost: 4}
  when: spell
  give: self
  lasts: turn
  effect:
    who: {enemies-within: 10}
    when: attacked
    if: [{attacker: enemy}]
    add: {attack: 2, damage: 2}

druids-wrath:
  name: {en: Druid's Wrath, ja: ドルイズラス}
  text:
    en: A spell. For a turn, each enemy within 10" is attacked by magic with an extra die to hit.
    ja: スペルです。このターン、10インチ以内の敵は受けるマジックアタックのアタックロールのダイスが1個増えます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect:
    who: {enemies-within: 10}
    when: attacked
    if: [magic, {attacker: enemy}]
    add: {attack-dice: 1}

rough-seas:
  name: {en: Rough Seas, ja: ラフシーズ}
  text:
    en: A spell. For a round, each friend in its control range makes a shot at it roll an extra die to hit, and discard the highest.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の味方は自分への射撃は、アタックロールでダイスを1個多く振り、最も高い目を除きます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect:
    who: {friends-within: ctrl}
    when: attacked
    if: ranged
    add: {attack-dice: 1}
    discard-highest: attack

star-crossed:
  name: {en: Star-Crossed, ja: スタークロスド}
  text:
    en: A spell. For a round, each enemy in its control range adds a die to attack rolls, discarding the highest.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の敵はアタックロールでダイスを1個多く振り、最も高い目を除きます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect: {who: {enemies-within: ctrl}, add: {attack-dice: 1}, discard-highest: attack}

dark-guidance:
  name: {en: Dark Guidance, ja: ダークガイダンス}
  text:
    en: A spell. For a turn, each friend in its control range adds a die to melee attack rolls.
    ja: スペルです。このターン、コントロールレンジ内の味方はメレーのアタックロールのダイスが1個増えます。
  spell: {cost: 5}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, if: melee, add: {attack-dice: 1}}

well-of-hate:
  name: {en: Well of Hate, ja: ウェルオブヘイト}
  text:
    en: A spell. For a turn, each model of its battlegroup in its control range has Murderous.
    ja: スペルです。このターン、コントロールレンジ内のバトルグループのモデルはマーダラスを得ます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: murderous}

blackest-night:
  name: {en: Blackest Night, ja: ブラッケストナイト}
  text:
    en: An animus. For a round, each enemy within 10" has -1 on attack rolls.
    ja: アニムスです。1ラウンドの間、10インチ以内の敵はアタックロールが-1されます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {who: {enemies-within: 10}, add: {attack: -1}}

signs-portents:
  name: {en: Signs & Portents, ja: サインズ＆ポーテンツ}
  text:
    en: A spell. For a turn, each friend in its control range adds a die to attack and damage rolls, discarding the lowest.
    ja: スペルです。このターン、コントロールレンジ内の味方はアタックロールとダメージロールでダイスを1個多く振り、最も低い目を除きます。
  spell: {cost: 4}
  when: spell
  give: self
  lasts: turn
  effect:
    who: {friends-within: ctrl}
    add: {attack-dice: 1, damage-dice: 1}
    discard-lowest: [attack, damage]

death-pact:
  name: {en: Death Pact, ja: デスパクト}
  text:
    en: A spell. For a round, each friendly warrior in its control range has +2 ARM and Undead.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の味方のウォリアーはARMが+2され、アンデッドを得ます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl, is: warrior}, add: {arm: 2}, gain: undead}

tides-of-war:
  name: {en: Tides of War, ja: タイズオブウォー}
  text:
    en: A spell. For a turn, each model of its battlegroup in its control range has Reposition [3"].
    ja: スペルです。このターン、コントロールレンジ内のバトルグループのモデルはリポジション［3インチ］を得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: reposition-3}

hunting-howls:
  name: {en: Hunting Howls, ja: ハンティングハウルズ}
  text:
    en: An animus. For a turn, each enemy within 5" loses Stealth.
    ja: アニムスです。このターン、5インチ以内の敵はステルスを失います。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: turn
  effect: {who: {enemies-within: 5}, lose: stealth}

solid-ground:
  name: {en: Solid Ground, ja: ソリッドグラウンド}
  text:
    en: 'A spell. While it is kept up, each friend in its control range has Steady, Sturdy and Resistance: Blast.'
    ja: スペルです。維持されている間、コントロールレンジ内の味方はステディ、スターディ、レジスタンス：ブラストを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {friends-within: ctrl}, gain: [steady, sturdy, resistance-blast]}

arcane-protections:
  name: {en: Arcane Protections, ja: アーケインプロテクションズ}
  text:
    en: An animus. For a round, each enemy within 10" cannot channel spells.
    ja: アニムスです。1ラウンドの間、10インチ以内の敵はスペルを中継できません。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {who: {enemies-within: 10}, cannot: channel}

shadow-pack:
  name: {en: Shadow Pack, ja: シャドウパック}
  text:
    en: A spell. For a round, each model of its battlegroup in its control range has Stealth.
    ja: スペルです。1ラウンドの間、コントロールレンジ内のバトルグループのモデルはステルスを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: stealth}

bestial:
  name: {en: Bestial, ja: ベスティアル}
  text:
    en: A spell. For a round, each enemy in its control range cannot channel spells, and casts none unless it is a warbeast.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の敵はスペルを中継できず、ウォービースト以外は唱えることもできません。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, cannot: channel}
    - {who: {enemies-within: ctrl}, unless: warbeast, cannot: cast}

castigate:
  name: {en: Castigate, ja: キャスティゲイト}
  text:
    en: A spell. For a round, each enemy in its control range cannot channel spells or be forced to cast an animus.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の敵はスペルを中継できず、フォースでアニムスを唱えることもできません。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect:
    - {who: {enemies-within: ctrl}, cannot: channel}
    - {who: {enemies-within: ctrl}, if: warbeast, cannot: cast}

arcane-suppression:
  name: {en: Arcane Suppression, ja: アーケインサプレッション}
  text:
    en: An animus. For a round, each enemy within 10" pays 1 more for each spell.
    ja: アニムスです。1ラウンドの間、10インチ以内の敵はスペルのコストが+1されます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {who: {enemies-within: 10}, add: {spell-cost: 1}}

lamentation:
  name: {en: Lamentation, ja: ラメンテーション}
  text:
    en: A spell. While it is kept up, each enemy in its control range pays double for each spell.
    ja: スペルです。維持されている間、コントロールレンジ内の敵はスペルのコストが2倍になります。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {enemies-within: ctrl}, double: spell-cost}

aggravator:
  name: {en: Aggravator, ja: アグラベイター}
  text:
    en: A spell. While it is kept up, each friendly warbeast in its control range has Hyper-Aggressive.
    ja: スペルです。維持されている間、コントロールレンジ内の味方のウォービーストはハイパーアグレッシブを得ます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {friends-within: ctrl, is: warbeast}, gain: hyper-aggressive}

unstoppable-force:
  name: {en: Unstoppable Force, ja: アンストッパブルフォース}
  text:
    en: A spell. For a turn, each model of its battlegroup in its control range has Bulldoze.
    ja: スペルです。このターン、コントロールレンジ内のバトルグループのモデルはブルドーズを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: bulldoze}

mage-sight:
  name: {en: Mage Sight, ja: メイジサイト}
  text:
    en: A spell. While it is kept up, each model of its battlegroup in its control range has Eyeless Sight.
    ja: スペルです。維持されている間、コントロールレンジ内のバトルグループのモデルはアイレスサイトを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: eyeless-sight}

spellpiercer:
  name: {en: Spellpiercer, ja: スペルピアサー}
  text:
    en: A spell. For a turn, each friend in its control range has Blessed and magical weapons.
    ja: スペルです。このターン、コントロールレンジ内の味方はブレスドを得て、ウェポンがマジカルになります。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, unless: {any: [magic, power-attack]}, gain: [blessed, magical]}

discontinuity:
  name: {en: Discontinuity, ja: ディスコンティニュイティ}
  text:
    en: A spell. For a round, each model of its battlegroup in its control range has Dispel in melee.
    ja: スペルです。1ラウンドの間、コントロールレンジ内のバトルグループのモデルはメレーアタックにディスペルを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, if: melee, unless: power-attack, gain: dispel}

fire-group:
  name: {en: Fire Group, ja: ファイアグループ}
  text:
    en: A spell. For a turn, each model of its battlegroup in its control range has +2" of range on shots.
    ja: スペルです。このターン、コントロールレンジ内のバトルグループのモデルは射撃のレンジが+2インチされます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, if: ranged, add: {range: 2}}

aerogenesis:
  name: {en: Aerogenesis, ja: エアロジェネシス}
  text:
    en: A spell. For a turn, each friendly warrior in its control range has +2 SPD and Flight.
    ja: スペルです。このターン、コントロールレンジ内の味方のウォリアーはSPDが+2され、フライトを得ます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: warrior}, add: {spd: 2}, gain: flight}

blood-of-liberty:
  name: {en: Blood of Liberty, ja: ブラッドオブリバティ}
  text:
    en: A spell. For a round, each friendly Llaelese model in its control range has +2 ARM and Tough.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の味方のLlaeleseはARMが+2され、タフを得ます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl, is: {keyword: llaelese}}, add: {arm: 2}, gain: tough}

chosen-ground:
  name: {en: Chosen Ground, ja: チョーズングラウンド}
  text:
    en: A spell. While it is kept up, each model of its battlegroup in its control range has Pathfinder and Steady.
    ja: スペルです。維持されている間、コントロールレンジ内のバトルグループのモデルはパスファインダーとステディを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: [pathfinder, steady]}

shadowmancer:
  name: {en: Shadowmancer, ja: シャドウマンサー}
  text:
    en: A spell. For a round, each model of its battlegroup in its control range has Stealth and Dark Shroud.
    ja: スペルです。1ラウンドの間、コントロールレンジ内のバトルグループのモデルはステルスとダークシュラウドを得ます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: [stealth, dark-shroud]}

malediction:
  name: {en: Malediction, ja: マレディクション}
  text:
    en: A spell. While it is kept up, each enemy within 2" has -2 DEF and ARM.
    ja: スペルです。維持されている間、2インチ以内の敵はDEFとARMが-2されます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {enemies-within: 2}, add: {def: -2, arm: -2}}

moving-shadows:
  name: {en: Moving Shadows, ja: ムービングシャドウズ}
  text:
    en: A spell. While it is kept up, each model of its battlegroup in its control range has Run & Gun.
    ja: スペルです。維持されている間、コントロールレンジ内のバトルグループのモデルはラン＆ガンを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: run-gun}

occult-whispers:
  name: {en: Occult Whispers, ja: オカルトウィスパーズ}
  text:
    en: A spell. For a turn, each friend in its control range adds a die to magic attack rolls.
    ja: スペルです。このターン、コントロールレンジ内の味方はマジックアタックのアタックロールのダイスが1個増えます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, if: magic, add: {attack-dice: 1}}

host-of-shadows:
  name: {en: Host of Shadows, ja: ホストオブシャドウズ}
  text:
    en: A spell. For a turn, each model of its battlegroup in its control range has Ghostly.
    ja: スペルです。このターン、コントロールレンジ内のバトルグループのモデルはゴーストリーを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: ghostly}

crimson-ballet:
  name: {en: Crimson Ballet, ja: クリムゾンバレエ}
  text:
    en: A spell. While it is kept up, each model of its battlegroup in its control range has Sprint.
    ja: スペルです。維持されている間、コントロールレンジ内のバトルグループのモデルはスプリントを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, gain: sprint}

time-lock:
  name: {en: Time Lock, ja: タイムロック}
  text:
    en: An animus. For a round, each enemy within 6" has -2 SPD.
    ja: アニムスです。1ラウンドの間、6インチ以内の敵はSPDが-2されます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {who: {enemies-within: 6}, add: {spd: -2}}

snowsquall:
  name: {en: Snowsquall, ja: スノースコール}
  text:
    en: A spell. For a round, each enemy in its control range loses Eyeless Sight, Flight and Pathfinder.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の敵はアイレスサイト、フライト、パスファインダーを失います。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect: {who: {enemies-within: ctrl}, lose: [eyeless-sight, flight, pathfinder]}

locked-horns:
  name: {en: Locked Horns, ja: ロックドホーンズ}
  text:
    en: A spell. For a round, each friend in its control range has Unyielding.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の味方はアンイールディングを得ます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, gain: unyielding}

fog-wall:
  name: {en: Fog Wall, ja: フォグウォール}
  text:
    en: An animus. For a round, each friend within 3" has Concealment.
    ja: アニムスです。1ラウンドの間、3インチ以内の味方はコンシールメントを得ます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: 3}, gain: concealment}

foresight:
  name: {en: Foresight, ja: フォーサイト}
  text:
    en: A spell. While it is kept up, each model of its battlegroup in its control range may reroll each missed attack roll once.
    ja: スペルです。維持されている間、コントロールレンジ内のバトルグループのモデルはミスしたアタックロールを1回ずつ振り直せます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect:
    who: {friends-within: ctrl, is: in-battlegroup}
    when: attack-roll
    if: missed
    may: reroll

easy-rider:
  name: {en: Easy Rider, ja: イージーライダー}
  text:
    en: A spell. For a turn, each friend in its control range has Pathfinder.
    ja: スペルです。このターン、コントロールレンジ内の味方はパスファインダーを得ます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, gain: pathfinder}

coup-de-main:
  name: {en: Coup de Main, ja: クードマン}
  text:
    en: A spell. For a turn, each friendly Privateer model in its control range has +2 SPD and charges without paying.
    ja: スペルです。このターン、コントロールレンジ内の味方のPrivateerはSPDが+2され、無償でチャージできます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: {keyword: privateer}}, add: {spd: 2}, can: charge-free}

putrid-miasma:
  name: {en: Putrid Miasma, ja: ピュートリッドミアズマ}
  text:
    en: An animus. For a round, each friend within 6" has Magic Resistance.
    ja: アニムスです。1ラウンドの間、6インチ以内の味方はマジックレジスタンスを得ます。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: 6}, gain: magic-resistance}

deaths-dominion:
  name: {en: Death's Dominion, ja: デスズドミニオン}
  text:
    en: 'A spell. While it is kept up, each friendly undead model in its control range has Resistance: Blast and Rise.'
    ja: スペルです。維持されている間、コントロールレンジ内の味方のアンデッドはレジスタンス：ブラストとライズを得ます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {friends-within: ctrl, is: undead}, gain: [resistance-blast, rise]}

even-ground:
  name: {en: Even Ground, ja: イーブングラウンド}
  text:
    en: A spell. For a round, each friend in its control range has +2 DEF and is never knocked down.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の味方はDEFが+2され、ノックダウンしません。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, add: {def: 2}, cannot: be-knocked-down}

bulwark:
  name: {en: Bulwark, ja: ブルワーク}
  text:
    en: A spell. While it is kept up, each model of its battlegroup in its control range has +2 DEF and is never knocked down while it touches another.
    ja: スペルです。維持されている間、コントロールレンジ内のバトルグループのモデルはバトルグループの他のモデルと接している間、DEFが+2され、ノックダウンしません。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect:
    who: {friends-within: ctrl, is: in-battlegroup}
    if: {another: [same-battlegroup, {within: 0}]}
    add: {def: 2}
    cannot: be-knocked-down

frozen-ground:
  name: {en: Frozen Ground, ja: フローズングラウンド}
  text:
    en: An animus. For a round, each enemy model that does not resist cold within 3" is knocked down as its activation ends.
    ja: アニムスです。1ラウンドの間、3インチ以内の敵のコールドへのレジスタンスがないモデルはアクティベーションの終了時にノックダウンします。
  spell: {cost: 2}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    who: {enemies-within: 3, is: {not: {has: resistance-cold}}}
    when: activation-end
    status: {becomes: knocked-down, to: self}

discordance:
  name: {en: Discordance, ja: ディスコーダンス}
  text:
    en: A spell. For a round, each model of its battlegroup has Wailing.
    ja: スペルです。1ラウンドの間、バトルグループのモデルはウェイリングを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect: {who: {is: [friend, in-battlegroup]}, gain: wailing}

sunhammer:
  name: {en: Sunhammer, ja: サンハンマー}
  text:
    en: A spell. While it is kept up, each enemy cohort in its control range suffers d3 damage as it ends its move. The card spares one that went 1" or less, which is not counted.
    ja: スペルです。維持されている間、コントロールレンジ内の敵のコホートは移動を終えるとd3ダメージを受けます。カードでは1インチ以下しか動かなかったモデルを除きますが、それは考慮しません。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - who: {enemies-within: ctrl, is: cohort}
      when: [after-move, after-charge]
      damage: {points: d3, to: self}
    - {who: {is: [enemy, cohort]}, uncounted: true}

wind-wall:
  name: {en: Wind Wall, ja: ウィンドウォール}
  text:
    en: A spell. For a round, each model within 3" cannot shoot, and is missed by shots that are not magical.
    ja: スペルです。1ラウンドの間、3インチ以内のモデルは射撃できず、マジカルでない射撃は必ずミスになります。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect:
    - {who: {within: 3}, cannot: shoot}
    - {who: {within: 3}, when: attacked, if: ranged, unless: {weapon: magical}, automatic: miss}

arcane-might:
  name: {en: Arcane Might, ja: アーケインマイト}
  text:
    en: A spell. While it is kept up, each friendly warrior other than a leader in its control range may have the caster pay a point to boost a melee roll in its own activation.
    ja: スペルです。維持されている間、コントロールレンジ内の味方のリーダー以外のウォリアーは自分のアクティベーション中、唱えたモデルのポイントでメレーのロールをブーストできます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - who: {friends-within: ctrl, is: [warrior, {not: leader}]}
      when: declares-attack
      if: [melee, own-activation]
      unless: boosted
      cost: {points: 1}
      may: {boost: attack}
    - who: {friends-within: ctrl, is: [warrior, {not: leader}]}
      when: hit
      if: [melee, own-activation]
      unless: charge-attack
      cost: {points: 1}
      may: {boost: damage}

rime-ice:
  name: {en: Rime Ice, ja: ライムアイス}
  text:
    en: An animus. For a round, each friendly model of the same battlegroup within 3" has +2 ARM.
    ja: アニムスです。1ラウンドの間、3インチ以内の味方の同じバトルグループのモデルはARMが+2されます。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: 3, is: {any: [same-battlegroup, {not: another}]}}, add: {arm: 2}}

frosted-earth:
  name: {en: Frosted Earth, ja: フロステッドアース}
  text:
    en: An animus. For a round, each friendly model of the same battlegroup within 3" is never knocked down or made stationary.
    ja: アニムスです。1ラウンドの間、3インチ以内の味方の同じバトルグループのモデルはノックダウンにもステーショナリーにもなりません。
  spell: {cost: 1}
  animus: true
  when: spell
  give: self
  lasts: round
  effect:
    who: {friends-within: 3, is: {any: [same-battlegroup, {not: another}]}}
    cannot: [be-knocked-down, be-stationary]

mobility:
  name: {en: Mobility, ja: モビリティ}
  text:
    en: A spell. For a turn, each model of its battlegroup in its control range when it is used has +2 SPD and Pathfinder.
    ja: スペルです。このターン、使用時にコントロールレンジ内にいたバトルグループのモデルはSPDが+2され、パスファインダーを得ます。
  spell: {cost: 3}
  when: spell
  each: {friends-within: ctrl, is: in-battlegroup}
  give: target
  lasts: turn
  effect: {add: {spd: 2}, gain: pathfinder}

doppler-bark:
  name: {en: Doppler Bark, ja: ドップラーバーク}
  text:
    en: An animus. For a round, each enemy living or undead model within 2" when it is used has base DEF 5 and cannot run, charge, slam or trample.
    ja: アニムスです。1ラウンドの間、使用時に2インチ以内にいた敵のリビングかアンデッドのモデルは基本DEFが5になり、ラン、チャージ、スラム、トランプルを行えません。
  spell: {cost: 2}
  animus: true
  when: spell
  each: {enemies-within: 2, is: {any: [living, undead]}}
  give: target
  lasts: round
  effect: {set: {def: 5}, cannot: [run, charge, slam, trample]}

escort:
  name: {en: Escort, ja: エスコート}
  text:
    en: A spell. While it is kept up, the cohorts of its battlegroup in control range have +2 SPD, and the caster has +2 ARM within 3" of one.
    ja: スペルです。維持されている間、コントロールレンジ内のバトルグループのコホートはSPDが+2されます。唱えたモデルは、その3インチ以内にいればARMが+2されます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - {who: {friends-within: ctrl, is: [cohort, in-battlegroup]}, add: {spd: 2}}
    - {if: {another: [friend, cohort, in-battlegroup, {within: 3}]}, add: {arm: 2}}

temporal-distortion:
  name: {en: Temporal Distortion, ja: テンポラルディストーション}
  text:
    en: A spell. For a round, friends within 10" have +2 DEF, and enemies there -2.
    ja: スペルです。1ラウンドの間、10インチ以内の味方はDEFが+2され、敵は-2されます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: round
  effect:
    - {who: {friends-within: 10}, add: {def: 2}}
    - {who: {enemies-within: 10}, add: {def: -2}}

harvest:
  name: {en: Harvest, ja: ハーベスト}
  text:
    en: A spell. While it is kept up, the caster gains 1 fury when a living or undead enemy is destroyed in its control range.
    ja: スペルです。維持されている間、コントロールレンジ内でリビングかアンデッドの敵がデストロイされるたびに、フューリーを1得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect:
    when: model-destroyed
    if: {target: [enemy, {any: [living, undead]}, {within: ctrl}]}
    points: {fury: 1}

morale-boost:
  name: {en: Morale Boost, ja: モラルブースト}
  text:
    en: A spell. While it is kept up, the caster gains 1 fury when an enemy is destroyed in its control range.
    ja: スペルです。維持されている間、コントロールレンジ内で敵がデストロイされるたびに、フューリーを1得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {when: model-destroyed, if: {target: [enemy, {within: ctrl}]}, points: {fury: 1}}

watcher:
  name: {en: Watcher, ja: ウォッチャー}
  text:
    en: A spell. While it is kept up, once a turn, when an enemy ends a move within 6", a cohort of the battlegroup in control range may make a full advance toward it and one attack at it.
    ja: スペルです。維持されている間、1ターンに1回、敵が6インチ以内で移動を終えると、コントロールレンジ内のバトルグループのコホート1体がその敵に向かってフルアドバンスし、アタックを1回行えます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect:
    when: enemy-ends-move
    if: {target: {within: 6}}
    target: {friends-within: ctrl, is: [cohort, in-battlegroup]}
    by: target
    limit: turn
    may: {advance: {inches: full, toward: true}, attack: {weapon: [melee, ranged], target: same}}

avenging-force:
  name: {en: Avenging Force, ja: アベンジングフォース}
  text:
    en: A spell. While it is kept up, the caster has Butcher's Bill.
    ja: スペルです。維持されている間、唱えたモデルはブッチャーズビルを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {gain: butchers-bill}

energizer:
  name: {en: Energizer, ja: エナジャイザー}
  text:
    en: A spell, once an activation. Each model of its battlegroup in its control range may advance 2".
    ja: スペルです。1アクティベーションに1回だけ唱えられます。コントロールレンジ内のバトルグループのモデルは2インチまでアドバンスできます。
  spell: {cost: 2}
  when: spell
  each: {friends-within: ctrl, is: in-battlegroup}
  by: target
  limit: activation
  advance: 2

abattoir:
  name: {en: Abattoir, ja: アバトワール}
  text:
    en: A spell, once an activation. Each model of its battlegroup in its control range may make one melee attack.
    ja: スペルです。1アクティベーションに1回だけ唱えられます。コントロールレンジ内のバトルグループのモデルはメレーアタックを1回行えます。
  spell: {cost: 2}
  when: spell
  each: {friends-within: ctrl, is: in-battlegroup}
  by: target
  limit: activation
  attack: melee

broadside:
  name: {en: Broadside, ja: ブロードサイド}
  text:
    en: A spell, once an activation. Each model of its battlegroup in its control range may make one shot.
    ja: スペルです。1アクティベーションに1回だけ唱えられます。コントロールレンジ内のバトルグループのモデルは1回射撃できます。
  spell: {cost: 3}
  when: spell
  each: {friends-within: ctrl, is: in-battlegroup}
  by: target
  limit: activation
  attack: ranged

flicker:
  name: {en: Flicker, ja: フリッカー}
  text:
    en: A spell, once an activation. Each model of its battlegroup in its control range may be placed within 2".
    ja: スペルです。1アクティベーションに1回だけ唱えられます。コントロールレンジ内のバトルグループのモデルは2インチ以内にプレイスできます。
  spell: {cost: 3}
  when: spell
  each: {friends-within: ctrl, is: in-battlegroup}
  by: target
  limit: activation
  place: 2

psycho-surgery:
  name: {en: Psycho Surgery, ja: サイコサージェリー}
  text:
    en: A spell, once an activation. Each model of its battlegroup in its control range heals d3+1.
    ja: スペルです。1アクティベーションに1回だけ唱えられます。コントロールレンジ内のバトルグループのモデルはd3+1回復します。
  spell: {cost: 2}
  when: spell
  each: {friends-within: ctrl, is: in-battlegroup}
  limit: activation
  heal: {points: d3+1, to: target}

hand-of-the-creator:
  name: {en: Hand of the Creator, ja: ハンドオブザクリエイター}
  text:
    en: A spell, once an activation. Each friend in its control range heals d3.
    ja: スペルです。1アクティベーションに1回だけ唱えられます。コントロールレンジ内の味方はd3回復します。
  spell: {cost: 3}
  when: spell
  each: {friends-within: ctrl}
  limit: activation
  heal: {points: d3, to: target}

soothing-song:
  name: {en: Soothing Song, ja: スージングソング}
  text:
    en: A spell, once an activation. Each friendly living warbeast in its control range loses 1 fury.
    ja: スペルです。1アクティベーションに1回だけ唱えられます。コントロールレンジ内の味方のリビングのウォービーストはフューリーを1失います。
  spell: {cost: 1}
  when: spell
  each: {friends-within: ctrl, is: [living, warbeast]}
  limit: activation
  points: {fury: -1, to: target}

jumpstart:
  name: {en: Jumpstart, ja: ジャンプスタート}
  text:
    en: A spell. Each model of its battlegroup in its control range stands up, and is rid of stationary, Blind and Shadow Bind. The card leaves out one that was affected this turn, which is not tracked.
    ja: スペルです。コントロールレンジ内のバトルグループのモデルは立ち上がり、ステーショナリー、ブラインド、シャドウバインドが解けます。カードではこのターンにその効果を受けたモデルを除きますが、それは区別しません。
  spell: {cost: 1}
  does:
    - when: spell
      each: {friends-within: ctrl, is: in-battlegroup}
      expire: [knocked-down, stationary, blind, shadow-bind]
    - if: {another: [in-battlegroup, {any: [knocked-down, stationary, {has: blind}, {has: shadow-bind}]}]}
      uncounted: true

purification:
  name: {en: Purification, ja: ピュリフィケーション}
  text:
    en: A spell. Each model in its control range is rid of upkeep spells, animi and continuous effects.
    ja: スペルです。コントロールレンジ内のモデルは維持スペル、アニムス、継続効果が解けます。
  spell: {cost: 4}
  when: spell
  each: {within: ctrl}
  expire: [spells, continuous-effect-fire, continuous-effect-corrosion]

repulsion:
  name: {en: Repulsion, ja: リパルジョン}
  text:
    en: An animus. Each enemy within 2" is pushed 3" away.
    ja: アニムスです。2インチ以内の敵は3インチプッシュされて遠ざかります。
  spell: {cost: 2}
  animus: true
  when: spell
  each: {enemies-within: 2}
  push: 3

umbral-pulse:
  name: {en: Umbral Pulse, ja: アンブラルパルス}
  text:
    en: A spell. Each enemy within 3" is pushed 2" away.
    ja: スペルです。3インチ以内の敵は2インチプッシュされて遠ざかります。
  spell: {cost: 3}
  when: spell
  each: {enemies-within: 3}
  push: 2

attractor:
  name: {en: Attractor, ja: アトラクター}
  text:
    en: An animus. Each enemy within 2" is pulled 2" closer.
    ja: アニムスです。2インチ以内の敵は2インチ引き寄せられます。
  spell: {cost: 1}
  animus: true
  when: spell
  each: {enemies-within: 2}
  push: {inches: 2, toward: true}

impending-doom:
  name: {en: Impending Doom, ja: インペンディングドゥーム}
  text:
    en: A spell. Each enemy within 5" is pulled 5" closer.
    ja: スペルです。5インチ以内の敵は5インチ引き寄せられます。
  spell: {cost: 2}
  when: spell
  each: {enemies-within: 5}
  push: {inches: 5, toward: true}

smothering-gloom:
  name: {en: Smothering Gloom, ja: スマザリンググルーム}
  text:
    en: A spell. Each enemy within 3" suffers Blind.
    ja: スペルです。3インチ以内の敵はブラインドの効果を受けます。
  spell: {cost: 4}
  when: spell
  each: {enemies-within: 3}
  give: {to: target, effect: blind}

spontaneous-combustion-spell:
  name: {en: Spontaneous Combustion, ja: スポンテイニアスコンバスチョン}
  text:
    en: An animus. Each model that does not resist fire within 2" burns.
    ja: アニムスです。2インチ以内のファイアへのレジスタンスがないモデルは炎上します。
  spell: {cost: 1}
  animus: true
  when: spell
  each: {within: 2, is: {not: {has: resistance-fire}}}
  give: {to: target, effect: continuous-effect-fire}

flashing-blade:
  name: {en: Flashing Blade, ja: フラッシングブレード}
  text:
    en: A spell. The caster makes one melee attack at each enemy in its melee range.
    ja: スペルです。メレーレンジ内の敵すべてに、メレーアタックを1回ずつ行います。
  spell: {cost: 1}
  when: spell
  each: {is: [enemy, in-melee-range]}
  attack: {weapon: melee, target: same}

vanish:
  name: {en: Vanish, ja: ヴァニッシュ}
  text:
    en: A spell, once an activation. The caster is placed within 3".
    ja: スペルです。1アクティベーションに1回だけ唱えられます。3インチ以内にプレイスします。
  spell: {cost: 1}
  when: spell
  limit: activation
  place: 3

teleport:
  name: {en: Teleport, ja: テレポート}
  text:
    en: A spell. The caster is placed within 6", which ends its activation.
    ja: スペルです。6インチ以内にプレイスし、アクティベーションは終了します。
  spell: {cost: 2}
  when: spell
  place: 6
  end-activation: true

wind-rush:
  name: {en: Wind Rush, ja: ウィンドラッシュ}
  text:
    en: A spell, once an activation. The caster has +2 DEF for a round, and may make a full advance.
    ja: スペルです。1アクティベーションに1回だけ唱えられます。1ラウンドの間DEFが+2され、フルアドバンスできます。
  spell: {cost: 2}
  when: spell
  limit: activation
  give: self
  advance: full
  lasts: round
  effect: {add: {def: 2}}

telekinesis:
  name: {en: Telekinesis, ja: テレキネシス}
  text:
    en: A spell. A friend is placed within 2" of where it is. Each can be once a turn.
    ja: スペルです。味方1体を、その位置から2インチ以内にプレイスします。同じモデルには1ターンに1回だけです。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, unaffected]}
  place: {inches: 2, to: target}
  give: target
  lasts: turn
  effect: {counts-as: placed}

open-fire:
  name: {en: Open Fire, ja: オープンファイア}
  text:
    en: A spell. A cohort of the battlegroup, in control range, makes one shot. Each can once a turn.
    ja: スペルです。コントロールレンジ内のバトルグループのコホート1体が、1回射撃します。同じモデルには1ターンに1回だけです。
  spell: {cost: 1}
  when: spell
  target: {friends-within: ctrl, is: [cohort, in-battlegroup, unaffected]}
  by: target
  give: self
  attack: ranged
  lasts: turn
  effect: {counts-as: ordered}

jackhammer:
  name: {en: Jackhammer, ja: ジャックハンマー}
  text:
    en: A spell. A model of the battlegroup, in control range, makes one melee attack.
    ja: スペルです。コントロールレンジ内のバトルグループのモデル1体が、メレーアタックを1回行います。
  spell: {cost: 2}
  when: spell
  target: {friends-within: ctrl, is: in-battlegroup}
  by: target
  attack: melee

goad:
  name: {en: Goad, ja: ゴード}
  text:
    en: A spell. A cohort of the battlegroup gains 1 focus.
    ja: スペルです。バトルグループのコホート1体は、フォーカスポイントを1得ます。
  spell: {cost: 1, range: 6}
  when: spell
  target: {is: [friend, cohort, in-battlegroup]}
  points: {focus: 1, most: 3, to: target}

spirit-blade:
  name: {en: Spirit Blade, ja: スピリットブレード}
  text:
    en: An animus. The enemy's upkeep spells and animi on a friend or its unit end.
    ja: アニムスです。味方1体かそのユニットにかかっている、敵の維持スペルとアニムスが終わります。
  spell: {cost: 2, range: 6}
  animus: true
  when: spell
  target: friends
  expire: {what: enemy-spells, to: target-unit}

scuttler:
  name: {en: Scuttler, ja: スカトラー}
  text:
    en: An animus. The caster is dug in.
    ja: アニムスです。唱えたモデルはディグインします。
  spell: {cost: 1}
  animus: true
  when: spell
  give: {to: self, effect: dig-in}

earths-sanctuary:
  name: {en: Earth's Sanctuary, ja: アースズサンクチュアリ}
  text:
    en: An animus. A friend is dug in.
    ja: アニムスです。味方1体をディグインさせます。
  spell: {cost: 1, range: 6}
  animus: true
  when: spell
  target: friends
  give: {to: target, effect: dig-in}

revive:
  name: {en: Revive, ja: リヴァイブ}
  text:
    en: A spell. It picks a friendly trooper. A destroyed member of that unit returns within 2" of it, and cannot act this turn.
    ja: スペルです。味方トルーパーのユニットに、デストロイされたトルーパー1体をその2インチ以内へ戻します。そのターンは行動できません。
  spell: {cost: 2, range: 8}
  when: spell
  target: {is: [friend, trooper]}
  return: {inches: 2, partly: true, moves: false}

mosh-pit:
  name: {en: Mosh Pit, ja: モッシュピット}
  text:
    en: A spell. Friends in control range stand up. For a turn, their melee hits knock down.
    ja: スペルです。コントロールレンジ内の味方は立ち上がります。このターン、そのメレーアタックはヒットした相手をノックダウンさせます。
  spell: {cost: 3}
  when: spell
  each: {friends-within: ctrl}
  expire: knocked-down
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, if: melee, unless: power-attack, gain: knockdown}

hollowed:
  name: {en: Hollowed, ja: ホロウ使用済み}
  text:
    en: Hollow has replaced one of its unit this turn, and replaces no other.
    ja: このターン、ユニットの1体がホロウで置き換えられました。2体目は置き換えられません。
  lasts: turn
  effect: {counts-as: hollowed}

carnivore:
  name: {en: Carnivore, ja: カーニヴォア}
  text:
    en: A spell. While it is kept up, a friend or unit has +2 to hit in melee. The living and undead that it destroys so are removed from play, and heal the caster d3.
    ja: スペルです。維持されている間、味方1体かそのユニットはメレーのアタックロールが+2されます。メレーでデストロイしたリビングかアンデッドはゲームから除外され、術者がd3回復します。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    - {if: melee, add: {attack: 2}}
    - {if: [melee, {target: {any: [living, undead]}}], can: remove-destroyed}
    - {when: after-attack, if: [melee, destroyed, {target: {any: [living, undead]}}], target: {is: [friend, {knows: carnivore}]}, heal: {points: d3, to: target}}

tantrum:
  name: {en: Tantrum, ja: タントラム}
  text:
    en: A spell. While it is kept up, if an enemy attack has damaged one of its battlegroup within 5", one of them in its control range may advance 3" and make a melee attack as its next turn starts.
    ja: スペルです。維持されている間、5インチ以内のバトルグループのモデルが敵のアタックでダメージを受けると、次の自軍ターンの開始時に、コントロールレンジ内のバトルグループのモデル1体が3インチまでアドバンスしてメレーアタックを1回行えます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {friends-within: 5, is: in-battlegroup}, when: [after-attacked, is-destroyed], if: {any: [did-damage, boxed], attacker: enemy}, give: {to: source, effect: butchers-bill}}

mystic-wards:
  name: {en: Mystic Wards, ja: ミスティックウォーズ}
  text:
    en: A spell. Enemy spells on its battlegroup in its control range end. For a round, arcane attacks at its battlegroup lose 5" of range.
    ja: スペルです。コントロールレンジ内のバトルグループにかかっている敵のスペルは終了します。1ラウンドの間、バトルグループを狙うアーケインアタックは射程が5インチ縮みます。
  spell: {cost: 3}
  when: spell
  each: {friends-within: ctrl, is: in-battlegroup}
  give: self
  expire: enemy-spells
  lasts: round
  effect: {who: battlegroup, when: attacked, if: magic, add: {range: -5}}

restoration-spell:
  name: {en: Restoration, ja: レストレーション}
  text:
    en: A spell. While it is kept up, a friendly unit has +2 ARM. Buying its fallen back with fury is not counted.
    ja: スペルです。維持されている間、味方のユニット1つはARMが+2されます。フューリーで倒れたモデルを戻す効果は計算されません。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, trooper]}
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {arm: 2}}
    - {uncounted: true}

bear-hands:
  name: {en: Bear Hands, ja: ベアハンズ}
  text:
    en: An animus. For a turn, each of its basic melee hits may knock the enemy down, or else push it 3" away.
    ja: アニムスです。このターン、通常のメレーアタックがヒットした敵を、ノックダウンさせるか、3インチプッシュして離すことができます。
  spell: {cost: 1}
  when: spell
  give: self
  animus: true
  lasts: turn
  effect:
    - {when: hit, if: [melee, basic, {target: enemy}], may: {status: knocked-down}}
    - {when: hit, if: [melee, basic, {target: [enemy, {not: knocked-down}]}], may: {push: 3}}
    - {if: {another: [enemy, knocked-down]}, uncounted: true}

haunting-melody:
  name: {en: Haunting Melody, ja: ホーンティングメロディ}
  text:
    en: A spell. While it is kept up, living enemies in its control range cannot strike or shoot at its battlegroup.
    ja: スペルです。維持されている間、コントロールレンジ内のリビングの敵は、バトルグループにメレーアタックも射撃もできません。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - {who: {enemies-within: ctrl, is: living}, counts-as: haunted}
    - {who: battlegroup, if: [{any: [melee, ranged]}, {attacker: {keyword: haunted}}], cannot: be-targeted}

magic-bullet:
  name: {en: Magic Bullet, ja: マジックバレット}
  text:
    en: A spell. For a turn, if a friend's next basic shot hits, another model within 4" of its target takes a POW 12 magical roll.
    ja: スペルです。このターン、味方1体の次の通常の射撃がヒットすると、その対象の4インチ以内の別のモデル1体がPOW 12のマジカルのダメージロールを受けます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: turn
  effect:
    - {when: after-attack, if: [ranged, basic, hit], target: {is: {near-target: 4}}, roll-damage: {pow: 12, type: magical}}
    - {when: after-attack, if: [ranged, basic], end: true}

lifebound:
  name: {en: Lifebound, ja: ライフバウンド}
  text:
    en: A spell. While it is kept up, a living friend or unit has Shield Guard, and the caster takes the soul of one that an enemy attack destroys.
    ja: スペルです。維持されている間、リビングの味方1体かそのユニットはシールドガードを得ます。敵のアタックでデストロイされると、術者がそのソウルを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, living]}
  give: target-unit
  lasts: upkeep
  effect:
    - {gain: shield-guard}
    - {when: is-destroyed, if: [by-enemy, with-soul], claims: soul, target: {is: [friend, {knows: lifebound}]}, points: {tokens: 1, to: target}}

sacrificial-lamb:
  name: {en: Sacrificial Lamb, ja: サクリフィシャルラム}
  text:
    en: A spell. Once an activation. A friendly warrior in its control range is removed from play, and each of its warjacks there gains 1 focus.
    ja: スペルです。1アクティベーションに1回使えます。コントロールレンジ内の味方ウォリアー1体をゲームから除外し、レンジ内のバトルグループのウォージャックはそれぞれフォーカスを1得ます。
  spell: {cost: 1}
  does:
    - {when: spell, target: {friends-within: ctrl, is: [warrior, another]}, limit: activation, remove: target}
    - {when: after-use, each: {friends-within: ctrl, is: [warjack, in-battlegroup]}, points: {focus: 1, to: target}}

sidekick:
  name: {en: Sidekick, ja: サイドキック}
  text:
    en: A spell. While it is kept up, one of its warjacks has +2 DEF, and is never knocked down, pushed, placed or slammed. Nor is the caster, with +2 DEF, while it touches it.
    ja: スペルです。維持されている間、バトルグループのウォージャック1体はDEFが+2され、ノックダウン、プッシュ、プレイス、スラムされません。接触している術者も同じ効果を得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warjack, in-battlegroup]}
  give: target
  lasts: upkeep
  effect: {who: {friends-within: 0, is: {any: [own-leader, {not: another}]}}, add: {def: 2}, cannot: [be-knocked-down, be-pushed, be-placed, be-slammed]}

explosivo:
  name: {en: Explosivo, ja: エクスプロシーヴォ}
  text:
    en: A spell. While it is kept up, a friend's guns are magical. An enemy that they box is removed from play, and models within 2" of it take a POW 8 blast roll.
    ja: スペルです。維持されている間、味方1体の射撃はマジカルになります。その射撃で倒れた敵はゲームから除外され、2インチ以内のモデルはPOW 8のブラストのダメージロールを受けます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect:
    - {if: ranged, gain: magical}
    - {if: [ranged, {target: enemy}], unless: blast, can: remove-boxed}
    - {when: after-attack, if: [ranged, hit, boxed, {target: enemy}], each: {is: {near-target: 2}}, roll-damage: {pow: 8, type: [magical, blast]}}

draconic-aura:
  name: {en: Draconic Aura, ja: ドラコニックオーラ}
  text:
    en: An animus. For a round, enemies within 10" take +2 from fire damage rolls. That their Fire cannot go out is not counted.
    ja: アニムスです。1ラウンドの間、10インチ以内の敵が受けるファイアのダメージロールは+2されます。ファイアが消えなくなる効果は計算されません。
  spell: {cost: 1}
  when: spell
  give: self
  animus: true
  lasts: round
  effect:
    - {who: {enemies-within: 10}, when: attacked, if: {weapon: fire}, add: {damage: 2}}
    - {if: {another: [enemy, {keyword: burning, within: 10}]}, uncounted: true}

subdue:
  name: {en: Subdue, ja: サブデュー}
  text:
    en: A spell. Once an activation. It takes up to 3 fury, in all, off its warbeasts.
    ja: スペルです。1アクティベーションに1回使えます。バトルグループのウォービーストから、フューリーを合計3まで取り除きます。
  spell: {cost: 1}
  does:
    - {when: spell, target: {is: [friend, warbeast, in-battlegroup]}, limit: activation, points: {fury: -1, to: target}}
    - {when: after-use, target: {is: [friend, warbeast, in-battlegroup]}, may: {points: {fury: -1, to: target}}}
    - {when: after-use, target: {is: [friend, warbeast, in-battlegroup]}, may: {points: {fury: -1, to: target}}}

sacrosanct:
  name: {en: Sacrosanct, ja: サクロサンクト}
  text:
    en: A spell. For a round, an enemy warrior, but no leader, that destroys a friend in its control range in melee is knocked down.
    ja: スペルです。1ラウンドの間、コントロールレンジ内の味方をメレーでデストロイした敵ウォリアーは、リーダーを除いてノックダウンします。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: round
  effect: {who: {friends-within: ctrl}, when: is-destroyed, if: [melee, by-enemy, {attacker: [warrior, {not: leader}]}], status: knocked-down}

see-in-the-dark-eyeless:
  name: {en: 'See in the Dark [Eyeless Sight]', ja: シーインザダーク［アイレスサイト］}
  text:
    en: A spell. For a turn, a friend has Eyeless Sight.
    ja: スペルです。このターン、味方1体はアイレスサイトを得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: turn
  effect: {gain: eyeless-sight}

heart-of-ice:
  name: {en: Heart of Ice, ja: ハートオブアイス}
  text:
    en: A spell. While it is kept up, a friend or unit that is no construct has +2 ARM and resists cold. An enemy warrior that fells one in melee is stationary as its activation ends, unless it resists cold.
    ja: スペルです。維持されている間、コンストラクトでない味方1体かそのユニットはARMが+2され、レジスタンス：コールドを得ます。それをメレーで倒した敵ウォリアーは、コールドに耐性がなければ、アクティベーションの終了時にステーショナリーになります。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, {not: construct}]}
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {arm: 2}, gain: resistance-cold}
    - {when: is-destroyed, if: [boxed, melee, by-enemy, {attacker: [warrior, {not: {has: resistance-cold}}]}], give: {to: attacker, effect: freezing}}

expendable-creation:
  name: {en: Expendable Creation, ja: エクスペンダブルクリエーション}
  text:
    en: A spell. While it is kept up, one of its horrors, but no huge one, has Redline's effect.
    ja: スペルです。維持されている間、バトルグループのホラー1体（ヒュージベースを除く）は、レッドラインと同じ効果を得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, {keyword: horror}, {not: huge-base}]}
  give: target
  lasts: upkeep
  effect:
    - {add: {spd: 2}, can: [run-free, charge-free, slam-free, trample-free]}
    - {if: {any: [melee, collateral]}, add: {damage: 2}}
    - {when: activation-end, damage: {points: d3, to: self}}

sacrilegious-fervor:
  name: {en: Sacrilegious Fervor, ja: サクリリジャスファーヴァー}
  text:
    en: A spell. While it is kept up, a friendly warrior or unit has +2 ARM. When an enemy attack destroys one, a friendly leader gains 1 focus or fury.
    ja: スペルです。維持されている間、味方ウォリアー1体かそのユニットはARMが+2されます。敵のアタックでデストロイされると、味方のリーダーがフォーカスかフューリーを1得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: {is: [friend, warrior]}
  give: target-unit
  lasts: upkeep
  effect:
    - {add: {arm: 2}}
    - {when: is-destroyed, if: [by-enemy, {leader: warcaster}], points: {focus: 1, to: leader}}
    - {when: is-destroyed, if: [by-enemy, {leader: warlock}], points: {fury: 1, past-most: true, to: leader}}

phantom-hunter:
  name: {en: Phantom Hunter, ja: ファントムハンター}
  text:
    en: A spell. For a turn, one of its battlegroup needs no line of sight to attack, and ignores concealment, cover and Stealth. It sees its charge's target through all but obstructions.
    ja: スペルです。このターン、バトルグループのモデル1体はアタックにラインオブサイトが不要になり、コンシールメント、カバー、ステルスを無視します。チャージでは、オブストラクション以外を見通せます。
  spell: {cost: 2, range: 6}
  when: spell
  target: battlegroup
  give: target
  lasts: turn
  effect:
    - {ignore: [line-of-sight, concealment, cover, stealth]}
    - {if: charging, sees-through: [cloud, forest, model]}
    - {if: {another: [enemy, {not: in-sight}]}, uncounted: true}

vortex-of-destruction:
  name: {en: Vortex of Destruction, ja: ヴォルテックスオブデストラクション}
  text:
    en: A spell. While it is kept up, damage rolls against enemies in its melee range are boosted.
    ja: スペルです。維持されている間、メレーレンジ内の敵に対するダメージロールはブーストされます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {is: [enemy, in-melee-range]}, when: attacked, unless: collateral, boost: damage}

shadow-play:
  name: {en: Shadow Play, ja: シャドウプレイ}
  text:
    en: A spell. A friend is Incorporeal for a turn, and again as each of its turns starts while the spell is kept up.
    ja: スペルです。味方1体はこのターン、インコーポリアルを得ます。維持されている間は、自軍の各ターンの開始時にも得ます。
  spell: {cost: 2, range: 6}
  does:
    - {when: spell, target: friends, give: target}
    - {when: after-use, each: {is: [friend, {has: shadow-play}]}, give: {to: target, effect: shadow-play-effect}}
  lasts: upkeep
  effect: {when: control-phase, give: {to: self, effect: shadow-play-effect}}

shadow-play-effect:
  name: {en: Shadow Play (effect), ja: シャドウプレイ（効果）}
  text:
    en: What Shadow Play puts on a model.
    ja: シャドウプレイがモデルに与える効果です。
  lasts: turn
  effect: {gain: incorporeal}

invocations-of-wrath:
  name: {en: Invocations of Wrath, ja: インヴォケーションズオブラース}
  text:
    en: A spell. For a turn, friends in its control range roll one more die to hit, and drop the lowest.
    ja: スペルです。このターン、コントロールレンジ内の味方はアタックロールのダイスを1個増やし、最も低い1個を捨てます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl}, add: {attack-dice: 1}, discard-lowest: attack}

dark-unraveling-spell:
  name: {en: Dark Unraveling, ja: ダークアンラヴェリング}
  text:
    en: A spell. For a turn, the weapons of its battlegroup in its control range are Blessed and magical.
    ja: スペルです。このターン、コントロールレンジ内のバトルグループのウェポンは、ブレスドとマジカルを得ます。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: turn
  effect: {who: {friends-within: ctrl, is: in-battlegroup}, unless: {any: [magic, power-attack]}, gain: [blessed, magical]}

road-to-war:
  name: {en: Road to War, ja: ロードトゥウォー}
  text:
    en: A spell. While it is kept up, when a friend in its control range destroys an enemy with a weapon in its activation, a cohort there may advance 3", each once a turn.
    ja: スペルです。維持されている間、コントロールレンジ内の味方が自身のアクティベーション中にメレーか射撃で敵をデストロイすると、レンジ内のコホート1体が3インチまでアドバンスできます（各モデル1ターンに1回）。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - {who: {friends-within: ctrl}, when: after-attack, if: [{any: [melee, ranged]}, destroyed, own-activation, {target: enemy}], target: {is: [friend, cohort, in-control-range, {not: {keyword: had-its-move}}]}, by: target, may: {advance: 3, give: {to: self, effect: had-its-move}}}
    - {if: {another: [friend, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

warpath:
  name: {en: Warpath, ja: ウォーパス}
  text:
    en: A spell. While it is kept up, when a friend in its control range destroys an enemy with a weapon in its activation, a cohort there may advance 3", each once a turn.
    ja: スペルです。維持されている間、コントロールレンジ内の味方が自身のアクティベーション中にメレーか射撃で敵をデストロイすると、レンジ内のコホート1体が3インチまでアドバンスできます（各モデル1ターンに1回）。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - {who: {friends-within: ctrl}, when: after-attack, if: [{any: [melee, ranged]}, destroyed, own-activation, {target: enemy}], target: {is: [friend, cohort, in-control-range, {not: {keyword: had-its-move}}]}, by: target, may: {advance: 3, give: {to: self, effect: had-its-move}}}
    - {if: {another: [friend, {any: [{has: journeyman-warcaster}, {has: lesser-warlock}]}]}, uncounted: true}

rites-of-torment:
  name: {en: Rites of Torment, ja: ライツオブトーメント}
  text:
    en: A spell. While it is kept up, when a friend in its control range destroys an enemy with a weapon in its activation, a horror there may advance 3", each once a turn.
    ja: スペルです。維持されている間、コントロールレンジ内の味方が自身のアクティベーション中にメレーか射撃で敵をデストロイすると、レンジ内のホラー1体が3インチまでアドバンスできます（各モデル1ターンに1回）。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect: {who: {friends-within: ctrl}, when: after-attack, if: [{any: [melee, ranged]}, destroyed, own-activation, {target: enemy}], target: {is: [friend, {keyword: horror}, in-control-range, {not: {keyword: had-its-move}}]}, by: target, may: {advance: 3, give: {to: self, effect: had-its-move}}}

overrun:
  name: {en: Overrun, ja: オーバーラン}
  text:
    en: A spell. For a turn, the first time that one chosen model of its battlegroup destroys an enemy in its Combat Action, another in its control range may make a full advance.
    ja: スペルです。このターン、選んだバトルグループのモデルがコンバットアクション中に敵をデストロイしたとき、1回だけ、コントロールレンジ内の別の1体がフルアドバンスできます。
  spell: {cost: 2, range: 6}
  when: spell
  target: battlegroup
  give: target
  lasts: turn
  effect: {when: after-attack, if: [destroyed, own-activation, {target: enemy}], target: {is: [same-battlegroup, another, in-control-range, {not: {keyword: had-its-move}}]}, by: target, limit: once, may: {advance: full, give: {to: self, effect: had-its-move}}}

refuge:
  name: {en: Refuge, ja: レフュージ}
  text:
    en: A spell. While it is kept up, a friend that hits an enemy in its activation may make a full advance as that ends.
    ja: スペルです。維持されている間、味方1体は、敵にヒットさせたアクティベーションの終了時にフルアドバンスできます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target
  lasts: upkeep
  effect: {when: after-attack, if: [hit, own-activation, {target: enemy}], give: {to: self, effect: refuge-effect}}

refuge-effect:
  name: {en: Refuge (effect), ja: レフュージ（効果）}
  text:
    en: What Refuge puts on a model.
    ja: レフュージがモデルに与える効果です。
  lasts: activation
  effect: {when: activation-end, may: {advance: full}}

shadow-step:
  name: {en: Shadow Step, ja: シャドウステップ}
  text:
    en: A spell. Once an activation. Enemies within 2" suffer Shadow Bind, and it may then be placed within 3".
    ja: スペルです。1アクティベーションに1回使えます。2インチ以内の敵はシャドウバインドを受けます。その後、自身を3インチ以内にプレイスできます。
  spell: {cost: 2}
  does:
    - {when: spell, limit: activation, give: self}
    - {when: after-use, each: {enemies-within: 2}, give: {to: target, effect: shadow-bind}}
    - {when: after-use, may: {place: 3}}
  lasts: activation
  effect: {counts-as: placed}

fire-step:
  name: {en: Fire Step, ja: ファイアステップ}
  text:
    en: A spell. Once an activation. Enemies within 2" take a POW 13 fire roll, and it is then placed within 2". Boosting those rolls is not counted.
    ja: スペルです。1アクティベーションに1回使えます。2インチ以内の敵はPOW 13のファイアのダメージロールを受け、その後、自身を2インチ以内にプレイスします。そのロールのブーストは計算されません。
  spell: {cost: 2}
  does:
    - {when: spell, limit: activation, give: self}
    - {when: after-use, each: {enemies-within: 2}, roll-damage: {pow: 13, type: [fire, magical]}}
    - {when: after-use, place: 2}
  lasts: activation
  effect: {uncounted: true}

cyclone:
  name: {en: Cyclone, ja: サイクロン}
  text:
    en: A spell. Once an activation. It makes a full advance, and may then make one melee attack at each enemy in its melee range.
    ja: スペルです。1アクティベーションに1回使えます。フルアドバンスし、その後、メレーレンジ内の敵それぞれにメレーアタックを1回行えます。
  spell: {cost: 2}
  does:
    - {when: spell, limit: activation, advance: full}
    - {when: after-use, each: {is: [enemy, in-melee-range]}, may: {attack: {weapon: melee, target: same}}}

synergy:
  name: {en: Synergy, ja: シナジー}
  text:
    en: A spell. While it is kept up, its battlegroup in its control range has +1 to hit and to damage in melee, up to +3, for each other that has hit an enemy in melee from there this turn.
    ja: スペルです。維持されている間、コントロールレンジ内のバトルグループは、このターンにレンジ内でメレーを敵にヒットさせたほかの1体につき、メレーのアタックロールとダメージロールが+1されます（最大+3）。
  spell: {cost: 2}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - {who: {friends-within: ctrl, is: in-battlegroup}, when: after-attack, if: [melee, hit, {target: enemy}], give: {to: self, effect: synergy-effect}}
    - {who: {friends-within: ctrl, is: in-battlegroup}, if: [melee, {another: {is: friend, has: synergy-effect}}], add: {attack: 1, damage: 1}}
    - {who: {friends-within: ctrl, is: in-battlegroup}, if: [melee, {another: {is: friend, has: synergy-effect, at-least: 2}}], add: {attack: 1, damage: 1}}
    - {who: {friends-within: ctrl, is: in-battlegroup}, if: [melee, {another: {is: friend, has: synergy-effect, at-least: 3}}], add: {attack: 1, damage: 1}}

synergy-effect:
  name: {en: Synergy (effect), ja: シナジー（効果）}
  text:
    en: What Synergy puts on a model.
    ja: シナジーがモデルに与える効果です。
  lasts: turn
  effect: {counts-as: in-synergy}

soul-void-spell:
  name: {en: Soul Void, ja: ソウルヴォイド}
  text:
    en: A spell. While it is kept up, the caster takes the souls of the enemies that a friend or unit destroys in melee.
    ja: スペルです。維持されている間、味方1体かそのユニットがメレーでデストロイした敵のソウルは、術者が得ます。
  spell: {cost: 2, range: 6}
  when: spell
  target: friends
  give: target-unit
  lasts: upkeep
  effect:
    - {if: melee, can: take-soul}
    - {when: model-destroyed, if: [by-self, melee, {target: [enemy, with-soul]}], claims: soul, target: {is: [friend, {knows: soul-void-spell}]}, points: {tokens: 1, to: target}}
