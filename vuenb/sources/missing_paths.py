"""Words for a path that leads nowhere."""

import os
from difflib import get_close_matches
from pathlib import Path


def no_such_path(path: Path) -> str:
    if "<" in str(path):
        return "That is a template, not a path. Use vuenb.parse for a string."
    if os.path.islink(path):
        return f"{path} is a link to {os.readlink(path)}, which does not exist."
    try:
        nearest = get_close_matches(path.name, os.listdir(path.parent), n=1, cutoff=0.7)
    except (OSError, ValueError):
        nearest = []
    if nearest and nearest[0] != path.name:
        return f"{path} does not exist. Did you mean {path.with_name(nearest[0])}?"
    place = "" if path.is_absolute() else f" in {Path.cwd()}"
    return f"{path} does not exist{place}."
