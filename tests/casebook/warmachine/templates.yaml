title: W13.7 a charge through a Wall of Fire is burnt, and still succeeds
game: warmachine
models:
  - {id: mage, side: blue, type: warcaster, at: [20, 10], def: 14, arm: 15, boxes: 16, focus: 2, ctrl: 12, spells: [wall-of-fire]}
  - {id: knight, side: red, at: [12, 10], spd: 6, mat: 6, def: 12, arm: 14, boxes: 10, weapons: [{id: sword, pow: 12}]}
play: [cast mage wall-of-fire 16 10, turn red, charge knight mage, move direct, roll 3 3]
expect: {charges: [{result: success}], pieces: {knight: {boxes: 6}}}
