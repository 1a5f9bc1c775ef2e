"""A template's text and where it came from."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from vuenb.syntax.source_map import SourceMap

if TYPE_CHECKING:
    from vuenb.sources.snapshot import Snapshot


class Owner(NamedTuple):
    """The `.vue` file whose scripts belong to a template."""

    path: Path
    text: str


class Scan(NamedTuple):
    root: Path
    snapshot: "Snapshot"


class Source(NamedTuple):
    """The template is `text[start:stop]`, or what `map` made of that, such as Pug's HTML."""

    # Pickles hold these in order, so a new one goes last and has a default.
    text: str
    start: int
    stop: int
    path: Path | None = None
    is_block: bool = False  # Of a `.vue` file, which Vue's loader de-indents before compiling.
    working_folder: Path | None = None  # What a relative `path` started from.
    map: SourceMap | None = None
    label: str | None = None  # Tells it from the other templates of its file.
    is_src: bool = False  # `path` is what the `<template src>` of a `.vue` file names.
    is_string: bool = False  # In a script, even a `.vue` file's. No build compiles it.
    owner: Owner | None = None  # Only where `is_src`.
    scan: Scan | None = None  # For a template from a corpus: the scan that found it.

    @property
    def files(self) -> list[Path]:
        """What it was read from, wherever the process has moved since."""
        return [] if self.path is None else [Path(self.working_folder or "", self.path)]

    def unmapped(self) -> "Source":
        """The text that Vue gets, with positions of its own."""
        if self.map is None:
            return self
        return self._replace(text=self.map.text, start=0, stop=len(self.map.text), map=None)
