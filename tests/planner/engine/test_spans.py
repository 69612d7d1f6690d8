"""A problem underlines the field that it is about, even where the same text stands elsewhere in its line."""

import pytest

from tests.planner.plans import boxes, problems, section, shelves

SITE = shelves("A,,90,90,90,") + boxes("A,1,9,9,9")


def table(name, header, row):
    return f":{name}:\n{header}\n{row}\n:END:\n"


# «» mark what is underlined.
@pytest.mark.parametrize(
    ("text", "code"),
    [
        (boxes("XL,2,«XL»,4,4"), "bad-length"),
        (boxes("XL,2,4,4,«XL»"), "bad-height"),
        (boxes("x,«x»,4,4,4"), "bad-quantity"),
        (boxes('0,0,4, "«0»" ,4  -- 0'), "bad-width"),
        (boxes('"a,b",2,4,«0»,4'), "bad-width"),
        (table("Boxes", "height;style;length;width;qty", "«S»;S;4;4;1"), "bad-height"),
        (table("Boxes", "style\tqty\tl\tw\th", "S\t1\t4\t«S»\t4"), "bad-width"),
        (section("Stocktake", "A,A,1,4,4,4,«A»"), "bad-orientations"),
        (section("positions", "A,«up»,up,4,4,4,"), "bad-position"),
        (section("positions", "«Z»,^1:1:1,Z,4,4,4,"), "no-shelf"),
        (shelves("wide,wide,10,«wide»,10,"), "bad-width"),
        (shelves("B,{Q},1,1,1,,5+«{Q}»"), "bad-bottom"),
        (shelves("5,,5,5,5,«5»"), "bad-type"),
        (section("Moves", "A,A,«A»"), "bad-orientations"),
        (boxes("ZED,1,1,1,1") + section("Moves", "ZED,A|«ZED»"), "no-shelf"),
        (section("Moves", "A,A|«A3»"), "no-shelf"),
        (section("Tags", "«k»,k"), "no-style"),
        (section("Tags", "A#-q,k=${«q»}"), "bad-tags"),
        (section("Transform", "A,«(»,("), "bad-pattern"),
        (section("Transform", "A,a\\1,«\\1»"), "bad-replacement"),
        (section("Shelf split", "A,A,,«A»,"), "bad-width"),
        (section("Colours", "mud,«mud»"), "bad-value"),
        (":Edits:\nmove 1 B from pending to «B»\n", "gone"),
        (":Edits:\nadd 1 x size «x» to pending\n", "bad-edits"),
        (section("WPL", "A #-Z to> «Z»"), "no-shelf"),
        (section("WPL", "A tag#tog «tog»#a"), "wpl-syntax"),
    ],
)
def test_the_field_is_underlined(text, code):
    line = next(line for line in text.split("\n") if "«" in line)
    problem = problems(SITE, text.replace("«", "").replace("»", ""))[0]
    start, end = problem.column - 1, problem.column - 1 + problem.length
    assert (f"{problem.source[:start]}«{problem.source[start:end]}»{problem.source[end:]}", problem.code) == (
        line,
        code,
    )
