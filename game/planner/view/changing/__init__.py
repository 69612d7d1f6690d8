"""Changing racks and boxes: the actions on what is selected, and their forms in the right panel."""
