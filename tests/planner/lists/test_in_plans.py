"""Lists that plans import, and the tables that plans write."""

import codecs
from pathlib import Path

import pytest

from game import planner
from game.planner.lists.choices import Choices, import_line
from tests.planner.lists.reading import SHELVES, as_csv, importing
from tests.planner.plans import all_tags, section

ODD = ["Mug [XL]", "A|B", "* new", "-- old", ":END:", "Screw #8", "=SUM(A1)", "-5", "Café", '12" x,y', "'t", "Total"]
ODD_LIST = as_csv(
    [
        ["SKU", "Title", "Bin", "Qty", "L", "W", "H", "Note"],
        *(
            [name, f"{name}; $[x] #1 \\", "A-01-1" * (n % 2), 2, 10.25, 12, 7 + n, name]
            for n, name in enumerate(ODD[:-1])
        ),
    ]
)


def state(plan):
    boxes = planner.run(plan).boxes.values()
    return sorted(
        (box.style, box.content, box.shelf.name, box.size, box.offset, box.orientation, sorted(box.tags.items()))
        for box in boxes
    )


def test_no_cell_is_plan_text(tmp_path):
    (tmp_path / "list.csv").write_text(ODD_LIST, "utf-8")
    assert {box[0] for box in state(importing(tmp_path, "file/list.csv"))} == set(ODD[:-1])


def test_tags_follow_a_name_or_come_from_a_shop(tmp_path):
    text = 'SKU,Size,Tags\nMUG#fragile,9x9x9,\nJUG,9x9x9,"sale, 50% off, $[x], @x"\n'
    (tmp_path / "list.csv").write_text(text, "utf-8")
    found = all_tags(planner.run(importing(tmp_path, "file/list.csv#may")))
    assert found == [["fragile", "may"], sorted(["sale", "50% off", "$[x]", "@x", "may"])]


def test_a_shelf_in_another_spelling_is_found_and_pointed_out(tmp_path):
    (tmp_path / "list.csv").write_text("SKU,Size,Bin\nMUG,9x9x9,a 1.2\n", "utf-8")
    plan = importing(tmp_path, "file/list.csv")
    assert state(plan)[0][2] == "A-01-2"
    assert "`a 1.2` is taken for `A-01-2`" in planner.check(plan)[0].message


@pytest.mark.parametrize(("encoding", "name"), [("gbk", "陶瓷杯子"), ("windows-1251", "Кружка"), ("utf-16-le", "杯")])
def test_an_encoding_can_be_named(encoding, name, tmp_path):
    (tmp_path / "list.csv").write_bytes(f"SKU,Size\n{name},9x9x9\n".encode(encoding))
    assert state(importing(tmp_path, f"file/list.csv#@encoding={encoding}"))[0][0] == name
    if "utf" not in encoding:
        assert "#@encoding=" in planner.check(importing(tmp_path, "file/list.csv"))[0].hint


@pytest.mark.parametrize("heading", ["Qty #", "a -- b", 'say "5"', "x,", "a_b", "a=b", "a\\", "n/a"])
def test_any_heading_can_be_chosen_in_an_import_line(heading, tmp_path):
    (tmp_path / "list.csv").write_text(as_csv([["SKU", "Size", "Qty", heading], ["MUG", "9x9x9", 9, 2]]), "utf-8")
    choices = Choices((("quantity", "D" if heading.endswith("\\") else heading),))
    assert len(state(importing(tmp_path, import_line(tmp_path / "list.csv", tmp_path, choices)))) == 2


@pytest.mark.parametrize(
    ("option", "cause"),
    [("@quantiy=Qty", "no option `@quantiy`"), ("@quantity=Qyt", "no column `Qyt`"), ("@unit=furlong", "cannot be")],
)
def test_a_wrong_choice_is_refused(option, cause, tmp_path):
    (tmp_path / "list.csv").write_text("SKU,Size,Qty\nMUG,9x9x9,2\n", "utf-8")
    [problem] = planner.check(importing(tmp_path, f"file/list.csv#{option}"))
    assert cause in problem.message


@pytest.mark.parametrize("line", ["files/in\\*.csv#in\\old*", "files\\in\\n*", "file\\in\\new.csv", "file/in\\ne*"])
def test_imports_take_backslashes(line, tmp_path):
    (tmp_path / "in").mkdir()
    for name in ("new", "old"):
        (tmp_path / "in" / f"{name}.csv").write_text(f"SKU,Size\n{name},9x9x9\n", "utf-8")
    assert [box[0] for box in state(importing(tmp_path, line))] == ["new"]


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("list.csv").write_text(ODD_LIST, "utf-8")
    Path("racks.org").write_text("#+DIALECT: standard\n" + SHELVES, "utf-8")
    more = section("Boxes", "TEAPOT01-RED#a=1;2,3,20,10.5,5", "Total,1,5,5,5", "X#b=+-1,1,5,5,5")
    more += ":Moves:\nstock_id,location,orientations\nTEAPOT01,A-01-2,@\nTotal,A-01-2,'\n:END:\n"
    Path("stock.org").write_text(section("Import", "file/list.csv#@keep=Note") + more, "utf-8")
    return planner.load("racks.org", "stock.org")


def test_check_says_how_each_list_was_read(site, werkhaus):
    assert werkhaus("planner", "check", "racks.org", "stock.org")[1].startswith(
        "list.csv: 11 rows, 22 cartons; name = `SKU`, description = `Title`, shelf = `Bin`, cartons = `Qty`, "
        "length = `L`, width = `W`, height = `H`, tag = `Note`; in cm.\n"
    )


@pytest.mark.parametrize(
    ("report", "name"),
    [
        ("stocktake", "count.csv"),
        ("stocktake", "stocktake.csv"),
        ("stocktake", "may.stocktake.csv"),
        ("stocktake", "count.xlsx"),
        ("fuzzy-stocktake", "count.csv"),
    ],
)
def test_our_own_stocktake_reads_back_as_the_same_state(site, werkhaus, report, name):
    assert werkhaus("planner", "report", report, "racks.org", "stock.org", "-o", name)[0] == 0
    assert name.endswith("xlsx") or Path(name).read_bytes().startswith(codecs.BOM_UTF8)
    assert state(planner.load("racks.org", name)) == state(site)


def test_an_expanded_plan_holds_its_lists(site, werkhaus):
    werkhaus("planner", "report", "expand", "racks.org", "stock.org", "-o", "one.org")
    Path("list.csv").unlink()
    assert state(planner.load("one.org")) == state(site)
    werkhaus("planner", "report", "stocktake", "one.org", "-o", "count.csv")
    werkhaus("planner", "report", "expand", "racks.org", "count.csv", "-o", "two.org")
    assert state(planner.load("two.org")) == state(site)


def test_an_export_holds_what_the_list_knew(site, werkhaus):
    werkhaus("planner", "export", "racks.org", "stock.org", "-o", "one.org")
    assert state(planner.load("one.org")) == state(site)


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("import.csv", "SKU,Qty,L,W,H\nM,2,9,9,9", ["M", "M"]),
        ("check_may.csv", "SKU,Size\nM,9x9x9", ["M"]),
        ("stocktake.csv", "Location,SKU,Qty,L,W,H\nA-01-1,M[12],1,9,9,9", ["M[12]"]),
        ("stocktake.csv", "Bay No,Style,QTY,Length,Width,Height,Orientations\nA-01-1,M[12],1,9,9,9,", ["M1", "M2"]),
        ("may.stocktake.csv", "Location,SKU,Qty,L,W,H\nA-01-1,M[12],1,9,9,9", ["M1", "M2"]),
        ("may.boxes.csv", "a,b,c,d,e\nM,2,9,9,9", ["M", "M"]),
        ("may.boxes.csv", "style,min qty,length,width,height\nM,2,9,9,9", ["M"]),
        ("may.boxes.csv", "style,weight,length,width,height\nM,2,9,9,9", ["M"]),
    ],
)
def test_a_file_is_a_section_only_by_its_name_and_its_own_columns(name, text, found, tmp_path):
    (tmp_path / name).write_text(text, "utf-8")
    plan = importing(tmp_path, f"file/{name}")
    assert [box[0] for box in state(plan)] == found
    assert not any("may" in tags for tags in all_tags(planner.run(plan)))


def test_a_column_of_places_that_are_no_shelves_gives_one_warning(tmp_path):
    (tmp_path / "list.csv").write_text("SKU,Size,Location\nM,9x9x9,Main store\nN,9x9x9,Shop\n", "utf-8")
    plan = importing(tmp_path, "file/list.csv")
    [problem] = planner.check(plan)
    assert ({box[2] for box in state(plan)}, problem.message[:21]) == ({"pending"}, "no shelf `Main store`")


def test_shelves_under_an_unknown_heading_are_pointed_out(tmp_path):
    (tmp_path / "list.csv").write_text("SKU,Size,Whereabouts\nM,9x9x9,A-01-2\n", "utf-8")
    [problem] = planner.check(importing(tmp_path, "file/list.csv"))
    assert "`#@shelf=Whereabouts`" in problem.hint
    assert planner.check(importing(tmp_path, "file/list.csv#@shelf=")) == []


def test_boxes_on_shelves_follow_the_plans_rule_for_all_boxes(tmp_path):
    (tmp_path / "list.csv").write_text("SKU,Qty,Size,Bin\nM,30,50x50x40,A-01-2\nN,24,50x50x40,A-01-1\n", "utf-8")
    text = SHELVES + ":Orientations:\nselector,rule\n,!9^\n:END:\n" + section("Import", "file/list.csv")
    placed = [box for box in state(planner.loads(text, directory=tmp_path)) if box[2] != "error"]
    assert (len(placed), {box[5] for box in placed}) == (48, {"^"})


@pytest.mark.parametrize("heading", ["Weight", "Min qty"])
def test_a_list_pasted_into_a_plan_is_not_misread_in_silence(heading):
    body = f"\nSKU,{heading},Length,Width,Height\nM,12,9,9,9\n:END:\n"
    [problem] = planner.check(planner.loads(f"{SHELVES}:Boxes:{body}"))
    assert problem.message == f"the column `{heading}` is read as the quantity"
    assert len(state(planner.loads(f"{SHELVES}:Boxes_@list=stock:{body}"))) == 1
