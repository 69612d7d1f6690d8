import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game.planner as planner
from game.core.session import Refused
from game.planner.document.drags import preview
from game.planner.model import ORIENTATIONS
from game.planner.model.edits import (
    Add,
    ChangeRacks,
    Edit,
    Move,
    NewShelf,
    Placing,
    Remove,
    Reshape,
    Sections,
    ShelfChange,
    Tag,
    Turn,
)
from game.planner.placement.overlaps import overlapping_pairs
from game.planner.placement.stacking import unsupported
from tests.planner.document.plans import DIALECT, PLAN, document_of, drag, state_of

DAY = datetime.date(2025, 3, 14)
ODD_NAMES = """\
:SHELVES:
name,comment,length,width,height,type
top left,,120,60,60,rack
"a,b",,120,60,60,rack
-x*,,120,60,60,rack
right1,,120,60,60,rack
Étagère,,120,60,60,rack
:END:
:BOXES:
style,quantity,l,w,h
A/B C,3,34.3,30,20
"*,?",2,30,30,20
--,1,30,30,20
:END:
"""


def ids(document, selector):
    return tuple(box.id for box in planner.select_boxes(document.warehouse, selector))


def shelf_id(document, name):
    return document.warehouse.shelf(name).id


def make(document, *changes):
    document.apply(Edit("An edit", changes))
    return document.unsaved[-1].written.sections.splitlines()[1:-1]


def layout_of(warehouse):
    return [[[each.shelf.name for each in bay] for bay in run] for run in warehouse.layout]


def everything(warehouse):
    return state_of(warehouse), [shelf.record() for shelf in warehouse.shelves.values()], layout_of(warehouse)


def test_a_line_names_product_shelf_and_place():
    document = document_of()
    drag(document, "KETTLE01", "A2/1")
    assert "move 6 KETTLE01-STEEL from pending to A2/1 at ^0,0,0*3x1x2\n" in document.unsaved_text(DAY)
    assert make(document, Remove(ids(document, "KETTLE01/A2/1")[-1:])) == [
        "remove 1 KETTLE01-STEEL from A2/1 at ^80,0,30"
    ]


def test_boxes_are_told_apart_by_the_tags_that_differ():
    document = document_of(
        DIALECT + PLAN + ":TAGS:\nselector,tags\nKETTLE01,barcode=K$n[]\nSAUCER01^^^1,lot=9\n:END:\n"
    )
    assert make(document, Remove(ids(document, "#barcode=K[25]"))) == [
        "remove 2 KETTLE01-STEEL from pending each barcode K2 K5"
    ]
    assert make(document, Tag(ids(document, "#lot=9"), {"note": "a b"})) == [
        'tag 1 SAUCER01-WHITE having lot=9 on DEEP at ^0,0,0 with note="a b"'
    ]


@pytest.mark.parametrize("dialect", ["standard", "whp"])
@pytest.mark.parametrize("quantity", [0, 4, 11])
def test_correcting_a_quantity_moves_no_other_box(dialect, quantity):
    text = f"#+DIALECT: {dialect}\n{PLAN}:BOXES:\nstyle,quantity,l,w,h\nJUG00001,5,30,30,20\n:END:\n"
    document = document_of(text)
    drag(document, "/pending^^^3:11", "A2/1")
    drag(document, "/pending", "SPARE")
    saved = document.unsaved_text(DAY)

    def stored(plan):
        return [box[:5] for box in state_of(planner.run(planner.loads(plan + saved))) if box[2] != "pending"]

    before, after = stored(text), stored(text.replace("JUG00001,5", f"JUG00001,{quantity}"))
    assert [box for box in after if box not in before] == []
    assert [box[0] for box in before if box not in after] == ["JUG00001"] * max(0, 5 - quantity)


def test_a_line_whose_box_is_gone_warns():
    document = document_of()
    drag(document, "SAUCER01", "A2/1")
    text = DIALECT + PLAN.replace("WHITE#lot=1,3", "WHITE#lot=1,2") + document.unsaved_text(DAY)
    [problem] = [problem for problem in planner.check(planner.loads(text)) if problem.source.startswith("move")]
    assert (problem.severity, problem.message) == ("warning", "DEEP holds only 2 of these 3 boxes at this point")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (":DELETE:\nSAUCER01\n", "DEEP holds no `SAUCER01-WHITE`"),
        (":MOVES:\nselector,location\nKETTLE01^^^1,A2/1\n", "now overlaps `KETTLE01-STEEL`"),
        (":UPDATE SHELVES:\nshelf,l,w,h\n/A2/1,30,,\n", "now sticks out of A2/1"),
    ],
)
def test_a_replayed_move_does_not_hide_what_it_could_not_do(change, fault):
    first, second = document_of(), document_of(DIALECT + PLAN + change)
    drag(first, "SAUCER01", "A2/1")
    second.timeline.replay(first.session.state, 1)
    assert fault in second.unsaved[0].fault


def test_boxes_come_down_when_the_one_beneath_goes():
    document = document_of()
    drag(document, "KETTLE01", "A2/1")
    shelf = document.warehouse.shelf("A2/1")
    make(document, Remove(tuple(box.id for box in shelf.boxes.values() if box.offset == (40, 0, 0))))
    assert sorted(box.offset for box in shelf.boxes.values() if box.offset[0] == 40) == [(40, 0, 0)]


def test_a_box_that_has_grown_too_large_goes_to_pending_after_a_preview():
    document = document_of()
    edit = Edit("Taller", (Reshape(ids(document, "SAUCER01"), (40, 40, 31)),))
    before = everything(document.warehouse)
    assert [box.name for box in document.preview(edit).sent_to_pending] == ["SAUCER01-WHITE"] * 3
    assert everything(document.warehouse) == before
    document.apply(edit)
    assert len(ids(document, "SAUCER01/pending")) == 3


def test_which_way_up_a_product_goes_overrules_the_plans_rule():
    document = document_of()
    make(document, Reshape(ids(document, "TEAPOT01"), allowed="="))
    assert {box.orientation for box in planner.select_boxes(document.warehouse, "TEAPOT01")} == {"="}
    assert [box.orientation for box in drag(document, "TEAPOT01^^^1", "SPARE").placed] == ["="]


def test_racks_change_without_touching_the_layout_that_the_user_wrote():
    document = document_of()
    renamed = tuple(ShelfChange(shelf_id(document, f"A1/{level}"), f"Z/{3 - level}") for level in (1, 2))
    longer = ((shelf_id(document, "B1/1"),), (NewShelf("B2 top", (50, 60, 30)),))
    added = (longer, ((NewShelf("C1", (90, 40, 40), tags={"max-kg": "80"}),),))
    make(document, ChangeRacks(added, renamed, (shelf_id(document, "DEEP"),)))
    expected = [[["Z/2", "Z/1"], ["A2/1", "A2/2"]], [["B1/1"], ["B2 top"]], [["error"], ["pending"]], [["C1"]]]
    assert layout_of(document.warehouse) == expected
    assert layout_of(planner.run(planner.loads(DIALECT + PLAN + document.unsaved_text(DAY)))) == expected
    assert len(ids(document, "SAUCER01/pending")) == 3
    document.undo()
    assert everything(document.warehouse) == everything(document_of().warehouse)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda box, shelf: Move((Placing(box, shelf, (0, 0, 30), "^"),)), "hang in the air"),
        (lambda box, shelf: Move((Placing(box, shelf, (90, 0, 0), "^"),)), "stick out"),
        (lambda box, shelf: Move((Placing(999, shelf, (0, 0, 0), "^"),)), "box is no longer there"),
        (lambda box, shelf: Move((Placing(box, 999, (0, 0, 0), "^"),)), "shelf is no longer there"),
        (lambda box, shelf: Turn((box,), "x"), "no way for a box to lie"),
        (lambda box, shelf: Tag((box,), {"a=b": "c"}), "needs a name"),
        (lambda box, shelf: Add("JUG", "", (10, 0, 10)), "above 0"),
        (lambda box, shelf: ChangeRacks(removed=(2,)), "boxes wait there"),
        (lambda box, shelf: ChangeRacks(changed=(ShelfChange(shelf, "DEEP"),)), "already a shelf called"),
        (lambda box, shelf: Sections(":Orientations:\nselector,rule\n*,=\n"), "holds for the whole plan"),
        (lambda box, shelf: Sections(":Tags:\nselector,tags\nNOSUCH,x\n"), "NOSUCH"),
    ],
)
def test_an_illegal_edit_is_refused_whole_with_its_reason(change, reason):
    document = document_of()
    before, rules = everything(document.warehouse), document.warehouse.rules
    with pytest.raises(Refused, match=reason):
        make(
            document,
            Remove(ids(document, "MIRROR01")),
            change(ids(document, "KETTLE01")[0], shelf_id(document, "A2/1")),
        )
    assert (everything(document.warehouse), document.warehouse.rules, document.session.log) == (before, rules, [])


@pytest.mark.parametrize(
    "action",
    [
        "x\nNOSUCHBOX,NOSUCHSHELF",
        "** x\n:Moves:\nbox,shelf\nNOSUCHBOX,NOSUCHSHELF\n:END:\n",
        "** x\n:Edits:\nremove 1 NOSUCHBOX from pending\n:END:\n",
    ],
)
def test_the_session_itself_refuses_what_cannot_be_done(action):
    document = document_of()
    with pytest.raises(Refused):
        document.session.apply(action)
    assert (document.session.log, document.unsaved) == ([], [])


def test_later_changes_of_an_edit_follow_the_boxes_taken_from_a_heap():
    document = document_of()
    last = ids(document, "KETTLE01")[-1]
    make(document, Move((Placing(last, shelf_id(document, "A2/1"), (0, 0, 0), "^"),)), Tag((last,), {"moved": ""}))
    assert ids(document, "#moved") == ids(document, "/A2/1") != ()


texts = st.sampled_from(["a", "to", "a b", 'say "hi"', "x -- y", "#8", "-1", "é;b", ":END:", "* x", "a\nb", "\\", "$n"])
sizes = st.tuples(*[st.sampled_from([10, 15.3, 20, 34.3, 100 / 3, 55])] * 3)


def some_change(data, warehouse):
    boxes, shelves = list(warehouse.boxes.values()), list(warehouse.shelves.values())
    chosen = data.draw(st.lists(st.sampled_from(boxes), min_size=1, max_size=9, unique=True)) if boxes else []
    keys, shelf = tuple(box.id for box in chosen), data.draw(st.sampled_from(shelves))
    moving = preview(warehouse, chosen, shelf).edit
    return data.draw(
        st.one_of(
            st.just(moving.changes[0] if moving else Remove(keys)),
            st.just(moving.changes[0] if moving else Remove(keys[:1])),
            st.builds(Turn, st.just(keys), st.sampled_from(ORIENTATIONS)),
            st.builds(Tag, st.just(keys), st.dictionaries(texts, st.none() | texts, min_size=1, max_size=2)),
            st.builds(
                Add, texts, st.just("") | texts, sizes, st.integers(1, 4), st.dictionaries(texts, texts, max_size=1)
            ),
            st.just(Remove(keys[:2])),
            st.builds(Reshape, st.just(keys), st.none() | sizes, st.sampled_from([None, "^'", "="])),
            st.builds(
                lambda *new: ChangeRacks(changed=(ShelfChange(shelf.id, *new),)), st.none() | texts, st.none() | sizes
            ),
            st.builds(lambda *new: ChangeRacks(added=(((NewShelf(*new),),),)), texts, sizes),
            st.just(ChangeRacks(removed=(shelf.id,))),
        )
    )


@given(st.sampled_from(["standard", "whp"]), st.data())
def test_any_edits_saved_and_reloaded_give_the_state_on_screen(dialect, data):
    text = f"#+DIALECT: {dialect}\n{PLAN}{ODD_NAMES}"
    document = document_of(text)
    for _ in range(data.draw(st.integers(1, 8))):
        edit = Edit(data.draw(texts), (some_change(data, document.warehouse),), (data.draw(texts),))
        before = everything(document.warehouse)
        try:
            promised = document.preview(edit).after
        except Refused:
            with pytest.raises(Refused):
                document.apply(edit)
            assert everything(document.warehouse) == before
            continue
        document.apply(edit)
        if dialect == "standard":
            assert everything(document.warehouse) == everything(promised)
        if data.draw(st.integers(0, 5)) == 0:
            document.undo()
            assert everything(document.warehouse) == before
        for shelf in list(document.warehouse.shelves.values())[2:]:
            assert not unsupported(shelf)
            assert not list(overlapping_pairs(shelf.boxes.values()))
    assert everything(planner.run(planner.loads(text + document.unsaved_text(DAY)))) == everything(document.warehouse)
