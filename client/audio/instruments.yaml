# What effects and themes are played with. docs/sound.md explains each member.

# Wood.
block: {source: struck, ms: 90, noise: 55, ratios: [100, 163, 271, 394], levels: [100, 55, 35, 15], lives: [100, 70, 45, 30]}
plank: {source: struck, ms: 220, noise: 90, bend: 1, ratios: [100, 147, 209, 283, 412, 590], levels: [100, 70, 60, 45, 30, 15], lives: [100, 80, 60, 45, 30, 20]}
marimba: {source: struck, ms: 800, rise_ms: 2, noise: 8, ratios: [100, 399, 985], levels: [100, 28, 6], lives: [100, 30, 10]}

# Metal and glass. Two partials that nearly agree make a slow beat.
bell: {source: struck, ms: 1600, rise_ms: 2, noise: 4, ratios: [100, 200, 201, 300, 417, 543], levels: [100, 25, 18, 14, 10, 4], lives: [100, 70, 70, 45, 25, 15]}
tine: {source: struck, ms: 1500, rise_ms: 2, noise: 3, ratios: [100, 200, 627], levels: [100, 12, 9], lives: [100, 50, 12]}
glass: {source: struck, ms: 500, noise: 10, ratios: [100, 232, 425], levels: [100, 35, 10], lives: [100, 55, 30]}
gong: {source: struck, ms: 2400, rise_ms: 6, noise: 15, ratios: [100, 152, 203, 206, 274, 361, 478, 611], levels: [100, 60, 50, 40, 45, 30, 20, 10], lives: [100, 85, 70, 70, 55, 45, 35, 25]}
brass_bit: {source: struck, ms: 240, noise: 45, ratios: [100, 141, 187, 243, 322], levels: [100, 75, 55, 35, 15], lives: [100, 85, 65, 50, 35]}

# Skins, and drops of water.
drum: {source: struck, ms: 480, rise_ms: 2, noise: 45, bend: 5, ratios: [100, 159, 214, 230, 292, 350], levels: [100, 60, 40, 28, 20, 12], lives: [100, 60, 45, 40, 30, 20]}
drop: {source: struck, ms: 110, rise_ms: 3, levels: [100, 8]}

# Strings.
lute: {source: plucked, ms: 1200, rise_ms: 2, bright: 38}
harp: {source: plucked, ms: 2000, rise_ms: 4, bright: 14}
gut: {source: plucked, ms: 220, bright: 60}

# Breath. With no `ms`, a note lasts for its steps.
flute: {source: blown, rise_ms: 45, release_ms: 130, noise: 9, width: 35, vibrato: 11, levels: [100, 20, 11, 3]}
reed: {source: blown, rise_ms: 50, release_ms: 130, noise: 7, width: 50, vibrato: 14, levels: [100, 22, 55, 16, 24, 7, 8]}
horn: {source: blown, rise_ms: 70, release_ms: 200, noise: 5, width: 60, vibrato: 6, levels: [100, 70, 42, 22, 11, 5]}
organ: {source: blown, rise_ms: 450, release_ms: 900, ratios: [100, 200, 201, 300], levels: [100, 22, 14, 12]}
bowl: {source: blown, rise_ms: 160, release_ms: 500, vibrato: 7, noise: 5, width: 8, ratios: [100, 200, 301], levels: [100, 14, 7]}
hum: {source: blown, rise_ms: 70, release_ms: 130, noise: 45, width: 25, levels: [100, 60, 50, 25, 20, 10]}
throat: {source: blown, rise_ms: 60, release_ms: 220, noise: 130, width: 90, grains: 70, vibrato: 90, levels: [50, 60, 70, 50, 40, 25, 15, 8]}

# Noise, about the note's pitch.
puff: {source: noise, ms: 260, width: 130}
air: {source: noise, ms: 320, rise_ms: 70, width: 45, release_ms: 60}
crackle: {source: noise, ms: 600, width: 90, grains: 170, release_ms: 60}
gravel: {source: noise, ms: 700, width: 130, grains: 420, release_ms: 60}
wind: {source: noise, rise_ms: 90, release_ms: 160, width: 80}
surf: {source: noise, rise_ms: 2400, release_ms: 3600, width: 170}
