"""The places in Vue 2's lexer where a step can happen. A recorded step has its number."""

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
PEEKS: Final = range(PEEK_END_TAG, PEEK_CONDITIONAL + 1)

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
    name: str | None = None  # Of the pattern, state or callback.
    act: str = ""  # What tells it from the other sites, where its name does not.


_BY_NUMBER: Final = {
    TRY_COMMENT: Site("regex", "parseHTML", "comment", "comment", act="comment"),
    TRY_CONDITIONAL: Site(
        "regex", "parseHTML", "conditional comment", "conditionalComment", act="conditional comment"
    ),
    TRY_DOCTYPE: Site("regex", "parseHTML", "doctype", "doctype", act="doctype"),
    TRY_END_TAG: Site("regex", "parseHTML", "end tag", "endTag", act="end tag"),
    TRY_START_OPEN: Site("regex", "parseStartTag", "start tag", "startTagOpen", act="start tag"),
    TRY_START_CLOSE: Site("regex", "parseStartTag", "start tag", "startTagClose", act="tag close"),
    TRY_DYNAMIC_ATTRIBUTE: Site(
        "regex", "parseStartTag", "start tag", "dynamicArgAttribute", act="dynamic attribute"
    ),
    TRY_ATTRIBUTE: Site("regex", "parseStartTag", "start tag", "attribute", act="attribute"),
    TRY_STACKED_TAG: Site(
        "regex", "parseHTML", "plain-text element", "reStackedTag", act="plain text"
    ),
    PEEK_END_TAG: Site("regex", "parseHTML", "text", "endTag", act="end tag ahead"),
    PEEK_START_OPEN: Site("regex", "parseHTML", "text", "startTagOpen", act="start tag ahead"),
    PEEK_COMMENT: Site("regex", "parseHTML", "text", "comment", act="comment ahead"),
    PEEK_CONDITIONAL: Site(
        "regex", "parseHTML", "text", "conditionalComment", act="conditional comment ahead"
    ),
    ADVANCE_COMMENT: Site("advance", "parseHTML", "comment", act="past comment"),
    ADVANCE_CONDITIONAL: Site(
        "advance", "parseHTML", "conditional comment", act="past conditional comment"
    ),
    ADVANCE_DOCTYPE: Site("advance", "parseHTML", "doctype", act="past doctype"),
    ADVANCE_END_TAG: Site("advance", "parseHTML", "end tag", act="past end tag"),
    ADVANCE_START_OPEN: Site("advance", "parseStartTag", "start tag", act="past tag name"),
    ADVANCE_ATTRIBUTE: Site("advance", "parseStartTag", "start tag", act="past attribute"),
    ADVANCE_START_CLOSE: Site("advance", "parseStartTag", "start tag", act="past tag close"),
    ADVANCE_NEWLINE: Site("advance", "parseHTML", "start tag", act="past newline"),
    ADVANCE_TEXT: Site("advance", "parseHTML", "text", act="past text"),
    START: Site("start", "handleStartTag", "start tag", act="start"),
    START_STRAY: Site("start", "parseEndTag", "end tag", act="stray start"),
    END: Site("end", "parseEndTag", "end tag", act="end"),
    END_UNCLOSED: Site("end", "parseEndTag", "end tag", act="end of unclosed"),
    END_OF_INPUT: Site("end", "parseEndTag", "end of input", act="end of input"),
    END_PARAGRAPH: Site("end", "parseEndTag", "start tag", act="end of paragraph"),
    END_SIBLING: Site("end", "parseEndTag", "start tag", act="end of sibling"),
    END_PLAIN_TEXT: Site("end", "parseEndTag", "plain-text element", act="end of plain text"),
    END_STRAY: Site("end", "parseEndTag", "end tag", act="stray end"),
    CHARS: Site("chars", "parseHTML", "text", act="chars"),
    CHARS_PLAIN_TEXT: Site("chars", "parseHTML", "plain-text element", act="plain chars"),
    CHARS_REST: Site("chars", "parseHTML", "no progress", act="rest as chars"),
    COMMENT: Site("comment", "parseHTML", "comment", act="comment hook"),
    WARN_UNCLOSED: Site("warn", "parseEndTag", "unclosed tag", act="unclosed"),
    WARN_MALFORMED: Site("warn", "parseHTML", "no progress", act="malformed"),
    WARN_TREE: Site("warn", "parse", "tree builder", act="warning"),
}
SITES: Final = [_BY_NUMBER[number] for number in range(len(_BY_NUMBER))]
