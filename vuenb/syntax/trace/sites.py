"""The places in the lexer where a step can happen. A recorded step names one, by its number."""

from typing import Final, NamedTuple

TRY_COMMENT: Final = 0
TRY_CONDITIONAL: Final = 1
TRY_DOCTYPE: Final = 2
TRY_END_TAG: Final = 3
TRY_START_OPEN: Final = 4
TRY_START_CLOSE: Final = 5
TRY_DYNAMIC_ATTRIBUTE: Final = 6
TRY_ATTRIBUTE: Final = 7
TRY_STACKED_TAG: Final = 8
PEEK_END_TAG: Final = 9
PEEK_START_OPEN: Final = 10
PEEK_COMMENT: Final = 11
PEEK_CONDITIONAL: Final = 12

ADVANCE_COMMENT: Final = 13
ADVANCE_CONDITIONAL: Final = 14
ADVANCE_DOCTYPE: Final = 15
ADVANCE_END_TAG: Final = 16
ADVANCE_START_OPEN: Final = 17
ADVANCE_ATTRIBUTE: Final = 18
ADVANCE_START_CLOSE: Final = 19
ADVANCE_NEWLINE: Final = 20
ADVANCE_TEXT: Final = 21

START: Final = 22
START_STRAY: Final = 23  # For a `</p>` or `</br>` with nothing to close.

END: Final = 24
END_UNCLOSED: Final = 25  # By the end tag of an element around it.
END_OF_INPUT: Final = 26
END_PARAGRAPH: Final = 27  # By a start tag that may not sit in a `<p>`.
END_SIBLING: Final = 28  # By a start tag of the same name.
END_PLAIN_TEXT: Final = 29
END_STRAY: Final = 30

CHARS: Final = 31
CHARS_PLAIN_TEXT: Final = 32
CHARS_REST: Final = 33  # What is left when a turn of the loop consumed nothing.
COMMENT: Final = 34

WARN_UNCLOSED: Final = 35
WARN_MALFORMED: Final = 36
WARN_TREE: Final = 37


class Site(NamedTuple):
    kind: str
    function: str  # Vue's name for the function that it is in.
    branch: str
    pattern: str | None = None


SITES: Final = {
    TRY_COMMENT: Site("regex", "parseHTML", "comment", "comment"),
    TRY_CONDITIONAL: Site("regex", "parseHTML", "conditional comment", "conditionalComment"),
    TRY_DOCTYPE: Site("regex", "parseHTML", "doctype", "doctype"),
    TRY_END_TAG: Site("regex", "parseHTML", "end tag", "endTag"),
    TRY_START_OPEN: Site("regex", "parseStartTag", "start tag", "startTagOpen"),
    TRY_START_CLOSE: Site("regex", "parseStartTag", "start tag", "startTagClose"),
    TRY_DYNAMIC_ATTRIBUTE: Site("regex", "parseStartTag", "start tag", "dynamicArgAttribute"),
    TRY_ATTRIBUTE: Site("regex", "parseStartTag", "start tag", "attribute"),
    TRY_STACKED_TAG: Site("regex", "parseHTML", "plain-text element", "reStackedTag"),
    PEEK_END_TAG: Site("regex", "parseHTML", "text", "endTag"),
    PEEK_START_OPEN: Site("regex", "parseHTML", "text", "startTagOpen"),
    PEEK_COMMENT: Site("regex", "parseHTML", "text", "comment"),
    PEEK_CONDITIONAL: Site("regex", "parseHTML", "text", "conditionalComment"),
    ADVANCE_COMMENT: Site("advance", "parseHTML", "comment"),
    ADVANCE_CONDITIONAL: Site("advance", "parseHTML", "conditional comment"),
    ADVANCE_DOCTYPE: Site("advance", "parseHTML", "doctype"),
    ADVANCE_END_TAG: Site("advance", "parseHTML", "end tag"),
    ADVANCE_START_OPEN: Site("advance", "parseStartTag", "start tag"),
    ADVANCE_ATTRIBUTE: Site("advance", "parseStartTag", "start tag"),
    ADVANCE_START_CLOSE: Site("advance", "parseStartTag", "start tag"),
    ADVANCE_NEWLINE: Site("advance", "parseHTML", "start tag"),
    ADVANCE_TEXT: Site("advance", "parseHTML", "text"),
    START: Site("start", "handleStartTag", "start tag"),
    START_STRAY: Site("start", "parseEndTag", "end tag"),
    END: Site("end", "parseEndTag", "end tag"),
    END_UNCLOSED: Site("end", "parseEndTag", "end tag"),
    END_OF_INPUT: Site("end", "parseEndTag", "end of input"),
    END_PARAGRAPH: Site("end", "parseEndTag", "start tag"),
    END_SIBLING: Site("end", "parseEndTag", "start tag"),
    END_PLAIN_TEXT: Site("end", "parseEndTag", "plain-text element"),
    END_STRAY: Site("end", "parseEndTag", "end tag"),
    CHARS: Site("chars", "parseHTML", "text"),
    CHARS_PLAIN_TEXT: Site("chars", "parseHTML", "plain-text element"),
    CHARS_REST: Site("chars", "parseHTML", "no progress"),
    COMMENT: Site("comment", "parseHTML", "comment"),
    WARN_UNCLOSED: Site("warn", "parseEndTag", "unclosed tag"),
    WARN_MALFORMED: Site("warn", "parseHTML", "no progress"),
    WARN_TREE: Site("warn", "parse", "tree builder"),
}
