title: An answer with no charge under way is only out of turn
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [square foot]
expect:
  exit: 1
  refusal: {step: 1, rule: null}
---
title: So is a reaction
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [react riders]
expect:
  exit: 1
  refusal: {step: 1, rule: null}
---
title: So is a melee during a charge
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, melee]
expect:
  exit: 1
  refusal: {step: 2, rule: null}
---
title: A step skips no roll
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, target foot, move 2013, pass square, melee]
expect:
  exit: 1
  refusal: {step: 6, rule: null}
---
title: A window that is passed by name declines those before it
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, pass square]
expect:
  awaiting: {side: french, purpose: move}
  rulings+: [{step: 2, rule: B3.3}, {step: 2, rule: B3.5}]
---
title: The form window answers to wheel
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: [2010, 2110], facing: 5, increments: 8, movement: 12, melee: 24, morale: 22, formation: line}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, pass wheel]
expect:
  awaiting: {side: french, purpose: move, optional: false}
  rulings+: [{step: 3, rule: B2.5}]
---
title: An edit declines no window
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, damage foot 1]
expect:
  awaiting: {side: russian, purpose: square}
---
title: A seed rolls on, takes the default retreat, and stops at the next decision
game: bataille
chart: {extends: austerlitz, recall: {rows: {french: 1}}}
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 66}
play: [charge horse, target foot, pass square]
ask: resolve --seed 1
expect:
  awaiting: {side: french, purpose: move}
  pieces: {foot: {at: [2024]}}
---
title: A seed declines nothing else at the end
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot]
ask: resolve --seed 1
expect:
  awaiting: {side: russian, purpose: square}
---
title: Strict play does not roll past the retreat of the other side
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, pass square, roll stand 11, roll recall 6]
ask: resolve --strict
expect:
  exit: 1
  refusal: {step: 5, rule: null}
---
title: Nor does the next melee, though it begins with their fire
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 1013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 1014, facing: 12, increments: 6, fire: 6, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, target foot, pass square, roll stand 66, charge second, target other, pass square, roll stand 66, melee, roll melee 45, melee]
ask: resolve --strict
expect:
  exit: 1
  refusal: {step: 12, rule: null}
---
title: Fire is awaited before the increments fired on are needed
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 6, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee]
expect:
  awaiting: {side: russian, purpose: fire}
---
title: A fire value is needed as soon as it decides what is awaited
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, melee]
expect:
  exit: 2
  errors: [{code: step.missing-statistic}]
---
title: A reactor that is adjacent already needs no movement
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2014, facing: 12, increments: 8, melee: 24, morale: 22}
play: [charge horse, move 2013, react riders, roll morale 23]
expect:
  charges: [{result: contact}]
---
title: At 4 hexes, a reaction turns on it
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, melee: 24, morale: 22}
play: [charge horse, move 2012, pass form]
expect:
  exit: 2
  errors: [{code: step.missing-statistic}]
---
title: An opportunity that any movement could pay for is offered without one
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 11]
expect:
  awaiting: null
---
title: A recall row is not missed before the roll
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22, nation: polish}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, pass retreat]
expect:
  awaiting: {side: french, purpose: recall}
---
title: And is named when it is
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22, nation: polish}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 6]
expect:
  exit: 2
  errors: [{data: {row: recall.rows.polish}}]
---
title: A charger that is routed by the players ends its charge
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, set horse order routed]
expect:
  awaiting: null
  charges: [{result: failed}]
---
title: One of two chargers is removed, and the other takes the fire
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2012, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
leaders:
  - {id: general, side: french, at: 2011, cavalry: 0}
play: [charge horse second with general, move 2012, remove horse, roll fire 52]
expect:
  awaiting: {side: french, purpose: morale, about: [second]}
  pieces: {second: {increments: 7}}
---
title: A reactor that is removed ends the exchange
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, remove riders, move 2014]
expect:
  pieces: {horse: {at: [2014]}}
  charges: [{result: null}]
---
title: A target put into square while its check is awaited is entered
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, pass square, set foot formation square]
expect:
  pieces: {horse: {at: [2014]}}
  charges: [{result: contact}]
---
title: A leader who is removed no longer helps the recall
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2013, cavalry: 1}
play: [charge horse with general, target foot, roll stand 11, remove general, roll recall 1]
expect:
  charges: [{recalled: false}]
  pieces: {general: {state: eliminated, at: []}}
---
title: A readiness that is set counts in the melee
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, set horse readiness tired, melee, roll melee 21]
expect:
  charges: [{melee: {column: "1:1"}}]
---
title: Damage to a charger calls for no check
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011 2012, damage horse 4]
expect:
  awaiting: {side: french, purpose: move}
  pieces: {horse: {increments: 4, order: good}}
---
title: An opportunity charge whose target is removed has failed
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23, remove foot]
expect:
  awaiting: null
  charges: [{result: failed}]
  pieces: {horse: {at: [2010], order: good}}
---
title: A target that is put out of reach lapses at once
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: other, side: russian, arm: infantry, at: 2313, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, set foot at 3030]
expect:
  rulings+: [{step: 3, code: bataille.target.lapses}]
---
title: A target that is put next to the charger is in contact
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, pass square, set foot at 2013]
expect:
  awaiting: {side: russian, purpose: stand}
---
title: A charger that is put elsewhere loses its run
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2009, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move ahead 3, set horse at 3012, move 3013, target foot, roll stand 66, melee, roll melee 12]
expect:
  charges: [{melee: {column: "2:1"}}]
---
title: A rider that is put elsewhere drops out of its stack, tired
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 0}
play: [charge horse second with general, set second at 1010, move 2011]
expect:
  pieces: {second: {at: [1010], readiness: tired}, horse: {at: [2011]}}
---
title: A rider that is damaged does not
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010, cavalry: 0}
play: [charge horse second with general, damage second 1, move 2011]
expect:
  pieces: {second: {at: [2011], increments: 7}}
---
title: A leader who is put elsewhere stays there
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010}
play: [charge horse with general, set general at 1010, move 2011]
expect:
  pieces: {general: {at: [1010]}}
---
title: Another leader's move does not part him from his charge
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
leaders:
  - {id: general, side: french, at: 2010}
  - {id: colonel, side: french, at: 1010}
play: [charge horse with general, set colonel at 1111, set general at 2010, move 2011]
expect:
  pieces: {general: {at: [2011]}}
---
title: A reactor that is damaged or moved goes on reacting
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move ahead 3, react riders, roll morale 23, damage riders 1, set riders at 2116, damage horse 1]
expect:
  awaiting: {side: russian, purpose: move}
  pieces: {riders: {readiness: fresh}}
---
title: One of two reactors is removed, and the other comes on
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: others, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
leaders:
  - {id: major, side: russian, at: 2016, cavalry: 0}
play: [charge horse, move ahead 3, react riders others with major, roll morale 23, remove riders, move 2015]
expect:
  pieces: {others: {at: [2015]}}
---
title: A charger that is removed as it runs was still repulsed
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot, roll fire 52, roll morale 22, remove horse]
expect:
  awaiting: null
  charges: [{result: repulsed}]
---
title: Damage that eliminates the defender ends the melee
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 66, damage foot 9]
expect:
  charges: [{melee: null}]
  pieces: {foot: {state: eliminated, increments: 0}}
---
title: Cavalry that is put out of a square does not go back
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 36, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot, set horse at 2115, melee, roll melee 21]
expect:
  pieces: {horse: {at: [2115]}}
---
title: Strict play does not march past a chance of the other side
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, march foot 2112]
ask: resolve --strict
expect:
  exit: 1
  refusal: {step: 2, rule: null}
---
title: But a side may pass its own windows by playing on
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 1010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [declare horse second, charge horse, target foot, pass square, roll stand 66, melee, roll melee 11, charge second]
ask: resolve --strict
expect:
  charges: [{result: contact}, {by: [second]}]
