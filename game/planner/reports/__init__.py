"""Everything that is written about a warehouse's state: reports, comparisons, work lists and exports."""
