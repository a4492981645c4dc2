---
format: 2
kind: capture
id: v2-capture-level1-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 1
themes:
- edge
- junction
board: |
  ...r..
  ..b...
  ..y...
  ......
  .g....
  ..g.g.
points: 8
solution:
- c4c6e6e2
tries:
- moves:
  - c4c6c2a2
  points: 6
- moves:
  - c5c3
  points: 2
---
format: 2
kind: capture
id: v2-capture-level2-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 2
themes:
- edge
- bait
- patience
- twin
board: |
  y...gr
  y.....
  b.....
  ...g..
  ....r.
  .y...g
points: 7
solution:
- a5a1e1e3c3
tries:
- moves:
  - f1f5b5
  points: 5
- moves:
  - a5a1c1
  points: 4
---
format: 2
kind: capture
id: v2-capture-level3-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 3
themes:
- loop
- edge
- short
- detour
- switchback
- twin
board: |
  ..rrgg
  ..g...
  .....g
  g...g.
  ...g.r
  ..r.rg
points: 12
solution:
- f1f3f5f1d1d5b5
tries:
- moves:
  - f1d1d3f3f1f5f3b3
  points: 11
- moves:
  - c6c2e2a2a4e4e2
  points: 10
---
format: 2
kind: capture
id: v2-capture-level4-froglet+8x8+wrap-1-0
rules: froglet+8x8+wrap
level: 4
themes:
- edge
- bait
- patience
- sacrifice
- block
- decoy
board: |
  g.g...g.
  g..y...r
  g...y...
  ...g....
  y.......
  .b......
  yy.r....
  .g.gbg..
points: 12
solution:
- a7a5a3a1c1c7e7e5c5
tries:
- moves:
  - a7a1a3a5a7g7g1
  points: 10
- moves:
  - a2c2e2e8
  points: 9
---
format: 2
kind: capture
id: v2-capture-level5-froglet+8x8+wrap-1-0
rules: froglet+8x8+wrap
level: 5
themes:
- edge
- short
- patience
- sacrifice
- block
- twin
- decoy
board: |
  g.......
  .r...y.b
  y.....g.
  ...b...g
  g.ygy.b.
  .g.rg...
  ....g...
  gg.g....
points: 21
solution:
- e3e5c5c3a3a5a7g7g5g3
tries:
- moves:
  - d4b4b2b8b6h6h4f4d4d2d8
  points: 20
- moves:
  - e3e5c5c3a3a5g5g7a7c7
  points: 19
---
format: 2
kind: capture
id: v2-capture-level6-froglet+8x8+wrap-1-0
rules: froglet+8x8+wrap
level: 6
themes:
- loop
- crossing
- edge
- patience
- detour
- switchback
- sacrifice
- block
- twin
- decoy
board: |
  rg.....g
  .yb.g..g
  .y.g...y
  r.g.....
  .g.g...r
  ..g..gy.
  .y.g....
  g.r.....
points: 21
solution:
- b7b1d1d3b3b5b7d7d5b5h5h3
tries:
- moves:
  - a8a2c2c8c6a6a4g4g2
  points: 20
- moves:
  - b7d7d5d3d1b1b3b5h5h3
  points: 19
---
format: 2
kind: solitaire
id: v2-solitaire-level1-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 1
themes:
- edge
- stop
- patience
- feed
turns: 2
board: |
  ...y..
  ..g..y
  ......
  ...g..
  ...g..
  ......
points: 6
solution:
- d3d1d5
- c5e5a5
tries:
- moves:
  - d3d1d5b5
  points: 4
---
format: 2
kind: solitaire
id: v2-solitaire-level2-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 2
themes:
- edge
- patience
- clearance
- feed
turns: 2
board: |
  ....y.
  rg..gr
  ......
  ......
  ....y.
  ......
points: 9
solution:
- f5d5
- a5c5e5e1e3
tries:
- moves:
  - e6e4
  - a5e5e3e1
  points: 8
- moves:
  - e5e1e3
  - a5e5
  points: 7
---
format: 2
kind: solitaire
id: v2-solitaire-level3-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 3
themes:
- edge
- stop
- patience
- clearance
- feed
turns: 3
board: |
  ......
  ......
  .y..g.
  .....b
  .y...r
  ....gr
points: 13
solution:
- e1a1
- f3f1b1b3
- b4b2
tries:
- moves:
  - f2f4
  - e1a1
  - e4a4c4
  points: 12
- moves:
  - f2f4d4
  - e1a1
  points: 8
---
format: 2
kind: solitaire
id: v2-solitaire-level4-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 4
themes:
- edge
- stop
- patience
- clearance
- feed
turns: 3
board: |
  .gr...
  ......
  y.g..r
  gg....
  b.....
  .r....
points: 17
solution:
- a3a1c1c5c3
- f4b4
- b3b5b1
tries:
- moves:
  - a3a1c1c5
  - f4b4
  - b3b5b1
  points: 16
- moves:
  - a3a1c1c5c3a3a5
  points: 14
---
format: 2
kind: solitaire
id: v2-solitaire-level5-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 5
themes:
- edge
- stop
- patience
- clearance
- feed
turns: 3
board: |
  ....r.
  ygg..r
  grg...
  .r....
  ...g.y
  ......
points: 19
solution:
- a5e5e1
- c5c3a3
- b5b3f3f1d1d3
tries:
- moves:
  - b4f4f6
  - c5c3a3
  - e6a6a4a2e2c2
  points: 17
- moves:
  - b4f4f6d6
  - b5d5
  - d6d4b4b2
  points: 13
---
format: 2
kind: solitaire
id: v2-solitaire-level6-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 6
themes:
- loop
- return
- crossing
- edge
- stop
- patience
- clearance
- feed
turns: 4
board: |
  .r....
  ......
  ....yb
  .....g
  .g.g.r
  y.yrg.
points: 22
solution:
- e4a4
- f2f4b4
- d1b1b3b5b1f1d1
- d2d6
tries:
- moves:
  - f3f1b1b5
  - d1b1
  - e4a4
  - b2b6b4f4
  points: 20
---
format: 2
kind: endgame
id: v2-endgame-level1-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 1
themes:
- bait
- patience
- parry
side: white
score:
- 0
- 2
board: |
  ......
  ...rrg
  ....y.
  ....b.
  ......
  ......
points: 1
solution:
- e4e6
tries:
- moves:
  - e4e2
  - e5c5
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level2-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 2
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 3
board: |
  ......
  ......
  y.....
  y.....
  ...ggr
  ......
points: 1
solution:
- a4a2
- e2c2
- a2e2
tries:
- moves:
  - e2a2
  - a3a5
  points: -2
---
format: 2
kind: endgame
id: v2-endgame-level3-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 3
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 2
board: |
  r....g
  ......
  ......
  ......
  .rr..y
  ......
points: 1
solution:
- c2a2
- f2b2
- f6b6
tries:
- moves:
  - c2a2e2
  - f6b6
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level4-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 4
themes:
- edge
- stop
- patience
- zugzwang
- parry
side: white
score:
- 0
- 5
board: |
  .g....
  b.....
  g....r
  y.....
  y.....
  r.....
points: 1
solution:
- a2a6
- a4e4
- a6a4a2
tries:
- moves:
  - a4a6
  - a2a4e4
  - a6a2
  points: -3
- moves:
  - a4a6c6
  - a2a4e4
  points: -5
---
format: 2
kind: endgame
id: v2-endgame-level5-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 5
themes:
- patience
- gambit
side: white
score:
- 0
- 0
board: |
  ...g..
  ...b..
  ...ygr
  ......
  ......
  g...gg
points: 1
solution:
- d5d3
- e4a4
- f1d1d5
tries:
- moves:
  - f1b1
  - e4a4
  - d5d1f1
  points: 0
- moves:
  - e4a4
  - f1d1
  - d5d3
  - d6d2d4
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level6-froglet+6x6+wrap-1-0
rules: froglet+6x6+wrap
level: 6
themes:
- edge
- stop
- patience
- parry
side: white
score:
- 0
- 5
board: |
  ..ggr.
  ..g...
  ...rbg
  ......
  g.....
  .....r
points: 1
solution:
- d6f6f2
- e4c4
- c5c3
- a2e2
tries:
- moves:
  - d6f6f2b2
  - c6c4
  - d4b4
  - e4a4c4
  points: -2
