"""The panel beside the board, in which a person takes a turn."""
