title: B0.8 forming square does not restore a disordered unit of the stack
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: militia, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, order: disordered}
play: [charge horse, square foot, roll square 11]
expect:
  pieces: {foot: {formation: square, order: good}, militia: {formation: square, order: disordered}}
---
title: B0.8 a stack falls into disorder together, with its guns and its leader
note: 45 with -6 for the leader is 35.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [1915, 2014], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31}
leaders:
  - {id: major, side: russian, at: 1915}
play: [charge horse, move 2011 2012, square foot, roll square 45]
expect:
  pieces: {foot: {at: [2014], order: disordered}, guns: {order: disordered, formation: unlimbered}, major: {at: [2014]}}
---
title: B0.8 a stack has one try for square between its units
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: militia, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square foot, roll square 56, move 2011, square militia]
expect:
  exit: 1
  refusal: {step: 5, rule: B3.5}
---
title: B0.8 skirmishers count last, so the stack stands
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: screen, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 66, formation: skirmish}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target screen, move 2013, roll stand 35]
expect:
  charges: [{target: screen, result: contact, melee: {defender: foot}}]
---
title: B0.8 a routed unit does not defend with a steady one
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: mob, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, order: routed}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 35, melee, roll melee 12]
expect:
  charges: [{melee: {defender: foot, column: "2:1"}}]
---
title: B0.8 each unit of a stack fires by its own order and losses
note: 6, 6 and 6, and nothing from the limbered guns.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 3, fire: 12, square-fire: 0, melee: 12, morale: 31, full: 6}
  - {id: militia, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 12, square-fire: 0, melee: 12, morale: 31, order: disordered}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 6, melee: 4, morale: 31}
  - {id: train, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 60, melee: 4, morale: 31, formation: limbered}
play: [charge horse, target foot, roll stand 66, melee, roll fire 21]
expect:
  rulings+: [{rule: B8.1, data: {value: "18", column: "3:1", loss: 0}}]
---
title: B0.8 each unit of a charge melees by its own weight
note: 24 for the heavy and 12 for the light, against 12.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: hussars, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 14, melee: 12, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 14, melee: 12, morale: 22}
leaders:
  - {id: general, side: french, at: 2013, cavalry: 1}
play: [charge horse hussars with general, target riders, melee, roll melee 11]
expect:
  charges: [{by: [horse, hussars], mp-left: 19, melee: {attacker: horse, column: "3:1"}}]
---
title: B0.8 the first in the file gives the facing, whatever order they are named in
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2010, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 0}
play: [charge second horse with general, move 2011]
expect:
  charges: [{by: [horse, second]}]
  pieces: {second: {at: [2011], facing: 6}}
---
title: B0.8 fire that kills the first unit leaves the next to check
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 1, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 41}
  - {id: foot, side: russian, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 30, melee: 12, morale: 31, formation: square}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 0}
play: [charge horse second with general, move 2011, move 2012, roll fire 45, roll morale 42, roll morale 42]
expect:
  pieces: {horse: {state: eliminated}, second: {at: [2012], increments: 7, order: good}, general: {at: [2012]}}
  awaiting: {side: french, purpose: move}
---
title: B0.8 a leader stays where his charger is shot down
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 1, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 30, melee: 12, morale: 31, formation: square}
leaders:
  - {id: general, side: french, at: 2010}
play: [charge horse with general, move 2011, move 2012, roll fire 11]
expect:
  awaiting: null
  charges: [{result: repulsed, mp-left: 16}]
  pieces: {horse: {state: eliminated, at: []}, general: {at: [2011], state: in-play}}
---
title: B0.8 a leader who was not named runs with a charger beaten in its starting hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2013}
play: [charge horse, target foot, roll stand 66, melee, roll melee 11, pass retreat]
expect:
  pieces: {horse: {at: [2003]}, general: {at: [2003]}}
---
title: B0.8 a leader runs once, with the first attacker to leave his hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2013}
play: [declare horse second, charge horse, target foot, roll stand 66, charge second, target foot, roll stand 66, melee, roll melee 11, pass retreat, retreat second 2113 2212 2312 2411 2511 2610 2710 2809 2909 3008]
expect:
  pieces: {horse: {at: [2003]}, second: {at: [3008]}, general: {at: [2003]}}
---
title: B0.8 a leader alone blocks neither sight nor the way
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: major, side: russian, at: 2012}
play: [charge horse, square foot, roll square 11, move 2011 2012]
expect:
  pieces: {horse: {at: [2012]}, foot: {formation: square}, major: {at: [2012]}}
---
title: B0.6 a battery has its zone of influence whatever it is stacked with
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: infantry, at: 2116, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
  - {id: guns, side: french, arm: artillery, at: 2116, facing: 10, increments: 2, fire: 0, melee: 4, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, pass retreat]
expect:
  pieces: {foot: {at: [1924]}}
---
title: B0.6 a square alone has none
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: infantry, at: 2116, facing: 10, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, pass retreat]
expect:
  pieces: {foot: {at: [2024]}}
---
title: B0.6 nor has a routed unit
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: infantry, at: 2116, facing: 10, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, order: routed}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, pass retreat]
expect:
  pieces: {foot: {at: [2024]}}
---
title: B2.2 a leader of the other side, or in another hex, does not ride along
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2011}
play: [charge horse with general]
expect:
  exit: 1
  refusal: {step: 1, rule: B2.2}
---
title: B2.2 units in two hexes do not charge together
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2110, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: [charge horse second with general]
expect:
  exit: 1
  refusal: {step: 1, rule: B2.2}
---
title: B2.2 a lone unit takes a leader of any nation, with no bonus
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, nation: saxon}
play: [charge horse with general, move 2011]
expect:
  pieces: {general: {at: [2011]}}
---
title: B2.2 a unit that cannot pay for a stream is left on the near bank
game: bataille
chart: vauchamps
active: french
map: {hexsides: {stream: [[2011, 2012]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: slow, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 2, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: [charge horse slow with general, move 2011 2012]
expect:
  pieces: {horse: {at: [2012]}, slow: {at: [2011], readiness: tired, order: good}}
  rulings+: [{rule: B2.2, about: [slow]}]
---
title: B2.2 a unit left behind takes no part in the melee, or the failure
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 3, melee: 24, morale: 22}
  - {id: slow, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: [charge horse slow with general, move 2011 2012, target foot, move 2013, roll stand 66, melee, roll melee 13]
expect:
  charges: [{by: [horse, slow], melee: {column: "4:1"}}]
  pieces: {slow: {at: [2011], readiness: tired}}
---
title: B4.2 a leader who was not named does not help the recall
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2013, cavalry: 2}
play: [charge horse, target foot, roll stand 11, roll recall 1]
expect:
  charges: [{recalled: false}]
  pieces: {general: {at: [2013]}}
---
title: B8.4 only the lancers that reacted add their lances
note: 24 against 6, 4 and 6.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 6, morale: 22, lance: 4}
  - {id: uhlans, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 6, morale: 22, lance: 50}
play: [charge horse, move 2011 2012, move 2013, react riders, roll morale 23, melee, roll melee 13]
expect:
  charges: [{melee: {column: "1.5:1"}}]
  pieces: {riders: {readiness: exhausted}, uhlans: {readiness: tired}}
---
title: B8.7 DR routs guns that are stacked behind infantry
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 80, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31}
play: [charge horse, target guns, roll stand 66, melee, roll melee 33, pass retreat]
expect:
  pieces: {foot: {at: [2024], increments: 5}, guns: {at: [2024], order: routed, formation: limbered, increments: 2}}
---
title: B8.9 a unit that is put out of a stack leaves its melee
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2013, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: militia, side: russian, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 36, morale: 31}
play: [march foot 2012, opportunity horse, roll morale 23, move 2011, roll stand 66, set militia at 2013, melee, roll melee 35]
expect:
  charges: [{melee: {attacker: foot, column: "1:2"}}]
  rulings+: [{rule: B8.9, about: [militia, horse]}]
---
title: B8.9 the rest of a stack fights on when its first unit is put elsewhere
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: militia, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 24, morale: 31}
play: [charge horse, target foot, roll stand 66, set foot at 2020, melee, roll melee 21]
expect:
  charges: [{melee: {defender: militia, column: "1:1"}}]
---
title: B0.2 an enemy leader in the hex helps nobody
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
leaders:
  - {id: major, side: russian, at: 2014, morale: 9, melee: 6}
play: [charge horse, target foot, roll fire 52, roll morale 22, pass retreat]
expect:
  pieces: {horse: {order: routed}, major: {at: [2014]}}
---
title: B0.2 a routed unit checks at -6
note: 41 with -6 is 31.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 8, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 60, fire: 0, square-fire: 0, melee: 12, morale: 31, order: routed, full: 60}
play: [charge horse, target foot, roll stand 66, melee, roll melee 33, roll morale 41]
expect:
  awaiting: {side: russian, purpose: retreat}
---
title: B0.7 cavalry in a square is not seen
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22, reacted: true}
play: [charge horse, target riders]
expect:
  exit: 1
  refusal: {step: 2, rule: B0.7}
---
title: B2.2 only a French leader leads allies
game: bataille
chart: austerlitz
active: french
allies: [saxon, bavarian]
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22, nation: saxon}
  - {id: second, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22, nation: bavarian}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, nation: saxon, cavalry: 1}
play: [charge horse second with general]
expect:
  exit: 1
  refusal: {step: 1, rule: B2.2}
---
title: B2.2 an enemy leader in the hex does not ride along
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: russian, at: 2010}
play: [charge horse with general]
expect:
  exit: 1
  refusal: {step: 1, rule: B2.2}
---
title: B2.2 nobody is left behind in an occupied hex
game: bataille
chart: vauchamps
active: french
map: {hexsides: {stream: [[2011, 2012]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: slow, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 2, melee: 24, morale: 22}
  - {id: friends, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: [charge horse slow with general, move 2011, move 2012]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.2}
---
title: B2.2 a change of formation is not offered unless all can pay
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: slow, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 6, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: [charge horse slow with general, move 2011]
expect:
  awaiting: {side: french, purpose: move}
---
title: B2.2 every party that may charge is offered
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: saxons, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22, nation: saxon}
  - {id: blown, side: french, arm: cavalry, at: 1010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22, readiness: tired}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: []
expect:
  next: [charge horse, charge horse with general, charge second, charge second with general, charge saxons, charge saxons with general, charge horse second with general, declare horse second saxons, next]
---
title: B6.8 a stack reacts with its leader, who rides along
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: others, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
leaders:
  - {id: major, side: russian, at: 2016, cavalry: 0}
play: [charge horse, move ahead 3, react riders others with major, roll morale 23, move 2015]
expect:
  pieces: {others: {at: [2015], reacted: true}, major: {at: [2015]}}
---
title: B6.8 each way for a stack to react is offered
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: others, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
leaders:
  - {id: major, side: russian, at: 2016, cavalry: 0}
play: [charge horse, move ahead 3]
expect:
  awaiting: {side: russian, purpose: react, choices: [react riders, react riders with major, react others, react others with major, react riders others with major, pass]}
---
title: B8.5 the best leader of each side counts, and the defender's is subtracted
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2013, melee: 4}
  - {id: colonel, side: french, at: 2013, melee: 1}
  - {id: major, side: russian, at: 2014, melee: 2}
play: [charge horse with general, target foot, roll stand 66, melee, roll melee 42]
expect:
  charges: [{melee: {result: "0/2*"}}]
---
title: B3.5 guns go with a line that closes up
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [1915, 2014], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
  - {id: guns, side: russian, arm: artillery, at: 1915, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31}
play: [charge horse, square foot, roll square 11]
expect:
  pieces: {guns: {at: [2014]}}
---
title: B3.10 guns that are eliminated end an earlier melee
game: bataille
chart: austerlitz
active: french
options: {guns: eliminated}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31}
play: [declare horse second, charge horse, target guns, roll stand 66, charge second, target guns, roll stand 11]
expect:
  charges: [{melee: null}, {result: broke}]
---
title: B2.9 a refusal gives the MP of the unit that could not get out
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: slow, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: friends, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: [charge horse slow with general, move 2011]
expect:
  exit: 1
  refusal: {rule: B2.9, data: {mp: 1}}
---
title: B0.2 a leader in the next hex helps nobody
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: major, side: russian, at: 2015, morale: 9}
play: [charge horse, target foot, roll stand 34]
expect:
  pieces: {foot: {order: routed}}
---
title: B0.2 a routed unit checks at no more than -6
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 8, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 60, fire: 0, square-fire: 0, melee: 12, morale: 31, order: routed}
play: [charge horse, target foot, roll stand 66, melee, roll melee 33, roll morale 42]
expect:
  awaiting: null
---
title: B0.7 a line that is end on is hidden by a unit before it
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [2013, 2014], facing: 3, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
  - {id: friends, side: french, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 2215, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square foot]
expect:
  exit: 1
  refusal: {step: 2, rule: B0.7}
---
title: B7.2 two units take an opportunity together only with a leader
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse second]
expect:
  exit: 1
  refusal: {step: 2, rule: B2.2}
---
title: B7.1 a unit too slow to go alone may be taken along, and left behind
game: bataille
chart: vauchamps
active: russian
phase: movement
units:
  - {id: slow, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 0, melee: 24, morale: 22}
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 0}
play: [march foot 2013 2012]
expect:
  awaiting: {side: french, purpose: opportunity, about: [horse], choices+: [opportunity horse, opportunity slow horse with general]}
---
title: B8.9 one melee lapses in part, and the other stands
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 1013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: militia, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 1014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, target foot, roll stand 66, charge second, target other, roll stand 66, set militia at 3030, square other]
expect:
  exit: 1
  refusal: {step: 9, rule: B2.1}
  next: [melee horse, melee second, next]
