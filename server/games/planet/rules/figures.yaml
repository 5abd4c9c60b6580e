# A unit's figure is made as tall as its stature, and a highway's as wide as its girth.

robot:
  portrait: 62
  shoulder: [0, 54, 0]
  parts:
    - {shape: ball, from: [-24, 52, 37], to: [-24, 52, 45], width: 8, color: "#fff2c0", finish: glow, limb: arm}
    - {from: [9, 6, 0], to: [9, 32, 0], width: 10, color: "#4a4650", limb: leg, mirror: true}
    - {shape: ball, from: [9, 15, 1], to: [9, 24, 1], width: 12, color: "#e8b84a", finish: metal, limb: leg, mirror: true}
    - {shape: dome, from: [10, 0, 3], to: [10, 13, 3], width: 18, depth: 26, finish: team, limb: leg, mirror: true}
    - {shape: barrel, from: [0, 27, 0], to: [0, 63, 0], width: 38, depth: 32, finish: team}
    - {shape: ring, from: [0, 31, 0], to: [0, 35, 0], width: 38, depth: 33, color: "#e8b84a", finish: metal}
    - {shape: emblem, from: [0, 47, 15], to: [0, 47, 19], width: 21, color: "#fff3d0"}
    - {from: [0, 62, 0], to: [0, 67, 0], width: 16, color: "#4a4650"}
    - {shape: barrel, from: [0, 65, 0], to: [0, 91, 0], width: 37, depth: 32, color: "#f6ead0"}
    - {shape: barrel, from: [-15, 79, 11], to: [15, 79, 11], width: 14, depth: 15, color: "#232234"}
    - {shape: ball, from: [6, 75, 17], to: [6, 84, 17], width: 7, depth: 4, color: "#b8fff4", finish: glow, mirror: true}
    - {shape: barrel, from: [-5, 69, 14], to: [5, 69, 14], width: 3, color: "#232234"}
    - {shape: dome, from: [0, 88, 0], to: [0, 95, 0], width: 30, depth: 26, finish: team}
    - {shape: dome, from: [17, 78, 0], to: [23, 78, 0], width: 13, finish: team, mirror: true}
    - {from: [0, 94, 0], to: [0, 101, 0], width: 2, color: "#e8b84a", finish: metal}
    - {shape: ball, from: [0, 99, 0], to: [0, 105, 0], width: 6, color: "#ff6a4a", finish: glow}
    - {shape: barrel, from: [8, 37, -19], to: [8, 62, -19], width: 14, finish: team, mirror: true}
    - {from: [8, 48, -19], to: [8, 52, -19], width: 16, color: "#d9a868", finish: wood, mirror: true}
    - {shape: cone, from: [8, 30, -19], to: [8, 43, -19], width: 12, color: "#e8b84a", finish: metal, mirror: true}
    - {shape: emblem, from: [0, 78, -15], to: [0, 78, -18], width: 17, finish: team}
    - {shape: ball, from: [21, 48, 0], to: [21, 61, 0], width: 14, color: "#f6ead0", limb: arm, mirror: true}
    - {from: [23, 52, 0], to: [26, 35, 2], width: 7, color: "#4a4650", limb: arm}
    - {shape: ball, from: [26, 26, 3], to: [26, 38, 3], width: 12, color: "#f6ead0", limb: arm}
    - {shape: barrel, from: [-24, 52, 3], to: [-24, 52, 26], width: 14, finish: team, limb: arm}
    - {from: [-24, 52, 25], to: [-24, 52, 40], width: 6, color: "#4a4650", limb: arm}
    - {from: [-24, 52, 29], to: [-24, 52, 31], width: 13, color: "#e8b84a", finish: metal, limb: arm}
    - {from: [-24, 52, 34], to: [-24, 52, 36], width: 10, color: "#e8b84a", finish: metal, limb: arm}

rover:
  parts:
    - {shape: barrel, from: [34, 20, 40], to: [52, 20, 40], width: 40, color: "#3a3438", mirror: true}
    - {shape: barrel, from: [32, 24, -38], to: [53, 24, -38], width: 48, color: "#3a3438", mirror: true}
    - {shape: dome, from: [51, 20, 40], to: [56, 20, 40], width: 22, color: "#f6ead0", mirror: true}
    - {shape: emblem, from: [52, 24, -38], to: [57, 24, -38], width: 30, color: "#f6ead0", mirror: true}
    - {shape: box, from: [0, 14, 0], to: [0, 24, 0], width: 66, depth: 120, color: "#b98a52", finish: wood}
    - {shape: barrel, from: [0, 36, -60], to: [0, 36, 50], width: 68, depth: 36, finish: team}
    - {shape: barrel, from: [0, 40, 30], to: [0, 37, 78], width: 54, depth: 34, finish: team}
    - {shape: barrel, from: [0, 50, 32], to: [0, 46, 76], width: 16, depth: 17, color: "#f6ead0"}
    - {shape: emblem, from: [0, 37, 77], to: [0, 37, 82], width: 22, color: "#fff3d0"}
    - {shape: barrel, from: [-36, 19, 74], to: [36, 19, 74], width: 9, color: "#e8b84a", finish: metal}
    - {from: [25, 50, 70], to: [25, 50, 61], width: 14, taper: 65, color: "#e8b84a", finish: metal, mirror: true}
    - {shape: ball, from: [25, 50, 67], to: [25, 50, 74], width: 11, color: "#fff2c0", finish: glow, mirror: true}
    - {from: [0, 48, 12], to: [0, 55, 12], width: 40, color: "#3a2c2a"}
    - {shape: ring, from: [0, 50, 12], to: [0, 57, 12], width: 48, color: "#8a5632", finish: wood}
    - {shape: ring, from: [0, 57, 35], to: [0, 58, 33], width: 20, color: "#8a5632", finish: wood}
    - {shape: barrel, from: [-9, 57, 34], to: [9, 57, 34], width: 3, color: "#e8b84a", finish: metal}
    - {from: [0, 44, -36], to: [0, 74, -36], width: 40, taper: 120, color: "#f6ead0"}
    - {shape: ring, from: [0, 71, -36], to: [0, 78, -36], width: 54, finish: team}
    - {shape: emblem, from: [0, 59, -56], to: [0, 59, -61], width: 21, finish: team}
    - {from: [20, 32, -54], to: [22, 40, -72], width: 9, taper: 140, color: "#e8b84a", finish: metal, mirror: true}
    - {from: [27, 46, -54], to: [29, 118, -60], width: 2, color: "#e8b84a", finish: metal}
    - {shape: cone, from: [29, 113, -60], to: [29, 113, -80], width: 2, depth: 13, finish: team}

# A building's `body` parts turn while it works, and a shooter's towards its target.

plant:
  parts:
    - {shape: ball, from: [0, 88, 0], to: [0, 118, 0], width: 30, color: "#ffd860", finish: glow, limb: fixed}
    - {shape: plinth, from: [0, -3, 0], to: [0, 5, 0], width: 67, color: "#7a5230", finish: wood, limb: fixed}
    - {from: [0, 5, 0], to: [0, 28, 0], width: 56, taper: 96, color: "#f6ead0", limb: fixed}
    - {shape: emblem, from: [0, 17, 27], to: [0, 17, 31], width: 17, finish: team, limb: fixed, around: 4}
    - {shape: barrel, from: [19, 5, 19], to: [19, 33, 19], width: 13, finish: team, limb: fixed, around: 4}
    - {shape: dome, from: [19, 32, 19], to: [19, 37, 19], width: 8, color: "#ffd860", finish: glow, limb: fixed, around: 4}
    - {shape: ring, from: [0, 26, 0], to: [0, 30, 0], width: 59, color: "#e8b84a", finish: metal, limb: fixed}
    - {shape: bell, from: [0, 28, 0], to: [0, 64, 0], width: 54, finish: team, limb: fixed}
    - {from: [0, 62, 0], to: [0, 90, 0], width: 20, taper: 70, color: "#8a5632", finish: wood, limb: fixed}
    - {shape: barrel, from: [0, 64, 0], to: [0, 69, 0], width: 42, color: "#f6ead0", limb: fixed}
    - {shape: barrel, from: [0, 72, 0], to: [0, 77, 0], width: 35, color: "#e8b84a", finish: metal, limb: fixed}
    - {shape: barrel, from: [0, 80, 0], to: [0, 85, 0], width: 28, color: "#f6ead0", limb: fixed}
    - {from: [0, 85, 8], to: [0, 120, 17], width: 10, depth: 5, taper: 30, bend: 11, finish: team, around: 3}
    - {shape: ring, from: [0, 101, 0], to: [0, 104, 0], width: 54, color: "#e8b84a", finish: metal}

# What it gathers lies on its first glowing part.
gatherer:
  parts:
    - {from: [0, 52, 0], to: [0, 55, 0], width: 62, color: "#4a3a34", finish: glow, limb: fixed}
    - {from: [0, 32, 0], to: [0, 54, 0], width: 40, taper: 185, finish: team, limb: fixed}
    - {shape: ring, from: [0, 51, 0], to: [0, 57, 0], width: 80, color: "#f6ead0", limb: fixed}
    - {shape: emblem, from: [0, 43, 27], to: [0, 41, 32], width: 18, color: "#fff3d0", limb: fixed, around: 4}
    - {shape: box, from: [29, 2, 29], to: [22, 48, 22], width: 9, spin: 45, color: "#c89858", finish: wood, limb: fixed, around: 4}
    - {shape: dome, from: [28, -1, 28], to: [28, 10, 28], width: 17, finish: team, limb: fixed, around: 4}
    - {shape: box, from: [37, 54, 0], to: [33, 93, 0], width: 6, depth: 9, color: "#c89858", finish: wood, limb: fixed, mirror: true}
    - {shape: barrel, from: [-42, 94, 0], to: [42, 94, 0], width: 12, finish: team, limb: fixed}
    - {from: [0, 26, 0], to: [0, 33, 0], width: 42, color: "#e8b84a", finish: metal}
    - {shape: box, from: [0, 29, 18], to: [0, 29, 27], width: 8, depth: 6, color: "#e8b84a", finish: metal, around: 6}
    - {shape: cone, from: [0, 27, 0], to: [0, -10, 0], width: 30, color: "#e8ecf4"}
    - {from: [12, 25, 5], to: [-3, 2, 4], width: 5, taper: 60, bend: 5, color: "#4a4650", around: 3}

shooter:
  shoulder: [0, 103, 0]
  parts:
    - {shape: ball, from: [0, 103, 33], to: [0, 103, 44], width: 11, color: "#ff6a4a", finish: glow, limb: arm}
    - {shape: plinth, from: [0, -3, 0], to: [0, 7, 0], width: 48, color: "#7a5230", finish: wood, limb: fixed}
    - {from: [0, 7, 0], to: [0, 30, 0], width: 42, taper: 80, finish: team, limb: fixed}
    - {from: [0, 30, 0], to: [0, 78, 0], width: 32, taper: 78, color: "#f6ead0", limb: fixed}
    - {shape: ring, from: [0, 28, 0], to: [0, 33, 0], width: 37, color: "#e8b84a", finish: metal, limb: fixed}
    - {shape: emblem, from: [0, 52, 14], to: [0, 52, 18], width: 18, finish: team, limb: fixed, around: 3}
    - {from: [0, 74, 0], to: [0, 87, 0], width: 26, taper: 170, finish: team, limb: fixed}
    - {shape: box, from: [0, 86, 18], to: [0, 92, 18], width: 11, depth: 6, color: "#f6ead0", limb: fixed, around: 6}
    - {shape: ball, from: [0, 86, 0], to: [0, 118, 0], width: 32, finish: team}
    - {shape: dome, from: [14, 103, 0], to: [20, 103, 0], width: 15, color: "#e8b84a", finish: metal, mirror: true}
    - {from: [0, 103, 8], to: [0, 103, 38], width: 13, taper: 75, color: "#4a4650", limb: arm}
    - {from: [0, 103, 31], to: [0, 103, 37], width: 12, taper: 150, color: "#e8b84a", finish: metal, limb: arm}
    - {shape: cone, from: [0, 103, -12], to: [0, 103, -30], width: 16, color: "#f6ead0", limb: arm}

healer:
  parts:
    - {shape: box, from: [0, 66, 0], to: [0, 120, 0], width: 18, depth: 15, color: "#48e088", finish: glow}
    - {shape: box, from: [-27, 93, 0], to: [27, 93, 0], width: 14, depth: 18, color: "#48e088", finish: glow}
    - {shape: plinth, from: [0, -3, 0], to: [0, 7, 0], width: 80, color: "#7a5230", finish: wood, limb: fixed}
    - {from: [0, 7, 0], to: [0, 34, 0], width: 62, color: "#f6ead0", limb: fixed}
    - {shape: emblem, from: [0, 20, 30], to: [0, 20, 35], width: 22, finish: team, limb: fixed, around: 4}
    - {shape: barrel, from: [22, 8, 22], to: [22, 30, 22], width: 11, color: "#48e088", finish: glow, limb: fixed, around: 4}
    - {shape: dome, from: [0, 33, 0], to: [0, 58, 0], width: 78, finish: team, limb: fixed}
    - {shape: ring, from: [0, 31, 0], to: [0, 36, 0], width: 80, color: "#f6ead0", limb: fixed}
    - {from: [0, 56, 0], to: [0, 67, 0], width: 20, taper: 55, color: "#e8b84a", finish: metal, limb: fixed}

highway:
  parts:
    - {from: [0, 0, 0], to: [0, 2, 0], width: 108, color: "#d9b47c", finish: wood, limb: fixed}
    - {from: [0, -1, 0], to: [0, 1, 0], width: 126, finish: team, limb: fixed}
    - {shape: emblem, from: [0, 2, 0], to: [0, 6, 0], width: 40, finish: team, limb: fixed}

# It joins two tiles of highway, at their scale. Its edges lie lower than any deck that they cross.
sign_link:
  parts:
    - {shape: box, from: [0, -1, 0], to: [0, 2, 0], width: 108, depth: 108, color: "#d9b47c", finish: wood}
    - {shape: box, from: [58, -1, 0], to: [58, 1, 0], width: 10, depth: 108, finish: team, mirror: true}
    - {shape: pyramid, from: [0, 2, 0], to: [0, 3, 0], width: 8, depth: 34, color: "#fff2c0", finish: glow}

# A highway's portrait.
sign_road:
  parts:
    - {shape: box, from: [0, 0, 20], to: [0, 100, -20], width: 76, depth: 6, taper: 45, color: "#d9b47c", finish: wood}
    - {shape: box, from: [42, 0, 20], to: [19, 100, -20], width: 12, depth: 9, taper: 55, finish: team, mirror: true}
    - {shape: emblem, from: [0, 28, 11], to: [0, 30, 16], width: 40, finish: team}
    - {shape: box, from: [0, 58, 0], to: [0, 88, -12], width: 8, depth: 3, taper: 70, color: "#fff2c0", finish: glow}

# Deposits are 100 in radius. Their `team` parts take the colour of the resource.

deposit_build:
  parts:
    - {shape: rock, from: [0, -4, 0], to: [0, 10, 0], width: 120, color: "#5c4636"}
    - {shape: box, from: [0, 0, 0], to: [6, 42, 4], width: 40, spin: 25, finish: team}
    - {shape: box, from: [2, 38, 0], to: [-6, 62, 6], width: 25, spin: -20, finish: team}
    - {shape: box, from: [24, -2, 26], to: [32, 24, 34], width: 27, spin: 50, color: "#e0d0c0", finish: team, around: 3}
    - {shape: box, from: [-14, -3, 72], to: [-10, 14, 78], width: 18, spin: 30, finish: team, around: 5}

deposit_attack:
  parts:
    - {from: [0, -3, 0], to: [0, 4, 0], width: 112, color: "#b8b0b0", finish: team}
    - {shape: ring, from: [0, -3, 0], to: [0, 8, 0], width: 127, color: "#3c2c30"}
    - {shape: ball, from: [0, -4, 0], to: [0, 44, 0], width: 48, finish: team}
    - {shape: ball, from: [6, 46, 2], to: [6, 66, 2], width: 20, finish: team}
    - {shape: dome, from: [22, 2, 26], to: [22, 19, 26], width: 26, finish: team, around: 3}
    - {shape: ball, from: [-14, -5, 80], to: [-14, 15, 80], width: 22, finish: team, around: 5}

deposit_upgrade:
  parts:
    - {shape: rock, from: [0, -4, 0], to: [0, 10, 0], width: 104, color: "#443c54"}
    - {shape: crystal, from: [0, -8, 0], to: [3, 80, 0], width: 26, finish: team}
    - {shape: crystal, from: [6, -4, 10], to: [22, 50, 36], width: 19, finish: team, around: 4}
    - {shape: crystal, from: [-14, -6, 68], to: [-17, 26, 84], width: 13, finish: team, around: 5}

# What the player holds points ahead, and is about 100 long.

sign_laser:
  parts:
    - {shape: ball, from: [0, 0, 66], to: [0, 0, 76], width: 10, color: "#fff2c0", finish: glow}
    - {shape: box, from: [0, 0, -30], to: [0, 0, 22], width: 27, depth: 28, taper: 88, finish: team}
    - {shape: box, from: [0, -2, -75], to: [0, -1, -30], width: 30, depth: 31, taper: 80, color: "#a87040", finish: wood}
    - {shape: box, from: [0, 0, -33], to: [0, 0, -28], width: 30, depth: 31, color: "#e8b84a", finish: metal}
    - {shape: box, from: [0, 0, 20], to: [0, 0, 26], width: 27, depth: 28, color: "#f6ead0"}
    - {shape: emblem, from: [12, 1, -4], to: [16, 1, -4], width: 21, color: "#fff3d0", mirror: true}
    - {from: [0, 18, -16], to: [0, 17, 8], width: 8, color: "#8cfff0", finish: glow}
    - {from: [0, 18, -21], to: [0, 18, -16], width: 11, color: "#e8b84a", finish: metal}
    - {from: [0, 17, 8], to: [0, 17, 13], width: 11, color: "#e8b84a", finish: metal}
    - {from: [0, 0, 24], to: [0, 0, 66], width: 10, color: "#4a4650"}
    - {from: [0, 0, 36], to: [0, 0, 38], width: 30, color: "#e8b84a", finish: metal}
    - {from: [0, 0, 47], to: [0, 0, 49], width: 27, color: "#e8b84a", finish: metal}
    - {from: [0, 0, 57], to: [0, 0, 69], width: 11, taper: 230, finish: team}
    - {shape: ring, from: [0, 0, 67], to: [0, 0, 70], width: 28, color: "#f6ead0"}
    - {shape: pyramid, from: [0, 13, 68], to: [0, 21, 68], width: 3, color: "#ff6a4a", finish: glow}
    - {shape: box, from: [0, -12, 2], to: [0, -44, -6], width: 12, depth: 15, color: "#8a5632", finish: wood}
    - {shape: ball, from: [0, -38, -2], to: [0, -15, 0], width: 25, depth: 28, color: "#f6ead0"}

sign_cannon:
  parts:
    - {shape: ball, from: [0, 0, 68], to: [0, 0, 82], width: 14, color: "#fff2c0", finish: glow}
    - {shape: box, from: [0, 0, -30], to: [0, 0, 14], width: 34, depth: 26, finish: team}
    - {shape: emblem, from: [0, 13, -10], to: [0, 16, -10], width: 22, color: "#fff3d0"}
    - {shape: barrel, from: [21, 0, -22], to: [21, 0, 16], width: 16, color: "#e8b84a", finish: metal, mirror: true}
    - {shape: box, from: [0, -2, 14], to: [0, -2, 19], width: 56, depth: 38, color: "#f6ead0"}
    - {from: [8, 0, 18], to: [8, 0, 72], width: 11, color: "#4a4650", mirror: true}
    - {shape: barrel, from: [0, 0, 40], to: [0, 0, 47], width: 34, depth: 20, finish: team}
    - {shape: barrel, from: [0, 0, 64], to: [0, 0, 72], width: 36, depth: 22, color: "#e8b84a", finish: metal}
    - {shape: barrel, from: [13, -14, -36], to: [13, 10, -36], width: 8, color: "#8a5632", finish: wood, mirror: true}
    - {from: [0, -12, 0], to: [0, -46, 0], width: 10, color: "#4a4650"}

# One stands at a building's foot for each level of that upgrade.

sign_range:
  parts:
    - {shape: cone, from: [0, 0, 0], to: [0, 90, 0], width: 26, color: "#f6ead0"}
    - {shape: crystal, from: [0, 66, 0], to: [0, 104, 0], width: 26, color: "#70d8ff", finish: glow}

sign_performance:
  parts:
    - {shape: rod, from: [0, 0, 0], to: [0, 44, 0], width: 30, color: "#e8b84a", finish: metal}
    - {shape: cone, from: [0, 44, 0], to: [0, 84, 0], width: 42, color: "#ffc040", finish: glow}

sign_sturdiness:
  parts:
    - {shape: box, from: [0, 0, 4], to: [0, 62, 0], width: 46, depth: 14, color: "#c8d0dc"}
    - {shape: pyramid, from: [0, 34, 8], to: [0, 35, 20], width: 22, finish: team}

sign_flag:
  parts:
    - {shape: cone, from: [0, 0, 0], to: [0, 14, 0], width: 22, color: "#7a5230", finish: wood}
    - {from: [0, 0, 0], to: [0, 96, 0], width: 4, color: "#f6ead0"}
    - {shape: ball, from: [0, 94, 0], to: [0, 103, 0], width: 9, color: "#ffd860", finish: glow}
    - {shape: cone, from: [0, 78, 1], to: [0, 78, 48], width: 3, depth: 30, finish: team}

sign_arrow:
  parts:
    - {shape: pyramid, from: [0, 52, 0], to: [0, 0, 0], width: 56, color: "#ffd860", finish: glow}
    - {shape: box, from: [0, 52, 0], to: [0, 100, 0], width: 22, color: "#ffd860", finish: glow}

# What flies from a wreck, each about its own middle.

sign_head:
  parts:
    - {shape: barrel, from: [0, -36, 0], to: [0, 36, 0], width: 100, depth: 88, color: "#f6ead0"}
    - {shape: barrel, from: [-42, 2, 30], to: [42, 2, 30], width: 38, color: "#232234"}
    - {shape: dome, from: [0, 28, 0], to: [0, 48, 0], width: 82, depth: 72, finish: team}

sign_scrap:
  parts:
    - {shape: box, from: [0, -45, 0], to: [0, 45, 0], width: 56, depth: 26, taper: 60, finish: team}

sign_cog:
  parts:
    - {shape: ring, from: [0, -9, 0], to: [0, 9, 0], width: 66, color: "#e8b84a", finish: metal}
    - {shape: box, from: [0, 0, 4], to: [0, 0, 46], width: 14, color: "#e8b84a", finish: metal, around: 5}
