---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-0
rules: froglet+8x8
difficulty: medium
rating: 124
themes: []
board: |
  .r.y..gy
  .gry....
  .r.b.g..
  g.y.yggg
  ..g.....
  gg....g.
  gbgg....
  yrg....y
points: 12
solution:
- a2a4a6c6e6g6g4g2
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-1
rules: froglet+8x8
difficulty: medium
rating: 133
themes: []
board: |
  gygyyy.y
  gygbyg.y
  ..ggy.rr
  ..gg...g
  ..g.r.gg
  ..y..g.y
  r.b.bgry
  .y.y.rgy
points: 17
solution:
- e7g7g5g3e3e1c1a1a3
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-2
rules: froglet+8x8
difficulty: medium
rating: 139
themes:
- bait
board: |
  yy.....y
  .g.g....
  g.brgg.b
  .....y..
  yygg..r.
  .gyy.yyg
  ygb.r.gg
  .gg.gyyr
points: 13
solution:
- g3g5e5e7c7a7a5a3a1
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-3
rules: froglet+8x8
difficulty: medium
rating: 96
themes:
- loop
board: |
  gg....gg
  gy..g..b
  ygy...g.
  ryygg...
  grgygr..
  yy.gyygy
  yg.r.y.b
  gyr.bgrr
points: 10
solution:
- e4e2g2g4e4e6e8
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-4
rules: froglet+8x8
difficulty: medium
rating: 104
themes:
- loop
- crossing
board: |
  yry....g
  .....g..
  gy..g.bg
  .r.y.g..
  .y.gyg..
  ggbg...g
  .y.gyygy
  gryggybg
points: 17
solution:
- e1e3e5e7g7g5e5c5a5a7
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-5
rules: froglet+8x8
difficulty: medium
rating: 146
themes: []
board: |
  r.y....g
  .r.y...g
  grygyy.g
  .g.....y
  gy..gy..
  ..r...y.
  gygg.y..
  yr.ybbgg
points: 11
solution:
- a1a3a5a7c7e7e5e3
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-6
rules: froglet+8x8
difficulty: medium
rating: 103
themes:
- loop
- crossing
board: |
  ......yy
  y.br....
  y.yg...g
  g...g.r.
  rbg..y.g
  .y.r..gg
  g.g..ygg
  .g.grggy
points: 11
solution:
- c7c5c3a3a1c1c3e3
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-7
rules: froglet+8x8
difficulty: medium
rating: 115
themes:
- loop
- bait
board: |
  .y..b.yr
  y.rg.yyy
  .y....gr
  gg.....b
  .ygg..gg
  g.b....r
  ...rg..g
  .rygyyyg
points: 12
solution:
- c4a4a6a8c8c6a6
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-8
rules: froglet+8x8
difficulty: medium
rating: 141
themes: []
board: |
  .y..gryg
  gy..r.g.
  ...yg.gy
  g...ygr.
  .y....gg
  r...gbg.
  ....g.yg
  ....g.g.
points: 14
solution:
- f5d5d7f7h7h5h3h1f1d1
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-9
rules: froglet+8x8
difficulty: medium
rating: 114
themes: []
board: |
  y....gyy
  y.ygg..y
  .g..r.gy
  ..g.g...
  ..g..yr.
  r..g.yby
  y...g.g.
  y..g.bry
points: 9
solution:
- f4h4h2f2d2d4b4
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-10
rules: froglet+8x8
difficulty: medium
rating: 122
themes:
- bait
board: |
  .b.g.yyg
  ..y...gg
  .r.r.gyg
  g.bg....
  ......gr
  .yygyg..
  g..g....
  ggyyrggy
points: 14
solution:
- g8e8c8c6c4c2e2e4
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-11
rules: froglet+8x8
difficulty: medium
rating: 134
themes: []
board: |
  g....y..
  .y.y.r.y
  r..by.gy
  ..g..g.y
  .b.ggg.y
  yy...ggg
  yyg..ggr
  yyrbyggg
points: 14
solution:
- g3e3e5g5g7e7c7a7a5
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-12
rules: froglet+8x8
difficulty: medium
rating: 92
themes: []
board: |
  grrgyygr
  y.....r.
  ggy..y.y
  yygy....
  r.rg.gyg
  brb.....
  .......g
  yggyy.yg
points: 10
solution:
- h1h3h5h7f7f5f3
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-13
rules: froglet+8x8
difficulty: medium
rating: 117
themes: []
board: |
  grgggyyg
  .yr.rgbg
  .y...g.g
  g.b.y...
  ....yggy
  .y..g.y.
  r..y.yrr
  r.yg.gyy
points: 13
solution:
- b7b5d5f5f3h3h5
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-14
rules: froglet+8x8
difficulty: medium
rating: 114
themes: []
board: |
  byggg.yr
  ygg.g..g
  gby.gr.y
  yyg.y.yg
  gb.g.g.y
  ggg....g
  .g..g...
  ygryr..g
points: 9
solution:
- e6g6g4e4c4c2a2
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-15
rules: froglet+8x8
difficulty: medium
rating: 123
themes: []
board: |
  gggbgryy
  .y.g.g..
  y..yy.g.
  ..y.....
  y..g.yy.
  .g..yggr
  g.rr.b..
  g...ggy.
points: 15
solution:
- g3g5g7e7c7a7a5a3c3c1
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-16
rules: froglet+8x8
difficulty: medium
rating: 112
themes:
- loop
board: |
  y..y..yy
  y..g..r.
  .y..b.y.
  y.....y.
  yy..grgg
  ..g.g.g.
  ryg.g...
  y.gyyrgg
points: 12
solution:
- d1b1b3d3f3f5h5h3f3
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-17
rules: froglet+8x8
difficulty: medium
rating: 154
themes:
- loop
board: |
  y..b...y
  g.g.gryy
  gg..yy.r
  ..gyyr.y
  .g.y..gg
  ..ygyyrg
  .y...gyr
  ..ryygyg
points: 15
solution:
- e6e4c4c6c8e8e6g6g8
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-18
rules: froglet+8x8
difficulty: medium
rating: 116
themes: []
board: |
  g..y.ygy
  g.r...gy
  .g.....y
  ..bg...g
  b.g..y.y
  y.gr..gg
  gy.yrrgy
  g.y.y.yg
points: 12
solution:
- d3b3b1d1f1f3f5
---
format: 1
kind: capture
id: v1-capture-medium-froglet+8x8-1-19
rules: froglet+8x8
difficulty: medium
rating: 130
themes: []
board: |
  y.ggyryr
  r..g..gb
  r...ygyy
  b...r.gy
  gy.g..gg
  g...g.y.
  g..y.y..
  grygy..r
points: 10
solution:
- d1f1f3d3d5f5f7
