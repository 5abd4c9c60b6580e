# Every effect, in the order of sound.h. docs/sound.md explains each member.

# The interface.
press: {level: -27, interface: true, priority: 8, room: 5, gap_ms: 30, vary: 25, layers: [
  {with: block, notes: A4}]}
tick: {level: -31, interface: true, priority: 8, room: 3, gap_ms: 45, vary: 25, layers: [
  {with: block, notes: "F#5", ms: 55}]}
refusal: {level: -23, interface: true, priority: 8, step_ms: 95, gap_ms: 300, voices: 1, vary: 0, layers: [
  {with: plank, notes: "G3 E3", ms: 150}]}
chat: {level: -26, interface: true, priority: 7, step_ms: 65, gap_ms: 700, vary: 0, layers: [
  {with: marimba, notes: "E5 A5", ms: 380}]}
invitation: {level: -20, interface: true, priority: 9, step_ms: 130, gap_ms: 1000, vary: 0, room: 22, layers: [
  {with: block, notes: "D4 D4", level: 90},
  {with: bell, notes: "-:2 B5 G5:2", ms: 1100}]}
match_found: {level: -17, interface: true, priority: 9, step_ms: 110, vary: 0, room: 25, layers: [
  {with: drum, notes: "G2 - - G2"},
  {with: harp, notes: "G3 D4 G4 B4+D5", level: 70},
  {with: bell, notes: "-:3 G5", level: 60}]}
ping: {level: -19, interface: true, priority: 8, step_ms: 120, gap_ms: 250, vary: 0, room: 25, layers: [
  {with: glass, notes: "C#6 C#6", ms: 650}]}
victory: {gap_ms: 12000, level: -15, interface: true, priority: 9, step_ms: 150, voices: 1, vary: 0, room: 32, layers: [
  {with: horn, notes: "D4 F#4 A4:2 G4 B4 A4+D5:7"},
  {with: harp, notes: "D3+A3:4 G3+D4:2 D3 A3 F#4 A4 D5 F#5", level: 70},
  {with: drum, notes: "D2:4 A2 A2 D2", level: 130},
  {with: bell, notes: "-:6 D6", level: 35}]}
defeat: {gap_ms: 12000, level: -18, interface: true, priority: 9, step_ms: 260, voices: 1, vary: 0, room: 36, layers: [
  {with: horn, notes: "F4:2 E4 D4 C#4:2 D4:4"},
  {with: harp, notes: "Bb2+F3:4 A2+E3:2 D2+A2+F3", level: 80},
  {with: drum, notes: "-:6 D2", ms: 900}]}
draw: {level: -19, interface: true, priority: 9, step_ms: 220, voices: 1, vary: 0, room: 30, layers: [
  {with: flute, notes: "G4 A4 C5 A4:4"},
  {with: harp, notes: "C3+G3:3 D3+A3+E4", level: 80}]}
level_up: {level: -18, interface: true, priority: 9, step_ms: 70, gap_ms: 800, vary: 0, room: 30, layers: [
  {with: harp, notes: "C4 E4 G4 C5 D5 E5 G5", ms: 1100},
  {with: bell, notes: "-:7 C6+G5", level: 70}]}
screenshot: {level: -24, interface: true, priority: 8, step_ms: 70, vary: 0, room: 4, layers: [
  {with: block, notes: "D6 G5", ms: 45},
  {with: puff, notes: "C7 G6", ms: 60, level: 60}]}
failure: {level: -22, interface: true, priority: 9, step_ms: 170, gap_ms: 1000, vary: 0, room: 20, layers: [
  {with: marimba, notes: "Eb4 C4 F#3"}]}

# What several games tell the player.
speech: {level: -26, interface: true, priority: 7, gap_ms: 600, vary: 0, room: 18, layers: [
  {with: tine, notes: G5, ms: 600},
  {with: air, notes: A6, ms: 200, level: 30}]}
goal: {level: -19, interface: true, priority: 8, step_ms: 105, gap_ms: 600, vary: 0, room: 26, layers: [
  {with: bell, notes: "F5 A5 C6", ms: 1000},
  {with: harp, notes: "F3+C4", level: 70}]}
alarm: {level: -19, priority: 8, step_ms: 190, gap_ms: 9000, voices: 1, vary: 0, room: 26, layers: [
  {with: gong, notes: "Bb4 Bb4 Bb4", ms: 800},
  {with: drum, notes: "Bb2 - Bb2", level: 80}]}
gain: {level: -21, priority: 7, step_ms: 120, gap_ms: 800, vary: 0, room: 24, layers: [
  {with: lute, notes: "A3+E4 C#4+A4 E4+C#5"},
  {with: drum, notes: A2, level: 70}]}
loss: {level: -22, priority: 7, step_ms: 200, gap_ms: 1500, vary: 0, room: 26, layers: [
  {with: lute, notes: "C4+Eb4 G3+B3"},
  {with: drum, notes: "- G2", level: 120}]}
order: {level: -26, interface: true, priority: 7, gap_ms: 70, room: 6, layers: [
  {with: plank, notes: D4, ms: 120}]}
order_attack: {level: -24, interface: true, priority: 7, gap_ms: 70, room: 8, layers: [
  {with: drum, notes: E3, ms: 200},
  {with: brass_bit, notes: E6, ms: 130, level: 25}]}
undo: {level: -28, interface: true, priority: 7, step_ms: 55, room: 6, layers: [
  {with: block, notes: "C5 F4", ms: 70}]}
turn: {level: -20, interface: true, priority: 8, step_ms: 150, vary: 0, room: 26, layers: [
  {with: drum, notes: E2},
  {with: lute, notes: "B3 E4+B4", level: 80},
  {with: bell, notes: "- E5", level: 40}]}
end_turn: {level: -21, interface: true, priority: 8, step_ms: 110, vary: 0, room: 18, layers: [
  {with: drum, notes: "E3 E3 B2"}]}
clock: {level: -25, interface: true, priority: 7, gap_ms: 300, vary: 0, room: 8, layers: [
  {with: block, notes: Eb5, ms: 130},
  {with: tine, notes: Eb6, ms: 160, level: 20}]}

# Abilities.
swing: {level: -30, priority: 2, vary: 90, layers: [
  {with: air, notes: A5, ms: 170, rise_ms: 50, glide: -9}]}
bow: {level: -27, priority: 3, vary: 70, layers: [
  {with: gut, notes: G3},
  {with: air, notes: E6, ms: 200, rise_ms: 25, glide: -7, level: 45}]}
fire_cast: {level: -25, layers: [
  {with: air, notes: A3, ms: 420, rise_ms: 45, glide: 15},
  {with: crackle, notes: E6, ms: 400, level: 35}]}
frost_cast: {level: -27, step_ms: 35, layers: [
  {with: air, notes: C6, ms: 320, rise_ms: 40, glide: 7, level: 70},
  {with: glass, notes: "E6 B5 F#6", ms: 260, level: 45}]}
poison_cast: {level: -27, step_ms: 50, layers: [
  {with: drop, notes: G4, glide: 9, times: 4, scatter: 70},
  {with: air, notes: E5, ms: 260, level: 40}]}
arcane_cast: {level: -27, step_ms: 30, room: 24, layers: [
  {with: harp, notes: "F#4 C5 E5 A#5", ms: 380},
  {with: air, notes: "F#5", glide: 10, level: 45}]}
hit: {level: -24, vary: 90, voices: 4, layers: [
  {with: plank, notes: C#4, ms: 160},
  {with: puff, notes: E5, ms: 90, level: 60}]}
fire_hit: {level: -23, layers: [
  {with: puff, notes: G3, ms: 420, glide: -7},
  {with: drum, notes: G2, ms: 260, level: 60},
  {with: crackle, notes: C6, ms: 650, level: 60}]}
frost_hit: {level: -25, step_ms: 24, layers: [
  {with: glass, notes: G6, ms: 280, times: 5, scatter: 90, level: 55},
  {with: gravel, notes: C7, ms: 240, level: 55},
  {with: block, notes: C4}]}
poison_hit: {level: -26, step_ms: 48, layers: [
  {with: drop, notes: C4, glide: 12, times: 6, scatter: 100},
  {with: gravel, notes: G6, ms: 450, level: 22},
  {with: puff, notes: C4, ms: 140, level: 70}]}
arcane_hit: {level: -24, room: 22, layers: [
  {with: gong, notes: "F#4", ms: 480, glide: -3},
  {with: crackle, notes: G6, ms: 240, level: 90}]}
blast: {level: -18, priority: 5, gap_ms: 110, voices: 4, room: 26, vary: 100, layers: [
  {with: drum, notes: D2, ms: 800, level: 70},
  {with: puff, notes: B3, ms: 1000, glide: -14, level: 150},
  {with: puff, notes: E5, ms: 260, level: 130},
  {with: gravel, notes: A5, at_ms: 70, ms: 900, glide: -8, level: 55}]}
thunder: {level: -20, priority: 5, gap_ms: 110, room: 32, vary: 100, layers: [
  {with: gravel, notes: E6, ms: 260, glide: -16},
  {with: gravel, notes: E3, at_ms: 30, ms: 1300, rise_ms: 40, level: 130}]}
heal: {level: -26, step_ms: 70, gap_ms: 300, room: 28, vary: 0, layers: [
  {with: tine, notes: "A4 E5 A5", ms: 750},
  {with: air, notes: A5, ms: 450, level: 12}]}
drain: {level: -27, gap_ms: 200, room: 22, layers: [
  {with: bowl, notes: "E5+F5", ms: 520, rise_ms: 60, glide: -7},
  {with: air, notes: E6, ms: 450, glide: -14, level: 50}]}
shield: {level: -25, gap_ms: 200, room: 26, vary: 20, layers: [
  {with: gong, notes: D5, ms: 900, rise_ms: 20},
  {with: bowl, notes: "D4+A4", ms: 650, level: 45}]}
silence: {level: -28, gap_ms: 200, layers: [
  {with: air, notes: G6, ms: 520, rise_ms: 90, glide: -5},
  {with: block, notes: E3, ms: 110, level: 130}]}
slow: {level: -26, step_ms: 60, gap_ms: 200, layers: [
  {with: marimba, notes: "B4 G#4:2 F4:3 D4", ms: 320}]}
boon: {level: -25, step_ms: 60, gap_ms: 200, room: 22, vary: 0, layers: [
  {with: lute, notes: "E4 G#4 B4 E5", ms: 600},
  {with: drum, notes: E3, ms: 200, level: 70}]}
curse: {level: -25, gap_ms: 200, room: 28, layers: [
  {with: reed, notes: "D3+G#3", ms: 650, glide: -3},
  {with: gong, notes: "G#3", ms: 800, level: 70}]}
capture: {level: -27, step_ms: 60, gap_ms: 120, vary: 100, layers: [
  {with: block, notes: G4},
  {with: marimba, notes: "- D5", ms: 420, level: 80}]}
terrain: {level: -22, gap_ms: 200, room: 20, layers: [
  {with: gravel, notes: G3, ms: 1000, rise_ms: 60},
  {with: gravel, notes: C5, ms: 700, rise_ms: 120, level: 40},
  {with: drum, notes: C2, level: 60}]}
build: {level: -23, step_ms: 115, gap_ms: 200, priority: 5, layers: [
  {with: plank, notes: "C4 C4 F4", ms: 170},
  {with: drum, notes: "-:2 F2", ms: 300, level: 70}]}

# What befalls a piece or a hero.
summon: {level: -24, step_ms: 55, gap_ms: 150, priority: 5, room: 22, layers: [
  {with: marimba, notes: "G3 D4 G4 B4", ms: 450},
  {with: air, notes: G4, ms: 380, glide: 14, level: 40}]}
vanish: {level: -28, step_ms: 55, gap_ms: 150, room: 22, layers: [
  {with: marimba, notes: "B4 F#4 B3", ms: 330},
  {with: air, notes: B5, glide: -14, level: 50}]}
death: {level: -23, step_ms: 22, priority: 5, gap_ms: 90, vary: 100, layers: [
  {with: plank, notes: "A3:7 C4:5 Bb3:3", ms: 170},
  {with: block, notes: "-:15 E4:2 F4:2 E4", level: 35}]}
hero_death: {level: -19, step_ms: 30, priority: 7, gap_ms: 300, room: 30, vary: 0, layers: [
  {with: gong, notes: C3, ms: 1900},
  {with: plank, notes: "C3:7 Eb3:5 D3:3 F3", level: 90}]}
collapse: {level: -19, step_ms: 55, priority: 6, gap_ms: 200, room: 22, layers: [
  {with: drum, notes: D2, ms: 700, level: 60},
  {with: plank, notes: B3, times: 9, scatter: 100},
  {with: gravel, notes: C5, ms: 1100, level: 70}]}
upgrade: {level: -23, step_ms: 85, priority: 6, gap_ms: 200, vary: 0, room: 20, layers: [
  {with: brass_bit, notes: "D5 D5", level: 60},
  {with: bell, notes: "-:2 D5 A5", ms: 800}]}
invasion: {level: -18, step_ms: 280, priority: 8, gap_ms: 2000, vary: 0, room: 40, layers: [
  {with: gong, notes: E2},
  {with: horn, notes: "E3:2 Bb3:4", level: 60},
  {with: drum, notes: "E2 E2 E2"}]}
gold: {level: -31, step_ms: 50, gap_ms: 400, priority: 3, layers: [
  {with: brass_bit, notes: "A6 C7 B6", ms: 200, scatter: 15}]}
item: {level: -23, step_ms: 60, priority: 6, gap_ms: 150, vary: 0, room: 22, layers: [
  {with: tine, notes: "B5 D#6 F#6", ms: 600},
  {with: block, notes: B4, level: 70}]}
learn: {level: -22, step_ms: 75, priority: 7, interface: true, vary: 0, room: 24, layers: [
  {with: harp, notes: "Eb4 Bb4 G5", ms: 900},
  {with: air, notes: Bb6, ms: 180, level: 25}]}
drink: {level: -25, step_ms: 105, priority: 6, layers: [
  {with: drop, notes: "E4 G4 B4", glide: 8, ms: 130},
  {with: glass, notes: "-:3 E6", ms: 300, level: 25}]}
hurt: {level: -22, priority: 7, gap_ms: 320, vary: 70, layers: [
  {with: drum, notes: D3, ms: 240},
  {with: plank, notes: B3, ms: 130},
  {with: puff, notes: B4, ms: 150, level: 50}]}
hit_mark: {level: -30, priority: 6, gap_ms: 140, room: 3, layers: [
  {with: block, notes: B5, ms: 60}]}

# Landing.
rifle: {level: -26, priority: 2, gap_ms: 55, voices: 6, room: 26, vary: 120, layers: [
  {with: puff, notes: D6, ms: 75, glide: -10},
  {with: plank, notes: B3, ms: 90, level: 60},
  {with: puff, notes: D4, ms: 260, level: 35}]}
machine_gun: {level: -25, priority: 3, step_ms: 98, gap_ms: 260, room: 22, vary: 40, layers: [
  {with: puff, notes: A5, ms: 60, glide: -8, times: 3},
  {with: plank, notes: F3, ms: 80, times: 3, level: 80}]}
fusillade: {level: -35, priority: 1, step_ms: 85, gap_ms: 520, room: 45, vary: 120, layers: [
  {with: puff, notes: A4, ms: 95, times: 9, scatter: 100}]}
cannon: {level: -19, priority: 5, gap_ms: 140, room: 36, vary: 90, layers: [
  {with: drum, notes: F2, ms: 600, level: 80},
  {with: puff, notes: E5, ms: 380, glide: -18, level: 170},
  {with: puff, notes: A3, ms: 900, level: 90}]}
splash: {level: -23, gap_ms: 140, step_ms: 70, room: 20, vary: 100, layers: [
  {with: drum, notes: F2, ms: 300, level: 70},
  {with: gravel, notes: B5, ms: 950, rise_ms: 50, glide: -7},
  {with: drop, notes: "-:2 A4", glide: 10, times: 3, scatter: 100, level: 30}]}
fall: {level: -30, priority: 2, step_ms: 30, gap_ms: 130, vary: 120, layers: [
  {with: block, notes: "C4:3 E4:2 D4", ms: 100}]}
whistle: {level: -27, priority: 7, gap_ms: 900, room: 22, vary: 20, layers: [
  {with: flute, notes: "G6+G#6", ms: 420, rise_ms: 15}]}
bugle: {level: -22, priority: 7, step_ms: 115, gap_ms: 4000, voices: 1, vary: 0, room: 36, layers: [
  {with: horn, notes: "Bb3 F4:2 F4 Bb4:2 F4 D5:4", rise_ms: 25}]}
rout: {level: -23, priority: 6, step_ms: 70, gap_ms: 1500, room: 28, layers: [
  {with: horn, notes: "A3:3 F3:7", glide: -2, level: 70},
  {with: block, notes: D4, times: 11, scatter: 100, level: 70},
  {with: wind, notes: E5, ms: 800, rise_ms: 250, glide: -5, level: 25}]}

# Cannae.
march: {level: -28, priority: 3, step_ms: 190, gap_ms: 640, room: 18, vary: 30, layers: [
  {with: drum, notes: "G2 - D3 -", ms: 220, level: 70},
  {with: gravel, notes: G4, ms: 170, times: 4, scatter: 12},
  {with: brass_bit, notes: "- G6", ms: 110, times: 2, scatter: 40, level: 9}]}
hooves: {level: -28, priority: 3, step_ms: 52, gap_ms: 520, room: 14, layers: [
  {with: block, notes: "D4 G4 B3:3", times: 3, scatter: 35},
  {with: gravel, notes: G3, ms: 800, rise_ms: 100, level: 25}]}
clash: {level: -21, priority: 5, step_ms: 75, gap_ms: 160, room: 20, layers: [
  {with: plank, notes: B3, times: 7, scatter: 100},
  {with: brass_bit, notes: "C6:2", times: 4, scatter: 100, level: 90},
  {with: drum, notes: G2}]}
volley: {level: -26, priority: 5, step_ms: 45, gap_ms: 160, layers: [
  {with: air, notes: D6, ms: 330, glide: -8, times: 6, scatter: 90},
  {with: gut, notes: D3, times: 2, scatter: 60, level: 70}]}
hail: {level: -24, priority: 5, step_ms: 38, gap_ms: 160, layers: [
  {with: block, notes: E4, times: 11, scatter: 100},
  {with: puff, notes: "E4:4", ms: 120, times: 3, scatter: 80, level: 50}]}
horn: {level: -21, priority: 7, step_ms: 200, gap_ms: 2000, voices: 1, vary: 0, room: 38, layers: [
  {with: horn, notes: "E3:2 B3:5"},
  {with: reed, notes: "-:2 E3:5", level: 35}]}

# Dreams.
step: {level: -37, priority: 1, gap_ms: 90, room: 6, vary: 110, layers: [
  {with: block, notes: A3, ms: 80},
  {with: gravel, notes: A5, ms: 70, level: 45}]}
jump: {level: -30, priority: 5, room: 6, layers: [
  {with: air, notes: E4, ms: 200, rise_ms: 20, glide: 12},
  {with: marimba, notes: E4, ms: 150, glide: 4, level: 70}]}
land: {level: -29, priority: 5, gap_ms: 150, room: 8, layers: [
  {with: plank, notes: F3, ms: 140},
  {with: gravel, notes: B4, ms: 130, level: 45}]}
blaze: {level: -28, priority: 5, gap_ms: 150, vary: 70, layers: [
  {with: wind, notes: E4, ms: 380},
  {with: crackle, notes: A5, ms: 420, rise_ms: 60, level: 110}]}
growl: {level: -25, priority: 5, gap_ms: 1400, room: 24, vary: 150, layers: [
  {with: throat, notes: D2, ms: 620, glide: -4}]}
wind_up: {level: -28, gap_ms: 200, room: 18, layers: [
  {with: throat, notes: A2, ms: 380, rise_ms: 200, glide: 7, level: 60},
  {with: air, notes: A4, ms: 380, rise_ms: 250, glide: 12}]}
banish: {level: -23, priority: 6, step_ms: 65, gap_ms: 120, room: 30, layers: [
  {with: plank, notes: D3},
  {with: air, notes: D6, ms: 600, rise_ms: 30, glide: -20, level: 70},
  {with: tine, notes: "- F5 C6", ms: 600, level: 35}]}
switch: {level: -24, priority: 7, step_ms: 90, vary: 0, layers: [
  {with: block, notes: "E4 B4"},
  {with: bell, notes: "- B5", ms: 600, level: 35}]}
gate: {level: -22, priority: 7, step_ms: 75, gap_ms: 500, vary: 0, room: 26, layers: [
  {with: block, notes: E4, times: 10, scatter: 10, level: 70},
  {with: gravel, notes: A3, ms: 1100, rise_ms: 150},
  {with: drum, notes: "-:11 F2", level: 80}]}
drowse: {level: -22, priority: 8, step_ms: 120, gap_ms: 1500, vary: 0, room: 48, layers: [
  {with: harp, notes: "B5 A5 G5 F5 Eb5 C#5 B4 A4 G4", ms: 1300},
  {with: bowl, notes: "F4+B4", ms: 1500, rise_ms: 600, level: 35}]}

# Planet.
laser: {level: -28, priority: 5, gap_ms: 130, vary: 8, room: 10, layers: [
  {with: hum, notes: A3, ms: 330},
  {with: wind, notes: A6, ms: 330, level: 10}]}
sizzle: {level: -30, priority: 5, gap_ms: 150, layers: [
  {with: crackle, notes: F6, ms: 380, rise_ms: 15}]}
turret: {level: -28, gap_ms: 150, vary: 8, room: 10, layers: [
  {with: hum, notes: "D#3", ms: 360},
  {with: crackle, notes: "D#5", ms: 360, rise_ms: 40, level: 60}]}
jet: {level: -29, priority: 3, gap_ms: 140, layers: [
  {with: wind, notes: G4, ms: 400},
  {with: wind, notes: G2, ms: 400, level: 80}]}
engine: {level: -31, priority: 2, step_ms: 55, gap_ms: 210, vary: 15, layers: [
  {with: hum, notes: G2, ms: 440},
  {with: block, notes: G3, ms: 60, times: 6, level: 90}]}
latch: {level: -25, priority: 6, step_ms: 85, layers: [
  {with: brass_bit, notes: G4, ms: 120, level: 70},
  {with: plank, notes: "- C3"}]}
repair: {level: -25, priority: 6, step_ms: 48, layers: [
  {with: block, notes: A5, ms: 40, times: 5, level: 60},
  {with: brass_bit, notes: "-:6 F5", ms: 380}]}
winded: {level: -28, priority: 6, gap_ms: 1000, layers: [
  {with: air, notes: F5, ms: 600, rise_ms: 40, glide: -14}]}
