---
format: 2
kind: capture
id: v2-capture-level1-froglet-played-1-0
rules: froglet
level: 1
themes:
- block
seed: 254683472931386
moves:
- l4
- l6l4
- l8l6
- l3l5
- l5l7
- j8l8
- l1l3
- j6l6
- h8j8
- l7l5
- i10i8k8
- h6h8
- h4h6
- j7h7
- k4k6
- l9l7j7
- j2l2l4l6
- f4h4
- j10j8l8
- d4f4
- g7i7
- h3h5
- g2g4
- h6j6
- e6e4
- i5k5k7
- g5e5
- f4h4h6
- h9h7h5
- b4d4
- g9g7g5i5
- j6j8
- k10k8i8
- b6b4
- g10i10
- e8g8
- b8b6
- e10e8
- h12h10j10
- i7i9
- j11j9
- e7e9g9g7e7
- g12g10e10
- l11l9l7j7
- c6e6e8
- e4c4
- d5b5b7
- e12g12
- d10f10f12
- d8f8
- b10b8d8
- c10c8c6
- j1l1
- d8d6
- b3b5
- f2f4
- j4j2
- h1j1j3h3
- d11f11
- d2d4b4b6
- c12c10
- c6e6g6
board: |
  rg.y.yg.yrgg
  gr...r..y.y.
  g.y.........
  g..y....yy..
  g....g......
  rr.......y..
  yr....g....r
  b...g...g...
  y....y..b...
  g.g.y..g..g.
  yry.r..gg...
  grygrrg....g
points: 9
solution:
- b1b3d3f3f5d5
tries:
- moves:
  - a11c11c9e9
  points: 7
---
format: 2
kind: capture
id: v2-capture-level1-froglet-played-1-1
rules: froglet
level: 1
themes:
- block
seed: 220749838827557
moves:
- b10
- b8b10
- b6b8
- b11b9
- b4b6
- d5b5
- f5d5
- f7f5
- f4f6
- h5f5
- d10b10
- e7e5g5
- h7f7f5h5
- f9f7
- f10d10
- d4b4
- g3g5g7
- a10c10
- d6d4
- f2f4
- f12f10
- d8d6
- d3d5d7
- b9b7
- d10d8d6
- h5h7
- b3d3f3f5
- h11f11f9d9b9
- d12d10b10b8d8f8
- i4g4
- h9f9
- b1b3
- h7h9
- d1d3
- e1e3
- a3c3
- h12f12
- i9g9g11
- i11i9
- e3e5g5g3
board: |
  rgr.gg..gygg
  g.g.r.y..grg
  .......g.yrr
  b....y..gygy
  y....yy.gygg
  yyy..yy.ygyr
  rgyy....rggg
  yb......ryyy
  gy.......gyb
  ..gr..bggggy
  g.g...ygyggg
  y.g..yrgrgry
points: 8
solution:
- j9h9h11f11d11b11
tries:
- moves:
  - b7d7d5
  points: 4
---
format: 2
kind: capture
id: v2-capture-level1-froglet-played-1-2
rules: froglet
level: 1
themes: []
seed: 266393829293064
moves:
- c3
- c5c3
- c7c5
- e4c4
- e2e4
- e7c7
- c3e3
- d1d3
- e3c3
- a6c6
- d6d4
- g3e3
- b2d2
- f5d5d3f3f5
- f1d1
- h4f4d4
- c4c2
- d1d3
- c6c4e4
- f6f4d4
- e9e7
- c1c3
- d3d5
- a4c4
- f8f6d6d4b4b2
- b7d7f7
- f10f8f6
- f12f10
- d9d7
- h12f12
- d11f11
- h1f1
- c9c7e7
- h9f9
- g6e6e8
- c11c9
- a8c8c10
- g11g9e9e7
- i10g10
- a2a4a6a8
- i11g11g9
- i3g3g1e1
- a11c11c9
- e12g12
- h7f7d7
- j7h7h9
- j8h8f8
- i5i7
- a10c10
- f11f9f7
- k11i11
- j10j8
- h9f9
- k9k11
- k6i6g6g4
- k3i3i5g5g3
- k1k3
- i2g2e2
- c9c11
- c12e12
- j1j3
- k4k6
- d10f10f8
- a9a7
- l7j7j9
- a1c1
- k12k10
- f8f6
- l6j6
- i12i10i8i6k6
- j4j6l6
- l8j8
- l10j10
- a12c12
- j9j11
- j12j10
- l5l7
board: |
  ..g.g.y....r
  ..r........g
  .........r..
  .y.........y
  .........y..
  g..y.......g
  .....y......
  .r..........
  ...........y
  ..r...y..ggg
  .r..y......g
  ..g.g...r..y
points: 4
solution:
- l12l10l8l6
tries:
- moves:
  - c12c10
  points: 3
---
format: 2
kind: capture
id: v2-capture-level2-froglet-played-1-0
rules: froglet
level: 2
themes:
- block
- decoy
seed: 87157496470749
moves:
- j7
- l7j7
- i7k7
- j9j7
- h8j8
- f8h8
- j11j9
- g10g8
- i10g10
- k7i7
- k5k7
- i6i8
- j9j7
- k8k6
- i5k5
- j3j5
- k10k8
- g6i6
board: |
  ybrgggyybygg
  yygygggbg.gg
  ggyygbr....y
  gygygg.ry..y
  grgby.yrr.gg
  ggyyggry.r..
  yrgygy..gygg
  gygyggyg.ggy
  yryybyyrr.yr
  rgygggggg.yr
  rgyggyyygygg
  ryrgygyyyggy
points: 8
solution:
- i3i5i7k7k9
tries:
- moves:
  - k5i5i7k7k5
  points: 6
---
format: 2
kind: capture
id: v2-capture-level2-froglet-played-1-1
rules: froglet
level: 2
themes:
- block
- decoy
seed: 163012620284062
moves:
- a12
- c12a12
- c10c12
- a10c10
- c9c11
- e10c10
- d12b12b10d10d12
- a12a10
- f11d11
- c7c9
- e8c8c10c12
- d12b12
- e6e8e10
- g9e9
- f7f9
- f9f11
- f12f10d10d8
- a9c9
- a7c7e7
- g6e6e8e10
- h7f7
- h12f12d12d10f10
- i9g9g7e7
- d5d7d9b9b7
- i11i9
- a5a7
- e4e6
- b6b8
- h11f11f9
- i6g6
- f4f6h6
- j7h7h9
- a8c8
- k10i10
- k6i6g6
- h10h8
- h4h6f6d6b6
- a3a5
- j8j10h10
- b5d5
- c4a4
- i8g8
- h10f10f8h8
- j4j6
- l5j5j7
- l8j8
- j2j4h4
- a4a6a8
- i2i4
- l9j9
- l3j3
- f2f4
- a1a3
- i9k9
- c1a1
- j7j9
- h3f3f5
- l11l9
- l4j4
- j12j10
- l2j2
- d4d6
- k12k10k8
- e1c1
- l6l8j8
- g2i2
board: |
  .r......g..y
  ............
  g........y..
  .........g.r
  b.g....b.y..
  ....g.....g.
  .y.g........
  .....ry.y...
  ......gygg..
  grggg....g..
  .grgr...gr..
  y.g..ygggggg
points: 5
solution:
- j3j5h5h3
tries:
- moves:
  - h4f4f6
  points: 4
---
format: 2
kind: capture
id: v2-capture-level2-froglet-played-1-2
rules: froglet
level: 2
themes:
- patience
- block
seed: 268576780596075
moves:
- g12
- g10g12
- e11g11
- g8g10
- i8g8
- e9g9
- f8h8
- g10g8i8
- i9g9
- i10g10
- i12i10
- e7e9e11
- k9i9
- g6g8
- g11i11
- d11f11
- g10e10
- j11j9h9
- g9g7
- h6h8
- g12i12
- c9e9
- d10f10
- c8e8e10
- f6f8
- f10d10
- i7i9g9
- b11d11
- c6c8
- j7j9
- l11j11h11
- l10j10h10h12
- a7c7c9c11e11
- a10c10
- d10b10
- e5e7c7
- b9b7
- f4f6
- l8j8
- d4f4
- k6k8i8g8g10
- g4g6g8e8
- a5a7
- d5d7
- f11d11
- g2g4
- a8a6c6c8
- a12a10
- l6l8
- a9a11
- b4b6
- j5j7
- c12a12a10
- e2g2
- e12c12
- f3f5f7
- i5g5
- b6b8d8f8f6
- b2b4d4
- d2b2
- i3g3
board: |
  ..y..y.ygyyy
  ...g........
  yg....r.....
  .........g.y
  ...........g
  ...b.....g..
  .....y..y...
  ..g...r...gr
  y..g..gygyrr
  y.ryy.y..grg
  yy....ggrybg
  gggyyybyggyg
points: 11
solution:
- d3f3h3h5f5f7
tries:
- moves:
  - a2c2c4e4e2
  points: 8
- moves:
  - d3d5b5
  points: 2
---
format: 2
kind: capture
id: v2-capture-level3-froglet-played-1-0
rules: froglet
level: 3
themes:
- bait
- patience
- junction
- sacrifice
seed: 20529059496431
moves:
- b9
- b11b9
- b8b10
- d11b11
- b6b8
- d6b6
- d9d11
- d7d9b9b7d7
- a6c6
- b4b6d6d8b8
- f6d6
- f9d9
- b11b9b7
- e11e9c9c11
- c4c6
- h6f6
- e4e6g6
- f8f6h6
- g8g6
- i8g8
- h10h8
- g9g7
- d5d7
- i6i8g8
- g5e5
- d11b11
- e8e6e4c4
- j10h10
- g10e10
- k8i8i10g10
- f3f5
- g7g9
- f12f10h10
- d12f12
- i12i10g10
- g12i12
- j12j10
- d2d4b4
- i4i6
- h3f3d3
- i2i4
- k3i3i5i7
- g11i11
- k5k3
- i7g7g5
- a7c7
- h1h3
- l12j12
- i12i10
- h5h7
- k10k8
- f1h1
- a4a6
- b2d2d4
- j9j11
- h4f4
- d1f1
- i1g1e1e3
board: |
  ygy..g...r..
  gg.......bbg
  y...g.b.g..y
  y.....g....y
  r.........gr
  ..yr...r.rgr
  g.b......ggg
  .....yg..y.g
  .r.r.r...y.y
  yyb.y..y..gg
  y....yg..yyy
  ryy......ygg
points: 12
solution:
- a2a4c4e4g4g6
tries:
- moves:
  - g2e2e4c4c2
  points: 11
- moves:
  - a2a4c4e4e2
  points: 10
---
format: 2
kind: capture
id: v2-capture-level3-froglet-played-1-1
rules: froglet
level: 3
themes:
- patience
- sacrifice
- block
- twin
- decoy
seed: 129400800655807
moves:
- h7
- h9h7
- j9h9
- h10h8
- i11i9
- f9h9j9
- k11i11
- k9i9
- f7f9
- k7k9
- h7h9
- k10k8
- h11j11
- d8f8
- e6e8
- e9e7
- c9e9g9
- c11c9
- h9f9
- e11c11
- g11g9e9e11g11
- j7j9h9
- l8j8h8h10
- g12g10e10
- e12g12
- a10c10
- d10b10
- b8d8
- c6e6e8c8
- c7e7
- g7g9
- e4e6
- h12f12
- e6e8g8g10
- i6i8
- b10b8
- c12e12
- g10i10
- h5h7
- b12b10
- b8d8
- a8a10c10
- f6h6
- c10c8e8
- c4e4
- a6a8
- l6l8
- k6i6g6
- g5g7i7i9i11k11
- f4d4
- a4a6
- f12d12
- f2f4f6
- a6c6c4
- b4b6
- l11j11j9
- d4b4
- g3g5
- i4i6
- e2e4
- c3e3e5c5
- k4i4g4
- c1c3
- k2k4k6
- b3b5
- g1g3
- i2i4
- g4g2
board: |
  g..g....yggy
  g.y.........
  ....g......y
  .........b.y
  y...y......g
  .r..........
  .g...y..g.r.
  .yy...g..g.y
  ........g..g
  y.g....g.r.g
  yg.g..yy.y.y
  gg.ryg.yyrgy
points: 10
solution:
- i1g1g3i3i5k5k7
tries:
- moves:
  - i1g1g3i3k3
  points: 8
- moves:
  - e1g1g3i3k3
  points: 7
---
format: 2
kind: capture
id: v2-capture-level3-froglet-played-1-2
rules: froglet
level: 3
themes:
- patience
- sacrifice
- block
seed: 103011202763870
moves:
- h2
- h4h2
- h6h4
- j5h5
- f3h3
- i7i5
- h5j5
- i3i5
- i1i3g3
- f5h5h3f3f5
- d4f4
- d3f3
- e1e3
- k7i7
- k3i3
- k5k7
- g1g3
- c1e1g1
- k1i1
- h1j1j3h3h1
- i5k5
- e5g5
- c2e2g2
- h7j7j5j3
- l2j2
- f3f5
- k4k6
- a1c1
- i9i7
- j3j1
- j9j7
- g8i8
- f6h6
- c4c2
- d6d4
- a4c4e4
- f8f6
- g1i1k1
- c6c4
- h10h8j8
- g3g1
- g5e5
- b6b4d4f4
- a3c3
- f10h10
- j7j9
board: |
  yggygyryrggy
  rrgyygygyygg
  yyryg..brgyb
  grgyggr..ggg
  gyrgg.....ry
  ggyyr.g.r.rr
  y...gy.y..gy
  y...r......y
  .....gg....y
  ..g.g......y
  ggy.........
  ..g...g...ry
points: 14
solution:
- l7j7h7f7f5f3d3b3b1d1
tries:
- moves:
  - i10g10g8g6i6i8
  points: 13
- moves:
  - l7j7h7f7f5d5
  points: 12
---
format: 2
kind: capture
id: v2-capture-level4-froglet-played-1-0
rules: froglet
level: 4
themes:
- bait
- patience
- sacrifice
- block
seed: 194391931309606
moves:
- k8
- k6k8
- k9k7
- i8k8
- k11k9
- i11k11
- k8k10
- k4k6
- i9k9
- i5k5
- g11i11i9
- g10i10i8
- k6k4
- i7i9
- l11j11
- g8g10
- e8g8
- e9g9g11
- j3j5
- j6j4
- l9l11
- g8i8i10
- g7i7
- j1j3j5
- g5i5
- l4j4j6j8
board: |
  ggygbrggyggg
  ggyggyg..b.g
  yryybb..ggy.
  gggy...y..r.
  gyyg.....g.g
  yggyyg..g.by
  ygyyyggyr..g
  grgrry..y..g
  gyygggryr...
  ggrygyggy.yr
  yrygygggg.yy
  bgyygggyr.yg
points: 10
solution:
- l7l9j9j7h7h5j5
tries:
- moves:
  - k9k11i11i9g9
  points: 9
- moves:
  - l7j7h7h5j5
  points: 9
---
format: 2
kind: capture
id: v2-capture-level4-froglet-played-1-1
rules: froglet
level: 4
themes:
- loop
- patience
- detour
- switchback
- sacrifice
- block
- decoy
seed: 129847989799098
moves:
- h8
- h10h8
- f9h9
- h8h10
- d9f9
- g11g9e9
- f7f9
- f10f8
- i10g10
- d7f7f9d9
- c9e9e7
- h12h10f10
- f5f7d7d9
- d10d8
- c11c9
- k10i10
- b9d9
- h6f6
- j6h6
- d5f5
- c7c9
- j8j10h10
- b5d5d7
- a8c8
- a7c7e7
- f12h12
- e10g10
- e11c11
- d12f12f10
- c9c7
- l8j8h8
- l6j6j8
board: |
  ygg....yggbg
  yyy.....rggg
  gg...ryy...y
  y..g....g.yr
  ...r..gg.y..
  ..g.g.rrg.gg
  yyg.yy.y....
  g....yrygggg
  ygggyrgygygy
  rrrbrygrygyg
  ggggrrggyrgy
  rrgggyrgyyyg
points: 12
solution:
- h7h9j9j7h7f7d7b7b5
tries:
- moves:
  - g4g6i6i8k8k10
  points: 10
- moves:
  - h7j7j9h9h11
  points: 6
---
format: 2
kind: capture
id: v2-capture-level4-froglet-played-1-2
rules: froglet
level: 4
themes:
- patience
- sacrifice
- block
- decoy
seed: 123337315290639
moves:
- k10
- k8k10
- k6k8
- i9k9k7
- k4k6k8
- i6k6
- g6i6
- i5k5k7k9
- i11i9
- h8h6j6
- g10i10
- f7h7
- g9g7
- h4h6h8h10
- l9j9h9
- e9g9i9i11
- i8i6
- k2k4
- g4g6
- i6k6
- k11k9
- f5f7f9
- e4g4
- g12g10i10k10
- k10k8i8
- c9e9g9
- d7f7
- f11f9h9
- j4h4f4
- d8f8f6
- f3f5
- h12h10h8j8j6
- f5f7h7
- i12i10
- h2h4
- d6f6
- j2j4
- d4d6
- d2d4
board: |
  gyygyr...grg
  gyygy....b.g
  grygy...g..r
  bg..........
  yyg........y
  ygg....r...r
  rgyy.yr..yry
  ggg.y......g
  rryy...y.ggy
  ggr.g.g.g..g
  ryg.ryg.g..y
  yggyrggyggyr
points: 11
solution:
- b7d7d5d3f3h3j3j5j7
tries:
- moves:
  - b3d3d5f5f7
  points: 9
- moves:
  - b7d7d5f5f7
  points: 7
