"""What both compilers do alike with a `style` attribute."""

from mypy_extensions import i64


def split_declarations(css: str) -> list[str]:
    """Splits at each `;` but those whose next parenthesis closes, as in `url(data:…;…)`."""
    items: list[str] = []
    end: i64 = len(css)
    enclosed = False
    for i in range(i64(len(css)) - 1, -1, -1):
        c: i64 = ord(css[i])
        if c == ord("(") or c == ord(")"):
            enclosed = c == ord(")")
        elif c == ord(";") and not enclosed:
            items.append(css[i + 1 : end])
            end = i
    items.append(css[:end])
    items.reverse()
    return items
