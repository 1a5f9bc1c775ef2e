"""The variables that a template's expressions declare and refer to."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from tree_sitter import Node

from vuenb.corpus.analysis.rows import POSITION, Mask, Rows, mask
from vuenb.sources.scripts.nodes import FUNCTIONS, parse_script, text_of
from vuenb.syntax.expressions import filter_bars, loop_keyword
from vuenb.syntax.lines import Lines

_VARIABLES = (
    "identifier",
    "shorthand_property_identifier",
    "shorthand_property_identifier_pattern",
)
_DECLARING_FIELDS = ("parameter", "parameters", "name")
_USING_FIELDS = ("right", "key")  # Within a pattern: a default, and a computed key.
_FILTER_NAME = re.compile(r"[^(|]+")
_IN_NAME = re.compile(r"[^\[$]*\[?(.*(?=\])|[^.]*)")


def _parsed(code: bytes) -> Node:
    """JavaScript first, since TypeScript reads `a < b > (c)` as a call."""
    root = parse_script(code, "js")
    return parse_script(code, "ts") if root.has_error else root


def is_expression(code: str) -> bool:
    return not _parsed(f"({code}\n)".encode()).has_error


@lru_cache(maxsize=4096)
def _variables(code: str) -> tuple[frozenset[str], tuple[tuple[str, int], ...]]:
    """The parameters of a script's first function, and its free variables with their offsets."""
    encoded, outermost = code.encode(), set[str]()
    # In source order: each reference, and the variables of each function as it starts and ends.
    events: list[Node | tuple[set[str], int]] = [(outermost, 1)]
    pending: list[tuple[Node | None, set[str], bool]] = [(_parsed(encoded), outermost, False)]
    while pending:
        node, scope, declaring = pending.pop()
        if node is None:
            events.append((scope, -1))
        elif node.type not in _VARIABLES:
            if node.type in FUNCTIONS:
                scope, declaring = set(), False
                events.append((scope, 1))
                pending.append((None, scope, False))
            pending += [(c, scope, d) for c, d in reversed(_children(node, declaring=declaring))]
        elif declaring:
            scope.add(text_of(node))
        else:
            events.append(node)

    declared, free, done, offset = Counter[str](), [], 0, 0
    for event in events:
        if isinstance(event, tuple):
            declared.update(dict.fromkeys(*event))
        elif not declared[text_of(event)]:
            offset += len(encoded[done : event.start_byte].decode())
            done = event.start_byte
            free.append((text_of(event), offset))
    first = next((event[0] for event in events[1:] if isinstance(event, tuple)), ())
    return frozenset(first), tuple(free)


def _children(node: Node, *, declaring: bool) -> list[tuple[Node, bool]]:
    """Each with whether the names in it are being declared."""
    names = [node.child_by_field_name(field) for field in _DECLARING_FIELDS]
    using = ("value",) if node.type.endswith("_parameter") else _USING_FIELDS
    used = [node.child_by_field_name(field) for field in using]
    return [(c, c in names or (declaring and c not in used)) for c in node.named_children]


def _without_filter_names(code: str) -> str:
    """They are no variables. All else keeps its offset."""
    characters = list(code)
    for bar in filter_bars(code):
        if name := _FILTER_NAME.match(code, bar + 1):
            characters[name.start() : name.end()] = "0".ljust(len(name[0]))
    return "".join(characters)


def _as_script(code: str, directive: str | None) -> tuple[str, int]:
    """A script with the same variables, and how far it shifts them."""
    if directive == "slot":
        return f"({code})=>0", 1
    if directive == "for" and (keyword := loop_keyword(code)) >= 0:
        names = code[:keyword]
        if names.lstrip().startswith("("):
            return f"{names}=>{code[keyword + 2 :]}", 0
        return f"({names[:-1]})=>{code[keyword + 2 :]}", 1
    if directive == "filtered":
        code = _without_filter_names(code)
    return (code, 0) if directive == "on" and not code.startswith("{") else (f"({code}\n)", 1)


def declared_by(code: str, directive: str) -> frozenset[str]:
    """The variables of a v-for or of a slot's props."""
    return _variables(_as_script(code, directive)[0])[0]


def references_in(code: str, directive: str | None) -> list[tuple[str, int]]:
    """The variables that come from outside the expression, each with its offset."""
    script, shift = _as_script(code, directive)
    return [(name, offset - shift) for name, offset in _variables(script)[1]]


class _Piece(NamedTuple):
    row: int  # Of its element.
    code: str
    directive: str | None
    place: Sequence[int]


class Scopes:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def declares(self, element: int, name: str) -> bool:
        """Whether a v-for or a slot, on this row of `elements` or above it, gives the name."""
        while element >= 0:
            for code, directive in self._declarations.get(element, ()):
                if name in code and name in declared_by(code, directive):
                    return True
            element = self._rows.parents[element]
        return False

    def references_to(self, variable: str) -> pd.DataFrame:
        """A row for each place that means the instance's own variable of this name."""
        found = []
        for piece in self._code_with(variable):
            if not self.declares(piece.row, variable):
                references = references_in(piece.code, piece.directive)
                offsets = [at for name, at in references if name == variable]
                places = _places(piece.code, piece.place, offsets, len(variable))
                found += [(piece.row, *place) for place in places]
        rows, *columns = np.array(found, dtype=np.int32).reshape(-1, 1 + len(POSITION)).T
        owners = self._rows.elements
        return pd.DataFrame(
            {name: owners[name].array.take(rows) for name in ("file", "element", "tag")}
            | {"expression": variable, **dict(zip(POSITION, columns, strict=True))}
        )

    def _code_with(self, word: str) -> list[_Piece]:
        """All JavaScript that holds it: also in `:[name]`, a bare `:name` and `slot-scope`."""
        rows, pieces = self._rows, []
        chosen = mask(rows.expressions["expression"].str.contains(word, regex=False))
        cells = self._cells(rows.expressions, chosen, "expression", "kind", "directive")
        for row, place, code, kind, directive in cells:
            takes_filters = kind in ("interpolation", "bind") and not self._in_vue_3[row]
            pieces.append(_Piece(row, code, "filtered" if takes_filters else directive, place))

        chosen = rows.named(word.lower())
        cells = self._cells(rows.attributes, chosen, "raw_name", "dynamic", "kind", "has_value")
        for row, (start, _, line, column), name, dynamic, kind, has_value in cells:
            if (dynamic or (kind == "bind" and not has_value)) and (code := _IN_NAME.match(name)):
                place = [start + code.start(1), start + code.end(1), line, column + code.start(1)]
                pieces.append(_Piece(row, code[1], None, place))

        chosen = self._old_scopes & rows.compiled
        chosen[chosen] = [word in code for code in rows.attributes["value"].array[chosen].tolist()]
        cells = self._cells(rows.attributes, chosen, "value")
        return pieces + [_Piece(row, code, "slot", place) for row, place, code in cells]

    @cached_property
    def _old_scopes(self) -> Mask:
        rows = self._rows
        on_template = mask(rows.elements["tag"] == "template")[rows.owners]
        return rows.written("slot-scope") | (rows.written("scope") & on_template)

    @cached_property
    def _in_vue_3(self) -> Mask:
        return self._rows.in_vue_3(self._rows.elements)

    def _cells(self, table: pd.DataFrame, chosen: Mask, *columns: str) -> Iterable[tuple[Any, ...]]:
        """For each chosen row: its element's row, its position, and these columns."""
        if not chosen.any():
            return []
        table = table[chosen]
        places = zip(*(table[name].tolist() for name in POSITION), strict=True)
        elements = self._rows.element_rows(table).tolist()
        return zip(elements, places, *(table[name].tolist() for name in columns), strict=True)

    def loop_of(self, element: int) -> frozenset[str]:
        loops = [code for code, kind in self._declarations.get(element, ()) if kind == "for"]
        return declared_by(loops[-1], "for") if loops else frozenset()

    @cached_property
    def _declarations(self) -> dict[int, list[tuple[str, str]]]:
        attributes = self._rows.attributes
        loops = mask(attributes["directive"] == "for")
        chosen = loops | mask(attributes["directive"] == "slot") | self._old_scopes
        found: dict[int, list[tuple[str, str]]] = {}
        owners, codes = self._rows.owners[chosen].tolist(), attributes["value"][chosen].tolist()
        for owner, code, is_loop in zip(owners, codes, loops[chosen], strict=True):
            found.setdefault(owner, []).append((code, "for" if is_loop else "slot"))
        return found


def _places(
    code: str, whole: Sequence[int], offsets: list[int], length: int
) -> list[Sequence[int]]:
    """The position of each offset; of the whole, where that has more text than the code."""
    start, end, first_line, first_column = whole
    if len(code) != end - start:
        return [whole] * len(offsets)
    places: list[Sequence[int]] = []
    lines = Lines(code)
    for offset in offsets:
        line, column = lines.position(offset)
        column += first_column - 1 if line == 1 else 0
        places.append([start + offset, start + offset + length, first_line + line - 1, column])
    return places
