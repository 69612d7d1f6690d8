import io
import sys

import pytest

from game.planner import limits


@pytest.mark.parametrize("command", ["planner dump -", "planner view -", "whp --pretty"])
def test_input_past_the_limit_is_refused_and_not_cut_short(werkhaus, monkeypatch, tmp_path, command):
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n" * 11), "utf-8"))
    off_screen = ["--screenshot", tmp_path / "plan.png"] if "view" in command else []
    status, out, err = werkhaus(*command.split(), *off_screen)
    assert (status, out) == (1, "")
    assert err.startswith("<stdin>:1:1: error: the input is larger than the limit")
