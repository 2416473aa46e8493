title: A modifier may be set while the roll is awaited
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, pass square, set foot mods.stand 6, roll stand 25]
expect:
  charges: [{result: contact}]
  rulings+: [{rule: null, code: bataille.edit.set, data: {players-word: true}}]
---
title: Damage shrinks a unit, and can eliminate it
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [damage horse 2, damage foot 9]
expect:
  pieces: {horse: {increments: 6, full: 8}, foot: {state: eliminated, at: []}}
---
title: A target that is removed lapses, and the charger rides on
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, pass square, remove foot]
expect:
  awaiting: {side: french, purpose: move}
---
title: A charger that is removed ends its charge
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, remove horse]
expect:
  awaiting: null
  charges: [{result: failed}]
---
title: A melee lapses when a side is put elsewhere
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 66, set foot at 2020]
expect:
  charges: [{result: contact, melee: null}]
---
title: A new formation brings a facing that fits it
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [set foot formation line, set foot at 1915 2014]
expect:
  pieces: {foot: {formation: line, facing: 11, at: [1915, 2014]}}
---
title: A column cannot be set to face a vertex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [set foot facing 11]
expect:
  exit: 2
---
title: An unknown field is a bad step
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [set foot moral 31]
expect:
  exit: 2
  errors: [{code: step.misspelt}]
---
title: Movement is held to its limit
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [set horse movement 61]
expect:
  exit: 3
---
title: A statistic is not missed until it is needed
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, movement: 12}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 66]
expect:
  charges: [{result: contact}]
---
title: A missing melee value is an error at the melee
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 66, melee, roll melee 11]
expect:
  exit: 2
  errors: [{code: step.missing-statistic}]
