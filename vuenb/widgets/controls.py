"""The explorer's controls: ordinary ipywidgets, labelled with Vue's names."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets

from vuenb.results.file_bindings import with_language
from vuenb.results.player.packing import whole_characters
from vuenb.results.reprs.html_pieces import NO_MATH, escape
from vuenb.results.template import Template
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.options import FIXED_IN_A_BROWSER, OPTIONS, Option
from vuenb.syntax.vue2.small_languages import DEFAULT_DELIMITERS
from vuenb.widgets.drafts import Menu
from vuenb.widgets.option_values import NOT_SET, default_of, shown_value

_HELP = {
    "version": ("version", ", ".join(d.release for d in DIALECTS.values()) + "."),
    **{option.name: (option.vue_name, option.help) for option in OPTIONS},
}
# The flags, then a list and a short field on each row.
_VUE_2_GRID = (
    *("expect_html", "should_decode_newlines", "output_source_range"),
    *("should_keep_comment", "should_decode_newlines_for_href", "is_server_rendering"),
    *("preserve_whitespace", "optimize", "is_ie"),
    *("is_unary_tag", "whitespace"),
    *("can_be_left_open_tag", "delimiters"),
)
_VUE_3_GRID = (
    *("should_keep_comment", "hoist_static", "inline", "cache_handlers"),
    *("prefix_identifiers", "slotted", "is_ts", "is_browser"),
    *("scope_id", "mode"),
    *("is_unary_tag", "whitespace"),
    *("is_custom_element", "delimiters"),
    *("binding_metadata", "expression_plugins"),
)
_WIDE_KINDS = ("tags", "name", "bindings")
_SOME_BINDINGS = "count:setup-ref title:props"


def help_css() -> str:
    """Shows the help of the control that is pointed at or, failing that, has the focus."""
    return "".join(
        f".vn-explorer:has(.vn-{name}:hover) .vn-help .vn-about-{name},"
        f".vn-explorer:has(.vn-{name}:focus-within):not(:has(.vn-helped:hover))"
        f" .vn-help .vn-about-{name}{{display:block}}"
        for name in _HELP
    )


class Controls:
    """Calls `on_change(name, value)` for "example", "source", "version" or an option's name."""

    def __init__(self, on_change: Callable[[str, Any], None]) -> None:
        self._on_change = on_change
        self._is_showing = False
        # Each widget would otherwise open a channel for a layout of its own.
        shared = {"layout": widgets.Layout()}
        self.example = widgets.Dropdown(
            tooltip="Templates on which each option, and each version, makes a difference",
            **shared,
        )
        self.source = widgets.Textarea(
            description="source", placeholder="Type a template", rows=5, **shared
        ).add_class("vn-text")
        self.version = widgets.ToggleButtons(
            options=list(DIALECTS),
            tooltips=[f"Vue {dialect.release}" for dialect in DIALECTS.values()],
            description="version",
            **shared,
        )
        self.options = {option.name: _control(option, shared) for option in OPTIONS}
        self.help = widgets.HTML(**shared).add_class("vn-help")
        self.failure = widgets.HTML(layout={"display": "none"}).add_class("vn-failure")

        helped = {"version": self.version, **self.options}
        for name, control in helped.items():
            control.add_class("vn-helped").add_class(f"vn-{name}")
        for name, control in {"example": self.example, "source": self.source, **helped}.items():
            control.observe(self._listener(name), "value")
        editor = widgets.Box([self.example, self.version, self.source], **shared)
        self._grid = widgets.Box(**shared).add_class("vn-options")
        self.box = widgets.Box([editor.add_class("vn-editor"), self._grid], **shared).add_class(
            "vn-controls"
        )

    def _listener(self, name: str) -> Callable[[Any], None]:
        def listen(change: Any) -> None:
            if not self._is_showing:
                self._on_change(name, change.new)

        return listen

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        self._is_showing = True
        try:
            yield
        finally:
            self._is_showing = False

    def show(self, template: Template, source: str, menu: Menu, typed_in: str | None) -> None:
        """Sets every control to what is in force, except the one that the user is typing in."""
        dialect, in_force = template.tree.dialect, with_language(template)
        with self._quietly():
            if typed_in != "source":
                self.source.value = whole_characters(source)
            self.version.value = dialect.version
            with self.example.hold_sync():  # New entries choose the first, for a moment.
                self.example.options = menu.entries
                self.example.value = menu.chosen
            grid = _VUE_3_GRID if dialect.tokenizer else _VUE_2_GRID
            self._grid.children = [self.options[name] for name in grid]
            for option in OPTIONS:
                control = self.options[option.name]
                value = getattr(in_force, option.name)
                if option.kind == "choice":
                    # Where the version has a default, one or the other is always in force.
                    unset = () if default_of(template, option) else (NOT_SET,)
                    control.options = (*unset, *option.choices)
                control.disabled = option.name in dialect.missing_options or (
                    in_force.is_browser and option.name in FIXED_IN_A_BROWSER
                )
                if option.name != typed_in:
                    control.value = shown_value(option, value)
                if option.kind == "bindings":
                    has_script = template.path is not None and template.path.suffix == ".vue"
                    control.placeholder = "its script's" if has_script else _SOME_BINDINGS
                elif option.kind == "tags":
                    control.placeholder = "a function" if callable(value) else "none"
        self.help.value = _help_html(template)

    def mark(self, name: str, bites: bool) -> None:
        control = self.options[name]
        (control.add_class if bites else control.remove_class)("vn-bites")

    def fail(self, message: str | None) -> None:
        self.failure.value = f'<span class="{NO_MATH}" role="alert">{escape(message or "")}</span>'
        self.failure.layout.display = None if message else "none"

    def close(self) -> None:
        controls = (self.example, self.source, self.version, *self.options.values())
        for widget in (*controls, self.help, self.failure, *self.box.children, self.box):
            widget.close()


def _control(option: Option, shared: dict[str, Any]) -> Any:
    common = {"description": option.vue_name, "tooltip": option.help, **shared}
    if option.kind == "flag":
        return widgets.Checkbox(indent=False, **common).add_class("vn-flag-option")
    if option.kind == "choice":
        return widgets.Dropdown(**common)
    placeholder = " ".join(DEFAULT_DELIMITERS) if option.kind == "delimiters" else "none"
    box = widgets.Text(placeholder=placeholder, **common)
    return box.add_class("vn-list-option") if option.kind in _WIDE_KINDS else box


def _help_html(template: Template) -> str:
    lines = [
        '<p class="vn-legend"><span class="vn-orange">◆</span> Flipping this option would change '
        "this template. Point at an option for its help.</p>",
        '<p class="vn-behind" role="status">Waiting for the kernel. '
        "Your change is not shown below yet.</p>",
        '<p class="vn-gone" role="status">The kernel that made this has stopped. '
        "Run this cell again to use the controls. The player still steps.</p>",
    ]
    for name, (label, text) in _HELP.items():
        if name in template.tree.dialect.missing_options:
            text = f"Vue {template.version} lacks this option. {text}"
        lines.append(f'<p class="vn-about-{name}"><b>{label}</b> &ensp;{escape(text)}</p>')
    return "".join(lines)
