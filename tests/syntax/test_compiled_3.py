"""What a compiled Vue 3 template says about itself."""

import pytest
from random_templates_3 import random_case

import vuenb
from vuenb.results.reprs import code_legend
from vuenb.results.reprs.compiled_card import legend
from vuenb.syntax.vue3 import flags, helpers

LONG_RUN = "<div>" + '<p class="a">b</p>' * 5 + "{{ c }}</div>"


def compiled(source, **options):
    return vuenb.compile(source, version="3", **options)


@pytest.mark.parametrize(
    ("element", "compares", "reason"),
    [
        ("<b>a</b>", "nothing", "it never changes, so it is cached"),
        ("<b>{{ a }}</b>", "text", "its text has an interpolation"),
        ('<b :class="a" :id="b"/>', "class, id", "its class is bound; id is bound"),
        ('<b v-bind="a"/>', "all props", "their names are known only at run time"),
        ('<b @click="a"/>', "nothing", "its listeners are cached"),
        ('<b v-for="a in c" @click="f(a)"/>', "onClick", "onClick is not cached"),
        ('<b v-for="a in c"/>', "nothing", "it starts a block, which is never cached"),
        ('<b v-if="a"/>', "key", "each branch of a v-if has its own"),
        ('<b v-show="a"/>', "directives", "their hooks run on each update"),
        ('<b ref="a"/>', "ref and hooks", "they are kept up to date"),
        ('<b v-once v-if="a" :id="a"/>', "nothing", "it has v-once"),
        ('<b v-memo="[a]"/>', "v-memo's values", "v-memo skips it while they stay the same"),
        ('<b><i :id="a"/></b>', "nothing", "only what it holds can change: <i>"),
        ("<slot/>", "content", "its parent fills it"),
        ("<X #[a]>b</X>", "slots", "they can change, so it updates whenever its parent does"),
    ],
)
def test_the_table_says_what_is_compared_and_why(element, compares, reason):
    row = compiled(f"<div>{element}{{{{ z }}}}</div>").static.iloc[1]
    assert (row["compares"], row["reason"]) == (compares, reason)


def test_the_table_has_blocks_flags_and_what_is_reused():
    source = '<div><p><b/></p><template v-if="a"><i :id="b"/><u/></template><style/></div>'
    table = compiled(source).static.set_index("tag")
    assert list(table.index) == ["div", "p", "b", "template", "i", "u"]
    assert list(table.index[table["block"]]) == ["div", "template"]
    assert list(table.index[table["static"]]) == ["p", "b", "u"]
    assert list(table.index[table["hoisted"]]) == ["p", "u"]
    assert table["flags"][["template", "i"]].tolist() == [("STABLE_FRAGMENT",), ("PROPS",)]
    assert not compiled(source, hoistStatic=False).static["static"].any()
    assert compiled(LONG_RUN).static["reason"][1:].str.contains("one string of HTML").all()
    assert compiled("").static.dtypes.equals(compiled(source).static.dtypes)


def test_each_node_knows_its_code():
    made = compiled(
        '<p>a {{ b }}<i v-if="c"/><template v-else><u/></template>'
        '<X><template #d="e">f</template></X><s v-for="g in h"/><!--j--><script/></p>'
    )
    names = [getattr(visit.node, "tag", None) or visit.node.text for visit in made.template.walk()]
    code = [made.code_of(visit.node) for visit in made.template.walk()]
    assert (names.pop(), code.pop()) == ("script", None)
    starts = [
        '(_openBlock(), _createElementBlock("p"',
        '"a "',
        "_toDisplayString(_ctx.b)",
        "(_ctx.c) ? (_openBlock()",
        *['(_openBlock(), _createElementBlock("u"'] * 2,
        "_createVNode(_component_X",
        "_withCtx((e) => [",
        '_createTextVNode("f"',
        "(_openBlock(true), _createElementBlock(_Fragment, null, _renderList(_ctx.h",
        '_createCommentVNode("j")',
    ]
    for name, own, start in zip(names, code, starts, strict=True):
        assert " ".join(own.split()).removeprefix("_cache[0] || (_cache[0] = ").startswith(start), (
            name
        )


def test_a_stringified_node_has_the_code_of_its_run():
    made = compiled(LONG_RUN)
    last = made.root.children[4]
    assert "_createStaticVNode" in made.code_of(last)
    assert made.code_of(last.children[0]) == made.code_of(last)


def test_spans_nest_and_hold_their_interpolations():
    for seed in range(150):
        made = compiled(random_case(seed)["source"])
        open_ends = [len(made.code)]
        for node, start, end in made.code_spans:
            while open_ends[-1] <= start:
                open_ends.pop()
            assert start < end <= open_ends[-1]
            open_ends.append(end)
            if isinstance(node, vuenb.Expression):
                own = made.code[start:end]
                assert "_toDisplayString(" in own or "_createStaticVNode(" in own


# Each verdict is that of @vue/compiler-dom 3.5.45.
VALID = [
    ':a="(b as C<D>).e!"',
    ':a="b satisfies C"',
    '@a="b(); if (c) { d() }"',
    '@a="(e: Event) => { return e }"',
    '@a="async () => await b"',
    '@a="b || (c = d)"',
    '#a="{ b = 1, ...c }: D"',
    'v-for="({ a }, b, c) of d"',
    ':a="class"',
    'a="b c"',
    'v-pre :a="b c"',
]
BROKEN = [
    (':a="b +"', "b +"),
    (':a="b; c"', "b; c"),
    (':a="b // c"', "b // c"),
    (':a="await b"', "await b"),
    ('@a="if (b) c()"', "if (b) c()"),
    ('@a="b(); return"', "b(); return"),
    ('@a="b + c = d"', "b + c = d"),
    ('#a="{ b"', "{ b"),
    ('v-for="a b in c"', "a b"),
    ('v-for="a in b c"', "b c"),
    (':[a+]="b"', "[a+]"),
]


@pytest.mark.parametrize("attribute", VALID)
def test_valid_code_has_no_syntax_error(attribute):
    assert compiled(f"<X {attribute}/>").syntax_errors == []


@pytest.mark.parametrize("mode", ["module", "function"])
@pytest.mark.parametrize(("attribute", "broken"), BROKEN)
def test_broken_code_is_found_once_at_its_place(attribute, broken, mode):
    source = f"<X {attribute}/>"
    errors = compiled(source, mode=mode).syntax_errors
    assert [source[error.start : error.end] for error in errors] == [broken]


def test_the_legend_knows_every_helper_and_flag():
    assert set(helpers.ALIASES) <= set(code_legend.VUE_3)
    assert {*flags.flag_names(4095), "CACHED"} <= set(code_legend.FLAGS)


def test_the_card_explains_what_the_code_uses_and_nothing_in_its_strings():
    made = compiled('<p :id="a._unref">_withKeys /* CLASS */ &lt;script></p>')
    used, flagged = ([name for name, _ in part] for part in legend(made))
    assert used == ["_openBlock", "_createElementBlock", "_ctx", "_cache", "_hoisted_1"]
    assert flagged == ["PROPS"]
    assert "<script" not in made._repr_html_() and "compare the props" in made._repr_html_()
    assert "This is the start of" in repr(compiled("<b :a='b'/>" * 2000))


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("<p><b v-else/></p>", "v-else-without-v-if"),
        ('<input v-model="a + b">', "v-model-malformed-expression"),
        ("<p>{{ a b }}</p>", "invalid-expression"),
        ("<p></b></p>", "invalid-end-tag"),
    ],
)
def test_a_refused_template_never_looks_healthy(source, code):
    t, made = vuenb.parse(source, version="3"), compiled(source)
    views = [repr(t), t._repr_html_(), t.graph().dot, repr(made), made._repr_html_()]
    assert [view.count(code) for view in [*views, made.graph().dot]] == [1] * 6
    assert [warning.code for warning in t.warnings] == [code] * (code == "invalid-end-tag")
