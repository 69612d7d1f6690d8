# A level set of the extras. Players have results for these levels, so they stay as they are.
format: 1
title: Big and small
idea: A box never stands on a smaller one.
puzzles:
- name: Heavy Goods
  id: heavy-goods
  tip: A box cannot stand on a smaller one.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: big, colour: white}
    - {id: 2, size: big, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: small, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: big, colour: white}
  tasks:
  - {out: 1}
  optimal_relocations: 1
- name: Floor Space
  id: floor-space
  tip: Any box may stand on the floor of a shelf. Clear one.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: big, colour: white}
    - {id: 2, size: big, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: small, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 4, size: medium, colour: white}
  tasks:
  - {out: 1}
  optimal_relocations: 2
- name: Little and Large
  id: little-and-large
  tip: A small box spoils a shelf for everything bigger.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: big, colour: white}
    - {id: 5, size: medium, colour: white}
    - {id: 6, size: small, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: big, colour: white}
    - {id: 4, size: small, colour: white}
    - {id: 1, size: small, colour: white}
  - colour: white
    height: 3
    boxes: []
  tasks:
  - {out: 3}
  - {out: 6}
  optimal_relocations: 4
- name: Middle Management
  id: middle-management
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: big, colour: white}
    - {id: 5, size: medium, colour: white}
    - {id: 7, size: small, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: small, colour: white}
  - colour: white
    height: 1
    boxes:
    - {id: 6, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 2, size: medium, colour: white}
    - {id: 3, size: small, colour: white}
  tasks:
  - {out: 4}
  - {out: 1}
  optimal_relocations: 4
- name: Nesting Instinct
  id: nesting-instinct
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: small, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: small, colour: white}
    - {id: 4, size: small, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: big, colour: white}
    - {id: 2, size: medium, colour: white}
    - {id: 7, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: medium, colour: white}
    - {id: 5, size: small, colour: white}
    - {id: 9, size: small, colour: white}
  tasks:
  - {out: 3}
  - {out: 6}
  - {out: 8}
  optimal_relocations: 6
- name: Top Heavy
  id: top-heavy
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 10, size: big, colour: white}
    - {id: 1, size: big, colour: white}
    - {id: 2, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: big, colour: white}
    - {id: 7, size: big, colour: white}
    - {id: 3, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 11, size: big, colour: white}
    - {id: 12, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 9, size: small, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: medium, colour: white}
    - {id: 6, size: medium, colour: white}
    - {id: 8, size: medium, colour: white}
  tasks:
  - {out: 5}
  - {out: 10}
  - {out: 4}
  - {out: 8}
  optimal_relocations: 8
