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

hawk:
  scale: 112
  portrait: 75
  parts:
    - {shape: spindle, from: [0, 24, 22], to: [0, 14, -24], width: 19, color: "#8a5a30"}
    - {shape: spindle, from: [0, 21, 20], to: [0, 10, -10], width: 16, color: "#f2e6c8"}
    - {shape: ball, from: [0, 21, 19], to: [0, 38, 21], width: 17, color: "#fbf3dc"}
    - {shape: cone, from: [0, 30, 27], to: [0, 25, 39], width: 8, bend: 2, color: "#f0b429"}
    - {shape: ball, from: [5, 30, 27], to: [5, 34, 26], width: 3, color: "#1d1410", mirror: true}
    - {shape: dome, from: [0, 34, 20], to: [0, 41, 19], width: 14, finish: team}
    - {shape: spindle, from: [2, 23, 5], to: [40, 33, 7], width: 22, depth: 5, color: "#8a5a30", limb: leaf, mirror: true}
    - {shape: spindle, from: [18, 28, 7], to: [48, 35, 0], width: 9, depth: 3, finish: team, limb: leaf, mirror: true}
    - {shape: spindle, from: [16, 27, 4], to: [43, 32, -10], width: 9, depth: 3, finish: team, limb: leaf, mirror: true}
    - {shape: spindle, from: [12, 25, 2], to: [33, 29, -16], width: 9, depth: 3, color: "#f2e6c8", limb: leaf, mirror: true}
    - {shape: spindle, from: [6, 23, 2], to: [21, 25, -17], width: 9, depth: 3, color: "#b9854a", limb: leaf, mirror: true}
    - {shape: spindle, from: [0, 17, -12], to: [0, 17, -40], width: 10, depth: 3, finish: team}
    - {shape: spindle, from: [1, 17, -12], to: [10, 17, -37], width: 9, depth: 3, color: "#f2e6c8", mirror: true}
    - {shape: cone, from: [4, 12, 3], to: [5, 0, 9], width: 6, color: "#f0b429", mirror: true}
    - {shape: emblem, from: [0, 28, 0], to: [0, 32, 0], width: 15, color: "#fff3d0"}

drummer:
  scale: 112
  portrait: 80
  shoulder: [0, 44, 0]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 50, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 4, 0], to: [0, 7, 0], width: 49, finish: team, limb: fixed}
    - {from: [6, 6, -5], to: [5, 22, -5], width: 9, color: "#f2e6c8", mirror: true}
    - {shape: bell, from: [0, 18, -5], to: [0, 52, -5], width: 29, finish: team}
    - {shape: ball, from: [0, 48, -4], to: [0, 70, -4], width: 23, color: "#f3c9a0"}
    - {shape: ball, from: [4, 58, 7], to: [4, 63, 6], width: 3, color: "#1d1410", mirror: true}
    - {from: [0, 66, -5], to: [0, 87, -8], width: 21, taper: 120, finish: team}
    - {shape: dome, from: [0, 65, 1], to: [0, 68, 1], width: 22, color: "#2a211c"}
    - {shape: ring, from: [0, 84, -8], to: [0, 88, -8], width: 27, finish: metal, color: "#e8ba58"}
    - {shape: spindle, from: [0, 84, 1], to: [0, 106, -2], width: 9, color: "#fbf3dc"}
    - {shape: emblem, from: [0, 76, 5], to: [0, 77, 8], width: 13, color: "#fff3d0"}
    - {from: [0, 13, 17], to: [0, 32, 19], width: 33, color: "#b8352a"}
    - {shape: ring, from: [0, 11, 17], to: [0, 16, 17], width: 36, finish: metal, color: "#e8ba58"}
    - {shape: ring, from: [0, 30, 19], to: [0, 35, 19], width: 36, finish: metal, color: "#e8ba58"}
    - {shape: dome, from: [0, 32, 19], to: [0, 34, 19], width: 31, color: "#f7ecd0"}
    - {from: [2, 14, 34], to: [10, 32, 33], width: 2, color: "#fbf3dc", mirror: true}
    - {from: [16, 14, 23], to: [10, 32, 33], width: 2, color: "#fbf3dc", mirror: true}
    - {from: [10, 46, -4], to: [21, 41, 4], width: 8, finish: team, limb: arm, mirror: true}
    - {from: [22, 40, 4], to: [17, 58, 19], width: 3, finish: wood, color: "#d9a055", limb: arm, mirror: true}
    - {shape: ball, from: [17, 55, 19], to: [17, 64, 20], width: 9, color: "#fbf3dc", limb: arm, mirror: true}

magehunter:
  scale: 112
  portrait: 75
  shoulder: [0, 44, 0]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 50, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 4, 0], to: [0, 7, 0], width: 49, finish: team, limb: fixed}
    - {from: [6, 6, 1], to: [5, 20, 0], width: 9, color: "#2a211c", mirror: true}
    - {shape: bell, from: [0, 13, -1], to: [0, 55, 0], width: 34, color: "#575063"}
    - {shape: bell, from: [0, 11, -9], to: [0, 55, -3], width: 38, depth: 24, finish: team}
    - {shape: dome, from: [0, 44, 0], to: [0, 56, 0], width: 36, depth: 29, finish: team}
    - {shape: ball, from: [0, 52, 1], to: [0, 73, 1], width: 21, color: "#e0b48c"}
    - {from: [0, 52, 2], to: [0, 61, 2], width: 23, finish: team}
    - {shape: ball, from: [4, 63, 11], to: [4, 67, 11], width: 3, color: "#1d1410", mirror: true}
    - {shape: dome, from: [0, 72, -2], to: [0, 75, -3], width: 42, color: "#2e2a35"}
    - {from: [0, 73, -2], to: [0, 95, -7], width: 23, taper: 76, color: "#2e2a35"}
    - {from: [0, 75, -2], to: [0, 81, -4], width: 24, taper: 94, finish: team}
    - {shape: emblem, from: [0, 84, 5], to: [0, 85, 8], width: 12, color: "#fff3d0"}
    - {from: [11, 45, 2], to: [3, 38, 16], width: 8, color: "#3d3845", limb: arm, mirror: true}
    - {shape: box, from: [0, 39, 6], to: [0, 41, 40], width: 6, finish: wood, color: "#8a5a30", limb: arm}
    - {from: [-21, 41, 28], to: [21, 41, 28], width: 4, bend: 7, spin: 90, finish: metal, color: "#d9dee4", limb: arm}
    - {from: [-20, 41, 27], to: [20, 41, 27], width: 1, color: "#fbf3dc", limb: arm}
    - {shape: crystal, from: [0, 43, 32], to: [0, 44, 48], width: 6, finish: glow, color: "#c9b5ff", limb: arm}
    - {shape: cone, from: [19, 27, 4], to: [19, 34, 4], width: 12, finish: metal, color: "#8f96a0"}
    - {shape: barrel, from: [19, 15, 4], to: [19, 28, 4], width: 11, finish: glow, color: "#b9a7d9"}

pyromancer:
  scale: 112
  portrait: 75
  shoulder: [0, 42, 0]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 48, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 4, 0], to: [0, 7, 0], width: 47, finish: team, limb: fixed}
    - {shape: bell, from: [0, 6, 0], to: [0, 53, 0], width: 35, finish: team}
    - {shape: cone, from: [0, 6, 15], to: [0, 26, 12], width: 11, depth: 5, color: "#f08a24", around: 8}
    - {shape: ring, from: [0, 30, 0], to: [0, 35, 0], width: 27, finish: metal, color: "#e8ba58"}
    - {shape: pyramid, from: [11, 47, -2], to: [26, 64, -6], width: 15, color: "#5a2119", mirror: true}
    - {shape: ball, from: [0, 49, 1], to: [0, 72, 1], width: 23, color: "#c98b5e"}
    - {shape: ball, from: [5, 59, 11], to: [5, 65, 10], width: 7, depth: 4, finish: metal, color: "#e8ba58", mirror: true}
    - {shape: cone, from: [0, 55, 10], to: [0, 42, 16], width: 10, color: "#b8352a"}
    - {from: [10, 45, 1], to: [24, 38, 11], width: 8, taper: 150, finish: team, limb: arm, mirror: true}
    - {shape: dome, from: [26, 42, 13], to: [26, 35, 13], width: 16, finish: metal, color: "#55524f", limb: arm, mirror: true}
    - {shape: spindle, from: [-26, 40, 13], to: [-26, 66, 13], width: 14, finish: glow, color: "#ff8a2b", limb: arm}
    - {shape: spindle, from: [26, 40, 13], to: [26, 60, 13], width: 12, finish: glow, color: "#ffb63d", limb: arm}
    - {shape: spindle, from: [0, 64, -1], to: [0, 103, -7], width: 22, finish: glow, color: "#ff6a1f", limb: leaf}
    - {shape: spindle, from: [6, 65, -1], to: [15, 91, -4], width: 12, finish: glow, color: "#ff9a2b", limb: leaf, mirror: true}
    - {shape: spindle, from: [0, 67, 7], to: [0, 88, 5], width: 11, finish: glow, color: "#ffd24a", limb: leaf}
    - {shape: emblem, from: [0, 41, 10], to: [0, 42, 13], width: 12, color: "#fff3d0"}

assassin:
  scale: 112
  portrait: 85
  shoulder: [0, 36, 2]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 46, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 4, 0], to: [0, 7, 0], width: 45, finish: team, limb: fixed}
    - {from: [10, 6, 2], to: [5, 22, -3], width: 8, bend: 3, color: "#26232b", mirror: true}
    - {shape: bell, from: [0, 16, -4], to: [0, 44, 4], width: 25, color: "#34303c"}
    - {shape: ring, from: [0, 22, -2], to: [0, 28, -1], width: 25, finish: team}
    - {shape: ball, from: [0, 39, 6], to: [0, 64, 5], width: 25, color: "#34303c"}
    - {shape: cone, from: [0, 56, 4], to: [0, 68, -13], width: 19, bend: 3, color: "#34303c"}
    - {shape: ball, from: [0, 48, 12], to: [0, 58, 12], width: 17, depth: 13, color: "#e0b48c"}
    - {shape: ball, from: [4, 52, 18], to: [4, 56, 18], width: 4, depth: 3, color: "#1d1410", mirror: true}
    - {from: [0, 39, 7], to: [0, 50, 8], width: 26, taper: 92, finish: team}
    - {shape: spindle, from: [2, 44, -2], to: [24, 52, -32], width: 11, depth: 4, bend: 4, finish: team, limb: leaf}
    - {shape: spindle, from: [-2, 44, -2], to: [-10, 40, -35], width: 10, depth: 4, bend: 4, finish: team, limb: leaf}
    - {from: [8, 37, 3], to: [22, 30, 10], width: 7, color: "#34303c", limb: arm, mirror: true}
    - {shape: ball, from: [23, 26, 11], to: [23, 34, 11], width: 8, color: "#e0b48c", limb: arm, mirror: true}
    - {shape: spindle, from: [23, 30, 11], to: [32, 47, 28], width: 8, depth: 3, bend: 3, finish: metal, color: "#dfe8e0", limb: arm, mirror: true}
    - {shape: spindle, from: [29, 41, 22], to: [34, 50, 31], width: 5, finish: glow, color: "#8fd14f", limb: arm, mirror: true}
    - {shape: emblem, from: [0, 32, 10], to: [0, 33, 13], width: 11, color: "#fff3d0"}

golem:
  scale: 120
  portrait: 85
  shoulder: [0, 56, 0]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 60, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 4, 0], to: [0, 7, 0], width: 59, finish: team, limb: fixed}
    - {shape: rock, from: [12, 4, 1], to: [11, 30, 0], width: 22, color: "#86b8d6", mirror: true}
    - {shape: rock, from: [0, 22, 0], to: [0, 44, 0], width: 32, depth: 26, color: "#9fcbe4"}
    - {shape: rock, from: [0, 34, 0], to: [0, 72, 0], width: 49, depth: 35, color: "#b9dff2"}
    - {shape: rock, from: [0, 64, 8], to: [0, 85, 9], width: 22, color: "#dff2fb"}
    - {shape: box, from: [5, 73, 18], to: [5, 77, 18], width: 5, depth: 3, finish: glow, color: "#2fb4ff", mirror: true}
    - {shape: crystal, from: [19, 60, -2], to: [31, 94, -6], width: 15, color: "#d6f1ff", mirror: true}
    - {shape: crystal, from: [8, 62, -12], to: [12, 92, -21], width: 12, color: "#8fd0f5", mirror: true}
    - {shape: rock, from: [25, 66, 0], to: [29, 38, 4], width: 20, color: "#9fcbe4", limb: arm, mirror: true}
    - {shape: rock, from: [30, 42, 5], to: [31, 13, 11], width: 24, color: "#cfeaf8", limb: arm, mirror: true}
    - {from: [29, 46, 3], to: [28, 53, 3], width: 23, finish: team, limb: arm, mirror: true}
    - {shape: bell, from: [0, 19, 0], to: [0, 36, 0], width: 40, depth: 33, finish: team}
    - {shape: dome, from: [0, 52, 13], to: [0, 53, 19], width: 25, finish: team}
    - {shape: emblem, from: [0, 53, 19], to: [0, 54, 22], width: 18, color: "#fff3d0"}

catapult:
  scale: 114
  shoulder: [0, 18, 0]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 62, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 4, 0], to: [0, 7, 0], width: 61, finish: team, limb: fixed}
    - {shape: box, from: [13, 14, -25], to: [13, 14, 26], width: 6, depth: 7, finish: wood, color: "#96653a", mirror: true}
    - {shape: box, from: [-15, 14, 21], to: [15, 14, 21], width: 6, finish: wood, color: "#7a5230"}
    - {shape: box, from: [-15, 14, -21], to: [15, 14, -21], width: 6, finish: wood, color: "#7a5230"}
    - {from: [17, 15, 16], to: [22, 15, 16], width: 19, finish: team, mirror: true}
    - {from: [17, 15, -16], to: [22, 15, -16], width: 19, finish: team, mirror: true}
    - {shape: ball, from: [20, 15, 16], to: [26, 15, 16], width: 7, finish: metal, color: "#e8ba58", mirror: true}
    - {shape: ball, from: [20, 15, -16], to: [26, 15, -16], width: 7, finish: metal, color: "#e8ba58", mirror: true}
    - {shape: box, from: [13, 16, 8], to: [12, 46, 8], width: 6, finish: wood, color: "#b98a52", mirror: true}
    - {shape: box, from: [13, 16, 24], to: [12, 42, 9], width: 4, finish: wood, color: "#7a5230", mirror: true}
    - {shape: box, from: [-16, 45, 8], to: [16, 45, 8], width: 7, finish: wood, color: "#b98a52"}
    - {shape: barrel, from: [-11, 18, 0], to: [11, 18, 0], width: 12, color: "#d9c28f"}
    - {shape: box, from: [0, 16, 2], to: [0, 58, -24], width: 6, finish: wood, color: "#cf9f62", limb: arm}
    - {shape: dome, from: [0, 62, -24], to: [0, 53, -29], width: 22, finish: metal, color: "#55524f", limb: arm}
    - {shape: rock, from: [0, 57, -26], to: [0, 76, -20], width: 18, color: "#a39c90", limb: arm}
    - {shape: box, from: [0, 18, 25], to: [0, 40, 13], width: 21, depth: 2, finish: team}
    - {shape: emblem, from: [0, 29, 20], to: [0, 31, 23], width: 15, color: "#fff3d0"}
    - {from: [14, 46, 8], to: [14, 76, 8], width: 2, finish: wood, color: "#6b4226"}
    - {shape: spindle, from: [13, 71, 8], to: [35, 69, 4], width: 3, depth: 11, finish: team, limb: leaf}

drake:
  scale: 128
  portrait: 75
  parts:
    - {shape: barrel, from: [0, 16, -16], to: [0, 24, 14], width: 25, finish: team}
    - {shape: spindle, from: [0, 22, 19], to: [0, 8, -10], width: 19, color: "#f2d9a0"}
    - {from: [0, 24, 8], to: [0, 46, 19], width: 16, taper: 75, bend: 3, finish: team}
    - {shape: ball, from: [0, 42, 21], to: [0, 59, 21], width: 19, finish: team}
    - {shape: box, from: [0, 50, 25], to: [0, 48, 40], width: 13, depth: 8, taper: 75, finish: team}
    - {shape: box, from: [0, 43, 24], to: [0, 40, 37], width: 10, depth: 3, taper: 75, color: "#f2d9a0"}
    - {shape: ball, from: [0, 44, 36], to: [0, 44, 45], width: 7, finish: glow, color: "#ff9a2b"}
    - {shape: ball, from: [6, 53, 27], to: [6, 57, 26], width: 4, finish: glow, color: "#ffe86a", mirror: true}
    - {shape: cone, from: [5, 56, 18], to: [11, 71, 5], width: 6, bend: 2, color: "#fbf3dc", mirror: true}
    - {from: [6, 28, 4], to: [27, 46, 8], width: 5, finish: team, limb: leaf, mirror: true}
    - {shape: cone, from: [26, 45, 8], to: [52, 42, -2], width: 5, finish: team, limb: leaf, mirror: true}
    - {shape: cone, from: [27, 46, 8], to: [29, 54, 14], width: 4, color: "#fbf3dc", limb: leaf, mirror: true}
    - {shape: spindle, from: [16, 39, 6], to: [52, 41, -4], width: 17, depth: 3, color: "#e8963c", limb: leaf, mirror: true}
    - {shape: spindle, from: [20, 42, 7], to: [42, 33, -19], width: 19, depth: 3, color: "#d97a2e", limb: leaf, mirror: true}
    - {shape: spindle, from: [15, 38, 7], to: [23, 27, -21], width: 20, depth: 3, color: "#e8963c", limb: leaf, mirror: true}
    - {shape: cone, from: [0, 17, -12], to: [0, 25, -46], width: 15, bend: -6, finish: team}
    - {shape: pyramid, from: [0, 23, -42], to: [0, 30, -54], width: 11, depth: 3, color: "#fbf3dc"}
    - {shape: cone, from: [0, 27, -10], to: [0, 38, -15], width: 7, color: "#fbf3dc"}
    - {shape: cone, from: [8, 14, -6], to: [10, 0, 2], width: 10, finish: team, mirror: true}
    - {shape: emblem, from: [0, 33, 0], to: [0, 37, -1], width: 14, color: "#fff3d0"}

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

thorn_totem:
  scale: 112
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 64, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 63, finish: team, limb: fixed}
    - {shape: bell, from: [0, 6, 0], to: [0, 34, 0], width: 40, finish: wood, color: "#6b4a2b", limb: fixed}
    - {from: [0, 20, 0], to: [0, 78, 0], width: 26, taper: 108, finish: wood, color: "#8a6238", limb: fixed}
    - {shape: ring, from: [0, 42, 0], to: [0, 48, 0], width: 31, finish: team, limb: fixed}
    - {shape: ring, from: [0, 75, 0], to: [0, 82, 0], width: 34, finish: team, limb: fixed}
    - {shape: box, from: [-12, 70, 13], to: [12, 70, 13], width: 6, finish: wood, color: "#4a3019", limb: fixed}
    - {shape: ball, from: [6, 61, 13], to: [6, 68, 13], width: 7, depth: 4, finish: glow, color: "#c8f55a", limb: fixed, mirror: true}
    - {shape: pyramid, from: [0, 57, 13], to: [0, 56, 23], width: 8, color: "#e8c15a", limb: fixed}
    - {shape: box, from: [0, 50, 12], to: [0, 54, 12], width: 15, depth: 5, color: "#1d1410", limb: fixed}
    - {shape: spindle, from: [10, 66, 0], to: [38, 84, 0], width: 4, depth: 15, finish: team, limb: fixed, mirror: true}
    - {shape: spindle, from: [10, 60, 0], to: [35, 66, 0], width: 4, depth: 11, color: "#f2e6c8", limb: fixed, mirror: true}
    - {shape: cone, from: [0, 78, 9], to: [0, 106, 19], width: 9, bend: -4, color: "#d8cf9a", limb: fixed, around: 5}
    - {shape: ball, from: [0, 80, 0], to: [0, 98, 0], width: 17, finish: glow, color: "#a6dc4c"}
    - {from: [16, 7, 19], to: [-12, 36, 11], width: 5, bend: 5, color: "#3f7a38", limb: fixed, around: 4}
    - {shape: cone, from: [8, 17, 21], to: [14, 27, 33], width: 5, color: "#d8cf9a", limb: fixed, around: 7}
    - {shape: emblem, from: [0, 31, 15], to: [0, 32, 18], width: 15, color: "#fff3d0", limb: fixed}

shrine:
  scale: 112
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 64, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 63, finish: team, limb: fixed}
    - {from: [0, 7, 0], to: [0, 12, 0], width: 54, color: "#d9d2c0", limb: fixed}
    - {from: [0, 12, 0], to: [0, 17, 0], width: 46, color: "#efe8d6", limb: fixed}
    - {from: [14, 17, 14], to: [14, 66, 14], width: 7, taper: 85, color: "#f7f1e2", limb: fixed, around: 4}
    - {shape: box, from: [14, 17, 14], to: [14, 22, 14], width: 10, finish: metal, color: "#e8ba58", limb: fixed, around: 4}
    - {from: [0, 65, 0], to: [0, 71, 0], width: 48, color: "#efe8d6", limb: fixed}
    - {shape: dome, from: [0, 70, 0], to: [0, 92, 0], width: 43, finish: team, limb: fixed}
    - {shape: ring, from: [0, 69, 0], to: [0, 73, 0], width: 50, finish: metal, color: "#e8ba58", limb: fixed}
    - {shape: bell, from: [0, 17, 0], to: [0, 29, 0], width: 17, finish: metal, color: "#e8ba58", limb: fixed}
    - {shape: ball, from: [0, 29, 0], to: [0, 47, 0], width: 18, finish: glow, color: "#ffe9a0", limb: float}
    - {from: [0, 90, 0], to: [0, 98, 0], width: 4, finish: metal, color: "#e8ba58", limb: fixed}
    - {shape: ring, from: [0, 106, -2], to: [0, 106, 2], width: 21, finish: metal, color: "#e8ba58", limb: fixed}
    - {shape: emblem, from: [0, 106, -1], to: [0, 106, 3], width: 14, color: "#fff3d0", limb: fixed}

storm_pylon:
  scale: 112
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 64, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 63, finish: team, limb: fixed}
    - {shape: box, from: [0, 7, 0], to: [0, 20, 0], width: 38, taper: 85, color: "#5b6070", limb: fixed}
    - {from: [16, 18, 16], to: [4, 74, 4], width: 5, finish: metal, color: "#8f96a0", limb: fixed, around: 4}
    - {from: [0, 20, 0], to: [0, 86, 0], width: 8, finish: metal, color: "#b8683a", limb: fixed}
    - {from: [0, 22, 0], to: [0, 40, 0], width: 24, taper: 85, finish: team, limb: fixed}
    - {shape: ring, from: [0, 46, 0], to: [0, 51, 0], width: 40, finish: metal, color: "#d4834a", limb: fixed}
    - {shape: ring, from: [0, 59, 0], to: [0, 64, 0], width: 32, finish: metal, color: "#d4834a", limb: fixed}
    - {shape: ring, from: [0, 71, 0], to: [0, 76, 0], width: 25, finish: metal, color: "#d4834a", limb: fixed}
    - {shape: dome, from: [0, 86, 0], to: [0, 78, 0], width: 22, finish: team, limb: fixed}
    - {shape: ball, from: [0, 87, 0], to: [0, 108, 0], width: 21, finish: glow, color: "#9fc0ff"}
    - {shape: cone, from: [0, 82, 11], to: [0, 119, 16], width: 6, bend: 7, finish: metal, color: "#d9dee4", limb: float, around: 3}
    - {shape: ball, from: [17, 19, 17], to: [17, 29, 17], width: 9, finish: team, limb: fixed, around: 4}
    - {shape: emblem, from: [0, 31, 11], to: [0, 32, 15], width: 14, color: "#fff3d0", limb: fixed}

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

boar:
  scale: 120
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 54, finish: wood, color: "#3b332c", limb: fixed}
    - {from: [8, 5, 10], to: [8, 20, 9], width: 7, taper: 150, color: "#3d2a1e", mirror: true}
    - {from: [8, 5, -15], to: [8, 20, -14], width: 7, taper: 170, color: "#3d2a1e", mirror: true}
    - {shape: barrel, from: [0, 26, -25], to: [0, 29, 12], width: 29, color: "#7a4f33"}
    - {shape: ball, from: [0, 15, 5], to: [0, 49, 4], width: 33, color: "#6b4329"}
    - {shape: spindle, from: [0, 44, 17], to: [0, 38, -23], width: 8, depth: 14, bend: 6, color: "#2e2018"}
    - {from: [0, 31, 14], to: [0, 23, 33], width: 25, taper: 52, color: "#8a5c3c"}
    - {from: [0, 23, 32], to: [0, 22, 37], width: 13, color: "#e09a8a"}
    - {shape: ball, from: [3, 21, 37], to: [3, 25, 37], width: 3, color: "#2e2018", mirror: true}
    - {shape: cone, from: [7, 20, 28], to: [14, 37, 35], width: 6, bend: 3, color: "#fbf3dc", mirror: true}
    - {shape: ball, from: [7, 32, 24], to: [7, 36, 23], width: 4, finish: glow, color: "#ff5a3a", mirror: true}
    - {shape: pyramid, from: [9, 38, 16], to: [18, 50, 14], width: 9, depth: 4, color: "#4f3220", mirror: true}
    - {shape: cone, from: [0, 32, -24], to: [0, 41, -32], width: 4, bend: -3, color: "#4f3220", limb: leaf}

skeleton:
  scale: 114
  portrait: 75
  shoulder: [0, 46, 0]
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 48, finish: wood, color: "#3b332c", limb: fixed}
    - {from: [7, 5, 1], to: [5, 28, 0], width: 4, color: "#e8e0c8", mirror: true}
    - {shape: ball, from: [7, 7, -1], to: [8, 7, 11], width: 7, depth: 5, color: "#e8e0c8", mirror: true}
    - {shape: bell, from: [0, 20, 0], to: [0, 32, 0], width: 21, depth: 15, color: "#5d5648"}
    - {from: [0, 28, -2], to: [0, 56, -1], width: 4, color: "#e8e0c8"}
    - {shape: ring, from: [0, 35, 0], to: [0, 38, 0], width: 16, depth: 13, color: "#f2ecd8"}
    - {shape: ring, from: [0, 41, 0], to: [0, 44, 0], width: 21, depth: 16, color: "#f2ecd8"}
    - {shape: ring, from: [0, 47, 0], to: [0, 50, 0], width: 23, depth: 16, color: "#f2ecd8"}
    - {shape: ball, from: [0, 57, 1], to: [0, 80, 1], width: 24, color: "#f7f2e0"}
    - {shape: box, from: [0, 53, 6], to: [0, 62, 6], width: 13, depth: 11, color: "#e8e0c8"}
    - {shape: ball, from: [5, 64, 11], to: [5, 72, 10], width: 8, depth: 5, color: "#17130f", mirror: true}
    - {shape: ball, from: [5, 67, 13], to: [5, 70, 13], width: 3, finish: glow, color: "#7fe8ff", mirror: true}
    - {shape: ring, from: [0, 74, -1], to: [1, 78, -2], width: 24, finish: metal, color: "#8a5a3c"}
    - {from: [10, 50, 0], to: [23, 44, 16], width: 4, color: "#e8e0c8"}
    - {from: [13, 12, 9], to: [13, 76, 9], width: 4, depth: 5, bend: 15, spin: 55, finish: wood, color: "#5a4a3c"}
    - {from: [13, 13, 9], to: [13, 75, 9], width: 1, color: "#fbf3dc"}
    - {from: [-11, 50, 0], to: [-16, 38, 7], width: 4, color: "#e8e0c8", limb: arm}
    - {from: [-16, 38, 7], to: [-2, 43, 13], width: 4, color: "#e8e0c8", limb: arm}
    - {from: [-3, 43, 10], to: [24, 44, 32], width: 2, color: "#fbf3dc"}

wraith:
  scale: 114
  portrait: 75
  shoulder: [0, 40, 0]
  parts:
    - {shape: cone, from: [0, 34, 0], to: [4, -8, -14], width: 28, bend: 4, color: "#5f7f96"}
    - {shape: cone, from: [0, 32, 10], to: [0, 6, 15], width: 11, color: "#7fa3b8", around: 6}
    - {shape: bell, from: [0, 22, 0], to: [0, 52, 1], width: 35, color: "#3f5468"}
    - {shape: ball, from: [0, 44, 2], to: [0, 72, 1], width: 27, color: "#3f5468"}
    - {shape: cone, from: [0, 64, 0], to: [0, 80, -14], width: 20, bend: 3, color: "#3f5468"}
    - {shape: ball, from: [0, 48, 9], to: [0, 66, 9], width: 18, depth: 14, color: "#0c1016"}
    - {shape: ball, from: [4, 56, 15], to: [4, 61, 15], width: 4, finish: glow, color: "#9ff5ff", mirror: true}
    - {from: [10, 44, 1], to: [23, 38, 12], width: 8, taper: 170, color: "#3f5468", limb: arm, mirror: true}
    - {shape: cone, from: [23, 39, 12], to: [27, 37, 26], width: 7, color: "#dfeef2", limb: arm, mirror: true}
    - {from: [-25, 8, 14], to: [-28, 80, 16], width: 3, finish: wood, color: "#2a2530", limb: arm}
    - {shape: spindle, from: [-31, 78, 16], to: [8, 74, 22], width: 3, depth: 10, bend: 7, finish: metal, color: "#cfe6f0", limb: arm}
    - {shape: spindle, from: [8, 40, -8], to: [30, 22, -20], width: 12, depth: 3, color: "#7fa3b8", limb: leaf, mirror: true}

wyrm:
  scale: 122
  portrait: 80
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 64, finish: wood, color: "#3b332c", limb: fixed}
    - {shape: barrel, from: [-21, 13, -8], to: [-8, 13, 22], width: 17, color: "#4f7a34"}
    - {shape: barrel, from: [-14, 13, 19], to: [21, 13, 12], width: 18, color: "#5c8a3a"}
    - {shape: barrel, from: [21, 13, 17], to: [12, 14, -20], width: 19, color: "#4f7a34"}
    - {shape: barrel, from: [17, 15, -16], to: [-10, 20, -12], width: 21, color: "#5c8a3a"}
    - {shape: cone, from: [-19, 12, -3], to: [-25, 36, -22], width: 14, bend: -5, color: "#4f7a34", limb: leaf}
    - {from: [0, 14, -8], to: [0, 68, 2], width: 24, taper: 72, bend: -7, color: "#5c8a3a"}
    - {from: [0, 14, -2], to: [0, 64, 8], width: 17, taper: 70, bend: -7, color: "#e0d890"}
    - {shape: spindle, from: [0, 40, -8], to: [0, 86, -2], width: 40, depth: 9, color: "#8a3f5c"}
    - {shape: ball, from: [0, 62, 8], to: [0, 82, 8], width: 23, color: "#6b9c42"}
    - {shape: box, from: [0, 75, 12], to: [0, 75, 31], width: 17, depth: 9, taper: 70, color: "#6b9c42"}
    - {shape: box, from: [0, 65, 11], to: [0, 59, 27], width: 14, depth: 4, taper: 70, color: "#e0d890"}
    - {shape: ball, from: [0, 63, 21], to: [0, 71, 21], width: 9, finish: glow, color: "#c8f55a"}
    - {shape: cone, from: [4, 72, 28], to: [4, 62, 28], width: 3, color: "#fbf3dc", mirror: true}
    - {shape: ball, from: [7, 78, 16], to: [7, 83, 15], width: 5, finish: glow, color: "#ffd23a", mirror: true}
    - {shape: cone, from: [7, 79, 4], to: [17, 98, -6], width: 7, bend: 3, color: "#efe6cf", mirror: true}
    - {shape: cone, from: [14, 62, -5], to: [29, 69, -7], width: 7, color: "#efe6cf", mirror: true}
    - {shape: cone, from: [13, 52, -6], to: [26, 53, -8], width: 6, color: "#efe6cf", mirror: true}

# What scenarios place

keep:
  scale: 116
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 74, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 73, finish: team, limb: fixed}
    - {shape: box, from: [0, 7, 0], to: [0, 42, 0], width: 48, taper: 94, color: "#8f887e", limb: fixed}
    - {from: [22, 7, 22], to: [22, 52, 22], width: 17, taper: 90, color: "#a39c90", limb: fixed, around: 4}
    - {shape: cone, from: [22, 52, 22], to: [22, 72, 22], width: 22, finish: team, limb: fixed, around: 4}
    - {shape: box, from: [6, 41, 21], to: [6, 48, 21], width: 7, depth: 5, color: "#a39c90", limb: fixed, mirror: true, around: 4}
    - {shape: box, from: [0, 40, -2], to: [0, 80, -2], width: 28, taper: 92, color: "#9a9388", limb: fixed}
    - {shape: box, from: [0, 78, -2], to: [0, 85, -2], width: 34, color: "#7a746c", limb: fixed}
    - {shape: pyramid, from: [0, 85, -2], to: [0, 106, -2], width: 31, finish: team, limb: fixed}
    - {shape: box, from: [0, 7, 23], to: [0, 26, 23], width: 15, depth: 4, finish: wood, color: "#2a1c12", limb: fixed}
    - {from: [0, 26, 21], to: [0, 26, 25], width: 15, finish: wood, color: "#2a1c12", limb: fixed}
    - {shape: box, from: [0, 50, 12], to: [0, 76, 12], width: 17, depth: 2, finish: team, limb: fixed}
    - {shape: emblem, from: [0, 64, 13], to: [0, 64, 16], width: 14, color: "#fff3d0", limb: fixed}
    - {shape: box, from: [0, 35, 22], to: [0, 40, 22], width: 4, depth: 3, finish: glow, color: "#ffb63d", limb: fixed}
    - {from: [0, 104, -2], to: [0, 124, -2], width: 2, finish: metal, color: "#e8ba58", limb: fixed}
    - {shape: spindle, from: [0, 119, -2], to: [22, 118, -2], width: 3, depth: 10, finish: team, limb: leaf}

reliquary:
  scale: 116
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 66, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 65, finish: team, limb: fixed}
    - {shape: box, from: [0, 7, 0], to: [0, 14, 0], width: 46, depth: 38, color: "#d9d2c0", limb: fixed}
    - {shape: box, from: [0, 14, 0], to: [0, 24, 0], width: 38, depth: 30, finish: team, limb: fixed}
    - {shape: box, from: [0, 24, 0], to: [0, 44, 0], width: 34, depth: 24, finish: metal, color: "#e0b050", limb: fixed}
    - {shape: pyramid, from: [0, 44, 0], to: [0, 58, 0], width: 38, depth: 28, finish: metal, color: "#f0c868", limb: fixed}
    - {from: [17, 24, 12], to: [17, 49, 12], width: 5, color: "#f7f1e2", limb: fixed, mirror: true}
    - {from: [17, 24, -12], to: [17, 49, -12], width: 5, color: "#f7f1e2", limb: fixed, mirror: true}
    - {shape: crystal, from: [0, 62, 0], to: [0, 98, 0], width: 19, finish: glow, color: "#8ff5e0", limb: float}
    - {shape: ring, from: [0, 80, -2], to: [0, 80, 2], width: 36, finish: metal, color: "#f0c868", limb: float}
    - {shape: spindle, from: [14, 46, -4], to: [38, 80, -8], width: 13, depth: 4, color: "#f7f1e2", limb: fixed, mirror: true}
    - {shape: spindle, from: [15, 42, -4], to: [40, 61, -8], width: 4, depth: 11, color: "#e8dfc8", limb: fixed, mirror: true}
    - {from: [20, 7, 21], to: [20, 21, 21], width: 5, color: "#fbf3dc", limb: fixed, mirror: true}
    - {shape: spindle, from: [20, 21, 21], to: [20, 31, 21], width: 5, finish: glow, color: "#ffc65a", limb: fixed, mirror: true}
    - {shape: emblem, from: [0, 34, 12], to: [0, 34, 15], width: 16, finish: team, limb: fixed}

# Invaders

portal:
  scale: 116
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 70, finish: wood, color: "#3b332c", limb: fixed}
    - {shape: rock, from: [0, 2, 0], to: [0, 14, 0], width: 54, depth: 34, color: "#3a3340", limb: fixed}
    - {shape: ball, from: [0, 52, -2], to: [0, 54, 3], width: 12, finish: glow, color: "#ff5ad0", limb: fixed}
    - {from: [0, 51, -3], to: [0, 52, 0], width: 56, color: "#2a0f3d", limb: fixed}
    - {shape: ring, from: [0, 50, -6], to: [0, 54, 6], width: 70, color: "#4a4254", limb: fixed}
    - {shape: ring, from: [0, 53, 3], to: [0, 55, 8], width: 57, finish: glow, color: "#c04af0", limb: fixed}
    - {shape: crag, from: [25, 4, 2], to: [31, 50, 0], width: 24, color: "#3a3340", limb: fixed, mirror: true}
    - {shape: cone, from: [28, 66, -5], to: [42, 98, -10], width: 13, bend: 3, color: "#2a2530", limb: fixed, mirror: true}
    - {shape: cone, from: [14, 80, -9], to: [19, 102, -14], width: 9, color: "#2a2530", limb: fixed, mirror: true}
    - {shape: crystal, from: [0, 80, -6], to: [0, 108, -12], width: 13, finish: glow, color: "#ff5ad0", limb: fixed}
    - {shape: crystal, from: [17, 4, 21], to: [23, 23, 27], width: 9, finish: glow, color: "#c04af0", limb: fixed, mirror: true}

imp:
  scale: 108
  shoulder: [0, 24, 0]
  parts:
    - {shape: ball, from: [0, 7, 0], to: [0, 30, 1], width: 20, color: "#c8402c"}
    - {shape: ball, from: [0, 26, 3], to: [0, 49, 3], width: 25, color: "#e0523a"}
    - {shape: cone, from: [7, 44, 2], to: [14, 62, -1], width: 7, bend: 3, color: "#2a1c1c", mirror: true}
    - {shape: spindle, from: [10, 37, 2], to: [24, 42, 0], width: 3, depth: 8, color: "#c8402c", mirror: true}
    - {shape: ball, from: [5, 37, 13], to: [5, 43, 12], width: 6, depth: 4, finish: glow, color: "#ffe86a", mirror: true}
    - {shape: box, from: [0, 31, 13], to: [0, 33, 13], width: 10, depth: 4, color: "#fbf3dc"}
    - {shape: cone, from: [5, 11, 0], to: [8, -3, 5], width: 8, color: "#8f2a20", mirror: true}
    - {from: [4, 26, -6], to: [21, 42, -10], width: 3, color: "#2a1c1c", limb: leaf, mirror: true}
    - {shape: spindle, from: [10, 33, -8], to: [40, 36, -12], width: 15, depth: 3, color: "#6b2140", limb: leaf, mirror: true}
    - {shape: spindle, from: [12, 35, -8], to: [30, 20, -17], width: 14, depth: 3, color: "#54183a", limb: leaf, mirror: true}
    - {from: [0, 10, -6], to: [4, 22, -28], width: 3, bend: -7, color: "#8f2a20"}
    - {shape: pyramid, from: [4, 20, -27], to: [5, 31, -31], width: 9, depth: 3, color: "#2a1c1c"}
    - {from: [-7, 24, 2], to: [-17, 22, 11], width: 5, color: "#c8402c", limb: arm}
    - {shape: ball, from: [-19, 22, 14], to: [-19, 35, 14], width: 12, finish: glow, color: "#ff9a2b", limb: arm}

blighter:
  scale: 118
  shoulder: [0, 36, 6]
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 58, finish: wood, color: "#3b332c", limb: fixed}
    - {shape: dome, from: [0, 5, 0], to: [0, 9, 0], width: 52, depth: 48, color: "#4a4a26"}
    - {shape: bell, from: [0, 6, -2], to: [0, 44, 0], width: 44, color: "#5a5040"}
    - {shape: ball, from: [0, 24, -7], to: [0, 58, -6], width: 39, color: "#6b6a3c"}
    - {shape: ball, from: [0, 28, 15], to: [0, 48, 15], width: 21, color: "#a3a070"}
    - {shape: cone, from: [0, 38, 22], to: [0, 27, 38], width: 10, bend: 3, color: "#e0d8b8"}
    - {shape: ball, from: [5, 39, 23], to: [5, 44, 23], width: 5, finish: glow, color: "#d6f54a", mirror: true}
    - {from: [2, 52, -6], to: [4, 68, -7], width: 8, color: "#e0d8b8"}
    - {shape: dome, from: [4, 66, -7], to: [5, 80, -8], width: 35, color: "#7a3f8f"}
    - {shape: ball, from: [10, 74, 0], to: [10, 79, 1], width: 7, color: "#d6f54a"}
    - {shape: ball, from: [-4, 75, -3], to: [-4, 80, -3], width: 6, color: "#d6f54a"}
    - {from: [-14, 46, -4], to: [-22, 56, -2], width: 5, color: "#e0d8b8"}
    - {shape: dome, from: [-22, 54, -2], to: [-26, 63, -1], width: 19, color: "#9452a8"}
    - {shape: dome, from: [18, 42, 0], to: [24, 50, 2], width: 15, color: "#9452a8"}
    - {from: [15, 36, 6], to: [25, 12, 17], width: 8, taper: 60, color: "#8a8858"}
    - {from: [-15, 36, 6], to: [-26, 34, 20], width: 8, taper: 60, color: "#8a8858", limb: arm}
    - {from: [-26, 34, 20], to: [-26, 22, 21], width: 2, finish: metal, color: "#55524f", limb: arm}
    - {shape: ball, from: [-26, 10, 21], to: [-26, 23, 21], width: 13, finish: glow, color: "#b4dc3c", limb: arm}

doom_knight:
  scale: 126
  portrait: 80
  shoulder: [0, 48, 0]
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 56, finish: wood, color: "#3b332c", limb: fixed}
    - {from: [8, 5, 1], to: [7, 24, 0], width: 13, finish: metal, color: "#3a3644", mirror: true}
    - {shape: bell, from: [0, 7, -10], to: [0, 58, -4], width: 46, depth: 26, color: "#7a1428"}
    - {shape: bell, from: [0, 17, 0], to: [0, 40, 0], width: 34, depth: 29, color: "#8f1c30"}
    - {shape: barrel, from: [0, 32, 0], to: [0, 58, 0], width: 33, depth: 26, finish: metal, color: "#8a84a0"}
    - {shape: dome, from: [16, 47, 0], to: [22, 59, 0], width: 22, finish: metal, color: "#9a93b0", mirror: true}
    - {shape: cone, from: [21, 55, 0], to: [32, 72, -1], width: 8, color: "#d8cfc0", mirror: true}
    - {from: [0, 55, 1], to: [0, 76, 1], width: 22, taper: 88, finish: metal, color: "#7d7794"}
    - {shape: box, from: [0, 65, 9], to: [0, 68, 9], width: 15, depth: 7, finish: glow, color: "#ff3a5a", mirror: true}
    - {shape: cone, from: [8, 72, 0], to: [21, 97, 3], width: 9, bend: 6, spin: 90, color: "#d8cfc0", mirror: true}
    - {shape: pyramid, from: [0, 75, 1], to: [0, 86, 1], width: 15, finish: metal, color: "#3a3644"}
    - {from: [-18, 47, 0], to: [-24, 36, 12], width: 10, finish: metal, color: "#3a3644", limb: arm}
    - {shape: box, from: [-35, 41, 14], to: [-14, 41, 14], width: 5, finish: metal, color: "#2a2530", limb: arm}
    - {shape: spindle, from: [-24, 34, 14], to: [-34, 102, 21], width: 14, depth: 3, finish: glow, color: "#c77dff", limb: arm}
    - {from: [18, 47, 0], to: [22, 30, 9], width: 10, finish: metal, color: "#3a3644"}
    - {shape: ball, from: [0, 40, 12], to: [0, 50, 12], width: 10, depth: 6, color: "#d8cfc0"}

# The mage's skins

mage_hermit:
  scale: 112
  portrait: 85
  shoulder: [0, 43, 0]
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 54, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 53, finish: metal, color: "#e0b050", limb: fixed}
    - {shape: bell, from: [0, 7, 0], to: [0, 54, 1], width: 41, finish: team}
    - {shape: bell, from: [0, 30, -2], to: [0, 56, 1], width: 44, depth: 38, color: "#a58a55"}
    - {shape: ball, from: [0, 50, 4], to: [0, 74, 4], width: 25, color: "#e0b48c"}
    - {shape: ball, from: [5, 62, 15], to: [5, 67, 15], width: 3, color: "#1d1410", mirror: true}
    - {shape: spindle, from: [0, 62, 12], to: [0, 15, 23], width: 20, depth: 12, color: "#d8d4ca"}
    - {shape: cone, from: [0, 73, -2], to: [0, 91, -10], width: 50, finish: wood, color: "#d9b968"}
    - {shape: ring, from: [0, 79, -5], to: [0, 83, -7], width: 30, finish: team}
    - {shape: barrel, from: [0, 28, -20], to: [0, 62, -18], width: 24, depth: 16, finish: wood, color: "#8a5a30"}
    - {from: [-11, 46, 1], to: [-22, 38, 10], width: 9, taper: 150, finish: team, limb: arm}
    - {from: [-25, 8, 12], to: [-30, 88, 12], width: 4, bend: 3, finish: wood, color: "#75502f", limb: arm}
    - {from: [-30, 86, 12], to: [-34, 86, 27], width: 3, bend: 4, finish: wood, color: "#75502f", limb: arm}
    - {shape: cone, from: [-34, 76, 27], to: [-34, 85, 27], width: 14, finish: metal, color: "#55524f", limb: arm}
    - {shape: barrel, from: [-34, 63, 27], to: [-34, 77, 27], width: 12, finish: glow, color: "#ffd27a", limb: arm}
    - {shape: barrel, from: [20, 18, 9], to: [19, 32, 8], width: 12, color: "#d98a3c"}
    - {shape: emblem, from: [13, 40, 14], to: [14, 41, 17], width: 11, color: "#fff3d0"}

mage_witch:
  scale: 112
  portrait: 80
  shoulder: [0, 45, 0]
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 54, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 53, finish: metal, color: "#e0b050", limb: fixed}
    - {shape: bell, from: [0, 7, 0], to: [0, 40, 0], width: 43, finish: team}
    - {shape: barrel, from: [0, 32, 0], to: [0, 55, 0], width: 22, finish: team}
    - {shape: ring, from: [0, 35, 0], to: [0, 39, 0], width: 25, color: "#2e2a35"}
    - {shape: ball, from: [0, 53, 2], to: [0, 76, 2], width: 23, color: "#cfe0a0"}
    - {shape: bell, from: [0, 38, -6], to: [0, 74, -3], width: 33, depth: 22, color: "#c8502a"}
    - {shape: ball, from: [5, 64, 13], to: [5, 69, 12], width: 3, color: "#1d1410", mirror: true}
    - {shape: cone, from: [0, 64, 12], to: [0, 60, 22], width: 5, color: "#b9d088"}
    - {shape: dome, from: [0, 73, -2], to: [0, 77, -4], width: 50, color: "#2e2a35"}
    - {shape: cone, from: [0, 75, -3], to: [0, 104, -10], width: 25, taper: 150, color: "#2e2a35"}
    - {shape: cone, from: [0, 96, -8], to: [15, 114, -14], width: 10, bend: 2, color: "#2e2a35"}
    - {from: [0, 76, -3], to: [0, 83, -5], width: 26, taper: 84, finish: team}
    - {shape: emblem, from: [0, 82, 7], to: [0, 84, 10], width: 12, color: "#fff3d0"}
    - {from: [-9, 49, 0], to: [-22, 39, 9], width: 8, taper: 160, finish: team, limb: arm}
    - {from: [-25, 24, 12], to: [-28, 80, 12], width: 3, finish: wood, color: "#8a5a30", limb: arm}
    - {shape: cone, from: [-24, 8, 12], to: [-25, 36, 12], width: 18, finish: wood, color: "#d9b968", limb: arm}
    - {shape: ball, from: [-28, 79, 12], to: [-28, 92, 12], width: 13, finish: glow, color: "#8ff57a", limb: arm}
    - {shape: barrel, from: [21, 7, 14], to: [21, 22, 14], width: 12, color: "#1d1a22"}
    - {shape: ball, from: [21, 20, 16], to: [21, 31, 16], width: 11, color: "#1d1a22"}
    - {shape: cone, from: [18, 29, 16], to: [17, 36, 16], width: 4, color: "#1d1a22"}
    - {shape: cone, from: [24, 29, 16], to: [25, 36, 16], width: 4, color: "#1d1a22"}

mage_warlock:
  scale: 114
  portrait: 80
  shoulder: [0, 46, 0]
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 54, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 53, finish: metal, color: "#e0b050", limb: fixed}
    - {shape: bell, from: [0, 7, 0], to: [0, 58, 0], width: 37, color: "#4f4660"}
    - {shape: bell, from: [0, 8, -8], to: [0, 58, -3], width: 47, depth: 30, finish: team}
    - {shape: box, from: [0, 10, 18], to: [0, 46, 12], width: 13, depth: 2, finish: team}
    - {shape: spindle, from: [0, 46, -8], to: [0, 90, -16], width: 42, depth: 7, finish: team}
    - {shape: cone, from: [13, 52, 0], to: [31, 66, 0], width: 14, finish: metal, color: "#55505f", mirror: true}
    - {shape: ball, from: [0, 54, 2], to: [0, 78, 2], width: 23, color: "#d8cfd8"}
    - {shape: ball, from: [5, 65, 12], to: [5, 69, 12], width: 5, depth: 3, finish: glow, color: "#ff4a6a", mirror: true}
    - {shape: cone, from: [0, 57, 10], to: [0, 47, 15], width: 6, color: "#1d1a22"}
    - {shape: dome, from: [0, 73, 0], to: [0, 82, -1], width: 23, finish: team}
    - {shape: cone, from: [8, 76, 1], to: [19, 104, -3], width: 9, bend: 7, spin: 90, color: "#e8dcc0", mirror: true}
    - {from: [-11, 49, 0], to: [-22, 39, 9], width: 9, taper: 150, color: "#2a2530", limb: arm}
    - {from: [-25, 8, 12], to: [-28, 78, 12], width: 4, finish: wood, color: "#2a2530", limb: arm}
    - {shape: ball, from: [-28, 75, 12], to: [-28, 89, 12], width: 14, color: "#f2ecd8", limb: arm}
    - {shape: spindle, from: [-28, 86, 12], to: [-28, 108, 12], width: 12, finish: glow, color: "#c77dff", limb: arm}
    - {from: [11, 49, 0], to: [22, 42, 11], width: 9, taper: 150, color: "#2a2530"}
    - {shape: ball, from: [24, 46, 14], to: [24, 56, 14], width: 10, finish: glow, color: "#c77dff"}
    - {shape: emblem, from: [0, 32, 15], to: [0, 33, 18], width: 12, color: "#fff3d0"}

mage_archmage:
  scale: 116
  portrait: 80
  shoulder: [0, 47, 0]
  parts:
    - {shape: plinth, to: [0, 7, 0], width: 54, finish: wood, color: "#54371f", limb: fixed}
    - {shape: ring, from: [0, 5, 0], to: [0, 8, 0], width: 53, finish: metal, color: "#e0b050", limb: fixed}
    - {shape: bell, from: [0, 7, 0], to: [0, 60, 0], width: 42, color: "#f7f1e2"}
    - {shape: ring, from: [0, 8, 0], to: [0, 13, 0], width: 43, taper: 95, finish: metal, color: "#e8ba58"}
    - {shape: bell, from: [0, 8, -9], to: [0, 59, -3], width: 52, depth: 32, finish: team}
    - {shape: box, from: [8, 12, 18], to: [7, 52, 12], width: 7, depth: 2, finish: team, mirror: true}
    - {shape: dome, from: [14, 50, 0], to: [20, 61, 0], width: 21, finish: metal, color: "#e8ba58", mirror: true}
    - {shape: ball, from: [0, 56, 2], to: [0, 80, 2], width: 24, color: "#f3c9a0"}
    - {shape: ball, from: [5, 68, 13], to: [5, 73, 12], width: 3, color: "#1d1410", mirror: true}
    - {shape: spindle, from: [0, 67, 9], to: [0, 33, 19], width: 17, depth: 12, color: "#fbf8f0"}
    - {shape: spindle, from: [0, 68, 0], to: [0, 114, -3], width: 27, depth: 23, finish: team}
    - {shape: cone, from: [0, 77, 12], to: [0, 93, 15], width: 7, finish: metal, color: "#e8ba58", around: 7}
    - {shape: ring, from: [0, 76, 0], to: [0, 81, 0], width: 28, finish: metal, color: "#e8ba58"}
    - {shape: ring, from: [0, 80, -16], to: [0, 81, -14], width: 52, finish: metal, color: "#f0c868"}
    - {shape: emblem, from: [0, 96, 7], to: [0, 97, 10], width: 12, color: "#fff3d0"}
    - {from: [-11, 50, 0], to: [-22, 40, 9], width: 9, taper: 150, color: "#f7f1e2", limb: arm}
    - {from: [-25, 8, 12], to: [-29, 88, 12], width: 4, finish: metal, color: "#e8ba58", limb: arm}
    - {shape: ring, from: [-29, 98, 10], to: [-29, 98, 14], width: 24, finish: metal, color: "#e8ba58", limb: arm}
    - {shape: ball, from: [-29, 91, 12], to: [-29, 105, 12], width: 14, finish: glow, color: "#9fe8ff", limb: arm}
    - {shape: crystal, from: [0, 28, 33], to: [0, 42, 33], width: 7, finish: glow, color: "#9fe8ff", limb: float, around: 3}

# Loot. Its `team` parts take the item's colour.

loot_staff:
  parts:
    - {from: [-14, 2, 0], to: [10, 40, 0], width: 5, finish: wood, color: "#8a5a30"}
    - {from: [-5, 16, 0], to: [0, 24, 0], width: 7, finish: team}
    - {from: [8, 37, 0], to: [12, 43, 0], width: 6, taper: 230, finish: metal, color: "#e8ba58"}
    - {shape: crystal, from: [10, 40, 0], to: [20, 57, 0], width: 14, finish: team}
    - {shape: ball, from: [-14, 0, 0], to: [-14, 7, 0], width: 7, finish: metal, color: "#e8ba58"}

loot_robe:
  parts:
    - {shape: bell, from: [0, 2, 0], to: [0, 38, 0], width: 30, depth: 19, finish: team}
    - {from: [7, 33, 0], to: [21, 19, 0], width: 9, taper: 140, finish: team, mirror: true}
    - {shape: ring, from: [0, 34, 0], to: [0, 39, 0], width: 16, depth: 13, color: "#f2e6c8"}
    - {shape: ring, from: [0, 18, 0], to: [0, 22, 0], width: 23, depth: 16, finish: metal, color: "#e8ba58"}
    - {shape: ring, from: [0, 2, 0], to: [0, 6, 0], width: 31, depth: 20, color: "#f2e6c8"}
    - {shape: ball, from: [0, 28, 6], to: [0, 34, 6], width: 6, finish: metal, color: "#e8ba58"}

loot_potion:
  parts:
    - {shape: ball, from: [0, 1, 0], to: [0, 28, 0], width: 28, finish: team}
    - {from: [0, 25, 0], to: [0, 37, 0], width: 10, color: "#d6ecf2"}
    - {shape: ring, from: [0, 35, 0], to: [0, 38, 0], width: 14, finish: metal, color: "#e8ba58"}
    - {from: [0, 37, 0], to: [0, 44, 0], width: 8, taper: 120, finish: wood, color: "#a9763f"}
    - {shape: ring, from: [0, 13, 0], to: [0, 16, 0], width: 30, finish: metal, color: "#e8ba58"}

loot_scroll:
  parts:
    - {shape: box, from: [0, 6, 2], to: [0, 36, -2], width: 26, depth: 2, color: "#f7ecd0"}
    - {from: [-15, 6, 3], to: [15, 6, 3], width: 9, color: "#e8d8b0"}
    - {from: [-15, 37, -2], to: [15, 37, -2], width: 9, color: "#e8d8b0"}
    - {from: [-20, 6, 3], to: [20, 6, 3], width: 4, finish: team}
    - {from: [-20, 37, -2], to: [20, 37, -2], width: 4, finish: team}
    - {from: [0, 21, -3], to: [0, 22, 4], width: 16, finish: team}

# Ornaments, which stand at the foot of an upgraded tower

ornament_pennant:
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 20, finish: wood, color: "#54371f", limb: fixed}
    - {from: [0, 4, 0], to: [0, 62, 0], width: 3, finish: wood, color: "#8a5a30"}
    - {shape: box, from: [0, 38, 2], to: [0, 58, 2], width: 19, depth: 2, finish: team, limb: leaf}
    - {shape: pyramid, from: [0, 38, 2], to: [0, 26, 2], width: 19, depth: 2, finish: team, limb: leaf}
    - {from: [-11, 58, 1], to: [11, 58, 1], width: 3, finish: metal, color: "#e8ba58"}
    - {shape: spindle, from: [0, 59, 0], to: [0, 71, 0], width: 6, finish: metal, color: "#e8ba58"}
    - {shape: emblem, from: [0, 47, 3], to: [0, 47, 5], width: 12, color: "#fff3d0", limb: leaf}

ornament_brazier:
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 20, finish: wood, color: "#54371f", limb: fixed}
    - {from: [0, 4, 7], to: [0, 22, 2], width: 3, finish: metal, color: "#3a3644", around: 3}
    - {shape: dome, from: [0, 28, 0], to: [0, 18, 0], width: 23, finish: metal, color: "#b9873f"}
    - {shape: spindle, from: [0, 24, 0], to: [0, 54, 0], width: 15, finish: glow, color: "#ff7a1f", limb: leaf}
    - {shape: spindle, from: [0, 25, 5], to: [0, 42, 7], width: 8, finish: glow, color: "#ffc23d", limb: leaf, around: 3}

ornament_crystals:
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 20, finish: wood, color: "#54371f", limb: fixed}
    - {shape: crystal, from: [0, 2, 0], to: [0, 48, 0], width: 14, finish: glow, color: "#7fe0f0"}
    - {shape: crystal, from: [0, 2, 3], to: [0, 29, 13], width: 10, color: "#58a8e8", around: 4}

ornament_spikes:
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 20, finish: wood, color: "#54371f", limb: fixed}
    - {from: [0, 4, 0], to: [0, 24, 0], width: 6, finish: wood, color: "#6b4226"}
    - {shape: ball, from: [0, 20, 0], to: [0, 37, 0], width: 17, finish: metal, color: "#55525c"}
    - {shape: cone, from: [0, 28, 5], to: [0, 31, 19], width: 7, finish: metal, color: "#eef1f5", around: 6}
    - {shape: cone, from: [0, 33, 0], to: [0, 51, 0], width: 7, finish: metal, color: "#eef1f5"}

ornament_shields:
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 20, finish: wood, color: "#54371f", limb: fixed}
    - {from: [0, 4, -2], to: [0, 44, -4], width: 4, finish: wood, color: "#6b4226"}
    - {shape: ring, from: [0, 24, 2], to: [0, 26, 6], width: 27, depth: 35, finish: metal, color: "#d9dee4"}
    - {shape: dome, from: [0, 24, 2], to: [0, 26, 7], width: 24, depth: 31, finish: team}
    - {shape: emblem, from: [0, 26, 7], to: [0, 27, 10], width: 15, color: "#fff3d0"}

ornament_halo:
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 20, finish: wood, color: "#54371f", limb: fixed}
    - {shape: bell, from: [0, 4, 0], to: [0, 24, 0], width: 13, color: "#f7f1e2"}
    - {shape: ring, from: [0, 39, -1], to: [0, 40, 2], width: 27, finish: glow, color: "#ffe28a"}
    - {shape: ball, from: [0, 35, 0], to: [0, 44, 0], width: 9, finish: glow, color: "#fffbe8", limb: float}

ornament_gears:
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 20, finish: wood, color: "#54371f", limb: fixed}
    - {from: [0, 4, 0], to: [0, 38, 0], width: 5, finish: metal, color: "#55524f"}
    - {from: [0, 14, 0], to: [0, 19, 0], width: 21, finish: metal, color: "#e0a040", limb: float}
    - {shape: box, from: [0, 14, 12], to: [0, 19, 12], width: 5, depth: 6, finish: metal, color: "#e0a040", limb: float, around: 8}
    - {from: [0, 31, 0], to: [0, 36, 0], width: 14, finish: metal, color: "#d4834a", limb: float}
    - {shape: box, from: [0, 31, 9], to: [0, 36, 9], width: 4, depth: 5, finish: metal, color: "#d4834a", limb: float, around: 6}
    - {shape: ball, from: [0, 36, 0], to: [0, 43, 0], width: 7, finish: metal, color: "#d9dee4"}

ornament_lens:
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 20, finish: wood, color: "#54371f", limb: fixed}
    - {from: [0, 4, 0], to: [0, 24, 0], width: 4, finish: metal, color: "#e8ba58"}
    - {shape: ring, from: [0, 34, -2], to: [0, 36, 2], width: 26, finish: metal, color: "#e8ba58"}
    - {shape: ball, from: [0, 34, -3], to: [0, 36, 3], width: 21, finish: glow, color: "#5fd0c0"}
    - {shape: ball, from: [0, 36, 2], to: [0, 37, 4], width: 8, color: "#17303a"}

ornament_vines:
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 20, finish: wood, color: "#54371f", limb: fixed}
    - {from: [0, 4, 0], to: [2, 42, 0], width: 5, taper: 50, bend: 5, color: "#4a7a34", limb: leaf}
    - {shape: spindle, from: [0, 8, 1], to: [0, 20, 17], width: 11, depth: 3, color: "#4f9a42", limb: leaf, around: 4}
    - {shape: spindle, from: [2, 24, 2], to: [10, 35, 10], width: 9, depth: 3, color: "#6fbe52", limb: leaf, around: 3}
    - {shape: ball, from: [2, 39, 0], to: [2, 50, 0], width: 12, color: "#f08ab4", limb: leaf}

ornament_crown:
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 20, finish: wood, color: "#54371f", limb: fixed}
    - {shape: barrel, from: [0, 4, 0], to: [0, 17, 0], width: 21, color: "#8f1f3a"}
    - {shape: ring, from: [0, 20, 0], to: [0, 28, 0], width: 24, finish: metal, color: "#f0c040", limb: float}
    - {shape: cone, from: [0, 27, 10], to: [0, 42, 13], width: 8, finish: metal, color: "#f0c040", limb: float, around: 6}
    - {shape: ball, from: [0, 26, 0], to: [0, 37, 0], width: 11, finish: glow, color: "#ff4a6a", limb: float}
