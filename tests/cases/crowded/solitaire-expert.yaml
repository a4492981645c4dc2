---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-0
rules: froglet
difficulty: expert
rating: 350
themes: []
turns: 4
board: |
  .....g......
  ..g.........
  .g........yg
  .yy......y..
  .g..ry......
  gg....b.r..g
  ..y...r.y...
  g...y...ry.g
  ...y......g.
  g......ryy.r
  ......g.g.y.
  g.....b.....
points: 28
solution:
- g6g8
- i6i8
- i2i4i6
- g1g3i3k3k5i5i7i9k9k11
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-1
rules: froglet
difficulty: expert
rating: 423
themes: []
turns: 4
board: |
  .......r.r..
  ......rg...y
  .r..........
  ...gg.r.....
  ..g..g....g.
  .......g.y.y
  ggy.....g.y.
  ....g......r
  ..g.......y.
  ......y.yg..
  ......r.g...
  bgyg..gg...r
points: 33
solution:
- b6d6
- d9f9h9
- h12h10h8h6j6j8l8l6l4j4j2h2f2
- h1f1f3h3j3
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-2
rules: froglet
difficulty: expert
rating: 330
themes:
- stop
turns: 4
board: |
  gy..g.y....y
  ............
  g...y.......
  ...r........
  ............
  ......y..y.g
  .y...g.gyy..
  ..y.r....y..
  ....y.g...rr
  y......gy...
  g.y....y....
  g..r..g..g..
points: 25
solution:
- h2h4f4d4
- i6k6
- l4j4j6
- k6i6g6e6e4c4c6a6
