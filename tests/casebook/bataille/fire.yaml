title: B2.8 a square ridden through fires again as the charger enters its target square
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: first, side: russian, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2011, move 2012, roll fire 11, move 2013, target foot]
expect:
  awaiting: {side: russian, purpose: fire, about: [first, horse]}
  pieces: {horse: {at: [2013]}}
---
title: B2.8 and then the target fires, in its own hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: first, side: russian, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2011, move 2012, roll fire 11, move 2013, target foot, roll fire 11, roll fire 11]
expect:
  awaiting: null
  pieces: {horse: {at: [2014]}}
  charges: [{result: contact, mp-left: 14}]
---
title: B2.8 a square next to the target does not
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: other, side: russian, arm: infantry, at: 2114, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot]
expect:
  awaiting: {side: russian, purpose: fire, about: [foot, horse]}
  pieces: {horse: {at: [2014]}}
---
title: B2.8 a target that is removed meanwhile is not entered
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: first, side: russian, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot, remove foot, roll fire 11]
expect:
  awaiting: {side: french, purpose: move}
  pieces: {horse: {at: [2013]}}
---
title: B2.8 riding from one hex beside a square to another draws nothing
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2112, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2012]
expect:
  awaiting: {side: french, purpose: form}
  pieces: {horse: {at: [2012]}}
---
title: B2.8 a square formed beside the charger fires as it leaves
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2112, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31}
play: [charge horse, square foot, roll square 11, move 2013]
expect:
  awaiting: {side: russian, purpose: fire}
---
title: B2.8 a step that is shot off is not paid for
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2020, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2022, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2021, move 2022, roll fire 52, roll morale 22, pass retreat]
expect:
  charges: [{result: repulsed, mp-left: 16}]
  pieces: {horse: {at: [2011], order: routed, readiness: tired}}
---
title: B2.8 the second square does not fire at cavalry that has broken
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2112, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
  - {id: other, side: russian, arm: infantry, at: 1912, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2013, roll fire 52, roll morale 22, pass retreat]
expect:
  awaiting: null
  pieces: {horse: {increments: 7}}
---
title: B2.8 a square fires during a reaction
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2112, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 13, melee: 24, morale: 22}
play: [charge horse, move 2012, react riders, roll morale 23, move 2015 2014, move 2013, roll fire 52, roll morale 22, pass retreat]
expect:
  charges: [{result: repulsed, melee: null}]
  pieces: {riders: {at: [2014], readiness: tired}}
---
title: B2.8 a wheel away from a square draws no fire
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 1911, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2011, wheel left]
expect:
  awaiting: {side: french, purpose: move}
  pieces: {horse: {at: [2112, 2111]}}
---
title: B2.9 two squares in a row need MP for both and a hex beyond
game: bataille
chart: vauchamps
active: french
map: {hexes: {woods: [1912, 1913, 2113]}, hexsides: {stream: [[2012, 2112]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 3, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
  - {id: other, side: russian, arm: infantry, at: 2013, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2011, move 2012]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.9}
---
title: B2.9 no square is tried while the cavalry is in an occupied hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: friends, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, square foot]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.9}
---
title: B2.9 nor does anybody react
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: friends, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2011, react riders]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.9}
---
title: B2.9 nor does recalled cavalry halt
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: cavalry, at: 2114, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, target foot, roll stand 11, roll recall 6, move 2114, halt]
expect:
  exit: 1
  refusal: {step: 6, rule: B2.9}
---
title: B2.9 the starting hex counts as empty
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: friends, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66]
expect:
  charges: [{result: contact}]
---
title: B2.4 through friendly skirmishers and limbered guns, but not a battery
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: screen, side: french, arm: infantry, at: 2011, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
  - {id: train, side: french, arm: artillery, at: 2012, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31, formation: limbered}
  - {id: guns, side: french, arm: artillery, at: 2013, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, move 2013]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.4}
  pieces: {horse: {at: [2012]}}
---
title: B3.6 the free hex does not count for the bonus
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 36, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2012, target foot, move 2013, melee, roll melee 21]
expect:
  charges: [{mp-left: 15, melee: {column: "1:1"}}]
---
title: B3.6 nor does a stream before the square cost anything
game: bataille
chart: vauchamps
active: french
map: {hexsides: {stream: [[2013, 2014]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot]
expect:
  charges: [{result: contact, mp-left: 1}]
---
title: B8.1 guns in a square add their own fire
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 99, square-fire: 6, melee: 12, morale: 31, formation: square}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 12, melee: 4, morale: 31}
play: [charge horse, target guns, roll fire 22]
expect:
  rulings+: [{rule: B8.1, data: {value: "18", loss: 1}}]
---
title: B8.1 the weakest fire is 1:3, and takes the unit its own modifier
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 1, square-fire: 0, melee: 12, morale: 31, mods: {fire: 2}}
play: [charge horse, target foot, roll stand 66, melee, roll fire 63]
expect:
  pieces: {horse: {increments: 7}}
---
title: B8.1 the second check may be the one that fails
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 18, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll fire 56, roll morale 23, roll morale 22, pass retreat]
expect:
  awaiting: null
  pieces: {horse: {at: [2003], increments: 6}}
---
title: B8.2 a battery fires to its front, at half if it has just been disordered
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 12, melee: 4, morale: 31}
play: [charge horse, target guns, roll stand 11, melee, roll fire 51]
expect:
  rulings+: [{rule: B8.1, data: {column: "1:1", loss: 0}}]
  awaiting: {side: french, purpose: melee}
---
title: B8.2 limbered guns do not fire
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 12, melee: 4, morale: 31, formation: limbered}
play: [charge horse, target guns, roll stand 66, melee]
expect:
  awaiting: {side: french, purpose: melee}
---
title: B8.2 routed infantry does not fire
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 12, square-fire: 0, melee: 12, morale: 31, order: routed}
play: [charge horse, target foot, roll stand 66, melee]
expect:
  awaiting: {side: french, purpose: melee}
---
title: B8.9 the defender fires at the first attacker in its front
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 6, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, target foot, roll stand 66, charge second, target foot, roll stand 66, melee]
expect:
  awaiting: {side: russian, purpose: fire, about: [foot, second]}
---
title: B8.9 the first to charge is the one that the defender runs from
note: It keeps out of 1914, which is in the zone of the other.
game: bataille
chart: austerlitz
active: french
units:
  - {id: second, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: horse, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, target foot, roll stand 66, charge second, target foot, roll stand 66, melee second, roll melee 32, pass retreat]
expect:
  pieces: {foot: {at: [1716], order: disordered}}
  charges: [{melee: {attacker: horse, result: DD}}, {melee: {attacker: second, result: DD}}]
---
title: B8.9 two chargers enter one square, and each goes back with its leader
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 18, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 18, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
leaders:
  - {id: general, side: french, at: 2115}
play: [declare horse second, charge horse, target foot, charge second with general, target foot, melee foot, roll melee 21]
expect:
  awaiting: null
  pieces: {horse: {at: [2013]}, second: {at: [2115]}, general: {at: [2115]}}
---
title: B8.7 with an enemy behind it, cavalry leaves a square by the first empty hex
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [2114]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 36, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
  - {id: other, side: russian, arm: infantry, at: 3030, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, set other at 2013, melee, roll melee 21]
expect:
  pieces: {horse: {at: [2115]}}
---
title: B8.7 and with none it surrenders
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [2114, 2115, 2015, 1915, 1914]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 36, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
  - {id: other, side: russian, arm: infantry, at: 3030, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, set other at 2013, melee, roll melee 21]
expect:
  pieces: {horse: {state: surrendered}}
---
title: B8.7 a routed square runs from where the cavalry has gone back to
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 180, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot, melee, roll melee 33, pass retreat]
expect:
  pieces: {horse: {at: [2115]}, foot: {at: [1009], formation: column, increments: 5}}
---
title: B8.7 a square that faced a vertex is disordered facing the next hexside
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 36, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot, melee, roll melee 62]
expect:
  pieces: {foot: {facing: 12, formation: column}}
---
title: B8.7 disordered guns that suffer DD rout, limbered
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 4, morale: 22}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31}
play: [charge horse, target guns, roll stand 11, melee, roll melee 45, pass retreat]
expect:
  pieces: {guns: {at: [2024], order: routed, formation: limbered, increments: 1}}
---
title: B8.7 the increment for a defeat may be the last
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 1, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: major, side: russian, at: 2014}
play: [charge horse, target foot, roll stand 66, melee, roll melee 45]
expect:
  awaiting: null
  pieces: {foot: {state: eliminated}, major: {at: [2014]}}
---
title: B8.6 a starred attacker that fails routs, for one more increment
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll melee 31, roll morale 22, pass retreat]
expect:
  pieces: {horse: {at: [2003], increments: 5, order: routed}, foot: {increments: 5, order: good}}
---
title: B8.6 a starred side that is wiped out takes no check
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 2, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll melee 31]
expect:
  awaiting: null
  pieces: {horse: {state: eliminated}}
---
title: B8.5 exactly 1:2 has no modifier
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 48, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll melee 35]
expect:
  charges: [{melee: {result: "-"}}]
---
title: B8.5 a defender's own modifier is subtracted
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22, mods: {melee: 3}}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, mods: {melee: 1}}
play: [charge horse, target foot, roll stand 66, melee, roll melee 42]
expect:
  charges: [{melee: {result: "0/2*"}}]
---
title: B8.3 heavy cavalry does not double against light at its rear
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 14, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, target riders, melee, roll melee 13]
expect:
  charges: [{melee: {column: "1.5:1"}}]
---
title: B8.3 routed cavalry is a quarter, with no bonus or rear against it
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22, order: routed}
play: [charge horse, move 2011 2012, target riders, move 2013, melee, roll melee 13]
expect:
  charges: [{melee: {column: "4:1"}}]
---
title: B8.5 just below 1:2 has -6
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 49, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll melee 44]
expect:
  rulings+: [{rule: B8.6, data: {modified: 34, result: AD}}]
---
title: B8.5 just below 1:3 has exactly -12
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 73, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll melee 55]
expect:
  rulings+: [{rule: B8.6, data: {modified: 35}}]
---
title: B8.5 nothing against nothing is even
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 0, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 0, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll melee 21]
expect:
  charges: [{melee: {column: "1:1"}}]
---
title: B8.6 a starred side that passes stays
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll melee 33, roll morale 32]
expect:
  awaiting: null
  pieces: {foot: {at: [2014], order: good, readiness: fresh, increments: 5}}
---
title: B8.6 AR routs infantry in good order
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011, roll stand 66, melee, roll melee 11, pass retreat]
expect:
  pieces: {foot: {at: [2022], order: routed, increments: 5}}
---
title: B8.6 a routed attacker does not surrender on AR
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, order: routed}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011, roll stand 66, melee, roll melee 11, pass retreat]
expect:
  pieces: {foot: {at: [2022], state: in-play}}
---
title: B8.7 skirmishers stacked behind guns run when DR takes the guns
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 80, morale: 22}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
play: [charge horse, target guns, roll stand 66, melee, roll melee 33, pass retreat]
expect:
  pieces: {guns: {state: eliminated, increments: 0}, foot: {at: [2024], order: routed}}
---
title: B8.1 two increments lost are two checks, and no more
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 18, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll fire 56, roll morale 23, roll morale 23]
expect:
  awaiting: {side: french, purpose: melee}
  rulings+: [{rule: B0.8, data: {lost: 2, left: 6}}]
---
title: B4.1 cavalry shot out of a square leaves by the hex that it came from
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot, roll fire 52, roll morale 22, pass retreat]
expect:
  pieces: {horse: {at: [3019], facing: 4}}
---
title: B4.1 cavalry shot outside a square runs straight from it
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2111, facing: 8, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2011/6, move 2012, roll fire 52, roll morale 22, pass retreat]
expect:
  pieces: {horse: {at: [2001]}}
---
title: B8.7 a defender runs from an attacker that the melee has eliminated
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2115, facing: 10, increments: 1, movement: 12, melee: 6, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 4, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll melee 54, roll morale 11, pass retreat]
expect:
  pieces: {horse: {state: eliminated}, foot: {at: [1713]}}
---
title: B8.9 a melee is fought by name, out of order
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 1013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 1014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, target foot, roll stand 66, charge second, target other, roll stand 66, melee other, roll melee 12]
expect:
  charges: [{melee: {result: null}}, {melee: {result: "-"}}]
  next: [melee horse, next]
---
title: B4.5 no-melee means the first that may be declined
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 1013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 1014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge second, target other, roll stand 66, charge horse, target foot, roll stand 11, roll recall 6, pursue, no-melee]
expect:
  charges: [{melee: {attacker: second}}, {melee: null}]
  rulings+: [{step: 10, rule: B4.5}]
---
title: B4.5 and melee the first that is due
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 1013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 1014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge second, target other, roll stand 66, charge horse, target foot, roll stand 11, roll recall 6, pursue, melee]
expect:
  awaiting: {side: french, purpose: melee, about: [second, other]}
---
title: B8.9 a melee lapses when the defender runs by its owner's path
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, target foot, roll stand 66, charge second, target foot, roll stand 11, retreat foot 2015 2016 2017 2018 2019 2020 2021 2022 2023 2024]
expect:
  charges: [{melee: null}, {result: null}]
---
title: B2.8 only a square fires at cavalry that rides by
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2112, facing: 12, increments: 6, fire: 12, square-fire: 12, melee: 12, morale: 31}
play: [charge horse, move 2013]
expect:
  awaiting: {side: french, purpose: form}
---
title: B8.1 three increments lost are three checks
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 30, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll fire 66, roll morale 66, roll morale 66, roll morale 11]
expect:
  rulings+: [{rule: B8.1, code: bataille.melee.driven-off}, {rule: B8.2, code: bataille.melee.stopped}]
---
title: B8.3 a defender gains nothing from standing on the flank of its attacker
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2013/4, react riders, roll morale 23, set horse facing 2, melee, roll melee 21]
expect:
  charges: [{melee: {column: "1:1"}}]
---
title: B0.3 a column that falls into disorder keeps its facing
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square foot, roll square 56]
expect:
  pieces: {foot: {facing: 12}}
