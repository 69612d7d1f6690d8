import pytest

from game.planner.paper.label_sheets import SHEETS, Sticker
from game.planner.paper.labels import write_labels
from tests.planner.paper.reading import page_images, page_texts, scanned
from tests.planner.plans import SPECIAL_SHELVES, boxes, shelves

PLAN = (
    "#+DIALECT: standard\n"
    + SPECIAL_SHELVES
    + shelves("A[12]#max-kg=80,,100,50,50,rack,0", "B/1,,100,50,50,rack,0", "WALL#sep,,10,0,50,rack,0")
    + boxes("TEAPOT01-RED#description=Red teapot#pack=6,2,30,20,20", "Käse 茶,1,30,20,20")
)
# From the makers' templates, in mm: the left and top margins.
MARGINS = {"L7163": (4.65, 15.15), "L7165": (4.65, 13.1), "L7160": (7.2, 15.15), "L7159": (7.2, 12.9)}
MARGINS |= {"5163": (3.97, 12.7), "5164": (3.97, 12.7), "5160": (4.76, 12.7)}


@pytest.fixture
def labels(werkhaus, tmp_path):
    (tmp_path / "plan.org").write_text(PLAN, "utf-8")
    return lambda *more: werkhaus("planner", "labels", tmp_path / "plan.org", "-o", tmp_path / "out.pdf", *more)


@pytest.mark.parametrize(("code", "kind"), [("code128", "Code128"), ("qr", "QRCode")])
@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.sold_as)
def test_each_label_of_a_sheet_scans_once_it_is_cut_out(tmp_path, sheet, code, kind):
    names = ["Back wall-01-2", *(f"A{number}/x" for number in range(sheet.labels - 1))]
    write_labels([Sticker(name, ("At most 80 kg",)) for name in names], tmp_path / "out.pdf", sheet, code)
    (page,) = page_images(tmp_path / "out.pdf", 200)
    left, top = (side / 25.4 * 200 for side in MARGINS[sheet.sold_as])
    width, height, gap = (side / 72 * 200 for side in (sheet.width, sheet.height, sheet.gap))
    for index, name in enumerate(names):
        x, y = left + index % sheet.columns * (width + gap), top + index // sheet.columns * height
        assert scanned(page.crop((round(x), round(y), round(x + width), round(y + height)))) == [(kind, name)]


def test_every_real_shelf_gets_a_label(labels, tmp_path):
    assert labels()[0] == 0
    assert sorted(scanned(*page_images(tmp_path / "out.pdf", 150))) == [("Code128", n) for n in ("A1", "A2", "B/1")]
    assert page_texts(tmp_path / "out.pdf")[0].count("At most 80 kg") == 2


def test_a_name_that_bars_cannot_hold_gets_a_qr_code_and_a_note(labels, tmp_path):
    status, _, said = labels("--boxes", "*")
    assert status == 0 and "QR codes were used for 1 name" in said
    found = set(scanned(*page_images(tmp_path / "out.pdf", 200)))
    assert found == {("Code128", "TEAPOT01-RED"), ("QRCode", "Käse 茶")}
    assert page_texts(tmp_path / "out.pdf")[0].count("Red teapot") == 2


def test_a_qr_code_holds_accents_at_every_length(tmp_path):
    names = ["é" + "x" * count for count in range(10, 24)]
    write_labels([Sticker(name) for name in names], tmp_path / "out.pdf", SHEETS[0], "qr")
    assert sorted(text for _, text in scanned(*page_images(tmp_path / "out.pdf", 150))) == names


def test_used_labels_are_skipped(labels, tmp_path):
    labels("--skip", "13")
    assert [len(scanned(page)) for page in page_images(tmp_path / "out.pdf", 150)] == [1, 2]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (("--boxes", "TEAPOT1"), 1, "did you mean `TEAPOT01`?"),
        (("--shelves", "Z*"), 1, "no shelf matches `Z*`"),
        (("--per-sheet", "30"), 2, "8, 14, 21 and 24"),
        (("--skip", "14"), 2, "from 0 to 13"),
    ],
)
def test_a_bad_request_writes_nothing(labels, tmp_path, arguments, status, words):
    result = labels(*arguments)
    assert result[0] == status and words in result[2]
    assert not (tmp_path / "out.pdf").exists()
