"""Holds off Python's search for cycles, while many objects are made that form none."""

import gc
from typing import Final, final


@final
class CollectorPause:
    def __init__(self) -> None:
        self._was_enabled: Final = gc.isenabled()

    def __enter__(self) -> None:
        gc.disable()

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if self._was_enabled:
            gc.enable()
