# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.
format: 1
title: Shelving for later
idea: Shelve each delivery with the orders to come in mind.
learnt: You give each delivery a place where it can stay.
puzzles:
- name: Goods Inward
  id: goods-inward
  tip: Drag box 4 from the lorry to a shelf. That is free, but mind what it covers.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: medium, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: medium, colour: green}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: blue}
  tasks:
  - in: {id: 4, size: medium, colour: yellow}
  - {out: 1}
  - {out: 3}
  optimal_relocations: 0
- name: Two Lorries
  id: two-lorries
  tip: The lorry will wait. You may move other boxes before you shelve.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: cyan}
    - {id: 2, size: medium, colour: magenta}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: medium, colour: magenta}
  tasks:
  - in: {id: 5, size: medium, colour: green}
  - in: {id: 6, size: medium, colour: green}
  - {out: 1}
  - {out: 4}
  optimal_relocations: 1
- name: Wrong Address
  id: wrong-address
  tip: Box 7 will never leave, so it makes a good floor for others.
  shelves:
  - colour: white
    height: 1
    boxes:
    - {id: 3, size: medium, colour: yellow}
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: medium, colour: red}
    - {id: 1, size: medium, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: medium, colour: yellow}
    - {id: 5, size: medium, colour: magenta}
    - {id: 4, size: medium, colour: red}
  - colour: white
    height: 2
    boxes: []
  tasks:
  - in: {id: 7, size: medium, colour: blue}
  - {out: 1}
  - in: {id: 8, size: medium, colour: magenta}
  - {out: 2}
  - {out: 6}
  optimal_relocations: 3
- name: Turnaround
  id: turnaround
  tip: Box 10 comes and goes again. Save it a place on top.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: medium, colour: magenta}
    - {id: 2, size: medium, colour: blue}
    - {id: 1, size: medium, colour: yellow}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: green}
    - {id: 5, size: medium, colour: red}
  - colour: white
    height: 2
    boxes: []
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: medium, colour: yellow}
    - {id: 3, size: medium, colour: cyan}
    - {id: 7, size: medium, colour: cyan}
  tasks:
  - in: {id: 9, size: medium, colour: red}
  - in: {id: 10, size: medium, colour: white}
  - {out: 3}
  - in: {id: 11, size: medium, colour: white}
  - {out: 6}
  - {out: 10}
  - {out: 8}
  optimal_relocations: 5
- name: Cross-Docking
  id: cross-docking
  tip: Two deliveries are coming. Leave them a shelf with no order on it.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: green}
    - {id: 5, size: medium, colour: yellow}
  - colour: white
    height: 3
    boxes:
    - {id: 10, size: medium, colour: blue}
    - {id: 9, size: medium, colour: magenta}
    - {id: 1, size: medium, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: medium, colour: cyan}
    - {id: 6, size: medium, colour: magenta}
    - {id: 4, size: medium, colour: yellow}
  - colour: white
    height: 3
    boxes: []
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: medium, colour: cyan}
    - {id: 8, size: medium, colour: magenta}
  tasks:
  - {out: 6}
  - in: {id: 11, size: medium, colour: yellow}
  - in: {id: 12, size: medium, colour: cyan}
  - {out: 10}
  - {out: 4}
  - {out: 7}
  optimal_relocations: 4
- name: Market Day
  id: market-day
  tip: Three deliveries, and every roomy shelf holds an order. Gather the orders first.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 5, size: medium, colour: yellow}
    - {id: 4, size: medium, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: medium, colour: green}
    - {id: 3, size: medium, colour: red}
    - {id: 8, size: medium, colour: magenta}
  - colour: white
    height: 3
    boxes:
    - {id: 11, size: medium, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: medium, colour: white}
    - {id: 9, size: medium, colour: white}
    - {id: 2, size: medium, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 12, size: medium, colour: yellow}
    - {id: 1, size: medium, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 10, size: medium, colour: green}
  tasks:
  - in: {id: 13, size: medium, colour: white}
  - {out: 7}
  - in: {id: 14, size: medium, colour: green}
  - in: {id: 15, size: medium, colour: cyan}
  - {out: 5}
  - {out: 11}
  - {out: 10}
  - {out: 12}
  optimal_relocations: 5
