---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-0
rules: froglet
difficulty: expert
rating: 380
themes:
- stop
side: black
score:
- 98
- 99
board: |
  rybygg..gy.g
  r........g.r
  g.g..g..g..y
  g...g......g
  ..........y.
  .g..g..y....
  y....b.....g
  .y.........g
  ............
  ...b...g....
  g........g..
  ..g.........
points: 2
solution:
- l10l8
- a10a8
- a12a10
- i12k12
- c12a12
- e12c12
- l5l7
- l12j12
- j12j10
- l7l9
- i10k10
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-1
rules: froglet
difficulty: expert
rating: 385
themes: []
side: black
score:
- 101
- 98
board: |
  grrgyg...ygr
  ...g.......b
  ...y....g..g
  .........gg.
  g....y......
  ............
  g...g.......
  .g.........r
  ............
  .....r....g.
  .y........y.
  ggg...g..ggb
points: 2
solution:
- j9l9
- b1b3
- d11d9
- k1i1
- k2k4
- k12i12
- e12g12
- c12e12
- a12c12
- l10l8
- l12l10
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-2
rules: froglet
difficulty: expert
rating: 315
themes: []
side: black
score:
- 102
- 101
board: |
  yg.yyg....g.
  ............
  ..r..g......
  y..g..y.y..g
  .g.........g
  ....g......y
  .........gyg
  ..b..y.....r
  g.......y..g
  g..g.......g
  g......g....
  .....g.y....
points: 1
solution:
- a12c12
- a3a1
- d12b12
- f12d12
- h1h3
- k6i6
- l8l10
- l6l8
- l4l6
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-3
rules: froglet
difficulty: expert
rating: 380
themes:
- stop
side: white
score:
- 102
- 103
board: |
  yyryy..gyggg
  ............
  .........g..
  g.g..g......
  ...........g
  .y..........
  .........g.y
  y.g......gg.
  ......g..g..
  ..y........r
  ...........g
  .....gggggrg
points: 2
solution:
- j5l5l7
- i12g12
- d12f12
- b12d12
- f12h12
- g1e1
- i1g1
- k1i1
- k12i12g12
- l2l4
- l7l9
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-4
rules: froglet
difficulty: expert
rating: 360
themes: []
side: white
score:
- 103
- 103
board: |
  g..gyryg.g..
  r...gg....gy
  g..........r
  ......g....y
  .....y.....r
  g..........y
  .....g...g.g
  ....g.......
  ............
  g.......y...
  ............
  ..y..g.....b
points: 1
solution:
- l10l12
- g12i12
- a11a9
- f11d11
- d12d10
- l8l10
- e12g12
- i12k12k10
- l6l8
- l10j10
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-5
rules: froglet
difficulty: expert
rating: 380
themes: []
side: black
score:
- 106
- 106
board: |
  b.gy......gy
  g...........
  g.g.........
  g...........
  y.....g.....
  ............
  .........y..
  g..........g
  .g....g....g
  ....g....ggg
  ............
  g..gg.ggygrr
points: 1
solution:
- d12b12
- a9a7
- a12c12
- d1f1
- l4l6
- a10a12
- g1e1
- i1g1
- k1i1
- k3i3
- l12j12
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-6
rules: froglet
difficulty: expert
rating: 340
themes:
- stop
side: white
score:
- 106
- 107
board: |
  ggg...gyg...
  r........g..
  y..g.y.....r
  .........g..
  ...g..g.....
  g...........
  .....g.....g
  ...........y
  ...........g
  g.....gg....
  g.........g.
  gg....y..ggy
points: 1
solution:
- h12j12j10
- a1c1
- a2a4
- a11a9
- j9j11
- b12d12
- g3i3
- k1i1
- l5l3
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-7
rules: froglet
difficulty: expert
rating: 320
themes:
- stop
side: black
score:
- 107
- 104
board: |
  .y........gy
  .g...g......
  ....r..g...g
  ..........g.
  .....r..g...
  ..g....g....
  ............
  ..y.....y..y
  g.....r.....
  g...........
  r....g....gg
  ygg.g.....gg
points: 1
solution:
- b1d1f1
- a3a5
- a1a3
- b12b10
- f1f3
- k1k3
- l1l3
- l3j3
- l12j12
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-8
rules: froglet
difficulty: expert
rating: 300
themes: []
side: white
score:
- 108
- 108
board: |
  ggg.....gg..
  ............
  r...........
  .....g.y.y..
  ....y.......
  ......y.y...
  ...........g
  .y....g....g
  ...........r
  .......g..gg
  ...g......gy
  .gyg........
points: 1
solution:
- c1a1
- b12d12
- d1d3
- i12k12
- k2k4
- l4j4
- l3l1
- l5l7
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-9
rules: froglet
difficulty: expert
rating: 290
themes: []
side: white
score:
- 107
- 107
board: |
  ......g...gy
  ..g......gry
  ....g....ggy
  ...........g
  ........g..g
  ....g..y....
  ............
  g.......y...
  r...........
  g..........g
  y..g.......g
  ..g...y....r
points: 1
solution:
- l9l7
- k11i11
- k10i10i12
- l12j12h12f12
- a3a1
- a5a3
- l10l12
- l2l4
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-10
rules: froglet
difficulty: expert
rating: 300
themes: []
side: black
score:
- 106
- 103
board: |
  g....b.g...b
  g...........
  ...g..gy...g
  ..y.........
  ............
  g..........g
  ....g.......
  g........gg.
  ........g...
  ...........g
  g....gy..y..
  yg......yyby
points: 1
solution:
- j5l5
- a1a3
- a12a10
- f2h2
- g10i10
- j1h1
- l1j1j3
- h1h3
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-11
rules: froglet
difficulty: expert
rating: 390
themes:
- stop
side: black
score:
- 104
- 104
board: |
  g.g......g.g
  ...........y
  y.....g.....
  ...g.y......
  ........y..y
  g........g.g
  b..........g
  y.........gg
  g...........
  r...g..g....
  gygg........
  ggyg..g.g...
points: 1
solution:
- d1d3
- b1b3
- l5j5
- a6a8
- c1c3
- a4a6
- d3f3
- b3d3
- a2a4
- l7l5
- l12l10
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-12
rules: froglet
difficulty: expert
rating: 350
themes:
- stop
side: white
score:
- 104
- 105
board: |
  ggg...g...gg
  .g.g........
  .g....g.y...
  r...........
  y........y..
  g...g.g....g
  y...........
  g....g...g..
  ....y..g....
  g..........g
  g.....g....y
  rg..g......r
points: 1
solution:
- a8a10
- b12d12
- a1c1
- a2a4
- a6a8
- a4a6
- b11b9
- d12d10
- l2l4
- l12j12
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-13
rules: froglet
difficulty: expert
rating: 320
themes: []
side: black
score:
- 105
- 103
board: |
  ...g..g..g..
  ...g.......g
  r....g....gg
  ......g....y
  ..r......g..
  .......g....
  ......g.....
  .g..g......g
  ...........g
  ......g.g..y
  gg.........g
  gyyg...gyyyy
points: 2
solution:
- a2c2
- c1c3
- a1c1e1
- i1g1
- d12d10
- k1i1
- l10l8
- l4l6
- l2l4
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-14
rules: froglet
difficulty: expert
rating: 320
themes: []
side: black
score:
- 103
- 103
board: |
  g.g..r.y..gg
  g.........gy
  ....r.......
  .....g......
  r..........y
  ...........g
  ..g....g...g
  g...g......y
  ..y........g
  ........y...
  y...........
  ggg....gyrgg
points: 1
solution:
- k12k10
- i1g1
- a1a3
- k1i1
- l12l10j10
- l7l9
- a12a10
- b1d1
- l5l3
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-15
rules: froglet
difficulty: expert
rating: 295
themes:
- stop
side: white
score:
- 105
- 105
board: |
  grg....gggbr
  ....y..y....
  g.........g.
  .g........g.
  ............
  ......y.....
  g..........y
  g..g......g.
  y...........
  ......g.....
  ...........y
  ....g.gyg..r
points: 1
solution:
- h1f1
- a5a3
- e1g1
- i12g12
- l1l3
- b12d12
- k9k11
- k12i12
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-16
rules: froglet
difficulty: expert
rating: 320
themes:
- stop
side: white
score:
- 108
- 109
board: |
  yg...g...g.y
  gg..........
  ............
  ..g........y
  ....g...g..y
  g...g....gg.
  .........g..
  ..g....g....
  ........g...
  g.g......g.g
  ...........g
  ..y..g....gb
points: 1
solution:
- k7i7
- a11c11
- a12c12c10c8
- e7e9
- i8i6k6
- l8l10
- l1j1
- l2l4
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-17
rules: froglet
difficulty: expert
rating: 355
themes:
- stop
side: white
score:
- 102
- 101
board: |
  y.........g.
  ............
  .g...g.....g
  ............
  ......r..y..
  y...........
  y...y......y
  g..........g
  g...y.....gy
  ........y..r
  .ggg...y...r
  ygr..y...ggg
points: 2
solution:
- b1d1
- a6a8
- a5a3
- c2a2
- l4j4
- l2l4
- l5l3
- a2a4
- d1d3
- k1i1
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-18
rules: froglet
difficulty: expert
rating: 390
themes: []
side: white
score:
- 100
- 100
board: |
  g..g........
  ....g.r.....
  ..g......r.g
  ............
  ............
  ...g..g..ggg
  .....y......
  .......g...g
  .g..........
  rg.g........
  bygg........
  yrbgybg...gy
points: 1
solution:
- b3b5
- a2a4
- d2d4
- c2a2
- a1a3a5
- c1a1
- a5c5
- f1h1
- d1f1
- k7i7
- l1j1
---
format: 1
kind: endgame
id: v1-endgame-expert-froglet-1-19
rules: froglet
difficulty: expert
rating: 335
themes: []
side: black
score:
- 105
- 104
board: |
  ..g...ggg.gb
  y..........g
  y......g..g.
  r........gg.
  g..g........
  .......g....
  ...r.....g.g
  ............
  ......g.....
  g.g.....y...
  .....r......
  g..y....gggy
points: 1
solution:
- k9i9
- a9a7
- a10a12
- h12j12
- l12l10
- j1h1
- j12l12
- l1j1
- l10j10
