"""From sections to the state of a warehouse."""
