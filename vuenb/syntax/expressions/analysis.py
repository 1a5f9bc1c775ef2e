"""What Vue 3's compiler, and the findings, need to know about a piece of code.

For each identifier, in order, Vue's `processExpression` does this:

    variable = is_reference and the name is neither an allowed global nor `require`
    if variable and not (is_local or a v-for or slot declares it): prefix it
    else: it is constant if not variable and not in_call_or_member
"""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.expressions import tokens as t
from vuenb.syntax.expressions.expressions import FUNCTION, MEMBER
from vuenb.syntax.expressions.identifiers import Identifier
from vuenb.syntax.expressions.scanner import Scanner, name_end, starts_name, word_kind
from vuenb.syntax.expressions.statements import Reader
from vuenb.syntax.limits import MAX_DEPTH, room_to_recurse

# How the code is read.
EXPRESSION: Final = 0
STATEMENTS: Final = 1  # A handler with a semicolon in it.
PARAMETERS: Final = 2  # A v-for alias, or the props of a slot.

_FEW_TOKENS: Final = 64  # So few cannot nest deeply enough to trouble uncompiled Python.
_SHORT_CODE: Final = 4096  # A scanner that has read more is not kept.
_spare_scanners: Final[list[Scanner]] = []


@final
class Analysis:
    def __init__(self, identifiers: list[Identifier]) -> None:
        self.identifiers = identifiers  # In source order, with offsets into the code.
        self.declared: list[str] = []  # The names that PARAMETERS declare, each once.
        # Vue's `isMemberExpression`: `a`, `a.b`, `a?.[b]!`. Never true of STATEMENTS.
        self.is_member = False
        # Vue's `isFnExpression`. Of STATEMENTS, it is asked of the first.
        self.is_function = False
        # The pass met something that is not JavaScript. It does not notice every mistake.
        self.is_broken = False


def analyze(
    code: str, goal: i64 = EXPRESSION, typescript: bool = True, is_async: bool = False
) -> Analysis:
    """Reads any text, in linear time. Raises only `LimitError`, if the code nests too deeply.

    Vue 3 always reads TypeScript, in which `a < b > (c)` is a call. If `is_async`, `await` is
    an operator from the start.
    """
    if goal == EXPRESSION:
        path = _path(code)
        if path is not None:
            return path
    try:
        scanner = _spare_scanners.pop()
    except IndexError:  # This is the first call, or other threads have them all.
        scanner = Scanner()
    reader = Reader(code, scanner.tokenize(code), typescript)
    reader.in_async = is_async
    if scanner.count <= _FEW_TOKENS:
        analysis = _read(reader, goal)
    else:
        with room_to_recurse(MAX_DEPTH):
            analysis = _read(reader, goal)
    if len(code) <= _SHORT_CODE:
        _spare_scanners.append(scanner)
    return analysis


def _path(code: str) -> Analysis | None:
    """Most code is `a` or `a.b.c`, which needs no tokens."""
    stop: i64 = len(code)
    end: i64 = -1
    while end < stop:
        if end + 1 == stop or not starts_name(ord(code[end + 1])):
            return None
        end = name_end(code, end + 1, stop)
        if end < stop and ord(code[end]) != ord("."):
            return None
    end = name_end(code, 0, stop)
    head = Identifier(code[:end], 0, end, True)
    if word_kind(head.name) != t.NAME or head.name == "arguments":
        return None
    head.in_call_or_member = end < stop
    analysis = Analysis([head])
    analysis.is_member = end < stop or head.name != "undefined"
    while end < stop:
        start = end + 1
        end = name_end(code, start, stop)
        found = Identifier(code[start:end], start, end, False)
        found.in_call_or_member = True
        analysis.identifiers.append(found)
    return analysis


def _read(reader: Reader, goal: i64) -> Analysis:
    analysis = Analysis(reader.identifiers)
    names: list[str] = []
    if goal == PARAMETERS:
        reader.parameters(names)
        reader.refuse_repeats(names)
        analysis.declared = list(dict.fromkeys(names))
    elif goal == EXPRESSION:
        shape = reader.wrapped(reader.expression())
        analysis.is_member = shape == MEMBER
        analysis.is_function = shape == FUNCTION
    elif not reader.at_close() and reader.statement([]) == FUNCTION:
        analysis.is_function = True
        names = reader.last_parameters  # Vue never leaves the scope of a first function.
    if goal != STATEMENTS and reader.token.kind != t.END:
        reader.is_broken = True
    while reader.token.kind != t.END:
        if not reader.eat(t.CLOSE):
            reader.statement([])
    reader.close_scope(0, names)
    if reader.is_broken:
        analysis.is_broken = True
        analysis.is_member = analysis.is_function = False
    return analysis


def is_member_expression(code: str) -> bool:
    return analyze(code).is_member
