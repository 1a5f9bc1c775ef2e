"""The figure of one pass: a node's fields before it and after it, side by side."""

import json
from typing import Any, NamedTuple

from vuenb.figures.canvas import Canvas
from vuenb.figures.figure import Figure
from vuenb.figures.labels import Line, Span, height, plain, typed, width
from vuenb.figures.palette import Hue, Theme
from vuenb.figures.style import add_caption, note, theme_named
from vuenb.wording import counted

_UNSHOWN = ("type", "tag", "attrsMap", "rawAttrsMap", "plain", "start", "end", "loc", "nameLoc")
_COLUMNS = 46
_MOST_ITEMS = 8
_PADDING = 8.0


class Edit(NamedTuple):
    function: str
    node: str  # Its heading.
    before: dict[str, Any]  # Empty for a node that is new.
    after: dict[str, Any]
    caption: list[str]


class FieldRow(NamedTuple):
    key: str
    item: str


def draw_edit(edit: Edit, theme_name: str) -> Figure:
    theme = theme_named(theme_name)
    canvas = Canvas(theme)
    before, after = field_rows(edit.before), field_rows(edit.after)
    gone, new = set(before) - set(after), set(after) - set(before)
    x = 0.0
    if before and (gone or new):
        x = _add_card(canvas, x, "before", edit.node, before, gone, "−", theme.red)
        name = [Span(edit.function, theme.text, bold=True)]
        canvas.text(x + 12, 16, name)
        canvas.line((x + 6, 30), (x + width(name) + 20, 30), arrow=True, color=theme.muted)
        x += width(name) + 26
    heading = "after" if x else f"in {edit.function}"
    _add_card(canvas, x, heading, edit.node, after, new, "+", theme.green)
    add_caption(canvas.digraph, [note(line, theme.muted) for line in edit.caption])
    told = [" ".join(edit.caption)]
    told += [f"Loses {row.key}: {row.item}" for row in before if row in gone]
    told += [f"Gains {row.key}: {row.item}" for row in after if row in new]
    return Figure(canvas.digraph, f"What {edit.function} does to {edit.node}", "\n".join(told))


def _add_card(
    canvas: Canvas,
    x: float,
    heading: str,
    node: str,
    rows: list[FieldRow],
    marked: set[FieldRow],
    sign: str,
    hue: Hue,
) -> float:
    """Returns its right edge."""
    theme, pad = canvas.theme, max((len(row.key) for row in rows), default=0)
    lines = [typed(node, theme, theme.blue.ink, bold=True)]
    for index, row in enumerate(rows):
        key = "" if index and rows[index - 1].key == row.key else row.key
        ink = hue.ink if row in marked else None
        lines.append(_line(f"{sign if ink else ' '} {key:<{pad}} ", row.item, ink, theme))
    w, h = max(map(width, lines)) + 2 * _PADDING, sum(map(height, lines)) + 2 * _PADDING
    canvas.text(x, -10, note(heading, theme.muted))
    canvas.box(x, 0, w, h, style="rounded", color=theme.line)
    y = _PADDING
    for line in lines:
        if plain(line).startswith(sign):
            canvas.box(
                x + 3, y, w - 6, height(line), style="filled", color=hue.fill, fillcolor=hue.fill
            )
        canvas.text(x + _PADDING, y + height(line) / 2, line)
        y += height(line)
    return x + w


def _line(key: str, item: str, ink: str | None, theme: Theme) -> Line:
    label = Span(key, ink or theme.muted)
    return [label, *typed(item, theme, ink or theme.text, limit=_COLUMNS)]


def field_rows(fields: dict[str, Any]) -> list[FieldRow]:
    """A row for each field, or for each item of a list or a map."""
    rows = []
    for key, value in fields.items():
        if key in _UNSHOWN:
            continue
        if isinstance(value, list):
            items = list(map(_brief, value))
        elif isinstance(value, dict) and "type" not in value:
            items = [f"{name}: {_brief(each)}" for name, each in value.items()]
        else:
            items = [_brief(value)]
        if len(items) > _MOST_ITEMS:
            items[_MOST_ITEMS - 1 :] = [f"and {counted(len(items) - _MOST_ITEMS + 1, 'other')}"]
        rows += [FieldRow(key, item) for item in items or ["[]"]]
    return rows


def _brief(value: Any) -> str:
    """An attribute reads much as it is written, and an element as its tag."""
    if isinstance(value, list):
        return ", ".join(map(_brief, value[:_MOST_ITEMS]))
    if not isinstance(value, dict):
        return value if isinstance(value, str) and value.strip() else json.dumps(value)
    if "tag" in value:
        return f"<{value['tag']}>"
    if "block" in value:
        return f"{value.get('exp', 'else')} → {_brief(value['block'])}"
    name, code = value.get("rawName", value.get("name")), value.get("value", value.get("exp"))
    if name is not None:
        return f"{name} = {_brief(code)}" if code else str(name)
    for key in ("value", "content", "@binding"):
        if key in value:
            return _brief(value[key])
    return json.dumps(value, ensure_ascii=False)
