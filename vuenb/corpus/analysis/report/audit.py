"""The report's section on what components declare and are given."""

import pandas as pd

from vuenb.corpus.analysis.report.panels import listing, section
from vuenb.results.reprs.html_pieces import note
from vuenb.wording import counted

_TITLE = "Declarations"
_GROUPS = {
    "missing-required": ("required prop", "not passed"),
    "undeclared": ("name", "passed and not declared"),
    "never-used": ("declaration", "never used"),
}


def audit_section(audit: pd.DataFrame, most: int) -> str:
    if audit.empty:
        return section(_TITLE) + note("No use is known to differ from what is declared.")
    table = audit.assign(place=audit["file"] + ":" + audit["line"].astype("str"))
    listings = []
    for code, (noun, fault) in _GROUPS.items():
        found = table.loc[table["code"] == code, ["place", "message"]]
        summary = f"{counted(len(found), noun)} {fault}"
        listings.append(listing(summary, found, most=most))
    return section(_TITLE) + "".join(listings)
