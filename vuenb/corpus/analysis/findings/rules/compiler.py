"""The rule that asks Vue 3's compiler itself."""

import pandas as pd

from vuenb.corpus.analysis.findings.rule import Advice, advised, rule
from vuenb.corpus.analysis.findings.subject import Subject
from vuenb.corpus.analysis.rows import POSITION, cells, file_codes
from vuenb.corpus.checking import Fault, faults_in
from vuenb.syntax.vue3.checking import TOLERATED
from vuenb.tables.arrow import well_formed

CODE = "compile-error"
_LONGEST_TEXT = 200


@rule(CODE, on_2_7=True)
def compile_error(s: Subject) -> pd.DataFrame:
    faults: list[Fault] = []
    before = 0
    for part in s.contents.parts:
        found = faults_in(part, s.contents.options, whole=True)
        refused = (fault for fault in found if fault.warning.code not in TOLERATED)
        faults += (fault._replace(file_row=before + fault.file_row) for fault in refused)
        before += len(part.table("files"))
    if not faults:
        return s.elements[:0]

    # By position, since Vue 2 numbers the elements that it makes up too.
    owners = pd.Series(file_codes(s.elements)).isin([fault.file_row for fault in faults])
    near = s.elements[owners.to_numpy()]
    keys = zip(file_codes(near).tolist(), cells(near, "template", "start"), strict=True)
    elements = dict(zip(keys, cells(near, "element", "tag"), strict=True))
    rows = [
        (
            fault.template,
            *elements.get((fault.file_row, (fault.template, fault.element_start)), (None, None)),
            well_formed(fault.text[:_LONGEST_TEXT]),
            *fault.warning[2:],
        )
        for fault in faults
    ]
    table = pd.DataFrame(rows, columns=["template", "element", "tag", "expression", *POSITION])
    codes = [fault.file_row for fault in faults]
    table["file"] = pd.Categorical.from_codes(codes, dtype=s.contents.file_dtype)
    return advised(table, map(_advice, faults))


def _advice(fault: Fault) -> Advice:
    """Each of the compiler's messages ends with what to do."""
    what, _, fix = well_formed(fault.warning.message).rpartition(". ")
    return Advice(f"Vue 3 refuses this ({fault.warning.code}). {what}.", fix)
