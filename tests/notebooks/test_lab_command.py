"""`vuenb lab`, as a new user meets it in Chromium."""

import os
import secrets
import socket
import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import refresh

browsing = pytest.importorskip("browsing", reason="The browser tests need playwright.")
expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = pytest.mark.skipif(
    browsing.find_chromium() is None,
    reason="The browser tests need chromium or google-chrome on PATH.",
)

PATIENCE = 120_000  # Milliseconds, for a cold JupyterLab on a busy machine.


@pytest.fixture
def address(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    token, private, log = secrets.token_hex(16), tmp_path / "jupyter", tmp_path / "server.log"
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    env = os.environ | dict.fromkeys(folders, str(private)) | {"JUPYTER_TOKEN": token}
    command = [Path(sysconfig.get_path("scripts"), "vuenb"), "lab", "--dir", tmp_path / "mine"]
    command += ["--no-browser", "--port", str(port)]
    # JupyterLab would otherwise ask the internet for updates and extensions.
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command += ["--LabApp.extension_manager=readonly"]
    with log.open("w") as output:
        server = subprocess.Popen(command, cwd=tmp_path, env=env, stdout=output, stderr=output)
    try:
        assert browsing._wait_for_port(server, private, log) == port
        yield f"http://localhost:{port}/?token={token}"
    finally:
        server.terminate()
        server.wait(30)


def take_the_tour(address):
    with browsing.chromium() as browser:
        # JupyterLab draws only the cells that are in view.
        page = browser.new_page(viewport={"width": 1366, "height": 5000})
        page.set_default_timeout(PATIENCE)
        page.goto(address)
        page.get_by_role("heading", name="A five-minute tour").wait_for()
        # Only a trusted notebook shows its stored figures.
        page.locator(".jp-RenderedSVG img").first.wait_for()

        page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()
        explorer = page.locator(".vn-explorer")
        tree = explorer.locator(".vn-panel")
        expect(tree).to_contain_text("made up by Vue", timeout=PATIENCE)
        explorer.get_by_label("expectHTML").uncheck()
        expect(tree).not_to_contain_text("made up by Vue", timeout=PATIENCE)
        explorer.get_by_label("shouldKeepComment").check()
        expect(tree).to_contain_text("the bill", timeout=PATIENCE)


def test_it_opens_on_the_tour_whose_toggles_do_as_it_says(address, tmp_path):
    # A thread can hold one Playwright, and the explorer's tests may still have this one's.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(take_the_tour, address).result()
    copies = sorted(path.name for path in (tmp_path / "mine").glob("*.ipynb"))
    assert copies == [path.name for path in refresh.NOTEBOOKS]
