oak_staff:
  name: Oak Staff
  text: Spells are a little stronger.
  kind: weapon
  price: 10
  boost: {power: 12}
  dropped_by: [wolf, boar]
  percent: 20
  figure: loot_staff
  icon: 0xF068 # auto-fix
  color: "#c9a36b"

bone_wand:
  name: Bone Wand
  text: Spells are stronger, and ready sooner.
  kind: weapon
  price: 25
  boost: {power: 18, haste: 20}
  dropped_by: [skeleton, wraith, obelisk]
  percent: 25
  figure: loot_staff
  icon: 0xF0B9 # bone
  color: "#f0e6d2"

wyrm_sceptre:
  name: Wyrm Sceptre
  text: Spells are far stronger.
  kind: weapon
  price: 50
  boost: {power: 35, haste: 20}
  dropped_by: [troll, wyrm, portal, doom_knight]
  percent: 35
  figure: loot_staff
  icon: 0xF1C8 # diamond
  color: "#b8e04a"

hide_cloak:
  name: Hide Cloak
  text: A little more health.
  kind: armour
  price: 10
  boost: {health: 20}
  dropped_by: [wolf, boar]
  percent: 20
  figure: loot_robe
  icon: 0xF53F # tshirt-crew
  color: "#a9764a"

silk_robe:
  name: Silk Robe
  text: More health, and some armour.
  kind: armour
  price: 25
  boost: {health: 25, armour: 10}
  dropped_by: [spider, wraith]
  percent: 30
  figure: loot_robe
  icon: 0xF540 # tshirt-v
  color: "#e6e0f5"

troll_mail:
  name: Troll Mail
  text: Armour that knits its wearer together.
  kind: armour
  price: 50
  boost: {health: 40, armour: 15, regeneration: 2}
  dropped_by: [troll, wyrm, portal]
  percent: 35
  figure: loot_robe
  icon: 0xF483 # security
  color: "#8fae8a"

life_potion:
  name: Potion of Life
  text: Heals the mage at once.
  kind: potion
  price: 8
  ability: draught_of_life
  dropped_by: [wolf, boar, spider, skeleton, imp, blighter]
  percent: 25
  figure: loot_potion
  icon: 0xF093 # flask
  color: "#ff8f9d"

fury_potion:
  name: Potion of Fury
  text: For ten seconds the mage strikes harder and sooner.
  kind: potion
  price: 8
  ability: draught_of_fury
  dropped_by: [boar, spider, imp]
  percent: 15
  figure: loot_potion
  icon: 0xF668 # test-tube
  color: "#ff5d5d"

stone_potion:
  name: Potion of Stone
  text: For fifteen seconds the mage takes half the damage.
  kind: potion
  price: 8
  ability: draught_of_stone
  dropped_by: [obelisk, troll, doom_knight]
  percent: 25
  figure: loot_potion
  icon: 0xF096 # flask-outline
  color: "#c9c2b2"

firestorm_scroll:
  name: Scroll of Firestorm
  text: Burns every enemy round a tile.
  kind: scroll
  price: 15
  ability: firestorm
  dropped_by: [obelisk, wyrm, imp, portal]
  percent: 25
  figure: loot_scroll
  icon: 0xF478 # script
  color: "#ff5230"

thunder_scroll:
  name: Scroll of Thunder
  text: One great bolt.
  kind: scroll
  price: 15
  ability: thunderbolt
  dropped_by: [skeleton, obelisk, doom_knight]
  percent: 20
  figure: loot_scroll
  icon: 0xF478 # script
  color: "#a9c7ff"

freeze_scroll:
  name: Scroll of Deep Freeze
  text: Holds every enemy over a wide area nearly still.
  kind: scroll
  price: 15
  ability: deep_freeze
  dropped_by: [spider, wraith, blighter]
  percent: 20
  figure: loot_scroll
  icon: 0xF478 # script
  color: "#cdeeff"
