title: A stack turns, crosses a stream, rides through friends, sheds a unit and strikes a flank
game: bataille
chart: austerlitz
active: french
map: {hexsides: {stream: [[2011, 2012]]}}
units:
  - {id: horse, side: french, arm: cavalry, at: 1910, facing: 4, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: slow, side: french, arm: cavalry, at: 1910, facing: 4, increments: 8, movement: 0, melee: 24, morale: 22}
  - {id: friends, side: french, arm: cavalry, at: 2011, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 4, increments: 5, fire: 0, square-fire: 0, melee: 12, morale: 31, full: 6}
leaders:
  - {id: general, side: french, at: 1910, cavalry: 1}
play: [declare horse slow, charge horse slow with general, move 2010/6 2011 2012, target foot, move 2013, roll stand 66, melee, roll melee 11, pass retreat]
expect:
  rulings:
    - {rule: B3.1, code: bataille.declare.named}
    - {rule: B2.3, code: bataille.declare.need-not}
    - {rule: B2.2, code: bataille.declare.led}
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 17}}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 16, hex: [2010], cost: 1}}
    - {rule: B2.5, code: bataille.move.turns, data: {mp: 16, hex: [2010], cost: 1}}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 15, hex: [2011], cost: 1}}
    - {rule: B2.9, code: bataille.move.rides-through, data: {mp: 15, hex: [2011], cost: 1}}
    - {rule: B2.7, code: bataille.move.crosses, data: {mp: 12, hex: [2012], cost: 3, added: 2}}
    - {rule: B3.3, code: bataille.target.declared}
    - {rule: B3.5, code: bataille.square.declined}
    - {rule: B2.2, code: bataille.move.left-behind, data: {hex: [2012], mp: 0, cost: 1}}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 11, hex: [2013], cost: 1}}
    - {rule: B3.5, code: bataille.square.declined}
    - {rule: B3.3, code: bataille.contact.made, data: {mp: 11}}
    - {rule: B0.5, code: bataille.contact.side, data: {side: flank}}
    - {rule: B3.4, code: bataille.contact.stands, data: {modified: 43}}
    - {rule: B3.4, code: bataille.melee.due}
    - {rule: B8.8, code: bataille.declare.tires}
    - {rule: B3.12, code: bataille.melee.begins}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B0.9, code: bataille.melee.shrunk}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.5, code: bataille.melee.ratio, data: {column: "5:1"}}
    - {rule: B8.6, code: bataille.melee.result, data: {column: "5:1", modified: 11}}
    - {rule: B8.8, code: bataille.melee.worn, data: {readiness: exhausted}}
    - {rule: B10.5, code: bataille.leader.reminder}
    - {rule: B0.3, code: bataille.check.disordered}
    - {rule: B8.7, code: bataille.melee.thrown-back}
    - {rule: B0.8, code: bataille.check.loses}
    - {rule: B4.1, code: bataille.rout.by-default}
    - {rule: B4.1, code: bataille.rout.retreats, data: {hex: 2017}}
---
title: A column forms line, wheels and fails
game: bataille
chart: vauchamps
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 9, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 3535, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, move 2011, form line 5 2111, move 2012, wheel left]
expect:
  rulings:
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 0, mp: 9}}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 8, hex: [2011], cost: 1}}
    - {rule: B2.6, code: bataille.move.forms, data: {mp: 2, hex: [2011, 2111], cost: 6}}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 1, hex: [2012, 2112], cost: 1}}
    - {rule: B2.5, code: bataille.move.wheels, data: {mp: 0, hex: [2113, 2112], cost: 1}}
    - {rule: B5.1, code: bataille.move.out-of-mp, data: {hex: [2113, 2112], mp: 0}}
    - {rule: B8.8, code: bataille.declare.tires}
---
title: A square is formed, fires twice and routs the charger
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 14, melee: 24, morale: 22, lance: 2}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 6, melee: 12, morale: 31}
play: [charge horse, target foot, square foot, roll square 11, move 2013, roll fire 52, roll morale 66, melee, roll fire 11, roll melee 14, pass retreat]
expect:
  rulings:
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: light}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 19}}
    - {rule: B3.3, code: bataille.target.declared}
    - {rule: B3.5, code: bataille.square.declared}
    - {rule: B3.5, code: bataille.square.formed, data: {modified: 24}}
    - {rule: B3.6, code: bataille.square.stands-in, data: {hex: 2014}}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 18, hex: [2013], cost: 1}}
    - {rule: B3.3, code: bataille.contact.made, data: {mp: 18}}
    - {rule: B3.6, code: bataille.contact.into-square, data: {hex: [2014]}}
    - {rule: B3.6, code: bataille.melee.target-fires}
    - {rule: B8.1, code: bataille.melee.fire-hits, data: {loss: 1, column: "1:1", modified: 52}}
    - {rule: B0.8, code: bataille.check.loses}
    - {rule: B0.2, code: bataille.check.passes, data: {modified: 66}}
    - {rule: B3.6, code: bataille.melee.due}
    - {rule: B8.8, code: bataille.declare.tires}
    - {rule: B3.12, code: bataille.melee.begins}
    - {rule: B8.2, code: bataille.melee.defensive-fire}
    - {rule: B8.1, code: bataille.melee.fire-misses, data: {loss: 0, column: "1:1", modified: 11}}
    - {rule: B0.9, code: bataille.melee.shrunk}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.4, code: bataille.melee.lances}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.5, code: bataille.melee.ratio, data: {column: "1:2"}}
    - {rule: B8.6, code: bataille.melee.result, data: {column: "1:2", modified: 14}}
    - {rule: B8.8, code: bataille.melee.worn, data: {readiness: exhausted}}
    - {rule: B8.7, code: bataille.melee.routed}
    - {rule: B0.8, code: bataille.check.loses}
    - {rule: B4.1, code: bataille.rout.by-default}
    - {rule: B4.1, code: bataille.rout.retreats, data: {hex: 2004}}
---
title: Infantry is disordered, ridden down and routed
game: bataille
chart: austerlitz
active: french
map: {size: [40, 20]}
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 12, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, square foot, roll square 23, melee, roll melee 16, pass retreat]
expect:
  rulings:
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 17}}
    - {rule: B3.3, code: bataille.target.declared}
    - {rule: B3.5, code: bataille.square.declared}
    - {rule: B3.5, code: bataille.square.disordered, data: {modified: 23}}
    - {rule: B3.7, code: bataille.square.stays-in, data: {hex: 2014}}
    - {rule: B3.3, code: bataille.contact.made, data: {mp: 17}}
    - {rule: B3.7, code: bataille.contact.caught-in-disorder, data: {mp: 17, loss: 5}}
    - {rule: B0.8, code: bataille.check.loses}
    - {rule: B3.7, code: bataille.melee.due}
    - {rule: B8.8, code: bataille.declare.tires}
    - {rule: B3.12, code: bataille.melee.begins}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B0.9, code: bataille.melee.shrunk}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.5, code: bataille.melee.ratio, data: {column: "5:1"}}
    - {rule: B8.6, code: bataille.melee.result, data: {column: "5:1", modified: 16}}
    - {rule: B8.8, code: bataille.melee.worn, data: {readiness: exhausted}}
    - {rule: B0.3, code: bataille.check.routs}
    - {rule: B8.7, code: bataille.melee.routed}
    - {rule: B0.8, code: bataille.check.loses}
    - {rule: B4.1, code: bataille.rout.by-default}
    - {rule: B4.1, code: bataille.rout.leaves-map, data: {hex: 2020}}
---
title: Infantry routs past a zone of influence, and is pursued headlong
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
  - {id: friends, side: french, arm: infantry, at: 2116, facing: 10, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [charge horse, target foot, roll stand 11, roll recall 1, melee, roll melee 66]
expect:
  rulings:
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 17}}
    - {rule: B3.3, code: bataille.target.declared}
    - {rule: B3.5, code: bataille.square.declined}
    - {rule: B3.3, code: bataille.contact.made, data: {mp: 17}}
    - {rule: B0.1, code: bataille.check.stops, data: {modified: 11}}
    - {rule: B3.4, code: bataille.contact.gives-way, data: {modified: 11}}
    - {rule: B3.4, code: bataille.contact.routs}
    - {rule: B4.1, code: bataille.rout.by-default}
    - {rule: B0.6, code: bataille.rout.shuns-zones}
    - {rule: B4.1, code: bataille.rout.retreats, data: {hex: 1924}}
    - {rule: B4.2, code: bataille.rout.not-recalled, data: {modified: 1}}
    - {rule: B4.6, code: bataille.pursuit.must}
    - {rule: B4.4, code: bataille.pursuit.catches, data: {hex: [2023], cost: 10, mp: 7}}
    - {rule: B4.4, code: bataille.pursuit.tramples, data: {mp: 7, loss: 3}}
    - {rule: B0.8, code: bataille.check.loses}
    - {rule: B4.6, code: bataille.melee.due}
    - {rule: B8.8, code: bataille.declare.tires}
    - {rule: B3.12, code: bataille.melee.begins}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B0.9, code: bataille.melee.shrunk}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.5, code: bataille.melee.ratio, data: {column: "5:1"}}
    - {rule: B8.6, code: bataille.melee.result, data: {column: "5:1", modified: 66}}
    - {rule: B8.8, code: bataille.melee.worn, data: {readiness: exhausted}}
    - {rule: B8.6, code: bataille.melee.surrenders}
    - {rule: B4.6, code: bataille.pursuit.scatters}
---
title: Skirmishers are scattered, and the cavalry halts
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: skirmish}
play: [charge horse, target foot, halt]
expect:
  rulings:
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 17}}
    - {rule: B3.3, code: bataille.target.declared}
    - {rule: B3.3, code: bataille.contact.made, data: {mp: 17}}
    - {rule: B3.11, code: bataille.contact.skirmishers-rout}
    - {rule: B4.1, code: bataille.rout.by-default}
    - {rule: B4.1, code: bataille.rout.retreats, data: {hex: 2024}}
    - {rule: B3.11, code: bataille.rout.recalled-anyway}
    - {rule: B4.3, code: bataille.rout.free-to-choose, data: {mp: 17}}
    - {rule: B4.3, code: bataille.move.halts, data: {hex: [2013]}}
    - {rule: B8.8, code: bataille.declare.tires}
---
title: One reaction fails, one is outridden and one meets the charger
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: riders, side: russian, arm: cavalry, at: 2016, facing: 12, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: others, side: russian, arm: cavalry, at: 2314, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: third, side: russian, arm: cavalry, at: 1815, facing: 2, increments: 8, movement: 12, melee: 24, morale: 22}
play: [charge horse, move 2011 2012, move 2013/4, react third, roll morale 11, react riders, roll morale 23, move 2015, move 2113, react others, roll morale 23, move 2213]
expect:
  rulings:
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 17}}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 16, hex: [2011], cost: 1}}
    - {rule: B2.6, code: bataille.move.keeps-formation}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 15, hex: [2012], cost: 1}}
    - {rule: B6.1, code: bataille.reaction.declined}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 14, hex: [2013], cost: 1}}
    - {rule: B2.5, code: bataille.move.turns, data: {mp: 14, hex: [2013], cost: 1}}
    - {rule: B6.1, code: bataille.reaction.declared}
    - {rule: B0.2, code: bataille.check.fails, data: {modified: 11}}
    - {rule: B6.3, code: bataille.reaction.fails}
    - {rule: B6.1, code: bataille.reaction.declared}
    - {rule: B0.2, code: bataille.check.passes, data: {modified: 23}}
    - {rule: B6.3, code: bataille.reaction.sets-out}
    - {rule: B6.4, code: bataille.reaction.moves, data: {hex: [2015]}}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 13, hex: [2113], cost: 1}}
    - {rule: B6.6, code: bataille.reaction.left-zone}
    - {rule: B6.8, code: bataille.reaction.tires}
    - {rule: B6.1, code: bataille.reaction.declared}
    - {rule: B0.2, code: bataille.check.passes, data: {modified: 23}}
    - {rule: B6.3, code: bataille.reaction.sets-out}
    - {rule: B6.4, code: bataille.reaction.moves, data: {hex: [2213]}}
    - {rule: B6.5, code: bataille.reaction.meet}
    - {rule: B6.9, code: bataille.reaction.no-bonus}
    - {rule: B6.5, code: bataille.melee.due}
    - {rule: B8.8, code: bataille.declare.tires}
---
title: An opportunity is missed, and the next is taken
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2211, facing: 8, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity second, roll morale 11, opportunity horse, roll morale 23, move 2011, roll stand 11, roll recall 6, no-melee]
expect:
  rulings:
    - {rule: B1.1, code: bataille.opportunity.marches, data: {hex: [2013]}}
    - {rule: B1.1, code: bataille.opportunity.marches, data: {hex: [2012]}}
    - {rule: B7.1, code: bataille.opportunity.declared}
    - {rule: B0.2, code: bataille.check.fails, data: {modified: 11}}
    - {rule: B7.3, code: bataille.opportunity.fails}
    - {rule: B7.1, code: bataille.opportunity.declared}
    - {rule: B0.2, code: bataille.check.passes, data: {modified: 23}}
    - {rule: B7.4, code: bataille.opportunity.stops}
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 17}}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 16, hex: [2011], cost: 1}}
    - {rule: B7.4, code: bataille.contact.made, data: {mp: 16}}
    - {rule: B0.1, code: bataille.check.stops, data: {modified: 11}}
    - {rule: B7.6, code: bataille.contact.gives-way, data: {modified: 11}}
    - {rule: B7.6, code: bataille.contact.routs}
    - {rule: B4.1, code: bataille.rout.by-default}
    - {rule: B4.1, code: bataille.rout.retreats, data: {hex: 2022}}
    - {rule: B4.4, code: bataille.pursuit.catches, data: {hex: [2021], cost: 10, mp: 6}}
    - {rule: B7.6, code: bataille.pursuit.tramples, data: {mp: 6, loss: 3}}
    - {rule: B0.8, code: bataille.check.loses}
    - {rule: B4.2, code: bataille.rout.recalled, data: {modified: 6}}
    - {rule: B7.7, code: bataille.melee.optional}
    - {rule: B8.8, code: bataille.declare.tires}
    - {rule: B7.7, code: bataille.melee.declined}
---
title: A marching unit stands, and is thrown back
game: bataille
chart: austerlitz
active: russian
phase: movement
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 12, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31}
play: [march foot 2013 2012, opportunity horse, roll morale 23, move 2011, roll stand 66, melee, roll melee 11, pass retreat]
expect:
  rulings:
    - {rule: B1.1, code: bataille.opportunity.marches, data: {hex: [2013]}}
    - {rule: B1.1, code: bataille.opportunity.marches, data: {hex: [2012]}}
    - {rule: B7.1, code: bataille.opportunity.declared}
    - {rule: B0.2, code: bataille.check.passes, data: {modified: 23}}
    - {rule: B7.4, code: bataille.opportunity.stops}
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 17}}
    - {rule: B2.4, code: bataille.move.enters, data: {mp: 16, hex: [2011], cost: 1}}
    - {rule: B7.4, code: bataille.contact.made, data: {mp: 16}}
    - {rule: B7.5, code: bataille.contact.stands, data: {modified: 63}}
    - {rule: B7.5, code: bataille.melee.due}
    - {rule: B8.8, code: bataille.declare.tires}
    - {rule: B3.12, code: bataille.melee.begins}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.5, code: bataille.melee.ratio, data: {column: "1:1"}}
    - {rule: B8.6, code: bataille.melee.result, data: {column: "1:1", modified: 11}}
    - {rule: B8.8, code: bataille.melee.worn, data: {readiness: exhausted}}
    - {rule: B0.3, code: bataille.check.disordered}
    - {rule: B8.7, code: bataille.melee.thrown-back}
    - {rule: B0.8, code: bataille.check.loses}
    - {rule: B4.1, code: bataille.rout.by-default}
    - {rule: B4.1, code: bataille.rout.retreats, data: {hex: 2015}}
---
title: Guns are disordered, and two chargers take them
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: second, side: french, arm: cavalry, at: 2115, facing: 10, increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: guns, side: russian, arm: artillery, at: 2014, facing: 12, increments: 2, fire: 12, melee: 4, morale: 31}
play: [declare horse second, charge horse, target guns, roll stand 11, charge second, target guns, roll stand 66, melee, roll fire 11, roll melee 33]
expect:
  rulings:
    - {rule: B3.1, code: bataille.declare.named}
    - {rule: B2.3, code: bataille.declare.need-not}
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 17}}
    - {rule: B3.3, code: bataille.target.declared}
    - {rule: B3.3, code: bataille.contact.made, data: {mp: 17}}
    - {rule: B0.1, code: bataille.check.stops, data: {modified: 11}}
    - {rule: B3.4, code: bataille.contact.gives-way, data: {modified: 11}}
    - {rule: B3.10, code: bataille.contact.guns-disordered}
    - {rule: B3.10, code: bataille.melee.due}
    - {rule: B8.8, code: bataille.declare.tires}
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 17}}
    - {rule: B3.3, code: bataille.target.declared}
    - {rule: B3.3, code: bataille.contact.made, data: {mp: 17}}
    - {rule: B0.5, code: bataille.contact.side, data: {side: flank}}
    - {rule: B3.4, code: bataille.contact.stands, data: {modified: 33}}
    - {rule: B3.4, code: bataille.melee.due}
    - {rule: B8.8, code: bataille.declare.tires}
    - {rule: B3.12, code: bataille.melee.begins}
    - {rule: B8.9, code: bataille.melee.joint}
    - {rule: B8.2, code: bataille.melee.defensive-fire}
    - {rule: B8.1, code: bataille.melee.fire-misses, data: {loss: 0, column: "1:1", modified: 11}}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.5, code: bataille.melee.ratio, data: {column: "5:1"}}
    - {rule: B8.6, code: bataille.melee.result, data: {column: "5:1", modified: 33}}
    - {rule: B8.8, code: bataille.melee.worn, data: {readiness: exhausted}}
    - {rule: B8.8, code: bataille.melee.worn, data: {readiness: exhausted}}
    - {rule: B8.7, code: bataille.melee.guns-taken}
---
title: A charger disorders a square, and goes back
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2013, facing: 6, increments: 8, movement: 12, melee: 36, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, fire: 0, square-fire: 0, melee: 12, morale: 31, formation: square}
play: [charge horse, target foot, melee, roll melee 62]
expect:
  rulings:
    - {rule: B0.4, code: bataille.declare.weight, data: {weight: heavy}}
    - {rule: B2.10, code: bataille.declare.sets-out, data: {added: 5, mp: 17}}
    - {rule: B3.3, code: bataille.target.declared}
    - {rule: B3.3, code: bataille.contact.made, data: {mp: 17}}
    - {rule: B3.6, code: bataille.contact.into-square, data: {hex: [2014]}}
    - {rule: B3.6, code: bataille.melee.due}
    - {rule: B8.8, code: bataille.declare.tires}
    - {rule: B3.12, code: bataille.melee.begins}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.3, code: bataille.melee.value}
    - {rule: B8.5, code: bataille.melee.ratio, data: {column: "1:1"}}
    - {rule: B8.6, code: bataille.melee.result, data: {column: "1:1", modified: 62}}
    - {rule: B8.8, code: bataille.melee.worn, data: {readiness: exhausted}}
    - {rule: B8.7, code: bataille.melee.goes-back, data: {hex: [2013]}}
    - {rule: B0.3, code: bataille.check.disordered}
    - {rule: B8.7, code: bataille.melee.holds-its-ground}
    - {rule: B0.8, code: bataille.check.loses}
