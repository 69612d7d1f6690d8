"""`planner render`, from the command line to the file."""

import base64
import re
import subprocess
import sys
import zlib
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat

from game.core.looks import fonts
from game.planner.picture import bitmaps, paint
from game.planner.picture.shapes import Label
from game.planner.rendering import RenderOptions, render
from tests.conftest import ROOT
from tests.planner.picture.scenes import plan, shapes_of, warehouse_of

RED, BLUE = (255, 0, 0), (0, 0, 255)
STORY = "* Later\n:MOVES:\nselector,location\nFIRST,B1\n:END:\n* Last of all\n:DELETE:\nSPARE\n:END:\n"
PLAN = plan(
    shelves="A[12]|B1#cold,,200,90,100",
    layout="A1 A2\nB1",
    stock="A1,^1:1:1,FIRST#bg=red#lot=1,60,30,40\nA2,^1:1:1,SECOND#bg=blue#lot=2,60,30,40\nA2,^2:1:1,SPARE,60,30,40",
    more=STORY,
)


@pytest.fixture
def draw(werkhaus, tmp_path):
    def draw(name, *options, text=PLAN, status=0):
        (tmp_path / "site.org").write_text(text, encoding="utf-8")
        result = werkhaus("planner", "render", tmp_path / "site.org", "-o", tmp_path / name, *options)
        assert result[0] == status, result[2]
        return result[2] if status else tmp_path / name

    return draw


def colours_in(path):
    with Image.open(path) as image:
        return {colour for count, colour in image.getcolors(1 << 24) if count > 200}


def svg_texts(path):
    return [element.text for element in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


def pdf_streams(path):
    streams = re.findall(rb"stream\r?\n(.*?)endstream", path.read_bytes(), re.DOTALL)
    return b"".join(
        zlib.decompress(base64.a85decode(each.strip(), adobe=True) if each.strip().endswith(b"~>") else each)
        for each in streams
    )


def pdf_pages(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def test_a_png_has_the_plans_colours(draw):
    assert {RED, BLUE} <= colours_in(draw("site.png"))


@pytest.mark.parametrize(("suffix", "tolerance"), [(".png", 0), (".JPG", 2)])
def test_strips_join_into_the_same_picture_as_one_piece(draw, monkeypatch, suffix, tolerance):
    with Image.open(draw("whole.png", "--scale", "1.37")) as whole:
        monkeypatch.setattr(bitmaps, "STRIP_PIXELS", 16 * whole.width)
        with Image.open(draw(f"strips{suffix}", "--scale", "1.37")) as joined:
            assert joined.size == whole.size and whole.height > 100
            assert max(ImageStat.Stat(ImageChops.difference(whole, joined)).mean) <= tolerance


def test_one_file_a_run_at_an_exact_height(draw, tmp_path):
    draw("out/site.png", "--per-run", "--height", "300")
    files = sorted((tmp_path / "out").iterdir())
    assert [file.name for file in files] == ["site-1-A.png", "site-2-B1.png"]
    assert [Image.open(file).height for file in files] == [300, 300]
    assert [RED in colours_in(file) for file in files] == [False, True]


@pytest.mark.parametrize(
    "options", [("--run", "2"), ("--run", "B1"), ("--shelves", "#cold"), ("--shelves", "/B*"), ("--shelves", "FIRST")]
)
def test_draws_only_what_is_chosen(draw, options):
    texts = svg_texts(draw("part.svg", *options))
    assert "FIRST" in texts and "SECOND" not in texts


def test_boxes_outside_the_layout_are_not_lost(draw):
    assert "error" not in svg_texts(draw("site.svg"))
    assert "NEW" in svg_texts(draw("site.svg", text=PLAN + ":BOXES:\nstyle,quantity,l,w,h\nNEW,1,40,30,20\n:END:\n"))


@pytest.mark.parametrize(("step", "on_b1", "spare"), [("2", False, True), ("later", True, True), ("4", True, False)])
def test_draws_an_earlier_step(draw, step, on_b1, spare):
    assert ("FIRST" in svg_texts(draw("b.svg", "--step", step, "--run", "B1"))) == on_b1
    assert ("SPARE" in svg_texts(draw("a.svg", "--step", step))) == spare


def test_highlight_dims_the_rest(draw):
    colours = colours_in(draw("site.png", "--highlight", "#lot=2", "--scale", "1"))
    assert BLUE in colours and RED not in colours


def test_colouring_brings_a_legend_unless_refused(draw):
    assert {"lot", "1", "2"} <= set(svg_texts(draw("site.svg", "--color-by", "lot")))
    assert "lot" not in svg_texts(draw("site.svg", "--colour-by", "lot", "--no-legend"))
    assert {"Volume used", "Empty"} <= set(svg_texts(draw("site.svg", "--fullness")))
    assert "Styles" in svg_texts(draw("site.svg", "--legend"))


def test_the_heading_is_the_plans_title_or_else_its_name(draw):
    assert "site" in svg_texts(draw("out.svg"))
    assert "Our shed" in svg_texts(draw("out.svg", text="#+Title: Our shed\n" + PLAN))


def test_users_text_stays_text_in_svg(draw):
    text = plan(stock="A,^1:1:1,X#title=<b>&amp \x01Café,90,30,40")
    assert "<b>&amp  Café" in svg_texts(draw("site.svg", "--title", "</title><script>", text=text))


def test_a_small_site_is_one_page_of_real_text(draw):
    path = draw("site.pdf", "--paper", "Letter")
    assert pdf_pages(path) == 1 and b"792 612" in path.read_bytes()
    assert b"(SECOND) Tj" in pdf_streams(path)


def test_a_large_site_is_an_overview_and_pages_with_every_label(draw):
    bays = [f"{run}{bay}" for run in "ABC" for bay in range(1, 9)]
    stock = "\n".join(f"{bay},^1:1:1,IN{bay},40,30,30" for bay in bays)
    path = draw(
        "site.pdf",
        text=plan("[ABC][12345678],,400,90,300", "\n".join(" ".join(bays[n : n + 8]) for n in (0, 8, 16)), stock),
    )
    streams = pdf_streams(path)
    assert pdf_pages(path) > 3
    assert all(f"(IN{bay}) Tj".encode() in streams for bay in bays)


@pytest.mark.parametrize("title", ["Ящик", "倉庫", "مخزن"])
def test_a_pdf_keeps_text_in_other_scripts(draw, title):
    streams = pdf_streams(draw("site.pdf", text=plan(stock=f"A,^1:1:1,X#title={title},90,30,40"))).upper()
    assert all(f"{ord(character):04X}".encode() in streams for character in title)


def test_a_pdf_keeps_text_that_no_font_has(draw, monkeypatch):
    monkeypatch.setattr(fonts, "_font_for", lambda character, face: fonts.font_path(face))
    streams = pdf_streams(draw("site.pdf", text=plan(stock="A,^1:1:1,X#title=倉庫,90,30,40")))
    assert b"/ActualText <FEFF50095eab>" in streams


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--run", "B2"), "there is no run `B2`"),
        (("--shelves", "A3"), "no shelf matches `A3`"),
        (("--colour-by", "lott"), "did you mean `lot`?"),
        (("--highlight", "^[lot"), "--highlight"),
        (("--label", "${stlye}"), "--label:1:"),
        (("--step", "99"), "go from 1 to 4"),
        (("--scale", "100"), "the limits are"),
    ],
)
def test_a_bad_option_is_explained_and_spares_the_old_file(draw, tmp_path, options, message):
    (tmp_path / "site.png").write_text("mine", "utf-8")
    assert message in draw("site.png", *options, text=PLAN.replace("200,90,100", "900,90,100"), status=1)
    assert (tmp_path / "site.png").read_text("utf-8") == "mine"


def test_wrong_usage_and_unwritable_files(draw):
    assert "must end in" in draw("site.gif", status=2)
    assert "not a number" in draw("site.png", "--scale", "nan", status=2)
    assert "cannot write" in draw("site.org/site.png", status=1)


@pytest.mark.parametrize("wrong", [{"paper": "a5"}, {"fullness": "weight"}, {"scale": 0}, {"height": -1}])
def test_the_options_refuse_what_cannot_be(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        RenderOptions(**wrong)


def test_lists_runs_and_steps(werkhaus, tmp_path):
    (tmp_path / "site.org").write_text(PLAN, "utf-8")
    status, out, _ = werkhaus("planner", "render", tmp_path / "site.org", "--list")
    assert status == 0 and re.search(r"2  B1\n", out) and re.search(r"3  Later > ", out)


def test_progress_rises_to_the_end(tmp_path):
    calls = []
    render(
        warehouse_of(PLAN), tmp_path / "a.png", RenderOptions(per_run=True, scale=1), lambda *call: calls.append(call)
    )
    assert calls == sorted(calls) and len(calls) > 2 and calls[-1][0] == calls[-1][1]


def test_only_bitmaps_need_pygame_and_it_keeps_quiet(tmp_path):
    (tmp_path / "site.org").write_text(PLAN, "utf-8")
    script = (
        "import os, sys; os.environ.pop('PYGAME_HIDE_SUPPORT_PROMPT'); from game.cli import main\n"
        "for kind in ('svg', 'png'):\n"
        "    main(['planner', 'render', sys.argv[1], '-o', f'{sys.argv[1]}.{kind}']); print('pygame' in sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, tmp_path / "site.org"], cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert done.stdout.splitlines()[1::2] == ["False", "True"], done.stderr


def test_nearly_every_label_of_a_real_site_is_readable_by_default(shared, werkhaus, tmp_path, monkeypatch):
    sizes = []

    def measure(drawing, background, scale, pixels):
        sizes[:] = sizes or [label.size * scale for label in shapes_of(drawing, Label, scale)]
        return bytearray(3 * pixels[2] * pixels[3])

    monkeypatch.setattr(paint, "paint_strip", measure)
    plan_file = shared / "planner/real/stock-4300/plan.org"
    assert werkhaus("planner", "render", "--dialect", "whp", plan_file, "-o", tmp_path / "site.png")[0] == 0
    assert len(sizes) > 6000 and sum(size >= 8 for size in sizes) > 0.9 * len(sizes)


@pytest.mark.parametrize(
    ("option", "title"), [(["--fullness"], "Volume used"), (["--fullness-by", "length"], "Length used")]
)
def test_fullness_may_be_asked_for_before_the_plan(werkhaus, tmp_path, option, title):
    (tmp_path / "site.org").write_text(PLAN, encoding="utf-8")
    assert werkhaus("planner", "render", *option, tmp_path / "site.org", "-o", tmp_path / "site.svg")[0] == 0
    assert title in svg_texts(tmp_path / "site.svg")
