burning:
  name: Burning
  kind: damage
  type: fire
  amount: 1
  duration_ms: 3000
  color: "#ff8a2b"

chilled:
  name: Chilled
  kind: slow
  amount: 40
  duration_ms: 3000
  color: "#8fd8ff"

poisoned:
  name: Poisoned
  kind: damage
  type: poison
  amount: 2
  duration_ms: 4000
  color: "#8fd14f"

warded:
  name: Warded
  kind: shield
  amount: 35
  duration_ms: 10000
  color: "#ffe28a"

mending:
  name: Mending
  kind: heal
  amount: 2
  duration_ms: 3000
  color: "#9dffb0"

silenced: {name: Silenced, kind: silence, duration_ms: 3500, color: "#b9a7d9"}
rooted: {name: Rooted, kind: slow, amount: 85, duration_ms: 4000, color: "#6fae4a"}
furious: {name: Furious, kind: boon, power: 40, haste: 60, duration_ms: 10000, color: "#ff5d5d"}
withered: {name: Withered, kind: curse, power: -35, armour: -25, duration_ms: 8000, color: "#8d6fb0"}
stoneskin: {name: Stoneskin, kind: boon, armour: 50, duration_ms: 15000, color: "#c9c2b2"}

# Auras renew these four times a second, so they end soon after leaving.

hunted: {name: Hunted, kind: silence, duration_ms: 500, color: "#b9a7d9"}
rallied: {name: Rallied, kind: boon, power: 25, haste: 25, duration_ms: 500, color: "#ffb84d"}
snagged: {name: Snagged, kind: slow, amount: 45, duration_ms: 500, color: "#6fae4a"}
blessed: {name: Blessed, kind: heal, amount: 2, duration_ms: 500, color: "#9dffb0"}
guarded: {name: Guarded, kind: boon, armour: 25, duration_ms: 500, color: "#ffe28a"}
scorched: {name: Scorched, kind: damage, type: fire, amount: 3, duration_ms: 500, color: "#ff8a2b"}
numbed: {name: Numbed, kind: curse, haste: -35, duration_ms: 500, color: "#8fd8ff"}
