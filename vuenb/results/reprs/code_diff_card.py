"""How a `CodeDiff` shows itself: the two pieces of code side by side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING

from vuenb.results.code_diff import LinePair
from vuenb.results.diffing import Diff
from vuenb.results.reprs.code_colours import highlight
from vuenb.results.reprs.diff_card import SIGNS, sides
from vuenb.results.reprs.html_pieces import card, escape, tinted
from vuenb.results.reprs.stretches import stretches
from vuenb.syntax.messages import printable
from vuenb.wording import counted

if TYPE_CHECKING:
    from vuenb.results.code_diff import CodeDiff

_ROWS = 200
_FEW_ROWS = 60  # These are shown whole.
_LONGEST_LINE = 1000
_TEXT_COLUMN = 58
_GAP = "gap"


def code_diff_text(diff: CodeDiff) -> str:
    lines = [f"CodeDiff: {verdict(diff)}"]
    if diff:
        before, after = _sides(diff)
        lines.append(f"{before:<{_TEXT_COLUMN}}   {after}")
        for pair in _shown(diff):
            sign = SIGNS[pair.kind][0] if pair.kind in SIGNS else " "
            for old, new in zip_longest(_wrapped(pair.before), _wrapped(pair.after), fillvalue=""):
                lines.append(f"{old:<{_TEXT_COLUMN}} {sign} {new}".rstrip())
                sign = " "
    return "\n".join(lines)


def code_diff_html(diff: CodeDiff) -> str:
    if not diff:
        return card("Code diff", "", verdict(diff))
    head = "".join(f"<th>{escape(side)}</th>" for side in _sides(diff))
    rows = "".join(
        f"<tr>{_cell(pair.before, pair.kind)}{_cell(pair.after, pair.kind)}</tr>"
        for pair in _shown(diff)
    )
    table = f'<table class="vn-table vn-pairs"><tr>{head}</tr>{rows}</table>'
    return card("Code diff", table, verdict(diff))


def _sides(diff: CodeDiff) -> tuple[str, str]:
    return sides(Diff(diff.a.template, diff.b.template))


def verdict(diff: CodeDiff) -> str:
    if not diff:
        return "the code is the same"
    counts = Counter(pair.kind for pair in diff.lines)
    parts = [f"{counted(counts[kind], 'line')} {kind}" for kind in SIGNS if counts[kind]]
    return ", ".join(parts) or "the same code, indented differently"


def _shown(diff: CodeDiff) -> Iterator[LinePair]:
    """Each change among its neighbours, as far as there is room, and a count of what is left."""
    is_changed = [pair.kind != "same" for pair in diff.lines]
    for is_shown, stretch in stretches(diff.lines, is_changed, _FEW_ROWS, _ROWS):
        if is_shown:
            yield from (LinePair(kind, _cut(old), _cut(new)) for kind, old, new in stretch)
        else:
            is_same = all(pair.kind == "same" for pair in stretch)
            words = f"… {len(stretch):,} {'unchanged' if is_same else 'more: see .lines'}"
            yield LinePair(_GAP, words, words)


def _cut(line: str | None) -> str | None:
    return line if line is None or len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…"


def _wrapped(line: str | None) -> list[str]:
    text = printable(line or "")
    return [text[at : at + _TEXT_COLUMN] for at in range(0, len(text) or 1, _TEXT_COLUMN)]


def _cell(line: str | None, kind: str) -> str:
    """The sign and the indent come first, and a wrapped line stays clear of them."""
    if line is None:
        return "<td></td>"
    sign, hue = SIGNS.get(kind, (" ", "muted"))
    code = line.lstrip(" ")
    margin = tinted(f"{sign} {line[: len(line) - len(code)]}", hue)
    words = tinted(code, "muted") if kind == _GAP else highlight(code)
    return f"<td><div><code>{margin}</code><code>{words}</code></div></td>"
