---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-0
rules: froglet+wrap
difficulty: hard
rating: 258
themes:
- edge
board: |
  .rgg...y...g
  yy.ygy.rgy.y
  .g..gyg.r...
  .....y.r..yg
  g....g...y.y
  ry.rgy..y..r
  g...g.gr..yy
  ygygb.....y.
  g.y.y.....r.
  ..yyy..y...g
  .brgg.y.y.g.
  .ggyyg.gg..y
points: 16
solution:
- f10f12f2h2j2l2l4b4d4d6d8
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-1
rules: froglet+wrap
difficulty: hard
rating: 259
themes:
- loop
- return
- edge
board: |
  gy..g..rgg..
  .y..yyggyb.y
  ..g.r..yyr..
  .g.g..y..gyg
  .......ygyyg
  rgr.g..grrgg
  .r..rgrygygr
  ...ggygyrgyg
  .gy.ygyyygyr
  .y.y..gggy.y
  bgr...gyy.y.
  .y.y..y...yy
points: 20
solution:
- e11e1c1c3a3a1a11c11c9e9e11
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-2
rules: froglet+wrap
difficulty: hard
rating: 269
themes:
- edge
board: |
  gy.....y...r
  ..y.rgyg...y
  g...gy.y....
  rgggyg.....r
  .gggyr.g..rg
  g.ggy......g
  ...ryy..r..y
  g..gbg.yg..y
  b..y..yygg..
  rg.yg.g.yrg.
  ...y.y.y.g..
  ygrygrrygy.g
points: 19
solution:
- c8c10c12c2e2g2i2i12g12g10i10
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-3
rules: froglet+wrap
difficulty: hard
rating: 325
themes:
- loop
- edge
- short
board: |
  ..rgy.g...g.
  .y.g.gyg.ryg
  g.....b.y..y
  r.gyygyyg..g
  g.y.y..gy.ry
  .gy.....ygy.
  g...y...y.g.
  .y.gyb.gy...
  g.by..gr..g.
  .ybg..yr.yrg
  gyr.yrgrg.yg
  .g..rygyg..y
points: 28
solution:
- l2j2j4l4l2l12j12j10h10f10f8d8b8b6l6j6h6
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-4
rules: froglet+wrap
difficulty: hard
rating: 296
themes:
- edge
- bait
board: |
  ...ygyg.grrg
  ....g.yggb..
  ....rg....g.
  ..gg..ygyyy.
  .yggygy..yr.
  yggy..g.ggg.
  gg....y.g...
  y.ybr.g.ggrg
  g.y.g.y.y.b.
  y.....yrggyb
  g..y..g.....
  ..g.rgrg..yy
points: 22
solution:
- f8h8h10h12h2h4f4d4b4l4j4j6h6f6
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-5
rules: froglet+wrap
difficulty: hard
rating: 325
themes:
- edge
board: |
  yg.yb.r...yr
  ygb..y..y..g
  gy..y.....gg
  .yg..yy.grry
  ....yg.y..y.
  g..b..ggrg.g
  .y.....r...y
  .g..ggy.byr.
  .yg.ggg..g.y
  .ryy.....yyr
  .g.g.g.g..g.
  yg....ryg..y
points: 28
solution:
- a12a2c2e2g2i2i12i10i8g8g6i6i4k4k6a6c6
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-6
rules: froglet+wrap
difficulty: hard
rating: 273
themes:
- loop
- crossing
- edge
- short
board: |
  ggg.g.yryyyy
  r..y.g.y..g.
  ..y.ybygygg.
  g..g.yrgyg.y
  ..y.yggr..r.
  ......gy.y..
  gg...g..ryyg
  ....g.b..yy.
  gy....y.ygyy
  g.gy....yrgy
  g.gggyy.ryrg
  .y.g.gyy..yg
points: 19
solution:
- i3i1i11g11e11c11c9e9e11e1c1a1
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-7
rules: froglet+wrap
difficulty: hard
rating: 307
themes:
- edge
- short
board: |
  ..ry...g....
  rg.ygry.y..g
  .g...g..gr..
  gr..yygyy..g
  .....rr.g..y
  .g.yr.yy....
  gg.r.....g.y
  gg.y...yy.g.
  ry.y..ygr.rg
  gg.gggg.g.g.
  .g.r.g.g.yyg
  g.ggy.y....g
points: 26
solution:
- a6c6e6e8e10g10g12g2e2c2a2a12a10a8k8
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-8
rules: froglet+wrap
difficulty: hard
rating: 278
themes:
- loop
- crossing
- edge
- bait
- short
board: |
  .g...y....yg
  ...y......g.
  g..ryg.y..g.
  ...gy.yy.g.y
  y.gry.ggg.r.
  ryryrgggyggy
  y.byg.r.y.yr
  ..ggg.gyy.gb
  gy.yr.g...g.
  g.y.gyg.gg.r
  ....gg...g..
  ..g.y......g
points: 23
solution:
- l6b6b8l8j8j10l10l8l6j6h6f6f8
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-9
rules: froglet+wrap
difficulty: hard
rating: 317
themes:
- edge
board: |
  ..g.grg..gg.
  .y.g.g......
  yg.yg..gggr.
  .y...g.b.y..
  ..y..gg.rg..
  gg..g....gy.
  .yybyggyyg..
  .....yr.bgg.
  .g.y.gy.r.g.
  .ggr..yg.gr.
  rry.g.y.r...
  ....g..g...g
points: 28
solution:
- c3a3a1k1k11k9i9g9e9e11c11a11a9c9c7c5
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-10
rules: froglet+wrap
difficulty: hard
rating: 306
themes:
- loop
- edge
- bait
board: |
  .ggggg.ggy.r
  yrggyryyyr.y
  ygrggy.yyybg
  ...ygyy..gbg
  gyyyyy..y.yg
  ...ggb.y.y.b
  .ygg.b..y.g.
  ygyy...y...y
  yyyr..g...g.
  .....y.....y
  ..g..yy...g.
  .r.g.g.bgg..
points: 23
solution:
- k9a9a7k7k9i9i7i5g5g3g1e1c1a1
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-11
rules: froglet+wrap
difficulty: hard
rating: 311
themes:
- edge
- bait
board: |
  y.grgggyryrr
  gyy.gggryggg
  ryg.rgyy...y
  yb.g..gy...g
  .r.g.y...ggg
  .....g.g..gr
  ryygy.g.y.g.
  .....g...g.y
  .gy.rgy.gyy.
  ..y.gy...y.b
  .g..ryygrggg
  .yyggggryyy.
points: 22
solution:
- k7a7a5k5k3i3i5i7g7e7e5g5g3
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-12
rules: froglet+wrap
difficulty: hard
rating: 311
themes:
- loop
- edge
board: |
  .ygg..y.....
  ..rgg.g.g...
  ryyy.yry.g..
  ygg...gbgrgg
  yygggg.yryyr
  gyg.y.gyyr.b
  gyybyygy..yg
  ygr.....y..y
  .gg.gygg.r.g
  g.g.g.ggg...
  .yr...g.b...
  g.y..rgg....
points: 24
solution:
- d11b11b1b3d3f3f5f7f9f11d11d9d7d5
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-13
rules: froglet+wrap
difficulty: hard
rating: 269
themes:
- edge
board: |
  g....r.g.y.r
  r.g.ygbyygg.
  .....gyyry.g
  yggggg.grryy
  byg...g.yrgg
  y.g....g..rg
  g....grygyrg
  ggg..brgbrgr
  g.....gggygg
  ..yy.yyyygyg
  .g.g.y......
  ..byg..y.gg.
points: 18
solution:
- a12a10k10k12i12g12e12e2c2c12c10
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-14
rules: froglet+wrap
difficulty: hard
rating: 300
themes:
- edge
- short
board: |
  rr.ry.g...ry
  ygyy...g.y.g
  .y.ggg..g...
  .y.r.r.....g
  gygg....g...
  rb.g.yy..ygg
  .ygg.rryg..y
  rggy.r.y.gyg
  g.ggy......y
  g.rg....y..y
  y..y..yb.gy.
  .....b......
points: 27
solution:
- a7c7c9e9e11e1g1g11i11i9i7i5g5e5e3
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-15
rules: froglet+wrap
difficulty: hard
rating: 306
themes:
- edge
board: |
  g.r.r..r.gg.
  .rgg.g..y.g.
  ygg...g..gry
  ..g.ygyr....
  ......r.....
  .bygygygg...
  ....g...yg.y
  g.r.g.y...gg
  rg.yy..b..y.
  g.g..bg..g..
  ..gy.gyg..y.
  g.........r.
points: 23
solution:
- l5b5b3d3d5f5h5h3h1h11j11j1l1b1
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-16
rules: froglet+wrap
difficulty: hard
rating: 320
themes:
- edge
board: |
  ......g..g.g
  gr..yr.y.y.g
  gg.......g..
  y.g.....yg.y
  ...g...gyg..
  g..yrgygybyb
  ...rg.gg.y..
  y.yg.ggygy..
  .r.y.g....yg
  ...g..g.gggb
  .y.g.y.y.y.g
  gygy...y.y..
points: 26
solution:
- a10a8a6a4c4e4g4g2e2c2a2k2i2i4i6k6k8
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-17
rules: froglet+wrap
difficulty: hard
rating: 322
themes:
- loop
- crossing
- edge
board: |
  g..y.g.y.r..
  .g..ygy.b.gg
  ygy..g.g.r..
  ....g....gyg
  g.yyg.yy.y.r
  .ggyy.yy.ygg
  r.ryg.rg.g.y
  ..gbgg.ygg.g
  ...gbyg..rr.
  .y.y.y..yyg.
  .g....rg.gyy
  ......gggyg.
points: 30
solution:
- g8i8k8k6i6i4i2i12i10k10k12i12g12g10e10e12c12
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-18
rules: froglet+wrap
difficulty: hard
rating: 270
themes:
- edge
board: |
  .g..rryyg...
  .g..r..g....
  .b..y.gg....
  y.yg.gr..g..
  rg..ygg...r.
  y.gyrry...yy
  yy.grgy.g.g.
  ..ggyggggygy
  .g.ggyy.y.r.
  .b..rbryy.gg
  g...ggg...g.
  ....y.yg....
points: 20
solution:
- b4b2l2l4j4h4h6j6l6l8j8j10
---
format: 1
kind: capture
id: v1-capture-hard-froglet+wrap-edge-1-19
rules: froglet+wrap
difficulty: hard
rating: 304
themes:
- loop
- crossing
- edge
- short
board: |
  y...y.yrrgr.
  yg.ggg.g.b..
  y.y...yy....
  ..r..y.....y
  g.y..gg.....
  .rgygg.gy..g
  r..yr.y.b..g
  ...b.r......
  .yggr.gg..yg
  .g.....g...y
  g.yg..ggyrgy
  .ggy..ygyg..
points: 31
solution:
- e7e5c5c3a3k3k1k11i11g11g9g7g5e5e3
