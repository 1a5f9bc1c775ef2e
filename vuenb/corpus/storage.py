"""`load`: a corpus from the folder that `Corpus.save` or `vuenb scan --out` wrote."""

import os
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from vuenb.corpus.corpus import Corpus
from vuenb.corpus.layout import ANALYSIS, MANIFEST, read_manifest
from vuenb.corpus.parts import Part
from vuenb.errors import Error
from vuenb.sources.paths import no_such_path
from vuenb.sources.reader import Settings
from vuenb.syntax.options import normalize
from vuenb.tables import schema


def load(folder: str | os.PathLike[str]) -> Corpus:
    """Opens a saved corpus. It needs neither its source files nor, once loaded, the folder."""
    path = Path(folder).expanduser()
    if not path.exists():
        raise FileNotFoundError(no_such_path(path))
    if path.name == MANIFEST and path.is_file():
        path = path.parent
    manifest = read_manifest(path)
    if manifest is None:
        raise Error(
            f"{path} is not a saved corpus: it has no readable {MANIFEST}. "
            "To read .vue files, use vuenb.scan."
        )
    try:
        return _corpus(path, manifest)
    except (KeyError, TypeError, AttributeError) as error:
        raise _damaged(path / MANIFEST, "lacks or misstates a field") from error


def _corpus(folder: Path, manifest: dict[str, Any]) -> Corpus:
    stored = manifest["options"]
    settings = {name: stored.pop(name) for name in Settings._fields if name in stored}
    parts: list[Part] = [StoredPart(folder, name) for name in manifest["parts"]]
    corpus = Corpus(Path(manifest["root"]), normalize(stored) | settings, parts)
    corpus._restore_tables(
        {
            name: _Parquet(folder / ANALYSIS, file).read().to_pandas()
            for name, file in manifest["analysis"].items()
        }
    )
    return corpus


class StoredPart(Part):
    def __init__(self, folder: Path, name: str) -> None:
        self._files = {table: _Parquet(folder / table, name) for table in schema.CORPUS}

    def table(self, name: str) -> pa.Table:
        return self._files[name].read()


class _Parquet:
    """Held in memory, still compressed, so that a later save to the folder takes nothing away."""

    def __init__(self, folder: Path, name: str) -> None:
        self._path = folder / Path(name).name
        try:
            self._data = self._path.read_bytes()
        except FileNotFoundError:
            raise _damaged(self._path, "is missing") from None
        if not self._data.endswith(b"PAR1"):
            raise _damaged(self._path, "is cut short")

    def read(self) -> pa.Table:
        try:
            reader = pa.BufferReader(self._data)
            return pq.ParquetFile(reader, page_checksum_verification=True).read()
        except (OSError, pa.ArrowException) as error:
            raise _damaged(self._path, "cannot be read") from error


def _damaged(path: Path, how: str) -> Error:
    return Error(f"The saved corpus is damaged: {path} {how}. Scan and save it again.")
