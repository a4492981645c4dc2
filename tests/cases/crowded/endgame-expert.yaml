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
