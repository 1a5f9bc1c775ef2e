"""The members of a TypeScript type, through interfaces, imports, generics and utility types."""

from __future__ import annotations

from collections import ChainMap, Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice, product
from typing import NamedTuple

from vuenb.scripts.declarations.lookup import dotted
from vuenb.scripts.declarations.objects import Objects
from vuenb.scripts.declarations.program import Term
from vuenb.scripts.syntax_tree import string_of, text_of

_WRAPPERS = ("parenthesized_type", "type_annotation", "opting_type_annotation", "readonly_type")
_REFERENCES = ("type_identifier", "nested_type_identifier", "generic_type", "member_expression")
_FROM_OPTIONS = ("ExtractPropTypes", "ExtractPublicPropTypes")
_CASES: dict[str, Callable[[str], str]] = {
    "Uppercase": str.upper,
    "Lowercase": str.lower,
    "Capitalize": lambda text: text[:1].upper() + text[1:],
    "Uncapitalize": lambda text: text[:1].lower() + text[1:],
}
_MOST_KEYS = 10_000  # A template literal type multiplies its unions.


class Member(NamedTuple):
    key: Term
    type: Term | None  # For a method, its whole signature.
    is_optional: bool
    is_option: bool = False  # `type` is a prop's options, which `ExtractPropTypes` was given.


@dataclass(slots=True)
class Members:
    by_name: dict[str, Member] = field(default_factory=dict)
    calls: list[Term] = field(default_factory=list)
    is_whole: bool = True  # Else there may be more.

    def inherit(self, base: Members) -> None:
        for name, member in base.by_name.items():
            self.by_name.setdefault(name, member)
        self.calls += base.calls
        self.is_whole &= base.is_whole


class Types:
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._lookup = objects.lookup

    def members(self, term: Term | None) -> Members:
        with self._lookup.step() as goes_on:
            if term is None or not goes_on:
                return Members(is_whole=False)
            if term.kind in ("union_type", "intersection_type"):
                return self._merged(term)
            return Members(is_whole=False) if _is_ignored(term) else self._members(term)

    def strings(self, term: Term | None) -> list[str] | None:
        """The strings that a type allows, or None unless they are all known."""
        with self._lookup.step() as goes_on:
            return self._strings(term) if term is not None and goes_on else None

    def _members(self, term: Term) -> Members:
        kind = term.kind
        if kind in ("object_type", "interface_body"):
            return self._written(term)
        if kind == "function_type":
            return Members(calls=[term])
        if kind == "interface_declaration":
            found = self.members(term.child("body"))
            for clause in term.parts:
                for base in clause.parts if clause.kind == "extends_type_clause" else ():
                    found.inherit(self.members(base))
            return found
        if kind == "type_query":
            return self._of_value(term.parts[0])
        is_vues = dotted(term.child("name"))[-1] in _FROM_OPTIONS and kind == "generic_type"
        meanings = [] if is_vues else self._meanings(term)
        if not meanings:
            return self._built_in(term)
        found = Members()
        for meaning in meanings:
            found.inherit(self.members(meaning))
        return found

    def _meanings(self, term: Term) -> list[Term]:
        """What a name, an alias or `A["b"]` stands for, one step on."""
        if term.kind in _WRAPPERS:
            return term.parts[-1:]
        if term.kind == "type_alias_declaration":
            return [value] if (value := term.child("value")) else []
        if term.kind == "lookup_type":
            owner, keys = self._indexed(term.parts[0]), self.strings(term.parts[-1]) or []
            types = [owner[key].type if key in owner else None for key in keys]
            return [] if None in types else list(filter(None, types))
        if term.kind not in _REFERENCES:
            return []
        name = (term.kind == "generic_type" and term.child("name")) or term
        if name.text in term.given:
            return [given] if (given := term.given[name.text]) else []
        if name.kind == "member_expression":  # import("./a").B
            call = name.parts[0]
            specifier = next((string_of(each.node) for each in call.listed("arguments")), None)
            program = term.script.program.imported(specifier) if specifier else None
            found = self._lookup.exported(program, dotted(name.child("property")), True)
        else:
            found = self._lookup.declarations(term, dotted(name), of_type=True)
        return [_applied(each, term.listed("type_arguments")) for each in found]

    def _indexed(self, owner: Term) -> Mapping[str, Member]:
        """The members of the `A` in `A["b"]`. A named type is read once for all its keys."""
        is_name = owner.kind in ("type_identifier", "nested_type_identifier")
        if is_name and (meanings := self._meanings(owner)):
            return ChainMap(*(self._lookup.once(self.members, each).by_name for each in meanings))
        return self.members(owner).by_name

    def _written(self, body: Term) -> Members:
        found = Members()
        for part in body.parts:
            key = part.child("name")
            if part.kind == "call_signature":
                found.calls.append(part)
            elif part.kind == "index_signature":
                found.inherit(self._mapped(part))
            elif key is not None and (name := self._objects.key(key)) is not None:
                own = part if part.kind == "method_signature" else part.child("type")
                found.by_name[name] = Member(key, own, part.has("?"))
            else:
                found.is_whole = False
        return found

    def _mapped(self, signature: Term) -> Members:
        clause, annotation = signature.parts[0], signature.parts[-1]
        over = clause.child("type")
        if clause.kind != "mapped_type_clause" or over is None:
            return Members(is_whole=False)
        keys, renamed = over, clause.child("alias")
        if renamed is not None:
            variable = text_of(clause.node.child_by_field_name("name"))
            keys = replace(renamed, given={**renamed.given, variable: over})
        found = self._keyed(keys, annotation, is_optional=annotation.kind.startswith("opting"))
        if over.kind == "index_type_query" and annotation.kind == "type_annotation" and not renamed:
            found.by_name |= self.members(over.parts[0]).by_name  # They keep their `?`.
        return found

    def _keyed(self, keys: Term, value: Term, *, is_optional: bool) -> Members:
        names = self.strings(keys)
        members = dict.fromkeys(names or (), Member(keys, value, is_optional))
        return Members(members, is_whole=names is not None)

    def _merged(self, term: Term) -> Members:
        """In a union, only what every side requires is required."""
        sides = [self.members(side) for side in _operands(term)]
        found, needed = Members(), len(sides) if term.kind == "union_type" else 1
        requiring = Counter(n for s in sides for n, m in s.by_name.items() if not m.is_optional)
        for side in sides:
            found.inherit(side)
        for name, member in found.by_name.items():
            found.by_name[name] = member._replace(is_optional=requiring[name] < needed)
        return found

    def _of_value(self, name: Term) -> Members:
        declared = self._lookup.declarations(name, dotted(name), of_type=False)
        if declared and (annotation := declared[0].child("type")):
            return self.members(annotation)
        entries = self._objects.entries(name)
        members = {name: Member(*entry, False) for name, entry in entries.by_name.items()}
        return Members(members, is_whole=entries.is_whole)

    def _built_in(self, term: Term) -> Members:
        name, arguments = dotted(term.child("name"))[-1], term.listed("type_arguments")
        if not arguments:
            return Members(is_whole=False)
        if name == "Record":
            return self._keyed(arguments[0], arguments[-1], is_optional=False)
        if name == "ReturnType" and arguments[0].kind == "type_query":
            function = self._objects.value(arguments[0].parts[0])
            return self.members(function and function.child("return_type"))
        found = self.members(arguments[0])
        own = found.by_name
        if name in ("Partial", "Required"):
            own = {key: each._replace(is_optional=name == "Partial") for key, each in own.items()}
        elif name in _FROM_OPTIONS:
            own = {key: each._replace(is_option=True) for key, each in own.items()}
        elif name == "Pick" and (keys := self.strings(arguments[-1])) is not None:
            # A key that is picked is there, even if the type that it is picked from is unknown.
            own = {key: own.get(key, Member(arguments[-1], None, True)) for key in keys}
            found.is_whole = True
        elif name == "Omit" and (keys := self.strings(arguments[-1])) is not None:
            for key in keys:
                own.pop(key, None)
        elif name not in ("Readonly", "NonNullable"):
            return Members(is_whole=False)
        return replace(found, by_name=own)

    def _strings(self, term: Term) -> list[str] | None:
        kind = term.kind
        if kind == "literal_type":
            text = string_of(term.parts[0].node)
            return None if text is None else [text]
        if kind == "index_type_query":
            found = self.members(term.parts[0])
            return list(found.by_name) if found.is_whole else None
        if kind == "type_query":
            text = self._objects.string(term.parts[0])
            return None if text is None else [text]
        if kind == "template_literal_type":
            return self._joined(term)
        if sides := list(_operands(term)) if kind == "union_type" else self._meanings(term):
            each = [self.strings(side) for side in sides]
            return None if None in each else [text for texts in each for text in texts or ()]
        name = text_of(term.node.child_by_field_name("name"))
        first, *rest = [self.strings(each) for each in term.listed("type_arguments")] or [None]
        if name in _CASES:
            return first and list(map(_CASES[name], first))
        if name in ("Extract", "Exclude") and rest and rest[0] is not None:
            if first is None:
                return rest[0] if name == "Extract" else None
            named = set(rest[0])
            return [text for text in first if (text in named) == (name == "Extract")]
        return None

    def _joined(self, template: Term) -> list[str] | None:
        pieces = [
            self.strings(part.parts[0]) if part.kind == "template_type" else [part.text]
            for part in template.parts
        ]
        texts = list(map("".join, islice(product(*(p or () for p in pieces)), _MOST_KEYS)))
        is_short = all(len(text) < _MOST_KEYS for text in texts)
        return texts if is_short and 0 < len(texts) < _MOST_KEYS else None


def _applied(declaration: Term, arguments: list[Term]) -> Term:
    """A generic declaration, with its parameters given."""
    given: dict[str, Term | None] = {}
    applied = replace(declaration, given=given)
    for number, parameter in enumerate(applied.listed("type_parameters")):
        default = next(iter(parameter.listed("value")), None)
        name = text_of(parameter.node.child_by_field_name("name"))
        given[name] = arguments[number] if number < len(arguments) else default
    return applied


def _operands(term: Term) -> Iterator[Term]:
    """The sides of `A | B | C`, which nests as deep as it is long."""
    pending = [term]
    while pending:
        each = pending.pop()
        if each.kind == term.kind:
            pending += reversed(each.parts)
        else:
            yield each


def _is_ignored(term: Term) -> bool:
    """Vue leaves a type after `/* @vue-ignore */` to fall through."""
    code, start = term.script.code, term.node.start_byte
    before = code[max(0, start - 200) : start].rstrip()
    opener = b"/*" if before.endswith(b"*/") else b"//"
    _, is_comment, comment = before.rpartition(opener)
    return (
        bool(is_comment) and b"@vue-ignore" in comment and (opener == b"/*" or b"\n" not in comment)
    )
