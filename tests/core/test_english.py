from game.core.english import capitalised, counted, listed, ordinal


def test_counts_agree_with_their_nouns():
    assert [counted(count, "box", "boxes") for count in (0, 1, 4298)] == ["0 boxes", "1 box", "4,298 boxes"]


def test_lists_of_any_length():
    assert [listed("abc"[:length]) for length in (1, 2, 3)] == ["a", "a and b", "a, b and c"]


def test_ordinals_know_the_teens():
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 13, 21, 112))) == "1st 2nd 3rd 4th 11th 13th 21st 112th"


def test_capitalising_keeps_names():
    assert capitalised("buy Heavy II") == "Buy Heavy II"
