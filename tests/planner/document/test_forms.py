import pytest

from game.planner.document.rack_edits import Racking, Wish, rebuilt
from game.planner.document.rack_names import aisle_of, copied_names, next_name
from game.planner.reports.measures import UNITS
from tests.planner.document.plans import DIALECT, document_of


@pytest.mark.parametrize(
    ("units", "text", "centimetres"),
    [
        ("cm", "90", 90), ("cm", "90,5", 90.5), ("cm", "1.2 m", 120), ("cm", "1m20", 120), ("mm", "900", 90),
        ("in", "35 1/2", 90.17), ("in", "4' 6\"", 137.16), ("in", "4 ft 6", 137.16), ("in", "90cm", 90),
    ],
)  # fmt: skip
def test_lengths_are_read_as_people_type_them(units, text, centimetres):
    assert UNITS[units].length.read(text) == centimetres


@pytest.mark.parametrize("text", ["", "wide", "1,200", "12 kg", "90 x 40", "9 0", "1..2", "nan", "3 cm 4"])
def test_what_is_no_one_length_is_refused(text):
    with pytest.raises(ValueError, match=r"number|unit|could mean"):
        UNITS["mm"].length.read(text)


@pytest.mark.parametrize(
    ("name", "following"),
    [("A", "C"), ("Z", "AA"), ("R09", "R10"), ("Rack A", "Rack B"), ("Wall", "Wall 2"), ("", "A"), ("棚", "棚 2")],
)
def test_the_next_name_of_a_rack(name, following):
    assert next_name(name, [name], ["b-01-1"]) == following


@pytest.mark.parametrize(
    ("racks", "copies"),
    [
        (["A", "B"], ["C", "D"]),
        (["A1", "A2", "B1"], ["C1", "C2"]),
        (["A left", "A right", "Dock"], ["B left", "B right"]),
        (["Aisle 1 left", "Aisle 1 right"], ["Aisle 2 left", "Aisle 2 right"]),
    ],
)
def test_the_names_of_a_copied_aisle(racks, copies):
    assert copied_names([racks[index] for index in aisle_of(racks[0], racks)], racks) == copies


@pytest.mark.parametrize(
    ("shelves", "layout", "grown"),
    [
        ("A[1 2]/[0 1]", "A1/* A2/*", "A1/0 A1/1 A1/2 | A2/0 A2/1 A2/2 | A3/0 A3/1 A3/2"),
        ("W.0[1 2]/1", "W.01/* W.02/*", "W.01/1 W.01/2 W.01/3 | W.02/1 W.02/2 W.02/3 | W.03/1 W.03/2 W.03/3"),
        ("B[1 2]", "B1 B2", "B1 B1-2 B1-3 | B2 B2-2 B2-3 | B3 B3-2 B3-3"),
        ("[left right]", "left right", "left left-2 left-3 | right right-2 right-3 | New-03-1 New-03-2 New-03-3"),
    ],
)
def test_new_bays_and_levels_follow_the_names_that_a_rack_has(shelves, layout, grown):
    rows = "".join(f"{name},,100,40,40,rack\n" for name in ("error", "pending", shelves))
    document = document_of(
        f"{DIALECT}:Shelves:\nname,comment,length,width,height,type\n{rows}:END:\n:Layout:\n{layout}\n:END:\n"
    )
    bays = [[shelf for shelf, _ in bay] for bay in document.warehouse.layout[0]]
    racking = Racking("it", bays, [shelf for bay in bays for shelf in bay])
    document.apply(rebuilt(document.warehouse, racking, Wish(bays=3, levels=3)))
    assert " | ".join(" ".join(shelf.name for shelf, _ in bay) for bay in document.warehouse.layout[0]) == grown
