# Magic attacks that a model makes as its special attack.

arcane-bolt-attack:
  name: {en: Arcane Bolt, ja: アーケインボルト}
  text:
    en: A special magic attack (RNG 12, POW 11).
    ja: スペシャルアタックとして行うマジックアタックです（RNG 12、POW 11）。
  special-attack: {range: 12, pow: 11}

hoarfrost-attack:
  name: {en: Hoarfrost, ja: ホアフロスト}
  text:
    en: 'A special magic attack (RNG 8, AOE 2, POW 14/8). It has Damage Type: Cold and Critical Freeze.'
    ja: スペシャルアタックとして行うマジックアタックです（RNG 8、AOE 2、POW 14/8）。ダメージタイプ：コールドとクリティカルフリーズの効果があります。
  special-attack: {range: 8, pow: 14, aoe: 2, blast: 8}
  does:
    - {gain: damage-type-cold}
    - {when: hit, if: critical, each: {is: [among-hit, {not: {has: resistance-cold}}]}, status: stationary}

ice-bolt-attack:
  name: {en: Ice Bolt, ja: アイスボルト}
  text:
    en: 'A special magic attack (RNG 10, POW 12). It has Damage Type: Cold and Critical Freeze.'
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10、POW 12）。ダメージタイプ：コールドとクリティカルフリーズの効果があります。
  special-attack: {range: 10, pow: 12}
  gain: [damage-type-cold, critical-freeze]

frostbite-attack:
  name: {en: Frostbite, ja: フロストバイト}
  text:
    en: 'A special magic attack (SP 8, POW 12). It has Damage Type: Cold and Critical Freeze.'
    ja: スペシャルアタックとして行うマジックアタックです（SP 8、POW 12）。ダメージタイプ：コールドとクリティカルフリーズの効果があります。
  special-attack: {spray: 8, pow: 12}
  gain: [damage-type-cold, critical-freeze]

ice-cage-attack:
  name: {en: Ice Cage, ja: アイスケージ}
  text:
    en: A special magic attack (RNG 10). It has Ice Cage.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10）。アイスケージの効果があります。
  special-attack: {range: 10}
  gain: ice-cage

venom-attack:
  name: {en: Venom, ja: ヴェノム}
  text:
    en: A special magic attack (SP 10, POW 10). It has Acid Wash.
    ja: スペシャルアタックとして行うマジックアタックです（SP 10、POW 10）。アシッドウォッシュの効果があります。
  special-attack: {spray: 10, pow: 10}
  gain: acid-wash

cleansing-fire-attack:
  name: {en: Cleansing Fire, ja: クレンジングファイア}
  text:
    en: A special magic attack (RNG 8, AOE 2, POW 14/8). It has Pyrocatalyst.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 8、AOE 2、POW 14/8）。パイロカタリストの効果があります。
  special-attack: {range: 8, pow: 14, aoe: 2, blast: 8}
  gain: pyrocatalyst

howling-flames-attack:
  name: {en: Howling Flames, ja: ハウリングフレイムズ}
  text:
    en: A special magic attack (SP 10, POW 13). It has Incendiary.
    ja: スペシャルアタックとして行うマジックアタックです（SP 10、POW 13）。インセンディアリーの効果があります。
  special-attack: {spray: 10, pow: 13}
  gain: incendiary

stone-spray-attack:
  name: {en: Stone Spray, ja: ストーンスプレー}
  text:
    en: A special magic attack (SP 8, POW 12). It has Critical Knockdown.
    ja: スペシャルアタックとして行うマジックアタックです（SP 8、POW 12）。クリティカルノックダウンの効果があります。
  special-attack: {spray: 8, pow: 12}
  gain: critical-knockdown

force-strike-attack:
  name: {en: Force Strike, ja: フォースストライク}
  text:
    en: A special magic attack (RNG 8, POW 12). It has Critical Knockdown.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 8、POW 12）。クリティカルノックダウンの効果があります。
  special-attack: {range: 8, pow: 12}
  gain: critical-knockdown

earth-spikes-attack:
  name: {en: Earth Spikes, ja: アーススパイクス}
  text:
    en: A special magic attack (RNG 10, AOE 2, POW 13/7). It has From Beneath and Critical Knockdown.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10、AOE 2、POW 13/7）。フロムビニースとクリティカルノックダウンの効果があります。
  special-attack: {range: 10, pow: 13, aoe: 2, blast: 7}
  gain: [from-beneath, critical-quake]

stygian-abyss-attack:
  name: {en: Stygian Abyss, ja: スティジアンアビス}
  text:
    en: A special magic attack (RNG 10, POW 12). It has Critical Blind.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10、POW 12）。クリティカルブラインドの効果があります。
  special-attack: {range: 10, pow: 12}
  gain: critical-blind

hellfire-attack:
  name: {en: Hellfire, ja: ヘルファイア}
  text:
    en: A special magic attack (RNG 10, POW 14). It allows no Tough roll, and its victims leave no soul or corpse.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10、POW 14）。相手はタフロールを行えず、ソウルもコープスも残しません。
  special-attack: {range: 10, pow: 14}
  ignore: tough
  can: remove-boxed

hex-blast-attack:
  name: {en: Hex Blast, ja: ヘックスブラスト}
  text:
    en: A special magic attack (RNG 10, AOE 2, POW 13/8). A direct hit ends the enemy's upkeep spells and animi on that model or unit.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10、AOE 2、POW 13/8）。直撃すると、そのモデルかユニットにかかった敵の維持スペルとアニムスが終わります。
  special-attack: {range: 10, pow: 13, aoe: 2, blast: 8}
  when: hit
  expire: {what: enemy-spells, to: target-unit}

bleed-attack:
  name: {en: Bleed, ja: ブリード}
  text:
    en: A special magic attack (RNG 8, POW 10). If it damages a living enemy, the caster heals d3.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 8、POW 10）。リビングの敵にダメージを与えると、d3回復します。
  special-attack: {range: 8, pow: 10}
  when: after-attack
  if: [did-damage, {target: [enemy, living]}]
  heal: d3

annihilation-attack:
  name: {en: Annihilation, ja: アナイアレイション}
  text:
    en: An arcane attack. Its caster takes the soul of each living enemy that it destroys, and they leave no corpse.
    ja: マジックアタックです。デストロイしたリビングの敵のソウルは、唱えたモデルが得ます。コープスは残りません。
  special-attack: {range: 10, pow: 10, aoe: 2, blast: 10}
  does:
    - {can: [take-soul, remove-destroyed]}
    - {when: model-destroyed, if: [by-self, {target: [enemy, with-soul]}], claims: soul, points: {tokens: 1}}

chain-lightning-attack:
  name: {en: Chain Lightning, ja: チェーンライトニング}
  text:
    en: A special magic attack (RNG 10, POW 10). It is electrical. After a hit it leaps on to d3 more models, each the nearest within 3" of the last, at POW 10.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10、POW 10）。電撃です。ヒットすると、3インチ以内で最も近いモデルへ次々とd3体まで飛び、POW 10のダメージロールを行います。
  special-attack: {range: 10, pow: 10}
  does:
    - {gain: damage-type-electricity}
    - when: after-attack
      if: [hit, {target: {not: {has: resistance-electricity}}}]
      each: {is: [another, {near-target: 3}, {not: {has: resistance-electricity}}], nearest: d3, chain: true}
      roll-damage: {pow: 10, type: electricity}

dark-fire:
  name: {en: Dark Fire, ja: ダークファイア}
  text:
    en: An arcane attack. Its caster takes the soul of each living enemy that it destroys.
    ja: マジックアタックです。デストロイしたリビングの敵のソウルは、唱えたモデルが得ます。
  special-attack: {range: 10, pow: 12}
  does:
    - {can: take-soul}
    - {when: model-destroyed, if: [by-self, {target: [enemy, with-soul]}], claims: soul, points: {tokens: 1}}

hand-of-glory:
  name: {en: Hand of Glory, ja: ハンドオブグローリー}
  text:
    en: A special magic attack (RNG 7). An enemy hit becomes stationary.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 7）。ヒットした敵はステーショナリーになります。
  special-attack: {range: 7}
  when: hit
  status: stationary

psychic-assault:
  name: {en: Psychic Assault, ja: サイキックアサルト}
  text:
    en: A special magic attack (SP 8, POW 12). It needs no line of sight.
    ja: スペシャルアタックとして行うマジックアタックです（SP 8、POW 12）。ラインオブサイトは不要です。
  special-attack: {spray: 8, pow: 12}
  ignore: line-of-sight

wind-strike:
  name: {en: Wind Strike, ja: ウィンドストライク}
  text:
    en: A special magic attack (RNG 10, POW 10). An enemy hit may be pushed d3" away.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10、POW 10）。ヒットした敵をd3インチプッシュできます。
  special-attack: {range: 10, pow: 10}
  when: hit
  if: {target: enemy}
  may: {push: d3}

spectral-lash:
  name: {en: Spectral Lash, ja: スペクトラルラッシュ}
  text:
    en: A special magic attack (RNG 10, POW 12). An enemy hit may be pulled d6" closer.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10、POW 12）。ヒットした敵をd6インチ引き寄せられます。
  special-attack: {range: 10, pow: 12}
  when: hit
  if: {target: enemy}
  may: {push: {inches: d6, toward: true}}

spine-burst:
  name: {en: Spine Burst, ja: スパインバースト}
  text:
    en: A special magic attack (RNG 10, POW 10). After a hit, the d3 nearest models within 5" of the target suffer a magical POW 10 damage roll.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10、POW 10）。ヒットすると、ターゲットから5インチ以内で近い順にd3体が、POW 10のマジカルのダメージロールを受けます。
  special-attack: {range: 10, pow: 10}
  when: after-attack
  if: hit
  each: {is: {near-target: 5}, nearest: d3}
  roll-damage: {pow: 10, type: magical}

flys-kiss:
  name: {en: Fly's Kiss, ja: フライズキス}
  text:
    en: A special magic attack (RNG 8, POW 12). If it kills an enemy, each model within 2" of that suffers a corrosive POW 10 blast.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 8、POW 12）。敵を倒すと、そこから2インチ以内のモデルがPOW 10の腐食ブラストダメージを受けます。
  special-attack: {range: 8, pow: 12}
  when: after-attack
  if: [boxed, {target: enemy}]
  each: {is: {near-target: 2}}
  roll-damage: {pow: 10, type: [corrosion, blast]}
  does: {if: {target: enemy}, can: remove-boxed}

flesh-eater:
  name: {en: Flesh Eater, ja: フレッシュイーター}
  text:
    en: A special magic attack (RNG 8, POW 10). If it destroys an enemy warrior, a living friend within 6" may heal d3.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 8、POW 10）。敵ウォリアーをデストロイすると、6インチ以内のリビングの味方1体をd3回復できます。
  special-attack: {range: 8, pow: 10}
  when: after-attack
  if: [destroyed, {target: [enemy, warrior]}]
  target: {friends-within: 6, is: living}
  may: {heal: {points: d3, to: target}}

whip-snap:
  name: {en: Whip Snap, ja: ウィップスナップ}
  text:
    en: A special magic attack (RNG 6, POW 12). After it hits an enemy, this model or a friend within 3" that is no trooper may advance 2".
    ja: スペシャルアタックとして行うマジックアタックです（RNG 6、POW 12）。敵にヒットした後、自分か、3インチ以内のトルーパー以外の味方1体が2インチまでアドバンスできます。
  special-attack: {range: 6, pow: 12}
  when: after-attack
  if: [hit, {target: enemy}]
  target: {friends-within: 3, is: {any: [{not: another}, {not: trooper}]}}
  by: target
  may: {advance: 2}

influence-attack:
  name: {en: Influence, ja: インフルエンス}
  text:
    en: A special magic attack (RNG 10). After it hits a warrior other than a leader, its player may make one attack with that model.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10）。リーダー以外のウォリアーにヒットすると、そのモデルを操ってアタック1回を行えます。
  special-attack: {range: 10}
  when: after-attack
  if: [hit, {target: [warrior, {not: leader}]}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  may: {attack: {weapon: [melee, ranged], target: anyone}}

dominate-undead:
  name: {en: Dominate Undead, ja: ドミネイトアンデッド}
  text:
    en: A special magic attack (RNG 10). After it hits an undead warrior other than a leader, its player may make a full advance and one melee attack with that model.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10）。リーダー以外のアンデッドのウォリアーにヒットすると、そのモデルを操ってフルアドバンスとメレーアタック1回を行えます。
  special-attack: {range: 10}
  when: after-attack
  if: [hit, {target: [undead, warrior, {not: leader}]}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  may: {advance: full, attack: {weapon: melee, target: anyone}}

dark-seduction-attack:
  name: {en: Dark Seduction, ja: ダークセダクション}
  text:
    en: A special magic attack (RNG 8). After it hits a warrior other than a leader, its player may make a full advance and one attack with that model.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 8）。リーダー以外のウォリアーにヒットすると、そのモデルを操ってフルアドバンスとアタック1回を行えます。
  special-attack: {range: 8}
  when: after-attack
  if: [hit, {target: [warrior, {not: leader}]}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  may: {advance: full, attack: {weapon: [melee, ranged], target: anyone}}

befuddle-attack:
  name: {en: Befuddle, ja: ビファドル}
  text:
    en: A special magic attack (RNG 10). After it hits a model other than a leader, its player may advance 3" with that model.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10）。リーダー以外のモデルにヒットすると、そのモデルを操って3インチまでのアドバンスを行えます。
  special-attack: {range: 10}
  when: after-attack
  if: [hit, {target: {not: leader}}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  may: {advance: 3}

ghost-light:
  name: {en: Ghost Light, ja: ゴーストライト}
  text:
    en: A special magic attack (RNG 10). After it hits a living warrior other than a leader, its player may advance 3" with that model.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10）。リーダー以外のリビングのウォリアーにヒットすると、そのモデルを操って3インチまでのアドバンスを行えます。
  special-attack: {range: 10}
  when: after-attack
  if: [hit, {target: [living, warrior, {not: leader}]}]
  unless: {any: [boxed, {target: {keyword: uncontrollable}}]}
  by: target
  may: {advance: 3}

hex-bolt-attack:
  name: {en: Hex Bolt, ja: ヘックスボルト}
  text:
    en: A special magic attack (RNG 6, POW 13). For a round, a model hit makes no special action, special attack or power attack.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 6、POW 13）。1ラウンドの間、ヒットしたモデルはスペシャルアクション、スペシャルアタック、パワーアタックを行えません。
  special-attack: {range: 6, pow: 13}
  when: hit
  give: target
  lasts: round
  effect: {cannot: [special-attack, special-action, slam, trample, headbutt, throw]}

hunters-mark-attack:
  name: {en: Hunter's Mark, ja: ハンターズマーク}
  text:
    en: A special magic attack (RNG 10). For a turn, a model hit can be charged or slammed for free, at +2 SPD.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10）。このターン、ヒットしたモデルは無償かつSPD+2でチャージやスラムをされるようになります。
  special-attack: {range: 10}
  when: hit
  give: target
  lasts: turn
  effect:
    - {counts-as: hunters-mark}
    - who: {is: enemy}
      if: [{any: [charging, slamming]}, {target: {keyword: hunters-mark}}]
      can: [charge-free, slam-free]
      add: {spd: 2}

kiss-of-lyliss:
  name: {en: Kiss of Lyliss, ja: キスオブライリス}
  text:
    en: A special magic attack (RNG 10). For a turn, a model or unit hit suffers +2 on its enemies' damage rolls.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10）。このターン、ヒットしたモデルとそのユニットは受けるダメージロールが+2されます。
  special-attack: {range: 10}
  when: hit
  give: target-unit
  lasts: turn
  effect: {when: attacked, if: {attacker: enemy}, add: {damage: 2}}

brittle-frost-attack:
  name: {en: Brittle Frost, ja: ブリトルフロスト}
  text:
    en: A special magic attack (RNG 10, POW 10). For a turn, a model that does not resist cold and is hit has -2 ARM.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10、POW 10）。このターン、ヒットしたコールドへのレジスタンスがないモデルはARMが-2されます。
  special-attack: {range: 10, pow: 10}
  does:
    - {when: hit, if: {target: {not: {has: resistance-cold}}}, give: target}
    - {gain: damage-type-cold}
  lasts: turn
  effect: {add: {arm: -2}}

marionette:
  name: {en: Marionette, ja: マリオネット}
  text:
    en: A special magic attack (RNG 10). For a round, a model or unit hit may once be made to reroll an attack or damage roll.
    ja: スペシャルアタックとして行うマジックアタックです（RNG 10）。1ラウンドの間、ヒットしたモデルとそのユニットはアタックロールかダメージロールを1回だけ振り直させられることがあります。
  special-attack: {range: 10}
  when: hit
  give: target-unit
  lasts: round
  effect: {when: [attack-roll, damage-roll], limit: once, decided-by: enemy, may: reroll}

razor-wind-attack:
  name: {en: Razor Wind, ja: レイザーウィンド}
  text:
    en: An arcane attack. A critical hit on a warjack or warbeast marks the rest of the last column that it damages.
    ja: マジックアタックです。ウォージャックかウォービーストへのクリティカルヒットで、最後にダメージを与えた列の残りをすべてマークします。
  special-attack: {spray: 10, pow: 12}
  gain: critical-amputation
