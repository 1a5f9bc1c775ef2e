"""Cards and messages show what there is to know, and say what they leave out."""

import pytest
from selectolax.lexbor import LexborHTMLParser

import vuenb
from vuenb.results.reprs.diff_card import parting_lines

LONG = "word " * 30


def both_forms(result):
    return repr(result), LexborHTMLParser(result._repr_html_()).text()


def compared(source):
    return vuenb.diff(*(vuenb.parse(source.replace("?", word)) for word in ("OLD", "NEW")))


@pytest.mark.parametrize(
    "source",
    [
        f'<p title="{LONG}? {LONG}"/>',
        f"<p>{LONG}?</p>",
        f"<p>{LONG}{{{{ ? }}}}</p>",
        "<p " + " ".join(f'a{n}="{LONG}"' for n in range(12)) + ' z="?"/>',
        "<b>" * 30 + f'<p a="{LONG}" b="?"/>' + "</b>" * 30,
    ],
)
def test_a_late_change_shows_on_both_sides(source):
    for shown in both_forms(compared(source)):
        trees = shown.rpartition("before")[2]
        assert "OLD" in trees and "NEW" in trees
    _, before, after = parting_lines(compared(source))
    assert "OLD" in before and "NEW" in after


def test_changes_far_apart_all_show_and_those_left_out_are_counted():
    for shown in both_forms(compared(f"<p><a>?1</a>{'<b/>' * 200}<a>?2</a></p>")):
        assert '"NEW1"' in shown and '"NEW2"' in shown and "… 195 unchanged" in shown
    for shown in both_forms(compared(f"<p>{'<a b=? />' * 100}</p>")):
        assert shown.count('b="NEW"') == 59
        assert "… 41 more, with 41 changes" in shown


def test_a_decoded_value_is_told_apart():
    t = vuenb.parse('<a id="x" title="a&#10;b"/>')
    _, before, after = parting_lines(vuenb.diff(t, t.reparse(should_decode_newlines=True)))
    assert before.endswith("The value of title is “a&#10;b”.")
    assert after.endswith(r"The value of title is “a\nb”.")


def test_compiled_shows_broken_javascript():
    for shown in both_forms(vuenb.compile('<p :a="b c">{{ a + }}</p>')):
        assert "2 syntax errors" in shown
        assert '"b c" is not valid' in shown and '"a +" is not valid' in shown
    assert "syntax" not in repr(vuenb.compile("<p>{{ a }}</p>"))
    assert "… 5 more problems" in repr(vuenb.compile(f"<p>{'{{ + }}' * 25}</p>"))


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("&nbsp;", "⟨no-break space⟩"),
        ("\n &nbsp;&nbsp;\n", "⟨no-break space ×2⟩"),
        ("a\u200b  b", "a⟨zero width space⟩ b"),
        ("\u3164", "⟨hangul filler⟩"),
        ("&#32;&#10;", "⟨space⟩⟨line feed⟩"),
        ("\x1b", r"\x1b"),
    ],
)
def test_a_warning_names_what_would_not_show(text, quoted):
    (warning,) = vuenb.parse(f'<p><a v-if="a"/>{text}<b v-else/></p>').warnings
    assert f'"{quoted}"' in warning.message


def test_a_templates_card_shows_what_is_dropped():
    _, card = both_forms(vuenb.parse("<p><div></div></p>"))
    assert "<p>\n<div> (dropped)\n<p> made up by Vue (dropped)" in card
