"""The stepping player's script and style, and the page that `Trace.save` writes."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files
from string import Template as Form
from typing import TYPE_CHECKING

from vuenb.figures.choices import choose
from vuenb.results.player.inside import inside
from vuenb.results.player.late_tabs import compiler_warnings, late_tabs
from vuenb.results.player.packing import packed, to_json
from vuenb.results.player.player_data import PlayerData
from vuenb.results.player.scope import Scope
from vuenb.results.player.slices import PlayerSlice
from vuenb.results.reprs.html_pieces import card_css, escape
from vuenb.results.reprs.template_card import template_text
from vuenb.sources.output import PageOutput
from vuenb.syntax.collector import CollectorPause
from vuenb.syntax.trace.grains import PLAYER_GRAINS

if TYPE_CHECKING:
    from os import PathLike
    from pathlib import Path

    from vuenb.results.trace import Trace

# Each imports only from those before it.
_MODULES = (
    *("dom", "text", "moments", "inside", "parse", "rows", "textpane", "transport", "status"),
    *("variables", "surprises", "listtab", "treetab", "texttabs", "flow", "tabs", "player"),
)
_OPENING_CHOICES = {
    "grain": PLAYER_GRAINS,
    "tab": ("tree", "captures", "trace", "json", "warnings", "render", "flow"),
    "theme": ("auto", "light", "dark"),
}
_MOST_STEPS_WITH_INSIDES = 10_000
_IMPORT = re.compile(r'^import \{[^}]*\} from "[./\w]+";\n', re.MULTILINE)


@cache
def asset(name: str) -> str:
    return (files("vuenb.results.player") / "assets" / name).read_text(encoding="utf-8")


def player_script(entry: str) -> str:
    """The modules end to end, since neither a widget nor one file can import its neighbours."""
    return _IMPORT.sub("", "\n".join([*(asset(f"{name}.js") for name in _MODULES), entry]))


def player_css() -> str:
    return card_css() + asset("player.css")


def save_player(trace: Trace, path: str | PathLike[str], **opening: str) -> Path:
    for option, choices in _OPENING_CHOICES.items():
        # In any case, since the tabs are labelled Tree and JSON.
        opening[option] = choose(option, str(opening[option]).lower(), choices)
    output = PageOutput(path, trace.template.origin.files)
    with CollectorPause():
        page = _page(trace, opening)
    return output.write(page.encode(errors="replace"))


def _page(trace: Trace, opening: dict[str, str]) -> str:
    template = trace.template
    data = PlayerData(template)
    steps = trace.indices if trace.indices.step > 0 else trace.indices[::-1]
    if len(steps) == len(template.trace):
        parse = data.parse() | {"table": packed(data.template.steps.rows())}
        late, fallback = late_tabs(data), template_text(template)
        scope, stretch = Scope(data), steps
    else:
        part = PlayerSlice(data, steps)
        parse, late = part.parse(), part.late(compiler_warnings(data))
        fallback = parse["source"]
        scope, stretch = part, part.steps
    late["inside"] = inside(scope, stretch[:_MOST_STEPS_WITH_INSIDES])
    content = {
        "parse": parse | {"range": [steps.start, steps.stop, steps.step]},
        "late": late,
        "opening": opening,
    }
    name = "a template" if template.path is None else template.path.name
    return Form(asset("page.html")).substitute(
        title=escape(f"How Vue {template.version} parses {name}"),
        css=player_css(),
        script=player_script(asset("theme.js") + asset("page.js")),
        # No `<`, so that no template can end the script element that holds it.
        data=to_json(content).replace("<", "\\u003c"),
        fallback=escape(fallback),
    )
