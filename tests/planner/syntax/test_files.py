"""Plans and tables as people and spreadsheets save them."""

import csv
import io

import openpyxl
import pytest

from game import planner
from game.core.problems import InputError
from tests.planner.plans import (
    SPECIAL_SHELVES,
    all_tags,
    boxes,
    errors,
    names,
    problems,
    run,
    section,
    shelves,
    warnings,
    where,
)

TABLES = {
    "shelves": [
        ["name", "comment", "length", "width", "height", "type", "bottom"],
        ["error|pending", "", "900", "90", "200", "rack", "0"],
        ["Étage[12]#bg=red;blue", "by the door, left", "120.5", "45", "60;80.5", "deadzone", "8.5"],
    ],
    "stocktake": [
        ["Bay No", "Style", "QTY", "Length", "Width", "Height", "Orientations"],
        ["Étage1", "CAFÉ#lot=1", "3", "30.5", "20", "10", "="],
        ["Étage2", "MUG", "2", "25", "20.25", "15", ""],
    ],
    "boxes": [["style", "quantity", "l", "w", "h"], ["TIN", "4", "10", "12.5", "10"]],
    "moves": [["stock_id", "location"], ["TIN", "Étage2"]],
    "tags": [["stock_id", "tag"], ["", "seen"]],
    "colours": [["name", "value"], ["warm", "orange"]],
}


def as_csv(rows, delimiter=",", quoting=csv.QUOTE_MINIMAL):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(rows)
    return out.getvalue()


def with_decimal_commas(rows):
    return [[cell.replace(".", ",") for cell in row] for row in rows]


SPELLINGS = {
    "clean": as_csv,
    "tabs": lambda rows: as_csv(rows, "\t"),
    "semicolons": lambda rows: as_csv(rows, ";"),
    "decimal commas": lambda rows: as_csv(with_decimal_commas(rows), ";"),
    "quoted decimal commas": lambda rows: as_csv(with_decimal_commas(rows)),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "spaces": lambda rows: "".join(
        ", ".join(f'"{cell}"' if "," in cell else cell for cell in row) + "\n" for row in rows
    ),
    "empty columns": lambda rows: as_csv([[*row, "", "", ""] for row in rows]),
    "an empty first column": lambda rows: as_csv([["", *row] for row in rows], ";"),
    "empty rows": lambda rows: as_csv([line for row in rows for line in ([""] * len(row), [], row)]),
    "a title": lambda rows: as_csv([["Our stock", *[""] * 3], ["May 2031"], *rows]),
    "shouted headers": lambda rows: as_csv([[cell.upper() for cell in rows[0]], *rows[1:]]),
    "reversed columns": lambda rows: as_csv([row[::-1] for row in rows]),
    "a column of notes": lambda rows: as_csv([[*rows[0], "Notes"], *([*row, "two\nlines"] for row in rows[1:])]),
    "a repeated header": lambda rows: as_csv([*rows, rows[0]]),
}


def plan_text(spelling):
    return "".join(f":{name}:\n{SPELLINGS[spelling](rows)}:END:\n" for name, rows in TABLES.items())


def state(plan):
    return planner.dump(planner.run(plan))


def clean(dialect="standard"):
    return state(planner.loads(plan_text("clean"), dialect=dialect))


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_tables_read_alike_in_a_plan_and_as_files_of_their_own(spelling, tmp_path):
    for name, rows in TABLES.items():
        (tmp_path / f"my site.{name}.csv").write_text(SPELLINGS[spelling](rows), "utf-8")
    files = [tmp_path / f"my site.{name}.csv" for name in TABLES]
    assert state(planner.loads(plan_text(spelling))) == state(planner.load(*files)) == clean()


@pytest.mark.parametrize("spelling", ["tabs", "decimal commas", "quoted decimal commas", "empty columns", "a title"])
def test_what_the_original_refuses_is_read_kindly_in_whp_too(spelling):
    assert state(planner.loads(plan_text(spelling), dialect="whp")) == clean("whp")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_encodings_and_line_ends(encoding, ending, tmp_path):
    (tmp_path / "plan é.org").write_bytes(plan_text("clean").replace("\n", ending).encode(encoding))
    assert state(planner.load(tmp_path / "plan é.org")) == clean()


def test_orgs_own_drawers_and_keywords_are_passed_over():
    org = "#+TITLE: Site\n* Stock :tag:\n:PROPERTIES:\n:ID: 7\n:EMPTY:\n:END:\n:LOGBOOK:\n- note\n:end:\n: fixed:\n"
    text = org + plan_text("clean").replace(":END:", "#+TBLFM: x\n:end:").replace(":colours:", ":COLORS:")
    assert planner.check(planner.loads(text)) == []
    assert state(planner.loads(text)) == clean()


def test_the_rest_of_a_file_after_an_end_comment_is_not_run():
    assert where(run(boxes("A,1,1,1,1"), "-- END for now\n", section("Delete", "A"))) == ["pending"]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_stock_list_is_known_by_its_header(suffix, tmp_path):
    rows = [["Delivery"], [], ["Qty", "SKU", "Supplier", "Height (cm)", "Width", "Length", "Shelf", "Tags"]]
    rows.append([2, 12345, 'A "B", C', 10, 20.5, 30, "A", "new#lot=7"])
    if suffix == "xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(tmp_path / "list.xlsx")
    else:
        (tmp_path / "list.csv").write_text(as_csv(rows), "utf-8")
    plan = planner.loads(
        SPECIAL_SHELVES + shelves("A,,99,99,99,") + section("Import", f"file/list.{suffix}"), directory=tmp_path
    )
    warehouse = planner.run(plan)
    assert [(box.style, box.size, box.shelf.name) for box in warehouse.boxes.values()] == [
        ("12345", (30, 20.5, 10), "A")
    ] * 2
    assert all_tags(warehouse) == [["lot=7", "new"]] * 2
    assert planner.check(plan) == []


def test_a_shelfs_name_may_have_spaces():
    warehouse = run(
        shelves("Top shelf|Top,,9,9,9,"),
        boxes("Red mug,1,1,1,1"),
        section("Moves", "Red mug,^Top shelf"),
        section("Layout", "Top shelf Top"),
    )
    assert (where(warehouse), [bay[0].shelf.name for bay in warehouse.layout[0]]) == (["Top shelf"], names(warehouse))


def test_dashes_in_a_comment_column_are_no_remark():
    assert names(run(shelves("A,cold -- keep shut,9,9,9,"))) == ["A"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            ":Shelves:\nname;comment;length;width;height;type\nA;;100;40;60;80;rack\n",
            "this row has 7 fields, but there are only 6 columns",
        ),
        (boxes("A,1,10,5,20,30"), "this row has 6 fields, but there are only 5 columns"),
        (shelves("A,,100,5,40,60"), "the type of a shelf cannot be the number `60`"),
        (boxes('A,1,"1,200",1,1'), "the length is wrong: `1,200` could mean 1200 or 1.200; write one of those"),
        (
            ":Boxes:\nstyle,quantity,length (mm),width,height\nA,1,1,1,1\n",
            "the column `length (mm)` is not in centimetres",
        ),
        (":Boxes:\nheight,style,quantity\n1,A,1\n", "this header has no column for the length or the width"),
        (boxes('12" PIPE,1,1,1,1'), "a quote cannot stand in the middle of a field"),
        (boxes('"PIPE,1,1,1,1'), "this quote is never closed"),
        (boxes('A,1,1.250,"2,5",1'), "among decimal commas, `1.250` could mean 1250 or 1,250"),
        (":Boxes:\nstyle,qty,Length in mm,w,h\nA,1,1,1,1\n", "the column `Length in mm` is not in centimetres"),
        (":Boxes:\nstyle,qty,l,WidthMM,h\nA,1,1,1,1\n", "the column `WidthMM` is not in centimetres"),
        (":Boxes:\nstyle,qty,l,w,H (in)\nA,1,1,1,1\n", "the column `H (in)` is not in centimetres"),
        (boxes("A,1,1,1"), "this row has 4 fields, so it lacks the height"),
    ],
)
def test_what_is_ambiguous_or_broken_is_refused_with_its_cause(text, cause):
    assert errors(text) == [cause]


@pytest.mark.parametrize(
    ("text", "caution"),
    [
        (":Boxes:\nMUG,1,1,1,1\nTIN,1,1,1,1\n", "this looks like a row, but it is skipped as the header"),
        (
            ":Boxes:\nstyle,quantity,h,w,l\nA,1,1,2,3\n",
            "the header names the columns in another order, but they are read by position",
        ),
        (
            boxes("A,1,1,1,1") + section("Tags", "A, new"),
            "in the whp dialect a space after a comma is part of a name or tag",
        ),
        (
            boxes("A,1,1,1,1") + section("Rearrange", "A, /pending > /error"),
            "in the whp dialect a space before the actions keeps their flags from being read",
        ),
        (boxes("A,1,1,1,1") + section("Tags", ","), "a row of empty fields selects everything"),
    ],
)
def test_whp_keeps_the_originals_reading_but_says_so(text, caution, werkhaus, tmp_path):
    assert warnings(text, dialect="whp") == [caution]
    (tmp_path / "plan.org").write_text(SPECIAL_SHELVES + text, "utf-8")
    status, _, err = werkhaus("planner", "dump", "--dialect", "whp", tmp_path / "plan.org")
    assert (status, caution in err) == (0, True)


def test_a_row_of_totals_is_skipped():
    text = boxes("A,1,1,1,1", "B,1,1,1,1", "Total:,2,2,2,2")
    assert (len(run(text).boxes), warnings(text)) == (2, ["this row looks like a total, and is skipped"])


def test_an_empty_export_is_pointed_out(tmp_path):
    (tmp_path / "may.boxes.csv").write_text("", "utf-8")
    plan = planner.loads(SPECIAL_SHELVES + section("Import", "file/may.boxes.csv"), directory=tmp_path)
    assert [problem.message for problem in planner.check(plan)] == ["this table has no rows"]


def test_a_heading_that_cuts_a_section_short_is_pointed_out():
    [problem] = problems(boxes("A,1,1,1,1", "* more", "B,1,1,1,1"))
    assert (problem.source, problem.severity) == ("* more", "warning")


def imported(folder, content, name="list.csv", dialect="standard"):
    if name.endswith(".xlsx"):
        book = openpyxl.Workbook()
        for row in content:
            book.active.append(row)
        book.save(folder / name)
    else:
        (folder / name).write_text(content, "utf-8")
    text = SPECIAL_SHELVES + shelves("A,,99,99,99,") + section("Import", f"file/{name}")
    plan = planner.loads(text, directory=folder, dialect=dialect)
    found = [(box.style, box.size) for box in planner.run(plan).boxes.values()]
    return found, [problem.message for problem in planner.check(plan)]


@pytest.mark.parametrize(
    "text",
    [
        "SKU,Box height,Box width,Box length in cm,Qty on hand\nX,30,20,10,2",
        "Item,Units,Width,Depth,Height\nX,2,10,20,30",
        "Item,No. of boxes,H,D,W\nX,2,30,20,10",
        "Style,L,W,H,Notes,Qty\nX,10,20,30,fragile -- with care,2",
        'Style,Qty,L,W,H,Notes\nX,2,10,20,30,"to do\n* count\n-- soon\n:really:"',
        "Name,SKU,Qty,L,W,H\nBig mug,X,2,10,20,30",
        "Style,Min qty,Qty,L,W,H\nX,9,2,10,20,30",
        "Number,Style,Type,Qty,L,W,H\n7,X,carton,2,10,20,30",
        "L,W,H,Style,Qty" + ",note" * 20 + "\n10,20,30,X,2" + ",z" * 20,
    ],
)
def test_stock_lists_from_other_programs(text, tmp_path):
    assert imported(tmp_path, text) == ([("X", (10, 20, 30))] * 2, [])


def test_no_cell_of_a_workbook_is_a_comment_or_a_heading(tmp_path):
    rows = [["Notes", "Style", "L", "W", "H"], *([note, "X", 1, 2, 3] for note in ("-- check", "* new", "--", "# 4"))]
    assert imported(tmp_path, rows, "list.xlsx") == ([("X", (1, 2, 3))] * 4, [])


@pytest.mark.parametrize(
    ("row", "caution"),
    [
        ("X,1,10,5,20,3,", "the number `3` falls in the column `Rule`"),
        ("X,,1,1,1,", "1 row has no quantity, and makes no box"),
    ],
)
def test_a_row_of_a_stock_list_that_may_be_misread_is_pointed_out(row, caution, tmp_path):
    row = row.replace(",", ",A,", 1)
    _, [message] = imported(tmp_path, f"Style,Shelf,Qty,L,W,H,Rule\nOK,A,1,1,1,1,\n{row}\n")
    assert message.startswith(caution)


@pytest.mark.parametrize("spare", ["Notes", "Notes,Supplier"])
def test_a_decimal_comma_that_spills_into_a_column_of_notes_is_pointed_out(spare, tmp_path):
    _, messages = imported(tmp_path, f"Style,Shelf,Qty,L,W,H,{spare}\nX,A,1,20,30,10,5\n")
    assert "the number `5` falls in the column `Notes`" in messages


def test_a_column_of_numbers_after_the_sizes_is_no_slip(tmp_path):
    _, messages = imported(tmp_path, "Style,Shelf,Qty,L,W,H,Weight\nX,A,1,20,30,10,5\nY,A,1,20,30,10,7\n")
    assert not [message for message in messages if "falls in" in message]


@pytest.mark.parametrize("dialect", ["standard", "whp"])
@pytest.mark.parametrize("spelling", [",,,", ";;", "\t\t"])
def test_a_whole_plan_may_pass_through_a_spreadsheet(spelling, dialect):
    text = boxes("A,1,1,1,1", "B,1,1,1,1") + section("Delete", "B") + section("Layout", "error pending")
    padded = "".join(
        (line.replace(",", spelling[0]) + spelling).replace(":Boxes:", '":Boxes:"') + "\n" for line in text.split("\n")
    )
    warehouse = run(padded, dialect=dialect)
    assert ([box.style for box in warehouse.boxes.values()], len(warehouse.layout[0])) == (["A"], 2)


@pytest.mark.parametrize("opening", [":Moves", "Moves:", ":Moves: to the rack", ":Stocktake-new"])
def test_a_mistyped_opening_is_pointed_out(opening):
    [problem] = problems(f"Some prose.\n{opening}\nstock_id,location\n,error\n:END:\n")
    assert (problem.source, problem.message[:26]) == (opening, "this line opens no section")
    assert problems(f"{opening}\nis only prose here\n* Next\n") == []


def test_orgs_comments_are_passed_over_in_a_section():
    assert (where(run(boxes("# from the van", "A,1,1,1,1"))), problems(boxes("# none yet"))) == (["pending"], [])


@pytest.mark.parametrize(("row", "count"), [(",new", 1), ("#old,new", 1), ("a,bg=red", 1), ("boxes,etiquettes", 0)])
def test_a_row_in_lower_case_is_not_lost_as_the_header_in_silence(row, count):
    assert warnings(f":Tags:\n{row}\n") == ["this looks like a row, but it is skipped as the header"] * count


def test_every_unknown_section_is_reported_though_none_is_closed():
    assert [problem.source for problem in problems(":Shelfs:\na\n:Movs:\nb\n")] == [":Shelfs:", ":Movs:"]


def test_reading_stops_at_the_limit_of_errors():
    assert len(errors(":Nonsense:\n" * 5_000)) == 200


def test_a_circle_of_imports_is_reported_once(tmp_path):
    for name in "abcdefgh":
        (tmp_path / f"{name}.org").write_text(section("Import", "files/*"), "utf-8")
    assert [problem.message for problem in planner.check(planner.load(tmp_path / "a.org"))] == [
        "`a.org` imports itself"
    ]


def test_whp_goes_by_the_header_where_going_by_position_would_be_refused():
    hall = ":Shelves:\ntype,height,width,length,comment,name\nrack,30,20,10,,A\n"
    cut = ":ShelfSplit:\nheight,width,length,location,stock_id\n,,4,A,\n"
    assert run(hall, cut, dialect="whp").shelf("A").min == (4, 20, 30)


@pytest.mark.parametrize("line", ["A,,", '"A"', "A;"])
def test_the_lines_of_a_delete_may_be_padded_or_quoted_except_in_whp(line):
    text = boxes("A,1,1,1,1") + section("Delete", line)
    assert (where(run(text)), where(run(text, dialect="whp"))) == ([], ["pending"])


def test_a_stock_list_goes_by_its_header_in_whp_unless_it_is_named_as_the_original_wants(tmp_path):
    text = "Style,Length,Width,Height,Quantity\nX,1,20,30,2\n"
    assert imported(tmp_path, text, dialect="whp") == ([("X", (1, 20, 30))] * 2, [])
    assert imported(tmp_path, text, "may.boxes.csv", "whp")[0] == [("X", (20, 30, 2))]


def test_a_stock_list_with_two_lengths_is_refused(tmp_path):
    with pytest.raises(InputError, match="the columns `Length` and `Len` could each be the length"):
        imported(tmp_path, "Style,Qty,Length,Len,Width,Height\nX,2,9,10,20,30\n")


def test_subtotals_and_pack_sizes_make_no_boxes(tmp_path):
    found, messages = imported(tmp_path, "Style,L,W,H,Qty per box\nX,1,2,3,24\nSubtotal,1,2,3,24\nY,1,2,3,6\n")
    assert ([style for style, _ in found], len(messages)) == (["X", "Y"], 1)
