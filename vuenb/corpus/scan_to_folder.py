"""A scan straight to a folder. Workers write the parts, so no process holds the whole."""

import os
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from vuenb.corpus.analysis.answers import Answers
from vuenb.corpus.batches import Job, scan_batch
from vuenb.corpus.checking import CheckedPart
from vuenb.corpus.contents import Contents
from vuenb.corpus.parts import Part, ScannedPart
from vuenb.corpus.scan import Plan
from vuenb.corpus.storage.draft import Draft
from vuenb.corpus.storage.layout import write_part
from vuenb.corpus.storage.load import StoredPart
from vuenb.corpus.storage.snapshot_tables import snapshot_tables
from vuenb.corpus.summary import Summary
from vuenb.errors import Error

# Following imports needs every script in one process, so past this it waits until it is asked for.
MAX_FILES_RESOLVED = 5000


def scan_to(folder: str | os.PathLike[str], plan: Plan, progress: bool | None = None) -> Summary:
    summary, parts = Summary(plan.root.name), []
    with Draft(folder) as draft:
        with closing(plan.run(partial(_scan_and_write, draft.path), progress)) as results:
            for part, files in results:
                parts.append(part)
                summary.add(files)
        analysis = snapshot_tables(plan.snapshot)
        if plan.size <= MAX_FILES_RESOLVED:
            stored: list[Part] = [StoredPart(draft.path, part) for part in parts]
            contents = Contents(plan.root, plan.options, stored, plan.snapshot)
            analysis = Answers(contents).stored_tables()
        draft.commit(plan.root, plan.options, parts, analysis)
    return summary


def _scan_and_write(draft: Path, job: Job) -> tuple[str, dict[str, list[Any]]]:
    if not draft.is_dir():
        raise Error(f"A worker cannot see {draft.parent}. Write to a folder that they all share.")
    batch = scan_batch(job)
    part = CheckedPart(ScannedPart(batch), job.options)
    return write_part(draft, job.number, part), batch.tables["files"]
