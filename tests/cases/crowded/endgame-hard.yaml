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
