"""A project's modules, each read when it is first needed, and no further than it is needed."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from vuenb.errors import DecodeError, Error
from vuenb.project.paths import joined, parent
from vuenb.project.script_text import script_text
from vuenb.scripts import text_signs
from vuenb.scripts.module import Mention, Module, Reference
from vuenb.scripts.module_reader import read_module, read_value
from vuenb.scripts.values import Value
from vuenb.scripts.written_names import tags_in
from vuenb.sources.reach import out_of_reach
from vuenb.sources.text import DEFAULT_ENCODING
from vuenb.syntax.dialects import DEFAULT_VERSION, DIALECTS
from vuenb.syntax.source_map import Span


class ModuleFile(NamedTuple):
    path: str
    version: str
    encoding: str
    text: str | None = None  # None if it is to be read from the disk.
    with_tags: bool = False  # Its template is in no table.
    template: range = range(0)  # Where it is in the text, if it is in a table.

    def read(self) -> str:
        return script_text(self.path, self.encoding) if self.text is None else self.text


class Signs(NamedTuple):
    """What a file may do for the whole app, by its words alone."""

    registers: bool = False
    declares_elements: bool = False
    starts_an_app: bool = False


class Reading(NamedTuple):
    module: Module
    signs: Signs
    problem: str | None = None


def read_outlines(files: list[ModuleFile]) -> list[Reading]:
    """A worker's job."""
    return [_read(file, in_outline=True) for file in files]


def references_on_disk(path: str) -> list[Reference]:
    """Of a file that is not among a project's modules."""
    file = ModuleFile(path, DEFAULT_VERSION, DEFAULT_ENCODING)
    return _read(file, in_outline=True).module.references


class Modules(Mapping[str, Module]):
    """By absolute path. `describe` says how to read one of the `paths`."""

    def __init__(self, paths: Collection[str], describe: Callable[[str], ModuleFile]) -> None:
        self._paths = dict.fromkeys(paths)
        self.describe = describe
        self._whole: dict[str, Module] = {}
        self._outlines: dict[str, Module] = {}
        self._signs: dict[str, Signs] = {}
        self._values: dict[tuple[str, Span], Value] = {}
        self.problems: dict[str, str] = {}  # Why a file could not be read.

    def __getitem__(self, path: str) -> Module:
        if path not in self._paths:
            raise KeyError(path)
        if path not in self._whole:
            self._whole[path] = _read(self.describe(path), in_outline=False).module
        return self._whole[path]

    def __contains__(self, path: object) -> bool:
        return path in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)

    @cached_property
    def outlines(self) -> Mapping[str, Module]:
        """The same modules, with all their references but perhaps nothing else."""
        return _Outlines(self)

    def outline(self, path: str) -> Module:
        if path not in self._outlines:
            self.keep(path, _read(self.describe(path), in_outline=True))
        return self._outlines[path]

    def keep(self, path: str, reading: Reading) -> None:
        self._outlines[path], self._signs[path] = reading.module, reading.signs
        if not reading.module.is_outline:
            self._whole.setdefault(path, reading.module)
        if reading.problem is not None:
            self.problems[path] = reading.problem

    def signs(self, path: str) -> Signs:
        if path not in self._signs:
            self._signs[path] = _signs_in(self.text(path))
        return self._signs[path]

    def text(self, path: str) -> str:
        """Empty if it cannot be read."""
        file = self.describe(path)
        try:
            return file.read()
        except (Error, OSError):
            return ""

    def value_at(self, path: str, span: Span) -> Value:
        """Of the expression that is written there, such as a component's options."""
        if (path, span) not in self._values:
            self._values[path, span] = read_value(path, self.text(path)[span.start : span.end])
        return self._values[path, span]

    def may_define(self, path: str, names: Collection[str]) -> bool:
        """Whether a file may have a component of its own by one of these names."""
        if path not in self._paths or not path.lower().endswith(".vue"):
            return path in self._paths
        return text_signs.may_define(self.text(path), names)


class _Outlines(Mapping[str, Module]):
    def __init__(self, modules: Modules) -> None:
        self._modules = modules

    def __getitem__(self, path: str) -> Module:
        if path not in self._modules:
            raise KeyError(path)
        return self._modules.outline(path)

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)


def _read(file: ModuleFile, *, in_outline: bool) -> Reading:
    module, signs = Module(), Signs()
    try:
        text = file.read()
        signs = _signs_in(text) if in_outline else signs
        in_outline &= not (signs.registers or signs.declares_elements)
        dialect = DIALECTS[file.version]
        module = read_module(
            file.path,
            text,
            dialect,
            in_outline=in_outline,
            with_tags=file.with_tags,
            template=file.template,
        )
        if module.template_source:
            module.mentions += _tags_elsewhere(file, module.template_source)
        if "\ufffd" in text and "\ufffd" in str(module.references):
            raise DecodeError("It imports a path that is not UTF-8.")
    except Error as error:
        return Reading(module, signs, str(error))
    except OSError as error:
        return Reading(module, signs, f"It cannot be read: {error.strerror}.")
    return Reading(module, signs)


def _signs_in(text: str) -> Signs:
    return Signs(
        text_signs.may_register(text),
        text_signs.may_declare_elements(text),
        text_signs.may_start_an_app(text),
    )


def _tags_elsewhere(file: ModuleFile, source: str) -> list[Mention]:
    path = joined(parent(file.path), source)
    if why := out_of_reach(file.path, path):
        raise Error(f"Its src={source!r} {why}.")
    tags = tags_in(script_text(path, file.encoding), is_pug=path.endswith((".pug", ".jade")))
    return [Mention(tag.text, "tag", 1, 1) for tag in tags]
