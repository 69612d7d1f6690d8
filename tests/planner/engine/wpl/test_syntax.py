import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.planner.engine.wpl.printer import format_program
from game.planner.engine.wpl.scanner import MAX_NESTING, ParseError
from game.planner.engine.wpl.versions import read


def reading(text, preferred=2):
    return read(list(enumerate(text.split("\n"), 1)), preferred)


def printed(text, preferred=2):
    return format_program(reading(text, preferred).statements).removeprefix("version:2\n").rstrip("\n")


CANONICAL = [
    "A #x ?mug ?20X !B -~#new ~~ .~ in:shelves",
    "A /B*#top /-~ /with:boxes /?A#x/B*",
    "A ( to> X , to^ Y ) [ B | ; C ] /[ /X | /Y ]",
    "to boxes:A pmode:right,above orules:!^,2= >X^Y|Z>E0<4-6>",
    'tam orules:^ "^A|B C#-new"',
    "swap debug:x sticky:a#b ( [ #'RED | # ] )",
    "fill pos:spec loc:${style} { A }",
    "pmode=--| orules=<empty> orules+=xx2^ for:?A/X* empty:boxes=no empty:shelves=yes",
    "tag#a#b=c toggle#-d shelf:tag#e tag#f boxes:A { delete }",
    "shelf:full X { shelf:resize X boxes:A l:({}+2)/2 h:{box} { A } }",
    "shelf:split X l:{A:l}:!30 h:5 { bsize:first boxes:#x { to> X } }",
    'assert:noboxes msg:"all placed" assert:shelves trace:boxes prop:${id} trace:pretty { A }',
    "if !A && ( /X || ?!B ) { A } else { B } when A { B } unless A { B }",
    "foreach:shelf { foreach:box ^^^[lot] { foreach:do { to> X } ( A , B ) } }",
    "from A after #x before ^1 upto -~",
    "A ( ; B ) C",
    "?* delete",
]


@pytest.mark.parametrize("text", CANONICAL)
def test_printing_gives_back_what_was_read(text):
    assert printed(text).split() == text.split()


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("A\n  #x\nB", "A #x\nB"),
        ("A [ B\n| C\n]", "A [ B | C ]"),
        ("A [\nB |\nC ]", "A [ B | C ]"),
        ("(A B)(C)", "A B C"),
        ("A -- note\n  {- two\nlines -} B --- more\n  C --", "A B C"),
        ("tag #x", "tag#x"),
        ("when A & B C", "when A { B C }"),
        ("if A & B else & C", "if A { B } else { C }"),
        ("when A || B && !C { D }", "when A || ( B && !C ) { D }"),
        ("to> :A p:% X", "to> boxes:A pmode:% X"),
        ("to> X^1", "to> X ^1"),
        ("to >X ^Y ^1", "to >X^Y ^1"),
        ("in X*^1", "#/X* ^1"),
        ("/[AB]1 stag#x", "/[AB]1 shelf:tag#x"),
        ("/with A/X", "/?A/X"),
        ("tam :X#a", "tam :X#a"),
        ("tam :^ X", "tam orules:^ X"),
        ("p=best o+=^ f:X a:nob :hi t:c", "pmode=best orules+=^ for:X assert:noboxes msg:hi trace:count"),
        ("A|B | C", None),
    ],
)
def test_other_spellings(text, meaning):
    if meaning is None:
        with pytest.raises(ParseError):
            reading(f"version:2\n{text}")
    else:
        assert printed(f"version:2\n{text}") == meaning


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("A\n  B tag x\n  C tog y#z", "A ( B tag#x , C toggle#y#z )"),
        ("A | B to> X\n  || C to^ Y\n  | tag left", "A [ B ; to> X | C to^ Y | tag#left ]"),
        ("A | B\n      to> X\n  | C", "A [ B ; to> X | C ]"),
        ("A & B\n  ; tag x\n  & C", "A B ( ; tag#x ) C"),
        ("/ X tag/ a\n// Y Z", "/[ /X ; shelf:tag#a | /Y /Z ]"),
        ("`mug to> right,above orules !^ X", "?mug to> pmode:right,above orules:!^ X"),
        ("A to> ~", "A to> ~"),
        ("tag:for A x\n  to> X", "tag#x boxes:A { to> X }"),
        ("tam X#a with ^ place best", "tam orules:^ X#a pmode=best"),
        ("orules ^ for X orules+ = empty-boxes:no", "orules=^ for:X orules+== empty:boxes=no"),
        ("shelf:resize X {} {} 20\n  A", "shelf:resize X l:{} w:{} h:20 { A }"),
        ("split X for A {^}:!90 {} {}\n  A", "shelf:split X boxes:A l:{^}:!90 w:{} h:{} { A }"),
        ("bsize:max A\n  to> X", "bsize:max boxes:A { to> X }"),
        ("swap debug x sticky a A", "swap debug:x sticky:a A"),
        ("with A trace:count Start trace:orules r", "/?A trace:count msg:Start trace:orientation msg:r"),
        ("foreach:do\n  to> X\n  A\n  B", "foreach:do { to> X } ( A , B )"),
        ("A tag #x", "A tag#x"),
        ("A\n\tB\n        C", "A ( B , C )"),
    ],
)
def test_version_1_means_what_its_version_2_form_does(text, meaning):
    assert printed(f"version:1\n{text}") == meaning


@pytest.mark.parametrize(
    ("text", "preferred", "version", "ambiguous"),
    [
        ("A\n  B\n  C", 1, 1, True),
        ("A\n  B\n  C", 2, 2, True),
        ("A to> X", 1, 1, False),
        ("A\n  B tag x", 2, 1, False),
        ("A\n  B tag#x\n  C", 1, 2, False),
        ("A\n  trace:count\n  B", 1, 2, False),
        ("A a:b o=^ to> X", 1, 2, False),
        ("A a:b empty:boxes=no", 1, 2, False),
        ("A to> p:right X", 1, 2, False),
        ("A shelf:resize X h:20 { to> X }", 1, 2, False),
        ("/[ /X | /Y ]", 1, 2, False),
        ("version:2\nA\n  B\n  C", 1, 2, False),
    ],
)
def test_choice_of_version(text, preferred, version, ambiguous):
    result = reading(text, preferred)
    assert (result.version, result.ambiguous) == (version, ambiguous)


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ("A [ to> X | to> Y", 1, 3, "never closed"),
        ("A [ to> X]", 1, 3, "put a space before"),
        ("A\n  tagg#x", 2, 3, "did you mean `tag`"),
        ("mug to> X", 1, 1, "write `?mug`"),
        ("A (\nB\nC )", 3, 1, "first column"),
        ("A )", 1, 3, "outside any bracket"),
        ("if A { B }", 1, 10, "`else`"),
        ("when ! A { B }", 1, 6, "no space"),
        ("when (A B) { B }", 1, 9, "one condition"),
        ("A to>", 1, 3, "a shelf selector"),
        ("A to X", 1, 6, "`to>`"),
        ("A to> b: B X", 1, 7, "no value"),
        ('a:b m:"open', 1, 7, "never closed"),
        ("A {- note", 1, 3, "never closed"),
        ("foreach:shelf A ]", 1, 17, "]"),
        ("version:3\nA", 1, 1, "version:2"),
        ("A\nversion:2", 2, 1, "first line"),
        ("version:1\nA\nB\n  shelf:full X", 4, 14, "block"),
        ("version:1\nA tag#x", 2, 6, "version 2"),
        ("( " * (MAX_NESTING + 1), 1, 2 * MAX_NESTING - 1, "nested"),
    ],
)
def test_errors_point_at_their_cause(text, line, column, words):
    with pytest.raises(ParseError) as caught:
        reading(text)
    error = caught.value
    assert (error.word.line, error.word.column) == (line, column)
    assert words in f"{error.message} {error.hint}"


WORDS = sorted(
    {word for text in CANONICAL for word in text.split()} | {"\n", "\n  ", "||", "&", "//", "/", "tag", "to"}
)


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join), min_size=8, max_size=8))
def test_any_words_are_refused_or_print_as_a_program_that_prints_the_same(texts):
    for text in texts:
        for preferred in (1, 2):
            try:
                once = format_program(reading(text, preferred).statements)
            except ParseError:
                continue
            assert format_program(reading(once).statements) == once
