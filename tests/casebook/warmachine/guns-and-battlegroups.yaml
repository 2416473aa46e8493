title: W10.1 a shot is rolled with RAT
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 5, mat: 6, rat: 6, guns: [{id: rifle, range: 12, pow: 14}]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
play: [shoot a t rifle, roll 3 4, roll 3 3]
expect: {pieces: {t: {boxes: 5}}, rulings+: [{rule: W10.1}]}
---
title: W10.1 no shot can be bought without a rule
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 5, mat: 6, rat: 6, guns: [{id: rifle, range: 12, pow: 14}], type: warjack, focus: 2}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
play: [shoot a t rifle, roll 1 1, buy a t rifle]
expect: {exit: 1, refusal: {rule: W10.1}}
---
title: W10.2 an engaged model shoots only at those that engage it
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 5, mat: 6, rat: 6, guns: [{id: rifle, range: 12, pow: 14}]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
  - {id: e, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 10, weapons: [{id: axe, pow: 10}]}
play: [shoot a t rifle]
expect: {exit: 1, refusal: {rule: W10.2}}
---
title: W10.3 a shot at a knocked-down model is rolled against DEF 5, and W13.1 adds concealment to that
game: warmachine
terrain: [{id: wood, kind: forest, circle: {at: [10, 19], diameter: 4}}]
models:
  - {id: a, side: red, at: [10, 10], spd: 5, mat: 6, rat: 6, guns: [{id: rifle, range: 12, pow: 14}]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10, status: [knocked-down]}
play: [shoot a t rifle, roll 1 2, roll 3 3]
expect: {pieces: {t: {boxes: 5}}, rulings+: [{rule: W10.3}, {rule: W13.1}]}
---
title: W10.4 a spell is paid for, and rolled with AAT
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], type: warcaster, focus: 5, aat: 7, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
play: [cast a bolt t, roll 3 3, roll 3 3]
expect: {pieces: {a: {focus: 3}, t: {boxes: 7}}, rulings+: [{rule: W10.4}]}
---
title: W10.5 a blast catches the nearest other model
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 5, mat: 6, rat: 6, guns: [{id: rifle, range: 12, pow: 14, aoe: 1, blast: 10}]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
  - {id: near, side: blue, at: [11.5, 19], def: 13, arm: 15, boxes: 10}
  - {id: far, side: blue, at: [8, 19], def: 13, arm: 15, boxes: 10}
play: [shoot a t rifle, roll 3 4, roll 3 3, roll 4 4]
expect: {pieces: {t: {boxes: 5}, near: {boxes: 7}, far: {boxes: 10}}, rulings+: [{rule: W10.5}]}
---
title: W10.5 a miss in range gives the blast to the target alone
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 5, mat: 6, rat: 6, guns: [{id: rifle, range: 12, pow: 14, aoe: 1, blast: 10}]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
  - {id: near, side: blue, at: [11.5, 19], def: 13, arm: 15, boxes: 10}
play: [shoot a t rifle, roll 1 2, roll 4 4]
expect: {pieces: {t: {boxes: 7}, near: {boxes: 10}}, rulings+: [{rule: W10.5}]}
---
title: W12.1 a warbeast beyond its warlock's control range cannot be forced
game: warmachine
models:
  - {id: a, side: red, at: [10, 17.5], spd: 5, mat: 6, weapons: [{id: axe, pow: 14}], type: warbeast, max-fury: 3}
  - {id: lock, side: red, at: [40, 5], type: warlock, ctrl: 12}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
play: [attack a t axe boost]
expect: {exit: 1, refusal: {rule: W12.1}}
---
title: W12.2 what a beast cannot take comes back to its warlock
game: warmachine
models:
  - {id: a, side: red, at: [10, 17.5], spd: 5, mat: 6, weapons: [{id: axe, pow: 14}]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10, type: warlock, fury: 2, ctrl: 12}
  - {id: pet, side: blue, at: [14, 19], type: warbeast, max-fury: 3, boxes: 3}
play: [attack a t axe, roll 4 4, roll 4 4, transfer pet]
expect: {pieces: {t: {boxes: 6, fury: 1}, pet: {state: destroyed}}, rulings+: [{rule: W12.2}]}
---
title: W12.2 a beast beyond control range takes no transfer
game: warmachine
models:
  - {id: a, side: red, at: [10, 17.5], spd: 5, mat: 6, weapons: [{id: axe, pow: 14}]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10, type: warlock, fury: 2, ctrl: 12}
  - {id: pet, side: blue, at: [14, 19], type: warbeast, max-fury: 3, boxes: 20}
  - {id: stray, side: blue, at: [40, 19], type: warbeast, max-fury: 3, boxes: 20}
play: [attack a t axe, roll 4 4, roll 4 4, transfer stray]
expect: {exit: 1, refusal: {rule: W12.2}}
---
title: W12.3 a crippled Mind rolls one die to hit
game: warmachine
models:
  - {id: a, side: red, at: [10, 17.5], spd: 5, mat: 6, weapons: [{id: axe, pow: 14}], type: warbeast, max-fury: 3, grid: [m, B, B, S, S, B]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
play: [attack a t axe, roll 5]
expect: {pieces: {t: {boxes: 10}}, rulings+: [{rule: W12.3}]}
---
title: W12.5 a journeyman spends focus as a warcaster does
game: warmachine
models:
  - {id: a, side: red, at: [10, 17.5], spd: 5, mat: 6, weapons: [{id: axe, pow: 14}], type: solo, focus: 2, rules: [journeyman-warcaster]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
play: [attack a t axe boost, roll 1 1 2]
expect: {pieces: {a: {focus: 1}}, rulings+: [{rule: W12.5}]}
---
title: W13.2 a reroll replaces the whole roll
game: warmachine
abilities:
  luck: {when: attack-roll, if: missed, may: reroll}
models:
  - {id: a, side: red, at: [10, 17.5], spd: 5, mat: 6, weapons: [{id: axe, pow: 14}], rules: [luck]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
play: [attack a t axe, roll 1 2, use a luck, roll 4 4, roll 3 3]
expect: {pieces: {t: {boxes: 5}}, rulings+: [{rule: W13.2}]}
---
title: W13.3 one attack earns at most one further attack
game: warmachine
models:
  - {id: a, side: red, at: [10, 17.5], spd: 5, mat: 6, weapons: [{id: axe, pow: 14}], rules: [berserk, cleave]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 1}
  - {id: u, side: blue, at: [11.5, 17.5], def: 13, arm: 15, boxes: 10}
play: [attack a t axe, roll 4 4, roll 3 3, roll 1 1]
expect: {pieces: {u: {boxes: 10}}, awaiting: {purpose: attack, choices: [end]}, rulings+: [{rule: W13.3}]}
---
title: W13.6 each trooper in a combined attack adds 1 to both rolls
game: warmachine
models:
  - {id: a, side: red, at: [10, 17.5], spd: 5, mat: 6, weapons: [{id: axe, pow: 14}], unit: u, rules: [combined-melee-attack]}
  - {id: b, side: red, at: [11.5, 19], spd: 5, mat: 6, weapons: [{id: axe, pow: 14}], unit: u, rules: [combined-melee-attack]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
play: [attack a t axe with b, roll 2 3, roll 3 3]
expect: {pieces: {t: {boxes: 3}}, rulings+: [{rule: W13.6}]}
---
title: W12.4 a monstrosity with a crippled Brain cannot pay for a charge
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], type: monstrosity, spd: 6, focus: 2, grid: [b, ., ., ., ., .], weapons: [{id: axe, pow: 14}]}
  - {id: t, side: blue, at: [10, 19], def: 13, arm: 15, boxes: 10}
play: [charge a t]
expect: {exit: 1, refusal: {rule: W12.4}}
