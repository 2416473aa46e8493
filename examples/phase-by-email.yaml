# The Russian sent only three standing orders. The French player then rode all three charges,
# rolling for both, and sent this file back.
# ロシア軍が送ったのは3つの事前命令だけです。フランス軍は双方の賽を振りながら
# 3回の突撃をすべて進め、このファイルを返信しました。
#
#   chargeline resolve phase-by-email.yaml
#   chargeline rule B9.7
title: A whole charge phase by email
game: bataille
chart: austerlitz
active: french
units:
  - {id: cuirassiers, side: french, arm: cavalry, at: 1010, facing: 6, increments: 8, movement: 11, melee: 26, morale: 21}
  - {id: dragoons, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12, melee: 19, morale: 25}
  - {id: hussars, side: french, arm: cavalry, at: 3010, facing: 6, increments: 7, movement: 14, melee: 13, morale: 23}
  - {id: grenadiers, side: russian, arm: infantry, at: 1015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 16, morale: 23}
  - {id: musketeers, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
  - {id: recruits, side: russian, arm: infantry, at: 3015, facing: 12, increments: 6, fire: 6, square-fire: 8, melee: 10, morale: 41}
play:
  # The Russian's file ended after these three.
  - standing grenadiers square never
  - standing musketeers square 4
  - standing recruits square 4
  - declare cuirassiers dragoons hussars
  - charge cuirassiers
  - move 1011 1012 1013
  - target grenadiers
  - move 1014
  - roll stand 45
  - charge dragoons
  - move 2011
  - square musketeers
  - roll square 32
  - move 2012 2013
  - target musketeers
  - move 2014
  - roll fire 24
  - charge hussars
  - move 3011
  - square recruits
  - roll square 65
  - roll recall 4
  - halt
  - next
expect:
  phase: movement
  charges: [{result: contact}, {result: contact}, {result: broke}]
