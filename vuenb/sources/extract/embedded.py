"""What is found in a script or a page."""

from typing import Literal, NamedTuple

from vuenb.sources.extract.refusal import UnreadableError
from vuenb.syntax.source_map import SourceMap, Span


class Embedded(NamedTuple):
    """One template among other text. Offsets count characters in the whole file.

    An `element` is a part of the page itself, which a browser parses before Vue gets it.
    """

    kind: Literal["string", "x-template", "element"]
    name: str | None  # The component's, or else the id of the element that holds the template.
    start: int  # Of the `template` key's value, or of that element.
    content: SourceMap | UnreadableError
    options: Span | None  # The component's options object, if it is in this file.


class Pointer(NamedTuple):
    """A selector with which a script takes a component's template from the page.

    `template` is `template: "#id"`, `el` is Vue 2's `el` or `$mount`, and `mount` is Vue 3's.
    """

    how: Literal["template", "el", "mount"]
    selector: str
    name: str | None
    start: int  # Of the selector.
    options: Span | None  # None if they are written elsewhere, and so may have a template.
