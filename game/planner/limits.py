"""The most that a plan may ask for. Each is far above any real warehouse, and is stated in docs/planner/files.md."""

FILE_BYTES = 32 * 1024 * 1024
PLAN_BYTES = 64 * 1024 * 1024
FILES = 5_000
FILES_SEARCHED = 50_000
IMPORT_DEPTH = 32
LINE_LENGTH = 100_000
SHELVES = 50_000
BOXES = 500_000
NAMES_PER_FIELD = 20_000
PIECES = 100
"""Along one side of a split shelf."""
PATTERN_LENGTH = 1_000
"""Of one glob, regular expression or formula."""
LAYOUT_PLACES = 200_000
FORMULA_DEPTH = 50
SMALLEST_SIDE = 0.0001
SIZE = 1e9
"""The largest size or distance, in cm."""
TAGS = 10_000
"""On one box."""
TAG_LENGTH = 100_000
TAG_TEXT = 100_000_000
"""All that a plan writes, counted for every box and shelf."""
TAG_VALUES = 10_000
FORMAT_WIDTH = 1_000
BOXES_IN_A_ROW = 500_000
"""How many boxes of one size may fit along one side of a shelf, where every row of cells has to be looked at."""
TILING_STEPS = 1_000_000
"""How many patterns may be compared to find the best mix of orientations for one shelf."""
GRID_CELLS = 200_000
REGEX_SECONDS = 1.0
REGEX_SECONDS_A_TAG = 0.001
"""What a pattern may take for each tag, before its time counts towards the limit."""
REGEX_REPEATS = 10_000
OVERLAPPING_PAIRS = 250_000
ERRORS = 200
LIST_ERRORS = 20
