"""Which of a folder's scripts and pages hold templates. A scan takes no notice of the rest."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from vuenb.errors import Error
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES
from vuenb.sources.extract.signs import may_hold_template
from vuenb.sources.listed import Listed
from vuenb.sources.listing import Listing, Others, Paths, find_files
from vuenb.sources.page_scripts import PageScripts
from vuenb.sources.reach import is_built, is_script_file, is_stray_link
from vuenb.sources.settings import Settings
from vuenb.sources.text import read_bytes

_SUFFIXES = (*SCRIPT_SUFFIXES, ".html", ".htm")


class Found(NamedTuple):
    listing: Listing
    in_pages: frozenset[str]  # The `#id` of each template that one of the pages holds.


def find_templates(paths: Paths, settings: Settings, listed: Listed) -> Found:
    """A selector says what to take from the pages that are named, so then no others are sought."""
    if settings.el is not None or settings.template is not None:
        return Found(find_files(paths, listed), frozenset())
    discovery = _Discovery(settings.encoding)
    listing = find_files(paths, listed, Others(_SUFFIXES, discovery.holds_template))
    discovery.look_outside(listing.root)
    if needless := discovery.pointing_into_pages():
        listing = listing.without(needless)
    return Found(listing, frozenset(discovery.in_pages))


class _Discovery:
    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._page_scripts = PageScripts(encoding)
        self._only_pointing: dict[str, set[str]] = {}  # Scripts' `template: "#id"`, by their path.
        self._wanted: set[str] = set()
        self.in_pages: set[str] = set()

    def holds_template(self, path: str, root: Path, is_link: bool) -> bool:
        is_script = is_script_file(path)
        if is_link and is_stray_link(path, [root]):
            return False
        try:
            # If it does not decode and has a template, the scan says so when it reads it.
            text = read_bytes(path).decode(self._encoding, errors="replace")
        except (Error, OSError):  # Following the project's imports reports it.
            return False
        if "\0" in text[:64]:  # UTF-16, whose ASCII is enough to tell.
            text = text.replace("\0", "")
        try:
            return self._in_script(path, text) if is_script else self._in_page(path, text, root)
        except Error:  # Past a limit, which the scan reports.
            return True

    def look_outside(self, root: Path) -> None:
        """A scan of `src` misses nothing of its own if `#id` is in the page of its package."""
        if self._wanted <= self.in_pages:
            return
        package = next((at for at in [root, *root.parents] if (at / "package.json").exists()), root)
        for page in [package / "index.html", package / "public/index.html"]:
            if not page.is_relative_to(root):
                self.holds_template(str(page), package, page.is_symlink())

    def pointing_into_pages(self) -> set[str]:
        """The scripts whose templates all turned out to be in pages."""
        return {path for path, wanted in self._only_pointing.items() if wanted <= self.in_pages}

    def _in_script(self, path: str, text: str) -> bool:
        if not may_hold_template(text) or is_built(path, text):
            return False
        from vuenb.sources.extract.script import script_file_templates

        found = script_file_templates(path, text)
        wanted = {pointer.selector for pointer in found.pointers if pointer.how == "template"}
        self._wanted |= wanted
        if wanted and not found.templates:
            self._only_pointing[path] = wanted
        return bool(wanted or found.templates)

    def _in_page(self, path: str, text: str, root: Path) -> bool:
        if not self._page_scripts.may_hold_template(path, text, (root,)):
            return False
        from vuenb.sources.extract.page import page_templates

        found = page_templates(text, partial(self._page_scripts.pointers, path, (root,)))
        self.in_pages.update(f"#{name}" for name in found.ids)
        return bool(found.templates)
