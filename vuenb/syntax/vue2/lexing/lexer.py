"""Vue's `parseHTML`: cuts a template into tags, text and comments, and records every step."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.entities import decode_few
from vuenb.syntax.javascript import is_at
from vuenb.syntax.limits import (
    MAX_ATTRIBUTES,
    MAX_DEPTH,
    MAX_ELEMENTS,
    MAX_STEPS,
    MAX_TAG_NAME,
    check_counts,
    check_length,
    too_deep,
    too_many,
)
from vuenb.syntax.markup import NO_VALUE, Attribute, Tag
from vuenb.syntax.names import PRE, TagName
from vuenb.syntax.options import Options, has_tag
from vuenb.syntax.skimming import skip_content
from vuenb.syntax.trace import sites
from vuenb.syntax.trace.recording import Problem, Recording
from vuenb.syntax.vue2.lexing.scanners import FAILED, Scanner, Search
from vuenb.syntax.vue2.name_reader import NAMES


class Hooks:
    """What the lexer calls as it goes. Text is passed as its bounds."""

    def start(self, tag: Tag) -> None:
        pass

    def end(self, tag: Tag, start: i64, end: i64) -> None:
        pass

    def chars(self, start: i64, end: i64, ranged: bool) -> None:
        """Vue passes no offsets with plain text, or with what its lexer gave up on."""

    def comment(self, start: i64, end: i64) -> None:
        pass

    def warn(self, problem: Problem) -> None:
        pass


def comment_text(text: str, start: i64, end: i64) -> str:
    """In `<!-->` the two ends overlap, and JavaScript's `substring` swaps its bounds."""
    return text[min(start + 4, end - 3) : max(start + 4, end - 3)]


@final
class Lexer:
    """Reads `text[start:stop]`. With `whole_file`, that is a `.vue` file to split into blocks."""

    def __init__(
        self,
        text: str,
        start: i64,
        stop: i64,
        options: Options,
        hooks: Hooks,
        recording: Recording,
        *,
        whole_file: bool = False,
    ) -> None:
        check_length(len(text))
        if not whole_file:
            opening = "{{" if options.delimiters is None else options.delimiters[0]
            check_counts(text, start, stop, opening)
        self._text: Final = text
        self._at = start
        self._stop: Final = stop
        self._options: Final = options
        self._dialect: Final = options.dialect
        self._hooks: Final = hooks
        self._recording: Final = recording
        self._names: Final = NAMES[options.dialect.version]
        self._scan: Final = Scanner(text, stop, options)
        self._ampersand: Final = Search(text, stop, "&")
        self._whole_file: Final = whole_file
        self._may_skim = whole_file  # Once only, since a try may read to the end of the file.
        self._attribute_count: i64 = 0
        self._top: Tag | None = None
        self._open_counts: dict[str, int] | None = None

    def run(self) -> None:
        while self._at < self._stop:
            self._check_steps()
            before = self._at
            top = self._top
            if top is not None and top.plain_text:
                self._plain_text(top)
            else:
                less_than = self._scan.next_less_than(before)
                if less_than == before and self._markup():
                    continue
                # A start tag that failed has moved the cursor, and Vue goes on from there.
                self._text_from(self._at if less_than == before else less_than)
            if self._at == before:
                self._give_up()
                break
        self._close_down_to(None, self._at, self._at)

    def _check_steps(self) -> None:
        if self._recording.step_count() > MAX_STEPS:
            raise too_many("steps in its trace", MAX_STEPS)

    def _tried(self, site: i64, at: i64, end: i64) -> bool:
        self._recording.add(site, at, end)
        return end != FAILED

    def _advance(self, site: i64, to: i64) -> None:
        self._recording.add(site, self._at, to)
        self._at = to

    def _chars(self, site: i64, start: i64, end: i64) -> None:
        self._recording.add(site, start, end)
        self._hooks.chars(start, end, site == sites.CHARS)

    def _warn(self, site: i64, problem: Problem) -> None:
        self._recording.warn(site, problem)
        self._hooks.warn(problem)

    # The branches of the loop

    def _markup(self) -> bool:
        return (
            self._comment()
            or self._conditional_comment()
            or self._doctype()
            or self._end_tag()
            or self._start_tag()
        )

    def _comment(self) -> bool:
        start = self._at
        if not self._tried(sites.TRY_COMMENT, start, self._scan.comment(start)):
            return False
        end = self._scan.find_end("-->", start)
        if end == FAILED:
            return False
        if self._options.should_keep_comment:
            self._recording.add(sites.COMMENT, start, end)
            self._hooks.comment(start, end)
        self._advance(sites.ADVANCE_COMMENT, end)
        return True

    def _conditional_comment(self) -> bool:
        start = self._at
        if not self._tried(sites.TRY_CONDITIONAL, start, self._scan.conditional_comment(start)):
            return False
        end = self._scan.find_end("]>", start)
        if end != FAILED:
            self._advance(sites.ADVANCE_CONDITIONAL, end)
        return end != FAILED

    def _doctype(self) -> bool:
        end = self._scan.doctype(self._at)
        if self._tried(sites.TRY_DOCTYPE, self._at, end):
            self._advance(sites.ADVANCE_DOCTYPE, end)
        return end != FAILED

    def _end_tag(self) -> bool:
        start = self._at
        end = self._scan.end_tag(start)
        if not self._tried(sites.TRY_END_TAG, start, end):
            return False
        self._advance(sites.ADVANCE_END_TAG, end)
        top = self._top
        if top is not None and is_at(top.name, self._text, start + 2, self._scan.name_end):
            self._close(sites.END, top, start, end)
            return True
        name = self._matched_tag_name()
        tag = self._find_open(name.lower)
        if tag is not None:
            self._close_down_to(tag, start, end)
            self._close(sites.END, tag, start, end)
        elif name.lower in ("br", "p"):
            tag = Tag(name, [], start, end)
            tag.implied = True
            tag.unary = name.lower == "br"
            self._open(sites.START_STRAY, tag)
            if not tag.unary:
                self._close(sites.END_STRAY, tag, start, end)
        return True

    def _start_tag(self) -> bool:
        start = self._at
        end = self._scan.start_tag_open(start)
        if not self._tried(sites.TRY_START_OPEN, start, end):
            return False
        tag = Tag(self._matched_tag_name(), [], start, end)
        self._advance(sites.ADVANCE_START_OPEN, end)
        while True:
            end = self._scan.start_tag_close(self._at)
            if self._tried(sites.TRY_START_CLOSE, self._at, end):
                break
            if not self._attribute(tag):
                self._recording.abandoned.extend(tag.attributes)
                return False
        self._advance(sites.ADVANCE_START_CLOSE, end)
        tag.content_start = tag.content_end = tag.end = tag.vue_end = end
        self._handle_start_tag(tag, self_closing=self._scan.slash != FAILED)
        if self._may_skim and tag.depth == 0 and tag.name == "template" and not tag.unary:
            self._may_skim = False
            self._at = skip_content(self._text, self._scan.ascii, self._at)
        return True

    def _attribute(self, tag: Tag) -> bool:
        scan, at = self._scan, self._at
        dynamic = False
        end: i64 = FAILED
        if self._dialect.dynamic_arguments:
            end = scan.dynamic_arg_attribute(at)
            dynamic = self._tried(sites.TRY_DYNAMIC_ATTRIBUTE, at, end)
        if not dynamic:
            end = scan.attribute(at)
            if not self._tried(sites.TRY_ATTRIBUTE, at, end):
                return False
        self._advance(sites.ADVANCE_ATTRIBUTE, end)
        self._attribute_count += 1
        if self._attribute_count > MAX_ATTRIBUTES:
            raise too_many("attributes", MAX_ATTRIBUTES)
        if self._whole_file and self._top is not None:
            return True  # Inside a block, all that matters is where the block ends.

        name = self._names.attribute(self._text[scan.name_start : scan.name_end])
        attribute = Attribute(name, "", scan.name_start, end)
        attribute.match_start = at
        attribute.matched_as_dynamic = dynamic
        if scan.value_group != NO_VALUE:
            attribute.value_group = scan.value_group
            attribute.value_start, attribute.value_end = scan.value_start, scan.value_end
            value = self._text[scan.value_start : scan.value_end]
            if 0 <= self._ampersand.next(scan.value_start) < scan.value_end:
                value = self._decode(value, tag, name.text)
            if len(value) > MAX_TAG_NAME and name.text == "is" and not self._whole_file:
                raise too_many("characters in an is attribute", MAX_TAG_NAME)
            attribute.value = value
        tag.attributes.append(attribute)
        tag.passes |= name.passes
        return True

    def _decode(self, value: str, tag: Tag, name: str) -> str:
        newlines = self._options.should_decode_newlines
        if tag.name == "a" and name == "href":
            newlines = self._options.should_decode_newlines_for_href
        return decode_few(value, apostrophe=self._dialect.decodes_apostrophe, newlines=newlines)

    def _handle_start_tag(self, tag: Tag, *, self_closing: bool) -> None:
        options = self._options
        if options.expect_html:
            top = self._top
            if top is not None and tag.parsed.non_phrasing and top.name == "p":
                self._close(sites.END_PARAGRAPH, top, tag.start, tag.end)
                top = self._top
            if top and top.name == tag.name and has_tag(options.can_be_left_open_tag, tag.name):
                self._close(sites.END_SIBLING, top, tag.start, tag.end)
        tag.unary = self_closing or has_tag(options.is_unary_tag, tag.name)
        self._open(sites.START, tag)

        owner = tag if self._dialect.newline_follows_own_tag else self._top
        if owner is not None and owner.parsed.drops_newline:
            end = self._scan.first_newline(self._at)
            if end > self._at:
                self._advance(sites.ADVANCE_NEWLINE, end)

    def _text_from(self, end: i64) -> None:
        """Text runs to the first `<` at or after `end` that looks like markup, or to the last."""
        start = self._at
        while end != FAILED and not self._looks_like_markup(end):
            self._check_steps()
            following = self._scan.next_less_than(end + 1)
            if following == FAILED:
                break
            end = following
        to_the_end = end == FAILED
        if to_the_end:
            end = self._stop
        advances = end > start if self._dialect.advances_over_all_text else not to_the_end
        if advances:
            self._advance(sites.ADVANCE_TEXT, end)
        self._at = end
        if end > start:
            self._chars(sites.CHARS, start, end)

    def _looks_like_markup(self, at: i64) -> bool:
        scan = self._scan
        return (
            self._tried(sites.PEEK_END_TAG, at, scan.end_tag(at))
            or self._tried(sites.PEEK_START_OPEN, at, scan.start_tag_open(at))
            or self._tried(sites.PEEK_COMMENT, at, scan.comment(at))
            or self._tried(sites.PEEK_CONDITIONAL, at, scan.conditional_comment(at))
        )

    def _plain_text(self, tag: Tag) -> None:
        """The content of a script, style or textarea. Vue moves past it without `advance`."""
        start = self._at
        end = self._scan.stacked_tag(start, tag.parsed.lower)
        if self._tried(sites.TRY_STACKED_TAG, start, end):
            end_tag_start = self._scan.end_tag_start
            if tag.parsed.drops_newline:
                start = self._scan.first_newline(start)  # Yes, Vue 2 drops a second one.
            self._chars(sites.CHARS_PLAIN_TEXT, start, end_tag_start)
            start = end_tag_start
            self._at = end
        self._close(sites.END_PLAIN_TEXT, tag, start, self._at)

    def _give_up(self) -> None:
        self._chars(sites.CHARS_REST, self._at, self._stop)
        if self._top is None:
            rest = self._text[self._at : self._stop]
            problem = Problem("malformed-tag-at-end", self._at, self._stop, rest, -1)
            self._warn(sites.WARN_MALFORMED, problem)

    def _matched_tag_name(self) -> TagName:
        scan = self._scan
        return self._names.tag(self._text[scan.name_start : scan.name_end])

    # The stack of open tags: `_top`, and from there each tag's parent

    def _parent(self, tag: Tag) -> Tag | None:
        return None if tag.parent_index < 0 else self._recording.tags[tag.parent_index]

    def _open(self, site: i64, tag: Tag) -> None:
        parent = self._top
        tag.index = len(self._recording.tags)
        if tag.index >= MAX_ELEMENTS:
            raise too_many("elements", MAX_ELEMENTS)
        if len(tag.name) > MAX_TAG_NAME and not self._whole_file:
            raise too_many("characters in a tag's name", MAX_TAG_NAME)
        tag.in_v_pre = tag.passes & PRE != 0
        if parent is not None:
            tag.parent_index = parent.index
            tag.depth = parent.depth + 1
            tag.in_v_pre = tag.in_v_pre or parent.in_v_pre
            if tag.depth > self._recording.depth:
                self._recording.depth = tag.depth
            # Vue 2 splits a file without its list of unary tags, so there each `<br>` is a level.
            if tag.depth >= MAX_DEPTH and not self._whole_file:
                raise too_deep(MAX_DEPTH)
        self._recording.tags.append(tag)
        if not tag.unary:
            self._top = tag
            self._count(tag, 1)
        self._recording.add(site, tag.index, 0)
        self._hooks.start(tag)

    def _close(self, site: i64, tag: Tag, start: i64, end: i64) -> None:
        """Closes the top of the stack, because of the tag at `start:end`."""
        own_end_tag = site in (sites.END, sites.END_PLAIN_TEXT, sites.END_STRAY)
        # The input may end in text that the lexer gave up on, without moving the cursor.
        tag.content_end = self._stop if site == sites.END_OF_INPUT else start
        if tag.implied:
            tag.content_end = tag.content_start
        tag.end = end if own_end_tag else tag.content_end
        tag.vue_end = end
        if site in (sites.END_PARAGRAPH, sites.END_SIBLING):
            start = end
        self._top = self._parent(tag)
        self._count(tag, -1)
        self._recording.add(site, tag.index, 0)
        self._hooks.end(tag, start, end)

    def _close_down_to(self, ancestor: Tag | None, start: i64, end: i64) -> None:
        tag = self._top
        while tag is not None and tag is not ancestor:
            problem = Problem("unclosed-tag", tag.start, tag.content_start, tag.name, tag.index)
            self._warn(sites.WARN_UNCLOSED, problem)
            site = sites.END_OF_INPUT if ancestor is None else sites.END_UNCLOSED
            self._close(site, tag, start, end)
            tag = self._top

    def _find_open(self, lower: str) -> Tag | None:
        counts = self._open_counts
        if counts is not None and not counts.get(lower):
            return None
        tag = self._top
        while tag is not None and tag.parsed.lower != lower:
            tag = self._parent(tag)
        if tag is None:
            self._start_counting()
        return tag

    def _start_counting(self) -> None:
        """After one stray end tag, count what is open, so that more of them cost no search."""
        self._open_counts = {}
        tag = self._top
        while tag is not None:
            self._count(tag, 1)
            tag = self._parent(tag)

    def _count(self, tag: Tag, change: int) -> None:
        counts = self._open_counts
        if counts is not None:
            counts[tag.parsed.lower] = counts.get(tag.parsed.lower, 0) + change
