"""`vuenb lab`: copies the notebooks to a folder of the user's, and opens JupyterLab there."""

import argparse
import os
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from vuenb.sources.output import Output

_FOLDER = "vuenb-notebooks"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Copies vuenb's notebooks to a folder and opens the tour. A notebook that is there\n"
        "already is left as it is. Any other --option goes to JupyterLab."
    )
    parser.epilog = "examples:\n  vuenb lab\n  vuenb lab --dir my-notes --no-browser --port 9000"
    parser.allow_abbrev = False
    parser.add_argument(
        "--dir",
        type=Path,
        metavar="FOLDER",
        help=f"where the notebooks go (default: {_FOLDER}, unless you are in their folder)",
    )
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    from jupyterlab.labapp import LabApp

    folder = (args.dir or default_folder()).expanduser().resolve()
    tour = copy_notebooks(folder)[0]
    settings = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{tour.name}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        settings.append("--allow-root")  # As in a container. The server still asks for its token.
    LabApp.launch_instance([*settings, *args.passed_on])
    return 0


def default_folder() -> Path:
    """The folder of notebooks that we are in, or else a folder beneath this one."""
    here, names = Path.cwd(), [file.name for file in _shipped()]
    for folder in (here, *here.parents):
        # One name alone could be chance.
        if folder.name == _FOLDER or sum(os.path.lexists(folder / name) for name in names) > 1:
            return folder
    return here / _FOLDER


def _shipped() -> list[Traversable]:
    return [file for file in files("vuenb.notebooks").iterdir() if file.name.endswith(".ipynb")]


def copy_notebooks(folder: Path) -> list[Path]:
    """Copies those that the folder lacks, and returns them all in order."""
    shipped = _shipped()
    for file in shipped:
        copy = folder / file.name
        if not os.path.lexists(copy):
            Output(copy).write(file.read_bytes())
            # Jupyter strips the styles from the outputs of a notebook that is not signed.
            NotebookNotary().sign(nbformat.read(copy, nbformat.NO_CONVERT))
    return sorted(folder / file.name for file in shipped)
