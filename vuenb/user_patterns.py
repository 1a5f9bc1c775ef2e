"""Globs and regexes that users wrote. None of them may take long to compile or to match."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from time import process_time

import bracex
import regex
from wcmatch import glob

from vuenb.errors import LimitError

_MAX_ALTERNATIVES = 1000  # Of a glob, once its braces are spelled out.
_MAX_GROUPS = 10  # wcmatch reads groups that are never closed in exponential time.
_MAX_SIZE = 500_000  # Of a regex, with its repeats written out.
_SECONDS = 0.25
_SECONDS_A_NAME = 0.0001
_SECONDS_AN_ALIAS = 0.05
_COUNT = re.compile(r"\{0*(\d{1,9})")
_GROUP_REPEAT = re.compile(r"\)(?:\+|\{0*(\d{1,9}))")
_AS_VITE = glob.GLOBSTAR | glob.EXTGLOB | glob.DOTGLOB | glob.FORCEUNIX


def expand_braces(pattern: str) -> list[str]:
    try:
        return bracex.expand(pattern, keep_escapes=True, limit=_MAX_ALTERNATIVES) or [""]
    except (bracex.ExpansionLimitException, RecursionError):
        raise LimitError(
            f"The braces of a glob may stand for {_MAX_ALTERNATIVES:,} paths at most."
        ) from None


@lru_cache(maxsize=_MAX_ALTERNATIVES)
def name_test(pattern: str) -> Callable[[str], bool]:
    """For one name of a path. wcmatch does not backtrack over the stars in it."""
    return glob.compile(pattern, flags=glob.DOTGLOB).match


def paths_named(pattern: str, folder: str) -> Iterator[str]:
    """Those on disk. `**` is one level, since more would walk through `node_modules`."""
    with suppress(LimitError, ValueError):
        yield from glob.iglob(expand_braces(pattern), root_dir=folder)


@lru_cache(maxsize=_MAX_ALTERNATIVES)
def glob_regex(pattern: str) -> str:
    """For a whole path. A glob that is past the limits matches everything."""
    if pattern.count("(") > _MAX_GROUPS:
        return ""
    try:
        alternatives, _ = glob.translate(expand_braces(pattern), flags=_AS_VITE)
    except LimitError:
        return ""
    return "|".join(alternatives)


def may_match(source: str, names: Sequence[str]) -> list[bool]:
    """Whether a JavaScript regex finds each name.

    True where it cannot be told, in time or at all: too many matches are the safer mistake.
    """
    found: list[bool] = []
    if _size(source) <= _MAX_SIZE:
        try:
            pattern = regex.compile(source)
            deadline = process_time() + _SECONDS + _SECONDS_A_NAME * len(names)
            for name in names:
                if (left := deadline - process_time()) <= 0:
                    break
                found.append(pattern.search(name, timeout=left) is not None)
        except (regex.error, RecursionError, TimeoutError):
            pass
    return found + [True] * (len(names) - len(found))


def replaced(source: str, replacement: str, name: str) -> str | None:
    """As JavaScript's `name.replace(regex, replacement)`. None if nothing is found in time."""
    found = _search(source, name, _SECONDS_AN_ALIAS)
    if found is None:
        return None
    groups = {str(number): text for number, text in enumerate(found.groups(""), 1)}
    filled = re.sub(r"\$(\d)", lambda sign: groups.get(sign[1], sign[0]), replacement)
    return name[: found.start()] + filled + name[found.end() :]


def groups_of(source: str, name: str) -> list[str]:
    """The match of a JavaScript regex, then its groups. Empty if there is none in time."""
    found = _search(source, name, _SECONDS)
    return [found[0], *found.groups("")] if found else []


def _search(source: str, name: str, seconds: float) -> "regex.Match[str] | None":
    if _size(source) > _MAX_SIZE:
        return None
    try:
        return regex.search(source, name, timeout=seconds)
    except (regex.error, RecursionError, TimeoutError):
        return None


def _size(source: str) -> float:
    """An upper bound on its compiled size. `regex` compiles `a{1000}` as a thousand copies."""
    longest = max(map(int, _COUNT.findall(source)), default=0)
    nested = math.prod(float(count or 1) + 1 for count in _GROUP_REPEAT.findall(source))
    return len(source) * max(longest, 1) * nested
