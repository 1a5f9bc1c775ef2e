"""Reads the objects and lists that a script writes out, without running it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from vuenb.scripts.declarations.lookup import Lookup, dotted
from vuenb.scripts.declarations.program import Term
from vuenb.scripts.syntax_tree import (
    DECLARATIONS,
    FUNCTIONS,
    VARIABLES,
    method_of,
    parameters_of,
    string_of,
    text_of,
)

# These give back the object that they are given, as far as its keys go.
_PASS_THROUGH = frozenset(
    {"defineComponent", "defineNuxtComponent", "buildProps", "buildProp", "freeze", "markRaw"}
)


class Entry(NamedTuple):
    key: Term
    value: Term | None  # An item of a list has none.


@dataclass(slots=True)
class Entries:
    by_name: dict[str, Entry] = field(default_factory=dict)
    is_whole: bool = True  # Else there may be more.

    def add(self, other: Entries) -> None:
        self.by_name |= other.by_name
        self.is_whole &= other.is_whole

    def get(self, name: str) -> Term | None:
        return self.by_name[name].value if name in self.by_name else None


class Objects:
    def __init__(self, lookup: Lookup) -> None:
        self.lookup = lookup

    def value(self, term: Term | None) -> Term | None:
        """The expression that a variable, a property or a plain function's call comes to."""
        if term is None:
            return None
        term = term.bare
        if term.kind == "variable_declarator":
            return self.value(term.child("value"))
        if term.kind not in (*VARIABLES, "member_expression", "call_expression"):
            return term
        with self.lookup.step() as goes_on:
            if not goes_on:
                return None
            if term.kind == "call_expression":
                return self._called(term)
            if term.text in term.given:
                return self.value(term.given[term.text])
            if found := self.lookup.declarations(term, dotted(term), of_type=False):
                return self.value(found[0])
            if term.kind == "member_expression":
                key = text_of(term.node.child_by_field_name("property"))
                return self.value(self.entries(term.child("object")).get(key))
            return None

    def string(self, term: Term | None) -> str | None:
        found = self.value(term)
        return string_of(found.node) if found else None

    def entries(self, term: Term | None) -> Entries:
        """An object's properties, or the strings of a list, with what is spread into it."""
        found = self.value(term)
        return Entries(is_whole=False) if found is None else self.lookup.once(self._entries, found)

    def _entries(self, found: Term) -> Entries:
        if found.kind == "array":
            return self._strings(found)
        if found.kind == "enum_declaration":
            pairs = [(m.child("name") or m, m.child("value")) for m in found.listed("body")]
            return Entries({key.text: Entry(key, value) for key, value in pairs})
        is_merge = dotted(found.child("function")) == ["Object", "assign"]
        if found.kind != "object" and not is_merge:
            return Entries(is_whole=False)
        entries = Entries(is_whole=not any(part.kind == "ERROR" for part in found.parts))
        for part in found.listed("arguments") if is_merge else found.parts:
            if is_merge or part.kind == "spread_element":
                with self.lookup.step() as goes_on:
                    spread = part if is_merge else part.parts[0]
                    entries.add(self.entries(spread if goes_on else None))
            else:
                self._add(entries, part)
        return entries

    def items(self, term: Term | None) -> list[Term | None]:
        """A list's items. None stands for any that cannot be known."""
        found = self.value(term)
        if found is None or found.kind != "array":
            return [None]
        items: list[Term | None] = []
        for part in found.parts:
            if part.kind == "spread_element":
                with self.lookup.step() as goes_on:
                    items += self.items(part.parts[0] if goes_on else None)
            else:
                items.append(part)
        return items

    def key(self, key: Term) -> str | None:
        if key.kind == "computed_property_name":
            return self.string(key.parts[0])
        return string_of(key.node) if key.kind == "string" else key.text

    def _add(self, entries: Entries, part: Term) -> None:
        key = part.child("key") or part.child("name") or part
        if (name := self.key(key)) is None:
            entries.is_whole = False
        elif part.kind != "ERROR":
            entries.by_name[name] = Entry(key, part.child("value") or part)

    def _strings(self, array: Term) -> Entries:
        entries = Entries()
        for item in self.items(array):
            if item is None or (name := self.string(item)) is None:
                entries.is_whole = False
            else:
                entries.by_name[name] = Entry(item, None)
        return entries

    def _called(self, call: Term) -> Term | None:
        """What the call returns, if that is plain to see; or else the call itself."""
        arguments = call.listed("arguments")
        function = self.value(call.child("function"))
        if arguments and method_of(call.node).name in _PASS_THROUGH:
            return self.value(arguments[0])
        if function is None or function.kind not in FUNCTIONS:
            return call
        names = [text_of(each) for each in parameters_of(function.node)]
        given = dict.fromkeys(names) | dict(zip(names, arguments, strict=False))
        result = returned_by(replace(function, given={**function.given, **given}))
        return self.value(result) if result else call


def returned_by(function: Term) -> Term | None:
    """What a function returns, if it does no more than name some values first."""
    body = function.child("body")
    if body is None or body.kind != "statement_block":
        return body
    given = dict(body.given)
    for statement in replace(body, given=given).parts:
        if statement.kind == "return_statement":
            return next(iter(statement.parts), None)
        if statement.kind not in DECLARATIONS:
            return None
        given |= {text_of(d.node.child_by_field_name("name")): d for d in statement.parts}
    return None
