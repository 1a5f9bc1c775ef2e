"""Finds what a name stands for, through imports, re-exports and namespaces."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from vuenb.scripts.declarations.program import Program, Scope, Term
from vuenb.scripts.module_statements import WHOLE, Import

_DEEPEST = 48  # Ends circles, well within Python's stack.
_MOST_STEPS = 20_000  # A type or mixin that is named twice at each level doubles the work.


class Lookup:
    """Serves one component, and bounds the work that it may take."""

    def __init__(self) -> None:
        self._depth = self._steps = 0

    @contextmanager
    def step(self) -> Iterator[bool]:
        """Whether to go on."""
        self._depth += 1
        self._steps += 1
        try:
            yield self._depth <= _DEEPEST and self._steps <= _MOST_STEPS
        finally:
            self._depth -= 1

    def declarations(self, at: Term, path: Sequence[str], *, of_type: bool) -> list[Term]:
        """Those of `a.b.c` as it is written at this place; none if it cannot be followed."""
        program = at.script.program
        for scope in _namespaces_around(at) if of_type else ():
            if path[0] in scope.types:
                return self._local(program, scope, path, of_type)
        return self._local(program, program.scope, path, of_type)

    def exported(self, program: Program | None, path: Sequence[str], of_type: bool) -> list[Term]:
        if program is None or not path:
            return []
        exporter = _exporter(program, path[0])
        if exporter is None:
            return []
        found = exporter.scope.exports[path[0]]
        if isinstance(found, Term):
            return [found] if len(path) == 1 else []
        if isinstance(found, Import):
            return self._imported(exporter, found, path[1:], of_type)
        return self._local(exporter, exporter.scope, [found, *path[1:]], of_type)

    def _imported(
        self, program: Program, found: Import, rest: Sequence[str], of_type: bool
    ) -> list[Term]:
        with self.step() as goes_on:
            path = rest if found.name == WHOLE else [found.name, *rest]
            source = program.imported(found.specifier) if goes_on else None
            return self.exported(source, path, of_type)

    def _local(
        self, program: Program, scope: Scope, path: Sequence[str], of_type: bool
    ) -> list[Term]:
        name, *rest = path
        if name in scope.imports:
            return self._imported(program, scope.imports[name], rest, of_type)
        types = scope.types.get(name, [])
        if rest:
            inner = _scope_of([each for each in types if each.kind == "internal_module"])
            return self._local(program, inner, rest, of_type)
        if of_type and (found := [each for each in types if each.kind != "internal_module"]):
            return found
        return [scope.values[name]] if name in scope.values else []


def dotted(term: Term | None) -> list[str]:
    return [part.strip() for part in (term.text if term else "").split(".")]


def _exporter(program: Program, name: str) -> Program | None:
    """The module that has this export, through any `export *`."""
    programs, seen = [program], {program.path}
    for each in programs:
        if name in each.scope.exports:
            return each
        for starred in map(each.imported, each.scope.stars if name != "default" else ()):
            if starred is not None and starred.path not in seen:
                seen.add(starred.path)
                programs.append(starred)
    return None


def _namespaces_around(term: Term) -> Iterator[Scope]:
    """The innermost first."""
    if term.script.has_namespaces:
        node = term.node.parent
        while node is not None:
            if node.type == "internal_module":
                yield _scope_of([term.at(node)])
            node = node.parent


def _scope_of(namespaces: list[Term]) -> Scope:
    scope = Scope()
    for namespace in namespaces:
        if body := namespace.child("body"):
            scope.read(body)
    return scope
