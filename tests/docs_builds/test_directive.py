"""Builds small Sphinx sites."""

import io
import os
import re
import time

import pytest
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

import vuenb

SOURCE = '<p :a="b">{{ c }}<script>d</script></p>'


@pytest.fixture
def build(tmp_path):
    """Writes the files, builds, and gives the index's output and the warnings."""
    (tmp_path / "conf.py").write_text(
        'project = "index"\nextensions = ["myst_parser", "vuenb.sphinx"]'
    )

    def build(files, builder="html"):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        out, warnings = tmp_path / "_out" / builder, io.StringIO()
        with patch_docutils(tmp_path), docutils_namespace():
            doctrees = tmp_path / "_out/doctrees"
            Sphinx(
                tmp_path, tmp_path, out, doctrees, builder, status=None, warning=warnings
            ).build()
        suffix = {"html": "html", "latex": "tex", "text": "txt"}[builder]
        return (out / f"index.{suffix}").read_text(encoding="utf-8"), warnings.getvalue()

    return build


def page(*lines):
    return {"index.rst": "Title\n=====\n\n.. vuenb::" + "\n   ".join(lines) + "\n"}


def test_options_are_the_flags_of_draw(build):
    options = [":kind: diff", ":set: version=2.5", "      comments=false", ':headings: "a b" c']
    html, warnings = build(page("", *options, ":should-keep-comment:", ":alt: <i>", "", SOURCE))
    first = vuenb.parse(SOURCE, comments=True)
    diff = vuenb.diff(first, first.reparse(version="2.5", comments=False))
    assert warnings == ""
    assert diff.graph(theme="auto", headings=("a b", "c")).hash in html
    assert "<title>&lt;i&gt;</title>" in html
    assert "<script>d<" not in html


def test_myst_takes_the_same_directive(build):
    text = "# Title\n\n```{vuenb}\n:kind: pattern\n:pattern: onRE\n:caption: *On*\n:name: on\n```\n"
    html, warnings = build({"index.md": text + "\nSee {ref}`on`.\n"})
    assert warnings == ""
    assert vuenb.pattern("onRE").graph(theme="auto").hash in html
    assert "<em>On</em>" in html


def test_a_page_is_rebuilt_when_its_file_changes(build, tmp_path):
    _, warnings = build(page(" A.vue"))
    assert "A.vue" in warnings
    for number, tag in enumerate(["x-old", "x-new"], 1):
        (tmp_path / "A.vue").write_text(f"<template><{tag}/></template>")
        os.utime(tmp_path / "A.vue", (time.time() + number,) * 2)
        html, warnings = build({})
        assert (tag in html, warnings) == (True, "")


def test_code_is_a_listing(build):
    text, warnings = build(
        page("", ":kind: code", ":caption: Render", "", "<p>{{ c }}</p>"), "text"
    )
    assert warnings == ""
    assert "_c('p', [_v(_s(c))])" in text


def test_the_player_is_a_page_in_html_and_a_figure_in_latex(build, tmp_path, latin_font):
    html, warnings = build(page("", ":kind: player", ":height: 300", ":tab: json", "", SOURCE))
    player = re.search(r'<iframe src="(.*?)".*height="300"', html)[1]
    assert '"tab":"json"' in (tmp_path / "_out/html" / player).read_text(encoding="utf-8")
    latex, more_warnings = build({}, "latex")
    stem = re.search(r"\\sphinxincludegraphics\{\{(.*?)\}\.pdf\}", latex)[1]
    assert (tmp_path / f"_out/latex/{stem}.pdf").read_bytes().startswith(b"%PDF")
    assert warnings + more_warnings == ""


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["", ":step: 3", "", "<p/>"], ":step: goes with :kind: match"),
        (["", ":kind: tre", "", "<p/>"], "invalid choice"),
        (["", ":height: 3", "", "<p/>"], ":kind: player"),
        ([" A.vue", "", "<p/>"], "not both"),
        ([""], "Give a file"),
    ],
)
def test_a_mistake_is_told_with_its_line(build, lines, message):
    _, warnings = build(page(*lines))
    assert "index.rst:4" in warnings
    assert message in warnings


def test_frames_are_a_gif_in_html_and_the_last_one_in_latex(build, tmp_path, latin_font):
    html, warnings = build(page("", ":kind: frames", ":grain: builder", ":alt: <i>", "", "<p/>"))
    gif = re.search(r'<img src="(.*?\.gif)".*alt="&lt;i&gt;"', html)[1]
    frames = vuenb.parse("<p/>").frames(grain="builder")
    assert (tmp_path / "_out/html" / gif).read_bytes() == frames.gif()
    latex, more_warnings = build({}, "latex")
    assert "\\sphinxincludegraphics" in latex
    assert warnings + more_warnings == ""


def test_a_player_of_inline_text_names_no_file(build, tmp_path):
    html, _ = build(page("", ":kind: player", ":version: 3", "", "<p/>"))
    player = tmp_path / "_out/html" / re.search(r'<iframe src="(.*?)"', html)[1]
    assert "<title>How Vue 3 parses a template</title>" in player.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "toggle",
    ["s => document.body.dataset.theme = s", "s => document.documentElement.className = s"],
)
def test_a_figure_follows_a_toggle_that_sets_no_color_scheme(build, tmp_path, browser, toggle):
    build(page("", "", "<p/>"))
    for system, site, fill in [("light", "dark", "22, 25, 29"), ("dark", "light", "255, 255, 255")]:
        shown = browser.new_page(color_scheme=system)
        shown.goto((tmp_path / "_out/html/index.html").as_uri())
        shown.add_style_tag(content=":root { color-scheme: light dark }")
        shown.evaluate(toggle, site)
        paper = shown.locator(".vuenb svg [fill='#ffffff']").first
        assert paper.evaluate("e => getComputedStyle(e).fill") == f"rgb({fill})"
        shown.close()
