"""The commands under a locale that is not UTF-8."""

import os
import subprocess
import sys

import pytest

from tests.conftest import ROOT
from tests.planner.plans import SPECIAL_SHELVES, section, shelves


@pytest.fixture
def in_ascii_locale(tmp_path):
    (tmp_path / "été.org").write_text(SPECIAL_SHELVES + section("Import", "file/箱.org", "files/д*#да.org"), "utf-8")
    (tmp_path / "箱.org").write_text(shelves("Полка,,9,9,9,") + section("Layout", "Полка"), "utf-8")
    for name in ("да", "дом"):
        (tmp_path / f"{name}.org").write_text(section("Stocktake", f"Полка,{name},1,1,1,1,"), "utf-8")

    def run(*arguments):
        environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        command = [sys.executable, ROOT / "main.py", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8").stdout

    return run


@pytest.mark.parametrize("command", [("planner", "report", "moves"), ("whp", "-m")])
def test_imports_and_selectors_keep_their_script(in_ascii_locale, command):
    assert in_ascii_locale(*command, "été.org", "-p", "/Полка") == "stock_id,location\nдом,Полка\n"


def test_pictures_are_named_after_runs_and_plans_in_any_script(in_ascii_locale, tmp_path):
    assert in_ascii_locale("planner", "render", "été.org", "-o", "é.svg", "--per-run") == "é-1-Полка.svg\n"
    in_ascii_locale("planner", "render", "été.org", "-o", "é.svg")
    assert "<title>été</title>" in (tmp_path / "é.svg").read_text("utf-8")
