title: B0.8 guns count last in a stack, and keep their formation in a square
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square guns, roll square 11]
expect:
  pieces: {foot: {formation: square}, guns: {formation: unlimbered, order: good}}
---
title: B0.8 cavalry does not defend with infantry in its hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22, reacted: true}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, pass retreat]
expect:
  pieces: {foot: {at: [2024]}, riders: {at: [2014], order: good}}
---
title: B0.8 a leader stays where his stack surrenders
game: bataille
chart: austerlitz
active: french
map: {hexes: {impassable: [1915, 2015, 2115]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: major, side: russian, at: 2014}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11]
expect:
  pieces: {foot: {state: surrendered, at: []}, major: {at: [2014], state: in-play}}
---
title: B0.8 only the named leader runs with a charger
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2020, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2022, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
leaders:
  - {id: general, side: french, at: 2020}
  - {id: aide, side: french, at: 2021}
play: [charge horse with general, move 2021, move 2022, roll fire 52, roll morale 22, pass retreat]
expect:
  charges: [{result: repulsed}]
  pieces: {horse: {at: [2011]}, general: {at: [2011]}, aide: {at: [2021]}}
---
title: B0.7 cavalry in a friendly square sees no target
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: friends, side: french, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot]
expect:
  exit: 1
  refusal: {step: 2, rule: B0.7}
---
title: B2.1 a unit with a melee due tries for no square
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2317, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, target foot, roll stand 66, charge second, square foot]
expect:
  exit: 1
  refusal: {step: 6, rule: B2.1}
---
title: B2.2 nobody is left behind by a change of formation
game: bataille
chart: austerlitz
active: french
units:
  - {id: slow, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: [charge slow horse with general, move 2011, form line 5]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.2}
---
title: B2.2 the slowest must be able to leave an occupied hex
game: bataille
chart: vauchamps
active: french
units:
  - {id: slow, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 1, melee: 24, morale: 22}
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: third, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: [charge slow horse with general, move 2011]
expect:
  exit: 1
  refusal: {step: 2, rule: B2.9}
---
title: B2.5 a line of three hexes is not refereed
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110, 2209], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse]
expect:
  exit: 1
  refusal: {step: 1, rule: B2.5}
---
title: B2.5 a two-hex line pays the dearer half, and for the hexside that a wheel crosses
note: 17, less 2 for the line, 3 for the hex and 4 for the wheel.
game: bataille
chart: austerlitz
active: french
map: {hexsides: {stream: [[2110, 2111]], slope: [[2111, 2112]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, wheel right]
expect:
  charges: [{mp-left: 8}]
  pieces: {horse: {at: [2011, 2112], facing: 7}}
---
title: B2.5 one wheel after each move
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, wheel left, wheel left]
expect:
  exit: 1
  refusal: {step: 4, rule: B2.5}
---
title: B2.6 a two-hex line forms column in either hex, with its leader
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: [charge horse with general, move 2011, form column 6 2111]
expect:
  charges: [{mp-left: 8}]
  pieces: {horse: {at: [2111], facing: 6, formation: column}, general: {at: [2111]}}
---
title: B2.8 a roll between the hexes of a move refuses all of it
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2011 2012 2013]
expect:
  exit: 1
  refusal: {step: 2, rule: null}
  pieces: {horse: {at: [2010]}}
---
title: B2.8 two squares fire in the file's order
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: east, side: russian, arm: infantry, at: 2112, facing: 12, increments: 6, fire: 0, square-fire: 60, melee: 12, morale: 31, formation: square}
  - {id: west, side: russian, arm: infantry, at: 1912, facing: 12, increments: 6, fire: 0, square-fire: 1, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2013, roll fire 11, roll morale 66, roll morale 66]
expect:
  awaiting: {kind: roll, purpose: fire}
  pieces: {horse: {at: [2012], increments: 6}}
---
title: B2.9 no target from an occupied hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2012, target foot]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.9}
---
title: B2.9 a two-hex line cannot wheel in a square's hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: friends, side: french, arm: infantry, at: 2011, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, wheel left]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.9}
---
title: B2.9 a two-hex line is wholly in its target square, and then goes back
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2013, 2113], facing: 5, increments: 8, movement: 13, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 8, morale: 31, formation: square}
play: [charge horse, target foot, melee, roll melee 21]
expect:
  pieces: {horse: {at: [2013, 2113], formation: line}}
  rulings+: [{rule: B3.6, data: {hex: [2014]}}]
---
title: B2.10 a move that runs past the last MP is refused
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move ahead 18]
expect:
  exit: 1
  refusal: {step: 2, rule: B2.10}
---
title: B3.1 nobody is named after the first charge
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 1010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, declare second]
expect:
  exit: 1
  refusal: {step: 4, rule: B3.1}
---
title: B3.3 no change of formation while closing
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, move 2013, form line 5]
expect:
  exit: 1
  refusal: {step: 4, rule: B3.3}
---
title: B3.3 a declaration lapses when a line shrinks out of reach
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [2114]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [2114, 2014], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [charge horse, target foot, square foot, roll square 11, move 1913]
expect:
  pieces: {foot: {at: [2114], formation: square}}
  rulings+: [{rule: B3.3, code: bataille.target.lapses}]
---
title: B3.7 a target that is wiped out just ends the charge
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 4, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, square foot, roll square 23]
expect:
  awaiting: null
  charges: [{result: broke, recalled: null, melee: null}]
  pieces: {foot: {state: eliminated}}
---
title: B3.10 guns with skirmishers are not alone, and rout
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 0, melee: 4, morale: 31}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, pass retreat]
expect:
  pieces: {guns: {at: [2024], order: routed, formation: limbered}, foot: {order: routed}}
---
title: B3.11 skirmishers retire into a column, keeping their formation
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
  - {id: support, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, retire foot 2015]
expect:
  charges: [{result: broke}]
  pieces: {foot: {at: [2015], formation: skirmish, facing: 11}}
---
title: B3.11 skirmishers with nowhere to go cannot retire
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
play: [charge horse, move 2011 2012, target foot, move 2013, retire foot 2015]
expect:
  exit: 1
  refusal: {step: 5, rule: B3.11}
---
title: B4.1 a path of nine hexes is too short
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, retreat foot 2015 2016 2017 2018 2019 2020 2021 2022 2023]
expect:
  exit: 1
  refusal: {step: 6, rule: B4.1}
---
title: B4.1 the owner's path may end off the map, with the leader
game: bataille
chart: austerlitz
active: french
map: {size: [40, 16]}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: major, side: russian, at: 2014}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, retreat foot 2015 2016 2017]
expect:
  pieces: {foot: {state: off-map}, major: {state: off-map, at: []}}
---
title: B4.3 recall clears the enemies passed over, and the word comes again
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: reserve, side: russian, arm: infantry, at: 2114, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, roll recall 6, target reserve, roll stand 66]
expect:
  charges: [{target: reserve, result: contact, mp-left: 14}]
---
title: B4.3 after recall no square is tried in that hex unless a target is declared
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: reserve, side: russian, arm: infantry, at: 2316, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, roll recall 6, square reserve]
expect:
  exit: 1
  refusal: {step: 7}
---
title: B4.3 no pursuit after moving on
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, roll recall 6, move 2014, pursue]
expect:
  exit: 1
  refusal: {step: 8, rule: B4.3}
---
title: B4.3 no halt with a target declared
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: reserve, side: russian, arm: infantry, at: 2215, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, roll recall 6, move 2114, target reserve, halt]
expect:
  exit: 1
  refusal: {step: 9, rule: B4.3}
---
title: B4.3 hemmed in, it may still pursue
game: bataille
chart: {extends: austerlitz, terrain: {stream: 20}}
active: french
map: {hexes: {woods: [1911, 2111]}, hexsides: {stream: [[2010, 2011]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square foot, roll square 66, roll recall 6]
expect:
  awaiting: {purpose: move, choices: [halt, pursue]}
---
title: B4.4 pursuit goes round what is dearer
note: 25 MP, less 3, less 11 by the next column.
game: bataille
chart: austerlitz
active: french
map: {hexsides: {slope: [[2013, 2014]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 20, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, roll recall 6, pursue]
expect:
  charges: [{mp-left: 11}]
  pieces: {horse: {at: [2124]}, foot: {increments: 1}}
---
title: B4.4 recalled cavalry may give its own route
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, roll recall 6, pursue 1914 1915 1916 1917 1918 1919 1920 1921 1922 1923 1924]
expect:
  charges: [{mp-left: 3}]
  pieces: {horse: {at: [1924]}, foot: {increments: 5}}
---
title: B4.4 a slower unit drops out of a pursuit in good order
game: bataille
chart: austerlitz
active: french
units:
  - {id: slow, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 5, melee: 24, morale: 22}
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 1}
play: [charge slow horse with general, move 2011 2012, target foot, move 2013, roll stand 11, roll recall 6, pursue]
expect:
  pieces: {slow: {at: [2020], order: good, readiness: tired}, horse: {at: [2023]}}
  charges: [{melee: {attacker: horse}}]
---
title: B4.4 first contact does not apply to a rout at a distance
game: bataille
chart: austerlitz
active: french
options: {trample: first-contact}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 16, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, square foot, roll square 66, roll recall 6, pursue]
expect:
  pieces: {foot: {increments: 2}}
  charges: [{mp-left: 8}]
---
title: B4.6 fugitives that are wiped out leave it tired and routed
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 2, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, roll recall 1]
expect:
  charges: [{melee: null}]
  pieces: {foot: {state: eliminated}, horse: {order: routed, readiness: tired}}
---
title: B6.1 no reaction in the starting hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, react riders]
expect:
  exit: 1
  refusal: {step: 2, rule: B6.1}
---
title: B6.4 no square during the exchange
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2315, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move ahead 3, react riders, roll morale 23, square foot]
expect:
  exit: 1
  refusal: {step: 5, rule: B6.4}
---
title: B6.4 the charger does not move for the reactor
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2014 by horse]
expect:
  exit: 1
  refusal: {step: 5, rule: null}
---
title: B6.4 a reactor with no step stops, tired, and the word on targets resumes
game: bataille
chart: austerlitz
active: french
map: {hexes: {impassable: [2015]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2214, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, order: disordered}
play: [charge horse, move ahead 3, react riders, roll morale 23]
expect:
  awaiting: {purpose: target}
  pieces: {riders: {at: [2016], readiness: tired}}
---
title: B6.4 a charger with no step stands still while the reactor comes on
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 3, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2015 2014]
expect:
  charges: [{result: contact, mp-left: 0}]
  pieces: {horse: {order: good}}
---
title: B6.8 a reactor changes no formation
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2015, form line 11]
expect:
  exit: 1
  refusal: {step: 6, rule: B6.8}
---
title: B6.8 two units react together only with a leader
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: more, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders more]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.2}
---
title: B8.4 lancers that reacted add their lances in defence
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 36, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22, lance: 12}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2015, move 2014, melee, roll melee 21]
expect:
  charges: [{melee: {column: "1:1"}}]
---
title: B7.1 not against a unit in woods
game: bataille
chart: austerlitz
active: russian
phase: movement
map: {hexes: {woods: [2012]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse]
expect:
  exit: 1
  refusal: {step: 2, rule: B7.1}
---
title: B7.1 marching on declines the chance
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012 2112 2212/2]
expect:
  pieces: {foot: {at: [2212], facing: 2}}
  rulings+: [{rule: B7.1, code: bataille.opportunity.declined}]
---
title: B7.3 other cavalry may try after a failure
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2211, facing: 8, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 22, opportunity second, roll morale 23]
expect:
  charges: [{by: [second], kind: opportunity, target: foot}]
---
title: B7.4 the one step must make contact
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2111]
expect:
  exit: 1
  refusal: {step: 4, rule: B7.4}
---
title: B7.4 a square takes the check, with the chart's modifier, and holds its fire
note: 15 with +12 and -3 is 32.
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 9, melee: 12, morale: 31, formation: square}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011, roll stand 15]
expect:
  charges: [{result: contact, melee: {attacker: foot}}]
  pieces: {horse: {at: [2011]}}
---
title: B1.2 no march in the charge phase
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march horse 2011]
expect:
  exit: 1
  refusal: {step: 1, rule: B1.2}
---
title: B8.9 if fire drives one off, the rest fight on
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 6, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, target foot, roll stand 66, charge second, target foot, roll stand 66, melee second, roll fire 52, roll morale 22, roll melee 12]
expect:
  charges: [{melee: null}, {melee: {column: "2:1"}}]
  pieces: {horse: {order: routed, readiness: tired}, second: {readiness: exhausted}}
---
title: B8.9 a melee lapses when a later charge routs the defender
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, target foot, roll stand 66, charge second, target foot, roll stand 11, pass retreat]
expect:
  charges: [{result: contact, melee: null}, {result: null}]
  rulings+: [{rule: B8.9}]
---
title: B8.9 joint attackers lose one increment between them, and each retreats
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 36, morale: 31}
play: [declare horse second, charge horse, target foot, roll stand 66, charge second, target foot, roll stand 66, melee, roll melee 11, pass retreat, pass retreat]
expect:
  awaiting: null
  pieces: {horse: {at: [2003], increments: 7, order: routed}, second: {at: [3120], increments: 8, order: routed}}
---
title: B8.2 a square fires again before the melee
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, move 2011 2012, target foot, move 2013, roll fire 11, melee]
expect:
  awaiting: {kind: roll, purpose: fire}
---
title: B8.7 cavalry beaten in a square runs back the way it came
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2113, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot, move 2114/8, melee, roll melee 11, pass retreat]
expect:
  pieces: {horse: {at: [3009], order: routed}}
---
title: B8.7 a disordered battery stays
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 0, melee: 12, morale: 31}
play: [charge horse, target guns, roll stand 66, melee, roll melee 45]
expect:
  awaiting: null
  pieces: {guns: {at: [2014], order: disordered, formation: unlimbered, increments: 1}}
