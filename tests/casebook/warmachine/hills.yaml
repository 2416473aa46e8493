title: W14.2 from a hill, a model sees over a lower one
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: screen, side: blue, at: [10, 14], def: 12, arm: 14, boxes: 20, base: 40}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
terrain: [{id: knoll, kind: hill, circle: {at: [10, 9], diameter: 6}}]
play: [charge a t]
expect: {rulings+: [{rule: W14.1}, {rule: W14.2}]}
---
title: W14.2 but not over one within an inch of the target
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: screen, side: blue, at: [10, 16], def: 12, arm: 14, boxes: 20, base: 40}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
terrain: [{id: knoll, kind: hill, circle: {at: [10, 9], diameter: 6}}]
play: [charge a t]
expect: {exit: 1, refusal: {rule: W3.5}}
---
title: W14.1 nor when it is only partly on the hill
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: screen, side: blue, at: [10, 14], def: 12, arm: 14, boxes: 20, base: 40}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
terrain: [{id: knoll, kind: hill, circle: {at: [10, 7.2], diameter: 6}}]
play: [charge a t]
expect: {exit: 1, refusal: {rule: W3.5}}
---
title: W14.1 nor from less than an inch up
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: screen, side: blue, at: [10, 14], def: 12, arm: 14, boxes: 20, base: 40}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
terrain: [{id: knoll, kind: hill, height: 0.5, circle: {at: [10, 9], diameter: 6}}]
play: [charge a t]
expect: {exit: 1, refusal: {rule: W3.5}}
---
title: W14.2 a model on a hill is seen over those below it
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: screen, side: blue, at: [10, 14], def: 12, arm: 14, boxes: 20, base: 40}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
terrain: [{id: knoll, kind: hill, circle: {at: [10, 19], diameter: 6}}]
play: [charge a t]
expect: {rulings+: [{rule: W14.2}]}
---
title: W14.3 a low hill in between is seen over, and charged over at no cost
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 21], def: 12, arm: 14, boxes: 20}
terrain: [{id: knoll, kind: hill, circle: {at: [10, 15], diameter: 6}}]
play: [charge a t, move direct]
expect: {charges: [{result: success}], rulings+: [{rule: W14.3}]}
---
title: W14.3 a tall one blocks
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 21], def: 12, arm: 14, boxes: 20}
terrain: [{id: knoll, kind: hill, height: 2, circle: {at: [10, 15], diameter: 6}}]
play: [charge a t]
expect: {exit: 1, refusal: {rule: W3.5}}
---
title: W14.3 two models on hills see over a wall that would hide them
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
terrain: [{id: knoll, kind: hill, circle: {at: [10, 14], diameter: 12}}, {id: wall, kind: obstruction, height: 2, rect: {at: [10, 14], size: [6, 1]}}]
play: [charge a t]
expect: {rulings+: [{rule: W2.5}]}
---
title: W14.2 a model on the same hill as the target still blocks
game: warmachine
models:
  - {id: v, side: blue, at: [30, 20], spd: 5, weapons: [{id: sword}]}
  - {id: screen, side: red, at: [23.4, 20], def: 12, arm: 14, boxes: 10, base: 40}
  - {id: t, side: red, at: [20.5, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: knoll, kind: hill, circle: {at: [22, 20], diameter: 5}}
play: [charge v t]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
---
title: W14.2 from below, a lower model is ignored even beside the target
game: warmachine
models:
  - {id: v, side: blue, at: [30, 20], spd: 5, weapons: [{id: sword}]}
  - {id: screen, side: red, at: [25.3, 20], def: 12, arm: 14, boxes: 10, base: 40}
  - {id: t, side: red, at: [23.8, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: knoll, kind: hill, circle: {at: [22, 20], diameter: 5}}
play: [charge v t, move 165]
expect: {charges: [{target: t}]}
---
title: W14.3 a tall hill does not block a model that is partly in it
game: warmachine
models:
  - {id: v, side: blue, at: [30, 20], spd: 5, weapons: [{id: sword}]}
  - {id: t, side: red, at: [19.2, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: knoll, kind: hill, circle: {at: [22, 20], diameter: 5}, height: 4}
play: [charge v t]
expect: {charges: [{target: t}]}
---
title: W14.3 a hill level with both tops blocks
game: warmachine
models:
  - {id: v, side: blue, at: [30, 20], spd: 5, weapons: [{id: sword}]}
  - {id: t, side: red, at: [18, 20], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: knoll, kind: hill, circle: {at: [22, 20], diameter: 5}, height: 1.75}
play: [charge v t]
expect: {exit: 1, refusal: {step: 1, rule: W3.5}}
