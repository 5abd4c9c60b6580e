# Lengths are in decimetres.

fireball:
  name: Fireball
  text: A ball of fire that bursts, and burns whatever is near.
  form: missile
  element: fire
  is_basic: true
  energy: 3
  cooldown_ms: 500
  radius: 18
  results: [{kind: damage, type: fire, min: 12, max: 12}]
  icon: 0xf238
  color: "#ff7a2a"

fire_shield:
  name: Fire Shield
  text: Absorbs fire, and only fire, for five seconds.
  form: self
  element: fire
  is_basic: true
  energy: 3
  cooldown_ms: 10000
  results: [{kind: effect, effect: fire_shield}]
  icon: 0xf498
  color: "#ff8a3c"

fire_ray:
  name: Fire Ray
  text: A short beam that burns for as long as you hold it.
  form: beam
  element: fire
  energy: 3
  range: 80
  period_ms: 200
  results: [{kind: damage, type: fire, min: 3, max: 3}]
  icon: 0xf4c9
  color: "#ffb03c"

fire_earth:
  name: Fire Earth
  text: Sets the ground that you aim at alight for four seconds.
  form: area
  element: fire
  energy: 12
  cooldown_ms: 10000
  range: 240
  radius: 40
  pulses: 16
  period_ms: 250
  results: [{kind: damage, type: fire, min: 3, max: 3}]
  icon: 0xf59a
  color: "#ff5a1e"

armageddon:
  name: Armageddon
  text: "Fire rains for four seconds. Press {right} to aim it, and {left} to release it."
  form: rain
  element: fire
  takes_both_hands: true
  energy: 18
  cooldown_ms: 15000
  range: 280
  radius: 18
  speed: 200
  scatter: 50
  pulses: 40
  period_ms: 100
  results: [{kind: damage, type: fire, min: 12, max: 12}]
  icon: 0xf596
  color: "#ff4a2a"

iceball:
  name: Iceball
  text: A ball of ice that slows what it hits to a quarter.
  form: missile
  element: ice
  is_basic: true
  energy: 3
  cooldown_ms: 700
  results: [{kind: damage, type: ice, min: 8, max: 8}, {kind: effect, effect: chilled}]
  icon: 0xf2d8
  color: "#7fd0ff"

ice_shield:
  name: Ice Shield
  text: Absorbs ice, and only ice, for five seconds.
  form: self
  element: ice
  is_basic: true
  energy: 3
  cooldown_ms: 10000
  results: [{kind: effect, effect: ice_shield}]
  icon: 0xf499
  color: "#8fd8ff"

ice_wave:
  name: Ice Wave
  text: A wave of cold that breaks over all who are near its end, and slows them.
  form: missile
  element: ice
  energy: 5
  cooldown_ms: 2000
  range: 240
  radius: 32
  speed: 180
  results: [{kind: damage, type: ice, min: 12, max: 12}, {kind: effect, effect: swept}]
  icon: 0xf59d
  color: "#5fb8ff"

mass_ice_ball:
  name: Mass Ice Ball
  text: Five balls of ice in a fan. From close by, all of them hit.
  form: missile
  element: ice
  energy: 8
  cooldown_ms: 2500
  missiles: 5
  fan: 24
  results: [{kind: damage, type: ice, min: 8, max: 8}, {kind: effect, effect: pelted}]
  icon: 0xf2b2
  color: "#a8e4ff"

ice_age:
  name: Ice Age
  text: Frost over a wide area, in which everything all but stops.
  form: area
  element: ice
  energy: 18
  cooldown_ms: 15000
  range: 280
  radius: 90
  period_ms: 1200
  results: [{kind: effect, effect: frozen}]
  icon: 0xf598
  color: "#d8f4ff"

# Pickups set these off.

fists:
  name: Fists
  form: missile
  missiles: 16
  fan: 360
  speed: 160
  range: 240
  knock: 50
  results: [{kind: damage, type: physical, min: 15, max: 15}]
  color: "#f3c9a0"

clock:
  name: Clock
  form: all
  results: [{kind: effect, effect: belated}]
  color: "#ffe08a"

lightning:
  name: Lightning
  form: bolts
  range: 250
  pulses: 8
  period_ms: 150
  results: [{kind: damage, type: physical, min: 10, max: 10}]
  color: "#d8c8ff"
