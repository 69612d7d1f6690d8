# A level set of the extras. Players have results for these levels, so they stay as they are.
format: 1
title: Tight space
idea: With hardly a slot free, every gap has to work twice.
puzzles:
- name: Breathe In
  id: breathe-in
  tip: Follow the gaps, not the boxes.
  shelves:
  - colour: blue
    height: 2
    boxes:
    - {id: 3, size: big, colour: blue}
  - colour: green
    height: 3
    boxes:
    - {id: 2, size: big, colour: green}
    - {id: 4, size: big, colour: yellow}
    - {id: 1, size: medium, colour: yellow}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: small, colour: magenta}
  - colour: red
    height: 3
    boxes:
    - {id: 8, size: big, colour: yellow}
    - {id: 7, size: big, colour: red}
    - {id: 6, size: medium, colour: white}
  tasks:
  - {out: 2}
  - in: {id: 9, size: big, colour: red}
  - {out: 8}
  optimal_relocations: 8
- name: Elbow Room
  id: elbow-room
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 9, size: big, colour: magenta}
    - {id: 5, size: big, colour: blue}
    - {id: 3, size: big, colour: magenta}
  - colour: blue
    height: 3
    boxes:
    - {id: 12, size: medium, colour: white}
    - {id: 1, size: small, colour: cyan}
  - colour: blue
    height: 2
    boxes:
    - {id: 8, size: big, colour: white}
  - colour: red
    height: 3
    boxes:
    - {id: 4, size: medium, colour: yellow}
    - {id: 6, size: small, colour: magenta}
    - {id: 2, size: small, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 10, size: big, colour: green}
    - {id: 7, size: medium, colour: cyan}
    - {id: 11, size: small, colour: yellow}
  tasks:
  - {out: 10}
  - in: {id: 13, size: small, colour: blue}
  - {out: 8}
  optimal_relocations: 10
- name: Sardines
  id: sardines
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 7, size: medium, colour: white}
    - {id: 9, size: small, colour: cyan}
  - colour: green
    height: 1
    boxes:
    - {id: 8, size: medium, colour: yellow}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: yellow}
    - {id: 6, size: medium, colour: magenta}
    - {id: 10, size: small, colour: cyan}
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: big, colour: yellow}
    - {id: 11, size: small, colour: white}
  - colour: green
    height: 3
    boxes:
    - {id: 5, size: medium, colour: cyan}
    - {id: 3, size: small, colour: green}
    - {id: 2, size: small, colour: green}
  tasks:
  - {out: 7}
  - in: {id: 12, size: big, colour: red}
  - {out: 5}
  - in: {id: 13, size: big, colour: blue}
  optimal_relocations: 13
- name: Musical Chairs
  id: musical-chairs
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 8, size: medium, colour: red}
    - {id: 7, size: medium, colour: red}
    - {id: 12, size: small, colour: yellow}
  - colour: white
    height: 2
    boxes:
    - {id: 5, size: big, colour: green}
    - {id: 13, size: big, colour: magenta}
  - colour: green
    height: 3
    boxes:
    - {id: 10, size: big, colour: green}
    - {id: 9, size: medium, colour: yellow}
    - {id: 11, size: small, colour: cyan}
  - colour: red
    height: 2
    boxes:
    - {id: 1, size: medium, colour: red}
    - {id: 14, size: small, colour: yellow}
  - colour: blue
    height: 3
    boxes:
    - {id: 3, size: medium, colour: magenta}
    - {id: 4, size: small, colour: blue}
  - colour: green
    height: 3
    boxes:
    - {id: 2, size: medium, colour: yellow}
    - {id: 6, size: medium, colour: white}
  tasks:
  - in: {id: 15, size: big, colour: blue}
  - {out: 4}
  - {out: 7}
  - in: {id: 16, size: big, colour: blue}
  - {out: 2}
  optimal_relocations: 14
- name: Bottleneck
  id: bottleneck
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 7, size: big, colour: white}
    - {id: 3, size: big, colour: magenta}
    - {id: 1, size: big, colour: magenta}
  - colour: red
    height: 3
    boxes:
    - {id: 2, size: medium, colour: yellow}
  - colour: red
    height: 3
    boxes:
    - {id: 11, size: big, colour: yellow}
    - {id: 5, size: medium, colour: white}
    - {id: 8, size: medium, colour: red}
  - colour: green
    height: 3
    boxes:
    - {id: 13, size: medium, colour: white}
    - {id: 9, size: small, colour: yellow}
    - {id: 10, size: small, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: green}
    - {id: 6, size: medium, colour: white}
    - {id: 12, size: small, colour: yellow}
  tasks:
  - {out: 7}
  - in: {id: 14, size: big, colour: green}
  - {out: 4}
  - in: {id: 15, size: medium, colour: yellow}
  - {out: 2}
  - in: {id: 16, size: big, colour: green}
  - {out: 3}
  optimal_relocations: 17
- name: Full House
  id: full-house
  shelves:
  - colour: green
    height: 2
    boxes:
    - {id: 4, size: small, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 9, size: medium, colour: cyan}
    - {id: 11, size: small, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 12, size: medium, colour: yellow}
    - {id: 6, size: small, colour: green}
    - {id: 5, size: small, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 2, size: big, colour: blue}
    - {id: 7, size: medium, colour: white}
    - {id: 8, size: small, colour: blue}
  - colour: red
    height: 3
    boxes:
    - {id: 3, size: big, colour: magenta}
    - {id: 10, size: small, colour: red}
    - {id: 1, size: small, colour: yellow}
  tasks:
  - in: {id: 13, size: medium, colour: blue}
  - {out: 10}
  - in: {id: 14, size: big, colour: cyan}
  - {out: 7}
  - in: {id: 15, size: big, colour: yellow}
  - {out: 4}
  - {out: 9}
  - in: {id: 16, size: big, colour: red}
  - {out: 2}
  - in: {id: 17, size: big, colour: green}
  - in: {id: 18, size: small, colour: green}
  optimal_relocations: 22
