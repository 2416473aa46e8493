title: W7.1 a special attack takes the place of the initial attacks
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], specials: [{id: smite, weapon: sword}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard smite, roll 1 2, attack knight guard sword]
expect: {exit: 1, refusal: {step: 3, rule: W7.1}}
---
title: W7.1 and does not follow one
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], specials: [{id: smite, weapon: sword}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll 1 2, attack knight guard smite]
expect: {exit: 1, refusal: {step: 3, rule: W7.1}}
---
title: W7.1 an enemy in range and out of sight is not attacked
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, range: 2}]}
  - {id: guard, side: blue, at: [12.5, 10], def: 13, arm: 15, boxes: 20}
terrain:
  - {id: wall, kind: obstruction, rect: {at: [11.25, 10], size: [0.4, 6]}}
play: [attack knight guard sword]
expect: {exit: 1, refusal: {step: 1, rule: W7.1}}
---
title: W7.1 a knocked-down model does not attack
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], status: [knocked-down]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword]
expect: {exit: 1, refusal: {step: 1, rule: W7.1}}
---
title: W7.3 a stationary target is hit with no roll
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20, status: [stationary]}
play: [attack knight guard sword]
expect: {awaiting: {purpose: damage, dice: 2}}
---
title: W7.4 with no dice left the damage is POW less ARM
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 18, mods: {damage-dice: -2}}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll 3 4]
expect: {pieces: {guard: {boxes: 17}}, awaiting: {kind: decision, choices: [end]}}
---
title: W7.5 a hit with no roll is not boosted
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20, status: [knocked-down]}
play: [attack knight guard sword boost]
expect: {exit: 1, refusal: {step: 1, rule: W7.5}}
---
title: W7.5 nor is the roll that cavalry boosts
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1, rules: [cavalry]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20}
play: [charge knight guard, move direct, attack knight guard sword boost]
expect: {exit: 1, refusal: {step: 3, rule: W7.5}}
---
title: W7.5 a damage roll is boosted once
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 2}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll 3 4, boost, boost]
expect: {exit: 1, refusal: {step: 4, rule: W7.5}}
---
title: W7.6 a damage roll is not boosted with nothing to spend
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll 3 4, boost]
expect: {exit: 1, refusal: {step: 3, rule: W7.6}}
---
title: W7.6 an attack is bought only after another
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [buy knight guard sword]
expect: {exit: 1, refusal: {step: 1, rule: W7.6}}
---
title: W7.6 a special attack is never bought
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1, specials: [{id: smite, weapon: sword}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll 1 2, buy knight guard smite]
expect: {exit: 1, refusal: {step: 3, rule: W7.6}}
---
title: W7.6 a bought attack with a boost costs two
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], tokens: 1}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll 1 2, buy knight guard sword boost]
expect: {exit: 1, refusal: {step: 3, rule: W7.6}, pieces: {knight: {tokens: 1}}}
---
title: W7.6 a solo cannot spend focus
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}], focus: 3}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword boost]
expect: {exit: 1, refusal: {step: 1, rule: W7.6}}
---
title: W7.7 the power field is used once for each roll
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [attack knight guard sword, roll 3 4, roll 6 6, field, field]
expect: {exit: 1, refusal: {step: 5, rule: W7.7}, pieces: {guard: {boxes: 16, focus: 1}}}
---
title: W7.7 a warcaster does not transfer
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [attack knight guard sword, roll 3 4, roll 6 6, transfer]
expect: {exit: 1, refusal: {step: 4, rule: W7.7}}
---
title: W7.7 the damage is unknown while the defender decides
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [16, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [charge knight guard, move direct, attack knight guard sword, roll 3 4, roll 6 6 6]
expect: {awaiting: {side: blue, optional: true, choices: [field, pass]}, charges: [{attacks: [{hit: true, damage: null}]}]}
---
title: W7.7 no damage opens no window
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20, type: warcaster, focus: 2}
play: [attack knight guard sword, roll 3 4, roll 1 2]
expect: {awaiting: {side: red}}
---
title: W7.8 tough keeps the last box of a grid
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, rules: [tough], grid: [., ., ., ., .R, x]}
play: [attack knight guard sword, roll 3 4, roll 6 6, roll tough 5]
expect: {pieces: {guard: {boxes: 1, grid: [x, x, x, x, xR, x]}}}
---
title: W8 a critical knockdown comes before the damage, and so denies tough
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, on-crit: [knockdown]}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 1, rules: [tough]}
play: [attack knight guard sword, roll 4 4, roll 6 6]
expect: {pieces: {guard: {state: destroyed}}}
---
title: W8 sustain holds for one target
game: warmachine
models:
  - {id: knight, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: sword, pow: 12, count: 2, on-hit: [sustain]}]}
  - {id: guard, side: blue, at: [11.5, 10], def: 13, arm: 15, boxes: 20}
  - {id: scout, side: blue, at: [10, 11.5], def: 13, arm: 15, boxes: 20}
play: [attack knight guard sword, roll 3 4, roll 1 1, attack knight scout sword]
expect: {awaiting: {purpose: attack, dice: 2}}
