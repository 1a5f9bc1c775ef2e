import json
import re
from itertools import pairwise

import pytest

import vuenb
from vuenb.results.player import player_data
from vuenb.results.player.inside import inside
from vuenb.results.player.late_tabs import late_tabs
from vuenb.results.player.packing import numbering, to_json
from vuenb.results.player.player_data import PlayerData
from vuenb.results.player.scope import Scope
from vuenb.results.player.variable_text import VariableRows
from vuenb.results.reprs.tree_lines import as_text
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.vue2.patterns import GROUP_NAMES, spellings


def test_tokens_are_in_order_and_link_to_what_holds_them(recorded):
    for case in recorded:
        for version in ("2.5", "2.7", "3"):
            t = vuenb.parse(case["source"], version=version, **case.get("options", {}))
            data = PlayerData(t)
            parse = json.loads(to_json(data.parse() | {"late": late_tabs(data)}))
            tokens = parse["tokens"]
            assert all(a[0] < a[1] <= b[0] < b[1] for a, b in pairwise(tokens)), t.source
            for start, end, _, node, step in tokens:
                assert 0 <= step < len(t.trace)
                assert node < 0 or parse["nodes"][node][1] <= start < end, t.source
            assert all(node >= 0 for _, _, node in parse["tags"]), t.source


def test_each_node_of_the_json_is_given_its_row(recorded):
    for case in recorded:
        t = vuenb.parse(case["source"], **case.get("options", {}))
        data = PlayerData(t)
        tab = late_tabs(data)["json"]
        written = re.findall(r'\{"type":\d,(?:"tag":("[^"]*"))?', tab["text"])
        nodes = [data.visits[row].node for row in tab["nodes"]]
        assert written == [json.dumps(n.tag) if hasattr(n, "tag") else "" for n in nodes], t.source


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
def test_the_history_of_each_node_ends_as_the_tree_has_it(recorded, version):
    for case in recorded[::5]:
        t = vuenb.parse(case["source"], version=version, **case.get("options", {}))
        data = PlayerData(t)
        nodes, made = data.parse()["nodes"], inside(Scope(data), t.trace.indices)
        acts = sum(len(step[3]) for step in made["steps"])
        assert len(t.trace) + acts == len(t.trace.deep), t.source
        histories, kept = dict(made["history"]), {visit.node for visit in t.walk()}
        for row, visit in enumerate(data.visits):
            if visit.node in kept:
                _, parent, label, _, is_waiting, is_dropped = histories[row][-1]
                assert parent == data.rows.get(id(visit.parent), -1), t.source
                assert (label, is_waiting, is_dropped) == (nodes[row][4], False, False), t.source


@pytest.mark.parametrize("version", ["2.7", "3"])
def test_a_glimpse_has_all_that_is_in_view_at_its_step(version):
    t = vuenb.parse("<div>" + '<p :a="b">{{ c }}<i></p>' * 800 + "</div>", version=version)
    data = PlayerData(t)
    whole = data.parse()
    for step in (t.trace[0], t.trace[len(t.trace) // 2], t.trace[-1]):
        seen = data.glimpse(step.index, range(0))
        assert seen["captureCount"] == len(whole["captures"]) == 800
        assert [node[:4] for node in seen["nodes"]] == [node[:4] for node in whole["nodes"]]
        near = [token for token in whole["tokens"] if abs(token[0] - step.start) < 1000]
        assert near and set(near) <= set(seen["tokens"]) < set(whole["tokens"])
        # The last step is at the end of the source, and about the first row of the tree.
        under = [node for start, end, _, node, _ in near if start <= step.start < end]
        row = data.row_of(step.tag.index) if step.tag else under[0]
        in_view = slice(max(row - 30, 0), row + 30)
        assert seen["nodes"][in_view] == whole["nodes"][in_view]
        assert sum(label is None for *_, label in seen["nodes"]) > 2000


def test_what_vue_drops_is_shown_in_its_place():
    parse = PlayerData(vuenb.parse("<div><style>a</style><b/></div><p><i/></p>")).parse()
    rows = [(depth, as_text(label)) for depth, *_, label in parse["nodes"]]
    assert rows == [(0, "<div>"), (1, "<style>"), (2, '"a"'), (1, "<b>"), (0, "<p>"), (1, "<i>")]
    assert parse["dropped"] == [1, 2, 4, 5]


@pytest.mark.parametrize("version", ["2.5", "2.7"])
def test_patterns_are_cut_at_their_groups(version):
    for name in spellings(DIALECTS[version]).keys() & GROUP_NAMES.keys():
        pattern = vuenb.pattern(name, version=version)
        assert "".join(run.text for run in pattern.runs) == pattern.literal[1:].rpartition("/")[0]
        assert {run.group for run in pattern.runs} - {0} == {
            number for number, _ in enumerate(GROUP_NAMES[name], 1)
        }


def test_the_deepest_tree_is_saved(tmp_path):
    saved = vuenb.parse("<b v-if=a>" * 511).trace.save(tmp_path / "deep.html")
    assert "ifConditions" in saved.read_text(encoding="utf-8")


def test_only_the_template_block_is_saved(tmp_path):
    file = tmp_path / "A.vue"
    file.write_text("<script>const secret = 1</script>\n<template><p>shown</p></template>")
    page = vuenb.read(file).trace.save(tmp_path / "a.html").read_text(encoding="utf-8")
    assert "shown" in page and "secret" not in page and str(tmp_path) not in page


def test_saving_does_not_overwrite_a_component(tmp_path):
    with pytest.raises(ValueError, match=r"must end in \.html"):
        vuenb.parse("<p/>").trace.save(tmp_path / "App.vue")


@pytest.mark.parametrize("option", ["tab", "grain", "theme"])
def test_saving_names_the_choices_for_how_it_opens(tmp_path, option):
    with pytest.raises(ValueError, match=f"{option} takes .*, not 'diff'"):
        vuenb.parse("<p/>").trace.save(tmp_path / "a.html", **{option: "diff"})


def test_too_many_steps_are_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(player_data, "MAX_STEPS", 5)
    with pytest.raises(vuenb.LimitError, match="the player holds 5"):
        vuenb.parse("<p/>").trace.save(tmp_path / "a.html")
    with pytest.raises(vuenb.LimitError):
        vuenb.explore("<p/>")


LOOKALIKES = [
    '<a v-on:x="1" v-on:[x]="1" v-on="1" v-a.b v-a_b:[c] v-a_b:c :x :[x] :[x=1 @x @[x] v value/>',
    "<p>a <b < c <!x <!-x <!-- c --> <![a]> <!doctype a> <!DOCTYPE </ </1 </p x></p",
    '<i a a = a="b" a="b / a /><i a\n\ta/ ><i a="b"a',
    "<style>a</style><textarea>a</textarea><style>a</STYLE ><style>a",
]


def test_attempts_that_share_a_path_have_the_one_that_each_takes(recorded):
    for source in [*LOOKALIKES, *(case["source"] for case in recorded)]:
        for version in ("2.5", "2.7"):
            t = vuenb.parse(source, version=version)
            made = inside(Scope(PlayerData(t)), t.trace.indices)
            for step, (_, path, _, _) in zip(t.trace, made["steps"], strict=True):
                if step.kind == "regex":
                    attempt = vuenb.pattern(step)
                    refusal = attempt.refusal or {"sentence": None, "offset": -1}
                    assert made["shared"][path.number] == (attempt.path, refusal["sentence"])
                    assert path.refused_at == refusal["offset"]


def test_a_variable_is_worded_again_when_only_its_type_changes():
    shared = numbering()
    rows = VariableRows(Scope(PlayerData(vuenb.parse("<p/>"))), shared)
    numbers = [rows.of({"inPre": value}) for value in (False, 0, 0, None, False)]
    assert numbers == [[0], [1], [1], [2], [0]]
    assert list(shared) == [("inPre", "false"), ("inPre", "0"), ("inPre", "undefined")]
