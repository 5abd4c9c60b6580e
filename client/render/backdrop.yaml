# The miniatures behind the menus, which are shown before any server has sent its rules.
pine:
  scatter: 4
  parts:
    - {to: [0, 14, 0], width: 6, finish: wood, color: "#7a5230"}
    - {shape: cone, from: [0, 10, 0], to: [0, 42, 0], width: 32, color: "#2c6440", limb: leaf}
    - {shape: cone, from: [0, 26, 0], to: [0, 54, 0], width: 25, color: "#37784a", limb: leaf}
    - {shape: cone, from: [0, 41, 0], to: [0, 68, 0], width: 17, color: "#4a8f55", limb: leaf}

orchard:
  scatter: 3
  parts:
    - {to: [0, 22, 0], width: 7, taper: 70, finish: wood, color: "#7a5230"}
    - {shape: ball, from: [0, 17, 0], to: [0, 46, 0], width: 32, color: "#d08a2e", limb: leaf}
    - {shape: ball, from: [9, 16, 6], to: [9, 33, 6], width: 19, color: "#bf6a28", limb: leaf}

summit:
  parts:
    - {shape: crag, to: [0, 96, -4], width: 86, color: "#857f7b"}
    - {shape: crag, from: [0, 62, -3], to: [0, 100, -4], width: 35, color: "#f3f1ea"}
    - {shape: crag, from: [-22, 0, 20], to: [-24, 48, 20], width: 48, color: "#736d69"}

keep:
  scale: 135
  parts:
    - {shape: plinth, to: [0, 5, 0], width: 66, finish: wood, color: "#5b3c25"}
    - {from: [0, 5, 0], to: [0, 66, 0], width: 30, taper: 88, color: "#d2c6ae"}
    - {shape: cone, from: [0, 64, 0], to: [0, 98, 0], width: 39, finish: team}
    - {from: [16, 5, 16], to: [16, 36, 16], width: 17, color: "#c4b79e", around: 4}
    - {shape: cone, from: [16, 35, 16], to: [16, 55, 16], width: 23, finish: team, around: 4}
    - {shape: box, from: [0, 5, 17], to: [0, 26, 17], width: 28, depth: 7, color: "#b8ab93", around: 4}
    - {shape: box, from: [0, 46, 13], to: [0, 56, 13], width: 5, depth: 3, finish: glow, color: "#ffc560", around: 4}
    - {from: [0, 94, 0], to: [0, 118, 0], width: 2, finish: metal, color: "#e0b050"}
    - {shape: box, from: [0, 112, 0], to: [20, 112, 0], width: 1, depth: 11, taper: 30, finish: team, limb: leaf}

pikeman:
  shoulder: [0, 42, 0]
  parts:
    - {shape: plinth, to: [0, 6, 0], width: 48, finish: wood, color: "#5b3c25"}
    - {shape: bell, from: [0, 6, 0], to: [0, 50, 0], width: 36, finish: team}
    - {shape: ball, from: [0, 46, 0], to: [0, 69, 0], width: 23, color: "#f0c79c"}
    - {shape: ball, from: [4, 55, 11], to: [4, 59, 11], width: 3, color: "#20160f", mirror: true}
    - {shape: dome, from: [0, 62, 0], to: [0, 75, 0], width: 24, finish: metal, color: "#c3c9d1"}
    - {shape: dome, from: [0, 61, 0], to: [0, 66, 0], width: 33, finish: metal, color: "#c3c9d1"}
    - {from: [-20, 6, 7], to: [-20, 96, 7], width: 3, finish: wood, color: "#b98a52", limb: arm}
    - {shape: crystal, from: [-20, 112, 7], to: [-20, 92, 7], width: 8, finish: metal, color: "#dfe4ea", limb: arm}
    - {shape: ball, from: [-18, 32, 7], to: [-18, 41, 7], width: 9, color: "#f0c79c", limb: arm}
    - {from: [11, 31, 13], to: [12, 31, 17], width: 28, color: "#efe3c6"}
    - {shape: emblem, from: [12, 31, 17], to: [13, 31, 20], width: 22, finish: team}

blossom:
  scatter: 2
  scale: 150
  parts:
    - {to: [0, 26, 0], width: 7, taper: 70, finish: wood, color: "#7a5230"}
    - {shape: ball, from: [0, 20, 0], to: [0, 48, 0], width: 36, color: "#f0a8d0", limb: leaf}
    - {shape: ball, from: [11, 19, 6], to: [11, 36, 6], width: 21, color: "#dd8cc0", limb: leaf}

scrub:
  scatter: 3
  parts:
    - {shape: rock, from: [0, -3, 0], to: [0, 18, 0], width: 26, color: "#66803f", limb: leaf}
    - {shape: rock, from: [10, -3, 7], to: [10, 12, 7], width: 16, color: "#7d9048", limb: leaf}

boulders:
  scatter: 3
  parts:
    - {shape: rock, from: [0, -4, 0], to: [0, 17, 0], width: 24, color: "#7c626c"}

spire:
  parts:
    - {shape: crag, to: [0, 104, -4], width: 70, color: "#7a5a66"}
    - {shape: crag, from: [-22, 0, 20], to: [-24, 52, 20], width: 44, color: "#684c5a"}
    - {shape: crystal, from: [18, 0, 24], to: [27, 38, 30], width: 12, finish: glow, color: "#5fe0d0"}
