from game.werks import rules
from game.werks.board_files import standard_board
from game.werks.events import PhaseBegan
from game.werks.log import Narrator
from game.werks.model import Phase
from tests.werks.positions import table


def told(state, actions):
    narrator = Narrator(standard_board(), ["Ada", "Ben", "Cy"])
    narrator.tell([PhaseBegan(1, Phase.DEVELOP)])
    for action in actions.split(", "):
        narrator.tell(rules.apply(state, action))
    return [line.text for line in narrator.lines[1:]]


def test_a_whole_round_in_words():
    state = table(Phase.DEVELOP, ["80 2x2 6x1", "5 6x1", "0"], {2: "E4 cards=1", 6: "E3", 10: "I5"})
    develop = "develop 10, roll 2, pass, pass"
    produce = "shift 2 6, shift 2 10, buy 6, done, done, done"
    sell = "sell 6, done, sell 10, done"
    assert told(state, f"{develop}, {produce}, {sell}, roll 1, roll 2, roll 3, roll 4") == [
        "Ada develops Fast Freight III for 40; 1 Fast Freight I card withdrawn; General IV opens with an order for 2",
        "Ben and Cy pass",
        "Ada shifts 1 unit from Fast Freight I to Fast Freight II and 1 from Fast Freight I to Fast Freight III, "
        "and buys 1 unit of Fast Freight II for 36; gives up Fast Freight I",
        "Ben and Cy buy nothing",
        "Ada sells 3 Fast Freight II for 18, and holds back Fast Freight III",
        "Ada sells 2 Fast Freight III for 20",
        "Taxes: Ada pays 4",
        "Turn order: Cy, Ben, Ada",
        "Fast Freight I is obsolete",
        "Fast Freight II gains 2 dice and rolls 1, 2, 3",
        "Fast Freight III gains a die and rolls 4",
        "Round 2",
    ]


def test_a_shared_win():
    assert told(table(Phase.DEVELOP, ["340", "0", "339"]), "pass, pass, pass, done, done, done") == [
        "All pass",
        "All buy nothing",
        "Taxes: Ada pays 34, Cy pays 33",
        "Ada and Cy share the win with 306 coins",
    ]
