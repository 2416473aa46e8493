title: W6.1 an engaged trooper does not lead, and its mate may
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [9, 13.5], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge pike-2 guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.4}}
---
title: W6.2 exactly 2 inches is within 2
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 11.63779528 10]
expect: {pieces: {pike-2: {at: [11.6378, 10]}}}
---
title: W6.2 a trooper may overlap the mover by 0.04 inches
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 13.6778 10]
expect: {rulings+: [{rule: W1.3}]}
---
title: W6.2 it may stand in the rough, beyond a wall
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[12, 11], [18, 11], [18, 11.5], [12, 11.5]]}
  - {id: mud, kind: rough, circle: {at: [14.8, 12.5], diameter: 2}}
play: [charge pike-1 guard, move direct, place pike-2 14.8 12.5]
expect: {pieces: {pike-2: {at: [14.8, 12.5]}}}
---
title: W6.2 but not on the wall
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[12, 11], [18, 11], [18, 11.5], [12, 11.5]]}
play: [charge pike-1 guard, move direct, place pike-2 14.8 11.9]
expect: {exit: 1, refusal: {step: 3, rule: W6.2}}
---
title: W6.2 nor behind a cloud
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: smoke, kind: cloud, polygon: [[12, 11], [18, 11], [18, 11.5], [12, 11.5]]}
play: [charge pike-1 guard, move direct, place pike-2 14.8 12.5]
expect: {exit: 1, refusal: {step: 3, rule: W6.2}}
---
title: W6.2 unless it has eyeless-sight
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes, rules: [eyeless-sight]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: smoke, kind: cloud, polygon: [[12, 11], [18, 11], [18, 11.5], [12, 11.5]]}
play: [charge pike-1 guard, move direct, place pike-2 14.8 12.5]
expect: {pieces: {pike-2: {at: [14.8, 12.5]}}}
---
title: W6.2 the mover is not placed
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-1 14 10]
expect: {exit: 1, refusal: {step: 3, rule: W6.2}}
---
title: W6.2 a destroyed trooper is not waited for
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-3, side: red, at: [9, 8], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, remove pike-3, place pike-2 15.5 11.5, attack pike-2 guard pike]
expect: {charges: [{attacks: [{charge-attack: true}]}]}
---
title: W6.2 place auto needs no statistic but SPD
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, weapons: [{id: pike}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], weapons: [{id: pike}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10]}
play: [charge pike-1 guard, move direct, place auto]
expect: {charges: [{forfeits: []}]}
---
title: W8 unpredictable-movement on another trooper does nothing
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes, rules: [unpredictable-movement]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 14.8 14]
expect: {exit: 1, refusal: {step: 3, rule: W6.2}}
---
title: W6.3 a failed charge awaits the placement
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [30, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct]
expect: {charges: [{result: failed}], awaiting: {side: red, kind: decision, optional: false}, pieces: {pike-1: {status: []}}}
---
title: W6.4 a forfeit is a status, and refuses the attack
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 13 9, attack pike-2 guard pike]
expect: {exit: 1, refusal: {step: 4, rule: W6.4}, pieces: {pike-2: {status: [forfeit-action]}}}
---
title: W6.4 the last trooper may end once the only enemy is destroyed
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 1}
play: [charge pike-1 guard, move direct, place pike-2 15.5 11.5, attack pike-2 guard pike, roll attack 3 4,
  roll damage 3 3 3, end]
expect: {charges: [{forfeits: []}], pieces: {pike-1: {status: [activated]}}}
---
title: W6.4 forfeits are listed in the file's order
game: warmachine
models:
  - {id: pike-3, side: red, at: [9, 8], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [9, 13.5], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge pike-1 guard, move direct, place pike-2 15.5 11.5, place pike-3 13 9]
expect: {charges: [{by: [pike-1], forfeits: [pike-3, pike-2]}], rulings+: [{rule: W6.4}, {rule: W6.7}]}
---
title: W6.4 a unit that does not charge forfeits nothing, and need not attack
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [activate pike-2, end]
expect: {pieces: {pike-1: {status: [activated]}, pike-2: {status: [activated]}}}
---
title: W6.5 only a trooper's first attack is a charge attack
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12, count: 2}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: archer, side: blue, at: [16, 13], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 15.5 11.5, attack pike-2 archer pike, roll attack 1 2,
  attack pike-2 guard pike]
expect: {charges: [{attacks: [{charge-attack: false}, {charge-attack: false}]}]}
---
title: W6.5 the range is judged as the move ends, before any shift
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [30, 30], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, shift scout 14 11.5, place pike-2 15.5 11.5,
  attack pike-2 scout pike]
expect: {charges: [{attacks: [{charge-attack: false}]}]}
---
title: W6.5 a mover that is thrown is judged where it lands
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [18, 13], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct 3 thrown 17 11.5, place pike-2 16.5 13, attack pike-2 scout pike]
expect: {charges: [{attacks: [{charge-attack: true}]}]}
---
title: W6.5 a unit of one is not bound to its target
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [15, 11.5], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, attack pike-1 scout pike]
expect: {charges: [{attacks: [{charge-attack: true}]}]}
---
title: W6.5 cavalry is each trooper's own
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes, rules: [cavalry]}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 15.5 11.5, attack pike-2 guard pike]
expect: {awaiting: {kind: roll, purpose: attack, dice: 2}}
---
title: W6.7 an enemy that engages it only after placement spoils nothing
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [16, 13], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge pike-1 guard, move direct, place pike-2 15.5 11.5, attack pike-2 guard pike]
expect: {charges: [{forfeits: [], attacks: [{charge-attack: true}]}]}
---
title: W6.7 an engager that is removed before placement holds nobody
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [9, 13.5], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge pike-1 guard, move direct, remove brute, place pike-2 15.5 11.5, attack pike-2 guard pike]
expect: {charges: [{forfeits: [], attacks: [{charge-attack: false}]}]}
---
title: W6.7 in its engager's long range and with nobody in its own, it forfeits by W6.4
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [11, 14], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [13, 15], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10, range: 2}]}
play: [charge pike-1 guard, move direct, place pike-2 13.5 12.2]
expect: {charges: [{forfeits: [pike-2]}], rulings+: [{rule: W6.4}]}
