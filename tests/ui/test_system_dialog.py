import platform

import pytest

from game.ui import system_dialog


@pytest.mark.parametrize(
    ("writing", "options"), [(True, 'default name "Werkhaus.png"'), (False, 'of type {"png","svg"}')]
)
def test_the_script_for_macos_gives_each_option_once(monkeypatch, writing, options):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")  # xdialog chooses as it is imported
    from xdialog import mac_dialogs

    scripts = []
    monkeypatch.setattr(mac_dialogs, "osascript", lambda script: scripts.append(script) or (0, "/a.png\n", ""))
    assert system_dialog.ask("Picture", (".png", ".svg"), writing) == "/a.png"
    assert scripts[0].endswith(f'with prompt "Picture" {options})')
