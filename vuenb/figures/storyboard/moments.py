"""What each frame shows, apart from where."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from vuenb.figures.storyboard.growing_tree import GrowingTree, Row
from vuenb.syntax.nodes import Node
from vuenb.syntax.parse import Parse
from vuenb.syntax.trace.deep_steps import DeepSteps

_LAST_ROWS = 120  # A tree grows at its end, and a frame has room for far fewer than these.


class Moment(NamedTuple):
    number: int  # Of the step, in the trace that is shown.
    kind: str
    name: str | None
    sentence: str
    start: int
    end: int  # -1 for a match that failed.
    cursor: int
    stack: list[str]
    rows: list[Row]  # The same list as the last moment's, if the tree is the same.
    unlisted: int  # How many nodes come before `rows`.
    lit: set[Node]
    warned_until: int  # A step of the plain trace.
    revisited: Node | None  # Once the source is read, what a step goes back to.

    @property
    def is_fault(self) -> bool:
        return self.end < 0 or self.kind == "warn"


def moments(
    parse: Parse, numbers: Sequence[int], is_deep: bool, sentence: Callable[[int], str]
) -> Iterator[Moment]:
    """`numbers` are steps in rising order, which count in the deep trace if `is_deep`."""
    deep = parse.deep_steps()
    steps, tree = deep if is_deep else deep.plain, GrowingTree(deep.history)
    rows: list[Row] | None = None
    for number in numbers:
        here = number if is_deep else deep.from_plain(number)
        if rows is None:
            tree.play_to(here - 1)
        changes = tree.play_to(done_at(deep, number, is_deep))
        act = deep.act(here)
        revisited = None if act is None or act.is_in_call else act.node
        # Dropping a blank text between roots needs no look back, and there may be thousands.
        looks_back = revisited is not None and not changes
        if rows is None or changes or (looks_back and len(rows) < len(tree)):
            rows = tree.rows(None if looks_back else _LAST_ROWS)
        lit = {each.node for each in changes if each.what != "gains"}
        yield Moment(
            number,
            steps.site(number).kind,
            steps.name(number),
            sentence(number),
            steps.start(number),
            steps.end(number),
            steps.cursor(number) if act is None or act.is_in_call else parse.tree().stop,
            [tag.name for tag in steps.stack(number)],
            rows,
            len(tree) - len(rows),
            lit | {act.node} if act is not None and act.node is not None else lit,
            deep.to_plain(here),
            revisited,
        )


def done_at(deep: DeepSteps, number: int, is_deep: bool) -> int:
    """The step of the deep trace after which the tree is the one to show for that step."""
    return number if is_deep else deep.over(number)
