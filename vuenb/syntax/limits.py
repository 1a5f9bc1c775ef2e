"""How large and how deep a template may be."""

import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import RLock
from typing import Final

from vuenb.errors import LimitError

MAX_LENGTH: Final = 64 * 1024 * 1024
MAX_DEPTH: Final = 512
MAX_ELEMENTS: Final = 500_000
MAX_ATTRIBUTES: Final = 500_000
MAX_INTERPOLATIONS: Final = 500_000
MAX_FILTERS: Final = 1_000_000
MAX_MODIFIERS: Final = 1_000_000
MAX_DECLARATIONS: Final = 500_000  # In `style` attributes.
MAX_STEPS: Final = 10_000_000
MAX_STEPS_SPELLED_OUT: Final = 2_000_000  # In one DataFrame.
MAX_TAG_NAME: Final = 256  # The tables repeat it in the row of each attribute.

# A directive's name, or what is left of it after a dynamic argument.
_DIRECTIVE: Final = re.compile(r"""(?:[\s"'/](?:v-|[@:#]|\.[^\d\s])|\])[^\s=>]*""")
_STYLE: Final = re.compile(r"""style\s*=\s*(?:"[^"]*|'[^']*|[^\s>]*)""")
_FRAMES_PER_LEVEL: Final = 24
_SHALLOW: Final = 16
_NO_CHANGE: Final = nullcontext()
_recursion_lock: Final = RLock()


def check_length(length: int) -> None:
    if length > MAX_LENGTH:
        raise LimitError(f"The source is {length:,} characters long; the limit is 64 MB.")


def check_counts(text: str, start: int, stop: int, opening: str) -> None:
    """Counts what the lexer passes in one step, and the builder then takes apart."""
    if stop - start <= MAX_INTERPOLATIONS:
        return
    if text.count(opening, start, stop) > MAX_INTERPOLATIONS:
        raise too_many("interpolations", MAX_INTERPOLATIONS)
    if text.count("|", start, stop) - 2 * text.count("||", start, stop) > MAX_FILTERS:
        raise too_many("filters or other single bars", MAX_FILTERS)
    if text.count(".", start, stop) > MAX_MODIFIERS:  # Most are in numbers and code.
        names = _DIRECTIVE.finditer(text, start, stop)
        if sum(name[0].count(".") for name in names) > MAX_MODIFIERS:
            raise too_many("modifiers", MAX_MODIFIERS)
    if text.count(";", start, stop) > MAX_DECLARATIONS:  # Most end a character reference.
        styles = _STYLE.finditer(text, start, stop)
        if sum(style[0].count(";") for style in styles) > MAX_DECLARATIONS:
            raise too_many("declarations in style attributes", MAX_DECLARATIONS)


def too_many(things: str, limit: int) -> LimitError:
    return LimitError(f"The source has more than {limit:,} {things}, the limit.")


def too_deep(limit: int) -> LimitError:
    return LimitError(f"Elements nest more than {limit:,} levels deep, the limit.")


def room_to_recurse(depth: int) -> AbstractContextManager[None]:
    """Lets uncompiled code recurse through a tree that deep."""
    return _NO_CHANGE if depth < _SHALLOW else _raised_recursion_limit()


@contextmanager
def _raised_recursion_limit() -> Iterator[None]:
    with _recursion_lock:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + MAX_DEPTH * _FRAMES_PER_LEVEL)
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)
