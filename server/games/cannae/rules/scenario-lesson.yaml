# The enemy stands still. The battle ends, by the usual rule, when the Hastati break.
scenarios:
  lesson:
    name: A first command
    text: Learn to plan a turn, to attack, and to take an enemy in the flank.
    kind: tutorial
    board: 320
    shared: true
    seats:
      - {name: Carthage, team: 0, at: {x: 160, y: 230}}
      - {name: Rome, team: 1, ai: easy, at: {x: 160, y: 70}}
    squads: [lesson_libyans, lesson_hastati]
    triggers:
      - {when: time, goal: Select your Libyans and then the mark., mark: {x: 160, y: 172},
         say: "The white unit is yours. Select it, and the ground that it can reach in this turn lights up. The path follows your pointer, and turns red where it cannot go."}
      - {when: plans, follows: true, count: 1, goal: End the turn., point_at: end_turn, mark: {x: 160, y: 172},
         say: "That is only a plan: nothing moves until you end the turn. Until then you can give another, or undo it. March until you reach the mark."}
      - {when: area, follows: true, at: {x: 160, y: 160}, radius: 32, goal: Select your Libyans and then the Hastati.,
         say: "Now the Romans are in reach. Select your unit and point at them: you see what both sides will lose. There is no luck. Choosing them plans the approach and the attack."}
      - {when: targets, follows: true, count: 1, goal: End the turn., point_at: end_turn,
         say: "Head-on, the enemy strikes back with every man. Such a fight is slow and costly, but it pins him in place."}
      - {when: kills, follows: true, count: 1, land: lesson_horse, goal: Send the horse into their flank., mark: {x: 210, y: 120},
         say: "Here is your heavy horse. Select it, press on the mark, and drag towards the Hastati to face them. Then choose them, and compare the losses. A flank costs them twice as much, and the rear three times."}
      - {when: targets, follows: true, count: 1, goal: Attack the flank or rear and end the turn., point_at: camera,
         say: "To see the charge as a horseman does, press the camera on the right and choose the horse before you end the turn. {Escape} brings you back to the table."}
      - {when: flanks, follows: true, count: 1, goal: Select your Libyans and press Hold., point_at: hold,
         say: "The line under a banner is morale, and at none a unit flees. Blows to a flank lower it fast. A stance trades one thing for another: holding gives armour, and costs movement."}
      - {when: holding, follows: true, count: 1, land: lesson_rear, goal: Send both new units into their rear.,
         say: "More horse has ridden round behind them. Select one of the two, and select it again to take its whole line. A line can be moved as one. Now choose the Hastati."}
      - {when: targets, follows: true, count: 2, goal: Press Fight and end the turn until they break., point_at: attack,
         say: "Fight gives every other unit the best target in its reach. An army with half its men dead or in flight is beaten. Pin the front and strike the flanks: that is how Hannibal won."}

squads:
  lesson_libyans: {seat: 0, units: [libyans], at: {x: 160, y: 222}}
  lesson_horse: {seat: 0, units: [heavy_horse], at: {x: 276, y: 160}, facing: 305}
  lesson_rear: {seat: 0, units: [heavy_horse], copies: 2, at: {x: 122, y: 56}, to: {x: 172, y: 56}, facing: 180}
  lesson_hastati: {seat: 1, units: [hastati], at: {x: 160, y: 120}, facing: 180}

battlefields:
  lesson:
    paints: ["#f1ead8", "#c2362b"]
    river: [{x: 30, y: 0}, {x: 48, y: 90}, {x: 36, y: 190}, {x: 54, y: 319}]
    river_width: 22
    rocks:
      - {at: {x: 268, y: 56}, width: 30, depth: 20, facing: 30}
