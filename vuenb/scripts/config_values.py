"""The values that a config can hold, as far as reading it tells."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable


class Unknown(Enum):
    """Only running the config would tell."""

    UNKNOWN = "unknown"


UNKNOWN = Unknown.UNKNOWN
SPREAD = "..."  # The key of an object into which something unknown is spread.


@dataclass(frozen=True)
class Pattern:
    source: str


@dataclass(frozen=True)
class Imported:
    """An export of another package, or a global, which has no `source`."""

    source: str
    name: str


@dataclass(frozen=True)
class Called:
    """What another package's function returns."""

    callee: Imported
    arguments: list[Setting]


@dataclass(frozen=True)
class Function:
    result: Callable[[list[Setting]], Setting]


Setting = (
    str
    | bool
    | int
    | list["Setting"]
    | dict[str, "Setting"]
    | Pattern
    | Imported
    | Called
    | Function
    | Unknown
    | None
)


def is_unknown(value: Setting) -> bool:
    return isinstance(value, Unknown | Imported | Called)


def setting(value: Setting, *keys: str) -> Setting:
    """What is under these keys: None if nothing is, UNKNOWN if something may be."""
    for key in keys:
        if isinstance(value, dict):
            value = value.get(key, value.get(SPREAD))
        else:
            value = UNKNOWN if is_unknown(value) else None
    return value


def listed(value: Setting) -> list[Setting]:
    """An option that takes one value or several."""
    if isinstance(value, list):
        return [inner for item in value for inner in listed(item)]
    return [] if value is None else [value]


def texts(value: Setting) -> list[str]:
    return [item for item in listed(value) if isinstance(item, str)]


def text_or(value: Setting, default: str) -> str:
    return value if isinstance(value, str) else default


def has_unknown(*values: Setting) -> bool:
    return any(is_unknown(item) for value in values for item in listed(value))
