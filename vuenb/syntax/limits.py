"""How large and how deep a template may be."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Final

from vuenb.errors import LimitError

MAX_LENGTH: Final = 64 * 1024 * 1024
MAX_DEPTH: Final = 512

_FRAMES_PER_LEVEL: Final = 24
_recursion_lock: Final = RLock()


def check_length(length: int) -> None:
    if length > MAX_LENGTH:
        raise LimitError(f"The source is {length:,} characters long; the limit is 64 MB.")


@contextmanager
def room_to_recurse() -> Iterator[None]:
    """Lets uncompiled code recurse through a tree of the greatest depth."""
    with _recursion_lock:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + MAX_DEPTH * _FRAMES_PER_LEVEL)
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)
