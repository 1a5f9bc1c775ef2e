"""How large and how deep a template may be."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import RLock
from typing import Final

from vuenb.errors import LimitError

MAX_LENGTH: Final = 64 * 1024 * 1024
MAX_DEPTH: Final = 512

_FRAMES_PER_LEVEL: Final = 24
_SHALLOW: Final = 16
_NO_CHANGE: Final = nullcontext()
_recursion_lock: Final = RLock()


def check_length(length: int) -> None:
    if length > MAX_LENGTH:
        raise LimitError(f"The source is {length:,} characters long; the limit is 64 MB.")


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
