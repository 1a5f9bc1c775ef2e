"""From an import's specifier to a file or a package, as bundlers and TypeScript find it."""

import os
import re
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from vuenb.project.bundlers import Bundlers
from vuenb.project.folders import Folders
from vuenb.project.frameworks import Frameworks
from vuenb.project.inferred_aliases import InferredAliases
from vuenb.project.modules import Modules
from vuenb.project.package_exports import exported_places, imported_targets
from vuenb.project.path_patterns import mapped
from vuenb.project.paths import folded, is_absolute, joined, parent
from vuenb.project.tsconfig import Tsconfigs
from vuenb.project.workspaces import PACKAGE_NAME, Workspaces
from vuenb.scripts.module import Module

# What these mean by convention, where no config says.
_SOURCE_FOLDERS = {"@": ("src", "app", "."), "~": ("src", "app", "."), "@@": (".",), "~~": (".",)}
_OUTPUT_SUFFIX = re.compile(r"\.([cm]?)js(x?)$")
_MOST_RENAMES = 4  # Of an alias for another alias.


class Location(NamedTuple):
    """A file of the project, or another package, or neither."""

    file: str | None = None
    package: str | None = None
    guessed: bool = False  # No config defines the alias.


class Locator:
    """Of `modules` it reads only bundlers' configs, unless it has to infer an alias."""

    def __init__(self, folders: Folders, modules: Mapping[str, Module]) -> None:
        self._folders = folders
        self._paths = dict.fromkeys(modules)
        self.frameworks = Frameworks(folders, modules)
        self.workspaces = Workspaces(folders, modules)
        self.bundlers = Bundlers(folders, self.workspaces, modules)
        outlines = modules.outlines if isinstance(modules, Modules) else modules
        self.inferred = InferredAliases(folders, self.workspaces, outlines)
        self._tsconfigs = Tsconfigs(folders, self.workspaces)
        self._located: dict[tuple[str, str], Location] = {}
        self._stand_ins: dict[str, str] = {}
        self._by_configs: dict[Hashable, str] = {}
        self._files: dict[tuple[str, tuple[str, ...]], str | None] = {}

    def locate(self, importer: str, specifier: str) -> Location:
        folder = importer.rpartition("/")[0]
        key = folder if specifier.startswith(".") else self._stand_in(folder, importer), specifier
        if key not in self._located:
            self._located[key] = self._locate(importer, bare(specifier))
        return self._located[key]

    def _stand_in(self, folder: str, importer: str) -> str:
        """The first folder with the same configs, whose answers hold for this one too."""
        if folder not in self._stand_ins:
            bundler = self.bundlers.of(importer)
            configs = (
                self._folders.package_of(importer).folder,
                *(config.path for config in bundler.configs),
                *bundler.roots(importer),
                self._tsconfigs.names(importer),
                str(self.frameworks.aliases(importer)),
            )
            self._stand_ins[folder] = self._by_configs.setdefault(configs, folder)
        return self._stand_ins[folder]

    def places(self, importer: str, specifier: str, renames: int = 0) -> Iterator[str]:
        """The paths that it may stand for, in the order to try them. They may lack an ending."""
        if specifier.partition("/")[0] in (".", ".."):
            place = joined(parent(importer), specifier)
            if specifier.rpartition("/")[2] in ("", ".", ".."):  # That can only be a folder.
                yield joined(place, "index")
            yield place
            yield from self._tsconfigs.merged_places(importer, place)
            return
        for place in self._mapped(importer, specifier):
            if is_absolute(place):
                yield place
            elif place != specifier and renames < _MOST_RENAMES:
                yield from self.places(importer, place, renames + 1)

    def _mapped(self, importer: str, specifier: str) -> Iterator[str]:
        """The bundler is what runs, so its aliases come before a tsconfig's."""
        package, bundler = self._folders.package_of(importer), self.bundlers.of(importer)
        yield from bundler.aliased(specifier)
        if specifier.startswith("/"):
            roots = [*bundler.roots(importer), package.folder]
            yield from (joined(root, specifier) for root in roots)
        yield from mapped(self.frameworks.aliases(importer), specifier)
        yield from self._tsconfigs.places(importer, specifier)
        for target in imported_targets(package, specifier):
            yield joined(package.folder, target) if target.startswith(".") else target
        yield from (joined(folder, specifier) for folder in bundler.module_folders())
        yield from self.workspaces.places(importer, specifier)
        head, _, rest = specifier.partition("/")
        yield from (joined(package.folder, f, rest) for f in _SOURCE_FOLDERS.get(head, ()))
        if not self.inferred.is_package(package, specifier):
            yield from self.bundlers.around(importer).aliased(specifier)

    def _locate(self, importer: str, specifier: str) -> Location:
        package, endings = self._folders.package_of(importer), self.bundlers.of(importer).endings
        tried = []
        for place in self.places(importer, specifier):
            if file := self._file_at(place, endings):
                return self._location_of(file)
            tried.append(place)
        if not self.inferred.is_package(package, specifier):
            # Windows and macOS find a file in any letter case.
            spellings = (folded(place) + ending for place in tried for ending in endings)
            if file := next(filter(None, map(self._by_folded_path.get, spellings)), None):
                return Location(file)
            if self._tsconfigs.has_alias(importer, specifier):
                return Location()
        guess = self.inferred.place(importer, specifier)
        if guess is not None and (file := self._file_at(guess, endings)):
            return Location(file, guessed=True)
        renamed = next(iter(imported_targets(package, specifier)), specifier)
        name = None if guess else PACKAGE_NAME.match(renamed)
        return Location(package=name[0] if name else None)

    def _file_at(self, place: str, endings: tuple[str, ...]) -> str | None:
        if (place, endings) not in self._files:
            file = next(filter(self._exists, _candidates(place, endings)), None)
            self._files[place, endings] = file
            if self._folders.is_file(manifest := f"{place}/package.json") and (
                file is None or parent(file) == place
            ):
                mains = exported_places(self._folders.package_of(manifest), ".")
                found = (self._file_at(main, endings) for main in mains)
                self._files[place, endings] = next(filter(None, found), file)
        return self._files[place, endings]

    def _exists(self, path: str) -> bool:
        return path in self._paths or self._folders.is_file(path)

    def _location_of(self, file: str) -> Location:
        if file in self._paths:
            return Location(file)
        for spelling in (file, Path(os.path.realpath(file)).as_posix()):
            if known := self._by_folded_path.get(folded(spelling)):
                return Location(known)
        _, installed, rest = file.rpartition("/node_modules/")
        name = PACKAGE_NAME.match(rest) if installed else None
        return Location(package=name[0]) if name else Location(file)

    @cached_property
    def _by_folded_path(self) -> dict[str, str]:
        return {folded(path): path for path in self._paths}


def _candidates(place: str, endings: tuple[str, ...]) -> Iterator[str]:
    yield place
    if place.endswith(("js", "jsx")):  # TypeScript is imported by the name of its output.
        yield from (_OUTPUT_SUFFIX.sub(to, place) for to in (r".\1ts\2", ".tsx"))
    yield from (place + ending for ending in endings)


def bare(specifier: str) -> str:
    """Without webpack's `loader!`, Vite's `?query` and Windows's backslashes."""
    return re.sub(r"\\+", "/", specifier.rpartition("!")[2].partition("?")[0])
