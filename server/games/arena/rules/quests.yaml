# Three chains. Each battle begins them afresh.

homestead:
  name: Homestead
  text: Capture 10 tiles
  deed: capture
  count: 10
  xp: 20
  next: estate
estate:
  name: Estate
  text: Capture 30 more tiles
  deed: capture
  count: 30
  xp: 60
  next: invader
invader:
  name: Over the Border
  text: Take 10 tiles from enemies
  deed: conquer
  count: 10
  xp: 80
  next: conqueror
conqueror:
  name: Conqueror
  text: Take 40 more tiles from enemies
  deed: conquer
  count: 40
  xp: 200

first_blood:
  name: First Blood
  text: Kill a neutral
  deed: slay
  count: 1
  xp: 20
  next: hunter
hunter:
  name: Hunter
  text: Kill 5 more neutrals
  deed: slay
  count: 5
  xp: 60
  next: skirmisher
skirmisher:
  name: Skirmisher
  text: Kill 5 enemy units or towers
  deed: defeat
  count: 5
  xp: 80
  next: duellist
duellist:
  name: Duellist
  text: Kill an enemy mage
  deed: duel
  count: 1
  xp: 150

prospector:
  name: Prospector
  text: Capture a gold mine
  deed: mine
  count: 1
  xp: 30
  next: scavenger
scavenger:
  name: Scavenger
  text: Pick up 2 items
  deed: find
  count: 2
  xp: 50
  next: magnate
magnate:
  name: Magnate
  text: Capture 3 more gold mines
  deed: mine
  count: 3
  xp: 100
  next: collector
collector:
  name: Collector
  text: Pick up 4 more items
  deed: find
  count: 4
  xp: 150
