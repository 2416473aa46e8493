title: W1.3 a shift may overlap by 0.04 inches
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [shift guard 11.1411 10]
expect: {rulings+: [{rule: W1.3, data: {depth: 0.04}}]}
---
title: W1.3 and not by 0.06
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [shift guard 11.1211 10]
expect: {exit: 1, refusal: {rule: W1.3, about: [guard, knight]}}
---
title: W1.3 nor may a charger be thrown onto a base
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 2 thrown 16 10.5]
expect: {exit: 1, refusal: {step: 2, rule: W1.3}}
---
title: a shift waits for the roll
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, shift guard 20 20]
expect: {exit: 1, refusal: {step: 2, rule: null}}
---
title: damage awaits its column, and opens no window
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, type: warcaster, focus: 3, grid: [.., .., M, .., .., ..]}
play: [damage guard 2, roll column 3]
expect: {awaiting: null, pieces: {guard: {boxes: 9, focus: 3, crippled: [M]}}}
---
title: damage awaits tough, with no box left
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 2, rules: [tough]}
play: [damage guard 9]
expect: {awaiting: {side: blue, purpose: tough, dice: 1}, pieces: {guard: {boxes: 0, state: in-play}}}
---
title: set takes numbers, lists, places and a weapon's fields
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [set guard def 9, 'set guard rules [tough, steady]', 'set guard at [20, 20]', set knight weapons.sword.pow 15,
  set guard status stationary, set guard status none]
expect: {pieces: {guard: {def: 9, rules: [steady, tough], at: [20, 20], status: []}, knight: {weapons: [{pow: 15}]}}}
---
title: set knows no misspelt field
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [set guard focs 1]
expect: {exit: 2, errors: [{data: {guess: focus}}]}
---
title: set keeps to the limits
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [set guard focus 31]
expect: {exit: 3}
---
title: set closes a boost window that can no longer be paid for
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll 3 4, set knight tokens 0]
expect: {awaiting: {kind: roll, purpose: damage, dice: 2}}
