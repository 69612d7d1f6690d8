# A level set of the extras. Players have results for these levels, so they stay as they are.
format: 1
title: First shift
idea: Only the top box moves, so think where you put it down.
puzzles:
- name: Clocking In
  id: clocking-in
  tip: Take the ordered box to the lorry. Shipping is free.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: medium, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: medium, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: white}
  tasks:
  - {out: 2}
  - {out: 3}
  optimal_relocations: 0
- name: In the Way
  id: in-the-way
  tip: Only a top box can move. Each move from shelf to shelf counts.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: medium, colour: white}
    - {id: 2, size: medium, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: white}
  - colour: white
    height: 1
    boxes:
    - {id: 4, size: medium, colour: white}
  tasks:
  - {out: 1}
  optimal_relocations: 1
- name: Next in Line
  id: next-in-line
  tip: Look at the next order before you put a box down.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: medium, colour: white}
    - {id: 4, size: medium, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: medium, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: white}
  tasks:
  - {out: 1}
  - {out: 2}
  optimal_relocations: 1
- name: Mind the Gap
  id: mind-the-gap
  tip: A box does no harm on top of one that leaves after it.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: medium, colour: white}
    - {id: 2, size: medium, colour: white}
    - {id: 3, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 5, size: medium, colour: white}
  tasks:
  - {out: 1}
  - {out: 3}
  - {out: 5}
  optimal_relocations: 2
- name: One Step Back
  id: one-step-back
  tip: An extra move now can save two later.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 4, size: medium, colour: white}
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 3, size: medium, colour: white}
    - {id: 5, size: medium, colour: white}
    - {id: 1, size: medium, colour: white}
  tasks:
  - {out: 3}
  - {out: 4}
  - {out: 2}
  optimal_relocations: 3
- name: End of Probation
  id: end-of-probation
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: medium, colour: white}
    - {id: 2, size: medium, colour: white}
    - {id: 8, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: medium, colour: white}
    - {id: 3, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: white}
    - {id: 7, size: medium, colour: white}
    - {id: 9, size: medium, colour: white}
  tasks:
  - {out: 4}
  - {out: 5}
  - {out: 1}
  - {out: 6}
  - {out: 7}
  optimal_relocations: 6
