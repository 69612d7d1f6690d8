# The run of shifts. Changing anything here changes what every run's code gives.
#   racks     the heights of the first shelves
#   free      by shift, the slots that the night crew leaves empty; the last figure holds from then on
#   par       the mean par of a task in the first shift, in hundredths of a move
#   rise      what each shift adds to that
#   wage      the moves that the first shift brings; each later one brings one fewer
#   preview   how many tasks show beyond the present one
format: 1

easy:
  {blurb: "Five shelves, room to spare and short jobs",
   racks: [3, 3, 3, 3, 2], free: [4, 3, 3, 2], par: 95, rise: 14, wage: 12, preview: 2}
normal:
  {blurb: "Six shelves. It pays to look at the next task",
   racks: [3, 2, 3, 3, 2, 3], free: [4, 3, 3, 2], par: 115, rise: 16, wage: 12, preview: 2}
hard:
  {blurb: "Tall shelves, and boxes that lie deep",
   racks: [3, 3, 2, 3, 3, 3], free: [3, 3, 2], par: 132, rise: 18, wage: 13, preview: 2}
expert:
  {blurb: "Seven tall shelves, and hardly a slot to spare",
   racks: [3, 3, 3, 3, 3, 3, 3], free: [3, 3, 2], par: 150, rise: 20, wage: 13, preview: 2}
