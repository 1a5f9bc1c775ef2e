"""The rows of a pattern's piece-by-piece table."""

from collections.abc import Iterator
from typing import NamedTuple

from vuenb.syntax.regexes.grammar import Piece
from vuenb.syntax.regexes.phrases import meaning

_WRAPPERS = ("repeat", "capture", "group", "part")


class Row(NamedTuple):
    piece: Piece
    core: Piece  # What is left inside its brackets and its quantifier.
    depth: int
    name: str  # Of the groups and parts that it is.
    meaning: str


def pattern_rows(root: Piece, group_names: tuple[str, ...]) -> list[Row]:
    """A row for each piece, with those inside it beneath. A part is spelt out only once."""
    spelt_out: set[str] = set()

    def rows(piece: Piece, depth: int) -> Iterator[Row]:
        core, names = piece, []
        while core.kind in _WRAPPERS:
            if core.kind == "capture":
                names.append(f"{core.number} {group_names[core.number - 1]}")
            elif core.kind == "part":
                if core.text in spelt_out:
                    yield Row(piece, core, depth, core.text, "as above")
                    return
                spelt_out.add(core.text)
                names.append(core.text)
            core = core.children[0]
        yield Row(piece, core, depth, ", ".join(names), meaning(piece))
        is_lookahead = core.kind == "lookahead"
        for child in _in_order(core.children[0]) if is_lookahead else core.children:
            yield from rows(child, depth + 1)

    return [row for piece in _in_order(root) for row in rows(piece, 0)]


def _in_order(piece: Piece) -> list[Piece]:
    return piece.children if piece.kind == "sequence" else [piece]
