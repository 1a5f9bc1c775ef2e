"""A pattern's pieces, and a match's outcome, in words."""

from typing import Final

from vuenb.syntax.regexes.grammar import CharacterClass, Piece
from vuenb.syntax.regexes.matcher import Walk

_SHORTHANDS: Final = {r"\s": ["whitespace"], r"\w": ["a letter", "a digit", "_"]}
_RANGES: Final = {("a", "z"): "a letter", ("A", "Z"): "a letter", ("0", "9"): "a digit"}
_NAMES: Final = {" ": "a space", "\n": "a line feed", "\r": "a carriage return", "\t": "a tab"}
_TIMES: Final = {
    "?": "optional",
    "*": "any number",
    "+": "one or more",
    "*?": "as few as will do",
    "+?": "at least one, and as few as will do",
}
_FIXED: Final = {
    "start": "the front of the text",
    "end": "the end of the text",
    "choice": "the first of these that works",
    "lookahead": "only if this follows, which it does not consume",
}


def meaning(piece: Piece) -> str:
    """What the piece matches. For one that holds others, it leads up to them."""
    if piece.kind == "text":
        return _NAMES.get(piece.text, f"the text {piece.text}".removesuffix(" ")) + (
            " and a space" if len(piece.text) > 1 and piece.text.endswith(" ") else ""
        )
    if piece.kind == "class":
        return _members(CharacterClass(piece.source))
    if piece.kind == "repeat":
        return f"{_TIMES[piece.text]}: {meaning(piece.children[0])}"
    if piece.kind in ("capture", "group", "part"):
        return meaning(piece.children[0])
    return _FIXED.get(piece.kind, "these, in order")


def outcome(found: Walk, subject: str) -> str:
    """One sentence: how much matched, or which piece refused which character."""
    if found.matched:
        length = found.end - found.start
        return f"It matches {length:,} character{'s' * (length != 1)}."
    sources = list(dict.fromkeys([f"“{piece.short_source}”" for piece in found.refusers]))
    noun, verb = ("piece", "refuses") if len(sources) == 1 else ("pieces", "refuse")
    character = subject[found.end : found.end + 1]
    return f"The {noun} {_listed(sources, 'and')} {verb} {_refused(character)}."


def _refused(character: str) -> str:
    if not character:
        return "the end of the text"
    plain = f"“{character}”" if character.isprintable() else f"U+{ord(character):04X}"
    return _NAMES.get(character, plain)


def _members(members: CharacterClass) -> str:
    if members.is_dot:
        return "anything but a line break"
    if r"\S" in members.shorthands or not (members.shorthands or members.ranges):
        return "any character"
    names = [name for shorthand in members.shorthands for name in _SHORTHANDS[shorthand]]
    for first, last in members.ranges:
        names.append(_RANGES.get((first, last), first if first.isascii() else "a Unicode letter"))
    words_first = sorted(dict.fromkeys(names), key=lambda name: len(name) == 1)
    listed = _listed(words_first, "or")
    return f"anything but {listed}" if members.is_negated else listed


def _listed(names: list[str], word: str) -> str:
    """Only words take a comma, which beside a sign could be read as one more sign."""
    if len(names) == 1:
        return names[0]
    spaced = [name + "," * (name.startswith("a ") or name == "whitespace") for name in names[:-2]]
    return " ".join([*spaced, names[-2], word, names[-1]])
