"""Every table's columns and their types."""

from vuenb.syntax.columns.gathering import Columns
from vuenb.syntax.columns.packing import EXCERPT as EXCERPT
from vuenb.syntax.columns.packing import FLAG as FLAG
from vuenb.syntax.columns.packing import INTEGER as INTEGER
from vuenb.syntax.columns.packing import REFERENCE as REFERENCE
from vuenb.syntax.columns.packing import TEXT as TEXT
from vuenb.syntax.columns.packing import TEXTS as TEXTS
from vuenb.syntax.columns.packing import ColumnType as ColumnType
from vuenb.syntax.dialects import DIALECTS

FILE = "file"  # A category of the corpus's files.

# A template's tables are declared in `syntax/columns/tables.py`, beside what writes them.
ROWS = {
    name: {key: column.type for key, column in table.columns().items()}
    for name, table in Columns().tables.items()
}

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
    "lines": INTEGER,
    "depth": INTEGER,
    **dict.fromkeys(ROWS, INTEGER),
}

# The template is `(template_text or text)[start:stop]`.
TEXTS_OF_FILES: dict[str, ColumnType] = {
    "file": TEXT,
    "text": TEXT,
    "template_text": TEXT,
    "start": INTEGER,
    "stop": INTEGER,
    "is_block": FLAG,
}

CORPUS: dict[str, dict[str, ColumnType]] = {
    "files": FILES,
    **{name: {"file": FILE, **columns} for name, columns in ROWS.items()},
    "texts": TEXTS_OF_FILES,
}
