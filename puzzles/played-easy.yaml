---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-0
rules: froglet
difficulty: easy
rating: 41
themes: []
seed: 58241564062429
moves:
- e7
- c7e7
- a7c7
- b9b7
- d9d7
- f9d9b9
- a9c9
- f8d8b8
- b11b9d9
- a11a9
- c6c8
- f11f9
- e11e9c9
- e7c7a7
- f6f8
- h6f6
- c4c6
- d11d9b9
- c11c9c7c5
- h4h6
- a4c4
- h10f10
- a2a4
- g8g10
- g11g9
- i6g6g8g10e10
- d4b4
- c2a2
- f4d4
- f6f4
- b8b10
- i4i6
- e2e4
- b4b2
- b5b7
- e4c4c2
- d2d4
- d5f5
- h8h10
- g2e2
- i10g10
- f5h5
- i11g11g9e9e11
- e12e10
- i8i10
- j6h6
- i2i4
- k5i5g5
- f3f5h5
- h6h4
- g4g2
- b2d2f2
- j10h10
- k7k5
- i4g4
- h2h4
- f1f3
- d1f1
- b1d1
- e6c6c4e4
- g1g3e3
- k11i11
- k9k11
- l11j11h11
- k2i2
- i7k7k9
- k4k6
- j9j7
- a8a10c10
- a6a8
- a4a6
- c12e12
- j4j2
- i1g1e1c1
- e3e5
- a1a3
- h11h9
- l9j9
board: |
  gb..gygyyygg
  ............
  ..g.g......g
  .......g.y..
  y....y.....r
  .g.....y.b.y
  g.........gg
  ....g......g
  ......gr...g
  r.........yg
  ........gy.y
  ..y......gyr
points: 7
solution:
- l6j6j8j10
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-1
rules: froglet
difficulty: easy
rating: 36
themes: []
seed: 157461257569652
moves:
- g6
- g4g6
- e5g5
- e4g4
- c4e4
- c2c4
- d6d4
- f7f5
- d3d5
- h6f6
- f9f7
- f6f4
- a2c2
- b6d6f6
- g8g6
- f3d3
- c5e5e3c3
- b4d4
- b8b6
- b10b8
- h8h6
- h3f3
- b6b4b2
- d9f9
- d11d9b9b7
- e7g7
- f11d11
- f3f5f7h7
- c2c4e4
- d8f8
- f9f7
- c7e7g7
- h9f9f11
- f12f10d10
- h5h3
- e1e3
- c11c9c7
- h11h9
- j4h4
- g1e1
- d1d3f3f1
- h6h8
- i2i4
- i5i3
- j11h11f11
- e1g1
- h8h10
- i9i11
- i7i9
- k7i7i5
- i3g3
- g2i2
- j9j11h11h9j9
- j2h2
- j5h5
- j9j7
- b7d7
- b1b3
- a3c3
- l10j10
- k5k7
- h12f12f10
- k3k5
- j7j5
- l11j11
- g5i5
- k8k6
- a5a3
- a11c11e11
- h1h3f3
- j5h5
- j12h12
- l2j2j4
- j11j9
- k9i9
- g4i4k4
- g7g5
- g5i5
- g10e10c10
- d12f12
- j1h1
- a7a5
- k5k7
- b12d12
- l4j4
- l12j12
- l6l4
- l8l6
board: |
  b..y.y.g.g..
  ....y.......
  g.g.........
  g.......g..g
  y...........
  ...g......g.
  ...........r
  g.......g...
  ....r....y.b
  g.g..g.....g
  ............
  b.g...gb..yg
points: 8
solution:
- l3l5l7j7
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-2
rules: froglet
difficulty: easy
rating: 61
themes: []
seed: 66262044300956
moves:
- f12
- f10f12
- h11f11
- j11h11
- i9i11g11
- j9j11
- j7j9
- i7i9
- f12f10
- l10j10
- l8j8
- g7i7
- k12k10i10i8
- g9g7
- k6k8
- i12k12
- l12j12
- g11g9i9
- j5j7h7
- k9k7
- i9i7
- g6g8
- l6l8l10l12
- i6i8k8
- j12j10j8
- d11f11
- g4g6
- e7g7g9
- e9e7
- k7k9
- e6e8
- i5g5
- f5f7
- j3j5
- c9e9e7
- l4j4j6
- e4e6e8
- e10g10g8i8k8k10
- i3i5
- d7d9d11
- e2e4g4
- h3h5
- d12f12f10
- k2k4k6i6
- h5f5
- b10d10
- h12f12
- i1i3
- i5i7g7g5
- h1h3j3
- k1i1
- d10d12
- f2h2
- b11d11
- e8g8
- b8b10
- j3j1h1h3
- f10f8f6f4h4h2
- g3e3
- c12e12g12
- c5e5
- c6e6e4e2
- e1e3
- a10c10
- d3d5
- a5c5e5
- c8c6
- a7a5
- b6d6
- a9a7c7
board: |
  gy....r....y
  y..r........
  ..g....r..y.
  ............
  ......y.....
  ..y.........
  ...y...y....
  g...g.g....y
  ggr.........
  gyg.b......r
  yygr...y...y
  gygg.gy....y
points: 12
solution:
- c2e2e4e6c6c8
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-3
rules: froglet
difficulty: easy
rating: 52
themes: []
seed: 246054374922148
moves:
- b7
- b5b7
- b3b5
- d6b6
- d3b3
- b6b4
- c5c3
- a4c4
- a2a4
- c2a2
- a1a3
- d4d6
- b3d3
- e3c3
- c8c6
- c3c5
- c6c4
- g3e3
- d1d3f3
- e7c7
- c10c8
- f4d4
- i3g3e3
- i1i3
- a9c9
- c1a1
- i4i2
- g1i1
- g5g3g1
- g7g5
- e6g6g4i4
- f1f3d3d5d7
- i2g2
- a11a9
- a8a10c10
- b12b10
- c8a8
- e8c8
- e1e3
- d11b11b9
- j1h1f1
- c9a9
- d10d8b8
- d12b12
- i5g5
- f5d5
- f8f6
- i7i5
- f10d10b10
- f12f10
- b8b6
- i4i6g6e6
- c7e7
- e6e8
- a12c12
- a4a2
- a8a10c10
- e8e10
- k5i5
- f10d10b10
- j3j5h5f5
- h8h6
- h10f10f8h8
- k7i7
- h12f12d12
- i8g8
- i10i8i6
- l1j1
- c12e12
- g8g10
- i6g6
- j12h12h10
- k10i10
- a6a4
- h10h8
- k9k7k5
- k4k6
- j8j10j12
- k6i6
board: |
  ....y....ggy
  ....g.y.y.gg
  .g....y.g..g
  ...........g
  .......r...g
  g..........g
  .g....r.r..r
  ...y.g.....y
  g.g........y
  ....y.....yg
  g.....y..yyb
  y....g...y..
points: 6
solution:
- l11j11h11f11d11
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-4
rules: froglet
difficulty: easy
rating: 42
themes: []
seed: 21279399659736
moves:
- a7
- a5a7
- a3a5
- c6a6a4
- c3a3a5
- e6c6
- b8b6
- c4a4a6
- d8b8
- b1b3
- d2b2b4
- e4c4a4
- d10d8d6d4
- f9d9
- g4e4
- f8d8
- g6e6e8c8
- f2d2
- g7e7
- h2f2f4f6
- c9e9
- e4e2
- a9c9
- f10d10
- d11d9b9b7d7f7
- a1a3
- b5d5
- i7g7e7
- i4g4g6e6
- b10d10
- d4d6
- e6e8
- b11d11d9
- i5i7
- d2d4
- h6h4
- f11d11
- e9c9c7
- c7c5
- k4i4
- a7a5
- a11a9a7
- h8f8
- j7h7
- i4g4g2
- a4a6c6c4e4e6c6
- h9f9f7
- k5i5
- i2i4
- i9i7g7
- d12d10
- k2i2
- i11i9
- j9j7j5
- l6j6j4
- d1b1
- b12d12
- g10i10i8
- j4j2h2h4j4
- g7e7e9
- l3j3
- j3j5
- l8l6
- l1l3
- h11f11
- j5h5
- j11j9
- f12f10
- h12f12
- l10j10j8h8
- e12c12
- l4l2
board: |
  g.g..g..yryy
  ..........ry
  ...y.g......
  ....g.....ry
  .......g..r.
  y.........r.
  ..y........g
  .......y...g
  ............
  y...........
  ....g.g....y
  .g..ygyggrg.
points: 7
solution:
- l12l10l8j8
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-5
rules: froglet
difficulty: easy
rating: 52
themes:
- loop
- return
seed: 87591277894194
moves:
- h11
- f11h11
- d11f11
- g9g11e11
- f9f11d11
- i10g10
- h12h10
- c11e11
- a11c11
- i8i10
- g7g9
- h9f9
- d9d11b11
- h10f10d10
- f8f10
- d7d9d11f11
- i6i8
- b8d8
- b9d9
- b11b9
- k9i9i7g7
- f7h7
- k7k9
- a9a11
- e9c9
- g5g7
- l9j9
- d8f8
- f11f9f7d7
- e6g6g8
- l7l9
- g8i8k8
- k5k7
- k7i7
- k11k9k7
- i10k10
- j5j7l7
- l10j10
- j12h12
- j10j12
- l12l10
- i4i6
- g3g5
- e4g4g6
- c7e7
- a12a10
- i7i5g5g7
- h7f7
- c9a9a11
- i3g3
- l9l11
- g12i12
- b6b8
- f3h3h5h7
- f1f3
- d2f2
- g2e2e4e6e8
- d5d7
- c5c7e7g7
- c3e3
- d1f1
- c1c3
- a7a9
- h7f7
- j12l12
- a1c1
- h1h3
- a2c2
- l6l8
- a4a2
- a5a7
- c3a3
- f3d3d5
- c4a4
- c12a12a10a8c8
- a3a5c5e5g5
- k4i4
board: |
  ...gry..g..y
  ........y..y
  ..y.........
  .........r..
  ..y.g......r
  y....g......
  ............
  ......g....g
  ........y..g
  .......r.rgb
  g.g.....gggr
  ..g..yg.ryyr
points: 9
solution:
- j2h2h4j4j2
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-6
rules: froglet
difficulty: easy
rating: 51
themes:
- short
seed: 52739113388526
moves:
- b11
- b9b11
- b7b9
- d10b10b8
- d12d10
- c8c10
- c6c8
- b11d11
- d10b10
- b12d12
- a6c6
- e7c7c9
- e8c8
- f10d10
- e11c11
- c9c7
- d5d7b7
- e12c12c10e10
- h10f10
- f6d6
- g12e12
- g7e7
- e9c9
- d6b6
- a8c8c10
- g9e9
- e4e6
- f10f12
- e7e5
- i7g7
- e10e8
- a10a8a6
- e2e4e6
- i9g9
- g8g10g12
- k7i7
- f4f6d6
- i8g8
- k9k7
- h5h7f7f9
- f12d12
- h4f4
- l7j7
- g2g4
- c2e2
- k5k7
- i3g3
- g5g7g9
- i5k5
- i11i9
- k11i11
- a6c6e6
- i6i8
- k7i7
- i2g2
- i9k9
- g9e9e7
- h11j11j9
- i8i6k6
- b5d5
- k10k8
- d4d6
- h12f12
- k5k7
- b4d4d2
- l5l7j7
- k3k5
- j4h4
- j8j10
- d6f6
- d1d3
- b1d1
- l3l5j5
- a12a10
- f2h2
- b10d10
- f3h3
- k1k3i3g3g5
- j1j3
board: |
  ...r.b..gggy
  ...........g
  g..r.....g.b
  ...........g
  ..........rg
  .g..g....y..
  .....y......
  b.....g..y..
  g....r.r....
  yyyg.....r..
  gy..g..g...g
  y..gggyyy..y
points: 10
solution:
- l8j8j6j4j2
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-7
rules: froglet
difficulty: easy
rating: 82
themes: []
seed: 106366835589970
moves:
- j9
- j11j9
- l10j10
- j9j11
- h9j9
- f9h9
- h10j10
- h12h10
- g11g9i9
- k8k10
- i8k8
- j11h11
- k10i10
- e11g11
- l8j8j10
- h10h12
- d9f9f11
- l6l8l10
- i6i8
- i10k10
- f12f10
- e7e9e11
- h12f12
- d11d9
- f7f9f11h11
- g7g9
- l11l9
- g5g7i7
- k6i6g6
- h4h6
- k4k6
- b10d10
- j4j6l6
- j7h7
- l5l7j7
- b12b10
- e5e7
- d9d11f11
- g3g5
- c12c10
- k11k9
- i9i7
- l9j9
- g6i6i8g8
- c8e8e6
- g5e5
- h2h4j4
- f12f10
- b10d10
- d6d8
- j3h3
- c6c8c10e10
- a8c8
- b6b8b10
- g1g3i3
- f6d6
- c4c6
- j12h12h10
- a5c5
- c5c7
- e4c4
- c3c5
- g8g10
- e2e4e6c6c4
- a7a5
- a3c3e3
- c1c3
- j1j3h3
- f3d3b3
- a1c1
- i1i3
- a2c2
- d1b1
- g10i10
- a10a8
- h3j3j5h5
- f1f3f5
- d12f12
- a5a3
- d8b8
- f10d10
- a12a10c10e10
board: |
  .....y....rg
  ............
  ....y...g...
  .........g..
  yy..........
  ..g....g.y..
  ............
  ...g.g.g....
  .yg........r
  yr........rr
  ..yg......yr
  .g..y..g..ry
points: 7
solution:
- a3c3c5e5g5i5
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-8
rules: froglet
difficulty: easy
rating: 52
themes: []
seed: 158407904379677
moves:
- h5
- f5h5
- d5f5
- g7g5e5
- f3f5
- d4f4
- e2e4
- i6g6
- b4d4
- i5g5
- e5e3
- b5d5
- g5g7
- g2e2
- f5f3
- i8i6
- b2b4
- e6g6
- d3b3b5
- k8i8
- d2f2
- g4g2e2e4c4
- k6k8
- k4k6
- i9i7i5k5k7
- j7j5
- d6d4b4
- a4c4
- d8d6
- j10j8
- g8i8
- b7d7
- h10h8h6
- c1c3c5
- g6g8
- k2k4
- e7g7
- l7j7
- k9k7i7i9
- j12j10
- i3k3k5
- a2a4
- c9c7
- l9l7
- a1c1
- l11j11j9
- k5i5i3g3
- l12j12
- i2g2g4
- b5b7
- f9f7h7
- a5a3
- e9c9
- j8j10
- j1j3j5
- h11j11j9h9f9
- f10h10j10
- f12f10f8d8
- h4f4
- c10c8
- d12f12
- f4f2
- k10i10
- b12d12
- d11d9
- a10c10
- a8a10
- a11a9
- g12e12
- d7d5
- a6a8
- b11d11f11
- d8d10
- a8a10
- c7c9
- c5c7
- l1j1
- c9c11
- i12g12g10
- h7h5
board: |
  y..gy....g..
  ..y..r......
  y..yy.g.g..r
  .g..........
  .y....g.....
  .yg........g
  ...........y
  ...b...y.r.y
  ...........y
  y..........y
  .....y.....g
  ..ygygrggg..
points: 7
solution:
- d12f12f10h10j10
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-9
rules: froglet
difficulty: easy
rating: 42
themes: []
seed: 97495818605526
moves:
- l5
- l3l5
- j4l4
- k2k4
- k5k3
- j6j4
- h5j5
- i4k4
- i2k2
- h6j6
- k7k5i5
- i8i6
- i10i8
- k9i9i7k7
- i6i4
- g2i2
- j11j9
- k11k9
- j8j10
- l9j9
- h4h2j2
- g7i7
- l4j4
- l8j8
- i3i5
- i12i10
- f5h5
- l11l9
- k2k4i4i6k6k8i8i6
- e7g7g5
- g4g6
- f3h3
- g9i9k9
- l6l8l10
- f6h6
- d6f6
- f1f3f5
- i10k10k8
- d2f2
- d1f1
- h11h9h7
- g12i12
- d3f3
- h6h4
- e9g9g7
- c9e9
- h3h5
- b6d6
- l1l3
- d11d9f9
- f2f4
- c4c6
- c2c4
- e5e3
- b1d1
- c7c5e5g5i5
- a7c7e7
- e8e6c6
- e12g12
- e11e9g9
- i5i7
- h7f7f5
- b11d11
- a5a7
- g11e11c11c9c7
- b4b6d6
- j12h12f12
- g10g8e8c8c6e6
- a3a5
- c4e4
- a8a6a4
- e3e5e7
- j1l1
- g1e1c1
- a2c2
board: |
  gryg.y....ry
  y...........
  yy...g.....y
  gr..........
  .r........g.
  ....g...y...
  ............
  .....g.....y
  g....g......
  .y.......g.g
  ..r......g..
  r.r....gr..g
points: 6
solution:
- c1c3a3a5
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-10
rules: froglet
difficulty: easy
rating: 60
themes: []
seed: 190216518016880
moves:
- i3
- i5i3
- i2i4
- g3i3i5
- g4i4
- k3i3
- j1j3h3
- g6g4
- g1g3
- j4h4
- k1k3
- e6g6
- i5g5
- g3i3
- e1g1
- h1f1
- f5h5h3h1
- j6j4
- e4e6
- e2e4
- i1g1e1
- c5e5e3g3g5
- l5j5j3h3
- c4e4
- d2d4
- e7e5e3
- k4k2
- g6g4e4c4
- h7h5
- f8f6
- j7h7
- c7e7
- c9c7
- h7f7d7d5
- b4d4d6
- b3d3
- l3l5
- b2d2
- l2j2
- h9h7
- k7k5
- d8f8h8h6j6
- b6b4
- a8c8
- d1f1
- j8h8
- d3d1
- f10f8
- j9h9f9f7
- l6l4
- a9c9
- h11h9h7
- d9b9
- d6b6b8d8
- i11i9
- l8l6
- a6a8
- f12f10
- a4c4
- l10l8j8
- l12l10
- j12l12
- d11d9f9f11
- k10k8i8i10
- b11d11
- e11c11c9
- c1e1
- b9b11
- j10h10f10f12
- k11i11
- a11c11
board: |
  yrygyygrb..r
  ..y...g.g...
  y...y......y
  ..g.........
  r..g........
  ..y..y.b....
  .....y...g.y
  y......y..y.
  ..y........y
  g...r..g....
  r....g...g..
  yr..yg.....g
points: 5
solution:
- c12c10c8c6
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-11
rules: froglet
difficulty: easy
rating: 52
themes:
- loop
- return
seed: 115721517570199
moves:
- g12
- g10g12
- e10g10
- f8f10
- g9g11
- c10e10g10
- g11g9
- d9f9
- e12e10
- f12f10d10
- d8f8
- c12c10
- d11d9
- a11c11
- b8d8
- b10d10
- c9e9
- a12c12c10
- e6e8
- f8f10
- g6e6
- g7e7
- d7d9
- h9f9
- d10d8f8
- f9d9
- i7g7g9
- b7d7f7f9f11
- h11h9f9
- d5d7
- f4f6d6d8d10b10b8
- h12f12f10f8
- k7i7
- j12h12
- l12j12
- i10i12k12
- k5k7
- h5f5d5
- h3h5
- i6k6
- d4f4
- i8i6
- i5k5
- h6j6
- k10i10
- b4d4
- l5j5
- g3g5i5k5
- l10l12j12
- e2e4
- j3j5j7
- l4j4
- l7l5j5j3h3
- l9l7
- j8l8l6j6j8j10
- j1j3
- g2e2
- i1i3g3e3
- b5b7
- j10h10
- c5c7
- a9a11
- l1j1
- e4c4
- e2e4
- k3i3i5
- b8b6
- a6c6c8
- j11l11
- l2j2
board: |
  ...g...g.y..
  b..........g
  .......g....
  ........y.g.
  y.r..y.g....
  y.........y.
  ............
  g..g....r...
  y.y.gr......
  ygyg.......g
  gggg...y.g..
  yygyyyyy.y..
points: 5
solution:
- c3c5e5e3c3
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-12
rules: froglet
difficulty: easy
rating: 60
themes: []
seed: 154698960100397
moves:
- l6
- l8l6
- j7l7
- l10l8
- k9k7
- l12l10
- j5j7
- h5j5
- k5i5
- f5h5
- j8j6
- h5j5j7
- k11k9
- h6j6j8
- h3h5
- f3f5
- l6j6
- d4f4h4h6
- h7j7
- l8l6
- i10k10k8
- f7h7h5
- j7l7
- f9f7
- d3f3h3
- k3k5
- g9g7g5i5
- i3k3
- i4k4k6
- i9k9k7k5
- e7g7
- k2k4
- d9f9
- b3d3
- e11e9e7
- e1e3
- l5j5h5
- f1f3
- i1i3g3
- i12i10
- c8e8
- g11i11i9i7
- d6d8f8
- e6e8g8g6
- c1e1
- l7l5
- h1f1d1
- g2i2
- f6f4
- c10e10
- b7d7
- b9b7
- f3f5
- a1c1e1
- c12c10c8
- c2e2e4e6
- b11b9
- c5c7e7e5g5
- f10f8
- j2h2
- g5i5
- j12l12
- b5b3
- a7c7c9
- h9h7j7j9
- d12d10
- b2b4
- d10f10
- g10i10
- g12i12
- a3a1
- f11f9f7
- a6c6
board: |
  yr..yg..g..g
  g........r..
  r.......g..g
  gyy......y..
  y...........
  .....r......
  ..g...y..y..
  r..y....r..g
  ygg.......gy
  ...y..g....g
  .......y...r
  y...b....ygr
points: 4
solution:
- b4d4d6b6
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-13
rules: froglet
difficulty: easy
rating: 40
themes: []
seed: 97885137708876
moves:
- b6
- d6b6
- f6d6
- h6f6
board: |
  gggbggyygygg
  ggryryyrgygg
  gyyygyrggyyy
  bgrrybryrrgg
  grgyygggyggg
  gggrgygrgyyg
  rg.y.g..yggy
  ryyyyyrgyygg
  gyrygyygyggg
  gggggygggrgb
  gyryggyyyygy
  ryrgyggygbyy
points: 6
solution:
- g4g6e6c6
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-14
rules: froglet
difficulty: easy
rating: 52
themes:
- loop
- return
seed: 34136718638204
moves:
- a10
- c10a10
- c8c10
- d10b10
- f10d10
- f8f10
- e12e10c10
- g10e10
- d12d10
- a9c9
- d8f8
- h9f9
- b11d11
- e9g9
- c9e9e11
- d10d12
- h7h9f9
- f12f10
- h11h9
- g7g9e9
- a8c8
- j8h8
- j11h11f11d11
- e6e8g8i8
- e4e6
- j10h10h8j8
- l11j11
- a11a9
- c10a10
- g5g7e7
- i5g5e5
- e6g6
- i7i5
- b6b8d8
- k8i8i10
- c6e6e8e10
- a9a11
- j5h5
- c4c6c8
- a4c4
- l10j10h10
- d8d6
- h6f6
- e2e4e6c6
- d4d6b6b4d4
- c2e2
- k6i6
- g3e3
- d12d10
- e10c10
- k7i7i5
- d3f3
- a6a4
- a3a5
- e1e3
- i4i6
- g2e2e4
- i3g3g5i5i7
- l5j5
- e4g4
- j4j6
- k3i3
- l4j4
- k9i9
- a1a3
- c1a1
- b12d12
- b3d3d5
- g4i4k4
- j1j3
- a12a10
- h12f12
board: |
  ...r.g..ygyy
  .........y..
  y.g..g.y....
  ........y..g
  ..y........y
  g.......b..r
  .....g...y.y
  r..g........
  ..........g.
  r....y..yb.y
  .r.....yg.yg
  g..g.gggg.rg
points: 9
solution:
- l2j2j4l4l2
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-15
rules: froglet
difficulty: easy
rating: 35
themes: []
seed: 122315555844946
moves:
- a3
- a5a3
- a2a4
- c5a5
- c7c5
- c9c7
- b3b5
- c4c6c8
- a7c7c9
- b1b3
- b6b4b2
- a5a3
- d1b1
- e7c7
- b9b7d7
- g7e7c7
- d9b9
- a9a7
- d5d7
- b1b3
- c11c9a9
- e4c4
- c3c1
- d2d4
- e9e7
- f1d1
- e6e8
- f3d3d5
- i7g7
- f5f3
- a3c3
- c1e1
- g3e3
- k7i7
- h9h7f7
- d8d6d4b4
- g9e9
- g5g3
- f8d8
- i5g5g7g9
- d11d9d7
- j9j7
- k5k7
- h3f3d3b3
- f11f9
- f9d9
- h1f1d1
- a10c10
- h11f11d11
- j1h1h3
- a12a10
- i3i1
- f2h2
- g10g8
- d12d10b10
- c12a12
- a10a8
- l8j8
- i6k6
- k3i3g3
- k2i2g2
- i8i6g6
- j11h11h9j9
- c7e7
- k7k5i5i3
- g6e6
- k4i4
- a7a9
- b3b5
- i4i2
- e6e8
- k10k8
- b11b9
- j10h10
- j8j6
- l1j1h1
- f12d12
- l6l8j8
- l3l1
- l5l3
- j9j7
- l10l8
- l11j11
- j6j8
- a9c9e9
board: |
  y..g..ggyggg
  .........g..
  ....y..y....
  ....g.......
  ....y.g..y.y
  .....g......
  r...........
  .b..r.......
  .......r....
  ......g....g
  ....g.y.g...
  g..y...y...g
points: 5
solution:
- g3g1i1i3
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-16
rules: froglet
difficulty: easy
rating: 62
themes: []
seed: 211944504780475
moves:
- j12
- j10j12
- h11j11
- h9h11
- j8j10h10
- h8j8
- k8i8
- k10k8
- f9h9j9
- j6j8j10
- f7f9
- d8f8h8
- k12k10i10
- h10j10
- i8g8
- h6h8f8
- l7j7
- f9f7
- i6i8
- j4j6j8
- k5k7
- g11i11k11
- f11f9
- h4j4
- h2h4
- k3k5
- i12k12
- l5l7j7j9
- k1k3
- l12j12
- g4i4k4
- g12i12
- l4j4
- e9g9g11
- l11j11
- b8d8
- j2h2
- g2i2i4
- e4g4g2
- i1k1
- c10c8
- e6e4
- g6g4
- e3g3
- j4h4
- e11e9c9
- c8c10
- c11c9
- e1e3
- c1e1
- h4h6
- c6c8c10e10
- c4c6e6g6i6
- d8d6
- d12d10f10
- e12g12g10e10
- g3g5e5c5
- l9l11
- d3d1
- i6i4
- f7h7
- e4c4c6
- f1f3d3
- b2d2d4
- b4b2
- a11c11
- a2c2c4e4
- l1j1
- l8j8
- i12k12
- j8h8h6
- l2l4
- g1i1
- a5c5
- c6c4
- b10b8
- a6c6
- d1f1
- a4a2
- b7b9
board: |
  ggb.......y.
  ..g......b.g
  g...y....g..
  bg.......g..
  y...........
  g...g.......
  ..gg...r....
  ..........g.
  ..r.g...y..g
  .........gr.
  y.....g.....
  rb...g..gy..
points: 7
solution:
- j10j12l12l10
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-17
rules: froglet
difficulty: easy
rating: 42
themes: []
seed: 16490823359611
moves:
- d1
- f1d1
- h1f1
- e3e1
- g3e3
- f5f3
- i3g3g1
- e4e2g2
- c4e4
- f1h1
- d6d4f4
- i1g1
- e6e4
- g5g3e3
- k1i1
- h2f2
- j3j1h1f1f3f5
- l3j3
- i5g5e5
- k5k3i3
- l2j2h2
- i4i2g2
- h7h5
- f6h6
- b5d5
- d3f3
- l5l3
- b6d6
- i7i5g5
- k7k5i5
- g8g6g4i4
- i4i6k6
- k9k7i7
- c2c4
- e8e6c6
- e5c5c3
- g10g8e8
- d1d3
- i8g8
- e9e7g7
- a2c2
- i9k9
- b4b2d2d4f4f2h2
- g7g9
- b8b6
- j11j9j7
- d7b7
- l7l5
- g9i9
- a4a2
- c9c7
- a1a3
- c1a1
- b7b5
- h11h9j9
- e10g10
- f12f10h10j10j8j6l6l4l2
- d11f11
- f11h11
- a6a4a2
- k10k8
- i12i10
- k12i12
- b11d11
- d9d7
- h12f12
- c7e7
board: |
  ggggry..g..b
  g..y...g..yg
  rgyr....y..g
  yy...y.....b
  g.........yy
  y...g...r...
  ..g....r....
  .y..........
  .........g..
  ..r.........
  y......y...g
  b...g......y
points: 6
solution:
- a9c9c11e11
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-18
rules: froglet
difficulty: easy
rating: 51
themes: []
seed: 278902049192791
moves:
- i2
- k2i2
- h2j2
- k4k2i2
- i4k4
- i6i4
- k5k3
- g6i6
- h4h6
- f2h2j2j4h4h2
- f4f2
- f5h5
- d3f3
- d4f4
- b3d3
- c5c3
- b5b3
- b2b4
- d3b3b5
- i7i5
- f7f5
- e2g2i2i4i6
- i9i7i5k5
- f4h4
- e6e4
- f3h3
- a5c5e5e3
- a7a5
- h4h2
- c2e2
- k7i7
- k6i6g6
- g9i9
- j9h9
- b7b5
- l9j9
- h8h6f6
- j9j7
- g11g9i9
- f5f7
- l5j5
- k11k9
- h11h9j9
- f8f6
- e2e4
- d7d5
- l3l5
- l8j8
- a5c5
- a3a5
- i10k10k8i8i6
- h1h3
- d9d7b7
- j12j10j8j6j4
- d11d9
- l6l4
- a9a7c7
- a11a9
- b9b7d7
- b10d10d8f8h8
- d7f7h7h9
- d5b5
- l1l3l5
- c8c10
- j1h1
- l11l9
- c11a11
- h12j12
- a5c5
- f10f8
- a12a10
- k12i12
- c5c7
- f12h12
board: |
  .bygg..gr..y
  ....yy..y...
  b.g.g.......
  g...g..y...y
  .....y......
  ..r........g
  .....y..g...
  .......g...g
  ....y....y..
  .......y..y.
  g...........
  ggggrggg..g.
points: 5
solution:
- d12f12f10d10b10
---
format: 1
kind: capture
id: v1-capture-easy-froglet-played-1-19
rules: froglet
difficulty: easy
rating: 52
themes:
- loop
- return
seed: 133589454098630
moves:
- d8
- d10d8
- d12d10
- f11d11d9
- d8d10
- h11f11
- f8d8
- b9d9d11
- b12d12
- b10d10
- g9g11
- c11e11
- e6e8
- g7g9
- d8f8
- e10e8
- i7g7
- f11d11
- g6g8
- b7b9
- c6e6
- i10g10
- c7e7
- e12c12
- b5b7
- a9c9
- f8d8b8
- i9i7
- g9e9
- e7g7
- g7g9
- d11d9f9f11h11
- b8b6
- h8h10
- g10i10
- j7h7
- d5b5b7
- g12e12
- i6g6
- c3c5
- e4c4
- a11c11
- b3b5d5
- f6d6d4
- c1c3c5
- g5g7i7
- e2e4e6
- k9i9
- f4f6
- c12c10c8
- j11j9h9
- g3g5
- h11j11
- i4g4
- g5g3
- a1c1
- g2g4
- a7a9a11
- a5a7c7c9
- l10j10h10
- i5g5g3e3
- d1b1b3
- k8i8i6
- a3a5
- l7j7
- i2g2e2e4c4c6
- l9l7
- l12l10
- i12g12
- k12k10
- h10h8
- j12j10
- k10i10
board: |
  r...r.y.....
  g...........
  ........g..r
  ..r...y.....
  .......g....
  .........b.y
  ..g.yg..rryg
  g........gry
  .........grg
  .g.g...ybygy
  y..g.....ggy
  ....yygygygy
points: 10
solution:
- k5i5i7k7k5
