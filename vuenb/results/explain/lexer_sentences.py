"""The sentences for the steps of Vue 2's lexer, by each step's situation."""

from collections.abc import Callable
from functools import cached_property

from vuenb.results.reprs.excerpts import excerpt, excerpt_at
from vuenb.syntax.javascript import skip_space
from vuenb.syntax.markup import Tag
from vuenb.syntax.messages import message
from vuenb.syntax.nodes import Expression, Leaf
from vuenb.syntax.options import has_tag
from vuenb.syntax.trace.lexer_steps import LexerSteps
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.tree import Tree
from vuenb.wording import counted

# What to say of a pattern that did not match, where it is always the same.
_MISSES = {
    "no comment": "The input starts with <, but not with <!--, so this is no comment.",
    "no conditional comment": "This is no conditional comment, so the lexer tries the next branch.",
    "no doctype": "This is no doctype, so the lexer tries the next branch.",
    "no end tag": "This is no whole end tag, so the lexer tries a start tag.",
    "no start tag": "No tag name follows the <, so it is left to the text branch.",
    "no tag close": "No > comes next, so the lexer looks for an attribute.",
    "no dynamic attribute": (
        "No name with a [dynamic] argument comes next, so the plain attribute pattern is tried."
    ),
}

# The four tests for where a text ends: at a <, and where a failed start tag has left the cursor.
_PEEK_MISSES = {
    "no end tag ahead": (
        "To find where the text ends, the lexer tests a <: it is no end tag.",
        "The text branch now looks for markup where the failed tag left off: no end tag is there.",
    ),
    "no start tag ahead": (
        "That < does not open a start tag either.",
        "No start tag opens there either.",
    ),
    "no comment ahead": (
        "That < does not open a comment either.",
        "No comment opens there either.",
    ),
    "no conditional comment ahead": (
        "Nor does that < open a conditional comment, so the lexer does not take it for markup.",
        "Nor does a conditional comment open there, so the lexer looks for the next <.",
    ),
}

_FIXED = {
    **_MISSES,
    "comment": "A comment opens here, and it runs to the next -->.",
    "endless comment": (
        "A comment opens here, but no --> follows, so the lexer tries the next branch."
    ),
    "conditional comment": "A conditional comment opens here, and Vue skips those whole.",
    "endless conditional comment": (
        "A conditional comment opens here, but never ends, so the next branch is tried."
    ),
    "past tag close": "The cursor moves past the >, and the start tag is whole.",
    "doctype": "This is a doctype, which Vue skips.",
    "past conditional comment": "The cursor skips all of it; no hook hears of it.",
    "past doctype": "The cursor skips the doctype; no hook hears of it.",
    "past attribute": (
        "The cursor moves past the attribute, which is set aside until the tag is whole."
    ),
    "stray end": "The <p> that was made up for the stray </p> ends at once, empty.",
}

_AHEAD = {
    "end tag ahead": "an end tag",
    "start tag ahead": "a start tag",
    "comment ahead": "a comment",
    "conditional comment ahead": "a conditional comment",
}


class LexerNarrator:
    """Tells one template's steps. Each method named in `_TELLERS` takes a step's index."""

    def __init__(self, tree: Tree, steps: LexerSteps) -> None:
        self._tree = tree
        self._text = tree.text
        self._steps = steps

    def sentence(self, step: int) -> str:
        situation = self._steps.situation(step)
        return _FIXED.get(situation) or _TELLERS[situation](self, step)

    # Patterns that matched

    def _end_tag(self, step: int) -> str:
        return f"This is the end tag </{self._first_group(step)}>."

    def _start_tag_opens(self, step: int) -> str:
        return f"A start tag opens here, and its name is “{self._first_group(step)}”."

    def _start_tag_closes(self, step: int) -> str:
        if self._first_group(step):
            return "The start tag ends here, and its slash makes it self-closing."
        return "The start tag ends here, so it has no more attributes."

    def _attribute(self, step: int) -> str:
        name, equals, double, single, bare = self._steps.group_spans(step)
        if equals is None:
            value = "no value"
        elif double or single:
            value = f"a value in {'double' if double else 'single'} quotes"
        else:
            value = "an unquoted value" if self._slice(bare) else "nothing after its ="
        if self._steps.situation(step) == "dynamic attribute":
            value = f"a dynamic argument and {value}"
        return f"This is the attribute “{self._slice(name)}”, with {value}."

    def _stacked_tag(self, step: int) -> str:
        name = self._top_name(step)
        return f"<{name}> holds plain text, so one pattern takes everything up to its end tag."

    def _markup_ahead(self, step: int) -> str:
        what = _AHEAD[self._steps.situation(step)]
        if self._steps.start(step) == self._steps.cursor(step):
            return f"That < looks like {what} and is at the cursor, so there is no text to take."
        return f"That < looks like {what}, so the text stops before it."

    # Patterns that failed

    def _no_markup_ahead(self, step: int) -> str:
        at_less_than, after_failed_tag = _PEEK_MISSES[self._steps.situation(step)]
        return (
            at_less_than
            if self._text.startswith("<", self._steps.start(step))
            else after_failed_tag
        )

    def _tag_fails(self, step: int) -> str:
        opening = self._steps.last_match(step, "startTagOpen")
        read = self._slice((self._steps.start(opening), self._steps.start(step)))
        return (
            "Neither > nor an attribute comes next, so the start tag fails, "
            f"and “{read}” is lost, since the cursor has already passed it."
        )

    def _no_stacked_tag(self, step: int) -> str:
        name = self._top_name(step)
        return f"<{name}> holds plain text up to </{name}>, but no such end tag follows."

    # Advances

    def _past_comment(self, step: int) -> str:
        if self._tree.options.should_keep_comment:
            return "The cursor moves past the comment."
        return "The cursor skips the comment; without shouldKeepComment, no hook hears of it."

    def _past_end_tag(self, step: int) -> str:
        name = self._first_group(self._steps.last_match(step, "endTag"))
        situation = self._steps.situation(step)
        past = f"The cursor moves past </{name}>"
        if situation == "past stray end tag":
            return f"{past}, but no <{name}> is open."
        if situation == "past innermost end tag":
            return f"{past}, which matches the top of the stack."
        if situation == "past outer end tag":
            return f"{past}, which matches a tag further down the stack."
        if has_tag(self._tree.options.is_unary_tag, name):
            return f"{past}; <{name}> is unary and never open, so Vue ignores this in silence."
        return f"{past}; no <{name}> is open, so it is ignored, and Vue gives no warning."

    def _past_tag_name(self, step: int) -> str:
        return f"The cursor moves past “{self._read(step)}” before the tag is known to be whole."

    def _past_newline(self, step: int) -> str:
        if self._tree.dialect.newline_follows_own_tag:
            name = self._steps.newest_tag(step).name
        else:
            name = self._top_name(step)
            if self._steps.top(step) is not self._steps.newest_tag(step):
                return f"This version skips a newline after any unary tag inside <{name}>."
        return f"A newline straight after <{name}> is skipped, as browsers do."

    def _past_text(self, step: int) -> str:
        length = self._steps.end(step) - self._steps.start(step)
        if length == 0:
            return "There is no text to take, yet this version calls advance(0)."
        past = f"The cursor moves past {counted(length, 'character')} of text"
        if self._steps.end(step) == self._tree.stop:
            return f"{past}, to the end of the input."
        if self._steps.situation(step) == "past text to the last <":
            return f"{past} and stops at the last <, since no other follows it."
        return f"{past}, up to the next markup."

    # Hooks

    def _start(self, step: int) -> str:
        tag = self._tag(step)
        name = excerpt(tag.name)
        hook = f"The start hook gets <{name}>"
        if tag.attributes:
            hook += f" with {counted(len(tag.attributes), 'attribute')}"
        if not tag.unary:
            return f"{hook}, and the tag goes on the stack until it is closed."
        if has_tag(self._tree.options.is_unary_tag, tag.name):
            return f"{hook}; isUnaryTag says it has no content, so it stays off the stack."
        return f"{hook}; it closes itself, so it stays off the stack."

    def _start_stray(self, step: int) -> str:
        tag = self._tag(step)
        if tag.unary:
            return f"A stray </{tag.name}> counts as <{tag.name}>, as in a browser."
        return f"A stray </{tag.name}> makes up an empty <{tag.name}>, as in a browser."

    def _end(self, step: int) -> str:
        return f"The end hook closes <{self._name(step)}>, which leaves the stack."

    def _end_unclosed(self, step: int) -> str:
        return f"<{self._name(step)}> is closed here because an element around it is ending."

    def _end_of_input(self, step: int) -> str:
        return f"The lexer has finished, so it closes <{self._name(step)}>, which was still open."

    def _end_paragraph(self, step: int) -> str:
        # The tag that is about to open is the next one to be recorded.
        name = self._steps.tags[self._steps.newest_tag(step).index + 1].name
        return f"<{name}> may not sit inside <p>, so with expectHTML the <p> is closed first."

    def _end_sibling(self, step: int) -> str:
        name = self._name(step)
        return f"<{name}> can be left open, so with expectHTML the next <{name}> closes it."

    def _end_plain_text(self, step: int) -> str:
        name = self._name(step)
        if self._steps.end(step) > self._steps.start(step):
            return f"The end hook closes <{name}>; the cursor got here without advance()."
        return f"<{name}> is closed although it has no end tag, and Vue gives no warning."

    def _chars(self, step: int) -> str:
        if self._steps.start(step) >= self._steps.end(step):
            return "The chars hook gets an empty string, which makes no node."
        told = f"The chars hook gets “{self._read(step)}”, {self._fate(step)}"
        if self._steps.situation(step) == "chars without advance":
            return f"{told}; this version takes the last text without advance()."
        return f"{told}."

    def _chars_rest(self, step: int) -> str:
        return (
            "A whole turn of the loop consumed nothing, so the lexer gives up "
            f"and passes the rest, “{self._read(step)}”, to the chars hook."
        )

    def _fate(self, step: int) -> str:
        leaf = self._leaves.get(step)
        if isinstance(leaf, Expression):
            return "which holds an interpolation and so becomes an expression node"
        if leaf is not None:
            if leaf.text == " ":
                return "which stays in the tree as one space"
            return "which becomes a text node"
        if self._steps.top(step) is None:
            return "which is outside any element and so is dropped"
        start, end = self._steps.start(step), self._steps.end(step)
        if skip_space(self._text, start, end) == end:
            return f"whitespace that {self._why_blank_goes(step)}"
        return "which the tree does not keep"

    def _why_blank_goes(self, step: int) -> str:
        options, start, end = self._tree.options, self._steps.start(step), self._steps.end(step)
        if parent := self._steps.top(step):
            if start == parent.content_start:
                return "is dropped because it comes first in its element"
            if end == parent.content_end:
                return "does not stay because it comes last in its element"
        if options.whitespace == "condense" and "\n" in self._text[start:end]:
            return "condense drops because it holds a line break"
        if options.whitespace is None and not options.preserve_whitespace:
            return "is dropped because preserveWhitespace is off"
        return "the tree does not keep"

    def _comment(self, step: int) -> str:
        hook = "With shouldKeepComment the comment hook is called"
        if step in self._leaves:
            return f"{hook}, and the comment becomes a node."
        if self._steps.top(step) is None:
            return f"{hook}, but a comment outside the root makes no node (Vue 2.5 throws on it)."
        return f"{hook}, but the tree does not keep this one."

    def _warning(self, step: int) -> str:
        """The first of a message's two sentences; the second is advice."""
        return message(self._problem(step)).rpartition(". ")[0] + "."

    def _unclosed(self, step: int) -> str:
        at_the_end = self._steps.situation(step) == "unclosed at the end"
        when = "the lexer finishes" if at_the_end else "an element around it ends"
        name = excerpt(self._problem(step).subject)
        return f"<{name}> is still open when {when}, so Vue warns that it has no end tag."

    # What the sentences are made from

    @cached_property
    def _leaves(self) -> dict[int, Leaf]:
        return self._tree.leaves_by_step()

    def _tag(self, step: int) -> Tag:
        tag = self._steps.tag(step)
        assert tag is not None
        return tag

    def _problem(self, step: int) -> Problem:
        problem = self._steps.problem(step)
        assert problem is not None
        return problem

    def _name(self, step: int) -> str:
        return excerpt(self._tag(step).name)

    def _top_name(self, step: int) -> str:
        return excerpt(self._steps.stack(step)[-1].name)

    def _slice(self, span: tuple[int, int] | None) -> str:
        return "" if span is None else excerpt_at(self._text, *span)

    def _read(self, step: int) -> str:
        return self._slice((self._steps.start(step), self._steps.end(step)))

    def _first_group(self, step: int) -> str:
        return self._slice(self._steps.group_spans(step)[0])


_TELLERS: dict[str, Callable[[LexerNarrator, int], str]] = {
    "no attribute": LexerNarrator._tag_fails,
    "no plain text": LexerNarrator._no_stacked_tag,
    **dict.fromkeys(_PEEK_MISSES, LexerNarrator._no_markup_ahead),
    "end tag": LexerNarrator._end_tag,
    "start tag": LexerNarrator._start_tag_opens,
    "tag close": LexerNarrator._start_tag_closes,
    "dynamic attribute": LexerNarrator._attribute,
    "attribute": LexerNarrator._attribute,
    "plain text": LexerNarrator._stacked_tag,
    **dict.fromkeys(_AHEAD, LexerNarrator._markup_ahead),
    "past comment": LexerNarrator._past_comment,
    "past stray end tag": LexerNarrator._past_end_tag,
    "past innermost end tag": LexerNarrator._past_end_tag,
    "past outer end tag": LexerNarrator._past_end_tag,
    "past ignored end tag": LexerNarrator._past_end_tag,
    "past tag name": LexerNarrator._past_tag_name,
    "past newline": LexerNarrator._past_newline,
    "past text": LexerNarrator._past_text,
    "past text to the last <": LexerNarrator._past_text,
    "start": LexerNarrator._start,
    "stray start": LexerNarrator._start_stray,
    "end": LexerNarrator._end,
    "end of unclosed": LexerNarrator._end_unclosed,
    "end of input": LexerNarrator._end_of_input,
    "end of paragraph": LexerNarrator._end_paragraph,
    "end of sibling": LexerNarrator._end_sibling,
    "end of plain text": LexerNarrator._end_plain_text,
    "chars": LexerNarrator._chars,
    "chars without advance": LexerNarrator._chars,
    "plain chars": LexerNarrator._chars,
    "rest as chars": LexerNarrator._chars_rest,
    "comment hook": LexerNarrator._comment,
    "unclosed": LexerNarrator._unclosed,
    "unclosed at the end": LexerNarrator._unclosed,
    "malformed": LexerNarrator._warning,
    "warning": LexerNarrator._warning,
}
