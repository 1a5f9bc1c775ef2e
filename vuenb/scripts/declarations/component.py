"""Reads all that the scripts of one component declare."""

from typing import NamedTuple

from vuenb.scripts.declarations.interface import KINDS, Interface
from vuenb.scripts.declarations.lookup import Lookup
from vuenb.scripts.declarations.macros import macros_in
from vuenb.scripts.declarations.objects import Objects
from vuenb.scripts.declarations.options import OptionsReader
from vuenb.scripts.declarations.program import Program, Term
from vuenb.scripts.declarations.setup import SetupReader


class Component(NamedTuple):
    interface: Interface
    bodies: list[Term]  # The code that runs as its own, with that of its mixins.


def read_component(program: Program) -> Component:
    interface, objects = Interface(), Objects(Lookup())
    options = OptionsReader(objects, interface)
    if "default" in program.scope.exports:
        options.read(next(iter(objects.lookup.exported(program, ["default"], False)), None))
    elif program.is_foreign or (program.plain and not program.setup):
        interface.open_kinds.update(KINDS)
    if program.setup is None:
        return Component(interface, options.bodies)
    setup = SetupReader(objects, interface, options)
    macros = list(macros_in(program.setup))
    for macro in macros:
        setup.read(macro)
    # A macro that is written where it was not found is in code that did not parse.
    for kind, name in zip(KINDS, ("defineProps", "defineEmits", "defineSlots"), strict=True):
        is_missed = name.encode() in program.setup.code and all(m.name != name for m in macros)
        interface.whole_if(not is_missed, kind)
    return Component(interface, [*options.bodies, program.setup.top])
