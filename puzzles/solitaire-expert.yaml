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
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-3
rules: froglet
difficulty: expert
rating: 332
themes:
- stop
turns: 4
board: |
  g.....y.g...
  ....y....b..
  g.....y.gby.
  ...........y
  ......g..r..
  y......yg..y
  .....y......
  g.y......g.g
  ..........y.
  ...g.g...bgg
  y...........
  r..y......g.
points: 31
solution:
- i7g7g9g11
- j11j9
- j8j10l10l8l6l4j4j2
- l3j3j1l1
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-4
rules: froglet
difficulty: expert
rating: 319
themes: []
turns: 4
board: |
  y....yg...gy
  g.......gyg.
  g......g.g..
  .y..gg.g..g.
  .........ry.
  ...y...y..g.
  g....g......
  .b......b...
  g..........y
  ....y......g
  ...........y
  ...g..r.r..g
points: 18
solution:
- e9g9i9
- k8k10i10i12
- f12h12j12j10
- k12k10i10i8k8k6
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-5
rules: froglet
difficulty: expert
rating: 353
themes: []
turns: 4
board: |
  ..y.r.g..g.y
  .....y......
  .......g..yg
  ......g...b.
  g.....rby.r.
  .......g..g.
  ..y..ry.y...
  ....g.......
  ....g..g.g..
  ..g.........
  ....g....y..
  .rr...y.r..y
points: 35
solution:
- e5e3e1
- f6h6j6
- h8j8l8
- b1d1f1h1j1j3j5j7l7l9j9
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-6
rules: froglet
difficulty: expert
rating: 361
themes:
- stop
turns: 4
board: |
  g..r..r.....
  .g..y....yg.
  ..g.g......g
  ..y.y.g.y.y.
  .g..r.......
  g.g.....y...
  ..r.g.......
  r...y....r.y
  ............
  .g.y........
  ............
  ..ggy....g..
points: 30
solution:
- c9c11
- j11l11l9j9h9f9d9
- e5e7e9c9
- e10e12c12c10c8a8a6a4
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-7
rules: froglet
difficulty: expert
rating: 329
themes: []
turns: 4
board: |
  yy..r.g..g..
  g.......g...
  g..y.......y
  y...........
  .......y....
  ..yr....g..g
  .g.g...y..y.
  ......g.gy..
  ..r.y..y....
  ...g.gg.....
  ..g......g..
  .g...g.g....
points: 22
solution:
- d7d5
- g3e3e5c5c3c1a1
- i5k5k7
- l7j7h7h5h3
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-8
rules: froglet
difficulty: expert
rating: 354
themes: []
turns: 4
board: |
  gg..gb...gyy
  .g.g........
  ....yy.yr.yy
  r.........r.
  ...g.....g..
  .g..r.....g.
  .........g..
  ......r.g..g
  g....g......
  ...y...y...r
  ...gg.yg....
  ....g.......
points: 26
solution:
- e12g12
- h2f2
- d3d1f1f3f5h5j5j7j9l9l11
- h10j10l10
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-9
rules: froglet
difficulty: expert
rating: 327
themes:
- stop
turns: 4
board: |
  ..r.y..y....
  y...........
  ...g.y...y.r
  ..g.........
  y..........y
  .g......g...
  g.g....r....
  .........g..
  yby.........
  .by.g.g...g.
  .y.gr.......
  gg..g...y.g.
points: 26
solution:
- b4d4
- e2e4c4c2
- a1c1c3a3a5a7c7
- c6c8c10e10g10
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-10
rules: froglet
difficulty: expert
rating: 374
themes:
- stop
turns: 4
board: |
  y.g....y...y
  ........y...
  ............
  ..g.....y.r.
  g....gy.y..g
  ............
  g......gy..y
  .y..y....g..
  ...........g
  ........r...
  ..y..g.ggy.g
  .ggg......y.
points: 26
solution:
- c1c3
- f8h8j8
- h6j6
- j5j7j9l9l7l5l3l1j1j3h3h1
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-11
rules: froglet
difficulty: expert
rating: 345
themes:
- stop
turns: 4
board: |
  .....yy.....
  r.g.........
  .....g.y...g
  ......g.y...
  .r.gy.y.....
  ...gy.g....y
  ..........r.
  ......rr...y
  ...g..r...g.
  .......r.r..
  ........g..y
  ...y...r....
points: 32
solution:
- d7f7
- g4g6
- d8f8f6h6h4h2j2j4l4l6j6
- g8g10i10i8
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-12
rules: froglet
difficulty: expert
rating: 322
themes: []
turns: 4
board: |
  ........y..y
  .....y..r.g.
  ...y..ggy...
  g.....gg..ry
  ..b..y..y...
  .....r....y.
  .......g.g.g
  y.......g...
  ...........r
  g.y.r..r....
  .........gy.
  ..g.gyg...g.
points: 24
solution:
- h10h8j8
- f7f9h9
- i11i9g9g11e11
- l9j9j7l7l5l3
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-13
rules: froglet
difficulty: expert
rating: 348
themes:
- stop
turns: 4
board: |
  y.r.y..y..y.
  .....b...g..
  ..rg..y..y..
  .y.y....yg..
  g........y..
  ..y.....y..y
  g...g.g.....
  ..g...rg....
  g....g......
  .g.g......y.
  ........r...
  b....gr.yy..
points: 26
solution:
- g6g4
- j9h9
- j11j9j7h7
- f4h4h6h8h10f10f12d12b12
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-14
rules: froglet
difficulty: expert
rating: 374
themes: []
turns: 4
board: |
  r.rg......g.
  ..yy.......y
  .....y.y.r..
  .......y..g.
  ...g..g.....
  ..y.....gy..
  .....g...y..
  ........g.y.
  .........y.g
  ..y......yyr
  .....y.y....
  .y....g.g...
points: 31
solution:
- c11e11
- i7k7
- c12e12e10g10i10k10k8k6i6i4k4k2
- l4l2j2j4
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-15
rules: froglet
difficulty: expert
rating: 321
themes:
- bait
turns: 4
board: |
  yggbygr..y.g
  .........y..
  ......gy.rr.
  g....g.....y
  .......yg...
  r.y.......r.
  ...r.......y
  y.....y.y...
  ...........y
  ......y.....
  g..yy....g.b
  .g....g.y.rg
points: 29
solution:
- d2f2
- h8j8
- l1j1h1f1f3h3
- j11j9j7l7l5l3l1
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-16
rules: froglet
difficulty: expert
rating: 366
themes: []
turns: 4
board: |
  ..g...g.gy..
  .g.g..gg..y.
  ....g...y..y
  .y......g.g.
  ..g.g.y.yr..
  ............
  ............
  .....r...g..
  y.......y..y
  .......r....
  ..y.........
  ....g.ry..yy
points: 28
solution:
- g12g10
- h1f1d1
- j8h8f8d8b8b10b12d12d10f10h10j10
- i12k12k10i10i8
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-17
rules: froglet
difficulty: expert
rating: 342
themes: []
turns: 4
board: |
  g..g....g.yg
  gg..g.gr....
  y....y.g...y
  ..g.........
  .y......y...
  y...........
  ...........r
  ..g.y...y...
  r....y...b..
  y...y.......
  g.....r.....
  y.....g....g
points: 21
solution:
- a3a5
- a11c11
- g11i11
- i12i10g10e10e12c12c10c8a8a6a4
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-18
rules: froglet
difficulty: expert
rating: 366
themes: []
turns: 4
board: |
  ..g.y.......
  .r...r.byg..
  ..y...g..y.b
  .g......y...
  ..g.y.g.y...
  .........y..
  .....r.....g
  g...........
  .y..y.y.....
  r....y..y..y
  ............
  yryy..b.g...
points: 31
solution:
- c1e1
- a1c1
- i8i10i12
- j10j12h12h10f10f12d12b12b10b8d8f8h8
---
format: 1
kind: solitaire
id: v1-solitaire-expert-froglet-1-19
rules: froglet
difficulty: expert
rating: 334
themes: []
turns: 4
board: |
  r.y..r..ry..
  .........g..
  y....g.y...y
  ....g.yy.g..
  ..g......y.y
  g.g.y..g....
  ......g.....
  g..gy......g
  .ry..r......
  ........y..g
  r........y..
  b..r......r.
points: 23
solution:
- b4d4d6
- g9i9k9
- j12j10
- c8c6e6e8e10g10i10k10k8i8
