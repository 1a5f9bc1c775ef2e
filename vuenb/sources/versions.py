"""Which Vue a file is written for, from the project around it."""

import json
import os
import re
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from vuenb.syntax.dialects import DEFAULT_VERSION, DIALECTS

_SECTIONS = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")
_VUE_2_TAGS = {"legacy": "2.6", "v2-latest": "2.7"}  # npm's dist-tags; the rest point at Vue 3.
_RELEASE = re.compile(r"(?<![\w.])v?(\d{1,9})(?:\.(\d{1,9}))?(?:\.(\d{1,9}))?")
# The first and last release of each line, which is all that a range needs to be held against.
_KNOWN = {(2, 0, 0), (2, 5, 0), (2, 5, 22), (2, 6, 0), (2, 7, 0), (3, 0, 0), (4, 0, 0)} | {
    tuple(map(int, dialect.release.split("."))) for dialect in DIALECTS.values()
}


class Found(NamedTuple):
    version: str
    origin: str  # option, installed, package.json or default


class Versions:
    """Looks in each folder once. Make a new one for each job, since projects change."""

    def __init__(self) -> None:
        self._installed: dict[str, str | None] = {}
        self._declared: dict[str, str | None] = {}
        self.of = cache(self._find)

    def _find(self, folder: str) -> Found:
        if version := _nearest(folder, _installed, self._installed):
            return Found(version, "installed")
        if version := _nearest(folder, _declared, self._declared):
            return Found(version, "package.json")
        return Found(DEFAULT_VERSION, "default")


def _nearest(
    folder: str, look: Callable[[str], str | None], seen: dict[str, str | None]
) -> str | None:
    passed = []
    while folder not in seen:
        found, parent = look(folder), os.path.dirname(folder)
        if found or parent == folder:
            seen[folder] = found
        else:
            passed.append(folder)
            folder = parent
    for below in passed:
        seen[below] = seen[folder]
    return seen[folder]


def _manifest(path: str) -> dict[str, Any]:
    """A package.json that npm could not read either says nothing."""
    if not (os.access(path, os.R_OK) and os.path.isfile(path)):  # The first is the quicker no.
        return {}
    try:
        manifest = json.loads(Path(path).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def _installed(folder: str) -> str | None:
    release = _manifest(f"{folder}/node_modules/vue/package.json").get("version")
    releases = _releases(release) if isinstance(release, str) else []
    return _line(releases[0]) if releases else None


def _declared(folder: str) -> str | None:
    manifest = _manifest(f"{folder}/package.json")
    for package in ("vue", "nuxt") if manifest else ():
        for section in _SECTIONS:
            names = manifest.get(section)
            wanted = names.get(package) if isinstance(names, dict) else None
            if isinstance(wanted, str):
                return _version_for(package, wanted.strip())
    return None


@lru_cache(maxsize=256)
def _version_for(package: str, wanted: str) -> str:
    if wanted.startswith("npm:"):  # An alias, such as npm:@vue/compat@^3.
        wanted = wanted[len("npm:@") :].partition("@")[2]
    newest = _newest(wanted.removeprefix("workspace:"))
    if package == "nuxt":
        return "2.7" if newest and newest[0] < 3 else "3"
    return _line(newest) if newest else _VUE_2_TAGS.get(wanted, "3")


def _newest(wanted: str) -> tuple[int, ...] | None:
    """The newest release that a range allows; None for a URL, a tag, `catalog:` and the like."""
    from nodesemver import satisfies, valid_range

    if not valid_range(wanted or "*", loose=False):
        return None
    named = _releases(wanted)
    for release in sorted(_KNOWN.union(named), reverse=True):
        if satisfies(".".join(map(str, release)), wanted):
            return release
    return max(named, default=None)  # It asks for a prerelease, or lies between two that it names.


def _releases(text: str) -> list[tuple[int, ...]]:
    return [tuple(int(part or 0) for part in parts) for parts in _RELEASE.findall(text)]


def _line(release: tuple[int, ...]) -> str:
    """Releases before 2.5 are read as 2.5, the nearest that vuenb knows."""
    if release >= (3,):
        return "3"
    return "2.7" if release >= (2, 7) else "2.6" if release >= (2, 6) else "2.5"
