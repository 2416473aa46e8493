title: W12.1 a warbeast at exactly its warlock's control range is forced
game: warmachine
models:
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: pet, side: red, type: warbeast, base: 50, at: [41.574803, 20], spd: 5, mat: 6, max-fury: 3, weapons: [{id: sword, pow: 12}]}
  - {id: foe, side: blue, at: [36, 26], def: 12, arm: 14, boxes: 10}
play: [charge pet foe]
expect: {pieces: {pet: {fury: 1}}}
---
title: W12.1 one that charges out of it cannot be forced to boost
game: warmachine
models:
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: pet, side: red, type: warbeast, base: 50, at: [40, 20], spd: 5, mat: 6, max-fury: 3, weapons: [{id: sword, pow: 12}]}
  - {id: foe, side: blue, at: [46, 20], def: 12, arm: 14, boxes: 10}
play: [charge pet foe, move direct, attack pet foe sword boost]
expect: {exit: 1, refusal: {step: 3, rule: W12.1}}
---
title: W12.1 another warlock's control range is no help
game: warmachine
models:
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: far, side: red, type: warlock, base: 30, at: [5, 5], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, weapons: [{id: sword, pow: 12}], battlegroup: far}
  - {id: foe, side: blue, at: [36, 26], def: 12, arm: 14, boxes: 10}
play: [charge pet foe]
expect: {exit: 1, refusal: {step: 1, rule: W12.1}}
---
title: W12.1 a lesser warlock counts, so that with a warlock the battlegroup is missing
game: warmachine
models:
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: cub, side: red, at: [5, 5], ctrl: 10, rules: [lesser-warlock]}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, weapons: [{id: sword, pow: 12}]}
  - {id: foe, side: blue, at: [36, 26], def: 12, arm: 14, boxes: 10}
play: [charge pet foe]
expect: {exit: 2}
---
title: W12.1 a distant warcaster does not make it matter whose a warbeast is
game: warmachine
models:
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: twin, side: red, type: warlock, base: 30, at: [32, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: king, side: red, type: warcaster, base: 30, at: [5, 5], ctrl: 10, max-focus: 6}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, weapons: [{id: sword, pow: 12}]}
  - {id: foe, side: blue, at: [36, 26], def: 12, arm: 14, boxes: 10}
play: [charge pet foe]
expect: {pieces: {pet: {fury: 1}}}
---
title: W12.2 a transfer is marked on the spiral, from the branch rolled
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, spiral: [.MM, .MM, .BB, .BB, .SS, .SS]}
play: [attack a lock axe, roll attack 4 4, roll damage 4 4, transfer pet, roll column 5]
expect: {pieces: {lock: {boxes: 16, fury: 1}, pet: {boxes: 8, fury: 0, crippled: [S]}}}
---
title: W12.2 one that fills the beast exactly brings nothing back
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, boxes: 10}
play: [attack a lock axe, roll attack 4 4, roll damage 4 4, transfer pet]
expect: {pieces: {lock: {boxes: 16}, pet: {state: destroyed}}}
---
title: W12.2 what comes back is not transferred again
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, boxes: 4}
  - {id: spare, side: red, type: warbeast, base: 50, at: [36, 24], spd: 5, mat: 6, max-fury: 3, boxes: 20}
play: [attack a lock axe, roll attack 4 4, roll damage 4 4, transfer pet, transfer spare]
expect: {exit: 1, refusal: {step: 5, rule: W7.7}, pieces: {lock: {boxes: 10, fury: 1}}}
---
title: W12.2 a beast full of fury takes none
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, boxes: 20, fury: 3}
play: [attack a lock axe, roll attack 4 4, roll damage 4 4, transfer pet]
expect: {exit: 1, refusal: {step: 4, rule: W12.2}}
---
title: W12.2 nor does another warlock's
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: twin, side: red, type: warlock, base: 30, at: [33, 23], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, boxes: 20, battlegroup: twin}
play: [attack a lock axe, roll attack 4 4, roll damage 4 4, transfer pet]
expect: {exit: 1, refusal: {step: 4, rule: W12.2}}
---
title: W12.2 with a beast in the file, one off the table is only the players' word
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, boxes: 20}
play: [attack a lock axe, roll attack 4 4, roll damage 4 4, transfer]
expect: {pieces: {lock: {boxes: 16, fury: 1}, pet: {boxes: 20}}}
---
title: W12.2 only the beasts that can take it are offered
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], def: 14, arm: 15, boxes: 16, fury: 2, ctrl: 10}
  - {id: blank, side: red, type: warbeast, base: 50, at: [33, 24]}
  - {id: boxless, side: red, type: warbeast, base: 50, at: [33, 16], spd: 5, mat: 6, max-fury: 3}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, boxes: 20}
play: [attack a lock axe, roll attack 4 4, roll damage 4 4]
expect: {awaiting: {side: red, optional: true, choices: [transfer pet, pass]}}
---
title: W12.3 a crippled Mind leaves DEF as it is
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: pet, side: red, type: warbeast, base: 50, at: [30, 20], spd: 5, mat: 6, max-fury: 3, boxes: 20, def: 13, crippled: [M]}
play: [attack a pet axe, roll attack 1 2]
expect: {rulings+: [{rule: W7.2, data: {def: 13}}]}
---
title: W12.3 and allows no special attack
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: pet, side: red, type: warbeast, base: 50, at: [30, 20], spd: 5, mat: 6, max-fury: 3, weapons: [{id: sword, pow: 12}], crippled: [M], specials: [{id: smite, weapon: sword}]}
play: [attack pet a smite]
expect: {exit: 1, refusal: {step: 1, rule: W12.3}}
---
title: W12.3 a crippled Body takes a die from a charge attack's three
game: warmachine
models:
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, weapons: [{id: sword, pow: 12}], crippled: [B]}
  - {id: foe, side: blue, at: [36, 26], def: 12, arm: 14, boxes: 10}
play: [charge pet foe, move direct, attack pet foe sword, roll attack 3 3]
expect: {awaiting: {side: red, kind: roll, purpose: damage, dice: 2}}
---
title: W12.3 a crippled Spirit cannot be forced to run
game: warmachine
models:
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, crippled: [S]}
  - {id: foe, side: blue, at: [36, 26], def: 12, arm: 14, boxes: 10}
play: [run pet 30 20]
expect: {exit: 1, refusal: {step: 1, rule: W3.7}}
---
title: W12.4 a crippled Brain boosts nothing, and takes no die
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], def: 12, arm: 14, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: hulk, side: red, type: monstrosity, base: 50, at: [30, 20], mat: 6, focus: 2, crippled: [B], weapons: [{id: sword, pow: 12}]}
play: [attack hulk a sword, roll attack 3 3]
expect: {awaiting: {side: red, kind: roll, purpose: damage, dice: 2}}
---
title: W12.5 a lesser warlock transfers to its beast
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}]}
  - {id: lock, side: red, at: [30, 20], def: 14, arm: 15, boxes: 5, fury: 1, ctrl: 8, rules: [lesser-warlock]}
  - {id: pet, side: red, type: warbeast, base: 50, at: [36, 20], spd: 5, mat: 6, max-fury: 3, boxes: 20}
play: [attack a lock axe, roll attack 4 4, roll damage 4 4, transfer pet]
expect: {pieces: {lock: {boxes: 5, fury: 0}, pet: {boxes: 10}}}
---
title: W12.5 a journeyman refills, and powers up the warjack in its own control range
game: warmachine
models:
  - {id: king, side: red, type: warcaster, base: 30, at: [30, 20], ctrl: 10, max-focus: 6}
  - {id: cub, side: red, at: [5, 5], ctrl: 8, max-focus: 4, rules: [journeyman-warcaster]}
  - {id: near, side: red, type: warjack, base: 50, at: [8, 5], focus: 3, battlegroup: cub}
  - {id: strayed, side: red, type: warjack, base: 50, at: [33, 20], focus: 3, battlegroup: cub}
  - {id: foe, side: blue, at: [36, 26], def: 12, arm: 14, boxes: 10}
play: [turn red]
expect: {pieces: {king: {focus: 6}, cub: {focus: 4}, near: {focus: 1}, strayed: {focus: 0}}}
---
title: W9.6 with nobody having acted, the turn is the file's first side's
game: warmachine
models:
  - {id: foe, side: blue, at: [36, 26], def: 12, arm: 14, boxes: 10}
  - {id: king, side: red, type: warcaster, base: 30, at: [30, 20], ctrl: 10, max-focus: 6}
  - {id: jack, side: red, type: warjack, base: 50, at: [33, 20], focus: 3}
play: [turn]
expect: {active: blue, pieces: {king: {focus: 0}, jack: {focus: 3}}}
---
title: W9.6 what an enemy made for a round lasts through the victim's turn
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 1, rules: [grievous-wounds], count: 2}]}
  - {id: t, side: red, at: [30, 20], def: 12, arm: 14, boxes: 10, rules: [tough]}
play: [attack a t axe, roll attack 3 3, roll damage 1 1, turn, damage t 10]
expect: {pieces: {t: {state: destroyed}}}
---
title: W9.6 a warjack with more than 3 focus is named
game: warmachine
models:
  - {id: jack, side: red, type: warjack, base: 50, at: [33, 20], focus: 3}
  - {id: foe, side: blue, at: [36, 26], def: 12, arm: 14, boxes: 10}
play: [set jack focus 4]
expect: {notes+: [{code: warmachine.file.too-much-focus}]}
---
title: W9.6 and ends as its maker's next turn starts
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 1, rules: [grievous-wounds], count: 2}]}
  - {id: t, side: red, at: [30, 20], def: 12, arm: 14, boxes: 10, rules: [tough]}
play: [attack a t axe, roll attack 3 3, roll damage 1 1, turn, turn, damage t 10]
expect: {awaiting: {side: red, kind: roll, purpose: tough, dice: 1}}
---
title: W9.6 a charge that failed last turn is not why this turn's activation is over
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, count: 2}], spd: 3}
  - {id: t, side: red, at: [44, 20], def: 12, arm: 14, boxes: 10}
play: [charge a t, move direct, turn, turn, advance a 35 20, end, attack a t axe]
expect: {exit: 1, refusal: {step: 7, rule: null}}
---
title: W13.1 a warjack is not living
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, rules: [poison]}]}
  - {id: jack, side: red, type: warjack, base: 50, at: [30, 20], focus: 3, def: 10}
play: [attack a jack axe, roll attack 3 3]
expect: {awaiting: {side: blue, kind: roll, purpose: damage, dice: 2}}
---
title: W13.2 extra dice add up, with a boost too
game: warmachine
models:
  - {id: a, side: blue, at: [28, 20], mat: 7, weapons: [{id: axe, pow: 17, rules: [poison, weapon-master]}], tokens: 1}
  - {id: t, side: red, at: [30, 20], def: 12, arm: 14, boxes: 10}
play: [attack a t axe, roll attack 3 3, boost]
expect: {awaiting: {side: blue, kind: roll, purpose: damage, dice: 5}}
---
title: W12.1 no step is offered whose ability would ask for a missing battlegroup
game: warmachine
abilities:
  pack-hunter: {when: activation-end, if: in-control-range, may: {advance: 2}}
models:
  - {id: king, side: red, type: warcaster, base: 30, at: [30, 20], ctrl: 10}
  - {id: queen, side: red, type: warcaster, base: 30, at: [5, 5], ctrl: 10}
  - {id: jack, side: red, type: warjack, base: 50, at: [33, 20], rules: [pack-hunter], weapons: [{id: fist}]}
  - {id: foe, side: blue, at: [35, 20]}
play: [activate jack]
expect:
  next: [attack jack foe fist]
  awaiting: {choices: [attack jack foe fist]}
  notes+: [{code: warmachine.file.no-battlegroup, data: {models: [jack]}}]
---
title: W12.1 a warlock strikes, whoever's the animus beside him is
game: warmachine
models:
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], mat: 6, aat: 6, fury: 3, weapons: [{id: staff, pow: 12}]}
  - {id: twin, side: red, type: warlock, base: 30, at: [5, 5]}
  - {id: pet, side: red, type: warbeast, base: 50, at: [33, 20], spells: [{id: spit, cost: 2, range: 10, pow: 12}]}
  - {id: foe, side: blue, at: [28, 20], def: 12, arm: 14}
play: [attack lock foe staff]
expect: {awaiting: {purpose: attack, dice: 2}, rulings+: [{code: warmachine.activation.not-counted, data: {abilities: [spit]}}]}
---
title: W12.1 but to cast it he needs the battlegroup
game: warmachine
models:
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], mat: 6, aat: 6, fury: 3, weapons: [{id: staff, pow: 12}]}
  - {id: twin, side: red, type: warlock, base: 30, at: [5, 5]}
  - {id: pet, side: red, type: warbeast, base: 50, at: [33, 20], spells: [{id: spit, cost: 2, range: 10, pow: 12}]}
  - {id: foe, side: blue, at: [28, 20], def: 12, arm: 14}
play: [cast lock spit foe]
expect: {exit: 2, errors: [{code: step.missing-statistic, data: {statistic: battlegroup}}]}
---
title: W12.1 a warbeast takes damage, whoever's it is
game: warmachine
models:
  - {id: lock, side: red, type: warlock, base: 30, at: [30, 20], ctrl: 10}
  - {id: twin, side: red, type: warlock, base: 30, at: [5, 5], ctrl: 10}
  - {id: pet, side: red, type: warbeast, base: 50, at: [33, 20], def: 12, arm: 14, boxes: 9, fury: 1, max-fury: 3}
  - {id: foe, side: blue, at: [35, 20], mat: 6, weapons: [{id: axe, pow: 12}]}
play: [attack foe pet axe, roll attack 3 3, roll damage 3 3]
expect: {pieces: {pet: {boxes: 5}}}
