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
