import inspect
import random
import re

import pytest

import vuenb
from vuenb.syntax.walking import walk

T = vuenb.parse(
    '<div id="app"><!--note--><p v-if="a" class="x">one</p><p v-else-if="b">{{ two }}</p>'
    '<i v-else @click.stop="go"/><MyList><template #row="r"><b>3</template></MyList></p></div><hr>',
    comments=True,
)


@pytest.mark.parametrize("direction", ["auto", "down", "right", "outline", "LR"])
def test_draws_the_whole_ast(words, direction):
    figure = T.graph(detail="tags", direction=direction)
    assert sorted(words(figure, "edge")) == ["#row r", "v-else", "v-else-if b", "v-if a"]
    kept = ["<div>", "<p>", "<p>", "<i>", "<MyList>", "<template>"]
    assert sorted(text.replace(" ", "") for text in words(figure, "element")) == sorted(
        [*kept, "<b>⚠unclosed-tag", "<p>implied", "<hr>dropped⚠multiple-roots"]
    )
    assert sorted(words(figure, "text")) == ['"3"', '"one"']
    assert words(figure, "expression") == ["{{ two }}"]
    assert words(figure, "comment") == ["<!--note-->"]


def test_a_warning_about_nothing_drawn_goes_in_the_caption(words):
    assert "text-outside-root at 1:5: x" in words(vuenb.parse("<p/>x").graph())


def test_details(words):
    assert 'class="x"' not in words(T.graph(detail="tags"))
    assert 'class="x"' in words(T.graph())
    assert "staticClass: '\"x\"'" in words(T.graph(detail="fields"))
    in_3 = words(vuenb.parse('<X :a.b="c"/>', version="3").graph(detail="fields"))
    assert "tagType: 1" in in_3 and "loc" not in in_3
    assert "{type: 7, name: 'bind', arg: 'a', modifiers: ['b'], exp: 'c'}" in in_3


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
        (":root", ["<div>", "<hr>"]),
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


def drawn_at(words, t, kind, name, **options):
    step = [s for s in t.trace if s.kind == kind and name in (s.name, s.text)][-1]
    return words(t.graph(at=step, **options), "node")


@pytest.mark.parametrize("version", ["2.5", "2.6", "2.7"])
@pytest.mark.parametrize(
    ("source", "kind", "name", "expected"),
    [
        ("<p><b/> </p>", "chars", " ", ["<p>open", "<b>", '"·"']),
        ("<p><b v-if=a />x<i v-else /></p>", "chars", "x", ["<p>open", "<b>", '"x"']),
        ("<p/><i>x</i>", "chars", "x", ["<p>", "<i>open", '"x"']),
        ("<p><i v-else>x</i></p>", "chars", "x", ["<p>open", "<i>open", '"x"']),
        ("<b><style>x</style></b>", "chars", "x", ["<b>open", "<style>open", '"x"']),
        ("<c><i slot-scope=a />x</c>", "chars", "x", ["<c>open", "<i>", '"x"']),
        ("<c v-slot=a>x</c>", "chars", "x", ["<c>open", '"x"']),
        ("<p><b><i>x</p>", "end", "i", ["<p>open", "<b>open", "<i>", '"x"']),
    ],
)
def test_the_tree_so_far_has_what_vue_drops_or_moves_later(
    words, version, source, kind, name, expected
):
    drawn = drawn_at(words, vuenb.parse(source, version=version), kind, name, detail="tags")
    if version == "2.5" and any(sign in source for sign in ("<p/><i>", "<i v-else>", "<style>")):
        # It attaches or drops an element at the start tag.
        expected = [expected[0], expected[1].replace("open", "droppedopen"), expected[2]]
    assert [text.partition("⚠")[0] for text in drawn] == expected


def test_choices_hold_from_step_to_step(words):
    t = vuenb.parse("<ul><li>a</li><li>b</li></ul><ol>c</ol>")
    first, _, last = (step for step in t.trace if step.kind == "chars")
    assert words(t.graph(at=first, highlight=t.root.children[0]), "highlighted") == ["<li>open"]
    assert words(t.graph(at=first, highlight="li:last-child"), "highlighted") == []
    assert words(t.graph(at=first, subtree="li + li"), "node") == ["no nodes"]
    assert words(t.graph(at=last, subtree="ol"), "node") == ["<ol>open", '"c"']


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
def test_every_step_draws_each_node_once(version):
    t = T.reparse(version=version)
    for step in t.trace:
        nodes = [visit.node for visit in walk(t.parse.after_step(step.index).tree.roots)]
        assert len(nodes) == len(set(nodes))
        made = {visit.node.step for visit in t.walk() if visit.node.step <= step.index}
        assert made <= {node.step for node in nodes}
        assert all(node.step <= step.index for node in nodes)
        assert t.graph(at=step, detail="fields").dot


def test_a_long_list_is_cut_short(words):
    figure = vuenb.parse("<ul>" + "<li>a</li>" * 5000 + "</ul>").graph(highlight="li:last-child")
    assert len(words(figure, "element")) == 1 + 12 + 1
    assert figure.size[1] < 1100


def test_a_slot_is_named_alike_whether_or_not_it_is_written(words):
    t = vuenb.parse('<c><b slot-scope="a"/><i slot="top"/></c>')
    assert words(t.graph(), "edge") == ["slot default", "slot top"]


def test_options_complete_and_agree():
    options = inspect.signature(vuenb.Template.graph).parameters
    assert inspect.signature(type(vuenb.compile(T)).graph).parameters == options
    assert "headings" in inspect.signature(vuenb.diff(T, T).graph).parameters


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
def test_the_default_fits_a_page_with_every_element(chinese_font, words, elements):
    for seed in range(3):
        figure = random_tree(random.Random(seed), elements).graph()
        assert figure.size[0] <= 920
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
    assert figure.size[0] <= 920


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
        ["before", "after", "<p>≠changed", '<p>id="x"≠changed', "<u>−removed", '"new"+added']
    )
    same = words(vuenb.diff(a, a.reparse(version="2.6", comments=True)).graph())
    assert "Vue 2.6, shouldKeepComment=True" in same
    assert "The two trees are the same." in same


def test_a_long_condition_is_only_on_its_edge_unless_a_diff_needs_its_end(words):
    old, new = (vuenb.parse(f'<p><b v-if="{"a && " * 40}{end}"/></p>') for end in ("old", "new"))
    assert words(old.graph()).count("v-if") == 1
    boxes = words(vuenb.diff(old, new).graph(), "element")
    assert any('&& old"' in box for box in boxes) and any('&& new"' in box for box in boxes)


@pytest.mark.parametrize("detail", ["tags", "attributes"])
@pytest.mark.parametrize("both", ['v-for="x in xs" v-if="x.ok"', 'v-if="x.ok" v-for="x in xs"'])
def test_the_edge_has_whichever_of_v_for_and_v_if_comes_first(words, both, detail):
    t = vuenb.parse(f'<ul><li {both}/><b v-else v-for="y in ys"/></ul>')
    figure = t.graph(detail=detail)
    assert sorted(words(figure, "edge")) == ["v-else", "v-for x in xs"]
    assert any(box.startswith("<li>v-if") and "x.ok" in box for box in words(figure, "element"))
    assert "v-if x.ok" in words(t.reparse(version=3).graph(detail=detail), "edge")


def test_siblings_fields_start_level(latin_font):
    figure = vuenb.parse('<p><a :b="c" @d="e"/><i/></p>').graph(detail="fields", direction="down")
    tops = re.findall(r' y="([-\d.]+)"[^>]*>(?:a|i)</text>', figure.svg)
    assert len(tops) == 2
    assert abs(float(tops[0]) - float(tops[1])) < 1
