scenarios:
  battle:
    name: Pole against pole
    text: Gather, build towards the other pole, and destroy every power plant that the enemy has. At the time limit the team whose buildings are worth more wins.
    minutes: 30
