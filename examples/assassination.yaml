# The marshal has left a gap in her screen, and has 2 focus for her power field.
# Who should go first, and where should each stop so as not to block the next?
# 敵のウォーキャスターの守りに隙があります。パワーフィールド用のフォーカスポイントは2です。
# 誰から行き、後続の邪魔にならないようどこで止まればよいでしょうか。
#
#   chargeline plan assassination.yaml --target marshal -o plan.svg
#   chargeline odds assassination.yaml --by bruiser,duellist --target marshal
#   chargeline threat assassination.yaml --for marshal
title: An assassination run
game: warmachine
table: [24, 24]
models:
  - {id: bruiser, side: red, type: warjack, base: 50, at: [10, 7], spd: 5, mat: 6, def: 10,
     arm: 19, boxes: 30, focus: 3, weapons: [{id: hammer, range: 2, pow: 17}]}
  - {id: duellist, side: red, at: [17, 8], spd: 7, mat: 8, def: 15, arm: 13, boxes: 5,
     weapons: [{id: sabre, pow: 10, count: 2, rules: [weapon-master]}]}
  - {id: marshal, side: blue, type: warcaster, at: [12, 16], spd: 6, mat: 7, def: 15, arm: 16,
     boxes: 17, focus: 2, max-focus: 6, weapons: [{id: sword, pow: 13, rules: [magical]}]}
  - {id: guard-1, side: blue, unit: guards, at: [8.5, 13], spd: 5, mat: 6, def: 12, arm: 16,
     weapons: [{id: spear, range: 2, pow: 11}]}
  - {id: guard-2, side: blue, unit: guards, at: [13.3, 12.5], spd: 5, mat: 6, def: 12, arm: 16,
     weapons: [{id: spear, range: 2, pow: 11}]}
terrain:
  - {id: wood, kind: forest, polygon: [[2, 12], [6, 11], [7, 16], [3, 17]]}
  - {id: wall, kind: obstacle, rect: {at: [18, 16], size: [4, 0.75], angle: 20}}
play: []
ask: options
expect:
  options+:
    - {by: bruiser, target: marshal, reachable: true}
    - {by: duellist, target: marshal, reachable: true}
