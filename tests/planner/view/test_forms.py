import pytest

from game.ui.inputs import RIGHT
from tests.planner.view.test_starting import fill

PLAN = """#+DIALECT: standard
:Shelves:
name,comment,length,width,height,type,bottom
error,,200,100,100,floor,0
pending,,200,100,100,floor,0
A-0[1 2]-1,,100,40,40,rack,10
A-0[1 2]-2,,100,40,40,rack,53
:END:
:Layout:
A-01-? A-02-?
pending error
:END:
:Orientations:
selector,rule
,!9^'
:END:
:Boxes:
style,quantity,l,w,h
MUG-1#barcode=0012345678905,3,30,40,20
JAR-1,2,20,20,30
:END:
:Moves:
stock_id,location
MUG-1,A-01-1
JAR-1,A-02-2
:END:
"""


@pytest.fixture
def shop(closed_planner, driver):
    driver.paint = False
    return closed_planner.open(PLAN)


def state(warehouse):
    shelves = {shelf.name: (shelf.max, shelf.bottom, dict(shelf.tags)) for shelf in warehouse.shelves.values()}
    boxes = [
        (b.name, b.shelf.name, b.size, b.offset, b.orientation, sorted(b.tags.items()))
        for b in warehouse.boxes.values()
    ]
    return shelves, sorted(boxes)


def applied(shop):
    """Applies the form, and checks that it made one edit, which can be undone, and which saving keeps."""
    driver, before = shop.driver, state(shop.viewing.warehouse)
    driver.settle()
    driver.app.draw()
    driver.scene.map.draw_sharp(driver.scene.canvas)
    previewed = state(shop.scene.sides.task.effect.after)
    driver.click("apply")
    assert state(shop.viewing.warehouse) == previewed != before
    driver.key("mod+z")
    assert state(shop.viewing.warehouse) == before
    driver.key("mod+shift+z", "mod+s", "enter")
    driver.settle()
    assert shop.path.read_text("utf-8").startswith(PLAN)
    assert not shop.viewing.document.unsaved
    assert state(shop.viewing.warehouse) == previewed
    return shop.viewing.warehouse


def edit_rack(shop):
    shop.click_row("outline", "A")
    shop.driver.click("edit shelves")


def test_a_rack_is_renamed_and_grows(shop, driver):
    edit_rack(shop)
    fill(driver, "name", "Back wall", "3", "3", "", "", "50", "75")
    warehouse = applied(shop)
    assert [[shelf.name for shelf, _ in bay] for bay in warehouse.layout[0]] == [
        [f"Back wall-0{bay}-{level}" for level in (1, 2, 3)] for bay in (1, 2, 3)
    ]
    top = warehouse.shelf("Back wall-03-3")
    assert (top.max, top.bottom, top.tags["max-kg"]) == ((100, 40, 50), 116, ("75",))
    assert shop.names_on("Back wall-01-1") == ["MUG-1"] * 3
    assert shop.rows("outline")[0].text == "Back wall"


def test_boxes_that_no_longer_fit_are_shown_before_they_go_to_pending(shop, driver):
    edit_rack(shop)
    driver.click("height")
    driver.type("25")
    driver.key("enter")
    assert "2 boxes will go to pending" in driver.labels()
    assert [(row.text, row.note) for row in shop.rows("sent to pending")] == [("2 × JAR-1", "from A-02-2")]
    assert not shop.names_on("pending")
    applied(shop)
    assert shop.names_on("pending") == ["JAR-1"] * 2


def test_a_shelf_cannot_take_the_name_of_another(shop, driver):
    driver.click(shop.at("A-01-2"))
    driver.key("f2")
    driver.type("a-02-2")
    driver.key("enter")
    assert "There is already a shelf called a-02-2" in driver.labels()
    assert not shop.viewing.document.unsaved


def test_removing_a_bay_keeps_its_boxes(shop, driver):
    driver.click(shop.at("A-01-1"))
    driver.key("shift+a", "delete")
    assert [shelf.name for shelf in applied(shop).shelves.values()] == ["error", "pending", "A-02-1", "A-02-2"]
    assert shop.names_on("pending") == ["MUG-1"] * 3


def test_racks_are_added_under_a_free_name(shop, driver):
    driver.click("add racks")
    driver.click("confirm")
    assert driver.scene is shop.scene
    assert shop.shelf("B-03-4").max == (120, 60, 45)


def test_a_known_product_needs_no_sizes_and_what_does_not_fit_waits(shop, driver):
    driver.click(shop.at("A-01-2"))
    driver.key("a")
    fill(driver, "product", "mug-1", "8")
    applied(shop)
    assert (len(shop.names_on("A-01-2")), shop.names_on("pending")) == (6, ["MUG-1"] * 2)


def test_a_new_product_is_asked_for_its_sizes(shop, driver):
    driver.key("w", "a")
    driver.type("MUG-l")
    driver.key("enter")
    assert any("did you mean `MUG-1`" in label for label in driver.labels())
    fill(driver, "length", "10", "20", "30", "500 g")
    applied(shop)
    assert (shop.box("MUG-l").size, shop.box("MUG-l").tags["kg"]) == ((10, 20, 30), ("0.5",))


def test_a_product_is_corrected_on_all_its_boxes_and_stacked_afresh(shop, driver):
    driver.click(shop.at("MUG-1"))
    driver.key("f2")
    fill(driver, "description", "Blue mug, #2", "48", "", "", "4,5")
    boxes = [box for box in applied(shop).boxes.values() if box.name == "MUG-1"]
    assert {(box.size, box.tags["kg"], box.tags["description"], box.shelf.name) for box in boxes} == {
        ((48, 40, 20), ("4.5",), ("Blue mug, #2",), "A-01-1")
    }


def test_a_product_that_may_not_stand_upright_is_laid_down(shop, driver):
    driver.click(shop.at("JAR-1"))
    driver.key("f2")
    driver.click("on its side")
    driver.click("upright")
    applied(shop)
    assert {box.orientation for box in shop.shelf("A-02-2").boxes.values()} <= {"=", "@"}
    assert len(shop.names_on("A-02-2")) == 2


def test_tags_are_put_on_and_taken_off(shop, driver):
    driver.click(shop.at("A-01-1"))
    driver.key("mod+a", "t")
    fill(driver, "tag", "lot", "7")
    assert [box.name for box in applied(shop).boxes.values() if box.tags.get("lot") == ("7",)] == ["MUG-1"] * 3
    driver.click(shop.at("MUG-1"))
    driver.key("t")
    shop.click_row("tags", "lot: 7")
    driver.click("take off")
    assert sum("lot" in box.tags for box in shop.viewing.warehouse.boxes.values()) == 2


def test_turning_offers_only_the_ways_that_fit(shop, driver):
    edit_rack(shop)
    fill(driver, "depth", "25")
    driver.settle()
    driver.click("apply")
    driver.click(shop.at("JAR-1"), RIGHT)
    driver.pick("Turn…")
    assert [bool(item.disabled) for item in driver.scene.items] == [True, False, True, False, True, False]
    driver.pick("On end:  30 wide, 20 deep, 20 high")
    assert shop.viewing.box.extent == (30, 20, 20)


def test_a_form_closes_when_undo_takes_its_boxes_away(shop, driver):
    driver.key("w", "a")
    fill(driver, "product", "JAR-1")
    driver.key("enter", "g", "b", "t")
    driver.click("undo")
    driver.settle()
    assert shop.scene.sides.task is None


def test_a_rubber_band_selects_several_which_are_dragged_together(shop, driver):
    rect = shop.scene.map.rect_of(shop.viewing.area_of(shop.shelf("A-01-1")))
    with driver.holding("shift"):
        driver.drag(rect.move(-8, 2).topleft, rect.move(-2, -2).bottomright)
        driver.click(shop.at("JAR-1"))
    assert sorted(box.name for box in shop.viewing.selection.boxes) == ["JAR-1", "MUG-1", "MUG-1", "MUG-1"]
    driver.app.draw()
    driver.drag(shop.at("MUG-1"), shop.at("pending"))
    assert (len(shop.names_on("pending")), shop.scene.session.step) == (4, 1)
    driver.key("delete")
    assert [box.name for box in shop.viewing.warehouse.boxes.values()] == ["JAR-1"]


def test_several_are_selected_by_mouse_alone_and_by_keyboard_alone(shop, driver):
    driver.click("select several")
    for name in ("A-01-1", "A-02-1", "A-01-2", "A-01-1"):
        driver.click(shop.at(name))
    assert [shelf.name for shelf in shop.viewing.selection.shelves] == ["A-02-1", "A-01-2"]
    driver.key("mod+right")
    assert len(shop.viewing.selection.shelves) == 3
    driver.key("escape")
    assert shop.viewing.selection is None


def test_a_scanner_goes_to_a_shelf_and_then_to_a_product(shop, driver):
    driver.key("/")
    for code, found in (("A-02-1", "A-02-1"), ("012345678905", "MUG-1"), ("a-01-2", "A-01-2")):
        driver.type(code)
        driver.key("enter")
        assert shop.viewing.selected.name == found
    driver.type("JAR-l")
    driver.key("enter")
    assert driver.toasts[-1] == "No product or shelf “JAR-l”; did you mean “JAR-1”?"


def test_two_fingers_pan_and_with_ctrl_zoom(shop, driver):
    camera, place = shop.scene.map.camera, shop.at("A-01-1")
    before = camera.goal
    driver.wheel(place, 0.5, right=0.5)
    driver.wheel(place, 0.5, right=0.5)
    assert camera.goal.x > before.x and camera.goal.y < before.y and camera.goal.scale == before.scale
    with driver.holding("mod"):
        driver.wheel(place, 0.5)
        driver.wheel(place, 0.5)
    assert camera.goal.scale > before.scale


def test_a_report_sorts_filters_and_leads_to_the_map(shop, driver, tmp_path):
    driver.key("mod+e")
    driver.settle()
    table = driver.scene.table
    driver.click("sort by boxes")
    assert [table.cells(row)[0] for row in table.order] == ["MUG-1", "JAR-1"]
    fill(driver, "filter", "a-02")
    driver.app.draw()
    driver.click("save…")
    driver.pick("CSV")
    shop.choose_file(tmp_path / "jars.csv")
    assert [line[:3] for line in (tmp_path / "jars.csv").read_text("utf-8").splitlines()] == ["Pro", "JAR"]
    driver.click(table.row_rect(0))
    assert driver.scene is shop.scene
    assert [box.name for box in shop.viewing.selection.boxes] == ["JAR-1"] * 2
    driver.key("mod+e")
    assert driver.scene.table.count == 1


def test_pending_is_never_said_to_be_full(shop, driver):
    driver.key("w", "a")
    fill(driver, "product", "MUG-1", "200")
    driver.key("enter", "w")
    words = [" ".join(filter(None, row[:4])) for key in ("outline", "details") for row in shop.rows(key)]
    assert "pending · error 200 boxes" in words
    assert not any("%" in each for each in words[2:])
    driver.key("mod+e", "down")
    driver.settle()
    assert max(row[4] or 0 for row in driver.scene.result.rows) == 15
