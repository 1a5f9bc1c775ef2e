"""Every table's columns and their types."""

from vuenb.sources.extract.entry import KINDS
from vuenb.syntax.columns.gathering import Columns, Counts
from vuenb.syntax.columns.packing import EXCERPT as EXCERPT
from vuenb.syntax.columns.packing import FLAG as FLAG
from vuenb.syntax.columns.packing import INTEGER as INTEGER
from vuenb.syntax.columns.packing import REFERENCE as REFERENCE
from vuenb.syntax.columns.packing import TEXT as TEXT
from vuenb.syntax.columns.packing import TEXTS as TEXTS
from vuenb.syntax.columns.packing import ColumnType as ColumnType
from vuenb.syntax.dialects import DIALECTS

FILE = "file"  # A category of the corpus's files.
INTEGERS = "integers"  # A list of them.

# A template's tables are declared in `syntax/columns/tables.py`, beside what writes them.
ROWS = {
    name: {key: column.type for key, column in table.columns().items()}
    for name, table in Columns().tables.items()
}

COUNTS = Counts._fields
STATUSES = ("ok", "skipped", "failed")
FILES: dict[str, ColumnType] = {
    "file": TEXT,
    "status": STATUSES,
    "reason": TEXT,
    "version": tuple(DIALECTS),
    "version_from": ("option", "installed", "package.json", "default", "lock file"),
    "lang": TEXT,
    "functional": FLAG,
    "src": TEXT,
    "templates": INTEGER,
    **dict.fromkeys(COUNTS, INTEGER),
}

TEMPLATES: dict[str, ColumnType] = {
    "template": INTEGER,
    "name": TEXT,
    "kind": KINDS,
    "lang": TEXT,
    "status": STATUSES,
    "reason": TEXT,
    "first_element": INTEGER,
    **dict.fromkeys([*COUNTS, "start", "end", "line", "column"], INTEGER),
}

# `template_text` is that of the file which `<template src>` names.
TEXTS_OF_FILES: dict[str, ColumnType] = {"file": TEXT, "text": TEXT, "template_text": TEXT}

# For each row of `templates`, what it takes to parse it again.
SOURCES: dict[str, ColumnType] = {
    "file": TEXT,
    "template": INTEGER,
    "in_src": FLAG,  # Its positions are in `template_text`.
    "html": TEXT,  # What Vue gets, if that is not just what is written.
    "pieces": INTEGERS,  # Of the `SourceMap` from `html` to the file.
    "options_start": REFERENCE,  # Of its component's options, if they are an object in the file.
    "options_end": REFERENCE,
}

Tables = dict[str, dict[str, ColumnType]]
CORPUS: Tables = {
    "files": FILES,
    "templates": {"file": TEXT, **TEMPLATES},
    **{name: {"file": FILE, "template": INTEGER, **columns} for name, columns in ROWS.items()},
    "texts": TEXTS_OF_FILES,
    "sources": SOURCES,
}
