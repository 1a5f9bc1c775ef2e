import pytest
from random_templates import random_case

import vuenb
from vuenb.results.reprs.compiled_card import legend

FILE = """<script>export default {}</script>
<template>
  <div>
    <pre>
      a
    </pre>
    <x-y v-for="a in b" :c="d +"/>
  </div>
</template>
"""


def solid(code):
    return "".join(code.split())


def test_a_template_is_left_unchanged():
    template = vuenb.parse('<div><p><b>a</b></p><input v-model="c" value="d" type="radio"></div>')
    before = template.to_dict()
    compiled = vuenb.compile(template)
    assert template.to_dict() == before
    assert compiled.to_dict()["children"][0]["staticRoot"] is True
    assert vuenb.compile(template, optimize=False).static_render_fns == []


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_is_deindented_and_keeps_its_own_positions(tmp_path, newline):
    file = tmp_path / "A.vue"
    file.write_text(FILE, newline=newline)
    template = vuenb.read(file, version="2.7")
    compiled = vuenb.compile(template)
    assert """_c('pre',[_v("    a\\n  ")])""" in compiled.render
    assert "      a" in vuenb.compile(template, deindent=False).render
    assert [(w.code, w.line, w.column) for w in compiled.warnings] == [("v-for-without-key", 7, 10)]
    assert [template.text[e.start : e.end] for e in compiled.syntax_errors] == ["d +"]
    assert compiled.static[["line", "column"]].to_numpy().tolist() == [[3, 3], [4, 5], [7, 5]]
    assert compiled.code_of(template.root.children[0]).startswith("_c('pre'")


def test_each_node_knows_its_code():
    compiled = vuenb.compile(
        '<div><p><b>a</b></p><i v-if="c">{{ d }}</i><u v-else/>'
        '<x-y is="z" #e="f">g</x-y><x-z inline-template><s>h</s></x-z></div>'
    )
    code = {
        getattr(visit.node, "tag", None) or visit.node.text: solid(compiled.code_of(visit.node))
        for visit in compiled.template.walk()
    }
    assert code["p"] == """_c('p',[_c('b',[_v("a")])])"""
    assert code["i"] == "(c)?_c('i',[_v(_s(d))]):_c('u')"
    assert code["u"] == "_c('u')"
    assert code["template"] == '{key:"e",fn:function(f){return[_v("g")]}}'
    assert (code["{{ d }}"], code["h"]) == ("_v(_s(d))", '_v("h")')


def test_layout_changes_only_whitespace_and_keeps_spans_on_their_text():
    for seed in range(80):
        compiled = vuenb.compile(random_case(seed)["source"])
        assert solid(compiled.render) in solid(compiled.code)
        for node, start, end in compiled.code_spans:
            if not isinstance(node, vuenb.Element):
                assert compiled.code[start:end].startswith("_v")
                assert compiled.code[start:end].endswith(")")


def test_the_table_says_why_an_element_is_not_static():
    source = "<div><p><b>a</b></p><i>{{ b }}</i><x-y><u/></x-y><svg/><a :c='d'/></div>"
    table = vuenb.compile(source).static.set_index("tag")
    assert list(table.index[table.hoisted]) == ["p"]
    assert table.reason.dropna().to_dict() == {
        "div": "it holds <i>, which is not static",
        "b": "it is inside a hoisted tree",
        "i": "it holds an interpolation",
        "x-y": "it is a component",
        "u": "it is slot content, which the optimizer leaves alone",
        "svg": "it is in the SVG or MathML namespace",
        "a": "it has a binding, a listener or a directive",
    }
    assert vuenb.compile("").static.dtypes.equals(vuenb.compile(source).static.dtypes)


def test_broken_javascript_is_found_in_every_place():
    source = (
        '<x-y :a="1 +" @b="c(" title="d e"><p v-for="f g in h">{{ ok }} {{ i j }}</p>'
        '<p v-if="k"/><p v-else :l="m n"/><template #o="{p"/><p v-pre :q="r s"/></x-y>'
    )
    found = [source[error.start : error.end] for error in vuenb.compile(source).syntax_errors]
    assert found == ["1 +", "c(", "f g in h", "i j", "m n", "{p"]


def test_the_repr_names_the_helpers_used_and_keeps_text_as_text():
    compiled = vuenb.compile("<p><b v-for='a in b'>_t( &lt;script>alert(1)&lt;/script></b></p>")
    assert [name for name, _ in legend(compiled).helpers] == ["_c", "_v", "_l"]
    assert "renderList" in repr(compiled)
    assert "<script" not in compiled._repr_html_()
    assert "&lt;script&gt;" in compiled._repr_html_()


def test_a_long_repr_is_cut():
    compiled = vuenb.compile("<p>" + "<b :a='b'>c</b>" * 3000 + "</p>")
    assert "This is the start of" in repr(compiled)
    assert len(repr(compiled)) < len(compiled.render)


def test_a_long_repr_reaches_into_hoisted_trees():
    text = repr(vuenb.compile("<p>" + "<b>c</b>" * 3000 + "</p>"))
    assert "// staticRenderFns[0]" in text
    assert "This is the start of" in text


def test_a_crlf_in_an_expression_does_not_spread_through_the_layout():
    assert "\r" not in vuenb.compile('<p :a="{\r\n b }"></p>').code


def test_deep_code_is_not_swollen_by_indentation():
    compiled = vuenb.compile("<x-y inline-template>" * 300 + "</x-y>" * 300)
    assert compiled.code == "// render\n" + compiled.render
    assert "\n  return" in vuenb.compile("<p>" + "(" * 300 + "</p>").code


def test_nodes_of_the_written_template_find_their_own_code(tmp_path):
    file = tmp_path / "A.vue"
    file.write_text(
        "<template>\n  <div>\n    <pre>\n    a</pre>\n"
        '    <x-y #b>c</x-y><input :type="d" v-model="e">\n  </div>\n</template>'
    )
    written = vuenb.read(file, version="2.7")
    compiled = vuenb.compile(written)
    codes = [compiled.code_of(visit.node) for visit in compiled.template.walk()]
    assert None not in codes
    assert [compiled.code_of(visit.node) for visit in written.walk()] == codes


def test_broken_javascript_is_found_behind_an_ie_prefix():
    source = '<svg NS1::a="b c"/>'
    errors = vuenb.compile(source, is_ie=True).syntax_errors
    assert [source[error.start : error.end] for error in errors] == ["b c"]


def test_each_child_starts_a_line_unless_it_is_the_only_text():
    compiled = vuenb.compile("<p>{{ a }}<b>c</b></p>")
    assert compiled.code in repr(compiled)
    lines = compiled.code.splitlines()
    assert lines[2:6] == [
        "  return _c('p', [",
        "    _v(_s(a)),",
        """    _c('b', [_v("c")])""",
        "  ])",
    ]


@pytest.mark.parametrize(
    "code", ["/a,b[/;]{2}/.test(c)", "`a,{b}${c}`", "1e-5", "a?.b", "a - -b", "a++ + b", "'a,b'"]
)
def test_the_layout_leaves_each_token_whole(code):
    assert code in vuenb.compile(f'<p :a="{code}"/>').code


def test_the_layout_keeps_a_line_break_that_ends_a_comment_or_a_statement():
    lines = vuenb.compile('<p @a="b // c\n d\n e"/>').code.splitlines()
    assert {"b // c", "d", "e"} <= {line.strip() for line in lines}
