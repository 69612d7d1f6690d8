# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.
format: 1
title: Making a base
idea: A big box needs a bare shelf or another big box. Clear one in time.
learnt: You see where a big box will stand before it has to move.
puzzles:
- name: Wide Load
  id: wide-load
  tip: A box cannot stand on a narrower one. Bare a shelf for big box 4.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: small, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: medium, colour: green}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: small, colour: blue}
  tasks:
  - in: {id: 4, size: big, colour: yellow}
  - {out: 3}
  optimal_relocations: 1
- name: Groundwork
  id: groundwork
  tip: One small box is holding a whole floor. A big box needs it more.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: small, colour: blue}
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: big, colour: magenta}
    - {id: 3, size: big, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 4, size: medium, colour: yellow}
  tasks:
  - {out: 2}
  - {out: 4}
  optimal_relocations: 3
- name: Firm Footing
  id: firm-footing
  tip: Two big boxes are coming. A big box may also stand on another big box.
  shelves:
  - colour: white
    height: 2
    boxes: []
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: small, colour: yellow}
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: big, colour: yellow}
    - {id: 1, size: big, colour: cyan}
    - {id: 2, size: medium, colour: blue}
  - colour: white
    height: 1
    boxes:
    - {id: 4, size: big, colour: green}
  tasks:
  - in: {id: 6, size: big, colour: red}
  - {out: 3}
  - in: {id: 7, size: big, colour: green}
  optimal_relocations: 3
- name: Piano Movers
  id: piano-movers
  tip: 'Three big boxes in one pile: the upper two need a base of their own.'
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: big, colour: red}
    - {id: 2, size: medium, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: green}
    - {id: 8, size: medium, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: big, colour: yellow}
    - {id: 7, size: big, colour: green}
    - {id: 6, size: big, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: small, colour: yellow}
  tasks:
  - {out: 3}
  - in: {id: 9, size: medium, colour: cyan}
  - in: {id: 10, size: medium, colour: blue}
  - {out: 6}
  optimal_relocations: 4
- name: Bedrock
  id: bedrock
  tip: Make one base, and keep it for the big boxes until the end.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: medium, colour: blue}
    - {id: 6, size: medium, colour: green}
    - {id: 2, size: medium, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: big, colour: green}
    - {id: 4, size: big, colour: magenta}
    - {id: 7, size: big, colour: green}
  - colour: white
    height: 2
    boxes:
    - {id: 8, size: medium, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: small, colour: blue}
  tasks:
  - {out: 5}
  - in: {id: 9, size: medium, colour: yellow}
  - {out: 3}
  - in: {id: 10, size: small, colour: green}
  - {out: 7}
  optimal_relocations: 6
- name: The Pyramid
  id: the-pyramid
  tip: Three sizes and two free slots. Which floor can be bared soonest?
  shelves:
  - colour: white
    height: 1
    boxes:
    - {id: 5, size: medium, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 4, size: medium, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: medium, colour: magenta}
    - {id: 1, size: small, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: big, colour: cyan}
    - {id: 6, size: big, colour: magenta}
    - {id: 9, size: big, colour: cyan}
  - colour: white
    height: 2
    boxes:
    - {id: 8, size: big, colour: white}
    - {id: 3, size: big, colour: green}
  - colour: white
    height: 1
    boxes:
    - {id: 10, size: medium, colour: cyan}
  tasks:
  - {out: 7}
  - in: {id: 11, size: small, colour: yellow}
  - {out: 2}
  - in: {id: 12, size: big, colour: blue}
  - {out: 8}
  optimal_relocations: 8
