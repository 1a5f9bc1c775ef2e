import gzip
import json
import random
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

import vuenb
from vuenb.syntax.trace.pieces import pieces
from vuenb.syntax.trace.traffic import box_at, traffic

PARTS = ["<p>", "</p>", "<div", " a=1", ">", "x", "<", ' "', "<!--c-->", "<![a]>", "<br/>"]
PARTS += ["<textarea>", "</textarea>", "<!DOCTYPE a>", "<pre>\n"]


def random_templates():
    chance = random.Random(4)
    for _ in range(600):
        source = "".join(chance.choices(PARTS, k=chance.randint(0, 8)))
        yield vuenb.parse(source, version=chance.choice(["2.5", "2.6", "2.7"]))


def pieces_of(t):
    return list(pieces(t.steps, t.trace.indices))


def test_the_pieces_are_the_whole_source():
    for t in random_templates():
        found = pieces_of(t)
        assert "".join(t.text[p.start : p.end] for p in found) == t.source.strip(), t.source
        assert sum(p.advanced for p in found) == sum(step.kind == "advance" for step in t.trace)


def test_each_piece_has_its_pattern_and_the_stack_after_it():
    t = vuenb.parse("<p a>1<div><style>b</style>")
    assert [(p.name, [tag.name for tag in p.stack]) for p in pieces_of(t)] == [
        ("startTagOpen", []),
        ("attribute", []),
        ("startTagClose", ["p"]),
        ("text", ["p"]),
        ("startTagOpen", ["p"]),
        ("startTagClose", ["div"]),
        ("startTagOpen", ["div"]),
        ("startTagClose", ["div", "style"]),
        ("reStackedTag", ["div"]),
    ]


def test_a_slice_draws_just_that_part(words):
    trace = vuenb.parse("<p id=a>text</p>").trace
    assert words(trace[8:10].graph(), "node") == [
        "attribute",
        "·id=a",
        "advance(5)",
        "stack",
        "empty",
    ]
    assert "consume nothing" in words(trace[:2].graph())
    assert trace[::-1].graph().dot == trace.graph().dot


def test_a_long_trace_wraps_and_says_what_it_left_out(latin_font, words):
    trace = vuenb.parse("<b>" * 300 + "x" * 999).trace
    figure = trace.graph(width=500, max_pieces=40)
    assert figure.size[0] <= 500
    assert f"Not drawn: {len(trace) - 185:,} steps, from step 185 on." in words(figure)


def test_a_match_names_its_groups(words):
    step = vuenb.parse("<p id = 'a b'>").trace[8]
    shown = words(step.graph(), "node")
    assert {"id", "=", "a b", "1 name", "2 equals", "4 single_quoted", step.pattern} <= set(shown)
    assert "undefined: 3 double_quoted, 5 unquoted" in words(step.graph())


def test_a_failed_match_and_a_step_that_is_none(words):
    trace = vuenb.parse("<p>").trace
    assert "no match here" in words(trace[0].graph())
    with pytest.raises(ValueError, match="last match before it is step 4"):
        trace[5].graph()


def test_as_much_enters_each_box_of_the_flowchart_as_leaves_it():
    for t in random_templates():
        balance = Counter()
        for (tail, head), count in traffic(t.steps).items():
            assert count >= 0
            balance[tail] -= count
            balance[head] += count
        left = {name: count for name, count in balance.items() if count}
        assert left in ({"start": -1, "finish": 1}, {"start": -1, "give-up": 1}), t.source


@pytest.mark.parametrize(
    ("source", "turns", "straight_to_text"),
    [("<p>a</p>", 3, 1), ("<p>1<2</p>", 3, 1), ('<a "b', 2, 1), ('<a "b<p>', 2, 0), ("<<p>", 2, 0)],
)
def test_the_flowchart_counts_turns_as_vue_takes_them(words, source, turns, straight_to_text):
    t = vuenb.parse(source)
    assert traffic(t.steps)["less-than?", "text"] == straight_to_text
    assert f"{turns} turns of the loop" in words(vuenb.flowchart(t))


def test_the_flowchart_alone_has_no_counts(words):
    assert "×" not in words(vuenb.flowchart())


def test_a_start_tag_that_never_closes_is_marked_as_dropped():
    dot = vuenb.parse("<p c>{{ a <b }}</p>").trace.graph().dot
    assert dot.count("dropped") == 2  # `<b` and ` }}`, but nothing of `<p c>`.


def test_every_way_is_counted_as_in_the_real_lexer():
    """`oracle/record_loop.py` writes the answers."""
    packed = (Path(__file__).parents[1] / "oracle" / "loop.jsonl.gz").read_bytes()
    taken = set()
    for version, source, theirs in map(json.loads, gzip.decompress(packed).splitlines()):
        t = vuenb.parse(source, version=version)
        ours = {" ".join(way): count for way, count in traffic(t.steps).items()}
        assert {way: count for way, count in ours.items() if count} == theirs, (version, source)
        taken.update(theirs)
    assert taken == set(ours)


def test_tags_continue_past_the_test_for_progress(words):
    figure = vuenb.flowchart("<a></a>")
    assert "continue ×2" in words(figure, "node")
    assert "From html !== last to while (html) yes, 0 times" in figure.description


def test_a_long_pattern_wraps_whole(latin_font, words):
    step = vuenb.parse("<p :[a]=b>").trace.where(name="dynamicArgAttribute", matched=True)[0]
    assert step.pattern in "".join(words(step.graph(), "node"))
    assert step.graph().size[0] <= 880


def test_the_counts_up_to_a_step_are_a_path_to_its_box():
    for t in islice(random_templates(), 150):
        for step in range(len(t.trace) - 1):
            balance = Counter()
            for (tail, head), count in traffic(t.steps, step).items():
                balance[tail] -= count
                balance[head] += count
            ends = {box_at(t.steps, step), "give-up"}
            assert any(+balance == {end: 1} for end in ends), (t.source, step)


@pytest.mark.parametrize(
    ("version", "step", "piece", "box", "count"),
    [
        ("2.7", {"name": "attribute"}, "·id", "parseStartTag", "1 turn of"),
        ("2.7", {"kind": "chars"}, "b", "text", "2 turns of"),
        ("3", {"name": "InAttrName"}, "id", "InAttrName", "4 changes of"),
    ],
)
def test_at_lights_the_piece_and_the_box(words, version, step, piece, box, count):
    t = vuenb.parse("<p id>b</p>", version=version)
    at = t.trace.where(**step)[0]
    figure, chart = t.trace.graph(at=at), vuenb.flowchart(t, at=at.index)
    assert words(figure, "highlighted") == [piece]
    assert figure.size[0] == t.trace.graph().size[0]
    (lit,) = words(chart, "highlighted")
    assert lit.startswith(box)
    assert count in words(chart)


def test_at_turns_to_the_page_of_its_piece(words):
    t = vuenb.parse("<p>" + "<br>" * 9 + "end</p>")
    figure = t.trace.graph(at=t.trace.where(kind="chars")[0].inside[0], max_pieces=6)
    assert words(figure, "highlighted") == ["end"]
    assert "18 earlier pieces" in words(figure)
    with pytest.raises(ValueError, match="not in this part"):
        t.trace[:5].graph(at=9)
