---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-0
rules: froglet
difficulty: easy
rating: 151
themes:
- stop
turns: 2
board: |
  .g......y...
  g........g..
  ..g....y..r.
  ...........g
  ..y....b.g..
  .......g..r.
  y....gr.....
  ..y..y...r.r
  g...y.....g.
  .r..y..y....
  ............
  y...gr.gr..y
points: 13
solution:
- e3e5g5g7
- h7h9h11
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet+8x8-1-0
rules: froglet+8x8
difficulty: medium
rating: 236
themes: []
turns: 3
board: |
  ggy..g.g
  rg..g...
  ..y.g.r.
  g..g....
  r.yr....
  .......g
  .y....gr
  r.y..y.y
points: 18
solution:
- a5a3
- a7c7c5c3
- d5d3b3b1d1
