import pytest

import vuenb
from vuenb.errors import LimitError
from vuenb.scripts.syntax_tree import parse_script, text_of

BOLD = "".join(f"<b id={n}>" for n in range(2000))


def mounted(write, markup):
    return vuenb.read(write("a.html", f"<div id=app></div>{markup}"), el="#app")


@pytest.mark.parametrize(
    "markup",
    [
        f"<p>{BOLD}" + "<p>x" * 2000,
        "<i>" * 2000 + BOLD + "</i>x" * 2000,
        f"<p><b title={'x' * 1_000_000}>" + "<p>x" * 5000,
    ],
    ids=["by blocks", "by end tags", "with a long value"],
)
def test_formatting_that_a_browser_would_reopen_without_end(write, markup):
    with pytest.raises(LimitError, match="formatting tags"):
        mounted(write, markup)


@pytest.mark.parametrize(
    "markup",
    ["<table>" + "<tr><td><font size=1>x" * 5000, "<p><a name=x>x<b><i>y</i></b>" * 5000],
    ids=["cells", "anchors"],
)
def test_a_sloppy_page_is_still_read(write, markup):
    assert mounted(write, markup).root.tag == "div"


def test_a_script_with_too_many_tokens_may_use_anything(write):
    write("main.js", "import B from './B.vue'\n" + "1," * 1_000_000)
    corpus = vuenb.scan(write("A.vue").parent)
    with pytest.warns(vuenb.IncompleteWarning, match="main.js"):
        assert corpus.unused.empty


def test_a_long_string_is_few_tokens():
    root = parse_script(b"x = '" + b"Qk0" * 1_000_000 + b"'; last", "js")
    assert text_of(root.named_children[-1]) == "last"


def test_many_comparisons_are_no_tangle():
    assert not parse_script(b"if (a < b) f<T>(c)\n" * 5000, "ts").has_error


@pytest.mark.parametrize("piece", [b"a<b,", b"/* "])
def test_code_that_the_grammar_cannot_untangle(piece):
    with pytest.raises(LimitError, match="tangled"):
        parse_script(piece * 500_000, "ts")


@pytest.mark.parametrize("version", ["2.7", "3"])
@pytest.mark.parametrize(
    ("shape", "piece", "words"),
    [
        ('<p :a="a{}"/>', "|f", "filters"),
        ("<p @a{}/>", ".m", "modifiers"),
        ('<p style="{}"/>', "a:b;", "declarations"),
    ],
)
def test_an_attribute_of_endless_parts(version, shape, piece, words):
    with pytest.raises(LimitError, match=words):
        vuenb.parse(shape.format(piece * 1_000_001), version=version)


def test_the_dots_of_a_drawing_are_no_modifiers():
    assert vuenb.parse(f'<path d="M{" .5.5 1.5" * 600_000}"/>').root.tag == "path"
