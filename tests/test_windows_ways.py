"""What Windows does differently, tried on any system."""

import shutil
from unittest.mock import MagicMock

import pypdfium2
import pytest

from game.core.looks import fonts
from game.core.running import workers
from game.core.saving import files
from game.core.saving.paths import data_path


@pytest.fixture
def windows(monkeypatch, tmp_path):
    monkeypatch.setattr(files, "ON_WINDOWS", True)
    monkeypatch.chdir(tmp_path)
    shutil.copy(data_path("plans", "garage.org"), "1 [old].org")


@pytest.mark.parametrize("name", ["aux.csv", "NUL.tar.csv", "com1 .csv", "prn", "stock:may.csv"])
def test_an_output_that_would_be_no_file_is_refused(werkhaus, windows, name):
    status, _, said = werkhaus("planner", "report", "stocktake", "1 [old].org", "-o", name)
    assert (status, said) == (
        1,
        f"werkhaus: error: {name}: Windows does not allow a file of this name; choose another\n",
    )


@pytest.mark.parametrize("name", ["auxiliary.csv", "com10.csv", "my.aux.csv"])
def test_a_name_that_only_resembles_a_device_is_written(werkhaus, windows, tmp_path, name):
    assert werkhaus("planner", "report", "stocktake", "1 [old].org", "-o", name)[0] == 0
    assert (tmp_path / name).stat().st_size


def test_wildcards_are_expanded_in_order_and_brackets_are_not(werkhaus, windows, tmp_path):
    (tmp_path / "2.org").write_text("* More\n:Tags:\nselector,tags\n*,seen\n:END:\n", "utf-8")
    named = werkhaus("planner", "dump", "1 [old].org", "2.org")
    assert '"seen"' in named[1]
    assert werkhaus("planner", "dump", "*.org") == werkhaus("planner", "dump", "1 [o*", "?.org") == named
    assert "none*.org" in werkhaus("planner", "dump", "none*.org")[2]


def test_a_pool_is_no_larger_than_windows_can_wait_for(monkeypatch):
    context = MagicMock()
    context.Pool().imap().next.side_effect = StopIteration
    monkeypatch.setattr(workers.multiprocessing, "get_context", lambda method: context)
    list(workers.parallel_map(abs, range(500), 128))
    assert context.Pool.call_args.args[0] <= 61


def test_without_harfbuzz_a_pdf_still_has_its_text(werkhaus, windows, tmp_path, monkeypatch):
    monkeypatch.setitem(fonts.sys.modules, "uharfbuzz", None)
    caches = (fonts.has_harfbuzz, fonts._coverage, fonts._font_for)
    (tmp_path / "2.org").write_text(
        ":Shelves:\nname,comment,length,width,height,type\nПолка,,99,50,50,\n:END:\n:Layout:\nПолка\n:END:\n", "utf-8"
    )
    try:
        for cache in caches:
            cache.cache_clear()
        assert fonts.has_glyph(fonts.font_path(), "П")
        assert not fonts.has_glyph(fonts.font_path(), "倉")
        assert werkhaus("planner", "render", "2.org", "-o", "out.pdf")[0] == 0
    finally:
        for cache in caches:
            cache.cache_clear()
    assert "Полка" in pypdfium2.PdfDocument((tmp_path / "out.pdf").read_bytes())[0].get_textpage().get_text_range()
