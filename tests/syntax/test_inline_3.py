"""Inline code, and the other options that only change Vue 3's code, in each view."""

import pickle

import pytest

import vuenb
from vuenb.results.reprs.compiled_card import legend

BINDINGS = {"count": "setup-ref", "step": "setup-let", "label": "props"}
COUNTER = '<div id="a"><b>Add</b><i ref="count" @click="step++">{{ label }}</i></div>'


def inline(source=COUNTER, **options):
    return vuenb.compile(source, version="3", inline=True, bindingMetadata=BINDINGS, **options)


def test_spans_count_in_the_code_without_its_preamble():
    made = inline()
    assert 'const _hoisted_1 = { id: "a" }' in made.preamble
    assert made.code_of(made.root).startswith(
        '(_openBlock(), _createElementBlock("div", _hoisted_1'
    )
    assert made.code_of(made.root.children[1].children[0]) == "_toDisplayString(__props.label)"


def test_the_views_show_the_preamble_and_explain_the_code():
    made = inline()
    assert made.preamble + made.code in repr(made)
    assert {"_isRef", "__props"} <= {name for name, _ in legend(made).helpers}
    assert made.static["compares"].tolist() == ["nothing", "nothing", "text, ref and hooks"]
    assert "TEXT NEED_PATCH" in made.graph().dot
    assert pickle.loads(pickle.dumps(made)).whole_code == made.whole_code


def test_a_diff_sees_a_change_in_the_preamble_alone():
    first, second = inline(), inline(COUNTER.replace('"a"', '"b"'))
    assert first.code == second.code
    assert [line.kind for line in vuenb.diff(first, second).changes] == ["changed"]


def test_other_code_has_no_preamble():
    for version in ("2.7", "3"):
        made = vuenb.compile(COUNTER, version=version)
        assert (made.preamble, made.whole_code) == ("", made.code)


def test_assignments_that_would_double_the_code_without_end_are_refused():
    assert inline(f'<p @a="{"step = " * 8}1"/>').code.count("_isRef") == 2**8 - 1
    with pytest.raises(vuenb.LimitError, match="more than 8 assignments"):
        inline(f'<p @a="{"step = " * 200}1"/>')


def test_a_type_in_the_value_of_a_let_needs_the_plugin():
    source = '<p @a="step = count as N"/>'
    assert [warning.code for warning in inline(source).warnings] == ["invalid-expression"]
    assert inline(source, expressionPlugins=["typescript"]).warnings == []


@pytest.mark.parametrize(
    ("value", "error"), [("", ValueError), ('a" b', ValueError), (True, TypeError)]
)
def test_a_scope_id_is_an_attributes_name(value, error):
    with pytest.raises(error, match="scopeId takes an attribute's name"):
        vuenb.compile("<p/>", version="3", scopeId=value)


def test_a_browser_knows_nothing_of_a_files_script_or_name(tmp_path):
    file = tmp_path / "Tree.vue"
    file.write_text('<script setup>let a</script><template><Tree :b="a"/></template>')
    from_text = vuenb.compile('<Tree :b="a"/>', version="3", isBrowser=True)
    assert vuenb.compile(vuenb.read(file, version="3"), isBrowser=True).code == from_text.code


@pytest.mark.parametrize("source", ["a</b 😀", "😀a</1>b😀"])
def test_half_an_emoji_can_be_shown(source):
    template = vuenb.parse(source, version="3")
    made = vuenb.compile(template)
    views = [repr(template), template._repr_html_(), template.graph().dot, made.graph().dot]
    for view in [*views, repr(made), made._repr_html_(), template.text_nodes.to_csv()]:
        assert view.encode()
