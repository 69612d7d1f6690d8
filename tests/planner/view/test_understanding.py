from tests.planner.document.plans import DIALECT, PLAN


def test_the_timeline_lists_headings_and_sections_in_running_order(planner, driver):
    driver.choose("sidebar", "timeline")
    assert [(row.depth, row.text, row.note) for row in planner.rows("timeline")][-8:] == [
        (0, "Stock", ""),
        (1, "Count", ""),
        (2, "Stocktake", "7 new"),
        (1, "Deliver", ""),
        (2, "Boxes", "9 new"),
        (0, "Moves", ""),
        (1, "Moves", "2 moved"),
        (1, "Moves", "1 moved"),
    ]
    planner.click_row("timeline", "Count")
    assert (len(planner.viewing.warehouse.boxes), len(planner.names_on("A1/1"))) == (7, 4)


def test_scrubbing_goes_both_ways_and_the_search_follows(planner, driver):
    planner.search("/A2/2")
    slider = driver.widget("scrubber").rect
    driver.press((slider.right - 2, slider.centery))
    driver.move((slider.x + 2, slider.centery))
    assert (planner.viewing.timeline.position, len(planner.viewing.warehouse.shelves)) == (0, 0)
    driver.release((slider.right - 2, slider.centery))
    driver.key("end")
    assert len(planner.viewing.picture.look.highlight) == 2


def test_boxes_are_seen_to_move(planner, driver):
    driver.app.change_settings(animation_speed=1)
    driver.key(",")
    driver.settle()
    start = planner.viewing.area_of(planner.box("TEAPOT01-BLUE"))
    driver.key(",")
    box, flights = planner.box("TEAPOT01-BLUE"), planner.scene.map.flights
    assert flights.flying[box.id][:2] == (start, planner.viewing.area_of(box))
    assert box.id in planner.viewing.picture.look.hidden
    driver.settle()
    assert not planner.viewing.picture.look.hidden
    assert not flights.flying


def test_playing_runs_to_the_end_and_stops(planner, driver):
    driver.key("p")
    assert not planner.viewing.timeline.at_end
    driver.settle(1)
    assert planner.viewing.timeline.at_end


def test_two_steps_are_compared(planner, driver):
    driver.key("2")
    planner.click_row("timeline", "Count")
    driver.key("d", "g", "end")
    assert [row.note for row in planner.rows("kinds")] == ["9", "0", "2", "0"]
    planner.click_row("kinds", "Moved")
    assert [(row.text, row.below) for row in planner.rows("changes")] == [("2 × TEAPOT01-BLUE", "moved A1/1 → A2/2")]
    driver.click("stop")
    assert planner.viewing.picture.look.box_colours is None


def test_two_plans_are_compared(planner, driver, tmp_path):
    other = tmp_path / "other.org"
    other.write_text(DIALECT + PLAN.replace("STEEL,8", "STEEL,10").replace("WHITE#lot=1", "WHITE#lot=7"), "utf-8")
    driver.key("3")
    driver.click("with another plan…")
    planner.choose_file(other)
    assert [row.note for row in planner.rows("kinds")] == ["0", "2", "0", "3"]


def test_a_box_has_a_history_with_the_lines_that_caused_it(planner, driver):
    driver.click(planner.at("TEAPOT01-BLUE"))
    driver.choose("inspector", "history")
    line = (DIALECT + PLAN).split("\n").index("TEAPOT01#'BLUE,A2/2") + 1
    latest, first = planner.rows("history")
    assert "A2/2" in latest.text
    assert latest.below == f"{line}:  TEAPOT01#'BLUE,A2/2"
    assert "TEAPOT01-BLUE#lot=2" in first.below
    driver.click("show in the plan")
    assert driver.widget("source").selected == line - 1


def test_the_best_styles_for_a_shelf(planner, driver):
    driver.click(planner.at("B1/1"))
    driver.choose("inspector", "fits")
    assert {row.text for row in planner.rows("fits")} == {"KETTLE01", "SAUCER01", "TEAPOT01"}


def test_finding_room_for_a_delivery_and_moving_it_there(planner, driver):
    planner.search("KETTLE01")
    driver.click("find room")
    assert [row.note for row in planner.rows("fits")][:4] == ["room for 6"] * 3 + ["room for 4"]
    driver.click("use fit")
    assert driver.widget("use fit").label.startswith("Move 2 boxes")
    driver.click("use fit")
    assert planner.names_on("pending") == []
    assert planner.names_on("error") == ["MIRROR01-OVAL"]
