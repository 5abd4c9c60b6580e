# A mage can learn and summon after its first capture, and beasts are rare.
start_gold: 200
capture_xp: 40
tiles_per_neutral: 255
