"""A name in a piece of code, and the part that it plays there."""

from typing import final

from mypy_extensions import i64


@final
class Identifier:
    """A variable, a property after a dot, a label, or the name of a function, class or member.

    The plain keys of an object and the names in a type are not identifiers. Where Vue's idea of
    a reference or a scope differs from JavaScript's, these fields follow Vue.
    """

    def __init__(self, name: str, start: i64, end: i64, is_reference: bool) -> None:
        self.name = name
        self.start = start
        # In `(a?: T) => 0` this lies after the type, so Vue's render code loses the type.
        self.end = end
        self.is_reference = is_reference  # It stands for a variable, and Vue may prefix it.
        self.is_local = False  # The code itself declares it.
        self.is_shorthand = False  # `{ a }`, which becomes `{ a: _ctx.a }`.
        # It is directly a part of `a.b`, `a[b]`, `a(b)` or `new a(b)`, with no `?.` before it.
        # Vue never takes such a name for a constant.
        self.in_call_or_member = False
        self.in_new = False  # Only members lie between it and a `new`: all of `new a.x(b, c[d])`.
        self.is_destructured = False  # The `a` of `[a] = b`, `({ a } = b)` or `({ [a]: c.d } = b)`.
        self.write: Write | None = None


@final
class Write:
    """An assignment to an identifier, or `++` or `--` on it."""

    def __init__(self, operator: str, start: i64, end: i64, is_update: bool) -> None:
        self.operator = operator
        # The right side of an assignment without its parentheses, or the whole of an update.
        self.start = start
        self.end = end
        self.is_update = is_update
