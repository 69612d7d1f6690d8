"""The board, the players' cards and the pieces that move between them."""
