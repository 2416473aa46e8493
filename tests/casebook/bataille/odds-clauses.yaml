title: A route that stops short of contact has no odds
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
ask: odds --by horse --target foot --route "2011 2012"
expect:
  exit: 1
  refusal: {rule: B3.3}
---
title: Nor has one that rides past the first chance to declare
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
ask: odds --by horse --target foot --route "2011 2012 2113 2114/8"
expect:
  exit: 1
  refusal: {rule: B3.3}
---
title: Nor one through woods
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [2012]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
ask: odds --by horse --target foot --route "2011 2012 2013"
expect:
  exit: 1
  refusal: {rule: B2.7}
---
title: In contact, nothing remains of a route
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013]
ask: odds --target foot --route 2014
expect:
  exit: 1
---
title: With the roll awaited there are no choices
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, pass square]
ask: odds --target foot
expect:
  value: "179/324"
  choices: []
---
title: With only the melee due, it is fought
note: At 4:1, 7 rolls are DR.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 66]
ask: odds --target foot
expect:
  value: "7/36"
  choices: []
---
title: A leader's melee bonus counts when he rides along
note: At 2:1 with +4, 18 rolls rout it, and 4 call a check that fails on 8.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22, reacted: true}
leaders:
  - {id: general, side: french, at: 2010, melee: 4}
ask: odds --by horse --with general --target riders --route "2011 2012 2013"
expect:
  value: "85/162"
---
title: A charge under way takes the planner's route for the rest
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, pass square, move 2011 2012, target foot, pass square]
ask: odds --target foot
expect:
  exact: true
  choices: [{step: move 2013, value: "179/324"}, {value: "4/9"}, {value: "4/9"}]
---
title: An opportunity is taken or let go
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012]
ask: odds --target foot
expect:
  choices: [{step: opportunity horse}, {step: pass, value: "0"}]
---
title: An opportunity charge at its check to stand
note: 16 rolls fail to stand. At 3:1 the infantry comes to no worse than disorder.
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 72, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011]
ask: odds --target foot
expect:
  value: "4/9"
---
title: A reactor that is not the target may end the charge first
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, order: disordered}
  - {id: riders, side: russian, arm: cavalry, at: 2215, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
ask: odds --by horse --target foot --route "2011 2012 2013"
expect:
  exact: true
  outcomes+: [{kind: disordered}]
---
title: Past the budget there are bounds
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
ask: odds --by horse --target foot --route "2011 2012 2013" --effort 0.0001
expect:
  exact: false
  value: null
  low: "0"
---
title: With nothing under way, the cavalry must be named
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
ask: odds --target foot
expect:
  exit: 2
---
title: Recalled with its target out of reach, it may still pursue others
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: far, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, roll recall 6]
ask: odds --target far --goal trade
expect:
  choices: [{step: pursue}, {step: halt}]
