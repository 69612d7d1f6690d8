"""The first game, with a coach."""
