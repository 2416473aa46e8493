# On open ground this charge would arrive. The rubble takes 2" off the move, and it fails.
# Give the raider `rules: [pathfinder]` and run it again.
# 平地なら届くチャージですが、瓦礫で移動距離が2インチ減り、失敗します。
# raider に rules: [pathfinder] を付けて、もう一度試してください。
#
#   chargeline resolve rough-terrain.yaml
#   chargeline rule W4.6
title: Rough terrain
game: warmachine
table: [24, 24]
models:
  - {id: raider, side: red, at: [12, 5], spd: 6, mat: 7, def: 14, arm: 13, boxes: 5,
     weapons: [{id: sword, pow: 12}]}
  - {id: captain, side: blue, at: [12, 15], spd: 6, def: 14, arm: 15, boxes: 5}
terrain:
  - {id: ruins, kind: rubble, polygon: [[9, 9], [13, 8], [15.5, 9.5], [14.5, 11.5], [10, 11.5]]}
play:
  - charge raider captain
  - move direct          # no distance given: as far as it may / 距離を省くと進めるだけ進む
expect:
  charges: [{result: failed, advanced: 7}]
  rulings+: [{rule: W4.6}]
