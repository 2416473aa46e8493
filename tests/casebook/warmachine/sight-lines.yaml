title: W2.1 touching models see each other in a forest under a cloud
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.18110236, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wood, kind: forest, circle: {at: [10, 10], diameter: 9}}
  - {id: smoke, kind: cloud, circle: {at: [10, 10], diameter: 9}}
play: [attack knight guard sword]
expect: {awaiting: {kind: roll, purpose: attack, dice: 2}}
---
title: W2.1 no line runs between two buildings that touch
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: inn, kind: obstruction, polygon: [[12, 10.2], [14, 10.2], [14, 15], [12, 15]]}
  - {id: barn, kind: obstruction, polygon: [[12, 5], [14, 5], [14, 10.2], [12, 10.2]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {rule: W3.5, data: {others+: [inn, barn]}}}
---
title: W2.1 nor between two that overlap
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: inn, kind: obstruction, polygon: [[12, 10.19], [14, 10.19], [14, 15], [12, 15]]}
  - {id: barn, kind: obstruction, polygon: [[12, 5], [14, 5], [14, 10.2], [12, 10.2]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.1 a slanting line passes two walls that hide every straight one
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: near, kind: obstruction, polygon: [[11.5, 5], [11.6, 5], [11.6, 10.2], [11.5, 10.2]]}
  - {id: far, kind: obstruction, polygon: [[14.4, 9.8], [14.5, 9.8], [14.5, 15], [14.4, 15]]}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.1 a line does not start behind the base
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: back, kind: obstruction, polygon: [[8, 5], [9.4, 5], [9.4, 15], [8, 15]]}
  - {id: beyond, kind: obstruction, polygon: [[16.6, 5], [18, 5], [18, 15], [16.6, 15]]}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.1 a cloud and a model each hide one half
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: squire, side: red, at: [12, 9.5]}
terrain:
  - {id: smoke, kind: cloud, circle: {at: [13.5, 11], diameter: 3}}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.2 a large viewer sees round a base that would blind a small one
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], base: 80}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: ogre, side: red, at: [13, 10], base: 40}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.2 a stationary model blocks
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: ogre, side: red, at: [13, 10], base: 40, status: [stationary]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.2 a stealth model exactly 5 inches away blocks
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [19, 10], def: 13, arm: 15, boxes: 20}
  - {id: shade, side: blue, at: [16.37795276, 10], base: 40, rules: [stealth]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.3 the target's unit-mates block
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, unit: guards}
  - {id: sentry, side: blue, at: [13, 10], base: 40, unit: guards}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.4 a cloud that the viewer is in does not block
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: smoke, kind: cloud, circle: {at: [12, 10], diameter: 3}}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.4 a cloud that it only touches does
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: smoke, kind: cloud, circle: {at: [12.09055118, 10], diameter: 3}}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.4 being in one cloud does not see through a second
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: smoke, kind: cloud, circle: {at: [10, 10], diameter: 3}}
  - {id: fog, kind: cloud, circle: {at: [13, 10], diameter: 3}}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.4 exactly 3 inches of forest is not more than 3
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [18, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wood, kind: forest, polygon: [[5, 5], [13.59055118, 5], [13.59055118, 15], [5, 15]]}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.4 two forests are each allowed 3 inches
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [17, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wood, kind: forest, polygon: [[5, 5], [13.4, 5], [13.4, 15], [5, 15]]}
  - {id: copse, kind: forest, polygon: [[13.6, 5], [20, 5], [20, 15], [13.6, 15]]}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.4 two models in one forest are 3 inches apart
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [14.18110236, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wood, kind: forest, circle: {at: [12, 10], diameter: 12}}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.4 and then 3.01
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [14.1911, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wood, kind: forest, circle: {at: [12, 10], diameter: 12}}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.4 a model with its heel in a forest sees across the far arm
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wood, kind: forest, polygon: [[8, 5], [9.5, 5], [9.5, 13], [12, 13], [12, 5], [14, 5], [14, 15], [8, 15]]}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.4 a 120 mm viewer is blinded like any other
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], base: 120}
  - {id: guard, side: blue, at: [20, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wood, kind: forest, polygon: [[15, 3], [16, 3], [16, 17], [15, 17]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.4 an 80 mm target is hidden
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [20, 10], def: 13, arm: 15, boxes: 20, base: 80}
terrain:
  - {id: wood, kind: forest, polygon: [[15, 3], [16, 3], [16, 17], [15, 17]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.4 rough ground and water hide nothing
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, polygon: [[11, 5], [12, 5], [12, 15], [11, 15]]}
  - {id: pond, kind: water, polygon: [[13, 5], [14, 5], [14, 15], [13, 15]]}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.5 an obstruction hides a 120 mm target
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [20, 10], def: 13, arm: 15, boxes: 20, base: 120}
terrain:
  - {id: wall, kind: obstruction, polygon: [[15, 3], [16, 3], [16, 17], [15, 17]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.5 level with the top is not above
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstruction, height: 1.75, polygon: [[13, 5], [14, 5], [14, 15], [13, 15]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.5 a wall as tall as the shorter model is seen over
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, base: 40}
terrain:
  - {id: wall, kind: obstruction, height: 1.75, polygon: [[11, 5], [12, 5], [12, 15], [11, 15]]}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.5 a wall as tall as the taller one is not
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, base: 40}
terrain:
  - {id: wall, kind: obstruction, height: 2.25, polygon: [[14.9, 5], [15.2, 5], [15.2, 15], [14.9, 15]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.5 a wall between their heights blocks near the shorter
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [20, 10], def: 13, arm: 15, boxes: 20, base: 50}
terrain:
  - {id: wall, kind: obstruction, height: 2.25, polygon: [[12, 5], [12.5, 5], [12.5, 15], [12, 15]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W2.5 and not near the taller
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [20, 10], def: 13, arm: 15, boxes: 20, base: 50}
terrain:
  - {id: wall, kind: obstruction, height: 2.25, polygon: [[17, 5], [17.5, 5], [17.5, 15], [17, 15]]}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W2.5 the line must be above it all the way across
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], base: 50}
  - {id: guard, side: blue, at: [20, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstruction, height: 2.25, polygon: [[12, 5], [17, 5], [17, 15], [12, 15]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W8 flight does not see over a building
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [flight]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: hall, kind: obstruction, polygon: [[13, 5], [14, 5], [14, 15], [13, 15]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W8 flight sees past models to declare, and not to attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, range: 2}], rules: [flight]}
  - {id: guard, side: blue, at: [13, 10], def: 13, arm: 15, boxes: 20}
  - {id: ogre, side: red, at: [11.5, 10], base: 40}
play: [attack knight guard sword]
expect: {exit: 1, refusal: {step: 1, rule: W7.1}}
---
title: W8 treewalker does not see through a cloud
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [treewalker]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: smoke, kind: cloud, circle: {at: [13, 10], diameter: 3}}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W1.5 an enemy that sees through the cloud engages one way
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [4, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [13, 10], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10, range: 2}], rules: [eyeless-sight]}
terrain:
  - {id: smoke, kind: cloud, polygon: [[11, 5], [12, 5], [12, 15], [11, 15]]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.4}}
---
title: W1.5 an unarmed enemy engages nobody
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: clerk, side: blue, at: [10, 11.2]}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W1.5 a stationary model is not engaged, so W3.7 is cited
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [stationary]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [10, 11.5], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.7}}
---
title: W3.5 comes before W3.6
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: smoke, kind: cloud, circle: {at: [13, 10], diameter: 3}}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W3.6 comes before W3.7
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack, crippled: [C, M]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.6}}
---
title: W3.7 S is the Spirit on a warbeast alone
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack, focus: 1, crippled: [S]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {charges: [{result: null}], pieces: {knight: {focus: 0}}}
---
title: W3.7 a system crippled on the grid counts
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack, focus: 1, grid: [., ., m, m, ., .]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.7}}
---
title: W3.8 a warjack that must charge and cannot pay forfeits
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack, status: [must-charge]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [activate knight]
expect: {awaiting: null, pieces: {knight: {status+: [forfeit-action, forfeit-movement, activated]}}}
---
title: W3.8 a structure is no legal target
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [must-charge]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: structure}
play: [activate knight]
expect: {awaiting: null, rulings+: [{rule: W3.8}]}
---
title: W3.8 another model's charge does not end it
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [must-charge]}
  - {id: rider, side: red, at: [10, 20], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [activate knight, charge rider guard]
expect: {exit: 1, refusal: {step: 2, rule: W3.8}}
