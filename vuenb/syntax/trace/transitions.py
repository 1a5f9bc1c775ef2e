"""The ways from state to state in Vue 3's tokenizer, and which of them a parse took."""

from collections import Counter
from typing import Final, NamedTuple

from vuenb.syntax.trace import states
from vuenb.syntax.trace.steps import Steps

FIRST_STATE: Final = "Text"


class Transition(NamedTuple):
    tail: str
    head: str
    trigger: str  # What it reads. `␣` is any whitespace, and `end` is ␣, /, > or =.


class Stay(NamedTuple):
    """The state that the tokenizer is in, and the one that it came from."""

    state: str
    previous: str | None


_ATTRIBUTE_STARTS: Final = {"InAttrName": "else", "InDirName": "v-", "InDirArg": ": @ # ."}
_VALUES: Final = {"InAttrValueDq": '"', "InAttrValueSq": "'", "InAttrValueNq": "else"}
_EXITS: Final[dict[str, dict[str, str]]] = {
    "Text": {"InterpolationOpen": "{", "BeforeTagName": "<", "InEntity": "&"},
    "InterpolationOpen": {"Interpolation": "{{", "Text": "else", "InRCDATA": "else"},
    "Interpolation": {"InterpolationClose": "}"},
    "InterpolationClose": {"Text": "}}", "InRCDATA": "}}", "Interpolation": "else"},
    "BeforeTagName": {
        "BeforeSpecialS": "s",
        "BeforeSpecialT": "t",
        "InTagName": "letter",
        "BeforeClosingTagName": "/",
        "BeforeDeclaration": "!",
        "InProcessingInstruction": "?",
        "Text": "else",
    },
    "BeforeSpecialS": {"SpecialStartSequence": "c t", "InTagName": "else"},
    "BeforeSpecialT": {"SpecialStartSequence": "e i", "InTagName": "else"},
    "SpecialStartSequence": {"InTagName": "end, mismatch"},
    "InTagName": {"BeforeAttrName": "␣ / >"},
    "BeforeAttrName": {
        **_ATTRIBUTE_STARTS,
        "InSelfClosingTag": "/",
        "Text": ">",
        "InRCDATA": ">",
        "BeforeTagName": "</",
    },
    "InSelfClosingTag": {"Text": ">", "BeforeAttrName": "else"},
    "InAttrName": {"AfterAttrName": "end"},
    "InDirName": {"InDirArg": ":", "InDirModifier": ".", "AfterAttrName": "end"},
    "InDirArg": {"InDirDynamicArg": "[", "InDirModifier": ".", "AfterAttrName": "end"},
    "InDirDynamicArg": {"InDirArg": "]", "AfterAttrName": "end"},
    "InDirModifier": {"AfterAttrName": "end"},
    "AfterAttrName": {"BeforeAttrValue": "=", "BeforeAttrName": "/ >", **_ATTRIBUTE_STARTS},
    "BeforeAttrValue": _VALUES,
    "InAttrValueDq": {"BeforeAttrName": '"', "InEntity": "&"},
    "InAttrValueSq": {"BeforeAttrName": "'", "InEntity": "&"},
    "InAttrValueNq": {"BeforeAttrName": "␣ >", "InEntity": "&"},
    "BeforeClosingTagName": {
        "InClosingTagName": "letter",
        "InSpecialComment": "else",
        "Text": ">",
    },
    "InClosingTagName": {"AfterClosingTagName": "␣ >"},
    "AfterClosingTagName": {"Text": ">"},
    "InSpecialComment": {"Text": ">"},
    "BeforeDeclaration": {"BeforeComment": "-", "CDATASequence": "[", "InDeclaration": "else"},
    "BeforeComment": {"InCommentLike": "-", "InDeclaration": "else"},
    "CDATASequence": {"InCommentLike": "CDATA[", "InDeclaration": "else"},
    "InCommentLike": {"Text": "--> ]]>"},
    "InDeclaration": {"Text": ">"},
    "InProcessingInstruction": {"Text": ">"},
    "InRCDATA": {"AfterClosingTagName": "end tag", "InterpolationOpen": "{", "InEntity": "&"},
    "InEntity": dict.fromkeys(["Text", "InRCDATA", *_VALUES], "done"),
}
TRANSITIONS: Final = [
    Transition(tail, head, trigger)
    for tail, exits in _EXITS.items()
    for head, trigger in exits.items()
]
# The kind of markup that each state is about.
ABOUT: Final = {site.name or "": site.branch for site in states.SITES if site.kind == "state"}


def state_traffic(steps: Steps, last: int | None = None) -> dict[tuple[str, str], int]:
    """By the names of each transition's two ends. It counts up to step `last`."""
    counts: Counter[tuple[str, str]] = Counter()
    state = FIRST_STATE
    for step in range(int(steps.count) if last is None else last + 1):
        site = steps.site(step)
        if site.kind == "state":
            counts[state, site.name or ""] += 1
            state = site.name or ""
    return dict(counts)


def stay_at(steps: Steps, step: int) -> Stay:
    """Once that step is done."""
    names: list[str] = []
    while step >= 0 and len(names) < 2:
        if steps.site(step).kind == "state":
            names.append(steps.name(step) or "")
        step -= 1
    names.append(FIRST_STATE)
    return Stay(names[0], names[1] if len(names) > 1 else None)
