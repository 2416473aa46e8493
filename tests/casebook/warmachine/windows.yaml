title: the end of a record declines nothing
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4]
expect: {awaiting: {side: blue, kind: decision, optional: true, choices: [field, pass]}, pieces: {guard: {boxes: 20}}}
---
title: a refused step declines nothing
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4,
  attack knight guard sword]
expect: {exit: 1, refusal: {step: 6, rule: W7.1}, awaiting: {side: blue}, pieces: {guard: {boxes: 20}}}
---
title: strict keeps the defender's window from the attacker
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4, end]
ask: resolve --strict
expect: {exit: 1, refusal: {step: 6, rule: null}}
---
title: strict takes a pass
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4, pass,
  end]
ask: resolve --strict
expect: {awaiting: null}
---
title: strict lets a side decline its own window
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll attack 3 4, roll damage 3 4]
ask: resolve --strict
expect: {pieces: {guard: {boxes: 16}}}
---
title: strict lets the defender decline by charging
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
  - {id: brute, side: blue, at: [10, 20], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4,
  charge brute knight]
ask: resolve --strict
expect: {pieces: {guard: {boxes: 12}}}
---
title: strict and a seed keep the defender's window before its tough roll
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 1, type: warcaster, focus: 2, rules: [tough]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4, end]
ask: resolve --strict --seed 7
expect: {exit: 1, refusal: {step: 6, rule: null}}
---
title: strict and a seed keep the attacker's boost from the defender
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 20}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [attack knight guard sword, roll attack 3 4, field]
ask: resolve --strict --seed 7
expect: {exit: 1, refusal: {step: 3, rule: null}}
---
title: a seed stops at a boost
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll attack 3 4]
ask: resolve --seed 7
expect: {awaiting: {purpose: boost}}
---
title: a seed does not make the move
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, attack knight guard sword]
ask: resolve --seed 7
expect: {exit: 1, refusal: {step: 2, rule: null}}
---
title: a roll with the wrong purpose is refused
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll damage 3 4]
expect: {exit: 1, refusal: {step: 4, rule: null}}
---
title: a roll is saved with its purpose
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll 4 3]
expect: {play: [attack knight guard sword, roll attack 4 3]}
---
title: end does not skip the move
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, end]
expect: {exit: 1, refusal: {step: 2, rule: null}}
---
title: pass does not skip the first attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, pass]
expect: {exit: 1, refusal: {step: 3, rule: null}}
---
title: a push between the hit and the damage keeps the boost open
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll attack 3 4, push guard away knight 3, boost, roll damage 3 3 3]
expect: {pieces: {guard: {at: [14.5, 10], boxes: 14}}}
---
title: damage to the charger before its move awaits the column, and then the move
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack, focus: 1, grid: [.., .., .., .., .., ..]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, damage knight 1, roll column 2, move direct]
expect: {charges: [{result: success}]}
---
title: W5.6 a target removed after the move frees the first attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [15, 11.5], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, remove guard, end]
expect: {exit: 1, refusal: {step: 4, rule: W5.3}}
---
title: W5.5 a target pushed and still in range takes the charge attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, push guard away knight 1, attack knight guard sword]
expect: {charges: [{attacks: [{charge-attack: true}]}]}
---
title: W5.4 a weapon too short for the target does not free the first attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: spear, pow: 12, range: 2}, {id: dirk, pow: 9}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [13, 11.5], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 3, attack knight scout dirk]
expect: {exit: 1, refusal: {step: 3, rule: W5.4}}
---
title: W5.3 a charger knocked down after its move may end
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, set knight status knocked-down, end]
expect: {awaiting: null}
