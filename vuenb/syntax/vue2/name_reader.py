"""Takes names apart as Vue 2 does. Names recur, so each is read once."""

import re
from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.dialects import DIALECTS, Dialect
from vuenb.syntax.javascript import (
    camelize,
    hyphenate,
    in_key_order,
    is_line_break,
    is_space,
    line_end,
    to_lower,
)
from vuenb.syntax.names import (
    BINDING,
    BOUND,
    CLASS,
    COMPONENT,
    DIRECTIVE,
    FOR,
    IF,
    INVALID,
    KEY,
    LISTENER,
    MODEL,
    OLD_SLOT,
    ONCE,
    PRE,
    REF,
    STYLE,
    V_SLOT,
    AttributeName,
    TagName,
    remember,
)

_PASS_BY_NAME: Final = {
    "v-pre": PRE,
    "v-for": FOR,
    "v-if": IF,
    "v-else-if": IF,
    "v-else": IF,
    "v-once": ONCE,
    "key": KEY,
    "ref": REF,
    "slot": OLD_SLOT,
    "slot-scope": OLD_SLOT,
    "scope": OLD_SLOT,
    "is": COMPONENT,
    "inline-template": COMPONENT,
    "class": CLASS,
    "style": STYLE,
    "v-model": MODEL,
}
_MODIFIER: Final = re.compile(r"\.([^.]+)")
_EVENT_MARKERS: Final = (("capture", "!"), ("once", "~"), ("passive", "&"))


@final
class Names:
    """One dialect's names so far."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect: Final = dialect
        self._tags: Final[dict[str, TagName]] = {}
        self._attributes: Final[dict[str, AttributeName]] = {}

    def tag(self, text: str) -> TagName:
        name = self._tags.get(text)
        if name is None:
            svg = to_lower(text) in self._dialect.svg_tags
            name = TagName(text, svg, svg or text in self._dialect.html_tags)
            remember(self._tags, text, name)
        return name

    def attribute(self, text: str) -> AttributeName:
        name = self._attributes.get(text)
        if name is None:
            name = _attribute_name(text, self._dialect)
            remember(self._attributes, text, name)
        return name


def _attribute_name(text: str, dialect: Dialect) -> AttributeName:
    name = AttributeName(text)
    name.passes = _passes(text, dialect)
    if text.startswith(("v-", "@", ":")) or name.passes & V_SLOT:
        _read_directive(name, text, dialect)
    if name.passes & V_SLOT:
        slot = text[1:] if text.startswith("#") else text[len("v-slot:") :] or "default"
        name.dynamic_slot = _is_dynamic(slot)
        name.slot = slot[1:-1] if name.dynamic_slot else slot
    return name


def _read_directive(name: AttributeName, text: str, dialect: Dialect) -> None:
    if "." in text:
        tail: i64 = text.rfind("]") + 1 if dialect.dynamic_arguments else 0
        found = _MODIFIER.findall(text[tail:])
        if found:
            name.written_modifiers = tuple(found)
            name.modifiers = tuple(in_key_order(dict.fromkeys(found)))
            text = text[:tail] + _MODIFIER.sub("", text[tail:])
    if text.startswith((":", "v-bind:")):
        name.role, name.directive = BINDING, "bind"
        _read_binding(name, _read_argument(name, text[text.find(":") + 1 :], dialect), dialect)
    elif text.startswith(("@", "v-on:")):
        name.role, name.directive = LISTENER, "on"
        event = text[1:] if text.startswith("@") else text.removeprefix("v-on:")
        _read_listener(name, _read_argument(name, event, dialect), dialect)
    else:
        name.role = DIRECTIVE
        name.directive = text[1:] if text.startswith("#") else text[2:]
        colon = name.directive.find(":", _last_line_start(name.directive))
        if colon >= 0:
            argument = name.directive[colon + 1 :]
            _read_argument(name, argument, dialect)
            if argument:
                name.directive = name.directive[:colon]


def _read_argument(name: AttributeName, argument: str, dialect: Dialect) -> str:
    name.dynamic = dialect.dynamic_arguments and _is_dynamic(argument)
    name.argument = argument[1:-1] if name.dynamic else argument
    return name.argument


def _read_binding(name: AttributeName, key: str, dialect: Dialect) -> None:
    name.as_prop = name.has_modifier("prop")
    if name.as_prop and not name.dynamic:
        key = "innerHTML" if camelize(key) == "innerHtml" else camelize(key)
    if name.has_modifier("camel") and not name.dynamic:
        key = camelize(key)
    name.key = key
    if not name.has_modifier("sync"):
        return
    if name.dynamic:
        name.synced_events = (f'"update:"+({key})',)
    elif dialect.syncs_kebab_case and hyphenate(key) != camelize(key):
        name.synced_events = (f"update:{camelize(key)}", f"update:{hyphenate(key)}")
    else:
        name.synced_events = (f"update:{camelize(key)}",)


def _read_listener(name: AttributeName, event: str, dialect: Dialect) -> None:
    name.key = event
    if name.modifiers is None:
        return
    left = list(name.modifiers)
    name.passive_and_prevent = "passive" in left and "prevent" in left
    if dialect.renames_click_first:
        _rename_click(name, left)
    for modifier, marker in _EVENT_MARKERS:
        if modifier in left:
            left.remove(modifier)
            name.key = f'_p({name.key},"{marker}")' if name.dynamic else marker + name.key
    if not dialect.renames_click_first:
        _rename_click(name, left)
    name.native = "native" in left
    name.handler_modifiers = tuple([modifier for modifier in left if modifier != "native"])


def _rename_click(name: AttributeName, modifiers: list[str]) -> None:
    """Browsers fire no click for the right and middle buttons."""
    if "right" not in modifiers and "middle" not in modifiers:
        return
    event = "contextmenu" if "right" in modifiers else "mouseup"
    if name.dynamic:
        name.key = f"({name.key})==='click'?'{event}':({name.key})"
    elif name.key == "click":
        name.key = event
        if "right" in modifiers:
            modifiers.remove("right")


def _is_dynamic(argument: str) -> bool:
    bracketed = argument.startswith("[") and argument.endswith("]")
    return bracketed and line_end(argument, 0, len(argument)) == len(argument)


def _last_line_start(text: str) -> i64:
    at: i64 = len(text)
    while at > 0 and not is_line_break(ord(text[at - 1])):
        at -= 1
    return at


def _passes(name: str, dialect: Dialect) -> i64:
    bare = name[1:] if name.startswith(":") else name.removeprefix("v-bind:")
    passes: i64 = _PASS_BY_NAME.get(bare, 0)
    if bare != name and passes:
        passes = 0 if passes == PRE else passes | BOUND
    if dialect.v_slot and (name == "v-slot" or name.startswith(("v-slot:", "#"))):
        passes |= V_SLOT
    if "[" in name and any(is_space(ord(c)) or c in "\"'<>/=" for c in name):
        passes |= INVALID
    return passes


NAMES: Final = {version: Names(d) for version, d in DIALECTS.items() if not d.tokenizer}


def in_any_version(text: str) -> AttributeName:
    """Vue 2.7 takes apart the attribute names of every version, but for Vue 3's `.prop`."""
    return NAMES["2.7"].attribute(f":{text[1:]}.prop" if text.startswith(".") else text)
