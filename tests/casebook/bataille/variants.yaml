title: B10.1 too few increments for a square
game: bataille
chart: austerlitz
active: french
options: {least-square: 7}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011, square foot]
expect: {exit: 1, refusal: {rule: B10.1}}
---
title: B10.1 the chart may set it, and a square needs clear terrain
game: bataille
active: french
chart: {extends: austerlitz, options: {least-square: 3}}
map: {hexes: {marsh: [2015]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011, square foot]
expect: {exit: 1, refusal: {rule: B10.1, code: bataille.square.not-clear}}
---
title: B10.2 no square against cavalry behind
game: bataille
chart: austerlitz
active: french
options: {square-to-front: true}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [set foot facing 6, charge horse, move 2011, square foot]
expect: {exit: 1, refusal: {rule: B10.2}}
---
title: B10.2 a square against cavalry ahead
game: bataille
chart: austerlitz
active: french
options: {square-to-front: true}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011, square foot]
expect: {awaiting: {purpose: square, kind: roll}}
---
title: B10.3 guns are abandoned
game: bataille
chart: austerlitz
active: french
options: {abandon-guns: true}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
  - {id: guns, side: russian, arm: artillery, at: 2015, facing: 12, increments: 3, fire: 12, melee: 3, morale: 26}
play: [charge horse, move 2011 2012 2013, target foot, move 2014, roll stand 11, pass retreat]
expect: {pieces: {guns: {state: eliminated}, foot: {at: [2025]}}, rulings+: [{rule: B10.3}]}
---
title: B10.4 unrecalled cavalry melees at half
game: bataille
chart: austerlitz
active: french
options: {unrecalled-melee: true}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011 2012 2013, target foot, move 2014, roll stand 11, roll recall 1, melee, roll melee 35]
expect: {rulings+: [{rule: B10.4}, {rule: B8.3, about: [horse], data: {value: "12"}}]}
---
title: B10.5 with the rule off, the roll leaves a reminder
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
leaders:
  - {id: count, side: russian, at: 2015, morale: 3}
play: [charge horse, move 2011 2012 2013, target foot, move 2014, roll stand 66, melee, roll fire 11, roll melee 64]
expect: {rulings+: [{rule: B10.5, code: bataille.leader.reminder}], awaiting: {purpose: retreat}}
---
title: B10.5 a defending leader is captured, and his hex checks after its retreat
game: bataille
chart: austerlitz
active: french
options: {leader-casualties: true}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
leaders:
  - {id: count, side: russian, at: 2015, morale: 3}
play: [charge horse, move 2011 2012 2013, target foot, move 2014, roll stand 66, melee, roll fire 11, roll melee 64, roll leader 5, pass retreat, roll morale 41]
expect: {pieces: {count: {state: captured}, foot: {order: routed}}}
---
title: B10.5 fire captures nobody
game: bataille
chart: austerlitz
active: french
options: {leader-casualties: true}
phase: fire
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
leaders:
  - {id: murat, side: french, at: 2010, morale: 3, cavalry: 1}
play: [fire foot horse, roll fire 65, roll leader 5]
expect: {awaiting: {purpose: leader, dice: 1}}
---
title: B10.5 a leader killed by fire has his bonus subtracted
game: bataille
chart: austerlitz
active: french
options: {leader-casualties: true}
phase: fire
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
leaders:
  - {id: murat, side: french, at: 2010, morale: 3, cavalry: 1}
play: [fire foot horse, roll fire 65, roll leader 1, roll morale 25, pass retreat]
expect: {pieces: {murat: {state: killed}, horse: {order: routed}}, awaiting: null}
---
title: B10.5 cavalry captures a lone leader
game: bataille
chart: austerlitz
active: french
options: {leader-casualties: true}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
leaders:
  - {id: count, side: russian, at: 2012, morale: 3}
play: [charge horse, move 2011 2012]
expect: {pieces: {count: {state: captured}}}
---
title: B10.6 a march may not end in a full hex
game: bataille
chart: austerlitz
active: french
options: {stacking: true}
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: french, arm: infantry, at: 2011, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [march horse 2011]
expect: {exit: 1, refusal: {rule: B10.6}}
---
title: B10.6 with the rule off, a fuller hex leaves a note
game: bataille
chart: austerlitz
active: french
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: french, arm: infantry, at: 2011, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [march horse 2011]
expect: {notes+: [{code: bataille.file.overfull}]}
---
title: B10.7 Cossacks do not target infantry in good order
game: bataille
chart: austerlitz
active: french
options: {cossacks: true}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22, tags: [cossack]}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011 2012 2013, target foot]
expect: {exit: 1, refusal: {rule: B10.7}}
---
title: B10.7 they reach guns only from the flank or rear
game: bataille
chart: austerlitz
active: french
options: {cossacks: true}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22, tags: [cossack]}
  - {id: guns, side: russian, arm: artillery, at: 2015, facing: 12, increments: 3, fire: 12, melee: 3, morale: 26}
play: []
ask: options
expect: {options: [{reachable: true, mp: 6}]}
---
title: B10.8 no charge crosses a wall
game: bataille
chart: austerlitz
active: french
map: {hexsides: {wall: [[2010, 2011]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011]
expect: {exit: 1, refusal: {rule: B10.8}}
---
title: B10.8 a road is clear, and a ridge costs what a slope does
game: bataille
chart: austerlitz
active: french
map: {hexes: {road: [2011]}, hexsides: {ridge: [[2010, 2011]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011]
expect: {charges: [{mp-left: 13}]}
---
title: B10.8 a ridge blocks sight
game: bataille
chart: austerlitz
active: french
map: {hexsides: {ridge: [[2013, 2014]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011, square foot]
expect: {exit: 1, refusal: {rule: B0.7}}
---
title: B10.8 but not that of a unit whose hex it borders
game: bataille
chart: austerlitz
active: french
map: {hexsides: {ridge: [[2014, 2015]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011, square foot]
expect: {awaiting: {purpose: square}}
---
title: B10.8 a retreat crosses a river only by a bridge
game: bataille
chart: austerlitz
active: french
map: {hexsides: {river: [[2015, 2016], [2015, 2116], [2015, 1916]], bridge: [[2015, 1916]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011 2012 2013, target foot, move 2014, roll stand 11, pass retreat]
expect: {pieces: {foot: {at: [1925]}}}
---
title: B10.8 a chart may add its own kinds
game: bataille
active: french
chart: {extends: austerlitz, terrain: {hexes: {plough: {cost: 3}}}}
map: {hexes: {plough: [2011]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: [charge horse, move 2011]
expect: {charges: [{mp-left: 14}]}
---
title: B10.8 a kind that the chart lacks is an error
game: bataille
chart: austerlitz
active: french
map: {hexes: {marsch: [2011]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
play: []
expect: {exit: 2, errors: [{code: file.misspelt-key, data: {guess: marsh}}]}
