"""Reads the scripts around a corpus, and tabulates what its tags and imports lead to."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from vuenb.corpus.analysis.modules import Modules
from vuenb.corpus.analysis.rows import POSITION, Rows, mask, typed_frame
from vuenb.project.folders import Folders, joined
from vuenb.project.resolver import Project, Resolution
from vuenb.scripts.custom_elements import CustomElements
from vuenb.syntax.lines import Lines
from vuenb.tables.arrow import well_formed

_QUOTED = re.compile(r"""['"`]([A-Za-z][\w-]*)['"`]""")
_UNSURE = ("file name", "prefix", "unresolved")
_LINKS = {"file": "str", "target": "str", "how": "str", "line": "int32", "column": "int32"}


class Resolved(NamedTuple):
    uses: pd.DataFrame
    links: pd.DataFrame
    unread: pd.DataFrame  # The scripts that could not be read, and why.


def resolve(rows: Rows) -> Resolved:
    root = rows.contents.root.as_posix()

    @cache
    def relative(path: str | None) -> str | None:
        return path and well_formed(Path(os.path.relpath(path, root)).as_posix())

    read = Modules(rows)
    modules, lines = read.by_path, read.lines
    folders = Folders(root)
    project = Project(folders, modules)
    custom_elements = defaultdict[str, list[CustomElements]](list)  # By package.
    for path, module in modules.items():
        if module.custom_elements:
            custom_elements[folders.package_of(path).folder].append(module.custom_elements)

    @cache
    def resolved(file: str, tag: str | None) -> Resolution:
        if tag is None:
            return Resolution(None, None, "dynamic")
        path = joined(root, file)
        target, package, how = project.resolve(path, tag)
        declared = custom_elements[folders.package_of(path).folder]
        if how in _UNSURE and any(tag in tags for tags in declared):
            how = "custom element"
        return Resolution(relative(target), well_formed(package), how)

    uses = _uses(rows)
    answers = [resolved(*use) for use in zip(uses["file"].tolist(), uses.pop("name"), strict=True)]
    found = typed_frame(answers, dict.fromkeys(Resolution._fields, "str"))
    uses = pd.concat([uses[["file", "component"]], found, uses.iloc[:, 2:]], axis=1)
    is_use = ~uses.pop("is_native") | (uses["resolved_by"] == "custom element")
    uses = uses[is_use].reset_index(drop=True)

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
    unread = typed_frame(map(well_formed, read.unread.items()), {"file": "str", "reason": "str"})
    return Resolved(uses, every.sort_values(["file", "line", "column"], ignore_index=True), unread)


def _uses(rows: Rows) -> pd.DataFrame:
    """The elements that are components, with the `name` that Vue looks up.

    Vue 3 leaves `<button is="x-a">` to the browser, so that is a use only of a custom element.
    """
    elements, attributes = rows.elements, rows.attributes
    names = elements["tag"].to_numpy(dtype=object, copy=True)
    renames = mask(attributes["raw_name"] == "is")
    is_native = rows.having(renames) & mask(elements["kind"] == "html") & rows.in_vue_3(elements)
    for row, name in zip(rows.owners[renames], attributes["value"][renames], strict=True):
        name = name.removeprefix("vue:")
        if is_native[row] or _letters(name) == _letters(str(elements["component"].iat[row])):
            names[row] = name
    names[mask(elements["kind"] == "dynamic")] = None
    chosen = mask(elements["kind"].isin(["component", "dynamic"])) | is_native
    uses = elements.loc[chosen, ["file", "component", "tag", "element", "has_spread", *POSITION]]
    uses = uses.assign(
        component=uses["component"].mask(is_native[chosen], names[chosen]),
        is_native=is_native[chosen],
    )
    return uses.reset_index(drop=True).assign(name=pd.Series(names[chosen], dtype=object))


def _letters(name: str) -> str:
    return name.replace("-", "").lower()
