"""The figures of Vue 3's tokenizer and of its transformed tree."""

import random

import pytest

import vuenb
from vuenb.syntax.trace.fates import Fates
from vuenb.syntax.trace.runs import state_pieces
from vuenb.syntax.trace.transitions import TRANSITIONS, state_traffic

PARTS = """
    <p <s <t <script> </script> <textarea> </textarea> </p </ <! <!- <!-- --> <![ <![CDATA[ ]]> <?
    < > / = ' " a v-a : [ ] . { {{ } }} & &lt; 1
"""
TREE = vuenb.compile(
    '<div><h1>a</h1><p v-if="b" :id="c">d {{ e }}</p><template v-else><i/><u/></template>'
    '<li v-for="f in g" :key="f" class="h"/></div>',
    version="3",
)


def parse(source):
    return vuenb.parse(source, version="3")


def runs(t):
    return list(state_pieces(t.tree, t.steps, t.trace.indices))


def test_the_runs_are_the_whole_source_and_the_machine_has_just_the_ways_taken():
    chance, parts, taken = random.Random(5), [*PARTS.split(), " ", " a="], set()
    for _ in range(4000):
        start = chance.choice(
            ["", "<p ", "<p v-a", "<p a='", '<p a="', "<textarea>", "<textarea>{{"]
        )
        t = parse(start + "".join(chance.choices(parts, k=chance.randint(1, 8))))
        assert "".join(t.text[run.start : run.end] for run in runs(t)) == t.source
        taken.update(state_traffic(t.steps))
    assert taken == {(way.tail, way.head) for way in TRANSITIONS}


def test_each_run_has_its_state_its_text_and_its_callbacks():
    t = parse('a<p :b="c">{{ d }}&lt;')
    assert [(run.name, t.text[run.start : run.end], *run.calls) for run in runs(t)] == [
        ("Text", "a", "ontext"),
        ("BeforeTagName", "<"),
        ("InTagName", "p", "onopentagname"),
        ("BeforeAttrName", " "),
        ("InDirArg", ":b", "ondirname", "ondirarg", "onattribnameend"),
        ("BeforeAttrValue", "="),
        ("InAttrValueDq", '"c"', "onattribdata", "onattribend"),
        ("BeforeAttrName", ">", "onopentagend"),
        ("InterpolationOpen", "{{"),
        ("Interpolation", " d "),
        ("InterpolationClose", "}}", "oninterpolation"),
        ("InEntity", "&lt;", "ontextentity"),
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<p>a <b>c</b> <i/> {{ d }}<!--e--></p>", []),
        ("<p>\n<b/>\t</p>", [("\n", "dropped"), ("\t", "dropped")]),
        ("<p>a</b>c</p>", [("b", "ignored")]),
        ("<p><b>a</p>", [("p", "implies </b>")]),
        ("<p><a><b><i></p>", [("p", "implies 3 end tags")]),
        ("<?a>b", [("?a>", "dropped")]),
        ("<p/><b c", [("b", "dropped"), (" ", "dropped"), ("c", "dropped")]),
    ],
)
def test_each_run_says_what_came_of_it(source, expected):
    t = parse(source)
    fate_of = Fates(t.tree, t.steps).of
    told = [(t.text[run.start : run.end], fate_of(run).words) for run in runs(t)]
    assert [each for each in told if each[1]] == expected


def test_a_slice_draws_the_runs_of_its_steps(words):
    trace = parse("<p>a</p>").trace
    step = next(step.index for step in trace if step.name == "ontext")
    assert words(trace[step : step + 1].graph(), "node") == ["Text", "a", "ontext", "stack", "p"]
    assert "Not drawn" in words(trace.graph(max_pieces=2))


def test_the_flowchart_is_the_state_machine(latin_font, words):
    figure = vuenb.flowchart("<p>a</p>", version="3")
    assert "From Text to BeforeTagName on <, 2 times" in figure.description
    assert "From Text to InEntity on &, 0 times" in figure.description
    assert figure.dot == vuenb.flowchart(vuenb.parse("<p>a</p>"), version=3).dot
    alone = vuenb.flowchart(version="3")
    assert "InDirArg" in words(alone) and "×" not in words(alone)
    assert alone.size[0] <= 920


def test_a_step_draws_its_state_with_the_ways_in_and_out(words):
    step = next(step for step in parse("<p v-a:b>").trace if step.name == "ondirarg")
    states = words(step.graph(), "node")
    assert sorted(states) == [
        "AfterAttrName",
        "InDirArgcalls ondirarg",
        "InDirDynamicArg",
        "InDirModifier",
        "InDirName",
    ]
    assert "…a:«b»>" in step.graph(context=2).description


def test_the_transformed_tree_has_chains_loops_blocks_and_flags():
    assert TREE.graph().description.splitlines() == [
        "Level 1: <div> block",
        "Level 2: <h1> cached",
        'Level 3: "a"',
        "Level 2: if",
        "Level 3: v-if b",
        'Level 4: <p> :id="c" block TEXT PROPS [id]',
        "Level 5: d {{ e }}",
        "Level 3: v-else block STABLE_FRAGMENT",
        "Level 4: <i> cached",
        "Level 4: <u> cached",
        "Level 2: for f in g block KEYED_FRAGMENT",
        'Level 3: <li> :key="f" class="h" block',
    ]


def test_it_marks_what_is_hoisted_stringified_or_rendered_once():
    source = '<p id="a">' + '<b id="c"/>' * 5 + '<i v-once :id="d"/></p>'
    told = vuenb.compile(source, version="3").graph(detail="tags").description
    for line in "<p> block, props hoisted", "static HTML stringified", "<i> rendered once":
        assert line in told


def test_selections_are_made_in_what_is_written(words):
    (highlighted,) = words(TREE.graph(highlight="li"), "highlighted")
    assert highlighted.startswith("<li>")
    loop = TREE.graph(subtree=TREE.root.children[-1], detail="tags")
    assert loop.description.splitlines()[1] == "Level 2: <li> block"
    assert "after step 3" in words(TREE.graph(at=3))
