"""Adding a list through the window."""

import openpyxl
import pytest

from game import planner as api
from tests.planner.document.plans import DIALECT, PLAN

JUGS = "SKU,Qty,Length,Width,Height\nJUG,3,20,20,20\n"


@pytest.fixture
def drop(driver, tmp_path):
    driver.paint = False

    def drop(content, name="list.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        driver.drop_file(tmp_path / name)
        driver.settle()

    return drop


def choose(driver, key, label):
    driver.click(key)
    driver.pick(label)
    driver.settle()


def save(planner):
    planner.driver.key("mod+s")
    planner.driver.key("enter")
    planner.driver.settle()
    return api.run(api.load(planner.path))


def sizes(warehouse, style):
    return [box.size for box in warehouse.boxes.values() if box.style == style]


@pytest.mark.parametrize("name", ["delivery -- May.csv", "-- END é [1] #2, b;.txt"])
def test_a_clear_list_takes_one_click_and_one_undo(planner, driver, drop, name):
    drop(JUGS, name)
    assert "1 row, 3 cartons, 0.024 m³." in driver.labels()
    driver.click("add")
    assert (planner.names_on("pending").count("JUG"), planner.path.read_text("utf-8")) == (3, DIALECT + PLAN)
    driver.key("mod+z")
    assert "JUG" not in planner.names_on("pending")
    driver.click("redo")
    drop(JUGS, name)
    assert driver.toasts[-1] == f"{name} is part of this plan already"
    assert len(sizes(save(planner), "JUG")) == 3


def test_what_is_chosen_is_stored_in_the_import_line(planner, driver, drop):
    drop("Artikel;Menge;Bestand;Länge;Breite;Höhe;Farbe\nKRUG;9;2;300;200;100;blau\n")
    assert "could each be the quantity" in driver.widget("add").disabled
    choose(driver, "column c", "Cartons")
    assert driver.widget("sizes").state == "doubt"
    choose(driver, "sizes", "mm")
    choose(driver, "column g", "Keep as a tag")
    driver.click("add")
    assert planner.box("KRUG").tags["farbe"] == ("blau",)
    assert sizes(save(planner), "KRUG") == [(30, 20, 10)] * 2
    assert "file/list.csv#@unit=mm#@quantity=Bestand#@keep=Farbe\n" in planner.path.read_text("utf-8")


def test_a_list_with_no_header_is_read_by_keyboard_alone(planner, driver, drop):
    drop("JUG,20,30,10\nMUG,5,6,7\n")
    for key, place in (("headings", 0), ("column a", 1), ("column b", 4), ("column c", 5), ("column d", 6)):
        driver.tab_to(key)
        driver.key("enter", "home", *["down"] * place, "enter")
        driver.settle()
    driver.tab_to("add")
    driver.key("enter")
    assert (planner.box("JUG").size, planner.box("MUG").size) == ((20, 30, 10), (5, 6, 7))


def test_the_encoding_can_be_chosen(planner, driver, drop):
    drop("Артикул;Количество;Длина;Ширина;Высота\nКружка;2;20;20;20\n".encode("cp1251"))
    assert driver.widget("text").state == "doubt"
    choose(driver, "text", "Cyrillic")
    driver.click("add")
    assert len(sizes(save(planner), "Кружка")) == 2


def test_the_sheet_can_be_chosen(planner, driver, drop, tmp_path):
    book = openpyxl.Workbook()
    for sheet, name in ((book.active, "JUG"), (book.create_sheet("June #2"), "VASE")):
        sheet.append(["SKU", "Qty", "L", "W", "H"])
        sheet.append([name, 2, 20, 20, 20])
    book.save(tmp_path / "made.xlsx")
    drop((tmp_path / "made.xlsx").read_bytes(), "list.xlsx")
    choose(driver, "sheet", "June #2")
    driver.click("add")
    saved = save(planner)
    assert (len(sizes(saved, "VASE")), sizes(saved, "JUG")) == (2, [])


def test_every_column_of_a_wide_export_can_be_reached(planner, driver, drop):
    drop(",".join(f"Meta {n}" for n in range(40)) + ",SKU,Qty,L,W,H\n" + "x," * 40 + "JUG,1,9,9,9\n")
    assert driver.widget("column ao").text == "Name"
    while not driver.widget("more columns").disabled:
        driver.click("more columns")
    assert driver.widget("column an").text == "Leave out"


@pytest.mark.parametrize("content", [b"PK\x03\x04 torn", b"SKU,Qty,L,W,H\n"])
def test_a_file_with_nothing_to_add_says_why(planner, driver, drop, content):
    drop(content)
    assert driver.widget("add").disabled
    assert driver.scene.preview.problems


def test_a_whp_plan_asks_before_it_gains_a_list(closed_planner, driver, drop):
    planner = closed_planner.open("#+DIALECT: whp\n" + PLAN)
    drop(JUGS)
    assert any("original planner cannot read" in label for label in driver.labels())
    driver.click("add")
    driver.key("mod+s")
    assert driver.widget("add to site.org anyway")
    assert "list.csv" not in planner.path.read_text("utf-8")


@pytest.mark.parametrize(("separator", "button"), [(",", "add"), (";", "add anyway")])
def test_a_sections_own_file_is_shown_as_text(closed_planner, driver, drop, separator, button):
    planner = closed_planner.open("#+DIALECT: whp\n" + PLAN)
    drop("style,quantity,l,w,h\nJUG,1,9,9,9\n".replace(",", separator), "may.boxes.csv")
    driver.click(button)
    assert "JUG" in planner.names_on("pending")
    assert planner.viewing.document.needs_agreement == (separator == ";")


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Rack,Bays,Levels,Length (mm),Depth (mm),Height (mm)\nZ,2,3,1800,600,450\n", "Z-02-3"),
        ("Shelf,Width,Depth,Height,Max load\nZ-1-1,90,40,30,80\nZ-1-2,180,60,45,80\n", "Z-1-2"),
    ],
)
def test_racks_and_shelves_are_copied_into_the_plan(planner, driver, drop, content, name):
    drop(content, "racks.csv")
    driver.click("add")
    assert planner.shelf(name).max == (180, 60, 45)
    drop(content, "shelves.csv")
    driver.click("add")
    assert "already" in driver.toasts[-1]
    driver.click("cancel")
    assert save(planner).shelf(name).max == (180, 60, 45)


@pytest.mark.parametrize("name", ["Mug [XL] -- #8", "A|B", '* 12" pipe, 1/2^?\\', ":END:"])
def test_a_product_of_any_name_can_be_found_dragged_and_saved(planner, driver, drop, name):
    written = name.replace('"', '""')
    drop(f'SKU,Shelf,Qty,L,W,H\n"{written}",A1/2,1,20,20,20\nMugX,A1/2,1,5,5,5\nA,A1/2,1,5,5,5\n')
    driver.click("add")
    planner.search(name)
    driver.settle()
    assert [box.name for box in planner.viewing.highlights.found.boxes] == [name]
    driver.drag(planner.at(name), planner.at("A2/1"))
    driver.settle()
    assert [box.shelf.name for box in save(planner).boxes.values() if box.name == name] == ["A2/1"]


def test_a_list_with_no_sizes_is_offered_as_a_job(planner, driver, drop):
    drop("SKU,Qty\nKETTLE01-STEEL,2\n")
    driver.click("an order")
    driver.settle()
    assert planner.scene.sides.task is planner.scene.week.picking
    assert driver.scene.preview.totals == "1 row, 2 cartons"
