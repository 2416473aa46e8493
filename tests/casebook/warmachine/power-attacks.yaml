title: W11.1 a power attack needs its advantage
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20}
play: [slam jack t]
expect: {exit: 1, refusal: {rule: W11.1, code: warmachine.power.lacks}}
---
title: W11.3 a slam is paid for by a model that charges for free
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 0, rules: [slam-power-attack, aggressive], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20}
play: [slam jack t]
expect: {exit: 1, refusal: {rule: W3.6}}
---
title: W11.3 a slam goes directly toward its target
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20}
play: [slam jack t, move 88]
expect: {exit: 1, refusal: {rule: W11.3, code: warmachine.power.not-direct}}
---
title: W11.3 one that ends out of reach ends the activation
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16, range: 2}]}
  - {id: t, side: blue, at: [10, 21], def: 12, arm: 14, boxes: 20}
play: [slam jack t, move direct]
expect: {awaiting: null, pieces: {jack: {at: [10, 18], status: [activated]}}}
---
title: W11.3 after less than 3 inches it only does damage
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 14], def: 12, arm: 14, boxes: 20}
play: [slam jack t, move direct, attack jack t slam, roll 4 4, roll damage 3 3]
expect: {pieces: {t: {at: [10, 14], boxes: 14, status: []}}}
---
title: W11.3 a larger base is harder to hit
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20, base: 80}
play: [slam jack t, move direct, attack jack t slam, roll 3 4]
expect: {awaiting: {kind: decision, purpose: attack}, pieces: {t: {at: [10, 18]}}}
---
title: W11.3 and goes half as far, at POW 12
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 18], def: 12, arm: 14, boxes: 20, base: 80}
play: [slam jack t, move direct, attack jack t slam, roll 4 4, roll distance 3, roll damage 3 3]
expect: {pieces: {t: {at: [10, 19.5], boxes: 16}}}
---
title: W11.3 a huge base slams 2 inches further, from 2 inches away
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 120, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 22.9], def: 12, arm: 14, boxes: 20}
play: [slam jack t, move direct, attack jack t slam, roll 4 4, roll distance 1]
expect: {pieces: {t: {at: [10, 25.9]}}}
---
title: W11.3 Set Defense counts against a slam
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20, rules: [set-defense]}
play: [slam jack t, move direct, attack jack t slam, roll 3 4]
expect: {pieces: {t: {at: [10, 17]}}, rulings+: [{rule: W8.set-defense}]}
---
title: W11.1 attacks may be bought after it, and no initial is left
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 2, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 14], def: 12, arm: 14, boxes: 20}
play: [slam jack t, move direct, attack jack t slam, roll 1 1]
expect: {awaiting: {choices: [buy jack t fist, end]}}
---
title: W11.6 a slam carries its target through smaller bases, and into an equal one
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20, base: 40}
  - {id: equal, side: blue, at: [10, 22], def: 12, arm: 14, boxes: 20, base: 40}
  - {id: small, side: blue, at: [10.8, 19], def: 12, arm: 14, boxes: 20}
play: [slam jack t, move direct, attack jack t slam, roll 4 4, roll distance 6, roll damage 1 1 1, roll damage 2 2, roll damage 3 3]
expect: {pieces: {t: {at: [10, 20.425], boxes: 17}, equal: {boxes: 16, status: [knocked-down]}, small: {boxes: 14, status: [knocked-down]}}, rulings+: [{rule: W11.6}]}
---
title: W11.6 a larger base stops it and is unharmed
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 17], def: 12, arm: 14, boxes: 20}
  - {id: big, side: blue, at: [10, 20], def: 12, arm: 14, boxes: 20, base: 50}
play: [slam jack t, move direct, attack jack t slam, roll 4 4, roll distance 6, roll damage 1 1 1]
expect: {awaiting: {kind: decision}, pieces: {big: {boxes: 20, status: []}}}
---
title: W11.6 the table edge adds no die
game: warmachine
models:
  - {id: jack, side: red, at: [10, 38], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 45], def: 12, arm: 14, boxes: 20}
play: [slam jack t, move direct, attack jack t slam, roll 4 4, roll distance 6]
expect: {awaiting: {purpose: damage, dice: 2}, pieces: {t: {at: [10, 47.409]}}}
---
title: W11.4 a throw passes over a smaller base, and one that it lands on is moved clear
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [], weapons: [{id: fist, pow: 16, location: L, rules: [throw-power-attack]}]}
  - {id: t, side: blue, at: [10, 12], def: 12, arm: 14, boxes: 20, base: 40}
  - {id: over, side: blue, at: [10, 14], def: 12, arm: 14, boxes: 20}
  - {id: under, side: blue, at: [11, 17], def: 12, arm: 14, boxes: 20}
play: [attack jack t throw, roll 4 4, roll distance 5, roll damage 1 1, roll damage 2 2]
expect: {pieces: {jack: {focus: 0}, t: {at: [10, 17], status: [knocked-down]}, over: {boxes: 20, status: []}, under: {at: [11.378, 17], boxes: 16}}, rulings+: [{rule: W11.4}]}
---
title: W11.4 a crippled fist does not throw
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, crippled: [L], rules: [], weapons: [{id: fist, pow: 16, location: L, rules: [throw-power-attack]}]}
  - {id: t, side: blue, at: [10, 12], def: 12, arm: 14, boxes: 20}
play: [attack jack t throw]
expect: {exit: 1, refusal: {rule: W11.4}}
---
title: W11.2 a headbutt knocks down, and may follow an advance
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [headbutt-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 15], def: 12, arm: 14, boxes: 20}
play: [advance jack 10 13, attack jack t headbutt, roll 4 4, roll damage 2 2]
expect: {pieces: {t: {boxes: 16, status: [knocked-down]}}, rulings+: [{rule: W11.1}, {rule: W11.2}]}
---
title: W11.2 but not a larger base
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [headbutt-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 13], def: 12, arm: 14, boxes: 20, base: 80}
play: [attack jack t headbutt]
expect: {exit: 1, refusal: {rule: W11.2, code: warmachine.power.too-large}}
---
title: W11.1 no power attack follows a charge
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 2, rules: [headbutt-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 16], def: 12, arm: 14, boxes: 20}
play: [charge jack t, move direct, attack jack t headbutt]
expect: {exit: 1, refusal: {rule: W11.1, code: warmachine.power.after-charge}}
---
title: W12.3 nor does a warbeast with a crippled Mind make one
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warbeast, base: 50, spd: 5, mat: 6, boxes: 20, max-fury: 3, crippled: [M], rules: [headbutt-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 12], def: 12, arm: 14, boxes: 20}
play: [attack jack t headbutt]
expect: {exit: 1, refusal: {rule: W12.3}}
---
title: W11.5 a trample leaves engagement, and attacks each small enemy in the order met
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [trample-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: second, side: blue, at: [10.5, 15], def: 12, arm: 14, boxes: 20}
  - {id: first, side: blue, at: [10, 12], def: 12, arm: 14, boxes: 20, spd: 5, mat: 7, weapons: [{id: axe, pow: 12}]}
  - {id: a, side: red, at: [9, 14], spd: 6, mat: 6, def: 13, arm: 14, weapons: [{id: sword, pow: 12}]}
play: [trample jack 90, roll attack 4 4, roll damage 1 1, roll attack 4 4, roll damage 2 2]
expect: {pieces: {jack: {at: [10, 18], focus: 0, status: []}, first: {boxes: 18}, second: {boxes: 16}, a: {state: in-play}}, rulings+: [{rule: W11.5}]}
---
title: W11.5 each of its rolls may be boosted
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 2, rules: [trample-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 12], def: 12, arm: 14, boxes: 20}
play: [trample jack 90, boost]
expect: {awaiting: {purpose: attack, dice: 3}}
---
title: W11.5 it needs room where it ends
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [trample-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 14], def: 12, arm: 14, boxes: 20}
play: [trample jack 90 4.5]
expect: {exit: 1, refusal: {rule: W11.5, code: warmachine.advance.no-room}}
---
title: W11.5 a medium base stops it
game: warmachine
models:
  - {id: jack, side: red, at: [10, 10], type: warjack, base: 50, spd: 5, mat: 6, boxes: 20, focus: 1, rules: [trample-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: blue, at: [10, 15], def: 12, arm: 14, boxes: 20, base: 40}
play: [trample jack 90]
expect: {pieces: {jack: {at: [10, 13.228]}}, awaiting: {choices: [end]}}
---
title: W11.1 a warbeast is forced for a headbutt, and the fist's rules do not count
game: warmachine
models:
  - {id: k, side: blue, type: warbeast, base: 50, at: [30, 30], mat: 6, max-fury: 1, rules: [headbutt-power-attack], weapons: [{id: fist, pow: 16, rules: [weapon-master]}]}
  - {id: t, side: red, at: [27.1, 30], def: 12, arm: 14, boxes: 10, base: 50, rules: [unyielding]}
play: [attack k t headbutt, roll attack 3 3, roll damage 4 4]
expect: {pieces: {k: {fury: 1}, t: {boxes: 6, status: [knocked-down]}}}
---
title: W11.1 the knockdown comes first, so there is no Tough roll
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [headbutt-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: red, at: [28, 30], def: 12, arm: 14, boxes: 10, rules: [tough]}
play: [attack k t headbutt, roll attack 3 3, roll damage 5 5]
expect: {pieces: {t: {state: destroyed}}}
---
title: W11.1 a power attack does not follow an initial attack
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [headbutt-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: red, at: [28, 30], def: 12, arm: 14, boxes: 10}
play: [attack k t fist, roll attack 1 2, attack k t headbutt]
expect: {exit: 1, refusal: {step: 3, rule: W11.1}}
---
title: W11.2 a headbutt does not have the range of a weapon
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [headbutt-power-attack], weapons: [{id: fist, pow: 16, range: 2}]}
  - {id: t, side: red, at: [27.4, 30], def: 12, arm: 14, boxes: 10}
play: [attack k t headbutt]
expect: {exit: 1, refusal: {step: 1, rule: W11.2}}
---
title: W11.3 an engaged model does not slam
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: red, at: [24, 30], def: 12, arm: 14, boxes: 10}
  - {id: jam, side: red, at: [32, 30], def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [slam k t]
expect: {exit: 1, refusal: {step: 1, rule: W3.4}}
---
title: W11.3 rough terrain leaves a slam short, which ends the activation
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: red, at: [21, 30], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: mud, kind: rough, circle: {at: [27, 30], diameter: 2}}
play: [slam k t, move direct, attack k t slam]
expect: {exit: 1, refusal: {step: 3, rule: W11.3}, pieces: {k: {at: [24, 30], focus: 0, status: [activated]}}}
---
title: W11.3 exactly 3 inches is enough, on any heading
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: red, at: [27, 26], def: 12, arm: 14, boxes: 10}
play: [slam k t, move direct 3, attack k t slam, roll attack 4 4, roll distance 5, roll damage 1 2]
expect: {pieces: {k: {at: [28.2, 27.6]}, t: {at: [24, 22], boxes: 7, status: [knocked-down]}}}
---
title: W11.3 a knocked-down target is slammed with no roll to hit
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: red, at: [24, 30], def: 12, arm: 14, boxes: 10, status: [knocked-down]}
play: [slam k t, move direct, attack k t slam]
expect: {awaiting: {side: blue, kind: roll, purpose: distance, dice: 1}}
---
title: W11.3 a Steady target is moved, and stays up
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: red, at: [24, 30], def: 12, arm: 14, boxes: 10, rules: [steady]}
play: [slam k t, move direct, attack k t slam, roll attack 4 4, roll distance 2]
expect: {pieces: {t: {at: [22, 30], status: []}}}
---
title: W11.4 a throw may be an advantage of the model
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [throw-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: red, at: [28, 30], def: 12, arm: 14, boxes: 10}
play: [attack k t throw, roll attack 3 3, roll distance 3, roll damage 1 2]
expect: {pieces: {k: {focus: 0}, t: {at: [25, 30], boxes: 7, status: [knocked-down]}}}
---
title: W11.4 which still needs an uncrippled weapon
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [throw-power-attack], crippled: [L], weapons: [{id: fist, pow: 16, location: L}]}
  - {id: t, side: red, at: [28, 30], def: 12, arm: 14, boxes: 10}
play: [attack k t throw]
expect: {exit: 1, refusal: {step: 1, rule: W11.4}}
---
title: W11.4 a larger base is not thrown
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 40, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [], weapons: [{id: fist, pow: 16, rules: [throw-power-attack]}]}
  - {id: t, side: red, at: [28, 30], def: 12, arm: 14, boxes: 10, base: 50}
play: [attack k t throw]
expect: {exit: 1, refusal: {step: 1, rule: W11.4}}
---
title: W11.4 a throw from a huge base goes 2 inches further, and stops at a wall
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 120, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [], weapons: [{id: fist, pow: 16, rules: [throw-power-attack]}]}
  - {id: t, side: red, at: [26.5, 30], def: 12, arm: 14, boxes: 10}
terrain:
  - {id: wall, kind: obstacle, rect: {at: [22, 30], size: [1, 4]}}
play: [attack k t throw, roll attack 3 3, roll distance 2]
expect: {awaiting: {side: blue, kind: roll, purpose: damage, dice: 3}, pieces: {t: {at: [23.091, 30]}}}
---
title: W11.5 a trample passes a friend, and attacks no model that it only ends against
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [trample-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: mate, side: blue, at: [28, 30], def: 12, arm: 14, boxes: 10}
  - {id: t, side: red, at: [26, 30.5], def: 12, arm: 14, boxes: 10}
  - {id: last, side: red, at: [21.425197, 30], def: 12, arm: 14, boxes: 10}
play: [trample k 180 7, roll attack 3 3, roll damage 2 2, end]
expect: {pieces: {k: {at: [23, 30], focus: 0}, t: {boxes: 6, status: []}, mate: {boxes: 10}, last: {boxes: 10}}}
---
title: W11.5 it goes no further than SPD and 3
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [trample-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: red, at: [26, 30], def: 12, arm: 14, boxes: 10}
play: [trample k 180 8.1]
expect: {exit: 1, refusal: {step: 1, rule: W11.5}}
---
title: W11.6 collateral rolls are in the file's order, each at its own POW and with no boost
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 3, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: behind, side: blue, at: [19, 30], def: 12, arm: 14, boxes: 10, base: 50}
  - {id: t, side: red, at: [25, 30], def: 12, arm: 14, boxes: 10, base: 50}
  - {id: passed, side: red, at: [23, 31], def: 12, arm: 14, boxes: 10}
play: [slam k t, move direct, attack k t slam, roll attack 4 4, roll distance 6, roll damage 1 1 2, roll damage 3 3, roll damage 3 3]
expect: {pieces: {k: {focus: 2}, t: {at: [20.969, 30], boxes: 8}, behind: {boxes: 6, status: [knocked-down]}, passed: {boxes: 4, status: [knocked-down]}}}
---
title: W11.6 they are made though the target is destroyed
game: warmachine
models:
  - {id: k, side: blue, type: warjack, base: 50, at: [30, 30], spd: 5, mat: 6, focus: 1, rules: [slam-power-attack], weapons: [{id: fist, pow: 16}]}
  - {id: t, side: red, at: [24, 30], def: 12, arm: 14, boxes: 10}
  - {id: behind, side: red, at: [21, 30], def: 12, arm: 14, boxes: 10}
play: [slam k t, move direct, attack k t slam, roll attack 4 4, roll distance 6, roll damage 4 4 4]
expect: {awaiting: {side: blue, kind: roll, purpose: damage, dice: 2}, pieces: {t: {state: destroyed}}}
