"""The `vuenb` directive: a figure, the render code or the player, from a file or inline text."""

import argparse
import re
import tempfile
from pathlib import Path

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.directives.code import container_wrapper
from sphinx.util.docutils import SphinxDirective

from vuenb.cli import draw
from vuenb.errors import Error
from vuenb.figures.figure import Figure
from vuenb.results.compiled import compile
from vuenb.results.template import Template
from vuenb.sphinx.arguments import OPTIONS, arguments_of
from vuenb.sphinx.writers import Drawing

_PLAYER_OPTIONS = ("tab", "height")
_PLAYER_HEIGHT = 560  # Pixels.
_FLAG = re.compile(r"(?<![\w-])--([a-z][a-z-]*)")


class VuenbDirective(SphinxDirective):
    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec = OPTIONS | {
        "alt": directives.unchanged_required,
        "caption": directives.unchanged_required,
        "name": directives.unchanged_required,
        "class": directives.class_option,
        "tab": directives.unchanged_required,
        "height": directives.positive_int,
    }

    def run(self) -> list[nodes.Node]:
        try:
            shown = self._shown(self._arguments())
        except (Error, OSError, ValueError, TypeError) as error:
            raise self.error("vuenb: " + _FLAG.sub(r":\1:", str(error))) from None
        if "caption" in self.options:
            shown = self._captioned(shown, self.options["caption"])
        shown["classes"] += self.options.get("class", [])
        self.set_source_info(shown)
        self.add_name(shown)
        return [shown]

    def _captioned(self, shown: nodes.Element, caption: str) -> nodes.Element:
        if isinstance(shown, nodes.literal_block):
            return container_wrapper(self, shown, caption)
        words, messages = self.state.inline_text(caption, self.lineno)
        return nodes.figure("", shown, nodes.caption(caption, "", *words, *messages))

    def _arguments(self) -> argparse.Namespace:
        args = arguments_of({"theme": self.config.vuenb_theme, **self.options})
        if not (self.arguments or self.content or args.kind == "flowchart" or args.pattern):
            raise ValueError("Give a file after the directive's name, or a template beneath it.")
        if self.arguments and self.content:
            raise ValueError("Give a file or inline text, not both.")
        if self.arguments:
            args.input = self._watched(self.arguments[0])
        elif self.content:
            args.input, args.content = "-", "\n".join(self.content).encode(args.encoding)
        if args.against:
            args.against = self._watched(args.against)
        if args.kind != "player":
            for name in self.options.keys() & _PLAYER_OPTIONS:
                raise ValueError(f"--{name} goes with --kind player.")
        return args

    def _watched(self, name: str) -> str:
        """Noted before it is read, so that mending a broken or missing file rebuilds the page."""
        path = self.env.relfn2path(name)[1]
        self.env.note_dependency(path)
        return path

    def _shown(self, args: argparse.Namespace) -> nodes.Element:
        template = draw.template_of(args)
        for file in template.origin.files if template and self.arguments else ():
            self.env.note_dependency(str(file))
        if args.kind == "code":
            draw.given_options(args)  # Refuses those of other kinds.
            code = compile(draw.needed(template)).whole_code
            return nodes.literal_block(code, code, language="javascript")
        if args.kind == "player":
            return self._player(draw.needed(template), args)
        if args.kind == "frames":
            return self._frames(template, args)
        return self._drawing(draw.figure_of(template, args))

    def _drawing(self, figure: Figure) -> Drawing:
        figure.title = self.options.get("alt", figure.title)
        return Drawing(svg=figure.svg, dot=figure.dot, alt=figure.title)

    def _frames(self, template: Template | None, args: argparse.Namespace) -> Drawing:
        """On paper, the last frame stands in for the GIF."""
        frames = draw.frames_of(template, args)
        last = frames[-1]
        drawing = self._drawing(last)
        drawing["gif"] = frames.gif(seconds=draw.seconds_of(args))
        drawing["width"] = round(last.size[0])
        return drawing

    def _player(self, template: Template, args: argparse.Namespace) -> Drawing:
        """On paper, the figure of the same steps stands in for it."""
        args.kind, args.grain = "trace", None
        drawing = self._drawing(draw.figure_of(template, args))
        opening: dict[str, str] = {n: v for n, v in self.options.items() if n in ("tab", "grain")}
        opening["theme"] = "light" if args.theme == "print" else args.theme
        with tempfile.TemporaryDirectory() as folder:
            page = template.trace[args.steps or slice(None)].save(Path(folder, "a.html"), **opening)
            drawing["page"] = page.read_bytes().decode()
        drawing["height"] = self.options.get("height", _PLAYER_HEIGHT)
        return drawing
