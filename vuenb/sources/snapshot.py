"""The scripts around a scan's files, by size and time, so that a later change is noticed."""

import os
import re
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from vuenb.sources.finding import files_under

SCRIPT_SUFFIXES = (".js", ".ts", ".mjs", ".mts", ".cjs", ".cts", ".jsx", ".tsx")
DOCUMENT_SUFFIXES = (".md", ".mdx", ".html", ".astro")  # They can hold scripts.

_SUFFIXES = (*SCRIPT_SUFFIXES, *DOCUMENT_SUFFIXES, ".vue", ".json")
_CONFIG = re.compile(r"(^|/)package\.json$|config[^/]*\.json$")
# So that a scan of one file in a home folder does not walk all of that.
_FOLDERS = 2000
_FOLDERS_A_FILE = 10


class Stamp(NamedTuple):
    size: int
    modified: int  # In nanoseconds.


class Surroundings(NamedTuple):
    """What is in the packages of some files. Names are relative to the root of the scan."""

    stamps: dict[str, Stamp]
    unlisted: dict[str, str]  # Folders that cannot be read, and why.


class Snapshot(NamedTuple):
    taken: int | None = None  # In nanoseconds.
    stamps: dict[str, Stamp] | None = None  # None if the packages were too large to list.

    def changed(self, now: dict[str, Stamp], held: Container[str]) -> list[str]:
        """Leaves out the files whose text is `held`, and new documents, such as a saved report."""
        if self.stamps is not None:
            names = [name for name, stamp in self.stamps.items() if now.get(name) != stamp]
            names += [n for n in now if n not in self.stamps and not n.endswith(DOCUMENT_SUFFIXES)]
        elif self.taken is not None:
            names = [name for name, stamp in now.items() if stamp.modified > self.taken]
        else:
            names = []
        return sorted(name for name in names if name not in held)


def take_snapshot(root: Path, files: list[str]) -> Snapshot:
    taken = time_ns()
    found = _survey(root, files, _FOLDERS + _FOLDERS_A_FILE * len(files))
    return Snapshot(taken, None if found is None else found.stamps)


def surroundings(root: Path, files: Iterable[str]) -> Surroundings:
    return _survey(root, files, None) or Surroundings({}, {})


def _survey(root: Path, files: Iterable[str], max_folders: int | None) -> Surroundings | None:
    listings = files_under(_packages(root, files), _SUFFIXES, max_folders)
    if listings is None:
        return None
    found = Surroundings({}, {})
    for listing in listings:
        folder = os.path.join(listing.root, "")
        for name in listing.files:
            if name in listing.unlisted:
                found.unlisted[_relative(folder + name, root)] = listing.unlisted[name]
            elif not name.endswith(".json") or _CONFIG.search(name):
                with suppress(OSError):  # A link to nothing.
                    status = os.stat(folder + name)
                    own = name if listing.root is root else _relative(folder + name, root)
                    found.stamps[own] = Stamp(status.st_size, status.st_mtime_ns)
    return found


def _relative(path: str, root: Path) -> str:
    inside = path.removeprefix(f"{root}{os.sep}")
    return (os.path.relpath(path, root) if inside == path else inside).replace(os.sep, "/")


def _packages(root: Path, files: Iterable[str]) -> list[Path]:
    """The folder of each file's nearest package.json, or the root if it has none."""
    around = (at for at in [root, *root.parents] if os.path.isfile(at / "package.json"))
    nearest = {"": next(around, root)}

    def package_of(folder: str) -> Path:
        passed = []
        while folder not in nearest:
            if os.path.isfile(f"{root}/{folder}/package.json"):
                nearest[folder] = root / folder
            else:
                passed.append(folder)
                folder = folder.rpartition("/")[0]
        nearest.update(dict.fromkeys(passed, nearest[folder]))
        return nearest[folder]

    packages = set(map(package_of, {file.rpartition("/")[0] for file in files}))
    return sorted(packages | ({root} if os.path.isfile(root / "package.json") else set()))
