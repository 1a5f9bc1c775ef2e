"""The releases of Vue in the lock files of npm, Yarn, pnpm and Bun.

They run to many megabytes, so each is searched for Vue's few entries, where its format allows.
"""

import json
import os
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from vuenb.sources.manifests import manifest_in, remembered, text_at
from vuenb.sources.releases import Release, releases_in


class Entry(NamedTuple):
    """`key` tells whose Vue it is: a folder, a package's name or a range, by the kind of file."""

    key: str | None
    release: Release


class Asker(NamedTuple):
    """The package whose Vue is wanted."""

    folder: str
    name: str
    written: str  # Its dependency on `vue`, as it is in package.json.


_LONGEST_ENTRY = 4096
_RELEASE = re.compile(rb"(?<![\d.])\d{1,9}\.\d{1,9}\.\d{1,9}")
_NPM_KEY = re.compile(rb'vue"\s*:\s*\{')
_JSON_VERSION = re.compile(rb'"version"\s*:\s*"([^"]*)')
_YARN_KEY = re.compile(rb'\n("?vue@[^\n]*):\r?\n')
_YARN_VERSION = re.compile(rb'^ +version:? +"?(\S+)', re.MULTILINE)
_PNPM_PACKAGE = re.compile(rb"\n  '?/?vue[@/](\d[^\n]*)")
_PNPM_IMPORTER = re.compile(rb"\n(?:  (?! )([^\n]+):\r?$|(?=[a-z]))", re.MULTILINE)
_PNPM_DEPENDENCY = re.compile(
    rb"ependencies:\r?\n(?:(?![^\n]*ependencies:) [^\n]*\n)*?"
    rb" +vue:(?:\s+specifier:[^\n]*\s+version:)? ([^\n]+)"
)
_BUN_KEY = re.compile(rb'vue"\s*:\s*\[\s*"([^"]*)')
_BUN_TARBALL = re.compile(rb"/vue/-/vue-(\d[\w.-]*?)\.tgz")


def locked_releases(folder: str, asker: Asker) -> Iterator[Release]:
    """From the lock files in that folder: the asker's own Vue, then the others, newest first."""
    manager = (text_at(manifest_in(folder), "packageManager") or "").partition("@")[0]
    for kind in sorted(_KINDS, key=lambda kind: kind.manager != manager):
        if entries := remembered(kind.entries, f"{folder}/{kind.file}"):
            path = os.path.relpath(asker.folder, folder).replace(os.sep, "/")
            for key in kind.own_keys(asker, path):
                yield from (entry.release for entry in entries if entry.key == key)
            yield from sorted({entry.release for entry in entries}, reverse=True)


def _entry(key: bytes | None, version: bytes) -> list[Entry]:
    found = _RELEASE.search(version)
    name = None if key is None else key.decode(errors="replace")
    return [Entry(name, releases_in(found[0].decode())[0])] if found else []


def _json_key_before(data: bytes, at: int) -> bytes:
    return data[max(at - _LONGEST_ENTRY, 0) : at].rpartition(b'"')[2]


def _npm(data: bytes) -> list[Entry]:
    """Keys are the paths of the folders that hold a `node_modules`."""
    entries: list[Entry] = []
    for key in _NPM_KEY.finditer(data):
        before = _json_key_before(data, key.start())
        version = _JSON_VERSION.search(data[key.end() : key.end() + _LONGEST_ENTRY].split(b"}")[0])
        if version and before.endswith(b"node_modules/"):
            entries += _entry(before.removesuffix(b"node_modules/"), version[1])
        elif version and not before and not entries:
            return _nested_npm(data)
    return entries


def _nested_npm(data: bytes) -> list[Entry]:
    """The first format nests names as the folders are. A member's version is `file:PATH`."""
    try:
        pending: list[tuple[bytes | None, Any]] = [(b"", json.loads(data))]
    except (ValueError, RecursionError):
        return []
    entries: list[Entry] = []
    while pending:
        key, package = pending.pop()
        needs = package.get("dependencies") if isinstance(package, dict) else None
        for name, needed in needs.items() if isinstance(needs, dict) else ():
            version = (text_at(needed, "version") or "").encode(errors="replace")
            entries += _entry(key, version) if name == "vue" else []
            is_member = version.startswith(b"file:")
            pending.append((version.removeprefix(b"file:") + b"/" if is_member else None, needed))
    return entries


def _npm_keys(asker: Asker, path: str) -> list[str]:
    """Node looks in each folder above."""
    parts = [f"{part}/" for part in path.split("/") if part != "."]
    return ["".join(parts[:count]) for count in range(len(parts), -1, -1)]


def _yarn(data: bytes) -> list[Entry]:
    """A key lists the ranges that one release serves."""
    entries: list[Entry] = []
    for key in _YARN_KEY.finditer(b"\n" + data.removeprefix(b"\xef\xbb\xbf")):
        if version := _YARN_VERSION.search(key.string, key.end(), key.end() + _LONGEST_ENTRY):
            for descriptor in key[1].split(b", "):
                entries += _entry(descriptor.strip(b'"'), version[1])
    return entries


def _yarn_keys(asker: Asker, path: str) -> list[str]:
    return [f"vue@{asker.written}", f"vue@npm:{asker.written}"]


def _pnpm(data: bytes) -> list[Entry]:
    """Each folder's dependencies come first, under `importers` if there may be several."""
    entries = [entry for found in _PNPM_PACKAGE.findall(data) for entry in _entry(None, found)]
    start = data.rfind(b"\n---") + 1  # An earlier document locks pnpm itself.
    head = data[start : end if (end := data.find(b"\npackages:", start)) >= 0 else None]
    _, has_importers, importers = head.partition(b"importers:")
    parts = _PNPM_IMPORTER.split(importers)[1:] if has_importers else [b".", head]
    for folder, block in zip(parts[::2], parts[1::2], strict=True):
        if folder and b" vue:" in block and (found := _PNPM_DEPENDENCY.search(block)):
            entries += _entry(folder.strip(b"'\""), found[1])
    return entries


def _bun(data: bytes) -> list[Entry]:
    """A key is `vue`, or `NAME/vue` for the copy that only that package has."""
    entries: list[Entry] = []
    for key in _BUN_KEY.finditer(data):
        owner = _json_key_before(data, key.start())
        is_scope = owner.startswith(b"@") and owner.count(b"/") == 1
        if not owner or (key[1].startswith(b"vue@") and not is_scope):
            entries += _entry(owner, key[1])
    return entries


def _binary_bun(data: bytes) -> list[Entry]:
    """Its numbers are packed, but it spells out where each tarball came from."""
    return [entry for found in _BUN_TARBALL.findall(data) for entry in _entry(None, found)]


class _Kind(NamedTuple):
    manager: str
    file: str
    entries: Callable[[bytes], list[Entry]]
    own_keys: Callable[[Asker, str], list[str]]  # Given the asker's path from the lock file.


_KINDS = [
    _Kind("pnpm", "pnpm-lock.yaml", _pnpm, lambda asker, path: [path, "."]),
    _Kind("bun", "bun.lock", _bun, lambda asker, path: [f"{asker.name}/", ""]),
    _Kind("bun", "bun.lockb", _binary_bun, lambda asker, path: []),
    _Kind("yarn", "yarn.lock", _yarn, _yarn_keys),
    _Kind("npm", "npm-shrinkwrap.json", _npm, _npm_keys),
    _Kind("npm", "package-lock.json", _npm, _npm_keys),
]
