"""A buffer of generated code that can note which node each stretch came from."""

from typing import Final, final

from librt.strings import StringWriter
from mypy_extensions import i64

from vuenb.syntax.nodes import Node


@final
class Output:
    def __init__(self, *, with_spans: bool) -> None:
        self._writer: Final = StringWriter()
        self._with_spans: Final = with_spans
        self.spans: Final[list[tuple[Node, int, int]]] = []

    def sibling(self) -> "Output":
        return Output(with_spans=self._with_spans)

    def write(self, code: str) -> None:
        self._writer.write(code)

    def wrap(self, before: str, code: str, after: str) -> None:
        self._writer.write(before)
        self._writer.write(code)
        self._writer.write(after)

    def length(self) -> i64:
        return len(self._writer)

    def note(self, node: Node, start: i64) -> None:
        """What has been written since `start` is this node's."""
        if self._with_spans:
            self.spans.append((node, start, len(self._writer)))

    def extend(self, other: "Output") -> None:
        shift = len(self._writer)
        for node, start, end in other.spans:
            self.spans.append((node, start + shift, end + shift))
        self._writer.write(other.text())

    def text(self) -> str:
        return self._writer.getvalue()


def keyed_object(static: list[str], dynamic: list[str]) -> str:
    """An object of `"key":value` entries, with `key,value` pairs added to it at run time."""
    code = f"{{{','.join(static)}}}"
    return f"_d({code},[{','.join(dynamic)}])" if dynamic else code
