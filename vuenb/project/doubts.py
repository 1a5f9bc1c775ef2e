"""The files that an unresolved tag or import could mean. None of them may be called unused."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from vuenb.project.component_names import file_name, letters, name_endings
from vuenb.project.inferred_aliases import without_ending
from vuenb.project.paths import upward
from vuenb.project.resolver import Project, Resolution
from vuenb.project.specifiers import bare

_OPEN = ("unresolved", "missing file", "dynamic", "file name")
# These load no component, or only those that the rules of their framework find.
_KNOWN_VIRTUAL = re.compile(
    r"virtual:(?:pwa-|uno|windi|svg-icons|icons/|vue-(?:devtools|inspector)|nuxt:|meta-layouts"
    r"|generated-(?:pages|layouts)|uni-(?:pages|layouts)|.*\.(?:s?css|json|svg)$)"
)
_FINDS_COMPONENTS = re.compile(r"\.vue\b|readdir|[gG]lob(?!al)")


class Doubts:
    def __init__(self, project: Project) -> None:
        self._project = project
        self.files: set[str] = set(project.frameworks.in_doubt())
        self._open_tags: dict[str, set[str]] = defaultdict(set)  # Their letters, by package.
        self._is_foreign: dict[tuple[str, str], bool] = {}
        self._asked: set[tuple[str, str]] = set()

    def add_tag(self, file: str, tag: str, resolution: Resolution) -> None:
        """`<ShopCartRow>` could be `CartRow.vue` under a prefix, or `row/index.vue`."""
        if resolution.resolved_by in _OPEN:
            self._add_namesakes(file, name_endings(tag))
            self._open_tags[self._project.folders.package_of(file).folder].add(letters(tag))
        elif resolution.resolved_by == "prefix":
            self._add_namesakes(file, [letters(tag)])

    def add_import(self, file: str, specifier: str, name: str | None) -> None:
        """One that leads to no file. `name` is what it takes from the module, if not all."""
        package = self._project.folders.package_of(file)
        if (package.folder, specifier) not in self._is_foreign:
            self._is_foreign[package.folder, specifier] = self._names_a_dependency(file, specifier)
        if self._is_foreign[package.folder, specifier]:
            return
        if specifier.startswith("virtual:") and self._may_load_any(file, specifier, name):
            self.files.update(p for p in self._files_beside(file) if p.lower().endswith(".vue"))
        specifier = bare(specifier)
        last = letters(posixpath.basename(without_ending(specifier)))
        is_one_word = re.fullmatch(r"\w[\w.-]*", specifier)  # An undeclared package.
        if posixpath.splitext(without_ending(specifier))[1] in ("", ".vue") and not is_one_word:
            self._add_namesakes(file, [last])
            if name is None:  # As for `import * as all from "#components"`.
                self._add_namesakes(file, [f"{last}/"])
        if name and name[0].isupper() and not is_one_word:
            self._add_namesakes(file, name_endings(name))

    def _may_load_any(self, file: str, virtual: str, name: str | None) -> bool:
        """Not if the import names its component, or the project makes the module from no files."""
        asked = (self._project.folders.package_of(file).folder, virtual)
        if _KNOWN_VIRTUAL.match(virtual) or asked in self._asked or (name or "")[:1].isupper():
            return False
        self._asked.add(asked)
        written = re.compile(rf"""(?:[=:]|case)\s*["'`]{re.escape(virtual)}["'`]""")
        texts = map(self._project.modules.text, self._files_beside(file))
        makers = [text for text in texts if virtual in text and written.search(text)]
        return not makers or any(map(_FINDS_COMPONENTS.search, makers))

    def _files_beside(self, file: str) -> list[str]:
        return self._project.locator.workspaces.files_beside(file)

    def _names_a_dependency(self, file: str, specifier: str) -> bool:
        locator, package = self._project.locator, self._project.folders.package_of(file)
        if locator.inferred.is_package(package, bare(specifier)):
            return not locator.workspaces.places(file, bare(specifier))
        return specifier.startswith("node:")

    def is_named_by_a_tag(self, component: str) -> bool:
        """By its `name` option. That takes a parse, so ask only of what seems dead."""
        folder = self._project.folders.package_of(component).folder
        open_tags = [self._open_tags[f] for f in self._related[folder] if f in self._open_tags]
        if not open_tags:
            return False
        follower = self._project.follower
        name = letters(follower.name_of(follower.export(component, "default")) or "")
        return any(name in tags for tags in open_tags)

    def _add_namesakes(self, user: str, names: Iterable[str]) -> None:
        folder = self._project.folders.package_of(user).folder
        for name in names:
            if (folder, name) not in self._asked and (by_package := self._by_name.get(name)):
                namesakes = {p for f in self._related[folder] for p in by_package.get(f, ())}
                self.files |= namesakes - {user}
                if user not in namesakes:
                    self._asked.add((folder, name))

    @cached_property
    def _related(self) -> dict[str, set[str]]:
        """By folder. Packages that are neither nested nor linked are other projects."""
        workspaces, found = self._project.locator.workspaces, defaultdict(set)
        for folder, paths in workspaces.files.items():
            needed = workspaces.with_dependencies(self._project.folders.package_of(paths[0]))
            outer = (above for above in upward(folder) if above in workspaces.files)
            for other in [*(package.folder for package in needed), *outer]:
                found[folder].add(other)
                found[other].add(folder)
        return found

    @cached_property
    def _by_name(self) -> dict[str, dict[str, list[str]]]:
        """Then by package. A folder's name ends in a slash, and has the files beneath it."""
        found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        folders = self._project.folders
        for path in self._project.modules:
            names = {letters(file_name(path)), letters(posixpath.basename(without_ending(path)))}
            names.add(letters(posixpath.basename(path).partition(".")[0]))  # `Map.ios.vue`
            names.update(f"{letters(n)}/" for n in folders.inside_package(path).split("/")[:-1])
            for name in names:
                found[name][folders.package_of(path).folder].append(path)
        return found
