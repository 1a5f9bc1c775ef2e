"""The tokenizer's states and callbacks, and the record of a parse."""

from typing import Final, NamedTuple, final

from librt.strings import BytesWriter, read_i64_le, write_i64_le
from mypy_extensions import i64

TEXT: Final = 0
INTERPOLATION_OPEN: Final = 1
INTERPOLATION: Final = 2
INTERPOLATION_CLOSE: Final = 3
BEFORE_TAG_NAME: Final = 4
IN_TAG_NAME: Final = 5
IN_SELF_CLOSING_TAG: Final = 6
BEFORE_CLOSING_TAG_NAME: Final = 7
IN_CLOSING_TAG_NAME: Final = 8
AFTER_CLOSING_TAG_NAME: Final = 9
BEFORE_ATTR_NAME: Final = 10
IN_ATTR_NAME: Final = 11
IN_DIR_NAME: Final = 12
IN_DIR_ARG: Final = 13
IN_DIR_DYNAMIC_ARG: Final = 14
IN_DIR_MODIFIER: Final = 15
AFTER_ATTR_NAME: Final = 16
BEFORE_ATTR_VALUE: Final = 17
IN_ATTR_VALUE_DQ: Final = 18
IN_ATTR_VALUE_SQ: Final = 19
IN_ATTR_VALUE_NQ: Final = 20
BEFORE_DECLARATION: Final = 21
IN_DECLARATION: Final = 22
IN_PROCESSING_INSTRUCTION: Final = 23
BEFORE_COMMENT: Final = 24
CDATA_SEQUENCE: Final = 25
IN_SPECIAL_COMMENT: Final = 26
IN_COMMENT_LIKE: Final = 27
BEFORE_SPECIAL_S: Final = 28
BEFORE_SPECIAL_T: Final = 29
SPECIAL_START_SEQUENCE: Final = 30
IN_RCDATA: Final = 31
IN_ENTITY: Final = 32
IN_SFC_ROOT_TAG_NAME: Final = 33

ON_TEXT: Final = 34
ON_TEXT_ENTITY: Final = 35
ON_INTERPOLATION: Final = 36
ON_OPEN_TAG_NAME: Final = 37
ON_OPEN_TAG_END: Final = 38
ON_SELF_CLOSING_TAG: Final = 39
ON_CLOSE_TAG: Final = 40
ON_ATTRIB_NAME: Final = 41
ON_DIR_NAME: Final = 42
ON_DIR_ARG: Final = 43
ON_DIR_MODIFIER: Final = 44
ON_ATTRIB_NAME_END: Final = 45
ON_ATTRIB_DATA: Final = 46
ON_ATTRIB_ENTITY: Final = 47
ON_ATTRIB_END: Final = 48
ON_COMMENT: Final = 49
ON_CDATA: Final = 50
ON_PROCESSING_INSTRUCTION: Final = 51

# Vue's name for each of the numbers above.
_NAMES: Final = """
    Text InterpolationOpen Interpolation InterpolationClose BeforeTagName InTagName
    InSelfClosingTag BeforeClosingTagName InClosingTagName AfterClosingTagName BeforeAttrName
    InAttrName InDirName InDirArg InDirDynamicArg InDirModifier AfterAttrName BeforeAttrValue
    InAttrValueDq InAttrValueSq InAttrValueNq BeforeDeclaration InDeclaration
    InProcessingInstruction BeforeComment CDATASequence InSpecialComment InCommentLike
    BeforeSpecialS BeforeSpecialT SpecialStartSequence InRCDATA InEntity InSFCRootTagName ontext
    ontextentity oninterpolation onopentagname onopentagend onselfclosingtag onclosetag
    onattribname ondirname ondirarg ondirmodifier onattribnameend onattribdata onattribentity
    onattribend oncomment oncdata onprocessinginstruction
"""
SITE_NAMES: Final = tuple(_NAMES.split())

# A step is one 64-bit integer: its site, then its start and its end. Both are stored plus one,
# since Vue passes -1 for the text after an unfinished tag.
SITE_BITS: Final = 8
FIELD_BITS: Final = 27
STEP_BYTES: Final = 8


class Step(NamedTuple):
    kind: str  # "state" or "callback".
    name: str
    start: int
    end: int


@final
class Problem:
    """An error or a warning before it is put into words; `messages.py` has those."""

    def __init__(self, code: str, start: i64, end: i64, subject: str, step: i64) -> None:
        self.code: Final = code
        self.start: Final = start
        self.end: Final = end
        self.subject: Final = subject
        self.step: Final = step  # The last step before it, or -1 if a transform found it.

    def __repr__(self) -> str:
        return f"Problem({self.code!r}, start={self.start})"


@final
class Recording:
    def __init__(self) -> None:
        self.packed: Final = BytesWriter()
        self.problems: Final[list[Problem]] = []

    def add(self, site: i64, start: i64, end: i64) -> None:
        write_i64_le(self.packed, site | (start + 1 | (end + 1) << FIELD_BITS) << SITE_BITS)

    def report(self, code: str, start: i64, end: i64, subject: str) -> None:
        step = len(self.packed) // STEP_BYTES - 1
        self.problems.append(Problem(code, start, end, subject, step))


def step_count(packed: bytes) -> i64:
    return len(packed) // STEP_BYTES


def step_at(packed: bytes, index: i64) -> Step:
    bits = read_i64_le(packed, index * STEP_BYTES)
    site = bits & ((1 << SITE_BITS) - 1)
    start = (bits >> SITE_BITS & ((1 << FIELD_BITS) - 1)) - 1
    end = (bits >> (SITE_BITS + FIELD_BITS)) - 1
    return Step("state" if site < ON_TEXT else "callback", SITE_NAMES[site], start, end)
