import random

import pandas as pd
import pytest

import vuenb

TABLES = ["elements", "attributes", "captures", "expressions"]
VALUE_GROUPS = ["double_quoted", "single_quoted", "unquoted"]


def rows(table, *columns):
    chosen = table[list(columns)].astype(object)
    return [tuple(row) for row in chosen.where(chosen.notna(), None).to_numpy()]


def test_elements_are_those_written_and_not_those_in_children():
    t = vuenb.parse(
        '<a-b v-if="x"><template #row><i v-for="n in m"><u/></i></template></a-b>'
        '<p v-else-if="y" v-bind="rest"></p><b v-else/><hr></p>'
    )
    assert rows(t.elements, "tag", "parent", "depth", "branch", "in_for", "has_spread") == [
        ("a-b", None, 0, "if", False, False),
        ("template", 0, 1, None, False, False),
        ("i", 1, 2, None, True, False),
        ("u", 2, 3, None, True, False),
        ("p", None, 0, "else-if", False, True),
        ("b", None, 0, "else", False, False),
        ("hr", None, 0, None, False, False),
        ("p", None, 0, None, False, False),
    ]
    assert t.elements.implied.tolist() == [False] * 7 + [True]


def test_an_expanded_input_is_one_row():
    assert len(vuenb.parse('<input :type="t" v-model="v">').elements) == 1


@pytest.mark.parametrize(
    ("source", "version", "kind", "component"),
    [
        ("<div/>", "2.7", "html", None),
        ("<ElButton/>", "2.7", "component", "el-button"),
        ("<Button/>", "3", "component", "button"),
        ("<template/>", "2.7", "built-in", None),
        ("<KeepAlive/>", "2.7", "built-in", "keep-alive"),
        ("<Teleport/>", "2.7", "component", "teleport"),
        ("<Teleport/>", "3", "built-in", "teleport"),
        ('<component :is="x"/>', "3", "dynamic", "component"),
        ('<component is="MyRow"/>', "3", "component", "my-row"),
        ('<tr :is="x"/>', "2.7", "dynamic", "component"),
        ('<tr :is="x"/>', "3", "html", None),
        ('<tr is="MyRow"/>', "2.7", "component", "my-row"),
        ('<tr is="my-row"/>', "3", "html", None),
        ('<tr is="vue:my-row"/>', "3", "component", "my-row"),
        ("<svg><linearGradient/></svg>", "2.7", "svg", None),
        ("<svg><a/></svg>", "2.7", "svg", None),
        ("<svg><MyIcon/></svg>", "2.7", "component", "my-icon"),
        ("<svg><foreignObject><p/></foreignObject></svg>", "2.7", "html", None),
        ("<svg><desc><div/></desc></svg>", "3", "html", None),
        ("<g><a/></g>", "2.7", "svg", None),
        ("<math><mi/></math>", "2.7", "html", None),
        ("<div v-pre><MyRow/></div>", "2.7", "html", None),
    ],
)
def test_kinds_of_element(source, version, kind, component):
    elements = vuenb.parse(source, version=version).elements
    assert rows(elements, "kind", "component")[-1] == (kind, component)


@pytest.mark.parametrize(
    ("name", "version", "meaning"),
    [
        ("maxLength", "2.7", ("static", "max-length", None, (), False)),
        (":maxLength.sync", "2.7", ("bind", "max-length", "bind", ("sync",), False)),
        ("v-bind:xlink:href", "2.7", ("bind", "xlink:href", "bind", (), False)),
        ("v-bind.prop", "2.7", ("bind", None, "bind", ("prop",), False)),
        (":[a.bC].camel", "2.7", ("bind", "a.bC", "bind", ("camel",), True)),
        (":[a]", "2.5", ("bind", "[a]", "bind", (), False)),
        (".innerText", "3", ("bind", "inner-text", "bind", ("prop",), False)),
        (".innerText", "2.7", ("static", ".inner-text", None, (), False)),
        ("@keyup.ctrl.13", "2.7", ("event", "keyup", "on", ("ctrl", "13"), False)),
        ("v-on:update:modelValue", "3", ("event", "update:model-value", "on", (), False)),
        ("v-slot", "2.7", ("slot", "default", "slot", (), False)),
        ("#cell.firstName", "3", ("slot", "cell.firstName", "slot", (), False)),
        ("#[name]", "2.6", ("slot", "name", "slot", (), True)),
        ("#row", "2.5", ("static", "#row", None, (), False)),
        ("v-model.trim", "2.7", ("directive", None, "model", ("trim",), False)),
        ("v-model:pageSize", "3", ("directive", "page-size", "model", (), False)),
    ],
)
def test_attribute_names(name, version, meaning):
    attributes = vuenb.parse(f'<x {name}="v"/>', version=version).attributes
    assert rows(attributes, "raw_name") == [(name,)]
    assert rows(attributes, "kind", "name", "directive", "modifiers", "dynamic") == [meaning]


def test_nothing_under_v_pre_is_code():
    t = vuenb.parse('<p :a="b" v-pre><i v-if="c" v-for="d in e">{{ f }}</i></p>')
    assert t.attributes.kind.tolist() == ["static", "directive", "static", "static"]
    assert t.expressions.empty
    assert rows(t.elements, "branch", "in_for", "in_v_pre") == [(None, False, True)] * 2


def test_captures_hold_the_five_groups():
    t = vuenb.parse("""<p a="&lt;" b='' :[c]=d e>x</p><i f="g" """)
    groups = ["name", "equals", *VALUE_GROUPS]
    assert rows(t.captures, "element", "regex", "match", *groups, "value") == [
        (0, "attribute", ' a="&lt;"', "a", "=", "&lt;", None, None, "<"),
        (0, "attribute", " b=''", "b", "=", None, "", None, ""),
        (0, "dynamicArgAttribute", " :[c]=d", ":[c]", "=", None, None, "d", "d"),
        (0, "attribute", " e", "e", None, None, None, None, ""),
        (None, "attribute", ' f="g"', "f", "=", "g", None, None, "g"),
    ]
    assert t.attributes.has_value.tolist() == [True, True, True, False]


def test_expressions_come_in_source_order_with_their_filters():
    source = '<p :a=" b | c(1) " @d="e | f" v-else>{{ g &lt; 1 || h }}<i :j="k"/>{{l|m|n}}</p>'
    t = vuenb.parse(source)
    assert rows(t.expressions, "element", "kind", "expression", "base", "filters") == [
        (0, "bind", "b | c(1)", "b", ("c",)),
        (0, "event", "e | f", "e | f", ()),
        (0, "interpolation", "g < 1 || h", "g < 1 || h", ()),
        (1, "bind", "k", "k", ()),
        (0, "interpolation", "l|m|n", "l", ("m", "n")),
    ]
    written = [source[start:end] for start, end in rows(t.expressions, "start", "end")]
    assert written == ["b | c(1)", "e | f", "g &lt; 1 || h", "k", "l|m|n"]
    assert not any(t.reparse(version="3").expressions.filters)


def test_interpolations_follow_the_delimiters():
    t = vuenb.parse("<p>{{ a }} [[ b ]]</p>", delimiters=("[[", "]]"))
    assert t.expressions.expression.tolist() == ["b"]
    encoded = vuenb.parse("<p>&#123;&#123; a }}</p>")
    assert encoded.expressions.expression.tolist() == ["a"]
    assert encoded.reparse(version="3").expressions.empty


@pytest.mark.parametrize("name", TABLES)
def test_an_empty_table_keeps_its_columns_and_dtypes(name):
    empty, full = (getattr(vuenb.parse(source), name) for source in ["", '<p :a="b"/>'])
    assert (len(empty), len(full)) == (0, 1)
    assert empty.dtypes.to_dict() == full.dtypes.to_dict()


def test_a_table_can_be_changed_in_place():
    table = vuenb.parse('<p><b a="c"/></p>').elements
    for column in table:
        table.loc[0, column] = table.loc[1, column]
    assert table.loc[0].tolist()[:4] == [1, 0, 1, "b"]


def test_a_lone_surrogate_is_spelled_out():
    t = vuenb.parse('<p :a.\ud800="\udfff"/>')
    assert rows(t.attributes, "modifiers", "value") == [((r"\ud800",), r"\udfff")]
    assert t.captures.match[0] == r' :a.\ud800="\udfff"'
    assert len(t.trace.to_frame()) == len(t.trace)


WORDS = """<p <b> </p> </b> <br> > /> a= "x" ' :c="d|e" v-pre {{f}} {{ }} < &amp; 😀 <!-- -->
<textarea> </textarea> <svg> #g @h.i :[j]=k"""
PIECES = [*WORDS.split(), " ", " ", "\n", "\r\n", "\r"]


def test_random_tables_agree_with_vue_3s_callbacks():
    chance = random.Random(3)
    for _ in range(60):
        t = vuenb.parse("".join(chance.choices(PIECES, k=30)), version="3")
        opened = [s.tag for s in t.trace if s.name in ("onopentagend", "onselfclosingtag")]
        assert rows(t.elements, "tag", "start") == [(tag.name, tag.start) for tag in opened]
        assert t.captures.end.tolist() == [s.end for s in t.trace.where(name="onattribend")]
        for match, name, *groups in rows(t.captures, "match", "name", *VALUE_GROUPS):
            assert name in match and all(group in match for group in groups if group)


@pytest.mark.parametrize("version", ["2.5", "2.6", "2.7"])
def test_random_tables_agree_with_the_trace(version):
    chance = random.Random(version)
    for _ in range(60):
        t = vuenb.parse("".join(chance.choices(PIECES, k=30)), version=version)
        starts = [step for step in t.trace if step.kind == "start"]
        assert t.elements.tag.tolist() == [step.name for step in starts]
        assert rows(t.attributes, "raw_name", "value") == [a for s in starts for a in s.attrs]
        matches = [s for s in t.trace if s.matched and s.name.lower().endswith("attribute")]
        groups = ["name", "equals", *VALUE_GROUPS]
        assert rows(t.captures, "match", *groups) == [(s.text, *s.groups) for s in matches]
        for name in TABLES:
            table = getattr(t, name)
            assert table.start.is_monotonic_increasing
            assert rows(table, "line", "column") == [t.position(at) for at in table.start]


@pytest.mark.parametrize("part", [slice(None), slice(3, 40, 2), slice(None, None, -1), slice(0)])
def test_the_trace_frame_has_each_steps_fields(part):
    source = '<p id="a">1<2\n<div>{{ n }}<!--c--><b></div></p>'
    trace = vuenb.parse(source, comments=True).trace[part]
    frame = trace.to_frame()
    assert frame.index.tolist() == [step.index for step in trace]
    assert {"kind", "name", "groups", "cursor", "stack", "explanation"} <= set(frame)
    for column in frame:
        found = [None if value is pd.NA or value != value else value for value in frame[column]]
        assert found == [getattr(step, column) for step in trace], column


@pytest.mark.parametrize("version", ["2.7", "3"])
def test_only_a_lower_case_slot_is_built_in(version):
    elements = vuenb.parse("<p><slot/><Slot/></p>", version=version).elements
    assert elements.kind.tolist() == ["html", "built-in", "component"]
