# The tutorial. What is bought is counted as it stands, so that buying it early blocks nothing.

units:
  old_plant: {name: Old power plant, purpose: power, health: 700, range: 250, girth: 50, stature: 90, xp: 50, figure: plant}
  old_shooter: {name: Old shooter, purpose: shoot, health: 200, range: 200, rate: 30, girth: 20, stature: 50, xp: 20, figure: shooter}

squads:
  lesson_relic: {units: [old_shooter], at: [185, 19]}
  lesson_outpost: {units: [old_plant], at: [180, 100]}
  lesson_guard: {units: [old_shooter], at: [184, 96]}

scenarios:
  lesson:
    name: First steps
    text: Learn to walk a round world, gather, build and drive, and then take an enemy outpost.
    kind: tutorial
    minutes: 60
    at_limit: lose
    triggers:
      - {when: time, say: "You stand at the north pole, by your team's power plant. A team with no plant left has lost. The compass always points here.",
         goal: "Walk to the beacon.", mark: [45, 11], point_at: compass}
      - {when: area, follows: true, at: [45, 11], radius: 9, say: "This deposit holds ore, which pays for buildings. Your whole team shares one stock.",
         goal: "Press {E} to build. Aim at the deposit, and buy a gatherer.", mark: [45, 11], point_at: wares}
      - {when: deed, follows: true, deed: gatherer, count: 1, say: "At the top is your stock. Yellow ore comes in faster now. Lasers burn red fuel, and violet crystal buys upgrades.",
         goal: "Hold {Left Shift} to sprint to the fuel deposit.", mark: [165, 12], point_at: resources}
      - {when: area, follows: true, at: [165, 12], radius: 10, gift: 60, say: "A ghost is faint where it cannot stand, and says why.",
         goal: Build a gatherer here too., mark: [165, 12], point_at: wares}
      - {when: deed, follows: true, deed: gatherer, count: 2, say: "Sprinting and rising spend stamina. Your jets lift you onto rocks, but are too weak to fly.",
         goal: "Hold {Space} to rise.", point_at: stamina}
      - {when: deed, follows: true, deed: rise, land: lesson_relic, say: "South has left a shooter behind. It has no power, so it is harmless.",
         goal: "Press {E} to fight. Keep your laser on the shooter until it falls.", mark: [185, 19]}
      - {when: losses, follows: true, squad: lesson_relic, gift: 120, say: "A shooter of your own drains any enemy in its range. A healer heals your team.",
         goal: "Press {E} to build. Aim at the blue ground, choose a shooter, and buy it.", point_at: wares}
      - {when: deed, follows: true, deed: shooter, count: 1, gift: 40, say: "Each building sells upgrades for itself, and repairs when it is damaged.",
         goal: "Still building, aim at your shooter. Choose Drain, and buy it."}
      - {when: deed, follows: true, deed: improve_building, gift: 40, say: "It sells some for you too. You lose those when you die, and are back at the pole at once.",
         goal: "Aim at the shooter again. Choose Laser power, and buy it."}
      - {when: deed, follows: true, deed: improve_robot, gift: 350, say: "Buildings work only within a power plant's range. A plant itself stands anywhere.",
         goal: "Go near the beacon. Aim at bare ground, and build a power plant.", mark: [180, 33], point_at: wares}
      - {when: deed, follows: true, deed: plant, count: 2, gift: 100, say: "On a highway you sprint without tiring. It finds its own way round obstacles.",
         goal: "Aim at bare ground, and choose a highway. Set one end, and then the other.", point_at: wares}
      - {when: deed, follows: true, deed: highway, count: 2, gift: 150, say: "South's outpost is over the horizon, which hides every enemy that your team cannot see.",
         goal: "Aim at bare ground, and buy a rover.", point_at: wares}
      - {when: deed, follows: true, deed: rover, count: 1, land: lesson_outpost, goal: "Go up to the rover, and press {F} to drive it."}
      - {when: deed, follows: true, deed: drive, count: 1, land: lesson_guard, say: "The driver is fast, and cannot fire. You steer the rover as you walk.",
         goal: Drive to the beacon., mark: [180, 91], point_at: compass}
      # A gunner cannot move, so both targets are within the laser's range from all of this area.
      - {when: area, follows: true, at: [180, 96], radius: 16, gift: 150, say: "The gunner hits harder than anyone on foot. In a real match, take a teammate along.",
         goal: "Press {Q} for the gunner's seat. Destroy the shooter and the power plant.", mark: [180, 100], point_at: life}
      - {when: losses, squad: lesson_outpost, say: "The outpost has fallen. In a match, do that to every plant of the enemy's.",
         goal: Well done.}
      - {when: time, follows: true, count: 4, xp: 100, end: win, why: You are ready for the war}
