import pytest

from game.werks.remote.invitations import new_token
from game.werks.remote.protocol import REMOTE
from tools.loopback import stay_on_loopback
from tools.werks_remote.process import ServerProcess, Wire, greeting, order_for

stay_on_loopback()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for all the tests that need no limits of their own. Nobody has to wait to count as absent."""
    limits = ("--limit", "rate=100000", "--limit", "away-seconds=0")
    with ServerProcess(tmp_path_factory.mktemp("server") / "data", *limits) as process:
        yield process
        assert "Traceback" not in process.log


@pytest.fixture
def dial():
    """Opens connections, and closes them afterwards."""
    wires = []

    def connect(server, **options):
        wires.append(Wire(server.url, **options))
        return wires[-1]

    yield connect
    for wire in wires:
        wire.close()


@pytest.fixture
def seated(dial):
    """Opens a table and returns a connection for each remote seat, in turn order. The first is the host's."""

    def sit(server, players=(REMOTE,) * 3, taken=None, **options):
        code, order = new_token(), order_for(players, **options)
        wires = [dial(server) for _ in range(taken or players.count(REMOTE))]
        for wire, name in zip(wires, ("Ada", "Ben", "Cy", "Di", "Ed"), strict=False):
            assert wire.greet(greeting(code, new_token(), name=name, open=order))["type"] == "table"
        for wire in wires:
            wire.catch_up()
        return wires

    return sit
