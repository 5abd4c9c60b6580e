mage:
  name: Mage
  text: Walks only in its own territory, and grows it tile by tile.
  role: hero
  health: 120
  regeneration: 2
  sight: 2
  step_ms: 550
  price: 100
  xp: 60
  ability: fireball
  figure: mage

# Summoned units

goblin:
  name: Goblin
  text: Cheap and quick. Scouts the fog and swarms archers.
  health: 50
  sight: 2
  step_ms: 450
  price: 10
  xp: 8
  ability: stab
  figure: goblin

archer:
  name: Archer
  text: Sees far and shoots from behind a friend.
  health: 45
  sight: 3
  step_ms: 600
  price: 35
  xp: 14
  ability: arrow
  figure: archer

knight:
  name: Knight
  text: Armoured against blades and arrows, but not against spells.
  health: 120
  resistance: {physical: 35}
  sight: 2
  step_ms: 700
  price: 65
  xp: 25
  ability: cleave
  figure: knight

druid:
  name: Druid
  text: Heals wounded friends nearby, and never attacks.
  health: 55
  resistance: {poison: 50}
  sight: 2
  step_ms: 600
  price: 35
  xp: 18
  ability: mend
  figure: druid

hawk:
  name: Hawk
  text: Flies over anything and sees furthest. Harries catapults, and falls to arrows.
  health: 34
  resistance: {physical: -15}
  sight: 4
  step_ms: 330
  price: 15
  xp: 8
  ability: talons
  gait: fly
  figure: hawk

drummer:
  name: Drummer
  text: Friends near it strike harder and sooner. Alone it is easy prey.
  health: 65
  sight: 2
  step_ms: 550
  price: 35
  xp: 16
  ability: drumstick
  aura: {effect: rallied, radius: 2}
  figure: drummer

magehunter:
  name: Magehunter
  text: Mages beside it are silenced. It shrugs off spells, but not steel.
  health: 70
  resistance: {fire: 35, frost: 35, arcane: 50, physical: -10}
  sight: 3
  step_ms: 500
  price: 70
  xp: 26
  ability: bolt
  aura: {effect: hunted, radius: 1, heroes_only: true}
  figure: magehunter

pyromancer:
  name: Pyromancer
  text: Burns whole crowds and wooden towers. Frost puts it out.
  health: 55
  resistance: {fire: 50, frost: -30}
  sight: 2
  step_ms: 620
  price: 55
  xp: 22
  ability: flame_burst
  figure: pyromancer

assassin:
  name: Assassin
  text: Quick, and a knight's plate does not stop its poison. Useless against towers and golems.
  health: 60
  resistance: {poison: 50}
  sight: 3
  step_ms: 380
  price: 60
  xp: 24
  ability: poisoned_blade
  figure: assassin

golem:
  name: Ice Golem
  text: A slow wall that chills what it hits. Fire melts it.
  health: 210
  resistance: {physical: 25, frost: 80, poison: 100, fire: -35}
  sight: 2
  step_ms: 950
  price: 80
  xp: 38
  ability: ice_fist
  figure: golem

catapult:
  name: Catapult
  text: Outranges every new tower, if a friend spots for it. Slow, and frail up close.
  health: 70
  resistance: {poison: 100, fire: -25}
  sight: 2
  step_ms: 1000
  price: 70
  xp: 32
  ability: boulder
  figure: catapult

drake:
  name: Drake
  text: Flies, and breathes fire. Frost and lightning bring it down.
  health: 150
  resistance: {fire: 70, physical: 15, frost: -30, arcane: -20}
  sight: 3
  step_ms: 480
  price: 110
  xp: 50
  ability: fire_breath
  gait: fly
  figure: drake

# Towers

watchtower:
  name: Watchtower
  text: Shoots arrows, and holds its tile against capture.
  role: tower
  health: 120
  resistance: {physical: 20, poison: 100, fire: -20}
  sight: 3
  price: 25
  xp: 20
  ability: arrow
  stands_on: [grass, forest, sand, hill]
  upgrades: [longbows, fire_arrows]
  figure: watchtower

frost_spire:
  name: Frost Spire
  text: Slows whatever comes near. Stands even in a swamp.
  role: tower
  health: 150
  resistance: {physical: 20, poison: 100, frost: 70}
  sight: 2
  price: 45
  xp: 30
  ability: rime
  stands_on: [grass, forest, hill, swamp]
  upgrades: [hailstorm, icicles]
  figure: frost_spire

mortar:
  name: Mortar
  text: Slow, far-reaching and deadly to a crowd. Needs firm, open ground.
  role: tower
  health: 150
  resistance: {physical: 30, poison: 100, fire: 30}
  sight: 3
  price: 90
  xp: 45
  ability: bombard
  stands_on: [grass, hill]
  upgrades: [long_barrel, grapeshot]
  figure: mortar

thorn_totem:
  name: Thorn Totem
  text: Its brambles slow all who come near, and poison them. It burns well.
  role: tower
  health: 130
  resistance: {physical: 30, poison: 100, fire: -35}
  sight: 2
  price: 30
  xp: 20
  ability: thorn
  stands_on: [grass, forest, swamp]
  aura: {effect: snagged, radius: 2}
  upgrades: [spore_pods, snares]
  figure: thorn_totem

shrine:
  name: Shrine
  text: Heals friends and towers near it. It cannot defend itself.
  role: tower
  health: 140
  resistance: {arcane: 50, poison: 100}
  sight: 3
  price: 45
  xp: 24
  ability: blessing
  stands_on: [grass, forest, sand, hill]
  upgrades: [aegis, wrath]
  figure: shrine

storm_pylon:
  name: Storm Pylon
  text: Lightning that reaches far, and that plate and hide do not stop. It is brittle.
  role: tower
  health: 120
  resistance: {arcane: 70, poison: 100, physical: -10}
  sight: 3
  price: 100
  xp: 50
  ability: arc
  stands_on: [grass, sand, hill]
  upgrades: [thunderhead, sky_rod]
  figure: storm_pylon

# Neutrals

wolf:
  name: Wolf
  text: Bites whoever comes too close.
  role: neutral
  health: 30
  sight: 2
  step_ms: 500
  price: 25
  xp: 15
  ability: bite
  figure: wolf

spider:
  name: Spider
  text: Its bite poisons. It fears fire.
  role: neutral
  health: 55
  resistance: {poison: 100, fire: -25}
  sight: 2
  step_ms: 650
  price: 45
  xp: 25
  ability: venom
  figure: spider

obelisk:
  name: Obelisk
  text: An ancient tower that strikes at all who pass.
  role: neutral
  health: 90
  resistance: {physical: 30, poison: 100}
  sight: 2
  price: 90
  xp: 45
  ability: spark
  figure: obelisk

troll:
  name: Troll
  text: Slow, strong and quick to heal.
  role: neutral
  health: 150
  regeneration: 3
  resistance: {frost: 30}
  sight: 2
  step_ms: 900
  price: 150
  xp: 70
  ability: smash
  figure: troll

boar:
  name: Boar
  text: Its hide turns arrows, but not spells.
  role: neutral
  health: 55
  resistance: {physical: 30}
  sight: 2
  step_ms: 550
  price: 35
  xp: 20
  ability: gore
  figure: boar

skeleton:
  name: Skeleton
  text: Shoots back, and feels neither cold nor poison. A good blow shatters it.
  role: neutral
  health: 45
  resistance: {poison: 100, frost: 50, physical: -25}
  sight: 2
  step_ms: 700
  price: 45
  xp: 25
  ability: bone_arrow
  figure: skeleton

wraith:
  name: Wraith
  text: Drifts over anything and feeds on life. Steel passes through it.
  role: neutral
  health: 60
  resistance: {physical: 60, poison: 100, arcane: -40}
  sight: 2
  step_ms: 600
  price: 70
  xp: 36
  ability: chill_touch
  gait: fly
  figure: wraith

wyrm:
  name: Wyrm
  text: Spits acid over a crowd. The cold makes it sluggish.
  role: neutral
  health: 220
  regeneration: 2
  resistance: {poison: 100, physical: 25, fire: 25, frost: -35}
  sight: 2
  step_ms: 850
  price: 240
  xp: 110
  ability: acid
  figure: wyrm

# Invaders

portal:
  name: Portal
  text: Invaders come from it until it is broken.
  role: neutral
  health: 320
  resistance: {poison: 100, arcane: 30}
  sight: 2
  price: 400
  xp: 200
  ability: spark
  figure: portal

imp:
  name: Imp
  text: Flits at the nearest player, throwing embers.
  role: neutral
  health: 40
  resistance: {fire: 60, frost: -30}
  sight: 3
  step_ms: 450
  price: 30
  xp: 16
  ability: ember
  gait: fly
  figure: imp

blighter:
  name: Blighter
  text: Every tile that it treads on turns neutral.
  role: neutral
  health: 110
  resistance: {poison: 100}
  sight: 2
  step_ms: 900
  price: 80
  xp: 40
  ability: venom
  spoils: true
  figure: blighter

doom_knight:
  name: Doom Knight
  text: Marches on the nearest player, with a blade of pure magic.
  role: neutral
  health: 200
  resistance: {physical: 35, fire: 20}
  sight: 3
  step_ms: 750
  price: 180
  xp: 80
  ability: doom_blade
  figure: doom_knight

# Missions

reliquary:
  name: Reliquary
  text: It strikes feebly at what comes near. If it is broken, the night is lost.
  role: tower
  health: 1200
  resistance: {poison: 100}
  sight: 4
  price: 200
  ability: spark
  stands_on: [grass]
  figure: reliquary

keep:
  name: Keep
  text: Thick walls, and archers who reach three tiles. A catapult reaches further.
  role: tower
  health: 1100
  regeneration: 0
  resistance: {poison: 100}
  sight: 3
  price: 300
  xp: 150
  ability: long_arrow
  stands_on: [hill]
  figure: keep

siege_engine:
  name: Siege Engine
  text: Slow, and made of dry timber. It halts at the bridge to hurl a boulder.
  role: neutral
  health: 130
  regeneration: 0
  resistance: {poison: 100, fire: -25}
  sight: 1
  step_ms: 1800
  price: 150
  xp: 40
  ability: boulder
  figure: catapult
