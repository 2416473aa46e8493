# Abilities that change how a model takes damage.

colossal:
  name: {en: Colossal, ja: コロッサル}
  text:
    en: It has two damage grids, and its attacker names the one that takes the damage.
    ja: ダメージグリッドが2つあり、どちらがダメージを受けるかは攻撃側が選びます。
  counts-as: colossal

dragoon:
  name: {en: Dragoon, ja: ドラグーン}
  text:
    en: When its mounted boxes are all marked, it is dismounted instead of disabled, the rest of the damage is lost, and any activation of its ends. This is the previous edition's rule.
    ja: 騎乗時のボックスがすべてマークされると、ディスエイブルされる代わりに下馬します。余ったダメージは受けず、アクティベーション中ならそこで終わります。前の版のルールです。
  when: is-disabled
  dismount: true

generator:
  name: {en: Generator, ja: ジェネレーター}
  text:
    en: While its G and H systems are whole, it may spend 1 focus to take 5 off a damage roll, as a warcaster does.
    ja: GとHのシステムが損傷していない間、ウォーキャスターと同じく、フォーカス1点でダメージを5減らせます。
  unless: {any: [{crippled: g}, {crippled: h}]}
  can: use-field

respawn:
  name: {en: Respawn, ja: リスポーン}
  text:
    en: The next time that an enemy attack disables a warbeast of its battlegroup, on a base of 50 mm at most, that beast keeps a box in each aspect and is placed within 3".
    ja: 配下の50mm以下のウォービーストが次に敵のアタックでディスエイブルされたとき、各アスペクトのボックスを1つずつ回復し、3インチ以内にプレイスされます。
  spell: {cost: 3, range: 6}
  when: spell
  target: {is: [warbeast, in-battlegroup, {not: {any: [extra-large-base, huge-base]}}]}
  give: target
  lasts: upkeep
  effect:
    when: is-disabled
    if: by-enemy
    limit: once
    survive: true
    heal: 2
    place: 3
