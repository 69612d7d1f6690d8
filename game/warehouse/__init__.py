"""Warehouse: a stacking puzzle of deliveries and orders, with a proved par for every level."""
