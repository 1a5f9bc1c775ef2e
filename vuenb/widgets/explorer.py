"""`explore`: the controls and the player, kept in step with one template."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter
from os import PathLike
from typing import Any

import ipywidgets as widgets
import traitlets
from IPython.display import display

from vuenb.errors import Error
from vuenb.results.diffing import Diff
from vuenb.results.parse import parse
from vuenb.results.player.player_data import check_size
from vuenb.results.read import read
from vuenb.results.reprs.template_card import summary, template_html
from vuenb.results.template import Template
from vuenb.sources.mix_ups import looks_like_path
from vuenb.syntax.collector import CollectorPause
from vuenb.syntax.options import BY_NAME, OPTIONS
from vuenb.widgets.controls import Controls
from vuenb.widgets.drafts import Draft, Drafts
from vuenb.widgets.examples import EXAMPLES
from vuenb.widgets.feed import Feed
from vuenb.widgets.option_values import TYPED_KINDS, option_value
from vuenb.widgets.player_widget import PlayerWidget

_EXAMPLES = {example.title: example for example in EXAMPLES}
_TYPED = {option.name for option in OPTIONS if option.kind in TYPED_KINDS}

# What JupyterLab leaves of a widget whose kernel is gone is a bare "model not found".
_HIDE_DEAD_WIDGET = (
    "<style>.jp-OutputArea-child:has(+ * .vn-stand-in)"
    " .jp-OutputArea-output.jupyter-widgets:not(:has(*)){display:none}</style>"
)


def explore(template: Template | str | PathLike[str] | None = None, **options: Any) -> "Explorer":
    """Opens the explorer on a parsed template, on text, on a file, or on a first example.

    The options are those of `vuenb.parse` or, for a file, of `vuenb.read`.
    """
    if isinstance(template, Template):
        return Explorer(template.reparse(**options) if options else template)
    if isinstance(template, PathLike) or (isinstance(template, str) and looks_like_path(template)):
        return Explorer(read(template, **options))
    return Explorer(parse(EXAMPLES[0].source if template is None else template, **options))


class Explorer(widgets.VBox):  # type: ignore[misc]
    """Set or observe `source`, `template` and `step`; each keeps the others and the screen true."""

    source = traitlets.Unicode(help="The text in the source box.")
    template = traitlets.Instance(Template, help="The last parse that succeeded.")
    step = traitlets.Int(help="The index in `template.trace` of the step on screen.")

    def __init__(self, template: Template) -> None:
        self.controls = Controls(self._on_control)
        self.diff: Diff | None = None  # Against the parse before the last toggle.
        self._player = PlayerWidget()
        self._shown: Template | None = None
        self._drafts = Drafts()
        self._typed_in: str | None = None
        self._toggled: str | None = None
        self._feed = Feed(self._player, self.controls)
        controls = self.controls
        super().__init__([controls.box, controls.help, controls.failure, self._player])
        self.add_class("vuenb").add_class("vn-explorer")
        self.template = template
        self._player.observe(self._on_player_step, "step")

    # Traits

    @traitlets.validate("template")
    def _check_template(self, proposal: Any) -> Any:
        check_size(proposal.value)
        return proposal.value

    @traitlets.validate("step")
    def _check_step(self, proposal: Any) -> int:
        count = len(self.template.trace)
        if not -count <= proposal.value < max(count, 1):
            raise traitlets.TraitError(f"There is no step {proposal.value}: the trace has {count}.")
        return int(proposal.value % max(count, 1))

    @traitlets.observe("step")
    def _on_step(self, change: Any) -> None:
        self._player.step = change.new

    def _on_player_step(self, change: Any) -> None:
        # The browser may not have heard of a shorter trace yet.
        self.step = min(change.new, _last_step(self.template))

    @traitlets.observe("source")
    def _on_source(self, change: Any) -> None:
        self._show_controls()
        if change.new != self.template.source:
            with self._showing_failure():
                self.template = _edited(self.template, change.new)

    @traitlets.observe("template")
    def _on_template(self, change: Any) -> None:
        template, before = change.new, self._shown
        self._shown = template
        self.diff = self._against_last_toggle(before, template)
        self._toggled = self._typed_in
        step = _same_place(before, self.step, template)
        # For a long template, looking for cycles would take a third of the time to its paint.
        with CollectorPause(), self._player.hold_sync():
            self._feed.send(template, step)
            self.step = step
        self.source = template.source
        self._show_controls()
        self.controls.fail(None)
        self._feed.send_the_rest(self.diff)

    def _against_last_toggle(self, before: Template | None, now: Template) -> Diff | None:
        if before is None or before.origin != now.origin:
            return None
        # The keystrokes of one edit to a list of tags, or to the delimiters, are one toggle.
        if self.diff is not None and self._typed_in == self._toggled and self._toggled in _TYPED:
            return Diff(self.diff.a, now)
        return Diff(before, now)

    # Controls

    def _show_controls(self) -> None:
        self._drafts.keep(Draft(self.source, self.template))
        self.controls.show(self.template, self.source, self._drafts.menu(), self._typed_in)

    def _on_control(self, name: str, value: Any) -> None:
        self._typed_in = name
        try:
            with self._showing_failure(), CollectorPause():
                self._apply(name, value)
        finally:
            self._typed_in = None

    def _apply(self, name: str, value: Any) -> None:
        if name == "source":
            self.source = _with_line_ends_of(self.template.text, value)
        elif name == "example":
            self._choose(value)
        else:
            template = self.template
            if name != "version":
                value = option_value(template, BY_NAME[name], value)
            if self.source == template.source:
                self.template = template.reparse(**{name: value})
            else:  # The text in the box has failed to parse; perhaps with this it will.
                self.template = _edited(template, self.source, **{name: value})

    def _choose(self, entry: str) -> None:
        if draft := self._drafts.choose(entry):
            self.template, self.source = draft.template, draft.source
        elif example := _EXAMPLES.get(entry):
            self.template = parse(example.source, version=example.version, **dict(example.given))
        self._show_controls()
        self.step = -1

    @contextmanager
    def _showing_failure(self) -> Iterator[None]:
        """Nobody sees an exception in a callback, so it is shown above the last good parse."""
        try:
            self.controls.fail(None)
            yield
        except Exception as error:
            kind = "" if isinstance(error, Error | ValueError) else f"{type(error).__name__}: "
            self.controls.fail(f"{kind}{error} Below is the last parse that worked.")

    # Display

    def _ipython_display_(self) -> None:
        """The widget, then a static view that the live player hides.

        In one output, JupyterLab and nbconvert would choose the widget even where it cannot run.
        """
        advice = "Run this cell in Jupyter to step through the parse and flip its options."
        card = template_html(self.template, advice)
        html = f'<div class="vn-stand-in {self._player._stand_in}">{_HIDE_DEAD_WIDGET}{card}</div>'
        static = {"text/plain": repr(self.template), "text/html": html}
        display(self._repr_mimebundle_(), static, raw=True)  # type: ignore[no-untyped-call]

    def __repr__(self) -> str:
        return f"Explorer({summary(self.template)}, step={self.step})"

    def close(self) -> None:
        self._feed.stop()
        self.controls.close()
        self._player.close()
        super().close()


def _edited(template: Template, source: str, **changes: Any) -> Template:
    """With `source` in its place in the file, so that the name and the line numbers stay."""
    origin = template.origin.unmapped()  # Edited HTML no longer stands for Pug or a string.
    text = origin.text[: origin.start] + source + origin.text[origin.stop :]
    options = {**template.options, **changes}
    version = options.pop("version", template.version)
    return Template(origin._replace(text=text, stop=origin.start + len(source)), version, options)


def _with_line_ends_of(text: str, typed: str) -> str:
    """A browser's text box turns CRLF into LF."""
    is_crlf = 0 < text.count("\r\n") == text.count("\n")
    return typed.replace("\r\n", "\n").replace("\n", "\r\n") if is_crlf else typed


def _same_place(old: Template | None, index: int, new: Template) -> int:
    """The step of the new parse to show: the same act at the same cursor, or the nearest."""
    if old is None or index >= _last_step(old) or not new.trace:
        return _last_step(new)
    was, cursor = old.trace[index], attrgetter("cursor")
    first = min(bisect_left(new.trace, was.cursor, key=cursor), _last_step(new))
    there = new.trace[first : bisect_right(new.trace, was.cursor, key=cursor)]
    return next((s.index for s in there if (s.site, s.start) == (was.site, was.start)), first)


def _last_step(template: Template) -> int:
    return max(len(template.trace) - 1, 0)
