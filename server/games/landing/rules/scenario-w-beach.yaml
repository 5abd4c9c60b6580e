scenarios:
  w-beach:
    name: W Beach
    text: >-
      25 April 1915. About 1,000 men of the 1st Lancashire Fusiliers row for a beach between cliffs.
      One company of the Ottoman 26th Regiment holds the trenches above it, behind wire that runs
      the whole length of the shore.
    minutes: 12
    board: 256
    shared: true
    seats:
      - {name: Ottomans, team: 0, at: {x: 112, y: 150}}
      - {name: British, team: 1, at: {x: 84, y: 200}}
    squads: [w_left, w_right, w_centre, w_gun, w_snipers, w_redoubt, w_boats, w_euryalus]
    triggers:
      - {when: time, to: 0, goal: Keep the gully or either hill to the end.,
         say: "You are outnumbered six to one. The wire will hold them on the sand, where both your flanks can fire along it."}
      - {when: time, to: 1, goal: "Take the gully, Hill 114 and Hill 138, and hold them.",
         say: "The gully is the only easy way off the beach. Push through the wire, or climb the steep ground on the left and take the trenches from the flank."}
      - {when: time, count: 300, to: 0, land: w_reserve,
         say: "Men from the reserve are coming from the north-east."}
      - {when: goals, seat: 1, count: 1, to: -1, say: "The Lancashire Fusiliers have a foothold."}

theatres:
  w-beach:
    attackers: 1
    goals:
      - {name: The gully, at: {x: 134, y: 124}, radius: 14}
      - {name: Hill 114, at: {x: 74, y: 66}}
      - {name: Hill 138, at: {x: 208, y: 150}}
    seed: 2
    plain: 22
    roughness: 6
    bluff: 8
    scrub: 16
    relief:
      - {form: coast, at: [50,-80, 340,-80, 340,250, 236,226, 176,218, 144,204, 128,180, 108,164, 84,156,
                           62,166, 38,164, 22,132, 28,76, 42,20]}
      - {form: hill, height: 11, width: 64, at: [74,64]}
      - {form: hill, height: 15, width: 64, at: [208,148]}
      - {form: valley, height: 2, width: 38, at: [88,156, 106,162, 122,176]}
      - {form: valley, height: 4, climb: 16, width: 30, at: [110,156, 134,124, 150,84, 176,40]}
    works:
      - {terrain: road, width: 2, at: [114,150, 134,124, 150,84, 176,40, 214,-2]}
      - {terrain: road, width: 2, at: [142,104, 180,124, 204,146]}
      - {terrain: wire, width: 2, every: 26, gap: 3, at: [68,154, 86,149, 110,156, 132,172, 140,188]}
      - {terrain: wire, every: 16, gap: 3, at: [104,136, 122,142, 134,156]}
      - {terrain: wire, shape: ring, every: 30, at: [186,140, 204,126, 228,138, 230,166, 204,176, 186,164]}
      - {terrain: trench, shape: zigzag, width: 2, at: [54,146, 72,132, 100,130]}
      - {terrain: trench, shape: zigzag, width: 2, at: [140,150, 152,170, 160,194]}
      - {terrain: trench, shape: zigzag, width: 2, at: [116,120, 134,130, 146,136]}
      - {terrain: trench, shape: ring, width: 2, at: [198,142, 216,140, 220,158, 200,162]}
      - {terrain: trench, shape: zigzag, width: 2, at: [56,76, 76,80, 94,72]}
    landmarks:
      - {name: W Beach, at: {x: 100, y: 158}}
      - {name: Tekke Burnu, at: {x: 40, y: 142}}
      - {name: Cape Helles, figure: lighthouse, at: {x: 240, y: 204}}
      - {figure: tent, at: {x: 164, y: 88}}
      - {figure: tent, at: {x: 169, y: 82}}
      - {figure: cypress, at: {x: 158, y: 52}}
      - {figure: cypress, at: {x: 161, y: 46}}

squads:
  w_left: {name: 26th Regiment, seat: 0, units: [ottoman_rifleman], men: 12, copies: 3, at: {x: 68, y: 135}, to: {x: 94, y: 130}, facing: 170}
  w_right: {name: 26th Regiment, seat: 0, units: [ottoman_rifleman], men: 12, copies: 3, at: {x: 143, y: 155}, to: {x: 156, y: 182}, facing: 245}
  w_centre: {name: 26th Regiment, seat: 0, units: [ottoman_rifleman], men: 12, copies: 3, at: {x: 120, y: 122}, to: {x: 142, y: 134}, facing: 210}
  w_redoubt: {name: 26th Regiment, seat: 0, units: [ottoman_rifleman], men: 26, copies: 2, at: {x: 199, y: 146}, to: {x: 201, y: 158}, facing: 270}
  w_gun: {seat: 0, units: [ottoman_gunner], copies: 2, at: {x: 80, y: 132}, to: {x: 149, y: 165}, facing: 210}
  w_snipers: {seat: 0, units: [ottoman_sniper], men: 2, copies: 2, at: {x: 58, y: 143}, to: {x: 159, y: 192}, facing: 210}
  w_reserve:
    {name: "3rd Battalion, 26th Regiment", seat: 0, units: [ottoman_rifleman], men: 24, copies: 4, at: {x: 196, y: 10}, to: {x: 236, y: 20}, facing: 200,
     mission: [{kind: proceed, runs: true, spread: 40, via: [{x: 208, y: 148}]}]}

  w_euryalus: {name: HMS Euryalus, seat: 1, units: [battleship], at: {x: 22, y: 238}, facing: 120}
  w_boats:
    {seat: 1, units: [rowboat], copies: 32, ranks: 3, rank_gap: 8, at: {x: 46, y: 198}, to: {x: 106, y: 226}, facing: 25, presses_on: true, repeats: true,
     mission: [{kind: proceed, spread: 105, via: [{x: 113, y: 141}]}, {kind: wait, seconds: 20}]}
  w_fusiliers_left:
    {name: 1st Lancashire Fusiliers, seat: 1, units: [british_rifleman], men: 16, copies: 32, aboard: w_boats, at: {x: 80, y: 153}, to: {x: 124, y: 171}, facing: 25,
     mission: [{kind: proceed, spread: 50, via: [{x: 128, y: 130}, {x: 74, y: 68}]}]}
  w_fusiliers_right:
    {name: 1st Lancashire Fusiliers, seat: 1, units: [british_rifleman], men: 16, copies: 32, aboard: w_boats, at: {x: 80, y: 153}, to: {x: 124, y: 171}, facing: 25,
     mission: [{kind: proceed, spread: 50, via: [{x: 134, y: 124}]}, {kind: wait, seconds: 30}, {kind: proceed, spread: 40, via: [{x: 208, y: 150}]}]}
