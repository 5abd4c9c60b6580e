# The miniatures. docs/figures.md explains the fields.

# Props

meadow:
  scatter: 2
  parts:
    - {shape: cone, from: [0, 0, 0], to: [1, 12, -1], width: 4, color: "#b5d86e", limb: leaf}
    - {shape: cone, from: [2, 0, 1], to: [7, 9, 2], width: 4, color: "#9cc85c", limb: leaf}
    - {shape: cone, from: [-2, 0, 1], to: [-6, 8, 3], width: 4, color: "#c2dc78", limb: leaf}
    - {shape: cone, from: [3, 5, -5], to: [3, 7, -5], width: 5, color: "#fff6d8", limb: leaf}

trees:
  scatter: 4
  parts:
    - {to: [0, 14, 0], width: 7, finish: wood, color: "#75502f"}
    - {shape: cone, from: [0, 11, 0], to: [0, 42, 0], width: 33, color: "#2f6b45", limb: leaf}
    - {shape: cone, from: [0, 26, 0], to: [1, 53, 0], width: 26, color: "#3d804b", limb: leaf}
    - {shape: cone, from: [1, 40, 0], to: [2, 65, 0], width: 18, color: "#559853", limb: leaf}

boulders:
  scatter: 3
  parts:
    - {shape: rock, from: [0, -2, 0], to: [1, 16, 0], width: 24, depth: 19, color: "#9c968a"}
    - {shape: rock, from: [12, -1, 6], to: [13, 8, 6], width: 12, color: "#857f74"}

reeds:
  scatter: 4
  parts:
    - {shape: dome, from: [0, 0, 3], to: [0, 1, 3], width: 23, depth: 19, finish: metal, color: "#5fa39b"}
    - {shape: cone, to: [1, 32, 0], width: 3, color: "#8d9c4c", limb: leaf}
    - {shape: barrel, from: [1, 22, 0], to: [1, 33, 0], width: 5, color: "#6b4226", limb: leaf}
    - {shape: cone, from: [2, 0, 1], to: [10, 23, 3], width: 4, color: "#a0ad58", limb: leaf}
    - {shape: cone, from: [-2, 0, 1], to: [-9, 19, 5], width: 4, color: "#73904a", limb: leaf}
    - {shape: cone, from: [0, 0, -2], to: [-3, 25, -8], width: 4, color: "#7f9a4c", limb: leaf}

peak:
  parts:
    - {shape: crag, from: [0, -4, -4], to: [2, 80, -6], width: 76, color: "#8b8580"}
    - {shape: crag, from: [1, 50, -5], to: [2, 84, -6], width: 34, color: "#f4f2ec"}
    - {shape: crag, from: [-22, -4, 14], to: [-25, 46, 14], width: 46, color: "#79736f"}
    - {shape: crag, from: [24, -4, 15], to: [26, 36, 16], width: 42, color: "#968f86"}
    - {shape: rock, from: [0, -2, 34], to: [0, 10, 34], width: 16, color: "#837d76"}

mine:
  parts:
    - {shape: rock, from: [0, -3, -13], to: [0, 47, -15], width: 64, depth: 46, color: "#8f8271"}
    - {shape: rock, from: [-26, -2, -4], to: [-27, 24, -4], width: 28, color: "#7f7364"}
    - {shape: rock, from: [27, -2, -8], to: [27, 20, -8], width: 25, color: "#9b8e7c"}
    - {shape: box, from: [0, 0, 8], to: [0, 27, 8], width: 22, depth: 14, color: "#140e0a"}
    - {shape: box, from: [13, 0, 15], to: [12, 28, 15], width: 6, finish: wood, color: "#a9763f", mirror: true}
    - {shape: box, from: [0, 26, 11], to: [0, 32, 11], width: 38, depth: 16, finish: wood, color: "#b8834a"}
    - {shape: box, from: [5, 1, 14], to: [5, 1, 42], width: 2, finish: metal, color: "#6d6a68", mirror: true}
    - {shape: box, from: [0, 3, 32], to: [0, 13, 32], width: 14, depth: 16, taper: 125, finish: wood, color: "#7a5230"}
    - {shape: rock, from: [0, 10, 32], to: [0, 20, 32], width: 15, finish: glow, color: "#f5bd2e"}
    - {shape: crystal, from: [10, 34, -8], to: [18, 58, -5], width: 12, finish: glow, color: "#f7c435"}
    - {shape: crystal, from: [3, 38, -12], to: [-3, 58, -12], width: 9, finish: glow, color: "#eeae24"}
    - {shape: crystal, from: [-24, 16, 2], to: [-32, 34, 7], width: 10, finish: glow, color: "#f7c435"}
    - {shape: rock, from: [25, 0, 18], to: [25, 10, 18], width: 13, finish: glow, color: "#eeae24"}

# The mage and its units

mage:
  scale: 112
  portrait: 80
  shoulder: [0, 45, 0]
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 54, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 53, finish: metal, color: "#e0b050", limb: fixed}
    - {shape: bell, from: [0, 7, 0], to: [0, 57, 0], width: 41, finish: team}
    - {shape: ring, from: [0, 8, 0], to: [0, 13, 0], width: 42, taper: 95, color: "#f2e6c8"}
    - {shape: bell, from: [0, 10, -9], to: [0, 56, -3], width: 42, depth: 30, finish: team, color: "#a0a0a0"}
    - {shape: dome, from: [0, 46, 0], to: [0, 58, 0], width: 34, depth: 29, color: "#f2e6c8"}
    - {shape: ball, from: [0, 53, 2], to: [0, 79, 2], width: 26, color: "#f3c9a0"}
    - {shape: ball, from: [5, 65, 14], to: [5, 70, 13], width: 3, color: "#1d1410", mirror: true}
    - {shape: ball, from: [0, 61, 16], to: [0, 67, 16], width: 6, color: "#eca383"}
    - {shape: spindle, from: [0, 65, 9], to: [0, 31, 19], width: 20, depth: 13, color: "#fbf8f0"}
    - {shape: dome, from: [0, 73, -1], to: [0, 78, -3], width: 41, finish: team}
    - {shape: cone, from: [0, 75, -2], to: [3, 111, -22], width: 26, bend: 5, finish: team}
    - {from: [0, 76, -2], to: [0, 81, -4], width: 27, taper: 88, finish: metal, color: "#e8ba58"}
    - {shape: emblem, from: [0, 88, 3], to: [0, 90, 6], width: 12, color: "#fff3d0"}
    - {from: [-11, 49, 0], to: [-22, 39, 9], width: 9, taper: 150, finish: team, limb: arm}
    - {shape: ball, from: [-25, 33, 12], to: [-25, 42, 12], width: 9, color: "#f3c9a0", limb: arm}
    - {from: [-25, 8, 12], to: [-28, 82, 12], width: 4, finish: wood, color: "#8a5a30", limb: arm}
    - {from: [-28, 78, 12], to: [-28, 85, 12], width: 5, taper: 220, finish: metal, color: "#e8ba58", limb: arm}
    - {shape: crystal, from: [-28, 82, 12], to: [-29, 102, 12], width: 12, finish: glow, color: "#ffc65a", limb: arm}
    - {from: [11, 49, 0], to: [19, 36, 8], width: 9, taper: 150, finish: team}
    - {shape: box, from: [19, 26, 16], to: [21, 42, 11], width: 13, depth: 5, spin: 25, color: "#7c2f22"}

goblin:
  scale: 112
  portrait: 88
  shoulder: [0, 28, 0]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 46, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 4, 0], to: [0, 7, 0], width: 45, finish: team, limb: fixed}
    - {shape: ball, from: [7, 9, -2], to: [9, 9, 14], width: 9, depth: 7, color: "#8fbf3f", mirror: true}
    - {shape: bell, from: [0, 10, -2], to: [0, 37, 1], width: 28, finish: team}
    - {shape: ball, from: [0, 31, 4], to: [0, 55, 4], width: 29, depth: 25, color: "#9ccb45"}
    - {shape: spindle, from: [9, 44, 3], to: [35, 54, -1], width: 5, depth: 14, spin: 30, color: "#8fbf3f", mirror: true}
    - {shape: cone, from: [0, 43, 14], to: [0, 39, 26], width: 8, color: "#b0d557"}
    - {shape: ball, from: [6, 44, 14], to: [6, 51, 13], width: 7, depth: 5, color: "#ffe86a", mirror: true}
    - {shape: ball, from: [6, 46, 16], to: [6, 50, 16], width: 3, color: "#1d1410", mirror: true}
    - {shape: cone, from: [5, 35, 14], to: [6, 41, 17], width: 3, color: "#fbf8f0", mirror: true}
    - {shape: cone, from: [0, 50, 2], to: [0, 66, -13], width: 21, bend: 3, finish: team}
    - {from: [-8, 30, 0], to: [-19, 24, 10], width: 6, color: "#8fbf3f", limb: arm}
    - {from: [-19, 20, 9], to: [-20, 29, 12], width: 7, finish: wood, color: "#6b4226", limb: arm}
    - {shape: spindle, from: [-20, 26, 11], to: [-24, 49, 24], width: 9, depth: 3, finish: metal, color: "#d9dee4", limb: arm}
    - {shape: dome, from: [15, 22, 9], to: [17, 24, 13], width: 19, finish: team}
    - {shape: emblem, from: [17, 24, 12], to: [18, 25, 15], width: 14, color: "#fff3d0"}

archer:
  scale: 112
  portrait: 75
  shoulder: [0, 42, 0]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 48, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 4, 0], to: [0, 7, 0], width: 47, finish: team, limb: fixed}
    - {from: [6, 6, 1], to: [5, 22, 0], width: 9, color: "#6b4226", mirror: true}
    - {shape: bell, from: [0, 18, 0], to: [0, 51, 0], width: 29, finish: team}
    - {shape: ring, from: [0, 28, 0], to: [0, 32, 0], width: 25, color: "#5a3820"}
    - {shape: dome, from: [0, 42, 0], to: [0, 53, 0], width: 29, depth: 25, color: "#a5763f"}
    - {shape: ball, from: [0, 49, 1], to: [0, 72, 1], width: 23, color: "#f3c9a0"}
    - {shape: ball, from: [0, 51, -3], to: [0, 72, -3], width: 24, depth: 21, color: "#b5542a"}
    - {shape: ball, from: [4, 59, 12], to: [4, 64, 11], width: 3, color: "#1d1410", mirror: true}
    - {shape: spindle, from: [0, 69, -17], to: [0, 73, 19], width: 24, depth: 15, finish: team}
    - {shape: spindle, from: [7, 72, 0], to: [17, 93, -13], width: 7, depth: 3, bend: 2, color: "#fbf3dc"}
    - {from: [-2, 27, -14], to: [-14, 56, -14], width: 10, color: "#7d4a24"}
    - {shape: spindle, from: [-13, 53, -14], to: [-20, 71, -14], width: 9, color: "#fbf3dc"}
    - {from: [9, 44, 2], to: [22, 42, 15], width: 7, finish: team}
    - {shape: ball, from: [24, 38, 17], to: [24, 46, 17], width: 8, color: "#f3c9a0"}
    - {from: [13, 9, 9], to: [13, 77, 9], width: 4, depth: 5, bend: 15, spin: 55, finish: wood, color: "#d9a055"}
    - {from: [13, 10, 9], to: [13, 76, 9], width: 1, color: "#fbf3dc"}
    - {from: [-10, 44, 1], to: [-4, 38, 14], width: 7, finish: team, limb: arm}
    - {from: [-3, 40, 10], to: [20, 42, 30], width: 2, color: "#fbf3dc"}
    - {shape: cone, from: [19, 42, 29], to: [25, 42, 34], width: 5, finish: metal, color: "#d9dee4"}
    - {shape: emblem, from: [0, 23, 12], to: [0, 24, 15], width: 11, color: "#fff3d0"}

knight:
  scale: 114
  portrait: 80
  shoulder: [0, 46, 0]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 54, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 4, 0], to: [0, 7, 0], width: 53, finish: team, limb: fixed}
    - {from: [8, 6, 1], to: [7, 22, 0], width: 12, finish: metal, color: "#9aa3ad", mirror: true}
    - {shape: bell, from: [0, 16, 0], to: [0, 44, 0], width: 36, depth: 31, finish: team}
    - {shape: barrel, from: [0, 32, 0], to: [0, 55, 0], width: 30, depth: 25, finish: metal, color: "#b9c1ca"}
    - {shape: dome, from: [15, 45, 0], to: [20, 57, 0], width: 18, finish: metal, color: "#cdd3da", mirror: true}
    - {from: [0, 53, 1], to: [0, 71, 1], width: 23, finish: metal, color: "#c6cdd5"}
    - {shape: dome, from: [0, 70, 1], to: [0, 79, 1], width: 23, finish: metal, color: "#d6dbe1"}
    - {shape: box, from: [0, 63, 9], to: [0, 67, 9], width: 17, depth: 8, color: "#17130f"}
    - {shape: box, from: [0, 54, 12], to: [0, 73, 12], width: 3, finish: metal, color: "#e8ba58"}
    - {shape: spindle, from: [0, 79, 8], to: [0, 74, -26], width: 11, depth: 14, bend: 9, finish: team}
    - {from: [-18, 46, 0], to: [-24, 36, 11], width: 9, finish: metal, color: "#9aa3ad", limb: arm}
    - {shape: box, from: [-32, 41, 14], to: [-16, 41, 14], width: 4, finish: metal, color: "#e8ba58", limb: arm}
    - {shape: box, from: [-24, 41, 14], to: [-35, 82, 19], width: 8, depth: 2, taper: 85, finish: metal, color: "#eef1f5", limb: arm}
    - {shape: pyramid, from: [-35, 82, 19], to: [-37, 90, 20], width: 7, depth: 2, finish: metal, color: "#eef1f5", limb: arm}
    - {shape: ring, from: [14, 31, 14], to: [15, 32, 17], width: 31, depth: 38, finish: metal, color: "#e8ba58"}
    - {shape: dome, from: [14, 31, 14], to: [15, 32, 18], width: 27, depth: 34, finish: team}
    - {shape: emblem, from: [15, 32, 18], to: [16, 33, 21], width: 20, color: "#fff3d0"}

druid:
  scale: 112
  portrait: 78
  shoulder: [0, 42, 0]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 48, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 4, 0], to: [0, 7, 0], width: 47, finish: team, limb: fixed}
    - {shape: bell, from: [0, 6, 0], to: [0, 50, 0], width: 35, color: "#efe6cf"}
    - {shape: bell, from: [0, 28, -1], to: [0, 54, 0], width: 37, depth: 32, finish: team}
    - {shape: ball, from: [0, 48, -1], to: [0, 77, -3], width: 28, finish: team}
    - {shape: ball, from: [0, 51, 6], to: [0, 71, 5], width: 20, color: "#d9a273"}
    - {shape: ball, from: [4, 60, 15], to: [4, 65, 14], width: 3, color: "#1d1410", mirror: true}
    - {from: [8, 71, 0], to: [21, 95, -3], width: 5, taper: 45, bend: 5, spin: 90, color: "#ecd9b0", mirror: true}
    - {shape: cone, from: [15, 77, -1], to: [29, 82, 1], width: 5, color: "#ecd9b0", mirror: true}
    - {shape: cone, from: [18, 82, -2], to: [10, 94, 0], width: 4, color: "#ecd9b0", mirror: true}
    - {shape: emblem, from: [0, 38, 11], to: [0, 39, 14], width: 14, color: "#fff3d0"}
    - {shape: ball, from: [-22, 30, 13], to: [-22, 38, 13], width: 9, color: "#d9a273", limb: arm}
    - {from: [-21, 7, 11], to: [-26, 56, 14], width: 4, bend: 2, finish: wood, color: "#8a5a30", limb: arm}
    - {shape: ball, from: [-26, 55, 14], to: [-26, 68, 14], width: 13, finish: glow, color: "#7df09a", limb: arm}
    - {shape: spindle, from: [-26, 52, 14], to: [-38, 62, 15], width: 8, depth: 3, color: "#4f9a42", limb: arm}
    - {shape: spindle, from: [-26, 52, 14], to: [-19, 60, 23], width: 8, depth: 3, color: "#4f9a42", limb: arm}
    - {shape: barrel, from: [17, 15, 8], to: [16, 27, 7], width: 11, color: "#8a5a30"}

# Towers

watchtower:
  scale: 112
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 64, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 63, finish: team, limb: fixed}
    - {shape: box, from: [0, 7, 0], to: [0, 20, 0], width: 38, taper: 92, color: "#b5ab98", limb: fixed}
    - {shape: box, from: [0, 20, 0], to: [0, 58, 0], width: 30, taper: 86, finish: wood, color: "#b98a52", limb: fixed}
    - {shape: box, from: [15, 19, 15], to: [13, 58, 13], width: 6, finish: wood, color: "#6f4727", limb: fixed, around: 4}
    - {shape: box, from: [0, 56, 0], to: [0, 61, 0], width: 44, finish: wood, color: "#8d6135", limb: fixed}
    - {shape: box, from: [0, 60, 20], to: [0, 69, 21], width: 44, depth: 4, finish: wood, color: "#cf9f62", limb: fixed, around: 4}
    - {shape: box, from: [16, 61, 16], to: [16, 89, 16], width: 4, finish: wood, color: "#6f4727", limb: fixed, around: 4}
    - {shape: pyramid, from: [0, 88, 0], to: [0, 114, 0], width: 44, finish: team, limb: fixed}
    - {shape: ball, from: [0, 111, 0], to: [0, 119, 0], width: 8, finish: metal, color: "#e8ba58", limb: fixed}
    - {shape: box, from: [0, 72, -6], to: [0, 73, 27], width: 4, finish: wood, color: "#5a3820"}
    - {from: [-13, 73, 22], to: [13, 73, 22], width: 3, bend: 5, spin: 90, finish: metal, color: "#e8ba58"}
    - {shape: box, from: [0, 22, 19], to: [0, 52, 17], width: 18, depth: 2, finish: team, limb: fixed}
    - {shape: emblem, from: [0, 33, 19], to: [0, 33, 22], width: 16, color: "#fff3d0", limb: fixed}

frost_spire:
  scale: 112
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 64, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 63, finish: team, limb: fixed}
    - {shape: bell, from: [0, 7, 0], to: [0, 60, 0], width: 38, taper: 80, color: "#dbe3ea", limb: fixed}
    - {from: [0, 26, 0], to: [0, 44, 0], width: 29, taper: 82, finish: team, limb: fixed}
    - {from: [0, 54, 0], to: [0, 63, 0], width: 19, taper: 165, finish: metal, color: "#e8ba58", limb: fixed}
    - {shape: spindle, from: [11, 58, 11], to: [13, 84, 13], width: 7, finish: team, limb: fixed, around: 4}
    - {shape: crystal, from: [0, 68, 0], to: [0, 117, 0], width: 21, finish: glow, color: "#78c8f5", limb: float}
    - {shape: crystal, from: [10, 5, 14], to: [16, 30, 22], width: 11, color: "#a5dcf5", limb: fixed, around: 5}
    - {shape: emblem, from: [0, 35, 13], to: [0, 36, 16], width: 14, color: "#fff3d0", limb: fixed}

mortar:
  scale: 116
  shoulder: [0, 40, 0]
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 66, finish: wood, color: "#54371f", limb: fixed}
    - {from: [0, 7, 0], to: [0, 24, 0], width: 56, taper: 92, color: "#b5ab98", limb: fixed}
    - {shape: ring, from: [0, 20, 0], to: [0, 27, 0], width: 57, finish: team, limb: fixed}
    - {shape: box, from: [9, 24, 22], to: [9, 33, 22], width: 10, depth: 7, spin: 22, finish: team, limb: fixed, around: 8}
    - {shape: box, from: [15, 24, -2], to: [15, 46, -2], width: 6, depth: 24, taper: 65, finish: wood, color: "#96653a", mirror: true}
    - {from: [-20, 40, -2], to: [20, 40, -2], width: 6, finish: metal, color: "#55524f"}
    - {shape: ball, from: [0, 26, -9], to: [0, 50, 3], width: 26, finish: metal, color: "#b9873f", limb: arm}
    - {from: [0, 39, -3], to: [0, 66, 14], width: 24, taper: 110, finish: metal, color: "#cf9a48", limb: arm}
    - {shape: ring, from: [0, 63, 12], to: [0, 70, 16], width: 32, finish: metal, color: "#e8ba58", limb: arm}
    - {from: [0, 65, 13], to: [0, 67, 14], width: 25, color: "#17110d", limb: arm}
    - {shape: ball, from: [0, 65, 13], to: [0, 70, 16], width: 9, finish: glow, color: "#ff8a30", limb: arm}
    - {shape: box, from: [0, 8, 28], to: [0, 25, 27], width: 19, depth: 3, finish: team, limb: fixed}
    - {shape: emblem, from: [0, 16, 29], to: [0, 16, 32], width: 15, color: "#fff3d0", limb: fixed}

# Neutrals

wolf:
  scale: 120
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 52, finish: wood, color: "#3b332c", limb: fixed}
    - {from: [6, 5, 12], to: [6, 25, 9], width: 6, taper: 140, color: "#7d8088", mirror: true}
    - {from: [7, 5, -16], to: [6, 26, -12], width: 6, taper: 180, bend: -2, color: "#6f727a", mirror: true}
    - {shape: barrel, from: [0, 27, -20], to: [0, 30, 10], width: 18, depth: 19, color: "#7d8088"}
    - {shape: ball, from: [0, 26, -1], to: [0, 37, 20], width: 25, depth: 27, color: "#666972"}
    - {shape: spindle, from: [0, 39, 17], to: [0, 16, 17], width: 16, depth: 11, color: "#e6e2d8"}
    - {shape: ball, from: [0, 35, 19], to: [0, 53, 19], width: 20, color: "#8f929a"}
    - {from: [0, 42, 24], to: [0, 41, 38], width: 11, depth: 9, taper: 62, color: "#d8d4ca"}
    - {shape: ball, from: [0, 40, 38], to: [0, 45, 38], width: 5, color: "#17130f"}
    - {shape: pyramid, from: [5, 49, 16], to: [8, 63, 15], width: 8, depth: 5, color: "#565962", mirror: true}
    - {shape: ball, from: [5, 45, 27], to: [5, 49, 26], width: 4, finish: glow, color: "#ffc933", mirror: true}
    - {shape: spindle, from: [0, 30, -17], to: [0, 43, -40], width: 11, bend: -4, color: "#666972", limb: leaf}

spider:
  scale: 116
  shoulder: [0, 18, 8]
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 60, finish: wood, color: "#6d5b47", limb: fixed}
    - {shape: ball, from: [0, 22, 2], to: [0, 38, -30], width: 31, color: "#48305a"}
    - {shape: spindle, from: [0, 39, -1], to: [0, 45, -24], width: 11, depth: 5, bend: 3, color: "#a6dc4c"}
    - {shape: ball, from: [0, 20, -2], to: [0, 20, 21], width: 20, depth: 17, color: "#33233f"}
    - {shape: ball, from: [4, 22, 19], to: [4, 27, 18], width: 5, finish: glow, color: "#ff4a3a", mirror: true}
    - {shape: ball, from: [7, 24, 15], to: [7, 27, 15], width: 3, finish: glow, color: "#ff4a3a", mirror: true}
    - {shape: cone, from: [4, 19, 19], to: [2, 7, 24], width: 5, bend: 2, color: "#efe6cf", mirror: true}
    - {from: [5, 20, 13], to: [15, 35, 24], width: 4, color: "#3c2a4a", mirror: true}
    - {shape: spindle, from: [14, 38, 23], to: [18, 3, 33], width: 6, color: "#5d4173", mirror: true}
    - {from: [6, 20, 9], to: [24, 35, 12], width: 4, color: "#3c2a4a", mirror: true}
    - {shape: spindle, from: [23, 38, 12], to: [33, 3, 17], width: 6, color: "#5d4173", mirror: true}
    - {from: [6, 20, 6], to: [25, 34, 0], width: 4, color: "#3c2a4a", mirror: true}
    - {shape: spindle, from: [24, 37, 0], to: [36, 3, -3], width: 6, color: "#5d4173", mirror: true}
    - {from: [5, 20, 3], to: [22, 32, -11], width: 4, color: "#3c2a4a", mirror: true}
    - {shape: spindle, from: [21, 35, -10], to: [30, 3, -22], width: 6, color: "#5d4173", mirror: true}

obelisk:
  scale: 112
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 62, finish: wood, color: "#3b332c", limb: fixed}
    - {shape: box, from: [0, 5, 0], to: [0, 13, 0], width: 39, spin: 30, color: "#6a6672", limb: fixed}
    - {shape: box, from: [0, 13, 0], to: [0, 72, 0], width: 27, taper: 68, spin: 30, color: "#4d4959", limb: fixed}
    - {shape: crystal, from: [0, 74, 0], to: [0, 90, 0], width: 12, finish: glow, color: "#c77dff", limb: float}
    - {shape: pyramid, from: [0, 90, 0], to: [0, 110, 0], width: 21, finish: metal, color: "#d8aa50", limb: float}
    - {shape: box, from: [0, 66, 0], to: [0, 70, 0], width: 22, spin: 30, finish: metal, color: "#d8aa50", limb: fixed}
    - {shape: box, from: [7, 20, 11], to: [6, 42, 10], width: 4, depth: 2, spin: 30, finish: glow, color: "#b468f5", limb: fixed, around: 4}
    - {shape: crystal, from: [6, 46, 10], to: [5, 60, 9], width: 7, finish: glow, color: "#b468f5", limb: fixed, around: 4}
    - {shape: rock, from: [0, 36, 25], to: [0, 47, 25], width: 8, color: "#6a6672", limb: float, around: 3}

troll:
  scale: 122
  portrait: 85
  shoulder: [0, 54, 0]
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 60, finish: wood, color: "#3b332c", limb: fixed}
    - {shape: barrel, from: [11, 4, 2], to: [9, 24, 0], width: 16, color: "#4f7877", mirror: true}
    - {shape: bell, from: [0, 17, 0], to: [0, 36, 0], width: 40, depth: 33, color: "#6d4527"}
    - {shape: ball, from: [0, 20, 2], to: [0, 70, -3], width: 43, depth: 37, color: "#5d8a86"}
    - {shape: ball, from: [0, 25, 10], to: [0, 52, 10], width: 28, depth: 23, color: "#a9c0ad"}
    - {shape: ball, from: [20, 46, 0], to: [20, 66, 0], width: 20, color: "#5d8a86", mirror: true}
    - {shape: ball, from: [0, 56, 12], to: [0, 78, 11], width: 22, color: "#84a8a4"}
    - {shape: barrel, from: [0, 53, 17], to: [0, 63, 17], width: 22, depth: 17, color: "#5d8a86"}
    - {shape: cone, from: [7, 60, 23], to: [9, 71, 26], width: 5, color: "#fbf3dc", mirror: true}
    - {shape: ball, from: [0, 62, 23], to: [0, 70, 23], width: 7, color: "#9bb5a8"}
    - {shape: ball, from: [5, 69, 20], to: [5, 73, 20], width: 4, finish: glow, color: "#ffb030", mirror: true}
    - {shape: spindle, from: [0, 75, 14], to: [0, 70, -14], width: 9, depth: 12, bend: 6, color: "#b8522a"}
    - {shape: rock, from: [20, 61, -1], to: [24, 71, -1], width: 16, color: "#5f8040"}
    - {from: [23, 54, 1], to: [28, 26, 8], width: 12, taper: 115, color: "#4f7877"}
    - {shape: ball, from: [28, 15, 9], to: [28, 30, 9], width: 16, color: "#84a8a4"}
    - {from: [-23, 54, 1], to: [-28, 36, 14], width: 12, taper: 115, color: "#4f7877", limb: arm}
    - {shape: ball, from: [-28, 28, 16], to: [-28, 43, 16], width: 16, color: "#84a8a4", limb: arm}
    - {from: [-27, 27, 14], to: [-34, 76, 25], width: 6, taper: 240, finish: wood, color: "#8a5a30", limb: arm}
    - {shape: rock, from: [-33, 68, 23], to: [-35, 86, 27], width: 19, color: "#8f897d", limb: arm}

hawk: {}
drummer: {}
magehunter: {}
pyromancer: {}
assassin: {}
golem: {}
catapult: {}
drake: {}
thorn_totem: {}
shrine: {}
storm_pylon: {}
boar: {}
skeleton: {}
wraith: {}
wyrm: {}
portal: {}
imp: {}
blighter: {}
doom_knight: {}
mage_hermit: {}
mage_witch: {}
mage_warlock: {}
mage_archmage: {}
loot_staff: {}
loot_robe: {}
loot_potion: {}
loot_scroll: {}
ornament_pennant: {}
ornament_brazier: {}
ornament_crystals: {}
ornament_spikes: {}
ornament_shields: {}
ornament_halo: {}
ornament_gears: {}
ornament_lens: {}
ornament_vines: {}
ornament_crown: {}
keep: {parts: [{shape: box, to: [0, 90, 0], width: 56, color: "#8b8580", limb: fixed}]}
reliquary: {parts: [{shape: bell, to: [0, 70, 0], width: 50, finish: metal, color: "#e8ba58"}]}
