robot: {name: Robot, purpose: robot, health: 100, regeneration: 4, step_ms: 166, girth: 9, stature: 18, xp: 10, figure: robot}

plant:
  name: Power plant
  text: Stands anywhere. Other buildings are built, and work, only within its range. A team with none has lost.
  purpose: power
  cost: {build: 300, upgrade: 40}
  health: 1200
  regeneration: 12
  range: 400
  rate: 3
  girth: 50
  stature: 90
  xp: 100
  sells: [plant_range, plant_output, plant_life, reach]
  figure: plant
gatherer:
  name: Gatherer
  text: Stands on a deposit, and gathers its resource for the team.
  purpose: gather
  cost: {build: 60}
  health: 300
  rate: 10
  girth: 30
  stature: 32
  xp: 20
  sells: [gatherer_yield, gatherer_life, thrift]
  figure: gatherer
shooter:
  name: Shooter
  text: Drains the life of the nearest enemy in range.
  purpose: shoot
  cost: {build: 100, attack: 50}
  health: 400
  regeneration: 16
  range: 400
  rate: 240
  girth: 20
  stature: 50
  xp: 30
  sells: [shooter_range, shooter_drain, shooter_life, laser_power, laser_range]
  figure: shooter
healer:
  name: Healer
  text: Heals every teammate and vehicle in range.
  purpose: heal
  cost: {build: 80, upgrade: 20}
  health: 300
  range: 140
  rate: 100
  girth: 24
  stature: 36
  xp: 20
  sells: [healer_range, healer_care, healer_life, life, regeneration]
  figure: healer
highway:
  name: Highway
  text: Restores the stamina of teammates on it, so they sprint without end. Choose two ends, and pay by the tile.
  purpose: highway
  cost: {build: 3}
  health: 100
  range: 22
  rate: 400
  girth: 36
  stature: 1
  xp: 1
  sells: [highway_range, highway_charge, highway_life, stamina, recovery]
  figure: highway
rover:
  name: Rover
  text: Seats two. The driver travels fast and cannot fire. The gunner hits harder than on foot.
  purpose: vehicle
  cost: {build: 120, attack: 60, upgrade: 10}
  health: 300
  step_ms: 50
  girth: 22
  stature: 26
  xp: 30
  figure: rover
