"""The server that the window runs for tables hosted on this computer. It is a thread, and ends with the window."""

import re
import threading
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from game.core.reading.text import read_text
from game.core.saving.paths import user_path
from game.werks.remote.database import InUse
from game.werks.remote.invitations import url_of
from game.werks.remote.server import EVERYWHERE, Listening, Settings, own_addresses, run_server

_LOOPBACK = "127.0.0.1"


class _Running(NamedTuple):
    listening: Listening
    thread: threading.Thread


_running: dict[Path, _Running] = {}
_lock = threading.Lock()


def settings_for(hosting: str) -> Settings:
    """Each reach has its own folder, so that a table meant for this computer is never opened to the network."""
    return Settings(user_path("werks-hosted", hosting), EVERYWHERE if hosting == "network" else _LOOPBACK)


def start(hosting: str) -> Listening:
    """Start the server unless it runs. Raises InputError (InUse if another window has it), Refused or OSError."""
    settings = settings_for(hosting)
    with _lock:
        if settings.folder not in _running or not _running[settings.folder].thread.is_alive():
            started: Future[Listening] = Future()
            thread = threading.Thread(target=_serve, args=(settings, started), daemon=True)
            thread.start()
            _running[settings.folder] = _Running(started.result(), thread)
        return _running[settings.folder].listening


def own_server(hosting: str, public_url: str) -> tuple[str, str]:
    """The URL and key by which this window reaches its own server, or that of another window on this computer."""
    try:
        listening = start(hosting)
    except InUse:
        key = read_text(settings_for(hosting).folder / "key.txt", 4096).strip()
        return url_of(_LOOPBACK, urlsplit(public_url).port or 0), key
    return url_of(_LOOPBACK, listening.port), listening.key


def new_address(url: str) -> str:
    """A hosted table's URL, if the home network's address in its invitation is no longer this computer's."""
    parts, addresses = urlsplit(url), own_addresses()
    at_home = re.fullmatch(r"(192\.168|10\.\d+|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+", parts.hostname or "")
    changed = at_home and parts.hostname not in addresses and addresses[0] != _LOOPBACK
    return url_of(addresses[0], parts.port or 0) if changed else ""


def is_running(hosting: str) -> bool:
    return settings_for(hosting).folder in _running


def stop_all() -> None:
    with _lock:
        while _running:
            _, (listening, thread) = _running.popitem()
            if thread.is_alive():
                listening.stop()
                thread.join(5)


def _serve(settings: Settings, started: Future[Listening]) -> None:
    try:
        run_server(settings, started.set_result)
    except Exception as error:
        if started.done():
            raise
        started.set_exception(error)
