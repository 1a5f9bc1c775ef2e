"""Builds the tree from the tokenizer's callbacks. Each `on_` method is one of Vue's."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.byte_search import codes_of
from vuenb.syntax.entities import decode_text
from vuenb.syntax.javascript import code_units, is_at, is_html_space, to_lower
from vuenb.syntax.limits import (
    MAX_ATTRIBUTES,
    MAX_DEPTH,
    MAX_ELEMENTS,
    MAX_TAG_NAME,
    too_deep,
    too_many,
)
from vuenb.syntax.options import has_tag
from vuenb.syntax.trace import states
from vuenb.syntax.trace.recording import Problem, Recording
from vuenb.syntax.vue3 import parsed, traits, whitespace
from vuenb.syntax.vue3.listeners import ParseListener
from vuenb.syntax.vue3.parsed import Comment, Element, Interpolation, Modifier, Node, Prop, Text
from vuenb.syntax.vue3.settings import Settings

_FEW_PROPS: Final = 24  # Up to here, comparing names one by one is quicker than a set.
_MAKES_A_FRAGMENT: Final = parsed.BRANCH | parsed.FOR | parsed.SLOT
_NO_ELEMENT: Final = Element("", 0, parsed.HTML, 0, 0)
_NO_PROP: Final = Prop("", parsed.ATTRIBUTE, "", 0, 0)


@final
class Parser:
    """With `skips_layout`, the blanks between tags never become nodes, which saves much work.

    Vue keeps them in an element that ends while raw text is open. `lost_layout` says if one did.
    """

    def __init__(self, text: str, settings: Settings, whole_file: bool, skips_layout: bool) -> None:
        self.text: Final = text
        self.codes: Final = codes_of(text)
        self.settings: Final = settings
        self.recording: Final = Recording()
        self.lost_layout = False
        self.listener: ParseListener | None = None
        # The tokenizer reads these three, and sets the first.
        self.in_rcdata = False
        self.in_xml = False
        self.in_v_pre = False
        self._whole_file: Final = whole_file
        self.roots: Final[list[Node]] = []
        self._siblings = self.roots
        self._stack: Final[list[Element]] = []
        self._parent: Element | None = None
        self._tag = _NO_ELEMENT
        self._prop = _NO_PROP
        self._names: set[str] | None = None
        self._value_pieces: list[str] | None = None
        self._any_pieces = False
        self._name_marks: i64 = 0  # A bit for each name on this tag; most names differ in theirs.
        self._skips_layout: Final = skips_layout and not settings.preserve_whitespace
        self._blank_start: i64 = 0  # Of a blank that waits to see what follows it.
        self._blank_end: i64 = 0
        self._last_skipped: i64 = -1
        self.pre_depth: i64 = 0
        self._element_count: i64 = 0
        self._prop_count: i64 = 0
        self._blank_step: i64 = 0

    def unfinished(self) -> Element | None:
        return self._tag if self._tag.step < 0 and self._tag is not _NO_ELEMENT else None

    def _step(self) -> i64:
        return self.recording.step_count() - 1

    def _called(self, site: i64, start: i64, end: i64) -> None:
        self.recording.add(site, start, end)
        if self.listener is not None:
            self.listener.stepped(site, start, end)

    def _append(self, node: Node) -> None:
        self._siblings.append(node)
        if self.listener is not None:
            self.listener.added(node)

    def _has_read(self, part: str) -> None:
        if self.listener is not None:
            self.listener.read(self._prop, part)

    def at_file_root(self) -> bool:
        return self._whole_file and self._parent is None

    def in_html_block(self) -> bool:
        """In a file, whether all that is open is a template block that holds HTML."""
        return len(self._stack) == 1 and self._stack[0].tag == "template" and not self.in_rcdata

    def opens_foreign_template(self) -> bool:
        """Whether the attribute just read is the `lang` of a template block that is not HTML."""
        prop = self._prop
        return (
            self.at_file_root()
            and self._tag.tag == "template"
            and prop.kind == parsed.ATTRIBUTE
            and prop.name == "lang"
            and prop.value not in (None, "", "html")
        )

    def report(self, code: str, start: i64, end: i64, subject: str = "") -> None:
        self._warn(Problem(code, start, end, subject, -1))

    def _warn(self, problem: Problem) -> None:
        self.recording.warn(states.WARN, problem)
        if self.listener is not None:
            self.listener.stepped(states.WARN, problem.start, problem.end)

    def report_in_tag(self, code: str, start: i64, end: i64) -> None:
        self.report(code, start, end, self._tag.tag)

    # Text

    def on_text(self, start: i64, end: i64, is_indentation: bool = False) -> None:
        self._called(states.ON_TEXT, start, end)
        if self._whole_file:  # Splitting a file needs only its tags, and a script may be long.
            return
        if is_indentation and self._may_be_layout():
            self._blank_start = start
            self._blank_end = end
            self._blank_step = self._step()
        elif start < 0:  # After an unfinished tag, Vue takes the last code unit for a text.
            self._add_text(code_units(self.text[start:end])[-1:], start, end)
        else:
            self._add_written_text(start, end)

    def on_text_entity(self, character: str, start: i64, end: i64) -> None:
        self._called(states.ON_TEXT_ENTITY, start, end)
        self._add_text(character, start, end)

    def on_interpolation(self, start: i64, end: i64) -> None:
        self._called(states.ON_INTERPOLATION, start, end)
        text = self.text
        first: i64 = start + len(self.settings.opener)
        last: i64 = end - len(self.settings.closer)
        while first < len(text) and is_html_space(ord(text[first])):
            first += 1
        while last > 0 and is_html_space(ord(text[last - 1])):
            last -= 1
        self._keep_blank()
        code = decode_text(text[first:last])
        self._append(Interpolation(code, start, end, first, last, self._step()))

    def on_comment(self, start: i64, end: i64) -> None:
        self._called(states.ON_COMMENT, start, end)
        if self.settings.comments:
            self._keep_blank()
            # Vue allows for `<!--` and `-->`, in UTF-16 units, even around one such as `</1>`.
            first = start - len("<!--") + self._extra_units(start - 3)
            last = end + len("-->") - self._extra_units(end + 1)
            self._append(Comment(self.text[start:end], first, last, self._step()))

    def on_cdata(self, start: i64, end: i64) -> None:
        self._called(states.ON_CDATA, start, end)
        if self._in_html():
            self.report("cdata-in-html-content", start - len("<![CDATA["), end)
        else:
            self._add_written_text(start, end)

    def on_processing_instruction(self, start: i64, end: i64) -> None:
        self._called(states.ON_PROCESSING_INSTRUCTION, start, end)
        if self._in_html():
            self.report("unexpected-question-mark-instead-of-tag-name", start - 1, start)

    def _extra_units(self, at: i64) -> i64:
        return int(0 <= at < len(self.text) and ord(self.text[at]) > 0xFFFF)

    def _in_html(self) -> bool:
        parent = self._parent
        return parent is None or parent.namespace == parsed.HTML

    def _may_be_layout(self) -> bool:
        if not self._skips_layout or self._blank_end or self.pre_depth or self.in_rcdata:
            return False
        siblings = self._siblings
        return not siblings or isinstance(siblings[-1], Element)

    def _keep_blank(self) -> None:
        end = self._blank_end
        if end:
            start = self._blank_start
            self._siblings.append(Text(self.text[start:end], start, end, self._blank_step))
            self._blank_end = 0

    def _skip_blank(self) -> None:
        if self._blank_end:
            self._last_skipped = self._blank_start
            self._blank_end = 0

    def _add_written_text(self, start: i64, end: i64) -> None:
        content = self.text[start:end]
        if self.settings.is_browser:  # It decodes even CDATA, and what follows an unclosed `{{`.
            parent = self._parent
            if parent is None or parent.tag not in ("script", "style"):
                content = decode_text(content)
        self._add_text(content, start, end)

    def _add_text(self, content: str, start: i64, end: i64) -> None:
        self._keep_blank()
        siblings = self._siblings
        last = siblings[-1] if siblings else None
        if not isinstance(last, Text):
            self._append(Text(content, start, end, self._step()))
            return
        last.end = end
        if last.pieces is None:
            last.pieces = [last.content]
            self._any_pieces = True
        last.pieces.append(content)
        if self.listener is not None:
            self.listener.extended(last, content, start)

    # Tags

    def on_open_tag_name(self, start: i64, end: i64) -> None:
        self._called(states.ON_OPEN_TAG_NAME, start, end)
        if end - start > MAX_TAG_NAME and not self._whole_file:
            raise too_many("characters in a tag's name", MAX_TAG_NAME)
        name = self.text[start:end]
        known = traits.traits_of(name)
        namespace = traits.namespace_of(name, known, self._parent)
        self._tag = Element(name, known, namespace, start - 1, end)
        self._names = None
        self._name_marks = 0
        if self.listener is not None:
            self.listener.created(self._tag)

    def on_open_tag_end(self, end: i64) -> None:
        self._called(states.ON_OPEN_TAG_END, end, end)
        self._open(end, False)

    def on_self_closing_tag(self, end: i64) -> None:
        self._called(states.ON_SELF_CLOSING_TAG, end, end)
        self._open(end, True)

    def on_close_tag(self, start: i64, end: i64) -> None:
        self._called(states.ON_CLOSE_TAG, start, end)
        bracket = self._bracket_before(start)
        top = self._parent
        if top is None or not is_at(top.tag, self.text, start, end):
            name = self.text[start:end]
            if self._is_void(name, traits.traits_of(name)):
                return
            if not self._close_those_inside(name, end):
                self.report("invalid-end-tag", bracket, end, name)
                return
        self._close(self._pop(), bracket, self._past_tag(end), end)

    def on_end(self) -> list[Node]:
        """Closes what is still open, and gives the root's children."""
        end: i64 = len(self.text)
        if self.listener is not None:
            self.listener.ends()
        while self._stack:
            element = self._pop()
            self._close(element, end, end, end)
            self._report_unclosed(element)
        if self.listener is not None:
            self.listener.tidies(self.roots)
        self._finish(self.roots)
        if self.listener is not None:
            self.listener.tidied(self.roots)
        return self.roots

    def _open(self, end: i64, self_closing: bool) -> None:
        self._skip_blank()
        element = self._tag
        element.self_closing = self_closing
        element.in_v_pre = self.in_v_pre
        element.content_start = end + 1
        element.index = self._element_count
        element.step = self._step()
        self._element_count += 1
        if self._element_count > MAX_ELEMENTS:
            raise too_many("elements", MAX_ELEMENTS)
        self._append(element)
        if element.traits & traits.KEEPS_WHITESPACE and element.namespace == parsed.HTML:
            self.pre_depth += 1
        depth: i64 = len(self._stack)
        if depth > self.recording.depth:
            self.recording.depth = depth
            if depth >= MAX_DEPTH + int(self._whole_file):
                raise too_deep(MAX_DEPTH)
        is_void = self._is_void(element.tag, element.traits)
        if element.namespace != parsed.HTML and not is_void:
            self.in_xml = True
            if traits.is_html_encoded(element):
                element.traits |= traits.HTML_ENCODED
        if self_closing or is_void:
            element.is_unary = True
            self._close(element, end + 1, self._past_tag(end), end)
        else:
            self._stack.append(element)
            self._parent = element
            self._siblings = element.children = []
            if self.listener is not None:
                self.listener.opened(element)

    def _pop(self) -> Element:
        self._skip_blank()
        stack = self._stack
        element = stack.pop()
        if stack:
            parent = stack[-1]
            self._parent = parent
            self._siblings = parent.children
        else:
            self._parent = None
            self._siblings = self.roots
        return element

    def _close_those_inside(self, name: str, end: i64) -> bool:
        """Leaves the nearest element of that name on top. False if none is open."""
        wanted = to_lower(name)
        stack = self._stack
        at: i64 = len(stack) - 1
        while at >= 0 and not _is_named(stack[at], wanted):
            at -= 1
        if at < 0:
            return False
        if at < len(stack) - 1:
            self._report_unclosed(stack[-1])
        bracket = self._bracket_before(end)
        while at < len(stack) - 1:
            self._close(self._pop(), bracket, bracket, end)
        return True

    def _close(self, element: Element, content_end: i64, end: i64, read: i64) -> None:
        element.content_end = content_end
        element.end = end
        element.closed_at = read
        if not self.in_v_pre:
            element.tag_type = self._tag_type(element)
        if self.listener is not None:
            self.listener.classed(element)
            self.listener.tidies(element.children)
        if self.in_rcdata:
            whitespace.join_pieces(element.children)
            self.lost_layout = self.lost_layout or self._last_skipped > element.start
        elif element.children:
            self._finish(element.children)
        is_html = element.namespace == parsed.HTML
        if is_html and element.traits & traits.DROPS_FIRST_NEWLINE:
            whitespace.drop_first_newline(element.children)
        if self.listener is not None:
            self.listener.tidied(element.children)
        if is_html and element.traits & traits.KEEPS_WHITESPACE:
            self.pre_depth -= 1
        if element.v_pre is not None:
            self.in_v_pre = False
        if self.in_xml and self._in_html():
            self.in_xml = False
        if self.listener is not None:
            self.listener.closed(element)

    def _finish(self, children: list[Node]) -> None:
        if self._any_pieces:
            whitespace.join_pieces(children)
        if self.pre_depth:
            whitespace.unify_newlines(children)
        else:
            whitespace.tidy(children, self.settings.preserve_whitespace)

    def _tag_type(self, element: Element) -> i64:
        if element.traits & traits.SLOT_TAG:
            return parsed.SLOT_OUTLET
        if element.traits & traits.TEMPLATE_TAG and element.prop_kinds & _MAKES_A_FRAGMENT:
            return parsed.TEMPLATE
        if self.settings.is_custom(element.tag):
            return parsed.ELEMENT
        if not element.traits & traits.NATIVE:
            return parsed.COMPONENT
        if element.traits & traits.MAY_HAVE_IS:
            for prop in element.props:
                if prop.is_attribute("is") and names_a_component(prop):
                    return parsed.COMPONENT
        return parsed.ELEMENT

    def _is_void(self, name: str, known: i64) -> bool:
        test = self.settings.is_void_tag
        return known & traits.VOID != 0 if test is None else has_tag(test, name)

    def _report_unclosed(self, element: Element) -> None:
        start, end = element.start, element.content_start
        self._warn(Problem("unclosed-tag", start, end, element.tag, element.index))

    def _bracket_before(self, at: i64) -> i64:
        codes = self.codes
        while codes[at] != ord("<"):
            at -= 1
        return at

    def _past_tag(self, at: i64) -> i64:
        codes = self.codes
        last: i64 = len(codes) - 1
        while at < last and codes[at] != ord(">"):
            at += 1
        return at + 1

    # Attributes

    def on_attrib_name(self, start: i64, end: i64) -> None:
        self._called(states.ON_ATTRIB_NAME, start, end)
        if end - start == 2:
            self._tag.traits |= traits.MAY_HAVE_IS
        self._prop = Prop(self.text, parsed.ATTRIBUTE, "", start, end)
        self._has_read("name")

    def on_dir_name(self, start: i64, end: i64) -> None:
        self._called(states.ON_DIR_NAME, start, end)
        if self.in_v_pre or end - start == 2:  # Or it is a bare `v-`.
            if not self.in_v_pre:
                self.report("missing-directive-name", start, end)
            self._prop = Prop(self.text, parsed.ATTRIBUTE, "", start, end)
        elif end - start == 1:
            self._prop = _shorthand(self.text, start)
        else:
            name = self.text[start + 2 : end]
            self._prop = Prop(
                self.text, parsed.DIRECTIVES.get(name, parsed.CUSTOM), name, start, end
            )
            if self._prop.kind == parsed.PRE:
                self._enter_v_pre()
        self._has_read("name")

    def on_dir_arg(self, start: i64, end: i64) -> None:
        self._called(states.ON_DIR_ARG, start, end)
        prop = self._prop
        if start == end:
            return
        if self.in_v_pre and prop.kind != parsed.PRE:
            prop.name += self.text[start:end]
            prop.name_end = end
        else:
            prop.has_arg = True
            prop.arg_is_static = ord(self.text[start]) != ord("[")
            prop.arg_start = start
            prop.arg_end = prop.own_arg_end = end
        self._has_read("argument")

    def on_dir_modifier(self, start: i64, end: i64) -> None:
        self._called(states.ON_DIR_MODIFIER, start, end)
        prop = self._prop
        if prop.modifiers is None:
            prop.modifiers = []
        prop.modifiers.append(Modifier(self.text[start:end], start, end))
        self._has_read("modifier")

    def on_attrib_name_end(self, end: i64) -> None:
        self._called(states.ON_ATTRIB_NAME_END, end, end)
        prop = self._prop
        prop.written_name_end = prop.value_start = prop.value_end = end
        if prop.modifiers is not None and prop.kind & (parsed.ATTRIBUTE | parsed.SLOT):
            self._join_modifiers(prop, prop.modifiers)
        mark: i64 = 1
        codes, length = self.codes, end - prop.start
        mark <<= (length + 5 * i64(codes[end - 1]) + 3 * i64(codes[end - 1 - length // 2])) % 61
        may_repeat = self._name_marks & mark != 0 or self.in_v_pre
        self._name_marks |= mark
        if may_repeat and self._is_repeated(prop):
            self.report("duplicate-attribute", prop.start, end, self.text[prop.start : end])

    def on_attrib_data(self, start: i64, end: i64) -> None:
        self._called(states.ON_ATTRIB_DATA, start, end)
        if self._value_pieces is not None:
            self._value_pieces.append(self.text[start:end])
        self._extend_value(start, end)
        if self.listener is not None:
            self.listener.added_to_value(self.text[start:end])

    def on_attrib_entity(self, character: str, start: i64, end: i64) -> None:
        self._called(states.ON_ATTRIB_ENTITY, start, end)
        if self._value_pieces is None:
            self._value_pieces = [self.text[self._prop.value_start : self._prop.value_end]]
        self._value_pieces.append(character)
        self._extend_value(start, end)
        if self.listener is not None:
            self.listener.added_to_value(character)

    def on_attrib_end(self, quote: i64, end: i64) -> None:
        self._called(states.ON_ATTRIB_END, end, end)
        prop = self._prop
        prop.end = end
        self._prop_count += 1
        if self._prop_count > MAX_ATTRIBUTES:
            raise too_many("attributes", MAX_ATTRIBUTES)
        if quote != parsed.NO_VALUE:
            self._take_value(prop, quote)
        if prop.kind == parsed.PRE:
            self._tag.v_pre = prop
        else:
            self._tag.props.append(prop)
            self._tag.prop_kinds |= prop.kind
            if self._names is not None:
                self._names.add(self._compared_name(prop))
        self._has_read("all")

    def _join_modifiers(self, prop: Prop, modifiers: list[Modifier]) -> None:
        """Under v-pre they are part of the attribute's name, and on v-slot part of the slot's."""
        end = prop.written_name_end
        prop.modifiers = None
        if prop.kind == parsed.ATTRIBUTE:
            prop.name += "." + self.text[modifiers[0].start : end]
            prop.name_end = end
        elif prop.has_arg:
            prop.arg_end = end

    def _extend_value(self, start: i64, end: i64) -> None:
        prop = self._prop
        prop.value_end = end
        if not prop.has_data:
            prop.value_start = start
            prop.has_data = True

    def _take_value(self, prop: Prop, quote: i64) -> None:
        prop.quote = quote
        if self._value_pieces is not None:
            prop.decoded = "".join(self._value_pieces)
            self._value_pieces = None
        if prop.kind == parsed.ATTRIBUTE:
            is_long = prop.value_end - prop.value_start > MAX_TAG_NAME
            if is_long and prop.name == "is" and not self._whole_file:
                raise too_many("characters in an is attribute", MAX_TAG_NAME)
            if quote == parsed.UNQUOTED and not prop.value:
                self.report("missing-attribute-value", prop.end, prop.end, prop.name)

    def _is_repeated(self, prop: Prop) -> bool:
        earlier = self._tag.props
        name = self.text[prop.start : prop.written_name_end]
        if len(earlier) <= _FEW_PROPS:
            return any(self._compared_name(other) == name for other in earlier)
        if self._names is None:
            self._names = {self._compared_name(other) for other in earlier}
        return name in self._names

    def _compared_name(self, prop: Prop) -> str:
        if prop.kind == parsed.ATTRIBUTE:
            return prop.name
        return self.text[prop.start : prop.written_name_end]

    def _enter_v_pre(self) -> None:
        self.in_v_pre = True
        for prop in self._tag.props:
            if prop.kind != parsed.ATTRIBUTE:
                prop.name = self._compared_name(prop)
                prop.name_end = prop.written_name_end
                prop.kind = parsed.ATTRIBUTE
                prop.has_arg = False
                prop.modifiers = None
                prop.was_directive = True
        self._tag.prop_kinds = parsed.ATTRIBUTE


def names_a_component(is_attribute: Prop) -> bool:
    value = is_attribute.value
    return value is not None and value.startswith("vue:")


def _shorthand(text: str, start: i64) -> Prop:
    sign: i64 = ord(text[start])
    if sign == ord("@"):
        return Prop(text, parsed.ON, "on", start, start + 1)
    if sign == ord("#"):
        return Prop(text, parsed.SLOT, "slot", start, start + 1)
    prop = Prop(text, parsed.BIND, "bind", start, start + 1)
    if sign == ord("."):
        prop.modifiers = [Modifier("prop", -1, -1)]
    return prop


def _is_named(element: Element, lower: str) -> bool:
    """In any case. A tag starts with an ASCII letter, which rules most out without a copy."""
    tag = element.tag
    return ord(tag[0]) | 0x20 == ord(lower[0]) and to_lower(tag) == lower
