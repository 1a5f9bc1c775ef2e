"""Rules on listeners and emitted events."""

import re

import pandas as pd

from vuenb.corpus.analysis.findings.rule import BREAKS, CHANGES, CHECK, Advice, advised, rule
from vuenb.corpus.analysis.findings.rules.key_codes import KEY_EVENTS, NOT_KEYS
from vuenb.corpus.analysis.findings.subject import Subject, with_modifier
from vuenb.corpus.analysis.rows import cells
from vuenb.syntax.javascript import camelize

_HOOK = re.compile(r"(@|v-on:)[Hh]ook:")
_VNODE_HOOKS = {
    **{name: name for name in ("before-mount", "mounted", "before-update", "updated")},
    "before-destroy": "before-unmount",
    "destroyed": "unmounted",
}
_EMITTED = re.compile(r"""\(\s*['"`](\w+)['"`]""")
_BUBBLING = (
    *KEY_EVENTS,
    "click",
    "dblclick",
    "contextmenu",
    "mousedown",
    "mouseup",
    "input",
    "change",
    "submit",
)


@rule(
    "v-on-native-modifier",
    "Vue 3 has no .native: a listener reaches the root element unless the component declares "
    "the event.",
    "Remove .native, and check the emits of <{tag}>.",
    severity=CHECK,
)
def v_on_native_modifier(s: Subject) -> pd.DataFrame:
    found = with_modifier(s.pick(s.named(".native") & s.directive("on") & s.compiled), "native")
    as_key = Advice("Vue 3 takes .native for a key's name, so this never runs.", severity=BREAKS)
    return advised(
        found,
        (
            as_key if event in KEY_EVENTS and NOT_KEYS.issuperset(modifiers) else Advice()
            for event, modifiers in cells(found, "name", "modifiers")
        ),
    )


@rule("hook-event", "Vue 3 emits no hook: events, so this listener never runs.")
def hook_event(s: Subject) -> pd.DataFrame:
    def advice(event: str, tag: str) -> Advice:
        hook = event.partition(":")[2]
        if hook in _VNODE_HOOKS:
            return Advice(fix=f"Write @vue:{_VNODE_HOOKS[hook]} instead.")
        return Advice(
            fix=f"Call this.$emit('{hook}') in the {camelize(hook)} hook of <{tag}>, and listen "
            f"with @{hook}.",
            fixable_on_2_7=True,
        )

    found = s.pick(s.directive("on") & s.named("hook:", _HOOK.match))
    return advised(found, map(advice, found["name"], found["tag"]))


@rule("undeclared-native-event", severity=CHANGES, on_2_7=True, in_vue_3=False)
def undeclared_native_event(s: Subject) -> pd.DataFrame:
    def advice(file: str, template: int, after: str) -> Advice | None:
        call = _EMITTED.match(after)
        if call is None or (event := call[1]) not in _BUBBLING:
            return None
        declared = rf"""(emits\s*:|defineEmits)[^\]]*\b{event}\b|inheritAttrs\s*:\s*false"""
        if re.search(declared, s.script(file, template)):
            return None
        return Advice(
            f"Vue 3 also puts a parent's @{event} on the root element, so it can run twice.",
            f"Declare the event in the script: emits: ['{event}'].",
        )

    found = s.scopes.references_to("$emit")
    return advised(found, map(advice, found["file"], found["template"], found["after"]))
