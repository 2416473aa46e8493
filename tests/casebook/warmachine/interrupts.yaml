title: A Defensive Strike that kills the charger leaves it no attack
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}], rules: [defensive-strike]}
play: [charge a t, move direct, use t defensive-strike, roll 4 4, roll 3 3]
expect: {pieces: {a: {state: destroyed}}, charges: [{result: success, attacks: []}]}
---
title: It may be typed as an attack
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}], rules: [defensive-strike]}
play: [charge a t, move direct, attack t a axe]
expect: {awaiting: {side: blue, kind: roll}}
---
title: It answers an advance, once a turn
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], boxes: 9}
  - {id: b, side: red, at: [12, 12], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}], rules: [defensive-strike]}
play: [advance a 10 15.5, use t defensive-strike, roll 1 1, advance b 11.5 16.5]
expect: {awaiting: {side: red}}
---
title: It answers a trooper that is placed beside it
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], unit: u}
  - {id: b, side: red, at: [12, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], unit: u}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}], rules: [defensive-strike]}
play: [advance a 10 13, place b 10.5 15.5]
expect: {awaiting: {side: blue, purpose: use, target: b}}
---
title: W13.4 a Countercharge interrupts, with one charge attack and no points
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], boxes: 9}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20}
  - {id: knight, side: blue, at: [16, 16], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}], rules: [countercharge]}
play: [charge a t, move direct, use knight countercharge, move direct, attack knight a axe, roll 4 4, roll damage 1 2 3, attack a t sword]
expect: {pieces: {a: {boxes: 5}, knight: {status: []}}, charges: [{by: [a], attacks: [{by: a, charge-attack: true}]}, {by: [knight], result: success, attacks: [{charge-attack: true}]}], rulings+: [{rule: W13.4}]}
---
title: W13.4 one that fails ends nothing
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20}
  - {id: knight, side: blue, at: [16, 16], def: 12, arm: 14, boxes: 20, spd: 0, mat: 7, weapons: [{id: axe, pow: 12}], rules: [countercharge]}
play: [charge a t, move direct, use knight countercharge, move direct]
expect: {awaiting: {side: red}, pieces: {knight: {status: []}}, charges: [{result: success}, {result: failed}]}
---
title: An engaged model does not countercharge
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}], rules: [countercharge]}
play: [charge a t, move direct]
expect: {awaiting: {side: red}}
---
title: W13.5 a target that steps away before the placement was still charged
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], unit: u}
  - {id: b, side: red, at: [12, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], unit: u}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20, effects: [admonition]}
play: [charge a t, move direct, use t admonition 10 20, place b 10 18.5, attack b t sword]
expect: {charges: [{result: success, forfeits: [a], attacks: [{by: b, charge-attack: true}]}], rulings+: [{rule: W13.5}]}
---
title: Bulldoze pushes an enemy aside, and the advance goes on
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [bulldoze]}
  - {id: t, side: blue, at: [10, 13], def: 12, arm: 14, boxes: 20}
play: [advance a 10 11.82, use a bulldoze t, advance a 10 13.8]
expect: {pieces: {a: {at: [10, 13.8]}, t: {at: [10, 15]}}, awaiting: {purpose: attack}}
---
title: With only the inches that are left
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [bulldoze]}
  - {id: t, side: blue, at: [10, 13], def: 12, arm: 14, boxes: 20}
play: [advance a 10 11.82, use a bulldoze t, advance a 14.3 11.82]
expect: {exit: 1, refusal: {rule: W9.1, code: warmachine.advance.too-far}}
---
title: After a charge it may push less than all the way
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [bulldoze]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20}
play: [charge a t, move direct, use a bulldoze t 0.5, attack a t sword]
expect: {pieces: {t: {at: [10, 17.5]}}, charges: [{attacks: [{charge-attack: true}]}]}
---
title: Beat Back pushes, and follows
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12, rules: [beat-back]}]}
  - {id: t, side: blue, at: [10, 11.5], def: 12, arm: 14, boxes: 20}
play: [attack a t sword, roll 4 4, roll 1 1, use a beat-back, use a beat-back]
expect: {pieces: {a: {at: [10, 11]}, t: {at: [10, 12.5]}}}
---
title: Side Step leaves engagement with no forfeit
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [side-step]}
  - {id: t, side: blue, at: [10, 11.5], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}]}
play: [attack a t sword, roll 4 4, roll 1 1, use a side-step 10 8]
expect: {pieces: {a: {at: [10, 8], status: []}}}
---
title: Overtake goes an inch and no more
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [overtake]}
  - {id: t, side: blue, at: [10, 11.5], def: 12, arm: 14, boxes: 1}
play: [attack a t sword, roll 4 4, roll 3 3, use a overtake 10 11.2]
expect: {exit: 1, refusal: {rule: W9.1, code: warmachine.advance.too-far}}
---
title: Reposition comes as the activation ends
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [reposition-3]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [advance a 10 16, end, use a reposition-3 10 19]
expect: {awaiting: null, pieces: {a: {at: [10, 19], status: [activated]}}}
---
title: But not after a run
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [reposition-3]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [run a 10 16]
expect: {awaiting: null}
---
title: The next activation passes it over
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [reposition-3]}
  - {id: b, side: red, at: [14, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [14, 18], def: 12, arm: 14, boxes: 20}
play: [advance a 10 16, charge b t]
expect: {awaiting: {purpose: move}, pieces: {a: {status: [activated]}}}
---
title: Sprint follows a kill
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [sprint]}
  - {id: t, side: blue, at: [10, 11.5], def: 12, arm: 14, boxes: 1}
play: [attack a t sword, roll 4 4, roll 3 3, end, use a sprint 10 4]
expect: {pieces: {a: {at: [10, 4]}}}
---
title: Vengeance gives a move and an attack as the next turn starts, and leaves the activation
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], boxes: 9}
  - {id: t, side: blue, at: [10, 11.5], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}], unit: u, rules: [vengeance]}
  - {id: mate, side: blue, at: [14, 10], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}], unit: u, rules: [vengeance]}
play: [attack a t sword, roll 4 4, roll 3 3, turn, use mate vengeance 11.5 10, use mate vengeance, roll 4 4, roll 2 2]
expect: {awaiting: null, pieces: {a: {boxes: 7}, mate: {at: [11.5, 10], status: []}}}
---
title: Apparition places a model within 2 inches
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [apparition]}
  - {id: t, side: blue, at: [10, 11.5], def: 12, arm: 14, boxes: 20}
play: [turn, use a apparition 10 8]
expect: {pieces: {a: {at: [10, 8]}}}
---
title: Critical Smite slams, with collateral damage at the POW of its weapon
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 15, rules: [critical-smite]}]}
  - {id: t, side: blue, at: [10, 11.5], def: 12, arm: 14, boxes: 20}
  - {id: behind, side: blue, at: [10, 14], def: 12, arm: 14, boxes: 20}
play: [attack a t sword, roll 4 4, use a critical-smite, roll distance 6, roll damage 1 1 1, roll damage 1 1]
expect: {pieces: {t: {boxes: 16}, behind: {boxes: 17, status: [knocked-down]}}}
---
title: Defensive Strike does not answer a model that stays inside its range
game: warmachine
models:
  - {id: g, side: blue, at: [24, 20], spd: 5, mat: 6, rat: 6, weapons: [{id: sword, pow: 12}], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], mat: 7, def: 12, arm: 14, boxes: 10, rules: [defensive-strike], weapons: [{id: pike, range: 2, pow: 12}]}
play: [advance g 23.8 21.2]
expect: {awaiting: {side: blue, purpose: attack}}
---
title: It answers one that leaves and comes back
game: warmachine
models:
  - {id: g, side: blue, at: [24, 20], spd: 5, mat: 6, rat: 6, weapons: [{id: sword, pow: 12}], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], mat: 7, def: 12, arm: 14, boxes: 10, rules: [defensive-strike], weapons: [{id: pike, range: 2, pow: 12}]}
play: [advance g 26 20 24 20.5]
expect: {awaiting: {side: red, optional: true}}
---
title: W13.4 a warjack spends no focus on it
game: warmachine
models:
  - {id: g, side: blue, at: [28, 20], spd: 5, mat: 6, rat: 6, weapons: [{id: sword, pow: 12}], def: 12, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], mat: 7, def: 12, arm: 14, boxes: 10, rules: [defensive-strike], weapons: [{id: pike, range: 2, pow: 12}], type: warjack, base: 50, focus: 3}
play: [advance g 24 20, use t defensive-strike, roll attack 3 3, boost]
expect: {exit: 1, refusal: {step: 4, rule: W13.4}}
---
title: W13.4 a Countercharge of less than 3 inches has no charge attack
game: warmachine
models:
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, def: 12, guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [22, 20], mat: 7, def: 12, arm: 14, boxes: 10, rules: [countercharge], weapons: [{id: pike, range: 2, pow: 12}], spd: 5}
play: [advance g 25.5 20, use t countercharge, move direct, attack t g pike, roll attack 3 3]
expect: {awaiting: {side: red, kind: roll, purpose: damage, dice: 2}}
