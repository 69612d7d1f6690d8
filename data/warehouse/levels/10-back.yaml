# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.
format: 1
title: There and back
idea: Take a box off its shelf, change what is under it, and put it back.
learnt: You borrow a place and give it back. There is nothing left to teach you.
puzzles:
- name: Back in a Minute
  id: back-in-a-minute
  tip: The best place for a box may be the shelf that it came from.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: big, colour: white}
    - {id: 4, size: small, colour: green}
  - colour: green
    height: 2
    boxes:
    - {id: 1, size: small, colour: green}
    - {id: 3, size: small, colour: green}
  - colour: blue
    height: 2
    boxes: []
  tasks:
  - {out: 1}
  - in: {id: 5, size: medium, colour: red}
  optimal_relocations: 3
- name: Boomerang
  id: boomerang
  tip: Lift a small box to slip a bigger one underneath.
  shelves:
  - colour: green
    height: 3
    boxes:
    - {id: 4, size: medium, colour: green}
    - {id: 1, size: medium, colour: white}
  - colour: blue
    height: 2
    boxes:
    - {id: 6, size: big, colour: white}
    - {id: 3, size: small, colour: blue}
  - colour: red
    height: 1
    boxes: []
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: medium, colour: white}
    - {id: 2, size: small, colour: red}
  tasks:
  - in: {id: 7, size: big, colour: red}
  - {out: 6}
  - in: {id: 8, size: medium, colour: red}
  optimal_relocations: 4
- name: Round Trip
  id: round-trip
  tip: Two boxes have to step aside. Both can go home again.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: big, colour: yellow}
    - {id: 5, size: medium, colour: blue}
  - colour: green
    height: 3
    boxes:
    - {id: 7, size: medium, colour: cyan}
    - {id: 8, size: small, colour: cyan}
  - colour: red
    height: 2
    boxes:
    - {id: 3, size: big, colour: red}
    - {id: 6, size: small, colour: magenta}
  - colour: blue
    height: 3
    boxes:
    - {id: 2, size: big, colour: blue}
    - {id: 4, size: small, colour: blue}
  - colour: white
    height: 2
    boxes:
    - {id: 9, size: small, colour: blue}
  tasks:
  - {out: 3}
  - in: {id: 10, size: medium, colour: cyan}
  - {out: 7}
  - in: {id: 11, size: medium, colour: blue}
  optimal_relocations: 5
- name: Tablecloth Trick
  id: tablecloth-trick
  tip: Change what is under a box, and put the box back on top.
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: big, colour: white}
    - {id: 9, size: big, colour: cyan}
    - {id: 3, size: medium, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: medium, colour: red}
    - {id: 10, size: small, colour: cyan}
  - colour: red
    height: 3
    boxes:
    - {id: 8, size: big, colour: red}
    - {id: 4, size: big, colour: magenta}
    - {id: 5, size: small, colour: white}
  - colour: green
    height: 3
    boxes:
    - {id: 6, size: medium, colour: white}
    - {id: 2, size: small, colour: white}
  tasks:
  - {out: 6}
  - {out: 10}
  - in: {id: 11, size: big, colour: red}
  - {out: 8}
  - in: {id: 12, size: big, colour: blue}
  optimal_relocations: 8
- name: Homing Pigeons
  id: homing-pigeons
  tip: Empty a shelf, give it a big base, and let its boxes fly home.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: medium, colour: red}
    - {id: 3, size: small, colour: red}
    - {id: 4, size: small, colour: magenta}
  - colour: blue
    height: 2
    boxes:
    - {id: 8, size: big, colour: blue}
    - {id: 2, size: big, colour: blue}
  - colour: green
    height: 1
    boxes:
    - {id: 6, size: big, colour: cyan}
  - colour: red
    height: 1
    boxes: []
  - colour: blue
    height: 2
    boxes:
    - {id: 5, size: medium, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 9, size: big, colour: red}
    - {id: 1, size: big, colour: red}
  tasks:
  - {out: 8}
  - in: {id: 10, size: big, colour: red}
  - {out: 9}
  - in: {id: 11, size: big, colour: magenta}
  - {out: 7}
  optimal_relocations: 9
- name: Master of the House
  id: master-of-the-house
  tip: Eight shelves and two free slots. You will need all that you have learnt.
  shelves:
  - colour: green
    height: 2
    boxes:
    - {id: 16, size: big, colour: white}
    - {id: 10, size: medium, colour: cyan}
  - colour: blue
    height: 3
    boxes:
    - {id: 9, size: big, colour: magenta}
    - {id: 18, size: medium, colour: blue}
    - {id: 11, size: small, colour: white}
  - colour: red
    height: 3
    boxes:
    - {id: 8, size: big, colour: white}
    - {id: 7, size: big, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 4, size: small, colour: green}
  - colour: green
    height: 2
    boxes:
    - {id: 15, size: medium, colour: yellow}
    - {id: 5, size: medium, colour: green}
  - colour: blue
    height: 3
    boxes:
    - {id: 14, size: big, colour: white}
    - {id: 2, size: small, colour: magenta}
    - {id: 12, size: small, colour: magenta}
  - colour: red
    height: 3
    boxes:
    - {id: 17, size: medium, colour: yellow}
    - {id: 1, size: medium, colour: red}
    - {id: 13, size: small, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: white}
    - {id: 6, size: small, colour: white}
  tasks:
  - {out: 17}
  - in: {id: 19, size: big, colour: green}
  - {out: 5}
  - in: {id: 20, size: medium, colour: blue}
  - {out: 9}
  - {out: 8}
  optimal_relocations: 10
