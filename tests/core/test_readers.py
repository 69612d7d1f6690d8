import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.chance import Chance
from game.core.problems import InputError, Problem, suggest
from game.core.reading.documents import parse_document, read_document
from game.core.reading.numbers import parse_number
from game.core.reading.tables import csv_text, read_table
from game.core.reading.text import read_text, stored_text

COLUMNS = {"name": (), "colour": (), "weight": ("kg",)}
CLEAN = "name,colour,weight\nCafé crate,red,1.5\nTin,blue,4\n"


def table(tmp_path, content):
    path = tmp_path / "stock é.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    records = read_table(path, COLUMNS)
    return [(row["name"].text(), row["colour"].choice(["red", "blue"]), row["weight"].number()) for row in records]


def problem_of(function, *arguments):
    with pytest.raises(InputError) as raised:
        function(*arguments)
    return raised.value.problems[0]


def workbook():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["Stock"], [], ["Name", "Colour", "kg"], ["Café crate", "Red", 1.5], ["Tin", "blue", 4.0]):
        book.active.append(row)
    book.save(content)
    return content.getvalue()


VARIANTS = {
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    **{name: CLEAN.encode(name) for name in ("utf-32-le", "utf-32-be")},
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "spaces": CLEAN.replace(",", ", "),
    "empty fields and rows": CLEAN.replace("\n", ",,\n,,,,\n\n"),
    "title": "Stock, December\n\n" + CLEAN,
    "order, case and quotes": '"KG","Color","NAME"\n"1,5","RED","Café crate"\n4,Blue,Tin',
    "xlsx": workbook(),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_ordinary_table_reads_like_a_clean_one(tmp_path, variant):
    assert table(tmp_path, VARIANTS[variant]) == [("Café crate", "red", 1.5), ("Tin", "blue", 4)]


@pytest.mark.parametrize(
    ("content", "line", "column", "cause"),
    [
        (CLEAN.replace("blue", "bleu"), 3, 5, "`colour` cannot be `bleu`"),
        (CLEAN.replace("1.5", "1,5"), 2, 18, "4 fields, but the header has 3"),
        (CLEAN.replace("1.5", '"1,500"'), 2, 17, "could mean 1500 or 1.500"),
        (CLEAN.replace("Tin", '"Tin'), 3, 1, "never closed"),
        (CLEAN.replace(",weight", ""), 1, 1, "the header lacks `weight`"),
        (CLEAN.replace("weight", "weight,kg"), 1, 20, "both name the column"),
        (CLEAN.encode() + "Thé,red,1".encode("cp1252"), 4, 1, "mixes UTF-8 with another encoding"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"x" * 50, 3, 1, "not a text file"),
        (b"\xff\xd8\xff\xe0\0JFIF\xc3\xa9\x81" + b"x" * 50, 1, 1, "not a text file"),
        (b"PK\x03\x04broken", 1, 1, "not a readable .xlsx"),
        ("", 1, 1, "empty"),
    ],
)
def test_a_bad_table_names_its_place_and_cause(tmp_path, content, line, column, cause):
    problem = problem_of(table, tmp_path, content)
    assert (problem.line, problem.column) == (line, column)
    assert cause in problem.message


WESTERN = st.text("abc 1,;\r\néÉößœ€£½°×“”", min_size=1, max_size=30)


@given(WESTERN, st.sampled_from(["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]), st.booleans())
def test_a_file_gives_its_text_and_what_writes_it_back(text, codec, marked):
    text = f"name,size\n{text}"
    mark = "\ufeff".encode(codec) if marked else b""
    assert stored_text(mark + text.encode(codec), "f") == (text, codec, mark)


@pytest.mark.parametrize("text", ["é", "Étage 1", "½,§,¤,Ø\r\n", "Größe;Höhe\n“12”;3\n"])
def test_windows_1252_is_never_taken_for_wide_text(text):
    assert stored_text(text.encode("cp1252"), "f") == (text, "cp1252", b"")


def test_a_named_encoding_is_obeyed():
    assert stored_text("Кружка".encode("cp1251"), "f", "cp1251").text == "Кружка"
    assert "not valid gbk" in problem_of(stored_text, b"ok\n\xff\xff", "f", "gbk").message


def test_a_file_that_cannot_be_read_is_an_input_error(tmp_path):
    (tmp_path / "big").write_text("x" * 11, "utf-8")
    assert "larger than the limit" in problem_of(read_text, tmp_path / "big", 10).message
    assert "no such file" in problem_of(read_document, tmp_path / "absent").message
    assert "cannot read" in problem_of(read_document, tmp_path).message


@pytest.mark.parametrize("text", ["nan", "inf", "1_000", "1e999", "", "1.2.3"])
def test_only_plain_numbers_are_numbers(text):
    with pytest.raises(ValueError, match="number"):
        parse_number(text)


def test_text_stays_text_in_a_spreadsheet():
    written = csv_text([["=1+1", "+x", "-x", "@x", 'a,"b"', -4]])
    assert next(csv.reader(io.StringIO(written))) == ["'=1+1", "'+x", "'-x", "'@x", 'a,"b"', "-4"]


def test_yaml_keeps_words_and_odd_numbers_as_they_were_typed():
    document = parse_document("a: [no, 010, 1:30, 2026-01-02, 1.10, 3, 2.5, true, '7', ~]", "f")
    assert document.value == {"a": ["no", "010", "1:30", "2026-01-02", "1.10", 3, 2.5, True, "7", None]}


def test_yaml_anchors_and_merges_work():
    assert parse_document("a: &box {size: 1}\nb: {<<: *box, id: 2}", "f").value["b"] == {"size": 1, "id": 2}


@pytest.mark.parametrize(
    "text", ["Shelves:\n- {color: red}\n- Color: 7\n", '{"shelves": [\n\t{"colour": "red"},\n{"colour":7}]}']
)
def test_a_node_knows_its_line(text):
    node = parse_document(text, "f")["shelves"].entries()[1]["colour"]
    problem = problem_of(node.choice, ["red"])
    assert (problem.line, problem.source[problem.column - 1]) == (3, "7")


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: [2\nc: 3", 3, "not valid YAML"),
        ("a:\n\tb: 1", 2, "not tabs"),
        ("a: 1\na: 2", 2, "repeated"),
        ('{"a": 1,\n"a": 2}', 2, "repeated"),
        ('{"a": 1\n"b": 2}', 2, "not valid JSON"),
        ("a: 1\n---\nb: 2", 3, "second YAML document"),
        ("a: !!python/name:print", 1, "tags"),
        pytest.param("[" * 100_000, 1, "nesting", id="deep"),
        pytest.param(ALIAS_BOMB, 7, "limit", id="aliases"),
    ],
)
def test_a_bad_document_names_its_line_and_cause(text, line, cause):
    problem = problem_of(parse_document, text, "f")
    assert problem.line == line
    assert cause in problem.message


@given(st.text("ab1:-[]{},'\"&*!#|>? \n\t\x07é", max_size=25))
def test_any_text_is_a_document_or_a_problem_within_it(text):
    try:
        problem = parse_document(text, "f").problem("here")
    except InputError as error:
        (problem,) = error.problems
    assert 1 <= problem.line <= text.count("\n") + 2


def test_a_problem_underlines_its_cause():
    hint = suggest("W01.O2", ["W01.01", "W01.02", "W01.03"])
    problem = Problem("plan.org", 12, 5, "no shelf `W01.O2`", hint, source="TIN,W01.O2", length=6)
    assert str(problem).splitlines() == [
        "plan.org:12:5: error: no shelf `W01.O2`",
        " 12 | TIN,W01.O2",
        "    |     ^^^^^^",
        "    = hint: did you mean `W01.02`?",
    ]


@pytest.mark.parametrize(
    ("typed", "hint"), [("MGU", "did you mean `MUG`?"), ("mug", "did you mean `MUG`?"), ("CUP", "")]
)
def test_only_near_names_are_suggested(typed, hint):
    assert suggest(typed, ["MUG", "TIN"]) == hint


def test_a_seed_gives_the_same_numbers_in_every_release():
    chance = Chance(1, "dice")
    assert [chance.between(1, 6) for _ in range(10)] == [4, 5, 4, 5, 2, 6, 4, 1, 4, 1]
