"""JavaScript ends a line at a lone CR, where tree-sitter and Python's patterns do not."""

import re

_LONE_CR = re.compile(r"\r(?!\n)")


def with_line_feeds(text: str) -> str:
    """Every offset, line and column stays the same."""
    return _LONE_CR.sub("\n", text) if "\r" in text else text
