title: B3.3 declaring one enemy passes over the other
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 2114, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot]
expect:
  rulings+: [{rule: B3.3, code: bataille.target.passes-over, about: [horse, other]}]
---
title: B3.3 a step that cannot be paid for allows no declaration
game: bataille
chart: vauchamps
active: french
map: {hexsides: {stream: [[2012, 2013]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 2, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot]
expect:
  exit: 1
  refusal: {step: 2, rule: B3.3}
---
title: B3.7 infantry that was disordered before the charge takes its check
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, order: disordered}
play: [charge horse, target foot]
expect:
  awaiting: {side: russian, purpose: stand}
---
title: B3.7 so does infantry disordered by its try in an earlier charge
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, square foot, roll square 45, move 1912, charge second, target foot]
expect:
  awaiting: {side: russian, purpose: stand}
---
title: B3.7 with 2 MP left it loses nothing
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 2, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, square foot, roll square 16]
expect:
  charges: [{result: contact}]
  pieces: {foot: {order: disordered}}
---
title: B3.5 squares are tried one at a time, until none is left
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 2313, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square other, roll square 11]
expect:
  awaiting: {side: russian, purpose: square, optional: true, choices: [square foot, pass]}
---
title: B3.5 general order forms no square, but stands
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: general}
play: [charge horse, move 2011 2012, target foot, move 2013]
expect:
  awaiting: {side: russian, purpose: stand}
---
title: B3.11 skirmishers try for no square
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
play: [charge horse, square foot]
expect:
  exit: 1
  refusal: {step: 2, rule: B3.11}
---
title: B3.11 skirmishers do not retire into disordered friends, or into an enemy
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [1915], village: [2115]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
  - {id: mob, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, order: disordered}
  - {id: friends, side: french, arm: infantry, at: 1915, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: major, side: russian, at: 2014}
play: [charge horse, target foot]
expect:
  awaiting: {side: russian, purpose: retire, choices: [retire foot 2115, pass]}
---
title: B3.11 their leader retires with them
game: bataille
chart: austerlitz
active: french
map: {hexes: {village: [2115]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
leaders:
  - {id: major, side: russian, at: 2014}
play: [charge horse, target foot, retire foot 2115]
expect:
  pieces: {major: {at: [2115]}}
---
title: B3.11 cavalry skirmishers fight, at half
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22, formation: skirmish}
play: [charge horse, target riders, melee, roll melee 12]
expect:
  charges: [{melee: {column: "2:1"}}]
---
title: B3.11 routed skirmishers check as other routed infantry does
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish, order: routed}
play: [charge horse, target foot]
expect:
  awaiting: {side: russian, purpose: stand}
---
title: B4.2 the rout of a bystander ends the declaration
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 2313, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, square other, roll square 66, roll recall 6]
expect:
  awaiting: {side: french, purpose: target}
  rulings+: [{rule: B4.2, code: bataille.target.lapses}]
---
title: B4.6 not recalled, it pursues the bystander and not its target
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 1914, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, square other, roll square 66, roll recall 1]
expect:
  charges: [{target: foot, result: broke, mp-left: 5, melee: {defender: other}}]
  pieces: {horse: {at: [2024]}, other: {increments: 4}}
---
title: B4.3 each new rout needs a new roll
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 2116, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 6, move 2014, target other, move 2015, roll stand 11, pass retreat]
expect:
  awaiting: {side: french, purpose: recall}
  charges: [{recalled: true, target: other}]
---
title: B4.3 with no MP left it halts unasked
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, move 2013, roll stand 11, roll recall 6]
expect:
  awaiting: null
  charges: [{result: broke}]
  pieces: {horse: {order: good, readiness: tired}}
---
title: B4.3 no pursuit of fugitives who have left the map
game: bataille
chart: austerlitz
active: french
map: {size: [40, 20]}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 6, pursue]
expect:
  exit: 1
  refusal: {step: 5, rule: B4.3}
---
title: B4.3 recalled cavalry that is then shot off has still broken an enemy
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 1913, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot, roll stand 11, roll recall 6, move 2014, roll fire 52, roll morale 11, pass retreat]
expect:
  charges: [{result: broke}]
  pieces: {horse: {order: routed}}
---
title: B4.4 pursuit ignores squares and reactions
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 2119, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
  - {id: riders, side: russian, arm: cavalry, at: 1922, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, target foot, roll stand 11, roll recall 1]
expect:
  awaiting: null
  pieces: {horse: {at: [2023], increments: 8}, foot: {increments: 3}}
---
title: B4.4 with no route it stays, and routs if it was not recalled
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [2023, 2124, 2125, 2025, 1925, 1924]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 1]
expect:
  pieces: {horse: {at: [2013], order: routed}, foot: {at: [2024], increments: 6}}
---
title: B4.4 catching them with the last MP takes nothing, but a melee is due
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 10, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 1]
expect:
  charges: [{mp-left: 0, melee: {defender: foot}}]
  pieces: {horse: {order: good}, foot: {increments: 6}}
---
title: B4.4 the players' route goes through no unit
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: cavalry, at: 2015, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, target foot, roll stand 11, roll recall 6, pursue 2014 2015]
expect:
  exit: 1
  refusal: {step: 5, rule: B4.4}
---
title: B4.4 first contact may leave nobody to retreat, and the recall is still rolled
game: bataille
chart: austerlitz
active: french
options: {trample: first-contact}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11]
expect:
  awaiting: {side: french, purpose: recall}
  pieces: {foot: {state: eliminated}}
---
title: B4.4 first contact applies to a try for square made in contact
game: bataille
chart: austerlitz
active: french
options: {trample: first-contact}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 9, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, square foot, roll square 66]
expect:
  pieces: {foot: {at: [2014], increments: 1}}
---
title: B4.4 but not if the enemy beside it was not the target
game: bataille
chart: austerlitz
active: french
options: {trample: first-contact}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 9, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square foot, roll square 66]
expect:
  pieces: {foot: {increments: 9}}
---
title: B4.6 a melee that lapses routs the pursuer at once
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 1, remove foot]
expect:
  charges: [{melee: null}]
  pieces: {horse: {order: routed, readiness: tired}}
---
title: B4.1 a retreat goes through friends and woods, and may end with friends
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [2018]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 2016, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: third, side: russian, arm: infantry, at: 2024, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, pass retreat]
expect:
  pieces: {foot: {at: [2024]}}
---
title: B4.1 the default retreat keeps out of a dead end
note: Nothing leads on from 2016.
game: bataille
chart: austerlitz
active: french
map: {hexes: {impassable: [1917, 2017, 2117, 2118, 1918]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, pass retreat]
expect:
  rulings+: [{code: bataille.rout.retreats, data: {path: [2014, 2015, 2116, 2216, 2317, 2417, 2518, 2618, 2719, 2819, 2920]}}]
---
title: B4.1 the owner's path enters no enemy
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: infantry, at: 2016, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, retreat foot 2015 2016 2017 2018 2019 2020 2021 2022 2023 2024]
expect:
  exit: 1
  refusal: {step: 4, rule: B4.1}
---
title: B4.1 eleven hexes are too many
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, retreat foot 2015 2016 2017 2018 2019 2020 2021 2022 2023 2024 2025]
expect:
  exit: 1
  refusal: {step: 4, rule: B4.1}
---
title: B5.1 squares may still be tried in the last hex
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011]
expect:
  awaiting: {side: russian, purpose: square}
  pieces: {horse: {order: good}}
---
title: B5.1 and a rout there saves the charger
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, square foot, roll square 66, roll recall 6]
expect:
  awaiting: null
  pieces: {horse: {order: good}}
  charges: [{result: broke}]
---
title: B6.4 the declaration lapses, and may be made again after the exchange
game: bataille
chart: austerlitz
active: french
map: {hexsides: {}, hexes: {impassable: [2212, 2312, 2213]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2013, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: riders, side: russian, arm: cavalry, at: 2313, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2011, target foot, move 2012, react riders, roll morale 23]
expect:
  awaiting: {side: french, purpose: target, choices: [target foot, pass]}
  pieces: {riders: {at: [2313], readiness: tired}}
---
title: B6.4 a reactor pays nothing for a stream, and draws no fire
game: bataille
chart: vauchamps
active: french
map: {hexsides: {stream: [[2015, 2016]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: friends, side: french, arm: infantry, at: 2117, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2015]
expect:
  awaiting: {side: french, purpose: move}
  pieces: {riders: {at: [2015]}}
---
title: B6.4 the charger enters only empty hexes
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: friends, side: french, arm: cavalry, at: 2114, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2015, move 2114]
expect:
  exit: 1
  refusal: {step: 6, rule: B6.4}
---
title: B6.4 one step is for one unit
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2015 2014]
expect:
  exit: 1
  refusal: {step: 5, rule: null}
---
title: B6.4 a second unit reacts where the first exchange ends
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: others, side: russian, arm: cavalry, at: 2314, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2011 2012, move 2013/4, react riders, roll morale 23, move 2015, move 2113]
expect:
  awaiting: {side: russian, purpose: react, choices: [react others, pass]}
---
title: B6.5 light cavalry that meets on its first step takes no second
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2015, facing: 12, increments: 8, movement: 13, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2014]
expect:
  awaiting: null
  charges: [{result: contact, target: null}]
---
title: B6.5 they meet whatever their facing, and a flank counts
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 2, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2012, react riders, roll morale 23, move 2013/4, melee, roll melee 21]
expect:
  charges: [{melee: {column: "2:1"}}]
---
title: B6.8 a tired reactor fights at half, and a fresh one in full
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22, readiness: tired}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2015, move 2014, melee, roll melee 12]
expect:
  charges: [{melee: {column: "2:1"}}]
  pieces: {riders: {readiness: exhausted}}
---
title: B6.9 a reactor that stopped, and is then the target, is fresh, has its lances and allows no bonus
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [1914, 2113]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: [2014, 2114], facing: 11, increments: 8, movement: 12, melee: 24, morale: 22, formation: line, lance: 6}
play: [charge horse, move 2011, react riders, roll morale 23, move 2012, target riders, move 2013, melee, roll melee 21]
expect:
  rulings+: [{rule: B8.5, data: {attack: "24", defence: "24"}}]
  pieces: {riders: {at: [2014, 2114], readiness: exhausted}}
---
title: B2.1 cavalry with a melee due does not react
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2211, facing: 8, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [declare horse second, charge horse, target riders, charge second, move 2112, react riders]
expect:
  exit: 1
  refusal: {step: 6, rule: B2.1}
---
title: B7.1 not 2 hexes off behind a flank
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2310, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2209, opportunity horse]
expect:
  exit: 1
  refusal: {step: 2, rule: B7.1}
---
title: B7.1 a turn brings a hex level with the cavalry into reach
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2311, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2210, opportunity horse, roll morale 23, move 2111/4]
expect:
  awaiting: {side: russian, purpose: stand}
  charges: [{mp-left: 16}]
---
title: B7.1 the step must be affordable
game: bataille
chart: vauchamps
active: russian
map: {hexsides: {stream: [[2010, 2011]]}}
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 2, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse]
expect:
  exit: 1
  refusal: {step: 2, rule: B7.1}
---
title: B7.1 one empty hex that serves is enough
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2113, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: cavalry, at: 2111, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
play: [march foot 2112, opportunity horse]
expect:
  awaiting: {side: french, purpose: morale}
---
title: B7.2 it must see the unit
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: infantry, at: 2011, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse]
expect:
  exit: 1
  refusal: {step: 2, rule: B7.2}
---
title: B7.4 the moving unit does not react
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [march riders 2013 2012, opportunity horse, roll morale 23, react riders]
expect:
  exit: 1
  refusal: {step: 4, rule: B7.4}
---
title: B7.4 marching skirmishers take the check, and do not retire
game: bataille
chart: austerlitz
active: russian
map: {hexes: {woods: [2013]}}
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011, retire foot 2013]
expect:
  exit: 1
  refusal: {step: 5, rule: B7.4}
---
title: B7.4 once one has gone in, no other cavalry may
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2211, facing: 8, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011, roll stand 66, opportunity second]
expect:
  exit: 1
  refusal: {step: 6, rule: null}
---
title: B7.5 lancers add their lances against the unit that turns on them
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 14, melee: 6, morale: 22, lance: 6}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011, roll stand 66, melee, roll melee 11, pass retreat]
expect:
  charges: [{melee: {column: "1:1", result: AD}}]
  pieces: {foot: {at: [2015], order: disordered, increments: 5}}
---
title: B7.6 fugitives that are not caught lose nothing
game: bataille
chart: vauchamps
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 10, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011, roll stand 11, roll recall 6]
expect:
  awaiting: null
  pieces: {horse: {at: [2020], order: good}, foot: {increments: 6}}
  charges: [{melee: null}]
---
title: B7.7 tired cavalry rides down at half
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 8, morale: 22, readiness: tired}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011, roll stand 11, roll recall 6, melee, roll melee 12]
expect:
  charges: [{melee: {attacker: horse, column: "2:1"}}]
  pieces: {horse: {readiness: exhausted, order: good}}
---
title: B7.8 the moving cavalry drops one step, and the other two
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [march riders 2013 2012, opportunity horse, roll morale 23, move 2011, melee, roll melee 21]
expect:
  pieces: {riders: {readiness: tired}, horse: {readiness: exhausted}}
---
title: B1.1 no reaction in the movement phase
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013, react horse]
expect:
  exit: 1
  refusal: {step: 2, rule: B1.1}
---
title: B3.5 the highest roll that does not rout
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square foot, roll square 64]
expect:
  pieces: {foot: {order: disordered}}
---
title: B3.3 an occupied hex does not bring a target into reach
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2114, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, target foot, move 2013]
expect:
  exit: 1
  refusal: {step: 3, rule: B3.3}
---
title: B3.11 skirmishers do not retire into cavalry or guns
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
  - {id: riders, side: russian, arm: cavalry, at: 2015, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22, reacted: true}
  - {id: guns, side: russian, arm: artillery, at: 2115, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31}
play: [charge horse, target foot]
expect:
  awaiting: {side: russian, purpose: retreat}
---
title: B4.4 a pursuit pays for a stream on the route given
game: bataille
chart: austerlitz
active: french
map: {hexsides: {stream: [[2015, 2016]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 6, pursue 2014 2015 2016 2017 2018 2019 2020 2021 2022 2023]
expect:
  charges: [{mp-left: 5}]
  rulings+: [{rule: B4.4, code: bataille.pursuit.catches, data: {cost: 12, hex: [2023]}}, {rule: B4.4, data: {mp: 5, loss: 2}}]
---
title: B4.4 the players' route does not stop short with MP left
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 6, pursue 2014 2015 2016 2017 2018 2019 2020 2021 2022]
expect:
  exit: 1
  refusal: {step: 5, rule: B4.4}
---
title: B4.4 but it may with none, and catches nothing
game: bataille
chart: vauchamps
active: french
map: {hexsides: {stream: [[2014, 2015]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 4, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 6, pursue 2014 2015]
expect:
  pieces: {horse: {at: [2015]}}
  charges: [{mp-left: 0, melee: null}]
---
title: B4.4 MP that a pursuit cannot spend take nothing
game: bataille
chart: vauchamps
active: french
map: {hexes: {woods: [2113, 2114, 1913, 1914, 2012]}, hexsides: {stream: [[2013, 2014]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 2, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 1]
expect:
  pieces: {horse: {at: [2013]}, foot: {increments: 6}}
  charges: [{mp-left: 2}]
---
title: B4.3 nor is recalled cavalry asked, if it could not move
game: bataille
chart: vauchamps
active: french
map: {hexes: {woods: [2113, 2114, 1913, 1914, 2012]}, hexsides: {stream: [[2013, 2014]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 2, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 6]
expect:
  awaiting: null
---
title: B4.4 first contact does not apply to a target that routs before contact
game: bataille
chart: austerlitz
active: french
options: {trample: first-contact}
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, square foot, roll square 66]
expect:
  pieces: {foot: {increments: 6}}
---
title: B4.3 no halt during a reaction
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: riders, side: russian, arm: cavalry, at: 2316, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, target foot, roll stand 11, roll recall 6, move 2014, react riders, roll morale 23, move 2215, halt]
expect:
  exit: 1
  refusal: {step: 9, rule: B4.3}
---
title: B6.6 the zone of light cavalry is 4 hexes deep during the exchange too
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2111, facing: 8, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 13, melee: 24, morale: 22}
play: [charge horse, move 2011/6 2012/4, react riders, roll morale 23, move 2015 2014, move 2113]
expect:
  awaiting: {side: russian, purpose: move}
---
title: B6.4 one reaction at a time
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: others, side: russian, arm: cavalry, at: 2314, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, react others]
expect:
  exit: 1
  refusal: {step: 5, rule: B6.4}
---
title: B6.4 and no target
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2015, target riders]
expect:
  exit: 1
  refusal: {step: 6, rule: B6.4}
---
title: B6.4 the reactor moves at once, though another could react
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: others, side: russian, arm: cavalry, at: 2314, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23]
expect:
  awaiting: {side: russian, purpose: move}
---
title: B7.4 so does an opportunity charge, though another could charge
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2211, facing: 8, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23]
expect:
  awaiting: {side: french, purpose: move, choices: [move 2011, move 2011/4, move 2011/8]}
---
title: B7.1 the cheapest step will do, with the last MP
game: bataille
chart: vauchamps
active: russian
map: {hexsides: {stream: [[2010, 2011]]}}
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2113, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2112]
expect:
  awaiting: {side: french, purpose: opportunity}
---
title: B2.1 cavalry with a melee due makes no opportunity charge
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 2214, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011, roll stand 66, march other 2213 2212, opportunity horse]
expect:
  exit: 1
  refusal: {step: 7, rule: B2.1}
---
title: B2.1 nor any other, even if it is made fresh
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, set horse readiness fresh, charge horse]
expect:
  exit: 1
  refusal: {step: 5, rule: B2.1}
---
title: B3.1 more may be named until the first charge
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 1010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse, declare second, charge horse]
expect:
  charges: [{by: [horse]}]
---
title: B3.5 no second try in one charge, even if it is put back in order
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square foot, roll square 56, set foot order good, move 2011, square foot]
expect:
  exit: 1
  refusal: {step: 6, rule: B3.5}
---
title: B3.8 a rout by the attempt is its own ruling, and so is a surrender
game: bataille
chart: austerlitz
active: french
map: {hexes: {impassable: [1915, 2015, 2115]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square foot, roll square 66, retreat foot 2015]
expect:
  exit: 1
  refusal: {step: 4, rule: B4.1}
  rulings+: [{rule: B3.8}, {rule: B4.1, code: bataille.rout.surrenders}]
---
title: B3.9 cavalry takes no check, and the ruling says so
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, target riders]
expect:
  rulings+: [{rule: B3.9, code: bataille.contact.no-check}, {rule: B3.9, code: bataille.melee.due}]
---
title: B7.8 nor does marching cavalry
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [march riders 2013 2012, opportunity horse, roll morale 23, move 2011]
expect:
  rulings+: [{rule: B7.8, code: bataille.contact.no-check}, {rule: B7.8, code: bataille.melee.due}]
---
title: B3.10 disordered guns rout by that rule
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31, order: disordered}
play: [charge horse, target guns, roll stand 11]
expect:
  rulings+: [{rule: B3.10, code: bataille.contact.guns-rout}]
---
title: B3.11 only the target retires
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [2015]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
  - {id: other, side: russian, arm: infantry, at: 2115, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
play: [charge horse, target foot, retire other 2015]
expect:
  exit: 1
  refusal: {step: 3, rule: B3.11}
---
title: B4.4 two hexes off is not caught
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 9, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 1]
expect:
  rulings+: [{rule: B4.4, code: bataille.pursuit.falls-short}]
  charges: [{melee: null}]
---
title: B6.1 a reaction in the first hex comes after any change of formation
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2013, react riders]
expect:
  rulings+: [{step: 3, rule: B2.6}]
  awaiting: {side: russian, purpose: morale}
---
title: B6.4 a reactor cannot halt
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, halt]
expect:
  exit: 1
  refusal: {step: 5, rule: B6.4}
---
title: B6.4 nor step to its rear
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2017]
expect:
  exit: 1
  refusal: {step: 5, rule: B6.4}
---
title: B6.4 nor through friends
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: others, side: russian, arm: cavalry, at: 2116, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22, reacted: true}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2116]
expect:
  exit: 1
  refusal: {step: 5, rule: B6.4, code: bataille.reaction.empty-hexes-only}
