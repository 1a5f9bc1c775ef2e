// How many branches of Vue 3's compiler the written cases take. Lists the others, and fails under 95%.
// A case counts only where it has a recorded answer, which the tests hold vuenb to.
'use strict'
const fs = require('fs')
const path = require('path')
const zlib = require('zlib')
const { requireReference } = require('./loading.js')
const { probe, questions } = require('./oracle3.js')
const { createInstrumenter } = requireReference('istanbul-lib-instrument')
const { parse } = requireReference('@babel/parser')
const { walk } = requireReference('estree-walker')

const TARGET = 95

// Server rendering, compat mode and source maps are out of scope. So a branch is left out if it is in
// one of their FUNCTIONS, or in the `case` that calls one, or runs only when one of their TESTS is true.
const FUNCTIONS = [
  /^gen(TemplateLiteral|IfStatement|AssignmentExpression|SequenceExpression|ReturnStatement)$/, // server
  /^(getCompatValue|isCompatEnabled|checkCompatEnabled|warnDeprecation|(transform|rewrite|parse|wrap)Filter)$/,
  /^addMapping$/
]
const TESTS = [
  /^(\w+\.)?(ssr|inSSR|ssrHelpers)$|^ast\.temps > 0$/, // Only the server's transforms make temps.
  /^(\w+\.)?(is|check)CompatEnabled\([^]*\)$|^context\.compatConfig$|^ast\.filters\.length$|\.isNonScopedSlot$|^type === "filter"$/,
  /^(sourceMap|context\.map)$/
]

const isOutOfScope = name => FUNCTIONS.some(pattern => pattern.test(name))

/** What a test comes to while those three are off: true, false, or undefined if it can be either. */
function outcome (node, text) {
  if (node.operator === '!') {
    const inner = outcome(node.argument, text)
    return inner === undefined ? undefined : !inner
  }
  if (node.operator === '&&' || node.operator === '||') {
    const decisive = node.operator === '||'
    const sides = [outcome(node.left, text), outcome(node.right, text)]
    return sides.includes(decisive) ? decisive : sides.includes(undefined) ? undefined : !decisive
  }
  return TESTS.some(pattern => pattern.test(text.slice(node.start, node.end))) ? false : undefined
}

/** The nodes that are left out whole, and the `if`s of which one arm is. */
function leftOut (text) {
  const whole = []
  const guarded = []
  const arms = new Map()
  walk(parse(text), {
    enter (node) {
      const called = node.type === 'SwitchCase' && node.consequent[0]?.expression?.callee?.name
      if (isOutOfScope(node.id?.name ?? called)) whole.push(node)
      if (node.type === 'LogicalExpression' && outcome(node.left, text) === (node.operator === '||')) guarded.push(node.right)
      const known = node.consequent?.type ? outcome(node.test, text) : undefined
      if (known === undefined) return
      guarded.push(known ? node.alternate : node.consequent)
      arms.set(`${node.loc.start.line}:${node.loc.start.column}`, known ? 1 : 0)
    }
  })
  return { whole, guarded: guarded.filter(Boolean), arms }
}

const order = (a, b) => a.line - b.line || a.column - b.column
const holds = (nodes, at) => nodes.some(({ loc }) => order(loc.start, at) <= 0 && order(at, loc.end) < 0)

function * branches (file, text) {
  const { whole, guarded, arms } = leftOut(text)
  const { b: counts, branchMap } = globalThis.__coverage__[file]
  const lines = text.split('\n')
  for (const [id, { type, loc, locations }] of Object.entries(branchMap)) {
    for (const [arm, count] of counts[id].entries()) {
      const at = type === 'if' ? loc.start : locations[arm].start
      const isGuarded = holds(guarded, at) || (type === 'if' && arms.get(`${at.line}:${at.column}`) === arm)
      const words = `${file}:${at.line} ${type === 'if' && arm ? 'else of ' : ''}${lines[at.line - 1].slice(at.column, at.column + 80)}`
      if (isGuarded && count) throw new Error(`The rule leaves out a branch that was taken: ${words}`)
      yield { words, isTaken: count > 0, inScope: !isGuarded && !holds(whole, at) }
    }
  }
}

function share (label, some) {
  const taken = some.filter(each => each.isTaken).length
  const percent = Math.floor(1000 * taken / some.length) / 10
  console.log(`${percent}% ${label}: ${taken} of ${some.length}`)
  return percent
}

const texts = {}
probe.instrument = (text, file) => createInstrumenter({ esModules: false }).instrumentSync(texts[file] = text, file)
const recorded = zlib.gunzipSync(fs.readFileSync(path.join(__dirname, 'answers_3.jsonl.gz'))).toString()
for (const [request, answer] of recorded.trim().split('\n').map(line => JSON.parse(line))) {
  if (answer !== null && !request.name.startsWith('seed-')) questions[request.ask](request)
}

const all = Object.entries(texts).flatMap(([file, text]) => [...branches(file, text)])
const inScope = all.filter(each => each.inScope)
for (const { words, isTaken } of inScope) if (!isTaken) console.log(words)
share('of all branches', all)
process.exitCode = Number(share('without server rendering, compat mode and source maps', inScope) < TARGET)
