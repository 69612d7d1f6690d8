"""A supplier's packing list, dropped on the planner."""

import tempfile
from pathlib import Path

from game.planner.picture.examples import EXAMPLES
from tools.driver import Driver

PACKING_LIST = """Packing list for May
Item no.,Description,Colour,Qty (pcs),Pcs/ctn,Ctns,Carton size (mm),G.W. (kg),Unit price
MUG-XL,Stoneware mug,blue,480,24,20,600 x 400 x 350,12.5,1.20
JUG-2L,Glass jug with lid,clear,120,12,10,450 x 300 x 300,9,3.10
TRAY-40,Bamboo tray,natural,300,50,6,520 x 380 x 250,14,2.00
BOWL-18,Cereal bowl,white,288,36,8,400 x 400 x 300,15.5,0.95
Total,,,1188,,44,,,
"""


def take(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as downloads:
        (path := Path(downloads, "packing list.csv")).write_text(PACKING_LIST, "utf-8")
        driver = Driver((1280, 720))
        for dropped in (EXAMPLES[0].path, path):
            driver.drop_file(dropped)
            driver.settle()
        driver.screenshot(folder / "planner-list.png")
        driver.close()
