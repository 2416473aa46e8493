# Cuirassiers are four hexes from a Russian column. Should it try for square, or stand?
# Square is easier to form while the cavalry is far off, and a bad roll leaves the column helpless.
# 胸甲騎兵の4HEX先にロシア軍の縦隊がいます。方陣を試すか、踏み止まるか。
# 方陣は騎兵が遠いうちほど組みやすく、失敗すれば無防備になります。
#
#   chargeline play square-or-stand.yaml
#   chargeline odds square-or-stand.yaml --by cuirassiers --target musketeers
title: Square or stand?
game: bataille
chart: austerlitz
active: french
units:
  # A hex is its column, then its row. Facing is a clock hour, so 6 is down the map.
  # HEXは列、行の順に書きます。向きは時計の文字盤で、6はマップの下方向です。
  - {id: cuirassiers, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: musketeers, side: coalition, nation: russian, arm: infantry, at: 2014, facing: 12,
     increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
# The record is empty, so the charge is yours to play. / 記録は空です。続きをプレイしてください。
play: []
expect:
  awaiting: null
  next+: [charge cuirassiers]
