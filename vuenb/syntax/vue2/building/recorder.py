"""Runs the builder again with a listener, which writes what it hears in a journal."""

from contextlib import suppress
from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax import names
from vuenb.syntax.javascript import in_key_order
from vuenb.syntax.markup import Attribute
from vuenb.syntax.nodes import Comment, Element, Expression, Leaf, Node
from vuenb.syntax.trace.journal import Act, Fields, Halt, Journal, Match, differing
from vuenb.syntax.trace.recording import Recording
from vuenb.syntax.trace.sites import Site
from vuenb.syntax.trace.steps import Span
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.building import matches
from vuenb.syntax.vue2.building.builder import Builder
from vuenb.syntax.vue2.building.listener import Listener
from vuenb.syntax.vue2.building.matches import Attempt
from vuenb.syntax.vue2.building.written import text_offsets
from vuenb.syntax.vue2.export import Exporter
from vuenb.syntax.vue2.lexing.lexer import Lexer
from vuenb.syntax.vue2.small_languages import split_interpolations
from vuenb.syntax.walking import walk

_BRANCH: Final = "tree builder"
_NOT_A_CHANGE: Final = ("attrsList", "attrsMap", "rawAttrsMap", "plain", "start", "end")
_PASSES_OVER_THE_REST: Final = ("processAttrs", "processRawAttrs")

# Vue's function for a change to the tree, by its situation, where it is the same in every version.
_FUNCTIONS: Final = {
    "create": "createASTElement",
    "forbid": "start",
    "root": "start",
    "open": "start",
    "check": "checkRootConstraints",
    "join": "addIfCondition",
    "wrap": "processSlotContent",
    "sweep": "closeElement",
    "close": "closeElement",
    "add comment": "comment",
    "ignore comment": "comment",
    "drop text before v-else": "findPrevElement",
    "drop stray v-else": "processIfConditions",
}


@final
class Recorder(Listener):
    """The journal names the nodes of `finished`, and `tree` is built up to deep step `last`."""

    def __init__(self, finished: Tree, last: i64 = -1) -> None:
        recording = Recording()
        self.tree: Final = Tree(
            finished.text, finished.start, finished.stop, finished.options, recording
        )
        self.journal: Final = Journal(recording, last)
        self.open_elements: Final[list[Element]] = []  # Outermost first.
        self.waiting: Final[set[Element]] = set()  # Neither attached nor dropped yet.
        self._finished: Final = finished
        self._leaves: Final = finished.leaves_by_step()
        self._exporter: Final = Exporter(self.tree)
        self._untaken: Final[dict[Element, list[Attribute]]] = {}
        self._slots: Final[dict[tuple[Element, str], Element]] = {}
        self._has_new_slot = False
        self._builder: Builder | None = None

    def run(self) -> None:
        tree = self.tree
        self._builder = builder = Builder(tree, self)
        with suppress(Halt):
            Lexer(tree.text, tree.start, tree.stop, tree.options, builder, tree.recording).run()
        self._builder = None

    # Patterns

    def reads_loop(self, element: Element) -> None:
        attribute = element.find("v-for")
        if attribute is not None and attribute.value:
            self._tried_in_value(element, attribute, matches.in_loop(attribute.value))

    def seeks_v_slot(self, element: Element) -> None:
        for attribute in element.attrs_list:
            self._tried_in_name(element, attribute, matches.in_slot_name(attribute.parsed))
            if attribute.parsed.passes & names.V_SLOT:
                break

    def reads_literal(self, element: Element, name: str) -> None:
        attribute = element.find(name)
        if attribute is not None and attribute.value:
            self._seek_interpolations(element, attribute)

    def reads_attribute(self, element: Element, attribute: Attribute) -> None:
        attempts = matches.in_name(attribute.parsed, self.tree.dialect)
        self._tried_in_name(element, attribute, attempts)
        if attribute.parsed.role == names.STATIC:
            self._seek_interpolations(element, attribute)

    def _seek_interpolations(self, element: Element, attribute: Attribute) -> None:
        value, options = attribute.value, self.tree.options
        attempts = matches.in_text(value, split_interpolations(value, options), options)
        self._tried_in_value(element, attribute, attempts, " in attribute")

    def _tried_in_name(self, element: Element, at: Attribute, attempts: list[Attempt]) -> None:
        self._tried(element, attempts, at.start, list(range(len(at.name) + 1)), "")

    def _tried_in_value(
        self, element: Element, at: Attribute, attempts: list[Attempt], where: str = ""
    ) -> None:
        written = self.tree.text[at.value_start : at.value_end]
        offsets = [*matches.value_offsets(written, at.value), len(written)]
        self._tried(element, attempts, at.value_start, offsets, where)

    def _tried(
        self, node: Node, attempts: list[Attempt], start: int, offsets: list[int], where: str
    ) -> None:
        """`offsets` has the place after `start` of each character searched, and of their end."""
        for each in attempts:
            site = Site("regex", each.function, _BRANCH, each.pattern, each.pattern + where)
            first, last = _placed(each.span or (0, 0), each.offset, start, offsets)
            act = Act(site, self._own(node), first, -1 if each.span is None else last)
            placed = [
                None if g is None else _placed(g, each.offset, start, offsets) for g in each.groups
            ]
            act.match = Match(each.subject, each.span, list(each.groups), placed)
            self._add(act)

    # Passes

    def passed(self, name: str, element: Element) -> None:
        untaken = self._untaken[element]
        self._untaken[element] = element.attrs_list.copy()
        fields = self._exporter.fields(element)
        changes = _changes(self.journal.fields_of(self._own(element)), fields)
        if not changes and not self._has_new_slot:
            return
        if name not in _PASSES_OVER_THE_REST:
            left = set(element.attrs_list)
            untaken = [attribute for attribute in untaken if attribute not in left]
        act = self._pass(name, element, [each for each in untaken if each.start >= 0], fields)
        act.changes = changes
        if "if" in changes:
            changes["ifConditions"] = [{"exp": element.if_, "block": "self"}]
        slots = element.scoped_slots
        if self._has_new_slot and slots is not None:
            act.slots = {target: slots[target] for target in in_key_order(slots)}
            self._has_new_slot = False
        self._add(act)

    def expanded(self, original: Element, head: Element) -> None:
        self.waiting.remove(original)
        self.journal.drop(self._own(original))
        self.open_elements.pop()
        self._begin(head)
        for visit in walk([head])[1:]:
            self._place(visit.node, visit.parent, visit.relation, visit.label)
            self.journal.write(self._own(visit.node), self._exporter.fields(visit.node))
            self.journal.close(self._own(visit.node))
        for name, slot in (head.scoped_slots or {}).items():
            self._slots[head, name] = slot
        act = self._pass("preTransformNode", head, [], self._exporter.fields(head))
        act.before = self.journal.fields_of(self._own(original))
        act.changes = _changes(act.before, self._exporter.whole(head))
        self._add(act)

    def _pass(self, name: str, element: Element, read: list[Attribute], fields: Fields) -> Act:
        tag = element.source
        start, end = (read[0].start, read[-1].end) if read else (tag.start, tag.content_start)
        act = Act(Site("pass", name, _BRANCH, name, name), self._own(element), start, end)
        self._write(act, element, fields)
        return act

    # The tree

    def created(self, element: Element) -> None:
        self._begin(element)
        self._did("create", element, self.tree.parent(element))

    def _begin(self, element: Element) -> None:
        self.open_elements.append(element)
        self.waiting.add(element)
        self._untaken[element] = element.attrs_list.copy()
        self._place(element, self.tree.parent(element), "waiting")

    def forbade(self, element: Element) -> None:
        self._did("forbid", element)

    def rooted(self, element: Element) -> None:
        self._settle(element, None, "root")
        self._did("root", element)

    def checks_root(self, element: Element) -> None:
        self._did("check", element)

    def opened(self, element: Element) -> None:
        self._did("open", element)

    def attached(self, element: Element, parent: Element) -> None:
        self._settle(element, parent, "child")
        self._did("attach", element, parent)

    def joined(self, element: Element, head: Element) -> None:
        self._settle(element, head, "branch", element.else_if)
        self._did("join", element, head)

    def slotted(self, element: Element, parent: Element, name: str) -> None:
        is_new = self._fill_slot(element, parent, name)
        owner = self._own(parent)
        if parent.plain is not None:
            self.journal.write(owner, self.journal.fields_of(owner) | {"plain": parent.plain})
        self._did("slot" if is_new else "slot again", element, parent)

    def wrapped(self, element: Element, container: Element, name: str) -> None:
        self._has_new_slot = self._fill_slot(container, element, name)
        for child in container.children:
            self._place(child, container, "child")
        self.journal.close(self._own(container))
        self._did("wrap", container, element)

    def _fill_slot(self, element: Element, parent: Element, name: str) -> bool:
        """Returns whether no other element had that slot."""
        earlier = self._slots.get((parent, name))
        if earlier is not None:
            self.journal.drop(self._own(earlier))
        self._slots[parent, name] = element
        self._settle(element, parent, "slot", name)
        return earlier is None

    def swept(self, element: Element) -> None:
        self._did("sweep", element)

    def closed(self, element: Element) -> None:
        self.open_elements.pop()
        self.journal.close(self._own(element))
        self._did("close", element)

    def added(self, leaf: Leaf, parent: Element) -> None:
        assert self._builder is not None
        if not isinstance(leaf, Comment) and leaf.text != " " and not self._builder.in_v_pre:
            parts = leaf.written_parts if isinstance(leaf, Expression) else None
            offsets = [*text_offsets(self.tree, leaf), leaf.end - leaf.start]
            attempts = matches.in_text(leaf.text, parts, self.tree.options)
            self._tried(leaf, attempts, leaf.start, offsets, "")
        self._place(leaf, parent, "child")
        self._did(f"add {type(leaf).__name__.lower()}", leaf, parent)

    def dropped(self, node: Node, why: str) -> None:
        if isinstance(node, Element):
            self.waiting.discard(node)
        self.journal.drop(self._own(node))
        self._did(f"drop {why}", node, self.tree.parent(node))

    def ignored(self, start: i64, end: i64, why: str) -> None:
        self._add(Act(self._site(f"ignore {why}"), None, start, end))

    def _settle(
        self, element: Element, parent: Element | None, relation: str, label: str | None = None
    ) -> None:
        self.waiting.discard(element)
        self._place(element, parent, relation, label)

    def _place(
        self, node: Node, parent: Element | None, relation: str, label: str | None = None
    ) -> None:
        self.journal.place(self._own(node), self._own_element(parent), relation, label)

    def _did(self, situation: str, node: Node, other: Element | None = None) -> None:
        end = node.source.content_start if isinstance(node, Element) else node.end
        act = Act(self._site(situation), self._own(node), node.start, end)
        act.other = self._own_element(other)
        self._write(act, node, self._exporter.fields(node))
        self._add(act)

    def _site(self, situation: str) -> Site:
        late = self.tree.dialect.finishes_on_close
        if situation in _FUNCTIONS:
            function = _FUNCTIONS[situation]
        elif situation.startswith(("add", "ignore")):
            function = "chars"
        elif situation == "drop last space":
            function = "trimEndingWhitespace" if late else "end"
        else:
            function = "closeElement" if late else "start"
        return Site("tree", function, _BRANCH, situation.split()[0], situation)

    def _write(self, act: Act, node: Node, fields: Fields) -> None:
        act.before, act.after = self.journal.fields_of(self._own(node)), fields
        self.journal.write(self._own(node), fields)

    def _add(self, act: Act) -> None:
        builder = self._builder
        assert builder is not None
        act.variables = {
            "root": self._own_element(self.tree.root),
            "currentParent": self._own_element(builder.parent),
            "inVPre": builder.in_v_pre,
            "inPre": builder.in_pre,
        }
        self.journal.add(act)

    def _own(self, node: Node) -> Node:
        """The same node in the finished tree. A leaf that was dropped later has none there."""
        if isinstance(node, Element):
            return self._finished.elements[node.index]
        return self._leaves.get(node.step, node)

    def _own_element(self, element: Element | None) -> Element | None:
        return None if element is None else self._finished.elements[element.index]


def _changes(before: Fields, after: Fields) -> Fields:
    gained = differing(before, after)
    return {key: gained[key] for key in gained if key not in _NOT_A_CHANGE and key != "children"}


def _placed(span: Span, offset: int, start: int, offsets: list[int]) -> Span:
    # Vue makes up the name "default" for a bare v-slot, and that is written nowhere.
    last = len(offsets) - 1
    first, end = min(offset + span[0], last), min(offset + span[1], last)
    return start + offsets[first], start + offsets[end]
