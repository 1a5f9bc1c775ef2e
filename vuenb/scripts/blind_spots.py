"""Valid JavaScript that tree-sitter's grammars refuse, and what to try in its place."""

import re

_BLIND_SPOTS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\r\n?", "\n"),
        (r"[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000\ufeff]", " "),
        (r"\x00", "\x01"),
        (r"\n.*?\*/", "\\g<0>\n"),  # A comment with a line break in it can end a statement.
        (r"\b(?:yield|undefined)\b", "_"),  # As ordinary names.
        (r"\)(?=\s*+[-+*/%&|^<>]*+=(?![=>]))", ")._"),  # Assigning to a call fails only when run.
        (r"(?<=[\w)\]])`[^`\\]*+\\[ux][^`]*+`", "``"),  # A tagged template takes any escape.
    ]
]


def eased(code: str) -> str:
    """Without what is valid though the grammar refuses it."""
    for pattern, replacement in _BLIND_SPOTS:
        code = pattern.sub(replacement, code)
    return code
