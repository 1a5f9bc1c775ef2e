"""Offsets in made text lead back to the file."""

import pickle
import random
from array import array

from vuenb.syntax.source_map import MapWriter, SourceMap, verbatim
from vuenb.syntax.vue2.generating.indentation import deindented


def escaped(text, start, stop):
    writer = MapWriter()
    for at in range(start, stop):
        writer.write("&amp;" if text[at] == "&" else text[at], at, at + 1)
    return writer.finish(stop)


def test_a_replaced_piece_maps_as_a_whole():
    made = escaped("..a&b..", 2, 5)
    assert made.text == "a&amp;b"
    assert [made.start_of(at) for at in range(8)] == [2, 3, 3, 3, 3, 3, 4, 5]
    assert [made.end_of(at) for at in range(8)] == [2, 3, 4, 4, 4, 4, 4, 5]
    assert made.start_of(-1) == made.end_of(-1) == -1


def test_starts_and_ends_leave_out_what_was_dropped_between_them():
    made = deindented("\r\n  a\r\n  b\r\n", 0, 12)
    assert made.text == "\na\nb\n"
    assert made.span_of(1, 2) == (4, 5)
    assert made.span_of(1, 3) == (4, 7)
    assert made.span_of(3, 4) == (9, 10)
    assert made.span_of(3, 3) == (9, 9)


def test_a_span_over_reordered_pieces_is_never_backwards():
    writer = MapWriter()
    writer.copy("ab cd", 3, 5)
    writer.copy("ab cd", 0, 2)
    assert writer.finish(5).span_of(0, 4) == (3, 3)


def test_an_empty_text_has_a_place():
    assert verbatim("abc", 2, 2).span_of(0, 0) == (2, 2)


def test_neighbouring_copies_are_one_piece():
    assert repr(escaped("a" * 100, 0, 100)) == "<SourceMap of 100 characters in 1 pieces>"


def test_a_composed_map_equals_one_map_after_the_other():
    chance = random.Random(1)
    for _ in range(200):
        file = "x" + "".join(chance.choices(["\n  ", "\r\n   ", "a", "&"], k=12))
        outer = deindented(file, 1, len(file))
        inner = escaped(outer.text, 0, len(outer.text))
        both = pickle.loads(pickle.dumps(inner.through(outer)))
        assert both.text == inner.text
        for at in range(len(inner.text) + 1):
            assert both.start_of(at) == outer.start_of(inner.start_of(at))
            assert both.end_of(at) == outer.end_of(inner.end_of(at))


def test_a_map_that_was_pickled_with_arrays_opens():
    class Stored:
        def __reduce__(self):
            return SourceMap, ("bc", array("i", [0, 2]), array("i", [1, 3]), array("i", [3, 3]))

    assert pickle.loads(pickle.dumps(Stored())) == verbatim("abc", 1, 3)
