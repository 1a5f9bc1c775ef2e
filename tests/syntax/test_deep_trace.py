"""Stepping into the tree builder: the deep trace, the tree at a step, and its history."""

import json
import pickle

import pytest
import random_templates
import random_templates_3

import vuenb
from vuenb.cli import main
from vuenb.syntax.limits import MAX_DEPTH
from vuenb.syntax.nodes import Element
from vuenb.syntax.walking import walk

VERSIONS = ["2.5", "2.6", "2.7", "3"]
LIST = '<ul><li v-for="(a, i) in xs" v-if="a" :id.prop="i">{{ a }}</li> <li v-else/> </ul>'


def deeds(trace):
    return [step.name for step in trace if step.kind in ("pass", "tree") or step.matched]


def random_parses(version, seeds):
    maker = random_templates_3 if version == "3" else random_templates
    sources = (maker.random_case(seed)["source"] for seed in seeds)
    return [vuenb.parse(source, version=version) for source in sources if len(source) < 250]


def test_a_hook_call_has_its_steps_inside():
    start = vuenb.parse(LIST).trace.where(kind="start", name="li")[0]
    expected = ["create", "forAliasRE", "forIteratorRE", "processFor", "processIf", "open"]
    assert deeds(start.inside) == expected
    assert {step.outer for step in start.inside} == {start}
    assert start.inside[3].changes == {"for": "xs", "alias": "a", "iterator1": "i"}
    assert start.inside[3].node is start.template.root.children[0]
    assert start.outer is None
    assert not start.template.trace[0].inside


def test_vue_3_has_its_parser_and_then_its_transforms():
    t = vuenb.parse(LIST, version="3")
    assert deeds(t.trace.where(name="onclosetag")[-1].inside) == ["classify", "drop", "close"]
    passes = t.trace.deep.where(kind="pass", node=t.root.children[0])
    assert [step.name for step in passes][:3] == ["transformIf", "transformFor", "transformElement"]
    assert passes[0].changes["condition"] == "_ctx.a"
    assert passes[2].changes["codegenNode"]["patchFlag"] == "41 /* TEXT, PROPS, NEED_HYDRATION */"
    assert passes[0].outer is None


@pytest.mark.parametrize("version", VERSIONS)
def test_the_deep_trace_holds_the_plain_one(version):
    t = vuenb.parse(LIST + "</b><p>", version=version)
    plain = [s for s in t.trace.deep if s.branch not in ("parser", "transform")]
    plain = [s for s in plain if s.branch != "tree builder" or s.kind == "warn"]
    fields = ("kind", "name", "start", "end", "text", "groups", "stack", "explanation", "locals")
    for deep, step in zip(plain, t.trace, strict=True):
        assert [getattr(deep, f) for f in fields] == [getattr(step, f) for f in fields]
    assert [*t.trace[:20].deep, *t.trace[20:].deep] == list(t.trace.deep)
    assert t.trace[5:20].deep.shallow.indices == range(5, 20)


@pytest.mark.parametrize("version", VERSIONS)
def test_every_step_can_be_shown(version):
    t = vuenb.parse(LIST, version=version)
    deep = t.trace.deep
    frame = deep.to_frame()
    assert frame.explanation.tolist() == [step.explanation for step in deep]
    assert frame.changes.tolist() == [step.changes for step in deep]
    assert [repr(s) for s in pickle.loads(pickle.dumps(deep[::7]))] == [repr(s) for s in deep[::7]]
    for step in deep:
        assert step.name is None or step.name in step._repr_html_()
        if step.kind in ("regex", "pass", "tree"):
            assert step.graph().dot


def test_the_figure_of_a_pass_has_what_is_taken_and_written():
    dot = vuenb.parse(LIST).trace.deep.where(name="processFor")[0].graph().dot
    assert "− attrsList" in dot
    assert "+ iterator1" in dot


def test_the_figure_of_a_move_has_the_element_that_gains_the_node():
    dot = vuenb.parse(LIST).trace.deep.where(name="join")[0].graph().dot
    assert "else → &lt;li&gt; at 1:65" in dot


@pytest.mark.parametrize(
    ("source", "name", "subject", "written"),
    [
        ('<p v-for="a in b &amp;&amp; c"/>', "forAliasRE", "a in b && c", "b &amp;&amp; c"),
        ("<p>&lt;  {{ a &gt; b }}</p>", "tagRE", "<  {{ a > b }}", " a &gt; b "),
        ("<p v-x:arg.m/>", "argRE", "x:arg", "arg"),
    ],
)
def test_a_match_in_a_decoded_value_is_placed_in_the_source(source, name, subject, written):
    step = vuenb.parse(source).trace.deep.where(name=name, matched=True)[0]
    assert step.subject == subject
    assert source[slice(*step.group_spans[-1])] == written


@pytest.mark.parametrize(("version", "name"), [("2.7", "processFor"), ("3", "transformFor")])
def test_steps_are_placed_in_pug(tmp_path, version, name):
    file = tmp_path / "List.vue"
    file.write_text('<template lang="pug">\nul\n  li(v-for="x in xs") {{ x }}\n</template>')
    t = vuenb.read(file, version=version)
    step = t.trace.deep.where(name=name)[0]
    assert step.line == 3
    assert 'v-for="x in xs"' in t.text[step.start : step.end]
    assert t.to_dict(at=t.trace.deep[-1]) == t.to_dict()


@pytest.mark.parametrize("version", VERSIONS)
def test_the_tree_at_a_step_has_the_whitespace_that_goes_later(version):
    t = vuenb.parse("<p><b></b> </p>", version=version)
    drop = t.trace.deep.where(name="drop")[0]
    sizes = []
    for step in (t.trace.deep[drop.index - 1], drop):
        ast = t.to_dict(at=step)
        sizes.append(len((ast["children"][0] if version == "3" else ast)["children"]))
    assert sizes == [2, 1]


def test_the_tree_at_a_pass_has_only_the_fields_so_far():
    t = vuenb.parse(LIST)
    step = t.trace.deep.where(name="processFor")[0]
    item = t.to_dict(at=step)["children"][0]
    assert ("for" in item, "if" in item) == (True, False)
    assert t.to_dict(at=0) is None
    assert "deep step" in t.graph(at=step).dot
    with pytest.raises(ValueError, match="another parse"):
        vuenb.parse("<p/>").to_dict(at=step)


def shape_from_history(history, step):
    """For each node in the tree: its step, its parent's, how it hangs, and its tag or text."""
    places, fields = {}, {}
    for change in history:
        if change.step > step:
            break
        if change.what in ("appears", "moves"):
            places[change.node] = change.parent, change.relation
        elif change.what == "drops":
            del places[change.node]
        elif change.what == "gains":
            fields.setdefault(change.node, {}).update(change.fields)
        elif change.what == "grows":
            fields[change.node]["content"] += change.fields["content"]

    def is_attached(node):
        return node is None or (node in places and is_attached(places[node][0]))

    return sorted(
        (
            node.step,
            parent.step if parent else -1,
            relation in ("branch", "slot"),
            said(fields[node]),
        )
        for node, (parent, relation) in places.items()
        if is_attached(node)
    )


def said(fields):
    content = fields.get("content", "")
    return fields.get("tag") or fields.get("text") or (content if isinstance(content, str) else "")


def shape(tree):
    def words(node):
        is_code = tree.dialect.tokenizer and hasattr(node, "parts")
        return node.tag if isinstance(node, Element) else "" if is_code else node.text

    return sorted(
        (
            v.node.step,
            v.parent.step if v.parent else -1,
            v.relation in ("branch", "slot"),
            words(v.node),
        )
        for v in walk(tree.roots)
    )


def check_history(t):
    steps = t.parse.deep_steps()
    for step in t.trace.deep.where(kind="tree"):
        built = t.parse.after_deep_step(step.index).tree
        assert shape_from_history(steps.history, step.index) == shape(built), (t.text, step)
    assert shape_from_history(steps.history, steps.count) == shape(t.tree), t.text
    if t.trace:
        assert t.to_dict(at=-1) == t.to_dict(), t.text
    for step in t.trace.deep:
        assert step.explanation.endswith((".", "”", "?")) or step.kind == "warn"
        assert 0 <= step.start <= (step.end or step.start) <= len(t.text), (t.text, step)


@pytest.mark.parametrize("version", VERSIONS)
def test_the_history_gives_the_tree_at_each_step(version):
    for t in random_parses(version, range(40)):
        check_history(t)


GROWING = {
    "elements": lambda n: "<div>" + '<a v-if="x" :y="z">{{ t }}</a> <b v-else/>' * n + "</div>",
    "attributes": lambda n: "<a " + " ".join(f':a{i}="b"' for i in range(n)) + "/>",
    "text": lambda n: "<p>" + "{{ a }} &lt; < " * n + "</p>",
    "references": lambda n: '<p a="' + "&lt;b" * n + '"/>',
    "nesting": lambda n: '<c v-slot="p">text' * (n // 2),
}


@pytest.mark.parametrize("version", ["2.7", "3"])
@pytest.mark.parametrize("kind", GROWING)
def test_all_that_is_kept_grows_linearly(version, kind):
    def size(n):
        steps = vuenb.parse(GROWING[kind](n), version=version).parse.deep_steps()
        kept = [change.fields for change in steps.history]
        kept += [list(map(small, steps.variables(i).values())) for i in range(steps.count)]
        return len(json.dumps(kept))

    def small(value):
        return value if isinstance(value, str | int) else type(value).__name__

    assert size(300) < 11 * size(30)


def test_a_pass_over_the_deepest_slots_can_be_shown():
    step = vuenb.parse('<c v-slot="p">' * (MAX_DEPTH - 1)).trace.deep.where(kind="pass")[-1]
    assert "<template>" in repr(step)
    assert "&lt;template&gt;" in step._repr_html_()


def test_a_chain_too_long_to_compile_has_its_tree_at_a_step():
    t = vuenb.parse('<a v-if="a"/>' + '<a v-else-if="a"/>' * MAX_DEPTH, version="3")
    assert len(t.to_dict(at=-1)["children"]) == MAX_DEPTH + 1


def test_the_command_steps_in(tmp_path, capsys):
    file = tmp_path / "list.html"
    file.write_text(LIST)
    assert main(["trace", str(file), "--deep"]) == 0
    assert "sets for, alias, iterator1" in capsys.readouterr().out
