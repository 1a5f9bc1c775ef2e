"""Follows a value through variables, imports and re-exports to where it is defined."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from vuenb.project.globs import Globs
from vuenb.project.specifiers import Locator
from vuenb.scripts.module import Module
from vuenb.scripts.values import (
    Called,
    Extended,
    Function,
    Items,
    Joined,
    Loaded,
    Matching,
    Member,
    Name,
    Record,
    Text,
    Value,
)

_LONGEST_CHAIN = 48  # Ends circles of imports, and stays well within Python's stack.
_LONGEST_TEXT = 256  # Only names matter, and sums of sums can double at each step.
_NOTHING = Module()
_Indirect = Name | Member | Loaded | Extended | Joined | Called


class Found(NamedTuple):
    """`file` defines it, or `package` does, or its import leads nowhere.

    `value` is what is known of it, in terms of the variables of the module `scope`.
    """

    file: str | None = None
    package: str | None = None
    value: Value = None
    scope: str = ""
    guessed: bool = False
    additions: Found | None = None  # Properties that it was given on the way.
    is_whole_file: bool = False  # It is the component of a `.vue` file.
    is_computed: bool = False  # A call gives it, and only running that would tell what it is.


class Follower:
    def __init__(self, modules: Mapping[str, Module], locator: Locator, globs: Globs) -> None:
        self._globs = globs
        self._modules = modules
        self._locator = locator
        self._exporters: dict[str, tuple[dict[str, str], list[str]]] = {}
        self._fields: dict[Record, dict[str, Found]] = {}
        self._followed: dict[tuple[str, Value], Found] = {}

    def module(self, path: str | None) -> Module:
        return self._modules.get(path or "", _NOTHING)

    def follow(self, scope: str, value: Value, depth: int = 0) -> Found:
        if not isinstance(value, _Indirect):
            return Found(scope, value=value, scope=scope)
        if (scope, value) not in self._followed:
            self._followed[scope, value] = Found(scope)  # What a circle comes back to.
            if depth < _LONGEST_CHAIN:
                self._followed[scope, value] = self._step(scope, value, depth + 1)
        return self._followed[scope, value]

    def _step(self, scope: str, value: _Indirect, depth: int) -> Found:
        if isinstance(value, Name):
            return self.follow(scope, self.module(scope).bindings.get(value.name), depth)
        if isinstance(value, Member):
            return self.member(self.follow(scope, value.owner, depth), value.key, depth)
        if isinstance(value, Called):
            return self._result(scope, value.callee, depth)
        if isinstance(value, Extended):
            base = self.follow(scope, value.base, depth)
            return base._replace(additions=self.follow(scope, value.additions))
        if isinstance(value, Joined):
            texts = [self.text(self.follow(scope, piece, depth)) for piece in value.pieces]
            whole = "".join(filter(None, texts))[:_LONGEST_TEXT]
            return Found(scope, value=None if None in texts else Text(whole), scope=scope)
        file, package, guessed = self._locator.locate(scope, value.specifier)
        return Found(file, package, value, scope, guessed)

    def _result(self, scope: str, callee: Value, depth: int) -> Found:
        function = self.follow(scope, callee, depth)
        if isinstance(callee, Name) and callee.name not in self.module(scope).bindings:
            home = self._auto_imported(scope, callee.name)
            function = self.export(home, callee.name, depth) if home else function
        if isinstance(function.value, Function):
            return self.follow(function.scope, function.value.returned, depth)
        if isinstance(function.value, Record | Items | Loaded | Matching) and function.file:
            return function  # The reducer took the function for what it returns.
        if function.file is None and function.package not in (None, "vue"):
            return Found(package=function.package)
        return Found(is_computed=True)

    def _auto_imported(self, scope: str, name: str) -> str | None:
        """The one script that exports a composable which is called without an import."""
        if not name.startswith("use"):
            return None
        paths = self._locator.workspaces.files_beside(scope)
        likely = (p for p in paths if "/composables/" in p or f"/{name}." in p)
        homes = [path for path in likely if name in self.module(path).exports]
        return homes[0] if len(homes) == 1 else None

    def member(self, owner: Found, key: str, depth: int = 0) -> Found:
        if owner.additions and key in self.fields(owner.additions, depth):
            return self.fields(owner.additions, depth)[key]
        if owner.file is None and isinstance(owner.value, Loaded):
            frameworks = self._locator.frameworks
            if provided := frameworks.virtual_export(owner.scope, owner.value.specifier, key):
                return Found(next(iter(provided.files), None), provided.package)
        if owner.file is None:
            return owner
        if isinstance(owner.value, Loaded):
            found = self.export(owner.file, key, depth)
        elif isinstance(owner.value, Items) and key.isdecimal():
            item = next(iter(owner.value.items[int(key) :]), None)
            found = self.follow(owner.scope, item, depth + 1)
        else:
            found = self._own_fields(owner, depth).get(key, Found(owner.file))
        return found._replace(guessed=True) if owner.guessed else found

    def export(self, file: str, name: str, depth: int = 0) -> Found:
        if name == "default" and file.endswith(".vue"):  # Wherever its options are, it is this.
            return Found(file, scope=file, is_whole_file=True)
        exporters, packages = self._exporters_of(file)
        # A module with no named export that we can see may make them as it runs.
        if (
            name not in exporters
            and name != "default"
            and (packages or len(exporters) > ("default" in exporters))
        ):
            return Found(package=packages[0] if len(packages) == 1 else None)
        exporter = exporters.get(name, file)
        return self.follow(exporter, self.module(exporter).exports.get(name), depth + 1)

    def component(self, found: Found) -> Found:
        """What Vue takes a value for: a module's default export, or what a loader loads."""
        if isinstance(found.value, Record):
            fields = self.fields(found)
            found = fields.get("loader") or fields.get("component") or found
        return self.member(found, "default") if isinstance(found.value, Loaded) else found

    def name_of(self, component: Found) -> str | None:
        return self.text(self.fields(component).get("name"))

    def text(self, found: Found | None) -> str | None:
        return found.value.text if found and isinstance(found.value, Text) else None

    def fields(self, found: Found, depth: int = 0) -> dict[str, Found]:
        """The properties of an object, spreads included, or the exports of a module."""
        own = self._own_fields(found, depth)
        return own | self._own_fields(found.additions, depth) if found.additions else own

    def _own_fields(self, found: Found, depth: int) -> dict[str, Found]:
        if found.is_whole_file and depth <= _LONGEST_CHAIN:  # Only now is that file parsed.
            options = self.module(found.scope).exports.get("default")
            return self.fields(self.follow(found.scope, options, depth + 1), depth + 1)
        if isinstance(found.value, Loaded) and found.file is not None:
            names = self._exporters_of(found.file)[0]
            return {name: self.member(found, name, depth + 1) for name in names}
        if not isinstance(found.value, Record) or depth > _LONGEST_CHAIN:
            return {}
        if found.value not in self._fields:
            fields = self._fields[found.value] = {}
            for key, value in found.value.entries:
                followed = self.follow(found.scope, value, depth + 1)
                if key is None:
                    fields |= self.fields(followed, depth + 1)
                elif name := self.text(self.follow(found.scope, key, depth + 1)):
                    fields[name] = followed
        return self._fields[found.value]

    def each(self, found: Found) -> Iterator[tuple[str | None, Found]]:
        """What a loop over it meets, each with its key or its file's path."""
        if isinstance(found.value, Matching):
            for path in self._globs.matches(found.scope, found.value):
                yield path, self.export(path, "default")
        elif isinstance(found.value, Items):
            for item in found.value.items:
                followed = self.follow(found.scope, item)
                spread = followed.value.items if isinstance(followed.value, Items) else None
                for inner in spread or ():
                    yield None, self.follow(followed.scope, inner)
                if spread is None:
                    yield None, followed
        else:
            yield from self.fields(found).items()

    def _exporters_of(self, file: str) -> tuple[dict[str, str], list[str]]:
        """Which module has each export, through `export *`, and the packages that this reaches."""
        if file not in self._exporters:
            exporters: dict[str, str] = {}
            files, seen, packages = [file], {file}, []
            for path in files:
                module = self.module(path)
                for name in module.exports:
                    if name != "default" or path == file:
                        exporters.setdefault(name, path)
                for specifier in module.export_stars:
                    starred, package, _ = self._locator.locate(path, specifier)
                    if package is not None:
                        packages.append(package)
                    elif starred is not None and starred not in seen:
                        seen.add(starred)
                        files.append(starred)
            self._exporters[file] = exporters, packages
        return self._exporters[file]
