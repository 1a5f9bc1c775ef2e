import pytest

import vuenb
from vuenb.syntax.messages import MESSAGES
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
        ('<p><a b="c"<i>', {}, 'the start tag fails, and “<a b="c"” is lost'),
        ("<p></u></p>", {}, "no <u> is open, so it is ignored"),
        ("<p><img></img></p>", {}, "<img> is unary and never open"),
        ("<i></p></i>", {}, "A stray </p> makes up an empty <p>"),
        ("<i></br></i>", {}, "A stray </br> counts as <br>"),
        ("<i></br></i>", {"version": "3"}, "<br> is unary and never open"),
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
        ("<i></u></i>", {"version": "3"}, "Vue 3 itself reports an error"),
        ("<i><!-- a", {"version": "3"}, "Markup opens here, but never ends"),
        ("<i>a<?b>", {"version": "3"}, "That < looks like markup"),
        ("<i a=>", {"version": "3"}, "with nothing after its ="),
        ('<i><b a="c"</i>', {"version": "3"}, "The start tag has no >"),
        ("<p><i/>\n <i/></p>", {}, "stays in the tree as one space"),
        ("<p :[a]='b'/>", {}, "a dynamic argument and a value in single quotes"),
    ],
)
def test_says_why(source, options, sentence):
    assert any(sentence in each for each in told(source, **options))


def test_every_step_of_every_recorded_case_has_one_printable_line(recorded):
    seen = set()
    for case in recorded:
        for version in ("2.5", "2.7", "3"):
            t = vuenb.parse(case["source"], version=version, **case.get("options", {}))
            for step in t.trace:
                assert step.explanation.isprintable() and step.explanation.endswith(".")
                seen.add(step.site)
    assert seen == set(SITES)


def test_a_warning_is_told_in_one_sentence():
    assert told("<p/>One. Two.")[-1] == 'Vue drops "One. Two.", which is outside the root element.'
    assert {text.count(". ") for text in MESSAGES.values()} == {1}


def test_only_a_less_than_sign_is_called_one(recorded):
    for case in recorded:
        t = vuenb.parse(case["source"])
        for step in t.trace:
            if "hat < " in step.explanation or "tests a <" in step.explanation:
                assert t.text[step.start] == "<", t.source


def test_long_text_and_control_characters_are_tamed():
    sentences = told("<p>\x1b[2J" + "x" * 10_000 + "</p>")
    assert max(map(len, sentences)) < 200
    assert any(r"\x1b[2J" in each for each in sentences)
