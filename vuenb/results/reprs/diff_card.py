"""How a `Diff` shows itself: as text, as HTML, and in the explorer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from vuenb.results.reprs import tree_lines
from vuenb.results.reprs.excerpts import differing_excerpt, excerpt
from vuenb.results.reprs.html_pieces import card, escape, fold, tinted
from vuenb.results.reprs.stretches import stretches
from vuenb.results.reprs.template_card import option_text
from vuenb.results.version_changes import notes_on
from vuenb.wording import counted

if TYPE_CHECKING:
    from vuenb.results.diffing import Change, Diff
    from vuenb.results.template import Template
    from vuenb.results.trace import Step
    from vuenb.syntax.walking import Visit

SIGNS = {"added": ("+", "green"), "removed": ("−", "red"), "changed": ("~", "orange")}

_ROWS = 60
_TEXT_COLUMN = 48
_WARNINGS = 10


class Row(NamedTuple):
    before: Visit | None
    after: Visit | None
    change: Change | None


def rows(diff: Diff) -> list[Row]:
    """The trees side by side, each pair of nodes with its change."""
    changes = {id(change.before or change.after): change for change in diff.changes}
    return [
        Row(old, new, changes.get(id(old.node if old else new and new.node)))
        for old, new in diff.pairs
    ]


def verdict(diff: Diff) -> str:
    if not diff:
        return "the parses are the same"
    counts = Counter(change.kind for change in diff.changes)
    parts = [f"{counted(counts[kind], 'node')} {kind}" for kind in SIGNS if counts[kind]]
    return ", ".join(parts) or "the same tree, by other steps"


def sides(diff: Diff) -> tuple[str, str]:
    """A name for each parse that says how it was made differently from the other."""
    return _side(diff.a, diff.b) or "before", _side(diff.b, diff.a) or "after"


def _side(ours: Template, theirs: Template) -> str:
    parts = [] if ours.version == theirs.version else [f"Vue {ours.version}"]
    for name in dict.fromkeys([*ours.options, *theirs.options]):
        if ours.options.get(name) != theirs.options.get(name):
            parts.append(option_text(name, getattr(ours.tree.options, name)))
    return ", ".join(parts)


def parting_lines(diff: Diff) -> list[str]:
    """A heading, then what each parse did there."""
    if diff.parting is None:
        reader = "tokenizer" if diff.a.in_force.dialect.tokenizer else "lexer"
        return [f"The {reader} takes the same steps in both."]
    if diff.is_across:
        heading = "Vue 2 reads with patterns and Vue 3 with states, so no step is the same."
        return [heading, *notes_on(diff.changes)]
    told = [step.explanation if step else "The trace has ended." for step in diff.parting]
    if told[0] == told[1]:
        a, b = diff.parting
        assert a is not None and b is not None
        told = [f"{told[0]} {_detail(a, b)}", f"{told[1]} {_detail(b, a)}"]
    named = [f"{side}: {sentence}" for side, sentence in zip(sides(diff), told, strict=True)]
    return [f"The traces part at step {diff.step}.", *named]


def _detail(ours: Step, theirs: Step) -> str:
    """What tells apart two steps that have the same explanation."""
    for (name, value), (_, other) in zip(ours.attrs or [], theirs.attrs or [], strict=False):
        if value != other:
            return f"The value of {excerpt(name)} is “{differing_excerpt(value, other)}”."
    return f"It reads “{differing_excerpt(ours.text or '', theirs.text)}”."


def warning_lines(diff: Diff) -> list[tree_lines.Piece]:
    lines = []
    for kind, warnings in (("removed", diff.removed_warnings), ("added", diff.added_warnings)):
        sign, hue = SIGNS[kind]
        lines += [(f"{sign} warning {warning}", hue) for warning in warnings[:_WARNINGS]]
        if len(warnings) > _WARNINGS:
            lines.append((f"{sign} … {len(warnings) - _WARNINGS:,} more", hue))
    return lines


def diff_text(diff: Diff) -> str:
    lines = [f"Diff: {verdict(diff)}"]
    if diff:
        heading, *told = parting_lines(diff)
        lines += [heading, *(f"  {line}" for line in told)]
        lines += (text for text, _ in warning_lines(diff))
    if diff.changes:
        texts = [sides(diff), *(tuple(map(tree_lines.as_text, pair)) for pair in _line_pairs(diff))]
        width = min(max(len(old) for old, _ in texts), _TEXT_COLUMN)
        for old, new in texts:
            if len(old) > width and not new.strip():
                lines.append(old)
                continue
            if len(old) > width and old != new:  # Cutting it might cut what differs.
                lines.append(old)
                old = ""
            old = old if len(old) <= width else old[: width - 1] + "…"
            lines.append(f"{old:<{width}}   {new}".rstrip())
    return "\n".join(lines)


def diff_html(diff: Diff) -> str:
    body = ""
    if diff:
        heading, *told = parting_lines(diff)
        lines = [*map(escape, told), *(tinted(*line) for line in warning_lines(diff))]
        body = fold(heading, "".join(f"<div>{line}</div>" for line in lines))
    if diff.changes:
        head = "".join(f"<th>{escape(side)}</th>" for side in sides(diff))
        pairs = "".join(f"<tr>{_cell(old)}{_cell(new)}</tr>" for old, new in _line_pairs(diff))
        body += f'<table class="vn-table vn-pairs"><tr>{head}</tr>{pairs}</table>'
    return card("Diff", body, verdict(diff))


def _cell(pieces: list[tree_lines.Piece]) -> str:
    """The first piece is the sign and the indent, which a wrapped line stays clear of."""
    margin, rest = tree_lines.as_html(pieces[:1]), tree_lines.as_html(pieces[1:])
    return f"<td><div><code>{margin}</code><code>{rest}</code></div></td>"


def _line_pairs(diff: Diff) -> Iterator[tuple[list[tree_lines.Piece], list[tree_lines.Piece]]]:
    """Each change among its neighbours, as far as there is room, and a count of what is left."""
    every = rows(diff)
    is_changed = [row.change is not None for row in every]
    for is_shown, stretch in stretches(every, is_changed, _ROWS // 2, _ROWS):
        if is_shown or len(stretch) == 1:
            for old, new, change in stretch:
                yield line(old, change), line(new, change) + field_note(change)
        else:
            changes = sum(row.change is not None for row in stretch)
            words = f"more, with {counted(changes, 'change')}: see .changes"
            gap = [(f"… {len(stretch):,} {words if changes else 'unchanged'}", "muted")]
            yield gap, gap


def line(visit: Visit | None, change: Change | None) -> list[tree_lines.Piece]:
    if visit is None:
        return [(" ", "muted")]
    sign, hue = SIGNS[change.kind] if change else (" ", "muted")
    other = change and (change.after if visit.node is change.before else change.before)
    return [(f"{sign} {'  ' * visit.depth}", hue), *tree_lines.label(visit, other)]


def field_note(change: Change | None) -> list[tree_lines.Piece]:
    words = ["moved" if field == "parent" else field for field in change.fields] if change else []
    return [(f"  ({', '.join(words)})", "muted")] if words else []
