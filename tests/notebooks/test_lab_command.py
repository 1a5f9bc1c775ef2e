"""`vuenb lab`, as a new user meets it in Chromium."""

import sysconfig
from pathlib import Path

import pytest
import refresh

browsing = pytest.importorskip("browsing", reason="The browser tests need playwright.")
expect = browsing.expect


@pytest.fixture
def page(browser, tmp_path):
    command = [Path(sysconfig.get_path("scripts"), "vuenb"), "lab", "--dir", tmp_path / "mine"]
    with browsing.jupyter_lab(tmp_path, command) as lab:
        # JupyterLab draws only the cells that are in view.
        page = browsing.new_page(browser, {"width": 1366, "height": 5000})
        page.goto(f"http://127.0.0.1:{lab.port}/?token={lab.token}")
        yield page
        page.close()


def test_it_opens_on_the_tour_whose_toggles_do_as_it_says(page, tmp_path):
    page.get_by_role("heading", name="A five-minute tour").wait_for()
    # Only a trusted notebook shows its stored figures.
    page.locator(".jp-RenderedSVG img").first.wait_for()

    page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    explorer = page.locator(".vn-explorer")
    tree = explorer.locator(".vn-panel")
    expect(tree).to_contain_text("made up by Vue")
    explorer.get_by_label("expectHTML").uncheck()
    expect(tree).not_to_contain_text("made up by Vue")
    explorer.get_by_label("shouldKeepComment").check()
    expect(tree).to_contain_text("the bill")

    copies = sorted(path.name for path in (tmp_path / "mine").glob("*.ipynb"))
    assert copies == [path.name for path in refresh.NOTEBOOKS]
