"""Which files would parse differently under other options or another version."""

from typing import Any

import pandas as pd

from vuenb.corpus.analysis.rows import POSITION, Rows, typed_frame
from vuenb.errors import LimitError
from vuenb.results.diffing import Change, Diff
from vuenb.syntax.export import Exporter
from vuenb.syntax.nodes import Element
from vuenb.syntax.options import dialect_of, normalize

_TYPES = {
    "file": "str",
    **dict.fromkeys(["added", "removed", "changed"], "int32"),
    **dict.fromkeys(["warnings_gained", "warnings_lost"], "object"),
    "difference": "str",
    **dict.fromkeys(POSITION, "int32"),
}


def affected_by(rows: Rows, version: str | float | None, options: dict[str, Any]) -> pd.DataFrame:
    if version is None and not options:
        raise TypeError('affected_by needs what to change, as in affected_by(version="2.6").')
    normalize(options)
    files = rows.files[rows.files["status"] == "ok"]
    if version is not None and not options:
        files = files[files["version"] != dialect_of(version).version]
    found: list[tuple[Any, ...]] = []
    for file in files["file"].tolist():
        before = rows.corpus[file]
        try:
            difference = Diff(before, before.reparse(version=version, **options))
        except LimitError as error:
            start = before.origin.start
            found.append((file, 0, 0, 0, (), (), str(error), start, start, *before.position(start)))
            continue
        changes = _meaningful(difference)
        gained, lost = difference.added_warnings, difference.removed_warnings
        places = [_described(change) for change in changes[:1]]
        places += [(f"{w.code} warning gained", w.start, w.end) for w in gained]
        places += [(f"{w.code} warning lost", w.start, w.end) for w in lost]
        if places:
            kinds = [change.kind for change in changes]
            counts = map(kinds.count, ("added", "removed", "changed"))
            codes = (tuple(warning.code for warning in each) for each in (gained, lost))
            first = min(places, key=lambda place: place[1])
            found.append((file, *counts, *codes, *first, *before.position(first[1])))
    return typed_frame(found, _TYPES)


def _meaningful(difference: Diff) -> list[Change]:
    """Without what versions only write differently, such as 2.6's `dynamic: false`."""
    a, b = difference.a, difference.b
    if a.version == b.version or "3" in (a.version, b.version):
        return difference.changes
    old_fields, new_fields = Exporter(a.tree).fields, Exporter(b.tree).fields
    changes = []
    for change in difference.changes:
        if change.before is not None and change.after is not None:
            old, new = _said(old_fields(change.before)), _said(new_fields(change.after))
            fields = tuple(f for f in change.fields if f == "parent" or old.get(f) != new.get(f))
            change = change._replace(fields=fields)
        if change.kind != "changed" or change.fields:
            changes.append(change)
    return changes


def _said(value: Any) -> Any:
    """One node's fields, without those that are empty or false."""
    if isinstance(value, dict):
        return {key: _said(item) for key, item in value.items() if item}
    return [_said(item) for item in value] if isinstance(value, list) else value


def _described(change: Change) -> tuple[str, int, int]:
    node = change.before or change.after
    assert node is not None
    name = f"<{node.tag}>" if isinstance(node, Element) else type(node).__name__.lower()
    fields = f": {', '.join(change.fields)}" if change.fields else ""
    return f"{name} {change.kind}{fields}", node.start, node.end
