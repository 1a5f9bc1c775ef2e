"""Which elements Vue 3 warns about when one is the child of another."""

from typing import Final


def _table(rows: dict[str, str]) -> dict[str, frozenset[str]]:
    return {tag: frozenset(names.split()) for tags, names in rows.items() for tag in tags.split()}


_HEADINGS: Final = "h1 h2 h3 h4 h5 h6"
_ONLY_CHILDREN: Final = _table(
    {
        "colgroup": "col",
        "head": "base basefront bgsound link meta noframes noscript script style template title",
        "iframe option script style textarea title": "",
        "optgroup": "option",
        "select": "hr optgroup option",
        "table": "caption colgroup tbody tfoot thead",
        "tbody tfoot thead": "tr",
        "tr": "td th",
    }
)
_ONLY_PARENTS: Final = _table(
    {
        "area": "map",
        "body head": "html",
        "caption colgroup tbody tfoot thead": "table",
        "col": "colgroup",
        "dd dt": "div dl",
        "figcaption": "figure",
        "html": "",
        "summary": "details",
        "td th": "tr",
        "tr": "tbody tfoot thead",
    }
)
_FORBIDDEN_CHILDREN: Final = _table(
    {
        "a": "a",
        "button": "button",
        "form": "form",
        _HEADINGS: _HEADINGS,
        "li": "li",
        "p": f"""address article aside blockquote center details dialog dir div dl fieldset figure
            footer form {_HEADINGS} header hgroup hr li main menu nav ol p pre section table ul""",
        "svg": f"""b blockquote br code dd div dl dt em embed {_HEADINGS} hr i img li menu meta ol p
            pre ruby s small span strong sub sup table u ul var""",
    }
)


def is_valid_nesting(parent: str, child: str) -> bool:
    if parent == "template":
        return True
    if parent in _ONLY_CHILDREN:
        return child in _ONLY_CHILDREN[parent]
    if child in _ONLY_PARENTS:
        return parent in _ONLY_PARENTS[child]
    return parent not in _FORBIDDEN_CHILDREN or child not in _FORBIDDEN_CHILDREN[parent]
