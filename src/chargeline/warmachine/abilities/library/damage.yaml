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
