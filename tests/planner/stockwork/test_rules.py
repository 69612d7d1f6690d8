import datetime
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.problems import InputError
from game.planner.document.drags import preview
from game.planner.engine.runner import run
from game.planner.model.edits import Edit, Move, Placing
from game.planner.placement.overlaps import overlapping_pairs
from game.planner.placement.stacking import unsupported
from game.planner.stockwork.counting import correct, count_sheet
from game.planner.stockwork.receipts import repeats
from game.planner.stockwork.typed import read_typed
from game.planner.stockwork.walking import real_shelves
from game.planner.syntax.reader import read_text_plan
from tests.planner.document.plans import PLAN, document_of
from tests.planner.stockwork.shop import EMPTY, SHOP, TODAY, catalogue_of, count, delivery, picking, places, stock


@pytest.fixture
def shop():
    return document_of(SHOP)


def with_boxes(*lines):
    return document_of(EMPTY + "".join(f":Edits:\n{line}\n:END:\n" for line in lines))


def walk(document, order):
    return [(each.shelf.name, each.text, *each.remarks) for each in picking(document, f"SKU,Qty\n{order}").picks]


def test_a_known_product_brings_its_size_and_what_is_true_of_all_its_cartons(shop):
    shop.apply(delivery(shop, "SKU,Qty\nbowl,2\n12345678905,0\n012345678905,1\nJUG-7,1").edit())
    new = {box.name: box for box in shop.warehouse.pending_shelf.boxes.values()}
    assert {name: box.size for name, box in new.items()} == {
        "BOWL": (30, 30, 25),
        "MUG-101": (40, 30, 20),
        "JUG-7": (20, 20, 30),
    }
    assert {"fragile", "received"} <= new["BOWL"].tags.keys() and not {"lot", "pinned"} & new["BOWL"].tags.keys()
    assert new["JUG-7"].tags["kg"] == ("2",)


def test_a_product_is_still_known_when_its_last_carton_has_gone(shop):
    shop.apply(picking(shop, "SKU,Qty\nBOWL,2").edit())
    assert delivery(shop, "SKU,Qty\nBOWL,1").arrivals[0].product.size == (30, 30, 25)


def test_a_new_product_needs_sizes_and_a_slip_gets_its_near_match(shop):
    flaws = delivery(shop, "SKU,Qty\nMUG-1O1,2\nVASE,1\nBACK-ORDER,0").flaws
    assert [(flaw.problem().line, flaw.message) for flaw in flaws] == [
        (2, "no product `MUG-1O1`; did you mean `MUG-101`?"),
        (3, "no product `VASE`"),
    ]
    sized = delivery(shop, "SKU,Qty,L,W,H\nMUG-1O1,2,40,30,20\nVASE,1,9,9,30\nvase,2,,,")
    assert sized.summary == "5 cartons of 2 products (2 new)"
    assert sized.notes == ["`MUG-1O1` is taken for a new product; did you mean `MUG-101`?"]


def test_a_list_is_known_again_in_any_order_and_spelling_but_not_with_other_numbers(shop):
    shop.apply(delivery(shop, "SKU,Qty\nBOWL,2\nPLATE,1").edit())
    assert "delivery 317ba5b815c5 of 2026-05-04: list.csv" in shop.notes
    later = TODAY + datetime.timedelta(3)
    same = delivery(shop, "Item;Cartons\nplate;1\nBOWL;1\nBOWL;1", later)
    assert [each.complaint for each in repeats(same.receipts, shop.notes)] == [
        "this delivery was already received on 2026-05-04 (list.csv)"
    ]
    assert not repeats(delivery(shop, "SKU,Qty\nBOWL,3\nPLATE,1").receipts, shop.notes)
    assert not repeats(picking(shop, "SKU,Qty\nBOWL,2\nPLATE,1").receipts, shop.notes)
    shop.undo()
    assert not repeats(same.receipts, shop.notes)


def test_picking_empties_the_part_used_place_first_and_walks_in_order(shop):
    assert walk(shop, "MUG-101,1") == [("B-02-1", "1 × MUG-101")]
    assert walk(shop, "BOWL,1\nMUG-101,2\nPLATE,1") == [
        ("A-01-1", "1 × MUG-101"),
        ("A-02-2", "1 × PLATE"),
        ("B-01-1", "1 × BOWL"),
        ("B-02-1", "1 × MUG-101"),
    ]


def test_picking_takes_from_the_top_and_the_front(shop):
    boxes = picking(shop, "SKU,Qty\nMUG-101,4").picks[0].boxes
    assert [box.offset for box in boxes] == [(0, 0, 20), (0, 0, 0), (0, 30, 20)]


def test_the_oldest_goes_first_by_its_date_or_else_by_its_turn_in_the_plan():
    cups = "add {} CUP size 20x20x20 to {} at ^0,0,0*{}x1x1"
    undated = with_boxes(cups.format(3, "B-01-1", 3), cups.format(1, "A-01-1", 1))
    assert walk(undated, "CUP,1") == [("B-01-1", "1 × CUP")]
    dated = with_boxes(
        cups.format(1, "B-01-1", 1) + " with received=2026-03-01", cups.format(2, "A-01-1", 2) + " with date=2026-01-01"
    )
    assert walk(dated, "CUP,1") == [("A-01-1", "1 × CUP")]


def test_a_buried_carton_is_taken_last_and_leaves_nothing_in_the_air():
    document = with_boxes(
        "add 1 CUP size 20x20x20 to A-01-1 at ^0,0,0",
        "add 1 LID size 20x20x5 to A-01-1 at ^0,0,20",
        "add 1 CUP size 20x20x20 to B-01-1 at ^0,0,0",
    )
    assert walk(document, "CUP,1") == [("B-01-1", "1 × CUP")]
    assert walk(document, "CUP,2")[0] == ("A-01-1", "1 × CUP", "lift LID first")
    document.apply(picking(document, "SKU,Qty\nCUP,2").edit())
    assert [(box.name, box.offset) for box in document.warehouse.boxes.values()] == [("LID", (0, 0, 0))]


def test_pieces_are_added_up_converted_and_said(shop):
    result = picking(shop, "SKU,Pieces\nMUG-101,14\nMUG-101,8\nBOWL,3")
    assert result.notes == ["MUG-101: 22 pieces at 12 a carton make 2 cartons, rounded up by 2 pieces"]
    assert result.cartons == 2
    assert "not known how many a carton of `BOWL` holds" in result.flaws[0].message


def test_the_first_order_is_served_first_and_each_has_its_own_receipt(shop):
    result = picking(shop, "Order no,SKU,Qty\n17,BOWL,1\n18,PLATE,1\n18,BOWL,2\n19,JUG-7,1")
    assert [flaw.message for flaw in result.shortages] == [
        "2 cartons of `BOWL` wanted, and only 1 is left for order 18",
        "1 carton of `JUG-7` wanted, and none is in stock",
    ]
    assert result.picks[1].remarks == ["for order 17 (1) and order 18 (1)"]
    assert [receipt.name for receipt in result.receipts] == ["17, list.csv", "18, list.csv"]


def test_a_count_corrects_what_is_listed_once(shop):
    sheet = "A-01-1,MUG-101,2\nA-02-2,PLATE,5\nB-02-2,JUG-7,1\nB-01-1,BOWL,\n"
    shop.apply(correct(catalogue_of(shop), count(shop, sheet).tallies).edit)
    assert places(shop.warehouse) == {
        ("A-01-1", "MUG-101"): 2,
        ("B-02-1", "MUG-101"): 1,
        ("A-02-2", "PLATE"): 5,  # more than the shelf may carry, but there they are
        ("B-01-1", "BOWL"): 2,
        ("B-02-2", "JUG-7"): 1,
    }
    assert correct(catalogue_of(shop), count(shop, sheet).tallies).edit is None


def test_cartons_that_are_found_on_another_shelf_keep_their_lot(shop):
    shop.apply(correct(catalogue_of(shop), count(shop, "B-01-1,BOWL,0\na 1.2,BOWL,3").tallies).edit)
    lots = [box.tags.get("lot") for box in shop.warehouse.shelf("A-01-2").boxes.values()]
    assert lots == [("9",), ("9",), None]


def test_the_week_leaves_a_whp_plan_readable_by_the_original():
    document = document_of("#+DIALECT: whp\n" + PLAN)
    document.apply(delivery(document, "SKU,Qty\nKETTLE01-STEEL,2").edit())
    document.apply(picking(document, "SKU,Qty\nSAUCER01-WHITE,1").edit())
    tallies = count(document, "A1/1,TEAPOT01-RED,1\nA2/1,KETTLE01-STEEL,2").tallies
    document.apply(correct(catalogue_of(document), tallies).edit)
    assert not document.needs_agreement
    found = places(document.warehouse)
    assert (found["A2/1", "KETTLE01-STEEL"], found["pending", "KETTLE01-STEEL"]) == (2, 10)


def test_a_count_may_fill_a_shelf_deeper_than_the_rules_would_and_name_any_product():
    rule = ":Orientations:\nselector,rule\n,!^\n:END:\n"
    document = document_of(rule + EMPTY + ':Edits:\nadd 1 "No#x" size 30x20x25 to A-01-1 at ^0,0,0\n:END:\n')
    document.apply(correct(catalogue_of(document), count(document, "A-01-1,No#x,24").tallies).edit)
    assert places(document.warehouse) == {("A-01-1", "No#x"): 24}


def test_a_count_that_cannot_be_is_refused_with_its_row(shop):
    assert [flaw.message for flaw in count(shop, "A-O1-1,BOWL,1\nA-01-1,BOWK,1").flaws] == [
        "no shelf `A-O1-1`; did you mean `A-01-1`?",
        "no product `BOWK`; did you mean `BOWL`?",
    ]
    edit, flaws, _ = correct(catalogue_of(shop), count(shop, "B-01-1,BOWL,400000").tallies)
    assert edit is None and flaws[0].message == "B-01-1 has room for 16 of `BOWL`, not 400,000"
    shop.apply(correct(catalogue_of(shop), count(shop, "B-01-1,BOWL,16").tallies).edit)
    assert places(shop.warehouse)["B-01-1", "BOWL"] == 16


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("mug-101", ("mug-101", None, False)),
        ("5 MUG-101", ("MUG-101", 5, False)),
        ("5x MUG-101", ("MUG-101", 5, False)),
        ("MUG-101 x5", ("MUG-101", 5, False)),
        ("MUG-101,5", ("MUG-101", 5, False)),
        ("24 pcs Blue mug", ("Blue mug", 24, True)),
        ("7", ("", 7, False)),
        ("4006381333931", ("4006381333931", None, False)),
        ("Size 12", ("Size 12", None, False)),
        ("Size 12 3", ("Size 12", 3, False)),
        ("3 Size 12", ("Size 12", 3, False)),
        ("2 BOX 3", ("BOX 3", 2, False)),
    ],
)
def test_typed_lines(text, reading):
    document = document_of(SHOP + ':Edits:\nadd 1 "Size 12" size 9x9x9 to pending\n:END:\n')
    assert read_typed(catalogue_of(document), text)[:3] == reading


PRODUCTS = st.sampled_from(["MUG-101", "PLATE", "BOWL", "JUG-7"])
SHELVES = st.sampled_from(["A-01-1", "A-02-2", "B-01-1", "pending"])
JOBS = st.tuples(
    st.sampled_from(["receive", "put away", "pick", "count"]),
    st.dictionaries(PRODUCTS, st.integers(0, 7), min_size=1),
    SHELVES,
)


@settings(max_examples=25)
@given(st.lists(JOBS, min_size=3, max_size=10))
def test_stock_is_opening_plus_received_less_picked_plus_or_minus_counted(jobs):
    shop = document_of(SHOP)
    books = stock(shop.warehouse)
    for job, amounts, shelf in jobs:
        rows, before = "".join(f"{name},{number}\n" for name, number in amounts.items()), places(shop.warehouse)
        if job == "receive":
            edit = delivery(shop, "SKU,Qty\n" + rows).edit()
            books += Counter(amounts)
        elif job == "pick":
            edit = picking(shop, "SKU,Qty\n" + rows).edit()
            books -= Counter(amounts)
        elif job == "count":
            tallies = count(shop, "".join(f"{shelf},{row}\n" for row in rows.split())).tallies
            edit = correct(catalogue_of(shop), tallies).edit
            books.update({name: number - before[shelf, name] for name, number in amounts.items() if edit})
        else:
            waiting = [box for box in shop.warehouse.pending_shelf.boxes.values() if box.name in amounts]
            edit = preview(shop.warehouse, waiting, shop.warehouse.shelf(shelf)).edit if waiting else None
        if edit:
            shop.apply(edit)
        assert stock(shop.warehouse) == +books
        if edit and job == "count":
            assert {name: places(shop.warehouse)[shelf, name] for name in amounts} == amounts
    for each in real_shelves(shop.warehouse):
        assert not unsupported(each) and not list(overlapping_pairs(each.boxes.values()))
    saved = run(read_text_plan(SHOP + shop.unsaved_text(TODAY)))
    assert not saved.errors and places(saved.warehouse) == places(shop.warehouse)


def apply_count(document, text):
    correction = correct(catalogue_of(document), count(document, text).tallies)
    if correction.edit:
        document.apply(correction.edit)
    return correction


def test_cartons_counted_where_there_is_no_room_wait_on_pending_and_are_not_found_twice(shop):
    [doubt] = apply_count(shop, "B-01-1,BOWL,19").doubts
    assert doubt.message == "B-01-1 has room for 16 of `BOWL`, not 19, so the rest wait on pending"
    assert [places(shop.warehouse)[shelf, "BOWL"] for shelf in ("B-01-1", "pending")] == [16, 3]
    assert apply_count(shop, "B-01-1,BOWL,19\npending,BOWL,0").edit is None
    sheet = count_sheet(shop.warehouse, [shop.warehouse.shelf("B-01-1"), shop.warehouse.pending_shelf])
    assert sheet.rows == (("B-01-1", "BOWL", "", 19, None),)
    assert picking(shop, "SKU,Qty\nBOWL,17").picks[-1].remarks == ["last seen on B-01-1"]
    apply_count(shop, "B-01-1,BOWL,17")
    assert [places(shop.warehouse)[shelf, "BOWL"] for shelf in ("B-01-1", "pending")] == [16, 1]

    [box] = shop.warehouse.pending_shelf.boxes.values()
    shop.apply(Edit("Put away", (Move((Placing(box.id, shop.warehouse.shelf("B-01-2").id, (0, 0, 0), "^"),)),)))
    assert "seen-on" not in shop.warehouse.boxes[box.id].tags
    assert apply_count(shop, "B-01-1,BOWL,16\nB-01-2,BOWL,1").edit is None


def test_a_count_says_when_what_it_finds_may_be_what_still_waits(shop):
    shop.apply(delivery(shop, "SKU,Qty\nJUG-7,3").edit())
    [doubt] = correct(catalogue_of(shop), count(shop, "B-01-2,JUG-7,2").tallies).doubts
    assert doubt.message == "`JUG-7` is found on B-01-2, and pending still holds 3"
    assert doubt.hint == "if they are the same cartons, count 1 on pending as well"
    assert not apply_count(shop, "B-01-2,JUG-7,2\npending,JUG-7,1").doubts
    assert stock(shop.warehouse)["JUG-7"] == 3


@pytest.mark.parametrize("text", ["NaN", "n/a", "null"])
def test_a_word_for_no_number_is_not_passed_over(shop, text):
    for read, rows in ((count, "B-01-1,BOWL,{}\nA-02-2,PLATE,1"), (delivery, "SKU,Qty\nBOWL,{}\nPLATE,1")):
        with pytest.raises(InputError, match=f"`{text}` is not a number"):
            read(shop, rows.format(text))


def test_pieces_on_several_rows_of_a_delivery_share_their_cartons(shop):
    found = delivery(shop, "SKU,Pieces\nMUG-101,6\nmug-101,6\nMUG-101,13")
    assert found.cartons == 3
    assert found.notes == ["MUG-101: 25 pieces at 12 a carton make 3 cartons, rounded up by 11 pieces"]


def test_every_reading_that_could_be_wrong_is_said(shop):
    assert picking(shop, "SKU,Qty\nBlue mug,1\nBlue mug,1").notes == ["`Blue mug` is taken for `MUG-101`"]
    notes = picking(shop, "SKU,Pieces,Pieces per carton\nMUG-101,12,6").notes
    assert notes[-1] == "MUG-101: the plan has 12 a carton, not 6"
    notes = delivery(shop, "SKU,Qty\nBOWL,\nPLATE,1").notes
    assert notes == ["nothing is received on 1 row with no quantity: `BOWL`"]


def test_a_suppliers_name_is_recognised_by_the_barcode(shop):
    assert delivery(shop, "SKU,EAN,Qty\nX9,0012345678905,1").flaws[0].meant == "MUG-101"
    notes = delivery(shop, "SKU,EAN,Qty,L,W,H\nX9,0012345678905,1,40,30,20").notes
    assert notes == ["`X9` is taken for a new product; did you mean `MUG-101`?"]


def test_an_orders_number_holds_for_the_rows_below_it(shop):
    found = picking(shop, "Order,SKU,Qty\n1,MUG-101,1\n,PLATE,1\n2,MUG-101,1\n,BOWL,3")
    assert [receipt.name for receipt in found.receipts] == ["1, list.csv", "2, list.csv"]
    assert [(want.product.name, want.order) for want in found.wants if want.short] == [("BOWL", "order 2")]


def test_like_rows_of_a_delivery_make_one_line_and_an_endless_name_is_refused(shop):
    adds = delivery(shop, "SKU,Qty,Weight\nBOWL,1,\nPLATE,1,\nBOWL,2,\nBOWL,1,7").edit().changes
    assert [(add.style, add.count) for add in adds] == [("BOWL", 3), ("PLATE", 1), ("BOWL", 1)]
    [flaw] = delivery(shop, f"SKU,Qty,L,W,H\n{'X' * 1001},1,2,2,2").flaws
    assert flaw.message == "the name of a product may have at most 1,000 characters"
