"""Patterns with one `*`, as in a tsconfig's `paths` and a package.json's `exports`."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from vuenb.project.paths import joined

Paths = Mapping[str, list[str]]  # Each pattern's places, in the order to try them.


class Match(NamedTuple):
    pattern: str
    star: str  # What the `*` stands for.


def best_match(patterns: Iterable[str], specifier: str) -> Match | None:
    """An exact pattern, or else the one with most before its star. No other is tried."""
    found = []
    for pattern in patterns:
        before, star, after = pattern.partition("*")
        if not star and pattern == specifier:
            return Match(pattern, "")
        if star and specifier.startswith(before) and specifier[len(before) :].endswith(after):
            found.append(Match(pattern, specifier[len(before) : len(specifier) - len(after)]))
    return max(found, key=lambda m: (m.pattern.index("*"), len(m.pattern)), default=None)


def mapped(paths: Paths, specifier: str) -> list[str]:
    if (match := best_match(paths, specifier)) is None:
        return []
    return [joined(place.replace("*", match.star)) for place in paths[match.pattern]]
