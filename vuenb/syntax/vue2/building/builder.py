"""Vue's `parse`: the hooks that turn the lexer's tokens into a tree."""

import re
from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax import names
from vuenb.syntax.entities import decode_text
from vuenb.syntax.javascript import skip_space, skip_space_back, squeeze, stringify, trim
from vuenb.syntax.markup import Attribute, Tag
from vuenb.syntax.nodes import Comment, Element, Expression, Leaf, Node, Text
from vuenb.syntax.options import Options
from vuenb.syntax.trace.recording import Problem, Recording
from vuenb.syntax.tree import Tree, problem_at
from vuenb.syntax.vue2.building.attributes import check_duplicates, take
from vuenb.syntax.vue2.building.directives import read_as_written, read_attributes, read_structure
from vuenb.syntax.vue2.building.inputs import expand_input
from vuenb.syntax.vue2.building.listener import Listener
from vuenb.syntax.vue2.building.slots import DEFAULT_SLOT, without_scoped_slots
from vuenb.syntax.vue2.lexing.lexer import Hooks, Lexer, comment_text
from vuenb.syntax.vue2.name_reader import NAMES
from vuenb.syntax.vue2.small_languages import apply_filters, split_interpolations

_IE_NAMESPACE: Final = re.compile(r"xmlns:NS[0-9]")
_IE_PREFIX: Final = re.compile(r"^NS[0-9]+:")


def build(text: str, start: i64, stop: i64, options: Options) -> Tree:
    """Trims `text[start:stop]` and parses it. Positions are those in `text`."""
    start = skip_space(text, start, stop)
    tree = Tree(text, start, skip_space_back(text, start, stop), options, Recording())
    Lexer(text, tree.start, tree.stop, options, Builder(tree), tree.recording).run()
    return tree


@final
class Builder(Hooks):
    def __init__(self, tree: Tree, listener: Listener | None = None) -> None:
        self._tree: Final = tree
        self._listener: Final = listener
        self._options: Final = tree.options
        self._dialect: Final = tree.dialect
        self._condenses: Final = tree.options.whitespace == "condense"
        self.parent: Element | None = None
        self.in_v_pre = False
        self.in_pre = False
        self._warned_about_root = False

    # Elements

    def start(self, tag: Tag) -> None:
        parent = self.parent
        element = self._tree.add(tag.name, tag, tag.attributes, self._parent_index())
        element = self._open(element, parent)
        if tag.unary:
            self._close(element)
        else:
            self.parent = element
            if self._listener is not None:
                self._listener.opened(element)

    def end(self, tag: Tag, start: i64, end: i64) -> None:
        element = self.parent
        assert element is not None
        self.parent = self._tree.parent(element)
        self._close(element)

    def _open(self, element: Element, parent: Element | None) -> Element:
        tree, tag, listener = self._tree, element.source, self._listener
        if tag.parsed.svg or tag.name == "math":
            element.ns = tag.namespace = "svg" if tag.parsed.svg else "math"
        if parent is not None and parent.ns is not None:
            element.ns = parent.ns
            # Only at run time does Vue 2 return to HTML inside a <foreignObject>.
            if parent.tag != "foreignObject":
                tag.namespace = parent.source.namespace or tag.namespace
        if self._options.is_ie and element.ns == "svg":
            self._undo_ie_prefixes(element)
        if listener is not None:
            listener.created(element)
        self._check_tag(element)
        if tag.passes & names.MODEL and tag.name == "input":
            element = expand_input(tree, element, listener)

        if tag.passes & names.PRE and not self.in_v_pre:
            self.in_v_pre = element.pre = take(element, "v-pre") is not None
            if listener is not None:
                listener.passed("processPre", element)
        if tag.name == "pre":
            self.in_pre = True
        if self.in_v_pre:
            read_as_written(element)
            if listener is not None:
                listener.passed("processRawAttrs", element)
        elif not element.processed:
            read_structure(tree, element, listener)
            if not self._dialect.finishes_on_close:
                read_attributes(tree, element, listener)

        if tree.root is None:
            tree.root = element
            tree.roots.append(element)
            if listener is not None:
                listener.rooted(element)
            self._check_root(element)
        if not self._dialect.finishes_on_close:
            self._attach(element)
        return element

    def _undo_ie_prefixes(self, element: Element) -> None:
        """IE serialises `xlink:href` as `xmlns:NS1="" NS1:xlink:href`."""
        kept: list[Attribute] = []
        for written in element.attributes:
            if not _IE_NAMESPACE.match(written.name):
                bare = _IE_PREFIX.sub("", written.name)
                name = NAMES[self._dialect.version].attribute(bare)
                renamed = Attribute(name, written.value, written.start, written.end)
                renamed.match_start, renamed.value_group = written.match_start, written.value_group
                renamed.value_start, renamed.value_end = written.value_start, written.value_end
                kept.append(renamed)
                element.source.passes |= name.passes
        if element.source.passes & names.PRE:
            element.source.in_v_pre = True
        element.set_attributes(kept, kept)

    def _check_tag(self, element: Element) -> None:
        tree = self._tree
        check_duplicates(tree, element)
        if element.source.passes & names.INVALID:
            for attribute in element.attributes:
                if attribute.parsed.passes & names.INVALID:
                    tree.warn("invalid-dynamic-argument", element, attribute)
        if _has_side_effects(element) and not self._options.is_server_rendering:
            element.forbidden = True
            if self._listener is not None:
                self._listener.forbade(element)
            tree.warn("side-effect-tag", element)

    def _close(self, element: Element) -> None:
        element.end = element.source.end
        if not self._dialect.finishes_on_close:
            if not self.in_pre and _ends_with_space(element.children):
                self._drop(element.children.pop(), "last space")
        else:
            self._trim(element)
            self._finish(element)
        if element.pre:
            self.in_v_pre = False
        if element.tag == "pre":
            self.in_pre = False
        if self._listener is not None:
            self._listener.closed(element)

    def _finish(self, element: Element) -> None:
        if not self.in_v_pre and not element.processed:
            read_attributes(self._tree, element, self._listener)
        self._attach(element)
        if element.scoped_slots is not None:
            # They stayed among the children until now so that a v-else could find them.
            element.children = without_scoped_slots(element.children)
            if self._listener is not None:
                self._listener.swept(element)
            self._trim(element)

    def _trim(self, element: Element) -> None:
        children = element.children
        while not self.in_pre and _ends_with_space(children):
            self._drop(children.pop(), "last space")

    def _drop(self, node: Node, why: str) -> None:
        if self._listener is not None:
            self._listener.dropped(node, why)

    def _ignore(self, start: i64, end: i64, why: str) -> None:
        if self._listener is not None:
            self._listener.ignored(start, end, why)

    def _attach(self, element: Element) -> None:
        parent = self.parent
        if parent is None:
            self._attach_to_root(element)
        elif element.forbidden:
            self._drop(element, "forbidden")
        elif element.is_else():
            self._attach_to_v_if(element, parent.children)
        elif element.slot_scope:
            name = element.slot_target or DEFAULT_SLOT
            parent.add_scoped_slot(name, element)
            if self._dialect.finishes_on_close:
                parent.children.append(element)
            else:
                parent.plain = False
            if self._listener is not None:
                self._listener.slotted(element, parent, name)
        else:
            parent.children.append(element)
            if self._listener is not None:
                self._listener.attached(element, parent)

    def _attach_to_v_if(self, element: Element, siblings: list[Node]) -> None:
        while siblings:
            last = siblings[-1]
            if isinstance(last, Element):
                if last.if_ is None:
                    break
                self._join(element, last)
                return
            assert isinstance(last, Leaf)
            self._drop(siblings.pop(), "text before v-else")
            if last.text != " ":
                self._tree.report(
                    Problem("text-before-v-else", last.start, last.end, last.text, -1)
                )
        self._drop(element, "stray v-else")
        name = "v-else" if element.else_if is None else "v-else-if"
        self._tree.warn_at("v-else-without-v-if", element, name)

    def _join(self, element: Element, head: Element) -> None:
        head.add_branch(element.else_if, element)
        if self._listener is not None:
            self._listener.joined(element, head)

    # The root

    def _attach_to_root(self, element: Element) -> None:
        root = self._tree.root
        if root is None or root is element:
            return
        if root.if_ is not None and element.is_else():
            self._check_root(element)
            self._join(element, root)
        else:
            self._drop(element, "second root")
            self._warn_about_root(problem_at("multiple-roots", element, None))

    def _check_root(self, element: Element) -> None:
        if self._listener is not None:
            self._listener.checks_root(element)
        if element.tag in ("slot", "template"):
            self._warn_about_root(problem_at("root-may-be-many", element, None))
        loop = element.find("v-for")
        if loop is not None:
            self._warn_about_root(problem_at("v-for-on-root", element, loop))

    def _warn_about_root(self, problem: Problem) -> None:
        if not self._warned_about_root:
            self._warned_about_root = True
            self._tree.report(problem)

    # Text and comments

    def chars(self, start: i64, end: i64, ranged: bool) -> None:
        tree, parent = self._tree, self.parent
        blank = skip_space(tree.text, start, end) == end
        if parent is None:
            self._ignore(start, end, "text outside root")
            if not blank:
                tree.texts.append(self._text(start, end))
                whole = start == tree.start and end == tree.stop
                code = "no-root-element" if whole else "text-outside-root"
                self._warn_about_root(Problem(code, start, end, trim(tree.text[start:end]), -1))
            return
        if self._options.is_ie and parent.tag == "textarea":
            placeholder = parent.value_of("placeholder")
            if placeholder == tree.text[start:end]:  # IE copies it into the content.
                self._ignore(start, end, "placeholder")
                return

        siblings = parent.children
        if blank and not self.in_pre:
            if not self._keeps_space(siblings, start, end):
                self._ignore(start, end, "space" if siblings else "first space")
                return
            leaf: Leaf = Text(" ", start, end, self._step(), self._parent_index())
        else:
            leaf = self._text(start, end)
            if not blank:
                tree.texts.append(leaf)
        if leaf.text and not (leaf.text == " " and _ends_with_space(siblings)):
            leaf.ranged = ranged
            siblings.append(leaf)
            if self._listener is not None:
                self._listener.added(leaf, parent)
        else:
            self._ignore(start, end, "second space")

    def _keeps_space(self, siblings: list[Node], start: i64, end: i64) -> bool:
        if not siblings:
            return False
        if self._condenses:
            while start < end and ord(self._tree.text[start]) not in (ord("\n"), ord("\r")):
                start += 1
            return start == end
        return self._options.whitespace is not None or self._options.preserve_whitespace

    def _text(self, start: i64, end: i64) -> Leaf:
        text = self._clean(self._tree.text[start:end])
        parts = None if self.in_v_pre else split_interpolations(text, self._options)
        if parts is None:
            return Text(text, start, end, self._step(), self._parent_index())
        node = Expression(text, start, end, self._step(), self._parent_index())
        node.written_parts = parts
        node.parts = parts = parts.copy()
        pieces: list[str] = []
        for i in range(i64(len(parts))):
            if i % 2:
                parts[i] = apply_filters(parts[i])
                pieces.append(f"_s({parts[i]})")
            elif parts[i]:
                pieces.append(stringify(parts[i]))
        node.expression = "+".join(pieces)
        return node

    def _in_code(self) -> bool:
        return self.parent is not None and self.parent.tag in ("script", "style")

    def _clean(self, text: str) -> str:
        if not self._in_code():
            text = decode_text(text)
        return squeeze(text, html_only=True) if self._condenses and not self.in_pre else text

    def comment(self, start: i64, end: i64) -> None:
        parent = self.parent
        if parent is None:
            self._ignore(start, end, "comment")
            return
        text = comment_text(self._tree.text, start, end)
        comment = Comment(text, start, end, self._step(), parent.index)
        parent.children.append(comment)
        if self._listener is not None:
            self._listener.added(comment, parent)

    def _parent_index(self) -> i64:
        return i64(-1) if self.parent is None else self.parent.index

    def _step(self) -> i64:
        return self._tree.recording.step_count() - 1


def _has_side_effects(element: Element) -> bool:
    if element.tag == "script":
        return (element.value_of("type") or "text/javascript") == "text/javascript"
    return element.tag == "style"


def _ends_with_space(nodes: list[Node]) -> bool:
    """To Vue, a comment that holds one space is whitespace too."""
    if not nodes:
        return False
    last = nodes[-1]
    return isinstance(last, Leaf) and last.text == " "
