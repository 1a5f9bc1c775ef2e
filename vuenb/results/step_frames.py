"""`Frames`: a parse as a run of figures with one layout."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import overload

from vuenb.errors import LimitError
from vuenb.figures.choices import choose
from vuenb.figures.figure import Figure
from vuenb.figures.storyboard.board import Board
from vuenb.figures.storyboard.moments import done_at, moments
from vuenb.results.reprs.frames_card import frames_html
from vuenb.results.trace import Step, Trace
from vuenb.sources.output import Output, SeriesOutput
from vuenb.syntax.trace.grains import GRAINS, stops
from vuenb.wording import counted

MAX_FRAMES = 1_000
SECONDS = 1.5

_OF_ONE_FIGURE = (".svg", ".png", ".dot", ".html", ".jpg", ".jpeg", ".webp", ".mp4", ".pptx")


class Frames(Sequence[Figure]):
    """Figures of one size, each drawn when it is asked for. A slice keeps the layout."""

    def __init__(self, board: Board, steps: list[Step], indices: range) -> None:
        self._board = board
        self._steps = steps
        self._indices = indices
        self.inputs: Sequence[Path] = steps[0].template.origin.files

    @property
    def steps(self) -> list[Step]:
        """The step that each frame shows."""
        return [self._steps[index] for index in self._indices]

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> Figure: ...
    @overload
    def __getitem__(self, index: slice) -> Frames: ...
    def __getitem__(self, index: int | slice) -> Figure | Frames:
        if isinstance(index, slice):
            return Frames(self._board, self._steps, self._indices[index])
        if not -len(self) <= index < len(self):
            raise IndexError(f"There is no frame {index}: there are {len(self)}.")
        figure = self._board.figure(self._indices[index])
        figure.inputs = self.inputs
        return figure

    def pdf(self) -> bytes:
        """A page for each frame."""
        from vuenb.figures import reels

        return reels.pdf(self._not_empty())

    def gif(self, dpi: float | None = None, seconds: float = SECONDS) -> bytes:
        """It loops, with `seconds` for each frame. By default at 144 dpi."""
        from vuenb.figures import reels

        return reels.gif(self._not_empty(), self._board.theme, dpi, seconds)

    def save(
        self, path: str | PathLike[str], *, dpi: float | None = None, seconds: float = SECONDS
    ) -> Path:
        """Writes a `.pdf`, a `.gif`, or else a folder of `frame-0001.svg` and so on.

        In a folder they replace all the frames saved there before, and nothing else.
        `dpi` and `seconds` count for a GIF.
        """
        place = Path(path).expanduser()
        suffix = "" if place.is_dir() else place.suffix.lower()
        if suffix == ".pdf":
            return Output(place, self.inputs).write(self.pdf())
        if suffix == ".gif":
            return Output(place, self.inputs).write(self.gif(dpi, seconds))
        if suffix in _OF_ONE_FIGURE:
            raise ValueError(
                f"Frames save as a .pdf, a .gif or a folder of SVGs, not as {place.name!r}."
            )
        return SeriesOutput(place).write(figure.svg.encode() for figure in self._not_empty())

    def is_saved_in(self, path: str | PathLike[str]) -> bool:
        """Whether that folder has these frames and no others."""
        files = SeriesOutput(path).saved()
        return len(files) == len(self) and all(map(Figure.is_saved_in, self, files))

    def _not_empty(self) -> Frames:
        if not self:
            raise ValueError("There are no frames in this slice.")
        return self

    def __repr__(self) -> str:
        return f"<Frames: {self._summary()}>"

    def _repr_html_(self) -> str:
        return frames_html(self, self._summary())

    def _summary(self) -> str:
        steps, count = self.steps, counted(len(self), "frame")
        if not steps:
            return count
        noun = "deep step" if steps[0].is_deep else "step"
        return f"{count}, from {noun} {steps[0].index:,} to {steps[-1].index:,}"


def frames_of(
    trace: Trace, grain: str | None, detail: str, spaces: bool | None, theme: str
) -> Frames:
    default = "builder" if trace.is_deep else "tokens"
    grain = choose("grain", default if grain is None else grain, GRAINS)
    if grain in ("tokens", "builder"):
        trace = trace.deep if grain == "builder" else trace.shallow
    numbers, template = _stops(trace, grain), trace.template
    steps = {number: Step(template, number, trace.is_deep) for number in numbers}
    shown = list(moments(template.parse, numbers, trace.is_deep, lambda n: steps[n].explanation))
    board = Board(template.parse, template.places, shown, trace.is_deep, detail, spaces, theme)
    return Frames(board, list(steps.values()), range(len(steps)))


def _stops(trace: Trace, grain: str) -> list[int]:
    """The grain's, and the last step too if the tree changes after those."""
    indices = trace.indices if trace.indices.step > 0 else trace.indices[::-1]
    if not indices:
        raise ValueError("There are no steps to make frames of.")
    numbers = list(islice(stops(trace.reader, indices, grain), MAX_FRAMES + 1))
    if len(numbers) <= MAX_FRAMES and (not numbers or _changes_after(numbers[-1], trace)):
        numbers.append(indices[-1])
    if len(numbers) > MAX_FRAMES:
        noun = "deep step" if trace.is_deep else "step"
        raise LimitError(
            f"There can be {MAX_FRAMES:,} frames, and by {grain} that many take you to {noun} "
            f"{numbers[-2]:,} of {indices[-1]:,}. Give a range of steps, or a coarser grain."
        )
    return numbers


def _changes_after(number: int, trace: Trace) -> bool:
    deep, last = trace.template.parse.deep_steps(), max(trace.indices[0], trace.indices[-1])
    shown, end = (done_at(deep, step, trace.is_deep) for step in (number, last))
    return any(shown < change.step <= end for change in deep.history)
