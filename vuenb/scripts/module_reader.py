"""Reads a script, a `.vue` file or a document into a `Module`."""

import posixpath
from collections.abc import Iterable
from typing import NamedTuple

from tree_sitter import Node

from vuenb.scripts.binding_kinds import binding_kinds
from vuenb.scripts.bundler_config import BUNDLER_CONFIG, bundler_config
from vuenb.scripts.import_outline import outline_of
from vuenb.scripts.module import Mention, Module, Reference
from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.script_reader import read_script
from vuenb.scripts.suffixes import DOCUMENT_SUFFIXES, SCRIPT_SUFFIXES
from vuenb.scripts.text_signs import may_declare_elements
from vuenb.scripts.values import Loaded, Member, Value, whole_of
from vuenb.scripts.written_names import Written, loads_in, paths_in, tags_in
from vuenb.syntax.blocks import split_blocks
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.lines import Lines
from vuenb.syntax.markup import Tag, find, value_of


class _Script(NamedTuple):
    text: str
    lang: str
    start: int
    is_setup: bool = False


def read_module(
    path: str,
    text: str,
    dialect: Dialect,
    *,
    in_outline: bool = False,
    with_tags: bool = False,
    template: range = range(0),
) -> Module:
    """`in_outline` spares the parse where the file's references can be told without one.

    `template` is the stretch of a `.vue` file that is known to be its template, and is passed over.
    """
    module, lines, name = Module(), Lines(text), posixpath.basename(path)
    suffix = posixpath.splitext(name)[1].lower()
    if suffix in DOCUMENT_SUFFIXES:
        _add_paths(module, paths_in(text), 0, lines)
        return module
    scripts = [_Script(text, suffix[1:], 0)]
    if suffix == ".vue":
        blanked = text[: template.start] + " " * len(template) + text[template.stop :]
        blocks = split_blocks(blanked, dialect)
        scripts = [_script(module, text, b, lines) for b in blocks if b.name == "script"]
        for block in blocks:
            if block.name == "template":
                markup = text[block.content_start : block.content_end]
                _add_paths(module, loads_in(markup), block.content_start, lines)
                if with_tags:
                    _read_template(module, text, block, lines)
    is_config = suffix != ".vue" and BUNDLER_CONFIG.match(name)
    if in_outline and not is_config and _read_outlines(module, scripts, lines):
        return module
    roots: dict[bool, Node] = {}  # By whether it is the `<script setup>`.
    for script in scripts:
        parsed = _read_whole(module, script, lines)
        roots[script.is_setup] = parsed.root
        if is_config:
            module.bundler_config = bundler_config(parsed)
    if module.has_setup and len(set(map(str.lower, module.bindings))) < len(module.bindings):
        module.binding_kinds = binding_kinds(
            roots.get(False), roots[True], in_vue_3=dialect.tokenizer
        )
    return module


def read_value(path: str, expression: str) -> Value:
    """The value of an expression from that file. Its names are those of the file's own module."""
    module, code = Module(), f"export default {expression}"
    suffix = posixpath.splitext(path)[1].lower()
    lang = suffix[1:] if suffix in SCRIPT_SUFFIXES else "ts"
    read_script(module, ParsedScript(code, 0, lang), Lines(code))
    return module.exports.get("default")


def _read_whole(module: Module, script: _Script, lines: Lines) -> ParsedScript:
    parsed = ParsedScript(script.text, script.start, script.lang)
    read_script(module, parsed, lines)
    if may_declare_elements(script.text):
        module.custom_elements.read(parsed)
    if parsed.root.has_error:  # The part that did not parse may import anything.
        known = {_specifier_of(reference.value) for reference in module.references}
        missed = (path for path in paths_in(script.text) if path.text not in known)
        _add_paths(module, missed, script.start, lines)
    return parsed


def _add_paths(module: Module, paths: Iterable[Written], start: int, lines: Lines) -> None:
    for path, offset in dict.fromkeys(paths):
        module.references.append(Reference(Loaded(path), "path", *lines.position(start + offset)))


def _specifier_of(value: Value) -> str | None:
    loaded = whole_of(value)
    return loaded.specifier if isinstance(loaded, Loaded) else None


def _script(module: Module, text: str, block: Tag, lines: Lines) -> _Script:
    is_setup = find(block.attributes, "setup") is not None
    module.has_setup |= is_setup
    if source := value_of(block.attributes, "src"):
        module.exports["default"] = Member(Loaded(source), "default")
        module.references.append(Reference(Loaded(source), "import", *lines.position(block.start)))
    content = text[block.content_start : block.content_end]
    return _Script(
        content, value_of(block.attributes, "lang") or "js", block.content_start, is_setup
    )


def _read_template(module: Module, text: str, block: Tag, lines: Lines) -> None:
    module.template_source = value_of(block.attributes, "src")
    start, is_pug = block.content_start, value_of(block.attributes, "lang") in ("pug", "jade")
    for tag, offset in tags_in(text[start : block.content_end], is_pug=is_pug):
        module.mentions.append(Mention(tag, "tag", *lines.position(start + offset)))


def _read_outlines(module: Module, scripts: list[_Script], lines: Lines) -> bool:
    """Adds the outlines of all the scripts, or of none if one needs a parse."""
    outlines = [outline for script in scripts if (outline := outline_of(script.text))]
    if len(outlines) < len(scripts):
        return False
    if not module.has_setup and any(".vue" in script.text for script in scripts):
        return False  # It may register or hand on a component, which will take a parse anyway.
    for script, outline in zip(scripts, outlines, strict=True):
        module.exports |= dict.fromkeys(outline.exports)
        for value, variable, offset in outline.imports:
            if variable:
                module.bindings[variable] = value
            position = lines.position(script.start + offset)
            module.references.append(Reference(value, "import", *position))
    module.is_outline = bool(scripts)
    return True
