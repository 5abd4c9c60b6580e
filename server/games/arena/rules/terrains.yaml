grass:
  name: Grass
  mark: "."
  share: 44
  color: "#7fa24f"
  prop: meadow

forest:
  name: Forest
  mark: "f"
  share: 16
  step_percent: 130
  color: "#557f42"
  prop: trees

sand:
  name: Sand
  mark: ","
  share: 8
  color: "#d6bd82"

hill:
  name: Hill
  mark: "h"
  share: 9
  step_percent: 140
  color: "#ab9c5e"
  height: 140
  prop: boulders

swamp:
  name: Swamp
  mark: ";"
  share: 5
  step_percent: 180
  color: "#74773c"
  prop: reeds

water:
  name: Water
  mark: "~"
  share: 9
  crossed_by: [swim, fly]
  capturable: false
  color: "#2f7396"
  height: -90
  liquid: true

mountain:
  name: Mountain
  mark: "^"
  share: 6
  crossed_by: [fly]
  capturable: false
  color: "#8a8378"
  height: 160
  prop: peak

mine:
  name: Gold mine
  mark: "$"
  mine: true
  color: "#a58a55"
  prop: mine
