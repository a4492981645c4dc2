---
format: 2
kind: capture
id: v2-capture-level1-froglet+5x5-1-0
rules: froglet+5x5
level: 1
themes:
- short
- junction
- twin
board: |
  .....
  y....
  brg..
  .y.r.
  ..g..
points: 9
solution:
- a4a2c2e2
tries:
- moves:
  - a4a2c2c4
  points: 7
- moves:
  - b3b1d1d3b3
  points: 7
---
format: 2
kind: capture
id: v2-capture-level5-froglet+8x8-1-0
rules: froglet+8x8
level: 5
themes:
- loop
- patience
- detour
- switchback
- junction
- sacrifice
- decoy
board: |
  .....y..
  ....rgy.
  .r.r.yrg
  g...r.y.
  ..gy.r.g
  ..g...b.
  .b.r.g..
  ........
points: 26
solution:
- f7f5f3h3h5h7f7d7d5d3b3b1
tries:
- moves:
  - g6g8e8e6e4g4g2e2c2a2
  points: 25
- moves:
  - f7d7d5f5f3h3h5f5f7h7h5
  points: 24
---
format: 2
kind: capture
id: v2-capture-level7-froglet+8x8+wrap-1-0
rules: froglet+8x8+wrap
level: 7
themes:
- loop
- crossing
- edge
- patience
- detour
- switchback
- junction
- sacrifice
- twin
board: |
  ......g.
  .r...y.g
  g.y...ry
  .y.ggb..
  y.y.y...
  yg...y..
  g.....r.
  .....r.r
points: 28
solution:
- h6b6b4b2h2f2f8h8h6f6f4d4d6b6b8
tries:
- moves:
  - h6b6b4b2h2h8h6f6f8f2f4d4d6b6b8
  points: 27
- moves:
  - e5e3g3g1g7g5e5c5a5a7c7c5c3
  points: 26
