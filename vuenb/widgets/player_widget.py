"""The stepping player as a widget."""

from importlib.resources import files

import anywidget
import traitlets

from vuenb.results.player import player_css, player_script
from vuenb.widgets.controls import help_css


def _asset(name: str) -> str:
    return (files("vuenb.widgets") / "assets" / name).read_text(encoding="utf-8")


class PlayerWidget(anywidget.AnyWidget):
    """`_parse` and `_late` are JSON as text, which ipywidgets sends without walking through it."""

    _esm = player_script(_asset("widget.js"))
    _css = player_css() + _asset("controls.css") + help_css()

    step = traitlets.Int(0).tag(sync=True)
    _parse = traitlets.Unicode("null").tag(sync=True)
    _late = traitlets.Unicode("null").tag(sync=True)
