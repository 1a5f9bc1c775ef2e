"""Finds what a name stands for, through imports, re-exports and namespaces."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from vuenb.scripts.declarations.program import Program, Scope, Term
from vuenb.scripts.module_statements import WHOLE, Import

_Result = TypeVar("_Result")
_DEEPEST = 48  # Ends circles, well within Python's stack.
_MOST_STEPS = 20_000  # A type or mixin that is named twice at each level doubles the work.


class Lookup:
    """Serves one component, and bounds the work that it may take."""

    def __init__(self) -> None:
        self._depth = self._steps = self._refusals = 0

    @contextmanager
    def step(self) -> Iterator[bool]:
        """Whether to go on."""
        self._depth += 1
        self._steps += 1
        goes_on = self._depth <= _DEEPEST and self._steps <= _MOST_STEPS
        self._refusals += not goes_on
        try:
            yield goes_on
        finally:
            self._depth -= 1

    def once(self, read: Callable[[Term], _Result], term: Term) -> _Result:
        """`read(term)`, kept with its script for all components, so it must not be changed.

        It is not kept if it rests on a function's or a generic's arguments, or met a limit.
        """
        if term.given:
            return read(term)
        results, key, refusals = term.script.results, (read.__name__, term.node.id), self._refusals
        result: _Result = results[key] if key in results else read(term)
        if self._refusals == refusals:
            results[key] = result
        return result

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
        exporter = program.exporter_of(path[0])
        if exporter is None or (found := exporter.scope.exports.get(path[0])) is None:
            return []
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
            pieces = [each for each in types if each.kind == "internal_module"]
            if not pieces:
                return []
            inner = pieces[0].script.scope_of(*(piece.node for piece in pieces))
            return self._local(program, inner, rest, of_type)
        if of_type and (found := [each for each in types if each.kind != "internal_module"]):
            return found
        return [scope.values[name]] if name in scope.values else []


def dotted(term: Term | None) -> list[str]:
    return [part.strip() for part in (term.text if term else "").split(".")]


def _namespaces_around(term: Term) -> Iterator[Scope]:
    """The innermost first."""
    if term.script.has_namespaces:
        node = term.node.parent
        while node is not None:
            if node.type == "internal_module":
                yield term.script.scope_of(node)
            node = node.parent
