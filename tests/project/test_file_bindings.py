"""A file compiles with the bindings of its scripts, as they were when it was read."""

import pickle

import pytest

import vuenb
from vuenb.errors import ChangedError

SCRIPT = """<script setup lang="ts">
import type { P } from '#p'
defineProps<P>()
let count = 0
</script>"""
FILES = {
    "A.vue": '<template src="./a.html"/>' + SCRIPT,
    "B.vue": "<template>{{ label }}</template>" + SCRIPT,
    "C.vue": "<template>{{ a }}</template><script setup>import a from './p'</script>",
    "a.html": "<p>{{ [count, label] }}</p>",
    "p.ts": "export interface P { label: string }",
    "tsconfig.json": '{"compilerOptions": {"paths": {"#p": ["./p.ts"]}}}',
}


def test_a_template_in_src_gets_them(checkout, tmp_path):
    corpus = checkout(FILES)
    loaded = vuenb.load(corpus.save(tmp_path / "saved"))
    for template in (vuenb.read(tmp_path / "A.vue"), corpus["A.vue"], loaded["A.vue"]):
        for each in (template, pickle.loads(pickle.dumps(template))):
            assert "[$setup.count, $props.label]" in vuenb.compile(each).code


@pytest.mark.parametrize("file", ["p.ts", "tsconfig.json"])
@pytest.mark.parametrize("change", [lambda p: p.write_text("{}"), lambda p: p.unlink()])
def test_types_that_changed_after_the_scan_are_refused(checkout, tmp_path, file, change):
    corpus = checkout(FILES)
    saved = vuenb.load(corpus.save(tmp_path / "saved")).save(tmp_path / "again")
    change(tmp_path / file)
    for each in (corpus, vuenb.load(saved)):
        with pytest.raises(ChangedError, match=f"{file} changed"):
            vuenb.compile(each["B.vue"])
    assert "_ctx.label" in vuenb.compile(corpus["B.vue"], bindingMetadata={}).code
    assert "$setup.a" in vuenb.compile(corpus["C.vue"]).code
