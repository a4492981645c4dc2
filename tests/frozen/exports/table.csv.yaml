---
format: 1
kind: capture
rules: froglet+4x4
board: |
  .g..
  y.r.
  gb..
  ....
points: 10
solution:
- a2a4c4c2a2
title: =1+1
author: Ann, "B"; Žaba
code: '12'
level: 7
lot: 1.10
note: |-
  two
  lines
tags:
- a
- b: 1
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
title: Black to move
a4c4: '[x'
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
