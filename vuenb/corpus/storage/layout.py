"""A stored corpus: a folder of Parquet parts for each table, and a manifest that lists them."""

import json
import os
import re
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from vuenb.corpus.parts import Part
from vuenb.errors import Error
from vuenb.sources.output import UNFINISHED, whole_file
from vuenb.tables import schema

FORMAT = "vuenb corpus"
FORMAT_VERSION = 2
MANIFEST = "vuenb.json"
ANALYSIS = "analysis"
DRAFT = ".vuenb-draft-"
OUR_FILE = re.compile(
    rf"(part-\d+|[a-z_]+)\.vuenb-[0-9a-f]{{8}}\.parquet|{re.escape(UNFINISHED)}.*"
)

_ELSEWHERE = "(elsewhere)"


def read_manifest(folder: Path) -> dict[str, Any] | None:
    """None if vuenb did not write this folder."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError, ValueError, RecursionError):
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
    name = file_name(draft, f"part-{number:06}")
    for table in schema.CORPUS:
        write_table(part.table(table), draft / table / name)
    return name


def file_name(draft: Path, stem: str) -> str:
    return f"{stem}.vuenb-{draft.name.removeprefix(DRAFT)}.parquet"


def write_table(table: pa.Table, path: Path) -> None:
    with whole_file(path) as file:
        pq.write_table(table, file, compression="zstd", write_page_checksum=True)


def way_to_root(folder: Path, root: Path) -> str:
    """The root as the manifest has it, which tells nothing of where the two are on this machine.

    It ends in the root's name, so that a corpus keeps its name when it is moved.
    """
    home = Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111
    if home.name and root.is_relative_to(home) and not folder.is_relative_to(home):
        return Path("~", root.relative_to(home)).as_posix()
    if root.parts[:2] == folder.parts[:2]:
        return Path(os.path.relpath(root.parent, folder), root.name).as_posix()
    return f"{_ELSEWHERE}/{root.name}"  # Any way there would spell out its whole path.


def root_from(folder: Path, way: str) -> Path:
    start = Path(way).expanduser() if way.partition("/")[0] == "~" else folder.resolve() / way
    return Path(os.path.normpath(start))
