"""Reads the scripts around a corpus, and tabulates what its tags and imports lead to."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from vuenb.corpus.analysis.rows import POSITION, Rows, mask, typed_frame
from vuenb.errors import Error
from vuenb.sources.finding import find_files
from vuenb.sources.scripts.folders import Folders, joined
from vuenb.sources.scripts.project import Project, Resolution
from vuenb.sources.scripts.reading import DOCUMENT_SUFFIXES, read_module
from vuenb.sources.scripts.specifiers import SCRIPT_SUFFIXES
from vuenb.sources.scripts.values import Module
from vuenb.sources.text import DEFAULT_ENCODING
from vuenb.syntax.dialects import DIALECTS, Dialect
from vuenb.syntax.limits import MAX_LENGTH
from vuenb.syntax.lines import Lines

_GLOB = f"**/*{{{','.join([*SCRIPT_SUFFIXES, *DOCUMENT_SUFFIXES, '.vue'])}}}"
_BUNDLE_LINE = 20_000  # No person writes a script whose lines are so long on average.
_QUOTED = re.compile(r"""['"`]([A-Za-z][\w-]*)['"`]""")
_LINKS = {"file": "str", "target": "str", "how": "str", "line": "int32", "column": "int32"}


class Resolved(NamedTuple):
    uses: pd.DataFrame
    links: pd.DataFrame


def resolve(rows: Rows) -> Resolved:
    root = rows.corpus.root.as_posix()

    @cache
    def relative(path: str | None) -> str | None:
        return path and Path(os.path.relpath(path, root)).as_posix()

    folders, modules, lines = Folders(root), dict[str, Module](), dict[str, Lines]()
    for path, text, dialect in _sources(rows, folders):
        modules[path], lines[path] = Module(), Lines(text)
        with suppress(Error):  # Past the limits, which its row in `files` says.
            modules[path] = read_module(path, text, dialect)
    project = Project(folders, modules)

    @cache
    def resolved(file: str, tag: str | None) -> Resolution:
        if tag is None:
            return Resolution(None, None, "dynamic")
        target, package, how = project.resolve(joined(root, file), tag)
        return Resolution(relative(target), package, how)

    uses = _uses(rows)
    answers = [resolved(*use) for use in zip(uses["file"].tolist(), uses.pop("name"), strict=True)]
    found = typed_frame(answers, dict.fromkeys(Resolution._fields, "str"))
    uses = pd.concat([uses[["file", "component"]], found, uses.iloc[:, 2:]], axis=1)

    links = [
        (relative(file), relative(target), how, *lines.get(file, Lines("")).position(offset))
        for file, target, how, offset in project.links()
        if target in modules
    ]
    attributes = rows.attributes
    chosen = attributes[(attributes["name"] == "is") & (attributes["kind"] == "bind")]
    for file, code, line, column in chosen[["file", "value", "line", "column"]].to_numpy():
        targets = (resolved(file, name).target for name in _QUOTED.findall(code))
        links += [(file, target, "name", line, column) for target in targets if target]
    by_tag = uses.dropna(subset="target").assign(how="tag")[list(_LINKS)].astype(_LINKS)
    every = pd.concat([by_tag, typed_frame(links, _LINKS)])
    every = every[every["file"] != every["target"]].drop_duplicates(["file", "target", "how"])
    return Resolved(uses, every.sort_values(["file", "line", "column"], ignore_index=True))


def _uses(rows: Rows) -> pd.DataFrame:
    """The elements that are components, with the `name` that Vue looks up."""
    elements, attributes = rows.elements, rows.attributes
    names = elements["tag"].to_numpy(dtype=object, copy=True)
    renames = mask(attributes["raw_name"] == "is")
    for row, name in zip(rows.owners[renames], attributes["value"][renames], strict=True):
        name = name.removeprefix("vue:")
        if _letters(name) == _letters(str(elements["component"].iat[row])):
            names[row] = name
    names[mask(elements["kind"] == "dynamic")] = None
    chosen = mask(elements["kind"].isin(["component", "dynamic"]))
    uses = elements.loc[chosen, ["file", "component", "tag", "element", "has_spread", *POSITION]]
    return uses.reset_index(drop=True).assign(name=pd.Series(names[chosen], dtype=object))


def _letters(name: str) -> str:
    return name.replace("-", "").lower()


def _sources(rows: Rows, folders: Folders) -> Iterator[tuple[str, str, Dialect]]:
    """The corpus's files as they were scanned, then the rest of the packages that they are in."""
    corpus, files = rows.corpus, rows.files
    root = corpus.root.as_posix()
    encoding = corpus.options.get("encoding", DEFAULT_ENCODING)
    seen, places = set(), {root} if folders.is_file(f"{root}/package.json") else set()
    for file, version, status in files[["file", "version", "status"]].to_numpy():
        path, text = joined(root, file), ""
        if path.lower().endswith(".vue"):
            text = _script_text(path, encoding) if status == "failed" else corpus.text(file)
        seen.add(path)
        places.add(folders.package_of(path).folder)
        yield path, text, DIALECTS[version]
    for place in sorted(places):
        for path in _scripts_in(place, seen):
            text = _script_text(path, encoding)
            if path.endswith(DOCUMENT_SUFFIXES) and ".vue" not in text:
                continue
            if len(text) < _BUNDLE_LINE * (text.count("\n") + 1):
                yield path, text, DIALECTS["3"]


def _script_text(path: str, encoding: str) -> str:
    """A stray byte in a comment must not hide a file's imports, and make others look unused."""
    file = Path(path)
    with suppress(OSError):
        if file.is_file() and file.stat().st_size <= MAX_LENGTH:
            return file.read_bytes().decode(encoding, "replace").removeprefix("\ufeff")
    return ""


def _scripts_in(folder: str, seen: set[str]) -> list[str]:
    try:
        listing = find_files(f"{folder}/{_GLOB}")
    except (OSError, Error):  # The folder has gone, or has no scripts.
        return []
    paths = (joined(listing.root.as_posix(), file) for file in listing.files)
    new = [path for path in paths if path not in seen and not path.endswith((".d.ts", ".min.js"))]
    seen.update(new)
    return new
