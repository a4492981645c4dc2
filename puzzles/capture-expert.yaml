---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-0
rules: froglet
difficulty: expert
rating: 421
themes:
- short
board: |
  g..b.gy..r..
  ....y.....gg
  .....rrgg..r
  .....y.g...g
  b.gy.ybgg...
  ..rg.g..rg.r
  ryryg.g..ygr
  ...rgy.g.g..
  gyyyg.g..ggy
  .y.r...r.g..
  ygr.g.y.yg..
  .ggy.g.g.r.g
points: 31
solution:
- i7i9g9g7g5i5k5k3i3g3g1e1e3c3a3a5a7a9
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-1
rules: froglet
difficulty: expert
rating: 435
themes:
- loop
- crossing
board: |
  ....y..g.g.g
  g......g...g
  ..g.y......r
  ryy...g.g...
  g....g.....r
  g.r.g.g.g.r.
  y..y.g.y..gg
  g.g.g.g...y.
  g....g.b.ryy
  b.g.y.ggy.y.
  y..y..ggrggb
  rrggr.y...y.
points: 37
solution:
- h3f3f5d5d7f7f5h5h3j3j1l1l3j3j5l5l7j7h7f7f9h9j9
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-2
rules: froglet
difficulty: expert
rating: 460
themes:
- loop
- crossing
- bait
board: |
  ..g..yg.rygy
  ..g...g...gg
  .gbr.y.r.gry
  y.gyg.r.y.g.
  r.gy..gyg.gy
  y.g.y.g.g...
  g..ygygrgbyg
  y...gggrr.g.
  y..yggrggyr.
  ggr.ggrgg.y.
  gy...ygyggyb
  gg.yg.g.g.g.
points: 40
solution:
- d9b9b11d11d9d7f7h7h9f9f11h11h9j9l9l7l5j5j3l3l1j1h1f1
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-3
rules: froglet
difficulty: expert
rating: 450
themes:
- loop
- crossing
board: |
  gggy.gy.ggry
  g..g.g...y..
  ybyyrgr.ygy.
  .g...y.y.r.g
  ...y.g.rg.y.
  .g.y...y.g.g
  ..g.g..y..gy
  .y.yg..b.g.g
  ..b.b.g..rgr
  ...y.y...g.r
  ygy.ygr.ggyr
  .g.gy..yyygr
points: 42
solution:
- a11a9c9c11e11e9g9i9i11k11k9i9i7k7k5i5g5g3e3c3c5c7e7
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-4
rules: froglet
difficulty: expert
rating: 444
themes:
- loop
- bait
board: |
  .gg.b.g.g.r.
  ..g..y.g.g.y
  ....y..y.b..
  y..g.yrygybg
  g...y..r..g.
  .b...gy.gyyy
  ygg.y....gb.
  rg.y.g.y...y
  g.gyg.y.y.r.
  yygg...g.ggy
  gyr.g...y.gr
  gggg.r.gygyg
points: 36
solution:
- d4d6f6f8d8d10f10f12h12j12l12l10l8l6l4j4j2h2h4f4d4d2f2
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-5
rules: froglet
difficulty: expert
rating: 415
themes:
- loop
- crossing
board: |
  gyy.rrgggrrg
  g...g.g.g.g.
  ry..grggbgyy
  y.g.g.r...y.
  .gy..g.g.g.g
  ..y.y.y....r
  gy.....ggy.g
  y.....g.y.yy
  ...........y
  r..g...rr.ry
  ..b....g.g.g
  .gyy..yr.ygy
points: 30
solution:
- l5j5h5h7h9f9d9b9b7d7f7f9f11h11j11l11l9j9j7j5
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-6
rules: froglet
difficulty: expert
rating: 436
themes:
- loop
board: |
  gg..y.yyg.r.
  gyygryygbrgg
  ..g...g.g.r.
  y..gg.yg...y
  y.y.g.....y.
  g..g..br..rg
  .y..r.g.y.b.
  y.ggryy..g..
  gg.g....b.yy
  g.g.y..yyyy.
  rr.yryyyg.yg
  y.y.y.r.r.g.
points: 38
solution:
- h2h4j4j6l6l8l10l12j12j10h10f10f12d12d10d8d6f6h6h8h10
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-7
rules: froglet
difficulty: expert
rating: 398
themes:
- bait
- short
board: |
  gyrg.yygby.g
  ...g.y.ggy.g
  by..grg.yygg
  .r.y...y...g
  g.y.y.r..yry
  .....g.b...y
  y..gg..y...y
  ......y....y
  g.g.y....grg
  .g.gy....ygg
  gyg.yyg.r..g
  yg.y.g.g.y.g
points: 31
solution:
- k3i3i1g1e1c1c3a3a5a7a9c9e9e11g11g9g7i7
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-8
rules: froglet
difficulty: expert
rating: 408
themes:
- loop
- crossing
- short
board: |
  rybrgggrbrgg
  .g.r.ggyryyg
  ggyggggyyggy
  .y.g.yygyyyy
  yygy..gyrggr
  ...r.r.ygbgy
  g.g.yybryygg
  .y.g...r.y.y
  ..g.g...g..g
  y..yy.y..g.g
  ..g.bgr.r..y
  .g..gyr....g
points: 36
solution:
- e3c3c5a5a7a9c9c11e11e9c9c7c5e5e7g7g5i5i3i1
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-9
rules: froglet
difficulty: expert
rating: 440
themes:
- loop
- crossing
board: |
  .b...y.....g
  .y.gbyy.gbg.
  gyrr.g...g..
  .ygyg.g.g.g.
  r....y.r.g..
  .ggg.gg.grg.
  y..r.r.....g
  .yyg.gy..y..
  g.......gy.y
  .ygyryg.yg..
  yg.y.g...g.y
  .g.g.r.g...g
points: 32
solution:
- c10c8c6c4c2e2g2g4g6g8e8e10e12g12g10g8i8i10k10k8i8i6
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-10
rules: froglet
difficulty: expert
rating: 430
themes:
- loop
- crossing
board: |
  y.g.g.y.g.r.
  gy.y.g..grgg
  ..y.g.r...gr
  .g.g.y.rgbrg
  ....gy..yyy.
  ...y.y.r..yr
  ..r....r.gyg
  ...g...gygbr
  g.y.ryby..ry
  .rgy..rbgygr
  g.y.y.y.g.gg
  .yyyrg.ygygy
points: 37
solution:
- j8j10j12h12f12f10d10b10b12d12d10d8d6d4b4b2d2f2h2j2j4
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-11
rules: froglet
difficulty: expert
rating: 506
themes:
- loop
- crossing
board: |
  .y.y.b.y.g.g
  y.y.y.r.g.g.
  .rry.g......
  g...g.y.b.r.
  yg.y.rrgggy.
  y.g.b.y...yb
  ...g.grg..g.
  ..y.....g...
  y..y.ggy.g..
  r.y........g
  ygy..g.y....
  g.g.y.g.g.g.
points: 50
solution:
- l7j7j9h9f9d9d7b7b9b11d11f11f9f7d7d5d3b3b1d1f1f3f5f7h7h5h3h1j1l1
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-12
rules: froglet
difficulty: expert
rating: 407
themes:
- loop
- crossing
board: |
  g..g.y.g.y..
  y.g.yy..yy..
  .g.r.g.y...y
  ..g.gg.ygygg
  gy.g.ryg.y.r
  rgg.rygggygg
  ....r..g...g
  .y.g.grryggg
  y....g..by.y
  y.r.g....ggg
  y...gy.....g
  gy..yrrr..yy
points: 25
solution:
- g8e8c8c10e10e12g12i12i10i8g8g6i6i8k8k6k4k2
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-13
rules: froglet
difficulty: expert
rating: 417
themes:
- loop
- crossing
- short
board: |
  ..gy.grr.g.y
  yg...ry..ggg
  g..yyy.r.y.g
  yyg..g.ygrgy
  ygg.y..r.r.g
  y.gy.g.rg.gr
  ...g.g.g.y.g
  rg...yg.g.y.
  .....r.g.g..
  y....g..ygg.
  y...g.yb.g..
  .ygb.g.ygyr.
points: 27
solution:
- g12i12k12k10i10i8i6g6g4i4i2k2k4i4i6k6k8i8g8
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-14
rules: froglet
difficulty: expert
rating: 429
themes:
- loop
- crossing
board: |
  .g.r.g.g..rg
  yybg..g....y
  .g..g..g.y.g
  ggy...r...y.
  .y.g........
  ....gg..g.gy
  y..........g
  ....y.r.gygy
  g..g.y.y.g..
  gr......gy.y
  g..y.y.ryg.r
  yyr.ggr.yyyg
points: 32
solution:
- i2i4g4e4e6e8c8a8a10c10c12e12g12g10i10k10k8k6k4i4i6i8
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-15
rules: froglet
difficulty: expert
rating: 415
themes:
- loop
- crossing
board: |
  yr....y.g.y.
  .g...yggrgyg
  y.r.......y.
  .......gyggg
  ..b.y.y.r...
  ..g.bgggygyr
  ....yyg.y...
  gyg..g..yryg
  y.g.....g..g
  .rg.gbrry.yg
  ..y.y.gg.y.g
  y..yy..ry.by
points: 31
solution:
- f6f8h8h10h12j12l12l10j10j8h8h6f6f4f2d2b2b4b6
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-16
rules: froglet
difficulty: expert
rating: 494
themes:
- loop
- crossing
board: |
  .y....ygrygb
  g.g.y.g.g.y.
  .y.r...g.g.y
  r.g.r.yyggy.
  .....y..yg.y
  gy..yy.ygyg.
  .y.b.g...r.g
  .ggggygb.rg.
  ...g...y.ygy
  b.g.bgrg.gy.
  yg...g.y...r
  br.g..r.yry.
points: 46
solution:
- i8i6k6k8k10i10g10g8e8e6e4e2g2g4g6e6c6a6a8a10a12c12c10e10e8
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-17
rules: froglet
difficulty: expert
rating: 463
themes:
- loop
board: |
  gyygryg.rgyr
  ...g.......r
  .g.g.gr.y.y.
  .........y.y
  ..g.g.gg..y.
  yby.g..g.g.y
  g.y.y.y.g...
  gryrgbgg...r
  y.g.y.y...y.
  gg..r.y.yggr
  ..g.g.gyg.g.
  gggyygryy..g
points: 43
solution:
- h8f8d8b8b6b4d4d6f6f4h4h6j6j8j10l10l8l6l4j4j2l2l4
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-18
rules: froglet
difficulty: expert
rating: 490
themes:
- loop
- crossing
board: |
  ggrgggyybyyg
  .y.....g.g.b
  yrgyyggy.yyg
  .....g.y.r.g
  gyg.yggygygr
  .r...g..gg.g
  g.y..yyyybyy
  .y.y.y....gg
  y.ygy.y....y
  ...........y
  g.r.g...r..r
  .g...g.r.gg.
points: 42
solution:
- i7i9k9k11i11g11g9e9e7g7g5e5c5a5a3a1c1c3c5c7a7a9a11c11c9c7
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-19
rules: froglet
difficulty: expert
rating: 457
themes: []
board: |
  bggyggr..g.g
  ybyg.....y.y
  yggyggy.rggg
  yyyrgg.g...r
  g...gy....yg
  g..gyg..gg.y
  y.....rry.gy
  r....g.g.g.g
  .rg.ygy.g.gg
  .g...g.g.y.y
  rr....y...y.
  .g.y.y.g.r.y
points: 36
solution:
- e9g9i9i11k11k9k7k5i5g5e5e3g3i3k3k1i1g1e1c1a1a3c3c5
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-20
rules: froglet
difficulty: expert
rating: 504
themes:
- loop
- crossing
- bait
board: |
  .g.y.r.y..gg
  b.....b.g.y.
  ..y.g.g.g...
  bgbgry...y.g
  ..y.y.g.y.y.
  yygygy...y.g
  ..g.g...g...
  gr.g.gyyr..g
  ...r....g...
  yrygg..bygyy
  ....ry....g.
  ryyrgrggg..r
points: 44
solution:
- d4d6d8b8b10d10d8f8f10h10j10j8j6h6h4j4j2l2l4l6l8j8h8f8f6d6b6b4b2
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-21
rules: froglet
difficulty: expert
rating: 456
themes:
- loop
- bait
board: |
  yyrgyybgryyy
  y.y.b.g.r.g.
  ygg.b.b.g.gg
  y.b..r.yggg.
  y.g.y......y
  r.g..gg..g..
  y.g.y...g..g
  rryyyg..r.yr
  ..g.g.y.y.y.
  .ryy..yy.ggg
  ..g..yg.ggg.
  gy....ggggyg
points: 35
solution:
- j2j4l4l2j2h2h4f4d4d2b2b4b6d6f6f8f10h10j10j8j6h6
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-22
rules: froglet
difficulty: expert
rating: 438
themes:
- loop
- crossing
board: |
  bbygyrgr..gr
  yr.y.y.g.y.g
  yyy.gbryggrb
  .g...y.y.y.g
  rgg.y..g.ggg
  .g.y..g..g.r
  ggy..y.gyb.y
  y..g.y..y.g.
  yyg....g....
  .y......yryg
  ..g...g..r.g
  yg.yygrg..gy
points: 35
solution:
- a5a3c3c5c7a7a9c9c7e7e9g9i9k9k11i11g11e11c11c9
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-23
rules: froglet
difficulty: expert
rating: 468
themes:
- loop
- crossing
- bait
board: |
  byyyyry..ggy
  gggggyr..y.y
  ygygr..gg.yy
  yrr..g.y...r
  rgg.y.b...y.
  gygg.g...gy.
  ..g...g.g.y.
  .g.g.y.g.y.y
  g.g...b...gg
  .g.rr..ygg.g
  r...y.y.y.g.
  gg..gg....r.
points: 36
solution:
- l4j4j6h6h4f4f6f8d8d6b6b4d4d2f2h2j2l2l4l6j6j8l8
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-24
rules: froglet
difficulty: expert
rating: 424
themes:
- loop
- crossing
- short
board: |
  ygr.yyyrgggg
  g.b.gyg.....
  yrggy.y.....
  y.ggg...yg..
  y.g...y.g...
  g..g.y.rgyy.
  y.g.g.r...y.
  .ygy.g.g.b..
  ..y...r.b.g.
  yy.g.r.r...y
  ..g...ygryy.
  .gggg....y.g
points: 38
solution:
- h2h4f4f6f8h8j8j6j4h4h6f6d6b6b4b2d2d4d6d8b8
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-25
rules: froglet
difficulty: expert
rating: 489
themes:
- loop
- crossing
- bait
board: |
  gg....y.g.y.
  gr.g..yryg..
  bgg.y.....g.
  y....b.r...r
  g.y.y.g...g.
  g..b.r...g..
  ..r.....y.g.
  r.yy.g.g.y..
  y.g.g.r...y.
  g..b.g..yg.y
  byg...y.g.ry
  gggy.g.r.g.y
points: 50
solution:
- l2l4j4j2h2f2f4d4d6d8f8f6f4h4h6j6j8l8l10j10j12h12h10h8f8f10d10d12
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-26
rules: froglet
difficulty: expert
rating: 403
themes:
- loop
- crossing
- short
board: |
  .ygryggygbyy
  .y.b.y...b.y
  g.ryg..ryggg
  .g.yyg.y.y.g
  ygrgyrg.gggg
  .......g...y
  .g..y..rg.gg
  .g.g...g.y.g
  g....gygg..r
  g...y.gg.g.y
  y...y.gyyygg
  ybyg..gyyggy
points: 29
solution:
- e9c9a9a11c11e11e9g9i9i7i5k5k7k9i9i11k11k9
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-27
rules: froglet
difficulty: expert
rating: 391
themes:
- loop
- crossing
- bait
board: |
  .bgg.g.y.g.y
  g.g...g.y.y.
  y..g...g....
  .r.y..ygygyg
  ggy.g....g..
  .g.g.g..gyyr
  gyygy..g.r..
  grgy.r..y.r.
  rggg...y.y.r
  ggyg.ygrgygy
  gygy.....y.b
  ygyygyyryrrr
points: 27
solution:
- c12e12g12g10i10i12k12k10k8k6i6i4i2k2k4i4g4g2
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-28
rules: froglet
difficulty: expert
rating: 445
themes: []
board: |
  r....y...yyg
  .g.r...yg.yg
  y...g.g....g
  .y.r.r.r.g..
  ry......y.g.
  .g.gg..y...g
  r.b..grgggy.
  ..g......y.y
  yygygyg.ygy.
  .g.g..yg.brr
  ggyrgyggg.r.
  .g.ygggyggrr
points: 40
solution:
- g3g5g7i7i5k5k7k9i9g9e9e11c11a11a9a7a5a3a1c1c3e3e5
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-29
rules: froglet
difficulty: expert
rating: 431
themes:
- loop
- crossing
board: |
  ryrr...g.g.g
  bgy.g.r.yggb
  .r.r.g.y.g.g
  ggg.g.y..g..
  .g.g...y.r..
  ......b....y
  .y.y.g.y....
  y.r...ygy.gg
  gy.g.....gg.
  ..y...y..g.g
  ..gg.y.g..y.
  r.g.g.ryggg.
points: 37
solution:
- c12e12e10c10a10a8c8e8e10g10g12i12k12k10i10g10g8g6e6c6c4e4
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-30
rules: froglet
difficulty: expert
rating: 423
themes:
- bait
board: |
  .....yygy..y
  .........g.y
  ......g.r..r
  gy.......gry
  ..g.g.......
  ygy.gr.ggggy
  ..g...b.y.yg
  .g.g.y.gg.gg
  ..r...b.y.y.
  gygg.ggrrggg
  r.y.gygyy.g.
  gyrrgygygggg
points: 31
solution:
- f2d2b2b4d4d6b6b8d8f8f6f4h4h6j6j8j10h10f10
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-31
rules: froglet
difficulty: expert
rating: 438
themes:
- loop
- crossing
board: |
  rgy...y.y..r
  ggby...g.g.g
  g...g.y.g.r.
  ...g...g.g..
  y.r.g..gg...
  gryygg...y..
  g.gyggrg..by
  y.byg.yr.y.g
  y.yyy.y.r.r.
  r.ggy.ggrgyg
  y.y.y.y.y.r.
  ggygr.ybg.y.
points: 38
solution:
- d6b6b8d8d10f10h10h12j12j10j8j6j4j2l2l4j4h4h2f2d2b2
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-32
rules: froglet
difficulty: expert
rating: 399
themes: []
board: |
  grgrgybgyy.r
  by..yygg..g.
  yg..ry..ryyg
  ggryg..y....
  gy.ygg..g..y
  .y.gg.y.g.g.
  ..y..r..y..g
  ......g.y.gg
  y....g.g.yry
  ..y...g.g.g.
  gyg....y.y.g
  gyryy.....y.
points: 27
solution:
- l5l3l1j1j3j5h5h3f3f5f7h7j7l7l9l11j11j9
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-33
rules: froglet
difficulty: expert
rating: 418
themes:
- loop
board: |
  ..y.r.rygygg
  g.g.r.r.....
  yggy.yyb..gg
  g..y..g..g..
  .yg.y..g.g..
  ..y...y.g.g.
  yyg.y.yg.ygy
  g.g...g...g.
  yrgyy..gy...
  yyg.r...y...
  ygygr.r.rbgy
  r.y.y...g.g.
points: 36
solution:
- b3b1d1d3b3b5b7b9b11d11f11h11h9h7h5h3j3j1l1l3
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-34
rules: froglet
difficulty: expert
rating: 402
themes:
- loop
- crossing
board: |
  yryg...ggygy
  ..g.y.y.g.r.
  g..g.....yr.
  y.g.r.y.g.g.
  rggry..y.ggy
  ygyyy...y.y.
  y.yy.yygy.gg
  g.g...yg....
  ..g..ygyrgyr
  .b.g......g.
  r.g.ggy.r.rg
  yr.y.g.gg...
points: 27
solution:
- h5h7j7j9h9f9d9d11f11h11j11j9l9l7l5l3j3j5
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-35
rules: froglet
difficulty: expert
rating: 417
themes:
- loop
board: |
  ggygryggyygg
  rgbgyggybgyy
  yrg.y.y.grgb
  gg.ryy.yg.yy
  .yy.y.g...yy
  .yggry.y...g
  ggy.g.yrg.rg
  .......g.y..
  yr.yyry...g.
  .g.r.g......
  r.g.yyy.gggg
  .g.....g.b..
points: 32
solution:
- c7a7a5a3a1c1c3e3g3g1i1k1k3k5i5i7g7g5g3
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-36
rules: froglet
difficulty: expert
rating: 434
themes:
- loop
- crossing
board: |
  g.g.y.r.g.yy
  gygrg..y.ygg
  y.y...y....y
  ggrg.g....yr
  g.g.y.g..b.g
  .y.g.y..r..r
  b...g..r.yyg
  .gryggr.yg.y
  ....gg.g..gy
  gg.g..r..ggr
  b.g..y..yygy
  g.g....g.rgg
points: 32
solution:
- f4f6f8d8b8b6b4b2d2d4d6d8d10b10b12d12f12h12h10f10f8h8
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-37
rules: froglet
difficulty: expert
rating: 439
themes: []
board: |
  yygbg.ggy.rg
  g.r.g.yyy.yg
  yy.y.y.y.gry
  r..yy..rb.yg
  .yyy...y.g.r
  ..g.g..gy.gr
  rg...grg.y.g
  ..y.g...gygy
  ..gggg.rygg.
  .b..g...r.g.
  g.gb.yyby..r
  g.y.g.y.r...
points: 36
solution:
- d9f9f11d11b11b9b7b5d5f5f3d3d1f1h1h3j3l3l1
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-38
rules: froglet
difficulty: expert
rating: 448
themes:
- loop
- crossing
board: |
  ..yyrygyg.gg
  .y.gyryg..gy
  g.yg..g....y
  .y.g.y..y..r
  .rr...y..g.g
  .g..g..gyygg
  .g.g.g.g.y..
  ggry...yy.y.
  ...y.g.r.y.g
  r.y.yyggryy.
  .y.yg..y.g.r
  y.g.y.g.r.y.
points: 38
solution:
- e2e4c4c2a2a4a6c6e6g6i6i8k8k6i6i4g4g2i2i4k4k2i2
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-39
rules: froglet
difficulty: expert
rating: 410
themes:
- loop
- crossing
- bait
board: |
  ryggyyy.gygb
  gyr.y.g...g.
  bggryyggyg.y
  rgr...y.g.g.
  ggygyg.g..y.
  y.gyy.g.g...
  g.g.ggyyyg.b
  yry.....y.y.
  ......ry.g.g
  ....yr....yy
  ...y.....r.r
  y..bggg.g.y.
points: 30
solution:
- l3j3j1l1l3l5j5h5h7h9f9f11h11h9j9j11l11l9j9
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-40
rules: froglet
difficulty: expert
rating: 470
themes:
- loop
- crossing
board: |
  rgggggggrygy
  g.g.r.ryg.g.
  gggggggyyggg
  y...y.ygygg.
  gyrggrgyg.bg
  ..gyy.r.r...
  ....byyggy.r
  g.r.g...y.b.
  .y....gg.g..
  y.y.......r.
  ....b..y.ryy
  y.g...r.g.y.
points: 46
solution:
- d7b7b9b11d11f11f9d9d7f7h7j7j5h5h3h1j1l1l3j3j5l5l7l9l11j11
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-41
rules: froglet
difficulty: expert
rating: 418
themes:
- loop
board: |
  g.r.bg.rggyg
  y.yy.y.gggyy
  r.y.....ygby
  gy..g.gggyyg
  ..y.g.g.g.yr
  gg....gyyrry
  ..y.g.g.g...
  g....r...yrg
  ...r......y.
  .....y.y.ggr
  g...g.g.yrr.
  yrybgggggbyg
points: 36
solution:
- j2j4l4l2j2h2f2f4f6h6j6j8h8f8d8b8b10d10d12b12
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-42
rules: froglet
difficulty: expert
rating: 442
themes:
- loop
board: |
  b..b.y.r.r.y
  g.y.y.g..g.y
  g..y.g..b.yr
  yry..b.r.y.y
  yy.gy....yr.
  ..r..g.....g
  gy..r.gg.yg.
  b....y.r.r.g
  y.g.g..yy.g.
  .g.g.g.g...g
  ...yyg.bg.g.
  .y..ggyy.g.y
points: 41
solution:
- a5a3c3e3g3i3i1k1k3k5i5g5e5e7e9g9i9i11k11k9k7k5
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-43
rules: froglet
difficulty: expert
rating: 461
themes: []
board: |
  g.byy.gy..g.
  r.y.yy.r.y.y
  gyg...r.g.y.
  r.rgygg.g..y
  y.g.r.gg.yg.
  ggy.g.r.y..y
  r.g..g.b..g.
  g....y...g.y
  g.y.g..r..r.
  g.gygyg...gg
  g.g.y.g.g.g.
  ygy.r..gyg.y
points: 36
solution:
- f6f4d4d2f2h2j2l2l4j4j6l6l8l10l12j12j10h10f10f8d8b8b6d6
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-44
rules: froglet
difficulty: expert
rating: 430
themes:
- loop
board: |
  ...gr.y...g.
  .y.b.y...gyg
  g.....g.....
  ..y....y.ggr
  yy...g.gg.y.
  g.gg.r.g.gyg
  yry.g.y.b...
  yy.yry..yygy
  g.y.....g.g.
  gyrggyyrggby
  y..gygy.y.g.
  yyryybygyyyy
points: 36
solution:
- b6b4d4d6f6h6j6j4h4h2j2l2l4l6l8j8j10j12l12l10l8
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-45
rules: froglet
difficulty: expert
rating: 405
themes:
- loop
- crossing
board: |
  ggyggygyryrb
  yygygybgyggg
  yyrg..gggrgg
  bg...yyrggyr
  ggggyy.yygyg
  .g.g...g.rgy
  grg.yrry.yrg
  g..yyg.g...y
  g.y.r.g.gygy
  .g.y.y...y..
  ..g.y.ggg.yy
  .g...y.y.ggg
points: 28
solution:
- e5e3c3c5c7e7e5g5g3e3e1g1i1i3i5g5g7i7
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-46
rules: froglet
difficulty: expert
rating: 415
themes:
- loop
- bait
board: |
  gyggggyyyrby
  .g.y.g.g.ygg
  .ygr.ggggrrg
  .y.g.g.g...y
  .gg.ygggyryy
  gggrgr..yyyg
  ..yyg.bgyygr
  r..y.b...b.g
  .g.r.ygg..yy
  r...y..g...r
  .y.y..g...gy
  g...y..y.r.g
points: 33
solution:
- e7e9c9c11e11g11i11i9g9g7e7e5g5g3g1i1k1k3k5i5
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-47
rules: froglet
difficulty: expert
rating: 451
themes:
- loop
- crossing
board: |
  yggyg.g.g.r.
  .y.ryg...y.g
  ggrgy.r.g.r.
  .y.ygggg....
  gyy...g..g.g
  .r..yr.yg.y.
  gg..g.g.g.g.
  ...gy.ygg.gg
  y.........g.
  .y..gg..y..g
  r.g.g.y.y.r.
  .ygg..gbggby
points: 36
solution:
- d10f10f12h12j12l12l10j10h10f10f8f6h6j6l6l4l2j2h2f2d2b2b4
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-48
rules: froglet
difficulty: expert
rating: 420
themes:
- loop
board: |
  ygyyrg..grgr
  y.g.g.y.b.g.
  yg.y...g.y..
  y.g.r...g.gg
  yrgr.g.g..gy
  g...rr..y..g
  g..yg.ggyygg
  yg.bg.g.ygy.
  yg.ry.y.g..r
  g.r.g.y.....
  gg.yyy......
  grg...g...bb
points: 29
solution:
- d5d7d9b9b11d11f11h11j11j9h9h7h5f5d5d3f3f1h1
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-49
rules: froglet
difficulty: expert
rating: 485
themes:
- loop
- crossing
- short
board: |
  gg.y.y.r.y.g
  gygyy..b.gyg
  .g...y.g.g.g
  ..ggb.yyy.gg
  ...y.bg....y
  yy..y.rygg.g
  .b.y...g.y.g
  ..g..gy.y.gg
  .y.y.....y..
  y.r.rr.y..rg
  .ggrgg.g.g.r
  ..g.ygygrgrg
points: 52
solution:
- g8e8c8c10c12e12g12i12k12k10i10i8i6i4k4k6i6g6g8g10e10e8e6c6a6a8
