"""The packages of a checkout, and which of them an import or a dependency means."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from vuenb.project.folders import Folders, Package, table_at
from vuenb.project.package_exports import exported_places
from vuenb.project.paths import joined, parent, upward
from vuenb.sources.manifests import DEPENDENCIES
from vuenb.sources.workspace_settings import is_workspace_root

PACKAGE_NAME = re.compile(r"(@[a-z0-9][\w.-]*/)?[a-z0-9][\w.-]*(?=/|$)")

_BY_PATH = re.compile(r"(?:file|link|portal):(.+)|workspace:(\..*)")
_RENAMED = re.compile(r"workspace:(.+)@")


class Workspaces:
    def __init__(self, folders: Folders, paths: Collection[str]) -> None:
        self._folders = folders
        self._paths = paths
        self._linked: dict[tuple[str, str], Package | None] = {}
        self._reached: dict[str, list[Package]] = {}
        self._is_root: dict[str, bool] = {}

    @cached_property
    def files(self) -> dict[str, list[str]]:
        """The project's files, by the folder of their package."""
        found = defaultdict(list)
        for path in self._paths:
            found[self._folders.package_of(path).folder].append(path)
        return dict(found)

    def files_beside(self, file: str) -> list[str]:
        """All the files of this file's package."""
        return self.files.get(self._folders.package_of(file).folder, [])

    def places(self, importer: str, specifier: str) -> list[str]:
        """Where a specifier leads, if it names a package of the checkout."""
        name = PACKAGE_NAME.match(specifier)
        linked = name and self.linked(self._folders.package_of(importer), name[0])
        return exported_places(linked, f".{specifier[name.end() :]}") if name and linked else []

    def linked(self, user: Package, name: str) -> Package | None:
        if (user.folder, name) not in self._linked:
            self._linked[user.folder, name] = self._find(user, name)
        return self._linked[user.folder, name]

    def with_dependencies(self, package: Package) -> list[Package]:
        """The package, then those of the checkout that it needs, nearest first."""
        if package.folder not in self._reached:
            found = self._reached[package.folder] = [package]
            seen = {package.folder}
            for user in found:
                for name in sorted(user.dependencies):
                    if (linked := self.linked(user, name)) and linked.folder not in seen:
                        seen.add(linked.folder)
                        found.append(linked)
        return self._reached[package.folder]

    def _find(self, user: Package, name: str) -> Package | None:
        ranges = (table_at(user.manifest, key).get(name) for key in DEPENDENCIES)
        wanted = str(next(filter(None, ranges), ""))
        if path := _BY_PATH.match(wanted):
            manifest = joined(user.folder, path[1] or path[2], "package.json")
            return self._folders.package_of(manifest) if self._folders.is_file(manifest) else None
        renamed = _RENAMED.match(wanted)
        namesakes = self._by_name.get(renamed[1] if renamed else name, {})
        # A version comes from the registry, unless a workspace holds both packages.
        is_anywhere = wanted in ("", "*") or wanted.startswith("workspace:")
        for folder in upward(user.folder) if namesakes else ():
            if folder in namesakes and (is_anywhere or self._is_workspace(folder)):
                return namesakes[folder]
        return None

    def _is_workspace(self, folder: str) -> bool:
        if folder not in self._is_root:
            self._is_root[folder] = is_workspace_root(folder)
        return self._is_root[folder]

    @cached_property
    def _by_name(self) -> dict[str, dict[str, Package]]:
        """For each name and folder, the nearest package of that name in or beneath the folder."""
        found: dict[str, dict[str, Package]] = defaultdict(dict)
        for folder in sorted(self._package_folders(), key=len):
            package = self._folders.package_of(joined(folder, "package.json"))
            if isinstance(name := package.manifest.get("name"), str):
                for above in upward(folder):
                    found[name].setdefault(above, package)
        return found

    def _package_folders(self) -> set[str]:
        """With their neighbours, which may hold nothing but a config to extend."""
        holders = {parent(folder) for folder in self.files}
        shared = (h for h in holders if any(map(self._is_workspace, upward(h))))
        beside = (joined(h, name) for h in shared for name in self._folders.folders_in(h))
        return {*self.files, *(f for f in beside if self._folders.is_file(f"{f}/package.json"))}
