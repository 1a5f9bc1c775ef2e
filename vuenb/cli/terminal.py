"""Printing to a terminal, whatever its encoding."""

import sys


def print_line(line: str) -> None:
    encoding = sys.stdout.encoding
    print(line.encode(encoding, "backslashreplace").decode(encoding))
