"""Open up Vue's template compiler: parse a template, then trace, tabulate, draw and compile it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from vuenb.errors import (
    ChangedError,
    DecodeError,
    Error,
    FontError,
    IncompleteWarning,
    LimitError,
    NoTemplateError,
    VersionError,
)
from vuenb.results import copying
from vuenb.results.parse import parse, parse_html
from vuenb.results.template import Template
from vuenb.results.trace import Step, Trace
from vuenb.results.warning import TemplateWarning
from vuenb.samples import sample_app_path
from vuenb.syntax.nodes import Comment, Element, Expression, Node, Text

if TYPE_CHECKING:
    from vuenb.comparison import diff
    from vuenb.corpus.corpus import Corpus
    from vuenb.corpus.scan import scan
    from vuenb.corpus.storage.load import load
    from vuenb.figures.figure import Figure
    from vuenb.results.code_diff import CodeDiff
    from vuenb.results.compiled import Compiled, compile
    from vuenb.results.drawings import flowchart
    from vuenb.results.pattern import pattern
    from vuenb.results.read import read, read_all
    from vuenb.results.step_frames import Frames
    from vuenb.widgets.explorer import explore
    from vuenb.widgets.magic import load_ipython_extension

    __version__: str

__all__ = [
    "ChangedError",
    "CodeDiff",
    "Comment",
    "Compiled",
    "Corpus",
    "DecodeError",
    "Element",
    "Error",
    "Expression",
    "Figure",
    "FontError",
    "Frames",
    "IncompleteWarning",
    "LimitError",
    "NoTemplateError",
    "Node",
    "Step",
    "Template",
    "TemplateWarning",
    "Text",
    "Trace",
    "VersionError",
    "compile",
    "diff",
    "explore",
    "flowchart",
    "load",
    "load_ipython_extension",
    "parse",
    "parse_html",
    "pattern",
    "read",
    "read_all",
    "sample_app_path",
    "scan",
]

copying.register()

# Loaded on first use, so that `import vuenb` needs none of pandas, Graphviz or the widgets.
_LAZY = {
    "CodeDiff": "results.code_diff",
    "Compiled": "results.compiled",
    "Corpus": "corpus.corpus",
    "Figure": "figures.figure",
    "Frames": "results.step_frames",
    "compile": "results.compiled",
    "diff": "comparison",
    "explore": "widgets.explorer",
    "flowchart": "results.drawings",
    "load": "corpus.storage.load",
    "load_ipython_extension": "widgets.magic",
    "pattern": "results.pattern",
    "read": "results.read",
    "read_all": "results.read",
    "scan": "corpus.scan",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name == "__version__":
            return import_module("importlib.metadata").version("vuenb")
        if name not in _LAZY:
            raise AttributeError(f"module 'vuenb' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"vuenb.{_LAZY[name]}"), name)
        return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
