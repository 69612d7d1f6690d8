"""How the warehouse looks and moves: sprites, the building, lorries, tickets and cues."""
