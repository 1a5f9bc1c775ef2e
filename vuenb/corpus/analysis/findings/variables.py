"""The variables that a template's expressions declare and refer to."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import pandas as pd

from vuenb.corpus.analysis.rows import POSITION, Mask, Rows, TemplateKey, mask, typed_frame
from vuenb.errors import LimitError
from vuenb.syntax.expressions.analysis import EXPRESSION, PARAMETERS, STATEMENTS, Analysis, analyze
from vuenb.syntax.lines import Lines
from vuenb.syntax.vue2.small_languages import filter_bars, loop_keyword

NEAR = 200  # How much of what stands beside a reference the rules may look at.

_REFERENCES = {"template": "int32", "row": "int64", "after": "object"} | dict.fromkeys(
    POSITION, "int32"
)
_FILTER_NAME = re.compile(r"[^(|]+")
_IN_NAME = re.compile(r"[^\[$]*\[?(.*(?=\])|[^.]*)")


@lru_cache(maxsize=4096)
def _analyzed(code: str, goal: int) -> Analysis:
    """JavaScript first, since TypeScript reads `a < b > (c)` as a call."""
    try:
        analysis = analyze(code, goal, typescript=False)
        return analyze(code, goal) if analysis.is_broken else analysis
    except LimitError:  # One such expression must not cost a corpus all its findings.
        return analyze("", goal)


def is_expression(code: str) -> bool:
    return not _analyzed(code, EXPRESSION).is_broken


def _without_filter_names(code: str) -> str:
    """They are no variables. All else keeps its offset."""
    characters = list(code)
    for bar in filter_bars(code):
        if name := _FILTER_NAME.match(code, bar + 1):
            characters[name.start() : name.end()] = "0".ljust(len(name[0]))
    return "".join(characters)


def _loop_variables(code: str) -> str:
    """What stands before a v-for's `in`, with spaces for its parentheses."""
    names = code[: max(loop_keyword(code), 0)].rstrip()
    if names.lstrip().startswith("(") and names.endswith(")"):
        return names.replace("(", " ", 1)[:-1]
    return names


def _as_script(code: str, directive: str | None) -> str:
    """A statement with the same variables, each one character further on."""
    if directive == "slot":
        return f"({code})=>0"
    if directive == "for" and (keyword := loop_keyword(code)) >= 0:
        return f"({_loop_variables(code).ljust(keyword - 1)})=>{code[keyword + 2 :]}"
    if directive == "filtered":
        code = _without_filter_names(code)
    is_handler = directive == "on" and not code.startswith("{")
    return f"{{{code}\n}}" if is_handler else f"({code}\n)"


def declared_by(code: str, directive: str) -> frozenset[str]:
    """The variables of a v-for or of a slot's props."""
    parameters = _loop_variables(code) if directive == "for" else code
    return frozenset(_analyzed(parameters, PARAMETERS).declared)


def references_in(code: str, directive: str | None) -> list[tuple[str, int]]:
    """The variables that come from outside the expression, each with its offset."""
    found = _analyzed(_as_script(code, directive), STATEMENTS).identifiers
    return [(one.name, one.start - 1) for one in found if one.is_reference and not one.is_local]


class _Piece(NamedTuple):
    row: int  # Of its element; -1 for text outside them all.
    key: TemplateKey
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
        """A row for each place that means the instance's own `$variable`."""
        found = []
        for piece in self._code_with_dollars:
            if variable in piece.code and not self.declares(piece.row, variable):
                references = references_in(piece.code, piece.directive)
                offsets = [at for name, at in references if name == variable]
                for at, place in zip(offsets, self._places(piece, offsets, variable), strict=True):
                    after = piece.code[at + len(variable) : at + NEAR]
                    found.append((*piece.key, piece.row, after, *place))
        table = self._table(found) if found else self._no_references
        return table.assign(expression=variable)

    @cached_property
    def _no_references(self) -> pd.DataFrame:
        """Most variables have none, and pandas is slow to make even those."""
        return self._table([])

    def _table(self, found: list[tuple[Any, ...]]) -> pd.DataFrame:
        types = {"file": self._rows.contents.file_dtype, **_REFERENCES}
        table = typed_frame(found, types)
        rows, owners = table.pop("row").to_numpy(), self._rows.elements
        return table.assign(
            element=owners["element"].astype("Int32").array.take(rows, allow_fill=True),
            tag=owners["tag"].array.take(rows, allow_fill=True),
        )

    def _places(self, piece: _Piece, offsets: list[int], variable: str) -> list[Sequence[int]]:
        """Where escapes or a stripped indent shift the code, the nth mention is still the nth."""
        start, end, _, _ = piece.place
        written = piece.code
        if offsets and len(written) != end - start:
            text = self._rows.indexed_text(*piece.key)
            written = text[start:end]
            ours, theirs = (_mentions(variable, each) for each in (piece.code, written))
            if len(ours) != len(theirs):
                return [piece.place] * len(offsets)
            shifted = dict(zip(ours, theirs, strict=True))
            offsets = [shifted.get(at, 0) for at in offsets]
        return _places(written, piece.place, offsets, len(variable))

    @cached_property
    def _code_with_dollars(self) -> list[_Piece]:
        """All JavaScript with a `$`: also in `:[name]`, a bare `:name` and `slot-scope`."""
        rows, pieces = self._rows, []
        chosen = mask(rows.expressions["expression"].str.contains("$", regex=False))
        cells = self._cells(rows.expressions, chosen, "expression", "kind", "directive")
        for row, key, place, code, kind, directive in cells:
            takes_filters = kind in ("interpolation", "bind") and key.file not in self._in_vue_3
            pieces.append(_Piece(row, key, code, "filtered" if takes_filters else directive, place))

        chosen = rows.named("$")
        cells = self._cells(rows.attributes, chosen, "raw_name", "dynamic", "kind", "has_value")
        for row, key, (start, _, line, column), name, dynamic, kind, has_value in cells:
            if (dynamic or (kind == "bind" and not has_value)) and (code := _IN_NAME.match(name)):
                place = [start + code.start(1), start + code.end(1), line, column + code.start(1)]
                pieces.append(_Piece(row, key, code[1], None, place))

        chosen = self._old_scopes & rows.compiled
        chosen[chosen] = ["$" in code for code in rows.attributes["value"].array[chosen].tolist()]
        cells = self._cells(rows.attributes, chosen, "value")
        return pieces + [_Piece(row, key, code, "slot", place) for row, key, place, code in cells]

    @cached_property
    def _old_scopes(self) -> Mask:
        rows = self._rows
        on_template = mask(rows.elements["tag"] == "template")[rows.owners]
        return rows.written("slot-scope") | (rows.written("scope") & on_template)

    @cached_property
    def _in_vue_3(self) -> set[str]:
        files = self._rows.files
        return set(files.loc[files["version"] == "3", "file"])

    def _cells(self, table: pd.DataFrame, chosen: Mask, *columns: str) -> Iterable[tuple[Any, ...]]:
        """For each chosen row: its element's row, its template, its position, and these columns."""
        if not chosen.any():
            return []
        table = table[chosen]
        places = zip(*(table[name].tolist() for name in POSITION), strict=True)
        elements = self._rows.element_rows(table).tolist()
        keys = map(TemplateKey, table["file"].tolist(), table["template"].tolist())
        return zip(elements, keys, places, *(table[name].tolist() for name in columns), strict=True)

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


def _mentions(word: str, text: str) -> list[int]:
    return [found.start() for found in re.finditer(re.escape(word), text)]


def _places(
    code: str, whole: Sequence[int], offsets: list[int], length: int
) -> list[Sequence[int]]:
    """The position of each offset into `code`, which is written at `whole`."""
    start, _, first_line, first_column = whole
    places: list[Sequence[int]] = []
    lines = Lines(code)
    for offset in offsets:
        line, column = lines.position(offset)
        column += first_column - 1 if line == 1 else 0
        places.append([start + offset, start + offset + length, first_line + line - 1, column])
    return places
