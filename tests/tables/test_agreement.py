"""The tables say of a template what its tree does."""

import re

import pytest
from random_templates import random_case

import vuenb
from vuenb.syntax.dialects import DIALECTS

BETWEEN = [
    "{{ a +\r\n b }}",
    "{{ a +\r b }}",
    "{{ a\u2028 }} {{ b }}",
    "x &amp;  &lt y\n\n {{ a &gt; 1 }}  &nbsp;&ampx {{b}}",
    "&#123;&#123; a }} {{ b &#125;}",
    "{{}} {{{ a }}}",
]


@pytest.fixture(params=DIALECTS, scope="module")
def templates(request):
    cases = [random_case(seed) for seed in range(3000, 3150)]
    cases += [
        {"source": f"<p>{text}</p>", "options": {"whitespace": whitespace}}
        for text in BETWEEN
        for whitespace in ("preserve", "condense")
    ]
    return [vuenb.parse(c["source"], version=request.param, **c["options"]) for c in cases]


def nodes_of(template, *kinds):
    return [visit.node for visit in template.walk() if isinstance(visit.node, kinds)]


def test_a_text_has_a_row_for_each_interpolation_that_the_tree_has(templates):
    seen = 0
    for t in templates:
        rows = t.expressions.query("kind == 'interpolation'")
        for node in nodes_of(t, vuenb.Text, vuenb.Expression):
            codes = [code for code in getattr(node, "parts", [])[1::2] if code]
            own = rows[(rows.start >= node.start) & (rows.start < node.end)]
            assert len(own) == len(codes), t.source
            for code, row in zip(codes, own.itertuples(), strict=True):
                if not row.filters and "|" not in code:
                    assert row.expression.split() == code.split(), t.source
                seen += 1
    assert seen > 20


def test_a_plain_element_is_svg_where_the_tree_says_so(templates):
    seen = 0
    for t in templates:
        if "foreignObject" in t.source and t.version != "3":  # Vue 2 leaves it at run time.
            continue
        kinds = t.elements.kind.tolist()
        for node in nodes_of(t, vuenb.Element):
            if node.source.name in ("div", "p", "a") and not re.search(r"\bis\b", t.source):
                assert kinds[node.source.index] == ("svg" if node.ns == "svg" else "html"), t.source
                seen += 1
    assert seen > 20


def test_an_interpolation_is_placed_exactly_among_references():
    source = "<p>&lt;&lt;  \n &#123;{ a &amp;&amp; b }}</p>"
    for whitespace in ("preserve", "condense"):
        (row,) = vuenb.parse(source, whitespace=whitespace).expressions.itertuples()
        assert (row.expression, source[row.start : row.end]) == ("a && b", "a &amp;&amp; b")


def test_what_2_5_takes_for_text_has_no_row():
    t = vuenb.parse("<p>{{ a +\r\n b }}</p>", version="2.5")
    assert isinstance(t.root.children[0], vuenb.Text)
    assert t.expressions.empty
