# A whole charge. The column tries for square too late, falls into disorder, and is ridden down.
# 騎兵突撃の一部始終です。縦隊は方陣を試すのが遅れて混乱し、蹂躙されます。
#
#   chargeline resolve cavalry-charge.yaml
#   chargeline draw cavalry-charge.yaml -o charge.svg
title: Caught forming square
game: bataille
chart: austerlitz
active: french
units:
  - {id: hussars, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 6, movement: 14, melee: 12, morale: 24}
  - {id: musketeers, side: coalition, nation: russian, arm: infantry, at: 2014, facing: 12,
     increments: 10, fire: 6, square-fire: 8, melee: 20, morale: 31}
play:
  - charge hussars
  - move 2011            # riding on declines the try at 4 hexes / 4HEXでの方陣は見送り
  - square musketeers
  - roll square 43       # B3.5: low is good / 小さい目ほど良い
  - move 2012
  - target musketeers    # B3.3: declared within 2 hexes / 目標は2HEX以内で決める
  - move 2013            # B3.7: 1 increment for every 3 MP left / 残り移動力3につき1戦力
  - melee
  - roll fire 24
  - roll melee 42
expect:
  charges: [{by: [hussars], target: musketeers, result: contact}]
  pieces:
    hussars: {readiness: exhausted}
    musketeers: {order: routed, increments: 4}
