"""Which file or package each tag means, in the order in which Vue looks."""

from typing import NamedTuple

from vuenb.project.component_names import own_name, spellings
from vuenb.project.definitions import Follower, Found
from vuenb.project.folders import Folders, Package
from vuenb.project.frameworks import Provided
from vuenb.project.global_components import Globals, globals_in
from vuenb.project.globs import Globs
from vuenb.project.local_components import (
    Components,
    option_components,
    plain_import,
    registered,
    setup_binding,
)
from vuenb.project.modules import Modules
from vuenb.project.roles import support_role
from vuenb.project.specifiers import Locator
from vuenb.scripts.custom_elements import CustomElements
from vuenb.scripts.suffixes import DOCUMENT_SUFFIXES
from vuenb.scripts.values import Loaded
from vuenb.syntax.javascript import hyphenate
from vuenb.syntax.source_map import Span

_UNSURE = ("file name", "prefix", "unresolved")


class Resolution(NamedTuple):
    target: str | None
    package: str | None
    resolved_by: str
    others: tuple[str, ...] = ()  # Files that it also uses, such as the server's half of a pair.


_UNRESOLVED = Resolution(None, None, "unresolved")


class Project:
    """Paths are absolute, with forward slashes. It reads only what its answers depend on."""

    def __init__(self, folders: Folders, modules: Modules) -> None:
        self.folders = folders
        self.modules = modules
        self.locator = Locator(folders, modules)
        self.frameworks = self.locator.frameworks
        self.globs = Globs(folders, modules, self.locator)
        self.follower = Follower(modules, self.locator, self.globs)
        self._resolved: dict[tuple[str, str, Span | None], Resolution] = {}
        self._locals: dict[tuple[str, Span | None], list[Components]] = {}
        self._globals: dict[str, Globals] = {}
        self._custom_elements: dict[str, list[CustomElements]] = {}

    def resolve(self, file: str, tag: str, options: Span | None = None) -> Resolution:
        """`options` is where the tag's component is written, unless that is the file's default."""
        if (file, tag, options) not in self._resolved:
            found = self._in_the_file(file, tag, options) or self._in_the_app(file, tag)
            if found.resolved_by in _UNSURE and self._is_declared_element(file, tag):
                found = found._replace(resolved_by="custom element")
            self._resolved[file, tag, options] = found
        return self._resolved[file, tag, options]

    def is_custom_element(self, file: str, tag: str) -> bool:
        is_declared = self._is_declared_element(file, tag)
        return is_declared and self.resolve(file, tag).resolved_by == "custom element"

    def role_of(self, file: str) -> str | None:
        return support_role(self.folders.inside_package(file))

    def _in_the_file(self, file: str, tag: str, options: Span | None) -> Resolution | None:
        if options is None and not self.modules.may_define(file, spellings(tag.partition(".")[0])):
            return None
        follower = self.follower
        found = (
            plain_import(follower, self.modules, file, tag) or setup_binding(follower, file, tag)
            if options is None
            else None
        )
        if found is None:
            own, *inherited = self._components_of(file, options)
            name = follower.name_of(self._component(file, options))
            itself = Found(file)
            named = {name: itself} if name else {}
            if self._is_vue_3(file):  # Its own name, in any spelling, comes first.
                found = registered([named], tag) or registered([own, *inherited], tag)
            else:  # Its own name is one more of its `components`, and mixins come after all those.
                found = registered([own | named], tag) or registered(inherited, tag)
            if found is None:
                return None
            if found is itself:
                return self._in_file(file, "self")
            found = follower.component(found)
        if found.file == file and (written := follower.text(found)):
            # `resolveComponent("Knob")` names a component, and `createIcon("mdi:home")` makes one.
            looked_up = self._in_the_app(file, written)
            if looked_up.resolved_by != "unresolved":
                return looked_up
        if found.file == file:
            return self._in_file(file, "self" if found.is_whole_file else "inline")
        if found.is_computed:
            return Resolution(None, None, "dynamic")
        return self._defined(found, "import") or self._from_a_library(file, tag)

    def _in_the_app(self, file: str, tag: str) -> Resolution:
        if provided := self.frameworks.auto_imported(file, tag):
            return self._provided(provided)
        packages = self.locator.workspaces.with_dependencies(self.folders.package_of(file))
        around = list(map(self._globals_of, packages))
        mixed_in = [layer for each in around for layer in each.mixed_in]
        found = registered(mixed_in, tag) or registered([each.named for each in around], tag)
        if found and (resolution := self._defined(self.follower.component(found), "global")):
            return resolution
        library = self._from_a_library(file, tag)
        if library.resolved_by not in _UNSURE:
            return library
        if self._may_be_itself(file, tag) and not self._has_namesake(file, tag, around):
            return self._in_file(file, "self")
        for each in around:
            if len(namesakes := set(each.by_file_name.get(hyphenate(tag), ()))) == 1:
                return self._in_file(namesakes.pop(), "file name")
        return library

    def _may_be_itself(self, file: str, tag: str) -> bool:
        """The last thing that Vue tries is the name of the file."""
        is_named = file in self.modules and own_name(file) in spellings(tag)
        return is_named and (self._is_vue_3(file) or self.modules.outline(file).has_setup)

    def _has_namesake(self, file: str, tag: str, around: list[Globals]) -> bool:
        return any(set(each.by_file_name.get(hyphenate(tag), ())) - {file} for each in around)

    def _from_a_library(self, file: str, tag: str) -> Resolution:
        provided = self.frameworks.library(file, tag)
        return self._provided(provided) if provided else _UNRESOLVED

    def _is_vue_3(self, file: str) -> bool:
        return self.modules.describe(file).version == "3"

    def _provided(self, provided: Provided) -> Resolution:
        if not provided.files:
            return Resolution(None, provided.package, provided.how)
        return self._in_file(provided.files[0], provided.how)._replace(others=provided.files[1:])

    def _in_file(self, file: str, how: str) -> Resolution:
        return Resolution(file, self.folders.package_of(file).name, how)

    def _defined(self, found: Found, how: str) -> Resolution | None:
        if found.file is not None:
            return self._in_file(found.file, "inferred alias" if found.guessed else how)
        if found.package is not None:
            return Resolution(None, found.package, how)
        # An unknown alias may be a build's virtual module, but a relative path is simply wrong.
        is_relative = isinstance(found.value, Loaded) and found.value.specifier.startswith(".")
        return Resolution(None, None, "missing file") if is_relative else None

    def _component(self, file: str, options: Span | None) -> Found:
        if options is None:
            return self.follower.export(file, "default")
        return self.follower.follow(file, self.modules.value_at(file, options))

    def _components_of(self, file: str, options: Span | None) -> list[Components]:
        if (file, options) not in self._locals:
            follower = self.follower
            own, *inherited = option_components(follower, self._component(file, options))
            late = follower.module(file).late_components
            added = {tag: follower.follow(file, value) for tag, value in late.items()}
            self._locals[file, options] = [own | added, *inherited]
        return self._locals[file, options]

    def _globals_of(self, package: Package) -> Globals:
        """What a test or a story registers does not count."""
        if package.folder not in self._globals:
            paths = [path for path in self._scripts_of(package) if not self.role_of(path)]
            self._globals[package.folder] = globals_in(self.follower, self.modules, paths)
        return self._globals[package.folder]

    def _is_declared_element(self, file: str, tag: str) -> bool:
        package, modules = self.folders.package_of(file), self.modules
        if package.folder not in self._custom_elements:
            paths = (p for p in self._scripts_of(package) if modules.signs(p).declares_elements)
            self._custom_elements[package.folder] = [modules[p].custom_elements for p in paths]
        return any(tag in declared for declared in self._custom_elements[package.folder])

    def _scripts_of(self, package: Package) -> list[str]:
        paths = self.locator.workspaces.files.get(package.folder, [])
        return [path for path in paths if not path.endswith(DOCUMENT_SUFFIXES)]
