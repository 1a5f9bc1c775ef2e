"""Turns the directives that the compiler knows (v-model, v-text, ...) into props and listeners."""

from typing import Final, final

from vuenb.syntax.javascript import stringify, trim
from vuenb.syntax.markup import Attribute
from vuenb.syntax.names import AttributeName
from vuenb.syntax.nodes import Binding, Element, Handler
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.tree import Tree, problem_at
from vuenb.syntax.vue2.building.attributes import Bindable, bound_value, code_of, written
from vuenb.syntax.vue2.building.inputs import TYPE
from vuenb.syntax.vue2.small_languages import assignment

_VALUE: Final = Bindable("value")
_TRUE_VALUE: Final = Bindable("true-value")
_FALSE_VALUE: Final = Bindable("false-value")
_TEXT_PROPS: Final = {"text": "textContent", "html": "innerHTML"}


@final
class Lowered:
    """An element's data, with what its directives add. The element is left as it is."""

    def __init__(self, tree: Tree, element: Element, problems: list[Problem]) -> None:
        self._tree: Final = tree
        self._element: Final = element
        self._problems: Final = problems
        self.props: Final[list[Binding]] = list(element.props or [])
        self.events: Final[list[Handler]] = list(element.events or [])
        self.at_runtime: Final[list[str]] = []
        self.model = ""
        self.bound_object: Attribute | None = None
        self.listener_object: Attribute | None = None

    def lower(self, directive: Attribute) -> None:
        name = directive.parsed.directive
        if name == "model":
            self._model(directive)
        elif name in _TEXT_PROPS:
            if directive.value:
                self._bind(_TEXT_PROPS[name], f"_s({directive.value})")
        elif name == "bind":
            self.bound_object = directive
        elif name == "on":
            self.listener_object = directive
            if directive.parsed.modifiers is not None:
                self._warn("v-on-object-with-modifiers", directive)
        elif name != "cloak":
            self.at_runtime.append(_runtime_directive(directive))

    def _warn(self, code: str, attribute: Attribute | None) -> None:
        self._problems.append(problem_at(code, self._element, attribute))

    def _bind(self, prop: str, code: str) -> None:
        self.props.append(Binding(prop, code, None))

    def _listen_first(self, event: str, code: str) -> None:
        handler = Handler(event, trim(code), None)
        handler.runs_first = True
        self.events.append(handler)

    def _model(self, directive: Attribute) -> None:
        element = self._element
        target, name = directive.value, directive.parsed
        kind = element.value_of("type")
        is_input = element.tag == "input"
        if is_input and kind == "file":
            self._warn("v-model-on-file-input", directive)
        if element.component is not None or element.tag not in ("input", "select", "textarea"):
            self._component_model(target, name)
            return
        if element.tag == "select":
            self._select_model(target, name)
        elif is_input and kind == "checkbox":
            self._checkbox_model(target, name)
        elif is_input and kind == "radio":
            value = _number(code_of(element, _VALUE) or "null", name)
            self._bind("checked", f"_q({target},{value})")
            self._listen_first("change", assignment(target, value))
        else:
            self._text_model(target, name, is_range=kind == "range")
        self.at_runtime.append(_runtime_directive(directive))

    def _component_model(self, target: str, name: AttributeName) -> None:
        value = "(typeof $$v === 'string'? $$v.trim(): $$v)" if name.has_modifier("trim") else "$$v"
        callback = f"function ($$v) {{{assignment(target, _number(value, name))}}}"
        escapes = self._tree.dialect.escapes_model_expression
        expression = stringify(target) if escapes else f'"{target}"'
        self.model = f"{{value:({target}),callback:{callback},expression:{expression}}}"

    def _select_model(self, target: str, name: AttributeName) -> None:
        chosen = "$event.target.multiple ? $$selectedVal : $$selectedVal[0]"
        self._listen_first(
            "change",
            "var $$selectedVal = Array.prototype.filter"
            ".call($event.target.options,function(o){return o.selected})"
            '.map(function(o){var val = "_value" in o ? o._value : o.value;'
            f"return {_number('val', name)}}}); {assignment(target, chosen)}",
        )

    def _checkbox_model(self, target: str, name: AttributeName) -> None:
        value = code_of(self._element, _VALUE) or "null"
        on = code_of(self._element, _TRUE_VALUE) or "true"
        off = code_of(self._element, _FALSE_VALUE) or "false"
        alone = f"({target})" if on == "true" else f"_q({target},{on})"
        self._bind("checked", f"Array.isArray({target})?_i({target},{value})>-1:{alone}")
        add = assignment(target, "$$a.concat([$$v])")
        remove = assignment(target, "$$a.slice(0,$$i).concat($$a.slice($$i+1))")
        self._listen_first(
            "change",
            f"var $$a={target},$$el=$event.target,$$c=$$el.checked?({on}):({off});"
            f"if(Array.isArray($$a)){{var $$v={_number(value, name)},$$i=_i($$a,$$v);"
            f"if($$el.checked){{$$i<0&&({add})}}else{{$$i>-1&&({remove})}}"
            f"}}else{{{assignment(target, '$$c')}}}",
        )

    def _text_model(self, target: str, name: AttributeName, *, is_range: bool) -> None:
        if bound_value(self._element, _VALUE) and not bound_value(self._element, TYPE):
            self._warn("v-model-with-value", written(self._element, _VALUE))
        trims = name.has_modifier("trim")
        value = "$event.target.value.trim()" if trims else "$event.target.value"
        code = assignment(target, _number(value, name))
        self._bind("value", f"({target})")
        if name.has_modifier("lazy"):
            self._listen_first("change", code)
        elif is_range:
            self._listen_first("__r", code)  # The runtime picks the event: IE fires no `input`.
        else:
            self._listen_first("input", "if($event.target.composing)return;" + code)
        if trims or name.has_modifier("number"):
            self.events.append(Handler("blur", "$forceUpdate()", None))


def _number(code: str, name: AttributeName) -> str:
    return f"_n({code})" if name.has_modifier("number") else code


def _runtime_directive(directive: Attribute) -> str:
    name = directive.parsed
    code = f'{{name:"{name.directive}",rawName:"{name.text}"'
    if directive.value:
        code += f",value:({directive.value}),expression:{stringify(directive.value)}"
    if name.argument:
        code += f",arg:{name.argument}" if name.dynamic else f',arg:"{name.argument}"'
    if name.modifiers is not None:
        code += f",modifiers:{{{','.join([stringify(m) + ':true' for m in name.modifiers])}}}"
    return code + "}"
