"""`vuenb lab`: copies the notebooks to a folder of the user's, and opens JupyterLab there."""

import argparse
import os
from importlib.resources import files
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary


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
        default=Path("vuenb-notebooks"),
        metavar="FOLDER",
        help="where the notebooks go (default: %(default)s)",
    )
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    from jupyterlab.labapp import LabApp

    folder = args.dir.expanduser().resolve()
    tour = copy_notebooks(folder)[0]
    settings = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{tour.name}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        settings.append("--allow-root")  # As in a container. The server still asks for its token.
    LabApp.launch_instance([*settings, *args.passed_on])
    return 0


def copy_notebooks(folder: Path) -> list[Path]:
    """Copies those that the folder lacks, and returns them all in order."""
    folder.mkdir(parents=True, exist_ok=True)
    shipped = [file for file in files("vuenb.notebooks").iterdir() if file.name.endswith(".ipynb")]
    for file in shipped:
        copy = folder / file.name
        if not os.path.lexists(copy):
            copy.write_bytes(file.read_bytes())
            # Jupyter strips the styles from the outputs of a notebook that is not signed.
            NotebookNotary().sign(nbformat.read(copy, nbformat.NO_CONVERT))
    return sorted(folder / file.name for file in shipped)
