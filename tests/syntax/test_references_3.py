"""Character references, with the values that Vue 3's decoder gives."""

import pytest

from vuenb.syntax.vue3.entities import read_reference


@pytest.mark.parametrize(
    ("source", "in_attribute", "expected"),
    [
        ("&amp;a", False, ("&", 5, 1, False)),
        ("&notit;", False, ("¬", 4, 1, False)),
        ("&notit;", True, ("", 0, 0, False)),
        ("&copy=1", True, ("", 0, 0, False)),
        ("&copy 1", True, ("©", 5, 1, False)),
        ("&ltime=1", True, ("<", 3, 1, False)),
        ("&amp", True, ("&", 4, 1, True)),
        ("&am", False, ("", 0, 0, True)),
        ("&Afr;", False, ("𝔄", 5, 2, False)),
        ("&#x1F600;", False, ("😀", 9, 1, False)),
        ("&#128 ", False, ("€", 5, 1, False)),
        ("&#99999999999999999999;", False, ("\ufffd", 23, 1, False)),
        ("&#x;", False, ("", 0, 0, False)),
    ],
)
def test_reference(source, in_attribute, expected):
    found = read_reference(source, 0, in_attribute)
    assert (found.text, found.length, found.callbacks, found.is_cut_off) == expected
