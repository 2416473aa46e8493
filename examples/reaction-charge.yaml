# The cuirassiers ride at a battery, and hussars charge out to meet them.
# The two then move by turns. If they meet, nobody has the charge bonus.
# 胸甲騎兵が砲兵に向かうと、軽騎兵が反応突撃で迎え撃ちます。
# 双方は交互に進み、隣接した場合はどちらにも白兵戦力２倍ボーナスがありません。
#
#   chargeline resolve reaction-charge.yaml
#   chargeline rule B6
title: A reaction charge
game: bataille
chart: austerlitz
active: french
units:
  - {id: cuirassiers, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: hussars, side: coalition, nation: austrian, arm: cavalry, at: 2016, facing: 12,
     increments: 8, movement: 14, melee: 20, morale: 24}
  - {id: battery, side: coalition, nation: austrian, arm: artillery, at: 2217, facing: 12,
     increments: 2, fire: 10, melee: 2, morale: 26}
play:
  - charge cuirassiers
  - move 2011 2012         # B6.1: light cavalry's zone is 4 deep / 軽騎兵の反応突撃地域は4HEX
  - react hussars
  - roll morale 45
  - move 2015 2014         # B6.4: the hussars; two hexes at first / 軽騎兵は最初だけ2HEX
  - move 2013              # the cuirassiers could turn away instead / 逃げることもできる
  - melee
  - roll melee 53
  - pass retreat         # B4.1: the default path / 既定の退却路
expect:
  charges: [{by: [cuirassiers], result: contact, melee: {column: "2:1", result: DD}}]
  pieces: {hussars: {order: routed, reacted: true}}
