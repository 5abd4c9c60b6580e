# The mage's spells

fireball:
  name: Fireball
  text: Hurls fire that leaves its target burning.
  delivery: projectile
  range: 2
  cast_ms: 1000
  cooldown_ms: 1000
  results:
    - {kind: damage, type: fire, min: 10, max: 10}
    - {kind: effect, effect: burning}
  icon: 0xF238 # fire
  color: "#ff7a1f"

capture_tile:
  name: Capture Tile
  text: Takes a tile at your border. Each tile scores a point a minute.
  aim: ground
  range: 2
  cast_ms: 1200
  cooldown_ms: 800
  results:
    - {kind: capture}
  icon: 0xF240 # flag-variant
  color: "#ffd966"

build_tower:
  name: Build
  text: Raises a tower in your territory.
  aim: ground
  range: 2
  cast_ms: 2000
  results:
    - {kind: build}
  icon: 0xF11A # castle
  color: "#e0b878"

frostbolt:
  name: Frostbolt
  text: A shard of ice that slows its target.
  delivery: projectile
  range: 2
  cast_ms: 800
  cooldown_ms: 2500
  results:
    - {kind: damage, type: frost, min: 11, max: 15}
    - {kind: effect, effect: chilled}
  icon: 0xF598 # weather-snowy
  color: "#8fd8ff"

ward:
  name: Ward
  text: Shields a friend from the next blows.
  aim: friend
  range: 3
  cast_ms: 400
  cooldown_ms: 14000
  results:
    - {kind: effect, effect: warded}
  icon: 0xF498 # shield
  color: "#ffe28a"

siphon:
  name: Siphon
  text: Draws an enemy's life into the mage while it stands still.
  delivery: channel
  range: 2
  cast_ms: 3000
  pulses: 5
  cooldown_ms: 9000
  results:
    - {kind: drain, type: arcane, min: 5, max: 7}
  icon: 0xF5F6 # heart-pulse
  color: "#c77dff"

meteor:
  name: Meteor
  text: Falls on a tile, and burns every enemy on it and beside it.
  aim: ground
  range: 3
  radius: 1
  cast_ms: 1800
  cooldown_ms: 12000
  results:
    - {kind: damage, type: fire, min: 22, max: 30}
    - {kind: effect, effect: burning}
  icon: 0xF629 # meteor
  color: "#ff5230"

mending_light:
  name: Mending Light
  text: Heals a friend, or the mage.
  aim: friend
  range: 3
  cast_ms: 700
  cooldown_ms: 9000
  results:
    - {kind: heal, min: 28, max: 36}
  icon: 0xF2E0 # hospital
  color: "#9dffb0"

stone_spike:
  name: Stone Spike
  text: A blow from the ground, for what shrugs off magic.
  range: 2
  cast_ms: 600
  cooldown_ms: 5000
  results:
    - {kind: damage, min: 20, max: 26}
  icon: 0xF536 # triangle
  color: "#c9a36b"

lightning:
  name: Lightning
  text: Strikes at once, from further than most can answer.
  range: 3
  cast_ms: 400
  cooldown_ms: 6000
  results:
    - {kind: damage, type: arcane, min: 18, max: 28}
  icon: 0xF241 # flash
  color: "#a9c7ff"

entangle:
  name: Entangle
  text: Roots hold an enemy nearly still. Blades then cannot reach you.
  range: 3
  cast_ms: 400
  cooldown_ms: 9000
  results:
    - {kind: damage, type: poison, min: 6, max: 8}
    - {kind: effect, effect: rooted}
  icon: 0xF531 # tree
  color: "#6fae4a"

venom_cloud:
  name: Venom Cloud
  text: Poisons a crowd. Towers and the dead do not breathe.
  aim: ground
  range: 3
  radius: 1
  cast_ms: 700
  cooldown_ms: 8000
  results:
    - {kind: damage, type: poison, min: 10, max: 14}
    - {kind: effect, effect: poisoned}
  icon: 0xF0A7 # biohazard
  color: "#8fd14f"

hush:
  name: Hush
  text: Silences an enemy, who can then neither cast, shoot nor capture.
  range: 3
  cast_ms: 300
  cooldown_ms: 14000
  results:
    - {kind: effect, effect: silenced}
  icon: 0xF581 # volume-off
  color: "#b9a7d9"

fury:
  name: Fury
  text: A friend, or the mage, strikes harder and sooner.
  aim: friend
  range: 3
  cast_ms: 300
  cooldown_ms: 18000
  results:
    - {kind: effect, effect: furious}
  icon: 0xF1F4 # emoticon-devil
  color: "#ff5d5d"

wither:
  name: Wither
  text: Saps the strength and armour of every enemy round a tile.
  aim: ground
  range: 3
  radius: 1
  cast_ms: 400
  cooldown_ms: 14000
  results:
    - {kind: effect, effect: withered}
  icon: 0xF2D4 # heart-broken
  color: "#8d6fb0"

raise_land:
  name: Raise Land
  text: Turns water, rock or swamp to grass, for a bridge or for more land.
  aim: ground
  range: 2
  cast_ms: 600
  cooldown_ms: 12000
  results:
    - {kind: terrain, terrain: grass}
  icon: 0xF509 # terrain
  color: "#a3c765"

flood:
  name: Flood
  text: Drowns an empty tile for a minute. It bars the way, and is then nobody's.
  aim: ground
  range: 3
  cast_ms: 600
  cooldown_ms: 20000
  results:
    - {kind: terrain, terrain: water, duration_ms: 60000}
  icon: 0xF58C # water
  color: "#5fb4e0"

blizzard:
  name: Blizzard
  text: A storm that slows and freezes a crowd while the mage stands still.
  delivery: channel
  aim: ground
  range: 3
  radius: 1
  cast_ms: 2400
  pulses: 4
  cooldown_ms: 14000
  results:
    - {kind: damage, type: frost, min: 8, max: 11}
    - {kind: effect, effect: chilled}
  icon: 0xF592 # weather-hail
  color: "#cdeeff"

sanctuary:
  name: Sanctuary
  text: Heals every friend round a tile, now and for a while.
  aim: ground
  range: 2
  radius: 2
  cast_ms: 900
  cooldown_ms: 18000
  results:
    - {kind: heal, min: 24, max: 30}
    - {kind: effect, effect: mending}
  icon: 0xF144 # church
  color: "#fff2b3"

inferno:
  name: Inferno
  text: A master's Fireball, which splashes.
  delivery: projectile
  range: 2
  radius: 1
  cast_ms: 1000
  cooldown_ms: 1000
  results:
    - {kind: damage, type: fire, min: 14, max: 18}
    - {kind: effect, effect: burning}
  icon: 0xF5A8 # white-balance-sunny
  color: "#ff4a1c"

# Units, towers and neutrals

stab:
  name: Stab
  delivery: melee
  cast_ms: 300
  cooldown_ms: 900
  results:
    - {kind: damage, min: 4, max: 7}
  color: "#f0e6d2"

arrow:
  name: Arrow
  delivery: projectile
  range: 2
  cast_ms: 500
  cooldown_ms: 1000
  flight_ms: 100
  results:
    - {kind: damage, min: 6, max: 9}
  color: "#f0e6d2"

cleave:
  name: Cleave
  delivery: melee
  cast_ms: 500
  cooldown_ms: 1100
  results:
    - {kind: damage, min: 10, max: 15}
  color: "#f0e6d2"

mend:
  name: Mend
  text: Heals a friend.
  aim: friend
  range: 2
  cast_ms: 800
  cooldown_ms: 1800
  results:
    - {kind: heal, min: 5, max: 8}
    - {kind: effect, effect: mending}
  icon: 0xF32A # leaf
  color: "#9dffb0"

rime:
  name: Rime
  delivery: projectile
  range: 2
  cast_ms: 400
  cooldown_ms: 1400
  results:
    - {kind: damage, type: frost, min: 8, max: 11}
    - {kind: effect, effect: chilled}
  color: "#8fd8ff"

bombard:
  name: Bombard
  delivery: projectile
  range: 3
  radius: 1
  cast_ms: 600
  cooldown_ms: 3000
  flight_ms: 220
  results:
    - {kind: damage, type: fire, min: 12, max: 18}
  color: "#ffab4a"

bite:
  name: Bite
  delivery: melee
  cast_ms: 300
  cooldown_ms: 1200
  results:
    - {kind: damage, min: 3, max: 6}
  color: "#f0e6d2"

venom:
  name: Venom
  delivery: melee
  cast_ms: 400
  cooldown_ms: 1600
  results:
    - {kind: damage, type: poison, min: 3, max: 5}
    - {kind: effect, effect: poisoned}
  color: "#8fd14f"

smash:
  name: Smash
  delivery: melee
  cast_ms: 800
  cooldown_ms: 1600
  results:
    - {kind: damage, min: 14, max: 22}
  color: "#f0e6d2"

spark:
  name: Spark
  delivery: projectile
  range: 2
  cast_ms: 500
  cooldown_ms: 2000
  results:
    - {kind: damage, type: arcane, min: 5, max: 8}
  color: "#c77dff"

bolt:
  name: Crossbow Bolt
  delivery: projectile
  range: 2
  cast_ms: 500
  cooldown_ms: 1400
  flight_ms: 80
  results:
    - {kind: damage, min: 9, max: 12}
  color: "#d9d2f0"

talons:
  name: Talons
  delivery: melee
  cast_ms: 200
  cooldown_ms: 700
  results:
    - {kind: damage, min: 3, max: 5}
  color: "#f0e6d2"

flame_burst:
  name: Flame Burst
  delivery: projectile
  range: 2
  radius: 1
  cast_ms: 800
  cooldown_ms: 1400
  results:
    - {kind: damage, type: fire, min: 9, max: 13}
  color: "#ff8a2b"

ice_fist:
  name: Ice Fist
  delivery: melee
  cast_ms: 700
  cooldown_ms: 1300
  results:
    - {kind: damage, type: frost, min: 14, max: 18}
    - {kind: effect, effect: chilled}
  color: "#8fd8ff"

drumstick:
  name: Drumstick
  delivery: melee
  cast_ms: 300
  cooldown_ms: 900
  results:
    - {kind: damage, min: 3, max: 6}
  color: "#f0e6d2"

poisoned_blade:
  name: Poisoned Blade
  delivery: melee
  cast_ms: 250
  cooldown_ms: 850
  results:
    - {kind: damage, type: poison, min: 9, max: 13}
    - {kind: effect, effect: poisoned}
  color: "#8fd14f"

boulder:
  name: Boulder
  delivery: projectile
  range: 4
  cast_ms: 1200
  cooldown_ms: 2800
  flight_ms: 240
  results:
    - {kind: damage, min: 30, max: 40}
  color: "#c9a36b"

fire_breath:
  name: Fire Breath
  delivery: projectile
  range: 2
  cast_ms: 600
  cooldown_ms: 1300
  flight_ms: 100
  results:
    - {kind: damage, type: fire, min: 16, max: 22}
    - {kind: effect, effect: burning}
  color: "#ff6a1f"

thorn:
  name: Thorn
  delivery: projectile
  range: 2
  cast_ms: 300
  cooldown_ms: 1500
  flight_ms: 100
  results:
    - {kind: damage, type: poison, min: 4, max: 6}
    - {kind: effect, effect: poisoned}
  color: "#8fd14f"

blessing:
  name: Blessing
  text: Heals a friend.
  aim: friend
  range: 3
  cast_ms: 500
  cooldown_ms: 1700
  results:
    - {kind: heal, min: 9, max: 12}
  color: "#fff2b3"

arc:
  name: Arc
  range: 3
  cast_ms: 500
  cooldown_ms: 1900
  results:
    - {kind: damage, type: arcane, min: 16, max: 24}
  color: "#a9c7ff"

gore:
  name: Gore
  delivery: melee
  cast_ms: 500
  cooldown_ms: 1400
  results:
    - {kind: damage, min: 8, max: 12}
  color: "#f0e6d2"

bone_arrow:
  name: Bone Arrow
  delivery: projectile
  range: 2
  cast_ms: 600
  cooldown_ms: 1400
  flight_ms: 100
  results:
    - {kind: damage, min: 5, max: 8}
  color: "#f0e6d2"

chill_touch:
  name: Chill Touch
  range: 1
  cast_ms: 500
  cooldown_ms: 1100
  results:
    - {kind: drain, type: arcane, min: 5, max: 8}
  color: "#cdeeff"

acid:
  name: Acid
  delivery: projectile
  range: 2
  radius: 1
  cast_ms: 900
  cooldown_ms: 1900
  results:
    - {kind: damage, type: poison, min: 12, max: 16}
    - {kind: effect, effect: poisoned}
  color: "#b8e04a"

ember:
  name: Ember
  delivery: projectile
  range: 2
  cast_ms: 500
  cooldown_ms: 1200
  results:
    - {kind: damage, type: fire, min: 6, max: 9}
  color: "#ff7a1f"

doom_blade:
  name: Doom Blade
  delivery: melee
  cast_ms: 600
  cooldown_ms: 1200
  results:
    - {kind: damage, type: arcane, min: 20, max: 28}
  color: "#c77dff"

# Upgraded towers

long_arrow:
  name: Long Arrow
  delivery: projectile
  range: 3
  cast_ms: 500
  cooldown_ms: 1000
  flight_ms: 80
  results:
    - {kind: damage, min: 7, max: 10}
  color: "#f0e6d2"

fire_arrow:
  name: Fire Arrow
  delivery: projectile
  range: 2
  cast_ms: 500
  cooldown_ms: 1000
  flight_ms: 100
  results:
    - {kind: damage, type: fire, min: 7, max: 10}
    - {kind: effect, effect: burning}
  color: "#ff8a2b"

ballista:
  name: Ballista
  delivery: projectile
  range: 3
  cast_ms: 700
  cooldown_ms: 1800
  flight_ms: 70
  results:
    - {kind: damage, min: 22, max: 28}
  color: "#f0e6d2"

hail:
  name: Hail
  delivery: projectile
  range: 2
  radius: 1
  cast_ms: 400
  cooldown_ms: 1400
  results:
    - {kind: damage, type: frost, min: 8, max: 11}
    - {kind: effect, effect: chilled}
  color: "#cdeeff"

icicle:
  name: Icicle
  delivery: projectile
  range: 3
  cast_ms: 400
  cooldown_ms: 1400
  flight_ms: 90
  results:
    - {kind: damage, type: frost, min: 12, max: 16}
    - {kind: effect, effect: chilled}
  color: "#8fd8ff"

long_shell:
  name: Long Shell
  delivery: projectile
  range: 4
  radius: 1
  cast_ms: 600
  cooldown_ms: 3000
  flight_ms: 200
  results:
    - {kind: damage, type: fire, min: 13, max: 19}
  color: "#ffab4a"

grapeshot:
  name: Grapeshot
  delivery: projectile
  range: 3
  radius: 1
  cast_ms: 500
  cooldown_ms: 2400
  flight_ms: 120
  results:
    - {kind: damage, min: 16, max: 22}
  color: "#d9d2c0"

spores:
  name: Spores
  delivery: projectile
  range: 2
  radius: 1
  cast_ms: 300
  cooldown_ms: 1500
  results:
    - {kind: damage, type: poison, min: 5, max: 7}
    - {kind: effect, effect: poisoned}
  color: "#b8e04a"

snare:
  name: Snare
  delivery: projectile
  range: 3
  cast_ms: 300
  cooldown_ms: 2200
  flight_ms: 100
  results:
    - {kind: damage, type: poison, min: 6, max: 8}
    - {kind: effect, effect: rooted}
  color: "#6fae4a"

aegis:
  name: Aegis
  text: Heals and shields a friend.
  aim: friend
  range: 3
  cast_ms: 500
  cooldown_ms: 4500
  results:
    - {kind: heal, min: 9, max: 12}
    - {kind: effect, effect: warded}
  color: "#ffe28a"

smite:
  name: Smite
  range: 3
  cast_ms: 500
  cooldown_ms: 1500
  results:
    - {kind: damage, type: arcane, min: 10, max: 14}
  color: "#fff2b3"

thunderclap:
  name: Thunderclap
  range: 3
  radius: 1
  cast_ms: 500
  cooldown_ms: 1900
  results:
    - {kind: damage, type: arcane, min: 14, max: 20}
  color: "#d4e2ff"

sky_arc:
  name: Sky Arc
  range: 4
  cast_ms: 500
  cooldown_ms: 1900
  results:
    - {kind: damage, type: arcane, min: 16, max: 24}
  color: "#a9c7ff"

# Potions and scrolls

draught_of_life:
  name: Draught of Life
  aim: friend
  results:
    - {kind: heal, min: 60, max: 60}
  color: "#ff8f9d"

draught_of_fury:
  name: Draught of Fury
  aim: friend
  results:
    - {kind: effect, effect: furious}
  color: "#ff5d5d"

draught_of_stone:
  name: Draught of Stone
  aim: friend
  results:
    - {kind: effect, effect: stoneskin}
  color: "#c9c2b2"

firestorm:
  name: Firestorm
  aim: ground
  range: 3
  radius: 1
  cast_ms: 600
  results:
    - {kind: damage, type: fire, min: 34, max: 44}
    - {kind: effect, effect: burning}
  color: "#ff5230"

thunderbolt:
  name: Thunderbolt
  range: 3
  cast_ms: 400
  results:
    - {kind: damage, type: arcane, min: 50, max: 65}
  color: "#a9c7ff"

deep_freeze:
  name: Deep Freeze
  aim: ground
  range: 3
  radius: 2
  cast_ms: 500
  results:
    - {kind: damage, type: frost, min: 14, max: 18}
    - {kind: effect, effect: rooted}
  color: "#cdeeff"
