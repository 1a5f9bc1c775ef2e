"""The name that Nuxt gives a component for its folders and its file."""

import re
from collections.abc import Sequence
from itertools import takewhile

_SEPARATOR = re.compile(r"[-_/.]")
_WORD_START = re.compile(r"(?<=[^A-Z\d])(?=[A-Z])|(?<=.)(?=[A-Z][^A-Z\d])")
_NUXT_2_WORD_START = re.compile(r"(?<=[^A-Z])(?=[A-Z])")
MARKS = re.compile(r"(\.(client|server))?(\.global|\.island)*$")


def words(name: str) -> list[str]:
    """`UIButton` is two words."""
    pieces = _SEPARATOR.split(name) if name else []
    return [word for piece in pieces for word in _WORD_START.split(piece)]


def pascal_name(name: str) -> str:
    return _capitalized(words(name))


def component_name(prefix: str, folders: Sequence[str], stem: str) -> str:
    """The last words of the folders are left out where the file's name starts with them."""
    before, own = words(prefix) + words("/".join(folders)), words(stem)
    lower, own_lower = [word.lower() for word in before], [word.lower() for word in own]
    for at in range(len(before)):
        is_doubled = [lower[at]] == own_lower and before[at : at + 1] == before[at + 1 : at + 2]
        if is_doubled or lower[at:] == own_lower[: len(before) - at]:
            return _capitalized(before[:at] + own)
    return _capitalized(before + own)


def nuxt_2_name(prefix: str, folders: Sequence[str], stem: str) -> str:
    """The folders end at the first word with which the file's name starts."""
    before, own = _nuxt_2_words("/".join([prefix, *folders])), _nuxt_2_words(stem)
    kept = list(takewhile(lambda word: [word.lower()] != [w.lower() for w in own[:1]], before))
    return "".join(_capitalized(part).lstrip("0123456789") for part in (kept, own))


def _nuxt_2_words(name: str) -> list[str]:
    return [w for piece in _SEPARATOR.split(name) for w in _NUXT_2_WORD_START.split(piece) if w]


def _capitalized(parts: Sequence[str]) -> str:
    return "".join(part[:1].upper() + part[1:] for part in parts)
