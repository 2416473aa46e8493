# In the movement phase, infantry marches too near to lancers. It has no time to form square.
# It stands, and so becomes the attacker in the melee that is now due.
# 移動段階に、歩兵が槍騎兵に近づきすぎました。方陣を組む暇はありません。
# 踏み止まりに成功したので、続く白兵戦では歩兵が攻撃側になります。
#
#   chargeline resolve opportunity-charge.yaml
#   chargeline rule B7
title: An opportunity charge
game: bataille
chart: austerlitz
phase: movement
active: french
units:
  - {id: fusiliers, side: french, arm: infantry, at: 2010, facing: 6,
     increments: 8, fire: 8, square-fire: 8, melee: 18, morale: 26}
  - {id: uhlans, side: coalition, nation: russian, arm: cavalry, at: 2014, facing: 12,
     increments: 6, movement: 14, melee: 10, lance: 4, morale: 25}
play:
  - march fusiliers 2011 2012    # B7.1: two hexes from the cavalry / 騎兵から2HEX
  - opportunity uhlans
  - roll morale 41
  - move 2013
  - roll stand 54
expect:
  charges: [{kind: opportunity, melee: {attacker: fusiliers, defender: uhlans}}]
