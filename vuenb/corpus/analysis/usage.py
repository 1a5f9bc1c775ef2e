"""What one component is given, over all its uses."""

import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.default_slots import with_default_slot
from vuenb.corpus.analysis.rows import Mask, Rows, at, mask, typed_frame
from vuenb.syntax.javascript import hyphenate

NOT_PROPS = ("class", "style", "key", "ref")
SLOT_SYNTAX = ("slot", "slot-scope")

_KINDS = ("use", "spread", "dynamic", "prop", "event", "slot", "directive", "attribute")
_MODEL = {"prop": ("value", "model-value"), "event": ("input", "update:model-value")}
_LITERAL = re.compile(r"""'([^'\\]*)'|"([^"\\]*)"|`([^`$\\]*)`|(true|false|null|-?[\d.]+)""")
_TYPES = {
    "kind": "str",
    "name": "str",
    "uses": "int64",
    "files": "int64",
    "left_out": "Int64",
    "hidden": "Int64",
    "bound": "Int64",
    "literals": "object",
    "first_file": "str",
    "line": "Int32",
    "column": "Int32",
}


class _Gift(NamedTuple):
    """One thing that one use gets. Without a name, it may be anything of its kind."""

    use: int  # A row of `elements`.
    kind: str
    name: str | None
    value: str | None  # None if only running the code would tell.
    place: tuple[str, int, int]


def named(rows: Rows, name: str) -> Mask:
    """The uses of a component, or else of a plain tag."""
    components = rows.elements["component"]
    plain = mask((rows.elements["tag"] == name) & components.isna())
    chosen = plain if plain.any() else mask(components == hyphenate(name))
    if not chosen.any():
        for nearest in get_close_matches(hyphenate(name), components.dropna().unique(), n=1):
            warnings.warn(f"Nothing uses {name!r}. Did you mean {nearest!r}?", stacklevel=3)
    return chosen


def usage(rows: Rows, name: str, chosen: Mask) -> pd.DataFrame:
    total = int(chosen.sum())
    gifts: dict[tuple[str, str | None], list[_Gift]] = defaultdict(list)
    for gift in (*_attributes(rows, chosen), *_slots(rows, chosen)):
        gifts[gift.kind, gift.name].append(gift)
    hiding = {kind: gifts.pop((kind, None), []) for kind in ("prop", "event", "slot")}
    hiders = {kind: {gift.use for gift in found} for kind, found in hiding.items()}
    models = {gift.use for gift in gifts.get(("directive", "v-model"), ())}

    table = [
        _row("use", name, _elements(rows, chosen)),
        _row("spread", "v-bind", hiding["prop"]),
        *([_row("spread", "v-on", hiding["event"])] if hiding["event"] else []),
        *([_row("spread", "v-slot", hiding["slot"])] if hiding["slot"] else []),
        _row("dynamic", "<component :is>", _elements(rows, rows.elements["kind"] == "dynamic")),
    ]
    details = []
    for (kind, own_name), found in gifts.items():
        given, row = {gift.use for gift in found}, _row(kind, str(own_name), found)
        maybe = hiders.get(kind, set())
        maybe = maybe | models if own_name in _MODEL.get(kind, ()) else maybe
        hidden = len(maybe) - len(maybe & given)
        row |= {"left_out": total - len(given) - hidden, "hidden": hidden}
        if kind in ("prop", "attribute"):
            values = Counter(gift.value for gift in found)
            row |= {"bound": values.pop(None, 0), "literals": dict(values.most_common())}
        details.append(row)
    details.sort(key=lambda row: (_KINDS.index(row["kind"]), -row["uses"], row["name"]))
    return typed_frame([map(row.get, _TYPES) for row in table + details], _TYPES)


def _row(kind: str, name: str, gifts: list[_Gift]) -> dict[str, Any]:
    places = [gift.place for gift in gifts]
    file, line, column = min(places, default=(None, None, None))
    counts = {"uses": len({gift.use for gift in gifts}), "files": len({p[0] for p in places})}
    first = {"first_file": file, "line": line, "column": column}
    return {"kind": kind, "name": name, "literals": {}, **counts, **first}


def _records(table: pd.DataFrame, chosen: Any, *columns: str) -> Iterator[tuple[Any, ...]]:
    """Each chosen row's number, its place, and these columns."""
    found = table.loc[mask(chosen), ["file", "line", "column", *columns]]
    file, line, column, *rest = (found[name].tolist() for name in found)
    places = zip(file, line, column, strict=True)
    return zip(np.flatnonzero(chosen).tolist(), places, *rest, strict=True)


def _elements(rows: Rows, chosen: Any) -> list[_Gift]:
    return [_Gift(row, "", None, None, place) for row, place in _records(rows.elements, chosen)]


def _attributes(rows: Rows, chosen: Mask) -> Iterator[_Gift]:
    columns = ("kind", "name", "directive", "modifiers", "dynamic", "value")
    for row, place, kind, name, directive, modifiers, dynamic, value in _records(
        rows.attributes, chosen[rows.owners], *columns
    ):
        use, has_argument = int(rows.owners[row]), isinstance(name, str)
        name = name if has_argument and not dynamic else None
        is_model = directive == "model" and has_argument
        if is_model or (kind == "bind" and "sync" in modifiers):
            yield _Gift(use, "event", name and f"update:{name}", None, place)
        if is_model:
            yield _Gift(use, "prop", name, None, place)
        elif kind == "directive":
            yield _Gift(use, kind, f"v-{directive}", None, place)
        elif kind == "event":
            yield _Gift(use, kind, name, None, place)
        elif kind != "slot" and name not in (*SLOT_SYNTAX, "is"):
            literal = value if kind == "static" else _literal(value)
            yield _Gift(use, "attribute" if name in NOT_PROPS else "prop", name, literal, place)


def _literal(code: str) -> str | None:
    found = _LITERAL.fullmatch(code.strip())
    return found[found.lastindex or 0] if found else None


def _slots(rows: Rows, chosen: Mask) -> Iterator[_Gift]:
    attributes, elements, owners = rows.attributes, rows.elements, rows.owners
    is_template = mask(elements["tag"] == "template")[owners]
    is_v_slot = mask(attributes["kind"] == "slot")
    is_old = mask((attributes["name"] == "slot") & attributes["kind"].isin(["static", "bind"]))
    on_child = at(chosen, rows.parents)[owners] & (
        (is_v_slot & is_template) | (is_old & ~rows.in_vue_3(attributes))
    )
    on_itself = is_v_slot & chosen[owners]
    for row, place, kind, name, dynamic, value in _records(
        attributes, on_child | on_itself, "kind", "name", "dynamic", "value"
    ):
        if kind != "slot":
            name = value or "default" if kind == "static" else _literal(value)
        owner = int(owners[row])
        use = owner if on_itself[row] else int(rows.parents[owner])
        yield _Gift(use, "slot", None if dynamic else name, None, place)

    plain = chosen & ~rows.having(on_itself)
    for use, place in _records(elements, with_default_slot(rows, plain, rows.having(on_child))):
        yield _Gift(use, "slot", "default", None, place)
