# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.
format: 1
title: Burying on purpose
idea: Sometimes the best place for a box is on top of an order.
learnt: You pay for one move twice when it saves three.
puzzles:
- name: Lesser Evil
  id: lesser-evil
  tip: There is a harmless place, but another box needs it more.
  shelves:
  - colour: blue
    height: 2
    boxes:
    - {id: 5, size: big, colour: blue}
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: big, colour: red}
    - {id: 4, size: big, colour: red}
    - {id: 3, size: medium, colour: white}
  - colour: green
    height: 2
    boxes:
    - {id: 2, size: small, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 6, size: big, colour: green}
  tasks:
  - {out: 1}
  - {out: 5}
  - in: {id: 7, size: small, colour: magenta}
  optimal_relocations: 3
- name: Gambit
  id: gambit
  tip: Covering an order costs one move. Count what the other way costs.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 6, size: small, colour: blue}
  - colour: red
    height: 3
    boxes:
    - {id: 7, size: big, colour: white}
    - {id: 4, size: big, colour: yellow}
    - {id: 1, size: small, colour: white}
  - colour: green
    height: 2
    boxes:
    - {id: 3, size: small, colour: cyan}
  - colour: blue
    height: 3
    boxes:
    - {id: 5, size: big, colour: white}
    - {id: 2, size: small, colour: magenta}
  tasks:
  - in: {id: 8, size: medium, colour: blue}
  - {out: 7}
  - {out: 3}
  optimal_relocations: 4
- name: Under Wraps
  id: under-wraps
  tip: Red box 5 has few places. One of them is on top of an order.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: small, colour: magenta}
    - {id: 1, size: small, colour: green}
    - {id: 5, size: small, colour: red}
  - colour: red
    height: 3
    boxes:
    - {id: 3, size: medium, colour: red}
  - colour: green
    height: 1
    boxes:
    - {id: 4, size: medium, colour: green}
  - colour: blue
    height: 2
    boxes:
    - {id: 6, size: small, colour: blue}
  - colour: white
    height: 2
    boxes:
    - {id: 7, size: big, colour: green}
  tasks:
  - {out: 6}
  - in: {id: 8, size: big, colour: yellow}
  - {out: 2}
  - {out: 3}
  optimal_relocations: 4
- name: Loss Leader
  id: loss-leader
  tip: Sometimes a box has to step onto the very order that you are digging for.
  shelves:
  - colour: green
    height: 3
    boxes:
    - {id: 5, size: medium, colour: green}
    - {id: 4, size: small, colour: yellow}
    - {id: 1, size: small, colour: yellow}
  - colour: blue
    height: 3
    boxes:
    - {id: 9, size: small, colour: cyan}
    - {id: 2, size: small, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: big, colour: cyan}
    - {id: 6, size: medium, colour: cyan}
  - colour: red
    height: 3
    boxes:
    - {id: 3, size: small, colour: magenta}
    - {id: 7, size: small, colour: white}
  tasks:
  - {out: 8}
  - in: {id: 10, size: big, colour: white}
  - {out: 1}
  - in: {id: 11, size: medium, colour: blue}
  - {out: 10}
  optimal_relocations: 7
- name: Paperweight
  id: paperweight
  tip: A small box on an order is easy to lift again. A lost floor is not.
  shelves:
  - colour: green
    height: 2
    boxes:
    - {id: 6, size: medium, colour: cyan}
    - {id: 7, size: medium, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: small, colour: red}
    - {id: 5, size: small, colour: yellow}
    - {id: 1, size: small, colour: white}
  - colour: blue
    height: 1
    boxes:
    - {id: 2, size: small, colour: white}
  - colour: red
    height: 1
    boxes:
    - {id: 9, size: big, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 4, size: medium, colour: white}
  - colour: red
    height: 2
    boxes:
    - {id: 3, size: medium, colour: white}
  tasks:
  - {out: 6}
  - {out: 4}
  - in: {id: 10, size: small, colour: red}
  - {out: 3}
  - {out: 7}
  optimal_relocations: 8
- name: Buried Treasure
  id: buried-treasure
  tip: Keep the white shelf for what is coming, even if an order gets covered.
  shelves:
  - colour: blue
    height: 1
    boxes: []
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: big, colour: cyan}
    - {id: 9, size: medium, colour: magenta}
    - {id: 11, size: medium, colour: green}
  - colour: green
    height: 3
    boxes:
    - {id: 12, size: big, colour: green}
    - {id: 14, size: medium, colour: cyan}
    - {id: 7, size: small, colour: white}
  - colour: green
    height: 3
    boxes:
    - {id: 13, size: big, colour: yellow}
    - {id: 5, size: small, colour: green}
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: small, colour: red}
    - {id: 8, size: small, colour: white}
  - colour: blue
    height: 3
    boxes:
    - {id: 10, size: medium, colour: cyan}
    - {id: 4, size: medium, colour: cyan}
    - {id: 3, size: small, colour: cyan}
  - colour: red
    height: 1
    boxes:
    - {id: 6, size: medium, colour: yellow}
  tasks:
  - in: {id: 15, size: medium, colour: yellow}
  - {out: 4}
  - in: {id: 16, size: big, colour: white}
  - {out: 12}
  - {out: 8}
  - {out: 9}
  optimal_relocations: 8
