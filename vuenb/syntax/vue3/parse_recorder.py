"""Runs the parser again with a listener, which writes what it hears in a journal."""

from contextlib import suppress
from typing import Final, NamedTuple, final

from mypy_extensions import i64

from vuenb.syntax.javascript import is_html_space
from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.trace import states
from vuenb.syntax.trace.journal import Act, Fields, Halt, Journal
from vuenb.syntax.trace.sites import Site
from vuenb.syntax.trace.variables import Prefix, Stretch, Variables
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue3 import parsed, whitespace
from vuenb.syntax.vue3.export import Exporter
from vuenb.syntax.vue3.listeners import ParseListener
from vuenb.syntax.vue3.parser import Parser
from vuenb.syntax.vue3.tokenizer import Tokenizer
from vuenb.syntax.vue3.twins import Twins

_GIVE_AN_ENTITY: Final = (states.ON_TEXT_ENTITY, states.ON_ATTRIB_ENTITY)
_TAG_TYPES: Final = ("element", "component", "slot outlet", "fragment")


class _Untidy(NamedTuple):
    node: parsed.Node
    content: str


@final
class ParseRecorder(ParseListener):
    """The journal names the nodes of `finished`, and the parser runs up to deep step `last`."""

    def __init__(self, ast: parsed.Tree, finished: Tree, last: i64 = -1) -> None:
        self.parser: Final = Parser(ast.text, ast.settings, False, False)
        self.journal: Final = Journal(self.parser.recording, last)
        self.twins: Final = Twins(finished)
        self.open_elements: Final[list[parsed.Element]] = []
        self._tokenizer: Final = Tokenizer(self.parser)
        self._exporter: Final = Exporter(ast.text, quotes_source=False)
        self._shift: Final = int(finished.start)
        self._position: Variables = {"state": "Text", "index": 0, "sectionStart": 0}
        self._call = Stretch(0, 0)
        self._function = ""
        self._has_ended = False
        self._tag: parsed.Element | None = None
        self._prop: parsed.Prop | None = None
        self._prop_fields: Fields = {}
        self._value: list[str] = []
        self._untidy: list[_Untidy] = []

    def run(self, is_block: bool) -> None:
        self.parser.listener = self
        with suppress(Halt):
            self._tokenizer.run(is_block)
        self.parser.listener = None

    def tree_so_far(self) -> parsed.Tree:
        parser = self.parser
        for children in [parser.roots, *[element.children for element in self.open_elements]]:
            whitespace.join_pieces(children)
        return parsed.Tree(parser.text, parser.settings, parser.roots, parser.recording, None)

    # Variables

    def stepped(self, site: i64, start: i64, end: i64) -> None:
        name, state = states.SITES[site].name or "", self._position["state"]
        section = int(self._tokenizer.section)
        if site < states.ON_TEXT:
            # Here Vue starts the next section first, and elsewhere it changes state first.
            section = int(start) + 1 if state == "InCommentLike" else section
            if self._function == "ontext" and site == states.BEFORE_TAG_NAME and state == "Text":
                was_just_given = self._position["index"] == start
                section = self._position["sectionStart"] if was_just_given else section
            self._position = {"state": name, "index": start, "sectionStart": section}
        elif site != states.WARN:
            section = int(end) if site in _GIVE_AN_ENTITY else section
            index = self._index(state, site, start, end)
            self._position = {"state": state, "index": index, "sectionStart": section}
            self._function, self._call = name, Stretch(max(start, 0), max(end, start, 0))
        self.journal.variables.append(self._variables())

    def _index(self, state: str, site: int, start: int, end: int) -> int:
        """The character that the tokenizer is on as it calls back."""
        text = self.parser.text
        if site in _GIVE_AN_ENTITY or site == states.ON_INTERPOLATION:
            return end - 1
        if state == "InEntity":
            return len(text) if self._tokenizer.ended_in_entity else end + 1
        if state == "InterpolationOpen" and end < len(text):
            return end + len(self.parser.settings.opener) - 1
        if state == "InCommentLike" and end < len(text):
            return end + 2
        if site == states.ON_DIR_NAME and state != "InDirName":
            return start
        if site == states.ON_DIR_ARG and state == "InDirDynamicArg":
            return end - 1
        if site == states.ON_ATTRIB_END and state in ("InAttrValueDq", "InAttrValueSq"):
            return end - 1
        while (
            site == states.ON_ATTRIB_END
            and state == "AfterAttrName"
            and is_html_space(ord(text[end]))
        ):
            end += 1
        return end

    def _variables(self) -> Variables:
        parser, tag, prop = self.parser, self._tag, self._prop
        live = self._position | {
            "inRCDATA": parser.in_rcdata,
            "inXML": parser.in_xml,
            "inVPre": parser.in_v_pre,
            "inPre": parser.pre_depth,
        }
        if tag is not None:
            live["currentOpenTag"] = self.twins.element(tag)
        if prop is not None:
            live["currentProp"] = self._name_of(prop)
            live["currentAttrValue"] = Prefix(self._value, len(self._value), True)
        return live

    def _name_of(self, prop: parsed.Prop) -> str | Stretch:
        if prop.kind == parsed.ATTRIBUTE and prop.modifiers:  # Vue adds each to the name at once.
            return Stretch(self._shift + prop.start, self._shift + prop.modifiers[-1].end)
        return prop.name

    # Start tags

    def created(self, element: parsed.Element) -> None:
        self._tag = element
        act = self._act("create", self._function, self.twins.element(element), self._call)
        act.after = self._fields(element)
        self._add(act)

    def read(self, prop: parsed.Prop, part: str) -> None:
        assert self._tag is not None
        before = {} if part == "name" else self._prop_fields
        self._prop, place = prop, self._call
        if part == "name":
            kind = "attribute" if prop.kind == parsed.ATTRIBUTE else "directive"
            situation, gained = f"begin {kind}", _named(prop)
        elif part == "all":
            situation = "drop v-pre" if prop.kind == parsed.PRE else "add prop"
            gained = self._exporter.prop(prop)
            self._prop, self._value, place = None, [], Stretch(prop.start, prop.end)
        elif prop.kind == parsed.ATTRIBUTE:
            situation, gained = "extend name", {}
        elif part == "argument":
            situation = "set argument" if prop.arg_is_static else "set dynamic argument"
            gained = {"arg": prop.arg}
        else:
            on_slot = prop.kind == parsed.SLOT
            situation = "extend slot name" if on_slot else "add modifier"
            gained = {} if on_slot else {"modifiers": [self.parser.text[place.start : place.end]]}
        act = self._act(situation, self._function, self.twins.element(self._tag), place)
        act.heading = self.parser.text[prop.start : min(self._call.end, prop.start + 60)]
        act.before = before
        act.after = gained if part == "all" else before | gained
        if part != "modifier":
            self._prop_fields = act.after
        self._add(act)

    def added_to_value(self, piece: str) -> None:
        self._value.append(piece)

    # The tree

    def added(self, node: parsed.Node) -> None:
        parent = self._parent()
        twin = self.twins.node(node, parent)
        self.journal.place(twin, parent, "root" if parent is None else "child")
        if isinstance(node, parsed.Element):
            self.open_elements.append(node)
            self._tag = None
            self._did("attach", "addNode", node, parent)
        else:
            function = "onText" if isinstance(node, parsed.Text) else "addNode"
            self._did(f"add {type(node).__name__.lower()}", function, node, parent)

    def extended(self, text: parsed.Text, piece: str, start: i64) -> None:
        twin = self.twins.node(text, self._parent())
        self.journal.grow(twin, piece)
        self._add(self._act("extend text", "onText", twin, Stretch(max(start, 0), text.end)))

    def opened(self, element: parsed.Element) -> None:
        self._did("open", "endOpenTag", element, None)

    def classed(self, element: parsed.Element) -> None:
        self._did(f"classify {_TAG_TYPES[element.tag_type]}", "onCloseTag", element, None)

    def tidies(self, children: list[parsed.Node]) -> None:
        whitespace.join_pieces(children)
        self._untidy = [
            _Untidy(n, n.content if isinstance(n, parsed.Text) else "") for n in children
        ]

    def tidied(self, children: list[parsed.Node]) -> None:
        """The parser has done them all at once. A halt undoes those that are not told yet."""
        kept, parent = set(children), self._parent()
        for index, (node, content) in enumerate(self._untidy):
            if not isinstance(node, parsed.Text) or (node in kept and node.content == content):
                continue
            try:
                self._tell_tidying(node, content, parent, index, node in kept)
            except Halt:
                done, left = self._untidy[: index + 1], self._untidy[index + 1 :]
                children[:] = [each.node for each in done if each.node in kept]
                for each in left:
                    children.append(each.node)
                    if isinstance(each.node, parsed.Text):
                        each.node.content = each.content
                raise

    def _tell_tidying(
        self, text: parsed.Text, earlier: str, parent: Element | None, index: int, is_kept: bool
    ) -> None:
        function, twin = "condenseWhitespace", self.twins.node(text, parent)
        if not is_kept:
            self.journal.drop(twin)
            at_edge = index in (0, len(self._untidy) - 1)
            situation = "drop outer space" if at_edge else "drop inner space"
        elif self.parser.pre_depth or self.parser.in_rcdata:
            function, situation = "onCloseTag", "trim newlines"
        else:
            situation = "condense"
        self._did(situation, function, text, parent, {"type": 2, "content": earlier})

    def closed(self, element: parsed.Element) -> None:
        self.open_elements.pop()
        self.journal.close(self.twins.element(element))
        self._did("close", "onCloseTag", element, None)

    def ends(self) -> None:
        self._has_ended = True
        self._position = self._position | {"index": len(self.parser.text)}

    def _parent(self) -> Element | None:
        return self.twins.element(self.open_elements[-1]) if self.open_elements else None

    def _fields(self, node: parsed.Node) -> Fields:
        fields = self._exporter.fields(node)
        del fields["loc"]
        return fields

    def _did(
        self,
        situation: str,
        function: str,
        node: parsed.Node,
        parent: Element | None,
        before: Fields | None = None,
    ) -> None:
        twin = self.twins.node(node, parent)
        end = node.content_start if isinstance(node, parsed.Element) else node.end
        act = self._act(situation, function, twin, Stretch(max(node.start, 0), end))
        act.other = parent
        act.before, act.after = before or self.journal.fields_of(twin), self._fields(node)
        if not situation.startswith("drop"):
            self.journal.write(twin, act.after, act.before)
        self._add(act)

    def _act(self, situation: str, function: str, node: Node, place: Stretch) -> Act:
        site = Site("tree", function, "parser", situation.split()[0], situation)
        end = min(place.end, len(self.parser.text))
        return Act(site, node, self._shift + place.start, self._shift + max(end, place.start))

    def _add(self, act: Act) -> None:
        act.is_in_call = not self._has_ended
        act.variables = self._variables()
        self.journal.add(act)


def _named(prop: parsed.Prop) -> Fields:
    return {"type": 6 if prop.kind == parsed.ATTRIBUTE else 7, "name": prop.name}
