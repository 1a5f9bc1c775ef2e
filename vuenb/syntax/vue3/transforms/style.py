"""Turns a `style` attribute into a binding of a constant object."""

from vuenb.syntax.css import split_declarations
from vuenb.syntax.javascript import hyphenate, in_key_order, stringify, trim
from vuenb.syntax.vue3 import flags, parsed
from vuenb.syntax.vue3.code import Expression
from vuenb.syntax.vue3.transformed import ElementNode


def transform_style(node: ElementNode) -> None:
    for prop in node.props:
        css = prop.exp
        if prop.kind == parsed.ATTRIBUTE and css is not None and prop.is_named("style"):
            style = _declarations(css.content)
            pairs = [f"{stringify(name)}:{stringify(style[name])}" for name in in_key_order(style)]
            code = "{" + ",".join(pairs) + "}"
            prop.kind = parsed.BIND
            prop.exp = Expression(code, False, flags.CAN_STRINGIFY, css.start, css.end)


def normalized_style(css: str) -> str:
    """The attribute as Vue writes it into a string of HTML."""
    style = _declarations(css)
    return "".join(
        f"{name if name.startswith('--') else hyphenate(name)}:{style[name]};"
        for name in in_key_order(style)
    )


def _declarations(css: str) -> dict[str, str]:
    style = {}
    for declaration in split_declarations(_without_comments(css) if "/*" in css else css):
        name, _, value = declaration.partition(":")
        if value:
            style[trim(name)] = trim(value)
    style.pop("__proto__", None)  # A JavaScript object does not take it as a key.
    return style


def _without_comments(css: str) -> str:
    kept = []
    unclosed = ""  # The quotes that have no partner from here on.
    last_comment_end = css.rfind("*/")
    at = kept_from = 0
    while at < len(css):
        end = at + 1
        if css[at] == "\\":
            end += 1
        elif css[at] in "\"'" and css[at] not in unclosed:
            end = _string_end(css, at)
            if end < 0:
                unclosed += css[at]
                end = at + 1
        elif css.startswith("/*", at) and at + 2 <= last_comment_end:
            kept.append(css[kept_from:at])
            end = kept_from = css.find("*/", at + 2) + 2
        at = end
    return "".join(kept) + css[kept_from:]


def _string_end(css: str, start: int) -> int:
    at = start + 1
    while at < len(css) and css[at] != css[start]:
        at += 2 if css[at] == "\\" else 1
    return at + 1 if at < len(css) else -1
