# froglet gui {"revision":5,"summary":{"about":{"fen":"1g2/y1r1/gb2/4 w 0 0","kind":"capture","level":null,"rules":"froglet+4x4","title":null},"changed":1798587426488,"kind":"record","result":"solved"},"state":{"opponent":null,"work":{"hinted":false,"result":"solved","steps":["a2a4","a4c4","c4c2","c2a2"]}}}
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
