"""What one component is given, over all its uses."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

import pandas as pd

from vuenb.corpus.analysis.gifts import NOT_PROPS, Gift, bare_uses, gifts_to
from vuenb.corpus.analysis.rows import Mask, Rows, mask, typed_frame
from vuenb.syntax.javascript import hyphenate

_KINDS = ("use", "spread", "dynamic", "prop", "event", "slot", "directive", "attribute")
_MODEL = {"prop": ("value", "model-value"), "event": ("input", "update:model-value")}
_TYPES = {
    "kind": "str",
    "name": "str",
    "uses": "int64",
    "files": "int64",
    "left_out": "Int64",
    "hidden": "Int64",
    "bound": "Int64",
    "literals": "object",
    "first_file": "str",
    "line": "Int32",
    "column": "Int32",
}


def named(rows: Rows, name: str) -> Mask:
    """The uses of a component, or else of a plain tag."""
    components = rows.elements["component"]
    plain = mask((rows.elements["tag"] == name) & components.isna())
    chosen = plain if plain.any() else mask(components == hyphenate(name))
    if not chosen.any():
        for nearest in get_close_matches(hyphenate(name), components.dropna().unique(), n=1):
            warnings.warn(f"Nothing uses {name!r}. Did you mean {nearest!r}?", stacklevel=3)
    return chosen


def usage(rows: Rows, name: str, chosen: Mask, props: Iterable[str] = ()) -> pd.DataFrame:
    """`props` are those that it declares, which have a row even if no use gives them."""
    total = int(chosen.sum())
    gifts: dict[tuple[str, str | None], list[Gift]] = defaultdict(list)
    for gift in gifts_to(rows, chosen):
        gifts[gift.kind, gift.name].append(gift)
    for prop in props:
        gifts.setdefault(("attribute" if prop in NOT_PROPS else "prop", prop), [])
    hiding = {kind: gifts.pop((kind, None), []) for kind in ("prop", "event", "slot")}
    hiders = {kind: {gift.use for gift in found} for kind, found in hiding.items()}
    models = {gift.use for gift in gifts.get(("directive", "v-model"), ())}

    table = [
        _row("use", name, bare_uses(rows, chosen)),
        _row("spread", "v-bind", hiding["prop"]),
        *([_row("spread", "v-on", hiding["event"])] if hiding["event"] else []),
        *([_row("spread", "v-slot", hiding["slot"])] if hiding["slot"] else []),
        _row("dynamic", "<component :is>", bare_uses(rows, rows.elements["kind"] == "dynamic")),
    ]
    details = []
    for (kind, own_name), found in gifts.items():
        given, row = {gift.use for gift in found}, _row(kind, str(own_name), found)
        maybe = hiders.get(kind, set())
        maybe = maybe | models if own_name in _MODEL.get(kind, ()) else maybe
        hidden = len(maybe) - len(maybe & given)
        row |= {"left_out": total - len(given) - hidden, "hidden": hidden}
        if kind in ("prop", "attribute"):
            values = Counter(gift.value for gift in found)
            row |= {"bound": values.pop(None, 0), "literals": dict(values.most_common())}
        details.append(row)
    details.sort(key=lambda row: (_KINDS.index(row["kind"]), -row["uses"], row["name"]))
    return typed_frame([map(row.get, _TYPES) for row in table + details], _TYPES)


def _row(kind: str, name: str, gifts: list[Gift]) -> dict[str, Any]:
    places = [(gift.place.file, gift.place.line, gift.place.column) for gift in gifts]
    file, line, column = min(places, default=(None, None, None))
    counts = {"uses": len({gift.use for gift in gifts}), "files": len({p[0] for p in places})}
    first = {"first_file": file, "line": line, "column": column}
    return {"kind": kind, "name": name, "literals": {}, **counts, **first}
