title: W9.3 aiming adds 2 to each shot
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12, rof: 2}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [aim g, shoot g t gun, roll attack 1 2, shoot g t gun, roll attack 1 3, roll damage 2 2]
expect: {pieces: {t: {boxes: 8}}}
---
title: W9.3 but nothing while engaged
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [28, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [aim g, shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 16, total: 11}}]}
---
title: W9.3 nor to a spell
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [30, 20], aat: 7, focus: 2, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [aim w, cast w bolt t, roll attack 2 2]
expect: {rulings+: [{rule: W7.2, data: {def: 12, total: 11}}]}
---
title: W9.3 nor in the next turn
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [aim g, turn, turn, shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12, total: 11}}]}
---
title: W9.4 a model that has run does not shoot
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [run g 30 29, shoot g t gun]
expect: {exit: 1, refusal: {step: 2, rule: W9.4}}
---
title: W9.2 nor one that has left an engager
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [28, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [advance g 33 20, shoot g t gun]
expect: {exit: 1, refusal: {step: 2, rule: W9.2}}
---
title: W10.1 a shot needs sight
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
  - {id: big, side: red, at: [26, 20], def: 12, arm: 14, boxes: 10, base: 40}
play: [shoot g t gun]
expect: {exit: 1, refusal: {step: 1, rule: W10.1}}
---
title: W10.1 at exactly its range it is rolled
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [16.818898, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun]
expect: {awaiting: {side: blue, kind: roll, purpose: attack, dice: 2}}
---
title: W10.1 beyond it, it misses with no roll and is spent
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [16.8, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, shoot g t gun]
expect: {exit: 1, refusal: {step: 2, rule: W10.1}, pieces: {t: {boxes: 10}}}
---
title: W10.1 both rolls of a shot may be boosted
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, type: warjack, base: 50, focus: 2, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun boost, roll attack 1 2 3, boost, roll damage 3 3 3]
expect: {pieces: {g: {focus: 0}, t: {boxes: 3}}}
---
title: W10.1 a gun in a crippled location rolls a die fewer
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, crippled: [L], guns: [{id: gun, range: 12, pow: 12, location: L}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, roll attack 6]
expect: {awaiting: {side: blue, kind: roll, purpose: damage, dice: 1}}
---
title: W10.1 a shot rules out a melee attack
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, weapons: [{id: sword, pow: 12}], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [28, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, roll attack 1 2, attack g t sword]
expect: {exit: 1, refusal: {step: 3, rule: W10.1}}
---
title: W10.1 and a melee attack a shot
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, weapons: [{id: sword, pow: 12}], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [28, 20], def: 12, arm: 14, boxes: 10}
play: [attack g t sword, roll attack 1 2, shoot g t gun]
expect: {exit: 1, refusal: {step: 3, rule: W10.1}}
---
title: W10.1 Dual Attack allows no shot after a power attack
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, rules: [dual-attack, headbutt-power-attack], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [28, 20], def: 12, arm: 14, boxes: 10}
play: [attack g t headbutt, roll attack 1 2, shoot g t gun]
expect: {exit: 1, refusal: {step: 3, rule: W10.1}}
---
title: W10.1 a charger with Dual Attack strikes, and then shoots another
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, weapons: [{id: sword, pow: 12}], rules: [dual-attack], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [24, 20], def: 12, arm: 14, boxes: 10}
  - {id: far, side: red, at: [25, 28], def: 12, arm: 14, boxes: 10}
play: [charge g t, move direct, attack g t sword, roll attack 1 2, shoot g far gun, roll attack 3 3, roll damage 4 4]
expect: {charges: [{attacks: [{charge-attack: true}, {charge-attack: false, damage: 6}]}]}
---
title: W10.1 a charger without it does not shoot
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, weapons: [{id: sword, pow: 12}], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [24, 20], def: 12, arm: 14, boxes: 10}
play: [charge g t, move direct, shoot g t gun]
expect: {exit: 1, refusal: {step: 3, rule: W5.3}}
---
title: W10.2 a Gunfighter shoots out of melee
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, rules: [gunfighter], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
  - {id: jam, side: red, at: [32, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.2 a model that engages, and is not engaged, shoots anyone
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, weapons: [{id: pike, range: 2}], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
  - {id: jam, side: red, at: [33, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.3 a target partly in a forest is not concealed
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [23.2, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: wood, kind: forest, circle: {at: [22, 20], diameter: 3}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.3 a cloud conceals
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: smoke, kind: cloud, circle: {at: [22, 20], diameter: 3}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 14}}]}
---
title: W10.3 but not from Eyeless Sight
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, rules: [eyeless-sight], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10, rules: [stealth]}
terrain:
  - {id: wood, kind: forest, circle: {at: [22, 20], diameter: 3}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.3 cover and concealment do not add up
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: wood, kind: forest, circle: {at: [22, 20], diameter: 3}}
  - {id: ruin, kind: rubble, circle: {at: [22, 20], diameter: 5}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 16}}]}
---
title: W10.3 cover, higher ground and melee do
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
  - {id: mate, side: blue, at: [20, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
terrain:
  - {id: knoll, kind: hill, circle: {at: [22, 20], diameter: 5}}
  - {id: ruin, kind: rubble, circle: {at: [22, 20], diameter: 5}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 22}}]}
---
title: W10.3 an 80 mm base gets none of them
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10, base: 80}
  - {id: mate, side: blue, at: [19, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
terrain:
  - {id: knoll, kind: hill, circle: {at: [22, 20], diameter: 5}}
  - {id: ruin, kind: rubble, circle: {at: [22, 20], diameter: 5}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.3 a wall at exactly 1 inch gives cover
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: wall, kind: obstacle, rect: {at: [23.840551, 20], size: [0.5, 4]}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 16}}]}
---
title: W10.3 one further off does not
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: wall, kind: obstacle, rect: {at: [23.86, 20], size: [0.5, 4]}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.3 nor one behind the target
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: wall, kind: obstacle, rect: {at: [21, 20], size: [0.5, 4]}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.3 a hill is no higher ground against a model on it
game: warmachine
models:
  - {id: g, side: blue, at: [23.5, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [20.5, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: knoll, kind: hill, circle: {at: [22, 20], diameter: 5}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.3 a target that only engages has the 4 too
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: pike, range: 2}]}
  - {id: mate, side: blue, at: [19, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 16}}]}
---
title: W10.3 a knocked-down one is in no melee
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}], status: [knocked-down]}
  - {id: mate, side: blue, at: [20, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 5}}]}
---
title: W10.3 a stationary one keeps its cover
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10, status: [stationary]}
terrain:
  - {id: ruin, kind: rubble, circle: {at: [22, 20], diameter: 5}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 9}}]}
---
title: W10.3 a pistol ignores the melee that its bearer is in
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12, rules: [pistol]}]}
  - {id: t, side: red, at: [28, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.3 and no other
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12, rules: [pistol]}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
  - {id: mate, side: blue, at: [20, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 16}}]}
---
title: W10.3 Stealth at exactly 5 inches is rolled against
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [23.818898, 20], def: 12, arm: 14, boxes: 10, rules: [stealth]}
play: [shoot g t gun]
expect: {awaiting: {side: blue, kind: roll, purpose: attack, dice: 2}}
---
title: W10.3 beyond that it is missed, even knocked down
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [23.8, 20], def: 12, arm: 14, boxes: 10, rules: [stealth], status: [knocked-down]}
play: [shoot g t gun, end]
expect: {awaiting: null, pieces: {t: {boxes: 10}}}
---
title: W10.3 what counts only in melee does not count against a shot
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, unit: u, rules: [gang], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10, rules: [unyielding, set-defense]}
  - {id: mate, side: blue, at: [20, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}], unit: u}
play: [shoot g t gun, roll attack 6 4, roll damage 3 3]
expect: {rulings+: [{rule: W7.2, data: {def: 16, total: 16}}], pieces: {t: {boxes: 6}}}
---
title: W10.5 a blast takes the nearest two, friend or foe, after the target
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12, aoe: 2, blast: 8}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
  - {id: third, side: red, at: [22, 23], def: 12, arm: 14, boxes: 10}
  - {id: second, side: blue, at: [22, 17.5], def: 12, arm: 14, boxes: 10}
  - {id: first, side: red, at: [20.5, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, roll attack 4 5, roll damage 3 3, roll damage 5 4, roll damage 4 4]
expect: {pieces: {t: {boxes: 6}, first: {boxes: 7}, second: {boxes: 8}, third: {boxes: 10}}, awaiting: {kind: decision}}
---
title: W10.5 and nobody beyond 2 inches
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12, aoe: 2, blast: 8}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
  - {id: clear, side: red, at: [22, 23.2], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, roll attack 4 5, roll damage 6 6, end]
expect: {pieces: {t: {state: destroyed}, clear: {boxes: 10}}}
---
title: W10.5 a miss for Stealth is a miss in range
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12, aoe: 2, blast: 8}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10, rules: [stealth]}
  - {id: first, side: red, at: [20.5, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, roll damage 5 5, end]
expect: {pieces: {t: {boxes: 6}, first: {boxes: 10}}}
---
title: W10.5 a miss out of range gives no blast
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12, aoe: 2, blast: 8}]}
  - {id: t, side: red, at: [16, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, end]
expect: {pieces: {t: {boxes: 10}}}
---
title: W10.5 a blast has none of the effects of a hit
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12, aoe: 2, blast: 8, on-hit: [knockdown]}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
  - {id: first, side: red, at: [20.5, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, roll attack 4 5, roll damage 3 3, roll damage 5 4]
expect: {pieces: {t: {status: [knocked-down]}, first: {status: []}}}
---
title: W10.5 a spray attacks each model on its line, past one in the way
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], rat: 6, guns: [{id: gun, spray: 8, pow: 12}]}
  - {id: t, side: red, at: [24, 20], def: 12, arm: 14, boxes: 10}
  - {id: near, side: red, at: [27, 20], def: 12, arm: 14, boxes: 10, base: 50}
  - {id: last, side: red, at: [21.5, 20.5], def: 12, arm: 14, boxes: 10}
  - {id: aside, side: red, at: [25.5, 21.5], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, roll attack 3 3, roll damage 3 3, roll attack 1 2, roll attack 4 4, roll damage 2 2, end]
expect: {pieces: {t: {boxes: 6}, near: {boxes: 10}, last: {boxes: 8}, aside: {boxes: 10}}}
---
title: W10.5 it ignores cover and Stealth, but not higher ground
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], rat: 6, guns: [{id: gun, spray: 8, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10, rules: [stealth]}
terrain:
  - {id: knoll, kind: hill, circle: {at: [22, 20], diameter: 5}}
  - {id: ruin, kind: rubble, circle: {at: [22, 20], diameter: 5}}
play: [shoot g t gun, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 14}}]}
---
title: W10.5 one that falls short of its target attacks those that it crosses
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], rat: 6, guns: [{id: gun, spray: 8, pow: 12}]}
  - {id: t, side: red, at: [18, 20], def: 12, arm: 14, boxes: 10}
  - {id: near, side: red, at: [26, 20], def: 12, arm: 14, boxes: 10}
play: [shoot g t gun, roll attack 3 3, roll damage 3 3, end]
expect: {pieces: {t: {boxes: 10}, near: {boxes: 6}}}
---
title: A Shield Guard takes the hit, against its own ARM
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
  - {id: guard, side: red, at: [22, 23], arm: 17, boxes: 5, rules: [shield-guard]}
play: [shoot g t gun, roll attack 3 3, use guard shield-guard, roll damage 4 4]
expect: {pieces: {t: {boxes: 10}, guard: {boxes: 2}}}
