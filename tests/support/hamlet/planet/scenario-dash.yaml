# A match of Planet that is over in a minute or two: robots are quick, and a plant is frail.
units:
  robot: {step_ms: 100}
  plant: {health: 30}
