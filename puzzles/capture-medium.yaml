---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-0
rules: froglet
difficulty: medium
rating: 140
themes: []
board: |
  ggygg....g..
  g..yg....r..
  .ggrr.g.g..y
  rgg.......ry
  .rr..yg...gy
  y.gy..y..g.g
  ggy..yrr.ggg
  yg..yyyygrby
  ggy.yyg.....
  r.y.gggygyrg
  g.g.y.g.g.yy
  gygyygggrygb
points: 10
solution:
- j6j4j2h2f2d2b2
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-1
rules: froglet
difficulty: medium
rating: 142
themes: []
board: |
  y.yygg.g..rg
  r....ry.y.yg
  yy.......g.g
  g.yy.....rg.
  ..b.....yr.y
  g..b..g..gyr
  b..g.ggryy.y
  yggg.g..gggg
  yg.gyy.g...y
  gy..yy.yryrg
  ygy.yggg...g
  grrgyryggggy
points: 12
solution:
- e12g12i12i10k10k8k6k4k2
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-2
rules: froglet
difficulty: medium
rating: 124
themes: []
board: |
  ggbgyr.gryyy
  yyyg..r.g..y
  ....gg..yg.g
  g...r...y.y.
  ......gy..g.
  .g....y....g
  g.g...r.gg.g
  g...y...y.yr
  g.....yrbggg
  g....grg.gyy
  g.g.y..y.gyy
  gy.....gggrg
points: 12
solution:
- l11l9j9j11h11f11f9d9
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-3
rules: froglet
difficulty: medium
rating: 199
themes: []
board: |
  yggyyb..ygyy
  ...bg...ggg.
  g.yyy...yry.
  g..g.....yg.
  grygg.ryyy.g
  gyg..g.y.y.r
  r..y......gg
  gggg...gyy.b
  g.y...bgyggy
  gyb...yrrggy
  y.......ygrr
  g.g..yggyyrb
points: 14
solution:
- e11c11c9e9e7g7i7k7k5
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-4
rules: froglet
difficulty: medium
rating: 166
themes: []
board: |
  gggygg...yrb
  gyygg..r.y..
  rgg....r....
  r......y....
  g....y.ry..y
  ygy.y.y..gy.
  gggg.g.ygg..
  gygyy...y.g.
  yygyg..gr..y
  gyb...g.rggg
  yygyyry.ygrr
  rygyr.r.g.gy
points: 17
solution:
- b7d7f7h7h5h3f3f1h1j1
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-5
rules: froglet
difficulty: medium
rating: 165
themes: []
board: |
  ryyyggyy.yyg
  g.gg..gy.ggg
  r.gygybyyg.g
  ggy..ggg.r..
  y.g.gr.yyyy.
  ggyr.b.g.g.y
  gr.g........
  yg.g.....y..
  yyb.g......g
  ygg...gry...
  ryr....ryyg.
  ybyy...y....
points: 17
solution:
- g11i11i9k9k7i7g7e7e9e11
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-6
rules: froglet
difficulty: medium
rating: 134
themes: []
board: |
  ..yygyryyyyy
  ...y.yrgyyrg
  .gyrggyygygg
  .....y.y.grg
  g.g.yg.yrg.r
  ....ygrg..gg
  yg.y..r.....
  .......gy...
  ...gg...g.yg
  g....gy.g..g
  ......yggryr
  g.byrgggyyyg
points: 14
solution:
- g7i7i9g9e9e11c11c9c7
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-7
rules: froglet
difficulty: medium
rating: 145
themes:
- short
board: |
  ryg..gyggg.r
  .g...rygyy.y
  .yygg.ggr.rg
  y..ybr..b.yg
  .......yy.rg
  g....y.gygyg
  ....r...gyyy
  .g.g...gyggy
  y.g..yg.grgr
  .g..g...ggr.
  g..r..grgyyg
  g.y.b.g.gyyy
points: 15
solution:
- j3h3h1f1d1d3f3f5
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-8
rules: froglet
difficulty: medium
rating: 126
themes:
- loop
board: |
  byrgyyrrbggy
  rygg..g..ryg
  gy....g...yg
  yggg..y...gy
  bgrgg....g.y
  gyggg.y.ryr.
  yygyr.yb....
  gy.......g..
  .yg.gy.y....
  ..gyr..g.g..
  .y.yyg.y....
  ..g.y..gyyyy
points: 12
solution:
- d3b3b1d1d3f3f1d1
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-9
rules: froglet
difficulty: medium
rating: 120
themes: []
board: |
  byr..g..rgyy
  ........gggy
  .g.y.r.yyyrg
  y.y..g.y.ggy
  ....g.....gr
  ygr..b.....g
  .....g.y.yyg
  g........ygg
  ..ygryggrgyg
  ...yyryyggry
  .br.yrgyyggg
  gygygygggbbr
points: 13
solution:
- i10g10e10c10a10a8a6a4
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-10
rules: froglet
difficulty: medium
rating: 209
themes:
- loop
board: |
  b.byyrg..ggg
  yg.....ryygr
  r.......yygy
  .yr.....rbrg
  .ry...yr...g
  gyy..g.y.y.y
  ryyygry.grr.
  gggy..gyyg.y
  rygg.g....y.
  ybggr..g.g.g
  gygyg.y.y.rr
  gggyggg.ygrb
points: 16
solution:
- j6h6h4h2j2j4l4l6j6j8
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-11
rules: froglet
difficulty: medium
rating: 165
themes:
- bait
board: |
  rgry..g....y
  yyyg........
  ggg...g...yb
  rgry..g.g.y.
  yggrbgrg...r
  ggrgy..gr.y.
  gg...gr..r..
  .g...r..y.g.
  ggyggyg.g..y
  gy.ggyybg.gy
  ggggyyygyyby
  yrgbggbgygrg
points: 17
solution:
- d7f7f9h9j9l9l7j7j5h5
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-12
rules: froglet
difficulty: medium
rating: 174
themes:
- loop
board: |
  yygryrygyyyy
  brgygy.r.y.r
  gggyygyyygry
  rggggg...r.r
  gg......rggg
  g.yg.by..gry
  g.y.g.y..gry
  gg.....y.y.g
  yyy......y.g
  b.........y.
  r..g.....y..
  .r....y....g
points: 19
solution:
- k7i7i9i11k11k9k7k5i5g5
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-13
rules: froglet
difficulty: medium
rating: 138
themes:
- bait
board: |
  ygygyygg.ygb
  ggy.r...ryg.
  g.ggrg.yygr.
  y.y....g.gyg
  ggg.gy..ryr.
  g...g..y.g..
  yrg....r....
  rgb.y.ggg..g
  rbg.y...r...
  rbg.....y..g
  ry..ry.....y
  gr..y...gygy
points: 14
solution:
- b5b7b9d9d11f11f9f7d7
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-14
rules: froglet
difficulty: medium
rating: 141
themes:
- loop
- crossing
board: |
  g..ygrggr.gg
  gy.g.g.....g
  r...g.gyg...
  g....g.....r
  yrg.........
  byy.gr..r..r
  gg.rgggg....
  y...gg......
  .rgy.....r.y
  .r.g..r...yy
  gybygggyg...
  .y.yrgygy.yy
points: 13
solution:
- e1e3c3a3a1c1c3c5
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-15
rules: froglet
difficulty: medium
rating: 160
themes: []
board: |
  .ybggyrggggy
  .gggygyyggyr
  ..yyyygyyyg.
  grrggyr..y..
  .g.y..gyy..g
  ygyyg.....g.
  .....g......
  yyy......ggg
  ..yg....g...
  r..g.gy..g.y
  .g....gr..g.
  yyryb...y..r
points: 13
solution:
- c4c6c8a8a6a4a2c2
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-16
rules: froglet
difficulty: medium
rating: 135
themes: []
board: |
  .ggr.yy.....
  rggg.g.r....
  ..y....g..rr
  g..rg..g...g
  ...g...bbr.g
  gggg.....ygy
  .y.ggg.ygggg
  r..g..y.yggr
  g...y.y.rryg
  gy.g.ryggygy
  gy...gggbygg
  ggyyyyyyyrgg
points: 11
solution:
- c12a12a10a8a6c6c8e8e10
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-17
rules: froglet
difficulty: medium
rating: 181
themes:
- bait
- short
board: |
  gr.y.yry.y.r
  yy.yrg.gr.g.
  .g.y.r.g....
  gby.b..gy..g
  ......r....g
  gy.g.y....r.
  yrgg......r.
  ggrg..gg.g..
  ygy.grrgg.yy
  g..gy..y.g..
  gggy.y.g....
  grggybg..gyg
points: 18
solution:
- a12c12e12e10g10i10i12k12k10
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-18
rules: froglet
difficulty: medium
rating: 118
themes:
- loop
- bait
board: |
  ryryy.y..ggg
  gyygyy.g.b.y
  rgggrg...g.g
  ggb..yryyyg.
  g.g...gr.g.r
  gr..gy.y..gy
  ygyggg.bgr..
  ryygr...ryy.
  yyyg...r.ggb
  yggy....yg.g
  rggby.g....y
  yyggrg.....y
points: 9
solution:
- i6k6k8i8i10k10k8
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-19
rules: froglet
difficulty: medium
rating: 147
themes:
- loop
board: |
  gyyggygr....
  rygg..r.....
  rggg.g.g.y.g
  gygy.gy.y.y.
  ggr..g....g.
  gyrgggg..g.y
  gygbg.....g.
  gggygg..gyr.
  ygryr.....rb
  yyyygg...yyr
  gyygbbgr..b.
  yggyyygy.gyg
points: 16
solution:
- l4l2j2j4j6j8l8l6j6
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-20
rules: froglet
difficulty: medium
rating: 167
themes:
- loop
board: |
  ..rgb.y.gggy
  g..g.g.....g
  y..r.y.g...y
  yy.....y.yy.
  ...r.r..yg.b
  g.y.r...r.g.
  ..gybr.gyyyg
  ....yg.gyrg.
  yr...bygyyry
  gyyggrygy.g.
  yyrrgyygggyy
  gyyggggyyyrr
points: 13
solution:
- j5j3l3l5j5j7l7l9
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-21
rules: froglet
difficulty: medium
rating: 174
themes: []
board: |
  ygy...gr.g.b
  y......g....
  yr.y..g.....
  g.r....y.y.y
  g.gyr.g...gg
  gggggy.g.r.y
  .gr.y..b..yy
  y.gy.y.gg.g.
  g.gyb..ggyyy
  ygyy.rgygggg
  ggyy.r.ggrrg
  gygygg.rgyrg
points: 13
solution:
- e7g7i7k7k9i9g9g11i11
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-22
rules: froglet
difficulty: medium
rating: 182
themes:
- loop
board: |
  yggyrbyygygg
  ryrgy.g....g
  ggyyy.g..g..
  ygyggg...ry.
  grggg...g...
  yryrg.rrr..y
  gggg.yg.....
  gyy.y.yg...g
  gyyg..ygr...
  gbyygr.gy...
  ygb.g.r.g.g.
  yyy.yb..g..y
points: 14
solution:
- h4f4f2h2h4h6h8j8
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-23
rules: froglet
difficulty: medium
rating: 104
themes:
- loop
board: |
  yg.gy.y..y.y
  gy...y......
  r...y.g..g..
  yg.gg..gg.y.
  yg..y.......
  .ggy.....r.y
  ry.y..r.....
  b..gr.....gr
  gy.gg.gyg.yg
  gyggggryr.yg
  gy.g..byyygy
  rygygyggyrgr
points: 10
solution:
- e4c4c2e2e4e6c6c8
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-24
rules: froglet
difficulty: medium
rating: 112
themes: []
board: |
  rrr.y...yy..
  r........y.g
  .yg...gg....
  .yrgy....g..
  ..g.....y...
  .g.......g.r
  yy.byrr.....
  .ggyyr......
  gy.g.ybyg.g.
  .r.y..r..g..
  rggg..gg.g.y
  ygyggggry.gb
points: 10
solution:
- c9c7a7a5a3c3e3
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-25
rules: froglet
difficulty: medium
rating: 129
themes:
- bait
board: |
  ..ryg..brgyr
  ..g..ggyyygy
  .gg.yr....yg
  ggg.....gg.g
  gbgy..gg..y.
  ggrg....g.gy
  grg..r.g....
  gyrgy......r
  ygyg.y...y.y
  rry....ygggg
  g..y..yygygy
  rgyry..yygyb
points: 12
solution:
- i12i10i8i6g6e6e4g4
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-26
rules: froglet
difficulty: medium
rating: 145
themes: []
board: |
  g..ry...gggy
  y..y...r.byg
  y.y...g..ggy
  g.......ggg.
  g.rrg...rr.g
  y..b.....g.g
  g....yyygygr
  yyyg.....yyr
  y.gggy...ygy
  ggggygygggyb
  g.y.r.y..gbr
  ggggggybygrg
points: 10
solution:
- d4b4b2d2f2h2h4
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-27
rules: froglet
difficulty: medium
rating: 140
themes: []
board: |
  gyygygyrrgbg
  ggrg.ygbgygg
  yggrybggyryy
  ggyg.gyygryg
  gy.y.g..g..y
  yggg.grg.b.g
  g..r......gg
  .g..y.....yy
  ...r...g...y
  g.gr..gyg..g
  y..g...yrrgg
  ....yyyyyyrg
points: 16
solution:
- g10g8e8c8c6e6e4c4c2e2
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-28
rules: froglet
difficulty: medium
rating: 144
themes:
- bait
board: |
  yrgy...b.yrb
  y..........g
  yy..r......r
  ..y.gy.yg..g
  yb.r..g..g..
  y........g..
  yygg.gggygyr
  yy..ggyb.yg.
  yggy.grygyy.
  .r...g.gygyg
  by.yg.gggyyg
  .g.y.ygggrgy
points: 17
solution:
- g5g3e3e1c1a1a3c3c5c7
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-29
rules: froglet
difficulty: medium
rating: 140
themes: []
board: |
  r.gyyyygrygy
  y.g.g..ggg..
  gyyy..yyyg..
  y........ryg
  ...g.yy..g..
  .g...y...byr
  r...r..r.ygg
  gy....rrr..g
  .rgyg...yrgg
  y.gg...yrggr
  ...yy..gyggg
  ..gg.g...ggy
points: 14
solution:
- i11g11g9g7e7e5e3e1g1
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-30
rules: froglet
difficulty: medium
rating: 120
themes:
- loop
board: |
  ygggygyryggy
  gr.yyrggbygg
  .gygryygyygg
  .g..yrgygybg
  yy..ggb.g.yb
  ..y..g...g.g
  g....y..ry.g
  .........y..
  r....b....rg
  yy...g.r..yr
  g.g.g.....yy
  .g.gg.y..yrr
points: 14
solution:
- a3a1c1c3a3a5a7a9c9c11
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-31
rules: froglet
difficulty: medium
rating: 119
themes: []
board: |
  gg.yyyg..gby
  rg.yby..g.yg
  g.g.g..r.y.y
  rgy..r.g....
  grr....g.y.g
  g....ggy..rg
  y..bg....ryy
  yy.ygggy.ygr
  g.....ygr.yy
  .r...g.yrgyg
  .yyyyy.rgygy
  yggygyggygby
points: 9
solution:
- h4f4f6f8f10d10b10
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-32
rules: froglet
difficulty: medium
rating: 150
themes:
- loop
- bait
board: |
  rgby..g.y.g.
  gyyyyy..r.yg
  ygyy..y.y.r.
  rygygy..g...
  .ry.by...g.g
  ....ggg..y.y
  ....g..g.r.r
  .g.ry.y.y.gb
  yby..g..y..y
  g....yyygr.g
  ygryr..ryggg
  rggbgr.ygggr
points: 16
solution:
- f8f10f12h12j12l12l10j10h10f10
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-33
rules: froglet
difficulty: medium
rating: 144
themes: []
board: |
  ygyyg.yg..g.
  ....y.y.....
  r.r..g......
  ygg.gyggg...
  yggy.....g.g
  gryy.yy....g
  gyyggy.g.y..
  ryggrg..gyg.
  rggryg.b....
  yygggyy.gg..
  gyyg...gygg.
  rggrygrgygr.
points: 15
solution:
- c8e8e10g10g8g6i6i4g4g2
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-34
rules: froglet
difficulty: medium
rating: 132
themes: []
board: |
  yygygyybgggg
  gr.g.g...ygy
  .ggr.gbgyygr
  .y.r..gr.y.g
  r.yy..ryy..g
  ..g.......br
  gg.g.......y
  r.y..ry....r
  yr..y.y....y
  ygyrg..b.y..
  gr...y..g..g
  grr.yrbygrgy
points: 12
solution:
- g9g11e11c11c9a9a7
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-35
rules: froglet
difficulty: medium
rating: 171
themes:
- loop
- crossing
- short
board: |
  g..ggyrgy.yg
  ygrgbbrrr..r
  y...rgy.ryr.
  yyyry..b.yg.
  g.y.ggry...g
  r.rg.ggg...g
  g.y.y..g.yr.
  yg.g.gy...gy
  ..g....y...g
  .........yg.
  y..r.....yy.
  y...y....rgg
points: 15
solution:
- f10d10d8d6b6b4d4d6f6f4
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-36
rules: froglet
difficulty: medium
rating: 174
themes:
- short
board: |
  rgryyyy.yg.y
  yyyyygy.gr.g
  rygygyg.r..g
  gyggrggy....
  gggg....y...
  rygb........
  ryg...g..yg.
  yg..yygy..b.
  bg.bggg..byg
  yry...gyrg..
  grggryg..y.y
  ryyyg.y.g.y.
points: 18
solution:
- j3j5l5l3l1j1h1f1f3
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-37
rules: froglet
difficulty: medium
rating: 131
themes: []
board: |
  gggyrrgryggy
  .gggrggyryyy
  ..yyrrgyrggy
  gyggyyg..ry.
  ....y.g..gb.
  gg.grgg..g.g
  ...ryg......
  ggygr.......
  .g.ggy..yy..
  ..ry.......g
  ............
  g.ygb......r
points: 9
solution:
- e6c6c4a4a6a8a10
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-38
rules: froglet
difficulty: medium
rating: 106
themes: []
board: |
  y.g.r..g....
  bgg.r.y.....
  g.rg.y....rb
  yyg.........
  y.r....y.r..
  bgggg......y
  ygygr....y.g
  y..r.g......
  ggyggrr..ggy
  ggggyggyrgg.
  gggygrgyryg.
  yrygygygygyy
points: 11
solution:
- d6d8b8b10b12d12f12
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-39
rules: froglet
difficulty: medium
rating: 165
themes:
- bait
board: |
  by.b.r.y.g.y
  ygrgrgbyrbyg
  yyy..rg...gy
  .yg.g.g..r.y
  ......ggyygy
  g..gg.gy....
  yy...g.r.gg.
  g..g.....g.r
  y.......r...
  gyyy.yg....y
  r...y...y...
  g....yg.ggy.
points: 18
solution:
- k6i6g6e6e8e10e12g12i12i10
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-40
rules: froglet
difficulty: medium
rating: 140
themes: []
board: |
  ggg..gyyy.r.
  byrggy.....g
  gbyggy...g..
  ryggy..yg..y
  rggy....g.g.
  ggg...y..g.r
  rgb..g......
  .ggby...y...
  g..g.g.y.r.r
  ..gyy..ggr..
  .g.gy.r..y.g
  yggyggygyg.g
points: 12
solution:
- h12j12l12l10l8j8h8h10
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-41
rules: froglet
difficulty: medium
rating: 133
themes:
- loop
board: |
  byggygrygygy
  yggyry.gg.y.
  bg.rryg...g.
  y..yr....y.r
  ..y.g.......
  ...g....g.yg
  .r...g...g.y
  yg..r.g...y.
  ygg..g...gy.
  g..g.gg.yygb
  ..y.y..r.grg
  gggyr.....rr
points: 13
solution:
- k4i4i2g2g4e4e6g6g4
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-42
rules: froglet
difficulty: medium
rating: 147
themes:
- loop
- crossing
board: |
  ryb..yggyryy
  y....ggygygr
  ....yygg..gg
  .r........gy
  .....g..gggy
  ....g.yrgyyg
  g..g.g..g.rg
  ....gg..gg.g
  .r.y.ry....g
  g..g.gy..bry
  yy.grgyyggrr
  yggybgyyggrg
points: 13
solution:
- a2a4c4e4e6e8g8g6e6c6
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-43
rules: froglet
difficulty: medium
rating: 158
themes:
- loop
- crossing
board: |
  gggybgrg...y
  ...g..y....r
  ...y.y......
  ..ggy.......
  g..y.b.gyy..
  gyygr.yg...r
  gy.y..gry.g.
  g..rryryg.g.
  yyyrbg..yg.g
  bgyy......g.
  ygrrg....b..
  ggyyggy.r..y
points: 20
solution:
- g6g8e8c8c6e6e8e10c10c8
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-44
rules: froglet
difficulty: medium
rating: 163
themes: []
board: |
  grg.gg.brggr
  gyy......ggr
  y.g.......bg
  ..rgg...g...
  b.g.yg.y....
  .r.yggygr..g
  ..g.....y.g.
  y.rrgy.g...g
  yy.......y..
  g.ggr.y....g
  ryygr......g
  yyyygg.ygg.g
points: 12
solution:
- b12b10d10d8b8b6d6d4
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-45
rules: froglet
difficulty: medium
rating: 140
themes: []
board: |
  g.....g.r.g.
  g.y...gy.yyg
  .gr...g..y..
  ......y..grg
  .y....y.yygg
  g.yg.gy..yyy
  ...grrg.yyy.
  yg....r..yyg
  yyr......bbg
  ygrg..rrggyr
  rg.b..ggygyg
  gg..ygyygygy
points: 9
solution:
- l8l10l12j12h12h10f10
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-46
rules: froglet
difficulty: medium
rating: 207
themes:
- loop
- bait
board: |
  g.r......gbg
  ...b.y....y.
  ....gyygg...
  b..r.....g.g
  .yg..yr.y..g
  y..y.rrgyygy
  gb......ryyg
  y.r.ry.gyg..
  bygyggr..ggg
  y.ygy.yg.ggg
  ygyrgr.gggyy
  g.y...r.gyyg
points: 21
solution:
- d3d1b1b3b5d5d3f3f1h1
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-47
rules: froglet
difficulty: medium
rating: 124
themes: []
board: |
  .yy..y.grygy
  ..g....ggrgg
  yg..g....ygg
  gy.....y.yyg
  yyy.r..rggyg
  rrg..y.y..g.
  b.....g.g...
  ........ryg.
  ....g.....g.
  b..y.rgyggg.
  gyy...ry.gyg
  y....grgyybg
points: 12
solution:
- b8d8f8f6h6j6j4l4
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-48
rules: froglet
difficulty: medium
rating: 111
themes: []
board: |
  grryygyg..gr
  ygyggy...g..
  ygygrg.gg...
  ggryygygr.g.
  b.rgr.y....y
  y.g...g..b..
  g.y..g......
  grr.........
  ..g..r....r.
  .gy.y.bg.gyy
  yyyyy.gyr..y
  yg..ybr..ygg
points: 11
solution:
- f1d1d3f3f5f7h7
---
format: 1
kind: capture
id: v1-capture-medium-froglet-1-49
rules: froglet
difficulty: medium
rating: 185
themes: []
board: |
  g..yyggy.gyg
  g..grr...ggy
  y.r.ygr...bg
  r...ygr.ry..
  .ygg.gyg....
  g.....rgbggy
  gry..y.y..gr
  ..y...g.ggyg
  yy...gby.ggr
  .y.y.y.by..g
  ry..y.rg..g.
  .g.gy..g..r.
points: 15
solution:
- e1c1a1a3c3e3g3g1i1
