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
