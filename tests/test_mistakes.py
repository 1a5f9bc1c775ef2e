"""What a new user gets wrong, and what they are told."""

import re

import pytest

import vuenb
from vuenb.cli import main

APP = vuenb.sample_app_path() / "src/App.vue"
T = vuenb.read(APP)


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: vuenb.read(T), "reparse()"),
        (lambda: vuenb.read(b"<p/>"), "Decode it"),
        (lambda: vuenb.read(APP, encodng="utf-8"), "Did you mean 'encoding'?"),
        (lambda: vuenb.scan(APP, progres=False), "Did you mean 'progress'?"),
        (lambda: vuenb.scan(T), "not Template."),
        (lambda: vuenb.scan('<p :a="b[0]"/>'), "Use vuenb.parse"),
        (lambda: vuenb.scan(vuenb.scan(APP)), "give its root"),
        (lambda: vuenb.scan(APP).graph(them="dark"), "Did you mean 'theme'?"),
        (lambda: vuenb.explore(vuenb.scan(APP)), "Pick one file"),
        (lambda: vuenb.compile(vuenb.scan(APP)), "Pick one file"),
        (lambda: vuenb.explore(T.trace), "its .template"),
        (lambda: vuenb.flowchart("src/App.vue"), "vuenb.read"),
        (lambda: T.trace["kind"], "to_frame()"),
    ],
)
def test_the_error_says_what_to_do(mistake, advice):
    with pytest.raises((TypeError, ValueError, OSError), match=re.escape(advice)):
        mistake()


def test_an_open_file_is_pointed_to_read():
    with APP.open() as file, pytest.raises(TypeError, match=r"vuenb\.read"):
        vuenb.parse(file)


@pytest.mark.parametrize(("source", "hinted"), [("App.vue", True), (T.text, True), (T, False)])
def test_compiling_a_path_or_a_whole_file_points_to_read(source, hinted):
    compiled = vuenb.compile(source)
    assert ("vuenb.read" in repr(compiled)) == ("vuenb.read" in compiled._repr_html_()) == hinted


@pytest.mark.parametrize(
    ("flag", "meant"), [("--verison=2.6", "--version"), ("--expectHTML", "--expect-html")]
)
def test_a_misspelt_flag_gets_the_nearest(flag, meant, capsys):
    with pytest.raises(SystemExit):
        main(["trace", str(APP), flag])
    assert f"Did you mean {meant}? (see vuenb trace --help)" in capsys.readouterr().err
