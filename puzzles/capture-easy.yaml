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
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-12
rules: froglet
difficulty: easy
rating: 82
themes: []
board: |
  g.g...y..g.y
  ....r..g.g..
  ..r.g...y.y.
  y..........g
  .....by....g
  .y......g..y
  ..g..y.....g
  gy....y....g
  ...y.......g
  ..y...yyg..y
  .r...y.g...g
  y.r.yr.r.gyy
points: 12
solution:
- f1d1b1b3d3d5
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-13
rules: froglet
difficulty: easy
rating: 61
themes: []
board: |
  yyygbyg.....
  ..g......y.g
  g........gy.
  g...y....r..
  .g.......g.g
  ....y.......
  ...g.......y
  ............
  .r..........
  g.......r..g
  .ggy........
  y..gyr...gyy
points: 5
solution:
- c2a2a4c4
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-14
rules: froglet
difficulty: easy
rating: 72
themes: []
board: |
  .....y..g..g
  ..b....gyr.g
  ......g.y...
  ..g........g
  yy..y.y.yygg
  ..........gr
  ...y......gy
  ......g.y..y
  ............
  g........yyy
  ..........y.
  byg...r.yryy
points: 8
solution:
- l6l4l2j2j4
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-15
rules: froglet
difficulty: easy
rating: 62
themes: []
board: |
  g..g...b.g.g
  r.y........y
  g....r...y..
  g...g.y.....
  r..y...r.g.y
  g.g..g.....g
  g..r.g.....y
  y....g.....y
  ygg....r...g
  yggggy.....y
  yyyyyy..g..y
  g..ggg.g.ggy
points: 3
solution:
- e1g1i1i3
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-16
rules: froglet
difficulty: easy
rating: 82
themes: []
board: |
  yrygygbg.g.y
  g..yr.....y.
  g..ygg...y.g
  y...ryg.g.gg
  .....rg....g
  .r........gy
  y..g.......g
  ..yyr..b....
  ...y.....g..
  y..g......g.
  ...r.g.....y
  g..g........
points: 7
solution:
- g12i12k12k10i10i8
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-17
rules: froglet
difficulty: easy
rating: 72
themes: []
board: |
  yy.g..gyg.y.
  .g.....y..yg
  .b...g...g..
  .y..y......g
  ......g.y...
  ..y..g.g..y.
  g.y...g.g...
  ....g.......
  y.g.r......y
  r...yy..r...
  ..........g.
  .r....y..y..
points: 5
solution:
- h12j12l12l10l8
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-18
rules: froglet
difficulty: easy
rating: 122
themes: []
board: |
  .y.ryggygbgr
  y..y...g..r.
  r..yr..yygyg
  r......y..g.
  r.r......ygg
  g..........y
  g......y...g
  ....g.....g.
  g..........y
  .......y....
  .b...r......
  g...ggyygggr
points: 8
solution:
- l7l9l11j11j9j7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-19
rules: froglet
difficulty: easy
rating: 69
themes: []
board: |
  .g...g.....g
  ...g.......g
  ..g..y..gryg
  ...........g
  .........g..
  y..r.......g
  ..g........g
  r.........g.
  g..y...y.y..
  ............
  g.g..y..b.b.
  .y.y..gyrrgg
points: 6
solution:
- a5a3a1c1e1
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-20
rules: froglet
difficulty: easy
rating: 82
themes:
- loop
- short
board: |
  .g..grgggggg
  .....g.y.y..
  .....y.gbyy.
  ..y..g...ygg
  ...g....y.y.
  ........y..g
  ..r.........
  g..g.......g
  .......y....
  .g...y.ygyyy
  ....g..g..g.
  ...r...g.gyg
points: 12
solution:
- k9i9i11k11k9k7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-21
rules: froglet
difficulty: easy
rating: 82
themes: []
board: |
  gg.......ygy
  g...g.y.g.g.
  ..rg........
  ..yr..r.g...
  .g..g.g....y
  y...y.y..g..
  ....r....g..
  ..y.b....y..
  g..yy......g
  ..........g.
  .........b..
  ..g..r.g..y.
points: 6
solution:
- d9d11f11h11j11l11
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-22
rules: froglet
difficulty: easy
rating: 82
themes: []
board: |
  y.r..gyygygy
  y.g..ygy.g..
  ggyrbg.b..gg
  g.g.....g...
  r.r...g...y.
  .ygy........
  y.r.......r.
  ..y..g......
  ....y..byy..
  y....r.....y
  ..g.........
  g.g...y.r..g
points: 9
solution:
- g11i11k11k9k7k5
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-23
rules: froglet
difficulty: easy
rating: 102
themes: []
board: |
  y.y.y..r.g.g
  gyy...g....g
  .y..g.......
  ...g..g.g...
  y.g.........
  ....r...g..y
  ygrr.g.g....
  y...........
  yy.........y
  g.r.r.g...g.
  yy...g...r.r
  ggyyyyg...gg
points: 10
solution:
- f1f3d3b3b5b7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-24
rules: froglet
difficulty: easy
rating: 82
themes:
- loop
board: |
  g....gyg.y.y
  .g.y....y..g
  y.y.....gg.y
  yy......g..g
  g.......g..y
  ..g.g.....gy
  ...r..g..r.g
  ..g...g....y
  ....y.g....b
  r..g.g....r.
  yy.y........
  r.y..rry.g.g
points: 8
solution:
- a9a11c11c9a9a7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-25
rules: froglet
difficulty: easy
rating: 101
themes: []
board: |
  ..r..y.gg...
  ......g....r
  ............
  .r.g....y...
  y.y...r...g.
  ........ry.g
  .r.......ggy
  g.g...g.r..y
  .......g...y
  ....g...grgg
  .....g...rgy
  y.....y.yggr
points: 12
solution:
- k2i2i4i6i8i10
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-26
rules: froglet
difficulty: easy
rating: 71
themes: []
board: |
  ..gry...gygy
  .......y.gyg
  ..g...y.g..y
  ...y.gy..y.y
  gg.........g
  ......g....y
  .rby......gg
  y......g...g
  ......ggy..y
  g.y....g.r.y
  ...........g
  ..y...r.y..y
points: 7
solution:
- g9g11i11i9k9
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-27
rules: froglet
difficulty: easy
rating: 141
themes: []
board: |
  ygr.......y.
  .........g..
  ....r.r.....
  y.y..r..b..g
  ....ggg.....
  .yyy.y......
  g.....g.ygr.
  ryr...g.....
  y.....y.....
  b.g.......yg
  ygyb.y.....y
  y.g.rgggyygy
points: 11
solution:
- c7e7g7g9e9e11
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-28
rules: froglet
difficulty: easy
rating: 62
themes: []
board: |
  g.ygg.y.ggyy
  ......gg.g..
  yrggg.......
  ...g.......g
  ...r..g.y..g
  ggy......g..
  .g..y.......
  .y......r..g
  ............
  ....y...r..b
  ..g...r.....
  .....ygg.y..
points: 4
solution:
- d12f12h12h10
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-29
rules: froglet
difficulty: easy
rating: 72
themes: []
board: |
  b..g..g.g..y
  ..g........y
  .....g..y..g
  ..r.g.....gy
  gyg.....r..g
  .yr........y
  gyg........y
  yy....g..b..
  y.......g...
  yg.......g.r
  r........g..
  y..gbgyygy.r
points: 7
solution:
- b7b9d9f9f11
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-30
rules: froglet
difficulty: easy
rating: 62
themes: []
board: |
  y....g...g..
  ......r.....
  .g.g........
  g.g......g..
  g...g.r...g.
  g......gy.r.
  g..g...g..rg
  r.y.........
  ryrg...g..g.
  gbgg........
  g..y........
  grgyggby..g.
points: 6
solution:
- h7j7l7l5
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-31
rules: froglet
difficulty: easy
rating: 61
themes: []
board: |
  .g....g..r..
  ..y..y.....g
  rg....g...gy
  ....g......g
  b..r.g..g...
  ....g...g...
  g..........g
  ..y..r......
  ..gb.gr..y..
  g.g..y......
  y..g.......g
  ryggyggyg...
points: 7
solution:
- d1d3d5b5
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-32
rules: froglet
difficulty: easy
rating: 61
themes: []
board: |
  y..yry.ryg..
  g.......g...
  g.g..y.....y
  ...r....g...
  g.y.g......g
  .....g..ygyg
  g.....g....y
  gy...g.g.y.g
  y.g........y
  g.....yygygr
  y....y.....g
  yg..yy...rrr
points: 4
solution:
- i12i10i8i6
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-33
rules: froglet
difficulty: easy
rating: 82
themes: []
board: |
  grg..y...y.g
  .......y.r.g
  ...r..y...y.
  .....gbg...y
  g.y....g..r.
  gg.y..g.g...
  .....y..g...
  .......g....
  ...y....y..y
  ....y.y..g..
  g.y....g...r
  .yyg......y.
points: 12
solution:
- g9g11i11k11k9k7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-34
rules: froglet
difficulty: easy
rating: 82
themes: []
board: |
  b..y.g...g.y
  .y..yyg.y.g.
  ..y..y.....y
  ...y......b.
  ........g...
  ...g.....g.y
  ..r.r......g
  ..g..yrgggyr
  .y.y.....y.g
  g.g..g...gyg
  r..g....gygg
  r.....g...yy
points: 10
solution:
- f11h11j11l11l9j9
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-35
rules: froglet
difficulty: easy
rating: 72
themes: []
board: |
  g..r...g..yg
  gy...y..r..g
  g.g.g......y
  b...r.....gg
  g..g.......y
  y.y..y.....r
  gy.......g.g
  yb.y..g.y.yy
  yg..g..g.g.y
  r...........
  y.r.......y.
  yyyygyg.g..g
points: 8
solution:
- b5b7d7d9f9
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-36
rules: froglet
difficulty: easy
rating: 122
themes:
- bait
- short
board: |
  g.g.gyyy.y..
  yr..........
  g....g......
  y.g....r...g
  ggygy...yyy.
  g.yy.g.g....
  r.by..g...y.
  y........y.g
  g..g........
  g....y..ygy.
  g.g.g..g....
  yr....y....g
points: 9
solution:
- c7e7g7i7i9g9
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-37
rules: froglet
difficulty: easy
rating: 71
themes: []
board: |
  gy......bryg
  .....r.g....
  g..r.......y
  ...g.g...y..
  .r..yy....g.
  ..y..gg..g.y
  ...y....y..g
  g..........g
  ..y.g...y.yr
  .g.y.r.....g
  .......r...y
  ..y.g.g.ggyg
points: 6
solution:
- l6l8j8j6h6
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-38
rules: froglet
difficulty: easy
rating: 62
themes: []
board: |
  y.......r..y
  ..y.......yy
  g....r.....y
  .........ybg
  ...........g
  g.y........g
  r....y..y...
  g..g..g...yg
  g...r...g..y
  g...........
  y..r....grgy
  ......rggy.y
points: 4
solution:
- i1i3i5i7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-39
rules: froglet
difficulty: easy
rating: 71
themes: []
board: |
  g..g.g...y..
  ....y..r....
  g..g.g...g..
  .y..........
  g.y....y...y
  ...........g
  .g.y........
  r..y.....y.b
  g..r.ggy....
  g.yrg.......
  .yg..g......
  ..y..b.ygygg
points: 7
solution:
- c2c4e4e2g2
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-40
rules: froglet
difficulty: easy
rating: 141
themes: []
board: |
  y.y....gyg..
  ....y......b
  .r.....r....
  g...g...g...
  y...........
  ..y.g.g....y
  ....yr.g.y..
  ygr....r....
  .r.r...g.g..
  ........y.rg
  g.y.g.y.....
  .r.y.y.yyg.y
points: 10
solution:
- i1g1e1c1a1a3
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-41
rules: froglet
difficulty: easy
rating: 62
themes: []
board: |
  ..g....g.gyg
  ........y..y
  ....r.y..g.g
  y.y....g...g
  ....g.....gg
  g.g........g
  ......gyr..g
  ..y.y...gyyy
  y.......yggy
  g......g.g.g
  gyg.y....g..
  g....y......
points: 4
solution:
- k12i12i10k10
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-42
rules: froglet
difficulty: easy
rating: 102
themes: []
board: |
  yy..y.b...y.
  .g.y..g.....
  ....g.ggy...
  g....g.y..gg
  ...g...gy...
  gg....y..y..
  ....y......g
  y.y....g.g.y
  ......g.y..b
  y..g........
  ........g...
  gg.g...bgbby
points: 10
solution:
- h10f10d10d12f12h12
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-43
rules: froglet
difficulty: easy
rating: 72
themes:
- short
board: |
  ..y...y.g...
  .g..g..y...y
  .........r.r
  g.rg..y....r
  g.y........y
  y..........g
  g...y..yrg.g
  y..y..g..g..
  r..g....y.y.
  y..g..g....y
  y..g.g....y.
  gygggyg...b.
points: 8
solution:
- k1k3k5i5i7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-44
rules: froglet
difficulty: easy
rating: 101
themes:
- short
board: |
  yggggggyrgyr
  ....r..yr.gg
  y......g.rgy
  .....r....g.
  gby.....b...
  .rgg......y.
  .r...g.g.g.y
  ..r.y.......
  y....g......
  gy.....y....
  g.g.y.......
  y..y.b.y..g.
points: 11
solution:
- a3c3c1e1g1i1
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-45
rules: froglet
difficulty: easy
rating: 92
themes: []
board: |
  g..g.y.g..y.
  y..........y
  g..r.yrygbgg
  y........gyg
  .g....y..g..
  g.........rg
  ..y....y.g..
  y.........y.
  g......r....
  y...g....r..
  grg.....g...
  ..rg..y..r..
points: 8
solution:
- k10k8k6i6g6
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-46
rules: froglet
difficulty: easy
rating: 82
themes:
- loop
board: |
  y...g..y.yrg
  ..r..y.....g
  .......g....
  ...y.....y..
  g.yggg......
  gg.g....y...
  gyy.........
  ggyg...y..g.
  yyg....ggb..
  gy.....b..yy
  g.r....y....
  y....r.y.b.y
points: 8
solution:
- c5c7c9e9e7c7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-47
rules: froglet
difficulty: easy
rating: 101
themes: []
board: |
  r....g..g.g.
  ..y........g
  ....g.......
  .y....b.....
  y........r.g
  rgg........g
  g..........y
  yrgr..g...r.
  g.g.y......y
  y...g.g.....
  gy.gyg..g.gg
  ggy..y.g.r..
points: 9
solution:
- e3e1g1i1k1k3
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-48
rules: froglet
difficulty: easy
rating: 62
themes: []
board: |
  r.gyg......g
  .....y..ryrg
  ....y.....yr
  ..........gr
  g........gyy
  ..........gg
  ..r..y...g.g
  ......y....y
  ......y....g
  gy.........g
  ....r..g...g
  g..y...gyryr
points: 5
solution:
- d12f12f10d10
---
format: 1
kind: capture
id: v1-capture-easy-froglet-1-49
rules: froglet
difficulty: easy
rating: 92
themes: []
board: |
  g.y.g.y..r..
  y......y...r
  g.....ygy...
  g...g..y.g..
  g.........y.
  g..g.y..r..r
  r.y.r....y..
  g......r....
  g.....g.y...
  g.b...bgg...
  rybyggg....g
  yyryyg..g..g
points: 8
solution:
- h10j10j8l8l6
