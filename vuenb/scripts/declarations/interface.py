"""`Interface`: what a component takes, and how much of that is known."""

from dataclasses import dataclass, field
from typing import NamedTuple

from vuenb.scripts.declarations.program import Term
from vuenb.syntax.javascript import hyphenate

KINDS = ("prop", "event", "slot")


class Declaration(NamedTuple):
    at: Term
    type: str | None = None
    required: bool = False
    default: str | None = None


class Key(NamedTuple):
    kind: str
    name: str


def key_for(kind: str, name: str) -> Key:
    """Spelled as in a template's `attributes`, where a slot alone keeps its case."""
    return Key(kind, name if kind == "slot" else hyphenate(name))


@dataclass(slots=True)
class Interface:
    declared: dict[Key, Declaration] = field(default_factory=dict)
    open_kinds: set[str] = field(default_factory=set)  # It may have more of these.
    lists_events: bool = False  # In `emits` or `defineEmits`.
    model_prop: str = "value"  # What Vue 2's v-model gives it.
    model_event: str = "input"

    def add(self, kind: str, name: str, declaration: Declaration) -> None:
        self.declared[key_for(kind, name)] = declaration

    def whole_if(self, is_whole: bool, *kinds: str) -> None:
        if not is_whole:
            self.open_kinds.update(kinds)


def shown(term: Term | None) -> str | None:
    """On one line, and without the colon of an annotation."""
    if term is not None and term.kind.endswith("type_annotation"):
        term = term.parts[-1]
    return " ".join(term.text.split()) if term else None
