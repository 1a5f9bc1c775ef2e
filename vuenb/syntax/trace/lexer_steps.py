"""Reads the trace of Vue 2's lexer."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.markup import NO_VALUE, Tag
from vuenb.syntax.trace import sites
from vuenb.syntax.trace.steps import Span, Steps, TableWriter, Token
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.lexing.lexer import comment_text
from vuenb.syntax.vue2.lexing.scanners import Scanner
from vuenb.syntax.vue2.patterns import pattern

_SKIPS: Final = (sites.ADVANCE_COMMENT, sites.ADVANCE_CONDITIONAL, sites.ADVANCE_DOCTYPE)


@final
class LexerSteps(Steps):
    def __init__(self, tree: Tree) -> None:
        super().__init__(tree.text, tree.recording, sites.SITES, _unpacked(tree))
        self._options: Final = tree.options
        self._scan: Final = Scanner(tree.text, tree.stop, tree.options)

    def text(self, step: i64) -> str | None:
        if self.number(step) == sites.COMMENT:
            return comment_text(self.source, self.start(step), self.end(step))
        return super().text(step)

    def pattern(self, step: i64) -> str | None:
        name, top = self.site(step).name, self.top(step)
        if name is None:
            return None
        stacked = top.parsed.lower if top and name == "reStackedTag" else ""
        return pattern(name, self._options.dialect, stacked)

    def group_spans(self, step: i64) -> list[Span | None]:
        """Found by running the scanner again."""
        scan = self._scan
        name = self.site(step).name
        start, end = self.start(step), self.end(step)
        if name == "reStackedTag":
            end_tag = self.end(step + 1)  # The text goes to the `chars` hook next.
            return [(start, end_tag), (end_tag, end)]
        if name == "startTagClose":
            has_slash = self.source.endswith("/>", start, end)
            return [(end - 1 - has_slash, end - 1)]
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

    def situation(self, step: i64) -> str:
        site, act = self.number(step), self.site(step).act
        before, after = self.number(step - 1), self.number(step + 1)
        if self.end(step) < 0:
            return f"no {act}"
        if site == sites.TRY_COMMENT and after not in (sites.COMMENT, sites.ADVANCE_COMMENT):
            return "endless comment"
        if site == sites.TRY_CONDITIONAL and after != sites.ADVANCE_CONDITIONAL:
            return "endless conditional comment"
        if site == sites.ADVANCE_END_TAG:
            return f"past {self._end_tag_fate(step)} end tag"
        if site == sites.ADVANCE_TEXT and before == sites.PEEK_CONDITIONAL:
            return "past text to the last <" if self.end(step - 1) < 0 else act
        if site == sites.CHARS and not follows_its_advance(self, step):
            return "chars without advance"
        if site == sites.WARN_UNCLOSED and after == sites.END_OF_INPUT:
            return "unclosed at the end"
        return act

    def _end_tag_fate(self, advance: i64) -> str:
        following = self.number(advance + 1)
        if following == sites.START_STRAY:
            return "stray"
        if following == sites.END:
            return "innermost"
        is_outer = (
            following == sites.WARN_UNCLOSED and self.number(advance + 2) == sites.END_UNCLOSED
        )
        return "outer" if is_outer else "ignored"

    def last_match(self, step: i64, name: str) -> i64:
        """The latest step before this one at which the lexer read markup with that pattern."""
        while self.site(step).name != name or self.number(step) >= sites.PEEK_END_TAG:
            step -= 1
        return step

    def newest_tag(self, step: i64) -> Tag:
        """The last one that the `start` hook had got by then."""
        while self.number(step) not in (sites.START, sites.START_STRAY):
            step -= 1
        tag = self.tag(step)
        assert tag is not None
        return tag

    def ends_a_token(self, site: int) -> bool:
        """A hook call, or markup that is skipped without one."""
        if site == sites.ADVANCE_COMMENT:
            return not self._options.should_keep_comment
        return site in _SKIPS or site >= sites.START

    def attribute_steps(self) -> dict[int, int]:
        return {
            int(self.start(step)): int(step - 1)
            for step in range(self.count)
            if self.number(step) == sites.ADVANCE_ATTRIBUTE
        }

    def failures(self) -> list[int]:
        return [
            int(step)
            for step in range(self.count)
            if self.number(step) in (sites.TRY_ATTRIBUTE, sites.TRY_START_OPEN)
            and self.end(step) < 0
        ]

    def tokens(self) -> list[Token]:
        tokens: list[Token] = []
        advances: list[int] = []  # Over the tag that is being read.
        for step in range(self.count):
            site, start, end = self.number(step), self.start(step), self.end(step)
            if site in (sites.ADVANCE_START_OPEN, sites.ADVANCE_END_TAG):
                advances = [step]
                if site == sites.ADVANCE_END_TAG and self._end_tag_fate(step) == "ignored":
                    tokens.append(Token("lost", start, end, step))
            elif site in (sites.ADVANCE_ATTRIBUTE, sites.ADVANCE_START_CLOSE):
                advances.append(step)
            elif site == sites.TRY_ATTRIBUTE and end < 0:
                tokens.append(Token("lost", self.start(advances[0]), start, step))
            elif site in (sites.START, sites.START_STRAY, sites.END):
                tokens += self._tag_tokens(step, advances)
            elif site == sites.END_PLAIN_TEXT:
                tokens.append(Token("tag", start, end, step, self.tag(step)))
            elif sites.CHARS <= site <= sites.COMMENT:
                tokens.append(
                    Token("comment" if site == sites.COMMENT else "text", start, end, step)
                )
            elif site in _SKIPS and self.ends_a_token(site):
                tokens.append(Token("skipped", start, end, step))
        return tokens

    def _tag_tokens(self, hook: i64, advances: list[int]) -> list[Token]:
        tag = self.tag(hook)
        assert tag is not None
        tokens = [Token("tag", self.start(each), self.end(each), hook, tag) for each in advances]
        for i in range(1, len(advances) - 1):
            start, end = tokens[i].start, tokens[i].end
            tokens[i] = Token("attribute", start, end, advances[i] - 1, tag, tag.attributes[i - 1])
        return tokens


def follows_its_advance(steps: Steps, chars: i64) -> bool:
    """Whether `advance()` passed the text of this `chars` call. Vue 2.5 skips it for the last."""
    before = chars - 1
    return steps.number(before) == sites.ADVANCE_TEXT and steps.end(before) == steps.end(chars)


def _unpacked(tree: Tree) -> TableWriter:
    recording, table = tree.recording, TableWriter()
    packed, cursor = recording.packed_steps(), tree.start
    top: i64 = -1
    for step in range(recording.step_count()):
        site, start, end = packed.site(step), packed.first(step), packed.second(step)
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
        table.add(site, start, end, cursor, top, subject)
    return table
