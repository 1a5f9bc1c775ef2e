"""Records which file each name means to Nuxt and to unplugin-vue-components.

Run it as `python record.py FOLDER`, where FOLDER has `nuxt`, `@nuxt/components` and
`unplugin-vue-components` installed. The projects are those in recorded.json.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

RECORDED = Path(__file__).with_name("recorded.json")
UNPLUGIN = """
import config from './vite.config.mjs'
const [plugin] = config.plugins
await plugin.configResolved({root: process.cwd(), plugins: [], build: {}})
"""
NUXT_2 = """
import {createRequire} from 'module'
import {resolve} from 'path'
import config from './nuxt.config.mjs'
const hooks = {}
const nuxt = {
  options: {...config, srcDir: process.cwd(), buildDir: resolve('.nuxt'), watch: [],
            build: {transpile: []}},
  resolver: {resolvePath: path => resolve(String(path).replace('~/', ''))},
  hook: (name, handler) => { hooks[name] = handler },
  callHook: (name, found) => {
    if (name !== 'components:extend') return
    for (const c of found) console.log(`${c.pascalName}: typeof import('${c.filePath}')`)
    process.exit()
  },
}
createRequire(import.meta.url)('@nuxt/components').call({nuxt})
await hooks['build:before']({ignore: {}, supportedExtensions: ['vue', 'js']})
"""


def write(case, root):
    for name, text in (dict.fromkeys(case["components"], "<template/>") | case["files"]).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def declarations(tool, root):
    """Their text, and the folder from which they import."""
    node = ["node", "--input-type=module", "-e"]
    if tool == "nuxt 2":
        return subprocess.check_output([*node, NUXT_2], cwd=root, text=True), root
    if tool == "nuxt":
        quiet = os.environ | {"NUXT_TELEMETRY_DISABLED": "1"}
        subprocess.run([root.parent / "node_modules/.bin/nuxt", "prepare"], cwd=root, env=quiet)
        path = root / ".nuxt/types/components.d.ts"
    else:
        subprocess.run([*node, UNPLUGIN], cwd=root, check=True)
        path = root / "components.d.ts"
    return path.read_text(), path.parent


if __name__ == "__main__":
    cases = json.loads(RECORDED.read_text())
    for case in cases.values():
        with tempfile.TemporaryDirectory(dir=Path(sys.argv[1]).resolve()) as folder:
            write(case, Path(folder))
            text, base = declarations(case["tool"], Path(folder))
            case["answers"] = {}
            for name, path in re.findall(r"""(\w+)['"]?: .*?typeof import\(['"]([^'"]+)""", text):
                file = os.path.relpath(base / path, folder)
                if file in case["components"] and not name.startswith("Lazy"):
                    case["answers"].setdefault(name, file)
    RECORDED.write_text(json.dumps(cases, indent=1) + "\n")
