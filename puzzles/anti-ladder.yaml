---
format: 2
kind: endgame
id: v2-endgame-level1-froglet+5x5+fewest-1-0
rules: froglet+5x5+fewest
level: 1
themes:
- stop
- patience
- zugzwang
- parry
side: white
score:
- 0
- 2
board: |
  ..g..
  ..yr.
  ....y
  .....
  .....
points: 1
solution:
- c4e4
- e3e5
tries:
- moves:
  - c5c3
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level1-froglet+5x5+fewest-1-1
rules: froglet+5x5+fewest
level: 1
themes:
- patience
- zugzwang
side: white
score:
- 0
- 2
board: |
  ...y.
  .bgr.
  .....
  .....
  .....
points: 1
solution:
- c4a4
- d5d3
tries:
- moves:
  - c4e4
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level2-froglet+5x5+fewest-1-0
rules: froglet+5x5+fewest
level: 2
themes:
- patience
- zugzwang
side: white
score:
- 0
- 0
board: |
  .....
  ....g
  ....y
  .r...
  ..gyy
points: 1
solution:
- e4e2
- d1b1
- e1e3
- b1b3
tries:
- moves:
  - d1b1
  - e3e5
  - b1b3
  points: -3
---
format: 2
kind: endgame
id: v2-endgame-level2-froglet+5x5+fewest-1-1
rules: froglet+5x5+fewest
level: 2
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 1
board: |
  .ygy.
  .....
  .....
  g....
  .gr..
points: 1
solution:
- c1a1a3
- c5a5
tries:
- moves:
  - b1d1
  - c5a5
  points: 0
- moves:
  - c1a1
  - a1a3
  - c5a5
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level3-froglet+5x5+fewest-1-0
rules: froglet+5x5+fewest
level: 3
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 1
board: |
  ....y
  ....y
  .....
  ..y.y
  .yrg.
points: 1
solution:
- c1e1e3
- e4e2
tries:
- moves:
  - c1a1
  - e5e3
  - e3e1c1
  - c1c3
  points: 0
- moves:
  - c1e1
  - e1e3
  - e4e2
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level3-froglet+5x5+fewest-1-1
rules: froglet+5x5+fewest
level: 3
themes:
- patience
- zugzwang
- gambit
side: white
score:
- 0
- 0
board: |
  ....g
  gb.gg
  .....
  ....g
  .....
points: 1
solution:
- e5e3e1
- a4c4
- c4e4
tries:
- moves:
  - e4c4
  - b4d4
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level4-froglet+5x5+fewest-1-0
rules: froglet+5x5+fewest
level: 4
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 1
board: |
  .b...
  .y...
  ....g
  rr...
  .yr..
points: 1
solution:
- b1b3
- b4b2
- a2c2
- c1c3
tries:
- moves:
  - c1a1
  - a2c2
  - b5b3
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level4-froglet+5x5+fewest-1-1
rules: froglet+5x5+fewest
level: 4
themes:
- patience
- zugzwang
- gambit
side: white
score:
- 0
- 0
board: |
  ...rr
  ..y..
  .ygr.
  ..g..
  ...g.
points: 1
solution:
- c3c1e1
- e5c5
- c5c3
- c3a3
tries:
- moves:
  - c3a3
  - e5c5
  - c5c3
  - c3c1
  - c1e1
  points: -1
- moves:
  - c3c1
  - c1e1
  - e5c5
  - c5c3
  - c3a3
  points: -3
---
format: 2
kind: endgame
id: v2-endgame-level5-froglet+6x6+fewest-1-0
rules: froglet+6x6+fewest
level: 5
themes:
- patience
- zugzwang
side: white
score:
- 0
- 0
board: |
  ...g..
  ...y.r
  g....g
  ...b..
  ....rg
  ......
points: 1
solution:
- f4f6
- d6d4
- d3d5
- f2d2
tries:
- moves:
  - f5f3
  - f3f1
  - d6d4
  - d3d5
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level5-froglet+6x6+fewest-1-1
rules: froglet+6x6+fewest
level: 5
themes:
- patience
- zugzwang
- gambit
side: white
score:
- 0
- 1
board: |
  g.....
  .g....
  ygy.yb
  .g....
  g.....
  ......
points: 1
solution:
- f4d4
- b4b2
- d4b4
- a4c4
- a2c2
tries:
- moves:
  - b4b2
  - a2c2
  - f4d4b4b6
  - a6c6
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level6-froglet+6x6+fewest-1-0
rules: froglet+6x6+fewest
level: 6
themes:
- patience
- zugzwang
- gambit
side: white
score:
- 0
- 1
board: |
  .g..g.
  .b..y.
  ...y..
  rr....
  .g....
  ......
points: 1
solution:
- a3c3
- b6b4
- e6e4
- d4f4
tries:
- moves:
  - b3b1
  - e6e4c4
  - b6b4
  - c4a4
  - a3a5
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level6-froglet+6x6+fewest-1-1
rules: froglet+6x6+fewest
level: 6
themes:
- patience
- zugzwang
- gambit
side: white
score:
- 1
- 0
board: |
  ....g.
  ..r.gg
  ....g.
  ......
  .g.by.
  ....r.
points: 1
solution:
- e1e3
- e4e2
- f5d5
- d5b5
- d2f2
tries:
- moves:
  - e5e3
  - e2e4
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level7-froglet+6x6+fewest-1-0
rules: froglet+6x6+fewest
level: 7
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 2
board: |
  ..bgy.
  rg....
  ......
  .g....
  ..yg..
  ....g.
points: 1
solution:
- d2b2b4b6
- c6a6
- e6c6
- a6a4
tries:
- moves:
  - a5c5
  - c2e2
  - d6b6
  - e1e3
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level7-froglet+6x6+fewest-1-1
rules: froglet+6x6+fewest
level: 7
themes:
- patience
- zugzwang
- gambit
side: white
score:
- 0
- 2
board: |
  ...y..
  ...b..
  ....r.
  ..y...
  .yr...
  yr....
points: 1
solution:
- b1b3d3
- d6d4
- d4d2
- c2e2
tries:
- moves:
  - b2d2
  - a1c1
  - d6d4
  - e4c4
  - c4c2
  - c2e2
  points: 0
- moves:
  - b1b3
  - b3d3
  - d6d4
  - d4d2
  - c2e2
  points: -1
---
format: 2
kind: endgame
id: v2-endgame-level8-froglet+6x6+fewest-1-0
rules: froglet+6x6+fewest
level: 8
themes:
- patience
- zugzwang
- gambit
side: white
score:
- 0
- 1
board: |
  ......
  .....y
  yyg...
  .yy...
  .r....
  ..yg..
points: 1
solution:
- b3d3
- b4d4
- c1e1
- d3d5
tries:
- moves:
  - b4d4
  - c3a3
  - c1e1
  - a4a2
  - a2c2
  points: 0
---
format: 2
kind: endgame
id: v2-endgame-level8-froglet+6x6+fewest-1-1
rules: froglet+6x6+fewest
level: 8
themes:
- patience
- zugzwang
- parry
side: white
score:
- 0
- 2
board: |
  ..g...
  y.gy.y
  ..y..g
  rr...r
  .g....
  ......
points: 1
solution:
- c5e5
- b3b1
- f5d5
- f3f5
tries:
- moves:
  - b3b1
  - d5b5
  - a5c5
  - c5c3
  - f4f6
  points: 0
