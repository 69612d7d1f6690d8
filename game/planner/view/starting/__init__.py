"""The way to a plan: choosing one, or describing the racks of a new one in a form with a live picture."""
