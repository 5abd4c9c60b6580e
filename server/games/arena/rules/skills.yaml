# Spells

fireball: {tree: spells, innate: true, ability: fireball}
capture_tile: {tree: spells, innate: true, ability: capture_tile}
frostbolt: {tree: spells, level: 2, gold: 15, ability: frostbolt}
stone_spike: {tree: spells, level: 3, gold: 20, after: frostbolt, ability: stone_spike}
mending_light: {tree: spells, level: 3, gold: 20, after: frostbolt, ability: mending_light}
ward: {tree: spells, level: 4, gold: 30, after: frostbolt, ability: ward}
entangle: {tree: spells, level: 5, gold: 30, after: stone_spike, ability: entangle}
siphon: {tree: spells, level: 5, gold: 45, after: frostbolt, ability: siphon}
lightning: {tree: spells, level: 6, gold: 50, after: stone_spike, ability: lightning}
raise_land: {tree: spells, level: 7, gold: 40, after: stone_spike, ability: raise_land}
venom_cloud: {tree: spells, level: 8, gold: 55, after: entangle, ability: venom_cloud}
meteor: {tree: spells, level: 9, gold: 70, after: siphon, ability: meteor}
fury: {tree: spells, level: 10, gold: 60, after: ward, ability: fury}
hush: {tree: spells, level: 11, gold: 70, after: lightning, ability: hush}
flood: {tree: spells, level: 12, gold: 60, after: raise_land, ability: flood}
wither: {tree: spells, level: 13, gold: 70, after: siphon, ability: wither}
blizzard: {tree: spells, level: 14, gold: 90, after: meteor, ability: blizzard}
sanctuary: {tree: spells, level: 15, gold: 90, after: mending_light, ability: sanctuary}
inferno: {tree: spells, level: 17, gold: 120, after: meteor, ability: inferno}

focus:
  name: Focus
  text: Your spells are stronger and ready sooner, and the mage is hardier.
  tree: spells
  level: 3
  gold: 30
  after: frostbolt
  boost: {power: 40, haste: 50, health: 30}
  icon: 0xF2F1 # image-filter-center-focus

mastery:
  name: Mastery
  text: Your spells are stronger and quicker still, and the mage resists all damage better.
  tree: spells
  level: 8
  gold: 80
  after: focus
  boost: {power: 40, haste: 70, armour: 20}
  icon: 0xF474 # school

# Units. The first four each bring a summoning slot.

goblin: {tree: units, level: 2, gold: 10, unit: goblin, slots: 1}
archer: {tree: units, level: 3, gold: 30, after: goblin, unit: archer, slots: 1}
hawk: {tree: units, level: 4, gold: 20, after: goblin, unit: hawk}
knight: {tree: units, level: 5, gold: 55, after: archer, unit: knight, slots: 1}
drummer: {tree: units, level: 6, gold: 40, after: archer, unit: drummer}
druid: {tree: units, level: 7, gold: 70, after: archer, unit: druid, slots: 1}
pyromancer: {tree: units, level: 8, gold: 60, after: archer, unit: pyromancer}
magehunter: {tree: units, level: 9, gold: 70, after: knight, unit: magehunter}
assassin: {tree: units, level: 11, gold: 70, after: hawk, unit: assassin}
golem: {tree: units, level: 13, gold: 90, after: knight, unit: golem}
catapult: {tree: units, level: 15, gold: 90, after: knight, unit: catapult}
drake: {tree: units, level: 17, gold: 120, after: pyromancer, unit: drake}

drill:
  name: Drill
  text: Your units strike a fifth harder.
  tree: units
  level: 4
  gold: 30
  after: goblin
  boosts: unit
  boost: {power: 20}
  icon: 0xF4E5 # sword

rations:
  name: Rations
  text: Your units have 20 more health, and heal faster.
  tree: units
  level: 10
  gold: 70
  after: drill
  boosts: unit
  boost: {health: 20, regeneration: 1}
  icon: 0xF25B # food-apple

# Towers

watchtower: {tree: towers, level: 2, gold: 15, unit: watchtower}
thorn_totem: {tree: towers, level: 3, gold: 25, after: watchtower, unit: thorn_totem}
frost_spire: {tree: towers, level: 4, gold: 40, after: watchtower, unit: frost_spire}
shrine: {tree: towers, level: 6, gold: 45, after: thorn_totem, unit: shrine}
mortar: {tree: towers, level: 8, gold: 80, after: frost_spire, unit: mortar}
storm_pylon: {tree: towers, level: 12, gold: 100, after: mortar, unit: storm_pylon}

masonry:
  name: Masonry
  text: Your towers have 40 more health.
  tree: towers
  level: 4
  gold: 30
  after: watchtower
  boosts: tower
  boost: {health: 40}
  icon: 0xF574 # view-quilt

gunnery:
  name: Gunnery
  text: Your towers strike a fifth harder.
  tree: towers
  level: 5
  gold: 45
  after: watchtower
  boosts: tower
  boost: {power: 20}
  icon: 0xF4FE # target

clockwork:
  name: Clockwork
  text: Your towers are ready a third sooner.
  tree: towers
  level: 10
  gold: 70
  after: gunnery
  boosts: tower
  boost: {haste: 35}
  icon: 0xF493 # settings

bulwarks:
  name: Bulwarks
  text: Your towers resist all damage better, and mend by themselves.
  tree: towers
  level: 14
  gold: 90
  after: masonry
  boosts: tower
  boost: {armour: 15, regeneration: 2}
  icon: 0xF483 # security

# General

toughness:
  name: Toughness
  text: The mage has 40 more health.
  tree: general
  level: 3
  gold: 25
  boost: {health: 40}
  icon: 0xF2D1 # heart

far_sight:
  name: Far Sight
  text: The mage sees one tile further.
  tree: general
  level: 6
  gold: 60
  after: toughness
  boost: {sight: 1}
  icon: 0xF208 # eye

vigour:
  name: Vigour
  text: The mage heals twice as fast.
  tree: general
  level: 7
  gold: 45
  after: toughness
  boost: {regeneration: 2}
  icon: 0xF5F6 # heart-pulse

warding:
  name: Warding
  text: The mage resists all damage better.
  tree: general
  level: 11
  gold: 80
  after: vigour
  boost: {armour: 15}
  icon: 0xF499 # shield-outline

endurance:
  name: Endurance
  text: The mage has 60 more health.
  tree: general
  level: 16
  gold: 100
  after: warding
  boost: {health: 60}
  icon: 0xF1E6 # dumbbell

eagle_eye:
  name: Eagle Eye
  text: The mage sees as far as anything can.
  tree: general
  level: 19
  gold: 120
  after: far_sight
  boost: {sight: 1}
  icon: 0xF0A5 # binoculars
