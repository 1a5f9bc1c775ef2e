"""Sends a parse to the player: what is on screen at once, and the rest when the kernel is free."""

import asyncio
import time
from collections.abc import Iterator
from typing import Any

from vuenb.results.diffing import Diff
from vuenb.results.player_data import PlayerData
from vuenb.results.player_tabs import LATE_PARTS, diff_tab
from vuenb.results.template import Template
from vuenb.widgets.controls import Controls
from vuenb.widgets.marks import marks
from vuenb.widgets.player_widget import PlayerWidget

_TURN_SECONDS = 0.03  # How long the rest may keep the kernel from the user's next change.
_FIRST_TURN_SECONDS = 0.4
_PAUSE_SECONDS = 0.02

# Laying out the code of a long template takes seconds, so there these wait for their tab.
_PART_OF_TAB = {"JSON": "json", "Render": "code"}
_LONG_TRACE = 10_000


class Feed:
    def __init__(self, player: PlayerWidget, controls: Controls) -> None:
        self._player = player
        self._controls = controls
        self._edition = 0
        self._unsent: set[str] = set()
        player.observe(self._on_tab, "_tab")

    def send(self, template: Template) -> None:
        self._edition += 1
        self._data = PlayerData(template)
        self._unsent = set(LATE_PARTS)
        self._player.put("parse", self._data.parse(), self._edition)

    def send_the_rest(self, diff: Diff | None) -> None:
        # A notebook that is run for export records only what is sent while its cell runs.
        seconds = _FIRST_TURN_SECONDS if self._edition == 1 else 0
        self._carry_on(self._the_rest(diff), self._edition, seconds)

    def stop(self) -> None:
        self._edition += 1

    def _the_rest(self, diff: Diff | None) -> Iterator[None]:
        data = self._data
        yield
        self._player.put(
            "diff", {"diff": None if diff is None else diff_tab(diff, data)}, self._edition
        )
        yield from self._parts(_PART_OF_TAB.get(self._player._tab), "warnings")
        for name, bites in marks(data.template):
            self._controls.mark(name, bites)
            yield
        if len(data.template.trace) < _LONG_TRACE:
            yield from self._parts(*LATE_PARTS)

    def _parts(self, *names: str | None) -> Iterator[None]:
        for name in names:
            if name in self._unsent:
                self._unsent.discard(name)
                self._player.put(name, {name: LATE_PARTS[name](self._data)}, self._edition)
                yield

    def _on_tab(self, change: Any) -> None:
        self._carry_on(self._parts(_PART_OF_TAB.get(change.new)), self._edition)

    def _carry_on(self, work: Iterator[None], edition: int, seconds: float = _TURN_SECONDS) -> None:
        """Does the work in short turns of the kernel's loop, and drops it for a newer parse."""
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # No kernel, so no user to keep waiting.
            loop = None
        deadline = time.monotonic() + seconds
        try:
            while edition == self._edition and next(work, "done") is None:
                if loop is not None and time.monotonic() >= deadline:
                    loop.call_later(_PAUSE_SECONDS, self._carry_on, work, edition)
                    return
        except Exception as error:  # Nobody would see it otherwise.
            self._controls.fail(f"{type(error).__name__}: {error}")
