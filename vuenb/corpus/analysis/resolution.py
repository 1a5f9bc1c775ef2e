"""Reads the scripts around a corpus, and tabulates what its tags and imports lead to."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, NamedTuple

import pandas as pd

from vuenb.corpus.analysis.rows import POSITION, Mask, Rows, mask, typed_frame
from vuenb.corpus.analysis.scanned_checkout import ScannedCheckout
from vuenb.project.dead_files import unreached_files
from vuenb.project.links import Links
from vuenb.scripts.module import Mention
from vuenb.scripts.written_names import quoted_names
from vuenb.tables.arrow import well_formed

_MEANINGS = dict.fromkeys(["target", "package", "resolved_by"], "str")
_LINKS = {"file": "str", "target": "str", "how": "str", "line": "int32", "column": "int32"}
_REASONS = {"file": "str", "reason": "str"}


class Resolved(NamedTuple):
    uses: pd.DataFrame
    links: pd.DataFrame
    unread: pd.DataFrame  # The scripts and configs that could not be read, and why.
    dead: pd.DataFrame  # The components that no entry reaches, and why.
    spared: pd.DataFrame  # Those of them that something may load all the same, and what.


class Meaning(NamedTuple):
    target: str | None
    package: str | None
    resolved_by: str


class LookedUp(NamedTuple):
    """For each row of `elements`."""

    names: Any  # What Vue looks up, or None under `:is`.
    is_component: Mask
    is_native: Mask


def resolve(rows: Rows, progress: bool | None) -> Resolved:
    checkout = ScannedCheckout(rows.contents)
    project, name = checkout.project, checkout.name
    checkout.read_all(progress)

    uses = resolved_uses(rows, checkout)
    links = Links(project, _mentions(rows, uses, checkout))
    entries = list(map(checkout.path, rows.contents.snapshot.entries))
    dead, spared = unreached_files(project, links, entries, checkout.other_files)
    unread = checkout.unchanged_surroundings().unlisted  # Now, since reading takes a while.
    unread |= {name(path): problem for path, problem in project.modules.problems.items()}
    configs = project.folders.problems
    unread |= {name(path): configs[path] for path in configs if "/node_modules/" not in path}
    doubts = [
        (name(path), f"{name(doubt.file)} {doubt.predicate}", doubt.is_sweeping)
        for path, doubt in spared.items()
    ]
    return Resolved(
        uses.drop(columns="name"),
        _links_table(links, checkout),
        typed_frame(map(well_formed, unread.items()), _REASONS),
        typed_frame(sorted((name(path), why) for path, why in dead.items()), _REASONS),
        typed_frame(sorted(map(well_formed, doubts)), _REASONS | {"is_sweeping": "bool"}),
    )


def resolved_uses(rows: Rows, checkout: ScannedCheckout, among: Mask | bool = True) -> pd.DataFrame:
    """The rows of `uses` for these elements. It reads only the scripts that they take."""
    uses = _uses(rows, among)
    tags = zip(uses["file"].tolist(), uses["template"].tolist(), uses["name"], strict=True)
    found = typed_frame([meaning_of(checkout, *tag) for tag in tags], _MEANINGS)
    uses = pd.concat([uses[["file", "component"]], found, uses.iloc[:, 2:]], axis=1)
    is_use = ~uses.pop("is_native") | (uses["resolved_by"] == "custom element")
    return uses[is_use].reset_index(drop=True)


def meaning_of(checkout: ScannedCheckout, file: str, template: int, tag: str | None) -> Meaning:
    if tag is None:
        return Meaning(None, None, "dynamic")
    path = checkout.path(file)
    target, package, how, _ = checkout.project.resolve(
        path, tag, checkout.options_of(file, template)
    )
    if how == "unresolved" and checkout.defines(file, tag):  # As a page's own scripts do.
        target, package, how = path, checkout.project.folders.package_of(path).name, "inline"
    return Meaning(target and checkout.name(target), well_formed(package), how)


def _mentions(
    rows: Rows, uses: pd.DataFrame, checkout: ScannedCheckout
) -> dict[str, list[Mention]]:
    """Each file's tags, and the names that it writes out in a `:is`."""
    found = defaultdict(list)
    place = ["file", "template", "line", "column"]
    first = uses.dropna(subset="name").drop_duplicates(["file", "template", "name"])
    for file, template, line, column, tag in first[[*place, "name"]].to_numpy():
        found[file].append(Mention(tag, "tag", line, column, checkout.options_of(file, template)))
    attributes = rows.attributes
    chosen = attributes[(attributes["name"] == "is") & (attributes["kind"] == "bind")]
    for file, template, line, column, code in chosen[[*place, "value"]].to_numpy():
        options = checkout.options_of(file, template)
        found[file] += [Mention(name, "name", line, column, options) for name in quoted_names(code)]
    return {checkout.path(file): mentions for file, mentions in found.items()}


def _links_table(links: Links, checkout: ScannedCheckout) -> pd.DataFrame:
    """The first link of each kind between two files."""
    first = {link[:3]: link for link in reversed(links.all) if link.file != link.target}
    names = {path: checkout.name(path) for path in {p for link in first for p in link[:2]}}
    rows = [(names[file], names[target], *rest) for file, target, *rest in reversed(first.values())]
    return typed_frame(rows, _LINKS).sort_values(["file", "line", "column"], ignore_index=True)


def looked_up_names(rows: Rows) -> LookedUp:
    """Vue 3 leaves `<button is="x-a">` to the browser: it can only use a custom element."""
    elements, attributes = rows.elements, rows.attributes
    names = elements["tag"].to_numpy(dtype=object, copy=True)
    renames = rows.written("is")
    is_native = rows.having(renames) & mask(elements["kind"] == "html") & rows.in_vue_3(elements)
    for row, name in zip(rows.owners[renames], attributes["value"][renames], strict=True):
        name = name.removeprefix("vue:")
        if is_native[row] or _letters(name) == _letters(str(elements["component"].iat[row])):
            names[row] = name
    names[mask(elements["kind"] == "dynamic")] = None
    chosen = mask(elements["kind"].isin(["component", "dynamic"])) | is_native
    return LookedUp(names, chosen, is_native)


def _uses(rows: Rows, among: Mask | bool) -> pd.DataFrame:
    """The elements that are components, with the `name` that Vue looks up."""
    elements, (names, is_component, is_native) = rows.elements, looked_up_names(rows)
    chosen = is_component & among
    columns = ["file", "component", "tag", "template", "element", "has_spread", *POSITION]
    uses = elements.loc[chosen, columns]
    uses = uses.assign(
        component=uses["component"].mask(is_native[chosen], names[chosen]),
        is_native=is_native[chosen],
    )
    return uses.reset_index(drop=True).assign(name=pd.Series(names[chosen], dtype=object))


def _letters(name: str) -> str:
    return name.replace("-", "").lower()
