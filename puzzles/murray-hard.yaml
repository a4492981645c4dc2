---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-0
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 325
themes:
- loop
- crossing
board: |
  yggbggbggbggrgybyr
  byyggrgggrrgygbygg
  yygygy.gyrygrryyyb
  ygby.rygyrrrgyggyr
  yryb.g.gb.byggyggg
  rgg.r..yr.ggyrbrrg
  rg..rgg.rb.yygbygg
  rr.y.y..g.y......y
  r.ryyggrygb..yy..y
  g.br...y..g.ygyyrr
  ry.gg......y..b..y
  .r.g...g.g..ggr.rg
  .yrgg.r........bgg
  r.y.yygg.g.y...rrg
  ........r...r.ygrb
  g.r..g.g.r.y.ggg.r
  ..y.g...gg..yyrg.b
  bbbgyg.r.y.g.b...y
points: 27
solution:
- o3o1m1k1i1i3i5k5m5m3k3i3g3e3
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-1
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 314
themes:
- bait
board: |
  ygyrggggrby.y..yry
  yrrggyg....g...r.g
  ygygggrgrgbgg.grgy
  yggyyg.......g...r
  rgbybggg.gryr.g.gg
  gggyyryyyy.r.g....
  gryrrgrbr....gb...
  gygbgy....g....b..
  rgyyyyyy...r.yy...
  yggggrg..bg.g.....
  gg..b......g..y.y.
  grgy.gr.......gy.y
  bgyyg..g.y.....r..
  gggy.b..y........y
  y.y.g.........g...
  rryrgg...........r
  gyg.............r.
  yggrgr.y..g.....r.
points: 28
solution:
- o7o9o11o13m13k13k15k17m17m15o15o17q17q15q13
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-2
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 334
themes:
- bait
board: |
  grryg..g.y......b.
  yg.ry.............
  yy..g..yr..b..r..y
  g.gr.......y.r.r..
  ygy......r..g.gr..
  ggy........g...bgy
  gyy.y...r........g
  rry........g..y..y
  yyrry.......y.g.r.
  ..b...ygg....rggby
  ryrr.gr..y..y.r.y.
  grgrb......ggyb.gg
  byyrgrg.b.gybg..b.
  ggbgrgggg.yyrrbygy
  rryggrgyyygrryyggr
  gyrbggyrgggyyyggry
  gggryrrggggbyyygrr
  rgyggbggrggyggbrgy
points: 31
solution:
- p14p16n16n14l14l12l10n10n8p8p10r10r8r6p6
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-3
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 326
themes:
- loop
board: |
  ggyryggggygygggyyr
  rygggbr.gbggyggyyy
  ggyy.rr..ygrbggrgr
  br....ry.yygyrgrbg
  r.....b.ggrggrgyrg
  g....yyy..ryrygygb
  ....y..r..gyrgybgr
  .......g.g.ryggggr
  y.y...g.ggrgyggyrg
  ...y...gg....rggyg
  ..g.rrr....gyyygyy
  ...r.g....grr.rbyr
  ..y...y..r....gryg
  y......g...y.y.gyg
  ..g...y.g....yyggb
  .g..gr...y..rggggy
  g.g.r..ygyyygbyggr
  .y...g....bbrrygyy
points: 24
solution:
- m11k11i11g11g9g7e7e9c9c7c5c3a3a1c1c3
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-4
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 346
themes:
- loop
- crossing
board: |
  r..ggggg.b.gyggbyy
  .rrg..gr.yyyggrgyb
  gb.....yyg.yrrggrg
  .y....yyg.ggyyrygr
  g.g..bbg...y.byryg
  y...rgryrryggyrrgg
  rrgb..rgg..b.y.gbr
  y..y.y....bgygybgr
  ..g.rgg..y.yyyygyg
  .r.r.y..gg.ygyyggg
  rg..g......grryyyg
  ...b....ggygggbgrr
  r......g.y..gryyrb
  yg......y.g.yrybgg
  ryg......g..gbygyr
  bgr....g.ry..bryyy
  gg.....grg.gggrrgb
  ygyyrr.yrgrygyygby
points: 30
solution:
- g18i18k18k16k14m14m12k12k10i10i8i6i4k4k6i6g6
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-5
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 341
themes:
- bait
board: |
  bygggryrggggygyggg
  ggggyyyygb.ggyybyg
  gyrybyrryg.ygggbgy
  yrygygy.ybb..grygb
  y.g.y.r....g.ggrbg
  rrygg.rgy..yyggrgr
  b.b.bgg..rgy.bygry
  gryyyg...g.g.yrryy
  r.g.gr.y......ggry
  ggygg..rg.y..r..yg
  g......gyy.y.g...r
  gryg.gr.b....g...b
  r...r.r........g..
  ygb...y...........
  b.g.r.g......b....
  g...g..ry...g..r.g
  b.bb.r...g.....g..
  g.yrry..y.y..y.g..
points: 31
solution:
- f12h12h14f14d14b14b12d12d10b10b8b6b4d4f4h4h2
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-6
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 326
themes:
- loop
- crossing
board: |
  ggbyggbrgggyygbgyy
  rgygg..gbrbgrgggry
  bgggr.r....bry.yy.
  rygg.....ygr.g.g..
  gryg...y...ygg...g
  yygrr...yygyr.ygg.
  gybybg..ygg..b.y..
  rygbrb..rrr.g.r.b.
  rggyyy...y.y.....g
  gyyrry....ggggr.y.
  yygrbg..yy.g.g.y.g
  rrygrrgbrg...r....
  ybryygr..y.g.....g
  gggyggggr.y.r.....
  r.g.g..y.r...r..g.
  .g....yy..........
  .ggry.r.g......r..
  yybyygggg..gg....b
points: 31
solution:
- i12i10k10k8m8m10m12o12o10o8q8q10q12o12o14
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-7
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 332
themes: []
board: |
  yrgb..g...g..gyygg
  yy.......y..yygy..
  gyyy.........gg..g
  ygggg........r.g.y
  r.....y...r..y..r.
  gy..g........bggyy
  gg.rgg....r..gyggy
  ggr.r.b....ygbggyb
  rbyy.r.y....ybygyr
  g..r..y....ygggggg
  y....y...r.bg.r.g.
  g....y..r.rg.yygyg
  y..y...g....r...r.
  r.y.......y...y.yg
  yryg..g.......g.y.
  ......ygg..yrrg.gy
  b..b....y.g.r.y.rr
  yggy...g.ybgyyyggr
points: 28
solution:
- l8l6n6n8p8p6r6r4p4n4n2l2j2h2h4f4
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-8
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 338
themes:
- loop
- crossing
- bait
board: |
  ygrygygggbgy...gyy
  gbgybrg..g.g..g...
  gygry.y.....y.yr..
  rggyg.....g..b...r
  ygrg..rgrg.....g..
  by.gby....g.r.g..b
  bg.ggg.......ry...
  ygg.gg.gb......r..
  r..y...y.r.y.....y
  byrr.rr..y...gg...
  gg.g.g.gy.........
  yggrgyyygg..r.g.b.
  gggr.y.r...r...yb.
  rggygyggrbr.....gg
  ygrryg.y..gy.rgy.b
  yrygyryby.yb..y.y.
  grrygygyyrrgy.g..g
  yggryggrgrggggyggy
points: 31
solution:
- e12e10c10c8e8e6g6g4i4i6g6g8g10i10k10m10
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-9
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 384
themes: []
board: |
  ggyb..g...ygy.r.r.
  brbr...g....y..ggg
  rrr.bg....g...ygg.
  rrggyy.....g...bgy
  ggr.g..ry.....yg..
  ggy.y..g.rby.g..yy
  ggybgyyy..y.g.r.y.
  gg.g.g...y.y.rryyy
  gr.g...g....g...g.
  by..b.b..yy...g.gb
  rrgbg......r.gg..g
  yg.bgr.r..........
  ...gy.g.r....y...g
  gyy.gr.r.y..bg....
  yyg........rgy....
  brgb.yy.yg..gbyg..
  byyggg.gg.....rygb
  gbgyrr.gy..yybrryg
points: 33
solution:
- l18n18p18r18r16r14r12r10p10p12n12n10l10l12j12j10j8
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-10
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 366
themes:
- loop
- crossing
- bait
board: |
  gbggb.r..y.gyyyy..
  ..y..g.g....g....y
  yy.....g..r....rr.
  yyy..yg.....r.y...
  gryg..g.y.b..r....
  ggyryy.....g...g..
  y..gbrg.y.y.......
  grg.y...r........g
  yggb..g..r..g.....
  gy.gg..r...y...g..
  bygry.g.yyg.y.g..r
  yg.yggb.y.b..y.g.y
  ry.gbggr.r.g....yb
  ggrgbgr........ggg
  r.yyrgbgb...grgyry
  y..br.r.g.g.rggyry
  yrygyrgbryyrygybgg
  r.r.g...y.g.gggggy
points: 34
solution:
- d3d1f1f3h3h1j1l1l3j3h3h5h7j7j9j11h11
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-11
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 299
themes: []
board: |
  grryygryrygyygryrg
  yyybbggryrgygyyrgg
  grgrgyyrbgrg.g.grb
  gyryggggrrbrgy.gb.
  ygrggggygggg.r.rg.
  gygygyyryrybb..rgg
  rygyyyyggygg.r.gg.
  byryyr..yrggyrg...
  gggygyrb....yy..bg
  gyg..g..g...r..g..
  rbg..g.rg.r..gg.gy
  gygybrr.gb.g.b....
  gybb......rr..grr.
  yyg..r.g.r..y..y..
  yygy...y......g.gg
  ygbyy..r.g.b......
  gyybyr........y...
  yryggygyyb.....g.y
points: 27
solution:
- q13q11q9q7q5o5o7m7k7k5i5g5e5
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-12
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 347
themes:
- bait
board: |
  ggrrgyggr...grrrgg
  b..b......b......y
  g..yrg.........g.r
  gy..g...g.....y.gy
  .g...y.g......r.gg
  ......g.g..y..yyyy
  y....r..yb.....y..
  ...r.rr.y......g.g
  b.g.y.b......rg...
  g..y.gb..ry.g....g
  r.....g.y.r.....y.
  ygy.rg..brrg.rggg.
  rrygy...b....ryygr
  gyr..rggrgyyr..bgr
  rgygyrggb.r.ryyggg
  gygrggry.bygyrryyg
  ybyyggbgybygggbyyy
  gbgbrbygrgyybgyrrg
points: 24
solution:
- h4h6j6j4l4l6l8j8h8f8f10d10d12
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-13
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 313
themes:
- loop
board: |
  yrgggbyyyg..rrgygb
  ryrrrygyrr..ygrbgy
  ggygrgyg..g.bgygrg
  gybrgygygg..ggygrg
  yrgygggggyryrgrggb
  ggyb.yrggg...yyrgg
  rgry.byrg.ybygbbrr
  bryrg.y.g.rr..yg.g
  gyggyb...yyg.g.g.y
  ggygyy..b...r.brgy
  b..b.y.gg..r.y.yy.
  gybg.....g.gg..g..
  rggr.....g.r.r.b.y
  grrg.bb..y..ggg.yy
  yy.y.g...........r
  ybgrg...r..y..g.yr
  bg..g.yg.......y.g
  rr.ygryygg.......y
points: 26
solution:
- q8o8o10m10m8m6o6o4o2q2q4q6o6
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-14
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 290
themes:
- bait
- short
board: |
  g....yryyyggb.r..y
  ............y..y.r
  rrrg.r....b..y.r.g
  ....r.ggbrg...gg.g
  .g....g...y.....gy
  g.g...gy.yryg.....
  ....y.....gy...y.b
  .........bgyyyyby.
  g.....b...y.r..rg.
  ...g........yyggrg
  g...g......g.grggg
  ygby.y.ggbgyyybryg
  g.r.b.gg..yr.gyygg
  ..g..r.r....yrgygg
  r.yg.b.gbg.r.ggyry
  rg.g..gy.b...gyggb
  ...ggygyyy..ggrygy
  .b.g.g.y.g.byyrryy
points: 27
solution:
- i7g7e7e5g5i5i3i1g1e1c1a1
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-15
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 330
themes:
- loop
- crossing
board: |
  bygyyrryrgbgygrybg
  rgyyr.ggygbbyggygy
  rbrrg.y.g..gbbgggr
  ygy...gyyggyg.byyr
  g.y....br..rr..yyr
  ggyy.r..g..g.r..ry
  ...ry..r...b.....r
  ...r..y....g...g..
  ..yy..g..g....y.g.
  gb..y.r...y.g.y.rg
  rr...gg.g...ryg.r.
  gg.gg.y....gyggyr.
  .g..yr.y.bry..b.g.
  ..g.g.rr.gg.g.ybyy
  gybgbrg..y....y.g.
  g.yybyyy..rygggygg
  yy.rgrgr..gyygg.r.
  gr.grggggbbryyygrg
points: 27
solution:
- n8n6p6p4p2r2r4r6p6p8r8r10p10n10
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-16
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 333
themes: []
board: |
  y..gyyygg...rb..rr
  gy.........g...y.y
  g..g...g....g.g...
  b..g....g..y...yg.
  y..b....y...y.g.yg
  ....g....gb.ggrbry
  ..g..g....ggrryg.y
  gg.y..g....y..y.gy
  g...r..r.byrygy.yr
  .g.y..g.b..gyyryrg
  .....g.....yyrbgry
  r.b.b..g...y..gygr
  gy..g.g..b..rrgybr
  bg.yr.gr..yggryryg
  ggy.y...y.g.y.ryry
  gg.g.gyyrgb.grb.g.
  b..ggry.y.yr..g.g.
  g.rrgggyyygygygbyr
points: 23
solution:
- f2f4d4d6f6h6h4h2j2j4l4n4n2p2r2
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-17
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 365
themes:
- loop
- crossing
board: |
  gbyyygrggrryrggbrr
  yyrygryyyyyyryybgg
  bgbrgygrgy....g..g
  ...gybgrgr..y.r.yb
  yygygybryg..g...yr
  .rgg.r.gggy.......
  gggrbgygry.gg....g
  gg.r.g.y.b.......b
  rrgy.yrgryybggy.br
  gg.r.g.y...r..g..g
  yryrgrgyyyg.......
  gyrgybryg.........
  ggrggrr...r.......
  ggbgyy...gyb..byg.
  rgry..g.....b.....
  yygggg..gy.b...yyg
  rgygy.gyy.r..y....
  yggyyyyy....g.....
points: 38
solution:
- i13i11g11g13e13e11c11c9e9g9i9i11k11k9m9m11m13
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-18
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 347
themes: []
board: |
  bggryrgggrgyggyrgr
  ryygyyyg.bggggggrg
  yyrybrrg.ryrg..rrb
  ryrgygy.bbg.b..rgb
  gryyryy..r.b....gg
  grgrygg..g...g.r..
  yrygb..g..y.y..yyr
  rryg.yg.rr.g...b..
  yggr.yy..yy...r.yr
  rgggyy.......y..gg
  grb.rg..y..y.g...b
  ggy..y.r.g......r.
  ...gg.y...byrryg.y
  b....g...b....y.gb
  y..rg.g.gy.......g
  bgb..r....g...g..r
  gggy...by..ggy.rrg
  ygyy.brg.g.g.ggyyy
points: 29
solution:
- e9e7e5e3g3g5g7i7k7k5i5i3i1k1m1m3
---
format: 1
kind: capture
id: v1-capture-hard-froglet+18x18+forced+scored+mix4321-1-19
rules: froglet+18x18+forced+scored+mix4321
difficulty: hard
rating: 321
themes:
- bait
- short
board: |
  rggbygg..gyyyryggy
  bgy...b..b..rgrryr
  ygg......ygggbryrg
  ygy..y..yyygrybgby
  gyyy..ygggggb.yyyy
  gryr.b..gyyy..ggry
  gggg.....gggrr..gg
  rygy...g..b...rgry
  gg..............y.
  rg.ryg..gg...gybr.
  y.r.r....gy...brb.
  .b..g....yggy..ygg
  ..b....y.gy.....y.
  g..g...rg.byyg..yr
  g..y....b.b.ybb.r.
  y..g...g.r.r..g.gy
  bgbr......g.r.g.y.
  grryg.y.g..gyggyyg
points: 28
solution:
- p8r8r6r4r2p2n2l2l4j4h4h2
