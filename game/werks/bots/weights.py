WEIGHTS = ((100.0,) * 2,) * 8
SPREADS = (50.0,) * 8
