"""Keys pressed by xdotool on a real window, in several layouts. Skipped without Xvfb, xdotool and setxkbmap."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))), reason="needs X11's tools"
)

LISTENER = """
import signal
from game.core.running.launch import WindowOptions
from game.menu.launch import open_window
from game.ui.scene import Scene

class Listener(Scene):
    def layout(self):
        pass

    def on_enter(self):
        print("ready", flush=True)

    def on_key(self, chord):
        print(chord, flush=True)
        if chord == "escape":
            self.app.quit()
        return True

signal.alarm(60)
open_window(WindowOptions((1024, 640)), lambda app: app.push(Listener(app)))
"""
SHIFT, CTRL, ALTGR = 50, 37, 108
# X11's numbers for the keys, which go by their place on the keyboard.
KEYS = {
    "us": {"?": (SHIFT, 61), "/": (61,), ".": (60,), "[": (34,), "+": (SHIFT, 21), "1": (10,), "mod+z": (CTRL, 52)},
    "de": {"?": (SHIFT, 20), "/": (SHIFT, 16), ".": (60,), "[": (ALTGR, 17), "+": (35,), "mod+z": (CTRL, 29)},
    "fr": {
        "?": (SHIFT, 58), "/": (SHIFT, 60), ".": (SHIFT, 59), "[": (ALTGR, 14), "+": (SHIFT, 21), "1": (SHIFT, 10),
        "mod+z": (CTRL, 25),
    },
}  # fmt: skip


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.mark.parametrize("layout", KEYS)
def test_a_sign_arrives_as_itself_whichever_keys_type_it(display, layout):
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "LC_ALL": "C.UTF-8", "XMODIFIERS": ""}
    # The first press makes xdotool's keyboard the one whose layout is set.
    subprocess.run(["xdotool", "key", "shift", "mousemove", "640", "360"], env=environment, check=True)
    subprocess.run(["setxkbmap", layout], env=environment, check=True)
    steps = []
    for keys in (*KEYS[layout].values(), (9,)):
        steps += [word for key in keys for word in ("keydown", f"{key:02}")]
        steps += [word for key in reversed(keys) for word in ("keyup", f"{key:02}")] + ["sleep", "0.05"]
    with subprocess.Popen([sys.executable, "-c", LISTENER], cwd=ROOT, env=environment, stdout=subprocess.PIPE) as app:
        assert app.stdout.readline() == b"ready\n"
        subprocess.run(["xdotool", *steps], env=environment, check=True)
        assert app.stdout.read().decode().split() == [*KEYS[layout], "escape"]
