"""Unpacks a recording's steps, and works out the lexer's state after each."""

from typing import Final, final

from librt.strings import BytesWriter, read_i32_le, read_i64_le, write_i32_le
from mypy_extensions import i32, i64

from vuenb.syntax.markup import NO_VALUE, Tag
from vuenb.syntax.options import Options
from vuenb.syntax.trace import sites
from vuenb.syntax.trace.recording import FIELD_BITS, SITE_BITS, STEP_BYTES, Recording
from vuenb.syntax.vue2.lexing.lexer import make_scanner

Span = tuple[int, int]

# The fields of a step, in the order that `Replay.table` holds them as 32-bit integers.
SITE: Final = 0
START: Final = 1
END: Final = 2  # -1 for a match that failed.
CURSOR: Final = 3
TOP: Final = 4  # The index of the innermost open tag, or -1.
SUBJECT: Final = 5  # The index of the tag that a hook got, or of a warning's problem, or -1.
FIELDS: Final = 6


@final
class Replay:
    def __init__(
        self, text: str, start: i64, stop: i64, options: Options, recording: Recording
    ) -> None:
        self._tags: Final = recording.tags
        self._scan: Final = make_scanner(text, stop, options)
        self.table: Final = _unpack(recording, start)

    def field(self, step: i64, field: i64) -> int:
        return int(read_i32_le(self.table, (step * FIELDS + field) * 4))

    def stack(self, top: i64) -> list[Tag]:
        """The tag of that index and those around it, outermost first."""
        stack: list[Tag] = []
        while top >= 0:
            stack.append(self._tags[top])
            top = self._tags[top].parent_index
        stack.reverse()
        return stack

    def group_spans(self, step: i64) -> list[Span | None]:
        """Where each group of a successful match is, found by running its scanner again."""
        scan = self._scan
        name = sites.SITES[self.field(step, SITE)].pattern
        start, end = self.field(step, START), self.field(step, END)
        if name == "reStackedTag":
            end_tag = self.field(step + 1, END)  # The text goes to the `chars` hook next.
            return [(start, end_tag), (end_tag, end)]
        if name == "startTagClose":
            slash = scan.text.rfind("/", start, end)
            if slash < 0 or scan.char(end - 1) != ord(">"):
                return [(max(start, end - 1), max(start, end - 1))]
            return [(slash, slash + 1)]
        if name == "endTag":
            scan.end_tag(start)
        elif name == "startTagOpen":
            scan.start_tag_open(start)
        elif name == "attribute":
            scan.attribute(start)
        elif name == "dynamicArgAttribute":
            scan.dynamic_arg_attribute_again(start)
        else:
            return []
        spans: list[Span | None] = [(scan.name_start, scan.name_end)]
        if name in ("attribute", "dynamicArgAttribute"):
            spans += [None, None, None, None]
            if scan.value_group != NO_VALUE:
                spans[1] = (scan.equals, scan.equals + 1)
                spans[scan.value_group - 1] = (scan.value_start, scan.value_end)
        return spans


def _unpack(recording: Recording, cursor: i64) -> bytes:
    packed = recording.packed.getvalue()
    table = BytesWriter()
    top: i64 = -1
    for step in range(recording.step_count()):
        word = read_i64_le(packed, step * STEP_BYTES)
        site = word & ((1 << SITE_BITS) - 1)
        start = (word >> SITE_BITS) & ((1 << FIELD_BITS) - 1)
        end = (word >> (SITE_BITS + FIELD_BITS)) - 1
        subject: i64 = -1
        if site >= sites.WARN_UNCLOSED:
            subject = start
            start, end = recording.problems[subject].start, recording.problems[subject].end
        elif sites.START <= site <= sites.START_STRAY:
            subject = start
            tag = recording.tags[subject]
            start, end = tag.start, tag.content_start
            if site == sites.START and not tag.unary:
                top = subject
        elif sites.END <= site <= sites.END_STRAY:
            subject = start
            tag = recording.tags[subject]
            start, end = (tag.start if tag.implied else tag.content_end), tag.end
            top = tag.parent_index
            if site == sites.END_PLAIN_TEXT:
                cursor = end
        elif sites.ADVANCE_COMMENT <= site <= sites.ADVANCE_TEXT or site == sites.CHARS:
            cursor = end
        for value in (site, start, end, cursor, top, subject):
            write_i32_le(table, i32(value))
    return table.getvalue()
