# froglet gui {"revision":1,"summary":{"about":{"black":"skill=5,movetime=500","fen":"grggyg/yygbgg/gyrgyy/yrgrgy/yyyygg/gggyrg w 0 0","kind":"game","moves":0,"result":"unfinished","rules":"froglet+6x6","seed":"1143827548","termination":null,"title":null,"white":"human"},"changed":1798587422649,"kind":"record"},"state":{"opponent":{"bot":null,"milliseconds":500,"side":"black","skill":5}}}
---
format: 1
kind: game
rules: froglet+6x6
seed: 1143827548
fen: grggyg/yygbgg/gyrgyy/yrgrgy/yyyygg/gggyrg w 0 0
engine: froglet 0.2.0
white: human
black: skill=5,movetime=500
moves: []
score:
- 0
- 0
result: unfinished
