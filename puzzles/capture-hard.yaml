---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-0
rules: froglet
difficulty: hard
rating: 277
themes: []
board: |
  gr.ggy..r.yg
  rrg.y.gyg.gg
  yy..yggrg.r.
  y.gy..g.yggg
  y..r..rg..g.
  .g..g.gbrygy
  ......y.g...
  yyy....g.gr.
  ....g......g
  yg.g..yr.ggy
  ....g.y.yggy
  r..gygyrggyg
points: 18
solution:
- h10j10l10l8j8j6h6h4h2f2d2d4f4
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-1
rules: froglet
difficulty: hard
rating: 310
themes:
- loop
- crossing
board: |
  gyygy..g...g
  ggyyg.r.y...
  ryggrg.ry.g.
  rg..g...g..g
  by.yy..y....
  ggy...g...g.
  g..y...y.r.y
  yrg...g.g.gg
  ygyg.y.ggg..
  gryrg.g..grr
  gggr.r..yggy
  gyyy..byyyyg
points: 28
solution:
- l5l7j7j5h5f5f3h3h5h7h9h11f11f9d9d7d5
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-2
rules: froglet
difficulty: hard
rating: 304
themes:
- loop
board: |
  rbrr.ggy....
  gyy.g.y.....
  ggyyr.yyyr.y
  r.g......g..
  gggg.ggy..r.
  gyg.yyg..y.g
  yggg.rgrg.y.
  yyg.y...gy..
  yyygg.....y.
  gyg.g.r...yg
  ggggg.gy...y
  yygyr.g....r
points: 26
solution:
- f7d7d9d11f11h11h9h7f7f5d5d3f3h3h1f1
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-3
rules: froglet
difficulty: hard
rating: 296
themes: []
board: |
  rygybggggyyg
  .b.g.g.g.y.g
  gyyryygggryr
  .y.ggrgygg.g
  yyryg.gbyyyy
  .y....rgg..y
  y.g....g...y
  .g.........g
  y....ybr.g.r
  ..y.y.g....r
  g..g....g..r
  gg..g.g..yyy
points: 26
solution:
- a1a3a5a7c7c9a9a11c11e11g11i11k11k9k7
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-4
rules: froglet
difficulty: hard
rating: 287
themes:
- loop
board: |
  g.grgg.ygbgy
  .y.ygg.g.g.y
  gygyyyygr.gg
  .r.g.y...g.r
  gg.y..yyg.g.
  ....g.......
  yyy..g.....y
  .ryg.g..ygy.
  g...gg.g.g.g
  y.gy.r..g.b.
  y.y.y..y.g..
  b....g..r..g
points: 22
solution:
- c5a5a7a9a11c11c9e9g9g11i11i9k9k11i11
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-5
rules: froglet
difficulty: hard
rating: 288
themes:
- loop
- crossing
board: |
  ..r.g...y.g.
  ...g..g.ygyy
  g.r..rb.g.yy
  ....bgyr.yyr
  ..r...g.g.y.
  yg.y.yrggg.g
  ....g.......
  .yy..b.ggyyr
  rggy.ggbyg.y
  gr..ggyyg.gg
  rr.g..rg.yyy
  rygyyryy.grg
points: 27
solution:
- l10j10j8l8l10l12j12j10h10h8f8f6d6d8b8b6
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-6
rules: froglet
difficulty: hard
rating: 278
themes:
- loop
- crossing
board: |
  yg..b..y...g
  ..gg....g.r.
  .g.....r...g
  y.g.y.r.g..r
  .r.g.yg...yy
  rgg.y.gg.g..
  .y...ygg.gg.
  yg.g..g...y.
  .y...r....y.
  ..grggg..b..
  .g.grrgyyyb.
  ggyrggrgggyy
points: 21
solution:
- g6e6e8c8a8a10c10c8c6a6a4c4c2a2
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-7
rules: froglet
difficulty: hard
rating: 251
themes:
- loop
- crossing
- bait
board: |
  ggygrgy..r..
  ygyyg..g.y.y
  ybrg.g......
  gygg.g.ryg.b
  rgyyg.g.y..y
  gygrg..y.y.g
  yyggy.g...b.
  yy..g.yg.r..
  rrg..gggy.y.
  rbgy.grg.y.y
  gbyg..y...g.
  bgyryrrgrgg.
points: 22
solution:
- h4h6h8j8j6j4j2l2l4j4h4h2f2
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-8
rules: froglet
difficulty: hard
rating: 309
themes:
- short
board: |
  gb.ygy...byy
  r.y.....gygg
  .y..gg...grb
  g.g..g.g.r.g
  .g.g..g..gry
  y...y.yybg.g
  y.y..y.grgyy
  rg.r...y...g
  yyrr...ggryy
  .g...r.g.g.y
  yyy..yyr.g.g
  .g.r.g.bggry
points: 30
solution:
- g7g9i9k9k7k5k3i3g3g1e1c1a1a3c3c5e5
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-9
rules: froglet
difficulty: hard
rating: 258
themes: []
board: |
  y.y...ygggrg
  .y........yr
  .y..ggbgggrg
  r..y.yy.y.g.
  yr....yygryg
  ...g..ygy.g.
  .r....ggy..g
  yyy.g...yyy.
  ..r..y...yyr
  gr..yygg....
  .ygy.gg.gggb
  .gyy.yg.g.g.
points: 19
solution:
- j5j3j1l1l3l5l7j7j9h9h11
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-10
rules: froglet
difficulty: hard
rating: 279
themes:
- bait
board: |
  yg.yyyygggbg
  r.b.yg..rryg
  ........gyyg
  .y.r...yg.yy
  g..ggrggrg..
  .g....gg.yrg
  gg....r.ryyy
  .y.....r..gg
  g..ygg.y.yyy
  .yggyg.b..br
  rg.ryyg....g
  .g.g.g.r.r.r
points: 17
solution:
- e3g3g1e1c1a1a3a5a7a9c9e9e7
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-11
rules: froglet
difficulty: hard
rating: 279
themes:
- loop
- crossing
board: |
  yygg..yyggyy
  ..g..yrg.r.y
  ..b...g.rygg
  ...........y
  y..g.....ggy
  .....g...y.y
  .yr..gy.grgy
  r....y.g.g.g
  .r.r...rg.gg
  ggg.y....g.g
  ryy.grybyb.y
  rryyrggggygg
points: 17
solution:
- g11i11k11k9k7i7i5i3k3k5i5g5g7e7
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-12
rules: froglet
difficulty: hard
rating: 298
themes:
- loop
- crossing
board: |
  ygbgy.grggrg
  y.ygg.g.g.g.
  y.gy.g..yygg
  yg......y.g.
  y...gg.gyygg
  gy..y.y...r.
  g......r.y.g
  g........yg.
  ....y..g.g..
  g..b.....gyy
  ......g.rgyg
  rygy..gryyyg
points: 21
solution:
- j5l5l7j7j9h9h7f7f9f11h11j11j9l9l11j11
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-13
rules: froglet
difficulty: hard
rating: 255
themes: []
board: |
  rr...gg.ygyy
  ..g.gg..g.gg
  .y.y.y....yg
  gyb.r.g.g.yg
  .g.....rgy.y
  y....gg.yggg
  .y.yg.gr.ygg
  ..gy.g..g.gg
  ........gy.g
  y.gg.......g
  yg..r.r.r..y
  yyyy..yyy..g
points: 19
solution:
- i8g8g10e10c10c8a8a6c6c4c2
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-14
rules: froglet
difficulty: hard
rating: 316
themes: []
board: |
  gbyrggg.rgy.
  yggygyr.yyyg
  gygggy.rg...
  g..r.r..g..g
  .gy..g.rggy.
  grgrg......r
  .gyyg.y.y.g.
  g.g...g..y.g
  ..y.g...y.y.
  y..g.b.g...g
  y.....y.g.r.
  bryyrgybg.yg
points: 26
solution:
- j12l12l10l8l6j6j4l4l2j2h2f2f4d4b4
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-15
rules: froglet
difficulty: hard
rating: 245
themes: []
board: |
  ......y.grgy
  r.r..y...g.y
  .y.y.g....gg
  b...y.gyg.yg
  .g.....gg..r
  g....b.....g
  .....ygr...y
  g....r..yggg
  .y..yrgrgrbg
  y.y.gyggryrg
  ....yyyryggg
  yr.ygryggyyy
points: 17
solution:
- i8g8g10e10c10a10a8a6a4c4c2
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-16
rules: froglet
difficulty: hard
rating: 264
themes: []
board: |
  ggrgyyggyyrg
  gg..yggg..gy
  y.r.gygb..yg
  .g..ryy..g.y
  y...gg..yy.g
  .r.rg..g..g.
  gg.g.g.....g
  .g......rg.g
  ggg.gg.....y
  .y.y....r...
  gygyy.gy....
  yygr.r..y.rr
points: 19
solution:
- a11c11c9a9a7a5a3c3e3e1g1g3
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-17
rules: froglet
difficulty: hard
rating: 298
themes:
- loop
board: |
  bg.y.y.y.g.g
  gyyyg..r.ygg
  yggy.y.r.ggy
  ..rgg.gy.grb
  gg...y.g...r
  ....g...y..g
  g.y..g...g.g
  g.....y.g.gg
  gry.r..gyr.g
  gry.yrg.yrry
  bryrggy.gggy
  ryrgybgyygyy
points: 22
solution:
- i4i6k6k4i4g4g6e6e8g8g10e10e12g12i12k12
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-18
rules: froglet
difficulty: hard
rating: 284
themes:
- loop
board: |
  ygygrygy.g.y
  ygr.gggyb.b.
  g.gyryyy.y..
  ..ryryyy...g
  .g.rgryyg.g.
  g...y..ggrgr
  gyrr......g.
  g...y.y.....
  gg.y.rg...y.
  g.r...g....y
  gg.y.ygy.g..
  y.g...y.g..g
points: 25
solution:
- d9b9b7b5b3b1d1d3d5f5f3f1h1h3f3
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-19
rules: froglet
difficulty: hard
rating: 292
themes:
- loop
board: |
  .y.rgrrygrby
  gyyygyygggyb
  .r.b.rrgyryg
  .g.r..rgygyg
  g...g.gyggyg
  g....g..gggg
  y.....y.gyyy
  yg.g.ygy.b.g
  g...yyy..yyy
  ..r..g.y.y.g
  .g......gggg
  gg.rbyy..y.y
points: 27
solution:
- g5e5e3g3i3i1k1k3k5i5g5g7e7e9c9a9
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-20
rules: froglet
difficulty: hard
rating: 305
themes: []
board: |
  .y.g.g.g..gy
  y..g...yg..y
  .........ryy
  ..g.....g.g.
  g.yy..gy.r.r
  bgg.....bg..
  gg..gyy..y.y
  r.r.g.y.y.g.
  ygy.y...ygg.
  g.y.g.yryrrg
  gyggrgyry.gg
  ryb...gyggyy
points: 27
solution:
- j7h7h9j9l9l7l5j5h5f5d5b5b3d3f3f1
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-21
rules: froglet
difficulty: hard
rating: 271
themes:
- loop
- crossing
- short
board: |
  yggyy.g.b.g.
  yyrggg.r.ggy
  gg..g.y.y.g.
  bg.y..ryyyyg
  .g......gyyr
  .gg.rg..y.bg
  ..g.r.r.g.gy
  rgg..gy...rb
  g.r..yr.y...
  yr..g...y...
  gyrg..y....g
  gygy.gygyggy
points: 21
solution:
- j8h8h10h12j12l12l10j10h10f10d10d8
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-22
rules: froglet
difficulty: hard
rating: 262
themes: []
board: |
  r...yr.gggyg
  ygg.gggbgyyy
  ..g....ggrgg
  .g.gg...yygy
  y.gbg...ybyr
  yg..yr..g.yr
  ..y.....ygg.
  gr.....g....
  g.y.y...r...
  gg.....yy...
  ..g.g.r....y
  .....g.r.y.g
points: 18
solution:
- d8d10b10b8b6b4b2d2f2h2h4j4
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-23
rules: froglet
difficulty: hard
rating: 276
themes:
- loop
- crossing
board: |
  gyyygggrgygg
  yygyrgy.ygyg
  gygbyrg.rggr
  ...y..gg.ygr
  .g.g.b.gby.g
  .g.y....ry.y
  ggr.g.y.g.ry
  .b.y.y...gyg
  .rg.y.g.r..g
  g....r..y..g
  g...gg.....g
  .rgg.y...gyy
points: 21
solution:
- c1e1e3e5c5a5a7c7e7e5g5g3e3
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-24
rules: froglet
difficulty: hard
rating: 286
themes: []
board: |
  yggygggg.gby
  grrr..g.ggyr
  gggygg.b.r..
  gyggg.g.ggg.
  yyr......g.r
  ggy.....g..y
  gyy...g..r.g
  ggg..y..y.yg
  ..y..y.g.y.y
  gg.ryg..g...
  yg.g...r....
  gg....y..y..
points: 25
solution:
- a2c2e2e4g4i4k4k6i6i8k8k10i10g10g8
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-25
rules: froglet
difficulty: hard
rating: 296
themes: []
board: |
  ygggrrg.gyyr
  y...b...gr.g
  y....g.grgyg
  g.y..g.y.b..
  .yg.y.rgrygg
  ..g.gy.rg.yr
  rg.y.yy.gyyg
  g...y...g.b.
  .yyyg..r.ygg
  y.....y...gg
  gg.....y...g
  g.g.r.g..ygb
points: 26
solution:
- f7f5d5d7b7b5b3b1d1f1h1h3h5j5l5
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-26
rules: froglet
difficulty: hard
rating: 357
themes:
- loop
- crossing
board: |
  .....rgyyg..
  .y.g......yy
  r..gb.yg.ygg
  .y.y.y..r..r
  .gg.y.gy.gr.
  g..r...y..b.
  ..ggyyg..gry
  y..b....gygg
  gggbr.gryygy
  gg....yggyrg
  gyg.g.gggryy
  yg......yyyg
points: 33
solution:
- g3g5g7g9e9c9a9a11c11e11e9e7c7c5e5e3e1
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-27
rules: froglet
difficulty: hard
rating: 253
themes:
- loop
- crossing
board: |
  ggygrbgggygg
  g.gryyr....y
  y.ryy..y.r.g
  gg.grgy.y..y
  y.y.gygy...r
  grgg.....r.y
  y.g.....g...
  y.g.y.......
  gr.y.g...y..
  y.g.r......y
  bggggy.g.y.y
  b..rg.g.y...
points: 20
solution:
- d1d3b3b5d5d3f3f1h1j1j3j5
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-28
rules: froglet
difficulty: hard
rating: 290
themes:
- loop
- crossing
board: |
  gr.grg...ygr
  ygg...r.y..g
  .r.g.y.....y
  ..g.g.yy.yrr
  .y.g.g..y...
  y...gg..b...
  ...y.g..gg.g
  .....yy.g.ry
  .....g..yyyy
  ..yr...g.gyy
  g.y..ggy.rgg
  gyggyggbyryy
points: 18
solution:
- a12a10c10c8e8e10g10g8e8e6g6g4e4
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-29
rules: froglet
difficulty: hard
rating: 336
themes:
- loop
board: |
  yy.g.r.g.g.y
  gg.yyyr..yyr
  .r.gyy.yr..g
  yr.....b..gg
  .rg......y.g
  ry...y.rr.gy
  gy..g..r.y.y
  ggg...gg.gyg
  ...grg.g.ggy
  ......y.yyby
  ggy.r..g.y.r
  yrgb.g.gyrgy
points: 29
solution:
- k4i4g4g2i2k2k4k6i6i8k8k10k12i12g12e12c12
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-30
rules: froglet
difficulty: hard
rating: 237
themes:
- loop
- crossing
board: |
  ygggbyryygyr
  ggyg...gygrg
  gr.rgg.gyggy
  yy.g..y...rg
  ggr.b...yyy.
  ........g.ry
  ..g.yg....y.
  .g.yry.r.ggy
  ygg.g.r.r.y.
  gyggyy.gyy..
  byg..ry.ggr.
  ggyyggb.ggyy
points: 19
solution:
- j2j4j6l6l4j4h4f4d4d6b6
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-31
rules: froglet
difficulty: hard
rating: 308
themes: []
board: |
  g.b...b.y.y.
  g...r.gyygrg
  gygyry.yy..y
  gygyggg..gyg
  gyrrgy..g.yb
  ..gy...r.yyr
  y..y.y..g.yg
  yyggrgggyy..
  gr...y.g..y.
  yyg.b..ygg.y
  y..r.r..g.g.
  gyg.....ggyy
points: 23
solution:
- h4h2j2l2l4j4j6h6h8j8j10j12h12f12
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-32
rules: froglet
difficulty: hard
rating: 248
themes: []
board: |
  .....y..g..g
  y.g......g.g
  .rgg...g.y.g
  ...gyg.y.g.g
  .r..gggy...b
  y......r..yr
  .gy..rgy.yyg
  rgg....r.gbg
  .yyyyyygyryy
  g....g.gyygg
  gyyygyyygryr
  .g.y.r.ybgry
points: 18
solution:
- c5c3c1e1g1g3g5g7g9i9k9
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-33
rules: froglet
difficulty: hard
rating: 299
themes: []
board: |
  g.g.g.r.y.gr
  ..rg...gbggg
  ...y...gg.gy
  .y....y.gggr
  y..y.y..y.y.
  ......byg.yy
  .g.r......g.
  g.ygg.g.gyyg
  y.y....by.r.
  gyyyyygygggy
  ygyggyr.g.g.
  ryrbggy.gggg
points: 26
solution:
- f2h2j2l2l4j4j6l6l8j8j10j12h12f12d12b12
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-34
rules: froglet
difficulty: hard
rating: 321
themes:
- bait
board: |
  ygg..rgyggyg
  .ygyg.r..g.b
  y.gyrr..yrgr
  .r.g...g...g
  .ggg.yyg.y.g
  .g.....rgggr
  y.b.ggy.yrgg
  .b.g.g.r.g.y
  .y....gy..gg
  g.g..r..r..y
  ..g.g..g...r
  gyybggyggyyr
points: 26
solution:
- c11a11a9c9c7a7a5c5e5g5g7g9i9i11k11k9
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-35
rules: froglet
difficulty: hard
rating: 254
themes: []
board: |
  rrggry....y.
  y.y.b.g...y.
  yygyg.bg...y
  g...ggg....g
  g.ggy..g..rg
  y.g.y.y.g..y
  ..gg.y.g...y
  rggy.r.....g
  rgyr.rg.g.gg
  brryg...yryg
  y..y..gy..gg
  gy.....y.y.g
points: 17
solution:
- f9d9d7f7h7h9h11f11d11b11b9
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-36
rules: froglet
difficulty: hard
rating: 273
themes:
- bait
board: |
  gyygygg..y..
  g....y...g..
  ggg.ggy.ryr.
  y.y.y.gb.g.g
  ygg.gyg.y.r.
  y.g...y..g.y
  r.g.r..g...y
  r..gg.y..g.y
  ..yggy.g.gyg
  brggy......r
  y..bgrg.ry.g
  y.b.y.b.gggy
points: 24
solution:
- d3d1f1f3f5h5h7f7f9d9b9b7d7
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-37
rules: froglet
difficulty: hard
rating: 288
themes:
- loop
- crossing
board: |
  gryrg..ggg.g
  r.g...r.b..g
  gygyyy.g..g.
  gggyg...y.y.
  g.ygb..r..gr
  y.g.y.g.r.r.
  r..g...ygg.g
  y...y...rg.g
  grg....yyygy
  .y..gg..y..y
  .y.g.y....by
  rygyryyrggyg
points: 30
solution:
- j5j3h3h5h7h9j9l9l7j7h7f7d7d5f5
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-38
rules: froglet
difficulty: hard
rating: 266
themes:
- loop
board: |
  ggggryrgy..g
  .y.r.y.g.y..
  .rbr.ggggggy
  .r.y.g...g..
  rg.g.r..g.gg
  yyy.bg...rg.
  .g.g........
  gg..........
  ..yy..ygr.g.
  ryyr.....y..
  rg..g..g...g
  ryg...y.....
points: 22
solution:
- k7i7i9k9k11i11g11e11c11c9e9g9g11
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-39
rules: froglet
difficulty: hard
rating: 301
themes: []
board: |
  rgyrrry..rgb
  gg.yg..g.y.y
  gg......g...
  b..yy....g..
  y.r.g.g.y.y.
  yy..r.gg.ggg
  ..g.g...g..r
  rr..yy...g.y
  y..y..rrg.ry
  gg....rygggy
  ggy....ggygy
  yrg.ygbyggyr
points: 20
solution:
- h4f4f6d6b6b8d8f8h8h6j6j8j10h10h12
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-40
rules: froglet
difficulty: hard
rating: 304
themes:
- loop
- crossing
board: |
  bgyy.g.rgyyg
  yyy..yyggyyy
  yb.g.g.yryyb
  yg..gggg.r.g
  gr...y.y.y.g
  y........gyg
  gy.gg.gg.yg.
  .g.....y.g.y
  .gg.y.g...yr
  ygrg.r.y.g.y
  .b.g..r.gryg
  gyy..g.r.g.g
points: 23
solution:
- k7k5i5g5g3g1i1k1k3i3g3e3e5e7
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-41
rules: froglet
difficulty: hard
rating: 288
themes: []
board: |
  g.yggrryrrry
  gbggbggyyrry
  ..gggg....gy
  r.y.ygy..r..
  yg.gg.rg..yg
  ..y.g.g.....
  gb...g.g....
  y.y........y
  ryg.y..gy..g
  yr..g...ygrr
  gyg.gg.g...y
  ......y....y
points: 19
solution:
- b3b5b7b9d9d7f7h7h5h3h1f1f3d3
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-42
rules: froglet
difficulty: hard
rating: 294
themes:
- bait
board: |
  ygybryyygygy
  b.g.g..g.r..
  ryggrrgg.yr.
  y.yyg..g....
  ygyb.ygg.rg.
  g.y...y.....
  rrggbr.yg.g.
  gy.ygy.g.y..
  gr.yg.y...y.
  yr.....g.g..
  bbrgy.g.gr..
  ryyy.g..g.r.
points: 21
solution:
- e5e3e1g1g3g5i5k5k7k9k11i11g11g9i9
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-43
rules: froglet
difficulty: hard
rating: 268
themes:
- loop
- crossing
board: |
  yyygygrgygyy
  grg.r.y.....
  rg..g.g.b...
  gggrrgy.gg..
  gb..y.g.y.y.
  ygrg..by.r.g
  y.yg..y.g...
  ggyrg.y.g...
  yyy..g...r.y
  ryy.y..r...r
  ygyg..rg.g.g
  yryyy.ggy.gy
points: 22
solution:
- d6d8d10f10h10j10j8h8h6j6j8l8l6
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-44
rules: froglet
difficulty: hard
rating: 353
themes:
- loop
board: |
  gb.g....ryyg
  r.......gggg
  g....y..ygry
  g.b........g
  r.y.ygg.y..y
  .y..b.y.y.gr
  g.yy.ggggygg
  .g....y.g..g
  ry.g.gygrgyb
  r...y.g.gyrr
  rygyy.yrggyy
  g.yyy.y.grgg
points: 31
solution:
- d1d3d5d7f7h7j7j5h5f5f3h3h1f1d1b1b3
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-45
rules: froglet
difficulty: hard
rating: 255
themes: []
board: |
  ygggyyryggyr
  g.r.y......g
  y...y..r..g.
  ygyyryy.rr.g
  r..r......r.
  gbygg.rg...y
  y.r.yg..g.gg
  brrgyg.g..g.
  y...g.r.g.g.
  gggg.g...gg.
  y.y.........
  gbyyg..y..gy
points: 19
solution:
- l6j6h6h4f4d4d2b2b4b6b8b10
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-46
rules: froglet
difficulty: hard
rating: 295
themes:
- loop
- crossing
board: |
  .r.g.....r.g
  yyyg..ryyygg
  rg.g.g.y...g
  y.y.g.yygybr
  .y...g.g.ggr
  ......g..gyg
  .r...gggyggy
  r....g.gyggy
  r.rgg.ggggyg
  yg...rgyyggy
  g.y...rbryyg
  rg.r.g.ygyyg
points: 27
solution:
- a10a8c8c10a10a12c12c10e10e8g8g10i10i12k12k10
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-47
rules: froglet
difficulty: hard
rating: 260
themes:
- loop
- crossing
board: |
  .yyygrgyyrrb
  .rygg..gbgyg
  ygy.....yyyg
  gyyy..y..ryg
  .yyy......gr
  ..y...r.ry.g
  b..g.g.g..g.
  ..g..gr.y..y
  .r.y...r.r..
  .y.rg.g....y
  ...ygr......
  rgryyy..g...
points: 20
solution:
- e2e4c4c6e6g6g4i4i6g6g8g10
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-48
rules: froglet
difficulty: hard
rating: 292
themes: []
board: |
  yrbygyrgyy..
  yrgg..r.....
  ybgrgg...y..
  ggg...y.r...
  ..y.gy...r..
  rgg...r....y
  y.g.y.g.y.g.
  gggrgybg.rgg
  yr......r...
  yggggg.ygygy
  yybyggygygy.
  gyggyyrgggy.
points: 20
solution:
- j2l2l4l6j6j4h4h6f6d6b6b8d8
---
format: 1
kind: capture
id: v1-capture-hard-froglet-1-49
rules: froglet
difficulty: hard
rating: 282
themes: []
board: |
  yryggyyyg.g.
  ryggyr...y..
  yygyb.g.y..y
  yyyygrgrgrry
  gyyyg.y..g.g
  yggbggyy....
  ggrgy...y..g
  rgggg..g...g
  g..y.g..gry.
  ryg...rr..yg
  yggygy..g.r.
  ygrg...g.ygy
points: 24
solution:
- j4l4l2j2h2h4h6h8f8f10h10j10j12l12
