"""Finds the template in a file. `read` and `scan` both go through here."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from vuenb.errors import Error, NoTemplateError
from vuenb.sources.extract.browser import inner_html, outer_html
from vuenb.sources.extract.overruns import template_end
from vuenb.sources.reach import is_component_file, out_of_reach
from vuenb.sources.text import DEFAULT_ENCODING, check_encoding, read_text
from vuenb.sources.versions import Versions
from vuenb.syntax.blocks import split_blocks, template_block
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.markup import find, value_of
from vuenb.syntax.options import dialect_of


class Settings(NamedTuple):
    """How to read files, as opposed to how to parse them."""

    version: str | None = None
    encoding: str = DEFAULT_ENCODING
    el: str | None = None
    template: str | None = None

    def changed(self) -> dict[str, str]:
        return {name: v for name, v in self._asdict().items() if v != self._field_defaults[name]}


def check_settings(
    version: str | float | None, encoding: str, el: str | None, template: str | None
) -> Settings:
    check_encoding(encoding)
    if el is not None and template is not None:
        raise TypeError("Give el or template, not both.")
    for selector in (el, template):
        if selector is not None and not isinstance(selector, str):
            raise TypeError(f'el and template take a selector such as "#app", not {selector!r}.')
    return Settings(
        None if version is None else dialect_of(version).version, encoding, el, template
    )


@dataclass(slots=True)
class File:
    """What is known of a file. It fills in as the file is read, so an error leaves the rest."""

    path: str
    version: str
    version_from: str
    scanned: tuple[Path, ...] = ()  # The folders that a scan found it in; none if it was named.
    text: str | None = None
    lang: str | None = None
    functional: bool = False
    src: str | None = None  # The path that `<template src>` led to.
    template_text: str | None = None  # For a `src` or a page; otherwise the template is in `text`.
    start: int = 0
    stop: int = 0
    is_block: bool = False


class Reader:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._versions = Versions()

    def identify(self, path: str, scanned: tuple[Path, ...] = ()) -> File:
        """Takes an absolute path."""
        if self._settings.version is not None:
            return File(path, self._settings.version, "option", scanned)
        return File(path, *self._versions.of(os.path.dirname(path)), scanned)

    def read(self, file: File) -> str:
        """Returns the text that holds the template. Errors leave the file's name to the caller."""
        settings = self._settings
        if file.scanned and os.path.islink(file.path):
            _check_link(file)
        text = file.text = read_text(file.path, settings.encoding)
        if is_component_file(file.path):
            return self._read_block(file, text)
        file.lang = "html"
        if settings.el is not None:
            text = file.template_text = outer_html(text, settings.el)
        elif settings.template is not None:
            text = file.template_text = inner_html(text, settings.template)
        file.stop = len(text)
        return text

    def _read_block(self, file: File, text: str) -> str:
        dialect = DIALECTS[file.version]
        block = template_block(split_blocks(text, dialect), dialect)
        if block is None:
            raise NoTemplateError("It has no <template> block.")
        file.lang = value_of(block.attributes, "lang") or "html"
        file.functional = find(block.attributes, "functional") is not None
        if file.lang != "html":
            raise NoTemplateError(f"Its template is in {file.lang!r}, and vuenb reads only HTML.")
        src = value_of(block.attributes, "src")
        if src:
            return self._follow(file, src)
        file.start, file.stop, file.is_block = block.content_start, template_end(text, block), True
        return text

    def _follow(self, file: File, src: str) -> str:
        path = os.path.normpath(os.path.join(os.path.dirname(file.path), src))
        if not os.path.isfile(path):
            raise NoTemplateError(f"Its template is in src={src!r}, and there is no such file.")
        if path.lower().endswith((".pug", ".jade")):
            file.lang = "pug"
            raise NoTemplateError(f"Its template {src!r} is in Pug, and vuenb reads only HTML.")
        if why := out_of_reach(file.path, path, file.scanned):
            raise NoTemplateError(f"Its src={src!r} {why}.")
        file.src = path
        try:
            text = file.template_text = read_text(path, self._settings.encoding)
        except Error as error:
            raise type(error)(f"Its template is in src={src!r}. {error}") from None
        file.stop = len(text)
        return text


def _check_link(file: File) -> None:
    if os.path.exists(file.path) and (why := out_of_reach(file.path, file.path, file.scanned)):
        raise Error(f"It is a link to a file that {why}.")
