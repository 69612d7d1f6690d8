"""The ways to play, as logic that the window only has to show."""
