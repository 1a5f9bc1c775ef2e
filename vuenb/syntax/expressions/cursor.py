"""A place in the tokens, and the identifiers that were found before it."""

from typing import Final

from mypy_extensions import i64

from vuenb.errors import LimitError
from vuenb.syntax.expressions import tokens as t
from vuenb.syntax.expressions.annotations import skip_angle_brackets, skip_type
from vuenb.syntax.expressions.identifiers import Identifier
from vuenb.syntax.expressions.tokens import Token

MAX_NESTING: Final = 256


class Cursor:
    """It never stops at a mistake: it sets `is_broken`, and reading goes on."""

    def __init__(self, code: str, tokens: list[Token], typescript: bool) -> None:
        self.code = code
        self.tokens = tokens
        self.typescript = typescript
        self.at: i64 = 0
        self.token = tokens[0]
        self.depth: i64 = 0
        self.is_broken = False
        self.in_async = False
        self.in_generator = False
        self.identifiers: list[Identifier] = []
        self.last_parameters: list[str] = []  # Of the function that ended last, unless it is cast.
        # Kept only inside a `new`: the names that are parts of the member that was read last.
        self.member_parts: list[Identifier] | None = None

    def move_to(self, at: i64) -> None:
        self.at = at
        self.token = self.tokens[at]

    def advance(self) -> None:
        if self.token.kind != t.END:
            self.move_to(self.at + 1)

    def peek(self) -> Token:
        return self.tokens[self.at + 1]

    def last_end(self) -> i64:
        return self.tokens[self.at - 1].end

    def eat(self, kind: i64) -> bool:
        if self.token.kind != kind:
            return False
        self.move_to(self.at + 1)
        return True

    def eat_word(self, word: str) -> bool:
        return self.token.word == word and self.eat(self.token.kind)

    def expect(self, kind: i64) -> bool:
        found = self.eat(kind)
        self.is_broken = self.is_broken or not found
        return found

    def at_close(self) -> bool:
        return self.token.kind == t.CLOSE or self.token.kind == t.END

    def eat_close(self) -> bool:
        return self.eat(t.CLOSE) or self.token.kind == t.END

    def end_item(self) -> None:
        if not self.at_close():
            self.expect(t.COMMA)

    def skip_mistake(self) -> None:
        self.is_broken = True
        if not self.at_close():
            self.advance()

    def skip_to(self, at: i64) -> None:
        """Passes a type, given where it ends."""
        if at < 0:
            self.is_broken = True
        else:
            self.move_to(at)

    def skip_annotation(self) -> None:
        if self.typescript and self.eat(t.COLON):
            self.skip_to(skip_type(self.tokens, self.at))

    def skip_type_parameters(self) -> None:
        if self.typescript and self.token.kind == t.LESS:
            self.skip_to(skip_angle_brackets(self.tokens, self.at))

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise LimitError(
                f"An expression nests more than {MAX_NESTING} deep. Move it to the script."
            )

    def take_name(self, is_reference: bool) -> Identifier:
        """Records the current token as an identifier, and passes it."""
        token = self.token
        if token.kind == t.PRIVATE_NAME:
            name = self.code[token.start + 1 : token.end]
            found = Identifier(name, token.start + 1, token.end, False)
        else:
            is_reference = is_reference and token.word != "arguments"
            found = Identifier(token.word, token.start, token.end, is_reference)
        self.identifiers.append(found)
        self.advance()
        return found

    def refuse_repeats(self, parameters: list[str]) -> None:
        if len(parameters) > 1 and len(set(parameters)) < len(parameters):
            self.is_broken = True

    def close_scope(self, first: i64, names: list[str]) -> None:
        """Declares the names for all identifiers from that index on, even before a declaration."""
        if names:
            declared = set(names)
            for index in range(first, i64(len(self.identifiers))):
                found = self.identifiers[index]
                found.is_local = found.is_local or found.name in declared
