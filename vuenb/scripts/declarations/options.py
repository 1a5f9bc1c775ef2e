"""What a component declares in its options or its class, and in those that it builds on."""

from vuenb.scripts.declarations.interface import KINDS, Declaration, Interface, shown
from vuenb.scripts.declarations.objects import Objects
from vuenb.scripts.declarations.program import Term
from vuenb.scripts.syntax_tree import CLASSES, method_of
from vuenb.syntax.javascript import hyphenate

# The decorators that declare a prop, and how many names each takes before the prop's options.
_PROP_DECORATORS = {"Prop": 0, "VModel": 0, "PropSync": 1, "Model": 1, "ModelSync": 2}
_RUNTIME_TYPES = ("as_expression", "identifier", "array", "call_expression", "member_expression")


class OptionsReader:
    def __init__(self, objects: Objects, interface: Interface) -> None:
        self._objects = objects
        self._interface = interface
        self.bodies: list[Term] = []  # The objects and classes that were read.

    def read(self, written: Term | None) -> None:
        with self._objects.lookup.step() as goes_on:
            if written and written.text == "Vue":
                return
            term = self._objects.value(written) if goes_on else None
            if term is None:
                self._interface.open_kinds.update(KINDS)
            elif term.kind in CLASSES:
                self._class(term)
            elif term.kind == "call_expression" and method_of(term.node).name != "assign":
                self._call(term)
            else:
                self._options(term)

    def props(self, term: Term | None) -> None:
        entries = self._objects.entries(term)
        self._interface.whole_if(entries.is_whole, "prop")
        for name, (key, value) in entries.by_name.items():
            self._interface.add("prop", name, self.prop(key, value))

    def emits(self, term: Term | None) -> None:
        entries = self._objects.entries(term)
        self._interface.whole_if(entries.is_whole, "event")
        self._interface.lists_events = True
        for name, entry in entries.by_name.items():
            self._interface.add("event", name, Declaration(entry.key))

    def prop(self, key: Term, value: Term | None) -> Declaration:
        found = self._objects.value(value)
        if found is None or found.kind != "object":
            return Declaration(
                key, shown(value) if value and value.kind in _RUNTIME_TYPES else None
            )
        options = self._objects.entries(found)
        required = self._objects.value(options.get("required"))
        is_required = required is not None and required.kind == "true"
        return Declaration(
            key, shown(options.get("type")), is_required, shown(options.get("default"))
        )

    def _call(self, call: Term) -> None:
        """`Base.extend(options)` and `mixins(A, B)`. What any other call makes is unknown."""
        owner, method = method_of(call.node)
        if method not in ("extend", "mixins", "Mixins"):
            self._interface.open_kinds.update(KINDS)
            return
        for part in [*([call.at(owner)] if owner else []), *call.listed("arguments")]:
            self.read(part)

    def _options(self, term: Term) -> None:
        options, interface = self._objects.entries(term), self._interface
        interface.whole_if(options.is_whole, *KINDS)
        if base := options.get("extends"):
            self.read(base)
        for mixin in self._objects.items(mixins) if (mixins := options.get("mixins")) else ():
            self.read(mixin)
        self.bodies.append(term)
        if props := options.get("props"):
            self.props(props)
        if emits := options.get("emits"):
            self.emits(emits)
        if written := options.get("model"):
            model = self._objects.entries(written)
            interface.model_prop = hyphenate(self._objects.string(model.get("prop")) or "value")
            interface.model_event = hyphenate(self._objects.string(model.get("event")) or "input")

    def _class(self, term: Term) -> None:
        for heritage in (part for part in term.parts if part.kind == "class_heritage"):
            self.read(heritage.parts[0].child("value") or heritage.parts[0])
        around = term.at(term.node.parent or term.node)
        for call in _decorators([*term.parts, *around.parts]):
            for options in call.listed("arguments")[:1]:
                self.read(options)
        self.bodies.append(term)
        before: list[Term] = []  # TypeScript's grammar puts a method's decorators beside it.
        for member in term.listed("body"):
            if member.kind == "decorator":
                before.append(member)
                continue
            if name := member.child("name") or member.child("property"):
                for call in _decorators([*before, *member.parts]):
                    self._member(member, name, call)
            before = []

    def _member(self, member: Term, own: Term, call: Term) -> None:
        interface, decorator = self._interface, method_of(call.node).name or call.text
        arguments = call.listed("arguments")
        names = [name for name in map(self._objects.string, arguments) if name]
        if decorator == "Emit":
            interface.add("event", names[0] if names else own.text, Declaration(own))
        if decorator not in _PROP_DECORATORS:
            return
        name = "value" if decorator == "VModel" else own.text
        name = names[0] if names and decorator.endswith("Sync") else name
        found = self.prop(own, next(iter(arguments[_PROP_DECORATORS[decorator] :]), None))
        interface.add("prop", name, found._replace(type=shown(member.child("type")) or found.type))
        if decorator != "Prop":
            event = names[-1] if names else "input"
            event = f"update:{name}" if decorator == "PropSync" else event
            interface.add("event", event, Declaration(own))
            if decorator != "PropSync":
                interface.model_prop, interface.model_event = hyphenate(name), hyphenate(event)


def _decorators(parts: list[Term]) -> list[Term]:
    return [part.parts[0] for part in parts if part.kind == "decorator"]
