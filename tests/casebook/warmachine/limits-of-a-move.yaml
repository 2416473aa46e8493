title: W4.1 exactly SPD + 3 inches may be typed
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 9]
expect: {charges: [{result: success, advanced: 9}], rulings+: [{rule: W4.1}]}
---
title: W4.1 SPD is taken as the move starts, not as the charge is declared
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [30, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, set knight spd 8, move direct]
expect: {charges: [{advanced: 11}]}
---
title: W4.1 an aura that slows it at the start holds for the whole move
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [30, 10], def: 13, arm: 15, boxes: 20}
  - {id: witch, side: blue, at: [7, 10], aura: {id: mire, range: 2, on: enemies, mods: {spd: -2}}}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 7}]}
---
title: W4.1 and one that it runs into does not
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20, aura: {id: mire, range: 5, on: enemies, mods: {spd: -2}}}
play: [charge knight guard, move direct]
expect: {charges: [{result: success, advanced: 9}]}
---
title: W4.1 SPD never falls below 0
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], mods: {spd: -9}}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 3}]}
---
title: W4.6 with SPD 0 the rough leaves 1 inch
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 0, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, circle: {at: [10, 10], diameter: 3}}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 1}], rulings+: [{rule: W4.6}]}
---
title: W4.1 a base met at exactly SPD + 3 inches ends a longer move
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [20.18110236, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 12]
expect: {charges: [{result: success, advanced: 9, contacts: [guard]}], rulings+: [{rule: W4.5}]}
---
title: W4.1 a base a little further refuses it
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [20.19, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 12]
expect: {exit: 1, refusal: {step: 2, rule: W4.1}}
---
title: W4.1 the edge of the rough at exactly SPD + 3 inches ends a longer move
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, polygon: [[19.59055118, 5], [23, 5], [23, 15], [19.59055118, 15]]}
play: [charge knight guard, move direct 12]
expect: {charges: [{advanced: 9}]}
---
title: W4.1 the table edge at exactly SPD + 3 inches ends a longer move
game: warmachine
table: [19.59055118, 20]
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [19, 11.5], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move 0 12]
expect: {charges: [{result: success, advanced: 9, contacts: []}], rulings+: [{rule: W4.5}]}
---
title: W4.4 with no inches it stops where the target would leave range
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [14, 11.5], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move 0]
expect: {charges: [{result: success, advanced: 5.5834, contacts: []}], rulings+: [{rule: W4.4}]}
---
title: W4.4 is the nearest limit, and refuses a move that is also past W4.1
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [14, 11.5], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move 0 20]
expect: {exit: 1, refusal: {step: 2, rule: W4.4}}
---
title: W4.4 a wall beyond that point does not help
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [14, 11.5], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[16.3, 5], [17, 5], [17, 10.5], [16.3, 10.5]]}
play: [charge knight guard, move 0 8]
expect: {exit: 1, refusal: {step: 2, rule: W4.4}}
---
title: W4.4 a wall at that very point ends the move
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [14, 11.5], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[16.17396759, 5], [17, 5], [17, 10.5], [16.17396759, 10.5]]}
play: [charge knight guard, move 0 8]
expect: {charges: [{result: success, advanced: 5.5834, contacts: [wall]}]}
---
title: W4.2 a heading that only touches melee range will do
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 12.18110236], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move 0]
expect: {charges: [{result: success, advanced: 6}]}
---
title: W4.2 a heading straight away from the target will not
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move 180]
expect: {exit: 1, refusal: {step: 2, rule: W4.2}}
---
title: W4.2 a heading may be negative
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [10, 4], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move -90]
expect: {charges: [{result: success, advanced: 4.8189}]}
---
title: W4.3 with the target in range it need not move
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [12, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move 90 0]
expect: {charges: [{result: success, advanced: 0, contacts: []}]}
---
title: W4.3 a charge that must fail still goes all the way
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [30, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 5]
expect: {exit: 1, refusal: {step: 2, rule: W4.3}}
---
title: W4.3 melee range is that of the longest weapon
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: dirk, pow: 9, range: 0.5}, {id: spear, pow: 12, range: 2}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 2.82]
expect: {charges: [{result: success, advanced: 2.82}]}
---
title: W4.5 a round obstruction stops it
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [18, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: well, kind: obstruction, circle: {at: [14, 11.3], diameter: 2}}
play: [charge knight guard, move direct]
expect: {charges: [{result: failed, advanced: 3.0836, contacts: [well]}]}
---
title: W4.5 grazing the side of a wall is contact
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [18, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[13, 10.59055118], [15, 10.59055118], [15, 12], [13, 12]]}
play: [charge knight guard, move direct]
expect: {charges: [{result: failed, advanced: 3, contacts: [wall]}]}
---
title: W4.5 it slides along a wall that it starts against
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [18, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[8, 10.56], [15, 10.56], [15, 12], [8, 12]]}
play: [charge knight guard, move direct]
expect: {charges: [{result: success, contacts: [guard]}]}
---
title: W4.5 and along the table edge
game: warmachine
models:
  - {id: knight, side: red, at: [10, 0.56], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [18, 0.56], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct]
expect: {charges: [{result: success, advanced: 6.8189}]}
---
title: W4.5 a friend touched squarely at its side is no contact
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: squire, side: red, at: [10, 11.18110236]}
play: [charge knight guard, move direct]
expect: {charges: [{result: success, contacts: [guard]}]}
---
title: W4.5 it rides into the mouth of a concave wall
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [17, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: yard, kind: obstruction, polygon: [[13, 11], [19, 11], [19, 9], [13, 9], [13, 8], [20, 8], [20, 12], [13, 12]]}
play: [charge knight guard, move direct]
expect: {charges: [{result: success, advanced: 5.8189, contacts: [guard]}]}
---
title: W4.5 a knocked-down model stops it, and so does an incorporeal one
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: rider, side: red, at: [10, 20], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [16, 20], def: 13, arm: 15, boxes: 20}
  - {id: squire, side: red, at: [13, 10], status: [knocked-down]}
  - {id: wraith, side: red, at: [13, 20], rules: [incorporeal]}
play: [charge knight guard, move direct, charge rider scout, move direct]
expect: {charges: [{advanced: 1.8189, contacts: [squire]}, {advanced: 1.8189, contacts: [wraith]}]}
---
title: W4.5 a destroyed model does not, and hides nothing
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: ogre, side: red, at: [13, 10], base: 50}
play: [remove ogre, charge knight guard, move direct]
expect: {charges: [{result: success, contacts: [guard]}]}
---
title: W4.6 a cloud is not rough
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [20.5, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: smoke, kind: cloud, circle: {at: [10, 10], diameter: 3}}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 9}]}
---
title: W4.6 a forest is, even to a treewalker
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [treewalker]}
  - {id: guard, side: blue, at: [20.5, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wood, kind: forest, circle: {at: [14, 10], diameter: 3}}
play: [charge knight guard, move direct]
expect: {charges: [{result: failed, advanced: 7}]}
---
title: W4.6 leaving the rough that its heel is in costs 2 inches
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, polygon: [[5, 5], [9.42, 5], [9.42, 15], [5, 15]]}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 7}], rulings+: [{rule: W4.6}]}
---
title: W4.6 leaving the rough that it only touches costs nothing
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, polygon: [[5, 5], [9.40944882, 5], [9.40944882, 15], [5, 15]]}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 9}]}
---
title: W4.6 walking into the rough that it touches costs 2 inches
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, polygon: [[10.59055118, 5], [12, 5], [12, 15], [10.59055118, 15]]}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 7}]}
---
title: W4.6 touching a round patch is not entering
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, circle: {at: [14, 11.59055118], diameter: 2}}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 9}]}
---
title: W4.6 the hollow of a concave patch is not rough
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, polygon: [[8, 11], [23, 11], [23, 9], [8, 9], [8, 8], [24, 8], [24, 12], [8, 12]]}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 9}]}
---
title: W4.6 amphibious is slowed by mud under the water
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [amphibious]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: pond, kind: water, circle: {at: [14, 10], diameter: 5}}
  - {id: mud, kind: rough, circle: {at: [14, 10], diameter: 1}}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 7}]}
---
title: W4.6 of two patches the nearer sets the limit
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: bog, kind: rough, polygon: [[19, 5], [20, 5], [20, 15], [19, 15]]}
  - {id: mud, kind: rough, polygon: [[18, 5], [18.5, 5], [18.5, 15], [18, 15]]}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 7.4094}], rulings+: [{rule: W4.6}]}
---
title: W4.6 more inches end at the edge of the rough, unrefused
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [20, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, polygon: [[18.6, 5], [19.4, 5], [19.4, 15], [18.6, 15]]}
play: [charge knight guard, move direct 10]
expect: {charges: [{result: success, advanced: 8.0094}]}
---
title: W4.7 it may pass through the target, as far as range allows
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [ghostly]}
  - {id: guard, side: blue, at: [14, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct]
expect: {charges: [{result: success, advanced: 6.1811, contacts: [guard]}], rulings+: [{rule: W4.4}]}
---
title: W4.7 it may not stop on the target
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [ghostly]}
  - {id: guard, side: blue, at: [14, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 4]
expect: {exit: 1, refusal: {step: 2, rule: W4.7}}
---
title: W4.7 but may overlap it by 0.04 inches
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [ghostly]}
  - {id: guard, side: blue, at: [14, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 2.8589]
expect: {charges: [{result: success, advanced: 2.8589, contacts: [guard]}]}
---
title: W4.7 and not by 0.06
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [ghostly]}
  - {id: guard, side: blue, at: [14, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 2.8789]
expect: {exit: 1, refusal: {step: 2, rule: W4.7}}
---
title: W4.7 stopping before the target is no contact
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [ghostly]}
  - {id: guard, side: blue, at: [14, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 2.5]
expect: {charges: [{result: success, contacts: []}]}
---
title: W4.7 it backs up past every base that leaves no room
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [flight]}
  - {id: guard, side: blue, at: [19.5, 10], def: 13, arm: 15, boxes: 20}
  - {id: squire, side: red, at: [17.5, 10]}
play: [charge knight guard, move direct]
expect: {charges: [{result: failed, advanced: 6.3189, contacts: [squire]}], rulings+: [{rule: W4.7}]}
---
title: W4.7 a gap exactly one base long is a clear point
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [flight]}
  - {id: guard, side: blue, at: [19.5, 10], def: 13, arm: 15, boxes: 20}
  - {id: squire, side: red, at: [17.13779528, 10]}
play: [charge knight guard, move direct]
expect: {charges: [{result: success, advanced: 8.3189, contacts: [squire, guard]}]}
---
title: W4.7 more inches end at the last clear point, unrefused
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [ghostly]}
  - {id: guard, side: blue, at: [19.5, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 12]
expect: {charges: [{result: success, advanced: 8.3189}], rulings+: [{rule: W4.7}]}
---
title: W4.7 a furthest point that only touches is clear
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [ghostly]}
  - {id: guard, side: blue, at: [17.81889764, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct]
expect: {charges: [{result: success, advanced: 9, contacts: [guard]}]}
---
title: W4.7 it ends in the yard of a concave building
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [flight]}
  - {id: guard, side: blue, at: [24, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: farm, kind: obstruction, height: 1, polygon: [[13, 8], [21, 8], [21, 12], [18, 12], [18, 9], [14, 9], [14, 12], [13, 12]]}
play: [charge knight guard, move direct]
expect: {charges: [{result: failed, advanced: 7.4094, contacts: [farm]}]}
---
title: W4.7 a graze of what it can move through is contact
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [ghostly]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
  - {id: squire, side: red, at: [13, 11.18110236]}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 9, contacts: [squire]}]}
---
title: W4.7 contacts are in the order met, not that of the file
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [pathfinder]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: far, kind: obstacle, polygon: [[13, 5], [13.2, 5], [13.2, 15], [13, 15]]}
  - {id: near, kind: obstacle, polygon: [[12, 5], [12.2, 5], [12.2, 15], [12, 15]]}
play: [charge knight guard, move direct]
expect: {charges: [{contacts: [near, far, guard]}]}
---
title: W4.7 pathfinder stopped by a model while on a wall ends before the wall
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [pathfinder]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[14.5, 5], [15, 5], [15, 15], [14.5, 15]]}
play: [charge knight guard, move direct]
expect: {charges: [{result: success, advanced: 3.9094, contacts: [wall]}], rulings+: [{rule: W4.7}]}
---
title: W4.7 acrobatics does not cross an obstacle
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [acrobatics]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[13, 5], [13.5, 5], [13.5, 15], [13, 15]]}
play: [charge knight guard, move direct]
expect: {charges: [{result: failed, contacts: [wall]}]}
---
title: W4.7 incorporeal crosses rough, a building and a model
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [incorporeal]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20, base: 40}
  - {id: squire, side: red, at: [16, 10]}
terrain:
  - {id: mud, kind: rubble, polygon: [[11, 5], [12, 5], [12, 15], [11, 15]]}
  - {id: hut, kind: obstruction, height: 1, polygon: [[13, 5], [14, 5], [14, 15], [13, 15]]}
play: [charge knight guard, move direct]
expect: {charges: [{result: success, advanced: 9, contacts: [hut, squire]}]}
---
title: W4.8 placed into range after 3 inches keeps the charge attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [24, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 3 placed 24 12, attack knight guard sword]
expect: {charges: [{result: success, advanced: 3, attacks: [{charge-attack: true}]}]}
---
title: W4.8 slammed before it has moved
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 0 slammed 8 10]
expect: {charges: [{result: failed, advanced: 0}], rulings+: [{rule: W4.8}, {rule: W5.2}], awaiting: null}
---
title: W4.8 W4.1 still binds the inches
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [24, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 10 pushed 22.5 10]
expect: {exit: 1, refusal: {step: 2, rule: W4.1}}
---
title: W4.8 contact ends the advance before the push
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 8 pushed 14.5 10]
expect: {charges: [{result: success, advanced: 4.8189, contacts: [guard]}], pieces: {knight: {at: [14.5, 10]}}}
---
title: W4.8 nor is it put off the table
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 1 thrown 0.5 10]
expect: {exit: 1, refusal: {step: 2, rule: W1.3}, charges: [{result: null}], pieces: {knight: {at: [10, 10]}}}
---
title: W5.1 it succeeds with the target in range and unseen, and may end
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, range: 2}]}
  - {id: guard, side: blue, at: [16, 12], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstruction, polygon: [[14.9, 10.7], [19, 10.7], [19, 11.2], [14.9, 11.2]]}
play: [charge knight guard, move 0 6, end]
expect: {charges: [{result: success, attacks: []}], awaiting: null}
---
title: W1.7 a push toward a model stops at that model
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [push knight toward guard 9]
expect: {pieces: {knight: {at: [14.8189, 10]}}}
---
title: W1.7 a push stops a flier at a wall
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [flight]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[13, 5], [13.5, 5], [13.5, 15], [13, 15]]}
play: [push knight toward guard 9]
expect: {pieces: {knight: {at: [12.4094, 10]}}}
---
title: W1.7 a push before the move starts it from there
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, push knight toward guard 2, move direct]
expect: {charges: [{result: success, advanced: 2.8189}]}
---
title: W1.3 a file may overlap an obstacle and the table edge by 0.04 inches
game: warmachine
models:
  - {id: knight, side: red, at: [0.5506, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
terrain:
  - {id: wall, kind: obstacle, polygon: [[1.1012, 5], [2, 5], [2, 15], [1.1012, 15]]}
expect: {ok: true}
---
title: W1.3 but not an obstacle by 0.06
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
terrain:
  - {id: wall, kind: obstacle, polygon: [[10.5306, 5], [12, 5], [12, 15], [10.5306, 15]]}
expect: {exit: 2}
---
title: W1.3 nor the table edge
game: warmachine
models:
  - {id: knight, side: red, at: [10, 47.4694], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
expect: {exit: 2}
---
title: W1.3 nor stand deep inside a building
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
terrain:
  - {id: hall, kind: obstruction, polygon: [[5, 5], [15, 5], [15, 15], [5, 15]]}
expect: {exit: 2}
