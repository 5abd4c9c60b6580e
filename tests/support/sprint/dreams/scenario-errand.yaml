# A dream of half a minute whose door is beside home: put out one nightmare, jump, and run.
units:
  errand_frost: {name: Frost, elements: [ice], health: 1, notice: 10, figure: hero}

squads:
  errand_frost: {units: [errand_frost], at: [505, 440, 0]}

scenarios:
  town: {doors: [errand]}
  errand:
    name: Errand
    start: [500, 500, 0]
    squads: [errand_frost]
    triggers:
      - {when: time, goal: Fire}
      - {when: losses, follows: true, squad: errand_frost, goal: Jump}
      - {when: deed, follows: true, deed: jump, goal: Run}
      - {when: area, follows: true, at: [500, 300, 0], radius: 120, end: win}

scapes:
  errand:
    xp: 100
    door: [512, 790, 0]
    door_facing: 180
    solids: [{at: [512, 512, 0], size: [1000, 1000, 20], material: town_lawn}]
    route: [{at: [500, 500, 0]}]
