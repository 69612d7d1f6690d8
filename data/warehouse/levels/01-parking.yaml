# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.
format: 1
title: Parking
idea: Put a box down where it will not be in the way again.
learnt: You look at the next orders before you put a box down.
puzzles:
- name: First Day
  id: first-day
  tip: Only a top box can move. Park box 3, then drag boxes 1 and 2 to the lorry.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: medium, colour: red}
    - {id: 3, size: medium, colour: yellow}
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: medium, colour: blue}
  - colour: white
    height: 1
    boxes: []
  tasks:
  - {out: 1}
  - {out: 2}
  optimal_relocations: 1
- name: No Parking
  id: no-parking
  tip: The tags 2nd and 3rd mark boxes that are ordered next. Do not cover them.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: medium, colour: green}
  - colour: white
    height: 3
    boxes:
    - {id: 1, size: medium, colour: red}
    - {id: 4, size: medium, colour: yellow}
    - {id: 5, size: medium, colour: blue}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 6, size: medium, colour: magenta}
  tasks:
  - {out: 1}
  - {out: 2}
  - {out: 3}
  optimal_relocations: 2
- name: Short Stay
  id: short-stay
  tip: A box does no harm on top of one that leaves after it.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: green}
  - colour: white
    height: 2
    boxes:
    - {id: 1, size: medium, colour: blue}
    - {id: 4, size: medium, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: medium, colour: cyan}
  - colour: white
    height: 2
    boxes:
    - {id: 5, size: medium, colour: yellow}
  tasks:
  - {out: 1}
  - {out: 2}
  - {out: 3}
  - {out: 4}
  - {out: 5}
  optimal_relocations: 1
- name: Valet Service
  id: valet-service
  tip: Shipping is free. Par is the fewest moves from shelf to shelf that can do it.
  shelves:
  - colour: white
    height: 2
    boxes:
    - {id: 2, size: medium, colour: blue}
    - {id: 1, size: medium, colour: magenta}
  - colour: white
    height: 3
    boxes:
    - {id: 5, size: medium, colour: yellow}
    - {id: 6, size: medium, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: blue}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: magenta}
    - {id: 7, size: medium, colour: green}
  tasks:
  - {out: 2}
  - {out: 3}
  - {out: 5}
  optimal_relocations: 3
- name: Double Parked
  id: double-parked
  tip: Box 6 is ordered too. Where can it wait without being in the way?
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: medium, colour: cyan}
    - {id: 2, size: medium, colour: red}
  - colour: white
    height: 2
    boxes:
    - {id: 5, size: medium, colour: magenta}
    - {id: 6, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 4, size: medium, colour: cyan}
    - {id: 1, size: medium, colour: blue}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: medium, colour: yellow}
    - {id: 3, size: medium, colour: blue}
  tasks:
  - {out: 5}
  - {out: 8}
  - {out: 7}
  - {out: 6}
  - {out: 4}
  optimal_relocations: 4
- name: Multi-Storey
  id: multi-storey
  tip: Each shelf that you empty is a car park. Decide who gets the few places before.
  shelves:
  - colour: white
    height: 3
    boxes:
    - {id: 10, size: medium, colour: white}
    - {id: 4, size: medium, colour: yellow}
    - {id: 6, size: medium, colour: white}
  - colour: white
    height: 3
    boxes:
    - {id: 7, size: medium, colour: blue}
    - {id: 2, size: medium, colour: green}
  - colour: white
    height: 2
    boxes:
    - {id: 3, size: medium, colour: cyan}
    - {id: 5, size: medium, colour: magenta}
  - colour: white
    height: 3
    boxes:
    - {id: 11, size: medium, colour: white}
    - {id: 9, size: medium, colour: cyan}
  - colour: white
    height: 3
    boxes:
    - {id: 8, size: medium, colour: magenta}
    - {id: 1, size: medium, colour: magenta}
  tasks:
  - {out: 10}
  - {out: 1}
  - {out: 3}
  - {out: 6}
  - {out: 11}
  - {out: 8}
  - {out: 7}
  optimal_relocations: 6
