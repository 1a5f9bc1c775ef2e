"""Which Vue a file is written for, from the project around it."""

import os
from functools import cache
from typing import NamedTuple

from vuenb.sources.implied_versions import implied_range
from vuenb.sources.lock_files import Asker, locked_releases
from vuenb.sources.manifests import dependencies, is_file, manifest_in, text_at, upwards
from vuenb.sources.protocols import range_of
from vuenb.sources.releases import ANY, Release, allows, releases_in, version_of, vue_versions
from vuenb.sources.workspaces import override
from vuenb.syntax.dialects import DEFAULT_VERSION


class Found(NamedTuple):
    version: str
    origin: str  # option, installed, lock file, package.json or default


class _Declared(NamedTuple):
    asker: Asker
    wanted: str  # A range of Vue's releases.


class Versions:
    """Looks in each folder once. Make a new one for each job, since projects change."""

    def __init__(self) -> None:
        self._found: dict[str, Found] = {}
        self._declared = cache(_declared)
        self._installed = cache(_installed)

    def of(self, folder: str) -> Found:
        passed = []
        while folder not in self._found:
            parent = os.path.dirname(folder)
            if is_file(f"{folder}/package.json") or self._installed(folder):
                self._found[folder] = self._of_package(folder)
            elif parent == folder:
                self._found[folder] = Found(DEFAULT_VERSION, "default")
            else:
                passed.append(folder)
                folder = parent
        self._found |= dict.fromkeys(passed, self._found[folder])
        return self._found[folder]

    def _of_package(self, package: str) -> Found:
        """The nearest install or lock file wins, but the nearest range can rule out outer ones."""
        declared = None
        for folder in upwards(package):
            if release := self._installed(folder):
                return Found(version_of(release), "installed")
            if declared := self._declared(folder):
                break
        asker, wanted = declared or _Declared(Asker(package, "", ""), ANY)
        versions = vue_versions(wanted)
        for folder in upwards(asker.folder):
            if (release := self._installed(folder)) and allows(wanted, release):
                return Found(version_of(release), "installed")
            for release in locked_releases(folder, asker) if len(versions) > 1 else ():
                if allows(wanted, release):
                    return Found(version_of(release), "lock file")
        return (
            Found(versions[-1], "package.json") if declared else Found(DEFAULT_VERSION, "default")
        )


def _installed(folder: str) -> Release | None:
    release = text_at(manifest_in(f"{folder}/node_modules/vue"), "version")
    return next(iter(releases_in(release or "")), None)


def _declared(folder: str) -> _Declared | None:
    manifest = manifest_in(folder)
    packages = dependencies(manifest)
    written = packages.get("vue")
    wanted = None if written is None else range_of("vue", written, folder)
    wanted = wanted or implied_range(packages, folder)
    if written is None and wanted is None:
        return None
    if forced := override(folder, "vue"):
        wanted = range_of("vue", forced, folder) or wanted
    asker = Asker(folder, text_at(manifest, "name") or "", forced or written or "")
    return _Declared(asker, wanted or ANY)
