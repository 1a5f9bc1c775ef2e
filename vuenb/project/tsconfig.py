"""Where a tsconfig.json or jsconfig.json sends an import, as TypeScript reads it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from vuenb.project.folders import Folders, strings_in, table_at
from vuenb.project.path_patterns import Paths, best_match, mapped
from vuenb.project.paths import inside, is_absolute, joined, parent
from vuenb.project.workspaces import Workspaces
from vuenb.user_patterns import glob_regex, may_match

_OWN_FOLDER = "${configDir}"
_MOST_CONFIGS = 64  # That one extends or refers to, which also ends a circle.


class _Setting(NamedTuple):
    value: Any
    folder: str  # Of the config that has it.


class _Config(NamedTuple):
    file: str
    paths: Paths
    base: str | None
    root_folders: list[str]
    included: list[str]  # Absolute files, folders and globs.


class Tsconfigs:
    def __init__(self, folders: Folders, workspaces: Workspaces) -> None:
        self._folders = folders
        self._workspaces = workspaces
        self._read: dict[str, list[_Config]] = {}
        self._chosen: dict[str, list[_Config]] = {}

    def places(self, importer: str, specifier: str) -> Iterator[str]:
        """Where a specifier that is not relative may lead."""
        for config in self._configs_of(importer):
            if places := mapped(config.paths, specifier):
                yield from places
            elif config.base is not None:
                yield joined(config.base, specifier)

    def names(self, importer: str) -> tuple[str, ...]:
        """Of those that apply to it."""
        return tuple(config.file for config in self._configs_of(importer))

    def has_alias(self, importer: str, specifier: str) -> bool:
        matches = (best_match(config.paths, specifier) for config in self._configs_of(importer))
        return any(match.pattern != "*" for match in matches if match)

    def merged_places(self, importer: str, place: str) -> Iterator[str]:
        """For a relative one, since `rootDirs` makes one folder of several."""
        for config in self._configs_of(importer):
            ways = [way for root in config.root_folders if (way := inside(root, place))]
            if ways:
                yield from (joined(root, min(ways, key=len)) for root in config.root_folders)

    def _configs_of(self, importer: str) -> list[_Config]:
        """The nearest one and those that it refers to. First comes one that includes the file."""
        folder = parent(importer)
        if folder not in self._chosen:
            nearest = self._folders.nearest(folder, "tsconfig.json", "jsconfig.json")
            if nearest is not None and nearest not in self._read:
                self._read[nearest] = list(map(self._config, self._with_references(nearest)))
            configs = self._read.get(nearest or "", [])
            configs = [each for each in configs if each.paths or each.base or each.root_folders]
            if len(configs) > 1:
                configs.sort(key=lambda config: not _includes(config, importer))
            self._chosen[folder] = configs
        return self._chosen[folder]

    def _with_references(self, config: str) -> list[str]:
        found = [config]
        for file in found:
            for path in strings_in(self._folders.json(file).get("references")):
                other = self._beside(file, path)
                if other and other not in found and len(found) < _MOST_CONFIGS:
                    found.append(other)
        return found

    def _config(self, file: str) -> _Config:
        settings = self._settings(file)

        def places(name: str, value: Any = None, base: str | None = None) -> list[str]:
            given, folder = settings.get(name, _Setting(None, ""))
            written = strings_in(given if value is None else value)
            return [_placed(each, base or folder, parent(file)) for each in written]

        base = next(iter(places("baseUrl")), None)
        patterns = table_at(settings["paths"].value) if "paths" in settings else {}
        is_listed = "include" in settings or "files" in settings
        return _Config(
            file,
            {pattern: places("paths", to or [], base) for pattern, to in patterns.items()},
            base,
            places("rootDirs"),
            places("include") + places("files") if is_listed else [parent(file)],
        )

    def _settings(self, config: str) -> dict[str, _Setting]:
        """Its own, over those of the last config that it extends, and so on."""
        settings: dict[str, _Setting] = {}
        pending, seen = [config], set[str]()
        while pending and len(seen) < _MOST_CONFIGS:
            if (file := pending.pop()) in seen:
                continue
            seen.add(file)
            data = self._folders.json(file)
            for name, value in (data | table_at(data, "compilerOptions")).items():
                settings.setdefault(name, _Setting(value, parent(file)))
            pending += filter(
                None, (self._extended(file, p) for p in strings_in(data.get("extends")))
            )
        return settings

    def _extended(self, config: str, path: str) -> str | None:
        if path.startswith("."):
            return self._beside(config, path)
        places = self._workspaces.places(config, path)
        names = [name for place in places for name in _spellings(place)]
        installed = (f"node_modules/{name}" for name in _spellings(path))
        linked = next(filter(self._folders.is_file, names), None)
        return linked or self._folders.nearest(parent(config), *installed)

    def _beside(self, config: str, path: str) -> str | None:
        return next(filter(self._folders.is_file, _spellings(joined(parent(config), path))), None)


def _spellings(path: str) -> list[str]:
    return [path, f"{path}.json", f"{path}/tsconfig.json"]


def _placed(written: str, folder: str, own_folder: str) -> str:
    written = written.replace("\\", "/")
    if written.startswith(_OWN_FOLDER):
        return joined(own_folder, written.removeprefix(_OWN_FOLDER))
    return joined(written) if is_absolute(written) else joined(folder, written)


def _includes(config: _Config, file: str) -> bool:
    for place in config.included:
        folder = parent(place.partition("*")[0] + "*") if "*" in place else place
        way = inside(folder, file)
        if place == file or (way and folder == place):
            return True
        if way and may_match(glob_regex(inside(folder, place) or ""), [way])[0]:
            return True
    return False
