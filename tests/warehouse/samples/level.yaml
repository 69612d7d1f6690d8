format: 1
name: Café corner
tip: Mind the small box.
shelves:
- colour: green
  height: 3
  boxes:
  - {id: 4, size: big, colour: green}
  - {id: 7, size: small, colour: cyan}
- colour: white
  height: 1
  boxes: []
- colour: red
  height: 2
  boxes:
  - {id: 2, size: medium, colour: yellow}
tasks:
- {out: 4}
- in: {id: 9, size: big, colour: green}
- {out: 2}
optimal_relocations: 1
