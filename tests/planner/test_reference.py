"""Compares the whp dialect with what the original planner makes of the reference cases, when they are here."""

import gzip
import json
from pathlib import Path

import pytest

from game import planner
from game.core.problems import InputError

SHARED = Path(__file__).resolve().parents[3] / "shared"
CASES = sorted([*SHARED.glob("planner/*/*/plan.org"), *SHARED.glob("differences/*/plan.org")])


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.parent.name)
def test_the_final_state_is_the_originals(path):
    case, plan = path.parent, planner.load(path, dialect="whp")
    if (case / "error.txt").exists():
        with pytest.raises(InputError, match=r"plan.org:\d+:\d+: error: "):
            planner.run(plan)
        return
    plain = case / "expected.json"
    expected = plain.read_bytes() if plain.exists() else gzip.decompress((case / "expected.json.gz").read_bytes())
    assert json.loads(planner.dump(planner.run(plan))) == json.loads(expected)
