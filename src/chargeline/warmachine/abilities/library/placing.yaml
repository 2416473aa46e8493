# Abilities that place a model near another or in its stead, or that move one as a turn ends.

sands-of-fate:
  name: {en: Sands of Fate, ja: サンズ・オブ・フェイト}
  text:
    en: It removes a living friendly trooper in its control range from play, and takes its place. It then cannot advance in that activation.
    ja: コントロールレンジ内の味方の生者のトルーパーをゲームから除去し、その位置に移ります。そのアクティベーションの間はアドバンスできません。
  spell: {cost: 2}
  when: spell
  target: {friends-within: ctrl, is: [trooper, living]}
  remove: target
  place-near: 0
  give: self
  lasts: activation
  effect: {cannot: advance}

soul-gate:
  name: {en: Soul Gate, ja: ソウルゲート}
  text:
    en: It removes a friendly trooper in its control range from play, and a warjack of its battlegroup there takes its place. That warjack does nothing more this turn.
    ja: コントロールレンジ内の味方のトルーパーをゲームから除去し、同じ範囲にいる配下のウォージャックをその位置に移します。そのウォージャックは、このターンは行動できません。
  spell: {cost: 2}
  does:
    - when: spell
      if: {another: [friend, warjack, in-battlegroup, {within: ctrl}]}
      target: {friends-within: ctrl, is: trooper}
      remove: target
    - when: after-use
      target: {is: [friend, warjack, in-battlegroup, {within: ctrl}]}
      by: target
      place-near: 0
      status: {becomes: forfeit-action, to: self}
      give: self
  lasts: turn
  effect: {cannot: [advance, cast]}

soul-shift:
  name: {en: Soul Shift, ja: ソウルシフト}
  text:
    en: Once a turn it removes a friendly warrior within 4" from play, and a friendly cohort model within 4" takes its place. That model neither moves nor attacks this turn.
    ja: 1ターンに1回、4インチ以内の味方のウォリアーをゲームから除去し、4インチ以内の味方のコホートをその位置に移します。そのモデルは、このターンは移動もアタックもできません。
  spell: {cost: 2}
  does:
    - when: spell
      limit: turn
      if: {another: [friend, cohort, {within: 4}]}
      target: {friends-within: 4, is: [warrior, another]}
      remove: target
    - when: after-use
      target: {is: [friend, cohort, {within: 4}]}
      by: target
      place-near: 0
      status: {becomes: forfeit-action, to: self}
      give: self
  lasts: turn
  effect: {cannot: [advance, cast]}

spirit-shift:
  name: {en: Spirit Shift, ja: スピリットシフト}
  text:
    en: Kaya or Laris is placed completely within 2" of the other, and cannot advance this turn.
    ja: カヤかラリスを、もう一方から2インチ以内に完全に収まるようプレイスします。このターンはアドバンスできません。
  spell: {cost: 2}
  when: spell
  target: {friends-within: 99, is: [another, {keyword: kaya-or-laris}]}
  place-near: 2
  give: self
  lasts: turn
  effect: {cannot: advance}

rhythm-of-war:
  name: {en: Rhythm of War, ja: リズム・オブ・ウォー}
  text:
    en: While it is kept up, the warjacks of its battlegroup in its control range may advance 3" as their side's turn ends.
    ja: アップキープの間、コントロールレンジ内の配下のウォージャックは、自陣営のターンの終わりに3インチまでアドバンスできます。
  spell: {cost: 3}
  when: spell
  give: self
  lasts: upkeep
  effect:
    - who: {friends-within: ctrl, is: [warjack, in-battlegroup]}
      when: turn-end
      may: {advance: 3}

tendrils:
  name: {en: Tendrils, ja: テンドリルズ}
  text:
    en: As its turn starts, a destroyed Tentacle may be put into play within 2" of it. Its Tentacles leave play when it does.
    ja: ターンの開始時に、デストロイされたテンタクルを1体、2インチ以内に戻せます。このモデルが場を離れると、テンタクルも除去されます。
  does:
    - when: turn-start
      may: {return: {inches: 2, keyword: tentacle, to: self, partly: true, acts: true}}
    - {when: is-destroyed, if: boxed, each: unit, remove: target}

activate-halfjack:
  name: {en: Activate Halfjack, ja: アクティベート・ハーフジャック}
  text:
    en: In its Control Phase, a destroyed Halfjack may be put into play within 1" of it.
    ja: コントロールフェイズに、デストロイされたハーフジャックを1体、1インチ以内に戻せます。
  when: control-phase
  may: {return: {inches: 1, keyword: halfjack, to: self, partly: true, acts: true}}

hit-run:
  name: {en: Hit & Run, ja: ヒット・アンド・ラン}
  text:
    en: A feat. Each model of its battlegroup in its control range may advance or run, for free, as the turn ends.
    ja: フィートです。コントロールレンジ内のバトルグループの各モデルは、ターンの終了時にコストなしでアドバンスかランができます。
  when: any-time
  each: {friends-within: ctrl, is: in-battlegroup}
  limit: game
  give: target
  lasts: turn
  effect: {when: turn-end, may: {advance: run}}

shifter:
  name: {en: Shifter, ja: シフター}
  text:
    en: After it hits an enemy, this model is placed in contact with that enemy.
    ja: 敵に命中した後、このモデルをその敵に接する位置に置きます。
  for: weapon
  when: after-attack
  if: [hit, {target: enemy}]
  place-near: {inches: 0, partly: true}

reel-in:
  name: {en: Reel In, ja: リールイン}
  text:
    en: After it hits an enemy, this model is placed in contact with that enemy.
    ja: 敵に命中した後、このモデルをその敵に接する位置に置きます。
  for: weapon
  when: after-attack
  if: [hit, {target: enemy}]
  place-near: {inches: 0, partly: true}

chain-attack-shifter:
  name: {en: 'Chain Attack: Shifter', ja: チェインアタック：シフター}
  text:
    en: When both initial attacks hit one model, this model may be placed in contact with it.
    ja: 2回のイニシャルアタックが同じモデルに命中すると、このモデルをそれに接する位置に置けます。
  for: weapon
  when: after-attack
  if: second-hit
  may: {place-near: {inches: 0, partly: true}}

phase-jump:
  name: {en: Phase Jump, ja: フェイズジャンプ}
  text:
    en: An action. Within 2" of a friendly Shifting Stone it is placed within 12", and otherwise it is placed within 2" of one. Its activation then ends.
    ja: アクションです。味方のシフティングストーンから2インチ以内にいれば12インチ以内に、そうでなければその1つから2インチ以内に置かれます。その後、アクティベーションは終了します。
  does:
    - when: action
      if: {another: [friend, {keyword: shifting-stone}, {within: 2}]}
      place: 12
      end-activation: true
    - when: action
      unless: {another: [friend, {keyword: shifting-stone}, {within: 2}]}
      target: {is: [friend, {keyword: shifting-stone}]}
      place-near: 2
      end-activation: true
