"""Release numbers and npm's ranges of them."""

import re
from functools import lru_cache

from vuenb.syntax.dialects import DIALECTS

Release = tuple[int, ...]

ANY = "*"
_LONGEST_RANGE = 256
_RELEASE = re.compile(r"(?<![\w.])v?(\d{1,9})(?:\.(\d{1,9}))?(?:\.(\d{1,9}))?")
# The first and last release of each line, which is all that a range needs to be held against.
_LANDMARKS = {(2, 0, 0), (2, 5, 0), (2, 5, 22), (2, 6, 0), (2, 7, 0), (3, 0, 0), (4, 0, 0)} | {
    tuple(map(int, dialect.release.split("."))) for dialect in DIALECTS.values()
}


def releases_in(text: str) -> list[Release]:
    return [tuple(int(part or 0) for part in parts) for parts in _RELEASE.findall(text)]


def version_of(release: Release) -> str:
    """Releases before 2.5 are read as 2.5, the nearest that vuenb knows."""
    if release >= (3,):
        return "3"
    return "2.7" if release >= (2, 7) else "2.6" if release >= (2, 6) else "2.5"


@lru_cache(maxsize=256)
def is_range(text: str) -> bool:
    from nodesemver import valid_range

    return len(text) <= _LONGEST_RANGE and bool(valid_range(text, loose=False))


@lru_cache(maxsize=4096)
def allows(wanted: str, release: Release) -> bool:
    from nodesemver import satisfies

    return bool(satisfies(".".join(map(str, release)), wanted))


def allowed(wanted: str, *landmarks: Release) -> list[Release]:
    """Those of the landmarks, and of the releases that the range names, which it allows."""
    named = releases_in(wanted)
    found = sorted(release for release in {*landmarks, *named} if allows(wanted, release))
    return found or sorted(named)  # It asks for a prerelease, or lies between two that it names.


def vue_versions(wanted: str) -> list[str]:
    """The versions that a range of Vue's releases allows, oldest first."""
    return sorted({version_of(release) for release in allowed(wanted, *_LANDMARKS)}) or ["3"]
