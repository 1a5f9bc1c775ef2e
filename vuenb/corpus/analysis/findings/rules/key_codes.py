"""Rules on key codes as modifiers, as in `@keyup.13`."""

import re

import pandas as pd

from vuenb.corpus.analysis.findings.rule import CHECK, Advice, advised, rule
from vuenb.corpus.analysis.findings.subject import Subject
from vuenb.corpus.analysis.rows import cells

KEY_EVENTS = ("keydown", "keypress", "keyup")
NOT_KEYS = frozenset(
    [
        "stop",
        "prevent",
        "self",
        "ctrl",
        "shift",
        "alt",
        "meta",
        "exact",
        "capture",
        "once",
        "passive",
        "native",
    ]
)
_INTEGER = re.compile(r"[-+]?[0-9]{1,13}(e[0-2])?|0x[0-9a-f]{1,12}", re.IGNORECASE)
# For keypress a code is a character's, and only these are also a key's.
_TYPED = {13: "enter", 32: "space"}
# 46 has no name, since Vue's .delete takes Backspace too.
_NAMES = {
    **_TYPED,
    **{8: "backspace", 9: "tab", 20: "caps-lock", 27: "esc", 33: "page-up", 34: "page-down"},
    **{35: "end", 36: "home", 37: "left", 38: "up", 39: "right", 40: "down", 45: "insert"},
    **{code: chr(code).lower() for code in range(ord("A"), ord("Z") + 1)},
    **{111 + number: f"f{number}" for number in range(1, 13)},
}


@rule("v-on-number-modifiers", on_2_7=True)
def v_on_number_modifiers(s: Subject) -> pd.DataFrame:
    return _with_codes(s, as_digit=False)


@rule("v-on-digit-modifier", on_2_7=True, in_vue_3=False)
def v_on_digit_modifier(s: Subject) -> pd.DataFrame:
    """Apart from the linter's rule, which takes a single digit for the name of its key."""
    return _with_codes(s, as_digit=True)


def _with_codes(s: Subject, *, as_digit: bool) -> pd.DataFrame:
    def advice(event: str, is_dynamic: bool, modifiers: tuple[str, ...]) -> Advice | None:
        codes = {each: _code(each) for each in modifiers if _INTEGER.fullmatch(each)}
        if not codes or as_digit != (0 <= next(iter(codes.values())) <= 9):
            return None
        is_for_keys = is_dynamic or event in KEY_EVENTS
        if as_digit and not (is_for_keys and any(code >= 8 for code in codes.values())):
            return None
        written = "".join(f".{each}" for each in codes)
        if not is_for_keys:
            return Advice(f"{written} has no effect on this event.", f"Remove {written}.", CHECK)
        message = (
            f"Vue 3 knows no key codes, so this listener never runs for the key {written[1:]}."
        )
        if as_digit:
            message = f"Vue 3 takes {written} for the digit, not for the key with that code."
        return Advice(message, _fix(event, codes, modifiers))

    has_number = s.named(".", re.compile(r"\.[-+]?[0-9]").search)
    found = s.pick(has_number & s.directive("on") & s.compiled)
    return advised(found, (advice(*row) for row in cells(found, "name", "dynamic", "modifiers")))


def _code(number: str) -> int:
    return int(number, 16) if "x" in number.lower() else int(float(number))


def _fix(event: str, codes: dict[str, int], modifiers: tuple[str, ...]) -> str:
    names = _TYPED if event == "keypress" else _NAMES
    written = "".join(f".{each}" for each in codes)
    if all(code in names for code in codes.values()):
        return (
            f"Write {''.join(f'.{names[code]}' for code in codes.values())} in place of {written}."
        )
    test = " || ".join(f"$event.keyCode === {code}" for code in codes.values())
    steps = [f"Remove {written}, and run the handler only if ({test})."]
    for each in modifiers:
        if each in ("prevent", "stop", "once"):
            steps.append(f"Do what .{each} does behind that test too.")
        elif each not in codes and each not in NOT_KEYS:
            steps.append(f"Move .{each} into that test too.")
    return " ".join(steps)
