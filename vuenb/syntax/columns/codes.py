"""The pool's codes for what a tag or an attribute's name means, worked out once for each name."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax import names
from vuenb.syntax.columns import kinds
from vuenb.syntax.columns.packing import MISSING, Pool
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.markup import Tag
from vuenb.syntax.names import AttributeName, TagName


@final
class TagCodes:
    def __init__(self, pool: Pool, tag: str | None, kind: i64, component: str | None) -> None:
        self.tag: Final = pool.code(tag)
        self.kind: Final = kind
        self.component: Final = pool.code(component)


@final
class NameCodes:
    def __init__(self, pool: Pool, raw_name: str | None, meaning: kinds.Meaning) -> None:
        self.raw_name: Final = pool.code(raw_name)
        self.kind: Final[i64] = meaning.kind
        self.name: Final = pool.code(meaning.name)
        self.directive: Final = pool.code(meaning.directive)
        self.modifiers: Final = pool.tuple_code(meaning.modifiers)
        self.dynamic: Final = meaning.dynamic
        self.is_loop: Final = raw_name == "v-for" and self.kind != kinds.STATIC
        self.is_spread: Final = self.kind == kinds.BIND and meaning.name is None
        self.takes_filters: Final = raw_name is None or (
            self.kind == kinds.BIND and not self.is_spread
        )
        self.branch: i64 = MISSING
        if self.kind == kinds.DIRECTIVE and meaning.directive in kinds.BRANCHES:
            self.branch = kinds.BRANCHES.index(meaning.directive)


@final
class Codes:
    def __init__(self, pool: Pool) -> None:
        self._pool: Final = pool
        self._tags: Final[dict[TagName, TagCodes]] = {}
        self._names: Final[dict[AttributeName, NameCodes]] = {}
        self.no_tag: Final = TagCodes(pool, None, MISSING, None)
        self.interpolation: Final = NameCodes(pool, None, kinds.Meaning(kinds.INTERPOLATION, None))

    def of_name(self, name: AttributeName, in_v_pre: bool) -> NameCodes:
        if in_v_pre and not name.passes & names.PRE:
            return NameCodes(self._pool, name.text, kinds.read_as_static(name))
        codes = self._names.get(name)
        if codes is None:
            codes = self._names[name] = NameCodes(self._pool, name.text, kinds.read_attribute(name))
        return codes

    def of_tag(self, tag: Tag, dialect: Dialect) -> TagCodes:
        codes = self._tags.get(tag.parsed)
        if codes is None:
            codes = self._tags[tag.parsed] = self._named(tag, tag.parsed, dialect)
        if tag.passes & names.COMPONENT and not tag.in_v_pre:
            named = self._named_by_is(tag, codes, dialect)
            if named is not None:
                return named
        namespace = tag.namespace
        native = tag.in_v_pre and codes.kind != kinds.SVG
        if namespace is not None:
            is_plain = codes.kind == kinds.HTML or codes.kind == kinds.SVG
            native = native or is_plain or kinds.is_native_in(namespace, tag.name)
        if not native:
            return codes
        kind = kinds.SVG if namespace == "svg" else kinds.HTML
        return codes if kind == codes.kind else TagCodes(self._pool, tag.name, kind, None)

    def _named(self, tag: Tag, name: TagName, dialect: Dialect) -> TagCodes:
        kind, component = kinds.read_tag(name, dialect)
        return TagCodes(self._pool, tag.name, kind, component)

    def _named_by_is(self, tag: Tag, codes: TagCodes, dialect: Dialect) -> TagCodes | None:
        """Vue 2 obeys `is` on any element. Vue 3 needs a `<component>`, or `is="vue:name"`."""
        obeyed = codes.kind == kinds.DYNAMIC or dialect.is_on_any_element
        named: TagCodes | None = None
        for attribute in tag.attributes:
            if attribute.name in (":is", "v-bind:is") and obeyed:
                return TagCodes(self._pool, tag.name, kinds.DYNAMIC, "component")
            value = attribute.value
            if attribute.name == "is" and value and (obeyed or value.startswith("vue:")):
                text = value.removeprefix("vue:")
                svg = text in dialect.svg_tags
                name = TagName(text, svg, svg or text in dialect.html_tags)
                named = self._named(tag, name, dialect)
        return named
