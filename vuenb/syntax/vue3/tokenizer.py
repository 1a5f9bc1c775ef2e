"""Vue 3's state machine.

Each state's method takes the position, reads as far as that state reaches, and returns where to go
on. Returning the same position hands its character to the next state. Where only one state can
follow, the method calls it directly, which is quicker than going back to the loop.
"""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.byte_search import find_either, skip_indent
from vuenb.syntax.javascript import is_html_space, is_letter
from vuenb.syntax.limits import MAX_STEPS, check_counts, check_length, too_many
from vuenb.syntax.skimming import skip_content
from vuenb.syntax.trace import states
from vuenb.syntax.vue3 import parsed
from vuenb.syntax.vue3.entities import read_reference
from vuenb.syntax.vue3.parsed import Tree
from vuenb.syntax.vue3.parser import Parser
from vuenb.syntax.vue3.settings import Settings

_MOST_STEPS_A_CHARACTER: Final = 20
_CDATA_START: Final = "CDATA["
_CDATA_END: Final = "]]>"
_COMMENT_END: Final = "-->"


def parse(
    text: str, settings: Settings, *, whole_file: bool = False, is_block: bool = False
) -> Tree:
    """With `whole_file`, reads a `.vue` file: each root is a block, and most hold plain text.

    `is_block` says that an end tag follows the text, as it does a block of such a file.
    """
    check_length(len(text))
    if not whole_file:
        check_counts(text, 0, len(text), settings.opener)
    parser = Parser(text, settings, whole_file, True)
    children = Tokenizer(parser).run(is_block)
    if parser.lost_layout:
        parser = Parser(text, settings, whole_file, False)
        children = Tokenizer(parser).run(is_block)
    return Tree(text, settings, children, parser.recording, parser.unfinished())


def _ends_section(c: i64) -> bool:
    return c <= ord(">") and (c == ord(">") or c == ord("/") or is_html_space(c))


def _ends_name(c: i64) -> bool:
    return c == ord("=") or _ends_section(c)


@final
class Tokenizer:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._recording: Final = parser.recording
        self._text: Final = parser.text
        self._codes: Final = parser.codes
        self._stop: Final[i64] = len(parser.text)
        self._opener: Final = parser.settings.opener
        self._first_of_opener: Final[i64] = ord(self._opener[0])
        self._closer: Final = parser.settings.closer
        self._state: i64 = states.TEXT
        self.section: i64 = 0  # Where the text not yet handed to the parser starts.
        self._may_skim = parser.at_file_root()  # Once only: a try may read to the end of the file.
        self._delimiter_matched: i64 = 0
        self._sequence = ""  # What ends the comment, CDATA or raw text being read.
        self._sequence_matched: i64 = 0
        self._sequence_decodes = False
        self.ended_in_entity = False

    def run(self, is_block: bool) -> list[parsed.Node]:
        at: i64 = 0
        is_long = self._stop > MAX_STEPS // _MOST_STEPS_A_CHARACTER
        while at < self._stop:
            at = self._common_state(at)
            if is_long and self._recording.step_count() > MAX_STEPS:
                raise too_many("steps in its trace", MAX_STEPS)
        if is_block and self._state in (states.BEFORE_ATTR_NAME, states.IN_SELF_CLOSING_TAG):
            self._parser.on_open_tag_end(self._stop)  # An end tag ends a start tag.
        else:
            self._flush()
            self._report_unfinished()
        return self._parser.on_end()

    def _common_state(self, at: i64) -> i64:
        state = self._state
        if state == states.BEFORE_ATTR_NAME:
            return self._before_attr_name(at)
        if state == states.TEXT:
            return self._in_text(at)
        if state == states.IN_DIR_ARG:
            return self._in_dir_arg(at)
        if state == states.IN_ATTR_NAME:
            return self._in_attr_name(at)
        if state == states.IN_DIR_NAME:
            return self._in_dir_name(at)
        if state == states.BEFORE_TAG_NAME:
            return self._before_tag_name(at)
        if state == states.AFTER_ATTR_NAME:
            return self._after_attr_name(at)
        if state == states.BEFORE_ATTR_VALUE:
            return self._before_attr_value(at)
        if state == states.IN_ATTR_VALUE_DQ:
            return self._in_quoted_value(at, ord('"'), parsed.DOUBLE_QUOTED)
        if state == states.IN_TAG_NAME:
            return self._in_tag_name(at)
        if state == states.BEFORE_CLOSING_TAG_NAME:
            return self._before_closing_tag_name(at)
        if state == states.IN_CLOSING_TAG_NAME:
            return self._in_closing_tag_name(at)
        if state == states.AFTER_CLOSING_TAG_NAME:
            return self._after_closing_tag_name(at)
        if state == states.IN_SELF_CLOSING_TAG:
            return self._in_self_closing_tag(at)
        if state == states.INTERPOLATION_OPEN:
            return self._interpolation_open(at)
        if state == states.INTERPOLATION:
            return self._in_interpolation(at)
        if state == states.INTERPOLATION_CLOSE:
            return self._interpolation_close(at)
        return self._rare_state(state, at)

    def _rare_state(self, state: i64, at: i64) -> i64:
        if state == states.BEFORE_SPECIAL_S:
            return self._before_special(at, "</script", "</style", False)
        if state == states.BEFORE_SPECIAL_T:
            return self._before_special(at, "</title", "</textarea", True)
        if state == states.SPECIAL_START_SEQUENCE:
            return self._special_start_sequence(at)
        if state == states.IN_RCDATA:
            return self._in_rcdata(at)
        if state == states.IN_DIR_MODIFIER:
            return self._in_dir_modifier(at)
        if state == states.IN_DIR_DYNAMIC_ARG:
            return self._in_dir_dynamic_arg(at)
        if state == states.IN_ATTR_VALUE_SQ:
            return self._in_quoted_value(at, ord("'"), parsed.SINGLE_QUOTED)
        if state == states.IN_ATTR_VALUE_NQ:
            return self._in_unquoted_value(at)
        if state == states.BEFORE_DECLARATION:
            return self._before_declaration(at)
        if state == states.BEFORE_COMMENT:
            return self._before_comment(at)
        if state == states.CDATA_SEQUENCE:
            return self._cdata_sequence(at)
        if state == states.IN_COMMENT_LIKE:
            return self._in_comment_like(at)
        if state == states.IN_SFC_ROOT_TAG_NAME:
            return self._in_block_name(at)
        return self._in_declaration_like(at)

    def _enter(self, state: i64, at: i64) -> None:
        self._state = state
        self._recording.add(state, at, at)
        if self._parser.listener is not None:
            self._parser.listener.stepped(state, at, at)

    def _enter_after(self, state: i64, at: i64) -> i64:
        """The new state's section starts after this character."""
        self._enter(state, at)
        self.section = at + 1
        return at + 1

    def _resume_content(self, at: i64) -> i64:
        return self._enter_after(states.IN_RCDATA if self._parser.in_rcdata else states.TEXT, at)

    def _char(self, at: i64) -> i64:
        if at >= self._stop:
            return -1
        c: i64 = self._codes[at]
        if c == ord("?"):
            c = ord(self._text[at])
        return c

    def _skip_space(self, at: i64) -> i64:
        codes = self._codes
        if at < self._stop and codes[at] > 0x20:
            return at
        at = skip_indent(codes, at, self._stop)
        while at < self._stop and is_html_space(codes[at]):
            at += 1
        return at

    def _find(self, wanted: i64, at: i64) -> i64:
        if wanted < 0x80 and wanted != ord("?"):
            return find_either(self._codes, wanted, wanted, at, self._stop)
        at = self._text.find(chr(wanted), at)
        return self._stop if at < 0 else at

    # Text and interpolations

    def _in_text(self, at: i64) -> i64:
        codes = self._codes
        opener = self._first_of_opener
        if at == self.section and codes[at] in (0x0A, 0x0D) and opener > 0x20:
            end = self._skip_space(at)
            if end < self._stop and codes[end] == ord("<"):
                self._parser.on_text(at, end, True)
                self.section = end
            at = end
        opener_code: i64 = ord("?")
        if opener < 0x80:
            opener_code = opener
        while at < self._stop:
            c: i64 = codes[at]
            if c == ord("<"):
                self._emit_text(at)
                self._enter(states.BEFORE_TAG_NAME, at)
                self.section = at
                return self._before_tag_name(at + 1) if at + 1 < self._stop else at + 1
            if c == ord("&"):
                return self._entity(at)
            if c == opener_code and self._char(at) == opener and not self._parser.in_v_pre:
                return self._start_delimiter(states.INTERPOLATION_OPEN, at)
            at += 1
        return at

    def _emit_text(self, end: i64) -> None:
        if end > self.section:
            self._parser.on_text(self.section, end)

    def _start_delimiter(self, state: i64, at: i64) -> i64:
        self._enter(state, at)
        self._delimiter_matched = 0
        return at

    def _interpolation_open(self, at: i64) -> i64:
        if self._char(at) != ord(self._opener[self._delimiter_matched]):
            self._enter(states.IN_RCDATA if self._parser.in_rcdata else states.TEXT, at)
            return at
        self._delimiter_matched += 1
        if self._delimiter_matched == len(self._opener):
            start = at + 1 - self._delimiter_matched
            self._emit_text(start)
            self._enter(states.INTERPOLATION, at)
            self.section = start
        return at + 1

    def _in_interpolation(self, at: i64) -> i64:
        at = self._find(ord(self._closer[0]), at)
        return self._start_delimiter(states.INTERPOLATION_CLOSE, at) if at < self._stop else at

    def _interpolation_close(self, at: i64) -> i64:
        if self._char(at) != ord(self._closer[self._delimiter_matched]):
            self._enter(states.INTERPOLATION, at)
            return at
        self._delimiter_matched += 1
        if self._delimiter_matched < len(self._closer):
            return at + 1
        self._parser.on_interpolation(self.section, at + 1)
        return self._resume_content(at)

    def _entity(self, start: i64) -> i64:
        """All of the state `InEntity`, from the ampersand to the return to the state before."""
        base = self._state
        in_text = base == states.TEXT or base == states.IN_RCDATA
        self._enter(states.IN_ENTITY, start)
        found = read_reference(self._text, start, not in_text)
        self.ended_in_entity = found.is_cut_off
        if not found.length:
            self._enter(base, self._stop if found.is_cut_off else start + 1)
            return self._stop if found.is_cut_off else start + 1
        if in_text:
            self._emit_text(start)
        elif self.section < start:
            self._parser.on_attrib_data(self.section, start)
        end = start + found.length
        for call in range(found.callbacks):
            character = "" if call else found.text
            if in_text:
                self._parser.on_text_entity(character, start, end)
            else:
                self._parser.on_attrib_entity(character, start, end)
        self.section = end
        self._enter(base, end - 1)
        return self._stop if found.is_cut_off else end

    # Tags

    def _before_tag_name(self, at: i64) -> i64:
        c = self._char(at)
        if is_letter(c):
            self.section = at
            state = self._tag_name_state(c)
            self._enter(state, at)
            return self._in_tag_name(at + 1) if state == states.IN_TAG_NAME else at + 1
        if c == ord("/"):
            self._enter(states.BEFORE_CLOSING_TAG_NAME, at)
            return self._before_closing_tag_name(at + 1)
        if c == ord("!"):
            return self._enter_after(states.BEFORE_DECLARATION, at)
        if c == ord("?"):
            return self._enter_after(states.IN_PROCESSING_INSTRUCTION, at)
        self._enter(states.TEXT, at)
        return at

    def _tag_name_state(self, first: i64) -> i64:
        if self._parser.at_file_root():
            return states.IN_SFC_ROOT_TAG_NAME
        if first == ord("t") and not self._parser.in_xml:
            return states.BEFORE_SPECIAL_T
        if first == ord("s") and not self._parser.in_xml:
            return states.BEFORE_SPECIAL_S
        return states.IN_TAG_NAME

    def _tag_name_end(self, at: i64) -> i64:
        codes = self._codes
        while at < self._stop and not _ends_section(codes[at]):
            at += 1
        return at

    def _in_tag_name(self, at: i64) -> i64:
        at = self._tag_name_end(at)
        if at < self._stop:
            self._parser.on_open_tag_name(self.section, at)
            self.section = -1
            self._enter(states.BEFORE_ATTR_NAME, at)
        return at

    def _in_block_name(self, at: i64) -> i64:
        at = self._tag_name_end(at)
        name = self._text[self.section : at]
        if at < self._stop and name != "template":
            self._expect_raw_text("</" + name, 0, False)
        return self._in_tag_name(at)

    def _in_self_closing_tag(self, at: i64) -> i64:
        at = self._skip_space(at)
        if self._char(at) == ord(">"):
            self._parser.on_self_closing_tag(at)
            at = self._enter_after(states.TEXT, at)
            self._parser.in_rcdata = False
            return at
        if at < self._stop:
            self._enter(states.BEFORE_ATTR_NAME, at)
        return at

    def _before_closing_tag_name(self, at: i64) -> i64:
        at = self._skip_space(at)
        if at == self._stop:
            return at
        c = self._char(at)
        if c == ord(">"):
            self._parser.report("missing-end-tag-name", at, at + 1)
            return self._enter_after(states.TEXT, at)
        self._enter(states.IN_CLOSING_TAG_NAME if is_letter(c) else states.IN_SPECIAL_COMMENT, at)
        self.section = at
        if not is_letter(c):
            return at + 1
        return self._after_closing_tag_name(self._in_closing_tag_name(at + 1))

    def _in_closing_tag_name(self, at: i64) -> i64:
        codes = self._codes
        while at < self._stop:
            c: i64 = codes[at]
            if c == ord(">") or is_html_space(c):
                self._parser.on_close_tag(self.section, at)
                self.section = -1
                self._enter(states.AFTER_CLOSING_TAG_NAME, at)
                break
            at += 1
        return at

    def _after_closing_tag_name(self, at: i64) -> i64:
        if self._char(at) != ord(">"):
            at = self._find(ord(">"), at)
        return self._enter_after(states.TEXT, at) if at < self._stop else at

    # Attributes

    def _before_attr_name(self, at: i64) -> i64:
        at = self._skip_space(at)
        if at == self._stop:
            return at
        c = self._char(at)
        if c == ord(">"):
            self._parser.on_open_tag_end(at)
            if self._may_skim and self._parser.in_html_block():
                self._may_skim = False
                at = skip_content(self._text, self._codes, at + 1) - 1
            return self._resume_content(at)
        if c == ord("/"):
            self._enter(states.IN_SELF_CLOSING_TAG, at)
            if self._char(at + 1) != ord(">"):
                self._parser.report_in_tag("unexpected-solidus-in-tag", at, at + 1)
            return at + 1
        if c == ord("<") and self._char(at + 1) == ord("/"):
            self._parser.on_open_tag_end(at)
            self._enter(states.BEFORE_TAG_NAME, at)
            self.section = at
            return at + 1
        if c == ord("="):
            self._parser.report_in_tag("unexpected-equals-sign-before-attribute-name", at, at + 1)
        return self._start_attribute(c, at)

    def _start_attribute(self, c: i64, at: i64) -> i64:
        if c == ord(":") or c == ord("@") or c == ord("#") or c == ord("."):
            self._parser.on_dir_name(at, at + 1)
            return self._enter_after(states.IN_DIR_ARG, at)
        is_directive = c == ord("v") and self._char(at + 1) == ord("-")
        self._enter(states.IN_DIR_NAME if is_directive else states.IN_ATTR_NAME, at)
        self.section = at
        return at + 1

    def _in_attr_name(self, at: i64) -> i64:
        codes = self._codes
        while at < self._stop:
            c: i64 = codes[at]
            if _ends_name(c):
                self._parser.on_attrib_name(self.section, at)
                return self._after_attr_name(self._end_name(at))
            if c == ord('"') or c == ord("'") or c == ord("<"):
                self._parser.report("unexpected-character-in-attribute-name", at, at + 1, chr(c))
            at += 1
        return at

    def _in_dir_name(self, at: i64) -> i64:
        codes = self._codes
        while at < self._stop:
            c: i64 = codes[at]
            if _ends_name(c) or c == ord(":") or c == ord("."):
                self._parser.on_dir_name(self.section, at)
                if c == ord(":"):
                    return self._enter_after(states.IN_DIR_ARG, at)
                return self._modifier_or_end(c, at)
            at += 1
        return at

    def _in_dir_arg(self, at: i64) -> i64:
        codes = self._codes
        while at < self._stop:
            c: i64 = codes[at]
            if _ends_name(c) or c == ord("."):
                self._parser.on_dir_arg(self.section, at)
                return self._modifier_or_end(c, at)
            if c == ord("["):
                self._enter(states.IN_DIR_DYNAMIC_ARG, at)
                return at + 1
            at += 1
        return at

    def _modifier_or_end(self, c: i64, at: i64) -> i64:
        if c == ord("."):
            return self._enter_after(states.IN_DIR_MODIFIER, at)
        return self._after_attr_name(self._end_name(at))

    def _in_dir_dynamic_arg(self, at: i64) -> i64:
        c = self._char(at)
        if c == ord("]"):
            self._enter(states.IN_DIR_ARG, at)
        if not _ends_name(c):
            return at + 1
        self._parser.on_dir_arg(self.section, at + 1)
        after = self._end_name(at)
        if c == ord("/"):  # Vue complains of the slash first.
            after = self._before_attr_name(self._after_attr_name(at))
        self._parser.report("missing-dynamic-directive-argument-end", at, at + 1)
        return after

    def _in_dir_modifier(self, at: i64) -> i64:
        c = self._char(at)
        if _ends_name(c):
            self._parser.on_dir_modifier(self.section, at)
            return self._end_name(at)
        if c == ord("."):
            self._parser.on_dir_modifier(self.section, at)
            self.section = at + 1
        return at + 1

    def _end_name(self, at: i64) -> i64:
        self.section = at
        self._enter(states.AFTER_ATTR_NAME, at)
        self._parser.on_attrib_name_end(at)
        return at

    def _after_attr_name(self, at: i64) -> i64:
        at = self._skip_space(at)
        if at == self._stop:
            return at
        c = self._char(at)
        if c == ord("="):
            self._enter(states.BEFORE_ATTR_VALUE, at)
            return self._before_attr_value(at + 1)
        self._parser.on_attrib_end(parsed.NO_VALUE, self.section)
        if c != ord("/") and c != ord(">"):
            return self._start_attribute(c, at)
        self.section = -1
        self._enter(states.BEFORE_ATTR_NAME, at)
        return at

    def _before_attr_value(self, at: i64) -> i64:
        at = self._skip_space(at)
        c = self._char(at)
        if c == ord('"'):
            at = self._enter_after(states.IN_ATTR_VALUE_DQ, at)
            return self._in_quoted_value(at, c, parsed.DOUBLE_QUOTED)
        if c == ord("'"):
            return self._enter_after(states.IN_ATTR_VALUE_SQ, at)
        if at < self._stop:
            self.section = at
            self._enter(states.IN_ATTR_VALUE_NQ, at)
        return at

    def _in_quoted_value(self, at: i64, quote: i64, quoting: i64) -> i64:
        at = find_either(self._codes, quote, ord("&"), at, self._stop)
        if at == self._stop:
            return at
        if self._codes[at] != quote:
            return self._entity(at)
        self._end_value(quoting, at, at + 1)
        return at + 1

    def _in_unquoted_value(self, at: i64) -> i64:
        c = self._char(at)
        if c == ord(">") or is_html_space(c):
            self._end_value(parsed.UNQUOTED, at, at)
            return at
        if c == ord("&"):
            return self._entity(at)
        if chr(c) in "\"'<=`":
            code = "unexpected-character-in-unquoted-attribute-value"
            self._parser.report(code, at, at + 1, chr(c))
        return at + 1

    def _end_value(self, quoting: i64, at: i64, end: i64) -> None:
        self._parser.on_attrib_data(self.section, at)
        self.section = -1
        self._parser.on_attrib_end(quoting, end)
        if self._parser.opens_foreign_template():
            self._expect_raw_text("</template", 0, False)
        self._enter(states.BEFORE_ATTR_NAME, at)

    # Elements that hold no tags: script, style, title, textarea and a file's blocks

    def _expect(self, sequence: str, matched: i64, decodes: bool) -> None:
        self._sequence = sequence
        self._sequence_matched = matched
        self._sequence_decodes = decodes

    def _expect_raw_text(self, end_tag: str, matched: i64, decodes: bool) -> None:
        self._parser.in_rcdata = True
        self._expect(end_tag, matched, decodes)

    def _before_special(self, at: i64, one: str, other: str, decodes: bool) -> i64:
        c = self._char(at)
        if c != ord(one[3]) and c != ord(other[3]):
            self._enter(states.IN_TAG_NAME, at)
            return at
        self._expect_raw_text(one if c == ord(one[3]) else other, 4, decodes)
        self._enter(states.SPECIAL_START_SEQUENCE, at)
        return at + 1

    def _special_start_sequence(self, at: i64) -> i64:
        c = self._char(at)
        complete = self._sequence_matched == len(self._sequence)
        if not complete and c | 0x20 == ord(self._sequence[self._sequence_matched]):
            self._sequence_matched += 1
            return at + 1
        if not complete or not _ends_section(c):
            self._parser.in_rcdata = False
        self._sequence_matched = 0
        self._enter(states.IN_TAG_NAME, at)
        return at

    def _in_rcdata(self, at: i64) -> i64:
        c = self._char(at)
        if self._sequence_matched == len(self._sequence):
            if c == ord(">") or is_html_space(c):
                return self._end_raw_text(at)
            self._sequence_matched = 0
        if c | 0x20 == ord(self._sequence[self._sequence_matched]):
            self._sequence_matched += 1
        elif self._sequence_matched:
            self._sequence_matched = int(c == ord("<"))
        elif not self._sequence_decodes:
            return self._skip_to_sequence(ord("<"), at)
        elif c == ord("&"):
            return self._entity(at)
        elif c == ord(self._opener[0]) and not self._parser.in_v_pre:
            return self._start_delimiter(states.INTERPOLATION_OPEN, at)
        return at + 1

    def _end_raw_text(self, at: i64) -> i64:
        end = at - self._sequence_matched
        self._emit_text(end)
        self.section = end + len("</")
        self._in_closing_tag_name(at)
        if self._char(at) == ord(">"):
            at = self._after_closing_tag_name(at)
        self._parser.in_rcdata = False
        return at

    def _skip_to_sequence(self, first: i64, at: i64) -> i64:
        at = self._text.find(chr(first), at + 1)  # Quicker than `_find` over a long way.
        if at < 0:
            return self._stop
        self._sequence_matched = 1
        return at + 1

    # Comments, CDATA and declarations

    def _before_declaration(self, at: i64) -> i64:
        c = self._char(at)
        if c == ord("["):
            self._enter(states.CDATA_SEQUENCE, at)
            self._sequence_matched = 0
        else:
            self._enter(states.BEFORE_COMMENT if c == ord("-") else states.IN_DECLARATION, at)
        return at + 1

    def _before_comment(self, at: i64) -> i64:
        if self._char(at) != ord("-"):
            self._enter(states.IN_DECLARATION, at)
            return at + 1
        self._expect(_COMMENT_END, 2, False)  # So `<!-->` is a whole comment.
        return self._enter_after(states.IN_COMMENT_LIKE, at)

    def _cdata_sequence(self, at: i64) -> i64:
        if self._char(at) != ord(_CDATA_START[self._sequence_matched]):
            self._sequence_matched = 0
            self._enter(states.IN_DECLARATION, at)
            return at
        self._sequence_matched += 1
        if self._sequence_matched < len(_CDATA_START):
            return at + 1
        self._expect(_CDATA_END, 0, False)
        return self._enter_after(states.IN_COMMENT_LIKE, at)

    def _in_comment_like(self, at: i64) -> i64:
        c = self._char(at)
        sequence = self._sequence
        if c == ord(sequence[self._sequence_matched]):
            self._sequence_matched += 1
            if self._sequence_matched == len(sequence):
                self._emit_comment_like(at - 2)
                self._sequence_matched = 0
                return self._enter_after(states.TEXT, at)
        elif not self._sequence_matched:
            return self._skip_to_sequence(ord(sequence[0]), at)
        elif c != ord(sequence[self._sequence_matched - 1]):
            self._sequence_matched = 0
        return at + 1

    def _emit_comment_like(self, end: i64) -> None:
        if self._sequence == _CDATA_END:
            self._parser.on_cdata(self.section, end)
        else:
            self._parser.on_comment(self.section, end)

    def _in_declaration_like(self, at: i64) -> i64:
        """The three states that run to the next `>`."""
        at = self._find(ord(">"), at)
        if at == self._stop:
            return at
        if self._state == states.IN_PROCESSING_INSTRUCTION:
            self._parser.on_processing_instruction(self.section, at)
        elif self._state == states.IN_SPECIAL_COMMENT:
            self._parser.on_comment(self.section, at)
        return self._enter_after(states.TEXT, at)

    # The end of the text

    def _flush(self) -> None:
        state = self._state
        if self.section >= self._stop:
            return
        if state == states.IN_COMMENT_LIKE:
            self._emit_comment_like(self._stop)
        elif states.IN_ATTR_VALUE_DQ <= state <= states.IN_ATTR_VALUE_NQ:
            if not self.ended_in_entity:
                self._parser.on_attrib_data(self.section, self._stop)
        elif state == states.IN_SELF_CLOSING_TAG or not self._in_tag():
            self._parser.on_text(self.section, self._stop)

    def _in_tag(self) -> bool:
        state = self._state
        return (
            state in (states.IN_TAG_NAME, states.IN_SELF_CLOSING_TAG, states.IN_CLOSING_TAG_NAME)
            or states.BEFORE_ATTR_NAME <= state <= states.IN_ATTR_VALUE_NQ
        )

    def _report_unfinished(self) -> None:
        state = self._state
        end = self._stop
        if state in (states.BEFORE_TAG_NAME, states.BEFORE_CLOSING_TAG_NAME):
            self._parser.report("eof-before-tag-name", end, end)
        elif state in (states.INTERPOLATION, states.INTERPOLATION_CLOSE):
            start = self.section
            self._parser.report("missing-interpolation-end", start, start + len(self._opener))
        elif state == states.IN_COMMENT_LIKE:
            code = "eof-in-cdata" if self._sequence == _CDATA_END else "eof-in-comment"
            self._parser.report(code, end, end)
        elif self._in_tag():
            self._parser.report("malformed-tag-at-end", end, end)
