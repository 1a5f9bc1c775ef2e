"""What Vue drops, ignores or implies is drawn as such."""

import pytest

import vuenb
from vuenb.figures.ghosts import with_ghosts
from vuenb.syntax.nodes import Element
from vuenb.syntax.trace.fates import Fates
from vuenb.syntax.trace.pieces import pieces


def fates(source, **options):
    t = vuenb.parse(source, **options)
    fate_of = Fates(t.tree, t.steps).of
    found = pieces(t.steps, t.trace.indices)
    return [(t.text[p.start : p.end], fate_of(p).words) for p in found if fate_of(p).words]


@pytest.mark.parametrize("version", ["2.5", "2.6", "2.7"])
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<p>a <b>c</b> <i/> {{ d }}</p>", []),
        ("<p>\n<b/>\t</p>", [("\n", "dropped"), ("\t", "dropped")]),
        ("<p>a</b>c</p>", [("</b>", "ignored")]),
        ("<p>a</p></b>", [("</b>", "ignored")]),
        ("<p>a</b>", [("</b>", "ignored")]),
        ("<p></b>a", [("</b>", "ignored")]),
        ("<p><b>a</p>", [("</p>", "implies </b>")]),
        ("<p><a><b><i></p>", [("</p>", "implies 3 end tags")]),
        ("<pre>\na</pre>", [("\n", "dropped")]),
    ],
)
def test_each_piece_says_what_came_of_it(source, expected, version):
    assert fates(source, version=version) == expected


def test_the_fates_that_depend_on_options(words):
    source = "<b><p><div></div></p><!--c--></b>"
    implied = [(">", "implies </p>"), ("</p>", "implies <p>")]
    assert fates(source) == [*implied, ("<!--c-->", "dropped")]
    assert fates(source, expect_html=False, comments=True) == []
    assert "implies </p>" in words(vuenb.parse(source).trace.graph(), "node")


@pytest.mark.parametrize("direction", ["down", "outline"])
def test_dropped_elements_are_ghosts(words, direction):
    figure = vuenb.parse("<p><div>a</div></p>").graph(direction=direction)
    ghosts = [ghost.replace(" ", "") for ghost in words(figure, "dropped")]
    assert sorted(ghosts) == ['"a"', "<div>dropped⚠multiple-roots", "<p>implieddropped"]
    assert figure.title.endswith("with 1 element")


def test_a_ghost_adopts_no_node_of_the_tree():
    t = vuenb.parse('<u><a v-if="a"/><style></style><b v-else/></u>')
    drawn = [(visit.node.tag, visit.depth) for visit in with_ghosts(t.tree).visits]
    assert drawn == [("u", 0), ("a", 1), ("b", 2), ("style", 1)]


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
def test_ghosts_add_every_missing_tag_and_move_nothing(recorded, version):
    for case in recorded:
        t = vuenb.parse(case["source"], version=version)
        visits, ghosts = with_ghosts(t.tree)
        assert [visit for visit in visits if visit.node not in ghosts] == t.walk()
        tags = {visit.node.source.index for visit in visits if isinstance(visit.node, Element)}
        assert len(tags) == len(t.tree.recording.tags), case["source"]
