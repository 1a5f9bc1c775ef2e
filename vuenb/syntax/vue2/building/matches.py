"""Where Vue's patterns match in a name or a value, told from what the builder made of it."""

import re
from typing import Final, NamedTuple

from vuenb.syntax import names
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.javascript import skip_space, skip_space_back
from vuenb.syntax.names import AttributeName
from vuenb.syntax.options import Options
from vuenb.syntax.trace.steps import Span
from vuenb.syntax.vue2.small_languages import (
    DEFAULT_DELIMITERS,
    loop_keyword,
    loop_names,
    split_iterators,
)

_FEW_REFERENCES: Final = re.compile(r"&(?:lt|gt|quot|amp|#39|#10|#9);")


class Attempt(NamedTuple):
    pattern: str
    function: str  # Vue's, that tries it.
    subject: str
    offset: int  # Of the subject in the name or value.
    span: Span | None
    groups: tuple[Span | None, ...] = ()


def in_loop(code: str) -> list[Attempt]:
    keyword = loop_keyword(code)
    if keyword < 0:
        return [Attempt("forAliasRE", "parseFor", code, 0, None)]
    size = len(code)
    sides = (0, skip_space_back(code, 0, keyword)), (skip_space(code, keyword + 2, size), size)
    alias = Attempt("forAliasRE", "parseFor", code, 0, (0, size), sides)

    listed = loop_names(code, keyword)
    first = skip_space(code, 0, keyword)
    offset = first + code.startswith("(", first)
    parts = split_iterators(listed)
    if len(parts) == 1:
        return [alias, Attempt("forIteratorRE", "parseFor", listed, offset, None)]
    comma, size = len(parts[0]), len(listed)
    second = comma + 1 + len(parts[1])
    groups = (comma + 1, second), (second + 1, size) if len(parts) > 2 else None
    return [alias, Attempt("forIteratorRE", "parseFor", listed, offset, (comma, size), groups)]


def in_text(text: str, parts: list[str] | None, options: Options) -> list[Attempt]:
    """`parts` is what `split_interpolations` gave."""
    if parts is None:
        return [Attempt("tagRE", "parseText", text, 0, None)]
    opener, closer = options.delimiters or DEFAULT_DELIMITERS
    attempts: list[Attempt] = []
    end = 0
    for i in range(1, len(parts), 2):
        start = end + len(parts[i - 1])
        code = start + len(opener), start + len(opener) + len(parts[i])
        end = code[1] + len(closer)
        attempts.append(Attempt("tagRE", "parseText", text, 0, (start, end), (code,)))
    return attempts


def in_slot_name(name: AttributeName) -> list[Attempt]:
    text, function = name.text, "getAndRemoveAttrByRegex"
    if not name.passes & names.V_SLOT:
        return [Attempt("slotRE", function, text, 0, None)]
    end = 1 if text.startswith("#") else min(len("v-slot:"), len(text))
    colon = None if end == 1 else (len("v-slot"), end)
    slot = text[end:] or name.slot or ""
    return [
        Attempt("slotRE", function, text, 0, (0, end), (colon,)),
        _brackets("getSlotName", slot, end, name.dynamic_slot),
    ]


def in_name(name: AttributeName, dialect: Dialect) -> list[Attempt]:
    text = name.text
    if name.role == names.STATIC:
        return [_prefix("dirRE", text, 0)]
    sign = 2 if text.startswith("v-") else 1
    modifiers, bare = _modifiers(name, sign if dialect.dynamic_arguments else 0)
    before_argument = len(bare) - len(name.argument or "") - 2 * name.dynamic
    attempts = [_prefix("dirRE", text, sign), *modifiers]
    attempts.append(_prefix("bindRE", bare, before_argument * (name.role == names.BINDING)))
    if name.role != names.BINDING:
        attempts.append(_prefix("onRE", bare, before_argument * (name.role == names.LISTENER)))
    if name.role == names.DIRECTIVE:
        rest, start = bare[sign:], before_argument - sign
        if name.argument is None:
            return [*attempts, Attempt("argRE", "processAttrs", rest, sign, None)]
        span, group = (start - 1, len(rest)), (start, len(rest))
        attempts.append(Attempt("argRE", "processAttrs", rest, sign, span, (group,)))
    argument = bare[before_argument:]
    if dialect.dynamic_arguments and (argument or name.role != names.DIRECTIVE):
        attempts.append(_brackets("processAttrs", argument, before_argument, name.dynamic))
    return attempts


def _modifiers(name: AttributeName, skipped: int) -> tuple[list[Attempt], str]:
    """The attempts on the name less its first `skipped` characters, and the name without them."""
    subject = name.text[skipped:]
    attempts: list[Attempt] = []
    kept: list[str] = []
    end = len(subject)
    for modifier in reversed(name.written_modifiers):
        start = subject.rfind("." + modifier, 0, end)
        span = start, start + 1 + len(modifier)
        attempts.append(Attempt("modifierRE", "parseModifiers", subject, skipped, span))
        kept.append(subject[span[1] : end])
        end = start
    bare = name.text[: skipped + end] + "".join(reversed(kept))
    return attempts[::-1] or [Attempt("modifierRE", "parseModifiers", subject, skipped, None)], bare


def _prefix(pattern: str, subject: str, length: int) -> Attempt:
    return Attempt(pattern, "processAttrs", subject, 0, (0, length) if length else None)


def _brackets(function: str, subject: str, offset: int, matched: bool) -> Attempt:
    span = (0, len(subject)) if matched else None
    return Attempt("dynamicArgRE", function, subject, offset, span)


def value_offsets(written: str, value: str) -> list[int]:
    """Where each character of an attribute's decoded value is in the written one."""
    offsets: list[int] = []
    done = 0
    for found in _FEW_REFERENCES.finditer(written):
        offsets += range(done, found.start() + 1)
        is_decoded = found[0] == "&amp;" or value[len(offsets) - 1] != "&"
        done = found.end() if is_decoded else found.start() + 1
    return offsets + list(range(done, len(written)))
