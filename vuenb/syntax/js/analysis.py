"""What Vue 3's compiler, and the findings, need to know about a piece of code.

For each identifier, in order, Vue's `processExpression` does this:

    variable = is_reference and the name is neither an allowed global nor `require`
    if variable and not (is_local or a v-for or slot declares it): prefix it
    else: it is constant if not variable and not in_call_or_member
"""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.js.identifiers import Identifier

# How the code is read.
EXPRESSION: Final = 0
STATEMENTS: Final = 1  # A handler with a semicolon in it.
PARAMETERS: Final = 2  # A v-for alias, or the props of a slot.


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


def analyze(code: str, goal: i64 = EXPRESSION, typescript: bool = True) -> Analysis:
    """Reads any text, in linear time. Raises only `LimitError`, if the code nests too deeply.

    Vue 3 always reads TypeScript, in which `a < b > (c)` is a call.
    """
    raise NotImplementedError


def declared_names(parameters: str) -> list[str]:
    """The variables that a v-for alias or a slot's props declare."""
    return analyze(parameters, PARAMETERS).declared


def is_member_expression(code: str) -> bool:
    return analyze(code).is_member


def is_function_expression(code: str) -> bool:
    return analyze(code).is_function
