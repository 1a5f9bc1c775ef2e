"""How a pattern's table shows, in a terminal and in a notebook."""

from typing import Any

from vuenb.figures.labels import visible
from vuenb.results.reprs.html_pieces import card, escape, html_table, note
from vuenb.syntax.messages import printable
from vuenb.syntax.regexes.grammar import shortened

Records = list[dict[str, Any]]


def pattern_text(name: str, version: str, literal: str, rows: Records, outcome: str = "") -> str:
    table = _cells(rows)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table]
    heading = f"{name} in Vue {version}: {shortened(literal)}"
    return "\n".join(map(printable, [heading, *lines, *filter(None, [outcome])]))


def pattern_html(name: str, version: str, literal: str, rows: Records, outcome: str = "") -> str:
    columns, *cells = _cells(rows)
    body = f"<p><code>{escape(shortened(literal))}</code></p>{html_table(columns, cells)}"
    return card(name, body + (note(outcome) if outcome else ""), f"Vue {version}")


def _cells(rows: Records) -> list[list[str]]:
    """The headings, and then the rows. An empty column is left out."""
    columns = {
        "piece": ["│ " * row["depth"] + visible(row["piece"], 40) for row in rows],
        "name": [row["name"] for row in rows],
        "matches": [row["matches"] for row in rows],
        "took": [_shown(row.get("took"), "(nothing)") for row in rows],
        "refused": [_shown(row.get("refused"), "(the end)") for row in rows],
    }
    kept = [[heading, *cells] for heading, cells in columns.items() if any(cells)]
    return [list(row) for row in zip(*kept, strict=True)]


def _shown(text: str | None, if_empty: str) -> str:
    return "" if text is None else visible(text, 24) or if_empty
