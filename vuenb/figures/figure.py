"""`Figure`: a drawing that displays in a notebook and saves itself."""

import base64
import hashlib
import html
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import graphviz

from vuenb.errors import FontError, LimitError
from vuenb.figures import adaptive_svg
from vuenb.figures.engine import render
from vuenb.figures.labels import visible
from vuenb.figures.palette import THEMES
from vuenb.sources.output import Output

if TYPE_CHECKING:
    from vuenb.figures.pixels import Pixels

FORMATS = (".svg", ".png", ".pdf", ".dot")
DEFAULT_DPI = 192

_MOST_PIXELS = 32_767  # On a side. Past it Graphviz would shrink the picture.
_LEAST_LEGIBLE_DPI = 72
_NOTEBOOK_PIXELS = 4_000_000
_CJK = re.compile("[\u2e80-\ud7ff\uf900-\ufaff\U00020000-\U0003ffff]")
_SIZE = re.compile(r'<svg width="([\d.]+)pt" height="([\d.]+)pt"')
_HASH = re.compile(rb'<svg [^>]*data-dot-sha256="([0-9a-f]{64})"')
_TEXT = re.compile(r"<text[^>]*>([^<]*)")
# Graphviz's titles are our generated ids, which a browser would show as tooltips.
_CLUTTER = re.compile(r"<!--.*?-->\n?|<title>[^<]*</title>\n?", re.DOTALL)


class Figure:
    """A drawing. To restyle it, change `digraph`, a `graphviz.Digraph`, and show or save it again.

    `title` and `description` go into the SVG, for those who cannot see it. `inputs` are the
    files that it was drawn from, which `save` never replaces.
    """

    def __init__(self, digraph: graphviz.Digraph, title: str = "", description: str = "") -> None:
        self.digraph = digraph
        self.title = title or "A figure by vuenb"
        self.description = description or self.title
        self.inputs: Sequence[Path] = ()

    @property
    def dot(self) -> str:
        """The DOT source, which is the same on every machine."""
        source: str = self.digraph.source
        return source

    @property
    def hash(self) -> str:
        """The SHA-256 of `dot`, which the SVG carries."""
        return hashlib.sha256(self.dot.encode()).hexdigest()

    @property
    def svg(self) -> str:
        """One `<svg>` element, which serves as a file and inside a page."""
        is_auto = self.digraph.graph_attr.get("comment") == adaptive_svg.CLASS
        return adaptive_svg.adaptive(self._fixed_svg) if is_auto else self._fixed_svg

    @property
    def notebook_svg(self) -> str:
        """A light figure would be a white block in a dark notebook, so there it follows suit."""
        page, light = self.digraph.graph_attr, THEMES["light"]
        is_light = (page.get("bgcolor"), page.get("fontcolor")) == (light.background, light.text)
        return adaptive_svg.adaptive(self._fixed_svg) if is_light else self.svg

    @property
    def _fixed_svg(self) -> str:
        opening, _, rest = _bare_svg(self.dot).partition(">")
        title = _xml_text(self.title)
        return (
            f'{opening} role="img" data-dot-sha256="{self.hash}">\n'
            f"<title>{title}</title>\n<desc>{_xml_text(self.description)}</desc>{rest}"
        )

    @property
    def size(self) -> tuple[float, float]:
        """Its width and height in CSS pixels, of which there are 96 to the inch."""
        found = _SIZE.match(_bare_svg(self.dot))
        assert found is not None
        return float(found[1]) * 96 / 72, float(found[2]) * 96 / 72

    def png(self, dpi: float | None = None) -> bytes:
        """By default at 192 dpi, or as near as fits in a PNG.

        Raises `FontError` rather than draw a box for a character that no font has.
        """
        from vuenb.figures.pixels import as_png, hinted_png

        if _CJK.search(self.dot):
            return hinted_png(self.dot, self._paintable_dpi(dpi))
        return as_png(self._pixels(dpi))

    def _pixels(self, dpi: float | None) -> "Pixels":
        from vuenb.figures.pixels import paint

        return paint(self.dot, self._paintable_dpi(dpi))

    def _paintable_dpi(self, dpi: float | None) -> float:
        """Raises if the figure cannot be painted at that dpi, or with the installed fonts."""
        most = int(_MOST_PIXELS * 96 / max(self.size))
        if dpi is None:
            dpi = max(min(DEFAULT_DPI, most), _LEAST_LEGIBLE_DPI)
        if not isinstance(dpi, int | float) or not dpi >= 1:
            raise ValueError(f"dpi takes a number from 1, such as 300, not {dpi!r}.")
        if dpi > most:
            raise LimitError(
                f"A PNG has at most {_MOST_PIXELS:,} pixels on a side. "
                f"For this figure use a dpi of {most} or less, or save an SVG or a PDF."
            )
        self._check_glyphs()
        return dpi

    def pdf(self) -> bytes:
        """Raises `FontError` rather than draw a box for a character that no font has."""
        self._check_glyphs()
        pdf = render(self.dot, "pdf")
        if b"/Subtype /Image" not in pdf:
            return pdf
        from vuenb.figures.pixels import pdf_with_sharp_emoji

        return pdf_with_sharp_emoji(self.dot)

    def save(self, path: str | PathLike[str], *, dpi: float | None = None) -> Path:
        """Writes `.svg`, `.png`, `.pdf` or `.dot`, by the suffix. `dpi` counts for a PNG."""
        output = Output(path, self.inputs)
        name = output.path.name
        match output.path.suffix.lower():
            case ".svg":
                content = self.svg.encode()
            case ".png":
                content = self.png(dpi)
            case ".pdf":
                content = self.pdf()
            case ".dot":
                content = self.dot.encode()
            case _:
                raise ValueError(f"The name {name!r} must end in one of {', '.join(FORMATS)}.")
        return output.write(content)

    def is_saved_in(self, path: str | PathLike[str]) -> bool:
        """Whether that SVG is this whole figure, whichever machine's fonts laid it out."""
        file = Path(path).expanduser()
        content = file.read_bytes() if file.exists() else b""
        found = _HASH.search(content)
        return found is not None and found[1].decode() == self.hash and b"</svg>" in content

    def _check_glyphs(self) -> None:
        from vuenb.figures.fonts import check_glyphs

        check_glyphs(html.unescape("".join(_TEXT.findall(_bare_svg(self.dot)))))

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, Any]]:
        """Jupyter shows the SVG. An untrusted notebook refuses that, and falls back on the PNG."""
        width, height = self.size
        data = {"image/svg+xml": self.notebook_svg}
        metadata = {}
        with suppress(FontError, LimitError):
            dpi = DEFAULT_DPI if width * height * 4 <= _NOTEBOOK_PIXELS else 96
            data["image/png"] = base64.b64encode(self.png(dpi)).decode()
            metadata["image/png"] = {"width": round(width)}
        return data, metadata

    def __repr__(self) -> str:
        return f"<Figure: {visible(self.title, 200)}>"


@lru_cache(maxsize=8)
def _bare_svg(dot: str) -> str:
    document = render(dot, "svg").decode()
    return _CLUTTER.sub("", document[document.index("<svg") :])


def _xml_text(text: str) -> str:
    lines = (line.lstrip(" ") for line in text.split("\n"))
    shown = (visible(line, 10_000) for line in lines)
    return html.escape("\n".join(shown), quote=False)
