# froglet gui {"revision":6,"summary":{"about":{"black":null,"fen":"4/4/g3/4 w 2 8","kind":"game","moves":2,"result":"black","rules":"froglet+4x4","seed":null,"termination":null,"title":"Club night","white":null},"changed":1798587436883,"kind":"record"},"state":{"earlier":[{"record":"---\nformat: 2\nkind: game\nrules: froglet+4x4\nfen: 1g2/y1r1/gb2/4 w 0 0\nmoves:\n- a2a4\n- a4c4c2a2\nscore:\n- 2\n- 8\nresult: black\nvariations:\n- after: 0\n  moves:\n  - a2c2\n- after: 0\n  moves:\n  - a2a4c4c2a2\ncomments:\n- in_variation: 1\n  after: 1\n  text: Too timid.\ntitle: Club night\n","restoresEnd":false}],"opponent":null,"review":[{"move":""},{"judged":{"best":"a2a4c4c2a2","exact":true,"lost":16,"margin":-6},"move":"a2a4"},{"judged":{"best":"a4c4c2a2","exact":true,"lost":0,"margin":-6},"move":"a4c4c2a2"}]}}
---
format: 2
kind: game
rules: froglet+4x4
fen: 1g2/y1r1/gb2/4 w 0 0
moves:
- a2a4
- a4c4c2a2
score:
- 2
- 8
result: black
variations:
- after: 0
  moves:
  - a2c2
comments:
- in_variation: 1
  after: 1
  text: Too timid.
title: Club night
