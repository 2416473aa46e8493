# Each is a case of the casebook. `x-figure` names the rules that it shows, and the flags of `draw`.
title: Figure of W1.5, an engaged model may not charge
x-figure: {rules: [W1.5, W3.4], by: charger, target: target}
game: warmachine
models:
  - {id: charger, side: red, at: [12, 10], spd: 6, weapons: [{id: sword, pow: 12}]}
  - {id: pikeman, side: blue, at: [10, 11.8], weapons: [{id: pike, range: 2, pow: 10}]}
  - {id: target, side: blue, at: [18, 11]}
ask: options --by charger
expect: {options+: [{target: target, legal: false, rule: W3.4}]}
---
title: Figure of W1.6, the line through both centres
x-figure: {rules: [W1.6, W1.7], step: 1}
game: warmachine
models:
  - {id: pushed, side: red, at: [10, 10]}
  - {id: beast, side: blue, at: [17, 12.5], base: 50}
play: [push pushed toward beast 3]
expect: {pieces: {pushed: {at: [12.825, 11.009]}}}
---
title: Figure of W2.2, a base as large as the target's hides it
x-figure: {rules: [W2.1, W2.2, W3.5], by: charger, target: target}
game: warmachine
models:
  - {id: charger, side: red, at: [10, 10], spd: 6, weapons: [{id: sword, pow: 12}]}
  - {id: beast, side: blue, at: [14, 10], base: 50}
  - {id: target, side: blue, at: [18, 10]}
ask: options --by charger
expect: {options+: [{target: target, legal: false, rule: W3.5}]}
---
title: Figure of W2.4, a forest hides what is behind it
x-figure: {rules: [W2.4], by: charger, target: target}
game: warmachine
models:
  - {id: charger, side: red, at: [10, 10], spd: 6, weapons: [{id: sword, pow: 12}]}
  - {id: target, side: blue, at: [18, 10]}
terrain: [{id: wood, kind: forest, circle: {at: [14, 10], diameter: 4}}]
ask: options --by charger
expect: {options: [{legal: false, rule: W3.5}]}
---
title: Figure of W4.2, any line that brings the target into melee range
x-figure: {rules: [W4.1, W4.2], by: charger, target: target}
game: warmachine
models:
  - {id: charger, side: red, at: [10, 10], spd: 6, weapons: [{id: spear, range: 2, pow: 12}]}
  - {id: target, side: blue, at: [18, 10], base: 40}
ask: options --by charger
expect: {options: [{reachable: true}]}
---
title: Figure of W4.4, the target must stay in melee range
x-figure: {rules: [W4.4]}
game: warmachine
models:
  - {id: charger, side: red, at: [10, 10], spd: 7, weapons: [{id: sword, pow: 12}]}
  - {id: target, side: blue, at: [15, 11.6]}
play: [charge charger target, move 0 9]
expect: {exit: 1, refusal: {rule: W4.4}}
---
title: Figure of W4.5, a gap narrower than the base
x-figure: {rules: [W4.5], by: charger, target: target}
game: warmachine
models:
  - {id: charger, side: red, at: [10, 10], spd: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard-1, side: blue, at: [14, 8.92]}
  - {id: guard-2, side: blue, at: [14, 11.08]}
  - {id: target, side: blue, at: [18, 10]}
ask: options --by charger
expect: {options+: [{target: target, legal: true, reachable: false}]}
---
title: Figure of W4.6, rough terrain takes 2 inches
x-figure: {rules: [W4.6], by: charger, target: target}
game: warmachine
models:
  - {id: charger, side: red, at: [10, 10], spd: 6, weapons: [{id: sword, pow: 12}]}
  - {id: target, side: blue, at: [20.5, 10]}
terrain: [{id: rubble, kind: rubble, rect: {at: [14, 10], size: [2.5, 5]}}]
ask: options --by charger
expect: {options: [{legal: true, reachable: false}]}
---
title: Figure of W4.8, a push ends the charge move
x-figure: {rules: [W4.8], step: 2}
game: warmachine
models:
  - {id: charger, side: red, at: [10, 10], spd: 6, weapons: [{id: sword, pow: 12}]}
  - {id: target, side: blue, at: [18, 10]}
play: [charge charger target, move direct 3 pushed 13.5 12]
expect: {charges: [{result: failed}]}
---
title: Figure of W5.2, a target out of range
x-figure: {rules: [W5.2], step: 2}
game: warmachine
models:
  - {id: charger, side: red, at: [10, 10], spd: 5, weapons: [{id: sword, pow: 12}]}
  - {id: target, side: blue, at: [22, 10]}
play: [charge charger target, move direct]
expect: {charges: [{result: failed, advanced: 8}]}
---
title: Figure of W5.5, under 3 inches there is no charge attack
x-figure: {rules: [W5.5], step: 2}
game: warmachine
models:
  - {id: charger, side: red, at: [10, 10], spd: 6, weapons: [{id: sword, pow: 12}]}
  - {id: target, side: blue, at: [14, 11.4]}
play: [charge charger target, move 0 2.5]
expect: {charges: [{result: success, advanced: 2.5}]}
---
title: Figure of W6.2, the rest of the unit is placed within 2 inches
x-figure: {rules: [W6.1, W6.2], step: 2}
game: warmachine
models:
  - {id: charger, side: red, unit: swords, at: [10, 10], spd: 6, weapons: [{id: sword, pow: 10}]}
  - {id: trooper, side: red, unit: swords, at: [9.5, 11.5], spd: 6, weapons: [{id: sword, pow: 10}]}
  - {id: target, side: blue, at: [18, 10], base: 50}
play: [charge charger target, move direct]
expect: {awaiting: {purpose: place}}
