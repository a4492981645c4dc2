---
format: 1
kind: position
rules: froglet
seed: 42
fen: grggygygygry/yyygggybgyry/rygyrggyygrg/rygyrrgggygr/yygyyggyyygg/yggyygyyygrg/grgggggggbgy/yrrbygggrygg/yggyyryryryg/yggrbyggbggg/gbgrgyyyyygy/gyygyggrgggg w 0 0
---
format: 1
kind: position
rules: froglet
seed: 42
moves:
- c4
- c6c4
- e6c6
- e4e6
- e7e5c5
- d8d6
fen: grggygygygry/yyygggybgyry/rygyrggyygrg/rygyrrgggygr/yyg1yggyyygg/ygg2gyyygrg/grgy1ggggbgy/yry2gggrygg/yggy1ryryryg/yggrbyggbggg/gbgrgyyyyygy/gyygyggrgggg w 7 7
---
format: 1
kind: position
rules: froglet+10x6+wrap+forced+fewest+scored+mix4321
seed: 18446744073709551615
moves:
- d3
- d1d3
- f1d1
fen: yyrgyrgyrg/rbygyygryb/bgryygygby/gryrgyyggg/rgg1ygrggr/rygb2bggy b 2 1
