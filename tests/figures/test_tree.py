import inspect
import random
import re

import pytest

import vuenb

T = vuenb.parse(
    '<div id="app"><!--note--><p v-if="a" class="x">one</p><p v-else-if="b">{{ two }}</p>'
    '<i v-else @click.stop="go"/><MyList><template #row="r"><b>3</template></MyList></p></div><hr>',
    comments=True,
)


@pytest.mark.parametrize("direction", ["auto", "down", "right", "outline", "LR"])
def test_draws_the_whole_ast(words, direction):
    figure = T.graph(detail="tags", direction=direction)
    assert sorted(words(figure, "edge")) == ["#row r", "v-else", "v-else-if b", "v-if a"]
    assert sorted(text.replace(" ", "") for text in words(figure, "element")) == sorted(
        ["<div>", "<p>", "<p>", "<i>", "<MyList>", "<template>", "<b>⚠unclosed-tag", "<p>implied"]
    )
    assert sorted(words(figure, "text")) == ['"3"', '"one"']
    assert words(figure, "expression") == ["{{ two }}"]
    assert words(figure, "comment") == ["<!--note-->"]
    assert f"multiple-roots at 1:{T.source.index('<hr>') + 1}: <hr>" in words(figure)


def test_details(words):
    assert 'class="x"' not in words(T.graph(detail="tags"))
    assert 'class="x"' in words(T.graph())
    assert "staticClass: '\"x\"'" in words(T.graph(detail="fields"))
    with pytest.raises(vuenb.VersionError):
        T.reparse(version="3").graph(detail="fields")


def test_the_branches_that_vue_makes_of_an_input_are_labelled(words):
    figure = vuenb.parse('<p><input :type="k" v-model="v"></p>').graph()
    assert words(figure, "edge") == ["v-if (k)==='checkbox'", "v-else-if (k)==='radio'", "v-else"]


@pytest.mark.parametrize(
    ("selector", "tags"),
    [
        ("#app > i", ["<i>"]),
        ("p.x + p", ["<p>"]),
        ("[@click.stop=go]", ["<i>"]),
        (r"[\@click\.stop]", ["<i>"]),
        ("[#row]", ["<template>"]),
        ("my-list, MyList b", ["<MyList>", "<b>"]),
        (":root", ["<div>"]),
        ("body, table, [:root]", []),
    ],
)
def test_highlight(words, selector, tags):
    found = words(T.graph(highlight=selector), "highlighted")
    assert [text[: text.index(">") + 1] for text in found] == tags


def test_selectors_see_vues_tree_not_a_browsers(words):
    t = vuenb.parse("<table><my-row/><tr/></table>")
    assert words(t.graph(highlight="table > *"), "highlighted") == ["<my-row>", "<tr>"]


def test_subtree_and_depth(words):
    figure = T.graph(subtree="my-list", depth=1, detail="tags")
    assert words(figure, "node") == ["<MyList>", "<template>", "… 2 nodes, 1 marked"]
    assert words(T.graph(subtree=T.root.children[0]), "node") == ["<!--note-->"]


def test_the_tree_so_far(words):
    t = vuenb.parse("<ul><li>a</li><li>b</li></ul>")
    step = next(step for step in t.trace if step.kind == "chars")
    assert words(t.graph(at=step), "node") == ["<ul>open", "<li>open", '"a"']
    assert words(t.graph(at=0), "node") == ["no nodes"]
    assert words(t.graph(at=-1), "node") == words(t.graph(), "node")


def test_the_optimized_tree(words):
    figure = vuenb.compile("<div><p><b>a</b></p><i>{{ b }}</i></div>").graph()
    assert words(figure, "element") == ["<div>", "<p>hoisted root", "<b>static", "<i>"]


def random_tree(chance, elements):
    source, depth = ["<div>"], 0
    for _ in range(elements - 1):
        source.append(
            f'<x-y class="{"w" * chance.randint(0, 90)}" v-if="{"c" * chance.randint(1, 90)}">'
        )
        source.append("字" * chance.choice([0, 0, 3, 90]))
        closed = chance.randint(0, min(depth + 1, 2))
        source.append("</x-y>" * closed)
        depth += 1 - closed
    return vuenb.parse("".join(source) + "</x-y>" * depth + "</div>")


@pytest.mark.parametrize("elements", [2, 3, 4, 6, 10, 100])
def test_the_default_fits_a_page_with_every_element(words, elements):
    for seed in range(3):
        figure = random_tree(random.Random(seed), elements).graph()
        assert figure.size[0] <= 1000
        assert len(words(figure, "element")) == elements


@pytest.mark.parametrize(
    "source",
    ["<ul>" + "<li><b>x</b></li> " * 3000 + "<hr></ul>", "<b>" * 510 + "x" * 99 + "</b>" * 510],
    ids=["wide", "deep"],
)
def test_a_huge_tree_folds_and_accounts_for_every_node(words, source):
    t = vuenb.parse(source)
    figure = t.graph(highlight="hr")
    drawn = len(words(figure, "node")) - len(words(figure, "fold"))
    left_out = re.findall(r"([\d,]+) (?:folded|whitespace) node", words(figure))
    assert drawn <= 300
    assert drawn + sum(int(count.replace(",", "")) for count in left_out) == len(t.walk())
    assert len(words(figure, "highlighted")) == source.count("<hr>")
    assert figure.size[0] <= 1000


def test_a_template_with_no_element(words):
    assert "no-root-element" in words(vuenb.parse("just text").graph())
    assert words(vuenb.parse("").graph(), "node") == ["no nodes"]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"hilight": "p"}, TypeError, "Did you mean 'highlight'"),
        ({"theme": "drak"}, ValueError, "Did you mean 'dark'"),
        ({"detail": "attribute"}, ValueError, "Did you mean 'attributes'"),
        ({"direction": "up"}, ValueError, "'down', 'right', 'outline'"),
        ({"depth": -1}, ValueError, "whole number from 0"),
        ({"max_nodes": "9"}, ValueError, "whole number from 1"),
        ({"highlight": "p["}, ValueError, "not a CSS selector"),
        ({"highlight": 3}, TypeError, "CSS selector, a node"),
        ({"highlight": vuenb.parse("<a/>").root}, ValueError, "not in this template"),
        ({"subtree": "nav"}, ValueError, "matches no element"),
        ({"at": 9999}, IndexError, "no step 9999"),
        ({"at": vuenb.parse("<a/>").trace[0]}, ValueError, "another parse"),
    ],
)
def test_mistakes_are_explained(options, error, message):
    with pytest.raises(error, match=message):
        T.graph(**options)


def test_the_options_can_be_completed():
    assert {"detail", "at", "theme"} <= set(inspect.signature(T.graph).parameters)


def test_a_diffs_outlines_keep_counterparts_level():
    a, b = vuenb.parse("<p><a/><a/><u/><s/></p>"), vuenb.parse("<p><u/><b/><b/><b/><s/></p>")
    svg = vuenb.diff(a, b).graph(direction="outline").svg
    for tag in "us":
        left, right = re.findall(rf' y="([-\d.]+)"[^>]*>{tag}</text>', svg)
        assert left == right


def test_a_diff_shows_what_differs_however_far_along_it_is(words):
    many = " ".join(f"a{n}" for n in range(20))
    source = f'<p {many} class="{"long " * 30}%s">{"text " * 30}%s</p>'
    a, b = vuenb.parse(source % ("red", "one")), vuenb.parse(source % ("blue", "two"))
    shown = words(vuenb.diff(a, b).graph())
    assert all(word in shown for word in ("red", "blue", "one", "two"))


def test_a_diff_folds_both_sides_alike(words):
    items = [f'<li id="{n}"><b/></li>' for n in range(50)]
    a = vuenb.parse(f"<ul>{'<hr>' * 9}{''.join(items)}</ul>")
    b = vuenb.parse(f"<ul>{''.join(items)}</ul>")
    shown = words(vuenb.diff(a, b).graph(max_nodes=10), "element")
    assert {shown.count(text) for text in shown if "<li>" in text} == {2}


def test_diff(words):
    a, b = vuenb.parse("<p><b>1</b><u/></p>"), vuenb.parse('<p id="x"><b>1</b>new</p>')
    shown = [text.replace(" ", "") for text in words(vuenb.diff(a, b).graph(), "node")]
    assert sorted(text for text in shown if text not in ("<b>", '"1"')) == sorted(
        ["<p>≠changed", '<p>id="x"≠changed', "<u>−removed", '"new"+added']
    )
    same = words(vuenb.diff(a, a.reparse(version="2.6", comments=True)).graph())
    assert "Vue 2.6, should_keep_comment=True" in same
    assert "The two trees are the same." in same
