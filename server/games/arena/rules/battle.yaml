mage: mage
capture: capture_tile
build: build_tower
ground: grass
mine: mine
start_gold: 40
mine_period_ms: 10000
mine_gold: [10, 8, 6, 4, 2]
bounty_percent: 20
refund_percent: 50
capture_xp: 5
respawn_ms: 30000
memorise_ms: 5000
towers: 8
tiles_per_neutral: 20
tiles_per_mine: 48
neutrals: [wolf, spider, obelisk, troll]
