"""Rules on the instance's `$` properties that Vue 3 removed or changed."""

import re

import pandas as pd

from vuenb.corpus.analysis.findings.rule import Advice, advised, rule
from vuenb.corpus.analysis.findings.subject import Subject, Surroundings
from vuenb.syntax.javascript import camelize

_MEMBER = re.compile(r"""\s*(?:\??\.\s*([\w$]+)|(?:\?\.)?\[\s*['"`]([\w:-]+)['"`]\s*\])""")
_AS_ARRAY = re.compile(
    rf"({_MEMBER.pattern})(\??\.(length|map|filter|some|every|find)\b|(\?\.)?\[)"
)
_PASSED_ON = re.compile(r"""v-on\s*=\s*\\?['"`]?\s*$""")
_ONCE = "Set inheritAttrs: false in the script, or each handler runs twice."
_EMITTER = "Listen with @ on the child's tag, or use an event emitter such as mitt."
_METHODS = {
    "$set": Advice(fix="Assign it: object[key] = value."),
    "$delete": Advice(fix="Write delete object[key], or for an array, array.splice(index, 1)."),
    "$destroy": Advice(
        fix="Emit an event, on which the parent removes this with v-if.", fixable_on_2_7=True
    ),
    **dict.fromkeys(["$on", "$once", "$off"], Advice(fix=_EMITTER, fixable_on_2_7=True)),
}


@rule("dollar-listeners-api", "$listeners is undefined in Vue 3.")
def dollar_listeners_api(s: Subject) -> pd.DataFrame:
    found = s.scopes.references_to("$listeners")
    return advised(found, (Advice(fix=_listeners_fix(near)) for near in s.surroundings(found)))


def _listeners_fix(near: Surroundings) -> str:
    if member := _MEMBER.match(near.after):
        event = camelize(member[1] or member[2])
        name = f"on{event[0].upper()}{event[1:]}"
        access = f"['{name}']" if ":" in name else f".{name}"
        return f"Write $attrs{access}, and leave the event out of emits. {_ONCE}"
    if _PASSED_ON.search(near.before):
        return f'Remove this v-on. Have v-bind="$attrs" here, which holds the listeners. {_ONCE}'
    return f"Pass $attrs on with v-bind: it holds the listeners, named like onClick. {_ONCE}"


@rule(
    "dollar-scopedslots-api",
    "$scopedSlots is undefined in Vue 3.",
    "Use $slots, where every slot is a function.",
)
def dollar_scopedslots_api(s: Subject) -> pd.DataFrame:
    return s.scopes.references_to("$scopedSlots")


@rule("dollar-slots-array", "In Vue 3 a slot is a function, not an array of nodes.")
def dollar_slots_array(s: Subject) -> pd.DataFrame:
    found = s.scopes.references_to("$slots")
    uses = (_AS_ARRAY.match(after) for after in found["after"])
    return advised(found, (use and Advice(fix=f"Call it: $slots{use[1]}?.()") for use in uses))


@rule(
    "dollar-children-api",
    "$children is undefined in Vue 3.",
    "Give the child a ref, and reach it through $refs.",
    on_2_7=True,
)
def dollar_children_api(s: Subject) -> pd.DataFrame:
    return s.scopes.references_to("$children")


@rule("instance-method", "{expression} is undefined in Vue 3.")
def instance_method(s: Subject) -> pd.DataFrame:
    found = pd.concat(map(s.scopes.references_to, _METHODS), ignore_index=True)
    return advised(found, map(_METHODS.get, found["expression"]))
