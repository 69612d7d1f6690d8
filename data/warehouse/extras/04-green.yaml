# A level set of the extras. Players have results for these levels, so they stay as they are.
format: 1
title: Green shelves
idea: Two choosy colours, and only white boxes at home on both.
puzzles:
- name: Green Light
  id: green-light
  tip: A green shelf takes green and white boxes. White boxes go anywhere.
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: medium, colour: red}
    - {id: 2, size: medium, colour: red}
  - colour: green
    height: 2
    boxes:
    - {id: 3, size: medium, colour: green}
  - colour: red
    height: 1
    boxes:
    - {id: 4, size: medium, colour: white}
  tasks:
  - {out: 1}
  optimal_relocations: 2
- name: Greenhorn
  id: greenhorn
  tip: Moving a white box moves a free slot from one colour to the other.
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 9, size: medium, colour: white}
    - {id: 6, size: medium, colour: red}
  - colour: green
    height: 3
    boxes:
    - {id: 1, size: medium, colour: green}
    - {id: 3, size: medium, colour: green}
  - colour: green
    height: 3
    boxes:
    - {id: 4, size: medium, colour: white}
    - {id: 5, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: medium, colour: green}
    - {id: 8, size: medium, colour: white}
    - {id: 2, size: medium, colour: red}
  tasks:
  - {out: 9}
  - {out: 7}
  optimal_relocations: 5
- name: Green Fingers
  id: green-fingers
  shelves:
  - colour: green
    height: 3
    boxes:
    - {id: 4, size: medium, colour: white}
  - colour: green
    height: 3
    boxes:
    - {id: 5, size: medium, colour: green}
    - {id: 1, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: medium, colour: green}
    - {id: 7, size: medium, colour: red}
    - {id: 6, size: medium, colour: green}
  - colour: red
    height: 2
    boxes:
    - {id: 2, size: medium, colour: red}
    - {id: 8, size: medium, colour: white}
  tasks:
  - {out: 3}
  - {out: 4}
  - {out: 5}
  optimal_relocations: 5
- name: Stop and Go
  id: stop-and-go
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 6, size: medium, colour: red}
    - {id: 7, size: medium, colour: white}
    - {id: 8, size: small, colour: red}
  - colour: green
    height: 3
    boxes:
    - {id: 4, size: small, colour: green}
    - {id: 2, size: small, colour: green}
  - colour: green
    height: 3
    boxes:
    - {id: 5, size: big, colour: green}
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: medium, colour: red}
    - {id: 3, size: small, colour: white}
  tasks:
  - {out: 6}
  - {out: 4}
  - {out: 5}
  optimal_relocations: 7
- name: Green Belt
  id: green-belt
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 3, size: big, colour: white}
    - {id: 9, size: big, colour: red}
  - colour: green
    height: 1
    boxes:
    - {id: 6, size: medium, colour: white}
  - colour: green
    height: 2
    boxes:
    - {id: 8, size: big, colour: white}
    - {id: 2, size: medium, colour: green}
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: medium, colour: red}
    - {id: 5, size: small, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: red}
    - {id: 7, size: medium, colour: green}
  tasks:
  - {out: 4}
  - {out: 3}
  - {out: 1}
  - {out: 8}
  optimal_relocations: 8
- name: Evergreen
  id: evergreen
  shelves:
  - colour: green
    height: 3
    boxes:
    - {id: 8, size: medium, colour: green}
    - {id: 3, size: small, colour: green}
    - {id: 13, size: small, colour: green}
  - colour: green
    height: 3
    boxes:
    - {id: 6, size: big, colour: white}
    - {id: 2, size: medium, colour: green}
    - {id: 15, size: small, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 10, size: small, colour: red}
    - {id: 1, size: small, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: medium, colour: green}
    - {id: 14, size: medium, colour: red}
    - {id: 9, size: small, colour: red}
  - colour: red
    height: 3
    boxes:
    - {id: 4, size: medium, colour: red}
  - colour: green
    height: 3
    boxes:
    - {id: 7, size: big, colour: white}
    - {id: 11, size: small, colour: green}
    - {id: 12, size: small, colour: green}
  tasks:
  - {out: 7}
  - {out: 5}
  - {out: 6}
  - {out: 10}
  optimal_relocations: 10
