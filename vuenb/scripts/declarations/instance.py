"""What code tells of a component by using it: the events it emits and the slots it reads."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vuenb.scripts.declarations.lookup import Lookup
from vuenb.scripts.declarations.objects import Objects
from vuenb.scripts.declarations.program import Term

_STRING = r"""(?:'(?P<single>[^'\\\n]+)'|"(?P<double>[^"\\\n]+)"|`(?P<back>[^`$\\\n]+)`)"""
_CONSTANT = r"(?P<constant>[A-Z][\w$.]*)"
_OWNER = r"(?P<owner>\.\s*)?"
_EMIT = re.compile(rf"{_OWNER}(?<![\w$])\$?emit\b(?:\s*\(\s*(?:{_STRING}|{_CONSTANT})\s*[,)])?")
_SLOT = re.compile(
    rf"{_OWNER}(?<![\w$])(?:\$slots|\$scopedSlots|slots)\b"
    rf"(?:\??\.(?P<plain>[\w$]+)\b(?!\s*\(\s*['\"])|(?:\?\.)?\[{_STRING}\])?"
)
_IS_DECLARED = re.compile(r"\s*=\s*(define|use)(Slots|Emits)")
_GETS_SLOTS = re.compile(r"\b(?:useSlots|defineSlots|setup)\b")
_OWN = re.compile(r"\b(?:this|vm|_?self|that|_this|ctx|context)\s*$")
# Each option starts with a plain character, which lets the search skip to those.
_COMMENT_OR_STRING = re.compile(
    r"/\*[\s\S]*?(?:\*/|\Z)|//.*|\\."
    r"""|'(?:[^'\\\n]++|\\.)*+'?|"(?:[^"\\\n]++|\\.)*+"?|`(?:[^`\\\n]++|\\.)*+`?"""
)
# Events that pass between components outside any template.
_RELAYED = re.compile(
    rf"(?:\$on|\$once|(?<!this)\.\$emit|\b(?:dispatch|broadcast)(?=\(['\"][A-Z]))"
    rf"\((?:['\"][A-Z]\w*['\"],\s*)?{_STRING}"
)


class _Taker(NamedTuple):
    """A way to take what was not declared."""

    kinds: tuple[str, ...]
    clue: str  # Every match holds it, and it is far quicker to look for.
    pattern: re.Pattern[str]


_TAKERS = [
    _Taker(("prop", "event"), "ttrs", re.compile(r"\$attrs\b|\buseAttrs\b|\battrs\b(?!\s*:)")),
    _Taker(("prop",), "inheritAttrs", re.compile(r"\binheritAttrs\b")),
    _Taker(("event",), "listeners", re.compile(r"\blisteners\b")),
    _Taker(("event",), "Model", re.compile(r"\buseV?Models?\b")),
    _Taker(("slot",), "children", re.compile(r"\$children\b|\.children\b(?=\s*[,)])")),
    _Taker(
        ("slot",),
        "useSlots",
        re.compile(r"\buseSlots\b(?!\s*[,}(])|(?<!slots = )(?<!slots=)\buseSlots\s*\("),
    ),
]


class Sighting(NamedTuple):
    kind: str
    name: str | None  # None if it may be any.
    start: int
    end: int


def without_comments(code: str) -> str:
    """The code with its comments blanked, so that every offset is kept."""
    return _COMMENT_OR_STRING.sub(lambda m: " " * len(m[0]) if m[0][0] == "/" else m[0], code)


def sightings(code: str, body: Term | None = None) -> Iterator[Sighting]:
    """The constant in `$emit(CHANGE)` is looked up from `body`."""
    has_slots = body is None or _GETS_SLOTS.search(code)
    for kind, pattern in (("event", _EMIT), ("slot", _SLOT)):
        for found in (
            pattern.finditer(code) if ("emit" if kind == "event" else "lots") in code else ()
        ):
            if found["owner"] and not _OWN.search(code, max(0, found.start() - 40), found.start()):
                continue
            if (group := found.lastgroup) not in (None, "owner"):
                text = found[group or 0]
                name = _constant(body, text) if group == "constant" else text
                if found[0].startswith("slots") and not has_slots:  # Any variable of that name.
                    name = None
                yield Sighting(kind, name, *found.span(group or 0))
            elif not _IS_DECLARED.match(code, found.end()):
                yield Sighting(kind, None, *found.span())


def _constant(body: Term | None, name: str) -> str | None:
    objects, (head, *keys) = Objects(Lookup()), name.split(".")
    found = objects.lookup.declarations(body, [head], of_type=False) if body else []
    value = next(iter(found), None)
    for key in keys:
        value = objects.entries(value).get(key)
    return objects.string(value)


def kinds_taken(code: str) -> set[str]:
    """Those of which the code may take any, declared or not."""
    found = (each for each in _TAKERS if each.clue in code and each.pattern.search(code))
    return {kind for each in found for kind in each.kinds}


def relayed_events(code: str) -> Iterator[str]:
    return (found[found.lastgroup or 0] for found in _RELAYED.finditer(code))
