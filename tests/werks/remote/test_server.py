"""What a real server process does about bad input, its limits, its key, its database and being killed."""

import json
import socket
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.werks.remote import database, hosting
from game.werks.remote.commands import notes_on
from game.werks.remote.invitations import new_token
from game.werks.remote.limits import Limits
from game.werks.remote.protocol import MAX_REQUEST_BYTES, REMOTE
from game.werks.remote.reception import distant_address
from game.werks.remote.server import Settings
from tools.werks_remote.fuzz import fuzz
from tools.werks_remote.kills import FAULTS, torment
from tools.werks_remote.process import PATIENCE, ServerProcess, greeting, order_for

SAMPLES = Path(__file__).with_name("samples")
STRICT = {"connections": 14, "connections-per-address": 2, "connections-per-seat": 2, "spectators": 1, "tables": 6}
STRICT |= {"rate": 1, "burst": 40, "greeting-seconds": 600}


def opening(**fields):
    return greeting(new_token(), new_token(), open=order_for([REMOTE] * 3) | fields)


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    options = [f"--limit={name}={number}" for name, number in STRICT.items()]
    with ServerProcess(tmp_path_factory.mktemp("strict") / "data", *options) as process:
        yield process
        assert "Traceback" not in process.log


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "null", b"{}", "[" * 20_000, '{"id": ' + "9" * 9000 + "}", '{"id": 1}', '{"type": "chat"}'],
    ids=range(9),
)
def test_a_malformed_message_is_refused_and_play_goes_on(server, seated, dial, text):
    stranger = dial(server)
    stranger.send(text)
    assert stranger.wait_for("denied")["code"] == "malformed"
    ada, *_ = seated(server)
    ada.send(text)
    assert ada.wait_for("refused")["code"] == "malformed"
    assert ada.play("pass")["type"] == "done"


def test_an_oversized_message_ends_only_its_own_connection(server, seated):
    ada, ben, _ = seated(server)
    with pytest.raises(ConnectionClosed) as closed:
        ben.ask("chat", text="x" * MAX_REQUEST_BYTES)
    assert closed.value.rcvd is None or closed.value.rcvd.code == 1009
    assert ada.play("pass")["type"] == "done"


def test_a_slow_reader_is_cut_off_and_holds_nobody_up(server, seated, dial):
    ada, ben, cy = seated(server)
    ben.close()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", int(server.url.rpartition(":")[2])))
    slow = dial(server, sock=narrow, max_queue=1)
    slow.greet(ben.hello)
    for wire in (ada, cy):
        wire.catch_up()
        wire.received.clear()
    for _ in range(3000):
        assert ada.ask("chat", text="🚂" * 200)["type"] == "done"
        cy.catch_up()
        if any(message["type"] == "presence" and 1 not in message["seats"] for message in ada.received[-3:]):
            break
    else:
        pytest.fail("it was never cut off")
    narrow.close()
    assert len(dial(server).greet(ben.hello)["chat"]) > 40


@pytest.mark.parametrize(("version", "advice"), [(0, "Update it and join again"), (2, "Ask whoever runs it to update")])
def test_another_version_is_told_what_to_do(server, dial, version, advice):
    answer = dial(server).greet({"protocol": version, "anything": "else"})
    assert (answer["code"], answer["protocol"], advice in answer["reason"]) == ("version", 1, True)


def test_a_web_page_cannot_connect(server, dial):
    with pytest.raises(InvalidStatus, match="403"):
        dial(server, origin="http://localhost")


def test_through_a_proxy_opening_needs_the_key_and_joining_does_not(server, dial):
    proxied, key = {"X-Forwarded-For": "127.0.0.2"}, (server.folder / "key.txt").read_text("utf-8").strip()
    for wrong in ("", new_token()):
        assert dial(server, additional_headers=proxied).greet(opening(key=wrong))["code"] == "key"
    hello = opening(key=key)
    assert dial(server, additional_headers=proxied).greet(hello)["seat"] == 0
    assert dial(server, additional_headers=proxied).greet(greeting(hello["code"], new_token()))["seat"] == 1
    assert key not in server.log


@pytest.mark.parametrize(
    ("peer", "headers", "address"),
    [
        ("127.0.0.1", {"Host": "localhost:4870"}, ""),
        ("::ffff:127.0.0.1", {"Host": "[::1]:4870"}, ""),
        ("127.0.0.1", {"Host": "club.example"}, "unknown"),
        ("127.0.0.1", {"Host": "127.0.0.1", "X-Forwarded-For": "127.0.0.1, 192.0.2.7"}, "192.0.2.7"),
        ("192.0.2.7", {"Host": "127.0.0.1", "X-Forwarded-For": "127.0.0.1"}, "192.0.2.7"),
    ],
)
def test_who_counts_as_distant(peer, headers, address):
    connection = SimpleNamespace(remote_address=(peer, 1), request=SimpleNamespace(headers=Headers(headers)))
    assert distant_address(connection) == address


@pytest.mark.parametrize(
    ("host", "url", "notes"),
    [
        ("127.0.0.1", "", 0),
        ("::1", "", 0),
        ("0.0.0.0", "", 2),
        ("192.0.2.7", "", 2),
        ("localhost", "wss://a.example", 1),
    ],
)
def test_a_server_that_others_can_reach_wants_its_key_and_says_so(host, url, notes):
    settings = Settings(Path("data"), host, url=url)
    said = notes_on(settings, SimpleNamespace(url=url or "ws://somewhere", key_path="key.txt"))
    assert (settings.exposed, len(said)) == (bool(notes), notes)


def test_a_server_with_a_public_address_wants_its_key_even_from_this_computer(tmp_path, dial, werkhaus):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with ServerProcess(tmp_path / "data", "--url", "wss://club.example/werks", "--port", str(port)) as server:
        assert server.url == "wss://club.example/werks"
        status, _, errors = werkhaus("werks", "host", f"ws://127.0.0.1:{port}")
        assert (status, "needs the server's key; give it with --key" in errors) == (1, True)
        key = (server.folder / "key.txt").read_text("utf-8").strip()
        assert werkhaus("werks", "host", f"ws://127.0.0.1:{port}", "--key", key)[0] == 0


def test_haste_is_refused_and_a_flood_cut_off_while_others_play(strict, seated):
    ada, ben, _ = seated(strict)
    codes = []
    with suppress(ConnectionClosed):
        while "later" not in codes:
            codes.append(ben.ask("wish", sells_unasked=False, skips_idle=False).get("code", "done"))
    assert (codes[0], "rate" in codes, len(codes) < 200) == ("done", True, True)
    assert ada.play("pass")["type"] == "done"


def test_the_limits_on_seats_spectators_addresses_and_connections(strict, seated, dial):
    ada, ben, _ = seated(strict, spectators=True)
    for _ in range(2):
        dial(strict).greet(ben.hello)
    assert ben.wait_for("denied")["code"] == "replaced"
    watch = greeting(ada.hello["code"], new_token(), want="watch")
    assert [dial(strict).greet(watch).get("code") for _ in range(2)] == [None, "limit"]
    crowd = [dial(strict, additional_headers={"X-Forwarded-For": "127.0.0.2"}) for _ in range(3)]
    assert "from your address" in crowd[-1].wait_for("denied")["reason"]
    with pytest.raises(InvalidStatus, match="503"):
        for _ in range(30):
            dial(strict)
    assert ada.play("pass")["type"] == "done"


def test_one_distant_address_cannot_hold_every_connection_without_a_word(monkeypatch):
    monkeypatch.setattr("game.werks.remote.server.is_loopback", lambda host: False)
    with ExitStack() as stack:
        stack.callback(hosting.stop_all)
        address = "127.0.0.1", hosting.start("computer").port
        silent = [stack.enter_context(socket.create_connection(address)) for _ in range(2 * 60 + 1)]
        silent[-1].settimeout(8)
        with suppress(ConnectionError):
            assert silent[-1].recv(1) == b""


def test_a_silent_connection_is_dropped(tmp_path, dial, monkeypatch):
    monkeypatch.setattr(hosting, "settings_for", lambda reach: Settings(tmp_path, limits=Limits(greeting_seconds=1)))
    with ExitStack() as stack:
        stack.callback(hosting.stop_all)
        assert "in time" in dial(hosting.start("computer")).wait_for("denied")["reason"]


def test_tables_are_limited(strict, dial):
    answers = [dial(strict).greet(opening()) for _ in range(7)]
    assert answers[-1]["reason"] == "This server has its limit of 6 tables"


def test_a_database_that_cannot_be_written_acknowledges_nothing(server, seated, dial):
    ada, *_ = seated(server)
    with closing(sqlite3.connect(server.folder / "tables.sqlite3", timeout=PATIENCE)) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = ada.play("pass")
    assert (answer["code"], "cannot write" in answer["reason"]) == ("later", True)
    back = dial(server)
    assert len(back.greet(ada.hello)["actions"]) == 4
    assert back.play("pass")["type"] == "done"


def test_nobody_hears_of_a_change_whose_commit_fails(seated, dial, monkeypatch):
    def full_disk(self):
        raise sqlite3.OperationalError("database or disk is full")

    with ExitStack() as stack:
        stack.callback(hosting.stop_all)
        server = hosting.start("computer")
        ada, ben, _ = seated(server)
        with monkeypatch.context() as patch:
            patch.setattr(database.Database, "commit", full_disk)
            assert (ada.play("pass")["type"], ben.wait_for("change", "denied")["type"]) == ("denied", "denied")
        assert len(dial(server).greet(ada.hello)["actions"]) == 4


def test_the_sample_database_is_served_and_idle_tables_are_cleared_away(tmp_path, dial):
    exchange = json.loads((SAMPLES / "protocol-1.json").read_text("utf-8"))
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "tables.sqlite3")) as sql:
        sql.executescript((SAMPLES / "tables-1.sql").read_text("utf-8"))
        with sql:
            sql.execute("UPDATE states SET touched = ?", (time.time() - 20 * 86400,))
    with ServerProcess(tmp_path / "data") as server:
        assert dial(server).greet(exchange["idle lobby"])["code"] == "gone"
        wire = dial(server)
        for sent, answers in exchange["messages"]:
            wire.send(sent)
            for answer in answers:
                assert answer.items() <= wire.wait_for(answer["type"]).items()


@pytest.mark.parametrize(("damage", "cause"), [("newer", "a newer Werkhaus wrote"), ("noise", "cannot be used")])
def test_a_newer_or_damaged_database_is_refused_untouched(tmp_path, werkhaus, damage, cause):
    path = tmp_path / "tables.sqlite3"
    if damage == "newer":
        with closing(sqlite3.connect(path)) as sql:
            sql.execute(f"PRAGMA user_version = {database.VERSION + 1}")
    else:
        path.write_bytes(bytes(range(256)) * 20)
    before = path.read_bytes()
    status, output, errors = werkhaus("werks", "serve", "--data", tmp_path, "--port", 0)
    assert (status, output, cause in errors, path.read_bytes()) == (1, "", True, before)


def test_a_second_server_takes_neither_the_folder_nor_the_port(server, tmp_path, werkhaus):
    assert "another server is using" in werkhaus("werks", "serve", "--data", server.folder)[2]
    status, _, errors = werkhaus("werks", "serve", "--data", tmp_path, "--port", server.url.rpartition(":")[2])
    assert (status, "Cannot listen on 127.0.0.1" in errors) == (1, True)


def test_kills_and_cuts_lose_nothing(tmp_path):
    tally = torment(3, tmp_path, ((REMOTE,) * 3,))
    assert ([tally[fault] for fault in FAULTS], tally["kills"], tally["turns"] >= 3) == ([0] * len(FAULTS), 3, True)


def test_a_seeded_fuzz_finds_no_crash(server):
    tally = fuzz(server, seed=1, messages=400)
    assert min(tally["play done"], tally["malformed"], tally["refused"]) > 5
