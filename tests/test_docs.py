"""Runs the manual's examples, and those in docstrings."""

import doctest
import re
import shutil
from pathlib import Path

import pytest

import vuenb

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_doctest(text, namespace, name):
    test = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    test.globs = namespace
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0


@pytest.mark.parametrize(
    "page", [p for p in PAGES if EXAMPLE.search(p.read_text("utf-8"))], ids=lambda page: page.name
)
def test_examples_run(page, tmp_path, monkeypatch, request):
    if re.search(r'\.(png|pdf)"', page.read_text("utf-8")):
        request.getfixturevalue("latin_font")
    monkeypatch.chdir(shutil.copytree(vuenb.sample_app_path(), tmp_path / "app"))
    namespace = {}
    for example in EXAMPLE.findall(page.read_text("utf-8")):
        if ">>>" in example:
            run_doctest(example, namespace, page.name)
        else:
            exec(compile(example, page.name, "exec"), namespace)


@pytest.mark.parametrize("name", ["parse", "compile"])
def test_docstring_examples_hold(name):
    function = getattr(vuenb, name)
    assert ">>>" in function.__doc__
    run_doctest(function.__doc__, {name: function}, name)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_api_page_lists_every_public_name():
    listed = re.findall(r"`(\w+)[`(]", (ROOT / "docs/api.md").read_text("utf-8"))
    assert set(vuenb.__all__) - set(listed) == set()
