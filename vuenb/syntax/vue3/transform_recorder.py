"""Runs the transforms with a listener, which writes in a journal what each does to a node."""

from typing import Final, final

from vuenb.syntax.trace.journal import Act, Fields, Journal, differing
from vuenb.syntax.trace.sites import Site
from vuenb.syntax.vue3 import compiler, parsed
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.listeners import TransformListener
from vuenb.syntax.vue3.summaries import Summaries
from vuenb.syntax.vue3.transformed import BranchNode, ElementNode, ForNode, IfNode, Node, TextNode
from vuenb.syntax.vue3.twins import Twins


@final
class TransformRecorder(TransformListener):
    def __init__(self, ast: parsed.Tree, shift: int, journal: Journal, twins: Twins) -> None:
        self._ast: Final = ast
        self._shift: Final = shift
        self._journal: Final = journal
        self._twins: Final = twins
        self._summaries: Final = Summaries(Context(ast, ast.settings))
        self._fields: Final[dict[Node, Fields]] = {}

    def run(self) -> None:
        compiler.compile(self._ast, self._ast.settings, listener=self)

    def met(self, node: Node) -> None:
        self._fields[node] = self._summaries.of(node)

    def ran(self, name: str, node: Node) -> None:
        situation = name
        if isinstance(node, BranchNode):
            situation += " else" if node.condition is None else " condition"
        self._note(name, situation, node, self._summaries.of(node))

    def ran_on_all(self, name: str) -> None:
        for node in list(self._fields):
            if not isinstance(node, BranchNode):
                self.ran(name, node)

    def removed(self, name: str, node: Node) -> None:
        self._add(Act(Site("tree", name, "transform", "drop", name), *self._place(node)))

    def finished_branch(self, chain: IfNode, branch: BranchNode) -> None:
        fields = self._fields.get(branch, {})
        code = {"key": chain.first_key + len(chain.branches) - 1}
        test: Fields = {"test": fields["condition"]} if "condition" in fields else {}
        self._note("transformIf", "transformIf exit", branch, fields | {"codegenNode": test | code})

    def _note(self, name: str, situation: str, node: Node, fields: Fields) -> None:
        before = self._fields.get(node, {})
        changes = differing(before, fields)
        if changes:
            self._fields[node] = fields
            act = Act(Site("pass", name, "transform", name, situation), *self._place(node))
            act.before, act.after, act.changes = before, fields, changes
            self._add(act)

    def _place(self, node: Node) -> "tuple[UserNode, int, int]":
        """Its twin, and where its text or its start tag is."""
        end = node.end
        if isinstance(node, IfNode):
            node = node.branches[0]
        if isinstance(node, ElementNode):
            end = node.source.content_start
        elif isinstance(node, BranchNode):
            end = node.source.content_start
        elif isinstance(node, ForNode):
            end = node.source.content_start
        twin = self._twins.starting_at(node.start)
        end = min(end, len(self._ast.text))
        return twin, self._shift + max(int(node.start), 0), self._shift + int(end)

    def _add(self, act: Act) -> None:
        act.is_in_call = False
        act.variables = {"node": act.node}
        self._journal.add(act)
