"""Put away, Tidy up and Clear, by mouse and keys."""

import pytest

from game.planner.placement.stacking import unsupported
from tests.planner.document.plans import DIALECT
from tests.planner.plans import SPECIAL_SHELVES, boxes, section, shelves

RACKS = shelves(*(f"{bay}/{level},,100,40,60,rack,{level * 70}" for bay in ("A1", "A2", "B1") for level in (0, 1)))
STOCK = section("positions", "A1/0,^1:1:1,MUG,40,40,30,^", "A2/0,^1:1:1,JUG,40,40,30,^", "B1/0,^1:1:1,MUG,40,40,30,^")
SHOP = DIALECT + SPECIAL_SHELVES + RACKS + section("Orientations", "*,9^'") + STOCK
DELIVERY = boxes("JUG,2,40,40,30", "POT,2,40,40,30")


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr("game.planner.slotting.search.STEPS_FOR_A_LOT", 100)


def lines(planner):
    planner.driver.settle()
    return {row.text: row.note for row in planner.rows("proposal")}


@pytest.fixture
def planner(closed_planner):
    return closed_planner


def test_a_delivery_is_put_away_in_two_clicks_and_one_undo_takes_it_back(planner, driver):
    planner.open(SHOP + DELIVERY)
    driver.click("put away")
    assert lines(planner)["2 × JUG"] == "to A2/0"
    assert len(planner.scene.map.picture.warehouse.shelf("A2/0").boxes) == 3
    assert len(planner.names_on("pending")) == 4
    driver.click("accept proposal")
    assert (planner.names_on("pending"), planner.names_on("A2/0")) == ([], ["JUG"] * 3)
    assert planner.scene.sides.task is None
    driver.key("mod+z")
    assert len(planner.names_on("pending")) == 4


def test_by_keys_alone_to_the_shelves_that_are_typed(planner, driver):
    planner.open(SHOP + DELIVERY)
    driver.key("u")
    driver.tab_to("to shelves")
    driver.type("Z")
    driver.key("enter")
    assert "No shelf matches" in driver.widget("complaint").tip
    driver.key("backspace")
    driver.type("b")
    driver.key("enter")
    driver.settle()
    driver.key("enter")
    assert planner.names_on("B1/0") + planner.names_on("B1/1") == ["JUG", "JUG", "MUG", "POT", "POT"]


def test_a_refused_line_goes_elsewhere_while_a_pinned_one_stays(planner, driver):
    planner.open(SHOP + DELIVERY)
    driver.click("put away")
    first = lines(planner)
    planner.click_row("proposal", "2 × POT")
    driver.click("pin line")
    planner.click_row("proposal", "2 × JUG")
    driver.click("refuse line")
    assert driver.widget("accept proposal").label == "Search again"
    driver.click("accept proposal")
    assert lines(planner)["2 × POT"] == first["2 × POT"]
    assert lines(planner)["2 × JUG"] != first["2 × JUG"]
    driver.click("accept proposal")
    assert (planner.names_on("pending"), planner.names_on("A2/0")) == ([], ["JUG"])


def test_the_error_shelf_can_be_put_away_alone(planner, driver):
    planner.open(SHOP + DELIVERY + section("Moves", "POT,error"))
    driver.click("put away")
    driver.choose("from", frozenset([planner.shelf("error").id]))
    assert list(lines(planner)) == ["2 × POT"]


def test_a_shelf_is_cleared_onto_its_like(planner, driver):
    planner.open(SHOP)
    driver.click(planner.at("B1/0"))
    driver.key("y")
    driver.settle()
    assert planner.rows("proposal")[0].below == "frees B1/0, tops up its stack"
    driver.click("accept proposal")
    assert (planner.names_on("B1/0"), planner.names_on("A1/0")) == ([], ["MUG", "MUG"])


def test_tidying_what_a_search_found_leaves_the_rest_and_the_pinned(planner, driver):
    planner.open(SHOP.replace("B1/0,^1:1:1,MUG", "B1/0,^1:1:1,MUG#pinned"))
    planner.search("MUG")
    driver.settle()
    driver.click("more")
    driver.pick("Tidy up")
    assert lines(planner) == {"1 × MUG": "to B1/0"}


def test_a_rule_is_an_edit_and_the_search_follows_it(planner, driver):
    planner.open(SHOP + DELIVERY)
    driver.click("put away")
    driver.click("rules")
    driver.type("POT")
    driver.click("rule shelves")
    driver.type("B1/1")
    driver.key("enter")
    driver.click("done")
    assert lines(planner)["2 × POT"] == "to B1/1"
    assert planner.shelf("B1/1").tags["home-for"] == ("POT",)


def test_leftovers_are_explained(planner, driver):
    planner.open(SHOP + boxes("SOFA,1,200,90,80"))
    driver.click("put away")
    driver.settle()
    assert planner.rows("leftovers")[0].text == "1 box: too big for every shelf"
    assert driver.widget("accept proposal").disabled


def test_a_bad_weight_is_shown_at_its_line(planner, driver):
    planner.open(SHOP + boxes("POT#kg=lots,3,40,40,30"))
    driver.click("put away")
    assert planner.scene.sides.task is None
    assert driver.scene.problems[0].source == "POT#kg=lots,3,40,40,30"


def test_find_room_moves_what_its_button_says_and_leaves_none_in_the_air(planner, driver):
    plank = section("positions", "A,^1:1:1,PLANK,90,40,15,^")
    planner.open(DIALECT + SPECIAL_SHELVES + shelves("A,,200,50,100,rack,0") + plank + boxes("CUBE,6,50,50,50"))
    planner.search("CUBE")
    driver.settle()
    driver.click("find room")
    promised = int(driver.widget("use fit").label.split()[1])
    driver.click("use fit")
    cubes = [box for box in planner.shelf("A").boxes.values() if box.name == "CUBE"]
    assert len(cubes) == promised >= 4
    assert not unsupported(planner.shelf("A"))
