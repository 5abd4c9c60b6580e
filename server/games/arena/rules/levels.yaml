first_xp: 20
growth_xp: 20
points: 1
health: 6
