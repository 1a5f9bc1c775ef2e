"""Users' text, cut short and made safe to print."""

from itertools import takewhile
from operator import eq

from vuenb.syntax.messages import printable


def excerpt(text: str, limit: int = 40) -> str:
    """One printable line, from at most `limit` characters of the text."""
    return printable(text if len(text) <= limit else text[: limit - 1] + "…")


def excerpt_at(text: str, start: int, end: int, limit: int = 40) -> str:
    """The excerpt of `text[start:end]`, without a copy of all of it."""
    return excerpt(text[start : min(end, start + limit + 1)], limit)


def differing_excerpt(text: str, other: str | None, limit: int = 40) -> str:
    """An excerpt that starts late enough to show where the text differs from the other."""
    same = 0 if other in (None, text) else sum(takewhile(bool, map(eq, text, other or "")))
    if max(len(text), len(other or "")) <= limit or same < limit // 2:
        return excerpt(text, limit)
    return excerpt("…" + text[same - limit // 4 :], limit)
