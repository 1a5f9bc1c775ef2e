"""The stepping player as a widget."""

from array import array
from importlib.resources import files
from uuid import uuid4

import anywidget
import traitlets
from zlib_ng import zlib_ng

from vuenb.results.player.packing import Json, to_json
from vuenb.results.player.saved_page import player_css, player_script
from vuenb.widgets.controls import help_css

_MODULES = ("kernel", "controls", "widget")


def _asset(name: str) -> str:
    return (files("vuenb.widgets") / "assets" / name).read_text(encoding="utf-8")


class PlayerWidget(anywidget.AnyWidget):
    """The parse goes first and the costlier tabs follow, each stamped with the parse's edition."""

    _esm = player_script("\n".join(_asset(f"{name}.js") for name in _MODULES))
    _css = player_css() + _asset("controls.css") + help_css()

    step = traitlets.Int(0).tag(sync=True)
    _tab = traitlets.Unicode("").tag(sync=True)  # The name of the one that is open.
    _wanted = traitlets.List(traitlets.Int()).tag(sync=True)  # An edition, and a step to go into.
    _stand_in = traitlets.Unicode().tag(sync=True)  # The class of the static view to hide.
    _asked = traitlets.Int(0).tag(sync=True)  # How many changes the browser has sent,
    _answered = traitlets.Int(0).tag(sync=True)  # and how many of them have been handled.
    _parse = traitlets.List(traitlets.Bytes()).tag(sync=True)  # Its JSON, and its table.
    _contents = traitlets.Bytes().tag(sync=True)
    _details = traitlets.Bytes().tag(sync=True)
    _inside = traitlets.Bytes().tag(sync=True)
    _surprises = traitlets.Bytes().tag(sync=True)
    _diff = traitlets.Bytes().tag(sync=True)
    _warnings = traitlets.Bytes().tag(sync=True)
    _json = traitlets.Bytes().tag(sync=True)
    _code = traitlets.Bytes().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(_stand_in=f"vn-for-{uuid4().hex}")
        traitlets.dlink((self, "_asked"), (self, "_answered"))

    def put_parse(self, content: Json, table: "array[int]") -> None:
        """The table is most of a long parse, and would be slow to spell out in JSON."""
        self._parse = [_deflated(to_json(content).encode()), _deflated(table.tobytes())]

    def put(self, part: str, content: Json) -> None:
        setattr(self, f"_{part}", _deflated(to_json(content).encode()))


def _deflated(content: bytes) -> bytes:
    """Neither ipywidgets nor the server has to look into bytes."""
    return zlib_ng.compress(content, 1)
