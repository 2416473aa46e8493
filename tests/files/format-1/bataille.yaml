# Format 1, with every field of a La Bataille scenario. Never edit it: later releases must open it.
format: 1
title: Every field
game: bataille
chart: {file: chart.yaml}
phase: charge
active: french
options: {guns: eliminated, trample: first-contact}
allies: [saxon]
profiles:
  battery: {arm: artillery, increments: 2, fire: 9, melee: 1.5, morale: 24}
map:
  size: [30, 40]
  labels: {order: column-row, letters: none, first: [1, 1], shifted: even, top: flat, corner: top-left, separator: ""}
  hexes: {woods: [1212], village: [0510], impassable: [0101]}
  hexsides: {stream: [[1010, 1011]], slope: [[1010, 1011], [0909, 0910]]}
units:
  - {id: cuirassiers, name: 5e Cuirassiers, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22, worth: 2}
  - {id: uhlans, side: french, nation: saxon, arm: cavalry, at: 0305, facing: 4, readiness: tired,
     increments: 3, movement: 14, melee: 7/3, lance: 2, morale: 26, reacted: true}
  - {id: musketeers, side: coalition, nation: russian, arm: infantry, formation: line,
     at: [1915, 2014], facing: 11, increments: 6, full: 8, fire: 12, square-fire: 8,
     melee: 14, morale: 31, morale-level: 1, tags: [grenadier],
     mods: {square: 1, stand: 2, morale: 3, recall: 0, fire: -1, melee: -2}}
  - {id: guns, side: coalition, nation: russian, profile: battery, at: 0830, facing: 12, order: disordered}
  - {id: late, side: coalition, profile: battery}
leaders:
  - {id: marshal, name: The Marshal, side: french, nation: french, at: 2010, morale: 3, melee: 4, cavalry: 2}
play:
  - charge cuirassiers with marshal
  - move 2011
  - square musketeers
  - roll square 43
expect:
  pieces: {cuirassiers: {at: [2011]}, musketeers: {order: good, formation: square}}
