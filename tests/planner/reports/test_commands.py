import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.planner.reports.registry import REPORTS
from tests.planner.reports.plans import STOCK

ROOT = Path(__file__).resolve().parents[3]
LATER = "* Later\n:MAT:\nboxes,location\n#'RED,A2#moved\n:END:\n"
ORIGINAL_FLAGS = {
    "stocktake": "-k",
    "summary": "-y",
    "fuzzy-stocktake": "-K",
    "moves": "-m",
    "tags": "-t",
    "mop": "--mop",
    "all-boxes": "-a",
    "boxes-group": "-g",
    "shelves-group": "-S",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("old.org").write_text(STOCK, "utf-8")
    Path("new.org").write_text(STOCK + LATER, "utf-8")


def standard_input(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


@pytest.mark.parametrize("report", [each for each in REPORTS.values() if each.flags], ids=lambda each: each.name)
def test_each_flag_of_the_original_gives_its_report(werkhaus, report):
    parameter = {"best-shelves": "CRATE", "best-boxes": "A1"}.get(report.name, "")
    Path("old.org").write_text(STOCK.replace("standard", "whp"), "utf-8")
    expected = werkhaus("planner", "report", report.name, "old.org", "--param", parameter)[1]
    for flag in report.flags:
        status, out, _ = werkhaus("whp", flag, "old", "-p", parameter)
        assert (status, out) == (
            0,
            expected.replace("#+DIALECT: whp\n", "") if flag in ("-X", "--expand") else expected,
        )
        if flag.startswith("--"):
            assert werkhaus("planner", "report", flag[2:].lower(), "old.org", "-p", parameter)[1] == expected


def test_whp_runs_its_extra_sections_in_order(werkhaus):
    Path("more.boxes.csv").write_text("style,quantity,l,w,h\nCRATE,1,500,20,20\n", "utf-8")
    arguments = ("--check", "--tam", "CRATE,#seen", "-i", "file/more.boxes.csv", "--del", "CRATE", "-p", "CRATE")
    assert werkhaus("whp", "-t", *arguments, "old")[1].splitlines()[1:] == ["CRATE#@check=InShelf#seen,pending"]


def test_whp_can_skip_the_plans_checks_and_marked_shelves(werkhaus):
    Path("checked.org").write_text(
        STOCK + ":Shelf tags:\nshelf,tags\n/A1,@check=skip\n:Check:\nshelves\n/A1\n", "utf-8"
    )
    counts = [
        werkhaus("whp", "-t", "checked", *flags)[1].count("@check")
        for flags in ([], ["--no-check"], ["--no-check", "--check"])
    ]
    assert counts == [2, 0, 2]


def test_whp_reads_standard_input_in_its_own_dialect(werkhaus, monkeypatch):
    standard_input(monkeypatch, STOCK.replace("#+DIALECT: standard", "").replace("CRATE#", "CARDBOARD#"))
    status, out, err = werkhaus("whp", "-", "-m", "-p", "#heavy")
    assert (status, out, err) == (0, "stock_id,location\nCARDBOAR,B1\n", "")


def test_whp_takes_a_base_folder_a_date_and_a_value_with_a_dash(werkhaus):
    Path("site").mkdir()
    Path("site/plan.org").write_text(STOCK + ":Tags:\nselector,tags\n#heavy,x-key=$<today>\n", "utf-8")
    assert werkhaus("whp", "-d", "site", "-D", "2020-02-29", "-r", "-p", "x", "plan")[1] == "2020-02-29\n"
    assert werkhaus("whp", "-m", "-p", "-X", "old")[:2] == (0, "stock_id,location\n")


def test_whp_with_no_report_opens_the_viewer(werkhaus, monkeypatch):
    opened = []
    monkeypatch.setattr("game.planner.view.launch", lambda options, opening: opened.append(opening) or 0)
    flags = ("--run", 1, "--property", "${content}", "--box-search", "#new^1", "--shelf-search", "A*", "--no-watch")
    assert werkhaus("whp", "old", *flags, "--del", "CRATE")[0] == 0
    [opening] = opened
    assert (opening.run, opening.colour_by, opening.search, opening.watch) == (1, "${content}", "#new/A*^1", False)
    assert (opening.source.files, opening.source.default_dialect) == ((Path("old.org"),), "whp")
    assert "CRATE" in opening.source.extra


def test_pretty_converts_and_fails_on_a_syntax_error(werkhaus, monkeypatch):
    standard_input(monkeypatch, "-- note\nA\n\n  B tag x\n  C tog y\n")
    assert werkhaus("whp", "--pretty")[:2] == (0, "version:2\nA ( B tag#x , C toggle#y )\n")
    Path("bad.wpl").write_text("\nA [ B\n", "utf-8")
    status, out, err = werkhaus("whp", "--pretty", "bad.wpl")
    assert (status, out) == (1, "")
    assert err.startswith("bad.wpl:2:3: error:")


@pytest.mark.parametrize(
    "arguments",
    [
        ("whp", "-k", "-y", "old"),
        ("whp", "-k"),
        ("whp", "--stock", "old"),
        ("planner", "report", "stocktaking", "old.org"),
        ("planner", "diff", "old.org"),
        ("planner", "diff", "old.org", "new.org", "-o", "out.pdf"),
    ],
)
def test_wrong_usage(werkhaus, arguments):
    assert werkhaus(*arguments)[:2] == (2, "")


@pytest.mark.parametrize(
    "command", [("whp", "-k"), ("planner", "report", "tags"), ("planner", "export"), ("planner", "diff", "old.org")]
)
def test_a_refused_plan_writes_no_result(werkhaus, command):
    Path("bad.org").write_text(STOCK + ":Nonsense:\nx\n", "utf-8")
    status, out, err = werkhaus(*command, "bad.org")
    assert (status, out) == (1, "")
    assert "bad.org:18:2: error:" in err


def test_a_result_never_replaces_a_file_of_the_plan(werkhaus):
    Path("outer.org").write_text(":Import:\nfile/old.org\n", "utf-8")
    assert werkhaus("planner", "export", "outer.org", "-o", "old.org")[0] == 1
    assert Path("old.org").read_text("utf-8") == STOCK


def test_an_export_that_could_not_be_read_back_is_refused(werkhaus, monkeypatch):
    monkeypatch.setattr("game.planner.limits.FILE_BYTES", 2 * len(STOCK))
    status, out, err = werkhaus("planner", "export", "old.org")
    assert (status, out) == (1, "")
    assert "could not be read back" in err


def test_the_name_of_the_output_chooses_the_format(werkhaus):
    assert werkhaus("planner", "report", "moves", "old.org", "-o", "moves.json")[:2] == (0, "")
    assert json.loads(Path("moves.json").read_text("utf-8"))[0] == {"style": "CRATE", "shelf": "pending"}


def test_two_plans_and_two_steps_give_the_same_difference(werkhaus):
    for options in ([], ["--work-list", "--format", "csv"]):
        result = werkhaus("planner", "diff", "old.org", "new.org", *options)
        assert "A2" in result[1]
        assert result == werkhaus("planner", "diff", "new.org", "--from", "stock", "--to", 3, *options)


def test_expand_takes_in_a_stock_list_as_a_spreadsheet_saved_it(werkhaus):
    Path("may.csv").write_bytes("* May\r\nQty;Item;Height;Length;Width\r\n2;CAFÉ;8,5;20;10\r\n".encode("cp1252"))
    werkhaus("planner", "report", "expand", "old.org", "may.csv", "-o", "one.org")
    expanded = werkhaus("planner", "dump", "one.org", "--dialect", "standard")[:2]
    assert "CAFÉ" in expanded[1]
    assert expanded == werkhaus("planner", "dump", "old.org", "may.csv")[:2]


def test_diff_gives_the_dialect_notice_once(werkhaus):
    Path("bare.org").write_text(STOCK.replace("#+DIALECT: standard", ""), "utf-8")
    status, out, err = werkhaus("planner", "diff", "bare.org", "bare.org")
    assert (status, out, err.count("#+DIALECT: whp")) == (0, "No difference.\n", 1)


def test_a_reprinted_program_goes_with_the_result_only_under_whp(werkhaus):
    Path("pretty.org").write_text(STOCK + ":WPL_@pretty:\nCRATE tag x\n", "utf-8")
    assert werkhaus("whp", "-m", "pretty")[1].startswith("version:2\nCRATE tag#x\nstock_id")
    assert werkhaus("planner", "export", "pretty.org")[1].startswith("#+DIALECT")


def test_reports_do_not_load_the_drawing_libraries():
    script = (
        "import sys; from game.cli import main\n"
        "for line in 'whp -k old', 'planner export old', 'planner diff old new --work-list': main(line.split())\n"
        "sys.exit(any(name in sys.modules for name in ('pygame', 'PIL', 'reportlab')))"
    )
    result = subprocess.run(
        [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{script}"], capture_output=True
    )
    assert (result.returncode, result.stderr) == (0, b"")


def test_the_reference_reports_match_through_whp(werkhaus, shared):
    files = [file for name in ORIGINAL_FLAGS for file in (shared / "planner").glob(f"*/*/{name}.txt")]
    assert files
    for file in files:
        assert werkhaus("whp", "-d", file.parent, ORIGINAL_FLAGS[file.stem], "plan")[1] == file.read_text("utf-8"), file


@pytest.mark.parametrize("dialect", ["whp", "standard"])
def test_the_reference_plans_survive_an_export(werkhaus, shared, dialect):
    compared = 0
    for plan in sorted((shared / "planner" / "conformance").glob("*/plan.org"))[::3]:
        status, state, _ = werkhaus("planner", "dump", plan, "--dialect", dialect)
        if status == 0:
            werkhaus("planner", "export", plan, "--dialect", dialect, "-o", "export.org")
            assert werkhaus("planner", "dump", "export.org")[1] == state, plan
            compared += 1
    assert compared > 50


@pytest.mark.parametrize("command", [("report", "summary"), ("export",), ("diff", "new.org")])
def test_text_is_not_written_into_a_file_named_as_a_workbook(werkhaus, command):
    status, _, err = werkhaus("planner", *command, "old.org", "-o", "out.ods")
    assert (status, "a .ods file cannot hold" in err, Path("out.ods").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("report", "note"),
    [("moves", "no box matches `NOPE`"), ("summary", "the report `summary` takes no --param, so it is ignored")],
)
def test_a_parameter_that_does_nothing_is_pointed_out(werkhaus, report, note):
    status, _, err = werkhaus("planner", "report", report, "old.org", "-p", "NOPE")
    assert (status, err) == (0, f"note: {note}\n")
