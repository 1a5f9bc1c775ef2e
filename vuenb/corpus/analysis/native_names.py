"""The attributes and events that mean something on a plain element."""

import re

_GLOBAL = (
    "accesskey autocapitalize autofocus class contenteditable dir draggable enterkeyhint hidden id "
    "inert inputmode is itemid itemprop itemref itemscope itemtype key lang nonce part popover ref "
    "role slot spellcheck style tabindex title translate innerhtml textcontent"
)
_FIELD = "autocomplete disabled form name required value"
_TEXT = f"{_FIELD} autocorrect maxlength minlength placeholder readonly"
_MEDIA = "autoplay controls crossorigin loop muted preload src"
_BY_TAG = {
    "a": "download href hreflang ping referrerpolicy rel target type",
    "audio": _MEDIA,
    "button": f"{_FIELD} formaction formmethod formnovalidate formtarget popovertarget type",
    "canvas": "height width",
    "details": "name open",
    "dialog": "open",
    "fieldset": _FIELD,
    "form": "acceptcharset action autocomplete enctype method name novalidate target",
    "iframe": "allow allowfullscreen frameborder height loading name sandbox src srcdoc width",
    "img": "alt crossorigin decoding fetchpriority height loading referrerpolicy sizes src srcset "
    "width",
    "input": f"{_TEXT} accept capture checked list max min multiple pattern size step type",
    "label": "for",
    "li": "value",
    "meter": "high low max min optimum value",
    "ol": "reversed start type",
    "option": "disabled label selected value",
    "progress": "max value",
    "select": f"{_FIELD} multiple size",
    "table": "border cellpadding cellspacing width",
    "td": "align colspan headers rowspan width",
    "textarea": f"{_TEXT} cols rows wrap",
    "th": "abbr align colspan headers rowspan scope width",
    "time": "datetime",
    "video": f"{_MEDIA} height playsinline poster width",
}
_ANYWHERE = frozenset(_GLOBAL.split())
_OWN = {tag: frozenset(names.split()) for tag, names in _BY_TAG.items()}
_ANY_TAGS = frozenset[str]().union(*_OWN.values())
_EVENT = re.compile(
    r"(dbl|aux)?click|(mouse|pointer|touch|key|drag|animation|transition|composition|focus)"
    r"(down|up|move|over|out|enter|leave|start|end|cancel|press|in|update|iteration|run)|"
    r"contextmenu|(mouse)?wheel|scroll(end)?|focus|blur|(before)?input|change|submit|reset|select|"
    r"invalid|drag|drop|copy|cut|paste|load|error|toggle|play(ing)?|pause|ended|timeupdate|"
    r"loaded(meta)?data|canplay|volumechange|fullscreenchange"
)
# UnoCSS and Windi CSS take their classes as attributes.
_UTILITY = re.compile(
    r".*[\d:\[/!.].*|-?([mp][trblxyse]?|[whz]|un|i|op|of|ws|min|max|gap|flex|grid|cols?|rows?|text|"
    r"font|bg|border|b|rounded|shadow|ring|outline|items|justify|self|place|content|space|divide|"
    r"absolute|relative|fixed|sticky|block|inline|inset|top|right|bottom|left|overflow|truncate|"
    r"cursor|pointer|select|transition|duration|ease|animate|transform|scale|rotate|translate|"
    r"opacity|leading|tracking|line|break|whitespace|object|aspect|shrink|grow|basis|order|hover|"
    r"focus|sm|md|lg|xl|dark|underline|italic|uppercase|capitalize|align|backdrop|ma|mxa)(-.*)?"
)


def is_global(name: str) -> bool:
    return name.startswith(("aria-", "data-")) or name.replace("-", "") in _ANYWHERE


def belongs_to(name: str, tag: str | None) -> bool:
    """Whether this element has such an attribute; without a tag, whether any has."""
    return name.replace("-", "") in (_ANY_TAGS if tag is None else _OWN.get(tag, ()))


def is_native_event(name: str) -> bool:
    return _EVENT.fullmatch(name) is not None


def is_utility(name: str) -> bool:
    return _UTILITY.fullmatch(name) is not None
