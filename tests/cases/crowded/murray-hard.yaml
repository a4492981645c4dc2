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
