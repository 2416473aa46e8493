title: W10.4 a spell is cast before the move, after it and between attacks
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, weapons: [{id: sword, pow: 12}], spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: red, at: [34, 20], def: 12, arm: 14, boxes: 10}
play: [cast w bolt t, roll attack 1 2, advance w 36 20, cast w bolt t, roll attack 1 2, attack w t sword, roll attack 1 2, cast w bolt t, roll attack 1 2]
expect: {pieces: {w: {focus: 0}}}
---
title: W10.4 and before a charge
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, weapons: [{id: sword, pow: 12}], spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: red, at: [34, 20], def: 12, arm: 14, boxes: 10}
play: [cast w bolt t, roll attack 1 2, charge w t, move direct, attack w t sword]
expect: {charges: [{attacks: [{charge-attack: true}]}]}
---
title: W10.4 but not between a charge move and its first attack
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, weapons: [{id: sword, pow: 12}], spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: red, at: [34, 20], def: 12, arm: 14, boxes: 10}
play: [charge w t, move direct, cast w bolt t]
expect: {exit: 1, refusal: {step: 3, rule: W10.4}}
---
title: W10.4 nor after a charge has failed
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, weapons: [{id: sword, pow: 12}], spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [charge w t, move direct, cast w bolt t]
expect: {exit: 1, refusal: {step: 3, rule: W5.2}}
---
title: W10.4 nor without its cost
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 3, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: red, at: [34, 20], def: 12, arm: 14, boxes: 10}
play: [cast w bolt t, roll attack 1 2, cast w bolt t]
expect: {exit: 1, refusal: {step: 3, rule: W10.4}}
---
title: W10.4 a forfeited Combat Action does not stop a spell
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, status: [forfeit-action], spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: red, at: [34, 20], def: 12, arm: 14, boxes: 10}
play: [cast w bolt t boost]
expect: {awaiting: {side: blue, kind: roll, purpose: attack, dice: 3}, pieces: {w: {focus: 3}}}
---
title: W10.4 an engaged caster casts at anyone
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: red, at: [34, 20], def: 12, arm: 14, boxes: 10}
  - {id: jam, side: red, at: [42, 20], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [cast w bolt t, roll attack 1 2]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.4 a spell is magical
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 2, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: red, at: [34, 20], def: 12, arm: 14, boxes: 10, rules: [incorporeal]}
play: [cast w bolt t, roll attack 3 3, roll damage 4 4]
expect: {pieces: {t: {boxes: 4}}}
---
title: W10.4 range and sight are those of the arc node
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: node, side: blue, type: warjack, base: 50, at: [30, 20], rules: [arc-node]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: hut, kind: obstruction, rect: {at: [35, 20], size: [1, 6]}}
play: [cast w bolt t via node, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12, total: 12}}]}
---
title: W10.4 Stealth is measured from the edge of its base
note: The node is 4.93 inches away. A 30 mm base in its place would be 5.32.
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: node, side: blue, type: warjack, base: 50, at: [30, 20], rules: [arc-node]}
  - {id: t, side: red, at: [23.5, 20], def: 12, arm: 14, boxes: 10, rules: [stealth]}
play: [cast w bolt t via node]
expect: {awaiting: {side: blue, kind: roll, purpose: attack, dice: 2}}
---
title: W10.4 and higher ground from where it stands
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: node, side: blue, type: warjack, base: 50, at: [30, 20], rules: [arc-node]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: ridge, kind: hill, rect: {at: [26, 20], size: [12, 4]}}
play: [cast w bolt t via node, roll attack 2 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12}}]}
---
title: W10.4 an engaged node carries no spell
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: node, side: blue, type: warjack, base: 50, at: [30, 20], rules: [arc-node]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
  - {id: jam, side: red, at: [30, 22], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [cast w bolt t via node]
expect: {exit: 1, refusal: {step: 1, rule: W10.4}}
---
title: W10.4 nor a stationary one
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: node, side: blue, type: warjack, base: 50, at: [30, 20], rules: [arc-node], status: [stationary]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [cast w bolt t via node]
expect: {exit: 1, refusal: {step: 1, rule: W10.4}}
---
title: W10.4 nor one beyond control range
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [40, 20], spd: 6, mat: 6, aat: 7, ctrl: 12, focus: 6, spells: [{id: bolt, cost: 2, range: 10, pow: 12}]}
  - {id: node, side: blue, type: warjack, base: 50, at: [26.4, 20], rules: [arc-node]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [cast w bolt t via node]
expect: {exit: 1, refusal: {step: 1, rule: W10.4}}
---
title: W10.4 a warbeast is forced for its animus, once
game: warmachine
models:
  - {id: pet, side: blue, type: warbeast, base: 50, at: [30, 20], aat: 5, max-fury: 4, spells: [{id: spit, cost: 2, range: 10, pow: 12}]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [cast pet spit t, roll attack 1 2, cast pet spit t]
expect: {exit: 1, refusal: {step: 3, rule: W10.4}, pieces: {pet: {fury: 2}}}
---
title: W10.4 it has no control range for a node to be in
game: warmachine
models:
  - {id: pet, side: blue, type: warbeast, base: 50, at: [30, 20], aat: 5, max-fury: 4, spells: [{id: spit, cost: 2, range: 10, pow: 12}]}
  - {id: node, side: blue, type: warjack, base: 50, at: [26, 24], rules: [arc-node]}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [cast pet spit t via node]
expect: {exit: 1, refusal: {step: 1, rule: W10.4}}
---
title: W10.4 its warlock casts it for fury, as often as he can pay
game: warmachine
models:
  - {id: pet, side: blue, type: warbeast, base: 50, at: [30, 20], aat: 5, max-fury: 4, spells: [{id: spit, cost: 2, range: 10, pow: 12}]}
  - {id: lock, side: blue, type: warlock, base: 30, at: [30, 24], aat: 7, ctrl: 10, fury: 5}
  - {id: t, side: red, at: [22, 20], def: 12, arm: 14, boxes: 10}
play: [cast lock spit t, roll attack 1 2, cast lock spit t, roll attack 1 3]
expect: {rulings+: [{rule: W7.2, data: {def: 12, total: 11}}], pieces: {lock: {fury: 1}, pet: {fury: 0}}}
---
title: W10.4 a buff is paid for, and counts for the friend that it is cast on
game: warmachine
models:
  - {id: w, side: blue, type: warcaster, base: 30, at: [30, 24], focus: 3, spells: [{id: fury, cost: 2, range: 6}]}
  - {id: g, side: blue, at: [30, 20], spd: 5, mat: 6, rat: 6, weapons: [{id: sword, pow: 12}], guns: [{id: gun, range: 12, pow: 12}]}
  - {id: t, side: red, at: [28, 20], def: 12, arm: 14, boxes: 10}
play: [cast w fury g, end, attack g t sword, roll attack 3 3, roll damage 2 2]
expect: {pieces: {w: {focus: 1}, t: {boxes: 5}}}
