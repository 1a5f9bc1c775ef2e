"""Takes the value of a v-for apart, as Vue's `forAliasRE` and `forIteratorRE` do."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.javascript import is_space, skip_space, trim


@final
class LoopPart:
    def __init__(self, code: str, start: i64) -> None:
        self.code: Final = code
        self.start: Final = start
        self.end: Final[i64] = start + len(code)


@final
class Loop:
    """`(value, key, index) in source`."""

    def __init__(self, source: LoopPart) -> None:
        self.source: Final = source
        self.value: LoopPart | None = None
        self.key: LoopPart | None = None
        self.index: LoopPart | None = None


def parse_loop(code: str, offset: i64) -> Loop | None:
    """`offset` is where the code starts in the template."""
    at: i64 = 0
    stop: i64 = len(code)
    while at < stop:
        word = skip_space(code, at, stop)
        if at < word < stop - 3 and is_space(ord(code[word + 2])):
            source = skip_space(code, word + 2, stop)
            if source < stop and code[word : word + 2] in ("in", "of"):
                right = code[source:]
                loop = Loop(LoopPart(trim(right), offset + code.find(right, at)))
                _read_aliases(loop, code, code[:at], offset)
                return loop
        at = word + 1
    return None


def _read_aliases(loop: Loop, code: str, left: str, offset: i64) -> None:
    aliases = trim(trim(left).removeprefix("(").removesuffix(")"))
    start: i64 = left.find(aliases)
    after_pattern = max(aliases.rfind("}"), aliases.rfind("]")) + 1
    first, *others = aliases[after_pattern:].rsplit(",", 2)
    value = trim(aliases[:after_pattern] + first)
    if value:
        loop.value = LoopPart(value, offset + start)
    at: i64 = start + len(value)
    if others and (key := trim(others[0])):
        at = code.find(key, at)
        loop.key = LoopPart(key, offset + at)
        at += len(key)
    if len(others) == 2 and (index := trim(others[1])):
        loop.index = LoopPart(index, offset + code.find(index, at))
