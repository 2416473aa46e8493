title: W6.2 those not yet placed are in nobody's way
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-3, side: red, at: [14.5, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 14.5 12]
expect: {awaiting: {purpose: place, about: [pike-3]}}
---
title: W6.2 one that is placed is
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-3, side: red, at: [9, 8], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 14.5 12, place pike-3 14.5 12.5]
expect: {exit: 1, refusal: {step: 4, rule: W6.2}}
---
title: W6.2 a trooper is placed once
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-3, side: red, at: [9, 8], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 14.5 12, place pike-2 13 10]
expect: {exit: 1, refusal: {step: 4, rule: W6.2}}
---
title: W6.2 not off the table
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 1], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 3], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 1], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 13 0.5]
expect: {exit: 1, refusal: {step: 3, rule: W6.2}}
---
title: W6.2 no attack comes before the last placement
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, attack pike-1 guard pike]
expect: {exit: 1, refusal: {step: 3, rule: null}}
---
title: W6.2 a placement that takes the last spot destroys the next trooper
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [5, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-3, side: red, at: [3, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [18, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [19.5, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: inn, kind: obstruction, rect: {at: [16, 12.85], size: [10, 4.3]}}
  - {id: barn, kind: obstruction, rect: {at: [16, 7.15], size: [10, 4.3]}}
play: [charge pike-1 guard, move direct, place pike-2 14.7 10]
expect: {pieces: {pike-3: {state: destroyed}}, awaiting: {purpose: attack}}
---
title: W6.2 place auto leaves that spot
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [5, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-3, side: red, at: [3, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [18, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [19.5, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: inn, kind: obstruction, rect: {at: [16, 12.85], size: [10, 4.3]}}
  - {id: barn, kind: obstruction, rect: {at: [16, 7.15], size: [10, 4.3]}}
play: [charge pike-1 guard, move direct, place auto]
expect: {pieces: {pike-2: {state: in-play}, pike-3: {state: in-play}}}
---
title: W6.2 a push before placement moves the centre of it
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, push pike-1 away guard 3, place pike-2 15.5 11.5]
expect: {exit: 1, refusal: {step: 4, rule: W6.2}}
---
title: W6.2 with the mover gone the rest stay where they stand
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, remove pike-1]
expect: {pieces: {pike-2: {at: [9, 12], state: in-play}}, charges: [{forfeits: [pike-2]}]}
---
title: W6.3 after a failure no trooper attacks
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [22, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 20.7 11, attack pike-2 guard pike]
expect: {exit: 1, refusal: {step: 4, rule: W6.3}}
---
title: W6.4 a mover that is shifted out of range before placement forfeits
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, shift pike-1 13 10, place pike-2 15.5 11.5, attack pike-2 guard pike]
expect: {charges: [{forfeits: [pike-1], attacks: [{charge-attack: true}]}]}
---
title: W6.4 a forfeit stands although an enemy comes into range
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 13 9, shift guard 13 7.5, attack pike-2 guard pike]
expect: {exit: 1, refusal: {step: 5, rule: W6.4}}
---
title: W6.5 the mover keeps its charge attack against an armed target
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge pike-1 guard, move direct, place auto, attack pike-1 guard pike]
expect: {charges: [{forfeits: [], attacks: [{charge-attack: true}]}]}
---
title: W6.7 it must stay in range of every engager
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [14, 13.5], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [15.5, 13], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
  - {id: thug, side: blue, at: [13, 15], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge pike-1 guard, move direct, place pike-2 15.5 11.5, attack pike-2 guard pike]
expect: {exit: 1, refusal: {step: 4, rule: W6.7}, charges: [{forfeits: [pike-2]}]}
---
title: W8 an incorporeal engager causes no forfeit, and still spoils the charge attack
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [9, 13.5], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}], rules: [incorporeal]}
play: [charge pike-1 guard, move direct, place pike-2 15.5 11.5, attack pike-2 guard pike]
expect: {charges: [{forfeits: [], attacks: [{charge-attack: false}]}]}
---
title: W8 an incorporeal trooper suffers no forfeit, and loses the rule when it attacks
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes, rules: [incorporeal]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [9, 13.5], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge pike-1 guard, move direct, place pike-2 15.5 11.5, attack pike-2 guard pike]
expect: {charges: [{forfeits: []}], pieces: {pike-2: {rules: []}}}
---
title: place auto keeps an engaged trooper by its engager
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [14, 13.5], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [15.5, 13], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge pike-1 guard, move direct, place auto]
expect: {charges: [{forfeits: []}]}
