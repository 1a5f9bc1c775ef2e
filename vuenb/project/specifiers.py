"""From an import's specifier to a file or a package, as bundlers and TypeScript find it."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import compress, islice
from typing import NamedTuple

from vuenb.project.folders import Folders, Package, joined, strings_in, table_at
from vuenb.project.frameworks import Frameworks
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES
from vuenb.scripts.values import Loaded, Matching, Member, Module
from vuenb.user_patterns import may_match

_SUFFIXES = (*SCRIPT_SUFFIXES, ".vue")
_ENDINGS = ("", *_SUFFIXES, *(f"/index{suffix}" for suffix in _SUFFIXES))
_PACKAGE = re.compile(r"(@[a-z0-9][\w.-]*/)?[a-z0-9][a-z0-9_.-]*(?=/|$)")
_SOURCE_FOLDERS = {"@": ("src", "app", "."), "~": ("src", "app", "."), "@@": (".",), "~~": (".",)}
_MOST_VOTES = 200

Paths = Mapping[str, list[str]]  # As in a tsconfig: a pattern with one `*`, and its places.


class Location(NamedTuple):
    """A file of the project, or another package, or neither."""

    file: str | None = None
    package: str | None = None
    guessed: bool = False  # No config defines the alias.


class Locator:
    def __init__(
        self, folders: Folders, modules: Mapping[str, Module], frameworks: Frameworks | None = None
    ) -> None:
        self.frameworks = frameworks or Frameworks(folders, modules)
        self._folders = folders
        self._modules = modules
        self._located: dict[tuple[str, str], Location] = {}
        self._matched: dict[tuple[str, Matching], list[str]] = {}
        self._config_paths: dict[str, Paths] = {}
        self._inferred: dict[tuple[str, str], str | None] = {}
        self._beneath: dict[str, list[str]] = defaultdict(list)
        self._workspace: dict[str, dict[str, Package]] = defaultdict(dict)
        self._bundler_paths: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for path, module in modules.items():
            package = folders.package_of(path)
            if package.name:
                self._workspace[package.name][package.folder] = package
            for alias, place in module.aliases.items():
                places = [joined(base, place) for base in (posixpath.dirname(path), package.folder)]
                paths, alias = self._bundler_paths[package.folder], alias.rstrip("$/")
                paths[alias], paths[f"{alias}/*"] = places, [f"{place}/*" for place in places]
            folder = path
            while folder != (folder := posixpath.dirname(folder)):
                self._beneath[folder].append(path)

    def locate(self, importer: str, specifier: str) -> Location:
        key = posixpath.dirname(importer), specifier
        if key not in self._located:
            # Without webpack's `loader!` and Vite's `?query`.
            self._located[key] = self._locate(importer, specifier.split("!")[-1].split("?")[0])
        return self._located[key]

    def matches(self, importer: str, matching: Matching) -> list[str]:
        places = self._places(importer, matching.folder)
        folder = next((place for place in places if place in self._beneath), None)
        folder = folder or self._guessed_place(importer, matching.folder) or ""
        if (folder, matching) not in self._matched:
            paths = self._beneath.get(folder, [])
            paths = [path for path in paths if matching.deep or "/" not in path[len(folder) + 1 :]]
            found = may_match(matching.regex, [f"./{path[len(folder) + 1 :]}" for path in paths])
            self._matched[folder, matching] = list(compress(paths, found))
        return self._matched[folder, matching]

    def file_at(self, place: str) -> str | None:
        places = [place + ending for ending in _ENDINGS]
        if place.endswith(("js", "jsx")):  # TypeScript is imported by the name of its output.
            places.append(re.sub(r"js(x?)$", r"ts\1", place))
        return next((p for p in places if p in self._modules or self._folders.is_file(p)), None)

    def _locate(self, importer: str, specifier: str) -> Location:
        file = next(filter(None, map(self.file_at, self._places(importer, specifier))), None)
        if file is not None:
            _, installed, inside = file.rpartition("/node_modules/")
            if installed and file not in self._modules and (name := _PACKAGE.match(inside)):
                return Location(package=name[0])
            return Location(file)
        place = self._guessed_place(importer, specifier)
        if place is not None and (file := self.file_at(place)):
            return Location(file, guessed=True)
        name = None if place else _PACKAGE.match(specifier)
        return Location(package=name[0] if name else None)

    def _places(self, importer: str, specifier: str) -> Iterator[str]:
        folder, package = posixpath.dirname(importer), self._folders.package_of(importer)
        head, _, rest = specifier.partition("/")
        if head in (".", ".."):
            yield joined(folder, specifier)
            return
        if config := self._folders.nearest(folder, "tsconfig.json", "jsconfig.json"):
            if config not in self._config_paths:
                self._config_paths[config] = self._paths_of(config)
            yield from _mapped(self._config_paths[config], specifier)
        yield from _mapped(self._bundler_paths.get(package.folder, {}), specifier)
        yield from _mapped(self.frameworks.aliases(importer), specifier)
        yield from _mapped(_subpaths(package, "imports"), specifier)
        for source in _SOURCE_FOLDERS.get(head, ()) if head else (".",):
            yield joined(package.folder, source, rest)
        name = _PACKAGE.match(specifier)
        if name is not None and (namesakes := self._workspace.get(name[0])):
            nearest = namesakes.get(package.folder) or max(
                namesakes.values(), key=lambda p: len(posixpath.commonpath([p.folder, folder]))
            )
            yield from _entries(nearest, f".{specifier[name.end() :]}")

    def _paths_of(self, config: str) -> Paths:
        """With what it extends, and what the configs that it refers to define."""
        found: dict[str, list[str]] = {}
        references = strings_in(self._folders.json(config).get("references"))
        for start in [config, *(self._config_at(config, path) for path in references)]:
            base, paths, paths_base = None, {}, ""
            for file in reversed(self._extended(start)):
                options = table_at(self._folders.json(file), "compilerOptions")
                if "baseUrl" in options:
                    base = joined(posixpath.dirname(file), str(options["baseUrl"]))
                if "paths" in options:
                    paths, paths_base = table_at(options, "paths"), posixpath.dirname(file)
            for pattern, places in paths.items():
                found.setdefault(
                    pattern, [joined(base or paths_base, place) for place in strings_in(places)]
                )
            if base is not None:
                found.setdefault("*", []).append(f"{base}/*")
        return found

    def _extended(self, config: str) -> list[str]:
        """A config, then those that it extends, strongest first."""
        chain = [config]
        for file in chain:
            for path in reversed(strings_in(self._folders.json(file).get("extends"))):
                if (extended := self._config_at(file, path)) not in chain:
                    chain.append(extended)
        return chain

    def _config_at(self, config: str, path: str) -> str:
        folder, names = posixpath.dirname(config), [path, f"{path}.json", f"{path}/tsconfig.json"]
        beside = next(filter(self._folders.is_file, (joined(folder, n) for n in names)), None)
        return beside or self._folders.nearest(folder, *(f"node_modules/{n}" for n in names)) or ""

    def _guessed_place(self, importer: str, specifier: str) -> str | None:
        """An alias that no config defines stands for the folder in which most of its uses exist."""
        package = self._folders.package_of(importer)
        alias, _, rest = specifier.partition("/")
        if not self._may_be_aliased(package, specifier):
            return None
        if (package.folder, alias) not in self._inferred:
            rests = sorted(self._aliased.get((package.folder, alias), ()))[:_MOST_VOTES]
            votes = Counter(root for path in rests for root in self._roots(package, path))
            (root, most), (_, second) = [*votes.most_common(2), ("", 0), ("", 0)][:2]
            clear = most > second and most * 3 > len(rests)
            self._inferred[package.folder, alias] = root if clear else None
        inferred = self._inferred[package.folder, alias]
        return inferred and joined(inferred, rest)

    def _may_be_aliased(self, package: Package, specifier: str) -> bool:
        name = _PACKAGE.match(specifier)
        if name is None:
            return not specifier.startswith(".")
        known = name[0] in package.dependencies or name[0] in self._workspace
        return not known and self._folders.installed(package.folder, name[0]) is None

    def _roots(self, package: Package, path: str) -> set[str]:
        stem = _without_ending(path)
        namesakes = self._by_stem.get((package.folder, posixpath.basename(stem)), ())
        ending = f"/{stem}"
        return {
            n.removesuffix(ending) for n in islice(namesakes, _MOST_VOTES) if n.endswith(ending)
        }

    @cached_property
    def _by_stem(self) -> dict[tuple[str, str], list[str]]:
        found = defaultdict(list)
        for path in self._modules:
            stem = _without_ending(path)
            found[self._folders.package_of(path).folder, posixpath.basename(stem)].append(stem)
        return found

    @cached_property
    def _aliased(self) -> dict[tuple[str, str], set[str]]:
        """For each package and first segment, the rest of the specifiers that start with it."""
        found = defaultdict(set)
        for path, module in self._modules.items():
            package = self._folders.package_of(path)
            for reference in module.references:
                value = reference.value
                value = value.owner if isinstance(value, Member) else value
                if isinstance(value, Loaded) and self._may_be_aliased(package, value.specifier):
                    alias, _, rest = value.specifier.partition("/")
                    if rest and posixpath.splitext(rest)[1] in ("", *_SUFFIXES):
                        found[package.folder, alias].add(rest)
        return found


def _without_ending(path: str) -> str:
    stem, suffix = posixpath.splitext(path)
    return (stem if suffix in _SUFFIXES else path).removesuffix("/index")


def _mapped(paths: Paths, specifier: str) -> Iterable[str]:
    """An exact pattern comes first, then the longest prefix."""
    yield from paths.get(specifier, ())
    for pattern in sorted(paths, key=lambda pattern: -pattern.find("*")):
        before, star, after = pattern.partition("*")
        if star and specifier.startswith(before) and specifier.endswith(after):
            middle = specifier[len(before) : len(specifier) - len(after)]
            yield from (joined(place.replace("*", middle)) for place in paths[pattern])


def _subpaths(package: Package, key: str) -> Paths:
    return {
        pattern: [joined(package.folder, place) for place in strings_in(places)]
        for pattern, places in table_at(package.manifest, key).items()
    }


def _entries(package: Package, subpath: str) -> Iterator[str]:
    """Where an import of a package in the same checkout leads. Its source comes before a build."""
    if subpath != ".":
        yield from _mapped(_subpaths(package, "exports"), subpath)
        yield from (joined(package.folder, source, subpath) for source in (".", "src"))
        return
    manifest = package.manifest
    exported = table_at(manifest, "exports").get(".", manifest.get("exports"))
    declared = strings_in(
        [manifest.get("source"), exported, *map(manifest.get, ("module", "main"))]
    )
    built = [p for p in declared if re.match(r"(\./)?(dist|lib|es|build)/|.*\.d\.ts$", p)]
    for place in [*(p for p in declared if p not in built), "src/index", "index", *built]:
        yield joined(package.folder, place)
