from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.planner.engine.runner import run
from game.planner.reports.reprint import exact_export
from game.planner.syntax.reader import read_plan, read_text_plan
from tests.planner.reports.plans import STOCK, outcome_of, report

SAMPLE = Path(__file__).parent / "samples" / "state-1.org"
EVENTFUL = (
    STOCK
    + """\
:Layout:
< A* -B1|B2
:Colours:
name,value
sale,ff0000
:Orientations:
boxes,rule
JAR*/A*,!2^
:Boxes:
style,quantity,l,w,h
JAR-SMALL#@global=3#@start=new-slot,4,10.33,7.77,34.3
"LONGERTHANEIGHT#note=a, b -- c",2,1,2,3
:Moves:
boxes,location
JAR*^^^-{id}3,A2
:Tags:
selector,tags
JAR*^^^1,-@global#empty=#'l=+-5
:Shelf split:
boxes,shelves,l,w,h
,A2,{content}/2,,
:Clones:
selector,quantity,content
CRATE,1,!ONE&TWO
:FreezeOrder:
selector
CRATE^^^-{id}
:Update shelves:
selector,l,w,h
/B1,{%:usedLength},,
:WPL:
#heavy with:boxes stag#loaded=a;b
:Delete:
CRATE#'ONE&TWO^^^2:
:END:
"""
)


def everything(warehouse):
    """All of the state. Only the order of arrival matters, not its numbers."""
    return (
        [(shelf.record(), list(shelf.boxes)) for shelf in warehouse.shelves.values()],
        [box.record()._replace(arrival=0) for box in warehouse.boxes.values()],
        [[[(shelf.id, mirrored) for shelf, mirrored in bay] for bay in run] for run in warehouse.layout],
        (warehouse.dialect, warehouse.rules, dict(warehouse.colours), warehouse.counters.last_id),
    )


def exported(outcome):
    return exact_export(outcome.warehouse, outcome.plan)


@pytest.mark.parametrize("dialect", ["standard", "whp"])
def test_an_export_gives_the_same_state_and_carries_on_alike(dialect):
    first = outcome_of(EVENTFUL, dialect)
    assert everything(outcome_of(exported(first)).warehouse) == everything(first.warehouse)
    more = ":Moves:\nboxes,location\n#!,@A1\nJAR*,A3\n:Clones:\nselector,quantity,content\n^^^1,1,\n"
    assert everything(outcome_of(exported(first) + more).warehouse) == everything(
        outcome_of(EVENTFUL + more, dialect).warehouse
    )


def test_an_earlier_step_is_exported_without_the_bays_that_it_lacks():
    final = outcome_of(EVENTFUL + ":Layout:\n< A2/baa A1 B*\n")
    warehouse = outcome_of(exact_export(outcome_of(STOCK).warehouse, final.plan)).warehouse
    assert [[shelf.name for shelf, _ in bay] for bay in warehouse.layout[0]] == [["B1", "B2"], ["A1"]]


def test_shelves_can_be_added_after_an_export():
    more = ":Shelves:\nname,comment,length,width,height,type\nC1,,{A1},10,10,rack\n"
    warehouse = outcome_of(exported(outcome_of(STOCK)) + more).warehouse
    assert (warehouse.error_shelf.name, warehouse.shelf("C1").min) == ("error", (100, 10, 10))


@given(st.text(), st.text(), st.lists(st.text(), max_size=2, unique=True))
def test_any_text_survives(name, key, values):
    outcome = outcome_of(STOCK)
    box = next(iter(outcome.warehouse.boxes.values()))
    outcome.warehouse.rename_box(box, name, f"{key} -- ")
    outcome.warehouse.set_tags(box, {key: tuple(sorted(values))})
    assert everything(outcome_of(exported(outcome)).warehouse) == everything(outcome.warehouse)


def test_version_1_of_the_state_drawer_still_opens():
    outcome = run(read_plan(SAMPLE))
    outcome.raise_errors()
    shelf = outcome.warehouse.shelf("A1")
    assert (shelf.min, shelf.max, shelf.tags) == ((100, 50, 60), (100, 50, 80.5), {"top": ()})
    assert [(box.id, box.name, box.offset, box.priorities) for box in shelf.boxes.values()] == [
        (5, "JAR", (20.25, 0, 0), (1, 100, 100)),
        (4, "TEAPOT01-RED", (0, 0, 0), (100, 100, 100)),
    ]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version":1', '"version":2', "newer version"),
        ('{"version":1,', '{"v":1,', "must start with"),
        ('"size":[20.25,20,25]', '"size":[0,20,25]', "above 0"),
        ('"size":[20.25,20,25]', '"size":[NaN,20,25]', "three numbers"),
        ('"on":3', '"on":9', "id of a shelf"),
        ('"id":5', '"id":4', "unused"),
        ('"orientation":"^"', '"orientation":"x"', "`orientation`"),
        ('"top":[]', '"top":"yes"', "list of texts"),
        ('"box":"JAR"', '"box":"\\ud800"', "a text"),
        ('{"box":"JAR"', '["box":"JAR"', "not valid JSON"),
        ('{"box":"JAR"', '{"crate":"JAR"', "neither"),
    ],
)
def test_a_damaged_state_is_refused_at_its_line(old, new, words):
    text = SAMPLE.read_text("utf-8")
    error = run(read_text_plan(text.replace(old, new, 1))).errors[0]
    assert words in error.message
    assert error.line == text[: text.index(old)].count("\n") + 1


def test_an_export_that_was_cut_short_is_noticed():
    text = SAMPLE.read_text("utf-8")
    assert not run(read_text_plan(text)).problems
    [problem] = run(read_text_plan(text[: text.index('{"box":"JAR"')])).problems
    assert "lacks 1 box" in problem.message


def shelves_of(warehouse):
    return [shelf.record()._replace(id=0) for shelf in warehouse.shelves.values()]


@pytest.mark.parametrize("split", ["{content}/2", "{box}", "30"])
def test_the_originals_export_keeps_the_shelves_as_they_ended(split):
    plan = EVENTFUL.replace("{content}/2", split).replace("a, b -- c", "a")
    text = "\n".join(report("export", plan))
    assert shelves_of(outcome_of(text).warehouse) == shelves_of(outcome_of(plan).warehouse)
    assert ":State:" not in text
    assert text.endswith("\n".join(report("stocktake", plan)))


def test_expand_gives_one_plan_with_the_same_result():
    text = report("expand", EVENTFUL + "-- a comment\n")
    assert text[:6] == ["* LAYOUT", ":Layout:", "< A* -B1|B2", ":END:", "* COLOUR MAP", ":ColourMap:"]
    assert "-- a comment" not in text
    assert everything(outcome_of("\n".join(text)).warehouse) == everything(outcome_of(EVENTFUL).warehouse)
