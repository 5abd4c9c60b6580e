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

# Land Rush. A squad whose mission ends in a wait guards the place where it stands.

ford_wolf: {units: [wolf], at: {x: 8, y: 11}}
far_wolf: {units: [wolf], at: {x: 7, y: 4}}
island_boars: {units: [boar, boar], at: {x: 7, y: 7}, mission: [{kind: wait}]}

# The Wyrm of Mirewood

long_patrol:
  units: [skeleton, skeleton]
  at: {x: 12, y: 8}
  repeats: true
  mission:
    - {kind: proceed, via: [{x: 13, y: 10}, {x: 12, y: 12}, {x: 8, y: 12}, {x: 8, y: 8}]}
    - {kind: wait, seconds: 6}
    - {kind: proceed, via: [{x: 12, y: 8}]}
    - {kind: wait, seconds: 12}

north_patrol:
  units: [skeleton, skeleton, wraith]
  at: {x: 3, y: 3}
  repeats: true
  mission:
    - {kind: wait, seconds: 15}
    - {kind: proceed, via: [{x: 7, y: 3}, {x: 8, y: 5}]}
    - {kind: wait, seconds: 6}
    - {kind: proceed, via: [{x: 7, y: 3}, {x: 3, y: 3}]}

mine_spider: {units: [spider], at: {x: 6, y: 7}, mission: [{kind: wait}]}
hoard_troll: {units: [troll], at: {x: 13, y: 7}}
west_obelisk: {units: [obelisk], at: {x: 3, y: 2}}
east_obelisk: {units: [obelisk], at: {x: 13, y: 9}}
mire_wyrm: {units: [wyrm], at: {x: 13, y: 2}, mission: [{kind: wait}]}

lair_guard:
  units: [spider, spider]
  at: {x: 13, y: 1}
  waits: true
  mission: [{kind: proceed, via: [{x: 11, y: 3}]}, {kind: wait}]

hunting_pack:
  units: [wolf, wolf, wolf]
  at: {x: 2, y: 2}
  mission: [{kind: attack, seat: 0}]

# The Long Night

night_reliquary: {seat: 0, units: [reliquary], at: {x: 7, y: 8}}

night_wolves:
  units: [wolf, wolf, wolf, wolf, wolf]
  at: {x: 7, y: 0}
  mission: [{kind: wait, seconds: 10}, {kind: attack, squad: night_reliquary}]

night_dead:
  units: [skeleton, skeleton, skeleton, skeleton, wraith]
  at: {x: 0, y: 7}
  mission: [{kind: wait, seconds: 15}, {kind: attack, squad: night_reliquary}]

night_beasts:
  units: [boar, boar, spider, spider, spider, troll]
  at: {x: 15, y: 8}
  mission: [{kind: wait, seconds: 15}, {kind: attack, squad: night_reliquary}]

night_imps:
  units: [imp, imp, imp, imp, imp, wraith]
  at: {x: 7, y: 15}
  mission: [{kind: wait, seconds: 15}, {kind: attack, squad: night_reliquary}]

night_lord:
  units: [doom_knight, skeleton, skeleton, imp]
  at: {x: 7, y: 0}
  mission: [{kind: wait, seconds: 15}, {kind: attack, squad: night_reliquary}]

night_trolls:
  units: [troll, troll]
  at: {x: 0, y: 7}
  mission: [{kind: wait, seconds: 20}, {kind: attack, squad: night_reliquary}]

# The King's Road. Engines that find the bridge blocked come back to bombard it.

first_escort:
  units: [goblin, goblin, goblin]
  at: {x: 4, y: 2}
  mission:
    - {kind: wait, seconds: 4}
    - {kind: proceed, via: [{x: 2, y: 6}]}
    - {kind: wait, seconds: 6}
    - {kind: proceed, via: [{x: 6, y: 8}, {x: 10, y: 9}]}
    - {kind: attack, seat: 0}

first_engines:
  units: [siege_engine]
  at: {x: 0, y: 1}
  presses_on: true
  repeats: true
  mission:
    - {kind: proceed, via: [{x: 6, y: 8}]}
    - {kind: wait, seconds: 3}
    - {kind: proceed, via: [{x: 15, y: 3}]}

second_escort:
  units: [knight, knight, archer, archer]
  at: {x: 4, y: 2}
  mission:
    - {kind: wait, seconds: 4}
    - {kind: proceed, via: [{x: 2, y: 6}]}
    - {kind: wait, seconds: 6}
    - {kind: proceed, via: [{x: 6, y: 8}, {x: 10, y: 9}]}
    - {kind: attack, seat: 0}

second_engines:
  units: [siege_engine, siege_engine]
  at: {x: 0, y: 1}
  presses_on: true
  repeats: true
  mission:
    - {kind: proceed, via: [{x: 6, y: 8}]}
    - {kind: wait, seconds: 3}
    - {kind: proceed, via: [{x: 15, y: 3}]}

third_escort:
  units: [knight, golem, magehunter, archer, pyromancer]
  at: {x: 4, y: 2}
  mission:
    - {kind: wait, seconds: 4}
    - {kind: proceed, via: [{x: 2, y: 6}]}
    - {kind: wait, seconds: 6}
    - {kind: proceed, via: [{x: 6, y: 8}, {x: 10, y: 9}]}
    - {kind: attack, seat: 0}

third_engines:
  units: [siege_engine, siege_engine, siege_engine]
  at: {x: 0, y: 1}
  presses_on: true
  repeats: true
  mission:
    - {kind: proceed, via: [{x: 6, y: 8}]}
    - {kind: wait, seconds: 3}
    - {kind: proceed, via: [{x: 15, y: 3}]}

road_raiders:
  units: [goblin, goblin, assassin]
  at: {x: 14, y: 3}
  mission: [{kind: attack, seat: 0}]

# The Black Keep

the_keep: {seat: 2, units: [keep], at: {x: 7, y: 1}}
keep_mortar: {seat: 2, units: [mortar], at: {x: 8, y: 2}}
west_gate_tower: {seat: 2, units: [watchtower], at: {x: 7, y: 4}}
east_gate_tower: {seat: 2, units: [frost_spire], at: {x: 8, y: 4}}
keep_guard: {seat: 2, units: [knight, archer, archer], at: {x: 7, y: 2}, mission: [{kind: wait}]}

keep_sally:
  seat: 2
  units: [knight, goblin, goblin, archer]
  at: {x: 7, y: 3}
  mission: [{kind: proceed, via: [{x: 7, y: 7}]}, {kind: attack, seat: 0}]
