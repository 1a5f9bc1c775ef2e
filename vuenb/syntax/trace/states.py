"""The states and callbacks of Vue 3's tokenizer. A recorded step has the number of one."""

from typing import Final

from vuenb.syntax.trace.sites import Site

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

WARN: Final = 52

# Vue's name for each of those numbers, in order, with the kind of markup that it is about.
_STATES: Final = [
    ("text", "Text"),
    ("interpolation", "InterpolationOpen Interpolation InterpolationClose"),
    ("start tag", "BeforeTagName InTagName InSelfClosingTag"),
    ("end tag", "BeforeClosingTagName InClosingTagName AfterClosingTagName"),
    ("attribute", "BeforeAttrName InAttrName"),
    ("directive", "InDirName InDirArg InDirDynamicArg InDirModifier"),
    ("attribute", "AfterAttrName BeforeAttrValue InAttrValueDq InAttrValueSq InAttrValueNq"),
    ("declaration", "BeforeDeclaration InDeclaration InProcessingInstruction"),
    ("comment", "BeforeComment CDATASequence InSpecialComment InCommentLike"),
    ("raw text", "BeforeSpecialS BeforeSpecialT SpecialStartSequence InRCDATA"),
    ("character reference", "InEntity"),
    ("start tag", "InSFCRootTagName"),
]
_CALLBACKS: Final = [
    ("text", "ontext ontextentity"),
    ("interpolation", "oninterpolation"),
    ("start tag", "onopentagname onopentagend onselfclosingtag"),
    ("end tag", "onclosetag"),
    ("attribute", "onattribname"),
    ("directive", "ondirname ondirarg ondirmodifier"),
    ("attribute", "onattribnameend onattribdata onattribentity onattribend"),
    ("comment", "oncomment oncdata"),
    ("declaration", "onprocessinginstruction"),
]


def _sites(kind: str, function: str, groups: list[tuple[str, str]]) -> list[Site]:
    return [Site(kind, function, about, name) for about, names in groups for name in names.split()]


OPEN_A_TAG: Final = (ON_OPEN_TAG_END, ON_SELF_CLOSING_TAG)

SITES: Final = [
    *_sites("state", "Tokenizer.parse", _STATES),
    *_sites("callback", "baseParse", _CALLBACKS),
    Site("warn", "emitError", "error"),
]
