import pytest

from game.planner.document.completion import complete
from game.planner.document.search import search, tag_selector
from tests.planner.document.plans import DIALECT, PLAN, document_of

WAREHOUSE = document_of(DIALECT + PLAN + ":TAGS:\nselector,tags\nMIRROR01,code=AB/77*\n:END:\n").warehouse


@pytest.mark.parametrize(
    ("text", "count", "loose"),
    [
        ("TEAPOT01", 4, False),
        ("#lot=1", 5, False),
        ("*#new/pending", 8, False),
        ("TEAPOT01^1", 2, False),
        ("  KETTLE*  ", 8, False),
        ("teap", 4, True),
        ("deep", 3, True),
        ("b/77", 1, True),
        ("#teap", 0, False),
    ],
)
def test_what_is_found(text, count, loose):
    found = search(WAREHOUSE, text)
    assert (len(found.boxes), found.loose) == (count, loose)


def test_empty_shelves_are_found_by_name():
    assert [shelf.name for shelf in search(WAREHOUSE, "/A2/*").shelves] == ["A2/1", "A2/2"]


def test_a_bad_selector_says_why_and_dims_nothing():
    found = search(WAREHOUSE, "TEAPOT01^[lot")
    assert found.error
    assert not found.active


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("ke", "KETTLE01"),
        ("MIRROR01|sau", "MIRROR01|SAUCER01"),
        ("#l", "#lot="),
        ("#-l", "#-lot"),
        ("#ne", "#new"),
        ("TEAPOT01#lot=", "TEAPOT01#lot=1"),
        ("#new/A2", "#new/A2/1"),
        ("spa", "/SPARE"),
    ],
)
def test_completion(text, first):
    assert complete(WAREHOUSE, text)[0].text == first


def test_a_tag_with_signs_in_it_can_be_searched_for():
    [mirror] = search(WAREHOUSE, "MIRROR01").boxes
    assert search(WAREHOUSE, tag_selector(mirror, "code")).boxes == (mirror,)
    assert search(WAREHOUSE, complete(WAREHOUSE, "#code=")[0].text).boxes == (mirror,)


def test_plain_words_find_descriptions_barcodes_and_names_with_signs():
    warehouse = document_of(DIALECT + PLAN).warehouse
    [mirror] = search(warehouse, "MIRROR01").boxes
    warehouse.rename_box(mirror, "Screw #8 [zinc]", "")
    warehouse.set_tags(mirror, {"description": ("Oval glass, gilt",), "barcode": ("01",)})
    for text in ("screw #8 [zinc]", "Screw #8 [z", "GILT oval", "01"):
        assert search(warehouse, text).boxes == (mirror,), text


def test_a_whole_shelf_name_beats_longer_ones_that_contain_it():
    warehouse = document_of(DIALECT + PLAN).warehouse
    warehouse.rename_shelf(warehouse.shelf("SPARE"), "A1/10")
    assert [shelf.name for shelf in search(warehouse, "a1/1").shelves] == ["A1/1"]
