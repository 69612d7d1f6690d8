import pytest

from game.core.saving.paths import output_folder
from game.planner.document.opening import Opening, PlanSource
from game.planner.view.loading_scene import open_plan
from game.planner.view.scene import PlannerScene
from game.planner.view.starting.new_plan import NewPlanDialog

STOCK = "SKU,Description,Cartons,Length,Width,Height\n" + "".join(
    f"{family}-{100 + number},{family.title()} no. {number},{2 + number % 4},40,30,20\n"
    for family in ("MUG", "PLATE", "VASE", "JAR")
    for number in range(15)
)


@pytest.fixture
def form(closed_planner, driver):
    driver.paint = False
    closed_planner.open()
    driver.key("mod+n")
    return driver.scene


def fill(driver, key, *texts):
    driver.click(key)
    driver.key("mod+a")
    for text in texts:
        driver.type(text)
        driver.key("tab")


def created(driver):
    driver.click("confirm")
    driver.settle()
    assert isinstance(driver.scene, PlannerScene)
    return driver.scene.viewing.warehouse


def test_the_form_gives_the_racks_that_were_typed(form, driver):
    fill(driver, "plan name", "Back room")
    fill(driver, "name 1", "Wall", "2", "3", "1.5 m", "50", "40", "80")
    driver.click("copy 1")
    fill(driver, "levels 2", "1")
    driver.app.draw()
    warehouse = created(driver)
    assert driver.scene.viewing.document.source.files == (output_folder() / "Back room.org",)
    assert len(warehouse.shelves) == 2 + 6 + 2
    assert [run.name for run in driver.scene.viewing.picture.site.runs[:2]] == ["Wall", "Wall 2"]
    shelf = warehouse.shelf("Wall 2-02-1")
    assert (shelf.max, shelf.tags["max-kg"]) == ((150, 50, 40), ("80",))


def test_inches_are_converted_remembered_and_shown(form, driver):
    driver.choose("units", "in")
    fill(driver, "length 2", "3' 6\"", "17 1/2", "12", "100")
    driver.choose("units", "mm")
    assert driver.widget("length 2").text == "1067"
    driver.choose("units", "in")
    shelf = created(driver).shelf("A-01-1")
    assert (shelf.max, shelf.tags["max-kg"]) == ((106.68, 44.45, 30.48), ("45.3592",))
    driver.scene.viewing.select(shelf)
    driver.scene.refresh()
    assert "42 × 17.5 × 12 in" in [line.row.text for line in driver.widget("details").items]


def test_an_aisle_is_copied_under_the_next_name(form, driver):
    fill(driver, "name 1", "A1")
    driver.click("add a rack")
    driver.click("copy the aisle")
    assert [rack.name for rack in form.table.racks] == ["A1", "A2", "B1", "B2"]


def test_a_fault_is_named_and_nothing_is_written(form, driver):
    driver.click("add a rack")
    fill(driver, "name 2", "a")
    assert "There is already a rack called “a”" in driver.labels()
    fill(driver, "name 2", "B", "many")
    driver.click("confirm")
    assert driver.scene is form
    assert form.widgets.focus_key == "bays 2"
    assert not list(output_folder().glob("*.org"))


def test_what_was_typed_is_not_lost_by_a_slip(form, driver):
    driver.click("add a rack")
    driver.click((2, 2))
    driver.key("escape", "enter")
    assert driver.scene is form
    assert len(form.table.racks) == 2


def test_a_new_plan_never_replaces_a_file(form, driver, tmp_path):
    output_folder().mkdir(parents=True, exist_ok=True)
    (output_folder() / "Storeroom.org").write_text("mine")
    created(driver)
    assert (output_folder() / "Storeroom.org").read_text() == "mine"


def test_many_racks_are_imported_and_reached_by_the_keyboard(form, driver, tmp_path):
    racks = tmp_path / "racks.csv"
    racks.write_text(
        "Rack,Bays,Levels,Length (mm),Depth (mm),Height (mm)\n" + "".join(f"R{n},2,2,900,400,350\n" for n in range(20))
    )
    driver.drop_file(racks)
    driver.settle()
    driver.click("import")
    driver.click("bays 21")
    driver.key(*["up"] * 19)
    driver.type("5")
    driver.app.draw()
    warehouse = created(driver)
    assert len(warehouse.shelves) == 2 + 19 * 4 + 10
    assert warehouse.shelf("R0-05-2").max == (90, 40, 35)


def test_a_stock_list_dropped_on_the_menu_starts_a_plan(driver, tmp_path):
    (tmp_path / "stock.csv").write_text(STOCK)
    driver.drop_file(tmp_path / "stock.csv")
    driver.settle()
    driver.click("import")
    assert isinstance(driver.scene, NewPlanDialog)
    assert len(created(driver).pending_shelf.boxes) == 204


def test_six_racks_and_a_stock_list_make_a_storeroom_in_under_15_actions(driver, tmp_path, monkeypatch):
    monkeypatch.setattr("game.planner.slotting.search.STEPS_FOR_A_LOT", 10)
    (tmp_path / "stock.csv").write_text(STOCK)
    driver.paint = False
    actions = ["planner", "new plan", *["add a rack"] * 5, "confirm", tmp_path / "stock.csv", "add"]
    actions += ["put away", "accept proposal", "save edits", "add to storeroom.org"]
    for action in actions:
        (driver.click if isinstance(action, str) else driver.drop_file)(action)
        driver.settle()
    viewing = driver.scene.viewing
    assert len(actions) <= 15
    assert (len(viewing.warehouse.shelves), len(viewing.warehouse.boxes)) == (2 + 72, 204)
    assert not (viewing.warehouse.pending_shelf.boxes or viewing.document.unsaved)
    assert {box.orientation for box in viewing.warehouse.boxes.values()} <= set("^'")


def test_a_stock_list_named_as_the_plan_leads_to_the_form(driver, tmp_path):
    (tmp_path / "stock.csv").write_text(STOCK)
    open_plan(driver.app, Opening(PlanSource((tmp_path / "stock.csv",))))
    driver.settle()
    driver.click("new plan from this list")
    driver.settle()
    driver.click("import")
    assert len(created(driver).boxes) == 204
