"""Reads the trace of Vue 3's tokenizer."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.markup import Tag
from vuenb.syntax.trace import states
from vuenb.syntax.trace.steps import Steps, TableWriter, Token
from vuenb.syntax.tree import Tree

_GIVE_TEXT: Final = (states.ON_TEXT, states.ON_TEXT_ENTITY, states.ON_CDATA)
_END_TOKENS: Final = frozenset(
    [
        *states.OPEN_A_TAG,
        *_GIVE_TEXT,
        states.ON_INTERPOLATION,
        states.ON_CLOSE_TAG,
        states.ON_COMMENT,
        states.ON_PROCESSING_INSTRUCTION,
        states.WARN,
    ]
)


@final
class TokenizerSteps(Steps):
    """A state's step runs from the character that led to it up to the next change of state."""

    def __init__(self, tree: Tree) -> None:
        super().__init__(tree.text, tree.recording, states.SITES, _unpacked(tree))
        self._start: Final = tree.start
        self._stop: Final = tree.stop

    def text(self, step: i64) -> str | None:
        if self.site(step).kind == "warn":
            return None
        return self.source[self._text_start(step) : self.end(step)]

    def _text_start(self, step: i64) -> i64:
        """After an unfinished tag Vue passes -1, which to `slice` is the last character."""
        start = self.start(step)
        return start if start >= self._start else self._stop - 1

    def situation(self, step: i64) -> str:
        if self.number(step) == states.ON_CLOSE_TAG and self.tag(step) is None:
            return "ignored end tag"
        return self.site(step).name or "warning"

    def state_before(self, step: i64) -> str:
        step -= 1
        while self.number(step) >= states.ON_TEXT:
            step -= 1
        return states.SITES[max(self.number(step), states.TEXT)].name or ""

    def closed_by(self, step: i64) -> int:
        """How many elements that step took off the stack."""
        before, tag = self.top(step - 1), self.tag(step)
        return 0 if before is None or tag is None else before.depth - tag.depth + 1

    def ends_a_token(self, site: int) -> bool:
        return site in _END_TOKENS

    def attribute_steps(self) -> dict[int, int]:
        ends = [step for step in range(self.count) if self.number(step) == states.ON_ATTRIB_END]
        by_end = {int(self.end(step)): int(step) for step in ends}
        return {int(a.match_start): by_end[a.end] for tag in self.tags for a in tag.attributes}

    def failures(self) -> list[int]:
        return [
            step
            for step in range(1, int(self.count))
            if self.number(step) == states.TEXT and self.number(step - 1) == states.BEFORE_TAG_NAME
        ]

    def tokens(self) -> list[Token]:
        tokens: list[Token] = []
        attribute_steps = self.attribute_steps()
        for step in range(self.count):
            site, start, end = self.number(step), self._text_start(step), self.end(step)
            tag = self.tag(step)
            if site in _GIVE_TEXT or site == states.ON_INTERPOLATION:
                tokens.append(Token("text", start, end, step))
            elif site == states.ON_COMMENT:
                tokens.append(self._bracketed("comment", step))
            elif site == states.ON_PROCESSING_INSTRUCTION:
                tokens.append(self._bracketed("skipped", step))
            elif site == states.ON_CLOSE_TAG:
                tokens.append(self._bracketed("tag" if tag else "lost", step))
            elif tag is not None:
                tokens += _start_tag_tokens(tag, step, attribute_steps)
        return _without_overlaps(tokens)

    def _bracketed(self, role: str, step: i64) -> Token:
        """A callback gets only the inside of an end tag or a comment. The token has all of it."""
        start = self.source.rfind("<", self._start, self.start(step))
        close = self.source.find(">", self.end(step), self._stop)
        end = self._stop if close < 0 else close + 1
        return Token(role, max(start, self._start), end, step, self.tag(step))


def _without_overlaps(tokens: list[Token]) -> list[Token]:
    """Vue may read what follows a broken tag twice."""
    done = 0
    for token in tokens:
        if token.start < done:
            token.start = min(done, token.end)
        done = max(done, token.end)
    return tokens


def _start_tag_tokens(tag: Tag, step: int, attribute_steps: dict[int, int]) -> list[Token]:
    at = tag.start + 1 + len(tag.name)
    tokens = [Token("tag", tag.start, at, step, tag)]
    for each in tag.attributes:
        read = attribute_steps[each.match_start]
        tokens.append(Token("attribute", each.match_start, each.end, read, tag, each))
        at = each.end
    return [*tokens, Token("tag", at, tag.content_start, step, tag)]


def _unpacked(tree: Tree) -> TableWriter:
    """The tokenizer counts from the start of the template, and keeps no stack."""
    recording, table = tree.recording, TableWriter()
    packed, count = recording.packed_steps(), recording.step_count()
    cursor = tree.start
    top: i64 = -1
    opened: i64 = 0
    for step in range(count):
        site = packed.site(step)
        start, end = tree.start + packed.first(step), tree.start + packed.second(step)
        subject: i64 = -1
        if site == states.WARN:
            subject = packed.first(step)
            start, end = recording.problems[subject].start, recording.problems[subject].end
        elif site < states.ON_TEXT:
            cursor = max(cursor, start)
            following = step + 1
            while following < count and packed.site(following) >= states.ON_TEXT:
                following += 1
            end = (
                max(tree.start + packed.first(following), start) if following < count else tree.stop
            )
        else:
            cursor = max(cursor, end)
            if site in states.OPEN_A_TAG:
                subject = opened
                opened += 1
                top = top if recording.tags[subject].unary else subject
            while (
                site == states.ON_CLOSE_TAG and top >= 0 and recording.tags[top].content_end < end
            ):
                subject = top
                top = recording.tags[top].parent_index
        table.add(site, start, end, cursor, top, subject)
    return table
