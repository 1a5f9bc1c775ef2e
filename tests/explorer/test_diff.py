import pickle
import random

import pytest

import vuenb

IN_A_PARAGRAPH = "<section><p>a<div>b</div></p></section>"


def changes(a, b):
    found = vuenb.diff(a, b).changes
    nodes = [change.after or change.before for change in found]
    names = [getattr(node, "tag", None) or node.text for node in nodes]
    return [(change.kind, name, *change.fields) for change, name in zip(found, names, strict=True)]


def test_equal_parses_are_false():
    t = vuenb.parse(IN_A_PARAGRAPH)
    assert not vuenb.diff(t, t.reparse(is_ie=True))
    assert not vuenb.diff(t, vuenb.parse(f"\n  {IN_A_PARAGRAPH}\n"))
    assert repr(vuenb.diff(t, t)) == "Diff: the parses are the same"


def test_an_option_moves_a_node_and_the_traces_part_there():
    t = vuenb.parse(IN_A_PARAGRAPH)
    diff = vuenb.diff(t, t.reparse(expect_html=False))
    assert changes(diff.a, diff.b) == [("changed", "div", "parent"), ("removed", "p")]
    assert [(step.kind, step.name) for step in diff.parting] == [("end", "p"), ("start", "div")]
    assert diff.step == diff.parting.a.index
    assert "expectHTML=True" in repr(diff) and "expectHTML=False" in diff._repr_html_()
    assert repr(pickle.loads(pickle.dumps(diff))) == repr(diff)


def test_only_the_builder_differs():
    t = vuenb.parse("<p>a   b</p>")
    diff = vuenb.diff(t, t.reparse(whitespace="condense"))
    assert diff and diff.step is None
    assert changes(diff.a, diff.b) == [("changed", "a b", "text")]


def test_only_the_steps_differ():
    t = vuenb.parse('<p id="a"></p>', version="2.5")
    diff = vuenb.diff(t, t.reparse(version="2.6"))
    assert diff and not diff.changes
    assert diff.parting.b.name == "dynamicArgAttribute"


def test_decoding_parts_at_the_start_hook():
    t = vuenb.parse('<p title="a&#10;b"/>')
    assert vuenb.diff(t, t.reparse(should_decode_newlines=True)).parting.b.kind == "start"


def test_one_trace_ends_first():
    diff = vuenb.diff(vuenb.parse("<p/>"), vuenb.parse("<p/><i/>"))
    assert diff.parting.a is None and "The trace has ended." in repr(diff)
    assert [warning.code for warning in diff.added_warnings] == ["multiple-roots"]


def test_an_edit_does_not_disturb_what_follows_it():
    a = vuenb.parse('<ul><li>a</li><li id="b">b</li><li>c</li><b></ul>')
    b = vuenb.parse('<ul><hr><li>a</li><li id="x">b</li><li>c</li><b></ul>')
    assert changes(a, b) == [("added", "hr"), ("changed", "li", "attrsList", "attrsMap", "attrs")]
    assert vuenb.diff(a, b).added_warnings == vuenb.diff(a, b).removed_warnings == []


def test_scattered_edits_in_a_long_template():
    items = [f"<i>{n}</i>" for n in range(1500)]
    edited = [each + "<hr>" * (n % 100 == 7) for n, each in enumerate(items)]
    a, b = (vuenb.parse(f"<div>{''.join(each)}</div>") for each in (items, edited))
    assert changes(a, b) == [("added", "hr")] * 15


def test_a_long_insertion_between_two_edits():
    items = [f'<i id="{n}"/>' for n in range(1000)]
    edited = ["<hr>", *items[:10], *(f'<b id="{n}"/>' for n in range(900)), *items[10:], "<hr>"]
    a, b = (vuenb.parse(f"<div>{''.join(each)}</div>") for each in (items, edited))
    assert changes(a, b) == [("added", "hr"), *[("added", "b")] * 900, ("added", "hr")]


def test_branches_and_slots_are_compared():
    source = '<x><a v-if="a"/><b v-else>{0}</b><template #s>{0}</template></x>'
    a, b = vuenb.parse(source.format(1)), vuenb.parse(source.format(2))
    assert changes(a, b) == [("changed", "2", "text")] * 2


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('<p :a="b" @c="d">e {{ f }} {{g}}<b/>{{ h }}</p>', []),
        ('<p><a v-if="a"/><b v-else-if="b" v-for="c in d">e</b><i v-else/></p>', []),
        ('<x-y><template #a="b">{{ b }}</template><x-z #c>d</x-z></x-y>', []),
        ('<p><input :type="a" v-model="b"></p>', []),
        ('<p v-pre><b v-if="a" v-for="b in c" :d="e | f">{{ g | h }}</b></p>', []),
        ("<p/><i/>", [("added", "i")]),
        ('<p><b v-if="a" v-for="a in b"/></p>', [("changed", "b", "precedence")]),
        ('<p :a="b | c" :d="e || f"/>', [("changed", "p", "filters")]),
        ("<p>{{ a | b }}</p>", [("changed", "{{ a | b }}", "filters")]),
        ("<p>\n  {{ a }}\n</p>", [("changed", "{{ a }}", "whitespace")]),
        ("<p><b/>\n<i/><!--c--></p>", [("removed", " "), ("added", "c")]),
        ('<x-y><b slot="a" :c.sync="d"/></x-y>', [("changed", "b", "slot", "modifiers")]),
        ("<p><template>a</template></p>", [("changed", "template", "template")]),
        ("<p><template slotted v-format>a</template></p>", [("changed", "template", "template")]),
        ('<x-y><template scope="a">b</template></x-y>', [("changed", "template", "slot")]),
        ('<tr><th scope="row"/><th :scope="a"/></tr>', []),
        ("<b><p><div/></p></b>", [("changed", "div", "parent"), ("removed", "p")]),
    ],
)
def test_between_vue_2_and_3_only_what_really_differs(source, expected):
    old, new = vuenb.parse(source), vuenb.parse(source, version="3")
    assert changes(old, new) == expected
    assert len(changes(new, old)) == len(expected)
    pairs = vuenb.diff(old, new).pairs
    assert [visit for visit, _ in pairs if visit] == old.walk()
    assert [visit for _, visit in pairs if visit] == new.walk()


def test_a_changed_meaning_is_explained():
    t = vuenb.parse('<p><b v-if="a" v-for="a in b"/></p>')
    diff = vuenb.diff(t, t.reparse(version="3"))
    for shown in repr(diff), diff._repr_html_(), diff.graph().description:
        assert "Vue 3 runs v-if around v-for" in shown


def test_a_fault_that_both_versions_report_is_no_difference():
    t = vuenb.parse('<p :a="b +"><b v-else/><input type="file" v-model="c"></u></p>')
    diff = vuenb.diff(t, t.reparse(version="3"))
    assert [warning.code for warning in diff.added_warnings] == ["invalid-end-tag"]
    assert diff.removed_warnings == []


def test_vue_3_is_compared_by_its_fields_but_not_by_position():
    t = vuenb.parse('<p><x-y :a="b"/>{{ c }}</p>', version="3")
    assert changes(t, t.reparse(isCustomElement=["x-y"])) == [("changed", "x-y", "tagType")]
    moved = vuenb.parse('<p>\n  <x-y  :a="b"/>{{c}}</p>', version="3")
    assert changes(t, moved) == []
    edited = vuenb.parse('<p><x-y :[a]="b"/>{{ d }}</p>', version="3")
    assert changes(t, edited) == [("changed", "x-y", "props"), ("changed", "{{ d }}", "content")]


def test_code_is_compared_line_by_line():
    source = "<p><b>&lt;i></b>{{ a }}</p>"
    a, b = (vuenb.compile(source, version="3", hoistStatic=hoists) for hoists in (True, False))
    diff = vuenb.diff(a, b)
    (change,) = diff.changes
    assert "CACHED" in change.before and "CACHED" not in change.after
    assert "hoistStatic=False" in repr(pickle.loads(pickle.dumps(diff)))
    assert "&lt;i&gt;" in diff._repr_html_() and "<i>" not in diff._repr_html_()
    assert not vuenb.diff(a, a)
    across = vuenb.diff(vuenb.compile(source), b)
    assert "\n".join(line for _, line, _ in across.lines if line is not None) == across.a.code
    assert "\n".join(line for _, _, line in across.lines if line is not None) == b.code


def test_a_long_code_diff_shows_the_change_and_counts_the_rest():
    a, b = (vuenb.compile(f"<p>{'<b :a=b />' * 300}<{tag} :a=b /></p>") for tag in "iu")
    text = repr(vuenb.diff(a, b))
    assert "_c('u'" in text and "unchanged" in text and len(text.splitlines()) < 20


def test_changes_agree_with_the_ast(recorded):
    rng = random.Random(3)
    flips = [{"expect_html": False}, {"comments": True}, {"whitespace": "condense"}]
    for case in rng.sample(recorded, 300):
        a = vuenb.parse(case["source"])
        for b in (a.reparse(**rng.choice(flips)), vuenb.parse(rng.choice(recorded)["source"])):
            diff = vuenb.diff(a, b)
            assert diff.changes or a.to_dict() == b.to_dict()
            assert [old for old, _ in diff.pairs if old] == a.walk()
            assert [new for _, new in diff.pairs if new] == b.walk()
            assert repr(diff) and diff._repr_html_()


def test_other_things_are_refused():
    with pytest.raises(TypeError, match="two templates or two corpora, not str and str"):
        vuenb.diff("<p/>", "<i/>")
