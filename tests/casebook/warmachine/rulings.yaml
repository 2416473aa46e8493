title: a plain charge leaves these rulings and no others
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 2 3, end]
expect: {rulings: [{rule: W3.5}, {rule: W1.2}, {rule: W2.1}, {rule: W4.5}, {rule: W5.1}, {rule: W5.5}, {rule: W7.1}, {rule: W5.5}, {rule: W7.2}, {rule: W5.5}, {rule: W7.4}, {rule: W7.4}, {rule: null}]}
---
title: and a unit's these
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct, place pike-2 15.5 11.5, attack pike-2 guard pike]
expect: {rulings: [{rule: W3.5}, {rule: W6.1}, {rule: W1.2}, {rule: W2.1}, {rule: W4.5}, {rule: W5.1}, {rule: W6.5}, {rule: W6.2}, {rule: W7.1}, {rule: W6.5}]}
---
title: W1.2 the gap is measured from edge to edge
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], base: 50}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {rulings+: [{rule: W1.2, about: [knight, guard], data: {gap: 4.4252}}]}
---
title: W1.6 a push gives its line
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [13, 14], def: 13, arm: 15, boxes: 20}
play: [push guard away knight 1]
expect: {rulings+: [{rule: W1.6, data: {heading: 53.13}}]}
---
title: W1.6 a model is not pushed away from itself
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
play: [push knight away knight 1]
expect: {exit: 1, refusal: {step: 1, rule: W1.6}}
---
title: W2 each thing that the line crosses is explained
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [eyeless-sight]}
  - {id: guard, side: blue, at: [30, 10], def: 13, arm: 15, boxes: 20, base: 40}
  - {id: squire, side: red, at: [12, 10]}
  - {id: wraith, side: red, at: [14, 10], base: 40, rules: [incorporeal]}
  - {id: shade, side: red, at: [18, 10], base: 40, rules: [stealth]}
terrain:
  - {id: smoke, kind: cloud, circle: {at: [21, 10], diameter: 3}}
  - {id: wall, kind: obstruction, height: 1, polygon: [[24, 5], [25, 5], [25, 15], [24, 15]]}
  - {id: wood, kind: forest, polygon: [[28, 5], [33, 5], [33, 15], [28, 15]]}
play: [charge knight guard]
expect: {rulings+: [{code: warmachine.sighting.smaller, about: [squire]}, {rule: W8.incorporeal}, {rule: W8.stealth}, {rule: W8.eyeless-sight}, {rule: W2.5}, {code: warmachine.sighting.in-forest}]}
---
title: W2.2 a large base beside the target blocks a long line
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [20, 10], def: 13, arm: 15, boxes: 20}
  - {id: engine, side: red, at: [17.6, 12], base: 120}
  - {id: wagon, side: red, at: [13, 8], base: 120}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W3.6 focus and fury are told apart
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack, focus: 2, status: [out-of-control]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {rulings+: [{code: warmachine.charge.focus, data: {left: 1}}]}
---
title: W3.8 activating says that it must charge
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [must-charge]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [activate knight]
expect: {rulings+: [{code: warmachine.activation.must-charge}], awaiting: {choices: [charge knight guard]}}
---
title: W3.8 a trooper with no such duty fights on, and does not charge later
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes, status: [must-charge]}
  - {id: pike-2, side: red, at: [13, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: brute, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [activate pike-1, attack pike-2 brute pike]
expect: {pieces: {pike-1: {status+: [forfeit-action]}}, awaiting: {kind: roll, purpose: attack, dice: 2}}
---
title: W3.8 with no SPD known the charge is still offered
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [activate knight]
expect: {awaiting: {choices: [charge knight guard, end]}}
---
title: an activation offers the charges that are within reach
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [10, 21], def: 13, arm: 15, boxes: 20}
  - {id: archer, side: blue, at: [30, 30], def: 13, arm: 15, boxes: 20}
play: [activate knight]
expect: {awaiting: {choices: [charge knight guard, charge knight scout, end]}}
---
title: W4.1 a refusal says how far it may go
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 10]
expect: {exit: 1, refusal: {code: warmachine.movement.too-far, data: {limit: 9}}}
---
title: W4.2 a refusal says by how much the heading misses
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [14, 13], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move 90]
expect: {exit: 1, refusal: {data: {short: 1.8189, direct: 36.87}}}
---
title: W4.3 a refusal says where range begins
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 1]
expect: {exit: 1, refusal: {code: warmachine.movement.stops-short, data: {enters: 3.8189}}}
---
title: W4.5 stopping a hair short of the target is no contact
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 4.8]
expect: {charges: [{contacts: []}]}
---
title: W4.7 nor is stopping a hair short of what it could move through
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [ghostly]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct 4.8]
expect: {charges: [{contacts: []}]}
---
title: W4.5 the far side of the table stops a slanting move
game: warmachine
models:
  - {id: knight, side: red, at: [45, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [47, 18], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move 65]
expect: {charges: [{result: failed, advanced: 5.7012}]}
---
title: W4.5 a graze of a round obstacle off the line stops it there
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [18, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: well, kind: obstacle, circle: {at: [14, 8.40944882], diameter: 2}}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 4, contacts: [well]}]}
---
title: W4.6 a round patch is entered off its centre
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [21, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, circle: {at: [19, 11], diameter: 2}}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 7.7631}]}
---
title: W5.5 a short move says that it earns nothing
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [13, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct]
expect: {rulings+: [{code: warmachine.charge.too-short}]}
---
title: W5.2 one solo's failure is not another's
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: rider, side: red, at: [30, 11.5], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [activated]}
  - {id: guard, side: blue, at: [30, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack rider guard sword]
expect: {exit: 1, refusal: {step: 3, rule: null}}
---
title: W6.2 a trooper with no spot leaves a ruling
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [5, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes, base: 40}
  - {id: guard, side: blue, at: [18, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: inn, kind: obstruction, polygon: [[11, 10.7], [21, 10.7], [21, 15], [11, 15]]}
  - {id: barn, kind: obstruction, polygon: [[11, 5], [21, 5], [21, 9.3], [11, 9.3]]}
play: [charge pike-1 guard, move direct]
expect: {rulings+: [{code: warmachine.units.no-spot, about: [pike-2, pike-1]}]}
---
title: W6.5 a trooper of no named unit is still not bound to its target
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: trooper}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [15, 11.5], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight scout sword]
expect: {charges: [{attacks: [{charge-attack: true}]}]}
---
title: W5.3 a friend in range is nobody to attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: squire, side: red, at: [15, 11.5]}
play: [charge knight guard, move direct, remove guard, end]
expect: {awaiting: null}
---
title: W7.2 the roll shows its sum
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], mods: {attack: 1}}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4]
expect: {rulings+: [{code: warmachine.combat.hit, data: {total: 14, def: 13}}]}
---
title: W7.2 all 6s and all 1s say so
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 1 1,
  attack knight guard sword, roll attack 6 6]
expect: {rulings+: [{code: warmachine.combat.all-ones}, {code: warmachine.combat.all-sixes}]}
---
title: W7.4 the damage shows its sum, and what a chain-weapon ignores
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, rules: [chain-weapon]}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, weapons: [{id: targe, pow: 8, rules: [shield]}]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 2 3]
expect: {rulings+: [{code: warmachine.combat.damage, data: {total: 18, arm: 15}}, {code: warmachine.combat.chain, data: {arm: 2}}]}
---
title: W7.6 buying says which initial attacks are given up
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll attack 1 2, buy knight guard sword]
expect: {rulings+: [{code: warmachine.combat.gives-up, data: {weapons: [sword]}}]}
---
title: W7.6 a solo has no use for focus that it is given
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], focus: 1, max-fury: 2}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword boost]
expect: {exit: 1, refusal: {step: 1, rule: W7.6}}
---
title: W7.7 pass may name the field
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4,
  pass field]
expect: {pieces: {guard: {boxes: 12}}}
---
title: W7.7 field before any attack of the activation is only out of turn
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [charge knight guard, move direct, field]
expect: {exit: 1, refusal: {step: 3, rule: null}}
---
title: W7.8 a crippled system leaves a ruling
game: warmachine
models:
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, grid: [M, ., ., ., ., .]}
play: [damage guard 1, roll column 1]
expect: {rulings+: [{code: warmachine.injury.crippled, data: {systems: [M]}}]}
---
title: W7.8 a destroyed grid is all marked
game: warmachine
models:
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, grid: [M, ., ., ., ., .]}
play: [damage guard 9]
expect: {pieces: {guard: {grid: [m, x, x, x, x, x], boxes: 0}}}
---
title: W8 touching a unit-mate is no shield wall without the rule
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, on-hit: [knockdown]}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, unit: guards}
  - {id: sentry, side: blue, at: [17.18110236, 10], unit: guards}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4]
expect: {pieces: {guard: {status: [knocked-down]}}}
---
title: W8 pathfinder sees through nothing and is not free
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack, rules: [pathfinder]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {exit: 1, refusal: {step: 1, rule: W3.6}}
---
title: W8 boundless-charge is cited for its speed, and for rough that it starts in
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [boundless-charge]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: mud, kind: rough, circle: {at: [9, 10], diameter: 1}}
play: [charge knight guard, move direct]
expect: {rulings+: [{code: warmachine.movement.faster, data: {spd: 8}}, {code: warmachine.movement.ignores}]}
---
title: set is the players' word, and takes a weapon's effects and a grid's statistics
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, grid: [., ., ., ., ., .]}
play: [set knight weapons.sword.on-hit knockdown, set guard def 10]
expect: {rulings+: [{rule: null, code: warmachine.outside.set}], pieces: {knight: {weapons: [{on-hit: [knockdown]}]}, guard: {def: 10}}}
---
title: set keeps one box, and gives no number of boxes to a grid
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, grid: [., ., ., ., ., .]}
play: [set knight boxes 1, set guard boxes 3]
expect: {exit: 2, errors: [{code: warmachine.outside.has-grid}]}
---
title: W6.2 the ground for a placement is shown
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: pike-2, side: red, at: [9, 12], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge pike-1 guard, move direct]
expect: {placing: {mover: pike-1, within: 2, step: 0.1, areas: {pike-2+: [[10, 11.7, 13.6], [13.1, 14.2, 15.5]]}}}
---
title: W4.5 a wall's angle is counter-clockwise about its centre
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [20, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, rect: {at: [15, 11], size: [8, 0.5], angle: 30}}
play: [charge knight guard, move direct]
expect: {charges: [{advanced: 1.5868, contacts: [wall]}]}
---
title: W3.4 the refusal is about each engager
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: brute, side: blue, at: [10, 11.5], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
  - {id: thug, side: blue, at: [10, 8.5], def: 13, arm: 15, boxes: 20, weapons: [{id: club, pow: 10}]}
play: [charge knight guard]
expect: {exit: 1, refusal: {about: [knight, brute, thug]}}
---
title: W7.9 the DEF of crippled Movement is explained, and so is a special attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], specials: [{id: smite, weapon: sword}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, crippled: [M]}
play: [charge knight guard, move direct, attack knight guard smite, roll attack 1 2]
expect: {rulings+: [{code: warmachine.combat.special}, {rule: W7.9, data: {value: 5}}]}
