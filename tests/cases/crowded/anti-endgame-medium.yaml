---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-0
rules: froglet+fewest
difficulty: medium
rating: 155
themes: []
side: white
score:
- 86
- 90
board: |
  g..y....r.by
  ..y....b.y..
  .r..........
  .....r......
  y.....r.....
  .....b.....r
  g......r....
  ..b........r
  .y...r..y...
  y......y.b..
  .........r.y
  .y...r.r.g..
points: 1
solution:
- l12j12j10
- j2j4
- j4h4h2
- h1h3
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-1
rules: froglet+fewest
difficulty: medium
rating: 155
themes: []
side: black
score:
- 89
- 87
board: |
  .........y..
  y...........
  ..b.r......y
  ..b...r..r..
  ..r...r....r
  ...y........
  .......brr.b
  .r.r........
  b....b......
  .......r.r..
  ........y..g
  ...r..y...y.
points: 1
solution:
- c9c11
- g8g10
- i6k6
- l6j6
