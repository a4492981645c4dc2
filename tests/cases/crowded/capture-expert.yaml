---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-0
rules: froglet
difficulty: expert
rating: 421
themes:
- short
board: |
  g..b.gy..r..
  ....y.....gg
  .....rrgg..r
  .....y.g...g
  b.gy.ybgg...
  ..rg.g..rg.r
  ryryg.g..ygr
  ...rgy.g.g..
  gyyyg.g..ggy
  .y.r...r.g..
  ygr.g.y.yg..
  .ggy.g.g.r.g
points: 31
solution:
- i7i9g9g7g5i5k5k3i3g3g1e1e3c3a3a5a7a9
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-1
rules: froglet
difficulty: expert
rating: 435
themes:
- loop
- crossing
board: |
  ....y..g.g.g
  g......g...g
  ..g.y......r
  ryy...g.g...
  g....g.....r
  g.r.g.g.g.r.
  y..y.g.y..gg
  g.g.g.g...y.
  g....g.b.ryy
  b.g.y.ggy.y.
  y..y..ggrggb
  rrggr.y...y.
points: 37
solution:
- h3f3f5d5d7f7f5h5h3j3j1l1l3j3j5l5l7j7h7f7f9h9j9
---
format: 1
kind: capture
id: v1-capture-expert-froglet-1-2
rules: froglet
difficulty: expert
rating: 460
themes:
- loop
- crossing
- bait
board: |
  ..g..yg.rygy
  ..g...g...gg
  .gbr.y.r.gry
  y.gyg.r.y.g.
  r.gy..gyg.gy
  y.g.y.g.g...
  g..ygygrgbyg
  y...gggrr.g.
  y..yggrggyr.
  ggr.ggrgg.y.
  gy...ygyggyb
  gg.yg.g.g.g.
points: 40
solution:
- d9b9b11d11d9d7f7h7h9f9f11h11h9j9l9l7l5j5j3l3l1j1h1f1
