# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.
format: 1
title: Digging ahead
idea: Uncover a later order now, before a delivery takes the room.
learnt: You keep the lorry waiting while there is still room to dig.
puzzles:
- name: Not So Fast
  id: not-so-fast
  tip: The delivery fits at once. But can you still reach the order afterwards?
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: medium, colour: white}
    - {id: 5, size: small, colour: magenta}
  - colour: red
    height: 3
    boxes:
    - {id: 2, size: big, colour: yellow}
    - {id: 4, size: big, colour: red}
  - colour: green
    height: 2
    boxes:
    - {id: 3, size: big, colour: yellow}
  tasks:
  - in: {id: 6, size: small, colour: red}
  - {out: 1}
  optimal_relocations: 2
- name: Early Bird
  id: early-bird
  tip: Each delivery takes a slot that you might have parked in.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: big, colour: green}
  - colour: green
    height: 2
    boxes:
    - {id: 3, size: small, colour: yellow}
    - {id: 6, size: small, colour: yellow}
  - colour: red
    height: 2
    boxes:
    - {id: 4, size: medium, colour: yellow}
    - {id: 1, size: medium, colour: red}
  - colour: blue
    height: 2
    boxes:
    - {id: 2, size: medium, colour: magenta}
  tasks:
  - in: {id: 7, size: big, colour: yellow}
  - in: {id: 8, size: big, colour: magenta}
  - {out: 4}
  optimal_relocations: 2
- name: Head Start
  id: head-start
  tip: Box 5 leaves last, but there will never be more room to dig it out than now.
  shelves:
  - colour: red
    height: 1
    boxes:
    - {id: 1, size: big, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 3, size: small, colour: white}
  - colour: blue
    height: 3
    boxes:
    - {id: 7, size: big, colour: magenta}
    - {id: 2, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: small, colour: cyan}
    - {id: 4, size: small, colour: yellow}
    - {id: 6, size: small, colour: cyan}
  tasks:
  - in: {id: 8, size: small, colour: blue}
  - {out: 2}
  - in: {id: 9, size: small, colour: yellow}
  - {out: 5}
  optimal_relocations: 4
- name: Before the Rush
  id: before-the-rush
  tip: Three lorries will leave you two slots. Do the digging while there are five.
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 8, size: big, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: big, colour: magenta}
    - {id: 4, size: big, colour: cyan}
  - colour: green
    height: 2
    boxes:
    - {id: 1, size: small, colour: yellow}
  - colour: blue
    height: 3
    boxes:
    - {id: 3, size: medium, colour: magenta}
    - {id: 5, size: medium, colour: blue}
  - colour: red
    height: 3
    boxes:
    - {id: 9, size: big, colour: red}
    - {id: 7, size: small, colour: yellow}
    - {id: 2, size: small, colour: white}
  tasks:
  - in: {id: 10, size: big, colour: green}
  - in: {id: 11, size: medium, colour: magenta}
  - in: {id: 12, size: small, colour: magenta}
  - {out: 3}
  - {out: 9}
  optimal_relocations: 5
- name: Last Chance
  id: last-chance
  tip: Box 12 can be dug out only while the delivery is still on its lorry.
  shelves:
  - colour: green
    height: 2
    boxes:
    - {id: 6, size: big, colour: cyan}
    - {id: 4, size: small, colour: yellow}
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: big, colour: yellow}
    - {id: 3, size: small, colour: blue}
  - colour: blue
    height: 2
    boxes:
    - {id: 12, size: small, colour: cyan}
    - {id: 1, size: small, colour: blue}
  - colour: red
    height: 3
    boxes:
    - {id: 7, size: big, colour: magenta}
    - {id: 11, size: small, colour: red}
    - {id: 9, size: small, colour: white}
  - colour: green
    height: 3
    boxes:
    - {id: 5, size: medium, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: big, colour: red}
    - {id: 10, size: medium, colour: cyan}
  tasks:
  - in: {id: 13, size: small, colour: blue}
  - {out: 4}
  - in: {id: 14, size: medium, colour: red}
  - {out: 12}
  - {out: 8}
  optimal_relocations: 6
- name: The Big Dig
  id: the-big-dig
  tip: Box 8 lies deep. Open the way to it before two red boxes take the room.
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 6, size: big, colour: cyan}
    - {id: 5, size: small, colour: white}
  - colour: green
    height: 2
    boxes:
    - {id: 7, size: big, colour: yellow}
    - {id: 11, size: small, colour: green}
  - colour: green
    height: 3
    boxes:
    - {id: 14, size: big, colour: cyan}
    - {id: 2, size: big, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: big, colour: green}
    - {id: 3, size: big, colour: blue}
    - {id: 1, size: medium, colour: cyan}
  - colour: blue
    height: 3
    boxes:
    - {id: 13, size: small, colour: magenta}
  - colour: red
    height: 2
    boxes:
    - {id: 10, size: medium, colour: white}
    - {id: 12, size: medium, colour: red}
  - colour: red
    height: 3
    boxes:
    - {id: 4, size: big, colour: white}
    - {id: 16, size: big, colour: white}
    - {id: 15, size: medium, colour: white}
  - colour: white
    height: 1
    boxes:
    - {id: 9, size: small, colour: red}
  tasks:
  - in: {id: 17, size: medium, colour: red}
  - in: {id: 18, size: small, colour: red}
  - {out: 8}
  - in: {id: 19, size: medium, colour: white}
  - {out: 4}
  - {out: 2}
  optimal_relocations: 8
