"""`read`: from a file."""

from os import PathLike
from pathlib import Path
from typing import Any

from vuenb.errors import NoTemplateError
from vuenb.results.template import Template
from vuenb.sources.source import Source
from vuenb.syntax.blocks import split_blocks, template_block
from vuenb.syntax.dialects import DEFAULT_VERSION
from vuenb.syntax.options import dialect_of


def read(
    path: str | PathLike[str], *, version: str | float = DEFAULT_VERSION, **options: Any
) -> Template:
    """Parses the template block of a `.vue` file. Positions are those in the file."""
    file, dialect = Path(path), dialect_of(version)
    text = file.read_bytes().decode("utf-8-sig")
    block = template_block(split_blocks(text, dialect), dialect)
    if block is None:
        raise NoTemplateError(f"{file} has no <template> block.")
    source = Source(text, block.content_start, block.content_end, file, is_block=True)
    return Template(source, version, options)
