import csv

import pytest
from PIL import Image

from game.planner.document.report_jobs import CATALOGUE
from tests.planner.document.plans import DIALECT, PLAN, state_of, state_of_files


def test_every_report_can_be_read_in_the_window(planner, driver):
    driver.click(planner.at("TEAPOT01-RED"))
    driver.key("mod+e")
    driver.paint = False
    for _ in CATALOGUE:
        driver.settle()
        assert not driver.scene.complaint, driver.scene.report.name
        assert driver.scene.result is not None
        driver.key("down")


def test_a_report_includes_the_edits_and_follows_the_search(planner, driver, tmp_path):
    planner.search("SAUCER01")
    driver.drag(planner.at("SAUCER01-WHITE"), planner.at("A2/1"))
    driver.click("reports menu")
    driver.pick("Reports…")
    planner.click_row("reports", "The shelf of each box")
    driver.choose("form", "csv")
    driver.settle()
    driver.click("save…")
    planner.choose_file(tmp_path / "moves.csv")
    assert (tmp_path / "moves.csv").read_text("utf-8").splitlines()[1:] == ["SAUCER01,A2/1"] * 3


def test_a_bad_parameter_is_explained(planner, driver):
    driver.key("mod+e")
    planner.click_row("reports", "Best shelves for a product")
    driver.click("parameter")
    driver.type("TEAPOT0")
    driver.settle()
    assert "did you mean `TEAPOT01`" in driver.scene.complaint
    assert driver.widget("save…").disabled


def test_the_export_gives_what_is_on_screen(planner, driver, tmp_path):
    driver.drag(planner.at("TEAPOT01-RED"), planner.at("A2/1"))
    driver.click("reports menu")
    driver.pick("Export the plan…")
    driver.settle()
    driver.click("save…")
    planner.choose_file(tmp_path / "export.org")
    assert state_of_files(tmp_path / "export.org") == state_of(planner.viewing.warehouse)


def test_the_work_list_has_the_users_moves(planner, driver, tmp_path):
    driver.drag(planner.at("TEAPOT01-RED"), planner.at("A2/1"))
    driver.key("mod+p")
    driver.click("save…")
    driver.pick("CSV")
    planner.choose_file(tmp_path / "work.csv")
    [job] = csv.DictReader((tmp_path / "work.csv").read_text("utf-8").splitlines())
    assert (job["box"], job["from"], job["to"]) == ("TEAPOT01-RED", "A1/1", "A2/1")


def test_a_picture_a_run(planner, driver, tmp_path):
    driver.key("mod+i")
    driver.choose("what", "runs")
    driver.choose("kind", ".svg")
    driver.click("save…")
    planner.choose_file(tmp_path / "site.svg")
    pictures = sorted(tmp_path.glob("site-*.svg"))
    assert len(pictures) == 3
    assert "TEAPOT01" in pictures[0].read_text(encoding="utf-8")


def test_the_command_takes_a_screenshot_and_keeps_no_state(werkhaus, tmp_path, home):
    (tmp_path / "site.org").write_text(PLAN, "utf-8")
    status, _, err = werkhaus(
        "planner", "view", tmp_path / "site", "--size", "1024x640", "--screenshot", tmp_path / "a.png"
    )
    assert (status, err.count("#+DIALECT: whp")) == (0, 1)
    assert Image.open(tmp_path / "a.png").size == (1024, 640)
    assert not home.exists()


@pytest.mark.parametrize(("text", "message"), [(None, "no such file"), (DIALECT + ":SHELFS:\nx\n", "site.org:2:")])
def test_the_command_refuses_a_plan_with_errors(werkhaus, tmp_path, text, message):
    if text:
        (tmp_path / "site.org").write_text(text, "utf-8")
    status, _, err = werkhaus("planner", "view", tmp_path / "site.org", "--screenshot", tmp_path / "a.png")
    assert status == 1
    assert message in err
    assert not (tmp_path / "a.png").exists()
