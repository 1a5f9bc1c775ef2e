import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

import vuenb
from vuenb.cli import main
from vuenb.figures.railroad_tracks import Railroad
from vuenb.syntax.vue2.patterns import GROUP_NAMES


@pytest.mark.parametrize("name", GROUP_NAMES)
def test_each_diagram_fits_a_page_and_names_its_groups(name, words, latin_font):
    figure = vuenb.pattern(name).graph()
    assert figure.size[0] <= 880
    for number, group in enumerate(GROUP_NAMES[name], 1):
        assert f"{number} {group}" in words(figure)


def reached(tracks):
    """The points that lit tracks join to the start."""
    points, left = {(0, 0)}, [{(round(x), round(y)) for x, y in t.points[::3]} for t in tracks]
    while joined := [track for track in left if track & points]:
        points = points.union(*joined)
        left = [track for track in left if track not in joined]
    return points, left


@pytest.mark.parametrize(
    ("name", "subject", "lit"),
    [
        ("attribute", "a='b'", ["^", r"""[^\s"'<>\/=]""", "=", "'", "[^']", "'"]),
        ("slotRE", "v-slot", ["^", "v-slot", "$"]),
        ("startTagClose", " a", ["^", r"\s"]),
    ],
)
def test_the_lit_track_is_one_way_through_the_pieces_that_matched(name, subject, lit):
    found = vuenb.pattern(name).match(subject)
    layout = Railroad(found.pattern._regex.root, found._walk.visits, lambda _: 20, 300)
    done = [stop for stop in layout.stops if stop.progress.done and not stop.piece.children]
    assert [stop.piece.source for stop in done] == lit
    tracks = [track for track in layout.tracks if track.is_lit]
    tracks += [
        tracks[0]._replace(points=[(s.x + x, s.y + 11) for x in (0, 0, 20, 20)]) for s in done
    ]
    points, apart = reached(tracks)
    assert apart == []
    assert (layout.end in points) == found.matched


def test_a_failure_is_marked_and_told(words, latin_font, tmp_path):
    figure = vuenb.pattern("forAliasRE").match("<b> i<").graph(theme="print")
    assert words(figure).count("✗") == 1
    assert "The piece “in” refuses “<”." in words(figure)
    assert figure.save(tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    assert figure.save(tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_the_command_draws_a_pattern_and_a_step(tmp_path):
    source, drawn = tmp_path / "a.html", tmp_path / "a.svg"
    source.write_text("<p a>")
    command = ["draw", "-o", str(drawn), "--kind", "pattern"]
    assert main([*command, "--pattern", "dirRE", "--version", "2.5", "--subject", "#a"]) == 0
    assert vuenb.pattern("dirRE", version="2.5").match("#a").graph().is_saved_in(drawn)
    assert main([*command, str(source), "--step", "0"]) == 0
    assert vuenb.pattern(vuenb.read(source).trace[0]).graph().is_saved_in(drawn)
    assert main(command) == 2


def test_auto_has_a_dark_colour_for_every_light_one():
    template = vuenb.parse('<p v-if="a">{{ b }}<x-y/></b></p>')
    for drawn in (template, template.trace, vuenb.pattern(template.trace[0])):
        svg = drawn.graph(theme="auto").svg
        ElementTree.fromstring(svg)
        swapped = set(re.findall(r":where\(\S+ \[(.*?)\]\)", svg))
        assert swapped == set(re.findall(r' ((?:fill|stroke)="(?!none)[^"]+")', svg))
        assert "light-dark" not in drawn.graph().svg


@pytest.mark.parametrize("theme", ["light", "auto", "dark", "print"])
def test_in_a_notebook_light_follows_the_page(theme):
    data, _ = vuenb.parse("<p/>").graph(theme=theme)._repr_mimebundle_()
    assert data["image/svg+xml"].count("<style>") == (theme in ("light", "auto"))


def test_a_png_keeps_its_colours_and_its_transparency(latin_font):
    figure = vuenb.pattern("onRE").graph()
    assert Image.open(io.BytesIO(figure.png())).convert("RGBA").getpixel((1, 1)) == (255,) * 4
    figure.digraph.graph_attr["bgcolor"] = "transparent"
    assert Image.open(io.BytesIO(figure.png())).convert("RGBA").getpixel((1, 1))[3] == 0
