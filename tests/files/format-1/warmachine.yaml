# Format 1, with every field of a Warmachine scenario. Never edit it: later releases must open it.
format: 1
title: Every field
note: Every name and statistic is invented.
game: warmachine
x-author: {club: Thursday, table: 3}
table: [48, 36]
options: {charge-attacks: model}
profiles:
  file: profiles.yaml
  scout: {spd: 7, mat: 5, def: 14, arm: 11, rules: [stealth], missing: [boxes]}
models:
  - id: jack
    name: Old Faithful
    side: red
    type: warjack
    at: [10, 10]
    base: 50
    spd: 5
    mat: 7
    def: 10
    arm: 19
    grid: [x..L, ...LL, ....MM, ....CC, ...RR, ...R]
    focus: 3
    tokens: 1
    weapons:
      - {id: axe, name: War Axe, range: 2, pow: 17, location: R, rules: [brutal-charge], on-crit: [knockdown]}
      - {id: fist, pow: 14, count: 2, mat: 6, on-hit: [sustain], mods: {attack: 1, damage: -1, attack-dice: 1, damage-dice: 1}}
    specials:
      - {id: smite, name: Smite, weapon: axe, mods: {damage: 4}, rules: [magical], on-hit: [stationary], on-crit: [extra-die]}
    rules: [pathfinder]
    mods: {spd: 2, def: 1, arm: 1, attack: 0, damage: 0, attack-dice: 0, damage-dice: 0}
    crippled: [A]
    aura: {id: shroud, range: 2, on: enemies, mods: {arm: -2}}
    unmodelled: [berserk]
    x-painted: true
  - {id: beast, side: red, type: warbeast, at: [40, 5], base: 40, boxes: 22, fury: 1, max-fury: 3, status: [out-of-control]}
  - {id: guard-1, side: blue, profile: guard, unit: guards, at: [10, 18], boxes: 20}
  - {id: guard-2, side: blue, profile: guard, unit: guards, at: [14, 20]}
  - {id: scout, side: blue, profile: scout, at: [44, 30]}
  - {id: late, side: blue, profile: hulk, base: 50}
terrain:
  - {id: wood, name: Dark Wood, kind: forest, polygon: [[20, 20], [26, 20], [24, 27]]}
  - {id: smoke, kind: cloud, circle: {at: [30, 10], diameter: 3}}
  - {id: house, kind: obstruction, height: 4, rect: {at: [5, 30], size: [4, 0.75], angle: 30}}
play:
  - charge jack guard-1
  - move direct 5
  - attack jack guard-1 axe
  - roll attack 3 4 note dice server 1187
  - roll damage 2 5 6
ask: resolve
expect:
  charges: [{by: [jack], target: guard-1, result: success, advanced: 5}]
  pieces: {jack: {at: [10, 15], focus: 2}, guard-1: {boxes: 1}}
