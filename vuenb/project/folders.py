"""What a project's folders and JSON files say, each read once. Paths are absolute, with `/`."""

import json
import os
import posixpath
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import json5

_DEPENDENCIES = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")


class Package(NamedTuple):
    folder: str
    name: str | None  # None for the stand-in of files that have no package.json above them.
    manifest: dict[str, Any]
    dependencies: frozenset[str]


def joined(*parts: str) -> str:
    return posixpath.normpath("/".join(parts).replace("//", "/"))


def table_at(data: Any, *keys: str) -> dict[str, Any]:
    """The JSON object under these keys; empty if anything else is there."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}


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


class Folders:
    def __init__(self, root: str) -> None:
        self._listings: dict[str, frozenset[str]] = {}
        self._json: dict[str, dict[str, Any]] = {}
        self._nearest: dict[tuple[str, tuple[str, ...]], str | None] = {}
        self._packages: dict[str | None, Package] = {None: Package(root, None, {}, frozenset())}

    def is_file(self, path: str) -> bool:
        folder, name = posixpath.split(path)
        if folder not in self._listings:
            self._listings[folder] = frozenset()
            with suppress(OSError, ValueError), os.scandir(folder) as entries:
                self._listings[folder] = frozenset(e.name for e in entries if not e.is_dir())
        return name in self._listings[folder]

    def json(self, path: str) -> dict[str, Any]:
        """A tsconfig may have comments and trailing commas. A broken file says nothing."""
        if path not in self._json:
            self._json[path] = {}
            with suppress(OSError, ValueError, RecursionError):
                text = Path(path).read_text("utf-8-sig") if self.is_file(path) else "{}"
                loads = json5.loads if "config" in posixpath.basename(path) else json.loads
                self._json[path] = table_at(loads(text))
        return self._json[path]

    def nearest(self, folder: str, *names: str) -> str | None:
        """The first of these files in the folder, or else in the nearest one above it."""
        if (folder, names) not in self._nearest:
            places = (joined(f.as_posix(), n) for f in _upward(Path(folder)) for n in names)
            self._nearest[folder, names] = next(filter(self.is_file, places), None)
        return self._nearest[folder, names]

    def package_of(self, file: str) -> Package:
        path = self.nearest(posixpath.dirname(file), "package.json")
        if path is not None and path not in self._packages:
            folder, manifest = posixpath.dirname(path), self.json(path)
            name = str(manifest.get("name") or posixpath.basename(folder))
            needs = frozenset(name for key in _DEPENDENCIES for name in table_at(manifest, key))
            self._packages[path] = Package(folder, name, manifest, needs)
        return self._packages[path]

    def installed(self, folder: str, name: str) -> str | None:
        """The package.json of a dependency, as Node would find it from this folder."""
        return self.nearest(folder, f"node_modules/{name}/package.json")


def _upward(folder: Path) -> list[Path]:
    return [folder, *folder.parents]
