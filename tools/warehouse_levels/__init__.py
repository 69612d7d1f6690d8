"""Makes the campaign in data/warehouse/levels from plan.yaml: python -m tools.warehouse_levels"""
