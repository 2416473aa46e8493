title: B2.5 a two-hex line wheels right about its right end
note: Facing 5, its right is 2011. The front hex that the halves share is 2112.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, wheel right]
expect:
  pieces: {horse: {at: [2011, 2112], facing: 7}}
---
title: B2.5 no wheel into woods
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [2112]}}
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, wheel left]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.5}
---
title: B2.5 no wheel into friends
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: cavalry, at: 2112, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2011, wheel left]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.5}
---
title: B2.5 no wheel before a move
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, wheel left]
expect:
  exit: 1
  refusal: {step: 2, rule: B2.5}
---
title: B2.5 a line in one hex turns for free
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011/7]
expect:
  pieces: {horse: {facing: 7}}
  charges: [{mp-left: 14}]
---
title: B2.5 a column cannot turn to a vertex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011/5]
expect:
  exit: 1
  refusal: {step: 2, rule: B2.5}
---
title: B2.4 a two-hex line is barred by what lies before either half
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: infantry, at: 2210, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2111]
expect:
  exit: 1
  refusal: {step: 2, rule: B2.4}
---
title: B2.4 a line has no hex straight ahead
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move ahead 1]
expect:
  exit: 1
  refusal: {step: 2, rule: B2.4}
---
title: B2.6 a change of formation comes after the free turn
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011/4, form line 3 2012]
expect:
  pieces: {horse: {at: [2011, 2012], facing: 3}}
  charges: [{mp-left: 10}]
---
title: B2.6 the second hex is a flank hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, form line 5 2012]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.6}
---
title: B2.6 the second hex is clear
game: bataille
chart: austerlitz
active: french
map: {hexes: {village: [2111]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, form line 5 2111]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.6}
---
title: B2.6 the second hex is empty
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: cavalry, at: 2111, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2011, form line 5 2111]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.6}
---
title: B2.6 the facing turns 30 degrees and no more
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, form line 3]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.6}
---
title: B2.6 a change of formation is instead of a wheel
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, wheel left, form column 4]
expect:
  exit: 1
  refusal: {step: 4, rule: B2.6}
---
title: B2.6 it may take the last 6 MP
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 7, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, form line 7]
expect:
  charges: [{result: failed, mp-left: 0}]
  pieces: {horse: {formation: line, facing: 7, order: routed}}
---
title: B2.6 with 5 MP it is not even offered
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 6, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011]
expect:
  awaiting: {side: french, purpose: move}
---
title: B2.9 no change of formation in an occupied hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2011, form line 5]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.9}
---
title: B8.3 a line earns the bonus by either front hexside
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 5, increments: 8, movement: 14, melee: 12, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 2114, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2111 2112, target foot, move 2113, roll stand 66, melee, roll melee 12]
expect:
  charges: [{mp-left: 14, melee: {column: "2:1"}}]
---
title: B8.3 a column does not, with the target to one side
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2114, facing: 10, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 66, melee, roll melee 12]
expect:
  charges: [{melee: {column: "2:1"}}]
---
title: B8.3 nor after a sidestep
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 1911, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 66, melee, roll melee 12]
expect:
  charges: [{melee: {column: "2:1"}}]
---
title: B8.3 a change of formation breaks the run
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 14, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, form line 5, move 2012, target foot, move 2013, roll stand 66, melee, roll melee 12]
expect:
  charges: [{melee: {column: "2:1"}}]
---
title: B0.5 a two-hex line that touches flank and rear is in the rear
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2013, 2114], facing: 7, increments: 8, movement: 14, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 6, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll melee 11]
expect:
  charges: [{melee: {column: "3:1"}}]
---
title: B0.5 the end of a long line is its flank
note: +3 in line, -12 and -3 make 31.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2114, facing: 8, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [1915, 2014], facing: 11, increments: 6, fire: 60, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [charge horse, target foot, roll stand 51]
expect:
  pieces: {foot: {order: routed}}
---
title: B3.4 a stream helps only if every hexside between has one
game: bataille
chart: austerlitz
active: french
map: {hexsides: {stream: [[2013, 2014]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [2014, 2114], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [charge horse, target foot, roll stand 31]
expect:
  pieces: {foot: {order: routed}}
---
title: B3.4 across a stream, 22 stands
note: +6, +3 in line and -3 make 32.
game: bataille
chart: austerlitz
active: french
map: {hexsides: {stream: [[2013, 2014], [2013, 2114]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [2014, 2114], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [charge horse, target foot, roll stand 22]
expect:
  charges: [{result: contact}]
---
title: B3.3 a line is reached by its clear hex only
game: bataille
chart: austerlitz
active: french
map: {hexes: {woods: [2014]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [2014, 2114], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [charge horse, move 2011 2012, target foot, move 1913]
expect:
  exit: 1
  refusal: {step: 4, rule: B3.3}
---
title: B3.5 on a tie a line forms square in its first hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [2114, 2014], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [charge horse, square foot, roll square 11]
expect:
  pieces: {foot: {at: [2114], facing: 11, formation: square}}
---
title: B4.1 a line retreats from its hex nearest the enemy
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [1915, 2014], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [charge horse, move 2011 2012, target foot, move 2013, roll stand 11, pass retreat]
expect:
  pieces: {foot: {at: [2024], formation: column, facing: 6}}
---
title: B4.4 a two-hex line pursues in column, from its nearer hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2113, 2013], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2113}
play: [charge horse with general, target foot, roll stand 11, roll recall 2, pursue]
expect:
  pieces: {horse: {at: [2023], formation: column, facing: 6}, general: {at: [2023]}, foot: {increments: 4}}
  charges: [{mp-left: 5}]
---
title: B8.1 a line has a defence of 9, and half of it is in the target hex
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2013, 2113], facing: 5, increments: 21, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 18, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll fire 32]
expect:
  pieces: {horse: {increments: 20}}
  rulings+: [{rule: B8.1, data: {column: "2:1", modified: 33}}]
---
title: B8.4 lances are doubled in line, and shrink with losses
note: 18 and twice 9, against 12.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 5, increments: 6, movement: 14, melee: 24, morale: 22, formation: line, lance: 12, full: 8}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee, roll melee 11]
expect:
  charges: [{melee: {column: "3:1"}}]
---
title: B6.1 the zone of a line spreads through its two front hexsides only
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 1912, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 1, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
play: [charge horse, move 1913 1914, react riders]
expect:
  exit: 1
  refusal: {step: 3, rule: B6.1}
---
title: B6.8 a two-hex line reacts without turning
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: [2016, 2117], facing: 1, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
play: [charge horse, move ahead 3, react riders, roll morale 23, move 2015/11]
expect:
  exit: 1
  refusal: {step: 5, rule: B6.8}
---
title: B7.1 a marching line gives the chance with either hex
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [1914, 2013], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [march foot 1913]
expect:
  awaiting: {side: french, purpose: opportunity}
  pieces: {foot: {at: [1913, 2012]}}
---
title: B1.1 a marching line swings about its first hex
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 3535, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [1915, 2014, 2114], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [march foot 1914/1]
expect:
  pieces: {foot: {at: [1914, 2014, 2115], facing: 1}}
---
title: B0.5 a light line has flanks
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 14, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 3, increments: 8, movement: 14, melee: 24, morale: 22, formation: line}
play: [charge horse, target riders, melee, roll melee 12]
expect:
  charges: [{melee: {column: "2:1"}}]
---
title: B0.5 a light column has a rear
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 14, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 6, increments: 8, movement: 14, melee: 24, morale: 22}
play: [charge horse, target riders, melee, roll melee 13]
expect:
  charges: [{melee: {column: "1.5:1"}}]
---
title: B2.5 a leader keeps to his half of a line
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2110}
play: [charge horse with general, move 2011]
expect:
  pieces: {general: {at: [2111]}}
---
title: B2.5 a line may name the facing that it has
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011/5 2012, wheel left]
expect:
  pieces: {horse: {facing: 3}}
---
title: B2.5 a column does not wheel
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, wheel left]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.5}
---
title: B2.5 every step and turn is offered
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse]
expect:
  awaiting: {side: french, purpose: move, choices: [move 2011, move 2011/4, move 2011/8, move 2111, move 2111/4, move 2111/8, move 1911, move 1911/4, move 1911/8]}
---
title: B2.6 every change of formation is offered
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011]
expect:
  awaiting: {side: french, purpose: form, choices: [form line 5, form line 5 2111, form line 5 1912, form line 7, form line 7 2112, form line 7 1911, pass]}
---
title: B2.6 a line forms column in its first hex unless told
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, form column 6]
expect:
  pieces: {horse: {at: [2011], formation: column}}
---
title: B2.6 and in no hex but its own
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, form column 6 2012]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.6}
---
title: B2.6 a column does not form column
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, form column 5]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.6}
---
title: B2.10 a change of formation must be paid for
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 6, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, form line 5]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.10}
---
title: B2.9 a two-hex line is in an occupied hex if either half is
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: friends, side: french, arm: cavalry, at: 2111, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, wheel left]
expect:
  exit: 1
  refusal: {step: 3, rule: B2.9}
---
title: B2.7 a charge does not leave the map
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2040, facing: 4, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2041]
expect:
  exit: 1
  refusal: {step: 2, rule: B2.7}
---
title: B6.5 a line that steps next to the reactor has no time to wheel
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: riders, side: russian, arm: cavalry, at: 2015, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2011 2012, react riders, roll morale 23, move 2014, move 2013]
expect:
  awaiting: null
  charges: [{result: contact}]
---
title: B1.1 a line that turns about keeps its hexes
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 3535, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [1915, 2014], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [march foot 1914/5]
expect:
  pieces: {foot: {at: [1914, 2013], facing: 5}}
---
title: B1.1 a line listed from its right swings the same way
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 3535, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: [2014, 1915], facing: 11, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: line}
play: [march foot 2013/1]
expect:
  pieces: {foot: {at: [2013, 1913], facing: 1}}
---
title: B2.5 a two-hex line is offered no free turn
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse]
expect:
  awaiting: {side: french, purpose: move, choices: [move 2111, move 2011]}
---
title: B6.4 the charger may wheel after its own step
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: riders, side: russian, arm: cavalry, at: 2017, facing: 12, increments: 8, movement: 13, melee: 24, morale: 22}
play: [charge horse, move 2011 2012 2013, react riders, roll morale 23, move 2016 2015, move 2114, wheel left]
expect:
  pieces: {horse: {facing: 3}}
