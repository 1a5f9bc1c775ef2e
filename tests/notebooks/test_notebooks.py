"""Each notebook runs in a real kernel, and gives the outputs that are committed with it."""

import re
import tempfile
from pathlib import Path

import nbformat
import pytest
import refresh
from nbclient.exceptions import CellExecutionError
from selectolax.lexbor import LexborHTMLParser

import vuenb

each_notebook = pytest.mark.parametrize("path", refresh.NOTEBOOKS, ids=lambda path: path.stem)


def gist(cell):
    """What a cell shows, less what depends on the machine's fonts or on a library's styling."""
    shown = []
    for output in cell.get("outputs", []):
        for form, content in sorted(output.get("data", {"text/plain": output.get("text")}).items()):
            if form == "image/png":
                continue  # The same picture as the SVG.
            if form == "image/svg+xml":
                content = re.search(r'data-dot-sha256="\w+"', content)[0]
            elif form == "text/html":
                page = LexborHTMLParser(content)
                page.strip_tags(["style", "svg"])
                content = " ".join(page.text(separator=" ").split())
            shown.append(content)
    return shown


def notebook_of(source):
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])


def test_the_tour_comes_first_and_links_to_the_other_eight():
    tour, *others = refresh.NOTEBOOKS
    assert (tour.name, len(others)) == ("01-tour.ipynb", 8)
    assert all(f"]({other.name})" in tour.read_text(encoding="utf-8") for other in others)


@each_notebook
def test_it_runs_from_any_folder_and_its_outputs_are_current(path, tmp_path, request):
    if ".pdf" in path.read_text(encoding="utf-8"):
        request.getfixturevalue("latin_font")
    stored = refresh.read(path)
    fresh = refresh.run(stored, tmp_path)
    for old, new in zip(stored.cells, fresh.cells, strict=True):
        assert gist(old) == gist(new), f"Stale. Run python tests/notebooks/refresh.py\n{old.source}"
    assert list(tmp_path.iterdir()) == []
    written = nbformat.writes(fresh)
    for folder in (tmp_path, Path(vuenb.__file__).parent, f"{tempfile.gettempdir()}/"):
        assert str(folder) not in written


@each_notebook
def test_it_is_stored_small_and_static(path):
    notebook, text = refresh.read(path), path.read_text(encoding="utf-8")
    nbformat.validate(notebook)
    assert path.stat().st_size < 250_000
    assert "widget-view" not in text
    assert set(notebook.metadata) == {"kernelspec", "language_info"}
    assert not any(cell.metadata for cell in notebook.cells)
    for link in re.findall(r"\]\(([^)]+\.ipynb)\)", text):
        assert (path.parent / link).exists()


@each_notebook
def test_its_figures_fit_a_laptop_and_show_in_an_untrusted_copy(path):
    shown = [o.get("data", {}) for c in refresh.read(path).cells for o in c.get("outputs", [])]
    figures = [forms for forms in shown if "image/svg+xml" in forms]
    assert figures
    for forms in figures:
        assert "image/png" in forms
        assert int(re.search(r'<svg width="(\d+)pt', forms["image/svg+xml"])[1]) * 96 / 72 <= 880


@pytest.mark.parametrize("path", refresh.NOTEBOOKS[1:], ids=lambda path: path.stem)
def test_its_exercises_have_answers(path):
    assert "<summary>Answers</summary>" in refresh.read(path).cells[-1].source


def test_the_optimizers_exercise_can_be_typed_as_written():
    *_, task, code, _ = refresh.read(refresh.NOTEBOOKS[5]).cells
    hoisted = []
    for attribute in re.findall(r'`(:?\w+="\w+")`', task.source):
        names = {"vuenb": vuenb}
        exec(code.source.replace("<b>", f"<b {attribute}>"), names)
        hoisted.append(len(names["mine"].static_render_fns))
    assert hoisted == [0, 1]


def test_the_patch_flags_exercise_has_the_answers_that_it_gives():
    *_, code, _ = refresh.read(refresh.NOTEBOOKS[8]).cells
    links = []
    for written in (':href="url"', 'v-bind="link"', ':href="url" v-once'):
        names = {"vuenb": vuenb}
        exec(code.source.replace(':href="url"', written), names)
        links.append(names["mine"].static.iloc[1])
    assert [link["flags"] for link in links[:2]] == [("TEXT", "PROPS"), ("TEXT", "FULL_PROPS")]
    assert links[2]["compares"] == "nothing"


@pytest.mark.filterwarnings("error")
def test_the_sample_app_gives_the_corpus_notebook_its_answers():
    c = vuenb.scan(vuenb.sample_app_path())
    assert set(c.audit["code"]) == {"never-used", "undeclared", "missing-required"}
    breaks = c.findings.query("severity == 'breaks'")["file"].value_counts()
    assert (breaks.index[0], breaks.iloc[0]) == ("src/views/BookPage.vue", 8)
    assert list(c.select("el-button:empty")["file"]) == ["src/components/SearchBox/index.vue"]
    required = [Path(file).stem for file in c.declarations.query("required")["file"]]
    assert required == ["KeyPad", "Receipt", "AppIcon", "StarRating"]


@pytest.mark.parametrize(
    ("source", "error"),
    [("1 / 0", CellExecutionError), ("import warnings; warnings.warn('careful')", RuntimeError)],
)
def test_an_error_or_a_warning_fails_the_run(source, error, tmp_path):
    with pytest.raises(error, match=r"ZeroDivisionError|careful"):
        refresh.run(notebook_of(source), tmp_path)


def test_a_changed_figure_is_stale_and_another_layout_of_it_is_not():
    def showing(svg):
        return gist({"outputs": [{"data": {"image/svg+xml": svg}}]})

    tea, jam = (vuenb.parse(f"<p>{word}</p>").graph().svg for word in ("Tea", "Jam"))
    assert showing(tea) != showing(jam)
    assert showing(tea) == showing(tea.replace('<svg width="', '<svg width="1'))
