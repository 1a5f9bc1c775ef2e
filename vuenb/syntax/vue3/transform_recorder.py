"""Runs the transforms with a listener, which writes in a journal what each does to a node."""

from contextlib import suppress
from typing import Final, final

from vuenb.errors import LimitError
from vuenb.syntax.nodes import Element
from vuenb.syntax.trace.journal import Act, Fields, Journal, differing
from vuenb.syntax.trace.sites import Site
from vuenb.syntax.vue3 import compiler, parsed
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.listeners import TransformListener
from vuenb.syntax.vue3.summaries import Summaries
from vuenb.syntax.vue3.transformed import BranchNode, IfNode, Node, StaticNode, TextNode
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
        self._runs: Final[dict[Node, StaticNode]] = {}  # By the first node, where Vue keeps each.

    def run(self) -> None:
        # A v-if chain too long to compile can still be parsed, and stepped through that far.
        with suppress(LimitError):
            compiler.compile(self._ast, self._ast.settings, listener=self)

    def met(self, node: Node) -> None:
        self._fields[node] = self._summaries.of(node)

    def meets_all(self) -> None:
        for node in self._fields:
            self.met(node)

    def ran(self, name: str, node: Node) -> None:
        situation = name
        if isinstance(node, BranchNode):
            situation += " else" if node.condition is None else " condition"
        elif name == "transformFor" and node in self._fields:
            situation += " exit"
        fields = self._summaries.of(node)
        if node in self._runs:
            fields |= self._summaries.of(self._runs[node])
        self._note(name, situation, node, fields)

    def stringified(self, run: StaticNode) -> None:
        self._runs[run.nodes[0]] = run

    def ran_on_all(self, name: str) -> None:
        for node in list(self._fields):
            self.ran(name, node)

    def removed(self, name: str, node: Node) -> None:
        self._add(self._act(Site("tree", name, "transform", "drop", name), node))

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
            act = self._act(Site("pass", name, "transform", name, situation), node)
            act.before, act.after, act.changes = before, fields, changes
            self._add(act)

    def _act(self, site: Site, node: Node) -> Act:
        """It is at the node's text or start tag."""
        is_stray = isinstance(node, TextNode) and node.start < 0  # See `parsed.start_of`.
        twin = self._twins.starting_at(node.end - 1 if is_stray else node.start)
        end = twin.source.content_start if isinstance(twin, Element) else self._shift + node.end
        return Act(site, twin, twin.tree_start, min(end, self._shift + len(self._ast.text)))

    def _add(self, act: Act) -> None:
        act.is_in_call = False
        act.variables = {"node": act.node}
        self._journal.add(act)
