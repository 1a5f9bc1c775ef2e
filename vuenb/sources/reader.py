"""Finds the templates in a file. `read` and `scan` both go through here."""

import os
from collections.abc import Container
from functools import partial
from pathlib import Path
from typing import final

from vuenb.errors import Error, NoTemplateError
from vuenb.sources.choice import NO_BLOCK
from vuenb.sources.extract.entry import Entry, entry_of
from vuenb.sources.extract.refusal import UnreadableError
from vuenb.sources.extract.sfc import LANGS, Block, markup_entry, read_component
from vuenb.sources.page_scripts import PageScripts
from vuenb.sources.reach import is_component_file, is_script_file, out_of_reach
from vuenb.sources.settings import Settings
from vuenb.sources.text import read_text
from vuenb.sources.versions import Versions
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.lines import Lines

_PUG_SUFFIXES = (".pug", ".jade")


@final
class File:
    """What is known of a file. It fills in as the file is read, so an error leaves the rest."""

    def __init__(
        self, path: str, version: str, version_from: str, scanned: tuple[Path, ...]
    ) -> None:
        self.path = path
        self.version = version
        self.version_from = version_from
        self.scanned = scanned  # The folders that a scan found it in; none if it was named.
        self.text: str | None = None
        self.lang: str | None = None
        self.functional = False
        self.src: str | None = None  # The path that `<template src>` led to.
        self.src_text: str | None = None

    def text_of(self, entry: Entry) -> str:
        """What that template's offsets index."""
        return (self.src_text if entry.in_src else self.text) or ""


class Reader:
    """`in_pages` has the `#id` of each template that some page is known to hold."""

    def __init__(self, settings: Settings, in_pages: Container[str] = ()) -> None:
        self._settings = settings
        self._in_pages = in_pages
        self._versions = Versions()
        self._page_scripts = PageScripts(settings.encoding)

    def identify(self, path: str, scanned: tuple[Path, ...] = (), home: str | None = None) -> File:
        """Takes an absolute path. The search for its version starts in its `home`, if known."""
        if self._settings.version is not None:
            return File(path, self._settings.version, "option", scanned)
        version, origin = self._versions.of(home or os.path.dirname(path))
        return File(path, version, origin, scanned)

    def read(self, file: File) -> list[Entry]:
        """Returns one template or more. Errors leave the file's name to the caller."""
        self.load(file)
        return self.templates_in(file)

    def load(self, file: File) -> None:
        file.text = read_text(file.path, self._settings.encoding)

    def templates_in(self, file: File) -> list[Entry]:
        """Of a file that is loaded."""
        text = file.text or ""
        if is_component_file(file.path):
            entries = self._component(file, text)
        elif is_script_file(file.path):
            entries = self._script(file, text)
        elif file.path.lower().endswith(_PUG_SUFFIXES):
            entries = [markup_entry("file", text, 0, len(text), "pug")]
        else:
            file.lang = "html"
            entries = self._page(file, text) or [Entry("file", 0, len(text))]
        file.lang = entries[0].lang
        for entry in entries:
            if entry.refusal is not None:
                return _with_lines(file, entries)
        return entries

    def _component(self, file: File, text: str) -> list[Entry]:
        block, strings = read_component(text, DIALECTS[file.version])
        if block is None:
            if not strings:
                raise NoTemplateError(NO_BLOCK)
            return strings
        file.lang, file.functional = block.lang, block.functional
        if block.src is None or block.lang not in LANGS:
            return [markup_entry("block", text, block.start, block.stop, block.lang), *strings]
        try:
            return [self._follow(file, block, block.src), *strings]
        except Error as error:
            return [Entry("file", block.start, block.stop, block.lang, refusal=error), *strings]

    def _follow(self, file: File, block: Block, src: str) -> Entry:
        path = os.path.normpath(os.path.join(os.path.dirname(file.path), src))
        if not os.path.isfile(path):
            raise NoTemplateError(f"Its template is in src={src!r}, and there is no such file.")
        if why := out_of_reach(file.path, path, file.scanned):
            raise NoTemplateError(f"Its src={src!r} {why}.")
        file.src = path
        try:
            text = file.src_text = read_text(path, self._settings.encoding)
        except Error as error:
            raise type(error)(f"Its template is in src={src!r}. {error}") from None
        lang = "pug" if path.lower().endswith(_PUG_SUFFIXES) else block.lang
        return markup_entry("file", text, 0, len(text), lang)._replace(in_src=True)

    def _script(self, file: File, text: str) -> list[Entry]:
        from vuenb.sources.extract.page import unmatched
        from vuenb.sources.extract.script import script_file_templates

        found = script_file_templates(file.path, text)
        # These come last, so that a string has the same number whatever pages are known.
        in_vain = [
            unmatched(pointer, "an element of a page that was not read")
            for pointer in found.pointers
            if pointer.how == "template" and pointer.selector not in self._in_pages
        ]
        if not (found.templates or in_vain):
            raise NoTemplateError("It has no Vue component with a template string.")
        return [entry_of(text, template) for template in [*found.templates, *in_vain]]

    def _page(self, file: File, text: str) -> list[Entry]:
        _, _, el, template = self._settings
        selector = template if el is None else el
        scripts = self._page_scripts
        if selector is None and not scripts.may_hold_template(file.path, text, file.scanned):
            return []
        from vuenb.sources.extract.page import page_templates, selected_templates

        found = []
        if el is None and not (template or "").startswith("#"):
            every = page_templates(text, partial(scripts.pointers, file.path, file.scanned))
            found = [each for each in every.templates if template in (None, each.name)]
        if selector is not None and not found:
            found = selected_templates(text, selector, outer=el is not None)
        return [entry_of(text, each) for each in found]


def _with_lines(file: File, entries: list[Entry]) -> list[Entry]:
    """Each refusal that has a place now names it."""
    lines = {False: Lines(file.text or ""), True: Lines(file.src_text or "")}
    for number, entry in enumerate(entries):
        if isinstance(entry.refusal, UnreadableError):
            place = f"Line {lines[entry.in_src].line(entry.refusal.offset)}"
            if entry.in_src:
                place += f" of {os.path.basename(file.src or '')}"
            entries[number] = entry._replace(refusal=NoTemplateError(f"{place}: {entry.refusal}"))
    return entries


def check_link(file: File) -> None:
    """Refuses a scanned file that is a link to somewhere out of its reach."""
    if not (os.path.islink(file.path) and os.path.exists(file.path)):
        return
    if why := out_of_reach(file.path, file.path, file.scanned, as_script=is_script_file(file.path)):
        raise Error(f"It is a link to a file that {why}.")
