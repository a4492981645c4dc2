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
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-2
rules: froglet+fewest
difficulty: medium
rating: 165
themes:
- stop
side: black
score:
- 87
- 85
board: |
  ..b..rb.r...
  ............
  y........r.g
  ......b.y...
  ..r........r
  r.......b...
  ..r..r...r.r
  .r....y.....
  ....r.......
  ...yr.y..b..
  ....y......b
  y.r........g
points: 1
solution:
- f12h12
- e3c3
- h12j12
- l1l3
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-3
rules: froglet+fewest
difficulty: medium
rating: 155
themes:
- stop
side: black
score:
- 90
- 88
board: |
  y..b....g...
  ....b..b....
  .........b.g
  .r..........
  ....r....r.y
  .........y..
  y.r.r.....r.
  .....r.r.r..
  .........r..
  y..y.....r..
  .b..r.......
  y..b........
points: 1
solution:
- j4j6
- j6l6
- j7j9
- j10j8
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-4
rules: froglet+fewest
difficulty: medium
rating: 185
themes:
- bait
- stop
side: white
score:
- 87
- 89
board: |
  ..y.b..b.r..
  ......y.r...
  .......r....
  r.r..by.....
  .b.....y...r
  ............
  .......b....
  ....r.r.....
  b.........r.
  ......r....y
  .......r....
  ...r....r.ry
points: 1
solution:
- f9h9h7
- h6h8
- l1j1
- i1k1
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-5
rules: froglet+fewest
difficulty: medium
rating: 155
themes:
- stop
side: white
score:
- 83
- 85
board: |
  ..y.r..y...y
  ...r.......y
  ....b.....bb
  ...r.....b..
  .......y....
  .....r.....y
  .r..r.y.....
  b....r..r...
  r.....y..r..
  ............
  ......y.....
  r.y..r.r..br
points: 1
solution:
- a4a6
- a6c6
- l1j1
- l11l9
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-6
rules: froglet+fewest
difficulty: medium
rating: 170
themes:
- bait
side: black
score:
- 91
- 89
board: |
  b.y....y....
  ........r...
  b......r...g
  rb..y...r...
  b..y.....r..
  ......y..r..
  ........r...
  .....r.b....
  r...y......g
  ...y.r......
  .......b....
  g.........r.
points: 1
solution:
- a9a11
- a12a10
- j7j9
- i9k9
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-7
rules: froglet+fewest
difficulty: medium
rating: 170
themes:
- stop
side: black
score:
- 84
- 82
board: |
  g..y.....y.g
  ...........r
  .r...r..r...
  ...r..r.....
  .......y..ry
  r.......rb..
  ....b.b.....
  ...b........
  ......r..rrg
  ..y..b.r....
  ...b..r.....
  ..r......r.r
points: 1
solution:
- i7k7
- k4i4
- k7k9
- l12l10
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-8
rules: froglet+fewest
difficulty: medium
rating: 160
themes:
- stop
side: black
score:
- 90
- 88
board: |
  ...r......b.
  r..........r
  ..r.........
  b..y......ry
  .....r......
  .r.....r..y.
  ............
  ..r.r.b.r..r
  ..rb........
  ............
  .......bb...
  ...y.r.....y
points: 2
solution:
- c4e4
- e4e6
- l9j9
- h2j2
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-9
rules: froglet+fewest
difficulty: medium
rating: 160
themes: []
side: white
score:
- 83
- 86
board: |
  r...r..byb..
  .r.r......r.
  g.y........r
  ...r...br...
  ..r......r.r
  ....y.......
  ..b..y.....b
  y...r.......
  ............
  rr..........
  ...........b
  r.....y.y..g
points: 2
solution:
- i9g9
- a3c3
- i12g12
- l1l3
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-10
rules: froglet+fewest
difficulty: medium
rating: 170
themes: []
side: black
score:
- 89
- 87
board: |
  ..b.....r...
  .r.g....r...
  ....b.y....y
  ..r.........
  ...r.y......
  ...........b
  .r.......r..
  rr....b...r.
  .........r..
  ......rb....
  ........y.b.
  .....r...rgy
points: 1
solution:
- k1k3
- a5c5
- h3f3
- i12i10
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-11
rules: froglet+fewest
difficulty: medium
rating: 180
themes: []
side: black
score:
- 90
- 85
board: |
  r.rgr..y.b..
  ....b.....y.
  yb.....r...g
  ..r.....r...
  ......r..y..
  y......r....
  ..r.....y...
  .....b.r....
  ............
  yr..b.......
  ........b...
  ....y.g..r..
points: 1
solution:
- e12e10
- c12e12
- a3c3
- a10c10
- c9c11
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-12
rules: froglet+fewest
difficulty: medium
rating: 160
themes:
- bait
- stop
side: white
score:
- 98
- 99
board: |
  g.........rr
  ............
  ..r..g..r...
  ............
  ......bb...g
  b.....r.....
  ...b.....r..
  b...........
  b...r.......
  .......y..y.
  .....r......
  ....y.......
points: 1
solution:
- a4a6
- a6a8
- g8g6
- l12j12
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-13
rules: froglet+fewest
difficulty: medium
rating: 150
themes: []
side: white
score:
- 86
- 88
board: |
  r........b.g
  ....r.y.....
  ...b........
  ....yb.....y
  .........r..
  ..r....r....
  g..r.r......
  .r..........
  r....r......
  ...r..r...r.
  .........b..
  ygyyyyb....y
points: 2
solution:
- e9g9
- f1h1
- d1f1
- b1d1
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-14
rules: froglet+fewest
difficulty: medium
rating: 175
themes: []
side: black
score:
- 83
- 81
board: |
  .r.r....r.by
  .......y..b.
  ...........y
  .r..b.......
  .........r..
  b..r.b.....y
  .r.....r....
  r....r.....r
  ..........r.
  g....r......
  ..r....y.b..
  .y.rr.y..r..
points: 1
solution:
- e1c1a1
- j1j3
- k12k10
- l10j10
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-15
rules: froglet+fewest
difficulty: medium
rating: 185
themes: []
side: white
score:
- 88
- 90
board: |
  g.b.........
  .r......y...
  ....b....r..
  y...r.....r.
  ..r...r.....
  ..r........r
  .......b....
  ...b........
  y.......br.g
  .r.y..g.....
  .....y......
  r.......bygr
points: 1
solution:
- j4h4
- c7c9
- e10e8
- j1h1
- l1j1
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-16
rules: froglet+fewest
difficulty: medium
rating: 160
themes: []
side: black
score:
- 83
- 82
board: |
  g.....r.....
  b...........
  .....ry..r.y
  ..b...r.r...
  y..........b
  ...r...r..r.
  ....r.....r.
  ..b..r......
  ....y....b.y
  r..y........
  r.....r.b.r.
  r........y.y
points: 1
solution:
- k7k5
- f10h10
- a2a4
- a12a10
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-17
rules: froglet+fewest
difficulty: medium
rating: 165
themes:
- bait
side: white
score:
- 87
- 90
board: |
  .g.r.....r.b
  ......r.....
  ....r.....r.
  ...........b
  g.r....r....
  .y...brb....
  ..r........g
  ............
  .....r....y.
  ..b.r.y....g
  ...b........
  .r.r..y..y..
points: 2
solution:
- g7i7
- d1d3
- d3f3
- f3h3
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-18
rules: froglet+fewest
difficulty: medium
rating: 155
themes:
- stop
side: black
score:
- 87
- 83
board: |
  r.r.r..r....
  .....y.r....
  ............
  ..r.y....b.r
  ..b.....b...
  ...r.r......
  y......y...b
  ......r.r..y
  ...b...r...b
  g...........
  .r...r....y.
  ..r....y....
points: 1
solution:
- c9c7e7
- e7g7
- h12h10
- l5l3
---
format: 1
kind: endgame
id: v1-endgame-medium-froglet+fewest-1-19
rules: froglet+fewest
difficulty: medium
rating: 150
themes:
- stop
side: black
score:
- 92
- 90
board: |
  ..........r.
  .....r.....r
  r.r.r...y.g.
  ..b...rb...y
  g...........
  .......r.b..
  gb..y.......
  ...........b
  ............
  ...r....r...
  b...........
  ..r...r....r
points: 1
solution:
- g9i9
- i9i11
- c9c11
- a6c6
