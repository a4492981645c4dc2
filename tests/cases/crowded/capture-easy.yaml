---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-0
rules: froglet
difficulty: easy
rating: 62
themes: []
board: |
  gy..g.g...r.
  y....r......
  ...g.r...r.r
  g....g.....g
  .......y.ggg
  .........y.g
  ..g....y.gyg
  .....g....y.
  ...g........
  .....g.....y
  ....yy.....y
  y..yyg.g.r.r
points: 5
solution:
- e1g1i1k1
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-1
rules: froglet
difficulty: easy
rating: 62
themes: []
board: |
  bggyy..ygrry
  g...y...y..y
  r.....g.g..g
  y....g..g..r
  gggggyy..g.r
  g.g........y
  ...........y
  ....y.y..y.g
  .......y....
  y.g...g.....
  ..y.........
  brg..y.y.g..
points: 3
solution:
- f8f10h10j10
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-2
rules: froglet
difficulty: easy
rating: 72
themes: []
board: |
  yyg...ygy.y.
  yy...b..g...
  r.......yygg
  .y.g..g.y...
  y.......r...
  ..r.........
  ...........r
  ..y......g..
  g.yg.....y..
  ryyb.....g.g
  r..y..y.....
  bg.y.r.g....
points: 8
solution:
- a1c1e1g1g3
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-3
rules: froglet
difficulty: easy
rating: 72
themes: []
board: |
  ..g.yry.r.gg
  r..y.y..g.r.
  yg.....gyyg.
  b....g..r..r
  ......y.g...
  .g......y.g.
  r.y........y
  y.y...y....g
  g.g.....ggyy
  b.r....y...y
  ..g..y.....g
  ..r.y....g.g
points: 6
solution:
- f12f10f8h8j8
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-4
rules: froglet
difficulty: easy
rating: 82
themes: []
board: |
  grg.g..y...g
  gyggg.....b.
  ..g..g......
  ..g.g...g..y
  .y.y...g..yy
  g......y...r
  g.y......gy.
  g....r.....r
  ............
  g....y.y....
  yy.y.....y.y
  g...r.....g.
points: 7
solution:
- a6a8c8e8e10g10
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-5
rules: froglet
difficulty: easy
rating: 81
themes: []
board: |
  .y....g..g..
  .r..g.......
  g..y......y.
  .g......r...
  gg.yrgg.....
  yg.........g
  r.g.........
  g.y....g....
  yyg..g...y..
  g..y........
  g..g.......g
  r.gyyyr..y..
points: 5
solution:
- a7a9a11c11
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-6
rules: froglet
difficulty: easy
rating: 82
themes:
- short
board: |
  g....g.gry.g
  ..g...g.b.bg
  ....gy...yyy
  ......g...gg
  r..b....g..y
  ...y.y.g...r
  g..r.....g.y
  .....g..rryy
  .g..r..g...y
  ........yrgy
  ...........y
  yg.r.g...ygg
points: 12
solution:
- l11j11h11f11f9h9
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-7
rules: froglet
difficulty: easy
rating: 82
themes: []
board: |
  yygryy....g.
  ..y....g....
  ....y......g
  ..g........r
  ......r..bgy
  y..y.yyr....
  g.g......g.r
  gr..y.....g.
  ............
  ...g..y..r..
  yg.....g....
  gg..y..g.g.y
points: 11
solution:
- l9l7l5j5j7j9
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-8
rules: froglet
difficulty: easy
rating: 82
themes: []
board: |
  y..rgr.y...y
  g...g..r...g
  ygg..y.y..gy
  g..g...y.y.r
  .g..g..g.g.g
  g......g..g.
  .....b..g...
  g...b.g..y..
  ..g.......y.
  g...r..ygy.g
  .....b...y..
  ryrygy...g..
points: 8
solution:
- i3k3k5i5i7g7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-9
rules: froglet
difficulty: easy
rating: 71
themes: []
board: |
  gybrgybrgggy
  ............
  yg.g.g.g.gyy
  ......y.....
  .y..y.......
  y.......g.g.
  ggrgg....y..
  b..g........
  ...y..y....g
  .........b..
  yyg.r....y..
  .yggyr...ryg
points: 5
solution:
- a10c10e10g10g8
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-10
rules: froglet
difficulty: easy
rating: 82
themes: []
board: |
  ....g....g..
  r...r......y
  .g..r....g..
  ....g.......
  y.y.........
  ..g.........
  ggy....g....
  y.g......g.y
  y.g....g...y
  y.y...y....y
  g....gyyygy.
  r.ggg..gg..g
points: 6
solution:
- d1f1f3h3h5h7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-11
rules: froglet
difficulty: easy
rating: 102
themes: []
board: |
  y.g..y..r..g
  .......g..y.
  .....y..g..g
  .......ggy..
  g.y....rg..g
  g...........
  g.g.....y..y
  ..rg..y.....
  ....r...g...
  .g...g.gggyy
  ........y..g
  yy.yrggygygy
points: 8
solution:
- h8j8j10h10h12j12
