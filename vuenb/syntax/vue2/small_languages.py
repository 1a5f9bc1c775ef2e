"""The small languages inside a template: interpolation, filters, v-for, v-model and style."""

from typing import Final

from mypy_extensions import i64

from vuenb.syntax.css import split_declarations
from vuenb.syntax.javascript import (
    in_key_order,
    is_line_break,
    is_space,
    is_word,
    line_end,
    stringify,
    trim,
    trim_slice,
)
from vuenb.syntax.nodes import Loop
from vuenb.syntax.options import Options

DEFAULT_DELIMITERS: Final = ("{{", "}}")


def split_interpolations(text: str, options: Options) -> list[str] | None:
    """Literal text and what is between delimiters, in turns; None without an interpolation."""
    if options.delimiters is None and "{" not in text:  # One character is far quicker to find.
        return None
    opener, closer = options.delimiters or DEFAULT_DELIMITERS
    opening: i64 = text.find(opener)
    if opening < 0:
        return None
    crlf = options.dialect.crlf_in_interpolation and options.delimiters is None
    parts: list[str] = []
    done: i64 = 0
    closing: i64 = -1
    while opening >= 0:
        inside = opening + len(opener)
        earliest = inside + 1
        if closing < earliest:
            closing = text.find(closer, earliest)
            if closing < 0:
                break
        barrier = _barrier(text, inside, closing, crlf=crlf)
        if barrier < closing:
            opening = text.find(opener, barrier + 1 - len(opener))
            continue
        parts.append(text[done:opening])
        parts.append(text[inside:closing])
        done = closing + len(closer)
        opening = text.find(opener, done)
    if not parts:
        return None
    parts.append(text[done:])
    return parts


def _barrier(text: str, at: i64, stop: i64, *, crlf: bool) -> i64:
    r"""Vue 2's pattern crosses `\n`, in some versions `\r\n`, and no other line break."""
    while at < stop:
        c: i64 = ord(text[at])
        if is_line_break(c) and c != ord("\n") and not (crlf and text[at : at + 2] == "\r\n"):
            break
        at += 1
    return at


def filter_bars(code: str) -> list[int]:
    """Where each `|` is that starts a filter: single, and outside brackets, strings and regexes."""
    bars: list[int] = []
    length: i64 = len(code)
    closer: i64 = 0
    round_: i64 = 0
    square: i64 = 0
    curly: i64 = 0
    previous: i64 = 0
    last_solid: i64 = 0
    for i in range(length):
        c: i64 = ord(code[i])
        if closer:
            if c == closer and previous != ord("\\"):
                closer = 0
        elif c == ord("|"):
            doubled = previous == c or (i + 1 < length and ord(code[i + 1]) == c)
            if not (doubled or round_ or square or curly):
                bars.append(i)
        elif c == ord('"') or c == ord("'") or c == ord("`"):
            closer = c
        elif c == ord("/"):
            closer = 0 if _may_be_divided(last_solid) else c
        elif c == ord("(") or c == ord(")"):
            round_ += 1 if c == ord("(") else -1
        elif c == ord("[") or c == ord("]"):
            square += 1 if c == ord("[") else -1
        elif c == ord("{") or c == ord("}"):
            curly += 1 if c == ord("{") else -1
        previous = c
        if c != ord(" "):
            last_solid = c
    return bars


def _may_be_divided(c: i64) -> bool:
    return is_word(c) or chr(c) in ").+-$]"


def split_filters(code: str) -> list[str]:
    """The expression, then each of its filters."""
    parts: list[str] = []
    start: i64 = 0
    for bar in filter_bars(code):
        parts.append(trim_slice(code, start, bar))
        start = bar + 1
    parts.append(trim_slice(code, start, len(code)))
    return parts


def apply_filters(code: str) -> str:
    """`a | f(b)` becomes `_f("f")(a,b)`."""
    if "|" not in code:
        return trim(code)
    parts = split_filters(code)
    heads: list[str] = []
    tails = [parts[0]]
    for call in parts[1:]:
        name, parenthesis, arguments = call.partition("(")
        heads.append(f'_f("{name}")(')
        tails.append("," + arguments if parenthesis and arguments != ")" else ")")
    heads.reverse()
    return "".join(heads + tails)


def loop_keyword(code: str) -> i64:
    """Where the `in` or `of` of a v-for is, or -1."""
    for i in range(1, i64(len(code)) - 2):
        spaced = is_space(ord(code[i - 1])) and is_space(ord(code[i + 2]))
        if spaced and code[i : i + 2] in ("in", "of"):
            return i
    return -1


def loop_names(code: str, keyword: i64) -> str:
    return trim_slice(code, 0, keyword).removeprefix("(").removesuffix(")")


def split_iterators(names: str) -> list[str]:
    """The alias, then the last one or two names after any destructuring pattern."""
    pattern_end = max(names.rfind("}"), names.rfind("]")) + 1
    parts = names[pattern_end:].rsplit(",", 2)
    parts[0] = names[:pattern_end] + parts[0]
    return parts


def parse_loop(code: str, *, trim_alias: bool) -> Loop | None:
    keyword = loop_keyword(code)
    if keyword < 0:
        return None
    names = loop_names(code, keyword)
    loop = Loop(trim_slice(code, keyword + 2, len(code)), names)
    parts = split_iterators(names)
    if len(parts) > 1:
        loop.alias = trim(parts[0]) if trim_alias else parts[0]
        loop.iterator1 = trim(parts[1])
        if len(parts) > 2 and parts[2]:
            loop.iterator2 = trim(parts[2])
    return loop


def assignment(target: str, value: str) -> str:
    """Code that assigns, through `$set` where the target is a member."""
    path = trim(target)
    if "[" in path and path.endswith("]"):
        opening, closing = _last_index(path)
        return f"$set({path[:opening]}, {path[opening + 1 : closing]}, {value})"
    dot = path.rfind(".")
    if dot < 0:
        return f"{target}={value}"
    return f'$set({path[:dot]}, "{path[dot + 1 :]}", {value})'


def _last_index(path: str) -> tuple[int, int]:
    """The last outermost brackets. Like Vue, this never looks at the first character."""
    opening: i64 = 0
    closing: i64 = 0
    depth: i64 = 0
    quote: i64 = 0
    for i in range(1, i64(len(path))):
        c: i64 = ord(path[i])
        if quote:
            quote = 0 if c == quote else quote
        elif c == ord('"') or c == ord("'"):
            quote = c
        elif c == ord("["):
            opening = opening if depth else i
            depth += 1
        elif c == ord("]") and depth:
            depth -= 1
            closing = closing if depth else i
    return opening, closing


def style_json(css: str) -> str:
    """A style attribute's declarations, as a JSON object."""
    declarations: dict[str, str] = {}
    for item in split_declarations(css):
        length: i64 = len(item)
        colon: i64 = item.find(":")
        while colon >= 0 and (colon + 1 == length or is_line_break(ord(item[colon + 1]))):
            colon = item.find(":", colon + 1)
        if colon >= 0:
            value = trim_slice(item, colon + 1, line_end(item, colon + 1, length))
            declarations[trim_slice(item, 0, colon)] = value
    names = in_key_order(declarations)
    return "{" + ",".join([f"{stringify(n)}:{stringify(declarations[n])}" for n in names]) + "}"
