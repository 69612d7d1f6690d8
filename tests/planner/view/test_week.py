"""Receiving, picking, counting and their paper, by mouse and keys."""

import pytest

from game.core.chance import Chance
from game.planner.engine.runner import run
from game.planner.model.edits import Edit, Sections
from game.planner.stockwork.racks import Rack, adding
from game.planner.syntax.reader import read_plan
from tests.planner.paper.reading import page_images, page_texts, scanned
from tests.planner.stockwork.shop import SHOP, places, stock
from tools.planner_player import use_a_form

OPENING = {"MUG-101": 5, "PLATE": 3, "BOWL": 2}


@pytest.fixture
def shop(closed_planner, driver):
    driver.paint = False
    return closed_planner.open(SHOP)


def enter(driver, *lines):
    for line in lines:
        driver.type(line)
        driver.key("enter")


def drop(shop, name, text):
    path = shop.path.with_name(name)
    path.write_text(text, "utf-8")
    shop.driver.drop_file(path)
    shop.driver.settle()
    shop.driver.click("use")


def lines(shop, key="lines"):
    return [(row.text, row.note) for row in shop.rows(key)]


def codes_in(path):
    return [text for page in page_images(path, 150) for _, text in scanned(page)]


def held(shop):
    return stock(shop.viewing.warehouse)


def test_a_week_by_mouse_and_keys(shop, driver, tmp_path, monkeypatch):
    monkeypatch.setattr("game.planner.slotting.search.STEPS_FOR_A_LOT", 100)
    driver.paint = True
    driver.click("receive")
    drop(shop, "monday.csv", "SKU,Qty\nJUG-7,3\nVASE,2\n")
    assert driver.widget("apply").disabled
    driver.click("new product…")
    enter(driver, "25", "25", "40,5")
    enter(driver, "0012345678905", "012345678905")
    driver.click("apply")
    assert shop.box("VASE").size == (25, 25, 40.5)
    assert shop.names_on("pending") == ["JUG-7"] * 3 + ["MUG-101"] * 2 + ["VASE"] * 2
    driver.click("put away")
    driver.settle()
    driver.click("accept proposal")
    assert not shop.names_on("pending")

    driver.click("pick")
    drop(shop, "orders.csv", "Order no,SKU,Qty\n17,BOWL,1\n18,PLATE,2\n18,BOWL,1\n")
    assert lines(shop, "route") == [("1.  A-02-2", "2 cartons"), ("2.  B-01-1", "2 cartons")]
    driver.click("pick list")
    driver.pick("PDF, Letter")
    shop.choose_file(tmp_path / "pick.pdf")
    assert "2 × BOWL" in page_texts(tmp_path / "pick.pdf")[0]
    driver.click("apply")

    driver.click("count")
    driver.click(shop.at("PLATE"))
    driver.click(driver.widget("amount").end_rect(1))
    driver.click(driver.widget("amount").end_rect(1))
    driver.click("apply")
    assert lines(shop, "differences") == [("PLATE", "1 found")]
    driver.click("apply")

    week = {"MUG-101": 7, "PLATE": 2, "JUG-7": 3, "VASE": 2}
    assert held(shop) == week
    driver.key("mod+s", "enter")
    driver.settle()
    assert places(run(read_plan(shop.path)).warehouse) == places(shop.viewing.warehouse)

    old = shop.path.read_bytes()
    driver.click("plan")
    driver.pick("Close the period…")
    driver.key("enter")
    shop.choose_file(tmp_path / "next.org")
    assert driver.scene.loader.source.name == "next.org" and shop.path.read_bytes() == old
    assert stock(driver.scene.viewing.warehouse) == week


def test_a_stock_list_that_is_not_saved_yet_makes_its_sold_out_products_known(shop, driver, tmp_path):
    (tmp_path / "stock.csv").write_text("SKU,Qty,L,W,H\nCUP,0,9,9,9\nLID,1,9,9,2\n", "utf-8")
    shop.viewing.apply(Edit("Add", (Sections(":Import:\nfile/stock.csv\n:END:"),)))
    driver.key("mod+1")
    enter(driver, "CUP")
    assert not driver.widget("apply").disabled
    driver.click("undo")
    assert driver.widget("apply").disabled


def test_typed_lines_join_and_outlast_the_panel(shop, driver):
    driver.key("mod+1")
    enter(driver, "bowl", "3 PLATE", "BOWL", "30 pcs Blue mug", "PLATE", "6")
    driver.key("escape", "mod+1")
    assert lines(shop) == [("BOWL", "2 cartons"), ("PLATE", "6 cartons"), ("MUG-101", "30 pieces")]
    assert "make 3 cartons" in shop.rows("lines")[2].below
    driver.key("mod+enter", "escape")
    assert held(shop) == {"MUG-101": 8, "PLATE": 9, "BOWL": 4}
    driver.key("mod+z")
    assert held(shop) == OPENING


def test_lines_that_are_not_applied_come_back_with_the_plan(shop, driver):
    driver.key("mod+1")
    drop(shop, "note.csv", "SKU,Pieces,Pieces per carton,L,W,H,Description\nVASE,9,4,20,20,30,Tall vase\nBOWL,0,,,,,\n")
    before = shop.scene.week.receiving.delivery.edit()
    driver.key("mod+3")
    enter(driver, "B-01-1", "0")
    driver.app.home()
    driver.drop_file(shop.path)
    driver.settle()
    assert driver.scene is not shop.scene and driver.scene.week.receiving.delivery.edit() == before
    driver.key("mod+3", "mod+enter", "mod+enter")
    assert "BOWL" not in stock(driver.scene.viewing.warehouse)


def test_an_export_that_takes_the_place_of_the_plan_gets_no_edit_twice(shop, driver, tmp_path):
    driver.key("mod+1")
    enter(driver, "BOWL")
    driver.key("mod+enter", "escape")
    shop.viewing.apply(Edit("Racks", (adding([Rack("C", 1, 1, (90, 40, 40))]),)))
    driver.click("reports menu")
    driver.pick("Export the plan…")
    driver.settle()
    shop.save(driver.scene.result)
    driver.key("escape")
    shop.save(shop.path.read_text("utf-8") + "\n")
    assert held(shop)["BOWL"] == 3 and not shop.viewing.document.unsaved
    assert shop.viewing.warehouse.layout[-1][0][0].shelf.name == "C-01-1"


def test_a_slip_changes_nothing_until_it_is_corrected(shop, driver):
    driver.key("mod+2")
    enter(driver, "MUG-1O1")
    assert shop.rows("lines")[0].below == "No product “MUG-1O1”; did you mean “MUG-101”?"
    driver.key("mod+enter")
    assert held(shop) == OPENING
    driver.tab_to("use")
    driver.key("enter", "mod+enter")
    assert held(shop)["MUG-101"] == 4


def test_a_product_can_be_found_by_part_of_its_description(shop, driver):
    driver.key("mod+2")
    driver.type("2 blue")
    driver.key("down", "enter")
    assert lines(shop) == [("MUG-101", "2 cartons")]


def test_a_scanner_is_heard_wherever_the_focus_is_and_a_shelf_label_goes_there(shop, driver):
    driver.key("mod+2")
    driver.tab_to("map")
    enter(driver, "BOWL", "B-02-2")
    assert lines(shop) == [("BOWL", "1 carton")] and shop.viewing.selected is shop.shelf("B-02-2")


def test_orders_that_are_dropped_together_are_picked_in_one_walk(shop, driver, tmp_path):
    driver.key("mod+2")
    for name in ("first.csv", "second.csv"):
        (tmp_path / name).write_text(f"SKU,Qty\nBOWL,1\nPLATE,{len(name) - 8}\n", "utf-8")
        driver.drop_file(tmp_path / name)
    for _ in range(2):
        driver.settle()
        driver.click("use")
    assert "for first.csv (1) and second.csv (2)" in shop.rows("route")[0].below


def test_a_shortage_is_said_before_anything_changes(shop, driver):
    driver.key("mod+2")
    enter(driver, "5 BOWL")
    driver.click("apply")
    assert "short by 3 × BOWL" in driver.scene.text and held(shop) == OPENING
    driver.click("pick what there is")
    assert "BOWL" not in held(shop)


@pytest.mark.parametrize(("key", "verb", "bowls"), [("mod+1", "receive", 4), ("mod+2", "pick", 0)])
def test_a_list_that_was_applied_asks_first(shop, driver, key, verb, bowls):
    for name in ("first.csv", "second.csv"):
        if driver.scene is not shop.scene:
            driver.click("later")
        driver.key(key)
        drop(shop, name, "SKU,Qty\nBOWL,1\n")
        driver.click("apply")
    assert "(first.csv)" in driver.scene.text
    driver.key("enter")
    assert held(shop)["BOWL"] == (2 + bowls) // 2
    driver.click("apply")
    driver.click(f"{verb} again")
    assert held(shop)["BOWL"] == bowls


def test_a_paper_sheet_is_typed_in_from_top_to_bottom_and_a_difference_left_out(shop, driver, tmp_path):
    driver.key("mod+3")
    driver.click("count sheet…")
    driver.click("save…")
    shop.choose_file(tmp_path / "sheet.pdf")
    assert "expected 4" in page_texts(tmp_path / "sheet.pdf")[0]
    enter(driver, "4", "1", "3", "0")
    driver.key("mod+enter")
    assert lines(shop, "differences") == [("PLATE", "2 missing"), ("BOWL", "1 found"), ("MUG-101", "1 missing")]
    driver.key("down", "enter", "mod+enter")
    assert held(shop) == {"MUG-101": 4, "PLATE": 3, "BOWL": 3}


def test_a_count_by_scanner_and_the_same_count_again(shop, driver):
    driver.key("mod+3")
    for edits in (1, 1):
        enter(driver, "B-01-1", "BOWL", "0012345678905", "B-01-2", "BOWL")
        driver.key("mod+enter", "mod+enter")
        assert (shop.names_on("B-01-1"), shop.names_on("B-01-2")) == (["BOWL", "MUG-101"], ["BOWL"])
        assert len(shop.viewing.document.unsaved) == edits


def test_a_count_sheet_comes_back_as_a_spreadsheet(shop, driver, tmp_path):
    driver.click("reports menu")
    driver.pick("Count sheet…")
    driver.choose("shelves", "named")
    driver.type("b")
    driver.choose("as", (".csv", "a4"))
    driver.click("save…")
    shop.choose_file(tmp_path / "sheet.csv")
    header, *rows = (tmp_path / "sheet.csv").read_text("utf-8").splitlines()
    drop(shop, "sheet.csv", "\n".join([header, *(row + "1" for row in rows)]))
    assert lines(shop, "differences") == [("BOWL", "1 missing")]
    driver.choose("tabs", False)
    assert lines(shop) == [("BOWL", "1 carton"), ("MUG-101", "1 carton")]


def test_stock_changes_only_at_the_end_of_the_timeline(shop, driver):
    driver.key("mod+2")
    enter(driver, "BOWL")
    shop.scene.scrubber.seek(1)
    driver.settle()
    driver.key("mod+enter")
    driver.click("go to the end")
    assert held(shop) == OPENING and lines(shop) == [("BOWL", "1 carton")]


def test_labels_for_some_shelves_and_for_the_selected_carton(shop, driver, tmp_path):
    driver.key("l")
    driver.choose("which", "named")
    driver.type("A-02")
    driver.click("save…")
    shop.choose_file(tmp_path / "shelves.pdf")
    assert sorted(codes_in(tmp_path / "shelves.pdf")) == ["A-02-1", "A-02-2"]
    driver.click(shop.at("BOWL"))
    driver.key("l")
    driver.choose("code", "qr")
    driver.click("save…")
    shop.choose_file(tmp_path / "carton.pdf")
    assert codes_in(tmp_path / "carton.pdf") == ["BOWL"]


def test_notes_that_do_not_fit_the_panel_open_in_a_dialog(shop, driver):
    driver.paint = True
    driver.key("mod+2")
    drop(shop, "orders.csv", "Order,SKU,Pieces\n" + "".join(f"{n},MUG-101,{n}\n" for n in range(1, 10)))
    driver.click("notes")
    assert len(driver.scene.notes) == 9 and "rounded up by 3 pieces" in driver.scene.notes[-1]


def test_closing_the_period_goes_on_after_saving_and_has_that_edit(shop, driver, tmp_path):
    driver.key("mod+2")
    enter(driver, "BOWL")
    driver.key("mod+enter")
    enter(driver, "PLATE")
    driver.click("plan")
    driver.pick("Close the period…")
    assert "(1 line) stays with the old plan" in driver.scene.text
    driver.key("enter", "enter")
    shop.choose_file(tmp_path / "next.org")
    assert stock(run(read_plan(tmp_path / "next.org")).warehouse) == {**OPENING, "BOWL": 1}


def test_the_labels_dialog_counts_the_sheets_and_bears_random_keys(shop, driver):
    driver.paint = True
    driver.key("l")
    driver.choose("for", True)
    driver.choose("paper", "letter")
    assert any("10 labels of 4 × 2 in on 1 sheet" in getattr(each, "text", "") for each in driver.scene.widgets)
    use_a_form(driver, Chance(1), shop.scene)
    assert driver.scene is shop.scene
