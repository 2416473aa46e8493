title: W3.2 a forfeited Normal Movement
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [forfeit-movement]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.2}}
---
title: W3.2 a model that has attacked does not then charge
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [10, 16], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll 1 2, charge knight scout]
expect: {exit: 1, refusal: {step: 3, rule: W3.2}}
---
title: W3.2 a unit charges once, whoever leads
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [30, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place auto, charge pike-2 guard]
expect: {exit: 1, refusal: {step: 4, rule: W3.2}}
---
title: W3.3 a destroyed model is no target
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [remove guard, charge knight guard]
expect: {exit: 1, refusal: {step: 2, rule: W3.3}}
---
title: W3 of several rules the first is cited
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack, status: [cannot-charge], crippled: [C]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.6}}
---
title: W3.7 a crippled Spirit cannot be forced
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warbeast, max-fury: 3, crippled: [S]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.7}}
---
title: W3.7 a crippled Cortex does not stop a free charge
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack, crippled: [C], rules: [aggressive]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {charges: [{result: null}], rulings+: [{rule: W8.aggressive}]}
---
title: W3.7 a structure does not charge
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: structure}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.7}}
---
title: W3.8 an attack is refused while a charge is required
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [must-charge]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword]
expect: {exit: 1, refusal: {step: 1, rule: W3.8}}
---
title: W3.8 one that is engaged forfeits, and its activation ends
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [must-charge]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [activate knight]
expect: {awaiting: null, pieces: {knight: {status: [activated, forfeit-action, forfeit-movement, must-charge]}}}
---
title: W3.8 nor may it attack without activating
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [must-charge]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [attack knight guard sword]
expect: {exit: 1, refusal: {step: 1, rule: W3.8}}
---
title: W3.8 any trooper may lead a required charge
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes, status: [must-charge]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [9, 13.5], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [activate pike-2, charge pike-1 guard]
expect: {charges: [{by: [pike-1]}]}
---
title: a charge after its own activate goes on with that activation
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [activate knight, charge knight guard, move direct]
expect: {charges: [{result: success}], pieces: {knight: {status: []}}}
---
title: a new charge ends the activation under way
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: pike-1, side: red, at: [16, 16], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
play: [charge knight guard, move direct, attack knight guard sword, roll 1 2, charge pike-1 guard]
expect: {pieces: {knight: {status: [activated]}}, awaiting: {purpose: move}}
---
title: W5.3 but not one that still owes its first attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: pike-1, side: red, at: [16, 16], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
play: [charge knight guard, move direct, charge pike-1 guard]
expect: {exit: 1, refusal: {step: 3, rule: W5.3}}
---
title: another model's attack is out of turn until end
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
  - {id: pike-1, side: red, at: [13, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
play: [attack knight guard sword, roll 1 2, attack pike-1 guard pike]
expect: {exit: 1, refusal: {step: 3, rule: null}}
---
title: W5.3 with nobody to attack it may end
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, push guard away knight 3, end]
expect: {awaiting: null, charges: [{result: success, attacks: []}]}
---
title: W5.2 a charge whose target is gone before the move fails
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, remove guard]
expect: {awaiting: null, charges: [{result: failed, advanced: 0}]}
---
title: W5.4 later attacks may be at anyone
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [15, 11.5], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll 1 2, attack knight scout sword]
expect: {charges: [{attacks: [{charge-attack: true}, {target: scout, charge-attack: false}]}]}
---
title: abilities that are not modelled are repeated with the charge and each attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], unmodelled: [Berserk]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword]
expect: {rulings+: [{step: 1, data: {abilities: [Berserk]}}, {step: 3, data: {abilities: [Berserk]}}]}
---
title: a missing MAT is no error until the dice are read
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, weapons: [{id: sword}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword]
expect: {awaiting: {purpose: attack, dice: 2}}
---
title: and then it is
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, weapons: [{id: sword}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll 3 4]
expect: {exit: 2, errors: [{data: {statistic: mat}}]}
