# Square is easier to form while the cavalry is far off, and a bad roll leaves a column helpless.
# The record shows hussars catching one column that way. Now the cuirassiers ride at the other.
# Should the musketeers try for square, and when? Or should they stand?
# 方陣は騎兵が遠いうちほど組みやすく、失敗すれば無防備になります。
# 記録では、軽騎兵がそうして1個縦隊を捉えました。次は胸甲騎兵がもう一方に向かいます。
# 方陣を試すなら、いつがよいでしょうか。それとも踏み止まるべきでしょうか。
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
  - {id: musketeers, side: coalition, nation: russian, arm: infantry, at: 2015, facing: 12,
     increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
  - {id: hussars, side: french, arm: cavalry, at: 1410, facing: 6,
     increments: 6, movement: 14, melee: 12, morale: 24}
  - {id: recruits, side: coalition, nation: russian, arm: infantry, at: 1414, facing: 12,
     increments: 5, fire: 4, square-fire: 6, melee: 10, morale: 34}
play:
  - declare hussars cuirassiers   # B3.1: all chargers first / 突撃する部隊を先に全部選ぶ
  - charge hussars
  - move 1411                     # this declines the try at 4 hexes / 4HEXでの方陣は見送り
  - square recruits
  - roll square 43                # B3.5: low is good / 小さい目ほど良い
  - move 1412
  - target recruits               # B3.3: declared within 2 hexes / 目標は2HEX以内で決める
  - move 1413                     # B3.7: 1 increment for every 3 MP left / 残り移動力3につき1戦力
expect:
  awaiting: null
  rulings+: [{rule: B3.5, about+: [recruits]}, {rule: B3.7}]
  pieces:
    hussars: {readiness: tired}
    recruits: {state: eliminated}
