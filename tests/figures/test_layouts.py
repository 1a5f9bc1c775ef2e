import re
from xml.etree import ElementTree

import pytest

import vuenb

SVG = "{http://www.w3.org/2000/svg}"
T = vuenb.parse('<div><b v-if="a">rankdir=BT</b><i/><u/></div>')


def places(figure, direction, *texts):
    """Where each text is drawn, across the direction in which the tree grows."""
    found = ElementTree.fromstring(figure.svg).iter(f"{SVG}text")
    axis = "x" if direction == "down" else "y"
    return [float(text.get(axis)) for text in found if text.text in texts]


@pytest.mark.parametrize("direction", ["down", "right"])
def test_a_diff_keeps_its_sides_and_children_in_order(direction):
    a, b = vuenb.parse("<p><aa/><bb/></p>"), vuenb.parse("<p><cc/><ee/><ff/></p>")
    figure = vuenb.diff(a, b).graph(direction=direction)
    found = [places(figure, direction, tag)[0] for tag in ("aa", "bb", "cc", "ee", "ff")]
    assert found == sorted(found)


@pytest.mark.parametrize("direction", ["down", "right"])
def test_the_sides_of_a_diff_stay_apart(direction):
    a, b = vuenb.parse("<p><b>" + "<aa/>" * 9 + "</b></p>"), vuenb.parse("<bb/>")
    figure = vuenb.diff(a, b).graph(direction=direction)
    assert max(places(figure, direction, "aa")) < min(places(figure, direction, "bb"))


@pytest.mark.parametrize("direction", ["down", "right"])
def test_roots_are_in_order(direction):
    figure = vuenb.parse("<aa/><bb><i/></bb><cc/>", version="3").graph(direction=direction)
    found = [places(figure, direction, tag)[0] for tag in ("aa", "bb", "cc")]
    assert found == sorted(found)


def without_hash(figure):
    return re.sub(r'data-dot-sha256="\w+"', "", figure.svg)


@pytest.mark.parametrize(
    "turn", [lambda g: g.graph_attr.update(rankdir="LR"), lambda g: g.attr(rankdir="LR")]
)
def test_edges_follow_a_new_rankdir(turn):
    figure = T.graph(direction="down")
    assert "headport=n tailport=s" in figure.dot
    turn(figure.digraph)
    assert "headport=w tailport=e" in figure.digraph.copy().source
    small = vuenb.parse("<p><b/><i/></p>")
    figure = small.graph(direction="down")
    turn(figure.digraph)
    assert without_hash(figure) == without_hash(small.graph(direction="right"))


@pytest.mark.parametrize(("drawable", "edges"), [(T, 4), (vuenb.diff(T, T), 8)])
def test_asking_for_arrowheads_gives_one_to_each_child(drawable, edges):
    figure = drawable.graph(direction="down")
    figure.digraph.edge_attr["arrowhead"] = "normal"
    groups = ElementTree.fromstring(figure.svg).iter(f"{SVG}g")
    assert sum(len(g.findall(f"{SVG}polygon")) for g in groups if g.get("class") == "edge") == edges
