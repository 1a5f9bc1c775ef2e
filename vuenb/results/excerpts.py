"""Users' text, cut short and made safe to print."""


def printable(text: str) -> str:
    """Spells out line breaks and the control characters that could drive a terminal."""
    if text.isprintable():
        return text
    return "".join([c if c.isprintable() else ascii(c)[1:-1] for c in text])


def excerpt(text: str, limit: int = 40) -> str:
    """One printable line, from at most `limit` characters of the text."""
    return printable(text if len(text) <= limit else text[: limit - 1] + "…")
