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
id: v1-solitaire-easy-froglet-1-1
rules: froglet
difficulty: easy
rating: 151
themes: []
turns: 2
board: |
  g...ry......
  .r..........
  y...y.....r.
  ..y......g..
  ....g.g....g
  .......g....
  r.gyg.....g.
  ..y.y.......
  ry........y.
  ..g.b.g.g...
  ....g.......
  y..r...g.ryy
points: 10
solution:
- a4c4c2
- e3e1c1c3
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-2
rules: froglet
difficulty: easy
rating: 137
themes: []
turns: 2
board: |
  .g....y.....
  ....g......y
  ......g...y.
  .....g.g....
  ..b.........
  ...g.g......
  g.........y.
  .gyg.......y
  r.r......g..
  ..g.r.......
  .g......y...
  g......g....
points: 9
solution:
- c4c2a2
- a1a3a5a7
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-3
rules: froglet
difficulty: easy
rating: 140
themes: []
turns: 2
board: |
  .g....y...y.
  ..r..y.....g
  y...........
  ............
  ............
  ..y........y
  ......y.....
  .......gyg..
  ....yr....y.
  ............
  ...........g
  g......y.rr.
points: 9
solution:
- i5k5k3
- j1l1l3j3
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-4
rules: froglet
difficulty: easy
rating: 141
themes: []
turns: 2
board: |
  ..g.g....g..
  y.........r.
  y.g.y......g
  ......gr....
  ......yy.r.g
  ............
  ............
  .....g......
  g.....g.....
  .....g.y.g..
  ............
  ..y..b...y..
points: 9
solution:
- g8g10
- h8h10f10d10b10
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-5
rules: froglet
difficulty: easy
rating: 140
themes: []
turns: 2
board: |
  y..y..r..g.g
  ..g.........
  .......y....
  y...........
  .....y....yy
  ....g..y....
  ..gg...y....
  .....y......
  ..r......y..
  .y....y.....
  ............
  .y....g.r..g
points: 8
solution:
- h6h8
- c6e6e8g8i8
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-6
rules: froglet
difficulty: easy
rating: 130
themes:
- stop
turns: 2
board: |
  g...y.g..yy.
  .........b..
  ............
  ..y...g.r...
  ...g.......y
  .....g...r..
  ..g.y...r..r
  ....r.......
  ............
  ..g..r......
  ............
  gyy.....y..r
points: 8
solution:
- e5e7
- f7d7d9b9
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-7
rules: froglet
difficulty: easy
rating: 153
themes: []
turns: 2
board: |
  .r.....y....
  ..g.r..y....
  y........yy.
  ............
  .....y....by
  .....g...r.r
  ......r.....
  r...g.....r.
  ............
  y.........g.
  ...g.g.....r
  .y...r.y.y..
points: 14
solution:
- l7l9
- j10l10l8j8j6
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-8
rules: froglet
difficulty: easy
rating: 141
themes: []
turns: 2
board: |
  ....y...gg..
  .g.y....yr..
  g.......ry..
  .......r...g
  ....g.....g.
  y.....g.g...
  ..g....y....
  g...........
  ....g.......
  .........g.y
  ...g........
  ......r..g..
points: 10
solution:
- i10k10
- j12j10l10l8j8
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-9
rules: froglet
difficulty: easy
rating: 145
themes: []
turns: 2
board: |
  g.....g.g..r
  ..........b.
  y...g.g.g...
  .g..........
  ..g.....ygy.
  .......g....
  y.....g.....
  .........y..
  ........grg.
  ........y.rg
  ..y.......gg
  byy......y..
points: 11
solution:
- i3i5k5
- l3j3j5l5
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-10
rules: froglet
difficulty: easy
rating: 146
themes: []
turns: 2
board: |
  y..g........
  ........g...
  ...g...g.g.y
  y.g........g
  .....g.....g
  ...g........
  y..g....g..y
  r..gy.......
  ....g......g
  .yy......g..
  g.yg........
  ..y........y
points: 10
solution:
- d2b2b4
- a6a4c4c2
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-11
rules: froglet
difficulty: easy
rating: 141
themes:
- stop
turns: 2
board: |
  g...y....rgg
  .g........y.
  ..g.y......g
  .g.....g....
  g...y.y....g
  ............
  g........g..
  .....r......
  .........g..
  ....y.g.g...
  .......bg.g.
  .y....y..rg.
points: 9
solution:
- h2j2
- j1j3h3f3d3
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-12
rules: froglet
difficulty: easy
rating: 140
themes: []
turns: 2
board: |
  y..y..y.r...
  g...y.......
  ..........r.
  ...b..g.....
  .........y..
  r...........
  ............
  r.......y...
  .......y..g.
  .y..........
  .g.........y
  ...g.y.gg.g.
points: 7
solution:
- b3b1
- i1g1e1c1a1
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-13
rules: froglet
difficulty: easy
rating: 150
themes:
- stop
turns: 2
board: |
  g..y....gy..
  .g...yg.g...
  ...y..y.....
  y..gry.....b
  ..g........g
  y........y..
  ....g.......
  ........y.g.
  ..y..y.....g
  ........y...
  ............
  y.g...y....g
points: 8
solution:
- f11h11
- j12h12h10f10f8
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-14
rules: froglet
difficulty: easy
rating: 138
themes:
- stop
turns: 2
board: |
  y.......g.y.
  ......g.....
  y.g.........
  .......y..y.
  ...........y
  ..g......g..
  ........r...
  ..g...y.y...
  .......g..r.
  g...g......g
  g...........
  b.g..g.g.y..
points: 9
solution:
- i6i4
- h4j4l4l2
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-15
rules: froglet
difficulty: easy
rating: 139
themes: []
turns: 2
board: |
  yg..y.gy....
  ......gr..g.
  ..y....g...g
  .....g.....b
  g.......g...
  ............
  ....r.....g.
  ............
  g......r....
  ....g.y.g..y
  ry.......g.y
  ....r.y....g
points: 9
solution:
- l9l11j11
- g11i11k11
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-16
rules: froglet
difficulty: easy
rating: 126
themes: []
turns: 2
board: |
  g.g.....y.y.
  ..........y.
  ...y.....ry.
  ..g........y
  ...y.......y
  ............
  ..y.g.......
  ..........g.
  g...........
  .....g......
  .y.........r
  brg......y..
points: 7
solution:
- j10l10
- l9l11j11
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-17
rules: froglet
difficulty: easy
rating: 152
themes: []
turns: 2
board: |
  .....r.r....
  .........y..
  ......g....r
  .g.....r...y
  ......r..gyy
  y...r....gyy
  g...........
  b..g........
  ..y....g....
  .g..r......r
  ..y.........
  y..r.g......
points: 10
solution:
- j7j9
- k7k9i9g9g7
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-18
rules: froglet
difficulty: easy
rating: 142
themes: []
turns: 2
board: |
  ..y.y..y.g..
  ....g.......
  ....g.......
  ..g.........
  g...........
  ....y.......
  g.yy....y..g
  .g.g........
  .g....yry...
  ..g.y.....b.
  y...........
  ......g.b...
points: 9
solution:
- h4f4
- b5b3d3f3f5
---
format: 1
kind: solitaire
id: v1-solitaire-easy-froglet-1-19
rules: froglet
difficulty: easy
rating: 147
themes:
- loop
- return
turns: 2
board: |
  g.......g..g
  ...........y
  g.r.y......r
  ...........y
  ...........y
  ........y...
  ..g...g.....
  .....gy....g
  y....y..gy..
  ....g.r....y
  ............
  ..r.b.g.....
points: 10
solution:
- j4h4
- f5f3h3h5f5
