"""A save under way. It is written in a hidden folder, and takes the earlier one's place whole."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING, Any, Self

import pyarrow as pa

from vuenb.corpus.storage import layout
from vuenb.corpus.storage.layout import ANALYSIS, DRAFT, MANIFEST
from vuenb.corpus.storage.swap import settle, switch
from vuenb.errors import Error
from vuenb.sources.output import whole_file
from vuenb.tables import schema

if TYPE_CHECKING:
    import pandas as pd

_LOCK = ".vuenb-lock"
_TABLES = [*schema.CORPUS, ANALYSIS]
_ENTRIES = [*_TABLES, MANIFEST]


class Draft:
    """Unless it is committed, the folder ends as it began."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder).expanduser()
        self.path = self.folder.resolve() / f"{DRAFT}{token_hex(4)}"

    def __enter__(self) -> Self:
        if self.folder.exists() and not self.folder.is_dir():
            raise _not_ours(self.folder)
        with ExitStack() as stack:
            stack.enter_context(_locked(self.path.parent))
            if not _is_ours_or_empty(self.folder):
                raise _not_ours(self.folder)
            self._clear_drafts()  # We hold the lock, so any other draft is of a killed save.
            stack.callback(self._clear_drafts)
            for table in _TABLES:
                (self.path / table).mkdir(parents=True)
            self._ending = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._ending.close()

    def commit(
        self,
        root: Path,
        options: dict[str, Any],
        parts: list[str],
        analysis: Mapping[str, "pd.DataFrame"],
    ) -> None:
        extras = {name: layout.file_name(self.path, name) for name in analysis}
        for name, frame in analysis.items():
            layout.write_table(pa.Table.from_pandas(frame), self.path / ANALYSIS / extras[name])
        manifest = {
            "format": layout.FORMAT,
            "format_version": layout.FORMAT_VERSION,
            "root": layout.way_to_root(self.path.parent, root),
            "options": options,
            "parts": parts,
            "analysis": extras,
        }
        text = json.dumps(manifest, indent=2, default=sorted)  # Sets of tags become lists.
        with whole_file(self.path / MANIFEST) as file:
            file.write(f"{text}\n".encode())
        self._take_in_users_files()
        switch(self.path, _ENTRIES)

    def _take_in_users_files(self) -> None:
        """The tables' folders are replaced whole, so what else is in them must come along."""
        for table in _TABLES:
            if (self.folder / table).exists():
                shutil.copytree(
                    self.folder / table,
                    self.path / table,
                    symlinks=True,
                    ignore=self._our_files,
                    dirs_exist_ok=True,
                )

    def _our_files(self, folder: str, names: list[str]) -> list[str]:
        is_table = Path(folder).parent == self.folder
        return [name for name in names if is_table and layout.OUR_FILE.fullmatch(name)]

    def _clear_drafts(self) -> None:
        for draft in list(self.path.parent.glob(f"{DRAFT}*")):
            settle(draft, _ENTRIES)
            shutil.rmtree(draft, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Makes the folder if need be, and removes it again if nothing is saved in it."""
    from filelock import FileLock, Timeout

    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / _LOCK).acquire(blocking=False)
    except Timeout:
        raise Error(
            f"Another save to {folder} is under way. Wait for it, or name another folder."
        ) from None
    with held:
        try:
            yield
        finally:
            with suppress(OSError):  # Safe while it is held: filelock passes over a removed file.
                (folder / _LOCK).unlink()
                if is_new:
                    folder.rmdir()


def _is_ours_or_empty(folder: Path) -> bool:
    if (folder / MANIFEST).exists():
        return layout.read_manifest(folder) is not None
    entries = [entry.name for entry in folder.iterdir() if entry.name != _LOCK]
    was_killed = any(name.startswith(DRAFT) for name in entries)  # During its first save.
    return not entries or was_killed


def _not_ours(folder: Path) -> FileExistsError:
    return FileExistsError(
        f"{folder} exists and is not a corpus that vuenb saved, so it is left alone. "
        "Name a new or empty folder."
    )
