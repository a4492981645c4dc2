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
