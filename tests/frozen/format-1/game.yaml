---
format: 1
kind: game
rules: froglet+6x6
seed: 42
fen: yyygyy/yggygg/rggrgy/yryggr/grgbgg/gyygyg w 0 0
engine: froglet 0.1.0
white: greedy
black: random
moves:
- f2
- d2f2
- d4d2
- b3d3
- d2d4
- d5d3
- b4d4d2
- b6b4
- b1b3b5d5
- e5c5
- d1b1
- e4e2
- f1d1d3
- d6b6
- a1c1c3e3e1
- f6d6
- f3f1d1
- f4f6
- a6c6e6
- f6d6
- a4a6
- a2a4
score:
- 32
- 19
result: white
---
format: 1
kind: game
rules: froglet+4x4
seed: 7
fen: gggr/ygbg/gryy/yygy w 0 0
engine: froglet 0.1.0
white: nodes=1000
black: engine=true
moves:
- b4
score:
- 0
- 0
result: white
termination: crash
---
format: 1
kind: game
rules: froglet+4x4
fen: 1g2/y1r1/gb2/4 w 0 0
white: Ann
black: Bo
moves:
- a2a4
score:
- 2
- 0
result: unfinished
