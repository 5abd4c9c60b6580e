# Spells

fireball: {tree: spells, innate: true, ability: fireball}
capture_tile: {tree: spells, innate: true, ability: capture_tile}
frostbolt: {tree: spells, level: 2, gold: 15, ability: frostbolt}
ward: {tree: spells, level: 4, gold: 30, after: frostbolt, ability: ward}
siphon: {tree: spells, level: 5, gold: 45, after: frostbolt, ability: siphon}
meteor: {tree: spells, level: 8, gold: 90, points: 2, after: siphon, ability: meteor}

# Units. Each brings one more summoning slot.

goblin: {tree: units, level: 2, gold: 10, unit: goblin, slots: 1}
archer: {tree: units, level: 3, gold: 30, after: goblin, unit: archer, slots: 1}
knight: {tree: units, level: 5, gold: 55, after: archer, unit: knight, slots: 1}
druid: {tree: units, level: 7, gold: 70, after: archer, unit: druid, slots: 1}

# Towers

watchtower: {tree: towers, level: 2, gold: 15, unit: watchtower}
frost_spire: {tree: towers, level: 4, gold: 40, after: watchtower, unit: frost_spire}
mortar: {tree: towers, level: 7, gold: 80, points: 2, after: frost_spire, unit: mortar}

# General

toughness:
  name: Toughness
  text: The mage has 40 more health.
  tree: general
  level: 3
  gold: 25
  health: 40
  icon: 0xF2D1 # heart

far_sight:
  name: Far Sight
  text: The mage sees one tile further.
  tree: general
  level: 6
  gold: 60
  after: toughness
  sight: 1
  icon: 0xF208 # eye
