# The campaign's plan. A level is either `written` out (see notation.py) or searched for, with these wishes:
#   shelves, free, tasks, par   its shape; `deliveries` is the least number of tasks that are deliveries
#   sizes, box_colours, shelf_colours, heights   what to draw from
#   needs   rules that must matter: with any one of them lifted, the par has to fall
#   luck    the most that a greedy player's chance of par may be (0 if not given); see insight.py
# A level's id comes from its name, and progress is filed under both that and the puzzle itself.

01-stacking:
  title: First shift
  idea: Only the top box moves, so think where you put it down.
  defaults: {sizes: [medium], box_colours: [white], shelf_colours: [white]}
  levels:
  - {name: Clocking In, written: "W2: 1 | W2: 2 | W2: 3 > 2 3",
     tip: Take the ordered box to the lorry. Shipping is free.}
  - {name: In the Way, written: "W2: 1 2 | W2: 3 | W1: 4 > 1",
     tip: Only a top box can move. Each move from shelf to shelf counts.}
  - {name: Next in Line, written: "W3: 1 4 | W2: 2 | W2: 3 > 1 2",
     tip: Look at the next order before you put a box down.}
  - {name: Mind the Gap, written: "W3: 1 2 3 | W3: 4 | W2: 5 > 1 3 5",
     tip: A box does no harm on top of one that leaves after it.}
  - {name: One Step Back, shelves: 3, free: 2, tasks: 3, par: [3, 4],
     tip: An extra move now can save two later.}
  - {name: End of Probation, shelves: 4, free: 3, tasks: 5, par: [6, 7]}

02-sizes:
  title: Big and small
  idea: A box never stands on a smaller one.
  defaults: {box_colours: [white], shelf_colours: [white], needs: [sizes]}
  levels:
  - {name: Heavy Goods, written: "W3: 1bw 2bw | W3: 3sw | W3: 4bw > 1",
     tip: A box cannot stand on a smaller one.}
  - {name: Floor Space, written: "W2: 1bw 2bw | W2: 3sw | W2: 4mw > 1",
     tip: Any box may stand on the floor of a shelf. Clear one.}
  - {name: Little and Large, shelves: 3, free: 3, tasks: 2, par: [4, 4], luck: 0.34,
     tip: A small box spoils a shelf for everything bigger.}
  - {name: Middle Management, shelves: 4, free: 3, tasks: 2, par: [4, 5]}
  - {name: Nesting Instinct, shelves: 4, free: 3, tasks: 3, par: [6, 7]}
  - {name: Top Heavy, shelves: 5, free: 3, tasks: 4, par: [8, 9]}

03-red:
  title: Red shelves
  idea: Red shelves are choosy, which makes white ones precious.
  defaults: {sizes: [medium], box_colours: [white, red, red, green, blue], shelf_colours: [white, red], needs: [red]}
  levels:
  - {name: Seeing Red, written: "W3: 1 2mb | R2: | W1: 3mr > 1",
     tip: "A red shelf takes red and white boxes, but no blue or green ones."}
  - {name: Red Tape, shelves: 3, free: 3, tasks: 2, par: [4, 4], luck: 0.34,
     tip: A white shelf takes anything. Save its room for boxes that need it.}
  - {name: Red Herring, shelves: 4, free: 3, tasks: 3, par: [5, 5]}
  - {name: In the Red, shelves: 4, free: 3, tasks: 3, par: [6, 7], sizes: [small, big]}
  - {name: Red Carpet, shelves: 5, free: 3, tasks: 4, par: [7, 8], sizes: [small, medium, big]}
  - {name: Red Letter Day, shelves: 5, free: 3, tasks: 4, par: [9, 10], sizes: [small, medium, big]}

04-green:
  title: Green shelves
  idea: Two choosy colours, and only white boxes at home on both.
  defaults: {box_colours: [white, red, green], shelf_colours: [green, red, white, green], needs: [green]}
  levels:
  - {name: Green Light, written: "R3: 1mr 2mr | G2: 3mg | R1: 4 > 1",
     tip: A green shelf takes green and white boxes. White boxes go anywhere.}
  - {name: Greenhorn, shelves: 4, free: 3, tasks: 2, par: [4, 5], sizes: [medium], luck: 0.34,
     tip: Moving a white box moves a free slot from one colour to the other.}
  - {name: Green Fingers, shelves: 4, free: 3, tasks: 3, par: [5, 6], sizes: [medium]}
  - {name: Stop and Go, shelves: 4, free: 3, tasks: 3, par: [7, 8]}
  - {name: Green Belt, shelves: 5, free: 3, tasks: 4, par: [8, 9]}
  - {name: Evergreen, shelves: 6, free: 3, tasks: 4, par: [10, 11]}

05-blue:
  title: Blue shelves
  idea: Three colours share one warehouse, and room has to be passed between them.
  defaults: {box_colours: [white, red, green, blue], shelf_colours: [blue, red, green, white, blue], needs: [blue]}
  levels:
  - {name: Out of the Blue, written: "B3: 1mb 2mb | W1: 3mr | R1: 4 | G2: 5mg > 1",
     tip: A blue shelf takes blue and white boxes. Pass the free slot along.}
  - {name: Blueprint, shelves: 4, free: 3, tasks: 2, par: [4, 5], sizes: [medium], luck: 0.34}
  - {name: Blue Collar, shelves: 5, free: 3, tasks: 3, par: [6, 7], sizes: [medium]}
  - {name: Monday Blues, shelves: 5, free: 3, tasks: 3, par: [7, 8]}
  - {name: True Blue, shelves: 6, free: 3, tasks: 4, par: [9, 10]}
  - {name: Blue Moon, shelves: 6, free: 3, tasks: 4, par: [11, 12]}

06-mixed:
  title: Mixed colours
  idea: Yellow, cyan and magenta boxes each fit two colours of shelf.
  defaults: {box_colours: [red, green, blue, yellow, yellow, cyan, cyan, magenta, magenta],
             shelf_colours: [red, green, blue], needs: [colours]}
  levels:
  - {name: Mellow Yellow, written: "R3: 1mr 2mr | R1: 3my | G2: 4mg | B2: 5mb > 1",
     tip: Yellow is red and green mixed. It fits both kinds of shelf.}
  - {name: Colour Wheel, written: "R3: 1mr 2my | G2: 3mg 4mc | B2: 5mb 6mm | R1: 7mr | B1: > 1 5",
     tip: Cyan fits green and blue shelves. Magenta fits blue and red ones.}
  - {name: Round the Houses, shelves: 4, free: 3, tasks: 3, par: [6, 7], sizes: [medium]}
  - {name: Go-Betweens, shelves: 5, free: 4, tasks: 3, par: [7, 8]}
  - {name: Paint Shop, shelves: 6, free: 4, tasks: 4, par: [9, 11]}
  - {name: Full Spectrum, shelves: 7, free: 4, tasks: 5, par: [12, 13]}

07-deliveries:
  title: Goods in
  idea: Boxes arrive too, and where you shelve them matters.
  defaults: {deliveries: 2}
  levels:
  - {name: Sign Here, written: "W2: 1bw | R2: 2sr | G2: 3mg > +4mr +5sy",
     tip: Take the new box from the lorry to a shelf. Shelving is free.}
  - {name: Make Room, written: "W3: 1bw 2sw | B2: 3mb | R2: 4mr > +5bg 3",
     tip: The delivery will wait at the dock while you clear a place for it.}
  - {name: Reserved Parking, shelves: 4, free: 4, tasks: 3, par: [3, 4], luck: 0.25,
     tip: Where you shelve a box decides what will fit next.}
  - {name: Special Delivery, shelves: 4, free: 3, tasks: 4, par: [5, 6]}
  - {name: Morning Post, shelves: 5, free: 3, tasks: 5, par: [7, 9], deliveries: 3}
  - {name: Return to Sender, shelves: 6, free: 3, tasks: 5, par: [10, 11], deliveries: 3}

08-planning:
  title: The long queue
  idea: Read the whole queue first. The cheap way now is dear later.
  defaults: {deliveries: 2, task_par: 4}
  levels:
  - {name: A Stitch in Time, shelves: 4, free: 3, tasks: 5, par: [5, 6],
     tip: Read the whole queue before your first move.}
  - {name: Forward Planning, shelves: 5, free: 3, tasks: 6, par: [7, 8]}
  - {name: Last In First Out, shelves: 5, free: 3, tasks: 7, par: [9, 10]}
  - {name: Just in Time, shelves: 6, free: 3, tasks: 7, par: [11, 12]}
  - {name: Rush Hour, shelves: 6, free: 3, tasks: 8, par: [13, 14], task_par: 5}
  - {name: Double Shift, shelves: 6, free: 3, tasks: 9, par: [15, 17], task_par: 5}

09-tight:
  title: Tight space
  idea: With hardly a slot free, every gap has to work twice.
  defaults: {deliveries: 1, free: 2, task_par: 8}
  levels:
  - {name: Breathe In, shelves: 4, tasks: 3, par: [7, 8], free: 3, tip: "Follow the gaps, not the boxes."}
  - {name: Elbow Room, shelves: 5, tasks: 3, par: [9, 10]}
  - {name: Sardines, shelves: 5, tasks: 4, par: [11, 13]}
  - {name: Musical Chairs, shelves: 6, tasks: 5, par: [14, 16]}
  - {name: Bottleneck, shelves: 5, tasks: 7, par: [17, 19], deliveries: 2}
  - {name: Full House, shelves: 5, tasks: 11, par: [20, 25], task_par: 11, deliveries: 2}

10-depot:
  title: The great depot
  idea: Many shelves and many choices, of which few are right.
  defaults: {deliveries: 1, free: 3, heights: [1, 2, 2, 3, 3, 3], needs: [colours]}
  levels:
  - {name: New Premises, shelves: 8, tasks: 4, par: [7, 9], tip: Most of these boxes need never move. Find the few that must.}
  - {name: Aisle Nine, shelves: 9, tasks: 4, par: [8, 10]}
  - {name: Needle in a Haystack, shelves: 10, tasks: 4, par: [9, 11]}
  - {name: Stocktake, shelves: 10, tasks: 6, par: [11, 13], deliveries: 2}
  - {name: Night Freight, shelves: 11, tasks: 6, par: [11, 14], deliveries: 2}
  - {name: Keys to the Depot, shelves: 12, tasks: 7, par: [11, 16], deliveries: 2, task_par: 3}
