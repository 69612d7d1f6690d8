# A level set of the extras. Players have results for these levels, so they stay as they are.
format: 1
title: The great depot
idea: Many shelves and many choices, of which few are right.
puzzles:
- name: New Premises
  id: new-premises
  tip: Most of these boxes need never move. Find the few that must.
  shelves:
  - colour: green
    height: 2
    boxes:
    - {id: 18, size: big, colour: yellow}
    - {id: 9, size: medium, colour: green}
  - colour: blue
    height: 2
    boxes:
    - {id: 14, size: small, colour: magenta}
  - colour: blue
    height: 3
    boxes:
    - {id: 11, size: medium, colour: magenta}
    - {id: 13, size: medium, colour: blue}
    - {id: 17, size: small, colour: white}
  - colour: red
    height: 3
    boxes:
    - {id: 7, size: big, colour: white}
    - {id: 8, size: medium, colour: red}
  - colour: red
    height: 3
    boxes:
    - {id: 4, size: medium, colour: magenta}
    - {id: 2, size: medium, colour: red}
    - {id: 12, size: medium, colour: red}
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: big, colour: yellow}
    - {id: 1, size: small, colour: white}
    - {id: 10, size: small, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: magenta}
    - {id: 5, size: small, colour: green}
  - colour: green
    height: 3
    boxes:
    - {id: 16, size: big, colour: yellow}
    - {id: 15, size: small, colour: yellow}
  tasks:
  - in: {id: 19, size: big, colour: red}
  - {out: 7}
  - in: {id: 20, size: medium, colour: blue}
  - {out: 16}
  optimal_relocations: 8
- name: Aisle Nine
  id: aisle-nine
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 22, size: medium, colour: cyan}
    - {id: 12, size: medium, colour: cyan}
    - {id: 5, size: small, colour: cyan}
  - colour: green
    height: 3
    boxes:
    - {id: 4, size: big, colour: green}
    - {id: 18, size: medium, colour: green}
    - {id: 10, size: small, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: small, colour: yellow}
    - {id: 16, size: small, colour: cyan}
  - colour: red
    height: 3
    boxes:
    - {id: 13, size: big, colour: red}
    - {id: 21, size: small, colour: magenta}
    - {id: 15, size: small, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 17, size: big, colour: cyan}
    - {id: 3, size: medium, colour: cyan}
    - {id: 1, size: medium, colour: green}
  - colour: green
    height: 3
    boxes:
    - {id: 19, size: medium, colour: yellow}
    - {id: 14, size: small, colour: yellow}
  - colour: red
    height: 3
    boxes:
    - {id: 11, size: big, colour: yellow}
    - {id: 9, size: small, colour: white}
  - colour: blue
    height: 2
    boxes:
    - {id: 8, size: small, colour: magenta}
    - {id: 2, size: small, colour: cyan}
  - colour: white
    height: 2
    boxes:
    - {id: 6, size: medium, colour: magenta}
    - {id: 20, size: small, colour: red}
  tasks:
  - in: {id: 23, size: big, colour: green}
  - {out: 4}
  - {out: 22}
  - in: {id: 24, size: big, colour: red}
  optimal_relocations: 9
- name: Needle in a Haystack
  id: needle-in-a-haystack
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 8, size: big, colour: blue}
    - {id: 13, size: medium, colour: blue}
    - {id: 6, size: small, colour: magenta}
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: big, colour: cyan}
    - {id: 14, size: small, colour: white}
    - {id: 19, size: small, colour: blue}
  - colour: white
    height: 1
    boxes:
    - {id: 21, size: big, colour: magenta}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: big, colour: green}
    - {id: 4, size: medium, colour: magenta}
    - {id: 9, size: small, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 15, size: medium, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 20, size: big, colour: green}
    - {id: 12, size: small, colour: green}
    - {id: 22, size: small, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 17, size: medium, colour: white}
    - {id: 18, size: small, colour: white}
  - colour: green
    height: 1
    boxes:
    - {id: 11, size: small, colour: cyan}
  - colour: red
    height: 2
    boxes:
    - {id: 10, size: medium, colour: white}
    - {id: 16, size: medium, colour: red}
  - colour: red
    height: 3
    boxes:
    - {id: 2, size: big, colour: magenta}
    - {id: 7, size: medium, colour: yellow}
    - {id: 3, size: medium, colour: magenta}
  tasks:
  - in: {id: 23, size: big, colour: red}
  - {out: 8}
  - in: {id: 24, size: big, colour: red}
  - {out: 20}
  optimal_relocations: 9
- name: Stocktake
  id: stocktake
  shelves:
  - colour: red
    height: 2
    boxes:
    - {id: 19, size: medium, colour: yellow}
    - {id: 10, size: small, colour: red}
  - colour: white
    height: 1
    boxes:
    - {id: 11, size: big, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 3, size: small, colour: blue}
    - {id: 6, size: small, colour: cyan}
  - colour: red
    height: 3
    boxes:
    - {id: 22, size: big, colour: magenta}
    - {id: 4, size: small, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 12, size: big, colour: yellow}
    - {id: 20, size: medium, colour: green}
    - {id: 14, size: medium, colour: cyan}
  - colour: red
    height: 1
    boxes:
    - {id: 7, size: big, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 21, size: medium, colour: cyan}
    - {id: 15, size: medium, colour: green}
    - {id: 5, size: small, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: medium, colour: blue}
    - {id: 1, size: small, colour: cyan}
    - {id: 2, size: small, colour: cyan}
  - colour: blue
    height: 3
    boxes:
    - {id: 13, size: big, colour: magenta}
    - {id: 16, size: big, colour: blue}
    - {id: 18, size: medium, colour: blue}
  - colour: green
    height: 3
    boxes:
    - {id: 17, size: big, colour: yellow}
    - {id: 9, size: medium, colour: cyan}
  tasks:
  - in: {id: 23, size: big, colour: green}
  - {out: 16}
  - in: {id: 24, size: big, colour: green}
  - {out: 21}
  - {out: 8}
  - in: {id: 25, size: small, colour: red}
  optimal_relocations: 11
- name: Night Freight
  id: night-freight
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 4, size: medium, colour: blue}
    - {id: 13, size: small, colour: green}
  - colour: white
    height: 1
    boxes:
    - {id: 17, size: big, colour: green}
  - colour: green
    height: 3
    boxes:
    - {id: 19, size: medium, colour: green}
    - {id: 16, size: medium, colour: white}
    - {id: 5, size: small, colour: cyan}
  - colour: blue
    height: 3
    boxes:
    - {id: 6, size: small, colour: magenta}
    - {id: 21, size: small, colour: cyan}
  - colour: blue
    height: 3
    boxes:
    - {id: 7, size: big, colour: magenta}
    - {id: 18, size: big, colour: cyan}
    - {id: 3, size: small, colour: magenta}
  - colour: green
    height: 1
    boxes:
    - {id: 22, size: small, colour: white}
  - colour: red
    height: 3
    boxes:
    - {id: 20, size: medium, colour: red}
    - {id: 8, size: small, colour: white}
  - colour: green
    height: 3
    boxes:
    - {id: 12, size: big, colour: cyan}
    - {id: 2, size: medium, colour: yellow}
  - colour: white
    height: 2
    boxes:
    - {id: 9, size: big, colour: blue}
    - {id: 1, size: medium, colour: red}
  - colour: blue
    height: 2
    boxes:
    - {id: 10, size: big, colour: blue}
    - {id: 11, size: small, colour: cyan}
  - colour: red
    height: 2
    boxes:
    - {id: 14, size: small, colour: yellow}
    - {id: 15, size: small, colour: magenta}
  tasks:
  - in: {id: 23, size: big, colour: red}
  - {out: 19}
  - {out: 12}
  - in: {id: 24, size: big, colour: red}
  - in: {id: 25, size: big, colour: red}
  - {out: 7}
  optimal_relocations: 11
- name: Keys to the Depot
  id: keys-to-the-depot
  shelves:
  - colour: white
    height: 1
    boxes:
    - {id: 21, size: small, colour: blue}
  - colour: green
    height: 1
    boxes:
    - {id: 12, size: small, colour: yellow}
  - colour: blue
    height: 3
    boxes:
    - {id: 4, size: medium, colour: white}
    - {id: 15, size: medium, colour: white}
    - {id: 9, size: medium, colour: magenta}
  - colour: blue
    height: 3
    boxes:
    - {id: 8, size: big, colour: blue}
    - {id: 13, size: big, colour: white}
    - {id: 10, size: small, colour: magenta}
  - colour: red
    height: 2
    boxes:
    - {id: 1, size: big, colour: white}
    - {id: 20, size: small, colour: yellow}
  - colour: red
    height: 1
    boxes:
    - {id: 18, size: big, colour: red}
  - colour: blue
    height: 2
    boxes:
    - {id: 17, size: medium, colour: cyan}
    - {id: 6, size: medium, colour: magenta}
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: small, colour: magenta}
    - {id: 11, size: small, colour: yellow}
  - colour: white
    height: 3
    boxes:
    - {id: 16, size: medium, colour: magenta}
    - {id: 22, size: small, colour: yellow}
    - {id: 3, size: small, colour: blue}
  - colour: green
    height: 2
    boxes:
    - {id: 14, size: small, colour: white}
  - colour: green
    height: 1
    boxes: []
  - colour: red
    height: 3
    boxes:
    - {id: 19, size: big, colour: magenta}
    - {id: 5, size: big, colour: white}
    - {id: 7, size: small, colour: magenta}
  tasks:
  - {out: 4}
  - in: {id: 23, size: medium, colour: green}
  - {out: 8}
  - in: {id: 24, size: small, colour: red}
  - {out: 2}
  - in: {id: 25, size: big, colour: red}
  - {out: 19}
  optimal_relocations: 11
