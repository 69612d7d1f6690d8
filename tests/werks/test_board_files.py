import pytest
from openpyxl import Workbook

from game.core.problems import InputError
from game.core.saving.paths import data_path
from game.werks.board_files import differences, read_board, read_board_files, standard_board
from game.werks.config import Colour

BOARD = data_path("werks-board.csv").read_text("utf-8")
CARDS = data_path("werks-cards.csv").read_text("utf-8")


@pytest.fixture
def read(tmp_path):
    def run(board=BOARD, cards=CARDS, encoding="utf-8"):
        paths = [tmp_path / "board.csv", tmp_path / "cards.csv"]
        for path, text in zip(paths, (board, cards), strict=True):
            path.write_bytes(text.encode(encoding))
        return read_board(*paths)

    return run


def priced(design):
    return f"{design.name} ({design.cost}-{design.production_cost}-{design.income})"


def other_layout():
    """Prices in the names, colours twice over, and cards that name no locomotive id."""
    designs = standard_board().locomotives
    board = ["ID,Name,ColourName,Cost,Color,Generation,trainPool,MaxDice"] + [
        f"{d.id},{priced(d)},{d.colour.name.title()},{d.cost},{d.colour.value},{d.generation},{d.pool},{d.max_dice}"
        for d in designs
    ]
    copies = [card.locomotive for card in standard_board().cards]
    cards = ["ID,Name,Colour,Generation,Cost"] + [
        f"{number},{priced(d)},{d.colour.name.title()},{d.generation},{d.cost}" for number, d in enumerate(copies, 1)
    ]
    return "\r\n".join(board), "\r\n".join(cards)


def test_the_standard_board():
    board = standard_board()
    assert [(d.cost, d.production_cost, d.income) for d in board.locomotives] == [
        (4 * n, 2 * n, n) for n in range(1, 15)
    ]
    assert [d.max_dice for d in board.locomotives] == [3, 3, 2, 1, 4, 3, 3, 4, 2, 4, 5, 3, 4, 5]
    assert [sum(card.locomotive.colour is colour for card in board.cards) for colour in Colour] == [20, 13, 7, 3]
    assert [d.id for d in board.family(Colour.GREEN)] == [1, 5, 8, 11, 14]
    assert differences(board) == []


def test_the_authors_layout(read):
    assert read(*other_layout()) == standard_board()


def test_the_authors_own_files_differ_in_two_cells(shared):
    board = read_board_files([shared / "werks" / "Werks-Cards.csv", shared / "werks" / "Werks-Board.csv"])
    assert differences(board) == ["Special I has max dice 2 instead of 1", "General IV has max dice 4 instead of 5"]
    assert len(board.cards) == 43


def reversed_columns(text):
    return "\n".join(",".join(line.split(",")[::-1]) for line in text.splitlines())


def reversed_rows(text):
    header, *rows = text.splitlines()
    return "\n".join([header, *rows[::-1]])


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace(",", ";"),
        lambda text: text.replace(",", "\t").replace("\n", "\r"),
        lambda text: text.replace(",", ", ").replace("colour", "Color").replace("green", "GREEN"),
        lambda text: "My Werks,,\n\n" + text.replace("\n", ",,\n,,,\n"),
        lambda text: "\n".join('"' + line.replace(",", '","') + '"' for line in text.splitlines()),
        lambda text: text.replace(",", ";").replace(";4;", ";4,0;"),
        reversed_columns,
        reversed_rows,
    ],
)
def test_files_as_people_save_them(read, change):
    assert read(change(BOARD), change(CARDS)) == standard_board()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(read, encoding):
    board = read(*(text.replace("Heavy", "Güterzug") for text in (BOARD, CARDS)), encoding)
    assert board.locomotive(3).name == "Güterzug I"


def test_a_workbook_alone_gets_cards_from_its_pools(tmp_path):
    book = Workbook()
    for line in BOARD.splitlines():
        book.active.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save(tmp_path / "board.xlsx")
    assert read_board_files([tmp_path / "board.xlsx"]) == standard_board()


@pytest.mark.parametrize(
    ("file", "old", "new", "place", "cause"),
    [
        ("board", "3,Heavy I,yellow", "3,Heavy I,yelow", "board.csv:4", "did you mean `yellow`"),
        ("board", "1,12,6,3,2,2", "1,twelve,6,3,2,2", "board.csv:4", "`cost`"),
        ("board", "1,12,6,3,2,2", "1,12,6,3,2,7", "board.csv:4", "at most 6"),
        ("board", "1,12,6,3,2,2", "1,12,6,3,3,2", "board.csv:4", "pool of 3, but the deck has 2 cards"),
        ("board", "1,12,6,3,2,2", "1,12,6,3,1,2", "cards.csv:10", "one Heavy I card too many"),
        ("board", "1,12,6,3,2,2", "2,12,6,3,2,2", "board.csv:4", "its generation must be 1"),
        ("board", "1,12,6,3,2,2", "1,7,6,3,2,2", "board.csv:4", "lower cost than Fast Freight I"),
        ("board", "1,12,6,3,2,2", "1,13,6,,2,2", "board.csv:4", "no income is given"),
        ("board", "3,Heavy I,", "2,Heavy I,", "board.csv:4", "id 2 is used twice"),
        ("board", "3,Heavy I,", "3,General I,", "board.csv:4", "two locomotives are called General I"),
        ("board", "3,Heavy I,", "3,Heavy I (12-6-4),", "board.csv:4", "the income is 3, but the name says 4"),
        ("board", "max_dice", "dice_limit", "board.csv:1", "lacks `max_dice`"),
        ("cards", "8,3,Heavy I", "7,3,Heavy I", "cards.csv:9", "already a card 7"),
        ("cards", "8,3,Heavy I", "8,3,Heavy II", "cards.csv:9", "its locomotive on the board is Heavy I"),
        ("cards", "8,3,Heavy I", "8,15,Heavy I", "cards.csv:9", "at most 14"),
        ("cards", "8,3,Heavy I", "8,,Heavvy I", "cards.csv:9", "did you mean `Heavy I`"),
        ("cards", "8,3,Heavy I", "8,,", "cards.csv:9", "does not say which locomotive"),
    ],
)
def test_faults_name_file_line_and_cause(read, file, old, new, place, cause):
    with pytest.raises(InputError) as error:
        read(**{file: {"board": BOARD, "cards": CARDS}[file].replace(old, new)})
    assert f"{place}:" in str(error.value)
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (0, "Blue,16,4", "Blue,16,3", "the two colour columns disagree: blue and yellow"),
        (1, "Blue,1,16", "Blue,1,17", "this card's cost is 17, but Special I has 16"),
        (1, "Blue,1,16", "Blue,3,16", "no blue locomotive of generation 3"),
        (1, "(16-8-4)", "(16-8-5)", "this card's income is 5"),
    ],
)
def test_the_authors_layout_is_cross_checked(read, file, old, new, cause):
    texts = list(other_layout())
    texts[file] = texts[file].replace(old, new)
    with pytest.raises(InputError, match=cause):
        read(*texts)


@pytest.mark.parametrize("lines", [1, 3])
def test_too_short_a_board(read, lines):
    with pytest.raises(InputError, match=r"no rows|4 to 16 locomotives"):
        read("\n".join(BOARD.splitlines()[:lines]))


def test_cards_alone_are_checked_against_the_standard_board(tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS.replace("43,14,General V\n", ""), "utf-8")
    with pytest.raises(InputError, match="General V has a pool of 4, but the deck has 3"):
        read_board_files([tmp_path / "cards.csv"])


def test_two_boards_are_one_too_many():
    with pytest.raises(InputError, match="this is a board file, and so is"):
        read_board_files([data_path("werks-board.csv")] * 2)


def test_accents_read_alike_however_they_are_composed(read):
    board = read(BOARD.replace("Heavy", "Gu\u0308terzug"), CARDS.replace("Heavy", "G\u00fcterzug"))
    assert board.locomotive(3).name == "G\u00fcterzug I"
