import os
from pathlib import Path

import pytest

from game.core.saving.files import write_atomic


def test_a_write_protected_file_is_not_replaced(tmp_path, monkeypatch):
    path = tmp_path / "plan.org"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # a mode would not stop an administrator
    with pytest.raises(PermissionError, match="read-only"):
        write_atomic(path, "new")
    assert path.read_bytes() == b"old"


def test_a_file_that_is_held_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals = [PermissionError(), PermissionError()]

    def replace(source, target):
        if refusals:
            raise refusals.pop()
        os.replace(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    write_atomic(tmp_path / "plan.org", "new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]
