# Moves that follow an attack, a move or the enemy's move. moves.yaml has the commonest.

evasive:
  name: {en: Evasive, ja: イヴェイシブ}
  text:
    en: After an enemy shot hits this model, it may advance 2".
    ja: 敵の射撃がこのモデルにヒットした後、2インチまでアドバンスできます。
  when: after-attacked
  if: [ranged, hit, {attacker: enemy}]
  may: {advance: 2}

repulsor-field:
  name: {en: Repulsor Field, ja: リパルサーフィールド}
  text:
    en: After an enemy's melee attack hits this model, the attacker is pushed 1" away.
    ja: 敵のメレーアタックがこのモデルにヒットした後、そのモデルを1インチプッシュします。
  when: after-attacked
  if: [melee, hit, {attacker: enemy}]
  push: 1

primal-rage:
  name: {en: Primal Rage, ja: プライマルレイジ}
  text:
    en: After an enemy attack damages this model, it may, once a turn, make a full advance toward the attacker and one melee attack.
    ja: 敵のアタックでダメージを受けた後、1ターンに1回、そのモデルに向かってフルアドバンスし、メレーアタックを1回行えます。
  when: after-attacked
  if: [did-damage, {attacker: enemy}]
  limit: turn
  may: {advance: {inches: full, toward: true}, attack: melee}

hyper-aggression:
  name: {en: Hyper-Aggression, ja: ハイパーアグレッション}
  text:
    en: After an enemy attack damages this model, it may pay a token to make a full advance directly toward the attacker.
    ja: 敵のアタックでダメージを受けた後、トークンを1つ支払うと、そのモデルに真っ直ぐ向かってフルアドバンスできます。
  when: after-attacked
  if: [did-damage, {attacker: enemy}]
  cost: {tokens: 1}
  may: {advance: {inches: full, toward: true}}

stumbling-drunk:
  name: {en: Stumbling Drunk, ja: スタンブリングドランク}
  text:
    en: This model is never knocked down. After an enemy attack hits it, it is pushed d3" away from the attacker.
    ja: ノックダウンしません。敵のアタックがヒットした後、そのモデルから遠ざかる方向へd3インチプッシュされます。
  does:
    - {cannot: be-knocked-down}
    - {when: after-attacked, if: [hit, {attacker: enemy}], by: target, push: d3}

swift-hunter:
  name: {en: Swift Hunter, ja: スウィフトハンター}
  text:
    en: After its basic ranged attack destroys an enemy, this model may advance 2".
    ja: 射撃で敵をデストロイした後、2インチまでアドバンスできます。
  when: after-attack
  if: [destroyed, basic, ranged, {target: enemy}]
  may: {advance: 2}

war-weaver:
  name: {en: War Weaver, ja: ウォーウィーバー}
  text:
    en: After its magic attack destroys an enemy, this model may advance 2".
    ja: マジックアタックで敵をデストロイした後、2インチまでアドバンスできます。
  when: after-attack
  if: [destroyed, magic, {target: enemy}]
  may: {advance: 2}

homicidal-maniac:
  name: {en: Homicidal Maniac, ja: ホミサイダルマニアック}
  text:
    en: After its basic melee attack destroys an enemy, this model may advance 1", if no model is left in its melee range.
    ja: メレーアタックで敵をデストロイした後、メレーレンジ内に誰もいなければ、1インチまでアドバンスできます。
  when: after-attack
  if: [destroyed, basic, melee, {target: enemy}]
  unless: {another: in-melee-range}
  may: {advance: 1}

void-walk:
  name: {en: Void Walk, ja: ヴォイドウォーク}
  text:
    en: After its attack destroys a living or undead enemy, this model may be placed within 8", once in its own activation.
    ja: アタックでリビングかアンデッドの敵をデストロイした後、自分のアクティベーション中に1回、8インチ以内にプレイスできます。
  when: after-attack
  if: [destroyed, own-activation, {target: [enemy, {any: [living, undead]}]}]
  limit: activation
  may: {place: 8}

drag-below:
  name: {en: Drag Below, ja: ドラッグビロウ}
  text:
    en: After its attack destroys an enemy warrior, this model may make a full advance and dig in, which ends its activation.
    ja: アタックで敵のウォリアーをデストロイした後、フルアドバンスしてディグインでき、アクティベーションは終了します。
  does:
    - when: after-attack
      if: [boxed, own-activation, {target: [enemy, warrior]}]
      may: {advance: full, give: {to: self, effect: dig-in}, end-activation: true}
    # The boxed model has given up its soul or corpse before the choice is made.
    - {if: {another: {keyword: token-taker}}, uncounted: true}

hell-hunter:
  name: {en: Hell Hunter, ja: ヘルハンター}
  text:
    en: After its basic ranged attack destroys an enemy, a cohort of its battlegroup, in control range, may advance 3".
    ja: 射撃で敵をデストロイした後、コントロールレンジ内のバトルグループのコホート1体が3インチまでアドバンスできます。
  when: after-attack
  if: [destroyed, basic, ranged, {target: enemy}]
  target: {friends-within: ctrl, is: [cohort, in-battlegroup]}
  by: target
  may: {advance: 3}

run-gun:
  name: {en: Run & Gun, ja: ラン＆ガン}
  text:
    en: As an activation ends in which it destroyed an enemy with a shot, this model may make a full advance.
    ja: 射撃で敵をデストロイしたアクティベーションの終了時に、フルアドバンスできます。
  when: after-attack
  if: [ranged, destroyed, own-activation, {target: enemy}]
  give: self
  lasts: activation
  effect: {when: activation-end, may: {advance: full}}

gatecrasher:
  name: {en: Gatecrasher, ja: ゲートクラッシャー}
  text:
    en: As an activation ends in which it destroyed an enemy, this model may be placed within 5".
    ja: 敵をデストロイしたアクティベーションの終了時に、5インチ以内にプレイスできます。
  when: after-attack
  if: [boxed, own-activation, {target: enemy}]
  give: self
  lasts: activation
  effect: {when: activation-end, may: {place: 5}}

jump:
  name: {en: Jump, ja: ジャンプ}
  text:
    en: After its full advance, and before it attacks, this model may be placed within 5".
    ja: フルアドバンスの後、アタックの前に、5インチ以内にプレイスできます。
  when: after-move
  if: advancing
  limit: activation
  may: {place: 5, give: self}
  lasts: activation
  effect: {counts-as: jumped}

bounding-leap:
  name: {en: Bounding Leap, ja: バウンディングリープ}
  text:
    en: After its full advance, and before it attacks, this model may pay a point to be placed within 5".
    ja: フルアドバンスの後、アタックの前に1ポイント支払うと、5インチ以内にプレイスできます。
  when: after-move
  if: advancing
  cost: {points: 1}
  limit: activation
  may: {place: 5}

vault:
  name: {en: Vault, ja: ヴォールト}
  text:
    en: After its full advance, and before it attacks, this model may pay a point to be placed within 5".
    ja: フルアドバンスの後、アタックの前に1ポイント支払うと、5インチ以内にプレイスできます。
  when: after-move
  if: advancing
  cost: {points: 1}
  limit: activation
  may: {place: 5}

grappling-hook:
  name: {en: Grappling Hook, ja: グラップリングフック}
  text:
    en: As its activation ends, this model may pay a point to be placed within 5".
    ja: アクティベーションの終了時に1ポイント支払うと、5インチ以内にプレイスできます。
  when: activation-end
  cost: {points: 1}
  may: {place: 5}

follow-up:
  name: {en: Follow Up, ja: フォローアップ}
  text:
    en: After its slam hits, this model may advance directly toward the slammed model, up to as far as that moved.
    ja: スラムがヒットした後、相手が動いた距離まで、真っ直ぐ追ってアドバンスできます。
  when: after-attack
  if: hit
  may: {advance: {inches: slammed, toward: true}}

snatch-drag:
  name: {en: Snatch & Drag, ja: スナッチ＆ドラッグ}
  text:
    en: After an initial melee attack hits an enemy other than a leader, this model may advance 2" and pull that enemy after it.
    ja: イニシャルのメレーアタックがリーダー以外の敵にヒットした後、2インチまでアドバンスし、その敵を引き寄せられます。
  when: after-attack
  if: [melee, hit, initial, {target: [enemy, {not: leader}]}]
  may: {advance: 2, push: {inches: contact, toward: true, up-to: true}}

shadow-gate:
  name: {en: Shadow Gate, ja: シャドウゲート}
  text:
    en: Once a turn, after a melee hit on an enemy in its own activation, this model may pay a token to be placed within 2".
    ja: 1ターンに1回、自分のアクティベーション中にメレーアタックが敵にヒットした後、トークンを1つ支払って2インチ以内にプレイスできます。
  when: after-attack
  if: [melee, hit, own-activation, {target: enemy}]
  cost: {tokens: 1}
  limit: turn
  may: {place: 2}

shadow-walk:
  name: {en: Shadow Walk, ja: シャドウウォーク}
  text:
    en: Once an activation, after a magic attack hits an enemy, this model may be placed within 5".
    ja: 1アクティベーションに1回、マジックアタックが敵にヒットした後、5インチ以内にプレイスできます。
  when: after-attack
  if: [magic, hit, {target: enemy}]
  limit: activation
  may: {place: 5}

return-X:
  name: {en: 'Return [{X}]', ja: 'リターン［{X}］'}
  text:
    en: After its charge attack, this model may make a full advance toward {X}.
    ja: チャージアタックの後、{X}に向かってフルアドバンスできます。
  when: after-attack
  if: charge-attack
  target: {is: [friend, another, {keyword: X}]}
  may: {advance: {inches: full, toward: true}}

unholy-glamour:
  name: {en: Unholy Glamour, ja: アンホーリーグラマー}
  text:
    en: Once a turn, after it hits an enemy other than a leader, its player may advance that model 3".
    ja: 1ターンに1回、リーダー以外の敵にヒットした後、そのモデルを操って3インチまでアドバンスできます。
  when: after-attack
  if: [hit, {target: [enemy, {not: leader}]}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  limit: turn
  may: {advance: 3}

admonition-ability:
  name: {en: Admonition, ja: アドモニション}
  text:
    en: Once a round, when an enemy ends a move within 6", this model may advance 3".
    ja: 1ラウンドに1回、敵が6インチ以内で移動を終えたとき、3インチまでアドバンスできます。
  when: enemy-ends-move
  if: {target: {within: 6}}
  limit: round
  may: {advance: 3}

hide-on-bush:
  name: {en: Hide on Bush, ja: ハイドオンブッシュ}
  text:
    en: When this model ends its activation with concealment, it has Admonition for a round.
    ja: コンシールメントを得た状態でアクティベーションを終えると、1ラウンドの間、アドモニションを得ます。
  when: activation-end
  if: concealed
  give: self
  lasts: round
  effect: {gain: admonition-ability}

sentry-fire:
  name: {en: Sentry Fire, ja: セントリーファイア}
  text:
    en: Once a turn, this model may make one shot at an enemy that ends a move within 8".
    ja: 1ターンに1回、8インチ以内で移動を終えた敵を1回射撃できます。
  when: enemy-ends-move
  if: {target: {within: 8}}
  limit: turn
  may: {attack: {weapon: ranged, target: same}}

dark-sentinel:
  name: {en: Dark Sentinel, ja: ダークセンチネル}
  text:
    en: Once a turn, when an enemy ends a move within 5", a friendly cohort within 5" may make a full advance and one attack at it.
    ja: 1ターンに1回、敵が5インチ以内で移動を終えたとき、5インチ以内の味方コホート1体がフルアドバンスし、その敵にアタックを1回行えます。
  when: enemy-ends-move
  if: {target: {within: 5}}
  target: {friends-within: 5, is: cohort}
  by: target
  limit: turn
  may: {advance: full, attack: {weapon: [melee, ranged], target: same}}

roiling-earth:
  name: {en: Roiling Earth, ja: ロイリングアース}
  text:
    en: An enemy that ends a move within 3" suffers Shadow Bind.
    ja: 3インチ以内で移動を終えた敵は、シャドウバインドの効果を受けます。
  when: enemy-ends-move
  if: {target: {within: 3}}
  give: {to: target, effect: shadow-bind}

freezer:
  name: {en: Freezer, ja: フリーザー}
  text:
    en: An enemy that ends its activation within 2" becomes stationary, unless it resists cold.
    ja: 2インチ以内でアクティベーションを終えた敵は、コールドへのレジスタンスがなければステーショナリーになります。
  who: {enemies-within: 2}
  when: activation-end
  unless: {has: resistance-cold}
  status: {becomes: stationary, to: self}

righteous-flames:
  name: {en: Righteous Flames, ja: ライチャスフレイムズ}
  text:
    en: An enemy that ends its activation within 2" burns, unless it resists fire.
    ja: 2インチ以内でアクティベーションを終えた敵は、ファイアへのレジスタンスがなければ炎上します。
  who: {enemies-within: 2}
  when: activation-end
  unless: {has: resistance-fire}
  give: {to: self, effect: continuous-effect-fire}

flame-trail:
  name: {en: Flame Trail, ja: フレイムトレイル}
  text:
    en: An enemy that this model touches as it moves burns, unless it resists fire.
    ja: 移動中に接触した敵は、ファイアへのレジスタンスがなければ炎上します。
  when: contact
  if: {target: [enemy, {not: {has: resistance-fire}}]}
  give: {to: target, effect: continuous-effect-fire}

sic-em:
  name: {en: Sic 'Em, ja: シックエム}
  text:
    en: Once a turn, while unengaged, this model may charge an enemy that a friend's melee attack or shot has just hit, with a boosted roll to hit.
    ja: 1ターンに1回、エンゲージされていなければ、味方のメレーアタックか射撃がヒットした敵にチャージできます。そのアタックロールはブーストされます。
  does:
    - who: {is: [friend, another]}
      when: after-attack
      if: [hit, {target: enemy}]
      unless: {any: [magic, boxed, {source: engaged}]}
      by: source
      limit: turn
      may: charge
    - {if: charge-attack, unless: own-activation, boost: attack}

sky-ladder:
  name: {en: Sky Ladder, ja: スカイラダー}
  text:
    en: After its move, this model may place a friendly solo of 40 mm or less, that is within 2", up to 2" from where it is.
    ja: 移動の後、2インチ以内にいる40mm以下の味方ソロ1体を、その位置から2インチ以内にプレイスできます。
  when: after-move
  target: {friends-within: 2, is: [solo, another, {any: [small-base, medium-base]}]}
  may: {place: {inches: 2, to: target}}

telekinetic-wave:
  name: {en: Telekinetic Wave, ja: テレキネティックウェーブ}
  text:
    en: After its move, this model may pay a token to place a friendly cohort that is within 2", and not huge, up to 2" from where it is.
    ja: 移動の後にトークンを1つ支払うと、2インチ以内の味方コホート1体（ヒュージベースを除く）を、その位置から2インチ以内にプレイスできます。
  when: after-move
  target: {friends-within: 2, is: [cohort, {not: huge-base}]}
  cost: {tokens: 1}
  may: {place: {inches: 2, to: target}}

bitter-reprisal:
  name: {en: Bitter Reprisal, ja: ビターリプライザル}
  text:
    en: If an enemy attack has damaged a friendly Final Hunt model within 10", this model may advance 3" and make one attack as its next turn starts.
    ja: 10インチ以内の味方のファイナルハントが敵のアタックでダメージを受けると、次の自軍ターンの開始時に、3インチまでアドバンスしてアタックを1回行えます。
  who: {friends-within: 10, is: {keyword: final-hunt}}
  when: [after-attacked, is-destroyed]
  if: {any: [did-damage, boxed], attacker: enemy}
  give: source
  lasts: round
  effect: {when: turn-start, may: {advance: 3, attack: {weapon: [melee, ranged]}}}

butchers-bill:
  name: {en: Butcher's Bill, ja: ブッチャーズビル}
  text:
    en: If an enemy attack has damaged a friendly warrior in its control range, one model of its battlegroup there may advance 3" and make one melee attack as its next turn starts.
    ja: コントロールレンジ内の味方ウォリアーが敵のアタックでダメージを受けると、次の自軍ターンの開始時に、レンジ内のバトルグループのモデル1体が3インチまでアドバンスしてメレーアタックを1回行えます。
  who: {friends-within: ctrl, is: warrior}
  when: [after-attacked, is-destroyed]
  if: {any: [did-damage, boxed], attacker: enemy}
  give: source
  lasts: round
  effect: {when: turn-start, target: {friends-within: ctrl, is: in-battlegroup}, by: target, may: {advance: 3, attack: melee}}

shock-field:
  name: {en: Shock Field, ja: ショックフィールド}
  text:
    en: A warjack that hits it in melee marks a box of its own Cortex.
    ja: メレーでこのモデルにヒットさせたウォージャックは、コーテックスのボックスを1つマークします。
  for: weapon
  does:
    - {when: after-attacked, if: [melee, hit, {attacker: warjack}], mark: C}
    - {when: after-attacked, if: [melee, hit, {attacker: [warjack, {not: with-grid}]}], damage: 1}
