---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-0
rules: froglet
difficulty: hard
rating: 270
themes: []
side: black
score:
- 104
- 103
board: |
  yg..g..g...y
  r....g....gg
  g......g..gg
  ...y.y......
  ........g...
  .g..g...g...
  g.g........y
  ......g....y
  .....r...g..
  y...g......g
  .........y..
  g..g...g...y
points: 1
solution:
- l5l7
- a11a9
- a12c12
- i7i9
- k10k12
- l11l9
- l12j12
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-1
rules: froglet
difficulty: hard
rating: 250
themes:
- stop
side: white
score:
- 107
- 107
board: |
  g....y.....g
  .g.......g.y
  ....g......g
  .g.........y
  g......g...y
  ..........gg
  ............
  ...........g
  .....g...y..
  ............
  gg.....g...r
  rrg..g..y..g
points: 1
solution:
- l8l6
- a2c2
- b1d1
- l1l3
- l5l7j7
- l10l8
- l12l10
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-2
rules: froglet
difficulty: hard
rating: 245
themes: []
side: black
score:
- 110
- 108
board: |
  y.....g.g..g
  y...........
  gg..........
  y...g.......
  g..........y
  gg......g...
  ....g....g.g
  ......g.....
  ............
  ...........g
  ..y....g...y
  gygg.....ggg
points: 1
solution:
- a8a6
- a10a8
- a12a10c10
- c1c3
- a1c1e1
- k1i1
- l2l4
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-3
rules: froglet
difficulty: hard
rating: 255
themes: []
side: white
score:
- 106
- 106
board: |
  y..ggg..yggr
  ...g..g....y
  ..........gg
  ..g........g
  ............
  ..g.........
  .y.........g
  ...y......y.
  g.g.........
  y......y...g
  g.g.g......y
  g..........g
points: 1
solution:
- e12c12
- j12h12
- a3a5
- a1a3
- l2l4
- l12j12
- l10l12
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-4
rules: froglet
difficulty: hard
rating: 260
themes: []
side: black
score:
- 107
- 105
board: |
  ..ggbyg....g
  .....g....g.
  y...........
  ........y...
  ..g.g....g..
  ...........g
  .......g....
  ..g.y.......
  ............
  g....g......
  gyg.........
  gyg.ggr..y.g
points: 1
solution:
- f1d1
- a2a4
- b2d2
- d1d3
- b1d1
- d12b12
- f12d12
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-5
rules: froglet
difficulty: hard
rating: 255
themes:
- stop
side: black
score:
- 106
- 106
board: |
  gg.....g...g
  ..........y.
  ............
  g.g...y.....
  g..........g
  ..........g.
  ....g..g...y
  ..y.......r.
  ............
  .........g..
  y....g.g...y
  ggyygg.g...b
points: 1
solution:
- e1g1
- a1a3
- h1f1f3
- a8a10
- a12c12
- c1e1
- l1l3
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-6
rules: froglet
difficulty: hard
rating: 245
themes:
- stop
side: black
score:
- 103
- 102
board: |
  gyyyg......g
  g...........
  g.g....g....
  y..g.......g
  g.g..g...g..
  ......g.....
  ..y.........
  .........y.y
  r...g..y....
  .g.y..y..g..
  ...........g
  g..ggy..g.gg
points: 1
solution:
- l1j1
- a9a7
- a11a9
- d12f12
- b12d12
- e1c1
- i1k1
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-7
rules: froglet
difficulty: hard
rating: 260
themes: []
side: white
score:
- 105
- 105
board: |
  .....g...ggy
  ...g........
  .......g....
  y..........g
  ..g.g.....g.
  .....g...g..
  y.g.........
  ..........g.
  .g.....g..gg
  .g..r.g....y
  ...........r
  gg.....gyyyy
points: 1
solution:
- l4j4
- i1g1
- a1c1
- b3b5
- k1i1
- l2l4
- k12i12
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-8
rules: froglet
difficulty: hard
rating: 265
themes: []
side: white
score:
- 105
- 105
board: |
  y..g...gyygg
  y..g.....gy.
  y....g..g.g.
  g...........
  g...y....y..
  ............
  .....y...g..
  ............
  .....r......
  ..g....g....
  ............
  g...g....rrg
points: 2
solution:
- k11i11i9
- k1i1
- d12d10
- a9a7
- a11a9
- i12g12
- k12i12
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-9
rules: froglet
difficulty: hard
rating: 250
themes:
- stop
side: white
score:
- 106
- 107
board: |
  rgyg.g......
  y.........g.
  g.......g..g
  g...........
  .........y..
  ..g.......y.
  .........g..
  ......y....y
  y.....y.....
  gg..........
  r...........
  yg....g..r..
points: 2
solution:
- c12e12
- a1c1
- a3a1
- f12d12
- a12c12e12
- a10a12
- g4g6
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-10
rules: froglet
difficulty: hard
rating: 255
themes: []
side: white
score:
- 106
- 108
board: |
  r....g....g.
  .g..........
  ....g.......
  g...........
  r...........
  g.y.........
  y..g........
  y......g.y.g
  g...........
  y....g......
  .ggg.......y
  .ygbg.......
points: 1
solution:
- c2a2
- a3a1
- a5a3
- a7a5
- a9a7
- d1d3
- b1d1f1
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-11
rules: froglet
difficulty: hard
rating: 265
themes: []
side: black
score:
- 108
- 107
board: |
  ....g.....yy
  .........ggr
  g.....g...yg
  ............
  ..g........g
  .......g....
  ..g.........
  ....y......y
  ......r.....
  g......g.g..
  g.g.........
  y...gyggg...
points: 1
solution:
- k11k9
- a2a4
- f1d1
- h1f1
- l11l9
- l8l10
- l12j12j10
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-12
rules: froglet
difficulty: hard
rating: 255
themes: []
side: white
score:
- 107
- 108
board: |
  ..g.g......g
  yg......gyyy
  ......g...gy
  .........gyg
  ....r.......
  g.....g.....
  .......y.g..
  ......g.....
  ............
  g..y........
  ............
  ...r..y.g...
points: 1
solution:
- k9i9
- a11c11
- c12c10
- k10k12
- j11h11
- l10l8
- l12l10
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-13
rules: froglet
difficulty: hard
rating: 215
themes: []
side: black
score:
- 103
- 103
board: |
  g.....g...y.
  .y..........
  ....g......y
  .g..........
  ..g....y....
  ............
  ...........g
  y.....g....g
  .......g..gr
  ........y..r
  yy.........r
  grgg....gygr
points: 1
solution:
- l5l7
- a1a3
- c1a1
- j1h1
- l3l5
- l1l3
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-14
rules: froglet
difficulty: hard
rating: 260
themes: []
side: black
score:
- 107
- 106
board: |
  b...gyg..gy.
  .gg.........
  .g....g.....
  ............
  ...g........
  ......g..y..
  ...........g
  .....y.....g
  ...........g
  y.y...y....r
  g....g...g.y
  g...g......g
points: 1
solution:
- b11b9
- a2a4
- j12l12
- f12d12
- l5l7
- l3l5
- l1l3
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-15
rules: froglet
difficulty: hard
rating: 260
themes: []
side: black
score:
- 107
- 104
board: |
  ..y.....g...
  gg..........
  ....g..y.y..
  gg..........
  ......r...g.
  ............
  ..y..g......
  gg..........
  .......g...y
  r...b...g...
  gg...g......
  ggg......ygy
points: 1
solution:
- a5c5c7
- a2a4
- k1i1
- a9c9
- b1b3
- a11c11
- c12c10c8c6
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-16
rules: froglet
difficulty: hard
rating: 230
themes:
- stop
side: black
score:
- 107
- 107
board: |
  g..gyg..g.gg
  ............
  ..y.........
  ......g.....
  g.......b..g
  .....g....gy
  ...y.......g
  ..g.g.......
  ...........g
  ...........g
  g....g.....g
  r...g.r..y..
points: 1
solution:
- l12j12
- l3l1
- l7l5l3
- a1a3
- e12c12
- i12k12
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-17
rules: froglet
difficulty: hard
rating: 280
themes: []
side: black
score:
- 104
- 104
board: |
  ..g..g...g..
  gg.........y
  g.g.g......y
  ..........gg
  .....g....gg
  .........g..
  g....y......
  ...........g
  .....y......
  g.....g.g..y
  ............
  .rryggyrgg..
points: 2
solution:
- l8j8j6
- a11c11c9
- l10l8
- c1a1
- e1c1
- g1e1
- i1g1
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-18
rules: froglet
difficulty: hard
rating: 255
themes:
- stop
side: black
score:
- 107
- 108
board: |
  ygyg.yg...g.
  ............
  g......g....
  ...........y
  ..g.g..g....
  y..g.......g
  ..........g.
  ..g.........
  ............
  y.......g...
  y...g.....y.
  g.g..gg...yy
points: 2
solution:
- g1e1
- a2a4
- e1e3
- c12e12
- k1k3
- f12h12
- a12c12
---
format: 1
kind: endgame
id: v1-endgame-hard-froglet-1-19
rules: froglet
difficulty: hard
rating: 260
themes: []
side: black
score:
- 109
- 109
board: |
  g.g...r.....
  .g..........
  ...........g
  gg.....y...g
  g.....g.....
  ............
  ...y........
  .........g..
  ............
  y..g..y....g
  g..g......g.
  grgg.....ggy
points: 2
solution:
- k1i1
- a2a4
- d2d4
- a8a10
- l9l11
- c1e1
- a1c1
