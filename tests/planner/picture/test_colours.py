import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.looks.light import contrast
from game.planner.model.colours import ink_on, palette, read_colour, read_rings, to_hex, unknown_colours
from game.planner.picture.look import DARK, LIGHT


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("f80", "#ff8800"),
        ("1A2b3C", "#1a2b3c"),
        ("LightSlateGray", "#778899"),
        ("__wheat", "#f5deb3"),
        ("Paired12-11", "#ffff99"),
        ("Accent7-6", "#f0027f"),
        ("Set13-2", "#377eb8"),
        ("YlGn9-8", "#006837"),
        ("Paired12-13", "#a6cee3"),
        ("d3Colors1-2", "#ff7f0e"),
        ("d3Colors21-1", "#aec7e8"),
        ("d3Colors44-6", "#3182bd"),
        ("d3Colors41-1", "#9c9ede"),
        ("rybColor-25", "#ff0000"),
        ("wheel24-13", "#00cc00"),
    ],
)
def test_reads_every_way_of_writing_a_colour(text, expected):
    assert to_hex(read_colour(text)) == expected


@pytest.mark.parametrize("text", ["", "_", "SIY", "12345", "Paired13-1", "Paired12", "Set12-1", "red;blue"])
def test_anything_else_is_no_colour(text):
    assert read_colour(text) is None


@pytest.mark.parametrize(("scheme", "largest"), [("Dark2", 8), ("Greys", 9), ("Spectral", 11), ("Set3", 12)])
def test_a_scheme_comes_in_every_size(scheme, largest):
    assert [len(palette(f"{scheme}{size}")) for size in range(3, largest + 1)] == list(range(3, largest + 1))


def test_the_plans_names_come_first_and_may_differ_in_case():
    names = {"red": "00f", "Good": "green"}
    assert [read_colour(text, names) for text in ("red", "_Good", "GOOD")] == [(0, 0, 255), (0, 128, 0), (0, 128, 0)]


def test_blends_in_linear_light_with_underscores_for_weight():
    assert read_rings(["black", "white"]) == ((188, 188, 188),)
    assert read_rings(["red", "white", "_white", "nonsense"]) == ((255, 213, 213),)


def test_parts_after_a_slash_blend_apart():
    assert read_rings(["black/red/blue", "white/red"]) == ((188, 188, 188), (255, 0, 0), (0, 0, 255))


def test_names_the_parts_that_are_no_colour():
    assert unknown_colours(["red/bleu", "_white", "ours"], {"ours": "fff"}) == ["bleu"]


@given(st.tuples(*[st.integers(0, 255)] * 3), st.sampled_from([0.0, 0.1, 0.5, 0.6]))
def test_text_meets_wcag_aa_on_any_fill(fill, softness):
    assert contrast(ink_on(fill, softness), fill) >= 4.5


@pytest.mark.parametrize("inks", [LIGHT, DARK])
def test_the_canvas_text_meets_wcag_aa(inks):
    assert all(
        contrast(ink, ground) >= 4.5 for ink in (inks.text, inks.soft_text) for ground in (inks.canvas, inks.card)
    )
