"""The Sphinx extension. In conf.py: `extensions = ["vuenb.sphinx"]`."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

import vuenb
from vuenb.sphinx import writers
from vuenb.sphinx.directive import VuenbDirective


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("vuenb", VuenbDirective)
    app.add_config_value("vuenb_theme", "auto", "env", str)
    # Pages that an older vuenb drew are read again.
    app.add_config_value("vuenb_release", vuenb.__version__, "env", str)
    app.add_node(
        writers.Drawing,
        html=(writers.write_html, None),
        latex=(writers.write_latex, None),
        text=(writers.write_words, None),
        man=(writers.write_words, None),
        texinfo=(writers.write_words, None),
    )
    app.connect("html-page-context", writers.add_style)
    return {"version": vuenb.__version__, "parallel_read_safe": True, "parallel_write_safe": True}
