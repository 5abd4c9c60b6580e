seed: 7
rocks: 130
volcano_drain: 150
random_lodes: 3
lodes:
  # Within the first plant's power.
  - {at: [45, 11], resource: build}
  - {at: [165, 12], resource: attack}
  - {at: [300, 12], resource: upgrade}
  # By the wall.
  - {at: [5, 38], resource: build, is_large: true}
  - {at: [356, 70], resource: attack, is_large: true}
  # On the way to the monoliths, and among them.
  - {at: [100, 42], resource: upgrade}
  - {at: [80, 52], resource: build}
  - {at: [93, 83], resource: upgrade}
  # On the way to the volcanoes, and within their ring.
  - {at: [258, 42], resource: attack}
  - {at: [282, 50], resource: build}
  - {at: [270, 85], resource: upgrade}
  # On the far side.
  - {at: [180, 58], resource: upgrade}
