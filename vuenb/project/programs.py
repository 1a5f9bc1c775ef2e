"""Loads the scripts that a component's types and mixins are imported from."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from vuenb.errors import Error
from vuenb.project.folders import Folders
from vuenb.project.installed_types import installed_types
from vuenb.project.script_text import script_text
from vuenb.project.specifiers import Locator
from vuenb.scripts.declarations.program import Program
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES
from vuenb.sources.text import DEFAULT_ENCODING
from vuenb.syntax.dialects import Dialect

_KEPT = 512  # Syntax trees are large, and most files are wanted once.
_DECLARATION_FILES = ("", ".d.ts", "/index.d.ts")


class Programs:
    """`text_of` gives a file's text, or None if it is not to be had."""

    def __init__(
        self,
        folders: Folders,
        locator: Locator,
        text_of: Callable[[str], str | None],
        dialect: Dialect,
    ) -> None:
        self._folders = folders
        self._locator = locator
        self._text_of = text_of
        self._dialect = dialect
        self._recent = lru_cache(_KEPT)(self._read)
        self._barrels: dict[str, Program] = {}  # Kept for what they know of their `export *`.

    def at(self, path: str) -> Program | None:
        program = self._barrels.get(path) or self._recent(path)
        if program is not None and program.scope.stars:
            self._barrels[path] = program
        return program

    def of_text(self, path: str, text: str) -> Program:
        return Program(path, text, self._dialect, self._imported)

    def _read(self, path: str) -> Program | None:
        is_code = path.lower().endswith((".vue", *SCRIPT_SUFFIXES))
        text = self._text_of(path) if is_code else None
        with suppress(Error):
            return None if text is None else self.of_text(path, text)
        return None

    def _imported(self, importer: str, specifier: str) -> Program | None:
        for ending in _DECLARATION_FILES:
            written = specifier.removesuffix(".js") + ending if ending else specifier
            if file := self._locator.locate(importer, written).file:
                return self.at(file)
        file = installed_types(self._folders, importer, specifier)
        return self.at(file) if file else None


def text_on_disk(path: str, encoding: str = DEFAULT_ENCODING) -> str | None:
    with suppress(Error, OSError):
        return script_text(path, encoding)
    return None
