"""What came of each piece of a trace, where that is not what the piece looks like."""

from bisect import bisect_right
from typing import NamedTuple

from vuenb.syntax.nodes import Leaf
from vuenb.syntax.trace import sites, states
from vuenb.syntax.trace.pieces import Piece
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.tree import Tree
from vuenb.syntax.walking import walk

_ENDS_WITHOUT_A_TAG = (sites.END_UNCLOSED, sites.END_PARAGRAPH, sites.END_SIBLING)
_TEXTS = (
    *("text", "given up as text", "first newline", "comment", "conditionalComment", "doctype"),
    *("Text", "InCommentLike", "InSpecialComment", "InDeclaration", "InProcessingInstruction"),
)
_MOST_NAMES = 2


class Fate(NamedTuple):
    words: str = ""
    is_ghost: bool = False  # It leaves no mark on the tree.


class Fates:
    def __init__(self, tree: Tree, steps: Steps) -> None:
        self._steps = steps
        self._has_states = tree.dialect.tokenizer
        leaves = [visit.node for visit in walk(tree.roots) if isinstance(visit.node, Leaf)]
        self._kept = sorted(leaves, key=lambda leaf: leaf.tree_end)

    def of(self, piece: Piece) -> Fate:
        if piece.dropped or (piece.name in _TEXTS and not self._is_kept(piece)):
            return Fate("dropped", is_ghost=True)
        if self._has_states:
            return self._of_run(piece)
        if piece.name == "endTag" and not piece.hooks:
            return Fate("ignored", is_ghost=True)
        if made := self._names(piece, (sites.START_STRAY,)):
            return Fate(f"implies <{made[0]}>")
        return _implied(self._names(piece, _ENDS_WITHOUT_A_TAG))

    def _of_run(self, piece: Piece) -> Fate:
        steps = self._steps
        for step in piece.hooks:
            if steps.number(step) == states.ON_CLOSE_TAG:
                if steps.tag(step) is None:
                    return Fate("ignored", is_ghost=True)
                inner = steps.stack(step - 1)[len(steps.stack(step)) + 1 :]
                return _implied([tag.name for tag in reversed(inner)])
        return Fate()

    def _is_kept(self, piece: Piece) -> bool:
        index = bisect_right(self._kept, piece.start, key=lambda leaf: leaf.tree_end)
        return index < len(self._kept) and self._kept[index].tree_start < piece.end

    def _names(self, piece: Piece, wanted: tuple[int, ...]) -> list[str]:
        steps = self._steps
        return [steps.name(step) or "" for step in piece.hooks if steps.number(step) in wanted]


def _implied(closed: list[str]) -> Fate:
    if len(closed) > _MOST_NAMES:
        return Fate(f"implies {len(closed)} end tags")
    return Fate("implies " + "".join([f"</{name}>" for name in closed]) if closed else "")
