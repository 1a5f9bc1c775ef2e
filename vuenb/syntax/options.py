"""Every option: its names, its help, its default and what it accepts."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Final

from vuenb.syntax import tags
from vuenb.syntax.dialects import DEFAULT_VERSION, DIALECTS, Dialect

TagTest = frozenset[str] | Callable[[str], object]

_ATTRIBUTE_NAME: Final = re.compile(r"""[^\s"'<>/=]+""")


@dataclass(frozen=True)
class Option:
    name: str
    vue_name: str
    kind: str  # flag, choice, tags, name, names, delimiters or bindings
    help: str
    choices: tuple[str, ...] = ()


OPTIONS: Final = (
    Option(
        "expect_html",
        "expectHTML",
        "flag",
        "Close <p> before a block, and <li> before the next <li>, as a browser does.",
    ),
    Option("should_keep_comment", "shouldKeepComment", "flag", "Keep comments in the tree."),
    Option(
        "should_decode_newlines",
        "shouldDecodeNewlines",
        "flag",
        "Decode &#10; and &#9; in attribute values, which IE writes when it serialises.",
    ),
    Option(
        "should_decode_newlines_for_href",
        "shouldDecodeNewlinesForHref",
        "flag",
        "Decode &#10; and &#9; in the href of an <a>, which old Chrome writes.",
    ),
    Option("is_unary_tag", "isUnaryTag", "tags", "Tags that have no content and no end tag."),
    Option(
        "can_be_left_open_tag",
        "canBeLeftOpenTag",
        "tags",
        "Tags that the next tag of the same name closes, under expectHTML.",
    ),
    Option(
        "whitespace",
        "whitespace",
        "choice",
        "condense drops line breaks between tags and squeezes text; preserve keeps a space.",
        ("preserve", "condense"),
    ),
    Option(
        "preserve_whitespace",
        "preserveWhitespace",
        "flag",
        "Keep one space between tags. Counts only while whitespace is not set.",
    ),
    Option("delimiters", "delimiters", "delimiters", "What opens and closes an interpolation."),
    Option(
        "output_source_range",
        "outputSourceRange",
        "flag",
        "Put start and end offsets in Vue's JSON.",
    ),
    Option("optimize", "optimize", "flag", "Hoist static subtrees out of the render function."),
    Option(
        "is_server_rendering",
        "isServerRendering",
        "flag",
        "Parse as on a server, where <style> and <script> are allowed.",
    ),
    Option(
        "is_ie",
        "isIE",
        "flag",
        "Parse as in Internet Explorer, undoing its SVG prefixes and placeholder text.",
    ),
    Option(
        "mode",
        "mode",
        "choice",
        "module imports its helpers, as in a build; function is for new Function() in a browser.",
        ("module", "function"),
    ),
    Option(
        "prefix_identifiers",
        "prefixIdentifiers",
        "flag",
        "Write _ctx.name, and no with block. A module always does.",
    ),
    Option("hoist_static", "hoistStatic", "flag", "Cache static nodes, and hoist constant props."),
    Option(
        "cache_handlers",
        "cacheHandlers",
        "flag",
        "Make each event handler once, so that it is no reason to update.",
    ),
    Option(
        "expression_plugins",
        "expressionPlugins",
        "names",
        "Babel's plugins for expressions. Vue always adds typescript, the one that matters here.",
    ),
    Option("is_custom_element", "isCustomElement", "tags", "Tags that are no Vue components."),
    Option(
        "binding_metadata",
        "bindingMetadata",
        "bindings",
        "What each name of the script is, which decides between $setup.name, $props.name and more.",
    ),
    Option(
        "inline",
        "inline",
        "flag",
        "Write an arrow that uses the script's variables directly, as a production build does.",
    ),
    Option("is_ts", "isTS", "flag", "Write code that TypeScript accepts."),
    Option(
        "scope_id",
        "scopeId",
        "name",
        "The attribute of a scoped style, which goes into each string of static HTML.",
    ),
    Option(
        "slotted",
        "slotted",
        "flag",
        "The scoped style has a :slotted rule. Counts only with a scopeId.",
    ),
    Option(
        "is_browser",
        "isBrowser",
        "flag",
        "Compile as the Vue that a page loads does, which has no JavaScript parser.",
    ),
)

# Vue 3's browser build lacks these options.
FIXED_IN_A_BROWSER: Final[dict[str, Any]] = {
    "mode": "function",
    **dict.fromkeys(["prefix_identifiers", "cache_handlers", "inline", "is_ts"], False),
    **dict.fromkeys(["binding_metadata", "scope_id"], None),
}

BY_NAME: Final = {option.name: option for option in OPTIONS}
BY_SPELLING: Final = {
    **BY_NAME,
    **{option.vue_name: option for option in OPTIONS},
    "comments": BY_NAME["should_keep_comment"],
}


@dataclass(frozen=True)
class Options:
    """The values in force for one parse. An option that the version lacks has its default."""

    dialect: Dialect
    expect_html: bool
    should_keep_comment: bool
    is_unary_tag: TagTest
    whitespace: str | None
    should_decode_newlines: bool = False
    should_decode_newlines_for_href: bool = False
    can_be_left_open_tag: TagTest = tags.LEFT_OPEN
    preserve_whitespace: bool = True
    delimiters: tuple[str, str] | None = None
    output_source_range: bool = False
    optimize: bool = True
    is_server_rendering: bool = False
    is_ie: bool = False
    mode: str = "module"
    prefix_identifiers: bool = True
    hoist_static: bool = True
    cache_handlers: bool = True
    expression_plugins: frozenset[str] = frozenset()
    is_custom_element: TagTest = frozenset()
    binding_metadata: dict[str, Any] | None = None
    inline: bool = False
    is_ts: bool = False
    scope_id: str | None = None
    slotted: bool = True
    is_browser: bool = False


def has_tag(test: TagTest, name: str) -> bool:
    return name in test if isinstance(test, frozenset) else bool(test(name))


def without_functions(given: dict[str, Any], names: frozenset[str]) -> dict[str, Any]:
    """A function cannot be stored; its answers for these tags can."""
    return {
        option: frozenset(filter(value, names)) if callable(value) else value
        for option, value in given.items()
    }


def dialect_of(version: object) -> Dialect:
    """Takes "2.6", and also 2.6, 3, a full release such as "2.6.14", or None for the default."""
    if isinstance(version, str) and version in DIALECTS:
        return DIALECTS[version]
    if version is None:
        return DIALECTS[DEFAULT_VERSION]
    parts = str(version).removeprefix("v").split(".")
    for name in (".".join(parts[:2]), DEFAULT_VERSION if parts == ["2"] else parts[0]):
        if name in DIALECTS:
            return DIALECTS[name]
    known = ", ".join([f'"{name}"' for name in DIALECTS])
    raise ValueError(f"Unknown Vue version {version!r}. Choose one of {known}.")


def normalize(given: Mapping[str, object], others: tuple[str, ...] = ()) -> dict[str, Any]:
    """Checks options in either spelling, and returns them by their snake_case names.

    `others` are the caller's own keywords, which a misspelt one may have been meant for.
    """
    checked: dict[str, Any] = {}
    for spelling, value in given.items():
        option = BY_SPELLING.get(spelling)
        if option is None:
            raise TypeError(_unknown(spelling, ["version", *others]))
        value = None if value is None else _check(option, spelling, value)
        if checked.setdefault(option.name, value) != value:
            raise TypeError(f"{option.vue_name} is given twice, under two of its names.")
    return checked


def resolve(dialect: Dialect, given: dict[str, Any]) -> Options:
    """Fills normalized options in with the version's defaults. None asks for the default."""
    if not given:
        return _DEFAULTS[dialect.version]
    if "binding_metadata" in given or any(callable(value) for value in given.values()):
        return _with_defaults(dialect, given)
    return _shared(dialect.version, tuple(given.items()))


@lru_cache(maxsize=64)
def _shared(version: str, given: tuple[tuple[str, Any], ...]) -> Options:
    """Many templates are parsed with the same options, which are slow to put together."""
    return _with_defaults(DIALECTS[version], dict(given))


def _with_defaults(dialect: Dialect, given: dict[str, Any]) -> Options:
    values: dict[str, Any] = {
        "expect_html": "expect_html" not in dialect.missing_options,
        "should_keep_comment": dialect.keeps_comments,
        "is_unary_tag": dialect.unary_tags,
        "whitespace": dialect.whitespace,
    }
    for name, value in given.items():
        if value is not None and name not in dialect.missing_options:
            values[name] = value
    if values.get("is_browser"):
        values |= FIXED_IN_A_BROWSER
    return Options(dialect, **values)


_DEFAULTS: Final = {version: _with_defaults(dialect, {}) for version, dialect in DIALECTS.items()}


def _unknown(spelling: str, others: list[str]) -> str:
    spellings = {name.lower(): name for name in [*BY_SPELLING, *others]}
    nearest = get_close_matches(spelling.lower(), spellings, n=1, cutoff=0.5)
    if nearest:
        return f"Unknown option {spelling!r}. Did you mean {spellings[nearest[0]]!r}?"
    known = ", ".join([*others, *BY_NAME])
    return f"Unknown option {spelling!r}. The options are {known}."


def _check(option: Option, spelling: str, value: object) -> object:
    if option.kind == "flag":
        if not isinstance(value, bool):
            raise TypeError(f"{spelling} takes True or False, not {value!r}.")
        return value
    if option.kind == "choice":
        if value not in option.choices:
            choices = " or ".join([f'"{choice}"' for choice in option.choices])
            raise ValueError(f"{spelling} takes {choices}, not {value!r}.")
        return value
    if option.kind == "bindings":
        return _bindings(spelling, value)
    if option.kind == "name":
        return _attribute_name(spelling, value)
    if option.kind == "tags" and callable(value):
        return value
    names = _strings(value)
    if option.kind == "tags":
        if names is None:
            raise TypeError(
                f'{spelling} takes a function or names such as ["br", "img"], not {value!r}.'
            )
        return frozenset(names)
    if option.kind == "names":
        if names is None:
            raise TypeError(f'{spelling} takes names such as ["typescript"], not {value!r}.')
        return frozenset(names)
    is_unordered = isinstance(value, (set, frozenset))
    if names is None or len(names) != 2 or not all(names) or is_unordered:
        raise ValueError(f'{spelling} takes two strings such as ("[[", "]]"), not {value!r}.')
    return tuple(names)


def _attribute_name(spelling: str, value: object) -> str:
    if isinstance(value, str) and _ATTRIBUTE_NAME.fullmatch(value):
        return value
    error = ValueError if isinstance(value, str) else TypeError
    raise error(f'{spelling} takes an attribute\'s name such as "data-v-7ba5bd90", not {value!r}.')


def _bindings(spelling: str, value: object) -> dict[str, Any]:
    """Vue keeps two facts of its own among the names, under keys that start with `__`."""
    if not isinstance(value, Mapping) or not all(
        isinstance(name, str) and (isinstance(kind, str) or name.startswith("__"))
        for name, kind in value.items()
    ):
        raise TypeError(f'{spelling} takes a dict such as {{"n": "setup-ref"}}, not {value!r}.')
    return dict(value)


def _strings(value: object) -> list[str] | None:
    if isinstance(value, str) or not isinstance(value, Iterable):
        return None
    items = list(value)
    return items if all(isinstance(item, str) for item in items) else None
