---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-0
rules: froglet
difficulty: hard
rating: 227
themes:
- loop
- crossing
turns: 3
board: |
  y.g........y
  ggyy.....r.b
  y.y.r......g
  .ggy.g.....g
  .......g...g
  g...........
  ........g...
  .b..y....y..
  g...........
  .....r.b....
  .....y...r.y
  ..y..y..b..g
points: 16
solution:
- c10c8
- c12c10
- a11a9c9c11e11e9c9c7
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-1
rules: froglet
difficulty: hard
rating: 295
themes: []
turns: 3
board: |
  ..g...r.gy.r
  g.....y...yy
  ............
  ..g......g..
  ...b.g....g.
  ....g......r
  r.r.......r.
  .y...y....gg
  ..........y.
  y..........g
  ..g....g.y..
  .......ggy.r
points: 21
solution:
- i12k12k10
- l12l10j10j8l8l6l4j4
- j1j3j5l5
