"""Reads expressions. No tree is built, so all binary operators are alike.

Each method returns the shape of what it read: the index of the identifier if it was a bare one,
or else one of the constants below.
"""

from abc import abstractmethod
from typing import Final

from mypy_extensions import i64

from vuenb.syntax.expressions import tokens as t
from vuenb.syntax.expressions.annotations import skip_angle_brackets, skip_return_type, skip_type
from vuenb.syntax.expressions.identifiers import Identifier, Write
from vuenb.syntax.expressions.lookahead import (
    is_modifier,
    operator_end,
    skip_type_arguments,
    starts_arrow,
)
from vuenb.syntax.expressions.patterns import ASSIGNING, PatternReader
from vuenb.syntax.expressions.tokens import Token, starts_expression

OTHER: Final = -1
MEMBER: Final = -2
FUNCTION: Final = -3


def _assigns(token: Token) -> bool:
    if token.kind == t.UPDATE:
        return not token.on_new_line
    return token.kind == t.EQUALS or token.kind == t.COMPOUND_ASSIGNMENT


class ExpressionReader(PatternReader):
    @abstractmethod
    def block(self) -> None: ...

    @abstractmethod
    def class_(self, names: list[str]) -> None: ...

    def expression(self) -> i64:
        shape = self._item()
        while self.eat(t.COMMA):
            self._item()
            shape = OTHER
        return shape

    def _item(self) -> i64:
        """Babel lets `(a: T = b)` pass as if it were a parameter, and Vue overlooks the `a`."""
        first: i64 = len(self.identifiers)
        shape = self.assignment()
        if self.token.kind != t.COLON or not self.typescript:
            return shape
        end = skip_type(self.tokens, self.at + 1)
        if end < 0 or self.tokens[end].kind not in (t.EQUALS, t.COMPOUND_ASSIGNMENT):
            return shape
        del self.identifiers[first:]
        self.move_to(end + 1)
        self.assignment()
        return OTHER

    def assignment(self, in_consequent: bool = False) -> i64:
        self.descend()
        shape = self._assignment(in_consequent)
        self.depth -= 1
        return shape

    def _assignment(self, in_consequent: bool) -> i64:
        token = self.token
        if starts_arrow(self.tokens, self.at, self.typescript, in_consequent):
            return self._arrow(False, in_consequent)
        if self.at_async() and starts_arrow(
            self.tokens, self.at + 1, self.typescript, in_consequent
        ):
            self.advance()
            return self._arrow(True, in_consequent)
        if self.in_generator and self.eat_word("yield"):
            if not self.token.on_new_line and (
                self.eat(t.STAR) or starts_expression(self.token.kind)
            ):
                self.assignment(in_consequent)
            return OTHER
        is_bracket = token.kind == t.BRACKET or token.kind == t.BRACE
        if is_bracket and self.tokens[token.after].kind == t.EQUALS:
            self.pattern(ASSIGNING, [])
            shape: i64 = OTHER
        else:
            shape = self._binary()
        if self.eat(t.QUESTION):
            self.assignment(True)
            self.expect(t.COLON)
            self.assignment(in_consequent)
            return OTHER
        kind = self.token.kind
        if kind == t.EQUALS or kind == t.COMPOUND_ASSIGNMENT or kind == t.GREATER:
            self._assigned_value(shape, in_consequent)
            return OTHER
        return shape

    def at_async(self) -> bool:
        return self.token.word == "async" and not self.peek().on_new_line

    def _assigned_value(self, target: i64, in_consequent: bool) -> None:
        start = self.token.start
        is_shift = self.token.kind == t.GREATER
        self.move_to(operator_end(self.tokens, self.at) if is_shift else self.at + 1)
        operator = self.code[start : self.last_end()]
        first = self.at
        self.assignment(in_consequent)
        if target >= 0:
            after = self.at
            while self.tokens[first].kind == t.PAREN and self.tokens[first].after == after:
                first, after = first + 1, after - 1
            start, end = self.tokens[first].start, self.tokens[after - 1].end
            self.identifiers[target].write = Write(operator, start, end, False)

    def _binary(self) -> i64:
        shape = self.unary()
        while True:
            token = self.token
            if token.kind == t.GREATER:
                end = operator_end(self.tokens, self.at)
                if end > self.at + 2 and self.tokens[end - 1].kind == t.EQUALS:
                    return shape  # `>>=` assigns.
                self.move_to(end)
            elif t.SIGN <= token.kind <= t.OTHER_OPERATOR or token.kind == t.INFIX_WORD:
                self.advance()
            elif self._is_cast(token):
                self.advance()
                self.skip_to(skip_type(self.tokens, self.at))
                shape = self.wrapped(shape)
                continue
            else:
                return shape
            self.unary()
            shape = OTHER

    def _is_cast(self, token: Token) -> bool:
        if token.kind != t.NAME or not self.typescript or token.on_new_line:
            return False
        return token.word == "as" or token.word == "satisfies"

    def wrapped(self, shape: i64) -> i64:
        """The shape within `as`, `!` and the like, where a name counts as a member."""
        self._forget_parts()
        if shape == FUNCTION:
            self.last_parameters = []
        if shape < 0:
            return shape
        return OTHER if self.identifiers[shape].name == "undefined" else MEMBER

    def unary(self) -> i64:
        first = self.at
        has_operator = False
        while True:
            kind = self.token.kind
            if t.UPDATE <= kind <= t.SIGN or kind == t.PREFIX_WORD:
                self.advance()
                has_operator = True
            elif self.in_async and self.eat_word("await"):
                has_operator = True
            elif kind == t.LESS and self.typescript:
                self.skip_to(skip_angle_brackets(self.tokens, self.at))
                if self.is_broken and self.token.kind == t.LESS:
                    self.advance()
            else:
                break
        operand = self.at
        shape = self.chain(self.primary(), False)
        if self.token.kind == t.UPDATE and not self.token.on_new_line:
            self.advance()
            self._note_update(shape, self.at - 1, operand)
            return OTHER
        if operand == first:
            return shape
        if self.tokens[operand - 1].kind == t.UPDATE:
            self._note_update(shape, operand - 1, operand - 1)
        return OTHER if has_operator else self.wrapped(shape)

    def _note_update(self, shape: i64, operator: i64, first: i64) -> None:
        if shape >= 0:
            text = self.code[self.tokens[operator].start : self.tokens[operator].end]
            write = Write(text, self.tokens[first].start, self.last_end(), True)
            self.identifiers[shape].write = write

    def chain(self, shape: i64, is_callee: bool) -> i64:
        """The properties, calls and the like after an operand. The callee of `new` has no calls."""
        is_plain = True  # No `?.` so far.
        while True:
            token = self.token
            kind = token.kind
            if kind == t.OPTIONAL_DOT:
                is_plain = False
                self._forget_parts()
                self.advance()
                if self.token.kind not in (t.PAREN, t.BRACKET, t.LESS):
                    shape = self._property_name(False)
            elif kind == t.DOT:
                self._note_part(shape, is_plain)
                self.member_parts = self._parts_of(shape)
                self.advance()
                shape = self._property_name(is_plain)
            elif kind == t.BRACKET:
                shape = self._computed_member(shape, is_plain)
            elif kind == t.PAREN and not is_callee:
                self._note_part(shape, is_plain)
                self._items(is_plain, False)
                shape = OTHER
            elif kind == t.TEMPLATE or kind == t.OPEN_TEMPLATE:
                shape = self.primary()
            elif kind == t.BANG and self.typescript and not token.on_new_line:
                self.advance()
                shape = self.wrapped(shape)
            elif kind == t.LESS and self.typescript:
                end = skip_type_arguments(self.tokens, self.at)
                if end < 0:
                    return shape
                self.move_to(end)
                if not is_callee and self.token.kind != t.PAREN:
                    shape = self.wrapped(shape)
            else:
                if not is_plain and _assigns(token):  # `a?.b` is no place to write to.
                    self.is_broken = True
                return shape

    def _note_part(self, shape: i64, is_plain: bool) -> None:
        if shape >= 0 and is_plain:
            self.identifiers[shape].in_call_or_member = True

    def _computed_member(self, owner: i64, is_plain: bool) -> i64:
        self._note_part(owner, is_plain)
        parts = self._parts_of(owner if is_plain else OTHER)
        key = self.enclosed()
        self._note_part(key, is_plain)
        if parts is not None and is_plain:
            parts.extend(self._parts_of(key) or [])
        self.member_parts = parts
        return MEMBER

    def _parts_of(self, shape: i64) -> list[Identifier] | None:
        """Of what was just read: the names that are it, or that only members lead to."""
        if self.member_parts is None:
            return None
        if shape >= 0:
            return [self.identifiers[shape]]
        parts, self.member_parts = self.member_parts, []
        return parts if shape == MEMBER else []

    def _forget_parts(self) -> None:
        if self.member_parts is not None:
            self.member_parts = []

    def _note_in_new(self, shape: i64) -> None:
        for part in self._parts_of(shape) or []:
            part.in_new = True

    def _property_name(self, is_plain: bool) -> i64:
        if self.token.kind == t.NAME:
            self.take_name(False).in_call_or_member = is_plain
        elif self.token.kind == t.PRIVATE_NAME:
            self.take_name(False)
        else:
            self.is_broken = True
        return MEMBER

    def enclosed(self) -> i64:
        """An expression with the brackets around it."""
        self.advance()
        shape = self.expression()
        while not self.eat_close():
            self.is_broken = True
            self.expression()
        return shape

    def _items(self, are_arguments: bool, of_new: bool) -> None:
        """Of a call, an array or a template."""
        has_holes = self.token.kind == t.BRACKET
        self.advance()
        while not self.eat_close():
            if self.eat(t.ELLIPSIS):
                self.assignment()
            elif not has_holes or self.token.kind != t.COMMA:
                shape = self._item()
                self._note_part(shape, are_arguments)
                if of_new:
                    self._note_in_new(shape)
            self.end_item()

    def primary(self) -> i64:
        kind = self.token.kind
        if kind == t.FUNCTION or (self.at_async() and self.peek().kind == t.FUNCTION):
            self.function([])
            return FUNCTION
        if kind == t.NAME:
            self.take_name(True)
            return len(self.identifiers) - 1
        if kind == t.PAREN:
            return self.enclosed()
        if kind == t.LITERAL or kind == t.VALUE_WORD or kind == t.TEMPLATE:
            self.advance()
        elif kind == t.BRACE:
            self._object()
        elif kind == t.BRACKET or kind == t.OPEN_TEMPLATE:
            self._items(False, False)
        elif (kind == t.NEW or kind == t.IMPORT) and self.peek().kind == t.DOT:
            if kind == t.IMPORT:  # Vue reads code as a script, which has no `import.meta`.
                self.is_broken = True
            self.take_name(False)
            self.advance()
            self._property_name(False)
        elif kind == t.NEW:
            self._new()
        elif kind == t.IMPORT and self.peek().kind == t.PAREN:
            self.advance()
        elif kind == t.CLASS:
            self.class_([])
        elif kind == t.PRIVATE_NAME:
            self.take_name(False)
        else:
            self.skip_mistake()
        return OTHER

    def _new(self) -> None:
        self.descend()
        self.advance()
        outer, self.member_parts = self.member_parts, []
        callee = self.chain(self.primary(), True)
        self._note_part(callee, True)
        self._note_in_new(callee)
        if self.token.kind == t.PAREN:
            self._items(True, True)
        self.member_parts = outer
        self.depth -= 1

    def _object(self) -> None:
        self.advance()
        while not self.eat_close():
            following = self.peek().kind
            if self.eat(t.ELLIPSIS):
                self.assignment()
            elif self.token.kind == t.NAME and (following == t.COMMA or following == t.CLOSE):
                self.take_name(True).is_shorthand = True
            elif following == t.COLON:
                self.key()
                self.expect(t.COLON)
                self.assignment()
            elif not self.member(False):
                self.expect(t.COLON)
                self.assignment()
            self.end_item()

    def member(self, in_class: bool) -> bool:
        """The key in an object or a class, and the method if it has one. Returns whether so."""
        first: i64 = len(self.identifiers)
        is_async = False
        while is_modifier(self.tokens, self.at):
            is_async = is_async or self.token.word == "async"
            self.advance()
        is_generator = self.eat(t.STAR)
        if in_class and (self.token.kind >= t.NAME or self.token.kind == t.PRIVATE_NAME):
            self.take_name(False)
        else:
            self.key()
        if in_class and (self.token.kind == t.QUESTION or self.token.kind == t.BANG):
            self.advance()
        if self.token.kind != t.PAREN and self.token.kind != t.LESS:
            return False
        self._callable(first, is_async, is_generator, False, False)
        return True

    def function(self, names: list[str]) -> None:
        """Its name is added to `names`."""
        is_async = self.eat_word("async")
        self.advance()
        is_generator = self.eat(t.STAR)
        if self.token.kind == t.NAME:
            names.append(self.take_name(False).name)
        self._callable(len(self.identifiers), is_async, is_generator, False, False)

    def _arrow(self, is_async: bool, in_consequent: bool) -> i64:
        self._callable(len(self.identifiers), is_async, False, True, in_consequent)
        return FUNCTION

    def _callable(
        self, first: i64, is_async: bool, is_generator: bool, is_arrow: bool, in_consequent: bool
    ) -> None:
        """Parameters and a body. They are in scope for the identifiers from `first` on."""
        self.descend()
        was_async, was_generator = self.in_async, self.in_generator
        self.in_async, self.in_generator = is_async, is_generator
        names: list[str] = []
        self.skip_type_parameters()
        if is_arrow and self.token.kind == t.NAME:
            names.append(self.take_name(False).name)
        elif self.expect(t.PAREN):
            self.parameters(names)
            if is_arrow:
                self.refuse_repeats(names)
            if is_arrow and self.eat(t.COLON):
                self.skip_to(skip_return_type(self.tokens, self.at))
            else:
                self.skip_annotation()
        if is_arrow and self.expect(t.ARROW) and self.token.kind != t.BRACE:
            self.assignment(in_consequent)
        else:
            self.block()
        self.close_scope(first, names)
        self.last_parameters = names
        self.in_async, self.in_generator = was_async, was_generator
        self.depth -= 1
