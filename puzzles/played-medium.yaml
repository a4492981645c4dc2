---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-0
rules: froglet
difficulty: medium
rating: 107
themes: []
seed: 122944351709714
moves:
- g9
- e9g9
- f7f9
- h8f8
- h7f7
- e7g7
- c7e7e9
- f9f7h7
- j8h8
- i6i8g8
- h10h8
- e10e8
- d9d7
- f11f9
- d11d9
- a7c7
- j10h10f10f8d8d10
- j6j8j10
- d7b7
- h11f11d11
- b9d9
- a5a7
- a7c7
- l9j9h9
- c7c9
- l6j6
- e5e7
- l11l9
- c6e6
- a3a5
- a9a7
- l8l6
- c10c8a8a6
- j11h11
- c12c10e10
- g6i6k6
- g9g7i7
- a10c10
- a11c11c9e9
- a6a4
- e9e11c11
- h4h6
- e6e8
- d4d6
board: |
  rg.gggyyyygy
  ..g....g..r.
  .........yy.
  .......r...g
  ....g..r..g.
  ........y.g.
  .r.g.r.g..gr
  .gy..yg.gbyg
  ggg.gyb.yyyg
  .gygrygyyyrr
  gyyrgrgyggyg
  gggyyggyyyrr
points: 12
solution:
- c4c6e6g6i6i8g8
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-1
rules: froglet
difficulty: medium
rating: 100
themes:
- loop
seed: 84963507985085
moves:
- k11
- i11k11
- i9i11
- g10i10
- g12g10
- h11j11
- e11g11
- i7i9i11
- k10i10
- j11h11
- h12h10
- e12g12
- c12e12
- d10d12
- h10j10
- k12k10
- d12f12h12
- k9i9
- g10g12
- k7i7
- g8i8
- h7j7j9j11
- d8d10
- j12j10
- k5k7k9
- k3k5
- e8g8
- k9k11
- i6k6
- i4k4
- i8i10
- f7h7
- j2j4j6
- h12f12
- g9i9
- e9e11
- h3j3
- j10h10
- b11d11d9
- f10f8
- b10d10d8
- c8c10
- l4j4j2
- l5j5
- h5h3
- f4h4
- c6c8e8
- a12c12
- h7h5
- j6j4
- k1k3
- i2k2k4i4i6
- a8c8
- e7e9
- a7c7e7
- e6e8e10e12g12
- l6j6
- f6f4
- g2i2
- c4c6e6
- e5c5
- i6k6
- a9c9c7
- f3f5
- e2g2g4
board: |
  ..g...y.y..g
  g.........yr
  r.g....y...g
  ........g..g
  .....gg....y
  ..g........y
  gg..y.g...y.
  ygg..ggy....
  gr.yy.gy....
  rygyg..g...g
  rggg....r..y
  ggggyybgyg.g
points: 9
solution:
- h4f4f6h6h4h2j2
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-2
rules: froglet
difficulty: medium
rating: 86
themes:
- loop
seed: 245333584703571
moves:
- i12
- g12i12
- g10g12
- f12h12
- i12g12
- i10i12
- j12h12f12
- e10g10i10
- c10e10
- d12d10
- b11d11
- f8f10
- h8f8
- g6g8g10
- h6h8
- i9g9
- k9i9i11
- f11f9h9
- i7i9g9g11
- f7f9
- k7k9
- b9b11
- l9j9
- d8f8
- e6e8g8i8k8
- a11c11
- j6h6
- d11f11
- e12g12g10
- c6e6g6i6
- e9g9
- d4d6d8
- b4d4
- k11k9k7i7
- l7l9
- g9g11e11e9
board: |
  ggg.......yy
  ..r....gyy.r
  r..g.....r.y
  g.gyy....y.y
  gryg........
  ygr.....r...
  by......r.yy
  yyy.yggggrgg
  g..gygyggggg
  ybggggggyggr
  ygyryygygyyr
  rygbggggygyy
points: 10
solution:
- c8c10e10e8c8c6c4
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-3
rules: froglet
difficulty: medium
rating: 102
themes: []
seed: 5815426930823
moves:
- k6
- k8k6
- k5k7
- i6k6k8
- i7k7
- i9i7
- k8k6
- j4j6
- h5j5j7
- k9i9
- j2j4
- i10i8
- h3h5
- i8i6
- i12i10
- g5i5
- g3g5
- k3k5k7
- h1h3j3j5h5
- g8i8k8
- k11k9
- k1k3
- i10k10
- l8j8j6
- l3j3
- g11i11
- l1l3
- j11h11
- l10j10
- g9g11i11
- f1h1
- f2h2j2j4h4
- e11g11
- f9f11h11j11
- l12l10l8
- e9e11
- c10e10
- k12i12
- d8d10f10
- g6g8
- l7j7
- h12j12
- e4g4
- g5i5i7g7
- f7h7h5
- a10c10
- d11f11
- j11j9l9l7
- b8b10
- h4h6
- b11b9d9
- d2f2
- d1f1
- e6g6i6k6
- d7f7f9
- c7c9
- l6l8
- c6e6e4e2
board: |
  yrrrryy..y..
  b.g..g......
  ..y..r.y....
  g.yg.r.y....
  y...y.y....g
  br.......g..
  ry........g.
  ggbg.y.....y
  ygrg..g....y
  gggg.b.....y
  ggg.yg......
  gbg..y.ygr..
points: 13
solution:
- i1g1e1e3g3g5e5
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-4
rules: froglet
difficulty: medium
rating: 160
themes:
- bait
seed: 203925823670461
moves:
- g7
- g5g7
- g8g6
- g3g5g7
- i8g8g6
- h10h8
- i7g7g5
- h12h10
- j12h12
- f11h11h9h7
- h6h8
- f9h9
- k7i7
- l12j12
- l10l12
- j11h11
- g1g3
- k5k7
- i6i8g8
- e2g2
- k3k5
- f7f9f11
- k10k12
- i4i6k6k4i4g4g6
- g2g4
board: |
  byyggbgg.ggy
  grgrgy.y....
  yggyy.g.rg..
  yyygg..gygyy
  ygggr.y..rgg
  yggyr.....gy
  yygrggg....r
  gyrggy.r.y.g
  ggyggrb....y
  ryyygg.yyg.g
  gbgg...ggryy
  ggyggg.gygyr
points: 14
solution:
- i9i11g11g9g7g5i5k5
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-5
rules: froglet
difficulty: medium
rating: 108
themes:
- loop
seed: 241710614360792
moves:
- i1
- i3i1
- i5i3
- k2i2
- i2i4
- g3i3
- i4i2
- k3i3
- g1g3
- h5h3
- h7h5
- i2i4
- e2g2i2
- j4h4h2
- f4f2
- j6h6
- k5i5
- i1i3
- e4e2g2
- k7k5
- l5j5
- h6h4f4
- l4j4j6
- h1h3j3
- i7k7
- g3g1
- c4e4
- l7l5
- k8k6i6
- j9j7
- l9l7
- h9h7
- a4c4
- f6h6j6j8
- c3e3
- b6b4
- d6d4
board: |
  ggyyryyggryg
  yrybgrygyyyy
  gbgggggyyyry
  ggggygg.r.g.
  ggggybr.yr..
  byrygbry...g
  g.r.g.......
  y.r.grg.r..g
  .yyyyg......
  yg..g....y.g
  ygyr.......g
  gyyrrgy..gyg
points: 9
solution:
- f5d5d3f3f5h5j5
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-6
rules: froglet
difficulty: medium
rating: 87
themes:
- loop
seed: 230345378576806
moves:
- g1
- e1g1
- h1f1
- e3e1
- g3e3
- i3g3g1
- j1h1
- e4e2g2
- f5f3
- e6e4
- d4f4
- f4f2
- d6d4
- d8d6
- l1j1
- g1i1k1
- k3i3
- d3d5d7
- b8d8
- g6e6
- g5g3g1
- h5h3j3j1
- f1h1
- b10b8
- c10c8
- l2j2
- c7c9
- i6g6
- f8f6
- k1i1i3
- e8c8c10
- i4i6
- c2e2
- f6d6
- h1h3
- k4i4i2
- f2d2
- f10f8
- b7b9
- e7c7
- j6h6f6
- h8h6
- j2h2
- d1f1
- b1d1
- b3b1
board: |
  gyrggrbygbgy
  yyyyggggrygr
  r.ryg.ggggry
  gg.gg.ygggyg
  y....gr.ggby
  y.g...y.grgr
  ryyy.g.r..yg
  yyy......gyg
  grg........g
  g.r....y...y
  b..g...y....
  yg.y.g......
points: 13
solution:
- b5b7d7d5b5b3d3
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-7
rules: froglet
difficulty: medium
rating: 118
themes:
- loop
- return
seed: 107553691893948
moves:
- g8
- g6g8
- g4g6
- e7g7
- c7e7
- f9f7d7
- i5g5
- i4g4
- e9e7
- c9c7
- k5i5
- k3k5
- c11c9
- a8c8e8
- c6c8c10
- e6c6
- i6i4k4
- h8f8d8d6
- c6e6e8
- a11c11c9e9e7
- h10h8
- f5h5
- g6g8
- g3g5i5
- h2h4
board: |
  grggygyyygyg
  ...gyggggyyy
  gg.rgyy.gbyr
  yy....y.gygb
  ......rgyrrg
  rg..y..ygygg
  gg...g.g.ygr
  ygyrr...y.gg
  ryyyrg.y..gg
  yyggyy..ry.b
  ygyyrrg.gggg
  gyygrggbgygg
points: 10
solution:
- e4e6g6i6i4g4e4
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-8
rules: froglet
difficulty: medium
rating: 137
themes:
- loop
seed: 184549312530681
moves:
- c9
- e9c9
- d7d9
- d10d8
- b7d7d9
- f10d10d8
- b9b7
- f7d7d9b9
- f8d8
- d12d10
- f12d12
- h8f8f10
- h10h8
- g10e10e12
- h12f12
- j12h12h10
- e5e7
- b10b8
- e12g12g10g8
- i10g10
- b11d11
- h8f8
- h7f7d7d9
- j10j12
- e3e5
- c6e6e4
- h5h7
- d10d8
- k12i12i10
- j6h6h8
- a6c6
- c5c7c9c11e11
- j8j10h10f10f12
- j4j6j8
- l4j4
- l7j7
- l5j5h5
- j8j6
- i3i5
- c3e3e5c5
- g5e5
- k6i6i4
- g3i3i5
- a8c8
- e1e3
- g1g3
board: |
  yggg.g.....g
  g...g.....yy
  r.........gr
  r.......y.gy
  ..yy.y.yr.yy
  gy......g...
  .....gr....g
  yyg.g..yy...
  ggbr.grr.g..
  gy..ygg..bgg
  ggbg.r.ggbgr
  yyyg.r.gggyr
points: 12
solution:
- g4e4e2g2g4i4i6
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-9
rules: froglet
difficulty: medium
rating: 116
themes: []
seed: 113773189485733
moves:
- j8
- j6j8
- l6j6
- j9j7
- i6k6
- l4l6
- l8j8
- k6k8
- k4k6
- l6j6
- j11j9
- i5k5
- h11j11
- l10l8
- i8i6k6k4
- j12j10l10
- f11h11
- i9i11g11
- k3k5
- j9l9
- l12j12
- i4k4
- h9h11
- k5k3
- l10l12
- g6i6
- e6g6
- f9h9
- f4f6
- h8h10
- g10i10
- g4i4
- g2g4
- d4f4h4j4
- g12g10
- f8h8
- d9f9
- g6g8
- d11d9
- i12k12
- c9e9
- g8i8
- g5i5i7
- f9d9
- d2d4
- c7c9
- b10d10
- d9d11f11f9
- e12g12i12
board: |
  yrgg....y.yy
  yyy....g..y.
  g...r.y.y...
  ggb..r.....g
  gy.rg...yyrg
  gy.ygr.ryr.y
  ryrg.r......
  gbygg.......
  gggg.....g..
  rgg.gy.gyygg
  ggr.yr.gygyg
  yyyggyrggggr
points: 13
solution:
- i7i9i11g11g9e9e11
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-10
rules: froglet
difficulty: medium
rating: 165
themes:
- bait
seed: 117775588534804
moves:
- c11
- e11c11
- b11d11
- b9b11
- b12b10
- b7b9
- e9e11c11
- b9b11d11
- d8b8
- c10e10
- d6d8
- g9e9e11
- c6c8c10
- f11f9
- g11g9e9
- f6d6
- e9c9
- e4e6
- f7d7d9b9b7
- g5e5
- d12d10b10
- e5e7
- e7e9
- h7f7f9d9
- c4c6
- a5c5
- a7c7
- h6f6
- a9a7a5
- c5e5
- c6e6e4
- c2c4
- e3c3c5
- j6h6
- f12d12
- a4a6
- l6j6
- d12b12
- i4i6k6
- b3b5d5
- a2c2
- i9g9g7
- i8i6g6e6
- h4h6
- a11a9
- i11g11
- j8j6
- e1e3
- e3e5e7
- c1c3
- d1d3
- d3b3
- g12g10
- g3e3
- k4i4
- j10j8
- g2e2e4
- i3g3g5
- d4d6
- k3i3i5
board: |
  gg.....gggyg
  ....g....rrb
  .y....yrg.yy
  y..g......rg
  .......g.yry
  ..r.r.y...yy
  yr.y...g.bg.
  ......y.gyrg
  ....yy.....b
  gy.........b
  .......ygyyg
  yy...grggyrr
points: 13
solution:
- j5h5h7f7d7b7b5
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-11
rules: froglet
difficulty: medium
rating: 109
themes: []
seed: 43733199547553
moves:
- e3
- e5e3
- g5e5
- f7f5
- g4e4
- i5g5
- d4f4f6
- g2g4
- i3i5
- i2g2
- g1g3
- h7f7
- j5h5h7
- g4g2
- i7i5
- h3h5
- k6i6
- f7f5
- k7i7
- e3g3g1
- l5j5
- l7l5
- e6e4
- j9j7
board: |
  gygyygygyrgr
  ggygygyyggyy
  rgryygrggygy
  gygyggbgr.bg
  ggyrgyygg.gg
  gyyyy..ggr..
  rggy..r.g...
  yygy.ggygg.g
  ybr.y....gyg
  yggy.....gyg
  ybgyrg...yry
  ggbyggybyygg
points: 13
solution:
- b4d4f4f6h6j6j8
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-12
rules: froglet
difficulty: medium
rating: 104
themes:
- loop
seed: 105335371295127
moves:
- e7
- g7e7
- f5f7
- h5f5
- e5g5
- f3f5h5
- i7g7g5
- f1f3
- h1f1
- i5i7
- k5i5
- d2f2
- i4i6
- d4f4
- f3f5
- e7e5
- j1h1
- i3i1
- c7e7g7
- h4f4f6
board: |
  ggyyryggygyg
  rggyygygryry
  gygryyygrggr
  ryggyggggyrg
  yggbgrygrygg
  rr....y.ggyy
  ggyg.y.ryggy
  yggbg.yg...y
  yrg......ygg
  ybryy.gg.ggy
  ggg..ggr.ygg
  ygybgg.gg.yy
points: 12
solution:
- g2e2e4e6g6g4g2i2
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-13
rules: froglet
difficulty: medium
rating: 126
themes: []
seed: 70416126283283
moves:
- e7
- g7e7
- g5g7
- e6g6
- e5g5
- c5e5
- d3d5
- d7f7
- d5f5
- g7e7
- a5c5
- b7d7f7
- i7g7
- g5e5
- b9b7b5d5f5
- a3a5
- f7h7
- c3c5
- b3b5d5d7
- e3e5g5
- k7i7
- k9k7
- d9b9
- f3f5
- h6f6
- e9e7
- e7c7
- k11k9
- c1c3
- i10k10
- f1f3
- c7c9
- g8e8c8
- d1d3
- g3e3
- h1f1
- b10b8
- i8i10
- g4g6e6
- h4h6
- j4h4
- i11i9
- b1b3
- d11d9b9b7
- d3f3
board: |
  yrygyyrggrgg
  rgy.rggg.r.y
  y.g.rgyg..gg
  g....ggygygy
  r.g....y.b.g
  yg.....yy.gg
  g.r.r..ggrgg
  y....g..yrgg
  .......y..yg
  .gg..y.yggyg
  g...r.gyygyy
  g...gg..ggyy
points: 12
solution:
- h2f2f4f6d6b6b8d8
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-14
rules: froglet
difficulty: medium
rating: 128
themes: []
seed: 152213145225486
moves:
- c11
- a11c11
- a9a11
- d11b11
- c9c11
- a7a9c9
- c8a8
- a12a10c10c8
- e9c9
- g9e9
- f11f9d9d11
- b12b10
- d12d10
- i9g9
- k9i9
- f7f9h9
- f12d12
- c7a7
- h9j9
- h11f11d11b11
- b10b12
- h8f8
- i7i9
- c8c10
- k7i7
- d7d9d11
- k5k7k9
- c12a12
- h7f7d7
- c5c7e7e9
- a6c6
- k3k5
- d6b6
- c3c5
- h10f10d10b10
- h5h7j7
- d4d6
- f5d5
- a8a6c6
- f6h6
- d12d10
- i5i7
- j10h10
board: |
  y.....grrggr
  ........gyyy
  .r.g...y..gy
  ....g...yryg
  .....y...g.r
  ........gg.y
  ..ygg..y.b.g
  gygb..y..yyg
  ry..ygyryg.g
  rg.gggbggg.g
  yryyrggrggyy
  ggyybyrybggg
points: 12
solution:
- i4k4k6i6i8i10g10
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-15
rules: froglet
difficulty: medium
rating: 142
themes: []
seed: 149939115422705
moves:
- d4
- d6d4
- b6d6
- b8b6
- f5d5
- c5e5
- a6c6
- h5f5
- d7b7
- d9d7
- d6d8b8b6d6
- f7d7
- b10b8
- f5d5
- d6d8
- j5h5
- f3f5f7
- f8f6d6
- i3i5g5
- c3c5e5
- e4e6c6
- a4c4e4
- j3j5
- e3e5
- f9d9b9
- h9f9
- j1j3
- l1j1
- f1f3
- e11e9g9
- j9h9
- j11j9
- a8a6a4
- l10j10
- e1e3c3
- d1d3
- h2f2f4
- h4h2j2
- a3a5
- c11e11
- a9c9c11
- h8f8
- h7h5
- h9f9f7
- h11h9
- j8h8h10
- c2c4
- g7e7e9
- g10e10e8
- i1k1
- f12f10
board: |
  ygyrb.gggrgr
  ygg.y.r.g.gy
  y..y.r.ggy..
  .........gyy
  .g.yb.....gg
  ........gbgr
  ..g...g.gggg
  yg..g.yr.grg
  ..g..yy...ry
  .r.y..g..yyr
  gy.......ygg
  ryg...ry..y.
points: 12
solution:
- j9j11h11f11d11d9d7
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-16
rules: froglet
difficulty: medium
rating: 109
themes: []
seed: 2853961921457
moves:
- d1
- b1d1
- e1c1
- d3d1
- d5d3
- f5d5
- e3e5
- h5f5
- g3g5
- c3e3e1
- i3g3
- e6e4
- a3c3
- b5b3
- b7b5
- b2b4b6
- f5h5
- i5i3
- f7f5
- d5b5b7
- i2i4
- c6e6
- g3e3e5
- k5i5g5
- i4g4e4
- f5d5
- d7f7
- h7h5f5
- b7d7
- f8f6f4
- j3j5
- h9h7f7
board: |
  yygrrygygygg
  ygggygygbggg
  yggrgygbryrr
  ryggrgg.yygg
  gyyyg.g.rygg
  y..g.g..ggyg
  g...g.y.ygyy
  y..y.....g.r
  g.y.yg....yy
  ..r.......gr
  g.y..bby.gyy
  g.ggyryygyrr
points: 10
solution:
- j8h8f8f6d6d4b4
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-17
rules: froglet
difficulty: medium
rating: 113
themes: []
seed: 170652191598525
moves:
- b2
- d2b2
- f2d2
- a2c2
- e4e2
- d2f2
- g4e4
- d4f4
- g3e3
- i4g4e4e2
- h6h4
- h8h6
- b4d4
- h10h8
- i6i4
- j10h10
- f5h5h7h9
- f7f5
- d6f6f4
- i4g4e4c4
- f2d2b2b4d4
- e8e6e4
- j12j10
- f8h8
- d3b3
- k6i6
- g1g3
- h12j12
- g10g8
- c8e8
- k10i10i12
- d10d8f8
- i9g9
- k9i9
- d5d3
- k4k6
- i8i10g10
- f9d9
- f11f9f7h7h9f9
board: |
  gyygggy.rygg
  ygggg.gy..rg
  rrg.g.y....r
  gyyg.r.....g
  gy....g..ggg
  gyyr....ryrr
  rgy...g.g.by
  grr......g.g
  b...g....y.r
  rg.g..ygygyb
  .......ggggr
  bgyyyg.ybygy
points: 12
solution:
- j12h12h10f10d10d8d6
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-18
rules: froglet
difficulty: medium
rating: 103
themes:
- loop
- crossing
- short
seed: 52545387909085
moves:
- e11
- c11e11
- f11d11
- c9c11
- c7c9
- c11e11
- a10c10c8
- c5c7c9
- f9f11d11
- a8c8c10
- e9c9c11e11
- h9f9
- h7h9
- h11f11
- e11e9g9g11e11
- g7g9
- g5g7
- e7c7
- a6a8
- e8c8c6
- e5g5
- a9a7c7c5
- b12b10b8
- h5f5
- h10h8
- g3g5e5e7
board: |
  y.gryryggryg
  y...g...brgr
  ...y....gyrg
  ......r.yryg
  .y...y.yggbg
  ....ggy.yygg
  .g.g.g.gygrr
  gyyr....gygy
  gbyyrg.gggrr
  yyyggg.ybrgr
  gyygyyggyygg
  yygygrryyggg
points: 11
solution:
- i8g8e8e6g6g8g10
---
format: 1
kind: capture
id: v1-capture-medium-froglet-played-1-19
rules: froglet
difficulty: medium
rating: 146
themes: []
seed: 115009888446559
moves:
- l4
- l6l4
- j6l6
- l3l5
- h6j6
- i4i6k6
- l1l3
- j1l1
- k4i4
- l6l4l2
- j8j6j4
- j3j5l5
- h4h6
- h7h5
- f7h7j7
- l8j8j6
- k6i6
- k3k1
- h1j1
- g5i5i7
- g3g5g7
- l10l8
- l7j7
- e4g4
- f6f4
- h9h7f7
- f4h4j4
- l12l10
- j9h9
- h3j3j5
- l1l3
- i11i9
- f1h1
- d1f1
- j11j9l9l11j11
- f2f4
- h10h8
- e3e1g1i1
- j1h1h3
- g9g7
- c2e2
- b1d1
- j7h7
- d5f5f3
- g11i11
- a2c2
board: |
  ygyygybgrgg.
  gygryg..yg..
  grygrgr...g.
  gyryyr..y...
  yryryy.ry..r
  rggggygr....
  yyggg.......
  ggg......y.g
  gggr........
  yygy.g.y...y
  ..g.y.y.by..
  y..r......g.
points: 13
solution:
- c3c1e1e3g3i3i1
