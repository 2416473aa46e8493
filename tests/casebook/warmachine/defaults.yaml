title: An answer names a base that the file leaves out
game: warmachine
models:
  - {id: wagon, side: red, at: [10, 10], type: battle-engine, spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
ask: options --by wagon
expect: {options: [{why: {data: {said+: [{code: warmachine.file.default-base}]}}}]}
---
title: And a range that might have reached
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
  - {id: t, side: blue, at: [10, 21.5], def: 12, arm: 14, boxes: 20}
play: [charge a t, move direct]
expect: {rulings+: [{code: warmachine.file.default-range}]}
---
title: With two warlocks and no control range, whose a warbeast is does not matter
game: warmachine
models:
  - {id: one, side: red, at: [4, 4], type: warlock}
  - {id: two, side: red, at: [6, 4], type: warlock}
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], type: warbeast, base: 40, max-fury: 2}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
play: [charge a t]
expect: {pieces: {a: {fury: 1}}}
---
title: W12.1 it does once one of them is out of range
game: warmachine
models:
  - {id: one, side: red, at: [4, 4], type: warlock, ctrl: 2}
  - {id: two, side: red, at: [6, 4], type: warlock}
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}], type: warbeast, base: 40, max-fury: 2}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20}
play: [charge a t]
expect: {exit: 2, errors: [{data: {statistic: battlegroup}}]}
---
title: A building with no height says so when it blocks sight
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, weapons: [{id: sword}]}
  - {id: t, side: blue, at: [10, 18]}
terrain: [{id: inn, kind: obstruction, rect: {at: [10, 14], size: [6, 1]}}]
play: [charge a t]
expect: {exit: 1, refusal: {data: {note: {code: warmachine.file.default-height}}}}
---
title: A slip in a keyword that decides whether a model is living is an error
game: warmachine
models: [{id: a, side: red, at: [10, 10], keywords: [bane, undaed]}]
expect: {exit: 2, errors: [{code: file.misspelt-value, data: {guess: undead}}]}
---
title: That keyword may be written in Japanese
game: warmachine
models: [{id: a, side: red, at: [10, 10], keywords: [アンデッド]}]
expect: {pieces: {a: {keywords: [undead]}}}
---
title: A height that changes nothing is named
game: warmachine
models: [{id: a, side: red, at: [10, 10]}]
terrain: [{id: wall, kind: obstacle, height: 3, rect: {at: [10, 14], size: [6, 1]}}]
expect: {notes: [{code: warmachine.file.idle-height}]}
---
title: The base that is assumed for a warcaster is named
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, weapons: [{id: sword, range: 1}]}
  - {id: king, side: blue, type: warcaster, at: [10, 21.3]}
ask: options --by a
expect: {options: [{reachable: false, why: {data: {said+: [{code: warmachine.file.default-base}]}}}]}
