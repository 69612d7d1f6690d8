from dataclasses import replace
from datetime import date, timedelta

from game.core.saving import storage
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.progress import SCORES_KEPT, Progress, Result, Score

FIRST, SECOND, THIRD = campaign().levels[:3]
TODAY = date(2026, 3, 2)


def test_only_a_better_result_replaces_the_one_kept():
    for result in (Result(2, 5), Result(3, 4, hints=2), Result(3, 4, hints=1), Result(1, 9)):
        Progress().record_level(FIRST, result)
    assert Progress().result(FIRST) == Result(3, 4, hints=1)


def test_the_next_level_is_the_first_unsolved():
    progress = Progress()
    progress.record_level(FIRST, Result(1, 9))
    progress.record_level(THIRD, Result(3, 1))
    assert (progress.next_level(), progress.stars(campaign().levels)) == (SECOND, 4)


def test_progress_survives_a_change_to_the_level_set():
    Progress().record_level(FIRST, Result(3, 0))
    renamed = replace(FIRST, id="other", puzzle=replace(FIRST.puzzle, name="Other"))
    redrawn = replace(FIRST, puzzle=SECOND.puzzle)
    assert Progress().result(renamed) == Result(3, 0)
    assert Progress().result(redrawn) == Result(3, 0, outdated=True)
    Progress().record_level(redrawn, Result(1, 7))
    assert (Progress().result(redrawn), Progress().result(FIRST)) == (Result(1, 7), Result(3, 0))


def test_two_windows_keep_each_others_results():
    one, other = Progress(), Progress()
    one.record_level(FIRST, Result(3, 0))
    other.record_level(SECOND, Result(2, 2))
    assert Progress().stars([FIRST, SECOND]) == 5


def test_a_damaged_file_is_set_aside_and_the_last_good_one_used(home):
    Progress().record_level(FIRST, Result(3, 0))
    Progress().record_level(SECOND, Result(3, 1))
    path = home / "warehouse-progress.json"
    path.write_text(path.read_text("utf-8").replace('"stars": 3', '"stars": "many"'), "utf-8")
    assert Progress().stars([FIRST, SECOND]) == 3
    assert "many" in (home / "damaged" / path.name).read_text("utf-8")
    assert storage.notices


def test_a_streak_lasts_until_a_whole_day_is_missed():
    progress = Progress()
    for days_ago in (1, 2, 4, 5, 6):
        progress.record_daily(TODAY - timedelta(days_ago), Result(1, 9))
    assert (progress.streak(TODAY), progress.streak(TODAY + timedelta(1)), progress.longest_streak()) == (2, 0, 3)
    progress.record_daily(TODAY, Result(1, 9))
    assert progress.streak(TODAY) == 3


def test_the_best_scores_are_kept_for_each_difficulty():
    progress = Progress()
    for points in range(1, 14):
        progress.record_score("hard", f"run {points}", Score(points, TODAY, 0, "CODE"))
    assert [each.score for each in progress.scores("hard")] == list(range(13, 13 - SCORES_KEPT, -1))
    assert (progress.best("hard"), progress.best("easy")) == (13, 0)
