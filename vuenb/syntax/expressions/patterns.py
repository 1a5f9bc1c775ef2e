"""Reads what can be declared or assigned to: names, and the patterns that destructure."""

from abc import abstractmethod
from typing import Final

from mypy_extensions import i64

from vuenb.syntax.expressions import tokens as t
from vuenb.syntax.expressions.cursor import Cursor
from vuenb.syntax.expressions.lookahead import is_modifier

# What a pattern is for.
DECLARING: Final = 0
ASSIGNING: Final = 1
# It assigns too, but Vue sees no references in it: after `...`, and in `for ([a] of b)`.
OVERLOOKED: Final = 2


class PatternReader(Cursor):
    @abstractmethod
    def assignment(self, in_consequent: bool = False) -> i64: ...

    @abstractmethod
    def unary(self) -> i64: ...

    def parameters(self, names: list[str]) -> None:
        """Up to the closing bracket or the end. What they declare is added to `names`."""
        while not self.eat_close():
            while self.typescript and is_modifier(self.tokens, self.at):
                self.advance()
            self._element(DECLARING, names, False)
            self.end_item()

    def binding(self, names: list[str]) -> None:
        """A name or a pattern that is being declared, with its type."""
        if self.token.kind == t.NAME or self.token.word == "this":
            found = self.take_name(False)
            names.append(found.name)
            self._skip_binding_type()
            found.end = self.last_end()
        elif self.token.kind == t.BRACKET or self.token.kind == t.BRACE:
            self.pattern(DECLARING, names)
            self._skip_binding_type()
        else:
            self.is_broken = True
            self.unary()

    def _skip_binding_type(self) -> None:
        if self.typescript and (self.token.kind == t.QUESTION or self.token.kind == t.BANG):
            self.advance()
        self.skip_annotation()

    def pattern(self, purpose: i64, names: list[str]) -> None:
        self.descend()
        is_object = self.token.kind == t.BRACE
        self.advance()
        while not self.eat_close():
            if is_object:
                self._property(purpose, names)
            elif self.token.kind != t.COMMA:
                self._element(purpose, names, False)
            self.end_item()
        self.depth -= 1

    def _property(self, purpose: i64, names: list[str]) -> None:
        if self.token.kind == t.BRACKET or self.peek().kind == t.COLON:
            key = self.key()
            if key >= 0 and purpose == ASSIGNING:
                self.identifiers[key].is_destructured = True
            self.expect(t.COLON)
            self._element(purpose, names, False)
        else:
            self._element(purpose, names, True)

    def key(self) -> i64:
        """The key of an object's property. Of `[a]`, gives the index of the identifier."""
        index: i64 = -1
        if self.eat(t.BRACKET):
            index = self.assignment()
            self.expect(t.CLOSE)
        elif self.token.kind >= t.NAME or self.token.kind == t.LITERAL:
            self.advance()
        else:
            self.is_broken = True
            self.unary()
        return index

    def _element(self, purpose: i64, names: list[str], is_shorthand: bool) -> None:
        if self.eat(t.ELLIPSIS):
            self._rest(purpose, names)
            return
        index: i64 = len(self.identifiers)
        is_name = self._target(purpose, names)
        has_default = self.eat(t.EQUALS)
        if is_name and (has_default or purpose == ASSIGNING):
            # To Vue, a name with a default is a reference, and neither shorthand nor destructured.
            found = self.identifiers[index]
            found.is_reference = found.name != "arguments"
            found.is_shorthand = is_shorthand and not has_default
            found.is_destructured = not has_default
        if has_default:
            self.assignment()

    def _rest(self, purpose: i64, names: list[str]) -> None:
        if purpose == DECLARING and self.token.kind == t.NAME:
            names.append(self.take_name(False).name)
            self._skip_binding_type()
        else:
            self._target(DECLARING if purpose == DECLARING else OVERLOOKED, names)

    def _target(self, purpose: i64, names: list[str]) -> bool:
        """Returns whether it was a bare name."""
        token = self.token
        if purpose == DECLARING:
            self.binding(names)
            return token.kind == t.NAME
        if token.kind == t.NAME and self._ends_target(self.at + 1):
            self.take_name(False)
            return True
        if (token.kind == t.BRACKET or token.kind == t.BRACE) and self._ends_target(token.after):
            self.pattern(purpose, names)
        else:
            self.unary()
        return False

    def _ends_target(self, at: i64) -> bool:
        kind = self.tokens[at].kind
        return kind == t.COMMA or kind == t.CLOSE or kind == t.EQUALS
