# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.
format: 1
title: Sparing the floor
idea: An empty shelf is the best place there is. Do not waste it on a small box.
learnt: You stack small boxes snugly, and keep the floor for what needs it.
puzzles:
- name: Snug Fit
  id: snug-fit
  tip: A big blue box is coming. Small box 3 can do without a floor.
  shelves:
  - colour: white
    height: 1
    boxes: []
  - colour: green
    height: 3
    boxes:
    - {id: 1, size: medium, colour: green}
  - colour: red
    height: 3
    boxes:
    - {id: 2, size: medium, colour: red}
    - {id: 3, size: small, colour: yellow}
  tasks:
  - {out: 2}
  - in: {id: 4, size: big, colour: blue}
  optimal_relocations: 1
- name: Keep Clear
  id: keep-clear
  tip: The empty shelf is tempting. See who else will want it.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 4, size: medium, colour: yellow}
    - {id: 2, size: medium, colour: green}
  - colour: green
    height: 1
    boxes: []
  - colour: red
    height: 3
    boxes: []
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: big, colour: blue}
    - {id: 3, size: medium, colour: white}
    - {id: 5, size: medium, colour: cyan}
  tasks:
  - {out: 4}
  - in: {id: 6, size: small, colour: cyan}
  - in: {id: 7, size: big, colour: cyan}
  optimal_relocations: 2
- name: Ground Rent
  id: ground-rent
  tip: Two floors are bare, and the red boxes can use neither. Trade one for white.
  shelves:
  - colour: blue
    height: 3
    boxes: []
  - colour: red
    height: 3
    boxes:
    - {id: 3, size: big, colour: white}
    - {id: 4, size: small, colour: red}
    - {id: 1, size: small, colour: magenta}
  - colour: white
    height: 1
    boxes:
    - {id: 2, size: small, colour: magenta}
  - colour: green
    height: 2
    boxes: []
  tasks:
  - in: {id: 5, size: big, colour: red}
  - in: {id: 6, size: big, colour: red}
  - {out: 1}
  - in: {id: 7, size: medium, colour: magenta}
  optimal_relocations: 4
- name: Russian Dolls
  id: russian-dolls
  tip: Narrow boxes nest on wider ones. Leave the floors to the big.
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 3, size: medium, colour: magenta}
  - colour: red
    height: 3
    boxes:
    - {id: 2, size: big, colour: white}
    - {id: 4, size: big, colour: magenta}
    - {id: 1, size: small, colour: white}
  - colour: green
    height: 3
    boxes: []
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: big, colour: blue}
    - {id: 5, size: small, colour: red}
    - {id: 9, size: small, colour: white}
  - colour: blue
    height: 2
    boxes:
    - {id: 8, size: medium, colour: cyan}
    - {id: 7, size: medium, colour: cyan}
  tasks:
  - {out: 6}
  - in: {id: 10, size: medium, colour: white}
  - in: {id: 11, size: big, colour: magenta}
  - {out: 4}
  optimal_relocations: 4
- name: Prime Site
  id: prime-site
  tip: Big green box 9 has few floors to choose from. Do not let a small box take one.
  shelves:
  - colour: blue
    height: 1
    boxes:
    - {id: 2, size: small, colour: white}
  - colour: red
    height: 2
    boxes: []
  - colour: green
    height: 1
    boxes:
    - {id: 4, size: medium, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 8, size: big, colour: yellow}
    - {id: 5, size: medium, colour: green}
    - {id: 1, size: small, colour: yellow}
  - colour: white
    height: 2
    boxes:
    - {id: 6, size: small, colour: green}
  - colour: blue
    height: 3
    boxes:
    - {id: 3, size: medium, colour: magenta}
    - {id: 7, size: small, colour: blue}
  tasks:
  - {out: 4}
  - in: {id: 9, size: big, colour: green}
  - {out: 3}
  - in: {id: 10, size: small, colour: green}
  - {out: 8}
  optimal_relocations: 5
- name: The Dance Floor
  id: the-dance-floor
  tip: One floor is bare, and the big boxes must take turns on it.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 9, size: big, colour: yellow}
    - {id: 3, size: big, colour: magenta}
    - {id: 4, size: big, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: big, colour: blue}
    - {id: 5, size: big, colour: blue}
    - {id: 8, size: medium, colour: blue}
  - colour: blue
    height: 2
    boxes: []
  - colour: green
    height: 1
    boxes:
    - {id: 6, size: big, colour: green}
  - colour: red
    height: 2
    boxes:
    - {id: 10, size: big, colour: yellow}
  - colour: red
    height: 3
    boxes:
    - {id: 7, size: medium, colour: red}
    - {id: 12, size: medium, colour: yellow}
    - {id: 2, size: small, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 13, size: big, colour: white}
    - {id: 11, size: medium, colour: magenta}
  tasks:
  - {out: 9}
  - in: {id: 14, size: medium, colour: green}
  - {out: 1}
  - in: {id: 15, size: big, colour: blue}
  - {out: 7}
  optimal_relocations: 7
