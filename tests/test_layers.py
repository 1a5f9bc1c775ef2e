"""The rules of docs/architecture.md, and that what is imported is what is declared."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from importlib.util import resolve_name
from pathlib import Path

import pytest

import vuenb

ROOT = Path(vuenb.__file__).parent
LAYERS = [
    {"sphinx"},
    {"cli", "widgets"},
    {"comparison"},
    {"corpus"},
    {"results"},
    {"tables", "figures"},
    {"project"},
    {"sources"},
    {"scripts", "queries"},
    {"syntax"},
    {"user_patterns"},
    {"errors", "samples", "wording"},
]
LEVEL = {package: level for level, layer in enumerate(LAYERS) for package in layer}


def imported(source, package="vuenb"):
    """Each name that the source imports from vuenb, in any form and at any depth."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        else:
            continue
        yield from (name for name in names if name.split(".")[0] == "vuenb")


def is_allowed(own, name):
    other = [*name.split("."), None][1]
    if other not in LEVEL:  # The package itself, which only what people operate may use.
        return LEVEL[own] <= LEVEL["cli"]
    return other == own or LEVEL[other] > LEVEL[own]


def sources():
    for file in ROOT.rglob("*.py"):
        parts = file.relative_to(ROOT).with_suffix("").parts
        if parts[0] not in ("__init__", "notebooks"):
            yield parts, list(imported(file.read_bytes(), ".".join(["vuenb", *parts[:-1]])))


def test_each_package_imports_only_from_those_below_it():
    imports = [(parts, name) for parts, names in sources() for name in names]
    assert len(imports) > 500
    assert [(parts, name) for parts, name in imports if not is_allowed(parts[0], name)] == []


@pytest.mark.parametrize(
    "source",
    [
        "import vuenb",
        "import vuenb.results.template",
        "from vuenb import results",
        "from vuenb import parse",
        "from ..results import template",
        "def f():\n    from vuenb.figures.figure import Figure",
    ],
)
def test_every_form_of_import_is_seen(source):
    (name,) = imported(source, "vuenb.tables")
    assert not is_allowed("tables", name)


def trace_internals(source):
    """Each use of a site's number, of the packing, or of the step beside a step."""
    for name in imported(source):
        if re.search(r"trace\.(states|sites(?!\.Site$)|recording\.PackedSteps)", name):
            yield name
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            is_reader = re.search(r"(steps|reader|deep)(\(\))?$", ast.unparse(node.func.value))
            is_beside = node.args and re.search(r" [-+] \d+$", ast.unparse(node.args[0]))
            # `from_plain` converts a bound of a range, and reads no step.
            reads_beside = is_beside and node.func.attr != "from_plain"
            if node.func.attr == "packed_steps" or (
                is_reader and (node.func.attr == "number" or reads_beside)
            ):
                yield ast.unparse(node)


def test_only_the_compilers_and_the_reader_know_how_a_trace_is_made():
    files = [file for file in ROOT.rglob("*.py") if ROOT / "syntax" not in file.parents]
    assert len(files) > 100
    assert [(f.name, use) for f in files for use in trace_internals(f.read_bytes())] == []


@pytest.mark.parametrize(
    "source",
    [
        "from vuenb.syntax.trace import sites",
        "from vuenb.syntax.trace.states import TEXT",
        "tree.recording.packed_steps()",
        "self._steps.number(step)",
        "parse.steps().site(step - 1)",
    ],
)
def test_every_way_into_the_trace_is_seen(source):
    assert list(trace_internals(source))


def outside_packages():
    for file in ROOT.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def canonical(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


def test_what_is_imported_is_what_is_declared():
    settings = Path(__file__).parents[1] / "pyproject.toml"
    project = tomllib.loads(settings.read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    required = set(map(canonical, project["dependencies"]))
    declared = required | set(map(canonical, extras["dask"] + extras["sphinx"]))
    providers = packages_distributions()
    names = set(outside_packages()) - sys.stdlib_module_names - {"vuenb"}
    used = {canonical(each) for name in names for each in providers.get(name, [name])}
    assert {name for name in used - declared if not re.search("^types-|-stubs$", name)} == set()
    assert required - used == set()
