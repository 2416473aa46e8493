# One trooper makes the charge move, and the rest are placed within 2" of it.
# Each then has a charge attack, but one placed out of reach forfeits its Combat Action.
# 1体がチャージ移動を行い、残りをその2インチ以内にプレイスします。
# それぞれがチャージアタックを行えますが、敵に届かないモデルはコンバットアクションを放棄します。
#
#   chargeline resolve unit-charge.yaml
#   chargeline rule W6
title: A unit charge
game: warmachine
table: [24, 24]
models:
  - {id: blade-1, side: red, unit: blades, at: [12, 7], spd: 6, mat: 7, def: 13, arm: 14,
     weapons: [{id: sword, pow: 11, rules: [weapon-master]}]}
  - {id: blade-2, side: red, unit: blades, at: [10, 6], spd: 6, mat: 7, def: 13, arm: 14,
     weapons: [{id: sword, pow: 11, rules: [weapon-master]}]}
  - {id: blade-3, side: red, unit: blades, at: [14, 6], spd: 6, mat: 7, def: 13, arm: 14,
     weapons: [{id: sword, pow: 11, rules: [weapon-master]}]}
  - {id: guard-1, side: blue, unit: guards, at: [12, 15], spd: 5, def: 12, arm: 16, rules: [tough]}
  - {id: guard-2, side: blue, unit: guards, at: [10, 15], spd: 5, def: 12, arm: 16, rules: [tough]}
play:
  - charge blade-1 guard-1
  - move direct 6.5
  - place blade-2 10 13.5      # or `place auto` / place auto なら自動
  - place blade-3 14 12        # W6.4: too far back to attack / 敵に届かない
  - attack blade-1 guard-1 sword
  - roll attack 3 4
  - roll damage 2 3 3 5        # two dice, Weapon Master and the charge / 2個+ウェポンマスター+ブースト
  - roll tough 2
  - attack blade-2 guard-2 sword
  - roll attack 5 2
  - roll damage 1 4 4 6
  - roll tough 6
  - end
expect:
  charges: [{result: success, forfeits: [blade-3]}]
  pieces:
    guard-1: {state: destroyed}
    guard-2: {state: in-play, status: [knocked-down]}
