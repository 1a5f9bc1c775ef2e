"""One plain sentence for each step of a trace: what happened, and why."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from vuenb.results.reprs.excerpts import excerpt
from vuenb.syntax.javascript import skip_space
from vuenb.syntax.messages import message
from vuenb.syntax.nodes import Expression, Leaf
from vuenb.syntax.options import has_tag
from vuenb.syntax.trace import replay, sites
from vuenb.wording import counted

if TYPE_CHECKING:
    from vuenb.results.template import Template
    from vuenb.results.trace import Step
    from vuenb.syntax.markup import Tag
    from vuenb.syntax.trace.recording import Problem

# What to say of a pattern that did not match, where it is always the same.
_MISSES = {
    sites.TRY_COMMENT: "The input starts with <, but not with <!--, so this is no comment.",
    sites.TRY_CONDITIONAL: "This is no conditional comment, so the lexer tries the next branch.",
    sites.TRY_DOCTYPE: "This is no doctype, so the lexer tries the next branch.",
    sites.TRY_END_TAG: "This is no whole end tag, so the lexer tries a start tag.",
    sites.TRY_START_OPEN: "No tag name follows the <, so it is left to the text branch.",
    sites.TRY_START_CLOSE: "No > comes next, so the lexer looks for an attribute.",
    sites.TRY_DYNAMIC_ATTRIBUTE: (
        "No name with a [dynamic] argument comes next, so the plain attribute pattern is tried."
    ),
}

# The four tests for where a text ends: at a <, and where a failed start tag has left the cursor.
_PEEK_MISSES = {
    sites.PEEK_END_TAG: (
        "To find where the text ends, the lexer tests a <: it is no end tag.",
        "The text branch now looks for markup where the failed tag left off: no end tag is there.",
    ),
    sites.PEEK_START_OPEN: (
        "That < does not open a start tag either.",
        "No start tag opens there either.",
    ),
    sites.PEEK_COMMENT: (
        "That < does not open a comment either.",
        "No comment opens there either.",
    ),
    sites.PEEK_CONDITIONAL: (
        "Nor does that < open a conditional comment, so the lexer does not take it for markup.",
        "Nor does a conditional comment open there, so the lexer looks for the next <.",
    ),
}

_FIXED = {
    sites.TRY_DOCTYPE: "This is a doctype, which Vue skips.",
    sites.ADVANCE_CONDITIONAL: "The cursor skips all of it; no hook hears of it.",
    sites.ADVANCE_DOCTYPE: "The cursor skips the doctype; no hook hears of it.",
    sites.ADVANCE_ATTRIBUTE: (
        "The cursor moves past the attribute, which is set aside until the tag is whole."
    ),
    sites.END_STRAY: "The <p> that was made up for the stray </p> ends at once, empty.",
}

_AHEAD = {
    sites.PEEK_END_TAG: "an end tag",
    sites.PEEK_START_OPEN: "a start tag",
    sites.PEEK_COMMENT: "a comment",
    sites.PEEK_CONDITIONAL: "a conditional comment",
}


def explain(step: Step) -> str:
    return narrator(step.template).sentence(step.index)


def narrator(template: Template) -> Narrator:
    found = _narrators.get(template)
    if found is None:
        found = _narrators[template] = Narrator(template)
    return found


class Narrator:
    """Tells one template's steps. Each method named in `_TELLERS` takes a step's index."""

    def __init__(self, template: Template) -> None:
        self._tree = template.tree
        self._text = template.tree.text
        self._replay = template._replay
        table = memoryview(self._replay.table).cast("i")
        self._sites = table[replay.SITE :: replay.FIELDS]
        self._starts = table[replay.START :: replay.FIELDS]
        self._ends = table[replay.END :: replay.FIELDS]
        self._cursors = table[replay.CURSOR :: replay.FIELDS]
        self._tops = table[replay.TOP :: replay.FIELDS]
        self._subjects = table[replay.SUBJECT :: replay.FIELDS]

    def sentence(self, step: int) -> str:
        site = self._sites[step]
        if self._ends[step] < 0:
            return _MISSES.get(site) or _MISS_TELLERS[site](self, step)
        return _FIXED.get(site) or _TELLERS[site](self, step)

    # Patterns that matched

    def _comment_opens(self, step: int) -> str:
        if self._site(step + 1) in (sites.COMMENT, sites.ADVANCE_COMMENT):
            return "A comment opens here, and it runs to the next -->."
        return "A comment opens here, but no --> follows, so the lexer tries the next branch."

    def _conditional_opens(self, step: int) -> str:
        html5 = self._tree.dialect.html5
        if self._site(step + 1) != sites.ADVANCE_CONDITIONAL:
            what = "Markup" if html5 else "A conditional comment"
            return f"{what} opens here, but never ends, so the next branch is tried."
        if html5:
            return "This is <!, <? or a nameless </, which is neither a tag nor a real comment."
        return "A conditional comment opens here, and Vue skips those whole."

    def _end_tag(self, step: int) -> str:
        return f"This is the end tag </{self._first_group(step)}>."

    def _start_tag_opens(self, step: int) -> str:
        return f"A start tag opens here, and its name is “{self._first_group(step)}”."

    def _start_tag_closes(self, step: int) -> str:
        if self._first_group(step):
            return "The start tag ends here, and its slash makes it self-closing."
        return "The start tag ends here, so it has no more attributes."

    def _attribute(self, step: int) -> str:
        name, equals, double, single, bare = self._replay.group_spans(step)
        if equals is None:
            value = "no value"
        elif double or single:
            value = f"a value in {'double' if double else 'single'} quotes"
        else:
            value = "an unquoted value" if self._slice(bare) else "nothing after its ="
        if self._sites[step] == sites.TRY_DYNAMIC_ATTRIBUTE:
            value = f"a dynamic argument and {value}"
        return f"This is the attribute “{self._slice(name)}”, with {value}."

    def _stacked_tag(self, step: int) -> str:
        name = self._top_name(step)
        return f"<{name}> holds plain text, so one pattern takes everything up to its end tag."

    def _markup_ahead(self, step: int) -> str:
        what = _AHEAD[self._sites[step]]
        if self._tree.dialect.html5 and self._sites[step] == sites.PEEK_CONDITIONAL:
            what = "markup"
        if self._starts[step] == self._cursors[step]:
            return f"That < looks like {what} and is at the cursor, so there is no text to take."
        return f"That < looks like {what}, so the text stops before it."

    # Patterns that failed

    def _no_markup_ahead(self, step: int) -> str:
        at_less_than, after_failed_tag = _PEEK_MISSES[self._sites[step]]
        return at_less_than if self._text.startswith("<", self._starts[step]) else after_failed_tag

    def _tag_fails(self, step: int) -> str:
        opening = step
        while self._sites[opening] != sites.TRY_START_OPEN:
            opening -= 1
        read = self._slice((self._starts[opening], self._starts[step]))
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
        name, following = self._first_group(step - 1), self._site(step + 1)
        past = f"The cursor moves past </{name}>"
        if following == sites.START_STRAY:
            return f"{past}, but no <{name}> is open."
        if following == sites.END:
            return f"{past}, which matches the top of the stack."
        if following == sites.WARN_UNCLOSED and self._site(step + 2) == sites.END_UNCLOSED:
            return f"{past}, which matches a tag further down the stack."
        if has_tag(self._tree.options.is_unary_tag, name):
            return (
                f"{past}; <{name}> is unary and never open, so this is ignored{self._unwarned()}."
            )
        return f"{past}; no <{name}> is open, so it is ignored{self._unwarned()}."

    def _past_tag_name(self, step: int) -> str:
        return f"The cursor moves past “{self._read(step)}” before the tag is known to be whole."

    def _past_tag_close(self, step: int) -> str:
        if self._text[self._ends[step] - 1] == ">":
            return "The cursor moves past the >, and the start tag is whole."
        return "The start tag has no >, but Vue 3 ends it at the end tag that follows."

    def _past_newline(self, step: int) -> str:
        if self._tree.dialect.newline_follows_own_tag:
            name = self._tree.recording.tags[self._last_opened(step)].name
        else:
            name = self._top_name(step)
            if self._tops[step] != self._last_opened(step):
                return f"This version skips a newline after any unary tag inside <{name}>."
        return f"A newline straight after <{name}> is skipped, as browsers do."

    def _past_text(self, step: int) -> str:
        length = self._ends[step] - self._starts[step]
        if length == 0:
            return "There is no text to take, yet this version calls advance(0)."
        past = f"The cursor moves past {counted(length, 'character')} of text"
        if self._ends[step] == self._tree.stop:
            return f"{past}, to the end of the input."
        if self._site(step - 1) == sites.PEEK_CONDITIONAL and self._ends[step - 1] < 0:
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
        name = self._tree.recording.tags[self._last_opened(step) + 1].name
        return f"<{name}> may not sit inside <p>, so with expectHTML the <p> is closed first."

    def _end_sibling(self, step: int) -> str:
        name = self._name(step)
        return f"<{name}> can be left open, so with expectHTML the next <{name}> closes it."

    def _end_plain_text(self, step: int) -> str:
        name = self._name(step)
        if self._ends[step] > self._starts[step]:
            return f"The end hook closes <{name}>; the cursor got here without advance()."
        return f"<{name}> is closed although it has no end tag{self._unwarned()}."

    def _chars(self, step: int) -> str:
        if self._starts[step] >= self._ends[step]:
            return "The chars hook gets an empty string, which makes no node."
        told = f"The chars hook gets “{self._read(step)}”, {self._fate(step)}"
        if self._sites[step] == sites.CHARS and self._site(step - 1) != sites.ADVANCE_TEXT:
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
        if self._tops[step] < 0 and not self._tree.dialect.html5:
            return "which is outside any element and so is dropped"
        start, end = self._starts[step], self._ends[step]
        if skip_space(self._text, start, end) == end:
            return f"whitespace that {self._why_blank_goes(step)}"
        return "which the tree does not keep"

    def _why_blank_goes(self, step: int) -> str:
        options, start, end = self._tree.options, self._starts[step], self._ends[step]
        if self._tops[step] >= 0:
            parent = self._tree.recording.tags[self._tops[step]]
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
        if self._tops[step] < 0:
            return f"{hook}, but a comment outside the root makes no node (Vue 2.5 throws on it)."
        return f"{hook}, but the tree does not keep this one."

    def _warning(self, step: int) -> str:
        """The first of a message's two sentences; the second is advice."""
        return message(self._problem(step)).rpartition(". ")[0] + "."

    def _unclosed(self, step: int) -> str:
        at_the_end = self._site(step + 1) == sites.END_OF_INPUT
        when = "the lexer finishes" if at_the_end else "an element around it ends"
        name = excerpt(self._problem(step).subject)
        return f"<{name}> is still open when {when}, so Vue warns that it has no end tag."

    # What the sentences are made from

    @cached_property
    def _leaves(self) -> dict[int, Leaf]:
        groups = [self._tree.roots, *(element.children for element in self._tree.elements)]
        return {node.step: node for nodes in groups for node in nodes if isinstance(node, Leaf)}

    def _site(self, step: int) -> int | None:
        return self._sites[step] if 0 <= step < len(self._sites) else None

    def _tag(self, step: int) -> Tag:
        return self._tree.recording.tags[self._subjects[step]]

    def _problem(self, step: int) -> Problem:
        return self._tree.recording.problems[self._subjects[step]]

    def _unwarned(self) -> str:
        """Vue 3 reports errors that Vue 2, and this lexer, pass over."""
        if self._tree.dialect.html5:
            return " (Vue 3 itself reports an error)"
        return ", and Vue gives no warning"

    def _name(self, step: int) -> str:
        return excerpt(self._tag(step).name)

    def _top_name(self, step: int) -> str:
        return excerpt(self._tree.recording.tags[self._tops[step]].name)

    def _last_opened(self, step: int) -> int:
        while self._sites[step] not in (sites.START, sites.START_STRAY):
            step -= 1
        return self._subjects[step]

    def _slice(self, span: tuple[int, int] | None) -> str:
        return "" if span is None else excerpt(self._text[span[0] : min(span[1], span[0] + 41)])

    def _read(self, step: int) -> str:
        return self._slice((self._starts[step], self._ends[step]))

    def _first_group(self, step: int) -> str:
        return self._slice(self._replay.group_spans(step)[0])


_narrators: WeakKeyDictionary[Template, Narrator] = WeakKeyDictionary()

_MISS_TELLERS: dict[int, Callable[[Narrator, int], str]] = {
    sites.TRY_ATTRIBUTE: Narrator._tag_fails,
    sites.TRY_STACKED_TAG: Narrator._no_stacked_tag,
    **dict.fromkeys(_PEEK_MISSES, Narrator._no_markup_ahead),
}

_TELLERS: dict[int, Callable[[Narrator, int], str]] = {
    sites.TRY_COMMENT: Narrator._comment_opens,
    sites.TRY_CONDITIONAL: Narrator._conditional_opens,
    sites.TRY_END_TAG: Narrator._end_tag,
    sites.TRY_START_OPEN: Narrator._start_tag_opens,
    sites.TRY_START_CLOSE: Narrator._start_tag_closes,
    sites.TRY_DYNAMIC_ATTRIBUTE: Narrator._attribute,
    sites.TRY_ATTRIBUTE: Narrator._attribute,
    sites.TRY_STACKED_TAG: Narrator._stacked_tag,
    **dict.fromkeys(_AHEAD, Narrator._markup_ahead),
    sites.ADVANCE_COMMENT: Narrator._past_comment,
    sites.ADVANCE_END_TAG: Narrator._past_end_tag,
    sites.ADVANCE_START_OPEN: Narrator._past_tag_name,
    sites.ADVANCE_START_CLOSE: Narrator._past_tag_close,
    sites.ADVANCE_NEWLINE: Narrator._past_newline,
    sites.ADVANCE_TEXT: Narrator._past_text,
    sites.START: Narrator._start,
    sites.START_STRAY: Narrator._start_stray,
    sites.END: Narrator._end,
    sites.END_UNCLOSED: Narrator._end_unclosed,
    sites.END_OF_INPUT: Narrator._end_of_input,
    sites.END_PARAGRAPH: Narrator._end_paragraph,
    sites.END_SIBLING: Narrator._end_sibling,
    sites.END_PLAIN_TEXT: Narrator._end_plain_text,
    sites.CHARS: Narrator._chars,
    sites.CHARS_PLAIN_TEXT: Narrator._chars,
    sites.CHARS_REST: Narrator._chars_rest,
    sites.COMMENT: Narrator._comment,
    sites.WARN_UNCLOSED: Narrator._unclosed,
    sites.WARN_MALFORMED: Narrator._warning,
    sites.WARN_TREE: Narrator._warning,
}
