"""`read`: from a file."""

import os
from pathlib import Path
from typing import Any

from vuenb.errors import Error
from vuenb.results.template import Template
from vuenb.sources.missing_paths import no_such_path
from vuenb.sources.reach import is_component_file
from vuenb.sources.reader import Reader, check_settings
from vuenb.sources.source import Source
from vuenb.sources.text import DEFAULT_ENCODING
from vuenb.syntax.options import normalize


def read(
    path: str | os.PathLike[str],
    *,
    version: str | float | None = None,
    el: str | None = None,
    template: str | None = None,
    encoding: str = DEFAULT_ENCODING,
    **options: Any,
) -> Template:
    """Parses the template in a file, with positions in that file.

    That is the `<template>` block of a `.vue` file, and the whole of any other. For a page,
    `el="#app"` takes an element's outer HTML and `template="#row"` its inner HTML, as a browser
    hands them to Vue. `version` defaults to that of the file's project. Options are `parse`'s.
    """
    settings = check_settings(version, encoding, el, template)
    options = normalize(options, ("encoding", "el", "template"))
    given = _existing_file(path)
    if is_component_file(given.name) and (el is not None or template is not None):
        raise ValueError(f"{given} is a component, and el and template are for pages. Omit them.")
    reader = Reader(settings)
    file = reader.identify(os.path.join(given.parent.resolve(), given.name))
    try:
        text = reader.read(file)
        origin = given if file.src is None else Path(file.src)
        here = None if origin.is_absolute() else Path.cwd()
        source = Source(text, file.start, file.stop, origin, file.is_block, here)
        return Template(source, file.version, options)
    except Error as error:
        raise type(error)(f"{given}: {error}") from None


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
