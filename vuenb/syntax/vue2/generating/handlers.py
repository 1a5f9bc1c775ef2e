"""Generates event listeners, with the guards that their modifiers ask for."""

import re
from decimal import Decimal
from typing import Final

from mypy_extensions import i64

from vuenb.syntax.dialects import Dialect
from vuenb.syntax.javascript import (
    in_key_order,
    is_digit,
    is_word,
    skip_space,
    stringify,
)
from vuenb.syntax.nodes import Handler, by_event
from vuenb.syntax.vue2.generating.output import keyed_object

_SYSTEM_KEYS: Final = ("ctrl", "shift", "alt", "meta")
_GUARDS: Final = {
    "stop": "$event.stopPropagation();",
    "prevent": "$event.preventDefault();",
    "self": "if($event.target !== $event.currentTarget)return null;",
    **{key: f"if(!$event.{key}Key)return null;" for key in _SYSTEM_KEYS},
    **{
        button: f"if('button' in $event && $event.button !== {number})return null;"
        for number, button in enumerate(["left", "middle", "right"])
    },
}
# A key's codes, its names, and its names with those of old browsers added.
_KEYS: Final = {
    "esc": ("27", '"Escape"', '["Esc","Escape"]'),
    "tab": ("9", '"Tab"', ""),
    "enter": ("13", '"Enter"', ""),
    "space": ("32", '" "', '[" ","Spacebar"]'),
    "up": ("38", '["Up","ArrowUp"]', ""),
    "left": ("37", '["Left","ArrowLeft"]', ""),
    "right": ("39", '["Right","ArrowRight"]', ""),
    "down": ("40", '["Down","ArrowDown"]', ""),
    "delete": ("[8,46]", '["Backspace","Delete"]', '["Backspace","Delete","Del"]'),
}
_KEY_CODE: Final = re.compile(r"[+-]?0*[1-9][0-9]*")


def listeners(handlers: list[Handler], dialect: Dialect) -> str:
    """The object that goes under `on` or `nativeOn`."""
    grouped = by_event(handlers)
    static: list[str] = []
    dynamic: list[str] = []
    for event in in_key_order(grouped):
        group = grouped[event]
        if len(group) > 1:
            static.append(f'"{event}":[{",".join([_listener(h, dialect) for h in group])}]')
        elif group[0].dynamic:
            dynamic.append(f"{event},{_listener(group[0], dialect)}")
        else:
            static.append(f'"{event}":{_listener(group[0], dialect)}')
    return keyed_object(static, dynamic)


def _listener(handler: Handler, dialect: Dialect) -> str:
    code = handler.value
    is_path = _is_path(code, len(code))
    if is_path or _is_function(code, dialect):
        if handler.modifiers is None:
            return code
        code = f"return {code if is_path else f'({code})'}{dialect.handler_arguments}"
    elif dialect.returns_calls and _is_call(code):
        code = "return " + code
    guards = _guards(handler.modifiers, dialect) if handler.modifiers else ""
    return f"function($event){{{guards}{code}}}"


def _guards(modifiers: tuple[str, ...], dialect: Dialect) -> str:
    guards: list[str] = []
    key_tests: list[str] = []
    for modifier in modifiers:
        if modifier == "exact":
            others = [f"$event.{key}Key" for key in _SYSTEM_KEYS if key not in modifiers]
            guards.append(f"if({'||'.join(others)})return null;")
            continue
        if modifier in _GUARDS:
            guards.append(_GUARDS[modifier])
        if modifier in _KEYS or modifier not in _GUARDS:  # left and right are buttons and keys.
            key_tests.append(_key_test(modifier, dialect))
    if key_tests:
        guards.insert(0, f"if({dialect.key_event_test}&&{'&&'.join(key_tests)})return null;")
    return "".join(guards)


def _key_test(key: str, dialect: Dialect) -> str:
    number = _KEY_CODE.match(key)
    if number:
        return f"$event.keyCode!=={_as_javascript(float(number[0]))}"
    codes, names, all_names = _KEYS.get(key, ("undefined", "undefined", ""))
    if dialect.old_browser_key_names:
        names = all_names or names
    return f"_k($event.keyCode,{stringify(key)},{codes},$event.key,{names})"


def _as_javascript(whole: float) -> str:
    if abs(whole) < 1e21:
        return str(int(Decimal(repr(whole))))
    return repr(whole).replace("inf", "Infinity")


def _char(code: str, at: i64) -> i64:
    if at < len(code):
        return ord(code[at])
    return -1


def _word_end(code: str, at: i64) -> i64:
    while is_word(_char(code, at)) or _char(code, at) == ord("$"):
        at += 1
    return at


def _identifier_end(code: str, at: i64) -> i64:
    """-1 if there is none."""
    end = _word_end(code, at)
    return end if end > at and not is_digit(_char(code, at)) else -1


def _is_path(code: str, stop: i64) -> bool:
    """`a.b['c'][0][d]`"""
    at = _identifier_end(code, 0)
    while 0 <= at < stop:
        c = _char(code, at)
        if c == ord("."):
            at = _identifier_end(code, at + 1)
        elif c == ord("["):
            at = _subscript_end(code, at + 1)
            at = at + 1 if at >= 0 and _char(code, at) == ord("]") else -1
        else:
            return False
    return at == stop


def _subscript_end(code: str, at: i64) -> i64:
    c = _char(code, at)
    if c == ord("'") or c == ord('"'):
        close: i64 = code.find(code[at], at + 1)
        return close + 1 if close >= 0 else -1
    if not is_digit(c):
        return _identifier_end(code, at)
    while is_digit(_char(code, at)):
        at += 1
    return at


def _is_call(code: str) -> bool:
    """A path with one pair of parentheses after it, and no `)` between them."""
    call = code.rstrip(";")
    if not call.endswith(")"):
        return False
    opening: i64 = call.find("(", call.rfind(")", 0, len(call) - 1) + 1)
    return opening > 0 and _is_path(call, opening)


def _is_function(code: str, dialect: Dialect) -> bool:
    stop: i64 = len(code)
    head = i64(code.find(")") + 1) if code.startswith("(") else _word_end(code, 0)
    after = skip_space(code, head, stop)
    if head > 0 and _char(code, after) == ord("=") and _char(code, after + 1) == ord(">"):
        return True
    if head != len("function") or not code.startswith("function"):
        return False
    if dialect.named_function_handlers:
        after = skip_space(code, _word_end(code, after), stop)
    return _char(code, after) == ord("(")
