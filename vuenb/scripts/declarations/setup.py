"""What the macros of a `<script setup>` declare."""

from vuenb.scripts.declarations.interface import Declaration, Interface, key_for, shown
from vuenb.scripts.declarations.macros import Macro, picked_by
from vuenb.scripts.declarations.objects import Objects
from vuenb.scripts.declarations.options import OptionsReader
from vuenb.scripts.declarations.types import Types


class SetupReader:
    def __init__(self, objects: Objects, interface: Interface, options: OptionsReader) -> None:
        self._objects = objects
        self._types = Types(objects)
        self._interface = interface
        self._options = options

    def read(self, macro: Macro) -> None:
        first = next(iter(macro.arguments), None)
        if macro.name == "defineModel":
            self._model(macro)
        elif macro.name == "defineProps":
            self._typed(macro, "prop") if macro.type else self._options.props(first)
            self._defaults(macro)
        elif macro.name == "defineEmits":
            self._typed(macro, "event") if macro.type else self._options.emits(first)
            self._interface.lists_events = True
        elif macro.name == "defineSlots":
            self._typed(macro, "slot")
        elif macro.name == "defineOptions":
            self._options.read(first)

    def _typed(self, macro: Macro, kind: str) -> None:
        members, interface = self._types.members(macro.type), self._interface
        interface.whole_if(members.is_whole, kind)
        for name, member in members.by_name.items():
            is_required = kind == "prop" and not member.is_optional
            found = Declaration(member.key, shown(member.type), is_required)
            if member.is_option:
                found = self._options.prop(member.key, member.type)
            interface.add(kind, name, found)
        for call in members.calls if kind == "event" else ():
            first, *rest = call.listed("parameters") or [call]
            names = self._types.strings(first.child("type"))
            interface.whole_if(names is not None, kind)
            payload = f"[{', '.join(str(shown(each)) for each in rest)}]"
            for name in names or ():
                interface.add(kind, name, Declaration(first, payload))

    def _defaults(self, macro: Macro) -> None:
        declared = self._interface.declared
        defaults = {
            name: e.value for name, e in self._objects.entries(macro.defaults).by_name.items()
        }
        defaults |= {each.key: each.default for each in picked_by(macro.target) if each.default}
        for name, default in defaults.items():
            if (key := key_for("prop", name)) in declared:
                declared[key] = declared[key]._replace(default=shown(default))

    def _model(self, macro: Macro) -> None:
        name, arguments = macro.model_name or "modelValue", macro.arguments
        options = next(iter(arguments[1:] if macro.model_name else arguments), None)
        found = self._options.prop(macro.call, options)
        self._interface.add("prop", name, found._replace(type=shown(macro.type) or found.type))
        self._interface.add("event", f"update:{name}", Declaration(macro.call))
