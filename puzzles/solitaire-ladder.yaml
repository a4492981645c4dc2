---
format: 2
kind: solitaire
id: v2-solitaire-level1-froglet+5x5-1-0
rules: froglet+5x5
level: 1
themes:
- patience
- feed
turns: 2
board: |
  ..r..
  ..g..
  r....
  ...y.
  ...g.
points: 6
solution:
- c5c3
- d1d3b3
tries:
- moves:
  - d1d3
  - c5c3e3
  points: 4
---
format: 2
kind: solitaire
id: v2-solitaire-level1-froglet+5x5-1-1
rules: froglet+5x5
level: 1
themes:
- stop
- patience
- feed
turns: 2
board: |
  ...y.
  ...b.
  ..g.y
  ....g
  .....
points: 9
solution:
- e2e4c4
- c3c5e5
tries:
- moves:
  - e2e4c4c2
  points: 7
---
format: 2
kind: solitaire
id: v2-solitaire-level1-froglet+5x5-1-2
rules: froglet+5x5
level: 1
themes:
- stop
- patience
- feed
turns: 2
board: |
  ...r.
  .y.y.
  .....
  ...r.
  ..y..
points: 8
solution:
- d5d3d1
- c1e1
tries:
- moves:
  - d5d3d1b1
  points: 7
---
format: 2
kind: solitaire
id: v2-solitaire-level1-froglet+5x5-1-3
rules: froglet+5x5
level: 1
themes:
- patience
- clearance
turns: 2
board: |
  .y...
  gyry.
  b.y..
  g....
  .....
points: 9
solution:
- c3c5a5
- a4c4e4
tries:
- moves:
  - b5b3d3d5
  - a3a1
  points: 7
---
format: 2
kind: solitaire
id: v2-solitaire-level1-froglet+5x5-1-4
rules: froglet+5x5
level: 1
themes:
- patience
- feed
turns: 2
board: |
  .....
  .....
  gg...
  yrg..
  ...r.
points: 9
solution:
- b3b1
- a3a1c1e1
tries:
- moves:
  - a3c3c1e1
  - a2c2
  points: 8
---
format: 2
kind: solitaire
id: v2-solitaire-level2-froglet+5x5-1-0
rules: froglet+5x5
level: 2
themes:
- patience
- clearance
- feed
turns: 2
board: |
  .....
  ...y.
  ..by.
  g.y..
  ...y.
points: 10
solution:
- d4d2b2
- a2c2c4
tries:
- moves:
  - d4d2
  - d1d3b3
  points: 8
- moves:
  - c2c4e4
  points: 6
---
format: 2
kind: solitaire
id: v2-solitaire-level2-froglet+5x5-1-1
rules: froglet+5x5
level: 2
themes:
- patience
- clearance
turns: 2
board: |
  ...b.
  ...rr
  ..r.g
  yy.g.
  .....
points: 15
solution:
- e3e5c5
- a2c2c4e4
tries:
- moves:
  - a2c2c4
  - e3e5c5c3
  points: 14
- moves:
  - d5d3b3b1
  - e3e5
  points: 11
---
format: 2
kind: solitaire
id: v2-solitaire-level2-froglet+5x5-1-2
rules: froglet+5x5
level: 2
themes:
- patience
- clearance
turns: 2
board: |
  ..g..
  ..g.b
  rryy.
  ...y.
  .....
points: 13
solution:
- c4c2e2
- a3c3e3e5
tries:
- moves:
  - c4c2
  - a3c3e3e5
  points: 11
- moves:
  - c3e3e5
  - a3c3
  points: 9
---
format: 2
kind: solitaire
id: v2-solitaire-level2-froglet+5x5-1-3
rules: froglet+5x5
level: 2
themes:
- loop
- return
- stop
- patience
- clearance
- feed
turns: 2
board: |
  .....
  .y...
  g..g.
  gyb..
  ..y..
points: 11
solution:
- c1c3
- a2a4c4c2a2
tries:
- moves:
  - b2d2d4
  - a2a4c4e4
  points: 10
---
format: 2
kind: solitaire
id: v2-solitaire-level2-froglet+5x5-1-4
rules: froglet+5x5
level: 2
themes:
- stop
- patience
- clearance
- feed
turns: 2
board: |
  .....
  ..r..
  ..r.y
  .g..y
  ...r.
points: 11
solution:
- c4c2
- e3e1c1c3
tries:
- moves:
  - e3e1c1
  - c4c2a2
  points: 9
---
format: 2
kind: solitaire
id: v2-solitaire-level3-froglet+5x5-1-0
rules: froglet+5x5
level: 3
themes:
- stop
- patience
- clearance
- feed
turns: 3
board: |
  .....
  ...gy
  ..r..
  .y...
  .g.yb
points: 14
solution:
- e4c4c2
- e1c1c3
- b1b3d3
tries:
- moves:
  - e4c4c2a2
  - e1c1
  - b1d1
  points: 12
---
format: 2
kind: solitaire
id: v2-solitaire-level3-froglet+5x5-1-1
rules: froglet+5x5
level: 3
themes:
- stop
- patience
- clearance
- feed
turns: 3
board: |
  ...y.
  .grb.
  ....r
  ..ygg
  ...g.
points: 14
solution:
- e3e1c1c3
- d5d3b3
- b4d4
tries:
- moves:
  - e3e1c1c3c5
  - d5d3
  - d2d4
  points: 13
- moves:
  - e3e1c1c3c5e5
  points: 9
---
format: 2
kind: solitaire
id: v2-solitaire-level3-froglet+5x5-1-2
rules: froglet+5x5
level: 3
themes:
- stop
- patience
- feed
turns: 3
board: |
  .....
  .r...
  .g...
  yy.rb
  ..yyy
points: 16
solution:
- d1d3
- e1e3c3
- a2c2c4a4
tries:
- moves:
  - e1e3
  - a2c2e2e4
  - b3b5
  points: 14
---
format: 2
kind: solitaire
id: v2-solitaire-level3-froglet+5x5-1-3
rules: froglet+5x5
level: 3
themes:
- stop
- patience
- clearance
- feed
turns: 3
board: |
  ...y.
  .yrrg
  .....
  .yyg.
  ..r..
points: 15
solution:
- c1c3c5
- d5b5b3b1
- e4c4
tries:
- moves:
  - d5d3d1b1b3
  - b4d4
  - e4c4
  points: 14
- moves:
  - d5d3d1b1b3b5
  points: 11
---
format: 2
kind: solitaire
id: v2-solitaire-level3-froglet+5x5-1-4
rules: froglet+5x5
level: 3
themes:
- patience
- clearance
- feed
turns: 3
board: |
  .....
  .y.r.
  ..y..
  r.rgy
  ....g
points: 14
solution:
- d2b2
- a2c2c4e4
- e1e3e5
tries:
- moves:
  - e1e3
  - d2b2
  - a2c2c4e4e2
  points: 12
- moves:
  - c2c4e4
  - e1e3
  - e3e5
  points: 10
---
format: 2
kind: solitaire
id: v2-solitaire-level4-froglet+5x5-1-0
rules: froglet+5x5
level: 4
themes:
- loop
- stop
- patience
- feed
turns: 3
board: |
  ..g..
  .y.gr
  .g..y
  .g.b.
  ..gg.
points: 15
solution:
- e4e2c2
- c1c3
- b3b5d5d3b3b1
tries:
- moves:
  - b3b5d5d3
  - e4e2c2
  - b2d2d4
  points: 14
- moves:
  - e4e2c2a2
  - b3b5d5d3
  - c1e1
  points: 12
---
format: 2
kind: solitaire
id: v2-solitaire-level4-froglet+5x5-1-1
rules: froglet+5x5
level: 4
themes:
- loop
- return
- patience
- clearance
- feed
turns: 3
board: |
  gg...
  grg.r
  .r...
  .....
  .b...
points: 13
solution:
- b4b2
- b1b3
- a5a3c3c5a5
tries:
- moves:
  - b4d4
  - e4c4
  - a5a3c3c5a5
  points: 12
- moves:
  - a5a3c3c5a5
  points: 6
---
format: 2
kind: solitaire
id: v2-solitaire-level4-froglet+5x5-1-2
rules: froglet+5x5
level: 4
themes:
- patience
- clearance
- feed
turns: 3
board: |
  .....
  .g.r.
  .r.r.
  y.gyb
  ..g..
points: 15
solution:
- c1c3a3a1
- e2c2
- d4d2b2
tries:
- moves:
  - c1c3e3e1
  - b4b2
  - a2c2e2
  points: 14
---
format: 2
kind: solitaire
id: v2-solitaire-level4-froglet+5x5-1-3
rules: froglet+5x5
level: 4
themes:
- patience
- clearance
- feed
turns: 3
board: |
  ..yb.
  y..r.
  y.r..
  ..yr.
  .....
points: 19
solution:
- d2b2
- a4a2c2c4e4
- c5e5e3
tries:
- moves:
  - c5e5
  - d2b2
  - a4a2c2c4e4
  points: 17
- moves:
  - d5d3b3
  - d2b2b4
  - a4c4
  points: 15
---
format: 2
kind: solitaire
id: v2-solitaire-level4-froglet+5x5-1-4
rules: froglet+5x5
level: 4
themes:
- bait
- stop
- patience
- clearance
- feed
turns: 3
board: |
  ..y..
  .y..y
  ...y.
  ..grg
  .br..
points: 12
solution:
- c1c3
- e2c2c4
- c5c3e3e5
tries:
- moves:
  - c1a1
  - d2d4
  - e4c4a4
  points: 11
- moves:
  - c1c3e3e5
  - e2c2
  points: 8
---
format: 2
kind: solitaire
id: v2-solitaire-level5-froglet+6x6-1-0
rules: froglet+6x6
level: 5
themes:
- patience
- clearance
- feed
turns: 3
board: |
  ......
  ..rg..
  ..yg..
  ......
  ...r.y
  .r.yy.
points: 15
solution:
- d1d3
- c5c3e3
- d5d3f3f1d1
tries:
- moves:
  - c4e4
  - c5e5e3
  - d1d3f3f1d1
  points: 14
- moves:
  - e1c1a1
  - c4c6
  - d5d3d1
  points: 12
---
format: 2
kind: solitaire
id: v2-solitaire-level5-froglet+6x6-1-1
rules: froglet+6x6
level: 5
themes:
- patience
- clearance
- feed
turns: 3
board: |
  .....r
  .yy..g
  ..ry..
  .g..y.
  ..gg..
  ......
points: 15
solution:
- f6f4
- b5d5d3f3f5
- d2b2b4d4
tries:
- moves:
  - b5d5d3f3
  - d2b2b4d4
  - f6f4f2
  points: 14
---
format: 2
kind: solitaire
id: v2-solitaire-level5-froglet+6x6-1-2
rules: froglet+6x6
level: 5
themes:
- loop
- return
- stop
- patience
- clearance
- feed
turns: 3
board: |
  ....y.
  ..y.g.
  .gr..g
  rgg...
  .g....
  ......
points: 13
solution:
- c4a4a2c2c4
- e6e4
- f4d4b4b2
tries:
- moves:
  - c4c2a2a4
  - b3b5d5f5
  - f4f6d6
  points: 12
- moves:
  - c4a4a2c2c4c6
  - e6e4
  - f4d4
  points: 11
---
format: 2
kind: solitaire
id: v2-solitaire-level5-froglet+6x6-1-3
rules: froglet+6x6
level: 5
themes:
- loop
- crossing
- stop
- patience
- clearance
- feed
turns: 3
board: |
  .y..b.
  ..y.rg
  yg.y.g
  ..g...
  ...g..
  ......
points: 17
solution:
- f4f6d6
- a4c4c6e6e4c4c2
- d2b2
tries:
- moves:
  - a4c4c6
  - f4f6d6
  - c6e6e4c4c2e2
  points: 16
- moves:
  - e6e4c4c6a6
  - a4c4c2
  - d2b2
  points: 13
---
format: 2
kind: solitaire
id: v2-solitaire-level5-froglet+6x6-1-4
rules: froglet+6x6
level: 5
themes:
- stop
- patience
- clearance
- feed
turns: 3
board: |
  ...y..
  ..g...
  ......
  gg....
  .b.gg.
  ..yy..
points: 12
solution:
- a3c3
- d1b1b3
- e2c2c4c6e6
tries:
- moves:
  - e2c2a2
  - d1b1
  - a3a1c1
  points: 10
- moves:
  - e2c2a2a4
  - c1e1
  points: 8
---
format: 2
kind: solitaire
id: v2-solitaire-level6-froglet+6x6-1-0
rules: froglet+6x6
level: 6
themes:
- loop
- return
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ..y...
  ......
  ..rgr.
  .g..r.
  .y.ygy
  ..gr..
points: 21
solution:
- d1d3d5
- e3e5c5c3
- f2d2
- b3b1d1d3b3
tries:
- moves:
  - d1d3
  - d4d2
  - b3b1d1d3f3
  - f2f4d4b4
  points: 19
- moves:
  - d1d3f3f1
  - b2b4
  - d4f4
  - b4d4
  points: 14
---
format: 2
kind: solitaire
id: v2-solitaire-level6-froglet+6x6-1-1
rules: froglet+6x6
level: 6
themes:
- patience
- clearance
- feed
turns: 4
board: |
  ....g.
  ...gb.
  ....rg
  ...gg.
  yyyy..
  ...g..
points: 19
solution:
- e3c3c1e1
- e5e3
- a2c2e2e4
- f4d4d6f6
tries:
- moves:
  - d5f5f3
  - c2e2
  - a2c2
  - e3c3c1e1e3e5
  points: 18
---
format: 2
kind: solitaire
id: v2-solitaire-level6-froglet+6x6-1-2
rules: froglet+6x6
level: 6
themes:
- bait
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ...g..
  ..y.y.
  rrg.gy
  rg...r
  .yb...
  ......
points: 23
solution:
- a3c3
- f3f5d5b5b3d3
- b2d2d4b4
- a4c4
tries:
- moves:
  - f3f5d5b5
  - a3a5
  - a5c5c3a3
  - c2a2a4c4
  points: 22
- moves:
  - b3b5d5f5
  - a3a5
  - b2d2
  - f4f2
  points: 17
---
format: 2
kind: solitaire
id: v2-solitaire-level6-froglet+6x6-1-3
rules: froglet+6x6
level: 6
themes:
- patience
- clearance
- feed
turns: 4
board: |
  ......
  .r....
  .y...g
  ..y.by
  .rgr..
  ....rg
points: 24
solution:
- b5b3d3d1
- e1c1c3
- f4f2
- f1f3d3b3b1
tries:
- moves:
  - b5b3b1
  - c3c1a1
  - f4f2
  - f1d1d3f3f1
  points: 22
- moves:
  - f1d1d3b3b1
  - b4b6
  - f3d3
  points: 18
---
format: 2
kind: solitaire
id: v2-solitaire-level6-froglet+6x6-1-4
rules: froglet+6x6
level: 6
themes:
- loop
- return
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ..yb..
  .g...g
  ..rg..
  ..rg.r
  ....y.
  ...y..
points: 20
solution:
- c3c5
- b5d5
- c6e6
- d4d2f2f4f6d6d4
tries:
- moves:
  - d4d2
  - d1d3
  - d6b6b4d4d2f2f4
  - f5f3
  points: 19
- moves:
  - d4d2f2f4f6
  - c3c5
  - b5d5
  - c6e6
  points: 17
---
format: 2
kind: solitaire
id: v2-solitaire-level7-froglet+6x6-1-0
rules: froglet+6x6
level: 7
themes:
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ......
  .yg...
  ..y..y
  yygr.r
  y...r.
  .b.g..
points: 27
solution:
- a2a4
- f4f2d2
- c4c2e2
- c5a5a3c3e3e1c1a1
tries:
- moves:
  - f4f2d2d4b4b2
  - a3a1c1
  - c5a5
  - d1b1b3d3
  points: 26
---
format: 2
kind: solitaire
id: v2-solitaire-level7-froglet+6x6-1-1
rules: froglet+6x6
level: 7
themes:
- loop
- patience
- clearance
- feed
turns: 4
board: |
  ..g...
  ...rg.
  .yybg.
  gg..gr
  y.g..y
  ..r...
points: 23
solution:
- a3c3c5
- f2f4
- d5d3f3f5d5b5b3
- c1c3a3a1
tries:
- moves:
  - d5d3
  - b4d4d2
  - f3d3d1b1
  - a3a1c1c3a3
  points: 22
- moves:
  - e5c5c3
  - a2a4c4
  - d4b4b2
  - f3d3b3b1d1
  points: 20
---
format: 2
kind: solitaire
id: v2-solitaire-level7-froglet+6x6-1-2
rules: froglet+6x6
level: 7
themes:
- loop
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ......
  .yyg..
  r.b.yy
  ....yy
  ...y.y
  .grry.
points: 28
solution:
- f3f5
- d1f1f3d3
- c5c3e3e5c5a5a3
- b1d1d3
tries:
- moves:
  - f3d3
  - c5c3e3e5c5a5a3
  - d1d3
  - b1d1f1f3f5
  points: 27
- moves:
  - f4d4b4b6
  - d1f1
  - f2f4
  - b1d1d3f3f5
  points: 21
---
format: 2
kind: solitaire
id: v2-solitaire-level7-froglet+6x6-1-3
rules: froglet+6x6
level: 7
themes:
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ..g.rg
  ....y.
  ...g..
  ..gr..
  .ry.r.
  ....y.
points: 20
solution:
- c3c1
- e1e3c3
- f6d6
- c6e6e4c4c2a2
tries:
- moves:
  - c2a2
  - f6d6
  - c6e6e4c4c2
  - e1e3c3c1
  points: 18
- moves:
  - d4d2f2
  - c2a2
  - f6d6
  - c6e6e4
  points: 15
---
format: 2
kind: solitaire
id: v2-solitaire-level7-froglet+6x6-1-4
rules: froglet+6x6
level: 7
themes:
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ...g..
  .ygb..
  yy.r..
  .g..yy
  ..r...
  ......
points: 21
solution:
- a4c4c6
- d5d3
- d6b6b4b2d2d4
- f3d3d5
tries:
- moves:
  - c5a5a3c3
  - d5d3b3
  - b4b2d2
  - f3d3d1
  points: 20
- moves:
  - c5a5a3c3c1
  - f3d3
  - d4d2
  - d6d4
  points: 16
---
format: 2
kind: solitaire
id: v2-solitaire-level8-froglet+6x6-1-0
rules: froglet+6x6
level: 8
themes:
- bait
- patience
- clearance
- feed
turns: 4
board: |
  .gg...
  y...y.
  ...rg.
  gyy.b.
  .rggr.
  ......
points: 26
solution:
- b3d3d1
- e3e1c1c3
- e5e3
- c6a6a4a2c2c4e4e2
tries:
- moves:
  - e4e6
  - b3d3d1
  - e3e1c1c3
  - c6a6a4a2c2c4e4
  points: 25
- moves:
  - b3d3d5f5
  - c2a2a4a6
  - d2f2
  - e4e2
  points: 20
---
format: 2
kind: solitaire
id: v2-solitaire-level8-froglet+6x6-1-1
rules: froglet+6x6
level: 8
themes:
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ..g.gg
  ...gr.
  ..g.rg
  .ygr..
  .r....
  ......
points: 20
solution:
- b2b4
- d3b3b5
- d5f5f3
- f6d6b6b4d4f4f2
tries:
- moves:
  - b2b4d4d2
  - f4d4
  - f6d6
  - c6e6e4c4c2e2
  points: 19
---
format: 2
kind: solitaire
id: v2-solitaire-level8-froglet+6x6-1-2
rules: froglet+6x6
level: 8
themes:
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ....y.
  ...y..
  rg.g.g
  .yg.gy
  .r..g.
  y.....
points: 19
solution:
- c3a3
- f4f2d2
- a4a2c2e2e4c4
- b4d4d6f6
tries:
- moves:
  - e2e4c4c2a2
  - a4c4
  - a1a3c3c5e5
  - f3f5d5
  points: 18
---
format: 2
kind: solitaire
id: v2-solitaire-level8-froglet+6x6-1-3
rules: froglet+6x6
level: 8
themes:
- loop
- return
- stop
- patience
- clearance
- feed
turns: 4
board: |
  .gy...
  brr...
  g.g...
  .y.gyr
  ....gy
  ......
points: 23
solution:
- f2d2d4
- f3d3d5
- b6b4d4d6b6
- a4a6c6c4
tries:
- moves:
  - f2d2d4b4b2
  - c6c4
  - a5c5c3
  - f3d3b3b1
  points: 21
---
format: 2
kind: solitaire
id: v2-solitaire-level8-froglet+6x6-1-4
rules: froglet+6x6
level: 8
themes:
- loop
- stop
- patience
- clearance
- feed
turns: 4
board: |
  .....y
  .r...r
  r..g..
  g.rgy.
  .yyy..
  ..y...
points: 25
solution:
- c2c4
- a3a5c5c3
- f6f4
- d3b3b1d1d3f3f5
tries:
- moves:
  - d3b3b1d1
  - c2e2e4c4
  - a3a5c5c3
  - f6f4
  points: 23
- moves:
  - d3b3b1d1d3f3
  - a3a5c5
  - f6f4
  - f3f5
  points: 22
---
format: 2
kind: solitaire
id: v2-solitaire-level9-froglet+6x6-1-0
rules: froglet+6x6
level: 9
themes:
- loop
- patience
- clearance
- feed
turns: 4
board: |
  ...gr.
  .y...b
  r..yg.
  rgy.g.
  .gr..y
  .....y
points: 30
solution:
- a3a5c5
- b2b4
- f1f3d3b3b5d5d3
- d6f6f4d4d2b2
tries:
- moves:
  - f1f3d3d5
  - a3a5c5
  - c2c4c6
  - d6d4f4f6d6b6
  points: 28
- moves:
  - d6f6f4
  - b3d3d5
  - f1f3d3
  - a3a5c5e5e3c3c1
  points: 26
---
format: 2
kind: solitaire
id: v2-solitaire-level9-froglet+6x6-1-1
rules: froglet+6x6
level: 9
themes:
- loop
- patience
- clearance
- feed
turns: 4
board: |
  ...y..
  .grr..
  .gg.rr
  ..g..y
  .gy.yy
  .....g
points: 24
solution:
- c4c6e6
- f3f5
- f1f3
- b2d2f2f4d4d6f6f4
tries:
- moves:
  - b5b3d3
  - c4c6e6
  - f3f5
  - b2d2d4d6f6f4d4
  points: 22
- moves:
  - c5e5e3e1
  - b2d2
  - f1d1d3b3
  - f3f5
  points: 18
---
format: 2
kind: solitaire
id: v2-solitaire-level9-froglet+6x6-1-2
rules: froglet+6x6
level: 9
themes:
- loop
- return
- stop
- patience
- clearance
- feed
turns: 4
board: |
  .g.ry.
  rryg..
  ....r.
  .g....
  ..g.gr
  ...b..
points: 25
solution:
- e6c6a6a4
- f2d2
- d1d3
- c5a5a3c3e3e5c5
tries:
- moves:
  - e6c6a6
  - a6a4
  - c5a5a3c3c1e1e3e5
  - d5f5
  points: 24
- moves:
  - c5e5e3e1c1c3a3
  - e6c6
  - c6a6a4
  - a3a5c5
  points: 23
---
format: 2
kind: solitaire
id: v2-solitaire-level9-froglet+6x6-1-3
rules: froglet+6x6
level: 9
themes:
- loop
- return
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ..r...
  ......
  ..y.gg
  .rby..
  gr.yr.
  .gr...
points: 25
solution:
- a2c2
- c3e3
- b1d1d3f3
- f4d4b4b2d2f2f4
tries:
- moves:
  - b2b4d4
  - c3e3e1
  - b1d1d3d5
  - f4d4d6b6
  points: 23
---
format: 2
kind: solitaire
id: v2-solitaire-level9-froglet+6x6-1-4
rules: froglet+6x6
level: 9
themes:
- stop
- patience
- clearance
- feed
turns: 4
board: |
  ..rg..
  .r.y.r
  ....y.
  ...g..
  .gry..
  ..y.ry
points: 27
solution:
- d2d4
- d5d3
- f1d1b1b3
- d6b6b4b2d2d4f4f6
tries:
- moves:
  - d6d4
  - d3d5
  - f1d1b1b3
  - d2b2b4b6d6d4f4f6
  points: 26
- moves:
  - c1c3e3e5c5a5
  - d6b6
  - f1d1
  - d1d3
  points: 19
---
format: 2
kind: solitaire
id: v2-solitaire-level10-froglet+7x7-1-0
rules: froglet+7x7
level: 10
themes:
- stop
- patience
- clearance
- feed
turns: 5
board: |
  .......
  .....y.
  ...y..r
  ..y.g.y
  ..yryy.
  g..g...
  .r.g...
points: 23
solution:
- d2d4
- d5d3b3
- e4e2
- g5g3e3e1c1a1a3c3
- c4c2
tries:
- moves:
  - d2d4f4f2
  - c3c5e5
  - g4g6e6e4e2
  - f2d2
  - d1d3
  points: 22
---
format: 2
kind: solitaire
id: v2-solitaire-level10-froglet+7x7-1-1
rules: froglet+7x7
level: 10
themes:
- stop
- patience
- clearance
- feed
turns: 5
board: |
  ....rr.
  .g.r...
  ..y.rr.
  g...bgg
  .g.....
  ....g.g
  ...rb..
points: 31
solution:
- d1f1
- f4d4
- f7d7d5d3
- e5g5g3g1e1e3c3a3
- a4a2
tries:
- moves:
  - e4e6c6
  - b6d6
  - d1f1
  - f7d7d5
  - c5e5g5g3g1e1e3
  points: 30
- moves:
  - f7d7d5b5b7
  - d1f1
  - e5e3e1g1g3
  - f4f6
  - g4g2
  points: 28
---
format: 2
kind: solitaire
id: v2-solitaire-level10-froglet+7x7-1-2
rules: froglet+7x7
level: 10
themes:
- loop
- bait
- stop
- patience
- clearance
- feed
turns: 5
board: |
  ..yry..
  ..g..g.
  .ry.b.y
  .....b.
  ...gy.g
  ...y.g.
  .......
points: 28
solution:
- b5d5
- d2d4d6
- d7f7f5
- f4f6
- c6e6e4e2g2g4g6e6
tries:
- moves:
  - d7f7f5f3
  - b5d5
  - d2d4d6
  - c6e6e4e2g2g4
  - g5g3e3
  points: 27
- moves:
  - b5d5f5f3f1
  - c7c5
  - d3d1
  - d7f7f5
  - g5e5
  points: 20
---
format: 2
kind: solitaire
id: v2-solitaire-level10-froglet+7x7-1-3
rules: froglet+7x7
level: 10
themes:
- stop
- patience
- clearance
- feed
turns: 5
board: |
  ..g.y..
  .....y.
  .g.g...
  ..r....
  ...gg..
  ..yyy..
  yg.y.g.
points: 22
solution:
- a1c1e1
- d2d4d6
- f1d1
- e3e1c1c3c5
- b5d5d7f7f5
tries:
- moves:
  - a1c1c3c5
  - d2d4
  - d4d6
  - b5d5d7f7f5
  - e3e1c1
  points: 20
- moves:
  - e3e1c1c3c5a5
  - a1c1
  - d3d1
  - c1e1
  - f1d1
  points: 16
---
format: 2
kind: solitaire
id: v2-solitaire-level10-froglet+7x7-1-4
rules: froglet+7x7
level: 10
themes:
- stop
- patience
- clearance
- feed
turns: 5
board: |
  .......
  .y.y...
  r......
  ....g..
  .r.gyg.
  gryyy..
  ..y....
points: 25
solution:
- c1c3a3
- e2c2
- b2d2d4
- e3e5
- a2a4a6c6e6e4c4
tries:
- moves:
  - b2b4
  - d2d4
  - e4c4a4a6c6e6
  - f3d3
  - c1c3e3e1
  points: 23
- moves:
  - c1c3a3a1
  - e2c2
  - b2d2
  - d2d4
  - f3d3d5d7
  points: 18
