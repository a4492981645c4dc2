---
format: 2
kind: game
rules: froglet+4x4
fen: 1g2/y1r1/gb2/4 w 0 0
moves:
- a2c2
score:
- 4
- 0
result: unfinished
variations:
- after: 0
  moves:
  - a2a4
  - a4c4c2
- in_variation: 1
  after: 1
  moves:
  - a4c4
comments:
- after: 1
  text: Safe – but “slow”
- in_variation: 2
  after: 2
  text: |-
    two
    lines
club: Pond
---
format: 2
kind: game
rules: froglet+4x4
fen: gy2/4/4/1rb1 w 0 0
moves:
- b1d1
score:
- 4
- 0
result: white
termination: resignation
