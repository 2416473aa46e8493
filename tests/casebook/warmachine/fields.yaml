title: A step sets no value that a file could not hold
game: warmachine
models: [{id: a, side: red, at: [10, 10]}]
play: [set a mat 5000]
expect: {exit: 2, errors: [{code: file.out-of-range}]}
---
title: A warjack with no boxes has a missing statistic, not one box
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: jack, side: blue, type: warjack, base: 50, at: [10, 12], def: 10, arm: 19}
ask: odds --by a --target jack
expect: {exit: 2, errors: [{code: step.missing-statistic, data: {piece: jack, statistic: boxes}}]}
---
title: Guns, spells, spirals and battlegroups are read, set and reported
game: warmachine
models:
  - id: witch
    side: red
    type: warlock
    at: [10, 10]
    ctrl: 12
    keywords: [Undead]
    guns: [{id: pistol, range: 12, pow: 12, rof: D3+1}]
    spells: [{id: bolt, cost: 2, range: 10, pow: 12}]
  - {id: pet, side: red, type: warbeast, at: [14, 10], battlegroup: WITCH, spiral: [MM, MM, B, B, S, s]}
play: [set witch guns.pistol.pow 14, set witch aat 7]
expect:
  pieces:
    witch: {aat: 7, keywords: [undead], guns: [{pow: 14, rof: d3+1}], spells: [{cost: 2}]}
    pet: {battlegroup: witch, boxes: 7}
---
title: A battlegroup is led by another model of the same side
game: warmachine
models:
  - {id: witch, side: blue, type: warlock, at: [10, 10]}
  - {id: pet, side: red, type: warbeast, at: [14, 10], battlegroup: witch}
expect: {exit: 2, errors: [{code: warmachine.file.bad-battlegroup}]}
