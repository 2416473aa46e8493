# Cavalry may ride through a square to reach what it shelters, but is shot at going in and out.
# 騎兵は方陣を通り抜けて後ろの敵を狙えますが、入るときと離れるときに射撃を受けます。
#
#   chargeline resolve through-the-square.yaml
#   chargeline rule B2.8
title: Riding through a square
game: bataille
chart: austerlitz
active: french
units:
  - {id: carabiniers, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 26, morale: 16}
  - {id: grenadiers, side: coalition, nation: russian, arm: infantry, formation: square,
     at: 2012, facing: 12, increments: 6, fire: 8, square-fire: 9, melee: 18, morale: 22}
  - {id: battery, side: coalition, nation: russian, arm: artillery, at: 2016, facing: 12,
     increments: 2, fire: 12, melee: 2, morale: 26}
play:
  - charge carabiniers
  - move 2011 2012     # into the square's own hex / 方陣のHEXへ
  - roll fire 23
  - move 2013 2014     # and away from it / 方陣から離れる
  - roll fire 52
  - roll morale 44     # B8.1: a check for each increment lost / 損失1戦力ごとに士気チェック
  - target battery
  - move 2015
  - roll stand 21      # B3.10: guns that fail are disordered / 失敗した砲兵は混乱
expect:
  charges: [{target: battery, result: contact}]
  pieces:
    carabiniers: {increments: 7}
    battery: {order: disordered}
