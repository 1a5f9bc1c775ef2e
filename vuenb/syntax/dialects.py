"""Everything that differs between Vue's versions, as one table."""

from dataclasses import dataclass, replace
from typing import Final

from vuenb.syntax import tags


@dataclass(frozen=True)
class Dialect:
    version: str
    release: str

    # Options
    missing_options: frozenset[str]
    unary_tags: frozenset[str]
    keeps_comments: bool
    whitespace: str | None

    # The language
    tokenizer: bool  # Vue 3's compiler, which is another program. It reads no field after these.
    filters: bool
    is_on_any_element: bool
    loops_first: bool  # A v-for is outside the v-if of the same element.
    built_in_components: frozenset[str]
    html_tags: frozenset[str]
    svg_tags: frozenset[str]

    # Lexer
    unicode_names: bool
    dynamic_arguments: bool
    decodes_apostrophe: bool
    advances_over_all_text: bool  # 2.5 drops the last text without `advance`, and advances by 0.
    newline_follows_own_tag: bool  # 2.5 skips a newline after any unary tag in a `<pre>`.

    # Tree
    finishes_on_close: bool  # Attributes are read, and elements attached, at the end tag.
    v_slot: bool
    crlf_in_interpolation: bool
    trims_alias: bool
    checks_index_key: bool
    checks_empty_binding: bool
    syncs_kebab_case: bool
    renames_click_first: bool  # So that `@click.right.once` is a contextmenu listener.
    squeezes_class: bool

    # Generator
    inherits_pre: bool
    script_root_is_null: bool
    is_makes_component: bool  # For normalisation and the missing-key warning.
    normalizes_lone_loop: bool
    lazy_slot_fallback: bool
    quotes_slot_props: bool
    escapes_model_expression: bool
    returns_calls: bool  # `@click="f()"` returns what `f` does.
    named_function_handlers: bool
    handler_arguments: str
    key_event_test: str
    old_browser_key_names: bool


_BUILT_IN: Final = frozenset(["transition", "transition-group", "keep-alive"])
_NEW_IN_3: Final = frozenset(
    {
        "mode",
        "prefix_identifiers",
        "hoist_static",
        "cache_handlers",
        "expression_plugins",
        "is_custom_element",
        "binding_metadata",
        "inline",
        "is_ts",
        "scope_id",
        "slotted",
        "is_browser",
    }
)

_VUE_2_5: Final = Dialect(
    version="2.5",
    release="2.5.17",
    missing_options=_NEW_IN_3 | {"whitespace", "output_source_range"},
    unary_tags=tags.UNARY,
    keeps_comments=False,
    whitespace=None,
    tokenizer=False,
    filters=True,
    is_on_any_element=True,
    loops_first=True,
    built_in_components=_BUILT_IN,
    html_tags=tags.HTML_2,
    svg_tags=tags.SVG_2_5,
    unicode_names=False,
    dynamic_arguments=False,
    decodes_apostrophe=False,
    advances_over_all_text=False,
    newline_follows_own_tag=False,
    finishes_on_close=False,
    v_slot=False,
    crlf_in_interpolation=False,
    trims_alias=False,
    checks_index_key=False,
    checks_empty_binding=False,
    syncs_kebab_case=False,
    renames_click_first=False,
    squeezes_class=False,
    inherits_pre=False,
    script_root_is_null=False,
    is_makes_component=False,
    normalizes_lone_loop=False,
    lazy_slot_fallback=False,
    quotes_slot_props=False,
    escapes_model_expression=False,
    returns_calls=False,
    named_function_handlers=False,
    handler_arguments="($event)",
    key_event_test="!('button' in $event)",
    old_browser_key_names=False,
)
_VUE_2_6: Final = replace(
    _VUE_2_5,
    version="2.6",
    release="2.6.14",
    missing_options=_NEW_IN_3,
    unicode_names=True,
    dynamic_arguments=True,
    decodes_apostrophe=True,
    advances_over_all_text=True,
    newline_follows_own_tag=True,
    svg_tags=tags.SVG_2_6,
    finishes_on_close=True,
    v_slot=True,
    crlf_in_interpolation=True,
    trims_alias=True,
    checks_index_key=True,
    checks_empty_binding=True,
    syncs_kebab_case=True,
    renames_click_first=True,
    inherits_pre=True,
    script_root_is_null=True,
    is_makes_component=True,
    normalizes_lone_loop=True,
    lazy_slot_fallback=True,
    quotes_slot_props=True,
    escapes_model_expression=True,
    returns_calls=True,
    named_function_handlers=True,
    handler_arguments=".apply(null, arguments)",
    key_event_test="!$event.type.indexOf('key')",
    old_browser_key_names=True,
)
_VUE_2_7: Final = replace(_VUE_2_6, version="2.7", release="2.7.16", squeezes_class=True)
_VUE_3: Final = replace(
    _VUE_2_7,
    version="3",
    release="3.5.45",
    missing_options=frozenset(
        {
            "expect_html",
            "should_decode_newlines",
            "should_decode_newlines_for_href",
            "can_be_left_open_tag",
            "preserve_whitespace",
            "output_source_range",
            "optimize",
            "is_server_rendering",
            "is_ie",
        }
    ),
    unary_tags=tags.VOID,
    keeps_comments=True,
    whitespace="condense",
    tokenizer=True,
    filters=False,
    is_on_any_element=False,
    loops_first=False,
    built_in_components=_BUILT_IN | {"teleport", "suspense", "base-transition"},
    html_tags=tags.HTML_3 | tags.MATH_3,
    svg_tags=tags.SVG_3,
)

DIALECTS: Final = {d.version: d for d in (_VUE_2_5, _VUE_2_6, _VUE_2_7, _VUE_3)}
DEFAULT_VERSION: Final = "2.7"
