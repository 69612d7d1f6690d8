"""What must hold on each screen that the tour reaches."""

import pytest

from game.ui.widgets.widget import Area, Widget
from tools.tour import AREAS, tour

# The card that it stands on does the same, or each card has controls of its own.
DOUBLES = {"enter warehouse", "enter werks", "enter planner", "all levels", "hand"}
# Only its scroll bar takes a press, and it scrolls to the field that has the focus.
SCROLLS = {"racks"}


def takes_clicks(widget):
    acts = widget._action if isinstance(widget, Area) else type(widget).activate is not Widget.activate
    return acts or any(getattr(type(widget), name) is not getattr(Widget, name) for name in ("on_press", "on_release"))


@pytest.mark.parametrize("area", AREAS)
def test_tab_or_a_shortcut_reaches_whatever_can_be_clicked(driver, area, tmp_path):
    driver.paint = False
    for name in tour(area, driver, tmp_path):
        scene = driver.scene
        wanted = {widget.key for widget in scene.widgets if takes_clicks(widget) and not widget.shortcuts}
        reached, focus = DOUBLES | SCROLLS, scene.widgets.focus_key
        for _ in range(sum(widget.focusable for widget in scene.widgets)):
            driver.key("tab")
            reached.add(scene.widgets.focus_key)
        assert not wanted - reached, name
        scene.focus(focus)
