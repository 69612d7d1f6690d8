import pytest

from game import planner
from tests.planner.plans import SPECIAL_SHELVES, all_tags, boxes, section


@pytest.fixture
def load(tmp_path):
    def write_and_load(*imports, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.org").write_text(text, "utf-8")
        (tmp_path / "plan.org").write_text(SPECIAL_SHELVES + section("Import", *imports), "utf-8")
        return planner.load(tmp_path / "plan.org")

    return write_and_load


def test_tags_do_not_pass_on_to_a_nested_import(load):
    plan = load("file/a.org#x", a=boxes("A,1,1,1,1") + section("Import", "file/b.org"), b=boxes("B,1,1,1,1"))
    assert all_tags(planner.run(plan)) == [["x"], []]


def test_a_problem_shows_the_chain_of_imports(load, tmp_path):
    [problem] = planner.check(load("file/a.org", a=section("Import", "file/b.org"), b=boxes("B,x,1,1,1")))
    assert problem.place == f"{tmp_path / 'b.org'}:3:3"
    assert problem.notes == (f"imported from {tmp_path / 'a.org'}:2", f"imported from {tmp_path / 'plan.org'}:6")


def test_a_circle_of_imports_is_an_error(load):
    [problem] = planner.check(load("file/a.org", a=section("Import", "file/./plan.org")))
    assert (problem.line, problem.message) == (2, "`plan.org` imports itself")


def test_a_missing_file_gets_a_suggestion_and_is_watched(load, tmp_path):
    plan = load("file/stok.org", stock="")
    assert [problem.hint for problem in planner.check(plan)] == ["did you mean `stock.org`?"]
    assert tmp_path / "stok.org" in plan.files


def test_imports_that_double_at_every_level_are_stopped(load):
    files = {f"f{level}": section("Import", *[f"file/f{level + 1}.org"] * 2) for level in range(30)}
    [problem] = planner.check(load("file/f0.org", **files, f30=""))
    assert problem.message == "a plan may read at most 5,000 files"


def test_imports_nest_only_so_deep(load):
    [problem] = planner.check(
        load("file/f0.org", **{f"f{n}": section("Import", f"file/f{n + 1}.org") for n in range(40)})
    )
    assert problem.message == "imports may nest at most 32 deep"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("plan.org", b"\x89PNG\0\0\1", "not a text file"),
        ("plan.doc", b"", "not a kind of file"),
        ("x.csv", b"a,b", "which section"),
    ],
)
def test_a_file_that_is_no_plan_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    [problem] = planner.check(planner.load(tmp_path / name))
    assert cause in problem.message


@pytest.fixture
def provider(tmp_path, monkeypatch):
    """Installs a package whose entry point answers Import lines."""
    (tmp_path / "depot-1.0.dist-info").mkdir()
    (tmp_path / "depot-1.0.dist-info" / "METADATA").write_text("Name: depot\nVersion: 1.0\n", "utf-8")
    (tmp_path / "depot-1.0.dist-info" / "entry_points.txt").write_text(
        "[werkhaus.planner.importers]\ndepot = depot_feed:feed\n", "utf-8"
    )
    (tmp_path / "depot_feed.py").write_text(
        "def feed(request):\n    return f':Boxes_{request.tags[0]}:\\nheader\\nCRATE,{request.path},1,1,1'\n", "utf-8"
    )
    monkeypatch.syspath_prepend(tmp_path)


def test_a_provider_answers_an_import_line(load, provider):
    assert all_tags(planner.run(load("depot/2#fresh"))) == [["fresh"], ["fresh"]]


def test_a_providers_failure_is_an_error_at_its_line(load, provider):
    failed, unknown = planner.check(load("depot/2", "deppot/2"))
    assert (failed.line, failed.message) == (6, "the import provider `depot` failed: tuple index out of range")
    assert unknown.hint == "did you mean `depot`?"
