---
format: 1
kind: capture
rules: froglet+4x4
board: |
  .g..
  y.r.
  gb..
  ....
points: '10'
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
points: '9'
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
points: '10'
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
points: '1'
