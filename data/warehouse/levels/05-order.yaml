# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.
format: 1
title: Unstacking in order
idea: Build a new pile with the last to leave at the bottom.
learnt: You turn a pile over so that it can be shipped from the top.
puzzles:
- name: Turnover
  id: turnover
  tip: Box 3 leaves last. Put it down first and box 2 can wait on top of it.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: medium, colour: red}
    - {id: 2, size: medium, colour: green}
    - {id: 3, size: medium, colour: blue}
  - colour: white
    height: 2
    boxes: []
  - colour: white
    height: 2
    boxes:
    - {id: 4, size: medium, colour: yellow}
  tasks:
  - {out: 1}
  - {out: 4}
  - {out: 2}
  - {out: 3}
  optimal_relocations: 2
- name: After You
  id: after-you
  tip: 'Read the tags from the last to the first: that is the order for the new pile.'
  shelves:
  - colour: white
    height: 3
    boxes: []
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: medium, colour: red}
    - {id: 4, size: medium, colour: blue}
    - {id: 1, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: medium, colour: blue}
    - {id: 3, size: medium, colour: blue}
    - {id: 6, size: medium, colour: white}
  tasks:
  - {out: 2}
  - {out: 6}
  - {out: 4}
  - {out: 1}
  - {out: 5}
  optimal_relocations: 3
- name: Running Order
  id: running-order
  tip: Box 2 leaves late, so it can go at the bottom. Who could wait on top of it?
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: small, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: small, colour: red}
  - colour: red
    height: 2
    boxes:
    - {id: 7, size: medium, colour: white}
    - {id: 1, size: small, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 3, size: big, colour: white}
    - {id: 5, size: big, colour: white}
    - {id: 2, size: medium, colour: blue}
  tasks:
  - {out: 3}
  - {out: 5}
  - {out: 4}
  - {out: 7}
  - {out: 2}
  - {out: 6}
  optimal_relocations: 6
- name: Pecking Order
  id: pecking-order
  tip: An ordered box can carry another, as long as the upper one leaves first.
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 4, size: big, colour: red}
    - {id: 5, size: big, colour: white}
    - {id: 9, size: small, colour: white}
  - colour: blue
    height: 3
    boxes:
    - {id: 3, size: small, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: big, colour: blue}
    - {id: 1, size: big, colour: white}
    - {id: 8, size: small, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: small, colour: red}
    - {id: 2, size: small, colour: white}
  tasks:
  - {out: 3}
  - {out: 4}
  - in: {id: 10, size: medium, colour: green}
  - {out: 6}
  - {out: 5}
  optimal_relocations: 6
- name: Loading Plan
  id: loading-plan
  tip: Turn the pile over before the first delivery takes its place.
  shelves:
  - colour: blue
    height: 3
    boxes: []
  - colour: red
    height: 2
    boxes: []
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: big, colour: white}
    - {id: 8, size: big, colour: white}
    - {id: 2, size: small, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 7, size: big, colour: white}
    - {id: 6, size: medium, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: big, colour: white}
    - {id: 1, size: medium, colour: white}
    - {id: 3, size: small, colour: green}
  tasks:
  - in: {id: 9, size: medium, colour: green}
  - {out: 4}
  - in: {id: 10, size: small, colour: white}
  - {out: 8}
  - {out: 7}
  - {out: 5}
  optimal_relocations: 6
- name: Countdown
  id: countdown
  tip: Eight orders. Build one pile that can be shipped straight from the top.
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 2, size: medium, colour: red}
    - {id: 3, size: medium, colour: red}
    - {id: 5, size: medium, colour: red}
  - colour: blue
    height: 3
    boxes: []
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: big, colour: white}
    - {id: 9, size: big, colour: white}
    - {id: 7, size: big, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: blue}
    - {id: 10, size: small, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 11, size: big, colour: white}
    - {id: 8, size: big, colour: red}
    - {id: 6, size: big, colour: blue}
  tasks:
  - {out: 2}
  - {out: 11}
  - {out: 6}
  - {out: 7}
  - {out: 8}
  - {out: 4}
  - {out: 3}
  - {out: 1}
  optimal_relocations: 8
