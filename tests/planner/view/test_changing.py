from game.menu import places
from game.planner.document.opening import Opening, PlanSource
from game.planner.view.loading_scene import LoadingScene, open_plan
from tests.planner.document.plans import DIALECT, PLAN, state_of, state_of_files

TEXT = DIALECT + PLAN
BAD_ROW = "JUG00001,many,1,1,1"
BROKEN = f"{TEXT}:BOXES:\nstyle,quantity,l,w,h\n{BAD_ROW}\n:END:\n"


def test_a_drag_is_previewed_dropped_undone_and_redone(planner, driver):
    driver.press(planner.at("TEAPOT01-RED"))
    driver.move(planner.at("A2/1"))
    [ghost] = planner.scene.in_hand.preview.placed
    assert planner.names_on("A2/1") == []
    driver.release(planner.at("A2/1"))
    assert [box.record()[:-1] for box in planner.shelf("A2/1").boxes.values()] == [ghost[:-1]]
    driver.key("mod+z")
    assert planner.names_on("A2/1") == []
    driver.click("redo")
    assert planner.names_on("A2/1") == ["TEAPOT01-RED"]


def test_dragging_a_match_brings_the_whole_search(planner, driver):
    planner.search("#new/pending")
    driver.press(planner.at("KETTLE01-STEEL"))
    driver.move(planner.at("A2/1"))
    assert planner.scene.in_hand.preview.summary == "6 of 8 fit on A2/1"
    driver.release(planner.at("A2/1"))
    assert (len(planner.names_on("A2/1")), len(planner.names_on("pending"))) == (6, 2)
    assert len(planner.viewing.matches) == 2
    driver.key("shift+m")
    driver.click(planner.at("A1/2"))
    assert (planner.names_on("pending"), driver.widget("search").text) == ([], "")


def test_a_drop_with_no_room_says_why(planner, driver):
    driver.drag(planner.at("MIRROR01-OVAL"), planner.at("B1/1"))
    assert driver.toasts == ["No room on B1/1: it needs 58 cm of length, and B1/1 has 50 cm"]
    assert not planner.scene.session.log


def test_a_drag_ends_cleanly_on_escape_lost_focus_or_a_release_outside(planner, driver):
    for interrupt in (lambda: driver.key("escape"), driver.lose_focus, lambda: driver.release((-20, -20))):
        driver.press(planner.at("TEAPOT01-RED"))
        driver.move(planner.at("A2/1"))
        interrupt()
        driver.release(planner.at("A2/1"))
        assert not planner.scene.in_hand.active
        assert not planner.scene.session.log


def test_a_box_can_be_dropped_on_the_pending_button(planner, driver):
    driver.drag(planner.at("MIRROR01-OVAL"), "pending shelf")
    assert "MIRROR01-OVAL" in planner.names_on("pending")


def test_moving_by_keyboard_and_by_click_then_click(planner, driver):
    driver.click(planner.at("TEAPOT01-RED"))
    driver.key("m", "up", "enter")
    assert planner.names_on("A1/2") == ["TEAPOT01-RED"]
    driver.click("move")
    driver.click(planner.at("A2/1"))
    assert planner.names_on("A2/1") == ["TEAPOT01-RED"]


def test_nothing_moves_in_the_past(planner, driver):
    driver.key(",")
    driver.drag(planner.at("TEAPOT01-RED"), planner.at("A2/1"))
    assert "end of the plan" in driver.toasts[0]
    assert not planner.scene.session.log


def test_saved_moves_give_what_was_on_screen(planner, driver):
    driver.drag(planner.at("TEAPOT01-RED"), planner.at("A2/1"))
    planner.search("KETTLE01")
    driver.drag(planner.at("KETTLE01-STEEL"), planner.at("A2/1"))
    on_screen = state_of(planner.viewing.warehouse)
    driver.key("mod+s", "enter")
    driver.settle()
    assert planner.path.read_text(encoding="utf-8").startswith(TEXT + "\n* Edits of ")
    assert state_of_files(planner.path) == on_screen == state_of(planner.viewing.warehouse)
    assert driver.widget("save edits").disabled
    driver.key("mod+p")
    assert len(driver.scene.jobs) == len(planner.names_on("A2/1"))


def test_moves_can_go_to_a_file_of_their_own(planner, driver, tmp_path):
    driver.drag(planner.at("TEAPOT01-RED"), planner.at("A2/1"))
    on_screen = state_of(planner.viewing.warehouse)
    driver.click("save edits")
    driver.click("add to another file…")
    planner.choose_file(tmp_path / "friday.org")
    assert planner.path.read_text(encoding="utf-8") == TEXT
    assert state_of_files(planner.path, tmp_path / "friday.org") == on_screen == state_of(planner.viewing.warehouse)


def test_a_file_that_the_plan_imports_anyway_is_not_run_twice(closed_planner, driver, tmp_path):
    (tmp_path / "moves").mkdir()
    planner = closed_planner.open(TEXT + ":IMPORT:\nfiles/moves/*\n:END:\n")
    driver.drag(planner.at("KETTLE01-STEEL"), planner.at("A2/1"))
    driver.click("save edits")
    driver.click("add to another file…")
    planner.choose_file(tmp_path / "moves" / "friday.org")
    assert planner.names_on("A2/1") == ["KETTLE01-STEEL"]


def test_moves_are_not_saved_into_an_import_that_runs_early(closed_planner, driver, tmp_path):
    (tmp_path / "early.org").write_text("", "utf-8")
    planner = closed_planner.open(DIALECT + ":IMPORT:\nfile/early.org\n:END:\n" + PLAN)
    driver.drag(planner.at("KETTLE01-STEEL"), planner.at("A2/1"))
    driver.click("save edits")
    driver.click("add to another file…")
    planner.choose_file(tmp_path / "early.org")
    assert (tmp_path / "early.org").read_text("utf-8") == ""
    assert planner.scene.session.step == 1


def test_moves_run_after_sections_from_the_command_line(closed_planner, driver, tmp_path):
    closed_planner.path.write_text(TEXT, "utf-8")
    source = PlanSource((closed_planner.path,), extra=":MOVES:\nselector,location\nTEAPOT01#'RED,A1/2\n")
    open_plan(driver.app, Opening(source))
    driver.settle()
    planner, planner.scene = closed_planner, driver.scene
    driver.drag(planner.at("TEAPOT01-RED"), planner.at("A2/1"))
    driver.click("save edits")
    driver.click("add to a file…")
    planner.choose_file(tmp_path / "friday.org")
    assert planner.names_on("A2/1") == planner.names_on("A1/2") == ["TEAPOT01-RED"]
    assert not planner.scene.session.log


def test_a_dropped_stock_list_is_imported_on_request(planner, driver, tmp_path):
    (tmp_path / "lorry #2.csv").write_text("Style;Quantity;Length;Width;Height\nJUG;3;20,5;20;20\n", "utf-8")
    driver.drop_file(tmp_path / "lorry #2.csv")
    driver.settle()
    assert planner.path.read_text(encoding="utf-8") == TEXT
    driver.key("enter")
    driver.settle()
    assert planner.names_on("pending").count("JUG") == 3


def test_coming_back_resumes_the_camera_and_the_moves(planner, driver):
    driver.drag(planner.at("TEAPOT01-RED"), planner.at("A2/1"))
    driver.wheel(planner.at("A2/1"), 2)
    driver.settle()
    pose = planner.scene.map.camera.pose
    driver.click("back")
    places.enter(driver.app, places.BY_KIND["planner"])
    driver.settle()
    planner.scene = driver.scene
    assert planner.scene.map.camera.pose == pose
    assert planner.names_on("A2/1") == ["TEAPOT01-RED"]


def test_saving_the_plan_reloads_it_and_keeps_camera_selection_and_moves(planner, driver):
    driver.drag(planner.at("TEAPOT01-RED"), planner.at("A2/1"))
    driver.click(planner.at("MIRROR01-OVAL"))
    driver.wheel(planner.at("A2/1"), 2)
    driver.settle()
    pose = planner.scene.map.camera.pose
    planner.save(TEXT.replace("STEEL,8", "STEEL,11"))
    assert len(planner.names_on("pending")) == 11
    assert (planner.scene.map.camera.pose, planner.viewing.box.name) == (pose, "MIRROR01-OVAL")
    assert planner.names_on("A2/1") == ["TEAPOT01-RED"]
    assert planner.scene.status.remark == "Reloaded: 3 of 6 steps run again"


def test_saving_an_import_reloads_too(closed_planner, tmp_path):
    (tmp_path / "more.org").write_text("", "utf-8")
    planner = closed_planner.open(TEXT + ":IMPORT:\nfile/more.org\n:END:\n")
    planner.save(":DELETE:\nKETTLE01\n:END:\n", tmp_path / "more.org")
    assert planner.names_on("pending") == []


def test_a_broken_save_keeps_the_picture_and_lists_the_problem(planner, driver):
    before = state_of(planner.viewing.warehouse)
    planner.save(BROKEN)
    assert state_of(planner.viewing.warehouse) == before
    problem = planner.rows("problems")[0]
    planner.click_row("problems", problem.text)
    source = driver.widget("source")
    assert source.lines[source.selected] == BAD_ROW
    driver.key("escape")
    planner.save(BROKEN.replace("many", "2"))
    assert len(planner.names_on("pending")) == 10
    assert "problems" not in planner.scene.widgets


def test_a_plan_with_errors_opens_once_it_is_mended(closed_planner, driver):
    planner = closed_planner.open(BROKEN)
    assert "The plan has 1 error" in driver.labels()
    planner.save(TEXT)
    assert len(driver.scene.viewing.warehouse.boxes) == 16


def test_loading_can_be_cancelled(closed_planner, driver):
    closed_planner.path.write_text(TEXT, "utf-8")
    places.open_file(driver.app, closed_planner.path)
    assert isinstance(driver.scene, LoadingScene)
    driver.click("cancel")
    driver.settle()
    assert len(driver.app.scenes) == 1


def test_the_banner_shows_either_dialect_and_names_it_on_request(closed_planner, driver):
    text = PLAN + ":BOXES:\nstyle,quantity,l,w,h\nCARDBOARD,1,10,10,10\n:END:\n"
    planner = closed_planner.open(text)
    assert "CARDBOARD" in planner.names_on("pending")
    driver.choose("dialect", "whp")
    driver.settle()
    assert "CARDBOAR" in planner.names_on("pending")
    assert planner.path.read_text(encoding="utf-8") == text
    driver.click("name dialect")
    driver.settle()
    assert planner.path.read_text(encoding="utf-8") == "#+DIALECT: whp\n" + text
    assert "dialect" not in planner.scene.widgets
