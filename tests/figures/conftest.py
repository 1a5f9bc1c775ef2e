from xml.etree import ElementTree

import pytest

SVG = "{http://www.w3.org/2000/svg}"


def _words(figure, kind=None):
    """The text of each node, edge or other class of thing in the SVG, which must be valid XML."""
    root = ElementTree.fromstring(figure.svg)
    groups = [root] if kind is None else root.iter(f"{SVG}g")
    found = [
        "".join(text.text or "" for text in group.iter(f"{SVG}text")).replace("\xa0", " ")
        for group in groups
        if kind is None or kind in group.get("class", "").split()
    ]
    return found[0] if kind is None else [text.strip() for text in found if text.strip()]


@pytest.fixture
def words():
    return _words
