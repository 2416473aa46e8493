title: W7.2 all 1s and all 6s need neither MAT nor DEF
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, weapons: [{id: sword, pow: 12, count: 2}]}
  - {id: guard, side: blue, at: [16, 10], arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 1 1,
  attack knight guard sword, roll attack 6 6]
expect: {charges: [{attacks: [{hit: false}, {hit: true}]}]}
---
title: W7.2 any other roll needs DEF
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4]
expect: {exit: 2}
---
title: W7.3 a hit with no roll needs neither
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], arm: 15, boxes: 20, status: [knocked-down]}
play: [charge knight guard, move direct, attack knight guard sword, roll damage 1 2 3]
expect: {charges: [{attacks: [{damage: 3}]}]}
---
title: W7.9 crippled Movement needs no DEF, and mods are added to the 5
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 0, weapons: [{id: sword, pow: 12, count: 2}]}
  - {id: guard, side: blue, at: [16, 10], arm: 15, boxes: 20, crippled: [M], mods: {def: 2}}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 2 4,
  attack knight guard sword, roll attack 3 4]
expect: {charges: [{attacks: [{hit: false}, {hit: true}]}]}
---
title: W7.4 a miss needs neither POW nor ARM
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 1 2, end]
expect: {charges: [{attacks: [{damage: 0}]}]}
---
title: W7.4 a damage roll needs ARM
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 2 3]
expect: {exit: 2}
---
title: W4.1 declaring needs no SPD
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard]
expect: {charges: [{result: null}]}
---
title: W4.1 moving does
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct]
expect: {exit: 2}
---
title: W7.2 two 1s of three are no sure miss, and are critical
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, on-crit: [stationary]}], tokens: 1}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword boost, roll attack 1 1 5]
expect: {charges: [{attacks: [{hit: true}]}], pieces: {guard: {status: [stationary]}}}
---
title: W7.2 two 6s of three are no sure hit
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [16, 10], def: 30, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword boost, roll attack 6 6 5]
expect: {charges: [{attacks: [{hit: false}]}]}
---
title: W7.2 a lone 1 misses
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 20, weapons: [{id: sword, pow: 12}], mods: {attack-dice: -1}}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 1]
expect: {charges: [{attacks: [{hit: false}]}]}
---
title: W7.2 a double that misses is not critical
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, on-crit: [knockdown]}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 2 2]
expect: {pieces: {guard: {status: []}}}
---
title: W7.3 a hit with no roll is not critical, and needs no dice
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, on-crit: [extra-die], mods: {attack-dice: -2}}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, status: [stationary]}
play: [charge knight guard, move direct, attack knight guard sword]
expect: {awaiting: {kind: roll, purpose: damage, dice: 3}}
---
title: W7.3 the corner of a wall in the outermost line gives +2 DEF
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, range: 2}]}
  - {id: guard, side: blue, at: [13, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[11.4, 10.58], [11.6, 10.58], [11.6, 12], [11.4, 12]]}
play: [attack knight guard sword, roll attack 3 4]
expect: {awaiting: {purpose: attack, kind: decision}, rulings+: [{rule: W7.3}]}
---
title: W7.3 a wall that the line only touches does not
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, range: 2}]}
  - {id: guard, side: blue, at: [13, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[11.4, 10.59055118], [11.6, 10.59055118], [11.6, 12], [11.4, 12]]}
play: [attack knight guard sword, roll attack 3 4]
expect: {awaiting: {kind: roll, purpose: damage, dice: 2}}
---
title: W7.3 two walls give +2, not +4
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, range: 2}]}
  - {id: guard, side: blue, at: [13, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstacle, polygon: [[11, 5], [11.2, 5], [11.2, 15], [11, 15]]}
  - {id: step, kind: obstruction, height: 0.5, polygon: [[12, 5], [12.2, 5], [12.2, 15], [12, 15]]}
play: [attack knight guard sword, roll attack 4 5]
expect: {awaiting: {kind: roll, purpose: damage, dice: 2}}
---
title: W7.3 a forest gives nothing
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wood, kind: forest, circle: {at: [11, 10], diameter: 5}}
play: [attack knight guard sword, roll attack 3 4]
expect: {awaiting: {kind: roll, purpose: damage, dice: 2}}
---
title: W7.5 a charge attack that misses is spent
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 1 2,
  attack knight guard sword, roll attack 3 4]
expect: {awaiting: {kind: roll, purpose: damage, dice: 2}}
---
title: W7.5 a hit with no roll may have its damage boosted
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20, status: [knocked-down]}
play: [attack knight guard sword, boost]
expect: {awaiting: {kind: roll, purpose: damage, dice: 3}}
---
title: W7.5 a sustained hit has no roll to boost
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2, on-hit: [sustain]}], tokens: 1}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 1 1,
  attack knight guard sword boost]
expect: {exit: 1, refusal: {step: 6, rule: W7.5}}
---
title: W7.5 a boost gives a die back to a roll that has none
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1, mods: {attack-dice: -2}}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword boost]
expect: {awaiting: {kind: roll, purpose: attack, dice: 1}}
---
title: W7.5 the boost window is optional
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll attack 3 4]
expect: {awaiting: {side: red, kind: decision, optional: true, choices: [boost, pass]}}
---
title: W7.5 after a pass it is too late
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll attack 3 4, pass, boost]
expect: {exit: 1, refusal: {step: 4, rule: W7.5}}
---
title: W7.5 a boost before the roll to hit is only out of turn
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, boost]
expect: {exit: 1, refusal: {step: 2, rule: null}}
---
title: W7.6 a crippled Cortex still spends tokens, and then nothing
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warjack, focus: 3, tokens: 1, crippled: [C]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword boost, roll attack 2 3 4, boost]
expect: {exit: 1, refusal: {step: 3, rule: W7.6}, pieces: {knight: {focus: 3, tokens: 0}}}
---
title: W7.6 a warbeast out of control is not forced
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warbeast, max-fury: 3, status: [out-of-control]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword boost]
expect: {exit: 1, refusal: {step: 1, rule: W7.6}}
---
title: W7.6 a warbeast gains fury for each boost
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warbeast, max-fury: 2}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword boost, roll attack 2 3 4, boost]
expect: {pieces: {knight: {fury: 2}}, rulings+: [{rule: W7.6}]}
---
title: W7.6 a warcaster and a monstrosity spend focus
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: warcaster, focus: 2}
  - {id: horror, side: red, at: [13, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], type: monstrosity, focus: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword boost, roll attack 1 1 2, end, attack horror guard sword boost]
expect: {pieces: {knight: {focus: 1}, horror: {focus: 0}}}
---
title: W7.6 an attack may be bought after a special attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1, specials: [{id: smite, weapon: sword}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard smite, roll attack 1 2, buy knight guard sword]
expect: {charges: [{attacks: [{charge-attack: true}, {charge-attack: false}]}]}
---
title: W7.1 a special attack has its weapon's range, MAT and rules
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, range: 2, mat: 9, rules: [weapon-master]}], specials: [{id: smite, weapon: sword, mods: {damage-dice: 1}}]}
  - {id: guard, side: blue, at: [13, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard smite, roll attack 1 3]
expect: {awaiting: {kind: roll, purpose: damage, dice: 4}}
---
title: W7.1 a forfeited Normal Movement leaves the attacks
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [forfeit-movement]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword]
expect: {awaiting: {kind: roll, purpose: attack, dice: 2}, charges: []}
---
title: W7.1 a forfeited Combat Action does not
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [forfeit-action]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword]
expect: {exit: 1, refusal: {step: 1, rule: W7.1}}
---
title: W7.1 a friend is not attacked
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: squire, side: red, at: [11.5, 10]}
play: [attack knight squire sword]
expect: {exit: 1, refusal: {step: 1, rule: W7.1}}
---
title: W7.1 nor is a destroyed model
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 1}
play: [attack knight guard sword, roll attack 3 4, roll damage 3 4, attack knight guard sword]
expect: {exit: 1, refusal: {step: 4, rule: W7.1}}
---
title: W7.7 the field can leave no damage, and then no column is rolled
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, type: warcaster, focus: 2, grid: [.., .., .., .., .., ..]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 2 3, field]
expect: {charges: [{attacks: [{damage: 0}]}], awaiting: {kind: decision, side: red}, pieces: {guard: {boxes: 12, focus: 1}}}
---
title: W7.7 the field comes before the column
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, type: warcaster, focus: 2, grid: [.., .., .., .., .., ..]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4, field,
  roll column 6]
expect: {pieces: {guard: {boxes: 9, grid: [x., .., .., .., .., xx]}}}
---
title: W7.7 a tough roll declines the field
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 2, type: warcaster, focus: 2, rules: [tough]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4,
  roll tough 5]
expect: {charges: [{attacks: [{damage: 8}]}], pieces: {guard: {boxes: 1, focus: 2}}}
---
title: W7.7 tokens buy no field
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warcaster, tokens: 2}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4, field]
expect: {exit: 1, refusal: {step: 6, rule: W7.7}, pieces: {guard: {boxes: 12}}}
---
title: W7.7 a warjack has no field
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warjack, focus: 2}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 4 4]
expect: {pieces: {guard: {boxes: 12}}}
---
title: W7.7 with no attack made, field is only out of turn
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [field]
expect: {exit: 1, refusal: {step: 1, rule: null}}
---
title: W7.8 marked boxes are skipped, and a system is crippled by its last
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, grid: [x.L, xxL, .M, ., ., .]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 2 4,
  roll column 1]
expect: {pieces: {guard: {boxes: 4, crippled: [L], grid: [xxl, xxl, xM, ., ., .]}}}
---
title: W7.9 a shield that is crippled by one blow does not stop the next
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, grid: [L, ...., ...., ...., ...., ....], weapons: [{id: targe, pow: 8, location: L, rules: [shield]}]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 2 3,
  roll column 1, attack knight guard sword, roll attack 3 4, roll damage 2 4]
expect: {charges: [{attacks: [{damage: 1}, {damage: 3}]}]}
---
title: W8 a count of two shields is +4 ARM
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, weapons: [{id: targe, pow: 8, count: 2, rules: [shield]}]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 3 3]
expect: {charges: [{attacks: [{damage: 2}]}]}
---
title: W8 armor-piercing halves once, and leaves the shield whole
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, rules: [armor-piercing], on-hit: [armor-piercing]}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, weapons: [{id: targe, pow: 8, rules: [shield]}]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 1 1]
expect: {charges: [{attacks: [{damage: 5}]}]}
---
title: W8 armor-piercing on a critical alone
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2, on-crit: [armor-piercing]}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 2 3,
  attack knight guard sword, roll attack 4 4, roll damage 1 2]
expect: {charges: [{attacks: [{damage: 3}, {damage: 7}]}]}
---
title: W8 ARM never falls below 0
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, mods: {arm: -20}}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 1 1]
expect: {charges: [{attacks: [{damage: 15}]}]}
---
title: W8 cavalry, powerful-charge and brutal-charge need the 3 inches
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2, rules: [powerful-charge, brutal-charge]}], rules: [cavalry]}
  - {id: guard, side: blue, at: [14, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 2 4]
expect: {charges: [{attacks: [{charge-attack: false, hit: false}]}]}
---
title: W8 set-defense does nothing against a short charge
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [14, 10], def: 13, arm: 15, boxes: 20, rules: [set-defense]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4]
expect: {charges: [{attacks: [{hit: true}]}]}
---
title: W8 tough is not rolled twice, since the first knocks it down
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 1, rules: [tough]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 3 3,
  roll tough 6, attack knight guard sword, roll damage 3 3]
expect: {pieces: {guard: {state: destroyed}}}
---
title: W8 a stationary model rolls tough
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 1, rules: [tough], status: [stationary]}
play: [charge knight guard, move direct, attack knight guard sword, roll damage 3 3 3]
expect: {awaiting: {side: blue, purpose: tough, dice: 1}}
---
title: W8 a shield wall is steady, even under a chain-weapon
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, rules: [chain-weapon], on-hit: [knockdown]}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 1, unit: guards, rules: [tough, shield-wall]}
  - {id: sentry, side: blue, at: [17.18110236, 10], unit: guards}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 1 2,
  roll tough 5]
expect: {pieces: {guard: {state: in-play, status: []}}}
---
title: W8 a shield wall falls with the unit-mate
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 1, unit: guards, rules: [tough, shield-wall]}
  - {id: sentry, side: blue, at: [17.18110236, 10], unit: guards}
play: [remove sentry, charge knight guard, move direct, attack knight guard sword, roll attack 3 4,
  roll damage 1 1 2, roll tough 5]
expect: {pieces: {guard: {status: [knocked-down]}}}
---
title: W8 a friend of no unit makes no shield wall
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, rules: [shield-wall]}
  - {id: sentry, side: blue, at: [17.18110236, 10]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 2 3]
expect: {charges: [{attacks: [{damage: 3}]}]}
---
title: W8 steady does not keep it from being stationary
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, on-hit: [knockdown, stationary]}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, rules: [steady]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4]
expect: {pieces: {guard: {status: [stationary]}}}
---
title: W8 a hit on an incorporeal model has its effects, and needs no ARM
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, on-hit: [knockdown]}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, boxes: 20, rules: [incorporeal]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4]
expect: {charges: [{attacks: [{hit: true, damage: 0}]}], pieces: {guard: {status: [knocked-down]}}}
---
title: W8 an incorporeal model that misses has still attacked
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], rules: [incorporeal]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 1 2]
expect: {pieces: {knight: {rules: []}}}
---
title: W8 gang needs a unit-mate that has a melee range
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes, rules: [gang]}
  - {id: pike-2, side: red, at: [13, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes, status: [knocked-down]}
  - {id: knight, side: red, at: [11.5, 11.5], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack pike-1 guard pike, roll attack 2 4]
expect: {awaiting: {kind: decision}, rulings+: [{code: warmachine.combat.miss}]}
---
title: W8 sustain is for one weapon
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, on-hit: [sustain]}, {id: dirk, pow: 9}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 1 1,
  attack knight guard dirk]
expect: {awaiting: {kind: roll, purpose: attack, dice: 2}}
---
title: W8 sustain from a special attack holds for its weapon
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, on-hit: [sustain]}], tokens: 1, specials: [{id: smite, weapon: sword}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard smite, roll attack 3 4, roll damage 1 1 1,
  buy knight guard sword]
expect: {awaiting: {kind: roll, purpose: damage, dice: 2}}
---
title: W8 sustain is not a unit-mate's
game: warmachine
models:
  - {id: pike-1, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12, on-hit: [sustain]}], unit: pikes}
  - {id: pike-2, side: red, at: [13, 10], spd: 6, mat: 6, weapons: [{id: pike, pow: 12}], unit: pikes}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack pike-1 guard pike, roll attack 3 4, roll damage 1 1, attack pike-2 guard pike]
expect: {awaiting: {kind: roll, purpose: attack, dice: 2}}
---
title: W8 an aura on friends counts for its bearer, and not for the enemy
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], aura: {id: zeal, range: 9, on: friends, mods: {damage: 2, arm: 5}}}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 1 2 3]
expect: {charges: [{attacks: [{damage: 5}]}]}
---
title: W8 an aura reaches exactly its range, unseen
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: priest, side: blue, at: [19.18110236, 10], aura: {id: ward, range: 2, on: friends, mods: {arm: 3}}}
terrain:
  - {id: wall, kind: obstruction, polygon: [[17, 5], [18, 5], [18, 15], [17, 15]]}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 3 3]
expect: {charges: [{attacks: [{damage: 3}]}]}
---
title: W8 of auras with one id the first that reaches counts, not the best
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: abbot, side: blue, at: [16, 20], aura: {id: ward, range: 3, on: friends, mods: {arm: 9}}}
  - {id: novice, side: blue, at: [16, 12], aura: {id: ward, range: 3, on: friends, mods: {arm: 1}}}
  - {id: priest, side: blue, at: [16, 8], aura: {id: ward, range: 3, on: friends, mods: {arm: 3}}}
  - {id: bard, side: blue, at: [16, 14], aura: {id: song, range: 3, on: friends, mods: {arm: 1}}}
play: [charge knight guard, move direct, attack knight guard sword, roll attack 3 4, roll damage 3 3 3]
expect: {charges: [{attacks: [{damage: 4}]}]}
---
title: W8 a destroyed model's aura is gone
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
  - {id: priest, side: blue, at: [16, 8], aura: {id: ward, range: 3, on: friends, mods: {arm: 3}}}
play: [remove priest, charge knight guard, move direct, attack knight guard sword, roll attack 3 4,
  roll damage 3 3 3]
expect: {charges: [{attacks: [{damage: 6}]}]}
---
title: W8 an enemy's aura takes a die off the attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, aura: {id: gloom, range: 1, on: enemies, mods: {attack-dice: -1}}}
play: [charge knight guard, move direct, attack knight guard sword]
expect: {awaiting: {kind: roll, purpose: attack, dice: 1}}
---
title: a roll of more than 12 dice is past a limit
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], mods: {attack-dice: 11}}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword]
expect: {exit: 3}
