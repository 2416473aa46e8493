# A thrall plugs the gap between two houses. The marksman can shoot it, the sorcerer's spell can
# knock the marshal down, and the warjack can then charge through. Who goes first?
# 2軒の家の間をスロールがふさいでいます。射手が撃って道を開き、ソーサラーがスペルでマーシャルを
# ノックダウンすれば、ウォージャックがチャージできます。どの順で動かせばよいでしょうか。
#
#   chargeline plan the-whole-run.yaml --target marshal -o run.svg
#   chargeline threat the-whole-run.yaml --for marshal -o threat.svg
title: A gun, a spell and a blocker
game: warmachine
table: [30, 30]
models:
  - {id: bruiser, side: red, type: warjack, base: 50, at: [15, 9], spd: 6, mat: 6, def: 10,
     arm: 19, boxes: 30, focus: 3, weapons: [{id: hammer, pow: 17, count: 2}]}
  - {id: marksman, side: red, at: [8, 6], spd: 6, rat: 6, def: 14, arm: 11, boxes: 5,
     guns: [{id: rifle, range: 12, pow: 10}]}
  - {id: sorcerer, side: red, type: warcaster, at: [23, 11], spd: 6, aat: 7, def: 15, arm: 14,
     boxes: 15, ctrl: 12, focus: 4, max-focus: 6,
     spells: [{id: tremor, cost: 3, range: 10, pow: 10, on-hit: [knockdown]}]}
  - {id: thrall, side: blue, at: [15, 13], spd: 5, mat: 5, def: 12, arm: 12,
     weapons: [{id: fist, pow: 10}]}
  - {id: marshal, side: blue, type: warcaster, at: [15, 19], spd: 6, mat: 7, def: 15, arm: 16,
     boxes: 16, focus: 2, max-focus: 6, weapons: [{id: sword, pow: 13}]}
terrain:
  - {id: west-house, kind: obstruction, rect: {at: [11.3, 15], size: [4, 3]}}
  - {id: east-house, kind: obstruction, rect: {at: [18.7, 15], size: [4, 3]}}
play: []
ask: plan --target marshal
expect:
  plans+:
    - {target: marshal, exact: true, run+: [{by: marksman, way: clear, target: thrall}]}
