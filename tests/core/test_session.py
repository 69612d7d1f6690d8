import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.session import Refused, Session
from tests.core.counting import Counting


def played(*actions):
    session = Session(Counting())
    for action in actions:
        session.apply(action)
    return session


def test_a_refused_action_changes_nothing_and_says_why():
    session = played("4", "5")
    session.undo()
    with pytest.raises(Refused, match="may not pass 10"):
        session.apply("7")
    assert (session.state, list(session.log), session.can_redo) == ([4], ["4", "5"], True)


def test_a_new_action_forgets_the_redos_but_the_same_one_keeps_them():
    session = played("1", "2", "3")
    session.jump(1)
    session.apply("2")
    assert list(session.log) == ["1", "2", "3"]
    session.apply("4")
    assert list(session.log) == ["1", "2", "4"]
    assert not session.redo()


def test_undo_and_redo_skip_to_the_states_that_are_asked_for():
    def even(state):
        return sum(state) % 2 == 0

    session = played("2", "1", "2", "1", "1")
    assert [session.undo(even) and session.step for _ in range(4)] == [4, 1, 0, False]
    assert [session.redo(even) and session.step for _ in range(4)] == [1, 4, 5, False]


def test_an_earlier_state_is_a_copy():
    session = played("1", "2")
    session.state_at(0).append(9)
    assert session.state_at(2) == [1, 2]
    with pytest.raises(IndexError):
        session.state_at(3)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 60)), min_size=20, max_size=40))
def test_the_state_is_always_that_of_the_actions_up_to_the_step(steps):
    session = Session(Counting(10**6))
    for is_jump, number in steps:
        if is_jump:
            session.jump(min(number, len(session.log)))
        else:
            for _ in range(7):
                session.apply(str(number))
        assert session.state == [int(action) for action in session.actions]
