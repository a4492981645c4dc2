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
rules: froglet+4x4+fewest
side: black
score:
- 3
- 5
board: |
  .g..
  y.r.
  gb..
  ....
points: -3
solution:
- a2a4c4
- c4c2
- b2d2
