import base64
import os
import pickle
import struct
import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree

import graphviz
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

import vuenb
from vuenb.figures.engine import render
from vuenb.figures.palette import THEMES

SOURCE = '<div id="a"><p v-if="b">1<2</p><p v-else>{{ c }}</p><b></div>'


def all_kinds(theme="light"):
    t = vuenb.parse(SOURCE)
    return [
        t.graph(theme=theme),
        t.graph(direction="outline", theme=theme),
        t.trace.graph(theme=theme),
        t.trace[8].graph(theme=theme),
        vuenb.diff(t, vuenb.parse("<div/>")).graph(theme=theme),
        vuenb.flowchart(t, theme=theme),
    ]


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)


@pytest.mark.parametrize("theme", THEMES)
def test_every_kind_is_a_described_figure_that_fits_a_page(theme, capfd):
    for figure in all_kinds(theme):
        assert isinstance(figure.digraph, graphviz.Digraph)
        root = ElementTree.fromstring(figure.svg)
        assert root.get("role") == "img"
        assert root.get("data-dot-sha256") == figure.hash
        assert len(root.find("{*}desc").text) > 20
        assert root.find("{*}g/{*}polygon").get("fill") == THEMES[theme].background
        assert figure.size[0] <= 920
    assert capfd.readouterr().err == ""


def test_saves_each_format(latin_font, tmp_path):
    figure = vuenb.parse(SOURCE).graph()
    starts = {"a.svg": b"<svg", "a.PNG": b"\x89PNG", "a.pdf": b"%PDF", "new/a.dot": b"digraph"}
    for name, start in starts.items():
        assert figure.save(tmp_path / name).read_bytes().startswith(start)
    with pytest.raises(ValueError, match=r"\.svg, \.png"):
        figure.save(tmp_path / "a.jpg")
    assert not (tmp_path / "a.jpg").exists()


def test_dpi_sets_a_pngs_pixels_and_its_printed_size(latin_font):
    figure = vuenb.parse(SOURCE).graph()
    png = figure.png(288)
    assert struct.unpack(">I", png[16:20])[0] == pytest.approx(figure.size[0] * 3, abs=4)
    assert struct.unpack_from(">I", png, png.index(b"pHYs") + 4)[0] == 11339
    with pytest.raises(vuenb.LimitError, match="use a dpi of"):
        figure.png(100_000)
    with pytest.raises(ValueError, match="dpi takes"):
        figure.png(0)


def test_restyling_shows_and_changes_the_hash(tmp_path):
    figure = vuenb.parse(SOURCE).graph()
    file = figure.save(tmp_path / "a.svg")
    assert figure.is_saved_in(file)
    figure.digraph.graph_attr["bgcolor"] = "#123456"
    assert "#123456" in figure.svg
    assert not figure.is_saved_in(file)
    assert pickle.loads(pickle.dumps(figure)).svg == figure.svg


def test_another_process_with_no_dot_draws_the_same_bytes_in_silence():
    code = (
        "import sys, vuenb; assert not {'graphviz', 'pygraphviz'} & set(sys.modules);"
        f"t = vuenb.parse({SOURCE!r}); sys.stdout.buffer.write(t.graph().svg.encode())"
    )
    done = python(code, PATH="", PYTHONHASHSEED="7")
    assert (done.stdout.decode(), done.stderr) == (all_kinds()[0].svg, b"")


def test_a_notebook_gets_a_png_to_fall_back_on(latin_font):
    data, _ = vuenb.parse(SOURCE).graph()._repr_mimebundle_(include=None, exclude=None)
    assert data["image/svg+xml"].startswith("<svg")
    assert base64.b64decode(data["image/png"]).startswith(b"\x89PNG")


def test_a_character_with_no_font_is_refused_except_in_svg(tmp_path):
    figure = vuenb.parse("<p>\U0005abcd</p>").graph()  # Unassigned, so no font has it.
    for name in ("a.png", "a.pdf"):
        with pytest.raises(vuenb.FontError, match=r"U\+5ABCD.*Install"):
            figure.save(tmp_path / name)
    assert list(tmp_path.iterdir()) == []
    assert list(figure._repr_mimebundle_()[0]) == ["image/svg+xml"]


def test_chinese_is_drawn_with_a_font_that_has_it(chinese_font):
    pdf = vuenb.parse("<p>中文</p>").graph().pdf()
    assert len(pdf) > len(vuenb.parse("<p>ab</p>").graph().pdf()) + 500  # A second font is in it.


def test_chinese_in_a_png_is_as_sharp_as_graphviz_paints_it(chinese_font):
    figure = vuenb.parse("<p>中文</p>").graph()
    ours = Image.open(BytesIO(figure.png(96)))
    assert ours.tobytes() == Image.open(BytesIO(render(figure.dot, "png", 96))).tobytes()
    assert ours.info["dpi"] == pytest.approx((96, 96), abs=0.1)


def test_an_emoji_in_a_pdf_has_pixels_enough_for_print():
    figure = vuenb.parse("<p>🦄</p>").graph()
    try:
        page = PdfReader(BytesIO(figure.pdf())).pages[0]
    except vuenb.FontError:
        pytest.skip("No font has emoji.")
    assert min(each.image.width for each in page.images) > 100
    assert page.mediabox.width == pytest.approx(figure.size[0] * 72 / 96, abs=1)


def test_without_a_chinese_font_the_error_names_one(monkeypatch):
    from vuenb.figures import fonts

    others = [path for path in fonts._font_files() if ord("中") not in fonts._code_points(path)]
    monkeypatch.setattr(fonts, "_font_files", lambda: others)
    with pytest.raises(vuenb.FontError, match="fonts-noto-cjk"):
        vuenb.parse("<p>中文</p>").graph().png()


def luminance(colour):
    channels = [value / 255 for value in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_wcag_aa_contrast_on_every_fill(theme):
    for hue in (*theme.groups, theme.red, theme.grey):
        for ink in (hue.ink, theme.text, theme.muted):
            for ground in (hue.fill, theme.background):
                dark, light = sorted([luminance(ink), luminance(ground)])
                assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)


def test_the_default_dpi_gives_way_for_a_very_tall_figure(latin_font):
    figure = vuenb.parse("<p>" + "<b/>" * 600 + "</p>").graph(max_nodes=None, direction="outline")
    assert figure.size[1] * 2 > 32_767
    assert 30_000 < int.from_bytes(figure.png()[20:24]) <= 32_767


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_png_shows_what_graphviz_itself_paints(latin_font, theme):
    figure = vuenb.parse(SOURCE).graph(theme=theme)
    ours = Image.open(BytesIO(figure.png()))
    theirs = Image.open(BytesIO(render(figure.dot, "png", 192))).convert("RGBA")
    assert ours.size == theirs.size
    assert ours.getchannel("A").getextrema() == (255, 255)
    # The two place a letter within a pixel differently, so squares of pixels are compared.
    apart = ImageChops.difference(ours.reduce(16), theirs.reduce(16))
    assert max(high for _, high in apart.getextrema()) < 24
