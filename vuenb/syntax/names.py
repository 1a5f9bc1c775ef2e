"""What a tag's or an attribute's name says. Names recur, so each is worked out once."""

import re
from typing import Final, TypeVar, final

from mypy_extensions import i64

from vuenb.syntax import tags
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

# Which pass of the builder wants an attribute. An element skips the passes that none asks for.
PRE: Final = 1 << 0
FOR: Final = 1 << 1
IF: Final = 1 << 2
ONCE: Final = 1 << 3
KEY: Final = 1 << 4
REF: Final = 1 << 5
OLD_SLOT: Final = 1 << 6
V_SLOT: Final = 1 << 7
COMPONENT: Final = 1 << 8
CLASS: Final = 1 << 9
STYLE: Final = 1 << 10
MODEL: Final = 1 << 11
INVALID: Final = 1 << 12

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

# What an attribute is, once those passes have taken theirs.
STATIC: Final = 0
BINDING: Final = 1
LISTENER: Final = 2
DIRECTIVE: Final = 3

_MODIFIER: Final = re.compile(r"\.([^.]+)")
_EVENT_MARKERS: Final = (("capture", "!"), ("once", "~"), ("passive", "&"))
_Name = TypeVar("_Name")
_CACHE_SIZE: Final = 4096
_LONGEST_CACHED: Final = 200


@final
class TagName:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self.text = text
        self.lower = to_lower(text)
        self.svg = (text if dialect.html5 else self.lower) in dialect.svg_tags
        self.reserved = self.svg or text in dialect.html_tags
        self.non_phrasing = text in tags.NON_PHRASING
        self.drops_newline = (text if dialect.html5 else self.lower) in ("pre", "textarea")
        self.plain_text = self.lower in ("script", "style", "textarea")
        if dialect.html5:  # Vue 3 minds the case of the first two letters only.
            self.plain_text = (self.plain_text or self.lower == "title") and (
                text[:2] == self.lower[:2]
            )


@final
class AttributeName:
    """A name such as `v-on:click.stop`, taken apart as Vue does."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self.text = text
        self.bit: i64 = i64(1) << (hash(text) % 62)  # Names whose bits differ are not duplicates.
        self.passes: i64 = _passes(text, dialect)
        self.role: i64 = STATIC
        self.directive = ""
        self.argument: str | None = None
        self.dynamic = False
        self.modifiers: tuple[str, ...] | None = None  # As the keys of an object.
        self.written_modifiers: tuple[str, ...] = ()
        self.slot: str | None = None  # Slots take no modifiers: `#cell.name` fills "cell.name".
        self.dynamic_slot = False

        # The prop or event, as the tree names it.
        self.key = text
        self.as_prop = False
        self.synced_events: tuple[str, ...] = ()
        self.native = False
        self.passive_and_prevent = False
        self.handler_modifiers: tuple[str, ...] | None = None

        if dialect.html5 and text.startswith("."):
            self._read_directive(f":{text[1:]}.prop", dialect)
        elif text.startswith(("v-", "@", ":")) or self.passes & V_SLOT:
            self._read_directive(text, dialect)
        if self.passes & V_SLOT:
            slot = text[1:] if text.startswith("#") else text[len("v-slot:") :] or "default"
            self.dynamic_slot = _is_dynamic(slot)
            self.slot = slot[1:-1] if self.dynamic_slot else slot

    def has_modifier(self, modifier: str) -> bool:
        return self.modifiers is not None and modifier in self.modifiers

    def _read_directive(self, name: str, dialect: Dialect) -> None:
        if "." in name:
            tail: i64 = name.rfind("]") + 1 if dialect.dynamic_arguments else 0
            found = _MODIFIER.findall(name[tail:])
            if found:
                self.written_modifiers = tuple(found)
                self.modifiers = tuple(in_key_order(dict.fromkeys(found)))
                name = name[:tail] + _MODIFIER.sub("", name[tail:])
        if name.startswith((":", "v-bind:")):
            self.role, self.directive = BINDING, "bind"
            self._read_binding(self._read_argument(name[name.find(":") + 1 :], dialect), dialect)
        elif name.startswith(("@", "v-on:")):
            self.role, self.directive = LISTENER, "on"
            event = name[1:] if name.startswith("@") else name.removeprefix("v-on:")
            self._read_listener(self._read_argument(event, dialect), dialect)
        else:
            self.role = DIRECTIVE
            self.directive = name[1:] if name.startswith("#") else name[2:]
            colon = self.directive.find(":", _last_line_start(self.directive))
            if colon >= 0:
                argument = self.directive[colon + 1 :]
                self._read_argument(argument, dialect)
                if argument:
                    self.directive = self.directive[:colon]

    def _read_argument(self, argument: str, dialect: Dialect) -> str:
        self.dynamic = dialect.dynamic_arguments and _is_dynamic(argument)
        self.argument = argument[1:-1] if self.dynamic else argument
        return self.argument

    def _read_binding(self, key: str, dialect: Dialect) -> None:
        self.as_prop = self.has_modifier("prop")
        if self.as_prop and not self.dynamic:
            key = "innerHTML" if camelize(key) == "innerHtml" else camelize(key)
        if self.has_modifier("camel") and not self.dynamic:
            key = camelize(key)
        self.key = key
        if not self.has_modifier("sync"):
            return
        if self.dynamic:
            self.synced_events = (f'"update:"+({key})',)
        elif dialect.syncs_kebab_case and hyphenate(key) != camelize(key):
            self.synced_events = (f"update:{camelize(key)}", f"update:{hyphenate(key)}")
        else:
            self.synced_events = (f"update:{camelize(key)}",)

    def _read_listener(self, event: str, dialect: Dialect) -> None:
        self.key = event
        if self.modifiers is None:
            return
        left = list(self.modifiers)
        self.passive_and_prevent = "passive" in left and "prevent" in left
        if dialect.renames_click_first:
            self._rename_click(left)
        for modifier, marker in _EVENT_MARKERS:
            if modifier in left:
                left.remove(modifier)
                self.key = f'_p({self.key},"{marker}")' if self.dynamic else marker + self.key
        if not dialect.renames_click_first:
            self._rename_click(left)
        self.native = "native" in left
        self.handler_modifiers = tuple([modifier for modifier in left if modifier != "native"])

    def _rename_click(self, modifiers: list[str]) -> None:
        """Browsers fire no click for the right and middle buttons."""
        if "right" not in modifiers and "middle" not in modifiers:
            return
        event = "contextmenu" if "right" in modifiers else "mouseup"
        if self.dynamic:
            self.key = f"({self.key})==='click'?'{event}':({self.key})"
        elif self.key == "click":
            self.key = event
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
    if bare != name and passes == PRE:
        passes = 0
    if dialect.html5 and name.startswith(("v-pre.", "v-pre:")):
        passes = PRE
    if dialect.v_slot and (name == "v-slot" or name.startswith(("v-slot:", "#"))):
        passes |= V_SLOT
    if "[" in name and any(is_space(ord(c)) or c in "\"'<>/=" for c in name):
        passes |= INVALID
    return passes


@final
class Names:
    """One dialect's names so far, up to a fixed number."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect: Final = dialect
        self._tags: Final[dict[str, TagName]] = {}
        self._attributes: Final[dict[str, AttributeName]] = {}

    def tag(self, text: str) -> TagName:
        name = self._tags.get(text)
        if name is None:
            name = TagName(text, self._dialect)
            _remember(self._tags, text, name)
        return name

    def attribute(self, text: str) -> AttributeName:
        name = self._attributes.get(text)
        if name is None:
            name = AttributeName(text, self._dialect)
            _remember(self._attributes, text, name)
        return name


def _remember(known: dict[str, _Name], text: str, name: _Name) -> None:
    if len(known) >= _CACHE_SIZE:
        known.clear()
    if len(text) <= _LONGEST_CACHED:
        known[text] = name


NAMES: Final = {version: Names(dialect) for version, dialect in DIALECTS.items()}
