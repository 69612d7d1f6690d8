"""`werkhaus planner slot`, by example."""

import re
import shutil
from pathlib import Path

import pytest

from game import planner
from tests.planner.plans import SPECIAL_SHELVES, boxes, run, section, shelves

UPRIGHT = section("Orientations", "*,9^'")
RACKS = shelves("A1/1,,100,40,60,rack,0", "A1/2,,100,40,60,rack,200", "B1/1,,100,40,60,rack,0")


def stock(*rows):
    return section("positions", *(f"{row},40,40,30,^" for row in rows))


@pytest.fixture
def slot(werkhaus, tmp_path):
    """Gives the warehouse after the proposal, and the summary."""

    def propose(*parts, options=()):
        plan, proposal = tmp_path / "plan.org", tmp_path / "proposal.org"
        plan.write_text("#+DIALECT: standard\n" + SPECIAL_SHELVES + "".join(parts), "utf-8")
        status, out, err = werkhaus("planner", "slot", plan, "--effort", "1", *options)
        if status:
            assert out == ""
            return status, err
        proposal.write_text(out, "utf-8")
        return planner.run(planner.load(plan, proposal)), err

    return propose


def held(warehouse):
    found = {}
    for box in warehouse.boxes.values():
        found.setdefault(box.shelf.name, []).append(box.name)
    return {shelf: " ".join(sorted(names)) for shelf, names in found.items()}


def test_a_delivery_tops_up_its_product(slot):
    after, summary = slot(RACKS, UPRIGHT, stock("B1/1,^1:1:1,MUG"), boxes("MUG,1,40,40,30"), options=["--why"])
    assert [(box.shelf.name, box.offset) for box in after.boxes.values()] == [("B1/1", (0, 0, 0)), ("B1/1", (0, 0, 30))]
    assert "1 x MUG to B1/1: tops up its stack" in summary
    assert "No shelf has a walk tag" in summary


@pytest.mark.parametrize("tags", [("#kg=30", "#kg=1"), ("#picks=90", "#picks=1")])
def test_heavy_and_often_picked_cartons_go_low(slot, tags):
    rows = boxes(f"AIRY{tags[1]},4,40,40,30", f"DENSE{tags[0]},4,40,40,30")
    after, _ = slot(RACKS, UPRIGHT, rows, options=["--to", "A1"])
    assert held(after) == {"A1/1": "DENSE DENSE DENSE DENSE", "A1/2": "AIRY AIRY AIRY AIRY"}


def test_cartons_are_turned_on_the_floor_where_that_gains(slot):
    after, _ = slot(shelves("P,,110,80,25,floor,0"), UPRIGHT, boxes("CASE,5,50,30,25"))
    assert held(after) == {"P": "CASE CASE CASE CASE CASE"}
    assert {box.orientation for box in after.boxes.values()} == {"^", "'"}


def test_the_most_picked_go_nearest(slot):
    racks = shelves("FAR#walk=50,,40,40,30,rack,0", "NEAR#walk=5,,40,40,30,rack,0")
    rows = stock("FAR,^1:1:1,HOT#picks=40", "NEAR,^1:1:1,COLD#picks=1")
    options = ["--goal", "improve", "--prefer", "picking", "--max-moves"]
    assert held(slot(racks, UPRIGHT, rows, options=[*options, "2"])[0]) == {"NEAR": "HOT", "FAR": "COLD"}
    assert held(slot(racks, UPRIGHT, rows, options=[*options, "1"])[0]) == {"FAR": "HOT", "NEAR": "COLD"}


def test_consolidating_spends_its_moves_on_the_emptiest_shelf(slot):
    rows = stock("A1/1,^1:1:1,MUG", "A1/1,^1:1:2,MUG", "B1/1,^1:1:1,JUG")
    after, _ = slot(RACKS, UPRIGHT, rows, options=["--goal", "consolidate", "--max-moves", "1"])
    assert held(after) == {"A1/1": "JUG MUG MUG"}


def test_clearing_never_uses_the_shelves_being_cleared_or_virtual_ones(slot):
    racks = RACKS + shelves("S#sep,,900,90,90,rack,0", "V#summary=_virtual,,900,90,90,rack,0")
    rows = stock(*(f"A1/1,^{column}:1:1,P{column}" for column in (1, 2)), "B1/1,^1:1:1,JUG")
    after, summary = slot(racks, UPRIGHT, rows, options=["--goal", "clear", "--from", "A*"])
    assert sorted(map(len, map(str.split, held(after).values()))) == [1, 2]
    assert set(held(after)) == {"A1/1", "B1/1"}
    assert "1 box stays: no room is left" in summary


def test_a_box_under_one_that_stays_is_not_taken(slot):
    rows = stock("A1/1,^1:1:1,LOW", "A1/1,^1:1:2,TOP#pinned")
    after, summary = slot(RACKS, UPRIGHT, rows, options=["--goal", "clear", "--from", "A1/1"])
    assert held(after) == {"A1/1": "LOW TOP"}
    assert "1 box stays: pinned" in summary
    assert "1 box stays: under or behind boxes that stay" in summary


def test_rules_are_kept_in_the_plan_and_hold_for_later_deliveries(werkhaus, slot, tmp_path):
    plan = tmp_path / "plan.org"
    slot(RACKS, UPRIGHT, boxes("MUG,1,40,40,30"), options=["--keep-to", "MUG", "A1/2", "--apply"])
    plan.write_text(plan.read_text("utf-8") + boxes("MUG,4,40,40,30"), "utf-8")
    _, _, summary = werkhaus("planner", "slot", plan, "--apply", "--effort", "1")
    assert held(planner.run(planner.load(plan))) == {"A1/2": "MUG MUG MUG MUG", "pending": "MUG"}
    assert "1 box stays: the rule for MUG keeps them off the other shelves" in summary
    werkhaus("planner", "slot", plan, "--apply", "--effort", "1", "--drop-rules", "MUG", "--keep-off", "MUG", "A*")
    assert held(planner.run(planner.load(plan))) == {"A1/2": "MUG MUG MUG MUG", "B1/1": "MUG"}


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ((section("Orientations", "*,^"), boxes("MUG,9,50,20,30")), "two deep would store 4 more"),
        ((section("Orientations", "*,9x1^"), boxes("MUG,5,50,40,30")), "stacking higher would store 2 more"),
        ((UPRIGHT, boxes("MUG,1,30,30,90")), "turned, MUG would fit on A"),
        ((UPRIGHT, boxes("MUG,1,130,30,30")), "too big for every shelf"),
        ((UPRIGHT, boxes("MUG#kg=30,2,30,30,30")), "MUG weighs 30 kg, and A may carry 20.0 kg more"),
    ],
)
def test_leftovers_say_what_would_help(slot, parts, words):
    assert words in slot(shelves("A#max-kg=50,,100,40,60,rack,0"), *parts)[1]


@pytest.mark.parametrize(
    ("racks", "rows", "line"),
    [
        ("A,,100,40,60,rack,0", "MUG#kg=heavy", 13),
        ("A,,100,40,60,rack,0", "MUG#picks=-3", 13),
        ("A,,100,40,60,rack,0", "MUG#kg=1;2", 13),
        ("A#walk=nan,,100,40,60,rack,0", "MUG", 8),
        ("A#max-kg=1e99,,100,40,60,rack,0", "MUG", 8),
        ("A#home-for=MUGG,,100,40,60,rack,0", "MUG", 8),
    ],
)
def test_a_tag_that_makes_no_sense_is_an_error_at_its_line(slot, tmp_path, racks, rows, line):
    status, message = slot(shelves(racks), boxes("JUG,1,9,9,9", f"{rows},1,9,9,9"), options=["--apply"])
    assert status == 1
    assert f"plan.org:{line}:" in message
    assert "Edits" not in (tmp_path / "plan.org").read_text("utf-8")


@pytest.mark.parametrize(
    "options",
    [
        "--boxes MUGG",
        "--to Z*",
        "--to pending",
        "--goal clear --from A",
        "--keep-to JUG A1",
        "--pin JUG",
        "--drop-rules MUG",
    ],
)
def test_a_selector_that_matches_nothing_is_an_error(slot, options):
    status, message = slot(RACKS, boxes("MUG,1,9,9,9"), options=options.split())
    assert (status, message.startswith("--")) == (1, True)


def test_a_box_on_the_error_shelf_is_traced_to_the_first_move_that_failed(slot):
    moves = section("Moves", "SOFA,A1/1", "/error,error")
    assert "1 first failed at plan.org:18, `SOFA,A1/1`: needs" in slot(RACKS, boxes("SOFA,1,200,90,80"), moves)[1]


def test_clearing_needs_to_be_told_what(slot):
    assert slot(RACKS, options=["--goal", "clear"])[0] == 2


@pytest.mark.parametrize("count", [2, 5])
def test_correcting_a_quantity_in_an_imported_list_shifts_no_other_box(slot, tmp_path, count):
    def places(warehouse):
        return {
            (box.name, box.shelf.name, box.offset) for box in warehouse.boxes.values() if box.shelf.name != "pending"
        }

    rows = "Product,Quantity,Length,Width,Height\nJUG,3,30,20,30\nMUG,{},40,40,30\nPOT,4,25,20,20\n"
    (tmp_path / "stock.csv").write_text(rows.format(3), "utf-8")
    before = places(slot(RACKS, UPRIGHT, section("Import", "file/stock.csv"))[0])
    (tmp_path / "stock.csv").write_text(rows.format(count), "utf-8")
    after = places(planner.run(planner.load(tmp_path / "plan.org", tmp_path / "proposal.org")))
    assert len(before) == 10
    assert after <= before
    assert len(after) == 7 + min(count, 3)


def test_the_python_example_of_the_manual_stores_the_delivery(tmp_path, monkeypatch, capsys):
    manual = Path(__file__).resolve().parents[3] / "docs" / "planner"
    monkeypatch.chdir(tmp_path)
    shutil.copy(manual / "examples" / "shop.org", ".")
    exec(re.search(r"```python\n(.*?)```", (manual / "slotting.md").read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("4 BLANKETS-GRY B2")
    assert not planner.run(planner.load("shop.org")).pending_shelf.boxes


def test_a_search_that_is_stopped_gives_its_best_so_far():
    warehouse, shares = run(RACKS, UPRIGHT, boxes("MUG,3,40,40,30")), []
    proposal = planner.slot(warehouse, effort=10_000, progress=lambda share: shares.append(share) or True)
    assert (len(shares), proposal.after.stored) == (1, 3)
