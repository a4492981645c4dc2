---
format: 3
kind: game
rules: froglet+6x4
seed: 42
fen: ggygrg/ygygry/ggybgr/yyyygg w 0 0
engine: froglet 0.3.0
white: Ann
black: Bob
white_settings: greedy
black_settings: random
moves:
- d4
- d2d4
- f3d3
- f2d2
- c2e2
- e1e3
- c1e1
- a2c2
- d4d2b2
- a4a2c2
- f4d4
- b3d3f3
- a1c1c3
- c4e4
- f1d1
score:
- 19
- 15
result: white
---
format: 3
kind: game
rules: froglet+6x4
fen: ggygrg/yg2ry/ggybgr/yyyygg w 0 2
engine: froglet 0.3.0
white: greedy
black: random
play_seed: 7
moves:
- d1d3
- f1d1
- f3f1
- c1e1
- e3c3c1
- a3c3
- b1b3d3
- d4d2
- f1d1b1
- b4d4
- a1c1
- e2c2
- c1c3
- e4c4c2
score:
- 22
- 13
result: white
