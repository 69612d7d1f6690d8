"""Makes up a warehouse of any size, worked on as a real one is, for the benchmarks."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.costs import SHARED
from game.core.chance import Chance

REAL_PLANS = SHARED / "planner" / "real"
"""The original planner's own warehouses, which are measured too if they are here."""
AISLES_PER_UNIT = 10
STYLES_PER_AISLE = 15
_COLOURS = ("BLK", "BLU", "GRN", "RED", "WHT")
_SIZES = ("58,37,31", "64,37,30", "50,46,38", "43,30,26", "69,42,38", "56,26.5,34")


def made_up_plan(units: int) -> str:
    """One unit is 500 shelves, 7,500 boxes and about 5,000 rows. All three grow in step."""
    aisles = [f"A{number:04d}" for number in range(units * AISLES_PER_UNIT)]
    lines = [
        "#+DIALECT: whp",
        ":Shelves:\nname,comment,length,width,height,type,bottom",
        "error,,4000,100,1200,rack,0\npending,,4000,100,1200,rack,0",
    ]
    for aisle in aisles:
        lines.append(f"{aisle}.[0123456789]/1#floor#aisle={aisle},,270,110,120;140,rack,10")
        lines.append(f"{aisle}.[0123456789]/[2345#top],,{{%1}},{{%1}},110,rack,{{%-:top}}+10")
    lines.append(":Layout:")
    lines += [" ".join(f"{aisle}.{bay}/*" for bay in range(10)) for aisle in aisles]
    for number, aisle in enumerate(aisles):
        lines += _work_on(aisle, [f"S{number:04d}{style:03d}" for style in range(STYLES_PER_AISLE)])
    return "\n".join([*lines, ":END:\n"])


def made_up_file(folder: Path, units: int = 1) -> Path:
    path = folder / f"site-{units}.org"
    path.write_text(made_up_plan(units), encoding="utf-8")
    return path


def _work_on(aisle: str, styles: list[str]) -> Iterator[str]:
    chance = Chance(1, aisle)
    sizes = {style: _SIZES[chance.below(len(_SIZES))] for style in styles}
    yield f"* Aisle {aisle}\n:Orientations:\nstock_id,orientation"
    yield from (f"{style}/{aisle}.*/1,2=|" for style in styles[::3])
    yield ":Boxes_new:\nstyle,quantity,l,w,h"
    for style in styles:
        for index in range(25):
            yield f"{style}-{_COLOURS[index % 5]}#lot={style}.{index // 5}#barcode={style}{index},2,{sizes[style]}"
    yield ":Clones_ghost:\nstock_id,quantity,tag"
    yield from (f"{style}^1,2," for style in styles)
    yield ":MAT_placed:\nstock_id,location"
    for bay, style in enumerate(styles):
        yield f"{style}^3,^{aisle}.{bay % 10}/[12]#-new#pick=$n[%02d]"
        yield f"{style}#new,{aisle}.{bay % 10}/[345] {aisle}.*/*#-new#home=${{shelfname}}"
    yield ":Tags:\nstock_id,tag"
    yield from (f"#lot={style}.{chance.below(5)},dead" for style in styles)
    yield f"/#aisle={aisle}#floor,counted\n{styles[0][:5]}*#'RED,bg=red"
    yield ":Rearrange:\nboxes,actions"
    yield from (f"{style},/{aisle}.*/[345] > {aisle}.*/[12]" for style in styles)
    yield ":Delete:"
    yield from (f"{style}#ghost" for style in styles)
    yield f":Moves:\nstock_id,location\n{styles[1]}#dead,pending\n#lot={styles[2]}.0,%{aisle}.*/5"
