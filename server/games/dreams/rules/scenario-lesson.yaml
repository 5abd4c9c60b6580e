# The tutorial: a walk, the writing desk, the yard, the nature table and the examination. Under each
# jump is a quilt that throws one back. Nothing waits for a pickup that a full hero would leave.

scenarios:
  lesson:
    name: The lesson
    text: Your old schoolmistress dreams that you are late again. Begin here, to learn how to move and use your powers.
    kind: tutorial
    start: [200, 950, 20]
    triggers:
      - {when: time, say: "Late again! Never mind. Today's lesson is how to walk about in other people's heads.",
         goal: "Use {look} to look about, and {run} to run to the bell.", mark: [200, 850, 20]}
      - {when: area, follows: true, at: [200, 820, 20], radius: 85, say: "Use {zoom} to bring the view nearer, or take it further off.",
         goal: "Press {Space} to jump the hurdle."}
      - {when: deed, follows: true, deed: jump, opens: 4, say: "If you slip, the quilt will throw you back. Other dreams are less kind: a fall costs health.",
         goal: Run and jump across the blocks., mark: [200, 610, 20]}
      - {when: area, at: [200, 600, 20], radius: 55, goal: Run up the stairs. They need no jumping., mark: [200, 450, 50]}
      - {when: area, at: [200, 450, 50], radius: 55, say: Whatever moves will carry you. Stand still on it and behave.,
         goal: "Wait for the slate, and ride it across.", mark: [200, 240, 50]}
      - {when: area, at: [200, 180, 50], radius: 105, say: "Each hand holds one power, and has its own button. They work only in dreams.",
         goal: "Aim at the candle and press {left} for a Fireball.", mark: [150, 110, 50], point_at: left}
      - {when: switches, follows: true, count: 1, say: Now the other hand. You may use both at once.,
         goal: "Aim at the inkwell and press {right} for an Iceball.", mark: [250, 110, 50], point_at: right}
      - {when: switches, follows: true, count: 2, opens: 1, land: lesson_dunces, say: "Every power costs energy. Watch the ring: it fills again by itself.",
         goal: Cross the striped bridge to the yard and knock down the straw men., mark: [600, 150, 50], point_at: energy}
      - {when: losses, follows: true, squad: lesson_dunces, land: lesson_near, say: Your left hand has five quick slots. They are at the bottom left.,
         goal: "Choose Fire Ray with {3}. Go close to a straw man, and hold {left}.", mark: [520, 130, 50], point_at: left}
      - {when: deed, follows: true, deed: fire_ray}
      - {when: losses, follows: true, squad: lesson_near, count: 1, land: lesson_row, say: "Cheap, but short. The next one burns all who stand in it.",
         goal: "Choose Fire Earth with {4}, and cast it at the straw men's feet.", mark: [690, 140, 50], point_at: left}
      - {when: deed, follows: true, deed: fire_earth, land: lesson_class, say: "See its slot darken? That is the cooldown. Use something else meanwhile.",
         goal: "Choose Armageddon with {5}. Press {right} to aim it, then {left} to release it.", mark: [600, 130, 50]}
      - {when: deed, follows: true, deed: armageddon, say: That was my best yard., goal: Stand back.}
      - {when: time, follows: true, count: 5, land: lesson_moths, say: "Your right hand has five slots too. Armageddon keeps both hands full until you put it away.",
         goal: "Choose Fireball with {1}, and Ice Wave with {8}. Aim at the moths and press {right}.", point_at: right}
      - {when: deed, follows: true, deed: ice_wave, say: "Ice slows what it hits, and what is slow is easily burnt. Only the strongest slow counts.",
         goal: "Choose Mass Ice Ball with {9}, and cast it. From close by, all five hit.", point_at: right}
      - {when: deed, follows: true, deed: mass_ice_ball, land: lesson_more_moths,
         goal: "Choose Ice Age with {0}, and cast it on the ground under the moths. It all but stops them.", point_at: right}
      - {when: deed, follows: true, deed: ice_age, say: "A nightmare is of fire or of ice. A shield stops its own element, and no other, for five seconds.",
         goal: "Choose Fire Shield with {2}, and press {left} to raise it.", point_at: left}
      - {when: deed, follows: true, deed: fire_shield, land: lesson_spark, say: "This one throws fire, and shields itself from fire. Step aside, or shield, and answer with ice.",
         goal: "Choose Iceball with {6}. Put out the Spark.", point_at: health}
      - {when: losses, follows: true, squad: lesson_spark, say: Out it goes. The next is of ice.,
         goal: "Choose Ice Shield with {7}, and press {right} to raise it.", point_at: right}
      - {when: deed, follows: true, deed: ice_shield, land: lesson_flake, say: Ice slows you too. Answer this one with fire.,
         goal: "Choose Fireball with {1}. Melt the Flake.", point_at: left}
      - {when: losses, follows: true, squad: lesson_flake, say: "Any power can go in any slot, of either hand. A tidy desk is a tidy mind.",
         goal: "Press {P}, and put a power in a quick slot.", point_at: powers}
      - {when: deed, follows: true, deed: assign, say: You can keep three loadouts.,
         goal: "A loadout is all ten slots. Press Save beside one.", point_at: powers}
      - {when: deed, follows: true, deed: keep, say: Well kept.,
         goal: "Press Recall beside it, to take it up again.", point_at: powers}
      - {when: deed, follows: true, deed: recall, opens: 2, say: "Books away. This is the nature table, and you may touch.",
         goal: "Run through the heart. It restores 15 health, and stays put if you need none.", mark: [600, 410, 50], point_at: health}
      - {when: area, follows: true, at: [600, 410, 50], radius: 22,
         goal: "Run through the flask. It restores 30 energy, and stays put if you need none.", mark: [600, 470, 50], point_at: energy}
      - {when: area, follows: true, at: [600, 470, 50], radius: 22, land: lesson_ring,
         goal: "Take the fist. Sixteen fly out, and knock back whatever they hit.", mark: [600, 530, 50]}
      - {when: deed, follows: true, deed: fists, land: lesson_last_moths, goal: Take the clock. It slows every nightmare for five seconds., mark: [565, 590, 50]}
      - {when: deed, follows: true, deed: clock, goal: Take the lightning. Eight bolts strike those who are near., mark: [635, 590, 50]}
      - {when: deed, follows: true, deed: lightning, opens: 3, say: "Winning dreams raises your level, and {C} shows what that gives. If a friend falls, hold {E} beside them.",
         goal: Go in to the examination., mark: [600, 780, 50], point_at: sheet}
      - {when: area, follows: true, at: [600, 840, 50], radius: 130, land: lesson_examiners, say: These are real. Keep moving sideways. You may begin.,
         goal: Kill the two examiners. Straw and paper do not count.}
      - {when: losses, follows: true, squad: lesson_examiners, end: win, say: "Full marks, less one for lateness. Now go and see to the gardener."}

squads:
  lesson_dunces: {units: [straw_man], men: 3, at: [600, 150, 50]}
  lesson_near: {units: [straw_man], men: 2, at: [520, 130, 50]}
  lesson_row: {units: [straw_man], men: 3, at: [690, 140, 50]}
  lesson_class: {units: [straw_man], men: 6, at: [600, 130, 50]}
  lesson_moths: {units: [paper_moth], men: 2, at: [600, 140, 50]}
  lesson_more_moths: {units: [paper_moth], men: 2, at: [600, 140, 50]}
  lesson_spark: {units: [spark], at: [560, 110, 50], mission: [{kind: attack}]}
  lesson_flake: {units: [flake], at: [640, 110, 50], mission: [{kind: attack}]}
  lesson_ring: {units: [straw_man], men: 4, at: [540, 520, 50]}
  lesson_last_moths: {units: [paper_moth], men: 3, at: [660, 480, 50]}
  lesson_examiners: {units: [cinder, rime], at: [600, 930, 50], mission: [{kind: attack}]}

materials:
  lesson_boards: {pattern: planks, color: "#dcb078", accent: "#96683c"}
  lesson_tiles: {pattern: chequer, color: "#f4e8cc", accent: "#88c0b8", scale: 20}
  lesson_slate: {color: "#38544c", accent: "#e8e8dc"}
  lesson_red: {pattern: spots, color: "#e0604c", accent: "#fff3d0"}
  lesson_blue: {pattern: stripes, color: "#5c9cd8", accent: "#fff3d0", scale: 6}
  lesson_quilt: {pattern: chequer, color: "#e8a0b8", accent: "#c884b0", scale: 18}

figures:
  lesson_mistress:
    parts:
      - {shape: bell, to: [0, 70, 0], width: 46, color: "#5c4880"}
      - {shape: ring, from: [0, 64, 0], to: [0, 72, 0], width: 24, color: "#fff3d0"}
      - {shape: ball, from: [0, 68, 0], to: [0, 92, 0], width: 23, color: "#f3c9a0"}
      - {shape: dome, from: [0, 81, -2], to: [0, 96, -4], width: 25, color: "#d8d8e0"}
      - {shape: ball, from: [0, 93, -6], to: [0, 106, -8], width: 14, color: "#d8d8e0"}
      - {shape: ring, from: [5, 81, 10], to: [5, 81, 12], width: 9, finish: metal, color: "#d8a848", mirror: true}
      - {from: [-10, 60, 0], to: [-26, 56, 14], width: 8, color: "#5c4880"}
      - {from: [10, 60, 0], to: [20, 40, 6], width: 8, color: "#5c4880"}
      - {from: [-25, 54, 13], to: [-44, 98, 26], width: 2, finish: wood, color: "#b98a52"}
  lesson_bell:
    parts:
      - {from: [52, 0, 0], to: [52, 120, 0], width: 6, finish: wood, color: "#8a6238", mirror: true}
      - {shape: box, from: [-60, 118, 0], to: [60, 118, 0], width: 8, finish: wood, color: "#8a6238"}
      - {shape: bell, from: [0, 86, 0], to: [0, 116, 0], width: 30, finish: metal, color: "#e8b848", limb: leaf}
  lesson_pencil:
    parts:
      - {to: [0, 92, 0], width: 13, color: "#f0b830"}
      - {shape: cone, from: [0, 92, 0], to: [0, 116, 0], width: 13, finish: wood, color: "#ecd0a0"}
      - {shape: cone, from: [0, 107, 0], to: [0, 119, 0], width: 6, color: "#38343c"}
      - {from: [0, 8, 0], to: [0, 15, 0], width: 14, finish: metal, color: "#c0c4cc"}
  lesson_sum:
    parts:
      - {shape: box, from: [-104, 10, 0], to: [-102, 56, 0], width: 5, depth: 1, finish: glow, color: "#e8e8dc"}
      - {shape: box, from: [-64, 20, 0], to: [-64, 46, 0], width: 4, depth: 1, finish: glow, color: "#e8e8dc"}
      - {shape: box, from: [-77, 33, 0], to: [-51, 33, 0], width: 1, depth: 4, finish: glow, color: "#e8e8dc"}
      - {shape: box, from: [-24, 10, 0], to: [-23, 56, 0], width: 5, depth: 1, finish: glow, color: "#e8e8dc"}
      - {shape: box, from: [4, 27, 0], to: [32, 27, 0], width: 1, depth: 4, finish: glow, color: "#e8e8dc"}
      - {shape: box, from: [4, 39, 0], to: [32, 39, 0], width: 1, depth: 4, finish: glow, color: "#e8e8dc"}
      - {shape: box, from: [60, 54, 0], to: [100, 55, 0], width: 1, depth: 5, finish: glow, color: "#ffd868"}
      - {shape: box, from: [60, 11, 0], to: [100, 55, 0], width: 1, depth: 5, finish: glow, color: "#ffd868"}
      - {shape: box, from: [60, 11, 0], to: [102, 12, 0], width: 1, depth: 5, finish: glow, color: "#ffd868"}
  lesson_globe:
    parts:
      - {shape: plinth, to: [0, 10, 0], width: 50, finish: wood, color: "#6b4a2a"}
      - {from: [0, 8, 0], to: [0, 40, 0], width: 8, finish: metal, color: "#d8a848"}
      - {shape: ball, from: [0, 36, 0], to: [0, 112, 0], width: 76, color: "#58a0d8"}
      - {shape: ball, from: [18, 62, 0], to: [18, 104, 0], width: 40, color: "#88bc58", around: 2}
      - {shape: ball, from: [0, 44, 18], to: [0, 84, 18], width: 40, color: "#dcc070", around: 2}
      - {shape: ring, from: [-1, 72, 0], to: [1, 76, 0], width: 92, finish: metal, color: "#d8a848"}
  lesson_moth:
    parts:
      - {shape: spindle, from: [0, 30, 0], to: [0, 120, 0], width: 22, color: "#dcd8e8"}
      - {shape: ball, from: [6, 96, 7], to: [6, 106, 7], width: 8, color: "#38343c", mirror: true}
      - {from: [3, 112, 0], to: [18, 127, 4], width: 2, color: "#38343c", mirror: true}
      - {shape: cone, from: [76, 112, 0], to: [2, 80, 0], width: 4, depth: 66, color: "#fffcf0", limb: leaf, mirror: true}
      - {shape: cone, from: [54, 44, 0], to: [2, 74, 0], width: 4, depth: 44, color: "#a8c8f0", limb: leaf, mirror: true}
  lesson_dart:
    parts:
      - {shape: cone, from: [0, 40, -50], to: [0, 44, 60], width: 76, depth: 4, color: "#fffcf0", limb: float}
      - {shape: cone, from: [0, 32, -50], to: [0, 43, 56], width: 3, depth: 22, color: "#dcd8e8", limb: float}

scapes:
  lesson:
    sleeper: Dame Wick the schoolmistress
    rating: 1
    xp: 60
    sky: {zenith: "#68b8d0", horizon: "#fff0c8", sun: "#fff6e0", sun_heading: 200, sun_pitch: 55, ambient: "#a8b4c4",
          haze: 2600, depths: cloud, depths_color: "#dcecf4", weather: bubbles}
    solids:
      # The walk
      - {at: [200, 910, 20], size: [130, 200, 24], material: lesson_boards, dress: island}
      - {at: [137, 910, 29], size: [4, 200, 9], material: lesson_blue, repeat: {copies: 2, step: [126, 0, 0]}}
      - {at: [200, 1008, 29], size: [122, 4, 9], material: lesson_blue}
      - {at: [200, 838, 27], size: [122, 3, 7], material: lesson_red}
      - {at: [200, 730, 2], size: [220, 220, 10], material: lesson_quilt, bounce: 32}
      - {at: [200, 776, 20], size: [40, 40, 22], material: lesson_red, repeat: {copies: 2, step: [0, -112, 0]}}
      - {at: [208, 720, 24], size: [40, 40, 26], heading: 10, material: lesson_blue}
      - {at: [200, 598, 20], size: [90, 60, 24], material: lesson_boards, dress: island}
      - {at: [200, 564, 23], size: [70, 8, 14], material: lesson_tiles, repeat: {copies: 10, step: [0, -8, 3]}}
      - {at: [200, 449, 50], size: [90, 78, 26], material: lesson_boards, dress: island}
      - {at: [200, 386, 50], size: [56, 46, 4], material: lesson_slate, travel: [0, -92, 0], leg_ms: 3000, rest_ms: 1500}
      - {at: [200, 340, 28], size: [170, 190, 8], material: lesson_quilt, bounce: 38}
      # The writing desk. A shot at the sign over a switch strikes something too
      - {at: [200, 170, 50], size: [220, 200, 26], material: lesson_boards, dress: island}
      - {at: [92, 170, 59], size: [4, 200, 9], material: lesson_blue}
      - {at: [202, 72, 59], size: [216, 4, 9], material: lesson_blue}
      - {at: [308, 122, 59], size: [4, 104, 9], material: lesson_blue}
      - {at: [308, 248, 59], size: [4, 44, 9], material: lesson_blue}
      - {at: [150, 110, 78], size: [14, 14, 28], shape: cylinder, material: library_wax, switched_by: fire, group: 1}
      - {at: [250, 110, 70], size: [20, 20, 20], shape: cylinder, material: library_glass, switched_by: ice, group: 2}
      - {at: [150, 110, 90], size: [10, 10, 12], shape: cylinder, material: brass, dress: unseen, repeat: {copies: 2, step: [100, 0, -8]}}
      - {at: [360, 200, 50], size: [100, 50, 4], material: lesson_blue, from: 1}
      - {at: [360, 173, 59], size: [100, 4, 13], material: lesson_blue, from: 1, repeat: {copies: 2, step: [0, 54, 0]}}
      # The yard
      - {at: [600, 200, 50], size: [380, 340, 26], material: lesson_tiles, dress: island}
      - {at: [600, 36, 150], size: [280, 6, 84], material: lesson_slate}
      - {at: [600, 33, 156], size: [294, 6, 106], material: lesson_boards}
      - {at: [412, 102, 59], size: [4, 144, 9], material: lesson_red, repeat: {copies: 2, step: [0, 196, 0]}}
      - {at: [788, 200, 59], size: [4, 340, 9], material: lesson_red}
      - {at: [600, 32, 59], size: [372, 3, 9], material: lesson_red}
      - {at: [487, 368, 59], size: [146, 4, 9], material: lesson_red, repeat: {copies: 2, step: [226, 0, 0]}}
      - {at: [470, 300, 66], size: [40, 22, 16], material: lesson_boards, repeat: {copies: 2, step: [260, 0, 0]}}
      # The nature table
      - {at: [600, 380, 50], size: [76, 20, 4], material: lesson_blue, from: 2}
      - {at: [600, 368, 82], size: [80, 4, 32], material: lesson_slate, until: 2}
      - {at: [600, 515, 50], size: [220, 250, 26], material: orchard_turf, dress: island}
      - {at: [492, 515, 59], size: [4, 250, 9], material: lesson_blue, repeat: {copies: 2, step: [216, 0, 0]}}
      - {at: [532, 638, 59], size: [76, 4, 9], material: lesson_blue, repeat: {copies: 2, step: [136, 0, 0]}}
      # The examination
      - {at: [600, 668, 49], size: [56, 60, 4], material: lesson_red, from: 3}
      - {at: [600, 850, 50], size: [320, 320, 26], shape: cylinder, material: lesson_boards, dress: island}
      - {at: [660, 706, 59], size: [60, 4, 9], heading: 23, material: lesson_red, repeat: {copies: 15, turn: 22, pivot: [600, 850]}}
      - {at: [535, 820, 72], size: [24, 24, 22], heading: 20, material: lesson_blue, repeat: {copies: 3, turn: 130, pivot: [600, 850]}}
    props:
      - {figure: lesson_bell, at: [200, 850, 20], scale: 420}
      - {figure: lesson_mistress, at: [165, 880, 20], heading: 150, scale: 220}
      - {figure: lesson_mistress, at: [200, 90, 50], heading: 180, scale: 240}
      - {figure: lesson_mistress, at: [770, 60, 50], heading: 215, scale: 600}
      - {figure: library_cap, at: [250, 110, 70], scale: 200}
      - {figure: lesson_sum, at: [600, 40, 76], heading: 180, scale: 1000}
      - {figure: lesson_pencil, at: [160, 574, 20], scale: 420, repeat: {copies: 2, step: [80, 0, 0], rows: 3, row_step: [0, -80, 15]}}
      - {figure: lesson_pencil, at: [308, 170, 50], scale: 420, repeat: {copies: 2, step: [104, 0, 0], rows: 2, row_step: [0, 60, 0]}}
      - {figure: lesson_pencil, at: [556, 368, 50], scale: 480, repeat: {copies: 2, step: [88, 0, 0]}}
      - {figure: lesson_pencil, at: [568, 638, 50], scale: 480, repeat: {copies: 2, step: [64, 0, 0], rows: 2, row_step: [0, 60, 0]}}
      - {figure: lesson_globe, at: [440, 60, 50], scale: 480}
      - {figure: lesson_globe, at: [400, 620, -10], scale: 1100}
      - {figure: town_books, at: [248, 862, 20], heading: 20, scale: 200}
      - {figure: town_books, at: [470, 300, 66], scale: 150}
      - {figure: town_books, at: [30, 620, -20], heading: 30, scale: 1400, repeat: {rows: 2, row_step: [860, -100, 0]}}
      - {figure: orchard_apple, at: [730, 300, 66], scale: 110}
      - {figure: orchard_apple, at: [112, 92, 50], scale: 260}
      - {figure: town_flowers, at: [502, 410, 50], scale: 140, repeat: {copies: 5, step: [0, 52, 0], rows: 2, row_step: [196, 0, 0]}}
      - {figure: lesson_dart, at: [100, 760, 70], scale: 260, repeat: {copies: 6, turn: 60, pivot: [420, 560], step: [0, 0, 12]}}
    pickups:
      - {pickup: energy, at: [470, 200, 50], again_s: 6}
      - {pickup: health, at: [730, 250, 50], again_s: 6}
      - {pickup: health, at: [600, 410, 50], again_s: 3}
      - {pickup: energy, at: [600, 470, 50], again_s: 3}
      - {pickup: fists, at: [600, 530, 50], again_s: 4}
      - {pickup: clock, at: [565, 590, 50], again_s: 4}
      - {pickup: lightning, at: [635, 590, 50], again_s: 4}
      - {pickup: health, at: [480, 860, 50], again_s: 10}
      - {pickup: health, at: [720, 860, 50], again_s: 10}
    route:
      - {at: [200, 870, 20], until: 4}
      - {at: [200, 820, 20]}
      - {at: [200, 776, 20]}
      - {at: [208, 720, 24]}
      - {at: [200, 664, 20]}
      - {at: [200, 600, 20]}
      - {at: [200, 470, 50]}
      - {at: [200, 422, 50]}
      - {at: [200, 386, 50]}
      - {at: [200, 255, 50]}
      - {at: [200, 190, 50], until: 1}
      - {at: [300, 200, 50]}
      - {at: [430, 200, 50]}
      - {at: [580, 240, 50], until: 2}
      - {at: [600, 350, 50]}
      - {at: [600, 410, 50]}
      - {at: [600, 470, 50]}
      - {at: [600, 565, 50], until: 3, retry: 2}
      - {at: [600, 690, 50]}
      - {at: [600, 830, 50]}
    nodes:
      - {at: [600, 120, 50]}
      - {at: [720, 200, 50]}
      - {at: [500, 900, 50]}
      - {at: [700, 900, 50]}
