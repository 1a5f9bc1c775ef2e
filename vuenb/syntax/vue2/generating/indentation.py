"""What Vue 2's loader does to a file's template block before it compiles it."""

from vuenb.syntax.javascript import is_space, trim
from vuenb.syntax.source_map import MapWriter, SourceMap, verbatim


def deindented(text: str, start: int, stop: int) -> SourceMap:
    """`text[start:stop]` without its common indent, and with LF for CRLF."""
    lines = text[start:stop].split("\n")
    indent = _common_indent(lines) if start < stop and is_space(ord(text[start])) else -1
    if indent < 0:
        return verbatim(text, start, stop)
    writer = MapWriter()
    for line in lines[:-1]:
        end = start + len(line.removesuffix("\r"))
        writer.copy(text, start + indent, end)
        start += len(line) + 1
        writer.write("\n", end, start)
    writer.copy(text, start + indent, stop)
    return writer.finish(stop)


def _common_indent(lines: list[str]) -> int:
    """In the character that the first line is indented with; -1 if that line is not indented."""
    filled = [line for line in lines if trim(line)]
    if not filled or filled[0][0] not in " \t":
        return -1
    return min([len(line) - len(line.lstrip(filled[0][0])) for line in filled])
