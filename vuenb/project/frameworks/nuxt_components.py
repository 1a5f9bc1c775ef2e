"""The components that Nuxt finds in its folders, and the one that a tag means."""

import re
from collections import defaultdict
from typing import NamedTuple

from vuenb.project.frameworks.checkout import (
    COMPONENT_SUFFIXES,
    Checkout,
    folders_between,
    is_inside,
    stem_of,
)
from vuenb.project.frameworks.contribution import Provided, auto_import
from vuenb.project.frameworks.nuxt_ignore import NuxtIgnore
from vuenb.project.frameworks.nuxt_layers import place_of
from vuenb.project.frameworks.nuxt_names import MARKS, component_name, nuxt_2_name, pascal_name
from vuenb.scripts.config_values import Setting, has_unknown, listed, setting, text_or, texts

IGNORED = re.compile(r"/-[^/]*$|\.(stories|spec|test)\.[cm]?[jt]sx?$|\.d\.[cm]?ts$")
_MIXIN = re.compile(r"(M|[.-]m)ixin\.[jt]sx?$")
_LAZY = re.compile(r"^Lazy(?=[A-Z])")
_NAMING = ("prefix", "pathPrefix", "pattern", "extensions")


class ComponentFolder(NamedTuple):
    path: str
    options: Setting
    priority: int


class _Component(NamedTuple):
    file: str
    mode: str | None  # client or server, for one of a pair.
    priority: int


class Components:
    def __init__(
        self, checkout: Checkout, is_nuxt_2: bool, ignore: NuxtIgnore | None = None
    ) -> None:
        self.files: list[str] = []
        self.by_string: list[str] = []  # Global ones and islands, whose name may be in any data.
        self.in_doubt: list[str] = []
        self.is_complete = True  # False if code names a folder.
        self.is_nuxt_2 = is_nuxt_2
        self._checkout = checkout
        self._ignore = ignore
        self._named: dict[str, list[_Component]] = defaultdict(list)
        self._scanned: list[str] = []

    def find(self, _file: str, tag: str) -> Provided | None:
        name = pascal_name(tag)
        found = self._named.get(name) or self._named.get(_LAZY.sub("", name))
        return auto_import(*(component.file for component in found)) if found else None

    def starting_with(self, start: str) -> list[str]:
        start = _LAZY.sub("", pascal_name(start))
        found = (rivals for name, rivals in self._named.items() if name.startswith(start))
        return [component.file for rivals in found for component in rivals]

    def scan_all(self, option: Setting, aliases: dict[str, str], base: str, priority: int) -> None:
        """One layer's `components`. A deeper folder takes its files before one around it."""
        folders = []
        for each in listed(option):
            path = setting(each, "path") if isinstance(each, dict) else each
            if isinstance(path, str):
                own = setting(each, "priority")
                place = place_of(aliases, base, path)
                folders.append(ComponentFolder(place, each, own if type(own) is int else priority))
            elif path:
                self.is_complete = False
        for folder in sorted(folders, key=lambda folder: -folder.path.count("/")):
            self._scan(folder)

    def add(self, name: str, file: str, priority: int, mode: str | None = None) -> None:
        self.files.append(file)
        rivals = self._named[name]
        beaten = [rival for rival in rivals if rival.mode in (None, mode) or mode is None]
        if all(priority > rival.priority for rival in beaten):
            rivals[:] = [rival for rival in rivals if rival not in beaten]
        elif mode is not None or any(rival.mode is None for rival in beaten):
            return
        rivals.append(_Component(file, mode, priority))

    def add_bare_names(self) -> None:
        """Before Nuxt 2.15, folders were no part of a name."""
        for file in list(self.files):
            stem = stem_of(file)
            self.add(pascal_name(file.split("/")[-2] if stem == "index" else stem), file, -1)

    def _scan(self, folder: ComponentFolder) -> None:
        options = folder.options
        files = self._files_in(folder)
        if has_unknown(*(setting(options, key) for key in _NAMING)) or setting(
            options, "extendComponent"
        ):
            self.in_doubt += files
        for file in files:
            marks = MARKS.search(stem_of(file))
            mode, flags = (marks[2], marks[0]) if marks else (None, "")
            if name := self._name(folder, file):
                self.add(name, file, folder.priority, mode)
            is_marked = ".global" in flags or ".island" in flags or mode == "server"
            if is_marked or setting(options, "global") or setting(options, "island"):
                self.by_string.append(file)
        self._scanned.append(folder.path)

    def _files_in(self, folder: ComponentFolder) -> list[str]:
        patterns = texts(setting(folder.options, "pattern"))
        ignored = texts(setting(folder.options, "ignore"))
        wanted = [] if patterns else texts(setting(folder.options, "extensions"))
        suffixes = tuple("." + suffix.lstrip(".") for suffix in wanted) or COMPONENT_SUFFIXES
        files = self._checkout.matching(folder.path, patterns or ["**/*"], ignored)
        return [
            file
            for file in (self._ignore.kept(files) if self._ignore else files)
            if file.endswith(suffixes)
            and not (IGNORED.search(file) or _MIXIN.search(file))
            and not any(is_inside(file, scanned) for scanned in self._scanned)
        ]

    def _name(self, folder: ComponentFolder, file: str) -> str:
        has_path = setting(folder.options, "pathPrefix") is not False
        stem = MARKS.sub("", stem_of(file).removesuffix(".async"))
        if stem.lower() == "index":
            stem = "" if has_path else file.split("/")[-2]
        prefix = text_or(setting(folder.options, "prefix"), "")
        folders = folders_between(folder.path, file) if has_path else []
        return (nuxt_2_name if self.is_nuxt_2 else component_name)(prefix, folders, stem)
