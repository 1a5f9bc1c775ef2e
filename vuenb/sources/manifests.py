"""A project's package.json, and the files that its package manager keeps beside it."""

import json
import os
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

DEPENDENCIES = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")
_Answer = TypeVar("_Answer")


def upwards(folder: str) -> Iterator[str]:
    """The folder, then each that holds it."""
    yield folder
    while folder != (folder := os.path.dirname(folder)):
        yield folder


def is_file(path: str) -> bool:
    return os.access(path, os.R_OK) and os.path.isfile(path)  # The first is the quicker no.


def remembered(read: Callable[[bytes], _Answer], path: str) -> _Answer | None:
    """What `read` makes of the file's bytes, worked out once while the file stays as it is.

    A file that the package manager could not read either says nothing.
    """
    try:
        if not is_file(path):
            return None
        status = os.stat(path)
        stamp = f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        answer: _Answer = _answer(read, path, stamp)
    except (OSError, ValueError, RecursionError):
        return None
    return answer


@lru_cache(maxsize=1024)
def _answer(read: Callable[[bytes], Any], path: str, stamp: str) -> Any:
    with open(path, "rb") as file:
        return read(file.read())


def manifest_in(folder: str) -> Any:
    """Read anew each time, since a small file can change within one tick of the clock."""
    path = f"{folder}/package.json"
    if not is_file(path):
        return None
    try:
        with open(path, "rb") as file:
            return _json(file.read())
    except (OSError, ValueError, RecursionError):
        return None


@lru_cache(maxsize=64)
def _json(data: bytes) -> Any:
    return json.loads(data)


def yaml_file(path: str) -> Any:
    return remembered(_yaml, path)


def _yaml(data: bytes) -> Any:
    import yaml

    try:
        return yaml.load(data, yaml.BaseLoader)  # It makes only strings, so 2.10 is not 2.1.
    except yaml.YAMLError:
        return None


def at(data: Any, *keys: str) -> Any:
    """What stands under these keys; None wherever the data has another shape."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def text_at(data: Any, *keys: str) -> str | None:
    found = at(data, *keys)
    return found.strip() if isinstance(found, str) else None


def dependencies(manifest: Any) -> dict[str, str]:
    """Each package that it asks for. What is installed for the project wins over a peer's range."""
    sections = [at(manifest, section) for section in reversed(DEPENDENCIES)]
    return {
        name: wanted.strip()
        for section in sections
        if isinstance(section, dict)
        for name, wanted in section.items()
        if isinstance(wanted, str)
    }
