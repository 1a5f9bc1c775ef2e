"""Which templates would parse differently under other options or another version."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import pandas as pd

from vuenb.corpus.analysis.rows import POSITION, Rows, file_codes, mask, typed_frame
from vuenb.errors import LimitError
from vuenb.results.diffing import Change, Diff
from vuenb.results.template import Template
from vuenb.results.version_changes import MEANINGS
from vuenb.syntax.markup import Tag
from vuenb.syntax.nodes import Element, Text
from vuenb.syntax.options import dialect_of, normalize

_TYPES = {
    "file": "str",
    "template": "int32",
    **dict.fromkeys(["added", "removed", "changed"], "int32"),
    **dict.fromkeys(["warnings_gained", "warnings_lost"], "object"),
    "difference": "str",
    **dict.fromkeys(POSITION, "int32"),
}


class _Place(NamedTuple):
    """Identifies a tag across both parses."""

    start: int
    name: str


class _Nested(NamedTuple):
    tag: Tag
    parent: _Place | None


class _Difference(NamedTuple):
    kind: str  # added, removed or changed, for a node
    words: str
    start: int
    end: int


class _Summary(NamedTuple):
    """A template's counts of nodes, its warnings' codes, and its first difference."""

    added: int
    removed: int
    changed: int
    warnings_gained: tuple[str, ...]
    warnings_lost: tuple[str, ...]
    difference: str
    start: int
    end: int


def affected_by(rows: Rows, version: str | float | None, options: dict[str, Any]) -> pd.DataFrame:
    if version is None and not options:
        raise TypeError('affected_by needs what to change, as in affected_by(version="2.6").')
    normalize(options)
    templates = rows.templates[rows.templates["status"] == "ok"]
    if version is not None and not options:
        is_other = mask(rows.files["version"] != dialect_of(version).version)
        templates = templates[is_other[file_codes(templates)]]
    found: list[tuple[Any, ...]] = []
    for file, number in zip(
        templates["file"].tolist(), templates["template"].tolist(), strict=True
    ):
        before = rows.contents.template(file, number)
        try:
            row = _compared(before, version, options)
        except LimitError as error:
            row = _Summary(0, 0, 0, (), (), str(error), before.origin.start, before.origin.start)
        if row is not None:
            found.append((file, number, *row, *before.position(row.start)))
    return typed_frame(found, _TYPES)


def _compared(
    before: Template, version: str | float | None, options: dict[str, Any]
) -> _Summary | None:
    after = before.reparse(version=version, **options)
    whole = Diff(before, after)
    if (before.version == "3") == (after.version == "3"):
        differences = [_described(change) for change in _meaningful(whole)]
    else:
        plain = before.reparse(version=version) if options else after
        differences = list(_in_markup(before, plain))
        differences += map(_described, _in_meaning(Diff(before, plain) if options else whole))
        differences += map(_described, Diff(plain, after).changes if options else ())
    gained, lost = whole.added_warnings, whole.removed_warnings
    for warnings, how in ((gained, "gained"), (lost, "lost")):
        differences += [
            _Difference("", f"{w.code} warning {how}", w.start, w.end) for w in warnings
        ]
    if not differences:
        return None
    kinds = [each.kind for each in differences]
    first = min(differences, key=lambda each: each.start)
    return _Summary(
        added=kinds.count("added"),
        removed=kinds.count("removed"),
        changed=kinds.count("changed"),
        warnings_gained=tuple(dict.fromkeys(w.code for w in gained)),
        warnings_lost=tuple(dict.fromkeys(w.code for w in lost)),
        difference=first.words,
        start=first.start,
        end=first.end,
    )


def _in_markup(before: Template, after: Template) -> Iterator[_Difference]:
    """Between Vue 2 and 3: elements, their nesting and their attributes.

    The trees would differ for almost any file, as the two have other defaults for whitespace and
    comments.
    """
    old, new = _tags(before), _tags(after)
    for place, (tag, parent) in (new | old).items():
        kind, words = "changed", ""
        if place not in old or place not in new:
            kind = words = "removed" if place in old else "added"
        elif (other := new[place].parent) != parent:
            words = f"moves from {_named(parent)} to {_named(other)}"
        else:
            ours, theirs = ({a.name: a.value for a in t.attributes} for t in (tag, new[place].tag))
            names = [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
            words = f"changed: {', '.join(names)}" if names else ""
        if words:
            yield _Difference(
                kind, f"<{tag.name}> {words}", *before.places.span(tag.start, tag.end)
            )


def _in_meaning(difference: Diff) -> Iterator[Change]:
    for change in difference.changes:
        if fields := tuple(field for field in change.fields if field in MEANINGS):
            yield change._replace(fields=fields)


def _tags(template: Template) -> dict[_Place, _Nested]:
    tags = template.tree.recording.tags
    places = [_Place(tag.start, tag.name) for tag in tags]
    parents = [None if tag.parent_index < 0 else places[tag.parent_index] for tag in tags]
    return dict(zip(places, map(_Nested, tags, parents), strict=True))


def _named(parent: _Place | None) -> str:
    return "the top" if parent is None else f"<{parent.name}>"


def _meaningful(difference: Diff) -> list[Change]:
    """Without what versions only write differently, such as 2.6's `dynamic: false`."""
    a, b = difference.a, difference.b
    if a.version == b.version:
        return difference.changes
    old_fields, new_fields = a.parse.fields, b.parse.fields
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


def _described(change: Change) -> _Difference:
    node = change.before or change.after
    assert node is not None
    name = f"<{node.tag}>" if isinstance(node, Element) else type(node).__name__.lower()
    if isinstance(node, Text) and not node.text.strip():
        name = "whitespace"
    fields = f": {', '.join(change.fields)}" if change.fields else ""
    return _Difference(change.kind, f"{name} {change.kind}{fields}", node.start, node.end)
