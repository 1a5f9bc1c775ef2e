"""What a parse leaves behind besides its tree: packed steps, tags and problems."""

from typing import Final, final

from librt.strings import BytesWriter, read_i64_le, write_i64_le
from mypy_extensions import i64

from vuenb.syntax.markup import Attribute, Tag

# A step is one 64-bit integer: its site, then two fields. They hold a start and an end, or the
# index of a tag or a problem. Each is stored plus one, since it may be -1.
_SITE_BITS: Final = 8
_FIELD_BITS: Final = 27
_STEP_BYTES: Final = 8


@final
class Problem:
    """A warning before it is put into words; `messages.py` has those."""

    def __init__(self, code: str, start: i64, end: i64, subject: str, tag_index: i64) -> None:
        self.code = code
        self.start = start
        self.end = end
        self.subject = subject
        self.tag_index = tag_index  # -1 if it is about no element.
        self.step: i64 = -1
        self.words: str | None = None  # Where they are not those that Vue 2 has for the code.


@final
class Recording:
    def __init__(self) -> None:
        self._packed: Final = BytesWriter()
        self.tags: list[Tag] = []
        self.abandoned: list[Attribute] = []  # Matched in start tags that never closed.
        self.problems: Final[list[Problem]] = []
        self.depth: i64 = 0  # Of the deepest tag.

    def step_count(self) -> i64:
        return len(self._packed) // _STEP_BYTES

    def add(self, site: i64, first: i64, second: i64) -> None:
        write_i64_le(self._packed, site | (first + 1 | (second + 1) << _FIELD_BITS) << _SITE_BITS)

    def warn(self, site: i64, problem: Problem) -> None:
        problem.step = self.step_count()
        self.add(site, len(self.problems), 0)
        self.problems.append(problem)

    def packed_steps(self) -> "PackedSteps":
        return PackedSteps(self._packed.getvalue())


@final
class PackedSteps:
    """Gives back what `Recording.add` was given."""

    def __init__(self, packed: bytes) -> None:
        self._packed: Final = packed

    def site(self, step: i64) -> i64:
        return self._word(step) & ((1 << _SITE_BITS) - 1)

    def first(self, step: i64) -> i64:
        return (self._word(step) >> _SITE_BITS & ((1 << _FIELD_BITS) - 1)) - 1

    def second(self, step: i64) -> i64:
        return (self._word(step) >> (_SITE_BITS + _FIELD_BITS)) - 1

    def _word(self, step: i64) -> i64:
        return read_i64_le(self._packed, step * _STEP_BYTES)
