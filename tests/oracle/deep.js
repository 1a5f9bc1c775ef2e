#!/usr/bin/env node
// Watches the real parsers from inside. It reads a JSON list of [version, source, options], and
// writes for each {variables, builder}: the variables at every step, and the attempts and passes
// of Vue 2's tree builder. Where Vue throws, it writes null.
'use strict'
const { cached, loadEdited } = require('./loading.js')

const LEXER = 'index html last lastTag textEnd rest next endTagLength match unarySlash pos'.split(' ')
const BUILDER = 'root currentParent inVPre inPre'.split(' ')
const PATTERNS = 'forAliasRE forIteratorRE dirRE bindRE onRE argRE modifierRE slotRE dynamicArgRE'.split(' ')
const PASSES = 'Pre RawAttrs For If Once Key Ref Slot SlotContent SlotOutlet Component Attrs'.split(' ')
const UNCOUNTED = ['attrsList', 'attrsMap', 'rawAttrsMap', 'children', 'parent', 'plain']
const READ = 'name => { try { return [eval(name)].find(value => typeof value !== "function") } catch {} }'

let seen = null
let muted = 0

const probe = {
  /** Each reader sees the variables of one place in Vue's code. */
  lexer (read, inLoop) {
    if (inLoop) probe.loop = read
    const live = Object.fromEntries(LEXER.map(name => [name, read(name) ?? probe.loop?.(name) ?? null]))
    const match = live.match ?? probe.loop?.('startTagMatch')
    live.match = match ? { ...match, attrs: match.attrs.map(attr => attr[0]) } : null
    live.unarySlash ??= match?.unarySlash ?? null
    for (const name of BUILDER) live[name] = probe.builder(name)?.tag ?? probe.builder(name) ?? null
    seen.variables.push(live)
  },

  silently (work) {
    muted++
    try { return work() } finally { muted-- }
  },

  pattern (name, regex) {
    regex.exec = function (subject) {
      const isFirst = this.lastIndex === 0
      const found = RegExp.prototype.exec.call(this, subject)
      if (!muted && (found || isFirst)) seen.builder.push([name, subject, found && [...found].map(each => each ?? null)])
      return found
    }
    regex[Symbol.replace] = (...given) => probe.silently(() => RegExp.prototype[Symbol.replace].apply(regex, given))
    if (name === 'tagRE') { // It is tested, and then run: one attempt to us.
      regex.test = subject => {
        const found = probe.silently(() => RegExp.prototype.test.call(regex, subject))
        if (!found && !muted) seen.builder.push([name, subject, null])
        return found
      }
    }
    return regex
  },

  pass: (name, run) => (element, options) => {
    const written = key => JSON.stringify(element[key], (_, value) => value?.attrsMap ? 'element' : value)
    const keys = () => Object.keys(element).filter(key => !UNCOUNTED.includes(key))
    const before = Object.fromEntries(keys().map(key => [key, written(key)]))
    run(element, options)
    const changed = keys().filter(key => written(key) !== before[key]).sort()
    if (changed.length && !muted) seen.builder.push([name, element.tag, changed])
  }
}

function withProbes (text) {
  const start = text.indexOf('function parseHTML')
  const helpers = text.indexOf('function advance', start)
  const end = text.indexOf('\n}\n', start)
  const probed = (code, inLoop) => {
    const at = `probe.lexer(${READ}, ${inLoop})`
    return code
      .replace(/^\s*advance\(.*\);$/gm, `$& ${at};`)
      .replace(/\boptions(?=\.(start|end|chars|comment|warn)\()/g, `void ${at} || options`)
      .replace(/&& (void probe.*? \|\| options\.chars\(html\))/, '&& ($1)')
      .replace(/\bhtml(?=\.match\(|\.replace\(reStacked)/g, `(${at}, html)`)
      .replace(/\.test\((html|rest)\)/g, `.test((${at}, $1))`)
  }
  const wrap = (name, how) => `if (typeof ${name} !== 'undefined') ${name} = probe.${how}('${name}', ${name})`
  return [
    text.slice(0, start) + probed(text.slice(start, helpers), true) + probed(text.slice(helpers, end), false) + text.slice(end),
    ...PASSES.map(name => wrap(`process${name}`, 'pass')),
    ...PATTERNS.map(name => `if (typeof ${name} !== 'undefined') probe.pattern('${name}', ${name})`),
    'exports.parse = parse; exports.baseOptions = baseOptions'
  ].join('\n;')
    .replace('parseHTML(template, {', `probe.builder = ${READ}; $&`)
    .replace(/(tagRE = )(delimiters \? .*);/, "$1probe.pattern('tagRE', $2);")
}

const vue2 = cached(version => {
  const vue = loadEdited(`vue-${version}/build.js`, withProbes, probe)
  const [klass, style, model] = vue.baseOptions.modules
  const expand = model.preTransformNode
  klass.transformNode = probe.pass('class.transformNode', klass.transformNode)
  style.transformNode = probe.pass('style.transformNode', style.transformNode)
  model.preTransformNode = (element, options) => {
    const head = probe.silently(() => expand(element, options))
    if (head) seen.builder.push(['preTransformNode', 'input', null])
    return head
  }
  return vue
})

/** A new copy each time, since Vue 3 keeps some state from one parse to the next. */
function vue3 () {
  const exposed = `\nexports.tokenizer = tokenizer; exports.read = ${READ}`
  const core = loadEdited('@vue/compiler-core/dist/compiler-core.cjs.js', text => text + exposed, probe)
  const { tokenizer, read } = core
  let state = tokenizer.state
  const note = () => {
    const { index, sectionStart, inRCDATA, inXML } = tokenizer
    const names = ['inVPre', 'inPre', 'currentAttrValue']
    seen.variables.push({
      state, index, sectionStart, inRCDATA, inXML,
      ...Object.fromEntries(names.map(name => [name, read(name)])),
      currentOpenTag: read('currentOpenTag')?.tag ?? null,
      currentProp: read('currentProp')?.name ?? null
    })
  }
  Object.defineProperty(tokenizer, 'state', { get: () => state, set (next) { if (next !== state) { state = next; note() } } })
  for (const [name, callback] of Object.entries(tokenizer.cbs)) {
    if (name !== 'onerr' && name !== 'onend') tokenizer.cbs[name] = (...given) => { note(); callback(...given) }
  }
  return loadEdited('@vue/compiler-dom/dist/compiler-dom.cjs.js', text => text, probe, { '@vue/compiler-core': core })
}

const answers = JSON.parse(require('fs').readFileSync(0, 'utf8')).map(([version, source, options]) => {
  const vue = version === '3' ? vue3() : vue2(version)
  seen = { variables: [], builder: [] }
  probe.loop = null
  try {
    if (version === '3') vue.parse(source, { ...options, onError () {} })
    else vue.parse(source.trim(), { ...vue.baseOptions, ...options, warn () {} })
  } catch {
    return null
  }
  return seen
})
process.stdout.write(JSON.stringify(answers), () => process.exit()) // Vue 2.5 keeps a port open
