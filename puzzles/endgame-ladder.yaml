---
format: 2
kind: endgame
id: v2-endgame-level1-froglet+5x5-1-0
rules: froglet+5x5
level: 1
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 3
board: |
  .y...
  .g.y.
  yb...
  .r...
  .....
points: 1
solution:
- b3b1
- b5b3
- a3c3
tries:
- moves:
  - a3c3
  - b5b3d3d5
  points: -4
---
format: 2
kind: endgame
id: v2-endgame-level1-froglet+5x5-1-1
rules: froglet+5x5
level: 1
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 3
board: |
  .....
  ...y.
  ..y..
  ryr..
  .....
points: 1
solution:
- c3c1
- a2c2
- c1c3
tries:
- moves:
  - b2d2
  points: 0
- moves:
  - c2c4e4
  - a2c2
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level1-froglet+5x5-1-2
rules: froglet+5x5
level: 1
themes:
- patience
- parry
side: white
score:
- 0
- 2
board: |
  .g.yg
  .y...
  .....
  .y...
  .....
points: 1
solution:
- e5c5a5
tries:
- moves:
  - b5b3b1
  - e5c5
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level1-froglet+5x5-1-3
rules: froglet+5x5
level: 1
themes:
- patience
- parry
side: white
score:
- 0
- 4
board: |
  .....
  ..b..
  .y...
  .r.yg
  .y...
points: 1
solution:
- e2c2a2
tries:
- moves:
  - b2b4d4
  - e2c2
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level1-froglet+5x5-1-4
rules: froglet+5x5
level: 1
themes:
- patience
- parry
side: white
score:
- 0
- 3
board: |
  .....
  yy...
  ..r..
  y....
  g....
points: 1
solution:
- a1a3a5
tries:
- moves:
  - a4c4c2
  - a1a3
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level2-froglet+5x5-1-0
rules: froglet+5x5
level: 2
themes:
- patience
- zugzwang
side: white
score:
- 0
- 2
board: |
  y....
  r....
  rggy.
  g....
  .y...
points: 1
solution:
- c3e3
- a3a1
- a5a3
- a1c1
- a3c3
tries:
- moves:
  - a3a1c1
  - a5a3
  - c3e3
  - a3c3
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level2-froglet+5x5-1-1
rules: froglet+5x5
level: 2
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 3
board: |
  ...gy
  ..r..
  .....
  rggg.
  .....
points: 1
solution:
- e5c5c3
- c2c4
- a2c2e2
tries:
- moves:
  - e5c5c3c1
  - a2c2e2
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level2-froglet+5x5-1-2
rules: froglet+5x5
level: 2
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 2
board: |
  ..g..
  ...r.
  yr.ry
  ...y.
  .....
points: 1
solution:
- d3d5
- a3c3
- c5e5
tries:
- moves:
  - d3d5b5
  - a3c3
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level2-froglet+5x5-1-3
rules: froglet+5x5
level: 2
themes:
- stop
- patience
- zugzwang
- parry
side: white
score:
- 0
- 3
board: |
  .y...
  .r...
  .....
  .g...
  ...rb
points: 1
solution:
- b5b3
- b2b4
- e1c1
tries:
- moves:
  - b5b3b1
  - e1c1a1
  points: -4
---
format: 2
kind: endgame
id: v2-endgame-level2-froglet+5x5-1-4
rules: froglet+5x5
level: 2
themes:
- patience
- parry
side: white
score:
- 0
- 3
board: |
  .g.rg
  .b.g.
  .....
  .y...
  .....
points: 1
solution:
- e5c5a5
tries:
- moves:
  - b5b3b1
  - e5c5
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level3-froglet+5x5-1-0
rules: froglet+5x5
level: 3
themes:
- patience
- zugzwang
side: white
score:
- 0
- 2
board: |
  .....
  y.r..
  rg...
  r....
  .yy..
points: 1
solution:
- c1a1
- a3c3
- a1a3
- c3c5
- a3a5
tries:
- moves:
  - a3a1
  - b1d1
  points: -1
- moves:
  - a3c3c5
  - c1a1a3a5
  points: -5
---
format: 2
kind: endgame
id: v2-endgame-level3-froglet+5x5-1-1
rules: froglet+5x5
level: 3
themes:
- stop
- patience
- zugzwang
- parry
side: white
score:
- 0
- 4
board: |
  .ryg.
  ..gbg
  .....
  .y...
  .....
points: 1
solution:
- c5e5
- d4b4
- b5b3b1
- e5e3
tries:
- moves:
  - d5d3
  - c5a5
  points: -3
---
format: 2
kind: endgame
id: v2-endgame-level3-froglet+5x5-1-2
rules: froglet+5x5
level: 3
themes:
- patience
- parry
side: white
score:
- 0
- 2
board: |
  ..b..
  ..ry.
  .....
  rgg..
  g....
points: 1
solution:
- d4b4
- a1a3
- c2a2a4c4
- c5c3
tries:
- moves:
  - c5c3c1
  - a1a3
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level3-froglet+5x5-1-3
rules: froglet+5x5
level: 3
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 1
board: |
  ...y.
  .r..y
  ..rbr
  ....g
  ....g
points: 1
solution:
- d3b3
- b4b2
- e3e5c5
- e1e3
tries:
- moves:
  - d3b3b5
  - e3e5c5a5
  - e1e3
  points: -2
---
format: 2
kind: endgame
id: v2-endgame-level3-froglet+5x5-1-4
rules: froglet+5x5
level: 3
themes:
- stop
- patience
- zugzwang
- parry
side: white
score:
- 0
- 3
board: |
  .....
  y..g.
  ry...
  rr...
  .y...
points: 1
solution:
- a3a1
- b2b4
- a4c4
- a1c1
- d4b4
tries:
- moves:
  - b2b4
  - a3a5
  points: -3
- moves:
  - a3a1c1
  - b3b1d1
  points: -4
---
format: 2
kind: endgame
id: v2-endgame-level4-froglet+5x5-1-0
rules: froglet+5x5
level: 4
themes:
- stop
- patience
- zugzwang
- parry
side: white
score:
- 0
- 1
board: |
  .g.g.
  .y.g.
  rrg..
  ...y.
  .....
points: 1
solution:
- b3d3
- b5b3
- d3d1
- d5d3
- a3c3e3
tries:
- moves:
  - d5d3
  - b4b2
  - d3b3b1
  points: 0
- moves:
  - b3d3d1
  - b5b3
  - d5d3
  - a3c3e3
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level4-froglet+5x5-1-1
rules: froglet+5x5
level: 4
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 5
board: |
  ...b.
  .g.r.
  yg.r.
  .y.y.
  ..g..
points: 1
solution:
- d3d1b1
- d5d3
- b3b5
- b1b3
- a3c3e3
tries:
- moves:
  - b3b1d1
  points: -2
- moves:
  - a3c3e3
  - d5d3d1b1b3b5
  points: -10
---
format: 2
kind: endgame
id: v2-endgame-level4-froglet+5x5-1-2
rules: froglet+5x5
level: 4
themes:
- bait
- patience
- zugzwang
- parry
side: white
score:
- 0
- 4
board: |
  ..r..
  ....g
  ...r.
  .y.r.
  .byy.
points: 1
solution:
- c1e1
- b1b3
- d2d4
- e4c4
- c5c3a3
tries:
- moves:
  - c1a1
  - d2d4
  - e4c4
  - c5c3
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level4-froglet+5x5-1-3
rules: froglet+5x5
level: 4
themes:
- stop
- patience
- gambit
side: white
score:
- 0
- 1
board: |
  .....
  .y...
  rr.g.
  .....
  ..bg.
points: 1
solution:
- a3c3
- d3b3
- d1b1
- b3b5
tries:
- moves:
  - a3c3e3
  - d1b1
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level4-froglet+5x5-1-4
rules: froglet+5x5
level: 4
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 2
board: |
  y....
  g.rr.
  r...g
  .yyg.
  .....
points: 1
solution:
- c4e4
- c2a2
- e3e5
- a3a1
- a5a3
tries:
- moves:
  - c4e4e2
  - a4a2
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level5-froglet+6x6-1-0
rules: froglet+6x6
level: 5
themes:
- stop
- patience
- zugzwang
- parry
side: white
score:
- 0
- 1
board: |
  ..yg..
  ......
  ....y.
  r..g..
  .g.g..
  .b....
points: 1
solution:
- d2d4
- b1b3
- a3c3
- e4c4c2
- d6b6
tries:
- moves:
  - d2d4f4
  - d6b6
  - b1b3
  - a3c3
  points: -3
---
format: 2
kind: endgame
id: v2-endgame-level5-froglet+6x6-1-1
rules: froglet+6x6
level: 5
themes:
- bait
- patience
- zugzwang
- parry
side: white
score:
- 0
- 1
board: |
  .rrg..
  g..y..
  yb....
  r.....
  ....g.
  ......
points: 1
solution:
- a4a6
- d6d4
- b6d6
tries:
- moves:
  - a4c4
  - c6a6
  - a6a4
  - d6d4
  - a3a5
  - d4b4
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level5-froglet+6x6-1-2
rules: froglet+6x6
level: 5
themes:
- stop
- patience
- zugzwang
- parry
side: white
score:
- 0
- 3
board: |
  ......
  ....r.
  ......
  ......
  rbg.gr
  .ryr..
points: 1
solution:
- c1a1
- f2d2
- d1d3
- b2d2d4
- a1a3
tries:
- moves:
  - c1e1
  - f2d2
  - b1b3
  - d2b2b4
  points: -1
- moves:
  - c1a1a3
  - c2a2a4
  - f2d2
  - d1d3
  points: -5
---
format: 2
kind: endgame
id: v2-endgame-level5-froglet+6x6-1-3
rules: froglet+6x6
level: 5
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 2
board: |
  ....y.
  ......
  g.y...
  gr....
  g.r...
  .grg..
points: 1
solution:
- c1c3
- b3d3
- a3a1c1e1
tries:
- moves:
  - a3c3c5
  - c1a1a3a5
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level5-froglet+6x6-1-4
rules: froglet+6x6
level: 5
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 5
board: |
  ......
  gy.gy.
  ..b...
  yg...y
  ....y.
  ....r.
points: 1
solution:
- a3c3c5
- d5f5
- b5d5
- e1e3
- f3d3
tries:
- moves:
  - a5c5c3
  - d5f5
  - e1e3
  - f3d3
  - c3e3
  - a3c3
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level6-froglet+6x6-1-0
rules: froglet+6x6
level: 6
themes:
- stop
- patience
- zugzwang
- parry
side: white
score:
- 0
- 4
board: |
  rb.y..
  ......
  gy....
  ...gr.
  ..y...
  ..y...
points: 1
solution:
- a6c6
- a4c4
- c1c3c5
- d3f3
- d6b6
tries:
- moves:
  - a6c6e6
  - d3f3
  - a4c4
  - c1c3c5
  points: -2
---
format: 2
kind: endgame
id: v2-endgame-level6-froglet+6x6-1-1
rules: froglet+6x6
level: 6
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 2
board: |
  g.g.r.
  gg.yry
  ......
  ...r..
  ..y...
  ...gr.
points: 1
solution:
- e1c1c3
- d3b3
- a5c5
- d5b5
- e6e4
tries:
- moves:
  - e1c1c3e3
  - e6e4e2
  - a5c5e5
  - f5d5
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level6-froglet+6x6-1-2
rules: froglet+6x6
level: 6
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 3
board: |
  ......
  ...yr.
  rr....
  .....g
  rg...y
  ..g.ry
points: 1
solution:
- f1d1b1b3
- d5f5
- b4b2
- a2c2
- f2f4f6
tries:
- moves:
  - f1d1b1
  - d5f5
  - a2c2
  - a4c4
  - f2f4f6
  points: -1
- moves:
  - f1d1b1b3b5
  - e5c5a5a3a1
  - f3f1
  points: -3
---
format: 2
kind: endgame
id: v2-endgame-level6-froglet+6x6-1-3
rules: froglet+6x6
level: 6
themes:
- stop
- patience
side: white
score:
- 0
- 1
board: |
  ......
  r.g...
  y.g...
  ......
  .ry.g.
  ..g.g.
points: 1
solution:
- b2d2
- a4a6
- e2c2
- c1c3
- c4c2
tries:
- moves:
  - b2d2f2
  - a4a6
  - c4c6
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level6-froglet+6x6-1-4
rules: froglet+6x6
level: 6
themes:
- patience
- parry
side: white
score:
- 0
- 1
board: |
  .....g
  r...gg
  yry...
  .g....
  .g....
  ......
points: 1
solution:
- b4d4
- a4a6
- f5d5d3
- b2b4
tries:
- moves:
  - a4a6
  - b3b5
  - f5d5
  points: 0
- moves:
  - a5a3c3c5
  - f5d5b5b3b1
  points: -4
---
format: 2
kind: endgame
id: v2-endgame-level7-froglet+6x6-1-0
rules: froglet+6x6
level: 7
themes:
- patience
- gambit
side: white
score:
- 0
- 1
board: |
  ......
  ....g.
  .g..yg
  .g....
  .ry...
  .gg...
points: 1
solution:
- b2d2
- b1d1
- b3b5
- d1d3
- e5e3c3
tries:
- moves:
  - c1c3a3
  - b1b3
  - e5e3
  - a3c3
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level7-froglet+6x6-1-1
rules: froglet+6x6
level: 7
themes:
- patience
- gambit
side: white
score:
- 0
- 1
board: |
  ....gr
  .r.b.y
  ..gyrr
  .g.y..
  ...y..
  ......
points: 1
solution:
- f5f3
- f6d6
- d3d1
- d5d3
tries:
- moves:
  - d3d1
  - f5f3
  - d4d6
  - e6c6
  points: 0
- moves:
  - d4b4b6
  - d2d4d6
  - e6c6a6
  - f5f3
  points: -2
---
format: 2
kind: endgame
id: v2-endgame-level7-froglet+6x6-1-2
rules: froglet+6x6
level: 7
themes:
- patience
- gambit
side: white
score:
- 0
- 1
board: |
  ......
  .yy.rr
  .b...g
  ...yg.
  ...r..
  ...y..
points: 1
solution:
- f5d5
- d2d4d6
- b5b3
tries:
- moves:
  - b5b3
  - f5d5b5
  - d2d4
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level7-froglet+6x6-1-3
rules: froglet+6x6
level: 7
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 3
board: |
  ..g...
  ......
  ...rrr
  ...y.g
  ...gyg
  ry.y..
points: 1
solution:
- a1c1e1e3
- e4e2
- d3d5
- f3f5
- e2c2
tries:
- moves:
  - a1c1e1e3e5
  - f3f5d5
  - d4d6
  - c6e6
  - d2d4
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level7-froglet+6x6-1-4
rules: froglet+6x6
level: 7
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 0
board: |
  .gr...
  r.g...
  ...gyb
  ......
  gyg...
  y.....
points: 1
solution:
- c6a6
- e4c4c6
- b2d2
- a6a4
- a1a3a5
tries:
- moves:
  - c6a6a4
  - a1a3a5
  - c2a2
  - e4c4c6
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level8-froglet+6x6-1-0
rules: froglet+6x6
level: 8
themes:
- patience
- gambit
side: white
score:
- 0
- 0
board: |
  ...r..
  ...r..
  .yyg.g
  .....y
  ...g.y
  ..grg.
points: 1
solution:
- c4e4
- d1f1
- f4d4
- d5d3d1b1
- f2f4
tries:
- moves:
  - c4a4
  - f3f1
  - d1d3
  - f1d1b1
  - d4d2
  - d6d4
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level8-froglet+6x6-1-1
rules: froglet+6x6
level: 8
themes:
- bait
- patience
- parry
side: white
score:
- 0
- 0
board: |
  ...g..
  r..r.b
  yy..yg
  .....r
  g..g..
  ......
points: 1
solution:
- f4d4
- a4a6
- d5d3d1
tries:
- moves:
  - a5a3
  - a2a4
  - f4d4
  - d5d3
  - d2d4
  - a4c4e4
  points: 0
- moves:
  - f4f6
  - d6d4f4f2
  - a4a6
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level8-froglet+6x6-1-2
rules: froglet+6x6
level: 8
themes:
- patience
- gambit
side: white
score:
- 0
- 1
board: |
  y.....
  g.....
  g.y.gy
  ...g.b
  gg...g
  ryy...
points: 1
solution:
- f4d4d2
- a2c2
- b1d1d3
- f2f4
- a5a3
tries:
- moves:
  - b1d1
  - f3f5
  - a2c2
  - a5a3
  points: -1
- moves:
  - f4d4b4
  - f2f4
  - a2c2
  - a4c4
  - b1d1
  - a6a4
  points: -2
---
format: 2
kind: endgame
id: v2-endgame-level8-froglet+6x6-1-3
rules: froglet+6x6
level: 8
themes:
- patience
- gambit
side: white
score:
- 0
- 2
board: |
  .yg.y.
  r...g.
  b.g.yr
  g....r
  .y...g
  .....r
points: 1
solution:
- a4a2c2
- b6d6f6
- f3f5d5
- f1f3
tries:
- moves:
  - f4d4
  - a4a2c2
  - c6a6a4
  - d4b4
  - a4c4
  - f2f4
  - e6e4
  - f4d4b4
  points: -1
- moves:
  - f3f5d5
  - b6d6d4f4
  - f1f3
  - a4a2
  - f4f2
  - a2c2
  points: -3
---
format: 2
kind: endgame
id: v2-endgame-level8-froglet+6x6-1-4
rules: froglet+6x6
level: 8
themes:
- patience
- zugzwang
side: white
score:
- 0
- 2
board: |
  gyy..g
  ..gry.
  ..rg.g
  .....g
  ......
  .r....
points: 1
solution:
- d5f5
- c5c3
- b6d6
- f4f2
- f6f4
tries:
- moves:
  - d4d6
  - f3f5d5b5
  - b6b4d4
  - d6b6
  - a6c6
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level9-froglet+6x6-1-0
rules: froglet+6x6
level: 9
themes:
- bait
- stop
- patience
- zugzwang
- parry
side: white
score:
- 0
- 6
board: |
  r.....
  g.....
  ..b...
  .rg...
  g.ryyr
  ygg...
points: 1
solution:
- d2b2b4
- c3c5
- a6a4c4c6
- a1a3
- b1d1
- f2d2
- d1d3
tries:
- moves:
  - d2b2b4d4
  - b1d1
  - a1a3
  - a6a4a2
  - f2d2
  - d1d3d5
  points: -2
---
format: 2
kind: endgame
id: v2-endgame-level9-froglet+6x6-1-1
rules: froglet+6x6
level: 9
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 4
board: |
  ..r.g.
  ..gg.g
  ....g.
  .y..g.
  ..y.br
  .gy...
points: 1
solution:
- f2d2b2
- c5e5
- b2b4
- b1d1
- e4e2
- e6e4
tries:
- moves:
  - f2d2b2b4
  - c6c4a4
  - b1d1
  - e3e5c5
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level9-froglet+6x6-1-2
rules: froglet+6x6
level: 9
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 4
board: |
  ..g...
  bg..y.
  ....y.
  .yy..y
  ....gr
  ..ygg.
points: 1
solution:
- f3f1
- c3a3
- e4e6
- a5c5
- c6c4
- d1b1
- e1e3
tries:
- moves:
  - f2f4d4
  - b3d3d5
  - d1b1
  - e5c5
  - b5d5
  - e1e3
  points: -4
---
format: 2
kind: endgame
id: v2-endgame-level9-froglet+6x6-1-3
rules: froglet+6x6
level: 9
themes:
- stop
- patience
- parry
side: white
score:
- 0
- 1
board: |
  .y...r
  .g...y
  .g....
  ....g.
  yg.yry
  ...r.g
points: 1
solution:
- e3e1
- a2c2e2
- e1c1
- b5b3
- f2d2
- f6f4
tries:
- moves:
  - e2c2
  - b2d2
  - f1f3
  - b5b3
  - f6f4
  - f3f5
  - d1d3f3
  points: 0
- moves:
  - e3e1c1
  - b5b3b1d1d3
  - f1f3
  - f6f4f2
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level9-froglet+6x6-1-4
rules: froglet+6x6
level: 9
themes:
- patience
- parry
side: white
score:
- 0
- 1
board: |
  ....y.
  .yyy..
  .y..y.
  ....g.
  ...gry
  .....y
points: 1
solution:
- e3e5
- b4b6
- d5b5
- b6b4
- e6e4
- e2c2
- f1f3
tries:
- moves:
  - e3e1
  - b5b3
  - d5b5
  - f1d1d3
  points: 0
- moves:
  - f1f3d3d1
  - c5e5e3e1
  - b4b6
  - d1f1
  points: -4
---
format: 2
kind: endgame
id: v2-endgame-level10-froglet+7x7-1-0
rules: froglet+7x7
level: 10
themes:
- patience
- parry
side: white
score:
- 0
- 1
board: |
  .y.gr..
  .y.y...
  ...y...
  .yr....
  ....y.g
  y...y..
  r......
points: 1
solution:
- e7c7a7
- b4d4
- a1a3
- d5d3
- e2e4
tries:
- moves:
  - d7f7
  - d5d7
  - b7b5
  - b4b6
  - a1a3
  - e2e4
  points: 0
- moves:
  - b7b5b3
  - a1a3c3c5
  - d5b5
  - d7f7
  - e2e4
  points: -2
---
format: 2
kind: endgame
id: v2-endgame-level10-froglet+7x7-1-1
rules: froglet+7x7
level: 10
themes:
- stop
- patience
side: white
score:
- 0
- 1
board: |
  .r.....
  .g.....
  ...g..r
  .g...y.
  .g.yrgy
  g..g...
  ..br...
points: 1
solution:
- e3c3a3
- a2a4
- d1b1
- f3f5
- b7b5b3
- g5e5c5
tries:
- moves:
  - e3c3a3a1
  - d1b1
  - a1c1
  - f3f5
  - b7b5b3
  - g5e5c5
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level10-froglet+7x7-1-2
rules: froglet+7x7
level: 10
themes:
- patience
- gambit
side: white
score:
- 0
- 2
board: |
  ...y.g.
  ...y.r.
  ....gyy
  .r.b.y.
  .......
  gyr.yy.
  ...rg..
points: 1
solution:
- f5f3f1
- d7d5f5
- e1c1c3
- a2c2c4a4
- f6f4
tries:
- moves:
  - d1f1f3
  - b2d2f2
  - f5d5d3
  - f3f5
  - f6f4
  - d7d5
  points: 0
- moves:
  - d7d5d3
  - e1c1c3e3e1
  - f5f3f1d1
  - f7f5
  - a2c2
  - f5d5
  points: -3
---
format: 2
kind: endgame
id: v2-endgame-level10-froglet+7x7-1-3
rules: froglet+7x7
level: 10
themes:
- patience
- parry
side: white
score:
- 0
- 2
board: |
  .......
  .r.....
  .y.....
  .y...g.
  ...yry.
  .y...yr
  ..ybby.
points: 1
solution:
- e1g1g3
- d1b1
- b5b3
- b2b4
- e3c3
- f3f1
tries:
- moves:
  - e3g3g1
  - b5b3b1
  - c1a1
  - e1c1
  - f1f3f5
  points: 0
- moves:
  - g2e2e4g4
  - b5b3b1
  - c1a1
  - e1c1
  points: -2
---
format: 2
kind: endgame
id: v2-endgame-level10-froglet+7x7-1-4
rules: froglet+7x7
level: 10
themes:
- patience
- zugzwang
side: white
score:
- 0
- 4
board: |
  .....y.
  .g....y
  ..yg.gr
  ..g...g
  ..r...r
  ....ggr
  ...g...
points: 1
solution:
- c4c6a6
- f2d2
- d1d3b3
- g5g7
- g3g1
- g7e7
tries:
- moves:
  - g5g7e7
  - c5e5g5
  - c3c5
  - g3g1
  - g4g6
  - e2g2
  - g1g3
  points: -2
