import pickle

from game.core.saving.files import stamp
from game.planner.document.loading import Loaded, Receiver, load
from game.planner.document.opening import PlanSource
from game.planner.document.timeline import EditedTimeline
from game.planner.document.watching import Watcher
from tests.planner.document.plans import DIALECT, PLAN, state_of, state_of_files


class Window:
    """Loads as the window does, with everything copied on the way."""

    def __init__(self, path):
        self.path, self.receiver, self.timeline = path, Receiver(), None

    def save_and_load(self, text):
        self.path.write_text(DIALECT + text, encoding="utf-8")
        *pieces, result = pickle.loads(pickle.dumps(list(load(PlanSource((self.path,)), self.receiver.begin()))))
        assert isinstance(result, Loaded)
        for piece in pieces:
            self.receiver.feed(piece)
        if not self.receiver.finish(result):
            return False
        if self.timeline:
            self.timeline.reload(self.receiver.steps, self.receiver.facts.setting, self.receiver.kept)
        else:
            self.timeline = EditedTimeline(self.receiver.steps, self.receiver.facts.setting, self.path.parent)
        assert state_of(self.timeline.warehouse) == state_of_files(self.path)
        return True


def test_only_the_steps_from_the_first_change_are_sent(tmp_path):
    window = Window(tmp_path / "plan.org")
    window.save_and_load(PLAN)
    assert window.receiver.kept == 0
    window.save_and_load(PLAN.replace("MIRROR01,B1/1", "MIRROR01,A2/1"))
    assert window.receiver.kept == len(window.receiver.steps) - 1


def test_kept_steps_learn_their_new_lines(tmp_path):
    window = Window(tmp_path / "plan.org")
    window.save_and_load(PLAN)
    lines = [step.line for step in window.timeline.steps]
    window.save_and_load("A remark\n\n" + PLAN.replace("* Stock", "* Goods"))
    assert window.receiver.kept == len(lines)
    assert [step.line for step in window.timeline.steps] == [line + 2 for line in lines]
    assert ("Goods", "Count") in [step.headings for step in window.timeline.steps]


def test_an_edit_made_in_a_broken_save_is_not_missed(tmp_path):
    window = Window(tmp_path / "plan.org")
    window.save_and_load(PLAN)
    edited = PLAN.replace("KETTLE01-STEEL,8", "KETTLE01-STEEL,5")
    assert not window.save_and_load(edited + ":BOXES:\nstyle,quantity,l,w,h\nX,many,1,1,1\n")
    assert window.save_and_load(edited)


def test_a_load_that_never_arrived_is_not_built_on(tmp_path):
    window = Window(tmp_path / "plan.org")
    window.save_and_load(PLAN)
    edited = PLAN.replace("KETTLE01-STEEL,8", "KETTLE01-STEEL,5")
    window.path.write_text(DIALECT + edited, encoding="utf-8")
    next(load(PlanSource((window.path,)), window.receiver.begin()))
    assert window.save_and_load(edited)


def test_the_watcher_waits_for_a_save_to_finish(tmp_path):
    path, watcher = tmp_path / "plan.org", Watcher()
    watcher.watch([(path, stamp(path))])
    assert not watcher.poll()
    path.write_text("half", "utf-8")
    assert not watcher.poll()
    path.write_text("half, and the rest", "utf-8")
    assert [watcher.poll() for _ in range(3)] == [False, True, False]
