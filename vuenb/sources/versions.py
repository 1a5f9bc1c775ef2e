"""Which Vue a file is written for, from the project around it."""

import os
from functools import cache
from typing import NamedTuple

from vuenb.sources.implied_versions import implied_range, settles_vue
from vuenb.sources.lock_files import Asker, locked_releases
from vuenb.sources.manifests import dependencies, is_file, manifest_in, text_at, upwards
from vuenb.sources.protocols import range_of
from vuenb.sources.releases import ANY, Release, allows, releases_in, version_of, vue_versions
from vuenb.sources.workspace_settings import override
from vuenb.syntax.dialects import DEFAULT_VERSION

PACKAGE_MARKS = ("package.json", "node_modules")  # A folder with neither has its parent's version.


class Found(NamedTuple):
    version: str
    origin: str  # option, installed, lock file, package.json or default


class _Declared(NamedTuple):
    asker: Asker
    wanted: str  # A range of Vue's releases.
    is_settled: bool  # It installs that Vue. If not, a package around it may narrow the range.


class Versions:
    """Looks in each folder once. Make a new one for each job, since projects change."""

    def __init__(self) -> None:
        self._found: dict[str, Found] = {}
        self._declared = cache(_declared)
        self._installed = cache(_installed)

    def of(self, folder: str) -> Found:
        if known := self._found.get(folder):
            return known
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
        asker = declared.asker if declared else Asker(package, "", "")
        wanted = self._narrowed(declared) if declared else ANY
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

    def _narrowed(self, declared: _Declared) -> str:
        around = filter(None, map(self._declared, upwards(declared.asker.folder)))
        settled = next((each for each in around if each.is_settled), declared)
        fits = vue_versions(settled.wanted)[-1] in vue_versions(declared.wanted)
        return settled.wanted if fits else declared.wanted


def _installed(folder: str) -> Release | None:
    release = text_at(manifest_in(f"{folder}/node_modules/vue"), "version")
    return next(iter(releases_in(release or "")), None)


def _declared(folder: str) -> _Declared | None:
    manifest = manifest_in(folder)
    packages = dependencies(manifest)
    written = packages.get("vue")
    wanted = None if written is None else range_of("vue", written, folder)
    if wanted is None or {"2.7", "3"} <= set(vue_versions(wanted)):
        wanted = implied_range(packages, folder) or wanted
    if written is None and wanted is None:
        return None
    if forced := override(folder, "vue"):
        wanted = range_of("vue", forced, folder) or wanted
    asker = Asker(folder, text_at(manifest, "name") or "", forced or written or "")
    return _Declared(asker, wanted or ANY, settles_vue(packages))
