"""The rules of a table, as a real server process applies them."""

import json

import pytest

from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.remote.invitations import new_token, seal_of
from game.werks.remote.mirror import Mirror
from game.werks.remote.protocol import REMOTE, decode
from tools.werks_remote.process import greeting, order_for


def mirror_of(wire):
    wire.catch_up()
    return Mirror(decode(json.dumps(wire.table | {"keep": 0, "actions": wire.log})))


def play_until(wires, condition):
    table = mirror_of(wires[0])
    while not condition(table):
        seen = len(wires[0].received)
        if table.awaited is None:
            wires[0].wait_for("change")
        else:
            (mover,) = [wire for wire in wires if wire.table["seat"] == table.awaited]
            assert mover.play(*plan_turn(BotTask("easy", table.ledger.state.copy())))["type"] == "done"
            wires[0].catch_up()
        for change in wires[0].received[seen:]:
            if change["type"] == "change":
                table.follow(decode(json.dumps(change)))
    return table


def again(dial, server, wire, **fields):
    other = dial(server)
    return other, other.greet(wire.hello | {"want": "again", "open": None} | fields)


def test_the_game_starts_with_the_last_seat_and_a_further_guest_is_turned_away(server, seated, dial):
    ada, _ = seated(server, taken=2)
    assert (ada.table["game"], ada.table["free"], ada.ask("play")["type"]) == (0, [2], "refused")
    last = dial(server).greet(greeting(ada.hello["code"], new_token(), name="ADA"))
    assert (last["game"], last["seat"], last["labels"]) == (1, 2, ["Ada", "Ben", "ADA 2"])
    assert [action.split()[0] for action in last["actions"]] == ["roll"] * 4
    for want in ("seat", "watch"):
        assert dial(server).greet(greeting(ada.hello["code"], new_token(), want=want))["code"] == "full"


def test_wrong_seats_stale_steps_and_illegal_actions_are_refused_with_their_reasons(server, seated):
    ada, ben, _ = seated(server)
    before = ada.table["revision"]
    assert ben.play("pass")["reason"] == "It is not your turn"
    assert ben.play("pass", seat=0)["reason"] == "It is not your turn"
    assert "moved on" in ada.play("pass", step=3)["reason"]
    assert ada.play("pass", line=0)["code"] == "stale"
    assert "time to develop" in ada.play("roll 6")["reason"]
    assert "past the end of the turn" in ada.play("pass", "pass")["reason"]
    assert "Nobody orders" in ada.play("develop 9")["reason"]
    assert (ada.table["revision"], len(ada.log)) == (before, 4)
    assert ada.play("pass")["type"] == "done"
    assert (ada.table["revision"], ada.log[4:], ada.table["awaited"]) == (before + 1, ["pass"], 1)


def test_a_turn_with_one_bad_action_plays_none_of_them(server, seated):
    wires = seated(server)
    for wire in wires:
        wire.play("pass")
    assert "You do not own" in wires[0].play("buy 1", "buy 2", "done")["reason"]
    assert wires[0].log[-1] == "pass"


def test_a_repeated_message_is_acknowledged_and_ignored_even_on_a_new_connection(server, seated, dial):
    ada, ben, _ = seated(server)
    messages = [{"type": "chat", "id": 50, "text": "once"}]
    messages += [{"type": "play", "id": 51, "line": 1, "step": 4, "actions": ["pass"]}]
    for wire in (ada, ada, again(dial, server, ada)[0]):
        for message in messages:
            wire.send(message)
            assert wire.wait_for("done", "refused") == {"type": "done", "id": message["id"]}
    assert (again(dial, server, ben)[1]["chat"], mirror_of(ben).ledger.log[4:]) == ([["Ada", "once"]], ["pass"])


def test_bad_secrets_open_nothing(server, seated, dial):
    ada, *_ = seated(server)
    assert again(dial, server, ada, secret=new_token())[1]["code"] == "seat"
    assert again(dial, server, ada, secret=new_token(), **{"pass": new_token()})[1]["code"] == "seat"
    assert again(dial, server, ada, code=new_token())[1]["code"] == "gone"
    assert again(dial, server, ada, secret="")[1]["code"] == "malformed"
    assert again(dial, server, seated(server)[0], secret=ada.hello["secret"])[1]["code"] == "seat"


def test_nobody_sees_the_dice_or_a_secret_until_the_end_and_a_rematch_needs_everyone(server, seated):
    ada, ben = wires = seated(server, (REMOTE, REMOTE, "normal"))
    assert ada.ask("rematch")["reason"] == "This game is not over"
    table = play_until(wires, lambda table: table.has_ended)
    last = next(n for n, message in enumerate(ada.received) if str(table.seed) in json.dumps(message))
    assert not any(message["type"] == "change" for message in ada.received[last + 1 :])
    assert (table.ledger.state.is_over, seal_of(table.seed)) == (True, ada.table["seal"])
    stored = b"".join(path.read_bytes() for path in server.folder.glob("tables.*") if "shm" not in path.name)
    for secret in (ada.hello["code"], ada.hello["secret"], ben.hello["secret"]):
        assert secret not in json.dumps(ben.received) + server.log
        assert secret.encode() not in stored
    ada.ask("rematch")
    assert mirror_of(ben).game == 1
    ben.ask("rematch")
    fresh = mirror_of(ada)
    assert (fresh.game, fresh.has_ended, fresh.ledger.state.round, fresh.seal != table.seal) == (2, False, 1, True)


def test_undo_is_free_within_a_turn_even_where_it_is_switched_off(server, seated):
    ada, ben, _ = wires = seated(server, undo=False)
    for wire in wires:
        wire.play("pass")
    ada.play("buy 1")
    assert ada.ask("undo", line=1)["type"] == "done"
    assert (mirror_of(ben).ledger.log[-1], ben.table["room"]["aids"]) == ("pass", {})
    assert ada.ask("undo", line=2)["reason"] == "Undo is switched off at this table"


def test_undo_beyond_a_turn_needs_everyone(server, seated):
    ada, ben, cy = seated(server)
    ada.play("pass")
    ben.play("pass")
    ada.ask("undo", line=1)
    vote = ada.table["room"]["vote"]
    assert (vote["waiting"], ben.ask("answer", vote=vote["number"], agree=True)["type"]) == ([1, 2], "done")
    ada.ask("answer", vote=vote["number"], agree=True)
    assert len(mirror_of(ada).ledger.log) == 6
    cy.ask("answer", vote=vote["number"], agree=False)
    ada.ask("undo", line=1)
    assert ben.ask("answer", vote=vote["number"], agree=True)["code"] == "stale"
    for wire in (ben, cy):
        wire.ask("answer", vote=ada.table["room"]["vote"]["number"], agree=True)
    table = mirror_of(ada)
    assert (len(table.ledger.log), table.awaited, table.aids) == (4, 0, {"undone": 1})


def test_undo_never_passes_a_roll(server, seated):
    ada, ben, _ = seated(server)
    ada.play("pass")
    ada.ask("undo", line=1)
    ben.play("develop 2")
    assert (ben.log[-1].split()[0], ben.table["room"]["vote"]) == ("roll", None)
    for wire in (ada, ben):
        assert "never passes a roll" in wire.ask("undo", line=1)["reason"]


def test_a_seat_is_lent_to_a_bot_and_taken_back(server, seated):
    ada, ben, _ = seated(server)
    ben.ask("lend", level="normal")
    ada.play("pass")
    assert play_until([ada], lambda table: table.awaited == 2).aids == {"lent": 1}
    ben.ask("lend", level="")
    assert not mirror_of(ada).chairs[1].stand_in


def test_the_others_can_agree_on_a_bot_for_an_absent_player_only(server, seated, dial):
    ada, ben, cy = seated(server)
    assert "counts as absent only after" in ben.ask("replace", seat=0)["reason"]
    for comes_back in (True, False):
        ada.close()
        while 0 in ben.wait_for("presence")["seats"]:
            pass
        ben.ask("replace", seat=0)
        number = ben.table["room"]["vote"]["number"]
        assert ben.table["room"]["stand_ins"][0] == ""
        if comes_back:
            ada = again(dial, server, ada)[0]
            ben.catch_up()
        assert cy.ask("answer", vote=number, agree=True)["type"] == ("refused" if comes_back else "done")
    assert play_until([ben], lambda table: table.awaited == 1).chairs[0].stand_in == "normal"


def test_in_a_daily_game_being_away_is_not_absence(server, seated):
    ada, ben, _ = seated(server, pace="daily")
    ada.close()
    ben.wait_for("presence")
    assert "48 hours" in ben.ask("replace", seat=0)["reason"]


def test_automatic_selling_is_for_one_seat_and_is_nobody_elses_business(server, seated, dial):
    ada, ben, _ = wires = seated(server)
    ada.ask("wish", sells_unasked=True, skips_idle=False)
    for action in ("pass", "done"):
        for wire in wires:
            wire.play(action)
    assert (mirror_of(ben).ledger.log[-2:], ben.table["awaited"]) == (["sell 1", "done"], 1)
    assert '"sells_unasked": true' not in json.dumps([*ben.received, again(dial, server, ben)[1]])
    assert again(dial, server, ada)[1]["chair"]["sells_unasked"]


def test_a_seat_moves_once_and_takes_the_hosts_rights_along(server, seated, dial):
    ada, *_ = seated(server)
    moving = {"pass": new_token()}
    ada.ask("pass", seat=0, **moving)
    laptop, table = again(dial, server, ada, secret=new_token(), **moving)
    assert (table["seat"], table["host"], ada.wait_for("denied")["code"]) == (0, True, "seat")
    assert again(dial, server, ada)[1]["code"] == "seat"
    assert again(dial, server, ada, secret=new_token(), **moving)[1]["code"] == "seat"
    assert again(dial, server, laptop)[1]["seat"] == 0


def test_only_the_host_reissues_a_seat_and_only_one_that_is_away(server, seated, dial):
    ada, ben, cy = seated(server)
    lost = {"pass": new_token()}
    assert "can move the seat themselves" in ada.ask("pass", seat=2, **lost)["reason"]
    cy.close()
    ada.wait_for("presence")
    assert "Only the host" in ben.ask("pass", seat=2, **lost)["reason"]
    assert ada.ask("pass", seat=2, **lost)["type"] == "done"
    assert "another seat" in again(dial, server, ada, **lost)[1]["reason"]
    assert again(dial, server, cy, secret=new_token(), **lost)[1]["seat"] == 2


def test_a_spectator_sees_all_and_does_nothing(server, seated, dial):
    ada, *_ = seated(server, spectators=True)
    assert dial(server).greet(greeting(ada.hello["code"], new_token()))["code"] == "watch"
    watcher, table = again(dial, server, ada, secret=new_token(), want="watch")
    assert (table["seat"], ada.wait_for("presence")["spectators"]) == (None, 1)
    assert watcher.play("pass")["reason"] == watcher.ask("chat", text="hi")["reason"] == "Spectators can only watch"
    ada.play("pass")
    assert mirror_of(watcher).ledger.log == ada.log


def test_the_lobby(server, seated):
    ada, ben, cy = seated(server, (REMOTE,) * 4, taken=3)
    assert ben.ask("look", name="ada", colour=1)["reason"].startswith("Two players are called")
    assert ben.ask("look", name="Ben", colour=0)["reason"] == "Ada has that colour"
    assert ben.ask("look", name="Bea", colour=3)["type"] == "done"
    for kind in ("fill", "free", "close"):
        assert ben.ask(kind, seat=2, level="easy")["reason"] == "Only the host can do that"
    ada.ask("free", seat=2)
    assert cy.wait_for("denied")["code"] == "seat"
    for seat in (2, 3):
        ada.ask("fill", seat=seat, level="easy")
    table = mirror_of(ben)
    assert (table.started, table.labels, table.setup.seats[1].colour) == (True, ["Ada", "Bea", "easy", "easy"], 3)
    assert ada.ask("close")["reason"] == "The game has started"


def test_a_closed_table_is_gone(server, seated, dial):
    ada, ben = seated(server, taken=2)
    ada.ask("close")
    assert (ben.wait_for("denied")["code"], again(dial, server, ben)[1]["code"]) == ("closed", "gone")


def test_names_and_chat_stay_text(server, seated, dial):
    (ada,) = seated(server, taken=1)
    table = dial(server).greet(greeting(ada.hello["code"], new_token(), name="\x1b[2J<b>\u202eé\n"))
    assert table["labels"][1] == "[2J<b> é"
    ada.ask("chat", text="'); DROP TABLE chat; --\r\n\x00\ud800 倉庫")
    assert ada.table["chat"] == [["Ada", "'); DROP TABLE chat; -- 倉庫"]]
    assert "at most 200" in ada.ask("chat", text="x" * 201)["reason"]


@pytest.mark.parametrize("kind", ["file", "../bot.py"])
def test_a_server_runs_no_file(server, dial, kind):
    order = order_for([REMOTE] * 3)
    order["config"]["players"][1]["kind"] = kind
    assert dial(server).greet(greeting(new_token(), new_token(), open=order))["type"] == "denied"
