"""How each of Sphinx's builders writes a drawing."""

import hashlib
import html
import posixpath
import re
from pathlib import Path
from typing import Any

import graphviz
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxTranslator
from sphinx.writers.html5 import HTML5Translator
from sphinx.writers.latex import LaTeXTranslator

from vuenb.errors import FontError
from vuenb.figures.figure import Figure
from vuenb.sources.output import Output

_LOG = logging.getLogger(__name__)
# Graphviz numbers its groups from 1 in each figure, and a page may hold several.
_GROUP_ID = re.compile(r'(?<=<g) id="[^"]*"')
# Most themes' toggles set an attribute or a class, and leave `color-scheme` to the reader's system.
_STYLE = "".join(
    f':is([data-theme="{scheme}"], html.{scheme}) .vuenb {{ color-scheme: {scheme} }}'
    for scheme in ("light", "dark")
)


class Drawing(nodes.General, nodes.Element):
    """It has `svg`, `dot` and `alt`. A player also has `page` and `height`.

    Frames also have `gif` and `width`.
    """


def write_html(translator: HTML5Translator, node: Drawing) -> None:
    """Inline, so that a figure follows the site's own colour scheme and not only the reader's."""
    if "page" in node:
        address = _published(translator, node["page"].encode(), ".html")
        content = (
            f'<iframe src="{address}" loading="lazy" '
            f'title="{html.escape(node["alt"])}" style="width: 100%; border: 0" '
            f'height="{node["height"]}"></iframe>'
        )
    elif "gif" in node:
        content = (
            f'<img src="{_published(translator, node["gif"], ".gif")}" width="{node["width"]}" '
            f'alt="{html.escape(node["alt"])}" style="max-width: 100%; height: auto">'
        )
    else:
        svg = _GROUP_ID.sub("", node["svg"])
        content = svg.replace("<svg ", '<svg style="max-width: 100%; height: auto" ', 1)
    opening = translator.starttag(
        node, "div", CLASS="vuenb mathjax_ignore tex2jax_ignore", style="margin-block: 1em"
    )
    translator.body.append(f"{opening}{content}</div>\n")
    raise nodes.SkipNode


def add_style(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: nodes.document | None
) -> None:
    if tree is not None and tree.next_node(Drawing) is not None:
        context["metatags"] = f"{context.get('metatags', '')}<style>{_STYLE}</style>"


def write_latex(translator: LaTeXTranslator, node: Drawing) -> None:
    stem = _file_name(node["dot"].encode(), "")
    try:
        Figure(graphviz.Source(node["dot"])).save(Path(translator.builder.outdir, f"{stem}.pdf"))
    except FontError as error:
        _LOG.warning("vuenb: %s", error, location=node)
    else:
        target = translator.hypertarget_to(node, anchor=True)
        translator.body.append(
            f"\n\n\\noindent{target}\\sphinxincludegraphics{{{{{stem}}}.pdf}}\n\n"
        )
    raise nodes.SkipNode


def write_words(translator: SphinxTranslator, node: Drawing) -> None:
    nodes.paragraph("", f"[{node['alt']}]").walkabout(translator)
    raise nodes.SkipNode


def _published(translator: HTML5Translator, content: bytes, suffix: str) -> str:
    """Puts a file among the site's images, and returns its address, escaped."""
    builder, name = translator.builder, _file_name(content, suffix)
    Output(Path(builder.outdir, builder.imagedir, name)).write(content)
    return html.escape(posixpath.join(builder.imgpath, name))


def _file_name(content: bytes, suffix: str) -> str:
    return f"vuenb-{hashlib.sha256(content).hexdigest()[:16]}{suffix}"
