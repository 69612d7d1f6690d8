# A level set of the extras. Players have results for these levels, so they stay as they are.
format: 1
title: Goods in
idea: Boxes arrive too, and where you shelve them matters.
puzzles:
- name: Sign Here
  id: sign-here
  tip: Take the new box from the lorry to a shelf. Shelving is free.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: big, colour: white}
  - colour: red
    height: 2
    boxes:
    - {id: 2, size: small, colour: red}
  - colour: green
    height: 2
    boxes:
    - {id: 3, size: medium, colour: green}
  tasks:
  - in: {id: 4, size: medium, colour: red}
  - in: {id: 5, size: small, colour: yellow}
  optimal_relocations: 0
- name: Make Room
  id: make-room
  tip: The delivery will wait at the dock while you clear a place for it.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: big, colour: white}
    - {id: 2, size: small, colour: white}
  - colour: blue
    height: 2
    boxes:
    - {id: 3, size: medium, colour: blue}
  - colour: red
    height: 2
    boxes:
    - {id: 4, size: medium, colour: red}
  tasks:
  - in: {id: 5, size: big, colour: green}
  - {out: 3}
  optimal_relocations: 1
- name: Reserved Parking
  id: reserved-parking
  tip: Where you shelve a box decides what will fit next.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: small, colour: red}
  - colour: green
    height: 3
    boxes:
    - {id: 1, size: medium, colour: yellow}
  - colour: blue
    height: 3
    boxes:
    - {id: 7, size: big, colour: magenta}
    - {id: 5, size: medium, colour: cyan}
    - {id: 4, size: small, colour: white}
  - colour: red
    height: 3
    boxes:
    - {id: 6, size: big, colour: magenta}
    - {id: 2, size: big, colour: magenta}
  tasks:
  - in: {id: 8, size: big, colour: cyan}
  - {out: 7}
  - in: {id: 9, size: medium, colour: red}
  optimal_relocations: 3
- name: Special Delivery
  id: special-delivery
  shelves:
  - colour: blue
    height: 3
    boxes:
    - {id: 4, size: big, colour: white}
    - {id: 3, size: medium, colour: blue}
    - {id: 5, size: small, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: big, colour: magenta}
    - {id: 2, size: small, colour: red}
  - colour: red
    height: 3
    boxes:
    - {id: 1, size: big, colour: red}
    - {id: 9, size: medium, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 7, size: big, colour: white}
    - {id: 6, size: small, colour: yellow}
  tasks:
  - {out: 4}
  - in: {id: 10, size: big, colour: yellow}
  - in: {id: 11, size: small, colour: green}
  - {out: 9}
  optimal_relocations: 6
- name: Morning Post
  id: morning-post
  shelves:
  - colour: red
    height: 3
    boxes:
    - {id: 9, size: big, colour: yellow}
    - {id: 11, size: big, colour: yellow}
  - colour: green
    height: 3
    boxes:
    - {id: 10, size: big, colour: green}
    - {id: 7, size: big, colour: yellow}
  - colour: blue
    height: 3
    boxes:
    - {id: 4, size: medium, colour: magenta}
    - {id: 6, size: medium, colour: cyan}
    - {id: 1, size: small, colour: blue}
  - colour: red
    height: 3
    boxes:
    - {id: 3, size: big, colour: magenta}
    - {id: 2, size: small, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 5, size: big, colour: blue}
    - {id: 8, size: medium, colour: white}
  tasks:
  - {out: 4}
  - in: {id: 12, size: medium, colour: yellow}
  - in: {id: 13, size: big, colour: white}
  - {out: 10}
  - in: {id: 14, size: big, colour: blue}
  optimal_relocations: 8
- name: Return to Sender
  id: return-to-sender
  shelves:
  - colour: green
    height: 2
    boxes:
    - {id: 9, size: big, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: small, colour: yellow}
    - {id: 5, size: small, colour: cyan}
  - colour: green
    height: 3
    boxes:
    - {id: 3, size: big, colour: white}
    - {id: 10, size: medium, colour: cyan}
    - {id: 8, size: small, colour: cyan}
  - colour: blue
    height: 2
    boxes:
    - {id: 7, size: big, colour: magenta}
    - {id: 6, size: small, colour: magenta}
  - colour: red
    height: 3
    boxes:
    - {id: 11, size: medium, colour: yellow}
    - {id: 13, size: medium, colour: red}
  - colour: blue
    height: 3
    boxes:
    - {id: 1, size: big, colour: cyan}
    - {id: 12, size: medium, colour: white}
    - {id: 4, size: small, colour: cyan}
  tasks:
  - in: {id: 14, size: big, colour: red}
  - {out: 1}
  - in: {id: 15, size: big, colour: red}
  - {out: 11}
  - in: {id: 16, size: big, colour: cyan}
  optimal_relocations: 10
