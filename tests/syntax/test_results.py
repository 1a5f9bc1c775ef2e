import copy
import pickle
import subprocess
import sys

import pytest

import vuenb
from vuenb.syntax.vue2.export import Exporter


def test_parse_html_calls_the_hooks_with_untrimmed_positions():
    calls = []
    hooks = {
        name: lambda *arguments, name=name: calls.append((name, *arguments))
        for name in ("start", "end", "chars", "comment")
    }
    vuenb.parse_html(
        ' <p a="1">x<!--c--><b></p>', comments=True, warn=lambda w: calls.append(w.code), **hooks
    )
    assert calls == [
        ("chars", " ", 0, 1),
        ("start", "p", [("a", "1")], False, 1, 10),
        ("chars", "x", 10, 11),
        ("comment", "c", 11, 19),
        ("start", "b", [], False, 19, 22),
        "unclosed-tag",
        ("end", "b", 22, 26),
        ("end", "p", 22, 26),
    ]


def test_an_error_in_a_hook_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        vuenb.parse_html("<p>", start=lambda *_: 1 / 0)


def test_a_warning_has_its_place_and_advice():
    (warning,) = vuenb.parse("\n<div>\r\n  <b>a</div>").warnings
    assert str(warning) == "3:3 unclosed-tag: <b> is never closed. Add </b>."


def test_a_message_cannot_drive_a_terminal():
    (warning,) = vuenb.parse("<p></p>\x1b[2J").warnings
    assert "\\x1b[2J" in warning.message


def test_a_trace_is_a_sequence():
    trace = vuenb.parse("<p>a</p>").trace
    assert (trace[-1].kind, trace[-1].name, trace[-1].function) == ("end", "p", "parseEndTag")
    assert [step.index for step in trace[2:8][::2]] == [2, 4, 6]
    assert trace.index(trace[3]) == 3
    with pytest.raises(IndexError, match="no step 99"):
        trace[99]


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_results_copy_and_pickle(clone):
    template = vuenb.parse("<p><icon>a</p>", version="2.6", isUnaryTag=lambda tag: tag == "icon")
    assert clone(template).to_dict() == template.to_dict()
    assert list(map(repr, clone(template.trace[2:9]))) == list(map(repr, template.trace[2:9]))
    assert repr(clone(template.trace[4])) == repr(template.trace[4])
    assert clone(vuenb.compile(template)).render == vuenb.compile(template).render


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_nodes_copy_and_pickle(clone):
    template = vuenb.parse(
        '<x-y :a="b" @c.stop="d"><!--e--><p v-if="f" v-for="g in h">{{ i }}</p><b v-else>j</b>'
        '<template #k="l"><input v-model="m"></template></x-y>',
        comments=True,
    )
    root, export = clone(template.root), Exporter(template.tree).whole
    assert export(root) == template.to_dict()
    root.children.clear()
    assert template.root.children
    assert copy.copy(template.root).children is template.root.children


def test_walk_reaches_branches_and_slots():
    template = vuenb.parse('<x-y><a v-if="b"/><i v-else/><template #c><u/></template></x-y>')
    assert [(visit.node.tag, visit.relation) for visit in template.walk()] == [
        ("x-y", "root"),
        ("a", "child"),
        ("i", "branch"),
        ("template", "slot"),
        ("u", "child"),
    ]
    assert template.parent(template.root.children[0]) is template.root


def test_vue_3_keeps_the_markup_as_written():
    template = vuenb.parse('<!--a--><p v-else :b="c">{{ d<e }}&#123;&#123;f}}</p> g', version="3")
    comment, element, text = template.roots
    assert (comment.text, text.text, template.root) == ("a", " g", element)
    assert [attribute.name for attribute in element.attributes] == ["v-else", ":b"]
    code, rest = element.children
    assert (code.text, code.parts, rest.text) == ("{{ d<e }}", ["", "d<e", ""], "{{f}}")
    assert template.warnings == []
    compiled = vuenb.compile(template)
    assert [warning.code for warning in compiled.warnings] == ["v-else-without-v-if"]
    with pytest.raises(vuenb.VersionError, match=r"Use \.code"):
        _ = compiled.render


def test_vue_3s_root_is_one_node_however_it_is_reached():
    template = vuenb.parse("a<p><b>c</b></p>", version="3")
    root = template.root
    assert copy.deepcopy(vuenb.parse("<p><b/></p>", version="3").root).children[0].tag == "b"
    assert template.roots[1] is root is template.parent(root.children[0])


def test_vue_3_calls_the_hooks_of_parse_html():
    calls, names = [], ("start", "end", "chars", "comment", "warn")
    hooks = {name: lambda *given, name=name: calls.append((name, *given)) for name in names}
    vuenb.parse_html("<p a=1>1<2 {{ b }}<br><!--c--><i></p>", version="3", **hooks)
    assert calls[:-1] == [
        ("start", "p", [("a", "1")], False, 0, 7),
        ("chars", "1<2 {{ b }}", 7, 18),
        ("start", "br", [], True, 18, 22),
        ("comment", "c", 22, 30),
        ("start", "i", [], False, 30, 33),
        ("end", "i", 33, 37),
        ("end", "p", 33, 37),
    ]
    assert calls[-1][1].code == "unclosed-tag"


def test_importing_and_parsing_load_no_heavy_library(tmp_path):
    script = "import sys, vuenb; vuenb.compile(vuenb.parse('<p/>')); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", script], text=True, cwd=tmp_path
    ).split()
    assert "vuenb.syntax.vue2.lexing.lexer" in loaded
    assert not {"pandas", "numpy", "graphviz", "pygraphviz", "ipywidgets"} & set(loaded)


def test_every_public_name_is_there_to_complete():
    assert all(hasattr(vuenb, name) for name in dir(vuenb))
    assert {"parse", "read", "scan", "explore", "compile", "diff"} <= set(dir(vuenb))
