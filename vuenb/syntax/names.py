"""What a tag's or an attribute's name says. Each front end reads a name once, and keeps it."""

from typing import Final, TypeVar, final

from mypy_extensions import i64

from vuenb.syntax import tags
from vuenb.syntax.javascript import to_lower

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
BOUND: Final = 1 << 13  # One of those names is bound, as in `:class`.

# What an attribute is, once those passes have taken theirs.
STATIC: Final = 0
BINDING: Final = 1
LISTENER: Final = 2
DIRECTIVE: Final = 3

_Name = TypeVar("_Name")
_CACHE_SIZE: Final = 4096
_LONGEST_CACHED: Final = 200


@final
class TagName:
    def __init__(self, text: str, svg: bool, reserved: bool) -> None:
        self.text = text
        self.lower = to_lower(text)
        self.svg = svg
        self.reserved = reserved  # HTML or SVG, and so no component.

        # For Vue 2's lexer.
        self.non_phrasing = text in tags.NON_PHRASING
        self.drops_newline = self.lower in ("pre", "textarea")
        self.plain_text = self.lower in ("script", "style", "textarea")


@final
class AttributeName:
    """A name such as `v-on:click.stop`, taken apart as Vue does."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.bit: i64 = i64(1) << (hash(text) % 62)  # Names whose bits differ are not duplicates.
        self.passes: i64 = 0
        self.role: i64 = STATIC
        self.directive = ""
        self.argument: str | None = None
        self.dynamic = False
        self.modifiers: tuple[str, ...] | None = None  # As the keys of an object.
        self.written_modifiers: tuple[str, ...] = ()
        self.slot: str | None = None  # Slots take no modifiers: `#cell.name` fills "cell.name".
        self.dynamic_slot = False

        # The prop or event, as Vue 2's tree names it.
        self.key = text
        self.as_prop = False
        self.synced_events: tuple[str, ...] = ()
        self.native = False
        self.passive_and_prevent = False
        self.handler_modifiers: tuple[str, ...] | None = None

    def has_modifier(self, modifier: str) -> bool:
        return self.modifiers is not None and modifier in self.modifiers


def remember(known: dict[str, _Name], text: str, name: _Name) -> None:
    """Keeps up to a fixed number of names."""
    if len(known) >= _CACHE_SIZE:
        known.clear()
    if len(text) <= _LONGEST_CACHED:
        known[text] = name
