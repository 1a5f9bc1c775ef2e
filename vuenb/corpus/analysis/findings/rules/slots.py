"""Rules on the old ways to fill a slot. An element with both a name and a scope gets one fix."""

import re
from functools import cached_property

import pandas as pd

from vuenb.corpus.analysis.findings.rule import CHECK, Advice, advised, rule
from vuenb.corpus.analysis.findings.subject import Subject
from vuenb.corpus.analysis.findings.variables import declared_by, references_in
from vuenb.corpus.analysis.rows import Mask, mask

_WEB_COMPONENTS = re.compile(r"(ion|sl|wa|vaadin|ui5|calcite|fluent|mdui|sp|swiper|media)-")
_PLAIN_NAME = re.compile(r"[\w:.$-]+")
_STRING = re.compile(r"""(['"])([\w:.-]*)\1""")
_PATH = re.compile(r"[\w$.]+")
_ARGUMENT = re.compile(r"""[^\s"'<>/=\[\]]+""")  # What both versions take within `#[…]`.
_SCOPE_MESSAGE = "Vue 3 ignores {raw_name}, so the slot's variables are undefined."


@rule("slot-attribute", on_2_7=True)
def slot_attribute(s: Subject) -> pd.DataFrame:
    chosen = s.given("slot", any_case=True)
    slots = _Slots(s)
    return advised(s.pick(chosen), map(slots.advice_on_name, s.owners[chosen].tolist()))


@rule("slot-scope-attribute", _SCOPE_MESSAGE, on_2_7=True)
def slot_scope_attribute(s: Subject) -> pd.DataFrame:
    return _scopes(s, s.written("slot-scope") & s.compiled)


@rule("scope-attribute", _SCOPE_MESSAGE, on_2_7=True)
def scope_attribute(s: Subject) -> pd.DataFrame:
    return _scopes(s, s.written("scope") & s.compiled & s.on(s.tagged("template")))


def _scopes(s: Subject, chosen: Mask) -> pd.DataFrame:
    slots = _Slots(s)
    return advised(
        s.pick(chosen), (Advice(fix=slots.fix(row)) for row in s.owners[chosen].tolist())
    )


class _Slots:
    """What the elements say about the slots that they fill, by row."""

    def __init__(self, s: Subject) -> None:
        self._s = s

    def advice_on_name(self, row: int) -> Advice | None:
        host = self._host(row)
        if host >= 0 and self._is_web_component(host):
            return None
        if host >= 0 and self._s.is_native[host] and self._tags[row] != "template":
            return Advice(
                f"<{self._tags[host]}> is no component, so this fills no slot.",
                f"Remove it, or put {self._start_tag(row)} directly inside the component.",
                CHECK,
            )
        effect = "goes to the default slot"
        if self._tags[row] == "template":
            effect = "is a plain <template>, whose content is not shown"
        return Advice(f"Vue 3 takes slot for a plain attribute, so this {effect}.", self.fix(row))

    def fix(self, row: int) -> str:
        is_template, parent = self._tags[row] == "template", self._s.parents[row]
        start_tag = self._start_tag(row)
        steps = [f"Write {start_tag}." if is_template else f"Move this into {start_tag}."]
        if self._name(row) is None:
            steps.append(
                "Compute slotName in the script: a name in [] cannot hold spaces or quotes."
            )
        if not is_template and row in self._loops and row in self._bound_names:
            steps.append("Move v-for to that <template>.")
        if is_template and self._tests_scope(row):
            steps.append("Move v-if to a <template> inside it, where it sees the slot's variables.")
        if parent != self._host(row):
            steps.append(
                "Merge it with the <template> around it, as it must be the component's child."
            )
        if row in self._sharing:
            steps.append("All that fills this slot goes in the one <template>.")
        return " ".join(steps)

    def _start_tag(self, row: int) -> str:
        scope = self._scopes.get(row, "").replace('"', "'")
        props = f'="{scope}"' if scope else ""
        return f"<template #{self._name(row) or '[slotName]'}{props}>"

    def _name(self, row: int) -> str | None:
        """As v-slot's argument, if it can be written as one."""
        if row in self._bound_names:
            return _argument(self._bound_names[row].strip() or "slot")
        name = self._plain_names.get(row) or "default"
        return name if _PLAIN_NAME.fullmatch(name) else None

    def _host(self, row: int) -> int:
        """The element whose slot it fills."""
        host: int = self._s.parents[row]
        while host >= 0 and self._is_wrapper[host]:
            host = self._s.parents[host]
        return host

    def _is_web_component(self, row: int) -> bool:
        tag = self._tags[row]
        if self._in_vue_3[row] and _WEB_COMPONENTS.match(tag):
            return True
        return "-" in tag and self._s.is_custom_element(row)

    def _tests_scope(self, row: int) -> bool:
        if row not in self._conditions or row not in self._scopes:
            return False
        tested = {name for name, _ in references_in(self._conditions[row], "if")}
        return bool(tested & declared_by(self._scopes[row], "slot"))

    @cached_property
    def _sharing(self) -> set[int]:
        """Those that fill one slot together. Branches of a v-if take turns."""
        is_later_branch = mask(self._s.elements["branch"].isin(["else-if", "else"]))
        groups: dict[tuple[int, str], list[int]] = {}
        for row, name in self._plain_names.items():
            if not is_later_branch[row]:
                groups.setdefault((self._host(row), name), []).append(row)
        return {row for rows in groups.values() if len(rows) > 1 for row in rows}

    @cached_property
    def _tags(self) -> list[str]:
        return self._s.elements["tag"].tolist()

    @cached_property
    def _in_vue_3(self) -> Mask:
        return self._s.in_vue_3(self._s.elements)

    @cached_property
    def _is_wrapper(self) -> Mask:
        return self._s.tagged("template") & ~self._s.having(self._s.given("is"))

    @cached_property
    def _plain_names(self) -> dict[int, str]:
        return self._s.values(self._s.named("slot", lambda raw: raw.lower() == "slot"))

    @cached_property
    def _bound_names(self) -> dict[int, str]:
        s = self._s
        return s.values(
            s.given("slot", any_case=True) & s.named("slot", lambda raw: raw.lower() != "slot")
        )

    @cached_property
    def _scopes(self) -> dict[int, str]:
        s = self._s
        return s.values(s.written("slot-scope") | (s.written("scope") & s.on(s.tagged("template"))))

    @cached_property
    def _loops(self) -> dict[int, str]:
        return self._s.values(self._s.directive("for"))

    @cached_property
    def _conditions(self) -> dict[int, str]:
        return self._s.values(self._s.directive("if"))


def _argument(code: str) -> str | None:
    """`'col-' + id` becomes a template literal, which needs no spaces or quotes."""
    if string := _STRING.fullmatch(code):
        return string[2] or "default"
    if _ARGUMENT.fullmatch(code):
        return f"[{code}]"
    terms = [term.strip() for term in code.split("+")]
    strings = [_STRING.fullmatch(term) for term in terms]
    is_simple = all(s or _PATH.fullmatch(term) for s, term in zip(strings, terms, strict=True))
    if not (is_simple and any(strings[:2])):  # Or else the first + might add numbers.
        return None
    parts = (s[2] if s else f"${{{term}}}" for s, term in zip(strings, terms, strict=True))
    return f"[`{''.join(parts)}`]"
