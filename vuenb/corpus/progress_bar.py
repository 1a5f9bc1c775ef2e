"""The bar that long work on files shows."""

import html
import sys
from time import perf_counter
from typing import Any

from tqdm import tqdm

_UNIT = " files"
_SECONDS_BETWEEN_UPDATES = 0.1


def progress_bar(title: str, done: int, total: int, *, forced: bool) -> Any:
    """Has `update(count)` and `close()`. Unless forced, only a terminal or a notebook shows it."""
    ipython = sys.modules.get("IPython")
    if ipython is not None and hasattr(ipython.get_ipython(), "kernel"):
        return _NotebookBar(ipython.display.DisplayHandle(), title, done, total)
    disable = False if forced else None
    return tqdm(desc=title, total=total, initial=done, unit=_UNIT, leave=False, disable=disable)


class _NotebookBar:
    """Plain HTML, since a widget that was closed is saved with the notebook as an error."""

    def __init__(self, output: Any, title: str, done: int, total: int) -> None:
        self._output = output
        self._title = title
        self._initial = self._done = done
        self._total = total
        self._started = self._shown = perf_counter()
        output.display(self._forms(), raw=True)

    def update(self, count: int) -> None:
        self._done += count
        if perf_counter() - self._shown >= _SECONDS_BETWEEN_UPDATES:
            self._shown = perf_counter()
            self._output.update(self._forms(), raw=True)

    def close(self) -> None:
        self._output.update({"text/plain": "", "text/html": ""}, raw=True)

    def _forms(self) -> dict[str, str]:
        done, total, seconds = self._done, self._total, self._shown - self._started
        words = tqdm.format_meter(
            done, total, seconds, ncols=0, prefix=self._title, unit=_UNIT, initial=self._initial
        )
        bar = f'<progress value="{done}" max="{total}"></progress> {html.escape(words)}'
        return {"text/plain": words, "text/html": bar}
