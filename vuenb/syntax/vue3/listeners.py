"""What the parser and the transforms tell a listener, if they have one. A parse has none."""

from mypy_extensions import i64

from vuenb.syntax.vue3 import parsed, transformed


class ParseListener:
    """A method in the past tense is called just after the deed, and the others just before."""

    def stepped(self, site: i64, start: i64, end: i64) -> None:
        """The tokenizer has changed its state, or has called back."""

    def created(self, element: parsed.Element) -> None:
        pass

    def read(self, prop: parsed.Prop, part: str) -> None:
        """`part` is name, argument, modifier or all."""

    def added_to_value(self, piece: str) -> None:
        pass

    def added(self, node: parsed.Node) -> None:
        pass

    def extended(self, text: parsed.Text, piece: str, start: i64) -> None:
        pass

    def opened(self, element: parsed.Element) -> None:
        pass

    def classed(self, element: parsed.Element) -> None:
        pass

    def tidies(self, children: list[parsed.Node]) -> None:
        pass

    def tidied(self, children: list[parsed.Node]) -> None:
        pass

    def closed(self, element: parsed.Element) -> None:
        pass

    def ends(self) -> None:
        """The input is used up."""


class TransformListener:
    """`name` is Vue's for a transform that has just run."""

    def met(self, node: transformed.Node) -> None:
        """What it holds by now is not the doing of the next transform."""

    def meets_all(self) -> None:
        pass

    def ran(self, name: str, node: transformed.Node) -> None:
        pass

    def ran_on_all(self, name: str) -> None:
        pass

    def removed(self, name: str, node: transformed.Node) -> None:
        pass

    def stringified(self, run: transformed.StaticNode) -> None:
        """It has been cached on its own, and not as part of its parent's children."""

    def finished_branch(self, chain: transformed.IfNode, branch: transformed.BranchNode) -> None:
        pass
