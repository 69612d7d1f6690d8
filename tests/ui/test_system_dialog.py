import os
import sys
import time
from unittest.mock import Mock

import pytest

from game.ui.overlays import file_picker, system_dialog
from game.ui.overlays.file_picker import FilePicker
from tools.driver import Driver

needs_zenity_desktop = pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="zenity is not used here")


@pytest.fixture
def zenity(tmp_path, monkeypatch):
    """Puts a shell script in the place of zenity."""

    def install(body):
        program = tmp_path / "bin" / "zenity"
        program.parent.mkdir()
        program.write_text(f"#!/bin/sh\n{body}\n", "utf-8")
        program.chmod(0o755)
        monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")
        monkeypatch.setattr(system_dialog, "available", lambda: True)

    return install


@pytest.fixture
def tk(monkeypatch):
    """Stands in for Tk, as on Windows and macOS."""
    tkinter = Mock()
    monkeypatch.setitem(sys.modules, "tkinter", tkinter)
    monkeypatch.setattr(system_dialog, "_NATIVE_TK", True)
    monkeypatch.setattr(system_dialog, "available", lambda: True)
    monkeypatch.setattr(file_picker, "has_display", lambda: True)
    return tkinter.filedialog


def test_windows_and_macos_are_given_the_folder_and_the_name(tk, driver, tmp_path):
    chosen = []
    tk.asksaveasfilename.return_value = str(tmp_path / "other.png")
    driver.app.push(FilePicker(driver.app, "Picture", (".png",), chosen.append, folder=tmp_path / "new", name="a.png"))
    driver.click("system dialog…")
    driver.settle()
    given = tk.asksaveasfilename.call_args.kwargs
    assert (given["initialdir"], given["initialfile"], chosen) == (tmp_path, "a.png", [tmp_path / "other.png"])


@pytest.mark.parametrize(("answer", "said"), [("", []), (OSError("broken"), ["The system's dialog failed: broken"])])
def test_a_failure_is_told_from_cancel(tk, driver, answer, said):
    tk.askopenfilename.side_effect = [answer]
    driver.app.push(FilePicker(driver.app, "Open", (".org",), print))
    driver.click("system dialog…")
    driver.frame()
    assert driver.toasts == said


@needs_zenity_desktop
def test_zenity_starts_in_the_nearest_folder_that_exists_with_the_suggested_name(zenity, tmp_path):
    zenity('printf "%s\\n" "$@"')
    assert system_dialog.ask("Picture", (".png",), tmp_path / "not yet", "Café.png").splitlines() == [
        "--file-selection",
        "--title=Picture",
        f"--filename={tmp_path}/Café.png",
        "--file-filter=.png|*.png *.PNG",
        "--save",
    ]


@needs_zenity_desktop
@pytest.mark.parametrize("ending", ["the picker is closed", "the worker is killed"])
def test_the_dialog_does_not_outlive_what_opened_it(zenity, tmp_path, monkeypatch, ending):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    zenity(f'exec sleep 600 > "{pipe}"')
    monkeypatch.setattr(file_picker, "has_display", lambda: True)
    driver = Driver(real_workers=True, paint=False)
    try:
        driver.app.push(FilePicker(driver.app, "Open", (".org",), print))
        driver.click("system dialog…")
        with pipe.open("rb") as held_by_the_dialog:
            driver.key("escape") if ending == "the picker is closed" else driver.app.jobs.close()
            os.set_blocking(held_by_the_dialog.fileno(), False)
            assert any(held_by_the_dialog.read() == b"" or time.sleep(0.005) for _ in range(12_000))
    finally:
        driver.close()


def test_off_screen_no_dialog_is_offered(driver, monkeypatch):
    monkeypatch.setattr(system_dialog, "available", lambda: True)
    driver.app.push(FilePicker(driver.app, "Open", (".org",), print))
    assert [button.label for button in driver.scene.buttons()] == ["Cancel", "Open"]
