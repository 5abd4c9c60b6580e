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
  cast_ms: 1500
  cooldown_ms: 500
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
