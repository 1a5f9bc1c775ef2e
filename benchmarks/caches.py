"""The caches that would spare a benchmark's later runs some of their work."""

from vuenb.corpus.analysis.findings import variables
from vuenb.figures import figure
from vuenb.scripts import parsed_script, syntax_errors_3


def forget_inputs() -> None:
    for cached in (
        variables._analyzed,
        figure._bare_svg,
        parsed_script._remembered,
        syntax_errors_3._remembered,
    ):
        cached.cache_clear()
