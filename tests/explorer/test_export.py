"""A notebook with an explorer, run and exported by nbconvert as it comes, then read offline."""

import subprocess
import sys

import nbformat
import pytest

browsing = pytest.importorskip("browsing", reason="The browser tests need playwright.")

SOURCE = "<p>$a $b <img src=x onerror=f()></p>"


def test_a_static_view_stands_in(browser, tmp_path):
    cell = nbformat.v4.new_code_cell(f"import vuenb; vuenb.explore({SOURCE!r})")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "a.ipynb")
    command = [sys.executable, "-m", "nbconvert", "--to", "html", "--execute", "a.ipynb"]
    subprocess.run(command, cwd=tmp_path, env=browsing.private_environment(tmp_path), check=True)
    with browsing.new_page(browser) as page:
        page.route("http*://**", lambda route: route.abort())
        page.goto((tmp_path / "a.html").as_uri())
        browsing.expect(page.locator(".vn-card").get_by_text(SOURCE)).to_be_visible()
        browsing.expect(page.locator(".vn-card img")).to_have_count(0)
