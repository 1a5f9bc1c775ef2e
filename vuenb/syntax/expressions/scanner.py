"""Cuts code into tokens, and pairs its brackets so that the pass can look past them."""

import re
from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.expressions import tokens as t
from vuenb.syntax.expressions.tokens import RESERVED, Token
from vuenb.syntax.javascript import is_digit, is_letter, is_line_break, is_space, is_word, line_end

_LONGEST_RESERVED: Final = 10
_ESCAPE: Final = re.compile(r"\\u(?:([0-9A-Fa-f]{4})|\{0*((?:10|[0-9A-Fa-f])?[0-9A-Fa-f]{1,4})\})")
_BEFORE_CONDITION: Final = frozenset(["for", "if", "while", "with"])
_BEFORE_BLOCK: Final = frozenset(["catch", "do", "else", "finally", "try"])


def starts_name(c: i64) -> bool:
    return is_letter(c) or c == ord("_") or c == ord("$") or (c > 0x7F and chr(c).isidentifier())


def _continues_name(c: i64) -> bool:
    if c <= 0x7F:
        return starts_name(c) or is_digit(c)
    return 0x200C <= c <= 0x200D or ("a" + chr(c)).isidentifier()  # With the zero-width joiners.


def name_end(code: str, at: i64, stop: i64) -> i64:
    while at < stop:
        c: i64 = ord(code[at])
        if not _continues_name(c):
            break
        at += 1
    return at


def word_kind(word: str) -> i64:
    """Most names are not short and all lower case, and so need not be hashed."""
    length: i64 = len(word)
    if not 2 <= length <= _LONGEST_RESERVED:
        return t.NAME
    for at in range(length):
        if not ord("a") <= ord(word[at]) <= ord("z"):
            return t.NAME
    return RESERVED.get(word, t.NAME)


@final
class Scanner:
    """It can be used again, and then writes over its old tokens: making them costs the most."""

    def __init__(self) -> None:
        self.code = ""
        self.stop: i64 = 0
        self.tokens: list[Token] = []
        self.count: i64 = 0  # The tokens from here on are old ones.
        self.open: list[int] = []  # The indices of the brackets that are not closed yet.
        self.on_new_line = False
        self.after_operand = False  # Then a slash divides.
        self.after_dot = False  # Then no word is reserved.
        self.no_regex_before: i64 = 0  # A search that failed is not repeated on its line.

    def tokenize(self, code: str) -> list[Token]:
        """Brackets always balance: a stray one is INVALID, and a missing one follows an INVALID.

        END comes twice, so that there is always a next token to look at.
        """
        self.code = code
        self.stop = len(code)
        self.count = self.no_regex_before = 0
        at: i64 = 0
        while at < self.stop:
            c: i64 = ord(self.code[at])
            if starts_name(c):
                at = self._word(at)
            elif is_space(c):
                self.on_new_line = self.on_new_line or is_line_break(c)
                at += 1
            else:
                at = self._symbol(c, at)
        while self.open:
            self._add(t.INVALID, at, at)
            self._close(at, at)
        self._add(t.END, at, at)
        self._add(t.END, at, at)
        return self.tokens

    def _char(self, at: i64) -> i64:
        return ord(self.code[at]) if at < self.stop else -1

    def _add(self, kind: i64, start: i64, end: i64, word: str = "") -> i64:
        if self.count == len(self.tokens):
            self.tokens.append(Token())
        token = self.tokens[self.count]
        token.kind, token.start, token.end = kind, start, end
        token.word, token.on_new_line = word, self.on_new_line
        self.count += 1
        # After an operand `!` and `++` are postfix, and so the operand goes on.
        if self.on_new_line or (kind != t.BANG and kind != t.UPDATE):
            self.after_operand = (
                t.LITERAL <= kind <= t.PRIVATE_NAME or t.NAME <= kind <= t.VALUE_WORD
            )
        self.after_dot = kind == t.DOT or kind == t.OPTIONAL_DOT
        self.on_new_line = False
        return end

    def _word(self, start: i64) -> i64:
        end = name_end(self.code, start + 1, self.stop)
        if self._char(end) == ord("\\"):
            return self._escaped_word(start)
        word = self.code[start:end]
        if self.after_dot:
            return self._add(t.NAME, start, end, word)
        is_operator = word == "await" or word == "yield" or (self.after_operand and word == "of")
        self._add(word_kind(word), start, end, word)
        if is_operator:
            self.after_operand = False
        return end

    def _escaped_word(self, start: i64) -> i64:
        """A name with a Unicode escape in it, which may not spell a reserved word."""
        pieces: list[str] = []
        at = start
        while True:
            end = name_end(self.code, at, self.stop)
            pieces.append(self.code[at:end])
            escape = _ESCAPE.match(self.code, end)
            if escape is None:
                break
            pieces.append(chr(int(escape[1] or escape[2], 16)))
            at = escape.end()
        word = "".join(pieces)
        if not word or not starts_name(ord(word[0])) or name_end(word, 0, len(word)) < len(word):
            return self._add(t.INVALID, start, max(end, start + 1))
        is_name = self.after_dot or word_kind(word) == t.NAME
        return self._add(t.NAME if is_name else t.INVALID, start, end, word)

    def _symbol(self, c: i64, at: i64) -> i64:
        if c == ord("."):
            if is_digit(self._char(at + 1)):
                return self._number(at)
            if self._char(at + 1) == c and self._char(at + 2) == c:
                return self._add(t.ELLIPSIS, at, at + 3)
            return self._add(t.DOT, at, at + 1)
        if c == ord("("):
            return self._open(t.PAREN, at, at + 1)
        if c == ord("["):
            return self._open(t.BRACKET, at, at + 1)
        if c == ord("{"):
            return self._open(t.BRACE, at, at + 1)
        if c == ord(")") or c == ord("]") or c == ord("}"):
            return self._closing_bracket(c, at)
        if c == ord(","):
            return self._add(t.COMMA, at, at + 1)
        if c == ord(":"):
            return self._add(t.COLON, at, at + 1)
        if c == ord(";"):
            return self._add(t.SEMICOLON, at, at + 1)
        if c == ord("'") or c == ord('"'):
            return self._string(c, at)
        if c == ord("`"):
            return self._template(at, True)
        if is_digit(c):
            return self._number(at)
        if c == ord("/"):
            return self._slash(at)
        if c == ord("#") and starts_name(self._char(at + 1)):
            return self._add(t.PRIVATE_NAME, at, name_end(self.code, at + 1, self.stop))
        if c == ord("\\"):
            return self._escaped_word(at)
        if self._starts_html_comment(c, at):
            return line_end(self.code, at, self.stop)
        return self._operator(c, at)

    def _starts_html_comment(self, c: i64, at: i64) -> bool:
        """Outside a module, these are comments to the end of the line."""
        if c == ord("<"):
            return self.code.startswith("<!--", at)
        return c == ord("-") and self.on_new_line and self.code.startswith("-->", at)

    def _operator(self, c: i64, at: i64) -> i64:
        following = self._char(at + 1)
        if c == ord("=") and following == ord(">"):
            return self._add(t.ARROW, at, at + 2)
        if c == ord("=") or c == ord("!"):
            if following != ord("="):
                return self._add(t.EQUALS if c == ord("=") else t.BANG, at, at + 1)
            is_strict = self._char(at + 2) == ord("=")
            return self._add(t.OTHER_OPERATOR, at, at + 3 if is_strict else at + 2)
        if c == ord(">"):
            return self._add(t.GREATER, at, at + 1)
        if c == ord("~"):
            return self._add(t.TILDE, at, at + 1)
        if c == ord("?") and following != c:
            if following == ord(".") and not is_digit(self._char(at + 2)):
                return self._add(t.OPTIONAL_DOT, at, at + 2)
            return self._add(t.QUESTION, at, at + 1)
        if c == ord("<") and following == ord("="):
            return self._add(t.OTHER_OPERATOR, at, at + 2)
        if c == ord("+") or c == ord("-"):
            if following == c:
                return self._add(t.UPDATE, at, at + 2)
            return self._binary(t.SIGN, at, at + 1)
        if c == ord("%") or c == ord("^"):
            return self._binary(t.OTHER_OPERATOR, at, at + 1)
        if c == ord("|") or c == ord("&"):
            kind: i64 = t.TYPE_OPERATOR
        elif c == ord("*"):
            kind = t.STAR
        elif c == ord("<") or c == ord("?"):
            kind = t.LESS
        else:
            return self._add(t.INVALID, at, at + 1)
        if following == c:
            return self._binary(t.OTHER_OPERATOR, at, at + 2)
        return self._binary(kind, at, at + 1)

    def _binary(self, kind: i64, start: i64, end: i64) -> i64:
        if self._char(end) == ord("="):
            return self._add(t.COMPOUND_ASSIGNMENT, start, end + 1)
        return self._add(kind, start, end)

    def _open(self, kind: i64, start: i64, end: i64) -> i64:
        self.open.append(self.count)
        return self._add(kind, start, end)

    def _closing_bracket(self, c: i64, at: i64) -> i64:
        kind: i64 = self.tokens[self.open[-1]].kind if self.open else t.END
        if c == ord("}") and kind == t.OPEN_TEMPLATE:
            return self._template(at, False)
        if kind == (t.PAREN if c == ord(")") else t.BRACKET if c == ord("]") else t.BRACE):
            return self._close(at, at + 1)
        return self._add(t.INVALID, at, at + 1)

    def _close(self, start: i64, end: i64) -> i64:
        index: i64 = self.open.pop()
        opener = self.tokens[index]
        self._add(t.CLOSE, start, end)
        opener.after = self.count
        self.after_operand = index == 0 or not _precedes_statement(self.tokens[index - 1], opener)
        return end

    def _number(self, start: i64) -> i64:
        at = start
        is_decimal = True
        while is_digit(self._char(at)) or self._char(at) == ord("_"):
            at += 1
        if self._char(at) == ord("."):
            at += 1
        while is_word(self._char(at)):
            letter = self._char(at) | 0x20
            is_decimal = is_decimal and letter != ord("x")
            at += 1
            if is_decimal and letter == ord("e") and self._char(at) in (ord("+"), ord("-")):
                at += 1
        return self._add(t.LITERAL, start, at)

    def _string(self, quote: i64, start: i64) -> i64:
        at = start + 1
        while at < self.stop:
            c: i64 = ord(self.code[at])
            if c == quote:
                return self._add(t.LITERAL, start, at + 1)
            if c == ord("\n") or c == ord("\r"):
                return self._add(t.INVALID, start, at)
            if c == ord("\\"):
                at += 2 if self._char(at + 1) == ord("\r") and self._char(at + 2) == 0x0A else 1
            at += 1
        return self._add(t.INVALID, start, self.stop)

    def _template(self, start: i64, is_first: bool) -> i64:
        """One stretch of its text, from the backtick or from a `}`."""
        at = start + 1
        while at < self.stop:
            c: i64 = ord(self.code[at])
            if c == ord("`"):
                if is_first:
                    return self._add(t.TEMPLATE, start, at + 1)
                return self._close(start, at + 1)
            if c == ord("$") and self._char(at + 1) == ord("{"):
                if is_first:
                    return self._open(t.OPEN_TEMPLATE, start, at + 2)
                return self._add(t.COMMA, start, at + 2)
            at += 2 if c == ord("\\") else 1
        return self._add(t.INVALID, start, self.stop)

    def _slash(self, at: i64) -> i64:
        following = self._char(at + 1)
        if following == ord("/"):
            return line_end(self.code, at, self.stop)
        if following == ord("*"):
            close: i64 = self.code.find("*/", at + 2)
            if close < 0:
                return self._add(t.INVALID, at, self.stop)
            self.on_new_line = self.on_new_line or line_end(self.code, at, close) < close
            return close + 2
        if not self.after_operand and at >= self.no_regex_before:
            end = self._regex_end(at + 1)
            if end >= 0:
                return self._add(t.LITERAL, at, end)
        return self._binary(t.OTHER_OPERATOR, at, at + 1)

    def _regex_end(self, at: i64) -> i64:
        in_class = False
        while at < self.stop and not is_line_break(ord(self.code[at])):
            c: i64 = ord(self.code[at])
            if c == ord("/") and not in_class:
                return name_end(self.code, at + 1, self.stop)
            if c == ord("[") or c == ord("]"):
                in_class = c == ord("[")
            at += 2 if c == ord("\\") else 1
        self.no_regex_before = at
        return -1


def _precedes_statement(before: Token, opener: Token) -> bool:
    """Whether these brackets are a condition or a block, so that a slash after them is a regex."""
    if opener.kind == t.PAREN:
        return before.kind == t.STATEMENT_WORD and before.word in _BEFORE_CONDITION
    if opener.kind != t.BRACE:
        return False
    if before.kind == t.STATEMENT_WORD:
        return before.word in _BEFORE_BLOCK
    return before.kind == t.CLOSE or before.kind == t.SEMICOLON or before.kind == t.BRACE
