# Format 1, with every field of a profile. Never edit it: later releases must open it.
game: warmachine
profiles:
  guard:
    name: Town Guard
    type: trooper
    spd: 6
    mat: 5
    def: 13
    arm: 15
    weapons: [{id: halberd, range: 2, pow: 11}]
    size: 3
    members: [drummer]
  drummer: {name: Drummer, type: trooper, spd: 6, def: 13, arm: 12}
  captain: {name: Guard Captain, type: trooper, side: blue, spd: 6, def: 13, arm: 15, boxes: 5, joins: guard}
  hulk:
    name: Hulk
    type: warjack
    missing: [base]
    spd: 4
    def: 9
    arm: 20
    boxes: 32
    options:
      - {slot: LEFT ARM, name: Ram, weapons: [{id: ram, pow: 18}], rules: [steady], unmodelled: [beat-back]}
