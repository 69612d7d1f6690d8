# The campaign's plan. A level is either `written` out (see notation.py) or searched for, with these wishes:
#   technique   what it must need (see techniques.py); `uses` is how often the best solution has to show it
#   racks, free, tasks, par   its shape: the shelves' heights, the empty slots, and the queue (in or out)
#   sizes, box_colours, shelf_colours   what to draw from; listing one twice makes it more common
#   gain    a player who takes one task at a time must miss two stars. With `gain`, it is enough to lose that many
#           moves; at -1, none.
#   forgiving   that player must still be able to finish, so that not every level is a trap
#   nodes   the most that proving the par may take, which keeps hints quick
# A level's id comes from its name, and progress is filed under both that and the puzzle itself.

01-parking:
  title: Parking
  idea: Put a box down where it will not be in the way again.
  learnt: You look at the next orders before you put a box down.
  defaults: {technique: parking, sizes: [medium], shelf_colours: [white], gain: 1}
  levels:
  - {name: First Day, written: "W2: 1mr 3my | W2: 2mb | W1: > 1 2",
     tip: "Only a top box can move. Park box 3, then drag boxes 1 and 2 to the lorry."}
  - {name: No Parking, written: "W2: 2mg | W3: 1mr 4my 5mb | W2: 3mc | W3: 6mm > 1 2 3",
     tip: "The tags 2nd and 3rd mark boxes that are ordered next. Do not cover them."}
  - {name: Short Stay, written: "W2: 3mg | W2: 1mb 4mr | W2: 2mc | W2: 5my > 1 2 3 4 5",
     tip: "A box does no harm on top of one that leaves after it."}
  - {name: Valet Service, racks: 2332, free: 3, tasks: ooo, par: [3, 3],
     tip: "Shipping is free. Par is the fewest moves from shelf to shelf that can do it."}
  - {name: Double Parked, racks: 3233, free: 3, tasks: ooooo, par: [4, 5], gain: 2,
     tip: "Box 6 is ordered too. Where can it wait without being in the way?"}
  - {name: Multi-Storey, racks: 33233, free: 3, tasks: ooooooo, par: [6, 8], uses: 2, gain: 2,
     tip: "Each shelf that you empty is a car park. Decide who gets the few places before."}

02-shelving:
  title: Shelving for later
  idea: Shelve each delivery with the orders to come in mind.
  learnt: You give each delivery a place where it can stay.
  defaults: {technique: shelving_for_later, sizes: [medium], shelf_colours: [white]}
  levels:
  - {name: Goods Inward, written: "W2: 1mr | W2: 2mg | W2: 3mb > +4my 1 3",
     tip: "Drag box 4 from the lorry to a shelf. That is free, but mind what it covers."}
  - {name: Two Lorries, racks: 232, free: 3, tasks: iioo, par: [1, 1], gain: 1,
     tip: "The lorry will wait. You may move other boxes before you shelve."}
  - {name: Wrong Address, racks: 1332, free: 3, tasks: ioioo, par: [2, 3], gain: 2,
     tip: "Box 7 will never leave, so it makes a good floor for others."}
  - {name: Turnaround, racks: 3323, free: 3, tasks: iioiooo, par: [3, 5],
     tip: "Box 10 comes and goes again. Save it a place on top."}
  - {name: Cross-Docking, racks: 23332, free: 3, tasks: oiiooo, par: [4, 5],
     tip: "Two deliveries are coming. Leave them a shelf with no order on it."}
  - {name: Market Day, racks: 233332, free: 4, tasks: ioiioooo, par: [5, 7], uses: 2,
     tip: "Three deliveries, and every roomy shelf holds an order. Gather the orders first."}

03-bases:
  title: Making a base
  idea: A big box needs a bare shelf or another big box. Clear one in time.
  learnt: You see where a big box will stand before it has to move.
  defaults: {technique: making_a_base, shelf_colours: [white]}
  levels:
  - {name: Wide Load, written: "W2: 1sr | W3: 2mg | W2: 3sb > +4by 3",
     tip: "A box cannot stand on a narrower one. Bare a shelf for big box 4."}
  - {name: Groundwork, racks: 322, free: 3, tasks: oo, par: [2, 3], gain: -1,
     tip: "One small box is holding a whole floor. A big box needs it more."}
  - {name: Firm Footing, racks: 2331, free: 4, tasks: ioi, par: [3, 4], gain: 1,
     tip: "Two big boxes are coming. A big box may also stand on another big box."}
  - {name: Piano Movers, racks: 3333, free: 4, tasks: oiio, par: [4, 6], gain: 2,
     tip: "Three big boxes in one pile: the upper two need a base of their own."}
  - {name: Bedrock, racks: 3323, free: 3, tasks: oioio, par: [5, 7],
     tip: "Make one base, and keep it for the big boxes until the end."}
  - {name: The Pyramid, racks: 123321, free: 2, tasks: oioio, par: [7, 10], gain: 3,
     tip: "Three sizes and two free slots. Which floor can be bared soonest?"}

04-white:
  title: Keeping white free
  idea: A white shelf takes anything. Save it for boxes that fit nowhere else.
  learnt: You spend coloured room first, and white room last.
  defaults: {technique: sparing_white, box_colours: [white, red, red, green, blue], shelf_colours: [white, red, red]}
  levels:
  - {name: Reserved, written: "W1: | R3: 1mr | R2: 2mr 3mr > +4mr +5mb 2",
     tip: "A red shelf takes only boxes with its ▲ mark. Where will blue box 5 go?"}
  - {name: Odd One Out, racks: 232, free: 3, tasks: oio, par: [2, 3], sizes: [medium], gain: 1,
     tip: "A white box fits any shelf. Green box 5 will fit only the white one."}
  - {name: Spare Room, racks: 3223, free: 3, tasks: oio, par: [3, 4], shelf_colours: [white, green, green, white],
     tip: "Red box 8 needs a white shelf, so the white boxes should make do with green."}
  - {name: White Elephant, forgiving: true, racks: 2323, free: 4, tasks: ioio, par: [4, 5], shelf_colours: [white, blue, red, blue],
     tip: "Whatever sits on the white shelf should have no other place to go."}
  - {name: Guest List, racks: 31313, free: 3, tasks: ooio, par: [5, 6], shelf_colours: [white, green, blue, white, green],
     tip: "Red boxes can go only on white. Find the green ones a place of their own."}
  - {name: The White House, racks: 223322, free: 3, tasks: oioio, par: [7, 10], gain: 3,
     shelf_colours: [white, red, green, white, red, green],
     tip: "Blue box 13 needs a white shelf with a wide enough base. Start clearing early."}

05-order:
  title: Unstacking in order
  idea: Build a new pile with the last to leave at the bottom.
  learnt: You turn a pile over so that it can be shipped from the top.
  defaults: {technique: stacking_in_order, box_colours: [white, white, red, green, blue],
             shelf_colours: [white, white, red, white, blue]}
  levels:
  - {name: Turnover, written: "W3: 1mr 2mg 3mb | W2: | W2: 4my > 1 4 2 3",
     tip: "Box 3 leaves last. Put it down first and box 2 can wait on top of it."}
  - {name: After You, racks: 333, free: 3, tasks: ooooo, par: [3, 4], sizes: [medium], shelf_colours: [white], gain: -1,
     tip: "Read the tags from the last to the first: that is the order for the new pile."}
  - {name: Running Order, racks: 3323, free: 4, tasks: oooooo, par: [4, 6], gain: 2,
     tip: "Box 2 leaves late, so it can go at the bottom. Who could wait on top of it?"}
  - {name: Pecking Order, racks: 3333, free: 3, tasks: ooioo, par: [5, 6],
     tip: "An ordered box can carry another, as long as the upper one leaves first."}
  - {name: Loading Plan, forgiving: true, racks: 32323, free: 5, tasks: ioiooo, par: [6, 7],
     tip: "Turn the pile over before the first delivery takes its place."}
  - {name: Countdown, racks: 33333, free: 4, tasks: oooooooo, par: [8, 10], uses: 2, nodes: 4000,
     tip: "Eight orders. Build one pile that can be shipped straight from the top."}

06-between:
  title: Colour relays
  idea: A box with two marks can carry a free slot from one colour to another.
  learnt: You pass a free slot from colour to colour until it is where you need it.
  defaults: {technique: going_between, shelf_colours: [red, green, blue]}
  levels:
  - {name: Dual Citizen, written: "R2: 1mr 2my | G2: 3mg | B2: 4mb > 4 +5mr",
     tip: "Yellow bears the red mark and the green. Cyan and magenta have two marks too."}
  - {name: Change at Green, racks: 2221, free: 2, tasks: oi, par: [3, 3], sizes: [medium], gain: -1,
     tip: "If one box cannot bring the free slot far enough, a second can take it on."}
  - {name: Middleman, racks: 3232, free: 3, tasks: ioi, par: [3, 4],
     tip: "Big box 9 can stand only on blue. Cyan can leave blue for green."}
  - {name: Bucket Chain, forgiving: true, racks: 22222, free: 3, tasks: oioo, par: [4, 6],
     tip: "The room is on blue and the need is on green. Pass it along."}
  - {name: Exchange Rate, forgiving: true, racks: 33133, free: 4, tasks: iioo, par: [6, 7],
     tip: "Green box 11 needs a green floor. Magenta and cyan can both give way."}
  - {name: Rainbow Relay, racks: 2323232, free: 3, tasks: ioioi, par: [7, 11], uses: 2, gain: 3,
     tip: "Three big deliveries need three bases. Relay a free slot to each in turn."}

07-floors:
  title: Sparing the floor
  idea: An empty shelf is the best place there is. Do not waste it on a small box.
  learnt: You stack small boxes snugly, and keep the floor for what needs it.
  defaults: {technique: sparing_a_floor}
  levels:
  - {name: Snug Fit, written: "W1: | G3: 1mg | R3: 2mr 3sy > 2 +4bb",
     tip: "A big blue box is coming. Small box 3 can do without a floor."}
  - {name: Keep Clear, racks: 2133, free: 4, tasks: oii, par: [2, 3],
     tip: "The empty shelf is tempting. See who else will want it."}
  - {name: Ground Rent, racks: 3312, free: 5, tasks: iioi, par: [3, 4],
     tip: "Two floors are bare, and the red boxes can use neither. Trade one for white."}
  - {name: Russian Dolls, racks: 33332, free: 5, tasks: oiio, par: [4, 6], gain: 2,
     tip: "Narrow boxes nest on wider ones. Leave the floors to the big."}
  - {name: Prime Site, racks: 121323, free: 4, tasks: oioio, par: [5, 7], gain: 3,
     tip: "Big green box 9 has few floors to choose from. Do not let a small box take one."}
  - {name: The Dance Floor, racks: 3321233, free: 4, tasks: oioio, par: [7, 10], gain: 3,
     tip: "One floor is bare, and the big boxes must take turns on it."}

08-digging:
  title: Digging ahead
  idea: Uncover a later order now, before a delivery takes the room.
  learnt: You keep the lorry waiting while there is still room to dig.
  defaults: {technique: digging_ahead}
  levels:
  - {name: Not So Fast, racks: 232, free: 2, tasks: io, par: [1, 2], gain: 1,
     tip: "The delivery fits at once. But can you still reach the order afterwards?"}
  - {name: Early Bird, racks: 3222, free: 3, tasks: iio, par: [2, 3],
     tip: "Each delivery takes a slot that you might have parked in."}
  - {name: Head Start, forgiving: true, racks: 1333, free: 3, tasks: ioio, par: [4, 5],
     tip: "Box 5 leaves last, but there will never be more room to dig it out than now."}
  - {name: Before the Rush, racks: 33233, free: 5, tasks: iiioo, par: [5, 6], uses: 2,
     tip: "Three lorries will leave you two slots. Do the digging while there are five."}
  - {name: Last Chance, racks: 222333, free: 3, tasks: ioioo, par: [6, 8],
     tip: "Box 12 can be dug out only while the delivery is still on its lorry."}
  - {name: The Big Dig, racks: 32333231, free: 4, tasks: iioioo, par: [8, 11], uses: 3, nodes: 5000,
     tip: "Box 8 lies deep. Open the way to it before two red boxes take the room."}

09-burying:
  title: Burying on purpose
  idea: Sometimes the best place for a box is on top of an order.
  learnt: You pay for one move twice when it saves three.
  defaults: {technique: burying}
  levels:
  - {name: Lesser Evil, racks: 2322, free: 3, tasks: ooi, par: [2, 4], gain: -1,
     tip: "There is a harmless place, but another box needs it more."}
  - {name: Gambit, racks: 2323, free: 3, tasks: ioo, par: [3, 4],
     tip: "Covering an order costs one move. Count what the other way costs."}
  - {name: Under Wraps, racks: 33122, free: 4, tasks: oioo, par: [4, 5],
     tip: "Red box 5 has few places. One of them is on top of an order."}
  - {name: Loss Leader, forgiving: true, racks: 3333, free: 3, tasks: oioio, par: [6, 7],
     tip: "Sometimes a box has to step onto the very order that you are digging for."}
  - {name: Paperweight, racks: 231132, free: 3, tasks: ooioo, par: [6, 8], gain: 3,
     tip: "A small box on an order is easy to lift again. A lost floor is not."}
  - {name: Buried Treasure, racks: 1333331, free: 3, tasks: ioiooo, par: [8, 11], gain: 3,
     tip: "Keep the white shelf for what is coming, even if an order gets covered."}

10-back:
  title: There and back
  idea: Take a box off its shelf, change what is under it, and put it back.
  learnt: You borrow a place and give it back. There is nothing left to teach you.
  defaults: {technique: coming_back}
  levels:
  - {name: Back in a Minute, racks: 322, free: 3, tasks: oi, par: [2, 3], gain: -1,
     tip: "The best place for a box may be the shelf that it came from."}
  - {name: Boomerang, racks: 3213, free: 3, tasks: ioi, par: [4, 5],
     tip: "Lift a small box to slip a bigger one underneath."}
  - {name: Round Trip, forgiving: true, racks: 23232, free: 3, tasks: oioi, par: [5, 7],
     tip: "Two boxes have to step aside. Both can go home again."}
  - {name: Tablecloth Trick, racks: 3333, free: 2, tasks: ooioi, par: [7, 9], uses: 2,
     tip: "Change what is under a box, and put the box back on top."}
  - {name: Homing Pigeons, racks: 321123, free: 3, tasks: oioio, par: [8, 10], gain: 3,
     tip: "Empty a shelf, give it a big base, and let its boxes fly home."}
  - {name: Master of the House, racks: 23322332, free: 2, tasks: oioioo, par: [10, 14], uses: 2, gain: 4, nodes: 4000,
     tip: "Eight shelves and two free slots. You will need all that you have learnt."}
