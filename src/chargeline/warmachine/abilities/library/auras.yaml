# What a model gives to its unit, its battlegroup or those around it.

granted-X:
  name: {en: 'Granted: {X}', ja: 'グランテッド：{X}'}
  text:
    en: While this model is in play, its whole unit has {X}.
    ja: このモデルがいる間、ユニット全員が{X}を得ます。
  who: unit
  gain: X

granted-inspiration:
  name: {en: 'Granted: Inspiration', ja: グランテッド：インスピレーション}
  text:
    en: While this model is in play, its whole unit has +1 to hit.
    ja: このモデルがいる間、ユニット全員のアタックロールが+1されます。
  who: unit
  add: {attack: 1}

field-marshal-X:
  name: {en: 'Field Marshal [{X}]', ja: 'フィールドマーシャル［{X}］'}
  text:
    en: The warjacks and warbeasts of this model's battlegroup have {X}.
    ja: このモデルのバトルグループのウォージャックとウォービーストは、{X}を得ます。
  who: {is: [cohort, friend, in-battlegroup]}
  gain: X

veteran-leader-X:
  name: {en: 'Veteran Leader [{X}]', ja: 'ベテランリーダー［{X}］'}
  text:
    en: Other friendly {X} models within 10" have +1 to hit.
    ja: 10インチ以内にいる他の味方の{X}は、アタックロールが+1されます。
  who: {friends-within: 10, is: [another, {keyword: X}]}
  add: {attack: 1}

dark-shroud:
  name: {en: Dark Shroud, ja: ダークシュラウド}
  text:
    en: Enemies within 2" of this model have -2 ARM.
    ja: 2インチ以内の敵は、ARMが-2されます。
  who: {enemies-within: 2}
  add: {arm: -2}

knowledge-of-the-damned:
  name: {en: Knowledge of the Damned, ja: ノレッジオブザダムド}
  text:
    en: For a token, this model may have any model in its control range reroll an attack or damage roll.
    ja: トークンを1つ支払うと、コントロールレンジ内のモデルのアタックロールかダメージロールを振り直させることができます。
  who: {within: ctrl}
  when: [attack-roll, damage-roll]
  cost: {tokens: 1}
  may: reroll
