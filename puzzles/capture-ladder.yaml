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
id: v2-capture-level1-froglet+5x5-1-1
rules: froglet+5x5
level: 1
themes:
- twin
board: |
  ..y..
  .y...
  ..gg.
  ..ggy
  ..y..
points: 5
solution:
- d3b3b5d5
tries:
- moves:
  - c3e3e1
  points: 3
- moves:
  - d3d1b1
  points: 3
---
format: 2
kind: capture
id: v2-capture-level1-froglet+5x5-1-2
rules: froglet+5x5
level: 1
themes: []
board: |
  ..y..
  .y...
  .y...
  gg.y.
  .yy..
points: 5
solution:
- c1a1a3c3
tries:
- moves:
  - b1d1d3
  points: 4
---
format: 2
kind: capture
id: v2-capture-level1-froglet+5x5-1-3
rules: froglet+5x5
level: 1
themes: []
board: |
  .y...
  g.g.y
  ...g.
  ..g..
  ..g..
points: 5
solution:
- c1c3c5a5a3
tries:
- moves:
  - c1c3e3e5
  points: 4
---
format: 2
kind: capture
id: v2-capture-level1-froglet+5x5-1-4
rules: froglet+5x5
level: 1
themes: []
board: |
  yy.ry
  ..y..
  .b.g.
  ..r..
  .....
points: 9
solution:
- e5c5c3a3
tries:
- moves:
  - e5c5c3c1
  points: 8
- moves:
  - a5c5c3c1
  points: 7
---
format: 2
kind: capture
id: v2-capture-level1-froglet+5x5-1-5
rules: froglet+5x5
level: 1
themes:
- junction
- twin
board: |
  ...g.
  .y.rr
  ..b..
  ...g.
  ..r..
points: 9
solution:
- d5d3b3b5
tries:
- moves:
  - e4c4c2e2
  points: 8
- moves:
  - d5d3d1b1
  points: 7
---
format: 2
kind: capture
id: v2-capture-level1-froglet+5x5-1-6
rules: froglet+5x5
level: 1
themes: []
board: |
  ...g.
  ..g..
  ...yr
  ...ry
  .g.y.
points: 5
solution:
- e3e1c1a1
tries:
- moves:
  - e3c3c5e5
  points: 4
- moves:
  - d2d4b4
  points: 3
---
format: 2
kind: capture
id: v2-capture-level1-froglet+5x5-1-7
rules: froglet+5x5
level: 1
themes: []
board: |
  .bg..
  g..g.
  .y...
  g..r.
  .....
points: 7
solution:
- c5a5a3c3
tries:
- moves:
  - c5a5a3a1
  points: 6
- moves:
  - b5d5d3d1
  points: 5
---
format: 2
kind: capture
id: v2-capture-level1-froglet+5x5-1-8
rules: froglet+5x5
level: 1
themes:
- twin
board: |
  ...g.
  ..ry.
  .y..y
  ...y.
  .....
points: 6
solution:
- c4e4e2c2
tries:
- moves:
  - d4b4b2
  points: 5
---
format: 2
kind: capture
id: v2-capture-level1-froglet+5x5-1-9
rules: froglet+5x5
level: 1
themes:
- twin
board: |
  .....
  .y.y.
  ..y.y
  ry...
  .rg..
points: 8
solution:
- a2c2c4e4e2
tries:
- moves:
  - a2c2c4a4
  points: 6
- moves:
  - c1a1a3
  points: 6
---
format: 2
kind: capture
id: v2-capture-level2-froglet+5x5-1-0
rules: froglet+5x5
level: 2
themes:
- patience
board: |
  ..r..
  ...g.
  y..by
  gg.g.
  .r...
points: 5
solution:
- a2c2e2e4c4
tries:
- moves:
  - a3a1c1
  points: 4
- moves:
  - a2a4
  points: 2
---
format: 2
kind: capture
id: v2-capture-level2-froglet+5x5-1-1
rules: froglet+5x5
level: 2
themes:
- patience
- sacrifice
board: |
  ..y.y
  ..ggy
  ...g.
  g.g.r
  .g...
points: 6
solution:
- e5e3c3c1a1a3
tries:
- moves:
  - c5c3e3e1
  points: 5
- moves:
  - e5e3e1
  points: 5
---
format: 2
kind: capture
id: v2-capture-level2-froglet+5x5-1-2
rules: froglet+5x5
level: 2
themes:
- loop
- return
- patience
- block
board: |
  ...yg
  y.r.b
  .g.g.
  g...y
  r....
points: 10
solution:
- e5c5c3e3e5
tries:
- moves:
  - e5c5c3a3a5
  points: 8
- moves:
  - a1a3c3c5
  points: 5
---
format: 2
kind: capture
id: v2-capture-level2-froglet+5x5-1-3
rules: froglet+5x5
level: 2
themes:
- bait
- patience
board: |
  ...r.
  .g..g
  ...rr
  gygrb
  .g...
points: 6
solution:
- e3c3c1a1a3
tries:
- moves:
  - e3e5c5
  points: 4
- moves:
  - b1b3b5
  points: 3
---
format: 2
kind: capture
id: v2-capture-level2-froglet+5x5-1-4
rules: froglet+5x5
level: 2
themes:
- bait
- patience
- block
- twin
board: |
  ...g.
  ..g..
  rg.r.
  .g..y
  .g.by
points: 7
solution:
- e1e3c3c5e5
tries:
- moves:
  - b2b4d4d2
  points: 5
- moves:
  - e1c1a1
  points: 5
---
format: 2
kind: capture
id: v2-capture-level2-froglet+5x5-1-5
rules: froglet+5x5
level: 2
themes:
- short
- patience
board: |
  ...r.
  y...b
  .ryg.
  y.y.g
  ...r.
points: 13
solution:
- c3c1e1e3e5c5
tries:
- moves:
  - c3c1e1e3c3a3a1
  points: 12
- moves:
  - c2c4
  points: 2
---
format: 2
kind: capture
id: v2-capture-level2-froglet+5x5-1-6
rules: froglet+5x5
level: 2
themes:
- loop
- detour
- switchback
- decoy
board: |
  ..g..
  b..y.
  .gy.g
  .ggg.
  .r...
points: 7
solution:
- c2c4e4e2c2a2
tries:
- moves:
  - c3a3a5
  points: 5
---
format: 2
kind: capture
id: v2-capture-level2-froglet+5x5-1-7
rules: froglet+5x5
level: 2
themes:
- patience
board: |
  ...r.
  .rggg
  yr...
  .byr.
  .....
points: 8
solution:
- a3c3c5e5e3
tries:
- moves:
  - c2a2a4
  points: 6
- moves:
  - a3c3c1
  points: 5
---
format: 2
kind: capture
id: v2-capture-level2-froglet+5x5-1-8
rules: froglet+5x5
level: 2
themes:
- short
- patience
- twin
board: |
  .....
  r.b..
  .y.y.
  ryg..
  .yyg.
points: 11
solution:
- c1a1a3c3c5
tries:
- moves:
  - b2b4d4d2b2
  points: 9
- moves:
  - c1a1a3c3c1e1
  points: 9
---
format: 2
kind: capture
id: v2-capture-level2-froglet+5x5-1-9
rules: froglet+5x5
level: 2
themes:
- loop
- bait
- patience
board: |
  .by..
  y.r..
  ...g.
  r.r.y
  ...y.
points: 11
solution:
- c5c3c1e1e3c3
tries:
- moves:
  - c5a5a3a1
  points: 9
- moves:
  - b5d5
  points: 2
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6-1-0
rules: froglet+6x6
level: 3
themes:
- loop
- patience
- detour
- switchback
- sacrifice
- block
- twin
board: |
  ......
  ...g..
  g.g.y.
  .bgg..
  yg..r.
  yy.g..
points: 10
solution:
- c3c5e5e3c3a3a5
tries:
- moves:
  - a1c1e1e3e5c5
  points: 9
- moves:
  - c3c5e5e3e1c1
  points: 8
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6-1-1
rules: froglet+6x6
level: 3
themes:
- bait
- patience
- junction
board: |
  ......
  ....r.
  .gryy.
  y.y.b.
  .y.g..
  ..yyy.
points: 11
solution:
- d1b1b3d3d5f5
tries:
- moves:
  - d1b1b3d3d1f1
  points: 9
- moves:
  - e4e2c2a2a4
  points: 9
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6-1-2
rules: froglet+6x6
level: 3
themes:
- loop
- return
- crossing
- patience
- junction
- block
board: |
  ..y.gr
  .y.g..
  ..y.rb
  .y.r.r
  ..g.y.
  ......
points: 18
solution:
- f4d4b4b6d6d4d2f2f4
tries:
- moves:
  - f4d4b4b2d2d4d6b6b4
  points: 16
- moves:
  - f6d6b6b4b2d2d4b4
  points: 13
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6-1-3
rules: froglet+6x6
level: 3
themes:
- loop
- patience
- detour
- switchback
- block
- twin
board: |
  ......
  ..g...
  y.gyy.
  .y.rr.
  ..g.y.
  ...y..
points: 10
solution:
- e3c3c1e1e3e5
tries:
- moves:
  - d4b4b2d2d4f4
  points: 9
- moves:
  - e3e1c1c3a3a5
  points: 9
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6-1-4
rules: froglet+6x6
level: 3
themes:
- loop
- patience
- detour
- switchback
- twin
board: |
  ......
  ....r.
  .g.yb.
  ..yyg.
  ...g.y
  ....g.
points: 10
solution:
- d3d1f1f3d3d5f5
tries:
- moves:
  - d3d1f1f3d3b3b5
  points: 8
- moves:
  - e4e2c2c4a4
  points: 5
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6-1-5
rules: froglet+6x6
level: 3
themes:
- patience
- block
- twin
board: |
  ...g..
  ..g.g.
  .r...g
  ....y.
  ...rgy
  .ggbg.
points: 11
solution:
- d1d3f3f5d5b5b3
tries:
- moves:
  - d1f1f3f5d5b5b3
  points: 9
- moves:
  - e2e4e6c6c4a4
  points: 8
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6-1-6
rules: froglet+6x6
level: 3
themes:
- loop
- patience
- detour
- switchback
- sacrifice
- twin
board: |
  .r.g..
  ..y.g.
  ...y.g
  ygg.r.
  .ggg..
  ......
points: 12
solution:
- c2c4c6e6e4e2c2a2a4
tries:
- moves:
  - c2e2e4c4c6a6
  points: 11
- moves:
  - b3d3d5f5f3d3d1
  points: 9
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6-1-7
rules: froglet+6x6
level: 3
themes:
- patience
- junction
- decoy
board: |
  ......
  .r.g.b
  g.rgy.
  ...g..
  g.g.y.
  ....r.
points: 11
solution:
- e1e3c3c5a5a3a1
tries:
- moves:
  - e1e3e5c5a5a3a1
  points: 10
- moves:
  - d4f4f6
  points: 6
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6-1-8
rules: froglet+6x6
level: 3
themes:
- patience
- junction
board: |
  ......
  ..gg..
  r.ygb.
  .y.y..
  g.r.g.
  ...r..
points: 17
solution:
- c5e5e3e1c1c3a3a5
tries:
- moves:
  - c5c3c1e1e3c3a3a5
  points: 16
- moves:
  - d4b4b2d2d4f4
  points: 13
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6-1-9
rules: froglet+6x6
level: 3
themes:
- loop
- short
- patience
- detour
- switchback
- block
board: |
  ry.g..
  g.y.g.
  ..rr..
  yrb.g.
  .g.g..
  ......
points: 14
solution:
- c4c6e6e4c4c2a2a4
tries:
- moves:
  - c4c2e2e4c4c6e6e4
  points: 13
- moves:
  - a6a4a2c2e2e4e6c6a6
  points: 10
---
format: 2
kind: capture
id: v2-capture-level4-froglet+7x7-1-0
rules: froglet+7x7
level: 4
themes:
- patience
- junction
- sacrifice
- block
- decoy
board: |
  .g.g.r.
  r.y.g..
  yg.g...
  ..r.r..
  .y...yg
  g....b.
  .rg....
points: 16
solution:
- c1a1a3c3c5c7e7e5e3
tries:
- moves:
  - c1a1a3c3c5e5e7g7
  points: 14
- moves:
  - a5a7c7e7e5c5c3a3a1
  points: 13
---
format: 2
kind: capture
id: v2-capture-level4-froglet+7x7-1-1
rules: froglet+7x7
level: 4
themes:
- loop
- crossing
- short
- patience
- detour
- junction
board: |
  ....r..
  ..ryr..
  .g.r...
  y.g.y..
  .r.y...
  b.rg...
  y..y.b.
points: 24
solution:
- a1a3c3c5e5e3c3c1e1g1
tries:
- moves:
  - a1a3a5c5e5e3c3c1e1g1
  points: 23
- moves:
  - e7e5e3c3a3a5c5c3c1e1g1
  points: 23
---
format: 2
kind: capture
id: v2-capture-level4-froglet+7x7-1-2
rules: froglet+7x7
level: 4
themes:
- loop
- return
- crossing
- patience
- block
- twin
- decoy
board: |
  .......
  ..g.g..
  gg.g.g.
  g.g.b..
  .y.r.g.
  .ggyb..
  ..g....
points: 16
solution:
- d2d4b4b6d6d4f4f2d2
tries:
- moves:
  - d2f2f4d4b4b6d6f6f4
  points: 14
- moves:
  - a5a3c3c5e5e3e1
  points: 13
---
format: 2
kind: capture
id: v2-capture-level4-froglet+7x7-1-3
rules: froglet+7x7
level: 4
themes:
- loop
- short
- decoy
board: |
  .y.gy..
  b......
  .y.g.g.
  y.g.g..
  .r..gy.
  y.y....
  .y.....
points: 19
solution:
- e7c7a7a5c5c3a3a1c1c3
tries:
- moves:
  - e7c7a7a5a3a1c1c3c5e5g5
  points: 18
- moves:
  - e3e5c5c3c1a1a3a5a7c7
  points: 17
---
format: 2
kind: capture
id: v2-capture-level4-froglet+7x7-1-4
rules: froglet+7x7
level: 4
themes:
- loop
- crossing
- patience
- detour
- twin
- decoy
board: |
  .y..r..
  ..b.g..
  .y.b.y.
  r.g....
  .r.r...
  yr..r..
  yg.....
points: 20
solution:
- e7e5c5a5a3c3c5c7a7
tries:
- moves:
  - b2b4b6d6d4d2f2
  points: 19
- moves:
  - e7e5c5a5a3c3e3e1
  points: 19
---
format: 2
kind: capture
id: v2-capture-level4-froglet+7x7-1-5
rules: froglet+7x7
level: 4
themes:
- loop
- crossing
- patience
- junction
- sacrifice
- twin
- decoy
board: |
  .r.y...
  .rg.y..
  .g.b.y.
  ..y.r..
  .r.r.ry
  ....g..
  .......
points: 21
solution:
- b6b4d4d2f2f4d4d6f6f4
tries:
- moves:
  - b6d6d4d2f2f4d4b4b2
  points: 20
- moves:
  - g3e3c3c5e5e7c7a7
  points: 19
---
format: 2
kind: capture
id: v2-capture-level4-froglet+7x7-1-6
rules: froglet+7x7
level: 4
themes:
- loop
- detour
- switchback
- junction
- twin
- decoy
board: |
  .......
  .g.....
  yg.....
  .yry.g.
  g.g.gg.
  .g.g...
  ..r.r..
points: 10
solution:
- c4c2e2e4c4a4a6c6
tries:
- moves:
  - b5b3b1d1d3d5
  points: 9
- moves:
  - c4a4a2c2c4e4e2c2
  points: 9
---
format: 2
kind: capture
id: v2-capture-level4-froglet+7x7-1-7
rules: froglet+7x7
level: 4
themes:
- loop
- patience
- detour
- switchback
- block
board: |
  .......
  ..g..gr
  ..yg..y
  .g.g.b.
  ..g.r..
  .g.r.y.
  ..ggb..
points: 17
solution:
- d1b1b3d3d1f1f3f5f7
tries:
- moves:
  - d1d3f3f1d1b1b3b5
  points: 15
- moves:
  - g6g4e4c4c2e2e4
  points: 14
---
format: 2
kind: capture
id: v2-capture-level4-froglet+7x7-1-8
rules: froglet+7x7
level: 4
themes:
- short
- patience
- sacrifice
- block
board: |
  ..g.yg.
  .r.g.r.
  ..g.g..
  .g...g.
  g..gg..
  .g.....
  ..g....
points: 12
solution:
- f7f5d5d7b7b5b3b1d1
tries:
- moves:
  - d3f3f5d5d7b7b5b3b1d1
  points: 11
- moves:
  - f7d7b7b5d5f5f7
  points: 11
---
format: 2
kind: capture
id: v2-capture-level4-froglet+7x7-1-9
rules: froglet+7x7
level: 4
themes:
- patience
- block
board: |
  .g.y.yg
  y...g.r
  ...r.y.
  ....rgg
  .....g.
  ..g.g..
  ...yb..
points: 14
solution:
- g7g5g3e3e5e7c7a7a5
tries:
- moves:
  - g7e7e5e3g3g5e5c5
  points: 13
- moves:
  - f4d4d6f6f4f2d2b2
  points: 12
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
id: v2-capture-level5-froglet+8x8-1-1
rules: froglet+8x8
level: 5
themes:
- loop
- patience
- detour
- switchback
- block
- twin
board: |
  .yg.....
  r.yr....
  .r.y....
  ..r.r.y.
  .bg..g..
  ..b.y.r.
  ...r.g..
  .....g..
points: 24
solution:
- c4c2e2g2g4e4e6c6c4a4
tries:
- moves:
  - c4c2e2g2g4e4e6c6a6a8
  points: 23
- moves:
  - d7b7b5b3d3f3f5d5b5
  points: 22
---
format: 2
kind: capture
id: v2-capture-level5-froglet+8x8-1-2
rules: froglet+8x8
level: 5
themes:
- loop
- detour
- switchback
- junction
- block
- decoy
board: |
  yy.r....
  ...gb.y.
  ...g.y.g
  ..b.y...
  .gyy.g..
  g.yyr...
  .g.y.g..
  ....r...
points: 23
solution:
- d3d1f1f3d3b3b5d5f5f7h7h5
tries:
- moves:
  - c4a4a2c2e2e4c4c6e6e8c8
  points: 22
- moves:
  - d3b3b5d5d3d1f1f3f5f7h7h5
  points: 21
---
format: 2
kind: capture
id: v2-capture-level5-froglet+8x8-1-3
rules: froglet+8x8
level: 5
themes:
- loop
- patience
- bridge
- switchback
- junction
- sacrifice
- block
- twin
- decoy
board: |
  ..g.....
  ..ry....
  .ggyg...
  .y.y.gry
  ..r.ggg.
  .g.r.r.g
  ..r.g.g.
  ........
points: 17
solution:
- f4f2h2h4f4d4b4b2d2d4
tries:
- moves:
  - c7e7e5c5c3e3g3g1
  points: 15
- moves:
  - f4d4b4b2d2f2f4h4h6
  points: 15
---
format: 2
kind: capture
id: v2-capture-level5-froglet+8x8-1-4
rules: froglet+8x8
level: 5
themes:
- loop
- crossing
- patience
- detour
- sacrifice
- block
- twin
- decoy
board: |
  ...b....
  ...b....
  r.g.r.g.
  gy.g.g..
  g.g.y.y.
  ...g....
  ..y.ry..
  ...yr...
points: 19
solution:
- e1c1c3e3e5c5c7e7e5g5g3
tries:
- moves:
  - a5c5c3e3e5c5c7e7e5g5g3
  points: 18
- moves:
  - e1c1c3c5c7e7e5e3e1
  points: 18
---
format: 2
kind: capture
id: v2-capture-level5-froglet+8x8-1-5
rules: froglet+8x8
level: 5
themes:
- loop
- crossing
- patience
- detour
- block
- twin
- decoy
board: |
  ...r....
  ...y.g..
  ..rbg...
  rg.g.gg.
  ..g.y.r.
  ..by.y..
  ......b.
  ........
points: 16
solution:
- g5e5c5c7e7e5e3g3g1
tries:
- moves:
  - d6b6b4d4d6f6f4f2h2
  points: 14
- moves:
  - g5g3e3e5c5c7e7g7
  points: 14
---
format: 2
kind: capture
id: v2-capture-level5-froglet+8x8-1-6
rules: froglet+8x8
level: 5
themes:
- loop
- crossing
- short
- patience
- detour
- switchback
- junction
- block
- decoy
board: |
  ......y.
  ...gb.g.
  .r.r.y.g
  ....bgy.
  .....y.r
  ....y.y.
  .y.g.rgg
  ....g.y.
points: 22
solution:
- f5f3d3d1f1f3h3h5h7f7f5d5
tries:
- moves:
  - f5f3d3d1f1h1h3h5h7f7f5d5
  points: 20
- moves:
  - d7f7h7h5h3h1f1d1d3f3f1
  points: 19
---
format: 2
kind: capture
id: v2-capture-level5-froglet+8x8-1-7
rules: froglet+8x8
level: 5
themes:
- loop
- crossing
- bait
- patience
- detour
- sacrifice
- decoy
board: |
  ...b.g..
  ....grr.
  b.yg.r..
  ggy.g.y.
  .y.g.g..
  y...y...
  .y...r..
  ........
points: 18
solution:
- a6a4c4e4e6e8g8g6g4e4e2g2
tries:
- moves:
  - c6e6e8g8g6e6e4c4a4a2c2
  points: 17
- moves:
  - a6a4c4e4e6g6g8e8c8
  points: 16
---
format: 2
kind: capture
id: v2-capture-level5-froglet+8x8-1-8
rules: froglet+8x8
level: 5
themes:
- loop
- crossing
- detour
- decoy
board: |
  ry.y.g..
  r.y.ygg.
  .g.y.y..
  r.r.g.g.
  ..y...g.
  ....r...
  ......y.
  ........
points: 17
solution:
- c4c6c8e8g8g6e6c6a6a4
tries:
- moves:
  - a8a6c6c8e8g8g6e6e4e2
  points: 16
- moves:
  - c4c6c8e8g8g6e6e4e2
  points: 15
---
format: 2
kind: capture
id: v2-capture-level5-froglet+8x8-1-9
rules: froglet+8x8
level: 5
themes:
- patience
- junction
- block
board: |
  ..g.....
  ..r.....
  .bgg..g.
  .g.r.y.b
  ..y.g...
  .g.y.b..
  ..y.g...
  ........
points: 20
solution:
- d6d4b4b2d2f2f4f6h6h4
tries:
- moves:
  - d6d4b4b2d2d4f4f6h6h4
  points: 18
- moves:
  - b6b4d4d2f2f4f6h6h4
  points: 17
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8-1-0
rules: froglet+8x8
level: 6
themes:
- loop
- crossing
- patience
- bridge
- block
- twin
- decoy
board: |
  ......r.
  .yyb.b.y
  ...yy.r.
  .....r.y
  ....g.g.
  ...r.g.y
  ...rg.r.
  ...y.y..
points: 26
solution:
- d2d4f4f2h2h4f4f6f8h8h6f6
tries:
- moves:
  - c7e7g7g5e5e3e1g1g3e3c3
  points: 25
- moves:
  - d2d4f4f6f8h8h6h4h2f2d2
  points: 24
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8-1-1
rules: froglet+8x8
level: 6
themes:
- loop
- crossing
- short
- patience
- junction
- sacrifice
board: |
  .y.g....
  r.b..y..
  .r.r.yr.
  ..y.r...
  .rgb.gy.
  ..g.g.y.
  .y.gr...
  ..g.byg.
points: 31
solution:
- f1d1b1b3b5b7d7d5d3f3f5d5b5
tries:
- moves:
  - f1d1b1b3d3d5b5b7d7d5f5f3d3d1
  points: 30
- moves:
  - f7f5d5b5b7d7d5d3b3b1d1d3f3h3
  points: 29
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8-1-2
rules: froglet+8x8
level: 6
themes:
- patience
- junction
- sacrifice
- block
- decoy
board: |
  ........
  ..y.gby.
  .r.yry..
  .yg.g..y
  .bgg.g.g
  ygg.g...
  ...y.y.g
  ....r.r.
points: 19
solution:
- b5b7d7d5f5f3d3d1f1h1h3
tries:
- moves:
  - b5b7d7d5d3d1f1f3f5d5b5
  points: 18
- moves:
  - f7d7d5d3d1f1f3f5f7h7
  points: 16
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8-1-3
rules: froglet+8x8
level: 6
themes:
- loop
- short
- patience
- junction
- block
- twin
- decoy
board: |
  ........
  ..gg.y..
  y.b.y.r.
  .by..r..
  g...g.r.
  .r.r.g..
  y.r.ygg.
  ..r..g..
points: 28
solution:
- c5a5a3c3e3e1g1g3g5e5e7g7g5
tries:
- moves:
  - c5a5a3c3e3e1g1g3e3e5e7g7g5e5
  points: 27
- moves:
  - f2f4d4d2b2b4b6d6f6f4h4
  points: 27
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8-1-4
rules: froglet+8x8
level: 6
themes:
- loop
- crossing
- bait
- patience
- detour
- sacrifice
- block
- twin
board: |
  ...r....
  ..r.g.r.
  ...y.g.r
  .g.gg.y.
  ...g.g.b
  ...gb.r.
  ....rr.g
  ...ry.g.
points: 25
solution:
- d3f3f1h1h3f3f5h5h7f7d7b7
tries:
- moves:
  - d3f3f1h1h3f3f5f7h7h5h3
  points: 24
- moves:
  - e2e4e6c6c8e8e6g6g4g2e2
  points: 23
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8-1-5
rules: froglet+8x8
level: 6
themes:
- loop
- crossing
- short
- detour
- switchback
- junction
- twin
board: |
  ........
  ..yr.gg.
  ...gy.y.
  ...r.g.y
  ..b.y.y.
  .g.gyr.r
  y.y.g.r.
  .y.y.y..
points: 31
solution:
- d6d4b4b2d2d4f4f2h2h4h6f6d6d8
tries:
- moves:
  - d6d4b4b2d2d4f4f2h2h4f4f6d6d8
  points: 30
- moves:
  - e3c3a3a1c1c3c5e5e3e1g1g3g5e5e7
  points: 28
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8-1-6
rules: froglet+8x8
level: 6
themes:
- loop
- crossing
- patience
- switchback
- junction
- block
- twin
- decoy
board: |
  ........
  ....g.y.
  .y.y.gby
  y.ryy.r.
  gr.y.g..
  ..b.g.rg
  .y.y....
  .g.g....
points: 25
solution:
- d5b5b3d3f3f5d5d7f7f5h5h7f7
tries:
- moves:
  - a4c4c2e2e4c4c6e6e4g4g2
  points: 23
- moves:
  - d5d7f7h7h5f5d5d3b3b5b7
  points: 23
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8-1-7
rules: froglet+8x8
level: 6
themes:
- loop
- crossing
- patience
- detour
- bridge
- switchback
- sacrifice
- block
board: |
  ..g.y...
  .r.y....
  ..g.g...
  .y.r.g.g
  g.gbg.r.
  rg.gryyr
  ..y....y
  .r......
points: 21
solution:
- d4b4b2d2d4d6b6b8d8d6f6f4h4h6
tries:
- moves:
  - d4d2b2b4b6b8d8d6d4f4h4h6
  points: 20
- moves:
  - h2h4f4f6d6d8b8b6b4b2d2
  points: 19
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8-1-8
rules: froglet+8x8
level: 6
themes:
- loop
- crossing
- patience
- detour
- sacrifice
- block
board: |
  ....g...
  .r.gyb..
  ryg...y.
  ...y.y..
  ..ygy.g.
  gg.g.g.y
  ..grg.b.
  ...b..r.
points: 26
solution:
- e7g7g5g3e3c3c1e1e3e5c5c7a7a5
tries:
- moves:
  - e7g7g5e5e3e1c1c3c5c7a7a5
  points: 25
- moves:
  - g1g3g5e5e3e1c1c3c5c7a7a5
  points: 24
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8-1-9
rules: froglet+8x8
level: 6
themes:
- loop
- short
- detour
- switchback
- junction
- block
board: |
  ........
  ....rry.
  g..bg.g.
  .y.y.y..
  b.gyy.y.
  .g.ygy..
  b.y.y.r.
  ...g.rgg
points: 25
solution:
- e3c3c1e1e3g3g5e5c5a5a3a1
tries:
- moves:
  - e3e5g5g3e3e1c1c3c5a5a3a1
  points: 24
- moves:
  - g1e1c1c3a3a5c5e5g5g3g1
  points: 22
---
format: 2
kind: capture
id: v2-capture-level7-froglet+9x9-1-0
rules: froglet+9x9
level: 7
themes:
- loop
- crossing
- bait
- patience
- detour
- bridge
- junction
- sacrifice
- twin
board: |
  ....g....
  ......g..
  .b.yry.r.
  ..r.y.b.y
  .g.r.g.y.
  ..y.r....
  ..yy.b...
  ..ggy....
  .........
points: 30
solution:
- d2f2f4f6f8h8h6f6d6b6b4d4d6d8
tries:
- moves:
  - d2d4b4b6d6d4f4f6f8h8h6f6d6d8
  points: 29
- moves:
  - e7c7c5e5e7g7i7i5g5e5e3g3
  points: 27
---
format: 2
kind: capture
id: v2-capture-level7-froglet+9x9-1-1
rules: froglet+9x9
level: 7
themes:
- loop
- crossing
- patience
- detour
- switchback
- block
- twin
- decoy
board: |
  .....g.b.
  ...g.g.yy
  ....g.r..
  .gry.g.y.
  ..yby.y..
  ...g.y.yr
  ..g.r.r..
  ..yg.y.r.
  .........
points: 24
solution:
- c6c4e4e2g2g4e4e6e8g8g6e6c6a6
tries:
- moves:
  - d5d3f3f5d5d7f7h7h5h3f3f1
  points: 23
- moves:
  - c6c4e4e6e8g8g6g4e4e2g2i2
  points: 22
---
format: 2
kind: capture
id: v2-capture-level7-froglet+9x9-1-2
rules: froglet+9x9
level: 7
themes:
- loop
- crossing
- short
- detour
- bridge
- switchback
- junction
- block
- twin
- decoy
board: |
  ..y...y..
  .g.r.r.y.
  ..y.gyy..
  .g.r.gry.
  .gb.r.r.y
  .....g.b.
  ......g..
  .....r...
  ...yr....
points: 35
solution:
- f7f9h9h7f7d7b7b9d9d7d5f5h5h3f3f1
tries:
- moves:
  - f7d7b7b9d9d7d5f5f3h3h5f5f7f9h9h7f7
  points: 34
- moves:
  - g6g4e4e6c6c8e8g8g6i6i4g4g2e2
  points: 32
---
format: 2
kind: capture
id: v2-capture-level7-froglet+9x9-1-3
rules: froglet+9x9
level: 7
themes:
- loop
- crossing
- bait
- short
- patience
- detour
- bridge
- switchback
- sacrifice
- block
- twin
- decoy
board: |
  ...y.....
  ..g......
  .g.b.b.r.
  .gr.y.g..
  .r.y.y.g.
  ..g.y.r..
  .y.gg..b.
  g.ygg.g..
  .g.......
points: 28
solution:
- b6b4d4d6b6b8d8d6f6f4h4h6f6f8
tries:
- moves:
  - b6b4d4d6b6b8d8d6f6f4h4h2f2
  points: 27
- moves:
  - e3c3a3a1c1c3c5c7e7g7g5e5c5a5
  points: 27
---
format: 2
kind: capture
id: v2-capture-level7-froglet+9x9-1-4
rules: froglet+9x9
level: 7
themes:
- loop
- bait
- patience
- detour
- switchback
- junction
- sacrifice
- block
- twin
board: |
  .........
  .y.grb.y.
  ..y.g.r.g
  .b.y.g.y.
  ....gg..g
  ...y.g.y.
  g...g.b..
  .r.g..yg.
  ...g...y.
points: 25
solution:
- e8c8c6e6e8g8g6i6i4g4e4e2c2a2a4
tries:
- moves:
  - e8c8c6e6e8g8i8i6g6e6e4e2c2a2a4
  points: 23
- moves:
  - f5f7h7h5h3f3d3d5d7b7b5
  points: 23
---
format: 2
kind: capture
id: v2-capture-level7-froglet+9x9-1-5
rules: froglet+9x9
level: 7
themes:
- loop
- crossing
- bait
- patience
- bridge
- junction
- block
- twin
- decoy
board: |
  ..r...gy.
  .y.y.y.g.
  ..y.y.ggy
  .y.b.r...
  .r..r.y..
  gggg.....
  ..g.yrb..
  .y.y.y...
  ..g.g....
points: 30
solution:
- f3d3b3b1d1d3d5d7b7b9d9d7f7f5d5
tries:
- moves:
  - c4c2e2e4e6c6c8e8e6g6g4g2e2
  points: 29
- moves:
  - f3f1d1b1b3d3d5d7b7b9d9d7f7f5d5
  points: 29
---
format: 2
kind: capture
id: v2-capture-level7-froglet+9x9-1-6
rules: froglet+9x9
level: 7
themes:
- loop
- crossing
- patience
- bridge
- switchback
- sacrifice
- block
- twin
- decoy
board: |
  ....y..y.
  .r.r.b.yy
  y.g.r.b..
  .yyy.y.r.
  r.g.r...y
  ..y..g.g.
  ..y.g.y..
  .grg.g.y.
  .........
points: 36
solution:
- c6a6a8c8c6e6e4e2g2g4i4i6g6e6e8g8g6
tries:
- moves:
  - c6e6e4e2g2g4i4i6g6g8e8c8a8a6a4
  points: 34
- moves:
  - h9h7f7d7b7b5d5d7d9f9f7f5f3h3h5h7
  points: 33
---
format: 2
kind: capture
id: v2-capture-level7-froglet+9x9-1-7
rules: froglet+9x9
level: 7
themes:
- loop
- crossing
- patience
- detour
- sacrifice
- block
board: |
  ....y....
  .r.y.....
  ..g...yr.
  .g...ggr.
  ..y.r.y..
  ry.g.g.yg
  y.g...r..
  .y.r.r.y.
  ....gy...
points: 24
solution:
- h7f7f5f3h3h5f5d5d3b3b5b7d7d9f9
tries:
- moves:
  - f1d1d3b3b5d5f5h5h3f3f1
  points: 22
- moves:
  - h7f7f5f3h3h5f5d5b5b3d3d1
  points: 22
---
format: 2
kind: capture
id: v2-capture-level7-froglet+9x9-1-8
rules: froglet+9x9
level: 7
themes:
- loop
- crossing
- patience
- detour
- bridge
- switchback
- block
- twin
board: |
  .....g.g.
  ....ygr.g
  ..yy.g.b.
  ....y.grg
  ...y.yrrg
  ....r.y.y
  .....r.r.
  .g..g.r..
  ...g.g.r.
points: 28
solution:
- g5e5e7g7g9i9i7g7g5g3e3e1g1g3i3
tries:
- moves:
  - g5e5e3e1g1g3g5g7g9i9i7g7e7e5c5
  points: 27
- moves:
  - i5i3g3g1e1e3e5e7e9g9g7i7i9g9
  points: 27
---
format: 2
kind: capture
id: v2-capture-level7-froglet+9x9-1-9
rules: froglet+9x9
level: 7
themes:
- loop
- crossing
- patience
- detour
- sacrifice
- decoy
board: |
  ......g..
  .........
  gy.......
  ..g...g..
  .y.y.....
  g.rrg.r.b
  .y.g.b.y.
  g.g.....b
  .r.g.y.gg
points: 27
solution:
- a7c7c5a5a3a1c1c3c5e5e3g3i3i5
tries:
- moves:
  - i1g1e1c1a1a3c3c5e5e3g3i3i1
  points: 26
- moves:
  - a7c7c5a5a3a1c1c3c5e5e3g3g5g7
  points: 25
---
format: 2
kind: capture
id: v2-capture-level8-froglet+9x9-1-0
rules: froglet+9x9
level: 8
themes:
- loop
- crossing
- patience
- detour
- switchback
- sacrifice
- block
- twin
- decoy
board: |
  .g..g....
  gy.r.g.y.
  ..y.g....
  .b.ygg.g.
  .yg.g.g..
  .g.g.g.y.
  ..y.yr...
  ...r.r...
  ....g....
points: 24
solution:
- b5b3d3d5b5b7d7d9f9f7d7d5f5h5h7h9
tries:
- moves:
  - e6c6c4c2e2e4g4g6e6e8c8c6a6
  points: 23
- moves:
  - b5b7d7d9f9f7d7d5b5b3d3d1f1
  points: 22
---
format: 2
kind: capture
id: v2-capture-level8-froglet+9x9-1-1
rules: froglet+9x9
level: 8
themes:
- loop
- crossing
- patience
- detour
- bridge
- sacrifice
- decoy
board: |
  .....y...
  y.r.g.y.y
  .r.r.y.y.
  g.g.y.g.r
  ...g.y.g.
  g.g.y....
  .y.......
  g.y.rg...
  .yy.g....
points: 36
solution:
- e1e3e5e7e9g9g7g5i5i7g7e7c7a7a5a3c3c5c7c9
tries:
- moves:
  - e1e3e5c5c3a3a5a7c7e7e5g5g7e7e9g9g7i7i5g5
  points: 35
- moves:
  - c1c3a3a5a7c7c5e5e7e9g9g7g5i5i7g7e7c7c9
  points: 33
---
format: 2
kind: capture
id: v2-capture-level8-froglet+9x9-1-2
rules: froglet+9x9
level: 8
themes:
- loop
- crossing
- patience
- detour
- switchback
- junction
- sacrifice
- block
- twin
- decoy
board: |
  ....gr...
  ...yyg..g
  ....r..yb
  .r.y.y.r.
  ..r...r.y
  .g.r.y.g.
  r.y.r.g..
  .y.r.byr.
  ..g......
points: 35
solution:
- g2e2e4c4a4a2c2c4c6e6g6i6i4g4g2i2
tries:
- moves:
  - i8i6i4g4g6e6c6c4a4a2c2c4e4e2c2
  points: 34
- moves:
  - g2e2c2a2a4c4c6e6g6i6i4g4e4c4c2
  points: 33
---
format: 2
kind: capture
id: v2-capture-level8-froglet+9x9-1-3
rules: froglet+9x9
level: 8
themes:
- loop
- crossing
- patience
- detour
- bridge
- block
- twin
board: |
  ..r.r....
  ...g.g...
  .g..y.y..
  .y.g.y...
  .yy.y....
  .r.gyy.y.
  ..y.y.ygg
  ..yy.g.g.
  .gr.r.y..
points: 27
solution:
- b5b3d3d1f1f3d3d5f5f7d7d9f9f7h7
tries:
- moves:
  - b5b3d3d1f1f3d3d5d7d9f9f7f5d5b5
  points: 26
- moves:
  - e4e2g2i2i4g4e4e6e8g8g6e6c6c4a4
  points: 24
---
format: 2
kind: capture
id: v2-capture-level8-froglet+9x9-1-4
rules: froglet+9x9
level: 8
themes:
- loop
- bait
- patience
- detour
- switchback
- junction
- sacrifice
- block
- twin
- decoy
board: |
  .........
  gy.r.g.y.
  ....g.r.g
  .ryg.r.b.
  g...r.y.g
  .r.r.ygg.
  g.g.y...g
  .r.yyg.r.
  .r..y....
points: 33
solution:
- e2c2a2a4c4e4e2g2i2i4i6i8g8g6e6e8c8
tries:
- moves:
  - e2c2a2a4c4e4e2g2i2i4i6g6e6e8g8g6
  points: 32
- moves:
  - b1b3d3d1f1f3d3d5f5f7h7h5f5f3
  points: 31
---
format: 2
kind: capture
id: v2-capture-level8-froglet+9x9-1-5
rules: froglet+9x9
level: 8
themes:
- loop
- short
- patience
- sacrifice
- block
board: |
  ..rr.g...
  r...g....
  .y.y.....
  g.y......
  .g.ggy.g.
  g.g...y..
  .g...r.gg
  g.r.b.g.y
  .y.y.b.r.
points: 29
solution:
- c9e9e7c7a7a5c5c3a3a1c1e1e3g3g1e1
tries:
- moves:
  - c9e9e7c7a7a5a3c3c1e1e3g3g1e1
  points: 28
- moves:
  - i3i1g1g3e3e1c1a1a3a5a7c7c5c3c1
  points: 28
---
format: 2
kind: capture
id: v2-capture-level8-froglet+9x9-1-6
rules: froglet+9x9
level: 8
themes:
- loop
- crossing
- patience
- detour
- bridge
- junction
- sacrifice
- block
- decoy
board: |
  ...rbr..r
  ....y.yry
  ...y.r.r.
  y.g.r.r.y
  .r.g.g.g.
  ..gbgyg.y
  .y.ry..y.
  g.r.....r
  .g.......
points: 34
solution:
- e3c3a3a1c1c3c5c7e7g7i7i5i3g3g5e5c5a5a7
tries:
- moves:
  - e3c3a3a1c1c3c5c7e7e5g5g7i7i5g5g3i3i1
  points: 33
- moves:
  - e9e7c7c5e5e7g7g5g3i3i5i7g7g9e9c9
  points: 33
---
format: 2
kind: capture
id: v2-capture-level8-froglet+9x9-1-7
rules: froglet+9x9
level: 8
themes:
- loop
- crossing
- patience
- detour
- junction
- sacrifice
- block
- decoy
board: |
  ry.g.y.yy
  yb..y.g..
  .r.g.gy..
  ..g.y....
  y....r...
  g.y.g.r..
  .y.r.b...
  ..r.g.y..
  .y.g.ygy.
points: 31
solution:
- i9g9e9e7c7c5c3c1e1e3e5g5g3e3c3a3
tries:
- moves:
  - a9a7c7c5c3c1e1e3g3g5e5e7e9c9a9
  points: 30
- moves:
  - i9g9e9e7e5g5g3e3e1c1c3c5c7a7
  points: 29
---
format: 2
kind: capture
id: v2-capture-level8-froglet+9x9-1-8
rules: froglet+9x9
level: 8
themes:
- loop
- crossing
- bait
- patience
- detour
- switchback
- block
board: |
  .........
  ...r.g.gr
  ..gg.....
  .b.y.y...
  ..rgr.y..
  .r.yrr.r.
  g.g.g.yyr
  rg.b.g.g.
  ...y.....
points: 33
solution:
- e4e6g6g4g2i2i4g4e4e2c2c4c6c8e8g8
tries:
- moves:
  - e4c4c2e2e4g4g2i2i4g4g6e6c6c4a4
  points: 32
- moves:
  - i8g8e8c8c6c4c2e2g2i2i4g4g6e6c6a6
  points: 32
---
format: 2
kind: capture
id: v2-capture-level8-froglet+9x9-1-9
rules: froglet+9x9
level: 8
themes:
- loop
- crossing
- patience
- detour
- bridge
- sacrifice
- block
- decoy
board: |
  .y.gy.b..
  .y.y.g.y.
  ..r.y..r.
  .y.y.g.y.
  b.y.r.r.y
  ...y.g.gb
  ..y...y..
  ...r...r.
  ...gg.r..
points: 31
solution:
- h7h9f9f7f5f3h3h5f5d5b5b7d7d5d3b3
tries:
- moves:
  - h7h9f9f7d7b7b5d5f5h5h3h1f1
  points: 29
- moves:
  - d1d3d5b5b7d7d5f5h5h3h1f1d1
  points: 28
---
format: 2
kind: capture
id: v2-capture-level9-froglet+10x10-1-0
rules: froglet+10x10
level: 9
themes:
- loop
- crossing
- bait
- patience
- detour
- junction
- sacrifice
- block
- twin
- decoy
board: |
  ..........
  ..g......r
  .g.g.g...g
  ..y.r.r.y.
  .r.r.y...y
  ..g...gbg.
  yg.b.y....
  .gy.g.b...
  gr.g.r....
  ....y.....
points: 34
solution:
- h5j5j7h7f7d7b7b9d9d7d5d3d1f1f3f5f7f9
tries:
- moves:
  - a2c2e2g2g4e4c4c6c8e8g8g6e6c6a6
  points: 33
- moves:
  - h5j5j7h7f7d7d9b9b7b5d5d3d1f1f3f5f7f9
  points: 33
---
format: 2
kind: capture
id: v2-capture-level9-froglet+10x10-1-1
rules: froglet+10x10
level: 9
themes:
- loop
- crossing
- bait
- patience
- detour
- bridge
- sacrifice
- block
- twin
- decoy
board: |
  .....b....
  .r..yyg...
  ....g.y...
  .y.ybb.r..
  r.y...r...
  y....g.r..
  y.y.y.r.r.
  .y.y.b.r..
  g.r.y.r.y.
  .r.ggy.r..
points: 46
solution:
- a5a7c7c5c3a3a1c1c3e3e5g5g3g1i1i3i5g5g7i7
tries:
- moves:
  - a5a7c7c5c3a3a1c1c3e3g3g1i1i3g3g5g7i7
  points: 44
- moves:
  - e7c7c5c3a3a1c1c3e3e5g5g3g1i1i3i5g5g7e7
  points: 44
---
format: 2
kind: capture
id: v2-capture-level9-froglet+10x10-1-2
rules: froglet+10x10
level: 9
themes:
- loop
- crossing
- patience
- detour
- switchback
- junction
- sacrifice
- block
- twin
- decoy
board: |
  ..........
  .g..ry.yb.
  ..y.r.grgb
  .y.y.g.r..
  ..rby.g.g.
  ...g.g.g..
  ..y.r.y...
  .r.g.yg..g
  ..g.y.g.g.
  .....y.b..
points: 34
solution:
- d6b6b8d8f8f6d6d4b4b2d2d4f4f6h6h4f4f2h2j2j4
tries:
- moves:
  - d6b6b8d8d6f6f4d4b4b2d2f2f4h4h6f6f8d8
  points: 33
- moves:
  - g3e3e1g1g3g5g7i7i5g5e5c5c7e7e5e3c3a3
  points: 31
---
format: 2
kind: capture
id: v2-capture-level9-froglet+10x10-1-3
rules: froglet+10x10
level: 9
themes:
- loop
- crossing
- patience
- detour
- bridge
- switchback
- sacrifice
- block
- decoy
board: |
  .y...r.y..
  y.y.y...g.
  .r.y.y.gg.
  r.g.r.....
  .r.bgb....
  gry.g.....
  by.b.y.g..
  r.g.g...y.
  .r.g.r....
  ..........
points: 37
solution:
- a4a2c2e2e4c4a4a6c6c8a8a10c10c8e8e10g10i10
tries:
- moves:
  - a4a2c2e2e4c4c6a6a8a10c10c8e8e10g10i10
  points: 35
- moves:
  - b5b3d3d5b5b7b9d9f9f7d7d5f5f3f1
  points: 34
---
format: 2
kind: capture
id: v2-capture-level9-froglet+10x10-1-4
rules: froglet+10x10
level: 9
themes:
- loop
- crossing
- patience
- detour
- bridge
- switchback
- junction
- block
- twin
- decoy
board: |
  ..g..g....
  gy.b.rgg..
  ..ggy.b.g.
  .g.y.r.y..
  g.g.r.....
  .b.r.g.yg.
  ..r.y.....
  .g.y.y....
  ..g.......
  ..........
points: 39
solution:
- g9g7i7i9g9e9c9c7a7a5c5c3e3e5c5c7e7e5g5
tries:
- moves:
  - i5g5e5c5a5a7c7c5c3e3e5e7c7c9e9e7g7i7i9
  points: 38
- moves:
  - g9g7e7c7a7a5c5c3e3e5c5c7c9e9e7e5g5
  points: 37
---
format: 2
kind: capture
id: v2-capture-level9-froglet+10x10-1-5
rules: froglet+10x10
level: 9
themes:
- loop
- crossing
- bait
- short
- patience
- detour
- switchback
- junction
- sacrifice
- block
- twin
board: |
  ...yy.r.g.
  ...ggy.yr.
  ..g...r...
  .g.r.b.yrr
  ..r.y.y.gy
  .b.r...y.y
  y.r.y...b.
  .g...g.y.g
  g.y.r.r.g.
  .....g....
points: 50
solution:
- j6h6h8h10f10f8f6d6b6b8d8d6d4b4b2d2f2h2h4j4j6j8
tries:
- moves:
  - d10d8d6b6b4b2d2f2f4d4d6f6f8f10h10h8h6h4j4j2h2f2
  points: 49
- moves:
  - j6h6f6d6b6b8d8d6d4b4b2d2f2h2j2j4h4h6h8h10f10f8f6
  points: 49
---
format: 2
kind: capture
id: v2-capture-level9-froglet+10x10-1-6
rules: froglet+10x10
level: 9
themes:
- loop
- crossing
- patience
- detour
- bridge
- switchback
- junction
- block
- twin
board: |
  ..........
  ..b.......
  g..g.g.r..
  g...y.r...
  ...g.y....
  y.g.b.r...
  .g.g.ggr.y
  gbr.r.r.y.
  ...r.y.y.g
  ....grg.y.
points: 38
solution:
- g4g2i2i4g4e4c4c2e2e4e6e8g8g6e6c6c4a4a6
tries:
- moves:
  - g4g2i2i4g4g6e6c6c4c2e2e4e6e8c8c10
  points: 37
- moves:
  - f1d1d3f3f1h1h3f3f5d5d7f7f5h5h3j3j1h1
  points: 36
---
format: 2
kind: capture
id: v2-capture-level9-froglet+10x10-1-7
rules: froglet+10x10
level: 9
themes:
- patience
- junction
- block
- twin
board: |
  ..........
  ..g.y.gy..
  ...y.g....
  ...y......
  .y.r.ybg.g
  y.y.y.b.y.
  .g.g...g.y
  rrg.g.y.y.
  g..g.r.r.g
  ..g.y.g.y.
points: 34
solution:
- d7d9f9f7f5h5j5j3j1h1h3f3f1d1d3d5b5b7
tries:
- moves:
  - d7d9f9f7f5h5h3h1j1j3h3f3f1d1d3d5b5b7
  points: 33
- moves:
  - b3b5d5d3d1f1f3h3h1j1j3j5h5f5f7f9d9b9
  points: 32
---
format: 2
kind: capture
id: v2-capture-level9-froglet+10x10-1-8
rules: froglet+10x10
level: 9
themes:
- loop
- patience
- bridge
- switchback
- junction
- sacrifice
- block
- decoy
board: |
  .y..y.....
  g.r.b.r...
  .g...ygy..
  ..g...y.y.
  .g.y.g.g..
  ..y.gy..g.
  .g.ygb.r..
  y...g.b.r.
  .g.g.g.r..
  .r........
points: 35
solution:
- e4c4a4a2c2e2e4g4g2i2i4i6g6e6c6c8a8a10c10c8
tries:
- moves:
  - e4e6g6i6i4i2g2g4e4e2c2a2a4c4c6c8a8a10c10c8
  points: 34
- moves:
  - f5d5b5b7b9d9f9h9h7f7f5f3h3h5h7j7
  points: 34
---
format: 2
kind: capture
id: v2-capture-level9-froglet+10x10-1-9
rules: froglet+10x10
level: 9
themes:
- loop
- crossing
- patience
- detour
- bridge
- junction
- twin
- decoy
board: |
  ....r.....
  .y.b...gbg
  ..g.g.g.y.
  ...g.rgr.y
  ..y.y...yy
  .y.y...g..
  ....g.g.yg
  .r.r.g.gg.
  ..r.g.g.yb
  ...r.g.b..
points: 39
solution:
- j4h4f4f2h2h4h6h8f8f6d6b6b4b2d2d4d6d8d10f10
tries:
- moves:
  - j6j8h8h6h4h2f2f4d4d2b2b4b6d6f6f8d8d10f10
  points: 38
- moves:
  - j4h4f4d4d6b6b4b2d2f2h2h4h6h8f8f6d6d8d10f10
  points: 37
---
format: 2
kind: capture
id: v2-capture-level10-froglet+10x10-1-0
rules: froglet+10x10
level: 10
themes:
- loop
- crossing
- bait
- short
- patience
- detour
- junction
- sacrifice
board: |
  ..b.r.y.r.
  ...r..gr.b
  b.r.y.r.y.
  .g.y.g.g.g
  y.g.g.y.g.
  .r.g...y..
  .g.yy.r.yg
  .....y..r.
  ......y...
  .....b....
points: 44
solution:
- b4b6b8d8d6f6h6h8f8d8d10f10h10j10j8j6h6h4f4f2h2
tries:
- moves:
  - d4d6b6b8d8d6f6h6h8f8d8d10f10h10j10j8j6h6h4f4f2h2
  points: 43
- moves:
  - b4b6b8d8d6f6h6h8f8d8d10f10h10h8j8j6h6h4f4f2h2
  points: 42
---
format: 2
kind: capture
id: v2-capture-level10-froglet+10x10-1-1
rules: froglet+10x10
level: 10
themes:
- loop
- crossing
- patience
- detour
- switchback
- junction
- sacrifice
- block
- twin
- decoy
board: |
  .g.gr.g.r.
  .rgyrb.g..
  y.yyg.b...
  .r.y.g.y..
  r.y.y.g...
  .y.g.y.r..
  y.y.y.y...
  .g.g..rr..
  r.r...g...
  .y.y......
points: 43
solution:
- d8b8b6d6d4b4b2d2d4f4f6d6d8f8f10h10h8f8f6h6h4h2f2
tries:
- moves:
  - d8b8b6d6d4b4b2d2d4f4h4h6h8f8d8d6f6f8f10h10j10
  points: 42
- moves:
  - e9g9g7e7e5c5a5a7c7c5c3a3a1c1c3e3e5g5g7i7
  points: 41
---
format: 2
kind: capture
id: v2-capture-level10-froglet+10x10-1-2
rules: froglet+10x10
level: 10
themes:
- loop
- crossing
- short
- patience
- detour
- junction
- sacrifice
- block
board: |
  ..........
  ...rr.g.g.
  ...y.g.y.g
  ..r.g.y.y.
  ...y.gg..y
  ....g.r.g.
  .b.g.y...y
  ..grg.ry..
  .y...r.y.g
  ..g.g.g.y.
points: 37
solution:
- h3h1j1j3j5h5f5d5d7f7f9h9j9j7h7f7f5f3f1d1b1b3b5
tries:
- moves:
  - h3f3f5d5d7f7f9h9j9j7h7f7f5h5j5j3j1h1f1d1b1b3b5
  points: 36
- moves:
  - d3f3f5d5d7f7f9h9j9j7h7f7f5h5j5j3j1h1f1d1b1b3b5
  points: 34
---
format: 2
kind: capture
id: v2-capture-level10-froglet+10x10-1-3
rules: froglet+10x10
level: 10
themes:
- loop
- crossing
- patience
- detour
- bridge
- switchback
- block
- twin
- decoy
board: |
  .yy.g...y.
  .y.g.g.y.y
  gyy.bgy.g.
  .g.yyy.y.g
  .br.y.g..g
  .r.r.g...g
  ..y.g.g.g.
  .y.b.g...r
  ..r.......
  ..........
points: 41
solution:
- f8d8d10f10f8h8h10j10j8h8h6f6d6d4b4b2d2d4f4h4j4j2
tries:
- moves:
  - f8f6h6h8h10j10j8h8f8d8d6d4b4b2d2d4f4h4j4j2
  points: 40
- moves:
  - e7c7a7a9c9c7c5c3e3e5e7e9g9i9i7g7g5e5c5a5
  points: 38
---
format: 2
kind: capture
id: v2-capture-level10-froglet+10x10-1-4
rules: froglet+10x10
level: 10
themes:
- loop
- crossing
- patience
- detour
- bridge
- switchback
- junction
- twin
- decoy
board: |
  ..g.y.y.y.
  ...g.y.r.y
  ..g.g.g.b.
  ...y.r.b.y
  ..g.g.ggg.
  g..g...r.y
  ..y.g.yyy.
  ...g.rgg..
  ..y.y.....
  .....g....
points: 39
solution:
- g3g5i5i3g3e3c3c5c7e7e9g9i9i7g7e7e5e3e1g1
tries:
- moves:
  - g3g5i5i3g3e3c3c5c7c9e9g9i9i7g7e7e5e3e1g1
  points: 38
- moves:
  - h6f6f8f10h10h8h6j6j8h8f8d8d6d4d2f2f4d4b4
  points: 36
---
format: 2
kind: capture
id: v2-capture-level10-froglet+10x10-1-5
rules: froglet+10x10
level: 10
themes:
- loop
- crossing
- patience
- detour
- sacrifice
- block
- decoy
board: |
  .gg..y....
  .g.y.g....
  g.g.y.y...
  .y.y.r.gr.
  y...rgg.b.
  .g.g.g.gg.
  ..g.r.g.g.
  .g.r...g..
  ..g.....y.
  .y...g.g..
points: 34
solution:
- i7g7e7c7c9a9a7a5c5c3e3e5e7e9g9g7g5g3i3i1g1e1
tries:
- moves:
  - i5g5e5c5c3e3e5e7c7a7a9c9e9e7g7g5g3i3i1g1e1
  points: 33
- moves:
  - i7g7e7c7a7a9c9e9e7e5c5c3e3e5g5g3i3i1g1e1
  points: 32
---
format: 2
kind: capture
id: v2-capture-level10-froglet+10x10-1-6
rules: froglet+10x10
level: 10
themes:
- loop
- crossing
- short
- patience
- detour
- switchback
- junction
- sacrifice
- block
- twin
board: |
  ..........
  .....ryyy.
  ...yrg.y.y
  ..g.g.y.y.
  .b...g.y..
  ..g..rb...
  .g.g.g.r.y
  ..r.r.b.y.
  ...g.r.g.y
  ....g.b.y.
points: 42
solution:
- f5f3f1h1j1j3h3f3d3b3b5b7d7f7f5h5h7j7j9
tries:
- moves:
  - f5f7h7h5f5f3f1h1j1j3h3f3d3b3b5b7d7d9
  points: 41
- moves:
  - h9h7f7d7b7b5b3d3d1f1f3h3h1j1j3h3h5h7j7j9h9
  points: 41
---
format: 2
kind: capture
id: v2-capture-level10-froglet+10x10-1-7
rules: froglet+10x10
level: 10
themes:
- loop
- crossing
- short
- patience
- detour
- junction
- sacrifice
- block
- decoy
board: |
  .gy.g.r...
  .r.gyg....
  g.r.r.g.y.
  .r.b.g.ygg
  y...r.g.g.
  ..gy.y.b..
  r...r...g.
  .....g.g.y
  g.b.ygr.y.
  .g.y.y.gy.
points: 46
solution:
- e9e7e5e3e1g1g3i3i5g5g7e7c7c9a9a7a5a3a1c1c3
tries:
- moves:
  - c5e5e3e1g1g3i3i5g5e5e7c7c9a9a7a5a3a1c1c3
  points: 45
- moves:
  - e9g9g7g5i5i3g3g1e1e3e5e7c7c9a9a7a5a3a1c1c3
  points: 44
---
format: 2
kind: capture
id: v2-capture-level10-froglet+10x10-1-8
rules: froglet+10x10
level: 10
themes:
- loop
- crossing
- patience
- sacrifice
- twin
board: |
  ..y...y...
  .r.g.r.b..
  g.r.y.....
  .r.r...g..
  ggy.r.g...
  .r.r...b..
  b.r.y.....
  yy.r.r.gy.
  ..g.y.y.r.
  yy.r.b....
points: 54
solution:
- b6d6d4b4b2d2d4f4f2h2h4h6f6d6d8b8b10d10d8f8f10h10h8h6
tries:
- moves:
  - a3a5c5c3e3e1g1g3e3e5c5c7a7a9c9c7e7e9g9i9
  points: 53
- moves:
  - b6b4d4d2f2f4d4d6b6b8b10d10d8d6f6h6h8h10f10f8d8b8
  points: 52
---
format: 2
kind: capture
id: v2-capture-level10-froglet+10x10-1-9
rules: froglet+10x10
level: 10
themes:
- loop
- crossing
- bait
- patience
- detour
- junction
- sacrifice
- decoy
board: |
  ..........
  ....y.r.y.
  .g.g...y.y
  .yg.b.g.g.
  ...y.g.g.g
  ..y...y.r.
  .r...y.g.r
  ..gbr.g.yb
  .r...yrb.y
  ..y..gg...
points: 39
solution:
- b7d7d9f9h9j9j7j5h5f5f3h3h5h7f7d7d5b5b3b1d1
tries:
- moves:
  - b7d7d9f9h9h7h5f5f3h3h5j5j7h7f7d7d5b5b3b1d1
  points: 38
- moves:
  - f1h1h3f3f5f7h7h5j5j7j9h9f9d9d7d5b5b3b1d1
  points: 37
