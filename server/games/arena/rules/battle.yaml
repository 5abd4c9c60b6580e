mage: mage
capture: capture_tile
build: build_tower
ground: grass
mine: mine
start_gold: 40
mine_period_ms: 10000
mine_gold: [7, 5, 4, 3, 2]
bounty_percent: 20
refund_percent: 50
capture_xp: 5
respawn_ms: 30000
memorise_ms: 5000
towers: 8
tiles_per_neutral: 20
tiles_per_mine: 48
neutrals: [wolf, boar, spider, skeleton, wraith, obelisk, troll, wyrm]
repair_percent: 50
quests: [homestead, first_blood, prospector]
invasion:
  portal_every_s: 480
  wave_every_s: 40
  portal: portal
  invaders: [imp, blighter, imp, doom_knight]
