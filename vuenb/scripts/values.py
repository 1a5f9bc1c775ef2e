"""The few kinds of JavaScript value that can lead to a component, and what one module holds."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from vuenb.scripts.custom_elements import CustomElements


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
    """Modules loaded by pattern: those in `folder` whose `./path` the regex finds."""

    folder: str
    regex: str
    deep: bool = True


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
    Text | Joined | Name | Parameter | Loaded | Member | Record | Extended | Items | Matching | None
)


class Reference(NamedTuple):
    """A place that loads something. `offset` counts characters in the whole file."""

    value: Value
    how: str  # import, re-export, pattern or path
    offset: int


class Registration(NamedTuple):
    """`app.component(name, component)`, perhaps in a loop over `among`."""

    name: Value
    component: Value
    among: Value


@dataclass(slots=True)
class Module:
    bindings: dict[str, Value] = field(default_factory=dict)
    exports: dict[str, Value] = field(default_factory=dict)
    export_stars: list[str] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    registrations: list[Registration] = field(default_factory=list)
    helpers: dict[str, Registration] = field(default_factory=dict)  # They register a parameter.
    helper_calls: list[tuple[Value, tuple[Value, ...]]] = field(default_factory=list)
    late_components: dict[str, Value] = field(default_factory=dict)  # `$options.components.X =`
    named_components: list[tuple[str, int]] = field(default_factory=list)  # By string.
    aliases: dict[str, str] = field(default_factory=dict)  # Of a bundler's config.
    custom_elements: CustomElements = field(default_factory=CustomElements)
    has_setup: bool = False
