"""Absolute paths with forward slashes, from any system: `/a`, `C:/a` and `//server/share/a`.

Only a root ends in a slash.
"""

import posixpath
import re
import unicodedata
from collections.abc import Iterator

_ROOT = re.compile(r"[A-Za-z]:(?:/|$)|//[^/]+/[^/]+/?|/")


def joined(first: str, *parts: str) -> str:
    """Normalised. `..` stops at the root, and a part that starts with a slash is no new root."""
    root = _ROOT.match(first)
    if root is None:
        return posixpath.normpath("/".join([first, *parts]))
    rest = "/".join([first[root.end() :], *parts]).lstrip("/")
    return root[0].rstrip("/") + posixpath.normpath(f"/{rest}")


def is_absolute(path: str) -> bool:
    return _ROOT.match(path) is not None


def parent(path: str) -> str:
    """A root is its own."""
    root = _ROOT.match(path)
    cut = path.rfind("/")
    return path[: root.end()] if root and cut < root.end() else path[: max(cut, 0)]


def upward(folder: str) -> Iterator[str]:
    """The folder, and then each one above it."""
    yield folder
    while folder != (folder := parent(folder)):
        yield folder


def inside(folder: str, path: str) -> str | None:
    """The way down from the folder to the path, if it is beneath."""
    prefix = folder if folder.endswith("/") else f"{folder}/"
    return path[len(prefix) :] if path.startswith(prefix) else None


def folded(path: str) -> str:
    """The same for all the spellings that Windows or macOS take for one file."""
    return unicodedata.normalize("NFC", path).lower()
