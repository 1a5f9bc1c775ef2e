import pickle

import pytest
from random_templates import random_case

import vuenb
from vuenb.cli import main

QUOTE_IN_A_VALUE = '<div><a :title="say("hi")" href="x">t</a></div>'


def found(source, version="2.7", **options):
    rows = vuenb.parse(source, version=version, **options).surprises
    return [(row.kind, source[row.start : row.end]) for row in rows.itertuples()]


def test_the_cause_comes_before_what_follows_from_it():
    t = vuenb.parse(QUOTE_IN_A_VALUE)
    assert found(QUOTE_IN_A_VALUE) == [
        ("cut-attribute", ':title="say("'),
        ("lost-tag", '<a :title="say("hi'),
        ("ignored-end-tag", "</a>"),
    ]
    cut, lost, _ = t.surprises.itertuples()
    assert (t.trace[lost.step].name, t.trace[lost.step].matched) == ("attribute", False)
    assert (cut.line, cut.column, cut.remedy) == (1, 9, "Use single quotes inside the value.")
    assert cut.cause in repr(t) and "ends it early" in t._repr_html_()


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
@pytest.mark.parametrize(
    ("source", "kind", "written"),
    [
        ('<p title="a "b" c">d</p>', "cut-attribute", 'title="a "'),
        ('<p><a href="x>t</a><b id="y">u</b></p>', "cut-attribute", 'href="x>t</a><b id="'),
        ("<p class=“a b”>c</p>", "cut-attribute", "class=“a"),
        ("<p v-if=a && b>c</p>", "cut-attribute", "v-if=a"),
        ("<p><a id=b/></p>", "cut-attribute", "id=b/"),
        ('<p><a b="c"', "lost-tag", '<a b="c"'),
        ("<p><b>a</p>", "implied-close", "<b>"),
        ("<i>a", "implied-close", "<i>"),
        ("<p>a</b></p>", "ignored-end-tag", "</b>"),
        ("<p><input>a</input></p>", "ignored-end-tag", "</input>"),
        ("<p><style>a{}</style></p>", "dropped-element", "<style>a{}</style>"),
        ('<p id="a" id="b"/>', "repeated-attribute", 'id="b"'),
    ],
)
def test_in_every_version(source, kind, written, version):
    assert (kind, written) in found(source, version)


@pytest.mark.parametrize(
    ("source", "version", "expected"),
    [
        ("<ul><li>a<li>b</li></ul>", "2.7", [("implied-close", "<li>")]),
        ("<a><p>b<hr></p></a>", "2.7", [("implied-close", "<p>"), ("made-up-element", "</p>")]),
        ("<a/><b><i/></b>", "2.7", [("dropped-element", "<b><i/></b>")]),
        ("<a/><b><i/></b>", "3", []),
        ("<p><i v-else>a</i></p>", "2.5", [("dropped-element", "<i v-else>a</i>")]),
        ("<p><i v-else>a</i></p>", "2.7", [("dropped-element", "<i v-else>a</i>")]),
        ("<p><i v-else>a</i></p>", "3", []),  # An error, but its code has the element.
        ("<p><b>{{ a </p>", "3", [("swallowed-text", "{{ a </p>"), ("implied-close", "<b>")]),
        ('<img src="{{ a }}" :b="{c: {{d}}}">', "3", [("broken-interpolation", 'src="{{ a }}"')]),
        ('<p v-pre title="{{ a }}"><img src="{{ a }}"></p>', "3", []),
        ("<a/>b", "2.7", [("dropped-text", "b")]),
        ('<p><i v-if="a"/>b<i v-else/></p>', "2.7", [("dropped-text", "b")]),
        ("<p>{{ '<br>' }}</p>", "2.7", [("broken-interpolation", "{{ '")]),
        ("<p>{{ '<br>' }}</p>", "3", []),
        ("<br>{{ a </p>", "3", [("swallowed-text", "{{ a </p>")]),
        ("<p><b>a</b>\n<i>b</i></p>", "3", [("lost-space", "\n")]),
        ("<p><b>a</b>\n<i>b</i></p>", "2.7", []),
        ("<p><b>a </b>\n<i>b</i></p>", "3", []),
        ('<p><b v-if="a">a</b>\n<i v-else>b</i></p>', "3", []),
        (
            "<A><template #b>c</template><template #b/></A>",
            "2.7",
            [("dropped-element", "<template #b>c</template>")],
        ),
    ],
)
def test_where_the_versions_differ(source, version, expected):
    assert found(source, version) == expected


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
def test_a_plain_template_has_none(version):
    t = vuenb.parse(
        """<ul id=a :b="c"d='e' hidden>
          <li v-if="a < b">{{ c }} <b>d</b> <i>e</i><br></li>
          <li v-else><input :type="t" v-model="v"><textarea>f</textarea></li>
        </ul>""",
        version=version,
    )
    assert t.surprises.empty and "kind" in t.surprises
    assert "urprise" not in repr(t)


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
def test_each_has_a_place_a_step_and_printable_words(version):
    count = 0
    for case in map(random_case, range(300)):
        t = vuenb.parse(case["source"], version=version, **case["options"])
        for each in t.found_surprises:
            assert 0 <= each.start < each.end <= len(t.text), t.source
            assert 0 <= each.step < len(t.trace)
            assert (each.cause + each.remedy).isprintable()
            count += 1
    assert count > 100


@pytest.mark.parametrize("version", ["2.7", "3"])
def test_a_tag_without_quotes_is_not_told_to_close_them(version):
    rows = vuenb.parse("<p>a</p><b c", version=version).surprises
    assert rows.query("kind == 'lost-tag'")["remedy"].tolist() == ["Add its >."]


@pytest.mark.parametrize("opening", ["{{ a ", "<!-- a ", '<b c="d>', "<svg><![CDATA[ a </svg>"])
def test_no_one_is_told_to_add_an_end_tag_that_was_swallowed(opening):
    t = vuenb.parse(f"<p><i><u></i>{opening}</p>", version="3")
    advice = [each.message for each in t.warnings if each.code == "unclosed-tag"]
    assert advice[0] == "<u> is never closed. Add </u>."
    assert advice[-1] == "<p> stays open, since the rest is swallowed. Mend that first."
    assert not any("</p>" in remedy for remedy in t.surprises["remedy"])


def test_the_command_prints_them_at_their_place_in_the_file(tmp_path, capsys):
    file = tmp_path / "A.vue"
    file.write_text("<template>\n  <p><b>a</p>\n</template>")
    assert main(["explain", str(file)]) == 1
    assert capsys.readouterr().out.startswith(f"{file}:2:6: implied-close: <b> has no end tag")
    file.write_text("<template><p/></template>")
    assert main(["explain", str(file)]) == 0


@pytest.mark.parametrize("version", ["2.7", "3"])
def test_the_command_does_not_pass_what_vue_warns_of(tmp_path, capsys, version):
    file = tmp_path / "A.vue"
    file.write_text('<template><ul><li v-for="x xs"/></ul></template>')
    assert main(["explain", str(file), "--version", version]) == 1
    printed = capsys.readouterr().out
    assert printed.startswith(f"{file}:1:") and "v-for" in printed and "No surprises" not in printed


@pytest.mark.parametrize(
    ("source", "read"),
    [
        ("<table><tr><td>a</td></tr></table>", "<table><tbody><tr><td>a</td></tr></tbody></table>"),
        ("<table><my-row></my-row></table>", "<my-row></my-row><table></table>"),
        ("<p><div>a</div></p>", "<p></p><div>a</div><p></p>"),
        ("<p><table></table></p>", "<p></p><table></table><p></p>"),
        ('<MyA :fooBar="x"/><b/>', '<mya :foobar="x"><b></b></mya>'),
    ],
)
def test_in_browser_gives_what_a_browser_reads(source, read):
    t = vuenb.parse(source, version="3", whitespace="preserve")
    seen = t.in_browser()
    assert (seen.source, seen.text, seen.version, seen.options) == (read, source, "3", t.options)
    assert vuenb.diff(t, seen).changes
    assert pickle.loads(pickle.dumps(seen)).source == read


def test_in_browser_changes_no_plain_template_and_keeps_the_files_places(tmp_path):
    file = tmp_path / "A.vue"
    file.write_text('<template>\n  <ul>\n    <li id="a">b</li>\n  </ul>\n</template>')
    t = vuenb.read(file, version="3")
    assert vuenb.diff(t, t.in_browser()).changes == []
    assert t.in_browser().elements.line.tolist() == [2, 3]


def test_chromium_reads_templates_as_in_browser_does(browser):
    page = browser.new_page()
    for source in [
        "<table><b>a</b><tr><td>c<td>d</table>",
        "<a><p>b<a>c</a></p></a><svg viewbox='0'><foreignobject/></svg>",
        "<ul><li>a<li><template v-if='b'><tr></tr></template></ul>&nbsp;<x-y/>z",
    ]:
        page.set_content(f"<!doctype html><body>{source}")
        assert vuenb.parse(source).in_browser().source == page.evaluate("document.body.innerHTML")
    page.close()
