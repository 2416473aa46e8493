# Bonds, and the grants whose names do not say all that they give.

bond-X:
  name: {en: 'Bond ({X})', ja: 'ボンド（{X}）'}
  text:
    en: In its leader's control range, this model has {X}.
    ja: リーダーのコントロールレンジ内では、{X}を得ます。
  if: in-control-range
  gain: X

bond-sorscha:
  name: {en: 'Bond [Sorscha]', ja: ボンド［ソーシャ］}
  text:
    en: In Sorscha's battlegroup and control range, this model has Shield Guard.
    ja: ソーシャのバトルグループに属し、そのコントロールレンジ内では、シールドガードを得ます。
  if: [in-control-range, {leader: {keyword: sorscha}}]
  gain: shield-guard

bond-strakhov:
  name: {en: 'Bond [Strakhov]', ja: ボンド［ストラコフ］}
  text:
    en: In Strakhov's battlegroup and control range, this model has Sprint.
    ja: ストラコフのバトルグループに属し、そのコントロールレンジ内では、スプリントを得ます。
  if: [in-control-range, {leader: {keyword: strakhov}}]
  gain: sprint

bond-butcher:
  name: {en: 'Bond [Butcher]', ja: ボンド［ブッチャー］}
  text:
    en: In Butcher's battlegroup and control range, this model has Boundless Charge.
    ja: ブッチャーのバトルグループに属し、そのコントロールレンジ内では、バウンドレスチャージを得ます。
  if: [in-control-range, {leader: {keyword: butcher}}]
  gain: boundless-charge

bond-harkevich:
  name: {en: 'Bond [Harkevich]', ja: ボンド［ハーケヴィッチ］}
  text:
    en: In Harkevich's battlegroup and control range, this model has Swift Hunter.
    ja: ハーケヴィッチのバトルグループに属し、そのコントロールレンジ内では、スウィフトハンターを得ます。
  if: [in-control-range, {leader: {keyword: harkevich}}]
  gain: swift-hunter

bond-makeda:
  name: {en: 'Bond [Makeda]', ja: ボンド［マケダ］}
  text:
    en: In Makeda's battlegroup and control range, this model has Side Step.
    ja: マケダのバトルグループに属し、そのコントロールレンジ内では、サイドステップを得ます。
  if: [in-control-range, {leader: {keyword: makeda}}]
  gain: side-step

bond-xerxis:
  name: {en: 'Bond [Xerxis]', ja: ボンド［ザークシス］}
  text:
    en: In Xerxis's battlegroup and control range, this model has Retaliatory Strike.
    ja: ザークシスのバトルグループに属し、そのコントロールレンジ内では、リタリエイトリーストライクを得ます。
  if: [in-control-range, {leader: {keyword: xerxis}}]
  gain: retaliatory-strike

bond-aiakos:
  name: {en: 'Bond [Aiakos]', ja: ボンド［アイアコス］}
  text:
    en: In Aiakos's battlegroup and control range, this model has Prowl.
    ja: アイアコスのバトルグループに属し、そのコントロールレンジ内では、プロウルを得ます。
  if: [in-control-range, {leader: {keyword: aiakos}}]
  gain: prowl

bond-morvahna:
  name: {en: 'Bond [Morvahna]', ja: ボンド［モルヴァナ］}
  text:
    en: In Morvahna's battlegroup and control range, this model has Arc Node.
    ja: モルヴァナのバトルグループに属し、そのコントロールレンジ内では、アークノードを得ます。
  if: [in-control-range, {leader: {keyword: morvahna}}]
  gain: arc-node

bond-kaya-the-moonhunter:
  name: {en: 'Bond [Kaya the Moonhunter]', ja: ボンド［カヤ］}
  text:
    en: In Kaya the Moonhunter's battlegroup and control range, this model has Arc Node.
    ja: カヤのバトルグループに属し、そのコントロールレンジ内では、アークノードを得ます。
  if: [in-control-range, {leader: {keyword: kaya}}]
  gain: arc-node

bond-kromac:
  name: {en: 'Bond [Kromac]', ja: ボンド［クロマック］}
  text:
    en: In Kromac's battlegroup and control range, this model has Overtake.
    ja: クロマックのバトルグループに属し、そのコントロールレンジ内では、オーバーテイクを得ます。
  if: [in-control-range, {leader: {keyword: kromac}}]
  gain: overtake

bond-tanith:
  name: {en: 'Bond [Tanith]', ja: ボンド［タニス］}
  text:
    en: In Tanith's battlegroup and control range, this model has Unstoppable.
    ja: タニスのバトルグループに属し、そのコントロールレンジ内では、アンストッパブルを得ます。
  if: [in-control-range, {leader: {keyword: tanith}}]
  gain: unstoppable

bond-damiano:
  name: {en: 'Bond [Damiano]', ja: ボンド［ダミアーノ］}
  text:
    en: In Damiano's battlegroup and control range, this model has Guard Dog.
    ja: ダミアーノのバトルグループに属し、そのコントロールレンジ内では、ガードドッグを得ます。
  if: [in-control-range, {leader: {keyword: damiano}}]
  gain: guard-dog

bond-terminus:
  name: {en: 'Bond [Terminus]', ja: ボンド［ターミナス］}
  text:
    en: In Terminus's battlegroup and control range, this model has Unyielding.
    ja: ターミナスのバトルグループに属し、そのコントロールレンジ内では、アンイールディングを得ます。
  if: [in-control-range, {leader: {keyword: terminus}}]
  gain: unyielding

bond-asphyxious:
  name: {en: 'Bond [Asphyxious]', ja: ボンド［アスフィクシアス］}
  text:
    en: In Asphyxious's battlegroup and control range, this model has Reposition [5"].
    ja: アスフィクシアスのバトルグループに属し、そのコントロールレンジ内では、リポジション［5インチ］を得ます。
  if: [in-control-range, {leader: {keyword: asphyxious}}]
  gain: reposition-5

bond-scaverous:
  name: {en: 'Bond [Scaverous]', ja: ボンド［スカヴェラス］}
  text:
    en: In Scaverous's battlegroup and control range, this model has Arc Node.
    ja: スカヴェラスのバトルグループに属し、そのコントロールレンジ内では、アークノードを得ます。
  if: [in-control-range, {leader: {keyword: scaverous}}]
  gain: arc-node

bond-deneghra:
  name: {en: 'Bond [Deneghra]', ja: ボンド［デネグラ］}
  text:
    en: In Deneghra's battlegroup and control range, this model has Stealth.
    ja: デネグラのバトルグループに属し、そのコントロールレンジ内では、ステルスを得ます。
  if: [in-control-range, {leader: {keyword: deneghra}}]
  gain: stealth

bond-maddox:
  name: {en: 'Bond [Maddox]', ja: ボンド［マドックス］}
  text:
    en: In Maddox's battlegroup, this model has Follow Up.
    ja: マドックスのバトルグループに属していれば、フォローアップを得ます。
  if: {leader: {keyword: maddox}}
  gain: follow-up

bond-kreoss:
  name: {en: 'Bond [Kreoss]', ja: ボンド［クレオス］}
  text:
    en: In Kreoss's battlegroup and control range, this model has Divine Inspiration.
    ja: クレオスのバトルグループに属し、そのコントロールレンジ内では、ディバインインスピレーションを得ます。
  if: [in-control-range, {leader: {keyword: kreoss}}]
  gain: divine-inspiration

bond-vladimir:
  name: {en: 'Bond [Vladimir]', ja: ボンド［ウラジミール］}
  text:
    en: In Vladimir's battlegroup and control range, this model has Poltergeist.
    ja: ウラジミールのバトルグループに属し、そのコントロールレンジ内では、ポルターガイストを得ます。
  if: [in-control-range, {leader: {keyword: vladimir}}]
  gain: poltergeist

bond-kryssa:
  name: {en: 'Bond [Kryssa]', ja: ボンド［クリッサ］}
  text:
    en: In Kryssa's battlegroup and control range, this model has Reposition [3"].
    ja: クリッサのバトルグループに属し、そのコントロールレンジ内では、リポジション［3インチ］を得ます。
  if: [in-control-range, {leader: {keyword: kryssa}}]
  gain: reposition-3

bond-vyros:
  name: {en: 'Bond [Vyros]', ja: ボンド［ヴァイロス］}
  text:
    en: In Vyros's battlegroup and control range, this model has Aggressive.
    ja: ヴァイロスのバトルグループに属し、そのコントロールレンジ内では、アグレッシブを得ます。
  if: [in-control-range, {leader: {keyword: vyros}}]
  gain: aggressive

bond-thyra:
  name: {en: 'Bond [Thyra]', ja: ボンド［サイラ］}
  text:
    en: In Thyra's battlegroup and control range, this model has Apparition.
    ja: サイラのバトルグループに属し、そのコントロールレンジ内では、アパリションを得ます。
  if: [in-control-range, {leader: {keyword: thyra}}]
  gain: apparition

bond-malekus:
  name: {en: 'Bond [Malekus]', ja: ボンド［マレカス］}
  text:
    en: In Malekus's battlegroup and control range, this model has Arc Node.
    ja: マレカスのバトルグループに属し、そのコントロールレンジ内では、アークノードを得ます。
  if: [in-control-range, {leader: {keyword: malekus}}]
  gain: arc-node

bond-garryth:
  name: {en: 'Bond [Garryth]', ja: ボンド［ギャリス］}
  text:
    en: In Garryth's battlegroup and control range, this model has Acrobatics.
    ja: ギャリスのバトルグループに属し、そのコントロールレンジ内では、アクロバティクスを得ます。
  if: [in-control-range, {leader: {keyword: garryth}}]
  gain: acrobatics

bond-borka:
  name: {en: 'Bond [Borka]', ja: ボンド［ボルカ］}
  text:
    en: In Borka's battlegroup and control range, this model has Stumbling Drunk.
    ja: ボルカのバトルグループに属し、そのコントロールレンジ内では、スタンブリングドランクを得ます。
  if: [in-control-range, {leader: {keyword: borka}}]
  gain: stumbling-drunk

bond-xekaar:
  name: {en: 'Bond [Xekaar]', ja: ボンド［ゼカール］}
  text:
    en: In Xekaar's battlegroup and control range, this model has boosted ranged attack rolls.
    ja: ゼカールのバトルグループに属し、そのコントロールレンジ内では、射撃のアタックロールが無償でブーストされます。
  if: [in-control-range, {leader: {keyword: xekaar}}, ranged]
  boost: attack

bond-feora:
  name: {en: 'Bond [Feora]', ja: ボンド［フェオラ］}
  text:
    en: In Feora's battlegroup and control range, this model has boosted ranged attack rolls.
    ja: フェオラのバトルグループに属し、そのコントロールレンジ内では、射撃のアタックロールが無償でブーストされます。
  if: [in-control-range, {leader: {keyword: feora}}, ranged]
  boost: attack

bond-siege:
  name: {en: 'Bond [Siege]', ja: ボンド［シージ］}
  text:
    en: In Siege's battlegroup and control range, this model has boosted ranged damage rolls.
    ja: シージのバトルグループに属し、そのコントロールレンジ内では、射撃のダメージロールが無償でブーストされます。
  if: [in-control-range, {leader: {keyword: siege}}, ranged]
  boost: damage

bond-gunnbjorn:
  name: {en: 'Bond [Gunnbjorn]', ja: ボンド［ガンビョルン］}
  text:
    en: In Gunnbjorn's battlegroup and control range, this model has boosted ranged damage rolls.
    ja: ガンビョルンのバトルグループに属し、そのコントロールレンジ内では、射撃のダメージロールが無償でブーストされます。
  if: [in-control-range, {leader: {keyword: gunnbjorn}}, ranged]
  boost: damage

bond-absylonia:
  name: {en: 'Bond [Absylonia]', ja: ボンド［アブシロニア］}
  text:
    en: In Absylonia's battlegroup and control range, this model has Grievous Wounds in melee.
    ja: アブシロニアのバトルグループに属し、そのコントロールレンジ内では、メレーアタックにグリーバスウーンズを得ます。
  if: [in-control-range, {leader: {keyword: absylonia}}, melee]
  unless: power-attack
  gain: grievous-wounds

bond-ossyan:
  name: {en: 'Bond [Ossyan]', ja: ボンド［オシアン］}
  text:
    en: In Ossyan's battlegroup and control range, this model has Shadow Bind on its guns.
    ja: オシアンのバトルグループに属し、そのコントロールレンジ内では、射撃にシャドウバインドを得ます。
  if: [in-control-range, {leader: {keyword: ossyan}}, ranged]
  gain: shadow-bind

bond-nemo:
  name: {en: 'Bond [Nemo]', ja: ボンド［ネモ］}
  text:
    en: In Nemo's battlegroup and control range, this model may reroll each missed shot once.
    ja: ネモのバトルグループに属し、そのコントロールレンジ内では、ミスした射撃を1回ずつ振り直せます。
  when: attack-roll
  if: [in-control-range, {leader: {keyword: nemo}}, ranged, missed]
  may: reroll

bond-mordikaar:
  name: {en: 'Bond [Mordikaar]', ja: ボンド［モルディカール］}
  text:
    en: In Mordikaar's battlegroup and control range, this model once a turn replaces a living enemy warrior killed within 5" by a Void Spirit that the file lists as destroyed.
    ja: モルディカールのバトルグループに属し、そのコントロールレンジ内では、1ターンに1回、5インチ以内で倒れたリビングの敵ウォリアーを、デストロイ済みとしてファイルに書かれたヴォイドスピリットに置き換えます。
  when: model-destroyed
  if: [in-control-range, {leader: {keyword: mordikaar}}, {target: [enemy, living, warrior, {within: 5}]}]
  claims: soul
  limit: turn
  return: {keyword: void-spirit, inches: 0, acts: true}

partner-taryn-di-la-rovissi:
  name: {en: 'Partner [Taryn di la Rovissi]', ja: パートナー［タリン］}
  text:
    en: Within 10" of Taryn, this model has Dodge.
    ja: タリンから10インチ以内では、ドッジを得ます。
  if: {another: [friend, {keyword: taryn, within: 10}]}
  gain: dodge

partner-rutger-shaw:
  name: {en: 'Partner [Rutger Shaw]', ja: パートナー［ラトガー］}
  text:
    en: Within 10" of Rutger, this model has Tough.
    ja: ラトガーから10インチ以内では、タフを得ます。
  if: {another: [friend, {keyword: rutger, within: 10}]}
  gain: tough

leadership-widowmaker-scouts:
  name: {en: 'Leadership [Widowmaker Scouts]', ja: リーダーシップ［Widowmaker Scouts］}
  text:
    en: Each friendly Widowmaker Scouts model within 10" has Swift Hunter.
    ja: 10インチ以内の味方のWidowmaker Scoutsは、スウィフトハンターを得ます。
  who: {friends-within: 10, is: {keyword: widowmaker-scouts}}
  gain: swift-hunter

leadership-weapon-crew:
  name: {en: 'Leadership [Weapon Crew]', ja: リーダーシップ［Weapon Crew］}
  text:
    en: Each friendly Weapon Crew model within 10" has Reposition [3"].
    ja: 10インチ以内の味方のWeapon Crewは、リポジション［3インチ］を得ます。
  who: {friends-within: 10, is: {keyword: weapon-crew}}
  gain: reposition-3

leadership-praetorian-ferox:
  name: {en: 'Leadership [Praetorian Ferox]', ja: リーダーシップ［Praetorian Ferox］}
  text:
    en: Each friendly Praetorian Ferox model within 10" has Dodge.
    ja: 10インチ以内の味方のPraetorian Feroxは、ドッジを得ます。
  who: {friends-within: 10, is: {keyword: praetorian-ferox}}
  gain: dodge

leadership-bloodweavers:
  name: {en: 'Leadership [Bloodweavers]', ja: リーダーシップ［Bloodweavers］}
  text:
    en: Each friendly Bloodweavers model within 10" has Killing Spree.
    ja: 10インチ以内の味方のBloodweaversは、キリングスプリーを得ます。
  who: {friends-within: 10, is: {keyword: bloodweavers}}
  gain: killing-spree

leadership-wolf-sworn:
  name: {en: 'Leadership [Wolf Sworn]', ja: リーダーシップ［Wolf Sworn］}
  text:
    en: Each friendly Wolf Sworn model within 10" has Prowl and Side Step.
    ja: 10インチ以内の味方のWolf Swornは、プロウルとサイドステップを得ます。
  who: {friends-within: 10, is: {keyword: wolf-sworn}}
  gain: [prowl, side-step]

leadership-tharn:
  name: {en: 'Leadership [Tharn]', ja: リーダーシップ［Tharn］}
  text:
    en: Each friendly Tharn model within 10" has Dodge.
    ja: 10インチ以内の味方のTharnは、ドッジを得ます。
  who: {friends-within: 10, is: {keyword: tharn}}
  gain: dodge

leadership-reeves-of-orboros:
  name: {en: 'Leadership [Reeves of Orboros]', ja: リーダーシップ［Reeves of Orboros］}
  text:
    en: Each friendly Reeves of Orboros model within 10" has Hunter.
    ja: 10インチ以内の味方のReeves of Orborosは、ハンターを得ます。
  who: {friends-within: 10, is: {keyword: reeves-of-orboros}}
  gain: hunter

leadership-wolf-riders:
  name: {en: 'Leadership [Wolf Riders]', ja: リーダーシップ［Wolf Riders］}
  text:
    en: Each friendly Wolf Riders model within 10" has Prowl.
    ja: 10インチ以内の味方のWolf Ridersは、プロウルを得ます。
  who: {friends-within: 10, is: {keyword: wolf-riders}}
  gain: prowl

leadership-angels:
  name: {en: 'Leadership [Angels]', ja: リーダーシップ［Angels］}
  text:
    en: Each friendly Angels model within 10" has Apparition.
    ja: 10インチ以内の味方のAngelsは、アパリションを得ます。
  who: {friends-within: 10, is: {keyword: angels}}
  gain: apparition

leadership-order-of-illumination-vigilants:
  name: {en: 'Leadership [Order of Illumination Vigilants]', ja: リーダーシップ［Order of Illumination Vigilants］}
  text:
    en: Each friendly Order of Illumination Vigilants model within 10" has True Sight.
    ja: 10インチ以内の味方のOrder of Illumination Vigilantsは、トゥルーサイトを得ます。
  who: {friends-within: 10, is: {keyword: order-of-illumination-vigilants}}
  gain: true-sight

leadership-steelhead-halberdiers:
  name: {en: 'Leadership [Steelhead Halberdiers]', ja: リーダーシップ［Steelhead Halberdiers］}
  text:
    en: Each friendly Steelhead Halberdiers model within 10" has Shield Wall.
    ja: 10インチ以内の味方のSteelhead Halberdiersは、シールドウォールを得ます。
  who: {friends-within: 10, is: {keyword: steelhead-halberdiers}}
  gain: shield-wall

leadership-bloat-thralls:
  name: {en: 'Leadership [Bloat Thralls]', ja: リーダーシップ［Bloat Thralls］}
  text:
    en: Each friendly Bloat Thralls model within 10" has Reposition [3"].
    ja: 10インチ以内の味方のBloat Thrallsは、リポジション［3インチ］を得ます。
  who: {friends-within: 10, is: {keyword: bloat-thralls}}
  gain: reposition-3

leadership-faction-light-warjack:
  name: {en: 'Leadership [Faction Light Warjack]', ja: リーダーシップ［Faction Light Warjack］}
  text:
    en: Each friendly Light Warjack model within 10" has Dodge.
    ja: 10インチ以内の味方のLight Warjackは、ドッジを得ます。
  who: {friends-within: 10, is: {keyword: light-warjack}}
  gain: dodge

leadership-trencher:
  name: {en: 'Leadership [Trencher]', ja: リーダーシップ［Trencher］}
  text:
    en: Each friendly Trencher model within 10" has Dodge.
    ja: 10インチ以内の味方のTrencherは、ドッジを得ます。
  who: {friends-within: 10, is: {keyword: trencher}}
  gain: dodge

leadership-undead:
  name: {en: 'Leadership [Undead]', ja: リーダーシップ［Undead］}
  text:
    en: Each friendly Undead model within 10" has Shield Guard.
    ja: 10インチ以内の味方のUndeadは、シールドガードを得ます。
  who: {friends-within: 10, is: {keyword: undead}}
  gain: shield-guard

leadership-blighted-ogrun:
  name: {en: 'Leadership [Blighted Ogrun]', ja: リーダーシップ［Blighted Ogrun］}
  text:
    en: Each friendly Blighted Ogrun model within 10" has Rise.
    ja: 10インチ以内の味方のBlighted Ogrunは、ライズを得ます。
  who: {friends-within: 10, is: {keyword: blighted-ogrun}}
  gain: rise

leadership-blighted-ogruns:
  name: {en: 'Leadership [Blighted Ogruns]', ja: リーダーシップ［Blighted Ogruns］}
  text:
    en: Each friendly Blighted Ogruns model within 10" has Blood Drinker.
    ja: 10インチ以内の味方のBlighted Ogrunsは、ブラッドドリンカーを得ます。
  who: {friends-within: 10, is: {keyword: blighted-ogruns}}
  gain: blood-drinker

leadership-grotesques:
  name: {en: 'Leadership [Grotesques]', ja: リーダーシップ［Grotesques］}
  text:
    en: Each friendly Grotesques model within 10" has Stealth.
    ja: 10インチ以内の味方のGrotesquesは、ステルスを得ます。
  who: {friends-within: 10, is: {keyword: grotesques}}
  gain: stealth

leadership-exemplar-errants:
  name: {en: 'Leadership [Exemplar Errants]', ja: リーダーシップ［Exemplar Errants］}
  text:
    en: Each friendly Exemplar Errants model within 10" has Unyielding.
    ja: 10インチ以内の味方のExemplar Errantsは、アンイールディングを得ます。
  who: {friends-within: 10, is: {keyword: exemplar-errants}}
  gain: unyielding

leadership-gun-mages:
  name: {en: 'Leadership [Gun Mages]', ja: リーダーシップ［Gun Mages］}
  text:
    en: Each friendly Gun Mages model within 10" has Reciprocate.
    ja: 10インチ以内の味方のGun Magesは、レシプロケイトを得ます。
  who: {friends-within: 10, is: {keyword: gun-mages}}
  gain: reciprocate

leadership-gun-mage:
  name: {en: 'Leadership [Gun Mage]', ja: リーダーシップ［Gun Mage］}
  text:
    en: Each friendly Gun Mage model within 10" has Head Shot.
    ja: 10インチ以内の味方のGun Mageは、ヘッドショットを得ます。
  who: {friends-within: 10, is: {keyword: gun-mage}}
  gain: head-shot

leadership-doom-reavers:
  name: {en: 'Leadership [Doom Reavers]', ja: リーダーシップ［Doom Reavers］}
  text:
    en: Each friendly Doom Reavers model within 10" has Relentless Charge.
    ja: 10インチ以内の味方のDoom Reaversは、リレントレスチャージを得ます。
  who: {friends-within: 10, is: {keyword: doom-reavers}}
  gain: relentless-charge

leadership-greylords:
  name: {en: 'Leadership [Greylords]', ja: リーダーシップ［Greylords］}
  text:
    en: Each friendly Greylords model within 10" has Battle Wizard.
    ja: 10インチ以内の味方のGreylordsは、バトルウィザードを得ます。
  who: {friends-within: 10, is: {keyword: greylords}}
  gain: battle-wizard

leadership-faction-warrior-models:
  name: {en: 'Leadership [Faction Warrior Models]', ja: リーダーシップ［Faction Warrior Models］}
  text:
    en: Each friendly Warrior model within 10" has Prowl.
    ja: 10インチ以内の味方のWarriorは、プロウルを得ます。
  who: {friends-within: 10, is: {keyword: warrior}}
  gain: prowl

leadership-blighted-nyss-swordsmen:
  name: {en: 'Leadership [Blighted Nyss Swordsmen]', ja: リーダーシップ［Blighted Nyss Swordsmen］}
  text:
    en: Each friendly Blighted Nyss Swordsmen model within 10" has Blade Shield.
    ja: 10インチ以内の味方のBlighted Nyss Swordsmenは、ブレードシールドを得ます。
  who: {friends-within: 10, is: {keyword: blighted-nyss-swordsmen}}
  gain: blade-shield

leadership-striders:
  name: {en: 'Leadership [Striders]', ja: リーダーシップ［Striders］}
  text:
    en: Each friendly Striders model within 10" has Swift Hunter.
    ja: 10インチ以内の味方のStridersは、スウィフトハンターを得ます。
  who: {friends-within: 10, is: {keyword: striders}}
  gain: swift-hunter

leadership-dawnguard-destors:
  name: {en: 'Leadership [Dawnguard Destors]', ja: リーダーシップ［Dawnguard Destors］}
  text:
    en: Each friendly Dawnguard Destors model within 10" has Tough and Steady.
    ja: 10インチ以内の味方のDawnguard Destorsは、タフとステディを得ます。
  who: {friends-within: 10, is: {keyword: dawnguard-destors}}
  gain: [tough, steady]

leadership-mechanithrall-swarm:
  name: {en: 'Leadership [Mechanithrall Swarm]', ja: リーダーシップ［Mechanithrall Swarm］}
  text:
    en: Each friendly Mechanithrall Swarm model within 10" has Shield Guard.
    ja: 10インチ以内の味方のMechanithrall Swarmは、シールドガードを得ます。
  who: {friends-within: 10, is: {keyword: mechanithrall-swarm}}
  gain: shield-guard

leadership-lupine-shifted:
  name: {en: 'Leadership [Lupine Shifted]', ja: リーダーシップ［Lupine Shifted］}
  text:
    en: Each friendly Lupine Shifted model within 10" has Jump.
    ja: 10インチ以内の味方のLupine Shiftedは、ジャンプを得ます。
  who: {friends-within: 10, is: {keyword: lupine-shifted}}
  gain: jump

leadership-ursine-shifted:
  name: {en: 'Leadership [Ursine Shifted]', ja: リーダーシップ［Ursine Shifted］}
  text:
    en: Each friendly Ursine Shifted model within 10" has Defiant Rage and Retaliatory Strike.
    ja: 10インチ以内の味方のUrsine Shiftedは、ディファイアントレイジとリタリエイトリーストライクを得ます。
  who: {friends-within: 10, is: {keyword: ursine-shifted}}
  gain: [defiant-rage, retaliatory-strike]

leadership-paladin:
  name: {en: 'Leadership [Paladin]', ja: リーダーシップ［Paladin］}
  text:
    en: Each friendly Paladin model within 10" has Girded.
    ja: 10インチ以内の味方のPaladinは、ガーデッドを得ます。
  who: {friends-within: 10, is: {keyword: paladin}}
  gain: girded

leadership-paladins-of-the-order-of-the-wall:
  name: {en: 'Leadership [Paladins of the Order of the Wall]', ja: リーダーシップ［Paladins of the Order of the Wall］}
  text:
    en: Each friendly Paladins of the Order of the Wall model within 10" has Righteous Vengeance.
    ja: 10インチ以内の味方のPaladins of the Order of the Wallは、ライチャスヴェンジャンスを得ます。
  who: {friends-within: 10, is: {keyword: paladins-of-the-order-of-the-wall}}
  gain: righteous-vengeance

leadership-exemplar-vengers:
  name: {en: 'Leadership [Exemplar Vengers]', ja: リーダーシップ［Exemplar Vengers］}
  text:
    en: Each friendly Exemplar Vengers model within 10" has Divine Inspiration.
    ja: 10インチ以内の味方のExemplar Vengersは、ディバインインスピレーションを得ます。
  who: {friends-within: 10, is: {keyword: exemplar-vengers}}
  gain: divine-inspiration

leadership-house-ellowuyr:
  name: {en: 'Leadership [House Ellowuyr]', ja: リーダーシップ［House Ellowuyr］}
  text:
    en: Each friendly House Ellowuyr model within 10" has Side Step.
    ja: 10インチ以内の味方のHouse Ellowuyrは、サイドステップを得ます。
  who: {friends-within: 10, is: {keyword: house-ellowuyr}}
  gain: side-step

leadership-battle-mages:
  name: {en: 'Leadership [Battle Mages]', ja: リーダーシップ［Battle Mages］}
  text:
    en: Each friendly Battle Mages model within 10" has Battle Wizard.
    ja: 10インチ以内の味方のBattle Magesは、バトルウィザードを得ます。
  who: {friends-within: 10, is: {keyword: battle-mages}}
  gain: battle-wizard

leadership-mage-hunter:
  name: {en: 'Leadership [Mage Hunter]', ja: リーダーシップ［Mage Hunter］}
  text:
    en: Each friendly Mage Hunter model within 10" has Sprint.
    ja: 10インチ以内の味方のMage Hunterは、スプリントを得ます。
  who: {friends-within: 10, is: {keyword: mage-hunter}}
  gain: sprint

leadership-trollkin-champions:
  name: {en: 'Leadership [Trollkin Champions]', ja: リーダーシップ［Trollkin Champions］}
  text:
    en: Each friendly Trollkin Champions model within 10" has Retaliatory Strike.
    ja: 10インチ以内の味方のTrollkin Championsは、リタリエイトリーストライクを得ます。
  who: {friends-within: 10, is: {keyword: trollkin-champions}}
  gain: retaliatory-strike

leadership-trollkin-highwaymen:
  name: {en: 'Leadership [Trollkin Highwaymen]', ja: リーダーシップ［Trollkin Highwaymen］}
  text:
    en: Each friendly Trollkin Highwaymen model within 10" has Dodge.
    ja: 10インチ以内の味方のTrollkin Highwaymenは、ドッジを得ます。
  who: {friends-within: 10, is: {keyword: trollkin-highwaymen}}
  gain: dodge

leadership-fennblade:
  name: {en: 'Leadership [Fennblade]', ja: リーダーシップ［Fennblade］}
  text:
    en: Each friendly Fennblade model within 10" has Side Step.
    ja: 10インチ以内の味方のFennbladeは、サイドステップを得ます。
  who: {friends-within: 10, is: {keyword: fennblade}}
  gain: side-step

leadership-long-riders:
  name: {en: 'Leadership [Long Riders]', ja: リーダーシップ［Long Riders］}
  text:
    en: Each friendly Long Riders model within 10" has Relentless Charge.
    ja: 10インチ以内の味方のLong Ridersは、リレントレスチャージを得ます。
  who: {friends-within: 10, is: {keyword: long-riders}}
  gain: relentless-charge

leadership-runeshapers:
  name: {en: 'Leadership [Runeshapers]', ja: リーダーシップ［Runeshapers］}
  text:
    en: Each friendly Runeshapers model within 10" has Battle Wizard.
    ja: 10インチ以内の味方のRuneshapersは、バトルウィザードを得ます。
  who: {friends-within: 10, is: {keyword: runeshapers}}
  gain: battle-wizard

leadership-pyg-tank:
  name: {en: 'Leadership [Pyg Tank]', ja: リーダーシップ［Pyg Tank］}
  text:
    en: Each friendly Pyg Tank model within 10" has Evasive.
    ja: 10インチ以内の味方のPyg Tankは、イヴェイシブを得ます。
  who: {friends-within: 10, is: {keyword: pyg-tank}}
  gain: evasive

leadership-construct:
  name: {en: 'Leadership [Construct]', ja: リーダーシップ［Construct］}
  text:
    en: Each friendly Construct model within 10" has Steady.
    ja: 10インチ以内の味方のConstructは、ステディを得ます。
  who: {friends-within: 10, is: {keyword: construct}}
  gain: steady

leadership-void-spirits:
  name: {en: 'Leadership [Void Spirits]', ja: リーダーシップ［Void Spirits］}
  text:
    en: 'Each friendly Void Spirit within 10" has Tough, Stealth and +1 on attack rolls. Some cards give no bonus to hit: `leadership-void-spirits-plain`.'
    ja: 10インチ以内の味方のVoid Spiritは、タフとステルスを得て、アタックロールが+1されます。命中ボーナスのないカードには`leadership-void-spirits-plain`を使います。
  does:
    - {who: {friends-within: 10, is: {keyword: void-spirits}}, gain: [tough, stealth], add: {attack: 1}}
    - {who: {friends-within: 10, is: {keyword: void-spirits}}, uncounted: true}

leadership-titans:
  name: {en: 'Leadership [Titans]', ja: リーダーシップ［Titans］}
  text:
    en: Another friendly Titan that ends its activation within 5" may lose 1 fury.
    ja: 5インチ以内でアクティベーションを終えた他の味方のTitanは、フューリーを1減らせます。
  who: {friends-within: 5, is: [another, {keyword: titan}]}
  when: activation-end
  if: with-points
  may: {points: {fury: -1}}

leadership-basilisks:
  name: {en: 'Leadership [Basilisks]', ja: リーダーシップ［Basilisks］}
  text:
    en: Another friendly Basilisk that ends its activation within 10" may lose 1 fury.
    ja: 10インチ以内でアクティベーションを終えた他の味方のBasiliskは、フューリーを1減らせます。
  who: {friends-within: 10, is: [another, {keyword: basilisk}]}
  when: activation-end
  if: with-points
  may: {points: {fury: -1}}

elite-cadre-kossite-woodsmen-and-manhunters:
  name: {en: 'Elite Cadre [Kossite Woodsmen and Manhunters]', ja: エリートカードル［Kossite Woodsmen and Manhunters］}
  text:
    en: Each friendly Kossite or Manhunter model has Treewalker.
    ja: 味方のKossiteかManhunterは、ツリーウォーカーを得ます。
  who: {is: [friend, {keyword: kossite-or-manhunter}]}
  gain: treewalker

elite-cadre-small-based-praetorian:
  name: {en: 'Elite Cadre [small-based Praetorian]', ja: エリートカードル［small-based Praetorian］}
  text:
    en: Each friendly small-based Praetorian model has Vengeance.
    ja: 味方の30mmベースのPraetorianは、ヴェンジャンスを得ます。
  who: {is: [friend, {keyword: small-based-praetorian}]}
  gain: vengeance

elite-cadre-bloodgorgers:
  name: {en: 'Elite Cadre [Bloodgorgers]', ja: エリートカードル［Bloodgorgers］}
  text:
    en: Each friendly Bloodgorger model has Berserk.
    ja: 味方のBloodgorgerは、バーサークを得ます。
  who: {is: [friend, {keyword: bloodgorger}]}
  gain: berserk

elite-cadre-brineblood-marauder-warrior:
  name: {en: 'Elite Cadre [Brineblood Marauder Warrior]', ja: エリートカードル［Brineblood Marauder Warrior］}
  text:
    en: Each friendly warrior other than a leader has Undead.
    ja: 味方のリーダー以外のウォリアーは、アンデッドを得ます。
  who: {is: [friend, warrior, {not: leader}]}
  gain: undead

elite-cadre-guard-post:
  name: {en: 'Elite Cadre [Guard Post]', ja: エリートカードル［Guard Post］}
  text:
    en: Each friendly Guard Post model has Carapace.
    ja: 味方のGuard Postは、カラペイスを得ます。
  who: {is: [friend, {keyword: guard-post}]}
  gain: carapace

elite-cadre-daughters-of-the-flame:
  name: {en: 'Elite Cadre [Daughters of the Flame]', ja: エリートカードル［Daughters of the Flame］}
  text:
    en: Each friendly Daughters of the Flame model has Vengeance.
    ja: 味方のDaughters of the Flameは、ヴェンジャンスを得ます。
  who: {is: [friend, {keyword: daughters-of-the-flame}]}
  gain: vengeance

elite-cadre-bloodrunners:
  name: {en: 'Elite Cadre [Bloodrunners]', ja: エリートカードル［Bloodrunners］}
  text:
    en: Each friendly Bloodrunner model has Unstoppable.
    ja: 味方のBloodrunnerは、アンストッパブルを得ます。
  who: {is: [friend, {keyword: bloodrunner}]}
  gain: unstoppable

field-marshal-2-spd:
  name: {en: 'Field Marshal [+2 SPD]', ja: フィールドマーシャル［SPD+2］}
  text:
    en: Each cohort of its battlegroup has +2 SPD.
    ja: バトルグループのコホートは、SPDが+2されます。
  who: {is: [friend, cohort, in-battlegroup]}
  add: {spd: 2}

field-marshal-1-def-and-riposte:
  name: {en: 'Field Marshal [+1 DEF and Riposte]', ja: フィールドマーシャル［DEF+1とリポスト］}
  text:
    en: Each cohort of its battlegroup has +1 DEF and Riposte.
    ja: バトルグループのコホートは、DEFが+1され、リポストを得ます。
  who: {is: [friend, cohort, in-battlegroup]}
  add: {def: 1}
  gain: riposte

field-marshal-pathfinder-and-reposition-3:
  name: {en: 'Field Marshal [Pathfinder and Reposition 3"]', ja: フィールドマーシャル［パスファインダーとリポジション］}
  text:
    en: Each cohort of its battlegroup has Pathfinder and Reposition [3"].
    ja: バトルグループのコホートは、パスファインダーとリポジション［3インチ］を得ます。
  who: {is: [friend, cohort, in-battlegroup]}
  gain: [pathfinder, reposition-3]

field-marshal-pathfinder-and-prowl:
  name: {en: 'Field Marshal [Pathfinder and Prowl]', ja: フィールドマーシャル［パスファインダーとプロウル］}
  text:
    en: Each cohort of its battlegroup has Pathfinder and Prowl.
    ja: バトルグループのコホートは、パスファインダーとプロウルを得ます。
  who: {is: [friend, cohort, in-battlegroup]}
  gain: [pathfinder, prowl]

field-marshal-steady-sturdy:
  name: {en: 'Field Marshal [Steady & Sturdy]', ja: フィールドマーシャル［ステディとスターディ］}
  text:
    en: Each cohort of its battlegroup has Steady and Sturdy.
    ja: バトルグループのコホートは、ステディとスターディを得ます。
  who: {is: [friend, cohort, in-battlegroup]}
  gain: [steady, sturdy]

field-marshal-blood-shadow:
  name: {en: 'Field Marshal [Blood Shadow]', ja: フィールドマーシャル［ブラッドシャドウ］}
  text:
    en: Each warjack of its battlegroup has Blood Shadow in melee.
    ja: バトルグループのウォージャックは、メレーアタックにブラッドシャドウを得ます。
  who: {is: [friend, warjack, in-battlegroup]}
  if: melee
  unless: power-attack
  gain: blood-shadow

field-marshal-true-strike:
  name: {en: 'Field Marshal [True Strike]', ja: フィールドマーシャル［トゥルーストライク］}
  text:
    en: Each warjack of its battlegroup has Focused Strike.
    ja: バトルグループのウォージャックは、フォーカスドストライクを得ます。
  who: {is: [friend, warjack, in-battlegroup]}
  gain: focused-strike

field-marshal-continuous-fire:
  name: {en: 'Field Marshal [Continuous Fire]', ja: フィールドマーシャル［コンティニュアスファイア］}
  text:
    en: 'Each cohort of its battlegroup has Continuous Effect: Fire on its guns.'
    ja: バトルグループのコホートは、射撃にコンティニュアスエフェクト：ファイアを得ます。
  who: {is: [friend, cohort, in-battlegroup]}
  if: ranged
  gain: continuous-effect-fire

field-marshal-hand-of-the-dragon:
  name: {en: 'Field Marshal [Hand of the Dragon]', ja: フィールドマーシャル［ハンドオブザドラゴン］}
  text:
    en: 'Each warbeast of its battlegroup has Continuous Effect: Fire.'
    ja: バトルグループのウォービーストは、コンティニュアスエフェクト：ファイアを得ます。
  who: {is: [friend, warbeast, in-battlegroup]}
  unless: {any: [magic, power-attack]}
  gain: continuous-effect-fire

field-marshal-arcane-ammunition:
  name: {en: 'Field Marshal [Arcane Ammunition]', ja: フィールドマーシャル［アーケインアミュニション］}
  text:
    en: Each cohort of its battlegroup has Magical on its guns.
    ja: バトルグループのコホートは、射撃にマジカルを得ます。
  who: {is: [friend, cohort, in-battlegroup]}
  if: ranged
  gain: magical

field-marshal-fight-or-flight:
  name: {en: 'Field Marshal [Fight-or-Flight]', ja: フィールドマーシャル［ファイトオアフライト］}
  text:
    en: Each warbeast of its battlegroup runs and charges without paying.
    ja: バトルグループのウォービーストは、無償でランとチャージを行えます。
  who: {is: [friend, warbeast, in-battlegroup]}
  can: [charge-free, run-free]

field-marshal-northkin:
  name: {en: 'Field Marshal [Northkin]', ja: フィールドマーシャル［ノースキン］}
  text:
    en: 'Each warbeast of its battlegroup has Resistance: Cold and counts as Northkin.'
    ja: バトルグループのウォービーストは、レジスタンス：コールドを得て、ノースキンとして扱われます。
  who: {is: [friend, warbeast, in-battlegroup]}
  gain: resistance-cold
  counts-as: northkin

granted-shadow-bind:
  name: {en: 'Granted: Shadow Bind', ja: グランテッド：シャドウバインド}
  text:
    en: While this model is in play, its whole unit has Shadow Bind in melee.
    ja: このモデルがいる間、ユニット全員はメレーアタックにシャドウバインドを得ます。
  who: unit
  if: melee
  unless: power-attack
  gain: shadow-bind

granted-snap-fire:
  name: {en: 'Granted: Snap Fire', ja: グランテッド：スナップファイア}
  text:
    en: While this model is in play, its whole unit has Snap Fire on its guns.
    ja: このモデルがいる間、ユニット全員は射撃にスナップファイアを得ます。
  who: unit
  if: ranged
  gain: snap-fire

granted-elemental-power:
  name: {en: 'Granted: Elemental Power', ja: グランテッド：エレメンタルパワー}
  text:
    en: 'While this model is in play, its whole unit has Resistance: Cold, Resistance: Corrosion, Resistance: Electricity and Resistance: Fire.'
    ja: このモデルがいる間、ユニット全員はレジスタンス：コールド、レジスタンス：コロージョン、レジスタンス：エレクトリシティ、レジスタンス：ファイアを得ます。
  who: unit
  gain: [resistance-cold, resistance-corrosion, resistance-electricity, resistance-fire]

granted-ready-ammo:
  name: {en: 'Granted: Ready Ammo', ja: グランテッド：レディアモ}
  text:
    en: While this model is in play, its whole unit has one more shot with its bows.
    ja: このモデルがいる間、ユニット全員は弓の射撃回数が1増えます。
  who: unit
  if: ranged
  add: {rof: 1}

northkin-unit:
  name: {en: Northkin Unit, ja: ノースキンユニット}
  text:
    en: 'While this model is in play, its whole unit has Resistance: Cold and counts as Northkin.'
    ja: このモデルがいる間、ユニット全員はレジスタンス：コールドを得て、ノースキンとして扱われます。
  who: unit
  gain: resistance-cold
  counts-as: northkin

attached:
  name: {en: Attached, ja: アタッチド}
  text:
    en: It is part of its leader's battlegroup.
    ja: リーダーのバトルグループの一員です。
  counts-as: attached

attached-X:
  name: {en: 'Attached [{X}]', ja: 'アタッチド［{X}］'}
  text:
    en: It is part of its leader's battlegroup.
    ja: リーダーのバトルグループの一員です。
  counts-as: attached

mercenary-attachment:
  name: {en: Mercenary Attachment, ja: マーセナリーアタッチメント}
  text:
    en: It is part of its leader's battlegroup.
    ja: リーダーのバトルグループの一員です。
  counts-as: attached

bond-blaize:
  name: {en: 'Bond [Blaize]', ja: 'ボンド[Blaize]'}
  text:
    en: While it touches Blaize, its leader, enemy spells cannot target her.
    ja: リーダーのBlaizeと接触している間、Blaizeは敵のスペルの対象になりません。
  who: {friends-within: 0, is: [own-leader, {keyword: blaize}]}
  gain: sacred-ward

bond-wrong-eye:
  name: {en: 'Bond [Wrong Eye]', ja: ボンド［ロングアイ］}
  text:
    en: In Wrong Eye's control range, a living model that this model boxes in melee is removed from play, and both heal d3.
    ja: ロングアイのコントロールレンジ内では、メレーで倒したリビングのモデルをゲームから除外し、両者がd3回復します。
  does:
    - {if: [in-control-range, melee, {target: living}], can: remove-boxed}
    - {when: after-attack, if: [in-control-range, melee, boxed, {target: living}], each: {is: {any: [own-leader, {not: another}]}}, heal: {points: d3, to: target}}

bond-baldur:
  name: {en: 'Bond [Baldur]', ja: ボンド［バルダー］}
  text:
    en: Baldur heals d3 as he activates, if this model is of his battlegroup and in his control range.
    ja: このモデルがバルダーのバトルグループに属し、そのコントロールレンジ内にいれば、バルダーはアクティベーションの開始時にd3回復します。
  who: {is: [own-leader, {keyword: baldur}]}
  when: activation-start
  if: {source: in-control-range}
  heal: d3

bond-lukas:
  name: {en: 'Bond [Lukas]', ja: ボンド［ルーカス］}
  text:
    en: Lukas heals d3 as he activates, if this model is of his battlegroup and in his control range.
    ja: このモデルがルーカスのバトルグループに属し、そのコントロールレンジ内にいれば、ルーカスはアクティベーションの開始時にd3回復します。
  who: {is: [own-leader, {keyword: lukas}]}
  when: activation-start
  if: {source: in-control-range}
  heal: d3

bond-stryker:
  name: {en: 'Bond [Stryker]', ja: ボンド［ストライカー］}
  text:
    en: In Stryker's battlegroup and control range, this model and Stryker have +2 DEF in melee, and are never knocked down.
    ja: ストライカーのバトルグループに属し、そのコントロールレンジ内では、このモデルとストライカーはメレーに対するDEFが+2され、ノックダウンしません。
  does:
    - {who: {is: {any: [own-leader, {not: another}]}}, if: [melee, {source: in-control-range}, {leader: {keyword: stryker}}], add: {def: 2}}
    - {who: {is: {any: [own-leader, {not: another}]}}, if: [{source: in-control-range}, {leader: {keyword: stryker}}], cannot: be-knocked-down}

bond-bethayne-voice-of-everblight:
  name: {en: 'Bond [Bethayne, Voice of Everblight]', ja: ボンド［ベセイン］}
  text:
    en: In Bethayne's control range, this model is an arc node.
    ja: ベセインのコントロールレンジ内では、アークノードになります。
  if: [in-control-range, {leader: {keyword: bethayne}}]
  gain: arc-node

bond-rhyas-or-saeryn:
  name: {en: 'Bond [Rhyas or Saeryn]', ja: ボンド［ライアスまたはセイリン］}
  text:
    en: In its warlock's control range, this model has Stealth if that is Rhyas, and Unstoppable if it is Saeryn.
    ja: ウォーロックのコントロールレンジ内では、それがライアスならステルスを、セイリンならアンストッパブルを得ます。
  does:
    - {if: [in-control-range, {leader: {keyword: rhyas}}], gain: stealth}
    - {if: [in-control-range, {leader: {keyword: saeryn}}], gain: unstoppable}

bond-the-old-witch-of-khador:
  name: {en: 'Bond [The Old Witch of Khador]', ja: ボンド［オールドウィッチ］}
  text:
    en: When an enemy attack damages the Old Witch, this model has +2 SPD and +2 to hit and to damage for a round.
    ja: オールドウィッチが敵のアタックでダメージを受けると、1ラウンドの間、SPD、アタックロール、ダメージロールが+2されます。
  who: {is: [own-leader, {keyword: witch}]}
  when: after-attacked
  if: [did-damage, {attacker: enemy}]
  give: source
  lasts: round
  effect: {add: {spd: 2, attack: 2, damage: 2}}

bond-reznik:
  name: {en: 'Bond [Reznik]', ja: ボンド［レズニック］}
  text:
    en: Once a turn, when Reznik fells an enemy in melee, this model may make a full advance if it is in his control range.
    ja: 1ターンに1回、レズニックがメレーで敵を倒したとき、そのコントロールレンジ内にいればフルアドバンスできます。
  who: {is: [own-leader, {keyword: reznik}]}
  when: after-attack
  if: [melee, boxed, {target: enemy, source: in-control-range}]
  by: source
  limit: turn
  may: {advance: full}

birds-of-prey:
  name: {en: Birds of Prey, ja: バーズオブプレイ}
  text:
    en: Its Griffons in its control range have Flank [Griffon].
    ja: コントロールレンジ内のバトルグループのGriffonは、フランク［Griffon］を得ます。
  who: {friends-within: ctrl, is: [in-battlegroup, {keyword: griffon}]}
  gain: flank-griffon

leadership-exemplar-bastions:
  name: {en: 'Leadership [Exemplar Bastions]', ja: リーダーシップ［Exemplar Bastions］}
  text:
    en: A friendly Exemplar Bastion that activates within 10" heals 1.
    ja: 10インチ以内でアクティベートした味方のExemplar Bastionは1回復します。
  who: {friends-within: 10, is: {keyword: exemplar-bastion}}
  when: activation-start
  heal: 1

drive-rhythm-of-steel:
  name: {en: 'Drive: Rhythm of Steel', ja: ドライブ：リズムオブスティール}
  text:
    en: Its warjacks within 10" have Flank [Bastion].
    ja: 10インチ以内で指揮下にあるウォージャックは、フランク［Bastion］を得ます。
  gain: drive-flank-bastion

leadership-void-spirits-plain:
  name: {en: 'Leadership [Void Spirits], with no bonus to hit', ja: リーダーシップ［Void Spirits］（命中ボーナスなし）}
  text:
    en: Friendly Void Spirits within 10" have Tough and Stealth.
    ja: 10インチ以内の味方のVoid Spiritはタフとステルスを得ます。
  who: {friends-within: 10, is: {keyword: void-spirits}}
  gain: [tough, stealth]

veteran-leader-steelback:
  name: {en: 'Veteran Leader [Steelback]', ja: ベテランリーダー［Steelback］}
  text:
    en: Friendly Steelback models within 10", this one too, have +1 to hit.
    ja: 自身を含め、10インチ以内の味方のSteelbackはアタックロールが+1されます。
  who: {friends-within: 10, is: {keyword: steelback}}
  add: {attack: 1}

veteran-leader-warwitch-coven:
  name: {en: 'Veteran Leader [Warwitch Coven]', ja: ベテランリーダー［Warwitch Coven］}
  text:
    en: Friendly Warwitch models within 10", this one too, have +1 to hit.
    ja: 自身を含め、10インチ以内の味方のWarwitchはアタックロールが+1されます。
  who: {friends-within: 10, is: {keyword: warwitch}}
  add: {attack: 1}

veteran-leader-blighted:
  name: {en: 'Veteran Leader [Blighted]', ja: ベテランリーダー［Blighted］}
  text:
    en: Friendly Blighted models within 10", this one too, have +1 to hit.
    ja: 自身を含め、10インチ以内の味方のBlightedはアタックロールが+1されます。
  who: {friends-within: 10, is: {keyword: blighted}}
  add: {attack: 1}

veteran-leader-devil-dog:
  name: {en: 'Veteran Leader [Devil Dog]', ja: ベテランリーダー［Devil Dog］}
  text:
    en: Friendly Devil Dog models within 10", this one too, have +1 to hit.
    ja: 自身を含め、10インチ以内の味方のDevil Dogはアタックロールが+1されます。
  who: {friends-within: 10, is: {keyword: devil-dog}}
  add: {attack: 1}

veteran-leader-blighted-rotwing:
  name: {en: 'Veteran Leader [Blighted Rotwing]', ja: ベテランリーダー［Blighted Rotwing］}
  text:
    en: Friendly Blighted Rotwing models within 10", this one too, have +1 to hit.
    ja: 自身を含め、10インチ以内の味方のBlighted Rotwingはアタックロールが+1されます。
  who: {friends-within: 10, is: {keyword: blighted-rotwing}}
  add: {attack: 1}

jack-marshal:
  name: {en: '''Jack Marshal', ja: ジャックマーシャル}
  text:
    en: It may command a warjack in place of a warcaster. We have not seen MkIV's rule, so nothing is counted for that warjack, and answers say so.
    ja: ウォーキャスターの代わりにウォージャックを指揮できます。MkIVのルールは未確認のため、そのウォージャックへの効果は考慮せず、回答にその旨を示します。
  if:
    any:
      - {another: [friend, warjack, in-battlegroup]}
      - [{another: [friend, warjack]}, {not: {another: [friend, warcaster]}}]
  uncounted: true
