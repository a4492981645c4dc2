---
format: 1
kind: endgame
id: v1-endgame-easy-froglet-1-0
rules: froglet
difficulty: easy
rating: 110
themes: []
side: black
score:
- 112
- 111
board: |
  ...........g
  ..........g.
  ...........y
  ........y...
  ..r...g.....
  .g......g...
  ....y.......
  ............
  ............
  ..y........g
  ....g..g....
  .ggygy....gb
points: 1
solution:
- l1j1
- c1a1
- e1c1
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
