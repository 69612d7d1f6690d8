import pygame
import pytest

from game.planner.view.scene import PlannerScene
from game.ui.inputs import RIGHT


def test_the_menu_opens_the_bundled_example(driver):
    from game.menu import places

    places.enter(driver.app, places.BY_KIND["planner"])
    driver.paint = False
    while not isinstance(driver.scene, PlannerScene):
        driver.frame()
    assert len(driver.scene.viewing.warehouse.shelf("pending").boxes) == 24


def test_dragging_the_ground_pans_and_the_wheel_zooms_about_the_pointer(planner, driver):
    x, y = planner.at("A2/1")
    driver.drag((x, y), (x - 40, y + 25))
    assert planner.at("A2/1") == pytest.approx((x - 40, y + 25), abs=1.5)
    scale, point = planner.scene.map.camera.scale, planner.at("A2/1")
    driver.wheel(point, 2)
    driver.settle()
    assert planner.scene.map.camera.scale > 1.5 * scale
    assert planner.at("A2/1") == pytest.approx(point, abs=1.5)


def test_hovering_shows_a_card_and_clicking_inspects(planner, driver):
    x, y = planner.at("TEAPOT01-RED")
    driver.move((x, y))
    assert planner.scene.map.hovered_item.name == "TEAPOT01-RED"
    assert driver.app.surface.get_at((int(x) + 290, int(y) + 50)) == pygame.Color(driver.app.theme.surface)
    driver.click((x, y))
    assert {"A1/1", "40 × 40 × 30 cm", "lot: 1"} <= {row.text for row in planner.rows("details")}
    planner.click_row("details", "lot: 1")
    assert len(planner.viewing.matches) == 5


def test_the_outline_leads_to_every_shelf_even_outside_the_layout(planner, driver):
    run = planner.rows("outline")[0].text
    planner.click_row("outline", run)
    planner.click_row("outline", "A1")
    assert {row.text: row.note for row in planner.rows("outline")}["A1/1"] == "22%"
    planner.click_row("outline", "SPARE")
    driver.settle()
    assert planner.viewing.shelf.name == "SPARE"
    assert planner.scene.map.rect.collidepoint(planner.at("SPARE"))


def test_error_and_pending_are_one_click_away_with_their_counts(planner, driver):
    assert [driver.widget(f"{role} shelf").label for role in ("error", "pending")] == ["Error: 1", "Pending: 8"]
    driver.click("error shelf")
    planner.click_row("details", "MIRROR01-OVAL")
    assert "Did not fit: needs 58 cm; B1/1 has only 50 cm" in driver.labels()


def test_a_box_behind_others_can_be_picked_in_the_shelf_views(planner, driver):
    driver.click(planner.at("DEEP"))
    front = driver.widget("shelf views").panes[0].rect
    depths = []
    for _ in range(3):
        driver.click((front.x + front.w / 4, front.centery))
        depths.append(planner.viewing.box.offset[1])
    assert depths == [0, 40, 80]
    driver.key("v")
    top = driver.widget("shelf views").panes[2].rect
    driver.click((top.x + top.w / 4, top.centery))
    assert planner.viewing.box.offset[1] == 40


def test_search_as_you_type_completes_counts_dims_and_steps(planner, driver):
    planner.search("tea")
    assert "4 found" in driver.labels()
    driver.key("tab")
    assert driver.widget("search").text == "TEAPOT01"
    driver.type("#lot=2")
    blue = set(planner.shelf("A2/2").boxes)
    assert planner.viewing.picture.look.highlight == blue
    driver.key("enter")
    first = planner.viewing.box
    driver.key("escape", "n")
    assert "2 of 2" in driver.labels()
    assert {first.id, planner.viewing.box.id} == blue
    driver.click("clear the search")
    assert planner.viewing.picture.look.highlight is None


def test_an_offer_can_be_clicked(planner, driver):
    planner.search("#l")
    planner.click_row("offers", "lot")
    planner.click_row("offers", "2")
    assert (driver.widget("search").text, len(planner.viewing.matches)) == ("#lot=2", 2)


def test_colouring_by_a_tag_has_a_legend_that_picks_out_boxes(planner, driver):
    driver.click("colours")
    driver.pick("Boxes by a tag…")
    driver.pick("lot")
    assert [(row.text, row.note) for row in planner.rows("box legend")] == [("1", "5"), ("2", "2"), ("(none)", "9")]
    planner.click_row("box legend", "2")
    assert {box.name for box in planner.viewing.matches} == {"TEAPOT01-BLUE"}


def test_shelves_by_fullness_lead_to_the_empty_ones(planner, driver):
    driver.key("c")
    driver.pick("Shelves by fullness…")
    driver.pick("Volume used")
    planner.click_row("shelf legend", "Empty")
    assert [shelf.name for shelf in planner.viewing.matches] == ["A1/2", "A2/1", "B1/1", "SPARE"]


def test_an_unknown_attribute_is_refused_with_the_reason(planner, driver):
    driver.key("c")
    driver.pick("Boxes by anything else…")
    driver.type("${stlye}")
    driver.key("enter")
    assert "stlye" in driver.scene.complaint


def test_the_keyboard_walks_the_map_and_escape_backs_out(planner, driver):
    driver.click(planner.at("A1/1"))
    driver.key("up", "right")
    assert planner.viewing.selected.name == "A2/2"
    driver.key("enter", "up")
    assert (planner.viewing.box.name, planner.viewing.box.offset) == ("TEAPOT01-BLUE", (0, 0, 30))
    driver.key("escape", "escape")
    assert planner.viewing.selected is None
    driver.key("escape")
    assert len(driver.app.scenes) == 1


def test_fitting_goes_from_site_to_run_to_selection(planner, driver):
    driver.click(planner.at("TEAPOT01-RED"))
    scales = []
    for key in "0rz":
        driver.key(key)
        driver.settle()
        scales.append(planner.scene.map.camera.scale)
    assert scales[0] < scales[1] < scales[2]


def test_the_context_menu_searches_for_a_style(planner, driver):
    driver.click(planner.at("TEAPOT01-RED"), RIGHT)
    driver.pick("Find the same")
    assert len(planner.viewing.matches) == 4


def test_one_key_saves_a_screenshot_of_the_map(planner, driver, home):
    driver.key("s")
    [path] = (home / "output").glob("*.png")
    assert pygame.image.load(path).size == pygame.Rect(planner.scene.map.rect).size


def test_a_scanner_goes_from_label_to_label(planner, driver):
    driver.key("/")
    for label in ("A2/2", "MIRROR01-OVAL", "SPARE"):
        driver.type(label)
        driver.key("enter")
        assert planner.viewing.selected.name == label
