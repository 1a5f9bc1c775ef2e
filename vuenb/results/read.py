"""`read` and `read_all`: from a file."""

import os
from operator import index
from pathlib import Path
from typing import Any, SupportsIndex

from vuenb.errors import Error
from vuenb.results.template import Template
from vuenb.sources.choice import Candidate, choose, label
from vuenb.sources.missing_paths import no_such_path
from vuenb.sources.reach import is_component_file, is_script_file
from vuenb.sources.reader import Reader
from vuenb.sources.settings import Settings, check_settings
from vuenb.sources.source import Owner, Source
from vuenb.sources.text import DEFAULT_ENCODING
from vuenb.syntax.options import normalize


def read(
    path: str | os.PathLike[str],
    *,
    version: str | float | None = None,
    el: str | None = None,
    template: str | int | None = None,
    encoding: str = DEFAULT_ENCODING,
    **options: Any,
) -> Template:
    """Parses a template in a file, with positions in that file.

    That is the `<template>` block of a `.vue` file, a `template:` string of a script, an
    x-template or a mounted element of a page, or else the whole file. Of several, `template`
    picks one by its number or its component's name; the default is the first.

    For a page, `el="#app"` takes an element's outer HTML and `template="#row"` its inner HTML, as
    a browser hands them to Vue. `version` defaults to that of the file's project. Options are
    `parse`'s.
    """
    given = _existing_file(path)
    number = index(template) if isinstance(template, SupportsIndex) else None
    settings = check_settings(version, encoding, el, template if number is None else None)
    options = normalize(options, ("encoding", "el", "template"))
    try:
        file = _Templates(given, settings)
        wanted = number if _is_page(given) or number is not None else template
        return file.parse(choose(given.name, file.candidates, wanted), options)
    except Error as error:
        raise type(error)(f"{given}: {error}") from None


def read_all(
    path: str | os.PathLike[str],
    *,
    version: str | float | None = None,
    el: str | None = None,
    template: str | None = None,
    encoding: str = DEFAULT_ENCODING,
    **options: Any,
) -> list[Template]:
    """Parses every template in a file, or each match of a selector. See `read`.

    If one cannot be read, that is an error. `scan` reads the others, and gives the reason.
    """
    given = _existing_file(path)
    settings = check_settings(version, encoding, el, template)
    options = normalize(options, ("encoding", "el", "template"))
    if template is not None and not _is_page(given):
        raise ValueError(f"{given} is no page, so it takes no selector. To pick one, use read.")
    try:
        file = _Templates(given, settings)
        return [file.parse(number, options) for number in range(len(file.candidates))]
    except Error as error:
        raise type(error)(f"{given}: {error}") from None


class _Templates:
    def __init__(self, given: Path, settings: Settings) -> None:
        is_selector = settings.el is not None or (settings.template or "").startswith("#")
        if is_selector and not _is_page(given):
            kind = "script" if is_script_file(given.name) else "component"
            raise ValueError(f"{given} is a {kind}, and selectors are for pages. Omit it.")
        reader = Reader(settings)
        self._given = given
        self._file = reader.identify(os.path.join(given.parent.resolve(), given.name))
        self._entries = reader.read(self._file)
        self.candidates = [Candidate(e.kind, e.name, e.refusal is None) for e in self._entries]

    def parse(self, number: int, options: dict[str, Any]) -> Template:
        file, entry = self._file, self._entries[number]
        if entry.refusal is not None:
            raise entry.refusal
        path = Path(file.src) if file.src and entry.in_src else self._given
        source = Source(
            file.text_of(entry),
            entry.start,
            entry.stop,
            path,
            is_block=entry.kind == "block" and entry.map is None,
            working_folder=None if path.is_absolute() else Path.cwd(),
            map=entry.map,
            is_string=entry.kind == "string",
            label=label(entry.name, number, len(self._entries)),
            is_src=entry.in_src,
            owner=Owner(Path(file.path), file.text or "") if entry.in_src else None,
        )
        return Template(source, file.version, options)


def _is_page(file: Path) -> bool:
    return not (is_component_file(file.name) or is_script_file(file.name))


def _existing_file(path: str | os.PathLike[str]) -> Path:
    if not isinstance(path, str | os.PathLike):
        advice = "For many files, use vuenb.scan."
        if isinstance(path, Template):
            advice = "It is parsed already. To parse it with other options, use its reparse()."
        elif isinstance(path, bytes | bytearray):
            advice = "Decode it first, and use vuenb.parse if it is a template."
        raise TypeError(f"read takes a path, not {type(path).__name__}. {advice}")
    file = Path(os.path.expanduser(path))
    if os.path.isdir(file):
        raise IsADirectoryError(f"{file} is a folder. Name a file, or use vuenb.scan for them all.")
    if os.path.exists(file):
        return file
    if "*" in str(path) and "<" not in str(path):
        raise FileNotFoundError(f"{file} is a glob. Name a file, or use vuenb.scan for them all.")
    raise FileNotFoundError(no_such_path(file))
