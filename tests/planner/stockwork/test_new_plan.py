import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import planner
from game.planner.picture.picture import Picture
from game.planner.picture.runs import plan_runs
from game.planner.stockwork.new_plan import new_plan_text
from game.planner.stockwork.racks import Rack, adding, rack_faults

SIZE = (120.0, 50.0, 40.0)
RACKS = st.builds(
    Rack,
    st.text("AB1 é倉-#*[|/,:'\"\\.<!", min_size=1, max_size=8),
    st.integers(1, 3),
    st.sampled_from([1, 2, 9, 11]),
    st.sampled_from([SIZE, (121.92, 45.72, 38.1)]),
    st.sampled_from([None, 80.0, 226.796]),
)


def stocked(*names, more=""):
    rows = "".join(f"{name},1,30,20,20\n" for name in names)
    text = new_plan_text("Shop", [Rack("A", 2, 2, SIZE)]) + f":Boxes:\nstyle,quantity,l,w,h\n{rows}:END:\n{more}"
    return planner.run(planner.loads(text))


def colours(warehouse):
    picture = Picture(warehouse)
    return {box.name: picture.box_colour(box) for box in warehouse.boxes.values()}


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(RACKS, min_size=1, max_size=3).filter(lambda racks: not rack_faults(racks)))
def test_a_new_plan_builds_just_the_racks_that_an_edit_would_add(racks):
    plan = planner.loads(new_plan_text("Shop", racks))
    assert planner.check(plan) == []
    warehouse = planner.run(plan)
    assert (warehouse.error_shelf.name, warehouse.pending_shelf.name) == ("error", "pending")
    assert len(warehouse.shelves) == 2 + sum(rack.bays * rack.levels for rack in racks)
    for built, wanted in zip(warehouse.layout[:-1], adding(racks).added, strict=True):
        for (shelf, _), new in zip(sum(built, ()), sum(wanted, ()), strict=True):
            assert (shelf.name, shelf.max, shelf.bottom) == (new.name, new.size, pytest.approx(new.bottom))
            assert shelf.tags == {key: (value,) for key, value in new.tags.items()}
    assert [run.name for run in plan_runs(warehouse)][:-1] == [rack.stem for rack in racks]


def test_cartons_stay_upright_and_stand_several_deep():
    warehouse = stocked(*["MUG"] * 12, more=":Moves:\nboxes,location\nMUG,A-01-1\n:END:\n")
    boxes = warehouse.shelf("A-01-1").boxes.values()
    assert len(boxes) == 12
    assert {box.orientation for box in boxes} <= set("^'")
    assert any(box.offset[1] > 0 for box in boxes)


@pytest.mark.parametrize(
    ("rack", "field"),
    [
        (Rack("#", 1, 1, SIZE), "name"),
        (Rack("a", 1, 1, SIZE), "name"),
        (Rack("B", 0, 1, SIZE), "bays"),
        (Rack("B", 1, 10**9, SIZE), "levels"),
        (Rack("B", 1, 1, (120, float("nan"), 40)), "depth"),
        (Rack("B", 1, 1, SIZE, -5), "load"),
    ],
)
def test_a_rack_that_cannot_be_built_is_blamed_on_its_field(rack, field):
    assert [fault[:2] for fault in rack_faults([Rack("A", 1, 1, SIZE), rack])] == [(1, field)]


def test_families_differ_in_colour_and_keep_theirs_when_another_arrives():
    names = [f"{family}-1" for family in ("MUG", "PLT", "BWL", "TWL", "CND", "VAS", "JAR", "TRY", "GLS", "PAN")]
    before = colours(stocked(*names))
    assert len(set(before.values())) == len(names)
    assert before.items() <= colours(stocked(*names, "NEW-1", "ALSO-1")).items()


def test_a_tag_or_a_named_colour_comes_before_the_palette():
    found = colours(stocked("MUG-1#bg=red", "PLT-1", "BWL-1", more=":Colours:\nname,value\nPLT-1,0000ff\n:END:\n"))
    assert (found["MUG-1"], found["PLT-1"]) == ((255, 0, 0), (0, 0, 255))


def test_pending_is_never_said_to_be_full():
    picture = Picture(stocked(*["MUG"] * 400))
    texts = [shape.text for shape in picture.shapes(picture.bounds, 2.0) if hasattr(shape, "text")]
    assert "400 boxes" in texts
    assert not any("full" in text for text in texts)
