# Seeing the target is all that it takes to declare a charge. This one is legal, and falls short.
# The warjack has still spent its focus, and its activation is over.
# 見えてさえいればチャージは宣言できます。このチャージは有効ですが、届かずに失敗します。
# フォーカスポイントは戻らず、アクティベーションも終わります。
#
#   chargeline resolve out-of-range.yaml
#   chargeline rule W3.5
title: Out of range
game: warmachine
table: [24, 24]
models:
  - {id: bruiser, side: red, type: warjack, base: 50, at: [12, 5], spd: 5, mat: 7, def: 10,
     arm: 19, boxes: 30, focus: 2, weapons: [{id: hammer, pow: 18}]}
  - {id: captain, side: blue, at: [12, 16], spd: 6, def: 14, arm: 15, boxes: 5}
play:
  - charge bruiser captain
  - move direct          # W4.1: SPD 5 + 3 = 8"
expect:
  charges: [{result: failed, advanced: 8}]
  pieces: {bruiser: {focus: 1, status: [activated]}}
