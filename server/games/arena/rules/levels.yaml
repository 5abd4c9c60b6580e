first_xp: 20
growth_xp: 12
points: 1
health: 4
