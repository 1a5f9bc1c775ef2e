"""The scripts that pages load, read for the elements that they mount or take templates from."""

import os
from pathlib import Path
from urllib.parse import unquote, urlsplit

from vuenb.errors import Error
from vuenb.sources.extract.embedded import Pointer
from vuenb.sources.extract.signs import may_use_template, page_may_hold_template, script_sources
from vuenb.sources.reach import is_built, out_of_reach
from vuenb.sources.text import read_text


class PageScripts:
    """Reads each script once. Nothing is kept of one but its selectors and components' names."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._pointers: dict[str, list[Pointer]] = {}

    def may_hold_template(self, page: str, text: str, scanned: tuple[Path, ...]) -> bool:
        return page_may_hold_template(text) or any(
            self.pointers(page, scanned, source) for source in script_sources(text)
        )

    def pointers(self, page: str, scanned: tuple[Path, ...], source: str) -> list[Pointer]:
        """`source` is a `<script src>` of that page. Its folder stands for the site's root too."""
        try:
            url = urlsplit(source)
        except ValueError:
            return []
        folder = os.path.dirname(page)
        path = os.path.normpath(os.path.join(folder, unquote(url.path).lstrip("/")))
        if url.scheme or url.netloc or self._pointers.get(path) == [] or not os.path.isfile(path):
            return []
        if out_of_reach(page, path, scanned, as_script=True):
            return []
        if path not in self._pointers:
            self._pointers[path] = self._read(path)
        return self._pointers[path]

    def _read(self, path: str) -> list[Pointer]:
        try:
            text = read_text(path, self._encoding)
        except (Error, OSError):  # Following the project's imports reports it.
            return []
        if not may_use_template(text) or is_built(path, text):
            return []
        from vuenb.sources.extract.script import script_file_templates

        return script_file_templates(path, text).pointers
