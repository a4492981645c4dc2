# froglet gui {"revision":3,"summary":{"about":{"black":"skill=5,movetime=100","fen":"yyygyy/yggygg/rggrgy/yryggr/grgbgg/y2gyg w 0 2","kind":"game","moves":2,"result":"unfinished","rules":"froglet+6x6","seed":"42","termination":null,"title":null,"white":"human"},"changed":1798587429391,"kind":"record"},"state":{"earlier":[],"opponent":{"bot":null,"milliseconds":100,"side":"black","skill":5}}}
---
format: 1
kind: game
rules: froglet+6x6
seed: 42
fen: yyygyy/yggygg/rggrgy/yryggr/grgbgg/gyygyg w 0 0
engine: froglet 0.2.0
white: human
black: skill=5,movetime=100
moves:
- a1
- c1a1
score:
- 0
- 2
result: unfinished
