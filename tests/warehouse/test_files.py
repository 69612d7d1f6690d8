import json
from pathlib import Path

import pytest

from game.core.problems import InputError
from game.warehouse.files import MAX_SHELVES, Level, level_values, read_levels, write_level
from tools.warehouse_levels.notation import puzzle
from tools.warehouse_levels.random_puzzles import random_puzzle

SAMPLE = Path(__file__).with_name("samples") / "level.yaml"
TEXT = SAMPLE.read_text(encoding="utf-8")
EXPECTED = puzzle("G3: 4bg 7sc | W1: | R2: 2my > 4 +9bg 2", "Café corner")


def read(tmp_path, content, name="level.yaml"):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_levels(path)


def test_the_sample_is_read():
    assert read_levels(SAMPLE) == [Level(EXPECTED, par=1, tip="Mind the small box.")]


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("colour", "Color").replace("green", "GREEN").replace("shelves", "Shelves").replace("out:", "OUT:"),
        TEXT.replace("height: 3", "height: '3'").replace("out: 4", "out: 4.0"),
        TEXT.replace("  boxes: []\n", ""),
        TEXT.replace("format: 1", "format: brp\nid: [1, 2]\nauthor: {name: x}"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    assert read(tmp_path, content)[0].puzzle == EXPECTED


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("size: small, colour: cyan", "size: small, colour: red", "shelf A (the 1st): box 7 breaks a rule: a green"),
        ("{id: 4, size: big, colour: green}", "{id: 4, size: huge, colour: green}", "`size` cannot be `huge`"),
        ("{id: 2,", "{id: 7,", "shelf C (the 3rd): box number 7 is repeated: it is already used on shelf A"),
        ("{id: 9,", "{id: 4,", "task 2: box number 4 is repeated"),
        ("out: 2", "out: 5", "task 3: box 5 is not there: it is on no shelf"),
        ("out: 2", "out: 4 ", "task 3: box 4 is not there: it has already left in task 1"),
        ("out: 4", "out: 9", "task 1: box 9 is not there"),
        ("out: 2", "ship: 2", "task 3: a task has either `in`"),
        ("height: 1", "height: 10", "shelf B (the 2nd): `height` must be at most 9"),
        ("- colour: red", "- colour: yellow", "shelf C (the 3rd): `colour` cannot be `yellow`"),
        ("- colour: white\n  height: 1\n  boxes:", "- colour: white\n  height: 1\n  box:", "lacks `boxes`"),
        ("format: 1", "format: 2", "a newer Werkhaus wrote this file"),
    ],
)
def test_a_fault_is_named_with_its_line_and_its_shelf_or_task(tmp_path, old, new, message):
    with pytest.raises(InputError) as error:
        read(tmp_path, TEXT.replace(old, new))
    (problem,) = error.value.problems
    assert message in problem.message
    assert new.splitlines()[0] in TEXT.replace(old, new).splitlines()[problem.line - 1]


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("W1: 1 2 > 1", "it has 2 boxes but is only 1 tall"),
        ("W2: 1sw 2bw > 1", "a big box cannot stand on a small one"),
    ],
)
def test_an_illegal_stack_is_refused(tmp_path, layout, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, json.dumps(level_values(Level(puzzle(layout)))))


@pytest.mark.parametrize(
    "content",
    [
        "",
        "just words",
        "[]",
        "[1]",
        '{"puzzles": []}',
        '{"puzzles": [null]}',
        '{"shelves": [], "tasks": []}',
        '{"shelves": [{"colour": "red", "height": true}], "tasks": []}',
        '{"shelves": [{"colour": "red", "height": 1}], "tasks": [{"in": 3}]}',
        '{"shelves": [{"colour": "red", "height": 1}]}',
        "shelves: !!python/object/apply:os.getcwd []",
        json.dumps({"shelves": [{"colour": "red", "height": 1}] * (MAX_SHELVES + 1), "tasks": []}),
    ],
)
def test_anything_else_is_an_input_error(tmp_path, content):
    with pytest.raises(InputError):
        read(tmp_path, content)


def test_every_faulty_puzzle_of_a_file_is_reported(tmp_path):
    layouts = {"one": "W1: 1 > 2", "two": "W1: 1 > 1", "three": "R1: 1mb > 1"}
    content = json.dumps({"puzzles": [level_values(Level(puzzle(text, name))) for name, text in layouts.items()]})
    with pytest.raises(InputError) as error:
        read(tmp_path, content)
    assert [problem.notes for problem in error.value.problems] == [("in puzzle one",), ("in puzzle three",)]


def test_puzzles_without_a_name_are_named_after_the_file(tmp_path):
    content = json.dumps({"puzzles": [level_values(Level(random_puzzle(seed))) for seed in range(2)]})
    assert [level.name for level in read(tmp_path, content, "set.json")] == ["set-1", "set-2"]


@pytest.mark.parametrize("file", ["a.yaml", "a.JSON"])
@pytest.mark.parametrize("name", ["no", "007", "1e3", "1.10", "a: b # c", "倉庫 “A”", "null", "می\u200cشود"])
def test_a_written_level_reads_back_the_same(tmp_path, file, name):
    level = Level(puzzle("R2: 0by | W1: > 0 +3sm", name), par=0, tip="- yes")
    write_level(level, tmp_path / file)
    assert read_levels(tmp_path / file) == [level]
