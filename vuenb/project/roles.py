"""What a file is for, by its place and name, and the reasons why one is unused or may not be."""

import re
from typing import NamedTuple

UNREFERENCED = "nothing refers to it"
ONLY_TESTS = "only tests use it"
ONLY_STORIES = "only stories use it"
ONLY_DEAD = "only unused files use it"

_SUPPORT = {
    "story": re.compile(r"/\.storybook/|/(__)?stories(__)?/[^/]+\.[jt]sx?$|\.stor(y|ies)\.\w+$"),
    "test": re.compile(
        r"/__(tests?|mocks|fixtures)__/|^(/src|/resources(/assets)?/js)?/(tests?|spec|e2e|cypress)/"
        r"|[.-](spec|test)\.[cm]?[jt]sx?$|\.(spec|test|cy|e2e|bench)\.\w+$"
        r"|^/(vitest|jest|karma|cypress|playwright)[.-][^/]+$"
    ),
}
_USUAL_START = re.compile(r"(/src)?/(main|index|app|entry[\w-]*)\.[cm]?[jt]sx?$")
_ROOT_COMPONENT = re.compile(r"(/src|/app)?/app\.vue$", re.IGNORECASE)


class Doubt(NamedTuple):
    """Why a file may be in use: a sentence whose subject is `file`."""

    file: str
    predicate: str
    is_sweeping: bool = False  # It covers a package or a folder, and singles out no file.


def support_role(inside_package: str) -> str | None:
    """`test` or `story`, for a file that is no part of the product."""
    return next(
        (role for role, paths in _SUPPORT.items() if paths.search(f"/{inside_package}")), None
    )


def is_usual_start(inside_package: str) -> bool:
    return _USUAL_START.match(f"/{inside_package}") is not None


def is_root_component(inside_package: str) -> bool:
    return _ROOT_COMPONENT.match(f"/{inside_package}") is not None
