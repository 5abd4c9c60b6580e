# First Steps

tutorial_wolf:
  units: [wolf]
  at: {x: 6, y: 6}
  mission:
    - {kind: wait, seconds: 6}
    - {kind: proceed, via: [{x: 5, y: 4}]}
    - {kind: attack, seat: 0}

tutorial_pack:
  units: [wolf, wolf, wolf]
  at: {x: 6, y: 6}
  mission:
    - {kind: wait, seconds: 6}
    - {kind: proceed, via: [{x: 5, y: 4}]}
    - {kind: attack, seat: 0}
