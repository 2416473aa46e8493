# The column forms square in good time. The cavalry charges home anyway, is fired on twice,
# and melees at a third of its value.
# 縦隊は早めに方陣を組みました。それでも突撃した騎兵は、2回の射撃を受けたうえ、
# 3分の1の白兵戦力で戦うことになります。
#
#   chargeline resolve against-a-square.yaml
#   chargeline draw against-a-square.yaml -o charge.svg
title: Against a square
game: bataille
chart: austerlitz
active: french
units:
  - {id: dragoons, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 6, movement: 12, melee: 18, morale: 24}
  - {id: grenadiers, side: coalition, nation: russian, arm: infantry, at: 2014, facing: 12,
     increments: 8, fire: 8, square-fire: 9, melee: 18, morale: 22}
play:
  - charge dragoons
  - square grenadiers    # B3.5: 4 hexes away, its best chance / 4HEXが最も組みやすい
  - roll square 35
  - move 2011 2012
  - target grenadiers
  - move 2013            # B3.6: contact, then into the square's hex / 隣接し、方陣のHEXへ
  - roll fire 45
  - roll morale 52       # B8.1: a check for each increment lost / 損失1戦力ごとに士気チェック
  - melee
  - roll fire 21         # B8.2: it fires again / 防御射撃
  - roll melee 23
  - pass retreat         # B4.1: the default path / 既定の退却路
expect:
  charges: [{result: contact, melee: {column: "1:2", result: AD}}]
  pieces:
    dragoons: {order: routed}
    grenadiers: {formation: square, order: good}
