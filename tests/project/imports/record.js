// Asks TypeScript, Vite and webpack where each import of cases.toml leads, and writes answers.json.
// Run: npm install && node record.js
const fs = require('node:fs'), os = require('node:os'), path = require('node:path')
const { spawnSync } = require('node:child_process')
const { parse } = require('smol-toml')

function write(root, name, text) {
  fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
  fs.writeFileSync(path.join(root, name), text)
}

function lay(project) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'imports-')))
  for (const name of project.empty) write(root, name, '')
  for (const [name, text] of Object.entries({ 'package.json': '{}', ...project.files })) write(root, name, text)
  for (const [link, target] of Object.entries(project.links ?? {})) {
    fs.mkdirSync(path.dirname(path.join(root, link)), { recursive: true })
    fs.symlinkSync(path.join(root, target), path.join(root, link))
  }
  return root
}

// Each takes the code of the importer, and gives the files that it loads.
const tools = {
  tsc(root, project, code) {
    write(root, 'src/main.ts', code)
    const flags = ['--traceResolution', '--noEmit', '--noLib', '--module', 'esnext', '--moduleResolution', 'bundler']
    const tsc = [require.resolve('typescript/bin/tsc'), '-p', project.project ?? '.', ...flags]
    const trace = spawnSync(process.execPath, tsc, { cwd: root, encoding: 'utf8' }).stdout
    return [...trace.matchAll(/was successfully resolved to '(.*?)'/g)].map(found => found[1])
  },
  async vite(root, project, code) {
    write(root, 'src/main.js', code)
    process.chdir(root)
    const loaded = [], main = path.join(root, 'src/main.js')
    const watcher = { name: 'watcher', enforce: 'pre', load: id => id === main || id[0] === '\0' ? null : (loaded.push(id.split('?')[0]), '') }
    const build = { write: false, minify: false, modulePreload: false, rollupOptions: { input: main, treeshake: false } }
    await (await import('vite')).build({ configFile: 'vite.config.mjs', logLevel: 'silent', plugins: [watcher], build })
    return loaded
  },
  webpack(root, project, code) {
    write(root, 'src/main.js', code)
    const config = { ...require(path.join(root, 'webpack.config.js')), context: root, entry: './src/main.js', mode: 'none' }
    return new Promise((resolve, reject) => require('webpack')(config, (error, stats) => error ? reject(error) : resolve(
      [...stats.compilation.modules].map(module => module.resource).filter(file => file && !file.endsWith('main.js')))))
  },
}

async function main() {
  const answers = {}
  for (const [name, project] of Object.entries(parse(fs.readFileSync(path.join(__dirname, 'cases.toml'), 'utf8')))) {
    const root = lay(project)
    answers[name] = {}
    for (const asked of project.imports ?? project.loads) {
      const code = project.imports ? `import ${JSON.stringify(asked)}` : `window.all = ${asked}`
      const files = await tools[project.tool](root, project, code)
      answers[name][asked] = [...new Set(files.map(file => path.relative(root, file)))].sort()
    }
    process.chdir(__dirname)
    fs.rmSync(root, { recursive: true })
  }
  const text = JSON.stringify(answers, null, 1).replace(/\[\n([^]*?)\n  \]/g, (_, list) => `[${list.trim().replace(/\n +/g, ' ')}]`)
  fs.writeFileSync(path.join(__dirname, 'answers.json'), text + '\n')
}

main()
