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
