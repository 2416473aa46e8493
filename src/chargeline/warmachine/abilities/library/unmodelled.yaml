# Abilities that can change an answer, and that the format cannot say yet, by what it lacks.

focus-powered:
  name: {en: Focus-Powered, ja: フォーカスパワード}
  text:
    en: Its bonus follows the focus that the model has left.
    ja: ボーナスが残りのフォーカスの数に応じて変わります。
  unmodelled: true

phantasmal-field:
  name: {en: Phantasmal Field, ja: ファンタズマルフィールド}
  text:
    en: Its bonus follows the focus that the model has left.
    ja: ボーナスが残りのフォーカスの数に応じて変わります。
  unmodelled: true

acid-cloud:
  name: {en: Acid Cloud, ja: Acid Cloud}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

anathema:
  name: {en: Anathema, ja: Anathema}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

arcane-sinkhole:
  name: {en: Arcane Sinkhole, ja: Arcane Sinkhole}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

black-waters:
  name: {en: Black Waters, ja: Black Waters}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

briar-thicket:
  name: {en: Briar Thicket, ja: Briar Thicket}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

carnivorous-swarm:
  name: {en: Carnivorous Swarm, ja: Carnivorous Swarm}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

compost:
  name: {en: Compost, ja: Compost}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

crossroads:
  name: {en: Crossroads, ja: Crossroads}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

debris-field:
  name: {en: Debris Field, ja: Debris Field}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

despoiler:
  name: {en: Despoiler, ja: Despoiler}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

fabricated-defense:
  name: {en: Fabricated Defense, ja: Fabricated Defense}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

fire-bomb:
  name: {en: Fire Bomb, ja: Fire Bomb}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

fire-in-the-hole:
  name: {en: Fire in the Hole, ja: Fire in the Hole}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

floodwaters:
  name: {en: Floodwaters, ja: Floodwaters}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

forest-growth:
  name: {en: Forest Growth, ja: Forest Growth}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

ground-pounder:
  name: {en: Ground Pounder, ja: Ground Pounder}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

hidden-paths:
  name: {en: Hidden Paths, ja: Hidden Paths}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

overwhelming-recoil:
  name: {en: Overwhelming Recoil, ja: Overwhelming Recoil}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

pestilence:
  name: {en: Pestilence, ja: Pestilence}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

pillar-of-salt:
  name: {en: Pillar of Salt, ja: Pillar of Salt}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

place-charges:
  name: {en: Place Charges, ja: Place Charges}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

prime-mine:
  name: {en: Prime Mine, ja: Prime Mine}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

razor-wall:
  name: {en: Razor Wall, ja: Razor Wall}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

soulstorm:
  name: {en: Soulstorm, ja: Soulstorm}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

swamp-gas:
  name: {en: Swamp Gas, ja: Swamp Gas}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

targeting-flare:
  name: {en: Targeting Flare, ja: Targeting Flare}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

trapper:
  name: {en: Trapper, ja: Trapper}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

veil-of-mists:
  name: {en: Veil of Mists, ja: Veil of Mists}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

wind-burst:
  name: {en: Wind Burst, ja: Wind Burst}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

aetheric-blast:
  name: {en: Aetheric Blast, ja: Aetheric Blast}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

elemental-communion:
  name: {en: Elemental Communion, ja: Elemental Communion}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

thistle:
  name: {en: Thistle, ja: Thistle}
  text:
    en: It places a template or a hazard.
    ja: テンプレートやハザードを置きます。
  unmodelled: true

brute-force:
  name: {en: Brute Force, ja: Brute Force}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

close-control:
  name: {en: Close Control, ja: Close Control}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

collapse-tunnel:
  name: {en: Collapse Tunnel, ja: Collapse Tunnel}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

earthen-conduit:
  name: {en: Earthen Conduit, ja: Earthen Conduit}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

foundations:
  name: {en: Foundations, ja: Foundations}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

make-a-hole:
  name: {en: Make a Hole, ja: Make a Hole}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

redirect:
  name: {en: Redirect, ja: Redirect}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

rune-mark:
  name: {en: Rune Mark, ja: Rune Mark}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

sneak-attack:
  name: {en: Sneak Attack, ja: Sneak Attack}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

trap-door:
  name: {en: Trap Door, ja: Trap Door}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

trapdoor:
  name: {en: Trapdoor, ja: Trapdoor}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

tunnel-network:
  name: {en: Tunnel Network, ja: Tunnel Network}
  text:
    en: It uses trapdoor markers.
    ja: トラップドアマーカーを使います。
  unmodelled: true

activate-exponent-servitor:
  name: {en: Activate Exponent Servitor, ja: Activate Exponent Servitor}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

activate-lightning-pod:
  name: {en: Activate Lightning Pod, ja: Activate Lightning Pod}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

activate-rocket-turret:
  name: {en: Activate Rocket Turret, ja: Activate Rocket Turret}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

altered-states:
  name: {en: Altered States, ja: Altered States}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

arms-caddy:
  name: {en: Arms Caddy, ja: Arms Caddy}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

battle-configuration-X:
  name: {en: 'Battle Configuration [{X}]', ja: 'Battle Configuration [{X}]'}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

blood-spawn:
  name: {en: Blood Spawn, ja: Blood Spawn}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

body-snatcher-bone-pile:
  name: {en: Body Snatcher Bone Pile, ja: Body Snatcher Bone Pile}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

body-snatcher-recycle:
  name: {en: Body Snatcher Recycle, ja: Body Snatcher Recycle}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

body-snatcher-stir-the-dead:
  name: {en: Body Snatcher Stir the Dead, ja: Body Snatcher Stir the Dead}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

cask-tapper:
  name: {en: Cask Tapper, ja: Cask Tapper}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

craft-thrall-rune:
  name: {en: Craft Thrall Rune, ja: Craft Thrall Rune}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

destruction-spawned:
  name: {en: Destruction Spawned, ja: Destruction Spawned}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

escapees:
  name: {en: Escapees, ja: Escapees}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

flesh-meld:
  name: {en: Flesh Meld, ja: Flesh Meld}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

fold-space:
  name: {en: Fold Space, ja: Fold Space}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

grave-summons:
  name: {en: Grave Summons, ja: Grave Summons}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

greater-destiny:
  name: {en: Greater Destiny, ja: Greater Destiny}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

hat-trick:
  name: {en: Hat Trick, ja: Hat Trick}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

hellhole:
  name: {en: Hellhole, ja: Hellhole}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

host:
  name: {en: Host, ja: Host}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

invoke-the-beast:
  name: {en: Invoke the Beast, ja: Invoke the Beast}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

launch-drone-servitor:
  name: {en: Launch Drone Servitor, ja: Launch Drone Servitor}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

launch-servitor:
  name: {en: Launch Servitor, ja: Launch Servitor}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

natural-summons:
  name: {en: Natural Summons, ja: Natural Summons}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

passive-necromancy:
  name: {en: Passive Necromancy, ja: Passive Necromancy}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

power-grid:
  name: {en: Power Grid, ja: Power Grid}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

protective-rage:
  name: {en: Protective Rage, ja: Protective Rage}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

reconstruction:
  name: {en: Reconstruction, ja: Reconstruction}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

servitor-launch:
  name: {en: Servitor Launch, ja: Servitor Launch}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

servitor-satellites:
  name: {en: Servitor Satellites, ja: Servitor Satellites}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

shadow-guardian:
  name: {en: Shadow Guardian, ja: Shadow Guardian}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

shapeshifter:
  name: {en: Shapeshifter, ja: Shapeshifter}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

spawn-horror:
  name: {en: Spawn Horror, ja: Spawn Horror}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

spawn-whelps:
  name: {en: Spawn Whelps, ja: Spawn Whelps}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

spirit-bind:
  name: {en: Spirit Bind, ja: Spirit Bind}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

spirit-vessel:
  name: {en: Spirit Vessel, ja: Spirit Vessel}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

struggle-of-wills:
  name: {en: Struggle of Wills, ja: Struggle of Wills}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

tempered-shifting:
  name: {en: Tempered Shifting, ja: Tempered Shifting}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

tide-of-skulls:
  name: {en: Tide of Skulls, ja: Tide of Skulls}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

time-walker:
  name: {en: Time Walker, ja: Time Walker}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

transmogrification-elixir:
  name: {en: Transmogrification Elixir, ja: Transmogrification Elixir}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

traumatic-transformation:
  name: {en: Traumatic Transformation, ja: Traumatic Transformation}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

twin-sister:
  name: {en: Twin Sister, ja: Twin Sister}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

void-induction:
  name: {en: Void Induction, ja: Void Induction}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

whelp-shedding:
  name: {en: Whelp Shedding, ja: Whelp Shedding}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

adapt:
  name: {en: Adapt, ja: Adapt}
  text:
    en: It brings a model into play, or changes one into another.
    ja: モデルを登場させるか、別のモデルに変えます。
  unmodelled: true

blade:
  name: {en: Blade, ja: Blade}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

brutal-strike-X:
  name: {en: 'Brutal Strike [{X}]', ja: 'Brutal Strike [{X}]'}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

cloaked-in-darkness:
  name: {en: Cloaked in Darkness, ja: Cloaked in Darkness}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

dark-prophecy:
  name: {en: Dark Prophecy, ja: Dark Prophecy}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

deathly-repose-X:
  name: {en: 'Deathly Repose [{X}]', ja: 'Deathly Repose [{X}]'}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

master-infernalist:
  name: {en: Master Infernalist, ja: Master Infernalist}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

misdirect-X:
  name: {en: 'Misdirect [{X}]', ja: 'Misdirect [{X}]'}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

rituals-of-shadow:
  name: {en: Rituals of Shadow, ja: Rituals of Shadow}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

rupture-essence:
  name: {en: Rupture Essence, ja: Rupture Essence}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

soul-shatter:
  name: {en: Soul Shatter, ja: Soul Shatter}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

soul-taker-soul-ripper:
  name: {en: Soul Taker Soul Ripper, ja: Soul Taker Soul Ripper}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

spymaster:
  name: {en: Spymaster, ja: Spymaster}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

stolen-fate-X:
  name: {en: 'Stolen Fate [{X}]', ja: 'Stolen Fate [{X}]'}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

whispers-at-the-gate:
  name: {en: Whispers at the Gate, ja: Whispers at the Gate}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

blessed-of-thamar:
  name: {en: Blessed of Thamar, ja: Blessed of Thamar}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

master-summoner:
  name: {en: Master Summoner, ja: Master Summoner}
  text:
    en: It uses hunger or essence points.
    ja: ハンガーポイントかエッセンスポイントを使います。
  unmodelled: true

sanguine-bond:
  name: {en: Sanguine Bond, ja: Sanguine Bond}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

bond-of-brotherhood:
  name: {en: Bond of Brotherhood, ja: Bond of Brotherhood}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

death-magic:
  name: {en: Death Magic, ja: Death Magic}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

sympathetic-link:
  name: {en: Sympathetic Link, ja: Sympathetic Link}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

cannibal-magic:
  name: {en: Cannibal Magic, ja: Cannibal Magic}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

phoenix-protocol:
  name: {en: Phoenix Protocol, ja: Phoenix Protocol}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

rekindled:
  name: {en: Rekindled, ja: Rekindled}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

reconstruct:
  name: {en: Reconstruct, ja: Reconstruct}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

fail-safe:
  name: {en: Fail Safe, ja: Fail Safe}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

blood-mark:
  name: {en: Blood Mark, ja: Blood Mark}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

peak-and-pine:
  name: {en: Peak and Pine, ja: Peak and Pine}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

playing-god:
  name: {en: Playing God, ja: Playing God}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

man-in-the-machine:
  name: {en: Man in the Machine, ja: Man in the Machine}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

sabotage-X:
  name: {en: 'Sabotage [{X}]', ja: 'Sabotage [{X}]'}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

time-stutter:
  name: {en: Time Stutter, ja: Time Stutter}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

battlefield-medicine:
  name: {en: Battlefield Medicine, ja: Battlefield Medicine}
  text:
    en: It marks particular boxes, or shares damage out.
    ja: 特定のボックスに印を付けるか、ダメージを分け合います。
  unmodelled: true

alcohol-fueled:
  name: {en: Alcohol Fueled, ja: Alcohol Fueled}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

blade-glide:
  name: {en: Blade Glide, ja: Blade Glide}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

blade-rush:
  name: {en: Blade Rush, ja: Blade Rush}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

cautious-advance:
  name: {en: Cautious Advance, ja: Cautious Advance}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

dark-banishment:
  name: {en: Dark Banishment, ja: Dark Banishment}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

dark-path:
  name: {en: Dark Path, ja: Dark Path}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

diversionary-tactic:
  name: {en: Diversionary Tactic, ja: Diversionary Tactic}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

encumbered:
  name: {en: Encumbered, ja: Encumbered}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

force-blast:
  name: {en: Force Blast, ja: Force Blast}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

force-bolt:
  name: {en: Force Bolt, ja: Force Bolt}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

force-grip:
  name: {en: Force Grip, ja: Force Grip}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

forest-walk:
  name: {en: Forest Walk, ja: Forest Walk}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

galvanic-strike:
  name: {en: Galvanic Strike, ja: Galvanic Strike}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

gates-of-death:
  name: {en: Gates of Death, ja: Gates of Death}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

grip:
  name: {en: Grip, ja: Grip}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

ground-zero:
  name: {en: Ground Zero, ja: Ground Zero}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

hellmouth:
  name: {en: Hellmouth, ja: Hellmouth}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

hold-on-lads:
  name: {en: Hold on Lads, ja: Hold on Lads}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

hooked:
  name: {en: Hooked, ja: Hooked}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

into-the-light:
  name: {en: Into the Light, ja: Into the Light}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

locomotion:
  name: {en: Locomotion, ja: Locomotion}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

massive:
  name: {en: Massive, ja: Massive}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

menoths-gaze:
  name: {en: Menoths Gaze, ja: Menoths Gaze}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

mud-foot:
  name: {en: Mud Foot, ja: Mud Foot}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

muzzle:
  name: {en: Muzzle, ja: Muzzle}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

mutagenesis:
  name: {en: Mutagenesis, ja: Mutagenesis}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

path-of-flames:
  name: {en: Path of Flames, ja: Path of Flames}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

perdition:
  name: {en: Perdition, ja: Perdition}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

polarize:
  name: {en: Polarize, ja: Polarize}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

prod:
  name: {en: Prod, ja: Prod}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

self-propelled:
  name: {en: Self Propelled, ja: Self Propelled}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

shadow:
  name: {en: Shadow, ja: Shadow}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

shifting:
  name: {en: Shifting, ja: Shifting}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

spatial-vortex:
  name: {en: Spatial Vortex, ja: Spatial Vortex}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

spirit-door:
  name: {en: Spirit Door, ja: Spirit Door}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

tectonic-shift:
  name: {en: Tectonic Shift, ja: Tectonic Shift}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

telekinetic-slam:
  name: {en: Telekinetic Slam, ja: Telekinetic Slam}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

teleportation:
  name: {en: Teleportation, ja: Teleportation}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

tempest-anchor:
  name: {en: Tempest Anchor, ja: Tempest Anchor}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

tether:
  name: {en: Tether, ja: Tether}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

threshing-maw:
  name: {en: Threshing Maw, ja: Threshing Maw}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

tunneler:
  name: {en: Tunneler, ja: Tunneler}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

uncontrollable-rage:
  name: {en: Uncontrollable Rage, ja: Uncontrollable Rage}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

unseen-path:
  name: {en: Unseen Path, ja: Unseen Path}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

velocity:
  name: {en: Velocity, ja: Velocity}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

vortex-blast:
  name: {en: Vortex Blast, ja: Vortex Blast}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

eliminator:
  name: {en: Eliminator, ja: Eliminator}
  text:
    en: It moves a model in a way that the referee does not know.
    ja: レフェリーが扱えない方法でモデルを動かします。
  unmodelled: true

arc-web:
  name: {en: Arc Web, ja: Arc Web}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

arcane-accumulator:
  name: {en: Arcane Accumulator, ja: Arcane Accumulator}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

arcane-annihilation:
  name: {en: Arcane Annihilation, ja: Arcane Annihilation}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

arcane-consumption:
  name: {en: Arcane Consumption, ja: Arcane Consumption}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

arcane-pattern-array:
  name: {en: Arcane Pattern Array, ja: Arcane Pattern Array}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

arcane-void:
  name: {en: Arcane Void, ja: Arcane Void}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

arcantrik-capacitor:
  name: {en: Arcantrik Capacitor, ja: Arcantrik Capacitor}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

beast-mind:
  name: {en: Beast Mind, ja: Beast Mind}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

cerebral-channeling:
  name: {en: Cerebral Channeling, ja: Cerebral Channeling}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

censure:
  name: {en: Censure, ja: Censure}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

dark-rituals:
  name: {en: Dark Rituals, ja: Dark Rituals}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

empowered-arc-node:
  name: {en: Empowered Arc Node, ja: Empowered Arc Node}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

focus-sphere:
  name: {en: Focus Sphere, ja: Focus Sphere}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

godlike-power:
  name: {en: Godlike Power, ja: Godlike Power}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

grave-door:
  name: {en: Grave Door, ja: Grave Door}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

hex-hammer:
  name: {en: Hex Hammer, ja: Hex Hammer}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

manifest-control:
  name: {en: Manifest Control, ja: Manifest Control}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

psychic-vampire:
  name: {en: Psychic Vampire, ja: Psychic Vampire}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

psycho-static:
  name: {en: Psycho Static, ja: Psycho Static}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

psycho-venom:
  name: {en: Psycho Venom, ja: Psycho Venom}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

reaction-drive:
  name: {en: Reaction Drive, ja: Reaction Drive}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

reiteration:
  name: {en: Reiteration, ja: Reiteration}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

ritual-slaughter:
  name: {en: Ritual Slaughter, ja: Ritual Slaughter}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

share-the-load:
  name: {en: Share the Load, ja: Share the Load}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

spell-vortex:
  name: {en: Spell Vortex, ja: Spell Vortex}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

spellbound:
  name: {en: Spellbound, ja: Spellbound}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

veneficium:
  name: {en: Veneficium, ja: Veneficium}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

vital-magic:
  name: {en: Vital Magic, ja: Vital Magic}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

whiplash:
  name: {en: Whiplash, ja: Whiplash}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

witch-hunter:
  name: {en: Witch Hunter, ja: Witch Hunter}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

blighted-surge:
  name: {en: Blighted Surge, ja: Blighted Surge}
  text:
    en: It answers a spell, or changes who may cast one.
    ja: スペルに反応するか、唱えられるモデルを変えます。
  unmodelled: true

arcane-dementia:
  name: {en: Arcane Dementia, ja: Arcane Dementia}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

arcane-reaver:
  name: {en: Arcane Reaver, ja: Arcane Reaver}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

arcane-repeater:
  name: {en: Arcane Repeater, ja: Arcane Repeater}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

avatar:
  name: {en: Avatar, ja: Avatar}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

broadcast-power:
  name: {en: Broadcast Power, ja: Broadcast Power}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

coven:
  name: {en: Coven, ja: Coven}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

devourers-debt:
  name: {en: Devourers Debt, ja: Devourers Debt}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

essence-reaver:
  name: {en: Essence Reaver, ja: Essence Reaver}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

ferocious:
  name: {en: Ferocious, ja: Ferocious}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

focus-battery:
  name: {en: Focus Battery, ja: Focus Battery}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

focus-matrix:
  name: {en: Focus Matrix, ja: Focus Matrix}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

foul-stench:
  name: {en: Foul Stench, ja: Foul Stench}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

fury-bank:
  name: {en: Fury Bank, ja: Fury Bank}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

fury-bound:
  name: {en: Fury Bound, ja: Fury Bound}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

fury-linked:
  name: {en: Fury Linked, ja: Fury Linked}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

hellhounds:
  name: {en: Hellhounds, ja: Hellhounds}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

imbued-wrath:
  name: {en: Imbued Wrath, ja: Imbued Wrath}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

induction-repeater:
  name: {en: Induction Repeater, ja: Induction Repeater}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

interface:
  name: {en: Interface, ja: Interface}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

juicer:
  name: {en: Juicer, ja: Juicer}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

long-shadows:
  name: {en: Long Shadows, ja: Long Shadows}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

overpower:
  name: {en: Overpower, ja: Overpower}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

power-booster:
  name: {en: Power Booster, ja: Power Booster}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

putrid-decay:
  name: {en: Putrid Decay, ja: Putrid Decay}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

reserve-accumulator:
  name: {en: Reserve Accumulator, ja: Reserve Accumulator}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

soul-claiming:
  name: {en: Soul Claiming, ja: Soul Claiming}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

soul-matrix-X:
  name: {en: 'Soul Matrix [{X}]', ja: 'Soul Matrix [{X}]'}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

soul-ravager:
  name: {en: Soul Ravager, ja: Soul Ravager}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

soul-void:
  name: {en: Soul Void, ja: Soul Void}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

spirit-drain:
  name: {en: Spirit Drain, ja: Spirit Drain}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

spirit-eater:
  name: {en: Spirit Eater, ja: Spirit Eater}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

spirit-nexus:
  name: {en: Spirit Nexus, ja: Spirit Nexus}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

sufferings-prayer:
  name: {en: Sufferings Prayer, ja: Sufferings Prayer}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

vampiric-reaving:
  name: {en: Vampiric Reaving, ja: Vampiric Reaving}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

vexing-alignment:
  name: {en: Vexing Alignment, ja: Vexing Alignment}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

void-disruptor:
  name: {en: Void Disruptor, ja: Void Disruptor}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

wellspring:
  name: {en: Wellspring, ja: Wellspring}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

bone-keeper:
  name: {en: Bone Keeper, ja: Bone Keeper}
  text:
    en: It moves focus, fury or tokens, or changes their limits or control range.
    ja: フォーカス、フューリー、トークンを動かすか、その上限やコントロールレンジを変えます。
  unmodelled: true

coordinated-barrage:
  name: {en: Coordinated Barrage, ja: Coordinated Barrage}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

crash-and-burn:
  name: {en: Crash and Burn, ja: Crash and Burn}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

crevasse:
  name: {en: Crevasse, ja: Crevasse}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

danger-close:
  name: {en: Danger Close, ja: Danger Close}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

death-dealer:
  name: {en: Death Dealer, ja: Death Dealer}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

death-rattle:
  name: {en: Death Rattle, ja: Death Rattle}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

deathly-domination:
  name: {en: Deathly Domination, ja: Deathly Domination}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

deflect:
  name: {en: Deflect, ja: Deflect}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

destructive-reload:
  name: {en: Destructive Reload, ja: Destructive Reload}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

direct-current:
  name: {en: Direct Current, ja: Direct Current}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

elasticity:
  name: {en: Elasticity, ja: Elasticity}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

eruption-of-flies:
  name: {en: Eruption of Flies, ja: Eruption of Flies}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

firing-formulae:
  name: {en: Firing Formulae, ja: Firing Formulae}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

full-auto:
  name: {en: Full Auto, ja: Full Auto}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

hallucination:
  name: {en: Hallucination, ja: Hallucination}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

hit-the-deck:
  name: {en: Hit the Deck, ja: Hit the Deck}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

jaws-of-urcaen:
  name: {en: Jaws of Urcaen, ja: Jaws of Urcaen}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

lashing-tendrils:
  name: {en: Lashing Tendrils, ja: Lashing Tendrils}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

lightning-tendrils:
  name: {en: Lightning Tendrils, ja: Lightning Tendrils}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

lunge:
  name: {en: Lunge, ja: Lunge}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

mischief:
  name: {en: Mischief, ja: Mischief}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

multiple-heads-X:
  name: {en: 'Multiple Heads [{X}]', ja: 'Multiple Heads [{X}]'}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

overload:
  name: {en: Overload, ja: Overload}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

power-surge:
  name: {en: Power Surge, ja: Power Surge}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

quick-draw:
  name: {en: Quick Draw, ja: Quick Draw}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

rain-of-death:
  name: {en: Rain of Death, ja: Rain of Death}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

rapport:
  name: {en: Rapport, ja: Rapport}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

sacrificial-strike:
  name: {en: Sacrificial Strike, ja: Sacrificial Strike}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

sanguine-fate:
  name: {en: Sanguine Fate, ja: Sanguine Fate}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

shadow-leap:
  name: {en: Shadow Leap, ja: Shadow Leap}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

snap-strike:
  name: {en: Snap Strike, ja: Snap Strike}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

spirit-siphon:
  name: {en: Spirit Siphon, ja: Spirit Siphon}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

take-a-bullet:
  name: {en: Take a Bullet, ja: Take a Bullet}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

chem-trail:
  name: {en: Chem Trail, ja: Chem Trail}
  text:
    en: It changes an attack in a way that the referee does not know.
    ja: レフェリーが扱えない方法でアタックを変えます。
  unmodelled: true

alchemical-vents:
  name: {en: Alchemical Vents, ja: アルケミカルベント}
  text:
    en: The player picks among its effects in a way that the referee does not know.
    ja: 効果の選び方にレフェリーが対応していません。
  unmodelled: true
  one-of: [unnatural-affliction]

arcane-artifacts:
  name: {en: Arcane Artifacts, ja: アーケインアーティファクト}
  text:
    en: The player picks among its effects in a way that the referee does not know.
    ja: 効果の選び方にレフェリーが対応していません。
  unmodelled: true
  one-of: [range-amplifier, true-sight]

variable-melee:
  name: {en: 'Variable [melee]', ja: 'ヴァリアブル[メレー]'}
  text:
    en: The player picks among its effects in a way that the referee does not know.
    ja: 効果の選び方にレフェリーが対応していません。
  unmodelled: true
  one-of: [accuracy, empowered-attack, set-defense, shields-up]

variable-ranged:
  name: {en: 'Variable [ranged]', ja: 'ヴァリアブル[射撃]'}
  text:
    en: The player picks among its effects in a way that the referee does not know.
    ja: 効果の選び方にレフェリーが対応していません。
  unmodelled: true
  one-of: [accuracy, empowered-attack, extended-range, snipe-ability]

spontaneous-mutation:
  name: {en: Spontaneous Mutation, ja: スポンテニアスミューテーション}
  text:
    en: The player picks among its effects in a way that the referee does not know.
    ja: 効果の選び方にレフェリーが対応していません。
  unmodelled: true
  one-of: [ashen-veil, impervious-flesh, wings]

force-gate:
  name: {en: Force Gate, ja: フォースゲート}
  text:
    en: The player picks among its effects in a way that the referee does not know.
    ja: 効果の選び方にレフェリーが対応していません。
  unmodelled: true
  one-of: [repulsor-field]

portal:
  name: {en: Portal, ja: ポータル}
  text:
    en: The player picks among its effects in a way that the referee does not know.
    ja: 効果の選び方にレフェリーが対応していません。
  unmodelled: true
  one-of: [divinator]

bond-caine:
  name: {en: 'Bond [Caine]', ja: 'ボンド[Caine]'}
  text:
    en: The player picks among its effects in a way that the referee does not know.
    ja: 効果の選び方にレフェリーが対応していません。
  unmodelled: true
  one-of: [ricochet, shadow-fire, thunderbolt]

combat-alchemy:
  name: {en: Combat Alchemy, ja: コンバットアルケミー}
  text:
    en: The player picks among its effects in a way that the referee does not know.
    ja: 効果の選び方にレフェリーが対応していません。
  unmodelled: true
  one-of: [ice-cage, spontaneous-combustion]
