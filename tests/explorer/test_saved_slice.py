"""A saved slice of a trace holds what its steps read, and plays as the whole does."""

import re

import pytest

import vuenb
from vuenb.results.player.inside import inside
from vuenb.results.player.packing import to_json
from vuenb.results.player.player_data import PlayerData
from vuenb.results.player.slices import PlayerSlice

SOURCE = """<main title="before1">
  <before2 :before3="a b"><i></before2>{{ before4 }}
  <p id="shown1">shown2<b></p><textarea>shown3</textarea>
  <after1 after2="after3">after4<u></after1><!-- after5 -->
</main>"""


def middle(template):
    trace = template.trace
    if template.version == "3":
        first = next(s for s in trace if (s.name, s.text) == ("onopentagname", "p"))
        last = next(s for s in trace if (s.name, s.text) == ("onclosetag", "textarea"))
    else:
        first = next(s for s in trace[::-1] if s.start == SOURCE.index("<p") and s.matched)
        last = next(s for s in trace if (s.kind, s.name) == ("end", "textarea"))
    return trace[first.index : last.index + 1]


def words_in(trace, tmp_path):
    page = trace.save(tmp_path / "part.html").read_text(encoding="utf-8")
    return set(re.findall(r"(?:before|shown|after)\d", page))


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
def test_it_holds_only_what_its_steps_read(tmp_path, version):
    template = vuenb.parse(SOURCE, version=version, comments=True)
    for part in [middle(template), middle(template)[::-1]]:
        assert words_in(part, tmp_path) == {"shown1", "shown2", "shown3"}
    assert words_in(template.trace[5:5], tmp_path) == set()


def test_a_tag_that_it_cuts_keeps_its_other_attributes_back(tmp_path):
    trace = vuenb.parse('<p a="before1" b="shown1" c="after1"/>').trace
    [match] = [s.index for s in trace if s.matched and "shown1" in s.text]
    assert words_in(trace[match : match + 2], tmp_path) == {"shown1"}


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
def test_no_slice_holds_a_word_from_beyond_its_text(version):
    source = """<x-y k="w01">
      <template #w02="w03"><a v-for="w04 in w05" :w06.w07="w08">w09&amp;w10</a></template>
      <b v-if="w11">{{ w12 }}</b> w13 <i v-else w14="w15" w16>w17</i><!-- w18 -->
      <input :type="w19" v-model="w20">
    </x-y>w21"""
    data = PlayerData(vuenb.parse(source, version=version))
    count = len(data.template.trace)
    for first in range(count):
        for length in (1, 4, 30):
            part = PlayerSlice(data, range(first, min(first + length, count)))
            parse = part.parse()
            saved = to_json([parse, inside(part, part.steps)])
            assert set(re.findall(r"w\d\d", saved)) <= set(re.findall(r"w\d\d", parse["source"]))


def test_each_step_looks_as_it_does_in_the_whole(browser, tmp_path):
    browsing = pytest.importorskip("browsing", reason="The browser tests need playwright.")
    template = vuenb.parse(SOURCE)
    part, errors = middle(template), []
    page = browsing.new_page(browser, {"width": 1000, "height": 600})
    page.on("pageerror", errors.append)

    def statuses(trace, name):
        page.goto(trace.save(tmp_path / name, grain="attempts").as_uri() + f"#{part[0].index}")
        for step in part:
            browsing.expect(page.locator(".vn-counter")).to_contain_text(f"{step.index} /")
            yield page.locator(".vn-sentence, .vn-state").all_inner_texts()
            page.keyboard.press("ArrowRight")

    assert list(statuses(template.trace, "whole.html")) == list(statuses(part, "part.html"))
    tabs = {
        "1": "<main …>",
        "2": "shown1",
        "3": "textarea",
        "4": "only a part",
        "5": "<b>",
        "6": "only a part",
    }
    for key, text in tabs.items():
        page.keyboard.press(key)
        browsing.expect(page.locator(".vn-panel")).to_contain_text(text)
    page.close()
    assert errors == []
