"""The Python interface, and the `dump` and `check` commands."""

import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import planner
from game.core.problems import InputError
from tests.planner.plans import SPECIAL_SHELVES, boxes, run, section, shelves

ROOT = Path(__file__).resolve().parents[2]
PLAN = SPECIAL_SHELVES + shelves("A#cold,,100.004,40,50;60.5,") + boxes('"MUG#note=say ""hi""#path=a\\n",1,30,20,10')


@pytest.fixture
def plan(tmp_path):
    (tmp_path / "plan.org").write_text(PLAN, "utf-8")
    return tmp_path / "plan.org"


def test_the_examples_of_the_api_page_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "planner" / "api.md").read_text("utf-8")
    code, shown = re.search(r"```python\n(.*?)```\s*```text\n(.*?)```", page, re.DOTALL).groups()
    exec(code, {})
    assert capsys.readouterr().out == shown
    assert "<svg" in (tmp_path / "shed.svg").read_text("utf-8")


def test_dump_prints_the_state(werkhaus, plan):
    status, out, err = werkhaus("planner", "dump", plan)
    state = json.loads(out)
    assert (status, err) == (0, "")
    assert state["shelves"][2] == {
        "name": "A",
        "min": [100, 40, 50],
        "max": [100, 40, 60.5],
        "bottom": 0,
        "tags": ["cold"],
    }
    assert state["boxes"][0]["tags"] == ["'", "'h=1000", "'l=3000", "'w=2000", 'note=say "hi"', "path=a\\n"]


@pytest.mark.parametrize("order", ["--dialect whp dump PLAN", "dump --dialect whp PLAN", "dump PLAN --dialect whp"])
def test_options_may_stand_anywhere(werkhaus, plan, order):
    plan.write_text(SPECIAL_SHELVES + boxes("CARDBOARD,1,1,1,1"), "utf-8")
    _, out, _ = werkhaus("planner", *(plan if word == "PLAN" else word for word in order.split()))
    assert json.loads(out)["boxes"][0]["style"] == "CARDBOAR"


def test_several_files_are_one_plan_and_org_may_be_left_out(werkhaus, plan, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(section("Moves", ",A").encode())))
    _, out, _ = werkhaus("planner", "dump", "plan", "-", "--dir", plan.parent)
    assert json.loads(out)["boxes"][0]["shelf"] == "A"


def test_a_plan_with_errors_gives_no_result(werkhaus, plan):
    plan.write_text(PLAN + boxes("A,many,1,1,1"), "utf-8")
    status, out, err = werkhaus("planner", "dump", plan)
    assert (status, out) == (1, "")
    assert ":3: error: the quantity is wrong: `many` is not a number" in err


def test_warnings_fail_a_check_only_when_it_is_strict(werkhaus, plan):
    assert werkhaus("planner", "check", "--strict", plan) == (0, "No problems: 3 shelves, 1 box.\n", "")
    plan.write_text(PLAN + section("Delete", "NOTHING"), "utf-8")
    assert [werkhaus("planner", "check", *option, plan)[0] for option in ((), ("--strict",))] == [0, 1]


@pytest.mark.parametrize("arguments", [(), ("dump",), ("dance", "x"), ("dump", "x", "--today", "soon")])
def test_wrong_usage_exits_with_2(werkhaus, arguments):
    assert werkhaus("planner", *arguments)[0] == 2


def test_a_bad_selector_is_an_input_error():
    with pytest.raises(InputError, match="<selector>:1:3: error: the sort key"):
        planner.select_boxes(run(), "A^[lot")


def test_dump_imports_nothing_that_draws(plan):
    code = f"import sys, game.cli; game.cli.main(['planner', 'dump', {str(plan)!r}]); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, encoding="utf-8", check=True
    ).stdout
    assert "game.planner.engine.dump" in modules.split()
    assert not {"pygame", "PIL", "regex", "yaml", "tqdm", "openpyxl"} & set(modules.split())
