# froglet gui {"revision":1,"summary":{"about":{"fen":"gy2/4/4/3b w 0 0","kind":"position","rules":"froglet+4x4"},"changed":1798587426964,"kind":"setup"},"state":{"draft":{"fen":"gy2/4/4/3b w 0 0","rules":"froglet+4x4","typed":"gy2/4/4/3b"}}}
---
format: 1
kind: position
rules: froglet+4x4
fen: gy2/4/4/3b w 0 0
