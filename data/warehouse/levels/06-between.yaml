# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.
format: 1
title: Colour relays
idea: A box with two marks can carry a free slot from one colour to another.
learnt: You pass a free slot from colour to colour until it is where you need it.
puzzles:
- name: Dual Citizen
  id: dual-citizen
  tip: Yellow bears the red mark and the green. Cyan and magenta have two marks too.
  shelves:
  - colour: red
    height: 2
    boxes:
    - {id: 1, size: medium, colour: red}
    - {id: 2, size: medium, colour: yellow}
  - colour: green
    height: 2
    boxes:
    - {id: 3, size: medium, colour: green}
  - colour: blue
    height: 2
    boxes:
    - {id: 4, size: medium, colour: blue}
  tasks:
  - {out: 4}
  - in: {id: 5, size: medium, colour: red}
  optimal_relocations: 1
- name: Change at Green
  id: change-at-green
  tip: If one box cannot bring the free slot far enough, a second can take it on.
  shelves:
  - colour: red
    height: 2
    boxes:
    - {id: 3, size: medium, colour: magenta}
    - {id: 4, size: medium, colour: red}
  - colour: blue
    height: 2
    boxes: []
  - colour: green
    height: 2
    boxes:
    - {id: 5, size: medium, colour: white}
    - {id: 1, size: medium, colour: cyan}
  - colour: red
    height: 1
    boxes:
    - {id: 2, size: medium, colour: yellow}
  tasks:
  - {out: 3}
  - in: {id: 6, size: medium, colour: yellow}
  optimal_relocations: 3
- name: Middleman
  id: middleman
  tip: Big box 9 can stand only on blue. Cyan can leave blue for green.
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: small, colour: cyan}
  - colour: red
    height: 2
    boxes:
    - {id: 5, size: big, colour: red}
    - {id: 4, size: medium, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 3, size: big, colour: green}
    - {id: 7, size: medium, colour: cyan}
    - {id: 6, size: medium, colour: cyan}
  - colour: blue
    height: 2
    boxes:
    - {id: 2, size: big, colour: cyan}
  tasks:
  - in: {id: 8, size: big, colour: magenta}
  - {out: 3}
  - in: {id: 9, size: big, colour: blue}
  optimal_relocations: 4
- name: Bucket Chain
  id: bucket-chain
  tip: The room is on blue and the need is on green. Pass it along.
  shelves:
  - colour: green
    height: 2
    boxes:
    - {id: 3, size: big, colour: yellow}
    - {id: 1, size: medium, colour: yellow}
  - colour: blue
    height: 2
    boxes:
    - {id: 6, size: medium, colour: magenta}
    - {id: 5, size: small, colour: blue}
  - colour: red
    height: 2
    boxes:
    - {id: 7, size: medium, colour: white}
  - colour: green
    height: 2
    boxes:
    - {id: 2, size: medium, colour: yellow}
    - {id: 4, size: medium, colour: cyan}
  - colour: blue
    height: 2
    boxes: []
  tasks:
  - {out: 6}
  - in: {id: 8, size: big, colour: green}
  - {out: 4}
  - {out: 3}
  optimal_relocations: 4
- name: Exchange Rate
  id: exchange-rate
  tip: Green box 11 needs a green floor. Magenta and cyan can both give way.
  shelves:
  - colour: green
    height: 3
    boxes:
    - {id: 4, size: medium, colour: cyan}
  - colour: red
    height: 3
    boxes:
    - {id: 9, size: small, colour: magenta}
    - {id: 8, size: small, colour: white}
  - colour: blue
    height: 1
    boxes:
    - {id: 2, size: small, colour: blue}
  - colour: red
    height: 3
    boxes:
    - {id: 6, size: big, colour: red}
    - {id: 3, size: medium, colour: white}
    - {id: 5, size: medium, colour: yellow}
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: big, colour: white}
    - {id: 7, size: medium, colour: magenta}
  tasks:
  - in: {id: 10, size: medium, colour: magenta}
  - in: {id: 11, size: big, colour: green}
  - {out: 2}
  - {out: 3}
  optimal_relocations: 6
- name: Rainbow Relay
  id: rainbow-relay
  tip: Three big deliveries need three bases. Relay a free slot to each in turn.
  shelves:
  - colour: blue
    height: 2
    boxes:
    - {id: 6, size: medium, colour: blue}
    - {id: 11, size: small, colour: white}
  - colour: blue
    height: 3
    boxes:
    - {id: 13, size: big, colour: blue}
    - {id: 9, size: big, colour: cyan}
    - {id: 14, size: medium, colour: magenta}
  - colour: red
    height: 2
    boxes:
    - {id: 10, size: medium, colour: magenta}
    - {id: 1, size: medium, colour: magenta}
  - colour: green
    height: 3
    boxes:
    - {id: 7, size: big, colour: white}
    - {id: 12, size: small, colour: green}
    - {id: 8, size: small, colour: white}
  - colour: green
    height: 2
    boxes:
    - {id: 2, size: big, colour: cyan}
  - colour: red
    height: 3
    boxes:
    - {id: 5, size: medium, colour: yellow}
    - {id: 4, size: small, colour: yellow}
    - {id: 3, size: small, colour: red}
  - colour: green
    height: 2
    boxes: []
  tasks:
  - in: {id: 15, size: big, colour: blue}
  - {out: 8}
  - in: {id: 16, size: big, colour: blue}
  - {out: 4}
  - in: {id: 17, size: big, colour: yellow}
  optimal_relocations: 7
