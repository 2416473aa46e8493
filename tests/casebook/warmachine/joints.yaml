title: W2.1 forests that touch are one, and a model in it sees through 3 inches of it
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
terrain: [{id: near, kind: forest, rect: {at: [10, 10], size: [8, 3]}}, {id: far, kind: forest, rect: {at: [10, 12.5], size: [8, 2]}}]
play: [charge a t]
expect: {charges: [{result: null}]}
---
title: W2.1 but through no more, in all
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
terrain: [{id: near, kind: forest, rect: {at: [10, 10], size: [8, 5]}}, {id: far, kind: forest, rect: {at: [10, 14], size: [8, 3]}}]
play: [charge a t]
expect: {exit: 1, refusal: {rule: W3.5}}
---
title: W2.1 nor along its seam
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
terrain: [{id: west, kind: forest, rect: {at: [7, 12], size: [6, 8]}}, {id: east, kind: forest, rect: {at: [13, 12], size: [6, 8]}}]
play: [charge a t]
expect: {exit: 1, refusal: {rule: W3.5}}
---
title: W2.1 no line passes between two bases that touch
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: left, side: blue, at: [9.409449, 14], def: 12, arm: 14, boxes: 20}
  - {id: right, side: blue, at: [10.590551, 14], def: 12, arm: 14, boxes: 20}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
play: [charge a t]
expect: {exit: 1, refusal: {rule: W3.5}}
