"""The few kinds of JavaScript value that can lead to a component."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Text:
    text: str


@dataclass(frozen=True, slots=True)
class Name:
    """A variable of the module."""

    name: str


@dataclass(frozen=True, slots=True)
class Loaded:
    """The whole of the module that a specifier names."""

    specifier: str


@dataclass(frozen=True, slots=True)
class Member:
    owner: Value
    key: str


@dataclass(frozen=True, slots=True, eq=False)
class Record:
    """An object literal. A spread has no key."""

    entries: tuple[tuple[Value, Value], ...]


@dataclass(frozen=True, slots=True)
class Items:
    items: tuple[Value, ...]


@dataclass(frozen=True, slots=True)
class Matching:
    """Modules loaded by pattern: those in `folder` whose `./path` the regex finds.

    `folder` is a specifier, or empty if only running the script would tell.
    """

    folder: str
    regex: str
    kind: Literal["glob", "context", "holes"]
    deep: bool = True
    excluded: tuple[Matching, ...] = ()


@dataclass(frozen=True, slots=True)
class Function:
    returned: Value


@dataclass(frozen=True, slots=True)
class Called:
    """What a call of a composable or a factory returns."""

    callee: Value


@dataclass(frozen=True, slots=True, eq=False)
class Extended:
    """A value that was given more properties, as by `Menu.Item = Item`."""

    base: Value
    additions: Record


@dataclass(frozen=True, slots=True, eq=False)
class Joined:
    """A template string, or a sum of strings."""

    pieces: tuple[Value, ...]


@dataclass(frozen=True, slots=True)
class Parameter:
    """Of the function or loop around a registration."""

    index: int


# None is anything that only running the script would tell.
Value = (
    Text
    | Joined
    | Name
    | Parameter
    | Loaded
    | Member
    | Record
    | Extended
    | Items
    | Matching
    | Function
    | Called
    | None
)


def whole_of(value: Value) -> Value:
    """The module that an import takes one export from, or else the value itself."""
    return value.owner if isinstance(value, Member) else value
