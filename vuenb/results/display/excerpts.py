"""Users' text, cut short and made safe to print."""

from vuenb.syntax.messages import printable


def excerpt(text: str, limit: int = 40) -> str:
    """One printable line, from at most `limit` characters of the text."""
    return printable(text if len(text) <= limit else text[: limit - 1] + "…")
