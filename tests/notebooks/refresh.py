"""Runs the notebooks and rewrites their outputs: `python tests/notebooks/refresh.py [FILE ...]`."""

import base64
import io
import os
import re
import sys
import tempfile
from pathlib import Path

import matplotlib.font_manager  # noqa: F401  Fills the font cache, which a kernel would announce.
import nbformat
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from PIL import Image

FOLDER = Path(__file__).resolve().parents[2] / "notebooks"
NOTEBOOKS = sorted(FOLDER.glob("*.ipynb"))

# A widget is dead without its kernel.
_WIDGET = "application/vnd.jupyter.widget-view+json"
_WIDGET_CLASS = re.compile(r" vn-for-\w+")  # Ties an explorer's static view to one run.
_KEPT_FORMS = ("text/plain", "text/markdown", "text/html", "image/svg+xml", "image/png")
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def read(path):
    return nbformat.read(path, as_version=4)


def run(notebook, folder):
    """Runs it with `folder` as the working directory, and gives it as it is to be committed.

    An exception in a cell is raised here, and so is anything written to stderr.
    """
    notebook = nbformat.from_dict(notebook)
    # With no folders to search, the kernel is this Python's, whatever the user has registered.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(notebook, km=kernel, timeout=300, coalesce_streams=True)
    with tempfile.TemporaryDirectory() as profile:
        client.execute(cwd=folder, env=os.environ | {"IPYTHONDIR": profile}, cleanup_kc=True)
    notebook.metadata = nbformat.from_dict(_METADATA)
    for cell in notebook.cells:
        cell.metadata = {}
        if "outputs" in cell:
            cell.outputs = [each for each in cell.outputs if _WIDGET not in each.get("data", {})]
        for output in cell.get("outputs", []):
            if output.get("name") == "stderr":
                raise RuntimeError(f"Cell {cell.id} wrote to stderr:\n{output.text}")
            if "data" in output:
                output.data = {form: v for form, v in output.data.items() if form in _KEPT_FORMS}
                if "image/png" in output.data:
                    width = output.metadata["image/png"]["width"]
                    output.data["image/png"] = _small(output.data["image/png"], width)
                output.metadata = {}
                if "text/html" in output.data:
                    output.data["text/html"] = _WIDGET_CLASS.sub("", output.data["text/html"])
    return notebook


def _small(png, width):
    """An untrusted copy refuses SVG and shows this, at a fraction of the size that it was made."""
    picture = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")
    picture.thumbnail((width, picture.height), Image.Resampling.BOX)
    file = io.BytesIO()
    picture.quantize(32, Image.Quantize.FASTOCTREE).save(file, "png", optimize=True)
    return base64.b64encode(file.getvalue()).decode()


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:] or NOTEBOOKS):
        with tempfile.TemporaryDirectory() as folder:
            fresh = run(read(path), folder)
        path.write_text(nbformat.writes(fresh) + "\n", encoding="utf-8", newline="\n")
        print(f"{path.name}: {path.stat().st_size // 1000} kB")
