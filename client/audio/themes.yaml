# A theme for each game. A layer that is shorter than the loop repeats. See docs/sound.md.

# A dance in six-eight and D Dorian, for flute, lute and frame drum.
arena:
  level: -21
  room: 26
  step_ms: 250
  bar: 6
  bars: 24
  layers:
    - with: flute
      level: 48
      pan: 20
      notes: >-
        D5:2 E5 F5:2 A5 | G5:2 E5 C5:3 | D5:2 F5 A5:2 F5 | E5:5 - |
        F5:2 G5 A5:2 C6 | G5:2 F5 E5:2 C5 | D5:2 B4 G4:2 B4 | A4:5 - |
        D5:2 E5 F5:2 A5 | G5:2 E5 C5:2 E5 | F5 E5 D5 A5:2 F5 | E5:3 C5:2 E5 |
        F5:2 A5 C6:2 A5 | B5:2 G5 D5:2 F5 | E5:2 C5 A4:2 C5 | D5:5 - |
        A4:3 C5:2 F5 | E5:3 G5:2 E5 | D5:3 B4:2 D5 | F5:2 E5 D5:3 |
        D5:3 F5:2 Bb5 | A5:3 F5:2 C5 | D5:2 Bb4 G4:2 D5 | C#5:3 E5:2 - |
    - with: lute
      level: 85
      pan: -35
      notes: >-
        - A3 D4 F4 D4 A3 | - G3 C4 E4 C4 G3 | - A3 D4 F4 D4 A3 | - A3 C4 E4 A4 E4 |
        - A3 C4 F4 C4 A3 | - G3 C4 E4 C4 G3 | - G3 B3 D4 B3 G3 | - A3 C4 E4 D4 C4 |
        - A3 D4 F4 D4 A3 | - G3 C4 E4 C4 G3 | - A3 D4 F4 D4 A3 | - A3 C4 E4 C4 A3 |
        - A3 C4 F4 C4 A3 | - G3 B3 D4 B3 G3 | - A3 C4 E4 C4 A3 | - A3 D4 F4 E4 D4 |
        -:2 A3+F4 C4:2 A3 | -:2 G3+E4 C4:2 G3 | -:2 G3+D4 B3:2 G3 | -:2 A3+F4 D4:2 A3 |
        -:2 Bb3+F4 D4:2 Bb3 | -:2 A3+F4 C4:2 A3 | -:2 G3+D4 Bb3:2 G3 | - A3 C#4 E4 G4 E4 |
    - with: harp
      level: 90
      notes: >-
        D3:6 | C3:6 | D3:6 | A2:6 | F2:6 | C3:6 | G2:6 | A2:6 |
        D3:6 | C3:6 | D3:6 | A2:6 | F2:6 | G2:6 | A2:6 | D3:6 |
        F2:6 | C3:6 | G2:6 | D3:6 | Bb2:6 | F2:6 | G2:6 | A2:6 |
    - {with: drum, level: 30, pan: 10, ms: 320, notes: "D2:3 A2:2 A2 | D2:3 A2:3 |"}
    - {with: gravel, level: 5, pan: 50, ms: 130, notes: "-:3 A6:3 | -:3 A6:2 A6 |"}

# A slow march in G minor, for horn and harmonium, with a far side drum and the sea.
landing:
  level: -21
  room: 42
  step_ms: 400
  bar: 8
  bars: 12
  layers:
    - with: horn
      level: 40
      pan: -15
      notes: >-
        D4:3 G4 G4:2 A4 Bb4 | Bb4:3 G4 Eb4:4 | F4:3 Bb4 Bb4:2 C5 D5 | C5:4 A4:3 - |
        Bb4:3 A4 G4:2 D4:2 | Eb4:3 G4 C5:2 Bb4:2 | A4:3 G4 F#4:2 G4:2 | A4:6 -:2 |
        G4:3 Bb4 Eb5:4 | D5:3 C5 Bb4:2 F4:2 | G4:2 Eb4:2 C4:2 Eb4:2 | D4:4 F#4:2 -:2 |
    - with: organ
      level: 21
      pan: 30
      notes: >-
        G3+Bb3:8 | G3+Bb3:8 | F3+D4:8 | A3+C4:8 | G3+Bb3:8 | G3+C4:8 |
        A3+D4:8 | F#3+C4:8 | G3+Bb3:8 | F3+Bb3:8 | Eb3+G3:8 | F#3+A3:8 |
    - with: harp
      level: 95
      pan: -10
      notes: >-
        G2:4 D3:4 | Eb2:4 Bb2:4 | Bb2:4 F3:4 | F2:4 C3:4 | G2:4 D3:4 | C3:4 G2:4 |
        D3:4 A2:4 | D2:4 D3:4 | Eb2:4 Bb2:4 | Bb2:4 D3:4 | C3:4 G2:4 | D2:4 A2:4 |
    - {with: gravel, level: 10, pan: 45, ms: 200, notes: "E6:2 E6 E6 E6:4 | E6:2 E6:2 E6:3 E6 |"}
    - {with: drum, level: 34, ms: 800, notes: "G1:8 | G1:6 G1:2 |"}
    - {with: surf, level: 7, pan: -50, glide: -7, notes: "E5:16 | A4:16 |"}

# In seven and E Phrygian, for reed pipe and lyre over a drone and war drums.
cannae:
  level: -21
  room: 32
  step_ms: 300
  bar: 7
  bars: 16
  layers:
    - with: reed
      level: 36
      pan: 25
      notes: >-
        E4:2 B4:2 A4 B4 C5 | B4:4 G4 A4 G4 | F4:2 A4:2 G4 F4 D4 | E4:6 - |
        E4:2 B4:2 C5 D5 E5 | D5:2 C5:2 A4 B4 C5 | A4:2 F4:2 G4 A4 F4 | E4:6 - |
        E5:4 D5 E5 F5 | E5:2 C5:2 G4:3 | D5:4 C5 D5 A4 | B4:6 - |
        C5:2 A4:2 E4 A4 C5 | B4:2 G4:2 D4 G4 B4 | A4:2 F4:2 G4 F4 D4 | E4:5 -:2 |
    - with: lute
      level: 80
      pan: -40
      notes: >-
        E3:2 B3:2 E4 B3 G3 | E3:2 B3:2 E4 B3 G3 | D3:2 A3:2 D4 A3 F3 | E3:2 B3:2 G4 F4 E4 |
        E3:2 B3:2 E4 B3 G3 | A2:2 E3:2 A3 C4 E4 | F3:2 C4:2 F4 C4 A3 | E3:2 B3:2 G4 F4 E4 |
        A2:2 E3:2 A3 C4 E4 | C3:2 G3:2 C4 E4 C4 | D3:2 A3:2 D4 F4 D4 | G2:2 D3:2 G3 B3 D4 |
        A2:2 E3:2 A3 C4 A3 | G2:2 D3:2 G3 B3 G3 | F3:2 C4:2 D3 A3 F3 | E3:2 B3:2 E4 F4 D4 |
    - with: organ
      level: 17
      notes: >-
        E2+B2:14 | D2+A2:7 | E2+B2:14 | A2+E3:7 | F2+C3:7 | E2+B2:7 |
        A2+E3:7 | C3+G3:7 | D3+A3:7 | G2+D3:7 | A2+E3:7 | G2+D3:7 | F2+C3:7 | E2+B2:7 |
    - {with: drum, level: 55, notes: "E2:2 E2:2 B2:3 | E2:2 B2:2 E2 B2 B2 |"}
    - {with: brass_bit, level: 4, pan: 55, ms: 700, notes: "-:4 E6:3 | -:7 |"}

# A waltz in F Lydian, for a musical box and harp.
dreams:
  level: -20
  room: 52
  step_ms: 350
  bar: 6
  bars: 16
  layers:
    - with: tine
      level: 75
      pan: 15
      ms: 2200
      notes: >-
        A5:2 C6:2 E6:2 | D6:3 B5 G5:2 | G5:2 B5 C6 B5 G5 | E5:4 A5:2 |
        F5:2 A5:2 C6:2 | B5:3 A5 G5 D5 | E5:2 G5:2 B5:2 | G5:6 |
        A5:2 C6:2 F6:2 | E6:3 D6 B5:2 | C6:2 E6 D6 C6 A5 | G5:4 E5:2 |
        F5:2 Ab5:2 C#6:2 | C6:3 Ab5 F5:2 | E5:2 G5:2 D6:2 | B5:4 G5:2 |
    - with: harp
      level: 55
      pan: -35
      notes: >-
        F3:2 A3+E4:2 C4+A4:2 | F3:2 B3+G4:2 D4+B4:2 | E3:2 B3+G4:2 D4+G4:2 | A2:2 A3+E4:2 C4+G4:2 |
        D3:2 A3+F4:2 C4+A4:2 | G2:2 B3+G4:2 D4+G4:2 | C3:2 G3+E4:2 B3+G4:2 | E3 G3 B3 E4 G4 B4 |
        F3:2 A3+F4:2 C4+A4:2 | G3:2 B3+G4:2 D4+B4:2 | A2:2 A3+E4:2 C4+A4:2 | E3:2 B3+G4:2 D4+G4:2 |
        C#3:2 Ab3+F4:2 C4+Ab4:2 | F3:2 Ab3+F4:2 C4+Ab4:2 | C3:2 G3+E4:2 D4+G4:2 | G2 D3 G3 B3 D4 G4 |
    - with: bowl
      level: 10
      pan: 45
      rise_ms: 700
      notes: >-
        C5:6 | B4:12 | C5:12 | B4:18 | A4:6 | B4:6 | C5:6 | B4:6 | Ab4:12 | G4:12 |
    - {with: glass, level: 5, pan: -60, ms: 1500, notes: "-:18 | -:3 E6 A6 E6 |"}

# Clockwork in B minor: a marimba in threes against four, under rubbed glass.
planet:
  level: -21
  room: 40
  step_ms: 270
  bar: 8
  bars: 16
  layers:
    - with: bowl
      level: 38
      pan: -20
      notes: >-
        F#5:6 B4:2 | C#5:3 D5:3 A5:2 | F#5:8 | -:4 E5:2 D5:2 |
        A4:3 D5:3 F#5:2 | A5:6 F#5:2 | E5:8 | C#5:4 -:4 |
        B5:6 G5:2 | F#5:3 E5:3 B4:2 | D5:6 F#5:2 | B5:4 A5:4 |
        G#5:6 E5:2 | B4:3 E5:3 G#5:2 | F#5:4 C#5:4 | A#4:6 -:2 |
    - with: marimba
      level: 55
      pan: 35
      notes: >-
        B3 F#4 D4 B3 F#4 D4 C#4 F#4 | B3 F#4 D4 B3 F#4 D4 A4 F#4 |
        G3 D4 B3 G3 F#4 B3 D4 F#4 | G3 D4 B3 G3 F#4 B3 A4 G4 |
        A3 F#4 D4 A3 F#4 D4 E4 F#4 | A3 F#4 D4 A3 F#4 D4 A4 F#4 |
        A3 E4 C#4 A3 E4 C#4 B3 E4 | A3 E4 C#4 A3 E4 C#4 A4 E4 |
        G3 E4 B3 G3 E4 B3 F#4 E4 | G3 E4 B3 G3 E4 B3 G4 E4 |
        G3 D4 B3 G3 F#4 B3 D4 F#4 | G3 D4 B3 G3 F#4 B3 G4 D4 |
        G#3 E4 B3 G#3 E4 B3 F#4 E4 | G#3 E4 B3 G#3 E4 B3 G#4 E4 |
        F#3 C#4 A#3 F#3 C#4 A#3 E4 C#4 | F#3 C#4 A#3 F#3 C#4 A#3 F#4 C#4 |
    - with: harp
      level: 95
      notes: >-
        B2:6 B2:2 | B2:3 F#2:5 | G2:6 G2:2 | G2:3 D3:5 | D3:6 D3:2 | D3:3 A2:5 | A2:6 A2:2 | A2:3 E2:5 |
        E2:6 E2:2 | E2:3 B2:5 | G2:6 G2:2 | G2:3 D3:5 | E2:6 E2:2 | E2:3 B2:5 | F#2:6 F#2:2 | F#2:3 C#3:5 |
    - {with: block, level: 11, pan: -55, notes: "-:2 F#5:4 F#5:2 | -:2 F#5:3 B5 F#5:2 |"}
    - {with: surf, level: 3, pan: 55, glide: 9, notes: "B4:32 |"}
