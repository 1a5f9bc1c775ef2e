"""Compiles vuenb/syntax with mypyc. Without a C compiler, the same source runs as Python."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup


def extensions() -> list[Extension]:
    # In an editable install, compiled modules would hide edits to their source.
    editable = {"editable_wheel", "develop"} & set(sys.argv)
    if editable or os.environ.get("VUENB_PURE_PYTHON"):
        return []
    from mypyc.build import mypycify

    modules = sorted(path.as_posix() for path in Path("vuenb/syntax").glob("[!_]*.py"))
    # The empty config and the skipped imports keep the type check to what is being compiled.
    flags = ["--config-file=", "--follow-imports=skip"]
    built = mypycify(
        [*flags, "vuenb/errors.py", *modules],
        only_compile_paths=modules,
        group_name="vuenb.syntax.compiled",
        debug_level="0",
    )
    for extension in built:
        extension.optional = True
        if sys.platform == "linux":  # Lets GCC inline one small function into another.
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                "-fno-semantic-interposition",
            ]
    return built


setup(ext_modules=extensions())
