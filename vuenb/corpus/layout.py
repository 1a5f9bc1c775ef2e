"""A stored corpus: a folder of Parquet parts for each table, and a manifest that lists them.

A save puts its parts, under names of its own, beside the earlier ones. Replacing the manifest
then switches from one corpus to the other in one step.
"""

import json
import os
import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING, Any, Self

import pyarrow as pa
import pyarrow.parquet as pq

from vuenb.corpus.parts import Part
from vuenb.errors import Error
from vuenb.tables import schema

if TYPE_CHECKING:
    import pandas as pd

FORMAT = "vuenb corpus"
FORMAT_VERSION = 1
MANIFEST = "vuenb.json"
ANALYSIS = "analysis"

_DRAFT = ".vuenb-draft-"
_OUR_FILE = re.compile(r"(part-\d+|[a-z_]+)\.vuenb-[0-9a-f]{8}\.parquet")


def read_manifest(folder: Path) -> dict[str, Any] | None:
    """None if vuenb did not write this folder."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError, ValueError):
        return None
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        return None
    if manifest.get("format_version") not in range(1, FORMAT_VERSION + 1):
        raise Error(
            f"{folder} has format version {manifest.get('format_version')!r}, and this vuenb "
            f"knows up to {FORMAT_VERSION}. Upgrade vuenb."
        )
    return manifest


def write_part(draft: Path, number: int, part: Part) -> str:
    """Safe to run twice, as a cluster does when it loses a worker."""
    name = _file_name(draft, f"part-{number:06}")
    for table in schema.CORPUS:
        _write(part.table(table), draft / table / name)
    return name


def _file_name(draft: Path, stem: str) -> str:
    return f"{stem}.vuenb-{draft.name.removeprefix(_DRAFT)}.parquet"


def _write(table: pa.Table, path: Path) -> None:
    unfinished = path.with_suffix(f".{token_hex(4)}")
    with unfinished.open("wb") as file:
        pq.write_table(table, file, compression="zstd", write_page_checksum=True)
    unfinished.replace(path)


class Draft:
    """A save under way. Unless it is committed, the folder ends as it began."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder).expanduser()
        self.path = self.folder.resolve() / f"{_DRAFT}{token_hex(4)}"
        self._is_new = not self.folder.exists()
        self._moved: list[Path] = []

    def __enter__(self) -> Self:
        if not self._is_new and not _is_ours_or_empty(self.folder):
            raise FileExistsError(
                f"{self.folder} exists and is not a corpus that vuenb saved, so it is left alone. "
                "Name a new or empty folder."
            )
        for table in [*schema.CORPUS, ANALYSIS]:
            (self.path / table).mkdir(parents=True)
        return self

    def commit(
        self,
        root: Path,
        options: dict[str, Any],
        parts: list[str],
        analysis: Mapping[str, "pd.DataFrame"],
    ) -> None:
        extras = {name: _file_name(self.path, name) for name in analysis}
        for name, frame in analysis.items():
            _write(pa.Table.from_pandas(frame), self.path / ANALYSIS / extras[name])
        manifest = {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            "root": str(root),
            "options": options,
            "parts": parts,
            "analysis": extras,
        }
        text = json.dumps(manifest, indent=2, default=sorted)  # Sets of tags become lists.
        (self.path / MANIFEST).write_text(text + "\n", encoding="utf-8")
        names = {**dict.fromkeys(schema.CORPUS, parts), ANALYSIS: list(extras.values())}
        for table, files in names.items():
            for file in files:
                (self.folder / table).mkdir(exist_ok=True)
                self._moved.append(self.folder / table / file)
                (self.path / table / file).replace(self._moved[-1])
        (self.path / MANIFEST).replace(self.folder / MANIFEST)
        self._sweep()

    def _sweep(self) -> None:
        """Removes earlier saves, and what killed ones left. The user's own files stay."""
        current = set(self._moved)
        for table in [*schema.CORPUS, ANALYSIS]:
            for file in (self.folder / table).glob("*.parquet"):
                if file not in current and _OUR_FILE.fullmatch(file.name):
                    file.unlink()
        for draft in self.folder.glob(f"{_DRAFT}*"):
            shutil.rmtree(draft, ignore_errors=True)

    def __exit__(self, *error: object) -> None:
        # The disk tells whether it was committed, wherever an interrupt fell.
        if (self.path / MANIFEST).exists():
            for file in self._moved:
                with suppress(OSError):
                    file.unlink(missing_ok=True)
                    file.parent.rmdir()
        shutil.rmtree(self.path, ignore_errors=True)
        if self._is_new:
            with suppress(OSError):  # It is not empty, so the save is in it.
                self.folder.rmdir()


def _is_ours_or_empty(folder: Path) -> bool:
    if not folder.is_dir():
        return False
    if read_manifest(folder) is not None:
        return True
    entries = [entry.name for entry in folder.iterdir()]
    was_killed = any(name.startswith(_DRAFT) for name in entries)  # During its first save.
    return not entries or (was_killed and MANIFEST not in entries)
