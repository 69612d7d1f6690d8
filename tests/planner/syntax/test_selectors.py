import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.planner.faults import Fault
from game.planner.syntax.locations import parse_bay
from game.planner.syntax.patterns import parse_pattern
from game.planner.syntax.selectors import BaseReader, literal, parse_selector, parse_simple


@pytest.mark.parametrize(
    ("pattern", "matching", "others"),
    [
        ("*", "a a/b", ""),
        ("K*", "K K1", "K/1 k1"),
        ("K?/[1-3x]", "K1/2 Kz/x", "K1/4 K//1"),
        ("[!a-c][[:digit:]]", "d1", "b1 dd /1"),
        ("R<4-12>", "R4 R007 R12", "R3 R13 R"),
        ("R<-2>1", "R01 R21", "R31 R1"),
        ("**/x", "x a/x a/b/x", "ax .a/x"),
        ("*x", "x ax", ".x.x .ax"),
        ("{a}[", "{a}[", "a"),
        ("<m", "a M", "m n"),
        (">=m", "m n", "a"),
        ("<5", "<5", "4"),
        ("*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b*", "a" * 60 + "b", "a" * 60),
    ],
)
def test_patterns(pattern, matching, others):
    found = [name for name in (matching + " " + others).split() if parse_pattern(pattern).matches(name)]
    assert found == matching.split()


@given(st.text("ab./", max_size=2), st.text("ab./", min_size=1, max_size=2), st.text("ab./", max_size=5))
def test_the_short_cut_for_one_star_agrees_with_the_search(start, ending, middle):
    spelt_out = parse_pattern(f"{start}*{ending.replace('a', '[a]').replace('b', '[b]')}")
    for name in (middle, start + middle + ending):
        assert parse_pattern(f"{start}*{ending}").matches(name) == spelt_out.matches(name)


TAGS = {"sale": (), "lot": ("1", "2"), "home": ("A",), "want": ("A",), "blank": ("",)}


@pytest.mark.parametrize(
    "test",
    [
        "sale",
        "sale=",
        "lot=",
        "-cold",
        "!cold",
        "lot=2;1",
        "lot=+1",
        "lot=*",
        "lot=-3",
        "cold=-3",
        "=A;1",
        "=-B",
        "home=$[want]",
        "sa*",
        "h*=A",
        "*",
        "=",
        "*=z",
        "<t",
        "<i=A",
    ],
)
def test_tag_tests_that_hold(test):
    assert parse_simple("#" + test).matches("", TAGS)


@pytest.mark.parametrize(
    "test",
    [
        "lot",
        "blank",
        "cold=",
        "-lot",
        "lot=1",
        "lot=+3",
        "lot=*;1",
        "lot=-1",
        "=B",
        "=-A",
        "lot=$[want]",
        "-lot=1",
        "*a*",
        "*o*=A",
        "!",
        "-",
        "<i",
        "<i=+A",
    ],
)
def test_tag_tests_that_fail(test):
    assert not parse_simple("#" + test).matches("", TAGS)


@pytest.mark.parametrize(
    ("names", "matching"), [("A|B", "A B"), ("!A|B", "C A|B"), ("", "A B C A|B"), ("!", ""), (r"A\|B", "A|B")]
)
def test_names(names, matching):
    assert [name for name in ("A", "B", "C", "A|B") if parse_simple(names).matches(name, {})] == matching.split()


@pytest.mark.parametrize("text", ["^1^2^3^4", "^[lot", "^-", "^{weight}"])
def test_bad_number_selectors(text):
    with pytest.raises(Fault):
        parse_selector(text)


def test_text_after_a_range_is_ignored():
    selector = parse_selector("^2:3[lot]")
    assert (selector.levels[2][2:], selector.ignored) == ((2, 3), "[lot]")


@pytest.mark.parametrize(
    ("rows", "names", "tests", "shelves"),
    [
        (["M1]&/E*", "#x/W*"], ["M1"], ["x"], ["W*"]),
        (["#y&[#z", "B"], ["B"], ["z"], []),
        (["A]&", "1|>=2"], ["A1", ">=A2"], [], []),
        (["A|B]&", "C"], ["C"], [], []),
        (["A]&", "]&B", "C"], ["C"], [], []),
        (["A]&", "]&", "C"], ["C"], [], []),
    ],
)
def test_a_base_carries_over_to_later_rows(rows, names, tests, shelves):
    *_, last = map(BaseReader().read, rows)
    parts = (last.boxes.names, last.boxes.tests, last.shelves.names)
    assert [[one.text for one in part] for part in parts] == [names, tests, shelves]


@given(st.text("aB1/.*?[]<>{}#|!:~_%-&@+ ", min_size=1, max_size=6))
def test_a_literal_selects_its_name_in_a_location(name):
    bay = parse_bay(literal(name))
    assert bay[:3] == (False, (), "")
    assert [parse_simple(bay.selectors).matches(other, {}) for other in (name, name + "a")] == [True, False]
