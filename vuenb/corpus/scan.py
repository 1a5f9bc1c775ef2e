"""`scan`: from files, folders and globs to a `Corpus`."""

from collections.abc import Callable, Generator
from concurrent.futures import Executor
from contextlib import closing
from typing import Any, TypeVar

from vuenb.corpus.analysis.answers import Answers
from vuenb.corpus.batches import Job, scan_batch
from vuenb.corpus.contents import Contents
from vuenb.corpus.corpus import Corpus
from vuenb.corpus.parts import Part, ScannedPart
from vuenb.corpus.workers import run, with_progress
from vuenb.sources.discovery import find_templates
from vuenb.sources.entries import find_entries
from vuenb.sources.listed import Listed
from vuenb.sources.listing import Paths
from vuenb.sources.settings import Settings, check_settings
from vuenb.sources.snapshot import take_snapshot
from vuenb.sources.text import DEFAULT_ENCODING
from vuenb.syntax.options import normalize

_Result = TypeVar("_Result")

_BATCH_FILES = 512
_FILES_WORTH_COMPRESSING = 5000
_JOBS_FOR_AN_EXECUTOR = 32  # At least, so that a small corpus is spread over it too.


def scan(
    paths: Paths,
    *,
    version: str | float | None = None,
    encoding: str = DEFAULT_ENCODING,
    el: str | None = None,
    template: str | None = None,
    entries: Paths = (),
    executor: Executor | None = None,
    progress: bool | None = None,
    **options: Any,
) -> Corpus:
    """Parses every template under `paths`: a file, a folder, a glob, or a list of them.

    In a folder it reads the `.vue` files, and the scripts and pages that hold templates, outside
    `node_modules` and what `.gitignore` names. Each file is read as `vuenb.read_all` would, with
    these options; what cannot be read has its reason in `files` and `templates`, and stops nothing.

    `executor` is any from `concurrent.futures`, or a Dask client; without one, a long scan uses
    all cores. `progress` forces the bar on or off. `entries` are files, folders or globs that
    `unused` is to take for being in use.
    """
    plan = Plan(paths, check_settings(version, encoding, el, template), options, executor, entries)
    with closing(plan.run(scan_batch, progress)) as batches:
        is_large = plan.size > _FILES_WORTH_COMPRESSING
        parts: list[Part] = [ScannedPart(batch, compress=is_large) for batch in batches]
    return Corpus(
        Answers(Contents(plan.root, plan.options, parts, plan.snapshot), progress=progress)
    )


class Plan:
    """The files of a scan, cut into jobs."""

    def __init__(
        self,
        paths: Paths,
        settings: Settings,
        options: dict[str, Any],
        executor: Any,
        entries: Paths = (),
    ) -> None:
        if hasattr(executor, "get_executor"):  # Dask's client. Files change, so nothing is pure.
            executor = executor.get_executor(pure=False)
        if executor is not None and not callable(getattr(executor, "submit", None)):
            raise TypeError(f"executor takes one from concurrent.futures, not {executor!r}.")
        if isinstance(paths, Corpus):  # It would pass for a list of paths from the wrong folder.
            raise TypeError("scan takes paths, not a Corpus. To scan it again, give its root.")
        checked = normalize(
            options, ("encoding", "el", "template", "entries", "executor", "progress")
        )
        given = {name: value for name, value in checked.items() if value is not None}
        listed = Listed()
        listing, in_pages = find_templates(paths, settings, listed)
        self.root = listing.root
        starts = find_entries(entries, listing.root)
        self.snapshot = take_snapshot(listing.root, listing.files, listed, starts)
        self.size = len(listing.files)
        size = _BATCH_FILES
        if executor is not None:
            size = min(size, self.size // _JOBS_FOR_AN_EXECUTOR + 1)
        self.options = given | settings.changed()
        self._executor: Executor | None = executor
        self._jobs = [
            Job(at // size, listing.part(at, at + size), settings, given, in_pages)
            for at in range(0, self.size, size)
        ]

    def run(
        self, work: Callable[[Job], _Result], progress: bool | None
    ) -> Generator[_Result, None, None]:
        sizes = [len(job.listing.files) for job in self._jobs]
        return with_progress(run(work, self._jobs, self._executor), sizes, progress)
