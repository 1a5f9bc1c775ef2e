import pytest

import vuenb
from vuenb.syntax.sites import SITES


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
        ("<p><i/> </p>", {}, "whitespace that the tree does not keep"),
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


def test_long_text_and_control_characters_are_tamed():
    sentences = told("<p>\x1b[2J" + "x" * 10_000 + "</p>")
    assert max(map(len, sentences)) < 200
    assert any(r"\x1b[2J" in each for each in sentences)
