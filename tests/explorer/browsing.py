"""Chromium and a private JupyterLab, for the browser tests and the explorer's benchmark."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat
import psutil
from playwright.sync_api import expect, sync_playwright

LAPTOP = {"width": 1366, "height": 768}
PATIENCE = 90  # Seconds. Only a failure waits this long, however busy the machine is.

expect.set_options(timeout=PATIENCE * 1000)

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
}


def find_chromium():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
        yield browser
        browser.close()


def new_page(browser, viewport=LAPTOP):
    page = browser.new_page(viewport=viewport)
    page.set_default_timeout(PATIENCE * 1000)
    return page


def private_environment(folder):
    """One in which Jupyter has none of the user's own settings or kernels."""
    env = dict(os.environ)
    for name in ("JUPYTER_CONFIG", "JUPYTER_DATA", "JUPYTER_RUNTIME", "JUPYTERLAB_SETTINGS"):
        env[f"{name}_DIR"] = str(folder / name)
    return env | {
        "JUPYTERLAB_WORKSPACES_DIR": str(folder / "spaces"),
        "IPYTHONDIR": str(folder / "ipy"),
    }


@contextmanager
def jupyter_lab(folder, program=(sys.executable, "-m", "jupyterlab", "--allow-root")):
    """Serves `folder / "notebooks"` on a free port."""
    env = private_environment(folder)
    for name, settings in _SETTINGS.items():
        file = folder / "JUPYTERLAB_SETTINGS" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps(settings))
    root, token = folder / "notebooks", secrets.token_hex(16)
    root.mkdir()
    command = [*program, "--no-browser", "--port=0"]
    command += ["--ip=127.0.0.1", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command, cwd=root, env=env | {"JUPYTER_TOKEN": token}, stdout=output, stderr=output
        )
    try:
        yield Lab(root, _wait_for_port(server, folder / "JUPYTER_RUNTIME", log), token)
    finally:
        server.terminate()
        server.wait(PATIENCE)


def _wait_for_port(server, runtime, log):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        if "is running at" in log.read_text():
            return json.loads(next(runtime.glob("jpserver-*.json")).read_text())["port"]
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")


class Lab:
    def __init__(self, root, port, token):
        self.root, self.port, self.token = root, port, token

    def open(self, page):
        """Opens a new, empty notebook and waits for its kernel."""
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell()])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.root / name)
        page.goto(f"http://127.0.0.1:{self.port}/lab/tree/{name}?token={self.token}&reset")
        return Notebook(page)


class Notebook:
    def __init__(self, page):
        self.page = page
        self._wait_for_kernel()

    def _wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle'",
            timeout=PATIENCE * 1000,
        )

    def end_kernel(self, how):
        """By "restartKernel" or "shutdown", as the Kernel menu does."""
        self.page.evaluate("how => jupyterapp.shell.currentWidget.sessionContext[how]()", how)

    def toggle_saving_widget_state(self):
        command = "@jupyter-widgets/jupyterlab-manager:saveWidgetState"
        self.page.evaluate("command => jupyterapp.commands.execute(command)", command)

    def cell_count(self):
        return self.page.evaluate("jupyterapp.shell.currentWidget.model.cells.length")

    def reopen(self):
        """Saves it, ends its kernel, and loads it again."""
        self.page.evaluate(
            """async () => {
                await jupyterapp.shell.currentWidget.context.save();
                await jupyterapp.shell.currentWidget.sessionContext.shutdown();
            }"""
        )
        self.page.reload()
        self._wait_for_kernel()

    def show(self, *cells):
        """Replaces the notebook's cells with these, and runs them."""
        self.page.evaluate(
            """async (cells) => {
                const shared = jupyterapp.shell.currentWidget.model.sharedModel;
                const old = shared.cells.length;
                const cell = (source) => ({cell_type: "code", source, metadata: {trusted: true}});
                shared.insertCells(old, cells.map(cell));
                shared.deleteCellRange(0, old);
                await jupyterapp.commands.execute("notebook:run-all-cells");
            }""",
            list(cells),
        )

    def evaluate(self, expression):
        """The repr of a Python expression in the notebook's kernel."""
        answer = self.page.evaluate(
            """async (value) => {
                const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
                const request = {code: "", silent: true, user_expressions: {value}};
                return (await kernel.requestExecute(request).done).content.user_expressions.value;
            }""",
            expression,
        )
        assert answer["status"] == "ok", answer
        return answer["data"]["text/plain"]

    def wait_until(self, expression):
        deadline = time.monotonic() + PATIENCE
        while self.evaluate(expression) != "True":
            assert time.monotonic() < deadline, f"Never true: {expression}"
            self.page.wait_for_timeout(50)

    @contextmanager
    def paused_kernel(self):
        """Stops the kernel's process, which this JupyterLab started, until the block ends."""
        kernel = psutil.Process(int(self.evaluate("__import__('os').getpid()")))
        kernel.suspend()
        try:
            yield
        finally:
            kernel.resume()

    def set_theme(self, name):
        self.page.evaluate(
            "theme => jupyterapp.commands.execute('apputils:change-theme', {theme})", name
        )
        self.page.wait_for_selector(f'body[data-jp-theme-name="{name}"]', state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")
