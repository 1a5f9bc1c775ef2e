"""What blocks Vue 3. Each module of `rules` has the rules on one subject; `table` runs them."""

from vuenb.corpus.analysis.findings.table import find_all

__all__ = ["find_all"]
