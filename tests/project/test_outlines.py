"""The shortcut that spares a parse finds what the parse finds."""

import pytest

from vuenb.scripts.module_reader import read_module
from vuenb.syntax.dialects import DIALECTS

CODE = "\nexport const a = f()\n"


@pytest.mark.parametrize(
    ("script", "is_spared"),
    [
        ("import A, { b as c, type D, default as e } from './a';import './b'" + CODE, True),
        (
            "/* import x from './x' */\r\nimport * as all from \"./a\" // é\nimport{b}from'b'"
            + CODE,
            True,
        ),
        ("import type { A } from './a'\nimport type B from './b'\nimport {} from 'c'" + CODE, True),
        ("import { from, type } from './a'\nimport fromage from './b'" + CODE, True),
        ("import { a, // The first.\n b } from './a'" + CODE, False),
        (CODE + "import b from './b'", False),
        (CODE + "const s = `import b from './b'`, later = () => import('./c')", False),
        ("import a from './a'\nexport { a }", False),
    ],
)
def test_references(script, is_spared):
    short, whole = (
        read_module("/a.ts", script, DIALECTS["3"], in_outline=x) for x in (True, False)
    )
    assert short.is_outline == is_spared
    assert short.references == whole.references != []
    assert short.bindings.items() >= {(n, v) for n, v in whole.bindings.items() if n != "a"}
    assert short.bindings.keys() <= whole.bindings.keys()
