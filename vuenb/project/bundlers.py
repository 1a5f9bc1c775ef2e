"""What the configs of Vite, webpack and their kin say about the imports of a file."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from vuenb.project.folders import Folders, Package
from vuenb.project.paths import inside, joined, parent, upward
from vuenb.project.workspaces import Workspaces
from vuenb.scripts.bundler_config import BUNDLER_CONFIG
from vuenb.scripts.module import Alias, BundlerConfig, Module
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES
from vuenb.user_patterns import replaced

_VITE_EXTENSIONS = (".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx", ".json")
_VUE_CLI_EXTENSIONS = (".tsx", ".ts", ".mjs", ".js", ".jsx", ".vue", ".json")
_ALL_EXTENSIONS = (*SCRIPT_SUFFIXES, ".vue", ".d.ts")


class _Config(NamedTuple):
    path: str
    bases: tuple[str, ...]  # What its places may be relative to.
    settings: BundlerConfig


class Bundler(NamedTuple):
    """The configs that may apply to a file, likeliest first."""

    configs: list[_Config]
    is_vite: bool
    endings: tuple[str, ...]  # To try after a path, in order.

    def aliased(self, specifier: str) -> Iterator[str]:
        """Absolute places, or other specifiers. In each config, the first alias that fits wins."""
        for config in self.configs:
            for alias in config.settings.aliases:
                if places := _replaced(alias, specifier):
                    for place in places:
                        if alias.is_specifier:
                            yield place
                        yield from (joined(base, place) for base in config.bases)
                    break

    def module_folders(self) -> list[str]:
        return [
            joined(base, folder)
            for config in self.configs
            for folder in config.settings.module_folders
            if "node_modules" not in folder
            for base in config.bases
        ]

    def roots(self, importer: str) -> list[str]:
        """What a path that starts with `/` is relative to."""
        return [
            root
            for config in self.configs
            for place in [*config.settings.roots, ""]
            if inside(root := joined(config.bases[0], place), importer)
        ]


class Bundlers:
    def __init__(
        self, folders: Folders, workspaces: Workspaces, modules: Mapping[str, Module]
    ) -> None:
        self._folders = folders
        self._workspaces = workspaces
        self._modules = modules
        self._configs: dict[str, list[_Config]] = {}
        self._by_folder: dict[str, Bundler] = {}

    def of(self, importer: str) -> Bundler:
        """Its own package's, where a config above the file comes before one beside it."""
        folder = parent(importer)
        if folder not in self._by_folder:
            package = self._folders.package_of(importer)
            configs = sorted(self._of_package(package), key=lambda c: _distance(c, importer))
            self._by_folder[folder] = _bundler(configs, package)
        return self._by_folder[folder]

    def around(self, importer: str) -> Bundler:
        """Those of the packages that hold its own, which may build it as a part of themselves."""
        package = self._folders.package_of(importer)
        outer = [f for f in upward(package.folder) if f in self._workspaces.files][1:]
        packages = (self._folders.package_of(joined(f, "package.json")) for f in outer)
        return _bundler([c for each in packages for c in self._of_package(each)], package)

    def _of_package(self, package: Package) -> list[_Config]:
        if package.folder not in self._configs:
            self._configs[package.folder] = [
                _Config(path, (parent(path), package.folder), self._modules[path].bundler_config)
                for path in self._workspaces.files.get(package.folder, ())
                if BUNDLER_CONFIG.match(path, path.rfind("/") + 1)
            ]
        return self._configs[package.folder]


def _distance(config: _Config, importer: str) -> tuple[bool, bool, int]:
    way = inside(parent(config.path), importer)
    return "vitest" in posixpath.basename(config.path), way is None, len(way or "")


def _bundler(configs: list[_Config], package: Package) -> Bundler:
    names = {posixpath.basename(config.path).partition(".")[0] for config in configs}
    is_vite = "vite" in names and not names & {"webpack", "vue"}
    usual = _VITE_EXTENSIONS if is_vite else ()
    if "@vue/cli-service" in package.dependencies:
        usual = _VUE_CLI_EXTENSIONS
    given = next(filter(None, (config.settings.extensions for config in configs)), usual)
    endings = [""]
    # What the bundler would not find comes last, since a plugin may make it do so.
    for extensions in ([e for e in given if re.fullmatch(r"\.[\w.]+", e)], _ALL_EXTENSIONS):
        endings += [*extensions, *(f"/index{extension}" for extension in extensions)]
    return Bundler(configs, is_vite, tuple(dict.fromkeys(endings)))


def _replaced(alias: Alias, specifier: str) -> list[str]:
    if alias.is_regex:
        return [new for place in alias.places if (new := replaced(alias.find, place, specifier))]
    if alias.find.endswith("$") and len(alias.find) > 1:  # webpack's mark for an exact match.
        return list(alias.places) if specifier == alias.find[:-1] else []
    name = alias.find.removesuffix("/")
    if name and (specifier == name or specifier.startswith(f"{name}/")):
        return [place.removesuffix("/") + specifier[len(name) :] for place in alias.places]
    return []
