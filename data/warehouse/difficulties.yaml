# What each difficulty deals. A pair is a range, with both ends included.
# Changing anything here changes what every seed and deal code gives.
format: 1

easy:
  blurb: Room to spare, and short jobs
  puzzle: {par: [2, 5], shelves: [3, 6], free: [3, 5], tasks: [2, 4], task_par: [0, 3], foresight: 0}
  endless: {shelves: [5, 6], free: [4, 6], task_par: [0, 2], preview: 3, allowance: 4, shrinks_every: 5}

normal:
  blurb: It pays to look at the next task
  puzzle: {par: [6, 10], shelves: [4, 7], free: [3, 5], tasks: [3, 7], task_par: [2, 5], foresight: 1}
  endless: {shelves: [6, 7], free: [3, 5], task_par: [0, 3], preview: 3, allowance: 3, shrinks_every: 5}

hard:
  blurb: Tight shelves and awkward boxes
  puzzle: {par: [11, 17], shelves: [4, 7], free: [2, 3], tasks: [4, 9], task_par: [4, 8], foresight: 2}
  endless: {shelves: [6, 8], free: [3, 5], task_par: [1, 5], preview: 2, allowance: 3, shrinks_every: 4}

expert:
  blurb: Hardly a slot to spare
  puzzle: {par: [18, 30], shelves: [4, 6], free: [2, 3], tasks: [5, 12], task_par: [8, 12], foresight: 2}
  endless: {shelves: [6, 7], free: [2, 4], task_par: [3, 8], preview: 2, allowance: 2, shrinks_every: 5}
