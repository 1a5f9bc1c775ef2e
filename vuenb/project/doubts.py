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
from vuenb.project.roles import Doubt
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
        self.files = project.frameworks.in_doubt()
        # By package, then by their letters.
        self._open_tags: dict[str, dict[str, Doubt]] = defaultdict(dict)
        self._is_foreign: dict[tuple[str, str], bool] = {}
        self._asked: set[tuple[str, str]] = set()

    def add(self, files: Iterable[str], doubt: Doubt) -> None:
        """A doubt that singles a file out says more than a sweeping one."""
        for file in files:
            if file not in self.files or self.files[file].is_sweeping > doubt.is_sweeping:
                self.files[file] = doubt

    def add_tag(self, file: str, tag: str, resolution: Resolution) -> None:
        """`<ShopCartRow>` could be `CartRow.vue` under a prefix, or `row/index.vue`."""
        if resolution.resolved_by in _OPEN:
            self._add_namesakes(file, name_endings(tag), f"<{tag}>")
            folder = self._project.folders.package_of(file).folder
            self._open_tags[folder].setdefault(letters(tag), _may_mean(file, f"<{tag}>"))
        elif resolution.resolved_by == "prefix":
            self._add_namesakes(file, [letters(tag)], f"<{tag}>")

    def add_import(self, file: str, specifier: str, name: str | None) -> None:
        """One that leads to no file. `name` is what it takes from the module, if not all."""
        package = self._project.folders.package_of(file)
        if (package.folder, specifier) not in self._is_foreign:
            self._is_foreign[package.folder, specifier] = self._names_a_dependency(file, specifier)
        if self._is_foreign[package.folder, specifier]:
            return
        if specifier.startswith("virtual:") and self._may_load_any(file, specifier, name):
            self.add(
                (path for path in self._files_beside(file) if path.lower().endswith(".vue")),
                Doubt(file, f"imports {specifier}, which may load any file", is_sweeping=True),
            )
        specifier = bare(specifier)
        written = f"an import from {specifier}"
        last = letters(posixpath.basename(without_ending(specifier)))
        is_one_word = re.fullmatch(r"\w[\w.-]*", specifier)  # An undeclared package.
        if posixpath.splitext(without_ending(specifier))[1] in ("", ".vue") and not is_one_word:
            self._add_namesakes(file, [last], written)
            if name is None:  # As for `import * as all from "#components"`.
                self._add_folders(file, specifier)
        if name and name[0].isupper() and not is_one_word:
            self._add_namesakes(file, name_endings(name), written)

    def _add_folders(self, file: str, specifier: str) -> None:
        """Those whose path ends as the specifier does after its alias. Each may get an index."""
        folder = self._project.folders.package_of(file).folder
        first, *rest = map(letters, without_ending(specifier).split("/"))
        names = [name for name in rest if name] or [first]
        ending = f"/{'/'.join(names)}/"
        if (folder, ending) not in self._asked:
            self._asked.add((folder, ending))
            by_package = self._by_name.get(f"{names[-1]}/", {})
            paths = (path for near in self._related[folder] for path in by_package.get(near, ()))
            self.add(
                (p for p in paths if ending in "/".join(map(letters, p.split("/")))),
                Doubt(file, f"imports {specifier}, which may be its folder", is_sweeping=True),
            )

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
        is_own = self._project.frameworks.is_own_module(file, specifier)
        return is_own or specifier.startswith("node:")

    def tag_naming(self, component: str) -> Doubt | None:
        """By its `name` option. That takes a parse, so ask only of what seems dead."""
        folder = self._project.folders.package_of(component).folder
        open_tags = [self._open_tags[f] for f in self._related[folder] if f in self._open_tags]
        if not open_tags:
            return None
        follower = self._project.follower
        name = letters(follower.name_of(follower.export(component, "default")) or "")
        return min((tags[name] for tags in open_tags if name in tags), default=None)

    def _add_namesakes(self, user: str, names: Iterable[str], written: str) -> None:
        folder = self._project.folders.package_of(user).folder
        for name in names:
            if (folder, name) not in self._asked and (by_package := self._by_name.get(name)):
                namesakes = {p for f in self._related[folder] for p in by_package.get(f, ())}
                self.add(namesakes - {user}, _may_mean(user, written))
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


def _may_mean(user: str, written: str) -> Doubt:
    return Doubt(user, f"has {written}, which may mean it")
