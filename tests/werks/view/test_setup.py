import pytest

from game.werks import view
from game.werks.config import Edition, Options
from game.werks.view.screens.playing import PlayScene

SMALL_BOARD = (
    "Name;Colour;Generation;Cost;Pool;Max dice\n"
    "Puffer;green;1;4;5;6\nDasher;red;1;8;2;2\nPlodder;yellow;1;12;9;3\nPuffer II;green;2;16;3;6\n"
)


@pytest.fixture
def setup(driver, table):
    view.start(driver.app)
    return driver.scene


def retype(driver, key, text):
    driver.click(key)
    driver.key("mod+a", "backspace")
    driver.type(text)


def test_the_form_makes_the_game_and_is_remembered(driver, setup):
    retype(driver, "name 0", "Zoë")
    driver.click("colour 0")
    driver.pick("Teal star")
    driver.choose("kind 2", "human")
    driver.choose("edition", Edition.WINSOME)
    driver.click("buy and ship")
    retype(driver, "seed", "42")
    driver.click("start the game")
    made = driver.scene.match.setup
    seats = [("Zoë", "human", 1), ("Borsig", "normal", 0), ("Player 1", "human", 2)]
    assert [(seat.name, seat.kind, seat.colour) for seat in made.seats] == seats
    assert (made.seed, made.options) == (42, Options(Edition.WINSOME, buy_and_ship=True))
    driver.app.home()
    view.start(driver.app)
    assert [(seat.name.text, seat.kind, seat.colour) for seat in driver.scene.seats] == seats


def test_there_are_three_to_five_seats(driver, setup):
    assert driver.widget("remove 0").disabled == "The game needs three players"
    driver.click("add a player")
    driver.click("add a player")
    assert "add a player" not in setup.widgets
    driver.click("remove 1")
    assert [seat.name.text for seat in setup.seats] == ["Player 1", "Baldwin", "Henschel", "Creusot"]


@pytest.mark.parametrize(
    ("key", "text", "complaint"),
    [
        ("name 0", "borsig", "Two players are called borsig"),
        ("name 1", " ", "Every player needs a name"),
        ("seed", "lucky", "The seed must be a whole number, or empty for a random one"),
    ],
)
def test_a_faulty_form_says_what_is_wrong(driver, setup, key, text, complaint):
    retype(driver, key, text)
    driver.click("start the game")
    assert (driver.scene, driver.toasts) == (setup, [complaint])


def test_a_dropped_board_file_is_played_on(driver, setup, tmp_path):
    (tmp_path / "small.csv").write_text(SMALL_BOARD, "utf-8")
    driver.drop_file(tmp_path / "small.csv")
    assert "There are 4 locomotives instead of 14" in driver.scene.text
    driver.key("enter")
    driver.click("start the game")
    driver.settle()
    driver.app.draw()
    assert isinstance(driver.scene, PlayScene)
    assert [space.locomotive.name for space in driver.scene.shown_table.shown.spaces][-1] == "Puffer II"


def test_a_board_dropped_on_the_title_menu_is_told_from_a_stock_list(driver, tmp_path):
    (tmp_path / "stock.csv").write_text("Style,Quantity,Length,Width,Height\nA,1,2,3,4\n", "utf-8")
    (tmp_path / "small.csv").write_text(SMALL_BOARD, "utf-8")
    assert not view.recognises(tmp_path / "stock.csv")
    assert not view.recognises(tmp_path / "missing.csv")
    driver.drop_file(tmp_path / "small.csv")
    assert driver.scene.title == "This board differs"


def test_a_malformed_board_file_names_its_line_and_changes_nothing(driver, setup, tmp_path):
    (tmp_path / "bad.csv").write_text(SMALL_BOARD.replace("red", "mauve"), "utf-8")
    driver.drop_file(tmp_path / "bad.csv")
    assert driver.scene.problems[0].line == 3
    assert len(setup.board.locomotives) == 14


def test_the_reference_files_load_in_either_order(driver, setup, shared):
    for names in (("Werks-Board.csv", "Werks-Cards.csv"), ("Werks-Cards.csv", "Werks-Board.csv")):
        for name in names:
            driver.drop_file(shared / "werks" / name)
            if driver.scene is not setup:
                driver.key("enter")
        assert (setup.board.locomotive(4).max_dice, len(setup.board.cards)) == (2, 43)


def test_the_first_format_of_the_preferences_is_still_read(driver, home, request):
    home.mkdir(exist_ok=True)
    sample = request.path.parent / "samples" / "werks-preferences.json"
    (home / sample.name).write_bytes(sample.read_bytes())
    view.start(driver.app)
    assert [seat.kind for seat in driver.scene.seats] == ["human", "hard", "easy", "human"]
    assert driver.scene.options == Options(Edition.WINSOME, house_coins=True)
