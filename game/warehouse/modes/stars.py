"""Stars against par."""


def most_moves(stars: int, par: int) -> int:
    """The most moves that still earn three stars (par itself) or two (a third more, and at least two)."""
    return par if stars >= 3 else par + max(2, -(-par // 3))


def stars(moves: int, par: int) -> int:
    return 1 + (moves <= most_moves(2, par)) + (moves <= most_moves(3, par))
