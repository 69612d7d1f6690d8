"""Invitations, tickets, the commands, and what a client makes of a server that cannot be trusted."""

import copy
import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from websockets.sync.server import serve

from game.core.chance import Chance
from game.core.problems import InputError
from game.core.saving.saves import list_saves
from game.core.session import Refused
from game.werks.board_files import standard_board
from game.werks.config import Config
from game.werks.match import Match
from game.werks.referee import Ledger
from game.werks.remote import hosting, link
from game.werks.remote.client import Client
from game.werks.remote.invitations import Invitation, new_token, read_invitation, read_url
from game.werks.remote.mirror import Mirror
from game.werks.remote.protocol import Denied, decode
from game.werks.remote.table import Holder, Table
from game.werks.remote.tickets import Ticket, server_remembered, ticket_for, tickets
from game.werks.setup import Setup, default_seats
from tools.werks_remote.fuzz import mutated
from tools.werks_remote.process import MAIN, PATIENCE, ServerProcess

SAMPLES = Path(__file__).with_name("samples")
CODE = "abcdefghijklmnopqrstuvwx"


def snapshot(players=("human",) * 3):
    options = {"shuffle": False, "spectators": False, "pace": "live"}
    table = Table("0", "", Holder(), Setup(default_seats(players), 0, shuffle=False), options)
    table.holders[0].secret = "mine"
    table.start()
    table.contest.referee.run_on()
    return json.loads(json.dumps(table.snapshot("mine")))


@contextmanager
def pretend_server(answer=None, **options):
    def handle(connection):
        connection.recv()
        connection.send(answer)
        for _ in connection:
            pass

    with serve(handle, "127.0.0.1", 0, **options) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with closing(Client(Ticket(f"ws://127.0.0.1:{server.socket.getsockname()[1]}", CODE, CODE))) as client:
            yield client


@pytest.mark.parametrize("text", ["{}", " {}\r\n", "Join us at <{}>!", "“{}”.", "Werks tonight? {}, see you"])
@pytest.mark.parametrize("url", ["ws://127.0.0.1:4870", "wss://club.example/games/werks", "ws://[::1]:9"])
def test_an_invitation_is_found_in_whatever_it_was_pasted_with(text, url):
    for invitation in (Invitation(url, CODE), Invitation(url, CODE, CODE[::-1])):
        assert read_invitation(text.format(invitation)) == invitation


@pytest.mark.parametrize("text", ["", CODE, f"ws://a/{CODE[:-1]}", f"ws://a/{CODE}+abc", f"ws://a:99999/{CODE}"])
def test_a_broken_invitation_is_refused(text):
    with pytest.raises(Refused):
        read_invitation(text)


def test_a_servers_address_has_one_spelling():
    assert {read_url(text) for text in ("HTTPS://Club.example/", " wss://club.example")} == {"wss://club.example"}
    assert read_url("localhost:4870") == "ws://localhost:4870"


def test_a_seats_secret_is_not_sent_to_a_new_address_unasked(home):
    ticket = ticket_for(Invitation("wss://club.example", CODE))
    with pytest.raises(Denied, match="You know this table at wss://club"):
        ticket_for(Invitation("wss://other.example", CODE))
    assert ticket_for(Invitation("wss://other.example", CODE), moved=True).secret == ticket.secret
    assert os.name == "nt" or (home / "saves" / "private").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("given", "own", "new"),
    [
        ("192.168.1.20", ["192.168.1.23", "10.0.0.2"], "ws://192.168.1.23:4870"),
        ("10.0.0.2", ["192.168.1.23", "10.0.0.2"], ""),
        ("192.168.1.20", ["127.0.0.1"], ""),
        ("home.example", ["192.168.1.23"], ""),
    ],
)
def test_a_host_whose_home_address_has_changed_gets_a_new_invitation(monkeypatch, given, own, new):
    monkeypatch.setattr(hosting, "own_addresses", lambda: own)
    assert hosting.new_address(f"ws://{given}:4870") == new


def test_the_sample_of_seats_opens(home):
    (home / "saves" / "private").mkdir(parents=True)
    shutil.copy(SAMPLES / "werks-seats-1.json", home / "saves" / "private" / "werks-seats.json")
    ((name, ticket),) = tickets().items()
    assert (ticket.table, ticket.code, server_remembered()[0]) == (name, CODE, "wss://club.example/werks")


@pytest.mark.parametrize(
    ("lie", "cause"),
    [
        (lambda table: table["actions"].append("develop 14"), "action 5 cannot be played"),
        (lambda table: table["config"]["players"][1].update(kind="file"), "not one that a table can have"),
        (lambda table: table["config"]["players"][1].update(name="\x1b[2J"), "not one that a table can have"),
        (lambda table: table["config"]["locomotives"][0].update(cost=-1), "at least 1"),
        (lambda table: table.update(seat=3), "at most 2"),
        (lambda table: table.update(awaited=1), "whose turn it is not"),
        (lambda table: table["room"].update(seed=1), "not over"),
    ],
)
def test_a_client_checks_what_it_is_sent(lie, cause):
    table = snapshot()
    lie(table)
    with pretend_server(json.dumps(table)) as client, pytest.raises(Denied, match=cause):
        client.arrive(PATIENCE)


def test_dice_that_were_not_the_sealed_ones_are_found_out():
    table = snapshot(("easy",) * 3) | {"seat": None}
    assert Mirror(decode(json.dumps(table))).has_ended
    table["room"]["seed"] -= 1
    with pytest.raises(InputError, match="not those that it sealed"):
        Mirror(decode(json.dumps(table)))


def test_no_snapshot_crashes_a_client():
    chance, table, refused = Chance("snapshots"), snapshot(), 0
    table["chat"], table["room"]["vote"] = (
        [["a", "b"]],
        {"number": 1, "kind": "undo", "by": 0, "about": 4, "waiting": []},
    )
    for _ in range(100):
        try:
            Mirror(decode(json.dumps(mutated(copy.copy(table), chance))))
        except (InputError, Denied):
            refused += 1
    assert 25 < refused < 100


def test_a_redirect_is_not_followed(server):
    def redirect(connection, request):
        response = connection.respond(302, "")
        response.headers["Location"] = server.url
        return response

    with pretend_server(process_request=redirect) as client:
        client.poll(PATIENCE)
        assert client.trouble.endswith("is no Werks server (302)")


def test_host_and_two_bots_play_a_game_whatever_the_proxy_variables_say(server, werkhaus, tmp_path, monkeypatch):
    for name in ("http_proxy", "https_proxy", "ws_proxy", "all_proxy"):
        monkeypatch.setenv(name, "socks5://" + server.url.removeprefix("ws://"))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    status, invitation, _ = werkhaus("werks", "host", server.url, "--players", "remote,remote,normal")
    assert (status, len(invitation.split())) == (0, 1)
    script = tmp_path / "bot.py"
    script.write_text("def choose(position, legal):\n    return legal[-1]\n", "utf-8")
    command = [sys.executable, MAIN, "werks", "join", invitation, "--bot", script, "--json"]
    elsewhere = os.environ | {"WERKHAUS_HOME": str(tmp_path / "other")}
    with subprocess.Popen(command, env=elsewhere, stdout=subprocess.PIPE, text=True) as other:
        ours = werkhaus("werks", "join", invitation, "--bot", "easy", "--name", "Ada", "--json")
        assert ours == (0, other.communicate(timeout=PATIENCE)[0], "")
    line = json.loads(ours[1])
    end = Ledger(Config(standard_board(), 3), line["log"]).state
    assert (sorted(line["players"]), line["winners"]) == (["Ada", "normal", "remote"], list(end.winners))
    assert werkhaus("werks", "join", invitation, "--bot", "easy", "--json") == ours
    (path,) = list_saves()
    assert (Match.load(path).state, "remote" in Match.load(path).session.notes) == (end, False)
    assert read_invitation(invitation).code not in path.read_text("utf-8")
    monkeypatch.setenv("WERKHAUS_HOME", str(tmp_path / "third"))
    for arguments in ((), ("--bot", "easy")):
        refusal = "werkhaus: error: Every seat at this table is taken\n"
        assert (werkhaus("werks", "join", invitation, *arguments), tickets()) == ((1, "", refusal), {})


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("host ws://127.0.0.1:1 --players easy,easy,easy", 2, "at least one `remote`"),
        ("host ws://127.0.0.1:1 --players remote,remote,bot.py", 2, "cannot play here"),
        ("host ftp://x", 1, "address looks like"),
        ("join nonsense", 1, "not a whole invitation"),
        (f"join ws://127.0.0.1:1/{CODE} --bot nromal", 2, "did you mean `normal`"),
        (f"join ws://127.0.0.1:1/{CODE} --bot absent.py", 1, "absent.py"),
        ("serve --limit tabels=3", 2, "did you mean `tables`"),
        ("serve --certificate absent.pem", 1, "no such file"),
    ],
)
def test_wrong_commands_say_why(werkhaus, arguments, status, cause):
    found, output, errors = werkhaus("werks", *arguments.split())
    assert (found, output, cause in errors) == (status, "", True)


@pytest.mark.skipif(not shutil.which("openssl"), reason="makes its certificate with openssl")
def test_wss_is_verified(tmp_path, werkhaus, monkeypatch):
    pem, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    (tmp_path / "openssl.cnf").write_text("[req]\ndistinguished_name = name\n[name]\n", "utf-8")
    files = ["-config", tmp_path / "openssl.cnf", "-addext", "subjectAltName=IP:127.0.0.1", "-out", pem, "-keyout", key]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    with ServerProcess(tmp_path / "data", "--certificate", str(pem), "--private-key", str(key)) as server:
        assert server.url.startswith("wss://127.0.0.1:")
        assert "cannot be trusted" in werkhaus("werks", "join", f"{server.url}/{new_token()}", "--bot", "easy")[2]
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        monkeypatch.setattr(link, "_trust", link._trust.__wrapped__)
        assert werkhaus("werks", "host", server.url)[0] == 0
        assert "cannot be trusted" in werkhaus("werks", "host", server.url.replace("127.0.0.1", "localhost"))[2]
