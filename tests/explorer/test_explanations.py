import pytest

import vuenb
from vuenb.syntax.messages import MESSAGES
from vuenb.syntax.trace import states
from vuenb.syntax.trace.sites import SITES


def told(source, **options):
    return [step.explanation for step in vuenb.parse(source, **options).trace]


@pytest.mark.parametrize(
    ("source", "options", "sentence"),
    [
        (
            "<p>a<div>",
            {},
            "<div> may not sit inside <p>, so with expectHTML the <p> is closed first.",
        ),
        ("<p><b></b><br><h1>", {}, "<h1> may not sit inside <p>"),
        ("<p>12<p>34", {}, "<p> can be left open, so with expectHTML the next <p> closes it."),
        ("<p>12<p>34", {}, "<p> is a second root"),
        ("1<2<3<4<", {}, "7 characters of text and stops at the last <"),
        ("1<2<3<4<", {}, "passes the rest, “<”, to the chars hook"),
        ("1<2<3<4<", {"version": "2.5"}, "this version calls advance(0)"),
        ("<p>ab", {"version": "2.5"}, "this version takes the last text without advance()"),
        ("<a =x", {"version": "2.5"}, "this version takes the last text without advance()"),
        ('<p><a b="c"<i>', {}, 'the start tag fails, and “<a b="c"” is lost'),
        ("<p></u></p>", {}, "no <u> is open, so it is ignored"),
        ("<p><img></img></p>", {}, "<img> is unary and never open"),
        ("<i></p></i>", {}, "A stray </p> makes up an empty <p>"),
        ("<i></br></i>", {}, "A stray </br> counts as <br>"),
        ("<i><b></i>", {}, "</i>, which matches a tag further down the stack"),
        ("<i></u>", {}, "no <u> is open"),
        ("<textarea><b></textarea>", {}, "the cursor got here without advance()"),
        ("<textarea><b>", {}, "no such end tag follows"),
        ("<textarea><b>", {}, "<textarea> is closed although it has no end tag"),
        ("<pre>\na</pre>", {}, "A newline straight after <pre> is skipped"),
        ("<pre>a<br>\nb</pre>", {"version": "2.5"}, "after any unary tag inside <pre>"),
        ("<p><!-- a </p>", {}, "but no --> follows"),
        ("<p><!--a--></p>", {}, "without shouldKeepComment"),
        ("<p><!--a--></p>", {"comments": True}, "the comment becomes a node"),
        ("<!--a--><p/>", {"comments": True}, "outside the root makes no node"),
        ("<p>{{ a }}</p>", {}, "becomes an expression node"),
        ("<p><i/> </p>", {}, "does not stay because it comes last in its element"),
        ("<p> <i/></p>", {}, "dropped because it comes first in its element"),
        ("<p><i/>\n<i/></p>", {"whitespace": "condense"}, "because it holds a line break"),
        ("<p><i/> <i/></p>", {"preserve_whitespace": False}, "preserveWhitespace is off"),
        ("<p><i v-if=a /> <i v-else /></p>", {}, "whitespace that the tree does not keep"),
        ('<p><a "b>c', {}, "looks for markup where the failed tag left off"),
        ("<p><a<i>", {}, "is at the cursor, so there is no text to take"),
        ("<i><b></i></b>", {}, "<b> is still open when an element around it ends"),
        ("<i>", {}, "<i> is still open when the lexer finishes"),
        ("<p><i/>\n <i/></p>", {}, "stays in the tree as one space"),
        ("<p :[a]='b'/>", {}, "a dynamic argument and a value in single quotes"),
    ],
)
def test_says_why(source, options, sentence):
    assert any(sentence in each for each in told(source, **options))


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("<i>1<2</i>", "“2” starts no tag, so the < was only text."),
        ("<span a>", "With “p” it is neither"),
        ("<i a>", "“>” is no =, so the attribute has no value."),
        ("<i\na>", "ends at a line break"),
        ("<i @a.b>", "gets “@”, and starts a v-on."),
        ("<i v-pre><b :a></b></i>", "a plain attribute, since this is under v-pre"),
        ("<i></br></i>", "that element is void"),
        ("<i></u></i>", "no such element is open"),
        ("<i><b><u></i>", "closes <i>, with 2 elements still open inside it."),
        ("<i><br></i>", "<br> is void"),
        ("<i>\n<b/></i>", "makes no node of its own"),
        ("<i/> <b/>", "stays as one space"),
        ("a&amp;b", "“b”, and joins it to the text before it."),
        ("{ a }", "A space does not finish the delimiter"),
        ("<!--{tag}-->", "makes a node of it"),
        ("<p>{{ a </p>", "This interpolation is never closed"),
    ],
)
def test_says_why_in_vue_3(source, sentence):
    assert any(sentence in each for each in told(source, version="3"))


@pytest.mark.parametrize(("versions", "sites"), [(["2.5", "2.7"], SITES), (["3"], states.SITES)])
def test_every_step_of_every_recorded_case_has_one_printable_line(recorded, versions, sites):
    seen = set()
    for case in [*recorded, {"source": "<?a><![CDATA[b]]></1><i a=&lt; b='&lt;'>"}]:
        for version in versions:
            t = vuenb.parse(case["source"], version=version, **case.get("options", {}))
            for step in t.trace:
                assert step.explanation.isprintable() and step.explanation.endswith(".")
                seen.add(step.site)
    assert seen == {site for site in sites if site.name != "InSFCRootTagName"}


def test_a_warning_is_told_in_one_sentence():
    assert told("<p/>One. Two.")[-1] == 'Vue drops "One. Two.", which is outside the root element.'
    assert {text.count(". ") for text in MESSAGES.values()} == {1}


def test_a_test_for_markup_is_told_by_what_it_looks_at(recorded):
    """After a failed tag, Vue makes the tests that it makes of a <, on another character."""
    at_less_than, elsewhere = set(), set()
    for case in recorded:
        t = vuenb.parse(case["source"])
        for step in t.trace.where(kind="regex", branch="text", matched=False):
            is_less_than = t.text.startswith("<", step.start)
            (at_less_than if is_less_than else elsewhere).add(step.explanation)
    assert len(at_less_than) == len(elsewhere) == 4
    assert not at_less_than & elsewhere


def test_long_text_and_control_characters_are_tamed():
    sentences = told("<p>\x1b[2J" + "x" * 10_000 + "</p>")
    assert max(map(len, sentences)) < 200
    assert any(r"\x1b[2J" in each for each in sentences)
