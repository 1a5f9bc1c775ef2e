"""What a project's folders and JSON files say, each read once. Paths are absolute, with `/`."""

import json
import os
import posixpath
import re
from contextlib import suppress
from typing import Any, NamedTuple

from vuenb.errors import Error
from vuenb.project.paths import inside, joined, parent, upward
from vuenb.project.script_text import script_decoded
from vuenb.sources import manifests
from vuenb.sources.text import read_bytes

# What TypeScript allows beyond JSON. A string is matched so that nothing in it is taken for these.
_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*")|//.*|/\*(?s:.*?)(?:\*/|\Z)')
_LAST_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*")|,(?=\s*[]}])')


class Package(NamedTuple):
    folder: str
    name: str | None  # None for the stand-in of files that have no package.json above them.
    manifest: dict[str, Any]
    dependencies: frozenset[str]


class _Listing(NamedTuple):
    files: frozenset[str] = frozenset()
    folders: frozenset[str] = frozenset()


def table_at(data: Any, *keys: str) -> dict[str, Any]:
    """The JSON object under these keys; empty if anything else is there."""
    found = manifests.at(data, *keys)
    return found if isinstance(found, dict) else {}


def strings_in(data: Any) -> list[str]:
    """Every string value in some JSON, in order."""
    found, pending = [], [data]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            found.append(item)
        elif isinstance(item, dict | list):
            pending += reversed(item.values() if isinstance(item, dict) else item)
    return found


def _parsed(text: str) -> dict[str, Any]:
    """A tsconfig may have comments and trailing commas, or nothing at all."""
    try:
        return table_at(json.loads(text))
    except json.JSONDecodeError:
        plain = _LAST_COMMA.sub(r"\1", _COMMENT.sub(r"\1", text))
        return table_at(json.loads(plain.strip() or "{}"))


class Folders:
    def __init__(self, root: str) -> None:
        self.problems: dict[str, str] = {}  # Why a JSON file could not be read.
        self._listings: dict[str, _Listing] = {}
        self._json: dict[str, dict[str, Any]] = {}
        self._nearest: dict[tuple[str, tuple[str, ...]], str | None] = {}
        self._package_at: dict[str, Package] = {}
        self._packages: dict[str | None, Package] = {None: Package(root, None, {}, frozenset())}

    def is_file(self, path: str) -> bool:
        folder, _, name = path.rpartition("/")
        return name in self._listing(folder).files

    def folders_in(self, folder: str) -> frozenset[str]:
        return self._listing(folder.removesuffix("/")).folders

    def _listing(self, folder: str) -> _Listing:
        if folder not in self._listings:
            self._listings[folder] = _Listing()
            # Without the slash, `C:` would be the current folder on that drive.
            with suppress(OSError, ValueError), os.scandir(f"{folder}/") as entries:
                is_folder = {entry.name: entry.is_dir() for entry in entries}
                folders = frozenset(name for name in is_folder if is_folder[name])
                self._listings[folder] = _Listing(frozenset(is_folder) - folders, folders)
        return self._listings[folder]

    def json(self, path: str) -> dict[str, Any]:
        """Empty if there is no such file. One that cannot be read is also among the `problems`."""
        if path not in self._json:
            self._json[path] = {}
            try:
                if self.is_file(path):
                    self._json[path] = _parsed(script_decoded(read_bytes(path)))
            except Error as error:
                self.problems[path] = str(error)
            except OSError as error:
                self.problems[path] = f"It cannot be read: {error.strerror}."
            except (ValueError, RecursionError):
                self.problems[path] = "It is not valid JSON."
        return self._json[path]

    def json_files(self) -> list[str]:
        """Those that were asked for so far."""
        return list(self._json)

    def nearest(self, folder: str, *names: str) -> str | None:
        """The first of these files in the folder, or else in the nearest one above it."""
        found, passed = None, []
        for at in upward(folder):
            if (at, names) in self._nearest:
                found = self._nearest[at, names]
                break
            passed.append((at, names))
            if found := next(filter(self.is_file, (joined(at, name) for name in names)), None):
                break
        self._nearest.update(dict.fromkeys(passed, found))
        return found

    def package_of(self, file: str) -> Package:
        folder = file.rpartition("/")[0]
        if folder not in self._package_at:
            self._package_at[folder] = self._package(self.nearest(parent(file), "package.json"))
        return self._package_at[folder]

    def inside_package(self, file: str) -> str:
        return inside(self.package_of(file).folder, file) or posixpath.basename(file)

    def _package(self, path: str | None) -> Package:
        if path is not None and path not in self._packages:
            folder, manifest = parent(path), self.json(path)
            name = str(manifest.get("name") or posixpath.basename(folder))
            sections = (table_at(manifest, key) for key in manifests.DEPENDENCIES)
            needs = frozenset(name for section in sections for name in section)
            self._packages[path] = Package(folder, name, manifest, needs)
        return self._packages[path]

    def installed(self, folder: str, name: str) -> str | None:
        """The package.json of a dependency, as Node would find it from this folder."""
        holders = (at for at in upward(folder) if "node_modules" in self.folders_in(at))
        places = (joined(at, "node_modules", name, "package.json") for at in holders)
        return next(filter(self.is_file, places), None)
