"""What a tag means to the component that has it, before the rest of the app is asked."""

from vuenb.project.component_names import spellings
from vuenb.project.definitions import Follower, Found
from vuenb.project.modules import Modules
from vuenb.scripts.binding_kinds import MAYBE_REF, TAG_ORDER
from vuenb.scripts.values import Items, Name

Components = dict[str, Found]


def setup_binding(follower: Follower, file: str, tag: str) -> Found | None:
    """A variable of its `<script setup>`, or a property of one, as in `<Menu.Item>`."""
    module, (head, *keys) = follower.module(file), tag.split(".")
    names = [name for name in spellings(head) if name in module.bindings]
    if not (module.has_setup and names):
        return None
    name = min(names, key=lambda name: TAG_ORDER.index(module.binding_kinds.get(name, MAYBE_REF)))
    found = follower.follow(file, Name(name))
    for key in keys:
        found = follower.member(found, key)
    return follower.component(found)


def plain_import(follower: Follower, modules: Modules, file: str, tag: str) -> Found | None:
    """As `setup_binding`, without a parse, if the one spelling that the file has is an import."""
    outline = modules.outline(file)
    if not (outline.is_outline and outline.has_setup):
        return None
    text = modules.text(file)
    names = {name for name in spellings(tag) if name.isidentifier() and name in text}
    if len(names) != 1 or (name := names.pop()) not in outline.bindings:
        return None
    return follower.component(follower.follow(file, outline.bindings[name]))


def option_components(follower: Follower, options: Found) -> list[Components]:
    """Its own `components`, then those of its mixins and of what it extends, strongest first."""
    found: list[Components] = []
    pending, seen = [options], set()
    while pending:
        options = pending.pop()
        if (options.file, options.value) in seen:
            continue
        seen.add((options.file, options.value))
        fields = follower.fields(options)
        found.append(follower.fields(fields["components"]) if "components" in fields else {})
        if "extends" in fields:
            pending.append(fields["extends"])
        if "mixins" in fields and isinstance(fields["mixins"].value, Items):
            pending += [mixin for _, mixin in follower.each(fields["mixins"])]
    return found


def registered(layers: list[Components], tag: str) -> Found | None:
    """As Vue looks in one table of components: each spelling in turn, in all its layers."""
    return next((each[name] for name in spellings(tag) for each in layers if name in each), None)
