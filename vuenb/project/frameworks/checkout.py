"""The questions that every framework asks of a project's files."""

import posixpath
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import compress

from vuenb.errors import LimitError
from vuenb.project.folders import Folders, Package
from vuenb.project.workspaces import PACKAGE_NAME
from vuenb.scripts.config_builtins import resolved
from vuenb.scripts.config_reader import ConfigReader, Effort
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES
from vuenb.sources.text import read_bytes
from vuenb.user_patterns import glob_regex, may_match

COMPONENT_SUFFIXES = (".vue", *SCRIPT_SUFFIXES)
_WILDCARD = re.compile(r"[*?{]|[!+@]\(")


class Checkout:
    def __init__(self, folders: Folders, paths: Collection[str]) -> None:
        self.folders = folders
        self.paths = sorted(paths)
        self._known = frozenset(paths)
        self._readers: dict[str, ConfigReader] = {}
        self._effort = Effort()

    @cached_property
    def packages(self) -> list[Package]:
        one_of_each_folder = {posixpath.dirname(path): path for path in self.paths}
        packages = map(self.folders.package_of, one_of_each_folder.values())
        return list({package.folder: package for package in packages}.values())

    @cached_property
    def workspace(self) -> dict[str, Package]:
        return {package.name: package for package in self.packages if package.name}

    def package_at(self, folder: str) -> Package:
        return self.folders.package_of(resolved(folder, "package.json"))

    def depending_on(self, *names: str) -> list[Package]:
        return [package for package in self.packages if not package.dependencies.isdisjoint(names)]

    def linked_to(self, package: Package) -> list[str]:
        """The folders of its dependencies in this checkout, whose files its build compiles too."""
        names = sorted(package.dependencies & self.workspace.keys())
        return [self.workspace[name].folder for name in names]

    def exists(self, path: str) -> bool:
        return path in self._known or self.folders.is_file(path)

    def file_at(self, place: str, suffixes: Sequence[str] = COMPONENT_SUFFIXES) -> str | None:
        endings = ["", *suffixes, *(f"/index{suffix}" for suffix in suffixes)]
        return next(filter(self.exists, (place + ending for ending in endings)), None)

    def configs(self, stem: str) -> list[str]:
        """The scripts of this name, also those of a package of which only a part is scanned."""
        found = set(self._by_stem.get(stem, ()))
        for package in self.packages:
            places = (resolved(package.folder, stem + suffix) for suffix in SCRIPT_SUFFIXES)
            found.update(filter(self.exists, places))
        return sorted(found)

    def beneath(self, folder: str, suffixes: tuple[str, ...] | str = "") -> list[str]:
        stem = folder.rstrip("/")
        start, end = (bisect_left(self.paths, stem + after) for after in "/0")
        return [path for path in self.paths[start:end] if path.endswith(suffixes)]

    def matching(self, folder: str, globs: Iterable[str], ignored: Iterable[str] = ()) -> list[str]:
        """The files that globs name from a folder. A glob that starts with `!` leaves out."""
        globs, found = list(globs), set()
        for glob in globs:
            if not glob.startswith("!"):
                found.update(self._globbed(folder, glob))
        for glob in [*ignored, *(glob[1:] for glob in globs if glob.startswith("!"))]:
            if glob_regex(glob):  # One that is past the limits would leave out everything.
                found.difference_update(self._globbed(folder, glob))
                found.difference_update(self._globbed(folder, f"{glob}/**"))
        return sorted(found)

    def read(self, path: str) -> bytes:
        """As UTF-8, without a byte-order mark. A file that cannot be read says nothing."""
        with suppress(OSError, ValueError, LimitError):
            return read_bytes(path).decode("utf-8-sig", "replace").encode()
        return b""

    def reader(self, path: str, before: bytes = b"") -> ConfigReader:
        if path not in self._readers:
            imported = partial(self._imported, posixpath.dirname(path))
            code = before + self.read(path)
            try:
                self._readers[path] = ConfigReader(path, code, imported, self._effort)
            except LimitError:  # With no code, all that it exports is unknown.
                self._readers[path] = ConfigReader(path, b"", imported, self._effort)
        return self._readers[path]

    def _imported(self, folder: str, specifier: str) -> ConfigReader | None:
        path = self.file_at(resolved(folder, re.sub(r"\.m?js$", "", specifier)), SCRIPT_SUFFIXES)
        return self.reader(path) if path else None

    def _globbed(self, folder: str, glob: str) -> list[str]:
        wildcard = _WILDCARD.search(glob)
        if wildcard is None:
            return [path for path in [resolved(folder, glob)] if path in self._known]
        fixed = glob.rfind("/", 0, wildcard.start()) + 1
        base = resolved(folder, glob[:fixed])
        paths = self.beneath(base)
        inside = [path[len(base) :].lstrip("/") for path in paths]
        return list(compress(paths, may_match(glob_regex(glob[fixed:]), inside)))

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path in self.paths:
            if path.endswith(SCRIPT_SUFFIXES):
                found[stem_of(path)].append(path)
        return found


def stem_of(path: str) -> str:
    return path.rpartition("/")[2].rpartition(".")[0]


def is_inside(path: str, folder: str) -> bool:
    return path.startswith(folder.rstrip("/") + "/")


def folders_between(folder: str, path: str) -> list[str]:
    return [name for name in path[len(folder) :].split("/")[:-1] if name]


def package_named(specifier: str) -> str | None:
    """The package of an import, or of a path that leads into `node_modules`."""
    if specifier.startswith(("~icons/", "virtual:icons/")):
        return "unplugin-icons"
    name = PACKAGE_NAME.match(specifier.rpartition("/node_modules/")[2])
    return name[0] if name else None
