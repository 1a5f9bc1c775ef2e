"""A template's tables: each one's columns, and how a row is written. See docs/tables.md."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.columns import kinds
from vuenb.syntax.columns.codes import NameCodes, TagCodes
from vuenb.syntax.columns.packing import (
    EXCERPT,
    FLAG,
    INTEGER,
    MISSING,
    REFERENCE,
    TEXT,
    TEXTS,
    Table,
)
from vuenb.syntax.markup import DOUBLE_QUOTED, NO_VALUE, SINGLE_QUOTED, UNQUOTED, Attribute, Tag
from vuenb.syntax.places import Places


@final
class ElementRow:
    """What is known of an element once its attributes are read."""

    def __init__(self, index: i64, codes: TagCodes, in_for: bool) -> None:
        self.index: Final = index
        self.codes: Final = codes
        self.in_for = in_for
        self.has_spread = False
        self.branch: i64 = MISSING

    def take_in(self, name: NameCodes) -> None:
        if name.branch != MISSING and (self.branch == MISSING or name.branch < self.branch):
            self.branch = name.branch
        self.in_for = self.in_for or name.is_loop
        self.has_spread = self.has_spread or name.is_spread


@final
class Elements(Table):
    def __init__(self) -> None:
        super().__init__()
        self._element: Final = self.declare("element", INTEGER)
        self._parent: Final = self.declare("parent", REFERENCE)
        self._depth: Final = self.declare("depth", INTEGER)
        self._tag: Final = self.declare("tag", TEXT)
        self._component: Final = self.declare("component", TEXT)
        self._kind: Final = self.declare("kind", kinds.ELEMENT_KINDS)
        self._branch: Final = self.declare("branch", kinds.BRANCHES)
        self._in_for: Final = self.declare("in_for", FLAG)
        self._has_spread: Final = self.declare("has_spread", FLAG)
        self._implied: Final = self.declare("implied", FLAG)
        self._in_v_pre: Final = self.declare("in_v_pre", FLAG)

    def add(self, tag: Tag, row: ElementRow, places: Places) -> None:
        self._element.put(tag.index)
        self._parent.put(tag.parent_index)
        self._depth.put(tag.depth)
        self._tag.put(row.codes.tag)
        self._component.put(row.codes.component)
        self._kind.put(row.codes.kind)
        self._branch.put(row.branch)
        self._in_for.flag(row.in_for)
        self._has_spread.flag(row.has_spread)
        self._implied.flag(tag.implied)
        self._in_v_pre.flag(tag.in_v_pre)
        self.finish_row(tag.start, tag.end, places)


class _Named(Table):
    """A table whose rows begin with an element and an attribute's name."""

    def __init__(self, element_type: str, categories: tuple[str, ...]) -> None:
        super().__init__()
        self._element: Final = self.declare("element", element_type)
        self._tag: Final = self.declare("tag", TEXT)
        self._component: Final = self.declare("component", TEXT)
        self._raw_name: Final = self.declare("raw_name", TEXT)
        self._kind: Final = self.declare("kind", categories)
        self._name: Final = self.declare("name", TEXT)
        self._directive: Final = self.declare("directive", TEXT)

    def begin_row(self, element: ElementRow, name: NameCodes) -> None:
        self._element.put(element.index)
        self._tag.put(element.codes.tag)
        self._component.put(element.codes.component)
        self._raw_name.put(name.raw_name)
        self._kind.put(name.kind)
        self._name.put(name.name)
        self._directive.put(name.directive)


@final
class Attributes(_Named):
    def __init__(self) -> None:
        super().__init__(INTEGER, kinds.ATTRIBUTE_KINDS)
        self._modifiers: Final = self.declare("modifiers", TEXTS)
        self._dynamic: Final = self.declare("dynamic", FLAG)
        self._value: Final = self.declare("value", TEXT)
        self._has_value: Final = self.declare("has_value", FLAG)

    def add(
        self, element: ElementRow, attribute: Attribute, name: NameCodes, value: i64, places: Places
    ) -> None:
        self.begin_row(element, name)
        self._modifiers.put(name.modifiers)
        self._dynamic.flag(name.dynamic)
        self._value.put(value)
        self._has_value.flag(attribute.value_group != NO_VALUE)
        self.finish_row(attribute.start, attribute.end, places)


@final
class Expressions(_Named):
    def __init__(self) -> None:
        super().__init__(REFERENCE, kinds.EXPRESSION_KINDS)
        self._expression: Final = self.declare("expression", TEXT)
        self._base: Final = self.declare("base", TEXT)
        self._filters: Final = self.declare("filters", TEXTS)

    def put_code(self, expression: i64, base: i64, filters: i64) -> None:
        self._expression.put(expression)
        self._base.put(base)
        self._filters.put(filters)


@final
class Captures(Table):
    def __init__(self) -> None:
        super().__init__()
        self._element: Final = self.declare("element", REFERENCE)
        self._regex: Final = self.declare("regex", ("attribute", "dynamicArgAttribute"))
        self._match: Final = self.declare("match", EXCERPT)
        self._name: Final = self.declare("name", TEXT)
        self._equals: Final = self.declare("equals", ("=",))
        self._double_quoted: Final = self.declare("double_quoted", TEXT)
        self._single_quoted: Final = self.declare("single_quoted", TEXT)
        self._unquoted: Final = self.declare("unquoted", TEXT)
        self._value: Final = self.declare("value", TEXT)

    def put_match(self, match: i64) -> None:
        self._match.put(match)

    def add(
        self,
        element: i64,
        attribute: Attribute,
        name: i64,
        written: i64,
        value: i64,
        places: Places,
    ) -> None:
        group = attribute.value_group
        self._element.put(element)
        self._regex.flag(attribute.matched_as_dynamic)
        self._name.put(name)
        self._equals.put_if(group != NO_VALUE, 0)
        self._double_quoted.put_if(group == DOUBLE_QUOTED, written)
        self._single_quoted.put_if(group == SINGLE_QUOTED, written)
        self._unquoted.put_if(group == UNQUOTED, written)
        self._value.put(value)
        self.finish_row(attribute.match_start, attribute.end, places)


@final
class Warnings(Table):
    def __init__(self) -> None:
        super().__init__()
        self._element: Final = self.declare("element", REFERENCE)
        self._code: Final = self.declare("code", TEXT)
        self._message: Final = self.declare("message", TEXT)

    def put_words(self, element: i64, code: i64, message: i64) -> None:
        self._element.put(element)
        self._code.put(code)
        self._message.put(message)
