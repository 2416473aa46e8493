# Each is a case of the casebook. `x-figure` names the rules that it shows, and the flags of `draw`.
title: Figure of B0.7, woods block the line of sight
x-figure: {rules: [B0.7]}
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [2012]}}
units:
  - {id: cavalry, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: infantry, side: allied, nation: russian, arm: infantry, at: 2014, facing: 12,
     increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge cavalry, square infantry]
expect: {exit: 1, refusal: {rule: B0.7}}
---
title: Figure of B2.4, only into front hexes
x-figure: {rules: [B0.5, B2.4]}
game: bataille
chart: austerlitz
active: french
units:
  - {id: cavalry, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: infantry, side: allied, nation: russian, arm: infantry, at: 2016, facing: 12,
     increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge cavalry, move 2011 2012, move 2011]
expect: {exit: 1, refusal: {rule: B2.4}}
---
title: Figure of B2.10, the MP at each hex of a charge
x-figure: {rules: [B1.2, B2.5, B2.10], by: cavalry, target: infantry}
game: bataille
chart: austerlitz
active: french
units:
  - {id: cavalry, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: infantry, side: allied, nation: russian, arm: infantry, at: 2314, facing: 12,
     increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
ask: options
expect: {options: [{reachable: true}]}
---
title: Figure of B3.4, infantry stands
x-figure: {rules: [B3.3, B3.4], step: 5}
game: bataille
chart: austerlitz
active: french
units:
  - {id: cavalry, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: infantry, side: allied, nation: russian, arm: infantry, at: 2014, facing: 12,
     increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge cavalry, move 2011 2012, target infantry, move 2013, roll stand 55]
expect: {charges: [{result: contact}]}
---
title: Figure of B3.5, a try for square at 4 hexes
x-figure: {rules: [B3.5], step: 3}
game: bataille
chart: austerlitz
active: french
units:
  - {id: cavalry, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: infantry, side: allied, nation: russian, arm: infantry, at: 2015, facing: 12,
     increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge cavalry, move 2011, square infantry, roll square 23]
expect: {pieces: {infantry: {formation: square}}}
---
title: Figure of B4.1, a rout of 10 hexes
x-figure: {rules: [B4.1], step: 6}
game: bataille
chart: austerlitz
active: french
units:
  - {id: cavalry, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: infantry, side: allied, nation: russian, arm: infantry, at: 2014, facing: 12,
     increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge cavalry, move 2011 2012, target infantry, move 2013, roll stand 12, pass retreat]
expect: {pieces: {infantry: {order: routed}}}
---
title: Figure of B5.1, a target past the charge's MP
x-figure: {rules: [B5.1], by: cavalry, target: infantry}
game: bataille
chart: austerlitz
active: french
units:
  - {id: cavalry, side: french, arm: cavalry, at: 2010, facing: 4,
     increments: 8, movement: 4, melee: 24, morale: 22}
  - {id: infantry, side: allied, nation: russian, arm: infantry, at: 3216, facing: 12,
     increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
ask: options
expect: {options: [{legal: true, reachable: false}]}
---
title: Figure of B6.1, the reaction zone
x-figure: {rules: [B6.1, B6.4], step: 3}
game: bataille
chart: austerlitz
active: french
units:
  - {id: cavalry, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: reactor, side: allied, arm: cavalry, at: 2016, facing: 12,
     increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge cavalry, move ahead 3, react reactor]
expect: {awaiting: {purpose: morale}}
---
title: Figure of B7.1, a march draws an opportunity charge
x-figure: {rules: [B1.1, B7.1], step: 2}
game: bataille
chart: austerlitz
active: allied
phase: movement
units:
  - {id: cavalry, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: infantry, side: allied, nation: russian, arm: infantry, at: 2014, facing: 12,
     increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march infantry 2013 2012, opportunity cavalry]
expect: {awaiting: {purpose: morale}}
