"""What the uses of components are given: props, events, slots and directives."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.default_slots import with_default_slot
from vuenb.corpus.analysis.rows import POSITION, Mask, Rows, at, cells, mask

NOT_PROPS = ("class", "style", "key", "ref")
SLOT_SYNTAX = ("slot", "slot-scope")

_LITERAL = re.compile(r"""'([^'\\]*)'|"([^"\\]*)"|`([^`$\\]*)`|(true|false|null|-?[\d.]+)""")


class Place(NamedTuple):
    file: str
    start: int
    end: int
    line: int
    column: int


class Gift(NamedTuple):
    """One thing that one use gets. Without a name, it may be anything of its kind."""

    use: int  # A row of `elements`.
    kind: str
    name: str | None
    value: str | None  # None if only running the code would tell.
    place: Place
    modifiers: tuple[str, ...] = ()

    @property
    def position(self) -> tuple[int, ...]:
        return self.place[1:]


def gifts_to(rows: Rows, chosen: Mask) -> list[Gift]:
    return [*_attributes(rows, chosen), *_slots(rows, chosen)]


def _records(table: pd.DataFrame, chosen: Any, *columns: str) -> Iterator[tuple[Any, ...]]:
    """Each chosen row's number, its place, and these columns."""
    found = table[mask(chosen)]
    places = map(Place._make, cells(found, "file", *POSITION))
    rest = (found[name].tolist() for name in columns)
    return zip(np.flatnonzero(chosen).tolist(), places, *rest, strict=True)


def bare_uses(rows: Rows, chosen: Any) -> list[Gift]:
    return [Gift(row, "", None, None, place) for row, place in _records(rows.elements, chosen)]


def _attributes(rows: Rows, chosen: Mask) -> Iterator[Gift]:
    columns = ("kind", "name", "directive", "modifiers", "dynamic", "value")
    for row, place, kind, name, directive, modifiers, dynamic, value in _records(
        rows.attributes, chosen[rows.owners], *columns
    ):
        use, has_argument = int(rows.owners[row]), isinstance(name, str)
        name = name if has_argument and not dynamic else None
        is_model = directive == "model" and has_argument
        if is_model or (kind == "bind" and "sync" in modifiers):
            yield Gift(use, "event", name and f"update:{name}", None, place)
        if is_model:
            yield Gift(use, "prop", name, None, place)
        elif kind == "directive":
            yield Gift(use, kind, f"v-{directive}", None, place)
        elif kind == "event":
            yield Gift(use, kind, name, None, place, modifiers)
        elif kind != "slot" and name not in (*SLOT_SYNTAX, "is"):
            literal = value if kind == "static" else _literal(value)
            role = "attribute" if name in NOT_PROPS else "prop"
            yield Gift(use, role, name, literal, place, modifiers)


def _literal(code: str) -> str | None:
    found = _LITERAL.fullmatch(code.strip())
    return found[found.lastindex or 0] if found else None


def _slots(rows: Rows, chosen: Mask) -> Iterator[Gift]:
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
        yield Gift(use, "slot", None if dynamic else name, None, place)

    plain = chosen & ~rows.having(on_itself)
    for use, place in _records(elements, with_default_slot(rows, plain, rows.having(on_child))):
        yield Gift(use, "slot", "default", None, place)
