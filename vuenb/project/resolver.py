"""Which file or package each tag means, and which files refer to which."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from vuenb.project.component_names import file_names, spellings
from vuenb.project.definitions import Follower, Found
from vuenb.project.folders import Folders, Package, strings_in
from vuenb.project.frameworks import Frameworks, Provided
from vuenb.project.global_components import registered_in
from vuenb.project.specifiers import Locator
from vuenb.scripts.values import Items, Loaded, Matching, Member, Module, Name
from vuenb.syntax.javascript import hyphenate

_TEST = re.compile(r"/(__tests__|__mocks__|tests?|\.storybook)/|\.(spec|test|stories)\.\w+$")
# Frameworks that load files by where they are.
_NUXT_ENTRIES = r"(app/|src/|layers/[^/]+/)?(pages/|layouts/|(app|error)\.vue$)"
_CONVENTIONS = {
    "nuxt": _NUXT_ENTRIES,
    "nuxt3": _NUXT_ENTRIES,
    "nuxt-edge": _NUXT_ENTRIES,
    "unplugin-vue-router": "src/pages/",
    "vite-plugin-pages": "src/pages/",
    "vite-plugin-vue-layouts": "src/layouts/",
}


class Resolution(NamedTuple):
    target: str | None
    package: str | None
    resolved_by: str


class Link(NamedTuple):
    file: str
    target: str
    how: str
    offset: int


class Project:
    """Paths are absolute, with forward slashes."""

    def __init__(self, folders: Folders, modules: Mapping[str, Module]) -> None:
        self._folders = folders
        self._modules = modules
        self._frameworks = Frameworks(folders, modules)
        self._locator = Locator(folders, modules, self._frameworks)
        self._follower = Follower(modules, self._locator)
        self._locals: dict[str, dict[str, Found]] = {}
        self._globals: dict[str, dict[str, Found]] = {}

    def resolve(self, file: str, tag: str) -> Resolution:
        """In Vue's order, and only then by name."""
        package, component = self._folders.package_of(file), hyphenate(tag)
        found = self._local(file, tag)
        if found is not None and (resolution := self._defined(found, "import")):
            return resolution._replace(resolved_by="inline") if found.file == file else resolution
        if found is None:
            if provided := self._frameworks.auto_imported(file, tag):
                return self._provided(provided)
            if self._follower.name_of(self._follower.export(file, "default")) in spellings(tag):
                return self._in_file(file, "self")
            found = _registered(self._globals_of(package), tag)
            if found is not None and (resolution := self._defined(found, "global")):
                return resolution
        library = self._frameworks.library(file, tag)
        if library and library.how != "prefix":
            return self._provided(library)
        is_own_name = component == file_names(file)[0] and self._follower.module(file).has_setup
        if found is None and is_own_name:
            return self._in_file(file, "self")
        for name in (component, component.removeprefix("lazy-")):
            namesakes = self._by_name.get((package.folder, name), [])
            if len(namesakes) == 1:
                return self._in_file(namesakes[0], "file name")
        if library:
            return self._provided(library)
        return Resolution(None, None, "unresolved")

    def links(self) -> Iterator[Link]:
        """Every reference but those of tags. A named import also links to what it ends at."""
        follower = self._follower
        for path, module in self._modules.items():
            for value, how, offset in module.references:
                loaded = value.owner if isinstance(value, Member) else value
                if isinstance(loaded, Matching):
                    targets: list[str | None] = [*self._locator.matches(path, loaded)]
                else:
                    whole = follower.follow(path, loaded)
                    ends = [follower.follow(path, value)]
                    if value is loaded and how == "import":
                        ends = list(follower.fields(whole).values())
                    targets = [whole.file, *(end.file for end in ends)]
                yield from (Link(path, t, how, offset) for t in dict.fromkeys(targets) if t)
            for tag, offset in module.named_components:
                if target := self.resolve(path, tag).target:
                    yield Link(path, target, "name", offset)
        yield from self._entry_links()
        yield from (Link(*entry, "entry", 0) for entry in self._frameworks.entries())
        for file, tag, offset in self._frameworks.document_tags():
            if target := self.resolve(file, tag).target:
                yield Link(file, target, "tag", offset)

    def _provided(self, provided: Provided) -> Resolution:
        if provided.files:
            return self._in_file(provided.files[0], provided.how)
        return Resolution(None, provided.package, provided.how)

    def _entry_links(self) -> Iterator[Link]:
        """What a package.json publishes, or has a framework load."""
        entries: dict[str, re.Pattern[str]] = {}
        for path in self._modules:
            package = self._folders.package_of(path)
            if package.folder not in entries:
                entries[package.folder] = _entry_pattern(package)
            inside = path[len(package.folder) + 1 :]
            if path.endswith(".vue") and entries[package.folder].match(inside):
                yield Link(f"{package.folder}/package.json", path, "entry", 0)

    def _in_file(self, file: str, how: str) -> Resolution:
        return Resolution(file, self._folders.package_of(file).name, how)

    def _defined(self, found: Found, how: str) -> Resolution | None:
        if found.file is not None:
            return self._in_file(found.file, "inferred alias" if found.guessed else how)
        if found.package is not None:
            return Resolution(None, found.package, how)
        # An unknown alias may be a build's virtual module, but a relative path is simply wrong.
        is_relative = isinstance(found.value, Loaded) and found.value.specifier.startswith(".")
        return Resolution(None, None, "missing file") if is_relative else None

    def _local(self, file: str, tag: str) -> Found | None:
        follower, module = self._follower, self._follower.module(file)
        if module.has_setup:
            head, *keys = tag.split(".")
            names = [name for name in spellings(head) if name in module.bindings]
            # Of `const card = ref()` and `import Card`, <card> is the import.
            if bound := [follower.follow(file, Name(name)) for name in names]:
                found = min(bound, key=lambda found: found.file == file)
                for key in keys:
                    found = follower.member(found, key)
                return follower.component(found)
        if file not in self._locals:
            late = {tag: follower.follow(file, v) for tag, v in module.late_components.items()}
            self._locals[file] = self._components_of(follower.export(file, "default")) | late
        registered = _registered(self._locals[file], tag)
        return registered and follower.component(registered)

    def _components_of(self, options: Found) -> dict[str, Found]:
        """Its `components`, over those of its mixins and of what it extends."""
        follower = self._follower
        components: dict[str, Found] = {}
        pending, seen = [options], set()
        while pending:
            options = pending.pop()
            if options.value in seen:
                continue
            seen.add(options.value)
            fields = follower.fields(options)
            if "components" in fields:
                components = follower.fields(fields["components"]) | components
            if "extends" in fields:
                pending.append(fields["extends"])
            if "mixins" in fields and isinstance(fields["mixins"].value, Items):
                pending += [mixin for _, mixin in follower.each(fields["mixins"])]
        return components

    def _globals_of(self, package: Package) -> dict[str, Found]:
        """Its own, over those of the packages in this checkout that it depends on."""
        if package.folder not in self._globals:
            registered: dict[str, Found] = {}
            for owner in [*sorted(package.dependencies), package.folder]:
                registered |= self._registrations.get(owner, {})
            self._globals[package.folder] = registered
        return self._globals[package.folder]

    @cached_property
    def _registrations(self) -> dict[str, dict[str, Found]]:
        """By package: under its folder, and under its name."""
        found: dict[str, dict[str, Found]] = defaultdict(dict)
        for path in self._modules:
            package = self._folders.package_of(path)
            if _TEST.search(path[len(package.folder) :]):
                continue
            for name, component in registered_in(self._follower, path):
                registered = found[package.name or package.folder] = found[package.folder]
                # A bundle beside the source registers the same names again, from itself.
                if name and (name not in registered or component.file != path):
                    registered[name] = component
        return found

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], list[str]]:
        found = defaultdict(list)
        for path in self._modules:
            if path.endswith(".vue"):
                folder = self._folders.package_of(path).folder
                for name in set(file_names(path)):
                    found[folder, name].append(path)
        # Auto-import looks in `components`, so a page of the same name is no rival.
        return {
            key: [path for path in paths if "/components/" in path[len(key[0]) :]] or paths
            for key, paths in found.items()
        }


def _registered(components: dict[str, Found], tag: str) -> Found | None:
    return next((components[name] for name in spellings(tag) if name in components), None)


def _entry_pattern(package: Package) -> re.Pattern[str]:
    published = strings_in([package.manifest.get(key) for key in ("main", "module", "exports")])
    # `"./*": "./*"` opens the whole package, and says nothing of any one file.
    paths = [path.removeprefix("./") for path in published if path != "./*"]
    patterns = [re.escape(path).replace(r"\*", ".*", 1) + "$" for path in paths]
    patterns += [where for name, where in _CONVENTIONS.items() if name in package.dependencies]
    return re.compile("|".join(patterns) or "(?!)")
