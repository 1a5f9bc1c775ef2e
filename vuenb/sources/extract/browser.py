"""Templates in an HTML page, as Vue gets them from the browser."""

from vuenb.errors import NoTemplateError
from vuenb.sources.extract.page_limits import check_page


def outer_html(page: str, selector: str) -> str:
    """What the `el` option mounts."""
    from selectolax.lexbor import LexborHTMLParser, SelectolaxError

    check_page(page)
    try:
        element = LexborHTMLParser(page).css_first(selector)
    except SelectolaxError:
        raise ValueError(f'{selector!r} is not a CSS selector. Write one such as "#app".') from None
    if element is None:
        advice = f" For an id, write '#{selector}'." if selector.isidentifier() else ""
        raise NoTemplateError(f"It has no element that matches {selector!r}.{advice}")
    return element.html or ""


def inner_html(page: str, selector: str) -> str:
    """What the `template` option takes. selectolax's own `inner_html` misses a `<template>`'s."""
    outer = outer_html(page, selector)
    return outer[outer.index(">") + 1 : outer.rindex("<")]  # Attribute values have `&gt;`.
