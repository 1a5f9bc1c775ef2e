"""Compiles the hot code with mypyc. Without a C compiler, the same source runs as Python."""

import sys
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# Besides `syntax/`, what a scan runs for each file. Compiled code does not notice Ctrl-C, so
# `listed.py`, which a walk calls for each folder, stays out.
FOR_EACH_FILE = [
    *["corpus/batches", "corpus/outcomes", "sources/listing", "sources/reader", "sources/text"],
    *["sources/extract/overruns", "sources/extract/sfc", "sources/extract/signs"],
    *["sources/extract/literals", "sources/extract/pug/attributes", "sources/extract/pug/html"],
    *["sources/extract/pug/start_tags", "sources/extract/pug/tokens"],
]

# mypyc's error paths make even a one-line function look too big to inline.
GCC_FLAGS = [
    *["-O3", "-finline-limit=600", "--param=inline-unit-growth=100"],
    *["-fvisibility=hidden", "-fno-semantic-interposition", "-fno-plt"],
]


class AllOrNothing(build_ext):
    """Each compiled module needs one shared library, so half a build could not be imported."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"Not compiled, so vuenb will run as plain Python: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


def extensions() -> list[Extension]:
    # Not for an editable install, where compiled modules would hide edits to their source.
    if not {"bdist_wheel", "build", "build_ext"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    modules = sorted(path.as_posix() for path in Path("vuenb/syntax").rglob("[!_]*.py"))
    modules += [f"vuenb/{name}.py" for name in FOR_EACH_FILE]
    # The empty config and the skipped imports keep the type check to what is being compiled.
    flags = ["--config-file=", "--follow-imports=skip"]
    built = mypycify(
        [*flags, "vuenb/errors.py", *modules],
        only_compile_paths=modules,
        group_name="vuenb.syntax.compiled",
        debug_level="0",
    )
    for extension in built:
        # A newer compiler's new warning must not cost users the compiled build.
        kept = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        extension.extra_compile_args = kept + (GCC_FLAGS if sys.platform == "linux" else [])
    return built


setup(
    packages=[*find_packages(include=["vuenb*"]), "vuenb.notebooks"],
    package_dir={"vuenb.notebooks": "notebooks"},
    ext_modules=extensions(),
    cmdclass={"build_ext": AllOrNothing},
    options={"build": {"force": True}},  # Nothing left in build/ from before may get in.
)
