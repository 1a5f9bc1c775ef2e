"""`load`: a corpus from the folder that `Corpus.save` or `vuenb scan --out` wrote."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from vuenb.corpus.analysis.answers import Answers
from vuenb.corpus.contents import Contents
from vuenb.corpus.corpus import Corpus
from vuenb.corpus.parts import Part
from vuenb.corpus.storage import format_1
from vuenb.corpus.storage.layout import ANALYSIS, DRAFT, MANIFEST, read_manifest, root_from
from vuenb.corpus.storage.snapshot_tables import snapshot_from
from vuenb.corpus.storage.swap import ASIDE
from vuenb.errors import Error
from vuenb.sources.missing_paths import no_such_path
from vuenb.sources.settings import Settings, check_settings
from vuenb.syntax.options import normalize
from vuenb.tables import schema

_RETRIES = 5
# What pyarrow and pandas raise on a footer that is damaged.
_UNREADABLE = (OSError, pa.ArrowException, ValueError, LookupError, TypeError, AttributeError)


def load(folder: str | os.PathLike[str], *, root: str | os.PathLike[str] | None = None) -> Corpus:
    """Opens a saved corpus. It needs neither its source files nor, once loaded, the folder.

    `root` is where the scanned folder is now, if it or the corpus has moved.
    """
    path = Path(folder).expanduser()
    if not path.exists():
        raise FileNotFoundError(no_such_path(path))
    if path.name == MANIFEST and path.is_file():
        path = path.parent
    sources = None if root is None else Path(root).expanduser().resolve()
    for _ in range(_RETRIES):
        with suppress(Error, OSError):  # A save may have replaced the parts as they were read.
            return _load(path, sources)
    return _load(path, sources)


def _load(path: Path, root: Path | None) -> Corpus:
    manifest = read_manifest(path)
    if manifest is None:
        raise Error(
            f"{path} is not a saved corpus: it has no readable {MANIFEST}. "
            "To read .vue files, use vuenb.scan."
        )
    try:
        return _corpus(path, manifest, root)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise _damaged(path / MANIFEST, "lacks or misstates a field") from error


def _corpus(folder: Path, manifest: dict[str, Any], root: Path | None) -> Corpus:
    stored = manifest["options"]
    settings = {name: stored.pop(name) for name in Settings._fields if name in stored}
    check_settings(*Settings(**settings))
    names = manifest["parts"]
    if not names or len(set(names)) < len(names):
        raise _damaged(folder / MANIFEST, "misstates the parts")
    parts = [_part(folder, name, manifest) for name in names]
    root = root or root_from(folder, manifest["root"])
    tables = {
        name: _Parquet(folder / ANALYSIS, file).frame()
        for name, file in manifest["analysis"].items()
    }
    if manifest["format_version"] == 1:
        tables = format_1.migrated_analysis(tables)
    contents = Contents(root, normalize(stored) | settings, parts, snapshot_from(tables))
    return Corpus(Answers(contents, tables))


def _part(folder: Path, name: str, manifest: dict[str, Any]) -> Part:
    if manifest["format_version"] == 1:
        stored = StoredPart(folder, name, format_1.TABLES)
        return format_1.MigratedPart(stored.table)
    return StoredPart(folder, name)


class StoredPart(Part):
    def __init__(self, folder: Path, name: str, tables: schema.Tables = schema.CORPUS) -> None:
        self._tables = tables
        self._files = {table: _Parquet(folder / table, name) for table in tables}

    def table(self, name: str) -> pa.Table:
        file = self._files[name]
        table = file.read()
        if not all(_has_column(table, *column) for column in self._tables[name].items()):
            raise _damaged(file.path, "lacks or misstates a column")
        if name != "files" and len(table) != self._row_count(name):
            raise _damaged(file.path, "has too few or too many rows")
        return table

    def _row_count(self, name: str) -> int:
        files = self.table("files")
        if name == "texts":
            return len(files)
        return int(files["templates" if name == "sources" else name].to_numpy().sum())


class _Parquet:
    """Held in memory, still compressed, so that a later save to the folder takes nothing away."""

    def __init__(self, folder: Path, name: str) -> None:
        self.path = folder / Path(name).name
        try:
            self._data = _surviving(self.path).read_bytes()
        except (FileNotFoundError, IsADirectoryError, NotADirectoryError):
            raise _damaged(self.path, "is missing") from None
        if not self._data.endswith(b"PAR1"):
            raise _damaged(self.path, "is cut short")

    def read(self) -> pa.Table:
        try:
            file = pq.ParquetFile(pa.BufferReader(self._data), page_checksum_verification=True)
            table = file.read()
            table.validate(full=True)
            is_whole = len(table) == file.metadata.num_rows and _agrees_with_pandas(table)
        except _UNREADABLE as error:
            raise _damaged(self.path, "cannot be read") from error
        if not is_whole:
            raise _damaged(self.path, "has a damaged footer")
        return table

    def frame(self) -> pd.DataFrame:
        table = self.read()
        try:
            frame: pd.DataFrame = table.to_pandas()
        except _UNREADABLE as error:
            raise _damaged(self.path, "cannot be read") from error
        return frame


def _has_column(table: pa.Table, name: str, column_type: schema.ColumnType) -> bool:
    if name not in table.column_names:
        return False
    return not isinstance(column_type, tuple) or bool(pa.types.is_dictionary(table[name].type))


def _agrees_with_pandas(table: pa.Table) -> bool:
    """pandas lists the columns in the footer too, so a damaged name shows as a mismatch."""
    names, about = table.column_names, table.schema.pandas_metadata
    return about is None or names == [column["name"] for column in about["columns"]]


def _surviving(part: Path) -> Path:
    """The part itself, or else the copy that a killed save had moved aside."""
    if part.exists():
        return part
    asides = part.parents[1].glob(f"{DRAFT}*/{ASIDE}/{part.parent.name}")
    return next((at / part.name for at in asides if (at / part.name).exists()), part)


def _damaged(path: Path, how: str) -> Error:
    return Error(f"The saved corpus is damaged: {path} {how}. Scan and save it again.")
