"""A pattern's source as a flat list of runs, so that each piece of it can be lit."""

from typing import NamedTuple

from vuenb.syntax.regexes.grammar import Piece


class Run(NamedTuple):
    text: str
    piece: Piece  # Brackets, bars and quantifiers belong to the piece that holds the others.
    group: int  # The innermost capture that it is in, or 0.


def runs_of(piece: Piece, group: int = 0) -> list[Run]:
    """End to end they are its source, with each part spelt out."""
    group = piece.number or group
    if not piece.children:
        return [Run(piece.source, piece, group)]
    runs: list[Run] = []
    for child in piece.children:
        if runs and piece.kind == "choice":
            runs.append(Run("|", piece, group))
        runs += runs_of(child, group)
    if piece.kind == "repeat":
        return [*runs, Run(piece.text, piece, group)]
    if piece.kind in ("capture", "group", "lookahead"):
        opener = piece.source[: 1 if piece.kind == "capture" else 3]
        return [Run(opener, piece, group), *runs, Run(")", piece, group)]
    return runs
