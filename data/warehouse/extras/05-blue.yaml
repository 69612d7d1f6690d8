# A level set of the extras. Players have results for these levels, so they stay as they are.
format: 1
title: Blue shelves
idea: Three colours share one warehouse, and room has to be passed between them.
puzzles:
- name: Out of the Blue
  id: out-of-the-blue
  tip: A blue shelf takes blue and white boxes. Pass the free slot along.
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: medium, colour: blue}
    - {id: 2, size: medium, colour: blue}
  - colour: white
    height: 1
    boxes:
    - {id: 3, size: medium, colour: red}
  - colour: red
    height: 1
    boxes:
    - {id: 4, size: medium, colour: white}
  - colour: green
    height: 2
    boxes:
    - {id: 5, size: medium, colour: green}
  tasks:
  - {out: 1}
  optimal_relocations: 3
- name: Blueprint
  id: blueprint
  shelves:
  - colour: blue
    height: 2
    boxes:
    - {id: 6, size: medium, colour: blue}
  - colour: blue
    height: 3
    boxes:
    - {id: 2, size: medium, colour: blue}
    - {id: 7, size: medium, colour: blue}
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: medium, colour: white}
    - {id: 8, size: medium, colour: white}
    - {id: 4, size: medium, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: medium, colour: green}
    - {id: 5, size: medium, colour: red}
  tasks:
  - {out: 3}
  - {out: 1}
  optimal_relocations: 5
- name: Blue Collar
  id: blue-collar
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 6, size: medium, colour: red}
    - {id: 3, size: medium, colour: white}
    - {id: 8, size: medium, colour: red}
  - colour: blue
    height: 3
    boxes: []
  - colour: green
    height: 3
    boxes:
    - {id: 1, size: medium, colour: white}
    - {id: 5, size: medium, colour: white}
    - {id: 9, size: medium, colour: white}
  - colour: blue
    height: 2
    boxes:
    - {id: 4, size: medium, colour: blue}
    - {id: 7, size: medium, colour: blue}
  - colour: white
    height: 1
    boxes:
    - {id: 2, size: medium, colour: green}
  tasks:
  - {out: 6}
  - {out: 1}
  - {out: 8}
  optimal_relocations: 6
- name: Monday Blues
  id: monday-blues
  shelves:
  - colour: red
    height: 2
    boxes:
    - {id: 3, size: medium, colour: white}
    - {id: 9, size: small, colour: white}
  - colour: blue
    height: 3
    boxes:
    - {id: 2, size: small, colour: blue}
  - colour: green
    height: 2
    boxes:
    - {id: 5, size: big, colour: green}
    - {id: 10, size: medium, colour: white}
  - colour: blue
    height: 3
    boxes:
    - {id: 8, size: big, colour: blue}
    - {id: 1, size: small, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: big, colour: white}
    - {id: 6, size: big, colour: white}
    - {id: 7, size: big, colour: red}
  tasks:
  - {out: 4}
  - {out: 2}
  - {out: 8}
  optimal_relocations: 7
- name: True Blue
  id: true-blue
  shelves:
  - colour: green
    height: 3
    boxes:
    - {id: 8, size: big, colour: green}
    - {id: 3, size: big, colour: green}
    - {id: 7, size: medium, colour: white}
  - colour: blue
    height: 3
    boxes:
    - {id: 5, size: big, colour: white}
    - {id: 6, size: big, colour: white}
  - colour: red
    height: 3
    boxes:
    - {id: 10, size: big, colour: red}
    - {id: 11, size: small, colour: white}
    - {id: 14, size: small, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 12, size: big, colour: blue}
    - {id: 4, size: small, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: big, colour: white}
    - {id: 15, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: big, colour: red}
    - {id: 9, size: big, colour: green}
    - {id: 13, size: medium, colour: white}
  tasks:
  - {out: 2}
  - {out: 5}
  - {out: 8}
  - {out: 10}
  optimal_relocations: 10
- name: Blue Moon
  id: blue-moon
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 4, size: big, colour: blue}
    - {id: 8, size: big, colour: blue}
    - {id: 14, size: medium, colour: blue}
  - colour: blue
    height: 3
    boxes:
    - {id: 15, size: medium, colour: white}
    - {id: 13, size: medium, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 10, size: big, colour: white}
    - {id: 12, size: medium, colour: white}
  - colour: red
    height: 3
    boxes:
    - {id: 9, size: medium, colour: red}
    - {id: 1, size: small, colour: white}
    - {id: 6, size: small, colour: red}
  - colour: green
    height: 3
    boxes:
    - {id: 3, size: big, colour: white}
    - {id: 7, size: medium, colour: green}
  - colour: blue
    height: 3
    boxes:
    - {id: 11, size: big, colour: blue}
    - {id: 5, size: big, colour: blue}
    - {id: 2, size: small, colour: blue}
  tasks:
  - {out: 11}
  - {out: 9}
  - {out: 4}
  - {out: 3}
  optimal_relocations: 11
