---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-0
rules: froglet+6x6
difficulty: easy
rating: 65
themes: []
board: |
  ......
  ...y.g
  ....g.
  .....g
  y..gg.
  ggrgr.
points: 5
solution:
- d2f2f4d4d6
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-1
rules: froglet+6x6
difficulty: easy
rating: 89
themes: []
board: |
  y.g..r
  ..g.gy
  y.rg.y
  .....g
  .g.yr.
  gyb.g.
points: 8
solution:
- b1d1d3d5b5
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-2
rules: froglet+6x6
difficulty: easy
rating: 54
themes: []
board: |
  y..g.g
  y...gy
  g.....
  ......
  .g...g
  g.g.gy
points: 3
solution:
- f1d1b1b3
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-3
rules: froglet+6x6
difficulty: easy
rating: 76
themes: []
board: |
  g.g.yy
  .y...r
  g.rgyr
  ....r.
  .g.yg.
  g.y..y
points: 11
solution:
- f5f3d3d1b1b3
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-4
rules: froglet+6x6
difficulty: easy
rating: 66
themes: []
board: |
  r.....
  ...g..
  b.r.gy
  g.....
  y.gy.y
  ggyr..
points: 6
solution:
- c1c3c5e5e3
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-5
rules: froglet+6x6
difficulty: easy
rating: 66
themes: []
board: |
  yg...r
  y..g..
  ...ggg
  y.y...
  .g....
  gg.r..
points: 7
solution:
- a6a4a2c2c4
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-6
rules: froglet+6x6
difficulty: easy
rating: 65
themes: []
board: |
  g.g.g.
  ...y.g
  yr...y
  y..g..
  .....g
  ..g..g
points: 5
solution:
- f4f6d6d4d2
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-7
rules: froglet+6x6
difficulty: easy
rating: 76
themes: []
board: |
  gyygy.
  yg..rg
  g....r
  ..y.y.
  .....r
  g.g...
points: 7
solution:
- f5f3d3b3
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-8
rules: froglet+6x6
difficulty: easy
rating: 99
themes: []
board: |
  .yg..b
  gg.g..
  .rg.g.
  .r.y..
  .g.r..
  gy..gg
points: 8
solution:
- a5c5e5e3c3a3
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-9
rules: froglet+6x6
difficulty: easy
rating: 56
themes:
- short
board: |
  ryggrg
  .y.g.y
  .r.y.y
  g.y.y.
  .g.g.y
  .gg.gr
points: 7
solution:
- b5b3d3f3
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-10
rules: froglet+6x6
difficulty: easy
rating: 69
themes:
- loop
- return
board: |
  ..y...
  ..y..g
  y..rgy
  yg.r.g
  ..ggg.
  g.yg.y
points: 6
solution:
- c1c3e3e1c1
---
format: 1
kind: capture
id: v1-capture-easy-froglet+6x6-1-11
rules: froglet+6x6
difficulty: easy
rating: 56
themes: []
board: |
  g.r.b.
  y....y
  .g..gr
  y.y.gg
  g....y
  ygygry
points: 9
solution:
- f4f6d6b6
