from pathlib import Path

import pytest

import vuenb
from vuenb.syntax.options import OPTIONS

IMPLIED = "<p><div></div></p>"


@pytest.mark.parametrize("name", ["expect_html", "expectHTML"])
def test_either_spelling(name):
    assert vuenb.parse(IMPLIED).root.children == []
    template = vuenb.parse(IMPLIED, **{name: False})
    assert template.root.children[0].tag == "div"
    assert template.options == {"expect_html": False}


def test_an_unknown_name_suggests_the_nearest():
    with pytest.raises(TypeError, match="Did you mean 'expectHTML'"):
        vuenb.parse("", expectHtml=False)
    with pytest.raises(TypeError, match="The options are version, expect_html"):
        vuenb.parse("", zzz=1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"expect_html": "false"}, "True or False"),
        ({"whitespace": "trim"}, '"preserve" or "condense"'),
        ({"delimiters": "[]"}, "two strings"),
        ({"delimiters": ["", "]"]}, "two strings"),
        ({"is_unary_tag": "br"}, "a function or names"),
        ({"comments": True, "shouldKeepComment": False}, "twice"),
        ({"version": "2.4"}, '"2.5", "2.6", "2.7", "3"'),
    ],
)
def test_a_wrong_value_says_what_is_right(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        vuenb.parse("", **options)


@pytest.mark.parametrize(
    ("given", "meant"), [(2.6, "2.6"), ("2.6.14", "2.6"), (3, "3"), ("3.5", "3"), (2, "2.7")]
)
def test_versions_as_people_type_them(given, meant):
    assert vuenb.parse("", version=given).version == meant


@pytest.mark.parametrize(("source", "advice"), [(Path("a.vue"), "read"), (b"<p>", "Decode")])
def test_what_is_not_a_string(source, advice):
    with pytest.raises(TypeError, match=advice):
        vuenb.parse(source)


def test_an_option_that_a_version_lacks_has_no_effect():
    source = "<p>a  b</p>"
    assert vuenb.parse(source, whitespace="condense").root.children[0].text == "a b"
    assert vuenb.parse(source, whitespace="condense", version="2.5").root.children[0].text == "a  b"


def test_a_tag_test_may_be_a_function():
    template = vuenb.parse("<p><icon>a</p>", is_unary_tag=lambda tag: tag == "icon")
    assert [type(child) for child in template.root.children] == [vuenb.Element, vuenb.Text]


def test_reparse_keeps_what_was_given_until_it_is_reset():
    template = vuenb.parse(IMPLIED, version="2.5", expectHTML=False).reparse(comments=True)
    assert template.version == "2.5"
    assert template.options == {"expect_html": False, "should_keep_comment": True}
    assert template.reparse(expect_html=None).options == {"should_keep_comment": True}


def test_the_manual_lists_every_option():
    page = (Path(__file__).parents[2] / "docs" / "options.md").read_text(encoding="utf-8")
    assert [o.name for o in OPTIONS if f"`{o.name}`" not in page or o.vue_name not in page] == []


def test_none_is_the_default_version():
    assert vuenb.parse("<p/>", version=None).version == "2.7"


def test_delimiters_in_no_order_are_refused():
    with pytest.raises(ValueError, match="two strings"):
        vuenb.parse("<p/>", delimiters={"[[", "]]"})
