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
id: v1-capture-easy-froglet+8x8-played-1-0
rules: froglet+8x8
difficulty: easy
rating: 51
themes: []
seed: 135753437469554
moves:
- h7
- f7h7
- d7f7
- g5g7e7
- d5d7
- f6d6
- d7d5
- f4f6
- g3g5
- d5f5f7
- h5f5
- e8e6
- g8e8
- f2f4
- d8f8
- d3f3
- b5d5d3
- g1g3
- e1g1
- c3e3
- f3d3
- c7c5c3e3e5e7
- f5f3
- e7g7
- b8d8
- c1e1
- a3c3
- a4c4
- a6c6
board: |
  y..b.y.g
  gy....gg
  ..g....y
  b.......
  ..y....g
  ..y..yyy
  ggggr..g
  yy..y.rg
points: 8
solution:
- h1f1d1d3b3
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8+wrap-edge-1-0
rules: froglet+8x8+wrap
difficulty: medium
rating: 128
themes:
- edge
board: |
  g.b..ygr
  g......y
  yyyy.yyg
  g.b...g.
  ygg..ryy
  yr..rg..
  g....gg.
  g..gr...
points: 15
solution:
- d1f1f7f5h5b5d5d7
---
format: 1
kind: capture
id: pond
rules: froglet+4x4
board: |
  .g..
  y.r.
  gb..
  ....
points: 10
solution:
- a2a4c4c2a2
title: 'No'
author: Żaba
tags:
- short
- '7:42'
---
format: 1
kind: capture
rules: froglet+4x4
board: |
  g...
  ....
  ....
  ....
points: 0
solution: []
