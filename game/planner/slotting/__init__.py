"""Decides where boxes should go. `proposal.propose` is the way in, and docs/planner/slotting.md has the method."""
