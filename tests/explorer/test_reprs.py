import re

import pytest
from selectolax.lexbor import LexborHTMLParser

import vuenb

MARKUP = '<div title="<b>"><img src=x onerror=f()><script>g()</script>$a $b\x1b\ud800</div>'


def test_text():
    t = vuenb.parse('<div><p v-if="a">{{ b }}</p><i v-else>c</div>', comments=True)
    assert repr(t).splitlines() == [
        f"Template: Vue 2.7 · 3 elements · {len(t.trace)} steps · 1 warning"
        " · shouldKeepComment=True",
        "<div>",
        '└ <p v-if="a">',
        '  ├ "{{ b }}"',
        "  └ ifConditions: <i v-else>",
        '    └ "c"',
        "warning 1:29 unclosed-tag: <i> is never closed. Add </i>.",
        "surprise 1:29 implied-close: <i> has no end tag, so it takes in all up to “</div>”. "
        "Add </i> where it should end.",
    ]


def test_users_text_stays_text():
    t = vuenb.parse(MARKUP)
    for shown in (t, t.trace[10:], vuenb.diff(t, vuenb.parse("<p/>"))):
        page = LexborHTMLParser(shown._repr_html_().encode())
        assert not page.css("img, script, b")
        assert "<img" in page.text()
        assert page.css_first(".mathjax_ignore")
        assert repr(shown).replace("\n", "").isprintable()


def test_html_folds_and_reads_without_its_style():
    page = LexborHTMLParser(vuenb.parse("<p>\n  <b>a</p>")._repr_html_())
    assert [each.text() for each in page.css("summary")] == [
        "Source",
        "Tree",
        "Surprises",
        "Warnings",
    ]
    assert page.css("pre")[0].text() == "1  <p>\n2    <b>a</p>"
    assert page.css("pre")[1].text() == '<p>\n└ <b>\n  └ "a"'


@pytest.mark.parametrize("piece", ["<p a=1>b</p>\n", "x" * 100, "<p><b></p>", "<i a a/>"])
def test_huge_templates_have_small_reprs(piece):
    t = vuenb.parse(f"<div>{piece * 3000}</div>")
    for shown in (t, t.trace, vuenb.diff(t, vuenb.parse("<p/>"))):
        assert len(repr(shown)) < 10_000 and len(shown._repr_html_()) < 40_000


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        ("src/App.vue", "looks like a path"),
        (r"C:\site\index.html", "looks like a path"),
        ("<template><p/></template>", "whole .vue file"),
        ("<!-- a -->\n<script setup>a</script>\n<template lang='html'><p/></template>", "whole"),
        ("<template><p/></template><style></style><i18n>{}</i18n>", "whole .vue file"),
        ('<template v-if="a"><p/></template>', None),
        ('<template v-if="a"><p/></template><template v-else><i/></template>', None),
        ("/* licence */" + "<!-- a -->" * 200 + "<template><p/></template>", "whole .vue file"),
        ("<p>App.vue</p>", None),
        ("", None),
    ],
)
def test_hints_point_to_read(source, hint):
    t = vuenb.parse(source)
    for shown in (repr(t), t._repr_html_()):
        assert re.search(f"{hint}.*vuenb.read", shown) if hint else "vuenb.read" not in shown


def test_a_vue_3_trace_lists_states_and_callbacks():
    trace = vuenb.parse("<p/>", version="3").trace
    for shown in (repr(trace), trace._repr_html_()):
        assert "InTagName" in shown and "onselfclosingtag" in shown


def test_a_step_shows_its_explanation_groups_and_stack():
    step = vuenb.parse('<ul><li id="a"></li></ul>').trace.where(name="attribute", matched=True)[0]
    page = LexborHTMLParser(step._repr_html_())
    rows = dict([cell.text() for cell in row.css("td")] for row in page.css("tbody tr"))
    assert page.css_first(".vn-note").text() == step.explanation
    assert (rows["group 3"], rows["group 4"], rows["stack"]) == ("“a”", "took no part", "ul")
    for step in vuenb.parse(MARKUP).trace:
        assert not LexborHTMLParser(step._repr_html_().encode()).css("img, script, b")


@pytest.mark.parametrize(("inputs", "is_cut"), [(1, False), (5, True)])
def test_code_is_whole_or_says_that_it_scrolls(browser, inputs, is_cut):
    page = browser.new_page()
    page.set_content(vuenb.compile("<p>" + '<input v-model="a">' * inputs + "</p>")._repr_html_())
    assert page.locator("pre").evaluate("pre => pre.scrollHeight > pre.clientHeight") == is_cut
    assert ("scroll for the rest" in page.inner_text("summary")) == is_cut
    page.close()
