---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-0
rules: froglet
difficulty: easy
rating: 139
themes:
- loop
- return
turns: 2
board: |
  y....r...y..
  .......y...g
  .....y......
  ....r....g..
  ............
  g....g......
  ..g.........
  y...y.......
  .........r..
  y..g....y.y.
  gb..g.g....g
  r..yy.g..g..
points: 9
solution:
- a2c2
- e1c1c3e3e1
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet+8x8-1-0
rules: froglet+8x8
difficulty: medium
rating: 205
themes:
- loop
- return
turns: 3
board: |
  ygry.grg
  .....rgg
  .......g
  ....g.y.
  ........
  ..g.....
  g.......
  .....g..
points: 13
solution:
- g8e8
- d8f8f6
- h7f7f5h5h7
