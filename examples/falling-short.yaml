# Two streams cost more than the rider allowed for. Cavalry that reaches nobody routs where it stops.
# 2本の小川で移動力が足りなくなります。敵に届かなかった騎兵は、その場で潰走します。
#
#   chargeline resolve falling-short.yaml
#   chargeline rule B5.1
title: A charge that falls short
game: bataille
chart: austerlitz
active: french
map:
  hexes: {woods: [1809, 1810, 1910], village: [2213]}
  hexsides: {stream: [[2006, 2007], [2011, 2012]]}     # 2 MP more each / 1本につき移動力+2
units:
  - {id: dragoons, side: french, arm: cavalry, at: 2003, facing: 6,
     increments: 6, movement: 12, melee: 16, morale: 24}
  - {id: jaegers, side: coalition, nation: russian, arm: infantry, at: 2019, facing: 12,
     increments: 5, fire: 8, square-fire: 6, melee: 10, morale: 31}
play:
  - charge dragoons      # B2.10: 12 + 5 = 17 MP
  - move ahead 13
  - pass square
expect:
  charges: [{result: failed, mp-left: 0}]
  pieces: {dragoons: {at: ["2016"], order: routed}}
