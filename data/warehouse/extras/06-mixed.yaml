# A level set of the extras. Players have results for these levels, so they stay as they are.
format: 1
title: Mixed colours
idea: Yellow, cyan and magenta boxes each fit two colours of shelf.
puzzles:
- name: Mellow Yellow
  id: mellow-yellow
  tip: Yellow is red and green mixed. It fits both kinds of shelf.
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: medium, colour: red}
    - {id: 2, size: medium, colour: red}
  - colour: red
    height: 1
    boxes:
    - {id: 3, size: medium, colour: yellow}
  - colour: green
    height: 2
    boxes:
    - {id: 4, size: medium, colour: green}
  - colour: blue
    height: 2
    boxes:
    - {id: 5, size: medium, colour: blue}
  tasks:
  - {out: 1}
  optimal_relocations: 2
- name: Colour Wheel
  id: colour-wheel
  tip: Cyan fits green and blue shelves. Magenta fits blue and red ones.
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: medium, colour: red}
    - {id: 2, size: medium, colour: yellow}
  - colour: green
    height: 2
    boxes:
    - {id: 3, size: medium, colour: green}
    - {id: 4, size: medium, colour: cyan}
  - colour: blue
    height: 2
    boxes:
    - {id: 5, size: medium, colour: blue}
    - {id: 6, size: medium, colour: magenta}
  - colour: red
    height: 1
    boxes:
    - {id: 7, size: medium, colour: red}
  - colour: blue
    height: 1
    boxes: []
  tasks:
  - {out: 1}
  - {out: 5}
  optimal_relocations: 3
- name: Round the Houses
  id: round-the-houses
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 2, size: medium, colour: magenta}
    - {id: 5, size: medium, colour: magenta}
    - {id: 4, size: medium, colour: magenta}
  - colour: blue
    height: 1
    boxes: []
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: medium, colour: blue}
  - colour: green
    height: 3
    boxes:
    - {id: 7, size: medium, colour: yellow}
    - {id: 3, size: medium, colour: cyan}
    - {id: 6, size: medium, colour: cyan}
  tasks:
  - {out: 7}
  - {out: 2}
  - {out: 1}
  optimal_relocations: 6
- name: Go-Betweens
  id: go-betweens
  shelves:
  - colour: green
    height: 2
    boxes:
    - {id: 5, size: small, colour: cyan}
  - colour: red
    height: 3
    boxes:
    - {id: 4, size: big, colour: yellow}
    - {id: 9, size: small, colour: magenta}
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: medium, colour: blue}
    - {id: 3, size: medium, colour: cyan}
  - colour: blue
    height: 3
    boxes:
    - {id: 8, size: big, colour: blue}
    - {id: 2, size: medium, colour: magenta}
    - {id: 6, size: medium, colour: magenta}
  - colour: green
    height: 2
    boxes:
    - {id: 7, size: small, colour: green}
  tasks:
  - {out: 8}
  - {out: 1}
  - {out: 4}
  optimal_relocations: 7
- name: Paint Shop
  id: paint-shop
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 13, size: big, colour: yellow}
    - {id: 3, size: medium, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 11, size: big, colour: cyan}
    - {id: 14, size: medium, colour: blue}
    - {id: 12, size: small, colour: cyan}
  - colour: red
    height: 3
    boxes: []
  - colour: green
    height: 3
    boxes:
    - {id: 5, size: medium, colour: cyan}
    - {id: 1, size: small, colour: cyan}
    - {id: 8, size: small, colour: yellow}
  - colour: blue
    height: 3
    boxes:
    - {id: 9, size: big, colour: cyan}
    - {id: 2, size: medium, colour: magenta}
    - {id: 10, size: small, colour: cyan}
  - colour: green
    height: 3
    boxes:
    - {id: 7, size: big, colour: cyan}
    - {id: 6, size: medium, colour: cyan}
    - {id: 4, size: medium, colour: green}
  tasks:
  - {out: 5}
  - {out: 13}
  - {out: 7}
  - {out: 9}
  optimal_relocations: 11
- name: Full Spectrum
  id: full-spectrum
  shelves:
  - colour: green
    height: 3
    boxes:
    - {id: 9, size: medium, colour: cyan}
    - {id: 2, size: medium, colour: green}
    - {id: 6, size: small, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 10, size: big, colour: cyan}
    - {id: 13, size: small, colour: yellow}
  - colour: blue
    height: 1
    boxes: []
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: big, colour: magenta}
    - {id: 7, size: medium, colour: blue}
  - colour: red
    height: 3
    boxes:
    - {id: 3, size: big, colour: yellow}
    - {id: 4, size: small, colour: red}
  - colour: red
    height: 1
    boxes:
    - {id: 8, size: medium, colour: magenta}
  - colour: blue
    height: 3
    boxes:
    - {id: 12, size: big, colour: magenta}
    - {id: 5, size: big, colour: cyan}
    - {id: 11, size: medium, colour: cyan}
  tasks:
  - {out: 9}
  - {out: 3}
  - {out: 10}
  - {out: 1}
  - {out: 12}
  optimal_relocations: 12
