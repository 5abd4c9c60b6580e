# Odd rows of a map sit half a tile to the right. Columns and rows count from 0.

# Each step waits for a total, so what the player does early still counts. Each also hands over the
# gold and the skill that the next needs, whatever became of the last. The limit is the longest.
tutorial:
  name: First Steps
  text: Learn to take land, fight, summon and build, in a quiet valley. About five minutes.
  kind: tutorial
  minutes: 480
  at_limit: lose
  map:
    - "^ ^ ^ f f ^ ^ ^"
    - " ^ f f . . h h ^"
    - "~ f . . . $ h ^"
    - " ~ , . . . . . f"
    - "~ , . . . . . f"
    - " ~ , . . . . f f"
    - "~ ~ , . f . . ^"
    - " ~ ~ ~ , f f ^ ^"
  seats:
    - at: {x: 3, y: 3}
  triggers:
    - when: time
      say: >-
        Welcome, mage! Land is everything here, and the tiles inside the border are yours. Click the
        marked tile to capture it.
      goal: Capture the marked tile
      mark: {x: 5, y: 3}
    - when: tiles
      follows: true
      count: 8
      say: Well done. Your mage walks only on your own land. Click a tile of yours to walk there.
      goal: Walk to the marked tile
      mark: {x: 5, y: 3}
    - when: area
      follows: true
      at: {x: 5, y: 3}
      say: That is a gold mine. Capture it, and it will pay you every few seconds.
      goal: Capture the gold mine
      mark: {x: 5, y: 2}
    - when: mines
      follows: true
      count: 1
      say: >-
        The gold is flowing, but a wolf is on its way. Your mage throws fire at whatever comes near.
        Click an enemy to go after it.
      goal: Defeat the wolf
      mark: {x: 5, y: 4}
      land: tutorial_wolf
    - when: losses
      follows: true
      squad: tutorial_wolf
      say: Captures and kills bring levels, and each level a skill. Open your skills and learn Goblin.
      goal: Learn a skill
      point_at: skills
      xp: 20
      gold: 30
    - when: skills
      follows: true
      count: 3
      say: You can call on a goblin now. Click the empty slot beside your mage, then the goblin.
      goal: Summon a goblin
      point_at: summon
      teach: goblin
      gold: 20
    - when: units
      follows: true
      count: 1
      say: Units go anywhere, even off your land. Click your goblin, then the marked tile.
      goal: Send your goblin to the marked tile
      mark: {x: 1, y: 5}
    - when: area
      follows: true
      at: {x: 1, y: 5}
      say: >-
        Good scouting! Here is a gift: the Watchtower, which shoots by itself. Click Build, the
        tower, then the marked tile.
      goal: Build a watchtower
      point_at: build
      mark: {x: 4, y: 4}
      teach: watchtower
      gold: 50
    - when: towers
      follows: true
      count: 1
      say: Towers can grow. Click yours, and choose either of its two upgrades.
      goal: Upgrade your tower
      point_at: upgrade
      gold: 50
    - when: upgrades
      follows: true
      count: 1
      say: >-
        Just in time: the rest of the pack is coming! Meet it beside your tower. If your mage falls,
        it soon comes back.
      goal: Defeat the pack
      mark: {x: 5, y: 4}
      land: tutorial_pack
    - when: losses
      follows: true
      squad: tutorial_pack
      say: >-
        The valley is yours! In a battle, each tile that you hold scores a point every minute. Now
        try the first mission.
    - {when: time, follows: true, count: 6, end: win}

campaign:
  name: Campaign
  text: >-
    One great board for 32 mages and four hours. Come and go as you please: the AI holds your land
    while you are away. Portals open, and invaders spare nobody.
  kind: campaign
  minutes: 240
  players: 32
  board: 64
