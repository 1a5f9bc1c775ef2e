"""Tables, the progress bar and figures, as Chromium shows them in a real JupyterLab."""

import shutil

import pytest
import refresh

browsing = pytest.importorskip("browsing", reason="The browser tests need playwright.")
expect = browsing.expect

CODE = ["$emit('pick', $event)", "$a && $b", r"/\(x\)/.test($c)"]
SOURCE = '<a @click="{}" :b="{}" :c="{}"/>'.format(*CODE)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with browsing.jupyter_lab(tmp_path_factory.mktemp("lab")) as started:
        yield started


@pytest.fixture(scope="module")
def notebook(browser, lab):
    # JupyterLab draws only the cells that are in view.
    page = browsing.new_page(browser, {"width": 1366, "height": 2000})
    yield lab.open(page)
    page.close()


def outputs(notebook):
    return notebook.page.locator(".jp-OutputArea-output")


def test_our_tables_show_code_as_typed_and_the_users_own_keep_their_math(notebook):
    notebook.show(
        f"import pandas as pd, vuenb; t = vuenb.parse({SOURCE!r}); t.attributes",
        "t.attributes.query('start > 0').head()[['value']]",
        "pd.DataFrame({'mine': ['$x^2$']})",
    )
    whole, derived, own = (outputs(notebook).nth(n) for n in range(3))
    expect(own.locator("mjx-container")).to_have_count(1)
    expect(derived.locator("td")).to_have_text(CODE)
    assert set(CODE) <= set(whole.locator("td").all_inner_texts())
    assert notebook.page.locator("mjx-container").count() == 1


def test_explanations_are_whole_and_have_room(notebook):
    notebook.show("import vuenb; t = vuenb.parse('<p>a</p>'); t.trace.to_frame()")
    sentence = "The start hook gets <p>, and the tag goes on the stack until it is closed."
    cell = outputs(notebook).get_by_role("cell", name=sentence, exact=True)
    assert cell.bounding_box()["width"] > 300


def test_a_progress_bar_shows_and_leaves_nothing_in_the_saved_notebook(notebook):
    notebook.show(
        "import vuenb\n"
        "from vuenb.corpus.progress_bar import progress_bar\n"
        "bar = progress_bar('Scanning', 3, 10, forced=False)",
    )
    expect(outputs(notebook).locator("progress[value='3'][max='10']")).to_be_visible()
    notebook.show("vuenb.scan(vuenb.sample_app_path(), progress=True); print('done')")
    expect(outputs(notebook).last).to_have_text("done")
    notebook.reopen()
    expect(outputs(notebook)).to_have_text(["", "done"])
    assert outputs(notebook).locator("progress").count() == 0


def test_an_untrusted_copy_shows_its_figures_whole(lab, browser):
    path = refresh.NOTEBOOKS[1]
    shutil.copy(path, lab.root)
    page = browsing.new_page(browser, {"width": 1366, "height": 12000})
    page.goto(f"http://127.0.0.1:{lab.port}/lab/workspaces/copy/tree/{path.name}?token={lab.token}")
    pictures = page.locator(".jp-RenderedImage img")
    expect(pictures).to_have_count(path.read_text(encoding="utf-8").count('"image/svg+xml"'))
    assert page.get_by_text("<Figure:").count() == 0
    assert pictures.evaluate_all("all => all.every(img => img.naturalWidth <= img.clientWidth)")
    page.close()
