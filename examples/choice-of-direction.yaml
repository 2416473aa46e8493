# A charge need not aim at its target's centre. Any line that brings it into melee range will do.
# Here the raider veers left, which keeps it out of the halberdier's reach.
# チャージはターゲットの中心を狙う必要がありません。メレーレンジに入る方向ならどれでも選べます。
# ここでは左に寄って、ハルバード兵のメレーレンジを避けます。
#
#   chargeline options choice-of-direction.yaml --by raider
#   chargeline draw choice-of-direction.yaml --by raider -o lanes.svg
title: The choice of direction
game: warmachine
table: [24, 24]
models:
  # Inches from the bottom left. A heading of 0 is to the right, and 90 is up.
  # 位置は左下からのインチ数です。方向は0度が右、90度が上です。
  - {id: raider, side: red, at: [12, 6], spd: 6, mat: 7, def: 14, arm: 13, boxes: 5,
     weapons: [{id: glaive, range: 2, pow: 12}]}
  - {id: brute, side: blue, base: 50, at: [12, 14], spd: 5, mat: 6, def: 12, arm: 17, boxes: 8,
     weapons: [{id: club, pow: 14}]}
  - {id: halberdier, side: blue, at: [14.5, 13], spd: 6, mat: 6, def: 13, arm: 13,
     weapons: [{id: halberd, range: 2, pow: 11}]}
# Try: charge raider brute, then move 105. / 続きの例: charge raider brute、move 105
play: []
ask: options --by raider
expect:
  options+: [{by: raider, target: brute, legal: true, reachable: true}]
