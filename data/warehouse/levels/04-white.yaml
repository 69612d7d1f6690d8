# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.
format: 1
title: Keeping white free
idea: A white shelf takes anything. Save it for boxes that fit nowhere else.
learnt: You spend coloured room first, and white room last.
puzzles:
- name: Reserved
  id: reserved
  tip: A red shelf takes only boxes with its ▲ mark. Where will blue box 5 go?
  shelves:
  - colour: white
    height: 1
    boxes: []
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: medium, colour: red}
  - colour: red
    height: 2
    boxes:
    - {id: 2, size: medium, colour: red}
    - {id: 3, size: medium, colour: red}
  tasks:
  - in: {id: 4, size: medium, colour: red}
  - in: {id: 5, size: medium, colour: blue}
  - {out: 2}
  optimal_relocations: 1
- name: Odd One Out
  id: odd-one-out
  tip: A white box fits any shelf. Green box 5 will fit only the white one.
  shelves:
  - colour: red
    height: 2
    boxes: []
  - colour: red
    height: 3
    boxes:
    - {id: 3, size: medium, colour: red}
    - {id: 4, size: medium, colour: red}
    - {id: 2, size: medium, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: medium, colour: white}
  tasks:
  - {out: 3}
  - in: {id: 5, size: medium, colour: green}
  - {out: 1}
  optimal_relocations: 3
- name: Spare Room
  id: spare-room
  tip: Red box 8 needs a white shelf, so the white boxes should make do with green.
  shelves:
  - colour: green
    height: 3
    boxes:
    - {id: 3, size: small, colour: green}
    - {id: 1, size: small, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 5, size: big, colour: green}
    - {id: 7, size: big, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 4, size: small, colour: white}
  - colour: green
    height: 3
    boxes:
    - {id: 6, size: small, colour: white}
    - {id: 2, size: small, colour: white}
  tasks:
  - {out: 6}
  - in: {id: 8, size: medium, colour: red}
  - {out: 5}
  optimal_relocations: 3
- name: White Elephant
  id: white-elephant
  tip: Whatever sits on the white shelf should have no other place to go.
  shelves:
  - colour: blue
    height: 2
    boxes:
    - {id: 4, size: big, colour: white}
    - {id: 6, size: big, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: small, colour: red}
  - colour: red
    height: 2
    boxes: []
  - colour: blue
    height: 3
    boxes:
    - {id: 3, size: big, colour: blue}
    - {id: 2, size: big, colour: white}
    - {id: 5, size: small, colour: blue}
  tasks:
  - in: {id: 7, size: small, colour: blue}
  - {out: 4}
  - in: {id: 8, size: medium, colour: green}
  - {out: 2}
  optimal_relocations: 4
- name: Guest List
  id: guest-list
  tip: Red boxes can go only on white. Find the green ones a place of their own.
  shelves:
  - colour: green
    height: 3
    boxes:
    - {id: 6, size: medium, colour: green}
    - {id: 8, size: medium, colour: green}
    - {id: 5, size: small, colour: green}
  - colour: green
    height: 1
    boxes: []
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: medium, colour: green}
    - {id: 3, size: medium, colour: red}
    - {id: 7, size: small, colour: white}
  - colour: white
    height: 1
    boxes: []
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: medium, colour: white}
    - {id: 4, size: medium, colour: blue}
  tasks:
  - {out: 6}
  - {out: 4}
  - in: {id: 9, size: big, colour: red}
  - {out: 2}
  optimal_relocations: 6
- name: The White House
  id: the-white-house
  tip: Blue box 13 needs a white shelf with a wide enough base. Start clearing early.
  shelves:
  - colour: green
    height: 2
    boxes:
    - {id: 9, size: small, colour: white}
  - colour: red
    height: 2
    boxes: []
  - colour: green
    height: 3
    boxes:
    - {id: 8, size: medium, colour: white}
    - {id: 11, size: small, colour: green}
    - {id: 7, size: small, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: red}
    - {id: 1, size: medium, colour: red}
    - {id: 3, size: small, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 5, size: small, colour: white}
    - {id: 6, size: small, colour: blue}
  - colour: red
    height: 2
    boxes:
    - {id: 2, size: medium, colour: red}
    - {id: 10, size: small, colour: red}
  tasks:
  - {out: 8}
  - in: {id: 12, size: small, colour: green}
  - {out: 11}
  - in: {id: 13, size: medium, colour: blue}
  - {out: 4}
  optimal_relocations: 8
