# A level set of the extras. Players have results for these levels, so they stay as they are.
format: 1
title: The long queue
idea: Read the whole queue first. The cheap way now is dear later.
puzzles:
- name: A Stitch in Time
  id: a-stitch-in-time
  tip: Read the whole queue before your first move.
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 6, size: big, colour: cyan}
    - {id: 4, size: small, colour: white}
    - {id: 3, size: small, colour: cyan}
  - colour: green
    height: 1
    boxes: []
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: medium, colour: yellow}
    - {id: 2, size: small, colour: magenta}
  - colour: red
    height: 2
    boxes:
    - {id: 5, size: big, colour: red}
  tasks:
  - {out: 6}
  - in: {id: 7, size: small, colour: green}
  - in: {id: 8, size: medium, colour: green}
  - {out: 3}
  - in: {id: 9, size: big, colour: green}
  optimal_relocations: 5
- name: Forward Planning
  id: forward-planning
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 10, size: medium, colour: red}
    - {id: 7, size: small, colour: red}
  - colour: green
    height: 3
    boxes:
    - {id: 11, size: big, colour: cyan}
    - {id: 1, size: medium, colour: yellow}
  - colour: blue
    height: 3
    boxes:
    - {id: 3, size: big, colour: blue}
    - {id: 6, size: big, colour: blue}
    - {id: 9, size: small, colour: magenta}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: big, colour: blue}
    - {id: 4, size: big, colour: cyan}
  - colour: red
    height: 2
    boxes:
    - {id: 5, size: big, colour: yellow}
    - {id: 2, size: small, colour: yellow}
  tasks:
  - {out: 3}
  - in: {id: 12, size: big, colour: yellow}
  - {out: 10}
  - in: {id: 13, size: big, colour: green}
  - {out: 1}
  - in: {id: 14, size: medium, colour: magenta}
  optimal_relocations: 7
- name: Last In First Out
  id: last-in-first-out
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: big, colour: magenta}
    - {id: 5, size: medium, colour: green}
    - {id: 11, size: small, colour: yellow}
  - colour: blue
    height: 3
    boxes:
    - {id: 4, size: big, colour: white}
    - {id: 6, size: medium, colour: cyan}
    - {id: 2, size: medium, colour: magenta}
  - colour: blue
    height: 2
    boxes:
    - {id: 7, size: big, colour: white}
  - colour: red
    height: 3
    boxes:
    - {id: 8, size: big, colour: red}
  - colour: green
    height: 3
    boxes:
    - {id: 9, size: medium, colour: green}
    - {id: 10, size: medium, colour: green}
    - {id: 1, size: small, colour: white}
  tasks:
  - {out: 9}
  - in: {id: 12, size: small, colour: blue}
  - in: {id: 13, size: big, colour: blue}
  - {out: 6}
  - in: {id: 14, size: medium, colour: green}
  - {out: 5}
  - {out: 8}
  optimal_relocations: 9
- name: Just in Time
  id: just-in-time
  shelves:
  - colour: red
    height: 2
    boxes:
    - {id: 4, size: big, colour: red}
    - {id: 6, size: medium, colour: magenta}
  - colour: green
    height: 3
    boxes:
    - {id: 3, size: big, colour: white}
    - {id: 2, size: medium, colour: cyan}
  - colour: blue
    height: 3
    boxes:
    - {id: 12, size: medium, colour: blue}
  - colour: green
    height: 2
    boxes:
    - {id: 1, size: small, colour: green}
    - {id: 9, size: small, colour: cyan}
  - colour: red
    height: 3
    boxes:
    - {id: 7, size: big, colour: yellow}
    - {id: 11, size: big, colour: yellow}
    - {id: 10, size: small, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 8, size: medium, colour: magenta}
    - {id: 5, size: small, colour: green}
  tasks:
  - {out: 7}
  - in: {id: 13, size: big, colour: blue}
  - {out: 3}
  - in: {id: 14, size: medium, colour: red}
  - {out: 12}
  - in: {id: 15, size: big, colour: green}
  - {out: 2}
  optimal_relocations: 11
- name: Rush Hour
  id: rush-hour
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 10, size: big, colour: magenta}
    - {id: 5, size: big, colour: magenta}
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: big, colour: white}
    - {id: 1, size: medium, colour: red}
    - {id: 8, size: small, colour: cyan}
  - colour: red
    height: 2
    boxes:
    - {id: 2, size: small, colour: white}
    - {id: 4, size: small, colour: magenta}
  - colour: green
    height: 2
    boxes:
    - {id: 6, size: big, colour: green}
    - {id: 12, size: small, colour: cyan}
  - colour: blue
    height: 3
    boxes:
    - {id: 13, size: big, colour: cyan}
    - {id: 3, size: big, colour: cyan}
    - {id: 11, size: small, colour: blue}
  - colour: green
    height: 3
    boxes:
    - {id: 9, size: medium, colour: green}
  tasks:
  - in: {id: 14, size: big, colour: red}
  - {out: 13}
  - {out: 10}
  - in: {id: 15, size: small, colour: red}
  - in: {id: 16, size: small, colour: red}
  - {out: 9}
  - in: {id: 17, size: big, colour: magenta}
  - {out: 11}
  optimal_relocations: 13
- name: Double Shift
  id: double-shift
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: big, colour: green}
    - {id: 5, size: medium, colour: green}
    - {id: 1, size: small, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 15, size: medium, colour: magenta}
    - {id: 14, size: small, colour: cyan}
  - colour: green
    height: 3
    boxes:
    - {id: 2, size: big, colour: green}
    - {id: 12, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 11, size: medium, colour: green}
    - {id: 9, size: medium, colour: yellow}
    - {id: 6, size: small, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 3, size: big, colour: blue}
    - {id: 13, size: big, colour: magenta}
    - {id: 10, size: small, colour: cyan}
  - colour: red
    height: 3
    boxes:
    - {id: 4, size: big, colour: white}
    - {id: 8, size: small, colour: red}
  tasks:
  - in: {id: 16, size: big, colour: red}
  - {out: 2}
  - in: {id: 17, size: medium, colour: red}
  - {out: 15}
  - {out: 5}
  - in: {id: 18, size: medium, colour: magenta}
  - {out: 13}
  - in: {id: 19, size: big, colour: yellow}
  - in: {id: 20, size: big, colour: magenta}
  optimal_relocations: 15
