import json
from collections import Counter
from pathlib import Path

import pytest

from game.planner.engine.runner import run
from game.planner.syntax.reader import read_plan
from tests.planner.paper.reading import page_texts
from tests.planner.stockwork.shop import SHOP

FILES = {
    "racks.csv": "Rack,Bays,Levels,Length,Depth,Height,Load\nA,2,3,120,60,50,200\nB,1,3,120,60,50,\n",
    "stock.csv": "SKU,Cartons,Length,Width,Height,Pieces per carton\nMUG-101,6,40,30,20,12\nBOWL,4,30,30,25,\n"
    "JUG-7,0,20,20,30,\n",
    "delivery.csv": "SKU,Qty,Length,Width,Height\nJUG-7,3,,,\nMUG-101,2,,,\nVASE,2,25,25,40\n",
    "order.csv": "Order no,SKU,Qty\n1,MUG-101,3\n2,JUG-7,1\n2,MUG-101,1\n",
    "shop.org": SHOP,
}


@pytest.fixture
def planner(tmp_path, monkeypatch, werkhaus):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")

    def command(line, status=0):
        found, out, err = werkhaus("planner", *line.split(), "--today", "2026-05-04")
        assert found == status, err
        return out, err

    return command


def places(planner, plan):
    boxes = json.loads(planner(f"dump {plan}")[0])["boxes"]
    return Counter((box["shelf"], "-".join(filter(None, (box["style"], box["content"])))) for box in boxes)


def stock(planner, plan):
    return Counter(name for _, name in places(planner, plan).elements())


def layout(plan):
    runs = run(read_plan(plan)).warehouse.layout
    return [[[shelf.name for shelf, _ in bay] for bay in bays] for bays in runs]


def test_a_week_by_commands(planner):
    planner("new week.org --racks racks.csv --stock stock.csv")
    planner("receive week.org delivery.csv --apply")
    assert stock(planner, "week.org") == {"MUG-101": 8, "BOWL": 4, "JUG-7": 3, "VASE": 2}
    planner("slot week.org --effort 0 --apply")
    assert all(shelf != "pending" for shelf, _ in places(planner, "week.org"))
    assert "Pick 5 cartons" in planner("pick week.org order.csv --apply --pick-list pick.pdf")[1]
    assert Path("pick.pdf").read_bytes().startswith(b"%PDF")

    planner("count-sheet week.org -o sheet.csv")
    header, *rows = Path("sheet.csv").read_text("utf-8").splitlines()
    short = next(row for row in rows if "BOWL" in row)
    filled = [row + str(int(row.split(",")[-2]) - (row == short)) for row in rows]
    Path("sheet.csv").write_text("\n".join([header, *filled]), "utf-8")
    assert "1 carton missing" in planner("count week.org sheet.csv --apply")[1]
    text = Path("week.org").read_bytes()
    assert "no differences" in planner("count week.org sheet.csv --apply")[1]
    assert Path("week.org").read_bytes() == text
    assert stock(planner, "week.org") == {"MUG-101": 4, "BOWL": 3, "JUG-7": 2, "VASE": 2}

    planner("labels week.org -o labels.pdf")
    planner("close week.org -o next.org")
    assert Path("week.org").read_bytes() == text
    assert places(planner, "next.org") == places(planner, "week.org")
    assert "No problems" in planner("check --strict next.org")[0]
    assert "already received" in planner("receive next.org delivery.csv", 1)[1]


def test_a_proposal_runs_after_the_plan_and_changes_no_file(planner):
    Path("more.org").write_text(planner("receive shop.org delivery.csv")[0], "utf-8")
    assert Path("shop.org").read_text("utf-8") == SHOP
    assert stock(planner, "shop.org more.org") - stock(planner, "shop.org") == {"JUG-7": 3, "MUG-101": 2, "VASE": 2}
    assert "already received" in planner("receive shop.org more.org delivery.csv", 1)[1]


@pytest.mark.parametrize(("command", "file"), [("receive", "delivery.csv"), ("pick", "bowls.csv")])
def test_a_list_is_applied_twice_only_with_again(planner, command, file):
    Path("bowls.csv").write_text("SKU,Qty\nBOWL,1\n", "utf-8")
    planner(f"{command} shop.org {file} --apply")
    once = Path("shop.org").read_bytes()
    Path(file).rename("copy.csv")
    out, err = planner(f"{command} shop.org copy.csv --apply", 1)
    assert not out and f"on 2026-05-04 ({file})" in err and "--again" in err
    assert Path("shop.org").read_bytes() == once
    before = stock(planner, "shop.org")
    planner(f"{command} shop.org copy.csv --apply --again")
    assert stock(planner, "shop.org") != before


def test_a_shortage_is_an_error_unless_partial(planner):
    out, err = planner("pick shop.org order.csv --apply", 1)
    assert "order.csv:3:9: error: 1 carton of `JUG-7` wanted, and none is in stock" in err
    assert not out and Path("shop.org").read_text("utf-8") == SHOP
    assert "order.csv:3:9: warning" in planner("pick shop.org order.csv --apply --partial")[1]
    assert stock(planner, "shop.org")["MUG-101"] == 1


@pytest.mark.parametrize("command", ["receive", "pick", "count"])
def test_bad_input_gets_its_row_and_a_near_match_and_changes_nothing(planner, command):
    Path("bad.csv").write_text("SKU,Qty,Shelf\nBOWL,1,B-01-1\nMUG-1O1,1,A-01-1\n", "utf-8")
    out, err = planner(f"{command} shop.org bad.csv --apply", 1)
    assert "bad.csv:3:1: error: no product `MUG-1O1`; did you mean `MUG-101`?" in err
    assert not out and Path("shop.org").read_text("utf-8") == SHOP


def test_nothing_is_written_over(planner):
    assert "exists already" in planner("new shop.org --racks racks.csv", 1)[1]
    assert "exists already" in planner("close shop.org -o shop.org", 1)[1]
    assert "overwritten" in planner("pick shop.org order.csv --partial --pick-list order.csv", 1)[1]
    assert all(Path(name).read_text("utf-8") == text for name, text in FILES.items())


def test_a_new_plan_in_a_new_folder_finds_its_stock(planner):
    planner("new plans/new.org --racks racks.csv --stock stock.csv")
    assert stock(planner, "plans/new.org") == {"MUG-101": 6, "BOWL": 4}


def test_bad_racks_leave_no_plan(planner):
    Path("racks.csv").write_text(FILES["racks.csv"] + "a,1,1,90,40,40,\n", "utf-8")
    assert "racks.csv:4:1: error: there is already a rack called `a`" in planner("new x.org --racks racks.csv", 1)[1]
    assert not Path("x.org").exists()


RACKS = ':Racks:\nchange A-01-1 name "Top [1]"\nadd C1 size 90x40x40\nshow C1 | B-01-2\nremove A-02-1\n:END:\n'
ODD = ":Tags:\nselector,tags\nBOWL,colour=red;blue\n:END:\n"


@pytest.mark.parametrize(
    ("command", "more"), [("close", RACKS), ("close", RACKS + ODD), ("export", RACKS)], ids=["words", "odd", "export"]
)
def test_a_fresh_plan_and_an_export_have_the_stock_and_the_map_as_they_stand(planner, command, more):
    Path("shop.org").write_text(SHOP + more, "utf-8")
    planner(f"{command} shop.org -o next.org")
    assert (":State:" in Path("next.org").read_text("utf-8")) == (command == "export" or ODD in more)
    assert places(planner, "next.org") == places(planner, "shop.org")
    assert layout("next.org") == layout("shop.org") and layout("next.org")[0][0] == ["Top [1]", "A-01-2"]


def test_a_fresh_plan_knows_what_is_out_of_stock_and_what_is_oldest(planner):
    Path("shop.org").write_text(SHOP + ":Edits:\nadd 1 BOWL size 30x30x25 to A-01-2 at ^0,0,0\n:END:\n", "utf-8")
    Path("order.csv").write_text("SKU,Qty\nPLATE,3\n", "utf-8")
    planner("pick shop.org order.csv --apply")
    planner("close shop.org -o next.org")
    Path("list.csv").write_text("SKU,Qty\nPLATE,1\nJUG-7,1\n", "utf-8")
    assert "add 1 PLATE size 30x30x10" in planner("receive next.org list.csv")[0]
    Path("list.csv").write_text("SKU,Qty\nBOWL,1\n", "utf-8")
    assert "from B-01-1" in planner("pick next.org list.csv")[0]


def test_racks_in_another_unit_or_under_another_name_are_pointed_out(planner):
    Path("racks.csv").write_text("Rack,Bays,Levels,Length,Depth,Height\nCold [1],2,2,1200,600,500\n")
    _, err = planner("new big.org --racks racks.csv")
    assert "are the sizes in mm?" in err and "the shelves of `Cold [1]` have names like `Cold 1-01-1`" in err


def test_a_pick_that_cannot_be_applied_writes_no_pick_list(planner):
    Path("bowl.csv").write_text("SKU,Qty\nBOWL,1\n")
    _, err = planner("pick shop.org stock.csv bowl.csv --apply --pick-list pick.csv", status=1)
    assert "`stock.csv` is read as part of the plan: only the last file is the order" in err
    assert not Path("pick.csv").exists()


def test_one_order_of_several_that_was_picked_is_blamed_at_its_row(planner):
    Path("first.csv").write_text("Order,SKU,Qty\n7,BOWL,1\n")
    Path("both.csv").write_text("Order,SKU,Qty\n8,PLATE,1\n7,BOWL,1\n")
    planner("pick shop.org first.csv --apply")
    _, err = planner("pick shop.org both.csv", status=1)
    assert "both.csv:3:1: error: this order was already picked" in err and "take its rows out" in err


def test_shelves_can_be_named_as_in_the_window(planner):
    planner("count-sheet shop.org -o sheet.csv --shelves B,a-02")
    rows = Path("sheet.csv").read_text("utf-8").splitlines()[1:]
    assert [row.split(",")[0] for row in rows] == ["A-02-2", "B-01-1", "B-02-1"]
    assert "no shelf matches `Z`" in planner("count-sheet shop.org -o sheet.csv --shelves B,Z", status=1)[1]


def test_paper_in_inches_and_pounds(planner):
    Path("mug.csv").write_text("SKU,Qty\nMUG-101,2\n")
    planner("pick shop.org mug.csv --pick-list pick.pdf --units in")
    planner("labels shop.org -o shelves.pdf --units in")
    planner("labels shop.org -o cartons.pdf --units in --boxes PLATE")
    assert "8 in up" in page_texts(Path("pick.pdf"))[0]
    assert "At most 220.46 lb" in page_texts(Path("shelves.pdf"))[0]
    assert "11.81 × 11.81 × 3.94 in" in page_texts(Path("cartons.pdf"))[0]
    assert "12 in back, 8 in up" in planner("diff shop.org --from 1 --work-list --units in")[0]


def test_a_carton_that_stood_on_a_picked_one_stays_on_its_shelf(planner):
    Path("top.org").write_text(
        ":Edits:\nadd 1 LOW size 50x30x20 to B-01-2 at ^0,0,0\nadd 1 WALL size 70x60x50 to B-01-2 at ^50,0,0\n"
        "add 1 SIDE size 50x30x20 to B-01-2 at ^0,30,0\nadd 1 TOP size 50x60x10 to B-01-2 at ^0,0,20\n:END:\n"
    )
    Path("low.csv").write_text("SKU,Qty\nLOW,1\n")
    _, err = planner("pick shop.org top.org low.csv --apply")
    assert "a carton of `TOP` on B-01-2 loses its support, and waits on pending" in err
    Path("count.csv").write_text("Shelf,SKU,Counted\nB-01-2,TOP,1\n")
    assert planner("count shop.org top.org count.csv")[0] == ""


def test_rows_with_no_shelf_are_no_longer_warned_of_once_they_are_put_away(planner):
    Path("stock.csv").write_text("SKU,Qty,L,W,H,Shelf\nMUG,1,30,30,20,A-01-1\nJUG,1,30,30,20,\n")
    assert "1 row names no shelf" in planner("new week.org --racks racks.csv --stock stock.csv")[1]
    planner("slot week.org --effort 0 --apply")
    planner("check week.org --strict")
