scenarios:
  drill:
    name: Drill
    text: >-
      Learn to command, one step at a time, in an imagined cove: the camera, orders and formations,
      cover, guns and boats.
    kind: tutorial
    minutes: 20
    at_limit: lose
    board: 256
    shared: true
    seats:
      - {name: British, team: 0, at: {x: 50, y: 176}}
      - {name: Ottomans, team: 1, ai: easy, at: {x: 204, y: 50}}
    squads: [d_platoon]
    triggers:
      - {when: time, goal: Look around.,
         say: "Move the camera with {W} {A} {S} {D} or the arrow keys, or by putting the pointer at the edge of the screen."}
      - {when: time, follows: true, count: 10,
         say: "Drag with the middle button to turn and tilt the camera. {Q} and {E} turn it too, and the wheel zooms. {F1} lists every control."}
      - {when: time, follows: true, count: 10, goal: Select your men and right click on the mark., mark: {x: 50, y: 150},
         say: "Click a man to select him, drag a box to select many, or click a banner to take its squad. Then right click on the ground to send them there. A click on the goal above finds its mark."}
      - {when: area, follows: true, at: {x: 50, y: 150}, radius: 6, goal: Right drag at the mark to form a line., point_at: formation, mark: {x: 76, y: 150},
         say: "Press the right button on the mark, and drag the way that they should face. The further you drag, the wider they stand. {F} changes the formation: line, column or loose."}
      - {when: area, follows: true, at: {x: 76, y: 150}, radius: 6, goal: Double right click on the mark to run there., mark: {x: 76, y: 120},
         say: "A double right click makes them run. Running men are harder to hit, but shoot badly until they have their breath. {X} stops them."}
      - {when: area, follows: true, at: {x: 76, y: 120}, radius: 6, goal: Queue a way round the house to the trench., mark: {x: 110, y: 120},
         say: "Hold Shift to queue orders. Shift and right click beside the house, and then on the trench."}
      - {when: area, follows: true, at: {x: 110, y: 120}, radius: 6, goal: "Wait until your men are in the trench, then press {H}.", point_at: hold, mark: {x: 110, y: 120},
         say: "Trenches and ruins stop most hits. {H} holds position: the men kneel, shoot better and make smaller targets."}
      - {when: holding, follows: true, count: 1, goal: Wait for the enemy.,
         say: "Idle men fire at whatever is in range. {V} makes them hold their fire, so that they do not give themselves away. {V} again lets them fire."}
      - {when: time, follows: true, count: 10, land: d_patrol, goal: Defeat the patrol., mark: {x: 160, y: 120},
         say: "A patrol is coming from the east. Let your men fire, and right click on an enemy to attack him. Rifles seldom hit from far away: if the patrol stops or runs, move your men closer."}
      - {when: losses, follows: true, squad: d_patrol, count: 3, land: d_picket, goal: "Press {G} and click on the mark to attack-move.", point_at: advance, mark: {x: 150, y: 84},
         say: "{G} is attack-move: the men advance, stop to fight whatever they meet, and then go on. Clear the picket beyond the marked ruins."}
      - {when: losses, follows: true, squad: d_picket, land: d_gun, goal: Keep your men in the ruins., mark: {x: 150, y: 84},
         say: "A machine gun is setting up on the hill. It cuts down men in the open, and its fire pins them so that they can only crawl. Get into cover."}
      - {when: time, follows: true, count: 15, land: d_field_guns, goal: Select the field guns and right click on the machine gun., mark: {x: 140, y: 140},
         say: "Here are two field guns. They shell whatever your other men can see, even over a hill. They are slow to set up, and helpless at close range."}
      - {when: losses, follows: true, squad: d_gun, land: d_boat, goal: Select the boat and right click on the beach., mark: {x: 190, y: 182},
         say: "A boat is waiting off the shore. Send it to the beach. When it stops there, its men land by themselves."}
      - {when: area, follows: true, squad: d_landing_party, at: {x: 190, y: 176}, radius: 32, goal: Take the hill., mark: {x: 204, y: 50},
         say: "An objective falls when you keep three men at its flag for each of the enemy's. Attackers win a battle by holding every objective at its end."}
      - {when: goals, follows: true, count: 1, end: win, why: You have finished the drill}
      - {when: losses, squad: d_platoon, count: 32, land: d_replacements, say: "You have lost many men. Another platoon has come to the camp."}

theatres:
  drill:
    attackers: 0
    goals:
      - {name: The hill, at: {x: 204, y: 50}}
    seed: 9
    plain: 4
    roughness: 3
    scrub: 6
    relief:
      - {form: coast, at: [-80,-80, 340,-80, 340,220, 244,204, 216,186, 170,184, 130,204, 70,214, -80,206]}
      - {form: hill, height: 12, width: 64, at: [206,48]}
      - {form: hill, height: 16, width: 60, at: [20,30, 80,20]}
    works:
      - {terrain: road, width: 2, at: [50,184, 50,150, 76,150, 76,120]}
      - {terrain: building, shape: boxes, at: [89,115, 96,124]}
      - {terrain: trench, shape: zigzag, width: 3, at: [110,102, 110,138]}
      - {terrain: wire, every: 14, at: [124,100, 124,140]}
      - {terrain: ruin, shape: ring, width: 4, at: [143,78, 157,78, 157,90, 143,90]}
      - {terrain: ruin, shape: area, at: [143,78, 157,78, 157,90, 143,90]}
      - {terrain: bank, width: 2, at: [172,176, 208,178]}
    landmarks:
      - {name: The camp, figure: tent, at: {x: 36, y: 182}}
      - {figure: tent, at: {x: 30, y: 176}}
      - {figure: tent, at: {x: 28, y: 186}}
      - {figure: windmill, at: {x: 222, y: 40}, facing: 220}
      - {figure: cypress, at: {x: 86, y: 110}}
      - {figure: cypress, at: {x: 99, y: 128}}

squads:
  d_platoon: {name: Your platoon, seat: 0, units: [british_rifleman], men: 24, copies: 2, at: {x: 42, y: 172}, to: {x: 58, y: 172}}
  d_replacements: {name: Replacements, seat: 0, units: [british_rifleman], men: 32, copies: 2, at: {x: 42, y: 172}, to: {x: 58, y: 172}}
  d_field_guns: {seat: 0, units: [allied_field_gun], copies: 2, at: {x: 136, y: 140}, to: {x: 144, y: 144}, facing: 35}
  d_boat: {seat: 0, units: [rowboat], at: {x: 190, y: 220}}
  d_landing_party: {name: Landing party, seat: 0, units: [british_rifleman], men: 24, aboard: d_boat, at: {x: 190, y: 172}}
  d_patrol:
    {name: Patrol, seat: 1, units: [ottoman_rifleman], men: 6, at: {x: 190, y: 120}, facing: 270,
     mission: [{kind: proceed, via: [{x: 112, y: 120}]}]}
  d_picket: {name: Picket, seat: 1, units: [ottoman_rifleman], men: 4, at: {x: 176, y: 80}, facing: 240}
  d_gun: {seat: 1, units: [ottoman_gunner], at: {x: 198, y: 54}, facing: 240}
