"""Sends a parse to the player: what is on screen at once, and the rest when the kernel is free."""

import asyncio
import time
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from vuenb.results.diffing import Diff
from vuenb.results.player.diff_tab import diff_tab
from vuenb.results.player.inside import Inside
from vuenb.results.player.late_tabs import LATE_PARTS
from vuenb.results.player.packing import Json
from vuenb.results.player.player_data import PlayerData
from vuenb.results.player.scope import Scope
from vuenb.results.player.step_details import step_details
from vuenb.results.template import Template
from vuenb.widgets.controls import Controls
from vuenb.widgets.marks import marks
from vuenb.widgets.player_widget import PlayerWidget

_TURN_SECONDS = 0.03  # How long the rest may keep the kernel from the user's next change.
_FIRST_TURN_SECONDS = 0.4
_PAUSE_SECONDS = 0.02
_PAINT_SECONDS = 0.1  # Any sooner, the rest would vie with the paint for the cores and the page.

# Laying out the code of a long template takes seconds, so there these wait for their tab.
_PART_OF_TAB = {"JSON": "json", "Render": "code"}
_LONG_TRACE = 10_000
# Up to here the insides delay no paint, and an export needs them before the cell has ended.
_SHORT_TRACE = 500
# How many steps around the one on screen get their details at once, and their insides in one go.
_FIRST_DETAILS = 200
_INSIDES = 3_000


class _Edition(NamedTuple):
    """One parse. Widgets' messages may be handled in another thread, so work carries its own."""

    number: int
    data: PlayerData
    unsent: set[str]
    insides: list[range]  # The stretches that were asked for. The last is the one to show.


class Feed:
    def __init__(self, player: PlayerWidget, controls: Controls) -> None:
        self._player = player
        self._controls = controls
        self._numbers = count()
        self._latest: _Edition | None = None
        player.observe(self._on_tab, "_tab")
        player.observe(self._on_wanted, "_wanted")

    def send(self, template: Template, step: int) -> None:
        edition = _Edition(next(self._numbers), PlayerData(template), set(LATE_PARTS), [])
        self._latest = edition
        if len(template.trace) >= _LONG_TRACE:
            parse = edition.data.glimpse(step, _around(template, step, _FIRST_DETAILS))
        else:
            parse = edition.data.parse()
        rows = edition.data.template.steps.rows()
        self._player.put_parse(parse | {"edition": edition.number}, rows)

    def send_the_rest(self, diff: Diff | None) -> None:
        if edition := self._latest:
            work, loop = self._the_rest(edition, diff), _kernel_loop()
            # A notebook that is run for export records only what is sent while its cell runs.
            if edition.number == 0 or loop is None:
                self._carry_on(work, edition, _FIRST_TURN_SECONDS)
            else:
                loop.call_later(_PAINT_SECONDS, self._carry_on, work, edition)

    def stop(self) -> None:
        self._latest = None

    def _the_rest(self, edition: _Edition, diff: Diff | None) -> Iterator[None]:
        data, template = edition.data, edition.data.template
        is_long = len(template.trace) >= _LONG_TRACE
        if is_long:
            self._put(edition, "contents", {"contents": data.contents()})
            yield
            details = step_details(template, template.trace.indices)
            self._put(edition, "details", {"details": details})
            yield
        self._put(edition, "diff", {"diff": None if diff is None else diff_tab(diff, data)})
        yield from self._parts(edition, _PART_OF_TAB.get(self._player._tab), "surprises")
        yield from self._parts(edition, "warnings")
        for name, bites in marks(template):
            if edition is self._latest:
                self._controls.mark(name, bites)
            yield
        if not is_long:
            yield from self._parts(edition, *LATE_PARTS)
        if len(template.trace) <= _SHORT_TRACE:
            yield from self._inside_on_screen(edition)
        elif not is_long and (loop := _kernel_loop()):
            loop.call_later(
                _PAUSE_SECONDS, self._carry_on, self._inside_on_screen(edition), edition
            )

    def _inside_on_screen(self, edition: _Edition) -> Iterator[None]:
        """Of the step that is on screen when the work starts."""
        yield from self._inside(edition, self._player.step)

    def _inside(self, edition: _Edition, step: int) -> Iterator[None]:
        """Gives way to a later call that needs other steps."""
        if edition.insides and step in edition.insides[-1]:
            return
        steps = _around(edition.data.template, step, _INSIDES)
        edition.insides.append(steps)
        inside = Inside(Scope(edition.data), steps)
        for each in steps:
            yield
            if edition.insides[-1] is not steps:
                return
            inside.add(each)
        self._put(edition, "inside", {"inside": inside.json()})

    def _parts(self, edition: _Edition, *names: str | None) -> Iterator[None]:
        for name in names:
            if name in edition.unsent:
                edition.unsent.discard(name)
                self._put(edition, name, {name: LATE_PARTS[name](edition.data)})
                yield

    def _put(self, edition: _Edition, part: str, content: Json) -> None:
        if edition is self._latest:
            self._player.put(part, content | {"edition": edition.number})

    def _on_tab(self, change: Any) -> None:
        if edition := self._latest:
            self._carry_on(self._parts(edition, _PART_OF_TAB.get(change.new)), edition)

    def _on_wanted(self, change: Any) -> None:
        edition, (number, step) = self._latest, change.new
        if edition and edition.number == number:
            self._carry_on(self._inside(edition, step), edition)

    def _carry_on(
        self, work: Iterator[None], edition: _Edition, seconds: float = _TURN_SECONDS
    ) -> None:
        """Does the work in short turns of the kernel's loop, and drops it for a newer parse."""
        loop = _kernel_loop()  # With none, there is no user to keep waiting.
        deadline = time.monotonic() + seconds
        try:
            while edition is self._latest and next(work, "done") is None:
                if loop is not None and time.monotonic() >= deadline:
                    loop.call_later(_PAUSE_SECONDS, self._carry_on, work, edition)
                    return
        except Exception as error:  # Nobody would see it otherwise.
            self._controls.fail(f"{type(error).__name__}: {error}")


def _kernel_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def _around(template: Template, step: int, length: int) -> range:
    every = template.trace.indices
    first = max(0, min(step - length // 2, len(every) - length))
    return every[first : first + length]
