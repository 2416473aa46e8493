title: W9.1 an advance passes no base
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 13], def: 12, arm: 14, boxes: 20}
play: [advance a 10 16]
expect: {exit: 1, refusal: {rule: W9.1, code: warmachine.advance.blocked}}
---
title: W9.1 but it may brush past one
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [11.19, 13], def: 12, arm: 14, boxes: 20}
play: [advance a 10 16]
expect: {pieces: {a: {at: [10, 16]}}}
---
title: W9.1 a ghost walks through a base
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [ghostly]}
  - {id: t, side: blue, at: [10, 13], def: 12, arm: 14, boxes: 20}
play: [advance a 10 16]
expect: {pieces: {a: {at: [10, 16]}}, rulings+: [{rule: W8.ghostly}]}
---
title: W9.1 an obstacle is crossed by one that ends wholly past it
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
terrain: [{id: wall, kind: obstacle, rect: {at: [10, 12], size: [6, 0.5]}}]
play: [advance a 10 13]
expect: {pieces: {a: {at: [10, 13]}}}
---
title: W9.1 and not by one that would end on it
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
terrain: [{id: wall, kind: obstacle, rect: {at: [10, 12], size: [6, 0.5]}}]
play: [advance a 10 12.5]
expect: {exit: 1, refusal: {rule: W9.1, code: warmachine.advance.no-room}}
---
title: W9.1 a path stays on the table
game: warmachine
models:
  - {id: a, side: red, at: [2, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [advance a 0 10 2 11]
expect: {exit: 1, refusal: {rule: W9.1, code: warmachine.advance.off-table}}
---
title: W9.1 a path around rough terrain loses nothing
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
terrain: [{id: mud, kind: rough, circle: {at: [10, 12], diameter: 2}}]
play: [advance a 11.7 10.5 11.7 14.7]
expect: {pieces: {a: {at: [11.7, 14.7]}}}
---
title: W9.1 one through it has 2 inches less
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
terrain: [{id: mud, kind: rough, circle: {at: [10, 12], diameter: 2}}]
play: [advance a 10 14]
expect: {rulings+: [{rule: W4.6, data: {limit: 4}}]}
---
title: W9.1 Relentless Charge does not help an advance
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], rules: [relentless-charge]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
terrain: [{id: mud, kind: rough, circle: {at: [10, 12], diameter: 2}}]
play: [advance a 10 15]
expect: {exit: 1, refusal: {rule: W9.1, code: warmachine.advance.too-far-in-rough}}
---
title: W9.1 a model moves once
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [advance a 10 11, advance a 10 12]
expect: {exit: 1, refusal: {rule: W9.1, code: warmachine.advance.moved}}
---
title: W9.1 and not after it attacks
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 11.5], def: 12, arm: 14, boxes: 20}
play: [attack a t sword, roll 1 1, advance a 10 9]
expect: {exit: 1, refusal: {rule: W9.1, code: warmachine.advance.too-late}}
---
title: W3.2 a model that has advanced does not charge
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
play: [advance a 10 11, charge a t]
expect: {exit: 1, refusal: {rule: W3.2}}
---
title: W9.1 an advance ends the activation before it
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: b, side: red, at: [14, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [advance a 10 11, advance b 14 11]
expect: {pieces: {a: {status: [activated]}, b: {status: []}}}
---
title: W9.1 a unit is placed around its mover, and forfeits nothing for having no enemy
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], unit: u}
  - {id: b, side: red, at: [12, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], unit: u}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [advance a 10 16, place b 12 17]
expect: {pieces: {b: {at: [12, 17], status: []}}, awaiting: {choices: [end]}}
---
title: W9.1 an advancing unit can be placed for the player
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], unit: u}
  - {id: b, side: red, at: [12, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], unit: u}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [advance a 10 16, place auto]
expect: {rulings+: [{code: warmachine.units.placed}]}
---
title: W9.2 leaving and coming back still forfeits
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 8.5], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}]}
play: [advance a 10 12 10 10, attack a t sword]
expect: {exit: 1, refusal: {rule: W9.2}}
---
title: W9.2 circling inside the melee range does not
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 8.5], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}]}
play: [advance a 11.3 9.8 11.6 8.5]
expect: {pieces: {a: {status: []}}}
---
title: W9.2 a trooper that is placed out of its engager forfeits
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], unit: u}
  - {id: b, side: red, at: [14, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], unit: u}
  - {id: t, side: blue, at: [14, 8.5], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}]}
play: [advance a 10 16, place b 12 17]
expect: {pieces: {a: {status: []}, b: {status: [forfeit-action]}}, rulings+: [{rule: W9.2}]}
---
title: W9.3 aiming takes the place of moving
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [aim a, advance a 10 11]
expect: {exit: 1, pieces: {a: {status: [aimed]}}, rulings+: [{rule: W9.3}]}
---
title: W9.4 a warjack pays to run SPD and 5, and is done
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [run jack 10 20]
expect: {pieces: {jack: {at: [10, 20], focus: 0, status: [activated]}}, awaiting: null, rulings+: [{rule: W9.4}]}
---
title: W9.4 an Aggressive one runs for nothing
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 0, rules: [aggressive], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [run jack 10 20]
expect: {pieces: {jack: {at: [10, 20]}}}
---
title: W9.4 another cannot
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 0, rules: [], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [run jack 10 20]
expect: {exit: 1, refusal: {rule: W3.6}}
---
title: W9.4 an engaged model does not run
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 8.5], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}]}
play: [run a 10 20]
expect: {exit: 1, refusal: {rule: W9.4, code: warmachine.declaring.engaged}}
---
title: W9.5 a knocked-down model does not advance
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], status: [knocked-down]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [advance a 10 11]
expect: {exit: 1, refusal: {rule: W9.1, code: warmachine.declaring.down}}
---
title: W9.5 it stands by forfeiting its movement, and attacks
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], status: [knocked-down]}
  - {id: t, side: blue, at: [10, 11.5], def: 12, arm: 14, boxes: 20}
play: [stand a movement, attack a t sword]
expect: {awaiting: {purpose: attack, kind: roll}, rulings+: [{rule: W9.5}]}
---
title: W9.5 or by forfeiting its action, and advances
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], status: [knocked-down]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [stand a action, advance a 10 15]
expect: {pieces: {a: {at: [10, 15], status: [forfeit-action]}}}
---
title: W9.5 so it does not charge
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], status: [knocked-down]}
  - {id: t, side: blue, at: [10, 16], def: 12, arm: 14, boxes: 20}
play: [stand a action, charge a t]
expect: {exit: 1, refusal: {rule: W3.2}}
---
title: W9.5 one that pays a point as its turn starts does
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 2, status: [knocked-down], rules: [], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 16], def: 12, arm: 14, boxes: 20}
play: [shake jack, charge jack t]
expect: {pieces: {jack: {focus: 0, status: []}}}
---
title: W9.5 but not once a friend has acted
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 2, status: [knocked-down], rules: [], weapons: [{id: fist, pow: 16}]}
  - {id: a, side: red, at: [14, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [advance a 14 11, end, shake jack]
expect: {exit: 1, refusal: {rule: W9.5, code: warmachine.advance.shakes-late}}
---
title: W9.6 a warcaster refills, and powers up the warjacks that it can
game: warmachine
models:
  - {id: witch, side: red, at: [10, 4], type: warcaster, focus: 1, max-focus: 7, ctrl: 10}
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 3, rules: [], weapons: [{id: fist, pow: 16}]}
  - {id: far, side: red, at: [30, 4], type: warjack, focus: 2}
  - {id: dim, side: red, at: [14, 4], type: warjack, crippled: [C]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20, type: warcaster, focus: 2}
play: [turn]
expect: {active: red, pieces: {witch: {focus: 7}, jack: {focus: 1}, far: {focus: 0}, dim: {focus: 0}, t: {focus: 2}}, rulings+: [{rule: W9.6}]}
---
title: W9.6 what a warcaster refills to is not guessed
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20, type: warcaster, focus: 2}
play: [turn blue]
expect: {exit: 2, errors: [{data: {piece: t, statistic: max-focus}}]}
---
title: W9.6 the turn passes from the side that acted, and what lasts a turn ends
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], effects: [rush]}
  - {id: t, side: blue, at: [30, 30], def: 12, arm: 14, boxes: 20}
play: [advance a 10 18, turn]
expect: {active: blue, pieces: {a: {status: []}}, rulings+: [{code: warmachine.turn.effects-end}]}
---
title: W9.5 a unit that has lost its movement to a required charge has none to stand with
game: warmachine
models:
  - {id: a, side: red, unit: u, at: [10, 10], status: [knocked-down]}
  - {id: b, side: red, unit: u, at: [12, 10], status: [must-charge]}
  - {id: t, side: blue, at: [30, 30]}
expect: {next: [stand a action, activate b]}
