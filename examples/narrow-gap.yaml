# The raider can see the captain between the guards, so the charge is legal.
# But the gap is narrower than its base, so it stops against them and fails.
# 衛兵の間から隊長が見えるので、チャージの宣言はできます。
# しかし隙間はベースより狭く、衛兵に接触して止まり、失敗します。
#
#   chargeline options narrow-gap.yaml --by raider
#   chargeline rule W4.5
title: A gap too narrow
game: warmachine
table: [24, 24]
models:
  - {id: raider, side: red, at: [12, 6], spd: 6, mat: 7, def: 14, arm: 13, boxes: 5,
     weapons: [{id: sword, pow: 12}]}
  # A 30 mm base is 1.18" wide. These two leave 1.06". / 30mmベースは1.18インチ、隙間は1.06インチ。
  - {id: guard-1, side: blue, unit: guards, at: [10.88, 10], spd: 5, def: 12, arm: 16}
  - {id: guard-2, side: blue, unit: guards, at: [13.12, 10], spd: 5, def: 12, arm: 16}
  - {id: captain, side: blue, at: [12, 14], spd: 6, def: 14, arm: 15, boxes: 5}
# Try: charge raider captain, then move direct. / 続きの例: charge raider captain、move direct
play: []
ask: options --by raider
expect:
  options+:
    - {target: captain, legal: true, reachable: false}
    - {target: guard-1, reachable: true}
