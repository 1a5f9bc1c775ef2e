"""The scripts around a scan's files, by size and time, so that a later change is noticed."""

import os
import re
import sys
from collections.abc import Collection
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from vuenb.scripts.suffixes import DOCUMENT_SUFFIXES, SCRIPT_SUFFIXES
from vuenb.sources.listed import Listed
from vuenb.sources.listing import Wanted, files_under
from vuenb.sources.workspace_settings import is_workspace_root

_SUFFIXES = (*SCRIPT_SUFFIXES, *DOCUMENT_SUFFIXES, ".vue", ".json")
_CONFIG = re.compile(r"(^|/)package\.json$|config[^/]*\.json$")
# So that a scan of one file in a home folder does not walk all of that.
_FOLDERS = 2000
_FOLDERS_A_FILE = 10


class Stamp(NamedTuple):
    size: int
    modified: int  # In nanoseconds.


class Surroundings(NamedTuple):
    """What else is in the packages of some files. Names are relative to the root of the scan."""

    stamps: dict[str, Stamp]
    unlisted: dict[str, str]  # Folders that cannot be read, and why.


class Snapshot(NamedTuple):
    taken: int | None = None  # In nanoseconds.
    stamps: dict[str, Stamp] | None = None  # None if the packages were too large to list.
    entries: tuple[str, ...] = ()  # Files that the user said are in use.

    def changed(self, now: dict[str, Stamp]) -> list[str]:
        """A new document, such as a saved report, is no change."""
        if self.stamps is not None:
            names = [name for name, stamp in self.stamps.items() if now.get(name) != stamp]
            names += [n for n in now if n not in self.stamps and not n.endswith(DOCUMENT_SUFFIXES)]
        elif self.taken is not None:
            names = [name for name, stamp in now.items() if stamp.modified > self.taken]
        else:
            names = []
        return sorted(names)


def take_snapshot(
    root: Path, files: list[str], listed: Listed, entries: tuple[str, ...]
) -> Snapshot:
    taken = time_ns()
    found = _survey(root, files, listed, _FOLDERS + _FOLDERS_A_FILE * len(files))
    return Snapshot(taken, None if found is None else found.stamps, entries)


def stamp_of(path: str) -> Stamp | None:
    try:
        status = os.stat(path)
    except OSError:  # Gone, or a link to nothing.
        return None
    return Stamp(status.st_size, status.st_mtime_ns)


def surroundings(root: Path, files: Collection[str]) -> Surroundings:
    return _survey(root, files, Listed(), sys.maxsize) or Surroundings({}, {})


def files_around(root: Path, files: Collection[str]) -> list[str]:
    """Files of every kind in the root and in the packages of these files, by absolute path."""
    listed = Listed()
    folders = sorted({root, *_packages(root, files, listed)})
    listings = files_under(folders, Wanted(("",)), listed, sys.maxsize) or []
    return [(each.root / name).as_posix() for each in listings for name in each.files]


def _survey(
    root: Path, files: Collection[str], listed: Listed, max_folders: int
) -> Surroundings | None:
    prefix = os.path.join(root, "")
    wanted = Wanted(_SUFFIXES, but={prefix + file.replace("/", os.sep) for file in files})
    listings = files_under(_packages(root, files, listed), wanted, listed, max_folders)
    if listings is None:
        return None
    found = Surroundings({}, {})
    for listing in listings:
        folder = os.path.join(listing.root, "")
        for name in listing.files:
            if name in listing.unlisted:
                found.unlisted[_relative(folder + name, prefix)] = listing.unlisted[name]
            elif (not name.endswith(".json") or _CONFIG.search(name)) and (
                stamp := stamp_of(folder + name)
            ):
                found.stamps[_relative(folder + name, prefix)] = stamp
    return found


def _relative(path: str, prefix: str) -> str:
    inside = path.removeprefix(prefix)
    return (os.path.relpath(path, prefix) if inside == path else inside).replace(os.sep, "/")


def _packages(root: Path, files: Collection[str], listed: Listed) -> list[Path]:
    """The folder of each file's nearest package.json, or the root if it has none.

    And the workspace around the root, since its other packages may import these files.
    """
    around = (at for at in [root, *root.parents] if os.path.isfile(at / "package.json"))
    prefix = os.path.join(root, "")
    nearest = {"": next(around, root)}

    def package_of(folder: str) -> Path:
        passed = []
        while folder not in nearest:
            path = prefix + folder.replace("/", os.sep)
            if listed.may_hold(path, "package.json") and os.path.isfile(f"{path}/package.json"):
                nearest[folder] = root / folder
            else:
                passed.append(folder)
                folder = folder.rpartition("/")[0]
        nearest.update(dict.fromkeys(passed, nearest[folder]))
        return nearest[folder]

    packages = set(map(package_of, {file.rpartition("/")[0] for file in files}))
    if os.path.isfile(root / "package.json"):
        packages.add(root)
    for at in [root, *root.parents]:
        if is_workspace_root(str(at)):
            packages.add(at)
        if at.name == "node_modules" or os.path.exists(at / ".git"):
            break
    return sorted(packages)
