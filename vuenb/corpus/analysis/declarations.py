"""Tabulates what each component declares, in its scripts and in its template."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pandas as pd

from vuenb.corpus.analysis.handed_on import handed_on
from vuenb.corpus.analysis.rows import POSITION, Rows, cells, mask, typed_frame
from vuenb.corpus.analysis.scanned_checkout import ScannedCheckout
from vuenb.project.programs import Programs
from vuenb.project.resolver import Project
from vuenb.scripts.declarations.component import read_component
from vuenb.scripts.declarations.instance import (
    kinds_taken,
    relayed_events,
    sightings,
    without_comments,
)
from vuenb.scripts.declarations.interface import KINDS, Key, key_for
from vuenb.scripts.declarations.program import Program, Term
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.lines import Lines
from vuenb.tables.arrow import well_formed

_DECLARATIONS = {
    **dict.fromkeys(["file", "kind", "name", "type"], "str"),
    "required": "bool",
    **dict.fromkeys(["default", "declared_in"], "str"),
    **dict.fromkeys(POSITION, "int32"),
}
_INTERFACES = {
    **dict.fromkeys(
        ["file", "open_kinds", "model_prop", "model_event", "relayed", "styled"], "str"
    ),
    **dict.fromkeys(["is_handed_on", "had_scripts"], "bool"),
}
_SELECTED = re.compile(r"\[([a-z][\w-]*)(?=\]|[~|^$*]?=)")
_IN_TEMPLATE = re.compile(r"emit|lots|attrs|listeners|children")


class Declared(NamedTuple):
    declarations: pd.DataFrame
    interfaces: pd.DataFrame  # For each component, what the audit needs beside those.


_KINDS_BY_OPTION = {"props": "prop", "emits": "event"}


class _Written(NamedTuple):
    """Some code of a template, or the name of a `<slot>`."""

    text: str | None
    is_slot: bool
    position: tuple[int, ...]


class _Row(NamedTuple):
    type: str | None
    required: bool
    default: str | None
    declared_in: str
    position: tuple[int, ...]


def declared(rows: Rows, resolved: dict[str, pd.DataFrame], *, from_disk: bool) -> Declared:
    """Without `from_disk`, only the text that the corpus holds is read."""
    checkout = ScannedCheckout(rows.contents, from_disk=from_disk)
    reader, in_templates = _Reader(checkout), _in_templates(rows)
    escaped = handed_on(resolved, lambda file: checkout.text_at(checkout.path(file)))
    templates = rows.templates
    blocks = templates[(templates["kind"] == "block") & (templates["status"] == "ok")]
    sources = rows.files["src"].fillna(rows.files["file"])
    template_files = dict(zip(rows.files["file"], sources, strict=True))
    with_template, targets = set(blocks["file"]), set(resolved["uses"]["target"].dropna())
    declarations, interfaces = [], []
    for file in sorted({f for f in template_files if f.lower().endswith(".vue")} | targets):
        if (program := reader.component_in(file)) is None:
            continue
        written = in_templates[file] if file in with_template else None
        found, about = reader.read(program, written, template_files.get(file, file))
        declarations += [
            (file, *key, *row[:-1], *row.position)
            for key, row in sorted(found.items(), key=lambda item: KINDS.index(item[0].kind))
        ]
        interfaces.append((file, *about, file in escaped, from_disk))
    return Declared(
        typed_frame(map(well_formed, declarations), _DECLARATIONS),
        typed_frame(map(well_formed, interfaces), _INTERFACES),
    )


def props_of(checkout: ScannedCheckout, file: str) -> list[str]:
    """The props that `declared` has for one file. A template declares none."""
    program = _Reader(checkout).component_in(file)
    keys = read_component(program).interface.declared if program else {}
    return [well_formed(key.name) for key in keys if key.kind == "prop"]


def _is_one_component(script: Program) -> bool:
    """A use names only the file, so a script that may define several is left out."""
    return list(script.scope.exports) == ["default"] and not re.search(
        r"\bcomponent\s*\(|\bcomponents\s*:\s*\{[^}]*\{", script.text
    )


def _mixed_into_all(project: Project) -> Iterator[str]:
    """The kinds that a global mixin declares for every component."""
    modules, follower = project.modules, project.follower
    for path in modules:
        for mixin in modules[path].global_mixins if modules.signs(path).registers else ():
            options = follower.fields(follower.follow(path, mixin))
            yield from (kind for key, kind in _KINDS_BY_OPTION.items() if key in options)


class _Reader:
    def __init__(self, checkout: ScannedCheckout) -> None:
        self._checkout = checkout
        self._open_to_all = set(_mixed_into_all(checkout.project))
        self._lines = lru_cache(64)(lambda program: Lines(program.text))
        project, dialect = checkout.project, DIALECTS[checkout.usual_version]
        self._programs = Programs(project.folders, project.locator, checkout.text_at, dialect)

    def component_in(self, file: str) -> Program | None:
        program = self._programs.at(self._checkout.path(file))
        is_component = program and (file.lower().endswith(".vue") or _is_one_component(program))
        return program if is_component else None

    def read(
        self, program: Program, template: list[_Written] | None, template_file: str
    ) -> tuple[dict[Key, _Row], list[str]]:
        """Its declarations, and its cells of `interfaces`."""
        interface, bodies = read_component(program)
        found = {
            key: _Row(*each[1:], *self._place(each.at)) for key, each in interface.declared.items()
        }
        open_kinds, relayed = self._open_to_all | interface.open_kinds, set[str]()

        def meet(kind: str, name: str | None, file: str, position: tuple[int, ...]) -> None:
            if name is not None:
                found.setdefault(key_for(kind, name), _Row(None, False, None, file, position))
            elif kind != "event" or not interface.lists_events:
                open_kinds.add(kind)

        codes = [each.text or "" for each in template or () if not each.is_slot]
        for text, is_slot, position in template or ():
            for kind, name, *_ in [("slot", text)] if is_slot else sightings(text or ""):
                meet(str(kind), name, template_file, position)
        for body in bodies:
            codes.append(code := without_comments(body.text))
            for seen in sightings(code, body):
                meet(seen.kind, seen.name, *self._place(body, seen.start, seen.end))
        for code in codes:
            open_kinds.update(kinds_taken(code))
            relayed.update(key_for("event", name).name for name in relayed_events(code))
        if template is None:
            open_kinds.update(["event", "slot"])
        about = " ".join(sorted(open_kinds)), interface.model_prop, interface.model_event
        styled = set(_SELECTED.findall(program.text.partition("<style")[2]))
        return found, [*about, " ".join(sorted(relayed)), " ".join(sorted(styled))]

    def _place(self, term: Term, start: int = 0, end: int = 0) -> tuple[str, tuple[int, ...]]:
        """The file and the position of a term, or of a stretch of its text."""
        script = term.script
        first = script.offset(term.node.start_byte)
        span = first + start, first + end if end else script.offset(term.node.end_byte)
        position = (*span, *self._lines(script.program).position(span[0]))
        return self._checkout.name(script.program.path), position


def _in_templates(rows: Rows) -> dict[str, list[_Written]]:
    found = defaultdict(list)
    elements, attributes, expressions = rows.elements, rows.attributes, rows.expressions
    templates = rows.templates[rows.templates["kind"] == "block"]
    blocks = set(zip(templates["file"], templates["template"], strict=True))
    is_slot = mask(elements["tag"] == "slot") & ~mask(elements["in_v_pre"])
    names: dict[int, str | None] = {}
    naming = is_slot[rows.owners] & mask(attributes["name"] == "name")
    for row, (kind, value) in zip(
        rows.owners[naming], cells(attributes[naming], "kind", "value"), strict=True
    ):
        names[row] = value or "default" if kind == "static" else None
    slots = cells(elements[is_slot], "file", "template", *POSITION)
    for row, (file, number, *position) in zip(is_slot.nonzero()[0].tolist(), slots, strict=True):
        if (file, number) in blocks:
            found[file].append(_Written(names.get(row, "default"), True, tuple(position)))
    telling = expressions[expressions["expression"].str.contains(_IN_TEMPLATE.pattern)]
    for file, number, code, *position in cells(
        telling, "file", "template", "expression", *POSITION
    ):
        if (file, number) in blocks:
            found[file].append(_Written(code, False, tuple(position)))
    return found
