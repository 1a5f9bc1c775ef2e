"""From files, folders and globs to a sorted list of files, each once."""

import os
import re
import sys
from collections import deque
from collections.abc import Callable, Container, Iterable
from pathlib import Path
from typing import Any, NamedTuple, cast, final

from vuenb.errors import NoTemplateError
from vuenb.sources.ignores import Ignores, ignores_above
from vuenb.sources.listed import Listed
from vuenb.sources.missing_paths import no_such_path
from vuenb.sources.versions import PACKAGE_MARKS
from vuenb.user_patterns import expand_braces, name_test

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
_Pattern = tuple[str, ...]  # What is left of a glob, a folder's name at a time.

_WILDCARD = re.compile(r"[*?[]|\{.*,.*\}")
_BY_SUFFIX: _Pattern = ()  # What a glob that has run out takes from a folder.
_NO_GLOB = frozenset({_BY_SUFFIX})


class Listing(NamedTuple):
    root: Path
    files: list[str]  # Relative to the root, with forward slashes.
    unlisted: dict[str, str]  # Those of `files` that are folders which could not be read, and why.
    linked: dict[str, str]  # Those reached through a link to a folder, and where they really are.
    indirect: set[str]  # Those, and the ones that are links themselves.
    homes: dict[str, str]  # The folder in which the search for each file's Vue version can start.

    def without(self, paths: Container[str]) -> "Listing":
        real = [self.linked.get(name) or str(self.root / name) for name in self.files]
        files = [name for name, path in zip(self.files, real, strict=True) if path not in paths]
        return self._replace(files=files)

    def part(self, start: int, stop: int) -> "Listing":
        files = self.files[start:stop]
        unlisted, linked, homes = [
            {name: notes[name] for name in files if name in notes}
            for notes in (self.unlisted, self.linked, self.homes)
        ]
        return Listing(self.root, files, unlisted, linked, self.indirect.intersection(files), homes)


class Wanted(NamedTuple):
    """What a walk takes from a folder that no glob narrows."""

    suffixes: tuple[str, ...] = (".vue",)
    but: Container[str] = ()  # Paths to pass over.


class Others(NamedTuple):
    """Files that a walk takes from such a folder only if they pass a test."""

    suffixes: tuple[str, ...] = ()
    test: Callable[[str, Path, bool], bool] = lambda path, root, is_link: False


def find_files(paths: Paths, listed: Listed | None = None, others: Others | None = None) -> Listing:
    given = path_list(paths)
    starts = [_split(os.path.expanduser(path)) for path in given]
    root = Path(os.path.commonpath([at if at.is_dir() else at.parent for at, _ in starts]))
    walk = _Walk(root, Wanted(), listed or Listed(), others)
    for path, (start, patterns) in zip(given, starts, strict=True):
        if not start.is_dir():
            walk.add(str(start), os.path.realpath(start))
        elif not walk.search(start, patterns):
            raise _nothing_in(path, is_glob=_BY_SUFFIX not in patterns)
    return walk.listing()


def files_under(
    folders: list[Path], wanted: Wanted, listed: Listed, max_folders: int
) -> list[Listing] | None:
    """The files in these sorted folders, or None if that takes too many folders."""
    listings: list[Listing] = []
    entered: set[str] = set()
    for folder in folders:
        if str(folder) not in entered:
            walk = _Walk(folder, wanted, listed)
            walk.search(folder, _NO_GLOB, max_folders - len(entered))
            entered |= walk.entered
            if len(entered) >= max_folders:
                return None
            listings.append(walk.listing())
    return listings


def path_list(paths: Paths) -> list[str | os.PathLike[str]]:
    is_many = isinstance(paths, Iterable) and not isinstance(paths, str | bytes | os.PathLike)
    given: list[Any] = list(cast(Iterable[Any], paths)) if is_many else [paths]
    for path in given:
        if not isinstance(path, str | os.PathLike):
            kind = type(path).__name__
            raise TypeError(f"scan takes a path, a glob or a list of them, not {kind}.")
    if not given or "" in given:  # As from a shell variable that is not set.
        raise ValueError('There is nothing to scan: no path is given. This folder is ".".')
    return given


def _nothing_in(path: object, *, is_glob: bool) -> Exception:
    left_out = "outside node_modules and what .gitignore names"
    if is_glob:
        return FileNotFoundError(f"No file matches {path}, {left_out}.")
    return NoTemplateError(
        f"There are no .vue files in {path}, nor scripts or pages with templates, {left_out}. "
        "To read those or other files, name them or give a glob."
    )


def _split(written: str) -> tuple[Path, frozenset[_Pattern]]:
    """The part that exists, and the glob after it. So `pages/[id].vue` is a file if it can be."""
    path = Path(written)
    start = next((at for at in [path, *path.parents] if os.path.lexists(at)), Path())
    rest = "/".join(path.parts[len(start.parts) :])
    if (rest and ("<" in rest or not _WILDCARD.search(rest))) or not start.exists():
        raise FileNotFoundError(no_such_path(path))
    if rest and written.endswith(("/", os.sep)):  # As in a shell, `packages/*/` is folders only.
        rest += "/**"
    if start.is_dir():
        return start.resolve(), frozenset(Path(glob).parts for glob in expand_braces(rest))
    if rest:
        raise NotADirectoryError(f"No file matches {path}: {start} is not a folder.")
    return start.parent.resolve() / start.name, frozenset()


def _after(
    patterns: frozenset[_Pattern], name: str, suffixes: tuple[str, ...], *, is_folder: bool
) -> frozenset[_Pattern]:
    """What is left of each pattern that takes this name."""
    if patterns == _NO_GLOB:
        return _NO_GLOB if is_folder or name.lower().endswith(suffixes) else frozenset()
    left: set[_Pattern] = set()
    for pattern in patterns:
        if pattern in (_BY_SUFFIX, ("**",)):
            left |= _after(_NO_GLOB, name, suffixes, is_folder=is_folder)
        elif pattern[0] == "**":
            left |= _after(frozenset({pattern[1:]}), name, suffixes, is_folder=is_folder)
            if is_folder:
                left.add(pattern)
        elif name == pattern[0] or name_test(pattern[0])(name):
            left.add(pattern[1:])
    return frozenset(left)


@final
class _Folder:
    def __init__(
        self, path: str, real: str, home: str, patterns: frozenset[_Pattern], ignores: Ignores
    ) -> None:
        self.path = path
        self.real = real  # With no links in it.
        self.home = home  # See `Listing`.
        self.patterns = patterns
        self.ignores = ignores


class _Walk:
    def __init__(
        self, root: Path, wanted: Wanted, listed: Listed, others: Others | None = None
    ) -> None:
        self._top = root
        self._others = others or Others()
        self._wanted = wanted
        self._listed = listed
        self.entered: set[str] = set()
        self._root = os.path.join(root, "")
        self.files: dict[str, str] = {}  # By real path, so that a link adds nothing twice.
        self.unlisted: dict[str, str] = {}
        self.linked: dict[str, str] = {}
        self._indirect: set[str] = set()
        self._homes: dict[str, str] = {}
        self._matches = 0

    def listing(self) -> Listing:
        files = sorted(self.files.values())
        return Listing(self._top, files, self.unlisted, self.linked, self._indirect, self._homes)

    def add(self, path: str, real: str) -> str:
        return self._add(self._name(path), path, real)

    def _add(self, name: str, path: str, real: str) -> str:
        """Of several ways to one file, the one without links names it."""
        self._matches += 1
        if real == path:
            self.files[real] = name
            return name
        self._indirect.add(name)
        return self.files.setdefault(real, name)

    def _name(self, path: str) -> str:
        return path.removeprefix(self._root).replace(os.sep, "/") or "."

    def search(
        self, start: Path, patterns: frozenset[_Pattern], max_folders: int = sys.maxsize
    ) -> bool:
        before = self._matches
        pending = deque(
            [_Folder(str(start), str(start), str(start), patterns, ignores_above(start))]
        )
        seen = set()
        while pending and len(self.entered) < max_folders:
            folder = pending.pop()
            if (folder.real, folder.patterns) not in seen:
                seen.add((folder.real, folder.patterns))
                self.entered.add(folder.path)
                self._enter(folder, pending)
        return self._matches > before

    def _enter(self, folder: _Folder, pending: deque[_Folder]) -> None:
        try:
            contents = self._listed.contents(folder.path, folder.ignores)
        except OSError as error:
            reason = f"It is a folder that cannot be read: {error.strerror}."
            self.unlisted[self.add(folder.path, folder.real)] = reason
            return
        real_prefix = folder.real.removesuffix(os.sep) + os.sep
        home = folder.home if contents.entries.keys().isdisjoint(PACKAGE_MARKS) else folder.real
        certain, passed_over = self._wanted
        suffixes = certain + self._others.suffixes
        for name, entry in contents.entries.items():
            path = entry.path
            if path in passed_over:
                continue
            is_link = entry.is_symlink()
            is_folder = os.path.isdir(entry) if is_link else entry.is_dir()
            left = _after(folder.patterns, name, suffixes, is_folder=is_folder)
            if not left:
                continue
            inner = contents.ignores
            if contents.leaves_out(path, name, is_folder=is_folder):
                spelled_out = frozenset(p for p in folder.patterns if _names(p, name))
                left = _after(spelled_out, name, suffixes, is_folder=is_folder)
                inner = inner.lifted()
                left -= {p for p in spelled_out if p[0] == "**"}
            real = os.path.realpath(entry) if is_link else real_prefix + name
            if is_folder and left:
                below = _Folder(path, real, real if is_link else home, left, inner)
                if not is_link:
                    pending.append(below)
                elif not Path(folder.real).is_relative_to(real):  # Else it is a loop.
                    pending.appendleft(below)
            elif _BY_SUFFIX in left and (
                name.lower().endswith(certain)
                or _BY_SUFFIX in _after(folder.patterns, name, certain, is_folder=False)
                or self._others.test(real_prefix + name, self._top, is_link)
            ):
                own_name = self._name(path)
                self._homes[own_name] = home
                self._add(own_name, path, real)
                if folder.real != folder.path:
                    self.linked[own_name] = real_prefix + name


def _names(pattern: _Pattern, name: str) -> bool:
    """Whether the glob points straight at this name, as `*/node_modules/x/*.vue` does."""
    return next((part for part in pattern if part != "**"), None) == name
