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
  price: 25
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
  price: 50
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

# Towers

watchtower:
  name: Watchtower
  text: Shoots arrows, and holds its tile against capture.
  role: tower
  health: 110
  resistance: {physical: 20, poison: 100, fire: -20}
  sight: 3
  price: 30
  xp: 20
  ability: arrow
  stands_on: [grass, forest, sand, hill]
  figure: watchtower

frost_spire:
  name: Frost Spire
  text: Slows whatever comes near. Stands even in a swamp.
  role: tower
  health: 130
  resistance: {physical: 20, poison: 100, frost: 70}
  sight: 2
  price: 55
  xp: 30
  ability: rime
  stands_on: [grass, forest, hill, swamp]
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
  figure: mortar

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
