import io
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import vuenb
from vuenb.cli import main

SOURCE = "<p id=a>1<2<div>é</div></p>"
COMPONENT = f"<!-- c -->\n<template>\n  {SOURCE}\n</template>\n<script>1</script>\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("a.vue").write_text(COMPONENT, encoding="utf-8")

    def run(command, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main(shlex.split(command))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("flags", "draw"),
    [
        ("", lambda t: t.graph()),
        ("--no-expect-html --depth 1", lambda t: t.reparse(expect_html=False).graph(depth=1)),
        (
            "--at 12 --theme dark --highlight p",
            lambda t: t.graph(at=12, theme="dark", highlight="p"),
        ),
        ("--kind optimized", lambda t: vuenb.compile(t).graph()),
        ("--kind trace --steps 5:12", lambda t: t.trace[5:12].graph()),
        ("--kind match --step 8", lambda t: t.trace[8].graph()),
        ("--kind flowchart", vuenb.flowchart),
        (
            "--kind diff --set expectHTML=false --set version=2.5",
            lambda t: vuenb.diff(t, t.reparse(expect_html=False, version="2.5")).graph(),
        ),
    ],
)
def test_draws_what_python_draws(run, flags, draw):
    assert run(f"draw a.vue -o a.svg {flags}") == (0, "", "")
    assert Path("a.svg").read_bytes() == draw(vuenb.read("a.vue")).svg.encode()


@pytest.mark.parametrize(
    ("flags", "stdin"),
    [
        ("", b"<p>\xc3\xa9</p>"),
        ("", b"\xef\xbb\xbf<p>\xc3\xa9</p>\r\n"),
        ("--encoding utf-16", "<p>é</p>".encode("utf-16")),
        ("", "<script setup></script>\n<template><p>é</p></template>".encode()),
        ("", "<i18n>{}</i18n>\n<template><p>é</p></template>".encode()),
        ("--template '#row'", "<script id=row type=text/x-template><p>é</p></script>".encode()),
    ],
)
def test_standard_input(run, flags, stdin):
    assert run(f"draw - -o - {flags}", stdin) == (0, vuenb.parse("<p>é</p>").graph().svg, "")


@pytest.mark.parametrize(
    ("command", "advice"),
    [("trace '<p>a</p>'", "Pipe it in"), ("trace .", "vuenb scan"), ("trace -", "--encoding")],
)
def test_advice_is_for_a_shell(run, command, advice):
    status, _, error = run(command, b"<p>\xe9</p>")
    assert (status, advice in error) == (2, True)


def test_check(run):
    assert run("draw a.vue -o a.svg --check")[0] == 1
    assert not Path("a.svg").exists()
    run("draw a.vue -o a.svg")
    elsewhere = Path("a.svg").read_bytes().replace(b' x="', b' x="1').replace(b"\n", b"\r\n")
    Path("a.svg").write_bytes(elsewhere)
    assert run("draw a.vue -o a.svg --check") == (0, "", "")
    Path("a.vue").write_text("<template><i/></template>")
    status, _, error = run("draw a.vue -o a.svg --check")
    assert (status, "out of date" in error) == (1, True)
    assert Path("a.svg").read_bytes() == elsewhere


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("draw missing.vue -o a.svg", "missing.vue"),
        ("draw -o a.svg", "INPUT"),
        ("draw a.vue -o a.gif", ".svg, .png"),
        ("draw a.vue -o a.vue", "is the input"),
        ("draw a.vue -o a.png --check", "SVG"),
        ("draw a.vue -o a.svg --step 3", "--kind match"),
        ("draw a.vue -o a.svg --kind match", "--step"),
        ("draw a.vue -o a.svg --kind match --step 999", "no step 999"),
        ("draw a.vue -o a.svg --kind diff", "--against"),
        ("draw a.vue -o a.svg --kind diff --set expectHTM=false", "expectHTML"),
        ("draw a.vue -o a.svg --subtree 'p['", "CSS selector"),
        ("trace a.vue --steps 3", "20:60"),
        ("trace -", "standard input: It is not UTF-8"),
    ],
)
def test_errors_are_one_line(run, command, message):
    status, out, error = run(command, b"<p>\xe9</p>")
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert message in error
    assert [file.name for file in Path().iterdir()] == ["a.vue"]


def test_trace_prints_every_step(run):
    lines = run("trace a.vue")[1].splitlines()
    assert len(lines) == len(vuenb.parse(SOURCE).trace) + 1
    assert lines[9].split() == ["8", "3:5", "regex", "attribute", '"', 'id=a"']
    assert "no match" not in run("trace a.vue --hide-failed")[1]


def test_a_template_cannot_drive_the_terminal(run):
    escape = "\x1b[2J\x07\x9b\r\u202e"
    source = f'<a{escape} b{escape}="{escape}">{escape}<!--{escape}--></i{escape}>'
    for version in ("2.7", "3"):
        status, out, _ = run(f"trace - --explain --version {version}", source.encode())
        assert status == 0
        assert "\\x1b[2J" in out
        assert out.replace("\n", "").isprintable()


def test_the_examples_in_the_docs_and_the_help_run(latin_font, run):
    shutil.copytree(Path(vuenb.__file__).parent / "sample_app", Path(), dirs_exist_ok=True)
    page = (Path(__file__).parents[2] / "docs" / "cli.md").read_text(encoding="utf-8")
    text = page + run("draw --help")[1] + run("trace --help")[1]
    examples = re.findall(r"^ *(?:echo '(.*)' \| )?vuenb ((?:draw|trace) .*)", text, re.MULTILINE)
    assert len(examples) > 12
    for stdin, command in examples:
        if "--check" in command:
            run(command.replace("--check", ""))
        assert run(command, stdin.encode())[0] == 0, command
