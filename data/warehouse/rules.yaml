# The Warehouse rule tables. See docs/warehouse/files.md.
format: 1

# From the smallest up. A box stands on the floor of a shelf, or on a box at least as large as itself.
sizes: [small, medium, big]

box_colours: [white, red, green, blue, yellow, cyan, magenta]

# The box colours that each colour of shelf takes.
shelf_colours:
  white: [white, red, green, blue, yellow, cyan, magenta]
  red: [white, red, yellow, magenta]
  green: [white, green, cyan, yellow]
  blue: [white, blue, cyan, magenta]

# How many boxes tall the game's own shelves are.
shelf_heights: [1, 2, 3]
