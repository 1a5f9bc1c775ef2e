"""The variables that a template's expressions declare and refer to."""

from functools import cached_property, lru_cache

from vuenb.corpus.analysis.rows import Rows, mask
from vuenb.sources.scripts.expressions import parse_script, text_of
from vuenb.syntax.expressions import loop_keyword

_REFERENCES = ("identifier", "shorthand_property_identifier")
_PATTERNS = ("shorthand_property_identifier_pattern", "identifier")
_DECLARING_FIELDS = ("parameter", "parameters", "name")


@lru_cache(maxsize=4096)
def _variables(code: str) -> tuple[frozenset[str], tuple[tuple[str, int], ...]]:
    """What a script declares, and each of its references with its offset."""
    encoded, declared, references = code.encode(), set(), []
    done = offset = 0
    pending = [(parse_script(encoded, "ts"), False)]
    while pending:
        node, declaring = pending.pop()
        if declaring and node.type in _PATTERNS:
            declared.add(text_of(node))
        elif node.type in _REFERENCES:
            offset += len(encoded[done : node.start_byte].decode())
            done = node.start_byte
            references.append((text_of(node), offset))
        has_default = node.type in ("required_parameter", "optional_parameter")
        default = node.child_by_field_name("value" if has_default else "right")
        names = [node.child_by_field_name(field) for field in _DECLARING_FIELDS]
        for child in reversed(node.named_children):
            pending.append((child, child in names or (declaring and child != default)))
    return frozenset(declared), tuple(references)


def _as_script(code: str, directive: str | None) -> tuple[str, int]:
    """A script with the same variables, and how far it shifts them."""
    if directive == "slot":
        return f"({code})=>0", 1
    if directive == "for" and (keyword := loop_keyword(code)) >= 0:
        names = code[:keyword]
        if names.lstrip().startswith("("):
            return f"{names}=>{code[keyword + 2 :]}", 0
        return f"({names[:-1]})=>{code[keyword + 2 :]}", 1
    return (code, 0) if directive == "on" and not code.startswith("{") else (f"({code}\n)", 1)


def declared_by(code: str, directive: str) -> frozenset[str]:
    """The variables of a v-for or of a slot's props."""
    return _variables(_as_script(code, directive)[0])[0]


def references_in(code: str, directive: str | None) -> list[tuple[str, int]]:
    """The variables that come from outside the expression, each with its offset."""
    script, shift = _as_script(code, directive)
    declared, references = _variables(script)
    return [(name, offset - shift) for name, offset in references if name not in declared]


class Scopes:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def declares(self, element: int, name: str) -> bool:
        """Whether a v-for or a slot, on this row of `elements` or above it, gives the name."""
        while element >= 0:
            for code, directive in self._declarations.get(element, ()):
                if name in code and name in declared_by(code, directive):
                    return True
            element = self._rows.parents[element]
        return False

    def loop_of(self, element: int) -> frozenset[str]:
        loops = [code for code, kind in self._declarations.get(element, ()) if kind == "for"]
        return declared_by(loops[-1], "for") if loops else frozenset()

    @cached_property
    def _declarations(self) -> dict[int, list[tuple[str, str]]]:
        attributes = self._rows.attributes
        loops = mask(attributes["directive"] == "for")
        slots = (attributes["directive"] == "slot") | (attributes["raw_name"] == "slot-scope")
        slots |= (attributes["raw_name"] == "scope") & (attributes["tag"] == "template")
        chosen = loops | mask(slots)
        found: dict[int, list[tuple[str, str]]] = {}
        owners, codes = self._rows.owners[chosen].tolist(), attributes["value"][chosen].tolist()
        for owner, code, is_loop in zip(owners, codes, loops[chosen], strict=True):
            found.setdefault(owner, []).append((code, "for" if is_loop else "slot"))
        return found
