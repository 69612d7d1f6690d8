"""A storeroom's week: starting a plan, receiving, picking, counting and closing the period, as proposals."""
