# A level set of the extras. Players have results for these levels, so they stay as they are.
format: 1
title: Red shelves
idea: Red shelves are choosy, which makes white ones precious.
puzzles:
- name: Seeing Red
  id: seeing-red
  tip: A red shelf takes red and white boxes, but no blue or green ones.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: medium, colour: white}
    - {id: 2, size: medium, colour: blue}
  - colour: red
    height: 2
    boxes: []
  - colour: white
    height: 1
    boxes:
    - {id: 3, size: medium, colour: red}
  tasks:
  - {out: 1}
  optimal_relocations: 2
- name: Red Tape
  id: red-tape
  tip: A white shelf takes anything. Save its room for boxes that need it.
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 3, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: medium, colour: red}
    - {id: 1, size: medium, colour: blue}
    - {id: 2, size: medium, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: medium, colour: white}
    - {id: 4, size: medium, colour: white}
  tasks:
  - {out: 5}
  - {out: 6}
  optimal_relocations: 4
- name: Red Herring
  id: red-herring
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 5, size: medium, colour: white}
  - colour: red
    height: 3
    boxes:
    - {id: 4, size: medium, colour: white}
    - {id: 1, size: medium, colour: white}
    - {id: 7, size: medium, colour: red}
  - colour: white
    height: 1
    boxes:
    - {id: 6, size: medium, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: medium, colour: blue}
    - {id: 2, size: medium, colour: blue}
  tasks:
  - {out: 4}
  - {out: 5}
  - {out: 3}
  optimal_relocations: 5
- name: In the Red
  id: in-the-red
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: big, colour: red}
    - {id: 2, size: big, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 9, size: big, colour: red}
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: big, colour: red}
    - {id: 8, size: big, colour: red}
    - {id: 4, size: small, colour: white}
  - colour: red
    height: 3
    boxes:
    - {id: 7, size: big, colour: red}
    - {id: 3, size: small, colour: red}
    - {id: 6, size: small, colour: white}
  tasks:
  - {out: 7}
  - {out: 5}
  - {out: 1}
  optimal_relocations: 6
- name: Red Carpet
  id: red-carpet
  shelves:
  - colour: red
    height: 2
    boxes:
    - {id: 5, size: medium, colour: red}
    - {id: 4, size: medium, colour: red}
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: small, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 7, size: small, colour: blue}
    - {id: 10, size: small, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: medium, colour: green}
    - {id: 8, size: medium, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: big, colour: blue}
    - {id: 9, size: medium, colour: white}
    - {id: 3, size: medium, colour: red}
  tasks:
  - {out: 2}
  - {out: 6}
  - {out: 3}
  - {out: 7}
  optimal_relocations: 7
- name: Red Letter Day
  id: red-letter-day
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 4, size: big, colour: white}
    - {id: 3, size: big, colour: white}
    - {id: 10, size: small, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: medium, colour: red}
    - {id: 1, size: medium, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 11, size: big, colour: green}
    - {id: 9, size: medium, colour: green}
  - colour: red
    height: 3
    boxes:
    - {id: 6, size: big, colour: red}
    - {id: 5, size: medium, colour: red}
    - {id: 12, size: small, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: small, colour: white}
    - {id: 2, size: small, colour: red}
  tasks:
  - {out: 4}
  - {out: 7}
  - {out: 11}
  - {out: 8}
  optimal_relocations: 9
