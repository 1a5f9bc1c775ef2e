"""`Module`: what one file imports, exports and registers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from vuenb.scripts.custom_elements import CustomElements
from vuenb.scripts.values import Value
from vuenb.syntax.source_map import Span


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
