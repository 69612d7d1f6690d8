import pytest

from game.planner.picture.shapes import Area
from tests.planner.document.plans import DIALECT, PLAN


class Planner:
    """The planner open on a plan, and the gestures that its tests share."""

    def __init__(self, driver, path):
        self.driver, self.path = driver, path

    def open(self, text=DIALECT + PLAN):
        self.path.write_text(text, encoding="utf-8")
        self.driver.drop_file(self.path)
        self.driver.settle()
        self.scene = self.driver.scene
        return self

    def save(self, text, path=None):
        """As an editor would, and wait for the window to notice."""
        (path or self.path).write_text(text, encoding="utf-8")
        for _ in range(3):
            self.driver.frame(0.2)
        self.driver.settle()

    @property
    def viewing(self):
        return self.scene.viewing

    def shelf(self, name):
        return self.viewing.warehouse.shelf(name)

    def box(self, name):
        return next(box for box in self.viewing.warehouse.boxes.values() if box.name == name)

    def names_on(self, shelf):
        return sorted(box.name for box in self.shelf(shelf).boxes.values())

    def at(self, name):
        """A point on the map: the middle of a box, or the bar of a shelf."""
        if self.viewing.warehouse.shelves_called(name):
            area = self.viewing.area_of(self.shelf(name))
            return self.scene.map.rect_of(Area(area.x, area.bottom - 10, area.width, 5)).center
        return self.scene.map.rect_of(self.viewing.area_of(self.box(name))).center

    def rows(self, key):
        rows = self.driver.widget(key)
        return [rows.describe(item) for item in rows.items]

    def click_row(self, key, text):
        rows, index = self.driver.widget(key), [row.text for row in self.rows(key)].index(text)
        rows.reveal(index)
        self.driver.click(rows.row_rect(index))

    def search(self, text):
        self.driver.key("/")
        self.driver.type(text)

    def choose_file(self, path):
        self.driver.key("mod+a")
        self.driver.type(str(path))
        self.driver.key("enter")
        self.driver.settle()


@pytest.fixture
def closed_planner(driver, tmp_path):
    driver.app.change_settings(animation_speed=0)
    return Planner(driver, tmp_path / "site.org")


@pytest.fixture
def planner(closed_planner):
    return closed_planner.open()
