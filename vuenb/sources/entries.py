"""The files that a user names as entries: in use, although nothing imports them."""

import os
from collections.abc import Collection
from pathlib import Path

from vuenb.errors import NoTemplateError
from vuenb.sources.listing import Paths, find_files, path_list


def find_entries(entries: Paths, root: Path) -> tuple[str, ...]:
    """Each is looked for from the root of the scan, and then from the current folder."""
    if isinstance(entries, Collection) and not isinstance(entries, str) and not entries:
        return ()
    return tuple(sorted({name for entry in path_list(entries) for name in _found(entry, root)}))


def _found(entry: str | os.PathLike[str], root: Path) -> list[str]:
    for path in (os.path.join(root, os.path.expanduser(entry)), entry):
        try:
            listing = find_files(path)
        except (FileNotFoundError, NotADirectoryError, NoTemplateError):
            continue
        return [Path(os.path.relpath(listing.root / f, root)).as_posix() for f in listing.files]
    raise FileNotFoundError(f"No file matches the entry {entry}, in {root} or in this folder.")
