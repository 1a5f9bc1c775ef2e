"""Holds what components are given against what they declare, wherever both are known."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from vuenb.corpus.analysis import native_names
from vuenb.corpus.analysis.declarations import Declared
from vuenb.corpus.analysis.gifts import Gift, gifts_to
from vuenb.corpus.analysis.rows import POSITION, Rows, cells, mask, typed_frame
from vuenb.scripts.declarations.interface import KINDS, Key

_TYPES = {
    **dict.fromkeys(["file", "code", "kind", "name", "target", "message"], "str"),
    **dict.fromkeys(POSITION, "int32"),
}
_SEE_THROUGH = ("transition", "keep-alive", "suspense")
_ANYTHING = frozenset(Key(kind, "") for kind in KINDS)  # A key without a name may be any.
_UNSEEN = ("class", "style", "is")  # A template gives these, but not as it gives a prop.
_VERBS = {"prop": "passes the prop", "event": "listens to the event", "slot": "fills the slot"}


@dataclass(slots=True)
class _Component:
    open_kinds: list[str]
    styled: list[str]  # The attributes that its own CSS selects.
    model: tuple[Key, Key]  # What Vue 2's v-model stands for.
    declared: set[Key] = field(default_factory=set)
    required: list[Key] = field(default_factory=list)
    roots: list[int] = field(default_factory=list)  # Rows of `elements`.
    received: set[Key] = field(default_factory=set)  # From any use.


class _Use(NamedTuple):
    file: str
    target: str | None
    component: str
    how: str


def audit(
    rows: Rows, resolved: dict[str, pd.DataFrame], declared: Declared, *, knows_users: bool
) -> pd.DataFrame:
    """Unless every user is known, nothing is called never used."""
    auditor = _Auditor(rows, resolved, declared)
    found = [*auditor.at_uses(), *(auditor.never_used() if knows_users else ())]
    return typed_frame(found, _TYPES).sort_values(["file", "start", "name"], ignore_index=True)


class _Auditor:
    def __init__(self, rows: Rows, resolved: dict[str, pd.DataFrame], declared: Declared) -> None:
        self._rows, self._declarations = rows, declared.declarations
        elements, uses = rows.elements, resolved["uses"]
        self._tags, self._kinds = elements["tag"].tolist(), elements["kind"].tolist()
        self._files, self._in_vue_3 = elements["file"].tolist(), rows.in_vue_3(elements)
        listed = cells(uses.fillna({"target": ""}), "file", "target", "component", "resolved_by")
        numbers = rows.element_rows(uses).tolist()
        self._uses = {row: _Use(*use) for row, use in zip(numbers, listed, strict=True)}
        self._components = _components(declared)
        self._relayed = set(" ".join(declared.interfaces["relayed"]).split())
        # A functional template reads whatever it is given from `props`, `listeners` and `slots()`.
        for file in rows.files.loc[mask(rows.files["functional"]), "file"]:
            if component := self._components.get(file):
                component.open_kinds += KINDS
        self._read_roots()

        chosen = np.zeros(len(elements), dtype=bool)
        chosen[numbers] = True
        self._gifts: dict[int, list[Gift]] = defaultdict(list)
        self._given_to_name: dict[str, set[Key]] = defaultdict(set)
        for gift in gifts_to(rows, chosen & ~mask(elements["in_v_pre"])):
            self._gifts[gift.use] += self._spelled_out(gift)
        for row, use in self._uses.items():
            self._given_to_name[use.component] |= self._keys(row)
        self._spread_receipts()

        attributes = rows.attributes
        on_html = attributes[mask(elements["kind"] == "html")[rows.owners]]
        bare = on_html.loc[(on_html["kind"] == "static") & ~on_html["has_value"], "name"]
        self._has_utilities = any(map(native_names.is_utility, bare.unique()))

    def _read_roots(self) -> None:
        rows, children = self._rows, defaultdict(list)
        names = rows.elements["component"].tolist()
        for row, parent in enumerate(rows.parents.tolist()):
            children[parent].append(row)
        pending = children[-1]
        for row in pending:
            if self._tags[row] == "template" or names[row] in _SEE_THROUGH:
                pending += children[row]
            elif component := self._components.get(self._files[row]):
                component.roots.append(row)

    def _spelled_out(self, gift: Gift) -> list[Gift]:
        """A plain v-model is a prop and an event."""
        if gift.kind == "directive" and gift.name == "v-model":
            model = Key("prop", "model-value"), Key("event", "update:model-value")
            component = self._components.get(self._uses[gift.use].target or "")
            if not self._in_vue_3[gift.use]:
                model = component.model if component else (Key("prop", ""), Key("event", ""))
            return [gift._replace(kind=kind, name=name) for kind, name in model]
        return [gift] if gift.kind in KINDS else []

    def _keys(self, row: int) -> set[Key]:
        """All that a use may fill. In Vue 3, the listener `@a` is also the prop `onA`."""
        keys = {Key(gift.kind, gift.name or "") for gift in self._gifts.get(row, ())}
        return keys | set(filter(None, map(_twin, keys))) if self._in_vue_3[row] else keys

    def _spread_receipts(self) -> None:
        """What a component is given and does not declare falls through to its root."""
        components = self._components
        dynamic: dict[str, set[Key]] = defaultdict(set)  # What `<component :is>` gets, by file.
        for row, use in self._uses.items():
            if use.how == "dynamic":
                dynamic[use.file] |= self._keys(row)
        anywhere = set[Key]().union(*dynamic.values())
        for row, use in self._uses.items():
            if component := self._component_at(row):
                component.received |= self._keys(row)
                if use.how == "global":  # Then `:is` may name it with any string.
                    component.received |= anywhere
                elif use.how == "import":
                    component.received |= dynamic.get(use.file, set())
        pending = list(components.values())
        while pending:
            outer = pending.pop()
            for inner in filter(None, map(self._component_at, outer.roots)):
                if new := self._falling(outer) - inner.received:
                    inner.received |= new
                    pending.append(inner)

    @staticmethod
    def _falling(component: _Component) -> set[Key]:
        return {key for key in component.received - component.declared if key.kind != "slot"}

    def _component_at(self, row: int) -> _Component | None:
        return self._components.get(self._uses[row].target or "") if row in self._uses else None

    def at_uses(self) -> Iterator[tuple[Any, ...]]:
        places = list(cells(self._rows.elements, *POSITION))
        for row, use in self._uses.items():
            component, tag = self._component_at(row), self._tags[row]
            if component is None or use.how == "inline":
                continue
            for gift in self._gifts.get(row, ()):
                key = Key(gift.kind, gift.name or "")
                if gift.name and not self._may_take(component, key, gift):
                    words = f"<{tag}> gets the {key.kind} {key.name}, which it does not declare."
                    yield use.file, "undeclared", *key, use.target, words, *gift.position
            given, outer = self._keys(row), self._components.get(use.file)
            if outer and row in outer.roots:
                given |= self._falling(outer) if outer.received else _ANYTHING
            for key in component.required if Key("prop", "") not in given else ():
                if key not in given:
                    words = f"<{tag}> does not get the prop {key.name}, which it requires."
                    yield use.file, "missing-required", *key, use.target, words, *places[row]

    def never_used(self) -> Iterator[tuple[Any, ...]]:
        used = {use.target for use in self._uses.values()}
        columns = ("file", "kind", "name", "type", "declared_in", *POSITION)
        typed = self._declarations.fillna({"type": ""})
        for file, kind, name, written_type, declared_in, *position in cells(typed, *columns):
            received = self._components[file].received
            is_known = file in used and Key(kind, "") not in received
            # The type `never` is there to forbid the prop.
            if written_type == "never" or (kind == "event" and name in self._relayed):
                continue
            is_special = kind == "prop" and (name in _UNSEEN or name.endswith("-modifiers"))
            if is_known and not is_special and Key(kind, name) not in received:
                words = f"No use of {file.rpartition('/')[2]} {_VERBS[kind]} {name}."
                yield declared_in, "never-used", kind, name, file, words, *position

    def _may_take(self, component: _Component, key: Key, gift: Gift) -> bool:
        """Whether the component, or anything that the gift falls through to, may want it."""
        kind, name = key
        is_vue_3 = bool(self._in_vue_3[gift.use])
        if self._is_for_an_element(key, gift, is_vue_3):
            return True
        falls = kind == "prop" or (kind == "event" and is_vue_3)
        reached = [component]
        for each in reached:
            if kind in each.open_kinds or key in each.declared or name in each.styled:
                return True
            if (is_vue_3 and _twin(key) in each.declared) or (falls and not each.roots):
                return True
            for root in each.roots if falls else ():
                inner = self._component_at(root)
                if inner is None and self._root_may_take(root, key):
                    return True
                if inner is not None and all(inner is not seen for seen in reached):
                    reached.append(inner)
        return kind == "event" and name in self._relayed

    def _is_for_an_element(self, key: Key, gift: Gift, is_vue_3: bool) -> bool:
        kind, name = key
        if kind == "event":
            is_hook = name.startswith(("hook:", "vue:", "vnode-"))
            return is_hook or "native" in gift.modifiers or native_names.is_native_event(name)
        if kind == "slot":
            return False
        is_styling = native_names.is_utility(name) and (self._has_utilities or gift.value == "")
        return (
            native_names.is_global(name)
            or is_styling
            or (self._has_utilities and gift.value == "")  # A project's own shortcut.
            or bool({"prop", "attr"} & set(gift.modifiers))
            or (is_vue_3 and name.startswith("on-"))
        )

    def _root_may_take(self, root: int, key: Key) -> bool:
        """Of a library's component, the names that it is given elsewhere are all that is known."""
        if self._kinds[root] == "html":
            tag = self._tags[root]
            is_own = key.kind == "prop" and native_names.belongs_to(key.name, tag)
            return is_own or (tag == "dialog" and key.name in ("close", "cancel"))
        if self._kinds[root] != "component" or key.kind == "event":
            return True
        use = self._uses[root]
        return native_names.belongs_to(key.name, None) or key in self._given_to_name[use.component]


def _components(declared: Declared) -> dict[str, _Component]:
    found = {}
    columns = ("file", "open_kinds", "styled", "model_prop", "model_event", "is_handed_on")
    for file, open_kinds, styled, prop, event, is_handed_on in cells(declared.interfaces, *columns):
        model = Key("prop", prop), Key("event", event)
        found[file] = _Component(open_kinds.split(), styled.split(), model)
        found[file].received |= _ANYTHING if is_handed_on else set()
    table = declared.declarations
    is_needed = table["required"] & table["default"].isna() & ~table["name"].isin(_UNSEEN)
    for (file, *key), needed in zip(cells(table, "file", "kind", "name"), is_needed, strict=True):
        found[file].declared.add(Key(*key))
        if needed:
            found[file].required.append(Key(*key))
    return found


def _twin(key: Key) -> Key | None:
    """The prop for a listener, or the listener for a prop. A `v-bind` object may hold both."""
    if key.kind == "event" and key.name:
        return Key("prop", f"on-{key.name}")
    if key.kind == "prop" and (key.name.startswith("on-") or not key.name):
        return Key("event", key.name.removeprefix("on-"))
    return None
