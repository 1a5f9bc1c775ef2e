"""Gathers the tables' rows from parses. `tables/schema.py` names the columns, in this order."""

from typing import Final, final

from librt.strings import read_i64_le
from mypy_extensions import i64

from vuenb.syntax import names
from vuenb.syntax.columns import names as kinds
from vuenb.syntax.columns.rows import MISSING, Pool, Rows
from vuenb.syntax.entities import decode_text
from vuenb.syntax.expressions import DEFAULT_DELIMITERS, split_filters
from vuenb.syntax.javascript import skip_space, skip_space_back, trim
from vuenb.syntax.lexing import sites
from vuenb.syntax.lexing.recording import FIELD_BITS, SITE_BITS, STEP_BYTES, Problem
from vuenb.syntax.lines import Lines
from vuenb.syntax.markup import DOUBLE_QUOTED, NO_VALUE, SINGLE_QUOTED, UNQUOTED, Attribute, Tag
from vuenb.syntax.messages import message
from vuenb.syntax.names import AttributeName, TagName
from vuenb.syntax.tree import Tree


@final
class _TagCodes:
    def __init__(self, pool: Pool, tag: str | None, kind: i64, component: str | None) -> None:
        self.tag: Final = pool.code(tag)
        self.kind: Final = kind
        self.component: Final = pool.code(component)


@final
class _NameCodes:
    def __init__(self, pool: Pool, raw_name: str | None, meaning: kinds.Meaning) -> None:
        self.raw_name: Final = pool.code(raw_name)
        self.kind: Final[i64] = meaning.kind
        self.name: Final = pool.code(meaning.name)
        self.directive: Final = pool.code(meaning.directive)
        self.modifiers: Final = pool.tuple_code(meaning.modifiers)
        self.dynamic: Final = meaning.dynamic
        self.is_loop: Final = raw_name == "v-for" and self.kind != kinds.STATIC
        self.branch: i64 = MISSING
        if self.kind == kinds.DIRECTIVE and meaning.directive in kinds.BRANCHES:
            self.branch = kinds.BRANCHES.index(meaning.directive)


@final
class _Place:
    """An element's codes, and what its descendants take from it."""

    def __init__(self, index: i64, codes: _TagCodes) -> None:
        self.index: Final = index
        self.codes = codes
        self.in_for = False
        self.namespace: str | None = None
        self.literal = False  # Delimiters in its text are only text.


@final
class Columns:
    """The rows of any number of parses, over one pool of strings."""

    def __init__(self) -> None:
        self.pool: Final = Pool()
        self.elements: Final = Rows()
        self.attributes: Final = Rows()
        self.captures: Final = Rows()
        self.expressions: Final = Rows()
        self.warnings: Final = Rows()
        self.tag_codes: Final[dict[TagName, _TagCodes]] = {}
        self.name_codes: Final[dict[AttributeName, _NameCodes]] = {}
        self.no_tag: Final = _TagCodes(self.pool, None, MISSING, None)
        self.no_name: Final = _NameCodes(self.pool, None, kinds.Meaning(kinds.INTERPOLATION, None))
        self.tables: Final = {
            "elements": self.elements,
            "attributes": self.attributes,
            "captures": self.captures,
            "expressions": self.expressions,
            "warnings": self.warnings,
        }

    def add(self, tree: Tree) -> list[int]:
        """Adds a parse's rows. Returns its counts: lines, levels, and rows in each table."""
        for rows in self.tables.values():
            rows.restart()
        lines, levels = _Gatherer(self, tree).run()
        return [lines, levels] + [int(rows.count) for rows in self.tables.values()]


@final
class _Gatherer:
    def __init__(self, columns: Columns, tree: Tree) -> None:
        self._columns: Final = columns
        self._pool: Final = columns.pool
        self._tree: Final = tree
        self._text: Final = tree.text
        self._dialect: Final = tree.dialect
        self._lines: Final = Lines(tree.text[: tree.stop])
        self._opener, self._closer = tree.options.delimiters or DEFAULT_DELIMITERS
        self._outside: Final = _Place(MISSING, columns.no_tag)
        self._places: Final[list[_Place]] = []
        self._abandoned: i64 = 0

    def run(self) -> tuple[int, int]:
        """Follows the lexer's steps, which alone hold tags and text together in source order."""
        recording = self._tree.recording
        packed = recording.packed.getvalue()
        top = self._outside
        levels: i64 = 0
        for step in range(recording.step_count()):
            word = read_i64_le(packed, step * STEP_BYTES)
            site = word & ((1 << SITE_BITS) - 1)
            if site < sites.START:
                continue
            first = (word >> SITE_BITS) & ((1 << FIELD_BITS) - 1)
            if site <= sites.START_STRAY:
                tag = recording.tags[first]
                place = self._element(tag, top)
                top = top if tag.unary else place
                levels = max(levels, tag.depth + 1)
            elif site <= sites.END_STRAY:
                parent = recording.tags[first].parent_index
                top = self._outside if parent < 0 else self._places[parent]
            elif site <= sites.CHARS_REST and not top.literal:
                self._interpolations(top, first, (word >> (SITE_BITS + FIELD_BITS)) - 1)
        self._abandoned_before(self._tree.stop + 1)
        self._warnings()
        first_line = self._lines.line(self._tree.start)
        is_empty = self._tree.start == self._tree.stop
        return 0 if is_empty else self._lines.line(self._tree.stop) - first_line + 1, levels

    # Elements

    def _element(self, tag: Tag, parent: _Place) -> _Place:
        self._abandoned_before(tag.start)
        place = _Place(tag.index, self._tag_codes(tag, parent.namespace))
        place.in_for = parent.in_for
        place.namespace = _namespace_inside(tag.name, parent.namespace)
        place.literal = tag.in_v_pre or (
            tag.plain_text and self._dialect.html5 and tag.parsed.lower in ("script", "style")
        )
        self._places.append(place)
        branch: i64 = MISSING
        has_spread = False
        for attribute in tag.attributes:
            name = self._name_codes(attribute.parsed, tag.in_v_pre)
            self._attribute(place, attribute, name)
            if name.branch != MISSING and (branch == MISSING or name.branch < branch):
                branch = name.branch
            place.in_for = place.in_for or name.is_loop
            has_spread = has_spread or (name.kind == kinds.BIND and name.name == MISSING)

        rows = self._columns.elements
        rows.put(tag.index)
        rows.put(tag.parent_index)
        rows.put(tag.depth)
        rows.put(place.codes.tag)
        rows.put(place.codes.component)
        rows.put(place.codes.kind)
        rows.put(branch)
        rows.flag(place.in_for)
        rows.flag(has_spread)
        rows.flag(tag.implied)
        rows.flag(tag.in_v_pre)
        rows.finish(tag.start, tag.end, self._lines)
        return place

    def _tag_codes(self, tag: Tag, namespace: str | None) -> _TagCodes:
        codes = self._columns.tag_codes.get(tag.parsed)
        if codes is None:
            kind, component = kinds.read_tag(tag.parsed, self._dialect.version)
            codes = _TagCodes(self._pool, tag.name, kind, component)
            self._columns.tag_codes[tag.parsed] = codes
        if tag.passes & names.COMPONENT and not tag.in_v_pre:
            named = self._named_by_is(tag, codes)
            if named is not None:
                return named
        native = tag.name == "math" or (tag.in_v_pre and codes.kind != kinds.SVG)
        if namespace is not None:
            native = native or codes.kind == kinds.HTML or kinds.is_native_in(namespace, tag.name)
        if native:
            return _TagCodes(
                self._pool, tag.name, kinds.SVG if namespace == "svg" else kinds.HTML, None
            )
        return codes

    def _named_by_is(self, tag: Tag, codes: _TagCodes) -> _TagCodes | None:
        """Vue 2 obeys `is` on any element. Vue 3 needs a `<component>`, or `is="vue:name"`."""
        obeyed = codes.kind == kinds.DYNAMIC or not self._dialect.html5
        named: _TagCodes | None = None
        for attribute in tag.attributes:
            if attribute.name in (":is", "v-bind:is") and obeyed:
                return _TagCodes(self._pool, tag.name, kinds.DYNAMIC, "component")
            value = attribute.value
            if attribute.name == "is" and value and (obeyed or value.startswith("vue:")):
                name = names.NAMES[self._dialect.version].tag(value.removeprefix("vue:"))
                kind, component = kinds.read_tag(name, self._dialect.version)
                named = _TagCodes(self._pool, tag.name, kind, component)
        return named

    # Attributes

    def _name_codes(self, name: AttributeName, in_v_pre: bool) -> _NameCodes:
        if in_v_pre and not name.passes & names.PRE:
            return _NameCodes(self._pool, name.text, kinds.read_as_static(name))
        codes = self._columns.name_codes.get(name)
        if codes is None:
            meaning = kinds.read_attribute(name, self._dialect.version)
            codes = _NameCodes(self._pool, name.text, meaning)
            self._columns.name_codes[name] = codes
        return codes

    def _attribute(self, place: _Place, attribute: Attribute, name: _NameCodes) -> None:
        value = self._pool.code(attribute.value)
        rows = self._columns.attributes
        self._begin(rows, place, name)
        rows.put(name.modifiers)
        rows.flag(name.dynamic)
        rows.put(value)
        rows.flag(attribute.value_group != NO_VALUE)
        rows.finish(attribute.start, attribute.end, self._lines)
        self._capture(place.index, attribute, name.raw_name, value)
        if name.kind != kinds.STATIC:
            self._expression(
                place, name, attribute.value, value, attribute.value_start, attribute.value_end
            )

    def _begin(self, rows: Rows, place: _Place, name: _NameCodes) -> None:
        rows.put(place.index)
        rows.put(place.codes.tag)
        rows.put(place.codes.component)
        rows.put(name.raw_name)
        rows.put(name.kind)
        rows.put(name.name)
        rows.put(name.directive)

    def _capture(self, element: i64, attribute: Attribute, name: i64, value: i64) -> None:
        written = value
        if attribute.value_end - attribute.value_start != len(attribute.value):  # It was decoded.
            written = self._pool.code(self._text[attribute.value_start : attribute.value_end])
        rows = self._columns.captures
        rows.put(element)
        rows.flag(attribute.matched_as_dynamic)
        rows.put(name)
        group = attribute.value_group
        rows.put_if(group != NO_VALUE, 0)
        rows.put_if(group == DOUBLE_QUOTED, written)
        rows.put_if(group == SINGLE_QUOTED, written)
        rows.put_if(group == UNQUOTED, written)
        rows.put(value)
        rows.finish(attribute.match_start, attribute.end, self._lines)

    def _abandoned_before(self, offset: i64) -> None:
        abandoned = self._tree.recording.abandoned
        while self._abandoned < len(abandoned) and abandoned[self._abandoned].start < offset:
            attribute = abandoned[self._abandoned]
            name, value = self._pool.code(attribute.name), self._pool.code(attribute.value)
            self._capture(MISSING, attribute, name, value)
            self._abandoned += 1

    # Expressions

    def _interpolations(self, place: _Place, start: i64, end: i64) -> None:
        if skip_space(self._text, start, end) == end:
            return
        written = self._text[start:end]
        spans = self._spans(written)
        if "&" in written and not self._dialect.html5:
            # Vue 2 decodes first, so `&#123;` can be a delimiter. The place is then the text's.
            decoded = decode_text(written)
            found = self._spans(decoded)
            if len(found) != len(spans):
                for left, right in found:
                    self._interpolation(place, decoded[left:right], start, end)
                return
        for left, right in spans:
            self._interpolation(
                place, decode_text(written[left:right]), start + left, start + right
            )

    def _spans(self, text: str) -> list[tuple[int, int]]:
        """What is between each pair of delimiters. To Vue 2, that is at least one character."""
        spans: list[tuple[int, int]] = []
        opening = text.find(self._opener)
        while opening >= 0:
            inside = opening + len(self._opener)
            closing = text.find(self._closer, inside if self._dialect.html5 else inside + 1)
            if closing < 0:
                break
            spans.append((inside, closing))
            opening = text.find(self._opener, closing + len(self._closer))
        return spans

    def _interpolation(self, place: _Place, code: str, start: i64, end: i64) -> None:
        self._expression(place, self._columns.no_name, code, MISSING, start, end)

    def _expression(
        self, place: _Place, name: _NameCodes, written: str, pooled: i64, start: i64, end: i64
    ) -> None:
        code = trim(written)
        if not code:
            return
        if pooled == MISSING or len(code) != len(written):
            pooled = self._pool.code(code)
        base = pooled
        filters: i64 = 0
        takes_filters = name.kind == kinds.INTERPOLATION or (
            name.kind == kinds.BIND and name.name != MISSING
        )
        if takes_filters and not self._dialect.html5 and "|" in code:
            parts = split_filters(code)
            base = self._pool.code(parts[0])
            called = [trim(call.partition("(")[0]) for call in parts[1:]]
            filters = self._pool.tuple_code(tuple(called))
        rows = self._columns.expressions
        self._begin(rows, place, name)
        rows.put(pooled)
        rows.put(base)
        rows.put(filters)
        start = skip_space(self._text, start, end)
        rows.finish(start, skip_space_back(self._text, start, end), self._lines)

    def _warnings(self) -> None:
        rows, problems = self._columns.warnings, self._tree.recording.problems
        for problem in sorted(problems, key=_start) if problems else problems:
            rows.put(problem.tag_index)
            rows.put(self._pool.code(problem.code))
            rows.put(self._pool.code(message(problem)))
            rows.finish(problem.start, problem.end, self._lines)


def _start(problem: Problem) -> int:
    return problem.start


def _namespace_inside(tag: str, around: str | None) -> str | None:
    if around is None:
        return tag if tag in ("svg", "math") else None
    return None if tag.lower() == "foreignobject" else around
