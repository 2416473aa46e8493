# The infantry breaks. The recall roll decides whether the dragoons stay in hand.
# This record stops at their choice: halt, pursue, or ride on to the guns.
# 歩兵が潰走します。竜騎兵を抑えられるかどうかは、呼び戻し判定で決まります。
# 記録は、突撃中止、追撃、砲兵への突撃のどれかを選ぶところで止まっています。
#
#   chargeline play rout-and-recall.yaml
#   chargeline rule B4
title: Rout, recall and pursuit
game: bataille
chart: austerlitz
active: french
units:
  - {id: dragoons, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 6, movement: 12, melee: 16, morale: 24}
  - {id: recruits, side: coalition, nation: austrian, arm: infantry, at: 2013, facing: 12,
     increments: 8, fire: 4, square-fire: 6, melee: 10, morale: 36}
  - {id: battery, side: coalition, nation: austrian, arm: artillery, at: 2416, facing: 12,
     increments: 2, fire: 10, melee: 2, morale: 26}
leaders:
  - {id: colonel, side: french, at: 2010, morale: 3, melee: 3, cavalry: 1}
play:
  - charge dragoons with colonel   # a leader goes along only when named / 指揮官は指定すれば同行
  - move 2011
  - target recruits
  - move 2012
  - roll stand 25                  # B3.4: it must beat morale / 士気より大きければ成功
  - roll recall 1                  # B4.2: +1 for the colonel / 指揮官で+1
expect:
  awaiting: {side: french, kind: decision, choices+: [halt, pursue]}
  charges: [{recalled: true}]
  pieces: {recruits: {order: routed}}
