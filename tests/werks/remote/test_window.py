"""Remote play by mouse and keyboard, against real servers."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.core.saving.saves import list_saves, read_save
from game.menu import places
from game.ui import clipboard
from game.werks import view
from game.werks.match import Match
from game.werks.model import Phase
from game.werks.remote import hosting
from game.werks.remote.invitations import Invitation, new_token, read_invitation
from game.werks.remote.protocol import REMOTE
from game.werks.remote.tickets import tickets
from game.werks.statistics import statistics
from game.werks.view.remote import entering
from game.werks.view.remote.lobby import LobbyScene
from game.werks.view.remote.lookout import lookout
from game.werks.view.remote.playing import RemotePlayScene
from game.werks.view.screens.playing import PlayScene
from game.werks.view.screens.results import ResultsScene
from tools.werks_player import click_turn, sensible_turn
from tools.werks_remote.process import order_for
from tools.werks_remote.window import Friends

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def friends(driver):
    driver.app.change_settings(animation_speed=0)
    driver.paint = False
    view.start(driver.app)
    with closing(Friends(driver)) as company:
        yield company


@pytest.fixture
def copied(monkeypatch):
    held = [""]
    monkeypatch.setattr(clipboard, "copy", held.append)
    monkeypatch.setattr(clipboard, "paste", lambda: held[-1])
    return held


def join(driver, invitation, button="take a seat"):
    driver.choose("page", "join")
    driver.type(f"Come and play: {invitation}")
    driver.click("your name")
    driver.key("mod+a")
    driver.type("Ada")
    driver.click(button)


@pytest.fixture
def game(driver, friends, server):
    """The window has the second seat, between Ben and Cy, and it is its turn."""
    invitation = Invitation(server.url, new_token())
    friends.join(invitation, "Ben", order=order_for([REMOTE] * 3, spectators=True))
    join(driver, invitation)
    friends.until(lambda: driver.scene.client.table)
    friends.join(invitation, "Cy")
    friends.playing = False
    friends.until(lambda: friends.clients[0].table.my_turn)
    friends.clients[0].play(["pass"])
    friends.until(lambda: getattr(driver.scene, "turn", None))
    return driver.scene


def host(driver, friends):
    driver.choose("page", "host")
    driver.click("name 0")
    driver.type("Ada")
    driver.click("random order")
    driver.click("adviser")
    driver.click("invite friends…")
    driver.click("open")
    friends.until(lambda: driver.scene.client.table)
    return driver.scene.client


def to_production(driver, friends, scene):
    friends.playing = True
    driver.click("pass")
    friends.until(lambda: scene.turn)
    assert scene.match.state.phase is Phase.PRODUCE


def test_a_hosted_table_fills_starts_and_is_there_again_tomorrow(driver, friends, copied):
    client = host(driver, friends)
    assert "Waiting for 2 more players" in driver.labels()
    driver.click("copy")
    ben = friends.join(read_invitation(copied[-1]), "Ben")
    friends.until(lambda: "Waiting for 1 more player" in driver.labels())
    driver.click("seat menu 2")
    driver.pick("Seat the easy bot here")
    friends.until(lambda: getattr(driver.scene, "turn", None))
    assert (driver.scene.match.names, bool(driver.widget("advise me").disabled)) == (["Ada", "Ben", "Borsig"], True)
    driver.app.home()
    driver.frame()
    hosting.stop_all()
    friends.until(lambda: not ben.online)
    (path,) = list_saves()
    assert not any(secret in path.read_text("utf-8") for secret in (client.ticket.code, client.ticket.secret))
    driver.click("werks")
    friends.until(lambda: driver.scene.turn and ben.online)
    assert isinstance(driver.scene, RemotePlayScene)


def test_the_window_says_when_hosting_opens_the_network(driver, friends, monkeypatch):
    asked = []

    def refuse(reach):
        asked.append(hosting.settings_for(reach))
        raise entering.Refused("not in a test")

    monkeypatch.setattr(hosting, "start", refuse)
    driver.choose("page", "host")
    driver.click("invite friends…")
    assert "Type your name" in driver.toasts[-1]
    driver.type("Ada")
    driver.click("invite friends…")
    driver.click("open")
    driver.choose("place", "network")
    assert driver.widget("open").label == "Open it to the network"
    assert driver.widget("plain words").tip.startswith("This opens your computer to the network")
    driver.click("open")
    assert [(each.host, each.exposed) for each in asked] == [("127.0.0.1", False), ("0.0.0.0", True)]


def test_closing_a_table_leaves_no_save(driver, friends):
    ben = friends.join(host(driver, friends).ticket.invitation, "Ben")
    driver.click("close the table")
    driver.click("close it")
    friends.until(lambda: ben.denial and len(driver.app.scenes) == 2)
    assert (ben.denial.code, list_saves()) == ("closed", [])


def test_a_draft_outlasts_a_lost_connection_and_a_closed_window(driver, friends, game):
    to_production(driver, friends, game)
    click_turn(driver, ["buy 1"])
    before = game.client.table
    game.client.link.drop()
    friends.until(lambda: game.client.table is not before)
    assert game.turn.plan.actions == ["buy 1", "done"]
    driver.app.home()
    driver.frame()
    driver.click("werks")
    friends.until(lambda: driver.scene.turn)
    assert (driver.scene is not game, driver.scene.turn.plan.actions) == (True, ["buy 1", "done"])


def test_saved_games_marks_your_turn_and_what_was_missed_is_replayed(driver, friends, game):
    driver.click("pass")
    friends.until(lambda: game.client.table.awaited == 2 and not game.running)
    seen = game.match.step
    driver.key("escape")
    driver.app.wants_attention, friends.playing = False, True
    friends.until(lambda: friends.clients[0].table.ledger.state.phase is Phase.PRODUCE)
    friends.until(lambda: friends.clients[0].table.awaited == 1)
    driver.frame(31)
    friends.until(lambda: driver.app.wants_attention)
    assert "It is your turn" in driver.toasts[-1]
    driver.click("saved games")
    assert driver.scene._listing(list_saves()[0]).status == "Your turn"
    driver.app.change_settings(animation_speed=1)
    driver.click("open")
    scene = driver.scene
    friends.until(lambda: scene.client.table)
    assert seen <= scene.match.step < scene.client.table.ledger.step
    driver.key("s")
    friends.until(lambda: scene.turn)
    assert scene.match.session.actions == scene.client.table.ledger.log


def test_opening_the_table_that_is_on_screen_keeps_one_save(driver, friends, game):
    driver.key("m")
    driver.pick("Saved games…")
    driver.click("open")
    friends.until(lambda: driver.scene.turn)
    driver.frame(31)
    assert (driver.scene is game, len(list_saves()), lookout(driver.app).attended) == (
        False,
        1,
        game.client.ticket.table,
    )


def test_undo_is_asked_for_and_answered(driver, friends, game):
    ben, cy = friends.clients
    driver.click("pass")
    friends.until(lambda: game.match.can_undo and not game.running)
    driver.key("mod+z")
    friends.until(lambda: ben.table.vote and cy.table.vote and "withdraw" in game.widgets)
    for friend in (ben, cy):
        friend.request("answer", vote=friend.table.vote.number, agree=True)
    friends.until(lambda: game.turn and ben.table.line == 2)
    assert (game.match.step, game.match.aids) == (5, ["undo"])
    ben.request("undo", line=2)
    friends.until(lambda: "agree" in game.widgets and cy.table.vote)
    driver.click("agree")
    cy.request("answer", vote=cy.table.vote.number, agree=True)
    friends.until(lambda: game.match.step == 4)
    assert (game.turn, game.shown_table.shown.current) == (None, 0)


def test_a_turn_that_comes_during_a_chat_takes_none_of_its_letters(driver, friends, game):
    driver.click("pass")
    driver.key("c")
    driver.type("ha")
    friends.playing = True
    friends.until(lambda: game.turn)
    driver.type("ppy days")
    driver.key("enter")
    friends.until(lambda: friends.clients[0].table.chat)
    assert (list(friends.clients[0].table.chat), bool(game.turn)) == ([("Ada", "happy days")], True)


def test_a_seat_moves_to_another_computer(driver, friends, game, copied):
    driver.key("t")
    driver.click("seat menu 1")
    driver.pick("Move to another computer…")
    friends.until(lambda: "copy" in driver.scene.widgets)
    driver.click("copy")
    invitation = read_invitation(copied[-1])
    assert friends.join(invitation, "", seat_pass=invitation.seat_pass).table.seat == 1
    friends.until(lambda: game not in driver.app.scenes)
    assert "no longer has a seat" in driver.scene.text


def test_a_full_table_offers_to_watch(driver, friends, server):
    invitation = Invitation(server.url, new_token())
    for name in ("Ben", "Cy", "Di"):
        friends.join(invitation, name, order=order_for([REMOTE] * 3, spectators=True))
    friends.playing = False
    join(driver, invitation)
    friends.until(lambda: not isinstance(driver.scene, LobbyScene))
    assert tickets() == {}
    driver.click("watch")
    friends.until(lambda: isinstance(driver.scene, RemotePlayScene) and driver.scene.match.step)
    assert ("chat" in driver.scene.widgets, driver.scene.match.own_seats) == (False, [])


def test_a_finished_game_is_an_ordinary_save_and_a_rematch_another(driver, friends, game):
    ben, cy = friends.clients
    friends.playing = True
    driver.key("m")
    driver.pick("Sell without asking")
    while driver.scene is game and game.match.state.round < 2:
        assert game.match.state.phase is not Phase.SELL
        game.turn.commit(sensible_turn(game.match))
        friends.until(lambda: game.turn)
    driver.key("m")
    driver.pick("Concede…")
    driver.click("concede")
    friends.until(lambda: isinstance(driver.scene, ResultsScene) and ben.table.has_ended)
    (path,) = list_saves()
    local = Match.load(path)
    assert (list(local.session.log), local.setup.seed) == (ben.table.ledger.log, ben.table.seed)
    assert (local.session.finished, local.chairs[1].conceded, len(statistics().recent)) == (True, True, 1)
    text = path.read_bytes()
    driver.click("rematch")
    friends.playing = False
    for friend in (ben, cy):
        friend.request("rematch")
    friends.until(lambda: isinstance(driver.scene, RemotePlayScene) and driver.scene.match.game == 2)
    assert (path.read_bytes(), [read_save(each).save.finished for each in list_saves()]) == (text, [False, True])


def test_a_game_whose_table_has_gone_can_be_carried_on_here(driver, friends, home, server):
    (home / "saves" / "private").mkdir(parents=True)
    path = Path(shutil.copy(SAMPLES / "remote-save-1.json", home / "saves" / "werks-1.json"))
    places.open_save(driver.app, path)
    assert "has no seat" in driver.scene.text
    seats = json.loads(
        (SAMPLES / "werks-seats-1.json").read_text("utf-8").replace("wss://club.example/werks", server.url)
    )
    (home / "saves" / "private" / "werks-seats.json").write_text(json.dumps(seats), "utf-8")
    places.open_save(driver.app, path)
    friends.until(lambda: driver.scene.overlay)
    driver.click("carry on at this computer")
    driver.settle()
    assert (type(driver.scene), driver.scene.match.own_seats, list_saves()) == (PlayScene, [0, 1, 2], [path])
    assert "remote" not in read_save(path).save.notes
