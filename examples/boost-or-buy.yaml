# The warjack has arrived with 2 focus left. Boost the roll to hit, or keep it to buy attacks?
# `odds` gives what each choice is worth, and so does `hint` in `play`.
# ウォージャックはフォーカスポイントを2残して到達しました。ブーストするか、追加アタックに回すか。
# 各選択肢の価値は odds で、play の中なら hint で分かります。
#
#   chargeline odds boost-or-buy.yaml --target beast
#   chargeline play boost-or-buy.yaml
title: Boost or buy?
game: warmachine
table: [24, 24]
models:
  - id: bruiser
    side: red
    type: warjack
    base: 50
    at: [12, 6]
    spd: 5
    mat: 6
    def: 10
    arm: 19
    # Six columns; capitals are system boxes. / 6列。大文字はシステムのボックスです。
    grid: [...L, ...LL, ....MM, ....CC, ...RR, ...R]
    focus: 3
    weapons:
      - {id: hammer, pow: 18, location: R, on-crit: [knockdown]}
      - {id: fist, pow: 15, location: L}
  - {id: beast, side: blue, type: warbeast, base: 50, at: [12, 14], spd: 6, mat: 6, def: 14,
     arm: 17, boxes: 22, max-fury: 4, weapons: [{id: claw, pow: 15, count: 2}]}
play:
  - charge bruiser beast       # W3.6: 1 focus / 1フォーカスポイント
  - move direct 5.5
expect:
  awaiting: {side: red, kind: decision, choices+: [attack bruiser beast hammer boost]}
  pieces: {bruiser: {focus: 2}}
