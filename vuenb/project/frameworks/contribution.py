"""What a framework adds to a project. Paths are absolute, with forward slashes."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from vuenb.project.component_names import spellings

_UNREADABLE = "has a setting or plugin that vuenb cannot follow, which may load it"


class Provided(NamedTuple):
    """What a name means although no script imports or registers it."""

    files: tuple[str, ...]  # The first is the target. A use keeps all alive, as of a pair.
    package: str | None  # For what is no file of the project.
    how: str  # auto-import, declaration, library or prefix


class Entry(NamedTuple):
    """A file that a framework loads, and the config or package.json that makes it do so."""

    config: str
    target: str


class DocumentTag(NamedTuple):
    """A component that a Markdown page names. `offset` counts characters."""

    file: str
    tag: str
    offset: int


@dataclass(eq=False)
class App:
    """What one framework or plugin adds to one build."""

    framework: str
    config: str
    root: str
    # Other folders whose files the build compiles: layers, and packages of the same checkout.
    reach: list[str] = field(default_factory=list)
    # Each is asked in turn what a tag means, as `rule(file, tag)`.
    rules: list[Callable[[str, str], Provided | None]] = field(default_factory=list)
    built_in: dict[str, str] = field(default_factory=dict)  # Hyphenated tag to package.
    prefixes: dict[re.Pattern[str], str] = field(default_factory=dict)  # Of a tag in PascalCase.
    aliases: dict[str, str] = field(default_factory=dict)
    # By folder, those that come first for its files.
    inner_aliases: dict[str, dict[str, str]] = field(default_factory=dict)
    declarations: list[str] = field(default_factory=list)  # Where it writes them.
    entries: list[str] = field(default_factory=list)
    documents: list[str] = field(default_factory=list)
    named: list[str] = field(default_factory=list)  # Tags that the config or the framework uses.
    own_modules: tuple[str, ...] = ()  # Specifiers that lead into the framework, as do their parts.
    in_doubt: dict[str, str] = field(default_factory=dict)  # Each with what its config does.

    def doubt(self, files: Iterable[str], predicate: str = _UNREADABLE) -> None:
        """These may be in use. The sentence that says why has the config as its subject."""
        self.in_doubt = dict.fromkeys(files, predicate) | self.in_doubt


def auto_import(*files: str) -> Provided:
    return Provided(files, None, "auto-import")


def by_spelling(files: dict[str, str]) -> Callable[[str, str], Provided | None]:
    """The rule for components that Vue looks up by name, in each spelling that it tries."""
    return lambda _, tag: next((auto_import(files[n]) for n in spellings(tag) if n in files), None)
