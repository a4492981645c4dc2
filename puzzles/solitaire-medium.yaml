---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-0
rules: froglet
difficulty: medium
rating: 221
themes: []
turns: 3
board: |
  g....y.....y
  y.........gr
  ......g..g.g
  ...........r
  .....g....gb
  ...........g
  ...g.gggr.g.
  g.y.yg......
  .......y..g.
  ..g..y.....y
  g.g.........
  .yg..r...r..
points: 15
solution:
- l8j8
- l11j11j9j7
- l10l8l6j6j8
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-1
rules: froglet
difficulty: medium
rating: 214
themes: []
turns: 3
board: |
  g...........
  .........g.y
  ....g...gy..
  ..g.......b.
  ........y..g
  ..g.....y..r
  ....y..g.y..
  y..g.......g
  y.y.........
  y...g....r..
  ............
  ..y..g....gr
points: 16
solution:
- i7i9i11k11
- l8l6l4
- l11j11j9l9
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-2
rules: froglet
difficulty: medium
rating: 224
themes: []
turns: 3
board: |
  .......rgg.g
  .......y....
  ........yyg.
  g....g.....r
  .y..g.......
  y......ybg..
  ....g.......
  ...........y
  .....gby....
  g.....y.....
  ...r.g......
  ..yg.g.....g
points: 17
solution:
- f1f3h3h5
- f4h4h6h8
- j7h7h9
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-3
rules: froglet
difficulty: medium
rating: 218
themes: []
turns: 3
board: |
  .y.g.g..g...
  ...y........
  g.......r..y
  ....y.......
  ......g.y...
  y...y.......
  ..yy.....gyg
  .......g...g
  gyy.........
  g.g.........
  ..g.gb.....g
  .g..g..r....
points: 15
solution:
- b4d4
- f2d2b2
- b1b3d3d5d7f7
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-4
rules: froglet
difficulty: medium
rating: 208
themes:
- stop
turns: 3
board: |
  ry....y...g.
  r.g.........
  .y....b.....
  y...y.......
  by......y...
  g.........y.
  g....g.....g
  y.g.r....y..
  g.......y...
  ............
  ...........g
  g..y.g....g.
points: 16
solution:
- a8a10
- a11a9
- a12c12c10a10a8c8
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-5
rules: froglet
difficulty: medium
rating: 212
themes: []
turns: 3
board: |
  g..y..g....r
  ....b.......
  ...........y
  ..........g.
  .y..g.......
  ...y......gy
  r.g.r...y..g
  .y........gy
  .........y.g
  gg..y.....y.
  .........r..
  g..g..gy.g.g
points: 14
solution:
- l6l8
- l4l6
- j1j3j5l5l7l9l11
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-6
rules: froglet
difficulty: medium
rating: 216
themes: []
turns: 3
board: |
  gy....g...gy
  g.r....rr...
  ........r...
  y......yy.yg
  ....r.......
  ...y.....g..
  g...y.......
  y...........
  yy.........y
  ......y.....
  ....g.......
  gg.....y....
points: 18
solution:
- h11j11
- l12j12j10h10h8
- l9j9h9h7
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-7
rules: froglet
difficulty: medium
rating: 218
themes:
- stop
turns: 3
board: |
  ..b.r..g....
  y.g.........
  y......g....
  ..yg........
  .g.g..r.g...
  .......y....
  ..g........y
  g..g.....rbr
  g....g......
  g.y.........
  .r......y.y.
  ...b.y..rggg
points: 17
solution:
- a4a2c2
- j1h1
- c3c1e1g1i1i3
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-8
rules: froglet
difficulty: medium
rating: 193
themes:
- stop
turns: 3
board: |
  ..r...g..ryg
  ............
  ..g.........
  ...........y
  ....g.......
  ..y......g..
  ............
  ....y......y
  ...g.gbgy...
  ....y.....y.
  .g.....gy.g.
  r.....b..gb.
points: 14
solution:
- k1i1i3
- i4i2g2
- g1g3g5
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-9
rules: froglet
difficulty: medium
rating: 207
themes: []
turns: 3
board: |
  .g..g.......
  .gr.......b.
  g.y..gy...y.
  r........y..
  r..yg......g
  ............
  g........y..
  ......y.....
  ............
  ....y.....r.
  ......r....y
  yr...g...g..
points: 13
solution:
- c11c9
- a9a11c11
- e8c8c10c12a12
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-10
rules: froglet
difficulty: medium
rating: 213
themes:
- bait
turns: 3
board: |
  ..g.gg..yrgg
  ........by..
  .g..y..g.b.y
  g.....r.....
  ....y....r..
  g....y.....y
  .......g..y.
  ..........y.
  .......g.y..
  ..g........g
  .....y......
  y......g..r.
points: 21
solution:
- j11j9j7
- j12h12
- e12g12i12i10g10g8
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-11
rules: froglet
difficulty: medium
rating: 238
themes:
- stop
turns: 3
board: |
  y..r.g.....g
  .........gg.
  y....g.....g
  .yg..gg....g
  y..r....g...
  .g..........
  .yy.y..y.y.y
  ........y.y.
  ...y.....y..
  ..g.........
  y........y..
  g.y.....y...
points: 15
solution:
- b6d6
- b9d9d7d5d3b3
- a1a3c3
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-12
rules: froglet
difficulty: medium
rating: 212
themes: []
turns: 3
board: |
  y.g...y..y.g
  y....r.....g
  ..........yg
  .....g.....g
  ....g..yrr..
  ...........y
  g...........
  ............
  r...g.......
  ..g..yr....b
  .....rggr...
  g.gy.gg.....
points: 15
solution:
- g2e2
- i2g2g4
- c1e1e3g3g5
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-13
rules: froglet
difficulty: medium
rating: 208
themes:
- stop
turns: 3
board: |
  ..g..y.g...y
  g...........
  ..y.....y...
  ....y..gr..y
  y..g..y..g..
  .y......r..g
  ......yr....
  y......g...g
  .b.....y....
  g....r..g...
  .g.y.......g
  ....r..ygy.g
points: 16
solution:
- h5h3
- h9j9j7h7h5
- i3g3e3
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-14
rules: froglet
difficulty: medium
rating: 219
themes:
- stop
turns: 3
board: |
  .....y......
  ggr..y.g....
  .y.....g....
  g.g.........
  .........y.g
  r...........
  ry..........
  g.....g.....
  ...........g
  g...r..g...g
  ..r.........
  y...g..rgyyg
points: 16
solution:
- a6a8a10c10
- b11d11
- c9c11e11g11i11
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-15
rules: froglet
difficulty: medium
rating: 237
themes:
- stop
turns: 3
board: |
  g.g..b.g..g.
  g.....r....y
  .....r......
  gg..y.......
  g.g.....g...
  gg.y.....g..
  gr....g....y
  ..........g.
  y...........
  ..g.........
  ...r.g..y...
  y.y.g..g....
points: 16
solution:
- a7a5a3
- b6b8d8
- d7d9f9f11h11
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-16
rules: froglet
difficulty: medium
rating: 205
themes: []
turns: 3
board: |
  y.r....y.r.g
  .......yg...
  .....g..y...
  g.......y..b
  y.....g..gy.
  y..........y
  y.y....g....
  r........r..
  bg.........g
  ..g.y.y.....
  ..........y.
  yy..y..g.y..
points: 15
solution:
- a5a3
- h12h10j10
- k8i8i10i12k12
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-17
rules: froglet
difficulty: medium
rating: 227
themes: []
turns: 3
board: |
  ygy..g..g..r
  .y..........
  ....g......y
  .........rgg
  g.....r..gr.
  .........gg.
  g.......rg..
  .......g....
  .........y..
  .g...y...y..
  ......g.....
  ....g..r....
points: 16
solution:
- k8i8
- i6k6k8k10
- l10j10j8h8f8
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-18
rules: froglet
difficulty: medium
rating: 201
themes:
- stop
turns: 3
board: |
  g.y....r....
  ...........g
  .....g.g....
  ............
  ..g......y.y
  g...........
  .........y..
  g..g.......g
  ..g....gg..y
  y.......rgy.
  ......y.g...
  .b........y.
points: 13
solution:
- h4j4
- j3h3
- l5l3j3j5j7j9
---
format: 1
kind: solitaire
id: v1-solitaire-medium-froglet-1-19
rules: froglet
difficulty: medium
rating: 225
themes: []
turns: 3
board: |
  ..g..gr..g..
  ....r..gyg.g
  ggy.........
  y.r....g.g..
  y.........yr
  .g..b.....r.
  .....y......
  y.........gg
  y.....y....g
  ..g....g.r..
  ............
  r..g.....y.y
points: 16
solution:
- b10d10
- g12e12e10c10c8
- a9a7c7c9
