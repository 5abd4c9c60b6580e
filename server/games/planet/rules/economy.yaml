resources:
  - {name: Ore, text: Builds and repairs., start: 500, color: "#f0b45a", icon: 0xf1a6}
  - {name: Fuel, text: Feeds your team's lasers., start: 200, color: "#f0604a", icon: 0xf238}
  - {name: Crystal, text: Buys upgrades., start: 100, color: "#b48cff", icon: 0xf1c8}
wares: [plant, gatherer, shooter, healer, highway, rover]
first_plant: plant
large_percent: 300
repair_percent: 50
repair_calm_ms: 4000
