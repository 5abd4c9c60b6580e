campaign:
  name: Campaign
  text: >-
    One great board for 32 mages and four hours. Come and go as you please: the AI holds your land
    while you are away. Portals open, and invaders spare nobody.
  kind: campaign
  minutes: 240
  players: 32
  board: 64
