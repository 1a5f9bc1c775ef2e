"""`Entry`: one of a file's templates, whichever kind of file it is in."""

from typing import NamedTuple

from vuenb.errors import Error, NoTemplateError
from vuenb.sources.extract.embedded import Embedded
from vuenb.sources.extract.refusal import UnreadableError
from vuenb.syntax.source_map import SourceMap, Span

KINDS = ("block", "file", "string", "x-template", "element")


class Entry(NamedTuple):
    """The template is written from `start` to `stop`. With a `refusal`, it cannot be read."""

    kind: str
    start: int
    stop: int
    lang: str = "html"
    name: str | None = None
    map: SourceMap | None = None  # None if Vue gets it just as it is written.
    options: Span | None = None  # Its component's options, where they are an object in this file.
    refusal: Error | None = None
    in_src: bool = False  # Its offsets are in the file that `<template src>` names.


def entry_of(text: str, found: Embedded) -> Entry:
    entry = Entry(found.kind, found.start, found.start, name=found.name, options=found.options)
    if isinstance(found.content, UnreadableError):
        return entry._replace(refusal=found.content)
    start, stop = found.content.extent()
    is_as_written = found.content.is_copy_of(text)
    return entry._replace(start=start, stop=stop, map=None if is_as_written else found.content)


def status_of(refusal: Error | None) -> str:
    if refusal is None:
        return "ok"
    return "skipped" if isinstance(refusal, NoTemplateError) else "failed"
