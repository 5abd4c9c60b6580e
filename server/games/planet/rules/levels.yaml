first_xp: 200
growth_xp: 60
points: 0
health: 0
