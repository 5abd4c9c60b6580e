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
      say: You can call on a goblin now. Click Summon in the lower bar, and then the goblin.
      goal: Summon a goblin
      point_at: summon
      teach: goblin
      gold: 20
    - when: units
      follows: true
      count: 1
      say: >-
        Units go anywhere, even off your land. Click your goblin, then the marked tile. Drag the
        board to look around.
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
    - {when: time, follows: true, count: 6, end: win, why: You are ready for a real battle}

land_rush:
  name: Land Rush
  text: >-
    Two apprentices, one empty valley, and a wager: the first to hold 60 tiles keeps it all. Neither
    bank of the river is wide enough, so the race will be settled on the island between them.
  minutes: 10
  at_limit: lose
  map:
    - "^ ^ ^ ^ ^ ^ ^ ~ ~ ~ ^ ^ f f ^ ^"
    - " ^ ^ ^ ^ ^ ~ ~ ~ ~ ~ f . . . h ^"
    - "^ ^ ^ f ~ ~ , , ~ ~ . . . $ . ^"
    - " ^ f f ~ ~ , . . , , . . . . . ^"
    - "^ f . ~ ~ . $ . f ~ ~ . . . . f"
    - " ^ h . ~ , . . f . , ~ ~ . . f ^"
    - "^ . . , , . f . . . , ~ , . h ^"
    - " ^ $ . ~ , . . h $ . , ~ . . . ^"
    - "^ . . . ~ , . $ h . . , ~ . $ ^"
    - " ^ h . , ~ , . . . f . , , . . ^"
    - "^ f . . ~ ~ , . f . . , ~ . h ^"
    - " f . . . . ~ ~ f . $ . ~ ~ . f ^"
    - "^ . . . . . , , . . , ~ ~ f f ^"
    - " ^ . $ . . . ~ ~ , , ~ ~ f ^ ^ ^"
    - "^ h . . . f ~ ~ ~ ~ ~ ^ ^ ^ ^ ^"
    - " ^ ^ f f ^ ^ ~ ~ ~ ^ ^ ^ ^ ^ ^ ^"
  seats:
    - {at: {x: 3, y: 12}, level: 2, gold: 50}
    - {at: {x: 12, y: 3}, name: Wren, team: 1, ai: easy, style: spells, gold: 10}
  squads: [ford_wolf, far_wolf, island_boars]
  triggers:
    - when: time
      say: >-
        Wren is already staking her claim. Click a distant tile and your mage captures its own way
        there. You have a skill to learn, too.
      goal: Hold 60 tiles before Wren does
    - when: tiles
      count: 22
      say: The ford to the east leads to the island. It has four gold mines, and boars.
      goal: Cross to the island, and hold 60 tiles
      mark: {x: 8, y: 9}
    - {when: tiles, seat: 1, count: 30, say: "Wren: Halfway there! Are you even trying?"}
    - when: tiles
      seat: 1
      count: 48
      say: Wren needs only 12 more. Each tile that you take from her counts twice.
    - {when: tiles, count: 50, say: Ten more tiles and the valley is yours!}
    - {when: tiles, count: 60, xp: 40, end: win, why: The valley is yours}
    - {when: tiles, seat: 1, count: 60, end: lose, why: Wren took the valley first}

wyrm_hunt:
  name: The Wyrm of Mirewood
  text: >-
    A wyrm has made its lair at the far end of Mirewood, and the restless dead walk the paths to it.
    Slip by their patrols or break them, gather a band, and bring frost: the beast hates the cold.
    Fall three times and the hunt is over.
  minutes: 12
  at_limit: lose
  map:
    - "^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^"
    - " ^ f $ f f ~ ~ f f ; ; ^ h , h ^"
    - "^ f . . f f ; . . . ; ; , , , ^"
    - " ^ f . . . . . . f f . . , , h ^"
    - "^ ^ f . f ~ ~ f . ~ ~ ; ; h ^ ^"
    - " ^ f . f ~ ~ ~ f . ~ ~ ; ^ ^ ^ ^"
    - "^ f . f ~ ~ f f . f ~ ; ; f f ^"
    - " ^ f . f f f $ . . f f ; f $ f ^"
    - "^ f . . . . . . . . . . . . f ^"
    - " ^ ^ f . f ~ ~ f . f ~ ~ f . f ^"
    - "^ ^ ^ f . ~ ~ ~ f . ~ ~ f . f ^"
    - " ^ f f . f f ~ f . f ~ f . f ^ ^"
    - "^ f . . . f f f . . . . . f ^ ^"
    - " ^ $ . . . . . . f f ; ; f ^ ^ ^"
    - "^ f . . f f ~ ~ ~ ~ ~ ~ ^ ^ ^ ^"
    - " ^ ^ ^ ^ ^ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ ^"
  seats:
    - {at: {x: 2, y: 13}, level: 4, gold: 50, skills: [frostbolt, goblin, archer]}
  squads:
    [long_patrol, north_patrol, mine_spider, hoard_troll, lair_guard, west_obelisk, east_obelisk]
  triggers:
    - when: time
      say: >-
        You will need more gold than one mine gives. There is another at the crossroads. Send an
        archer ahead: it sees further than you do.
      goal: Capture a second gold mine
      mark: {x: 6, y: 7}
    - when: mines
      follows: true
      count: 2
      say: Two obelisks keep the wyrm asleep under the mire. The first is north, where a patrol rests.
      goal: Break the western obelisk
      mark: {x: 3, y: 2}
      gold: 40
    - when: losses
      follows: true
      squad: west_obelisk
      say: The ground trembles. The other is far to the east, and a troll has made its den there.
      goal: Break the eastern obelisk
      mark: {x: 13, y: 9}
    - when: losses
      follows: true
      squad: east_obelisk
      say: It wakes! Fill your slots and spread out, for its acid splashes.
      goal: Slay the wyrm
      mark: {x: 13, y: 2}
      land: mire_wyrm
    - when: losses
      squad: long_patrol
      count: 1
      say: A horn sounds in the wood. The wolves have your scent!
      land: hunting_pack
    - {when: losses, squad: hoard_troll, say: The troll was sitting on 100 gold., gold: 100}
    - when: area
      at: {x: 13, y: 2}
      radius: 3
      say: Bones crunch underfoot, and the webs begin to shake.
      start: lair_guard
    - {when: deaths, count: 2, say: You have fallen twice. Once more and the hunt is over.}
    - {when: time, count: 600, say: In two minutes the wyrm goes to ground.}
    - {when: deaths, count: 3, end: lose, why: You fell three times}
    - {when: losses, squad: mire_wyrm, xp: 60, end: win, why: The wyrm is slain}

long_night:
  name: The Long Night
  text: >-
    Three passes lead to the reliquary, and five waves will come down them before dawn. Your scouts will
    say where. Raise towers, upgrade them between the waves, and remember that imps need no pass.
  minutes: 8
  at_limit: win
  map:
    - "^ ^ ^ ^ ^ ^ ^ , , ^ ^ ^ ^ ^ ^ ^"
    - " ^ ^ ^ ^ ^ ^ ^ , ^ ^ ^ ^ ^ ^ ^ ^"
    - "^ ^ ^ ^ ^ ^ ^ , , ^ ^ ^ ^ ^ ^ ^"
    - " ^ ^ ^ ^ ^ ^ ^ , , ^ ^ ^ ^ ^ ^ ^"
    - "^ ^ ^ ^ ^ ^ ^ ^ , ^ ^ ^ ^ ^ ^ ^"
    - " ^ ^ ^ ^ ^ ^ h , h ^ ^ ^ ^ ^ ^ ^"
    - "^ ^ ^ ^ ^ $ . . . . $ ^ ^ ^ ^ ^"
    - " , , ^ ^ h . . . . f h ^ ^ ^ ; ;"
    - ", ^ , , , . . . . . . ; ; ; ^ ;"
    - " ^ ^ ^ ^ h . . . . . h ^ ^ ; ; ^"
    - "^ ^ ^ ^ ^ f . $ . . f ^ ^ ^ ^ ^"
    - " ^ ^ ^ ^ ^ , , , , , ^ ^ ^ ^ ^ ^"
    - "^ ^ ^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^"
    - " ^ ^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^"
    - "^ ^ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^"
    - " ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~"
  seats:
    - {at: {x: 7, y: 9}, level: 7, gold: 120, skills: [watchtower, frost_spire, goblin, archer]}
  squads: [night_reliquary]
  triggers:
    - when: time
      say: You have a minute of daylight. Take both mines, and put a tower by the north pass.
      goal: Guard the reliquary, and prepare
      mark: {x: 7, y: 6}
    - when: time
      count: 50
      say: Howling in the north pass!
      goal: "Wave 1 of 5: wolves from the north"
      mark: {x: 7, y: 6}
      land: night_wolves
    - when: time
      count: 105
      say: That was the least of them. Something rattles in the west.
      goal: "Wave 2 of 5: the dead from the west"
      mark: {x: 5, y: 8}
      land: night_dead
      gold: 40
    - when: time
      count: 170
      say: The eastern marsh is stirring. Spiders fear fire.
      goal: "Wave 3 of 5: beasts from the east"
      mark: {x: 10, y: 8}
      land: night_beasts
      gold: 50
    - when: time
      count: 240
      say: Lights over the lake, behind you! Imps shrug off fire, but not frost.
      goal: "Wave 4 of 5: imps from the south"
      mark: {x: 7, y: 10}
      land: night_imps
      gold: 60
    - when: time
      count: 310
      say: A doom knight leads the last of them from the north, with trolls to the west. Mend what you can.
      goal: "Wave 5 of 5: from the north and the west"
      mark: {x: 7, y: 7}
      land: night_lord
      gold: 80
    - {when: time, follows: true, land: night_trolls}
    - {when: losses, follows: true, squad: night_trolls}
    - {when: losses, follows: true, squad: night_lord, xp: 80, end: win, why: The last wave is broken}
    - {when: losses, squad: night_reliquary, end: lose, why: The reliquary was destroyed}

kings_road:
  name: The King's Road
  text: >-
    Three siege trains are rolling east to break the gates of Highmarket. You have reached the road
    first. Choose your ground, and let no engine pass. Their escorts will leave the road to chase
    you, and the engines will not wait for them.
  minutes: 12
  at_limit: lose
  map:
    - "^ ^ ^ ^ ^ ^ ^ ^ ~ ~ ^ ^ ^ ^ ^ ^"
    - " , , , , ^ ^ ^ ^ ~ ^ ^ ^ ^ ^ ^ ^"
    - "^ ^ ^ ^ , ^ ^ ^ ~ ~ ^ ^ ^ ^ ^ ^"
    - " ^ ^ f f , f ^ ^ ~ ^ ^ , , , , ,"
    - "^ ^ f , , f ^ ^ ~ ~ ^ , h ^ ^ ^"
    - " ^ f , f f ^ ^ ~ ~ ^ h , f ^ ^ ^"
    - "^ ^ , h ^ ^ $ f ~ ~ f f , f ^ ^"
    - " ^ f , f f h f ~ ~ f h , f ^ ^ ^"
    - "^ ^ f , , , , , , , , , f ^ ^ ^"
    - " ^ ^ f f h f h ~ ~ h f f ^ ^ ^ ^"
    - "^ ^ ^ f f . . f ~ ~ f $ ^ ^ ^ ^"
    - " ^ ^ $ f . . . ; ; f f ^ ^ ^ ^ ^"
    - "^ ^ ^ f . . $ f ~ ~ ^ ^ ^ ^ ^ ^"
    - " ^ ^ ^ f f f ~ ~ ~ ^ ^ ^ ^ ^ ^ ^"
    - "^ ^ ^ ^ ^ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ ^"
    - " ^ ^ ^ ^ ~ ~ ~ ~ ~ ~ ^ ^ ^ ^ ^ ^"
  seats:
    - at: {x: 5, y: 11}
      level: 9
      gold: 160
      skills: [frostbolt, goblin, archer, knight, watchtower, thorn_totem]
  triggers:
    - when: time
      say: >-
        The road narrows at the bridge. Take the ground beside it, and the mines in the woods. The
        first train is 75 seconds away.
      goal: Lay an ambush before the bridge
      mark: {x: 6, y: 8}
    - when: time
      follows: true
      count: 75
      say: Wheels on the western road! Only goblins guard this one.
      goal: "Train 1 of 3: destroy the engine"
      mark: {x: 6, y: 8}
      land: first_escort
    - {when: time, follows: true, count: 2, land: first_engines}
    - when: losses
      follows: true
      squad: first_engines
      say: It carried their pay. The next train will be ready for you.
      gold: 80
    - when: time
      follows: true
      count: 35
      say: Knights, and two engines. Spells go through their armour.
      goal: "Train 2 of 3: destroy both engines"
      mark: {x: 6, y: 8}
      land: second_escort
    - {when: time, follows: true, count: 2, land: second_engines}
    - when: losses
      follows: true
      squad: second_engines
      say: One train is left, and a rider has gone ahead of it to raise the country behind you.
      gold: 100
    - when: time
      follows: true
      count: 40
      say: Here they come. Keep your mage away from the magehunter, and watch the east!
      goal: "Train 3 of 3: destroy all three engines"
      mark: {x: 6, y: 8}
      land: third_escort
    - {when: time, follows: true, count: 2, land: third_engines}
    - {when: time, follows: true, count: 10, land: road_raiders}
    - {when: losses, squad: third_engines, xp: 100, end: win, why: The last engine is wrecked}
    - {when: area, squad: first_engines, at: {x: 15, y: 3}, radius: 1, end: lose, why: An engine got through}
    - {when: area, squad: second_engines, at: {x: 15, y: 3}, radius: 1, end: lose, why: An engine got through}
    - {when: area, squad: third_engines, at: {x: 15, y: 3}, radius: 1, end: lose, why: An engine got through}

black_keep:
  name: The Black Keep
  text: >-
    Morvane and her pupil Crake hold the north from behind a moat. Wren has come to settle her wager
    by fighting at your side. Win the mines of the plain, break the gate, and bring down the keep
    before the twenty minutes are out.
  minutes: 20
  at_limit: lose
  map:
    - "^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^"
    - " ^ f . $ ^ ^ h h h ^ ^ $ . f ^ ^"
    - "^ f . . . ~ h . h h ~ . . . f ^"
    - " ^ . . . , , . . . , , . . . ^ ^"
    - "^ f . . f ~ ~ . . ~ ~ f . . f ^"
    - " ^ ^ . f ~ ~ ~ , ~ ~ ~ f . ^ ^ ^"
    - "^ ^ ; ; ~ ~ , , , , ~ ~ ; ; ^ ^"
    - " ^ f . f . . . . . . . f . f ^ ^"
    - "^ $ . . . h . . . . h . . . $ ^"
    - " ^ f . . $ . . f . . $ . . f ^ ^"
    - "^ ^ f . . . . f f . . . . f ^ ^"
    - " ^ h . . . . f ^ f . . . . h ^ ^"
    - "^ f . . . . . ^ ^ . . . . . f ^"
    - " ^ . $ . . . . , . . . . $ . ^ ^"
    - "^ f . . . f , ~ ~ , f . . . f ^"
    - " ^ ^ f f ~ ~ ~ ~ ~ ~ ~ f f ^ ^ ^"
  seats:
    - at: {x: 3, y: 13}
      level: 13
      gold: 260
      skills: [frostbolt, stone_spike, goblin, archer, knight, druid, catapult, watchtower]
    - {at: {x: 11, y: 13}, name: Wren, ai: normal, style: army, level: 9, gold: 60}
    - {at: {x: 3, y: 2}, name: Morvane, team: 1, ai: normal, style: spells, level: 9, gold: 60}
    - {at: {x: 12, y: 2}, name: Crake, team: 1, ai: easy, style: towers, level: 9, gold: 60}
  squads: [the_keep, keep_mortar, west_gate_tower, east_gate_tower]
  triggers:
    - when: time
      say: "Wren: I'll take the east. A siege eats gold, so see to the mines first."
      goal: Hold three gold mines
      mark: {x: 4, y: 9}
    - when: mines
      follows: true
      count: 3
      say: "Wren: Now the gate. A catapult outranges those towers, if someone spots for it."
      goal: Destroy the two towers at the gate
      mark: {x: 7, y: 6}
      gold: 80
    - {when: losses, follows: true, squad: west_gate_tower}
    - when: losses
      follows: true
      squad: east_gate_tower
      say: "Morvane: You have broken a door, no more. Guards!"
      goal: Destroy the keep
      mark: {x: 7, y: 2}
      land: keep_guard
      gold: 100
    - {when: losses, follows: true, squad: the_keep, xp: 150, end: win, why: The keep has fallen}
    - when: time
      count: 240
      say: "Morvane: Rise, my servants, and clear the plain."
      land: keep_sally
    - when: time
      count: 480
      say: "Wren: The town has sent all that it can spare. Don't waste it."
      gold: 200
    - {when: time, count: 1080, say: "Wren: Two minutes! Throw everything at the keep."}

campaign:
  name: Campaign
  text: >-
    One great board for 32 mages and four hours. Come and go as you please: the AI holds your land
    while you are away. Portals open, and invaders spare nobody.
  kind: campaign
  minutes: 240
  players: 32
  board: 64
