"""A template as it is written, which tables, selectors and findings read.

Vue's AST is no place to query: it holds some inputs three times, hides scoped slots and drops
second roots. Each front end gives this as well.
"""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.dialects import Dialect
from vuenb.syntax.names import AttributeName, TagName

# Which group of the attribute pattern holds the value.
NO_VALUE: Final = 0
DOUBLE_QUOTED: Final = 3
SINGLE_QUOTED: Final = 4
UNQUOTED: Final = 5


@final
class Attribute:
    """`start` is that of the name. An attribute that the builder makes up has -1."""

    def __init__(self, parsed: AttributeName, value: str, start: i64, end: i64) -> None:
        self.parsed = parsed
        self.name = parsed.text
        self.value = value  # Decoded; "" if there is none.
        self.start = start
        self.end = end
        self.match_start = start  # The match takes in the whitespace before the name.
        self.matched_as_dynamic = False
        self.value_group: i64 = NO_VALUE
        self.value_start = end
        self.value_end = end

    def __repr__(self) -> str:
        return f"Attribute({self.name!r}, {self.value!r})"


@final
class Tag:
    """One call of the `start` hook, and where its element ends."""

    def __init__(self, parsed: TagName, attributes: list[Attribute], start: i64, end: i64) -> None:
        self.parsed = parsed
        self.name = parsed.text
        self.attributes = attributes
        self.index: i64 = 0  # Among the template's tags: the `element` column of the tables.
        self.parent_index: i64 = -1
        self.depth: i64 = 0
        self.passes: i64 = 0  # Those of its attributes' names, together.
        self.unary = False
        self.implied = False  # Made up for a stray `</p>` or `</br>`.
        self.in_v_pre = False
        self.plain_text = parsed.plain_text
        self.namespace: str | None = None  # "svg" or "math", if it is rendered as one.
        self.start = start
        self.content_start = end
        self.content_end = end
        self.end = end
        self.vue_end = end  # Vue counts in whatever closed the element, even another's tag.

    def __repr__(self) -> str:
        return f"Tag({self.name!r}, start={self.start})"


@final
class TextRun:
    """A stretch of text that is not blank, interpolations included."""

    def __init__(self, value: str, start: i64, end: i64, parent_index: i64) -> None:
        self.value: Final = value  # Decoded.
        self.start: Final = start
        self.end: Final = end
        self.parent_index: Final = parent_index  # Of the tag around it, or -1.


@final
class Interpolation:
    """What stands between two delimiters."""

    def __init__(self, code: str, start: i64, end: i64, parent_index: i64) -> None:
        self.code: Final = code  # Decoded.
        self.start: Final = start
        self.end: Final = end
        self.parent_index: Final = parent_index


@final
class Markup:
    """All that is written in `text[start:stop]`. Each list is in source order."""

    def __init__(self, text: str, start: i64, stop: i64, dialect: Dialect, tags: list[Tag]) -> None:
        self.text: Final = text
        self.start: Final = start
        self.stop: Final = stop
        self.dialect: Final = dialect
        self.tags: Final = tags
        self.abandoned: list[Attribute] = []  # Of start tags that never closed.
        self.texts: Final[list[TextRun]] = []
        self.interpolations: Final[list[Interpolation]] = []


def find(attributes: list[Attribute], name: str) -> Attribute | None:
    """The last of that name, which is the one whose value Vue uses."""
    for i in range(i64(len(attributes)) - 1, -1, -1):
        if attributes[i].name == name:
            return attributes[i]
    return None


def value_of(attributes: list[Attribute], name: str) -> str | None:
    found = find(attributes, name)
    return None if found is None else found.value
