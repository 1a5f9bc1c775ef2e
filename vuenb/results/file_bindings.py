"""The bindings that a `.vue` file's scripts give to its template in Vue 3."""

from dataclasses import replace

from vuenb.results.template import Template
from vuenb.syntax.options import Options


def with_bindings(template: Template) -> Options:
    """The template's options. A `bindingMetadata` that the user gave stays."""
    origin, options = template.origin, template.in_force
    if options.binding_metadata is not None or not origin.is_block or "<script" not in origin.text:
        return options
    from vuenb.project.programs import lone_program
    from vuenb.scripts.bindings import binding_metadata

    modelled = {
        attribute.value.strip()
        for tag in template.parse.markup().tags
        for attribute in tag.attributes
        if attribute.parsed.directive == "model"
    }
    program = lone_program(origin.files[0], origin.text, options.dialect)
    return replace(options, binding_metadata=binding_metadata(program, modelled))
