grass:
  name: Grass
  share: 44
  color: "#7fa24f"
  prop: meadow

forest:
  name: Forest
  share: 16
  step_percent: 130
  color: "#557f42"
  prop: trees

sand:
  name: Sand
  share: 8
  color: "#d6bd82"

hill:
  name: Hill
  share: 9
  step_percent: 140
  color: "#ab9c5e"
  height: 140
  prop: boulders

swamp:
  name: Swamp
  share: 5
  step_percent: 180
  color: "#74773c"
  prop: reeds

water:
  name: Water
  share: 9
  crossed_by: [swim, fly]
  capturable: false
  color: "#2f7396"
  height: -90
  liquid: true

mountain:
  name: Mountain
  share: 6
  crossed_by: [fly]
  capturable: false
  color: "#8a8378"
  height: 160
  prop: peak

mine:
  name: Gold mine
  mine: true
  color: "#a58a55"
  prop: mine
