"""Writes a tag's attributes as Pug does: the classes first and as one, and values escaped."""

import re
from collections.abc import Iterator

from vuenb.sources.extract.literals import Piece
from vuenb.sources.extract.pug.attributes import Attribute
from vuenb.sources.extract.pug.errors import not_valid

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
_UNSAFE = re.compile(r'([&<>"])')


def attribute_pieces(attributes: list[Attribute]) -> Iterator[Piece]:
    classes = [each for each in attributes if each.name.text == "class" and _is_truthy(each)]
    if classes:
        yield from _name(classes[0])
        yield from _values(classes)
    seen = set()
    for attribute in attributes:
        name, kind = attribute.name, attribute.value.kind
        if name.text == "class":
            continue
        if name.text in seen:
            raise not_valid(f"a tag has {name.text[:40]!r} twice", name.start)
        seen.add(name.text)
        is_style = name.text == "style"
        if _is_truthy(attribute) if is_style else kind not in ("false", "null"):
            yield from _name(attribute)
            if is_style or kind != "true":
                yield from _values([attribute])


def _is_truthy(attribute: Attribute) -> bool:
    value = attribute.value
    if value.kind == "string":
        return any(piece.text for piece in value.pieces)
    return value.kind not in ("false", "null") and value.pieces[0].text != "0"


def _name(attribute: Attribute) -> Iterator[Piece]:
    yield Piece(" ", attribute.name.start, attribute.name.start)
    yield attribute.name


def _values(attributes: list[Attribute]) -> Iterator[Piece]:
    lead = '="'
    for attribute in attributes:
        pieces = attribute.value.pieces
        yield Piece(lead, pieces[0].start, pieces[0].start)
        for piece in pieces:
            yield from _escaped(piece) if attribute.is_escaped else [piece]
        lead = " "
    last = attributes[-1].value
    yield Piece('"', last.pieces[-1].end, last.end)


def _escaped(piece: Piece) -> Iterator[Piece]:
    if len(piece.text) != piece.end - piece.start:  # One of JavaScript's escapes, or a number.
        yield Piece(_ENTITIES.get(piece.text, piece.text), piece.start, piece.end)
        return
    at = piece.start
    for part in _UNSAFE.split(piece.text):
        yield Piece(_ENTITIES.get(part, part), at, at + len(part))
        at += len(part)
