---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-0
rules: froglet
difficulty: easy
rating: 110
themes:
- stop
side: white
score:
- 113
- 113
board: |
  ..y.g.....g.
  ............
  g..g.....y.g
  y...........
  ...........g
  ..y....g....
  ...........g
  ...g....g...
  g.r........g
  .....g......
  g...........
  y.....g.....
points: 1
solution:
- a1a3
- a4a2
- a10a8
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-1
rules: froglet
difficulty: easy
rating: 110
themes:
- stop
side: black
score:
- 108
- 110
board: |
  y...gy..y.gr
  ............
  ...y.g......
  r.........g.
  ............
  g..y....g...
  ...........g
  g...........
  ............
  y..g........
  ........g...
  y..g.y.y...g
points: 2
solution:
- l12j12
- i12k12
- e12g12
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-2
rules: froglet
difficulty: easy
rating: 110
themes: []
side: black
score:
- 110
- 109
board: |
  yy..gyg....y
  ............
  ....g.y.....
  y.........gg
  ..r..g.y....
  .........y..
  ..g..g......
  ............
  ............
  ..g.g.g.....
  ..........y.
  ..g....y....
points: 1
solution:
- l9j9
- a12c12
- f12d12b12
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-3
rules: froglet
difficulty: easy
rating: 105
themes: []
side: white
score:
- 110
- 110
board: |
  .......g...g
  ..........g.
  g...........
  ...........y
  .g........y.
  ....y.y.....
  ............
  y...........
  ...........y
  ..g...g.r...
  .ggg........
  r..yg..y...g
points: 1
solution:
- e1c1
- c2c4
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-4
rules: froglet
difficulty: easy
rating: 110
themes: []
side: white
score:
- 109
- 109
board: |
  .g.....g....
  ...........g
  ....g.....g.
  ............
  ..g........g
  .......g..g.
  ..y.......g.
  .....g.r....
  y.y......g.y
  g.......g.g.
  rg..........
  g....g..g..r
points: 2
solution:
- k7k5
- a2c2
- a3a5
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-5
rules: froglet
difficulty: easy
rating: 105
themes: []
side: white
score:
- 104
- 106
board: |
  ..y.y..g....
  y....r......
  yyyg.....g..
  r.....g.....
  g..........y
  g....g......
  .......g.g..
  ...y..g.....
  ....y.......
  ...y........
  .........y..
  .y..y...g..g
points: 1
solution:
- c10e10
- a8a6
- a10a8
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-6
rules: froglet
difficulty: easy
rating: 110
themes:
- stop
side: white
score:
- 112
- 112
board: |
  ...g...y.y.r
  ............
  g...g.y.g...
  ...........g
  ....y......g
  ..g........g
  ............
  .........g..
  ...........g
  ..y.....g...
  ...........y
  ..y........y
points: 1
solution:
- l1l3
- l4l2
- l8l6
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-7
rules: froglet
difficulty: easy
rating: 105
themes: []
side: white
score:
- 104
- 105
board: |
  ....g..y...g
  ....g.....g.
  y.b........g
  y..g...g....
  r.........g.
  r......y....
  g..........g
  ..........g.
  ..y........g
  y....r......
  ............
  g..r....g..r
points: 1
solution:
- e12e10
- a9a11
- a7a9
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-8
rules: froglet
difficulty: easy
rating: 120
themes: []
side: white
score:
- 110
- 110
board: |
  g....g...ggy
  ...........y
  y.g..y..g.gg
  ............
  ............
  ...r....g..g
  .....g......
  g...........
  g...........
  ...g......g.
  ............
  g.y.r...g..g
points: 1
solution:
- l11l9
- a4a6
- k12i12
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-9
rules: froglet
difficulty: easy
rating: 110
themes:
- stop
side: white
score:
- 112
- 113
board: |
  ..y.y..g.y..
  .g.........g
  ............
  ....g..y....
  y...........
  ....g...g...
  ..g..g......
  ............
  .........y..
  ...........g
  ............
  yg..g.yg...g
points: 1
solution:
- h1f1
- e1g1
- a1c1
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-10
rules: froglet
difficulty: easy
rating: 105
themes: []
side: black
score:
- 105
- 104
board: |
  ..y....g.g.r
  .........g.b
  ..........gy
  ....g.......
  .g........g.
  g..........g
  .g.......g..
  g..g..g.y..r
  .....g......
  y.y...g..g..
  .......g....
  ....r....g.r
points: 1
solution:
- j12j10
- k10i10
- l11l9
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-11
rules: froglet
difficulty: easy
rating: 110
themes: []
side: white
score:
- 108
- 109
board: |
  ..g.g...b...
  ..........g.
  .......y....
  ..y.........
  ....g.......
  ..r......g..
  g.......y.g.
  g....y......
  ............
  ....y.g.....
  y.........g.
  rgg....y...g
points: 1
solution:
- b1d1
- a5a7
- a1a3
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-12
rules: froglet
difficulty: easy
rating: 110
themes: []
side: white
score:
- 107
- 109
board: |
  y......g..g.
  ............
  ..y...g.....
  .g.......g.y
  ......b.....
  .......g....
  g..g........
  ............
  ..y.....y...
  g...g..g....
  ..........y.
  grg.ggg.g..y
points: 1
solution:
- f1d1
- c1e1
- a1c1
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-13
rules: froglet
difficulty: easy
rating: 110
themes: []
side: black
score:
- 108
- 107
board: |
  r..g..g....y
  rg..y.......
  b..g.g......
  y......g.y..
  ............
  ............
  g.........y.
  ........g...
  .....y......
  r...........
  .........g..
  ....g....ggy
points: 1
solution:
- k1i1
- a10a8
- a12a10
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-14
rules: froglet
difficulty: easy
rating: 105
themes: []
side: black
score:
- 114
- 114
board: |
  ...g.g.....g
  .........y.y
  ..g.........
  .......g....
  .....g.....y
  ...g.......g
  ...........g
  ...........g
  ..g.....g..g
  g...........
  ............
  ....y....r.g
points: 2
solution:
- l5l3
- l7l5
- l12l10
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-15
rules: froglet
difficulty: easy
rating: 110
themes: []
side: black
score:
- 111
- 111
board: |
  ..y...b.....
  ............
  ..........y.
  ............
  ....g....g.g
  .......g...g
  ..g.......gy
  y....g.....y
  ............
  y........g..
  ...........y
  y.......y..g
points: 1
solution:
- l7l9
- l5l7
- l1l3
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-16
rules: froglet
difficulty: easy
rating: 105
themes: []
side: black
score:
- 111
- 110
board: |
  yg..g.y..g..
  .......g....
  ....g......g
  ...y........
  ..y...g.....
  g........g..
  ............
  g.......r...
  ............
  g........y..
  ...........g
  .ygrgg......
points: 1
solution:
- a12c12
- c1a1
- e1c1
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-17
rules: froglet
difficulty: easy
rating: 105
themes: []
side: black
score:
- 107
- 106
board: |
  ..g....g...g
  .........g..
  y.y...g...g.
  .....y......
  ....g.......
  y..g...y....
  g.......y...
  b......g...r
  g.g.g.......
  ............
  g.....g.....
  g.y.....g..r
points: 2
solution:
- a1a3
- a6a8
- a4a6
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-18
rules: froglet
difficulty: easy
rating: 110
themes: []
side: white
score:
- 108
- 109
board: |
  yy..yygyg...
  g...........
  ...........y
  ..g....y....
  .g...y......
  g......g....
  ..r.........
  ......g..y..
  ....g.....g.
  ..y......g..
  .g..........
  ...g...g....
points: 1
solution:
- h12j12
- a12a10
- f12d12
---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-19
rules: froglet
difficulty: easy
rating: 105
themes: []
side: white
score:
- 110
- 111
board: |
  ggg.yygg....
  ...........g
  ...g..g.y.g.
  ............
  g..........g
  .....g...y..
  g..........g
  ............
  g...y.g.....
  ........g...
  ......g.....
  ...y...y..g.
points: 1
solution:
- b12d12
- e12c12
- g12e12
