"""Reads statements and classes, with Vue's rules for what each scope declares.

Vue hoists less than JavaScript does. A block has only the declarations directly in it, the `var`
of its own loops, and all that its own switches declare. A handler's top level is no scope at all.
"""

from typing import final

from mypy_extensions import i64

from vuenb.syntax.expressions import tokens as t
from vuenb.syntax.expressions.annotations import skip_type
from vuenb.syntax.expressions.expressions import OTHER, ExpressionReader
from vuenb.syntax.expressions.patterns import OVERLOOKED


@final
class Reader(ExpressionReader):
    def block(self) -> None:
        if not self.expect(t.BRACE):
            return
        first: i64 = len(self.identifiers)
        names: list[str] = []
        while not self.eat_close():
            self.statement(names)
        self.close_scope(first, names)

    def statement(self, names: list[str]) -> i64:
        """Adds what it declares to `names`. Returns the shape, if it is an expression."""
        self.descend()
        shape: i64 = OTHER
        kind = self.token.kind
        if kind == t.BRACE:
            self.block()
        elif kind == t.SEMICOLON:
            self.advance()
        elif kind == t.FUNCTION or (self.at_async() and self.peek().kind == t.FUNCTION):
            self.function(names)
        elif kind == t.CLASS:
            self.class_(names)
        elif self._at_declaration():
            self._declaration(names)
            self._end_statement()
        elif kind == t.NAME and self.peek().kind == t.COLON:
            self.take_name(False)
            self.advance()
            self.statement([])
        elif self._at_ambient_declaration():
            self.advance()
            self.statement([])
        elif self._at_type_declaration():
            self._skip_type_declaration()
        elif kind == t.STATEMENT_WORD:
            self._control_flow(names)
        else:
            shape = self.expression()
            self._end_statement()
        self.depth -= 1
        return shape

    def _at_statement_end(self) -> bool:
        return self.token.kind == t.SEMICOLON or self.token.on_new_line or self.at_close()

    def _end_statement(self) -> None:
        self.is_broken = self.is_broken or not self._at_statement_end()
        self.eat(t.SEMICOLON)

    def _at_declaration(self) -> bool:
        word = self.token.word
        if word == "let":
            return self.peek().kind in (t.NAME, t.BRACKET, t.BRACE)
        return word == "var" or word == "const"

    def _declaration(self, names: list[str]) -> None:
        self.advance()
        while True:
            self.binding(names)
            if self.eat(t.EQUALS):
                self.assignment()
            if not self.eat(t.COMMA):
                return

    def _at_ambient_declaration(self) -> bool:
        if not self.typescript or self.token.word != "declare" or self.peek().on_new_line:
            return False
        return self.peek().word in ("class", "const", "let", "var")

    def _at_type_declaration(self) -> bool:
        following = self.peek()
        if not self.typescript or following.kind != t.NAME or following.on_new_line:
            return False
        return self.token.word in ("type", "interface", "enum") and following.word != "as"

    def _skip_type_declaration(self) -> None:
        self.move_to(self.at + 2)
        self.skip_type_parameters()
        self._skip_supertypes("extends")
        if self.token.kind == t.BRACE:
            self.move_to(self.token.after)
        elif self.expect(t.EQUALS):
            self.skip_to(skip_type(self.tokens, self.at))
            self._end_statement()

    def _skip_supertypes(self, keyword: str) -> None:
        more = self.typescript and self.eat_word(keyword)
        while more:
            self.skip_to(skip_type(self.tokens, self.at))
            more = self.eat(t.COMMA)

    def _control_flow(self, names: list[str]) -> None:
        word = self.token.word
        self.advance()
        if word == "if":
            self._if()
        elif word == "for":
            self._for(names)
        elif word == "while" or word == "with":
            self._condition()
            self.statement([])
        elif word == "do":
            self.statement([])
            self.expect(t.STATEMENT_WORD)
            self._condition()
            self.eat(t.SEMICOLON)
        elif word == "switch":
            self._switch(names)
        elif word == "try":
            self._try()
        elif word == "return" or word == "throw":
            if not self._at_statement_end():
                self.expression()
            self._end_statement()
        elif word == "break" or word == "continue" or word == "debugger":
            if self.token.kind == t.NAME and not self.token.on_new_line:
                self.take_name(False)
            self._end_statement()
        else:
            self.is_broken = True

    def _condition(self) -> None:
        if self.token.kind == t.PAREN:
            self.enclosed()
        else:
            self.is_broken = True

    def _if(self) -> None:
        while True:
            self._condition()
            self.statement([])
            if not self.eat_word("else"):
                return
            if not self.eat_word("if"):
                self.statement([])
                return

    def _for(self, outer: list[str]) -> None:
        first: i64 = len(self.identifiers)
        names: list[str] = []
        self.eat_word("await")
        if not self.expect(t.PAREN):
            return
        token = self.token
        is_bracket = token.kind == t.BRACKET or token.kind == t.BRACE
        if self._at_declaration():
            self._declaration(outer if token.word == "var" else names)
        elif is_bracket and self.tokens[token.after].word in ("of", "in"):
            self.pattern(OVERLOOKED, [])
        elif token.kind != t.SEMICOLON:
            self.expression()
        while not self.eat_close():
            if not (self.eat(t.SEMICOLON) or self.eat_word("of") or self.eat_word("in")):
                self.is_broken = True
            if self.token.kind != t.SEMICOLON and not self.at_close():
                self.expression()
        self.statement([])
        self.close_scope(first, names)

    def _switch(self, outer: list[str]) -> None:
        first: i64 = len(self.identifiers)
        names: list[str] = []
        self._condition()
        if not self.expect(t.BRACE):
            return
        while not self.eat_close():
            if self.eat_word("case"):
                self.assignment(True)
                self.expect(t.COLON)
            elif self.eat_word("default"):
                self.expect(t.COLON)
            else:
                self.statement(names)
        self.close_scope(first, names)
        outer.extend(names)

    def _try(self) -> None:
        self.block()
        if self.eat_word("catch"):
            first: i64 = len(self.identifiers)
            names: list[str] = []
            if self.eat(t.PAREN):
                self.parameters(names)
            self.block()
            self.close_scope(first, names)
        if self.eat_word("finally"):
            self.block()

    def class_(self, names: list[str]) -> None:
        """Its name is added to `names`."""
        self.descend()
        self.advance()
        if self.token.kind == t.NAME and self.token.word != "implements":
            names.append(self.take_name(False).name)
        self.skip_type_parameters()
        if self.eat_word("extends"):
            self.chain(self.primary(), False)
            self.skip_type_parameters()
        self._skip_supertypes("implements")
        if self.expect(t.BRACE):
            while not self.eat_close():
                self._class_member()
        self.depth -= 1

    def _class_member(self) -> None:
        if self.token.word == "static" and self.peek().kind == t.BRACE:
            self.move_to(self.at + 2)
            while not self.eat_close():
                self.statement([])
        elif not self.eat(t.SEMICOLON) and not self.member(True):
            self.skip_annotation()
            if self.eat(t.EQUALS):
                self.assignment()
            self._end_statement()
