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
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-2
rules: froglet
difficulty: hard
rating: 274
themes: []
turns: 3
board: |
  gy..g..g..g.
  .......g...g
  ....r.yr.g..
  g...gr......
  ..g.....gg..
  ...yr.......
  ....r.y.....
  ........g...
  ............
  g..y.g...g.g
  ............
  .yb..g......
points: 21
solution:
- e10e8
- h11h9
- j8h8h10f10f8d8d6f6h6
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-3
rules: froglet
difficulty: hard
rating: 300
themes:
- bait
- stop
turns: 3
board: |
  ....r...y.g.
  ...........g
  ..r...y...r.
  .........y..
  g....y..y...
  .......g..gy
  ..g..g..r...
  y......b..gg
  ...y......gy
  ......r....y
  ...g......g.
  ..r.y....y.r
points: 19
solution:
- k4k6
- l4l6j6h6h8j8j10l10l12j12h12
- l7j7
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-4
rules: froglet
difficulty: hard
rating: 230
themes: []
turns: 3
board: |
  g........y..
  g.g..yg....y
  .g....g.....
  g...g.......
  .grr.......y
  y.y.........
  gg......g...
  y......y....
  g...........
  g..y..y.....
  g......y....
  ......rg...r
points: 17
solution:
- c7c9
- a6a8a10c10c8e8e10
- h1h3f3
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-5
rules: froglet
difficulty: hard
rating: 260
themes: []
turns: 3
board: |
  g.g.....g..y
  ...y........
  ...........g
  g.......gg..
  ............
  b...g......y
  .r..y.r.....
  ..g.........
  .yy..y......
  ..b.gyg....y
  ..r..g......
  g..y..ry....
points: 25
solution:
- f3d3b3b5d5
- e7e5c5c3c1e1
- h1f1f3f5
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-6
rules: froglet
difficulty: hard
rating: 253
themes: []
turns: 3
board: |
  ..yr....b...
  .g..........
  g.r......r.r
  .gy.........
  g.g.........
  ..g........g
  g..g........
  ...yy..y...y
  ...g........
  r...........
  ...........g
  ..r.....g..y
points: 18
solution:
- b9d9
- d12b12b10d10d8b8
- a8c8c6e6e4c4
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-7
rules: froglet
difficulty: hard
rating: 262
themes: []
turns: 3
board: |
  ......g..r.g
  y...r......g
  y...g....y..
  ...gg......y
  ..y....y.r.g
  .b.g........
  ......rg....
  ..r.y.r....g
  ..r.........
  r...y......g
  g...y.......
  gy......g..g
points: 23
solution:
- c4c6
- e2e4e6
- h6f6d6b6b8d8d10f10
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-8
rules: froglet
difficulty: hard
rating: 227
themes: []
turns: 3
board: |
  r.....g.g...
  ...........y
  ........g...
  ...g.......y
  r.....y....g
  ..........y.
  ..y......ggr
  .b.....r...g
  ......g...yg
  g...........
  .........g.y
  .r........rg
points: 16
solution:
- l5l3
- l2l4j4
- l1j1j3j5j7l7l5
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-9
rules: froglet
difficulty: hard
rating: 275
themes: []
turns: 3
board: |
  gyrg....y.gr
  gbg.gg.....y
  g......ryg..
  ..r.y.......
  .yg....r....
  ..r..g......
  .y..g.r.....
  ............
  .y..g......g
  .........y..
  ...........g
  y..g.r.g.y..
points: 23
solution:
- c12e12e10e8
- b8d8f8f6h6
- a12c12c10c8c6a6
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-10
rules: froglet
difficulty: hard
rating: 276
themes:
- stop
turns: 3
board: |
  ........r.g.
  .g.....y...y
  y.....yg.r..
  ...gg..g...g
  y.....y.....
  .g....g.....
  r.y.y....y.y
  .r.g........
  g..........b
  ..g.........
  .......r.y..
  ......r.y..r
points: 20
solution:
- h10h8f8
- d9f9f7
- g7e7e5c5a5a7a9a11c11
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-11
rules: froglet
difficulty: hard
rating: 265
themes:
- stop
turns: 3
board: |
  g.......y...
  yg...rg....g
  g.g....g....
  ...y..r.....
  .y...gg...r.
  r...y.g..r.b
  ..y....g....
  g........g..
  ...........r
  y....g.g....
  ..g.........
  ...r.g..b.r.
points: 20
solution:
- f11h11h9f9
- g7g9e9c9
- c10c8a8a6a4a2
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-12
rules: froglet
difficulty: hard
rating: 264
themes:
- bait
turns: 3
board: |
  ..g...rg.y..
  g.r.....gb..
  ....r..r....
  ........y.gy
  .r.....ryb..
  g..........g
  ..........g.
  y........r..
  ............
  r.y........g
  ....r.......
  g.....y....y
points: 26
solution:
- i8g8
- g12i12i10i8k8k10
- j12j10l10l8l6j6j4
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-13
rules: froglet
difficulty: hard
rating: 235
themes:
- loop
turns: 3
board: |
  ..g....g....
  .g.........g
  g.y..g..g..g
  ............
  ....y..r..gr
  y.g..yy.....
  ....y.....g.
  .y.yy...y...
  g.r.........
  ...rr..g.g.g
  g...g....y..
  ....rg....y.
points: 21
solution:
- e2e4
- e5c5c3e3e5e7e9
- f7h7h9
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-14
rules: froglet
difficulty: hard
rating: 261
themes: []
turns: 3
board: |
  .....y.g..g.
  .........y.g
  g.g...rg....
  ............
  .......g.y.g
  g...g.g.....
  gb.y..gg.y.y
  g...r.y.g.y.
  y....r......
  y..........g
  yg..r.......
  y.........y.
points: 26
solution:
- g6g8i8k8
- a6c6e6e4g4g6i6k6k4
- h10f10
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-15
rules: froglet
difficulty: hard
rating: 258
themes: []
turns: 3
board: |
  g..g.......g
  ..r.gr...y..
  .g...g......
  ....g..y.r..
  ...........y
  g...g...b.y.
  ............
  y.y.g......g
  ..g.........
  ...g........
  ....g....r.y
  ..yrgg..g..y
points: 17
solution:
- c5c3e3
- e2e4e6e8e10g10
- e11g11g9i9k9
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-16
rules: froglet
difficulty: hard
rating: 298
themes: []
turns: 3
board: |
  ..y.g....r..
  ......gr..yy
  ........rr..
  ............
  y....y.y...y
  .y..........
  g...ygg.....
  ............
  ..g....y.g.g
  ..g.....g.r.
  .......g....
  g...g.y.g...
points: 23
solution:
- f6h6
- g11i11i9
- l11j11j9h9h7h5h3j3l3l5
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-17
rules: froglet
difficulty: hard
rating: 235
themes: []
turns: 3
board: |
  ..y...g....g
  ...........g
  .g......r..g
  g.....g....g
  .ry.g......g
  g..gg....g.y
  ....y..g....
  ............
  g...g.......
  .yrg...y.r.y
  ..y..y.....y
  yg..y.g.....
points: 18
solution:
- c3c1
- b1d1f1f3
- e7e5e3g3i3k3
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-18
rules: froglet
difficulty: hard
rating: 284
themes:
- stop
turns: 3
board: |
  g......gg..g
  y.........gb
  y....g......
  .......r....
  ..g.r....yg.
  .g.........r
  .........gy.
  ......y..r..
  g.......g..g
  ..g.y.b..g..
  .....ggr...g
  y.rg....y.y.
points: 24
solution:
- j5j7
- j8j6l6
- l7l5l3l1j1h1h3f3d3b3
---
format: 1
kind: solitaire
id: v1-solitaire-hard-froglet-1-19
rules: froglet
difficulty: hard
rating: 278
themes:
- loop
turns: 3
board: |
  y.r.....r...
  ............
  ........g...
  ...y........
  .y.ggr.y...r
  g.....y.....
  ....g....r.g
  ......yb....
  ..g..g......
  ..byyy......
  ..ygg.......
  ggygybgr..g.
points: 23
solution:
- e8g8g6g4e4
- d2d4f4f2d2b2
- b1b3d3f3
