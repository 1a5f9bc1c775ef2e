"""The few kinds of JavaScript value that can lead to a component, and what one module holds."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from vuenb.scripts.custom_elements import CustomElements
from vuenb.syntax.source_map import Span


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


class Reference(NamedTuple):
    """A place that loads something."""

    value: Value
    how: str  # import, re-export, pattern or path
    line: int
    column: int


class Mention(NamedTuple):
    """A component's name that Vue will look up, and that is in no table of the corpus."""

    tag: str
    how: str  # tag or name
    line: int
    column: int
    options: Span | None = None  # Of the component that has it, unless that is the file's default.


class Alias(NamedTuple):
    find: str
    places: tuple[str, ...]
    is_regex: bool = False
    is_specifier: bool = False  # It stands for another import, not for a folder.


class BundlerConfig(NamedTuple):
    """Its places are relative to the config or to its package: the strings do not say which."""

    aliases: tuple[Alias, ...] = ()
    extensions: tuple[str, ...] = ()
    module_folders: tuple[str, ...] = ()  # webpack's `resolve.modules`.
    roots: tuple[str, ...] = ()  # Vite's `root`.
    starts: tuple[str, ...] = ()  # The entries of its builds.


class Registration(NamedTuple):
    """`app.component(name, component)`, perhaps in a loop over `among`."""

    name: Value
    component: Value
    among: Value


@dataclass(slots=True)
class Module:
    bindings: dict[str, Value] = field(default_factory=dict)
    # Only where two variables of a `<script setup>` could be spellings of one tag.
    binding_kinds: dict[str, str] = field(default_factory=dict)
    exports: dict[str, Value] = field(default_factory=dict)
    export_stars: list[str] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    registrations: list[Registration] = field(default_factory=list)
    helpers: dict[str, Registration] = field(default_factory=dict)  # They register a parameter.
    helper_calls: list[tuple[Value, tuple[Value, ...]]] = field(default_factory=list)
    late_components: dict[str, Value] = field(default_factory=dict)  # `$options.components.X =`
    global_mixins: list[Value] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    template_source: str | None = None  # A `<template src>` whose tags are wanted.
    bundler_config: BundlerConfig = field(default_factory=BundlerConfig)
    custom_elements: CustomElements = field(default_factory=CustomElements)
    has_setup: bool = False
    is_outline: bool = False  # It was not parsed, and has only imports and exports' names.
