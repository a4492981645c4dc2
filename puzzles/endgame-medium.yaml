---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-0
rules: froglet
difficulty: medium
rating: 180
themes: []
side: black
score:
- 109
- 109
board: |
  g...g..ggg.y
  y...........
  g.....y.....
  yg..........
  g....y..y...
  ...........r
  .....g......
  .........g..
  ..y....g...g
  y...........
  g.........g.
  ..g.g....g..
points: 1
solution:
- i12k12
- a2a4
- l12j12
- a9a7
- a11a9c9
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-1
rules: froglet
difficulty: medium
rating: 180
themes:
- stop
side: black
score:
- 106
- 106
board: |
  r..y..g..g..
  r...........
  y....y.y...g
  g..g.......g
  ............
  ...........g
  ...g.y.....g
  .......g....
  .y.......g.y
  ...g....g...
  ............
  y...y...y..r
points: 2
solution:
- l7l5
- a10a8
- a12a10
- l5l3
- l9l11
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-2
rules: froglet
difficulty: medium
rating: 180
themes: []
side: white
score:
- 105
- 105
board: |
  y......y....
  .........gry
  g..y...g....
  y.....g..gg.
  y...g.......
  ............
  .......g.g..
  ..g.........
  ....y....g..
  ........b.y.
  .......g...g
  yry..g......
points: 1
solution:
- a9a11
- a12a10
- b1d1
- j9l9
- k11i11
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-3
rules: froglet
difficulty: medium
rating: 200
themes: []
side: white
score:
- 111
- 112
board: |
  ....g..g...y
  ..........yr
  ......g.....
  ..........gg
  ...........y
  ...........g
  ......g.....
  ..y.........
  ............
  .....r.g....
  ...g.......g
  ..ggg.gg..y.
points: 1
solution:
- l11j11
- d1f1
- l8l6
- g1e1
- l9j9
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-4
rules: froglet
difficulty: medium
rating: 145
themes: []
side: black
score:
- 106
- 106
board: |
  ...........y
  g.........y.
  ..g.y.y.....
  .....y...ggy
  ..g......g..
  .....g......
  ......g.r...
  ...........g
  ......g..g..
  .y.y...y..g.
  ............
  ......g.grrg
points: 1
solution:
- j9j7
- j1h1f1
- l1j1
- l9j9
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-5
rules: froglet
difficulty: medium
rating: 190
themes: []
side: black
score:
- 105
- 104
board: |
  .....gyyg..b
  ..y........y
  .........g.g
  g....r......
  .........g..
  ............
  .......g.y..
  ......y.....
  y....g......
  b...y.g....g
  gg........gg
  ....g.y....g
points: 1
solution:
- a3a1
- g12e12
- i12g12
- l2j2
- l11l9
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-6
rules: froglet
difficulty: medium
rating: 180
themes: []
side: black
score:
- 111
- 109
board: |
  g.........gy
  g..........g
  ....y.......
  ..g.........
  ......g.....
  y..........y
  ........g...
  .........g.g
  .....g......
  .......g....
  ..g.......g.
  y....ggbygy.
points: 2
solution:
- k1k3
- a12a10
- l12j12
- g1e1
- i1g1
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-7
rules: froglet
difficulty: medium
rating: 180
themes: []
side: white
score:
- 104
- 105
board: |
  yggrg.g..ygy
  ..........gg
  ....r......g
  ......y.....
  ..g.......y.
  ...........r
  ............
  ..g.....y...
  g..........b
  ....y..g.g..
  ............
  g...r.g.....
points: 1
solution:
- l11j11
- j12j10
- d12f12h12
- b12d12
- l12j12
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-8
rules: froglet
difficulty: medium
rating: 180
themes:
- stop
side: black
score:
- 111
- 112
board: |
  g...g.......
  ..........g.
  g.y......y..
  ............
  ....g.y.....
  ..g......g..
  .g...g......
  g...........
  ..g........g
  ...........g
  ...........y
  yg.y..gg..gy
points: 2
solution:
- a1c1
- d1b1
- h1f1
- l1j1
- l3l1
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-9
rules: froglet
difficulty: medium
rating: 175
themes:
- stop
side: white
score:
- 111
- 111
board: |
  ......r....b
  ...g.......g
  ......g.....
  ..g.........
  ...........y
  ..y..g......
  ...g........
  .......gg...
  g........g..
  ...y..y.....
  .g..........
  ........gyyg
points: 2
solution:
- h5j5
- j1h1
- l1j1
- j4j6
- l12l10
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-10
rules: froglet
difficulty: medium
rating: 205
themes:
- stop
side: black
score:
- 109
- 105
board: |
  g...y..g....
  .g........g.
  ...r....g...
  .....g...g..
  ..r.........
  g...........
  y........g..
  y....g......
  ...........y
  yg.b.g...g..
  yyg.........
  g......g....
points: 2
solution:
- a3c3e3
- a1a3
- a6a4a2
- e3g3
- b2d2
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-11
rules: froglet
difficulty: medium
rating: 175
themes:
- stop
side: white
score:
- 109
- 109
board: |
  g..g........
  .....g....g.
  ..g....g...g
  ........g...
  ............
  ....y.r.....
  g..........g
  b........y..
  r.....g.g..g
  g........g.y
  y..........g
  gg..........
points: 1
solution:
- l3l5
- l6l4
- a1c1
- a3a1
- a5a3
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-12
rules: froglet
difficulty: medium
rating: 180
themes: []
side: black
score:
- 109
- 109
board: |
  yg.....y..gy
  ...........g
  ..y..g......
  ....g..g....
  ..g.........
  ............
  .......y...g
  ............
  y..y.g.g...g
  ........g...
  .g..........
  g..g..ygg.gy
points: 1
solution:
- l1j1
- a12c12
- h1f1
- i1k1
- l12j12
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-13
rules: froglet
difficulty: medium
rating: 180
themes: []
side: white
score:
- 111
- 112
board: |
  y...g....ygg
  b...........
  y....y......
  g........g..
  ............
  ........g...
  ...........y
  ..g.........
  g...........
  g.y..g....g.
  ............
  g..gg....g..
points: 2
solution:
- a3a5
- a10a8
- a12a10
- k12i12
- d1f1
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-14
rules: froglet
difficulty: medium
rating: 180
themes:
- stop
side: white
score:
- 110
- 110
board: |
  g..gy....g.g
  r.........g.
  r...g.......
  g......y....
  .........g..
  .g..y......y
  ........g...
  ............
  .........g.y
  g...........
  ....g......g
  ..g...gg.g..
points: 2
solution:
- g1i1
- a10a8
- a12a10
- d12f12
- i1k1
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-15
rules: froglet
difficulty: medium
rating: 180
themes: []
side: white
score:
- 108
- 108
board: |
  g.gg.....g..
  r...........
  g.g......g..
  g...........
  ............
  ...g.....y..
  ....g..g....
  g...........
  y.y.........
  g..g.g...y.y
  ............
  rry.....y...
points: 2
solution:
- a4a6
- a10a8
- a12a10
- b1d1
- c12e12
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-16
rules: froglet
difficulty: medium
rating: 180
themes: []
side: black
score:
- 104
- 104
board: |
  ..y...ggg.gy
  y..g.......g
  g..........g
  r......y.g..
  y.g...g...g.
  g.......g...
  ...........g
  ..y...g..g..
  ............
  r...y...y...
  ..g.......g.
  ...g.g...y.g
points: 2
solution:
- h12j12
- a10a12
- a8a10
- k12i12
- l11l9
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-17
rules: froglet
difficulty: medium
rating: 175
themes:
- stop
side: black
score:
- 108
- 107
board: |
  ..g..g.gyyyr
  ............
  ...g...y...g
  g.........g.
  ....y.......
  ..........g.
  .......g....
  ..........g.
  ..g......y..
  ........y...
  g..........g
  bg...g.....r
points: 1
solution:
- i12g12
- a1a3
- l1l3
- f12h12
- k12i12g12
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-18
rules: froglet
difficulty: medium
rating: 180
themes:
- stop
side: white
score:
- 110
- 111
board: |
  y.gg.g..g.g.
  y.g.......g.
  g...g.......
  g...........
  ...b...y....
  ......y....g
  ...g......g.
  y........y..
  ............
  ........g...
  ......g.....
  ....g....g..
points: 1
solution:
- c12e12
- a10a8
- a12a10
- e12g12
- k12k10
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet-1-19
rules: froglet
difficulty: medium
rating: 185
themes:
- stop
side: black
score:
- 111
- 110
board: |
  ..y.........
  y..........g
  ........g...
  ......y..y..
  ..g.g.......
  .......y....
  g.g.........
  g...g......g
  r......g...g
  gg...g......
  ............
  ygg.y.......
points: 1
solution:
- b1d1
- a3c3
- a5a3
- d1f1
- l4l6
