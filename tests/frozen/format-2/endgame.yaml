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
