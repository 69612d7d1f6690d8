from typing import get_args

import pytest

from game.core.looks.fonts import IN_EVERY_FACE, Face, font_path, has_glyph


@pytest.mark.parametrize("face", get_args(Face))
def test_every_face_has_the_signs_that_are_not_looked_up(face):
    assert [sign for sign in IN_EVERY_FACE if not has_glyph(font_path(face), sign)] == []


def test_a_damaged_or_missing_font_has_no_characters(tmp_path):
    (tmp_path / "torn.ttf").write_bytes(font_path().read_bytes()[:40])
    assert (has_glyph(tmp_path / "torn.ttf", "a"), has_glyph(tmp_path / "none.ttf", "a")) == (False, False)
