"""The bindings that a `.vue` file's scripts give to its template in Vue 3."""

from dataclasses import replace

from vuenb.results.template import Template
from vuenb.sources.reach import is_component_file
from vuenb.sources.source import Owner, Source
from vuenb.syntax.blocks import split_blocks
from vuenb.syntax.markup import value_of
from vuenb.syntax.options import Options


def with_bindings(template: Template) -> Options:
    """The template's options, with what its scripts add. What the user gave stays."""
    origin, options = template.origin, with_language(template)
    owner = _owner_of(origin)
    if owner is None or "<script" not in owner.text or options.binding_metadata is not None:
        return options
    from vuenb.project.lone_programs import lone_program
    from vuenb.scripts.bindings import binding_metadata

    modelled = {
        attribute.value.strip()
        for tag in template.parse.markup().tags
        for attribute in tag.attributes
        if attribute.parsed.directive == "model"
    }
    program = lone_program(owner, origin.scan, options.dialect)
    return replace(options, binding_metadata=binding_metadata(program, modelled))


def with_language(template: Template) -> Options:
    """The template's options, with what the language of its script turns on."""
    options = template.in_force
    if not goes_into_typescript(template):
        return options
    return replace(
        options,
        is_ts=template.options.get("is_ts") is not False,
        expression_plugins=options.expression_plugins | {"typescript"},
    )


def goes_into_typescript(template: Template) -> bool:
    """Inline code becomes a part of the script, and so must be in its language."""
    options = template.in_force
    owner = _owner_of(template.origin) if options.inline else None
    return owner is not None and any(
        block.name == "script" and value_of(block.attributes, "lang") in ("ts", "tsx")
        for block in split_blocks(owner.text, options.dialect)
    )


def _owner_of(origin: Source) -> Owner | None:
    """Of a `src`, or of a `.vue` file's block, whether it is HTML or was made from Pug."""
    is_made = origin.map is not None and not (origin.is_string or origin.is_src)
    is_block = origin.is_block or (is_made and is_component_file(str(origin.path)))
    return Owner(origin.files[0], origin.text) if is_block else origin.owner
