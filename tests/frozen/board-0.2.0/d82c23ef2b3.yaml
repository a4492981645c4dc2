# froglet gui {"revision":1,"summary":{"changed":1798587424293,"count":2,"kind":"file","more":false,"name":"round.yaml"},"state":{}}
---
format: 1
kind: game
rules: froglet+6x6
seed: 3
fen: gyygyy/gyggry/grggyy/gyyrgg/rggyyr/gybggg w 0 0
engine: froglet 0.2.0
white: random
black: greedy
moves:
- d4
- d2d4
- f2d2
- c2e2
- f3d3
- d4d2f2
- b3d3
- f4d4d2
- d1d3
- b1d1
- c5c3e3
- b5b3b1
- a1c1
- e6e4e2
- f6f4
- f1f3f5
- a3a1
- e1e3
- c1e1
- a5a3
- c6e6
- a6c6
score:
- 19
- 33
result: black
---
format: 1
kind: game
rules: froglet+6x6
seed: 4
fen: rygygr/yggygb/gygygy/ggyygg/ryyryg/ggggry w 0 0
engine: froglet 0.2.0
white: random
black: greedy
moves:
- d1
- f1d1
- c1e1
- d3d1f1
- d5d3
- f2d2d4
- b3d3d5
- a1c1c3
- f3d3b3
- a3a1
- d6d4
- b5d5d3
- f4d4
- f6f4
- a5a3c3e3
- c4e4e2
- b6d6f6
score:
- 16
- 28
result: black
