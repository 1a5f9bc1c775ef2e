"""What a parse leaves behind besides its tree: packed steps, tags and problems."""

from typing import Final, final

from librt.strings import BytesWriter, write_i64_le
from mypy_extensions import i64

from vuenb.syntax.markup import Attribute, Tag

# A step is one 64-bit integer: its site, then two fields. They hold a start and an end (plus one,
# since a failed match ends at -1), or the index of a tag or a problem.
SITE_BITS: Final = 8
FIELD_BITS: Final = 27
STEP_BYTES: Final = 8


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


@final
class Recording:
    def __init__(self) -> None:
        self.packed: Final = BytesWriter()
        self.tags: Final[list[Tag]] = []
        self.abandoned: Final[list[Attribute]] = []  # Matched in start tags that never closed.
        self.problems: Final[list[Problem]] = []
        self.depth: i64 = 0  # Of the deepest tag.

    def step_count(self) -> i64:
        return len(self.packed) // STEP_BYTES

    def add(self, site: i64, first: i64, second: i64) -> None:
        write_i64_le(self.packed, site | (first | (second + 1) << FIELD_BITS) << SITE_BITS)

    def warn(self, site: i64, problem: Problem) -> None:
        problem.step = self.step_count()
        self.add(site, len(self.problems), 0)
        self.problems.append(problem)
