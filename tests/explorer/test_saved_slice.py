"""A saved slice of a trace holds what its steps read, and plays as the whole does."""

import re

import pytest

import vuenb

SOURCE = """<main title="before1">
  <before2 :before3="a b"><i></before2>{{ before4 }}
  <p id="shown1">shown2<b></p><textarea>shown3</textarea>
  <after1 after2="after3">after4<u></after1><!-- after5 -->
</main>"""


def middle(template):
    trace = template.trace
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
