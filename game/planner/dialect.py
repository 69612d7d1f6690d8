"""The points on which the two readings of a plan differ."""

from typing import NamedTuple


class Dialect(NamedTuple):
    """`standard` follows the manual of the original planner, and `whp` follows its program."""

    name: str
    default_modes: tuple[str, ...]
    """The partition modes of a location that names none."""
    row_type: str
    """The shelf type that fills by rows."""
    deadzone_orientations: str
    """What a box with default orientations and no rule may do on a `deadzone`; empty for nothing special."""
    bottom_reads_top: bool
    empty_rule_counts: bool
    """Whether an empty orientations field in Moves or MAT is the rule `=|`."""
    moves_apply_drawer_tags: bool
    any_box_selects_shelf: bool
    ceiling_always_applies: bool
    bare_attributes: bool
    """Whether `$shelfname` is expanded like `${shelfname}`."""
    deletes_unmoved_dead: bool
    whole_names: bool
    """Whether a box's name is cut only at a `-`, and a selector may match all of it."""
    wpl_versions: tuple[int, int]
    """The order in which the WPL syntaxes are tried."""
    slack: float
    """In cm. What a row of boxes may seem too long through rounding, and still fit."""
    follows_original: bool
    """Whether text that the original accepts keeps its meaning, even where a kinder reading exists."""


STANDARD = Dialect(
    name="standard",
    default_modes=("above", "right"),
    row_type="shelf",
    deadzone_orientations="=|^'",
    bottom_reads_top=True,
    empty_rule_counts=False,
    moves_apply_drawer_tags=True,
    any_box_selects_shelf=True,
    ceiling_always_applies=True,
    bare_attributes=True,
    deletes_unmoved_dead=True,
    whole_names=True,
    wpl_versions=(2, 1),
    slack=1e-9,
    follows_original=False,
)
WHP = Dialect(
    name="whp",
    default_modes=("right",),
    row_type="deadzone",
    deadzone_orientations="",
    bottom_reads_top=False,
    empty_rule_counts=True,
    moves_apply_drawer_tags=False,
    any_box_selects_shelf=False,
    ceiling_always_applies=False,
    bare_attributes=False,
    deletes_unmoved_dead=False,
    whole_names=False,
    wpl_versions=(1, 2),
    slack=0.0,
    follows_original=True,
)
DIALECTS = {dialect.name: dialect for dialect in (STANDARD, WHP)}
DIALECT_NOTICE = (
    "note: read in the standard dialect; plans written for the original planner need the line `#+DIALECT: whp`"
)
