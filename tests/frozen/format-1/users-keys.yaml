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
level: 7
tries: 3
name: The pond
comments:
- Set for class 5
- 'no'
explanation: Go round once.
hint: Start at a2.
tags:
- loop
- school
source: My notebook
---
format: 1
kind: capture
rules: froglet+4x4
board: |
  .g..
  y.r.
  gy..
  ....
points: 8
solution:
- a2a4c4c2a2
Level: beginner
tries:
- moves:
  - a1a3
  points: 99
user_level: taken
levels: 4
key: a2
goal: 8
generator: by hand
version: 1.10
---
format: 1
kind: endgame
rules: froglet+4x4
side: white
score:
- 0
- 5
board: |
  gy.r
  ....
  ....
  ....
points: -4
solution:
- a4c4
- d4b4
level: 11
tries: []
tree:
  a4c4:
    d4b4: {}
refutations: none
---
format: 1
kind: solitaire
rules: froglet+4x4
turns: 2
board: |
  gy.r
  ....
  ....
  ....
level: 2
tries:
- a4c4
---
format: 1
kind: position
rules: froglet+4x4
fen: 1g2/y1r1/gr2/4 w 0 0
level: 3
tries: many
name: A board
comments: |
  Two lines
  of comment.
---
format: 1
kind: position
rules: froglet+4x4
seed: 42
moves:
- b2
- b4b2
fen: r1yg/y1gr/gggy/bygy w 0 2
level: 1
name: An opening
book: main line
---
format: 1
kind: game
rules: froglet+4x4
fen: gy2/4/4/1rb1 w 0 0
white: Ann
black: Bo
moves:
- a4c4
- b1d1
score:
- 2
- 4
result: black
name: The final
level: club
tries: 2
comments:
  1: Too quick
  2: Of course
variations:
- ply: 1
  moves:
  - b4d4
tree: oak
annotations:
- '!'
- '?'
evaluations:
- 0.50
- -2
clocks:
- '7:42'
- '7:40'
times:
- 1.5
- 2.25
time_control: 5+3
date: 2026-05-01
event: Club night
round: 3
opening: Corner
