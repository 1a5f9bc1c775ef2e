// Runs each case of cases.toml on Vue 2.7 and Vue 3, and writes what it did to recorded.json.
// Usage: npm install && node record.js

const fs = require('fs')
const { createHash } = require('crypto')
const { JSDOM } = require('jsdom')
const toml = require('smol-toml')

const { window } = new JSDOM('<!DOCTYPE html><body></body>', { url: 'http://localhost/', pretendToBeVisual: true })
for (const name of ['document', 'Element', 'SVGElement', 'Node', 'HTMLElement', 'history', 'location',
  'requestAnimationFrame', 'getComputedStyle']) globalThis[name] = window[name]
globalThis.window = window
console.info = console.warn = console.error = () => {}

const Vue2 = require('vue-2/dist/vue.common.dev.js')
const Vue3 = require('vue')
const Router3 = require('router-3')
const Router4 = require('router-4')
Vue2.use(Router3)

const pause = () => new Promise(resolve => setTimeout(resolve))

const mounts = {
  async 2.7 (root, components, routes, fail) {
    Vue2.config.errorHandler = fail
    for (const [name, options] of Object.entries(components)) {
      if (options.functional) {
        const { render } = Vue2.compile(options.template)
        options.render = (_, context) => render.call(context)
      }
      Vue2.component(name, options)
    }
    const router = new Router3({ mode: 'abstract', routes })
    await router.push('/')
    const holder = document.createElement('div')
    new Vue2({ ...root, router }).$mount(holder.appendChild(document.createElement('div')))
    return { holder, router }
  },

  async 3 (root, components, routes, fail) {
    const router = Router4.createRouter({ history: Router4.createMemoryHistory(), routes })
    await router.push('/')
    // At run time, Vue 3 only warns about a template that a build would refuse.
    for (const { template } of Object.values(components)) {
      if (template) require('@vue/compiler-dom').compile(template, { prefixIdentifiers: true })
    }
    const app = Vue3.createApp(root).use(router)
    app.config.errorHandler = fail
    for (const [name, options] of Object.entries(components)) app.component(name, options)
    const holder = document.createElement('div')
    app.mount(holder)
    return { holder, router }
  }
}

/** What a user would see: the page after the steps, what was logged, and whether anything threw. */
async function run (version, example, template, side) {
  const log = []
  let threw = false
  const part = name => example[`${name}_${side}`] ?? example[name] ?? ''
  const options = source => new Function('log', `return { ${source} }`)(log)
  const withBasics = own => ({
    ...own,
    data: () => ({ on: true, off: false, id: 1, list: [1, 2], doc: { title: 'old' }, ...own.data?.() }),
    methods: { note: (what = 'ran') => { log.push(typeof what === 'object' ? 'ran' : what) }, ...own.methods }
  })
  const components = {
    'x-own': withBasics({ template, ...options(part('script')) }),
    'x-child': withBasics(options(part('child') || 'template: "<b/>"'))
  }
  const root = withBasics({ template: `<main>${part('parent') || '<x-own/>'}</main>` })
  const page = name => ({ template: `<i>${name}</i>`, created: () => log.push(`${name} created`) })
  const routes = example.routed ? [{ path: '/', component: page('home') }, { path: '/b', component: page('b') }] : []
  try {
    const { holder, router } = await mounts[version](root, components, routes, () => { threw = true })
    const send = async (selector, event) => { holder.querySelector(selector).dispatchEvent(event); await pause() }
    const tools = {
      log,
      find: selector => holder.querySelector(selector),
      go: async path => { await router.push(path); await pause() },
      click: selector => send(selector, new window.MouseEvent('click', { bubbles: true })),
      press: (key, keyCode, type = 'keydown') => {
        log.push(`press ${key}`)
        return send('input', new window.KeyboardEvent(type, { key, keyCode, bubbles: true }))
      }
    }
    await pause()
    await new Function('tools', `with (tools) return (async () => { ${example.steps ?? ''} })()`)(tools)
    return { page: example.only_text ? holder.textContent : markup(holder.firstChild), log, threw }
  } catch {
    return { page: '', log, threw: true }
  }
}

/** Without what only the versions' workings add: comments, empty attributes and their order. */
function markup (node) {
  if (node.nodeType !== node.ELEMENT_NODE) return node.nodeType === node.TEXT_NODE ? node.data : ''
  const attributes = [...node.attributes].filter(({ name, value }) => value || !['class', 'style'].includes(name))
  const written = attributes.map(({ name, value }) => ` ${name}="${value}"`).sort().join('')
  return `<${node.localName}${written}>${[...node.childNodes].map(markup).join('')}</${node.localName}>`
}

async function main () {
  const text = fs.readFileSync(`${__dirname}/cases.toml`, 'utf8').replaceAll('\r\n', '\n')
  const results = {}
  for (const [name, example] of Object.entries(toml.parse(text))) {
    results[name] = {
      'before on 2.7': await run('2.7', example, example.meant ?? example.before, 'before'),
      'before on 3': await run('3', example, example.before, 'before'),
      'after on 2.7': await run('2.7', example, example.after, 'after'),
      'after on 3': await run('3', example, example.after, 'after')
    }
  }
  const lines = Object.entries(results).map(([name, runs]) => `"${name}": {\n${
    Object.entries(runs).map(([which, result]) => `  "${which}": ${JSON.stringify(result)}`).join(',\n')}\n}`)
  const hash = createHash('sha256').update(text).digest('hex')
  fs.writeFileSync(`${__dirname}/recorded.json`, `{"cases_sha256": "${hash}", "results": {\n${lines.join(',\n')}\n}}\n`)
  window.close()
}

main()
